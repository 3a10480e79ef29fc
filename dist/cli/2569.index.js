export const id = 2569;
export const ids = [2569];
export const modules = {

/***/ 1533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ conventionOf)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6409);
/* harmony import */ var _sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8632);
/**
 * Whether the inputs that a user gave are a function's first argument, or all of its arguments. It is decided
 * once for all inputs, so that a document which happens to be a short array is not spread over the options of a
 * function such as `stringify(value, replacer, space)`. A wrong guess would still run, and likely agree, so
 * where both readings are likely the user must choose.
 */





function conventionOf(examples, id, lead, { spread, fitsFirst } = {}) {
    const needed = lead.filter(({ required }) => required).map(({ name }) => name);
    const names = lead.map(({ name }) => name);
    const refusal = (input, why) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${id} takes (${names.join(", ")}), and the input ${(0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input))} ${why}`);
    const misfit = examples.find((input) => !(0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(input, lead));
    const notArguments = (input, otherwise = "") => refusal(input, `is not those arguments.\nEach input is an object such as {${(needed.length > 0 ? needed : names.slice(0, 1)).map((name) => `"${name}":...`).join(",")}}, or an array in that order: a line of a .jsonl file, a file of PATH:json, or a value of a --schema.${otherwise}`);
    if (spread === false && needed.length > 1)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${id} needs (${needed.join(", ")}), so its input must be spread. Leave out --no-spread.`);
    if (spread ?? needed.length > 1) {
        if (misfit !== undefined)
            throw notArguments(misfit);
        return "parts";
    }
    const [first, second] = lead;
    if (spread === false || !first || !second)
        return "whole";
    const asFirst = `pass --no-spread, or set spread = false in [fuzz.diff.NAME].`;
    const areAllFirst = fitsFirst !== undefined && examples.every(fitsFirst);
    if (misfit !== undefined) {
        // One misspelled key must not turn all the other inputs into first arguments.
        const byName = examples.filter((input) => input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5 && input.get(first.name) !== undefined);
        if (areAllFirst || 2 * byName.length < examples.length)
            return "whole";
        throw notArguments(misfit, `\nIf each input is "${first.name}" itself, ${asFirst}`);
    }
    const lists = examples.filter(_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy);
    const [list] = lists;
    if (!list)
        return "parts";
    const isList = first.schema instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5 && first.schema.get("type") === "array";
    const startWithFirst = fitsFirst && lists.every(([head]) => head === undefined || fitsFirst(head));
    if (!second.positional || (isList && areAllFirst) || (!startWithFirst && (isList || areAllFirst)))
        return "whole";
    // JavaScript requires no parameter, but one with no default is meant to be given.
    const fillsNeeded = list.length > 1 &&
        lists.every(({ length }) => length === list.length) &&
        lead.slice(0, list.length).every(({ hasDefault }) => hasDefault === false);
    if (fillsNeeded || (startWithFirst && !areAllFirst))
        return "parts";
    throw refusal(list, `could be those arguments in order, or one list for "${first.name}".\nFor arguments, pass --spread. For one list, ${asFirst}`);
}


/***/ }),

/***/ 5604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ec: () => (/* binding */ typedInputs),
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   pP: () => (/* binding */ schemaOf),
/* harmony export */   xN: () => (/* binding */ isTyped),
/* harmony export */   yz: () => (/* binding */ untyped)
/* harmony export */ });
/* unused harmony export spelled */
/* harmony import */ var _domain_domain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4213);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8632);
/* harmony import */ var _convention_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1533);
/** Which function's parameters lead a comparison, and the inputs that their types allow. */






const WAYS = "give inputs with --samples PATH, --schema FILE, --regex PATTERN or --grammar FILE";
const isTyped = ({ parameters }) => (parameters?.some(({ problem }) => !problem) || parameters?.[0]?.isAdded) === true &&
    parameters != null &&
    parameters.every(({ required, problem }) => !required || !problem);
function leadOf(parts) {
    const { callees } = parts;
    const lead = callees.find(isTyped) ?? callees.find(({ parameters }) => parameters) ?? callees[0];
    if (lead)
        warnOfOrder(parts, lead);
    return lead;
}
/** For a comparison that declares no inputs. */
async function typedInputs(parts, lead) {
    const { comparison, root, callees, given } = parts;
    const source = { root, constants: callees.flatMap(({ constants }) => constants) };
    const parameters = lead?.parameters ?? [];
    if (given !== undefined && !(lead && isTyped(lead))) {
        const domain = { samples: [given], draw: () => given, contains: () => true };
        // One list that is typed in is a call, whose result is shown.
        const isCall = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(given) && parameters[1]?.positional && (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(given, parameters) !== undefined;
        const spread = comparison.inputs.spread ?? (isCall || undefined);
        const convention = lead ? (0,_convention_js__WEBPACK_IMPORTED_MODULE_4__/* .conventionOf */ .T)([given], lead.id, parameters, { spread }) : "whole";
        return { domain, convention, lead };
    }
    if (!lead)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`a program has no types to draw inputs from.\nTo compare it, ${WAYS}.`);
    if (!isTyped(lead))
        throw untyped(comparison.name, lead);
    const convention = parameters.length > 1 || parameters[0]?.isAdded ? "parts" : "whole";
    const typeSchema = schemaOf(lead, varied(parts, lead), convention);
    for (const clause of new Set(lead.unvaried))
        parts.warn(`${comparison.name}: ${clause}.`);
    const domain = await (0,_domain_domain_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDomain */ .Lp)({ ...source, typeSchema });
    // What was stored before a parameter was removed has the one that is left as its whole input. So may --input.
    const isOneLeft = parameters.every(({ alias }, at) => (alias !== undefined) === (at === 0));
    const mayBeFirst = isOneLeft || given !== undefined;
    const byName = (input) => {
        const given = convention === "parts" && ((0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(input, parameters) ?? (mayBeFirst && [[0, input]]));
        return given
            ? new _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5(given.map(([at, value]) => [parameters[at]?.name, value]))
            : input;
    };
    return { domain: { ...domain, contains: (input) => domain.contains(byName(input)) }, convention, lead };
}
const spelled = ({ id, parameters }) => `${id} takes (${parameters?.map(({ name }) => name).join(", ")})`;
/** Arguments go by name, which would hide that a caller who gives them in order now gets another result. */
function warnOfOrder({ comparison, callees, warn }, lead) {
    const parameters = lead.parameters ?? [];
    for (const other of callees) {
        const own = other.parameters ?? [];
        const isMoved = (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .counterparts */ .BF)(parameters, own).some((each, at) => each?.positional && parameters[at]?.positional && own[at] !== each);
        if (isMoved) {
            warn(`${comparison.name}: ${spelled(lead)}, and ${spelled(other)}. Arguments went by name, so check the callers that give them in order.`);
        }
    }
}
/** The leading parameters that get values. An optional one keeps its default unless every function can take it. */
function varied({ comparison, callees, warn }, lead) {
    const parameters = lead.parameters ?? [];
    const lacking = new Map();
    for (const other of callees) {
        const own = other.parameters;
        if (!own || own.some(({ rest }) => rest))
            continue;
        const paired = (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .counterparts */ .BF)(parameters, own);
        const unpaired = parameters.filter((_, at) => !paired[at]);
        if (unpaired.some(({ required }) => required) ||
            own.some((each) => each.required && !paired.includes(each))) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`no input fits both functions: ${spelled(lead)}, and ${spelled(other)}.\n` +
                "Give the extra parameter a default, or compare a small function that supplies it.");
        }
        const types = (each, { definitions }) => (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)([definitions ?? null, ...each.flatMap((one, at) => (paired[at] && one?.schema) ?? [])]);
        if (comparison.comparesTypes && isTyped(other) && types(paired, other) !== types(parameters, lead)) {
            warn(`${comparison.name}: ${other.id} has other types than ${lead.id}, and inputs that only ${other.id} allows are not drawn.`);
        }
        for (const parameter of unpaired)
            lacking.set(parameter, `is not one of ${other.id}`);
    }
    return parameters.filter((parameter) => {
        const why = parameter.problem ?? lacking.get(parameter);
        if (why)
            warn(`${comparison.name}: the parameter "${parameter.name}" ${why}, so it keeps its default.`);
        return !why;
    });
}
const argumentsOf = (parameters) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .aB)({
    type: "object",
    properties: new _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
});
/** The arguments of one call fit one overload, so `add(int, int)` and `add(str, str)` give no `add(1, "a")`. */
function callsOf(varied, all) {
    const count = Math.max(0, ...all.map(({ overloads }) => overloads?.length ?? 0));
    const asIn = (at, parameter) => {
        const use = parameter.overloads?.[at];
        if (!use)
            return varied.includes(parameter) ? [parameter] : [];
        const required = use.required || parameter.required;
        const schema = use.schemas.length > 0 && varied.includes(parameter) ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .aB)({ anyOf: use.schemas }) : undefined;
        return schema || required ? [{ ...parameter, required, schema }] : [];
    };
    const overloads = Array.from({ length: count }, (_, at) => all.flatMap((each) => asIn(at, each)));
    const possible = overloads.filter((each) => each.every(({ schema }) => schema));
    return possible.length > 0 ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .toJson */ .aB)({ anyOf: possible.map(argumentsOf) }) : argumentsOf(varied);
}
function schemaOf({ definitions, parameters: all }, parameters, convention) {
    const input = convention === "whole" ? parameters[0]?.schema : callsOf(parameters, all ?? []);
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5([...input.members, ["$defs", definitions ?? new _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5([])]]);
}
function untyped(name, { parameters, file }) {
    if (parameters?.length === 0) {
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} has no parameters, so there are no inputs to vary.\nCompare a function that takes what ${name} reads.`);
    }
    const culprit = parameters?.find(({ required, problem }) => required && problem) ?? parameters?.[0];
    const why = culprit
        ? `its parameter "${culprit.name}" ${culprit.problem}`
        : "it does not tell its parameters";
    let fix = "Instead,";
    if (culprit?.problem === "has no type") {
        if (file?.includes("node_modules"))
            fix = "Install its @types package if there is one, or";
        else if (!file?.includes("site-packages"))
            fix = "Annotate it, or";
    }
    else if (culprit?.problem?.includes("cannot build"))
        fix = "Compare a small function that makes that argument itself. If JSON will do for it,";
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`no inputs can be made for ${name}: ${why}.\n${fix} ${WAYS}. If your tests call it, --tests starts from their calls.`);
}


/***/ }),

/***/ 8632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ counterparts),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   J8: () => (/* binding */ binder),
/* harmony export */   Kr: () => (/* binding */ textBinder),
/* harmony export */   Pb: () => (/* binding */ withSequences)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6826);
/* harmony import */ var _model_sequence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2289);
/** How an input becomes the arguments of each function. One function's parameters lead, and name its parts. */



/** Undefined unless the input has the required parameters and no others, by name or in order. */
function partsOf(input, lead) {
    let given = [];
    if (input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5) {
        const placeOf = (key) => {
            const at = lead.findIndex(({ name }) => name === key);
            return at < 0 ? lead.findIndex(({ alias }) => alias === key) : at;
        };
        given = input.members.map(([key, value]) => [placeOf(key), value]);
    }
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(input) && input.length <= lead.filter(({ positional }) => positional).length) {
        given = input.map((value, at) => [at, value]);
    }
    else
        return undefined;
    const isComplete = lead.every(({ required }, at) => !required || given.some(([other]) => other === at));
    return isComplete && given.every(([at]) => at >= 0) ? given : undefined;
}
const plain = (name) => name.replaceAll("_", "").toLowerCase();
/**
 * For each leading parameter, the one of `own` that gets its argument: that of the same name, where
 * `unit_price` is `unitPrice`, and otherwise the one in the same position.
 */
function counterparts(lead, own) {
    const byName = lead.map((leading) => own.find(({ name }) => plain(name) === plain(leading.name)));
    return lead.map((leading, at) => {
        const inPlace = own[at];
        const isFree = inPlace?.positional && leading.positional && !byName.includes(inPlace);
        const found = byName[at] ?? (isFree ? inPlace : undefined);
        return found?.rest === leading.rest ? found : undefined;
    });
}
/** `own` is unset for a function whose parameters are not known. */
function binder(convention, lead, own, isRecorded = false) {
    const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
    const ownName = (key) => names[lead.findIndex(({ name }) => name === key)] ?? key;
    return (input) => {
        // A recorded call may have arguments that no parameter declares, and the host knows their places.
        if (isRecorded && input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && !partsOf(input, lead))
            return new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(input.members.map(([key, value]) => [ownName(key), value]));
        const given = (convention === "parts" && partsOf(input, lead)) || [[0, input]];
        if (given.every(([at]) => names[at] !== undefined))
            return new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(given.map(([at, value]) => [names[at], value]));
        const inOrder = [];
        for (const [at, value] of given)
            inOrder[at] = lead[at]?.rest && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(value) ? [...value] : [value];
        return Array.from(inOrder, (values) => values ?? [null]).flat();
    };
}
/** The same for an input's text, or undefined if it must be read. One that `isDrawn` has only the parameters as keys. */
function textBinder(convention, lead, own) {
    const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
    const opening = names[0] === undefined ? undefined : `{${(0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(names[0])}:`;
    if (convention === "whole")
        return (text) => opening && `${opening}${text}}`;
    const areSame = lead.every(({ name, alias }, at) => name === names[at] && (alias ?? name) === name);
    return (text, isDrawn) => (areSame && isDrawn && text.startsWith("{") ? text : undefined);
}
/** A host gives the arguments of a sequence their own names itself. No parameter can have names such as these. */
const withSequences = (bind) => (input) => input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .classSequenceOf */ .P6)(input)
    ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .toJson */ .aB)({ "@new": input.get("new"), "@calls": input.get("calls") })
    : bind(input);


/***/ }),

/***/ 8971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AE: () => (/* binding */ MissingTarget),
  ZR: () => (/* binding */ inspectFunction),
  dK: () => (/* binding */ isOptional)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./core/hosts/hosts.ts + 8 modules
var hosts = __webpack_require__(415);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(68);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/model/read-document.ts
var read_document = __webpack_require__(5504);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var ignored = __webpack_require__(9252);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/source/definitions.ts
var source_definitions = __webpack_require__(38);
// EXTERNAL MODULE: ./core/source/literals.ts + 3 modules
var literals = __webpack_require__(2984);
// EXTERNAL MODULE: ./core/source/reach.ts
var source_reach = __webpack_require__(8899);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source_source = __webpack_require__(425);
;// CONCATENATED MODULE: ./core/source/constants.ts
/** The numbers and texts that a function's source spells out, at which its behaviour is likely to turn. */





const MAX_CONSTANTS = 100;
const MAX_LENGTH = 40;
/** That is how a Decimal is written. */
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;
function readingsOf(value) {
    if (typeof value !== "string")
        return [value];
    if (value.length > MAX_LENGTH)
        return [];
    return DECIMAL.test(value) ? [value, new json_value/* JsonNumber */.WP(value)] : [value];
}
/**
 * Those of the function, and of whatever it names in its file, such as a rate or a helper. A method
 * has those of its class. If the file does not show which function has the name, all of its own count.
 */
async function constantsIn(path, text, functionName) {
    const source = await (0,source_source/* parseSource */.PJ)(path, text);
    if (!source)
        return [];
    const [head] = functionName.split(".");
    const definitions = (0,source_definitions/* definitionsIn */.kM)(source);
    const named = definitions.filter(({ name, exportedAs }) => name === head || exportedAs.some((way) => way === head || way === functionName));
    const reach = new source_reach/* Reach */.E();
    reach.start({ source, nodes: named.length > 0 ? named.flatMap(({ nodes }) => nodes) : [source.root] }, definitions);
    await reach.follow([]);
    const found = new Map();
    for (const { nodes } of reach.reached) {
        for (const { value, pattern } of (0,literals/* literalsIn */.w)(source, nodes)) {
            for (const reading of pattern === undefined ? readingsOf(value) : [])
                found.set((0,literals/* keyOf */.T)(reading), reading);
        }
        if (found.size >= MAX_CONSTANTS)
            break;
    }
    return [...found.values()].slice(0, MAX_CONSTANTS);
}

// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var refusals = __webpack_require__(5330);
// EXTERNAL MODULE: ./core/execute/process/run-command.ts
var run_command = __webpack_require__(787);
// EXTERNAL MODULE: ./core/execute/revision/advice.ts
var advice = __webpack_require__(802);
// EXTERNAL MODULE: ./core/execute/sides/workspace.ts
var workspace = __webpack_require__(890);
// EXTERNAL MODULE: ./core/execute/sides/function/launch.ts
var launch = __webpack_require__(1429);
;// CONCATENATED MODULE: ./core/execute/sides/function/inspect.ts
/** Loads a function once, to learn its parameters or why it cannot be used. */



















const SHOWN_NAMES = 15;
const parameter = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    required: schemas/* boolean */.zMY(),
    positional: schemas/* boolean */.zMY(),
    rest: schemas/* boolean */.zMY(),
    /** Whether callers may give it by its name. */
    keyword: schemas/* boolean */.zMY().optional(),
    /** Where that is not simply the opposite of `required`. */
    hasDefault: schemas/* boolean */.zMY().optional(),
    /** The default as a list of one, if JSON can spell it. */
    plainDefault: fields/* anyJson */.P8.optional(),
    /** The type in words, for a Python function that has none to borrow. */
    annotation: schemas/* string */.YjP().nullish(),
    /** The same in TypeScript, where it only tells which results a method may be given. */
    typeName: schemas/* string */.YjP().optional(),
    schema: fields/* anyJson */.P8.optional(),
    /** For each overload of a Python function: whether it requires the parameter, and what it takes there, if anything. */
    overloads: schemas/* array */.YOg((0,fields/* record */.g1)({ required: schemas/* boolean */.zMY(), schemas: schemas/* array */.YOg(fields/* anyJson */.P8) })).nullish(),
    /** Why there is no schema. It follows the parameter's name. */
    problem: schemas/* string */.YjP().nullish(),
});
/** Whether its author meant that it may be left out. With no types, JavaScript lets any argument be. */
const isOptional = ({ required, problem, hasDefault }) => hasDefault === true || (!required && !problem);
const failure = (0,fields/* record */.g1)({
    type: schemas/* enum */.k5n(["import", "name", "value"]),
    trace: schemas/* string */.YjP().default(""),
    missing: schemas/* string */.YjP().nullish(),
    step: schemas/* string */.YjP().optional(),
    names: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const types = {
    /** What the schemas refer to under `$defs`. */
    definitions: fields/* anyJson */.P8.optional(),
    /** Parts of the parameters' types that get no values, each as a clause. */
    unvaried: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** By turn, the other types that the same JSON can stand for, as in "tuple[int] for list[int]". */
    alternatives: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP())).default([]),
};
const member = (0,fields/* record */.g1)({
    /** A setter's ends in "=". */
    name: schemas/* string */.YjP(),
    /** One that is "unused" is listed only so that a warning names it. */
    use: schemas/* enum */.k5n(["new", "call", "read", "write", "unused"]),
    /** Set if the class has no code for it: "field" for an assignment, or else how the language behaves without. */
    implicit: schemas/* string */.YjP().nullish(),
    parameters: schemas/* array */.YOg(parameter).nullish(),
    /** Its result's type, in words. */
    returns: schemas/* string */.YjP().nullish(),
});
const instances = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    /** The member that is the target, unless the class itself is. */
    method: schemas/* string */.YjP().nullish(),
    members: schemas/* array */.YOg(member),
    /** The names that only the types make private. */
    hidden: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** Whether sequences leave something out, such as the content of a text, or a method's subclasses. */
    has_more: schemas/* boolean */.zMY().default(false),
    ...types,
});
const inspection = (0,fields/* record */.g1)({
    failure: failure.optional(),
    /** The real path of the file that was loaded. */
    file: schemas/* string */.YjP().nullish(),
    /** Unset for a built-in function that does not tell them. */
    parameters: schemas/* array */.YOg(parameter).nullish(),
    ...types,
    /** Set for a class, and for a member of its instances. */
    instances: instances.nullish(),
    /** For each of the project's classes, the members that only its types make private. */
    privates: fields/* anyJson */.P8.optional(),
    /** What it was refused as it loaded. */
    refused: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** The file that defines the function, if `file` only passes it on, and its name there. */
    origin: schemas/* string */.YjP().nullish(),
    origin_name: schemas/* string */.YjP().nullish(),
    /** The JavaScript of a library's function, whose file is not known. */
    text: schemas/* string */.YjP().nullish(),
});
/** The target is not there. In a revision that may be as it should. */
class MissingTarget extends errors/* UsageError */.eb {
}
/** `options` go to the host. */
async function inspectFunction(target, place, limits, options = {}) {
    const subject = place.revision ? `${target.module} of ${place.revision.name}` : target.module;
    if (target.source === "file" && !(0,external_node_fs_.existsSync)((0,launch/* moduleOf */.c)(target, place))) {
        throw new MissingTarget(place.revision
            ? `${place.revision.name} has no ${target.module}.\n${IF_MOVED}`
            : `there is no file ${target.module} in ${place.root}.\nCheck the path. A library is named as python:MODULE:FUNCTION or node:PACKAGE:FUNCTION.`);
    }
    const { program, answer } = (0,launch/* hostProgram */.d)("examine", target, place, options);
    const timeout = AbortSignal.timeout(limits.timeoutMs);
    const ending = await (0,run_command/* runCommand */.d)(program, AbortSignal.any([limits.signal, timeout]), () => undefined);
    if (limits.signal.aborted)
        throw new errors/* Stopped */.C9();
    if (!ending.started) {
        throw new errors/* HarnessError */.tj(`${subject} needs ${program.command[0]}, which was not found.\nInstall it and put it on PATH, or activate the project's environment.`);
    }
    if (!(0,external_node_fs_.statSync)(answer, { throwIfNoEntry: false })?.size) {
        const how = timeout.aborted ? `took longer than ${(0,duration/* printDuration */.cb)(limits.timeoutMs)}` : ending.how;
        throw new errors/* HarnessError */.tj(`${subject} does not import: it ${how}.\n${indent(ending.output)}${mainGuard(target)}`);
    }
    const found = (0,read_document/* checkDocument */.sw)((0,parse/* parseJson */.q)((0,external_node_fs_.readFileSync)(answer, "utf8")), inspection);
    found.refused = (0,workspace/* refusalsAt */.f)(place, found.refused);
    if (found.failure?.type === "import" && found.refused.length > 0)
        throw new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(found.failure.trace)}${(0,refusals/* adviceOnRefusals */.d)(found.refused)}`);
    if (found.failure)
        throw explain(found.failure, subject, target, place);
    return { ...found, constants: await constantsOf(found, target, place) };
}
async function constantsOf({ file, origin, origin_name, text }, target, { root, revision }) {
    const path = origin ?? file;
    const inWorkingTree = path && revision && (0,external_node_path_.relative)((0,paths/* realPath */.Ye)(revision.checkout.root), path);
    if (path && (0,ignored/* ignoredAmong */.r)(root, [path, inWorkingTree || path]).size > 0)
        return [];
    if (text)
        return constantsIn("function.js", `(${text})`, "");
    return path ? constantsIn(path, (0,source_source/* sourceText */.rI)(path) ?? "", origin_name ?? target.name) : [];
}
function explain({ type, trace, missing, step = "", names }, subject, target, place) {
    const list = names.slice(0, SHOWN_NAMES).join(", ") + (names.length > SHOWN_NAMES ? ", ..." : "");
    const { wording, interpreter } = (0,hosts/* hostOf */.w4)(target);
    const others = names.length > 0 ? `Its functions are: ${list}` : "It has none.";
    if (type === "value")
        return new errors/* UsageError */.eb(`${target.name} in ${subject} is not a function.\n${others}`);
    if (type === "name") {
        const what = `${subject} ${wording.offers} no function "${step}".`;
        if (place.revision)
            return new MissingTarget(`${what}\n${IF_MOVED}`);
        const guess = names.length > 0 ? ` Did you mean "${(0,nearest/* nearest */.p)(step, names)}"?` : "";
        return new MissingTarget(`${what}${guess}\n${others}`);
    }
    let fix = /^SystemExit/m.test(trace) ? mainGuard(target) : "Mend that, and run this command again.";
    if (target.home) {
        fix =
            "The package did not get to run its install scripts. If it needs them and you trust it, add --allow all.";
        if (missing || place.allow.includes("all") || !/\.node\b|install|binding|binar/i.test(trace))
            fix = `That version does not load by itself on this interpreter. It is installed in ${target.home}`;
    }
    else if (missing && place.revision) {
        fix = `If ${missing} is a package, install it. ${advice/* ONLY_COMMITTED */.u}`;
    }
    else if (place.revision && /Cannot find module|cannot import name/.test(trace))
        fix = advice/* ONLY_COMMITTED */.u;
    else if (missing)
        fix = wording.install(missing, interpreter(target, place.root, place.env), place.root);
    return new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(trace)}${fix}`);
}
const IF_MOVED = "If it was moved or renamed, give its old name with --was FILE:FUNCTION.";
function mainGuard(target) {
    return `If it runs a program as it loads, move that part ${(0,hosts/* hostOf */.w4)(target).wording.mainPart}.`;
}
function indent(text) {
    return text.trim() === "" ? "" : `${text.trimEnd().replace(/^/gm, "    ")}\n`;
}


/***/ }),

/***/ 708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ lastingFolder),
/* harmony export */   X: () => (/* binding */ keepAnswers)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_ignored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9252);
/* harmony import */ var _user_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5802);
/** Keeps for later runs what a host has had from a compiler. A host may not write outside the run's folder. */




const MOST_KEPT = 3000;
const WHOLE_ANSWER = /^[0-9a-f]{64}$/;
const lastingFolder = (env) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_user_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .cacheFolder */ .n)(env), "compiled");
/** An answer that may last names its `sources`. If git ignores one of them, it may hold a key, and is not kept. */
function keepAnswers({ scratch, root, env }) {
    const [folder, lasting] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "compiler"), lastingFolder(env)];
    const timeOf = (path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const answers = ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder) : [])
        .filter((name) => WHOLE_ANSWER.test(name) && timeOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)) > timeOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lasting, name)))
        .flatMap((name) => {
        const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), "utf8");
        const { sources } = JSON.parse(text);
        return sources ? [{ name, text, sources }] : [];
    });
    if (answers.length === 0)
        return;
    const ignored = (0,_secrets_ignored_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoredAmong */ .r)(root, answers.flatMap(({ sources }) => sources));
    const kept = answers.filter(({ sources }) => !sources.some((path) => ignored.has(path)));
    (0,_user_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .addToCache */ .l)(lasting, new Map(kept.map(({ name, text }) => [name, text])), MOST_KEPT);
}


/***/ }),

/***/ 1429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ moduleOf),
/* harmony export */   d: () => (/* binding */ hostProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(415);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6826);
/* harmony import */ var _adapters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3322);
/* harmony import */ var _contain_allowed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(955);
/* harmony import */ var _instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3952);
/* harmony import */ var _lasting_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(708);
/** Starts the host of a function with the project's own interpreter and packages. */










/** The target's file, or library, as it is found in this workspace. */
function moduleOf({ source, module }, { root, revision }) {
    if (source === "library")
        return module;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, module);
    return revision?.checkout.trees.counterpart(path) ?? path;
}
/** `answer` is the file in which the host puts what `examine` finds. */
function hostProgram(mode, target, place, more = {}) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(place.scratch, "host-"));
    const [request, answer] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "request.json"), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "answer.json")];
    const { scratch, layer } = place;
    const trees = place.revision?.checkout.trees;
    const allowed = (0,_contain_allowed_js__WEBPACK_IMPORTED_MODULE_6__/* .allowedBy */ .Q)(place.allow, place.root, trees);
    const aliases = trees ? [[trees.revision, trees.working]] : [];
    const host = (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .hostOf */ .w4)(target);
    const { tools } = host;
    const module = moduleOf(target, place);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(request, (0,_json_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .toJson */ .aB)({
        ...target,
        module,
        answer,
        scratch,
        lasting: (0,_lasting_js__WEBPACK_IMPORTED_MODULE_8__/* .lastingFolder */ .B)(place.env),
        allowed,
        tools,
        aliases,
        ...more,
    })));
    const { root: cwd, env } = place.revision?.checkout ?? place;
    const file = host.interpreter(target, place.root, place.env);
    // An interpreter that is missing is best reported by the failure to start it.
    const isThere = which__WEBPACK_IMPORTED_MODULE_2___default().sync(file, { path: env.PATH, nothrow: true }) !== null;
    const [first, ...rest] = layer && isThere ? [...layer.prefix({ ...allowed, scratch, tools }), file] : [file];
    const command = [
        first,
        ...rest,
        ...host.argumentsFor((0,_adapters_js__WEBPACK_IMPORTED_MODULE_5__/* .adapterPath */ .d)(host.entry)),
        mode,
        request,
    ];
    const start = target.source === "file" ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(module) : (target.home ?? cwd);
    const zone = Reflect.get(more, "moment") && { TZ: host.timeZone() };
    return {
        program: (0,_instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_7__/* .withProbes */ .mJ)({
            command,
            cwd,
            isHost: true,
            env: {
                ...zone,
                ...env,
                ...host.environment(env, start),
                PWD: cwd,
                GIT_OPTIONAL_LOCKS: "0",
                TMPDIR: folder,
            },
        }),
        answer,
    };
}


/***/ }),

/***/ 8192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ts: () => (/* binding */ asCalledBefore),
/* harmony export */   tV: () => (/* binding */ lostKeywords),
/* harmony export */   vg: () => (/* binding */ hasOtherKeywords)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(599);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6826);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8632);
/* harmony import */ var _inspect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8971);
/** Under --against, both revisions of a function are called as the old one's callers call it. */






const BORROWED = "new_";
/** A schema of the new revision, with its `$defs` renamed, since the old revision's have the same names. */
const renamed = (schema) => (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_2__/* .printJson */ .Q2)(schema).replaceAll('"$ref":"#/$defs/', (start) => start + BORROWED));
const membersOf = (json) => json instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 ? json.members : [];
/**
 * The old function, with the new one's type for each parameter that has none. Samples and stored inputs
 * may be written for the new one, so its names for the parameters, and its new ones, are understood too.
 */
function asCalledBefore(old, current, { hasRivals, isRecorded }) {
    const { parameters, definitions, unvaried } = old;
    if (!parameters)
        return { parameters, definitions, unvaried };
    const own = current.parameters ?? [];
    const paired = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .counterparts */ .BF)(parameters, own);
    const hasSameDefinitions = (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(definitions ?? null, current.definitions ?? null);
    let lends = false;
    const kept = parameters.map((parameter, at) => {
        const now = paired[at];
        const isNowOptional = now && parameter.keyword === undefined && (0,_inspect_js__WEBPACK_IMPORTED_MODULE_4__/* .isOptional */ .dK)(now);
        const named = { ...parameter, alias: now?.name, isNowOptional };
        if (!now?.schema || now.problem)
            return named;
        const isSame = hasSameDefinitions && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(parameter.schema ?? null, now.schema);
        if (!parameter.problem && (isSame || !hasRivals))
            return named;
        lends = true;
        const schema = renamed(now.schema);
        return parameter.problem
            ? { ...named, annotation: now.annotation, schema, problem: undefined, isPlain: isRecorded }
            : {
                ...named,
                overloads: undefined,
                schema: new _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5([["anyOf", [parameter.schema, schema]]]),
            };
    });
    const added = own
        .filter((each) => !paired.includes(each) && !kept.some(({ name }) => name === each.name))
        .map(({ name, positional, rest }) => ({
        name,
        positional,
        rest,
        required: false,
        isAdded: true,
        problem: `is not one of ${old.id}`,
    }));
    const lent = membersOf(lends ? current.definitions : undefined);
    return {
        parameters: [...kept, ...added],
        definitions: new _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5([
            ...membersOf(definitions),
            ...lent.map(([name, schema]) => [BORROWED + name, renamed(schema)]),
        ]),
        unvaried: lends ? [...unvaried, ...current.unvaried] : unvaried,
    };
}
/** The keywords that the function takes no more, and for which a value is known even if no input gives one. */
function lostKeywords(old, current) {
    const isKept = (name) => current.some((each) => each.keyword && each.name === name);
    return old.flatMap(({ name, keyword, plainDefault }) => keyword && plainDefault && !isKept(name) ? name : []);
}
/** Whether a call by keyword may now bind otherwise. */
function hasOtherKeywords(old, current) {
    return old.some(({ name, keyword, positional }, at) => keyword && positional && (current[at]?.name !== name || !current[at].keyword));
}


/***/ }),

/***/ 9669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ typingOf)
/* harmony export */ });
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8632);

/** By which types a host builds its arguments. `current` is set if it is called by an old revision's. */
function typingOf(lead, called, current) {
    const leading = lead?.parameters ?? [];
    const own = called?.parameters;
    // A rewrite often adds the types that its original lacks, and both need the same kind of value.
    const borrowed = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .counterparts */ .BF)(leading, own ?? []).flatMap((parameter, at) => parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]]] : []);
    const built = own?.map((each) => each.isPlain ? { ...each, schema: undefined, annotation: undefined } : each);
    return {
        isCalledAsBefore: current !== undefined,
        // JavaScript's host loads each class that the request names, and so finds one that has moved.
        currentDefinitions: current?.definitions,
        own: { parameters: built, definitions: called?.definitions },
        borrowed: { parameters: Object.fromEntries(borrowed), definitions: lead?.definitions },
    };
}


/***/ }),

/***/ 5802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ addToCache),
/* harmony export */   n: () => (/* binding */ cacheFolder)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2595);
/** Polyform's folder in the user's cache. Losing what is there only costs time. */





const OWN_FILE = /^[0-9a-f]{64}(\.|$)/;
function cacheFolder(env) {
    const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
    const top = env.XDG_CACHE_HOME || (_model_platform_js__WEBPACK_IMPORTED_MODULE_4__/* .IS_WINDOWS */ .H && env.LOCALAPPDATA) || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(env.HOME || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), usual);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(top, "polyform");
}
/** Each file's name starts with a SHA-256. The oldest in the folder go, until there are at most so many. */
function addToCache(folder, texts, most) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        for (const [name, text] of texts) {
            const partial = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, `${name}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`);
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(partial, text, { mode: 0o600 });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(partial, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name));
        }
        const files = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(folder)
            .filter((name) => OWN_FILE.test(name))
            .map((name) => ({ path: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name), time: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name)).mtimeMs }))
            .sort((a, b) => b.time - a.time);
        for (const { path } of files.slice(most))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(path, { force: true });
    }
    catch {
        // A home folder may be read-only, as in a container. The work is then done each time.
    }
}


/***/ })

};

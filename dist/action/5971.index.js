export const id = 5971;
export const ids = [5971,2367];
export const modules = {

/***/ 25971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compile: () => (/* binding */ compile)
});

// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/env.js + 31 modules
var env = __webpack_require__(89735);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/plan.js + 9 modules
var plan = __webpack_require__(78217);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/type.js
var type = __webpack_require__(54540);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/list.js
var esm_list = __webpack_require__(59356);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/map.js
var map = __webpack_require__(90724);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/func.js
var func = __webpack_require__(98558);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var bytes = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(51153);
// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(80129);
// EXTERNAL MODULE: ./core/compare/condition/edits.ts
var condition_edits = __webpack_require__(58567);
// EXTERNAL MODULE: ./core/compare/condition/numbers.ts
var numbers = __webpack_require__(15000);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/ext/strings.js
var strings = __webpack_require__(65480);
// EXTERNAL MODULE: ./core/compare/regex.ts
var compare_regex = __webpack_require__(62367);
;// CONCATENATED MODULE: ./core/compare/condition/standard.ts
/**
 * CEL's own functions, where the library's would give a wrong answer about JSON or a slow one. A
 * function here takes the place of the library's that has the same name and argument types.
 */



const { BOOL, DOUBLE, DYN, INT, STRING } = type/* CelScalar */.ZR;
const MAX_KEPT_REGEXES = 500;
/** JavaScript orders by UTF-16 units, which puts an emoji before U+FFFD. */
function byCodePoint(a, b) {
    let at = 0;
    while (at < a.length && a.codePointAt(at) === b.codePointAt(at))
        at++;
    return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}
// The library rounds the int to a double first. JavaScript compares the two exactly.
const comparisons = Object.entries({
    "_<_": (a, b) => a < b,
    "_<=_": (a, b) => a <= b,
    "_>_": (a, b) => a > b,
    "_>=_": (a, b) => a >= b,
}).flatMap(([name, compare]) => [
    (0,func/* celFunc */.V)(name, [INT, DOUBLE], BOOL, compare),
    (0,func/* celFunc */.V)(name, [DOUBLE, INT], BOOL, compare),
    (0,func/* celFunc */.V)(name, [STRING, STRING], BOOL, (a, b) => compare(byCodePoint(a, b), 0)),
]);
// Fuzzers aim at the edges of 64 bits, just where CEL's ints overflow, so these have no limit.
const integers = [
    (0,func/* celFunc */.V)("_+_", [INT, INT], INT, (a, b) => a + b),
    (0,func/* celFunc */.V)("_-_", [INT, INT], INT, (a, b) => a - b),
    (0,func/* celFunc */.V)("_*_", [INT, INT], INT, (a, b) => a * b),
    (0,func/* celFunc */.V)("_/_", [INT, INT], INT, (a, b) => a / b),
    (0,func/* celFunc */.V)("-_", [INT], INT, (a) => -a),
    (0,func/* celFunc */.V)("int", [DOUBLE], INT, (a) => BigInt(Math.trunc(a))),
    (0,func/* celFunc */.V)("int", [STRING], INT, (text) => {
        if (!/^[+-]?\d+$/.test(text))
            throw new Error("not an integer");
        return BigInt(text);
    }),
];
// One field may hold 2 in one case and 2.5 in the next, so `input.price * 2` must work for both.
const mixedArithmetic = Object.entries({
    "_+_": (a, b) => a + b,
    "_-_": (a, b) => a - b,
    "_*_": (a, b) => a * b,
    "_/_": (a, b) => a / b,
}).flatMap(([name, operate]) => [
    (0,func/* celFunc */.V)(name, [INT, DOUBLE], DOUBLE, (a, b) => operate(Number(a), b)),
    (0,func/* celFunc */.V)(name, [DOUBLE, INT], DOUBLE, (a, b) => operate(a, Number(b))),
]);
const regexes = new Map();
/** Compiled once for all cases. Throws if the pattern is bad. */
function regexOf(pattern) {
    let regex = regexes.get(pattern);
    if (regex === undefined) {
        // A pattern may come from the input, so there is no end to them.
        if (regexes.size === MAX_KEPT_REGEXES)
            regexes.clear();
        regex = (0,compare_regex.compileRegex)(pattern);
        regexes.set(pattern, regex);
    }
    if (typeof regex === "string")
        throw new Error(regex);
    return regex;
}
// The library's `size` counts code points, as CEL says, but its positions count UTF-16 units.
const pointsOf = (text) => (/[\ud800-\udfff]/.test(text) ? [...text] : text);
const positionOf = (text, unit) => BigInt(unit < 0 ? unit : pointsOf(text.slice(0, unit)).length);
function substring(text, start, end) {
    const points = pointsOf(text);
    const stop = end ?? points.length;
    if (start < 0 || start > stop || stop > points.length)
        throw new Error("out of range");
    const part = points.slice(Number(start), Number(stop));
    return typeof part === "string" ? part : part.join("");
}
const split = (text, separator) => (separator ? text.split(separator) : [...text]);
const standard_text = [
    ...strings/* default */.A.filter(({ name }) => ["lowerAscii", "upperAscii", "trim", "join"].includes(name)),
    // The library gives NaN for "abc", and 0 for "".
    (0,func/* celFunc */.V)("double", [STRING], DOUBLE, (text) => {
        if (/^[+-]?inf(inity)?$/i.test(text))
            return text.startsWith("-") ? -Infinity : Infinity;
        if (/^nan$/i.test(text))
            return Number.NaN;
        if (!/^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text))
            throw new Error("not a number");
        return Number(text);
    }),
    (0,func/* celFunc */.V)("size", [STRING], INT, (text) => BigInt(pointsOf(text).length)),
    (0,func/* celFunc */.V)("matches", [STRING, STRING], BOOL, (text, pattern) => regexOf(pattern).test(text)),
    (0,func/* celMethod */.y)("matches", STRING, [STRING], BOOL, function (pattern) {
        return regexOf(pattern).test(this);
    }),
    (0,func/* celMethod */.y)("replace", STRING, [STRING, STRING], STRING, function (piece, replacement) {
        return (piece ? this.split(piece) : ["", ...this, ""]).join(replacement);
    }),
    (0,func/* celMethod */.y)("split", STRING, [STRING], (0,type/* listType */.Vc)(STRING), function (separator) {
        return split(this, separator);
    }),
    (0,func/* celMethod */.y)("substring", STRING, [INT], STRING, function (start) {
        return substring(this, start);
    }),
    (0,func/* celMethod */.y)("substring", STRING, [INT, INT], STRING, function (start, end) {
        return substring(this, start, end);
    }),
    (0,func/* celMethod */.y)("charAt", STRING, [INT], STRING, function (index) {
        const [first = ""] = substring(this, index);
        return first;
    }),
    (0,func/* celMethod */.y)("indexOf", STRING, [STRING], INT, function (piece) {
        return positionOf(this, this.indexOf(piece));
    }),
    (0,func/* celMethod */.y)("lastIndexOf", STRING, [STRING], INT, function (piece) {
        return positionOf(this, this.lastIndexOf(piece));
    }),
];
const standardFunctions = [
    ...comparisons,
    ...integers,
    ...mixedArithmetic,
    ...standard_text,
    // The library takes a key whose value is null for a missing one.
    (0,func/* celFunc */.V)("@in", [STRING, (0,type/* mapType */.H$)(DYN, DYN)], BOOL, (key, map) => map.get(key) !== undefined),
];

// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
// EXTERNAL MODULE: ./core/json/heap.ts + 1 modules
var heap = __webpack_require__(41176);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
;// CONCATENATED MODULE: ./core/compare/condition/values.ts
/** JSON as CEL values, and back. */





// A list or map remembers the JSON that it was made of, which alone knows how its numbers are spelled.
const SOURCE = Symbol("source");
function numberOf(number) {
    const { text } = number;
    let whole = 0;
    // Most numbers are short and whole, and a bigint is made from a float far sooner than from a text.
    for (let at = 0; at < text.length; at++) {
        const digit = text.charCodeAt(at) - 0x30;
        if (digit < 0 || digit > 9 || at === 15)
            return (0,decimal/* isInteger */.Fq)(number) ? BigInt(text) : Number(text);
        whole = whole * 10 + digit;
    }
    return BigInt(whole);
}
function convert(value) {
    (0,heap/* countAllocation */.e7)();
    if (typeof value !== "object" || value === null)
        return value;
    if (value instanceof json_value/* JsonNumber */.WP)
        return numberOf(value);
    let made;
    if ((0,json_value/* isArray */.cy)(value))
        made = (0,esm_list/* celList */.bC)(value.map(convert));
    else {
        const members = new Map();
        for (const [key, item] of value.members)
            members.set(key, convert(item));
        made = (0,map/* celMap */.$I)(members);
    }
    made[SOURCE] = value;
    return made;
}
/** `make`, which gives its earlier answer when asked about the same object again. */
function remembered(make) {
    const made = new WeakMap();
    return (key) => {
        if (!made.has(key))
            made.set(key, make(key));
        return made.get(key);
    };
}
const convertOnce = remembered(convert);
function celValueOf(value) {
    return (0,json_value/* isArray */.cy)(value) || value instanceof json_value/* JsonObject */.Y5 ? convertOnce(value) : convert(value);
}
function comparedPartOf(result) {
    const value = [(0,model_result/* resultType */.YZ)(result), (0,model_result/* resultValue */.pm)(result)];
    const effects = (0,model_result/* effectsOf */.w7)(result);
    return new json_value/* JsonObject */.Y5(effects ? [value, ["effects", effects]] : [value]);
}
function convertResults(outcomes) {
    return convert(new json_value/* JsonObject */.Y5(outcomes.map(({ implementation, result }) => [implementation, comparedPartOf(result)])));
}
function convertDetails(outcomes) {
    const members = outcomes.map(({ implementation, result }) => {
        const detail = (0,model_result/* detailOf */.Rw)(result);
        return [implementation, new json_value/* JsonObject */.Y5(detail === undefined ? [] : [["detail", detail]])];
    });
    return convert(new json_value/* JsonObject */.Y5(members));
}
const celResultsOf = remembered(convertResults);
/** A list of this one value. A number keeps its spelling in there, as it cannot on its own. */
function boxed(value, converted) {
    return Object.assign((0,esm_list/* celList */.bC)([converted]), { [SOURCE]: [value] });
}
/** Throws for what JSON cannot hold, such as bytes. */
function jsonOf(value) {
    if (value === null || typeof value === "string" || typeof value === "boolean")
        return value;
    if (typeof value === "bigint")
        return new json_value/* JsonNumber */.WP(String(value));
    if (typeof value === "number") {
        const text = Object.is(value, -0) ? "-0" : String(value);
        return new json_value/* JsonNumber */.WP(/^-?\d+$/.test(text) ? `${text}.0` : text);
    }
    if (!(0,esm_list/* isCelList */.B9)(value) && !(0,map/* isCelMap */.hV)(value))
        throw new Error("not a JSON value");
    const source = value[SOURCE];
    if (source)
        return source;
    if ((0,esm_list/* isCelList */.B9)(value))
        return Array.from(value, jsonOf);
    return new json_value/* JsonObject */.Y5(Array.from(value, ([key, item]) => [String(key), jsonOf(item)]));
}

;// CONCATENATED MODULE: ./core/compare/condition/functions.ts
/** The functions that Polyform adds to CEL, for saying things about a JSON value of any shape. */










const { BOOL: functions_BOOL, DYN: functions_DYN, INT: functions_INT, STRING: functions_STRING } = type/* CelScalar */.ZR;
const LIST = (0,type/* listType */.Vc)(functions_DYN);
const isContainer = (value) => (0,esm_list/* isCelList */.B9)(value) || (0,map/* isCelMap */.hV)(value);
const CONTENTS = Symbol("contents");
function contentsOf(root) {
    root[CONTENTS] ??= gather(root);
    return root[CONTENTS];
}
function gather(root) {
    const values = [];
    const keys = [];
    let deepest = 0;
    const visit = (value, depth) => {
        values.push(value);
        if (!isContainer(value))
            return;
        deepest = Math.max(deepest, depth + 1);
        if ((0,esm_list/* isCelList */.B9)(value)) {
            for (let i = 0; i < value.size; i++)
                visit(value.get(i), depth + 1);
            return;
        }
        for (const key of value.keys()) {
            keys.push(key);
            visit(value.get(key), depth + 1);
        }
    };
    visit(root, 0);
    return { values: (0,esm_list/* celList */.bC)(values), keys: (0,esm_list/* celList */.bC)(keys), depth: BigInt(deepest) };
}
function sum(list) {
    let total = 0n;
    for (const item of list) {
        if (typeof item !== "bigint" && typeof item !== "number")
            throw new Error("not a number");
        total =
            typeof total === "bigint" && typeof item === "bigint" ? total + item : Number(total) + Number(item);
    }
    return total;
}
function functions_differences(a, b) {
    const pointers = new Set();
    (0,differences/* findDifference */.Hl)(a, b, settings/* DEFAULT_RULES */.ck, ({ path }) => {
        pointers.add((0,condition_edits/* pointerOf */.rq)(path));
        return false;
    });
    return [...pointers].sort();
}
const unboxed = (box) => jsonOf(box)[0];
/** These need their numbers as spelled, so `prepare` hands them each argument in a list of one. */
const TAKE_BOXES = new Set([
    "json",
    "differences",
    "differingTypes",
    "differsBy",
]);
const polyformFunctions = [
    (0,func/* celFunc */.V)("values", [functions_DYN], LIST, (value) => (isContainer(value) ? contentsOf(value).values : [value])),
    (0,func/* celFunc */.V)("keys", [functions_DYN], LIST, (value) => (isContainer(value) ? contentsOf(value).keys : [])),
    (0,func/* celFunc */.V)("depth", [functions_DYN], functions_INT, (value) => (isContainer(value) ? contentsOf(value).depth : 0n)),
    (0,func/* celFunc */.V)("sum", [LIST], functions_DYN, sum),
    (0,func/* celFunc */.V)("json", [LIST], functions_STRING, (box) => (0,print/* printJson */.Q2)(unboxed(box))),
    (0,func/* celFunc */.V)("differences", [LIST, LIST], LIST, (a, b) => functions_differences(unboxed(a), unboxed(b))),
    (0,func/* celFunc */.V)("differingTypes", [LIST, LIST], LIST, (a, b) => (0,condition_edits/* differingTypes */.qu)(unboxed(a), unboxed(b))),
    (0,func/* celFunc */.V)("differsBy", [LIST, LIST, LIST], functions_BOOL, (a, b, box) => {
        const edits = unboxed(box);
        if (!(0,json_value/* isArray */.cy)(edits))
            throw new Error("not a list");
        return (0,condition_edits/* differsBy */.T6)(unboxed(a), unboxed(b), edits);
    }),
    (0,func/* celFunc */.V)("isUtf8", [LIST], functions_BOOL, (list) => {
        const is = (0,bytes/* isUtf8List */.Ot)(jsonOf(list));
        if (is === undefined)
            throw new Error("not a list of bytes");
        return is;
    }),
    (0,func/* celFunc */.V)("numbers", [functions_STRING], LIST, numbers/* numbersIn */.MC),
    (0,func/* celFunc */.V)("distance", [functions_DYN, functions_DYN], functions_DYN, (a, b) => {
        const distance = (0,numbers/* distanceOf */.hJ)(a, b);
        if (distance === undefined)
            throw new Error("not a number");
        return distance;
    }),
    (0,func/* celMethod */.y)("replaceMatches", functions_STRING, [functions_STRING, functions_STRING], functions_STRING, function (pattern, replacement) {
        return regexOf(pattern).replace(this, replacement);
    }),
];

// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(17026);
// EXTERNAL MODULE: ./node_modules/@bufbuild/cel/dist/esm/parse.js + 3 modules
var parse = __webpack_require__(53340);
// EXTERNAL MODULE: ./core/model/condition.ts
var condition = __webpack_require__(10095);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
;// CONCATENATED MODULE: ./core/compare/condition/syntax.ts
/** A condition's text to its syntax tree, with the mistakes that can be found before any case. */





const VARIABLES = ["input", "results"];
const TYPES = "int uint double bool string bytes list map null_type type".split(" ");
const MACROS = ["has", "exists", "exists_one", "all", "filter", "map"];
/** Calls `visit` on each node, inner ones first, with the variables that macros have bound around it. */
function walk(expr, visit, bound = []) {
    if (!expr)
        return;
    const each = (inner, names = bound) => {
        for (const part of inner)
            walk(part, visit, names);
    };
    const { case: kind, value } = expr.exprKind;
    if (kind === "selectExpr")
        each([value.operand]);
    else if (kind === "callExpr")
        each([value.target, ...value.args]);
    else if (kind === "listExpr")
        each(value.elements);
    else if (kind === "structExpr") {
        for (const { keyKind, value: item } of value.entries)
            each([keyKind.case === "mapKey" ? keyKind.value : undefined, item]);
    }
    else if (kind === "comprehensionExpr") {
        each([value.iterRange, value.accuInit]);
        each([value.loopCondition, value.loopStep, value.result], [...bound, value.iterVar, value.accuVar]);
    }
    visit(expr, bound);
}
function readExpression(text, env) {
    const { expr, sourceInfo } = parsed(text);
    walk(expr, (node, bound) => {
        const fail = (message, at = node) => {
            throw new condition/* ConditionError */.i(message, sourceInfo?.positions[String(at.id)] ?? 0);
        };
        const { case: kind, value } = node.exprKind;
        if (kind === "identExpr" && ![...VARIABLES, ...TYPES, ...bound].includes(value.name)) {
            fail(`"${value.name}" is no variable. There are input and results, and text goes in quotes`);
        }
        if (kind === "structExpr" && value.messageName)
            fail(`there is no type "${value.messageName}"`);
        if (kind !== "callExpr")
            return;
        const fault = callFault(value, env);
        if (fault)
            fail(fault);
        const pattern = patternOf(value);
        const constant = pattern?.exprKind.case === "constExpr" ? pattern.exprKind.value.constantKind : undefined;
        try {
            if (constant?.case === "stringValue")
                regexOf(constant.value);
        }
        catch (error) {
            fail(`this is no regular expression: ${(0,errors/* messageOf */.bD)(error)}`, pattern);
        }
    });
    return expr;
}
function patternOf({ function: name, target, args }) {
    return name === "matches" || name === "replaceMatches" ? args[target ? 0 : 1] : undefined;
}
const isNamed = (name) => /^[A-Za-z]|^_\w+$/.test(name);
function callFault({ function: name, target, args }, env) {
    // Operators and the parts of macros are calls too, but only the parser writes those.
    if (!isNamed(name))
        return undefined;
    if (name === "has")
        return 'has takes a field, as in has(input.name). For any key, write "a key" in input';
    if (MACROS.includes(name))
        return `write ${name} as in input.${name}(item, item > 0)`;
    const overloads = [...(env.funcs.find(name) ?? [])];
    if (overloads.length === 0) {
        const known = [...MACROS, ...Array.from(env.funcs, (func) => func.name).filter(isNamed)];
        const meant = name === "len" || name === "length" ? "size" : (0,nearest/* nearest */.p)(name, known);
        return `there is no function "${name}". Did you mean "${meant}"?`;
    }
    if (overloads.some((func) => !func.target === !target && func.arguments.length === args.length))
        return undefined;
    const forms = overloads.map((func) => `${func.target ? "x." : ""}${name}(${func.arguments.map((_, i) => "abc"[i]).join(", ")})`);
    return `write ${name} as ${[...new Set(forms)].join(" or ")}`;
}
const STRINGS = /\b[rR](?:"[^"]*"|'[^']*')|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs;
const SLIPS = [
    [/[=!]==/, "compare with == and !="],
    [/(?<![=!<>])=(?!=)/, "compare with =="],
    [/(?<!\.)\b(and|or|not)\b/, "write && for and, || for or, and ! for not"],
    [/["']/, "this quote is not closed"],
    [/[“”‘’]/, "replace the curly quotes with straight ones"],
];
function parsed(text) {
    if (text.trim() === "")
        throw new condition/* ConditionError */.i("the condition is empty", 0);
    try {
        return (0,parse/* parse */.q)(text);
    }
    catch (error) {
        if (error instanceof RangeError)
            throw new condition/* ConditionError */.i("the condition is nested too deeply", 0);
        throw syntaxError(text, error);
    }
}
// The parser names only where its last whole expression ended, so look for the usual slips first.
function syntaxError(text, error) {
    const code = text.replace(STRINGS, (string) => " ".repeat(string.length));
    for (const [slip, fix] of SLIPS) {
        const offset = code.search(slip);
        if (offset >= 0)
            return new condition/* ConditionError */.i(fix, offset);
    }
    const { location, rawMessage } = error;
    const message = rawMessage ?? (0,errors/* messageOf */.bD)(error);
    return new condition/* ConditionError */.i(message.startsWith("found ") ? "what starts here is incomplete, or is not CEL" : message, location?.start.offset ?? 0);
}

;// CONCATENATED MODULE: ./core/compare/condition/prepare.ts
/** Changes to a syntax tree for what no replaced function can mend, and the functions that they call. */





const { BOOL: prepare_BOOL, DYN: prepare_DYN, STRING: prepare_STRING } = type/* CelScalar */.ZR;
const prepare_LIST = (0,type/* listType */.Vc)(prepare_DYN);
/** The variable that holds `input` in a list of one. No condition can name it. */
const BOXED_INPUT = "@input";
/** The variable that holds each result's `detail`. Apart from `results`, it changes no equality or size there. */
const DETAILS = "@details";
const node = (exprKind) => ({ $typeName: "cel.expr.Expr", id: 0n, exprKind });
const call = (name, args) => node({ case: "callExpr", value: { $typeName: "cel.expr.Expr.Call", function: name, args } });
const string = (value) => node({
    case: "constExpr",
    value: { $typeName: "cel.expr.Constant", constantKind: { case: "stringValue", value } },
});
function box(expr, bound) {
    const { case: kind, value } = expr.exprKind;
    if (kind === "selectExpr")
        return call("@box", [value.operand, string(value.field)]);
    if (kind === "callExpr" && value.function === "_[_]")
        return call("@box", value.args);
    if (kind === "identExpr" && value.name === "input" && !bound.includes("input"))
        return node({ case: "identExpr", value: { ...value, name: BOXED_INPUT } });
    return node({
        case: "listExpr",
        value: { $typeName: "cel.expr.Expr.CreateList", elements: [expr], optionalIndices: [] },
    });
}
/** What a member is taken from, and its name if that is written out. */
function accessOf({ exprKind: { case: kind, value } }) {
    if (kind === "selectExpr")
        return { of: value.operand, name: value.field };
    if (kind !== "callExpr" || value.function !== "_[_]")
        return {};
    const [of, key] = value.args;
    return { of, name: key?.exprKind.case === "constExpr" && key.exprKind.value.constantKind.value };
}
function prepare(root) {
    walk(root, (expr, bound) => {
        const { case: kind, value } = expr.exprKind;
        const { of: result, name } = accessOf(expr);
        const results = name === "detail" && result ? accessOf(result).of?.exprKind : undefined;
        if (results?.case === "identExpr" && results.value.name === "results" && !bound.includes("results"))
            results.value.name = DETAILS;
        // The library's `has` takes a field whose value is null for a missing one.
        if (kind === "selectExpr" && value.testOnly)
            expr.exprKind = call("@has", [value.operand, string(value.field)]).exprKind;
        if (kind !== "callExpr")
            return;
        if (TAKE_BOXES.has(value.function))
            value.args = value.args.map((argument) => box(argument, bound));
        // `filter` and `map` add one item at a time. The library chains such sums, so that reading
        // the result is quadratic, and overflows the stack at a few thousand items.
        const [left, right] = value.args.map(({ exprKind }) => exprKind);
        if (left?.case === "identExpr" && left.value.name === "@result" && right?.case === "listExpr")
            expr.exprKind = call("@append", [value.args[0], ...right.value.elements]).exprKind;
    });
    return root;
}
const ITEMS = Symbol("items");
const preparedFunctions = [
    (0,func/* celFunc */.V)("@has", [prepare_DYN, prepare_STRING], prepare_BOOL, (value, key) => (0,map/* isCelMap */.hV)(value) && value.get(key) !== undefined),
    (0,func/* celFunc */.V)("@box", [prepare_DYN, prepare_DYN], prepare_LIST, (container, step) => {
        const fits = typeof step === ((0,map/* isCelMap */.hV)(container) ? "string" : "bigint");
        const item = fits ? (0,pointer/* valueAt */.fK)(jsonOf(container), [String(step)]) : undefined;
        if (item === undefined)
            throw new Error("no such key or position");
        const converted = (0,map/* isCelMap */.hV)(container)
            ? container.get(step)
            : container.get(Number(step));
        // A map's key 1 is "1" in its JSON alone.
        if (converted === undefined)
            throw new Error("no such key");
        return boxed(item, converted);
    }),
    // Only its own macro can see the list, so it may grow in place.
    (0,func/* celFunc */.V)("@append", [prepare_LIST, prepare_DYN], prepare_LIST, (list, item) => {
        if (list[ITEMS]?.push(item))
            return list;
        const items = [...list, item];
        const started = (0,esm_list/* celList */.bC)(items);
        started[ITEMS] = items;
        return started;
    }),
];

;// CONCATENATED MODULE: ./core/compare/condition/compile.ts
/**
 * Conditions run on @bufbuild/cel, which lets a caller replace any function or operator: `standard`
 * does so where JSON needs it, and `functions` adds Polyform's own. To add a function, list it there
 * and in docs/conditions.md.
 */






const compile_env = (0,env/* celEnv */.U)({ funcs: [...standardFunctions, ...polyformFunctions, ...preparedFunctions] });
/** Getters, so that what a condition does not read is never parsed or converted. */
class Variables {
    #subject;
    #json;
    #input;
    #results;
    constructor(subject) {
        this.#subject = subject;
    }
    get input() {
        this.#json ??= this.#subject.input;
        if (this.#json !== undefined)
            this.#input ??= (this.#subject.memo ? convert : celValueOf)(this.#json);
        return this.#input;
    }
    get [BOXED_INPUT]() {
        this.#json ??= this.#subject.input;
        return this.#json === undefined ? undefined : boxed(this.#json, this.input);
    }
    get [DETAILS]() {
        return convertDetails(this.#subject.outcomes);
    }
    get results() {
        this.#results ??= (this.#subject.memo ? convertResults : celResultsOf)(this.#subject.outcomes);
        return this.#results;
    }
}
function variablesOf(subject) {
    const { memo = {} } = subject;
    memo.variables ??= new Variables(subject);
    return memo.variables;
}
function compile(text) {
    const expr = readExpression(text, compile_env);
    let readsResults = false;
    walk(expr, ({ exprKind }) => {
        readsResults ||= exprKind.case === "identExpr" && exprKind.value.name === "results";
    });
    const evaluate = (0,plan/* plan */.e)(compile_env, prepare(expr));
    const test = (subject) => {
        // A missing field is an everyday event, and recording its stack would be most of the work.
        const { stackTraceLimit } = Error;
        Error.stackTraceLimit = 0;
        try {
            const result = evaluate(variablesOf(subject));
            return typeof result === "boolean" ? result : undefined;
        }
        finally {
            Error.stackTraceLimit = stackTraceLimit;
        }
    };
    return { text, readsResults, test };
}


/***/ }),

/***/ 62367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileRegex: () => (/* binding */ compileRegex)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2856);
/**
 * Regular expressions in RE2's syntax. They run on text that a fuzzer made, where one that
 * backtracks could hang the run. The library is large, so import this file only when it is needed.
 */

/** The expression, or a phrase that says why the pattern is none. */
function compileRegex(pattern) {
    let compiled;
    try {
        compiled = re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.compile(pattern);
    }
    catch (error) {
        if (!(error instanceof re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JSSyntaxException */ .pB))
            throw error;
        const lacking = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? " (RE2 has no lookaround and no backreference)" : "";
        const spelling = /\\u[0-9a-f{]/i.test(pattern) ? " (write a code point as \\x{00e9})" : "";
        return `${error.message.replace("error parsing regexp: ", "")}${lacking || spelling}`;
    }
    return {
        test: (text) => compiled.test(text),
        replace(text, replacement) {
            // Saying whether there is a match takes the library a fraction of the time of saying where.
            if (!compiled.test(text))
                return text;
            return compiled.matcher(text).replaceAll(re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.quoteReplacement(replacement));
        },
    };
}


/***/ })

};

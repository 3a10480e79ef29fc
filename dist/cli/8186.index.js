export const id = 8186;
export const ids = [8186];
export const modules = {

/***/ 22517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ recordedDomain)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16826);
/* harmony import */ var _domain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14213);
/* harmony import */ var _drawing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70175);
/* harmony import */ var _json_schema_space_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95916);
/* harmony import */ var _samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42677);
/* harmony import */ var _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28163);
/* harmony import */ var _samples_variations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41303);
/**
 * The domain of recorded calls. Each is an object of arguments by name, and an argument may be whatever the
 * calls or its type show that it can be. Keys that start with `$` hold the names in a recipe, which stay.
 */








/** The recipes in a value, each without its data. The position of an item counts as data. */
function* recipesIn(value) {
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isArray */ .cy)(value))
        for (const item of value)
            yield* recipesIn(item);
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5))
        return;
    if (value.members.some(([key]) => key.startsWith("$"))) {
        const parts = value.members.filter(([key]) => key !== "then");
        const isName = (key, part) => key.startsWith("$") && !(part instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP);
        yield parts.map(([key, part]) => (isName(key, part) ? key + (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(part) : key)).join();
    }
    for (const [, part] of value.members)
        yield* recipesIn(part);
}
function recordedDomain({ calls, parameters, constants, countsBooleans }) {
    const outlines = new Map();
    for (const [name, value] of calls.flatMap(({ members }) => members)) {
        if (!outlines.has(name))
            outlines.set(name, new _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .Outline */ .R(false));
        outlines.get(name)?.add(value);
    }
    const recipes = new Set(calls.flatMap((call) => [...recipesIn(call)]));
    const types = new Map(parameters.flatMap(({ name, schema }) => (schema ? [[name, (0,_json_schema_space_js__WEBPACK_IMPORTED_MODULE_3__.typeSpace)(schema)]] : [])));
    const needed = parameters.flatMap(({ name, mayGo }) => !mayGo && (outlines.get(name)?.count ?? 0) === calls.length ? name : []);
    const fits = (name, value) => {
        const asTyped = (each) => types.has(name) && !types.get(name)?.objection(each);
        const isCounted = countsBooleans === true && typeof value === "boolean";
        return (outlines.get(name)?.fits(value) ||
            asTyped(value) ||
            (isCounted && asTyped(new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP(String(Number(value))))));
    };
    const contains = (input) => input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5 &&
        needed.every((name) => input.get(name) !== undefined) &&
        input.members.every(([name, value]) => fits(name, value)) &&
        [...recipesIn(input)].every((recipe) => recipes.has(recipe));
    /** The call with a new value, or none, for each parameter that has a type. */
    const typedLike = (call, drawing) => {
        const drawn = [...types].flatMap(([name, { draw }]) => {
            const value = !needed.includes(name) && drawing.random.oneIn(3) ? undefined : draw(drawing);
            if (countsBooleans && value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP && drawing.extreme && drawing.random.oneIn(3))
                return [[name, drawing.random.oneIn(2)]];
            return value === undefined ? [] : [[name, value]];
        });
        const isKept = (name) => !types.has(name) && (needed.includes(name) || !drawing.random.oneIn(4));
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5([...call.members.filter(([name]) => isKept(name)), ...drawn]);
    };
    // A rare option then comes up as often as the usual one.
    const choices = [...outlines.keys()].map((name) => {
        const values = calls.map((call) => call.get(name)).filter((value) => value !== undefined);
        return [name, (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(values)];
    });
    const variations = new _samples_variations_js__WEBPACK_IMPORTED_MODULE_5__/* .SampleVariations */ .$(calls, { words: (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(constants) }, contains);
    const drawOnce = (drawing) => {
        const { random, extreme } = drawing;
        // The first ten then come up as often as the ninety after them.
        const rank = Math.floor((calls.length + 1) ** random.fraction()) - 1;
        let input = calls[random.oneIn(4) ? random.below(calls.length) : rank];
        if (!input)
            return typedLike(new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5([]), drawing);
        const way = random.below(3);
        if (way === 0) {
            const mixed = new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5(choices.map(([name, values]) => [name, random.pick(values)]));
            input = (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__/* .crossed */ .G)(input, random.oneIn(4) ? random.pick(calls) : mixed, random);
        }
        if (way === 1)
            input = (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__/* .crossed */ .G)(input, typedLike(input, drawing), random);
        const changes = way === 2 || random.oneIn(2) ? random.small(6) : 0;
        return variations.of(input, String(random.fraction()), { changes, extreme });
    };
    const known = (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .constantsOf */ .Lg)(constants);
    const [fallback = drawOnce(new _drawing_js__WEBPACK_IMPORTED_MODULE_2__/* .Drawing */ .H(0n, 0, 0, known))] = calls;
    return { samples: calls, contains, draw: (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .drawnInside */ .TC)(calls, drawOnce, contains, known, [fallback]) };
}


/***/ }),

/***/ 28186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recordedInputs: () => (/* binding */ recordedInputs)
/* harmony export */ });
/* harmony import */ var _domain_recorded_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22517);
/* harmony import */ var _domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76929);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86855);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49479);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96409);
/* harmony import */ var _sides_function_inspect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18971);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5604);
/** The inputs of a comparison whose samples are calls that the project's tests made. */









function recordedInputs(parts, lead) {
    const { comparison, root, callees, given } = parts;
    if (!lead)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("recorded calls are for functions, and every target is a program.");
    const inputs = given === undefined ? (0,_domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readSamples */ .a)(root, comparison.inputs.samples ?? [], undefined).inputs : [given];
    const calls = inputs.map((input) => {
        if (input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .JsonObject */ .Y5)
            return input;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printJson */ .Q2)(input))} is no recorded call.\nWrite it as an object with each argument under its parameter's name.`);
    });
    const parameters = lead.parameters ?? [];
    if (calls.length === 0 &&
        (!lead.parameters || parameters.some(({ required, problem }) => required && problem)))
        throw (0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .untyped */ .yz)(comparison.name, lead);
    const constants = callees.flatMap((callee) => callee.constants);
    const domain = (0,_domain_recorded_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedDomain */ .b)({
        calls,
        parameters: parameters.map((parameter) => ({
            name: parameter.name,
            mayGo: parameter.isNowOptional || (0,_sides_function_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .isOptional */ .dK)(parameter) || (!parameter.required && calls.length === 0),
            schema: parameter.problem ? undefined : (0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .schemaOf */ .pP)(lead, [parameter], "whole"),
        })),
        constants,
        countsBooleans: [...comparison.targets.values()].every((target) => target.type === "function" && (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .hostOf */ .w)(target).strict?.includes("number_types")),
    });
    return { domain, convention: "parts", lead };
}


/***/ })

};

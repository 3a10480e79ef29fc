export const id = 1810;
export const ids = [1810];
export const modules = {

/***/ 11810:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  recordedInputs: () => (/* binding */ recordedInputs)
});

// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/domain/domain.ts
var domain = __webpack_require__(14213);
// EXTERNAL MODULE: ./core/domain/drawing.ts
var drawing = __webpack_require__(70175);
// EXTERNAL MODULE: ./core/domain/json-schema/space.ts + 6 modules
var space = __webpack_require__(95916);
// EXTERNAL MODULE: ./core/domain/samples/crossing.ts
var crossing = __webpack_require__(42677);
// EXTERNAL MODULE: ./core/domain/samples/outline.ts
var outline = __webpack_require__(28163);
// EXTERNAL MODULE: ./core/domain/samples/variations.ts
var samples_variations = __webpack_require__(41303);
;// CONCATENATED MODULE: ./core/domain/recorded.ts
/**
 * The domain of recorded calls. Each is an object of arguments by name, and an argument may be whatever the
 * calls or its type show that it can be. Keys that start with `$` hold the names in a recipe, which stay.
 */








/** The recipes in a value, each without its data. The position of an item counts as data. */
function* recipesIn(value) {
    if ((0,json_value/* isArray */.cy)(value))
        for (const item of value)
            yield* recipesIn(item);
    if (!(value instanceof json_value/* JsonObject */.Y5))
        return;
    if (value.members.some(([key]) => key.startsWith("$"))) {
        const parts = value.members.filter(([key]) => key !== "then");
        const isName = (key, part) => key.startsWith("$") && !(part instanceof json_value/* JsonNumber */.WP);
        yield parts.map(([key, part]) => (isName(key, part) ? key + (0,print/* printJson */.Q2)(part) : key)).join();
    }
    for (const [, part] of value.members)
        yield* recipesIn(part);
}
function recordedDomain({ calls, parameters, constants, countsBooleans }) {
    const outlines = new Map();
    for (const [name, value] of calls.flatMap(({ members }) => members)) {
        if (!outlines.has(name))
            outlines.set(name, new outline/* Outline */.R(false));
        outlines.get(name)?.add(value);
    }
    const recipes = new Set(calls.flatMap((call) => [...recipesIn(call)]));
    const types = new Map(parameters.flatMap(({ name, schema }) => (schema ? [[name, (0,space.typeSpace)(schema)]] : [])));
    const needed = parameters.flatMap(({ name, mayGo }) => !mayGo && (outlines.get(name)?.count ?? 0) === calls.length ? name : []);
    const fits = (name, value) => {
        const asTyped = (each) => types.has(name) && !types.get(name)?.objection(each);
        const isCounted = countsBooleans === true && typeof value === "boolean";
        return (outlines.get(name)?.fits(value) ||
            asTyped(value) ||
            (isCounted && asTyped(new json_value/* JsonNumber */.WP(String(Number(value))))));
    };
    const contains = (input) => input instanceof json_value/* JsonObject */.Y5 &&
        needed.every((name) => input.get(name) !== undefined) &&
        input.members.every(([name, value]) => fits(name, value)) &&
        [...recipesIn(input)].every((recipe) => recipes.has(recipe));
    /** The call with a new value, or none, for each parameter that has a type. */
    const typedLike = (call, drawing) => {
        const drawn = [...types].flatMap(([name, { draw }]) => {
            const value = !needed.includes(name) && drawing.random.oneIn(3) ? undefined : draw(drawing);
            if (countsBooleans && value instanceof json_value/* JsonNumber */.WP && drawing.extreme && drawing.random.oneIn(3))
                return [[name, drawing.random.oneIn(2)]];
            return value === undefined ? [] : [[name, value]];
        });
        const isKept = (name) => !types.has(name) && (needed.includes(name) || !drawing.random.oneIn(4));
        return new json_value/* JsonObject */.Y5([...call.members.filter(([name]) => isKept(name)), ...drawn]);
    };
    // A rare option then comes up as often as the usual one.
    const choices = [...outlines.keys()].map((name) => {
        const values = calls.map((call) => call.get(name)).filter((value) => value !== undefined);
        return [name, [...new Map(values.map((value) => [(0,print/* printJson */.Q2)(value), value])).values()]];
    });
    const variations = new samples_variations/* SampleVariations */.$(calls, { words: (0,domain/* wordsOf */.Z9)(constants) }, contains);
    const drawOnce = (drawing) => {
        const { random, extreme } = drawing;
        let input = calls[Math.min(random.below(calls.length), random.below(calls.length))];
        if (!input)
            return typedLike(new json_value/* JsonObject */.Y5([]), drawing);
        const way = random.below(3);
        if (way === 0) {
            const mixed = new json_value/* JsonObject */.Y5(choices.map(([name, values]) => [name, random.pick(values)]));
            input = (0,crossing/* crossed */.G)(input, random.oneIn(4) ? random.pick(calls) : mixed, random);
        }
        if (way === 1)
            input = (0,crossing/* crossed */.G)(input, typedLike(input, drawing), random);
        const changes = way === 2 || random.oneIn(2) ? random.small(6) : 0;
        return variations.of(input, String(random.fraction()), { changes, extreme });
    };
    const known = (0,domain/* constantsOf */.Lg)(constants);
    const [fallback = drawOnce(new drawing/* Drawing */.H(0n, 0, 0, known))] = calls;
    return { samples: calls, contains, draw: (0,domain/* drawnInside */.TC)(calls, drawOnce, contains, known, [fallback]) };
}

// EXTERNAL MODULE: ./core/domain/samples/read.ts
var read = __webpack_require__(76929);
// EXTERNAL MODULE: ./core/hosts/hosts.ts + 5 modules
var hosts = __webpack_require__(86855);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
// EXTERNAL MODULE: ./core/execute/sides/function/inspect.ts + 1 modules
var inspect = __webpack_require__(18971);
// EXTERNAL MODULE: ./core/execute/inputs/typed.ts
var typed = __webpack_require__(5604);
;// CONCATENATED MODULE: ./core/execute/inputs/recorded.ts
/** The inputs of a comparison whose samples are calls that the project's tests made. */









function recordedInputs(parts, lead) {
    const { comparison, root, callees, given } = parts;
    if (!lead)
        throw new errors/* UsageError */.eb("recorded calls are for functions, and every target is a program.");
    const inputs = given === undefined ? (0,read/* readSamples */.a)(root, comparison.inputs.samples ?? [], undefined).inputs : [given];
    const calls = inputs.map((input) => {
        if (input instanceof json_value/* JsonObject */.Y5)
            return input;
        throw new errors/* UsageError */.eb(`${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(input))} is no recorded call.\nWrite it as an object with each argument under its parameter's name.`);
    });
    const parameters = lead.parameters ?? [];
    if (calls.length === 0 &&
        (!lead.parameters || parameters.some(({ required, problem }) => required && problem)))
        throw (0,typed/* untyped */.yz)(comparison.name, lead);
    const constants = callees.flatMap((callee) => callee.constants);
    const domain = recordedDomain({
        calls,
        parameters: parameters.map((parameter) => ({
            name: parameter.name,
            mayGo: parameter.isNowOptional || (0,inspect/* isOptional */.dK)(parameter) || (!parameter.required && calls.length === 0),
            schema: parameter.problem ? undefined : (0,typed/* schemaOf */.pP)(lead, [parameter], "whole"),
        })),
        constants,
        countsBooleans: [...comparison.targets.values()].every((target) => target.type === "function" && (0,hosts/* hostOf */.w)(target).strict?.includes("number_types")),
    });
    return { domain, convention: "parts", lead };
}


/***/ })

};

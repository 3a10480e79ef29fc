export const id = 5161;
export const ids = [5161];
export const modules = {

/***/ 5161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ errorOf),
/* harmony export */   failureAsJson: () => (/* binding */ failureAsJson),
/* harmony export */   v: () => (/* binding */ asJson)
/* harmony export */ });
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7732);
/** With --json, standard output is one JSON document however the command ends. */

/** The commands whose JSON is a report, and the kind of report that each gives. */
const REPORTS = new Map([
    ["fuzz", "fuzz"],
    ["diff", "fuzz"],
    ["check", "check"],
    ["report", "check"],
    ["replay", "replay"],
]);
function asJson(data) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .printIndented */ .bY(_core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB({ schema_version: 1, ...data }));
}
function errorOf(error) {
    const fault = _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .userFault */ ._z(error);
    if (fault)
        return { exit_code: fault.exitCode, message: fault.message };
    const message = `Polyform itself failed, which is a bug worth reporting.\n${error instanceof Error ? error.stack : error}`;
    // Exit 1 would read as a finding.
    return { exit_code: 2, message };
}
/** For a command that has nothing else to show. A shard's is a report, so that a merge tells its error. */
function failureAsJson(command, failure) {
    const kind = REPORTS.get(command);
    return kind ? _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .printReport */ .Y_({ ..._core_index_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyReport */ ._O(kind), ...failure }).trimEnd() : asJson(failure);
}


/***/ }),

/***/ 987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ locateKey),
/* harmony export */   x: () => (/* binding */ valueIn)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);

function valueIn(table, path) {
    return path.reduce((value, step) => value?.[step], table);
}
/** The document made of the first `count` lines, or undefined if that cuts a value in two. */
function firstLines(lines, count) {
    try {
        return (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(lines.slice(0, count).join("\n"), { integersAsBigInt: true });
    }
    catch (error) {
        if (error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx)
            return undefined;
        throw error;
    }
}
/** In a list that starts on this line and has a table on each line after it, that of the table at `index`. */
function lineOfItem(lines, start, index) {
    if (typeof index !== "number" || !/\[\s*(#.*)?$/.test(lines[start - 1] ?? ""))
        return start;
    const tables = lines.flatMap((line, i) => (i >= start && line.trim().startsWith("{") ? [i + 1] : []));
    return tables[index] ?? start;
}
/**
 * The line, from 1, on which a key is set; for a missing key, that of its table. The parser keeps
 * no positions, so this asks it for the shortest start of the file that holds the key, which is
 * right for dotted keys, inline tables and multi-line strings alike.
 */
function locateKey(lines, path) {
    const whole = firstLines(lines, lines.length);
    let wanted = path;
    while (wanted.length > 0 && valueIn(whole, wanted) === undefined)
        wanted = wanted.slice(0, -1);
    if (wanted.length === 0)
        return undefined;
    let without = 0;
    let within = lines.length;
    while (within - without > 1) {
        const middle = (without + within) >> 1;
        let end = middle;
        let document = firstLines(lines, end);
        while (document === undefined && end < lines.length)
            document = firstLines(lines, ++end);
        if (valueIn(document, wanted) !== undefined)
            within = middle;
        else
            without = middle;
    }
    // A value of several lines starts at `within`; the key or item may be named further down.
    const key = wanted.at(-1);
    for (let line = lineOfItem(lines, within, wanted.at(-2)); typeof key === "string" && line <= lines.length; line++) {
        if (lines[line - 1]?.includes(key))
            return line;
        if (firstLines(lines, line) !== undefined)
            break;
    }
    return within;
}


/***/ }),

/***/ 7676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ projectSchema),
/* harmony export */   El: () => (/* binding */ HEADER),
/* harmony export */   Kg: () => (/* binding */ MEANT_IN_PROJECT),
/* harmony export */   No: () => (/* binding */ MEANT_IN_CONFIG),
/* harmony export */   Qn: () => (/* binding */ configSchema),
/* harmony export */   T8: () => (/* binding */ USUAL_INPUTS_DIR),
/* harmony export */   Ut: () => (/* binding */ RESET),
/* harmony export */   Wg: () => (/* binding */ MEANT_IN_SPEC),
/* harmony export */   X5: () => (/* binding */ COMMAND_FORM),
/* harmony export */   eE: () => (/* binding */ knownKeys),
/* harmony export */   jm: () => (/* binding */ rulesSchema),
/* harmony export */   pQ: () => (/* binding */ specSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8816);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7026);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4318);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9900);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8629);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1153);
/* harmony import */ var _targets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6937);
/** The shape of polyform.toml and of spec files. Each message completes "KEY must be ...". */







// TOML integers are read as bigints, so that a 64-bit seed stays exact.
const asNumber = (value) => (typeof value === "bigint" ? Number(value) : value);
function whole(least) {
    const form = `a whole number, ${least} or more`;
    return zod__WEBPACK_IMPORTED_MODULE_5__/* .preprocess */ .vkY(asNumber, zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(form).min(least, form));
}
const amount = zod__WEBPACK_IMPORTED_MODULE_5__/* .preprocess */ .vkY(asNumber, zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig("a number, 0 or more").min(0, "a number, 0 or more"));
const text = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP("text in quotes");
const name = text.min(1, "text that is not empty");
const texts = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(text, "a list of texts");
const duration = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(_model_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .DURATION_FORM */ .ec).refine((value) => (0,_model_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDuration */ .E9)(value) !== undefined, _model_duration_js__WEBPACK_IMPORTED_MODULE_1__/* .DURATION_FORM */ .ec);
const SEED_FORM = `a whole number from 0 to ${_model_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SEED */ .He}, or "random"`;
const seed = zod__WEBPACK_IMPORTED_MODULE_5__/* .bigint */ .oad(SEED_FORM)
    .min(0n, SEED_FORM)
    .max(_model_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_SEED */ .He, SEED_FORM)
    .meta({ type: "integer", minimum: 0 });
const COMMAND_FORM = 'a list of the program and its arguments, such as ["node", "harness.mjs"]; no shell is used';
const command = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(text, COMMAND_FORM)
    .min(1, COMMAND_FORM)
    .refine((words) => words[0] !== "" && !words.join("").includes("\0"), COMMAND_FORM);
const POINTER_FORM = 'a JSON Pointer, such as "/stats/elapsed"';
const pointer = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(POINTER_FORM).refine((value) => (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePointer */ .vp)(value) !== undefined, POINTER_FORM);
const pointers = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(pointer, "a list of JSON Pointers");
const STRICTNESS_FORM = '"number_types", "zero_sign" or "key_order"';
const REPLACEMENT_EXAMPLE = `{ at = "/stderr", pattern = '0x[0-9a-f]+', with = "ADDRESS" }`;
const PATTERN_FORM = "a regular expression in single quotes, such as '0x[0-9a-f]+'";
const replacementTable = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    at: pointer.default("/**"),
    pattern: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(PATTERN_FORM).min(1, PATTERN_FORM).describe("In RE2's syntax"),
    with: text.describe("Literal text, which may be empty"),
}, `a table, such as ${REPLACEMENT_EXAMPLE}`);
const toleranceTable = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ absolute: amount.default(0), relative: amount.default(0) }, "a table, such as { absolute = 0.0, relative = 1e-9 }");
const compareTable = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["exact", "kind", "any"], '"exact", "kind" or "any"').optional(),
    undocumented_errors: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(["warn", "fail"], '"warn" or "fail"').optional(),
    ignore: pointers.optional(),
    unordered: pointers.optional(),
    tolerance: toleranceTable.optional(),
    strict: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .STRICTNESSES */ .Lq, STRICTNESS_FORM), `a list of any of ${STRICTNESS_FORM}`).optional(),
    replace: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(replacementTable, `tables in a list, such as [${REPLACEMENT_EXAMPLE}]`).optional(),
    assume: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP("one condition in quotes, such as 'size(input) > 0 && input[0] != 0'")
        .optional()
        .describe("A CEL condition. A case for which it does not hold is invalid"),
}, 'a table of rules for one function: write [fuzz.compare.FUNCTION], or [fuzz.compare."*"] for all');
const IMPLEMENTATIONS_FORM = 'a table from IDs to targets, such as { old = "old.py:total", new = "new.py:total" }';
const target = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .TARGET_FORM */ .Tu).refine((value) => (0,_targets_js__WEBPACK_IMPORTED_MODULE_4__/* .parseTarget */ .hu)(value) !== undefined, _targets_js__WEBPACK_IMPORTED_MODULE_4__/* .TARGET_FORM */ .Tu);
const RESET = { pattern: /^[A-Z]+ \/[!-~]*$/, form: 'a method and a path, such as "POST /reset"' };
const HEADER = {
    pattern: /^[\w.-]+:/,
    form: `a name and a value, such as 'Authorization: Bearer $TOKEN'`,
};
const MOST_JOBS = "The most that run at a time, whatever --jobs says";
const diffTable = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    implementations: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(name, target, IMPLEMENTATIONS_FORM)
        .refine((table) => Object.keys(table).length > 0, IMPLEMENTATIONS_FORM),
    samples: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(name, "a list of paths").optional(),
    schema: name.optional().describe("The path of a JSON Schema"),
    regex: text.optional(),
    grammar: name.optional().describe("The path of an ABNF grammar, or PATH:RULE"),
    openapi: name.optional().describe("For services: the path of an OpenAPI document"),
    reset: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(RESET.form)
        .regex(RESET.pattern, RESET.form)
        .optional()
        .describe("For services: sent before each sequence"),
    headers: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(HEADER.form).regex(HEADER.pattern, HEADER.form), "a list of headers")
        .optional()
        .describe("For services: sent with every request. $NAME is read from the environment"),
    spread: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false")
        .optional()
        .describe("Whether an input is all of the arguments, or the first"),
    against: name.optional().describe("The git revision to compare with, when the run names none"),
    allow: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(_model_containment_js__WEBPACK_IMPORTED_MODULE_0__/* .ALLOWANCE_FORM */ .__).refine(_model_containment_js__WEBPACK_IMPORTED_MODULE_0__/* .isAllowance */ .P5, _model_containment_js__WEBPACK_IMPORTED_MODULE_0__/* .ALLOWANCE_FORM */ .__), `a list of any of ${_model_containment_js__WEBPACK_IMPORTED_MODULE_0__/* .ALLOWANCE_FORM */ .__}`)
        .default([])
        .describe("What the targets may do besides writing to their scratch folders"),
    was: target.optional().describe("What the target is in that revision, if it was moved or renamed"),
    recorded: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false")
        .default(false)
        .describe("The samples are recorded calls, as `polyform diff --tests --save NAME` writes them"),
    ignore_types: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false").default(false),
    cases: whole(1).optional().describe("In place of that in [fuzz]"),
    explore: whole(0).optional().describe("In place of that in [fuzz]"),
    jobs: whole(1).optional().describe(MOST_JOBS),
    timeout: duration.optional().describe("For one case, in place of that in [fuzz]"),
}, "a table written [fuzz.diff.NAME], as `polyform diff --save NAME` does");
const USUAL_INPUTS_DIR = "fuzz/inputs";
const peerTable = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({ name, command }, "a table with a name and a command");
const fuzzTable = zod__WEBPACK_IMPORTED_MODULE_5__/* .strictObject */ .rej({
    command: command
        .optional()
        .describe("The harness: a program and its arguments, run in this file's folder"),
    build_once: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false")
        .default(true)
        .describe("For `cargo run` and `go run`, build once and then start the program itself"),
    cases: whole(1).default(100).describe("Cases per function"),
    seed: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([seed, zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz("random")], SEED_FORM)
        .optional()
        .meta({ default: 1 }),
    run_on_check: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false").default(true),
    corpus_dir: name.default("fuzz/counterexamples"),
    functions: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(name, "a list of function names").default([]),
    conformance_dir: name.default("fuzz/conformance"),
    accepted_dir: name.default("fuzz/accepted"),
    inputs_dir: name.default(USUAL_INPUTS_DIR),
    words: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false").default(true).describe("Explore with the literals of the source"),
    steer: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false").default(false).describe("Explore towards lines not yet reached"),
    keep: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false").default(false).describe("Save the inputs that showed something new"),
    coverage: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY("true or false").default(false).describe("Measure which lines a run reaches"),
    timeout: duration.default("10s").describe("For one case"),
    startup_timeout: duration.default("10m").describe("For the first answer, which may include a compile"),
    shrink_time: duration.default("60s").describe("For one finding"),
    max_findings: whole(1).default(20).describe("Saved per function per run; the rest are counted"),
    explore: whole(0).default(0).describe("Mutated inputs per function"),
    jobs: whole(1).optional().describe(MOST_JOBS),
    setup: command.optional().describe("Prepares an --against revision, in place of its [[checks]]"),
    compare: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), compareTable, "tables named [fuzz.compare.FUNCTION]").default({}),
    diff: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), diffTable, "tables named [fuzz.diff.NAME]").default({}),
    peers: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(peerTable, "tables written [[fuzz.peers]], with two brackets").default([]),
}, "a table, written [fuzz]");
const projectSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    schema_version: whole(1)
        .refine((version) => version === 1, "1. Upgrade Polyform to read a newer format")
        .optional(),
    project: zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ spec_paths: texts.default([]) }, "a table, written [project]").optional(),
});
const configSchema = projectSchema.extend({
    checks: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ name, command }, "a table with a name and a command"), "tables written [[checks]], with two brackets")
        .default([]),
    fuzz: fuzzTable,
});
/** The comparison rules alone. */
const rulesSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    fuzz: zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ compare: fuzzTable.shape.compare }).optional(),
});
const specSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
    function: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({
        name,
        errors: texts.optional(),
        // Prose is only shown, so prose of another shape is no reason to refuse a project.
        purpose: text.optional().catch(undefined),
        signature: text.optional().catch(undefined),
        requirements: zod__WEBPACK_IMPORTED_MODULE_5__/* .union */ .KCZ([texts, text.transform((one) => [one])]).catch([]),
    }), "tables written [[function]], with two brackets")
        .default([]),
});
const { checks } = configSchema.shape;
/** What a key at the top of polyform.toml may have been meant as: its right path, and what that holds. */
const MEANT_IN_CONFIG = [
    [["checks"], checks],
    [["fuzz"], fuzzTable],
    [["project"], zod__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ spec_paths: texts })],
    [["project", "spec_paths"], texts],
    ...Object.entries(fuzzTable.shape).map(([key, schema]) => [["fuzz", key], schema]),
];
const MEANT_IN_PROJECT = [[["project", "spec_paths"], texts]];
const MEANT_IN_SPEC = [[["function"], specSchema.shape.function]];
/** The keys that the table at this path may hold. */
function knownKeys(path) {
    if (path[1] === "diff")
        return Object.keys(diffTable.shape);
    if (path[1] === "peers")
        return Object.keys(peerTable.shape);
    if (path[1] === "compare" && path[3] === "replace")
        return Object.keys(replacementTable.shape);
    if (path[1] === "compare")
        return Object.keys(path.length > 3 ? toleranceTable.shape : compareTable.shape);
    return Object.keys(fuzzTable.shape);
}


/***/ }),

/***/ 3174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _Q: () => (/* binding */ configNamed),
  u0: () => (/* binding */ findConfig),
  M5: () => (/* binding */ loadSettings),
  p0: () => (/* binding */ locateConfig),
  He: () => (/* binding */ readSpecFunctions),
  RV: () => (/* binding */ settingsIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(1153);
// EXTERNAL MODULE: ./core/hosts/hosts.ts + 8 modules
var hosts = __webpack_require__(415);
// EXTERNAL MODULE: ./core/config/targets.ts
var config_targets = __webpack_require__(6937);
;// CONCATENATED MODULE: ./core/config/comparisons.ts
/** The `[fuzz.diff.NAME]` tables as comparisons, and the rules that suit each. */



function comparisonOf(name, table, timeout) {
    const { implementations, samples, schema, regex, grammar, against } = table;
    const targets = new Map(Object.entries(implementations).map(([id, text]) => [id, (0,config_targets/* parseTarget */.hu)(text)]));
    const path = (given) => given.replaceAll("\\", "/");
    return {
        name,
        targets,
        inputs: {
            samples: samples?.map(path),
            schema: schema && path(schema),
            regex,
            grammar: grammar && path(grammar),
            spread: table.spread,
        },
        service: { openapi: table.openapi && path(table.openapi), reset: table.reset, headers: table.headers },
        comparesTypes: !table.ignore_types && (0,config_targets/* ofOneLanguage */.Cz)([...targets.values()]) !== undefined,
        recorded: table.recorded,
        was: table.was === undefined ? undefined : (0,config_targets/* parseTarget */.hu)(table.was),
        against,
        allow: table.allow,
        cases: table.cases,
        explore: table.explore,
        jobs: table.jobs,
        timeoutMs: (0,duration/* parseDuration */.E9)(table.timeout ?? timeout),
    };
}
/** Beside a version, a function of the same name is taken for its own: PyYAML==6.0 is imported as yaml. */
function areOfOnePackage(functions) {
    const pinned = functions.find(hosts/* releaseOf */.l7);
    const packageOf = (each) => (0,hosts/* releaseOf */.l7)(each)?.name.toLowerCase() ?? (each.name === pinned?.name ? packageOf(pinned) : each.module);
    return new Set(functions.map(packageOf)).size === 1;
}
/** `[fuzz.compare]` overrides these. */
function usualRulesOf(comparison) {
    if (!comparison)
        return {};
    const { targets, comparesTypes } = comparison;
    const all = [...targets.values()];
    const functions = (0,config_targets/* ofOneLanguage */.Cz)(all);
    // Each library and each language has exceptions of its own, so their names would always differ.
    const sharesErrors = all.every(({ type }) => type === "program") ||
        functions?.every(({ source }) => source === "file") ||
        (functions && areOfOnePackage(functions));
    return {
        errors: sharesErrors ? "exact" : "any",
        ...(comparesTypes &&
            functions?.[0] && {
            forms: "live",
            ...(comparison.recorded && { allowsRenames: true }),
            strict: [...((0,hosts/* hostOf */.w4)(functions[0]).strict ?? []), "zero_sign", "key_order"],
        }),
    };
}

// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/config/locate-key.ts
var locate_key = __webpack_require__(987);
;// CONCATENATED MODULE: ./core/config/near-misses.ts
/**
 * Keys that Polyform does not know are left to other tools. But one that has nearly the name of its own, and
 * holds just what that would, is a slip: with `[[check]]` for `[[checks]]`, `check` would pass on a stale build.
 */


/** Throws for such a key in the table at `within`. */
function refuseNearMisses(file, within, meanings) {
    for (const [key, value] of Object.entries((0,locate_key/* valueIn */.x)(file.table, within) ?? {})) {
        const path = [...within, key];
        const isTable = typeof value === "object" && !Array.isArray(value);
        const isEmpty = typeof value === "object" && Object.keys(value).length === 0;
        if (isEmpty || meanings.some(([meant]) => meant.join() === path.join()))
            continue;
        for (const [meant, schema] of meanings) {
            const name = meant.at(-1);
            // A text or a number has no shape to go by, so it needs the very name.
            if (typeof value === "object" ? !(0,nearest/* isSlipFor */.k)(key, name) : key !== name)
                continue;
            const fitting = [value, ...(isTable ? [[value]] : [])].find((each) => schema.safeParse(each).success);
            if (fitting === undefined)
                continue;
            throw file.errorAt(path, `"${path.join(".")}" is not read, so it would have no effect.`, `Write ${spelling(meant, fitting)}.`);
        }
    }
}
function spelling(path, value) {
    if (Array.isArray(value) && typeof value[0] === "object")
        return `[[${path.join(".")}]]`;
    if (typeof value !== "object" || Array.isArray(value))
        return `${path[1]} under [${path[0]}]`;
    return path.length > 1 ? `[${path.join(".")}.NAME]` : `[${path[0]}]`;
}

// EXTERNAL MODULE: ./core/json/pointer.ts
var json_pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/model/condition.ts
var model_condition = __webpack_require__(95);
;// CONCATENATED MODULE: ./core/config/rules.ts
/** The `[fuzz.compare]` tables as rules, with their conditions and patterns compiled. */


const stepsOf = (pointer) => (0,json_pointer/* parsePointer */.vp)(pointer);
/** Has a key for each that the table sets. It is undefined where the table turns the rule off. */
async function rulesIn(file, name, table, compilers) {
    const path = ["fuzz", "compare", name];
    const { errors, undocumented_errors, ignore, unordered, tolerance, strict, replace, assume } = table;
    const replacements = [];
    for (const [index, rule] of replace?.entries() ?? []) {
        const pattern = (await compilers.loadRegexes())(rule.pattern);
        if (typeof pattern === "string") {
            throw file.errorAt([...path, "replace", index, "pattern"], `this pattern is no regular expression: ${pattern}.`, "Patterns have RE2's syntax. Put \\ before a character that is to match itself.");
        }
        replacements.push({ at: stepsOf(rule.at), pattern, with: rule.with });
    }
    let condition;
    try {
        // "true" is how one function's table lifts the assumption of "*".
        if (assume !== undefined && assume !== "true")
            condition = (await compilers.loadConditions())(assume);
    }
    catch (error) {
        if (!(error instanceof model_condition/* ConditionError */.i))
            throw error;
        const what = `assume cannot be read: ${error.message.replace(/(?<!\?)$/, ".")}`;
        throw file.errorWithin([...path, "assume"], error.offset, what);
    }
    return {
        ...(errors && { errors }),
        ...(undocumented_errors && { undocumentedErrors: undocumented_errors }),
        ...(ignore && { ignore: ignore.map(stepsOf) }),
        ...(unordered && { unordered: unordered.map(stepsOf) }),
        ...(tolerance && { tolerance: tolerance.absolute + tolerance.relative > 0 ? tolerance : undefined }),
        ...(strict && { strict: strict.length > 0 ? strict : undefined }),
        ...(replace && { replace: replace.length > 0 ? replacements : undefined }),
        ...(assume && { assume: condition }),
    };
}

// EXTERNAL MODULE: ./core/config/schema.ts
var schema = __webpack_require__(7676);
// EXTERNAL MODULE: ./core/config/toml-file.ts + 1 modules
var toml_file = __webpack_require__(643);
;// CONCATENATED MODULE: ./core/config/settings.ts











const CONFIG_NAME = "polyform.toml";
/** The polyform.toml in this folder or its nearest parent. */
function findConfig(cwd) {
    return (0,paths/* foldersUp */.TS)((0,external_node_path_.resolve)(cwd))
        .map((folder) => (0,external_node_path_.join)(folder, CONFIG_NAME))
        .find((path) => (0,external_node_fs_.existsSync)(path) && !isSpecOnly(path));
}
// Spec files are often named polyform.toml too; from inside specs/, the project's is the one meant.
function isSpecOnly(path) {
    try {
        const table = new toml_file/* TomlFile */.z(path, path).read(schema/* specSchema */.pQ);
        return table.function.length > 0 && !("fuzz" in table) && !("project" in table);
    }
    catch (error) {
        if (error instanceof errors/* ConfigError */.xL)
            return false;
        throw error;
    }
}
/** The file that `--config` means, which may name its folder. It need not exist. */
function configNamed(cwd, config) {
    const path = (0,external_node_path_.resolve)(cwd, config);
    return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isDirectory() ? (0,external_node_path_.join)(path, CONFIG_NAME) : path;
}
function locateConfig({ cwd, config }) {
    if (config === undefined) {
        const found = findConfig(cwd);
        if (found)
            return found;
        throw new errors/* ConfigError */.xL(`there is no ${CONFIG_NAME} in ${cwd} or any folder above it.\n` +
            "Run `polyform init` to write one, or name one with --config.");
    }
    const path = configNamed(cwd, config);
    if ((0,external_node_fs_.existsSync)(path))
        return path;
    throw new errors/* ConfigError */.xL(`the configuration ${config} does not exist (looked for ${path}).\nCheck the path.`);
}
async function loadSettings(where, compilers) {
    const path = locateConfig(where);
    return settingsIn(new toml_file/* TomlFile */.z(path, (0,external_node_path_.relative)(where.cwd, path)), path, where.cwd, compilers);
}
/** `lender` is the path of another configuration, whose comparison rules apply unless `file` overrides them. */
async function settingsIn(file, path, cwd, compilers, lender) {
    const root = (0,external_node_path_.dirname)(path);
    refuseNearMisses(file, [], schema/* MEANT_IN_CONFIG */.No);
    const { checks, fuzz } = file.read(schema/* configSchema */.Qn);
    refuseNearMisses(file, ["project"], schema/* MEANT_IN_PROJECT */.Kg);
    const comparisons = new Map(Object.entries(fuzz.diff).map(([name, table]) => [name, comparisonOf(name, table, fuzz.timeout)]));
    if (!fuzz.command && comparisons.size === 0)
        throw file.errorAt(["fuzz", "command"], "fuzz.command is missing.", `Add it: ${schema/* COMMAND_FORM */.X5}.`);
    const spec = readSpecs(file, root, cwd);
    for (const [index, peer] of fuzz.peers.entries()) {
        if (fuzz.peers.findIndex(({ name }) => name === peer.name) === index)
            continue;
        throw file.errorAt(["fuzz", "peers", index, "name"], `two peers are named "${peer.name}".`, "Rename one.");
    }
    const keys = ["corpus_dir", "conformance_dir", "accepted_dir", "inputs_dir"];
    for (const [index, key] of keys.entries()) {
        const twin = keys.slice(0, index).find((other) => inside(root, fuzz[other]) === inside(root, fuzz[key]));
        // A project that keeps no inputs is free to use the default inputs_dir for another kind of file.
        if (key === "inputs_dir" && fuzz[key] === schema/* USUAL_INPUTS_DIR */.T8 && !fuzz.keep)
            continue;
        if (twin)
            throw file.errorAt(["fuzz", key], `${twin} and ${key} are one folder.`, "Give each its own.");
    }
    const compare = new Map();
    for (const each of lender ? [new toml_file/* TomlFile */.z(lender, (0,external_node_path_.relative)(cwd, lender)), file] : [file]) {
        for (const [name, table] of Object.entries(each.read(schema/* rulesSchema */.jm).fuzz?.compare ?? {}))
            compare.set(name, { ...compare.get(name), ...(await rulesIn(each, name, table, compilers)) });
    }
    return {
        path,
        root,
        spec,
        checks: checks.map(({ name, command }) => ({ name, command })),
        command: fuzz.command,
        buildOnce: fuzz.build_once,
        comparisons,
        setup: fuzz.setup,
        peers: fuzz.peers,
        functions: fuzz.functions,
        cases: fuzz.cases,
        seed: fuzz.seed ?? 1n,
        explore: fuzz.explore,
        jobs: fuzz.jobs,
        runOnCheck: fuzz.run_on_check,
        corpusDir: inside(root, fuzz.corpus_dir),
        conformanceDir: inside(root, fuzz.conformance_dir),
        acceptedDir: inside(root, fuzz.accepted_dir),
        inputsDir: inside(root, fuzz.inputs_dir),
        keep: fuzz.keep,
        words: fuzz.words,
        steer: fuzz.steer,
        coverage: fuzz.coverage,
        timeoutMs: (0,duration/* parseDuration */.E9)(fuzz.timeout),
        startupTimeoutMs: (0,duration/* parseDuration */.E9)(fuzz.startup_timeout),
        shrinkTimeMs: (0,duration/* parseDuration */.E9)(fuzz.shrink_time),
        maxFindings: fuzz.max_findings,
        compared: [...compare.keys()].filter((name) => name !== "*"),
        rulesFor: (functionName) => ({
            ...settings/* DEFAULT_RULES */.ck,
            ...usualRulesOf(comparisons.get(functionName)),
            documented: spec.find(({ name }) => name === functionName)?.errors,
            ...compare.get("*"),
            ...compare.get(functionName),
        }),
    };
}
/** The functions of a project's spec files. The project needs no [fuzz] table, nor any polyform.toml. */
function readSpecFunctions(where) {
    const path = where.config === undefined ? findConfig(where.cwd) : (0,external_node_path_.resolve)(where.cwd, where.config);
    if (!path || !(0,external_node_fs_.existsSync)(path))
        return [];
    return readSpecs(new toml_file/* TomlFile */.z(path, (0,external_node_path_.relative)(where.cwd, path)), (0,external_node_path_.dirname)(path), where.cwd);
}
function readSpecs(config, root, cwd) {
    return (config.read(schema/* projectSchema */.$b).project?.spec_paths ?? []).flatMap((given) => {
        const path = inside(root, given);
        if (!(0,external_node_fs_.existsSync)(path)) {
            const fix = "Correct the path, which starts from this file's folder, or take it out.";
            throw config.errorAt(["project", "spec_paths"], `the spec file ${given} does not exist.`, fix);
        }
        const file = new toml_file/* TomlFile */.z(path, (0,external_node_path_.relative)(cwd, path));
        refuseNearMisses(file, [], schema/* MEANT_IN_SPEC */.Wg);
        const functions = file.read(schema/* specSchema */.pQ).function;
        return functions.map(({ name, purpose, signature, errors, requirements }) => ({
            name,
            purpose,
            signature,
            errors,
            requirements,
        }));
    });
}
// A path written on Windows must mean the same on a Linux runner.
function inside(root, path) {
    return (0,external_node_path_.resolve)(root, path.replaceAll("\\", "/"));
}


/***/ }),

/***/ 6937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cz: () => (/* binding */ ofOneLanguage),
/* harmony export */   Tu: () => (/* binding */ TARGET_FORM),
/* harmony export */   hu: () => (/* binding */ parseTarget),
/* harmony export */   jV: () => (/* binding */ printTarget)
/* harmony export */ });
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(415);

const TARGET_FORM = "FILE:FUNCTION, python:MODULE:FUNCTION, node:PACKAGE:FUNCTION, run:COMMAND or serve:COMMAND";
const LIBRARY = /^(\w+):(.+):([^:]+)$/s;
const FILE = /^(.+\.(\w+)):([^:/\\]+)$/s;
const languageWhere = (fits) => Object.entries(_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .HOSTS */ .kZ).find(([, host]) => fits(host))?.[0];
function parseTarget(text) {
    if (text.startsWith("run:"))
        return { type: "program", commandLine: text.slice("run:".length) };
    if (text.startsWith("serve:"))
        return { type: "program", commandLine: text.slice("serve:".length), serves: true };
    const [, prefix, library = "", member = ""] = LIBRARY.exec(text) ?? [];
    const ofLibrary = languageWhere((host) => host.prefix === prefix);
    if (ofLibrary)
        return { type: "function", language: ofLibrary, source: "library", module: library, name: member };
    const [, file = "", extension = "", name = ""] = FILE.exec(text) ?? [];
    const language = languageWhere(({ extensions }) => extensions.includes(extension.toLowerCase()));
    if (!language)
        return undefined;
    // A path written on Windows must mean the same on a Linux runner.
    return { type: "function", language, source: "file", module: file.replaceAll("\\", "/"), name };
}
function printTarget(target) {
    if (target.type === "program")
        return `${target.serves ? "serve" : "run"}:${target.commandLine}`;
    return `${target.source === "library" ? `${(0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_0__/* .hostOf */ .w4)(target).prefix}:` : ""}${target.module}:${target.name}`;
}
/** The targets, if they are all functions of one language. */
function ofOneLanguage(targets) {
    const functions = targets.filter((target) => target.type === "function");
    const isUniform = functions.every(({ language }) => language === functions[0]?.language);
    return isUniform && functions.length === targets.length ? functions : undefined;
}


/***/ }),

/***/ 643:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  r: () => (/* binding */ COMMAND_LINE),
  z: () => (/* binding */ TomlFile)
});

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/pointer-notations.ts
var pointer_notations = __webpack_require__(5596);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(1153);
;// CONCATENATED MODULE: ./core/config/correct-line.ts





const list = (items) => `[${items.map((item) => JSON.stringify(String(item))).join(", ")}]`;
/** A command line's words, with the quotes that a shell would take off. */
function wordsOf(line) {
    const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
    return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
function pointerOf(written) {
    if (typeof written === "object")
        return undefined;
    const text = String(written);
    if (text.startsWith("/"))
        return (0,pointer/* parsePointer */.vp)(text) ? text : text.replace(/~(?![01])/g, "~0");
    const steps = (0,pointer_notations/* pointerMeant */.V)(text);
    return steps && (0,pointer/* printPointer */.Vs)(steps);
}
function strictnessesOf(value) {
    if (typeof value === "boolean")
        return list(value ? settings/* STRICTNESSES */.Lq : []);
    const words = [value].flat();
    if (words.some((word) => typeof word !== "string"))
        return undefined;
    return list([...new Set(words.map((word) => (0,nearest/* nearest */.p)(String(word), settings/* STRICTNESSES */.Lq)))]);
}
/** The TOML that the user most likely meant for a value of the wrong form, where that is plain. */
function correctedValue(key, value, form) {
    const scalar = typeof value === "object" ? undefined : String(value).trim();
    if (form.includes("JSON Pointer")) {
        const pointers = [value].flat().map(pointerOf);
        if (pointers.includes(undefined))
            return undefined;
        if (key !== "at")
            return list(pointers);
        return pointers.length === 1 ? JSON.stringify(pointers[0]) : undefined;
    }
    if (key === "strict")
        return strictnessesOf(value);
    if (Array.isArray(value))
        return form.startsWith("text") && value.length > 0 ? list(value) : undefined;
    if (!scalar)
        return undefined;
    if (key === "command" || key === "setup")
        return list(/[&|;<>$]|^\w+=/.test(scalar.replace(/"[^"]*"|'[^']*'/g, "")) ? ["sh", "-c", scalar] : wordsOf(scalar));
    if (form.startsWith("a list"))
        return list([scalar]);
    if (form.startsWith("text"))
        return JSON.stringify(scalar);
    if (form.startsWith("a time"))
        return (0,duration/* parseDuration */.E9)(`${scalar}s`) ? `"${scalar}s"` : undefined;
    if (form === "true or false") {
        return /^(true|yes|on|1)$/.test((0,nearest/* nearest */.p)(scalar, ["true", "yes", "on", "1", "false", "no", "off", "0"]) ?? "")
            ? "true"
            : "false";
    }
    if (form.startsWith('"'))
        return `"${(0,nearest/* nearest */.p)(scalar, form.match(/(?<=")\w+(?=")/g) ?? [])}"`;
    if (key === "tolerance" && Number(scalar) >= 0)
        return `{ relative = ${scalar} }`;
    const digits = scalar.replace(/[,_ ](?=\d{3}\b)/g, "");
    const isNumber = form.startsWith("a whole")
        ? /^\d+$/.test(digits)
        : form.startsWith("a number") && Number(digits) >= 0;
    return typeof value !== "bigint" && isNumber ? digits : undefined;
}

// EXTERNAL MODULE: ./core/config/locate-key.ts
var locate_key = __webpack_require__(987);
// EXTERNAL MODULE: ./core/config/schema.ts
var config_schema = __webpack_require__(7676);
;// CONCATENATED MODULE: ./core/config/toml-file.ts







const MAX_TOML_BYTES = 2 ** 20 * 4;
/** The name of tables that were made from flags, whose lines the user has never seen. */
const COMMAND_LINE = "the command line";
/** A TOML file whose errors name the line, the key and the fix. */
class TomlFile {
    shownAs;
    lines;
    text;
    table;
    /** `text` stands in for what is on disk. */
    constructor(path, shownAs, text) {
        this.shownAs = shownAs;
        try {
            this.text = text ?? (0,text_file/* readText */.yR)(path, MAX_TOML_BYTES).text;
            this.lines = this.text.split(/\r\n?|\n/);
        }
        catch (error) {
            throw new errors/* ConfigError */.xL(`cannot read ${shownAs}: ${(0,text_file/* fileTrouble */.AG)(error)}.`);
        }
        try {
            this.table = (0,dist/* parse */.qg)(this.lines.join("\n"), { integersAsBigInt: true });
        }
        catch (error) {
            throw error instanceof dist/* TomlError */.zx ? this.syntaxError(error) : error;
        }
    }
    read(schema) {
        const parsed = schema.safeParse(this.table);
        if (parsed.success)
            return parsed.data;
        // A mistyped key also shows as a missing one, and the first is the better message.
        const { issues } = parsed.error;
        const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
        if (issue.code !== "unrecognized_keys")
            throw this.wrongValue(issue.path, issue.message);
        const [key = ""] = issue.keys;
        const fix = [
            `Did you mean "${(0,nearest/* nearest */.p)(key, (0,config_schema/* knownKeys */.eE)(issue.path))}"?`,
            placeFor(key, issue.path, (0,locate_key/* valueIn */.x)(this.table, [...issue.path, key])),
        ]
            .join(" ")
            .trim();
        throw this.errorAt([...issue.path, key], `unknown key "${key}" in [${dotted(issue.path)}].`, fix);
    }
    errorAt(path, what, fix) {
        return this.errorOnLine((0,locate_key/* locateKey */.E)(this.lines, path), what, fix);
    }
    /** For a fault at `offset` in the text that a key holds. */
    errorWithin(path, offset, what) {
        const text = String((0,locate_key/* valueIn */.x)(this.table, path));
        const before = text.slice(0, offset).split("\n");
        const part = text.split("\n")[before.length - 1];
        const keyLine = (0,locate_key/* locateKey */.E)(this.lines, path) ?? 1;
        const candidates = this.lines.slice(keyLine - 1, keyLine + (text.includes("\n") ? before.length : 0));
        // The file spells the text in the same way, unless it uses TOML's escapes.
        const found = part ? candidates.findLastIndex((line) => line.includes(part)) : -1;
        const source = candidates[found] ?? part;
        const column = source.lastIndexOf(part) + before.at(-1).length;
        const place = found < 0 ? keyLine : `${keyLine + found}:${column + 1}`;
        const caret = `${source.slice(0, column).replace(/[^\t]/gu, " ")}^`;
        return new errors/* ConfigError */.xL(`${this.placeOf(place)}: ${what}\n    ${source}\n    ${caret}`);
    }
    placeOf(position) {
        return position === undefined || this.shownAs === COMMAND_LINE
            ? this.shownAs
            : `${this.shownAs}:${position}`;
    }
    errorOnLine(line, what, fix) {
        const place = this.placeOf(line);
        const source = line === undefined ? "" : (this.lines[line - 1] ?? "").trim().slice(0, 200);
        return new errors/* ConfigError */.xL([`${place}: ${what}`, source && `    ${source}`, fix].filter(Boolean).join("\n"));
    }
    wrongValue(path, form) {
        const keyPath = typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
        const key = String(keyPath.at(-1));
        const value = (0,locate_key/* valueIn */.x)(this.table, keyPath);
        if (value === undefined && key === "fuzz") {
            const fix = 'Run `polyform init`, or add:\n    [fuzz]\n    command = ["node", "harness.mjs"]';
            return this.errorAt(path, "there is no [fuzz] table, so no harness to run.", fix);
        }
        if (value === undefined)
            return this.errorAt(path, `${dotted(path)} is missing.`, `Add it: ${form}.`);
        const corrected = correctedValue(key, value, form);
        const subject = keyPath === path ? dotted(path) : `each item of ${dotted(path)}`;
        return this.errorAt(keyPath, `${subject} must be ${form}.`, corrected && `Write:\n    ${key} = ${corrected}`);
    }
    syntaxError(error) {
        const source = this.lines[error.line - 1] ?? "";
        const what = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
        let fix = 'Correct that line. Text goes in double quotes, as in timeout = "10s".';
        if (/^(<{7}|={7}|>{7})/.test(source))
            fix = "This is a merge conflict. Keep one side and remove the markers.";
        else if (/[“”‘’]/.test(source))
            fix = "Replace the curly quotes with straight ones.";
        else if (/[^\S \t]|\p{Cf}/u.test(source))
            fix = "The line holds an invisible character, such as a no-break space. Type it again.";
        else if (source.includes("\\") && /\b(pattern|assume)\s*=/.test(source))
            fix = "Put a pattern or a condition in single quotes, in which a backslash is itself.";
        else if (source.includes("\\"))
            fix = "In a path, write / for \\, or put the path in single quotes.";
        else if (what?.includes("redefine"))
            fix = "A key or table may appear only once. Remove one of the two.";
        return this.errorOnLine(error.line, `this is not valid TOML: ${what}.`, fix);
    }
}
/** Where a key belongs that is spelled right but stands in the wrong place. */
function placeFor(key, table, value) {
    if (table[1] === "compare" && table.length === 3 && typeof value === "object" && !Array.isArray(value)) {
        return `If the function's name has a dot, quote it: [fuzz.compare."${String(table[2])}.${key}"]`;
    }
    if (table.length > 1)
        return (0,config_schema/* knownKeys */.eE)(["fuzz"]).includes(key) ? `Or move "${key}" up, directly under [fuzz].` : "";
    if ((0,config_schema/* knownKeys */.eE)(["fuzz", "compare"]).includes(key))
        return `Or move "${key}" under [fuzz.compare."*"].`;
    return /^(time|shard|against|fail_fast)$/.test(key) ? `Or give the flag --${key.replace("_", "-")}.` : "";
}
function dotted(path) {
    return path.filter((step) => typeof step === "string").join(".");
}


/***/ }),

/***/ 4445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ bytesOf),
/* harmony export */   Ot: () => (/* binding */ isUtf8List),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   bc: () => (/* binding */ isByte),
/* harmony export */   jv: () => (/* binding */ byteArrayOf),
/* harmony export */   qv: () => (/* binding */ isHex)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8375);
/** JSON has no bytes, so inputs carry them as arrays of numbers, as hex or as base64. */



function byteOf(value, spelling) {
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP) || (spelling === "integers" && !(0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isInteger */ .Fq)(value)))
        return undefined;
    const code = Number(value.text);
    return (code & 0xff) === code ? code : undefined;
}
/** Whether the value is written as a program would write a byte, which rules out `7.0` and `-0`. */
const isByte = (value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP && value.text !== "-0" && byteOf(value, "integers") !== undefined;
/** Undefined unless the value is an array of at most `longest` bytes. Each becomes one character. */
function bytesOf(value, spelling, longest = Infinity) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) || value.length > longest)
        return undefined;
    let bytes = "";
    for (const item of value) {
        const code = byteOf(item, spelling);
        if (code === undefined)
            return undefined;
        bytes += String.fromCharCode(code);
    }
    return bytes;
}
const BYTES = Array.from({ length: 256 }, (_, n) => new _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(String(n)));
/** The inverse of `bytesOf`. */
function byteArrayOf(bytes) {
    const items = [];
    for (let at = 0; at < bytes.length; at++)
        items.push(BYTES[bytes.charCodeAt(at) & 0xff]);
    return items;
}
const isHex = (text) => !/[^\da-f]/i.test(text);
/** The way in which all of the strings spell bytes, if there is one. */
function encodingOf(strings) {
    const starts = strings.map((text) => text.slice(0, 256));
    if (!starts.some((text) => text.length >= 4 && /\d/.test(text) && /[a-z]/i.test(text)))
        return undefined;
    if (starts.every((text) => text.length % 2 === 0 && isHex(text)))
        return "hex";
    return starts.every((text) => text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text))
        ? "base64"
        : undefined;
}
/** Undefined unless it is an array of bytes. */
function isUtf8List(value) {
    const bytes = bytesOf(value, "any");
    return bytes === undefined ? undefined : (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(Buffer.from(bytes, "latin1"));
}


/***/ }),

/***/ 8375:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ isNumber),
/* harmony export */   Fq: () => (/* binding */ isInteger),
/* harmony export */   bR: () => (/* binding */ spellFloat),
/* harmony export */   cI: () => (/* binding */ spellLike),
/* harmony export */   dk: () => (/* binding */ isFloat),
/* harmony export */   l2: () => (/* binding */ wholeOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
/**
 * Typed languages tell `12` from `12.0`, so the spelling of a number stands for its type. An integer is
 * spelled without a fraction or an exponent, and any other number is a float. Either may be whole.
 */

/** Arithmetic on longer numbers is slow, so they are left to the code for floats. */
const WHOLE = /^-?\d{1,80}(?=(\.0{1,20})?$)/;
const isNumber = (value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP;
function isInteger({ text }) {
    for (let at = text.charCodeAt(0) === 0x2d ? 1 : 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code < 0x30 || code > 0x39)
            return false;
    }
    return true;
}
const isFloat = (value) => isNumber(value) && !isInteger(value);
/** The value of `12` or `12.0`. Undefined for fractions, exponents and everything else. */
function wholeOf(value) {
    const digits = isNumber(value) ? WHOLE.exec(value.text)?.[0] : undefined;
    return digits === undefined ? undefined : BigInt(digits);
}
/** A number, or its printed form, to stand for `model`. It is a float if the model is one. */
function spellLike(model, number) {
    const text = String(number);
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP(isFloat(model) && !/[.e]/.test(text) ? `${text}.0` : text);
}
/** `digits` × 10^`exponent`, with an exponent only where most languages would print one. */
function spellFloat(negative, digits, exponent) {
    const sign = negative ? "-" : "";
    if (digits === 0n)
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP(`${sign}0.0`);
    const all = String(digits);
    const text = all.replace(/0+$/, "");
    const point = exponent + BigInt(all.length);
    if (point > 21n || point < -5n) {
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP(`${sign}${text[0]}${text.length > 1 ? "." : ""}${text.slice(1)}e${point - 1n}`);
    }
    const at = Number(point);
    if (at <= 0)
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP(`${sign}0.${"0".repeat(-at)}${text}`);
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP(`${sign}${text.slice(0, at).padEnd(at, "0")}.${text.slice(at) || "0"}`);
}


/***/ }),

/***/ 415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kZ: () => (/* binding */ HOSTS),
  w4: () => (/* binding */ hostOf),
  l7: () => (/* binding */ releaseOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
;// CONCATENATED MODULE: ./core/hosts/host.ts
/** Where local time is UTC, as in CI, code that takes one for the other shows no difference. This has summer time too. */
const TIME_ZONE = "America/St_Johns";

;// CONCATENATED MODULE: ./core/hosts/installer.ts
/** The entries whose names match, in an order that no shell changes. */
const variablesLike = (env, pattern) => Object.entries(env)
    .filter(([name]) => pattern.test(name))
    .sort();

;// CONCATENATED MODULE: ./core/hosts/npm.ts




/** A path within the package may stand on either side of the version. */
const RELEASE = /^((?:@[\w.-]+\/)?\w[\w.-]*)(\/[^@]+)?@v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)(\/.+)?$/;
/** The project's .npmrc, or its workspace's. Without it, a private name would be asked of the public registry. */
function settingsOf(root) {
    const files = (0,paths/* foldersUp */.TS)(root)
        .filter((folder) => folder === root || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, "package.json")))
        .map((folder) => (0,external_node_path_.join)(folder, ".npmrc"))
        .filter(external_node_fs_.existsSync);
    // Of two lines with one key, npm takes the later.
    return files.reduce((text, file) => `${(0,external_node_fs_.readFileSync)(file, "utf8")}\n${text}`, "");
}
const npm = {
    form: "node:camelcase@5.2.0:default, or node:@scope/name@1.0.0/part:FUNCTION. `npm view NAME versions` lists them",
    releaseIn(module) {
        const [, name, before = "", version = "", after = ""] = RELEASE.exec(module) ?? [];
        return name === undefined ? undefined : { name, version, inner: before + after };
    },
    question: ["-p", "['polyform', [process.platform, process.arch, process.versions.modules]].join(' ')"],
    sources: (root, env) => [
        settingsOf(root).match(/^.*registry\s*=.*/gm),
        variablesLike(env, /^npm_config_.*registry$/i),
    ],
    prepare({ release: { name, version }, folder, root, env, mayBuild }) {
        const lent = (0,external_node_path_.join)(folder, ".npmrc");
        (0,external_node_fs_.writeFileSync)(lent, settingsOf(root), { mode: 0o600 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, "package.json"), "{}");
        const quiet = ["--no-audit", "--no-fund", "--no-update-notifier"];
        // npm builds a dependency that comes from git, with that repository's own settings. An older npm lacks allow-git.
        const safe = mayBuild ? [] : ["--ignore-scripts", "--allow-git=none", "--git=false"];
        const here = [`--prefix=${folder}`, "--no-global", "--no-workspaces"];
        return {
            command: ["npm", "install", ...here, ...quiet, ...safe, `${name}@${version}`],
            cwd: folder,
            env,
            lent,
        };
    },
    advice: ({ name }, output) => /EALLOWGIT|git error|ls-remote/.test(output)
        ? "It needs a package from git, which would run its own build. If you trust it, add --allow all."
        : `Check the name, the version and your connection: npm view ${name} versions`,
    moduleOf: ({ name, inner }) => name + inner,
    versionAt(path, name) {
        const file = [(0,external_node_path_.join)(path, "node_modules", name, "package.json"), (0,external_node_path_.join)(path, "package.json")].find(external_node_fs_.existsSync);
        const manifest = file && JSON.parse((0,external_node_fs_.readFileSync)(file, "utf8"));
        return manifest?.name === name ? manifest.version : undefined;
    },
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source = __webpack_require__(425);
;// CONCATENATED MODULE: ./core/hosts/package-tests.ts
/**
 * Finds what runs a JavaScript project's tests. Its test script often lints, checks types or measures
 * coverage too, and a failure of any of those would keep the tests from running. So only the runner is kept,
 * and the build if the tests run what it makes.
 */





const MANIFEST = schemas/* object */.Ikc({ scripts: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).default({}) });
const STEP = /(?:"[^"]*"|'[^']*'|[<>]&|[^&|;])+/g;
const WORD = /(?:"[^"]*"|'[^']*'|\S)+/g;
const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const RUNNER = /(^|\/)(_?mocha|jest|vitest|tap|tape|ava|uvu|jasmine|qunit|borp|lab)(\.[cm]?js)?$/;
const INTERPRETER = /^(node|tsx|ts-node|babel-node)$/;
const COVERAGE_TOOL = /^(nyc|c8|istanbul)$/;
const CHECKER = /^(eslint|prettier|biome|xo|standard|semistandard|oxlint|jshint|tslint|tsd|tsc|vue-tsc|flow|attw|publint|size-limit|knip|echo|exit)$/;
const COMPILER = /^(tsc|babel|swc|esbuild|rollup|tsup|tsdown|tshy|unbuild|microbundle)$/;
const RELATIVE_IMPORT = /(?<=\b(from|require|import)[ (]+)["']\..*/g;
const BUILT = /(^|["'/])(dist|build|out)([/"']|$)/;
/** A path into lib/, or to the package's own main file. Either is as often written by hand. */
const MAY_BE_BUILT = /(^|["'/])lib([/"']|$)|["'](\.\.\/)*\.\.(\/(index(\.js)?)?)?["']/;
const SLOW_OR_ENDLESS = /^--(watch(All)?|(check-)?coverage|typecheck|ui|bail)(=.*)?$/;
/** Their settings may turn on coverage, and Vitest waits for changes. */
const QUICK_FLAGS = { vitest: "--run --coverage.enabled=false", jest: "--coverage=false" };
/** The scripts that a step does nothing but run, with the words that it passes on. */
function scriptsRunBy([tool = "", ...rest], scripts) {
    const names = Object.keys(scripts);
    if (/^(npm|pnpm|yarn|bun)$/.test(tool) || (tool === "node" && rest[0] === "--run")) {
        const at = rest.findIndex((word) => !/^(run(-script)?$|-)/.test(word));
        const passed = rest.slice(at + 1).filter((word) => word !== "--");
        return names.filter((name) => name === rest[at]).map((name) => [scripts[name], ...passed].join(" "));
    }
    if (!/^(npm-run-all2?|run-[sp]|concurrently)$/.test(tool))
        return [];
    return rest.flatMap((word) => {
        const [start = "", end] = word
            .replace(/["']/g, "")
            .replace(/^p?npm:/, "")
            .split(/\*+/);
        const fits = (name) => end === undefined ? name === start : name.startsWith(start) && name.endsWith(end);
        return names.filter(fits).map((name) => scripts[name]);
    });
}
/** The simple commands of a script, with the scripts that it runs written out. */
function stepsOf(script, scripts, depth = 0) {
    return (script.match(STEP) ?? []).flatMap((text) => {
        const all = (text.match(WORD) ?? []).filter((word) => word !== "cross-env");
        const start = all.findIndex((word) => !ASSIGNMENT.test(word));
        if (start < 0)
            return [];
        const [variables, words] = [all.slice(0, start), all.slice(start)];
        const inner = depth < 5 ? scriptsRunBy(words, scripts) : [];
        if (inner.length === 0)
            return [{ variables, words }];
        return inner
            .flatMap((each) => stepsOf(each, scripts, depth + 1))
            .map((step) => ({ ...step, variables: [...variables, ...step.variables] }));
    });
}
/** From the runner's own name on, where a tool for coverage or a package manager only starts it. */
function unwrapped({ variables, words }) {
    const isWrapped = COVERAGE_TOOL.test(words[0] ?? "") || /^(npx|pnpm|yarn)$/.test(words[0] ?? "");
    const start = isWrapped ? words.findIndex((word) => RUNNER.test(word) || INTERPRETER.test(word)) : 0;
    return { variables, words: words.slice(Math.max(start, 0)) };
}
function isRunner({ words }) {
    const [first = ""] = words;
    if (INTERPRETER.test(first))
        return words.some((word) => word === "--test" || RUNNER.test(word));
    return RUNNER.test(first) || words[1] === "test";
}
function lineOf({ variables, words }, quickFlags) {
    const kept = words.filter((word, at) => !SLOW_OR_ENDLESS.test(word) && !(at === 1 && word === "watch"));
    const flags = quickFlags[words[0] ?? ""];
    const settings = platform/* IS_WINDOWS */.H ? variables.map((each) => `set "${each.replace(/["']/g, "")}" &`) : variables;
    return [...settings, ...kept, ...(flags ? [flags] : [])].join(" ");
}
/** Built files tell the recorder nothing unless they are built again, from the rewritten source. */
function buildFor(paths, testSteps, scripts) {
    const isBuilt = paths.some((path) => BUILT.test(path));
    if (!isBuilt && !paths.some((path) => MAY_BE_BUILT.test(path)))
        return [];
    const build = stepsOf(scripts.build ?? "", scripts);
    const builds = ({ words }) => COMPILER.test(words[0] ?? "")
        ? !words.includes("--noEmit")
        : !CHECKER.test(words[0] ?? "") && build.some((step) => step.words.join() === words.join());
    const own = [...stepsOf(scripts.pretest ?? "", scripts), ...testSteps].filter(builds);
    return own.length === 0 && isBuilt ? build.filter(builds) : own;
}
/** A line for the shell, in which each runner starts even if the one before it failed. */
function testLineOf(scripts, testTexts = [], quickFlags = QUICK_FLAGS) {
    const steps = stepsOf(scripts.test ?? scripts["test:unit"] ?? "", scripts).map(unwrapped);
    const runners = steps.filter(isRunner);
    const kept = runners.length > 0 ? runners : steps.filter(({ words }) => !CHECKER.test(words[0] ?? ""));
    if (kept.length === 0)
        return undefined;
    const paths = [
        ...kept.flatMap(({ words }) => words),
        ...testTexts.flatMap((text) => text.match(RELATIVE_IMPORT) ?? []),
    ];
    const lines = [...buildFor(paths, steps, scripts), ...kept].map((step) => lineOf(step, quickFlags));
    return [...new Set(lines)].join(platform/* IS_WINDOWS */.H ? " & " : "; ");
}
function scriptsIn(folder) {
    try {
        return MANIFEST.parse(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, "package.json"), "utf8"))).scripts;
    }
    catch {
        // There is no package here that npm could run.
        return undefined;
    }
}
const packageTests = {
    testCommand(folder, tests) {
        if (tests.length === 0)
            return undefined;
        // Up to version 16, tap runs each file under nyc. Later versions lack this file, and refuse the flag.
        const isOldTap = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, "node_modules/tap/bin/run.js"));
        const texts = tests.map((path) => (0,source/* sourceText */.rI)((0,external_node_path_.join)(folder, path)) ?? "");
        const line = testLineOf(scriptsIn(folder) ?? {}, texts, {
            ...QUICK_FLAGS,
            ...(isOldTap && { tap: "--no-coverage" }),
        });
        // Node's own runner needs no script, nor any package.
        return line ?? ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".git")) ? ["node", "--test"] : undefined);
    },
    packages: (folder) => (0,external_node_path_.join)(folder, "node_modules"),
};

;// CONCATENATED MODULE: ./core/hosts/javascript.ts








const PROJECT_MARKS = [".pnp.cjs", "yarn.lock", "pnpm-lock.yaml", "package-lock.json", ".git"];
/** A file at the top of the project around this folder. One that lies higher up is another project's. */
function atTop(name, start) {
    const top = (0,paths/* foldersUp */.TS)(start).find((folder) => PROJECT_MARKS.some((mark) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, mark))));
    return top && [(0,external_node_path_.join)(top, name)].find(external_node_fs_.existsSync);
}
const javascript = {
    prefix: "node",
    extensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx"],
    entry: "javascript/host/main.mjs",
    // The project's esbuild is a program, and from version 7 so is its typescript.
    tools: ["/node_modules/@esbuild/", "/node_modules/esbuild/", "/node_modules/@typescript/"],
    interpreter(_target, _root, env) {
        // The Action runs on the runner's Node, and the project on the one that its workflow installs.
        const onPath = (env.PATH ?? "")
            .split(external_node_path_.delimiter)
            .map((folder) => (0,external_node_path_.join)(folder, platform/* IS_WINDOWS */.H ? "node.exe" : "node"));
        return onPath.some(external_node_fs_.existsSync) ? "node" : process.execPath;
    },
    // These let the host link a built project's modules, and find a package from the project's folder.
    argumentsFor: (entry) => ["--experimental-vm-modules", "--experimental-import-meta-resolve", entry],
    timeZone: () => TIME_ZONE,
    environment({ NODE_OPTIONS = "" }, folder) {
        // What `yarn node` adds where Plug'n'Play stands in for node_modules.
        const [map, loader] = [atTop(".pnp.cjs", folder), atTop(".pnp.loader.mjs", folder)];
        if (!map || NODE_OPTIONS.includes(".pnp.cjs"))
            return {};
        const hooks = loader ? `--no-warnings --experimental-loader ${(0,external_node_url_.pathToFileURL)(loader).href}` : "";
        return { NODE_OPTIONS: `--require ${JSON.stringify(map)} ${hooks} ${NODE_OPTIONS}` };
    },
    recorder: {
        ...packageTests,
        // Its parser is large, and most runs record nothing.
        install: async (copy) => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(6816)]).then(__webpack_require__.bind(__webpack_require__, 6816))).installRecorder(copy),
    },
    installer: npm,
    wording: {
        offers: "exports",
        mainPart: "into a file of its own",
        install(missing, _interpreter, root) {
            const tool = atTop("yarn.lock", root) ? "yarn" : atTop("pnpm-lock.yaml", root) ? "pnpm" : "npm";
            const add = tool === "npm" ? "install" : "add";
            return `Install it in ${root}: run \`${tool} install\`, or \`${tool} ${add} ${missing}\` if package.json lacks it.`;
        },
    },
};

// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(1189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
;// CONCATENATED MODULE: ./core/hosts/pip.ts





/** A dot starts a submodule. To pip, `zope-interface` is the same name as `zope.interface`. */
const pip_RELEASE = /^([a-z\d][\w-]*)((?:\.\w+)*)==(\d[\w.!+-]*)$/i;
/** By this name, the host and the core know installed code from the project's. */
const SITE = "site-packages";
const QUESTION = `import importlib.util as u, sys, sysconfig as c; print("polyform", ",".join([sys.implementation.cache_tag, getattr(sys, "abiflags", ""), c.get_platform()]), bool(u.find_spec("pip")), sys.executable)`;
const normal = (name) => name.toLowerCase().replace(/[-_.]+/g, "_");
/** The package's `NAME-VERSION.dist-info`, beside an installed file or in the folder of an install. */
function recordAt(path, name) {
    const site = /^.*[/\\](site|dist)-packages(?=[/\\])/.exec(path)?.[0] ?? (0,external_node_path_.join)(path, SITE);
    for (const entry of (0,external_node_fs_.existsSync)(site) ? (0,external_node_fs_.readdirSync)(site) : []) {
        const [, own = "", version = ""] = /^(.+)-([^-]+)\.dist-info$/.exec(entry) ?? [];
        if (normal(own) === normal(name))
            return { folder: (0,external_node_path_.join)(site, entry), version };
    }
    return undefined;
}
/** An environment that uv made has no pip of its own. */
function toolFor(answer, env) {
    const [, hasPip, python = ""] = /^\S+ (\w+) (.+)/.exec(answer) ?? [];
    const has = (name) => lib_default().sync(name, { path: env.PATH, nothrow: true }) !== null;
    if (hasPip === "True")
        return [python, "-I", "-B", "-m", "pip", "install"];
    if (has("uv"))
        return ["uv", "pip", "install", "--python", python];
    return [has("pip3") ? "pip3" : "pip", "--python", python, "install"];
}
const pip = {
    form: "python:humanize==4.11.0:intcomma, or python:packaging.version==24.0:parse. `pip index versions NAME` lists them",
    releaseIn(module) {
        const [, name, inner = "", version = ""] = pip_RELEASE.exec(module) ?? [];
        return name === undefined ? undefined : { name, version, inner };
    },
    question: ["-I", "-B", "-c", QUESTION],
    sources: (_root, env) => variablesLike(env, /^(PIP|UV)_.*(INDEX|INDEX_URL|FIND_LINKS|CONFIG_FILE)$/),
    prepare({ release: { name, version }, folder, root, env, answer, mayBuild }) {
        // A wheel is only unpacked, but a source archive runs its own code to be built.
        const safe = mayBuild ? [] : ["--only-binary", ":all:"];
        const own = { PIP_USER: "0", PIP_REQUIRE_VIRTUALENV: "0", PIP_DISABLE_PIP_VERSION_CHECK: "1" };
        return {
            command: [
                ...toolFor(answer, env),
                "--quiet",
                "--target",
                (0,external_node_path_.join)(folder, SITE),
                ...safe,
                `${name}==${version}`,
            ],
            cwd: root,
            env: { ...env, ...own, PYTHONDONTWRITEBYTECODE: "1" },
        };
    },
    advice: ({ name, inner }, _output, mayBuild) => [
        `Check the version and your connection: pip index versions ${name}`,
        "Give the name that pip knows, such as PyYAML for yaml.",
        ...(inner ? [`If that is ${name}${inner}, write ${name}${inner.replaceAll(".", "-")}.`] : []),
        ...(mayBuild
            ? []
            : ["A version with no wheel runs its own code to be built. If you trust it, add --allow all."]),
    ].join("\n"),
    moduleOf({ name, version, inner }, folder) {
        const record = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(recordAt(folder, name)?.folder ?? folder, "RECORD"), "utf8");
        const modules = new Set(Array.from(record.matchAll(/^([\w/]+?)(?:\/__init__)?(?:\.py|(?:\.[\w-]+)?\.(?:so|pyd)),/gm), ([, path]) => String(path).replaceAll("/", ".")));
        const all = [...modules];
        const tops = all.filter((each) => !all.some((other) => each.startsWith(`${other}.`)));
        const offered = tops.filter((each) => !/^(_|tests?$)/.test(each));
        const named = tops.filter((top) => normal(top) === normal(name));
        // A package with no __init__.py shows only in the names of its modules.
        const choices = [[...named, name], offered, [""]].map((starts) => starts.map((top) => (top + inner).replace(/^\./, "")).filter((each) => modules.has(each)));
        const [module] = choices.find((found) => new Set(found).size === 1) ?? [];
        if (module)
            return module;
        const list = offered.slice(0, 10).join(", ") || "none";
        throw new errors/* UsageError */.eb(inner
            ? `${name} ${version} has no module ${inner.slice(1)}. Its top modules are: ${list}\n` +
                `If the package itself is called ${name}${inner}, write ${name}${inner.replaceAll(".", "-")}.`
            : `${name} ${version} has no one module to import. Its top modules are: ${list}\nName one, as in ${name}.MODULE==${version}.`);
    },
    versionAt: (path, name) => recordAt(path, name)?.version,
};

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./core/hosts/python-tests.ts
/** Finds a Python project's tests, and has every Python that they start load the recorder. */



const PROJECT_FILES = [
    "pyproject.toml",
    "setup.py",
    "setup.cfg",
    "pytest.ini",
    "tox.ini",
    "manage.py",
    "requirements.txt",
    ".git",
];
const TEST_MODULE = /(^|\/)(test[^/]*|[^/]*_test)\.py$/;
/** By the module that understands them. Every test should run, once, and nothing be measured. */
const PYTEST_FLAGS = {
    pytest: ["-q", "--tb=line", "--maxfail=0", "--continue-on-collection-errors"],
    pytest_cov: ["--no-cov"],
    pytest_benchmark: ["--benchmark-disable"],
    pytest_django: [],
};
/** What a line of Python prints, which is nothing if the interpreter is missing. */
function ask(python, line, env) {
    // The project's folder stays off the path, so that none of its code runs uncontained.
    const program = `import sys; sys.path[:] = filter(None, sys.path); ${line}`;
    return (0,external_node_child_process_.spawnSync)(python, ["-B", "-c", program], { env, encoding: "utf8", timeout: 20_000 }).stdout ?? "";
}
/** Discovery enters no folder that lacks an __init__.py, so it starts where the tests are. */
function unittestWords(folder, modules) {
    let start = external_node_path_.posix.dirname(modules[0]);
    while (start !== "." && !modules.every((path) => path.startsWith(`${start}/`)))
        start = external_node_path_.posix.dirname(start);
    let top = start;
    while (top !== "." && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, top, "__init__.py")))
        top = external_node_path_.posix.dirname(top);
    return ["-m", "unittest", "discover", "-s", start, "-t", top, "-p", "*test*.py"];
}
function pythonRecorder(interpreterIn) {
    return {
        testCommand(folder, tests, env) {
            const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name));
            const modules = tests.filter((path) => TEST_MODULE.test(path));
            if (!PROJECT_FILES.some(has) || modules.length === 0)
                return undefined;
            const python = interpreterIn(folder, env);
            const names = JSON.stringify(Object.keys(PYTEST_FLAGS));
            const line = `from importlib.util import find_spec; print(*filter(find_spec, ${names}))`;
            const found = ask(python, line, env).split(/\s+/);
            if (has("manage.py") && !found.includes("pytest_django"))
                return [python, "manage.py", "test"];
            if (!found.includes("pytest"))
                return [python, ...unittestWords(folder, modules)];
            return [python, "-m", "pytest", ...found.flatMap((name) => PYTEST_FLAGS[name] ?? [])];
        },
        packages: (folder, env) => ask(interpreterIn(folder, env), "import sysconfig; print(sysconfig.get_path('purelib'))", env).trim(),
        install({ root, files, output, scratch, project, env, guard, host }) {
            (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(host, "record/startup.py"), (0,external_node_path_.join)(scratch, "sitecustomize.py"));
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(scratch, "request.json"), JSON.stringify({ root, files, output, guard, host }));
            const python = interpreterIn(project, env);
            const environment = (0,external_node_path_.dirname)((0,external_node_path_.dirname)(python));
            const joined = (...parts) => parts.filter(Boolean).join(external_node_path_.delimiter);
            // As for `diff`, a project in src/ need not be installed.
            const sources = !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(project, "src/__init__.py")) && "src";
            return {
                // After the revision's own startup file, which runs the one that it hides.
                PYTHONPATH: joined(env.PYTHONPATH?.split(external_node_path_.delimiter)[0], scratch, env.PYTHONPATH, sources),
                // So that a plain `pytest` is the project's.
                PATH: joined((0,external_node_path_.isAbsolute)(python) && (0,external_node_path_.dirname)(python), env.PATH),
                // `poetry run` and `uv run` would give the copy an empty environment of its own.
                ...((0,external_node_path_.isAbsolute)(python) && { VIRTUAL_ENV: environment, UV_PROJECT_ENVIRONMENT: environment }),
                UV_NO_SYNC: "1",
                UV_CACHE_DIR: (0,external_node_path_.join)(scratch, "uv"),
            };
        },
    };
}

;// CONCATENATED MODULE: ./core/hosts/python.ts






const python = {
    prefix: "python",
    extensions: ["py"],
    strict: ["number_types"],
    entry: "python/host/__main__.py",
    tools: [],
    interpreter: ({ source, module }, root, env) => interpreterFor(source === "file" ? (0,external_node_path_.dirname)((0,external_node_path_.resolve)(root, module)) : root, root, env),
    // With no buffer, what C code prints arrives during its own call.
    argumentsFor: (entry) => ["-u", entry],
    // The C library needs the system's table of zones, or else the rule spelled out.
    timeZone: () => ((0,external_node_fs_.existsSync)(`/usr/share/zoneinfo/${TIME_ZONE}`) ? TIME_ZONE : "NST3:30NDT"),
    environment: (env) => ({
        PYTHONDONTWRITEBYTECODE: "1",
        // Otherwise a list made from a set would have another order in each process.
        PYTHONHASHSEED: env.PYTHONHASHSEED || "0",
    }),
    recorder: pythonRecorder((folder, env) => interpreterFor(folder, folder, env)),
    installer: pip,
    wording: {
        offers: "has",
        mainPart: 'under `if __name__ == "__main__"`',
        install: (missing, interpreter) => `Install the package that provides ${missing} for ${interpreter}, or activate the environment that has it.\nIf it is the project's own, put its folder on PYTHONPATH.`,
    },
};
function interpreterFor(start, root, env) {
    const environments = [
        ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []),
        ...[...upFrom(start), ...upFrom(root)].flatMap((folder) => [".venv", "venv"].map((name) => (0,external_node_path_.join)(folder, name))),
    ];
    const found = environments
        .map((folder) => (0,external_node_path_.join)(folder, platform/* IS_WINDOWS */.H ? "Scripts/python.exe" : "bin/python"))
        .find(external_node_fs_.existsSync);
    return found ?? (platform/* IS_WINDOWS */.H ? "python" : "python3");
}
/** As far as the top of the repository, above which an environment is another project's. */
function upFrom(start) {
    const folders = [start];
    for (let folder = start; !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".git")); folders.push(folder)) {
        if (folder === (0,external_node_path_.dirname)(folder))
            return [start];
        folder = (0,external_node_path_.dirname)(folder);
    }
    return folders;
}

;// CONCATENATED MODULE: ./core/hosts/hosts.ts


/** By a target's `language`. */
const HOSTS = { python: python, javascript: javascript };
const hostOf = ({ language }) => HOSTS[language];
const releaseOf = (target) => target.source === "library" ? hostOf(target).installer.releaseIn(target.module) : undefined;


/***/ }),

/***/ 7732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  td: () => (/* reexport */ exit_code/* SIGNAL_EXIT_CODES */.td),
  eb: () => (/* reexport */ errors/* UsageError */.eb),
  UV: () => (/* reexport */ changedFunctions),
  z6: () => (/* reexport */ check),
  Ui: () => (/* reexport */ diff),
  Ac: () => (/* reexport */ doctor),
  p0: () => (/* reexport */ wording/* duration */.p0),
  _O: () => (/* reexport */ report_builder/* emptyReport */._O),
  FO: () => (/* reexport */ exit_code/* exitCodeOf */.FO),
  AG: () => (/* reexport */ text_file/* fileTrouble */.AG),
  UZ: () => (/* reexport */ fuzz),
  Ts: () => (/* reexport */ init),
  p_: () => (/* reexport */ list),
  yc: () => (/* reexport */ loadReports),
  Iv: () => (/* reexport */ masking/* masked */.I),
  ai: () => (/* reexport */ wording/* number */.ai),
  LS: () => (/* reexport */ wording/* plural */.LS),
  bY: () => (/* reexport */ print/* printIndented */.bY),
  Y_: () => (/* reexport */ printReport),
  Eq: () => (/* reexport */ report_builder/* recordError */.Eq),
  VV: () => (/* reexport */ renderChanged),
  d3: () => (/* reexport */ renderCheck),
  EV: () => (/* reexport */ renderConformanceFailure),
  sW: () => (/* reexport */ diagnosis/* renderDiagnosis */.s),
  Kj: () => (/* reexport */ renderFinding),
  Lf: () => (/* reexport */ renderFunction),
  K2: () => (/* reexport */ renderHtml),
  v5: () => (/* reexport */ renderInitStep),
  RV: () => (/* reexport */ renderJunit),
  bd: () => (/* reexport */ renderLcov),
  pI: () => (/* reexport */ renderList),
  oQ: () => (/* reexport */ renderNews),
  B1: () => (/* reexport */ renderReport),
  ct: () => (/* reexport */ renderResolutions),
  Y$: () => (/* reexport */ renderShow),
  Br: () => (/* reexport */ renderSummary),
  eX: () => (/* reexport */ write_file/* replaceWhole */.eX),
  eZ: () => (/* reexport */ replay),
  iq: () => (/* reexport */ reportPieces),
  hd: () => (/* reexport */ resolve),
  WU: () => (/* reexport */ show),
  Qr: () => (/* reexport */ shrink),
  aB: () => (/* reexport */ json_value/* toJson */.aB),
  _z: () => (/* reexport */ errors/* userFault */._z),
  RK: () => (/* reexport */ report_visible/* visible */.RK),
  gB: () => (/* reexport */ report_visible/* visibleLines */.gB)
});

// UNUSED EXPORTS: IncompleteRun, JsonNumber, JsonObject, MAX_DOCUMENT_DEPTH, MAX_REPORT_BYTES, PolyformError, UNMEASURED, comparedNoChange, coverageBeside, createWhole, findConfig, findingTitle, findingsOf, foldersUp, hasGaps, inputsDirOf, isWithin, locateConfig, messageOf, nameOfChange, parseJson, pathFrom, printJson, readText, renderComment, renderStepSummary, resultOf, runIdIn, shellWord, stretchName, stretchesOf, suspicion, unresolvedCount, verdictOf

// EXTERNAL MODULE: ./core/session/masking.ts
var masking = __webpack_require__(8051);
;// CONCATENATED MODULE: ./core/commands/index.ts
/** The commands, each loaded when it is called. Loading them all would take longer than a short run. */

function onDemand(load) {
    return async (...args) => await (await load())(...args);
}
function command(load) {
    return (context, ...args) => (0,masking/* withMasking */.j)(context, async (inner) => (await load())(inner, ...args));
}
const changedFunctions = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(1415), __webpack_require__.e(8980)]).then(__webpack_require__.bind(__webpack_require__, 8319))).changedFunctions);
const check = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(4539)]).then(__webpack_require__.bind(__webpack_require__, 6920))).check);
const diff = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(2151), __webpack_require__.e(3232)]).then(__webpack_require__.bind(__webpack_require__, 3232))).diff);
const doctor = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7958), __webpack_require__.e(8497)]).then(__webpack_require__.bind(__webpack_require__, 7958))).doctor);
const fuzz = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(3826)]).then(__webpack_require__.bind(__webpack_require__, 3826))).fuzz);
const init = command(async () => (await __webpack_require__.e(/* import() */ 4396).then(__webpack_require__.bind(__webpack_require__, 4396))).init);
const inputsDirOf = onDemand(async () => (await __webpack_require__.e(/* import() */ 7070).then(__webpack_require__.bind(__webpack_require__, 7070))).inputsDirOf);
const list = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(7728), __webpack_require__.e(7236), __webpack_require__.e(407)]).then(__webpack_require__.bind(__webpack_require__, 407))).list);
const loadReports = onDemand(async () => (await __webpack_require__.e(/* import() */ 7281).then(__webpack_require__.bind(__webpack_require__, 7281))).loadReports);
const replay = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(4)]).then(__webpack_require__.bind(__webpack_require__, 4))).replay);
const resolve = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7709), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(9417), __webpack_require__.e(1132), __webpack_require__.e(2432), __webpack_require__.e(3466), __webpack_require__.e(2377)]).then(__webpack_require__.bind(__webpack_require__, 2377))).resolve);
const show = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(6510)]).then(__webpack_require__.bind(__webpack_require__, 6510))).show);
const shrink = command(async () => (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7236), __webpack_require__.e(6851), __webpack_require__.e(9417), __webpack_require__.e(1132), __webpack_require__.e(8411)]).then(__webpack_require__.bind(__webpack_require__, 2362))).shrink);

// EXTERNAL MODULE: ./core/config/settings.ts + 3 modules
var settings = __webpack_require__(3174);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(68);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/exit-code.ts
var exit_code = __webpack_require__(8172);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/model/shell.ts
var shell = __webpack_require__(1376);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/report/transcript.ts
var transcript = __webpack_require__(509);
// EXTERNAL MODULE: ./core/report/visible.ts + 1 modules
var report_visible = __webpack_require__(5931);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/report/changes.ts




const STATUSES = ["differs", "same", "unchecked"];
const WIDTH = { call: 100, value: 50, reason: 300 };
const LINES_NAMED = 6;
/** Those that differ come first. What a shard left to another is for that one to show. */
function changes_shownChanges({ changes = [] }) {
    return STATUSES.flatMap((status) => changes.filter((change) => change.status === status && !change.elsewhere));
}
/** Such as "4 functions and 1 other place changed since main". */
function changes_changesTitle({ changes = [], against }) {
    const name = against?.name === against?.commit ? against?.commit.slice(0, 12) : against?.name;
    const since = name ? ` since ${(0,report_visible/* visible */.RK)(name)}` : "";
    if (changes.length === 0)
        return `No existing code changed${since}. Tests and new functions do not count`;
    const functions = changes.filter((change) => change.name !== null).length;
    return `${changedCount(functions, changes.length - functions)} changed${since}`;
}
function changedCount(functions, others) {
    const counts = [
        functions > 0 && (0,wording/* plural */.LS)(functions, "function"),
        others > 0 && (0,wording/* plural */.LS)(others, functions > 0 ? "other place" : "place"),
    ];
    return counts.filter(Boolean).join(" and ");
}
/** Such as "1 differs, 2 show no difference, 2 were not checked". */
function changesTally({ changes = [] }) {
    const phrase = (test, one, many) => {
        const count = changes.filter(test).length;
        return count > 0 ? [`${(0,wording/* number */.ai)(count)} ${count === 1 ? one : many}`] : [];
    };
    const phrases = [
        ...phrase(({ status }) => status === "differs", "differs", "differ"),
        ...phrase(({ status }) => status === "same", "shows no difference", "show no difference"),
        ...phrase(({ status, elsewhere }) => status === "unchecked" && !elsewhere, "was not checked", "were not checked"),
        ...phrase(({ elsewhere }) => elsewhere === true, "was left to another shard", "were left to other shards"),
    ];
    return phrases.join(", ") || "no change to compare";
}
/** The function, or the constant, import or class. Empty for the file's own code. */
const changes_nameOfChange = ({ name, defines }) => (0,report_visible/* visible */.RK)(name ?? defines ?? "");
const findingsOf = ({ findings }, change) => findings.filter(({ id }) => change.findings?.includes(id));
/** The functions that the table does not stand for: those that `check` ran from polyform.toml. */
function changes_functionsBeside({ changes, functions, plan, command }) {
    if (!changes)
        return functions;
    return command === "diff" ? [] : functions.filter(({ name }) => plan?.functions.includes(name));
}
/** The coverage of those functions. The table has the lines of the changes, and counts them in its own way. */
const changes_coverageBeside = (report) => report.changes && changes_functionsBeside(report).length === 0 ? undefined : report.coverage;
/** What follows a change's name in its row. */
function changes_noteOn(report, change) {
    const { status, reason, inputs, sequences = 0, lines, reached = 0, missed = [] } = change;
    const [first, ...others] = status === "differs" ? findingsOf(report, change) : [];
    if (first)
        return (contrast(first, report) +
            (first.kind === "flaky" ? ", but not in a fresh process" : "") +
            (others.length > 0 ? `; ${(0,wording/* plural */.LS)(others.length, "more finding")}` : ""));
    if (status !== "same")
        return (0,report_visible/* visible */.RK)((0,wording/* startOf */.GH)(reason ?? "", WIDTH.reason));
    const gap = missed.length > 0 ? `, not ${(0,wording/* listOf */.c3)(missed.map(String), LINES_NAMED)}` : "";
    const counts = [
        inputs !== undefined && (inputs > sequences || sequences === 0) && (0,wording/* plural */.LS)(inputs - sequences, "input"),
        sequences > 0 && (0,wording/* plural */.LS)(sequences, "sequence"),
    ];
    const facts = [
        counts.filter(Boolean).join(" and "),
        lines && `${(0,wording/* number */.ai)(reached)} of ${(0,wording/* plural */.LS)(lines, "changed line")} reached${gap}`,
    ];
    return facts.filter(Boolean).join("; ");
}
/** Such as `fill("a b", width=3) was ["a b"], and is ["a","b"]`. */
function contrast(finding, report) {
    const input = (0,wording/* inputOf */.wg)(finding);
    const given = input === undefined ? "" : ` on ${(0,report_visible/* showValue */.vp)(input, { width: WIDTH.call })}`;
    const lines = (0,wording/* callOf */.C8)(finding, WIDTH.call)?.split(/;?\n/);
    const call = lines?.join("; ") ?? `${(0,report_visible/* visible */.RK)(finding.function)}${given}`;
    const prefix = `${(finding.against ?? report.against)?.name}/`;
    const differing = (0,transcript/* atDifference */.Zn)(finding);
    const groups = (0,wording/* comparedGroups */.Qj)(differing);
    const resultOf = (isOld) => groups.find(({ implementations }) => implementations.every((id) => id.startsWith(prefix) === isOld))
        ?.result;
    const [before, after] = [resultOf(true), resultOf(false)];
    const shown = (result, both) => {
        const value = (0,report_visible/* showValue */.vp)((0,model_result/* resultValue */.pm)(result), {
            width: WIDTH.value,
            others: (0,wording/* rivalsOf */.V6)(result, both),
            pointer: differing.pointer,
        });
        return "ok" in result ? value : `the ${(0,wording/* resultLabel */._J)(result)} ${value}`;
    };
    const [was, is] = before && after ? [before, after].map((each) => shown(each, [before, after])) : [];
    // The values are alike where only the effects differ.
    return was === is
        ? `${call}: ${(0,report_visible/* visible */.RK)(finding.differs || finding.kind)}`
        : `${call} was ${was}, and is ${is}`;
}

;// CONCATENATED MODULE: ./core/report/coverage/lcov.ts

/** Lines are not counted, so a reached one has 1 as its count. It is empty if nothing was measured. */
function renderLcov({ coverage }) {
    const reachedIn = new Map(coverage?.sources.map(({ path, reached }) => [path, reached]));
    const records = (coverage?.files ?? []).map(({ path, unreached }) => {
        const reached = new Set(reachedIn.get(path));
        const lines = [...reached, ...unreached].sort((a, b) => a - b);
        const counts = lines.map((line) => `DA:${line},${Number(reached.has(line))}\n`).join("");
        return `TN:\nSF:${(0,report_visible/* visible */.RK)(path)}\n${counts}LF:${lines.length}\nLH:${reached.size}\nend_of_record\n`;
    });
    return records.join("");
}

// EXTERNAL MODULE: ./core/report/coverage/wording.ts
var coverage_wording = __webpack_require__(5262);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./core/report/markup.ts

const ENTITIES = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
    "'": "&#39;",
};
/** Text that is already HTML or XML. */
class Markup {
    text;
    constructor(text) {
        this.text = text;
    }
}
/**
 * A template tag that escapes whatever is not `Markup`, so that nothing can be forgotten. That
 * includes the characters that XML forbids outright. Attribute values must be in quotes.
 */
function markup(literals, ...contents) {
    return new Markup(literals.map((literal, i) => literal + textOf(contents[i])).join(""));
}
function textOf(content) {
    if (content === undefined || content === false)
        return "";
    if (content instanceof Markup)
        return content.text;
    if (typeof content === "object")
        return content.map(textOf).join("");
    return (0,report_visible/* visibleLines */.gB)(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

;// CONCATENATED MODULE: ./core/report/verdict.ts
/** A whole run in a line or two. */





function countsByStatus({ findings, fixed, accepted }) {
    const known = findings.filter(({ status }) => status === "known").length;
    return { new: findings.length - known, known, fixed: fixed.length, accepted: accepted.length };
}
/** How many findings are of each status, or nothing when the closing line says it all. */
function verdict_statusCounts(report) {
    const counts = Object.entries(countsByStatus(report));
    if (counts.every(([status, count]) => status === "new" || count === 0))
        return undefined;
    return counts.map(([status, count]) => `${(0,wording/* number */.ai)(count)} ${status}`).join(", ");
}
/** The findings that fail the run, those that `max_findings` left unsaved included. */
function unresolvedCount({ findings, functions }) {
    return findings.length + (0,wording/* sum */.cz)(functions, wording/* unlistedFindings */.vd);
}
/** Such as "Polyform failed: 2 findings". It holds no text from a harness. */
function verdict_verdictOf(report) {
    const changes = (status) => report.changes?.filter((change) => change.status === status && !change.elsewhere).length ?? 0;
    if (resultOf(report) === "passed") {
        const unchecked = changes("unchecked") > 0 && plural(changes("unchecked"), "unchecked change");
        const gaps = [unchecked, ...Object.values(gapsIn(coverageBeside(report)))].filter(Boolean);
        return `Polyform passed${gaps.length > 0 ? `, with ${gaps.join(" and ")}` : ""}`;
    }
    const counts = {
        error: report.errors.length,
        "failed check": report.checks.filter(({ passed }) => !passed).length,
        "failed conformance case": report.conformance.failed.length,
        finding: unresolvedCount(report),
    };
    const causes = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : []));
    if (changes("differs") > 0)
        causes.push(`${plural(changes("differs"), "change")} with a difference`);
    if (causes.length === 0 && !report.interrupted && comparedNoChange(report))
        return "Polyform could compare none of the changes";
    const state = report.interrupted ? "was interrupted" : counts.error > 0 ? "could not finish" : "failed";
    return `Polyform ${state}${causes.length > 0 ? `: ${causes.join(", ")}` : ""}`;
}
/** Such as "1 finding in 200 cases (4 invalid) across 2 functions, 1.8s, seed 42". */
function verdict_closingLine(report) {
    if (!report.changes)
        return runLine(report);
    const shown = new Set(report.changes.flatMap(({ findings = [] }) => findings));
    const findings = report.findings.filter(({ id }) => !shown.has(id));
    const functions = changes_functionsBeside(report);
    // `check` may have run more than the changes, and no finding may go untold.
    const rest = functions.length + findings.length > 0 ? [runLine({ ...report, functions, findings })] : setbacks(report);
    return [...rest, changesTally(report)].join("; ");
}
function runLine(report) {
    const { functions, shard, against } = report;
    const unfinished = report.interrupted !== undefined || report.errors.length > 0;
    const facts = [tally(report, unfinished), (0,wording/* duration */.p0)(report.duration_ms)];
    if (report.seed !== null && functions.length > 0)
        facts.push(`seed ${report.seed}`);
    if (shard)
        facts.push(`shard ${shard.index}/${shard.count}`);
    if (against)
        facts.push(`against ${(0,report_visible/* visible */.RK)(against.name)}`);
    const refused = (0,wording/* sum */.cz)(functions, (each) => each.refused ?? 0);
    const stopped = refused > 0 ? [`${(0,wording/* plural */.LS)(refused, "input")} not compared, since every side was stopped`] : [];
    return [...setbacks(report), facts.join(", "), ...stopped, ...(0,coverage_wording/* namedGapsIn */.Om)(report.coverage)].join("; ");
}
/** What held the code under test, once for each way in which it was held. */
function verdict_containmentLines({ containment = [] }) {
    const lines = containment.map(({ hooks, system, uncontained, allow }) => {
        const layers = [hooks && "the language's hooks", system?.replace("landlock", "Landlock")].filter(Boolean);
        const facts = [
            layers.length > 0 && `contained by ${layers.join(" and ")}${system ? "" : " alone"}`,
            uncontained.length > 0 && `not contained: ${uncontained.join(", ")}`,
            allow.length > 0 && `allowed: ${allow.join(", ")}`,
        ];
        return (0,report_visible/* visible */.RK)(facts.filter(Boolean).join("; "));
    });
    return [...new Set(lines)];
}
function setbacks({ interrupted, errors, checks, conformance }) {
    const phrases = [];
    if (interrupted)
        phrases.push(`interrupted by ${interrupted}`);
    if (errors.length > 0)
        phrases.push(`incomplete after ${(0,wording/* plural */.LS)(errors.length, "error")}`);
    for (const check of checks)
        if (!check.passed)
            phrases.push(`check ${(0,report_visible/* visible */.RK)(check.name)} failed`);
    if (conformance.failed.length > 0)
        phrases.push(`${(0,wording/* plural */.LS)(conformance.failed.length, "conformance case")} failed`);
    return phrases;
}
function tally(report, unfinished) {
    const found = report.findings.length;
    const omitted = (0,wording/* sum */.cz)(report.functions, ({ omitted }) => omitted.findings);
    const unexplained = (0,wording/* sum */.cz)(report.functions, (each) => each.unexplained);
    const work = workOf(report);
    if (work === undefined && found + omitted === 0)
        return "nothing compared";
    const findings = found + omitted + unexplained === 0 && !unfinished ? "no findings" : (0,wording/* plural */.LS)(found, "finding");
    const more = omitted > 0 ? ` and ${(0,wording/* number */.ai)(omitted)} more not saved` : "";
    const open = unexplained > 0 ? ` and ${(0,wording/* plural */.LS)(unexplained, "unexplained case")}` : "";
    return `${findings}${more}${open}${unfinished ? " so far" : ""}${work ? ` in ${work}` : ""}`;
}
function workOf({ functions, replayed, conformance }) {
    const cases = (0,wording/* sum */.cz)(functions, (each) => each.cases);
    const explored = (0,wording/* sum */.cz)(functions, (each) => each.explore?.inputs ?? 0);
    const kept = (0,wording/* sum */.cz)(functions, (each) => each.kept?.inputs ?? 0);
    const parts = [];
    if (cases + kept + explored > 0) {
        const invalid = (0,wording/* sum */.cz)(functions, (each) => each.invalid);
        parts.push((0,wording/* caseCount */.Kw)(cases, invalid));
        if (kept > 0)
            parts.push((0,wording/* plural */.LS)(kept, "kept input"));
        if (explored > 0)
            parts.push((0,wording/* plural */.LS)(explored, "explored input"));
        return `${parts.join(" and ")} across ${(0,wording/* plural */.LS)(functions.length, "function")}`;
    }
    const decided = conformance.passed + conformance.failed.length;
    if (replayed > 0)
        parts.push((0,wording/* plural */.LS)(replayed, "replayed input"));
    if (decided > 0)
        parts.push((0,wording/* plural */.LS)(decided, "conformance case"));
    return parts.length > 0 ? parts.join(" and ") : undefined;
}

;// CONCATENATED MODULE: ./core/report/html/assets.ts
/** The page's only style and script. Its content security policy allows these two by their hashes. */
const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f9, #0e1117); --card: light-dark(#fff, #171c25); --well: light-dark(#f5f6f9, #10141c);
  --line: light-dark(#dde1e9, #2c3443); --text: light-dark(#1a2030, #e4e8f0); --soft: light-dark(#596377, #9aa5b8);
  --accent: light-dark(#4a48c9, #a5a4ff); --red: light-dark(#bb2537, #ff8b96); --green: light-dark(#14733f, #62d494);
  --amber: light-dark(#8a5600, #f0bb58); --mark: light-dark(#ffe49a, #66500f);
  --mono: ui-monospace, "SF Mono", "Cascadia Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root[data-theme="light"] { color-scheme: light; }
:root[data-theme="dark"] { color-scheme: dark; }
* { box-sizing: border-box; }
body { max-width: 1120px; margin: 0 auto; padding: 20px 24px 56px; background: var(--page); color: var(--text);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere; }
code, pre { font: 13px/1.55 var(--mono); font-variant-ligatures: none; }
h1, h2, h3, h4, p, pre, dl, dd, ul { margin: 0; padding: 0; }
h1 { font-size: 32px; line-height: 1.2; letter-spacing: -.02em; margin: 6px 0 4px; }
h2 { font-size: 18px; margin: 30px 0 12px; }
h3 { font-size: 16px; } h3 code { font-size: 15px; font-weight: 700; }
h4 { font-size: 13px; margin: 14px 0 6px; } h4 .aside { margin-left: 6px; }
a { color: var(--accent); text-underline-offset: 3px; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; border-radius: 4px; }
button { padding: 4px 12px; border: 1px solid var(--line); border-radius: 7px; background: var(--card); color: inherit;
  font: inherit; font-size: 13px; white-space: nowrap; cursor: pointer; }
button:hover { border-color: var(--accent); color: var(--accent); }
.aside { color: var(--soft); font-size: 13px; font-weight: 400; }
.caution { color: var(--amber); font-size: 13px; margin-top: 10px; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.top, .top nav { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 18px; font-size: 14px; }
.top { margin-bottom: 16px; } .top nav { margin-left: auto; } .top nav a { color: var(--soft); text-decoration: none; }
.brand { display: flex; align-items: center; gap: 8px; font-size: 17px; font-weight: 700; }
.brand svg { width: 22px; fill: var(--accent); fill-opacity: .55; }

.card { min-width: 0; margin-bottom: 14px; padding: 18px 20px; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
.passed, .fixed { --tone: var(--green); } .failed, .new { --tone: var(--red); }
.error, .known { --tone: var(--amber); } .accepted { --tone: var(--accent); }
.tag { display: inline-block; margin-right: 4px; padding: 1px 9px; border-radius: 99px; color: var(--tone); font-size: 12px; font-weight: 700;
  background: color-mix(in srgb, var(--tone) 12%, transparent); vertical-align: 1px; white-space: nowrap; }
.verdict { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 16px 32px; padding: 22px 26px;
  background: linear-gradient(100deg, color-mix(in srgb, var(--tone) 9%, var(--card)), var(--card) 60%); }
.verdict > div { flex: 1 1 360px; } .verdict p { color: var(--soft); }
.counts { display: flex; list-style: none; text-align: center; color: var(--soft); font-size: 13px; }
.counts li { padding: 0 clamp(10px, 2vw, 22px); white-space: nowrap; } .counts li + li { border-left: 1px solid var(--line); }
.counts b { display: block; color: var(--tone); font-size: 26px; line-height: 1.25; } .counts .zero { --tone: var(--soft); }
.rows { padding-block: 6px; list-style: none; } .rows > li { padding: 10px 0; } .rows > li + li { border-top: 1px solid var(--line); }
.rows pre { margin-top: 6px; }

.functions { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)); gap: 14px; }
.function { margin: 0; } .function header, summary { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; }
.function header > :last-child:not(h3) { font-size: 13px; white-space: nowrap; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 400px), 1fr)); gap: 0 40px; }
.shares { display: block; width: 100%; height: 10px; margin: 10px 0 8px; border-radius: 5px; }
.share-ok { --share: light-dark(#5b6ee1, #7c8cf5); } .share-error { --share: light-dark(#3fb3bd, #3aa9b3); }
.share-mixed { --share: #eda63a; } .share-invalid { --share: light-dark(#c3c9d6, #4b5568); }
.shares rect { fill: var(--share); }
.legend { display: flex; flex-wrap: wrap; gap: 2px 16px; list-style: none; color: var(--soft); font-size: 13px; }
.legend i { display: inline-block; width: 9px; height: 9px; margin-right: 6px; border-radius: 3px; background: var(--share); }
.legend b { color: var(--text); font-weight: 600; }
.scroll { overflow-x: auto; }
.matrix { border-spacing: 3px; font-size: 13px; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
.matrix th { max-width: 220px; padding: 0 6px; color: var(--soft); font: 12px/1.3 var(--mono); }
.matrix th[scope="row"] { padding-left: 0; text-align: right; }
.matrix tbody td { min-width: 64px; height: 30px; padding: 0 8px; border-radius: 6px; text-align: center; white-space: nowrap;
  background: color-mix(in srgb, #eda63a var(--heat), var(--well)); }
.heat-1 { --heat: 14%; } .heat-2 { --heat: 24%; } .heat-3 { --heat: 36%; } .heat-4 { --heat: 48%; }
.matrix tbody .heat-0 { background: color-mix(in srgb, var(--accent) 12%, var(--well)); }
.matrix tbody .self { background: var(--well); color: var(--soft); }
.plot { display: block; width: 100%; max-width: 520px; fill: none; } .plot text { fill: var(--soft); font-size: 11px; }
.plot .axis { stroke: var(--line); } .plot .area { fill: var(--accent); opacity: .12; }
.plot .curve { stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; }

summary { flex-wrap: wrap; cursor: pointer; list-style: none; } summary::-webkit-details-marker { display: none; }
summary h3 { flex: 1 1 280px; }
summary::after { content: ""; align-self: center; width: 7px; height: 7px; border: solid var(--soft); border-width: 0 2px 2px 0; rotate: -45deg; }
[open] > summary::after { rotate: 45deg; }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr)); gap: 12px; }
.value { max-height: 340px; padding: 9px 12px; overflow: auto; border-radius: 8px; background: var(--well); white-space: pre-wrap; }
.original .value { color: var(--soft); }
mark { padding: 1px 0; border-radius: 3px; background: var(--mark); color: inherit; }
mark.gap { display: inline-block; width: 5px; height: 1.2em; margin: 0 1px; background: #eda63a; vertical-align: text-bottom; }
.group { border: 1px solid var(--line); border-radius: 8px; } .group .value { background: none; } .group .aside { padding: 0 12px 8px; }
.detail { border-top: 1px solid var(--line); color: var(--soft); } .detail span { display: block; padding: 6px 12px 0; font-size: 13px; }
.group-head { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; padding: 6px 12px; border-bottom: 1px solid var(--line); }
.name { color: var(--accent); font-weight: 600; } .name:not(:last-of-type)::after { content: ","; }
.type { color: var(--soft); font-size: 12px; font-weight: 600; white-space: nowrap; }
dl, .command { display: grid; grid-template-columns: 58px minmax(0, 1fr); gap: 4px 10px; align-items: baseline; font-size: 13px; }
dl { margin: 14px 0 8px; } dt, .command > span { color: var(--soft); } dd .line { display: block; }
.command { grid-template-columns: 58px minmax(0, 1fr) auto; align-items: center; margin-top: 6px; }
.command code { padding: 6px 12px; overflow-x: auto; border-radius: 8px; background: var(--well); white-space: pre; user-select: all; }
.source { max-height: 70vh; margin-top: 8px; padding: 6px 0; overflow: auto; border-radius: 8px; background: var(--well); counter-reset: line; tab-size: 4; }
.source span { display: block; min-width: max-content; padding-right: 12px; border-left: 4px solid transparent; counter-increment: line; }
.source span::before { content: counter(line) var(--sign, "  "); display: inline-block; width: 8ch; margin-right: 1ch; color: var(--soft); text-align: right; }
.source .reached { --sign: " ✓"; background: color-mix(in srgb, var(--green) 10%, transparent); }
.source .unreached { --sign: " ✗"; background: color-mix(in srgb, var(--red) 16%, transparent); }
.source .changed { border-left-color: var(--accent); }
@media (max-width: 600px) { body { padding-inline: 12px; } .card { padding-inline: 14px; } h1 { font-size: 26px; } }
@media print { button, nav { display: none !important; } .value, .source { max-height: none; } .command code { white-space: pre-wrap; } .card { break-inside: avoid; } }
`;
const SCRIPT = `
const root = document.documentElement;
document.getElementById("theme").addEventListener("click", () => {
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
});
for (const button of document.querySelectorAll(".copy")) {
  button.addEventListener("click", async () => {
    const code = button.previousElementSibling;
    let copied = true;
    try {
      await navigator.clipboard.writeText(code.textContent);
    } catch {
      // A page served over plain HTTP has no clipboard API.
      getSelection().selectAllChildren(code);
      copied = document.execCommand("copy");
    }
    const status = document.getElementById("status");
    button.textContent = status.textContent = copied ? "Copied" : "Selected";
    setTimeout(() => { button.textContent = "Copy"; status.textContent = ""; }, 2000);
  });
}
`;

// EXTERNAL MODULE: ./core/model/coverage.ts
var coverage = __webpack_require__(1114);
;// CONCATENATED MODULE: ./core/report/html/rows.ts
/** The card of rows that most sections are, and the tag that starts a row. */

function tag(tone, label = tone) {
    return markup `<span class="tag ${tone}">${label}</span>`;
}
function rows(items) {
    return (items.length > 0 && markup `<ul class="card rows">${items.map((item) => markup `<li>${item}</li>\n`)}</ul>`);
}

;// CONCATENATED MODULE: ./core/report/html/coverage.ts






const CHANGES_WITH_TEXT = 100;
// Beyond this a line is minified code or data.
const LONGEST_LINE = 500;
function coverageSection(coverage) {
    if (!coverage)
        return undefined;
    const { changed, lower_bound: shortfall, unavailable = [] } = coverage;
    const sources = new Map(coverage.sources.map((source) => [source.path, source]));
    const further = (0,coverage_wording/* furtherChanges */._5)(coverage, CHANGES_WITH_TEXT);
    const unreached = tag("failed", "unreached");
    const unmeasured = tag("error", "not measured");
    const items = [
        markup `<b>Coverage: ${(0,coverage_wording/* reachedPhrase */.i2)(coverage)}</b>${shortfall && markup `<p class="caution">This is a lower bound: ${(0,report_visible/* visible */.RK)(shortfall)}.</p>`}`,
        ...unavailable.map((why) => markup `${unmeasured} ${(0,report_visible/* visible */.RK)(why)}`),
        ...(changed ? [markup `<b>Changes: ${(0,coverage_wording/* changedPhrase */.Jt)(coverage)}</b>`] : []),
        ...(0,coverage_wording/* unreachedChanges */.PR)(coverage, CHANGES_WITH_TEXT).map(([name, text]) => markup `${unreached} <code>${name}</code> <code class="aside">${text}</code>`),
        ...(further.length > 0 ? [markup `${unreached} <code>${further.join(", ")}</code>`] : []),
        ...(changed?.unmeasured ?? []).map(({ path }) => markup `${unmeasured} <code>${(0,report_visible/* visible */.RK)(path)}</code> has ${coverage_wording/* UNMEASURED */.aR}`),
    ];
    return [rows(items), (0,coverage_wording/* filesInOrder */.hk)(coverage).map((file) => fileCard(file, sources.get(file.path)))];
}
function fileCard(file, source) {
    const [reached, unreached, changed] = [source?.reached, file.unreached, source?.changed].map((lines) => new Set(lines));
    const lineOf = (text, at) => {
        const line = at + 1;
        const state = reached.has(line) ? "reached" : unreached.has(line) ? "unreached" : "";
        const shown = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
        return markup `<span class="${state}${changed.has(line) && " changed"}">${shown}\n</span>`;
    };
    const body = source?.text === undefined
        ? markup `<p class="aside">The report does not hold its source.${unreached.size > 0 && ` Not reached: ${(0,coverage_wording/* rangesOf */.wA)(file.unreached, Number.POSITIVE_INFINITY)}.`}</p>`
        : markup `<p class="aside">✓ reached · ✗ not reached${changed.size > 0 && " · a bar marks a changed line"}</p><pre class="source" tabindex="0">${(0,coverage/* sourceLines */.Jj)(source.text).map(lineOf)}</pre>`;
    const hasGap = [...changed].some((line) => unreached.has(line));
    return markup `<details class="card file"${hasGap && " open"}>
<summary><h3><code>${(0,report_visible/* visible */.RK)(file.path)}</code></h3><span class="aside">${(0,wording/* number */.ai)(file.reached)} of ${(0,wording/* plural */.LS)(file.lines, "line")}</span></summary>
${body}</details>\n`;
}
function suspectLines(suspects) {
    return suspects.map((each) => markup `<span class="line"><code>${(0,report_visible/* visible */.RK)(each.path)}:${each.line}</code> <code><mark>${(0,report_visible/* visible */.RK)(each.text ?? "")}</mark></code> <span class="aside">${(0,coverage_wording/* suspicion */.M5)(each)}</span></span>`);
}

// EXTERNAL MODULE: ./core/report/details.ts
var details = __webpack_require__(157);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
;// CONCATENATED MODULE: ./core/report/bytes-as-text.ts
/** JSON has no bytes, so they travel as arrays of numbers, which nobody can read at a glance. */





const PLACES_SHOWN = 4;
/** A line for each of the first byte arrays in a value that hold text: where it is, and the quoted text. */
function bytes_as_text_bytesAsText(value, width) {
    const lines = [];
    const visit = (item, steps) => {
        if (lines.length >= PLACES_SHOWN)
            return;
        const text = bytes_as_text_textOf(item);
        if (text !== undefined) {
            const place = steps.length > 0 ? `${(0,report_visible/* visible */.RK)((0,pointer/* printPointer */.Vs)(steps))} ` : "";
            lines.push(place + (0,report_visible/* showValue */.vp)(text, { width }));
        }
        else if (item instanceof json_value/* JsonObject */.Y5) {
            for (const [key, member] of item.members)
                visit(member, [...steps, key]);
        }
        else if ((0,json_value/* isArray */.cy)(item)) {
            for (let index = 0; index < item.length; index++) {
                const member = item[index];
                // A list may have millions of numbers, each of which would cost a path.
                if ((0,json_value/* isArray */.cy)(member) || member instanceof json_value/* JsonObject */.Y5)
                    visit(member, [...steps, String(index)]);
            }
        }
    };
    visit(value, []);
    return lines;
}
// A list of small numbers is valid UTF-8 too, but reads as control characters.
function bytes_as_text_textOf(value) {
    const codes = (0,domain_bytes/* bytesOf */.$$)(value, "integers");
    if (!codes)
        return undefined;
    const bytes = Buffer.from(codes, "latin1");
    if (!(0,external_node_buffer_.isUtf8)(bytes))
        return undefined;
    const text = bytes.toString();
    const controls = text.length - text.replace(/[^\P{Cc}\t\n\r]/gu, "").length;
    return /\P{Cc}/u.test(text) && 2 * controls <= text.length ? text : undefined;
}

;// CONCATENATED MODULE: ./core/report/html/value.ts
/** JSON values as HTML, with every part that differs from another value marked. */







const LAID_OUT_LENGTH = 3000;
const EXCERPT_WIDTH = 1200;
const LINE_WIDTH = 48;
const LAID_OUT_DEPTH = 12;
function valueBlock(value, others = [], pointer) {
    const texts = bytes_as_text_bytesAsText(value, EXCERPT_WIDTH).map((text) => markup `<p class="aside">As text: <code>${text}</code></p>`);
    return markup `${jsonBlock(value, others, pointer)}${texts}`;
}
function jsonBlock(value, others, pointer) {
    const { length } = (0,print/* printJson */.Q2)(value);
    if (length <= LAID_OUT_LENGTH)
        return markup `<pre class="value">${laidOut(value, others, 0)}</pre>`;
    const { before, at, after } = (0,report_visible/* excerptOf */.zU)(value, { width: EXCERPT_WIDTH, others, pointer });
    return markup `<pre class="value">${before}${at && markup `<mark>${at}</mark>`}${after}</pre>
<p class="aside">Cut from ${(0,wording/* plural */.LS)(length, "character")}. The JSON report has the whole value.</p>`;
}
function whole(value) {
    return (0,report_visible/* showValue */.vp)(value, { width: Number.POSITIVE_INFINITY });
}
function laidOut(value, others, depth) {
    const differing = others.filter((other) => other === undefined || !(0,equal/* jsonEqual */.Zm)(value, other));
    if (depth < LAID_OUT_DEPTH && ((0,json_value/* isArray */.cy)(value) || value instanceof json_value/* JsonObject */.Y5))
        return container(value, differing, depth);
    if (differing.length === 0)
        return whole(value);
    if (typeof value === "string" && differing.every((other) => typeof other === "string")) {
        return markedString(value, differing);
    }
    return markup `<mark>${whole(value)}</mark>`;
}
function container(value, others, depth) {
    const alike = others.filter((other) => (0,json_value/* isArray */.cy)(value) ? (0,json_value/* isArray */.cy)(other) : other instanceof json_value/* JsonObject */.Y5);
    const sameType = alike.length === others.length;
    const within = sameType ? alike : [];
    const items = (0,json_value/* isArray */.cy)(value)
        ? value.map((item, i) => laidOut(item, within.map((other) => other[i]), depth + 1))
        : value.members.map(([key, item]) => {
            const peers = within.map((other) => other.get(key));
            const name = peers.includes(undefined) ? markup `<mark>${whole(key)}</mark>` : whole(key);
            return [name, ": ", laidOut(item, peers, depth + 1)];
        });
    if (within.some((other) => holdsMore(other, value)))
        items.push(gap());
    const scalars = (0,json_value/* isArray */.cy)(value) && value.every((item) => (0,json_value/* childrenOf */.LU)(item).length === 0);
    const inline = scalars || (0,print/* printJson */.Q2)(value).length <= LINE_WIDTH;
    const indent = (levels) => (inline ? "" : `\n${"  ".repeat(levels)}`);
    const count = (0,json_value/* childrenOf */.LU)(value).length;
    const lines = items.map((item, i) => [
        i > 0 && i < count && (inline ? ", " : ","),
        indent(depth + 1),
        item,
    ]);
    const text = [(0,json_value/* isArray */.cy)(value) ? "[" : "{", lines, indent(depth), (0,json_value/* isArray */.cy)(value) ? "]" : "}"];
    return sameType ? text : markup `<mark>${text}</mark>`;
}
function holdsMore(other, value) {
    if (!(other instanceof json_value/* JsonObject */.Y5 && value instanceof json_value/* JsonObject */.Y5))
        return (0,json_value/* childrenOf */.LU)(other).length > (0,json_value/* childrenOf */.LU)(value).length;
    const keys = new Set(value.members.map(([key]) => key));
    return other.members.some(([key]) => !keys.has(key));
}
function gap() {
    return markup `<mark class="gap" title="Another result has more here"></mark>`;
}
/** Marks what lies between the start and the end that all the strings share. */
function markedString(value, others) {
    const own = [...value];
    const all = [own, ...others.map((other) => [...other])];
    const shortest = Math.min(...all.map(({ length }) => length));
    let start = 0;
    while (start < shortest && all.every((each) => each[start] === own[start]))
        start++;
    let end = 0;
    while (end < shortest - start && all.every((each) => each.at(-end - 1) === own.at(-end - 1)))
        end++;
    const part = (from, to) => (0,report_visible/* legible */.bG)(JSON.stringify(own.slice(from, to).join("")).slice(1, -1));
    const middle = own.slice(start, own.length - end).join("");
    // Compared with nothing, its first character is spelled out, as in the terminal.
    const shown = (0,report_visible/* showValue */.vp)(middle, { width: Number.POSITIVE_INFINITY, others: [""] }).slice(1, -1);
    return [
        '"',
        part(0, start),
        middle ? markup `<mark>${shown}</mark>` : gap(),
        part(own.length - end, own.length),
        '"',
    ];
}

;// CONCATENATED MODULE: ./core/report/html/finding.ts








function findingCard(finding, anchor) {
    const { rerun_outcomes: rerun = [], allow, replay } = finding;
    const origin = (0,wording/* originOf */.yv)(finding);
    const call = (0,wording/* callOf */.C8)(finding);
    const groups = (0,wording/* shownGroups */.sS)(finding);
    const facts = (0,wording/* remarksOn */.rc)(finding);
    if (finding.similar_inputs?.length) {
        facts.push([
            "similar",
            finding.similar_inputs.map((input) => markup `<code class="line">${(0,report_visible/* showValue */.vp)(input)}</code>`),
        ]);
    }
    if (finding.suspects)
        facts.push(["look at", suspectLines(finding.suspects)]);
    if (finding.note)
        facts.push(["note", finding.note]);
    if (finding.stderr)
        facts.push(["stderr", markup `<pre class="value">${finding.stderr.trimEnd()}</pre>`]);
    if (allow) {
        facts.push([
            "allow",
            markup `${allow.why}<br>If that is intended, add to polyform.toml:<pre class="value">${allow.toml.trimEnd()}</pre>`,
        ]);
    }
    facts.push(["saved", finding.file === null ? "not saved" : markup `<code>${(0,report_visible/* visible */.RK)(finding.file)}</code>`]);
    return markup `<details class="card finding" id="${anchor}" open>
<summary><h3>${tag(finding.status)} ${(0,wording/* kindName */.Ep)(finding)} in <code>${(0,report_visible/* visible */.RK)(finding.function)}</code></h3>
<span class="aside">${origin && `${origin} · `}<code>${(0,report_visible/* visible */.RK)(finding.id)}</code></span></summary>
${inputs(finding)}
${call !== undefined && copyable("call", call, "the call")}
${(groups.length > 0 || finding.differs) && markup `<h4>Results <span class="aside">${finding.differs && `differs: ${(0,report_visible/* visible */.RK)(finding.differs)}`}</span></h4>`}
${results(groups, finding.pointer)}
${rerun.length > 0 && markup `<h4>In a fresh process</h4>${results((0,wording/* ungrouped */.gP)(rerun))}`}
${factList(facts)}
${finding_command("repro", finding.repro)}
${replay !== undefined && replay !== finding.repro && finding_command("replay", replay)}
</details>`;
}
function inputs(finding) {
    const { original_input: original, minimized_input: minimized } = finding;
    if (original === undefined && minimized === undefined) {
        return markup `<p>The harness ended before telling its input.</p>`;
    }
    const changed = minimized === undefined ? original : (0,wording/* originalOf */.zW)(finding);
    return markup `<div class="columns">
${minimized !== undefined && markup `<div><h4>Minimized input <span class="aside">${(0,wording/* shrinking */.Ex)(finding)}</span></h4>${valueBlock(minimized)}</div>`}
${changed !== undefined && markup `<div class="original"><h4>Original input</h4>${valueBlock(changed)}</div>`}
</div>`;
}
/** Every group looks the same, so that nothing hints at a winner. */
function results(groups, pointer, all = groups.map(({ result }) => result)) {
    const boxes = groups.map((group) => markup `<div class="group">
<div class="group-head"><span>${group.implementations.map((id) => markup `<code class="name">${(0,report_visible/* visible */.RK)(id)}</code> `)}</span><span class="type">${(0,wording/* resultLabel */._J)(group.result)}</span></div>
${valueBlock((0,model_result/* resultValue */.pm)(group.result), (0,wording/* rivalsOf */.V6)(group.result, all), "ok" in group.result ? pointer : undefined)}${effects(group.result, all)}${finding_details(group)}</div>`);
    return markup `<div class="columns">${boxes}</div>`;
}
function effects(result, all) {
    return (0,wording/* effectRowsOf */.wT)(result, all).map(({ label, value, others }) => markup `<div class="detail"><span>${label}</span>${valueBlock(value, others)}</div>`);
}
function finding_details(group) {
    return (0,details/* detailsOf */.cz)(group).map((detail) => {
        const label = (0,details/* isPartial */.mt)(detail, group) ? `Detail from ${(0,wording/* names */.Dy)(detail.implementations)}` : "Detail";
        return markup `<div class="detail"><span>${label}</span><pre class="value">${detail.text.trimEnd()}</pre></div>`;
    });
}
function factList(facts) {
    return markup `<dl>${facts.map(([label, text]) => markup `<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;
}
function finding_command(label, text) {
    return copyable(label, (0,report_visible/* visible */.RK)(text), `the ${label} command`);
}
function copyable(label, text, subject) {
    return markup `<div class="command"><span>${label}</span><code tabindex="0">${text}</code><button type="button" class="copy" aria-label="Copy ${subject}">Copy</button></div>`;
}
function conformanceCard(failure) {
    const { expected, groups } = failure;
    const all = [expected, ...groups.map(({ result }) => result)];
    return markup `<details class="card" open>
<summary><h3>${tag("new", "failed")} conformance case in <code>${(0,report_visible/* visible */.RK)(failure.function)}</code></h3>
<span class="aside"><code>${(0,report_visible/* visible */.RK)(failure.id)}</code></span></summary>
<div class="columns"><div><h4>Input</h4>${valueBlock(failure.input)}</div>
<div><h4>Expected <span class="aside">${(0,wording/* resultLabel */._J)(expected)}</span></h4>${valueBlock((0,model_result/* resultValue */.pm)(expected), (0,wording/* rivalsOf */.V6)(expected, all))}${effects(expected, all)}</div></div>
<h4>Other results</h4>
${results(groups, undefined, all)}
${factList([["file", markup `<code>${(0,report_visible/* visible */.RK)(failure.file)}</code>`]])}
${finding_command("repro", failure.repro)}
</details>`;
}

;// CONCATENATED MODULE: ./core/report/html/function.ts



const NAMED_COLUMNS = 3;
const PLOT = { width: 440, height: 150, left: 44, right: 428, top: 10, bottom: 124 };
function functionCard(report, link) {
    const facts = [(0,wording/* plural */.LS)(report.cases, "case"), `${(0,wording/* number */.ai)(report.disagreed)} disagreed`];
    if (report.skipped > 0)
        facts.push(`${(0,wording/* plural */.LS)(report.skipped, "outcome")} skipped`);
    const notes = [(0,wording/* omission */.qy)(report), report.cut_short && `Cut short: ${report.cut_short}`];
    return markup `<article class="card function">
<header><h3><code>${(0,report_visible/* visible */.RK)(report.name)}</code></h3>${link}</header>
<p class="aside">${[...facts, report.protocol].join(" · ")}</p>
<div class="charts">${[shares(report), matrix(report), plot(report)].map((chart) => chart && markup `<div>${chart}</div>`)}</div>
${notes.map((note) => note && markup `<p class="caution">${note}</p>`)}
</article>`;
}
/** Only all is 100% and only none is 0%: one disagreement in a million must still show. */
function percent(share) {
    if (share > 0 && share < 0.001)
        return "<0.1%";
    if (share < 1 && share > 0.999)
        return ">99.9%";
    return `${Number((share * 100).toFixed(1))}%`;
}
function shares({ cases, invalid, shares: { ok, error, mixed, sampled } }) {
    if (cases === 0)
        return undefined;
    const valid = (cases - invalid) / cases;
    const sorted = ok + error + mixed;
    const parts = sorted === 0
        ? [["ok", "valid", valid]]
        : [
            ["ok", "all ok", (ok / sorted) * valid],
            ["error", "all errors", (error / sorted) * valid],
            ["mixed", "mixed", (mixed / sorted) * valid],
        ];
    parts.push(["invalid", "invalid", invalid / cases]);
    let x = 0;
    const bars = parts.map(([name, , share]) => {
        x += share * 100;
        return markup `<rect class="share-${name}" x="${(x - share * 100).toFixed(2)}" width="${(share * 100).toFixed(2)}" height="1"/>`;
    });
    return markup `<h4>Cases by result</h4>
<svg class="shares" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
<ul class="legend">${parts.map(([name, label, share]) => markup `<li><i class="share-${name}"></i>${label} <b>${percent(share)}</b></li>`)}
${sampled && markup `<li>valid shares are from a sample</li>`}</ul>`;
}
function matrix({ name, implementations, pairs }) {
    if (pairs.length === 0)
        return undefined;
    const ids = [...new Set([...implementations, ...pairs.flatMap(({ a, b }) => [a, b])])].sort();
    const keyOf = (a, b) => JSON.stringify([a, b].sort());
    const byKey = new Map(pairs.map((pair) => [keyOf(pair.a, pair.b), pair]));
    const cell = (a, b) => {
        if (a === b)
            return markup `<td class="self"></td>`;
        const pair = byKey.get(keyOf(a, b));
        if (!pair?.compared)
            return markup `<td class="self" title="Never compared">none</td>`;
        const share = pair.agreed / pair.compared;
        const heat = [1, 0.99, 0.9, 0.6].filter((bound) => share < bound).length;
        return markup `<td class="heat-${heat}" title="Agreed on ${(0,wording/* number */.ai)(pair.agreed)} of ${(0,wording/* plural */.LS)(pair.compared, "case")}">${percent(share)}</td>`;
    };
    const numbered = ids.length > NAMED_COLUMNS;
    const column = (id, i) => markup `<th scope="col" aria-label="${(0,report_visible/* visible */.RK)(id)}">${numbered ? i + 1 : (0,report_visible/* visible */.RK)(id)}</th>`;
    const line = (a, i) => markup `<tr><th scope="row">${(0,report_visible/* visible */.RK)(a)}${numbered && markup ` <b>${i + 1}</b>`}</th>${ids.map((b) => cell(a, b))}</tr>`;
    return markup `<h4>How often each pair agreed</h4>
<div class="scroll" tabindex="0" role="group" aria-label="Agreement in ${(0,report_visible/* visible */.RK)(name)}"><table class="matrix">
<thead><tr><td></td>${ids.map(column)}</tr></thead><tbody>${ids.map(line)}</tbody></table></div>`;
}
function plot({ explore }) {
    if (!explore)
        return undefined;
    const { left, right, top, bottom } = PLOT;
    const found = explore.behaviours.at(-1)?.found ?? 0;
    const inputs = Math.max(explore.inputs, explore.behaviours.at(-1)?.inputs ?? 0, 1);
    const x = (count) => (left + (count / inputs) * (right - left)).toFixed(1);
    const y = (count) => (bottom - (count / Math.max(found, 1)) * (bottom - top)).toFixed(1);
    const steps = explore.behaviours.map((point) => `H${x(point.inputs)}V${y(point.found)}`).join("");
    const curve = `M${left} ${bottom}${steps}H${right}`;
    const last = explore.behaviours.find((point) => point.found === found)?.inputs ?? 0;
    const outlook = last > inputs / 2
        ? "New ones still came in the second half, so more inputs may find more."
        : "None was new in the second half, so more inputs may add little.";
    const summary = `${(0,wording/* plural */.LS)(found, "behaviour")} in ${(0,wording/* caseCount */.Kw)(explore.inputs, explore.invalid, "explored input")}.`;
    return markup `<h4>Behaviours found by exploring</h4>
<svg class="plot" viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="${summary}">
<path class="area" d="${curve}V${bottom}Z"/><path class="axis" d="M${left} ${top}V${bottom}H${right}"/><path class="curve" d="${curve}"/>
<text x="${left - 8}" y="${top + 5}" text-anchor="end">${(0,wording/* number */.ai)(found)}</text><text x="${left - 8}" y="${bottom + 4}" text-anchor="end">0</text>
<text x="${right}" y="${bottom + 18}" text-anchor="end">${(0,wording/* plural */.LS)(inputs, "input")}</text></svg>
<p class="aside">${summary} ${explore.inputs > 0 && outlook}</p>`;
}

;// CONCATENATED MODULE: ./core/report/html/html.ts
/** A run as one HTML page that loads nothing. */












const hashOf = (text) => `'sha256-${(0,external_node_crypto_.createHash)("sha256").update(text).digest("base64")}'`;
const anchorOf = (index) => `finding-${index + 1}`;
function renderHtml(report) {
    const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}; base-uri 'none'; form-action 'none'`;
    const sections = sectionsOf(report).filter(([, body]) => body);
    return markup `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Polyform: ${headline(report)}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header class="top">
<span class="brand"><svg viewBox="0 0 22 22" aria-hidden="true"><rect width="15" height="15" rx="3"/><circle cx="14" cy="14" r="8"/></svg>Polyform</span>
<code class="aside">${report.command}${report.commit && ` at ${(0,report_visible/* visible */.RK)(report.commit.slice(0, 12))}`}</code>
<nav aria-label="Sections">${sections.map(([title]) => markup `<a href="#${title.toLowerCase()}">${title}</a>`)}</nav>
<button type="button" id="theme">Light / dark</button>
</header>
<main>
${verdict(report)}
${sections.map(([title, body]) => markup `<section id="${title.toLowerCase()}"><h2>${title}</h2>\n${body}</section>\n`)}
</main>
<p id="status" class="unseen" role="status"></p>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.text;
}
function headline(report) {
    if (report.interrupted)
        return "The run was interrupted";
    if (report.errors.length > 0)
        return "The run ended in an error";
    if (report.checks.some(({ passed }) => !passed))
        return "A check failed";
    const found = unresolvedCount(report);
    if (found > 0)
        return `${(0,wording/* plural */.LS)(report.findings.length, "finding")}${found > report.findings.length ? ", and more not saved" : ""}`;
    const failed = report.conformance.failed.length;
    if (failed > 0)
        return `${(0,wording/* plural */.LS)(failed, "conformance case")} failed`;
    if (report.changes?.some(({ status }) => status === "differs"))
        return "A change differs";
    if ((0,exit_code/* comparedNoChange */.$Y)(report))
        return "No change could be compared";
    return report.accepted.length > 0 ? "No unresolved findings" : "No findings";
}
function verdict(report) {
    const result = (0,exit_code/* resultOf */.Bg)(report);
    const counts = Object.entries(countsByStatus(report)).map(([status, count]) => markup `<li class="${count > 0 ? status : "zero"}"><b>${(0,wording/* number */.ai)(count)}</b> ${status}</li>`);
    return markup `<section class="card verdict ${result}">
<div><span class="tag">${result}</span><h1>${headline(report)}</h1><p>${verdict_closingLine(report)}</p>${verdict_containmentLines(report).map((line) => markup `<p>${line}</p>`)}</div>
<ul class="counts" aria-label="Findings by status">${counts}</ul>
</section>`;
}
function sectionsOf(report) {
    const { findings, conformance, agreed = [] } = report;
    const functions = changes_functionsBeside(report);
    const link = (name) => {
        const count = findings.filter((finding) => finding.function === name).length;
        const anchor = anchorOf(findings.findIndex((finding) => finding.function === name));
        return count > 0 && markup `<a href="#${anchor}">${(0,wording/* plural */.LS)(count, "finding")}</a>`;
    };
    const decided = conformance.passed > 0
        ? [markup `${tag("passed")} ${(0,wording/* plural */.LS)(conformance.passed, "conformance case")}`]
        : [];
    const message = (label, text) => markup `${tag("error", label)}<pre class="value">${text}</pre>`;
    return [
        ["Errors", rows(report.errors.map((error) => message(`exit ${error.exit_code}`, error.message)))],
        ["Checks", rows(report.checks.map(checkRow))],
        ["Changes", report.changes && [markup `<p>${changes_changesTitle(report)}</p>`, rows(changeRows(report))]],
        [
            "Functions",
            functions.length > 0 &&
                markup `<div class="functions">${functions.map((each) => functionCard(each, link(each.name)))}</div>`,
        ],
        ["Findings", findings.length > 0 && findings.map((finding, i) => findingCard(finding, anchorOf(i)))],
        ["Result", agreed.length > 0 && markup `<div class="card">${results(agreed)}</div>`],
        [
            "Conformance",
            decided.length + conformance.failed.length > 0 && [
                conformance.failed.map(conformanceCard),
                rows(decided),
            ],
        ],
        ["Coverage", coverageSection(report.coverage)],
        ["Accepted", rows(report.accepted.map(acceptanceRow))],
        [
            "Fixed",
            rows(report.fixed.map((each) => markup `${tag("fixed")} <code>${(0,report_visible/* visible */.RK)(each.function)}</code> now agrees on <code>${(0,report_visible/* visible */.RK)(each.file ?? each.id)}</code>`)),
        ],
        ["Warnings", rows(report.warnings.map((warning) => message("warning", warning)))],
    ];
}
function changeRows(report) {
    const tones = { differs: "failed", same: "passed", unchecked: "known" };
    return changes_shownChanges(report).map((change) => {
        const links = findingsOf(report, change).map((finding) => markup ` <a href="#${anchorOf(report.findings.indexOf(finding))}">${(0,report_visible/* visible */.RK)(finding.id)}</a>`);
        return markup `${tag(tones[change.status], change.status)} <code>${(0,report_visible/* visible */.RK)(change.path)}</code> <b>${changes_nameOfChange(change)}</b>
<p class="aside">${changes_noteOn(report, change)}${links}</p>`;
    });
}
function checkRow({ name, command, passed, ended, output }) {
    return markup `${tag(passed ? "passed" : "failed")} <b>${(0,report_visible/* visible */.RK)(name)}</b> <code class="aside">${(0,report_visible/* visible */.RK)(command.join(" "))}</code>
${!passed && markup `<p>${(0,report_visible/* visible */.RK)(ended)}</p>${output && markup `<pre class="value">${output.trimEnd()}</pre>`}`}`;
}
function acceptanceRow(acceptance) {
    const reach = (0,wording/* reachOf */.xw)(acceptance).map(([label, text]) => markup `<p class="aside">${label} <code>${text}</code></p>`);
    return markup `${tag("accepted")} <code>${(0,report_visible/* visible */.RK)(acceptance.function)}</code> ${acceptance.reason}
${reach}<p class="aside">${(0,wording/* absorption */.Qr)(acceptance)} · <code>${(0,report_visible/* visible */.RK)(acceptance.file)}</code></p>
${acceptance.stale && markup `<p class="caution">Stale: ${wording/* STALE */.yR}.</p>`}`;
}

// EXTERNAL MODULE: ./core/json/heap.ts
var heap = __webpack_require__(297);
// EXTERNAL MODULE: ./core/json/pieces.ts
var pieces = __webpack_require__(4828);
;// CONCATENATED MODULE: ./core/report/json.ts







/** The report as `--json` prints it, with a final newline. Every value keeps its spelling. */
function printReport(report) {
    return [...reportPieces(report)].join("");
}
/** The text of `printReport`, for a caller that need not hold it all at once. It throws if that could not be read back. */
function reportPieces(report, maxBytes = text_file/* MAX_REPORT_BYTES */.WA) {
    const { schema_version, command, result: _, ...rest } = report;
    const document = (0,json_value/* toJson */.aB)({ schema_version, command, result: (0,exit_code/* resultOf */.Bg)(report), ...rest });
    let bytes = 0;
    for (const piece of (0,pieces/* documentPieces */.DG)(document))
        bytes += Buffer.byteLength(piece);
    if (bytes > maxBytes || !(0,heap/* hasRoomForText */.Kq)(bytes)) {
        throw new errors/* HarnessError */.tj(`the JSON report is too large to write: it takes ${(0,wording/* number */.ai)(Math.ceil(bytes / 2 ** 20))} MiB. \`polyform list\` shows the findings that are saved.\n` +
            "Lower max_findings in [fuzz], or make inputs and results smaller: a hash can stand for a large result.");
    }
    return (0,pieces/* documentPieces */.DG)(document);
}

// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(2289);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
;// CONCATENATED MODULE: ./core/report/text/layout.ts
/** The columns and colours of terminal text. */






const COLORS = picocolors_default().createColors(true);
const LABEL_WIDTH = 9;
const DETAIL = { lines: 8, width: 300, indent: " ".repeat(11) };
function paint(style, look, text) {
    return style.color && text !== "" ? COLORS[look](text) : text;
}
/** A labelled row, or none for no text. Further lines of the text stay in its column. */
function row(style, label, text) {
    if (!text)
        return [];
    const lines = text
        .split("\n")
        .map((line, i) => (i > 0 && line ? `  ${" ".repeat(LABEL_WIDTH)}${line}` : line));
    return [`  ${paint(style, "dim", `${label} `.padEnd(LABEL_WIDTH))}${lines.join("\n")}`];
}
/** Blocks of lines, with a blank line between those that are not empty. */
function paragraphs(blocks) {
    return blocks
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join("\n"))
        .join("\n\n");
}
function resultLine(style, result, all, options) {
    const { width } = options;
    const line = (label, value, others, pointer) => {
        const { before, at, after } = (0,report_visible/* excerptOf */.zU)(value, { width, others, pointer });
        return `    ${label.padEnd(6)} ${before}${paint(style, "underline", at)}${after}`;
    };
    const value = (0,model_result/* resultValue */.pm)(result);
    return [
        line((0,wording/* resultLabel */._J)(result), value, (0,wording/* rivalsOf */.V6)(result, all), "ok" in result ? options.pointer : undefined),
        ...bytes_as_text_bytesAsText(value, width).map((text) => `    ${paint(style, "dim", "text  ")} ${text}`),
        ...(0,wording/* effectRowsOf */.wT)(result, all).map((effect) => line(effect.label, effect.value, effect.others)),
    ].join("\n");
}
// The bar keeps a detail's lines from passing for the report's own.
function detailLines(style, group) {
    return (0,details/* detailsOf */.cz)(group).flatMap((detail) => {
        const all = (0,report_visible/* visibleLines */.gB)(detail.text).trimEnd().split("\n");
        const shown = style.wholeDetails
            ? all
            : all
                .slice(0, DETAIL.lines)
                .map((line) => (line.length > DETAIL.width ? `${line.slice(0, DETAIL.width)}…` : line));
        return [
            ...((0,details/* isPartial */.mt)(detail, group) ? [`from ${(0,wording/* names */.Dy)(detail.implementations)}:`] : []),
            ...shown.map((line) => `| ${line}`.trimEnd()),
            ...(all.length > shown.length ? [`and ${(0,wording/* plural */.LS)(all.length - shown.length, "more line")}`] : []),
        ].map((line) => DETAIL.indent + paint(style, "dim", line));
    });
}
/** Every group gets the same colour, so that nothing hints at a winner. */
function groupLines(style, groups, options = {}, all = groups.map(({ result }) => result)) {
    return groups.flatMap((group) => [
        `  ${paint(style, "cyan", (0,wording/* names */.Dy)(group.implementations))}`,
        resultLine(style, group.result, all, options),
        ...detailLines(style, group),
    ]);
}

;// CONCATENATED MODULE: ./core/report/text/coverage.ts




const SHOWN = { files: 8, ranges: 8, changedLines: 30, further: 200, unmeasured: 20 };
/** A block for the files, and under `--against` another for the changes. */
function coverageBlocks(coverage, style) {
    if (!coverage)
        return [];
    const { files, lower_bound: shortfall, unavailable = [] } = coverage;
    const rows = (0,coverage_wording/* filesInOrder */.hk)(coverage)
        .slice(0, SHOWN.files)
        .map(({ path, lines, reached, unreached }) => [
        (0,report_visible/* visible */.RK)(path),
        `${(0,wording/* number */.ai)(reached)} of ${(0,wording/* number */.ai)(lines)}${unreached.length > 0 ? `, not ${(0,coverage_wording/* rangesOf */.wA)(unreached, SHOWN.ranges)}` : ""}`,
    ]);
    const more = files.length - rows.length;
    return [
        [
            `coverage: ${(0,coverage_wording/* reachedPhrase */.i2)(coverage)}`,
            ...columns(rows),
            ...(more > 0 ? [`  and ${(0,wording/* plural */.LS)(more, "more file")}; --html FILE shows them all`] : []),
            ...(shortfall ? [`  This is a lower bound: ${(0,report_visible/* visible */.RK)(shortfall)}.`] : []),
            ...unavailable.map((why) => `  ${paint(style, "dim", (0,report_visible/* visible */.RK)(why))}`),
        ],
        changeLines(coverage, style),
    ];
}
function changeLines(coverage, style) {
    const { changed } = coverage;
    if (!changed)
        return [];
    const unreached = paint(style, "yellow", "unreached");
    const further = (0,coverage_wording/* furtherChanges */._5)(coverage, SHOWN.changedLines);
    const { unmeasured = [] } = changed;
    const more = unmeasured.length - SHOWN.unmeasured;
    return [
        `changes: ${(0,coverage_wording/* changedPhrase */.Jt)(coverage)}`,
        ...columns((0,coverage_wording/* unreachedChanges */.PR)(coverage, SHOWN.changedLines)).map((line) => `  ${unreached}${line}`),
        ...(further.length > 0 ? [`  ${unreached}  ${(0,wording/* listOf */.c3)(further, SHOWN.further)}`] : []),
        ...unmeasured
            .slice(0, SHOWN.unmeasured)
            .map(({ path }) => `  ${paint(style, "yellow", (0,report_visible/* visible */.RK)(path))} has ${coverage_wording/* UNMEASURED */.aR}`),
        ...(more > 0 ? [`  and so ${more === 1 ? "has" : "have"} ${(0,wording/* plural */.LS)(more, "more file")}`] : []),
    ];
}
function coverage_suspectLines(suspects, style) {
    const lines = suspects.map(({ path, line, text = "" }) => `${(0,report_visible/* visible */.RK)(path)}:${line}  ${paint(style, "dim", (0,report_visible/* visible */.RK)(text))}`.trimEnd());
    return row(style, "look at", lines.join("\n"));
}
function columns(rows) {
    const width = Math.min(50, Math.max(0, ...rows.map(([name]) => name.length)));
    return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}`.trimEnd());
}

;// CONCATENATED MODULE: ./core/report/text/finding.ts







const INPUT_WIDTH = 300;
const CALL_WIDTH = 2000;
const SIMILAR_SHOWN = 3;
/** The remarks that a reader acts on. The counts and the rest wait in `show` and the reports. */
const BRIEF = ["called", "errors", "harness"];
/** With `width`, it is shown in full, and that cuts the values of a finding whose file keeps them whole. */
function renderFinding(finding, style, width) {
    if (finding.status === "fixed") {
        const where = (0,report_visible/* visible */.RK)(finding.file ?? finding.id);
        return `${paint(style, "green", "fixed")}: ${(0,report_visible/* visible */.RK)(finding.function)} now agrees on ${where}`;
    }
    const limit = finding.file === null ? Number.POSITIVE_INFINITY : width;
    const differing = (0,transcript/* atDifference */.Zn)(finding);
    const options = { width: limit, pointer: differing.pointer };
    const { rerun_outcomes: rerun = [], allow } = finding;
    const isFull = width !== undefined;
    const shown = finding.condition_held ? [...BRIEF, "when", "results"] : BRIEF;
    return paragraphs([
        [heading(finding, style)],
        [
            ...row(style, "differs", isFull || needsWords(finding) ? (0,report_visible/* visible */.RK)(finding.differs) : ""),
            ...inputLines(finding, style, limit ?? INPUT_WIDTH, isFull),
            ...(0,wording/* remarksOn */.rc)(finding).flatMap(([label, text]) => isFull || shown.includes(label) ? row(style, label, text) : []),
            ...row(style, "note", (0,report_visible/* visibleLines */.gB)(finding.note ?? "").trimEnd()),
        ],
        groupLines(finding.file === null ? { ...style, wholeDetails: true } : style, (0,wording/* shownGroups */.sS)(differing), options),
        rerun.length > 0
            ? [
                "  and in a fresh process:",
                ...groupLines(style, (0,wording/* ungrouped */.gP)(rerun), { ...options, pointer: finding.pointer }),
            ]
            : [],
        row(style, "stderr", (0,report_visible/* visibleLines */.gB)(finding.stderr ?? "").trimEnd()),
        allow
            ? row(style, "allow", `${(0,report_visible/* visible */.RK)(allow.why)}\nif that is intended, add to polyform.toml:\n${(0,report_visible/* visibleLines */.gB)(allow.toml).trimEnd()}`)
            : [],
        [
            ...coverage_suspectLines(finding.suspects ?? [], style),
            ...row(style, "saved", (0,report_visible/* visible */.RK)(finding.file ?? "")),
            ...row(style, "repro", (0,report_visible/* visible */.RK)(finding.repro)),
        ],
    ]);
}
/** What a finding has gained since it was shown, such as its condition. Empty if nothing. */
function renderNews(earlier, finding, style) {
    const linesOf = (each) => renderFinding({ ...each, file: null }, style).split("\n");
    const known = new Set(linesOf(earlier));
    const news = [
        ...linesOf(finding).filter((line) => !known.has(line)),
        ...row(style, "saved", (0,report_visible/* visible */.RK)(finding.file ?? "")),
    ];
    return news.length > 0 ? paragraphs([[`more on the ${(0,wording/* findingTitle */.Aj)(finding)}`], news]) : "";
}
/** The results speak for themselves, unless they differ inside, or in a way that they do not show. */
function needsWords({ differs }) {
    return differs !== "the ok values" && !/^\w+ in one group, \w+ in the other$/.test(differs);
}
function heading(finding, style) {
    const title = paint(style, "bold", (0,wording/* findingTitle */.Aj)(finding));
    const groups = (0,wording/* comparedGroups */.Qj)(finding);
    if (groups.length === 0)
        return title;
    const implementations = (0,wording/* sum */.cz)(groups, (group) => group.implementations.length);
    return `${title}: ${(0,wording/* plural */.LS)(implementations, "implementation")}, ${(0,wording/* plural */.LS)(groups.length, "result")}`;
}
function inputLines(finding, style, width, isFull) {
    const input = (0,wording/* inputOf */.wg)(finding);
    if (input === undefined)
        return row(style, "input", "unknown: the harness ended before telling it");
    // A call that is cut cannot be pasted, so it gets more room.
    const call = (0,wording/* callOf */.C8)(finding, Math.max(width, CALL_WIDTH));
    const lines = [
        // A condition speaks of the input. A sequence's transcript says all that its JSON does.
        ...row(style, "input", call !== undefined && (0,sequence/* sequenceOf */.nD)(input) ? "" : (0,report_visible/* showValue */.vp)(input, { width })),
        ...row(style, "call", call === undefined ? "" : (0,transcript/* withResults */.F2)(call, finding)),
        ...row(style, "text", bytes_as_text_bytesAsText(input, width).join("\n")),
        ...row(style, "", isFull || finding.shrink_cut_short ? paint(style, "dim", (0,wording/* shrinking */.Ex)(finding) ?? "") : ""),
    ];
    if (!isFull)
        return lines;
    const original = (0,wording/* originalOf */.zW)(finding);
    const similar = finding.similar_inputs ?? [];
    const shown = similar.slice(0, SIMILAR_SHOWN).map((each) => (0,report_visible/* showValue */.vp)(each, { width }));
    if (similar.length > shown.length)
        shown.push(`and ${(0,wording/* number */.ai)(similar.length - shown.length)} more`);
    return [
        ...lines,
        ...row(style, "original", original === undefined ? "" : (0,report_visible/* showValue */.vp)(original, { width })),
        ...row(style, "similar", shown.join("\n")),
    ];
}
function renderConformanceFailure(failure, style) {
    const { expected, groups } = failure;
    const all = [expected, ...groups.map(({ result }) => result)];
    return paragraphs([
        [paint(style, "bold", `conformance case ${(0,report_visible/* visible */.RK)(failure.id)} failed in ${(0,report_visible/* visible */.RK)(failure.function)}`)],
        [
            ...row(style, "input", (0,report_visible/* showValue */.vp)(failure.input, { width: INPUT_WIDTH })),
            ...row(style, "text", bytes_as_text_bytesAsText(failure.input, INPUT_WIDTH).join("\n")),
        ],
        ["  expected", resultLine(style, expected, all, {}), ...groupLines(style, groups, {}, all)],
        [...row(style, "file", (0,report_visible/* visible */.RK)(failure.file)), ...row(style, "repro", (0,report_visible/* visible */.RK)(failure.repro))],
    ]);
}

// EXTERNAL MODULE: ./core/report/repro.ts
var repro = __webpack_require__(4539);
;// CONCATENATED MODULE: ./core/report/text/changed.ts





const LOOKS = { differs: "red", same: "green", unchecked: "yellow" };
/** One long name does not push every row's note aside. */
const MAX_COLUMN = 40;
/** The title and the rows of `--changed`, as two blocks. */
function changesTable(report, style) {
    if (!report.changes)
        return [];
    const rows = changes_shownChanges(report).map((change) => ({
        change,
        cells: [(0,report_visible/* visible */.RK)(change.path), changes_nameOfChange(change)],
    }));
    const widths = [0, 1].map((at) => rows.reduce((most, { cells }) => Math.max(most, Math.min(MAX_COLUMN, cells[at]?.length ?? 0)), 0));
    const lines = rows.map(({ change, cells }) => {
        const status = paint(style, LOOKS[change.status], change.status.padEnd("unchecked".length));
        const columns = cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).filter(Boolean);
        return `  ${[status, ...columns, changes_noteOn(report, change)].join("  ")}`.trimEnd();
    });
    return [[changes_changesTitle(report)], lines];
}
function renderChanged({ against, functions, others }) {
    const name = (0,report_visible/* visible */.RK)(against.name);
    if (functions.length + others.length === 0) {
        return (`No function or other existing code has changed since ${name}. Tests and new functions do not count. Nothing was run.\n` +
            `To compare one all the same: polyform diff FILE:FUNCTION --against ${name}`);
    }
    const section = (title, lines) => lines.length > 0 ? [title ? [title] : [], lines.map((line) => `  ${(0,report_visible/* visible */.RK)(line)}`)] : [];
    const commands = (needsInputs) => functions.filter((each) => each.needs_inputs === needsInputs).map(({ command }) => command);
    const places = (hasReason) => others
        .filter(({ reason }) => (reason !== undefined) === hasReason)
        .map((each) => [each.path, each.name ?? each.defines, each.reason].filter(Boolean).join("  "));
    const all = `polyform diff --changed ${(0,repro/* flag */.Jt)("against", (0,shell/* shellWord */.r)(against.name))}`;
    return paragraphs([
        [`${changedCount(functions.length, others.length)} changed since ${name}. Nothing was run.`],
        ...section("", commands(false)),
        ...section("These have no types, so add --tests, --samples PATH or --schema FILE:", commands(true)),
        ...section(`These need ${(0,report_visible/* visible */.RK)(all)}:`, places(false)),
        ...section("These cannot be compared:", places(true)),
    ]);
}

;// CONCATENATED MODULE: ./core/report/text/text.ts
/** A run as terminal text. No renderer here ends its text with a newline. */










const AGREED_WIDTH = 2000;
function renderCheck(check, style) {
    const verdict = check.passed
        ? paint(style, "green", "passed")
        : `${paint(style, "red", "failed")}, ${(0,report_visible/* visible */.RK)(check.ended)}`;
    return `check ${(0,report_visible/* visible */.RK)(check.name)}: ${verdict}`;
}
function renderFunction(report, style) {
    const { explore, kept } = report;
    const facts = [(0,wording/* caseCount */.Kw)(report.cases, report.invalid)];
    if (report.implementations.length > 0)
        facts.push((0,wording/* plural */.LS)(report.implementations.length, "implementation"));
    if (report.disagreed > 0)
        facts.push(paint(style, "yellow", `${(0,wording/* number */.ai)(report.disagreed)} disagreed`));
    if (report.skipped > 0)
        facts.push(`${(0,wording/* plural */.LS)(report.skipped, "outcome")} skipped`);
    if (explore) {
        facts.push((0,wording/* caseCount */.Kw)(explore.inputs, explore.invalid, "explored input"));
        facts.push((0,wording/* plural */.LS)(explore.behaviours.at(-1)?.found ?? 0, "behaviour"));
    }
    if (kept?.added !== undefined)
        facts.push(`${(0,wording/* plural */.LS)(kept.added, "new input")} kept`);
    if (kept?.removed)
        facts.push(`${(0,wording/* plural */.LS)(kept.removed, "old one")} deleted`);
    if (report.cut_short)
        facts.push("cut short");
    return `${paint(style, "bold", (0,report_visible/* visible */.RK)(report.name))}: ${facts.join(", ")}`;
}
/** What closes a run whose findings and warnings were printed as they came. Errors are the caller's. */
function renderSummary(report, style) {
    const { functions, changes = [], agreed = [], conformance, replayed } = report;
    const counts = verdict_statusCounts(report);
    const passedLook = (0,coverage_wording/* hasGaps */.kI)(changes_coverageBeside(report)) || changes.some(({ status }) => status === "unchecked")
        ? "yellow"
        : "green";
    const decided = `conformance: ${(0,wording/* number */.ai)(conformance.passed)} passed, ${(0,wording/* number */.ai)(conformance.failed.length)} failed`;
    const noted = (label, name, text) => text ? [`${paint(style, "yellow", label)}: ${(0,report_visible/* visible */.RK)(name)}: ${(0,report_visible/* visible */.RK)(text)}`] : [];
    return paragraphs([
        agreed.length > 0
            ? ["the implementations agree", "", ...groupLines(style, agreed, { width: AGREED_WIDTH })]
            : [],
        ...report.accepted.map((acceptance) => acceptanceLines(acceptance, style)),
        ...coverageBlocks(changes_coverageBeside(report), style),
        ...changesTable(report, style),
        [
            ...functions.flatMap((each) => (0,wording/* leftOpen */.cb)(each).flatMap(([label, text]) => noted(label, each.name, text))),
            ...changes_functionsBeside(report).flatMap((each) => noted("cut short", each.name, each.cut_short)),
            ...((0,exit_code/* resultOf */.Bg)(report) === "passed" ? changes_functionsBeside(report) : []).flatMap((each) => noted("search", each.name, (0,wording/* progressOf */.jA)(each))),
            ...(conformance.passed + conformance.failed.length > 0 ? [decided] : []),
            ...(replayed > 0 && functions.some(({ cases }) => cases > 0)
                ? [`replayed: ${(0,wording/* plural */.LS)(replayed, "saved input")}`]
                : []),
            ...verdict_containmentLines(report).map((line) => paint(style, "dim", line)),
            ...(counts ? [`findings: ${counts}`] : []),
            paint(style, "bold", paint(style, (0,exit_code/* resultOf */.Bg)(report) === "passed" ? passedLook : "red", verdict_closingLine(report))),
        ],
    ]);
}
function acceptanceLines(acceptance, style) {
    const stale = paint(style, "yellow", `${wording/* STALE */.yR}; delete the file if the difference is gone`);
    return [
        `accepted difference in ${(0,report_visible/* visible */.RK)(acceptance.function)}: ${(0,wording/* absorption */.Qr)(acceptance)}`,
        ...row(style, "reason", (0,report_visible/* visibleLines */.gB)(acceptance.reason).trim()),
        ...(0,wording/* reachOf */.xw)(acceptance).flatMap(([label, text]) => row(style, label, text)),
        ...row(style, "file", (0,report_visible/* visible */.RK)(acceptance.file)),
        ...(acceptance.stale ? row(style, "stale", stale) : []),
    ];
}
/** The whole of a run that is over, errors included. */
function renderReport(report, style) {
    return paragraphs([
        report.checks.flatMap((check) => [
            renderCheck(check, style),
            ...(check.passed ? [] : row(style, "output", (0,report_visible/* visibleLines */.gB)(check.output).trimEnd())),
        ]),
        changes_functionsBeside(report).map((each) => renderFunction(each, style)),
        ...report.conformance.failed.map((failure) => [renderConformanceFailure(failure, style)]),
        ...report.findings.map((finding) => [renderFinding(finding, style)]),
        report.fixed.map((finding) => renderFinding({ ...finding, status: "fixed" }, style)),
        report.warnings.map((warning) => `${paint(style, "yellow", "warning")}: ${(0,report_visible/* visibleLines */.gB)(warning)}`),
        ...report.errors.map(({ message }) => [`${paint(style, "red", "error")}: ${(0,report_visible/* visibleLines */.gB)(message)}`]),
        [renderSummary(report, style)],
    ]);
}

;// CONCATENATED MODULE: ./core/report/junit.ts
/** JUnit XML: a suite for each function, one each for the checks and the changes, and one for the run's own faults. */






const PLAIN = { color: false, wholeDetails: true };
function renderJunit(report) {
    const cases = [
        ...checkCases(report),
        ...changeCases(report),
        ...functionCases(report),
        ...storedCases(report),
        ...runCases(report),
    ];
    const suites = [...new Set(cases.map(({ suite }) => suite))].map((name) => {
        const own = cases.filter(({ suite }) => suite === name);
        const seed = report.seed !== null &&
            markup `    <properties><property name="seed" value="${String(report.seed)}"/></properties>\n`;
        return markup `  <testsuite name="${name}" ${counts(own)} skipped="${countOf(own, "skipped")}">\n${seed}${own.map(testCase)}  </testsuite>\n`;
    });
    return markup `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="polyform ${report.command}" ${counts(cases)} time="${(report.duration_ms / 1000).toFixed(3)}">
${suites}</testsuites>
`.text;
}
function countOf(cases, element) {
    return cases.filter(({ verdict }) => verdict?.element === element).length;
}
function counts(cases) {
    return markup `tests="${cases.length}" failures="${countOf(cases, "failure")}" errors="${countOf(cases, "error")}"`;
}
function testCase({ suite, name, file, verdict, text }) {
    const type = verdict && verdict.element !== "skipped" && markup ` type="${verdict.type}"`;
    const body = verdict
        ? markup `<${verdict.element}${type} message="${verdict.message}">${text}</${verdict.element}>`
        : text && markup `<system-out>${text}</system-out>`;
    return markup `    <testcase classname="${suite}" name="${name}"${file ? markup ` file="${file}"` : ""}>${body}</testcase>\n`;
}
function checkCases({ checks }) {
    return checks.map((check) => ({
        suite: "polyform checks",
        name: check.name,
        verdict: check.passed
            ? undefined
            : { element: "failure", type: "check", message: renderCheck(check, PLAIN) },
        text: check.output,
    }));
}
function changeCases(report) {
    const elements = { differs: "failure", same: undefined, unchecked: "skipped" };
    return changes_shownChanges(report).map((change) => {
        const [element, message] = [elements[change.status], changes_noteOn(report, change)];
        return {
            suite: "polyform changes",
            name: [change.path, changes_nameOfChange(change)].filter(Boolean).join(":"),
            file: change.path,
            verdict: element && { element, type: change.status, message },
            text: message,
        };
    });
}
/** A function's own test is there in every run, so that CI can follow its history. */
function functionCases(report) {
    const unfinished = report.errors.length > 0 || report.interrupted !== undefined;
    const verdictOf = (each) => {
        const found = report.findings.filter((finding) => finding.function === each.name).length;
        if (found + (0,wording/* unlistedFindings */.vd)(each) > 0) {
            const message = [(0,wording/* plural */.LS)(found, "finding"), (0,wording/* omission */.qy)(each) ?? []].flat().join("; ");
            return { element: "failure", type: "findings", message };
        }
        if (each.cases === each.invalid)
            return { element: "skipped", type: "", message: "no valid case ran" };
        return unfinished ? { element: "skipped", type: "", message: "the run did not finish" } : undefined;
    };
    return changes_functionsBeside(report).map((each) => ({
        suite: each.name,
        name: "implementations agree",
        verdict: verdictOf(each),
        text: [renderFunction(each, PLAIN), each.cut_short ?? []].flat().join(": "),
    }));
}
function storedCases({ findings, fixed, accepted, conformance }) {
    // The name stays the same once the finding is fixed, so CI shows a test that went from red to green.
    const named = (finding) => ({
        suite: finding.function,
        name: `${(0,wording/* kindName */.Ep)(finding)} ${finding.id}`,
        file: finding.file,
        text: renderFinding(finding, PLAIN),
    });
    return [
        ...findings.map((finding) => ({
            ...named(finding),
            verdict: {
                element: "failure",
                type: finding.kind,
                message: `${(0,wording/* findingTitle */.Aj)(finding)}${finding.differs && `: ${finding.differs}`}`,
            },
        })),
        ...fixed.map((finding) => named({ ...finding, status: "fixed" })),
        ...accepted.map((acceptance) => ({
            suite: acceptance.function,
            name: `accepted difference ${acceptance.id}`,
            file: acceptance.file,
            text: `${acceptance.reason}\n${(0,wording/* reachOf */.xw)(acceptance)
                .map((line) => `${line.join(" ")}\n`)
                .join("")}${(0,wording/* absorption */.Qr)(acceptance)}${acceptance.stale ? `; ${wording/* STALE */.yR}` : ""}`,
        })),
        ...conformance.failed.map((failure) => ({
            suite: failure.function,
            name: `conformance case ${failure.id}`,
            file: failure.file,
            verdict: {
                element: "failure",
                type: "conformance",
                message: "a result is not the one that was decided on",
            },
            text: renderConformanceFailure(failure, PLAIN),
        })),
    ];
}
function runCases(report) {
    const { errors, interrupted, warnings, conformance } = report;
    const suite = "polyform run";
    const faults = errors.map(({ exit_code, message }) => ({
        type: exit_code === 3 ? "harness" : "usage",
        message,
    }));
    if (interrupted)
        faults.push({ type: "interrupted", message: `interrupted by ${interrupted}` });
    if (faults.length === 0 && (0,exit_code/* exitCodeOf */.FO)(report) === 3)
        faults.push({ type: "unchecked", message: `no change could be compared: ${changesTally(report)}` });
    const passed = conformance.passed > 0 ? [`${(0,wording/* plural */.LS)(conformance.passed, "conformance case")} passed`] : [];
    return [
        {
            suite,
            name: "finishes",
            verdict: faults[0] && {
                element: "error",
                type: faults[0].type,
                message: faults[0].message.split("\n")[0] ?? "",
            },
            text: [
                ...faults.map(({ message }) => message),
                ...warnings.map((warning) => `warning: ${warning}`),
                ...passed,
            ].join("\n"),
        },
    ];
}

;// CONCATENATED MODULE: ./core/report/markdown/code.ts
/** Markdown in which any text stays text: inside code it cannot mention, link or hold HTML. */


// GitHub's parser stops counting backticks at 80 in a span and at 255 in a fence, so no delimiter
// can outrun a longer row. Inside JSON, the escape means the same as the character.
const LONG_ROW = /`{64,}/g;
function delimit(text, shortest) {
    const content = text.replace(LONG_ROW, (row) => "\\u0060".repeat(row.length));
    const longest = (content.match(/`+/g) ?? []).reduce((most, row) => Math.max(most, row.length), 0);
    return ["`".repeat(Math.max(shortest, longest + 1)), content];
}
/** The end of a text, which is where a program says why it failed. */
function code_endOf(text, width) {
    return text.length <= width ? text : `…${text.slice(-width).replace(/^[\udc00-\udfff]/, "")}`;
}
/** Both ends of a text: a crash report gives its cause first, and a traceback last. */
function code_endsOf(text, width) {
    const half = Math.ceil(width / 2);
    return text.length <= width ? text : `${startOf(text, half)}\n${code_endOf(text, half)}`;
}
function code_code(text, width = Number.POSITIVE_INFINITY) {
    const [ticks, content] = delimit(visible(startOf(text, width)), 1);
    const pad = content === "" || /^[` ]|[` ]$/.test(content) ? " " : "";
    return `${ticks}${pad}${content}${pad}${ticks}`;
}
function code_codeBlock(text, language) {
    const [fence, content] = delimit(visibleLines(text).trimEnd(), 3);
    return `${fence}${language}\n${content}\n${fence}`;
}
function code_commandBlock(...commands) {
    return code_codeBlock(commands.map(visible).join("\n"), "sh");
}
/** A bar ends a cell even inside code. Parsers differ on `\\|`, so that bar is spelled as in JSON. */
function cell(markdown) {
    return markdown.replaceAll("\\|", "\\\\u007c").replaceAll("|", "\\|");
}
function code_table(header, rows) {
    if (rows.length === 0)
        return "";
    const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`);
    return lines.join("\n");
}
/** `title` is HTML, so it must hold no text from outside. */
function code_folded(title, markdown) {
    return markdown && `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}
/** Joins the blocks that have anything in them. */
function code_blocks(...parts) {
    return parts.filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./core/report/markdown/coverage.ts



const coverage_WIDTH = 200;
const RANGES_SHOWN = 12;
/** Each list shows at most `rows` items. `fold` puts the files behind their title, but never the changes. */
function coverage_coverageOf(coverage, rows, fold) {
    if (!coverage)
        return "";
    const { files, changed, lower_bound: shortfall, unavailable = [] } = coverage;
    const shown = Math.ceil(rows / 2);
    const further = furtherChanges(coverage, shown).map((name) => code(name, coverage_WIDTH));
    const unmeasured = changed?.unmeasured?.map(({ path }) => code(path, coverage_WIDTH));
    const byFile = blocks(table(["File", "Lines", "Reached", "Not reached"], filesInOrder(coverage)
        .slice(0, shown)
        .map(({ path, lines, reached, unreached }) => [
        code(path, coverage_WIDTH),
        number(lines),
        number(reached),
        rangesOf(unreached, RANGES_SHOWN),
    ])), files.length > shown && `And ${number(files.length - shown)} more, in the JSON report.`);
    return blocks(`### Coverage: ${reachedPhrase(coverage)}`, changed && `Changes: ${changedPhrase(coverage)}.`, table(["Unreached changed line", "Source"], unreachedChanges(coverage, shown).map(([name, text]) => [code(name, coverage_WIDTH), text && code(text)])), further.length > 0 && `Also unreached: ${listOf(further, 2 * rows)}.`, unmeasured && `Each of these has ${UNMEASURED}: ${listOf(unmeasured, shown)}.`, shortfall && `This is a lower bound: ${code(shortfall, 2 * coverage_WIDTH)}.`, unavailable
        .slice(0, shown)
        .map((why) => `- ${code(why, 5 * coverage_WIDTH)}`)
        .join("\n"), fold ? folded(`Files (${number(files.length)})`, byFile) : byFile);
}
function coverage_suspectList(suspects) {
    const items = suspects.map((each, i) => `${i + 1}. ${code(`${each.path}:${each.line}`, coverage_WIDTH)}, ${suspicion(each)}${each.text ? `: ${code(each.text, coverage_WIDTH)}` : ""}`);
    return items.length > 0 ? `Lines to look at:\n\n${items.join("\n")}` : "";
}

;// CONCATENATED MODULE: ./core/report/markdown/entries.ts
/** What made a run fail, one entry each, at a chosen level of detail. */







const entries_NAME_WIDTH = 200;
const NAMES_SHOWN = 20;
const MESSAGE_WIDTH = 1000;
/** Errors and failed checks come first: they say why the rest may be incomplete. */
function entries_entriesOf(report, replaySaved, runChecks) {
    const byStatus = (status) => report.findings.filter((finding) => finding.status === status);
    return [
        ...report.errors.map(({ message }) => errorEntry(message)),
        ...report.checks.filter(({ passed }) => !passed).map((check) => checkEntry(check, runChecks)),
        ...report.conformance.failed.map(conformanceEntry),
        ...[...byStatus("new"), ...byStatus("known")].map((finding) => findingEntry(finding, replaySaved)),
    ];
}
function errorEntry(message) {
    return {
        heading: "Error",
        evidence(width) {
            // The cause leads the message, and the harness's own last words end it.
            const half = Math.max(width, MESSAGE_WIDTH);
            return codeBlock(message.slice(0, half) + endOf(message.slice(half), half), "text");
        },
        commands: () => "",
    };
}
function checkEntry(check, runChecks) {
    return {
        heading: `Check ${code(check.name, entries_NAME_WIDTH)} failed`,
        evidence: (width) => blocks(`${code(check.command.join(" "), MESSAGE_WIDTH)}: ${code(check.ended, entries_NAME_WIDTH)}`, check.output.trim() && codeBlock(endOf(check.output, Math.max(width, MESSAGE_WIDTH)), "text")),
        commands: () => `To repeat it:\n\n${commandBlock(runChecks)}`,
    };
}
function conformanceEntry(failure) {
    const { expected, groups } = failure;
    const all = [expected, ...groups.map(({ result }) => result)];
    return {
        heading: `Conformance case ${code(failure.id, entries_NAME_WIDTH)} failed in ${code(failure.function, entries_NAME_WIDTH)}`,
        evidence: (width) => width === 0
            ? ""
            : blocks(`Input, from ${code(failure.file, MESSAGE_WIDTH)}:`, inputBlock(failure.input, width), `Expected: ${resultCell(expected, all, width)}`, resultTable(groups, width, undefined, all)),
        commands: () => commandBlock(failure.repro),
    };
}
function findingEntry(finding, replaySaved) {
    const origin = originOf(finding);
    const status = finding.status === "known" ? "Known" : "New";
    const subject = `${status} ${kindName(finding)} in ${code(finding.function, entries_NAME_WIDTH)}`;
    return {
        heading: `${subject}${origin ? ` (${origin})` : ""}: ${code(finding.id, entries_NAME_WIDTH)}`,
        evidence: (width) => (width === 0 ? "" : findingEvidence(finding, width)),
        commands(limit) {
            const all = [...new Set([finding.repro, finding.replay ?? finding.repro])];
            const fitting = all.filter((command) => command.length <= limit);
            const lacksInput = fitting.length < all.length || (!finding.replay && inputOf(finding) !== undefined);
            const [first, second] = fitting;
            return blocks(first && `To repeat it:\n\n${commandBlock(first)}`, second && `Or, even after the generator changes:\n\n${commandBlock(second)}`, lacksInput &&
                (finding.file === null
                    ? "The input is too long for a command here. The JSON report has all of it."
                    : `The input is too long for a command here. With the artifact unpacked:\n\n${commandBlock(replaySaved(finding))}`));
        },
    };
}
function findingEvidence(finding, width) {
    const { differs, pointer, note, stderr, allow, file, rerun_outcomes: rerun = [] } = finding;
    const input = inputOf(finding);
    const call = callOf(finding, width);
    const shrunk = shrinking(finding);
    const original = originalOf(finding);
    const label = finding.minimized_input === undefined ? "Input" : "Minimized input";
    const remarks = [
        ["differs", differs],
        ["original input", original === undefined ? undefined : showValue(original, { width })],
        ...remarksOn(finding),
        ["note", note],
        ["saved", file ?? "not saved"],
    ];
    return blocks(input === undefined
        ? "The harness ended before telling its input."
        : `${label}${shrunk ? ` (${shrunk})` : ""}:\n\n${inputBlock(input, width)}`, call && `As a call:\n\n${codeBlock(call, "text")}`, resultTable(shownGroups(finding), width, pointer), rerun.length > 0 && `In a fresh process:\n\n${resultTable(ungrouped(rerun), width, pointer)}`, remarks
        .flatMap(([name, text]) => (text ? `- ${name}: ${code(text, Math.max(width, entries_NAME_WIDTH))}` : []))
        .join("\n"), suspectList(finding.suspects ?? []), stderr?.trim() && folded("Standard error", codeBlock(endsOf(stderr, width), "text")), allow &&
        folded("If this difference is intended", blocks(`${code(allow.why, entries_NAME_WIDTH)}. To allow it, add this to \`polyform.toml\`:`, codeBlock(startOf(allow.toml, MESSAGE_WIDTH), "toml"))));
}
function inputBlock(input, width) {
    return blocks(codeBlock(showValue(input, { width }), "json"), asText(input, width, "As text: "));
}
function asText(value, width, lead) {
    const texts = bytesAsText(value, width).map((text) => code(text, width + entries_NAME_WIDTH));
    return texts.length > 0 ? lead + texts.join(", ") : "";
}
function resultCell(result, all, width, pointer) {
    const options = { width, others: rivalsOf(result, all), pointer: "ok" in result ? pointer : undefined };
    const value = resultValue(result);
    const effects = effectRowsOf(result, all).map((effect) => `, ${code(effect.label)} ${code(showValue(effect.value, { width, others: effect.others }))}`);
    return `${resultLabel(result)} ${code(showValue(value, options))}${asText(value, width, ", as text ")}${effects.join("")}`;
}
function resultTable(groups, width, pointer, all = groups.map(({ result }) => result)) {
    const rows = groups.map(({ implementations, result }) => [
        namesOf(implementations),
        resultCell(result, all, width, pointer),
    ]);
    const details = groups
        .flatMap(detailsOf)
        .slice(0, NAMES_SHOWN)
        .flatMap(({ implementations, text }) => [
        `${namesOf(implementations)}:`,
        codeBlock(startOf(text, width), "text"),
    ]);
    return blocks(table(["Implementations", "Result"], rows), folded("Details", blocks(...details)));
}
function namesOf(implementations) {
    return listOf(implementations.map((name) => code(name, entries_NAME_WIDTH)), NAMES_SHOWN);
}

;// CONCATENATED MODULE: ./core/report/markdown/overview.ts




const TEXT_WIDTH = 1000;
const ICONS = { differs: "❌", same: "✅", unchecked: "⚠️" };
/** The table of `--changed`, with at most `rows` rows. */
function overview_changesOf(report, rows) {
    if (!report.changes)
        return "";
    const changes = shownChanges(report);
    const cell = (text, width) => text && code(text, width);
    return blocks(code(changesTitle(report), 2 * NAME_WIDTH), table(["Result", "File", "Changed", "Notes"], changes
        .slice(0, rows)
        .map((change) => [
        `${ICONS[change.status]} ${change.status}`,
        cell(change.path, NAME_WIDTH),
        cell(nameOfChange(change), NAME_WIDTH),
        cell(noteOn(report, change), TEXT_WIDTH / 2),
    ])), changes.length > rows && `And ${number(changes.length - rows)} more, in the JSON report.`);
}
/** Each list shows at most `rows` items. `fold` puts it behind its title. */
function overview_overviewOf(report, rows, fold) {
    const name = (text) => code(text, NAME_WIDTH);
    const list = (title, items, render) => {
        if (items.length === 0)
            return "";
        const more = items.length > rows && `And ${number(items.length - rows)} more, in the JSON report.`;
        const body = blocks(render(items.slice(0, rows)), more);
        return fold ? folded(`${title} (${number(items.length)})`, body) : `### ${title}\n\n${body}`;
    };
    return blocks(list("Fixed", report.fixed, (fixed) => table(["Function", "Counterexample that now agrees"], fixed.map((each) => [name(each.function), name(each.file ?? each.id)]))), list("Accepted differences", report.accepted, (accepted) => table(["Function", "Reason", "Reach", "In this run"], accepted.map((each) => [
        name(each.function),
        code(each.reason, TEXT_WIDTH),
        reachOf(each)
            .map(([label, text]) => `${label} ${code(text, TEXT_WIDTH)}`)
            .join("; "),
        absorption(each) + (each.stale ? `; ${STALE}` : ""),
    ]))), list("Warnings", report.warnings, (warnings) => blocks(...warnings.map((warning) => codeBlock(startOf(warning, TEXT_WIDTH), "text")))), list("Checks", report.checks, (checks) => table(["Check", "Result"], checks.map((each) => [name(each.name), each.passed ? "passed" : "failed"]))), list("Functions", functionsBeside(report), (functions) => table(["Function", "Cases", "Invalid", "Disagreed", "Notes"], functions.map((each) => [
        name(each.name),
        ...[each.cases, each.invalid, each.disagreed].map(number),
        [
            each.explore && caseCount(each.explore.inputs, each.explore.invalid, "explored input"),
            omission(each),
            each.cut_short && `cut short: ${name(each.cut_short)}`,
        ]
            .filter(Boolean)
            .join("; "),
    ]))));
}

;// CONCATENATED MODULE: ./core/report/markdown/markdown.ts
/** A run as a pull request comment and as a step summary, each cut to fit GitHub's limit. */








const COMMENT_LIMIT = 65_536;
const SUMMARY_LIMIT = (/* unused pure expression or super */ null && (1024 * 1024));
/** A command beyond this is mostly input, which the artifact has too. */
const SHORT_COMMAND = 2000;
const ARTIFACTS_SHOWN = 20;
/** However much else is cut. */
const CHANGES_SHOWN = 20;
const LABELS_SHOWN = 12;
/** `marker` is the hidden first line by which a later run finds the comment. `lastLine` is never cut. */
function renderComment(report, run, marker, lastLine) {
    return cutToFit(report, run, {
        firstLine: marker,
        lastLine,
        limit: COMMENT_LIMIT,
        size: (text) => text.length,
        widths: [1000, 300, 80],
        fold: true,
        rest: "The step summary and the JSON report have more.",
    });
}
function renderStepSummary(report, run) {
    return cutToFit(report, run, {
        limit: SUMMARY_LIMIT,
        size: (text) => Buffer.byteLength(text),
        widths: [10_000, 1000, 300, 80],
        fold: false,
        rest: "The JSON report has everything.",
    });
}
/** The ID of the workflow run that wrote a comment. Its link comes before any text from a harness. */
function runIdIn(comment) {
    const id = /^\[Workflow run\]\(\S*\/runs\/(\d+)\)/m.exec(comment)?.[1];
    return id === undefined ? undefined : Number(id);
}
/** From the whole report down to bare commands. Values give way first, and short commands last. */
function* cutsOf({ limit, widths }, entries) {
    for (let commandLimit = limit; commandLimit >= SHORT_COMMAND; commandLimit /= 2) {
        for (const width of widths)
            yield { width, commandLimit, entries };
    }
    for (const commandLimit of [SHORT_COMMAND, SHORT_COMMAND / 2])
        yield { width: 0, commandLimit, entries };
    for (let shown = entries; shown > 0; shown = Math.floor(shown * 0.95)) {
        yield { width: 0, commandLimit: SHORT_COMMAND / 4, entries: shown };
    }
}
function cutToFit(report, run, format) {
    const entries = entriesOf(report, run.replaySaved, run.check);
    const head = [format.firstLine, headOf(report, run)].filter(Boolean).join("\n");
    const guide = guideOf(report, run);
    // Cutting a value costs as much as the value is long, so each width is worked out once.
    const evidence = new Map();
    const render = ({ width, commandLimit, entries: shown }) => {
        if (!evidence.has(width))
            evidence.set(width, entries.map((entry) => entry.evidence(width)));
        const section = (entry, i) => blocks(`### ${entry.heading}`, evidence.get(width)?.[i], entry.commands(commandLimit));
        const notice = shown < entries.length
            ? `**${number(entries.length - shown)} more of ${number(entries.length)} left out**, with all inputs and results, to fit.`
            : width === 0
                ? "Inputs and results were left out to fit."
                : width !== format.widths[0] && `Values were cut to ${width} characters to fit.`;
        const text = blocks(head, changesOf(report, Math.max(CHANGES_SHOWN, Math.floor(width / 4))), notice && `${notice} ${format.rest}`, guide, entries.slice(0, shown).map(section).join("\n\n"), width > 0 && coverageOf(coverageBeside(report), Math.floor(width / 10), format.fold), width > 0 && overviewOf(report, Math.floor(width / 10), format.fold), format.lastLine);
        return `${text}\n`;
    };
    for (const cut of cutsOf(format, entries.length)) {
        const text = render(cut);
        if (format.size(text) <= format.limit)
            return text;
    }
    return render({ width: 0, commandLimit: 0, entries: 0 });
}
function headOf(report, run) {
    const icon = { passed: "✅", failed: "❌", error: "⚠️" }[resultOf(report)];
    const labels = run.labels.slice(0, LABELS_SHOWN).map((label) => code(label, NAME_WIDTH));
    const counts = statusCounts(report);
    return blocks(`## ${icon} ${verdictOf(report)}`, [`[Workflow run](${run.url})`, ...labels].join(" · "), `${code(closingLine(report), 2 * NAME_WIDTH)}${counts ? ` (${counts})` : ""}`, ...containmentLines(report)
        .slice(0, 3)
        .map((line) => code(line, 2 * NAME_WIDTH)), run.tolerated && "The step passes all the same, because `fail-on-findings` is `false`.", testedLine(run.commits), artifactLine(report, run));
}
function testedLine({ tested, merge, head, base }) {
    if (!tested)
        return undefined;
    if (!head || !base)
        return `Tested commit ${tested}.`;
    if (tested === merge)
        return `Tested commit ${tested}, the merge of ${head} into ${base}.`;
    const merged = merge ? `, whose merge commit is ${merge}` : "";
    return tested === head
        ? `Tested commit ${tested}, the head of this pull request, not merged into ${base}.`
        : `Tested commit ${tested}, which the job checked out. The pull request is ${head} on ${base}${merged}.`;
}
function artifactLine({ findings }, { artifacts }) {
    if (artifacts.length === 0)
        return undefined;
    const links = artifacts
        .slice(0, ARTIFACTS_SHOWN)
        .map(({ name, url }) => `[${code(name, NAME_WIDTH)}](${url})`);
    if (artifacts.length > links.length)
        links.push(`${number(artifacts.length - links.length)} more`);
    const content = findings.length > 0 ? "The counterexamples and the full report are" : "The full report is";
    return `${content} in the artifact${links.length > 1 ? "s" : ""} ${links.join(", ")}.`;
}
function guideOf({ findings, conformance, checks, changes }, run) {
    const hasInputs = findings.length + conformance.failed.length > 0;
    if (!hasInputs && checks.every(({ passed }) => passed))
        return undefined;
    const place = run.directory === "." ? "the top of the repository" : code(run.directory, 5 * NAME_WIDTH);
    const cli = run.installUrl ? `the [Polyform CLI](${run.installUrl})` : "the Polyform CLI";
    // What `--changed` finds is saved nowhere.
    const hasSaved = findings.some(({ file }) => !changes || file !== null);
    const unpack = run.artifacts.length > 0 && hasSaved
        ? " To get the saved files too, unpack the artifact at the top of your clone."
        : "";
    return blocks(`The commands below run in ${place}, with ${cli}.${unpack}`, run.setUp.length > 0 && `Start from the code that was tested:\n\n${commandBlock(...run.setUp)}`, 
    // Without its build, a harness does not start, or runs older code and passes.
    hasInputs &&
        checks.length > 0 &&
        `The job ran the project's \`[[checks]]\` first. If they build the harness, run ${code(run.check)} once before the commands below.`, hasSaved &&
        "Once you have repeated a finding by its seed and case, `polyform show` with its ID lists the ways to resolve it.");
}

// EXTERNAL MODULE: ./core/report/merge/shards.ts
var shards = __webpack_require__(6891);
// EXTERNAL MODULE: ./core/report/text/diagnosis.ts
var diagnosis = __webpack_require__(7706);
;// CONCATENATED MODULE: ./core/report/text/init.ts



const fileLine = (how, file) => `${how.padEnd(8)} ${(0,report_visible/* visible */.RK)(file)}`;
function init_resultLine({ name, from, to }) {
    const [old, now] = [(0,model_result/* resultValue */.pm)(from), (0,model_result/* resultValue */.pm)(to)];
    return `${(0,report_visible/* visible */.RK)(name)}: ${(0,report_visible/* showValue */.vp)(old, { others: [now] })} is now ${(0,report_visible/* showValue */.vp)(now, { others: [old] })}`;
}
function renderInitStep(step) {
    switch (step.type) {
        case "file":
            return [fileLine(step.how, step.file), ...(step.results ?? []).map(init_resultLine)].join("\n           ");
        case "agent-round":
            return `\nround ${step.round} of ${step.rounds}: ${(0,report_visible/* visible */.RK)(step.command)}`;
        case "diagnosis":
            return `\n${(0,diagnosis/* renderDiagnosis */.s)(step.diagnosis).trimEnd()}`;
        case "agent-finished":
            return [
                step.changes.length > 0 ? "\nFiles that changed:" : "\nNo file changed.",
                ...step.changes.map(({ how, file, isOutside }) => `  ${fileLine(how, file)}${isOutside ? "  (outside fuzz/: review it)" : ""}`),
                ...(step.unfinished
                    ? [`\n${step.unfinished} still has placeholders, which compare nothing of yours.`]
                    : []),
            ].join("\n");
    }
}

;// CONCATENATED MODULE: ./core/report/text/resolutions.ts



const BECAME = {
    conformance: "is now a conformance case",
    accepted: "is now an accepted difference",
    narrowed: "now has a condition",
};
function renderResolutions(resolutions) {
    const blocks = resolutions.map((resolution) => {
        const { id, file, recorded, expected, signature, when, absorbs = [], folded = [], caution, candidates = [], } = resolution;
        const rows = {
            expected: expected && `${(0,model_result/* resultType */.YZ)(expected)} ${(0,report_visible/* showValue */.vp)((0,model_result/* resultValue */.pm)(expected))}`,
            covers: signature && `cases in which ${signatureInWords(signature)}`,
            when: when && (0,report_visible/* visible */.RK)(when),
            absorbs: absorbs.length > 0 &&
                `the saved ${absorbs.length > 1 ? "findings" : "finding"} ${(0,wording/* names */.Dy)(absorbs)} too`,
            replaces: folded.length > 0 && `the narrower ${(0,wording/* names */.Dy)(folded)}`,
            caution,
            file: (0,report_visible/* visible */.RK)(file),
        };
        const lines = Object.entries(rows).flatMap(([label, text]) => text ? [`  ${label.padEnd(10)} ${text}`] : []);
        if (candidates.length > 0)
            lines.push("", "  To accept more, choose a condition, or write your own:");
        for (const each of candidates)
            lines.push(`    ${(0,wording/* reachInWords */.cX)(each)}`, `      ${(0,report_visible/* visible */.RK)(each.command)}`);
        return [`${(0,report_visible/* visible */.RK)(id)} in ${(0,report_visible/* visible */.RK)(resolution.function)} ${BECAME[recorded]}`, ...lines].join("\n");
    });
    return `${blocks.join("\n\n")}\n\nCommit the change, and run polyform check.`;
}
function signatureInWords(signature) {
    const phrases = signature.map(({ implementations, type, kind }, index) => {
        const isAnother = signature.slice(0, index).some((other) => other.type === type && other.kind === kind);
        const noun = type === "ok" ? "value" : kind === "timeout" && type === "crash" ? "timeout" : type;
        const article = isAnother ? "another" : type === "error" ? "an" : "a";
        const gives = implementations.length > 1 ? "give" : "gives";
        return `${(0,wording/* names */.Dy)(implementations)} ${gives} ${article} ${noun}${type === "error" && kind ? ` ${(0,report_visible/* visible */.RK)(kind)}` : ""}`;
    });
    return phrases.join(", and ");
}

;// CONCATENATED MODULE: ./core/report/text/saved.ts




const LIST_WIDTH = 60;
const SHOW_WIDTH = 2000;
const DIFFERENCES_SHOWN = 10;
function renderList(findings, style) {
    if (findings.length === 0)
        return "no saved findings";
    const rows = findings.map((finding) => {
        const input = (0,wording/* inputOf */.wg)(finding);
        const shown = input === undefined
            ? `(seed ${finding.seed}, case ${finding.case})`
            : (0,report_visible/* showValue */.vp)(input, { width: LIST_WIDTH });
        return [(0,report_visible/* visible */.RK)(finding.id), (0,report_visible/* visible */.RK)(finding.function), finding.kind, shown];
    });
    const header = ["ID", "FUNCTION", "KIND", "INPUT"];
    const widths = header.map((title, i) => rows.reduce((most, cells) => Math.max(most, cells[i]?.length ?? 0), title.length));
    const line = (cells) => cells
        .map((cell, i) => cell.padEnd(widths[i] ?? 0))
        .join("  ")
        .trimEnd();
    return paragraphs([
        [paint(style, "dim", line(header)), ...rows.map(line)],
        [`${(0,wording/* plural */.LS)(findings.length, "saved finding")}; polyform show ID gives the details of one`],
    ]);
}
function renderShow({ finding, spec, differences, resolutions }, style) {
    const section = (title, lines) => lines.length > 0 ? [paint(style, "bold", title), "", ...lines] : [];
    const listed = differences.slice(0, DIFFERENCES_SHOWN).flatMap((each) => differenceLines(each, style));
    if (differences.length > DIFFERENCES_SHOWN) {
        listed.push(`  and ${(0,wording/* number */.ai)(differences.length - DIFFERENCES_SHOWN)} more, which --json lists`);
    }
    return paragraphs([
        [renderFinding(finding, { ...style, wholeDetails: true }, SHOW_WIDTH)],
        row(style, "replay", finding.replay === finding.repro ? undefined : (0,report_visible/* visible */.RK)(finding.replay ?? "")),
        section("where the values differ", listed),
        spec ? section(`the spec of ${(0,report_visible/* visible */.RK)(spec.name)}`, specLines(spec, style)) : [],
        section("ways to resolve it", resolutions.flatMap(({ does, command }) => [
            `  ${(0,report_visible/* visible */.RK)(does)}`,
            `    ${paint(style, "cyan", (0,report_visible/* visible */.RK)(command))}`,
        ])),
    ]);
}
function differenceLines({ pointer, values }, style) {
    const others = values.flatMap(({ value }) => (value === undefined ? [] : [value]));
    const width = Math.max(...values.map(({ implementations }) => (0,wording/* names */.Dy)(implementations).length));
    return [
        `  ${(0,wording/* pointerName */.Jy)(pointer)}`,
        ...values.map(({ implementations, value }) => {
            const shown = value === undefined ? "(missing)" : (0,report_visible/* showValue */.vp)(value, { others });
            return `    ${paint(style, "cyan", (0,wording/* names */.Dy)(implementations).padEnd(width))}  ${shown}`;
        }),
    ];
}
function specLines(spec, style) {
    const prose = (text = "") => (0,report_visible/* visibleLines */.gB)(text).trim();
    const bullets = (items = []) => items.map((item) => `- ${prose(item).replaceAll("\n", "\n  ")}`).join("\n");
    return [
        ...row(style, "purpose", prose(spec.purpose)),
        ...row(style, "type", prose(spec.signature)),
        ...row(style, "requires", bullets(spec.requirements)),
        ...row(style, "errors", bullets(spec.errors)),
    ];
}

// EXTERNAL MODULE: ./core/session/report-builder.ts
var report_builder = __webpack_require__(2659);
// EXTERNAL MODULE: ./core/store/write-file.ts
var write_file = __webpack_require__(3664);
;// CONCATENATED MODULE: ./core/index.ts
/** The only door into the core, for cli/ and action/. */

































/***/ }),

/***/ 584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ decimalOf),
/* harmony export */   Fq: () => (/* binding */ isInteger),
/* harmony export */   uA: () => (/* binding */ canonicalNumber)
/* harmony export */ });
/** Undefined for `NaN` and the infinities. */
function decimalOf({ text }) {
    const parts = /^(-?)(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?$/.exec(text);
    if (!parts)
        return undefined;
    const [, sign, whole = "", fraction = "", exponent = "0"] = parts;
    const all = whole + fraction;
    const start = all.search(/[1-9]/);
    if (start < 0)
        return { negative: false, digits: "", exponent: 0n };
    let end = all.length;
    while (all[end - 1] === "0")
        end--;
    return {
        negative: sign === "-",
        digits: all.slice(start, end),
        exponent: BigInt(exponent) + BigInt(whole.length - end),
    };
}
/** The same text for numbers of the same value, however they are spelled. */
function canonicalNumber(number) {
    const decimal = decimalOf(number);
    if (!decimal)
        return number.text;
    return `${decimal.negative ? "-" : ""}${decimal.digits || "0"}e${decimal.exponent}`;
}
/** Written with no fraction and no exponent, which is what most JSON readers take for an integer. */
function isInteger({ text }) {
    return /^-?\d+$/.test(text);
}


/***/ }),

/***/ 599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ canonicalText),
/* harmony export */   Zm: () => (/* binding */ jsonEqual),
/* harmony export */   j0: () => (/* binding */ sortedMembers)
/* harmony export */ });
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(584);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);



/** By key, in code unit order. Repeated keys keep their written order. */
function sortedMembers(object) {
    return object.members.toSorted(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
}
/** Equal whatever the key order and the spelling of numbers. */
function jsonEqual(a, b) {
    if (a === b)
        return true;
    if (a instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP) {
        if (!(b instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP))
            return false;
        // Equal values round to the same float, so most unequal ones need no exact arithmetic.
        return (a.text === b.text || (Number(a.text) === Number(b.text) && (0,_decimal_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalNumber */ .uA)(a) === (0,_decimal_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalNumber */ .uA)(b)));
    }
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(a)) {
        if (!(0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(b) || a.length !== b.length)
            return false;
        for (let i = 0; i < a.length; i++)
            if (!jsonEqual(a[i], b[i]))
                return false;
        return true;
    }
    if (!(a instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5 && b instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return false;
    if (a.members.length !== b.members.length)
        return false;
    const sameOrder = a.members.every((member, i) => member[0] === b.members[i]?.[0]);
    const left = sameOrder ? a.members : sortedMembers(a);
    const right = sameOrder ? b.members : sortedMembers(b);
    for (let i = 0; i < left.length; i++) {
        const x = left[i];
        const y = right[i];
        if (x[0] !== y[0] || !jsonEqual(x[1], y[1]))
            return false;
    }
    return true;
}
/** The same text exactly for the values that `jsonEqual` calls equal. */
function canonicalText(value) {
    if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
        return (0,_decimal_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalNumber */ .uA)(value);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value))
        return `[${(0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(value, canonicalText)}]`;
    if (!(value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return JSON.stringify(value);
    const member = ([key, item]) => `${JSON.stringify(key)}:${canonicalText(item)},`;
    return `{${(0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(sortedMembers(value), member, "")}}`;
}


/***/ }),

/***/ 297:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ HeapFull),
/* harmony export */   Kq: () => (/* binding */ hasRoomForText),
/* harmony export */   UG: () => (/* binding */ shedGarbage),
/* harmony export */   VU: () => (/* binding */ checkHeap),
/* harmony export */   c2: () => (/* binding */ shedBuffers),
/* harmony export */   e7: () => (/* binding */ countAllocation)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_1__);
/** A parsed value can take thirty times the room of its text, and V8 aborts when its heap is full. */


// The rest is for comparing, printing and saving what was read.
const MOST_FILLED = 0.55;
// The limit that V8 reports includes its young generation, in which nothing stays.
const YOUNG_BYTES = 48 * 2 ** 20;
// More than the young generation holds of its own garbage, which is collected soon and cheaply.
const LEAST_SHED_BYTES = 24 * 2 ** 20;
/** The message is a phrase to put after the name of what was being read. */
class HeapFull extends Error {
    constructor() {
        const mebibytes = Math.round(((0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)().heap_size_limit - YOUNG_BYTES) / 2 ** 20);
        super(`Node's heap of ${mebibytes} MiB has no room for it. To double that, set NODE_OPTIONS=--max-old-space-size=${2 * mebibytes}`);
    }
}
let gc;
let liveBytes = 0;
function collector() {
    // This is the only way that Node offers to collect garbage.
    if (!gc)
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)("--expose-gc");
    gc ??= (0,node_vm__WEBPACK_IMPORTED_MODULE_1__.runInNewContext)("gc");
    return gc;
}
/**
 * For work on large values. Left to itself, V8 lets its heap grow to four times what is in use.
 * `passingBytes` are in use now, and will be garbage by the time of a call without them.
 */
function shedGarbage(passingBytes = 0) {
    const usedBytes = () => (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)().used_heap_size - passingBytes;
    if (usedBytes() - liveBytes <= Math.max(LEAST_SHED_BYTES, liveBytes / 4))
        return;
    collector()();
    liveBytes = usedBytes();
}
/** Frees the buffers that were dropped a moment ago. V8 is slow to, since their bytes lie outside its heap. */
function shedBuffers() {
    collector()({ type: "minor" });
}
function isFilledTo(share, moreBytes) {
    const { used_heap_size: used, heap_size_limit: limit } = (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.getHeapStatistics)();
    return used + moreBytes > share * (limit - YOUNG_BYTES);
}
function staysBelow(share, moreBytes = 0) {
    // The margin keeps a heap that is nearly at its mark from being collected at every check.
    if (!isFilledTo(share + 0.05, moreBytes))
        return true;
    // Garbage must not count.
    collector()();
    return !isFilledTo(share, moreBytes);
}
/** Throws while there is still room to say so. */
function checkHeap() {
    if (!staysBelow(MOST_FILLED))
        throw new HeapFull();
}
/** Whether a text of this length can be put together. Indenting lengthens it, and three copies are alive at once. */
function hasRoomForText(length) {
    return staysBelow(0.9, 3 * length);
}
let allocations = 0;
/** For a walk that builds something for each value, to call at each. */
function countAllocation() {
    if (++allocations % 2 ** 14 === 0)
        checkHeap();
}


/***/ }),

/***/ 3:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  om: () => (/* binding */ LARGE_TEXT),
  Zp: () => (/* binding */ LargeReader),
  d2: () => (/* binding */ readerFor)
});

// EXTERNAL MODULE: ./core/json/heap.ts
var heap = __webpack_require__(297);
// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(7983);
// EXTERNAL MODULE: ./core/json/shallow.ts
var shallow = __webpack_require__(9767);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
;// CONCATENATED MODULE: ./core/json/packed.ts



const NONE = [];
// A comparison reads the members of two objects by turns.
const MOST_OPEN = 4;
/** The latest first. */
const packed_open = [];
/**
 * A small object that is held as its text, in a quarter of the room, and parsed whenever it is read.
 * Its parts are equal from one reading to the next, but not the very same objects.
 */
class PackedObject extends json_value/* JsonObject */.Y5 {
    text;
    /** `shallowEnd` must have accepted the text. */
    constructor(text) {
        super(NONE);
        this.text = text;
    }
    get members() {
        const known = packed_open.find(([object]) => object === this);
        if (known)
            return known[1];
        const { members } = new reader/* JsonReader */.OI(this.text).value(shallow/* SHALLOW_DEPTH */.Ju, true);
        if (packed_open.unshift([this, members]) > MOST_OPEN)
            packed_open.pop();
        return members;
    }
}

;// CONCATENATED MODULE: ./core/json/large.ts
/**
 * A parsed value takes many times the room of its text. The results in a large response are mostly
 * alike, and so are a list's items, and one response and the next. So equal parts are held once.
 *
 * Each value is read beside two that it may equal, wholly or in parts: `earlier`, from the same place in
 * an earlier text, and `beside`, from the same place in the item before, of the outermost list that has one.
 */





/** From this many characters on, a text is read with care for memory. */
const LARGE_TEXT = 2 ** 20;
const MAX_PACKED_LENGTH = 1024;
const MAX_SHARED_NUMBERS = 2 ** 16;
const BLOCK_LENGTH = 2 ** 16;
/** V8 makes a slice of this length or more as a view, which keeps the whole text alive. */
const LEAST_VIEW_LENGTH = 13;
function readerFor(text, offset = 0, packedKey) {
    return text.length < LARGE_TEXT ? new reader/* JsonReader */.OI(text, offset) : new LargeReader(text, offset, packedKey);
}
class LargeReader extends reader/* JsonReader */.OI {
    packedKey;
    numbers = new Map();
    nextHeapCheck = 0;
    packs = false;
    /** The small objects below a member of the outermost object that has the key `packedKey` are held as text. */
    constructor(text, offset = 0, packedKey) {
        super(text, offset);
        this.packedKey = packedKey;
    }
    read(depthLeft, earlier) {
        return this.like(depthLeft, earlier, undefined, true);
    }
    like(depthLeft, earlier, beside, isOutermost = false) {
        if (this.offset >= this.nextHeapCheck) {
            this.nextHeapCheck = this.offset + LARGE_TEXT;
            (0,heap/* shedGarbage */.UG)(this.text.length);
            (0,heap/* checkHeap */.VU)();
        }
        const code = this.peek();
        if (depthLeft === 0 || (code !== 0x5b && code !== 0x7b))
            return this.scalar(earlier, beside);
        if (code === 0x5b)
            return this.list(depthLeft - 1, earlier, beside);
        const packed = this.packs && depthLeft >= shallow/* SHALLOW_DEPTH */.Ju ? this.packed(earlier, beside) : undefined;
        return packed ?? this.record(depthLeft - 1, earlier, beside, isOutermost);
    }
    scalar(earlier, beside) {
        const value = this.value(0, true);
        if (typeof value === "string")
            return value === earlier ? earlier : value === beside ? beside : own(value);
        if (!(value instanceof json_value/* JsonNumber */.WP))
            return value;
        const { text } = value;
        if (earlier instanceof json_value/* JsonNumber */.WP && earlier.text === text)
            return earlier;
        if (beside instanceof json_value/* JsonNumber */.WP && beside.text === text)
            return beside;
        // Millions of numbers are seldom all different.
        const known = this.numbers.get(text);
        if (known)
            return known;
        const whole = Number(text) | 0;
        const number = new json_value/* JsonNumber */.WP(String(whole) === text ? whole : own(text));
        if (this.numbers.size < MAX_SHARED_NUMBERS)
            this.numbers.set(text, number);
        return number;
    }
    packed(earlier, beside) {
        const end = (0,shallow/* shallowEnd */.iK)(this.text.slice(this.offset, this.offset + MAX_PACKED_LENGTH), 0);
        if (end === undefined)
            return undefined;
        const text = this.text.slice(this.offset, this.offset + end);
        this.offset += end;
        if (earlier instanceof PackedObject && earlier.text === text)
            return earlier;
        return beside instanceof PackedObject && beside.text === text ? beside : new PackedObject(own(text));
    }
    list(depthLeft, earlier, beside) {
        const [before, other] = [(0,json_value/* isArray */.cy)(earlier) ? earlier : undefined, (0,json_value/* isArray */.cy)(beside) ? beside : undefined];
        const items = new Parts(before, other);
        this.offset++;
        if (!this.isEmpty(0x5d)) {
            let item;
            do {
                item = this.like(depthLeft, before?.[items.length], other?.[items.length] ?? item);
                items.add(item);
            } while (this.goesOn(0x5d));
        }
        return items.whole();
    }
    record(depthLeft, earlier, beside, isOutermost) {
        const [before, other] = [membersOf(earlier), membersOf(beside)];
        const members = new Parts(before, other);
        this.offset++;
        if (!this.isEmpty(0x7d)) {
            do {
                const key = this.key(true);
                if (isOutermost)
                    this.packs = key === this.packedKey;
                const [first, second] = [before?.[members.length], other?.[members.length]];
                members.add(memberLike(key, this.like(depthLeft, first?.[1], second?.[1]), first, second));
            } while (this.goesOn(0x7d));
        }
        const whole = members.whole();
        return (whole === before ? earlier : whole === other ? beside : undefined) ?? new json_value/* JsonObject */.Y5(whole);
    }
}
/** Builds a list, unless it turns out to be one of two that exist. */
class Parts {
    first;
    second;
    length = 0;
    /** A list that grows has spare room and leaves copies behind, so it is joined from blocks at the end. */
    blocks = [];
    firstOwn = 0;
    start;
    /** Each is forgotten at the first part that is not its own. */
    constructor(first, second) {
        this.first = first;
        this.second = second;
    }
    add(part) {
        if (this.first?.[this.length] !== part)
            this.first = undefined;
        if (this.second?.[this.length] !== part)
            this.second = undefined;
        const same = this.first ?? this.second;
        if (same)
            [this.start, this.firstOwn] = [same, this.length + 1];
        else if ((this.length - this.firstOwn) % BLOCK_LENGTH === 0)
            this.blocks.push([part]);
        else
            this.blocks.at(-1)?.push(part);
        this.length++;
    }
    whole() {
        if (this.first?.length === this.length)
            return this.first;
        if (this.second?.length === this.length)
            return this.second;
        return (this.start?.slice(0, this.firstOwn) ?? []).concat(...this.blocks);
    }
}
const membersOf = (value) => value instanceof json_value/* JsonObject */.Y5 ? value.members : undefined;
function memberLike(key, value, first, second) {
    if (first?.[0] === key && first[1] === value)
        return first;
    if (second?.[0] !== key)
        return [own(key), value];
    return second[1] === value ? second : [second[0], value];
}
/** A copy of a slice. Joining is the cheapest way to make one. */
function own(text) {
    return text.length < LEAST_VIEW_LENGTH ? text : [text.slice(0, 1), text.slice(1)].join("");
}


/***/ }),

/***/ 68:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ MAX_DOCUMENT_DEPTH),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var _large_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7983);


/** A response, file or report wraps its values in a few levels of its own. */
const MAX_DOCUMENT_DEPTH = _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr + 12;
/** Accepts what `JSON.parse` does, plus bare `NaN`, `Infinity` and `-Infinity`. */
function parseJson(text, maxDepth = _reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr) {
    const reader = (0,_large_js__WEBPACK_IMPORTED_MODULE_0__/* .readerFor */ .d2)(text);
    const value = reader.read(maxDepth);
    if (!Number.isNaN(reader.peek()))
        reader.fail("the end of the text");
    return value;
}


/***/ }),

/***/ 4828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ documentPieces),
/* harmony export */   O$: () => (/* binding */ printedWithin),
/* harmony export */   zx: () => (/* binding */ printedLength)
/* harmony export */ });
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/** The text of `printIndented` in pieces, so that a large value is never held as text all at once. */


const PIECE_LENGTH = 2 ** 16;
// Each piece passes through every level above it, so what lies deeper is printed whole.
const MAX_DEPTH = 40;
/** With a final line break. A piece has about `length` characters. */
function* documentPieces(value, length = PIECE_LENGTH) {
    yield* piecesOf(value, "", (0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .levelsFor */ .h2)(value), { depthLeft: MAX_DEPTH, length });
    yield "\n";
}
/** The length of `printJson(value)`. */
function printedLength(value) {
    let length = 0;
    for (const piece of piecesOf(value, "", 0, { depthLeft: MAX_DEPTH, length: PIECE_LENGTH }))
        length += piece.length;
    return length;
}
/** `printJson(value)`, if that has no more than `most` characters. A longer one is not printed to find out. */
function printedWithin(most, value) {
    const text = roomAfter(value, most) < 0 ? undefined : (0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(value);
    return text !== undefined && text.length <= most ? text : undefined;
}
function* piecesOf(value, indent, levels, limits) {
    const isWhole = (part) => ((0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(part) && typeof part !== "string") || roomAfter(part, limits.length) >= 0;
    if (limits.depthLeft === 0 || isWhole(value))
        return yield (0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(value, indent, levels);
    if (typeof value === "string")
        return yield* piecesOfText(value, limits.length);
    const members = value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5 ? value.members : undefined;
    const items = (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? value : [];
    const count = (members ?? items).length;
    const isOneLine = levels === 0 || count === 0 || (!members && items.every(_print_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn));
    const inner = `${indent}  `;
    const space = levels === 0 ? "" : " ";
    const separator = isOneLine ? `,${space}` : `,\n${inner}`;
    const innerLevels = Math.max(0, levels - 1);
    let text = (members ? "{" : "[") + (isOneLine ? "" : `\n${inner}`);
    for (let i = 0; i < count; i++) {
        const member = members?.[i];
        const part = member ? member[1] : items[i];
        text += (i > 0 ? separator : "") + (member ? `${(0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(member[0])}:${space}` : "");
        if (isWhole(part)) {
            text += (0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .indented */ .gu)(part, inner, innerLevels);
            if (text.length < limits.length)
                continue;
            yield text;
        }
        else {
            yield text;
            yield* piecesOf(part, inner, innerLevels, { ...limits, depthLeft: limits.depthLeft - 1 });
        }
        text = "";
    }
    yield text + (isOneLine ? "" : `\n${indent}`) + (members ? "}" : "]");
}
function* piecesOfText(text, length) {
    yield '"';
    for (let start = 0, end = 0; start < text.length; start = end) {
        end = start + Math.max(1, length);
        // The halves of a pair would each be escaped.
        if ((text.codePointAt(end - 1) ?? 0) > 0xffff)
            end++;
        yield (0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(text.slice(start, end)).slice(1, -1);
    }
    yield '"';
}
/** At most this much is left of `room` after the value's text. Counting stops once that is negative. */
function roomAfter(value, room) {
    if (typeof value === "string")
        return room - value.length - 2;
    let left = room - 1;
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value))
        for (let i = 0; i < value.length && left >= 0; i++)
            left = roomAfter(value[i], left - 1);
    else if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5)
        for (const [key, item] of value.members) {
            if (left < 0)
                break;
            left = roomAfter(item, left - key.length - 4);
        }
    return left;
}


/***/ }),

/***/ 5596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ pointerMeant)
/* harmony export */ });
/** Other ways in which people write a place in a value: JSONPath, jq, dotted paths and URI fragments. */
const STEP = /\.\.(?:(?=\[)|(?<deep>[^.[\]/]+))|\.?\[\s*(?:(?<index>\d+)|\*|:|"(?<double>[^"]*)"|'(?<single>[^']*)')?\s*\]|[./]?(?<name>[^.[\]/]+)/gy;
/** The steps of the JSON Pointer that means the same. Undefined where none does, as for a filter or a slice. */
function pointerMeant(written) {
    const path = written.trim().replace(/^[$#](?=$|[./[])|^\.$/, "");
    const matches = [...path.matchAll(STEP)];
    if (matches.map(([text]) => text).join("") !== path)
        return undefined;
    return matches.flatMap(({ 0: text, groups: { deep, index, double, single, name } = {} }) => {
        if (text.startsWith(".."))
            return deep === undefined ? ["**"] : ["**", deep];
        return [index ?? double ?? single ?? name ?? "*"];
    });
}


/***/ }),

/***/ 7026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vs: () => (/* binding */ printPointer),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   ih: () => (/* binding */ mapScalars),
/* harmony export */   vp: () => (/* binding */ parsePointer)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);

/** A JSON Pointer (RFC 6901). The whole value is the empty string. */
function printPointer(path) {
    return path.map((step) => `/${String(step).replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");
}
/** Undefined if the text is no JSON Pointer. */
function parsePointer(pointer) {
    if ((pointer !== "" && !pointer.startsWith("/")) || /~(?![01])/.test(pointer))
        return undefined;
    return pointer
        .split("/")
        .slice(1)
        .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
}
function valueAt(root, path) {
    let value = root;
    for (const step of path) {
        if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5)
            value = value.get(String(step));
        else if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value))
            value = value[Number(step)];
        else
            return undefined;
    }
    return value;
}
function mapScalars(value, change, path = []) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value))
        return value.map((each, at) => mapScalars(each, change, [...path, at]));
    if (!(value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5))
        return change(value, path);
    return new _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5(value.members.map(([key, each]) => [key, mapScalars(each, change, [...path, key])]));
}


/***/ }),

/***/ 8980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q2: () => (/* binding */ printJson),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   bY: () => (/* binding */ printIndented),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   h2: () => (/* binding */ levelsFor),
/* harmony export */   jn: () => (/* binding */ isScalar),
/* harmony export */   oR: () => (/* binding */ joined)
/* harmony export */ });
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);

// JSON.stringify costs more to call than a short, plain string costs to check.
function quoted(text) {
    if (text.length > 32)
        return JSON.stringify(text);
    for (let i = 0; i < text.length; i++) {
        const code = text.charCodeAt(i);
        if (code < 0x20 || code === 0x22 || code === 0x5c || code >= 0xd800)
            return JSON.stringify(text);
    }
    return `"${text}"`;
}
const SLICE = 4096;
/** `items.map(print).join(separator)`, without holding a string for each of millions of items. */
function joined(items, print, separator = ",") {
    // Plain loops, since a callback's frames would overflow the stack on the deepest values.
    let text = "";
    for (let start = 0; start < items.length; start += SLICE) {
        const parts = [];
        for (let i = start; i < items.length && i < start + SLICE; i++)
            parts.push(print(items[i]));
        text += (start > 0 ? separator : "") + parts.join(separator);
    }
    return text;
}
const printMember = ([key, item]) => `${quoted(key)}:${printJson(item)}`;
/** One line with no spaces. Lone surrogates are escaped, so the text is always valid UTF-8. */
function printJson(value) {
    if (typeof value === "string")
        return quoted(value);
    if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP)
        return value.text;
    if (value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5) {
        // Adding strings is quicker than joining them, but keeps every piece alive.
        if (value.members.length > 16)
            return `{${joined(value.members, printMember)}}`;
        let text = "{";
        for (const [key, item] of value.members)
            text += `${text.length > 1 ? "," : ""}${quoted(key)}:${printJson(item)}`;
        return `${text}}`;
    }
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value) ? `[${joined(value, printJson)}]` : String(value);
}
// Indenting without end would make a deep value's file grow with the square of its depth.
const MAX_LEVELS = 32;
// Nobody reviews a million values, and indenting them could make a file too large to read back.
const HUGE = { values: 1_000_000, levels: 2 };
const isScalar = (value) => !(0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value) && !(value instanceof _value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5);
/** Indented for review. An array of scalars stays on one line. */
function printIndented(value) {
    return indented(value, "", levelsFor(value));
}
function levelsFor(value) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsMoreThan */ .bA)(HUGE.values, value) ? HUGE.levels : MAX_LEVELS;
}
function indented(value, indent, levels) {
    if (levels === 0 || (0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(value).length === 0)
        return printJson(value);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value) && value.every(isScalar))
        return `[${joined(value, printJson, ", ")}]`;
    const inner = `${indent}  `;
    const print = (item) => indented(item, inner, levels - 1);
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value))
        return `[\n${inner}${joined(value, print, `,\n${inner}`)}\n${indent}]`;
    const lines = joined(value.members, ([key, item]) => `${quoted(key)}: ${print(item)}`, `,\n${inner}`);
    return `{\n${inner}${lines}\n${indent}}`;
}
/** Without those that print like an earlier one, or like one in `except`. */
function distinct(values, ...except) {
    const seen = new Set(except.map((value) => printJson(value)));
    return values.filter((value) => seen.size < seen.add(printJson(value)).size);
}


/***/ }),

/***/ 7983:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N3: () => (/* binding */ JsonError),
/* harmony export */   OI: () => (/* binding */ JsonReader),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH)
/* harmony export */ });
/* harmony import */ var _shallow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9767);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);


/** The deepest input or result that Polyform reads. */
const MAX_DEPTH = 2000;
class JsonError extends Error {
    offset;
    tooDeep;
    constructor(message, offset, tooDeep = false) {
        super(message);
        this.offset = offset;
        this.tooDeep = tooDeep;
    }
}
// Byte arrays are the commonest large input; sharing their numbers saves an object for each.
const BYTES = Array.from({ length: 256 }, (_, n) => new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(String(n)));
/** Past this length, a regular expression finds the end of a string sooner than a loop does. */
const SHORT_STRING = 64;
const PLAIN = /[ !#-[\]-\uffff]+/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
const isDigit = (code) => code >= 0x30 && code <= 0x39;
/** Reads values out of a longer text, from `offset` on. */
class JsonReader {
    text;
    offset;
    constructor(text, offset = 0) {
        this.text = text;
        this.offset = offset;
    }
    /** Skips white space and gives the next code unit, or NaN at the end. */
    peek() {
        while (this.offset < this.text.length) {
            const code = this.text.charCodeAt(this.offset);
            if (code > 0x20 || (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09))
                return code;
            this.offset++;
        }
        return Number.NaN;
    }
    /** Moves past `token` if it comes next. */
    take(token) {
        this.peek();
        if (!this.text.startsWith(token, this.offset))
            return false;
        this.offset += token.length;
        return true;
    }
    read(depthLeft) {
        return this.value(depthLeft, true);
    }
    /** With `keep` false the value is checked and passed over, and the return value means nothing. */
    value(depthLeft, keep) {
        const code = this.peek();
        if (code === 0x22)
            return this.string(keep);
        if (code === 0x5b || code === 0x7b) {
            if (depthLeft === 0) {
                throw new JsonError(`nested more than ${MAX_DEPTH.toLocaleString("en")} levels deep`, this.offset, true);
            }
            if (!keep && this.passesShallow(depthLeft))
                return null;
            this.offset++;
            return code === 0x5b ? this.array(depthLeft - 1, keep) : this.object(depthLeft - 1, keep);
        }
        if (isDigit(code) || (code === 0x2d && this.text.charCodeAt(this.offset + 1) !== 0x49)) {
            return this.number(keep);
        }
        if (this.take("true"))
            return true;
        if (this.take("false"))
            return false;
        if (this.take("null"))
            return null;
        for (const word of ["NaN", "Infinity", "-Infinity"])
            if (this.take(word))
                return new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(word);
        return this.fail("a value");
    }
    fail(expected) {
        const code = this.text.codePointAt(this.offset);
        const found = code === undefined ? "the end of the text" : JSON.stringify(String.fromCodePoint(code));
        throw new JsonError(`expected ${expected}, found ${found}`, this.offset);
    }
    passesShallow(depthLeft) {
        if (depthLeft < _shallow_js__WEBPACK_IMPORTED_MODULE_0__/* .SHALLOW_DEPTH */ .Ju || this.text.length > _shallow_js__WEBPACK_IMPORTED_MODULE_0__/* .SHALLOW_LENGTH */ .Ss)
            return false;
        const end = (0,_shallow_js__WEBPACK_IMPORTED_MODULE_0__/* .shallowEnd */ .iK)(this.text, this.offset);
        this.offset = end ?? this.offset;
        return end !== undefined;
    }
    /** After an item or a member: whether another follows. It moves past the comma, or the closing bracket. */
    goesOn(closing) {
        const next = this.peek();
        if (next !== 0x2c && next !== closing)
            this.fail(`"," or "${String.fromCharCode(closing)}"`);
        this.offset++;
        return next === 0x2c;
    }
    /** After an opening bracket. It moves past a closing one that comes at once. */
    isEmpty(closing) {
        if (this.peek() !== closing)
            return false;
        this.offset++;
        return true;
    }
    /** It moves past the colon too. */
    key(keep) {
        if (this.peek() !== 0x22)
            this.fail("a key in double quotes");
        const key = this.string(keep);
        if (this.peek() !== 0x3a)
            this.fail('":"');
        this.offset++;
        return key;
    }
    array(depthLeft, keep) {
        const items = keep ? [] : null;
        if (this.isEmpty(0x5d))
            return items;
        do {
            const item = this.value(depthLeft, keep);
            items?.push(item);
        } while (this.goesOn(0x5d));
        return items;
    }
    object(depthLeft, keep) {
        const members = keep ? [] : null;
        if (!this.isEmpty(0x7d)) {
            do {
                const key = this.key(keep);
                const value = this.value(depthLeft, keep);
                members?.push([key, value]);
            } while (this.goesOn(0x7d));
        }
        return members && new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5(members);
    }
    string(keep) {
        const { text, offset: start } = this;
        let at = start + 1;
        let escaped = false;
        for (let code = text.charCodeAt(at); code !== 0x22; code = text.charCodeAt(at)) {
            if (code === 0x5c) {
                ESCAPE.lastIndex = at;
                if (!ESCAPE.test(text)) {
                    this.offset = at + 1;
                    this.fail("an escape such as \\n or \\u00e9");
                }
                at = ESCAPE.lastIndex;
                escaped = true;
            }
            else if (code >= 0x20 && at - start < SHORT_STRING) {
                at++;
            }
            else if (code >= 0x20) {
                PLAIN.lastIndex = at;
                PLAIN.test(text);
                at = PLAIN.lastIndex;
            }
            else {
                this.offset = at;
                this.fail("a closing quote");
            }
        }
        this.offset = at + 1;
        if (!keep)
            return "";
        return escaped ? JSON.parse(text.slice(start, at + 1)) : text.slice(start + 1, at);
    }
    number(keep) {
        const { text, offset: start } = this;
        const negative = text.charCodeAt(start) === 0x2d;
        if (negative)
            this.offset++;
        if (text.charCodeAt(this.offset) === 0x30)
            this.offset++;
        else
            this.digits();
        const integerEnd = this.offset;
        if (text.charCodeAt(this.offset) === 0x2e) {
            this.offset++;
            this.digits();
        }
        if ((text.charCodeAt(this.offset) | 0x20) === 0x65) {
            const sign = text.charCodeAt(++this.offset);
            if (sign === 0x2b || sign === 0x2d)
                this.offset++;
            this.digits();
        }
        if (!keep)
            return null;
        if (!negative && this.offset === integerEnd && integerEnd - start <= 3) {
            let small = 0;
            for (let at = start; at < integerEnd; at++)
                small = small * 10 + text.charCodeAt(at) - 0x30;
            if (small < BYTES.length)
                return BYTES[small];
        }
        return new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(text.slice(start, this.offset));
    }
    digits() {
        let at = this.offset;
        while (isDigit(this.text.charCodeAt(at)))
            at++;
        if (at === this.offset)
            this.fail("a digit");
        this.offset = at;
    }
}


/***/ }),

/***/ 9767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ SHALLOW_DEPTH),
/* harmony export */   Ss: () => (/* binding */ SHALLOW_LENGTH),
/* harmony export */   iK: () => (/* binding */ shallowEnd)
/* harmony export */ });
/** Checks a small value with one regular expression, which is several times as fast as a loop over its characters. */
/** The expression doubles in length with each level. */
const SHALLOW_DEPTH = 3;
/** It keeps a way back for each item, so a longer text could overflow its stack. */
const SHALLOW_LENGTH = 2 ** 16;
const PLAIN = String.raw `[^"\\\x00-\x1f]*`;
const STRING = String.raw `"${PLAIN}(?:\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})${PLAIN})*"`;
const SCALAR = String.raw `${STRING}|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`;
function containerOf(depth) {
    const item = `(?:${SCALAR}${depth > 1 ? `|${containerOf(depth - 1)}` : ""})`;
    const array = String.raw `\[(?:${item}(?:, ?(?![ \]])|(?=\])))*\]`;
    return String.raw `${array}|\{(?:${STRING}: ?${item}(?:, ?(?=")|(?=\})))*\}`;
}
const CONTAINER = new RegExp(containerOf(SHALLOW_DEPTH), "y");
/** The end of the array or object at `start`. Undefined if it is deeper, is spaced unusually, or is not JSON. */
function shallowEnd(text, start) {
    CONTAINER.lastIndex = start;
    return CONTAINER.test(text) ? CONTAINER.lastIndex : undefined;
}


/***/ }),

/***/ 6826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   WP: () => (/* binding */ JsonNumber),
/* harmony export */   Y5: () => (/* binding */ JsonObject),
/* harmony export */   aB: () => (/* binding */ toJson),
/* harmony export */   bA: () => (/* binding */ holdsMoreThan),
/* harmony export */   cy: () => (/* binding */ isArray)
/* harmony export */ });
/** A number's spelling: any JSON number, or `NaN`, `Infinity` or `-Infinity`. */
class JsonNumber {
    spelling;
    /** A whole number takes no room of its own, where millions are held. */
    constructor(spelling) {
        this.spelling = spelling;
    }
    get text() {
        const { spelling } = this;
        return typeof spelling === "string" ? spelling : String(spelling);
    }
}
/** Members in their written order, repeated keys included. */
class JsonObject {
    held;
    constructor(held) {
        this.held = held;
    }
    get members() {
        return this.held;
    }
    /** The last member of that name, which is the one that most JSON readers keep. */
    get(key) {
        return this.members.findLast((member) => member[0] === key)?.[1];
    }
}
function isArray(value) {
    return Array.isArray(value);
}
function typeOf(value) {
    if (value === null)
        return "null";
    if (typeof value === "string")
        return "string";
    if (typeof value === "boolean")
        return "boolean";
    if (value instanceof JsonNumber)
        return "number";
    return value instanceof JsonObject ? "object" : "array";
}
/** An array's items or an object's values; nothing for a scalar. */
function childrenOf(value) {
    if (value instanceof JsonObject)
        return value.members.map((member) => member[1]);
    return isArray(value) ? value : [];
}
/** Whether more than this many values make it up. Counting stops there. */
function holdsMoreThan(most, value) {
    const pending = [value];
    let count = 1;
    for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
        const children = childrenOf(next);
        count += children.length;
        if (count > most)
            return true;
        for (const child of children)
            pending.push(child);
    }
    return false;
}
/** Plain data, with `Json` allowed anywhere inside, as `Json`. Undefined properties are left out. */
function toJson(data) {
    if (data === null || data === undefined)
        return null;
    if (typeof data === "string" || typeof data === "boolean")
        return data;
    if (typeof data === "number" || typeof data === "bigint")
        return new JsonNumber(String(data));
    if (data instanceof JsonNumber || data instanceof JsonObject)
        return data;
    // An array of millions of values is most often JSON already, and is not copied.
    if (Array.isArray(data))
        return data.every(isJson) ? data : data.map(toJson);
    const defined = Object.entries(data).filter(([, value]) => value !== undefined);
    return new JsonObject(defined.map(([key, value]) => [key, toJson(value)]));
}
function isJson(data) {
    if (data === null || typeof data === "string" || typeof data === "boolean")
        return true;
    if (!Array.isArray(data))
        return data instanceof JsonNumber || data instanceof JsonObject;
    for (const item of data)
        if (!isJson(item))
            return false;
    return true;
}


/***/ }),

/***/ 95:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ ConditionError),
/* harmony export */   p: () => (/* binding */ wrongCondition)
/* harmony export */ });
/** A condition that cannot be used. The caller knows which file or flag it came from, and says so. */
class ConditionError extends Error {
    offset;
    constructor(message, 
    /** Where in the condition's text, in UTF-16 units from 0. */
    offset) {
        super(message);
        this.offset = offset;
    }
}
/** The message for a condition that does not compile. `name` is its key or flag. */
function wrongCondition(name, text, { message, offset }) {
    const start = Math.max(0, offset - 60);
    const line = text.slice(start, offset + 40).replace(/\s/g, " ");
    return (`${name} is not a condition: ${message}, at character ${offset + 1}.\n    ${line}\n    ${" ".repeat(offset - start)}^\n` +
        'Write it in CEL, over input and results, such as input.contains("_").');
}


/***/ }),

/***/ 4318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P5: () => (/* binding */ isAllowance),
/* harmony export */   __: () => (/* binding */ ALLOWANCE_FORM),
/* harmony export */   br: () => (/* binding */ areAllStopped),
/* harmony export */   tc: () => (/* binding */ fromRoot),
/* harmony export */   u6: () => (/* binding */ allowanceFor),
/* harmony export */   z0: () => (/* binding */ refusalsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6826);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(237);
/** What the targets of a comparison may do, and what becomes of an attempt at anything else. */



const ALLOWANCE_FORM = '"network", "programs", "write=PATH" or "all"';
function isAllowance(word) {
    return /^(network|programs|all|write=[^\0]+)$/s.test(word);
}
/** Each is a verb and its subject, as in "connect 127.0.0.1:5432". */
function refusalsIn(result) {
    const refused = (0,_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(result)?.get("refused");
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(refused) ? refused.map(String) : [];
}
/** Whether every side that took the input was refused something. What each would have done is then unknown. */
function areAllStopped(outcomes) {
    const isStopped = ({ result }) => refusalsIn(result).length > 0;
    return outcomes.some(isStopped) && outcomes.every((each) => isStopped(each) || "skip" in each.result);
}
/** The value of `--allow` that lets this attempt through. */
function allowanceFor(refusal) {
    const [, verb, subject = ""] = /^(\w+) (.*)$/s.exec(refusal) ?? [];
    if (verb === "connect" || verb === "listen")
        return "network";
    if (verb === "run")
        return "programs";
    if ((verb !== "write" && verb !== "delete") || subject === "?")
        return "all";
    // A tool that keeps a cache in the home folder needs the whole of its own folder there.
    return `write=${/^~\/\.(cache\/|config\/|local\/\w+\/)?[^/]+/.exec(subject)?.[0] ?? subject}`;
}
/** A value of `--allow` whose path starts from `cwd`, with one that starts from `root`. */
function fromRoot(word, cwd, root) {
    return word.replace(/(?<=^write=)[^~].*/s, (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, "/") || ".");
}


/***/ }),

/***/ 1114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ sourceLines),
/* harmony export */   aU: () => (/* binding */ coverageSchema),
/* harmony export */   mL: () => (/* binding */ suspect),
/* harmony export */   th: () => (/* binding */ addLines)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8816);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8629);
/** Which lines of the implementations a run reached, as its report gives them. */


const path = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("From the folder of polyform.toml");
const lineNumbers = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9);
const coverageSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    files: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
        path,
        lines: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("How many are executable"),
        reached: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
        unreached: lineNumbers,
    }))
        .describe("Empty if nothing could be measured"),
    changed: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
        lines: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The executable lines of those files that differ from the --against revision"),
        reached: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
        unreached: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({ path, line: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9 })),
        unmeasured: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({ path, lines: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Its changed lines, executable or not") }))
            .optional()
            .describe("Changed source files that no harness reported, so that none of their lines is counted"),
    }).optional(),
    lower_bound: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Why more lines may have been reached"),
    unavailable: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe("What could not be measured, and what to do"),
    sources: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
        path,
        reached: lineNumbers,
        changed: lineNumbers.optional(),
        text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
            .optional()
            .describe("Left out if git ignores it, or it could not be read, or is too large"),
    }))
        .default([])
        .describe("The same files in full, so that a report can be merged and rendered without a checkout"),
});
/** A line that tells a finding's input from its passing neighbours. */
const suspect = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    path,
    line: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9,
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The passing neighbours that ran it too"),
    of: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The passing neighbours that were tried"),
});
/** Adds to what is known of a file. A line that ran is executable, whether or not it is listed as such. */
function addLines(files, path, lines, reached) {
    const file = files.get(path) ?? { lines: new Set(), reached: new Set() };
    files.set(path, file);
    for (const line of lines)
        file.lines.add(line);
    for (const line of reached) {
        file.lines.add(line);
        file.reached.add(line);
    }
}
function sourceLines(text) {
    return text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
}


/***/ }),

/***/ 9900:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: () => (/* binding */ parseDuration),
/* harmony export */   cb: () => (/* binding */ printDuration),
/* harmony export */   ec: () => (/* binding */ DURATION_FORM)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7595);

const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
// A timer set beyond 2^31 ms fires at once.
const MAX_HOURS = 240;
const DURATION_FORM = `a time above zero and up to ${MAX_HOURS}h, with its unit, such as "500ms", "10s", "5m" or "1h30m"`;
/** Milliseconds, or undefined if the text is not of `DURATION_FORM`. */
function parseDuration(text) {
    // The library also reads a bare "10" as 10ms and passes over words that it does not know.
    const total = /^(\d+(\.\d+)? ?(ms|s|m|h) ?)+$/.test(text) ? ((0,parse_duration__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(text) ?? 0) : 0;
    return total > 0 && total <= MAX_HOURS * 3_600_000 ? Math.ceil(total) : undefined;
}
/** As it would be written in polyform.toml. A saved timeout holds this text, so its spelling is fixed. */
function printDuration(ms) {
    const [unit, size] = Object.entries(UNITS).findLast(([, size]) => ms % size === 0) ?? ["ms", 1];
    return `${Math.round(ms / size)}${unit}`;
}


/***/ }),

/***/ 9479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   C9: () => (/* binding */ Stopped),
/* harmony export */   OO: () => (/* binding */ unlessStopped),
/* harmony export */   _z: () => (/* binding */ userFault),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   bd: () => (/* binding */ ProtocolError),
/* harmony export */   bf: () => (/* binding */ CorpusError),
/* harmony export */   cK: () => (/* binding */ TemporaryFolderError),
/* harmony export */   eb: () => (/* binding */ UsageError),
/* harmony export */   r3: () => (/* binding */ PolyformError),
/* harmony export */   tj: () => (/* binding */ HarnessError),
/* harmony export */   xL: () => (/* binding */ ConfigError)
/* harmony export */ });
/* harmony import */ var _json_heap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(297);

/** A fault that the user can mend. Its message says what happened, where, and what to try. */
class PolyformError extends Error {
}
/** The command line or the Action's inputs are wrong. */
class UsageError extends PolyformError {
    exitCode = 2;
}
/** polyform.toml or a spec file is wrong. */
class ConfigError extends PolyformError {
    exitCode = 2;
}
/** A stored file is wrong, or cannot be written. */
class CorpusError extends PolyformError {
    exitCode = 2;
}
/** The system's temporary folder is missing, full or not writable. */
class TemporaryFolderError extends PolyformError {
    exitCode = 2;
}
/** The harness does not start, breaks the protocol, or gives nothing to compare. */
class HarnessError extends PolyformError {
    exitCode = 3;
}
/** A response that the protocol does not allow. */
class ProtocolError extends HarnessError {
}
/** The error as a fault that the user can mend. Undefined if it is Polyform's own. */
function userFault(error) {
    if (error instanceof _json_heap_js__WEBPACK_IMPORTED_MODULE_0__/* .HeapFull */ .E)
        return new HarnessError(`an input or result is too large to work on. ${error.message}, or make them smaller.`);
    return error instanceof PolyformError ? error : undefined;
}
/** Thrown through the work in hand when the run is interrupted or its time is up. */
class Stopped extends Error {
}
function unlessStopped(value) {
    if (value === undefined)
        throw new Stopped();
    return value;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A system error's code, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}


/***/ }),

/***/ 8172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ comparedNoChange),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   td: () => (/* binding */ SIGNAL_EXIT_CODES)
/* harmony export */ });
const SIGNAL_EXIT_CODES = {
    SIGHUP: 129,
    SIGINT: 130,
    SIGTERM: 143,
};
/** The one place that turns a run into its exit code, for the CLI and the Action alike. */
function exitCodeOf(report) {
    if (report.interrupted)
        return SIGNAL_EXIT_CODES[report.interrupted];
    if (report.errors.length > 0)
        return report.errors[0]?.exit_code === 3 ? 3 : 2;
    const failed = report.findings.length > 0 ||
        report.functions.some(({ omitted, unexplained }) => omitted.findings + unexplained > 0) ||
        report.conformance.failed.length > 0 ||
        report.changes?.some(({ status }) => status === "differs") ||
        report.checks.some((check) => !check.passed);
    if (failed)
        return 1;
    return comparedNoChange(report) ? 3 : 0;
}
/** Existing code changed, and none of it was compared. A shard cannot tell while it leaves some to another. */
function comparedNoChange({ changes = [] }) {
    return changes.length > 0 && changes.every(({ status, elsewhere }) => status === "unchecked" && !elsewhere);
}
function resultOf(report) {
    const code = exitCodeOf(report);
    return code === 0 ? "passed" : code === 1 ? "failed" : "error";
}


/***/ }),

/***/ 8629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AH: () => (/* binding */ against),
/* harmony export */   E9: () => (/* binding */ MOST_EXAMPLES),
/* harmony export */   He: () => (/* binding */ MAX_SEED),
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   IV: () => (/* binding */ signatureGroup),
/* harmony export */   Ke: () => (/* binding */ result),
/* harmony export */   P8: () => (/* binding */ anyJson),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   bu: () => (/* binding */ outcome),
/* harmony export */   cR: () => (/* binding */ seed),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   wB: () => (/* binding */ findingKind)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8816);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(237);
/* harmony import */ var _way_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(877);
/** The zod building blocks of every stored format. They read lossless `Json`, one level at a time. */




/** The version of the counterexample, conformance, acceptance and report formats. */
const FORMAT_VERSION = 1;
const MAX_SEED = 2n ** 64n - 1n;
/** How many inputs a report shows for one acceptance. */
const MOST_EXAMPLES = 3;
function record(shape) {
    const open = (value) => {
        if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
            return Number(value.text);
        return value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5 ? Object.fromEntries(value.members) : value;
    };
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY(open, zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3(shape));
}
const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value) => (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP ? Number(value.text) : value), zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr("expected a whole number").nonnegative());
const seed = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value) => (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP && /^\d{1,20}$/.test(value.text) ? BigInt(value.text) : value), zod__WEBPACK_IMPORTED_MODULE_2__/* .bigint */ .oad("expected a whole number from 0 to 2^64-1").max(MAX_SEED).meta({ type: "integer", minimum: 0 }));
const anyJson = zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY((value) => value !== undefined, "missing");
const result = zod__WEBPACK_IMPORTED_MODULE_2__/* .preprocess */ .vkY((value) => (0,_result_js__WEBPACK_IMPORTED_MODULE_0__/* .readResult */ .Uv)(value), zod__WEBPACK_IMPORTED_MODULE_2__/* .custom */ .IeY((value) => typeof value !== "string", { error: (issue) => String(issue.input) })
    .meta({ type: "object", anyOf: ["ok", "error", "crash", "skip"].map((key) => ({ required: [key] })) }));
const way = record({
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_way_js__WEBPACK_IMPORTED_MODULE_3__/* .WAY_TYPES */ .o),
    parameters: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP())
        .optional()
        .describe("Those that went by keyword or were left out, or the other types"),
    turn: count.optional().describe("Which of the types that fit a value it got, from 0 for the usual one"),
}).describe("How the function was called, unless it was the first call with the input, by position");
const outcome = record({ implementation: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), result, way: way.optional() });
const findingKind = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["disagreement", "crash", "timeout", "flaky"]);
/** The other revision of an `--against` run: the name that its outcomes carry, and its commit. */
const against = record({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^[0-9a-f]{40,64}$/) });
/** One group of a signature. `kind` is an error's kind, where it has one. */
const signatureGroup = record({
    implementations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(["ok", "error", "crash"]),
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    effects: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe("The kinds of effect in which the groups differ"),
    way: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_way_js__WEBPACK_IMPORTED_MODULE_3__/* .WAY_TYPES */ .o).optional().describe("The way of calling in which the groups differ"),
});


/***/ }),

/***/ 1832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ isSlipFor),
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1916);

const plain = (word) => word.toLowerCase().replaceAll("-", "_");
/** Whether a word is at most a letter or two away from the one that was meant. */
function isSlipFor(word, meant) {
    return (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(plain(word), plain(meant)) <= 2;
}
/** The known word that is closest to a mistyped one. */
function nearest(word, known) {
    if (known.length === 0)
        return undefined;
    const lower = plain(word);
    const best = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(lower, known);
    if ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(lower, best) <= 2)
        return best;
    return known.find((other) => other.includes(lower) || lower.includes(other)) ?? best;
}


/***/ }),

/***/ 814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iw: () => (/* binding */ pathFrom),
/* harmony export */   TS: () => (/* binding */ foldersUp),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   j$: () => (/* binding */ isInstalled)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function isWithin(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== ".." && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** The way from a folder to a path, with forward slashes on every system. */
function pathFrom(folder, path) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/");
}
/** A folder and those that hold it, the nearest first. */
function foldersUp(folder) {
    return folder === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) ? [folder] : [folder, ...foldersUp((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))];
}
/** With every link followed, as far as the path exists. */
function realPath(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    return path === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
const PACKAGE_FOLDER = /^(node_modules|site-packages)$/;
/** What only the folder of a Python environment holds. */
const PACKAGE_MARKS = ["pyvenv.cfg", "conda-meta"];
/** Whether this path, from the folder `top`, leads into an installed dependency. */
function isInstalled(top, path) {
    const steps = path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).filter(Boolean);
    const isMarked = (_, at) => PACKAGE_MARKS.some((mark) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, ...steps.slice(0, at + 1), mark)));
    return steps.some((step) => PACKAGE_FOLDER.test(step)) || steps.some(isMarked);
}


/***/ }),

/***/ 2595:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ IS_WINDOWS)
/* harmony export */ });
const IS_WINDOWS = process.platform === "win32";


/***/ }),

/***/ 2052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ys: () => (/* binding */ lateFindsOf),
  Qh: () => (/* binding */ reportSchema),
  "do": () => (/* binding */ validInputsOf)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
;// CONCATENATED MODULE: ./core/model/changes.ts
/** What changed since a revision, and what a run learned of each change. */


const changeReport = (0,fields/* record */.g1)({
    path: schemas/* string */.YjP().describe("From the directory where the run was started"),
    name: schemas/* string */.YjP().nullable().describe("Null for a change outside any function"),
    defines: schemas/* string */.YjP()
        .optional()
        .describe("For such a change, the constant, import or class that it is part of"),
    status: schemas/* enum */.k5n(["differs", "same", "unchecked"]).describe("Only a change whose lines ran can be the same"),
    reason: schemas/* string */.YjP().optional().describe("Why it is unchecked"),
    elsewhere: schemas/* boolean */.zMY().optional().describe("This shard left it to another"),
    through: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("The public functions that were called to reach it"),
    inputs: fields/* count */.U9.optional().describe("How many inputs those were compared on"),
    sequences: fields/* count */.U9.optional().describe("How many of those inputs were sequences of calls on an object"),
    lines: fields/* count */.U9.optional().describe("How many of its lines of code changed"),
    reached: fields/* count */.U9.optional().describe("How many of those an input ran"),
    missed: schemas/* array */.YOg(fields/* count */.U9).optional().describe("The changed lines that no input ran"),
    differing_lines: schemas/* array */.YOg(fields/* count */.U9).optional().describe("The changed lines that its findings ran"),
    findings: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("The IDs of the findings that show it to differ"),
});

// EXTERNAL MODULE: ./core/model/coverage.ts
var coverage = __webpack_require__(1114);
// EXTERNAL MODULE: ./core/model/stored.ts
var stored = __webpack_require__(5999);
;// CONCATENATED MODULE: ./core/model/report.ts
/** What a run returns and `--json` prints. Only the fields without a default are needed to read one. */





/** Implementations that agree, with the result of the first. Sorted by ID, never by size. */
const group = (0,fields/* record */.g1)({ implementations: schemas/* array */.YOg(schemas/* string */.YjP()), result: fields/* result */.Ke });
const finding = (0,fields/* record */.g1)({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    kind: fields/* findingKind */.wB,
    status: schemas/* enum */.k5n(["new", "known", "fixed"]).default("new"),
    seed: fields/* seed */.cR.nullish(),
    case: fields/* count */.U9.nullish(),
    file: schemas/* string */.YjP().nullable().describe("From the folder of polyform.toml; null if it could not be saved"),
    repro: schemas/* string */.YjP().describe("Works in the directory where the run was started"),
    replay: schemas/* string */.YjP().optional().describe("Carries the input, so it outlives a change to the generator"),
    hits: fields/* count */.U9.default(1).describe("Cases of this run that showed it"),
    differs: schemas/* string */.YjP().default("").describe("What differs, in a phrase"),
    pointer: schemas/* string */.YjP().optional().describe("The JSON Pointer at which two ok values first differ"),
    original_input: fields/* anyJson */.P8.optional(),
    minimized_input: fields/* anyJson */.P8.optional(),
    outcomes: schemas/* array */.YOg(fields/* outcome */.bu).default([]),
    groups: schemas/* array */.YOg(group).default([]),
    shrink_evaluations: fields/* count */.U9.default(0),
    allow: (0,fields/* record */.g1)({ why: schemas/* string */.YjP(), toml: schemas/* string */.YjP() })
        .optional()
        .describe("The comparison rule that would allow this difference"),
    condition_held: schemas/* boolean */.zMY()
        .optional()
        .describe("Whether no passing case meets the condition, or the relation pins the results"),
    suspects: schemas/* array */.YOg(coverage/* suspect */.mL).optional().describe("With coverage: the lines to look at, the likeliest first"),
    ...stored/* evidence */.MX,
});
const functionReport = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    cases: fields/* count */.U9.describe("Generated cases that ran, invalid ones included"),
    invalid: fields/* count */.U9,
    compared: fields/* count */.U9.default(0).describe("Valid cases with at least two outcomes to compare"),
    disagreed: fields/* count */.U9.default(0).describe("Cases that disagreed, crashed or timed out, accepted or not"),
    skipped: fields/* count */.U9.default(0).describe("Outcomes left out as skips"),
    refused: fields/* count */.U9
        .optional()
        .describe("Inputs that were not compared, since every side was stopped. They count as invalid too"),
    protocol: schemas/* enum */.k5n(["one-shot", "stream", "sweep"]).default("one-shot"),
    shares: (0,fields/* record */.g1)({ ok: fields/* count */.U9, error: fields/* count */.U9, mixed: fields/* count */.U9, sampled: schemas/* boolean */.zMY() })
        .default({ ok: 0, error: 0, mixed: 0, sampled: false })
        .describe("Valid cases by their results: all ok, all errors, or anything else. A sweep gives a sample"),
    implementations: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    pairs: schemas/* array */.YOg((0,fields/* record */.g1)({ a: schemas/* string */.YjP(), b: schemas/* string */.YjP(), compared: fields/* count */.U9, agreed: fields/* count */.U9 })).default([]),
    omitted: (0,fields/* record */.g1)({ findings: fields/* count */.U9, cases: fields/* count */.U9 })
        .default({ findings: 0, cases: 0 })
        .describe("What max_findings left out"),
    unexplained: fields/* count */.U9.default(0).describe("Failing cases that meet no finding's condition. They fail the run"),
    unexplained_repro: schemas/* string */.YjP().optional().describe("A command that shrinks the first of them"),
    cut_short: schemas/* string */.YjP().optional().describe("Why the function stopped before its last case"),
    explore: (0,fields/* record */.g1)({
        inputs: fields/* count */.U9,
        invalid: fields/* count */.U9,
        behaviours: schemas/* array */.YOg((0,fields/* record */.g1)({ inputs: fields/* count */.U9, found: fields/* count */.U9, lines: fields/* count */.U9.optional().describe("With steering") }))
            .describe("Behaviours found over time"),
    }).optional(),
    kept: (0,fields/* record */.g1)({
        inputs: fields/* count */.U9.describe("Files of inputs_dir that ran, invalid ones included"),
        invalid: fields/* count */.U9,
        added: fields/* count */.U9.optional().describe("Files that --keep wrote"),
        removed: fields/* count */.U9.optional().describe("Files of its own that --keep deleted"),
    }).optional(),
});
/** The valid inputs that a function was given: generated, kept and explored. */
function validInputsOf(report) {
    const sources = [{ inputs: report.cases, invalid: report.invalid }, report.explore, report.kept];
    return sources.reduce((sum, each) => sum + (each ? each.inputs - each.invalid : 0), 0);
}
/** How far exploring got: what the last quarter of its inputs found, and how many it took to find all. */
function lateFindsOf({ inputs, behaviours }) {
    const { found = 0, lines = 0 } = behaviours.at(-1) ?? {};
    const before = behaviours.findLast((point) => point.inputs <= 0.75 * inputs) ?? behaviours[0];
    const late = { behaviours: found - (before?.found ?? 0), lines: lines - (before?.lines ?? 0) };
    const needed = behaviours.find((point) => point.found === found && (point.lines ?? 0) === lines)?.inputs ?? 0;
    return { ...late, isStillFinding: late.behaviours + late.lines > 0, needed };
}
const checkReport = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    command: schemas/* array */.YOg(schemas/* string */.YjP()),
    passed: schemas/* boolean */.zMY(),
    ended: schemas/* string */.YjP().describe('Such as "exited with code 1"'),
    output: schemas/* string */.YjP().describe("The end of a failed check's output"),
});
const conformanceFailure = (0,fields/* record */.g1)({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    input: fields/* anyJson */.P8,
    expected: fields/* result */.Ke,
    groups: schemas/* array */.YOg(group).describe("The implementations that gave another result"),
    repro: schemas/* string */.YjP(),
});
const acceptanceReport = (0,fields/* record */.g1)({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP(),
    covers: schemas/* enum */.k5n(["condition", "signature", "input"]),
    when: schemas/* string */.YjP().optional(),
    share: (0,fields/* record */.g1)({ cases: fields/* count */.U9, of: fields/* count */.U9 })
        .optional()
        .describe("Of the valid inputs: generated, kept and explored"),
    examples: schemas/* array */.YOg(fields/* anyJson */.P8).default([]).describe("The inputs of a few cases that it covered"),
    absorbed: fields/* count */.U9.describe("Cases of this run that it covered"),
    shrunk: fields/* count */.U9.describe("Always 0, but for reports of releases that shrank cases to check an acceptance"),
    stale: schemas/* boolean */.zMY().describe("Its own input now agrees"),
});
const containment = (0,fields/* record */.g1)({
    function: schemas/* string */.YjP(),
    hooks: schemas/* boolean */.zMY().describe("Whether its functions ran under the language's own hooks"),
    system: schemas/* string */.YjP().nullable().describe("The system's confinement: landlock, seccomp or sandbox-exec"),
    uncontained: schemas/* array */.YOg(schemas/* string */.YjP()).describe("The implementations that nothing held"),
    allow: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const reportSchema = (0,fields/* record */.g1)({
    schema_version: fields/* count */.U9,
    command: schemas/* enum */.k5n(["fuzz", "check", "replay", "shrink", "diff"]).default("fuzz"),
    result: schemas/* enum */.k5n(["passed", "failed", "error"]).optional(),
    seed: fields/* seed */.cR.nullable().describe("Null if the run ended before its configuration was read"),
    plan: (0,fields/* record */.g1)({
        functions: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Those chosen for fuzzing; empty if the run did not get there"),
        cases: fields/* count */.U9.nullable(),
        time_ms: fields/* count */.U9.nullable(),
        explore: fields/* count */.U9,
    })
        .optional()
        .describe("What was asked for. The shards of one run have the same plan, seed and commit"),
    shard: (0,fields/* record */.g1)({ index: fields/* count */.U9, count: fields/* count */.U9 }).optional(),
    commit: schemas/* string */.YjP().optional().describe("The project's git commit, recorded by shards"),
    against: fields/* against */.AH.optional(),
    duration_ms: fields/* count */.U9.default(0),
    interrupted: schemas/* enum */.k5n(["SIGINT", "SIGTERM", "SIGHUP"]).optional(),
    checks: schemas/* array */.YOg(checkReport).default([]),
    conformance: (0,fields/* record */.g1)({ passed: fields/* count */.U9, failed: schemas/* array */.YOg(conformanceFailure) }).default({
        passed: 0,
        failed: [],
    }),
    replayed: fields/* count */.U9.default(0).describe("Saved or given inputs that were compared again"),
    agreed: schemas/* array */.YOg(group).optional().describe("The result of a `replay --input` on which all agree"),
    changes: schemas/* array */.YOg(changeReport).optional().describe("With --changed: every change to existing code"),
    functions: schemas/* array */.YOg(functionReport),
    findings: schemas/* array */.YOg(finding).describe("The unresolved ones: new and known"),
    fixed: schemas/* array */.YOg(finding).default([]).describe("Saved counterexamples that now agree"),
    accepted: schemas/* array */.YOg(acceptanceReport).default([]),
    containment: schemas/* array */.YOg(containment).optional().describe("What held each comparison that has no harness"),
    coverage: coverage/* coverageSchema */.aU.optional().describe("If it was asked for, and any input ran"),
    warnings: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    errors: schemas/* array */.YOg((0,fields/* record */.g1)({ exit_code: fields/* count */.U9, message: schemas/* string */.YjP() })).default([]),
});


/***/ }),

/***/ 237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NE: () => (/* binding */ withEffects),
/* harmony export */   Rw: () => (/* binding */ detailOf),
/* harmony export */   Uv: () => (/* binding */ readResult),
/* harmony export */   YZ: () => (/* binding */ resultType),
/* harmony export */   _2: () => (/* binding */ withDetail),
/* harmony export */   f8: () => (/* binding */ errorKind),
/* harmony export */   pm: () => (/* binding */ resultValue),
/* harmony export */   sE: () => (/* binding */ withoutDetail),
/* harmony export */   w7: () => (/* binding */ effectsOf)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);


function resultType(result) {
    if ("ok" in result)
        return "ok";
    if ("error" in result)
        return "error";
    return "crash" in result ? "crash" : "skip";
}
function resultValue(result) {
    if ("ok" in result)
        return result.ok;
    if ("error" in result)
        return result.error;
    return "crash" in result ? result.crash : result.skip;
}
// A stack has its cause at the top in most languages, and at the bottom in Python.
const DETAIL = { most: 8000, head: 6000, gap: "\n[cut]\n" };
function detailOf(result) {
    return "skip" in result ? undefined : result.detail;
}
/** The result with this detail, cut to size, in place of its own. Nothing, null or "" leaves it none. */
function withDetail(result, detail) {
    if ("skip" in result)
        return result;
    const text = detail === undefined || detail === null ? "" : cut(detail);
    // Every declared error of a run may come this way, and copying by spread is slow.
    if ("error" in result && !result.effects)
        return text === "" ? { error: result.error } : { error: result.error, detail: text };
    const { detail: _, ...bare } = result;
    return text === "" ? bare : { ...bare, detail: text };
}
function cut(detail) {
    const text = typeof detail === "string" ? detail : (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(detail);
    const { most, head, gap } = DETAIL;
    return text.length <= most ? text : text.slice(0, head) + gap + text.slice(head + gap.length - most);
}
function effectsOf(result) {
    return "skip" in result ? undefined : result.effects;
}
/** The result with these effects in place of its own. */
function withEffects(result, effects) {
    if ("skip" in result || result.effects === effects)
        return result;
    const { effects: _, ...bare } = result;
    return effects ? { ...bare, effects } : bare;
}
/** For wherever a result is compared as a whole, or kept as what is expected. */
function withoutDetail(result) {
    return withDetail(result, undefined);
}
/** A result from its JSON, or a phrase that says why it is none. */
function readResult(json) {
    if (!(json instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return 'is not an object such as {"ok":1} or {"error":"Invalid"}';
    const bare = readBareResult(json);
    if (typeof bare === "string")
        return bare;
    const [effects, detail] = [json.get("effects"), json.get("detail")];
    const result = effects instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5 ? withEffects(bare, effects) : bare;
    return detail === undefined ? result : withDetail(result, detail);
}
function readBareResult(json) {
    const [ok, error, crash, skip] = ["ok", "error", "crash", "skip"].map((key) => json.get(key));
    if (crash !== undefined) {
        const fatal = json.get("fatal");
        return fatal === "exit" || fatal === "timeout" ? { crash, fatal } : { crash };
    }
    if (skip !== undefined)
        return { skip };
    if (ok !== undefined)
        return error === undefined ? { ok } : 'has both "ok" and "error"';
    return error === undefined ? 'has none of "ok", "error", "crash" and "skip"' : { error };
}
/** A string's leading identifier; an object's `kind`, `code` or `type`; or an object's only key. */
function errorKind(error) {
    if (typeof error === "string")
        return /^\s*([\p{L}_][\p{L}\p{N}_]*)/u.exec(error)?.[1];
    if (!(error instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return undefined;
    for (const field of ["kind", "code", "type"]) {
        const value = error.get(field);
        if (typeof value === "string")
            return value;
        if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
            return value.text;
    }
    return error.members.length === 1 ? error.members[0]?.[0] : undefined;
}


/***/ }),

/***/ 2289:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ SKIPPED),
/* harmony export */   Ao: () => (/* binding */ callIn),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Gf: () => (/* binding */ sequenceJson),
/* harmony export */   Hb: () => (/* binding */ NO_ARGUMENTS),
/* harmony export */   IQ: () => (/* binding */ isOfStep),
/* harmony export */   P6: () => (/* binding */ classSequenceOf),
/* harmony export */   Po: () => (/* binding */ referenceTo),
/* harmony export */   Tj: () => (/* binding */ sequenceResult),
/* harmony export */   h8: () => (/* binding */ referenceIn),
/* harmony export */   io: () => (/* binding */ callAt),
/* harmony export */   nD: () => (/* binding */ sequenceOf),
/* harmony export */   nW: () => (/* binding */ withReferences),
/* harmony export */   qh: () => (/* binding */ raisedIn)
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7026);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
/**
 * A sequence of calls on something with state is one input, and what they all gave is one result:
 *
 *     {"new":{"owner":"a"},"calls":[{"method":"add","args":{"n":1}},{"method":"remove","args":{"line":{"$result":0}}}]}
 *     {"calls":[{"add":7},{"remove":null}],"end":{"len":0}}
 *
 * Each call's result stands under its operation's name, so that a place, a rule or a condition can name that.
 */


/** The result of a call that was not made, since a reference in it had no value. */
const SKIPPED = new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5([["$skipped", null]]);
const NO_ARGUMENTS = new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5([]);
const hasOnly = ({ members }, ...keys) => members.every(([key]) => keys.includes(key));
function callIn(value) {
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5) || !hasOnly(value, "method", "args"))
        return undefined;
    const [method, args = NO_ARGUMENTS] = [value.get("method"), value.get("args")];
    return typeof method === "string" && args instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 ? { method, args } : undefined;
}
function sequenceOf(input) {
    if (!(input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5) || !hasOnly(input, "new", "calls"))
        return undefined;
    const listed = input.get("calls");
    const calls = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(listed) ? listed.map(callIn) : [undefined];
    return calls.every((call) => call !== undefined) ? { create: input.get("new"), calls } : undefined;
}
/** That of a class, whose constructor may well have a parameter named `calls`. */
function classSequenceOf(input) {
    return input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 && input.get("new") !== undefined ? sequenceOf(input) : undefined;
}
function sequenceJson({ create, calls }) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)({ new: create, calls: calls.map(({ method, args }) => ({ method, args })) });
}
function referenceTo(call, pointer) {
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)({ $result: call, $pointer: pointer });
}
function referenceIn(value) {
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5) || !hasOnly(value, "$result", "$pointer"))
        return undefined;
    const [call, pointer] = [value.get("$result"), value.get("$pointer")];
    const isWhole = call instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP && /^\d+$/.test(call.text);
    return isWhole && (pointer === undefined || typeof pointer === "string")
        ? { call: Number(call.text), pointer }
        : undefined;
}
/**
 * Replaces each reference, and shares all the rest. `place` is its pointer, with `*` for each position in
 * an array. Undefined if there is no value for one of them.
 */
function withReferences(value, replace, path = []) {
    const reference = referenceIn(value);
    if (reference)
        return replace(reference, (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .printPointer */ .Vs)(path));
    const keys = value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 ? value.members.map(([key]) => key) : undefined;
    const before = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(value);
    const after = before.map((each, at) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(each) || each instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5
        ? withReferences(each, replace, [...path, keys?.[at] ?? "*"])
        : each);
    if (!after.every((each) => each !== undefined))
        return undefined;
    if (after.every((each, at) => each === before[at]))
        return value;
    return keys ? new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5(after.map((each, at) => [keys[at], each])) : after;
}
/** `end` is what could be read after the last call. */
function sequenceResult(calls, values, end) {
    const steps = values.map((value, at) => new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5([[calls[at]?.method, value]]));
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .toJson */ .aB)({ calls: steps, end });
}
/** Each call's operation and result. None for a value that is no sequence's. */
function stepsOf(result) {
    const steps = result instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 ? result.get("calls") : undefined;
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(steps) ? steps.flatMap((step) => (step instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 ? step.members : [])) : [];
}
/** The error of a call that raised, after which its sequence went on. */
function raisedIn(value) {
    return value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 && value.members.length === 1 ? value.get("$raised") : undefined;
}
/** The number of the call in whose result a path lies. */
function callAt([key, at]) {
    return key === "calls" && /^\d+$/.test(String(at)) ? Number(at) : undefined;
}
/** Whether a path leads to all that one call or reader gave. */
function isOfStep(path) {
    return (path.length === (path[0] === "end" ? 2 : callAt(path) === undefined ? -1 : 3) ||
        path.at(-2) === "$instance");
}


/***/ }),

/***/ 1153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ STRICTNESSES),
/* harmony export */   ck: () => (/* binding */ DEFAULT_RULES),
/* harmony export */   s3: () => (/* binding */ UNTIL_TIME_ENDS)
/* harmony export */ });
/** polyform.toml, its spec files and the flags, resolved once into complete settings. */
const STRICTNESSES = ["number_types", "zero_sign", "key_order"];
const DEFAULT_RULES = {
    errors: "exact",
    undocumentedErrors: "warn",
    ignore: [],
    unordered: [],
};
/** As a plan's `explore`, no count of inputs. */
const UNTIL_TIME_ENDS = Number.MAX_SAFE_INTEGER;


/***/ }),

/***/ 1376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/* harmony import */ var _platform_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2595);

/** One argument, for a POSIX shell or for cmd.exe. */
function shellWord(text, windows = _platform_js__WEBPACK_IMPORTED_MODULE_0__/* .IS_WINDOWS */ .H) {
    if (/^[\w@+:./-][\w@+=:./-]*$/.test(text))
        return text;
    if (windows)
        return cmdWord(text);
    if (!/[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u.test(text))
        return `'${text.replaceAll("'", "'\\''")}'`;
    const escaped = (character) => Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
    return `$'${text.replace(/[^ -~]|['\\!]/gu, escaped)}'`;
}
function cmdWord(text) {
    // cmd.exe takes \" for the end of the quotes, which matters only if an operator follows.
    const quote = /[&|<>^]/.test(text) ? '""' : '\\"';
    const quoted = (piece) => `"${piece.replace(/(\\*)("|$)/g, (_, slashes, mark) => slashes + slashes + (mark && quote))}"`;
    // It expands %NAME% even in quotes, but leaves "%"NAME"%" alone, as no variable's name starts with a quote.
    return text
        .split(/%(?=\D)/)
        .map(quoted)
        .join("%");
}


/***/ }),

/***/ 5999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ counterexampleSchema),
/* harmony export */   MX: () => (/* binding */ evidence),
/* harmony export */   T9: () => (/* binding */ conformanceCaseSchema),
/* harmony export */   rb: () => (/* binding */ acceptanceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8816);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8629);
/** The three kinds of file that a project commits. */


/** What a counterexample and a report's finding both say, beyond the inputs and outcomes. */
const evidence = {
    call: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .optional()
        .describe("For a function under diff: minimized_input as source text, whose last line is the call"),
    condition: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("What its cases have in common, in CEL"),
    relation: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("How their results relate, in CEL"),
    condition_cases: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
        failing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Cases that fail in this way and meet the condition, explored ones included"),
        generated: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Those of them that the generator made"),
        cases: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The valid cases that the generator made"),
        passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("Passing cases that meet it"),
        passing_checked: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.describe("The passing cases that it was tested on"),
        inputs: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.optional().describe("All valid inputs of the run: generated, kept and explored"),
    }).optional(),
    candidates: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({ when: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), failing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9 }))
        .optional()
        .describe("Where the condition is not safe to accept: conditions to choose from, and the cases that meet each"),
    nearest_passing: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8
        .optional()
        .describe("Of the passing inputs that were tried, the one most like minimized_input"),
    outside: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe("Conditions of other findings, which shrinking kept out of"),
    explored: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("Found by --explore, so it has no case number"),
    shrink_cut_short: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional().describe("Shrinking ended early; a smaller input may exist"),
    free_fields: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())
        .optional()
        .describe("JSON Pointers into minimized_input where every other valid value that was tried failed too"),
    similar_inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8).optional().describe("Other minimized inputs of this finding"),
    undocumented_errors: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional().describe("Error kinds that the spec does not list"),
    death: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("How the harness ended: its signal, exit code or time limit"),
    stderr: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The end of the harness's standard error"),
    note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("What was seen, for a flaky case or one that could not be shrunk"),
    rerun_outcomes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu).optional().describe("What a flaky case gave in a fresh process"),
    against: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .against */ .AH.optional(),
};
const counterexampleSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    schema_version: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(1),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    seed: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .seed */ .cR.optional(),
    case: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.nullish(),
    original_input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional(),
    minimized_input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional(),
    outcomes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu).default([]),
    shrink_evaluations: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(0),
    kind: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .findingKind */ .wB.default("disagreement"),
    ...evidence,
});
const conformanceCaseSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    schema_version: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(1),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8,
    expected: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .result */ .Ke,
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    origin: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional().describe("Where the case came from. Polyform does not read it"),
});
const acceptanceSchema = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({
    schema_version: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9.default(1),
    function: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    covers: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(["condition", "signature", "input"])
        .describe("Cases that meet `when`. With `signature` or `input`, only the inputs that the file stores"),
    when: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("A condition in CEL, tested on every case that fails"),
    trigger: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The start of `when`, without the part on how the results relate"),
    share: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({ cases: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9, of: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9 })
        .optional()
        .describe("The inputs that it covered at first, explored ones included"),
    signature: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureGroup */ .IV).optional().describe("Without one, `when` alone decides"),
    input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional(),
    similar_inputs: evidence.similar_inputs,
    outcomes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .outcome */ .bu).default([]),
    against: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .against */ .AH.optional(),
    folded: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1)({ reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), when: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(), input: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional() }))
        .optional()
        .describe("Narrower acceptances that this one took the place of. Polyform does not read it"),
    origin: _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8.optional().describe("Where the acceptance came from. Polyform does not read it"),
    agreeing_inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .anyJson */ .P8)
        .optional()
        .describe("Inputs near `input` on which the sides agreed. No acceptance covers them"),
});


/***/ }),

/***/ 8894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AG: () => (/* binding */ fileTrouble),
/* harmony export */   DH: () => (/* binding */ decoded),
/* harmony export */   MS: () => (/* binding */ layoutAt),
/* harmony export */   WA: () => (/* binding */ MAX_REPORT_BYTES),
/* harmony export */   dS: () => (/* binding */ encoded),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   q3: () => (/* binding */ newlineOf),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7775);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);



const MAX_FILE_BYTES = 256 * 2 ** 20;
/** For writing and reading alike. It is just under the longest string that Node can hold. */
const MAX_REPORT_BYTES = 500 * 2 ** 20;
/**
 * Reads a file as editors and shells save it: UTF-8, or whatever its byte-order mark says.
 * `fileTrouble` words a failure.
 */
function readText(path, maxBytes = MAX_FILE_BYTES) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > maxBytes)
        throw new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
    return decoded((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path));
}
function decoded(bytes) {
    const bom = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .getBOMEncoding */ .s)(bytes);
    // Fatal, because a saved input with a replaced character is another input, and might pass.
    return { text: new TextDecoder(bom ?? "utf-8", { fatal: true }).decode(bytes), bom };
}
/** The line end that lines added to this text should have. */
function newlineOf(text) {
    return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}
/** A file's encoding and line ends, as its start shows them. */
function layoutAt(path) {
    const buffer = Buffer.alloc(2 ** 16);
    const descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, "r");
    try {
        const start = buffer.subarray(0, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer));
        const bom = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_2__/* .getBOMEncoding */ .s)(start);
        return { bom, newline: newlineOf(new TextDecoder(bom ?? "utf-8").decode(start)) };
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
    }
}
/** The bytes of text in the encoding that `bom` names. The mark itself is not added. */
function encoded(text, bom) {
    const bytes = Buffer.from(text, bom?.startsWith("utf-16") ? "utf16le" : "utf8");
    return bom === "utf-16be" ? bytes.swap16() : bytes;
}
function lineAt(text, offset) {
    let line = 1;
    for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1))
        line++;
    return line;
}
const REASONS = {
    ENOENT: "it does not exist",
    EISDIR: "it is a folder",
    ENOTDIR: "part of its path is a file, not a folder",
    EEXIST: "part of its path is a file, not a folder",
    EACCES: "permission is denied",
    EPERM: "permission is denied",
    EROFS: "the disk is read-only",
    ENOSPC: "the disk is full",
    EDQUOT: "the disk quota is used up",
    EFBIG: "the limit on file size was reached",
    ERR_ENCODING_INVALID_ENCODED_DATA: "it is not valid text; save the file as UTF-8",
};
/** Why a file could not be read or written, in plain words. */
function fileTrouble(error) {
    return REASONS[(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .codeOf */ .$N)(error) ?? ""] ?? (0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error);
}


/***/ }),

/***/ 877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ WAY_TYPES),
/* harmony export */   w: () => (/* binding */ wayInWords)
/* harmony export */ });
/** Under `diff`, one input stands for several calls. A way says how one differs from the first, which is by position. */
const WAY_TYPES = [
    "again",
    "at_moment",
    "by_keyword",
    "defaults_left_out",
    "not_awaited",
    "other_types",
];
/** Completes "called ...". */
function wayInWords({ type, parameters = [] }) {
    const names = parameters.join(", ");
    return {
        again: "a second time in one process",
        at_moment: `with the clock at ${names}, and fixed random numbers`,
        by_keyword: `with ${names} by keyword`,
        defaults_left_out: `with ${names} left out`,
        not_awaited: "without awaiting the result",
        other_types: `with other types that are allowed: ${names}`,
    }[type];
}


/***/ }),

/***/ 5262:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ changedPhrase),
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   M5: () => (/* binding */ suspicion),
/* harmony export */   Om: () => (/* binding */ namedGapsIn),
/* harmony export */   PR: () => (/* binding */ unreachedChanges),
/* harmony export */   _5: () => (/* binding */ furtherChanges),
/* harmony export */   aR: () => (/* binding */ UNMEASURED),
/* harmony export */   es: () => (/* binding */ isLibrary),
/* harmony export */   hk: () => (/* binding */ filesInOrder),
/* harmony export */   i2: () => (/* binding */ reachedPhrase),
/* harmony export */   kI: () => (/* binding */ hasGaps),
/* harmony export */   wA: () => (/* binding */ rangesOf)
/* harmony export */ });
/* unused harmony exports stretchesOf, stretchName, gapsIn */
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1114);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5931);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8615);
/** What every format says about coverage. There are no percentages: a line that matters hides in any of them. */



const SOURCE_WIDTH = 120;
const STRETCHES_IN_VERDICT = 3;
/** Joins consecutive lines, which must be given in order. */
function stretchesOf(lines) {
    const stretches = [];
    for (const { path, line } of lines) {
        const last = stretches.at(-1);
        if (last?.path === path && last.to === line - 1)
            last.to = line;
        else
            stretches.push({ path, from: line, to: line });
    }
    return stretches;
}
const rangeOf = ({ from, to }) => (from === to ? `${from}` : `${from}-${to}`);
const stretchName = (stretch) => `${(0,_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(stretch.path)}:${rangeOf(stretch)}`;
/** Such as "18-19, 31". */
function rangesOf(lines, most) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(stretchesOf(lines.map((line) => ({ path: "", line }))).map(rangeOf), most);
}
/** Such as "37 of 40 lines reached in 2 files". */
function reachedPhrase({ files, lower_bound: shortfall }) {
    if (files.length === 0)
        return "not measured";
    const [reached, lines] = [(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(files, (file) => file.reached), (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(files, (file) => file.lines)];
    const least = shortfall && reached < lines ? "at least " : "";
    return `${least}${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(reached)} of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(lines, "line")} reached in ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(files.length, "file")}`;
}
function changedPhrase({ changed, lower_bound: shortfall }) {
    if (!changed)
        return undefined;
    if (changed.lines === 0)
        return "no executable line of the measured files was added or edited";
    const least = shortfall && changed.reached < changed.lines ? "at least " : "";
    return `${least}${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(changed.reached)} of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changed.lines, "changed line")} reached`;
}
const UNMEASURED = "changed, but was not measured: no harness loaded it, or none that measures coverage";
/** What the run says nothing about, in counts alone. */
function gapsIn(coverage) {
    const { unreached = [], unmeasured = [] } = coverage?.changed ?? {};
    const state = coverage?.lower_bound ? "not known to be reached" : "not reached";
    return {
        lines: unreached.length > 0 ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(unreached.length, "changed line")} ${state}` : undefined,
        files: unmeasured.length > 0 ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(unmeasured.length, "changed file")} not measured` : undefined,
    };
}
function hasGaps(coverage) {
    return Object.values(gapsIn(coverage)).some(Boolean);
}
/** The gaps with the first few names, for the closing line. */
function namedGapsIn(coverage) {
    const { unreached = [], unmeasured = [] } = coverage?.changed ?? {};
    const { lines, files } = gapsIn(coverage);
    const paths = unmeasured.map(({ path }) => (0,_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(path));
    return [
        ...(lines ? [`${lines} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(stretchesOf(unreached).map(stretchName), STRETCHES_IN_VERDICT)})`] : []),
        ...(files ? [`${files} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(paths, STRETCHES_IN_VERDICT)})`] : []),
    ];
}
/** A line of source, short enough to stand beside its number. */
function excerpt(line) {
    const text = line?.trim();
    return text && (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .startOf */ .GH)(text, SOURCE_WIDTH);
}
/** The first of the changed lines that no input reached, each as `path:line` with its text. */
function unreachedChanges({ changed, sources }, most) {
    const texts = new Map();
    return (changed?.unreached ?? []).slice(0, most).map(({ path, line }) => {
        const lines = texts.get(path) ?? (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceLines */ .Jj)(sources.find((each) => each.path === path)?.text ?? "");
        texts.set(path, lines);
        return [`${(0,_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(path)}:${line}`, (0,_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(excerpt(lines[line - 1]) ?? "")];
    });
}
/** The unreached changed lines past the first `after`, named without their text. */
function furtherChanges({ changed }, after) {
    return stretchesOf(changed?.unreached.slice(after) ?? []).map(stretchName);
}
function isLibrary(path) {
    return /^\.\.\/|^[a-z]:\/|(^|\/)(node_modules|site-packages)\//i.test(path);
}
/** The project's own files come before those of libraries. */
function filesInOrder({ files }) {
    return files.toSorted((a, b) => Number(isLibrary(a.path)) - Number(isLibrary(b.path)));
}
/** Such as "run by none of 12 passing neighbours". */
function suspicion({ passing, of }) {
    return `run by ${passing === 0 ? "none" : (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .number */ .ai)(passing)} of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(of, "passing neighbour")}`;
}


/***/ }),

/***/ 157:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ withDetails),
/* harmony export */   cz: () => (/* binding */ detailsOf),
/* harmony export */   mt: () => (/* binding */ isPartial)
/* harmony export */ });
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(237);

function withDetails(group, outcomes) {
    const owners = new Map();
    for (const id of group.implementations) {
        const own = outcomes.find(({ implementation }) => implementation === id)?.result ?? group.result;
        const text = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .detailOf */ .Rw)(own);
        if (text !== undefined)
            owners.set(text, [...(owners.get(text) ?? []), id]);
    }
    return { ...group, details: [...owners].map(([text, implementations]) => ({ implementations, text })) };
}
function detailsOf({ implementations, result, details }) {
    const all = details ?? [{ implementations, text: (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .detailOf */ .Rw)(result) ?? "" }];
    return all.filter(({ text }) => text.trim() !== "");
}
/** Whether a detail needs the names of its implementations, being that of only some in the group. */
function isPartial(detail, group) {
    return detail.implementations.length < group.implementations.length;
}


/***/ }),

/***/ 6891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gf: () => (/* binding */ IncompleteRun),
/* harmony export */   Qu: () => (/* binding */ checkShards),
/* harmony export */   S3: () => (/* binding */ endedEarly)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5931);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8615);
/** Refuses a set of shard reports that is not exactly one whole run. */



const SAME_FLAGS = "Run every shard with the same flags and configuration.";
const MISSING_NAMED = 10;
const TRAITS = [
    {
        of: ({ seed }) => `seed ${seed}`,
        fix: "Give every shard the same --seed; for a random one, draw it once and pass it to all.",
    },
    { of: ({ commit }) => commit && `commit ${commit}`, fix: "Run every shard on the same commit." },
    { of: ({ against }) => (against ? `--against ${against.commit}` : "no --against"), fix: SAME_FLAGS },
    {
        of: ({ plan }) => plan && `functions ${plan.functions.toSorted().join(", ") || "(none)"}`,
        fix: SAME_FLAGS,
    },
    {
        of: ({ plan }) => plan && (plan.cases === null ? "no --cases" : `--cases ${plan.cases}`),
        fix: SAME_FLAGS,
    },
    {
        of: ({ plan }) => plan && (plan.time_ms === null ? "no --time" : `--time ${plan.time_ms}ms`),
        fix: SAME_FLAGS,
    },
    {
        of: ({ changes }) => (changes ? `--changed with ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(changes.length, "change")}` : "no --changed"),
        fix: SAME_FLAGS,
    },
    { of: ({ plan }) => plan && `--explore ${plan.explore}`, fix: SAME_FLAGS },
];
/** Such a report says little about its run, and its own failure is what the user needs to see. */
function endedEarly({ errors, interrupted, checks, seed, plan, functions }) {
    const stopped = errors.length > 0 || interrupted !== undefined || checks.some(({ passed }) => !passed);
    return stopped && (seed === null || (plan?.functions ?? functions).length === 0);
}
/** Some shards' reports are missing or unreadable. What the others found is still worth showing. */
class IncompleteRun extends _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb {
    partial;
    constructor(message, 
    /** The merge of the reports that are there. */
    partial) {
        super(message);
        this.partial = partial;
    }
    /** That merge with this error in it, so that it cannot be taken for a pass. */
    get report() {
        const errors = [{ exit_code: this.exitCode, message: this.message }, ...this.partial.errors];
        return { ...this.partial, result: "error", errors };
    }
}
/** Throws for reports that do not belong together. If some are only missing, says which. */
function checkShards(reports) {
    const shards = reports.flatMap((each) => (each.report.shard ? [{ ...each, ...each.report.shard }] : []));
    const [first] = shards;
    if (!first)
        return undefined;
    const unnumbered = reports.filter(({ report }) => !report.shard);
    const whole = unnumbered.find(({ report }) => !endedEarly(report));
    if (whole) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${first.file} is shard ${first.index}/${first.count}, but ${whole.file} is of a run without --shard. Give the shards of one run, and no other report.`);
    }
    requireSame(shards, {
        of: ({ shard }) => `${shard?.count} shards in all`,
        fix: "Give every shard the same N in --shard I/N.",
    });
    const started = shards.filter(({ report }) => !endedEarly(report));
    for (const trait of TRAITS)
        requireSame(started, trait);
    const files = new Map();
    for (const { index, count, file } of shards) {
        const earlier = files.get(index);
        if (earlier !== undefined) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`${earlier} and ${file} are both shard ${index}/${count}. Give each shard's report once.`);
        }
        files.set(index, file);
    }
    // A shard that failed before it read its --shard flag stands in for one of the missing.
    return files.size + unnumbered.length < first.count
        ? missingShards(files, first.count, reports)
        : undefined;
}
function requireSame(reports, trait) {
    const stated = reports.flatMap(({ file, report }) => {
        const value = trait.of(report);
        return value ? [{ file, value: (0,_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(value) }] : [];
    });
    const [a] = stated;
    const b = stated.find(({ value }) => value !== a?.value);
    if (a && b) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`these are shards of different runs: ${a.file} has ${a.value}, and ${b.file} has ${b.value}. ${trait.fix}`);
    }
}
function missingShards(files, count, reports) {
    const named = [];
    for (let index = 1; index <= count && named.length < MISSING_NAMED; index++) {
        if (!files.has(index))
            named.push(`${index}/${count}`);
    }
    const missing = count - files.size;
    const list = `${named.join(", ")}${missing > named.length ? ` and ${missing - named.length} more` : ""}`;
    const errors = reports.flatMap(({ file, report }) => report.errors.map(({ message }) => `\n${file} also ended in an error: ${message}`));
    return `${missing === 1 ? `shard ${list} is` : `shards ${list} are`} missing, so some cases may not have run. Give the report of every shard; run again any that wrote none.${errors.join("")}`;
}


/***/ }),

/***/ 4539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Ts: () => (/* binding */ Commands)
/* harmony export */ });
/* unused harmony export jsonWord */
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2595);
/* harmony import */ var _model_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1376);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5947);
/** Commands that a user can paste. They are plain ASCII wherever they carry an input. */




// One argument may be 128 KiB on Linux; a whole line of cmd.exe, 8,191 characters.
const MAX_INPUT_LENGTH = _model_platform_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_WINDOWS */ .H ? 7000 : 100_000;
const LEAST_CASES_AGAIN = 1000;
/** JSON as one argument. Whatever a shell could act on, or a page could change, becomes a \u escape. */
function jsonWord(value, windows = _model_platform_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_WINDOWS */ .H) {
    const risky = windows ? /\\.|[^ -~]|['%^&|<>!$`]/g : /\\.|[^ -~]|'/g;
    const text = (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(value).replace(risky, (found) => {
        const isEscape = found.length === 2;
        if (isEscape && found !== "\\\\" && found !== '\\"')
            return found;
        return `\\u${found
            .charCodeAt(isEscape ? 1 : 0)
            .toString(16)
            .padStart(4, "0")}`;
    });
    return (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(text, windows);
}
/** A condition as one argument. cmd.exe cannot quote its quotes and operators, so there it goes as a JSON string. */
function conditionWord(text) {
    return _model_platform_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_WINDOWS */ .H ? jsonWord(text) : (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(text);
}
function flag(name, word) {
    return /^['"]?-/.test(word) ? `--${name}=${word}` : `--${name} ${word}`;
}
/** Builds commands that work in the directory where the run was started. */
class Commands {
    context;
    /** Whether a repro is to carry its input even where a seed and case would do. */
    prefersInputs = false;
    constructor(context) {
        this.context = context;
    }
    command(words, against) {
        const { config, allow = [] } = this.context;
        return [
            `polyform ${words}`,
            ...(against ? [`--against ${against.commit}`] : []),
            ...(config === undefined ? [] : [flag("config", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(config))]),
            ...allow.map((word) => flag("allow", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(word))),
        ].join(" ");
    }
    /** Undefined if the conditions that its shrinking kept `outside` are too long for a command line. */
    fuzzCase(functionName, seed, caseNumber, against, outside = []) {
        const conditions = (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .Fj)(this.context)
            .seal(outside)
            .map((text) => ` ${flag("outside", conditionWord(text))}`)
            .join("");
        if (conditions.length > MAX_INPUT_LENGTH)
            return undefined;
        return this.command(`fuzz ${flag("function", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(functionName))} --seed ${seed} --case ${caseNumber}${conditions}`, against);
    }
    /** The search itself, for a case that fails by chance or after others. One job gives them all one process. */
    fuzzAgain(functionName, seed, caseNumber, against) {
        const cases = caseNumber === undefined ? "" : ` --cases ${Math.max(caseNumber + 1, LEAST_CASES_AGAIN)}`;
        return this.command(`fuzz ${flag("function", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(functionName))} --seed ${seed}${cases} --jobs 1`, against);
    }
    /** A command that makes a finding of one case. */
    shrinkCase(functionName, testCase, against) {
        return "input" in testCase
            ? this.replayInput(functionName, testCase.input, against, "shrink")
            : this.fuzzCase(functionName, testCase.seed, testCase.caseNumber, against);
    }
    /** Undefined if the input is too long for a command line. */
    replayInput(functionName, input, against, verb = "replay") {
        if ((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input).length > MAX_INPUT_LENGTH)
            return undefined;
        // Masked first, since quoting may spell a secret in a way that no longer matches.
        const word = jsonWord((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .Fj)(this.context).seal(input));
        if (word.length > MAX_INPUT_LENGTH)
            return undefined;
        return this.command(`${verb} ${flag("function", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(functionName))} ${flag("input", word)}`, against);
    }
    acceptWhen(name, when, reason) {
        const condition = flag("when", conditionWord((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsOf */ .Fj)(this.context).seal(when)));
        return this.command(`resolve ${(0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(name)} --accept ${condition} ${flag("reason", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(reason))}`);
    }
    /** `name` is an ID or a path. */
    replaySaved(name) {
        return this.command(`replay ${(0,_model_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r)(name.replace(/^-/, "./-"))}`);
    }
}


/***/ }),

/***/ 7706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ renderDiagnosis)
/* harmony export */ });
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5931);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8615);


const INDENT = " ".repeat(9);
function remark(label, { message, fix }) {
    const lines = (0,_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visibleLines */ .gB)(`${message.trimEnd()}\nfix: ${fix}`);
    return `\n${label.padEnd(INDENT.length)}${lines.replaceAll("\n", `\n${INDENT}`)}`;
}
function renderDiagnosis({ passed, warnings, faults }) {
    const verdict = faults.length > 0 ? (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(faults.length, "fault") : "no faults";
    return [
        ...passed.map((line) => "ok".padEnd(INDENT.length) + (0,_visible_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .RK)(line)),
        ...warnings.map((warning) => remark("warning", warning)),
        ...faults.map((fault) => remark("fault", fault)),
        `\n${verdict}, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(warnings.length, "warning")}`,
    ]
        .join("\n")
        .trimStart();
}


/***/ }),

/***/ 509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ withResults),
/* harmony export */   Zn: () => (/* binding */ atDifference),
/* harmony export */   sm: () => (/* binding */ upToDifference)
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7026);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6826);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(237);
/* harmony import */ var _model_sequence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2289);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5931);
/** A finding of a sequence is shown as its calls, one to a line, up to the first difference. */





const WIDTH = { call: 48, value: 60 };
const NOTHING = /^(null|\{"\$(undefined|self)":null\})$/;
function partsOf({ minimized_input: input, pointer = "", groups, }) {
    const sequence = (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .sequenceOf */ .nD)(input);
    const { result } = groups.find((group) => "ok" in group.result) ?? {};
    return (sequence && {
        head: Number(sequence.create !== undefined),
        count: sequence.calls.length,
        path: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePointer */ .vp)(pointer) ?? [],
        value: result && "ok" in result ? result.ok : null,
    });
}
/** A side writes a line for the constructor, for each call and for each reader. These are the ones that matter. */
function upToDifference(source, finding) {
    const parts = partsOf(finding);
    const lines = source?.split("\n") ?? [];
    // A function's input may look like a sequence too. A crash or a hang may lie in any line.
    if (!parts || lines.length < parts.head + parts.count || finding.kind !== "disagreement")
        return source;
    const { head, count, path, value } = parts;
    const end = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(value, ["end"]);
    const reader = path[0] === "end" && end instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5 ? end.members.findIndex(([name]) => name === path[1]) : -1;
    const calls = lines.slice(0, head + ((0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .callAt */ .io)(path) ?? count - 1) + 1);
    return ([...calls, ...(reader < 0 ? [] : lines.slice(head + count + reader).slice(0, 1))].join("\n") || source);
}
/** Each call on which the sides agree, with what it gave as a comment. */
function withResults(source, finding) {
    const parts = partsOf(finding);
    if (!parts || parts.path.length === 0)
        return source;
    const agreed = (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(parts.value).slice(0, (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .callAt */ .io)(parts.path));
    const lines = source.split("\n");
    const width = Math.min(WIDTH.call, Math.max(...lines.map(({ length }) => length)));
    const annotated = lines.map((line, at) => {
        const [, value = null] = agreed[at - parts.head] ?? [];
        const error = (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedIn */ .qh)(value);
        const text = (0,_visible_js__WEBPACK_IMPORTED_MODULE_2__/* .showValue */ .vp)(error ?? value, { width: WIDTH.value });
        const mark = line.endsWith(";") ? "//" : "#";
        return NOTHING.test(text)
            ? line
            : `${line.padEnd(width)}  ${mark} ${error === undefined ? "" : "raises "}${text}`;
    });
    return annotated.join("\n");
}
/** With only what the differing call or reader gave, as if that were the whole result. */
function atDifference(finding) {
    const { path = [] } = partsOf(finding) ?? {};
    const step = path.slice(0, path[0] === "end" ? 2 : 3);
    const values = finding.groups.map(({ result }) => ("ok" in result ? (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(result.ok, step) : undefined));
    if (!(0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .isOfStep */ .IQ)(step) || values.includes(undefined))
        return finding;
    const groups = finding.groups.map(({ implementations, result }, at) => {
        const [value = null, effects] = [values[at], (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .effectsOf */ .w7)(result)];
        const error = (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .raisedIn */ .qh)(value);
        return { implementations, result: (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .withEffects */ .NE)(error === undefined ? { ok: value } : { error }, effects) };
    });
    return { ...finding, groups, pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .printPointer */ .Vs)(path.slice(step.length)) };
}


/***/ }),

/***/ 5931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zU: () => (/* binding */ excerptOf),
  bG: () => (/* binding */ legible),
  vp: () => (/* binding */ showValue),
  RK: () => (/* binding */ visible),
  gB: () => (/* binding */ visibleLines)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./core/json/pointer.ts
var json_pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
;// CONCATENATED MODULE: ./core/report/difference-offset.ts



/**
 * Where in `printJson(value)` it first differs from `other`, at or below the path `within`.
 * Comparing the two texts instead would stop at a key order or at the spelling of a number.
 */
function differenceOffset(value, other, within = []) {
    let offset = 0;
    // Moves `offset` past `a` if it equals `b`, and up to the difference otherwise.
    function differs(a, b, depth) {
        const step = within[depth];
        // Equal values at the place that is said to differ are a strict rule's work, so their text is what differs.
        if (depth > 0 &&
            depth === within.length &&
            b !== undefined &&
            (0,equal/* jsonEqual */.Zm)(a, b) &&
            (0,print/* printJson */.Q2)(a) !== (0,print/* printJson */.Q2)(b))
            return true;
        if ((0,json_value/* isArray */.cy)(a) && (0,json_value/* isArray */.cy)(b)) {
            offset++;
            for (let i = 0; i < a.length; i++) {
                if (i > 0)
                    offset++;
                if (step !== undefined && step !== String(i))
                    offset += (0,print/* printJson */.Q2)(a[i]).length;
                else if (differs(a[i], b[i], depth + 1))
                    return true;
            }
            if (a.length !== b.length)
                return true;
        }
        else if (a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5) {
            const members = new Map(b.members);
            offset++;
            for (let i = 0; i < a.members.length; i++) {
                const [key, item] = a.members[i];
                offset += (i > 0 ? 2 : 1) + JSON.stringify(key).length;
                if (step !== undefined && step !== key)
                    offset += (0,print/* printJson */.Q2)(item).length;
                else if (differs(item, members.get(key), depth + 1))
                    return true;
            }
            if (a.members.length !== b.members.length)
                return true;
        }
        else if (b !== undefined && (0,equal/* jsonEqual */.Zm)(a, b)) {
            offset += (0,print/* printJson */.Q2)(a).length - 1;
        }
        else {
            if (typeof a === "string" && typeof b === "string")
                offset += JSON.stringify(sharedStart(a, b)).length - 1;
            return true;
        }
        offset++;
        return false;
    }
    return differs(value, other, 0) ? offset : undefined;
}
function sharedStart(a, b) {
    let end = 0;
    while (end < a.length && a.charCodeAt(end) === b.charCodeAt(end))
        end++;
    const splitsPair = end > 0 && (a.codePointAt(end - 1) ?? 0) > 0xffff;
    return a.slice(0, splitsPair ? end - 1 : end);
}

;// CONCATENATED MODULE: ./core/report/visible.ts
/** Text from a harness, made safe to print and possible to tell apart by eye. */




const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SHORT_ESCAPES = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
// No list of look-alikes is complete, so this lists what passes for nothing in ASCII instead.
const RECOGNIZABLE = /[\p{Unified_Ideograph}\p{Emoji_Presentation}ぁ-ゖァ-ヺ가-힣ßæÆøØœŒłŁ£¥€§©®±]/u;
const LATIN = /\p{Script=Latin}/u;
const VALUE_WIDTH = 120;
function escaped(character) {
    const units = character.split("").map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
    return SHORT_ESCAPES[character] ?? units.join("");
}
/** One line, with control, invisible, bidirectional and line-break characters escaped. */
function visible(text) {
    return text.replace(INVISIBLE, escaped);
}
/** For standard error and messages: keeps newlines and tabs, drops colour codes, escapes the rest. */
function visibleLines(text) {
    return (0,external_node_util_.stripVTControlCharacters)(text)
        .replaceAll("\r\n", "\n")
        .replace(INVISIBLE, (character) => character === "\n" || character === "\t" ? character : escaped(character));
}
function isRecognizable(character) {
    if (character.normalize("NFKC") !== character)
        return false;
    if (RECOGNIZABLE.test(character))
        return !/\p{Emoji_Modifier}/u.test(character);
    return LATIN.test(character) && character.normalize("NFD").length > 1;
}
function legible(json) {
    return json.replace(/[^ -~]/gu, (character) => isRecognizable(character) ? character : escaped(character));
}
/**
 * Compact JSON in which invisible and look-alike characters are `\u` escapes. A long value is cut
 * around its first difference from `others`, with `…` for what was left out.
 */
function showValue(value, options = {}) {
    const { before, at, after } = excerptOf(value, options);
    return before + at + after;
}
function excerptOf(value, { width = VALUE_WIDTH, others = [], pointer = "" }) {
    const text = (0,print/* printJson */.Q2)(value);
    const within = (0,json_pointer/* parsePointer */.vp)(pointer);
    const offsets = others.flatMap((other) => differenceOffset(value, other, within) ?? []);
    const offset = offsets.length > 0 ? Math.min(...offsets) : 0;
    const at = offsets.length > 0 ? (piecesOf(text.slice(offset, offset + 6))[0] ?? "") : "";
    // Two recognizable characters can still resemble each other, so the one that differs is spelled out.
    const shownAt = at.replace(/[^ -~]/gu, escaped);
    const end = offset + at.length;
    if (text.length <= width) {
        const [before, after] = [legible(text.slice(0, offset)), legible(text.slice(end))];
        if (before.length + shownAt.length + after.length <= width)
            return { before, at: shownAt, after };
    }
    const start = pieceStart(text, offset - width);
    const left = piecesOf(text.slice(start, offset)).map(legible).reverse();
    const right = piecesOf(text.slice(end, end + width + 6)).map(legible);
    const room = width - shownAt.length - 2;
    const kept = fitting(left, Math.max(room / 2, room - right.join("").length));
    const before = `${start > 0 || kept.length < left.length ? "…" : ""}${kept.reverse().join("")}`;
    const rest = fitting(right, room + 1 - before.length);
    return { before, at: shownAt, after: `${rest.join("")}${rest.length < right.length ? "…" : ""}` };
}
/** Characters and whole escapes: the places at which JSON text can be cut. */
function piecesOf(json) {
    return json.match(/\\u[0-9a-f]{4}|\\.|./gsu) ?? [];
}
/** The start of the piece that holds `offset`. */
function pieceStart(json, offset) {
    if (offset <= 0)
        return 0;
    for (let at = json.indexOf("\\"); at >= 0 && at < offset;) {
        const end = at + (json[at + 1] === "u" ? 6 : 2);
        if (end > offset)
            return at;
        at = json.indexOf("\\", end);
    }
    return (json.codePointAt(offset - 1) ?? 0) > 0xffff ? offset - 1 : offset;
}
function fitting(pieces, room) {
    let used = 0;
    return pieces.filter((piece) => {
        used += piece.length;
        return used <= room;
    });
}


/***/ }),

/***/ 8615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ findingTitle),
/* harmony export */   C8: () => (/* binding */ callOf),
/* harmony export */   Dy: () => (/* binding */ names),
/* harmony export */   Ep: () => (/* binding */ kindName),
/* harmony export */   Ex: () => (/* binding */ shrinking),
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   Jy: () => (/* binding */ pointerName),
/* harmony export */   KN: () => (/* binding */ percent),
/* harmony export */   Kw: () => (/* binding */ caseCount),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Qj: () => (/* binding */ comparedGroups),
/* harmony export */   Qr: () => (/* binding */ absorption),
/* harmony export */   V6: () => (/* binding */ rivalsOf),
/* harmony export */   _J: () => (/* binding */ resultLabel),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   cX: () => (/* binding */ reachInWords),
/* harmony export */   cb: () => (/* binding */ leftOpen),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   gP: () => (/* binding */ ungrouped),
/* harmony export */   jA: () => (/* binding */ progressOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   qy: () => (/* binding */ omission),
/* harmony export */   rc: () => (/* binding */ remarksOn),
/* harmony export */   sS: () => (/* binding */ shownGroups),
/* harmony export */   vd: () => (/* binding */ unlistedFindings),
/* harmony export */   wT: () => (/* binding */ effectRowsOf),
/* harmony export */   wg: () => (/* binding */ inputOf),
/* harmony export */   xw: () => (/* binding */ reachOf),
/* harmony export */   yR: () => (/* binding */ STALE),
/* harmony export */   yv: () => (/* binding */ originOf),
/* harmony export */   zW: () => (/* binding */ originalOf)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2052);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(237);
/* harmony import */ var _model_way_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(877);
/* harmony import */ var _details_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(157);
/* harmony import */ var _visible_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5931);
/** The phrases that every format shares. Names in them are already safe to print on one line. */






/** A whole number, with commas between its thousands. */
function number(count) {
    // The first toLocaleString loads locale data, which takes as long as a short run's cases.
    return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(count, noun) {
    return `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function duration(ms) {
    if (ms < 59_950)
        return `${(ms / 1000).toFixed(1)}s`;
    const seconds = Math.round(ms / 1000);
    const minutes = Math.floor(seconds / 60);
    return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function sum(items, count) {
    return items.reduce((total, item) => total + count(item), 0);
}
function listOf(items, most) {
    const more = items.length > most ? ` and ${number(items.length - most)} more` : "";
    return items.slice(0, most).join(", ") + more;
}
/** The start of a text, never ending inside a surrogate pair. */
function startOf(text, width) {
    return text.length <= width ? text : `${text.slice(0, width).replace(/[\ud800-\udbff]$/, "")}…`;
}
function names(implementations) {
    return implementations.map(_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK).join(", ");
}
function resultLabel(result) {
    return "crash" in result && result.fatal === "timeout" ? "timeout" : (0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .resultType */ .YZ)(result);
}
/** A group for each outcome, sorted by ID. */
function ungrouped(outcomes) {
    return outcomes
        .toSorted((a, b) => (a.implementation < b.implementation ? -1 : 1))
        .map(({ implementation, result }) => ({ implementations: [implementation], result }));
}
/** The groups that were compared. A report need not hold them, and then each outcome stands alone. */
function comparedGroups({ groups, outcomes }) {
    return (groups.length > 0 ? groups : ungrouped(outcomes)).filter(({ result }) => !("skip" in result));
}
/** The compared groups, then the implementations that skipped the input. */
function shownGroups(finding) {
    return [
        ...comparedGroups(finding).map((group) => (0,_details_js__WEBPACK_IMPORTED_MODULE_3__/* .withDetails */ .FE)(group, finding.outcomes)),
        ...ungrouped(finding.outcomes.filter(({ result }) => "skip" in result)),
    ];
}
/** The values worth comparing a result's value with: those of the other results of its type. */
function rivalsOf(result, results) {
    if ("skip" in result)
        return [];
    return results
        .filter((other) => other !== result && (0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .resultType */ .YZ)(other) === (0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .resultType */ .YZ)(result))
        .map(_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .resultValue */ .pm);
}
/** A result's effects, each with those of its kind in the other results. */
function effectRowsOf(result, results) {
    return ((0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .effectsOf */ .w7)(result)?.members ?? []).map(([kind, value]) => ({
        label: (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(kind),
        value,
        others: results.flatMap((other) => {
            const theirs = other === result ? undefined : (0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .effectsOf */ .w7)(other)?.get(kind);
            return theirs === undefined ? [] : [theirs];
        }),
    }));
}
/** The smallest input known. `null` is an input, so only `undefined` means that there is none. */
function inputOf(finding) {
    return finding.minimized_input === undefined ? finding.original_input : finding.minimized_input;
}
/** The finding's call, with look-alike characters in its texts escaped, and cut to `width`. */
function callOf({ call }, width = Number.POSITIVE_INFINITY) {
    if (call === undefined)
        return undefined;
    return startOf((0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visibleLines */ .gB)(call.replace(/"(?:[^"\\\n]|\\.)*"/g, _visible_js__WEBPACK_IMPORTED_MODULE_4__/* .legible */ .bG)), width);
}
function kindName({ kind }) {
    return kind === "flaky" ? "flaky case" : kind;
}
/** Such as "case 7", or nothing for an input that was given. */
function originOf(finding) {
    if (finding.explored)
        return "explored";
    return typeof finding.case === "number" ? `case ${finding.case}` : undefined;
}
/** Such as "known disagreement in decode (case 7)". */
function findingTitle(finding) {
    const status = finding.status === "new" ? "" : `${finding.status} `;
    const origin = originOf(finding);
    return `${status}${kindName(finding)} in ${(0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(finding.function)}${origin ? ` (${origin})` : ""}`;
}
/** The input that the case had, if shrinking changed it. */
function originalOf({ original_input: original, minimized_input: minimized, }) {
    const isChanged = original !== undefined && minimized !== undefined && (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(original) !== (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(minimized);
    return isChanged ? original : undefined;
}
/** What shrinking did, if there is anything to tell. */
function shrinking(finding) {
    const { original_input: original, minimized_input: minimized, shrink_evaluations: evaluations } = finding;
    const phrases = [];
    if (original !== undefined && minimized !== undefined && evaluations > 0) {
        const [from, to] = [(0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(original), (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(minimized)];
        const spent = `in ${plural(evaluations, "evaluation")}`;
        if (from === to)
            phrases.push(`nothing simpler found ${spent}`);
        else if (from.length <= to.length)
            phrases.push(`simplified ${spent}`);
        else
            phrases.push(`shrunk from ${number(from.length)} to ${plural(to.length, "character")} ${spent}`);
    }
    if (finding.shrink_cut_short)
        phrases.push("shrinking was cut short, so a smaller input may exist");
    return phrases.length > 0 ? phrases.join("; ") : undefined;
}
function pointerName(pointer) {
    return pointer === "" ? "the whole value" : (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(pointer);
}
/** A finding's lesser evidence, as a label and one line each. */
function remarksOn(finding) {
    const { hits, free_fields: free = [], undocumented_errors: unlisted = [], against, death } = finding;
    const remarks = [];
    const { condition, relation, condition_cases: counts, nearest_passing: nearest } = finding;
    const way = finding.outcomes[0]?.way;
    if (way)
        remarks.push(["called", (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)((0,_model_way_js__WEBPACK_IMPORTED_MODULE_5__/* .wayInWords */ .w)(way))]);
    if (condition !== undefined)
        remarks.push(["when", (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(condition)]);
    if (counts) {
        const { failing, passing, passing_checked: checked } = counts;
        const others = checked > 0
            ? `, and ${passing === 0 ? "none" : number(passing)} of ${plural(checked, "passing case")}`
            : "";
        remarks.push(["met by", `${plural(failing, "failing case")}${others}`]);
    }
    if (relation !== undefined && !condition?.endsWith(relation))
        remarks.push(["results", (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(relation)]);
    if (nearest !== undefined)
        remarks.push(["passes", (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .showValue */ .vp)(nearest, { width: NEAREST_WIDTH })]);
    if (free.length > 0)
        remarks.push([
            "free",
            `${free.map(pointerName).join(", ")}: the few other values tried, near and far, failed too`,
        ]);
    if (hits > 1 && hits !== counts?.failing)
        remarks.push(["seen", `in ${plural(hits, finding.explored ? "input" : "case")} of this run`]);
    if (against)
        remarks.push(["against", `${(0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(against.name)}, commit ${against.commit.slice(0, 12)}`]);
    if (unlisted.length > 0)
        remarks.push(["errors", `not listed in the spec: ${names(unlisted)}`]);
    if (death)
        remarks.push(["harness", (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(death)]);
    return remarks;
}
/** Such as "200 cases (4 invalid)". */
function caseCount(cases, invalid, noun = "case") {
    return `${plural(cases, noun)}${invalid > 0 ? ` (${number(invalid)} invalid)` : ""}`;
}
function omittedOf({ omitted }) {
    if (omitted.findings === 0 && omitted.cases === 0)
        return undefined;
    const cases = plural(omitted.cases, omitted.findings > 0 ? "case" : "more case");
    const what = omitted.findings === 0
        ? cases
        : `${plural(omitted.findings, "more finding")}${omitted.cases > 0 ? ` in ${cases}` : ""}`;
    return `${what} not saved; raise max_findings in [fuzz] to see more`;
}
/** What a function's findings leave open, each with its label. */
function leftOpen(report) {
    const { unexplained, unexplained_repro: repro } = report;
    const omitted = omittedOf(report);
    const lines = omitted ? [["omitted", omitted]] : [];
    if (unexplained === 0)
        return lines;
    const cases = `${plural(unexplained, "failing case")} that no finding's condition covers`;
    return [...lines, ["unexplained", repro ? `${cases}; to look into one: ${repro}` : cases]];
}
/** How far a function's search got, for a run that passed. Only exploring can tell. */
function progressOf({ explore }) {
    if (!explore?.inputs)
        return undefined;
    const { behaviours, isStillFinding, needed } = (0,_model_report_js__WEBPACK_IMPORTED_MODULE_1__/* .lateFindsOf */ .Ys)(explore);
    const all = plural(explore.inputs, "explored input");
    if (!isStillFinding)
        return `no new behaviour ${needed > 0 ? `after the first ${number(needed)} of` : "in"} ${all}`;
    const news = behaviours > 0 ? plural(behaviours, "new behaviour") : "new lines";
    return `still going at the end, with ${news} in the last quarter of ${all}; to go further, raise --explore or --time`;
}
/** What a function's findings leave open, in one line. */
function omission(report) {
    return (leftOpen(report)
        .map(([, text]) => text)
        .join("; ") || undefined);
}
/** How many more findings than the report lists there are at least. */
function unlistedFindings({ omitted, unexplained }) {
    return omitted.findings + Math.min(1, unexplained);
}
function reachInWords({ failing, passing, }) {
    return `met by ${plural(failing, "failing case")} and ${plural(passing, "passing case")}`;
}
function percent({ cases, of }) {
    const share = (100 * cases) / Math.max(1, of);
    return `${share > 0 && share < 10 ? Number(share.toPrecision(2)) : Math.round(share)}%`;
}
function absorption({ absorbed, share }) {
    const part = share?.of ? ` (${percent(share)} of those tried)` : "";
    return `absorbed ${plural(absorbed, "input")}${part}`;
}
/** What an acceptance covers, and some of the inputs that it took. */
function reachOf({ when, examples }) {
    const reach = when === undefined ? ["covers", "its stored inputs"] : ["when", (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .visible */ .RK)(when)];
    const shown = examples.map((input) => (0,_visible_js__WEBPACK_IMPORTED_MODULE_4__/* .showValue */ .vp)(input, { width: EXAMPLE_WIDTH }));
    return shown.length > 0 ? [reach, ["such as", shown.join(", ")]] : [reach];
}
const EXAMPLE_WIDTH = 60;
const NEAREST_WIDTH = 300;
const STALE = "its own input now agrees";


/***/ }),

/***/ 9252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ withoutIgnored),
/* harmony export */   r: () => (/* binding */ ignoredAmong)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(814);
/**
 * Which files git ignores. That is where a project keeps its keys, so Polyform neither quotes such a
 * file nor takes words from it. Installed packages are ignored too, but hold nothing of the user's.
 */





/** Where toolchains keep libraries, sometimes inside a repository of their own, as pyenv does. */
const TOOLCHAIN_FOLDER = /(^|\/)(dist-packages|lib\/python[\d.]+t?|\.yarn|\.cargo\/(registry|git)|pkg\/mod)\//;
/** Those of `paths` that must not be quoted, spelled as given. Each is absolute, or relative to `root`. */
function ignoredAmong(root, paths) {
    const project = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(root);
    const questions = new Map();
    for (const given of new Set(paths)) {
        let path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(project, given));
        const top = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(project, path) ? project : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.parse)(path).root;
        if ((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInstalled */ .j$)(top, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(top, path)) || TOOLCHAIN_FOLDER.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(top, path)))
            continue;
        // A repository inside the project is ignored as a whole if the one around it says so.
        for (;;) {
            const repository = repositoryOf(path);
            const asked = questions.get(repository) ?? [];
            questions.set(repository, asked);
            asked.push({ given, path });
            if (repository === undefined || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(repository, project))
                break;
            path = repository;
        }
    }
    const ignored = new Set();
    for (const [repository, asked] of questions) {
        const files = asked.map(({ path }) => path);
        const found = (repository && askGit(repository, files)) || readRules(repository, files);
        for (const { given, path } of asked)
            if (found.has(path))
                ignored.add(given);
    }
    return ignored;
}
function withoutIgnored(root, items) {
    const ignored = ignoredAmong(root, items.map(({ path }) => path));
    return items.filter(({ path }) => !ignored.has(path));
}
const foldersAbove = (path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .foldersUp */ .TS)(path).slice(1);
function repositoryOf(path) {
    return foldersAbove(path).find((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".git")));
}
/** Undefined if git is missing or refuses, as it does in a repository that another user owns. */
function askGit(repository, paths) {
    // In a hook, these variables would name another repository or index.
    const env = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG)/i.test(name));
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)("git", ["-c", "core.fsmonitor=", "check-ignore", "--stdin", "-z"], {
        cwd: repository,
        env: Object.fromEntries(env),
        // Without "./", git would read a leading colon as a pathspec's magic.
        input: paths.map((path) => `./${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(repository, path)}\0`).join(""),
        encoding: "utf8",
        maxBuffer: Number.POSITIVE_INFINITY,
    });
    // Exit 1 says that none is ignored.
    if (status !== 0 && status !== 1)
        return undefined;
    return new Set(stdout.split("\0").flatMap((way) => (way ? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(repository, way) : [])));
}
/** A copy of a project, as in a container, keeps its .gitignore files and what they name. */
function readRules(repository, paths) {
    const rules = new Map();
    const rulesIn = (folder) => {
        const known = rules.get(folder) ?? ignore__WEBPACK_IMPORTED_MODULE_3___default()({ allowRelativePaths: true }).add(rulesText(folder));
        rules.set(folder, known);
        return known;
    };
    const isIgnored = (path) => foldersAbove(path)
        .filter((folder) => repository === undefined || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(repository, folder))
        .map((folder) => rulesIn(folder).test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(folder, path)))
        .find(({ ignored, unignored }) => ignored || unignored)?.ignored === true;
    return new Set(paths.filter(isIgnored));
}
/** Git too passes over a .gitignore that it cannot read. */
function rulesText(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, ".gitignore"), "utf8");
    }
    catch {
        return "";
    }
}


/***/ }),

/***/ 8078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ rewrite)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);

/** Polyform's own fields that name something, and have to go on naming it. */
const NAMING = new Set("id commit file path name function implementation implementations".split(" "));
/**
 * Rewrites every string of a report, an event or a file's content, whatever fields it has. What does not
 * change is not copied, since a result may be huge, and an error is changed in place. Plain loops use one stack frame a level, which a value
 * 2,000 levels deep needs.
 */
function rewrite(data, rewriter) {
    if (typeof data === "string")
        return rewriter.text(data);
    if (typeof data !== "object" || data === null || data instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP)
        return data;
    if (data instanceof Error) {
        data.stack &&= rewriter.text(data.stack);
        // The message of a DOMException can only be redefined.
        return Object.defineProperty(data, "message", { value: rewriter.text(data.message), configurable: true });
    }
    if (Array.isArray(data)) {
        const whole = rewriter.array?.(data);
        if (whole)
            return whole;
        let items = data;
        for (let at = 0; at < data.length; at++) {
            const item = rewrite(data[at], rewriter);
            if (Object.is(item, data[at]))
                continue;
            if (items === data)
                items = [...data];
            items[at] = item;
        }
        return items;
    }
    const isJson = data instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5;
    if (isJson && rewriter.skipsJson)
        return data;
    const members = isJson ? data.members : Object.entries(data);
    let changed;
    for (let at = 0; at < members.length; at++) {
        const [key, value] = members[at];
        if (!isJson && NAMING.has(key))
            continue;
        const member = [isJson ? rewriter.text(key) : key, rewrite(value, rewriter)];
        if (member[0] === key && Object.is(member[1], value))
            continue;
        changed ??= [...members];
        changed[at] = member;
    }
    if (!changed)
        return data;
    return (isJson ? new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5(changed) : Object.fromEntries(changed));
}


/***/ }),

/***/ 5947:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R3: () => (/* binding */ needsVariables),
  v0: () => (/* binding */ restored),
  Fj: () => (/* binding */ secretsOf)
});

// UNUSED EXPORTS: Secrets

// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/dotenv/dist/index.cjs
var dist = __webpack_require__(8230);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var secrets_ignored = __webpack_require__(9252);
;// CONCATENATED MODULE: ./core/secrets/dotenv.ts





/** The variables of the folder's ignored .env files, which the code under test may load by itself. */
function dotenvIn(folder) {
    const names = attempt(() => (0,external_node_fs_.readdirSync)(folder).filter((name) => /^\.env($|\.)/.test(name))) ?? [];
    const ignored = names.length > 0 ? [...(0,secrets_ignored/* ignoredAmong */.r)(folder, names)].sort() : [];
    return Object.assign({}, ...ignored.map((name) => attempt(() => (0,dist.parse)((0,text_file/* readText */.yR)((0,external_node_path_.join)(folder, name)).text))));
}
/** A .env may be a virtualenv's folder, and what cannot be read here holds nothing to mask. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./core/secrets/rewrite.ts
var rewrite = __webpack_require__(8078);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./core/secrets/variables.ts
var variables = __webpack_require__(5139);
;// CONCATENATED MODULE: ./core/secrets/spellings.ts
/** The ways in which a program is likely to write a secret, and the search for any piece of them. */


/** The end of the label of a spelling that stands for items of a byte array, a character for each. */
const BYTES = ".bytes";
function spellingsOf({ label, value }) {
    const bytes = Buffer.from(value);
    // Base64 has three spellings, by the number of bytes that come before.
    const base64 = (before) => Buffer.concat([Buffer.alloc(before), bytes]).toString("base64");
    const encodings = [
        ["", value, 1],
        [".json", JSON.stringify(value).slice(1, -1), 1],
        [".url", (0,external_node_querystring_.escape)(bytes.toString()), 1],
        [".lower", value.toLowerCase(), 1],
        [".upper", value.toUpperCase(), 1],
        [".base64", base64(0), 1.25],
        [".base64_1", base64(1).slice(2), 1.25],
        [".base64_2", base64(2).slice(3), 1.25],
        [".hex", bytes.toString("hex"), 2],
        [".list", bytes.join(","), 4],
        [".spaced_list", bytes.join(", "), 5],
        [BYTES, bytes.toString("latin1"), 1],
    ];
    return encodings.map(([suffix, text, growth]) => ({
        label: label + suffix,
        text,
        least: variables/* LEAST_LENGTH */.tr * growth,
    }));
}
/** A hash of the last `LEAST_LENGTH` characters: each earlier one has been shifted out. */
const rolled = (hash, code) => (hash << (32 / variables/* LEAST_LENGTH */.tr)) ^ code;
/**
 * Finds pieces as well as whole secrets, since text is cut to size, wrapped and shrunk long before it is
 * masked. It takes one pass over the text, however many spellings there are.
 */
class Finder {
    starts = new Map();
    constructor(spellings) {
        for (const spelling of spellings) {
            for (let end = 1, hash = 0; end <= spelling.text.length; end++) {
                hash = rolled(hash, spelling.text.charCodeAt(end - 1));
                if (end < variables/* LEAST_LENGTH */.tr)
                    continue;
                const known = this.starts.get(hash) ?? [];
                this.starts.set(hash, known);
                known.push({ spelling, from: end - variables/* LEAST_LENGTH */.tr });
            }
        }
    }
    /** In order, and never overlapping. */
    matchesIn(text) {
        const matches = [];
        for (let end = 1, hash = 0, free = 0; end <= text.length && this.starts.size > 0; end++) {
            hash = rolled(hash, text.charCodeAt(end - 1));
            const at = end - variables/* LEAST_LENGTH */.tr;
            const match = at >= free && this.starts.has(hash) && this.longestAt(text, at, hash);
            if (!match)
                continue;
            matches.push(match);
            free = at + match.length;
        }
        return matches;
    }
    longestAt(text, at, hash) {
        let best;
        for (const { spelling, from } of this.starts.get(hash) ?? []) {
            let length = 0;
            while (from + length < spelling.text.length && spelling.text[from + length] === text[at + length])
                length++;
            const isWhole = length === spelling.text.length;
            const tells = isWhole || (length >= spelling.least && (0,variables/* isDistinctive */.jh)(text.slice(at, at + length)));
            if (tells && length > (best?.length ?? 0))
                best = { spelling, at, from, length };
        }
        return best;
    }
}

;// CONCATENATED MODULE: ./core/secrets/secrets.ts
/**
 * Keeps the values of secret-looking environment variables out of what is stored or shown.
 *
 * A run works on real values throughout, so masking has no part in any comparison, and a case that agrees
 * costs nothing. Values are masked on their way out, by the store and by `session/masking.ts`, and put
 * back on their way in from a file or a pasted command.
 *
 * A mask says exactly what it stands for: `[secret:API_TOKEN]`, `[secret:API_TOKEN.base64]`, or
 * `[secret:API_TOKEN:0-12]` for the first 12 characters. In a byte array it is one item in place of many.
 */






/** Further colons after the first mark text that only looks like a mask. */
const MASK = /\[secret:(:*)((\w+)[\w.]*)(?::(\d+)-(\d+))?\]/g;
const OPENING = "[secret:";
function maskOf({ spelling: { label, text }, from, length }) {
    return `${OPENING}${label}${length === text.length ? "" : `:${from}-${from + length}`}]`;
}
class Secrets {
    restorable;
    labels;
    inText;
    inBytes;
    constructor({ env, withheld = {}, cwd }) {
        const given = (0,variables/* credentialsIn */.Wr)({ ...(cwd && dotenvIn(cwd)), ...env });
        const all = [...given, ...(0,variables/* credentialsIn */.Wr)(withheld)];
        const sought = all.filter(({ isSecret }) => isSecret).flatMap(spellingsOf);
        this.restorable = new Map(given.flatMap(spellingsOf).map(({ label, text }) => [label, text]));
        this.labels = new Set(sought.map(({ label }) => label));
        this.inText = new Finder(sought.filter(({ label }) => !label.endsWith(BYTES)));
        this.inBytes = new Finder(sought.filter(({ label }) => label.endsWith(BYTES)));
    }
    /** For what is shown. Masking it again changes nothing. */
    mask(data) {
        return this.labels.size === 0 ? data : (0,rewrite/* rewrite */.v)(data, this.masker(false));
    }
    /** For what will be read back: `restore` undoes it exactly, so values that differ still do. */
    seal(data) {
        return this.labels.size + this.restorable.size === 0 ? data : (0,rewrite/* rewrite */.v)(data, this.masker(true));
    }
    /** Puts in the values that the variables have here. A mask of one that is not set stays as it is. */
    restore(data) {
        if (this.restorable.size === 0)
            return data;
        const text = (masked) => masked.replace(MASK, (mask, colons, label) => {
            const value = this.valueOf(mask);
            if (value === undefined)
                return mask;
            return colons ? mask.replace("::", ":") : label.endsWith(BYTES) ? mask : value;
        });
        const array = (items) => items.some((item) => this.bytesFor(item))
            ? items.flatMap((item) => this.bytesFor(item) ?? [this.restore(item)])
            : undefined;
        return (0,rewrite/* rewrite */.v)(data, { text, array });
    }
    /** The variables that `restore` lacked. Data that needs any is not what was saved, and proves nothing. */
    missingFrom(data) {
        const names = new Set();
        const text = (restored) => {
            if (!restored.includes(OPENING))
                return restored;
            for (const [mask, colons, , name] of restored.matchAll(MASK))
                if (!colons && this.valueOf(mask) === undefined)
                    names.add(name);
            return restored;
        };
        (0,rewrite/* rewrite */.v)(data, { text });
        return [...names];
    }
    valueOf(mask) {
        const [[, , label = "", , from, to] = []] = mask.matchAll(MASK);
        const text = this.restorable.get(label);
        if (from === undefined)
            return text;
        // A shorter piece would not be masked again.
        const piece = text?.slice(Number(from), Number(to)) ?? "";
        return piece.length >= variables/* LEAST_LENGTH */.tr && piece.length === Number(to) - Number(from) ? piece : undefined;
    }
    bytesFor(item) {
        if (typeof item !== "string" || !item.startsWith(OPENING))
            return undefined;
        const [[mask, colons, label] = []] = item.matchAll(MASK);
        const value = mask === item && !colons && label?.endsWith(BYTES) ? this.valueOf(item) : undefined;
        return value === undefined ? undefined : (0,domain_bytes/* byteArrayOf */.jv)(value);
    }
    masker(escapes) {
        const text = (given) => {
            if (!given.includes(OPENING))
                return this.maskText(given);
            let [masked, done] = ["", 0];
            for (const { 0: mask, 2: label = "", index } of given.matchAll(MASK)) {
                const wouldBeRestored = this.valueOf(mask) !== undefined;
                if (!wouldBeRestored && !this.labels.has(label))
                    continue;
                masked += this.maskText(given.slice(done, index));
                masked += escapes && wouldBeRestored ? mask.replace(":", "::") : mask;
                done = index + mask.length;
            }
            return masked + this.maskText(given.slice(done));
        };
        return { text, array: (items) => this.maskBytes(items) };
    }
    maskText(text) {
        const matches = this.inText.matchesIn(text);
        return matches.length === 0 ? text : spliced(text, matches, maskOf).join("");
    }
    maskBytes(items) {
        const bytes = (0,domain_bytes/* bytesOf */.$$)(items, "integers");
        if (bytes === undefined)
            return undefined;
        const matches = this.inBytes.matchesIn(bytes);
        return matches.length === 0
            ? items
            : spliced(items, matches, (match) => [maskOf(match)]).flat();
    }
}
/** The stretches between the matches, and what replaces each match. */
function spliced(whole, matches, replace) {
    let done = 0;
    const parts = matches.flatMap((match) => {
        const before = whole.slice(done, match.at);
        done = match.at + match.length;
        return [before, replace(match)];
    });
    return [...parts, whole.slice(done)];
}
const known = new WeakMap();
/** The secrets of a command's environment, worked out once. */
function secretsOf(context) {
    const secrets = known.get(context.env) ?? new Secrets(context);
    known.set(context.env, secrets);
    return secrets;
}
/** Ends a sentence about something that `missingFrom` found wanting. */
function needsVariables(names) {
    return `it needs the masked value of ${names.join(" and ")}, which this environment does not hold`;
}
/** For what is about to run, such as the input of a repro command. It throws if a variable is missing. */
function restored(context, subject, data) {
    const secrets = secretsOf(context);
    const missing = secrets.missingFrom(data);
    if (missing.length === 0)
        return secrets.restore(data);
    throw new errors/* UsageError */.eb(`${subject} cannot be used: ${needsVariables(missing)}.\nSet that, and run the command again.`);
}


/***/ }),

/***/ 3307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ withoutIgnoredLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _ignored_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9252);
/** Python and Node quote source lines in their error reports, and those may be of a file that git ignores. */




/** Each matches the line that names a file, and then the quoted lines. Bounded paths keep a long line cheap. */
const QUOTATIONS = [
    // A frame of a Python traceback, which has bars in its margin inside an exception group.
    /^(?<head>(?<margin>[ |]*)File "(?<path>[^"\n]+)", line \d+.*)(?<quoted>(?:\r?\n\k<margin> {2}.*)+)/gm,
    /^(?<head>(?<margin> *)(?<path>\S.{0,400}\.py):\d+: \w*Warning: .*)(?<quoted>\r?\n\k<margin> {2}.*)/gm,
    // Node's report of an uncaught error.
    /^(?<head>(?<margin> *)(?<path>\S.{0,400}\.[cm]?[jt]sx?):\d+)(?<quoted>\r?\n.*\r?\n[ \t]*\^+)/gm,
];
/** Node names a module by its URL. `fileURLToPath` would throw on text that only looks like one. */
const pathOf = (given) => given.startsWith("file://") ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_2__.unescape)(given.replace(/^file:\/\/(\/(?=\w:))?/, "")) : given;
/** A run quotes the same few files again and again. */
const isIgnored = new Map();
/** Leaves out the lines that are quoted from ignored files. Their paths and line numbers stay. */
function withoutIgnoredLines(text, root) {
    if (!/", line \d|Warning: |\^/.test(text))
        return text;
    return QUOTATIONS.reduce((rest, quotation) => rest.replace(quotation, (whole, head, _margin, given) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, pathOf(given));
        if (!isIgnored.has(file))
            isIgnored.set(file, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,_ignored_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoredAmong */ .r)(root, [file]).size > 0);
        return isIgnored.get(file) ? head : whole;
    }), text);
}


/***/ }),

/***/ 5139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   jh: () => (/* binding */ isDistinctive),
/* harmony export */   tr: () => (/* binding */ LEAST_LENGTH),
/* harmony export */   uo: () => (/* binding */ isCredential)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/** Which environment variables hold secrets, judged by their names and values. */

/** Masking anything shorter would garble ordinary text. */
const LEAST_LENGTH = 8;
const LONGER_THAN_A_WORD = 16;
const SURE_NAME = /(TOKEN|SECRET|PASS(WORD|WD|PHRASE)|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY)S?(_|\d|$)|(^|_)PASS$|._PWD$/;
/** These also name settings, such as SORT_KEY, so the value has to look the part too. */
const LIKELY_NAME = /(^|_)(KEYS?|AUTH|AUTHORIZATION|PAT|JWT|BEARER|COOKIE|SALT|WEBHOOK)(_|$)/;
const ABOUT_A_SECRET = /_(FILE|PATH|DIR|SOCK|NAME|USER|USERNAME|TYPE|HOST|ENDPOINT)$|(CACHE|PUBLIC|GIT_CONFIG)_KEY|(TOKEN|AUTH)_UR[IL]$/;
const PATH = /^(~|\.\.?|[A-Za-z]:)[/\\]|^\/([a-z._-]+|Users)\/|^[\w./-]+\.(json|pem|key|txt|ya?ml)$/;
/** A placeholder or a setting, such as "postgres", "Disabled" or "86400000". */
const PLAIN = /^([A-Z]?[a-z]{1,11}|[A-Z]{1,12}|[\d.]{1,12})$/;
const ORIGIN = /^\w+:\/\/[^/]*/;
const LOGIN = /:\/\/([^\s:/@]*)(?::([^\s/]*))?@/;
/** As in a URL's query, or in a connection string. */
const SETTING = /(?:^|[?&;\s])(\w+)=([^&;\s]+)/g;
/** Whether text is unlike the words, numbers and names that turn up by chance. */
function isDistinctive(text) {
    return text.length >= LONGER_THAN_A_WORD || /[a-z]\d|\d[a-z]/i.test(text) || /([a-z][A-Z].*){2}/.test(text);
}
function credentialsIn(env) {
    // In order, so that of two variables with one value, the same one names it on every machine.
    return Object.keys(env)
        .sort()
        .flatMap((name) => {
        const [label, value] = [name.replace(/\W/g, "_"), env[name] ?? ""];
        const parts = [
            ...loginIn(value),
            ...[...value.matchAll(SETTING)].flatMap(([, key = "", setting = ""]) => named(key, setting)),
        ];
        return [...named(label, value), ...parts.map((part) => ({ ...part, label: `${label}.${part.label}` }))];
    })
        .filter(({ value }) => value !== "");
}
/** Whether a header, parameter or field of this name and value is a way to log in. */
function isCredential(given, value) {
    const name = given.replace(/(?<=[a-z])(?=[A-Z])|\W/g, "_").toUpperCase();
    if (SURE_NAME.test(name) || /AUTHORIZATION|COOKIE|^(PWD|PIN|OTP|CV[CV])$/.test(name))
        return true;
    const isLikely = LIKELY_NAME.test(name) || /SESSION|[CX]SRF|(^|_)(SID|SIG|SIGNATURE|CODE)$/.test(name);
    return /eyJ[\w-]+\.eyJ/.test(value) || (isLikely && mayBeSecret(value) && isDistinctive(value));
}
const mayBeSecret = (value) => value.length >= LEAST_LENGTH && !PLAIN.test(value);
function named(label, given) {
    const name = label.toUpperCase();
    const isSure = SURE_NAME.test(name);
    if (!(isSure || LIKELY_NAME.test(name)) || ABOUT_A_SECRET.test(name))
        return [];
    // A webhook's host is known to all.
    const value = given.trim().replace(ORIGIN, "");
    const isSecret = mayBeSecret(value) && !PATH.test(given) && (isSure || isDistinctive(value));
    return [{ label, value, isSecret }];
}
/** The password in a URL. One that is an ordinary word is known only beside its user. */
function loginIn(url) {
    const [, user = "", password = ""] = LOGIN.exec(url) ?? [];
    // A token often stands in the user's place.
    const token = {
        label: "user",
        value: user,
        isSecret: user.length >= LONGER_THAN_A_WORD && /\d/.test(user),
    };
    if (password === "")
        return [token];
    const isSecret = mayBeSecret(password);
    return [
        token,
        { label: "password", value: password, isSecret },
        { label: "password.decoded", value: (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(password), isSecret },
        { label: "login", value: `${user}:${password}@`, isSecret: !isSecret },
    ];
}


/***/ }),

/***/ 8051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ masked),
/* harmony export */   j: () => (/* binding */ withMasking)
/* harmony export */ });
/* harmony import */ var _secrets_rewrite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8078);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5947);
/* harmony import */ var _secrets_tracebacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3307);



/** A line of a check's output is held back no further than this. */
const LONGEST_LINE = 64 * 1024;
/** Fit to be shown: a report, an event, a message or any other data. */
function masked(context, data) {
    const text = (each) => (0,_secrets_tracebacks_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutIgnoredLines */ .A)(each, context.cwd);
    return (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsOf */ .Fj)(context).mask((0,_secrets_rewrite_js__WEBPACK_IMPORTED_MODULE_0__/* .rewrite */ .v)(data, { text, skipsJson: true }));
}
async function withMasking(context, run) {
    // A check's output comes in chunks, which may end in the middle of a secret.
    let held = "";
    const release = (length) => {
        if (length > 0)
            context.emit({ type: "check-output", text: masked(context, held.slice(0, length)) });
        held = held.slice(length);
    };
    const emit = (event) => {
        if (event.type === "check-output") {
            held += event.text;
            release(held.length > LONGEST_LINE ? held.length : held.lastIndexOf("\n") + 1);
            return;
        }
        if (event.type === "check-finished")
            release(held.length);
        context.emit(masked(context, event));
    };
    try {
        return masked(context, await run({ ...context, emit }));
    }
    catch (error) {
        throw masked(context, error);
    }
    finally {
        release(held.length);
    }
}


/***/ }),

/***/ 2659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eq: () => (/* binding */ recordError),
/* harmony export */   _O: () => (/* binding */ emptyReport),
/* harmony export */   ex: () => (/* binding */ ReportBuilder)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _model_exit_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8172);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8629);
/** The one place where a run's report is put together, and where its events come from. */



function emptyReport(command) {
    return {
        schema_version: _model_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp,
        command,
        seed: null,
        duration_ms: 0,
        checks: [],
        conformance: { passed: 0, failed: [] },
        replayed: 0,
        functions: [],
        findings: [],
        fixed: [],
        accepted: [],
        warnings: [],
        errors: [],
    };
}
/** Puts a user's fault in the report, once. Any other error is Polyform's own, and is thrown on. */
function recordError(report, thrown) {
    if (thrown instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stopped */ .C9)
        return;
    const error = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .userFault */ ._z)(thrown);
    if (!error)
        throw thrown;
    if (report.errors.some(({ message }) => message === error.message))
        return;
    report.errors.push({ exit_code: error.exitCode, message: error.message });
}
class ReportBuilder {
    command;
    emit;
    report;
    began = performance.now();
    announced = new Set();
    hasAdvised = false;
    constructor(command, emit) {
        this.command = command;
        this.emit = emit;
        this.report = emptyReport(command);
    }
    get findings() {
        return this.report.findings;
    }
    get functionNames() {
        return this.report.functions.map(({ name }) => name);
    }
    /** Undefined if the function did not run, or ended in an error before it found anything. */
    soundSummaryOf(functionName) {
        const { errors, findings, functions } = this.report;
        return errors.length > 0 && findings.length === 0
            ? undefined
            : functions.find(({ name }) => name === functionName);
    }
    /** Sets what holds for the run as a whole. */
    describe(run) {
        Object.assign(this.report, run);
    }
    /** The same for a later part of the run, which leaves what an earlier one has set. */
    describeIfUnknown(run) {
        const known = this.report;
        for (const [key, value] of Object.entries(run))
            known[key] ??= value;
    }
    addContainment(held = []) {
        if (held.length > 0)
            this.report.containment = [...(this.report.containment ?? []), ...held];
    }
    warn = (message) => {
        if (this.report.warnings.includes(message))
            return;
        this.report.warnings.push(message);
        this.emit({ type: "warning", message });
    };
    /** Advice on speed is the same for every function, but for its figures, and is given once. */
    advise = (advice) => {
        if (!this.hasAdvised)
            this.warn(advice);
        this.hasAdvised = true;
    };
    addError(error) {
        recordError(this.report, error);
    }
    addCheck(check) {
        this.report.checks.push(check);
        this.emit({ type: "check-finished", check });
    }
    /** A conformance case passed, unless a failure is given. */
    addConformance(failure) {
        if (!failure) {
            this.report.conformance.passed++;
            return;
        }
        this.report.conformance.failed.push(failure);
        this.emit({ type: "conformance-failed", failure });
    }
    /** A saved or given input was compared again. `agreed` is the result of a given one on which all agree. */
    addReplay(agreed) {
        this.report.replayed++;
        if (agreed)
            this.report.agreed = agreed;
    }
    /** A saved finding that fuzzing meets again is one finding, told by the case that met it. */
    addFinding(finding) {
        if (finding.status === "fixed") {
            this.report.fixed.push(finding);
            this.emit({ type: "finding", finding });
            return;
        }
        const { findings, fixed } = this.report;
        const isSame = ({ id, file }) => id === finding.id && (file === finding.file || file === null || finding.file === null);
        const index = findings.findIndex(isSame);
        if (index < 0)
            findings.push(finding);
        else if (finding.file !== null)
            findings[index] = finding;
        // A flaky case can agree in its replay and then fail again.
        const wasFixed = fixed.findIndex(isSame);
        if (wasFixed >= 0)
            fixed.splice(wasFixed, 1);
    }
    /** Lists acceptances that were put to use, whether or not they covered anything. */
    addAcceptances(acceptances) {
        for (const { id, file, content } of acceptances) {
            if (this.report.accepted.some((listed) => listed.file === file))
                continue;
            const { function: functionName, reason, covers, when } = content;
            if (covers !== "condition")
                this.warn(`${file} has no condition, so it covers only the inputs that it stores.\nRun \`polyform resolve --narrow\` to give it one.`);
            this.report.accepted.push({
                id,
                function: functionName,
                file,
                reason,
                covers,
                when,
                examples: [],
                absorbed: 0,
                shrunk: 0,
                stale: false,
            });
        }
    }
    addAbsorbed({ acceptance, cases, examples }) {
        const listed = this.report.accepted.find(({ file }) => file === acceptance.file);
        if (!listed)
            return;
        listed.absorbed += cases;
        listed.examples = [...examples, ...listed.examples].slice(0, _model_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_EXAMPLES */ .E9);
    }
    setShare(acceptance, share) {
        for (const listed of this.report.accepted)
            if (listed.file === acceptance.file)
                listed.share = share;
    }
    /** An acceptance's own input now agrees. */
    markStale(acceptance) {
        for (const listed of this.report.accepted)
            if (listed.file === acceptance.file)
                listed.stale = true;
    }
    /** Adds to the findings that are still to be announced: one function's, or all. */
    async complete(functionName, moreOf) {
        for (const finding of this.report.findings) {
            if (this.announced.has(finding) || finding.function !== (functionName ?? finding.function))
                continue;
            Object.assign(finding, await moreOf(finding));
        }
    }
    /** A function is done, so its findings are complete. */
    addFunction(summary) {
        this.report.functions.push(summary);
        this.emit({ type: "function-finished", function: summary });
        this.announce(this.report.findings.filter((finding) => finding.function === summary.name));
    }
    /** For a function that is searched in turns, each finding is shown as its turn ends, and its counts are not. */
    addAnnounced(finding) {
        this.addFinding(finding);
        this.announce([finding]);
    }
    addSummary(summary) {
        this.report.functions.push(summary);
    }
    finish({ aborted, reason }) {
        const { report } = this;
        this.announce(report.findings);
        if (aborted)
            report.interrupted = Object.hasOwn(_model_exit_code_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNAL_EXIT_CODES */ .td, reason) ? reason : "SIGINT";
        report.duration_ms = Math.round(performance.now() - this.began);
        return report;
    }
    announce(findings) {
        for (const finding of findings.filter((each) => !this.announced.has(each))) {
            this.announced.add(finding);
            this.emit({ type: "finding", finding });
        }
    }
}


/***/ }),

/***/ 425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tw: () => (/* binding */ MAX_SOURCE_BYTES),
  eX: () => (/* binding */ languageOf),
  PJ: () => (/* binding */ parseSource),
  rI: () => (/* binding */ sourceText)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
var encoding_api = __webpack_require__(7775);
;// CONCATENATED MODULE: ./core/source/language.ts
/** For a grammar in which each declaration is one node. */
function declaredBy(table) {
    return (whole) => {
        const node = whole.type === table.wrapper ? whole.children.at(-1) : whole;
        const kind = node && Object.hasOwn(table.kinds, node.type) && table.kinds[node.type];
        if (!kind)
            return [];
        return table.names(node).map((name) => ({
            name,
            kind,
            nodes: [whole],
            body: kind === "class" || kind === "namespace" ? node.child(...table.bodies) : undefined,
            isPublic: table.isPublic(node, name),
            callable: kind === "function" ? table.callable?.(node, name) : undefined,
        }));
    };
}
function textsOf(nodes, ...types) {
    return [...nodes].filter(({ type }) => types.includes(type)).map(({ text }) => text);
}

// EXTERNAL MODULE: ./core/source/syntax.ts
var syntax = __webpack_require__(8673);
;// CONCATENATED MODULE: ./core/source/languages/go.ts


function names(node) {
    if (node.type !== "MethodDecl")
        return textsOf(node.children, "DefName");
    const [receiver] = textsOf((0,syntax/* walk */.GG)(node.children), "TypeName");
    return [`${receiver}.${node.child("FieldName")?.text}`];
}
const go = {
    name: "Go",
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(2851)]).then(__webpack_require__.bind(__webpack_require__, 2851))).parser,
    // The grammar ends no statement at a line end after one of these, as it does after a name.
    respell: (text) => text.replace(/\b(true|false|nil)\b/g, (word) => word.toUpperCase()),
    texts: ["String", "Rune"],
    numbers: ["Number"],
    raw: /^`/,
    hasBareOctals: true,
    patternCall: /\bregexp\.(?!QuoteMeta)\w+$/,
    messageCall: /\b(panic|Errorf|errors\.New)$/,
    // A text in a struct's field is its tag.
    isAside: ({ type }) => type === "ImportSpec" || type === "FieldDecl",
    isPositional: ({ type, parent }) => type === "ConstSpec" && /\biota\b/.test(parent?.text ?? ""),
    isHook: (name) => /^(init|String|Error|(Unm|M)arshal\w+)$/.test(name),
    declarations: declaredBy({
        kinds: {
            FunctionDecl: "function",
            MethodDecl: "function",
            TypeSpec: "type",
            ConstSpec: "value",
            VarSpec: "value",
            VarDecl: "value",
            ImportSpec: "import",
        },
        names,
        bodies: [],
        isPublic: (node, name) => node.type !== "ImportSpec" && /(^|\.)\p{Lu}[^.]*$/u.test(name),
    }),
    packageOf: (text) => /^package (\w+)/m.exec(text)?.[1],
};

;// CONCATENATED MODULE: ./core/source/languages/java.ts


const ASIDE = ["ThrowStatement", "Annotation"];
function java_names(node) {
    if (node.type === "ImportDeclaration")
        return textsOf((0,syntax/* walk */.GG)([node]), "Identifier").slice(-1);
    const own = (0,syntax/* walk */.GG)([node], (each) => each === node || each.type === "VariableDeclarator");
    return textsOf(own, "Definition");
}
const java = {
    name: "Java",
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(9149)]).then(__webpack_require__.bind(__webpack_require__, 9149))).parser,
    texts: ["StringLiteral", "CharacterLiteral", "TextBlock"],
    numbers: ["IntegerLiteral", "FloatingPointLiteral"],
    hasBareOctals: true,
    patternCall: /\b(Pattern\.compile|matches|replaceAll|replaceFirst)$/,
    isAside: ({ type }) => ASIDE.includes(type),
    isHook: (_, node) => /@Override/.test(node.child("Modifiers")?.text ?? ""),
    declarations: declaredBy({
        kinds: {
            ClassDeclaration: "class",
            InterfaceDeclaration: "class",
            EnumDeclaration: "class",
            RecordDeclaration: "class",
            AnnotationTypeDeclaration: "type",
            MethodDeclaration: "function",
            ConstructorDeclaration: "function",
            CompactConstructorDeclaration: "function",
            FieldDeclaration: "value",
            ConstantDeclaration: "value",
            EnumConstant: "value",
            ImportDeclaration: "import",
        },
        names: java_names,
        bodies: ["ClassBody", "InterfaceBody", "EnumBody", "RecordBody"],
        isPublic: (node) => node.type !== "ImportDeclaration" && !node.child("Modifiers")?.child("private"),
    }),
};

;// CONCATENATED MODULE: ./core/source/languages/javascript-declarations.ts
/**
 * What JavaScript defines and exports. Much of that is only assignment, so it takes more than a table.
 * What `module.exports` holds goes by the names that an importer sees: `exports.f = ...` defines "f",
 * and `module.exports = function () {}` defines "default".
 */


const FUNCTION = /^(ArrowFunction|Function(Expression|Declaration)|MethodDeclaration)$/;
const NAME = /^(VariableDefinition|TypeDefinition|(Private)?PropertyDefinition|String|Number)$/;
const EXPORTS = /^(module\.)?exports(\.|$)/;
const MAX_COMMENT = 8000;
const KINDS = new Map([
    ["ClassDeclaration", "class"],
    ["ClassExpression", "class"],
    ["NamespaceDeclaration", "namespace"],
    ["EnumDeclaration", "value"],
    ["TypeAliasDeclaration", "type"],
    ["InterfaceDeclaration", "type"],
]);
const unquoted = (text) => text.replace(/^["']|["']$/g, "");
/** `a.b` for `a.b` and `a["b"]`, and `a` for `a[key]`. */
const pathOf = ({ text }) => /^[\p{ID_Continue}$.]*/u.exec(text.replace(/\[["']([\w$]+)["']\]/g, ".$1"))?.[0] ?? "";
/** Without brackets, casts, further assignments and `Object.freeze`. */
function bare(given) {
    for (let node = given;;) {
        const [first, second, third] = node?.children ?? [];
        if (node?.type === "ParenthesizedExpression")
            node = second;
        else if (node?.type === "AssignmentExpression")
            node = third;
        else if (second?.type === "as" || second?.type === "satisfies")
            node = first;
        else if (second?.type === "ArgList" && first?.text === "Object.freeze")
            node = second.children[1];
        else
            return node;
    }
}
/** Whether the function, its variable or the comment above them gives a type. */
function isTyped(nodes, list) {
    const from = nodes[0]?.from ?? 0;
    const above = list.source.slice(Math.max(0, from - MAX_COMMENT), from).trimEnd();
    const comment = above.endsWith("*/") ? above.slice(above.lastIndexOf("/**")) : "";
    const beside = (0,syntax/* walk */.GG)(nodes, ({ type }) => /^(Export|Variable|Property)Declaration$/.test(type));
    return (/@(param|type)\s*\{/.test(comment) || textsOf([...beside, ...list.children], "TypeAnnotation").length > 0);
}
/** What `require("a")` or `require("a").b` gives. */
function required(value) {
    const [, module, name] = /^require\(["']([^"']+)["']\)(?:\.([\w$]+))?$/.exec(value?.text ?? "") ?? [];
    return module === undefined ? undefined : { module, name };
}
function declare(name, nodes, given, isPublic) {
    const value = bare(given);
    const list = value?.child("ParamList");
    if (value && list) {
        // An accessor is not called, and a method needs an instance.
        const isOfInstance = /^(Method|Property)Declaration$/.test(nodes[0]?.type ?? "") && !nodes[0]?.child("static");
        const takesSome = (0,syntax/* splitAt */.gI)(list.children, "(", ")").length > 0;
        const callable = {
            isTyped: !takesSome || isTyped(nodes, list),
            isPlain: takesSome && !isOfInstance && !value.child("get", "set"),
        };
        return { name, kind: "function", nodes, isPublic, callable };
    }
    const from = required(value);
    if (from)
        return { name, kind: "import", nodes, isPublic, from };
    const body = value?.type === "ObjectExpression" ? value : value?.child("ClassBody", "Block");
    return { name, kind: KINDS.get(value?.type ?? "") ?? "value", nodes, body, isPublic };
}
function variables(node, whole) {
    const keyword = node.children.slice(0, 1);
    const all = (0,syntax/* splitAt */.gI)(node.children.slice(1), ",", ";");
    return all.flatMap((parts) => {
        const equals = parts.findIndex(({ type }) => type === "Equals");
        const target = parts.find(({ type }) => /^VariableDefinition$|Pattern$/.test(type));
        const value = equals >= 0 ? parts[equals + 1] : undefined;
        const [nodes, isPublic, from] = [
            all.length > 1 ? [...keyword, ...parts] : [whole],
            whole !== node,
            required(value),
        ];
        const names = [...(0,syntax/* walk */.GG)(target ? [target] : [])].filter(({ type }) => type === "VariableDefinition");
        return names.map(({ text: name, parent: part }) => {
            if (target?.type === "VariableDefinition")
                return declare(name, nodes, value, isPublic);
            const isImport = from && !from.name && part?.parent === target && !part?.child("Equals", "Spread");
            return isImport
                ? { name, kind: "import", nodes, isPublic, from: { ...from, name: part?.children[0]?.text } }
                : declare(name, nodes, undefined, isPublic);
        });
    });
}
function assignment(node, whole) {
    const path = pathOf(node.children[0]);
    const isExport = EXPORTS.test(path);
    const isList = bare(node)?.type === "ObjectExpression";
    const name = isExport ? path.replace(EXPORTS, "") || (isList ? "" : "default") : path;
    const declared = declare(name.replace(".prototype.", "."), [whole], node, isExport);
    const isMethod = declared.name !== name && declared.callable;
    return [isMethod ? { ...declared, callable: { isTyped: false, isPlain: false } } : declared];
}
/**
 * Of `import` and of `export ... from`. Each name has only its own part of the statement, so that a new name
 * beside it is no change to it.
 */
function imports(node) {
    const isPublic = node.type === "ExportDeclaration";
    const source = node.child("String");
    if (!source)
        return [];
    const module = unquoted(source.text);
    const before = node.children.filter(({ from }) => from < source.from);
    const parts = before.flatMap((child) => (child.type.endsWith("Group") ? child.children : [child]));
    return (0,syntax/* splitAt */.gI)(parts, "import", "export", "{", ",", "}", "from").map((item) => {
        const [first = "", last = first] = [item[0], item.at(-1)].map((each) => unquoted(each?.text ?? ""));
        const isListed = item[0]?.parent !== node;
        const name = isListed || last === "*" ? first : first === "*" ? undefined : "default";
        return { name: last, kind: "import", nodes: [...item, source], isPublic, from: { module, name } };
    });
}
/** Whether it is the object in `module.exports = { ... }` or `export default { ... }`. */
const isExportsObject = (node) => node?.type === "ObjectExpression" &&
    (node.parent?.type === "ExportDeclaration" ||
        (node.parent?.type === "AssignmentExpression" &&
            /^(module\.)?exports$/.test(node.parent.children[0]?.text ?? "")));
/** The word `export`, `export { a }`, `export default a`, `exports.a = a`, or the `a` of `module.exports = { a }`. */
function isExportList(node) {
    if (node.type === "export")
        return true;
    if (!/^(ExportDeclaration|ExpressionStatement|Property|,)$/.test(node.type))
        return false;
    const parts = node.children.filter(({ type }) => type !== ";");
    const last = parts.at(-1);
    const isPath = (value) => /^(?!(true|false|null)$)[A-Za-z_$][\w$.]*$/.test(value?.text ?? "");
    if (node.type === "ExportDeclaration")
        return last?.type === "ExportGroup" || isPath(last);
    if (node.type !== "ExpressionStatement")
        return isExportsObject(node.parent) && (!last || (isPath(last) && !node.child("Spread", "[")));
    const [target, equals, value] = last?.type === "AssignmentExpression" ? last.children : [];
    return /^(module\.)?exports(\.[\w$]+)?$/.test(target?.text ?? "") && equals?.text === "=" && isPath(value);
}
function member(node) {
    const [open, close] = [node.child("["), node.child("]")];
    const key = node.children.find(({ type }) => NAME.test(type));
    const name = open && close ? node.source.slice(open.from, close.to) : key && unquoted(key.text);
    const value = node.child("ParamList") ? node : (0,syntax/* splitAt */.gI)(node.children, ":", "Equals", ";")[1]?.[0];
    const declared = declare(name ?? "", [node], value, !name?.startsWith("#") && node.child("Privacy")?.text !== "private");
    // The plain entries of a table are the table's own code.
    const isEntry = node.type === "Property" && declared.kind === "value" && !declared.body;
    return isEntry && !(isExportsObject(node.parent) && name && !open && !isExportList(node)) ? [] : [declared];
}
/** As a whole file is wrapped, in `(function () { ... })()` or in the factory that such a function is given. */
function wrapsModule(node) {
    let call = node.parent;
    while (call && /^(ParenthesizedExpression|ArgList|MemberExpression)$/.test(call.type))
        call = call.parent;
    const callee = call?.type === "CallExpression" ? call.children[0] : undefined;
    return FUNCTION.test(bare(callee?.type === "MemberExpression" ? callee.children[0] : callee)?.type ?? "");
}
function declarations(whole) {
    const isExport = whole.type === "ExportDeclaration";
    const isAround = isExport || whole.type === "ExpressionStatement";
    const node = isAround ? whole.children.findLast(({ type }) => type !== ";") : whole;
    if (!node)
        return [];
    const { type } = node;
    if (type === "ImportDeclaration" || (isExport && whole.child("from")))
        return imports(whole);
    if (type === "VariableDeclaration")
        return variables(node, whole);
    if (type === "AssignmentExpression")
        return assignment(node, whole);
    if (/^(Property|(Method|Property)Declaration)$/.test(type))
        return member(node);
    const isDeclaration = type === "FunctionDeclaration" || KINDS.has(type);
    const name = isDeclaration ? node.children.find((child) => NAME.test(child.type))?.text : undefined;
    const isDefault = isExport && whole.child("default", "Equals") !== undefined;
    if (name)
        return [declare(name, [whole], node, isExport && !isDefault)];
    if (isDefault)
        return [declare("default", [whole], node, true)];
    // A call such as `Object.assign(exports, { ... })`.
    const isAssigned = type === "ObjectExpression" && EXPORTS.test(node.parent?.children[1]?.text ?? "");
    const isCallback = FUNCTION.test(type) && !wrapsModule(node);
    return isAssigned || isCallback || type === "ObjectExpression"
        ? [declare("", [node], node, isAssigned)]
        : [];
}
/** The names that `value` stands for or lists, when it is exported as `outer`. */
function aliasesIn(given, outer) {
    const value = bare(given);
    if (!value)
        return [];
    if (/^(VariableName|MemberExpression)$/.test(value.type))
        return [[pathOf(value), outer || "default"]];
    if (value.type !== "ObjectExpression")
        return [];
    return value.children.flatMap(({ type, children: [key, colon, member] }) => {
        if (type !== "Property" || !key)
            return [];
        if (key.type === "Spread")
            return colon ? [[pathOf(colon), outer]] : [];
        const name = [outer, unquoted(key.text)].filter(Boolean).join(".");
        if (!colon)
            return [[key.text, name]];
        return colon.type === ":" ? aliasesIn(member, name) : [];
    });
}
function aliasesAt(node) {
    const [first, second, third, fourth] = node.children;
    if (node.type === "ExportGroup" && !node.parent?.child("from")) {
        return (0,syntax/* splitAt */.gI)(node.children, "{", ",", "}").map((item) => [
            item[0]?.text ?? "",
            unquoted(item.at(-1)?.text ?? ""),
        ]);
    }
    if (node.type === "ExportDeclaration" && node.child("default", "Equals")) {
        const declared = third?.type.endsWith("Declaration") && third.child("VariableDefinition");
        return declared ? [[declared.text, "default"]] : aliasesIn(third, "default");
    }
    if (node.type === "ExportDeclaration" && second?.type.endsWith("Declaration")) {
        const names = textsOf(second.children, "VariableDefinition");
        const value = names.length === 1 ? (0,syntax/* splitAt */.gI)(second.children, "Equals")[1]?.[0] : undefined;
        return [...names.map((name) => [name, name]), ...aliasesIn(value, names.join())];
    }
    if (node.type === "AssignmentExpression" && first && EXPORTS.test(pathOf(first))) {
        const outer = pathOf(first).replace(EXPORTS, "");
        // In `exports.a = exports.b = f`, what is defined goes by the first name.
        const around = node.parent?.type === "ParenthesizedExpression" ? node.parent.parent : node.parent;
        const left = around?.type === "AssignmentExpression"
            ? around.children[0]
            : around?.children.findLast(({ type, from }) => type === "VariableDefinition" && from < node.from);
        const chained = left
            ? [[pathOf(left).replace(EXPORTS, "") || "default", outer || "default"]]
            : [];
        return [...chained, ...aliasesIn(third, outer)];
    }
    if (node.type !== "ArgList" || !fourth || !/^(module\.)?exports$/.test(second?.text ?? ""))
        return [];
    if (fourth.type !== "String")
        return aliasesIn(fourth, "");
    // `Object.defineProperty(exports, "a", { get: () => a })`, as compilers write it.
    const inner = textsOf((0,syntax/* walk */.GG)(node.children.slice(4)), "VariableName", "MemberExpression").slice(0, 1);
    return inner.map((name) => [name, unquoted(fourth.text)]);
}
function exportsOf(root) {
    const isTopLevel = (node) => node.type !== "NamespaceDeclaration" && (!FUNCTION.test(node.type) || wrapsModule(node));
    return [...(0,syntax/* walk */.GG)([root], isTopLevel)].flatMap(aliasesAt);
}

;// CONCATENATED MODULE: ./core/source/languages/javascript.ts

/** A text that speaks to the language or to a loader, or that is thrown. */
function isNoData(node) {
    const around = node.parent;
    if (/^(ImportDeclaration|DynamicImport|(Throw|Expression)Statement)$/.test(around?.type ?? ""))
        return true;
    if (around?.type === "ExportDeclaration")
        return around.child("from") !== undefined;
    const isTypeName = around?.type === "BinaryExpression" && around.children.some((side) => side.child("typeof"));
    return isTypeName || node.text.slice(1, -1) === "__esModule";
}
const TYPE_SYNTAX = /^(Type(Param|Arg)List|Optional|(TypeAlias|Interface|Ambient)Declaration)$/;
const MODIFIER = /^(Privacy|readonly|override|abstract)$/;
/** What TypeScript's compiler erases. */
function isTypeOnly(node) {
    const { type, parent } = node;
    if (TYPE_SYNTAX.test(type))
        return true;
    // A decorator can be told the types of what it decorates.
    if (type === "TypeAnnotation")
        return !parent?.child("Decorator") && !parent?.parent?.child("Decorator");
    // In a constructor's parameters, a modifier makes a field.
    if (MODIFIER.test(type))
        return parent?.type !== "ParamList";
    if (type === "ImportDeclaration")
        return node.children[1]?.type === "type";
    if (type === "ExportDeclaration")
        return node.children[1]?.type === "type" || isTypeOnly(node.children[1] ?? node.children[0]);
    if (/^(Function|Method)Declaration$/.test(type))
        return !node.child("Block");
    if (type === "PropertyDeclaration")
        return node.child("declare", "abstract") !== undefined;
    if (parent?.type === "PostfixExpression")
        return node !== parent.children[0] && node.text === "!";
    if (parent?.type === "PrefixCast")
        return node !== parent.children.at(-1);
    const word = /^(BinaryExpression|ClassDeclaration)$/.test(parent?.type ?? "") &&
        parent?.child("as", "satisfies", "implements");
    return word ? node.from >= word.from && type !== "ClassBody" : false;
}
const javascript = {
    name: "JavaScript",
    async parser(path) {
        const { parser } = await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(7096)]).then(__webpack_require__.bind(__webpack_require__, 7096));
        // In TypeScript without JSX, `<T>value` is a cast.
        return parser.configure({
            dialect: /\.tsx$/.test(path) ? "ts jsx" : /\.[cm]?ts$/.test(path) ? "ts" : "jsx",
        });
    },
    // The grammar knows neither `(a): a is T => ...` nor `export { type T }`.
    respell: (text) => text.replace(/(?<=\): )[\w$]+ is |(?<=[{,]\s{0,20})type (?=[\w$]+( as [\w$]+)?\s*[,}])/g, ({ length }) => " ".repeat(length)),
    texts: ["String", "TemplateString"],
    numbers: ["Number"],
    patternCall: /\bRegExp$/,
    messageCall: /(Error|\brequire)$/,
    isAside: (node) => node.type.endsWith("String") && isNoData(node),
    isInert: (node) => isTypeOnly(node) || (node.type === ";" && node.parent?.type !== "ForSpec"),
    isBinding: ({ type }) => type === "VariableDefinition",
    isExportList: isExportList,
    isPositional: ({ type, parent }) => type === "Property" && !isExportsObject(parent),
    isHook: (name) => /^(constructor|toString|toJSON|valueOf|then|\[.*)$/s.test(name),
    declarations: declarations,
    exports: exportsOf,
};

;// CONCATENATED MODULE: ./core/source/languages/python.ts


const isDocumentation = ({ type, children }) => type === "ExpressionStatement" && children.every((child) => /^(Continued)?String$/.test(child.type));
/** `if TYPE_CHECKING:`, or the stub of an overload. */
const isForCheckers = (node) => node.type === "IfStatement"
    ? node.children.length === 3 && /^(\w+\.)?TYPE_CHECKING$/.test(node.children[1]?.text ?? "")
    : node.type === "DecoratedStatement" && /^@(\w+\.)?overload\s*$/.test(node.children[0]?.text ?? "");
const decoratorsOf = (whole) => textsOf(whole?.children ?? [], "Decorator").join();
function isBinding({ type, parent, from }) {
    if (type !== "VariableName" || !parent)
        return false;
    const { children } = parent;
    if (parent.type === "ParamList")
        return children.findLast((each) => each.from < from)?.type !== "AssignOp";
    if (parent.type === "AssignStatement")
        return from < (parent.child("AssignOp")?.from ?? 0);
    return from > (parent.child("for")?.from ?? from) && from < (parent.child("in")?.from ?? 0);
}
function python_names(node) {
    const { type, children } = node;
    if (!type.endsWith("Statement"))
        return textsOf(children, "VariableName").slice(0, 1);
    const end = children.findLastIndex((child) => child.type.endsWith("Op"));
    // `TABLE["a"] = 1` is part of what TABLE is.
    const targets = (0,syntax/* walk */.GG)(end < 0 ? children : children.slice(0, end), (each) => each.type !== "TypeDef");
    const isBound = (each) => each.parent?.type !== "MemberExpression" || each.from === each.parent.from;
    return textsOf([...targets].filter(isBound), "VariableName");
}
function callable(node, name) {
    const isSpecial = /^__\w+__$/.test(name) || /property|\.(setter|deleter)/.test(decoratorsOf(node.parent));
    const parameters = (0,syntax/* splitAt */.gI)(node.child("ParamList")?.children ?? [], "(", ",", ")")
        .filter((parts) => parts.some(({ type }) => type === "VariableName"))
        .filter(([first]) => first?.text !== "cls" && first?.text !== "**");
    // A default shows a type.
    const isTyped = ({ type, text }) => type === "TypeDef" || type === "AssignOp" || text === "self";
    return {
        isTyped: parameters.every((parts) => parts.some(isTyped)),
        isPlain: parameters.length > 0 && !isSpecial,
    };
}
/** "../b/c" for `..b.c`. */
function python_pathOf(module) {
    const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(module.map(({ text }) => text).join("")) ?? [];
    return (dots && `./${"../".repeat(dots.length - 1)}`) + rest.replaceAll(".", "/");
}
/** Each name has only its own part of the statement, so that a new name beside it is no change to it. */
function python_imports({ children }) {
    const start = children.findIndex(({ type }) => type === "import") + 1;
    return (0,syntax/* splitAt */.gI)(children.slice(start), "(", ",", ")").map((item) => {
        const bound = item.some(({ type }) => type === "as") ? item.at(-1) : item[0];
        const [taken = []] = (0,syntax/* splitAt */.gI)(item, "as");
        const from = start > 1
            ? { module: python_pathOf(children.slice(1, start - 1)), name: item[0]?.text }
            : { module: python_pathOf(taken) };
        return {
            from,
            name: bound?.text ?? "",
            kind: "import",
            nodes: [...children.slice(0, start), ...item],
            isPublic: true,
        };
    });
}
const declared = declaredBy({
    kinds: {
        FunctionDefinition: "function",
        ClassDefinition: "class",
        AssignStatement: "value",
        UpdateStatement: "value",
        TypeDefinition: "type",
    },
    names: python_names,
    bodies: ["Body"],
    wrapper: "DecoratedStatement",
    isPublic: () => true,
    callable,
});
const python = {
    name: "Python",
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(7335)]).then(__webpack_require__.bind(__webpack_require__, 7335))).parser,
    // The grammar knows none of `20.`, a bare `yield`, and `with f() as (a, b):`.
    respell: (text) => text
        .replace(/(?<=\b\d{1,20})\.(?![\w.])/g, "0")
        .replace(/\byield(?= *[#\n])/g, "YIELD")
        .replace(/(?<= as )\([\w, ]+\)(?=:)/g, ({ length }) => "_".repeat(length)),
    texts: ["String", "FormatString", "ContinuedString"],
    numbers: ["Number"],
    raw: /^\w?r/i,
    patternCall: /\b(_?re|regex)\.(?!escape)\w+$/,
    messageCall: /\bwarn$/,
    isAside: (node) => node.type === "RaiseStatement" ||
        // Any other text in an annotation names a type.
        (node.type === "TypeDef" && !/Literal|Annotated/.test(node.text)) ||
        isDocumentation(node) ||
        (node.type === "AssignStatement" && /__\w+__$/.test(node.children[0]?.text ?? "")) ||
        (node.parent?.type === "AssertStatement" && node.from > (node.parent.child(",")?.from ?? node.to)),
    isInert: (node) => (isDocumentation(node) && !node.source.includes("__doc__")) ||
        isForCheckers(node) ||
        /^(;|PassStatement)$/.test(node.type),
    isBinding,
    isHook: (name, whole) => /^__\w+__$/.test(name) || /register/.test(decoratorsOf(whole)),
    declarations: (node) => (node.type === "ImportStatement" ? python_imports(node) : declared(node)),
};

;// CONCATENATED MODULE: ./core/source/languages/rust.ts


function rust_names(node) {
    if (node.type === "UseDeclaration")
        return textsOf((0,syntax/* walk */.GG)([node]), "BoundIdentifier");
    if (node.type !== "ImplItem")
        return textsOf(node.children, "BoundIdentifier", "TypeIdentifier", "Identifier").slice(0, 1);
    // In `impl Trait for Type`, the methods are the type's.
    const type = node.children.findLast((child) => /Type(Identifier)?$/.test(child.type));
    return [textsOf((0,syntax/* walk */.GG)(type ? [type] : []), "TypeIdentifier")[0] ?? type?.text ?? ""];
}
/** A trait's methods are as public as the trait, and say nothing themselves. */
function isPublic(node) {
    const item = node.parent?.type === "AttributeItem" ? node.parent : node;
    const isOfTrait = item.parent?.parent?.child("for", "trait") !== undefined;
    return node.type === "ImplItem" || isOfTrait || node.child("Vis") !== undefined;
}
const isTest = ({ type, children }) => type === "AttributeItem" &&
    textsOf(children, "Attribute").some((text) => /^#\[(cfg\(test\)|test\])/.test(text));
const rust = {
    name: "Rust",
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(8691)]).then(__webpack_require__.bind(__webpack_require__, 8691))).parser,
    texts: ["String", "RawString", "Char"],
    numbers: ["Integer", "Float"],
    raw: /^\w?r/,
    patternCall: /\bRegex\w*::new$/,
    messageCall: /(\.expect|\b(panic|unreachable|unimplemented|bail|anyhow)!)$/,
    isAside: (node) => node.type.endsWith("Attribute") ||
        isTest(node) ||
        // The 0 of `pair.0`.
        (node.type === "Integer" && node.parent?.type === "FieldExpression" && node.from > node.parent.from),
    isInert: isTest,
    isHook: (_, node) => node.parent?.parent?.child("for") !== undefined,
    declarations: declaredBy({
        kinds: {
            FunctionItem: "function",
            MacroDefinition: "function",
            ImplItem: "class",
            TraitItem: "class",
            ModItem: "namespace",
            StructItem: "type",
            EnumItem: "type",
            UnionItem: "type",
            TypeItem: "type",
            ConstItem: "value",
            StaticItem: "value",
            UseDeclaration: "import",
        },
        names: rust_names,
        bodies: ["DeclarationList"],
        wrapper: "AttributeItem",
        isPublic,
    }),
};

;// CONCATENATED MODULE: ./core/source/source.ts
/**
 * The one reader of source code. A file is parsed with its language's Lezer grammar, and the tree gives
 * its literals (literals.ts), and so its words and constants, and its definitions (definitions.ts).
 * Nothing is imported or compiled, and a syntax error costs only the code around it.
 *
 * To add a language, describe it in languages/ as language.ts asks, and list its files below.
 */








/** Each with the paths of its files, or the first line of a script. */
const LANGUAGES = [
    [javascript, /\.([cm]?[jt]s|[jt]sx)$|^node:/, /^#!.*\bnode/],
    [python, /\.pyw?$/, /^#!.*\bpython/],
    [go, /\.go$/],
    [rust, /\.rs$/],
    [java, /\.java$/],
];
/** Parsing takes about a second for each megabyte, and larger files are generated. */
const MAX_SOURCE_BYTES = 2 * 2 ** 20;
const MAX_REMEMBERED_BYTES = 4 * MAX_SOURCE_BYTES;
function languageOf(path, text) {
    const found = LANGUAGES.find(([, paths]) => paths.test(path)) ?? LANGUAGES.find(([, , line]) => line?.test(text));
    return found?.[0];
}
/** A byte that is not UTF-8, as in an old comment, spoils only its own character. */
function sourceText(path, maxBytes = MAX_SOURCE_BYTES) {
    try {
        const about = (0,external_node_fs_.statSync)(path);
        if (!about.isFile() || about.size > maxBytes)
            return undefined;
        const bytes = (0,external_node_fs_.readFileSync)(path);
        return new TextDecoder((0,encoding_api/* getBOMEncoding */.s)(bytes) ?? "utf-8").decode(bytes);
    }
    catch {
        // A toolchain may name a file that it has since deleted, or one that only it may read.
        return undefined;
    }
}
/** Two revisions, and the functions of one harness, share most of their files. */
const trees = new Map();
/** Undefined in a language that has no grammar here. */
async function parseSource(path, given) {
    const language = languageOf(path, given);
    if (!language)
        return undefined;
    // A checkout's line ends are no part of the code, even inside a text.
    const text = given.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
    const key = `${/\.\w+$/.exec(path)}\n${text}`;
    if (!trees.has(key) &&
        [...trees.keys()].reduce((sum, { length }) => sum + length, 0) > MAX_REMEMBERED_BYTES)
        trees.clear();
    const tree = trees.get(key) ?? language.parser(path).then((parser) => (0,syntax/* parse */.qg)(parser, language.respell?.(text) ?? text));
    trees.set(key, tree);
    return { path, language, root: new syntax/* Node */.bP((await tree).topNode, text), lineAt: (0,syntax/* linesOf */.Dx)(text) };
}


/***/ }),

/***/ 8673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   bP: () => (/* binding */ Node),
/* harmony export */   gI: () => (/* binding */ splitAt),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/** A syntax tree as the rest of this folder reads it: Lezer's, without comments, and with each node's text at hand. */

/** A long parse lets other work run this often, or a harness's answer would look late. */
const STEPS_IN_A_TURN = 5000;
/** It never fails: what a grammar cannot read becomes an error node, and reading goes on after it. */
async function parse(parser, text) {
    const partial = parser.startParse(text);
    for (let step = 1;; step++) {
        const tree = partial.advance();
        if (tree)
            return tree;
        if (step % STEPS_IN_A_TURN === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
    }
}
class Node {
    inner;
    source;
    parent;
    /** The grammar's name for it, such as "CallExpression". A keyword or a bracket is named by its text. */
    type;
    from;
    to;
    known;
    all;
    constructor(inner, 
    /** The text of the whole file. */
    source, parent) {
        this.inner = inner;
        this.source = source;
        this.parent = parent;
        this.type = inner.name;
        this.from = inner.from;
        this.to = inner.to;
    }
    get text() {
        return this.source.slice(this.from, this.to);
    }
    get children() {
        this.known ??= this.withComments().filter((child) => !child.isComment);
        return this.known;
    }
    get isComment() {
        return this.type.endsWith("Comment");
    }
    withComments() {
        if (this.all)
            return this.all;
        this.all = [];
        for (let child = this.inner.firstChild; child; child = child.nextSibling)
            this.all.push(new Node(child, this.source, this));
        return this.all;
    }
    child(...types) {
        return this.children.find(({ type }) => types.includes(type));
    }
}
/** In the order of the text, each before its children. It uses no recursion, since generated code nests deeply. */
function* walk(roots, enters = () => true) {
    const pending = roots.toReversed();
    for (let node = pending.pop(); node; node = pending.pop()) {
        yield node;
        if (enters(node))
            for (const child of node.children.toReversed())
                pending.push(child);
    }
}
/** The runs of nodes between separators, as a list's items lie between its commas. */
function splitAt(nodes, ...separators) {
    const runs = [[]];
    for (const node of nodes) {
        if (separators.includes(node.type))
            runs.push([]);
        else
            runs.at(-1)?.push(node);
    }
    return runs.filter((run) => run.length > 0);
}
/** Gives the line, from 1, that holds an offset of this text. */
function linesOf(text) {
    const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
    return (offset) => {
        let [low, high] = [0, ends.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (ends[middle] < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low + 1;
    };
}


/***/ }),

/***/ 3664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   My: () => (/* binding */ destinationOf),
/* harmony export */   cl: () => (/* binding */ createWhole),
/* harmony export */   eX: () => (/* binding */ replaceWhole),
/* harmony export */   f8: () => (/* binding */ writeWhole),
/* harmony export */   pI: () => (/* binding */ FIXED_IN_PLACE)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2595);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8894);
/**
 * Every write to a user's file: the content goes to a draft, which takes the file's name once it is whole.
 * write-file-atomic and its like cannot refuse to replace a file, nor take content in pieces.
 */







const DRAFT = /^\.polyform-[0-9a-f]{16}\.tmp$/;
/** A draft lives for a moment. Should its writer be alive after all, its write fails and changes nothing. */
const ABANDONED_MS = 600_000;
/** The file may be written, and yet its name cannot be given to another: it is mounted, or its folder is closed. */
const FIXED_IN_PLACE = new Set(["EBUSY", "EACCES", "EPERM", "EROFS"]);
const cleared = new Set();
/**
 * Writes a stored file, whose text has \n for its line ends. One that it replaces keeps its encoding and line
 * ends. Unless `replace` is set, it answers as `createWhole` does.
 */
function writeWhole(path, text, replace) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync(path)) {
        if (!replace)
            return false;
        const { bom, newline } = (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .layoutAt */ .MS)(path);
        replaceWhole(path, function* () {
            if (bom)
                yield (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .encoded */ .dS)("\ufeff", bom);
            for (const piece of piecesOf(text))
                yield (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_6__/* .encoded */ .dS)(piece.replaceAll("\n", newline), bom);
        });
        return true;
    }
    // A run may store thousands, so they are drafted outside the project, where `kill -9` leaves nothing for git
    // to pick up. On Windows a file would keep the temporary folder's permissions.
    if (!_model_platform_js__WEBPACK_IMPORTED_MODULE_5__/* .IS_WINDOWS */ .H) {
        try {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
            return withDraft((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), text, undefined, (draft) => link(draft, path));
        }
        catch {
            // Most often the two folders are on different disks. A lasting fault shows again below.
        }
    }
    return createWhole(path, text);
}
/** What has the name already stays, even if another run put it there a moment ago, and the answer is false. */
function createWhole(path, content) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const isTaken = () => node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
    if (isTaken())
        return false;
    return withDraft((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), content, undefined, (draft) => {
        try {
            return link(draft, path);
        }
        catch {
            // Some file systems have no hard links.
            if (isTaken())
                return false;
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, path);
            return true;
        }
    });
}
/**
 * Writes a file, or the one that a link leads to, which keeps its mode and owner.
 * `isWanted` is asked at the last moment. If it says no, so does the answer, and nothing changes.
 */
function replaceWhole(path, content, isWanted = () => true) {
    node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true });
    const old = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path, { throwIfNoEntry: false });
    // A pipe or a device has nothing to lose, and /dev/stdout must stay the file that the shell opened.
    if (old && (!old.isFile() || /^\/dev\/(std(out|err)$|fd\/)/.test(path))) {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(path, bytesOf(content));
        return true;
    }
    const real = destinationOf(path);
    // Renaming would get round a read-only mode.
    if (old)
        node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync(real, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    try {
        return withDraft((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(real), content, old, (draft) => {
            if (!isWanted())
                return false;
            node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync(draft, real);
            return true;
        });
    }
    catch (error) {
        if (!old || !FIXED_IN_PLACE.has((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error)))
            throw error;
        if (!isWanted())
            return false;
        overwrite(real, bytesOf(content));
        return true;
    }
}
/** The real path that a write would reach, even through a link to a file that is not there yet. */
function destinationOf(path) {
    if (node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path, { throwIfNoEntry: false }))
        return node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(path);
    if (!node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path, { throwIfNoEntry: false }))
        return path;
    return destinationOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync(path)));
}
/** Room is claimed at the end first, so that a full disk leaves the old content as it was. */
function overwrite(path, bytes) {
    const { size } = node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync(path);
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.appendFileSync(path, bytes.subarray(size));
    }
    catch (error) {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.truncateSync(path, size);
        throw error;
    }
    node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(path, bytes, { flag: "r+" });
    node_fs__WEBPACK_IMPORTED_MODULE_1__.truncateSync(path, bytes.length);
}
function withDraft(folder, content, like, publish) {
    clearDrafts(folder);
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, `.polyform-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(8).toString("hex")}.tmp`);
    const descriptor = node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync(draft, "wx", like && 0o600);
    try {
        try {
            for (const piece of piecesOf(content))
                node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync(descriptor, piece);
            if (like) {
                // Only root may give a file away, a member may still keep its group, and some disks have no modes.
                ifPossible(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.fchownSync(descriptor, -1, like.gid));
                ifPossible(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.fchownSync(descriptor, like.uid, -1));
                ifPossible(() => node_fs__WEBPACK_IMPORTED_MODULE_1__.fchmodSync(descriptor, like.mode));
            }
            node_fs__WEBPACK_IMPORTED_MODULE_1__.fsyncSync(descriptor);
        }
        finally {
            node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync(descriptor);
        }
        return publish(draft);
    }
    finally {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync(draft, { force: true });
    }
}
/** Removes the drafts that killed runs left. */
function clearDrafts(folder) {
    if (cleared.has(folder))
        return;
    cleared.add(folder);
    ifPossible(() => {
        for (const name of node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync(folder).filter((each) => DRAFT.test(each))) {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, name);
            ifPossible(() => Date.now() - node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync(path).mtimeMs > ABANDONED_MS && node_fs__WEBPACK_IMPORTED_MODULE_1__.unlinkSync(path));
        }
    });
}
function ifPossible(step) {
    try {
        step();
    }
    catch {
        // The write itself does not depend on it.
    }
}
function piecesOf(content) {
    return typeof content === "function" ? content() : [content];
}
function bytesOf(content) {
    return Buffer.concat(Array.from(piecesOf(content), (piece) => Buffer.from(piece)));
}
function link(draft, path) {
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_1__.linkSync(draft, path);
        return true;
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === "EEXIST")
            return false;
        throw error;
    }
}


/***/ })

};

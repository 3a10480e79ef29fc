export const id = 7236;
export const ids = [7236];
export const modules = {

/***/ 76909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   iz: () => (/* binding */ celLiteral),
/* harmony export */   sS: () => (/* binding */ celAt)
/* harmony export */ });
/* unused harmony export celSelect */
/* harmony import */ var _json_decimal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(584);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16826);
/** Writing pieces of a condition. Nothing here loads the CEL library. */


// Nobody reads a deeper literal, and the parser recurses many frames for each level.
const MAX_DEPTH = 32;
const NEEDS_ESCAPE = /["\\]|(?! )[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SHORT_ESCAPES = {
    '"': '\\"',
    "\\": "\\\\",
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
};
function escaped(character) {
    const hex = character.codePointAt(0).toString(16);
    return (SHORT_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`));
}
const hasLoneSurrogate = (text) => /\p{Cs}/u.test(text);
const quoted = (text) => `"${text.replace(NEEDS_ESCAPE, escaped)}"`;
function numberLiteral(number) {
    const value = Number(number.text);
    if ((0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .isInteger */ .Fq)(number) || Number.isFinite(value))
        return number.text;
    return Number.isNaN(value) ? undefined : `double("${value}")`;
}
function literal(value, depth) {
    if (typeof value === "string")
        return hasLoneSurrogate(value) ? undefined : quoted(value);
    if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
        return numberLiteral(value);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) && !(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return String(value);
    if (depth === MAX_DEPTH)
        return undefined;
    const rows = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? value.map((item) => [item]) : [...new Map(value.members)];
    const parts = rows.map((row) => row.map((part) => literal(part, depth + 1)));
    if (parts.flat().includes(undefined))
        return undefined;
    const inside = parts.map((row) => row.join(": ")).join(", ");
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? `[${inside}]` : `{${inside}}`;
}
/**
 * A literal that equals the value, with invisible characters escaped. There is none for a value that
 * holds a lone surrogate, which CEL cannot spell, or NaN, which equals nothing, or is very deep.
 */
function celLiteral(value) {
    return literal(value, 0);
}
const RESERVED = new Set(["true", "false", "null", "in"]);
/** `base.key`, or `base["odd key"]`. If the key has no `celLiteral`, the result does not compile. */
function celSelect(base, key) {
    return /^[A-Za-z_]\w*$/.test(key) && !RESERVED.has(key) ? `${base}.${key}` : `${base}[${quoted(key)}]`;
}
/** The expression for the value at a path inside `base`. */
function celAt(base, path) {
    return path.reduce((all, step) => (typeof step === "number" ? `${all}[${step}]` : celSelect(all, step)), base);
}
const resultOf = (implementation) => `results[${JSON.stringify(implementation)}]`;


/***/ }),

/***/ 86236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ isSafe),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   hX: () => (/* binding */ justThis),
/* harmony export */   kW: () => (/* binding */ candidatesOf),
/* harmony export */   oB: () => (/* binding */ isAccepted),
/* harmony export */   sU: () => (/* binding */ whyNotAcceptable)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45727);
/* harmony import */ var _condition_compose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4194);
/* harmony import */ var _condition_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58567);
/* harmony import */ var _condition_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76909);





function whyNotAcceptable(content, rules) {
    if (content.kind === "flaky")
        return "it is flaky, so it has no steady difference to accept. Remove the cause, then delete the file";
    if ((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .compareOutcomes */ .j7)(content.outcomes, rules).isFinding && content.minimized_input !== undefined)
        return undefined;
    return content.death
        ? "the whole harness ended, with no implementation named. Mend the crash, or have the harness catch it and answer with a crash result"
        : "its outcomes agree under the present comparison rules. Delete the file";
}
/** By the results that the counterexample holds, without running it. */
function isAccepted(oracle, { minimized_input: input, outcomes }) {
    return oracle.judge({ input, outcomes })?.verdict === "accepted";
}
/** So many cases that all fail show that a function always does. */
const ALL_FAIL = 20;
/** Whether a learned condition held up: no passing case meets it, or a relation pins the results. */
function isSafe({ condition, relation, condition_cases: counts, }, signature) {
    if (condition === undefined)
        return false;
    const values = signature.filter(({ type }) => type === "ok");
    const saysNothing = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(condition, relation) === "true";
    // With no word on the input, "case" would excuse every wrong letter case in a function that mostly agrees.
    const excusesMost = saysNothing && relation?.endsWith('["case"])') && (counts?.passing ?? 0) > (counts?.failing ?? 0);
    // A relation of the values says nothing about effects.
    const areValues = values.length === 2 && !values.some(({ effects }) => effects);
    if ((0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .pinsResults */ .dQ)(relation ?? "") && areValues && !excusesMost)
        return true;
    if (counts?.passing)
        return false;
    // Where nothing passes, "true" is exact. But it would let any wrong value pass, as would a mere place.
    const holdsValues = values.length < 2 || (relation !== undefined && !(0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPlaces */ .x1)(relation));
    return !saysNothing || ((counts?.failing ?? 0) >= ALL_FAIL && holdsValues);
}
/** The finding's condition and how its results relate, if that is safe. Undefined if it has no condition yet. */
function scopeOf(content, rules) {
    const { relation, outcomes } = content;
    if (content.condition === undefined)
        return undefined;
    if (!isSafe(content, (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .compareOutcomes */ .j7)(outcomes, rules).signature)) {
        const inputs = [content.minimized_input ?? null, ...(content.similar_inputs ?? [])];
        return {
            when: (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)(inputs.map(justThis)),
            caution: "no condition was found that a new bug could not meet too, so only its own inputs are accepted.",
        };
    }
    const condition = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(content.condition, relation);
    return {
        when: (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([condition, relation]),
        trigger: relation === undefined || condition === "true" ? undefined : condition,
    };
}
/** The conditions to choose from where none is safe. A file of an earlier release has just its own. */
function candidatesOf(content) {
    const { candidates, condition, relation, condition_cases: counts } = content;
    if (candidates || condition === undefined || !counts)
        return candidates ?? [];
    const when = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([(0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(condition, relation), relation]);
    return [{ when, failing: counts.failing, passing: counts.passing }];
}
/** A condition that holds for this input alone. */
function justThis(input) {
    const literal = (0,_condition_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .celLiteral */ .iz)(input);
    return literal === undefined ? `json(input) == ${(0,_condition_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .celLiteral */ .iz)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input))}` : `input == ${literal}`;
}


/***/ }),

/***/ 47236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AU: () => (/* binding */ choicesFor),
  hD: () => (/* binding */ findingOf),
  pU: () => (/* binding */ savedFinding),
  Oj: () => (/* binding */ unsavedFinding)
});

// EXTERNAL MODULE: ./core/compare/acceptances.ts
var acceptances = __webpack_require__(53484);
// EXTERNAL MODULE: ./core/compare/comparison.ts
var compare_comparison = __webpack_require__(45727);
// EXTERNAL MODULE: ./core/compare/condition/compose.ts
var compose = __webpack_require__(4194);
// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
// EXTERNAL MODULE: ./core/json/pointer.ts
var json_pointer = __webpack_require__(17026);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(80129);
// EXTERNAL MODULE: ./core/compare/place.ts
var place = __webpack_require__(87855);
;// CONCATENATED MODULE: ./core/compare/explain.ts
/** Words for a difference, and the rule that would allow it. Neither takes a side. */







const STRICT_WORDS = {
    number_types: "an integer in one, a float in the other",
    zero_sign: "the sign of zero",
    key_order: "the order of the keys",
};
const EFFECT_WORDS = {
    stdout: "what is printed",
    files: "the files that are written",
    refused: "what was tried and refused",
};
function explain(comparison, rules) {
    const { groups, signature, undocumented } = comparison;
    const contrast = (0,place/* contrastOf */.OV)(groups, rules);
    const pointer = contrast && (0,json_pointer/* printPointer */.Vs)(contrast.difference.path);
    const labels = signature.map(({ type, kind }) => (type === "crash" && kind === "timeout" ? kind : type));
    const types = ["ok", "error", "crash", "timeout"].filter((type) => labels.includes(type));
    const errors = signature.filter(({ type }) => type === "error");
    const phrases = [];
    if (types.length === 2 && groups.length === 2)
        phrases.push(`${types[0]} in one group, ${types[1]} in the other`);
    else if (types.length > 1)
        phrases.push(`the kind of result: ${types.join(", ")}`);
    else if (types[0] === "crash")
        phrases.push("nothing: no implementation survives this input");
    else if (types[0] === "timeout")
        phrases.push("nothing: no implementation finishes on this input");
    if (contrast && !contrast.isOfEffects) {
        const { strictness } = contrast.difference;
        const how = strictness ? ` (${STRICT_WORDS[strictness]})` : "";
        phrases.push(`the ok values${pointer ? `, at ${pointer}` : ""}${how}`);
    }
    const [first, ...others] = groups.flatMap(({ result }) => ("error" in result ? [result] : []));
    if (first && others.some((other) => !(0,compare_comparison/* sameValue */.eE)(first, other, rules))) {
        phrases.push(errors.every(({ kind }) => kind === errors[0]?.kind) ? "the errors' details" : "the kind of error");
    }
    phrases.push(...(signature[0]?.effects ?? []).map((kind) => EFFECT_WORDS[kind]));
    if (phrases.length === 0 && comparison.isFinding) {
        phrases.push(`nothing, but the spec does not list the error ${undocumented.join(", ")}`);
    }
    return { differs: phrases.join("; "), pointer };
}
const FLOAT_NOISE = [1e-15, 1e-12, 1e-9, 1e-6];
const MAX_NOISE_BESIDE_WHOLE = 1e-6;
const MAX_UNORDERED = 4;
// Sorting a result takes many times its own memory, which a hint is not worth.
const MAX_SORTED_VALUES = 100_000;
/** The line of configuration under which these outcomes would agree, if they differ only in form. */
function allowance(functionName, outcomes, rules) {
    const agrees = (changed) => !(0,compare_comparison/* compareOutcomes */.j7)(outcomes, { ...rules, ...changed }).isFinding;
    const table = `[fuzz.compare.${/^[\w-]+$/.test(functionName) ? functionName : JSON.stringify(functionName)}]`;
    const offer = (why, line) => ({ why, toml: `${table}\n${line}` });
    if (agrees({}))
        return undefined;
    if (agrees({ errors: "kind" }))
        return offer(`the errors differ only in their ${rules.forms ? "fields" : "text"}`, 'errors = "kind"');
    if (agrees({ errors: "any" }))
        return offer("all give an error, and only the errors differ", 'errors = "any"');
    const contrast = (0,place/* contrastOf */.OV)((0,compare_comparison/* compareOutcomes */.j7)(outcomes, rules).groups, rules);
    const path = contrast?.isOfEffects ? contrast.difference.path.map(String) : [];
    const ignore = [...rules.ignore, path.slice(0, path[1] === "files" ? 3 : 2)];
    if (path[1] && path[1] !== "refused" && agrees({ ignore })) {
        const pointers = ignore.map((steps) => JSON.stringify((0,json_pointer/* printPointer */.Vs)(steps)));
        const where = path[1] === "files" ? "one file, as a log with times does" : "what is printed";
        return offer(`the results differ only in ${where}`, `ignore = [${pointers.join(", ")}]`);
    }
    for (const strictness of rules.forms ? ["key_order", "zero_sign"] : []) {
        const strict = rules.strict?.filter((each) => each !== strictness);
        if (agrees({ strict }))
            return offer(`the results differ only in ${STRICT_WORDS[strictness]}`, `strict = ${JSON.stringify(strict)}`);
    }
    const unordered = arraysOutOfOrder(outcomes, rules);
    if (unordered && agrees({ unordered })) {
        const pointers = unordered.map((steps) => JSON.stringify((0,json_pointer/* printPointer */.Vs)(steps)));
        return offer("the results differ only in order", `unordered = [${pointers.join(", ")}]`);
    }
    const { left, right } = contrast?.difference ?? {};
    if (!(left instanceof value/* JsonNumber */.WP && right instanceof value/* JsonNumber */.WP))
        return undefined;
    const values = outcomes.flatMap(({ result }) => ("ok" in result ? [result.ok] : []));
    const isNoRounding = (difference) => !mayBeRounding(difference);
    if (values.some((a, i) => values.slice(i + 1).some((b) => (0,differences/* findDifference */.Hl)(a, b, rules, isNoRounding))))
        return undefined;
    const absolute = rules.tolerance?.absolute ?? 0;
    const why = "the results differ only in the last digits of a float";
    const relative = FLOAT_NOISE.find((relative) => agrees({ tolerance: { absolute, relative } }));
    if (relative) {
        return offer(why, `tolerance = { ${absolute ? `absolute = ${absolute}, ` : ""}relative = ${relative.toExponential()} }`);
    }
    // Rounding noise around zero is beyond any relative tolerance.
    const nearZero = [left, right].some(({ text }) => Number(text) === 0);
    const tolerance = { absolute: 1e-12, relative: rules.tolerance?.relative ?? 0 };
    if (!nearZero || !agrees({ tolerance }))
        return undefined;
    return offer(why, `tolerance = { absolute = 1e-12${tolerance.relative ? `, relative = ${tolerance.relative}` : ""} }`);
}
/**
 * Whole numbers that differ are wrong however large they are, and however they are spelled. A whole
 * number beside a fraction may be a float's noise, as in 1 and 0.9999999999999999, but not if it was rounded.
 */
function mayBeRounding({ left, right }) {
    if (!(left instanceof value/* JsonNumber */.WP && right instanceof value/* JsonNumber */.WP))
        return false;
    const wholes = [left, right].filter((number) => ((0,decimal/* decimalOf */.Bc)(number)?.exponent ?? 0n) >= 0n).length;
    if (wholes !== 1)
        return wholes === 0;
    const [x, y] = [Number(left.text), Number(right.text)];
    // Past 2^32, a float's own steps are wider than the limit, and cannot show the distance.
    return Math.abs(x) < 2 ** 32 && Math.abs(x - y) <= MAX_NOISE_BESIDE_WHOLE;
}
/** The `unordered` list after adding, for each difference in turn, the innermost array that mends it. */
function arraysOutOfOrder(outcomes, rules) {
    if (outcomes.some(({ result }) => (0,value/* holdsMoreThan */.bA)(MAX_SORTED_VALUES, (0,model_result/* resultValue */.pm)(result))))
        return undefined;
    let unordered = rules.unordered;
    for (let added = 0; added <= MAX_UNORDERED; added++) {
        const contrast = (0,place/* contrastOf */.OV)((0,compare_comparison/* compareOutcomes */.j7)(outcomes, { ...rules, unordered }).groups, {
            ...rules,
            unordered,
        });
        if (!contrast)
            return unordered;
        const { path } = contrast.difference;
        const end = path.findLastIndex((step) => typeof step === "number");
        if (end < 0 || !(0,value/* isArray */.cy)((0,json_pointer/* valueAt */.fK)(contrast.left, path.slice(0, end))))
            return undefined;
        const steps = path.slice(0, end).map((step) => (typeof step === "number" || step === "**" ? "*" : step));
        unordered = [...unordered, steps];
    }
    // So many arrays are most likely the levels of a tree.
    return [["**"]];
}

// EXTERNAL MODULE: ./core/compare/scope.ts
var scope = __webpack_require__(86236);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
// EXTERNAL MODULE: ./core/report/transcript.ts
var transcript = __webpack_require__(509);
// EXTERNAL MODULE: ./core/store/evidence.ts
var evidence = __webpack_require__(33737);
// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(65306);
// EXTERNAL MODULE: ./core/session/project.ts
var session_project = __webpack_require__(27070);
;// CONCATENATED MODULE: ./core/session/finding.ts











/** A counterexample as a report shows it. `savedAs` is what `polyform replay` takes to find its file. */
function findingOf(triaged, project, savedAs) {
    const { id, file, status, hits, content, caseRepeats } = triaged;
    const { function: functionName, seed, case: caseNumber, minimized_input: input, against } = content;
    const { commands, settings } = project;
    const rules = settings.rulesFor(functionName);
    const comparison = (0,compare_comparison/* compareOutcomes */.j7)(content.outcomes, rules);
    const { differs, pointer } = explain(comparison, rules);
    const replay = input === undefined ? undefined : commands.replayInput(functionName, input, against);
    const byCase = seed !== undefined &&
        typeof caseNumber === "number" &&
        ((caseRepeats && !(commands.prefersInputs && replay)) || input === undefined);
    const byFile = commands.replaySaved(savedAs ?? id);
    let repro = savedAs !== undefined && !content.explored ? byFile : (replay ?? byFile);
    // The command names the revision by its commit, and so must its conditions.
    const outside = content.outside?.map((text) => (0,compose/* retargeted */.Qb)(text, against, against?.commit));
    if (byCase)
        repro = commands.fuzzCase(functionName, seed, caseNumber, against, outside) ?? repro;
    // By itself such a case may well pass.
    if (content.kind === "flaky" && seed !== undefined)
        repro = commands.fuzzAgain(functionName, seed, caseNumber ?? undefined, against);
    return {
        id,
        function: functionName,
        kind: content.kind,
        status,
        seed,
        case: caseNumber ?? undefined,
        file: file || null,
        repro,
        replay,
        hits,
        differs: differs || whyUnknown(content),
        pointer,
        original_input: content.original_input,
        minimized_input: input,
        call: (0,transcript/* upToDifference */.sm)(content.call, {
            minimized_input: input,
            pointer,
            groups: comparison.groups,
            kind: content.kind,
        }),
        outcomes: content.outcomes,
        groups: comparison.groups,
        shrink_evaluations: content.shrink_evaluations,
        allow: ["disagreement", "flaky"].includes(content.kind)
            ? allowance(functionName, content.outcomes, rules)
            : undefined,
        condition: content.condition,
        relation: content.relation,
        condition_cases: content.condition_cases,
        condition_held: content.condition === undefined ? undefined : (0,scope/* isSafe */.IP)(content, comparison.signature),
        candidates: content.candidates,
        nearest_passing: content.nearest_passing,
        outside: content.outside,
        explored: content.explored,
        shrink_cut_short: content.shrink_cut_short,
        free_fields: content.free_fields,
        similar_inputs: content.similar_inputs,
        undocumented_errors: content.undocumented_errors,
        death: content.death,
        stderr: content.stderr,
        note: content.note ?? narrowingAdvice(project, content, comparison),
        rerun_outcomes: content.rerun_outcomes,
        against,
    };
}
/** A finding that differs as an acceptance without a condition does may be just another case of it. */
function narrowingAdvice({ store }, found, { signature }) {
    const { minimized_input: input, against } = found;
    if (input === undefined)
        return undefined;
    const alike = store.acceptances
        .of(found.function)
        .find(({ content }) => content.when === undefined &&
        !(0,equal/* jsonEqual */.Zm)(content.input, input) &&
        (0,acceptances/* neutralKey */.vW)(content.signature ?? [], content.against) === (0,acceptances/* neutralKey */.vW)(signature, against));
    return (alike &&
        `${alike.file} accepts such a difference, but only for the inputs that it stores.\nRun \`polyform resolve --narrow\` to give it a condition. What still fails after that was never accepted.`);
}
function whyUnknown({ death, kind, outcomes }) {
    if (death)
        return `unknown: the harness ${death}`;
    return kind === "flaky" && outcomes.length === 0
        ? "unknown: a sweep met the difference, and a sweep gives no results"
        : "";
}
/** A stored counterexample, as it was saved or as it stands today. */
function savedFinding(project, stored, status = "known") {
    const triaged = { ...stored, status, hits: 0, caseRepeats: false };
    return findingOf(triaged, project, (0,session_project.nameOf)(project, stored));
}
/** The conditions that a reader may accept a finding under, where Polyform would not. `name` is for `resolve`. */
function choicesFor({ commands }, name, content, reason) {
    return (0,scope/* candidatesOf */.kW)(content).map((each) => ({
        ...each,
        command: commands.acceptWhen(name, each.when, reason),
    }));
}
/** An input that fails, as it is: neither shrunk nor saved. */
function unsavedFinding(project, functionName, judgement, against, note) {
    const { settings, store } = project;
    const input = judgement.input;
    const rules = settings.rulesFor(functionName);
    const stored = store.counterexamples
        .of(functionName)
        .find(({ content }) => content.minimized_input !== undefined && (0,equal/* jsonEqual */.Zm)(content.minimized_input, input));
    const content = {
        schema_version: fields/* FORMAT_VERSION */.Hp,
        function: functionName,
        kind: judgement.kind ?? "disagreement",
        shrink_evaluations: 0,
        against,
        note,
        ...(0,evidence/* evidenceOf */.X)(judgement, rules, settings.root),
    };
    const id = stored?.id ?? (0,names/* idOfInput */.Lq)(functionName, input);
    const status = stored ? "known" : "new";
    return findingOf({ id, file: stored?.file ?? null, status, hits: 1, content, caseRepeats: false }, project);
}


/***/ }),

/***/ 33737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ storedOutcomes),
/* harmony export */   X: () => (/* binding */ evidenceOf)
/* harmony export */ });
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60237);
/* harmony import */ var _scrub_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22565);


/** Outcomes as a file holds them: with details that are the same on every machine and in every run. */
function storedOutcomes(outcomes, root) {
    return outcomes.map(({ implementation, result, way }) => {
        const detail = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .detailOf */ .Rw)(result);
        return { implementation, result: (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .withDetail */ ._2)(result, detail && (0,_scrub_js__WEBPACK_IMPORTED_MODULE_1__/* .scrub */ ._)(detail, root)), ...(way && { way }) };
    });
}
/** The parts of a counterexample that one observation decides. */
function evidenceOf({ input, outcomes, loss, undocumented }, rules, root) {
    return {
        minimized_input: input,
        outcomes: storedOutcomes(outcomes, root),
        undocumented_errors: rules.undocumentedErrors === "fail" && undocumented.length > 0 ? [...undocumented] : undefined,
        death: loss?.how,
        stderr: loss?.stderr ? (0,_scrub_js__WEBPACK_IMPORTED_MODULE_1__/* .scrub */ ._)(loss.stderr, root) : undefined,
    };
}


/***/ }),

/***/ 22565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ scrub)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _secrets_tracebacks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63307);



/**
 * A harness's standard error, or a result's detail, without what changes from run to run or machine to machine, so that a
 * committed file gives away no path or host, and saving it again changes nothing.
 */
function scrub(text, root) {
    let clean = (0,_secrets_tracebacks_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutIgnoredLines */ .A)(text, root);
    for (const folder of [(0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)(root).href, root]) {
        clean = clean.replaceAll(`${folder}/`, "").replaceAll(`${folder}\\`, "").replaceAll(folder, ".");
    }
    const host = (0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)().replace(/[^\w]/g, "\\$&");
    return clean
        .replace(/(?<![\w.:/\\>-])(?:file:\/\/)?(?:[A-Za-z]:|\/)(?:[^\s"'()/\\:]*[/\\])+/g, "<path>/")
        .replace(new RegExp(`\\b${host}\\b`, "g"), "<host>")
        .replace(/\b(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g, "<time>")
        .replace(/\b0x[0-9a-f]{6,}\b/gi, "<address>")
        .replace(/(\bpid[ =:]+|==|\(node:|^thread '[^']*' \()\d+/gim, "$1<pid>")
        .replace(/\b(goroutine )\d+/g, "$1<id>");
}


/***/ })

};

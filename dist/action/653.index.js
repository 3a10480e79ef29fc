export const id = 653;
export const ids = [653];
export const modules = {

/***/ 25863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ AbsentSides)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45727);
/* harmony import */ var _execute_executor_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47535);
/* harmony import */ var _fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16250);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28980);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49479);
/** Who had a part in a stored input, and gave no result when it ran again. Without them, agreement proves nothing. */





// A peer that calls one input invalid may only be skipping it. One that answers none of these lacks the function.
const TRIAL_CASES = 32;
const idsOf = (outcomes) => outcomes.flatMap(({ implementation, result }) => ("skip" in result ? [] : [implementation]));
const hasPart = (peer, ids) => ids.some((id) => id.startsWith(`${peer}/`));
class AbsentSides {
    session;
    trials = new Map();
    constructor(session) {
        this.session = session;
    }
    /** The peers, and the revision, that gave no result here and do not know the function. */
    async peers(functionName, { outcomes }, against) {
        const executor = await this.session.harnesses.executorFor(functionName, against);
        const silent = executor.peerNames.filter((peer) => outcomes.length > 0 && !hasPart(peer, idsOf(outcomes)));
        if (silent.length === 0)
            return [];
        const key = JSON.stringify([functionName, against?.name]);
        const trial = this.trials.get(key) ??
            executor
                .generate(this.session.plan.seed, [...Array(TRIAL_CASES).keys()])
                .then((all) => all.flatMap((each) => (each && (0,_execute_executor_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswered */ .Qy)(each) ? idsOf(each.outcomes) : [])));
        this.trials.set(key, trial);
        const answering = await trial;
        return silent.filter((peer) => !hasPart(peer, answering));
    }
    /**
     * For a stored input that does not fail. An error if a peer that it is about has lost the function.
     * "unproven" if one side of its difference is unregistered or skips it, as the user may intend.
     */
    async check(saved, judgement, against) {
        const { file, content } = saved;
        const sides = this.sidesOf(saved, against);
        const absent = await this.peers(content.function, judgement, against);
        const lost = absent.find((peer) => hasPart(peer, sides.flat()) || (saved.type === "conformance" && originNames(saved, peer)));
        if (lost !== undefined) {
            return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj(`${file} was not compared with "${lost}", which had a part in it and does not know the function ${content.function}.\n` +
                "Register the function there under that name, or delete the file.");
        }
        for (const peer of absent)
            this.session.report.warn((0,_fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .absentPeer */ ._4)(content.function, peer));
        const present = new Set(idsOf(judgement.outcomes));
        const gone = sides.find((side) => !side.some((id) => present.has(id)));
        if (!gone || judgement.verdict !== "agrees")
            return undefined;
        this.session.report.warn(`${file} is not shown to be ${saved.type === "acceptance" ? "stale" : "fixed"}: ${gone.join(", ")} gave no result, and the others agree.\nIf that is intended, delete the file.`);
        return "unproven";
    }
    /** The groups that differed, under the names that they have in this run. */
    sidesOf(saved, against) {
        if (saved.type === "conformance")
            return [];
        const { function: functionName, outcomes, against: then } = saved.content;
        const groups = saved.type === "acceptance" && outcomes.length === 0
            ? (saved.content.signature ?? [])
            : (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .compareOutcomes */ .j7)(outcomes, this.session.settings.rulesFor(functionName)).groups;
        const today = (id) => then && against && id.startsWith(`${then.name}/`) ? against.name + id.slice(then.name.length) : id;
        // NAME/* stands for a peer that died before it had named its implementations.
        return groups
            .map(({ implementations }) => implementations.map(today).filter((id) => !id.endsWith("/*")))
            .filter((ids) => ids.length > 0);
    }
}
/** `resolve` keeps the outcomes of the finding that a conformance case came from. */
function originNames({ content }, peer) {
    return (0,_json_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printJson */ .Q2)(content.origin ?? null).includes(`"implementation":${JSON.stringify(`${peer}/`).slice(0, -1)}`);
}


/***/ }),

/***/ 4755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ parseArgument),
/* harmony export */   z: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22591);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60068);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10364);
/* harmony import */ var _model_condition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10095);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49479);





function parseArgument(flag, text, maxDepth = _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr) {
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(text, maxDepth);
    }
    catch (error) {
        if (!(error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonError */ .N3))
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${flag} is not JSON: ${error.message} at character ${error.offset + 1}.\n` +
            `Quote it for your shell, and give strings their own double quotes: ${flag} '{"${flag === "--result" ? "ok" : "text"}":"a"}'`);
    }
}
/** A condition from the command line, as it is or as a JSON string. */
async function parseCondition(flag, given) {
    const text = /^"(?:[^"\\]|\\.)*"$/.test(given) ? parseArgument(flag, given) : given;
    try {
        return (await (0,_compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConditions */ .PS)())(text);
    }
    catch (error) {
        throw error instanceof _model_condition_js__WEBPACK_IMPORTED_MODULE_3__/* .ConditionError */ .i ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb((0,_model_condition_js__WEBPACK_IMPORTED_MODULE_3__/* .wrongCondition */ .p)(flag, text, error)) : error;
    }
}


/***/ }),

/***/ 27640:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hD: () => (/* binding */ findingOf),
  pU: () => (/* binding */ savedFinding),
  Oj: () => (/* binding */ unsavedFinding)
});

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
    if (contrast) {
        const { strictness } = contrast.difference;
        const how = strictness ? ` (${STRICT_WORDS[strictness]})` : "";
        phrases.push(`the ok values${pointer ? `, at ${pointer}` : ""}${how}`);
    }
    if (errors.length > 1) {
        phrases.push(errors.every(({ kind }) => kind === errors[0]?.kind) ? "the errors' details" : "the kind of error");
    }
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
        return offer("the errors differ only in their text", 'errors = "kind"');
    if (agrees({ errors: "any" }))
        return offer("all give an error, and only the errors differ", 'errors = "any"');
    const unordered = arraysOutOfOrder(outcomes, rules);
    if (unordered && agrees({ unordered })) {
        const pointers = unordered.map((steps) => JSON.stringify((0,json_pointer/* printPointer */.Vs)(steps)));
        return offer("the results differ only in order", `unordered = [${pointers.join(", ")}]`);
    }
    const { left, right } = (0,place/* contrastOf */.OV)((0,compare_comparison/* compareOutcomes */.j7)(outcomes, rules).groups, rules)?.difference ?? {};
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

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(65306);
// EXTERNAL MODULE: ./core/triage/evidence.ts + 1 modules
var evidence = __webpack_require__(12583);
// EXTERNAL MODULE: ./core/commands/project.ts
var commands_project = __webpack_require__(31258);
;// CONCATENATED MODULE: ./core/commands/finding.ts








/** A counterexample as a report shows it. `savedAs` is what `polyform replay` takes to find its file. */
function findingOf(triaged, rules, commands, savedAs) {
    const { id, file, status, hits, content, caseRepeats } = triaged;
    const { function: functionName, seed, case: caseNumber, minimized_input: input, against } = content;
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
        outcomes: content.outcomes,
        groups: comparison.groups,
        shrink_evaluations: content.shrink_evaluations,
        allow: content.kind === "disagreement" ? allowance(functionName, content.outcomes, rules) : undefined,
        condition: content.condition,
        relation: content.relation,
        condition_cases: content.condition_cases,
        outside: content.outside,
        explored: content.explored,
        shrink_cut_short: content.shrink_cut_short,
        free_fields: content.free_fields,
        similar_inputs: content.similar_inputs,
        undocumented_errors: content.undocumented_errors,
        death: content.death,
        stderr: content.stderr,
        note: content.note,
        rerun_outcomes: content.rerun_outcomes,
        against,
    };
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
    const rules = project.settings.rulesFor(stored.content.function);
    const triaged = { ...stored, status, hits: 0, caseRepeats: false };
    return findingOf(triaged, rules, project.commands, (0,commands_project.nameOf)(project, stored));
}
/** An input that fails, as it is: neither shrunk nor saved. */
function unsavedFinding({ settings, store, commands }, functionName, judgement, against, note) {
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
    return findingOf({ id, file: stored?.file ?? null, status, hits: 1, content, caseRepeats: false }, rules, commands);
}


/***/ }),

/***/ 12317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MS: () => (/* binding */ noteAcceptance),
/* harmony export */   NQ: () => (/* binding */ judgeGiven),
/* harmony export */   _w: () => (/* binding */ judgeAgain)
/* harmony export */ });
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37388);
/* harmony import */ var _execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96409);
/* harmony import */ var _execute_stalls_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37125);
/* harmony import */ var _fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16250);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/* harmony import */ var _absent_sides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25863);
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14030);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68501);
/** Runs one stored or given input, outside any campaign. */








/**
 * What a case gives today. Undefined if the harness calls it invalid, and "excluded" if `assume` does.
 * A conformance case states its own result, so it `isPinned`, and holds outside `assume` too.
 */
async function judgeAgain(session, functionName, testCase, against, isPinned = false) {
    const oracle = isPinned
        ? new _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__/* .Oracle */ .R({ ...session.settings.rulesFor(functionName), assume: undefined })
        : await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .oracleFor */ .Ov)(session, functionName, against);
    if ("input" in testCase && oracle.rulesOut(testCase.input))
        return "excluded";
    const executor = await session.harnesses.executorFor(functionName, against);
    const observation = await (0,_execute_stalls_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleOutStall */ .l)(executor, testCase, await executor.execute(testCase), () => session.report.warn(`${functionName}: a replay passed the timeout once, but not when it ran again. The machine may be busy.`));
    return observation && (oracle.judge(observation, true) ?? "excluded");
}
/** The same for an input from the command line, which must be one that can be compared. */
async function judgeGiven(session, name, input) {
    const { harnesses } = session;
    const against = await (0,_session_js__WEBPACK_IMPORTED_MODULE_6__/* .againstFor */ .N5)(session, name);
    const known = await (0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_5__/* .knownFunctions */ .ZA)(session);
    const mayKnow = await harnesses.mayKnow(name);
    const judgement = mayKnow ? await judgeAgain(session, name, { input }, against) : undefined;
    if (typeof judgement !== "object" && known.length > 0 && !(known.includes(name) && mayKnow))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb((0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownFunction */ .$J)(name, known));
    if (judgement === "excluded") {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`nothing was compared: this input is outside what ${name} assumes:\n    ${session.settings.rulesFor(name).assume?.text.trim()}\nGive an input that meets it, or change assume in [fuzz.compare].`);
    }
    if (!judgement) {
        const { lastStderr, whyInvalid } = await harnesses.executorFor(name, against);
        if (whyInvalid)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`nothing was compared for this input: ${whyInvalid}.`);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`nothing was compared: the harness calls this input invalid for ${name}.\n${(0,_execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteStderr */ .dr)(lastStderr)}Check the function's name and the input's shape.`);
    }
    if (!judgement.kind && judgement.comparison.compared < 2) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`nothing was compared: fewer than two implementations of ${name} gave a result.\nRegister another, or add --against REF.`);
    }
    for (const peer of await new _absent_sides_js__WEBPACK_IMPORTED_MODULE_4__/* .AbsentSides */ .u(session).peers(name, judgement, against))
        session.report.warn((0,_fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .absentPeer */ ._4)(name, peer));
    return judgement;
}
/** Lists the acceptances that had their say on a case that does not agree, and counts it for its own. */
function noteAcceptance({ report, store }, functionName, { acceptance, input }) {
    report.addAcceptances(store.acceptances.of(functionName));
    if (acceptance)
        report.addAbsorbed({
            acceptance,
            cases: 1,
            shrunk: 0,
            generated: 0,
            examples: input === undefined ? [] : [input],
        });
}


/***/ }),

/***/ 94763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Cn: () => (/* binding */ noteUnreadable),
  lK: () => (/* binding */ replaySaved),
  Zn: () => (/* binding */ savedFor)
});

// EXTERNAL MODULE: ./core/compare/acceptances.ts
var acceptances = __webpack_require__(53484);
// EXTERNAL MODULE: ./core/compare/comparison.ts
var comparison = __webpack_require__(45727);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
// EXTERNAL MODULE: ./core/execute/revision/resolve.ts
var resolve = __webpack_require__(66544);
// EXTERNAL MODULE: ./core/model/errors.ts
var model_errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(74748);
// EXTERNAL MODULE: ./core/triage/evidence.ts + 1 modules
var evidence = __webpack_require__(12583);
// EXTERNAL MODULE: ./core/commands/absent-sides.ts
var absent_sides = __webpack_require__(25863);
// EXTERNAL MODULE: ./core/commands/choose-functions.ts
var choose_functions = __webpack_require__(14030);
// EXTERNAL MODULE: ./core/commands/finding.ts + 1 modules
var finding = __webpack_require__(27640);
// EXTERNAL MODULE: ./core/commands/judge-again.ts
var judge_again = __webpack_require__(12317);
// EXTERNAL MODULE: ./core/commands/project.ts
var commands_project = __webpack_require__(31258);
// EXTERNAL MODULE: ./core/compare/oracle.ts
var oracle = __webpack_require__(37388);
// EXTERNAL MODULE: ./core/commands/session.ts + 3 modules
var commands_session = __webpack_require__(68501);
;// CONCATENATED MODULE: ./core/commands/stored-forms.ts
/**
 * A stored file may hold results in another form than the harness writes today: that of version 1 of
 * the adapters, or the exact form in which a difference in private state was shown. The file does not
 * say which, so one that fails is tried in those forms too.
 */



/** What to hold a stored file to: `today`, unless the file holds in another form. */
async function inStoredForm(session, saved, today, against) {
    if (saved.type === "counterexample" || today.loss)
        return today;
    const executor = await session.harnesses.executorFor(saved.content.function, against);
    if (!executor.hasForms)
        return today;
    const held = saved.type === "conformance"
        ? await meetsExpected(session, executor, saved, today)
        : await carryOver(session, executor, saved, today, against);
    return held ?? today;
}
async function meetsExpected({ settings, report }, executor, { file, content }, today) {
    const rules = { ...settings.rulesFor(content.function), assume: undefined };
    const meet = (outcomes) => outcomes.every(({ result }) => "skip" in result || (0,comparison/* sameResult */.YU)(content.expected, result, rules));
    // A form that shows less must not hide a disagreement.
    if (today.verdict !== "agrees" || meet(today.outcomes))
        return undefined;
    for (const form of ["exact", "v1"]) {
        const judgement = new oracle/* Oracle */.R(rules).judge(await executor.execute({ input: content.input }, { form }));
        if (!judgement || judgement.loss || !meet(judgement.outcomes))
            continue;
        if (form === "v1") {
            report.warn(`${file} holds a result as version 1 of the adapter wrote it, and passes in that form.\n` +
                'To hold the implementations to all of the value, put the result of today in "expected".');
        }
        return judgement;
    }
    return undefined;
}
/** Whether every group has its own kind of result, so that values and text play no part. */
function differsInKindAlone(signature) {
    return new Set(signature.map(({ type, kind }) => JSON.stringify([type, kind]))).size === signature.length;
}
/** Whether implementations that agreed still do, and none has begun to crash. */
function onlyMerges(before, after) {
    return before.every(({ implementations, type }) => after.some((group) => (type === "crash" || group.type === type) &&
        implementations.every((id) => group.implementations.includes(id))));
}
/** For this run, adds the acceptance that the same decision would give with the signature of today. */
async function carryOver(session, executor, stored, today, against) {
    const { file, content } = stored;
    const { function: functionName, input } = content;
    if (today.verdict !== "fails" || input === undefined)
        return undefined;
    const observation = await executor.execute({ input }, { form: "v1" });
    const before = (await (0,commands_session/* oracleFor */.Ov)(session, functionName, against)).judge(observation, true);
    const { signature } = today.comparison;
    if (before?.acceptance?.file !== file || !onlyMerges(before.comparison.signature, signature))
        return undefined;
    // A signature of two `ok` groups would cover every wrong value.
    const covers = content.covers === "signature" && !differsInKindAlone(signature) ? "input" : content.covers;
    session.store.acceptances.items.push({
        id: stored.id,
        file,
        content: { ...content, covers, signature: [...signature], outcomes: [...today.outcomes], against },
    });
    session.report.warn(`${file} accepts results as version 1 of the adapter wrote them, and was applied to those of today.\n` +
        "To record them as they are, delete it and accept the finding anew.");
    return (await (0,commands_session/* oracleFor */.Ov)(session, functionName, against)).judge(today, true);
}

;// CONCATENATED MODULE: ./core/commands/replay-saved.ts
/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */













/** Reports the stored files that could not be read. True if there are none. */
function noteUnreadable({ store, report }) {
    for (const fault of store.faults)
        report.addError(fault);
    return store.faults.length === 0;
}
/** With no functions named, those of every function. */
function savedFor({ store, against }, functions) {
    return store.all.filter((saved) => (functions.length === 0 || functions.includes(saved.content.function)) &&
        // A difference from another revision says nothing in a run that has no such revision.
        !(saved.type === "acceptance" && saved.content.against && !against) &&
        // One that was written by hand may have a condition and no input.
        !(saved.type === "acceptance" && saved.content.input === undefined));
}
/** True if all of them passed. `isAllWork` is for a command that will compare nothing else. */
async function replaySaved(session, items, isAllWork = false) {
    const { report, plan, monitor } = session;
    if (items.length === 0)
        return true;
    if (session.settings.command)
        await session.harnesses.main();
    const absent = new absent_sides/* AbsentSides */.u(session);
    let done = 0;
    let failures = 0;
    let errors = 0;
    let excluded = 0;
    const activity = {
        activity: "replaying",
        subject: "saved inputs",
        done: () => done,
        total: items.length,
    };
    await monitor.during(activity, async () => {
        while (done < items.length && !monitor.signal.aborted && !(plan.failFast && failures > 0)) {
            const some = items.slice(done, done + plan.jobs);
            const settled = await Promise.allSettled(some.map((item) => judgeSaved(session, item)));
            for (const [i, each] of settled.entries()) {
                // One wrong file does not hide the others, but a harness that is of no use ends the run.
                if (each.status === "rejected" && !(each.reason instanceof model_errors/* CorpusError */.bf))
                    throw each.reason;
                const saved = some[i];
                const judgement = each.status === "fulfilled" ? each.value : undefined;
                if (judgement === "excluded") {
                    report.warn(`${saved.file} was not replayed: its input is outside assume.\nDelete the file, or change assume in [fuzz.compare].`);
                    excluded++;
                    continue;
                }
                const doubt = each.status === "rejected"
                    ? each.reason
                    : await doubtOf(session, absent, saved, judgement);
                if (doubt === "unproven")
                    report.addReplay();
                else if (doubt) {
                    report.addError(doubt);
                    errors++;
                }
                else if (judgement && !conclude(session, saved, judgement))
                    failures++;
            }
            done += some.length;
        }
    });
    if (isAllWork && excluded === items.length) {
        throw new model_errors/* HarnessError */.tj("nothing was compared: every saved input is outside assume.\nRun `polyform fuzz` to compare other inputs.");
    }
    return failures + errors === 0;
}
async function judgeSaved(session, saved) {
    const { file, content } = saved;
    const name = content.function;
    const known = await (0,choose_functions/* knownFunctions */.ZA)(session);
    const gone = (evidence) => new model_errors/* CorpusError */.bf(`${file} is for the function "${name}", which no longer exists.\n${evidence}If it was renamed, change "function" in the file. Otherwise delete the file.`);
    if (!(await session.harnesses.mayKnow(name)))
        throw gone("");
    const isUnlisted = known.length > 0 && !known.includes(name);
    const against = againstOf(session, saved);
    if (against && against !== session.against)
        await needRevision(session, file, against);
    let judgement;
    try {
        judgement = await (0,judge_again/* judgeAgain */._w)(session, name, caseOf(saved), against, saved.type === "conformance");
    }
    catch (error) {
        if (!(error instanceof model_errors/* HarnessError */.tj))
            throw error;
        throw isUnlisted
            ? gone(`Asked for it, ${error.message}\n`)
            : new model_errors/* HarnessError */.tj(`replaying ${file}: ${error.message}`);
    }
    if (typeof judgement === "object")
        return inStoredForm(session, saved, judgement, against);
    if (judgement)
        return judgement;
    if (isUnlisted)
        throw gone("");
    const { lastStderr, whyInvalid } = await session.harnesses.executorFor(name, against);
    if (whyInvalid)
        throw new model_errors/* CorpusError */.bf(`the input of ${file} was not compared: ${whyInvalid}.\nUpdate the file, or delete it.`);
    throw new model_errors/* CorpusError */.bf(`the harness calls the input of ${file} invalid, so it was not compared.\n${(0,wording/* quoteStderr */.dr)(lastStderr)}` +
        `If the function's domain or name has changed, update the file or delete it. Otherwise mend the harness.`);
}
async function needRevision({ context, settings }, file, { commit }) {
    try {
        await (0,resolve/* resolveRevision */.e)(context, settings.root, commit);
    }
    catch (error) {
        if (!(error instanceof model_errors/* UsageError */.eb))
            throw error;
        throw new model_errors/* CorpusError */.bf(`${file} was found against another revision, but ${error.message}\nOr name a revision with --against, or resolve or delete the file.`);
    }
}
function caseOf(saved) {
    if (saved.type !== "counterexample") {
        if (saved.content.input !== undefined)
            return { input: saved.content.input };
        throw new model_errors/* CorpusError */.bf(`${saved.file} has no input to replay. \`polyform fuzz\` tests its condition.`);
    }
    const { minimized_input: input, seed, case: caseNumber } = saved.content;
    return input === undefined ? { seed: seed, caseNumber: caseNumber } : { input };
}
/** Only what was found against a revision is held to one: an old revision rightly has the old bugs. */
function againstOf(session, saved) {
    return saved.type === "conformance" || !saved.content.against
        ? undefined
        : (session.against ?? saved.content.against);
}
/** A failure stands whoever took part. Anything else needs those that the file is about. */
async function doubtOf(session, absent, saved, judgement) {
    const fails = saved.type === "conformance" ? failureOf(session, saved, judgement) : judgement.verdict === "fails";
    return fails
        ? undefined
        : (whyNotCompared(saved, judgement) ?? absent.check(saved, judgement, againstOf(session, saved)));
}
function whyNotCompared(saved, { verdict, comparison }) {
    const least = saved.type === "conformance" ? 1 : 2;
    if (verdict !== "agrees" || comparison.compared >= least)
        return undefined;
    const what = least === 1 ? "no implementation gave a result" : "fewer than two implementations gave a result";
    return new model_errors/* HarnessError */.tj(`nothing was compared for ${saved.file}: ${what}.\nRegister the missing implementation, or delete the file.`);
}
/** Reports what a stored input gives today. True if that is no failure. */
function conclude(session, saved, judgement) {
    const { report } = session;
    if (saved.type === "conformance") {
        const failure = failureOf(session, saved, judgement);
        report.addConformance(failure);
        return !failure;
    }
    report.addReplay();
    if (saved.type === "counterexample")
        recheck(session, saved, judgement, againstOf(session, saved));
    else
        review(session, saved, judgement, againstOf(session, saved));
    return judgement.verdict !== "fails";
}
/** An accepted input may since have come to agree, or to fail in a way that nobody accepted. */
function review(session, stored, judgement, against) {
    const { report, store } = session;
    const name = stored.content.function;
    report.addAcceptances(store.acceptances.of(name));
    if (judgement.verdict === "agrees")
        report.markStale(stored);
    const rules = session.settings.rulesFor(name);
    if (judgement.verdict === "accepted" &&
        stored.content.covers !== "condition" &&
        (0,acceptances/* hasOtherResults */.nG)(stored.content, judgement.outcomes, rules))
        report.warn(`the input of ${stored.file} gives other results today than the file holds.\nCheck that they are intended.`);
    if (judgement.verdict !== "fails")
        return;
    const note = `It no longer differs in the way that ${stored.file} accepts.\nIf these results are intended too, delete that file and accept them anew.`;
    report.addFinding((0,finding/* unsavedFinding */.Oj)(session, name, judgement, against, note));
}
function failureOf(project, stored, { outcomes, loss }) {
    const { id, file, content } = stored;
    const { function: functionName, input, expected } = content;
    const rules = project.settings.rulesFor(functionName);
    const others = outcomes.filter(({ result }) => !("skip" in result) && !(0,comparison/* sameResult */.YU)(expected, result, rules));
    if (others.length === 0 && loss)
        others.push({ implementation: "(the harness)", result: (0,observation/* fatalResult */.A)(loss) });
    if (others.length === 0)
        return undefined;
    const { groups } = (0,comparison/* compareOutcomes */.j7)((0,evidence/* storedOutcomes */.L)(others, project.settings.root), rules);
    const repro = project.commands.replaySaved((0,commands_project.nameOf)(project, stored));
    return { id, function: functionName, file, input, expected, groups, repro };
}
function recheck(session, stored, judgement, against) {
    const { content } = stored;
    const { settings } = session;
    if (judgement.verdict !== "agrees")
        (0,judge_again/* noteAcceptance */.MS)(session, content.function, judgement);
    if (judgement.verdict === "accepted")
        return;
    const today = {
        ...content,
        ...(0,evidence/* evidenceOf */.X)(judgement, settings.rulesFor(content.function), settings.root),
        kind: content.kind === "flaky" ? "flaky" : (judgement.kind ?? content.kind),
        against,
    };
    const status = judgement.verdict === "fails" ? "known" : "fixed";
    session.report.addFinding((0,finding/* savedFinding */.pU)(session, { ...stored, content: today }, status));
}


/***/ }),

/***/ 37125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ hangFromState),
/* harmony export */   l: () => (/* binding */ ruleOutStall)
/* harmony export */ });
/** Busy machines stall, so a timeout counts only if it happens twice. Otherwise the second try stands. */
async function ruleOutStall(executor, testCase, observation, onStall) {
    if (observation?.loss?.cause !== "timeout" || observation.loss.repeated)
        return observation;
    const again = await executor.execute(testCase, { fresh: true });
    if (again?.loss?.cause === "timeout")
        return again;
    const loss = await hangFromState(observation.loss);
    if (loss)
        return { input: observation.input, outcomes: [], loss };
    onStall();
    return again;
}
/** A timeout that no case has alone is still no stall, if the same requests lead another process to it. */
async function hangFromState(loss, moreMs = 0) {
    return (await loss.recurs?.(moreMs)) ? { ...loss, repeated: true, needsEarlierCases: true } : undefined;
}


/***/ }),

/***/ 16250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ adviceOnPointers),
/* harmony export */   _4: () => (/* binding */ absentPeer),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   ym: () => (/* binding */ repeatsItself),
/* harmony export */   z_: () => (/* binding */ nothingCompared)
/* harmony export */ });
/* harmony import */ var _execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96409);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17026);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98615);




const LEAST_INPUTS_JUDGED = 30;
const MOSTLY_EXCLUDED = 0.9;
const NARROW_DOMAIN = "put the bound in the types or the schema, or give samples that meet it.";
function nothingCompared({ functionName, lastStderr, drawsCases }, tally, plan, against) {
    const { cases, invalid, implementations, skipped } = tally;
    const start = `nothing was compared for ${functionName}:`;
    if (cases === invalid && tally.excluded > 0) {
        const which = plan.onlyCase === undefined ? `all ${tally.excluded} valid cases` : `case ${plan.onlyCase}`;
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj(`${start} assume excludes ${which}.\n${drawsCases ? `Loosen it, or ${NARROW_DOMAIN}` : "Loosen assume in [fuzz.compare], or have the generator make inputs that meet it."}`);
    }
    if (cases === invalid) {
        const which = plan.onlyCase === undefined ? `all ${cases} cases were invalid` : `case ${plan.onlyCase} is invalid`;
        if (drawsCases)
            return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj(`${start} ${which}.\nGive inputs that can be run with --samples PATH.`);
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj(`${start} ${which}.\n${(0,_execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .quoteStderr */ .dr)(lastStderr)}` +
            "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.");
    }
    const only = implementations.length > 0
        ? `only ${implementations.join(", ")} gave results`
        : "no implementation gave a result";
    const fix = skipped > 0
        ? "Generate inputs that two implementations support."
        : against
            ? `${against.name} lacks this function. Name the others with --function, or register a second implementation.`
            : "Register a second implementation, add a peer, or compare with another revision: --against main";
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj(`${start} no case had two outcomes (${only}${skipped > 0 ? `; ${skipped} were skips` : ""}).\n${fix}`);
}
function absentPeer(functionName, peer) {
    return `${functionName}: the peer "${peer}" skipped every input, so it was not compared. Check that it knows this function.`;
}
function repeatsItself({ inputsNoted, distinct }) {
    return inputsNoted >= LEAST_INPUTS_JUDGED && distinct.size * 2 < inputsNoted;
}
const WANTED = {
    ignore: "nothing",
    unordered: "no array",
    replace: "no string",
};
/**
 * `byFunction` has every function of the run, with undefined where too little was seen. A pointer of
 * the table for all functions (`shared`) need match in only one, so a run of some of them cannot tell.
 */
function adviceOnPointers(byFunction, shared, plan) {
    const sharedSteps = [...shared.ignore, ...shared.unordered, ...(shared.replace ?? []).map(({ at }) => at)];
    const all = [...byFunction].flatMap(([name, pointers = []]) => pointers.map((each) => ({ name, ...each })));
    return [...new Set(all.map(({ steps }) => steps))].flatMap((steps) => {
        const misses = all.filter((miss) => miss.steps === steps);
        const { name, rule } = misses[0];
        const isShared = sharedSteps.includes(steps);
        if (isShared && (plan.functions.length > 0 || misses.length < byFunction.size))
            return [];
        const cases = misses.reduce((sum, miss) => sum + miss.cases, 0);
        const meant = misses.find((miss) => miss.meant !== undefined)?.meant;
        const fix = meant === undefined
            ? "Correct it or take it out. A pointer starts inside the ok value, with * for any one step and ** for any depth."
            : `Did you mean ${JSON.stringify(meant)}?`;
        return `${isShared ? '[fuzz.compare."*"]' : name}: the ${rule} pointer ${JSON.stringify((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .printPointer */ .Vs)(steps))} matched ${WANTED[rule]} in the results of ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(cases, "case")}.\n${fix}`;
    });
}
function adviceOn({ functionName, peerNames, drawsCases }, tally, plan, rules, passed) {
    const warnings = [];
    if (tally.implementations.some((id) => id.startsWith("placeholder."))) {
        warnings.push(`${functionName}: it still has the placeholders that \`polyform init\` wrote, which test nothing.\nRegister its real implementations in the harness.`);
    }
    if (!drawsCases && repeatsItself(tally)) {
        const explore = passed && plan.explore === 0 ? ", or try --explore 5000 to mutate the inputs that it has" : "";
        warnings.push(`${functionName}: most cases were repeats: ${tally.distinct.size} distinct inputs among ${tally.cases > 1000 ? "the first " : ""}${tally.inputsNoted}.\n` +
            `Unless the function has no more inputs than that, widen the generator${explore}.`);
    }
    const { excluded, unevaluated } = tally;
    const tested = tally.cases - tally.invalid + excluded;
    if (unevaluated > 0 && unevaluated === tested) {
        warnings.push(`${functionName}: assume failed on every case, as it does on a missing field or a value of another type, and so was false.\n` +
            "Check its field names and types against an input.");
    }
    else if (tested >= LEAST_INPUTS_JUDGED && excluded < tested && excluded >= MOSTLY_EXCLUDED * tested) {
        const failed = unevaluated > 0 ? ` On ${unevaluated} of them it failed, as it does on a missing field.` : "";
        warnings.push(`${functionName}: assume excluded ${excluded} of ${tested} cases.${failed}\n${drawsCases ? `To waste fewer, ${NARROW_DOMAIN}` : "Have the generator make inputs that meet it."}`);
    }
    if (rules.undocumentedErrors === "warn" && tally.undocumented.size > 0) {
        warnings.push(`${functionName}: undocumented errors, which the spec's list lacks: ${[...tally.undocumented].join(", ")}.\n` +
            "Add them to the function's errors in the spec, or change the implementations.");
    }
    if (rules.undocumentedErrors === "fail" && !rules.documented) {
        warnings.push(`${functionName}: undocumented_errors = "fail" has no effect, since no spec file lists this function's errors.`);
    }
    for (const name of tally.cases > tally.invalid ? peerNames : []) {
        if (tally.implementations.some((id) => id.startsWith(`${name}/`)))
            continue;
        warnings.push(absentPeer(functionName, name));
    }
    return warnings;
}


/***/ }),

/***/ 12583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ evidenceOf),
  L: () => (/* binding */ storedOutcomes)
});

// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./core/store/scrub.ts


/**
 * A harness's standard error, or a result's detail, without what changes from run to run or machine to machine, so that a
 * committed file gives away no path or host, and saving it again changes nothing.
 */
function scrub(text, root) {
    let clean = text;
    for (const folder of [(0,external_node_url_.pathToFileURL)(root).href, root]) {
        clean = clean.replaceAll(`${folder}/`, "").replaceAll(`${folder}\\`, "").replaceAll(folder, ".");
    }
    const host = (0,external_node_os_.hostname)().replace(/[^\w]/g, "\\$&");
    return clean
        .replace(/(?<![\w.:/\\>-])(?:file:\/\/)?(?:[A-Za-z]:|\/)(?:[^\s"'()/\\:]*[/\\])+/g, "<path>/")
        .replace(new RegExp(`\\b${host}\\b`, "g"), "<host>")
        .replace(/\b(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?/g, "<time>")
        .replace(/\b0x[0-9a-f]{6,}\b/gi, "<address>")
        .replace(/(\bpid[ =:]+|==|\(node:|^thread '[^']*' \()\d+/gim, "$1<pid>")
        .replace(/\b(goroutine )\d+/g, "$1<id>");
}

;// CONCATENATED MODULE: ./core/triage/evidence.ts


/** Outcomes as a file holds them: with details that are the same on every machine and in every run. */
function storedOutcomes(outcomes, root) {
    return outcomes.map(({ implementation, result }) => {
        const detail = (0,model_result/* detailOf */.Rw)(result);
        return { implementation, result: (0,model_result/* withDetail */._2)(result, detail && scrub(detail, root)) };
    });
}
/** The parts of a counterexample that one observation decides. */
function evidenceOf({ input, outcomes, loss, comparison }, rules, root) {
    const { undocumented } = comparison;
    return {
        minimized_input: input,
        outcomes: storedOutcomes(outcomes, root),
        undocumented_errors: rules.undocumentedErrors === "fail" && undocumented.length > 0 ? undocumented : undefined,
        death: loss?.how,
        stderr: loss?.stderr ? scrub(loss.stderr, root) : undefined,
    };
}


/***/ })

};

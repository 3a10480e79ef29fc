export const id = 4784;
export const ids = [4784,8497,4882];
export const modules = {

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
    // A relation of the values says nothing about effects.
    if ((0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .pinsResults */ .dQ)(relation ?? "") && values.length === 2 && !values.some(({ effects }) => effects))
        return true;
    if (counts?.passing)
        return false;
    // Where nothing passes, "true" is exact. But it would let any wrong value pass, as would a mere place.
    const saysNothing = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(condition, relation) === "true";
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

/***/ 61818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const GENERATED = /^(\.git|\.venv|venv|node_modules|target|__pycache__|\.\w+_cache)$/;
/** The project's own files, as paths from `root` with forward slashes. Links are not followed. */
function* walk(root, depth = Number.POSITIVE_INFINITY, folder = "") {
    for (const entry of entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder))) {
        const path = folder + entry.name;
        if (entry.isFile())
            yield path;
        else if (entry.isDirectory() && depth > 0 && !GENERATED.test(entry.name)) {
            yield* walk(root, depth - 1, `${path}/`);
        }
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // A folder that cannot be read holds nothing that init could use.
        return [];
    }
}


/***/ }),

/***/ 73322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ bundledPath),
/* harmony export */   d: () => (/* binding */ adapterPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);



function runningProgram() {
    // The bundler rewrites import.meta.url. The real path sees through npm's link in bin/.
    const given = process.argv[1] ?? "";
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(given) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(given) : given;
}
/** The path of a file that is bundled beside the running program, if it is there. */
function bundledPath(path) {
    const program = runningProgram();
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(program), program].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
/** The path of a file in the adapters folder. */
function adapterPath(path) {
    const found = bundledPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)("adapters", path));
    if (found)
        return found;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`adapters/${path} is missing beside ${runningProgram()}.\nInstall Polyform again.`);
}


/***/ }),

/***/ 35330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ portable),
/* harmony export */   d: () => (/* binding */ adviceOnRefusals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94318);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30814);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96409);
/** What a side was refused, in a form that is the same on every side and machine. */





// A recursive delete is refused once for each file.
const MOST_LISTED = 20;
/** `places` are real paths, each with what stands for it. The first that holds a path is used. */
function portable(refusals, places) {
    const short = (path) => {
        const [folder, alias] = [...places, [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), "~"]].find(([each]) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(each, path)) ?? [];
        const written = folder === undefined ? path : [alias, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path)].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        return written.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/") || ".";
    };
    const all = refusals.map((refusal) => refusal.replace(/(?<=^\w+ ).*/s, (subject) => ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(subject) ? short(subject) : subject)));
    return [...new Set(all)].sort().slice(0, MOST_LISTED);
}
/** Such as `"connect db:5432" was refused.`, and on a second line how to allow it. */
function adviceOnRefusals(refusals) {
    const [first = ""] = refusals;
    const needed = new Map(refusals.toReversed().map((each) => [(0,_model_containment_js__WEBPACK_IMPORTED_MODULE_2__/* .allowanceFor */ .u6)(each).split("=")[0], each]));
    const flags = [...needed.values()].map(_model_containment_js__WEBPACK_IMPORTED_MODULE_2__/* .allowanceFor */ .u6).sort();
    const quoted = flags.map((word) => (/^[\w=./~-]+$/.test(word) ? word : JSON.stringify((0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(word))));
    return (`${JSON.stringify((0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(first))} was refused.\n` +
        `If that is safe to do on thousands of made-up inputs, add ${quoted.map((word) => `--allow ${word}`).join(" ")}, or allow = [...] to a saved comparison.`);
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
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17026);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98615);



const LEAST_INPUTS_JUDGED = 30;
const MOSTLY_EXCLUDED = 0.9;
function nothingCompared({ functionName, origin: { advice } }, tally, plan, against) {
    const { cases, invalid, implementations, skipped } = tally;
    const start = `nothing was compared for ${functionName}:`;
    if (cases === invalid && tally.excluded > 0) {
        const which = plan.onlyCase === undefined ? `all ${tally.excluded} valid cases` : `case ${plan.onlyCase}`;
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(`${start} assume excludes ${which}.\nLoosen assume in [fuzz.compare], or change the inputs. ${advice.forAssumed}`);
    }
    if (cases === invalid) {
        const which = plan.onlyCase === undefined ? `all ${cases} cases were invalid` : `case ${plan.onlyCase} is invalid`;
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(`${start} ${which}.\n${advice.log}${advice.forValid}`);
    }
    const only = implementations.length > 0
        ? `only ${implementations.join(", ")} gave results`
        : "no implementation gave a result";
    const fix = skipped > 0
        ? "Generate inputs that two implementations support."
        : against
            ? `${against.name} lacks this function. Name the others with --function, or register a second implementation.`
            : "Register a second implementation, add a peer, or compare with another revision: --against main";
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(`${start} no case had two outcomes (${only}${skipped > 0 ? `; ${skipped} were skips` : ""}).\n${fix}`);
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
        return `${isShared ? '[fuzz.compare."*"]' : name}: the ${rule} pointer ${JSON.stringify((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_2__/* .printPointer */ .Vs)(steps))} matched ${WANTED[rule]} in the results of ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(cases, "case")}.\n${fix}`;
    });
}
function adviceOn({ functionName, peerNames, domain, origin }, tally, plan, rules, passed) {
    const warnings = [];
    if (tally.implementations.some((id) => id.startsWith("placeholder."))) {
        warnings.push(`${functionName}: it still has the placeholders that \`polyform init\` wrote, which test nothing.\nRegister its real implementations in the harness.`);
    }
    // A declared domain may well be small, and has no generator to widen.
    if (!domain && repeatsItself(tally)) {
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
        warnings.push(`${functionName}: assume excluded ${excluded} of ${tested} cases.${failed}\n${origin.advice.forAssumed}`);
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

/***/ 4811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ AbsentSides)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45727);
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85826);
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
                .then((all) => all.flatMap((each) => (each && (0,_execute_execution_js__WEBPACK_IMPORTED_MODULE_1__/* .isAnswered */ .Qy)(each) ? idsOf(each.outcomes) : [])));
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

/***/ 99551:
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
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15947);






/** A repro command carries masks in place of secrets, which are put back. */
function parseArgument(context, flag, text, maxDepth = _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr) {
    return (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .restored */ .v0)(context, flag, parseFlag(flag, text, maxDepth));
}
function parseFlag(flag, text, maxDepth = _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr) {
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
async function parseCondition(context, flag, given) {
    const text = /^"(?:[^"\\]|\\.)*"$/.test(given) ? parseFlag(flag, given) : given;
    try {
        return (await (0,_compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_0__/* .loadConditions */ .PS)())((0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .restored */ .v0)(context, flag, text));
    }
    catch (error) {
        throw error instanceof _model_condition_js__WEBPACK_IMPORTED_MODULE_3__/* .ConditionError */ .i ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb((0,_model_condition_js__WEBPACK_IMPORTED_MODULE_3__/* .wrongCondition */ .p)(flag, text, error)) : error;
    }
}


/***/ }),

/***/ 34882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ unknownFunction),
/* harmony export */   J: () => (/* binding */ chooseFunctions),
/* harmony export */   knownFunctions: () => (/* binding */ knownFunctions)
/* harmony export */ });
/* harmony import */ var _execute_process_child_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11524);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77023);
/* harmony import */ var _execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96409);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);
/* harmony import */ var _model_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1832);





const SHOWN_NAMES = 20;
const FOUR_WAYS = `Functions come from the first of these that gives any:
    the command line    --function NAME
    fuzz.functions      functions = ["NAME"] in [fuzz]
    the spec files      [[function]] name = "NAME", in a file that [project] spec_paths lists
    the harness         its answer to the "describe" request`;
/** Every function that the configuration, the spec files or the harness's `describe` names. */
async function knownFunctions({ settings, harnesses }) {
    const described = await harnesses.described();
    const { functions, spec, comparisons } = settings;
    return [...new Set([...functions, ...spec.map(({ name }) => name), ...described, ...comparisons.keys()])];
}
function unknownFunction(name, known) {
    const list = known.slice(0, SHOWN_NAMES).join(", ") + (known.length > SHOWN_NAMES ? ", ..." : "");
    return `unknown function "${name}". Did you mean "${(0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(name, known)}"?\nThe functions are: ${list}`;
}
/** The functions to fuzz, from the first source that gives any. */
async function chooseFunctions(session) {
    const { plan, settings, harnesses } = session;
    const described = await harnesses.described();
    const named = plan.functions.length > 0 ? plan.functions : settings.functions;
    for (const name of named) {
        if (await harnesses.mayKnow(name))
            continue;
        const message = unknownFunction(name, [...described, ...settings.comparisons.keys()]);
        throw named === plan.functions
            ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(message)
            : new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`fuzz.functions names an ${message}`);
    }
    const known = [...(await knownFunctions(session)), ...plan.functions];
    for (const name of settings.compared.filter((compared) => !known.includes(compared) && known.length > 0)) {
        const meant = (0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(name, known);
        const message = `[fuzz.compare] has rules for "${name}", which is no function. Did you mean "${meant}"?`;
        // The table may be for a `diff` that is not saved. If it is a slip, the function would be held to less.
        if ((0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .isSlipFor */ .k)(name, meant) && isStricter(settings.rulesFor(name), settings.rulesFor(meant)))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(message);
        session.report.warn(message);
    }
    const specified = settings.command ? settings.spec.map(({ name }) => name) : [];
    const chosen = [named, specified, described].find((names) => names.length > 0) ?? [];
    const saved = plan.functions.length > 0 ? [] : [...settings.comparisons.keys()];
    if (chosen.length + saved.length > 0)
        return [...new Set([...chosen, ...saved])];
    const said = await ruleOutBrokenHarness(session);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`there are no functions to fuzz.\n${said}${FOUR_WAYS}`);
}
/** Whether `rules` ask for something that is off by default, and that `others` lack. */
function isStricter(rules, others) {
    return ((rules.undocumentedErrors === "fail" && others.undocumentedErrors !== "fail") ||
        (rules.strict ?? []).some((each) => !others.strict?.includes(each)));
}
// A harness that does not compile cannot describe itself, and that is the fault to mend first.
// Unlike one that only lacks `describe`, it ends in the very same way whatever it is asked.
// Returns what a harness said as it died on `describe` alone, for the caller to quote.
async function ruleOutBrokenHarness({ harnesses, plan }) {
    const { harness } = await harnesses.main();
    if (harness.description)
        return "";
    const first = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessStopped */ .OO)(await harness.answerOne(_execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .DESCRIBE */ .sH));
    if (first.type !== "loss" || first.clean)
        return "";
    const second = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessStopped */ .OO)(await harness.answerOne((0,_execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .generateRequests */ .Ku)("", plan.seed)(0)));
    const said = ({ stderr }) => stderr.replace(/\d+\.\d+ ?m?s\b|^\s+at .*\n?/gm, "");
    if (second.type !== "loss" || second.how !== first.how || said(second) !== said(first)) {
        return `Asked to describe itself, the harness ${first.how}.\n${(0,_execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteStderr */ .dr)(first.stderr)}`;
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj(`the harness cannot be used: it ${first.how} when asked for its functions.\n${(0,_execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteStderr */ .dr)(first.stderr)}` +
        `Mend what it reports.${(0,_execute_process_child_js__WEBPACK_IMPORTED_MODULE_0__/* .checksHint */ .pW)(harness.options.program)} If it only lacks "describe", list its functions in [fuzz]: functions = ["NAME"].`);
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
// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(65306);
// EXTERNAL MODULE: ./core/triage/evidence.ts
var evidence = __webpack_require__(76612);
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

/***/ 88497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MS: () => (/* binding */ noteAcceptance),
/* harmony export */   NQ: () => (/* binding */ judgeGiven),
/* harmony export */   _w: () => (/* binding */ judgeAgain)
/* harmony export */ });
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87835);
/* harmony import */ var _execute_contain_refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35330);
/* harmony import */ var _execute_stalls_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37125);
/* harmony import */ var _fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16250);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94318);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49479);
/* harmony import */ var _absent_sides_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4811);
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34882);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95589);
/** Runs one stored or given input, outside any campaign. */









/**
 * What a case gives today. Undefined if the harness calls it invalid, and "excluded" if `assume` does.
 * A conformance case states its own result, so it `isPinned`, and holds outside `assume` too.
 */
async function judgeAgain(session, functionName, testCase, against, isPinned = false) {
    const oracle = isPinned
        ? new _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__/* .Oracle */ .R({ ...session.settings.rulesFor(functionName), assume: undefined })
        : await (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .oracleFor */ .Ov)(session, functionName, against);
    if ("input" in testCase && oracle.rulesOut(testCase.input))
        return "excluded";
    const executor = await session.harnesses.executorFor(functionName, against);
    const observation = await (0,_execute_stalls_js__WEBPACK_IMPORTED_MODULE_8__/* .ruleOutStall */ .l)(executor, testCase, await executor.execute(testCase), () => session.report.warn(`${functionName}: a replay passed the timeout once, but not when it ran again. The machine may be busy.`));
    if (!observation)
        return undefined;
    const judgement = oracle.judge(observation);
    if (judgement || !(0,_model_containment_js__WEBPACK_IMPORTED_MODULE_3__/* .areAllStopped */ .br)(observation.outcomes))
        return judgement ?? "excluded";
    const refusals = observation.outcomes.flatMap(({ result }) => (0,_model_containment_js__WEBPACK_IMPORTED_MODULE_3__/* .refusalsIn */ .z0)(result));
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj(`nothing was compared, since every side was stopped: ${(0,_execute_contain_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .adviceOnRefusals */ .d)(refusals)}`);
}
/** Judges an input from the command line and counts it in the report. It throws if that compares nothing. */
async function judgeGiven(session, name, input) {
    const { harnesses } = session;
    const against = await (0,_session_js__WEBPACK_IMPORTED_MODULE_7__/* .againstFor */ .N5)(session, name);
    const known = await (0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_6__.knownFunctions)(session);
    const mayKnow = await harnesses.mayKnow(name);
    const judgement = mayKnow ? await judgeAgain(session, name, { input }, against) : undefined;
    if (typeof judgement !== "object" && known.length > 0 && !(known.includes(name) && mayKnow))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb((0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_6__/* .unknownFunction */ .$)(name, known));
    if (judgement === "excluded") {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj(`nothing was compared: this input is outside what ${name} assumes:\n    ${session.settings.rulesFor(name).assume?.text.trim()}\nGive an input that meets it, or change assume in [fuzz.compare].`);
    }
    if (!judgement) {
        const { whyInvalid, log } = (await harnesses.executorFor(name, against)).origin.advice;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj(`nothing was compared for this input: ${whyInvalid}.\n${log}Check the function's name and the input's shape.`);
    }
    if (!judgement.kind && judgement.comparison.compared < 2) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj(`nothing was compared: fewer than two implementations of ${name} gave a result.\nRegister another, or add --against REF.`);
    }
    for (const peer of await new _absent_sides_js__WEBPACK_IMPORTED_MODULE_5__/* .AbsentSides */ .u(session).peers(name, judgement, against))
        session.report.warn((0,_fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__/* .absentPeer */ ._4)(name, peer));
    session.report.addReplay(judgement.verdict === "agrees" ? judgement.comparison.groups : undefined);
    if (judgement.verdict !== "agrees")
        noteAcceptance(session, name, judgement);
    return judgement;
}
/** Lists the acceptances that had their say on a case that does not agree, and counts it for its own. */
function noteAcceptance({ report, store }, functionName, { acceptance, input }) {
    report.addAcceptances(store.acceptances.of(functionName));
    if (acceptance)
        report.addAbsorbed({
            acceptance,
            cases: 1,
            examples: input === undefined ? [] : [input],
        });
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


/***/ }),

/***/ 76612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ storedOutcomes),
/* harmony export */   X: () => (/* binding */ evidenceOf)
/* harmony export */ });
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60237);
/* harmony import */ var _store_scrub_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22565);


/** Outcomes as a file holds them: with details that are the same on every machine and in every run. */
function storedOutcomes(outcomes, root) {
    return outcomes.map(({ implementation, result, way }) => {
        const detail = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .detailOf */ .Rw)(result);
        return { implementation, result: (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .withDetail */ ._2)(result, detail && (0,_store_scrub_js__WEBPACK_IMPORTED_MODULE_1__/* .scrub */ ._)(detail, root)), ...(way && { way }) };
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
        stderr: loss?.stderr ? (0,_store_scrub_js__WEBPACK_IMPORTED_MODULE_1__/* .scrub */ ._)(loss.stderr, root) : undefined,
    };
}


/***/ })

};

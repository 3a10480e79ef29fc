export const id = 6851;
export const ids = [6851,8497,4882];
export const modules = {

/***/ 1818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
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

/***/ 3322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ bundledPath),
/* harmony export */   d: () => (/* binding */ adapterPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);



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

/***/ 5330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ portable),
/* harmony export */   d: () => (/* binding */ adviceOnRefusals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4318);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(814);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6409);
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

/***/ 7125:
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

/***/ 6250:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ adviceOnPointers),
/* harmony export */   _4: () => (/* binding */ absentPeer),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   ym: () => (/* binding */ repeatsItself),
/* harmony export */   z_: () => (/* binding */ nothingCompared)
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7026);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8615);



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
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5727);
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5826);
/* harmony import */ var _fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6250);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8980);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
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

/***/ 9551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ parseArgument),
/* harmony export */   z: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2591);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7983);
/* harmony import */ var _model_condition_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5947);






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

/***/ 4882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ unknownFunction),
/* harmony export */   J: () => (/* binding */ chooseFunctions),
/* harmony export */   knownFunctions: () => (/* binding */ knownFunctions)
/* harmony export */ });
/* harmony import */ var _execute_process_child_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1524);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7023);
/* harmony import */ var _execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6409);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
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

/***/ 8497:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MS: () => (/* binding */ noteAcceptance),
/* harmony export */   NQ: () => (/* binding */ judgeGiven),
/* harmony export */   _w: () => (/* binding */ judgeAgain)
/* harmony export */ });
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7835);
/* harmony import */ var _execute_contain_refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);
/* harmony import */ var _execute_stalls_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7125);
/* harmony import */ var _fuzz_advice_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6250);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4318);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/* harmony import */ var _absent_sides_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4811);
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4882);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5589);
/** Runs one stored or given input, outside any campaign. */









/**
 * What a case gives today. Undefined if the harness calls it invalid, and "excluded" if `assume` does.
 * A conformance case states its own result, so it `isPinned`, and holds outside `assume` too.
 */
async function judgeAgain(session, functionName, testCase, against, isPinned = false) {
    const oracle = isPinned
        ? new _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__/* .Oracle */ .RN({ ...session.settings.rulesFor(functionName), assume: undefined })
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


/***/ })

};

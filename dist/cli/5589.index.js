export const id = 5589;
export const ids = [5589];
export const modules = {

/***/ 9197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ isAssumed)
/* harmony export */ });
/**
 * False if the case is outside the assumption. Undefined if it is outside only so long as it agrees: the
 * condition reads a result that is not there, as `results["new"].ok > 0` does when "new" gives an error.
 */
function isAssumed(assume, subject) {
    const holds = assume.test(subject);
    if (holds || !assume.readsResults)
        return holds === true;
    if (holds === undefined || /\bcrash\b/.test(assume.text))
        return holds;
    // Whoever writes has(results["new"].ok) means to leave out errors. A crash counts only if it is named.
    const outcomes = subject.outcomes.filter(({ result }) => !("crash" in result));
    const isOutsideAnyway = outcomes.length === subject.outcomes.length || assume.test({ input: subject.input, outcomes }) === false;
    return isOutsideAnyway ? false : undefined;
}


/***/ }),

/***/ 7835:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RN: () => (/* binding */ Oracle),
  O6: () => (/* binding */ blankOutcomes),
  ZN: () => (/* binding */ comparedIn)
});

// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(68);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/compare/acceptances.ts
var acceptances = __webpack_require__(3484);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(129);
;// CONCATENATED MODULE: ./core/compare/arguments.ts
/** A call that fills a private cache in its argument changes nothing for a caller. */



/** Starts the state of a record whose public fields, which follow, are as they were. See the Python host's changes.py. */
const PRIVATE = "private ";
const isChanged = (state) => state === true || (typeof state === "string" && state.startsWith(PRIVATE));
/** Without changes that leave the arguments as another side, which did not change them, has them. */
function withoutUnseenChanges(outcomes, rules) {
    if (!outcomes.some(({ result }) => "arguments" in result && result.arguments?.length))
        return outcomes;
    const all = outcomes.map(({ result }) => ("arguments" in result && result.arguments) || []);
    return outcomes.map(({ result: given, ...outcome }, side) => {
        const { arguments: _, ...result } = given;
        const changes = all[side]?.flatMap((state, at) => (isChanged(state) ? [{ state, at }] : [])) ?? [];
        const isUnseen = changes.every(({ state, at }, order) => all.some((states) => {
            const other = states[at];
            if (typeof other === "string")
                return other.replace(/^kept /, PRIVATE) === state && other !== state;
            const form = changedIn(result)?.[order];
            return (form !== undefined &&
                typeof other === "object" &&
                other !== null &&
                !(0,differences/* findDifference */.Hl)(form, other, rules));
        }));
        return {
            ...outcome,
            result: isUnseen && changes.length > 0 && changedIn(result) ? withoutChanges(result) : result,
        };
    });
}
function changedIn(result) {
    const value = (0,model_result/* resultValue */.pm)(result);
    const changed = value instanceof json_value/* JsonObject */.Y5 ? value.get("changed_arguments") : undefined;
    return (0,json_value/* isArray */.cy)(changed) ? changed : undefined;
}
function withoutChanges(result) {
    const [[, first], , ...marks] = (0,model_result/* resultValue */.pm)(result).members;
    if ("ok" in result)
        return { ...result, ok: first };
    if (marks.length === 0)
        return { ...result, error: first };
    const head = first instanceof json_value/* JsonObject */.Y5 ? first.members : [["kind", first]];
    return { ...result, error: new json_value/* JsonObject */.Y5([...head, ...marks]) };
}

// EXTERNAL MODULE: ./core/compare/assumption.ts
var assumption = __webpack_require__(9197);
// EXTERNAL MODULE: ./core/compare/comparison.ts
var compare_comparison = __webpack_require__(5727);
// EXTERNAL MODULE: ./core/compare/crash.ts
var crash = __webpack_require__(7667);
// EXTERNAL MODULE: ./core/compare/effects.ts
var effects = __webpack_require__(186);
// EXTERNAL MODULE: ./core/compare/forms.ts
var compare_forms = __webpack_require__(6931);
// EXTERNAL MODULE: ./core/compare/place.ts
var place = __webpack_require__(7855);
// EXTERNAL MODULE: ./core/compare/signature-keys.ts
var signature_keys = __webpack_require__(8727);
;// CONCATENATED MODULE: ./core/compare/oracle.ts
/** The one judge of observations, for fuzzing, exploring, shrinking and replay alike. */












// Error texts come from a harness, so the memory of them is bounded.
const ERRORS_REMEMBERED = { count: 200, length: 1000 };
/** Nearly every case is one in which all results are the same text. Nothing of it is parsed unless it is read. */
class Unanimity {
    observation;
    rules;
    unanimous;
    undocumented;
    verdict = "agrees";
    kind = undefined;
    key = "";
    contrast = undefined;
    constructor(observation, rules, unanimous, undocumented) {
        this.observation = observation;
        this.rules = rules;
        this.unanimous = unanimous;
        this.undocumented = undocumented;
    }
    get input() {
        return this.observation.input;
    }
    get inputText() {
        return this.observation.inputText;
    }
    get size() {
        return this.observation.size;
    }
    get outcomes() {
        return this.observation.outcomes;
    }
    get comparison() {
        return (0,compare_comparison/* compareOutcomes */.j7)(this.outcomes, this.rules);
    }
}
/** How many outcomes were not skips. Unanimous ones are counted without being parsed. */
function comparedIn(seen) {
    return seen.unanimous?.implementations.length ?? seen.comparison.compared;
}
/** An observation as a condition sees it once. Nothing of it is parsed unless it is read. */
class Glance {
    observation;
    memo = {};
    constructor(observation) {
        this.observation = observation;
    }
    get input() {
        return this.observation.input;
    }
    get outcomes() {
        return this.observation.outcomes;
    }
}
/** A case's outcomes with null for each value. Unanimous results are not read, since that would parse them. */
function blankOutcomes(seen) {
    const { unanimous } = seen;
    const blank = (implementation, type) => ({
        implementation,
        result: { [type]: null },
    });
    return unanimous
        ? unanimous.implementations.map((id) => blank(id, unanimous.errorText === undefined ? "ok" : "error"))
        : seen.outcomes.map(({ implementation, result }) => blank(implementation, (0,model_result/* resultType */.YZ)(result)));
}
const NONE = [];
/** Judges the observations of one function. */
class Oracle {
    rules;
    against;
    acceptances;
    keys = new signature_keys/* SignatureKeys */.f();
    undocumentedByText = new Map();
    constructor(rules, accepted = [], 
    /** The other revision that takes part, if one does. */
    against, 
    /** Needed only if an acceptance has a condition. */
    compile) {
        this.rules = rules;
        this.against = against;
        this.acceptances = new acceptances/* Acceptances */.ZH(accepted, rules, against, this.keys, compile);
    }
    /**
     * Whether a harness may pass over the cases whose results it finds identical, as valid and agreeing.
     * It knows no `assume`, and may take 1 for 1.0, or one key order for another.
     * Nor does it show what it saw, and the rules with pointers are for parts that may never differ alike
     * twice, such as a time. Under them, a passing difference could not be told from a fleeting bug.
     */
    get allowsSweeps() {
        const { undocumentedErrors, strict, assume, ignore, unordered, replace = [] } = this.rules;
        const hasPointers = ignore.length + unordered.length + replace.length > 0;
        return undocumentedErrors !== "fail" && !strict && !assume && !hasPointers;
    }
    /** Whether `assume` makes an input invalid whatever its results are, so that it need not run. */
    rulesOut(input) {
        const { assume } = this.rules;
        return assume !== undefined && !assume.readsResults && !assume.test({ input, outcomes: [] });
    }
    /** Undefined for an invalid input, and for one on which all were stopped alike: refused is not agreed. */
    judge(observation) {
        const first = observation && this.judgeCall(observation);
        if (!first || first.verdict === "fails" || !observation.further)
            return first;
        let chosen = first;
        for (const call of observation.further) {
            // What was accepted for the first call is no news when it shows again by keyword.
            if (first.verdict === "accepted" && this.judgeCall(asFirstCall(call))?.verdict === "accepted")
                continue;
            const further = this.judgeCall(call);
            if (further?.verdict === "fails")
                return further;
            if (further?.verdict === "accepted" && chosen.verdict === "agrees")
                chosen = further;
        }
        return chosen;
    }
    judgeCall(observation) {
        const { rules } = this;
        // A harness that ended before telling its input has not shown it to be outside the assumption.
        const assumed = !rules.assume || (0,assumption/* isAssumed */.n)(rules.assume, new Glance(observation));
        if (assumed === false && observation.input !== undefined)
            return undefined;
        const { unanimous } = observation;
        if (unanimous && assumed) {
            const undocumented = this.undocumentedIn(unanimous);
            if (undocumented.length === 0 || rules.undocumentedErrors !== "fail")
                return new Unanimity(observation, rules, unanimous, undocumented);
        }
        const { input, inputText, loss, isolated, differedInSweep, size } = observation;
        const outcomes = withoutUnseenChanges(observation.outcomes, rules);
        const comparison = (0,compare_comparison/* compareOutcomes */.j7)(outcomes, rules);
        if (rules.forms && isBeyondHashes(comparison, rules))
            return undefined;
        if ((0,containment/* areAllStopped */.br)(outcomes) && (0,compare_comparison/* compareOutcomes */.j7)(outcomes.map(effects/* withoutFileNames */.P6), rules).groups.length === 1)
            return undefined;
        const kind = differedInSweep ? "disagreement" : kindOf(comparison, loss);
        if (!assumed && !kind)
            return undefined;
        const acceptance = this.acceptances.covering({ input, outcomes, comparison, memo: {} });
        return {
            input,
            inputText,
            outcomes,
            loss,
            isolated,
            differedInSweep,
            size,
            verdict: acceptance ? "accepted" : kind ? "fails" : "agrees",
            kind,
            acceptance,
            comparison,
            undocumented: comparison.undocumented,
            key: kind
                ? this.keys.of(comparison.signature) +
                    (differedInSweep ? "sweep" : kind === "disagreement" ? "" : (0,crash/* crashKey */.d)(outcomes, loss))
                : "",
            contrast: kind && (0,place/* contrastOf */.OV)(comparison.groups, rules),
        };
    }
    /** Whether a failing case has what sets off an accepted difference, whatever its results are. */
    meetsTrigger(judgement) {
        return this.acceptances.meetsTrigger(judgement);
    }
    /** The acceptances whose conditions have failed on every case that they were tried on. */
    get unworkable() {
        return this.acceptances.unworkable;
    }
    undocumentedIn({ errorText }) {
        if (errorText === undefined || !this.rules.documented)
            return NONE;
        const known = this.undocumentedByText.get(errorText);
        if (known)
            return known;
        // The copy does not keep alive the whole response that the text was cut from.
        const text = Buffer.from(errorText).toString();
        const kind = (0,compare_comparison/* undocumentedKind */.qe)((0,parse/* parseJson */.q)(text), this.rules);
        const kinds = kind === undefined ? NONE : [kind];
        if (this.undocumentedByText.size < ERRORS_REMEMBERED.count && text.length < ERRORS_REMEMBERED.length)
            this.undocumentedByText.set(text, kinds);
        return kinds;
    }
}
function asFirstCall(call) {
    return {
        ...call,
        outcomes: call.outcomes.map(({ implementation, result }) => ({ implementation, result })),
    };
}
/** Whether huge results differ in their hashes alone, and may agree for all that. */
function isBeyondHashes({ groups, signature }, rules) {
    const [first, ...others] = groups.map(({ result }) => result);
    if (!first || !("ok" in first) || others.length === 0 || signature[0]?.effects)
        return false;
    return others.every((other) => "ok" in other && (0,compare_forms/* isUndecided */.Ae)(first.ok, other.ok, rules));
}
function kindOf({ signature, isFinding }, loss) {
    if (loss?.cause === "timeout")
        return "timeout";
    if (loss || signature.some(({ type }) => type === "crash"))
        return "crash";
    return isFinding ? "disagreement" : undefined;
}


/***/ }),

/***/ 8727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ sameIds),
/* harmony export */   f: () => (/* binding */ SignatureKeys)
/* harmony export */ });
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5727);

const REMEMBERED = 8;
function sameIds(a, b) {
    if (a.length !== b.length)
        return false;
    for (let i = 0; i < a.length; i++)
        if (a[i] !== b[i])
            return false;
    return true;
}
function sameSignature(a, b) {
    if (a.length !== b.length)
        return false;
    for (let i = 0; i < a.length; i++) {
        const x = a[i];
        const y = b[i];
        if (x.type !== y.type ||
            x.kind !== y.kind ||
            x.way !== y.way ||
            !sameIds(x.implementations, y.implementations))
            return false;
        if (x.effects !== y.effects && !sameIds(x.effects ?? [], y.effects ?? []))
            return false;
    }
    return true;
}
/** The cases of a run fail in a few ways, and knowing a signature again costs far less than writing its key. */
class SignatureKeys {
    latest = [];
    of(signature) {
        for (const known of this.latest)
            if (sameSignature(known.signature, signature))
                return known.key;
        const key = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .signatureKey */ .cx)(signature);
        if (this.latest.unshift({ signature, key }) > REMEMBERED)
            this.latest.pop();
        return key;
    }
}


/***/ }),

/***/ 5492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ findAdapterCopies),
/* harmony export */   Qi: () => (/* binding */ withContent),
/* harmony export */   eJ: () => (/* binding */ releasedVersion)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8894);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1818);
/** Finds the files that `init` copied into a project. Users move and rename them, so it goes by their text. */





const BANNER = /^(?:\/\/!?| \*|""") ?(?:Package polyform is )?Polyform's adapter for /m;
const PROBES = /^(?:\/\/|""") ?Polyform's probes for /m;
/** Each file, and the comment that it has opened with in every release. */
const SIGNS = {
    "javascript/polyform.mjs": BANNER,
    "python/polyform.py": BANNER,
    "rust/src/polyform.rs": BANNER,
    "go/polyform/polyform.go": BANNER,
    "java/Polyform.java": BANNER,
    "javascript/polyform-probes.cjs": PROBES,
    "python/polyform_probes.py": PROBES,
    "go/polyform/probes.go": PROBES,
    "typescript/polyform.d.mts": /^\/\/ The types of polyform\.mjs\./m,
    "typescript/run.mjs": /^\/\/ Runs harness\.mts with /m,
    "java/Launch.java": /^ \* Builds the project and the harness if /m,
};
/** The start of the SHA-256 of each file that a release copied, and the version of its adapters. */
const RELEASED = new Map([
    ["9045784b89fb2ac7", 1], // javascript/polyform.mjs
    ["35292c5958495c93", 1], // python/polyform.py
    ["2f41a5544c369785", 1], // rust/src/polyform.rs
    ["3a26855c27ba63f8", 1], // go/polyform/polyform.go
    ["e3178c34f2689d1b", 1], // java/Polyform.java
    ["74cb763c04831bec", 1], // typescript/polyform.d.mts
    ["3b613ec80f610dff", 1], // typescript/run.mjs
    ["a666f2f523394407", 1], // java/Launch.java
    ["f8edd52897dbe51c", 2], // javascript/polyform.mjs
    ["3fc5a43f24de309b", 2], // javascript/polyform-probes.cjs
    ["756f852353fe3525", 2], // python/polyform.py
    ["72aebbb525efb673", 2], // python/polyform_probes.py
    ["f0fceb22d81a0b4c", 2], // rust/src/polyform.rs
    ["dc8b5252a250eddf", 2], // go/polyform/polyform.go
    ["2a5880f1a009cb1a", 2], // go/polyform/probes.go
    ["16688bc0ed4f623a", 2], // java/Polyform.java
    ["ee9ce58e688b12bd", 2], // typescript/polyform.d.mts
    ["817fc751ec5f7043", 2], // typescript/run.mjs
]);
/** What fits a copy to its place: the build line that `init` gives Go, or the package that Java was moved to. */
const PREAMBLE = /^(?:\/\/go:build .*|package [\w.]+;)\n+/;
const MAX_BYTES = 2 ** 20;
const HEAD_LENGTH = 4000;
// Build output, and other people's code: a copy of Polyform itself holds the adapters too.
const NOT_SOURCES = /(^|\/)(\.[^/]+|dist|build|vendor)\//;
/** Looks through the project, and beside each path that one of its harnesses' commands names. */
function findAdapterCopies(root, commands) {
    const named = commands
        .flatMap((command) => command.slice(1))
        .map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, word))
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path))
        .map((path) => ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path).isDirectory() ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path)));
    const paths = [...sourcesIn(root), ...named.flatMap((folder) => sourcesIn(folder, 1))];
    return [...new Set(paths)].sort().flatMap((path) => copyAt(path) ?? []);
}
/** Leaves out the folders of other projects, which have their own harness to keep working. */
function sourcesIn(folder, depth) {
    const paths = [...(0,_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .walk */ .G)(folder, depth)];
    const projects = paths
        .filter((path) => path.endsWith("/polyform.toml"))
        .map((path) => `${node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(path)}/`);
    const real = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(folder);
    return paths
        .filter((path) => !NOT_SOURCES.test(path) && !projects.some((project) => path.startsWith(project)))
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(real, path));
}
function copyAt(path) {
    const candidates = Object.entries(SIGNS).filter(([source]) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.extname)(source) === (0,node_path__WEBPACK_IMPORTED_MODULE_2__.extname)(path));
    if (candidates.length === 0)
        return undefined;
    let text;
    try {
        ({ text } = (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(path, MAX_BYTES));
    }
    catch {
        // What is huge, or is not text, is no adapter.
        return undefined;
    }
    const found = candidates.find(([, sign]) => sign.test(text.slice(0, HEAD_LENGTH)));
    if (!found)
        return undefined;
    const [source, sign] = found;
    return { path, text, source, role: sign === BANNER ? "adapter" : sign === PROBES ? "probes" : "companion" };
}
/** Undefined unless a copy's text is as an earlier release wrote it. Any other may hold someone's work. */
function releasedVersion(text) {
    const body = text.replaceAll("\r\n", "\n").replace(PREAMBLE, "");
    return RELEASED.get((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(body).digest("hex").slice(0, 16));
}
/** A copy's text with other content. It keeps its preamble and its line ends. */
function withContent(text, content) {
    const plain = text.replaceAll("\r\n", "\n");
    return ((PREAMBLE.exec(plain)?.[0] ?? "") + content).replaceAll("\n", plain === text ? "\n" : "\r\n");
}


/***/ }),

/***/ 3016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IS: () => (/* binding */ shardOf),
/* harmony export */   XC: () => (/* binding */ planOf),
/* harmony export */   bJ: () => (/* binding */ planFor),
/* harmony export */   pY: () => (/* binding */ USUAL_PLAN)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9900);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _model_fields_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8629);





const MAX_JOBS = 256;
/** For a run that has no polyform.toml. */
const USUAL_PLAN = {
    seed: 1n,
    cases: Number.POSITIVE_INFINITY,
    explore: 0,
    coverage: true,
    steer: true,
    keep: false,
};
/** The flags, checked, over the settings. */
function planOf(flags, settings) {
    const cases = whole("--cases", flags.cases, 1);
    const onlyCase = whole("--case", flags.case, 0);
    const explore = whole("--explore", flags.explore, 0);
    const timeMs = timeOf(flags.time);
    const shard = shardOf(flags.shard);
    for (const [flag, value] of Object.entries({ "--cases": cases, "--shard": shard, "--explore": explore })) {
        if (onlyCase !== undefined && value) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`--case runs one case alone, so it cannot go with ${flag}. Leave one of them out.`);
        }
    }
    if (flags.outside && onlyCase === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("--outside steers the shrinking of one case, so it needs --case. To leave inputs out of a run, use assume in [fuzz.compare].");
    if (flags.against === "")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("--against needs a git revision, such as main or HEAD.");
    if (flags.function?.includes(""))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("--function needs a function's name, and got none.");
    const seed = seedOf(flags.seed) ?? settings.seed;
    const needsSeed = shard
        ? "shards must share one"
        : onlyCase !== undefined && "--case needs that of its run";
    if (seed === "random" && needsSeed && flags.seed === undefined && flags.drawnSeed === undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`the seed in polyform.toml is "random", but ${needsSeed}.\nGive it with --seed N.`);
    }
    const plan = {
        functions: [...new Set(flags.function)],
        // Small enough to read aloud, and for any harness or workflow expression to hold exactly.
        seed: seed === "random" ? (flags.drawnSeed ?? BigInt((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(2 ** 31))) : seed,
        isSeedRandom: seed === "random",
        cases: onlyCase === undefined ? (cases ?? (timeMs ? undefined : settings.cases)) : 1,
        runsAllSupplied: true,
        onlyCase,
        outside: flags.outside ?? [],
        timeMs,
        hasOvertime: flags.hasOvertime,
        jobs: Math.min(whole("--jobs", flags.jobs, 1, MAX_JOBS) ?? (0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)(), settings.jobs ?? MAX_JOBS, MAX_JOBS),
        shard,
        explore: onlyCase === undefined ? (explore ?? settings.explore) : 0,
        against: flags.against,
        failFast: flags.failFast ?? false,
        coverage: flags.coverage ?? settings.coverage,
        steer: flags.steer ?? settings.steer,
        keep: flags.keep ?? settings.keep,
        isSetByFlags: {
            cases: (cases ?? onlyCase ?? timeMs) !== undefined,
            explore: (explore ?? onlyCase) !== undefined,
        },
        asksToFuzz: [cases, onlyCase, timeMs, explore, flags.against].some((value) => value !== undefined),
    };
    if (shard && plan.cases !== undefined && plan.cases < shard.count) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`--cases ${plan.cases} is too few for ${shard.count} shards: some would compare nothing.\n` +
            "Raise --cases, or use fewer shards.");
    }
    return plan;
}
/** The plan for a saved comparison, whose own budget goes before that in [fuzz] and after the flags. */
function planFor(plan, own = {}) {
    const { cases, explore } = plan.isSetByFlags;
    return {
        ...plan,
        cases: cases ? plan.cases : (own.cases ?? plan.cases),
        explore: explore ? plan.explore : (own.explore ?? plan.explore),
        jobs: Math.min(plan.jobs, own.jobs ?? plan.jobs),
    };
}
function whole(flag, text, least, most = Number.MAX_SAFE_INTEGER) {
    if (text === undefined)
        return undefined;
    const value = /^\d+(_\d+)*$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= least && value <= most)
        return value;
    const range = value > most ? `from ${least} to ${most}` : `${least} or more`;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${flag} must be a whole number, ${range}, but is "${text}".`);
}
function seedOf(text) {
    if (text === undefined || text === "random")
        return text;
    if (/^\d+$/.test(text) && BigInt(text) <= _model_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_SEED */ .He)
        return BigInt(text);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`--seed must be "random" or a whole number from 0 to ${_model_fields_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_SEED */ .He}, but is "${text}".`);
}
function timeOf(text) {
    if (text === undefined)
        return undefined;
    const ms = (0,_model_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(text);
    if (ms)
        return ms;
    const fix = (0,_model_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .parseDuration */ .E9)(`${text}s`) ? ` For seconds, write ${text}s.` : "";
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`--time must be ${_model_duration_js__WEBPACK_IMPORTED_MODULE_2__/* .DURATION_FORM */ .ec}, but is "${text}".${fix}`);
}
function shardOf(text) {
    if (text === undefined)
        return undefined;
    const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count)
        return { index, count };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`--shard must be I/N with I from 1 to N, such as 1/4, but is "${text}".`);
}


/***/ }),

/***/ 1538:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ findSystemLayer)
/* harmony export */ });
/* unused harmony export sandboxExec */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _adapters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3322);
/* harmony import */ var _process_run_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(787);
/* harmony import */ var _process_time_limit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7156);
/**
 * The operating system's confinement, which stands behind a host's hooks and alone holds a program.
 * It counts as present only once it has been seen to refuse a write on this machine.
 */





const PROBE_MS = 20_000;
async function findSystemLayer(probing) {
    if (probing.env.POLYFORM_CONFINEMENT === "off")
        return undefined;
    if (process.platform === "linux")
        return linuxLayer(probing);
    return process.platform === "darwin" ? macLayer(probing) : undefined;
}
async function outputOf(command, { env, signal, folder }) {
    const program = { command, cwd: folder, env };
    return (await (0,_process_time_limit_js__WEBPACK_IMPORTED_MODULE_4__/* .withTimeLimit */ .B)(signal, PROBE_MS, (limit) => (0,_process_run_command_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommand */ .d)(program, limit, () => undefined)))
        .output;
}
async function linuxLayer(probing) {
    const script = ["-B", "-E", "-S", "-W", "ignore", (0,_adapters_js__WEBPACK_IMPORTED_MODULE_2__/* .adapterPath */ .d)("linux/confine.py")];
    // The system's comes first, since the one on PATH is often a version manager's slow shim.
    for (const candidate of new Set(["/usr/bin/python3", "python3", ...probing.pythons])) {
        const said = await outputOf([candidate, ...script, probing.folder, "probe"], probing);
        const [, name, python] = /^(landlock|seccomp) (.+)$/m.exec(said) ?? [];
        if (!name || !python)
            continue;
        return {
            name,
            prefix: ({ scratch, network, programs, writes, tools = [], journal, port }) => [
                python,
                ...script,
                scratch,
                ...(network ? ["network"] : []),
                ...(programs ? ["programs"] : []),
                ...writes.map((path) => `write=${path}`),
                ...tools.map((part) => `tool=${part}`),
                ...(journal ? [`journal=${journal}`] : []),
                ...(port ? [`port=${port}`] : []),
                "--",
            ],
        };
    }
    return undefined;
}
/** Later rules win. Programs may start, since a version manager's shim needs to, and stay confined. */
function sandboxExec({ scratch, writes, network, port }) {
    const paths = [scratch, ...writes];
    const writable = paths.map((_, at) => `(subpath (param "P${at}"))`).join(" ");
    const devices = '(regex #"^/dev/(null|zero|tty|stdout|stderr|fd/[0-9]+|dtracehelper)$")';
    const profile = [
        "(version 1) (allow default)",
        `(deny file-write*) (allow file-write* ${writable} ${devices})`,
        "(deny signal) (allow signal (target same-sandbox))",
        ...(network ? [] : ["(deny network*)"]),
        ...(port ? [`(allow network-bind network-inbound (local tcp "*:${port}"))`] : []),
    ];
    return [
        "/usr/bin/sandbox-exec",
        ...paths.flatMap((path, at) => ["-D", `P${at}=${path}`]),
        "-p",
        profile.join("\n"),
    ];
}
async function macLayer(probing) {
    const [scratch, beside] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probing.folder, "inside"), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(probing.folder, "beside")];
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(scratch);
    const policy = { scratch, all: false, network: false, programs: true, writes: [] };
    await outputOf([...sandboxExec(policy), "/bin/mkdir", beside, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "made")], probing);
    const works = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "made")) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(beside);
    return works ? { name: "sandbox-exec", prefix: sandboxExec } : undefined;
}


/***/ }),

/***/ 5826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   XX: () => (/* binding */ Unanswered),
/* harmony export */   lF: () => (/* binding */ encode),
/* harmony export */   li: () => (/* binding */ isHang)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/** What passes between the executor, its sides, and the searches that use it. */

const encode = (input) => ({ input, text: (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input) });
/**
 * A case of a batch that got no answer. Finding out why takes more runs, which wait for the case's
 * turn, so that their number does not depend on how many batches were under way.
 */
class Unanswered {
    loss;
    trace;
    constructor(
    /** Undefined if the answer broke the protocol, and then `trace` throws. */
    loss, trace) {
        this.loss = loss;
        this.trace = trace;
    }
}
/** Whether a case was answered in full, by every process, as valid or invalid. */
function isAnswered(execution) {
    return !(execution instanceof Unanswered) && !execution?.loss;
}
function isHang(execution) {
    return execution?.loss?.cause === "timeout";
}


/***/ }),

/***/ 2498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ Executor)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execute_execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/execute/measurement.ts
var measurement = __webpack_require__(1552);
// EXTERNAL MODULE: ./core/execute/instrument/instrumented.ts + 4 modules
var instrumented = __webpack_require__(3952);
// EXTERNAL MODULE: ./core/execute/protocol/describe.ts
var describe = __webpack_require__(4112);
// EXTERNAL MODULE: ./core/execute/protocol/meter.ts
var meter = __webpack_require__(8552);
// EXTERNAL MODULE: ./core/execute/protocol/skim.ts
var skim = __webpack_require__(6833);
// EXTERNAL MODULE: ./core/execute/protocol/stream-lane.ts
var stream_lane = __webpack_require__(5351);
;// CONCATENATED MODULE: ./core/execute/protocol/guide-process.ts





// The harness has started, and answered these inputs, within its own limits. But measured code is slower.
const SLOWDOWN = 4;
/**
 * A measured process of a harness, which runs inputs again only to tell their lines. Nothing that it answers
 * is judged, so whatever goes wrong in it ends it for good, with only a warning.
 */
class GuideProcess {
    program;
    options;
    answers = (0,skim/* answerDecoder */.L)();
    limits;
    meter;
    lane;
    /** `usual` are the limits of the harness's own requests, with the signal that stops the guide. */
    constructor(program, options, usual) {
        this.program = program;
        this.options = options;
        this.limits = {
            timeoutMs: Math.min(SLOWDOWN * usual.timeoutMs, 2 ** 30),
            startMs: Math.min(SLOWDOWN * (usual.startMs + (usual.warmUp?.tookMs ?? 0)), options.startupTimeoutMs),
            signal: usual.signal,
        };
    }
    /** The lines that these requests run between them. Calls must not overlap. */
    async trace(requests) {
        this.lane ??= this.start().catch(unlessOwnFault);
        const lane = await this.lane;
        const trace = await lane?.trace(requests, this.answers, this.limits).catch(unlessOwnFault);
        if (trace && this.meter?.hasLines)
            return trace;
        if (lane && !trace)
            this.warn();
        await this.close();
        return undefined;
    }
    async close() {
        const { lane } = this;
        this.lane = Promise.resolve(undefined);
        await (await lane)?.close(this.limits).catch(unlessOwnFault);
    }
    async start() {
        const { program, limits } = this;
        const { reply, process } = await (0,describe/* describe */.q)(program, limits, true);
        this.meter = new meter/* Meter */.k(this.options.name, program.cwd, limits.signal);
        const lane = new stream_lane/* StreamLane */.d(program, () => undefined, this.meter);
        if (reply?.type === "loss")
            this.warn();
        if (process)
            lane.adopt(process, this.answers);
        const offered = reply?.type === "description" ? reply.capabilities : undefined;
        if (offered?.has("stream") && offered.has("coverage"))
            return lane;
        await lane.close(limits);
        return undefined;
    }
    warn() {
        if (this.limits.signal.aborted)
            return;
        this.options.warn(`exploring went on without lines to steer it: a second process of ${this.options.name}, which was to tell them, ended or gave no answer.\nIf two cannot run at once, as with a lock or a port, set steer = false in [fuzz].`);
    }
}
function unlessOwnFault(error) {
    if (error instanceof errors/* HarnessError */.tj)
        return undefined;
    throw error;
}

;// CONCATENATED MODULE: ./core/execute/protocol/guide.ts



function guideOf({ harness, functionName, requestOf }, signal) {
    const { options } = harness;
    // `coverage` is declared only when asked for. One that has neither may not expect a process beyond its jobs.
    if (!harness.can("stream") || !(harness.can("words") || harness.can("coverage")))
        return undefined;
    const program = options.measures ? options.program : (0,instrumented/* askedForLines */.fd)(options.program);
    const env = { ...program.env, POLYFORM_STEERING: "1" };
    const process = new GuideProcess({ ...program, env }, options, harness.limits({ signal }, functionName));
    return { trace: (inputs) => process.trace(inputs.map(requestOf)), close: () => process.close() };
}
/** Its traces hold the lines of all those of the working tree that still give any. */
function guideOver(channels, signal) {
    const guides = channels.flatMap((channel) => (!channel.ofRevision && guideOf(channel, signal)) || []);
    if (guides.length <= 1)
        return guides[0];
    return {
        trace: async (inputs) => {
            const traces = await Promise.all(guides.map((guide) => guide.trace(inputs)));
            return traces.some(Boolean) ? (0,measurement/* unionOf */.Z6)(traces) : undefined;
        },
        close: async () => {
            await Promise.all(guides.map((guide) => guide.close()));
        },
    };
}

;// CONCATENATED MODULE: ./core/execute/protocol/slow-start.ts
/** What to do about it, if one of these harnesses is one-shot and spends most of each case starting up. */
function slowStartAdvice(harnesses, msPerCase) {
    const [harness] = harnesses.filter((other) => !other.can("stream")).sort((a, b) => b.startMs - a.startMs);
    if (!harness || harness.startMs * 3 < msPerCase)
        return undefined;
    const { command, built } = harness.options.program;
    const [program, verb] = command;
    const isLauncher = verb === "run" || /^(npm|npx|mvn|gradlew?|yarn|pnpm)$/.test(program);
    const direct = isLauncher && !built
        ? ` Short of that, build it once in [[checks]] and name the built program in command, since \`${program}\` itself is slow to start.`
        : "";
    return (`most of this run's time goes to starting the harness: one process for each case, at about ${Math.max(1, Math.round(harness.startMs))} ms.\n` +
        `Have ${harness.options.name} answer one request a line and declare "stream" in describe, as the adapters of \`polyform init\` do.${direct}`);
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var secrets_ignored = __webpack_require__(9252);
// EXTERNAL MODULE: ./core/source/words.ts
var words = __webpack_require__(2349);
// EXTERNAL MODULE: ./core/execute/protocol/one-shot.ts
var one_shot = __webpack_require__(1298);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(9585);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var requests = __webpack_require__(7023);
// EXTERNAL MODULE: ./core/execute/protocol/source-paths.ts
var source_paths = __webpack_require__(5349);
;// CONCATENATED MODULE: ./core/execute/protocol/words.ts
/** The protocol's `words`. They only steer a search, so a harness that fails to give them gets a warning. */










const MOST_WORDS = 20_000;
// Reading all the source of a library takes far longer than a case does.
const LEAST_TIMEOUT_MS = 30_000;
function readWord(item) {
    if (!(item instanceof json_value/* JsonObject */.Y5))
        return [];
    const [value, path, line] = [item.get("text") ?? item.get("number"), item.get("path"), item.get("line")];
    if (typeof value !== "string" && !(value instanceof json_value/* JsonNumber */.WP))
        return [];
    const isPlaced = typeof path === "string" && line instanceof json_value/* JsonNumber */.WP;
    return [isPlaced ? { value, path, line: Number(line.text) } : { value, path: "", line: 0 }];
}
const WORDS = {
    keys: ["files", "sources", "words", "valid"],
    read: (json) => {
        const listed = json.get("words");
        if ((0,json_value/* isArray */.cy)(listed))
            return { type: "words", words: listed.slice(0, MOST_WORDS).flatMap(readWord), sources: [] };
        const sources = (0,json_value/* isArray */.cy)(json.get("files")) ? [json] : json.get("sources");
        if (!(0,json_value/* isArray */.cy)(sources))
            return (0,replies/* fault */.DG)('answered without a "files" or "words" array', "");
        return { type: "words", words: [], sources: sources.filter((each) => each instanceof json_value/* JsonObject */.Y5) };
    },
};
const itemsOf = (json) => ((0,json_value/* isArray */.cy)(json) ? json : [json ?? null]);
function readListing(json, keep) {
    const filesIn = (listed) => itemsOf(listed).flatMap((item) => {
        const [path, text, line] = item instanceof json_value/* JsonObject */.Y5 ? ["path", "text", "line"].map((key) => item.get(key)) : [item];
        if (typeof path !== "string")
            return [];
        return keep({
            path,
            text: typeof text === "string" ? text : undefined,
            line: line instanceof json_value/* JsonNumber */.WP ? Number(line.text) : undefined,
        });
    });
    const libraries = itemsOf(json.get("libraries"));
    return {
        files: filesIn(json.get("files")),
        libraries: (libraries.some(json_value/* isArray */.cy) ? libraries : [libraries]).map(filesIn),
        harness: filesIn(json.get("harness")),
        from: filesIn(json.get("from")),
        standard: filesIn(json.get("standard")),
    };
}
async function readSources(sources, harness, functionName) {
    const { name, program, signal, warn } = harness.options;
    const pathOf = (0,source_paths/* sourcePaths */.K)(program.cwd);
    const named = sources.flatMap((json) => Object.values(readListing(json, (file) => [file])).flat(2));
    if (named.length > 0 && !named.some(({ path, text }) => text || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(program.cwd, path))))
        warn(`${name} names source files that are not here, such as ${named[0]?.path}. Exploring goes on without their words.\n` +
            "If it runs in a container, mount the project at the same path there.");
    const ignored = (0,secrets_ignored/* ignoredAmong */.r)(program.cwd, named.map(({ path }) => path));
    const listings = sources.map((json) => readListing(json, (file) => (ignored.has(file.path) ? [] : [{ ...file, path: pathOf(file.path) }])));
    const labels = [functionName, ...(harness.description?.functions.get(functionName) ?? [])];
    return (0,words/* wordsIn */.H)(listings, { root: (0,paths/* realPath */.Ye)(program.cwd), labels, signal });
}
/** Asked of a new process, so that the answer does not depend on what has run. */
async function wordsOf(harness, functionName) {
    const { name, program, timeoutMs, signal, warn } = harness.options;
    if (!harness.can("words") || signal.aborted)
        return [];
    const limits = { timeoutMs: Math.max(timeoutMs, LEAST_TIMEOUT_MS), startMs: harness.startMs, signal };
    const reply = await (0,one_shot/* askOnce */.RV)(program, (0,requests/* wordsRequest */.fy)(functionName), WORDS, limits, () => undefined);
    if (!reply)
        return [];
    if (reply.type === "words") {
        if (reply.sources.length > 0)
            return readSources(reply.sources, harness, functionName);
        const pathOf = (0,source_paths/* sourcePaths */.K)(program.cwd);
        const placed = reply.words.filter(({ path }) => path !== "");
        if (placed.length < reply.words.length)
            warn(`${name} gave words with no path and line. They are left out, since they may come from a file that git ignores.\n` +
                'Give each as {"text":"...","path":"FILE","line":1}.');
        const words = placed.map((word) => ({ ...word, path: pathOf(word.path) }));
        return (0,secrets_ignored/* withoutIgnored */.f)(program.cwd, words);
    }
    warn(`${name} was asked for the words of its source, and ${reply.type === "loss" ? reply.how : reply.what}. Exploring goes on without them.\n` +
        'Answer {"files":["FILE",...]}, or take "words" out of describe.');
    return [];
}

// EXTERNAL MODULE: ./core/execute/written.ts
var written = __webpack_require__(3807);
;// CONCATENATED MODULE: ./core/execute/executor.ts
/**
 * The seam between Polyform and the code under test: cases in, observations out. It asks the origin for
 * the valid inputs, gives those to every side at once, and joins the sides' outcomes. Processes, peers,
 * revisions and capabilities all stay behind it. An invalid input has no observation: it is `undefined`.
 *
 * To add a kind of side, implement `Side`. To add a way of making cases, implement `InputOrigin`.
 */







/** Runs every implementation of one function. A method throws a `HarnessError` if that cannot be done. */
class Executor {
    functionName;
    origin;
    sides;
    peerNames;
    furtherCalls;
    pacing;
    domain;
    sweeper;
    lookahead;
    /** The sides that get their inputs from the origin. */
    others;
    channels;
    allSides;
    /** `peerNames` are the peers and the revision that are meant to take part, though some may lack the function. */
    constructor(functionName, origin, sides, peerNames = [], furtherCalls) {
        this.functionName = functionName;
        this.origin = origin;
        this.sides = sides;
        this.peerNames = peerNames;
        this.furtherCalls = furtherCalls;
        this.others = sides.filter((side) => side !== origin.side);
        this.channels = sides.flatMap(({ channel }) => channel ?? []);
        this.allSides = { implementations: sides.map(({ name }) => name) };
        this.domain = origin.domain;
        const batchesInputs = sides.every(({ batches }) => batches);
        this.pacing = {
            batchesCases: origin.side?.batches ?? batchesInputs,
            batchesInputs,
            // A second batch keeps a stream's pipe full, and whoever makes the cases busy while the others work.
            batchesPerJob: (origin.side ? origin.side.batches || this.others.length > 0 : batchesInputs) ? 2 : 1,
        };
        // A sweep compares within one side, and does not see the others.
        this.sweeper = this.others.length === 0 ? origin.sweeper : undefined;
        this.lookahead = origin.lookaheadWith?.(this.others);
    }
    /** In order. The list ends early at an unanswered case, or when the signal stops it. */
    async generate(seed, caseNumbers, signal) {
        return this.complete(await this.origin.generate(seed, caseNumbers, { signal }), { signal });
    }
    /** The same for given inputs. */
    async evaluate(inputs, signal) {
        return this.complete(await this.origin.admit(inputs, { signal }), { signal }, inputs);
    }
    async execute(testCase, given = {}) {
        const options = { ...given, isSingle: true };
        const inputs = "input" in testCase ? [(0,execute_execution/* encode */.lF)(testCase.input)] : undefined;
        const own = await ("input" in testCase
            ? this.origin.admit(inputs ?? [], options)
            : this.origin.generate(testCase.seed, [testCase.caseNumber], options));
        return this.settle(await this.complete(own, options, inputs), options);
    }
    /**
     * The call that gave these outcomes, as the source text of the first function that can write it. A side that
     * died is asked last, since it must start again. Nothing depends on the text, so no failure here is an error.
     */
    async callOf(input, outcomes) {
        if (input === undefined)
            return undefined;
        const way = outcomes[0]?.way;
        const asked = { ...(0,execute_execution/* encode */.lF)(input), call: way && this.furtherCalls?.callIn(way, input) };
        const isDead = ({ name }) => Number(outcomes.some(({ implementation, result }) => implementation === name && "fatal" in result));
        for (const side of this.sides.toSorted((a, b) => isDead(a) - isDead(b))) {
            const source = await side.sourceOf?.(asked).catch(() => undefined);
            if (source !== undefined)
                return source;
        }
        return undefined;
    }
    /** Drops whatever state earlier cases left. It throws if that shows an answer too many. */
    async restart() {
        await Promise.all(this.sides.map((side) => side.close()));
    }
    /** The literals in the source of the implementations, from those that tell them. The same each time. */
    async words() {
        const lists = this.channels.map(async ({ harness, functionName, ofRevision }) => {
            const words = await wordsOf(harness, functionName);
            return ofRevision ? words.map((word) => ({ ...word, ofRevision })) : words;
        });
        return (await Promise.all(lists)).flat();
    }
    /** Undefined unless coverage is measured, and an implementation has given some. */
    tracer() {
        return (0,measurement/* tracerOver */.WR)(this.channels);
    }
    /** A new one, which starts its processes when first asked. Undefined if no implementation is likely to tell. */
    guide(signal) {
        return guideOver(this.channels, signal);
    }
    /** What the user could change, if most of this time for each case is overhead. */
    speedAdvice(msPerCase) {
        return slowStartAdvice(this.channels.map(({ harness }) => harness), msPerCase);
    }
    complete(own, options, given) {
        if (!this.furtherCalls)
            return this.join(own, options, given);
        return this.furtherCalls.run(own, options.isSingle === true, (all, calls) => this.join(all, options, calls));
    }
    /** Adds the other sides' outcomes to what the origin gave. */
    async join(own, options, given) {
        const { others } = this;
        const last = own.at(-1);
        if (last instanceof execute_execution/* Unanswered */.XX)
            own[own.length - 1] = this.followedUp(last);
        if (others.length === 0)
            return own;
        const sent = own.flatMap((seen, at) => seen && !(seen instanceof execute_execution/* Unanswered */.XX) ? [given?.[at] ?? (0,written/* inputOf */.wg)(seen)] : []);
        const lists = sent.length === 0 ? [] : await Promise.all(others.map((side) => side.run(sent, options)));
        const joined = [];
        let at = 0;
        for (const seen of own) {
            if (!seen || seen instanceof execute_execution/* Unanswered */.XX) {
                joined.push(seen);
                continue;
            }
            if (lists.some((list) => list.length <= at))
                break;
            const encoded = sent[at];
            const answers = lists.map((list) => list[at]);
            at++;
            const broken = answers.find((answer) => answer instanceof execute_execution/* Unanswered */.XX);
            if (broken)
                return [...joined, broken];
            const parts = others.map((side, i) => ({ side, seen: answers[i] }));
            let isKept = this.origin.keeps(encoded, parts, options);
            if (typeof isKept !== "boolean") {
                isKept = await isKept;
                if (options.signal?.aborted)
                    break;
            }
            joined.push(isKept ? this.together(encoded, seen, parts) : undefined);
        }
        return joined;
    }
    together(encoded, own, parts) {
        const first = parts[0]?.seen;
        const isSame = ({ seen }) => seen instanceof written/* WrittenValue */.Jy && seen.valueText === first.valueText;
        if (parts.length === this.sides.length && parts.every(isSame))
            return new written/* WrittenValue */.Jy(encoded, this.allSides, first.valueText);
        const outcomes = [...own.outcomes];
        let { loss } = own;
        for (const { seen } of parts) {
            if (!seen)
                return undefined;
            outcomes.push(...seen.outcomes);
            loss ??= seen.loss;
        }
        const { input, text } = encoded;
        return { input, inputText: text, outcomes, loss, isolated: own.isolated, size: own.size };
    }
    /** A loss of the origin's own side, which gets the other sides' outcomes once it has been traced. */
    followedUp({ loss, trace }) {
        return new execute_execution/* Unanswered */.XX(loss, async (options) => {
            const traced = await trace(options);
            if (!traced)
                return undefined;
            // A harness that cannot isolate does not say if the input is valid, but its other revision does.
            if (traced.outcomes.length === 0)
                return options.untrusted && !(await this.revisionAccepts(traced.input)) ? undefined : traced;
            const joined = await this.settle(await this.join([traced], options), options);
            // An input that the harness vouches for and some implementation survives is not merely ill-typed.
            return options.untrusted && joined?.outcomes.every(({ result }) => "fatal" in result)
                ? undefined
                : joined;
        });
    }
    async revisionAccepts(input) {
        const revision = this.channels.find(({ ofRevision }) => ofRevision);
        if (!revision || input === undefined)
            return false;
        const [reply] = await revision.harness.answer(revision.functionName, [revision.requestOf((0,execute_execution/* encode */.lF)(input))]);
        if (!reply)
            throw new errors/* Stopped */.C9();
        return reply.type === "answer" && reply.valid;
    }
    async settle(executions, options) {
        if (executions.length === 0)
            throw new errors/* Stopped */.C9();
        const [execution] = executions;
        return execution instanceof execute_execution/* Unanswered */.XX ? execution.trace(options) : execution && (0,written/* opened */.Sg)(execution);
    }
}


/***/ }),

/***/ 1680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BQ: () => (/* binding */ gitPaths),
/* harmony export */   Hg: () => (/* binding */ currentCommit),
/* harmony export */   JJ: () => (/* binding */ unignoredFiles),
/* harmony export */   ZT: () => (/* binding */ blobs),
/* harmony export */   tZ: () => (/* binding */ withoutRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);



const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|IMPLICIT_WORK_TREE)$/i;
/** Git gives these to a hook. They hold only in the folder where the hook starts. */
function withoutRepository(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
}
/** False where the user keeps the repository apart from its files, and the variables say where. */
function isFoundFrom(folder, env) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(env.GIT_DIR ?? "") && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(env.GIT_WORK_TREE ?? ""))
        return false;
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")) || (folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) && isFoundFrom((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), env)));
}
function optionsFor(context, cwd, env = {}) {
    return {
        cwd,
        env: {
            ...(isFoundFrom(cwd, context.env) ? withoutRepository(context.env) : context.env),
            ...context.gitEnv,
            GIT_TERMINAL_PROMPT: "0",
            ...env,
        },
        extendEnv: false,
        reject: false,
        cancelSignal: context.signal,
        forceKillAfterDelay: 1000,
    };
}
async function git(context, cwd, args, env = {}) {
    // Most runs never need git, and the library takes long to load.
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
    const done = await execa("git", args, { ...optionsFor(context, cwd, env), stdin: "ignore" });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Stopped */ .C9();
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(done) === "ENOENT")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("git was not found. Install it and put it on PATH.");
    return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
}
/** The paths that a command lists under `-z`. */
async function gitPaths(context, cwd, args) {
    return (await git(context, cwd, args)).output.split("\0").filter(Boolean);
}
/** From `top`, the files of the working tree that git does not ignore. A deleted one is listed until that is staged. */
function unignoredFiles(context, top) {
    return gitPaths(context, top, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
}
/** The contents of files by their object IDs, through one process. One that git cannot give is left out. */
async function blobs(context, cwd, ids) {
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
    const input = ids.map((id) => `${id}\n`).join("");
    const options = {
        ...optionsFor(context, cwd),
        input,
        encoding: "buffer",
        stripFinalNewline: false,
    };
    const { stdout } = await execa("git", ["cat-file", "--batch"], { ...options, maxBuffer: 2 ** 30 });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Stopped */ .C9();
    const output = Buffer.from(stdout.buffer, stdout.byteOffset, stdout.length);
    const found = new Map();
    // Each is a line "ID blob SIZE", then its bytes and a line end; or only a line "ID missing".
    for (let at = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", at)) {
        const [id = "", , size] = output.toString("latin1", at, end).split(" ");
        at = end + 1 + (size ? Number(size) + 1 : 0);
        if (size && at <= output.length)
            found.set(id, output.subarray(end + 1, at - 1));
    }
    return found;
}
/** Undefined outside a repository, or without git. */
async function currentCommit(context, cwd) {
    try {
        const { ok, output } = await git(context, cwd, ["rev-parse", "--verify", "--quiet", "HEAD"]);
        return ok ? output : undefined;
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 3952:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fd: () => (/* binding */ askedForLines),
  RC: () => (/* binding */ instrumented),
  mJ: () => (/* binding */ withProbes)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(3322);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./core/execute/instrument/toolchain.ts

// `go list` first downloads the modules that the build would.
const TIMEOUT_MS = 300_000;
/** Flags, as a toolchain's environment variable holds them. */
const joined = (...parts) => parts.filter(Boolean).join(" ");
/** What the command's own tool prints for these arguments, or nothing if it fails. */
function ask({ command: [tool], cwd, env }, ...args) {
    const { status, stdout } = (0,external_node_child_process_.spawnSync)(tool, args, { cwd, env, encoding: "utf8", timeout: TIMEOUT_MS });
    return status === 0 ? stdout.trim() : "";
}

;// CONCATENATED MODULE: ./core/execute/instrument/cargo.ts
/** `cargo run` with LLVM's counters, and with the file that reads them, which the kit includes. */




// The adapter reads the names of files from its own program, and has no zlib.
const RUST_FLAGS = [
    "-Cinstrument-coverage",
    "-Cllvm-args=-enable-name-compression=false",
    "--cfg=polyform_coverage",
];
function forCargo(program, folder) {
    const [tool, ...given] = program.command;
    const end = given.includes("--") ? given.indexOf("--") : given.length;
    const own = given.slice(0, end).flatMap((word) => (word.startsWith("--") ? word.split(/=(.*)/s, 2) : word));
    const after = (flag) => own.find((_, at) => own[at - 1] === flag);
    // With a folder of its own, neither this build nor the usual one makes the other stale.
    const usual = after("--target-dir") ?? targetFolder(program, after("--manifest-path")) ?? folder;
    const target = (0,external_node_path_.join)((0,external_node_path_.resolve)(program.cwd, usual), "polyform-coverage");
    const args = own.map((word, at) => (own[at - 1] === "--target-dir" ? target : word));
    const profile = after("--profile") ?? (own.includes("--release") || own.includes("-r") ? "release" : "dev");
    const env = {
        ...program.env,
        ...rustFlags(program.env),
        // A plain link drops the objects that nothing calls, and with them every trace of their functions.
        [`CARGO_PROFILE_${profile.toUpperCase().replaceAll("-", "_")}_LTO`]: "thin",
        CARGO_TARGET_DIR: target,
        CARGO_BUILD_BUILD_DIR: target,
        POLYFORM_COVERAGE_SOURCE: (0,adapters/* adapterPath */.d)("rust/src/coverage.rs"),
        // Otherwise the harness and every build script would leave a profile in the project.
        LLVM_PROFILE_FILE: external_node_os_.devNull,
    };
    return { ...program, command: [tool, ...args, ...given.slice(end)], env };
}
function targetFolder(program, manifest) {
    const place = manifest === undefined ? [] : ["--manifest-path", manifest];
    const metadata = ask(program, "metadata", "--no-deps", "--format-version=1", ...place);
    const quoted = /"target_directory":("(?:\\.|[^"\\])*")/.exec(metadata)?.[1];
    return quoted && JSON.parse(quoted);
}
/** Cargo reads only the first of these that is set. The last is added to the flags of its config files. */
function rustFlags({ CARGO_ENCODED_RUSTFLAGS: encoded, ...env }) {
    if (encoded !== undefined)
        return { CARGO_ENCODED_RUSTFLAGS: [encoded, ...RUST_FLAGS].filter(Boolean).join("\x1f") };
    const name = env.RUSTFLAGS === undefined ? "CARGO_BUILD_RUSTFLAGS" : "RUSTFLAGS";
    return { [name]: joined(env[name], ...RUST_FLAGS) };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./core/execute/instrument/go-run.ts
/** From `go help build` and `go help run`. Any other flag is a switch. */
const TAKES_VALUE = /^--?(C|p|(asm|gccgo|gc|ld)flags|buildmode|compiler|cover(mode|pkg)|exec|installsuffix|mod(file)?|overlay|pgo|pkgdir|tags|toolexec)$/;
/** Undefined for any other command of `go`. */
function parseGoRun([go, ...given]) {
    const rest = [...given];
    const takeFlags = () => {
        const taken = [];
        while (rest[0]?.startsWith("-"))
            taken.push(rest.splice(0, TAKES_VALUE.test(rest[0]) ? 2 : 1).join("="));
        return taken;
    };
    const before = takeFlags();
    if (rest.shift() !== "run")
        return undefined;
    const all = [...before, ...takeFlags()];
    const isCoverpkg = (flag) => /^--?coverpkg=/.test(flag);
    const kept = all.filter((flag) => !isCoverpkg(flag));
    // What follows the package, or its files, is for the program.
    const end = rest.findIndex((word) => !word.endsWith(".go"));
    return {
        flags: kept.filter((flag) => !/^--?(exec=|$)/.test(flag)),
        targets: end < 0 ? rest : rest.slice(0, Math.max(end, 1)),
        coverpkg: all.findLast(isCoverpkg)?.replace(/^.*?=/, ""),
        withoutCoverpkg: kept.length === all.length ? [go, ...given] : [go, "run", ...kept, ...rest],
    };
}

;// CONCATENATED MODULE: ./core/execute/instrument/go.ts
/**
 * `go run` with counters, and with the files that read them. `-overlay` adds those to the package of the
 * user's kit for this build alone, so nothing is written in the project.
 *
 * Go's cover tool reads its files from the disk, past any overlay (golang/go#73802). So the kit's package
 * must not be counted, and since `-coverpkg` cannot leave one out, every other package is named.
 */





/** The line by which a kit says that it takes the files of adapters/go/host. Earlier kits had their own. */
const TAKES_PROBES = /^\/\/polyform:probes 1\r?$/m;
// A harness with a go.mod of its own reaches the project through a `replace` that names a folder.
const IS_PROJECT = "and (not .Standard) (or (not .Module) (not .Module.Version) (and .Module.Replace (not .Module.Replace.Version)))";
const ROW = `{{.ImportPath}}\t{{.Name}}\t{{.Dir}}\t{{${IS_PROJECT}}}`;
function forGo(program, folder) {
    const run = parseGoRun(program.command);
    // The variable hides what `go env -w` stored.
    const own = ask(program, "env", "GOFLAGS");
    // With counters, the harness would run the files on disk and not those that the user put in their place.
    if (!run || /(^|[\s'"])--?overlay[=\s]/.test(joined(own, ...run.flags)))
        return program;
    const list = (...args) => ask(program, "list", ...run.flags, "-e", "-f", ROW, ...args)
        .split("\n")
        .map((row) => row.split("\t"))
        .map(([path = "", name = "", folder = "", is]) => ({ path, name, folder, isProject: is === "true" }));
    const built = list("-deps", ...run.targets);
    // The user's own list is only added, since without the harness's package nothing is counted.
    const patterns = run.coverpkg ?? /-coverpkg=([^\s'"]+)/.exec(own)?.[1];
    const asked = new Set(patterns ? list(...patterns.split(",")).map(({ path }) => path) : []);
    const kits = built.filter(takesProbes);
    const counted = built.filter((each) => (each.isProject || asked.has(each.path)) && !kits.includes(each));
    const GOFLAGS = joined(own, 
    // Only atomic counters can be cleared.
    "-cover -covermode=atomic", counted.length > 0 ? `-coverpkg=${counted.map(({ path }) => path).join(",")}` : undefined, kits.length > 0 ? quoted(`-overlay=${writeOverlay(kits, folder)}`) : undefined);
    return { ...program, command: run.withoutCoverpkg, env: { ...program.env, GOFLAGS, GOCOVERDIR: folder } };
}
function takesProbes({ name, folder, isProject }) {
    if (!isProject || name !== "polyform")
        return false;
    return goFiles(folder).some((file) => TAKES_PROBES.test((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, file), "utf8")));
}
const goFiles = (folder) => (0,external_node_fs_.readdirSync)(folder).filter((name) => /^[^._].*\.go$/.test(name));
/** Returns the path of the file that `-overlay` takes. */
function writeOverlay(kits, folder) {
    const host = (0,adapters/* adapterPath */.d)("go/host");
    const added = kits.flatMap((kit) => goFiles(host).map((name) => [(0,external_node_path_.join)(kit.folder, `polyform-${name}`), (0,external_node_path_.join)(host, name)]));
    const path = (0,external_node_path_.join)(folder, "overlay.json");
    (0,external_node_fs_.writeFileSync)(path, JSON.stringify({ Replace: Object.fromEntries(added) }));
    return path;
}
/** Go splits GOFLAGS at spaces outside quotes, and knows no escapes. */
const quoted = (flag) => (flag.includes("'") ? `"${flag}"` : `'${flag}'`);

;// CONCATENATED MODULE: ./core/execute/instrument/instrumented.ts
/**
 * How a harness is started so that it can measure coverage. Its command stays as the user wrote it,
 * and the environment asks each toolchain for counters.
 */





/** For every harness, measured or not. A kit loads its language's probes from this folder when it needs them. */
function withProbes(program) {
    return { ...program, env: { ...program.env, POLYFORM_ADAPTERS: (0,adapters/* bundledPath */.A)("adapters") } };
}
/** All that an interpreted harness needs. It causes no build. */
function askedForLines(program) {
    // Counters are added to JavaScript as it loads. Any command may lead to Node.
    const preload = `--require ${JSON.stringify((0,adapters/* adapterPath */.d)("javascript/host/probes/preload.cjs"))}`;
    const NODE_OPTIONS = joined(program.env.NODE_OPTIONS, preload);
    // Python runs the sitecustomize.py there first, which sees what a harness imports before its kit.
    const PYTHONPATH = [(0,adapters/* adapterPath */.d)("python/host/startup"), program.env.PYTHONPATH]
        .filter(Boolean)
        .join(external_node_path_.delimiter);
    return withProbes({
        ...program,
        env: { ...program.env, POLYFORM_COVERAGE: "1", NODE_OPTIONS, PYTHONPATH },
    });
}
/** `folder` takes what a measured process writes as it ends, and must outlive it. */
function instrumented(program, folder) {
    const asked = askedForLines(program);
    // A script that builds may look for its program in the usual place, so only these two are given flags.
    const tool = (0,external_node_path_.basename)(program.command[0], ".exe");
    if (tool === "go")
        return forGo(asked, folder);
    return tool === "cargo" ? forCargo(asked, folder) : asked;
}


/***/ }),

/***/ 1552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ Measurement),
/* harmony export */   WR: () => (/* binding */ tracerOver),
/* harmony export */   Z6: () => (/* binding */ unionOf)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1114);
/* harmony import */ var _instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3952);
/* harmony import */ var _protocol_harness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(746);
/** The coverage of one run, over every harness and host of the working tree. */



/** For running again what lost processes had not told. */
const CATCH_UP_MS = 3000;
class Measurement {
    newFolder;
    harnesses = [];
    unavailable = [];
    /** `newFolder` makes a temporary folder, which the caller removes. */
    constructor(newFolder) {
        this.newFolder = newFolder;
    }
    async open(options, open = _protocol_harness_js__WEBPACK_IMPORTED_MODULE_2__/* .Harness */ .T.open) {
        const program = (0,_instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_1__/* .instrumented */ .RC)(options.program, this.newFolder());
        const harness = await open({ ...options, program, measures: true });
        this.harnesses.push(harness);
        return harness;
    }
    noteProgram(id) {
        this.unavailable.push(`${id} is a program, whose lines Polyform cannot see. To measure them, compare a function, as FILE:NAME.`);
    }
    /** Ends the processes, so that each tells the last of its lines. It throws as `Harness.close` does. */
    async finish() {
        await Promise.all(this.harnesses.map((harness) => harness.catchUp(CATCH_UP_MS)));
        const files = new Map();
        const unavailable = [...this.unavailable];
        let shortfall;
        for (const { meter, options, wasAsked } of this.harnesses) {
            if (!wasAsked)
                continue;
            unavailable.push(...(meter ? leftOutBy(meter, options.name) : [notOffered(options.name)]));
            if (!meter?.hasLines)
                continue;
            for (const [path, { lines, reached }] of meter.files)
                (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .addLines */ .th)(files, path, lines, reached);
            shortfall ??= meter.isOn ? meter.shortfall : `${options.name} stopped measuring part of the way`;
        }
        return { files, unavailable: unavailable.sort(), shortfall };
    }
}
function notOffered(name) {
    return `${name} does not offer coverage. If it uses an older adapter, run \`polyform init --update\`. Any harness can offer it: see docs/protocol.md.`;
}
function leftOutBy({ failure, declined, notes, hasLines, shortfall }, name) {
    const said = [...(failure ? [failure] : []), ...(declined && !hasLines ? [declined] : []), ...notes];
    if (hasLines || said.length > 0)
        return said;
    return [
        shortfall
            ? `${shortfall}.`
            : `${name} offers coverage, but named no lines. The code under test may be compiled, or built into the language.`,
    ];
}
/** Its traces hold the lines of all these. Undefined if none of them has given lines. */
function tracerOver(channels) {
    const tracers = channels
        .filter(({ harness: { meter } }) => meter?.isOn && meter.hasLines)
        .map(({ harness, requestOf }) => (inputs, signal, groupSize) => harness.trace(inputs.map(requestOf), signal, groupSize));
    if (tracers.length <= 1)
        return tracers[0];
    return async (inputs, signal, groupSize) => {
        const lists = await Promise.all(tracers.map((tracer) => tracer(inputs, signal, groupSize)));
        return Array.from({ length: Math.min(...lists.map(({ length }) => length)) }, (_, at) => unionOf(lists.map((traces) => traces[at])));
    };
}
function unionOf(traces) {
    const joint = new Map();
    for (const [path, lines] of traces.flatMap((trace) => [...(trace ?? [])]))
        joint.set(path, joint.get(path)?.concat(lines) ?? lines);
    return joint;
}


/***/ }),

/***/ 4574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ Harnesses),
  o: () => (/* binding */ programOf)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/execute/executor.ts + 4 modules
var executor = __webpack_require__(2498);
// EXTERNAL MODULE: ./core/execute/instrument/instrumented.ts + 4 modules
var instrumented = __webpack_require__(3952);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
;// CONCATENATED MODULE: ./core/execute/launcher/cargo.ts
/** `cargo run`, whose program is handed to the `runner` of its target. */


const SWITCH = /^(\+.+|-[qv]+|-Z.+|--(quiet|verbose|offline|locked|frozen)|--(color|config)=.*)$/s;
const TAKES_VALUE = /^(-Z|--color|--config)$/;
// It holds for every target. A user's runner for a triple comes first, and one for a `cfg` is an error beside it.
const RUNNER_KEY = "target.'cfg(not(polyform_runner))'.runner";
function subcommandIndex(command) {
    let at = 1;
    for (let word = command[at]; word !== undefined; word = command[at]) {
        if (!SWITCH.test(word) && !TAKES_VALUE.test(word))
            break;
        at += TAKES_VALUE.test(word) ? 2 : 1;
    }
    return at;
}
const hasConfig = (words) => words.some((word) => /^--config(=|$)/.test(word));
const cargo = {
    through({ command }, runner) {
        const at = subcommandIndex(command);
        if (command[at] !== "run" && command[at] !== "r")
            return undefined;
        const before = command.slice(1, at);
        const after = command.slice(at + 1, command.includes("--") ? command.indexOf("--") : undefined);
        // Cargo would print to the harness's standard output.
        if (after.some((word) => word.startsWith("--message-format")))
            return undefined;
        // A --config after the subcommand hides all those before it, so this one goes beside the user's.
        if (hasConfig(before) && hasConfig(after))
            return undefined;
        const place = hasConfig(after) ? at + 1 : at;
        const setting = `${RUNNER_KEY}=${JSON.stringify(runner)}`;
        return [command[0], ...command.slice(1, place), "--config", setting, ...command.slice(place)];
    },
    // The shared libraries of a build keep their names, so a copy of the program would load a later build's.
    standsAlone(file) {
        const folder = (0,external_node_path_.basename)((0,external_node_path_.dirname)(file)) === "examples" ? (0,external_node_path_.dirname)((0,external_node_path_.dirname)(file)) : (0,external_node_path_.dirname)(file);
        const libraries = (0,external_node_fs_.readdirSync)(folder).filter((name) => /\.(so|dylib|dll)$/.test(name));
        if (libraries.length === 0)
            return true;
        const bytes = (0,external_node_fs_.readFileSync)(file);
        return !libraries.some((name) => bytes.includes(name));
    },
};

// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 2 modules
var process_child = __webpack_require__(1524);
;// CONCATENATED MODULE: ./core/execute/launcher/go.ts
/** `go run`, whose program is handed to the one that `-exec` names. */


const IS_MAC = process.platform === "darwin";
const SETTINGS_MS = 30_000;
/** Go's words for the signals that can end a Go program. Its runtime turns most faults into an exit code. */
const SIGNALS = {
    SIGABRT: IS_MAC ? "abort trap" : "aborted",
    SIGALRM: "alarm clock",
    SIGBUS: "bus error",
    SIGFPE: "floating point exception",
    SIGHUP: "hangup",
    SIGILL: "illegal instruction",
    SIGINT: "interrupt",
    SIGKILL: "killed",
    SIGPIPE: "broken pipe",
    SIGQUIT: "quit",
    SIGSEGV: "segmentation fault",
    SIGSYS: "bad system call",
    SIGTERM: "terminated",
    SIGTRAP: IS_MAC ? "trace/BPT trap" : "trace/breakpoint trap",
};
function statusOf({ code, signal }) {
    if (code === null)
        return `signal: ${SIGNALS[signal] ?? signal}`;
    return `exit status ${platform/* IS_WINDOWS */.H && code >= 2 ** 16 ? `0x${code.toString(16)}` : code}`;
}
/** The index after `-C FOLDER`, if that stands here. Go takes it only as the first flag. */
function pastFolder(command, at) {
    const flag = /^--?C(=|$)/.exec(command[at] ?? "");
    return flag ? at + (flag[1] ? 1 : 2) : at;
}
/** Whether Go would start the program by itself, and not through GOFLAGS' `-exec` or another system's helper. */
async function startsItself(program, go) {
    let output = "";
    const command = [...go, "env", "GOOS", "GOARCH", "GOHOSTOS", "GOHOSTARCH", "GOFLAGS"];
    const child = new process_child/* Child */.RY({ ...program, command }, (chunk) => {
        output += chunk;
    });
    child.closeInput();
    const ending = await child.endsWithin(SETTINGS_MS);
    await child.kill();
    const [system, processor, hostSystem, hostProcessor, flags = ""] = output.split(/\r?\n/);
    return (ending?.clean === true && system === hostSystem && processor === hostProcessor && !/-exec\b/.test(flags));
}
const go = {
    async through(program, runner) {
        const { command } = program;
        const at = pastFolder(command, 1);
        if (command[at] !== "run")
            return undefined;
        const place = pastFolder(command, at + 1);
        // The folder's go.mod may choose another toolchain.
        if (!(await startsItself(program, [command[0], ...command.slice(1, place).toSpliced(at - 1, 1)])))
            return undefined;
        // Go splits the value at spaces outside quotes, and knows no escapes. A user's own -exec comes later, and wins.
        const words = runner.map((word) => (word.includes("'") ? `"${word}"` : `'${word}'`));
        return [command[0], ...command.slice(1, place), "-exec", words.join(" "), ...command.slice(place)];
    },
    relay: (exit) => exit.code === 0 ? { ...exit, said: "" } : { code: 1, signal: null, said: `${statusOf(exit)}\n` },
};

// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var requests = __webpack_require__(7023);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
;// CONCATENATED MODULE: ./core/execute/launcher/record.ts
/** Has a launcher build its program, and hand it to a recorder that tells how it would have been started. */




const MARK = "polyform-recorder";
// A harness that the user's own runner has started gets this long to finish its answer.
const LINGER_MS = 300;
// It makes the copy itself, since `go run` may delete the program as soon as the recorder has ended.
// It holds no single quote, which Go could not pass on.
const RECORDER = [
    'const fs = require("node:fs"), path = require("node:path");',
    "const [folder, mark, ...command] = process.argv.slice(1);",
    "const { ino, size, mtimeMs } = fs.statSync(command[0]);",
    "const copy = path.join(folder, path.basename(command[0]));",
    "fs.copyFileSync(command[0], copy, fs.constants.COPYFILE_FICLONE);",
    "fs.accessSync(copy, fs.constants.X_OK);",
    "const identity = { ino, size, mtimeMs };",
    "fs.writeFileSync(1, mark + JSON.stringify({ command, cwd: process.cwd(), env: process.env, identity, copy }));",
].join(" ");
/** `folder` takes the copy. */
function recorder(folder) {
    return [process.execPath, "--input-type=commonjs", "-e", RECORDER, "--", folder, MARK];
}
/** Undefined if the launcher failed, started something else, or was stopped. It throws if the build takes too long. */
async function record(program, { name, startupTimeoutMs, signal }) {
    if (signal.aborted)
        return undefined;
    const [stdout, stderr] = [[], []];
    let linger;
    let stopping;
    const stop = () => {
        stopping ??= child.stop();
    };
    const onStdout = (chunk) => {
        if (stdout.length === 0 && !chunk.toString().startsWith(MARK))
            linger ??= setTimeout(stop, LINGER_MS);
        if (!linger)
            stdout.push(chunk);
    };
    const child = new process_child/* Child */.RY(program, onStdout, { onStderr: (chunk) => stderr.push(chunk) });
    child.closeInput(`${requests/* DESCRIBE */.sH}\n`);
    signal.addEventListener("abort", stop);
    const ending = await child.endsWithin(startupTimeoutMs);
    signal.removeEventListener("abort", stop);
    clearTimeout(linger);
    await (stopping ?? child.kill());
    if (!ending && !stopping && !linger)
        throw new errors/* HarnessError */.tj((0,wording/* noFirstAnswer */.s6)(name, startupTimeoutMs, child.stderr.text));
    const text = Buffer.concat(stdout).toString();
    if (!ending?.clean || !text.startsWith(MARK) || !text.endsWith("}"))
        return undefined;
    // Cargo names the command that it runs.
    const said = Buffer.concat(stderr)
        .toString()
        .replace(new RegExp(`\`[^\`\n]*? ${MARK} `), "`");
    return { ...JSON.parse(text.slice(MARK.length)), preamble: Buffer.from(said) };
}

;// CONCATENATED MODULE: ./core/execute/launcher/build-once.ts
/**
 * `cargo run` and `go run` take many times as long as the program that they start. So the command is run
 * once with a recorder as its runner, and from then on the program is started as the recorder was: with the
 * same arguments, folder and environment. What the launcher adds to standard error and to the exit code is
 * added too, since a finding holds both.
 *
 * Whatever keeps the recorder from answering leaves the command as it is written. So a compile error is
 * met again, and worded, where it always was.
 *
 * To add a launcher, write a `Launcher` and list it here under the name of its program.
 */




const LAUNCHERS = new Map([
    ["cargo", cargo],
    ["go", go],
]);
/** Undefined if the command is to run as it is written. `newFolder` makes a folder that outlives the harness. */
async function buildOnce(options, newFolder) {
    const { program } = options;
    const launcher = LAUNCHERS.get((0,external_node_path_.basename)(program.command[0], ".exe"));
    const command = await launcher?.through(program, recorder(newFolder()));
    if (!launcher || !command)
        return undefined;
    let recording = await record({ ...program, command }, options);
    // Some of what a build says, such as its warnings, is said again at every start. A second one shows which.
    if (recording?.preamble.length)
        recording = await record({ ...program, command }, options);
    if (!recording || launcher.standsAlone?.(fileOf(recording)) === false)
        return undefined;
    return { start: startOf(recording), preamble: recording.preamble, relay: launcher.relay };
}
const fileOf = ({ command, cwd }) => (0,external_node_path_.resolve)(cwd, command[0]);
/**
 * The program runs where it was built, since it may look for files beside itself. But another build can
 * put its own there, such as a peer's with other features. From then on it is the copy that runs.
 */
function startOf(recording) {
    const { command, cwd, env, identity } = recording;
    const copy = { command: [recording.copy, ...command.slice(1)], cwd, env };
    return { command, cwd, env, standIn: { file: fileOf(recording), identity, copy } };
}

// EXTERNAL MODULE: ./core/execute/measurement.ts
var execute_measurement = __webpack_require__(1552);
// EXTERNAL MODULE: ./core/execute/protocol/harness.ts + 4 modules
var harness = __webpack_require__(746);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execute_execution = __webpack_require__(5826);
;// CONCATENATED MODULE: ./core/execute/revision/control.ts
/**
 * The control for --against: the same harness, in a folder that has none of the revision's code. If it
 * answers there just as it does in the revision, it runs code from somewhere else, and no difference
 * could show. This holds for any language, and for ways to the working tree that nothing else here knows.
 */





const CASES = [...Array(16).keys()];
function textOf(execution) {
    if (!(0,execute_execution/* isAnswered */.Qy)(execution))
        return undefined;
    return (0,equal/* canonicalText */.A4)((0,value/* toJson */.aB)(execution?.outcomes.map(({ result }) => (0,model_result/* withoutDetail */.sE)(result)) ?? []));
}
async function requireOwnCode(name, revision, control, seed) {
    const without = await control.generate(seed, CASES);
    const hasResult = (each) => (0,execute_execution/* isAnswered */.Qy)(each) && each?.outcomes.some(({ result }) => "ok" in result || "error" in result) === true;
    if (!without.some(hasResult))
        return;
    const within = await revision.generate(seed, CASES);
    if (without.some((each, i) => textOf(each) !== textOf(within[i])))
        return;
    throw new errors/* ConfigError */.xL(`--against ${name} would compare the working tree with itself: the harness gives the same results for ${revision.functionName} with none of that revision's code present.\n` +
        "Have it load the project's code by a relative path, and not from an installed copy, a build that git does not ignore, or the harness's own files.");
}

// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/execute/revision/advice.ts
var revision_advice = __webpack_require__(802);
// EXTERNAL MODULE: ./core/execute/revision/cargo.ts
var revision_cargo = __webpack_require__(7012);
// EXTERNAL MODULE: ./core/execute/revision/checkout.ts + 7 modules
var revision_checkout = __webpack_require__(1932);
// EXTERNAL MODULE: ./core/execute/revision/harness-files.ts
var harness_files = __webpack_require__(9482);
// EXTERNAL MODULE: ./core/execute/revision/prepare.ts
var prepare = __webpack_require__(6851);
// EXTERNAL MODULE: ./core/execute/revision/trees.ts
var revision_trees = __webpack_require__(4049);
;// CONCATENATED MODULE: ./core/execute/revision/harness.ts
/** The harness of another revision: its own if it has one, and otherwise today's. */










async function revisionHarness(parts, against) {
    const { context, settings, monitor, newFolder } = parts;
    const root = (0,revision_trees/* realPath */.Ye)(settings.root);
    const checkout = await (0,revision_checkout/* checkOutRevision */.S)(context, settings.root, against, newFolder());
    const { trees } = checkout;
    const found = await settingsOf(checkout.root, (0,external_node_path_.basename)(settings.path), parts.loadSettings);
    const theirs = found?.command && found;
    const { checks, setup: theirSetup } = theirs ?? settings;
    const command = found?.command ?? settings.command;
    const borrowed = theirs ? [] : await (0,harness_files/* missingHarnessFiles */.En)(context, trees, root, command);
    const own = (0,harness_files/* namedBy */.T)(checkout.commandFor(command), checkout.root, trees.revision);
    for (const path of checkout.files)
        if (own.includes(path) || (0,harness_files/* hasHarnessName */.WN)(checkout.root, path))
            checkout.relocateFile(path);
    (0,harness_files/* copyInto */.s)(checkout, borrowed);
    const setup = settings.setup ?? theirSetup;
    const steps = setup ? [{ name: "setup", command: setup }] : checks;
    await (0,prepare/* prepare */.iA)(checkout, against.name, steps, monitor);
    const programIn = async ({ commandFor, root: cwd, env }) => {
        const program = (0,revision_cargo/* withOwnTarget */.I)({ command: commandFor(command), cwd, env });
        return (0,prepare/* installsPackages */.ag)(steps) ? program : (0,prepare/* withPoetryEnvironment */.F8)(program, root, context.env);
    };
    const program = await programIn(checkout);
    if (theirs && runsFileOf(checkout, program.command))
        return { program, advice: revision_advice/* ONLY_COMMITTED */.u };
    const empty = await (0,revision_checkout/* checkOutRevision */.S)(context, settings.root, { ...against, commit: await emptyTree(context, root) }, newFolder());
    await empty.lend();
    (0,harness_files/* copyInto */.s)(empty, borrowed);
    const advice = theirs
        ? revision_advice/* ONLY_COMMITTED */.u
        : (0,revision_advice/* borrowedAdvice */.z)(against.name, borrowed.map((path) => (0,external_node_path_.relative)(root, path)));
    return { program, advice, control: await programIn(empty) };
}
function runsFileOf({ root, trees }, command) {
    return (0,harness_files/* namedBy */.T)(command, root, trees.revision).length > 0;
}
async function emptyTree(context, root) {
    return (await (0,git/* git */.$Y)(context, root, ["hash-object", "-t", "tree", "--stdin"])).output;
}
/** Undefined if the revision has no configuration that can be read. */
async function settingsOf(root, config, loadSettings) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, config)))
        return undefined;
    try {
        return await loadSettings({ cwd: root, config });
    }
    catch (error) {
        if (error instanceof errors/* ConfigError */.xL)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(4748);
;// CONCATENATED MODULE: ./core/execute/protocol/idle-start.ts

/**
 * A process of a harness that is sent nothing, with its input left open. One that works waits for a request.
 * One that ends as it does on a case never read that case, as after a compile error, and would read no other.
 */
class IdleStart {
    child;
    how;
    constructor(program) {
        this.child = new process_child/* Child */.RY(program, () => undefined);
        void this.child.ended.then(({ how }) => {
            this.how = how;
        });
    }
    hasEndedLike({ how, stderr }) {
        return this.how === how && this.child.stderr.text === stderr;
    }
    async close() {
        await this.child.kill();
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var protocol_replies = __webpack_require__(9585);
;// CONCATENATED MODULE: ./core/execute/sides/harness/checked-harness.ts









// How hard to look for any case that answers before calling a harness broken.
const PROBES = { least: 3, mostHangs: 8, mostExits: 40, ms: 10_000 };
const NO_INPUT = (0,protocol_replies/* fault */.DG)('answered "generate" without an "input"', 'Put the input that the case gave in "input".');
function changedInput(echoed) {
    const fix = "Use and echo the input unchanged. Give each implementation a copy, and keep big integers exact.";
    return (0,protocol_replies/* fault */.DG)('changed the input of an "evaluate"', fix, `"input":${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(echoed))}`);
}
/** One harness of a run, the main one or a peer, with what the run has learned about it. */
class CheckedHarness {
    harness;
    name;
    revision;
    answered = new Set();
    seen = new Map();
    broken;
    probing = new Map();
    /** A peer's name goes before its implementations' IDs. */
    constructor(harness, name = "", 
    /** Set for another revision, with what to try if it does not run. */
    revision) {
        this.harness = harness;
        this.name = name;
        this.revision = revision;
    }
    implementationsOf(functionName) {
        return this.harness.description?.functions.get(functionName) ?? this.seen.get(functionName);
    }
    /** Adapters have had other forms of results since their version 2. */
    get hasForms() {
        return (this.harness.description?.adapterVersion ?? 1) >= 2;
    }
    channelFor(functionName) {
        const requestOf = ({ text }) => (0,requests/* evaluateRequest */.LO)(functionName, text);
        return { harness: this.harness, functionName, ofRevision: this.revision !== undefined, requestOf };
    }
    /** False only if `describe` lists functions and this is not one. */
    mayKnow(functionName) {
        const listed = this.harness.description?.functions;
        return !listed?.size || listed.has(functionName);
    }
    /** `sent` holds the inputs of `evaluate` requests. Replies end at the first loss or fault. */
    async answer(functionName, requests, sent, options) {
        const replies = await this.harness.answer(functionName, requests, options);
        if (replies[0]?.type === "answer")
            this.answered.add(functionName);
        const first = this.seen.has(functionName)
            ? undefined
            : replies.find((reply) => reply.type === "answer" && reply.valid);
        if (first?.type === "answer")
            this.seen.set(functionName, (0,protocol_replies/* implementationsIn */.H0)(first));
        for (let i = 0; i < replies.length; i++) {
            const wrong = echoFault(replies[i], sent?.[i]);
            if (wrong)
                return [...replies.slice(0, i), this.harness.sign(wrong, requests[i])];
        }
        return replies;
    }
    /**
     * Runs each implementation alone, to learn the input and who ended the process.
     * Undefined if the harness cannot isolate, or ends even when it runs no implementation.
     */
    async isolate(functionName, request, sent, options) {
        if (!this.harness.can("isolate"))
            return undefined;
        const bare = (0,errors/* unlessStopped */.OO)(await this.harness.answerOne((0,requests/* isolated */.My)(request, []), options));
        if (bare.type !== "answer")
            return undefined;
        if (!bare.valid || echoFault(bare, sent))
            return "invalid";
        const outcomes = [];
        let loss;
        for (const implementation of this.implementationsOf(functionName) ?? []) {
            const reply = (0,errors/* unlessStopped */.OO)(await this.harness.answerOne((0,requests/* isolated */.My)(request, [implementation]), { ...options, fresh: false }));
            if (reply.type === "fault")
                return undefined;
            if (reply.type === "answer") {
                outcomes.push(...reply.outcomes.filter((outcome) => outcome.implementation === implementation));
            }
            else {
                outcomes.push({ implementation, result: (0,observation/* fatalResult */.A)(reply) });
                loss ??= { ...reply, repeated: true };
            }
        }
        return { input: sent?.input ?? bare.input, outcomes, loss, isolated: loss !== undefined };
    }
    /** After a loss: returns if other requests get answers, so that it is a finding, and throws if none does. */
    confirmUsable(functionName, request, loss, probes) {
        if (this.isKnownUsable(functionName))
            return Promise.resolve();
        const probing = this.probing.get(functionName) ?? this.probe(functionName, request, loss, probes);
        this.probing.set(functionName, probing);
        return probing;
    }
    // Naming the implementation that died takes their IDs, so a valid answer is worth looking for too.
    isKnownUsable(functionName) {
        const needsIds = (this.name !== "" || this.harness.can("isolate")) && !this.implementationsOf(functionName);
        return this.answered.has(functionName) && !needsIds;
    }
    async probe(functionName, request, loss, probes) {
        const { harness, broken } = this;
        // A compile error is the same for every function, and is told once.
        if (broken && this.answered.size === 0 && loss.stderr === broken.stderr)
            throw broken.error;
        // A stream that ends quietly once its input closes was idle, not hanging. One look tells why.
        const wasIdle = loss.cause === "timeout" && loss.clean === true;
        if (harness.can("isolate") && !wasIdle) {
            const bare = (0,errors/* unlessStopped */.OO)(await harness.answerOne((0,requests/* isolated */.My)(request, [])));
            if (bare.type === "answer")
                this.answered.add(functionName);
        }
        const tried = await this.tryOthers(functionName, loss, probes, wasIdle);
        if (this.answered.has(functionName))
            return;
        const mend = this.revision?.advice ??
            `Run ${JSON.stringify(harness.options.program.command)} yourself with that request as its input, and mend what it reports.${(0,process_child/* checksHint */.pW)(harness.options.program)}`;
        const fix = loss.cause === "timeout"
            ? "If its cases need longer, raise timeout in [fuzz]. Otherwise look for what it waits on."
            : mend;
        const error = new errors/* HarnessError */.tj(`${harness.options.name} cannot be used for ${functionName}: it ${loss.how}, and answered none of ${tried} other cases.\n` +
            `  request  ${(0,wording/* clip */.$Q)(request)}\n${(0,wording/* quoteStderr */.dr)(loss.stderr)}${fix}`);
        this.broken = { error, stderr: loss.stderr };
        throw error;
    }
    /** Sends other cases until the harness is known to work, or not to. Returns how many. */
    async tryOthers(functionName, loss, probes, wasIdle) {
        const { harness } = this;
        const most = loss.cause === "timeout" ? PROBES.mostHangs : PROBES.mostExits;
        const until = performance.now() + PROBES.ms;
        // A compile error costs a whole build for each case. It says something, and describe has met it too.
        const mayNotStart = loss.cause === "exit" && loss.stderr !== "" && !harness.description;
        let idle;
        let tried = 0;
        try {
            for await (const probe of probes) {
                if (this.isKnownUsable(functionName) || tried >= most)
                    break;
                if (tried >= PROBES.least) {
                    if (performance.now() > until || idle?.hasEndedLike(loss))
                        break;
                    if (mayNotStart && this.answered.size === 0)
                        idle ??= new IdleStart(harness.options.program);
                }
                tried++;
                const reply = (0,errors/* unlessStopped */.OO)((await harness.answer(functionName, [probe]))[0]);
                if (reply.type === "fault")
                    throw (0,wording/* faultError */.fC)(reply);
                if (reply.type === "answer") {
                    this.answered.add(functionName);
                    if (reply.valid)
                        this.seen.set(functionName, (0,protocol_replies/* implementationsIn */.H0)(reply));
                }
                else if (wasIdle && tried === 1) {
                    await this.blameStream(probe);
                }
            }
        }
        finally {
            await idle?.close();
        }
        return tried;
    }
    async blameStream(request) {
        const reply = (0,errors/* unlessStopped */.OO)(await this.harness.answerOne(request, { oneShot: true }));
        if (reply.type === "loss")
            return;
        const never = (0,protocol_replies/* fault */.DG)('declares "stream", but never answers while its input is open', 'Answer each request on one line and flush standard output, or take "stream" out of describe.');
        throw (0,wording/* faultError */.fC)(reply.type === "fault" ? reply : this.harness.sign(never, request));
    }
}
function echoFault(reply, sent) {
    if (reply.type !== "answer" || !reply.valid)
        return undefined;
    if (!sent)
        return reply.inputText === undefined && reply.input === undefined ? NO_INPUT : undefined;
    if (reply.inputText === sent.text || reply.input === undefined || (0,equal/* jsonEqual */.Zm)(reply.input, sent.input))
        return undefined;
    return changedInput(reply.input);
}

;// CONCATENATED MODULE: ./core/execute/sides/harness/lookahead.ts


// Each further input is needed only if every guess before it was right.
const MOST_AHEAD = 12;
/** Turns the inputs that are expected into the requests that they lead to. */
class HarnessLookahead {
    functionName;
    main;
    ofMain;
    ofPeers;
    depth;
    /** In order. One list is much like the last, so an input is printed once. */
    expected = new Map();
    options = {};
    constructor(functionName, main, ofMain, ofPeers) {
        this.functionName = functionName;
        this.main = main;
        this.ofMain = ofMain;
        this.ofPeers = ofPeers;
        this.depth = Math.min(main.harness.options.jobs, MOST_AHEAD);
    }
    expect(inputs, options) {
        const earlier = options.isolated === this.options.isolated ? this.expected : undefined;
        this.options = options;
        this.expected = new Map(inputs.map((input) => [input, earlier?.get(input) ?? this.expectedFor(input)]));
        this.ofMain.expect([...this.expected.values()].flatMap(({ forMain }) => forMain), options.timeoutMs);
        this.ofMain.onValid = this.ofPeers.length > 0 ? this.onValid : undefined;
        this.tellPeers();
    }
    expectedFor(input) {
        const request = (0,requests/* evaluateRequest */.LO)(this.functionName, (0,execute_execution/* encode */.lF)(input).text);
        if (!this.options.isolated)
            return { request, forMain: [request] };
        const alone = (this.main.implementationsOf(this.functionName) ?? []).map((id) => (0,requests/* isolated */.My)(request, [id]));
        return { request, forMain: [(0,requests/* isolated */.My)(request, []), ...alone] };
    }
    onValid = (request) => {
        for (const each of this.expected.values())
            each.isValid ||= each.forMain[0] === request;
        this.tellPeers();
    };
    tellPeers() {
        const requests = [...this.expected.values()].flatMap(({ isValid, request }) => (isValid ? request : []));
        for (const peer of this.ofPeers)
            peer.expect(requests, this.options.timeoutMs);
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/responses.ts
var responses = __webpack_require__(6565);
;// CONCATENATED MODULE: ./core/execute/sides/harness/sweeper.ts




/** The protocol's `sweep`, for one function of one harness. */
function sweeperOf(checked, functionName) {
    const { harness } = checked;
    return {
        implementations: () => checked.implementationsOf(functionName),
        async sweep(seed, { from, count }, signal) {
            const request = (0,requests/* sweepRequest */.Gg)(functionName, seed, from, count);
            const [reply] = await harness.ask([request], (0,responses/* sweepDecoder */.hS)(from, count), { signal });
            if (reply?.type === "fault")
                throw (0,wording/* faultError */.fC)(reply);
            return reply;
        },
        blame: (seed, { from, count }, what, fix, stderr) => (0,wording/* faultError */.fC)(harness.sign({ ...(0,protocol_replies/* fault */.DG)(what, fix), stderr }, (0,requests/* sweepRequest */.Gg)(functionName, seed, from, count))),
    };
}

;// CONCATENATED MODULE: ./core/execute/sides/harness/harness-side.ts







const PROBE_CASES = 40;
/** One function of the main harness. It is a side, and also the origin of every other side's inputs. */
class HarnessSide {
    checked;
    functionName;
    seed;
    name = "";
    side = this;
    batches;
    channel;
    sweeper;
    /** `seed` gives the other cases that are tried, after a loss, to see if a harness works at all. */
    constructor(checked, functionName, seed) {
        this.checked = checked;
        this.functionName = functionName;
        this.seed = seed;
        this.batches = checked.harness.can("stream");
        this.channel = checked.channelFor(functionName);
        if (checked.harness.can("sweep"))
            this.sweeper = sweeperOf(checked, functionName);
    }
    get advice() {
        return {
            whyInvalid: "the harness calls it invalid",
            log: (0,wording/* quoteStderr */.dr)(this.checked.harness.lastStderr),
            forValid: "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.",
            forAccepted: "Have the generator make inputs that they accept. If refusing is the function's answer, return that as a value.",
            forAssumed: "Have the generator make inputs that meet it.",
        };
    }
    async generate(seed, caseNumbers, options) {
        return this.ask(caseNumbers.map((0,requests/* generateRequests */.Ku)(this.functionName, seed)), undefined, options);
    }
    admit(inputs, options) {
        return this.ask(inputs.map(this.channel.requestOf), inputs, options);
    }
    run = this.admit;
    keeps = () => true;
    shortfalls = () => [];
    close() {
        return this.checked.harness.close();
    }
    lookaheadWith(others) {
        const { prefetcher } = this.checked.harness;
        const ofPeers = others.flatMap(({ channel }) => channel?.harness.prefetcher ?? []);
        return prefetcher && new HarnessLookahead(this.functionName, this.checked, prefetcher, ofPeers);
    }
    /** The `evaluate` requests of other cases, to see whether a peer answers any. */
    async *otherInputs() {
        for await (const request of this.otherCases()) {
            const reply = (0,errors/* unlessStopped */.OO)(await this.checked.harness.answerOne(request));
            if (reply.type === "answer" && reply.input !== undefined)
                yield (0,requests/* evaluateRequest */.LO)(this.functionName, (0,print/* printJson */.Q2)(reply.input));
        }
    }
    async ask(requests, sent, options) {
        const { checked, functionName } = this;
        if (options.isolated) {
            const alone = await checked.isolate(functionName, requests[0], sent?.[0], options);
            return [alone === "invalid" ? undefined : alone];
        }
        return (await checked.answer(functionName, requests, sent, options)).map((reply, i) => {
            if (reply.type !== "answer") {
                const trace = (given) => this.trace(requests[i], sent?.[i], reply, given);
                return new execute_execution/* Unanswered */.XX(reply.type === "loss" ? reply : undefined, trace);
            }
            if (!reply.valid)
                return undefined;
            // A batch's answers stay unparsed where they can. A harness need not echo a given input.
            if (!options.isSingle && (!sent || reply.unanimous))
                return reply;
            const input = sent ? sent[i]?.input : reply.input;
            return { input, outcomes: reply.outcomes, size: options.isSingle ? undefined : reply.size };
        });
    }
    /** Follows a loss as far as the harness allows. With no outcomes, no implementation could be named. */
    async trace(request, sent, reply, options) {
        const { checked, functionName } = this;
        if (reply.type === "fault")
            throw (0,wording/* faultError */.fC)(reply);
        if (options.untrusted === "reject")
            return undefined;
        if (!options.untrusted)
            await checked.confirmUsable(functionName, request, reply, this.otherCases(request));
        const alone = await checked.isolate(functionName, request, sent, { ...options, fresh: true });
        if (typeof alone === "object")
            return { ...alone, loss: alone.loss ?? reply };
        return alone === "invalid" && options.untrusted
            ? undefined
            : { input: sent?.input, outcomes: [], loss: reply };
    }
    // The first cases, then ones further apart, in case the trouble comes in runs.
    async *otherCases(except) {
        for (let i = 0; i <= PROBE_CASES; i++) {
            const request = (0,requests/* generateRequests */.Ku)(this.functionName, this.seed)(i < 3 ? i : i * i - 2);
            if (request !== except)
                yield request;
        }
    }
}

;// CONCATENATED MODULE: ./core/execute/sides/harness/peer-side.ts



const SKIPPED = [
    { implementation: "*", result: { skip: "the peer calls this input invalid" } },
];
/** One function of a peer, or of another revision's harness. It only evaluates. */
class PeerSide {
    checked;
    probes;
    name;
    batches;
    channel;
    /** `probes` are requests to try after a loss, to see if it works at all. */
    constructor(checked, functionName, probes) {
        this.checked = checked;
        this.probes = probes;
        this.name = checked.name;
        this.batches = checked.harness.can("stream");
        this.channel = checked.channelFor(functionName);
    }
    async run(inputs, options) {
        const { functionName, requestOf } = this.channel;
        const executions = [];
        const replies = await this.checked.answer(functionName, inputs.map(requestOf), inputs, options);
        for (const [i, reply] of replies.entries()) {
            const sent = inputs[i];
            if (reply.type === "fault")
                return [...executions, new execute_execution/* Unanswered */.XX(undefined, () => Promise.reject((0,wording/* faultError */.fC)(reply)))];
            const { outcomes, loss } = reply.type === "loss"
                ? await this.trace(reply, sent, options)
                : { outcomes: reply.valid ? reply.outcomes : SKIPPED, loss: undefined };
            const named = outcomes.map(({ implementation, result }) => ({
                implementation: `${this.name}/${implementation}`,
                result,
            }));
            executions.push({ input: sent.input, outcomes: named, loss });
        }
        return executions;
    }
    close() {
        return this.checked.harness.close();
    }
    async trace(loss, sent, options) {
        const { checked } = this;
        const { functionName, requestOf } = this.channel;
        await checked.confirmUsable(functionName, requestOf(sent), loss, this.probes());
        const ids = checked.implementationsOf(functionName) ?? ["*"];
        const alone = ids.length > 1 ? await checked.isolate(functionName, requestOf(sent), sent, options) : undefined;
        if (typeof alone === "object" && alone.loss)
            return alone;
        return { outcomes: ids.map((implementation) => ({ implementation, result: (0,observation/* fatalResult */.A)(loss) })), loss };
    }
}

// EXTERNAL MODULE: ./core/execute/temporary/folders.ts + 1 modules
var folders = __webpack_require__(7808);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(5947);
;// CONCATENATED MODULE: ./core/execute/open/comparisons.ts



/** The comparisons of one run that need no harness. Each starts when first needed. */
class Comparisons {
    parts;
    /** The input of `diff --input`, which stands in for a domain where none is declared. */
    givenInput;
    opened = new Map();
    held = new Map();
    constructor(parts) {
        this.parts = parts;
    }
    /** What held each comparison that was opened. */
    get containment() {
        return this.held.size > 0 ? [...this.held.values()] : undefined;
    }
    executorFor(comparison, against) {
        const key = JSON.stringify([comparison.name, against]);
        const activity = { activity: "waiting", subject: comparison.name };
        const opening = this.opened.get(key) ?? this.parts.monitor.during(activity, () => this.open(comparison, against));
        this.opened.set(key, opening);
        return opening;
    }
    async close() {
        const opened = await Promise.allSettled(this.opened.values());
        return Promise.allSettled(opened.map((each) => each.status === "fulfilled" && each.value.restart()));
    }
    async open(comparison, against) {
        const { context, settings, jobs, monitor, preparations } = this.parts;
        const given = (context.allow ?? []).map((word) => (0,containment/* fromRoot */.tc)(word, context.cwd, settings.root));
        const allow = [...new Set([...comparison.allow, ...given])];
        const isFree = allow.includes("all");
        const [open, layer, revision] = await Promise.all([
            // A run with a harness does not pay for loading all this.
            areServices(comparison)
                ? Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(1597), __webpack_require__.e(7709), __webpack_require__.e(3065), __webpack_require__.e(6196), __webpack_require__.e(200), __webpack_require__.e(3047), __webpack_require__.e(1266), __webpack_require__.e(5389)]).then(__webpack_require__.bind(__webpack_require__, 5389)).then(({ openServices }) => openServices)
                : Promise.all(/* import() */[__webpack_require__.e(7709), __webpack_require__.e(200), __webpack_require__.e(2569), __webpack_require__.e(3047), __webpack_require__.e(8883)]).then(__webpack_require__.bind(__webpack_require__, 8883)).then(({ openComparison }) => openComparison),
            isFree ? undefined : preparations.systemLayer(comparison, settings),
            against &&
                preparations.checkOut(against, settings).then((checkout) => ({ name: against.name, checkout })),
        ]);
        const targets = [...comparison.targets];
        this.held.set(comparison.name, {
            function: comparison.name,
            hooks: !isFree && targets.some(([, { type }]) => type === "function"),
            system: layer?.name ?? null,
            uncontained: targets.flatMap(([id, { type }]) => (isFree || (type === "program" && !layer) ? id : [])),
            allow,
        });
        const { ignore, unordered, replace, tolerance } = settings.rulesFor(comparison.name);
        return open({
            layer,
            allow,
            comparison: {
                ...comparison,
                targets: new Map((0,secrets/* restored */.v0)(context, comparison.name, [...comparison.targets])),
                service: (0,secrets/* restored */.v0)(context, comparison.name, comparison.service),
            },
            root: settings.root,
            env: context.env,
            revision,
            scratch: preparations.scratch,
            preparations,
            monitor,
            jobs: Math.min(jobs, comparison.jobs ?? jobs),
            startupTimeoutMs: settings.startupTimeoutMs,
            given: this.givenInput,
            hasRules: Boolean(ignore.length || unordered.length || replace?.length || tolerance),
            measurement: this.parts.measurement,
        });
    }
}
/** It throws if some are and some are not, or if the options are for the other kind. */
function areServices({ targets, inputs, service = {} }) {
    const count = [...targets.values()].filter((target) => target.type === "program" && target.serves).length;
    if (count > 0 && count < targets.size)
        throw new errors/* UsageError */.eb("a service can be compared only with other services. Start every target with serve:.");
    const { schema, regex, grammar } = inputs;
    const others = count > 0 ? { schema, regex, grammar } : service;
    const [misplaced] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
    if (misplaced === undefined)
        return count > 0;
    throw new errors/* UsageError */.eb(count > 0
        ? `a service takes no ${misplaced}. Give its requests with --openapi FILE or --samples FILE.har.`
        : `only services take ${misplaced}. Write each target as serve:COMMAND, or leave that out.`);
}

// EXTERNAL MODULE: ./core/execute/open/preparations.ts
var open_preparations = __webpack_require__(4151);
;// CONCATENATED MODULE: ./core/execute/open/harnesses.ts














/** How the project's own commands are started. */
function programOf(command, root, env) {
    return { command, cwd: root, env: { ...env, PWD: root } };
}
/** The harnesses of one run: the main one, the peers and other revisions. Each starts when first needed. */
class Harnesses {
    context;
    settings;
    plan;
    monitor;
    loadSettings;
    comparisons;
    /** Set if the run measures coverage. */
    measurement;
    opened = new Map();
    revisions = new Map();
    controlled = new Map();
    folders = new folders/* TemporaryFolders */.v();
    constructor(context, settings, plan, monitor, loadSettings, preparations) {
        this.context = context;
        this.settings = settings;
        this.plan = plan;
        this.monitor = monitor;
        this.loadSettings = loadSettings;
        const newFolder = () => this.folders.make("diff");
        const measurement = plan.coverage ? new execute_measurement/* Measurement */.Dc(() => this.folders.make("coverage")) : undefined;
        this.measurement = measurement;
        this.comparisons = new Comparisons({
            context,
            settings,
            jobs: plan.jobs,
            monitor,
            measurement,
            preparations: preparations ?? new open_preparations/* Preparations */.z(context, monitor, newFolder),
        });
    }
    async main() {
        const { command } = this.settings;
        if (!command)
            throw new errors/* ConfigError */.xL("there is no harness: [fuzz] has no command.\nRun `polyform init` to write one.");
        return this.opened.get("") ?? this.open("", "the harness", this.program(command));
    }
    async peers() {
        const peers = [];
        for (const { name, command } of this.settings.peers) {
            peers.push(await (this.opened.get(name) ?? this.open(name, `the peer "${name}"`, this.program(command))));
        }
        return peers;
    }
    /** The functions that the main harness says it has. None if it does not say. */
    async described() {
        if (!this.settings.command)
            return [];
        return [...((await this.main()).harness.description?.functions.keys() ?? [])];
    }
    /** False only if the main harness lists its functions and this is not one. */
    async mayKnow(functionName) {
        if (this.settings.comparisons.has(functionName))
            return true;
        return this.settings.command !== undefined && (await this.main()).mayKnow(functionName);
    }
    async executorFor(functionName, against) {
        const comparison = this.settings.comparisons.get(functionName);
        if (comparison)
            return this.comparisons.executorFor(comparison, against);
        const main = await this.main();
        const peers = await this.peers();
        if (against)
            peers.push(await this.revision(against, functionName));
        return this.executorOver(functionName, main, peers);
    }
    /** Ends every process and removes every folder. Returns the errors that came to light on the way. */
    async close() {
        // Sides that all fail for want of room would seem to agree. Asked first, since ending them may free some.
        const fault = this.folders.fault();
        const opened = await Promise.allSettled(this.opened.values());
        const closed = await Promise.allSettled(opened.map((each) => each.status === "fulfilled" && each.value.harness.close()));
        const all = [...closed, ...(await this.comparisons.close())];
        const left = this.folders.remove();
        if (left)
            this.monitor.warn(`could not remove the temporary folder ${left}. Delete it by hand.`);
        return fault ? [fault] : all.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
    }
    executorOver(functionName, main, peers = []) {
        const own = new HarnessSide(main, functionName, this.plan.seed);
        const others = peers
            .filter((peer) => peer.mayKnow(functionName))
            .map((peer) => new PeerSide(peer, functionName, () => own.otherInputs()));
        return new executor/* Executor */.Q(functionName, own, [own, ...others], peers.map(({ name }) => name));
    }
    program(command) {
        const { root, checks } = this.settings;
        return { ...programOf(command, root, this.context.env), mayNeedChecks: checks.length > 0 };
    }
    async revision(against, functionName) {
        const { context, settings, monitor, loadSettings } = this;
        const newFolder = () => this.folders.make("against");
        const subject = `the harness of ${against.name}`;
        const key = against.name + against.commit;
        const { program, advice, control } = await (0,open_preparations/* once */.O)(this.revisions, key, () => monitor.during({ activity: "waiting", subject }, () => revisionHarness({ context, settings, monitor, loadSettings, newFolder }, against)));
        const revision = await this.open(against.name, subject, program, { key, advice }).catch((error) => {
            throw error instanceof errors/* HarnessError */.tj ? new errors/* HarnessError */.tj(`${error.message}\n${advice}`) : error;
        });
        if (!control || !revision.mayKnow(functionName))
            return revision;
        await (0,open_preparations/* once */.O)(this.controlled, JSON.stringify([key, functionName]), async () => {
            const { seed } = this.plan;
            const alone = (harness) => this.executorOver(functionName, harness);
            try {
                const without = await this.open("", subject, control, { key: `control ${key}`, advice });
                // One that cannot even describe itself there plainly needs the revision's code.
                if (without.harness.description || !revision.harness.description)
                    await requireOwnCode(against.name, alone(revision), alone(without), seed);
            }
            catch (error) {
                if (!(error instanceof errors/* HarnessError */.tj))
                    throw error;
            }
        });
        return revision;
    }
    open(peerName, name, program, revision) {
        const { timeoutMs, startupTimeoutMs } = this.settings;
        const { signal, warn } = this.monitor;
        const options = {
            name,
            program: (0,instrumented/* withProbes */.mJ)(program),
            jobs: this.plan.jobs,
            timeoutMs,
            startupTimeoutMs,
            signal,
            warn,
        };
        const start = (given) => this.start(given);
        return (0,open_preparations/* once */.O)(this.opened, revision?.key ?? peerName, () => this.monitor.during({ activity: "waiting", subject: name }, async () => {
            const harness = await (this.measurement && !revision
                ? this.measurement.open(options, start)
                : start(options));
            if (signal.aborted)
                throw new errors/* Stopped */.C9();
            return new CheckedHarness(harness, peerName, revision);
        }));
    }
    async start(options) {
        const newFolder = () => this.folders.make("built");
        const built = this.settings.buildOnce ? await buildOnce(options, newFolder) : undefined;
        return harness/* Harness */.T.open({ ...options, program: { ...options.program, built } });
    }
}


/***/ }),

/***/ 4151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once),
/* harmony export */   z: () => (/* binding */ Preparations)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(415);
/* harmony import */ var _contain_system_layer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1538);
/* harmony import */ var _revision_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1932);
/* harmony import */ var _revision_prepare_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6851);





function once(made, key, make) {
    const value = made.get(key) ?? make();
    made.set(key, value);
    return value;
}
/** What the comparisons of one run share. Each part is made when first needed. */
class Preparations {
    context;
    monitor;
    newFolder;
    answers = new Map();
    folder;
    layer;
    /** `newFolder` makes a temporary folder, which the caller removes. */
    constructor(context, monitor, newFolder) {
        this.context = context;
        this.monitor = monitor;
        this.newFolder = newFolder;
    }
    /** One for all hosts, so that a file is compiled once in a run. */
    get scratch() {
        this.folder ??= this.newFolder();
        return this.folder;
    }
    /** `key` is all that the answer depends on. */
    once(key, find) {
        return once(this.answers, JSON.stringify(key), find);
    }
    systemLayer({ targets }, { root }) {
        const { env } = this.context;
        // A project's environment may hold the only Python there is.
        const interpreters = [...targets.values()].flatMap((target) => target.type === "function" ? (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_1__/* .hostOf */ .w4)(target).interpreter(target, root, env) : []);
        const pythons = interpreters.filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).startsWith("python"));
        this.layer ??= (0,_contain_system_layer_js__WEBPACK_IMPORTED_MODULE_2__/* .findSystemLayer */ ._)({ env, signal: this.monitor.signal, folder: this.newFolder(), pythons });
        return this.layer;
    }
    checkOut(against, settings) {
        return this.once(["checkout", against.commit], () => this.unpack(against, settings));
    }
    async unpack(against, { root, setup }) {
        const checkout = await (0,_revision_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .checkOutRevision */ .S)(this.context, root, against, this.newFolder());
        await (0,_revision_prepare_js__WEBPACK_IMPORTED_MODULE_4__/* .prepare */ .iA)(checkout, against.name, setup ? [{ name: "setup", command: setup }] : [], this.monitor);
        return checkout;
    }
}


/***/ }),

/***/ 787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _tail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6210);



/** Runs a check or a set-up command to its end, passing on its output as it comes. */
async function runCommand(program, signal, onOutput) {
    const tail = new _tail_js__WEBPACK_IMPORTED_MODULE_2__/* .Tail */ .P();
    const forward = (decoder) => (chunk) => {
        tail.add(chunk);
        onOutput(decoder.write(chunk));
    };
    const child = new _child_js__WEBPACK_IMPORTED_MODULE_1__/* .Child */ .RY(program, forward(new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder()), { onStderr: forward(new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder()) });
    child.closeInput();
    let stopping;
    const stop = () => {
        stopping = child.stop();
    };
    signal.addEventListener("abort", stop);
    const ending = await child.ended;
    await stopping;
    signal.removeEventListener("abort", stop);
    if (!ending.clean && !signal.aborted && (0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .needsPipes */ .Tm)(program, tail.text))
        return runCommand({ ...program, piped: true }, signal, onOutput);
    const how = ending.started ? ending.how : `${ending.how}. ${(0,_child_js__WEBPACK_IMPORTED_MODULE_1__/* .howToStart */ .kX)(program)}`;
    return { ...ending, how, output: tail.text };
}


/***/ }),

/***/ 7156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ withTimeLimit)
/* harmony export */ });
/**
 * Does the work with a signal that is also aborted after `ms`. `AbortSignal.any` holds its sources weakly,
 * so an `AbortSignal.timeout` among them could be collected, and never fire.
 */
async function withTimeLimit(signal, ms, work) {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), ms);
    try {
        return await work(AbortSignal.any([signal, late.signal]));
    }
    finally {
        clearTimeout(timer);
    }
}


/***/ }),

/***/ 4112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8894);
/* harmony import */ var _one_shot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1298);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7023);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6565);
/* harmony import */ var _stream_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3843);
/**
 * The first request. It has a process of its own, since a one-shot harness answers only at the end
 * of its input. Polyform's adapters answer at once, so theirs can stay to run the cases.
 */






const SCRIPT = /\.(?:[cm]?[jt]s|py)$/;
const MAX_SCRIPT_BYTES = 2 ** 20;
const IMPORTS_ADAPTER = /\/polyform\.mjs["']|^(?:from|import) polyform\b/m;
// A script may use an adapter's generators alone, and still wait for the end of its input.
const PATIENCE_MS = 2000;
async function describe(program, limits, mayKeep) {
    if (limits.signal.aborted)
        return { reply: undefined, stderr: "" };
    if (program.isHost)
        return describeHost(program, limits);
    const early = mayKeep && usesAdapter(program) ? await describeWithInputOpen(program, limits) : undefined;
    if (early)
        return early;
    let stderr = "";
    const onStderr = (text) => {
        stderr = text;
    };
    const reply = await (0,_one_shot_js__WEBPACK_IMPORTED_MODULE_2__/* .askOnce */ .RV)(program, _requests_js__WEBPACK_IMPORTED_MODULE_5__/* .DESCRIBE */ .sH, _responses_js__WEBPACK_IMPORTED_MODULE_3__/* .DESCRIPTION */ .tC, { ...limits, onStderr }, () => undefined);
    return { reply, stderr };
}
async function describeHost(program, limits) {
    const process = new _stream_process_js__WEBPACK_IMPORTED_MODULE_4__/* .StreamProcess */ .q(program, () => undefined);
    const { responses, broke } = await process.ask([_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .DESCRIBE */ .sH], _responses_js__WEBPACK_IMPORTED_MODULE_3__/* .DESCRIPTION */ .tC, limits);
    if (!broke)
        return { reply: responses[0], stderr: "", process };
    await process.close();
    return broke.type === "loss" ? { reply: broke, stderr: broke.stderr } : { reply: undefined, stderr: "" };
}
/** A guess, on which only speed depends. A compiled harness starts too quickly for it to matter. */
function usesAdapter({ command, cwd }) {
    return command.some((word) => {
        try {
            return SCRIPT.test(word) && IMPORTS_ADAPTER.test((0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, word), MAX_SCRIPT_BYTES).text);
        }
        catch {
            // The word names no script that can be read.
            return false;
        }
    });
}
/** Undefined if the answer was not a stream's, which leaves it to be asked for in the usual way. */
async function describeWithInputOpen(program, limits) {
    // What a harness prints as it starts is reported from a process that runs cases, so that one starts anew.
    let isUntouched = true;
    const touch = () => {
        isUntouched = false;
    };
    const process = new _stream_process_js__WEBPACK_IMPORTED_MODULE_4__/* .StreamProcess */ .q(program, touch);
    const giveUp = () => {
        touch();
        process.closeInput();
    };
    const timer = setTimeout(giveUp, PATIENCE_MS);
    const onStderr = (text) => text && touch();
    const { responses, broke } = await process
        .ask([_requests_js__WEBPACK_IMPORTED_MODULE_5__/* .DESCRIBE */ .sH], _responses_js__WEBPACK_IMPORTED_MODULE_3__/* .DESCRIPTION */ .tC, { ...limits, onStderr })
        .finally(() => clearTimeout(timer));
    const [reply] = responses;
    const streams = reply?.adapterVersion !== undefined && reply.capabilities.has("stream");
    if (streams && isUntouched && !broke && !limits.signal.aborted)
        return { reply, stderr: "", process };
    await process.close();
    if (limits.signal.aborted)
        return { reply: undefined, stderr: "" };
    if (broke?.type === "loss" && broke.cause === "timeout")
        return { reply: broke, stderr: broke.stderr };
    return reply && !broke ? { reply, stderr: "" } : undefined;
}


/***/ }),

/***/ 746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Harness)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 2 modules
var child = __webpack_require__(1524);
// EXTERNAL MODULE: ./core/execute/protocol/describe.ts
var describe = __webpack_require__(4112);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/execute/protocol/one-shot.ts
var one_shot = __webpack_require__(1298);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var protocol_requests = __webpack_require__(7023);
// EXTERNAL MODULE: ./core/execute/protocol/skim.ts
var skim = __webpack_require__(6833);
;// CONCATENATED MODULE: ./core/execute/protocol/first-calls.ts
/**
 * A function's first call in a process may be slow whatever its input: it compiles, imports or
 * loads a table. That is no hang. So after a function's first timeout, other inputs are timed as a
 * first call. If they are slow too, each process is from then on warmed up with one of them, and
 * the case that timed out is asked again. No case is ever given more than its timeout: only an
 * answer in time clears it.
 */





/** A first call may take this many timeouts. A function that hangs on every input costs as much, once. */
const PATIENCE = 10;
const GENERATED_TRIES = 8;
// One input cannot speak for all: it may return before the set-up, or be slow in itself.
const SAMPLES = 3;
/** What one harness's functions cost when they are first called. */
class FirstCalls {
    options;
    streams;
    answered = new Map();
    measuring = new Map();
    measured = new Map();
    constructor(options, streams) {
        this.options = options;
        this.streams = streams;
    }
    /** A request that got a valid answer is the best to measure with, since it is known to end. */
    noteAnswers(functionName, requests, replies) {
        if (this.answered.has(functionName))
            return;
        const request = requests[replies.findIndex((reply) => reply.type === "answer" && reply.valid)];
        if (request)
            this.answered.set(functionName, request);
    }
    /** These limits, with a warm-up if the function's first call is known to take a real share of them. */
    allowFor(functionName, limits) {
        const warmUp = this.measured.get(functionName);
        if (!warmUp || warmUp.tookMs <= limits.startMs + limits.timeoutMs / 4)
            return limits;
        if (this.streams)
            return { ...limits, warmUp };
        // A one-shot process cannot be warmed up. But the short timeout of a shrinking hang can grow.
        return {
            ...limits,
            timeoutMs: Math.min(this.options.timeoutMs, Math.ceil(limits.timeoutMs + warmUp.tookMs)),
        };
    }
    /** Times a first call, once for each function. Throws if no case of a one-shot harness can be in time. */
    async measure(functionName, timedOut, limits) {
        const measuring = this.measuring.get(functionName) ?? this.time(functionName, timedOut, limits);
        this.measuring.set(functionName, measuring);
        await measuring;
    }
    async time(functionName, timedOut, { startMs, signal }) {
        const { program, timeoutMs: caseMs, startupTimeoutMs } = this.options;
        const timeoutMs = Math.max(caseMs, Math.min(PATIENCE * caseMs, startupTimeoutMs));
        const limits = { timeoutMs, startMs, signal };
        const samples = [];
        const isLate = ({ tookMs }) => tookMs > startMs + caseMs;
        for (const request of this.candidates(functionName, timedOut, samples)) {
            const began = performance.now();
            const reply = await (0,one_shot/* askOnce */.RV)(program, request, (0,skim/* answerDecoder */.L)(), limits, () => undefined);
            // Stopped, which settles nothing for a later caller.
            if (!reply)
                return void this.measuring.delete(functionName);
            if (reply.type === "loss" && reply.cause === "timeout")
                break;
            if (reply.type !== "answer" || !reply.valid)
                continue;
            const sample = { request, tookMs: performance.now() - began, timeoutMs };
            // A stream needs one input that reaches the set-up; a one-shot harness, one that is in time.
            if (samples.push(sample) === SAMPLES || isLate(sample) === this.streams)
                break;
        }
        samples.sort((a, b) => a.tookMs - b.tookMs);
        const chosen = samples.at(this.streams ? -1 : 0);
        if (!chosen)
            return;
        if (!this.streams && samples.length === SAMPLES && isLate(chosen))
            throw this.neverInTime(functionName, chosen.tookMs);
        this.measured.set(functionName, chosen);
    }
    *candidates(functionName, timedOut, samples) {
        const answered = this.answered.get(functionName);
        if (answered)
            yield answered;
        const generate = (0,protocol_requests/* generateRequests */.Ku)(functionName, 0n);
        const tries = this.options.program.isHost ? 0 : GENERATED_TRIES;
        for (let caseNumber = 0; caseNumber < tries; caseNumber++)
            yield generate(caseNumber);
        // A peer may make no inputs. One that is slow in itself is still slow the second time.
        if (this.streams && samples.length === 0)
            yield timedOut;
    }
    neverInTime(functionName, tookMs) {
        const { name, timeoutMs } = this.options;
        return new errors/* HarnessError */.tj(`${name} cannot be used for ${functionName}: it gave no answer within ${(0,duration/* printDuration */.cb)(timeoutMs)}, and other inputs take ${(0,duration/* printDuration */.cb)(Math.ceil(tookMs / 1000) * 1000)} too.\n` +
            'It starts anew for every case, so each pays for any set-up on first use. Declare "stream", or raise timeout in [fuzz].');
    }
}

;// CONCATENATED MODULE: ./core/execute/protocol/lanes.ts
// A short batch says that cases are slow or in trouble, and then a pause between batches costs little.
const LEAST_WRITTEN_AHEAD = 64;
// A run that one process can finish in this time would only wait for the others to start.
const HEAD_START_MS = 100;
/** Lends out one lane for each job, first come first served. */
class Lanes {
    all;
    idle;
    waiting = [];
    /** Who gets a busy lane next, because their requests are already in its pipe. */
    heirs = new Map();
    /** Lanes that are held back while one that is running already has its head start. */
    spare;
    constructor(all) {
        this.all = all;
        const running = all.filter(({ isRunning }) => isRunning);
        this.idle = running.length > 0 ? running : [...all];
        this.spare = all.filter((lane) => !this.idle.includes(lane));
    }
    take(requests, decoder) {
        if (this.spare.length > 0)
            this.releaseLater(this.spare.splice(0));
        return (this.idle.pop() ??
            new Promise((resolve) => {
                const mayGoAhead = this.waiting.length === 0 && requests.length >= LEAST_WRITTEN_AHEAD;
                const lane = mayGoAhead && this.all.find((busy) => !this.heirs.has(busy) && busy.writeAhead(requests, decoder));
                if (lane)
                    this.heirs.set(lane, resolve);
                else
                    this.waiting.push(resolve);
            }));
    }
    give(lane) {
        const next = this.heirs.get(lane) ?? this.waiting.shift();
        this.heirs.delete(lane);
        if (next)
            next(lane);
        else
            this.idle.push(lane);
    }
    releaseLater(lanes) {
        const release = () => {
            // The last idle lane is lent first, and that should be one with a process.
            this.idle.unshift(...lanes);
            while (this.waiting.length > 0 && this.idle.length > 0)
                this.give(this.idle.pop());
        };
        setTimeout(release, HEAD_START_MS).unref();
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/meter.ts
var meter = __webpack_require__(8552);
;// CONCATENATED MODULE: ./core/execute/protocol/noise.ts
/** The lines of a harness's standard output that are no response. */
/** A harness that warns of every case must not fill the report. */
const MOST_WARNINGS = 50;
const LONGEST_WARNING = 1000;
function warningIn(line) {
    if (!/^\{\s*"warning"/.test(line))
        return undefined;
    try {
        const { warning } = JSON.parse(line);
        return typeof warning === "string" ? warning.slice(0, LONGEST_WARNING) : undefined;
    }
    catch {
        return undefined;
    }
}
/** The messages of the lines that are `{"warning":"..."}`, and the start of the first other line. */
function readNoise(text) {
    const warnings = [];
    let other;
    for (const line of text.split(/[\r\n]/).map((each) => each.trim())) {
        const warning = warningIn(line);
        if (warning !== undefined)
            warnings.push(warning);
        else if (line !== "")
            other ??= line.slice(0, 80);
    }
    return { warnings, other };
}

;// CONCATENATED MODULE: ./core/execute/protocol/prefetcher.ts


/** About how long starting a process keeps Polyform busy, twice over. More guesses than fit in a run would delay it. */
const MS_FOR_EACH_GUESS = 4;
/** Unclaimed runs that are kept, for each job. One that a list has dropped often comes back in the next. */
const KEPT_PER_JOB = 4;
/** A guess that is no longer wanted is ended after so many times the last run, since it may hang. */
const OVERDUE = 3;
class Prefetcher {
    parts;
    /** Hears of each guess that got a valid answer before it was claimed. */
    onValid;
    wanted = new Set();
    timeoutMs;
    /** Those not yet claimed, by request and oldest first. */
    guesses = new Map();
    /** Those whose process has not ended, claimed or not. */
    running = new Set();
    turn;
    lastRunMs = Number.POSITIVE_INFINITY;
    constructor(parts) {
        this.parts = parts;
        parts.signal.addEventListener("abort", () => {
            for (const { stopper } of this.running)
                stopper.abort();
        });
    }
    /** In order, and in place of the last list. */
    expect(requests, timeoutMs) {
        this.wanted = new Set(requests);
        this.timeoutMs = timeoutMs;
        this.startSoon();
    }
    has(request) {
        return this.guesses.has(request);
    }
    /**
     * The run of this request under these limits, if one was started. Each is given out once.
     * The caller's job counts as busy, and guesses give way if there is none left for them.
     */
    claim(request, { timeoutMs, signal }) {
        this.wanted.delete(request);
        const guess = this.guesses.get(request);
        const fits = guess?.timeoutMs === timeoutMs && signal === this.parts.signal;
        if (fits)
            this.guesses.delete(request);
        else
            this.drop(request);
        for (const surplus of this.unanswered().slice(this.spareJobs()))
            this.drop(surplus);
        this.startSoon();
        return fits ? guess.run : undefined;
    }
    /** Ends and forgets every guess that has not been claimed. */
    async close() {
        this.wanted.clear();
        for (const request of this.guesses.keys())
            this.drop(request);
        const stopped = [...this.running].filter(({ stopper }) => stopper.signal.aborted);
        await Promise.allSettled(stopped.map(({ run }) => run));
    }
    drop(request) {
        this.guesses.get(request)?.stopper.abort();
        this.guesses.delete(request);
    }
    /** The requests of the unclaimed guesses that still run. */
    unanswered() {
        return [...this.guesses].filter(([, guess]) => this.running.has(guess)).map(([request]) => request);
    }
    /** One job is always left for the request that is really asked. */
    spareJobs() {
        return this.parts.jobs - Math.max(1, this.parts.busyJobs());
    }
    // One in each turn of the event loop, so that the request that is awaited goes first, and its answer is read.
    startSoon() {
        if (this.wanted.size === 0)
            return;
        this.turn ??= setImmediate(() => {
            this.turn = undefined;
            this.dropOverdue();
            const most = Math.min(this.spareJobs(), this.lastRunMs / MS_FOR_EACH_GUESS);
            const next = [...this.wanted].find((request) => !this.guesses.has(request));
            if (next === undefined || this.parts.signal.aborted || this.unanswered().length >= most)
                return;
            this.start(next);
            this.forgetOldest();
            this.startSoon();
        });
    }
    start(request) {
        const { program } = this.parts;
        const { timeoutMs, startMs } = this.parts.limitsFor(request, this.timeoutMs);
        const stopper = new AbortController();
        const limits = { timeoutMs, startMs, signal: stopper.signal };
        const began = performance.now();
        const guess = { timeoutMs, began, stopper, run: (0,one_shot/* runOnce */.Jh)(program, request, (0,skim/* answerDecoder */.L)(), limits) };
        this.guesses.set(request, guess);
        this.running.add(guess);
        const onEnd = (run) => {
            this.running.delete(guess);
            if (run.why !== "stopped" && run.why !== "timeout")
                this.lastRunMs = performance.now() - began;
            this.startSoon();
            if (!this.onValid || this.guesses.get(request) !== guess)
                return;
            const reply = (0,one_shot/* replyOf */.Me)(run, program, (0,skim/* answerDecoder */.L)(), limits, () => undefined);
            if (reply?.type === "answer" && reply.valid)
                this.onValid(request);
        };
        // A run that cannot be read throws again for whoever claims it.
        guess.run.then(onEnd).catch(() => undefined);
    }
    dropOverdue() {
        const cutoff = performance.now() - OVERDUE * this.lastRunMs;
        for (const [request, guess] of this.guesses)
            if (guess.began < cutoff && this.running.has(guess) && !this.wanted.has(request))
                this.drop(request);
    }
    forgetOldest() {
        if (this.guesses.size <= KEPT_PER_JOB * this.parts.jobs)
            return;
        const [oldest] = [...this.guesses.keys()].filter((request) => !this.wanted.has(request));
        if (oldest !== undefined)
            this.drop(oldest);
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var protocol_replies = __webpack_require__(9585);
// EXTERNAL MODULE: ./core/execute/protocol/stream-lane.ts
var stream_lane = __webpack_require__(5351);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
;// CONCATENATED MODULE: ./core/execute/protocol/harness.ts














// Until a second start has been timed, the only measure of one may include a long compile.
const MAX_START_MS = 60_000;
/** A project's harness, as up to `jobs` processes at a time. */
class Harness {
    options;
    description;
    startMs;
    /** The end of standard error after the latest answer. */
    lastStderr = "";
    wasAsked = false;
    meter;
    /** Set for a one-shot harness with jobs to spare. */
    prefetcher;
    answers = (0,skim/* answerDecoder */.L)();
    lanes;
    firstCalls;
    hasWarnedOfNoise = false;
    warnings = new Set();
    hasWarnedOfExit = false;
    constructor(options, 
    /** Undefined for a plain one-shot harness. */
    description, 
    /** The least time that a process has needed to start and answer. */
    startMs, running) {
        this.options = options;
        this.description = description;
        this.startMs = startMs;
        const { name, program, signal, measures } = options;
        if (measures && this.can("coverage"))
            this.meter = new meter/* Meter */.k(name, program.cwd, signal);
        const lanes = Array.from({ length: options.jobs }, () => new stream_lane/* StreamLane */.d(program, this.onNoise, this.meter));
        if (running)
            lanes[0]?.adopt(running, this.answers);
        this.lanes = new Lanes(lanes);
        this.firstCalls = new FirstCalls(options, this.can("stream"));
        // An instrumented process leaves its lines in a shared folder, where those of a wrong guess would count.
        if (!this.can("stream") && options.jobs > 1 && !measures)
            this.prefetcher = new Prefetcher({
                program,
                jobs: options.jobs,
                signal,
                busyJobs: () => options.jobs - this.lanes.idle.length,
                limitsFor: (request, timeoutMs) => this.limits({ timeoutMs }, (0,protocol_requests/* functionOf */.OA)(request)),
            });
    }
    /** Sends `describe` alone, since the first answer may include a compile. */
    static async open(options) {
        const { name, program, startupTimeoutMs, signal } = options;
        const began = performance.now();
        const limits = { timeoutMs: startupTimeoutMs, startMs: 0, signal };
        // A measured process is asked for its lines as it ends, which would count one that ran no case.
        const { reply, stderr, process } = await (0,describe/* describe */.q)(program, limits, !options.measures).catch((error) => {
            throw error instanceof errors/* HarnessError */.tj
                ? new errors/* HarnessError */.tj(`${name} cannot be used: ${error.message}`)
                : error;
        });
        if ((0,child/* needsPipes */.Tm)(program, stderr))
            return Harness.open({ ...options, program: { ...program, piped: true } });
        if (reply?.type === "loss" && reply.cause === "timeout")
            throw new errors/* HarnessError */.tj((0,wording/* noFirstAnswer */.s6)(name, startupTimeoutMs, reply.stderr));
        const description = reply?.type === "description" ? reply : undefined;
        return new Harness(options, description, performance.now() - began, process);
    }
    can(capability) {
        return this.description?.capabilities.has(capability) ?? false;
    }
    /** `generate` or `evaluate` requests for one function. Replies end at the first loss or fault. */
    async answer(functionName, requests, options = {}) {
        const replies = await this.ask(requests, this.answers, options);
        this.firstCalls.noteAnswers(functionName, requests, replies);
        const listed = this.description?.functions.get(functionName);
        let complete;
        for (let i = 0; listed && i < replies.length; i++) {
            const reply = replies[i];
            if (reply.type !== "answer" || !reply.valid || (complete && reply.implementations === complete))
                continue;
            const present = (0,protocol_replies/* implementationsIn */.H0)(reply);
            const missing = listed.find((id) => !present.includes(id));
            if (missing === undefined)
                complete = present;
            else
                return [...replies.slice(0, i), this.sign(leftOut(missing), requests[i])];
        }
        return replies;
    }
    /** One request that may name its implementations. Undefined if the run was stopped. */
    async answerOne(request, options = {}) {
        return (await this.ask([request], this.answers, options))[0];
    }
    /** Fewer replies than requests, with no loss or fault at the end, means that the signal stopped them. */
    async ask(requests, decoder, options = {}) {
        const functionName = (0,protocol_requests/* functionOf */.OA)(requests[0] ?? "");
        this.wasAsked = true;
        // Requests that were written ahead could not wait for a warm-up.
        const mayGoAhead = !options.fresh && !options.oneShot && !this.limits(options, functionName).warmUp;
        const lane = await this.lanes.take(mayGoAhead ? requests : [], decoder);
        try {
            const needsAnother = options.oneShot || (options.fresh && !lane.isUnused);
            const leftover = needsAnother ? await lane.close(this.limits(options)) : undefined;
            if (leftover)
                return [this.sign(leftover)];
            const startsOne = !lane.isRunning && requests.length === 1 && !this.prefetcher?.has(requests[0]);
            const began = performance.now();
            const streams = this.can("stream") && !options.oneShot;
            const replies = await this.askPastFirstCall(requests, functionName, options, (some, limits) => streams ? lane.ask(some, decoder, limits) : this.askEach(some, decoder, limits));
            const last = replies.at(-1);
            if (last?.type === "loss")
                this.meter?.noteLoss(last);
            if (last?.type === "fault")
                return [...replies.slice(0, -1), this.sign(last, requests[replies.length - 1])];
            if (startsOne && last?.type === "answer")
                this.startMs = Math.min(this.startMs, performance.now() - began);
            return replies;
        }
        finally {
            this.lanes.give(lane);
        }
    }
    /** Ends the idle processes, and throws if one had answered more than it was asked. More start on demand. */
    async close() {
        await this.prefetcher?.close();
        const faults = await Promise.all(this.lanes.idle.map((lane) => lane.close(this.limits({}))));
        const first = faults.find((found) => found !== undefined);
        if (first)
            throw (0,wording/* faultError */.fC)(this.sign(first));
    }
    /** Runs again, for at most this long, what lost processes had not told the lines of. Then it closes. */
    async catchUp(ms) {
        const { meter } = this;
        if (!meter)
            return;
        await this.close();
        const end = performance.now() + ms;
        for (const { requests, decoder } of meter.takeOwed()) {
            const hasTime = meter.isOn && performance.now() < end;
            if (!hasTime || (await this.ask(requests, decoder)).length < requests.length)
                meter.noteUnpaid();
        }
        await this.close();
        if (meter.takeOwed().length > 0)
            meter.noteUnpaid();
    }
    /**
     * The lines that each of these `evaluate` requests runs, one after another in a new process. The list
     * ends at a break. The first trace of a stream also holds what runs when the code is loaded.
     */
    async trace(requests, signal, groupSize = 1) {
        const { meter, answers } = this;
        const traces = [];
        if (!meter?.isOn)
            return traces;
        const limits = this.limits({ signal }, (0,protocol_requests/* functionOf */.OA)(requests[0] ?? ""));
        const lane = await this.lanes.take([], answers);
        const traceOnce = async (group) => {
            meter.latest = undefined;
            await this.askEach(group, answers, limits);
            return meter.latest;
        };
        try {
            const leftover = await lane.close(limits);
            if (leftover)
                throw (0,wording/* faultError */.fC)(this.sign(leftover));
            for (let at = 0; at < requests.length; at += groupSize) {
                const group = requests.slice(at, at + groupSize);
                const trace = await (this.can("stream") ? lane.trace(group, answers, limits) : traceOnce(group));
                if (!trace)
                    break;
                traces.push(trace);
            }
            return traces;
        }
        finally {
            this.lanes.give(lane);
        }
    }
    /** Says whose fault it is, and for which request. */
    sign(found, request) {
        return { ...found, harness: this.options.name, request: found.request ?? request };
    }
    /** Asks again from a timeout, if it turns out that the function's first call is slow. */
    async askPastFirstCall(requests, functionName, options, ask) {
        const limits = this.limits(options, functionName);
        const replies = await ask(requests, limits);
        const last = replies.at(-1);
        if (last?.type !== "loss" || last.cause !== "timeout" || limits.warmUp || functionName === undefined)
            return replies;
        const rest = requests.slice(replies.length - 1);
        await this.firstCalls.measure(functionName, rest[0], limits);
        const learned = this.limits(options, functionName);
        if (!learned.warmUp && learned.timeoutMs === limits.timeoutMs)
            return replies;
        const again = await ask(rest, learned);
        // If the run stopped first, nothing has cleared the timeout.
        return again.length === 0 ? replies : [...replies.slice(0, -1), ...again];
    }
    limits(options, functionName) {
        const { timeoutMs = this.options.timeoutMs, signal = this.options.signal } = options;
        const limits = {
            timeoutMs,
            signal,
            startMs: Math.min(2 * this.startMs, this.options.startupTimeoutMs, MAX_START_MS),
            onStderr: this.onStderr,
            onBadExit: this.onBadExit,
        };
        return functionName === undefined ? limits : this.firstCalls.allowFor(functionName, limits);
    }
    async askEach(requests, decoder, limits) {
        // A stream is asked in this way only to see whether it can be, so its first call gets what it needs.
        const patient = { ...limits, timeoutMs: limits.warmUp?.timeoutMs ?? limits.timeoutMs };
        const { program } = this.options;
        const replies = [];
        for (const request of requests) {
            if (limits.signal.aborted)
                break;
            const run = await (this.prefetcher?.claim(request, patient) ??
                (0,one_shot/* runOnce */.Jh)(program, request, decoder, patient));
            const reply = (0,one_shot/* replyOf */.Me)(run, program, decoder, patient, this.onNoise);
            if (reply)
                replies.push(reply);
            if (!reply || reply.type === "loss" || reply.type === "fault")
                break;
        }
        return replies;
    }
    onStderr = (text) => {
        this.lastStderr = text || this.lastStderr;
    };
    onBadExit = (how, stderr) => {
        if (this.hasWarnedOfExit)
            return;
        this.hasWarnedOfExit = true;
        this.options.warn(`${this.options.name} answered a case and then ${how}. Its answer was used.\n${(0,wording/* quoteStderr */.dr)(stderr)}Have it exit with 0, or answer with a crash result.`);
    };
    onNoise = (text) => {
        const { warnings, other } = readNoise(this.meter?.takeFrom(text) ?? text);
        for (const warning of warnings) {
            if (this.warnings.size < MOST_WARNINGS && !this.warnings.has(warning)) {
                this.warnings.add(warning);
                this.options.warn(`${this.options.name} warns: ${warning}`);
            }
        }
        if (other === undefined || this.hasWarnedOfNoise)
            return;
        this.hasWarnedOfNoise = true;
        this.options.warn(`${this.options.name} printed other lines on standard output, which were skipped, starting with: ${other}\n` +
            "Print them to standard error instead.");
    };
}
function leftOut(implementation) {
    return (0,protocol_replies/* fault */.DG)(`left out the implementation "${implementation}", which describe lists`, 'Give it an outcome for every valid input. Where it does not support one, its result is {"skip":"why"}.');
}


/***/ }),

/***/ 5905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ notStarted),
/* harmony export */   i: () => (/* binding */ timedOut)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9900);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1524);



function timedOut({ timeoutMs }, stderr) {
    return { type: "loss", cause: "timeout", how: `gave no answer within ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .printDuration */ .cb)(timeoutMs)}`, stderr };
}
function notStarted(program, ending) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj(`the command ${JSON.stringify(program.command)} ${ending.how}.\n${ending.fix ?? (0,_process_child_js__WEBPACK_IMPORTED_MODULE_2__/* .howToStart */ .kX)(program)}`);
}


/***/ }),

/***/ 8552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ Meter),
/* harmony export */   r: () => (/* binding */ READING)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6826);
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1114);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9585);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6565);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5349);
/**
 * What the processes of one harness have reached. A stream is asked now and then, and before it is
 * closed. What a process had not yet told when it was lost is kept as requests, to be run again.
 */





// Asking takes at most a twentieth of the time, unless that would leave more than this to be lost.
const WORK_PER_READING = 20;
const LONGEST_GAP_MS = 2000;
const MOST_OWED_CHARACTERS = 8 * 2 ** 20;
// The first answer lists every line of a library, which takes longer than a case may.
const READING_TIMEOUT_MS = 30_000;
const NOTES = { most: 10, length: 1000 };
const FORM = 'Answer {"files":[{"path":"FILE","lines":[1,2],"reached":[1]},...]}, or take "coverage" out of describe.';
function lineNumbers(value) {
    if (value === undefined)
        return [];
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy)(value))
        return undefined;
    const numbers = value.map((item) => (item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonNumber */ .WP ? Number(item.text) : 0));
    return numbers.every((line) => Number.isSafeInteger(line) && line >= 1) ? numbers : undefined;
}
/** An "answer" is a case's response that came once too often. */
const READING = {
    keys: ["files", "unavailable", "valid"],
    read: (json) => {
        if (json.get("valid") === true)
            return { type: "answer" };
        const [listed, unavailable] = [json.get("files"), json.get("unavailable")];
        if (typeof unavailable === "string")
            return { type: "coverage", files: [], notes: [unavailable], isDeclined: true };
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy)(listed))
            return (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)('answered without a "files" array', FORM);
        const files = [];
        for (const item of listed) {
            const get = (key) => (item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5 ? item.get(key) : undefined);
            const [path, lines, reached] = [get("path"), lineNumbers(get("lines")), lineNumbers(get("reached"))];
            if (typeof path !== "string" || !lines || !reached)
                return (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)("listed a file without a path, or with lines that are not whole numbers from 1", FORM);
            files.push({ path, lines, reached });
        }
        const notes = json.get("notes");
        return {
            type: "coverage",
            files,
            notes: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy)(notes) ? notes.filter((note) => typeof note === "string") : [],
        };
    },
};
class Meter {
    name;
    files = new Map();
    limits;
    /** What it says that it left out. */
    notes = new Set();
    /** Why a process could not measure. One that had run nothing yet may be wrong about that. */
    declined;
    /** Why it is no longer asked, and what to do. */
    failure;
    /** Why it may have reached more than `files` says. */
    shortfall;
    hasRead = false;
    /** What the latest reading took. */
    costMs = 0;
    /** The latest reading. */
    latest;
    owed = [];
    owedCharacters = 0;
    pathOf;
    constructor(name, cwd, signal) {
        this.name = name;
        this.pathOf = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .sourcePaths */ .K)(cwd);
        this.limits = { timeoutMs: READING_TIMEOUT_MS, startMs: 0, signal };
    }
    get isOn() {
        return this.failure === undefined;
    }
    get hasLines() {
        return [...this.files.values()].some(({ lines }) => lines.size > 0);
    }
    isDue(sinceReadingMs) {
        return !this.hasRead || sinceReadingMs >= Math.min(WORK_PER_READING * this.costMs, LONGEST_GAP_MS);
    }
    add({ files, notes, isDeclined }) {
        for (const note of notes.map((each) => each.slice(0, NOTES.length))) {
            if (isDeclined)
                this.declined = `coverage is not measured for ${this.name}: ${note}`;
            else if (this.notes.size < NOTES.most)
                this.notes.add(note);
        }
        const trace = new Map();
        for (const { path: given, lines, reached } of files) {
            const path = this.pathOf(given);
            (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .addLines */ .th)(this.files, path, lines, reached);
            trace.set(path, trace.get(path)?.concat(reached) ?? reached);
        }
        this.hasRead = true;
        this.latest = trace;
        return trace;
    }
    /** Takes the reading out of a one-shot harness's other output, and returns the rest. */
    takeFrom(output) {
        return output.replace(/^[\ufeff \t]*\{\s*"(files|notes|unavailable)"[^\n]*/gm, (line) => {
            const { response } = (0,_responses_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeAt */ .SB)(line, line.indexOf("{"), READING);
            if (response?.type === "coverage")
                this.add(response);
            else if (response?.type === "fault")
                this.giveUp(response.what);
            return "";
        });
    }
    /** `what` completes "the harness ...". */
    giveUp(what) {
        this.failure ??= `${this.name} was asked for its coverage, and ${what}. ${FORM}`;
    }
    noteLoss({ how }) {
        this.shortfall ??= `a process of ${this.name} ${how}, so the lines of its last input are not known`;
    }
    owe(unread) {
        for (const answered of unread) {
            for (const request of answered.requests)
                this.owedCharacters += request.length;
            if (this.owedCharacters <= MOST_OWED_CHARACTERS)
                this.owed.push(answered);
            else
                this.noteUnpaid();
        }
    }
    takeOwed() {
        this.owedCharacters = 0;
        return this.owed.splice(0);
    }
    noteUnpaid() {
        this.shortfall = `processes of ${this.name} ended before they had told the lines of all their inputs`;
    }
}


/***/ }),

/***/ 1298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ runOnce),
/* harmony export */   Me: () => (/* binding */ replyOf),
/* harmony export */   RV: () => (/* binding */ askOnce)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5905);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9585);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6565);





// A harness that has answered, but is kept alive by a timer or a thread, is not waited for.
const LINGER_MS = 300;
/** The response among everything that a process printed. It starts a line, and may span several. */
function findResponse(bytes, decoder) {
    const text = bytes.toString();
    if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return { response: { ..._replies_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_UTF8 */ .mM, output: text.slice(0, 2000) }, malformed: true, noise: "" };
    const starts = /^[\ufeff \t]*\{/gm;
    let found = { noise: text };
    for (let match = starts.exec(text); match; match = starts.exec(text)) {
        const { response, end, malformed } = (0,_responses_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeAt */ .SB)(text, starts.lastIndex - 1, decoder);
        // After other output, reading goes on from the line where it stopped being JSON.
        starts.lastIndex = Math.max(starts.lastIndex, text.lastIndexOf("\n", end - 1));
        if (!response || (malformed && found.response))
            continue;
        if (found.response && !found.malformed)
            return { response: _replies_js__WEBPACK_IMPORTED_MODULE_3__/* .ANSWERED_TWICE */ .LB, noise: "" };
        found = { response, malformed, noise: text.slice(0, match.index) + text.slice(end) };
    }
    return found;
}
const hasAnswered = ({ response, malformed }) => response !== undefined && !malformed;
/** Starts the harness for one request. Undefined if the signal stopped it first. */
async function askOnce(program, request, decoder, limits, onNoise) {
    return replyOf(await runOnce(program, request, decoder, limits), program, decoder, limits, onNoise);
}
/** It tells nobody of anything, so a run that is never read leaves no trace. */
async function runOnce(program, request, decoder, limits) {
    const chunks = [];
    let size = 0;
    let settle = () => undefined;
    const settled = new Promise((resolve) => {
        settle = resolve;
    });
    const read = () => findResponse(Buffer.concat(chunks), decoder);
    let linger;
    const onStdout = (chunk) => {
        size += chunk.length;
        if (size > _replies_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_RESPONSE_BYTES */ .nB)
            settle("flood");
        else
            chunks.push(chunk);
        linger = linger?.refresh() ?? setTimeout(() => hasAnswered(read()) && settle("answered"), LINGER_MS);
    };
    const timeoutMs = limits.timeoutMs + limits.startMs;
    const child = (0,_process_child_js__WEBPACK_IMPORTED_MODULE_1__/* .startTask */ .gc)(program, { input: `${request}\n`, timeoutMs, onLate: () => settle("timeout") }, onStdout);
    child.ended.then(settle);
    const stop = () => settle("stopped");
    limits.signal.addEventListener("abort", stop);
    const why = await settled;
    limits.signal.removeEventListener("abort", stop);
    await (why === "stopped" ? child.stop() : child.kill());
    clearTimeout(linger);
    return { why, stdout: Buffer.concat(why === "flood" ? [] : chunks), stderr: child.stderr.text };
}
function replyOf({ why, stdout, stderr }, program, decoder, limits, onNoise) {
    if (why === "stopped")
        return undefined;
    if (typeof why === "object" && !why.started)
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .notStarted */ .D)(program, why);
    limits.onStderr?.(stderr);
    if (why === "flood")
        return { ..._replies_js__WEBPACK_IMPORTED_MODULE_3__/* .TOO_LARGE */ .PH, stderr };
    // Memory that a case corrupted often brings the process down only on its way out.
    if (typeof why === "object" && why.bySignal)
        return { type: "loss", cause: "exit", how: why.how, stderr };
    const found = findResponse(stdout, decoder);
    if (!hasAnswered(found)) {
        if (typeof why === "string")
            return (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .timedOut */ .i)(limits, stderr);
        // Leaving in silence is what an implementation that calls exit(0) looks like.
        if (!why.clean || stdout.length === 0)
            return { type: "loss", cause: "exit", how: why.how, clean: why.clean, stderr };
    }
    const response = found.response ?? (0,_responses_js__WEBPACK_IMPORTED_MODULE_4__/* .noResponse */ .DV)(found.noise.slice(-2000));
    if (response.type === "fault")
        return { ...response, stderr };
    if (found.noise.trim() !== "")
        onNoise(found.noise);
    const wasValid = response.type === "answer" && "valid" in response && response.valid;
    if (wasValid && typeof why === "object" && !why.clean)
        limits.onBadExit?.(why.how, stderr);
    return response;
}


/***/ }),

/***/ 9585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ fault),
/* harmony export */   H0: () => (/* binding */ implementationsIn),
/* harmony export */   LB: () => (/* binding */ ANSWERED_TWICE),
/* harmony export */   PH: () => (/* binding */ TOO_LARGE),
/* harmony export */   mM: () => (/* binding */ NOT_UTF8),
/* harmony export */   nB: () => (/* binding */ MAX_RESPONSE_BYTES)
/* harmony export */ });
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;
function implementationsIn(answer) {
    return answer.implementations ?? answer.outcomes.map(({ implementation }) => implementation);
}
function fault(what, fix, output) {
    return { type: "fault", what, fix, output };
}
const NOT_UTF8 = fault("wrote bytes that are not UTF-8", "Write standard output as UTF-8, and send raw bytes as an array of numbers.");
const TOO_LARGE = fault(`wrote more than the limit of ${MAX_RESPONSE_BYTES / 2 ** 20} MiB for one response`, "Make inputs and results smaller (a hash can stand for a large result), and print logs to standard error.");
const ANSWERED_TWICE = fault("answered one request twice", "Write exactly one response for each request, and print anything else to standard error.");


/***/ }),

/***/ 6565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ noResponse),
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   SB: () => (/* binding */ decodeAt),
/* harmony export */   hS: () => (/* binding */ sweepDecoder),
/* harmony export */   tC: () => (/* binding */ DESCRIPTION)
/* harmony export */ });
/* harmony import */ var _json_heap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(297);
/* harmony import */ var _json_large_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7983);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6826);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(237);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9585);
/** Reads and checks each kind of response. */






const ANSWER_FORM = 'Answer {"valid":true,"input":...,"outcomes":[{"implementation":"ID","result":{"ok":...}},...]}.';
// A result sits inside the response, its outcomes, one outcome and the result object.
const RESPONSE_DEPTH = _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr + 4;
const tooDeep = () => (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)(`sent a value nested deeper than the limit of ${_json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr.toLocaleString("en")} levels`, "Bound the generator's recursion, or send the value as a string.");
function isTooDeep(value, depthLeft = _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(value) && !(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5))
        return false;
    return depthLeft === 0 || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .childrenOf */ .LU)(value).some((child) => isTooDeep(child, depthLeft - 1));
}
function readAnswer(json, size) {
    const valid = json.get("valid");
    if (typeof valid !== "boolean")
        return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)('answered without "valid": true or false', ANSWER_FORM);
    if (!valid)
        return { type: "answer", valid, input: undefined, outcomes: [], size };
    const input = json.get("input");
    if (input !== undefined && size > 2 * _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr && isTooDeep(input))
        return tooDeep();
    const listed = json.get("outcomes");
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(listed))
        return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)('answered without an "outcomes" array', ANSWER_FORM);
    const outcomes = [];
    const seen = new Set();
    for (const item of listed) {
        const implementation = item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 ? item.get("implementation") : undefined;
        if (!(item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5) || typeof implementation !== "string") {
            return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)('sent an outcome with no "implementation" string', ANSWER_FORM);
        }
        if (seen.has(implementation)) {
            return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)(`repeated the implementation ID "${implementation}"`, "Give each implementation its own ID.");
        }
        const result = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .readResult */ .Uv)(item.get("result"));
        if (typeof result === "string") {
            const fix = 'A result is one of {"ok":...}, {"error":...}, {"crash":"..."} and {"skip":"..."}. Write null for no value.';
            return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)(`sent a result for "${implementation}" that ${result}`, fix);
        }
        seen.add(implementation);
        // Only Polyform may say that a crash was fatal.
        outcomes.push({
            implementation,
            result: "fatal" in result ? (0,_model_result_js__WEBPACK_IMPORTED_MODULE_3__/* .withDetail */ ._2)({ crash: result.crash }, result.detail) : result,
        });
    }
    return { type: "answer", valid, input, outcomes, size };
}
function sweepDecoder(from, count) {
    const number = (value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonNumber */ .WP ? Number(value.text) : Number.NaN;
    const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
    const fix = 'Answer a sweep with {"ran":COUNT,"invalid":N,"review":[case,...]}, or take "sweep" out of describe.';
    return {
        keys: ["ran", "review", "valid"],
        read: (json) => {
            const listed = json.get("review");
            const invalid = number(json.get("invalid"));
            if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(listed) || !within(invalid, 0, count))
                return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)("answered a sweep in the wrong form", fix);
            if (number(json.get("ran")) !== count)
                return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)(`did not run all ${count} cases of a sweep`, fix);
            const review = [...new Set(listed.map(number))].sort((a, b) => a - b);
            if (review.every((caseNumber) => within(caseNumber, from, from + count - 1)))
                return { type: "sweep", invalid, review };
            return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)("listed a case for review that is outside the sweep", fix);
        },
    };
}
const strings = (value) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(value) ? value.filter((item) => typeof item === "string") : undefined;
const DESCRIPTION = {
    keys: ["functions", "capabilities", "valid"],
    read: (json) => {
        const wrong = (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)("did not describe itself", "");
        const version = json.get("schema_version");
        const listed = json.get("functions");
        if (!(version instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonNumber */ .WP) || Number(version.text) !== 1 || !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(listed))
            return wrong;
        const functions = new Map();
        for (const item of listed) {
            const name = item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 ? item.get("name") : undefined;
            if (!(item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5) || typeof name !== "string")
                return wrong;
            functions.set(name, strings(item.get("implementations")));
        }
        const adapter = json.get("adapter");
        const declared = adapter instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 ? adapter.get("version") : undefined;
        return {
            type: "description",
            functions,
            capabilities: new Set(strings(json.get("capabilities"))),
            adapterVersion: declared instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonNumber */ .WP ? Number(declared.text) : undefined,
        };
    },
};
// A failing case is run several times, and then others like it. Their large responses share their equal parts.
const latestLarge = new WeakMap();
/** The response that starts at `start`, and where reading got to. No response means other output. */
function decodeAt(text, start, decoder) {
    // An input is left unpacked, since shrinking walks it over and over.
    const reader = (0,_json_large_js__WEBPACK_IMPORTED_MODULE_1__/* .readerFor */ .d2)(text, start, "outcomes");
    try {
        const json = (reader instanceof _json_large_js__WEBPACK_IMPORTED_MODULE_1__/* .LargeReader */ .Zp ? readLarge(reader, decoder) : reader.read(RESPONSE_DEPTH));
        if (!decoder.keys.some((key) => json.get(key) !== undefined))
            return { end: reader.offset };
        const response = decoder.read(json, reader.offset - start);
        const shown = () => text.slice(start, Math.min(reader.offset, start + 2000));
        return {
            response: response.type === "fault" ? { ...response, output: shown() } : response,
            end: reader.offset,
        };
    }
    catch (error) {
        if (error instanceof _json_heap_js__WEBPACK_IMPORTED_MODULE_0__/* .HeapFull */ .E) {
            // There may be room without the earlier response.
            if (latestLarge.delete(decoder))
                return decodeAt(text, start, decoder);
            return { response: tooLargeForHeap(error), end: text.length };
        }
        if (!(error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonError */ .N3))
            throw error;
        if (error.tooDeep)
            return { response: tooDeep(), end: text.length };
        const read = text.slice(start, error.offset);
        if (!decoder.keys.some((key) => read.includes(`"${key}"`)))
            return { end: error.offset };
        const near = text.slice(Math.max(start, error.offset - 200), error.offset + 100);
        const response = (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)(`sent a response that is not JSON (${error.message})`, `Write it with a JSON library. ${ANSWER_FORM}`, near);
        return { response, end: error.offset, malformed: true };
    }
}
function readLarge(reader, decoder) {
    const json = reader.read(RESPONSE_DEPTH, latestLarge.get(decoder));
    latestLarge.set(decoder, json);
    return json;
}
function tooLargeForHeap({ message }) {
    return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)("sent a response that is too large to hold", `${message}, or make inputs and results smaller: a hash can stand for a large result.`);
}
function noResponse(output) {
    return (0,_replies_js__WEBPACK_IMPORTED_MODULE_4__/* .fault */ .DG)(output.trim() === "" ? "ended without a response" : "sent no JSON response", ANSWER_FORM, output);
}


/***/ }),

/***/ 6833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ answerDecoder)
/* harmony export */ });
/* harmony import */ var _json_large_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7983);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(237);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6565);
/**
 * Nearly every response has the frame of the one before it, and only `ok` and `error` results. Such a
 * line is checked without building any value, and parsed only if someone asks for its input or outcomes.
 * Mostly all implementations wrote the same text, and then nobody does. A `detail` after the value
 * does not count in that, since agreeing errors seldom have the same message.
 */




const OK = '{"ok":';
const ERROR = '{"error":';
class SkimmedAnswer {
    line;
    inputStart;
    inputEnd;
    firstStart;
    firstEnd;
    otherStarts;
    detailStarts;
    implementations;
    unanimous;
    type = "answer";
    valid = true;
    constructor(line, inputStart, inputEnd, firstStart, firstEnd, 
    /** For the results that are not the first one again. */
    otherStarts, detailStarts, implementations, unanimous) {
        this.line = line;
        this.inputStart = inputStart;
        this.inputEnd = inputEnd;
        this.firstStart = firstStart;
        this.firstEnd = firstEnd;
        this.otherStarts = otherStarts;
        this.detailStarts = detailStarts;
        this.implementations = implementations;
        this.unanimous = unanimous;
    }
    get size() {
        return this.line.length;
    }
    get inputText() {
        return this.line.slice(this.inputStart, this.inputEnd);
    }
    get valueText() {
        const isOk = this.unanimous && this.unanimous.errorText === undefined && !this.detailStarts;
        return isOk ? this.line.slice(this.firstStart + OK.length, this.firstEnd) : undefined;
    }
    get input() {
        return this.valueAt(this.inputStart);
    }
    get outcomes() {
        const first = this.resultAt(this.firstStart);
        return this.implementations.map((implementation, i) => {
            const start = this.otherStarts?.[i];
            const detailStart = this.detailStarts?.[i];
            const result = start === undefined ? first : this.resultAt(start);
            return {
                implementation,
                result: detailStart === undefined ? result : (0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .withDetail */ ._2)(result, this.valueAt(detailStart)),
            };
        });
    }
    resultAt(offset) {
        return this.line[offset + 2] === "o"
            ? { ok: this.valueAt(offset + OK.length) }
            : { error: this.valueAt(offset + ERROR.length) };
    }
    valueAt(offset) {
        return (0,_json_large_js__WEBPACK_IMPORTED_MODULE_0__/* .readerFor */ .d2)(this.line, offset).read(_json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr);
    }
}
function frameOf(line) {
    const reader = new _json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonReader */ .OI(line);
    const takes = (...tokens) => tokens.every((token) => reader.take(token));
    let from = 0;
    const passValue = () => {
        reader.peek();
        const before = line.slice(from, reader.offset);
        reader.value(_json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr + 1, false);
        from = reader.offset;
        return before;
    };
    // "valid" comes first as the protocol shows it, or last from a library that sorts keys.
    if (!takes("{"))
        return undefined;
    const validFirst = takes('"valid"');
    if ((validFirst && !takes(":", "true", ",")) || !takes('"input"', ":"))
        return undefined;
    const beforeInput = passValue();
    if (!takes(",", '"outcomes"', ":", "["))
        return undefined;
    const implementations = [];
    const beforeResults = [];
    do {
        const id = takes("{", '"implementation"', ":") && reader.value(0, true);
        if (typeof id !== "string" || implementations.includes(id) || !takes(",", '"result"', ":"))
            return undefined;
        implementations.push(id);
        beforeResults.push(passValue());
        if (!takes("}"))
            return undefined;
    } while (takes(","));
    if (!takes("]") || (!validFirst && !takes(",", '"valid"', ":", "true")))
        return undefined;
    if (!takes("}") || !Number.isNaN(reader.peek()))
        return undefined;
    // The copy does not keep alive the line that its texts were cut from.
    return structuredClone({
        beforeInput,
        beforeResults,
        ending: line.slice(from),
        allOk: { implementations },
    });
}
function passes(reader, text) {
    const end = reader.offset + text.length;
    // Comparing a slice is done by memcmp, and is several times faster than startsWith.
    if (reader.text.slice(reader.offset, end) !== text)
        return false;
    reader.offset = end;
    return true;
}
/** Up to the end of the result's value. */
function passesResult(reader) {
    if (!passes(reader, OK) && !passes(reader, ERROR))
        return false;
    reader.value(_json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, false);
    return true;
}
/** The text must also end where the value does, since 12 starts with 1. */
function passesAgain(reader, result) {
    const next = reader.text.charCodeAt(reader.offset + result.length);
    return (next === 0x7d || next === 0x2c || next <= 0x20) && passes(reader, result);
}
/** "other" if the line has another frame; undefined if it has this one but must be read in full. */
function skimIn(line, frame) {
    const reader = new _json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonReader */ .OI(line);
    if (!passes(reader, frame.beforeInput))
        return "other";
    const inputStart = reader.offset;
    reader.value(_json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, false);
    const inputEnd = reader.offset;
    if (!passes(reader, frame.beforeResults[0]))
        return "other";
    const firstStart = reader.offset;
    if (!passesResult(reader))
        return undefined;
    const first = line.slice(firstStart, reader.offset);
    let otherStarts;
    let detailStarts;
    for (let i = 0; i < frame.beforeResults.length; i++) {
        if (i > 0 && !passes(reader, frame.beforeResults[i]))
            return "other";
        if (i > 0 && !passesAgain(reader, first)) {
            // Large values are sure to be built, and the full reader does that with care for memory.
            if (line.length >= _json_large_js__WEBPACK_IMPORTED_MODULE_0__/* .LARGE_TEXT */ .om)
                return undefined;
            otherStarts ??= [];
            otherStarts[i] = reader.offset;
            if (!passesResult(reader))
                return undefined;
        }
        if (reader.peek() === 0x2c) {
            if (!reader.take(",") || !reader.take('"detail"') || !reader.take(":"))
                return undefined;
            detailStarts ??= [];
            detailStarts[i] = reader.offset;
            reader.value(_json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DEPTH */ .lr, false);
        }
        if (reader.peek() !== 0x7d)
            return undefined;
        reader.offset++;
    }
    if (line.slice(reader.offset) !== frame.ending)
        return "other";
    const { allOk } = frame;
    const { implementations } = allOk;
    let unanimous;
    if (!otherStarts)
        unanimous = first[2] === "o" ? allOk : { implementations, errorText: first.slice(ERROR.length) };
    return new SkimmedAnswer(line, inputStart, inputEnd, firstStart, firstStart + first.length, otherStarts, detailStarts, implementations, unanimous);
}
/** A decoder for one harness's `generate` and `evaluate` responses. */
function answerDecoder() {
    let frame;
    const skim = (line) => {
        try {
            const answer = frame ? skimIn(line, frame) : "other";
            if (answer !== "other")
                return answer;
            const learned = frameOf(line);
            if (!learned)
                return undefined;
            frame = learned;
            const again = skimIn(line, frame);
            return again === "other" ? undefined : again;
        }
        catch (error) {
            if (error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonError */ .N3)
                return undefined;
            throw error;
        }
    };
    return { keys: ["valid", "outcomes"], read: _responses_js__WEBPACK_IMPORTED_MODULE_3__/* .readAnswer */ .JN, skim };
}


/***/ }),

/***/ 5349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sourcePaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4049);


/** Gives the one spelling of each path that a harness names: from the folder it runs in, with forward slashes. */
function sourcePaths(cwd) {
    const root = (0,_revision_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(cwd);
    const known = new Map();
    return (given) => {
        const path = known.get(given) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,_revision_trees_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, given))).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_0__.sep, "/");
        known.set(given, path);
        return path;
    };
}


/***/ }),

/***/ 5351:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ StreamLane)
/* harmony export */ });
/* harmony import */ var _meter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8552);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9585);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7023);
/* harmony import */ var _skim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6833);
/* harmony import */ var _stream_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3843);





const NEVER_ANSWERED = (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)("never answered one request, and went on to the next", 'Write exactly one response for each request. For an input that it cannot use, answer {"valid":false,"input":null,"outcomes":[]}.');
const ANSWERS_ONCE = (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)('declares "stream", but ends after its first answer', 'Read requests until end of input, or take "stream" out of describe.');
/** One job's streaming harness. It restarts the process, and pins each break on the request that caused it. */
class StreamLane {
    program;
    onNoise;
    meter;
    process;
    decoder;
    isNarrowing = false;
    /** Requests that were written ahead and ended the process, until they are asked for. */
    fatal = new Map();
    sentinel;
    /** What the process has answered since it last told its coverage, and when that was. */
    unread = [];
    readAt = 0;
    constructor(program, onNoise, meter) {
        this.program = program;
        this.onNoise = onNoise;
        this.meter = meter;
    }
    get isRunning() {
        return this.process !== undefined;
    }
    /** Whether its process has done no more than describe itself. */
    get isUnused() {
        return this.process?.answered === 0;
    }
    /** Takes over a process that has run no case. */
    adopt(process, decoder) {
        process.handOver(this.onNoise, decoder);
        this.process = process;
        this.decoder = decoder;
    }
    /** If the answer is true, these requests must be the next that this lane is asked. */
    writeAhead(requests, decoder) {
        // Coverage is asked for between batches, which takes an empty pipe.
        if (this.meter?.isOn)
            return false;
        return !this.isNarrowing && (this.process?.writeAhead(requests, decoder) ?? false);
    }
    /** One reply for each request, up to and including the first loss or fault. */
    async ask(requests, decoder, limits) {
        const at = this.fatal.size > 0 ? requests.findIndex((request) => this.fatal.has(request)) : -1;
        if (at >= 0 && !this.process?.hasWrittenAhead)
            return this.askUpToFatal(requests, at, decoder, limits);
        const answeredBefore = this.process?.answered ?? 0;
        const { responses, broke, ahead = [] } = await this.exchange(requests, decoder, limits);
        if (!broke) {
            if (this.meter?.isDue(performance.now() - this.readAt))
                await this.readCoverage();
            return responses;
        }
        // Responses after a miscount belong to other requests, so none of them is passed on.
        if (broke.type === "fault")
            return broke.request ? [broke] : [...responses, broke];
        if (broke.clean &&
            broke.cause === "exit" &&
            answeredBefore + responses.length === 1 &&
            this.sentinel?.decoder === decoder) {
            const { request } = this.sentinel;
            if ((await _stream_process_js__WEBPACK_IMPORTED_MODULE_3__/* .StreamProcess */ .q.count(this.program, [request, request], decoder, limits)) === 1)
                return [ANSWERS_ONCE];
        }
        const later = broke.cause === "exit" ? ahead : [];
        if (requests.length - responses.length + later.length === 1)
            return [...responses, broke];
        this.isNarrowing = true;
        try {
            return [
                ...responses,
                ...(await this.narrow(requests.slice(responses.length), later, decoder, limits, broke)),
            ];
        }
        finally {
            this.isNarrowing = false;
        }
    }
    /** The lines that ran for these requests and for any unread ones before them. Undefined after a break. */
    async trace(requests, decoder, limits) {
        const { responses } = await this.exchange(requests, decoder, limits);
        return responses.length === requests.length ? this.readCoverage() : undefined;
    }
    /** Ends the process. A fault means that it had answered more than it was asked. */
    async close(limits) {
        if (this.unread.length > 0)
            await this.readCoverage();
        const { process, decoder } = this;
        this.dropProcess();
        if (!process || !decoder || (await process.close()))
            return undefined;
        return this.miscounted(process.recent, decoder, limits);
    }
    /** The death that was seen is the reply, since it might not come once more. */
    async askUpToFatal(requests, at, decoder, limits) {
        const replies = at > 0 ? await this.ask(requests.slice(0, at), decoder, limits) : [];
        const last = replies.at(-1)?.type;
        if (replies.length < at || last === "loss" || last === "fault")
            return replies;
        const request = requests[at];
        const loss = this.fatal.get(request);
        this.fatal.delete(request);
        return [...replies, loss];
    }
    async exchange(requests, decoder, limits) {
        if (limits.signal.aborted && !this.process?.hasWrittenAhead)
            return { responses: [] };
        if (limits.warmUp)
            await this.warmUp(limits.warmUp, limits);
        this.process ??= new _stream_process_js__WEBPACK_IMPORTED_MODULE_3__/* .StreamProcess */ .q(this.program, this.onNoise);
        this.decoder = decoder;
        const { process } = this;
        const sentinel = this.sentinel?.decoder === decoder ? this.sentinel.request : undefined;
        const { responses, broke } = await process.ask(requests, decoder, limits, sentinel);
        if (responses.length > 0 && responses[0]?.type === "answer")
            this.sentinel ??= { request: requests[0], decoder };
        if (this.meter?.isOn && responses.length > 0)
            this.unread.push({ requests: requests.slice(0, responses.length), decoder });
        if (!broke)
            return { responses };
        this.dropProcess();
        if (broke.type === "stopped")
            return { responses };
        if (broke.type !== "miscount")
            return { responses, broke, ahead: process.requestsAhead };
        await process.close();
        return { responses: [], broke: await this.miscounted(process.recent, decoder, limits) };
    }
    async warmUp({ request, timeoutMs }, { startMs, signal }) {
        this.process ??= new _stream_process_js__WEBPACK_IMPORTED_MODULE_3__/* .StreamProcess */ .q(this.program, this.onNoise);
        const { process } = this;
        if (process.warmedUp.has(request) || process.hasWrittenAhead)
            return;
        process.warmedUp.add(request);
        const { broke } = await process.ask([request], (0,_skim_js__WEBPACK_IMPORTED_MODULE_2__/* .answerDecoder */ .L)(), { timeoutMs, startMs, signal });
        // A miscount shows again at the next request. Any other break has ended the process, and the
        // cases that follow are not to blame for it.
        if (broke && broke.type !== "miscount")
            this.dropProcess();
    }
    dropProcess() {
        this.process = undefined;
        this.meter?.owe(this.unread);
        this.unread = [];
    }
    async readCoverage() {
        const { meter, process } = this;
        if (!meter?.isOn || !process || meter.limits.signal.aborted)
            return undefined;
        const began = performance.now();
        const reply = await process.askAside(_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .COVERAGE */ .vk, _meter_js__WEBPACK_IMPORTED_MODULE_0__/* .READING */ .r, meter.limits);
        this.readAt = performance.now();
        if (reply.type === "coverage") {
            meter.costMs = this.readAt - began;
            this.unread = [];
            return meter.add(reply);
        }
        // An answer too many, or a death that an earlier case caused, is for the next request to meet,
        // as it would without coverage. A break that this request caused must not become a finding.
        const isLateDeath = reply.type === "loss" && reply.cause === "exit" && meter.hasRead;
        if (reply.type === "answer" || reply.type === "miscount" || isLateDeath)
            return undefined;
        if (reply.type !== "stopped")
            meter.giveUp(reply.type === "loss" ? reply.how : reply.what);
        this.dropProcess();
        return undefined;
    }
    /**
     * A harness may hold answers back while more requests wait, so the first unanswered request need
     * not be the one that ended it. Asking one at a time shows which was. It may also be one of `later`,
     * which were written ahead for the next batch.
     */
    async narrow(requests, later, decoder, limits, loss) {
        const replies = [];
        for (const request of requests) {
            const { responses, broke } = await this.exchange([request], decoder, limits);
            if (broke)
                return [
                    ...replies,
                    broke.type === "loss"
                        ? { ...broke, repeated: replies.length === 0 && broke.how === loss.how }
                        : broke,
                ];
            if (responses.length === 0)
                return replies;
            replies.push(...responses);
        }
        if (await this.findFatal(later, decoder, limits, loss))
            return replies;
        // It did not happen again. It stays on record, so that it is judged as flaky and not forgotten.
        return [loss];
    }
    /** Whether one of these requests ends the process in the same way, and does so alone in a new one too. */
    async findFatal(requests, decoder, limits, { how }) {
        for (const request of requests) {
            const { broke } = await this.exchange([request], decoder, limits);
            if (!broke)
                continue;
            if (broke.type !== "loss" || broke.how !== how)
                return false;
            const again = (await this.exchange([request], decoder, limits)).broke;
            if (again?.type !== "loss" || again.how !== how)
                return false;
            this.fatal.set(request, { ...again, repeated: true });
            return true;
        }
        return false;
    }
    /** Halves the requests until one is left that does not get exactly one response. */
    async miscounted(recent, decoder, limits) {
        const excess = async (requests) => limits.signal.aborted
            ? 0
            : ((await _stream_process_js__WEBPACK_IMPORTED_MODULE_3__/* .StreamProcess */ .q.count(this.program, requests, decoder, limits)) ?? requests.length) -
                requests.length;
        let suspects = recent;
        while (suspects.length > 1) {
            const half = suspects.slice(0, suspects.length >> 1);
            suspects = (await excess(half)) === 0 ? suspects.slice(half.length) : half;
        }
        const extra = await excess(suspects);
        if (extra !== 0)
            return { ...(extra > 0 ? _replies_js__WEBPACK_IMPORTED_MODULE_1__/* .ANSWERED_TWICE */ .LB : NEVER_ANSWERED), request: suspects[0] };
        const what = "answered a request twice or never, at or before this one";
        return { ..._replies_js__WEBPACK_IMPORTED_MODULE_1__/* .ANSWERED_TWICE */ .LB, what, request: recent.at(-1) };
    }
}


/***/ }),

/***/ 3843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ StreamProcess)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 2 modules
var child = __webpack_require__(1524);
// EXTERNAL MODULE: ./core/json/heap.ts
var heap = __webpack_require__(297);
;// CONCATENATED MODULE: ./core/execute/process/lines.ts
/// <reference lib="es2024.arraybuffer" />


const LONG_LINE = 2 ** 20;
const SHED_EVERY = 2 ** 22;
/** Cuts a byte stream into lines, at linear cost however long they are. */
class Lines {
    onLine;
    mostBytes;
    parts = [];
    length = 0;
    /** Holds a long line in the place of `parts`. It gives its memory back at once, where they wait for the collector. */
    long;
    /** `isText` is false for a line whose bytes are not UTF-8. A line beyond `mostBytes` is held as a short one is. */
    constructor(onLine, mostBytes) {
        this.onLine = onLine;
        this.mostBytes = mostBytes;
    }
    add(chunk) {
        const end = chunk.lastIndexOf(0x0a) + 1;
        if (end > 0) {
            this.keep(chunk.subarray(0, end));
            const { long } = this;
            const whole = this.take();
            if ((0,external_node_buffer_.isUtf8)(whole)) {
                const text = whole.toString();
                long?.resize(0);
                this.split(text);
            }
            else
                this.splitMixed(whole);
        }
        if (end < chunk.length)
            this.keep(chunk.subarray(end));
    }
    /** Takes what has come since the last line break. */
    rest() {
        return this.take();
    }
    keep(bytes) {
        const length = this.length + bytes.length;
        if (length < LONG_LINE || length > this.mostBytes) {
            if (this.long)
                this.parts = [this.take()];
            this.parts.push(bytes);
        }
        else {
            // The last long line is garbage by now, and so is each chunk once it has been copied.
            if (!this.long)
                (0,heap/* shedGarbage */.UG)();
            if (Math.floor(length / SHED_EVERY) > Math.floor(this.length / SHED_EVERY))
                (0,heap/* shedBuffers */.c2)();
            this.long ??= new ArrayBuffer(0, { maxByteLength: this.mostBytes });
            for (const part of [...this.parts.splice(0), bytes]) {
                const at = this.long.byteLength;
                this.long.resize(at + part.length);
                new Uint8Array(this.long, at, part.length).set(part);
            }
        }
        this.length = length;
    }
    take() {
        const { long, length } = this;
        this.long = undefined;
        this.length = 0;
        return long ? Buffer.from(long, 0, length) : Buffer.concat(this.parts.splice(0));
    }
    split(text) {
        for (let start = 0, end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
            this.onLine(text.slice(start, end), true);
            start = end + 1;
        }
    }
    splitMixed(bytes) {
        for (let start = 0, end = bytes.indexOf(0x0a); end >= 0; end = bytes.indexOf(0x0a, start)) {
            const line = bytes.subarray(start, end);
            this.onLine(line.toString(), (0,external_node_buffer_.isUtf8)(line));
            start = end + 1;
        }
    }
}

;// CONCATENATED MODULE: ./core/execute/protocol/exchange.ts
/** Requests that were written to a stream, and the responses that have come for them. */
class Exchange {
    requests;
    responses = [];
    settled;
    /** Undefined while responses are awaited. */
    settlement;
    resolve = () => undefined;
    constructor(requests) {
        this.requests = requests;
        this.settled = new Promise((resolve) => {
            this.resolve = resolve;
        });
    }
    get unanswered() {
        return this.requests.length - this.responses.length;
    }
    settle(why) {
        this.settlement ??= why;
        this.resolve(why);
    }
}

;// CONCATENATED MODULE: ./core/execute/protocol/history.ts
// In characters: about 25,000 streamed cases, or any run's sweeps.
const MOST_KEPT = 2 ** 21;
/** Everything that one process has answered, so that another can be brought to the same state. */
class History {
    /** Undefined once there is too much to keep. */
    batches = [];
    size = 0;
    add(requests, decoder) {
        if (!this.batches || requests.length === 0)
            return;
        for (const request of requests)
            this.size += request.length;
        if (this.size > MOST_KEPT)
            this.batches = undefined;
        else
            this.batches.push({ requests, decoder });
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/limits.ts
var protocol_limits = __webpack_require__(5905);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(9585);
// EXTERNAL MODULE: ./core/execute/protocol/responses.ts
var responses = __webpack_require__(6565);
;// CONCATENATED MODULE: ./core/execute/protocol/stream-process.ts








// How long an idle harness is given to notice that its input has closed.
const CLOSE_GRACE_MS = 300;
// An answer too many or too few shows only when the pipe runs dry, so now and then it is left to.
const MAX_CHAINED = 16;
/** One running harness that answers a request a line, in order. It is not used again after a break. */
class StreamProcess {
    program;
    onNoise;
    /** Responses that it has given. */
    answered = 0;
    /** The warm-up requests that it has been sent. */
    warmedUp = new Set();
    /** What was written since the pipe last ran dry, and before that. As bytes, which the collector need not move. */
    chain = [];
    previousChain = [];
    history = new History();
    child;
    lines = new Lines((line, isText) => this.onLine(line, isText), replies/* MAX_RESPONSE_BYTES */.nB);
    /** The exchange that the next response belongs to, and one written ahead that is not yet asked for. */
    exchange;
    ahead;
    decoder;
    /** Responses that came when none was awaited. */
    surplus = 0;
    bytesSinceResponse = 0;
    lastResponseAt = 0;
    hasEnded = false;
    constructor(program, onNoise) {
        this.program = program;
        this.onNoise = onNoise;
        this.child = new child/* Child */.RY(program, (chunk) => this.onChunk(chunk));
        this.child.ended.then((ending) => {
            this.hasEnded = true;
            this.onLastLine();
            this.settle(ending);
        });
    }
    /** The latest requests, among which to look for one that was answered twice or never. */
    get recent() {
        return [...this.previousChain, ...this.chain].flatMap((bytes) => bytes.toString().split("\n").slice(0, -1));
    }
    get hasWrittenAhead() {
        return this.ahead !== undefined;
    }
    /** The requests that are written ahead, and not yet asked for. */
    get requestsAhead() {
        return this.ahead?.requests ?? [];
    }
    /**
     * Writes requests behind those under way, so that the harness does not idle between batches.
     * If the answer is true, they must be the next to be asked for.
     */
    writeAhead(requests, decoder) {
        if (!this.exchange || this.ahead || decoder !== this.decoder || this.chain.length >= MAX_CHAINED)
            return false;
        this.ahead = this.write(requests);
        return true;
    }
    /** `sentinel` is a request known to get an answer. It tells a skipped request from a hang. */
    async ask(requests, decoder, limits, sentinel) {
        if (this.surplus > 0 && !this.ahead)
            return { responses: [], broke: { type: "miscount" } };
        if (!this.ahead) {
            this.decoder = decoder;
            this.previousChain = this.chain;
            this.chain = [];
        }
        const exchange = this.ahead ?? this.write(requests);
        this.ahead = undefined;
        const responses = exchange.responses;
        if (this.hasEnded)
            exchange.settle(await this.child.ended);
        const why = await this.wait(exchange, limits);
        if (why === "done") {
            this.history.add(requests, decoder);
            limits.onStderr?.(this.child.stderr.text);
            // What these cases logged must not pass for the last words of a later one.
            this.child.stderr.clear();
            return this.surplus > 0 && !this.ahead ? { responses, broke: { type: "miscount" } } : { responses };
        }
        if (why === "stopped") {
            await this.child.stop();
            return { responses, broke: { type: "stopped" } };
        }
        if (why === "timeout") {
            const broke = await this.afterTimeout(exchange.unanswered, limits, sentinel);
            const { program, history } = this;
            if (broke.type !== "loss" || !history.batches)
                return { responses, broke };
            const { batches } = history;
            const recurs = (moreMs) => StreamProcess.hangsAfter(program, batches, { requests, decoder }, limits, moreMs);
            return { responses, broke: { ...broke, recurs } };
        }
        await this.child.kill();
        const stderr = this.child.stderr.text;
        if ("type" in why)
            return { responses, broke: { ...why, stderr } };
        if (!why.started)
            throw (0,protocol_limits/* notStarted */.D)(this.program, why);
        return { responses, broke: { type: "loss", cause: "exit", how: why.how, clean: why.clean, stderr } };
    }
    /** One request between two exchanges, which leaves no mark on how their faults are traced. */
    async askAside(request, decoder, limits) {
        const before = { chain: this.chain, previousChain: this.previousChain, answered: this.answered };
        const usual = this.decoder;
        const { responses, broke } = await this.ask([request], decoder, limits);
        Object.assign(this, before, { decoder: usual });
        if (responses[0]?.type === "answer")
            this.surplus++;
        return broke ?? responses[0];
    }
    /** From here on it counts as a process that has just started. */
    handOver(onNoise, decoder) {
        Object.assign(this, { onNoise, decoder, answered: 0, chain: [] });
    }
    closeInput() {
        this.child.closeInput();
    }
    /** Ends the process. False if it gave more responses than it got requests. */
    async close() {
        this.child.closeInput();
        if (!(await this.child.endsWithin(CLOSE_GRACE_MS)))
            await this.child.stop();
        return this.surplus === 0;
    }
    /** How many responses a new process gives to these requests before its input ends. */
    static async count(program, requests, decoder, limits) {
        const stream = new StreamProcess(program, () => undefined);
        stream.decoder = decoder;
        stream.child.closeInput(`${requests.join("\n")}\n`);
        const stop = () => stream.child.stop();
        limits.signal.addEventListener("abort", stop);
        const ending = await stream.child.endsWithin(limits.timeoutMs + limits.startMs + (limits.warmUp?.timeoutMs ?? 0));
        limits.signal.removeEventListener("abort", stop);
        await stream.child.kill();
        return ending?.clean ? stream.surplus : undefined;
    }
    /** Whether a new process that has answered the earlier batches then times out on a request of the last. */
    static async hangsAfter(program, earlier, last, { timeoutMs, startMs, signal, warmUp }, moreMs) {
        const stream = new StreamProcess(program, () => undefined);
        // Twice the timeout, since a case that takes about as long as one is no hang.
        const limits = { timeoutMs: 2 * timeoutMs + moreMs, startMs: startMs + (warmUp?.timeoutMs ?? 0), signal };
        try {
            for (const { requests, decoder } of earlier)
                if ((await stream.ask(requests, decoder, limits)).broke)
                    return false;
            // One at a time, or slow cases whose answers are held back would add up to a timeout.
            for (const request of last.requests) {
                const { broke } = await stream.ask([request], last.decoder, limits);
                if (broke)
                    return broke.type === "loss" && broke.cause === "timeout" && stream.answered > 0;
            }
            return false;
        }
        finally {
            await stream.child.kill();
        }
    }
    write(requests) {
        const exchange = new Exchange(requests);
        this.exchange ??= exchange;
        // One join, since adding the last line break would have the whole text copied again.
        const bytes = Buffer.from([...requests, ""].join("\n"));
        this.chain.push(bytes);
        this.child.write(bytes);
        return exchange;
    }
    settle(why) {
        const { exchange, ahead } = this;
        this.exchange = why === "done" && ahead !== exchange ? ahead : undefined;
        exchange?.settle(why);
    }
    async wait(exchange, limits) {
        let timer;
        // The clock restarts at each response. Output that arrived while Polyform was busy is read first.
        const watch = () => {
            if (exchange.settlement)
                return;
            const allowed = limits.timeoutMs + (this.answered === 0 ? limits.startMs : 0);
            const left = this.lastResponseAt + allowed - performance.now();
            if (limits.signal.aborted)
                this.settle("stopped");
            else if (left <= 0)
                this.settle("timeout");
            else
                timer = setTimeout(() => setImmediate(watch), Math.min(left, limits.timeoutMs));
        };
        this.lastResponseAt = performance.now();
        limits.signal.addEventListener("abort", watch);
        watch();
        const why = await exchange.settled;
        clearTimeout(timer);
        limits.signal.removeEventListener("abort", watch);
        return why;
    }
    async afterTimeout(unanswered, limits, sentinel) {
        const stderr = this.child.stderr.text;
        this.child.closeInput(sentinel && `${sentinel}\n`);
        const ending = await this.child.endsWithin(Math.min(CLOSE_GRACE_MS, limits.timeoutMs / 4));
        await this.child.kill();
        // It answered the sentinel and left, so it was not hanging: it had passed over a request.
        if (sentinel &&
            ending?.clean &&
            this.surplus > 0 &&
            this.surplus <= unanswered + (this.ahead?.unanswered ?? 0))
            return { type: "miscount" };
        return { ...(0,protocol_limits/* timedOut */.i)(limits, stderr), clean: ending?.clean };
    }
    onChunk(chunk) {
        // The part before the first line break belongs to the response that is under way.
        const lineEnd = chunk.indexOf(0x0a);
        if (this.bytesSinceResponse + (lineEnd < 0 ? chunk.length : lineEnd) > replies/* MAX_RESPONSE_BYTES */.nB) {
            this.bytesSinceResponse = replies/* MAX_RESPONSE_BYTES */.nB;
            this.lines.rest();
            this.settle(replies/* TOO_LARGE */.PH);
            return;
        }
        const before = this.answered;
        this.lines.add(chunk);
        if (this.answered === before) {
            this.bytesSinceResponse += chunk.length;
        }
        else {
            this.bytesSinceResponse = chunk.length - chunk.lastIndexOf(0x0a) - 1;
            this.lastResponseAt = performance.now();
        }
    }
    onLine(line, isText) {
        const response = isText ? this.decode(line) : { ...replies/* NOT_UTF8 */.mM, output: line.slice(0, 2000) };
        if (!response)
            return;
        const { exchange } = this;
        if (!exchange) {
            if (response.type !== "fault")
                this.surplus++;
        }
        else if (response.type === "fault") {
            this.settle(response);
        }
        else {
            this.answered++;
            exchange.responses.push(response);
            if (exchange.unanswered === 0)
                this.settle("done");
        }
    }
    /** A last line with no line break counts if it is whole. Otherwise the process died while writing it. */
    onLastLine() {
        const rest = this.lines.rest();
        const line = (0,external_node_buffer_.isUtf8)(rest) ? rest.toString() : "";
        if (line.includes("{") && this.decode(line)?.type !== "fault")
            this.onLine(line, true);
    }
    decode(line) {
        const start = line.charCodeAt(0) === 0x7b ? 0 : line.search(/\S/);
        if (start < 0 || !this.decoder)
            return undefined;
        if (line.charCodeAt(start) === 0x7b) {
            const skimmed = this.decoder.skim?.(line);
            if (skimmed)
                return skimmed;
            const { response, end } = (0,responses/* decodeAt */.SB)(line, start, this.decoder);
            if (response && response.type !== "fault" && line.slice(end).trim() !== "") {
                if (line.slice(end).trimStart().startsWith("{"))
                    return { ...NO_LINE_BREAK, output: line.slice(0, 2000) };
                this.onNoise(line.slice(end));
            }
            if (response)
                return response;
        }
        this.onNoise(line);
        return undefined;
    }
}
const NO_LINE_BREAK = {
    type: "fault",
    what: "put two responses on one line",
    fix: "End each response with a line break.",
};


/***/ }),

/***/ 802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ ONLY_COMMITTED),
/* harmony export */   z: () => (/* binding */ borrowedAdvice)
/* harmony export */ });
/** For a revision that does not run, though the same command works in the working tree. */
const ONLY_COMMITTED = "The revision holds only committed files, and generated code whose sources have not changed. " +
    'Commit what it lacks, or say how to make that with a line such as setup = ["npm", "ci"] in [fuzz], which diff reads only with --save.';
const FILES_NAMED = 8;
/** The same, where today's harness ran on a revision that has none. */
function borrowedAdvice(name, files) {
    const list = files.slice(0, FILES_NAMED).join(", ") + (files.length > FILES_NAMED ? ", ..." : "");
    return (`${name} has no harness, so today's ran on its code, with these files added: ${list || "none"}.\n` +
        `The harness can use only names that ${name} has too. Keep its helpers in fuzz/, and not ignored by git.\n${ONLY_COMMITTED}`);
}


/***/ }),

/***/ 7012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ withOwnTarget)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/** With one target folder for two revisions, cargo would take one's build for the other's. */



/** A script that runs cargo may expect the usual folder, so it is given another only if a setting shares one. */
function withOwnTarget(program) {
    const { command: [file, ...args], cwd, env, } = program;
    const settings = [env.CARGO_HOME ?? (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), ".cargo"), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, ".cargo")]
        .flatMap((folder) => [(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "config.toml"), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, "config")])
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path));
    const isShared = settings.some((path) => /^[^#\n]*\b(target|build)-dir\s*=\s*["'](\/|\w:|\{)/m.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8")));
    if (!isShared && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(file, ".exe") !== "cargo")
        return program;
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, "target");
    const own = args
        .flatMap((word) => (word.startsWith("--target-dir=") ? word.split(/=(.*)/s, 2) : [word]))
        .map((word, i, words) => (words[i - 1] === "--target-dir" && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute)(word) ? target : word));
    return {
        ...program,
        command: [file, ...own],
        env: { ...env, CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target },
    };
}


/***/ }),

/***/ 1932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ checkOutRevision),
  p: () => (/* binding */ copyWorkingTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/model/paths.ts
var model_paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/secrets/variables.ts
var variables = __webpack_require__(5139);
;// CONCATENATED MODULE: ./core/execute/revision/origin.ts
/**
 * What a file that git ignores was made from. A revision may borrow it only if that has not changed, or
 * the revision would run today's code. A file of unknown origin was written by hand, as settings are.
 */


const SCRIPT = /\.(pyi?|[cm]?[jt]sx?)$/;
const BINARY = /\.(so|pyd|dylib|node|mo)$/;
const BUILD_FOLDER = /(^|\/)(dist|build|out|lib|es|esm|cjs|umd)([-_.]\w+)?(\/|$)/;
const STAMP = /(^|\/)_*(\w+_)?(version|revision|about|(build|version)[-_]?info)_*\.[\w.]+$/i;
const GENERATED_NAME = /(^|[/._-])(gen|generated|codegen|pb2?)([/._-]|$)/i;
const GENERATED_HEADER = /generated|do not (edit|modify)/i;
const HEADER_LENGTH = 1000;
const FUNCTION = /=>|\b(def|lambda|function|class)\b/;
const DEFINITION = /^(?:export )?(?:default )?(?:async )?(?:def|class|function\*?|const|let|var) (\w{3,})/gm;
/** No build reads these, unless it names them. */
const ASIDE = /\.(md|rst|adoc)$|(^|\/)(\.github|docs?|tests?|__tests__|fuzz)\/|[._](test|spec)\.\w+$|(^|\/)(\.git\w+|polyform\.toml)$/;
const MANIFESTS = ["package.json", "pyproject.toml", "setup.py"];
function textAt(top, path) {
    const isText = !BINARY.test(path) && (0,external_node_fs_.statSync)((0,external_node_path_.join)(top, path), { throwIfNoEntry: false })?.isFile() === true;
    return isText ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(top, path), "utf8") : "";
}
/** The changed files that it may be made from. Undefined if nothing shows that a tool made it. */
async function changedSources(output, sources) {
    const { path, files } = output;
    const { top, changed } = sources;
    const texts = files.map((file) => textAt(top, file));
    const holdsFunctions = texts.some((text) => FUNCTION.test(text));
    const stems = new Set(files.map(stemOf));
    const isTwin = (file) => stems.has(stemOf(file));
    // The version is meant to be the same on both sides.
    if (STAMP.test(path) && !holdsFunctions)
        return changed.filter(isTwin);
    const isMarked = BINARY.test(path) ||
        GENERATED_NAME.test(path) ||
        texts.some((text) => GENERATED_HEADER.test(text.slice(0, HEADER_LENGTH))) ||
        sources.tracked.some((file) => isTwin(file) && !SCRIPT.test(file) && !ASIDE.test(file));
    // Many projects keep their source in lib/.
    const isBuildFolder = BUILD_FOLDER.test(files.includes(path) ? path.replaceAll("lib/", "") : path);
    const makers = await sources.makersOf(external_node_path_.posix.basename(path));
    if (!isMarked && !isBuildFolder && makers.length === 0)
        return undefined;
    // Minified code shows no trace of its sources.
    if (isBuildFolder || (holdsFunctions && !isMarked)) {
        const packages = packagesBehind(path, sources);
        return changed.filter((file) => !ASIDE.test(file) && packages.has(packageOf(top, file)));
    }
    const defined = new Set(texts.flatMap(definitionsIn));
    const recipes = makers.map((maker) => textAt(top, maker));
    return changed.filter((file) => {
        if (isTwin(file) && !ASIDE.test(file))
            return true;
        if (makers.includes(file) || texts.some((text) => text.includes(external_node_path_.posix.basename(file))))
            return true;
        if (ASIDE.test(file))
            return false;
        // A generator may read any data.
        if (!SCRIPT.test(file))
            return true;
        return (recipes.some((text) => text.includes(stemOf(file))) ||
            definitionsIn(textAt(top, file)).some((name) => defined.has(name)));
    });
}
/** `api` for api.proto, api_pb2.py and _api.cpython-312.so. */
function stemOf(path) {
    return external_node_path_.posix.basename(path).replace(/^[_.]+|(_pb2?(_grpc)?|_*)\..*$/g, "");
}
function definitionsIn(text) {
    return [...text.matchAll(DEFINITION)].map(([, name]) => name);
}
function packageOf(top, path) {
    const folder = external_node_path_.posix.dirname(path);
    const isPackage = folder === "." || MANIFESTS.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, folder, name)));
    return isPackage ? folder : packageOf(top, folder);
}
/** The package of a build, those of the workspace that it may have bundled, and the top, with its shared settings. */
function packagesBehind(path, { top, tracked }) {
    const named = tracked
        .filter((file) => external_node_path_.posix.basename(file) === "package.json")
        .map((file) => [external_node_path_.posix.dirname(file), /"name"\s*:\s*("[^"]+")/.exec(textAt(top, file))?.[1]]);
    const packages = new Set([packageOf(top, path)]);
    for (const folder of packages) {
        const manifest = textAt(top, `${folder}/package.json`);
        for (const [other, name] of named)
            if (name && manifest.includes(name))
                packages.add(other);
    }
    return packages.add(".");
}

;// CONCATENATED MODULE: ./core/execute/revision/generated.ts
/** Lends a checkout the generated code that git ignores, such as the _version.py that an install writes. */






const NO_SOURCE = /^(\..*|__pycache__|target|coverage|htmlcov|.*\.(egg|dist)-info)$/;
const SETTINGS = /(^|[._-])(secrets?|credentials?|settings|config|local|env|keys?|private)([._-]|$)/i;
const ASSIGNMENT = /\b(\w{1,80})["']?\s*(?::\s*\w+\s*=|[:=])\s*["'`]([^"'`\s]{8,})["'`]/g;
const IMPORTS = ["import", "from", "require"].flatMap((word) => ["-e", word]);
/** A folder with more is a store of data or of packages. */
const MOST_FILES = 5000;
/** `commit` is what the checkout holds, and undefined for a copy of the working tree. */
async function lendGenerated(context, trees, commit) {
    const top = trees.working;
    const ignored = await (0,git/* gitPaths */.BQ)(context, top, ["ls-files", "-zoi", "--exclude-standard", "--directory"]);
    const outputs = ignored
        // Git also lists a folder that is not ignored itself, if all that it holds is.
        .filter((path, at) => !(path.endsWith("/") && ignored[at + 1]?.startsWith(path)))
        .map((path) => path.replace(/\/$/, ""))
        .filter((path) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(trees.revision, path)) && !SETTINGS.test(external_node_path_.posix.basename(path)))
        .map((path) => ({ path, files: codeIn(top, path) }))
        .filter(({ files }) => files.length > 0);
    if (outputs.length === 0)
        return;
    const grep = (...args) => (0,git/* gitPaths */.BQ)(context, top, ["grep", "-lIz", ...args]);
    const sources = {
        top,
        tracked: await (0,git/* gitPaths */.BQ)(context, top, ["ls-files", "-z"]),
        changed: commit
            ? await (0,git/* gitPaths */.BQ)(context, top, ["diff", "--name-only", "--no-renames", "-z", commit, "--"])
            : [],
        makersOf: async (name) => (await grep("-Fw", "-e", name, "--and", "--not", "(", ...IMPORTS, ")")).filter((file) => !ASIDE.test(file) && !file.endsWith("ignore")),
    };
    // What is lent must be quoted no more than its original, whatever the revision's own rules ignore.
    const rules = [];
    for (const output of outputs) {
        if ((await changedSources(output, sources))?.length !== 0)
            continue;
        for (const file of output.files) {
            if (holdsSecret(textAt(top, file)))
                continue;
            (0,external_node_fs_.cpSync)((0,external_node_path_.join)(top, file), (0,external_node_path_.join)(trees.revision, file));
            rules.push(`/*/${file.replace(/[^\w/]/g, "\\$&")}\n`);
        }
    }
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(trees.revision), ".gitignore"), rules.join(""), { flag: "a" });
}
/** A link is left out, since it may lead to today's code. */
function codeIn(top, start) {
    const [paths, files] = [[start], []];
    for (const path of paths) {
        if (paths.length > MOST_FILES)
            return [];
        if (NO_SOURCE.test(external_node_path_.posix.basename(path)) || (0,model_paths/* isInstalled */.j$)(top, (0,external_node_path_.normalize)(path)))
            continue;
        const stats = (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(top, path), { throwIfNoEntry: false });
        if (stats?.isDirectory())
            for (const name of namesIn((0,external_node_path_.join)(top, path)))
                paths.push(`${path}/${name}`);
        else if (stats?.isFile() && (SCRIPT.test(path) || BINARY.test(path) || /\.(json|wasm)$/.test(path)))
            files.push(path);
    }
    return files;
}
/** A folder that a container wrote may be another user's. */
function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        return [];
    }
}
/** A build may have put a key in. */
function holdsSecret(text) {
    return [...text.matchAll(ASSIGNMENT)]
        .flatMap(([, name = "", value]) => (0,variables/* credentialsIn */.Wr)({ [name]: value }))
        .some(({ isSecret, value }) => isSecret && (0,variables/* isDistinctive */.jh)(value));
}

// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
// EXTERNAL MODULE: ./core/execute/revision/trees.ts
var revision_trees = __webpack_require__(4049);
;// CONCATENATED MODULE: ./core/execute/revision/node-modules.ts
/**
 * Lends the working tree's installed packages to a revision. Each package gets a link of its own, so
 * that a workspace's link to the project's code can lead to the revision's instead.
 */




/** `folders` are the working tree's node_modules. Returns those that the revision took. */
function lendNodeModules(trees, folders) {
    const wanted = folders.filter((folder) => {
        const there = trees.counterpart(folder);
        return (0,external_node_fs_.existsSync)(folder) && (0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(there)) && !(0,external_node_fs_.existsSync)(there);
    });
    const lend = leadsBack(trees, wanted) ? copy : node_modules_link;
    for (const folder of wanted) {
        const there = trees.counterpart(folder);
        lend(trees, folder, there);
        for (const [name, source] of copiesOfOwnCode(trees, folder)) {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(there, name), { recursive: true, force: true });
            if (source)
                makeLink((0,external_node_path_.join)(folder, name), source, (0,external_node_path_.join)(there, name));
        }
    }
    return wanted;
}
/** Yarn and pnpm install a `file:` dependency as a copy. Each comes with its source in the revision, if that is known. */
function copiesOfOwnCode(trees, folder) {
    const copies = new Map();
    for (const path of packagesIn(folder))
        if (/\.pnpm[/\\][^/\\]*file\+(?![^/\\]*\.tgz)/.test((0,revision_trees/* realPath */.Ye)(path)))
            copies.set((0,external_node_path_.relative)(folder, path), undefined);
    const manifest = (0,external_node_path_.join)((0,external_node_path_.dirname)(folder), "package.json");
    const text = (0,external_node_fs_.existsSync)(manifest) ? (0,external_node_fs_.readFileSync)(manifest, "utf8") : "";
    for (const [, name = "", place = ""] of text.matchAll(/"((?:@[\w.-]+\/)?\w[\w.-]*)"\s*:\s*"file:([^"]+)"/g)) {
        const source = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(folder), place);
        const own = ownCode(trees, source);
        if (own && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(source, "package.json")))
            copies.set((0,external_node_path_.normalize)(name), own);
    }
    return copies;
}
/** A package's folder in the revision, if it is the project's own. */
function ownCode(trees, path) {
    const real = (0,revision_trees/* realPath */.Ye)(path);
    return trees.isInstalled(real) ? undefined : trees.counterpart(real);
}
/** Other names with a dot are caches and a package manager's records, which a link would let it rewrite. */
function packagesIn(folder) {
    if (!(0,external_node_fs_.existsSync)(folder))
        return [];
    return (0,external_node_fs_.readdirSync)(folder)
        .filter((name) => !name.startsWith("."))
        .flatMap((name) => (name.startsWith("@") ? packagesIn((0,external_node_path_.join)(folder, name)) : [(0,external_node_path_.join)(folder, name)]));
}
/** Node looks for a package's dependencies from its real place, so a linked one would find the working tree's. */
function leadsBack(trees, folders) {
    const stores = folders.flatMap((folder) => [
        folder,
        ...packagesIn((0,external_node_path_.join)(folder, ".pnpm")).map((entry) => (0,external_node_path_.basename)(entry) === "node_modules" ? entry : (0,external_node_path_.join)(entry, "node_modules")),
    ]);
    const own = stores.flatMap((store) => packagesIn(store)
        .filter((path) => (0,external_node_fs_.lstatSync)(path).isSymbolicLink() && ownCode(trees, path))
        .map((path) => `"${(0,external_node_path_.relative)(store, path).replaceAll("\\", "/")}"`));
    const dependsOnOwn = (path) => {
        if ((0,external_node_fs_.lstatSync)(path).isSymbolicLink())
            return false;
        const manifest = (0,external_node_path_.join)(path, "package.json");
        const text = (0,external_node_fs_.existsSync)(manifest) ? (0,external_node_fs_.readFileSync)(manifest, "utf8") : "";
        return (own.some((name) => text.includes(`${name}:`)) ||
            packagesIn((0,external_node_path_.join)(path, "node_modules")).some(dependsOnOwn));
    };
    return own.length > 0 && stores.flatMap(packagesIn).some(dependsOnOwn);
}
function node_modules_link(trees, from, to) {
    const place = (path) => (0,external_node_path_.join)(to, (0,external_node_path_.relative)(from, path));
    for (const path of packagesIn(from))
        makeLink(path, ownCode(trees, path) ?? (0,revision_trees/* realPath */.Ye)(path), place(path));
    for (const path of packagesIn((0,external_node_path_.join)(from, ".bin"))) {
        // A script here finds its package from its own place.
        if ((0,external_node_fs_.lstatSync)(path).isSymbolicLink())
            makeLink(path, ownCode(trees, path) ?? (0,revision_trees/* realPath */.Ye)(path), place(path));
        else
            (0,external_node_fs_.cpSync)(path, place(path));
    }
}
function copy(trees, from, to) {
    const source = (0,revision_trees/* realPath */.Ye)(from);
    const filter = (path, place) => {
        if (!(0,external_node_fs_.lstatSync)(path).isSymbolicLink())
            return true;
        makeLink(path, trees.counterpart((0,revision_trees/* realPath */.Ye)(path)) ?? (0,revision_trees/* realPath */.Ye)(path), place);
        return false;
    };
    (0,external_node_fs_.cpSync)(source, to, { recursive: true, filter });
}
function makeLink(original, target, place) {
    if (!(0,external_node_fs_.existsSync)(original))
        return;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(place), { recursive: true });
    // Windows lets anyone make a junction, but only to a folder.
    if (!platform/* IS_WINDOWS */.H || (0,external_node_fs_.statSync)(original).isDirectory())
        (0,external_node_fs_.symlinkSync)(target, place, "junction");
    else if ((0,external_node_fs_.existsSync)(target))
        (0,external_node_fs_.cpSync)(target, place);
}

;// CONCATENATED MODULE: ./core/execute/revision/pnp.ts
/** Lends a revision the packages of Yarn's Plug'n'Play, which has a map of them in place of node_modules. */



const FILES = [".pnp.cjs", ".pnp.loader.mjs", ".pnp.data.json"];
/** Each starts from the map's folder. */
const LOCATION = /(?<="packageLocation": ")[^"]+/g;
/** `folder` is the working tree's, and has the map. False if the revision has its own. */
function lendPackageMap(trees, folder) {
    const there = trees.counterpart(folder);
    if (!(0,external_node_fs_.existsSync)(there) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(there, ".pnp.cjs")))
        return false;
    // A workspace keeps its location, which then leads to the revision's code.
    const moved = (location) => {
        const path = (0,external_node_path_.resolve)(folder, location);
        return trees.counterpart(path) && !trees.isInstalled(path) ? location : `${(0,model_paths/* pathFrom */.Iw)(there, path)}/`;
    };
    for (const name of FILES.filter((each) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, each))))
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(there, name), (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), "utf8").replace(LOCATION, moved));
    return true;
}

// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(3322);
;// CONCATENATED MODULE: ./core/execute/revision/python.ts
/**
 * Keeps Python off the working tree's code. An editable install reaches it through a path file or an
 * import hook, which no variable overrides, so the imports themselves are watched.
 */



const folderOf = ({ revision }) => (0,external_node_path_.join)((0,external_node_path_.dirname)(revision), "python");
/** Returns the variables under which Python imports the revision's modules. */
function redirectPython(trees, env) {
    const folder = folderOf(trees);
    (0,external_node_fs_.mkdirSync)(folder);
    (0,external_node_fs_.copyFileSync)((0,adapters/* adapterPath */.d)("python/host/revision.py"), (0,external_node_path_.join)(folder, "sitecustomize.py"));
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, "trees"), `${trees.working}\0${trees.revision}`);
    return { PYTHONPATH: [folder, env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter) };
}
/** The command, changed where it would have Python ignore or replace those variables. */
function keepRedirect(trees, [program, ...args]) {
    const kept = args.flatMap((word, i) => {
        const caller = [program, ...args.slice(0, i)].findLast((earlier) => !earlier.startsWith("-")) ?? "";
        if (/^-[a-zA-Z]+$/.test(word) &&
            /(^|[/\\])py(thon[\d.]*)?(\.exe)?$/.test(caller) &&
            !/^-[WXcm]/.test(word))
            return word === "-E" ? [] : [word.replace("E", "").replace("I", "s")];
        return [word.replace(/\bPYTHONPATH=/g, (assignment) => assignment + folderOf(trees) + external_node_path_.delimiter)];
    });
    return [program, ...kept];
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./core/execute/revision/relocate.ts
/** Turns paths into the working tree into paths into the revision: in commands, variables and files. */







/** Variables that say where tools keep themselves and their downloads, which CI often puts in the workspace. */
const TOOL_FOLDER = /(^|_)HOME$|CACHE|^(GO(PATH|ROOT|BIN)|PYENV_ROOT|NVM_DIR|TMPDIR|TE?MP|USERPROFILE)$/i;
const TOOLCHAIN = /^(node|deno|bun|python[\d.]*|uv|poetry|go|cargo|java|mvn)(\.exe|\.cmd)?$/i;
const CODE = /\.([cm]?[jt]sx?|py[cdz]?|go|rs|java|class|jar|rb|php|p[lm]|lua|sh|wasm|node|so[\d.]*|dylib|dll|exe)$/i;
/** These would have the revision's build or install overwrite the working tree's. */
const SHARED_OUTPUT = /^(CARGO_(BUILD_)?TARGET_DIR|CARGO_BUILD_BUILD_DIR|UV_PROJECT_ENVIRONMENT)$/i;
class Relocator {
    trees;
    original;
    toolFolders;
    mention;
    constructor(trees, original) {
        this.trees = trees;
        this.original = original;
        this.toolFolders = Object.entries(original)
            .flatMap(([name, value]) => (TOOL_FOLDER.test(name) && value && (0,external_node_path_.isAbsolute)(value) ? [value] : []))
            .filter((folder) => !(0,external_node_fs_.existsSync)(trees.counterpart(folder) ?? trees.revision));
        const tops = trees.spellings
            .flatMap((top) => [(0,external_node_url_.pathToFileURL)(top).href, top, top.replaceAll(external_node_path_.sep, "/")])
            .map((top) => top.replace(/[^\w\s/]/g, (character) => (character < "\x7f" ? `\\${character}` : character)));
        const end = String.raw `\s"'\x60:;,)<`;
        this.mention = new RegExp(String.raw `(?<=^|[${end}(=>]|(?:^|\s)-[A-Za-z])(?:${tops.join("|")})(?:[/\\][^${end}]*)?(?![^${end}])`, platform/* IS_WINDOWS */.H ? "gi" : "g");
    }
    /** Where the revision finds what the working tree has at this absolute path. */
    path(path) {
        const there = this.trees.counterpart(path);
        if (there === undefined)
            return path;
        return (0,external_node_fs_.existsSync)(there) || !this.isShared(path) ? there : path;
    }
    text(text) {
        return text.replace(this.mention, (path) => {
            if (path.startsWith("file:"))
                return (0,external_node_url_.pathToFileURL)(this.path((0,external_node_url_.fileURLToPath)(path))).href;
            const moved = this.path(path) + (/[/\\]$/.test(path) ? "/" : "");
            // Windows takes either slash, and a backslash would need escaping in most files.
            return moved.replaceAll(external_node_path_.sep, "/").replace(/\/\/$/, "/");
        });
    }
    /** Rewrites one of the revision's own files or links. */
    file(path) {
        const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (stats?.isSymbolicLink()) {
            const target = (0,external_node_fs_.readlinkSync)(path);
            if (!(0,external_node_path_.isAbsolute)(target) || this.path(target) === target)
                return;
            (0,external_node_fs_.rmSync)(path);
            (0,external_node_fs_.symlinkSync)(this.path(target), path);
        }
        else if (stats?.isFile()) {
            const bytes = (0,external_node_fs_.readFileSync)(path);
            const text = (0,external_node_buffer_.isUtf8)(bytes) ? bytes.toString() : "";
            const moved = this.text(text);
            if (moved !== text)
                (0,external_node_fs_.writeFileSync)(path, moved);
        }
    }
    /** `from` is the folder of the working tree that the command is written for. */
    command([program, ...args], from) {
        // Such as .venv/bin/python, which no revision has.
        const isLent = (0,external_node_path_.basename)(program) !== program && this.path((0,external_node_path_.resolve)(from, program)) === (0,external_node_path_.resolve)(from, program);
        return [isLent ? (0,external_node_path_.resolve)(from, program) : this.word(program), ...args.map((word) => this.word(word))];
    }
    environment() {
        const entries = Object.entries((0,git/* withoutRepository */.tZ)(this.original)).filter(([name]) => !SHARED_OUTPUT.test(name));
        return Object.fromEntries(entries.map(([name, value]) => [
            name,
            value === undefined || TOOL_FOLDER.test(name) ? value : this.word(value),
        ]));
    }
    word(word) {
        const parts = word.split(external_node_path_.delimiter);
        // A whole path may hold spaces, or lead into the working tree through a link.
        if (!parts.some((part) => (0,external_node_path_.isAbsolute)(part) && (0,external_node_fs_.existsSync)(part)))
            return this.text(word);
        return parts
            .map((part) => ((0,external_node_path_.isAbsolute)(part) && (0,external_node_fs_.existsSync)(part) ? this.path(part) : this.text(part)))
            .join(external_node_path_.delimiter);
    }
    /** Dependencies, tools and data serve both sides. Anything else may be the project's code, or built from it. */
    isShared(path) {
        if (this.trees.isInstalled(path) || this.toolFolders.some((folder) => (0,revision_trees/* isWithin */.UO)(folder, path)))
            return true;
        if (!(0,external_node_fs_.existsSync)(path))
            return false;
        if (!(0,external_node_fs_.statSync)(path).isDirectory())
            return TOOLCHAIN.test((0,external_node_path_.basename)(path)) || !holdsCode(path);
        const marksInstall = (name) => name.endsWith(".dist-info") || (TOOLCHAIN.test(name) && isCode((0,external_node_path_.join)(path, name)));
        return (0,external_node_fs_.readdirSync)(path).some(marksInstall) || !holdsCode(path);
    }
}
function isCode(path) {
    const stats = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false });
    return stats?.isFile() === true && (CODE.test(path) || (stats.mode & 0o111) !== 0);
}
function holdsCode(path) {
    if (!(0,external_node_fs_.statSync)(path).isDirectory())
        return isCode(path);
    return (0,external_node_fs_.readdirSync)(path, { withFileTypes: true }).some((entry) => (entry.isDirectory() ? holdsCode : isCode)((0,external_node_path_.join)(path, entry.name)));
}

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
;// CONCATENATED MODULE: ./core/execute/revision/unpack.ts





/** Writes the committed files of the repository around `root` below `folder`. */
async function unpack(context, root, { name, commit }, folder) {
    const trees = await emptyTrees(context, root, folder);
    const unpacked = { trees, entries: [], repositories: [], gaps: [] };
    const plain = ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor="];
    let count = 0;
    /** Gives git's complaint, if it fails. `store` names the repository, unless that is the outermost. */
    const fill = async (path, id, store) => {
        const there = (0,external_node_path_.join)(trees.revision, path);
        // With an index of its own, git touches neither the user's index nor the working tree.
        const index = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, `index-${count++}`) };
        const run = (...args) => (0,git/* git */.$Y)(context, trees.working, [...plain, ...store, `--work-tree=${there}`, ...args], index);
        // In a partial clone, read-tree fetches the missing files together, and checkout-index one at a time.
        const { ok, complaint } = await run("read-tree", "--reset", "-u", "--no-recurse-submodules", id);
        if (!ok)
            return complaint;
        unpacked.repositories.push((0,external_node_path_.join)(trees.working, path));
        for (const line of (await run("ls-tree", "-r", "-z", "--full-tree", id)).output.split("\0")) {
            const [, mode, pinned = "", inner] = /^(\d+) \w+ (\w+)\t(.+)$/s.exec(line) ?? [];
            if (inner === undefined)
                continue;
            unpacked.entries.push({ path: (0,external_node_path_.join)(there, inner), isLink: mode === "120000" });
            if (mode !== "160000")
                continue;
            // Git keeps the repository of one that has since been moved or removed, by the path that it first had.
            const kept = (await run("rev-parse", "--git-path", `modules/${inner}`)).output;
            const stores = [(0,external_node_path_.join)(trees.working, path, inner, ".git"), (0,external_node_path_.resolve)(trees.working, kept)];
            const own = stores.find(external_node_fs_.existsSync);
            if (own && (await fill((0,external_node_path_.join)(path, inner), pinned, [`--git-dir=${own}`])) !== undefined)
                unpacked.gaps.push(`${name} ran without the submodule ${(0,external_node_path_.join)(path, inner)}, which lacks its commit. Run there: git fetch origin ${pinned}`);
        }
        return undefined;
    };
    const complaint = await fill("", commit, []);
    if (complaint !== undefined)
        throw new errors/* UsageError */.eb(`git could not unpack ${name}: ${complaint}`);
    return unpacked;
}
/** The same for the working tree's files as they are now, without those that git ignores. */
async function copyFiles(context, root, folder) {
    const trees = await emptyTrees(context, root, folder);
    const unpacked = { trees, entries: [], repositories: [trees.working], gaps: [] };
    for (const top of unpacked.repositories) {
        for (const name of await (0,git/* unignoredFiles */.JJ)(context, top)) {
            const path = (0,external_node_path_.join)(top, name);
            const stats = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
            if (!stats || !trees.counterpart((0,external_node_path_.dirname)(path)) || trees.isInstalled((0,external_node_path_.dirname)(path)))
                continue;
            if (stats.isDirectory()) {
                // With a slash, it is a repository that the project does not track.
                if (!name.endsWith("/") && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(path, ".git")))
                    unpacked.repositories.push(path);
            }
            else if ((0,external_node_path_.basename)(name) !== "node_modules") {
                const copy = (0,external_node_path_.join)(trees.revision, (0,external_node_path_.relative)(trees.working, path));
                (0,external_node_fs_.cpSync)(path, copy, { verbatimSymlinks: true });
                unpacked.entries.push({ path: copy, isLink: stats.isSymbolicLink() });
            }
        }
    }
    return unpacked;
}
async function emptyTrees(context, root, folder) {
    const tree = (0,external_node_path_.join)(folder, "tree");
    (0,external_node_fs_.mkdirSync)(tree);
    const top = (await (0,git/* git */.$Y)(context, root, ["rev-parse", "--show-toplevel"])).output;
    const prefix = (await (0,git/* git */.$Y)(context, root, ["rev-parse", "--show-prefix"])).output;
    const spelled = (0,external_node_path_.resolve)(root, prefix.replace(/[^/]+/g, ".."));
    return new revision_trees/* Trees */.YU(external_node_fs_.realpathSync.native(top), external_node_fs_.realpathSync.native(tree), spelled);
}

;// CONCATENATED MODULE: ./core/execute/revision/checkout.ts
/**
 * Another revision of a project, ready to run beside the working tree: its committed files, with the
 * dependencies that the working tree has installed, and with every known way back to the working
 * tree's own code turned toward the revision's. Code that took such a way would be compared with itself.
 */










const NODE_LOCKS = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock"];
const PYTHON_LOCKS = ["requirements.txt", "poetry.lock"];
/** Files in which a build is told where code lies. */
const MANIFEST = /^(go\.(mod|work)|Cargo\.toml|pom\.xml|pyproject\.toml|package\.json|[jt]sconfig.*\.json|(GNU)?[Mm]akefile)$/;
/** `root` is any folder of the working tree, and `folder` an empty one that the caller removes. */
async function checkOutRevision(context, root, against, folder) {
    return checkoutOf(context, root, await unpack(context, root, against, folder), against);
}
/** A throwaway copy of the working tree, which is kept off the original in the same ways. Call its `lend`. */
async function copyWorkingTree(context, root, folder) {
    return checkoutOf(context, root, await copyFiles(context, root, folder));
}
function checkoutOf(context, root, { trees, entries, repositories, gaps }, against) {
    const there = trees.counterpart((0,revision_trees/* realPath */.Ye)(root));
    (0,external_node_fs_.mkdirSync)(there, { recursive: true });
    const relocator = new Relocator(trees, context.env);
    for (const { path, isLink } of entries)
        if (isLink || MANIFEST.test((0,external_node_path_.basename)(path)))
            relocator.file(path);
    const lend = async () => {
        const untracked = (await Promise.all(repositories.map((top) => untrackedIn(context, top)))).flat();
        const named = (name) => untracked.filter((path) => (0,external_node_path_.basename)(path) === name);
        const lent = [
            ...lendNodeModules(trees, named("node_modules")),
            ...named(".pnp.cjs").filter((map) => lendPackageMap(trees, (0,external_node_path_.dirname)(map))),
        ];
        await lendGenerated(context, trees, against?.commit);
        if (!against)
            return [];
        return lent
            .flatMap((modules) => NODE_LOCKS.map((name) => (0,external_node_path_.join)((0,external_node_path_.dirname)(modules), name)))
            .concat(PYTHON_LOCKS.map((name) => (0,external_node_path_.join)((0,revision_trees/* realPath */.Ye)(root), name)))
            .filter((path) => differs(path, trees.counterpart(path)))
            .map((path) => `${(0,external_node_path_.relative)(trees.working, path)} differs from that of ${against.name}, which ran with the working tree's packages. ` +
            "A difference that only the change of packages makes cannot show.");
    };
    const env = relocator.environment();
    return {
        root: there,
        env: { ...env, ...redirectPython(trees, env), PWD: there },
        trees,
        gaps,
        files: entries.map(({ path }) => path),
        commandFor: (command) => keepRedirect(trees, relocator.command(command, root)),
        relocateFile: (path) => relocator.file(path),
        lend,
    };
}
/** A folder stands for all that it holds. */
async function untrackedIn(context, top) {
    if (!(0,external_node_fs_.existsSync)(top))
        return [];
    const untracked = await (0,git/* gitPaths */.BQ)(context, top, ["ls-files", "--others", "--directory", "-z"]);
    return untracked.map((path) => (0,external_node_path_.resolve)(top, path));
}
function differs(a, b) {
    return (0,external_node_fs_.existsSync)(a) && (0,external_node_fs_.existsSync)(b) && !(0,external_node_fs_.readFileSync)(a).equals((0,external_node_fs_.readFileSync)(b));
}


/***/ }),

/***/ 9482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ missingHarnessFiles),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   WN: () => (/* binding */ hasHarnessName),
/* harmony export */   s: () => (/* binding */ copyInto)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1680);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4049);
/**
 * Which files are the harness, as against the code that it tests. Where this takes too few, the harness
 * fails to start and says what it lacks. Where it takes the code too, the control in control.ts shows that.
 */




const HARNESS_NAME = /^(fuzz|(harness|polyform)([._-].*)?)$/i;
/** Go cannot run without these, so `init` writes one where there is none. */
const GO_MODULE = /^go\.(mod|sum|work)$/;
/** The files and folders below `top` that a command names. `root` is where it runs. */
function namedBy(command, root, top) {
    const words = command.flatMap((word) => [word, ...word.split(/[\s="']+/)]);
    const paths = words.filter(Boolean).map((word) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, word));
    return [...new Set(paths.filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync).map(_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .realPath */ .Ye))].filter((path) => (0,_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(top, path) && !(0,_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(path, root));
}
function hasHarnessName(root, path) {
    return ((0,_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(root, path) &&
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path)
            .split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)
            .some((step) => HARNESS_NAME.test(step)));
}
/** The working tree's harness files that the revision lacks. An ignored file may be built from today's code. */
async function missingHarnessFiles(context, trees, root, command) {
    const isNew = (path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(trees.counterpart(path));
    const homes = namedBy(command, root, trees.working).map((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path).isFile() && isNew((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) : path);
    const files = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .unignoredFiles */ .JJ)(context, trees.working))
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(trees.working, path))
        .filter((path) => hasHarnessName(root, path) ||
        homes.some((home) => (0,_trees_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(home, path) && isNew(home)) ||
        ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === root && GO_MODULE.test((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))));
    // Without its lock file, cargo would choose versions afresh.
    const locks = files
        .filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path) === "Cargo.toml")
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), "Cargo.lock"));
    return [...new Set([...files, ...locks])].filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) && isNew(path) && !trees.isInstalled(path));
}
function copyInto(checkout, files) {
    for (const path of files) {
        const there = checkout.trees.counterpart(path);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)(path, there, { recursive: true, verbatimSymlinks: true });
        checkout.relocateFile(there);
    }
}


/***/ }),

/***/ 6851:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ withPoetryEnvironment),
/* harmony export */   ag: () => (/* binding */ installsPackages),
/* harmony export */   iA: () => (/* binding */ prepare)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _process_run_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(787);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(802);
/* harmony import */ var _cargo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7012);
/** Makes an unpacked revision runnable: with the working tree's packages, or with its own set-up or checks. */





const INSTALLS = /\b(npm|pnpm|yarn|bun|pip[\d.]*|poetry|uv)\b.*\s(ci|i|install|sync)(\s|$)|^yarn(\s+--.*)?$/;
const PIP_INSTALLS_PROJECT = /\bpip[\d.]*\s+install\s(.*\s)?["']?\.\/?(\[.*\])?["']?(\s|$)/;
const lineOf = ({ command }) => command.join(" ");
function installsPackages(steps) {
    return steps.some((step) => INSTALLS.test(lineOf(step)));
}
/** A revision that installs nothing borrows the working tree's packages. */
async function prepare(checkout, name, steps, monitor) {
    for (const warning of checkout.gaps)
        monitor.warn(warning);
    const installs = installsPackages(steps);
    if (!installs)
        for (const warning of await checkout.lend())
            monitor.warn(warning);
    await runSteps(checkout, name, steps, monitor);
    // An install for one language leaves the others' packages wanting.
    if (installs)
        await checkout.lend();
}
async function runSteps(checkout, name, steps, { signal, warn }) {
    const hasOwnPython = steps.some((step) => /\b(venv|virtualenv)\s/.test(lineOf(step)));
    for (const step of steps) {
        // The environment is the working tree's too, which would then run the revision's code.
        if (PIP_INSTALLS_PROJECT.test(lineOf(step)) && !hasOwnPython) {
            warn(`"${step.name}" was not run for ${name}: it would install that revision over the working tree's code. Its modules are imported from its own files.\n` +
                "To give it an environment of its own, have setup in [fuzz] make one.");
            continue;
        }
        // Nor may an install use the working tree's own .venv/bin/pip.
        const command = installsPackages([step]) ? step.command : checkout.commandFor(step.command);
        const program = (0,_cargo_js__WEBPACK_IMPORTED_MODULE_3__/* .withOwnTarget */ .I)({ command, cwd: checkout.root, env: checkout.env });
        const { clean, how, output } = await (0,_process_run_command_js__WEBPACK_IMPORTED_MODULE_2__/* .runCommand */ .d)(program, signal, () => undefined);
        if (signal.aborted)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Stopped */ .C9();
        if (clean)
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .HarnessError */ .tj(`preparing ${name} failed: "${step.name}" ${how}.\n${output.replace(/^/gm, "    ")}\n${_advice_js__WEBPACK_IMPORTED_MODULE_4__/* .ONLY_COMMITTED */ .u}`);
    }
}
/** Poetry names an environment after the project's folder, so it would make the revision an empty one. */
async function withPoetryEnvironment(program, root, env) {
    const [file] = program.command;
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(file, ".exe") !== "poetry" || env.VIRTUAL_ENV)
        return program;
    const { execa } = await __webpack_require__.e(/* import() */ 4434).then(__webpack_require__.bind(__webpack_require__, 4434));
    const { failed, stdout } = await execa(file, ["env", "info", "--path"], {
        cwd: root,
        env,
        extendEnv: false,
        stdin: "ignore",
        reject: false,
    });
    return failed ? program : { ...program, env: { ...program.env, VIRTUAL_ENV: stdout.trim() } };
}


/***/ }),

/***/ 6544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ resolveRevision)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1680);


async function resolveRevision(context, root, name) {
    if (name.startsWith("-"))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`"${name}" is no git revision. Give a branch, a tag or a commit.`);
    const shallow = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(context, root, ["rev-parse", "--is-shallow-repository"]);
    if (!shallow.ok) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`--against needs a git repository, and git says: ${shallow.complaint}\nRun it in a clone of the project.`);
    }
    const commitOf = async (revision) => {
        const { ok, output } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(context, root, [
            "rev-parse",
            "--verify",
            "--quiet",
            `${revision}^{commit}`,
        ]);
        return ok ? output : undefined;
    };
    const isShallow = shallow.output === "true";
    const [, base = name, steps = ""] = /^(.+?)((?:[~^]\d*)+)$/.exec(name) ?? [];
    // origin/HEAD is the default branch, whose parent is not the parent of HEAD.
    let commit = (await commitOf(name)) ?? (base === "HEAD" ? undefined : await commitOf(`origin/${name}`));
    const depth = 1 +
        (steps.match(/[~^]\d*/g) ?? []).reduce((sum, step) => sum + (step[0] === "~" ? Number(step.slice(1) || 1) : 1), 0);
    const wanted = base === "HEAD" ? ((await commitOf(base)) ?? base) : base.replace(/^origin\//, "");
    // --depth would make a full clone shallow.
    const fetch = ["fetch", "--no-tags", ...(isShallow ? [`--depth=${depth}`] : []), "origin", wanted];
    let complaint = "";
    if (!commit && context.fetchMissing && !/[:+*]/.test(wanted)) {
        const fetched = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(context, root, fetch);
        if (fetched.ok)
            commit = await commitOf(`FETCH_HEAD${steps}`);
        else
            complaint = ` Fetching it failed: ${fetched.complaint}`;
    }
    if (commit)
        return { name, commit };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(isShallow
        ? `this clone is shallow and lacks the revision "${name}".${complaint}\n` +
            "Fetch the history with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; in a workflow, give actions/checkout `fetch-depth: 0`."
        : `git knows no revision "${name}".${complaint}\nCheck the name with \`git branch --all\` or \`git log\`, or run \`git fetch\`.`);
}


/***/ }),

/***/ 4049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* reexport safe */ _model_paths_js__WEBPACK_IMPORTED_MODULE_1__.UO),
/* harmony export */   YU: () => (/* binding */ Trees),
/* harmony export */   Ye: () => (/* reexport safe */ _model_paths_js__WEBPACK_IMPORTED_MODULE_1__.Ye)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(814);



/** The top folders of the working tree and of an unpacked revision, and the way from one to the other. */
class Trees {
    working;
    revision;
    /** The ways to write `working`, which the user may have reached through a link. */
    spellings;
    constructor(working, revision, spelled) {
        this.working = working;
        this.revision = revision;
        this.spellings = [...new Set([working, spelled])].filter((path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(path) === working);
    }
    /** The same place in the revision, whether or not it exists. Undefined outside the working tree. */
    counterpart(path) {
        const inside = this.inWorkingTree(path);
        return inside === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(this.revision, inside);
    }
    /** Whether this is a dependency that is installed in the working tree, and so not the project's own. */
    isInstalled(path) {
        return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInstalled */ .j$)(this.working, this.inWorkingTree(path) ?? "");
    }
    inWorkingTree(path) {
        for (const each of [path, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(path)]) {
            // The temporary folder may itself lie in the working tree.
            if ((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(this.revision), each))
                return undefined;
            const top = this.spellings.find((spelling) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isWithin */ .UO)(spelling, each));
            if (top !== undefined)
                return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(top, each);
        }
        return undefined;
    }
}


/***/ }),

/***/ 7808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ TemporaryFolders),
  p: () => (/* binding */ unusableTemporaryFolder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./core/execute/temporary/lifeline.ts
/**
 * Tells the folder of a run that was killed from that of one that is alive. Age cannot, since a run may be
 * suspended for days, and nor can a process ID, which means nothing in another container.
 *
 * So a run holds a named pipe in its folder open, and the system lets go of it however the run ends.
 * Windows has no such files, and goes by the process ID. Whatever is in doubt counts as alive.
 */







const LIFELINE = "lifeline";
const BOOT_ID = "/proc/sys/kernel/random/boot_id";
/**
 * How the names of this machine's folders start. On a network disk, another machine's hold on a pipe does
 * not show. Containers differ in their host names, but have the boot ID of the kernel that they share.
 */
function machinePrefix() {
    const machine = (0,external_node_fs_.existsSync)(BOOT_ID) ? (0,external_node_fs_.readFileSync)(BOOT_ID) : (0,external_node_os_.hostname)();
    return `polyform-${(0,external_node_crypto_.createHash)("sha256").update(machine).digest("hex").slice(0, 8)}-`;
}
/** Marks the folder as in use, until the process ends or the function that this returns is called. */
function hold(folder) {
    // It gets its name only once it is held, or another run could find it unheld in between.
    const draft = (0,external_node_path_.join)(folder, `${LIFELINE}.new`);
    if (platform/* IS_WINDOWS */.H || (0,external_node_child_process_.spawnSync)("mkfifo", [draft], { stdio: "ignore" }).status !== 0)
        return () => undefined;
    const descriptor = (0,external_node_fs_.openSync)(draft, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
    (0,external_node_fs_.renameSync)(draft, (0,external_node_path_.join)(folder, LIFELINE));
    return () => (0,external_node_fs_.closeSync)(descriptor);
}
/** For a folder whose name is `machinePrefix`, its maker's process ID, a dash and anything. */
function isAbandoned(folder) {
    try {
        const stats = (0,external_node_fs_.lstatSync)(folder);
        if (!stats.isDirectory() || (!platform/* IS_WINDOWS */.H && stats.uid !== process.geteuid?.()))
            return false;
        if (platform/* IS_WINDOWS */.H)
            process.kill(Number((0,external_node_path_.basename)(folder).split("-")[2]), 0);
        else if ((0,external_node_fs_.lstatSync)((0,external_node_path_.join)(folder, LIFELINE)).isFIFO())
            (0,external_node_fs_.closeSync)((0,external_node_fs_.openSync)((0,external_node_path_.join)(folder, LIFELINE), external_node_fs_.constants.O_WRONLY | external_node_fs_.constants.O_NONBLOCK));
        return false;
    }
    catch (error) {
        // There is no such process, or the pipe has no reader.
        return (0,errors/* codeOf */.$N)(error) === (platform/* IS_WINDOWS */.H ? "ESRCH" : "ENXIO");
    }
}

// EXTERNAL MODULE: ./core/execute/temporary/remove.ts
var remove = __webpack_require__(4085);
;// CONCATENATED MODULE: ./core/execute/temporary/folders.ts
/** Makes every temporary folder, and removes it. What a killed run left is removed by the next. */








/** More than a file system keeps in the entry of a file, where it would take no room. */
const PROBE_BYTES = 4096;
/** Folders that are removed together. They lie in one root, which only this user can enter. */
class TemporaryFolders {
    parent;
    root;
    release;
    /** `parent` is in place of the system's temporary folder. */
    constructor(parent) {
        this.parent = parent;
    }
    /** A new, empty folder, as a real path. Its name starts with `purpose`. */
    make(purpose) {
        try {
            return (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(this.root ?? this.makeRoot(), `${purpose}-`));
        }
        catch (error) {
            throw unusableTemporaryFolder(error);
        }
    }
    /**
     * Why these folders cannot be written to any more, if that is so. Git, a build or the code under test may
     * have met that first, and each fails in a way of its own. `error` is what went wrong, if anything did.
     */
    fault(error) {
        if (this.root === undefined)
            return undefined;
        // Writes to the project word their own failures, so a bare one happened here.
        if (["ENOSPC", "EDQUOT"].includes((0,errors/* codeOf */.$N)(error) ?? ""))
            return unusableTemporaryFolder(error);
        const probe = (0,external_node_path_.join)(this.root, "probe");
        try {
            (0,external_node_fs_.writeFileSync)(probe, Buffer.alloc(PROBE_BYTES, 1));
            return undefined;
        }
        catch (failure) {
            const isGone = (0,errors/* codeOf */.$N)(failure) === "ENOENT";
            return unusableTemporaryFolder(isGone ? new Error("it was emptied during the run") : failure);
        }
        finally {
            (0,remove/* removeTree */.d)(probe);
        }
    }
    /** Gives the path of what could not be removed, if anything. */
    remove = () => {
        const { root, release } = this;
        this.root = this.release = undefined;
        process.off("exit", this.remove);
        release?.();
        return root === undefined || removeRoot(root) ? undefined : root;
    };
    makeRoot() {
        const [parent, prefix] = [external_node_fs_.realpathSync.native(this.parent ?? (0,external_node_os_.tmpdir)()), machinePrefix()];
        // First, since what they hold may be why the disk is full.
        for (const name of namesIn(parent))
            if (name.startsWith(prefix) && isAbandoned((0,external_node_path_.join)(parent, name)))
                removeRoot((0,external_node_path_.join)(parent, name));
        this.root = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(parent, `${prefix}${process.pid}-`));
        // A second Ctrl-C exits at once.
        process.on("exit", this.remove);
        this.release = hold(this.root);
        return this.root;
    }
}
/** Words a failure to make or write something in a temporary folder. */
function unusableTemporaryFolder(error) {
    const cause = (0,errors/* codeOf */.$N)(error) === "ENOTDIR" ? "it is not a folder" : (0,text_file/* fileTrouble */.AG)(error);
    const variable = platform/* IS_WINDOWS */.H ? "TEMP" : "TMPDIR";
    return new errors/* TemporaryFolderError */.cK(`cannot use the temporary folder ${(0,external_node_os_.tmpdir)()}: ${cause}. Set ${variable} to a folder that you can write to and that has room.`);
}
/** The lifeline goes last, so that a later run finishes a removal that fails or is cut short. */
function removeRoot(root) {
    const left = namesIn(root).filter((name) => name !== LIFELINE && !(0,remove/* removeTree */.d)((0,external_node_path_.join)(root, name)));
    return left.length === 0 && (0,remove/* removeTree */.d)(root);
}
/** A shared temporary folder may allow writing and not listing, and another run may have just removed a root. */
function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder);
    }
    catch {
        return [];
    }
}


/***/ }),

/***/ 4085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ removeTree)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Removes a file or a folder, whatever modes the code under test gave to what is in it. A link is removed
 * and never followed, since it may lead into the user's project. False if something is left.
 */
function removeTree(path) {
    for (const prepare of [undefined, unlock]) {
        try {
            prepare?.(Buffer.from(path));
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path, { recursive: true, force: true, maxRetries: 3 });
            return true;
        }
        catch {
            // Most often a folder is locked, which the second attempt mends.
        }
    }
    return false;
}
/** Paths are bytes, since a program may choose a name that is not UTF-8. */
function unlock(path) {
    // Only folders: a file may be a hard link to one of the user's, and shares its mode with that.
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.isDirectory())
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)(path, 0o700);
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(path, "buffer"))
        unlock(Buffer.concat([path, Buffer.from(node_path__WEBPACK_IMPORTED_MODULE_1__.sep), name]));
}


/***/ }),

/***/ 3807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DE: () => (/* binding */ unwrapped),
/* harmony export */   Jy: () => (/* binding */ WrittenValue),
/* harmony export */   Ke: () => (/* binding */ WrittenInput),
/* harmony export */   Sg: () => (/* binding */ opened),
/* harmony export */   wg: () => (/* binding */ inputOf)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6826);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(237);
/**
 * Inputs and results that are held as text, and parsed only if someone reads them. In a long run nearly
 * every case agrees and is only counted, and the values of a whole batch would keep the collector busy.
 * These have getters, which a spread would drop: see `opened`.
 */




const NO_OUTCOMES = [];
/** A valid input that no side has run yet. */
class WrittenInput {
    text;
    value;
    outcomes = NO_OUTCOMES;
    momentText;
    constructor(text, value) {
        this.text = text;
        this.value = value;
    }
    get input() {
        if (this.value === undefined)
            this.value = (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(this.text);
        return this.value;
    }
    /** Only an input that was drawn can be. */
    get isUnread() {
        return this.value === undefined;
    }
    get inputText() {
        return this.text;
    }
    get size() {
        return this.text.length;
    }
}
/** The protocol has no field for what became of the arguments, so a host sends `{"$arguments":[value, states]}`. */
function unwrapped(result) {
    const value = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .resultValue */ .pm)(result);
    const parts = value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 && value.members.length === 1 && value.get("$arguments");
    if (!parts)
        return result;
    const [inner, states] = parts;
    return { ...result, [(0,_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .resultType */ .YZ)(result)]: inner, arguments: states };
}
/** Functions that returned the very same text, and had no effect. */
class WrittenValue {
    encoded;
    unanimous;
    valueText;
    parsed;
    constructor(encoded, unanimous, valueText) {
        this.encoded = encoded;
        this.unanimous = unanimous;
        this.valueText = valueText;
    }
    get input() {
        return this.encoded.input;
    }
    get inputText() {
        return this.encoded.text;
    }
    get size() {
        return this.encoded.text.length;
    }
    get outcomes() {
        if (this.parsed)
            return this.parsed;
        const result = unwrapped({ ok: (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(this.valueText) });
        this.parsed = this.unanimous.implementations.map((implementation) => ({ implementation, result }));
        return this.parsed;
    }
}
/** The same as plain data, which may be copied and changed. */
function opened(seen) {
    if (!(seen instanceof WrittenValue))
        return seen;
    const { input, inputText, outcomes, size } = seen;
    return { input, inputText, outcomes, size };
}
function inputOf(seen) {
    if (seen instanceof WrittenInput)
        return seen;
    const input = seen.input;
    return { input, text: seen.inputText ?? (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input) };
}


/***/ }),

/***/ 4748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fatalResult)
/* harmony export */ });
/** What is run, and what comes of running it. */
function fatalResult({ how, cause }) {
    return { crash: `the process ${how}`, fatal: cause };
}


/***/ }),

/***/ 7148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ currentText),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   Rj: () => (/* binding */ ADAPTER_VERSION),
/* harmony export */   n7: () => (/* binding */ requireSameForms)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_adapter_copies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5492);
/* harmony import */ var _execute_adapters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3322);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/** How a project's copies of the adapters stand to those of this release. */





/** What the adapters of this release declare in `describe`. */
const ADAPTER_VERSION = 3;
/** What `init --update` makes of a copy. */
function currentText({ text, source }) {
    return (0,_config_adapter_copies_js__WEBPACK_IMPORTED_MODULE_2__/* .withContent */ .Qi)(text, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_execute_adapters_js__WEBPACK_IMPORTED_MODULE_3__/* .adapterPath */ .d)(source), "utf8"));
}
const isCurrent = (copy) => currentText(copy) === copy.text;
/** Undefined for a copy that was edited. */
const versionOf = (copy) => isCurrent(copy) ? ADAPTER_VERSION : (0,_config_adapter_copies_js__WEBPACK_IMPORTED_MODULE_2__/* .releasedVersion */ .eJ)(copy.text);
/**
 * Version 1 wrote some values in other forms, and left parts of others out. Held against a later adapter,
 * equal values could differ and different ones agree. `theirs` are an unpacked revision's settings.
 */
function requireSameForms(ours, theirs, revision) {
    const adaptersIn = ({ root }) => (0,_config_adapter_copies_js__WEBPACK_IMPORTED_MODULE_2__/* .findAdapterCopies */ .Ku)(root, []).filter(({ role }) => role === "adapter");
    for (const old of adaptersIn(theirs).filter((copy) => (versionOf(copy) ?? 1) === 1)) {
        const versions = adaptersIn(ours)
            .filter(({ source }) => source === old.source)
            .map(versionOf);
        if (versions.length === 0 || versions.includes(1) || versions.includes(versionOf(old)))
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .HarnessError */ .tj(`nothing was compared: ${revision} has an older ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(old.path)}, which may write the same results in other forms.\n` +
            `Commit \`polyform init --update\` by itself, on top of ${revision}, and compare against that commit.`);
    }
}


/***/ }),

/***/ 5589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N5: () => (/* binding */ againstFor),
  s5: () => (/* binding */ completeFindings),
  Ky: () => (/* binding */ monitorOf),
  Ov: () => (/* binding */ oracleFor),
  sb: () => (/* binding */ plannedOf),
  progressOnly: () => (/* binding */ progressOnly),
  FH: () => (/* binding */ requireAllowances),
  Ie: () => (/* binding */ runSession),
  BN: () => (/* binding */ withReport),
  withSession: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./core/compare/condition/condition.ts
var condition = __webpack_require__(2591);
// EXTERNAL MODULE: ./core/compare/oracle.ts + 1 modules
var oracle = __webpack_require__(7835);
// EXTERNAL MODULE: ./core/config/plan.ts
var config_plan = __webpack_require__(3016);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/execute/open/harnesses.ts + 13 modules
var open_harnesses = __webpack_require__(4574);
// EXTERNAL MODULE: ./core/execute/revision/resolve.ts
var resolve = __webpack_require__(6544);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/report/transcript.ts
var transcript = __webpack_require__(509);
// EXTERNAL MODULE: ./core/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(5947);
// EXTERNAL MODULE: ./core/session/adapter-versions.ts
var adapter_versions = __webpack_require__(7148);
// EXTERNAL MODULE: ./core/session/project.ts
var session_project = __webpack_require__(7070);
// EXTERNAL MODULE: ./core/session/report-builder.ts
var report_builder = __webpack_require__(2659);
;// CONCATENATED MODULE: ./core/session/ticker.ts
const TICK_MS = 200;
/** A rate is steady once two stretches of this length in a row differ by at most this factor. */
const STEADY = { ms: 1500, factor: 1.5 };
/** Work done per millisecond. Undefined while it is unsteady, as when processes start or a finding is saved. */
function steadyRate(marks) {
    if (marks.length < 3)
        return undefined;
    const [first, middle, last] = marks.slice(-3);
    const rate = (from, to) => (to.done - from.done) / (to.ms - from.ms);
    const rates = [rate(first, middle), rate(middle, last)];
    const slower = Math.min(...rates);
    return slower > 0 && Math.max(...rates) <= STEADY.factor * slower ? rate(first, last) : undefined;
}
/** Reports the innermost activity that is under way, a few times a second. */
class Ticker {
    emit;
    findings;
    stack = [];
    timer;
    constructor(emit, findings) {
        this.emit = emit;
        this.findings = findings;
    }
    async during(activity, work) {
        const entry = { ...activity, began: performance.now(), marks: [] };
        this.stack.push(entry);
        this.timer ??= setInterval(() => this.tick(), TICK_MS);
        this.tick();
        try {
            return await work();
        }
        finally {
            this.stack.splice(this.stack.indexOf(entry), 1);
            // Time spent shrinking says nothing about the rate of the fuzzing that it held up.
            for (const outer of this.stack)
                outer.began += Math.min(performance.now() - entry.began, performance.now() - outer.began);
            if (this.stack.length === 0) {
                clearInterval(this.timer);
                this.timer = undefined;
            }
        }
    }
    tick() {
        const current = this.stack.at(-1);
        if (!current)
            return;
        const { activity, subject, total, deadline } = current;
        const now = performance.now();
        const done = current.done?.() ?? 0;
        const elapsedMs = now - current.began;
        if (elapsedMs - (current.marks.at(-1)?.ms ?? 0) >= STEADY.ms) {
            current.marks = [...current.marks.slice(-2), { ms: elapsedMs, done }];
            current.rate = steadyRate(current.marks) ?? current.rate;
        }
        const byDeadline = (deadline ?? Number.POSITIVE_INFINITY) - now;
        // With a count to reach, the deadline is only a limit, and no estimate.
        const left = total === undefined ? byDeadline : Math.min((total - done) / (current.rate ?? Number.NaN), byDeadline);
        const leftMs = Number.isFinite(left) ? Math.max(0, left) : undefined;
        this.emit({
            type: "progress",
            progress: {
                activity,
                subject,
                done,
                total,
                elapsedMs,
                leftMs,
                findings: this.stack.reduce((sum, { findings }) => sum + (findings?.() ?? 0), this.findings()),
            },
        });
    }
}

;// CONCATENATED MODULE: ./core/session/session.ts
/** The lifetime of a command that runs harnesses. */















/** The time to find lines to look at: for all of a function's findings, and the least that each gets. */
const POINTING = { ms: 12_000, leastMs: 500 };
/** Does a command's work, and returns its report however that ends. */
async function withReport(command, context, work) {
    const report = new report_builder/* ReportBuilder */.ex(command, context.emit);
    // Each running process listens for it.
    (0,external_node_events_.setMaxListeners)(0, context.signal);
    await work(report).catch((error) => report.addError(error));
    return report.finish(context.signal);
}
/** With no report, a warning is only shown. */
function monitorOf({ signal, emit }, report) {
    const ticker = new Ticker(emit, () => report?.findings.length ?? 0);
    const warn = report?.warn ?? ((message) => emit({ type: "warning", message }));
    return { signal, warn, during: ticker.during.bind(ticker) };
}
function requireAllowances({ allow }) {
    const wrong = allow?.find((word) => !(0,containment/* isAllowance */.P5)(word));
    if (wrong !== undefined)
        throw new errors/* UsageError */.eb(`--allow must be ${containment/* ALLOWANCE_FORM */.__}, but is "${wrong}".`);
}
/** As `withReport`, for work that runs harnesses. */
function withSession(command, context, flags, work, open) {
    return withReport(command, context, (report) => runSession(report, context, flags, work, open));
}
/** Its errors go to the report. No process outlives it. */
async function runSession(report, context, flags, work, open = session_project.openProject) {
    const { command } = report;
    let harnesses;
    const fail = (error) => report.addError(harnesses?.folders.fault(error) ?? error);
    try {
        // Known even if all else is wrong, so that a merge shows this shard's error and not a gap.
        report.describe({ shard: (0,config_plan/* shardOf */.IS)(flags.shard) });
        requireAllowances(context);
        const project = await open(context);
        const { settings } = project;
        // A part of a larger run keeps to its share of the time.
        const { within } = project;
        const plan = { ...(0,config_plan/* planOf */.XC)(flags, settings), runsAllSupplied: !within, firstCase: within?.firstCase };
        report.describe({
            seed: plan.seed,
            plan: command === "replay" || command === "shrink" ? undefined : plannedOf(plan, []),
        });
        if (plan.shard)
            report.describe({ commit: await (0,git/* currentCommit */.Hg)(context, settings.root) });
        const against = project.within?.against ?? (await againstOf(project, plan.against));
        report.describe({ against });
        const monitor = monitorOf(context, report);
        const revisionSettings = async (where) => {
            const theirs = await (0,session_project.settingsAt)(where);
            if (against && theirs.command)
                (0,adapter_versions/* requireSameForms */.n7)(settings, theirs, against.name);
            return theirs;
        };
        harnesses = new open_harnesses/* Harnesses */.V(context, settings, plan, monitor, revisionSettings, project.within?.preparations);
        const session = { ...project, plan, against, harnesses, monitor, report };
        await work(session).catch(fail);
        await completeFindings(session);
        await reportCoverage(session);
    }
    catch (error) {
        fail(error);
    }
    finally {
        report.addContainment(harnesses?.comparisons.containment);
        for (const error of (await harnesses?.close()) ?? [])
            report.addError(error);
    }
}
/** Gives one function's findings, or all that remain, their call and, with coverage on, the lines to look at. */
async function completeFindings(session, functionName) {
    const { harnesses, monitor, report } = session;
    await report.complete(functionName, async (finding) => {
        const { function: name, against, call, minimized_input, outcomes } = finding;
        // Triage has written the call of each input that it shrank.
        if (call !== undefined || !session.settings.comparisons.has(name) || monitor.signal.aborted)
            return {};
        const executor = await harnesses
            .executorFor(name, against ?? (await againstFor(session, name)))
            .catch(() => undefined);
        return { call: (0,transcript/* upToDifference */.sm)(await executor?.callOf(minimized_input, outcomes), finding) };
    });
    if (!harnesses.measurement)
        return;
    const { suspectsOf } = await Promise.all(/* import() */[__webpack_require__.e(7709), __webpack_require__.e(9417), __webpack_require__.e(2432), __webpack_require__.e(3147)]).then(__webpack_require__.bind(__webpack_require__, 3147));
    const end = performance.now() + POINTING.ms;
    await report.complete(functionName, async (finding) => {
        if (monitor.signal.aborted)
            return {};
        const { function: name, against } = finding;
        const parts = async () => ({
            executor: await harnesses.executorFor(name, against),
            oracle: await oracleFor(session, name, against),
            monitor,
            seed: session.plan.seed,
            // Tracing the neighbours takes as long again.
            timeMs: Math.max(POINTING.leastMs, (end - performance.now()) / 3),
        });
        return { suspects: await suspectsOf(session, parts, finding) };
    });
}
async function reportCoverage(session) {
    const { harnesses, report, settings } = session;
    const measured = await harnesses.measurement?.finish();
    if (!measured)
        return;
    const { coverageFrom } = await __webpack_require__.e(/* import() */ 3997).then(__webpack_require__.bind(__webpack_require__, 3997));
    const compared = report.functionNames.find((name) => settings.comparisons.get(name)?.against);
    const against = compared === undefined ? session.against : await againstFor(session, compared);
    report.describe({ coverage: await coverageFrom(session, measured, against) });
}
function plannedOf(plan, functions) {
    return { functions, cases: plan.cases ?? null, time_ms: plan.timeMs ?? null, explore: plan.explore };
}
/** For a command that runs harnesses on the way to an answer of its own. */
function progressOnly(context) {
    return { ...context, emit: (event) => event.type === "progress" && context.emit(event) };
}
/** `accepted` stands in for the function's stored acceptances. */
async function oracleFor({ context, settings, store }, functionName, against, accepted = store.acceptances.of(functionName)) {
    // With a mask still in it, a condition such as `!input.contains(...)` would hold for cases that nobody accepted.
    const usable = accepted.filter(({ content }) => (0,secrets/* secretsOf */.Fj)(context).missingFrom(content.when).length === 0);
    const compile = usable.some(({ content }) => content.when !== undefined)
        ? await (0,condition/* loadConditions */.PS)()
        : undefined;
    return new oracle/* Oracle */.RN(settings.rulesFor(functionName), usable, against, compile);
}
/** The revision that a function is compared with: that of the run, or else that of its saved comparison. */
async function againstFor(session, functionName) {
    return session.against ?? againstOf(session, session.settings.comparisons.get(functionName)?.against);
}
async function againstOf({ context, settings }, name) {
    if (name === undefined)
        return undefined;
    if (settings.peers.some((peer) => peer.name === name)) {
        throw new errors/* UsageError */.eb(`"${name}" is both a peer and the --against revision. Name the revision by its commit ID.`);
    }
    return (0,resolve/* resolveRevision */.e)(context, settings.root, name);
}


/***/ }),

/***/ 38:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kM: () => (/* binding */ definitionsIn),
/* harmony export */   o_: () => (/* binding */ NAME),
/* harmony export */   qq: () => (/* binding */ isShorthand),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8673);

const NAME = /^(Variable|Property|PrivateProperty|Type|Field)Name$|Identifier$/;
/** Deeper than any code that a person wrote. */
const MAX_DEPTH = 20;
const joined = (...names) => names.filter(Boolean).join(".");
function declarationsUnder(nodes, language) {
    const found = [];
    let declared = [];
    for (const node of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(nodes, () => declared.length === 0)) {
        declared = language.declarations(node);
        for (const each of declared)
            found.push({ ...each, statement: node });
    }
    return found;
}
/** The module first, and then every definition, each before its members. `scope` may be a function's inside. */
function definitionsIn(source, scope = source.root.children) {
    const { language, root, lineAt } = source;
    const exported = new Map();
    const aliasesOf = (name) => exported.get(name) ?? [];
    for (const [inner, outer] of language.exports?.(root) ?? [])
        exported.set(inner, [...aliasesOf(inner), outer]);
    const linesOf = (nodes) => {
        // In `const a = 1, b = 2`, the keyword is b's too, but b starts at its name.
        const own = nodes.filter(({ type }) => !/^(const|let|var)$/.test(type));
        const [first = root, last = first] = [own[0], own.at(-1)];
        // A body that indentation closes takes in the line ends after it.
        return [lineAt(first.from), lineAt(last.from + Math.max(last.text.trimEnd().length - 1, 0))];
    };
    const define = (nodes, owner, ways, depth) => declarationsUnder(depth < MAX_DEPTH ? nodes : [], language).map(({ body, isPublic, ...declared }) => {
        const name = joined(owner, declared.name);
        const [head = "", ...rest] = name.split(".");
        // `api.f = ...` is exported wherever `api` is.
        const throughHead = depth === 0 ? aliasesOf(head).map((outer) => joined(outer, ...rest)) : [];
        const throughOwner = isPublic ? ways.map((way) => joined(way, declared.name)) : [];
        const all = [...new Set([...throughOwner, ...throughHead, ...aliasesOf(name)])];
        const members = define(body?.children ?? [], name, all, depth + 1);
        return { ...declared, name, lines: linesOf(declared.nodes), members, exportedAs: all.filter(Boolean) };
    });
    const members = define(scope, "", [""], 0);
    const all = (each) => [each, ...each.members.flatMap(all)];
    const whole = { nodes: [root], statement: root, lines: linesOf([root]) };
    return all({ name: "", kind: "module", ...whole, members, exportedAs: [] });
}
/** Whether it is the `a` of `{ a }`, which names a variable. */
const isShorthand = (node) => node.type === "PropertyDefinition" && node.parent?.type === "Property" && node.parent.children.length === 1;
/** Every name that the code mentions, whatever it stands for there. */
function namesIn(nodes) {
    const names = new Set();
    for (const node of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(nodes))
        if ((NAME.test(node.type) || isShorthand(node)) && node.children.length === 0)
            names.add(node.text);
    return names;
}


/***/ }),

/***/ 2984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ keyOf),
  w: () => (/* binding */ literalsIn)
});

// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
;// CONCATENATED MODULE: ./core/source/escapes.ts
/** Backslash escapes. The languages and their regular expressions differ too little to be told apart. */
const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[xupPN]\{[\w= -]+\}|[0-7]{1,3}|[\s\S])/gu;
const CONTROLS = new Map(Object.entries({ n: "\n", r: "\r", t: "\t", f: "\f", v: "\v" }));
/** Undefined for a letter that stands for no one character, such as `\d`. */
function characterOf(escaped) {
    const hex = /^\\[xuU]\{?([\da-fA-F]+)\}?$/.exec(escaped)?.[1];
    const code = hex ? Number.parseInt(hex, 16) : Number.parseInt(escaped.slice(1), 8);
    if (code <= 0x10ffff)
        return String.fromCodePoint(code);
    return CONTROLS.get(escaped.slice(1)) ?? (/^\\\w/.test(escaped) ? undefined : escaped.slice(1));
}
const IN_TEXTS = new Map(Object.entries({ "\\\n": "", "\\b": "\b", "\\a": "\x07" }));
function unescaped(text) {
    return text.replace(ESCAPE, (escaped) => IN_TEXTS.get(escaped) ?? characterOf(escaped) ?? escaped);
}

;// CONCATENATED MODULE: ./core/source/numbers.ts
const MAX_DEPTH = 6;
const isShift = (by) => by >= 0 && by <= 128;
const ARITHMETIC = new Map([
    ["+", (a, b) => a + b],
    ["-", (a, b) => a - b],
    ["*", (a, b) => a * b],
    ["**", (a, b) => (isShift(b) ? a ** b : undefined)],
    ["<<", (a, b) => (isShift(b) ? a << b : undefined)],
]);
/** A whole number is a bigint, so that it keeps every digit. */
function spelled(text, { hasBareOctals }) {
    const digits = text.replaceAll("_", "").replace(/([iu](\d+|size)|[nlL])$/, "");
    if (hasBareOctals && /^0[0-7]+$/.test(digits))
        return BigInt(`0o${digits}`);
    if (/^(\d+|0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.test(digits))
        return BigInt(digits);
    const value = Number(digits.replace(/(f\d*|d)$/i, ""));
    return Number.isFinite(value) ? value : undefined;
}
function folded(node, language, depth) {
    if (language.numbers.includes(node.type))
        return spelled(node.text, language);
    if (depth === 0 || !/^(Unary|Binary|Parenthesized|Literal(Pattern|Type))/.test(node.type))
        return undefined;
    const [first, second, third] = node.children;
    if (!first || !second)
        return undefined;
    const of = (operand) => numberAt(operand, language, depth - 1);
    if (first.type === "(")
        return of(second);
    if (!third) {
        const operand = first.text === "-" ? of(second) : undefined;
        return operand && -operand;
    }
    const operate = ARITHMETIC.get(second.text);
    const right = operate && of(third);
    const left = typeof right === "bigint" ? of(first) : undefined;
    return typeof left === "bigint" && typeof right === "bigint" ? operate?.(left, right) : undefined;
}
/** Undefined for any other node, and past 128 bits, which no field is likely to hold. */
function numberAt(node, language, depth = MAX_DEPTH) {
    const value = folded(node, language, depth);
    return typeof value === "bigint" && (value < 0 ? -value : value) >> 128n > 0 ? undefined : value;
}

;// CONCATENATED MODULE: ./core/source/pattern.ts
/**
 * Splits a regular expression into what it spells out. It is no parser, which would refuse the other
 * languages' dialects, and the fragments that code builds its patterns from.
 */

const SIGN = /\\[dswbDSWAZ.]|\\p\{|\(\?|\[.*-.*\]|\w\|\w|[\])][*+?{]|^\^.|.\$$/;
/** It need not close, so that a run of brackets is read once and not from each of them. */
const CLASS = String.raw `\[\^?\]?(?:\[:\w+:\]|\\[\s\S]|[^\]\\])*\]?`;
const GROUP = String.raw `\(\?(?:P?<\w+>|<?[=!]|P=\w+|[-a-zA-Z]*[:>]?)`;
const REPEAT = String.raw `(?:[*+?]|\{\d*,?\d*\})[?+]?`;
const PART = new RegExp(String.raw `${ESCAPE.source}|${CLASS}|${GROUP}|${REPEAT}|[\s\S]`, "gu");
const MEMBER = new RegExp(String.raw `${ESCAPE.source}|\[:\w+:\]|[\s\S]`, "gu");
/** In a verbose pattern: what is kept, or else a comment or a space. */
const SPACING = /(\\.|\[(?:\\.|[^\]\\\n])+\]?)|#.*|\s/g;
const MAX_JOINED = 32;
function looksLikePattern(text) {
    return SIGN.test(text.slice(0, 500));
}
/** The one character that a part stands for, or nothing. */
function plain(part) {
    if (/^\\[1-9]$/.test(part))
        return "";
    return (/^\\./s.test(part) ? characterOf(part) : /^.$/su.test(part) && part) || "";
}
/**
 * The literal texts, the members and ends of classes, and the counts. Texts are also joined across
 * groups, so `Jan(uary)?` gives "January". Some pieces are empty or repeated.
 */
function* piecesOf(pattern) {
    const isVerbose = pattern.trim().includes("\n") || pattern.startsWith("(?x");
    const parts = (isVerbose ? pattern.replace(SPACING, "$1") : pattern).match(PART) ?? [];
    // `joined` holds the texts that can end here, and `before` those without the last character or group.
    let [run, joined, before] = ["", [""], [""]];
    const groups = [];
    for (const part of [...parts, "$"]) {
        const character = /^[.^$|()*+?]$/.test(part) ? "" : plain(part);
        if (character) {
            [run, before, joined] = [run + character, joined, joined.map((text) => text + character)];
            continue;
        }
        yield run;
        run = "";
        const group = groups.at(-1);
        let ends = false;
        if (part.startsWith("("))
            groups.push({ opening: joined, others: [] });
        else if (part === "|" && group) {
            group.others.push(...joined);
            joined = group.opening;
        }
        else if (part === ")" && group) {
            groups.pop();
            [before, joined] = [group.opening, [...group.others, ...joined]];
        }
        else if (/^[*?]/.test(part))
            joined = [...joined, ...before];
        else
            ends = !part.startsWith("+");
        if (part.startsWith("{"))
            yield* (part.match(/\d+/g) ?? []).map(Number);
        if (part.startsWith("["))
            yield* (part.replace(/^\[\^?|\]$/g, "").match(MEMBER) ?? []).map(plain);
        if (ends || joined.length > MAX_JOINED) {
            yield* joined;
            [joined, before] = [[""], [""]];
        }
    }
}

// EXTERNAL MODULE: ./core/source/syntax.ts
var syntax = __webpack_require__(8673);
;// CONCATENATED MODULE: ./core/source/literals.ts
/** The texts and numbers that code spells out, and that it may compare an input with. */





const MAX_TEXT = 64;
const ARGUMENTS = /^(ArgList|Arguments|ArgumentList|ParenthesizedTokens)$/;
/** The code inside a template or a formatted text. */
const HOLE = /^(Interpolation|FormatReplacement)$/;
/** Enough of a call's start to tell what it calls. */
const CALLEE_LENGTH = 40;
const SUM = /^(Binary|Parenthesized)Exp/;
const MAX_TERMS = 20;
const keyOf = (value) => (typeof value === "string" ? `"${value}` : value.text);
/** What is called with these arguments. Empty for any other node. */
function calleeOf(node) {
    if (!node?.parent || !ARGUMENTS.test(node.type))
        return "";
    return node.source.slice(Math.max(node.parent.from, node.from - CALLEE_LENGTH), node.from).trimEnd();
}
/** One, or those between its holes. */
function textsAt(node, language) {
    // Python joins the texts that stand side by side.
    if (node.type === "ContinuedString") {
        const texts = [""];
        for (const [first = "", ...rest] of node.children.map((child) => textsAt(child, language)))
            texts.push(texts.pop() + first, ...rest);
        return texts;
    }
    const [opening = "", hashes = "", quote = ""] = /^\w*(#*)("""(?=[\s\S]*"""$)|'''(?=[\s\S]*'''$)|["'`])/.exec(node.text) ?? [];
    const holes = node.children.filter(({ type }) => HOLE.test(type));
    const starts = [node.from + opening.length, ...holes.map(({ to }) => to)];
    const texts = starts.map((from, at) => node.source.slice(from, holes[at]?.from ?? node.to - quote.length - hashes.length));
    const plain = node.type === "FormatString" ? texts.map((text) => text.replace(/([{}])\1/g, "$1")) : texts;
    return language.raw?.test(opening) ? plain : plain.map(unescaped);
}
/** It is in the first argument of a call that takes a pattern, alone or as a part of a sum. */
function isPattern(node, { patternCall }) {
    let argument = node;
    for (let depth = 0; depth < MAX_TERMS && argument.parent && SUM.test(argument.parent.type); depth++)
        argument = argument.parent;
    return argument.parent?.children[1] === argument && patternCall.test(calleeOf(argument.parent));
}
/** The items of a list that is written as one text, such as `"jan feb".split(" ")`. */
function itemsOf(node, text) {
    const split = /^\s*\)?\s*\.split\w*\(\s*(?:["']([^"'\\]*)["'])?/.exec(node.source.slice(node.to, node.to + CALLEE_LENGTH));
    if (!split && !/\.(Fields|Split)$/.test(calleeOf(node.parent)))
        return [];
    return text.split(split?.[1] ?? /[\s,|]+/).map((item) => item.trim() || item);
}
/** A table's keys are texts in all but spelling. */
function isKey(node, { texts, numbers }) {
    const [key, colon, value] = node.type === "PropertyDefinition" ? (node.parent?.children ?? []) : [];
    return key === node && colon?.type === ":" && [...texts, ...numbers].includes(value?.type ?? "");
}
const fits = (value) => typeof value === "string" ? value !== "" && value.length <= MAX_TEXT : Number.isFinite(Number(value));
function valuesAt(node, language) {
    if (node.type === "RegExp")
        return { whole: [], patterns: [node.text.slice(1, node.text.lastIndexOf("/"))] };
    if (isKey(node, language))
        return { whole: [node.text] };
    if (node.parent?.type === "ContinuedString")
        return { whole: [] };
    if (!language.texts.includes(node.type)) {
        const number = numberAt(node, language);
        return { whole: number === undefined ? [] : [number] };
    }
    const texts = textsAt(node, language);
    if (isPattern(node, language))
        return { whole: [], patterns: texts };
    return {
        whole: texts.flatMap((text) => [text, ...itemsOf(node, text)]),
        patterns: texts.filter(looksLikePattern),
    };
}
function* literalsIn({ language, lineAt }, nodes) {
    const isRead = (node) => !language.isAside(node) && !language.messageCall?.test(calleeOf(node));
    let isEntered = false;
    for (const node of (0,syntax/* walk */.GG)(nodes, () => isEntered)) {
        isEntered = isRead(node);
        if (!isEntered)
            continue;
        const { whole, patterns = [] } = valuesAt(node, language);
        const pieces = new Map(patterns.flatMap((each) => [...piecesOf(each)].map((piece) => [piece, each])));
        for (const [value, pattern] of [...whole.map((each) => [each]), ...pieces]) {
            if (!fits(value))
                continue;
            const literal = typeof value === "string" ? value : new json_value/* JsonNumber */.WP(String(value));
            yield { value: literal, line: lineAt(node.from), pattern };
        }
    }
}


/***/ }),

/***/ 8899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ Reach)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(425);
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8673);
/**
 * Follows the names that code uses to their definitions, and on from there. It goes by spelling alone,
 * so it may reach too much, which only dilutes a search. A file is parsed once its package is named.
 */




const packageOf = (path, text) => (0,_source_js__WEBPACK_IMPORTED_MODULE_2__/* .languageOf */ .eX)(path, text)?.packageOf?.(text) ?? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.parse)(path).name;
class Reach {
    /** The nearest first. */
    reached = [];
    used = new Set();
    homes = new Set();
    seen = new Set();
    opened = new Set();
    unread = new Map();
    waiting = new Map();
    followed = 0;
    /** Starts at some code, whose own package is within reach. */
    start(code, definitions = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(code.source)) {
        this.add(code);
        this.homes.add(packageOf(code.source.path, code.source.root.source));
        this.open(code.source, definitions);
    }
    /** Starts at whatever begins on a line. A closure there may use the variables of the function around it. */
    startAt(source, line) {
        const { lineAt, root } = source;
        const isBefore = (node) => node === root || (lineAt(node.from) < line && lineAt(node.to) >= line);
        const around = [...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .GG)([root], isBefore)];
        this.start({ source, nodes: around.filter((node) => node !== root && lineAt(node.from) === line) });
        const blocks = around.filter((node) => node.type === "Block" && isBefore(node));
        this.offer(source, (0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(source, blocks.slice(0, 1)));
    }
    /** Whether the code reached so far names this file's package. */
    names({ path, text }) {
        return this.used.has(packageOf(path, text));
    }
    /** Goes as far as these files, and those given before, allow. */
    async follow(files) {
        for (const file of files) {
            const name = packageOf(file.path, file.text);
            this.unread.set(name, [...(this.unread.get(name) ?? []), file]);
        }
        for (const name of [...this.homes, ...this.used])
            await this.openPackage(name);
        for (; this.followed < this.reached.length; this.followed++) {
            for (const name of namesUsedBy(this.reached[this.followed])) {
                this.used.add(name);
                if (this.unread.has(name))
                    await this.openPackage(name);
                for (const code of this.waiting.get(name) ?? [])
                    this.add(code);
                this.waiting.delete(name);
            }
        }
    }
    async openPackage(name) {
        const files = this.unread.get(name) ?? [];
        this.unread.delete(name);
        for (const file of files) {
            const source = this.opened.has(file.path) ? undefined : await file.parse();
            if (source)
                this.open(source, (0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .definitionsIn */ .kM)(source));
        }
    }
    open(source, definitions) {
        if (this.opened.has(source.path))
            return;
        this.opened.add(source.path);
        this.offer(source, definitions);
        // A statement such as `RATES.set("vip", 0.2)` is part of what RATES is.
        for (const node of source.root.children.filter(({ type }) => type === "ExpressionStatement"))
            this.wait(/^[\w$]+(?=\.\w+\()/.exec(node.text)?.[0] ?? "", { source, nodes: [node] });
    }
    /** A class is reached as a whole, and so is a type with the methods that are declared apart from it. */
    offer(source, [module]) {
        for (const { name, nodes } of module?.members ?? []) {
            // Go runs `init` unasked, and tables are often filled there.
            if (name === "init" && source.language.packageOf)
                this.add({ source, nodes });
            else
                this.wait(name.split(".")[0], { source, nodes });
        }
    }
    wait(name, code) {
        if (this.used.has(name))
            this.add(code);
        else if (this.waiting.has(name))
            this.waiting.get(name)?.push(code);
        else
            this.waiting.set(name, [code]);
    }
    add({ source, nodes }) {
        const fresh = nodes.filter((node) => !this.seen.has(node));
        for (const node of fresh)
            this.seen.add(node);
        if (fresh.length > 0)
            this.reached.push({ source, nodes: fresh });
    }
}
/** Go's import of a package under another name gives the real one only in its path. */
function namesUsedBy({ nodes }) {
    return nodes[0]?.type === "ImportSpec" ? (nodes[0].text.match(/\w+/g) ?? []) : (0,_definitions_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)(nodes);
}


/***/ }),

/***/ 2349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ wordsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _literals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2984);
/* harmony import */ var _reach_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8899);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(425);
/** The words of the code under test, from the files that an adapter names. docs/protocol.md has the contract. */




const MAX_WORDS = 4000;
/** Code with fewer words than this leaves its decisions to the libraries that it calls. */
const FEW_WORDS = 40;
/** Code of no more lines than this only wraps what it calls. */
const WRAPPER_LINES = 40;
/** Reads one listing, within a budget of bytes. */
class Reader {
    root;
    budget;
    signal;
    words = [];
    values = new Set();
    taken = new Set();
    constructor(root, budget, signal) {
        this.root = root;
        this.budget = budget;
        this.signal = signal;
    }
    async whole({ files, libraries }) {
        for (const list of [files, ...libraries]) {
            if (list === files || this.values.size < FEW_WORDS)
                await this.read(list);
        }
    }
    async reachable({ from, files, libraries, standard }) {
        const reach = new _reach_js__WEBPACK_IMPORTED_MODULE_2__/* .Reach */ .E();
        for (const path of new Set(from.map((place) => place.path))) {
            const source = await this.load([{ path }])[0]?.parse();
            if (!source)
                continue;
            for (const { line } of from.filter((place) => place.path === path)) {
                if (line === undefined)
                    reach.start({ source, nodes: [source.root] });
                else
                    reach.startAt(source, line);
            }
        }
        let noted = 0;
        const follow = async (list) => {
            await reach.follow(list);
            for (; noted < reach.reached.length; noted++)
                this.note(reach.reached[noted]);
        };
        await follow(this.load(files));
        const isWrapper = reach.reached.reduce((sum, code) => sum + linesIn(code), 0) <= WRAPPER_LINES;
        // What a library calls in the standard one is seldom what it is about.
        if (isWrapper)
            await follow([
                ...this.load(libraries[0] ?? []),
                ...this.load(standard).filter((file) => reach.names(file)),
            ]);
        for (const list of libraries)
            if (this.values.size < FEW_WORDS)
                await follow(this.load(list));
    }
    async read(files) {
        for (const file of files) {
            const source = this.values.size < MAX_WORDS ? await this.load([file])[0]?.parse() : undefined;
            if (source)
                this.note({ source, nodes: [source.root] });
        }
    }
    load(files) {
        return files.flatMap(({ path, text: given }) => {
            const text = this.taken.has(path)
                ? undefined
                : (given ?? (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .sourceText */ .rI)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(this.root, path), this.budget));
            this.taken.add(path);
            if (text === undefined)
                return [];
            const parse = async () => {
                if (text.length > this.budget || this.signal.aborted)
                    return undefined;
                this.budget -= text.length;
                return (0,_source_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSource */ .PJ)(path, text);
            };
            return [{ path, text, parse }];
        });
    }
    note({ source, nodes }) {
        for (const found of (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .literalsIn */ .w)(source, nodes)) {
            this.words.push({ ...found, path: source.path });
            this.values.add((0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .T)(found.value));
        }
    }
}
function linesIn({ source: { lineAt }, nodes }) {
    return lineAt(nodes.at(-1)?.to ?? 0) - lineAt(nodes[0]?.from ?? 0) + 1;
}
/** The lists take turns, so that a large one leaves room. Each value's first place comes before any second. */
function merged(lists) {
    const turns = lists
        .flatMap((list) => list.map((word, turn) => ({ word, turn })))
        .sort((a, b) => a.turn - b.turn);
    const firsts = new Map();
    const places = new Map();
    for (const { word } of turns) {
        const value = (0,_literals_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .T)(word.value);
        const place = `${word.line}\0${word.path}\0${value}`;
        if (!firsts.has(value))
            firsts.set(value, word);
        if (!places.has(place))
            places.set(place, word);
    }
    return [...new Set([...firsts.values(), ...places.values()])].slice(0, MAX_WORDS);
}
async function wordsIn(listings, { root, labels, signal }) {
    const budget = _source_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_SOURCE_BYTES */ .Tw / Math.min(listings.length, 2);
    const lists = [];
    for (const listing of listings) {
        const reader = new Reader(root, budget, signal);
        await (listing.from.length > 0 ? reader.reachable(listing) : reader.whole(listing));
        lists.push(reader.words);
    }
    const harness = new Reader(root, budget, signal);
    await harness.read(listings.flatMap((listing) => listing.harness));
    const own = new Set(listings.flatMap((listing) => [...listing.harness, ...listing.from]).map(({ path }) => path));
    const isLabel = ({ value, path }) => own.has(path) && typeof value === "string" && labels.includes(value);
    return merged([...lists, harness.words].map((list) => list.filter((word) => !isLabel(word))));
}


/***/ })

};

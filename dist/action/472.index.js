export const id = 472;
export const ids = [472];
export const modules = {

/***/ 11189:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const { isexe, sync: isexeSync } = __webpack_require__(45289)
const { join, delimiter, sep, posix } = __webpack_require__(16928)

const isWindows = process.platform === 'win32'

// used to check for slashed in commands passed in. always checks for the posix
// seperator on all platforms, and checks for the current separator when not on
// a posix platform. don't use the isWindows check for this since that is mocked
// in tests but we still need the code to actually work when called. that is also
// why it is ignored from coverage.
/* istanbul ignore next */
const rSlash = new RegExp(`[${posix.sep}${sep === posix.sep ? '' : sep}]`.replace(/(\\)/g, '\\$1'))
const rRel = new RegExp(`^\\.${rSlash.source}`)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, {
  path: optPath = process.env.PATH,
  pathExt: optPathExt = process.env.PATHEXT,
  delimiter: optDelimiter = delimiter,
}) => {
  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(rSlash) ? [''] : [
    // windows always checks the cwd first
    ...(isWindows ? [process.cwd()] : []),
    ...(optPath || /* istanbul ignore next: very unusual */ '').split(optDelimiter),
  ]

  if (isWindows) {
    const pathExtExe = optPathExt ||
      ['.EXE', '.CMD', '.BAT', '.COM'].join(optDelimiter)
    const pathExt = pathExtExe.split(optDelimiter).flatMap((item) => [item, item.toLowerCase()])
    if (cmd.includes('.') && pathExt[0] !== '') {
      pathExt.unshift('')
    }
    return { pathEnv, pathExt, pathExtExe }
  }

  return { pathEnv, pathExt: [''] }
}

const getPathPart = (raw, cmd) => {
  const pathPart = /^".*"$/.test(raw) ? raw.slice(1, -1) : raw
  const prefix = !pathPart && rRel.test(cmd) ? cmd.slice(0, 2) : ''
  return prefix + join(pathPart, cmd)
}

const which = async (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const envPart of pathEnv) {
    const p = getPathPart(envPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = await isexe(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

const whichSync = (cmd, opt = {}) => {
  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (const pathEnvPart of pathEnv) {
    const p = getPathPart(pathEnvPart, cmd)

    for (const ext of pathExt) {
      const withExt = p + ext
      const is = isexeSync(withExt, { pathExt: pathExtExe, ignoreErrors: true })
      if (is) {
        if (!opt.all) {
          return withExt
        }
        found.push(withExt)
      }
    }
  }

  if (opt.all && found.length) {
    return found
  }

  if (opt.nothrow) {
    return null
  }

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 14030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unknownFunction),
/* harmony export */   J: () => (/* binding */ chooseFunctions),
/* harmony export */   ZA: () => (/* binding */ knownFunctions)
/* harmony export */ });
/* harmony import */ var _execute_process_child_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35590);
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
        session.report.warn(`[fuzz.compare] has rules for "${name}", which is no function. Did you mean "${(0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(name, known)}"?`);
    }
    const specified = settings.command ? settings.spec.map(({ name }) => name) : [];
    const chosen = [named, specified, described].find((names) => names.length > 0) ?? [];
    const saved = plan.functions.length > 0 ? [] : [...settings.comparisons.keys()];
    if (chosen.length + saved.length > 0)
        return [...new Set([...chosen, ...saved])];
    const said = await ruleOutBrokenHarness(session);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`there are no functions to fuzz.\n${said}${FOUR_WAYS}`);
}
// A harness that does not compile cannot describe itself, and that is the fault to mend first.
// Unlike one that only lacks `describe`, it ends in the very same way whatever it is asked.
// Otherwise the answer is what it said, if it died.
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

/***/ 68501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N5: () => (/* binding */ againstFor),
  Ov: () => (/* binding */ oracleFor),
  sb: () => (/* binding */ plannedOf),
  bo: () => (/* binding */ pointAtLines),
  O0: () => (/* binding */ progressOnly),
  fQ: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./core/compare/condition/condition.ts
var condition = __webpack_require__(22591);
// EXTERNAL MODULE: ./core/compare/oracle.ts
var oracle = __webpack_require__(37388);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
;// CONCATENATED MODULE: ./core/config/plan.ts





const MAX_JOBS = 256;
/** The flags, checked, over the settings. */
function planOf(flags, settings) {
    const cases = whole("--cases", flags.cases, 1);
    const onlyCase = whole("--case", flags.case, 0);
    const explore = whole("--explore", flags.explore, 0);
    const timeMs = timeOf(flags.time);
    const shard = shardOf(flags.shard);
    for (const [flag, value] of Object.entries({ "--cases": cases, "--shard": shard, "--explore": explore })) {
        if (onlyCase !== undefined && value) {
            throw new errors/* UsageError */.eb(`--case runs one case alone, so it cannot go with ${flag}. Leave one of them out.`);
        }
    }
    if (flags.outside && onlyCase === undefined)
        throw new errors/* UsageError */.eb("--outside steers the shrinking of one case, so it needs --case. To leave inputs out of a run, use assume in [fuzz.compare].");
    if (flags.against === "")
        throw new errors/* UsageError */.eb("--against needs a git revision, such as main or HEAD.");
    if (flags.function?.includes(""))
        throw new errors/* UsageError */.eb("--function needs a function's name, and got none.");
    const seed = seedOf(flags.seed) ?? settings.seed;
    const needsSeed = shard
        ? "shards must share one"
        : onlyCase !== undefined && "--case needs that of its run";
    if (seed === "random" && needsSeed && flags.seed === undefined && flags.drawnSeed === undefined) {
        throw new errors/* UsageError */.eb(`the seed in polyform.toml is "random", but ${needsSeed}.\nGive it with --seed N.`);
    }
    const plan = {
        functions: [...new Set(flags.function)],
        // Small enough to read aloud, and for any harness or workflow expression to hold exactly.
        seed: seed === "random" ? (flags.drawnSeed ?? BigInt((0,external_node_crypto_.randomInt)(2 ** 31))) : seed,
        isSeedRandom: seed === "random",
        cases: onlyCase === undefined ? (cases ?? (timeMs ? undefined : settings.cases)) : 1,
        onlyCase,
        outside: flags.outside ?? [],
        timeMs,
        jobs: whole("--jobs", flags.jobs, 1, MAX_JOBS) ?? Math.min((0,external_node_os_.availableParallelism)(), MAX_JOBS),
        shard,
        explore: onlyCase === undefined ? (explore ?? settings.explore) : 0,
        against: flags.against,
        failFast: flags.failFast ?? false,
        coverage: flags.coverage ?? settings.coverage,
        keep: flags.keep ?? settings.keep,
        asksToFuzz: [cases, onlyCase, timeMs, explore, flags.against].some((value) => value !== undefined),
    };
    if (shard && plan.cases !== undefined && plan.cases < shard.count) {
        throw new errors/* UsageError */.eb(`--cases ${plan.cases} is too few for ${shard.count} shards: some would compare nothing.\n` +
            "Raise --cases, or use fewer shards.");
    }
    return plan;
}
function whole(flag, text, least, most = Number.MAX_SAFE_INTEGER) {
    if (text === undefined)
        return undefined;
    const value = /^\d+(_\d+)*$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= least && value <= most)
        return value;
    const range = value > most ? `from ${least} to ${most}` : `${least} or more`;
    throw new errors/* UsageError */.eb(`${flag} must be a whole number, ${range}, but is "${text}".`);
}
function seedOf(text) {
    if (text === undefined || text === "random")
        return text;
    if (/^\d+$/.test(text) && BigInt(text) <= fields/* MAX_SEED */.He)
        return BigInt(text);
    throw new errors/* UsageError */.eb(`--seed must be "random" or a whole number from 0 to ${fields/* MAX_SEED */.He}, but is "${text}".`);
}
function timeOf(text) {
    if (text === undefined)
        return undefined;
    const ms = (0,duration/* parseDuration */.E9)(text);
    if (ms)
        return ms;
    const fix = (0,duration/* parseDuration */.E9)(`${text}s`) ? ` For seconds, write ${text}s.` : "";
    throw new errors/* UsageError */.eb(`--time must be ${duration/* DURATION_FORM */.ec}, but is "${text}".${fix}`);
}
function shardOf(text) {
    if (text === undefined)
        return undefined;
    const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count)
        return { index, count };
    throw new errors/* UsageError */.eb(`--shard must be I/N with I from 1 to N, such as 1/4, but is "${text}".`);
}

// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(31680);
// EXTERNAL MODULE: ./core/execute/harnesses.ts + 20 modules
var execute_harnesses = __webpack_require__(39490);
// EXTERNAL MODULE: ./core/execute/revision/resolve.ts
var resolve = __webpack_require__(66544);
// EXTERNAL MODULE: ./core/commands/project.ts
var project = __webpack_require__(31258);
// EXTERNAL MODULE: ./core/commands/report-builder.ts
var report_builder = __webpack_require__(71263);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/config/adapter-copies.ts
var adapter_copies = __webpack_require__(85492);
;// CONCATENATED MODULE: ./core/commands/revision-adapters.ts
/**
 * Versions of an adapter write some values in other forms, such as a set in another order. A revision
 * from before `init --update` would then differ from the working tree with no change to the code.
 */




const declaresVersion = ({ text }) => /\bversion\b/.test(text);
/** By their paths from the project's folder. None outside it is ever written to. */
function adaptersIn({ root }) {
    const real = (0,external_node_fs_.realpathSync)(root);
    const copies = (0,adapter_copies/* findAdapterCopies */.K)(root, []).filter(({ path, isAdapter }) => isAdapter && path.startsWith(real + external_node_path_.sep));
    return new Map(copies.map((copy) => [(0,external_node_path_.relative)(real, copy.path), copy]));
}
/** Reads an unpacked revision's settings, and puts the working tree's adapters in place of its version 1. */
function revisionLoader(ours) {
    return async (where) => {
        const theirs = await (0,project.settingsAt)(where);
        const old = [...adaptersIn(theirs)].filter(([, copy]) => !declaresVersion(copy));
        const current = old.length > 0 ? adaptersIn(ours) : undefined;
        for (const [name, { path }] of old) {
            const copy = current?.get(name);
            if (copy && declaresVersion(copy))
                (0,external_node_fs_.writeFileSync)(path, copy.text);
        }
        return theirs;
    };
}

;// CONCATENATED MODULE: ./core/commands/ticker.ts
const TICK_MS = 200;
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
        const entry = { ...activity, began: performance.now() };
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
        const byCount = total !== undefined && done > 0 ? (elapsedMs * (total - done)) / done : Number.POSITIVE_INFINITY;
        const left = Math.min(byCount, (deadline ?? Number.POSITIVE_INFINITY) - now);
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

;// CONCATENATED MODULE: ./core/commands/session.ts
/** The lifetime of a command that runs harnesses. */












/** For all the findings of a function, and for each at least. */
const POINTING = { ms: 12_000, leastMs: 500 };
/** Does a command's work, and returns its report however that ends. No process outlives it. */
async function withSession(command, context, flags, work, open = project.openProject) {
    const { signal, emit } = context;
    const report = new report_builder/* ReportBuilder */.ex(command, emit);
    // Each running process listens for it.
    (0,external_node_events_.setMaxListeners)(0, signal);
    let harnesses;
    try {
        // Known even if all else is wrong, so that a merge shows this shard's error and not a gap.
        report.describe({ shard: shardOf(flags.shard) });
        const project = await open(context);
        const { settings } = project;
        const plan = planOf(flags, settings);
        report.describe({
            seed: plan.seed,
            plan: command === "replay" || command === "shrink" ? undefined : plannedOf(plan, []),
        });
        if (plan.shard)
            report.describe({ commit: await (0,git/* currentCommit */.Hg)(context, settings.root) });
        const against = await againstOf(project, plan.against);
        report.describe({ against });
        const ticker = new Ticker(emit, () => report.findingCount);
        const monitor = { signal, warn: report.warn, during: ticker.during.bind(ticker) };
        harnesses = new execute_harnesses/* Harnesses */.V(context, settings, plan, monitor, revisionLoader(settings));
        const session = { ...project, plan, against, harnesses, monitor, report };
        await work(session).catch((error) => report.addError(error));
        await pointAtLines(session);
        await reportCoverage(session);
    }
    catch (error) {
        report.addError(error);
    }
    finally {
        for (const error of (await harnesses?.close()) ?? [])
            report.addError(error);
    }
    return report.finish(signal);
}
/** With coverage on, gives one function's findings, or all that remain, the lines to look at. */
async function pointAtLines(session, functionName) {
    const { harnesses, monitor, report } = session;
    if (!harnesses.measurement)
        return;
    const { suspectsOf } = await Promise.all(/* import() */[__webpack_require__.e(975), __webpack_require__.e(320), __webpack_require__.e(815)]).then(__webpack_require__.bind(__webpack_require__, 20815));
    const end = performance.now() + POINTING.ms;
    await report.addSuspects(functionName, async (finding) => {
        if (monitor.signal.aborted)
            return undefined;
        const { function: name, against } = finding;
        const parts = async () => ({
            executor: await harnesses.executorFor(name, against),
            oracle: await oracleFor(session, name, against),
            monitor,
            seed: session.plan.seed,
            // Tracing the neighbours takes as long again.
            timeMs: Math.max(POINTING.leastMs, (end - performance.now()) / 3),
        });
        return suspectsOf(session, parts, finding);
    });
}
async function reportCoverage(session) {
    const { harnesses, report, settings } = session;
    const measured = await harnesses.measurement?.finish();
    if (!measured)
        return;
    const { coverageFrom } = await __webpack_require__.e(/* import() */ 129).then(__webpack_require__.bind(__webpack_require__, 2510));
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
async function oracleFor({ settings, store }, functionName, against, accepted = store.acceptances.of(functionName)) {
    const compile = accepted.some(({ content }) => content.when !== undefined)
        ? await (0,condition/* loadConditions */.PS)()
        : undefined;
    return new oracle/* Oracle */.R(settings.rulesFor(functionName), accepted, against, compile);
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

/***/ 53484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZH: () => (/* binding */ Acceptances),
/* harmony export */   ix: () => (/* binding */ triggerOf),
/* harmony export */   nG: () => (/* binding */ hasOtherResults),
/* harmony export */   vW: () => (/* binding */ neutralKey)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28980);
/* harmony import */ var _model_condition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10095);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45727);
/* harmony import */ var _condition_compose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4194);
/* harmony import */ var _crash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27667);
/* harmony import */ var _mirrors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87740);








// Error kinds come from a harness, so there is no end to signatures.
const SIGNATURES_REMEMBERED = 1000;
// The other revision is `main` in one run and a commit ID in the next, and is the same side in both.
function neutralKey(signature, against) {
    const neutral = (id) => against && id.startsWith(`${against.name}/`) ? `\0${id.slice(against.name.length)}` : id;
    const mirrors = (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_6__/* .mirrorsIn */ .g)(signature, against);
    const sides = (ids) => ids.filter((id) => !mirrors.has(id)).map(neutral);
    return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .signatureKey */ .cx)(signature.map((group) => ({ ...group, implementations: sides(group.implementations) })));
}
function isOwnInput({ stored, own }, input) {
    // Nearly every other input differs early on, which is found without printing it.
    return own !== undefined && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(stored.content.input, input) && own === (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input);
}
/** The part of `when` that says which inputs are meant. An edit to the start of `when` outdates the stored one. */
function triggerOf({ when, trigger }) {
    return trigger !== undefined && when?.startsWith((0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_7__/* .allOf */ .bn)([trigger, "\0"]).slice(0, -1)) ? trigger : undefined;
}
/** Whether an implementation gives another result than an acceptance holds for its own input. */
function hasOtherResults(accepted, outcomes, rules) {
    return accepted.outcomes.some(({ implementation, result }) => {
        const today = outcomes.find((outcome) => outcome.implementation === implementation)?.result;
        if (!today || "skip" in today || "skip" in result)
            return false;
        return !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .sameResult */ .YU)(result, today, rules) || (0,_crash_js__WEBPACK_IMPORTED_MODULE_5__/* .exceptionOf */ .w)(result) !== (0,_crash_js__WEBPACK_IMPORTED_MODULE_5__/* .exceptionOf */ .w)(today);
    });
}
/** One function's intended differences. Only the oracle asks them. */
class Acceptances {
    rules;
    against;
    keys;
    entries;
    bySignature = new Map();
    constructor(accepted, rules, against, keys, compile) {
        this.rules = rules;
        this.against = against;
        this.keys = keys;
        this.entries = accepted.map((stored) => {
            const { content } = stored;
            const { signature, input, similar_inputs = [] } = content;
            const compiled = (text) => {
                try {
                    return text === undefined ? undefined : compile?.((0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_7__/* .retargeted */ .Qb)(text, content.against, against?.name));
                }
                catch (error) {
                    if (!(error instanceof _model_condition_js__WEBPACK_IMPORTED_MODULE_2__/* .ConditionError */ .i))
                        throw error;
                    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${stored.file}: ${(0,_model_condition_js__WEBPACK_IMPORTED_MODULE_2__/* .wrongCondition */ .p)('"when"', text, error)}`);
                }
            };
            const when = compiled(content.when);
            return {
                stored,
                key: signature && neutralKey(signature, content.against),
                when,
                trigger: compiled(triggerOf(content)),
                own: input === undefined ? undefined : (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input),
                inputs: new Set((input === undefined ? [] : [input, ...similar_inputs]).map(_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalText */ .A4)),
                hasWorked: when?.test({ input, outcomes: content.outcomes }) === undefined ? undefined : true,
            };
        });
    }
    get unworkable() {
        return this.entries.filter(({ hasWorked }) => hasWorked === false).map(({ stored }) => stored);
    }
    /** Whether an older acceptance may cover a case like this, depending on where it shrinks to. */
    mayCover(comparison) {
        return this.forSignatureOf(comparison).some(({ stored }) => stored.content.covers === "input");
    }
    meetsTrigger(compared) {
        return this.forSignatureOf(compared.comparison).some(({ trigger }) => trigger?.test(compared));
    }
    covering(compared, isMinimal) {
        const { input, outcomes } = compared;
        const entries = this.forSignatureOf(compared.comparison);
        const covering = entries.find((entry) => {
            const { covers } = entry.stored.content;
            if (covers === "signature")
                return true;
            if (covers === "input")
                return isMinimal && input !== undefined && entry.inputs.has((0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalText */ .A4)(input));
            const holds = entry.when?.test(compared);
            entry.hasWorked ||= holds !== undefined;
            return holds;
        });
        if (!covering?.when || input === undefined)
            return covering?.stored;
        // What was accepted for an input is the results that it gave then.
        const own = this.entries.filter((entry) => entry.when && isOwnInput(entry, input));
        const hasChanged = own.length > 0 && own.every(({ stored }) => hasOtherResults(stored.content, outcomes, this.rules));
        return hasChanged ? undefined : covering.stored;
    }
    forSignatureOf({ signature, isFinding }) {
        // A process that died with no implementation named has no signature to speak for it.
        if (this.entries.length === 0 || !isFinding)
            return [];
        const exact = this.keys.of(signature);
        const known = this.bySignature.get(exact);
        if (known)
            return known;
        const key = neutralKey(signature, this.against);
        const entries = this.entries.filter((entry) => entry.key === undefined || entry.key === key);
        if (this.bySignature.size < SIGNATURES_REMEMBERED)
            this.bySignature.set(exact, entries);
        return entries;
    }
}


/***/ }),

/***/ 27667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ crashKey),
/* harmony export */   w: () => (/* binding */ exceptionOf)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);

/** The class of exception that a crash's text starts with, such as `TypeError` or `java.io.IOException`. */
function exceptionOf(result) {
    if (!("crash" in result) || typeof result.crash !== "string")
        return undefined;
    return /^(?:[a-z_]\w*\.)*[A-Z][\w$.]*(?=:|$)/.exec(result.crash)?.[0];
}
/** From the first line of its detail. Where a program runs out of stack or memory is chance, and is left out. */
function lineOf(result) {
    if (!("crash" in result) || /recursion|stack|memory/i.test((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(result.crash)))
        return undefined;
    return /^at .*:\d+$/m.exec(result.detail?.split("\n", 1)[0] ?? "")?.[0];
}
/** The same for crashes with the same exception at the same line, and for processes that ended alike. */
function crashKey(outcomes, loss) {
    const crashes = outcomes.flatMap(({ implementation, result }) => "crash" in result ? [JSON.stringify([implementation, exceptionOf(result), lineOf(result)])] : []);
    return crashes.sort().join("") + (loss ? lossKey(loss) : "");
}
// Every uncaught exception exits with the same code, so the exception's name tells them apart.
function lossKey({ cause, how, stderr }) {
    if (cause === "timeout")
        return cause;
    return !how.startsWith("exited")
        ? how
        : `${how} ${stderr.match(/\b\w{1,60}(?:Error|Exception)\b/g)?.at(-1) ?? ""}`;
}


/***/ }),

/***/ 87740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ mirrorsIn)
/* harmony export */ });
/**
 * The other revision's implementations, if each of them agrees with its counterpart in the working
 * tree. The revision then plays no part in the disagreement. Otherwise there are none.
 */
function mirrorsIn(signature, against) {
    const mirrors = new Set();
    const prefix = `${against?.name}/`;
    for (const { implementations } of against ? signature : []) {
        for (const id of implementations.filter((other) => other.startsWith(prefix))) {
            if (!implementations.includes(id.slice(prefix.length)))
                return new Set();
            mirrors.add(id);
        }
    }
    return mirrors;
}


/***/ }),

/***/ 37388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Oracle),
/* harmony export */   Z: () => (/* binding */ comparedIn)
/* harmony export */ });
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60068);
/* harmony import */ var _acceptances_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53484);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45727);
/* harmony import */ var _crash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27667);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(87855);
/* harmony import */ var _signature_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48727);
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
        return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compareOutcomes */ .j7)(this.outcomes, this.rules);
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
const NONE = [];
/** Judges the observations of one function. */
class Oracle {
    rules;
    against;
    acceptances;
    keys = new _signature_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .SignatureKeys */ .f();
    undocumentedByText = new Map();
    constructor(rules, accepted = [], 
    /** The other revision that takes part, if one does. */
    against, 
    /** Needed only if an acceptance has a condition. */
    compile) {
        this.rules = rules;
        this.against = against;
        this.acceptances = new _acceptances_js__WEBPACK_IMPORTED_MODULE_1__/* .Acceptances */ .ZH(accepted, rules, against, this.keys, compile);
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
    /** Undefined for an invalid input. `isMinimal` is for a shrunk or stored one, which an older acceptance may name. */
    judge(observation, isMinimal = false) {
        if (!observation)
            return undefined;
        const { rules } = this;
        // A harness that ended before telling its input has not shown it to be outside the assumption.
        if (rules.assume && !rules.assume.test(new Glance(observation)) && observation.input !== undefined)
            return undefined;
        const { unanimous } = observation;
        if (unanimous) {
            const undocumented = this.undocumentedIn(unanimous);
            if (undocumented.length === 0 || rules.undocumentedErrors !== "fail")
                return new Unanimity(observation, rules, unanimous, undocumented);
        }
        const { input, inputText, outcomes, loss, isolated, differedInSweep, size } = observation;
        const comparison = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .compareOutcomes */ .j7)(outcomes, rules);
        const kind = differedInSweep ? "disagreement" : kindOf(comparison, loss);
        const acceptance = this.acceptances.covering({ input, outcomes, comparison, memo: {} }, isMinimal);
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
                    (differedInSweep ? "sweep" : kind === "disagreement" ? "" : (0,_crash_js__WEBPACK_IMPORTED_MODULE_3__/* .crashKey */ .d)(outcomes, loss))
                : "",
            contrast: kind && (0,_place_js__WEBPACK_IMPORTED_MODULE_4__/* .contrastOf */ .OV)(comparison.groups, rules),
        };
    }
    /** Whether a failing case might be accepted once it is shrunk. */
    mayAccept({ comparison }) {
        return this.acceptances.mayCover(comparison);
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
        const kind = (0,_comparison_js__WEBPACK_IMPORTED_MODULE_2__/* .undocumentedKind */ .qe)((0,_json_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(text), this.rules);
        const kinds = kind === undefined ? NONE : [kind];
        if (this.undocumentedByText.size < ERRORS_REMEMBERED.count && text.length < ERRORS_REMEMBERED.length)
            this.undocumentedByText.set(text, kinds);
        return kinds;
    }
}
function kindOf({ signature, isFinding }, loss) {
    if (loss?.cause === "timeout")
        return "timeout";
    if (loss || signature.some(({ type }) => type === "crash"))
        return "crash";
    return isFinding ? "disagreement" : undefined;
}


/***/ }),

/***/ 48727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ sameIds),
/* harmony export */   f: () => (/* binding */ SignatureKeys)
/* harmony export */ });
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45727);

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
        if (x.type !== y.type || x.kind !== y.kind || !sameIds(x.implementations, y.implementations))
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

/***/ 47535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qy: () => (/* binding */ isAnswered),
/* harmony export */   XX: () => (/* binding */ Unanswered),
/* harmony export */   lF: () => (/* binding */ encode),
/* harmony export */   li: () => (/* binding */ isHang)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);
/**
 * The seam between Polyform and the code under test: cases in, observations out. Processes, peers,
 * revisions and capabilities all stay behind it. An invalid input has no observation: it is `undefined`.
 */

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

/***/ 31680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Hg: () => (/* binding */ currentCommit),
/* harmony export */   tZ: () => (/* binding */ withoutRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);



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
async function git(context, cwd, args, env = {}) {
    // Most runs never need git, and the library takes long to load.
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
    const done = await execa("git", args, {
        cwd,
        env: {
            ...(isFoundFrom(cwd, context.env) ? withoutRepository(context.env) : context.env),
            ...context.gitEnv,
            GIT_TERMINAL_PROMPT: "0",
            ...env,
        },
        extendEnv: false,
        stdin: "ignore",
        reject: false,
        cancelSignal: context.signal,
        forceKillAfterDelay: 1000,
    });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Stopped */ .C9();
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(done) === "ENOENT")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("git was not found. Install it and put it on PATH.");
    return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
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

/***/ 15362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ guideOver),
  $: () => (/* binding */ jointGuide)
});

// EXTERNAL MODULE: ./core/execute/instrument/instrumented.ts
var instrumented = __webpack_require__(25486);
// EXTERNAL MODULE: ./core/execute/measurement.ts
var measurement = __webpack_require__(1552);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/execute/protocol/describe.ts
var describe = __webpack_require__(24112);
// EXTERNAL MODULE: ./core/execute/protocol/meter.ts
var meter = __webpack_require__(8552);
// EXTERNAL MODULE: ./core/execute/protocol/skim.ts
var skim = __webpack_require__(16833);
// EXTERNAL MODULE: ./core/execute/protocol/stream-lane.ts
var stream_lane = __webpack_require__(7732);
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

;// CONCATENATED MODULE: ./core/execute/guide.ts



function guideOver(harness, functionName, requestOf, signal) {
    const { options } = harness;
    // `coverage` is declared only when asked for. One that has neither may not expect a process beyond its jobs.
    if (!harness.can("stream") || !(harness.can("words") || harness.can("coverage")))
        return undefined;
    const program = options.measures ? options.program : (0,instrumented/* askedForLines */.f)(options.program);
    const env = { ...program.env, POLYFORM_STEERING: "1" };
    const process = new GuideProcess({ ...program, env }, options, harness.limits({ signal }, functionName));
    return { trace: (inputs) => process.trace(inputs.map(requestOf)), close: () => process.close() };
}
/** One whose traces hold the lines of all those that still give any. */
function jointGuide(given) {
    const guides = given.filter((guide) => guide !== undefined);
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


/***/ }),

/***/ 39490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  V: () => (/* binding */ Harnesses),
  o: () => (/* binding */ programOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(74748);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 4 modules
var process_child = __webpack_require__(35590);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var protocol_replies = __webpack_require__(59585);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var protocol_requests = __webpack_require__(77023);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
;// CONCATENATED MODULE: ./core/execute/checked-harness.ts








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
    /** False only if `describe` lists functions and this is not one. */
    mayKnow(functionName) {
        const listed = this.harness.description?.functions;
        return !listed?.size || listed.has(functionName);
    }
    /** `sent` holds the inputs of `evaluate` requests. Replies end at the first loss or fault. */
    async answer(functionName, requests, sent, options) {
        const { form } = options;
        const asked = form && this.hasForms ? requests.map((request) => (0,protocol_requests/* inForm */.E$)(request, form)) : requests;
        const replies = await this.harness.answer(functionName, asked, options);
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
        const bare = (0,errors/* unlessStopped */.OO)(await this.harness.answerOne((0,protocol_requests/* isolated */.My)(request, []), options));
        if (bare.type !== "answer")
            return undefined;
        if (!bare.valid || echoFault(bare, sent))
            return "invalid";
        const outcomes = [];
        let loss;
        for (const implementation of this.implementationsOf(functionName) ?? []) {
            const reply = (0,errors/* unlessStopped */.OO)(await this.harness.answerOne((0,protocol_requests/* isolated */.My)(request, [implementation]), { ...options, fresh: false }));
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
            const bare = (0,errors/* unlessStopped */.OO)(await harness.answerOne((0,protocol_requests/* isolated */.My)(request, [])));
            if (bare.type === "answer")
                this.answered.add(functionName);
        }
        const most = loss.cause === "timeout" ? PROBES.mostHangs : PROBES.mostExits;
        const until = performance.now() + PROBES.ms;
        let tried = 0;
        for await (const probe of probes) {
            if (this.isKnownUsable(functionName) ||
                tried >= most ||
                (tried >= PROBES.least && performance.now() > until))
                break;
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

// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(31680);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(42595);
// EXTERNAL MODULE: ./core/execute/revision/trees.ts
var revision_trees = __webpack_require__(24049);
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
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, "sitecustomize.py"), siteCustomize(trees));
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
const siteCustomize = ({ working, revision }) => `
from __future__ import annotations

import importlib.machinery as machinery
import importlib.util
import os
import sys

WORKING = ${JSON.stringify(working)}
REVISION = ${JSON.stringify(revision)}


def within(folder: str, path: str) -> bool:
    return os.path.normcase(os.path.join(path, "")).startswith(os.path.normcase(os.path.join(folder, "")))


def holds_packages(folder: str) -> bool:
    """Such as one that "pip install --target" filled."""
    return os.path.isdir(folder) and any(name.endswith(".dist-info") for name in os.listdir(folder))


PREFIXES = [os.path.realpath(prefix) for prefix in (sys.prefix, sys.base_prefix)]


def counterpart(path: str) -> str | None:
    """The same place in the revision, for the project's own code."""
    path = os.path.realpath(path)
    if not within(WORKING, path) or within(os.path.dirname(REVISION), path):
        return None
    if "site-packages" in path[len(WORKING) :].split(os.sep):
        return None
    if any(within(prefix, path) and not within(prefix, WORKING) for prefix in PREFIXES):
        return None
    return os.path.normpath(os.path.join(REVISION, os.path.relpath(path, WORKING)))


def installed_copies() -> dict[str, str]:
    """For each module that "pip install ." copied from the working tree, the project's folder in the revision."""
    copies = {}
    for site in filter(os.path.isdir, sys.path):
        for entry in os.listdir(site):
            origin = os.path.join(site, entry, "direct_url.json")
            if not entry.endswith(".dist-info") or not os.path.exists(origin):
                continue
            import json
            from urllib.parse import urlparse
            from urllib.request import url2pathname

            with open(origin, encoding="utf-8") as file:
                source = json.load(file)
            project = "dir_info" in source and counterpart(url2pathname(urlparse(source["url"]).path))
            if not project or source["dir_info"].get("editable"):
                continue
            with open(os.path.join(site, entry, "RECORD"), encoding="utf-8") as file:
                for line in file:
                    copies[os.path.join(site, line.split(",")[0])] = project
    return {os.path.normpath(path): project for path, project in copies.items()}


class Redirect:
    """Asks the other finders, and changes any answer that is the working tree's code."""

    def __init__(self) -> None:
        self.copies = installed_copies()
        self.asking: set[str] = set()

    def find_spec(self, name: str, path: list[str] | None = None, target: None = None) -> machinery.ModuleSpec | None:
        if name in self.asking:
            return None
        self.asking.add(name)
        try:
            finders = [finder for finder in sys.meta_path if hasattr(finder, "find_spec")]
            spec = next(filter(None, (finder.find_spec(name, path, target) for finder in finders)), None)
        finally:
            self.asking.discard(name)
        if spec is None or not spec.has_location:
            return spec
        project = self.copies.get(os.path.normpath(spec.origin))
        moved = counterpart(spec.origin)
        if project:
            parents = name.split(".")[:-1]
            folders = [os.path.join(project, top, *parents) for top in ("", "src", "lib", "python")]
        elif moved and os.path.isfile(moved):
            return importlib.util.spec_from_file_location(name, moved)
        elif moved:
            # The revision may have a module where the working tree has a package, or the reverse.
            folder = os.path.dirname(moved)
            folders = [os.path.dirname(folder) if spec.submodule_search_locations else folder]
        else:
            return spec
        for folder in folders:
            found = machinery.PathFinder.find_spec(name, [folder])
            if found and found.has_location:
                return found
        raise ModuleNotFoundError(f"the revision has no module {name!r}; {spec.origin} is the working tree's", name=name)


PREFIXES += [
    os.path.realpath(entry)
    for entry in sys.path
    if holds_packages(entry) and not os.path.exists(counterpart(entry) or entry)
]
sys.path[:] = [counterpart(entry) or entry for entry in sys.path]
sys.meta_path.insert(0, Redirect())

# This file hides any other of its name.
hidden = machinery.PathFinder.find_spec(__name__, [entry for entry in sys.path if entry != os.path.dirname(__file__)])
if hidden and hidden.loader:
    hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
`;

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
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

;// CONCATENATED MODULE: ./core/execute/revision/unpack.ts





/** Writes the committed files of the repository around `root` below `folder`. */
async function unpack(context, root, { name, commit }, folder) {
    const tree = (0,external_node_path_.join)(folder, "tree");
    (0,external_node_fs_.mkdirSync)(tree);
    const top = (await (0,git/* git */.$Y)(context, root, ["rev-parse", "--show-toplevel"])).output;
    const prefix = (await (0,git/* git */.$Y)(context, root, ["rev-parse", "--show-prefix"])).output;
    // With an index of its own, git touches neither the user's index nor the working tree.
    const index = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, "index") };
    const plain = ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", "-c", "core.fsmonitor="];
    // In a partial clone, read-tree fetches the missing files together, and checkout-index one at a time.
    const fill = [`--work-tree=${tree}`, "read-tree", "--reset", "-u", "--no-recurse-submodules", commit];
    const { ok, complaint } = await (0,git/* git */.$Y)(context, top, [...plain, ...fill], index);
    if (!ok)
        throw new errors/* UsageError */.eb(`git could not unpack ${name}: ${complaint}`);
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
/**
 * `root` is any folder of the working tree, and `folder` an empty one that the caller removes.
 * `lend: false` is for a revision that may install its own packages.
 */
async function checkOutRevision(context, root, against, folder, options = {}) {
    const trees = await unpack(context, root, against, folder);
    const there = trees.counterpart((0,revision_trees/* realPath */.Ye)(root));
    (0,external_node_fs_.mkdirSync)(there, { recursive: true });
    const relocator = new Relocator(trees, context.env);
    const entries = await entriesOf(context, trees, against);
    for (const { path, isLink } of entries)
        if (isLink || MANIFEST.test((0,external_node_path_.basename)(path)))
            relocator.file(path);
    const lend = async () => {
        const lent = lendNodeModules(trees, await nodeModulesOf(context, trees));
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
        files: entries.map(({ path }) => path),
        warnings: options.lend === false ? [] : await lend(),
        commandFor: (command) => keepRedirect(trees, relocator.command(command, root)),
        relocateFile: (path) => relocator.file(path),
        lend,
    };
}
async function entriesOf(context, trees, { commit }) {
    const { output } = await (0,git/* git */.$Y)(context, trees.working, ["ls-tree", "-r", "-z", commit]);
    return output
        .split("\0")
        .filter(Boolean)
        .map((line) => ({
        path: (0,external_node_path_.join)(trees.revision, line.slice(line.indexOf("\t") + 1)),
        isLink: line.startsWith("120000"),
    }));
}
async function nodeModulesOf(context, { working }) {
    const { output } = await (0,git/* git */.$Y)(context, working, ["ls-files", "--others", "--directory", "-z"]);
    return output
        .split("\0")
        .filter((path) => (0,external_node_path_.basename)(path) === "node_modules")
        .map((path) => (0,external_node_path_.join)(working, (0,external_node_path_.dirname)(path), "node_modules"));
}
function differs(a, b) {
    return (0,external_node_fs_.existsSync)(a) && (0,external_node_fs_.existsSync)(b) && !(0,external_node_fs_.readFileSync)(a).equals((0,external_node_fs_.readFileSync)(b));
}

// EXTERNAL MODULE: ./core/execute/process/run-command.ts
var run_command = __webpack_require__(70787);
;// CONCATENATED MODULE: ./core/execute/revision/advice.ts
/** For a revision that does not run, though the same command works in the working tree. */
const ONLY_COMMITTED = "The revision holds only committed files: nothing ignored or built, and no submodule. " +
    'Commit what it lacks, or say how to make that with a line such as setup = ["npm", "ci"] in [fuzz].';
const FILES_NAMED = 8;
/** The same, where today's harness ran on a revision that has none. */
function borrowedAdvice(name, files) {
    const list = files.slice(0, FILES_NAMED).join(", ") + (files.length > FILES_NAMED ? ", ..." : "");
    return (`${name} has no harness, so today's ran on its code, with these files added: ${list || "none"}.\n` +
        `The harness can use only names that ${name} has too. Keep its helpers in fuzz/, and not ignored by git.\n${ONLY_COMMITTED}`);
}

;// CONCATENATED MODULE: ./core/execute/revision/cargo.ts
/** With one target folder for two revisions, cargo would take one's build for the other's. */



/** A script that runs cargo may expect the usual folder, so it is given another only if a setting shares one. */
function withOwnTarget(program) {
    const { command: [file, ...args], cwd, env, } = program;
    const settings = [env.CARGO_HOME ?? (0,external_node_path_.join)((0,external_node_os_.homedir)(), ".cargo"), (0,external_node_path_.join)(cwd, ".cargo")]
        .flatMap((folder) => [(0,external_node_path_.join)(folder, "config.toml"), (0,external_node_path_.join)(folder, "config")])
        .filter((path) => (0,external_node_fs_.existsSync)(path));
    const isShared = settings.some((path) => /^[^#\n]*\b(target|build)-dir\s*=\s*["'](\/|\w:|\{)/m.test((0,external_node_fs_.readFileSync)(path, "utf8")));
    if (!isShared && (0,external_node_path_.basename)(file, ".exe") !== "cargo")
        return program;
    const target = (0,external_node_path_.join)(cwd, "target");
    const own = args
        .flatMap((word) => (word.startsWith("--target-dir=") ? word.split(/=(.*)/s, 2) : [word]))
        .map((word, i, words) => (words[i - 1] === "--target-dir" && (0,external_node_path_.isAbsolute)(word) ? target : word));
    return {
        ...program,
        command: [file, ...own],
        env: { ...env, CARGO_TARGET_DIR: target, CARGO_BUILD_BUILD_DIR: target },
    };
}

;// CONCATENATED MODULE: ./core/execute/revision/prepare.ts
/** Makes an unpacked revision runnable: with the working tree's packages, or with its own set-up or checks. */





const INSTALLS = /\b(npm|pnpm|yarn|bun|pip[\d.]*|poetry|uv)\b.*\s(ci|i|install|sync)(\s|$)|^yarn(\s+--.*)?$/;
const PIP_INSTALLS_PROJECT = /\bpip[\d.]*\s+install\s(.*\s)?["']?\.\/?(\[.*\])?["']?(\s|$)/;
const lineOf = ({ command }) => command.join(" ");
function installsPackages(steps) {
    return steps.some((step) => INSTALLS.test(lineOf(step)));
}
async function prepare(checkout, name, steps, { signal, warn }) {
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
        const program = withOwnTarget({ command, cwd: checkout.root, env: checkout.env });
        const { clean, how, output } = await (0,run_command/* runCommand */.d)(program, signal, () => undefined);
        if (signal.aborted)
            throw new errors/* Stopped */.C9();
        if (clean)
            continue;
        throw new errors/* HarnessError */.tj(`preparing ${name} failed: "${step.name}" ${how}.\n${output.replace(/^/gm, "    ")}\n${ONLY_COMMITTED}`);
    }
}
/** Poetry names an environment after the project's folder, so it would make the revision an empty one. */
async function withPoetryEnvironment(program, root, env) {
    const [file] = program.command;
    if ((0,external_node_path_.basename)(file, ".exe") !== "poetry" || env.VIRTUAL_ENV)
        return program;
    const { execa } = await __webpack_require__.e(/* import() */ 434).then(__webpack_require__.bind(__webpack_require__, 4434));
    const { failed, stdout } = await execa(file, ["env", "info", "--path"], {
        cwd: root,
        env,
        extendEnv: false,
        stdin: "ignore",
        reject: false,
    });
    return failed ? program : { ...program, env: { ...program.env, VIRTUAL_ENV: stdout.trim() } };
}

;// CONCATENATED MODULE: ./core/execute/direct/comparisons.ts


/** The comparisons of one run that need no harness. Each starts when first needed. */
class Comparisons {
    parts;
    /** The input of `diff --input`, which stands in for a domain where none is declared. */
    givenInput;
    opened = new Map();
    checkouts = new Map();
    constructor(parts) {
        this.parts = parts;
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
        const { context, settings, jobs, monitor, newFolder } = this.parts;
        // A run with a harness does not pay for loading all this.
        const { openComparison } = await __webpack_require__.e(/* import() */ 705).then(__webpack_require__.bind(__webpack_require__, 10705));
        return openComparison({
            comparison,
            root: settings.root,
            env: context.env,
            revision: against && { name: against.name, checkout: await this.checkOut(against) },
            scratch: newFolder(),
            monitor,
            jobs,
            startupTimeoutMs: settings.startupTimeoutMs,
            given: this.givenInput,
            measurement: this.parts.measurement,
        });
    }
    checkOut(against) {
        const unpacking = this.checkouts.get(against.commit) ?? this.unpack(against);
        this.checkouts.set(against.commit, unpacking);
        return unpacking;
    }
    async unpack(against) {
        const { context, settings, monitor, newFolder } = this.parts;
        const steps = settings.setup ? [{ name: "setup", command: settings.setup }] : [];
        const lend = !installsPackages(steps);
        const checkout = await checkOutRevision(context, settings.root, against, newFolder(), { lend });
        for (const warning of checkout.warnings)
            monitor.warn(warning);
        await prepare(checkout, against.name, steps, monitor);
        if (!lend)
            await checkout.lend();
        return checkout;
    }
}

// EXTERNAL MODULE: ./core/execute/executor.ts
var executor = __webpack_require__(47535);
// EXTERNAL MODULE: ./core/execute/guide.ts + 1 modules
var guide = __webpack_require__(15362);
;// CONCATENATED MODULE: ./core/execute/lookahead.ts


// Each further input is needed only if every guess before it was right.
const MOST_AHEAD = 12;
/** Turns the inputs that are expected into the requests that they lead to. */
class HarnessLookahead {
    functionName;
    main;
    ofMain;
    depth;
    ofPeers;
    /** In order. One list is much like the last, so an input is printed once. */
    expected = new Map();
    options = {};
    constructor(functionName, main, ofMain, peers) {
        this.functionName = functionName;
        this.main = main;
        this.ofMain = ofMain;
        this.depth = Math.min(main.harness.options.jobs, MOST_AHEAD);
        this.ofPeers = peers.flatMap(({ harness }) => harness.prefetcher ?? []);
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
        const request = (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, (0,executor/* encode */.lF)(input).text);
        if (!this.options.isolated)
            return { request, forMain: [request] };
        const alone = (this.main.implementationsOf(this.functionName) ?? []).map((id) => (0,protocol_requests/* isolated */.My)(request, [id]));
        return { request, forMain: [(0,protocol_requests/* isolated */.My)(request, []), ...alone] };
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

// EXTERNAL MODULE: ./core/execute/measurement.ts
var execute_measurement = __webpack_require__(1552);
// EXTERNAL MODULE: ./core/execute/protocol/words.ts
var protocol_words = __webpack_require__(71808);
;// CONCATENATED MODULE: ./core/execute/slow-start.ts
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

// EXTERNAL MODULE: ./core/execute/protocol/responses.ts
var responses = __webpack_require__(76565);
;// CONCATENATED MODULE: ./core/execute/sweeper.ts




/** The protocol's `sweep`, for one function of one harness. */
function sweeperOf(checked, functionName) {
    const { harness } = checked;
    return {
        implementations: () => checked.implementationsOf(functionName),
        async sweep(seed, { from, count }, signal) {
            const request = (0,protocol_requests/* sweepRequest */.Gg)(functionName, seed, from, count);
            const [reply] = await harness.ask([request], (0,responses/* sweepDecoder */.hS)(from, count), { signal });
            if (reply?.type === "fault")
                throw (0,wording/* faultError */.fC)(reply);
            return reply;
        },
        blame: (seed, { from, count }, what, fix, stderr) => (0,wording/* faultError */.fC)(harness.sign({ ...(0,protocol_replies/* fault */.DG)(what, fix), stderr }, (0,protocol_requests/* sweepRequest */.Gg)(functionName, seed, from, count))),
    };
}

;// CONCATENATED MODULE: ./core/execute/harness-executor.ts












const PROBE_CASES = 40;
/** The main harness and its peers, asked as one about one function. */
class HarnessExecutor {
    functionName;
    seed;
    main;
    pacing;
    sweeper;
    lookahead;
    peerNames;
    peers;
    /** `seed` gives the other cases that are tried, after a loss, to see if a harness works at all. */
    constructor(functionName, seed, main, peers) {
        this.functionName = functionName;
        this.seed = seed;
        this.main = main;
        this.peerNames = peers.map(({ name }) => name);
        this.peers = peers.filter((peer) => peer.mayKnow(functionName));
        const streams = main.harness.can("stream");
        this.pacing = {
            batchesCases: streams,
            batchesInputs: streams && this.peers.every(({ harness }) => harness.can("stream")),
            // A second batch keeps a stream's pipe full, and the main harness busy while peers work.
            batchesPerJob: streams || this.peers.length > 0 ? 2 : 1,
        };
        // A sweep does not see the peers.
        if (main.harness.can("sweep") && this.peers.length === 0)
            this.sweeper = sweeperOf(main, functionName);
        const { prefetcher } = main.harness;
        this.lookahead = prefetcher && new HarnessLookahead(functionName, main, prefetcher, this.peers);
    }
    get hasForms() {
        return [this.main, ...this.peers].some(({ hasForms }) => hasForms);
    }
    get lastStderr() {
        return this.main.harness.lastStderr;
    }
    async generate(seed, caseNumbers, signal) {
        const requests = caseNumbers.map((0,protocol_requests/* generateRequests */.Ku)(this.functionName, seed));
        const replies = await this.ask(requests, undefined, { signal });
        return replies.map((reply, i) => {
            if (reply.type === "answer")
                return reply.valid ? reply : undefined;
            return this.unanswered({ seed, caseNumber: caseNumbers[i] }, reply);
        });
    }
    async evaluate(inputs, signal) {
        const requests = inputs.map(({ text }) => (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, text));
        const replies = await this.ask(requests, inputs, { signal });
        return replies.map((reply, i) => {
            const { input } = inputs[i];
            if (reply.type !== "answer")
                return this.unanswered({ input }, reply);
            if (!reply.valid)
                return undefined;
            return reply.unanimous
                ? reply
                : { input, outcomes: reply.outcomes, loss: reply.loss, size: reply.size };
        });
    }
    async execute(testCase, options = {}) {
        const { request, sent } = this.requestFor(testCase);
        if (options.isolated) {
            const alone = await this.main.isolate(this.functionName, request, sent, options);
            return alone === undefined || alone === "invalid" ? undefined : this.withPeers(alone, options);
        }
        const reply = (0,errors/* unlessStopped */.OO)((await this.ask([request], sent && [sent], options))[0]);
        if (reply.type !== "answer")
            return this.trace(testCase, reply, options);
        if (!reply.valid)
            return undefined;
        return { input: sent ? sent.input : reply.input, outcomes: reply.outcomes, loss: reply.loss };
    }
    async restart() {
        await Promise.all([this.main, ...this.peers].map(({ harness }) => harness.close()));
    }
    async words() {
        const lists = [this.main, ...this.peers].map(async ({ harness, revision }) => {
            const words = await (0,protocol_words/* wordsOf */.Z)(harness, this.functionName);
            return revision ? words.map((word) => ({ ...word, ofRevision: true })) : words;
        });
        return (await Promise.all(lists)).flat();
    }
    tracer() {
        const harnesses = [this.main, ...this.peers].map(({ harness }) => harness);
        return (0,execute_measurement/* tracerOver */.WR)(harnesses, ({ text }) => (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, text));
    }
    guide(signal) {
        const requestOf = ({ text }) => (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, text);
        const own = [this.main, ...this.peers].filter(({ revision }) => !revision);
        return (0,guide/* jointGuide */.$)(own.map(({ harness }) => (0,guide/* guideOver */.v)(harness, this.functionName, requestOf, signal)));
    }
    speedAdvice(msPerCase) {
        return slowStartAdvice([this.main, ...this.peers].map(({ harness }) => harness), msPerCase);
    }
    async ask(requests, sent, options) {
        return this.join(await this.main.answer(this.functionName, requests, sent, options), options, sent);
    }
    unanswered(testCase, reply) {
        const loss = reply.type === "loss" ? reply : undefined;
        return new executor/* Unanswered */.XX(loss, (options) => this.trace(testCase, reply, options));
    }
    /** Follows a loss as far as the harness allows. */
    async trace(testCase, reply, options) {
        if (reply.type === "fault")
            throw (0,wording/* faultError */.fC)(reply);
        if (options.untrusted === "reject")
            return undefined;
        const { request, sent } = this.requestFor(testCase);
        if (!options.untrusted)
            await this.main.confirmUsable(this.functionName, request, reply, this.otherCases(request));
        const alone = await this.main.isolate(this.functionName, request, sent, { ...options, fresh: true });
        const traced = typeof alone === "object" ? alone : undefined;
        if (!traced) {
            // A harness that cannot isolate does not say if the input is valid, but its other revision does.
            const isRejection = options.untrusted && (alone === "invalid" || !(await this.revisionAnswers(sent)));
            return isRejection ? undefined : { input: sent?.input, outcomes: [], loss: reply };
        }
        const joined = await this.withPeers({ ...traced, loss: traced.loss ?? reply }, options);
        // An input that the harness vouches for and some implementation survives is not merely ill-typed.
        return options.untrusted && joined.outcomes.every(({ result }) => "fatal" in result) ? undefined : joined;
    }
    async revisionAnswers(sent) {
        const revision = this.peers.find((peer) => peer.revision);
        if (!revision || !sent)
            return false;
        const request = (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, sent.text);
        const reply = (0,errors/* unlessStopped */.OO)((await revision.answer(this.functionName, [request], [sent], {}))[0]);
        return reply.type === "answer" && reply.valid;
    }
    requestFor(testCase) {
        if (!("input" in testCase))
            return { request: (0,protocol_requests/* generateRequests */.Ku)(this.functionName, testCase.seed)(testCase.caseNumber) };
        const sent = (0,executor/* encode */.lF)(testCase.input);
        return { request: (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, sent.text), sent };
    }
    async withPeers(observation, options) {
        const { input, outcomes } = observation;
        const joined = (0,errors/* unlessStopped */.OO)((await this.join([{ type: "answer", valid: true, input, outcomes, size: 0 }], options))[0]);
        if (joined.type !== "answer")
            throw (0,wording/* faultError */.fC)(joined);
        return { ...observation, outcomes: joined.outcomes, loss: observation.loss ?? joined.loss };
    }
    async join(replies, options, given) {
        if (this.peers.length === 0)
            return replies;
        const sent = replies.flatMap((reply, i) => reply.type === "answer" && reply.valid ? [given?.[i] ?? (0,executor/* encode */.lF)(reply.input)] : []);
        if (sent.length === 0)
            return replies;
        const requests = sent.map(({ text }) => (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, text));
        const fromPeers = await Promise.all(this.peers.map((peer) => peer.answer(this.functionName, requests, sent, options)));
        const joined = [];
        let at = 0;
        for (const reply of replies) {
            if (reply.type !== "answer" || !reply.valid) {
                joined.push(reply);
                continue;
            }
            if (fromPeers.some((all) => all.length <= at))
                break;
            const outcomes = [...reply.outcomes];
            let loss;
            for (const [p, peer] of this.peers.entries()) {
                const theirs = fromPeers[p]?.[at];
                if (theirs.type === "fault")
                    return [...joined, theirs];
                const part = theirs.type === "loss"
                    ? await this.tracePeer(peer, theirs, sent[at], options)
                    : theirs;
                if ("loss" in part)
                    loss ??= part.loss;
                outcomes.push(...("valid" in part && !part.valid
                    ? [skipOf(peer)]
                    : part.outcomes.map((outcome) => named(peer, outcome))));
            }
            joined.push({
                type: "answer",
                valid: true,
                input: sent[at++]?.input,
                outcomes,
                size: reply.size,
                loss,
            });
        }
        return joined;
    }
    async tracePeer(peer, loss, sent, options) {
        const request = (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, sent.text);
        await peer.confirmUsable(this.functionName, request, loss, this.otherInputs());
        const ids = peer.implementationsOf(this.functionName) ?? ["*"];
        const alone = ids.length > 1 ? await peer.isolate(this.functionName, request, sent, options) : undefined;
        if (typeof alone === "object" && alone.loss)
            return alone;
        return { outcomes: ids.map((implementation) => ({ implementation, result: (0,observation/* fatalResult */.A)(loss) })), loss };
    }
    // The first cases, then ones further apart, in case the trouble comes in runs.
    async *otherCases(except) {
        for (let i = 0; i <= PROBE_CASES; i++) {
            const request = (0,protocol_requests/* generateRequests */.Ku)(this.functionName, this.seed)(i < 3 ? i : i * i - 2);
            if (request !== except)
                yield request;
        }
    }
    async *otherInputs() {
        for await (const request of this.otherCases()) {
            const reply = (0,errors/* unlessStopped */.OO)(await this.main.harness.answerOne(request));
            if (reply.type === "answer" && reply.input !== undefined)
                yield (0,protocol_requests/* evaluateRequest */.LO)(this.functionName, (0,print/* printJson */.Q2)(reply.input));
        }
    }
}
function named(peer, { implementation, result }) {
    return { implementation: `${peer.name}/${implementation}`, result };
}
function skipOf(peer) {
    return { implementation: `${peer.name}/*`, result: { skip: "the peer calls this input invalid" } };
}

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
    child.closeInput(`${protocol_requests/* DESCRIBE */.sH}\n`);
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

// EXTERNAL MODULE: ./core/execute/protocol/harness.ts + 4 modules
var harness = __webpack_require__(80746);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
;// CONCATENATED MODULE: ./core/execute/revision/control.ts
/**
 * The control for --against: the same harness, in a folder that has none of the revision's code. If it
 * answers there just as it does in the revision, it runs code from somewhere else, and no difference
 * could show. This holds for any language, and for ways to the working tree that nothing else here knows.
 */





const CASES = [...Array(16).keys()];
function textOf(execution) {
    if (!(0,executor/* isAnswered */.Qy)(execution))
        return undefined;
    return (0,equal/* canonicalText */.A4)((0,value/* toJson */.aB)(execution?.outcomes.map(({ result }) => (0,model_result/* withoutDetail */.sE)(result)) ?? []));
}
async function requireOwnCode(name, revision, control, seed) {
    const without = await control.generate(seed, CASES);
    const hasResult = (each) => (0,executor/* isAnswered */.Qy)(each) && each?.outcomes.some(({ result }) => "ok" in result || "error" in result) === true;
    if (!without.some(hasResult))
        return;
    const within = await revision.generate(seed, CASES);
    if (without.some((each, i) => textOf(each) !== textOf(within[i])))
        return;
    throw new errors/* ConfigError */.xL(`--against ${name} would compare the working tree with itself: the harness gives the same results for ${revision.functionName} with none of that revision's code present.\n` +
        "Have it load the project's code by a relative path, and not from an installed copy, a build that git does not ignore, or the harness's own files.");
}

// EXTERNAL MODULE: ./core/execute/revision/harness-files.ts
var harness_files = __webpack_require__(59482);
;// CONCATENATED MODULE: ./core/execute/revision/harness.ts
/** The harness of another revision: its own if it has one, and otherwise today's. */










async function revisionHarness(parts, against) {
    const { context, settings, monitor, newFolder } = parts;
    const root = (0,revision_trees/* realPath */.Ye)(settings.root);
    const checkout = await checkOutRevision(context, settings.root, against, newFolder(), { lend: false });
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
    const isLent = !installsPackages(steps);
    if (isLent)
        for (const warning of await checkout.lend())
            monitor.warn(warning);
    await prepare(checkout, against.name, steps, monitor);
    // An install for one language leaves the others' packages wanting.
    if (!isLent)
        await checkout.lend();
    const programIn = async ({ commandFor, root: cwd, env }) => {
        const program = withOwnTarget({ command: commandFor(command), cwd, env });
        return isLent ? withPoetryEnvironment(program, root, context.env) : program;
    };
    const program = await programIn(checkout);
    if (theirs && runsFileOf(checkout, program.command))
        return { program, advice: ONLY_COMMITTED };
    const empty = await checkOutRevision(context, settings.root, { ...against, commit: await emptyTree(context, root) }, newFolder());
    (0,harness_files/* copyInto */.s)(empty, borrowed);
    const advice = theirs
        ? ONLY_COMMITTED
        : borrowedAdvice(against.name, borrowed.map((path) => (0,external_node_path_.relative)(root, path)));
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

;// CONCATENATED MODULE: ./core/execute/harnesses.ts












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
    folders = [];
    constructor(context, settings, plan, monitor, loadSettings) {
        this.context = context;
        this.settings = settings;
        this.plan = plan;
        this.monitor = monitor;
        this.loadSettings = loadSettings;
        const newFolder = () => this.newFolder("polyform-diff-");
        const measurement = plan.coverage
            ? new execute_measurement/* Measurement */.Dc(() => this.newFolder("polyform-coverage-"))
            : undefined;
        this.measurement = measurement;
        this.comparisons = new Comparisons({
            context,
            settings,
            jobs: plan.jobs,
            monitor,
            newFolder,
            measurement,
        });
    }
    async main() {
        const { command } = this.settings;
        if (!command)
            throw new errors/* ConfigError */.xL("there is no harness: [fuzz] has no command.\nRun `polyform init` to write one.");
        return this.open("", "the harness", this.program(command));
    }
    async peers() {
        const peers = [];
        for (const { name, command } of this.settings.peers) {
            peers.push(await this.open(name, `the peer "${name}"`, this.program(command)));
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
        return new HarnessExecutor(functionName, this.plan.seed, main, peers);
    }
    /** Ends every process and removes every folder. Returns the errors that came to light on the way. */
    async close() {
        const opened = await Promise.allSettled(this.opened.values());
        const closed = await Promise.allSettled(opened.map((each) => each.status === "fulfilled" && each.value.harness.close()));
        const all = [...closed, ...(await this.comparisons.close())];
        for (const folder of this.folders) {
            try {
                (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
            }
            catch {
                this.monitor.warn(`could not remove the temporary folder ${folder}. Delete it by hand.`);
            }
        }
        return all.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
    }
    newFolder(prefix) {
        const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), prefix));
        this.folders.push(folder);
        return folder;
    }
    program(command) {
        const { root, checks } = this.settings;
        return { ...programOf(command, root, this.context.env), mayNeedChecks: checks.length > 0 };
    }
    async revision(against, functionName) {
        const { context, settings, monitor, loadSettings } = this;
        const newFolder = () => this.newFolder("polyform-against-");
        const subject = `the harness of ${against.name}`;
        const key = against.name + against.commit;
        const { program, advice, control } = await once(this.revisions, key, () => monitor.during({ activity: "waiting", subject }, () => revisionHarness({ context, settings, monitor, loadSettings, newFolder }, against)));
        const revision = await this.open(against.name, subject, program, { key, advice }).catch((error) => {
            throw error instanceof errors/* HarnessError */.tj ? new errors/* HarnessError */.tj(`${error.message}\n${advice}`) : error;
        });
        if (!control || !revision.mayKnow(functionName))
            return revision;
        await once(this.controlled, JSON.stringify([key, functionName]), async () => {
            const { seed } = this.plan;
            const alone = (harness) => new HarnessExecutor(functionName, seed, harness, []);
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
        const options = { name, program, jobs: this.plan.jobs, timeoutMs, startupTimeoutMs, signal, warn };
        const start = (given) => this.start(given);
        return once(this.opened, revision?.key ?? peerName, () => this.monitor.during({ activity: "waiting", subject: name }, async () => {
            const harness = await (this.measurement && !revision
                ? this.measurement.open(options, start)
                : start(options));
            if (signal.aborted)
                throw new errors/* Stopped */.C9();
            return new CheckedHarness(harness, peerName, revision);
        }));
    }
    async start(options) {
        const newFolder = () => this.newFolder("polyform-built-");
        const built = this.settings.buildOnce ? await buildOnce(options, newFolder) : undefined;
        return harness/* Harness */.T.open({ ...options, program: { ...options.program, built } });
    }
}
function once(made, key, make) {
    const value = made.get(key) ?? make();
    made.set(key, value);
    return value;
}


/***/ }),

/***/ 25486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ instrumented),
/* harmony export */   f: () => (/* binding */ askedForLines)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _adapters_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73322);
/**
 * How a harness is started so that it can measure coverage. Its command stays as the user wrote it,
 * and the environment asks each toolchain for counters.
 */




/** All that an interpreted harness needs. It causes no build. */
function askedForLines(program) {
    // V8 counts blocks only in code that it compiles after it was asked to. Any command may lead to Node.
    const preload = `--require ${JSON.stringify((0,_adapters_js__WEBPACK_IMPORTED_MODULE_3__/* .adapterPath */ .d)("javascript/polyform-probes.cjs"))}`;
    const NODE_OPTIONS = joined(program.env.NODE_OPTIONS, preload);
    return { ...program, env: { ...program.env, POLYFORM_COVERAGE: "1", NODE_OPTIONS } };
}
/** `folder` takes what a measured process writes as it ends, and must outlive it. */
function instrumented(program, folder) {
    const asked = askedForLines(program);
    // A script that builds may look for its program in the usual place, so only these two are given flags.
    const tool = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(program.command[0], ".exe");
    if (tool === "go")
        return forGo(asked, folder);
    return tool === "cargo" ? forCargo(asked, folder) : asked;
}
const joined = (...parts) => parts.filter(Boolean).join(" ");
/** What the command's own tool prints for these arguments, or nothing if it fails. */
function ask({ command: [tool], cwd, env }, ...args) {
    const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)(tool, args, { cwd, env, encoding: "utf8", timeout: 30_000 });
    return status === 0 ? stdout.trim() : "";
}
function forGo(program, folder) {
    // The variable hides what `go env -w` stored. Only atomic counters can be cleared.
    const own = ask(program, "env", "GOFLAGS");
    const GOFLAGS = joined(own, coveredPackages(program, /-coverpkg=(\S+)/.exec(own)?.[1]), "-cover -covermode=atomic");
    return { ...program, env: { ...program.env, GOFLAGS, GOCOVERDIR: folder } };
}
/**
 * Go counts in the main module alone, and a harness with a go.mod of its own reaches the project through
 * `replace`. The user's own list is only added, since without the harness's package nothing is counted.
 */
function coveredPackages(program, asked) {
    const words = program.command.flatMap((word) => word.split(/(?<=^-C)=/));
    const there = {
        ...program,
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(program.cwd, words.find((_, at) => words[at - 1] === "-C") ?? "."),
    };
    const manifest = JSON.parse(ask(there, "mod", "edit", "-json") || "{}");
    const local = (manifest.Replace ?? []).filter(({ New }) => !New.Version).map(({ Old }) => Old.Path);
    if (!manifest.Module || (local.length === 0 && !asked))
        return undefined;
    const modules = [manifest.Module.Path, ...local].map((path) => `${path}/...`);
    return `-coverpkg=${[...modules, asked].filter(Boolean).join(",")}`;
}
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
    const target = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(program.cwd, usual), "polyform-coverage");
    const args = own.map((word, at) => (own[at - 1] === "--target-dir" ? target : word));
    const profile = after("--profile") ?? (own.includes("--release") || own.includes("-r") ? "release" : "dev");
    const env = {
        ...program.env,
        ...rustFlags(program.env),
        // A plain link drops the objects that nothing calls, and with them every trace of their functions.
        [`CARGO_PROFILE_${profile.toUpperCase().replaceAll("-", "_")}_LTO`]: "thin",
        CARGO_TARGET_DIR: target,
        CARGO_BUILD_BUILD_DIR: target,
        POLYFORM_COVERAGE_SOURCE: (0,_adapters_js__WEBPACK_IMPORTED_MODULE_3__/* .adapterPath */ .d)("rust/src/coverage.rs"),
        // Otherwise the harness and every build script would leave a profile in the project.
        LLVM_PROFILE_FILE: node_os__WEBPACK_IMPORTED_MODULE_1__.devNull,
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


/***/ }),

/***/ 1552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ Measurement),
/* harmony export */   WR: () => (/* binding */ tracerOver),
/* harmony export */   Wj: () => (/* binding */ jointTracer),
/* harmony export */   Z6: () => (/* binding */ unionOf)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41114);
/* harmony import */ var _instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25486);
/* harmony import */ var _protocol_harness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80746);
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
        const program = (0,_instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_1__/* .instrumented */ .R)(options.program, this.newFolder());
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
    return `${name} does not offer coverage. If it uses an older adapter, run \`polyform init --update\`. Any harness can offer it: see docs/coverage.md.`;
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
/** Undefined if none of these harnesses has given lines. */
function tracerOver(harnesses, requestOf) {
    const measured = harnesses.filter(({ meter }) => meter?.isOn && meter.hasLines);
    return jointTracer(measured.map((harness) => (inputs, signal, groupSize) => harness.trace(inputs.map(requestOf), signal, groupSize)));
}
/** One whose traces hold the lines of all these. */
function jointTracer(tracers) {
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

/***/ 35590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RY: () => (/* binding */ Child),
  pW: () => (/* binding */ checksHint),
  kX: () => (/* binding */ howToStart),
  Tm: () => (/* binding */ needsPipes),
  gc: () => (/* binding */ startTask)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(80546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(42595);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./core/execute/process/process-tree.ts
/**
 * Ends a child together with everything that it started. tree-kill and pidtree cannot stand in:
 * they are asynchronous, so of no use while Polyform exits, and need `ps`, which slim images lack.
 */



/** A negative ID is a process group. One that has already ended is no fault. */
function signalProcess(id, signal) {
    // The group of nearly every one-shot process has ended, and the error's stack costs more than the signal.
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = 0;
    try {
        return process.kill(id, signal);
    }
    catch {
        return false;
    }
    finally {
        Error.stackTraceLimit = stackTraceLimit;
    }
}
function parentsOfAll() {
    try {
        if (process.platform !== "linux") {
            const rows = (0,external_node_child_process_.execFileSync)("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
            return rows.map((row) => row.trim().split(/\s+/).map(Number));
        }
        return (0,external_node_fs_.readdirSync)("/proc")
            .filter((name) => /^\d+$/.test(name))
            .map((name) => [Number(name), parentOnLinux(name)]);
    }
    catch {
        // Without a process table, the process group is still ended.
        return [];
    }
}
function parentOnLinux(id) {
    try {
        const status = (0,external_node_fs_.readFileSync)(`/proc/${id}/stat`, "latin1");
        return Number(status.slice(status.lastIndexOf(")")).split(" ")[2]);
    }
    catch {
        return 0;
    }
}
/** The processes below this one, including those that left its process group. */
function descendantsOf(root) {
    const table = parentsOfAll();
    const found = new Set([root]);
    for (const ancestor of found)
        for (const [id, parent] of table)
            if (parent === ancestor)
                found.add(id);
    return [...found].slice(1);
}
function killTree(root) {
    if (!platform/* IS_WINDOWS */.H) {
        for (const id of [...descendantsOf(root), -root])
            signalProcess(id, "SIGKILL");
        return;
    }
    try {
        (0,external_node_child_process_.execFileSync)("taskkill", ["/pid", String(root), "/t", "/f"], { stdio: "ignore", windowsHide: true });
    }
    catch {
        signalProcess(root, "SIGKILL");
    }
}
const living = new Set();
let watchdog;
let isUpdateDue = false;
const UPDATE_MS = 50;
// Each child has its own process group, so nothing would end it if Polyform were killed outright.
// This shell holds the latest list of groups and kills them when its input closes.
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';
function startWatchdog() {
    const child = (0,external_node_child_process_.spawn)("/bin/sh", ["-c", WATCHDOG], {
        cwd: "/",
        env: {},
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
    });
    // It is a second line of defence, and a system without a shell runs without it.
    child.on("error", () => undefined).unref();
    child.stdin?.on("error", () => undefined).unref();
    return child;
}
function tellWatchdog() {
    isUpdateDue = false;
    if (living.size > 0)
        watchdog ??= startWatchdog();
    watchdog?.stdin?.write(`${[...living].map((group) => -group).join(" ")}\n`);
}
function killLiving() {
    for (const id of living)
        killTree(id);
    living.clear();
    tellWatchdog();
}
/** While a process is tracked, it is ended however Polyform itself ends. */
function track(id, isLiving) {
    if (isLiving)
        living.add(id);
    else
        living.delete(id);
    if (!process.listeners("exit").includes(killLiving))
        process.on("exit", killLiving);
    // Waking the watchdog for each of a one-shot run's processes would cost a tenth of its speed.
    if (!platform/* IS_WINDOWS */.H && !isUpdateDue)
        setTimeout(tellWatchdog, UPDATE_MS).unref();
    isUpdateDue = true;
}

// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(11189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./core/execute/process/windows.ts
/** What exit codes mean on Windows, which has no signals and starts some programs through cmd.exe. */



const NOT_RECOGNIZED = 9009;
/**
 * A name that is no file is handed to cmd.exe, since it may be one of its own commands. A batch
 * file that exists gives the same code when a program inside it is missing, and says which.
 */
function isMissingOnWindows(code, program, cwd, env) {
    if (!platform/* IS_WINDOWS */.H || code !== NOT_RECOGNIZED)
        return false;
    const folders = Object.entries(env).findLast(([name]) => name.toUpperCase() === "PATH")?.[1] ?? "";
    const name = /[\\/]/.test(program) ? (0,external_node_path_.resolve)(cwd, program) : program;
    return lib_default().sync(name, { path: cwd + external_node_path_.delimiter + folders, nothrow: true }) === null;
}
/** An unhandled exception, such as an access violation, ends a process with its NTSTATUS error code. */
function isWindowsException(code) {
    return platform/* IS_WINDOWS */.H && code >>> 28 === 0xc;
}

;// CONCATENATED MODULE: ./core/execute/process/process-group.ts






const TERM_GRACE_MS = 1000;
// After its exit, a process that escaped the group may still hold the pipes open.
const DRAIN_MS = 500;
/** A program in a process group of its own, which leaves nothing behind when it ends. */
class ProcessGroup {
    ended;
    process;
    running = false;
    wasStopped = false;
    constructor(start, onOutput) {
        this.ended = new Promise((resolve) => {
            const failed = (error) => resolve({ type: "unstarted", cause: (0,errors/* codeOf */.$N)(error) ?? (0,errors/* messageOf */.bD)(error) });
            try {
                this.process = launch(start);
            }
            catch (error) {
                return failed(error);
            }
            const { pid, stdin, stdout, stderr } = this.process.on("error", failed);
            // A harness that dies with requests unread breaks the pipe; its ending tells the story.
            stdin?.on("error", () => undefined);
            if (pid === undefined)
                return;
            this.running = true;
            track(pid, true);
            stdout?.on("data", (chunk) => onOutput("stdout", chunk));
            stderr?.on("data", (chunk) => onOutput("stderr", chunk));
            let drain;
            const endGroup = () => {
                if (!platform/* IS_WINDOWS */.H)
                    signalProcess(-pid, "SIGKILL");
                track(pid, false);
            };
            this.process.on("exit", () => {
                this.running = false;
                this.resumeOutput();
                // Behind `cat`, the last output is still on its way.
                if (!start.piped)
                    endGroup();
                const abandon = () => [stdin, stdout, stderr].forEach((pipe) => void pipe?.destroy());
                drain = setTimeout(() => setImmediate(abandon), DRAIN_MS);
            });
            this.process.on("close", (code, signal) => {
                clearTimeout(drain);
                // cross-spawn sends an error in place of "exit" when cmd.exe did not find the program.
                if (start.piped || this.running)
                    endGroup();
                this.running = false;
                if (isMissingOnWindows(code, start.command[0], start.cwd, start.env))
                    failed({ code: "ENOENT" });
                else
                    resolve({ type: "exit", code, signal, wasStopped: this.wasStopped });
            });
        });
    }
    write(text) {
        this.process?.stdin?.write(text);
    }
    closeInput(text) {
        if (this.process?.stdin?.writable)
            this.process.stdin.end(text);
    }
    give({ input, timeoutMs, onLate }) {
        this.closeInput(input);
        void within(timeoutMs, this.ended).then((fate) => fate ?? onLate());
    }
    /** Makes a process that still runs wait when its pipes are full. What an ended one left is always read. */
    pauseOutput() {
        if (!this.running)
            return;
        this.process?.stdout?.pause();
        this.process?.stderr?.pause();
    }
    resumeOutput() {
        this.process?.stdout?.resume();
        this.process?.stderr?.resume();
    }
    async stop() {
        const pid = this.process?.pid;
        if (pid === undefined || !this.running || platform/* IS_WINDOWS */.H)
            return this.kill();
        // Listed first: once a parent has gone, nothing ties its children to it.
        const below = descendantsOf(pid);
        this.wasStopped = true;
        signalProcess(-pid, "SIGTERM");
        await within(TERM_GRACE_MS, this.ended);
        const fate = this.kill();
        for (const id of below)
            signalProcess(id, "SIGKILL");
        return fate;
    }
    kill() {
        this.wasStopped ||= this.running;
        if (this.running && this.process?.pid !== undefined)
            killTree(this.process.pid);
        return this.ended;
    }
}
/** The value, if it comes within this time. Output that is already waiting is read first. */
async function within(ms, promise) {
    let timer;
    const late = new Promise((resolve) => {
        timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    });
    return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}
function launch({ command: [file, ...args], cwd, env, standIn }) {
    if (standIn && !isStill(standIn.file, standIn.identity))
        return launch(standIn.copy);
    const child = cross_spawn_default()(file, args, { cwd, env, detached: !platform/* IS_WINDOWS */.H, windowsHide: true });
    if (!standIn || isStill(standIn.file, standIn.identity))
        return child;
    // Another build took the file's place just now, so this may be the wrong program. It has been asked nothing.
    child.on("error", () => undefined);
    if (child.pid !== undefined)
        killTree(child.pid);
    return launch(standIn.copy);
}
function isStill(file, { ino, size, mtimeMs }) {
    try {
        const now = (0,external_node_fs_.statSync)(file);
        return now.ino === ino && now.size === size && now.mtimeMs === mtimeMs;
    }
    catch {
        return false;
    }
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(73322);
;// CONCATENATED MODULE: ./core/execute/process/spawner/spawners.ts
/**
 * On Linux, Node starts a process by forking itself, which blocks its one thread, and for longer the more
 * memory it holds. So a run that starts many hands that work to spawners: small Node processes that only
 * start programs, and pass on their output and their ends. Both ways use `ProcessGroup`, so a program
 * cannot tell them apart except by its parent.
 */



/** A spawner takes about as long to start as it saves on this many processes. */
const STARTS_BEFORE_FIRST = 100;
const MAX_SPAWNERS = 8;
// A small young generation, and no compiler or collector threads, leave less for each fork to copy.
const NODE_FLAGS = ["--max-semi-space-size=1", "--single-threaded"];
class Spawner {
    state = "starting";
    listeners = new Map();
    process;
    lastId = 0;
    constructor(file) {
        // Its own group keeps Ctrl-C away from it, so that Polyform decides how its programs end.
        this.process = (0,external_node_child_process_.spawn)(process.execPath, [...NODE_FLAGS, file], {
            cwd: "/",
            env: { ...process.env, NODE_OPTIONS: undefined },
            detached: true,
            stdio: ["ignore", "ignore", "ignore", "ipc"],
        });
        this.process.on("message", (message) => this.hear(message));
        // One that did not start is never ready, and one that cannot be written to is about to close.
        this.process.on("error", () => undefined);
        this.process.on("close", (code, signal) => {
            this.state = "gone";
            for (const { end } of this.listeners.values())
                end({ type: "orphaned", code, signal });
            this.listeners.clear();
        });
        this.holdOpenIfBusy();
    }
    start(start, { input, timeoutMs, onLate }, onOutput) {
        const id = ++this.lastId;
        const ended = new Promise((end) => this.listeners.set(id, { onOutput, onLate, end }));
        const send = (order) => {
            if (this.listeners.has(id))
                this.process.send(order);
            return ended;
        };
        void send({ type: "start", id, start, input: Buffer.from(input).toString("base64"), timeoutMs });
        this.holdOpenIfBusy();
        return { ended, stop: () => send({ type: "stop", id }), kill: () => send({ type: "kill", id }) };
    }
    hear(message) {
        if (message === "ready") {
            this.state = "ready";
            return;
        }
        const listener = this.listeners.get(message.id);
        for (const [stream, bytes] of message.output)
            listener?.onOutput(stream, Buffer.from(bytes, "base64"));
        if (message.isLate)
            listener?.onLate();
        if (!message.fate)
            return;
        this.listeners.delete(message.id);
        this.holdOpenIfBusy();
        listener?.end(message.fate);
    }
    /** An idle spawner does not keep Polyform from exiting, and ends with it. */
    holdOpenIfBusy() {
        const how = this.listeners.size > 0 ? "ref" : "unref";
        this.process[how]();
        this.process.channel?.[how]();
    }
}
const spawners = [];
let starts = 0;
/** Undefined if no spawner is ready, and the caller is to start the process itself. */
function startElsewhere(start, task, onOutput) {
    if (process.platform !== "linux" || ++starts <= STARTS_BEFORE_FIRST)
        return undefined;
    const [idlest] = spawners
        .filter(({ state }) => state === "ready")
        .sort((a, b) => a.listeners.size - b.listeners.size);
    if (idlest?.listeners.size !== 0)
        addSpawner();
    return idlest?.start(start, task, onOutput);
}
/** One at a time. Those that are gone still count, so that a cause that ends them is not met for ever. */
function addSpawner() {
    const isWanted = spawners.length < Math.min(MAX_SPAWNERS, (0,external_node_os_.availableParallelism)()) &&
        spawners.every(({ state }) => state !== "starting");
    const file = isWanted ? (0,adapters/* bundledPath */.A)("spawner/index.js") : undefined;
    if (file)
        spawners.push(new Spawner(file));
}

// EXTERNAL MODULE: ./core/execute/process/tail.ts
var tail = __webpack_require__(26210);
;// CONCATENATED MODULE: ./core/execute/process/child.ts






/**
 * Node connects a child through sockets, which Linux will not open again as /dev/stdin or
 * /dev/stderr. A program that failed for that reason is run behind `cat`, whose pipes it can open.
 * Others are not, because the shell and three `cat`s triple the cost of starting a process. Node
 * cannot make a pipe itself, and a named one blocks whoever opens it after the request is written.
 */
function needsPipes(program, stderr) {
    const isRefusal = /ENXIO|no such device or address/i.test(stderr) && /\/dev\/(std|fd\/)|os error 6/.test(stderr);
    return isRefusal && !program.piped && process.platform === "linux" && (0,external_node_fs_.existsSync)("/bin/bash");
}
const BEHIND_CAT = [
    "/bin/bash",
    "-c",
    'exec "$@" < <(exec cat 2>&-) > >(exec cat) 2> >(exec cat >&2)',
    "polyform",
];
/** A run of a program: the end of its standard error, and its ending in words. */
class Child {
    stderr = new tail/* Tail */.P();
    /** Settles once the process has ended and its output has been read. */
    ended;
    running;
    own;
    constructor(program, onStdout, { task, onStderr } = {}) {
        const { built } = program;
        const start = startOf(program);
        const onOutput = (stream, chunk) => {
            if (stream === "stdout")
                return onStdout(chunk);
            this.stderr.add(chunk);
            onStderr?.(chunk);
        };
        if (built?.preamble.length)
            this.stderr.add(built.preamble);
        const elsewhere = task && startElsewhere(start, task, onOutput);
        if (elsewhere)
            this.running = elsewhere;
        else
            this.running = this.own = new ProcessGroup(start, onOutput);
        if (task)
            this.own?.give(task);
        this.ended = this.running.ended.then((fate) => this.endingFor(fate, built));
    }
    write(text) {
        this.own?.write(text);
    }
    closeInput(text = "") {
        this.own?.closeInput(text);
    }
    /** The ending, if it comes within this time. */
    endsWithin(ms) {
        return within(ms, this.ended);
    }
    /** Asks the whole tree to end, and then makes it. */
    async stop() {
        await this.running.stop();
        return this.ended;
    }
    kill() {
        void this.running.kill();
        return this.ended;
    }
    endingFor(fate, built) {
        if (fate.type === "unstarted")
            return { how: whyNotStarted(fate.cause), clean: false, started: false };
        if (fate.type === "orphaned")
            return orphaned(fate);
        // A launcher would have been ended with its program, and said nothing.
        if (!built?.relay || fate.wasStopped)
            return endingOf(fate);
        const relayed = built.relay(fate);
        this.stderr.add(Buffer.from(relayed.said));
        return endingOf(relayed);
    }
}
/** A spawner may start it, so nothing more can be written to it, and only the task can time it. */
function startTask(program, task, onStdout) {
    return new Child(program, onStdout, { task });
}
function startOf(program) {
    const { built, piped } = program;
    if (!piped)
        return built?.start ?? { command: program.command, cwd: program.cwd, env: program.env };
    // A shell opens the file too late for a check that it is still the same.
    const { command, cwd, env } = built?.start.standIn.copy ?? program;
    return { command: [...BEHIND_CAT, ...command], cwd, env, piped };
}
/** What the program did is unknown, so this is no result. */
function orphaned(spawner) {
    return {
        how: `was lost: the process that had started it for Polyform ${endingOf(spawner).how}`,
        fix: "Run again. If this repeats, see whether the program signals its parent, or the machine is out of memory.",
        clean: false,
        started: false,
    };
}
function endingOf({ code, signal }) {
    const killed = (cause) => ({
        how: `was killed by ${cause}`,
        clean: false,
        bySignal: true,
        started: true,
    });
    if (code === null)
        return killed(signal);
    if (isWindowsException(code))
        return killed(`exception 0x${code.toString(16).toUpperCase()}`);
    return { how: `exited with code ${code}`, clean: code === 0, code, bySignal: false, started: true };
}
function whyNotStarted(cause) {
    if (cause === "ENOENT")
        return "could not start: the program was not found";
    if (cause === "EACCES")
        return "could not start: the file is not executable";
    return `could not start: ${cause}`;
}
/** Advice for a program that could not start. */
function howToStart(given) {
    const [program, ...args] = given.command;
    if (args.length === 0 && /\s/.test(program))
        return `No shell is used, so give each word its own string: command = ${JSON.stringify(program.split(/\s+/))}`;
    const isPath = /[/\\]/.test(program);
    if (isPath && (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(given.cwd, program)))
        return `Make "${program}" executable, and check that the interpreter on its first line exists.`;
    return isPath
        ? `Build "${program}", or correct the command in polyform.toml.${checksHint(given)}`
        : `Install "${program}" and put it on PATH, or correct the command in polyform.toml.${checksHint(given)}`;
}
/** A sentence to add to the advice for a harness that does not run, or nothing. */
function checksHint({ mayNeedChecks }) {
    return mayNeedChecks
        ? " If a [[checks]] entry builds it, run `polyform check` first: no other command runs those."
        : "";
}


/***/ }),

/***/ 70787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ runCommand)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35590);
/* harmony import */ var _tail_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26210);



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

/***/ 26210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Tail)
/* harmony export */ });
const KEPT_BYTES = 6000;
const KEPT_LINES = 40;
/** Lines that open a report which gives its cause first and may then run on for pages. */
const OPENINGS = new RegExp([
    /^(?:==\d+==)? ?(?:ERROR|WARNING): \w+Sanitizer/,
    /^.+:\d+:\d+: runtime error: /, // UndefinedBehaviorSanitizer
    /^(?:panic|fatal error|SIG[A-Z]+): /, // Go
    // Rust. A panic that cannot unwind is followed by one in panicking.rs, which names no cause.
    /^thread '.* panicked at (?!.*panicking\.rs)/,
    /^(?:Exception in thread "|Fatal Python error: |FATAL ERROR: )/, // Java, Python and Node
]
    .map(({ source }) => source)
    .join("|"), "gm");
/**
 * The end of an output stream, and the head of the latest crash report in it, in bounded memory
 * however much is written. Both are kept as Latin-1, a character for each byte, until they are read.
 */
class Tail {
    end = "";
    report;
    add(chunk) {
        const text = chunk.toString("latin1");
        const lines = this.end.slice(this.end.lastIndexOf("\n") + 1) + text;
        const opening = [...lines.matchAll(OPENINGS)].at(-1);
        if (opening)
            this.report = { head: "", length: 0 };
        if (this.report) {
            const more = opening ? lines.slice(opening.index) : text;
            this.report.head += more.slice(0, KEPT_BYTES - this.report.head.length);
            this.report.length += more.length;
        }
        this.end = (this.end + text.slice(-KEPT_BYTES)).slice(-KEPT_BYTES);
    }
    clear() {
        this.end = "";
        this.report = undefined;
    }
    get text() {
        if (this.end === "")
            return "";
        return Buffer.from(this.excerpt(), "latin1").toString().trimEnd().replaceAll("\r\n", "\n");
    }
    excerpt() {
        const lines = this.end.split(/(?<=\n)/);
        const last = lines.findLastIndex((line) => /[^ \t\r\n]/.test(line));
        const end = lines.slice(Math.max(0, last + 1 - KEPT_LINES)).join("");
        if (!this.report || this.report.length <= end.length)
            return end;
        // A sanitizer closes with a dump of shadow memory and its legend, which would fill the end.
        if (/==ABORTING\s*$/.test(end))
            return this.report.head.replace(/^Shadow bytes around.*/ms, "");
        const head = this.report.head.split(/(?<=\n)/, KEPT_LINES).join("");
        const omitted = this.report.length - head.length - end.length;
        return omitted > 0 ? `${head.replace(/\n?$/, "\n")}...\n${end}` : head + end.slice(-omitted);
    }
}


/***/ }),

/***/ 24112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ describe)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58873);
/* harmony import */ var _one_shot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81298);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77023);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76565);
/* harmony import */ var _stream_process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(53843);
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
    const timer = setTimeout(() => {
        touch();
        process.closeInput();
    }, PATIENCE_MS);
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

/***/ 80746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Harness)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 4 modules
var child = __webpack_require__(35590);
// EXTERNAL MODULE: ./core/execute/protocol/describe.ts
var describe = __webpack_require__(24112);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/execute/protocol/one-shot.ts
var one_shot = __webpack_require__(81298);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var protocol_requests = __webpack_require__(77023);
// EXTERNAL MODULE: ./core/execute/protocol/skim.ts
var skim = __webpack_require__(16833);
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
        for (let caseNumber = 0; caseNumber < GENERATED_TRIES; caseNumber++)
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
var protocol_replies = __webpack_require__(59585);
// EXTERNAL MODULE: ./core/execute/protocol/stream-lane.ts
var stream_lane = __webpack_require__(7732);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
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
            const leftover = options.fresh || options.oneShot ? await lane.close(this.limits(options)) : undefined;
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

/***/ 55905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ notStarted),
/* harmony export */   i: () => (/* binding */ timedOut)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75700);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35590);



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
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16826);
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41114);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59585);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76565);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85349);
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
                this.declined = `${this.name} cannot measure coverage: ${note}`;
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

/***/ 81298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ runOnce),
/* harmony export */   Me: () => (/* binding */ replyOf),
/* harmony export */   RV: () => (/* binding */ askOnce)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _process_child_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35590);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55905);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59585);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76565);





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

/***/ 59585:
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

/***/ 77023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ inForm),
/* harmony export */   Gg: () => (/* binding */ sweepRequest),
/* harmony export */   Ku: () => (/* binding */ generateRequests),
/* harmony export */   LO: () => (/* binding */ evaluateRequest),
/* harmony export */   My: () => (/* binding */ isolated),
/* harmony export */   OA: () => (/* binding */ functionOf),
/* harmony export */   fy: () => (/* binding */ wordsRequest),
/* harmony export */   sH: () => (/* binding */ DESCRIBE),
/* harmony export */   vk: () => (/* binding */ COVERAGE)
/* harmony export */ });
/** Request lines. They are put together as text, so an input goes back exactly as it came. */
const START = '{"schema_version":1,"operation":';
const DESCRIBE = `${START}"describe"}`;
const COVERAGE = `${START}"coverage"}`;
/** Makes the `generate` request for any case of one function and seed. */
function generateRequests(functionName, seed) {
    const start = `${START}"generate","function":${JSON.stringify(functionName)},"seed":${seed},"case":`;
    return (caseNumber) => `${start}${caseNumber}}`;
}
function evaluateRequest(functionName, inputText) {
    return `${START}"evaluate","function":${JSON.stringify(functionName)},"input":${inputText}}`;
}
function sweepRequest(functionName, seed, from, count) {
    return `${START}"sweep","function":${JSON.stringify(functionName)},"seed":${seed},"from":${from},"count":${count}}`;
}
function wordsRequest(functionName) {
    return `${START}"words","function":${JSON.stringify(functionName)}}`;
}
/** The same `generate` or `evaluate`, for these implementations only. */
function isolated(request, implementations) {
    return `${request.slice(0, -1)},"implementations":${JSON.stringify(implementations)}}`;
}
/** The function that a request is for. */
function functionOf(request) {
    const name = /^[^,]*,[^,]*,"function":("(?:[^"\\]|\\.)*")/.exec(request)?.[1];
    return name && JSON.parse(name);
}
/** The same `evaluate`, with its results in another form. */
function inForm(request, form) {
    return `${request.slice(0, -1)},"form":"${form}"}`;
}


/***/ }),

/***/ 76565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ noResponse),
/* harmony export */   JN: () => (/* binding */ readAnswer),
/* harmony export */   SB: () => (/* binding */ decodeAt),
/* harmony export */   hS: () => (/* binding */ sweepDecoder),
/* harmony export */   tC: () => (/* binding */ DESCRIPTION)
/* harmony export */ });
/* harmony import */ var _json_heap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41176);
/* harmony import */ var _json_large_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40003);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10364);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16826);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60237);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59585);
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

/***/ 16833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ answerDecoder)
/* harmony export */ });
/* harmony import */ var _json_large_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40003);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10364);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60237);
/* harmony import */ var _responses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76565);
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
    otherStarts;
    detailStarts;
    implementations;
    unanimous;
    type = "answer";
    valid = true;
    constructor(line, inputStart, inputEnd, firstStart, 
    /** For the results that are not the first one again. */
    otherStarts, detailStarts, implementations, unanimous) {
        this.line = line;
        this.inputStart = inputStart;
        this.inputEnd = inputEnd;
        this.firstStart = firstStart;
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
    return new SkimmedAnswer(line, inputStart, inputEnd, firstStart, otherStarts, detailStarts, implementations, unanimous);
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

/***/ 85349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sourcePaths)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24049);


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

/***/ 7732:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ StreamLane)
/* harmony export */ });
/* harmony import */ var _meter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8552);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59585);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77023);
/* harmony import */ var _skim_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16833);
/* harmony import */ var _stream_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53843);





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

/***/ 53843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ StreamProcess)
});

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 4 modules
var child = __webpack_require__(35590);
// EXTERNAL MODULE: ./core/json/heap.ts + 1 modules
var heap = __webpack_require__(41176);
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
var protocol_limits = __webpack_require__(55905);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(59585);
// EXTERNAL MODULE: ./core/execute/protocol/responses.ts
var responses = __webpack_require__(76565);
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
    /** The requests since the pipe last ran dry, and those before that. */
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
        return [...this.previousChain, ...this.chain].flat();
    }
    get hasWrittenAhead() {
        return this.ahead !== undefined;
    }
    /** The requests that are written ahead, and not yet asked for. */
    get requestsAhead() {
        return (this.ahead && this.chain.at(-1)) ?? [];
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
        this.chain.push(requests);
        this.child.write(`${requests.join("\n")}\n`);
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

/***/ 96409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Qx: () => (/* binding */ describeFault),
/* harmony export */   dr: () => (/* binding */ quoteStderr),
/* harmony export */   fC: () => (/* binding */ faultError),
/* harmony export */   s6: () => (/* binding */ noFirstAnswer)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75700);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77023);



const SHOWN_LENGTH = 300;
function clip(text) {
    return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
}
/** Lines for an error message, or nothing if the harness said nothing. */
function quoteStderr(stderr) {
    return stderr ? `Its standard error ended with:\n${stderr.replace(/^/gm, "    ")}\n` : "";
}
function noFirstAnswer(name, startupTimeoutMs, stderr) {
    return (`${name} gave no first answer within ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_0__/* .printDuration */ .cb)(startupTimeoutMs)}.\n  request  ${_requests_js__WEBPACK_IMPORTED_MODULE_2__/* .DESCRIBE */ .sH}\n${quoteStderr(stderr)}` +
        "It must answer, or end, once its input is closed. If it was still compiling, raise startup_timeout in [fuzz].");
}
function describeFault({ harness = "the harness", what, request, output, stderr }) {
    const row = (label, text) => text?.trim() ? `  ${label}  ${clip(text.trim().replace(/\s*\n\s*/g, " "))}\n` : "";
    return `${harness} ${what}.\n${row("request", request)}${row("output ", output)}${quoteStderr(stderr)}`;
}
function faultError(fault) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ProtocolError */ .bd(describeFault(fault) + fault.fix);
}


/***/ }),

/***/ 71808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16826);
/* harmony import */ var _one_shot_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81298);
/* harmony import */ var _replies_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59585);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77023);
/* harmony import */ var _source_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85349);
/** The protocol's `words`. They only steer a search, so a harness that fails to give them gets a warning. */





const MOST_WORDS = 20_000;
// Reading all the source of a library takes far longer than a case does.
const LEAST_TIMEOUT_MS = 30_000;
function readWord(item) {
    if (!(item instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5))
        return [];
    const [value, path, line] = [item.get("text") ?? item.get("number"), item.get("path"), item.get("line")];
    if (typeof value !== "string" && !(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonNumber */ .WP))
        return [];
    const isPlaced = typeof path === "string" && line instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonNumber */ .WP;
    return [isPlaced ? { value, path, line: Number(line.text) } : { value, path: "", line: 0 }];
}
const WORDS = {
    keys: ["words", "valid"],
    read: (json) => {
        const listed = json.get("words");
        if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(listed))
            return (0,_replies_js__WEBPACK_IMPORTED_MODULE_1__/* .fault */ .DG)('answered without a "words" array', "");
        return { type: "words", words: listed.slice(0, MOST_WORDS).flatMap(readWord) };
    },
};
/** Asked of a new process, so that the answer does not depend on what has run. */
async function wordsOf(harness, functionName) {
    const { name, program, timeoutMs, signal, warn } = harness.options;
    if (!harness.can("words") || signal.aborted)
        return [];
    const limits = { timeoutMs: Math.max(timeoutMs, LEAST_TIMEOUT_MS), startMs: harness.startMs, signal };
    const reply = await (0,_one_shot_js__WEBPACK_IMPORTED_MODULE_0__/* .askOnce */ .RV)(program, (0,_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsRequest */ .fy)(functionName), WORDS, limits, () => undefined);
    if (!reply)
        return [];
    if (reply.type === "words") {
        const pathOf = (0,_source_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcePaths */ .K)(program.cwd);
        return reply.words.map((word) => ({ ...word, path: word.path && pathOf(word.path) }));
    }
    warn(`${name} was asked for the words of its source, and ${reply.type === "loss" ? reply.how : reply.what}. Exploring goes on without them.\n` +
        'Answer {"words":[{"text":"...","path":"FILE","line":1},...]}, or take "words" out of describe.');
    return [];
}


/***/ }),

/***/ 59482:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   En: () => (/* binding */ missingHarnessFiles),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   WN: () => (/* binding */ hasHarnessName),
/* harmony export */   s: () => (/* binding */ copyInto)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31680);
/* harmony import */ var _trees_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24049);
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
    const { output } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(context, trees.working, [
        "ls-files",
        "--cached",
        "--others",
        "--exclude-standard",
        "-z",
    ]);
    const files = output
        .split("\0")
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

/***/ 66544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ resolveRevision)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31680);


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

/***/ 24049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   YU: () => (/* binding */ Trees),
/* harmony export */   Ye: () => (/* binding */ realPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function isWithin(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== ".." && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** With every link followed, as far as the path exists. */
function realPath(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    return path === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** The top folders of the working tree and of an unpacked revision, and the way from one to the other. */
class Trees {
    working;
    revision;
    /** The ways to write `working`, which the user may have reached through a link. */
    spellings;
    constructor(working, revision, spelled) {
        this.working = working;
        this.revision = revision;
        this.spellings = [...new Set([working, spelled])].filter((path) => realPath(path) === working);
    }
    /** The same place in the revision, whether or not it exists. Undefined outside the working tree. */
    counterpart(path) {
        const inside = this.inWorkingTree(path);
        return inside === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.revision, inside);
    }
    /** Whether this is a dependency that is installed in the working tree, and so not the project's own. */
    isInstalled(path) {
        const steps = this.inWorkingTree(path)?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ?? [];
        return steps.some((step, i) => /^(node_modules|site-packages)$/.test(step) ||
            (step !== "" &&
                ["pyvenv.cfg", "conda-meta"].some((mark) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.working, ...steps.slice(0, i + 1), mark)))));
    }
    inWorkingTree(path) {
        for (const each of [path, realPath(path)]) {
            // The temporary folder may itself lie in the working tree.
            if (isWithin((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.revision), each))
                return undefined;
            const top = this.spellings.find((spelling) => isWithin(spelling, each));
            if (top !== undefined)
                return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, each);
        }
        return undefined;
    }
}


/***/ }),

/***/ 74748:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ fatalResult)
/* harmony export */ });
/** What is run, and what comes of running it. */
function fatalResult({ how, cause }) {
    return { crash: `the process ${how}`, fatal: cause };
}


/***/ }),

/***/ 45289:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

var a=(t,e)=>()=>(e||t((e={exports:{}}).exports,e),e.exports);var _=a(i=>{"use strict";Object.defineProperty(i,"__esModule",{value:!0});i.sync=i.isexe=void 0;var M=__webpack_require__(73024),x=__webpack_require__(51455),q=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d(await(0,x.stat)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.isexe=q;var m=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return d((0,M.statSync)(t),e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};i.sync=m;var d=(t,e)=>t.isFile()&&A(t,e),A=(t,e)=>{let r=e.uid??process.getuid?.(),s=e.groups??process.getgroups?.()??[],n=e.gid??process.getgid?.()??s[0];if(r===void 0||n===void 0)throw new Error("cannot get uid or gid");let u=new Set([n,...s]),c=t.mode,S=t.uid,P=t.gid,f=parseInt("100",8),l=parseInt("010",8),j=parseInt("001",8),C=f|l;return!!(c&j||c&l&&u.has(P)||c&f&&S===r||c&C&&r===0)}});var g=a(o=>{"use strict";Object.defineProperty(o,"__esModule",{value:!0});o.sync=o.isexe=void 0;var T=__webpack_require__(73024),I=__webpack_require__(51455),D=__webpack_require__(76760),F=async(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y(await(0,I.stat)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.isexe=F;var L=(t,e={})=>{let{ignoreErrors:r=!1}=e;try{return y((0,T.statSync)(t),t,e)}catch(s){let n=s;if(r||n.code==="EACCES")return!1;throw n}};o.sync=L;var B=(t,e)=>{let{pathExt:r=process.env.PATHEXT||""}=e,s=r.split(D.delimiter);if(s.indexOf("")!==-1)return!0;for(let n of s){let u=n.toLowerCase(),c=t.substring(t.length-u.length).toLowerCase();if(u&&c===u)return!0}return!1},y=(t,e,r)=>t.isFile()&&B(e,r)});var p=a(h=>{"use strict";Object.defineProperty(h,"__esModule",{value:!0})});var v=exports&&exports.__createBinding||(Object.create?(function(t,e,r,s){s===void 0&&(s=r);var n=Object.getOwnPropertyDescriptor(e,r);(!n||("get"in n?!e.__esModule:n.writable||n.configurable))&&(n={enumerable:!0,get:function(){return e[r]}}),Object.defineProperty(t,s,n)}):(function(t,e,r,s){s===void 0&&(s=r),t[s]=e[r]})),G=exports&&exports.__setModuleDefault||(Object.create?(function(t,e){Object.defineProperty(t,"default",{enumerable:!0,value:e})}):function(t,e){t.default=e}),w=exports&&exports.__importStar||(function(){var t=function(e){return t=Object.getOwnPropertyNames||function(r){var s=[];for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(s[s.length]=n);return s},t(e)};return function(e){if(e&&e.__esModule)return e;var r={};if(e!=null)for(var s=t(e),n=0;n<s.length;n++)s[n]!=="default"&&v(r,e,s[n]);return G(r,e),r}})(),X=exports&&exports.__exportStar||function(t,e){for(var r in t)r!=="default"&&!Object.prototype.hasOwnProperty.call(e,r)&&v(e,t,r)};Object.defineProperty(exports, "__esModule", ({value:!0}));exports.sync=exports.isexe=exports.posix=exports.win32=void 0;var E=w(_());exports.posix=E;var O=w(g());exports.win32=O;X(p(),exports);var H=process.env._ISEXE_TEST_PLATFORM_||process.platform,b=H==="win32"?O:E;exports.isexe=b.isexe;exports.sync=b.sync;
//# sourceMappingURL=index.min.js.map


/***/ })

};

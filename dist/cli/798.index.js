export const id = 798;
export const ids = [798,103,4];
export const modules = {

/***/ 8905:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ changesIfKnown)
/* harmony export */ });
/* harmony import */ var _execute_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6245);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);


/** Changed lines decide no verdict, so if git cannot list them, that is a warning. */
async function changesIfKnown({ context, settings, monitor }, against, extensions) {
    if (!against || context.signal.aborted)
        return undefined;
    try {
        return await (0,_execute_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSince */ .s)(context, settings.root, against, extensions);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb))
            throw error;
        monitor.warn(`the changed lines are not known: ${error.message}`);
        return undefined;
    }
}


/***/ }),

/***/ 8798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diff: () => (/* binding */ diff)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(1153);
// EXTERNAL MODULE: ./core/commands/arguments.ts
var commands_arguments = __webpack_require__(4755);
// EXTERNAL MODULE: ./core/commands/fuzz.ts + 2 modules
var fuzz = __webpack_require__(9103);
// EXTERNAL MODULE: ./core/commands/replay.ts
var replay = __webpack_require__(4);
// EXTERNAL MODULE: ./core/commands/replay-saved.ts + 1 modules
var replay_saved = __webpack_require__(4763);
// EXTERNAL MODULE: ./core/commands/session.ts + 3 modules
var session = __webpack_require__(8501);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/config/targets.ts
var config_targets = __webpack_require__(6937);
// EXTERNAL MODULE: ./core/execute/program/command.ts + 1 modules
var command = __webpack_require__(4547);
;// CONCATENATED MODULE: ./core/commands/diff/names.ts
/** The targets of a command line, and the names that they get unless it gives them. */




const stem = (path) => (0,external_node_path_.basename)(path).replace(/\.\w+$/, "");
/** A program's script says more than its interpreter. */
function programName(commandLine) {
    const [program, ...args] = (0,command/* splitCommand */.GW)(commandLine);
    const isInterpreter = /^(node|python[\d.]*|ruby|perl|php|(ba)?sh|java)$/.test(stem(program));
    return stem((isInterpreter && args.find((word) => /^[^-\s]\S*\.\w+$/.test(word))) || program);
}
/** From the shortest to the fullest. The first that tells all the targets apart is used. */
const NAMINGS = [
    (target) => {
        if (target.type === "program")
            return programName(target.commandLine);
        return target.source === "file" ? stem(target.module) : target.module;
    },
    (target) => (target.type === "program" ? target.commandLine : target.name),
    (target) => (target.type === "program" ? target.commandLine : (0,external_node_path_.basename)(target.module)),
    (target) => target.type === "program"
        ? target.commandLine
        : `${(0,external_node_path_.basename)((0,external_node_path_.dirname)(target.module))}.${stem(target.module)}`,
    config_targets/* printTarget */.jV,
];
function targetsOf(operands) {
    const parsed = operands.map((operand) => {
        const [, id, text = operand] = /^([^=:/\\]+)=(.*)$/s.exec(operand) ?? [];
        const target = (0,config_targets/* parseTarget */.hu)(text);
        if (!target)
            throw notATarget(text);
        return { id, target };
    });
    const given = parsed.flatMap(({ id }) => id ?? []);
    const twice = given.find((id, at) => given.indexOf(id) < at);
    if (twice)
        throw new errors/* UsageError */.eb(`two targets have the ID "${twice}". Give each its own.`);
    for (const naming of NAMINGS) {
        const named = new Map(parsed.map(({ id, target }) => [id ?? naming(target), target]));
        if (named.size === parsed.length)
            return named;
    }
    throw new errors/* UsageError */.eb("the same target is given twice. To compare it with itself, give each an ID: a=TARGET b=TARGET");
}
/** The name of the comparison, unless it is saved under another. */
function nameOf(targets) {
    const all = [...targets];
    const named = all.find((target) => target.type === "function" && target.name !== "default");
    return named?.type === "function" ? named.name : NAMINGS[0]?.(all[0]);
}
function notATarget(text) {
    let fix = `A target is ${config_targets/* TARGET_FORM */.Tu}.`;
    if (/\.(py|[cm]?[jt]s)$/.test(text))
        fix = `Name a function in it: ${text}:FUNCTION`;
    else if (/^(python|node):[^:]+$/.test(text))
        fix = `Name a function in it: ${text}:FUNCTION`;
    else if (/\.(go|rs|java|c|cpp|rb|php)(:|$)/.test(text))
        fix =
            "Only Python, JavaScript and TypeScript functions can be named. Compare a program with run:COMMAND, or write a harness with `polyform init`.";
    else if (/^[\w.]+:\w+$/.test(text))
        fix = `For a library, write python:${text} or node:${text}.`;
    return new errors/* UsageError */.eb(`"${text}" is no target.\n${fix}`);
}

// EXTERNAL MODULE: ./core/config/settings.ts + 2 modules
var config_settings = __webpack_require__(9187);
// EXTERNAL MODULE: ./core/config/toml-file.ts + 2 modules
var toml_file = __webpack_require__(2637);
// EXTERNAL MODULE: ./core/report/repro.ts
var repro = __webpack_require__(4539);
// EXTERNAL MODULE: ./core/store/store.ts + 3 modules
var store = __webpack_require__(2507);
// EXTERNAL MODULE: ./core/commands/project.ts
var project = __webpack_require__(1258);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
;// CONCATENATED MODULE: ./core/commands/diff/request.ts
/** A `diff` command line as the tables of a polyform.toml, so that one-off and saved comparisons are read alike. */






/** Made-up inputs often hang, and each hang costs this. A program also has to start within it. */
const TIMEOUTS = { function: "1s", program: "5s" };
const line = (key, value) => (0,dist/* stringify */.As)({ [key]: value })
    .trim()
    .replace(/= \[ (.*) \]$/, "= [$1]");
const keyOf = (name) => line(name, 0).replace(/ = 0$/, "");
/** The paths of the command line start from `cwd`, and those in the tables from `root`. */
function tablesOf({ name, targets, flags }, cwd, root) {
    const path = (given) => cwd === root && !(0,external_node_path_.isAbsolute)(given)
        ? given
        : (0,external_node_path_.relative)(root, (0,external_node_path_.resolve)(cwd, given)).split(external_node_path_.sep).join("/") || ".";
    const moved = (target) => {
        if (target.type === "function")
            return target.source === "file" ? { ...target, module: path(target.module) } : target;
        if (cwd === root ||
            (0,command/* inProject */.nO)((0,command/* splitCommand */.GW)(target.commandLine), cwd).join() === (0,command/* splitCommand */.GW)(target.commandLine).join())
            return target;
        throw new errors/* UsageError */.eb(`run:${target.commandLine} names files from this folder, but a saved command starts from that of polyform.toml.\nRun this command in ${root}.`);
    };
    const all = [...targets.values()];
    const { samples, schema, regex, grammar, against, ignoreTypes, assume, rule = [] } = flags;
    const timeout = flags.timeout ?? TIMEOUTS[all.some(({ type }) => type === "program") ? "program" : "function"];
    if ((0,duration/* parseDuration */.E9)(timeout) === undefined)
        throw new errors/* UsageError */.eb(`--timeout must be ${duration/* DURATION_FORM */.ec}, but is "${timeout}".`);
    const keys = {
        samples: samples?.map(path),
        schema: schema && path(schema),
        regex,
        grammar: grammar && path(grammar),
        // Otherwise `check` would have nothing to compare it with.
        against: all.length === 1 ? against : undefined,
        ignore_types: ignoreTypes,
        timeout,
    };
    const implementations = [...targets].map(([id, target]) => line(id, (0,config_targets/* printTarget */.jV)(moved(target))));
    const rules = [...(assume === undefined ? [] : [line("assume", assume)]), ...rule];
    return [
        `[fuzz.diff.${keyOf(name)}]`,
        `implementations = { ${implementations.join(", ")} }`,
        ...Object.entries(keys).flatMap(([key, value]) => (value === undefined ? [] : [line(key, value)])),
        ...(rules.length > 0 ? ["", `[fuzz.compare.${keyOf(name)}]`, ...rules] : []),
        "",
    ].join("\n");
}

;// CONCATENATED MODULE: ./core/commands/diff/one-off.ts
/** The project of a comparison that is not saved: it lives in memory, and writes nothing. */







/** A polyform.toml gives it only its comparison rules. */
async function openOneOff(context, request, operands) {
    const { cwd } = context;
    const path = (0,external_node_path_.join)(cwd, "polyform.toml");
    const found = context.config === undefined ? (0,config_settings/* findConfig */.u0)(cwd) : (0,config_settings/* locateConfig */.p0)(context);
    const file = new toml_file/* TomlFile */.z(path, toml_file/* COMMAND_LINE */.r, tablesOf(request, cwd, cwd));
    const settings = await (0,config_settings/* settingsIn */.RV)(file, path, cwd, project.COMPILERS, found);
    const commands = new DiffCommands(context.config, operands, request);
    return { context, settings, store: new store/* Store */.i(settings, { inMemory: true }), commands };
}
/** With nothing saved, a repro is the same comparison on one input. */
class DiffCommands extends repro/* Commands */.Ts {
    prefersInputs = true;
    diff;
    against;
    constructor(config, operands, { flags }) {
        super(config);
        const { samples, schema, regex, grammar, timeout, rule } = flags;
        const kept = Object.entries({ samples, schema, regex, grammar, timeout, rule }).flatMap(([name, values]) => [values ?? []].flat().map((value) => (0,repro/* flag */.Jt)(name, (0,repro/* shellWord */.r7)(value))));
        const words = operands.map((operand) => (0,repro/* shellWord */.r7)(operand));
        this.diff = ["diff", ...words, ...kept, ...(flags.ignoreTypes ? ["--ignore-types"] : [])].join(" ");
        this.against = flags.against;
    }
    /** A branch is named as the user named it, except beside conditions, which name it by its commit. */
    command(words, against) {
        const rest = words.replace(/^\w+ --function[ =]('[^']*'|"[^"]*"|\S+)/, "");
        const name = (/ --outside[ =]/.test(words) && against?.commit) || this.against;
        return super.command(`${this.diff}${name ? ` ${(0,repro/* flag */.Jt)("against", (0,repro/* shellWord */.r7)(name))}` : ""}${rest}`);
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
;// CONCATENATED MODULE: ./core/commands/diff/save.ts
/** `--save`: the comparison joins polyform.toml, once a run has shown that it works. */











/** The most cases, and explored inputs, that a new polyform.toml asks of each run. */
const MOST_CASES = 10_000;
class Saving {
    context;
    shownAs;
    path;
    before;
    /** Empty if the file has these very tables. */
    addition;
    constructor(context, request) {
        this.context = context;
        const { cwd, config } = context;
        const isNew = config !== undefined && !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, config));
        if (config === undefined)
            this.path = (0,config_settings/* findConfig */.u0)(cwd) ?? (0,external_node_path_.join)(cwd, "polyform.toml");
        else
            this.path = isNew ? (0,external_node_path_.resolve)(cwd, config) : (0,config_settings/* locateConfig */.p0)(context);
        this.shownAs = (0,external_node_path_.relative)(cwd, this.path);
        const tables = tablesOf(request, cwd, (0,external_node_path_.dirname)(this.path));
        const ours = new toml_file/* TomlFile */.z(this.path, toml_file/* COMMAND_LINE */.r, tables).table;
        const theirs = (0,external_node_fs_.existsSync)(this.path)
            ? new toml_file/* TomlFile */.z(this.path, this.shownAs).table
            : undefined;
        this.before = theirs && (0,text_file/* readText */.yR)(this.path).text;
        const { name } = request;
        const kinds = ["diff", "compare"].filter((kind) => ours.fuzz?.[kind]);
        const isSame = kinds.every((kind) => (0,external_node_util_.isDeepStrictEqual)(ours.fuzz?.[kind]?.[name], theirs?.fuzz?.[kind]?.[name]));
        const taken = kinds.find((kind) => Object.hasOwn(theirs?.fuzz?.[kind] ?? {}, name));
        if (taken && !isSame) {
            throw new errors/* UsageError */.eb(`${this.shownAs} already has another [fuzz.${taken}.${name}].\nEdit or delete that table, or save under another name.`);
        }
        const gap = this.before ? (this.before.endsWith("\n") ? "\n" : "\n\n") : "";
        this.addition = isSame ? "" : gap + tables;
    }
    async open() {
        const { context, path } = this;
        const file = new toml_file/* TomlFile */.z(path, this.shownAs, (this.before ?? "") + this.addition);
        const settings = await (0,config_settings/* settingsIn */.RV)(file, path, context.cwd, project.COMPILERS);
        return { context, settings, store: new store/* Store */.i(settings), commands: new repro/* Commands */.Ts(context.config) };
    }
    /** A new file asks for about as much work as this run did, where the usual 100 cases would miss what it found. */
    write({ cases, explore }) {
        const round = (count) => Math.min(MOST_CASES, Number(count.toPrecision(1)));
        const drawn = Math.max(100, round(cases));
        // Findings may have taken exploring's time.
        const explored = explore ? Math.max(drawn, round(explore.inputs)) : 0;
        const head = `[fuzz]\ncases = ${drawn}\nexplore = ${explored}\n\n`;
        const text = (this.before === undefined ? head : "") + this.addition;
        try {
            (0,external_node_fs_.appendFileSync)(this.path, this.before?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
        }
        catch (error) {
            throw new errors/* ConfigError */.xL(`cannot write ${this.shownAs}: ${(0,text_file/* fileTrouble */.AG)(error)}. Add this yourself:\n${text}`);
        }
    }
}

;// CONCATENATED MODULE: ./core/commands/diff/diff.ts
/** `diff`: a comparison from the command line, run as the one function of a project. */










/** With starting up, that is about ten seconds. */
const USUAL_TIME = "8s";
function diff(context, operands, flags) {
    let name = "";
    let saving;
    const open = async () => {
        const targets = targetsOf(operands);
        checkFlags(operands, flags);
        name = flags.save ?? nameOf(targets.values());
        const request = { name, targets, flags };
        if (flags.save === undefined)
            return openOneOff(context, request, operands);
        saving = new Saving(context, request);
        return saving.open();
    };
    const work = async (session) => {
        const { harnesses, against, report } = session;
        if (flags.input !== undefined) {
            harnesses.comparisons.givenInput = (0,commands_arguments/* parseArgument */.p)("--input", flags.input);
            await harnesses.executorFor(name, against);
            return (0,replay.replayInput)(session, name, flags.input);
        }
        await (0,fuzz.fuzzAll)(session, [name], (0,replay_saved/* noteUnreadable */.Cn)(session));
        const summary = report.soundSummaryOf(name);
        if (!saving || !summary)
            return;
        saving.write(summary);
        context.emit({ type: "comparison-saved", name, file: saving.shownAs });
    };
    return (0,session/* withSession */.fQ)("diff", context, withDefaults(flags), work, open);
}
function checkFlags(operands, flags) {
    if (operands.length < (flags.against === undefined ? 2 : 1)) {
        const [target = "billing.py:total"] = operands;
        throw new errors/* UsageError */.eb(`there is nothing to compare${operands.length > 0 ? ` ${target} with` : ""}. Give two targets, or a target and a revision:\n` +
            `    polyform diff old.py:total new.py:total\n    polyform diff ${target} --against main`);
    }
    if (flags.save === "" || flags.save === "*")
        throw new errors/* UsageError */.eb("--save needs a name for the comparison, such as total.");
    if (flags.keep && flags.save === undefined)
        throw new errors/* UsageError */.eb("--keep files inputs under the name of a saved comparison. Add --save NAME.");
    const other = ["save", "cases", "case", "explore", "shard"].find((key) => flags[key] !== undefined);
    if (flags.input !== undefined && other)
        throw new errors/* UsageError */.eb(`--input runs one input alone, so it cannot go with --${other}. Leave one of them out.`);
}
/** A count of cases bounds exploring too, and otherwise time bounds both. */
function withDefaults(flags) {
    if (flags.case !== undefined || flags.input !== undefined)
        return flags;
    const time = flags.time ?? (flags.cases === undefined ? USUAL_TIME : undefined);
    const explore = flags.explore ?? flags.cases ?? String(settings/* UNTIL_TIME_ENDS */.s3);
    return { ...flags, time, explore, coverage: flags.coverage ?? true };
}


/***/ }),

/***/ 9103:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fuzz: () => (/* binding */ fuzz),
  fuzzAll: () => (/* binding */ fuzzAll),
  triagePartsFor: () => (/* binding */ triagePartsFor)
});

// EXTERNAL MODULE: ./core/execute/executor.ts
var executor = __webpack_require__(7535);
// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(6250);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/commands/acceptance-reach.ts
/** Tells how far each acceptance reached in a campaign, and warns where that calls for a look. */

function reportAcceptances({ report, store }, oracle, { name, cases, invalid }, absorbed) {
    // A difference from another revision says nothing in a run that has no such revision.
    const acceptances = store.acceptances.of(name).filter(({ content }) => oracle.against || !content.against);
    report.addAcceptances(acceptances);
    for (const each of absorbed)
        report.addAbsorbed(each);
    for (const acceptance of acceptances) {
        const now = {
            cases: absorbed.find((each) => each.acceptance === acceptance)?.generated ?? 0,
            of: cases - invalid,
        };
        const then = acceptance.content.share;
        report.setShare(acceptance, now);
        if (!then || !hasJumped(then, now))
            continue;
        report.warn(`${acceptance.file} covered ${(0,wording/* percent */.KN)(now)} of the cases, up from ${(0,wording/* percent */.KN)(then)} when it was accepted. A new bug may be hiding in it.\n` +
            'Look at its examples. If they are all intended, update "share" in the file; if not, narrow "when".');
    }
    for (const { file } of oracle.unworkable) {
        report.warn(`the condition of ${file} failed on every case that it was tried on, so it covered none.\nCheck the names and types of the fields in "when".`);
    }
}
/** Up by half, or by a quarter of all cases, and by more than four standard errors. */
function hasJumped(then, now) {
    const [before, after] = [(then.cases + 1) / (then.of + 1), now.cases / now.of];
    const pooled = (then.cases + now.cases) / (then.of + now.of);
    const error = Math.sqrt(pooled * (1 - pooled) * (1 / then.of + 1 / now.of));
    return after > Math.min(1.5 * before, before + 0.25) && after - before > 4 * error;
}

// EXTERNAL MODULE: ./core/commands/arguments.ts
var commands_arguments = __webpack_require__(4755);
// EXTERNAL MODULE: ./core/commands/choose-functions.ts
var choose_functions = __webpack_require__(4030);
// EXTERNAL MODULE: ./core/commands/finding.ts + 1 modules
var finding = __webpack_require__(7640);
// EXTERNAL MODULE: ./core/commands/replay-saved.ts + 1 modules
var replay_saved = __webpack_require__(4763);
// EXTERNAL MODULE: ./core/commands/session.ts + 3 modules
var commands_session = __webpack_require__(8501);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/changes.ts
var execute_changes = __webpack_require__(6245);
// EXTERNAL MODULE: ./core/commands/changed-lines.ts
var changed_lines = __webpack_require__(8905);
;// CONCATENATED MODULE: ./core/commands/words.ts



/** The words of a function's source. Under `--against`, those of changed files say how near a change they are. */
async function wordsFor(session, executor, against) {
    const words = (await executor.words?.()) ?? [];
    const extensions = words.map(({ path }) => (0,external_node_path_.extname)(path));
    const changes = await (0,changed_lines/* changesIfKnown */.g)(session, against, extensions);
    if (!changes)
        return words;
    return words.map((word) => {
        const spans = (word.ofRevision ? changes.revision : changes.working).get(word.path);
        return spans ? { ...word, distance: (0,execute_changes/* distanceTo */.l)(spans, word.line) } : word;
    });
}

;// CONCATENATED MODULE: ./core/commands/fuzz.ts











/** Half of the core, which loads while the harness starts. */
const loadCampaign = () => Promise.all(/* import() */[__webpack_require__.e(975), __webpack_require__.e(158), __webpack_require__.e(320), __webpack_require__.e(504)]).then(__webpack_require__.bind(__webpack_require__, 6504));
function fuzz(context, flags) {
    return (0,commands_session/* withSession */.fQ)("fuzz", context, flags, async (session) => {
        const areReadable = (0,replay_saved/* noteUnreadable */.Cn)(session);
        const [functions] = await Promise.all([(0,choose_functions/* chooseFunctions */.J)(session), loadCampaign()]);
        const acceptances = (0,replay_saved/* savedFor */.Zn)(session, functions).filter(({ type }) => type === "acceptance");
        await fuzzAll(session, functions, (await (0,replay_saved/* replaySaved */.lK)(session, acceptances)) && areReadable);
    });
}
/** `hasPassed` is false if the command has failed already, which matters to --fail-fast. */
async function fuzzAll(session, functions, hasPassed) {
    const { plan, report, monitor } = session;
    report.describe({ plan: (0,commands_session/* plannedOf */.sb)(plan, functions) });
    if (plan.isSeedRandom)
        session.context.emit({ type: "seed-drawn", seed: plan.seed });
    // Harnesses are started before the clock is, since their first answer may include a compile.
    const first = functions[0];
    await Promise.all([session.harnesses.executorFor(first, await (0,commands_session/* againstFor */.N5)(session, first)), loadCampaign()]);
    const total = plan.timeMs ?? Number.POSITIVE_INFINITY;
    const end = performance.now() + total;
    let passed = hasPassed;
    const unmatched = new Map(functions.map((name) => [name, undefined]));
    for (const [index, name] of functions.entries()) {
        if (monitor.signal.aborted || (plan.failFast && !passed))
            break;
        // Time that one function leaves is shared by the rest, but one that overruns takes none of theirs.
        const share = Math.max(total / functions.length, (end - performance.now()) / (functions.length - index));
        try {
            passed = (await fuzzFunction(session, name, share, unmatched)) && passed;
        }
        catch (error) {
            report.addError(error);
            passed = false;
        }
    }
    const tookMs = performance.now() - end + total;
    if (passed && tookMs > 1.5 * total + 1000 && !monitor.signal.aborted) {
        report.warn(`the run took ${Math.round(tookMs / 1000)}s, though --time is ${(0,duration/* printDuration */.cb)(total)}: every function compares at least one case, and cases under way are left to finish.\nGive more time, or name fewer functions with --function.`);
    }
    for (const warning of (0,advice/* adviceOnPointers */.Mi)(unmatched, session.settings.rulesFor("*"), plan))
        report.warn(warning);
}
/** Runs one function's campaign and reports it. True if it passed. */
async function fuzzFunction(session, name, timeMs, unmatched) {
    const { plan, commands, report } = session;
    const parts = await triagePartsFor(session, name);
    if (!(await session.harnesses.mayKnow(name))) {
        throw new errors/* HarnessError */.tj(`the spec has the function ${name}, but the harness's describe does not.\nAdd it to the harness, or list the ones to fuzz in fuzz.functions.`);
    }
    const known = await (0,choose_functions/* knownFunctions */.ZA)(session);
    const isOnTrial = known.length > 0 && !known.includes(name);
    session.context.emit({ type: "function-started", name });
    const inputShelf = plan.onlyCase === undefined ? session.store.inputsOf(name) : undefined;
    for (const fault of inputShelf?.faults ?? [])
        report.addError(fault);
    const { runCampaign } = await loadCampaign();
    const { summary, findings, absorbed, warnings, error, ...rest } = await runCampaign({
        ...parts,
        plan,
        commands,
        timeMs,
        storedInputs: storedInputsOf(session, name),
        inputShelf,
        words: session.settings.words ? () => wordsFor(session, parts.executor, parts.oracle.against) : undefined,
        steers: session.settings.steer,
        isOnTrial,
        advise: report.advise,
    });
    unmatched.set(name, rest.unmatched);
    const neverAnswered = isOnTrial && error instanceof errors/* HarnessError */.tj && summary.cases === summary.invalid;
    if (neverAnswered && (summary.cases > 0 || (await answers(session, known[0]))))
        report.addError(new errors/* UsageError */.eb((0,choose_functions/* unknownFunction */.$J)(name, known)));
    else if (error)
        report.addError(error);
    reportAcceptances(session, parts.oracle, summary, absorbed);
    for (const triaged of findings)
        report.addFinding((0,finding/* findingOf */.hD)(triaged, parts.oracle.rules, commands));
    await (0,commands_session/* pointAtLines */.bo)(session, name);
    report.addFunction(summary);
    for (const warning of warnings)
        report.warn(warning);
    if (error || inputShelf?.faults.length)
        return false;
    return findings.length + summary.omitted.findings + summary.unexplained === 0;
}
async function triagePartsFor(session, name) {
    const { settings, store, monitor, plan } = session;
    const against = await (0,commands_session/* againstFor */.N5)(session, name);
    const outside = await Promise.all(plan.outside.map((text) => (0,commands_arguments/* parseCondition */.z)("--outside", text)));
    const isRepro = plan.onlyCase !== undefined;
    return {
        executor: await session.harnesses.executorFor(name, against),
        oracle: await (0,commands_session/* oracleFor */.Ov)(session, name, against),
        monitor,
        counterexamples: store.counterexamples,
        conformance: store.conformance.of(name),
        seed: plan.seed,
        settings: { ...settings, timeoutMs: settings.comparisons.get(name)?.timeoutMs ?? settings.timeoutMs },
        repro: isRepro ? { outside: outside.map(({ text }) => text) } : undefined,
        isSole: isRepro || plan.failFast,
    };
}
/** Those that this very run would save are left out, so that running it twice explores alike. */
function storedInputsOf({ store, plan }, name) {
    return [
        ...store.conformance.of(name).map(({ content }) => content.input),
        ...store.counterexamples
            .of(name)
            .flatMap(({ content: { minimized_input: input, explored, seed } }) => input === undefined || (explored && seed === plan.seed) ? [] : [input]),
    ];
}
async function answers({ harnesses, plan }, functionName) {
    const executions = await (await harnesses.executorFor(functionName)).generate(plan.seed, [0]);
    return executions.some((execution) => !(execution instanceof executor/* Unanswered */.XX));
}


/***/ }),

/***/ 4:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay),
/* harmony export */   replayInput: () => (/* binding */ replayInput)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4755);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7640);
/* harmony import */ var _judge_again_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2317);
/* harmony import */ var _replay_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4763);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8501);






/** `names` are IDs, prefixes of IDs, or paths of files or folders. With none, and no `input`, everything saved is replayed. */
function replay(context, names, flags) {
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .withSession */ .fQ)("replay", context, { coverage: false, ...flags, drawnSeed: 1n }, async (session) => {
        const { store, plan } = session;
        if (flags.input !== undefined) {
            const [name, ...more] = plan.functions;
            if (name === undefined || more.length + names.length > 0) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("--input goes with one --function and no ID: polyform replay --function NAME --input JSON");
            }
            return replayInput(session, name, flags.input);
        }
        const areReadable = names.length > 0 || (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .noteUnreadable */ .Cn)(session);
        const named = new Map(names.flatMap((name) => store.findAll(name, context.cwd)).map((item) => [item.file, item]));
        const saved = names.length > 0 ? [...named.values()] : (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .savedFor */ .Zn)(session, plan.functions);
        await (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .replaySaved */ .lK)(session, saved, true);
        if (saved.length > 0 || !areReadable)
            return;
        const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`);
    });
}
async function replayInput(session, name, text) {
    const { report } = session;
    const against = await (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .againstFor */ .N5)(session, name);
    const input = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgument */ .p)("--input", text);
    const judgement = await (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeGiven */ .NQ)(session, name, input);
    report.addReplay(judgement.verdict === "agrees" ? judgement.comparison.groups : undefined);
    if (judgement.verdict === "agrees")
        return;
    (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .noteAcceptance */ .MS)(session, name, judgement);
    if (judgement.verdict === "fails")
        report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .unsavedFinding */ .Oj)(session, name, judgement, against));
}


/***/ }),

/***/ 6245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ distanceTo),
/* harmony export */   s: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1680);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4049);
/** Which lines of the working tree differ from a revision, whether they are committed, staged or untracked. */






// Each of these overrides a setting of the user's that would change the patch.
const DIFF = [
    ...["-c", "core.quotePath=false", "diff", "--unified=0", "--inter-hunk-context=0", "--find-renames"],
    ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix", "--text", "--ignore-cr-at-eol"],
];
/** Only files with one of these extensions, such as ".py", are looked at. */
async function changesSince(context, root, against, extensions) {
    const patterns = [...new Set(extensions)].filter((each) => /^\.\w+$/.test(each)).map((each) => `*${each}`);
    if (patterns.length === 0)
        return { working: new Map(), revision: new Map() };
    const run = async (cwd, args, env) => {
        const { ok, output, complaint } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(context, cwd, args, env);
        if (ok)
            return output;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`git could not compare the working tree with ${against.name}: ${complaint}`);
    };
    const places = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "objects"];
    const home = (0,_revision_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(root);
    const [top = "", index = "", objects = ""] = (await run(home, places))
        .split("\n")
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(home, path));
    const scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), "polyform-changes-"));
    try {
        // Git compares only what its index lists, so untracked files are entered in a copy of that.
        const env = {
            GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "index"),
            GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "objects"),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(env.GIT_OBJECT_DIRECTORY);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            copyWithTime(index, env.GIT_INDEX_FILE);
        const trees = new _revision_trees_js__WEBPACK_IMPORTED_MODULE_5__/* .Trees */ .YU(top, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "none"), top);
        const untracked = (await run(top, ["ls-files", "--others", "--exclude-standard", "-z", "--", ...patterns]))
            .split("\0")
            .filter((path) => path !== "" && !path.endsWith("/") && !trees.isInstalled((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path)));
        if (untracked.length > 0) {
            const list = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(scratch, "untracked");
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(list, untracked.join("\0"));
            const add = ["add", "--intent-to-add", "--pathspec-file-nul", `--pathspec-from-file=${list}`];
            await run(top, ["-c", "core.splitIndex=false", "--literal-pathspecs", ...add], env);
        }
        // This variable would override --unified.
        const patch = await run(top, [...DIFF, against.commit, "--", ...patterns], { ...env, GIT_DIFF_OPTS: "" });
        return readPatch(patch, (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.relative)(home, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(top, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_2__.sep, "/"));
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true, maxRetries: 3 });
    }
}
/** Git goes by the index's own time to tell which files may have changed in the moment that it was written. */
function copyWithTime(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, atime, Math.floor(mtimeMs / 1000));
}
function readPatch(patch, pathOf) {
    const changes = { working: new Map(), revision: new Map() };
    for (const section of patch.split("\ndiff --git ")) {
        const [, before, after] = /\n--- ([^\n]+)\n\+\+\+ ([^\n]+)\n@@/.exec(section) ?? [];
        const hunks = [...section.matchAll(/\n@@ -(\S+) \+(\S+) @@/g)];
        const note = (side, name, group) => {
            if (name === undefined || name === "/dev/null")
                return;
            side.set(pathOf(unquoted(name)), hunks.map((hunk) => spanOf(hunk[group])));
        };
        note(changes.revision, before, 1);
        note(changes.working, after, 2);
    }
    return changes;
}
function spanOf(range) {
    const [from = 0, count = 1] = range.split(",").map(Number);
    return { from, count };
}
const ESCAPES = {
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
};
/** Git puts a tab after a name that has a space, and writes one with a quote or a control character as C does. */
function unquoted(written) {
    const name = written.replace(/\t$/, "");
    if (!name.startsWith('"'))
        return name;
    return name
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
}
/** 0 only within a span, and 1 beside one or beside a gap. */
function distanceTo(spans, line) {
    return spans.reduce((least, { from, count }) => {
        const [first, last] = count === 0 ? [from + 1, from] : [from, from + count - 1];
        return Math.min(least, Math.max(0, first - line, line - last));
    }, Number.POSITIVE_INFINITY);
}


/***/ }),

/***/ 4547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nO: () => (/* binding */ inProject),
  dZ: () => (/* binding */ inRevision),
  GW: () => (/* binding */ splitCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./node_modules/shlex/shlex.js


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        'e|E': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8)),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode code units
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let lastDollar = -2 // position of last dollar sign we saw
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'lastDollar:', lastDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (lastDollar === pos - 1) {
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        continue
      }

      // This is a dollar sign, record that we saw it in case it's the start of
      // an ANSI C or localized string
      if (inQuote === false && char === '$') {
        lastDollar = pos
      }

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
;// CONCATENATED MODULE: ./core/execute/program/command.ts
/** The words of a `run:` target. A program runs in an empty folder, so the project's files need whole paths. */





const OPERATOR = /^(\||&|;$|\d?>|<)/;
const SCRIPT = /\.([cm]?[jt]s|py[cz]?|rb|pl|php|lua|tcl|r|sh|bash|ps1|awk|sed|jq|jar|java|go|dll|wasm)$/i;
function splitCommand(text) {
    let words;
    try {
        // On Windows a backslash is part of a path. No command line can hold the NUL that stands in for it.
        words = split(platform/* IS_WINDOWS */.H ? text.replaceAll("\\", "\0") : text).map((word) => word.replaceAll("\0", "\\"));
    }
    catch {
        throw new errors/* UsageError */.eb(`the command "${text}" ends inside a quotation, or in a backslash. Close it.`);
    }
    const [program, ...args] = words;
    if (!program)
        throw new errors/* UsageError */.eb("run: needs a command after it, such as 'run:sort -n'.");
    const unquoted = text.split(/\s+/);
    const operator = words.find((word) => OPERATOR.test(word) && unquoted.includes(word));
    if (operator !== undefined || /^\w+=/.test(program)) {
        throw new errors/* UsageError */.eb(`no shell runs "${text}", so "${operator ?? program}" would be a plain word.\n` +
            `Quote it if that is meant. Otherwise name the shell: run:sh -c "..."`);
    }
    return [program, ...args];
}
/**
 * The command with a whole path for each word that names something in `root`. A bare name must be a
 * script's, or the `sort` of `busybox sort` and the `out.txt` of `-o out.txt` could be taken for the project's.
 */
function inProject([program, ...args], root) {
    const located = args.map((word) => {
        const [, option = "", path = ""] = /^(--?[\w-]+=)?(.*)$/s.exec(word) ?? [];
        const whole = (0,external_node_path_.resolve)(root, path);
        if ((0,external_node_path_.isAbsolute)(path) || !(0,external_node_fs_.existsSync)(whole))
            return word;
        return hasSeparator(path) || (SCRIPT.test(path) && (0,external_node_fs_.statSync)(whole).isFile()) ? option + whole : word;
    });
    return [hasSeparator(program) ? (0,external_node_path_.resolve)(root, program) : program, ...located];
}
function hasSeparator(word) {
    return word.includes("/") || (platform/* IS_WINDOWS */.H && word.includes("\\"));
}
/** A command from `inProject`, turned toward a revision's files. */
function inRevision(command, { trees, commandFor }, name) {
    const moved = commandFor(command);
    const pathIn = (word) => word.replace(/^--?[\w-]+=/, "");
    const own = command.flatMap((word, i) => {
        const [here, there] = [pathIn(word), pathIn(moved[i])];
        return (0,external_node_path_.isAbsolute)(here) && here !== there && !trees.isInstalled(here) ? [{ here, there }] : [];
    });
    const missing = own.find(({ there }) => !(0,external_node_fs_.existsSync)(there));
    if (missing) {
        throw new errors/* HarnessError */.tj(`${name} has no ${(0,external_node_path_.relative)(trees.working, missing.here)}, since a revision holds only committed files.\n` +
            "Build that revision elsewhere, such as in a `git worktree`, and give both programs as targets.");
    }
    if (own.length > 0)
        return moved;
    throw new errors/* UsageError */.eb(`${JSON.stringify(command)} names no file of the project, so against ${name} it would be compared with itself.\n` +
        "Name the project's program or script by its path, such as run:./tool.sh.");
}


/***/ })

};

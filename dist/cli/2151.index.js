export const id = 2151;
export const ids = [2151];
export const modules = {

/***/ 9719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ targetsOf),
/* harmony export */   V: () => (/* binding */ nameOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_targets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6937);
/* harmony import */ var _execute_sides_program_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9413);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(415);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/** The targets of a command line, and the names that they get unless it gives them. */





const stem = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).replace(/\.\w+$/, "");
/** A program's script says more than its interpreter. */
function programName(commandLine) {
    const [program, ...args] = (0,_execute_sides_program_command_js__WEBPACK_IMPORTED_MODULE_2__/* .splitCommand */ .GW)(commandLine);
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
    (target) => (target.type === "program" ? target.commandLine : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(target.module)),
    (target) => target.type === "program"
        ? target.commandLine
        : `${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(target.module))}.${stem(target.module)}`,
    _config_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .printTarget */ .jV,
];
function targetsOf(operands) {
    const parsed = operands.map((operand) => {
        const [, id, text = operand] = /^([^=:/\\]+)=(.*)$/s.exec(operand) ?? [];
        const target = (0,_config_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTarget */ .hu)(text);
        if (!target)
            throw notATarget(text);
        return { id, target };
    });
    const given = parsed.flatMap(({ id }) => id ?? []);
    const twice = given.find((id, at) => given.indexOf(id) < at);
    if (twice)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`two targets have the ID "${twice}". Give each its own.`);
    for (const naming of NAMINGS) {
        const named = new Map(parsed.map(({ id, target }) => [id ?? naming(target), target]));
        if (named.size === parsed.length)
            return named;
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("the same target is given twice. To compare it with itself, give each an ID: a=TARGET b=TARGET");
}
/** The name of the comparison, unless it is saved under another. */
function nameOf(targets) {
    const all = [...targets];
    const named = all.find((target) => target.type === "function" && target.name !== "default");
    if (named?.type === "function")
        return named.name;
    const first = all[0];
    return (first.type === "function" && (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .releaseOf */ .l7)(first)?.name) || NAMINGS[0]?.(first);
}
function notATarget(text) {
    let fix = `A target is ${_config_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .TARGET_FORM */ .Tu}.`;
    if ((0,_config_targets_js__WEBPACK_IMPORTED_MODULE_1__/* .parseTarget */ .hu)(`${text}:FUNCTION`))
        fix = `Name a function in it: ${text}:FUNCTION`;
    else if (/\.(go|rs|java|c|cpp|rb|php)(:|$)/.test(text))
        fix =
            "Only Python, JavaScript and TypeScript functions can be named. Compare a program with run:COMMAND, or write a harness with `polyform init`.";
    else if (/^[\w.@/=-]+:[\w.]+$/.test(text))
        fix = `For a library, write python:${text} or node:${text}.`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`"${text}" is no target.\n${fix}`);
}


/***/ }),

/***/ 5171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ openOneOff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3174);
/* harmony import */ var _config_toml_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(643);
/* harmony import */ var _model_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1376);
/* harmony import */ var _report_repro_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4539);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5947);
/* harmony import */ var _session_project_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7070);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8020);
/* harmony import */ var _request_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2614);
/** The project of a comparison that is not saved: it lives in memory, and writes nothing. */









/** A polyform.toml gives it only its comparison rules. */
async function openOneOff(context, request) {
    const { cwd } = context;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(cwd, "polyform.toml");
    const found = context.config === undefined ? (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .findConfig */ .u0)(cwd) : (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .locateConfig */ .p0)(context);
    const file = new _config_toml_file_js__WEBPACK_IMPORTED_MODULE_2__/* .TomlFile */ .z(path, _config_toml_file_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMAND_LINE */ .r, (0,_request_js__WEBPACK_IMPORTED_MODULE_8__/* .tablesOf */ .t)(request, cwd, cwd));
    const settings = await (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .settingsIn */ .RV)(file, path, cwd, _session_project_js__WEBPACK_IMPORTED_MODULE_6__.COMPILERS, found);
    const commands = new DiffCommands(context, request);
    return { context, settings, store: new _store_store_js__WEBPACK_IMPORTED_MODULE_7__/* .Store */ .i(settings, (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsOf */ .Fj)(context), { inMemory: true }), commands };
}
/** With nothing saved, a repro is the same comparison on one input. */
class DiffCommands extends _report_repro_js__WEBPACK_IMPORTED_MODULE_4__/* .Commands */ .Ts {
    prefersInputs = true;
    diff;
    against;
    constructor(context, { operands, flags }) {
        super(context);
        const { schema, regex, grammar, openapi, reset, header, timeout, rule, was } = flags;
        // A recorded call stands alone, and its samples may be gone by the time that it is run again.
        const samples = flags.recorded ? undefined : flags.samples;
        const kept = Object.entries({
            samples,
            schema,
            regex,
            grammar,
            openapi,
            reset,
            header,
            timeout,
            rule,
            was,
        }).flatMap(([name, values]) => [values ?? []].flat().map((value) => (0,_report_repro_js__WEBPACK_IMPORTED_MODULE_4__/* .flag */ .Jt)(name, (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r)(value))));
        if (flags.spread !== undefined)
            kept.push(flags.spread ? "--spread" : "--no-spread");
        const words = operands.map((operand) => (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r)(operand));
        this.diff = [
            "diff",
            ...words,
            ...kept,
            ...(flags.ignoreTypes ? ["--ignore-types"] : []),
            ...(flags.recorded ? ["--recorded"] : []),
        ].join(" ");
        this.against = flags.against;
    }
    /** A branch is named as the user named it, except beside conditions, which name it by its commit. */
    command(words, against) {
        const rest = words.replace(/^\w+ --function[ =]('[^']*'|"[^"]*"|\S+)/, "");
        const name = (/ --outside[ =]/.test(words) && against?.commit) || this.against;
        return super.command(`${this.diff}${name ? ` ${(0,_report_repro_js__WEBPACK_IMPORTED_MODULE_4__/* .flag */ .Jt)("against", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r)(name))}` : ""}${rest}`);
    }
}


/***/ }),

/***/ 2614:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ tablesOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3292);
/* harmony import */ var _config_targets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6937);
/* harmony import */ var _execute_sides_program_command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9413);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4318);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9900);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9479);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(814);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9719);
/** A `diff` command line as the tables of a polyform.toml, so that one-off and saved comparisons are read alike. */









/** Made-up inputs often hang, and each hang costs this. A program also has to start within it. */
const TIMEOUTS = { function: "1s", program: "5s" };
const line = (key, value) => (0,smol_toml__WEBPACK_IMPORTED_MODULE_1__/* .stringify */ .As)({ [key]: value })
    .trim()
    .replace(/= \[ (.*) \]$/, "= [$1]");
const keyOf = (name) => line(name, 0).replace(/ = 0$/, "");
/** The paths of the command line start from `cwd`, and those in the tables from `root`. */
function tablesOf({ name, targets, flags }, cwd, root) {
    const path = (given) => cwd === root && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(given) ? given : (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .pathFrom */ .Iw)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, given)) || ".";
    const moved = (target) => {
        if (target.type === "function")
            return target.source === "file" ? { ...target, module: path(target.module) } : target;
        if (cwd === root ||
            (!target.serves &&
                (0,_execute_sides_program_command_js__WEBPACK_IMPORTED_MODULE_3__/* .inProject */ .nO)((0,_execute_sides_program_command_js__WEBPACK_IMPORTED_MODULE_3__/* .splitCommand */ .GW)(target.commandLine), cwd).join() === (0,_execute_sides_program_command_js__WEBPACK_IMPORTED_MODULE_3__/* .splitCommand */ .GW)(target.commandLine).join()))
            return target;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`${(0,_config_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .printTarget */ .jV)(target)} names files from this folder, but a saved command starts from that of polyform.toml.\nRun this command in ${root}.`);
    };
    const all = [...targets.values()];
    const { samples, schema, regex, grammar, against, ignoreTypes, assume, rule = [] } = flags;
    const timeout = flags.timeout ?? TIMEOUTS[all.some(({ type }) => type === "program") ? "program" : "function"];
    if ((0,_model_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .parseDuration */ .E9)(timeout) === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb(`--timeout must be ${_model_duration_js__WEBPACK_IMPORTED_MODULE_5__/* .DURATION_FORM */ .ec}, but is "${timeout}".`);
    const [was] = flags.was === undefined ? [] : (0,_names_js__WEBPACK_IMPORTED_MODULE_8__/* .targetsOf */ .Q)([flags.was]).values();
    if (was && (all.length > 1 || against === undefined))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .UsageError */ .eb("--was names one target as it is in a revision, so it needs one target and --against.");
    const keys = {
        samples: samples?.map(path),
        schema: schema && path(schema),
        regex,
        grammar: grammar && path(grammar),
        openapi: flags.openapi && path(flags.openapi),
        reset: flags.reset,
        headers: flags.header,
        spread: flags.spread,
        // Otherwise `check` would have nothing to compare it with.
        against: all.length === 1 ? against : undefined,
        was: was && (0,_config_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .printTarget */ .jV)(moved(was)),
        recorded: flags.recorded,
        ignore_types: ignoreTypes,
        allow: flags.allow?.map((word) => (0,_model_containment_js__WEBPACK_IMPORTED_MODULE_4__/* .fromRoot */ .tc)(word, cwd, root)),
        // A value that is no count is refused as the flag that it is.
        jobs: /^[1-9]\d{0,2}$/.test(flags.jobs ?? "") ? Number(flags.jobs) : undefined,
        timeout,
    };
    const implementations = [...targets].map(([id, target]) => line(id, (0,_config_targets_js__WEBPACK_IMPORTED_MODULE_2__/* .printTarget */ .jV)(moved(target))));
    const rules = [...(assume === undefined ? [] : [line("assume", assume)]), ...rule];
    return [
        `[fuzz.diff.${keyOf(name)}]`,
        `implementations = { ${implementations.join(", ")} }`,
        ...Object.entries(keys).flatMap(([key, value]) => (value === undefined ? [] : [line(key, value)])),
        ...(rules.length > 0 ? ["", `[fuzz.compare.${keyOf(name)}]`, ...rules] : []),
        "",
    ].join("\n");
}


/***/ }),

/***/ 2806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ Saving),
  k: () => (/* binding */ configToSaveIn)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./core/config/settings.ts + 3 modules
var config_settings = __webpack_require__(3174);
// EXTERNAL MODULE: ./core/config/toml-file.ts + 1 modules
var toml_file = __webpack_require__(643);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/report/repro.ts
var repro = __webpack_require__(4539);
// EXTERNAL MODULE: ./core/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(5947);
// EXTERNAL MODULE: ./core/session/project.ts
var project = __webpack_require__(7070);
// EXTERNAL MODULE: ./core/store/edit-file.ts
var edit_file = __webpack_require__(1167);
// EXTERNAL MODULE: ./core/store/store.ts + 3 modules
var store = __webpack_require__(8020);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var report = __webpack_require__(2052);
;// CONCATENATED MODULE: ./core/commands/diff/budget.ts
/** How much work a saved comparison asks of each run. */

const USUAL = 10_000;
/** For a search that was still finding new behaviours when it ended. */
const UNFINISHED = { least: 30_000, most: 100_000 };
/** A slow function gets no more than so many times what one run managed: about two minutes, after eight seconds. */
const MOST_TIMES = 15;
const rounded = (count) => Math.max(100, Number(count.toPrecision(1)));
/**
 * What the search needed, which a busy machine does not lower. `isCounted` is for a run whose work the user
 * gave as a count, which is kept. `load` is how many processes wanted each core meanwhile.
 */
function budgetFor({ cases, explore }, isCounted, load) {
    const explored = explore?.inputs ?? 0;
    if (isCounted)
        return { cases: rounded(cases), explore: explore ? rounded(explored) : 0 };
    // Findings may have taken all of exploring's time.
    const isUnfinished = explore && (explored < cases / 10 || (0,report/* lateFindsOf */.Ys)(explore).isStillFinding);
    const needed = isUnfinished ? Math.min(UNFINISHED.most, Math.max(UNFINISHED.least, 2 * explored)) : USUAL;
    const most = MOST_TIMES * Math.max(1, load) * Math.max(cases, explored);
    return { cases: rounded(Math.min(USUAL, most)), explore: explore ? rounded(Math.min(needed, most)) : 0 };
}

// EXTERNAL MODULE: ./core/commands/diff/request.ts
var diff_request = __webpack_require__(2614);
;// CONCATENATED MODULE: ./core/commands/diff/save.ts
/** `--save`: the comparison joins polyform.toml, once a run has shown that it works. */















/** The polyform.toml that `--save` adds to, or makes. */
function configToSaveIn(context) {
    const { cwd, config } = context;
    if (config === undefined)
        return (0,config_settings/* findConfig */.u0)(cwd) ?? (0,external_node_path_.join)(cwd, "polyform.toml");
    return (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, config)) ? (0,config_settings/* locateConfig */.p0)(context) : (0,external_node_path_.resolve)(cwd, config);
}
class Saving {
    context;
    shownAs;
    path;
    name;
    tables;
    isCounted;
    constructor(context, request) {
        this.context = context;
        const { cwd } = context;
        this.path = configToSaveIn(context);
        this.shownAs = (0,external_node_path_.relative)(cwd, this.path);
        this.name = request.name;
        this.isCounted = request.flags.cases !== undefined;
        this.tables = (0,diff_request/* tablesOf */.t)(request, cwd, (0,external_node_path_.dirname)(this.path));
    }
    async open() {
        const { context, path } = this;
        const text = (0,external_node_fs_.existsSync)(path) ? new toml_file/* TomlFile */.z(path, this.shownAs).text : "";
        const file = new toml_file/* TomlFile */.z(path, this.shownAs, this.addedTo(text));
        const settings = await (0,config_settings/* settingsIn */.RV)(file, path, context.cwd, project.COMPILERS);
        return {
            context,
            settings,
            store: new store/* Store */.i(settings, (0,secrets/* secretsOf */.Fj)(context)),
            commands: new repro/* Commands */.Ts({ ...context, allow: undefined }),
        };
    }
    /** A new file gets the search's budget, and so does a comparison that joins a file which asks for less. */
    write(summary, { cases, explore }) {
        const budget = budgetFor(summary, this.isCounted, ((0,external_node_os_.loadavg)()[0] ?? 0) / (0,external_node_os_.availableParallelism)());
        const head = `[fuzz]\ncases = ${budget.cases}\nexplore = ${budget.explore}\n`;
        const own = [
            budget.cases > cases ? `cases = ${budget.cases}\n` : "",
            budget.explore > explore ? `explore = ${budget.explore}\n` : "",
        ].join("");
        try {
            // The run was long enough for the file to have changed, or for another run to have made it.
            (0,edit_file/* editText */.i)(this.path, (text) => (text === undefined ? this.addedTo(head) : this.addedTo(text, own)));
        }
        catch (error) {
            const what = error instanceof errors/* PolyformError */.r3
                ? `nothing was saved, since the file changed during the run: ${error.message}\nThis is what was to be added:`
                : `cannot write ${this.shownAs}: ${(0,text_file/* fileTrouble */.AG)(error)}. Add this yourself:`;
            throw new errors/* ConfigError */.xL(`${what}\n${(0,external_node_fs_.existsSync)(this.path) ? "" : `${head}\n`}${this.tables}`);
        }
    }
    /** The text as it is, if it has these very tables, whatever their budget. What this returns is valid TOML. */
    addedTo(text, budget = "") {
        const { name, path, shownAs, tables } = this;
        const ours = new toml_file/* TomlFile */.z(path, toml_file/* COMMAND_LINE */.r, tables).table;
        const theirs = new toml_file/* TomlFile */.z(path, shownAs, text).table;
        const kinds = ["diff", "compare"].filter((kind) => ours.fuzz?.[kind]);
        const tableIn = ({ fuzz }, kind) => ({
            ...fuzz?.[kind]?.[name],
            cases: undefined,
            explore: undefined,
            jobs: undefined,
        });
        if (kinds.every((kind) => (0,external_node_util_.isDeepStrictEqual)(tableIn(ours, kind), tableIn(theirs, kind))))
            return text;
        const taken = kinds.find((kind) => Object.hasOwn(theirs.fuzz?.[kind] ?? {}, name));
        if (taken) {
            throw new errors/* UsageError */.eb(`${shownAs} already has another [fuzz.${taken}.${name}].\nEdit or delete that table, or save under another name.`);
        }
        try {
            const added = tables.replace(/^timeout = .*\n/m, (line) => line + budget);
            return new toml_file/* TomlFile */.z(path, shownAs, (0,edit_file/* appended */.Y)(text, added)).text;
        }
        catch {
            throw new errors/* ConfigError */.xL(`${shownAs} defines fuzz, fuzz.diff or fuzz.compare in a form that --save cannot add to.\nWrite each as a table with a header, such as [fuzz.diff.NAME].`);
        }
    }
}


/***/ }),

/***/ 9413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ splitCommand),
/* harmony export */   Mm: () => (/* binding */ SCRIPT),
/* harmony export */   dZ: () => (/* binding */ inRevision),
/* harmony export */   l: () => (/* binding */ unfoundIn),
/* harmony export */   nO: () => (/* binding */ inProject),
/* harmony export */   yJ: () => (/* binding */ NotInProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5637);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2595);
/** The words of a `run:` target. A program runs in an empty folder, so the project's files need whole paths. */





const OPERATOR = /^(\||&|;$|\d?>|<)/;
const SCRIPT = /\.([cm]?[jt]s|py[cz]?|rb|pl|php|lua|tcl|r|sh|bash|ps1|awk|sed|jq|jar|java|go|dll|wasm)$/i;
/** How the system, shells and interpreters say it. */
const NOT_FOUND = /no such file|cannot find module|no module named|(?:can't|cannot|could not) open|unable to access|: (?:command )?not found\s*$/i;
function splitCommand(text) {
    let words;
    try {
        // On Windows a backslash is part of a path. No command line can hold the NUL that stands in for it.
        words = (0,shlex__WEBPACK_IMPORTED_MODULE_2__/* .split */ .lD)(_model_platform_js__WEBPACK_IMPORTED_MODULE_4__/* .IS_WINDOWS */ .H ? text.replaceAll("\\", "\0") : text).map((word) => word.replaceAll("\0", "\\"));
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`the command "${text}" ends inside a quotation, or in a backslash. Close it.`);
    }
    const [program, ...args] = words;
    if (!program)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("run: and serve: need a command after them, such as 'run:sort -n'.");
    const unquoted = text.split(/\s+/);
    const operator = words.find((word) => OPERATOR.test(word) && unquoted.includes(word));
    if (operator !== undefined || /^\w+=/.test(program)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`no shell runs "${text}", so "${operator ?? program}" would be a plain word.\n` +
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
        const whole = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path);
        if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(whole))
            return word;
        return hasSeparator(path) || (SCRIPT.test(path) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(whole).isFile()) ? option + whole : word;
    });
    return [hasSeparator(program) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, program) : program, ...located];
}
function hasSeparator(word) {
    return word.includes("/") || (_model_platform_js__WEBPACK_IMPORTED_MODULE_4__/* .IS_WINDOWS */ .H && word.includes("\\"));
}
/**
 * The word of the command that standard error says was not found, if it is a script, a command of a shell, or
 * something that the project has. Behind `sh -c` and a pipe, two programs that never start both exit with 0.
 */
function unfoundIn(command, stderr, root) {
    const words = new Set(command.slice(1).flatMap((word) => word.split(/[\s'"|;&<>()=]+/)));
    for (const line of stderr.split("\n").filter((each) => NOT_FOUND.test(each))) {
        const started = /([^\s:]+): (?:command )?not found\s*$/.exec(line)?.[1];
        const named = line.split(/[\s'"`:,()]+/);
        for (const word of words) {
            const name = word.replace(/^\.\//, "");
            const isNamed = named.some((each) => each === name || each.replaceAll("\\", "/").endsWith(`/${name}`));
            if (name === "" || !isNamed)
                continue;
            if (word === started || SCRIPT.test(word) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, word)))
                return word;
        }
    }
    return undefined;
}
class NotInProject extends _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb {
}
/** A command from `inProject`, turned toward a revision's files. */
function inRevision(command, { trees, commandFor }, name) {
    const moved = commandFor(command);
    const pathIn = (word) => word.replace(/^--?[\w-]+=/, "");
    const own = command.flatMap((word, i) => {
        const [here, there] = [pathIn(word), pathIn(moved[i])];
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(here) && here !== there && !trees.isInstalled(here) ? [{ here, there }] : [];
    });
    const missing = own.find(({ there }) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(there));
    if (missing) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`${name} has no ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(trees.working, missing.here)}, since a revision holds only committed files.\n` +
            "Build that revision elsewhere, such as in a `git worktree`, and give both programs as targets.");
    }
    if (own.length > 0)
        return moved;
    throw new NotInProject(`${JSON.stringify(command)} names no file of the project, so against ${name} it would be compared with itself.\n` +
        "Name the project's program or script by its path, such as run:./tool.sh.");
}


/***/ }),

/***/ 1167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ appended),
/* harmony export */   i: () => (/* binding */ editText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8894);
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3664);
/** Changes a text file that the user, or another run, may be changing too. */





/** An edit takes milliseconds, so a lock that stays for this long is a killed run's. */
const ABANDONED_MS = 3000;
const POLL_MS = 10;
/**
 * `edit` is given the text as it is now, or undefined if there is no file, and is asked again if that changes
 * before its answer is in place. The file keeps its encoding. False if there was nothing to change.
 */
function editText(path, edit) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const real = (0,_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .destinationOf */ .My)(path);
    const unlock = lock((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(real)}.polyform-lock`));
    try {
        for (;;) {
            const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(real) ? (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(real) : undefined;
            const text = edit(old?.text);
            if (text === old?.text)
                return false;
            const bytes = old?.bom ? (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .encoded */ .dS)(`\ufeff${text}`, old.bom) : text;
            // An editor takes no lock, and a run that was suspended may have lost its own.
            const isUnchanged = () => (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(real).text === old?.text;
            if (old ? (0,_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceWhole */ .eX)(real, bytes, isUnchanged) : (0,_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .createWhole */ .cl)(real, bytes))
                return true;
        }
    }
    finally {
        unlock();
    }
}
/** A file's text with more at its end, after a blank line. `more` has \n for its line ends, and gets the file's. */
function appended(text, more) {
    const gap = text === "" ? "" : /[\r\n]$/.test(text) ? "\n" : "\n\n";
    return text + (gap + more).replaceAll("\n", (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .newlineOf */ .q3)(text));
}
/**
 * The lock is an empty folder, which git does not see. It is timed by the one who waits, since the clock of a
 * network disk may be wrong. proper-lockfile would bring its own signal handlers, which end the process.
 */
function lock(path) {
    const holder = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.ctimeMs;
    const release = (held) => {
        try {
            if (holder() === held)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== "ENOENT")
                throw error;
        }
    };
    let seen;
    let since = performance.now();
    for (;;) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path);
            const held = holder();
            return () => release(held);
        }
        catch (error) {
            // The file itself may still be writable.
            if (_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_IN_PLACE */ .pI.has((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)))
                return () => undefined;
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== "EEXIST")
                throw error;
        }
        const now = holder();
        if (now !== seen)
            [seen, since] = [now, performance.now()];
        else if (performance.now() - since > ABANDONED_MS)
            release(seen);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
}


/***/ }),

/***/ 5637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* unused harmony export quote */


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


/***/ })

};

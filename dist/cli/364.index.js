export const id = 364;
export const ids = [364];
export const modules = {

/***/ 364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  perform: () => (/* binding */ perform)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./core/index.ts + 183 modules
var core = __webpack_require__(2000);
;// CONCATENATED MODULE: ./cli/progress-line.ts

const UNITS = {
    waiting: "",
    replaying: "input",
    fuzzing: "case",
    shrinking: "evaluation",
    exploring: "input",
};
function progressLine({ activity, subject, done, total, elapsedMs, leftMs, findings, }) {
    if (activity === "waiting")
        return `waiting for ${(0,core/* visible */.RK)(subject)} to start, which may include a compile: ${(0,core/* duration */.p0)(elapsedMs)}`;
    const unit = UNITS[activity];
    const facts = [total === undefined ? (0,core/* plural */.LS)(done, unit) : `${(0,core/* number */.ai)(done)} of ${(0,core/* plural */.LS)(total, unit)}`];
    if (done > 0 && elapsedMs > 0)
        facts.push(`${(0,core/* number */.ai)(Math.ceil((done * 1000) / elapsedMs))}/s`);
    facts.push((0,core/* plural */.LS)(findings, "finding"));
    if (leftMs !== undefined)
        facts.push(`${activity === "shrinking" ? "at most " : ""}${(0,core/* duration */.p0)(leftMs)} left`);
    return `${activity} ${(0,core/* visible */.RK)(subject)}: ${facts.join(", ")}`;
}

;// CONCATENATED MODULE: ./cli/terminal.ts


// In a log, a step is mentioned once it has taken a while, and then now and again.
const PLAIN_PROGRESS = { firstMs: 1000, everyMs: 10_000 };
const MAX_PENDING_OUTPUT = 64 * 1024;
const MAX_CHECK_OUTPUT = 4 * 2 ** 20;
function hasColor(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream.isTTY) && TERM !== "dumb";
}
/** Shows a run as it goes. Results go to standard output; progress, warnings and errors to standard error. */
class Terminal {
    json;
    style;
    /** The reader of standard output has gone, as after `| head`. */
    isClosed = false;
    isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb" && !process.env.CI;
    /** Where a run's text goes. With --json, standard output is the report's alone. */
    text;
    hasProgress = false;
    lastPlain = { at: Number.NEGATIVE_INFINITY, activity: "" };
    checkOutput = { pending: "", size: 0 };
    /** What was printed last, which decides whether a blank line comes next. */
    last = "nothing";
    constructor(json, onClosed) {
        this.json = json;
        this.text = json ? process.stderr : process.stdout;
        this.style = { color: hasColor(this.text) };
        process.stdout.on("error", () => {
            this.isClosed = true;
            onClosed();
        });
        // With nowhere to say anything, the run still saves its findings and sets its exit code.
        process.stderr.on("error", () => undefined);
    }
    show = (event) => {
        const { style } = this;
        switch (event.type) {
            case "progress":
                this.showProgress(event.progress);
                break;
            case "check-started":
                this.checkOutput = { pending: "", size: 0 };
                if (this.isLive)
                    this.drawProgress(`running check ${core/* visible */.RK(event.name)}`);
                break;
            case "check-output":
                this.showCheckOutput(event.text);
                break;
            case "check-finished":
                if (this.checkOutput.pending)
                    this.showCheckOutput("\n");
                if (this.checkOutput.size > MAX_CHECK_OUTPUT)
                    this.write(process.stderr, `...\n${core/* visibleLines */.gB(event.check.output)}`, "line");
                this.write(this.text, core/* renderCheck */.d3(event.check, style), "line");
                break;
            case "function-finished":
                this.write(this.text, core/* renderFunction */.Lf(event.function, style), "line");
                break;
            case "finding":
                if (this.json)
                    break;
                this.write(this.text, core/* renderFinding */.Kj(event.finding, style), event.finding.status === "fixed" ? "line" : "block");
                break;
            case "conformance-failed":
                if (!this.json)
                    this.write(this.text, core/* renderConformanceFailure */.EV(event.failure, style), "block");
                break;
            case "warning":
                this.notice("warning", 33, event.message);
                break;
        }
    };
    /** A run's errors and its closing lines. */
    conclude(report) {
        for (const { message } of report.errors)
            this.error(message);
        const { checks, functions, findings, replayed, conformance, errors } = report;
        const didWork = checks.length +
            functions.length +
            findings.length +
            replayed +
            conformance.passed +
            conformance.failed.length >
            0;
        if (didWork || errors.length === 0)
            this.write(this.text, core/* renderSummary */.Br(report, this.style), "block");
    }
    /** A command's result, on standard output. */
    print(text) {
        this.clearProgress();
        if (!this.isClosed)
            process.stdout.write(`${text}\n`);
    }
    error(message) {
        this.notice("error", 31, message);
    }
    clearProgress() {
        if (this.hasProgress)
            process.stderr.write("\r\x1b[K");
        this.hasProgress = false;
    }
    notice(label, color, message) {
        const start = hasColor(process.stderr) ? `\x1b[${color}m${label}\x1b[39m` : label;
        this.write(process.stderr, `${start}: ${core/* visibleLines */.gB(message).replaceAll("\n", "\n  ")}`, "block");
    }
    write(stream, text, shape) {
        this.clearProgress();
        const gap = this.last === "block" || (this.last === "line" && shape === "block");
        this.last = shape;
        if (!this.isClosed)
            stream.write(`${gap ? "\n" : ""}${text}\n`);
    }
    showCheckOutput(text) {
        const output = this.checkOutput;
        output.size += text.length;
        if (output.size > MAX_CHECK_OUTPUT)
            return;
        output.pending += text;
        const end = output.pending.length > MAX_PENDING_OUTPUT ? output.pending.length : output.pending.lastIndexOf("\n");
        if (end < 0)
            return;
        this.write(process.stderr, core/* visibleLines */.gB(output.pending.slice(0, end).replace(/\r$/, "")).replace(/^/gm, "  | "), "line");
        output.pending = output.pending.slice(end + 1);
    }
    showProgress(progress) {
        const now = performance.now();
        if (this.isLive) {
            if (progress.elapsedMs > 100 || this.hasProgress)
                this.drawProgress(progressLine(progress));
            return;
        }
        const isNewActivity = progress.activity !== this.lastPlain.activity && progress.activity !== "fuzzing";
        if (progress.elapsedMs < PLAIN_PROGRESS.firstMs ||
            (!isNewActivity && now < this.lastPlain.at + PLAIN_PROGRESS.everyMs))
            return;
        this.lastPlain = { at: now, activity: progress.activity };
        this.write(process.stderr, progressLine(progress), "line");
    }
    drawProgress(line) {
        // A line that wrapped could not be taken back.
        process.stderr.write(`\r\x1b[K${line.slice(0, Math.max(20, process.stderr.columns || 80) - 1)}`);
        this.hasProgress = true;
    }
}

;// CONCATENATED MODULE: ./cli/actions.ts
/** Flags in; terminal text, report files and the exit code out. */





const ACTIONS = {
    fuzz: async (call) => conclude(call, await core/* fuzz */.UZ(call.context, call.flags)),
    check: async (call) => conclude(call, await core/* check */.z6(call.context, call.flags)),
    replay: async (call) => conclude(call, await core/* replay */.eZ(call.context, call.operands, call.flags)),
    report(call) {
        const report = core/* loadReports */.yc(call.operands);
        writeReportFiles(call.flags, report);
        call.terminal.print(call.flags.json ? core/* printReport */.Y_(report).trimEnd() : core/* renderReport */.B1(report, call.terminal.style));
        return core/* exitCodeOf */.FO(report);
    },
    list({ flags, context, terminal }) {
        const { findings, faults } = core/* list */.p_(context, flags.function);
        terminal.print(flags.json ? asJson({ findings }) : core/* renderList */.pI(findings, terminal.style));
        for (const { message } of faults)
            terminal.error(message);
        return faults.length > 0 ? 2 : 0;
    },
    show({ operands, flags, context, terminal }) {
        const details = core/* show */.WU(context, operands[0]);
        terminal.print(flags.json ? asJson(details) : core/* renderShow */.Y$(details, terminal.style));
        return 0;
    },
    async resolve({ operands, flags, context, terminal }) {
        const resolved = [];
        try {
            await core/* resolve */.hd(context, operands, flags, (resolution) => resolved.push(resolution));
        }
        finally {
            if (resolved.length > 0)
                terminal.print(flags.json ? asJson({ resolved }) : core/* renderResolutions */.ct(resolved));
        }
        return 0;
    },
    async doctor({ flags, context, terminal }) {
        const diagnosis = await core/* doctor */.Ac(context, flags);
        terminal.print(flags.json ? asJson(diagnosis) : core/* renderDiagnosis */.sW(diagnosis));
        return diagnosis.faults.length > 0 ? 3 : 0;
    },
    async init({ flags, context }) {
        const { init } = await __webpack_require__.e(/* import() */ 785).then(__webpack_require__.bind(__webpack_require__, 4785));
        return init(flags, context);
    },
};
async function perform(name, operands, flags) {
    // On a machine with much memory, V8 lets garbage grow to four times what is live before it collects.
    (0,external_node_v8_.setFlagsFromString)("--heap-growing-percent=30");
    const controller = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
        // A second signal does not wait. Exiting kills whatever still runs.
        process.on(signal, () => controller.signal.aborted && signal === "SIGINT" && performance.now() > stoppedAt + 500
            ? process.exit(130)
            : stop(signal));
    }
    let stoppedAt = 0;
    const stop = (signal) => {
        stoppedAt ||= performance.now();
        controller.abort(signal);
    };
    const terminal = new Terminal(flags.json ?? false, () => stop("SIGHUP"));
    const context = {
        cwd: process.cwd(),
        config: flags.config,
        env: process.env,
        signal: controller.signal,
        emit: terminal.show,
    };
    try {
        const code = await ACTIONS[name]({ operands, flags, context, terminal });
        return controller.signal.aborted && !terminal.isClosed
            ? core/* SIGNAL_EXIT_CODES */.td[controller.signal.reason]
            : code;
    }
    catch (error) {
        if (controller.signal.aborted)
            return core/* SIGNAL_EXIT_CODES */.td[controller.signal.reason];
        if (error instanceof core/* PolyformError */.r3) {
            terminal.error(error.message);
            return error.exitCode;
        }
        // Exit 1 would read as a finding.
        terminal.error(`Polyform itself failed, which is a bug worth reporting.\n${error instanceof Error ? error.stack : error}`);
        return 2;
    }
    finally {
        terminal.clearProgress();
    }
}
function asJson(data) {
    return core/* printIndented */.bY(core/* toJson */.aB({ schema_version: 1, ...data }));
}
function conclude({ flags, terminal }, report) {
    writeReportFiles(flags, report);
    terminal.conclude(report);
    if (flags.json)
        terminal.print(core/* printReport */.Y_(report).trimEnd());
    return core/* exitCodeOf */.FO(report);
}
function writeReportFiles({ junit, html }, report) {
    for (const [path, render] of [
        [junit, core/* renderJunit */.RV],
        [html, core/* renderHtml */.K2],
    ]) {
        if (path === undefined)
            continue;
        const text = render(report);
        try {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
            (0,external_node_fs_.writeFileSync)(path, text);
        }
        catch (error) {
            core/* recordError */.Eq(report, new core/* UsageError */.eb(`cannot write ${path}: ${core/* fileTrouble */.AG(error)}. Give another path.`));
        }
    }
}


/***/ }),

/***/ 2000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xL: () => (/* reexport */ ConfigError),
  r3: () => (/* reexport */ PolyformError),
  td: () => (/* reexport */ SIGNAL_EXIT_CODES),
  eb: () => (/* reexport */ UsageError),
  z6: () => (/* reexport */ check),
  Ac: () => (/* reexport */ doctor),
  p0: () => (/* reexport */ wording_duration),
  FO: () => (/* reexport */ exitCodeOf),
  AG: () => (/* reexport */ fileTrouble),
  u0: () => (/* reexport */ findConfig),
  UZ: () => (/* reexport */ fuzz),
  p_: () => (/* reexport */ saved_list),
  yc: () => (/* reexport */ loadReports),
  ai: () => (/* reexport */ wording_number),
  LS: () => (/* reexport */ wording_plural),
  bY: () => (/* reexport */ printIndented),
  Y_: () => (/* reexport */ printReport),
  He: () => (/* reexport */ readSpecFunctions),
  yR: () => (/* reexport */ readText),
  Eq: () => (/* reexport */ recordError),
  d3: () => (/* reexport */ renderCheck),
  EV: () => (/* reexport */ renderConformanceFailure),
  sW: () => (/* reexport */ renderDiagnosis),
  Kj: () => (/* reexport */ renderFinding),
  Lf: () => (/* reexport */ renderFunction),
  K2: () => (/* reexport */ renderHtml),
  RV: () => (/* reexport */ renderJunit),
  pI: () => (/* reexport */ renderList),
  B1: () => (/* reexport */ renderReport),
  ct: () => (/* reexport */ renderResolutions),
  Y$: () => (/* reexport */ renderShow),
  Br: () => (/* reexport */ renderSummary),
  eZ: () => (/* reexport */ replay),
  hd: () => (/* reexport */ resolve),
  WU: () => (/* reexport */ show),
  aB: () => (/* reexport */ toJson),
  RK: () => (/* reexport */ visible_visible),
  gB: () => (/* reexport */ visible_visibleLines)
});

// UNUSED EXPORTS: CorpusError, HarnessError, JsonNumber, JsonObject, MAX_DOCUMENT_DEPTH, codeOf, emptyReport, findingTitle, locateConfig, messageOf, parseJson, printJson, renderComment, renderStepSummary, resultOf, runIdIn, shellWord, showValue, unresolvedCount, verdictOf

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./core/json/value.ts
/** A number's spelling: any JSON number, or `NaN`, `Infinity` or `-Infinity`. */
class JsonNumber {
    text;
    constructor(text) {
        this.text = text;
    }
}
/** Members in their written order, repeated keys included. */
class JsonObject {
    members;
    constructor(members) {
        this.members = members;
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
    if (Array.isArray(data))
        return data.map(toJson);
    const defined = Object.entries(data).filter(([, value]) => value !== undefined);
    return new JsonObject(defined.map(([key, value]) => [key, toJson(value)]));
}

;// CONCATENATED MODULE: ./core/json/pointer.ts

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
        if (value instanceof JsonObject)
            value = value.get(String(step));
        else if (isArray(value))
            value = value[Number(step)];
        else
            return undefined;
    }
    return value;
}

;// CONCATENATED MODULE: ./core/model/duration.ts
const UNITS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
// A timer set beyond 2^31 ms fires at once.
const MAX_HOURS = 240;
const DURATION_FORM = `a time above zero and up to ${MAX_HOURS}h, with its unit, such as "500ms", "10s", "5m" or "1h30m"`;
/** Milliseconds, or undefined if the text is not of `DURATION_FORM`. */
function parseDuration(text) {
    let total = 0;
    const rest = text.replace(/(\d+(?:\.\d+)?) ?(ms|s|m|h) ?/gy, (_, amount, unit) => {
        total += Number(amount) * (UNITS[unit] ?? 0);
        return "";
    });
    return rest === "" && total > 0 && total <= MAX_HOURS * 3_600_000 ? Math.ceil(total) : undefined;
}
/** As it would be written in polyform.toml. */
function printDuration(ms) {
    const [unit, size] = Object.entries(UNITS).findLast(([, size]) => ms % size === 0) ?? ["ms", 1];
    return `${Math.round(ms / size)}${unit}`;
}

;// CONCATENATED MODULE: ./core/model/errors.ts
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
/** The harness does not start, breaks the protocol, or gives nothing to compare. */
class HarnessError extends PolyformError {
    exitCode = 3;
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** A system error's code, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./core/model/result.ts

function resultType(result) {
    if ("ok" in result)
        return "ok";
    if ("error" in result)
        return "error";
    return "crash" in result ? "crash" : "skip";
}
function result_resultValue(result) {
    if ("ok" in result)
        return result.ok;
    if ("error" in result)
        return result.error;
    return "crash" in result ? result.crash : result.skip;
}
/** A result from its JSON, or a phrase that says why it is none. */
function readResult(json) {
    if (!(json instanceof JsonObject))
        return 'is not an object such as {"ok":1} or {"error":"Invalid"}';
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
    if (!(error instanceof JsonObject))
        return undefined;
    for (const field of ["kind", "code", "type"]) {
        const value = error.get(field);
        if (typeof value === "string")
            return value;
        if (value instanceof JsonNumber)
            return value.text;
    }
    return error.members.length === 1 ? error.members[0]?.[0] : undefined;
}

;// CONCATENATED MODULE: ./core/model/fields.ts
/** The zod building blocks of every stored format. They read lossless `Json`, one level at a time. */



/** The version of the counterexample, conformance, acceptance and report formats. */
const FORMAT_VERSION = 1;
const MAX_SEED = 2n ** 64n - 1n;
function record(shape) {
    const open = (value) => {
        if (value instanceof JsonNumber)
            return Number(value.text);
        return value instanceof JsonObject ? Object.fromEntries(value.members) : value;
    };
    return schemas/* preprocess */.vkY(open, schemas/* looseObject */._H3(shape));
}
const count = schemas/* preprocess */.vkY((value) => (value instanceof JsonNumber ? Number(value.text) : value), schemas/* int */.Whr("expected a whole number").nonnegative());
const seed = schemas/* preprocess */.vkY((value) => (value instanceof JsonNumber && /^\d{1,20}$/.test(value.text) ? BigInt(value.text) : value), schemas/* bigint */.oad("expected a whole number from 0 to 2^64-1").max(MAX_SEED).meta({ type: "integer", minimum: 0 }));
const anyJson = schemas/* custom */.IeY((value) => value !== undefined, "missing");
const result = schemas/* preprocess */.vkY((value) => readResult(value), schemas/* custom */.IeY((value) => typeof value !== "string", { error: (issue) => String(issue.input) })
    .meta({ type: "object", anyOf: ["ok", "error", "crash", "skip"].map((key) => ({ required: [key] })) }));
const outcome = record({ implementation: schemas/* string */.YjP(), result });
const findingKind = schemas/* enum */.k5n(["disagreement", "crash", "timeout", "flaky"]);
/** The other revision of an `--against` run: the name that its outcomes carry, and its commit. */
const against = record({ name: schemas/* string */.YjP(), commit: schemas/* string */.YjP().regex(/^[0-9a-f]{40,64}$/) });
/** One group of a signature. `kind` is an error's kind, where it has one. */
const signatureGroup = record({
    implementations: schemas/* array */.YOg(schemas/* string */.YjP()),
    type: schemas/* enum */.k5n(["ok", "error", "crash"]),
    kind: schemas/* string */.YjP().optional(),
});

;// CONCATENATED MODULE: ./core/config/schema.ts
/** The shape of polyform.toml and of spec files. Each message completes "KEY must be ...". */




// TOML integers are read as bigints, so that a 64-bit seed stays exact.
function whole(least) {
    const form = `a whole number, ${least} or more`;
    return schemas/* preprocess */.vkY((value) => (typeof value === "bigint" ? Number(value) : value), schemas/* int */.Whr(form).min(least, form));
}
const amount = schemas/* preprocess */.vkY((value) => (typeof value === "bigint" ? Number(value) : value), schemas/* number */.aig("a number, 0 or more").min(0, "a number, 0 or more"));
const schema_text = schemas/* string */.YjP("text in quotes");
const schema_name = schema_text.min(1, "text that is not empty");
const texts = schemas/* array */.YOg(schema_text, "a list of texts");
const duration = schemas/* string */.YjP(DURATION_FORM).refine((value) => parseDuration(value) !== undefined, DURATION_FORM);
const SEED_FORM = `a whole number from 0 to ${MAX_SEED}`;
const schema_seed = schemas/* bigint */.oad(SEED_FORM)
    .min(0n, SEED_FORM)
    .max(MAX_SEED, SEED_FORM)
    .meta({ type: "integer", minimum: 0 });
const COMMAND_FORM = 'a list of the program and its arguments, such as ["node", "harness.mjs"]; no shell is used';
const command = schemas/* array */.YOg(schema_text, COMMAND_FORM)
    .min(1, COMMAND_FORM)
    .refine((words) => words[0] !== "" && !words.join("").includes("\0"), COMMAND_FORM);
const POINTER_FORM = 'a JSON Pointer, such as "/stats/elapsed"';
const pointers = schemas/* array */.YOg(schemas/* string */.YjP(POINTER_FORM).refine((value) => parsePointer(value) !== undefined, POINTER_FORM), "a list of JSON Pointers");
const toleranceTable = schemas/* strictObject */.rej({ absolute: amount.default(0), relative: amount.default(0) }, "a table, such as { absolute = 0.0, relative = 1e-9 }");
const compareTable = schemas/* strictObject */.rej({
    errors: schemas/* enum */.k5n(["exact", "kind", "any"], '"exact", "kind" or "any"').optional(),
    undocumented_errors: schemas/* enum */.k5n(["warn", "fail"], '"warn" or "fail"').optional(),
    ignore: pointers.optional(),
    unordered: pointers.optional(),
    tolerance: toleranceTable.optional(),
}, 'a table of rules for one function: write [fuzz.compare.FUNCTION], or [fuzz.compare."*"] for all');
const peerTable = schemas/* strictObject */.rej({ name: schema_name, command }, "a table with a name and a command");
const fuzzTable = schemas/* strictObject */.rej({
    command: command.describe("The harness: a program and its arguments, run in this file's folder"),
    cases: whole(1).default(100).describe("Cases per function"),
    seed: schema_seed.optional().meta({ default: 1 }),
    run_on_check: schemas/* boolean */.zMY("true or false").default(true),
    corpus_dir: schema_name.default("fuzz/counterexamples"),
    functions: schemas/* array */.YOg(schema_name, "a list of function names").default([]),
    conformance_dir: schema_name.default("fuzz/conformance"),
    accepted_dir: schema_name.default("fuzz/accepted"),
    timeout: duration.default("10s").describe("For one case"),
    startup_timeout: duration.default("10m").describe("For the first answer, which may include a compile"),
    shrink_time: duration.default("60s").describe("For one finding"),
    max_findings: whole(1).default(10).describe("Saved per function per run; the rest are counted"),
    explore: whole(0).default(0).describe("Mutated inputs per function"),
    setup: command.optional().describe("Prepares an --against revision, in place of its [[checks]]"),
    compare: schemas/* record */.g1P(schemas/* string */.YjP(), compareTable, "tables named [fuzz.compare.FUNCTION]").default({}),
    peers: schemas/* array */.YOg(peerTable, "tables written [[fuzz.peers]], with two brackets").default([]),
}, "a table, written [fuzz]");
const projectSchema = schemas/* looseObject */._H3({
    schema_version: whole(1)
        .refine((version) => version === 1, "1. Upgrade Polyform to read a newer format")
        .optional(),
    project: schemas/* looseObject */._H3({ spec_paths: texts.default([]) }, "a table, written [project]").optional(),
});
const configSchema = projectSchema.extend({
    checks: schemas/* array */.YOg(schemas/* looseObject */._H3({ name: schema_name, command }, "a table with a name and a command"), "tables written [[checks]], with two brackets")
        .default([]),
    fuzz: fuzzTable,
});
const specSchema = schemas/* looseObject */._H3({
    function: schemas/* array */.YOg(schemas/* looseObject */._H3({
        name: schema_name,
        errors: texts.optional(),
        // Prose is only shown, so prose of another shape is no reason to refuse a project.
        purpose: schema_text.optional().catch(undefined),
        signature: schema_text.optional().catch(undefined),
        requirements: schemas/* union */.KCZ([texts, schema_text.transform((one) => [one])]).catch([]),
    }), "tables written [[function]], with two brackets")
        .default([]),
});
/** The keys that the table at this path may hold. */
function knownKeys(path) {
    if (path[1] === "peers")
        return Object.keys(peerTable.shape);
    if (path[1] === "compare")
        return Object.keys(path.length > 3 ? toleranceTable.shape : compareTable.shape);
    return Object.keys(fuzzTable.shape);
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
;// CONCATENATED MODULE: ./core/model/nearest.ts

/** The known word that is closest to a mistyped one. */
function nearest(word, known) {
    if (known.length === 0)
        return undefined;
    const lower = word.toLowerCase().replaceAll("-", "_");
    const best = (0,mod/* closest */.kp)(lower, known);
    if ((0,mod/* distance */.Io)(lower, best) <= 2)
        return best;
    return known.find((other) => other.includes(lower) || lower.includes(other)) ?? best;
}

;// CONCATENATED MODULE: ./core/model/text-file.ts


const MAX_FILE_BYTES = 256 * 2 ** 20;
/**
 * Reads a file as editors and shells save it: UTF-8 or UTF-16, with or without a byte-order mark.
 * A failure's message is a phrase for the caller to put after the file's name.
 */
function readText(path, maxBytes = MAX_FILE_BYTES) {
    if ((0,external_node_fs_.statSync)(path).size > maxBytes)
        throw new Error(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB`);
    const bytes = (0,external_node_fs_.readFileSync)(path);
    const mark = bytes.subarray(0, 3).toString("hex");
    // JSON and TOML start with an ASCII character, so a zero byte gives away unmarked UTF-16.
    let encoding = "utf-8";
    if (/^(fffe|(?!00)..00)/.test(mark))
        encoding = "utf-16le";
    else if (/^(feff|00(?!00))/.test(mark))
        encoding = "utf-16be";
    try {
        const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
        return { text, encoding, bom: /^(efbbbf|fffe|feff)/.test(mark) };
    }
    catch {
        const lossy = new TextDecoder(encoding).decode(bytes);
        throw new Error(`line ${lineAt(lossy, lossy.indexOf("\ufffd"))} is not valid text; save the file as UTF-8`);
    }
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
};
/** Why a file could not be read or written, in plain words. */
function fileTrouble(error) {
    return REASONS[codeOf(error) ?? ""] ?? messageOf(error);
}

;// CONCATENATED MODULE: ./core/config/correct-line.ts


const list = (items) => `[${items.map((item) => JSON.stringify(String(item))).join(", ")}]`;
/** A command line's words, with the quotes that a shell would take off. */
function wordsOf(line) {
    const words = line.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
    return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}
/** The TOML that the user most likely meant for a value of the wrong form, where that is plain. */
function correctedValue(key, value, form) {
    const scalar = typeof value === "object" ? undefined : String(value).trim();
    if (form.includes("JSON Pointer")) {
        const pointer = (item) => String(item).startsWith("/") ? String(item) : `/${String(item).replaceAll(".", "/")}`;
        return list([value].flat().map(pointer));
    }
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
        return parseDuration(`${scalar}s`) ? `"${scalar}s"` : undefined;
    if (form === "true or false") {
        return /^(true|yes|on|1)$/.test(nearest(scalar, ["true", "yes", "on", "1", "false", "no", "off", "0"]) ?? "")
            ? "true"
            : "false";
    }
    if (form.startsWith('"'))
        return `"${nearest(scalar, form.match(/(?<=")\w+(?=")/g) ?? [])}"`;
    if (key === "tolerance" && Number(scalar) >= 0)
        return `{ relative = ${scalar} }`;
    const digits = scalar.replace(/[,_ ](?=\d{3}\b)/g, "");
    const isNumber = form.startsWith("a whole")
        ? /^\d+$/.test(digits)
        : form.startsWith("a number") && Number(digits) >= 0;
    return typeof value !== "bigint" && isNumber ? digits : undefined;
}

;// CONCATENATED MODULE: ./core/config/locate-key.ts

function holds(table, path) {
    let value = table;
    for (const step of path)
        value = value?.[step];
    return value !== undefined;
}
/** The document made of the first `count` lines, or undefined if that cuts a value in two. */
function firstLines(lines, count) {
    try {
        return (0,dist/* parse */.qg)(lines.slice(0, count).join("\n"), { integersAsBigInt: true });
    }
    catch (error) {
        if (error instanceof dist/* TomlError */.zx)
            return undefined;
        throw error;
    }
}
/**
 * The line, from 1, on which a key is set; for a missing key, that of its table. The parser keeps
 * no positions, so this asks it for the shortest start of the file that holds the key, which is
 * right for dotted keys, inline tables and multi-line strings alike.
 */
function locateKey(lines, path) {
    const whole = firstLines(lines, lines.length);
    let wanted = path;
    while (wanted.length > 0 && !holds(whole, wanted))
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
        if (holds(document, wanted))
            within = middle;
        else
            without = middle;
    }
    // A value of several lines starts at `within`; the key or item may be named further down.
    const key = wanted.at(-1);
    for (let line = within; typeof key === "string" && line <= lines.length; line++) {
        if (lines[line - 1]?.includes(key))
            return line;
        if (firstLines(lines, line) !== undefined)
            break;
    }
    return within;
}

;// CONCATENATED MODULE: ./core/config/toml-file.ts







const MAX_TOML_BYTES = 2 ** 20 * 4;
/** A TOML file whose errors name the line, the key and the fix. */
class TomlFile {
    shownAs;
    lines;
    table;
    constructor(path, shownAs) {
        this.shownAs = shownAs;
        try {
            this.lines = readText(path, MAX_TOML_BYTES).text.split(/\r\n?|\n/);
        }
        catch (error) {
            throw new ConfigError(`cannot read ${shownAs}: ${fileTrouble(error)}.`);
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
            `Did you mean "${nearest(key, knownKeys(issue.path))}"?`,
            placeFor(key, issue.path, this.at([...issue.path, key])),
        ]
            .join(" ")
            .trim();
        throw this.errorAt([...issue.path, key], `unknown key "${key}" in [${dotted(issue.path)}].`, fix);
    }
    errorAt(path, what, fix) {
        return this.errorOnLine(locateKey(this.lines, path), what, fix);
    }
    errorOnLine(line, what, fix) {
        const place = line === undefined ? this.shownAs : `${this.shownAs}:${line}`;
        const source = line === undefined ? "" : (this.lines[line - 1] ?? "").trim().slice(0, 200);
        return new ConfigError([`${place}: ${what}`, source && `    ${source}`, fix].filter(Boolean).join("\n"));
    }
    wrongValue(path, form) {
        const keyPath = typeof path.at(-1) === "number" ? path.slice(0, -1) : path;
        const key = String(keyPath.at(-1));
        const value = this.at(keyPath);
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
    at(path) {
        return path.reduce((at, step) => at?.[step], this.table);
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
        return knownKeys(["fuzz"]).includes(key) ? `Or move "${key}" up, directly under [fuzz].` : "";
    if (knownKeys(["fuzz", "compare"]).includes(key))
        return `Or move "${key}" under [fuzz.compare."*"].`;
    return /^(jobs|time|shard|against|fail_fast)$/.test(key)
        ? `Or give the flag --${key.replace("_", "-")}.`
        : "";
}
function dotted(path) {
    return path.filter((step) => typeof step === "string").join(".");
}

;// CONCATENATED MODULE: ./core/config/settings.ts







const CONFIG_NAME = "polyform.toml";
/** The polyform.toml in this folder or its nearest parent. */
function findConfig(cwd) {
    for (let folder = (0,external_node_path_.resolve)(cwd);; folder = (0,external_node_path_.dirname)(folder)) {
        const path = (0,external_node_path_.join)(folder, CONFIG_NAME);
        if ((0,external_node_fs_.existsSync)(path) && !isSpecOnly(path))
            return path;
        if (folder === (0,external_node_path_.dirname)(folder))
            return undefined;
    }
}
// Spec files are often named polyform.toml too; from inside specs/, the project's is the one meant.
function isSpecOnly(path) {
    try {
        const table = new TomlFile(path, path).read(specSchema);
        return table.function.length > 0 && !("fuzz" in table) && !("project" in table);
    }
    catch (error) {
        if (error instanceof ConfigError)
            return false;
        throw error;
    }
}
function locateConfig({ cwd, config }) {
    if (config === undefined) {
        const found = findConfig(cwd);
        if (found)
            return found;
        throw new ConfigError(`there is no ${CONFIG_NAME} in ${cwd} or any folder above it.\n` +
            "Run `polyform init` to write one, or name one with --config.");
    }
    const given = (0,external_node_path_.resolve)(cwd, config);
    const path = (0,external_node_fs_.existsSync)(given) && (0,external_node_fs_.statSync)(given).isDirectory() ? (0,external_node_path_.join)(given, CONFIG_NAME) : given;
    if ((0,external_node_fs_.existsSync)(path))
        return path;
    throw new ConfigError(`the configuration ${config} does not exist (looked for ${path}).\nCheck the path.`);
}
function loadSettings(where) {
    const path = locateConfig(where);
    const root = (0,external_node_path_.dirname)(path);
    const file = new TomlFile(path, (0,external_node_path_.relative)(where.cwd, path));
    const { checks, fuzz } = file.read(configSchema);
    const spec = readSpecs(file, root, where.cwd);
    for (const [index, peer] of fuzz.peers.entries()) {
        if (fuzz.peers.findIndex(({ name }) => name === peer.name) === index)
            continue;
        throw file.errorAt(["fuzz", "peers", index, "name"], `two peers are named "${peer.name}".`, "Rename one.");
    }
    const keys = ["corpus_dir", "conformance_dir", "accepted_dir"];
    for (const [index, key] of keys.entries()) {
        const twin = keys.slice(0, index).find((other) => inside(root, fuzz[other]) === inside(root, fuzz[key]));
        if (twin)
            throw file.errorAt(["fuzz", key], `${twin} and ${key} are one folder.`, "Give each its own.");
    }
    const compare = new Map(Object.entries(fuzz.compare));
    return {
        path,
        root,
        spec,
        checks: checks.map(({ name, command }) => ({ name, command })),
        command: fuzz.command,
        setup: fuzz.setup,
        peers: fuzz.peers,
        functions: fuzz.functions,
        cases: fuzz.cases,
        seed: fuzz.seed ?? 1n,
        explore: fuzz.explore,
        runOnCheck: fuzz.run_on_check,
        corpusDir: inside(root, fuzz.corpus_dir),
        conformanceDir: inside(root, fuzz.conformance_dir),
        acceptedDir: inside(root, fuzz.accepted_dir),
        timeoutMs: parseDuration(fuzz.timeout),
        startupTimeoutMs: parseDuration(fuzz.startup_timeout),
        shrinkTimeMs: parseDuration(fuzz.shrink_time),
        maxFindings: fuzz.max_findings,
        compared: [...compare.keys()].filter((name) => name !== "*"),
        rulesFor: (functionName) => rulesOf({ ...compare.get("*"), ...compare.get(functionName) }, spec.find(({ name }) => name === functionName)),
    };
}
/** The functions of a project's spec files. The project needs no [fuzz] table, nor any polyform.toml. */
function readSpecFunctions(where) {
    const path = where.config === undefined ? findConfig(where.cwd) : (0,external_node_path_.resolve)(where.cwd, where.config);
    if (!path || !(0,external_node_fs_.existsSync)(path))
        return [];
    return readSpecs(new TomlFile(path, (0,external_node_path_.relative)(where.cwd, path)), (0,external_node_path_.dirname)(path), where.cwd);
}
function readSpecs(config, root, cwd) {
    return (config.read(projectSchema).project?.spec_paths ?? []).flatMap((given) => {
        const path = inside(root, given);
        if (!(0,external_node_fs_.existsSync)(path)) {
            const fix = "Correct the path, which starts from this file's folder, or take it out.";
            throw config.errorAt(["project", "spec_paths"], `the spec file ${given} does not exist.`, fix);
        }
        const functions = new TomlFile(path, (0,external_node_path_.relative)(cwd, path)).read(specSchema).function;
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
function rulesOf(table, spec) {
    const steps = (pointer) => parsePointer(pointer);
    const { tolerance } = table;
    return {
        errors: table.errors ?? "exact",
        undocumentedErrors: table.undocumented_errors ?? "warn",
        documented: spec?.errors,
        ignore: (table.ignore ?? []).map(steps),
        unordered: (table.unordered ?? []).map(steps),
        tolerance: tolerance && tolerance.absolute + tolerance.relative > 0 ? tolerance : undefined,
    };
}

;// CONCATENATED MODULE: ./core/json/parse.ts

/** The deepest input or result that Polyform reads. */
const MAX_DEPTH = 2000;
/** A response, file or report wraps its values in a few levels of its own. */
const MAX_DOCUMENT_DEPTH = MAX_DEPTH + 12;
class JsonError extends Error {
    offset;
    tooDeep;
    constructor(message, offset, tooDeep = false) {
        super(message);
        this.offset = offset;
        this.tooDeep = tooDeep;
    }
}
/** Accepts what `JSON.parse` does, plus bare `NaN`, `Infinity` and `-Infinity`. */
function parseJson(text, maxDepth = MAX_DEPTH) {
    const reader = new JsonReader(text);
    const value = reader.value(maxDepth, true);
    if (!Number.isNaN(reader.peek()))
        reader.fail("the end of the text");
    return value;
}
// Byte arrays are the commonest large input; sharing their numbers saves an object for each.
const BYTES = Array.from({ length: 256 }, (_, n) => new JsonNumber(String(n)));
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
    /** With `keep` false the value is checked and passed over, and the return value means nothing. */
    value(depthLeft, keep) {
        const code = this.peek();
        if (code === 0x22)
            return this.string(keep);
        if (code === 0x5b || code === 0x7b) {
            if (depthLeft === 0) {
                throw new JsonError(`nested more than ${MAX_DEPTH.toLocaleString("en")} levels deep`, this.offset, true);
            }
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
                return new JsonNumber(word);
        return this.fail("a value");
    }
    fail(expected) {
        const code = this.text.codePointAt(this.offset);
        const found = code === undefined ? "the end of the text" : JSON.stringify(String.fromCodePoint(code));
        throw new JsonError(`expected ${expected}, found ${found}`, this.offset);
    }
    array(depthLeft, keep) {
        const items = keep ? [] : null;
        if (this.peek() !== 0x5d) {
            for (;;) {
                const item = this.value(depthLeft, keep);
                items?.push(item);
                const next = this.peek();
                if (next === 0x5d)
                    break;
                if (next !== 0x2c)
                    this.fail('"," or "]"');
                this.offset++;
            }
        }
        this.offset++;
        return items;
    }
    object(depthLeft, keep) {
        const members = keep ? [] : null;
        if (this.peek() !== 0x7d) {
            for (;;) {
                if (this.peek() !== 0x22)
                    this.fail("a key in double quotes");
                const key = this.string(keep);
                if (this.peek() !== 0x3a)
                    this.fail('":"');
                this.offset++;
                const value = this.value(depthLeft, keep);
                members?.push([key, value]);
                const next = this.peek();
                if (next === 0x7d)
                    break;
                if (next !== 0x2c)
                    this.fail('"," or "}"');
                this.offset++;
            }
        }
        this.offset++;
        return members && new JsonObject(members);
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
            else if (code >= 0x20) {
                at++;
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
        return new JsonNumber(text.slice(start, this.offset));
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

;// CONCATENATED MODULE: ./core/json/print.ts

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
/** One line with no spaces. Lone surrogates are escaped, so the text is always valid UTF-8. */
function printJson(value) {
    if (typeof value === "string")
        return quoted(value);
    if (value instanceof JsonNumber)
        return value.text;
    if (value instanceof JsonObject) {
        let text = "{";
        for (const [key, item] of value.members)
            text += `${text.length > 1 ? "," : ""}${quoted(key)}:${printJson(item)}`;
        return `${text}}`;
    }
    return isArray(value) ? `[${value.map(printJson).join(",")}]` : String(value);
}
// Indenting without end would make a deep value's file grow with the square of its depth.
const MAX_INDENT = 64;
const isScalar = (value) => !isArray(value) && !(value instanceof JsonObject);
/** Indented for review. An array of scalars stays on one line. */
function printIndented(value, indent = "") {
    if (indent.length >= MAX_INDENT)
        return printJson(value);
    const inner = `${indent}  `;
    if (value instanceof JsonObject && value.members.length > 0) {
        const lines = value.members.map(([key, item]) => `${JSON.stringify(key)}: ${printIndented(item, inner)}`);
        return `{\n${inner}${lines.join(`,\n${inner}`)}\n${indent}}`;
    }
    if (!isArray(value))
        return printJson(value);
    if (value.every(isScalar))
        return `[${value.map(printJson).join(", ")}]`;
    return `[\n${inner}${value.map((item) => printIndented(item, inner)).join(`,\n${inner}`)}\n${indent}]`;
}

;// CONCATENATED MODULE: ./core/model/exit-code.ts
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
        report.functions.some(({ omitted }) => omitted.findings > 0) ||
        report.conformance.failed.length > 0 ||
        report.checks.some((check) => !check.passed);
    return failed ? 1 : 0;
}
function exit_code_resultOf(report) {
    const code = exitCodeOf(report);
    return code === 0 ? "passed" : code === 1 ? "failed" : "error";
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./core/json/decimal.ts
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

;// CONCATENATED MODULE: ./core/json/equal.ts


/** By key, in code unit order. Repeated keys keep their written order. */
function sortedMembers(object) {
    return object.members.toSorted(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0));
}
/** Equal whatever the key order and the spelling of numbers. */
function jsonEqual(a, b) {
    if (a === b)
        return true;
    if (a instanceof JsonNumber) {
        if (!(b instanceof JsonNumber))
            return false;
        // Equal values round to the same float, so most unequal ones need no exact arithmetic.
        return (a.text === b.text || (Number(a.text) === Number(b.text) && canonicalNumber(a) === canonicalNumber(b)));
    }
    if (isArray(a)) {
        if (!isArray(b) || a.length !== b.length)
            return false;
        for (let i = 0; i < a.length; i++)
            if (!jsonEqual(a[i], b[i]))
                return false;
        return true;
    }
    if (!(a instanceof JsonObject && b instanceof JsonObject))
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
    if (value instanceof JsonNumber)
        return canonicalNumber(value);
    if (isArray(value))
        return `[${value.map(canonicalText).join(",")}]`;
    if (!(value instanceof JsonObject))
        return JSON.stringify(value);
    let text = "{";
    for (const [key, item] of sortedMembers(value))
        text += `${JSON.stringify(key)}:${canonicalText(item)},`;
    return `${text}}`;
}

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
        if (isArray(a) && isArray(b)) {
            offset++;
            for (let i = 0; i < a.length; i++) {
                if (i > 0)
                    offset++;
                if (step !== undefined && step !== String(i))
                    offset += printJson(a[i]).length;
                else if (differs(a[i], b[i], depth + 1))
                    return true;
            }
            if (a.length !== b.length)
                return true;
        }
        else if (a instanceof JsonObject && b instanceof JsonObject) {
            const members = new Map(b.members);
            offset++;
            for (let i = 0; i < a.members.length; i++) {
                const [key, item] = a.members[i];
                offset += (i > 0 ? 2 : 1) + JSON.stringify(key).length;
                if (step !== undefined && step !== key)
                    offset += printJson(item).length;
                else if (differs(item, members.get(key), depth + 1))
                    return true;
            }
            if (a.members.length !== b.members.length)
                return true;
        }
        else if (b !== undefined && jsonEqual(a, b)) {
            offset += printJson(a).length - 1;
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
function visible_visible(text) {
    return text.replace(INVISIBLE, escaped);
}
/** For standard error and messages: keeps newlines and tabs, drops colour codes, escapes the rest. */
function visible_visibleLines(text) {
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
function visible_showValue(value, options = {}) {
    const { before, at, after } = excerptOf(value, options);
    return before + at + after;
}
function excerptOf(value, { width = VALUE_WIDTH, others = [], pointer = "" }) {
    const text = printJson(value);
    const within = parsePointer(pointer);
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

;// CONCATENATED MODULE: ./core/report/wording.ts
/** The phrases that every format shares. Names in them are already safe to print on one line. */



function wording_number(count) {
    return count.toLocaleString("en");
}
function wording_plural(count, noun) {
    return `${wording_number(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function wording_duration(ms) {
    if (ms < 59_950)
        return `${(ms / 1000).toFixed(1)}s`;
    const seconds = Math.round(ms / 1000);
    const minutes = Math.floor(seconds / 60);
    return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}
function wording_sum(items, count) {
    return items.reduce((total, item) => total + count(item), 0);
}
function names(implementations) {
    return implementations.map(visible_visible).join(", ");
}
function wording_resultLabel(result) {
    return "crash" in result && result.fatal === "timeout" ? "timeout" : resultType(result);
}
/** A group for each outcome, sorted by ID. */
function wording_ungrouped(outcomes) {
    return outcomes
        .toSorted((a, b) => (a.implementation < b.implementation ? -1 : 1))
        .map(({ implementation, result }) => ({ implementations: [implementation], result }));
}
/** The groups that were compared. A report need not hold them, and then each outcome stands alone. */
function comparedGroups({ groups, outcomes }) {
    return (groups.length > 0 ? groups : wording_ungrouped(outcomes)).filter(({ result }) => !("skip" in result));
}
/** The compared groups, then the implementations that skipped the input. */
function wording_shownGroups(finding) {
    return [
        ...comparedGroups(finding),
        ...wording_ungrouped(finding.outcomes.filter(({ result }) => "skip" in result)),
    ];
}
/** The values worth comparing a result's value with: those of the other results of its type. */
function wording_rivalsOf(result, results) {
    if ("skip" in result)
        return [];
    return results
        .filter((other) => other !== result && resultType(other) === resultType(result))
        .map(result_resultValue);
}
/** The smallest input known. `null` is an input, so only `undefined` means that there is none. */
function wording_inputOf(finding) {
    return finding.minimized_input === undefined ? finding.original_input : finding.minimized_input;
}
function wording_kindName({ kind }) {
    return kind === "flaky" ? "flaky case" : kind;
}
/** Such as "case 7", or nothing for an input that was given. */
function wording_originOf(finding) {
    if (finding.explored)
        return "explored";
    return typeof finding.case === "number" ? `case ${finding.case}` : undefined;
}
/** Such as "known disagreement in decode (case 7)". */
function findingTitle(finding) {
    const status = finding.status === "new" ? "" : `${finding.status} `;
    const origin = wording_originOf(finding);
    return `${status}${wording_kindName(finding)} in ${visible_visible(finding.function)}${origin ? ` (${origin})` : ""}`;
}
/** What shrinking did, if there is anything to tell. */
function wording_shrinking(finding) {
    const { original_input: original, minimized_input: minimized, shrink_evaluations: evaluations } = finding;
    const phrases = [];
    if (original !== undefined && minimized !== undefined && evaluations > 0) {
        const [from, to] = [printJson(original), printJson(minimized)];
        const spent = `in ${wording_plural(evaluations, "evaluation")}`;
        if (from === to)
            phrases.push(`nothing simpler found ${spent}`);
        else if (from.length <= to.length)
            phrases.push(`simplified ${spent}`);
        else
            phrases.push(`shrunk from ${wording_number(from.length)} to ${wording_plural(to.length, "character")} ${spent}`);
    }
    if (finding.shrink_cut_short)
        phrases.push("shrinking was cut short, so a smaller input may exist");
    return phrases.length > 0 ? phrases.join("; ") : undefined;
}
function pointerName(pointer) {
    return pointer === "" ? "the whole value" : visible_visible(pointer);
}
/** A finding's lesser evidence, as a label and one line each. */
function wording_remarksOn(finding) {
    const { hits, free_fields: free = [], undocumented_errors: unlisted = [], against, death } = finding;
    const remarks = [];
    if (free.length > 0)
        remarks.push(["free", `${free.map(pointerName).join(", ")}: other values made no difference`]);
    if (hits > 1)
        remarks.push(["seen", `in ${wording_plural(hits, finding.explored ? "input" : "case")} of this run`]);
    if (against)
        remarks.push(["against", `${visible_visible(against.name)}, commit ${against.commit.slice(0, 12)}`]);
    if (unlisted.length > 0)
        remarks.push(["errors", `not listed in the spec: ${names(unlisted)}`]);
    if (death)
        remarks.push(["harness", visible_visible(death)]);
    return remarks;
}
/** Such as "200 cases (4 invalid)". */
function wording_caseCount(cases, invalid, noun = "case") {
    return `${wording_plural(cases, noun)}${invalid > 0 ? ` (${wording_number(invalid)} invalid)` : ""}`;
}
function wording_omission({ omitted }) {
    if (omitted.findings === 0 && omitted.cases === 0)
        return undefined;
    const cases = wording_plural(omitted.cases, omitted.findings > 0 ? "case" : "more case");
    const what = omitted.findings === 0
        ? cases
        : `${wording_plural(omitted.findings, "more finding")}${omitted.cases > 0 ? ` in ${cases}` : ""}`;
    return `${what} not saved; raise max_findings in [fuzz] to see more`;
}
function wording_absorption({ absorbed, shrunk }) {
    return `absorbed ${wording_plural(absorbed, "case")}, ${wording_number(shrunk)} shrunk to check`;
}
const wording_STALE = "its own input now agrees";

;// CONCATENATED MODULE: ./core/report/diagnosis.ts


const INDENT = " ".repeat(9);
function remark(label, { message, fix }) {
    const lines = visible_visibleLines(`${message.trimEnd()}\nfix: ${fix}`);
    return `\n${label.padEnd(INDENT.length)}${lines.replaceAll("\n", `\n${INDENT}`)}`;
}
function renderDiagnosis({ passed, warnings, faults }) {
    const verdict = faults.length > 0 ? wording_plural(faults.length, "fault") : "no faults";
    return [
        ...passed.map((line) => "ok".padEnd(INDENT.length) + visible_visible(line)),
        ...warnings.map((warning) => remark("warning", warning)),
        ...faults.map((fault) => remark("fault", fault)),
        `\n${verdict}, ${wording_plural(warnings.length, "warning")}`,
    ]
        .join("\n")
        .trimStart();
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./core/report/html-assets.ts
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
.group-head { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; padding: 6px 12px; border-bottom: 1px solid var(--line); }
.name { color: var(--accent); font-weight: 600; } .name:not(:last-of-type)::after { content: ","; }
.type { color: var(--soft); font-size: 12px; font-weight: 600; white-space: nowrap; }
dl, .command { display: grid; grid-template-columns: 58px minmax(0, 1fr); gap: 4px 10px; align-items: baseline; font-size: 13px; }
dl { margin: 14px 0 8px; } dt, .command > span { color: var(--soft); } dd .line { display: block; }
.command { grid-template-columns: 58px minmax(0, 1fr) auto; align-items: center; margin-top: 6px; }
.command code { padding: 6px 12px; overflow-x: auto; border-radius: 8px; background: var(--well); white-space: pre; user-select: all; }
@media (max-width: 600px) { body { padding-inline: 12px; } .card { padding-inline: 14px; } h1 { font-size: 26px; } }
@media print { button, nav { display: none !important; } .value { max-height: none; } .command code { white-space: pre-wrap; } .card { break-inside: avoid; } }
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
    return visible_visibleLines(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

;// CONCATENATED MODULE: ./core/report/html-value.ts
/** JSON values as HTML, with every part that differs from another value marked. */






const LAID_OUT_LENGTH = 3000;
const EXCERPT_WIDTH = 1200;
const LINE_WIDTH = 48;
const LAID_OUT_DEPTH = 12;
function valueBlock(value, others = [], pointer) {
    const { length } = printJson(value);
    if (length <= LAID_OUT_LENGTH)
        return markup `<pre class="value">${laidOut(value, others, 0)}</pre>`;
    const { before, at, after } = excerptOf(value, { width: EXCERPT_WIDTH, others, pointer });
    return markup `<pre class="value">${before}${at && markup `<mark>${at}</mark>`}${after}</pre>
<p class="aside">Cut from ${wording_plural(length, "character")}. The JSON report has the whole value.</p>`;
}
function html_value_whole(value) {
    return visible_showValue(value, { width: Number.POSITIVE_INFINITY });
}
function laidOut(value, others, depth) {
    const differing = others.filter((other) => other === undefined || !jsonEqual(value, other));
    if (depth < LAID_OUT_DEPTH && (isArray(value) || value instanceof JsonObject))
        return container(value, differing, depth);
    if (differing.length === 0)
        return html_value_whole(value);
    if (typeof value === "string" && differing.every((other) => typeof other === "string")) {
        return markedString(value, differing);
    }
    return markup `<mark>${html_value_whole(value)}</mark>`;
}
function container(value, others, depth) {
    const alike = others.filter((other) => isArray(value) ? isArray(other) : other instanceof JsonObject);
    const sameType = alike.length === others.length;
    const within = sameType ? alike : [];
    const items = isArray(value)
        ? value.map((item, i) => laidOut(item, within.map((other) => other[i]), depth + 1))
        : value.members.map(([key, item]) => {
            const peers = within.map((other) => other.get(key));
            const name = peers.includes(undefined) ? markup `<mark>${html_value_whole(key)}</mark>` : html_value_whole(key);
            return [name, ": ", laidOut(item, peers, depth + 1)];
        });
    if (within.some((other) => holdsMore(other, value)))
        items.push(gap());
    const scalars = isArray(value) && value.every((item) => childrenOf(item).length === 0);
    const inline = scalars || printJson(value).length <= LINE_WIDTH;
    const indent = (levels) => (inline ? "" : `\n${"  ".repeat(levels)}`);
    const count = childrenOf(value).length;
    const lines = items.map((item, i) => [
        i > 0 && i < count && (inline ? ", " : ","),
        indent(depth + 1),
        item,
    ]);
    const text = [isArray(value) ? "[" : "{", lines, indent(depth), isArray(value) ? "]" : "}"];
    return sameType ? text : markup `<mark>${text}</mark>`;
}
function holdsMore(other, value) {
    if (!(other instanceof JsonObject && value instanceof JsonObject))
        return childrenOf(other).length > childrenOf(value).length;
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
    const part = (from, to) => legible(JSON.stringify(own.slice(from, to).join("")).slice(1, -1));
    const middle = own.slice(start, own.length - end).join("");
    // Compared with nothing, its first character is spelled out, as in the terminal.
    const shown = visible_showValue(middle, { width: Number.POSITIVE_INFINITY, others: [""] }).slice(1, -1);
    return [
        '"',
        part(0, start),
        middle ? markup `<mark>${shown}</mark>` : gap(),
        part(own.length - end, own.length),
        '"',
    ];
}

;// CONCATENATED MODULE: ./core/report/html-finding.ts






function findingCard(finding, anchor) {
    const { rerun_outcomes: rerun = [], allow, replay } = finding;
    const origin = wording_originOf(finding);
    const groups = wording_shownGroups(finding);
    const facts = wording_remarksOn(finding);
    if (finding.similar_inputs?.length) {
        facts.push([
            "similar",
            finding.similar_inputs.map((input) => markup `<code class="line">${visible_showValue(input)}</code>`),
        ]);
    }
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
    facts.push(["saved", finding.file === null ? "not saved" : markup `<code>${visible_visible(finding.file)}</code>`]);
    return markup `<details class="card finding" id="${anchor}" open>
<summary><h3><span class="tag ${finding.status}">${finding.status}</span> ${wording_kindName(finding)} in <code>${visible_visible(finding.function)}</code></h3>
<span class="aside">${origin && `${origin} · `}<code>${visible_visible(finding.id)}</code></span></summary>
${inputs(finding)}
${(groups.length > 0 || finding.differs) && markup `<h4>Results <span class="aside">${finding.differs && `differs: ${visible_visible(finding.differs)}`}</span></h4>`}
${results(groups, finding.pointer)}
${rerun.length > 0 && markup `<h4>In a fresh process</h4>${results(wording_ungrouped(rerun))}`}
${factList(facts)}
${html_finding_command("repro", finding.repro)}
${replay !== undefined && replay !== finding.repro && html_finding_command("replay", replay)}
</details>`;
}
function inputs(finding) {
    const { original_input: original, minimized_input: minimized } = finding;
    if (original === undefined && minimized === undefined) {
        return markup `<p>The harness ended before telling its input.</p>`;
    }
    const changed = original !== undefined && (minimized === undefined || printJson(original) !== printJson(minimized));
    return markup `<div class="columns">
${minimized !== undefined && markup `<div><h4>Minimized input <span class="aside">${wording_shrinking(finding)}</span></h4>${valueBlock(minimized)}</div>`}
${changed && markup `<div class="original"><h4>Original input</h4>${valueBlock(original)}</div>`}
</div>`;
}
/** Every group looks the same, so that nothing hints at a winner. */
function results(groups, pointer, all = groups.map(({ result }) => result)) {
    const boxes = groups.map(({ implementations, result }) => markup `<div class="group">
<div class="group-head"><span>${implementations.map((id) => markup `<code class="name">${visible_visible(id)}</code> `)}</span><span class="type">${wording_resultLabel(result)}</span></div>
${valueBlock(result_resultValue(result), wording_rivalsOf(result, all), "ok" in result ? pointer : undefined)}</div>`);
    return markup `<div class="columns">${boxes}</div>`;
}
function factList(facts) {
    return markup `<dl>${facts.map(([label, text]) => markup `<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;
}
function html_finding_command(label, text) {
    return markup `<div class="command"><span>${label}</span><code tabindex="0">${visible_visible(text)}</code><button type="button" class="copy" aria-label="Copy the ${label} command">Copy</button></div>`;
}
function conformanceCard(failure) {
    const { expected, groups } = failure;
    const all = [expected, ...groups.map(({ result }) => result)];
    return markup `<details class="card" open>
<summary><h3><span class="tag new">failed</span> conformance case in <code>${visible_visible(failure.function)}</code></h3>
<span class="aside"><code>${visible_visible(failure.id)}</code></span></summary>
<div class="columns"><div><h4>Input</h4>${valueBlock(failure.input)}</div>
<div><h4>Expected <span class="aside">${wording_resultLabel(expected)}</span></h4>${valueBlock(result_resultValue(expected), wording_rivalsOf(expected, all))}</div></div>
<h4>Other results</h4>
${results(groups, undefined, all)}
${factList([["file", markup `<code>${visible_visible(failure.file)}</code>`]])}
${html_finding_command("repro", failure.repro)}
</details>`;
}

;// CONCATENATED MODULE: ./core/report/html-function.ts



const NAMED_COLUMNS = 3;
const PLOT = { width: 440, height: 150, left: 44, right: 428, top: 10, bottom: 124 };
function functionCard(report, link) {
    const facts = [wording_plural(report.cases, "case"), `${wording_number(report.disagreed)} disagreed`];
    if (report.skipped > 0)
        facts.push(`${wording_plural(report.skipped, "outcome")} skipped`);
    const notes = [wording_omission(report), report.cut_short && `Cut short: ${report.cut_short}`];
    return markup `<article class="card function">
<header><h3><code>${visible_visible(report.name)}</code></h3>${link}</header>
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
        return markup `<td class="heat-${heat}" title="Agreed on ${wording_number(pair.agreed)} of ${wording_plural(pair.compared, "case")}">${percent(share)}</td>`;
    };
    const numbered = ids.length > NAMED_COLUMNS;
    const column = (id, i) => markup `<th scope="col" aria-label="${visible_visible(id)}">${numbered ? i + 1 : visible_visible(id)}</th>`;
    const line = (a, i) => markup `<tr><th scope="row">${visible_visible(a)}${numbered && markup ` <b>${i + 1}</b>`}</th>${ids.map((b) => cell(a, b))}</tr>`;
    return markup `<h4>How often each pair agreed</h4>
<div class="scroll" tabindex="0" role="group" aria-label="Agreement in ${visible_visible(name)}"><table class="matrix">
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
    const summary = `${wording_plural(found, "behaviour")} in ${wording_caseCount(explore.inputs, explore.invalid, "explored input")}.`;
    return markup `<h4>Behaviours found by exploring</h4>
<svg class="plot" viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="${summary}">
<path class="area" d="${curve}V${bottom}Z"/><path class="axis" d="M${left} ${top}V${bottom}H${right}"/><path class="curve" d="${curve}"/>
<text x="${left - 8}" y="${top + 5}" text-anchor="end">${wording_number(found)}</text><text x="${left - 8}" y="${bottom + 4}" text-anchor="end">0</text>
<text x="${right}" y="${bottom + 18}" text-anchor="end">${wording_plural(inputs, "input")}</text></svg>
<p class="aside">${summary} ${explore.inputs > 0 && outlook}</p>`;
}

;// CONCATENATED MODULE: ./core/report/verdict.ts


function countsByStatus({ findings, fixed, accepted }) {
    const known = findings.filter(({ status }) => status === "known").length;
    return { new: findings.length - known, known, fixed: fixed.length, accepted: accepted.length };
}
/** How many findings are of each status, or nothing when the closing line says it all. */
function verdict_statusCounts(report) {
    const counts = Object.entries(countsByStatus(report));
    if (counts.every(([status, count]) => status === "new" || count === 0))
        return undefined;
    return counts.map(([status, count]) => `${wording_number(count)} ${status}`).join(", ");
}
/** Such as "1 finding in 200 cases (4 invalid) across 2 functions, 1.8s, seed 42". */
function verdict_closingLine(report) {
    const { functions, shard, against } = report;
    const unfinished = report.interrupted !== undefined || report.errors.length > 0;
    const facts = [tally(report, unfinished), wording_duration(report.duration_ms)];
    if (report.seed !== null && functions.length > 0)
        facts.push(`seed ${report.seed}`);
    if (shard)
        facts.push(`shard ${shard.index}/${shard.count}`);
    if (against)
        facts.push(`against ${visible_visible(against.name)}`);
    return [...setbacks(report), facts.join(", ")].join("; ");
}
function setbacks({ interrupted, errors, checks, conformance }) {
    const phrases = [];
    if (interrupted)
        phrases.push(`interrupted by ${interrupted}`);
    if (errors.length > 0)
        phrases.push(`incomplete after ${wording_plural(errors.length, "error")}`);
    for (const check of checks)
        if (!check.passed)
            phrases.push(`check ${visible_visible(check.name)} failed`);
    if (conformance.failed.length > 0)
        phrases.push(`${wording_plural(conformance.failed.length, "conformance case")} failed`);
    return phrases;
}
function tally(report, unfinished) {
    const found = report.findings.length;
    const omitted = wording_sum(report.functions, ({ omitted }) => omitted.findings);
    const work = workOf(report);
    if (work === undefined && found + omitted === 0)
        return "nothing compared";
    const findings = found + omitted === 0 && !unfinished ? "no findings" : wording_plural(found, "finding");
    const more = omitted > 0 ? ` and ${wording_number(omitted)} more not saved` : "";
    return `${findings}${more}${unfinished ? " so far" : ""}${work ? ` in ${work}` : ""}`;
}
function workOf({ functions, replayed, conformance }) {
    const cases = wording_sum(functions, (each) => each.cases);
    const explored = wording_sum(functions, (each) => each.explore?.inputs ?? 0);
    const parts = [];
    if (cases + explored > 0) {
        const invalid = wording_sum(functions, (each) => each.invalid);
        parts.push(wording_caseCount(cases, invalid));
        if (explored > 0)
            parts.push(wording_plural(explored, "explored input"));
        return `${parts.join(" and ")} across ${wording_plural(functions.length, "function")}`;
    }
    const decided = conformance.passed + conformance.failed.length;
    if (replayed > 0)
        parts.push(wording_plural(replayed, "replayed input"));
    if (decided > 0)
        parts.push(wording_plural(decided, "conformance case"));
    return parts.length > 0 ? parts.join(" and ") : undefined;
}

;// CONCATENATED MODULE: ./core/report/html.ts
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
<code class="aside">${report.command}${report.commit && ` at ${visible_visible(report.commit.slice(0, 12))}`}</code>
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
    const found = report.findings.length + wording_sum(report.functions, ({ omitted }) => omitted.findings);
    if (found > 0)
        return `${wording_plural(report.findings.length, "finding")}${found > report.findings.length ? ", and more not saved" : ""}`;
    const failed = report.conformance.failed.length;
    if (failed > 0)
        return `${wording_plural(failed, "conformance case")} failed`;
    return report.accepted.length > 0 ? "No unresolved findings" : "No findings";
}
function verdict(report) {
    const result = exit_code_resultOf(report);
    const counts = Object.entries(countsByStatus(report)).map(([status, count]) => markup `<li class="${count > 0 ? status : "zero"}"><b>${wording_number(count)}</b> ${status}</li>`);
    return markup `<section class="card verdict ${result}">
<div><span class="tag">${result}</span><h1>${headline(report)}</h1><p>${verdict_closingLine(report)}</p></div>
<ul class="counts" aria-label="Findings by status">${counts}</ul>
</section>`;
}
function sectionsOf(report) {
    const { findings, functions, conformance, agreed = [] } = report;
    const link = (name) => {
        const count = findings.filter((finding) => finding.function === name).length;
        const anchor = anchorOf(findings.findIndex((finding) => finding.function === name));
        return count > 0 && markup `<a href="#${anchor}">${wording_plural(count, "finding")}</a>`;
    };
    const decided = conformance.passed > 0
        ? [markup `${tag("passed")} ${wording_plural(conformance.passed, "conformance case")}`]
        : [];
    const message = (label, text) => markup `${tag("error", label)}<pre class="value">${text}</pre>`;
    return [
        ["Errors", rows(report.errors.map((error) => message(`exit ${error.exit_code}`, error.message)))],
        ["Checks", rows(report.checks.map(checkRow))],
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
        ["Accepted", rows(report.accepted.map(acceptanceRow))],
        [
            "Fixed",
            rows(report.fixed.map((each) => markup `${tag("fixed")} <code>${visible_visible(each.function)}</code> now agrees on <code>${visible_visible(each.file ?? each.id)}</code>`)),
        ],
        ["Warnings", rows(report.warnings.map((warning) => message("warning", warning)))],
    ];
}
function tag(tone, label = tone) {
    return markup `<span class="tag ${tone}">${label}</span>`;
}
function rows(items) {
    return (items.length > 0 && markup `<ul class="card rows">${items.map((item) => markup `<li>${item}</li>\n`)}</ul>`);
}
function checkRow({ name, command, passed, ended, output }) {
    return markup `${tag(passed ? "passed" : "failed")} <b>${visible_visible(name)}</b> <code class="aside">${visible_visible(command.join(" "))}</code>
${!passed && markup `<p>${visible_visible(ended)}</p>${output && markup `<pre class="value">${output.trimEnd()}</pre>`}`}`;
}
function acceptanceRow(acceptance) {
    const covers = acceptance.covers === "signature" ? "covers its signature" : "covers what shrinks to its input";
    return markup `${tag("accepted")} <code>${visible_visible(acceptance.function)}</code> ${acceptance.reason}
<p class="aside">${covers} · ${wording_absorption(acceptance)} · <code>${visible_visible(acceptance.file)}</code></p>
${acceptance.stale && markup `<p class="caution">Stale: ${wording_STALE}.</p>`}`;
}

;// CONCATENATED MODULE: ./core/model/stored.ts
/** The three kinds of file that a project commits. */


/** What a counterexample and a report's finding both say, beyond the inputs and outcomes. */
const evidence = {
    explored: schemas/* boolean */.zMY().optional().describe("Found by --explore, so it has no case number"),
    shrink_cut_short: schemas/* boolean */.zMY().optional().describe("Shrinking ended early; a smaller input may exist"),
    free_fields: schemas/* array */.YOg(schemas/* string */.YjP())
        .optional()
        .describe("JSON Pointers into minimized_input where other values made no difference"),
    similar_inputs: schemas/* array */.YOg(anyJson)
        .optional()
        .describe("Where other cases of this finding ended when they were shrunk"),
    undocumented_errors: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe("Error kinds that the spec does not list"),
    death: schemas/* string */.YjP().optional().describe("How the harness ended: its signal, exit code or time limit"),
    stderr: schemas/* string */.YjP().optional().describe("The end of the harness's standard error"),
    note: schemas/* string */.YjP().optional().describe("What was seen, for a flaky case or one that could not be shrunk"),
    rerun_outcomes: schemas/* array */.YOg(outcome).optional().describe("What a flaky case gave in a fresh process"),
    against: against.optional(),
};
const counterexampleSchema = record({
    schema_version: count.default(1),
    function: schemas/* string */.YjP(),
    seed: seed.optional(),
    case: count.nullish(),
    original_input: anyJson.optional(),
    minimized_input: anyJson.optional(),
    outcomes: schemas/* array */.YOg(outcome).default([]),
    shrink_evaluations: count.default(0),
    kind: findingKind.default("disagreement"),
    ...evidence,
});
const conformanceCaseSchema = record({
    schema_version: count.default(1),
    function: schemas/* string */.YjP(),
    input: anyJson,
    expected: result,
    reason: schemas/* string */.YjP().optional(),
    origin: anyJson.optional().describe("Where the case came from. Polyform does not read it"),
});
const acceptanceSchema = record({
    schema_version: count.default(1),
    function: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP(),
    covers: schemas/* enum */.k5n(["signature", "input"])
        .describe("Every case with this signature, or only those that shrink to these inputs"),
    signature: schemas/* array */.YOg(signatureGroup),
    input: anyJson,
    similar_inputs: evidence.similar_inputs,
    outcomes: schemas/* array */.YOg(outcome).default([]),
    against: against.optional(),
    origin: anyJson.optional().describe("Where the acceptance came from. Polyform does not read it"),
});

;// CONCATENATED MODULE: ./core/model/report.ts
/** What a run returns and `--json` prints. Only the fields without a default are needed to read one. */



/** Implementations that agree, with the result of the first. Sorted by ID, never by size. */
const group = record({ implementations: schemas/* array */.YOg(schemas/* string */.YjP()), result: result });
const finding = record({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    kind: findingKind,
    status: schemas/* enum */.k5n(["new", "known", "fixed"]).default("new"),
    seed: seed.nullish(),
    case: count.nullish(),
    file: schemas/* string */.YjP().nullable().describe("From the folder of polyform.toml; null if it could not be saved"),
    repro: schemas/* string */.YjP().describe("Works in the directory where the run was started"),
    replay: schemas/* string */.YjP().optional().describe("Carries the input, so it outlives a change to the generator"),
    hits: count.default(1).describe("Cases of this run that showed it"),
    differs: schemas/* string */.YjP().default("").describe("What differs, in a phrase"),
    pointer: schemas/* string */.YjP().optional().describe("The JSON Pointer at which two ok values first differ"),
    original_input: anyJson.optional(),
    minimized_input: anyJson.optional(),
    outcomes: schemas/* array */.YOg(outcome).default([]),
    groups: schemas/* array */.YOg(group).default([]),
    shrink_evaluations: count.default(0),
    allow: record({ why: schemas/* string */.YjP(), toml: schemas/* string */.YjP() })
        .optional()
        .describe("The comparison rule that would allow this difference"),
    ...evidence,
});
const functionReport = record({
    name: schemas/* string */.YjP(),
    cases: count.describe("Generated cases that ran, invalid ones included"),
    invalid: count,
    compared: count.default(0).describe("Valid cases with at least two outcomes to compare"),
    disagreed: count.default(0).describe("Cases that disagreed, crashed or timed out, accepted or not"),
    skipped: count.default(0).describe("Outcomes left out as skips"),
    protocol: schemas/* enum */.k5n(["one-shot", "stream", "sweep"]).default("one-shot"),
    shares: record({ ok: count, error: count, mixed: count, sampled: schemas/* boolean */.zMY() })
        .default({ ok: 0, error: 0, mixed: 0, sampled: false })
        .describe("Valid cases by their results: all ok, all errors, or anything else. A sweep gives a sample"),
    implementations: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    pairs: schemas/* array */.YOg(record({ a: schemas/* string */.YjP(), b: schemas/* string */.YjP(), compared: count, agreed: count })).default([]),
    omitted: record({ findings: count, cases: count })
        .default({ findings: 0, cases: 0 })
        .describe("What max_findings left out"),
    cut_short: schemas/* string */.YjP().optional().describe("Why the function stopped before its last case"),
    explore: record({
        inputs: count,
        invalid: count,
        behaviours: schemas/* array */.YOg(record({ inputs: count, found: count })).describe("Behaviours found over time"),
    }).optional(),
});
const checkReport = record({
    name: schemas/* string */.YjP(),
    command: schemas/* array */.YOg(schemas/* string */.YjP()),
    passed: schemas/* boolean */.zMY(),
    ended: schemas/* string */.YjP().describe('Such as "exited with code 1"'),
    output: schemas/* string */.YjP().describe("The end of a failed check's output"),
});
const conformanceFailure = record({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    input: anyJson,
    expected: result,
    groups: schemas/* array */.YOg(group).describe("The implementations that gave another result"),
    repro: schemas/* string */.YjP(),
});
const acceptanceReport = record({
    id: schemas/* string */.YjP(),
    function: schemas/* string */.YjP(),
    file: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP(),
    covers: schemas/* enum */.k5n(["signature", "input"]),
    absorbed: count.describe("Cases of this run that it covered"),
    shrunk: count.describe("How many of those were shrunk to check"),
    stale: schemas/* boolean */.zMY().describe("Its own input now agrees"),
});
const reportSchema = record({
    schema_version: count,
    command: schemas/* enum */.k5n(["fuzz", "check", "replay"]).default("fuzz"),
    result: schemas/* enum */.k5n(["passed", "failed", "error"]).optional(),
    seed: seed.nullable().describe("Null if the run ended before its configuration was read"),
    plan: record({
        functions: schemas/* array */.YOg(schemas/* string */.YjP()).describe("Those chosen for fuzzing; empty if the run did not get there"),
        cases: count.nullable(),
        time_ms: count.nullable(),
        explore: count,
    })
        .optional()
        .describe("What was asked for. The shards of one run have the same plan, seed and commit"),
    shard: record({ index: count, count: count }).optional(),
    commit: schemas/* string */.YjP().optional().describe("The project's git commit, recorded by shards"),
    against: against.optional(),
    duration_ms: count.default(0),
    interrupted: schemas/* enum */.k5n(["SIGINT", "SIGTERM", "SIGHUP"]).optional(),
    checks: schemas/* array */.YOg(checkReport).default([]),
    conformance: record({ passed: count, failed: schemas/* array */.YOg(conformanceFailure) }).default({
        passed: 0,
        failed: [],
    }),
    replayed: count.default(0).describe("Saved or given inputs that were compared again"),
    agreed: schemas/* array */.YOg(group).optional().describe("The result of a `replay --input` on which all agree"),
    functions: schemas/* array */.YOg(functionReport),
    findings: schemas/* array */.YOg(finding).describe("The unresolved ones: new and known"),
    fixed: schemas/* array */.YOg(finding).default([]).describe("Saved counterexamples that now agree"),
    accepted: schemas/* array */.YOg(acceptanceReport).default([]),
    warnings: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    errors: schemas/* array */.YOg(record({ exit_code: count, message: schemas/* string */.YjP() })).default([]),
});

;// CONCATENATED MODULE: ./core/report/json.ts









const FIX = "Give the whole standard output of polyform fuzz --json or polyform check --json.";
/** The report as `--json` prints it, with a final newline. Every value keeps its spelling. */
function printReport(report) {
    const { schema_version, command, result: _, ...rest } = report;
    return `${printIndented(toJson({ schema_version, command, result: exit_code_resultOf(report), ...rest }))}\n`;
}
function readReport(text, fileName) {
    const json = parseDocument(text.replace(/^\ufeff/, ""), fileName);
    const version = json instanceof JsonObject ? json.get("schema_version") : undefined;
    if (version instanceof JsonNumber && Number(version.text) > FORMAT_VERSION) {
        throw new UsageError(`${fileName} has schema_version ${version.text}, and this Polyform reads up to ${FORMAT_VERSION}. Upgrade Polyform to read it.`);
    }
    const parsed = reportSchema.safeParse(json, {
        error: (issue) => (issue.input === undefined ? "missing" : undefined),
    });
    if (!parsed.success) {
        const { path = [], message = "" } = parsed.error.issues[0] ?? {};
        const field = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
        const where = field ? `${field.slice(1)}: ` : "";
        throw new UsageError(`${fileName} is not a Polyform report: ${where}${visible_visible(message)}. ${FIX}`);
    }
    const { shard } = parsed.data;
    if (shard && (shard.index < 1 || shard.index > shard.count)) {
        throw new UsageError(`${fileName} is not a Polyform report: there is no shard ${shard.index}/${shard.count}. ${FIX}`);
    }
    return parsed.data;
}
function parseDocument(text, fileName) {
    if (text.trim() === "") {
        throw new UsageError(`${fileName} is empty, so the run that wrote it did not finish. Run it again with --json.`);
    }
    try {
        return parseJson(text, MAX_DOCUMENT_DEPTH);
    }
    catch (error) {
        if (!(error instanceof JsonError))
            throw error;
        const line = lineAt(text, error.offset);
        throw new UsageError(`${fileName}:${line} is not JSON: ${visible_visible(error.message)}. ${FIX}`);
    }
}

;// CONCATENATED MODULE: ./core/report/text-layout.ts



const CODES = {
    bold: [1, 22],
    dim: [2, 22],
    underline: [4, 24],
    red: [31, 39],
    green: [32, 39],
    yellow: [33, 39],
    cyan: [36, 39],
};
const LABEL_WIDTH = 9;
function paint(style, look, text) {
    return style.color && text !== "" ? `\x1b[${CODES[look][0]}m${text}\x1b[${CODES[look][1]}m` : text;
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
    const { before, at, after } = excerptOf(result_resultValue(result), {
        width: options.width,
        pointer: "ok" in result ? options.pointer : undefined,
        others: wording_rivalsOf(result, all),
    });
    return `    ${wording_resultLabel(result).padEnd(6)} ${before}${paint(style, "underline", at)}${after}`;
}
/** Every group gets the same colour, so that nothing hints at a winner. */
function groupLines(style, groups, options = {}, all = groups.map(({ result }) => result)) {
    return groups.flatMap(({ implementations, result }) => [
        `  ${paint(style, "cyan", names(implementations))}`,
        resultLine(style, result, all, options),
    ]);
}

;// CONCATENATED MODULE: ./core/report/text-finding.ts



const INPUT_WIDTH = 300;
const SIMILAR_SHOWN = 3;
/** `width` cuts the values of a finding whose file keeps them whole. */
function renderFinding(finding, style, width) {
    if (finding.status === "fixed") {
        const where = visible_visible(finding.file ?? finding.id);
        return `${paint(style, "green", "fixed")}: ${visible_visible(finding.function)} now agrees on ${where}`;
    }
    const limit = finding.file === null ? Number.POSITIVE_INFINITY : width;
    const options = { width: limit, pointer: finding.pointer };
    const { rerun_outcomes: rerun = [], allow } = finding;
    return paragraphs([
        [heading(finding, style)],
        [
            ...row(style, "differs", visible_visible(finding.differs)),
            ...inputLines(finding, style, limit ?? INPUT_WIDTH),
            ...wording_remarksOn(finding).flatMap(([label, text]) => row(style, label, text)),
            ...row(style, "note", visible_visibleLines(finding.note ?? "").trimEnd()),
        ],
        groupLines(style, wording_shownGroups(finding), options),
        rerun.length > 0 ? ["  and in a fresh process:", ...groupLines(style, wording_ungrouped(rerun), options)] : [],
        row(style, "stderr", visible_visibleLines(finding.stderr ?? "").trimEnd()),
        allow
            ? row(style, "allow", `${visible_visible(allow.why)}\nif that is intended, add to polyform.toml:\n${visible_visibleLines(allow.toml).trimEnd()}`)
            : [],
        [
            ...row(style, "saved", finding.file === null ? "not saved" : visible_visible(finding.file)),
            ...row(style, "repro", visible_visible(finding.repro)),
        ],
    ]);
}
function heading(finding, style) {
    const title = paint(style, "bold", findingTitle(finding));
    const groups = comparedGroups(finding);
    if (groups.length === 0)
        return title;
    const implementations = wording_sum(groups, (group) => group.implementations.length);
    return `${title}: ${wording_plural(implementations, "implementation")}, ${wording_plural(groups.length, "result")}`;
}
function inputLines(finding, style, width) {
    const input = wording_inputOf(finding);
    if (input === undefined)
        return row(style, "input", "unknown: the harness ended before telling it");
    const similar = finding.similar_inputs ?? [];
    const shown = similar.slice(0, SIMILAR_SHOWN).map((each) => visible_showValue(each, { width }));
    if (similar.length > shown.length)
        shown.push(`and ${wording_number(similar.length - shown.length)} more`);
    return [
        ...row(style, "input", visible_showValue(input, { width })),
        ...row(style, "", paint(style, "dim", wording_shrinking(finding) ?? "")),
        ...row(style, "similar", shown.join("\n")),
    ];
}
function renderConformanceFailure(failure, style) {
    const { expected, groups } = failure;
    const all = [expected, ...groups.map(({ result }) => result)];
    return paragraphs([
        [paint(style, "bold", `conformance case ${visible_visible(failure.id)} failed in ${visible_visible(failure.function)}`)],
        row(style, "input", visible_showValue(failure.input, { width: INPUT_WIDTH })),
        ["  expected", resultLine(style, expected, all, {}), ...groupLines(style, groups, {}, all)],
        [...row(style, "file", visible_visible(failure.file)), ...row(style, "repro", visible_visible(failure.repro))],
    ]);
}

;// CONCATENATED MODULE: ./core/report/text-saved.ts




const LIST_WIDTH = 60;
const SHOW_WIDTH = 2000;
const DIFFERENCES_SHOWN = 10;
function renderList(findings, style) {
    if (findings.length === 0)
        return "no saved findings";
    const rows = findings.map((finding) => {
        const input = wording_inputOf(finding);
        const shown = input === undefined
            ? `(seed ${finding.seed}, case ${finding.case})`
            : visible_showValue(input, { width: LIST_WIDTH });
        return [visible_visible(finding.id), visible_visible(finding.function), finding.kind, shown];
    });
    const header = ["ID", "FUNCTION", "KIND", "INPUT"];
    const widths = header.map((title, i) => rows.reduce((most, cells) => Math.max(most, cells[i]?.length ?? 0), title.length));
    const line = (cells) => cells
        .map((cell, i) => cell.padEnd(widths[i] ?? 0))
        .join("  ")
        .trimEnd();
    return paragraphs([
        [paint(style, "dim", line(header)), ...rows.map(line)],
        [`${wording_plural(findings.length, "saved finding")}; polyform show ID gives the details of one`],
    ]);
}
function renderShow({ finding, spec, differences, resolutions }, style) {
    const section = (title, lines) => lines.length > 0 ? [paint(style, "bold", title), "", ...lines] : [];
    const listed = differences.slice(0, DIFFERENCES_SHOWN).flatMap((each) => differenceLines(each, style));
    if (differences.length > DIFFERENCES_SHOWN) {
        listed.push(`  and ${wording_number(differences.length - DIFFERENCES_SHOWN)} more, which --json lists`);
    }
    return paragraphs([
        [renderFinding(finding, style, SHOW_WIDTH)],
        row(style, "replay", finding.replay === finding.repro ? undefined : visible_visible(finding.replay ?? "")),
        section("where the values differ", listed),
        spec ? section(`the spec of ${visible_visible(spec.name)}`, specLines(spec, style)) : [],
        section("ways to resolve it", resolutions.flatMap(({ does, command }) => [
            `  ${visible_visible(does)}`,
            `    ${paint(style, "cyan", visible_visible(command))}`,
        ])),
    ]);
}
function differenceLines({ pointer, values }, style) {
    const others = values.flatMap(({ value }) => (value === undefined ? [] : [value]));
    const width = Math.max(...values.map(({ implementations }) => names(implementations).length));
    return [
        `  ${pointerName(pointer)}`,
        ...values.map(({ implementations, value }) => {
            const shown = value === undefined ? "(missing)" : visible_showValue(value, { others });
            return `    ${paint(style, "cyan", names(implementations).padEnd(width))}  ${shown}`;
        }),
    ];
}
function specLines(spec, style) {
    const prose = (text = "") => visible_visibleLines(text).trim();
    const bullets = (items = []) => items.map((item) => `- ${prose(item).replaceAll("\n", "\n  ")}`).join("\n");
    return [
        ...row(style, "purpose", prose(spec.purpose)),
        ...row(style, "type", prose(spec.signature)),
        ...row(style, "requires", bullets(spec.requirements)),
        ...row(style, "errors", bullets(spec.errors)),
    ];
}

;// CONCATENATED MODULE: ./core/report/text.ts
/** A run as terminal text. No renderer here ends its text with a newline. */








const AGREED_WIDTH = 2000;
function renderCheck(check, style) {
    const verdict = check.passed
        ? paint(style, "green", "passed")
        : `${paint(style, "red", "failed")}, ${visible_visible(check.ended)}`;
    return `check ${visible_visible(check.name)}: ${verdict}`;
}
function renderFunction(report, style) {
    const { explore } = report;
    const facts = [wording_caseCount(report.cases, report.invalid)];
    if (report.implementations.length > 0)
        facts.push(wording_plural(report.implementations.length, "implementation"));
    if (report.disagreed > 0)
        facts.push(paint(style, "yellow", `${wording_number(report.disagreed)} disagreed`));
    if (report.skipped > 0)
        facts.push(`${wording_plural(report.skipped, "outcome")} skipped`);
    if (explore) {
        facts.push(wording_caseCount(explore.inputs, explore.invalid, "explored input"));
        facts.push(wording_plural(explore.behaviours.at(-1)?.found ?? 0, "behaviour"));
    }
    if (report.cut_short)
        facts.push("cut short");
    return `${paint(style, "bold", visible_visible(report.name))}: ${facts.join(", ")}`;
}
/** What closes a run whose findings and warnings were printed as they came. Errors are the caller's. */
function renderSummary(report, style) {
    const { functions, agreed = [], conformance, replayed } = report;
    const counts = verdict_statusCounts(report);
    const decided = `conformance: ${wording_number(conformance.passed)} passed, ${wording_number(conformance.failed.length)} failed`;
    const noted = (label, name, text) => text ? [`${paint(style, "yellow", label)}: ${visible_visible(name)}: ${visible_visible(text)}`] : [];
    return paragraphs([
        agreed.length > 0
            ? ["the implementations agree", "", ...groupLines(style, agreed, { width: AGREED_WIDTH })]
            : [],
        ...report.accepted.map((acceptance) => acceptanceLines(acceptance, style)),
        [
            ...functions.flatMap((each) => noted("omitted", each.name, wording_omission(each))),
            ...functions.flatMap((each) => noted("cut short", each.name, each.cut_short)),
            ...(conformance.passed + conformance.failed.length > 0 ? [decided] : []),
            ...(replayed > 0 && functions.some(({ cases }) => cases > 0)
                ? [`replayed: ${wording_plural(replayed, "saved input")}`]
                : []),
            ...(counts ? [`findings: ${counts}`] : []),
            paint(style, "bold", paint(style, exit_code_resultOf(report) === "passed" ? "green" : "red", verdict_closingLine(report))),
        ],
    ]);
}
function acceptanceLines(acceptance, style) {
    const stale = paint(style, "yellow", `${wording_STALE}; delete the file if the difference is gone`);
    return [
        `accepted difference in ${visible_visible(acceptance.function)}: ${wording_absorption(acceptance)}`,
        ...row(style, "reason", visible_visibleLines(acceptance.reason).trim()),
        ...row(style, "file", visible_visible(acceptance.file)),
        ...(acceptance.stale ? row(style, "stale", stale) : []),
    ];
}
/** The whole of a run that is over, errors included. */
function renderReport(report, style) {
    return paragraphs([
        report.checks.flatMap((check) => [
            renderCheck(check, style),
            ...(check.passed ? [] : row(style, "output", visible_visibleLines(check.output).trimEnd())),
        ]),
        report.functions.map((each) => renderFunction(each, style)),
        ...report.conformance.failed.map((failure) => [renderConformanceFailure(failure, style)]),
        ...report.findings.map((finding) => [renderFinding(finding, style)]),
        report.fixed.map((finding) => renderFinding({ ...finding, status: "fixed" }, style)),
        report.warnings.map((warning) => `${paint(style, "yellow", "warning")}: ${visible_visibleLines(warning)}`),
        ...report.errors.map(({ message }) => [`${paint(style, "red", "error")}: ${visible_visibleLines(message)}`]),
        [renderSummary(report, style)],
    ]);
}

;// CONCATENATED MODULE: ./core/report/junit.ts



const PLAIN = { color: false };
function renderJunit(report) {
    const cases = [
        ...checkCases(report),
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
/** A function's own test is there in every run, so that CI can follow its history. */
function functionCases(report) {
    const unfinished = report.errors.length > 0 || report.interrupted !== undefined;
    const verdictOf = (each) => {
        const found = report.findings.filter((finding) => finding.function === each.name).length;
        if (found + each.omitted.findings > 0) {
            const message = [wording_plural(found, "finding"), wording_omission(each) ?? []].flat().join("; ");
            return { element: "failure", type: "findings", message };
        }
        if (each.cases === each.invalid)
            return { element: "skipped", type: "", message: "no valid case ran" };
        return unfinished ? { element: "skipped", type: "", message: "the run did not finish" } : undefined;
    };
    return report.functions.map((each) => ({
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
        name: `${wording_kindName(finding)} ${finding.id}`,
        file: finding.file,
        text: renderFinding(finding, PLAIN),
    });
    return [
        ...findings.map((finding) => ({
            ...named(finding),
            verdict: {
                element: "failure",
                type: finding.kind,
                message: `${findingTitle(finding)}${finding.differs && `: ${finding.differs}`}`,
            },
        })),
        ...fixed.map((finding) => named({ ...finding, status: "fixed" })),
        ...accepted.map((acceptance) => ({
            suite: acceptance.function,
            name: `accepted difference ${acceptance.id}`,
            file: acceptance.file,
            text: `${acceptance.reason}\n${wording_absorption(acceptance)}${acceptance.stale ? `; ${wording_STALE}` : ""}`,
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
function runCases({ errors, interrupted, warnings, conformance }) {
    const suite = "polyform run";
    const faults = errors.map(({ exit_code, message }) => ({
        type: exit_code === 3 ? "harness" : "usage",
        message,
    }));
    if (interrupted)
        faults.push({ type: "interrupted", message: `interrupted by ${interrupted}` });
    const passed = conformance.passed > 0 ? [`${wording_plural(conformance.passed, "conformance case")} passed`] : [];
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

;// CONCATENATED MODULE: ./core/report/markdown-code.ts
/** Markdown in which any text stays text: inside code it cannot mention, link or hold HTML. */

// GitHub's parser stops counting backticks at 80 in a span and at 255 in a fence, so no delimiter
// can outrun a longer row. Inside JSON, the escape means the same as the character.
const LONG_ROW = /`{64,}/g;
function delimit(text, shortest) {
    const content = text.replace(LONG_ROW, (row) => "\\u0060".repeat(row.length));
    const longest = (content.match(/`+/g) ?? []).reduce((most, row) => Math.max(most, row.length), 0);
    return ["`".repeat(Math.max(shortest, longest + 1)), content];
}
/** The start of a text, never ending inside a surrogate pair. */
function markdown_code_startOf(text, width) {
    return text.length <= width ? text : `${text.slice(0, width).replace(/[\ud800-\udbff]$/, "")}…`;
}
/** The end of a text, which is where a program says why it failed. */
function markdown_code_endOf(text, width) {
    return text.length <= width ? text : `…${text.slice(-width).replace(/^[\udc00-\udfff]/, "")}`;
}
function markdown_code_code(text, width = Number.POSITIVE_INFINITY) {
    const [ticks, content] = delimit(visible(markdown_code_startOf(text, width)), 1);
    const pad = content === "" || /^[` ]|[` ]$/.test(content) ? " " : "";
    return `${ticks}${pad}${content}${pad}${ticks}`;
}
function markdown_code_codeBlock(text, language) {
    const [fence, content] = delimit(visibleLines(text).trimEnd(), 3);
    return `${fence}${language}\n${content}\n${fence}`;
}
function markdown_code_commandBlock(...commands) {
    return markdown_code_codeBlock(commands.map(visible).join("\n"), "sh");
}
/** A bar ends a cell even inside code. Parsers differ on `\\|`, so that bar is spelled as in JSON. */
function cell(markdown) {
    return markdown.replaceAll("\\|", "\\\\u007c").replaceAll("|", "\\|");
}
function markdown_code_table(header, rows) {
    if (rows.length === 0)
        return "";
    const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.map(cell).join(" | ")} |`);
    return lines.join("\n");
}
/** `title` is HTML, so it must hold no text from outside. */
function markdown_code_folded(title, markdown) {
    return markdown && `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}
/** Joins the blocks that have anything in them. */
function markdown_code_blocks(...parts) {
    return parts.filter(Boolean).join("\n\n");
}

;// CONCATENATED MODULE: ./core/report/markdown-entries.ts




const markdown_entries_NAME_WIDTH = 200;
const NAMES_SHOWN = 20;
const MESSAGE_WIDTH = 1000;
/** Errors and failed checks come first: they say why the rest may be incomplete. */
function markdown_entries_entriesOf(report, replaySaved, runChecks) {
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
        heading: `Check ${code(check.name, markdown_entries_NAME_WIDTH)} failed`,
        evidence: (width) => blocks(`${code(check.command.join(" "), MESSAGE_WIDTH)}: ${code(check.ended, markdown_entries_NAME_WIDTH)}`, check.output.trim() && codeBlock(endOf(check.output, Math.max(width, MESSAGE_WIDTH)), "text")),
        commands: () => `To repeat it:\n\n${commandBlock(runChecks)}`,
    };
}
function conformanceEntry(failure) {
    const { expected, groups } = failure;
    const all = [expected, ...groups.map(({ result }) => result)];
    return {
        heading: `Conformance case ${code(failure.id, markdown_entries_NAME_WIDTH)} failed in ${code(failure.function, markdown_entries_NAME_WIDTH)}`,
        evidence: (width) => width === 0
            ? ""
            : blocks(`Input, from ${code(failure.file, MESSAGE_WIDTH)}:`, codeBlock(showValue(failure.input, { width }), "json"), `Expected: ${resultCell(expected, all, width)}`, resultTable(groups, width, undefined, all)),
        commands: () => commandBlock(failure.repro),
    };
}
function findingEntry(finding, replaySaved) {
    const origin = originOf(finding);
    const status = finding.status === "known" ? "Known" : "New";
    const subject = `${status} ${kindName(finding)} in ${code(finding.function, markdown_entries_NAME_WIDTH)}`;
    return {
        heading: `${subject}${origin ? ` (${origin})` : ""}: ${code(finding.id, markdown_entries_NAME_WIDTH)}`,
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
    const shrunk = shrinking(finding);
    const label = finding.minimized_input === undefined ? "Input" : "Minimized input";
    const remarks = [
        ["differs", differs],
        ...remarksOn(finding),
        ["note", note],
        ["saved", file ?? "not saved"],
    ];
    return blocks(input === undefined
        ? "The harness ended before telling its input."
        : `${label}${shrunk ? ` (${shrunk})` : ""}:\n\n${codeBlock(showValue(input, { width }), "json")}`, resultTable(shownGroups(finding), width, pointer), rerun.length > 0 && `In a fresh process:\n\n${resultTable(ungrouped(rerun), width, pointer)}`, remarks
        .flatMap(([name, text]) => (text ? `- ${name}: ${code(text, Math.max(width, markdown_entries_NAME_WIDTH))}` : []))
        .join("\n"), stderr?.trim() && folded("Standard error", codeBlock(endOf(stderr, width), "text")), allow &&
        folded("If this difference is intended", blocks(`${code(allow.why, markdown_entries_NAME_WIDTH)}. To allow it, add this to \`polyform.toml\`:`, codeBlock(startOf(allow.toml, MESSAGE_WIDTH), "toml"))));
}
function resultCell(result, all, width, pointer) {
    const options = { width, others: rivalsOf(result, all), pointer: "ok" in result ? pointer : undefined };
    return `${resultLabel(result)} ${code(showValue(resultValue(result), options))}`;
}
function resultTable(groups, width, pointer, all = groups.map(({ result }) => result)) {
    const rows = groups.map(({ implementations, result }) => {
        const names = implementations.slice(0, NAMES_SHOWN).map((name) => code(name, markdown_entries_NAME_WIDTH));
        const more = implementations.length - names.length;
        return [
            names.join(", ") + (more > 0 ? ` and ${number(more)} more` : ""),
            resultCell(result, all, width, pointer),
        ];
    });
    return table(["Implementations", "Result"], rows);
}

;// CONCATENATED MODULE: ./core/report/markdown-overview.ts



const TEXT_WIDTH = 1000;
/** Each list shows at most `rows` items. `fold` puts it behind its title. */
function markdown_overview_overviewOf(report, rows, fold) {
    const name = (text) => code(text, NAME_WIDTH);
    const list = (title, items, render) => {
        if (items.length === 0)
            return "";
        const more = items.length > rows && `And ${number(items.length - rows)} more, in the JSON report.`;
        const body = blocks(render(items.slice(0, rows)), more);
        return fold ? folded(`${title} (${number(items.length)})`, body) : `### ${title}\n\n${body}`;
    };
    return blocks(list("Fixed", report.fixed, (fixed) => table(["Function", "Counterexample that now agrees"], fixed.map((each) => [name(each.function), name(each.file ?? each.id)]))), list("Accepted differences", report.accepted, (accepted) => table(["Function", "Reason", "In this run"], accepted.map((each) => [
        name(each.function),
        code(each.reason, TEXT_WIDTH),
        absorption(each) + (each.stale ? `; ${STALE}` : ""),
    ]))), list("Warnings", report.warnings, (warnings) => blocks(...warnings.map((warning) => codeBlock(startOf(warning, TEXT_WIDTH), "text")))), list("Checks", report.checks, (checks) => table(["Check", "Result"], checks.map((each) => [name(each.name), each.passed ? "passed" : "failed"]))), list("Functions", report.functions, (functions) => table(["Function", "Cases", "Invalid", "Disagreed", "Notes"], functions.map((each) => [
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

;// CONCATENATED MODULE: ./core/report/markdown.ts
/** A run as a pull request comment and as a step summary, each cut to fit GitHub's limit. */






const COMMENT_LIMIT = 65_536;
const SUMMARY_LIMIT = (/* unused pure expression or super */ null && (1024 * 1024));
/** A command beyond this is mostly input, which the artifact has too. */
const SHORT_COMMAND = 2000;
const ARTIFACTS_SHOWN = 20;
const LABELS_SHOWN = 12;
/** `marker` is the hidden first line by which a later run finds the comment. */
function renderComment(report, run, marker) {
    return cutToFit(report, run, {
        firstLine: marker,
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
/** The findings that fail the run, those that `max_findings` left unsaved included. */
function unresolvedCount({ findings, functions }) {
    return findings.length + sum(functions, ({ omitted }) => omitted.findings);
}
/** Such as "Polyform failed: 2 findings". It holds no text from a harness. */
function verdictOf(report) {
    if (resultOf(report) === "passed")
        return "Polyform passed";
    const counts = {
        error: report.errors.length,
        "failed check": report.checks.filter(({ passed }) => !passed).length,
        "failed conformance case": report.conformance.failed.length,
        finding: unresolvedCount(report),
    };
    const causes = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? plural(count, noun) : []));
    const state = report.interrupted ? "was interrupted" : counts.error > 0 ? "could not finish" : "failed";
    return `Polyform ${state}${causes.length > 0 ? `: ${causes.join(", ")}` : ""}`;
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
        const text = blocks(head, notice && `${notice} ${format.rest}`, guide, entries.slice(0, shown).map(section).join("\n\n"), width > 0 && overviewOf(report, Math.floor(width / 10), format.fold));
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
    return blocks(`## ${icon} ${verdictOf(report)}`, [`[Workflow run](${run.url})`, ...labels].join(" · "), `${code(closingLine(report), 2 * NAME_WIDTH)}${counts ? ` (${counts})` : ""}`, run.tolerated && "The step passes all the same, because `fail-on-findings` is `false`.", testedLine(run.commits), artifactLine(report, run));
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
function guideOf({ findings, conformance, checks }, run) {
    const hasInputs = findings.length + conformance.failed.length > 0;
    if (!hasInputs && checks.every(({ passed }) => passed))
        return undefined;
    const place = run.directory === "." ? "the top of the repository" : code(run.directory, 5 * NAME_WIDTH);
    const cli = run.installUrl ? `the [Polyform CLI](${run.installUrl})` : "the Polyform CLI";
    const unpack = run.artifacts.length > 0 && findings.length > 0
        ? " To get the saved files too, unpack the artifact at the top of your clone."
        : "";
    return blocks(`The commands below run in ${place}, with ${cli}.${unpack}`, run.setUp.length > 0 && `Start from the code that was tested:\n\n${commandBlock(...run.setUp)}`, 
    // Without its build, a harness does not start, or runs older code and passes.
    hasInputs &&
        checks.length > 0 &&
        `The job ran the project's \`[[checks]]\` first. If they build the harness, run ${code(run.check)} once before the commands below.`, findings.length > 0 &&
        "Once you have repeated a finding by its seed and case, `polyform show` with its ID lists the ways to resolve it.");
}

;// CONCATENATED MODULE: ./core/report/resolutions.ts


const COVERS = {
    signature: "every case with this signature: the same implementations giving the same kinds of result",
    input: "only cases that shrink to the same input, since its signature would cover any other value too.\n             To drop a whole field, use ignore in [fuzz.compare].",
};
function renderResolutions(resolutions) {
    const blocks = resolutions.map(({ id, function: functionName, file, expected, covers = "input" }) => {
        const subject = `${visible_visible(id)} in ${visible_visible(functionName)}`;
        const lines = expected
            ? [
                `${subject} is now a conformance case`,
                `  expected   ${resultType(expected)} ${visible_showValue(result_resultValue(expected))}`,
            ]
            : [`${subject} is now an accepted difference`, `  covers     ${COVERS[covers]}`];
        return [...lines, `  file       ${visible_visible(file)}`].join("\n");
    });
    return `${blocks.join("\n\n")}\n\nCommit the change, and run polyform check.`;
}

// EXTERNAL MODULE: external "node:string_decoder"
var external_node_string_decoder_ = __webpack_require__(6193);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
;// CONCATENATED MODULE: ./core/harness/process-tree.ts
/** Ends a child together with everything that it started. */


const IS_WINDOWS = process.platform === "win32";
/** A negative ID is a process group. One that has already ended is no fault. */
function signalProcess(id, signal) {
    try {
        return process.kill(id, signal);
    }
    catch {
        return false;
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
    if (!IS_WINDOWS) {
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
    if (!IS_WINDOWS && !isUpdateDue)
        setTimeout(tellWatchdog, UPDATE_MS).unref();
    isUpdateDue = true;
}

;// CONCATENATED MODULE: ./core/harness/tail.ts
const KEPT_BYTES = 6000;
const KEPT_LINES = 40;
/** The end of an output stream, in bounded memory however much is written. */
class Tail {
    bytes = Buffer.alloc(0);
    add(chunk) {
        this.bytes = Buffer.concat([this.bytes, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
    }
    clear() {
        this.bytes = this.bytes.subarray(0, 0);
    }
    get text() {
        return this.bytes.toString().trimEnd().split(/\r?\n/).slice(-KEPT_LINES).join("\n");
    }
}

;// CONCATENATED MODULE: ./core/harness/child.ts






/**
 * Node connects a child through sockets, which Linux will not open again as /dev/stdin or
 * /dev/stderr. A program that failed for that reason is run behind `cat`, whose pipes it can open.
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
const TERM_GRACE_MS = 1000;
// After its exit, a process that escaped the group may still hold the pipes open.
const DRAIN_MS = 500;
/** A program in a process group of its own, which leaves nothing behind when it ends. */
class Child {
    stderr = new Tail();
    /** Settles once the process has ended and its output has been read. */
    ended;
    process;
    running = false;
    /** `brief` is for a process that answers one request, where the cost of starting it is most of the run. */
    constructor(program, onStdout, options = {}) {
        this.ended = new Promise((resolve) => {
            const failed = (error) => resolve({ how: whyNotStarted(error), clean: false, started: false });
            try {
                this.process = launch(program, options.brief ?? false, failed);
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
            stdout?.on("data", onStdout);
            stderr?.on("data", (chunk) => {
                this.stderr.add(chunk);
                options.onStderr?.(chunk);
            });
            let drain;
            const endGroup = () => {
                if (!IS_WINDOWS)
                    signalProcess(-pid, "SIGKILL");
                track(pid, false);
            };
            this.process.on("exit", () => {
                this.running = false;
                // Behind `cat`, the last output is still on its way.
                if (!program.piped)
                    endGroup();
                const abandon = () => [stdin, stdout, stderr].forEach((pipe) => void pipe?.destroy());
                drain = setTimeout(() => setImmediate(abandon), DRAIN_MS);
            });
            this.process.on("close", (code, signal) => {
                clearTimeout(drain);
                if (program.piped)
                    endGroup();
                resolve({
                    how: signal ? `was killed by ${signal}` : `exited with code ${code}`,
                    clean: code === 0,
                    bySignal: signal !== null,
                    started: true,
                });
            });
        });
    }
    write(text) {
        this.process?.stdin?.write(text);
    }
    closeInput(text = "") {
        if (this.process?.stdin?.writable)
            this.process.stdin.end(text);
    }
    /** The ending, if it comes within this time. */
    async endsWithin(ms) {
        let timer;
        const late = new Promise((resolve) => {
            timer = setTimeout(() => setImmediate(resolve, undefined), ms);
        });
        return Promise.race([this.ended, late]).finally(() => clearTimeout(timer));
    }
    /** Asks the whole tree to end, and then makes it. */
    async stop() {
        const pid = this.process?.pid;
        if (pid === undefined || !this.running || IS_WINDOWS)
            return this.kill();
        // Listed first: once a parent has gone, nothing ties its children to it.
        const below = descendantsOf(pid);
        signalProcess(-pid, "SIGTERM");
        await this.endsWithin(TERM_GRACE_MS);
        const ending = this.kill();
        for (const id of below)
            signalProcess(id, "SIGKILL");
        return ending;
    }
    kill() {
        if (this.running && this.process?.pid !== undefined)
            killTree(this.process.pid);
        return this.ended;
    }
}
function launch({ command, cwd, env, piped }, brief, failed) {
    const [file, ...args] = piped ? [...BEHIND_CAT, ...command] : command;
    const options = { cwd, env, detached: !IS_WINDOWS, windowsHide: true };
    // Node's own spawn is twice as fast, but on Windows only execa finds npm.cmd and its like.
    if (brief && !IS_WINDOWS)
        return (0,external_node_child_process_.spawn)(file, args, options);
    const subprocess = (0,execa/* execa */.Ho)(file, args, { ...options, extendEnv: false, buffer: false, cleanup: false });
    subprocess.catch((error) => subprocess.pid === undefined && failed(error));
    return subprocess;
}
function whyNotStarted(error) {
    const code = codeOf(error);
    if (code === "ENOENT")
        return "could not start: the program was not found";
    if (code === "EACCES")
        return "could not start: the file is not executable";
    return `could not start: ${code ?? messageOf(error)}`;
}

;// CONCATENATED MODULE: ./core/harness/limits.ts


function timedOut({ timeoutMs }, stderr) {
    return { type: "loss", cause: "timeout", how: `gave no answer within ${printDuration(timeoutMs)}`, stderr };
}
function howToStart({ command: [program, ...args] }) {
    return args.length === 0 && /\s/.test(program)
        ? `No shell is used, so give each word its own string: command = ${JSON.stringify(program.split(/\s+/))}`
        : `Install "${program}" and put it on PATH, or correct the command in polyform.toml.`;
}
function notStarted(program, ending) {
    return new HarnessError(`the command ${JSON.stringify(program.command)} ${ending.how}.\n${howToStart(program)}`);
}

;// CONCATENATED MODULE: ./core/harness/run-command.ts




/** Runs a check or a set-up command to its end, passing on its output as it comes. */
async function runCommand(program, signal, onOutput) {
    const tail = new Tail();
    const forward = (decoder) => (chunk) => {
        tail.add(chunk);
        onOutput(decoder.write(chunk));
    };
    const child = new Child(program, forward(new external_node_string_decoder_.StringDecoder()), { onStderr: forward(new external_node_string_decoder_.StringDecoder()) });
    child.closeInput();
    let stopping;
    const stop = () => {
        stopping = child.stop();
    };
    signal.addEventListener("abort", stop);
    const ending = await child.ended;
    await stopping;
    signal.removeEventListener("abort", stop);
    if (!ending.clean && !signal.aborted && needsPipes(program, tail.text))
        return runCommand({ ...program, piped: true }, signal, onOutput);
    const how = ending.started ? ending.how : `${ending.how}. ${howToStart(program)}`;
    return { ...ending, how, output: tail.text };
}

;// CONCATENATED MODULE: ./core/harness/wording.ts

const SHOWN_LENGTH = 300;
function clip(text) {
    return text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}...` : text;
}
/** Lines for an error message, or nothing if the harness said nothing. */
function quoteStderr(stderr) {
    return stderr ? `Its standard error ended with:\n${stderr.replace(/^/gm, "    ")}\n` : "";
}
function describeFault({ harness = "the harness", what, request, output, stderr }) {
    const row = (label, text) => text?.trim() ? `  ${label}  ${clip(text.trim().replace(/\s*\n\s*/g, " "))}\n` : "";
    return `${harness} ${what}.\n${row("request", request)}${row("output ", output)}${quoteStderr(stderr)}`;
}
function faultError(fault) {
    return new HarnessError(describeFault(fault) + fault.fix);
}

;// CONCATENATED MODULE: ./core/harness/requests.ts
/** Request lines. They are put together as text, so an input goes back exactly as it came. */
const START = '{"schema_version":1,"operation":';
const DESCRIBE = `${START}"describe"}`;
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
/** The same `generate` or `evaluate`, for these implementations only. */
function isolated(request, implementations) {
    return `${request.slice(0, -1)},"implementations":${JSON.stringify(implementations)}}`;
}

;// CONCATENATED MODULE: ./core/compare/patterns.ts
/** What is left of the `ignore` and `unordered` pointers at one place in a value. */
class Patterns {
    ignore;
    unordered;
    constructor(ignore, unordered) {
        this.ignore = ignore;
        this.unordered = unordered;
    }
    static of(rules) {
        return new Patterns(rules.ignore, rules.unordered);
    }
    get isIgnored() {
        return this.ignore.some((steps) => steps.length === 0);
    }
    get isUnordered() {
        return this.unordered.some((steps) => steps.length === 0);
    }
    /** One level down. An item of an unordered array has no position, so only `*` matches it. */
    into(step) {
        if (this.ignore.length === 0 && this.unordered.length === 0)
            return this;
        const name = step === undefined ? "*" : String(step);
        const follow = (all) => all.filter(([first]) => first === "*" || first === name).map((steps) => steps.slice(1));
        return new Patterns(follow(this.ignore), follow(this.unordered));
    }
}

;// CONCATENATED MODULE: ./core/compare/tolerance.ts


// Terms further apart than this many decimal places cannot tip each other, unless the larger cancel.
const MAX_PLACES = 2000n;
// Arithmetic on longer numbers is not linear, so they must be equal.
const MAX_LENGTH = 10_000;
function termOf({ negative, digits, exponent }) {
    return { amount: BigInt(`${negative ? "-" : ""}${digits || "0"}`), exponent };
}
const negated = ({ amount, exponent }) => ({ amount: -amount, exponent });
const absolute = (term) => (term.amount < 0n ? negated(term) : term);
const times = (a, b) => ({
    amount: a.amount * b.amount,
    exponent: a.exponent + b.exponent,
});
const magnitude = (term) => term.exponent + BigInt(term.amount.toString().length);
/** The exact sign of a sum, at a cost that does not grow with the exponents. */
function signOf(...terms) {
    const largestFirst = terms
        .filter(({ amount }) => amount !== 0n)
        .sort((a, b) => Number(magnitude(b) - magnitude(a)));
    let sum = { amount: 0n, exponent: 0n };
    for (const term of largestFirst) {
        if (sum.amount === 0n) {
            sum = term;
            continue;
        }
        if (sum.exponent - magnitude(term) > MAX_PLACES)
            break;
        const { exponent } = sum.exponent < term.exponent ? sum : term;
        const scaled = (part) => part.amount * 10n ** (part.exponent - exponent);
        sum = { amount: scaled(sum) + scaled(term), exponent };
    }
    return Math.sign(Number(sum.amount));
}
/** |a − b| ≤ max(absolute, relative × max(|a|, |b|)), in exact arithmetic. NaN and infinities never are. */
function withinTolerance(a, b, tolerance) {
    const limits = [tolerance.absolute, tolerance.relative].map((limit) => new JsonNumber(String(limit)));
    const [x, y, most, share] = [a, b, ...limits]
        .map((number) => (number.text.length > MAX_LENGTH ? undefined : decimalOf(number)))
        .map((decimal) => decimal && termOf(decimal));
    if (!x || !y || !most || !share)
        return false;
    return [most, times(share, absolute(x)), times(share, absolute(y))].some((limit) => signOf(limit, x, negated(y)) >= 0 && signOf(limit, y, negated(x)) >= 0);
}

;// CONCATENATED MODULE: ./core/compare/unordered.ts



// Trying every pairing is cubic. Above this length, the sorted order alone decides.
const MAX_MATCHED = 300;
function keyed(value, patterns, inexact) {
    if (patterns.isIgnored)
        return { value, key: "", numbers: [] };
    if (value instanceof JsonNumber) {
        return inexact
            ? { value, key: "#", numbers: [Number(value.text) || 0] }
            : { value, key: canonicalNumber(value), numbers: [] };
    }
    const parts = [];
    if (value instanceof JsonObject) {
        for (const [name, item] of sortedMembers(value)) {
            const part = keyed(item, patterns.into(name), inexact);
            if (part.key)
                parts.push({ ...part, key: `${JSON.stringify(name)}:${part.key}` });
        }
    }
    else if (isArray(value)) {
        const { isUnordered } = patterns;
        for (const [i, item] of value.entries())
            parts.push(keyed(item, patterns.into(isUnordered ? undefined : i), inexact));
        if (isUnordered)
            parts.sort(byKey);
    }
    else {
        return { value, key: JSON.stringify(value), numbers: [] };
    }
    const inner = parts.map(({ key }) => key).filter(Boolean);
    return {
        value,
        key: isArray(value) ? `[${inner}]` : `{${inner}}`,
        numbers: parts.flatMap(({ numbers }) => numbers),
    };
}
function byKey(a, b) {
    if (a.key !== b.key)
        return a.key < b.key ? -1 : 1;
    const i = a.numbers.findIndex((number, at) => number !== b.numbers[at]);
    return i < 0 ? 0 : a.numbers[i] - b.numbers[i];
}
/** Whether the items of two arrays can be paired off so that each pair is `same`. */
function sameItems(a, b, itemPatterns, inexact, same) {
    if (itemPatterns.isIgnored)
        return true;
    if (a.length !== b.length)
        return false;
    const sorted = (items) => items
        .map((item) => keyed(item, itemPatterns, inexact))
        .sort(byKey)
        .map(({ value }) => value);
    const left = sorted(a);
    const right = sorted(b);
    if (left.every((item, i) => same(item, right[i])))
        return true;
    if (!inexact || a.length > MAX_MATCHED)
        return false;
    // Records whose first numbers are within the tolerance can sort either way, so look for any pairing.
    const fits = left.map((x) => right.flatMap((y, j) => (same(x, y) ? [j] : [])));
    const partnerOf = new Map();
    const place = (i, tried) => fits[i].some((j) => {
        if (tried.has(j))
            return false;
        tried.add(j);
        const partner = partnerOf.get(j);
        if (partner !== undefined && !place(partner, tried))
            return false;
        partnerOf.set(j, i);
        return true;
    });
    return left.every((_, i) => place(i, new Set()));
}

;// CONCATENATED MODULE: ./core/compare/differences.ts





/** The first difference that `wanted` takes: arrays in order, and objects by sorted key. */
function findDifference(a, b, rules, wanted = () => true) {
    return new Search(rules, wanted).values(a, b, Patterns.of(rules));
}
function listDifferences(a, b, rules, most) {
    const found = [];
    findDifference(a, b, rules, (difference) => found.push({ ...difference, path: [...difference.path] }) >= most);
    return found;
}
class Search {
    rules;
    wanted;
    // Shared by the whole walk, and left as it stands once a difference is taken.
    path = [];
    constructor(rules, wanted) {
        this.rules = rules;
        this.wanted = wanted;
    }
    values(left, right, patterns) {
        if (left === right || patterns.isIgnored)
            return undefined;
        if (left instanceof JsonObject && right instanceof JsonObject)
            return this.objects(left, right, patterns);
        if (isArray(left) && isArray(right)) {
            if (!patterns.isUnordered)
                return this.arrays(left, right, patterns);
            const items = patterns.into(undefined);
            const same = (x, y) => !new Search(this.rules, () => true).values(x, y, items);
            if (sameItems(left, right, items, this.rules.tolerance !== undefined, same))
                return undefined;
        }
        else if (left instanceof JsonNumber && right instanceof JsonNumber) {
            const { tolerance } = this.rules;
            if (jsonEqual(left, right) || (tolerance && withinTolerance(left, right, tolerance)))
                return undefined;
        }
        const difference = { path: this.path, left, right };
        return this.wanted(difference) ? difference : undefined;
    }
    arrays(left, right, patterns) {
        for (let i = 0; i < Math.max(left.length, right.length); i++) {
            if (left[i] === right[i])
                continue;
            this.path.push(i);
            const found = this.values(left[i], right[i], patterns.into(i));
            if (found)
                return found;
            this.path.pop();
        }
        return undefined;
    }
    objects(a, b, patterns) {
        const left = sortedMembers(a);
        const right = sortedMembers(b);
        for (let i = 0, j = 0; i < left.length || j < right.length;) {
            const [x, y] = [left[i]?.[0], right[j]?.[0]];
            const key = (x === undefined || (y !== undefined && y < x) ? y : x);
            this.path.push(key);
            const found = this.values(x === key ? left[i++]?.[1] : undefined, y === key ? right[j++]?.[1] : undefined, patterns.into(key));
            if (found)
                return found;
            this.path.pop();
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/compare/judge.ts



function sameResult(a, b, rules) {
    if ("ok" in a)
        return "ok" in b && !findDifference(a.ok, b.ok, rules);
    if (!("error" in a))
        return "crash" in a && "crash" in b && a.fatal === b.fatal;
    if (!("error" in b))
        return false;
    if (rules.errors === "any")
        return true;
    const kind = rules.errors === "kind" ? errorKind(a.error) : undefined;
    return kind === undefined ? jsonEqual(a.error, b.error) : kind === errorKind(b.error);
}
function judge(outcomes, rules) {
    const sorted = outcomes
        .filter(({ result }) => !("skip" in result))
        .sort((a, b) => (a.implementation < b.implementation ? -1 : 1));
    const groups = rules.tolerance ? groupByNeighbours(sorted, rules) : groupByEquality(sorted, rules);
    const undocumented = rules.documented
        ? [
            ...new Set(sorted.flatMap(({ result }) => ("error" in result && undocumentedKind(result.error, rules)) || [])),
        ].sort()
        : [];
    return {
        groups,
        signature: groups.map((group) => signatureOf(group, rules)),
        compared: sorted.length,
        undocumented,
        isFinding: groups.length > 1 ||
            groups.some(({ result }) => "crash" in result) ||
            (undocumented.length > 0 && rules.undocumentedErrors === "fail"),
    };
}
function groupByEquality(outcomes, rules) {
    const groups = [];
    for (const { implementation, result } of outcomes) {
        const group = groups.find((other) => sameResult(other.result, result, rules));
        if (group)
            group.implementations.push(implementation);
        else
            groups.push({ implementations: [implementation], result });
    }
    return groups;
}
/**
 * A tolerance is not transitive: a may be near b, and b near c, with a far from c. Outcomes share a
 * group only when they agree with the very same others, so one group means that every pair agrees.
 */
function groupByNeighbours(outcomes, rules) {
    const groups = new Map();
    for (const { implementation, result } of outcomes) {
        const neighbours = outcomes.map((other) => Number(sameResult(result, other.result, rules))).join("");
        const group = groups.get(neighbours);
        if (group)
            group.implementations.push(implementation);
        else
            groups.set(neighbours, { implementations: [implementation], result });
    }
    return [...groups.values()];
}
function signatureOf({ implementations, result }, rules) {
    if ("ok" in result)
        return { implementations, type: "ok" };
    if ("crash" in result)
        return { implementations, type: "crash", kind: result.fatal };
    const kind = "error" in result && rules.errors !== "any" ? errorKind(result.error) : undefined;
    return { implementations, type: "error", kind };
}
/** Equal for equal signatures, in whatever order their groups and IDs are listed. */
function signatureKey(signature) {
    const parts = signature.map(({ implementations, type, kind }) => JSON.stringify([implementations.toSorted(), type, kind]));
    return parts.sort().join("");
}
/** Whether every group has its own kind of result, so that values and text play no part. */
function differsInKindAlone(signature) {
    return new Set(signature.map(({ type, kind }) => JSON.stringify([type, kind]))).size === signature.length;
}
const plain = (word) => word.replaceAll("_", "").toLowerCase();
/** The entry of the spec's `errors` that documents this kind. */
function documents(entry, kind) {
    const [word = ""] = entry.trim().split(/\s/, 1);
    return plain(word) === plain(kind) || plain(errorKind(word) ?? word) === plain(kind);
}
/** The error's kind if the spec lists errors and not this one. */
function undocumentedKind(error, rules) {
    if (!rules.documented)
        return undefined;
    const kind = errorKind(error) ?? "(no kind)";
    return rules.documented.some((entry) => documents(entry, kind)) ? undefined : kind;
}

;// CONCATENATED MODULE: ./core/compare/place.ts


function contrastOf(groups, rules) {
    const values = groups.flatMap(({ result }) => ("ok" in result ? [result.ok] : []));
    for (const [i, left] of values.entries()) {
        for (const right of values.slice(i + 1)) {
            const difference = findDifference(left, right, rules);
            if (difference)
                return { left, right, difference };
        }
    }
    return undefined;
}
function placeOf(path) {
    return path.filter((step) => typeof step === "string");
}
function place_holds(value, place, depth) {
    if (depth === place.length)
        return true;
    if (isArray(value))
        return value.some((item) => place_holds(item, place, depth));
    if (!(value instanceof JsonObject))
        return false;
    return value.members.some(([key, item]) => key === place[depth] && place_holds(item, place, depth + 1));
}
function startsWith(path, place) {
    let matched = 0;
    for (const step of path) {
        if (matched === place.length)
            break;
        if (typeof step === "string" && step !== place[matched++])
            return false;
    }
    return matched === place.length;
}
function standingAt(place, { left, right }, rules) {
    if (findDifference(left, right, rules, ({ path }) => startsWith(path, place)))
        return "differs";
    return place_holds(left, place, 0) && place_holds(right, place, 0) ? "agrees" : "gone";
}
/**
 * Where the disagreement at `place` is in a smaller input's results, or undefined if those show
 * another disagreement. A parser's result mirrors its input, so a place may vanish and the
 * difference move. It may not move to another field that was there before and agreed.
 */
function followPlace(place, before, after, rules) {
    const standing = standingAt(place, after, rules);
    if (standing === "agrees")
        return undefined;
    const moved = placeOf(after.difference.path);
    // Every difference lies inside the whole value, so there only the first says where it is now.
    if (standing === "differs")
        return place.length === 0 ? moved : place;
    const isAnotherField = moved.at(-1) !== place.at(-1) && standingAt(moved, before, rules) === "agrees";
    return isAnotherField ? undefined : moved;
}

;// CONCATENATED MODULE: ./core/run/sighting.ts


function assess({ input, outcomes, loss, isolated }, rules) {
    const judgement = judge(outcomes, rules);
    let kind;
    if (loss?.cause === "timeout")
        kind = "timeout";
    else if (loss || judgement.signature.some(({ type }) => type === "crash"))
        kind = "crash";
    else if (judgement.isFinding)
        kind = "disagreement";
    const key = kind ? signatureKey(judgement.signature) + (loss ? lossKey(loss) : "") : "";
    return {
        input,
        outcomes,
        loss,
        isolated,
        judgement,
        kind,
        key,
        contrast: kind && contrastOf(judgement.groups, rules),
    };
}
// Every uncaught exception exits with the same code, so the exception's name tells them apart.
function lossKey({ cause, how, stderr }) {
    if (cause === "timeout")
        return cause;
    return !how.startsWith("exited")
        ? how
        : `${how} ${stderr.match(/\b\w{1,60}(?:Error|Exception)\b/g)?.at(-1) ?? ""}`;
}
/** Thrown through the work in hand when the run is interrupted or its time is up. */
class Stopped extends Error {
}
function unlessStopped(value) {
    if (value === undefined)
        throw new Stopped();
    return value;
}

;// CONCATENATED MODULE: ./core/run/choose-functions.ts





const SHOWN_NAMES = 20;
const FOUR_WAYS = `Functions come from the first of these that gives any:
    the command line    --function NAME
    fuzz.functions      functions = ["NAME"] in [fuzz]
    the spec files      [[function]] name = "NAME", in a file that [project] spec_paths lists
    the harness         its answer to the "describe" request`;
/** Every function that the configuration, the spec files or the harness's `describe` names. */
async function knownFunctions(run) {
    const described = (await run.main()).harness.description?.functions.keys() ?? [];
    return [
        ...new Set([...run.settings.functions, ...run.settings.spec.map(({ name }) => name), ...described]),
    ];
}
function unknownFunction(name, known) {
    const list = known.slice(0, SHOWN_NAMES).join(", ") + (known.length > SHOWN_NAMES ? ", ..." : "");
    return `unknown function "${name}". Did you mean "${nearest(name, known)}"?\nThe functions are: ${list}`;
}
/** The functions to fuzz, from the first source that gives any. */
async function chooseFunctions(run) {
    const { plan, settings } = run;
    const main = await run.main();
    const described = [...(main.harness.description?.functions.keys() ?? [])];
    const named = plan.functions.length > 0 ? plan.functions : settings.functions;
    for (const name of named) {
        if (main.mayKnow(name))
            continue;
        const message = unknownFunction(name, described);
        throw named === plan.functions
            ? new UsageError(message)
            : new ConfigError(`fuzz.functions names an ${message}`);
    }
    const known = [...(await knownFunctions(run)), ...plan.functions];
    for (const name of settings.compared.filter((compared) => !known.includes(compared) && known.length > 0)) {
        run.warn(`[fuzz.compare] has rules for "${name}", which is no function. Did you mean "${nearest(name, known)}"?`);
    }
    const chosen = [named, settings.spec.map(({ name }) => name), described].find((names) => names.length > 0);
    if (chosen)
        return [...new Set(chosen)];
    const said = await ruleOutBrokenHarness(run);
    throw new ConfigError(`there are no functions to fuzz.\n${said}${FOUR_WAYS}`);
}
// A harness that does not compile cannot describe itself, and that is the fault to mend first.
// Unlike one that only lacks `describe`, it ends in the very same way whatever it is asked.
// Otherwise the answer is what it said, if it died.
async function ruleOutBrokenHarness(run) {
    const { harness } = await run.main();
    if (harness.description)
        return "";
    const first = unlessStopped(await harness.answerOne(DESCRIBE));
    if (first.type !== "loss" || first.clean)
        return "";
    const second = unlessStopped(await harness.answerOne(generateRequests("", run.plan.seed)(0)));
    const said = ({ stderr }) => stderr.replace(/\d+\.\d+ ?m?s\b|^\s+at .*\n?/gm, "");
    if (second.type !== "loss" || second.how !== first.how || said(second) !== said(first)) {
        return `Asked to describe itself, the harness ${first.how}.\n${quoteStderr(first.stderr)}`;
    }
    throw new HarnessError(`the harness cannot be used: it ${first.how} when asked for its functions.\n${quoteStderr(first.stderr)}` +
        `Mend what it reports. If it only lacks "describe", name the functions.\n${FOUR_WAYS}`);
}

;// CONCATENATED MODULE: ./core/run/advice.ts
/** What a function's counts say about its harness: errors when it compared nothing, and warnings. */


const LEAST_INPUTS_JUDGED = 30;
const SLOW_START = { cases: 20, ms: 2000 };
const SLOW_START_OPENING = "most of this run's time goes to starting the harness";
function nothingCompared(run, { functionName, main }, tally) {
    const { cases, invalid, implementations, skipped } = tally;
    const start = `nothing was compared for ${functionName}:`;
    if (cases === invalid) {
        const which = run.plan.onlyCase === undefined
            ? `all ${cases} cases were invalid`
            : `case ${run.plan.onlyCase} is invalid`;
        return new HarnessError(`${start} ${which}.\n${quoteStderr(main.harness.lastStderr)}` +
            "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.");
    }
    const only = implementations.length > 0
        ? `only ${implementations.join(", ")} gave results`
        : "no implementation gave a result";
    const fix = skipped > 0
        ? "Generate inputs that two implementations support."
        : run.report.against
            ? `${run.report.against.name} lacks this function. Name the others with --function, or register a second implementation.`
            : "Register a second implementation, add a peer, or compare with another revision: --against main";
    return new HarnessError(`${start} no case had two outcomes (${only}${skipped > 0 ? `; ${skipped} were skips` : ""}).\n${fix}`);
}
function repeatsItself({ inputsNoted, distinct }) {
    return inputsNoted >= LEAST_INPUTS_JUDGED && distinct.size * 2 < inputsNoted;
}
function warnAbout(run, panel, tally, rules, peerNames, passed) {
    const { functionName } = panel;
    if (tally.implementations.some((id) => id.startsWith("placeholder."))) {
        run.warn(`${functionName}: it still has the placeholders that \`polyform init\` wrote, which test nothing.\nRegister its real implementations in the harness.`);
    }
    if (repeatsItself(tally)) {
        const explore = passed && run.plan.explore === 0 ? ", or try --explore 5000 to mutate the inputs that it has" : "";
        run.warn(`${functionName}: most cases were repeats: ${tally.distinct.size} distinct inputs among ${tally.cases > 1000 ? "the first " : ""}${tally.inputsNoted}.\n` +
            `Unless the function has no more inputs than that, widen the generator${explore}.`);
    }
    if (rules.undocumentedErrors === "warn" && tally.undocumented.size > 0) {
        run.warn(`${functionName}: undocumented errors, which the spec's list lacks: ${[...tally.undocumented].join(", ")}.\n` +
            "Add them to the function's errors in the spec, or change the implementations.");
    }
    if (rules.undocumentedErrors === "fail" && !rules.documented) {
        run.warn(`${functionName}: undocumented_errors = "fail" has no effect, since no spec file lists this function's errors.`);
    }
    for (const name of tally.cases > tally.invalid ? peerNames : []) {
        if (tally.implementations.some((id) => id.startsWith(`${name}/`)))
            continue;
        run.warn(`${functionName}: the peer "${name}" skipped every input, so it was not compared. Check that it knows this function.`);
    }
}
/** Says once, and early, that a one-shot harness spends the run starting up. */
function warnOfSlowStart(run, { main, peers }, cases, busyMs) {
    if (cases < SLOW_START.cases || busyMs < SLOW_START.ms)
        return;
    const { harness } = [main, ...peers]
        .filter((member) => !member.harness.can("stream"))
        .sort((a, b) => b.harness.startMs - a.harness.startMs)[0] ?? {};
    const perCase = busyMs / cases;
    if (!harness ||
        harness.startMs * 3 < perCase ||
        run.report.warnings.some((warning) => warning.startsWith(SLOW_START_OPENING)))
        return;
    const [program, verb] = harness.options.program.command;
    const isLauncher = verb === "run" || /^(npm|npx|mvn|gradlew?|yarn|pnpm)$/.test(program);
    const direct = isLauncher
        ? ` Short of that, build it once in [[checks]] and name the built program in command, since \`${program}\` itself is slow to start.`
        : "";
    run.warn(`${SLOW_START_OPENING}: one process for each case, at about ${Math.max(1, Math.round(harness.startMs))} ms.\n` +
        `Have ${harness.options.name} answer one request a line and declare "stream" in describe, as the adapters of \`polyform init\` do.${direct}`);
}

;// CONCATENATED MODULE: ./core/harness/replies.ts
const MAX_RESPONSE_BYTES = 64 * 2 ** 20;
function fault(what, fix, output) {
    return { type: "fault", what, fix, output };
}
const NOT_UTF8 = fault("wrote bytes that are not UTF-8", "Write standard output as UTF-8, and send raw bytes as an array of numbers.");
const TOO_LARGE = fault(`wrote more than the limit of ${MAX_RESPONSE_BYTES / 2 ** 20} MiB for one response`, "Make inputs and results smaller (a hash can stand for a large result), and print logs to standard error.");
const ANSWERED_TWICE = fault("answered one request twice", "Write exactly one response for each request, and print anything else to standard error.");

;// CONCATENATED MODULE: ./core/harness/responses.ts
/** Reads and checks each kind of response. */




const ANSWER_FORM = 'Answer {"valid":true,"input":...,"outcomes":[{"implementation":"ID","result":{"ok":...}},...]}.';
// A result sits inside the response, its outcomes, one outcome and the result object.
const RESPONSE_DEPTH = MAX_DEPTH + 4;
const TOO_DEEP = fault(`sent a value nested deeper than the limit of ${MAX_DEPTH.toLocaleString("en")} levels`, "Bound the generator's recursion, or send the value as a string.");
function isTooDeep(value, depthLeft = MAX_DEPTH) {
    if (!isArray(value) && !(value instanceof JsonObject))
        return false;
    return depthLeft === 0 || childrenOf(value).some((child) => isTooDeep(child, depthLeft - 1));
}
function readAnswer(json, size) {
    const valid = json.get("valid");
    if (typeof valid !== "boolean")
        return fault('answered without "valid": true or false', ANSWER_FORM);
    if (!valid)
        return { type: "answer", valid, input: undefined, outcomes: [], size };
    const input = json.get("input");
    if (input !== undefined && size > 2 * MAX_DEPTH && isTooDeep(input))
        return TOO_DEEP;
    const listed = json.get("outcomes");
    if (!isArray(listed))
        return fault('answered without an "outcomes" array', ANSWER_FORM);
    const outcomes = [];
    const seen = new Set();
    for (const item of listed) {
        const implementation = item instanceof JsonObject ? item.get("implementation") : undefined;
        if (!(item instanceof JsonObject) || typeof implementation !== "string") {
            return fault('sent an outcome with no "implementation" string', ANSWER_FORM);
        }
        if (seen.has(implementation)) {
            return fault(`repeated the implementation ID "${implementation}"`, "Give each implementation its own ID.");
        }
        const result = readResult(item.get("result"));
        if (typeof result === "string") {
            const fix = 'A result is one of {"ok":...}, {"error":...}, {"crash":"..."} and {"skip":"..."}. Write null for no value.';
            return fault(`sent a result for "${implementation}" that ${result}`, fix);
        }
        seen.add(implementation);
        // Only Polyform may say that a crash was fatal.
        outcomes.push({ implementation, result: "fatal" in result ? { crash: result_resultValue(result) } : result });
    }
    return { type: "answer", valid, input, outcomes, size };
}
function sweepDecoder(from, count) {
    const number = (value) => value instanceof JsonNumber ? Number(value.text) : Number.NaN;
    const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
    const fix = 'Answer a sweep with {"ran":COUNT,"invalid":N,"review":[case,...]}, or take "sweep" out of describe.';
    return {
        keys: ["ran", "review", "valid"],
        read: (json) => {
            const listed = json.get("review");
            const invalid = number(json.get("invalid"));
            if (!isArray(listed) || !within(invalid, 0, count))
                return fault("answered a sweep in the wrong form", fix);
            if (number(json.get("ran")) !== count)
                return fault(`did not run all ${count} cases of a sweep`, fix);
            const review = [...new Set(listed.map(number))].sort((a, b) => a - b);
            if (review.every((caseNumber) => within(caseNumber, from, from + count - 1)))
                return { type: "sweep", invalid, review };
            return fault("listed a case for review that is outside the sweep", fix);
        },
    };
}
const strings = (value) => isArray(value) ? value.filter((item) => typeof item === "string") : undefined;
const DESCRIPTION = {
    keys: ["functions", "capabilities", "valid"],
    read: (json) => {
        const wrong = fault("did not describe itself", "");
        const version = json.get("schema_version");
        const listed = json.get("functions");
        if (!(version instanceof JsonNumber) || Number(version.text) !== 1 || !isArray(listed))
            return wrong;
        const functions = new Map();
        for (const item of listed) {
            const name = item instanceof JsonObject ? item.get("name") : undefined;
            if (!(item instanceof JsonObject) || typeof name !== "string")
                return wrong;
            functions.set(name, strings(item.get("implementations")));
        }
        return { type: "description", functions, capabilities: new Set(strings(json.get("capabilities"))) };
    },
};
/** The response that starts at `start`, and where reading got to. No response means other output. */
function decodeAt(text, start, decoder) {
    const reader = new JsonReader(text, start);
    try {
        const json = reader.value(RESPONSE_DEPTH, true);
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
        if (!(error instanceof JsonError))
            throw error;
        if (error.tooDeep)
            return { response: TOO_DEEP, end: text.length };
        const read = text.slice(start, error.offset);
        if (!decoder.keys.some((key) => read.includes(`"${key}"`)))
            return { end: error.offset };
        const near = text.slice(Math.max(start, error.offset - 200), error.offset + 100);
        const response = fault(`sent a response that is not JSON (${error.message})`, `Write it with a JSON library. ${ANSWER_FORM}`, near);
        return { response, end: error.offset, malformed: true };
    }
}
function noResponse(output) {
    return fault(output.trim() === "" ? "ended without a response" : "sent no JSON response", ANSWER_FORM, output);
}

;// CONCATENATED MODULE: ./core/run/pace.ts
// Long enough that a round trip is lost in it, short enough that progress and --time stay prompt.
const TARGET_MS = 100;
const MAX_BYTES = 2 ** 20;
const MAX_GROWTH = 4;
/** How many cases to ask for at once, from how the last batch went. */
class Pace {
    most;
    size = 1;
    constructor(most) {
        this.most = most;
    }
    record(count, ms, bytes = 0) {
        const fits = count * Math.min(TARGET_MS / Math.max(ms, 0.01), MAX_BYTES / Math.max(bytes, 1));
        this.size = Math.max(1, Math.floor(Math.min(fits, this.size * MAX_GROWTH, this.most)));
    }
}

;// CONCATENATED MODULE: ./core/run/batches.ts
/** Runs a range of cases in the fastest way that the harness offers. */






/** The first cases are always seen in full: they audit a sweep, judge the generator and seed exploring. */
const FIRST_CASES = 1000;
const SAMPLE_SPACING = 1024;
// Above this share of cases to review, a sweep runs so many twice that a stream is faster.
const MAX_REVIEW_SHARE = 0.25;
const MAX_SECOND_SWEEPS = 4;
const MAX_STREAMED = 1024;
const MAX_SWEPT = 2 ** 20;
/** One case in each stretch, at a spot that varies, so that no period in a generator hides from it. */
function sampleIn(stretch) {
    return stretch * SAMPLE_SPACING + (Math.imul(stretch + 1, 0x9e3779b1) >>> 22);
}
class Batches {
    panel;
    ranges;
    jobs;
    /** The time that all jobs together have spent on cases run in full. */
    busyMs = 0;
    sweeps;
    hasSwept = false;
    reviewShare = 0;
    secondSweeps = 0;
    streamed;
    swept = new Pace(MAX_SWEPT);
    firstEnd;
    constructor(panel, ranges, jobs, rules) {
        this.panel = panel;
        this.ranges = ranges;
        this.jobs = jobs;
        const { harness } = panel.main;
        // A sweep sees neither the peers nor an undocumented error on which all agree.
        this.sweeps =
            harness.can("sweep") &&
                panel.peers.length === 0 &&
                rules.undocumentedErrors !== "fail" &&
                ranges.total !== 1;
        this.streamed = new Pace(harness.can("stream") ? MAX_STREAMED : 1);
        this.firstEnd = ranges.first + FIRST_CASES;
    }
    get protocol() {
        if (this.hasSwept)
            return "sweep";
        return this.panel.main.harness.can("stream") ? "stream" : "one-shot";
    }
    get isExhausted() {
        return this.ranges.left === 0;
    }
    isAmongFirst(caseNumber) {
        return caseNumber < this.firstEnd;
    }
    /** Whether a case of a swept range was picked without regard to its results. */
    isSampled(caseNumber) {
        return this.isAmongFirst(caseNumber) || sampleIn(Math.floor(caseNumber / SAMPLE_SPACING)) === caseNumber;
    }
    /** The next cases, as many as suit the harness's pace. Near the end, every job still gets some. */
    nextRange() {
        const { position, left } = this.ranges;
        let size = this.shouldSweep(position) ? this.swept.size : this.streamed.size;
        if (this.isAmongFirst(position))
            size = Math.min(size, this.firstEnd - position);
        return this.ranges.take(Math.min(size, Math.max(Math.ceil(left / this.jobs), size >> 3)));
    }
    async run(range, signal) {
        if (range.suspect)
            return this.narrow(range, range.suspect, signal);
        if (range.inFull) {
            const part = await this.inFull(range, signal);
            return { ...part, rest: part.rest && { ...part.rest, inFull: true } };
        }
        if (this.shouldSweep(range.from))
            return this.sweep(range, signal);
        const batch = await this.inFull(range, signal);
        if (!this.sweeps ||
            !this.isAmongFirst(range.from) ||
            !batch.replies.every(isAnswered) ||
            batch.replies.length === 0)
            return batch;
        const audit = await this.ask({ from: range.from, count: batch.replies.length }, signal);
        return audit.reply ? this.withSweep(batch, audit.request, audit.reply, batch.replies.length) : batch;
    }
    shouldSweep(from) {
        // A sweep is only trusted to stand for cases once their implementations are known.
        const isReady = !this.isAmongFirst(from) && this.panel.main.implementationsOf(this.panel.functionName) !== undefined;
        return this.sweeps && isReady && this.reviewShare <= MAX_REVIEW_SHARE;
    }
    async inFull({ from, count }, signal) {
        const cases = [];
        for (let i = 0; i < Math.min(count, this.streamed.size); i++)
            cases.push(from + i);
        const began = performance.now();
        const replies = await this.panel.generate(cases, { signal });
        let bytes = 0;
        let toReview = 0;
        for (const reply of replies) {
            if (reply.type === "answer")
                bytes += reply.size;
            if (reply.type !== "answer" || (reply.valid && !reply.unanimous && !areIdentical(reply.outcomes)))
                toReview++;
        }
        const ms = performance.now() - began;
        this.busyMs += ms;
        this.streamed.record(replies.length, ms, bytes);
        this.noteReviews(toReview, replies.length);
        const done = replies.length;
        return { cases, replies, rest: done < count ? { from: from + done, count: count - done } : undefined };
    }
    async ask({ from, count }, signal) {
        const request = sweepRequest(this.panel.functionName, this.panel.seed, from, count);
        const began = performance.now();
        const [reply] = await this.panel.main.harness.ask([request], sweepDecoder(from, count), { signal });
        if (reply?.type === "sweep") {
            this.hasSwept = true;
            this.swept.record(count, performance.now() - began);
        }
        return { request, reply };
    }
    async sweep(range, signal) {
        const { request, reply } = await this.ask(range, signal);
        if (!reply)
            return { cases: [], replies: [], rest: range };
        if (reply.type === "fault")
            return { cases: [range.from], replies: [reply] };
        if (reply.type === "loss") {
            this.swept.size = Math.max(1, range.count >> 2);
            return {
                cases: [],
                replies: [],
                rest: { ...range, suspect: { request, loss: reply, end: range.from + range.count } },
            };
        }
        this.noteReviews(reply.review.length, range.count);
        // Asking for this many at once would cost more memory than running the range again in parts.
        if (reply.review.length > 8 * MAX_STREAMED) {
            this.reviewShare = 1;
            return { cases: [], replies: [], rest: range };
        }
        const end = range.from + range.count;
        const wanted = new Set(reply.review);
        for (let stretch = Math.floor(range.from / SAMPLE_SPACING); stretch * SAMPLE_SPACING < end; stretch++) {
            const sample = sampleIn(stretch);
            if (sample >= range.from && sample < end)
                wanted.add(sample);
        }
        const cases = [...wanted].sort((a, b) => a - b);
        const replies = [];
        while (replies.length < cases.length && replies.at(-1)?.type !== "fault") {
            const more = await this.panel.generate(cases.slice(replies.length, replies.length + MAX_STREAMED), {
                signal,
            });
            if (more.length === 0)
                return { cases: [], replies: [], rest: range };
            replies.push(...more);
        }
        const unsteady = await this.findUnsteady(reply.review, cases, replies, signal);
        // If earlier cases in the process brought it about, they will again when the range runs in order.
        if (unsteady !== undefined)
            return { cases: [], replies: [], rest: { ...range, inFull: true }, unsteady };
        return this.withSweep({ cases, replies }, request, reply, range.count);
    }
    /** A sweep may list more than it must. But a case that it lists once and not again has changed. */
    async findUnsteady(review, cases, replies, signal) {
        const listed = new Set(this.secondSweeps < MAX_SECOND_SWEEPS ? review : []);
        const from = cases.find((caseNumber, i) => {
            const reply = replies[i];
            return (listed.has(caseNumber) && reply?.type === "answer" && reply.valid && areIdentical(reply.outcomes));
        });
        if (from === undefined)
            return undefined;
        this.secondSweeps++;
        const request = sweepRequest(this.panel.functionName, this.panel.seed, from, 1);
        const [again] = await this.panel.main.harness.ask([request], sweepDecoder(from, 1), { signal });
        return again?.type === "sweep" && again.review.length === 0 ? from : undefined;
    }
    /** One step towards the case that ended a sweep. The cases before it are run again on the way. */
    async narrow(range, suspect, signal) {
        const { from } = range;
        const span = suspect.end - from;
        // Halving costs a wait at each step of a hang, where a stream finds the case in one pass.
        const halves = span > this.streamed.size &&
            !(suspect.loss.cause === "timeout" && this.panel.main.harness.can("stream"));
        const part = { from, count: halves ? span >> 1 : span };
        const batch = await (halves ? this.sweep(part, signal) : this.inFull(part, signal));
        const next = batch.rest?.from ?? from + part.count;
        const count = from + range.count - next;
        const rest = count > 0 ? { from: next, count } : undefined;
        if (!batch.replies.every(isAnswered))
            return { ...batch, rest };
        if (rest && next < suspect.end)
            return {
                ...batch,
                rest: batch.rest?.inFull
                    ? { ...rest, inFull: true }
                    : { ...rest, suspect: batch.rest?.suspect ?? suspect },
            };
        return this.withSweep({ ...batch, rest }, suspect.request, suspect.loss, batch.replies.length);
    }
    withSweep(batch, request, reply, count) {
        if (reply.type === "fault")
            return { cases: batch.cases, replies: [reply] };
        if (reply.type === "loss") {
            if (!this.hasSwept && reply.cause === "exit") {
                const fix = 'Answer it as the protocol has it, or take "sweep" out of describe.';
                const never = {
                    ...fault(`declares "sweep", but ${reply.how} when asked for one`, fix),
                    stderr: reply.stderr,
                    request,
                };
                return { cases: batch.cases, replies: [never] };
            }
            this.sweeps = false;
            return { ...batch, sweepLoss: reply };
        }
        const unseen = count - batch.replies.length;
        const seenInvalid = batch.replies.filter((seen) => seen.type === "answer" && !seen.valid).length;
        const invalid = Math.min(unseen, Math.max(0, reply.invalid - seenInvalid));
        return {
            ...batch,
            sweep: { request, review: new Set(reply.review), unseen: { valid: unseen - invalid, invalid } },
        };
    }
    noteReviews(toReview, count) {
        const weight = Math.min(1, count / 200);
        if (count > 0)
            this.reviewShare += weight * (toReview / count - this.reviewShare);
    }
}
function isAnswered(reply) {
    return reply.type === "answer" && !reply.loss;
}
function areIdentical(outcomes) {
    const [first, ...others] = outcomes.map(({ result }) => result);
    if (!first || "crash" in first || "skip" in first)
        return false;
    return others.every((other) => resultType(other) === resultType(first) && jsonEqual(result_resultValue(other), result_resultValue(first)));
}
function hiddenBySweep(caseNumber, request) {
    const fix = 'A sweep may leave out only cases that are invalid or whose results are all identical. Mend that, or take "sweep" out of describe.';
    return {
        ...fault(`left case ${caseNumber} out of a sweep's "review", though its outcomes disagree`, fix),
        request,
    };
}

;// CONCATENATED MODULE: ./core/run/case-ranges.ts
// With no case count to divide, shards take turns at blocks of this many cases.
const BLOCK = 100_000;
/** Deals out a run's cases, or a shard's part of them, in rising order. */
class CaseRanges {
    /** Undefined if the run goes on until its time is up. */
    total;
    first;
    next;
    end;
    gap;
    constructor({ cases, onlyCase, shard = { index: 1, count: 1 } }) {
        const edge = (index) => cases === undefined ? index * BLOCK : Number((BigInt(cases) * BigInt(index)) / BigInt(shard.count));
        this.first = onlyCase ?? edge(shard.index - 1);
        this.next = this.first;
        this.end = onlyCase === undefined ? edge(shard.index) : onlyCase + 1;
        this.total = cases === undefined ? undefined : this.end - this.first;
        this.gap = (shard.count - 1) * BLOCK;
    }
    /** The first case that has not been dealt. */
    get position() {
        return this.next;
    }
    get left() {
        return this.total === undefined ? Number.POSITIVE_INFINITY : this.end - this.next;
    }
    take(most) {
        const range = { from: this.next, count: Math.min(most, this.end - this.next) };
        this.next += range.count;
        if (this.next === this.end && this.total === undefined) {
            this.next += this.gap;
            this.end = this.next + BLOCK;
        }
        return range.count > 0 ? range : undefined;
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
;// CONCATENATED MODULE: ./core/run/cutoff.ts

// Cases under way when the time is up get this long to finish. One that does not is no finding.
const GRACE_MS = 250;
/** Stops a phase's requests: at its deadline, when the run is interrupted, or when it is done. */
class Cutoff {
    interrupt;
    deadline;
    hasResults;
    controller = new AbortController();
    timer;
    signal = this.controller.signal;
    /** Until `hasResults`, the deadline waits: a run that compared nothing would be of no use. */
    constructor(interrupt, deadline, hasResults) {
        this.interrupt = interrupt;
        this.deadline = deadline;
        this.hasResults = hasResults;
        (0,external_node_events_.setMaxListeners)(0, this.signal);
        interrupt.addEventListener("abort", this.stop);
        if (interrupt.aborted)
            this.stop();
        else if (Number.isFinite(deadline))
            this.wait(deadline - performance.now());
    }
    get isOver() {
        return this.signal.aborted || (performance.now() >= this.deadline && this.hasResults());
    }
    stop = () => {
        clearTimeout(this.timer);
        this.interrupt.removeEventListener("abort", this.stop);
        this.controller.abort();
    };
    wait(ms) {
        this.timer = setTimeout(() => (this.hasResults() ? this.stop() : this.wait(0)), Math.max(0, ms) + GRACE_MS);
    }
}

;// CONCATENATED MODULE: ./core/explore/hash.ts
/** Folds a number into a hash. The result has 30 bits, which V8 keeps in a Map without boxing. */
function mix(hash, value) {
    const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) ^ (value + 0x9e3779b9), 0x85ebca6b);
    return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}
/** FNV-1a over code units, as a signed 32-bit number. */
function hashText(text, start = 0, end = text.length) {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    return hash;
}

;// CONCATENATED MODULE: ./core/explore/sequence.ts
/** Strings and arrays of bytes, seen alike as sequences of characters. */

/** Undefined unless the value is an array of bytes. Each becomes one character. */
function bytesOf(value) {
    if (!isArray(value))
        return undefined;
    let bytes = "";
    for (const item of value) {
        const code = item instanceof JsonNumber ? Number(item.text) : -1;
        if ((code & 0xff) !== code)
            return undefined;
        bytes += String.fromCharCode(code);
    }
    return bytes;
}
const sequenceOf = (value) => typeof value === "string" ? value : bytesOf(value);
/** How many characters two texts have in common at their start. */
function commonStart(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}
/** The start that most of the texts share, such as a magic number. A few may be malformed on purpose. */
function headerOf(texts) {
    if (texts.length < 4)
        return "";
    const sorted = texts.map((text) => text.slice(0, 64)).sort();
    const margin = Math.floor(sorted.length / 6);
    const first = sorted[margin];
    return first.slice(0, commonStart(first, sorted[sorted.length - 1 - margin]));
}

;// CONCATENATED MODULE: ./core/explore/dictionary.ts


const MAX_TOKEN_LENGTH = 24;
/** Only the start of a large value is read for tokens. */
const MAX_VALUES_READ = 64;
const MAX_TEXT_READ = 400;
const TOKEN = /[\p{L}_][\p{L}\p{N}_]*|\d+|[^\p{L}\p{N}\s]+/gu;
/** Words joined by punctuation, as in the examples that messages give. */
const COMPOUND = /\b\w+(?:[^\w\s"'`]\w+)+/g;
const NUMBER = /0x[\da-f]{1,13}\b|-?\d{1,15}/gi;
/** Distinct items up to a limit. Past it a newcomer displaces one at random, so nothing floods it for good. */
class Shelf {
    limit;
    items = [];
    present = new Set();
    constructor(limit) {
        this.limit = limit;
    }
    add(item, random) {
        if (this.present.has(item))
            return;
        const at = this.items.length < this.limit ? this.items.length : random.below(this.limit);
        this.present.delete(this.items[at]);
        this.present.add(item);
        this.items[at] = item;
    }
}
function tokensOf(values, withKeys) {
    const tokens = { words: [], numbers: [] };
    const queue = values.slice(0, MAX_VALUES_READ);
    for (const value of queue) {
        if (value instanceof JsonNumber) {
            if (Number.isFinite(Number(value.text)))
                tokens.numbers.push(Number(value.text));
        }
        else if (typeof value === "string") {
            const text = value.slice(0, MAX_TEXT_READ);
            tokens.words.push(value, ...(text.match(TOKEN) ?? []), ...(text.match(COMPOUND) ?? []));
            tokens.numbers.push(...(text.match(NUMBER) ?? []).map(Number));
        }
        else {
            queue.push(...childrenOf(value).slice(0, MAX_VALUES_READ - queue.length));
            if (withKeys && value instanceof JsonObject) {
                tokens.words.push(...value.members.slice(0, MAX_VALUES_READ).map(([key]) => key));
            }
        }
    }
    return { words: tokens.words.filter(isToken).map(detached), numbers: tokens.numbers };
}
const isToken = (text) => text.length > 0 && text.length <= MAX_TOKEN_LENGTH;
/** A slice of a string keeps the whole of it alive, and that may be a response of megabytes. */
const detached = (text) => (text.length > 12 ? text.split("").join("") : text);
/** Tokens to build inputs from. Each source has its own shelf, so that none crowds out another. */
class Dictionary {
    random;
    fromInputs = new Shelf(256);
    fromResults = new Shelf(256);
    fromEdits = new Shelf(256);
    numbers = new Shelf(128);
    constructor(random) {
        this.random = random;
    }
    learnInput(input) {
        this.learn(tokensOf([input], false), this.fromInputs);
    }
    learnResults(tokens) {
        this.learn(tokens, this.fromResults);
    }
    /** Keeps the text that an edit put in, alone and with a neighbour, as it led somewhere new. */
    learnEdit(before, after) {
        const start = commonStart(before, after);
        let end = after.length;
        for (let at = before.length; end > start && at > start && before[at - 1] === after[end - 1]; at--)
            end--;
        const reach = this.random.below(3);
        for (const token of [after.slice(start, end), after.slice(Math.max(0, start - reach), end + 2 - reach)]) {
            if (token.length > 1 && isToken(token))
                this.fromEdits.add(detached(token), this.random);
        }
    }
    learnNumber(number) {
        this.numbers.add(number, this.random);
    }
    word() {
        const { items } = this.random.pick([this.fromInputs, this.fromResults, this.fromEdits]);
        return this.random.pick(items) ?? this.random.pick(this.fromInputs.items) ?? "a";
    }
    number() {
        return this.random.pick(this.numbers.items) ?? 0;
    }
    learn(tokens, shelf) {
        for (const word of tokens.words)
            shelf.add(word, this.random);
        for (const number of tokens.numbers)
            this.numbers.add(number, this.random);
    }
}

;// CONCATENATED MODULE: ./core/explore/pool.ts


/** An input worth mutating. */
class Entry {
    input;
    size;
    results;
    distance;
    lastStep;
    strangeness;
    /** What `BehaviourReader` made of its outcomes. */
    signature = 0;
    chosen = 0;
    /** Small is good, but so is ordinary: each change wears away some of what made a sample meaningful. */
    cost;
    tokens;
    /** `results` are its result values, which may be left out if they are large. */
    constructor(input, 
    /** Its printed length, or that of a usual sample if that is more: emptier inputs are no better. */
    size, results, 
    /** How many changes lie between it and a sample, and the last of them. */
    distance, lastStep, strangeness) {
        this.input = input;
        this.size = size;
        this.results = results;
        this.distance = distance;
        this.lastStep = lastStep;
        this.strangeness = strangeness;
        this.cost = (size + 4 * distance) * (1 + (strangeness * strangeness) / 12);
    }
    hints() {
        this.tokens ??= tokensOf(this.results, true);
        this.results = [];
        return this.tokens;
    }
}
/** What a trait is about. Each level has its own share of the effort, so that none can swamp another. */
const Level = { kind: 0, shape: 1, input: 2, syntax: 3, keyword: 4 };
const SHARES = [0.16, 0.34, 0.1, 0.28, 0.12];
const MAX_TRAITS = [1024, 4096, 1024, 1536, 192];
/** A level with fewer traits gets less than its share, or a handful of inputs would take it all. */
const ENOUGH_TRAITS = [96, 64, 64, 64, 8];
/** How often a trait is represented by its latest input, not its simplest. */
const LATEST_SHARE = 0.2;
/** Keeps a trait seen once from drawing many times the effort of one seen a few times. */
const HEAD_START = 4;
/** A larger input is kept only as the simplest of some trait, which spares memory. */
const MAX_DRIFTING_COST = 500_000;
/** A stranger input than this holds debris. */
const MAX_STRANGENESS = 6;
/** Something that inputs have shown, with the two of them that stand for it. */
class Trait {
    simplest;
    lastSeen;
    family;
    seen = 1;
    latest;
    constructor(simplest, lastSeen, family) {
        this.simplest = simplest;
        this.lastSeen = lastSeen;
        this.family = family;
        this.latest = simplest;
    }
}
/** The inputs kept for the traits that they show. It holds at most two for each trait. */
class Pool {
    random;
    traits = new Map();
    families = new Map();
    levels = SHARES.map(() => []);
    /** For each level, the running totals of its traits' weights. */
    totals = MAX_TRAITS.map((limit) => new Float64Array(limit));
    weighed = SHARES.map(() => 0);
    shares = SHARES;
    entry;
    round = 0;
    drifting = false;
    constructor(random) {
        this.random = random;
    }
    count(level) {
        return this.levels[level].length;
    }
    /** Names the input that the following calls of `note` are about. */
    begin(entry) {
        this.entry = entry;
        this.round++;
        this.drifting = this.random.oneIn(4) && entry.cost <= MAX_DRIFTING_COST;
    }
    /**
     * Records that the input shows `value` in a family of traits. A family that has reached its limit
     * takes no more, as it is probably echoing the input; the answer is then false.
     */
    note(level, family, value, limit) {
        const id = mix(family, value);
        const trait = this.traits.get(id);
        const { entry } = this;
        if (trait) {
            if (trait.lastSeen === this.round)
                return true;
            trait.lastSeen = this.round;
            trait.seen++;
            if (entry.cost < trait.simplest.cost)
                trait.simplest = entry;
            // A second input wanders among those with the trait, and so gathers changes that show nothing yet.
            if (this.drifting && entry.cost <= 2 * trait.simplest.cost + 128)
                trait.latest = entry;
            return true;
        }
        const kin = this.families.get(family) ?? { members: 0 };
        // Debris would fill every vacancy early, and leave none for what takes longer to reach.
        const room = entry.strangeness > MAX_STRANGENESS && level !== Level.kind ? 0.5 : 1;
        if (kin.members >= limit * room || this.count(level) >= MAX_TRAITS[level] * room)
            return false;
        const added = new Trait(entry, this.round, kin);
        kin.members++;
        this.families.set(family, kin);
        this.traits.set(id, added);
        this.levels[level]?.push(added);
        return true;
    }
    /** How many inputs have shown a trait. */
    timesSeen(family, value) {
        return this.traits.get(mix(family, value))?.seen ?? 0;
    }
    /** Brings the odds of `choose` up to date. */
    weigh() {
        this.weighed = this.levels.map((traits, level) => {
            const totals = this.totals[level];
            let total = 0;
            for (let i = 0; i < traits.length; i++) {
                const { seen, simplest, family } = traits[i];
                // One more member of a large family is less of a surprise.
                total +=
                    1 /
                        ((HEAD_START + simplest.chosen / 4 + Math.sqrt(seen) + seen / 16) *
                            simplest.cost *
                            (family.members + 4));
                totals[i] = total;
            }
            return traits.length;
        });
        const shares = SHARES.map((share, level) => share * Math.min(1, Math.sqrt(this.count(level) / ENOUGH_TRAITS[level])));
        const sum = shares.reduce((a, b) => a + b);
        this.shares = shares.map((share) => share / sum);
    }
    /** An input with a rare trait, or undefined if the level drawn has none. */
    choose() {
        const { random } = this;
        let level = 0;
        for (let left = random.fraction(); level < SHARES.length - 1 && left >= this.shares[level]; level++) {
            left -= this.shares[level];
        }
        const totals = this.totals[level];
        let low = 0;
        let high = this.weighed[level] - 1;
        if (high < 0)
            return undefined;
        const target = random.fraction() * totals[high];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (totals[middle] > target)
                high = middle;
            else
                low = middle + 1;
        }
        const trait = this.levels[level]?.[low];
        trait.simplest.chosen++;
        return random.fraction() < LATEST_SHARE ? trait.latest : trait.simplest;
    }
}

;// CONCATENATED MODULE: ./core/explore/wording.ts

const MAX_WORDS = 1024;
const MAX_MESSAGE_READ = 160;
const MAX_WORDS_READ = 10;
const MAX_INPUT_SEARCHED = 4096;
const isLetter = (code) => ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) || code === 0x5f;
const isWordPart = (code) => isLetter(code) || (code >= 0x30 && code <= 0x39) || code > 0x7f;
const wording_hashOf = (text, start, end) => mix(1, hashText(text, start, end)) || 1;
const isQuote = (code) => code === 0x22 || code === 0x27 || code === 0x60;
/**
 * Tells an implementation's own words from those that it repeats from the input. A word is its own
 * once it has appeared in a result without being in the input.
 */
class Wording {
    inMessages = new Set();
    /** Kept apart, or a word of some message would pass for the implementation's own when echoed in a result. */
    inResults = new Set();
    input = "";
    lowered;
    /** Names the input whose results are read next. */
    begin(inputText) {
        this.input = inputText;
        this.lowered = undefined;
    }
    /** A hash of the text if it is already known as one of the implementation's own words, and otherwise 0. */
    known(text, start, end) {
        const hash = wording_hashOf(text, start, end);
        return this.inMessages.has(hash) || this.inResults.has(hash) ? hash : 0;
    }
    /** A hash of the text if it is one word of the implementation's own, and otherwise 0. */
    word(text) {
        return this.ownWord(text, 0, text.length, this.inResults);
    }
    ownWord(text, start, end, own) {
        if (end - start < 2 || end - start > 40)
            return 0;
        for (let at = start; at < end; at++)
            if (!isLetter(text.charCodeAt(at)))
                return 0;
        const hash = wording_hashOf(text, start, end);
        if (own.has(hash))
            return hash;
        if (own.size >= MAX_WORDS || this.input.length > MAX_INPUT_SEARCHED)
            return 0;
        // Through upper case first, as a message may repeat "ß" as "SS".
        this.lowered ??= this.input.toUpperCase().toLowerCase();
        if (this.lowered.includes(text.slice(start, end).toLowerCase()))
            return 0;
        own.add(hash);
        return hash;
    }
    /** The hashes of a message's own words, from its first line, leaving out whatever is in quotes. */
    message(text, words) {
        const end = Math.min(text.length, MAX_MESSAGE_READ);
        for (let at = 0; at < end && words.length < MAX_WORDS_READ; at++) {
            const code = text.charCodeAt(at);
            if (code === 0x0a)
                return;
            if (isQuote(code) && (at === 0 || !isWordPart(text.charCodeAt(at - 1)))) {
                // The quoted text may hold quotes itself, so only the last one surely ends it.
                at = Math.max(at, text.lastIndexOf(text.charAt(at)));
            }
            else if (isWordPart(code)) {
                const start = at;
                while (at + 1 < end && isWordPart(text.charCodeAt(at + 1)))
                    at++;
                const word = this.ownWord(text, start, at + 1, this.inMessages);
                if (word !== 0 && !words.includes(word))
                    words.push(word);
            }
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/syntax.ts



const MAX_CHARACTERS_READ = 256;
const MAX_COUNT = 5;
/** Larger than any count. */
const IS_SYNTAX = 1 << 20;
const Family = { count: 21, marks: 22, pair: 23, keyword: 24 };
/** Letters and digits are told apart only by their class. Punctuation is syntax, so each mark counts. */
function classOf(code) {
    if (code >= 0x80)
        return code === 0xfffd ? 132 : code < 0x100 ? 128 : code >> 11 === 0x1b ? 129 : 130;
    if (code >= 0x61 && code <= 0x7a)
        return 0x61;
    if (code >= 0x41 && code <= 0x5a)
        return 0x41;
    if (code >= 0x31 && code <= 0x39)
        return 0x31;
    return code < 0x20 && code !== 0 && code !== 0x0a && code !== 0x0d && code !== 0x09 ? 1 : code;
}
const isMark = (code) => code < 0x80 && !isLetter(code) && (code < 0x30 || code > 0x39);
const EVERY_MARK = new Uint8Array(128).fill(1);
const lengthOf = (texts) => texts.reduce((sum, text) => sum + text.length, 0);
/**
 * Notes the syntax of an accepted input. Text that comes back in the result was only carried
 * through; the marks and keywords that do not come back were acted on, and so stand for code that ran.
 */
class SyntaxReader {
    pool;
    wording;
    /** The marks that the samples use. Others are more likely noise than syntax. */
    marks = [];
    /** Which of them each place uses. Elsewhere a mark that vanishes was more likely just ignored. */
    marksAt = new Map();
    consumed = new Int32Array(128);
    constructor(pool, wording) {
        this.pool = pool;
        this.wording = wording;
    }
    learnMarks({ strings, wheres }) {
        for (const [i, text] of strings.entries()) {
            for (let at = 0; at < Math.min(text.length, MAX_CHARACTERS_READ); at++) {
                const code = text.charCodeAt(at);
                if (!isMark(code))
                    continue;
                if (!this.marks.includes(code))
                    this.marks.push(code);
                const where = wheres[i];
                const used = this.marksAt.get(where) ?? new Uint8Array(128);
                used[code] = 1;
                this.marksAt.set(where, used);
            }
        }
    }
    /** Takes the strings of an input and those of its result. */
    read({ strings, wheres }, returned) {
        const { consumed, pool, marksAt } = this;
        if (this.marks.length === 0)
            return;
        if (lengthOf(strings) > MAX_CHARACTERS_READ || lengthOf(returned) > MAX_CHARACTERS_READ)
            return;
        for (const mark of this.marks)
            consumed[mark] = 0;
        for (let i = 0; i < strings.length; i++) {
            const used = marksAt.get(wheres[i]);
            if (used)
                this.count(strings[i], used, 1);
        }
        for (const text of returned)
            this.count(text, EVERY_MARK, -1);
        let combination = 0;
        let syntax = 0;
        for (const mark of this.marks) {
            const count = consumed[mark];
            if (count <= 0)
                continue;
            pool.note(Level.syntax, mix(Family.count, mark), Math.min(count, MAX_COUNT), MAX_COUNT);
            combination = mix(combination, mark * 2 + Number(count > 1));
            consumed[mark] = IS_SYNTAX;
            syntax++;
        }
        if (syntax === 0)
            return;
        pool.note(Level.syntax, Family.marks, combination, 384);
        for (let i = 0; i < strings.length; i++) {
            const used = marksAt.get(wheres[i]);
            if (used)
                this.readNeighbours(strings[i], used, returned);
        }
    }
    count(text, used, step) {
        for (let at = 0; at < text.length; at++) {
            const code = text.charCodeAt(at);
            if (code < 0x80 && used[code] === 1)
                this.consumed[code] = this.consumed[code] + step;
        }
    }
    /** What stands beside each mark: a class of character, or a word that the implementations know. */
    readNeighbours(text, used, returned) {
        for (let at = 0; at < text.length; at++) {
            const mark = text.charCodeAt(at);
            if (mark >= 0x80 || used[mark] === 0 || this.consumed[mark] !== IS_SYNTAX)
                continue;
            const next = at + 1 < text.length ? classOf(text.charCodeAt(at + 1)) : 255;
            this.pool.note(Level.syntax, mix(Family.pair, mark), next, 48);
            let end = at + 1;
            while (end < text.length && isLetter(text.charCodeAt(end)))
                end++;
            if (end - at < 3)
                continue;
            const word = this.wording.known(text, at + 1, end);
            if (word === 0 || returned.some((other) => other.includes(text.slice(at + 1, end))))
                continue;
            // A keyword opens up code of its own, so it also gets a share of effort apart.
            const family = mix(Family.keyword, mark);
            if (!this.pool.note(Level.syntax, family, word, 24))
                continue;
            this.pool.note(Level.keyword, mix(family, word), 0, 1);
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/shape.ts




/** A large value is judged by its start, so that reading one costs no more than a small one. */
const shape_MAX_VALUES_READ = 96;
const MAX_ITEMS_READ = 32;
const shape_MAX_CHARACTERS_READ = 256;
const MAX_DEPTH_READ = 24;
const Facet = {
    value: 1,
    length: 2,
    character: 3,
    word: 4,
    order: 5,
    members: 6,
    depth: 7,
    item: 8,
    run: 9,
};
/** 0 to 8 stand for themselves; after that, each doubling is one step. */
const bucket = (count) => (count <= 8 ? count : 37 - Math.clz32(count - 1));
function magnitudeOf(number) {
    const size = Math.abs(number);
    if (!Number.isFinite(size))
        return Number.isNaN(size) ? 100 : 101;
    if (size >= 2 ** 32)
        return size < 2 ** 53 ? 40 : size < 2 ** 64 ? 41 : size < 1e21 ? 42 : 43;
    if (Number.isInteger(size))
        return bucket(size);
    return size < 1e-6 ? 50 : size < 1 ? 51 : 52;
}
/** Notes the traits of a value: its types, lengths, magnitudes and kinds of character, by where they are. */
class ShapeReader {
    pool;
    wording;
    /** The characters and items in the value last read. */
    size = 0;
    /** The strings in it. */
    strings = [];
    /** Where each of them is. */
    wheres = [];
    /** A hash of the rough classes of its members, which a small change of a number seldom alters. */
    outline = 0;
    level = Level.shape;
    valuesLeft = 0;
    charactersLeft = 0;
    deepest = 0;
    salt = 0;
    constructor(pool, wording) {
        this.pool = pool;
        this.wording = wording;
    }
    /** Traits read under different salts are different traits. */
    read(value, level, salt) {
        this.level = level;
        this.salt = salt;
        this.valuesLeft = shape_MAX_VALUES_READ;
        this.charactersLeft = shape_MAX_CHARACTERS_READ;
        this.size = 0;
        this.strings = [];
        this.wheres = [];
        this.deepest = 0;
        this.outline = 0;
        const rough = this.visit(value, salt, 0);
        this.outline = mix(this.outline, rough);
        this.note(salt, Facet.depth, bucket(this.deepest));
    }
    note(where, facet, value, limit = 96) {
        this.pool.note(this.level, mix(where, facet), value, limit);
    }
    /** Gives a rough class of the value, from which its container's traits are made. */
    visit(value, where, depth) {
        this.valuesLeft--;
        if (value === null || typeof value === "boolean") {
            const rough = value === null ? 1 : value ? 2 : 3;
            this.note(where, Facet.value, 1000 + rough);
            return rough;
        }
        if (value instanceof JsonNumber) {
            const number = Number(value.text);
            const negative = value.text.charCodeAt(0) === 0x2d;
            this.note(where, Facet.value, magnitudeOf(number) * 2 + Number(negative));
            return number === 0 ? 4 : negative ? 5 : 6;
        }
        if (typeof value === "string")
            return this.visitString(value, where);
        this.deepest = Math.max(this.deepest, depth + 1);
        if (depth === MAX_DEPTH_READ)
            return 0;
        return isArray(value)
            ? this.visitItems(value, where, depth)
            : this.visitMembers(value.members, where, depth);
    }
    visitString(text, where) {
        this.size += text.length;
        this.strings.push(text);
        this.wheres.push(where);
        this.note(where, Facet.length, text.length < 3 ? text.length : 3 + ((32 - Math.clz32(text.length)) >> 1));
        const isInput = this.level === Level.input;
        // The samples are read first, so the few words allowed for an input are theirs: names of operations, modes.
        const word = !isInput
            ? this.wording.word(text)
            : text.length > 1 && text.length < 16
                ? mix(0, hashText(text))
                : 0;
        if (word !== 0 && this.pool.note(this.level, mix(where, Facet.word), word, isInput ? 8 : 24))
            return word;
        // Which characters an input holds says little; its syntax is read apart.
        const end = isInput ? 0 : Math.min(text.length, this.charactersLeft);
        this.charactersLeft -= end;
        let previous = 255;
        for (let at = 0; at < end; at++) {
            const kind = classOf(text.charCodeAt(at));
            if (kind !== previous)
                this.note(where, Facet.character, kind);
            previous = kind;
        }
        return text.length === 0 ? 7 : 8;
    }
    visitItems(items, where, depth) {
        this.size += items.length;
        this.note(where, Facet.length, 100 + bucket(items.length));
        const inside = depth < 3 ? mix(where, Facet.item) : mix(this.salt, Facet.item);
        let earlier = 0;
        let previous = 0;
        // The end of a sequence is where its steps have had the most effect.
        for (let i = Math.max(0, items.length - MAX_ITEMS_READ); i < items.length && this.valuesLeft > 0; i++) {
            const rough = this.visit(items[i], inside, depth + 1);
            this.note(where, Facet.order, mix(previous, rough));
            this.note(where, Facet.run, mix(mix(earlier, previous), rough), this.level === Level.input ? 192 : 768);
            earlier = previous;
            previous = rough;
        }
        return items.length === 0 ? 9 : 10;
    }
    visitMembers(members, where, depth) {
        this.size += members.length;
        this.note(where, Facet.length, 200 + bucket(members.length));
        let combination = 0;
        let names = 11;
        for (let i = 0; i < members.length && this.valuesLeft > 0; i++) {
            const member = members[i];
            const value = member[1];
            const name = this.nameOf(member[0]);
            const rough = this.visit(value, mix(this.salt, name || (depth === 0 ? Math.min(i, 5) : 6)), depth + 1);
            if (name !== 0)
                names ^= mix(name, i === 0 && typeof value === "string" ? rough : 0);
            if (name !== 0 || (depth === 0 && i < 6))
                combination ^= mix(name || i, rough);
        }
        if (depth === 0)
            this.outline = combination;
        this.note(where, Facet.members, combination, 128);
        return names;
    }
    /** 0 for a key that is data, such as one repeated from the input. */
    nameOf(key) {
        const name = this.level === Level.input ? mix(0, hashText(key)) : this.wording.word(key);
        if (name === 0)
            return 0;
        const isKept = this.level === Level.input
            ? this.pool.note(Level.input, Level.input, name, 16)
            : this.pool.note(Level.keyword, Level.keyword, name, 64);
        return isKept ? name : 0;
    }
}

;// CONCATENATED MODULE: ./core/explore/behaviour.ts








const TYPES = { ok: 1, error: 2, crash: 3, skip: 4 };
const behaviour_Family = { combination: 11, opening: 12, message: 13, growth: 14, input: 15, types: 16 };
/** Turns an input's outcomes into traits, which it notes in the pool. */
class BehaviourReader {
    pool;
    /** How many inputs have failed in the same words as the last one read; 0 if it did not fail. */
    timesFailed = 0;
    wording = new Wording();
    shapes;
    syntax;
    constructor(pool) {
        this.pool = pool;
        this.shapes = new ShapeReader(pool, this.wording);
        this.syntax = new SyntaxReader(pool, this.wording);
    }
    /** Gives a signature, which is the same for inputs that the implementations treat much alike. */
    read(input, text, outcomes, isSample) {
        const { pool, shapes } = this;
        this.wording.begin(text);
        // Sums, because the order of outcomes means nothing.
        let types = 0;
        let kinds = 0;
        let resultSize = -1;
        let returned = [];
        const groups = [];
        for (const { implementation, result } of outcomes) {
            const type = resultType(result);
            const value = result_resultValue(result);
            let group = groups.find((other) => other.type === type && jsonEqual(other.value, value));
            if (!group) {
                group = { type, value, kind: type === "ok" ? 1 : this.kindOf(type, value) };
                groups.push(group);
                if (type === "ok") {
                    shapes.read(value, Level.shape, 0);
                    if (shapes.size > resultSize) {
                        resultSize = shapes.size;
                        returned = shapes.strings;
                    }
                }
            }
            const id = hashText(implementation);
            types += mix(id, TYPES[type]);
            kinds += mix(id, group.kind);
        }
        const answers = groups.filter(({ type }) => type === "ok").length;
        pool.note(Level.kind, behaviour_Family.types, mix(types, answers), 128);
        pool.note(Level.kind, behaviour_Family.combination, mix(kinds, answers), 384);
        this.timesFailed = answers < groups.length ? pool.timesSeen(behaviour_Family.combination, mix(kinds, answers)) : 0;
        if (answers === 0)
            return mix(kinds, 0);
        const signature = mix(mix(kinds, answers), shapes.outline);
        // What the implementations accept is behaviour too, and for a yes-or-no function it is all there is.
        const first = groups.find(({ type }) => type === "ok")?.value;
        shapes.read(input, Level.input, mix(behaviour_Family.input, first === false || first === null ? 0 : 1));
        if (isSample)
            this.syntax.learnMarks(shapes);
        if (first !== false && first !== null)
            this.syntax.read(shapes, returned);
        const growth = resultSize - shapes.size;
        pool.note(Level.shape, behaviour_Family.growth, Math.sign(growth) * bucket(Math.abs(growth)), 48);
        return signature;
    }
    /** The same for two errors that differ only in what they repeat from the input. */
    kindOf(type, value) {
        const words = [];
        this.collect(value, words, 3);
        const opening = mix(mix(TYPES[type], words[0] ?? 0), words[1] ?? 0);
        if (!this.pool.note(Level.kind, behaviour_Family.opening, opening, 192))
            return TYPES[type];
        if (words.length <= 2)
            return opening;
        const whole = words.reduce(mix, opening);
        return this.pool.note(Level.kind, mix(behaviour_Family.message, opening), whole, 32) ? whole : opening;
    }
    collect(value, words, depthLeft) {
        if (typeof value === "string")
            this.wording.message(value, words);
        else if (value instanceof JsonNumber && depthLeft === 3)
            words.push(hashText(value.text));
        else if (isArray(value) && depthLeft > 0) {
            for (const item of value.slice(0, 2))
                this.collect(item, words, depthLeft - 1);
        }
        else if (value instanceof JsonObject && depthLeft > 0) {
            for (const [key, item] of value.members.slice(0, 6)) {
                if (value.members.length === 1)
                    this.wording.message(key, words);
                // Any other number is most likely a position or a length.
                const isCode = item instanceof JsonNumber && (key === "code" || key === "kind" || key === "type");
                this.collect(item, words, isCode ? 3 : depthLeft - 1);
            }
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/mutations/awkward.ts
/** Text and bytes that programs of every kind tend to treat differently. */
const PUNCTUATION = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\t\n\r";
const ALPHANUMERIC = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BRACKETS = ["()", "[]", "{}", "<>", '""', "''", "  "];
const UNICODE = [
    // Controls, and what some count as space or the end of a line.
    ..."\0\x01\b\v\f\x1b\x1c\x1f\x7f\x80\x85\xa0\xad\u1680\u2003\u2028\u2029\u3000",
    // Invisible: zero widths, direction, a combining accent, the byte-order mark.
    ..."\u200b\u200d\u202e\u0301\ufeff",
    // Their other case has another length, or is ASCII.
    ..."ßİıſ\u212aǅΣς\ufb01",
    // Digits and letters outside ASCII.
    ..."٣²½１Ａ．éÿ中",
    // The edges of each encoded length, and of the surrogates.
    ..."\u0100\u07ff\u0800\ud7ff\ue000\ufffd\ufffe\uffff\u{10000}\u{1f600}\u{10ffff}",
];
/** NUL, a character of each longer UTF-8 length, and the byte-order mark. */
const ONE_OF_EACH = [..."\0é中\u{1f600}\ufeff"];
const SURROGATES = ["\ud800", "\udbff", "\udc00", "\udfff", "\ude00\ud83d"];
/** Names that host languages reserve. */
const RESERVED = ["__proto__", "constructor", "toString", "length"];
/** Literals, escapes and separators that many formats share. */
const SYNTAX = [
    ..."true false null NaN Infinity inf nan -0 0x1f 0o7 0b1 1e3 1E-2 1_0 .5 1. 00".split(" "),
    ...RESERVED,
    ...String.raw `\\ \" \' \n \0 \x41 \u0041 \u0000 \ud800 \ud83d\ude00`.split(" "),
    ..."%00 %25 %2F %2e %80 %ff %C3%A9 &amp; &#65; &#x41;".split(" "),
    ...`.. ../ ./ // /* */ -- :: == ** "" '' [] {} ()`.split(" "),
    "\r\n",
    "\n\n",
];
const EDGE_BYTES = [
    0, 0, 1, 2, 0x0a, 0x0d, 0x10, 0x1f, 0x20, 0x3f, 0x40, 0x7e, 0x7f, 0x80, 0x81, 0xbf, 0xc0, 0xfe, 0xff, 0xff,
];
/** One character for each byte. */
const BYTE_SEQUENCES = [
    // UTF-8 that is overlong, a surrogate, out of range or cut short.
    ...["c080", "c1bf", "e08080", "e09fbf", "f0808080", "f08fbfbf", "eda080", "edbfbf", "eda0bdedb880"],
    ...["f4908080", "f5808080", "f888808080", "c2", "e282", "f09f98"],
    // Byte-order marks, and UTF-16 surrogates in both orders.
    ...["efbbbf", "fffe", "feff", "d800", "00d8", "dc00", "00dc"],
    // Floats: infinity, NaN and negative zero.
    ...["7f800000", "7fc00000", "80000000", "7ff0000000000000", "7ff8000000000000", "8000000000000000"],
].map((hex) => Buffer.from(hex, "hex").toString("latin1"));

;// CONCATENATED MODULE: ./core/explore/mutations/spans.ts
const spans_isDigit = (code) => code >= 0x30 && code <= 0x39;
function isWord(code) {
    return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}
/** The run of like characters around a position, or the one character there. */
function runAt(text, at, like) {
    let start = at;
    let end = Math.min(at + 1, text.length);
    if (at < 0 || at >= text.length || !like(text.charCodeAt(at)))
        return [start, end];
    while (start > 0 && like(text.charCodeAt(start - 1)))
        start--;
    while (end < text.length && like(text.charCodeAt(end)))
        end++;
    return [start, end];
}
/** A word or a mark. A long word is hardly likelier than a short one. */
function wordIn(text, random) {
    let at = random.below(text.length);
    for (let tries = 0; tries < 4 && at > 0 && isWord(text.charCodeAt(at)) && isWord(text.charCodeAt(at - 1)); tries++) {
        at = random.below(text.length);
    }
    return runAt(text, at, isWord);
}
/** A position between characters. Syntax sits at the ends of the text and of its words. */
function spans_gap(text, random) {
    const kind = random.below(10);
    if (kind < 2)
        return kind === 0 ? 0 : text.length;
    return kind < 6 ? random.pick(wordIn(text, random)) : random.below(text.length + 1);
}
/** A few characters, a few words, or a field up to and including its separator. */
function span(text, random) {
    const kind = random.below(4);
    const [start, end] = wordIn(text, random);
    if (kind === 0) {
        const at = random.below(text.length);
        return [at, Math.min(text.length, at + random.small(text.length))];
    }
    if (kind === 1)
        return [start, runAt(text, Math.min(text.length - 1, end + random.small(24) - 2), isWord)[1]];
    const from = isWord(text.charCodeAt(start)) && start > 0 ? start - 1 : start;
    const next = text.indexOf(text.charAt(from), from + 1);
    return [from, next > 0 ? next : text.length];
}
const replace = (text, where, piece) => text.slice(0, where[0]) + piece + text.slice(where[1]);
const pieceOf = (text, random) => text.slice(...span(text, random));
/** Inserts the piece, or writes it over as many characters, or over a word. */
function put(text, piece, random) {
    const kind = random.below(8);
    if (kind < 2)
        return replace(text, wordIn(text, random), piece);
    const at = kind < 4 ? random.below(text.length) : spans_gap(text, random);
    return replace(text, [at, kind < 4 ? at + piece.length : at], piece);
}
function changeCode(text, random, change) {
    const at = random.below(text.length);
    return replace(text, [at, at + 1], String.fromCharCode(change(text.charCodeAt(at) || 0)));
}
function digitsIn(text, random) {
    const from = random.below(text.length);
    for (let i = 0; i < Math.min(text.length, 256); i++) {
        const at = (from + i) % text.length;
        if (spans_isDigit(text.charCodeAt(at)))
            return runAt(text, at, spans_isDigit);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./core/explore/mutations/fields.ts


const MAX_SEARCHED = 128;
const fields_byte = (code) => String.fromCharCode(code & 0xff);
const utf8 = (text) => Buffer.from(text).toString("latin1");
/** A guess. A field is likelier if it ends with the data, or holds exactly one word. */
function fieldIn(bytes, random) {
    let chosen;
    let total = 0;
    for (let at = 0; at < Math.min(bytes.length, MAX_SEARCHED); at++) {
        const code = bytes.charCodeAt(at);
        // Some formats share the byte between a type and a short length.
        const end = at + 1 + (code < 0x80 ? code : code & 0x1f);
        if (end > bytes.length)
            continue;
        const holdsWord = isWord(bytes.charCodeAt(at + 1)) && isWord(bytes.charCodeAt(end - 1)) && !isWord(bytes.charCodeAt(end));
        const weight = (end === bytes.length ? 4 : 1) * (holdsWord ? 4 : 1);
        total += weight;
        if (random.fraction() * total < weight)
            chosen = { at, end };
    }
    return chosen;
}
function content(random) {
    const kind = random.below(8);
    if (kind === 0)
        return fields_byte(random.pick(EDGE_BYTES)).repeat(random.small(12));
    if (kind === 1)
        return random.pick(BYTE_SEQUENCES);
    return utf8(random.pick(random.pick([ONE_OF_EACH, RESERVED, SYNTAX, UNICODE])));
}
const FIELD_EDITS = [
    {
        weight: 24,
        apply: (bytes, { random }) => {
            const field = fieldIn(bytes, random);
            if (!field)
                return undefined;
            const { at, end } = field;
            const old = bytes.slice(at + 1, end);
            const kind = random.below(6);
            let changed;
            if (kind === 0)
                changed = old.charAt(0).repeat(1 + random.below(9)) + old;
            // The field inside itself, with the byte before the length, which is often its type.
            else if (kind === 1)
                changed = bytes.slice(Math.max(0, at - random.below(2)), end);
            else
                changed = kind === 2 ? content(random) + old : kind === 3 ? old + content(random) : content(random);
            const length = fields_byte(bytes.charCodeAt(at) + changed.length - old.length);
            return bytes.slice(0, at) + length + changed + bytes.slice(end);
        },
    },
    {
        // One more field, before or after one that is there, and perhaps a little different.
        weight: 16,
        apply: (bytes, { random }, donor) => {
            const source = random.oneIn(2) ? bytes : donor();
            const target = fieldIn(bytes, random);
            const field = source === bytes ? target : fieldIn(source, random);
            if (!field || !target)
                return undefined;
            const header = random.oneIn(4) ? 0 : 1;
            let piece = source.slice(Math.max(0, field.at - header), field.end);
            if (random.oneIn(3))
                piece = piece.slice(0, -1) + fields_byte(piece.charCodeAt(piece.length - 1) + 1);
            const at = random.oneIn(3) ? Math.max(0, target.at - header) : target.end;
            return bytes.slice(0, at) + piece + bytes.slice(at);
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/focus.ts
/**
 * Applies an edit, often to only a part of the text: around the last change, since what is new
 * tends to have more behind it, or past the header that the samples have in common.
 */
function editPart(edit, text, header, scene, donor) {
    const { random, lastChange } = scene;
    let start = 0;
    let end = text.length;
    if (lastChange !== undefined) {
        start = Math.max(0, lastChange - random.below(3));
        end = lastChange + 1 + random.below(6);
    }
    else if (header !== "" && !random.oneIn(4) && text.startsWith(header)) {
        start = header.length;
    }
    if (start === 0 && end >= text.length)
        return edit.apply(text, scene, donor);
    const changed = edit.apply(text.slice(start, end), scene, donor);
    return changed === undefined ? undefined : text.slice(0, start) + changed + text.slice(end);
}

;// CONCATENATED MODULE: ./core/explore/mutations/mutation.ts
function weightAt({ weight }, place) {
    return typeof weight === "number" ? weight : weight(place);
}
/** Another site of the input that passes the test, and is neither inside nor around the chosen one. */
function otherSite({ random, site, sites }, test) {
    const others = sites.filter((other) => other !== site && test(other));
    if (others.length === 0)
        return undefined;
    const namesakes = others.length > 1 && random.oneIn(2) ? others.filter(({ place }) => place.name === site.place.name) : [];
    const other = random.pick(namesakes.length > 0 ? namesakes : others);
    return other && !other.contains(site) && !site.contains(other) ? other : undefined;
}
/** A length at which limits tend to lie: by a power of two, or by a number that the function has shown. */
function boundaryLength({ random, dictionary }) {
    const shown = Math.floor(Math.abs(dictionary.number()));
    // Long inputs are slow everywhere, so they are rare.
    const power = 1 << (random.oneIn(32) ? 8 + random.small(8) : 2 + random.below(7));
    return Math.max(0, (shown <= 1024 && random.oneIn(3) ? shown : power) + random.below(4) - 1);
}

;// CONCATENATED MODULE: ./core/explore/size.ts


/**
 * What is left of `room` after about the value's printed length; negative if it is larger, or too
 * deep. It stops early, because repetition can describe a value far too large to print.
 */
function roomAfter(value, room, depthLeft = MAX_DEPTH) {
    if (typeof value === "string")
        return room - value.length - 3;
    if (value instanceof JsonNumber)
        return room - value.text.length - 1;
    if (value === null || typeof value === "boolean")
        return room - 5;
    if (depthLeft === 0)
        return -1;
    let left = room - 2;
    if (isArray(value)) {
        for (let i = 0; i < value.length && left >= 0; i++)
            left = roomAfter(value[i], left, depthLeft - 1);
        return left;
    }
    for (let i = 0; i < value.members.length && left >= 0; i++) {
        const member = value.members[i];
        left = roomAfter(member[1], left - member[0].length - 3, depthLeft - 1);
    }
    return left;
}

;// CONCATENATED MODULE: ./core/explore/structure.ts
/** Tells, from the samples at one place, what kind of container stands there. */

const MAX_TUPLE_LENGTH = 12;
const MAX_NODES_SEARCHED = 2000;
/** At most `limit` items, evenly spaced. */
function spread(items, limit) {
    if (items.length <= limit)
        return items;
    return Array.from({ length: limit }, (_, i) => items[Math.floor((i * items.length) / limit)]);
}
/** Short arrays of mixed types that have one length, or that always start with the same type. */
function isTuple(arrays) {
    if (arrays.some((items) => items.length === 0 || items.length > MAX_TUPLE_LENGTH))
        return false;
    const types = arrays.map((items) => items.map(typeOf));
    if (!types.some((row) => new Set(row).size > 1))
        return false;
    return (types.every((row) => row.length === types[0]?.length) || types.every((row) => row[0] === types[0]?.[0]));
}
const keysOf = ({ members }) => JSON.stringify(members.map(([key]) => key).sort());
function layoutOf(objects) {
    const counts = new Map();
    for (const { members } of objects) {
        for (const [key] of spread(members, 512))
            counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const keys = [...counts.keys()];
    const optional = keys.filter((key) => counts.get(key) < objects.length);
    const required = keys.filter((key) => counts.get(key) >= objects.length);
    const tag = optional.length > 0 ? required.slice(0, 16).find((key) => isTag(key, objects)) : undefined;
    return {
        keys: new Set(keys),
        optional: tag === undefined ? optional : [],
        open: required.length === 0 && keys.length > 2,
        tag,
    };
}
function isTag(key, objects) {
    const variants = new Map();
    for (const object of objects) {
        const value = object.get(key);
        if (typeof value !== "string")
            return false;
        const keys = keysOf(object);
        if ((variants.get(value) ?? keys) !== keys)
            return false;
        variants.set(value, keys);
    }
    // A member that hardly ever repeats decides the rest only by chance.
    return variants.size <= objects.length * 0.6;
}
/** The objects inside these that have the same keys as the first: the inner nodes of a tree. */
function nestedLike(objects) {
    const [first] = objects;
    const keys = first ? keysOf(first) : "";
    const nodes = [];
    const queue = spread(objects, 64).flatMap((object) => spread(childrenOf(object), 16));
    for (const value of queue) {
        const sameSize = value instanceof JsonObject && value.members.length === first?.members.length;
        if (sameSize && keysOf(value) === keys)
            nodes.push(value);
        if (queue.length < MAX_NODES_SEARCHED)
            queue.push(...spread(childrenOf(value), 16));
    }
    return { keys, nodes };
}

;// CONCATENATED MODULE: ./core/explore/ties.ts
/** Relations between two members that hold in every sample, and so are probably required. */


const MIN_SAMPLES = 4;
const MAX_KEYS = 24;
const ties_lengthOf = (value) => typeof value === "string" || isArray(value) ? value.length : undefined;
const rangeOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);
/** For each key, the members that follow it. */
function tiesOf(all, keys) {
    const ties = new Map();
    if (all.length < MIN_SAMPLES || keys.size > MAX_KEYS)
        return ties;
    const objects = spread(all, 64);
    const columns = [...keys].map((key) => {
        const values = objects.map((object) => object.get(key));
        const numbers = values.map((value) => (value instanceof JsonNumber ? Number(value.text) : Number.NaN));
        return { key, numbers, lengths: values.map(ties_lengthOf) };
    });
    for (const leader of columns) {
        const followers = columns.flatMap(({ key, numbers }) => {
            if (key === leader.key)
                return [];
            if (numbers.every((number, i) => number === leader.lengths[i]))
                return [{ key, kind: "length" }];
            const gaps = numbers.map((number, i) => number - leader.numbers[i]);
            return 4 * rangeOf(gaps) < rangeOf(numbers) ? [{ key, kind: "shift" }] : [];
        });
        if (followers.length > 0)
            ties.set(leader.key, followers);
    }
    return ties;
}

;// CONCATENATED MODULE: ./core/explore/place.ts






/** How many of the samples' values a place is learned from. */
const MAX_VALUES = 2000;
const MAX_NAMED_MEMBERS = 256;
const MAX_FOUND_SIZE = 256;
function isWhole({ text }) {
    for (let at = text.charCodeAt(0) === 0x2d ? 1 : 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code < 0x30 || code > 0x39)
            return false;
    }
    return true;
}
const isByte = (value) => value instanceof JsonNumber && /^\d{1,3}$/.test(value.text) && Number(value.text) < 256;
/**
 * One position in the inputs, such as "the `key` of any item of `operations`", and what the samples
 * hold there. No harness declares its types, and a sloppy one calls anything valid, so mutation
 * keeps to what a place has shown. Inner places are learned on first use.
 */
class Place {
    samples;
    name;
    shared;
    types;
    /** Every number here is written without a fraction or an exponent. */
    whole;
    /** Small numbers alone do not make bytes, but with that name they do. */
    onlyBytes;
    smallest;
    largest;
    /** Strings that come from a short list of words. */
    enumerated;
    /** Strings that are short and recur, like keys or variables. */
    names;
    /** The punctuation that the strings use. */
    marks;
    /** Strings that all spell bytes in this way. */
    encoding;
    /** Arrays whose items are all from 0 to 255. */
    bytes;
    /** Arrays whose positions have types of their own, like a list of arguments. */
    tuple;
    layout;
    ties;
    /** How most of the strings or arrays of bytes start. */
    header;
    /** What the mutator has learned here, for each type of value. */
    menus = [];
    arrays;
    objects;
    found = new Shelf(64);
    landmarks = new Shelf(64);
    inner = new Map();
    anyItem;
    anyMember;
    /** `shared` holds the places that every level of a tree has in common. */
    constructor(samples, name = "", shared = new Map()) {
        this.samples = samples;
        this.name = name;
        this.shared = shared;
        this.types = new Set(samples.map(typeOf));
        const numbers = samples.filter((value) => value instanceof JsonNumber);
        const finite = numbers.map(({ text }) => Number(text)).filter(Number.isFinite);
        this.whole = numbers.every(isWhole);
        this.onlyBytes = /^(?:bytes|octets)$/i.test(name) && numbers.every(isByte);
        this.smallest = finite.reduce((a, b) => Math.min(a, b), finite[0] ?? 0);
        this.largest = finite.reduce((a, b) => Math.max(a, b), finite[0] ?? 0);
        const strings = samples.filter((value) => typeof value === "string");
        this.enumerated =
            strings.length > 0 &&
                strings.every((text) => /^[\w-]{2,24}$/.test(text)) &&
                new Set(strings).size <= Math.min(16, strings.length / 2);
        this.names =
            strings.every((text) => /^\w{1,8}$/.test(text)) && new Set(strings).size <= strings.length * 0.75;
        const starts = spread(strings, 64).map((text) => text.slice(0, 256));
        this.marks = [...new Set(starts.join("").replace(/[^ -~]|\w/g, ""))].join("");
        this.encoding = encodingOf(strings);
        this.arrays = samples.filter(isArray);
        this.tuple = isTuple(this.arrays);
        this.bytes =
            this.arrays.some((items) => items.length > 0) &&
                this.arrays.every((items) => spread(items, 64).every(isByte));
        this.objects = samples.filter((value) => value instanceof JsonObject);
        this.layout = layoutOf(this.objects);
        this.ties = tiesOf(this.objects, this.layout.keys);
        this.header = headerOf(this.bytes ? this.arrays.map((items) => bytesOf(items.slice(0, 64)) ?? "") : strings);
    }
    /** A value that a sample, or an input with new behaviour, had here. Undefined if there was none. */
    example(random) {
        const kind = random.below(8);
        const items = kind < 3 ? this.samples : kind < 6 ? this.found.items : this.landmarks.items;
        return random.pick(items.length > 0 ? items : this.samples);
    }
    /** Whether the samples have shown a value of this type here. */
    accepts(value) {
        if (!this.types.has(typeOf(value)))
            return false;
        return !(value instanceof JsonNumber) || (this.onlyBytes ? isByte(value) : !this.whole || isWhole(value));
    }
    /** Whether whatever this place holds would be well typed in the other, judging by a few levels. */
    resembles(other, levels = 3) {
        if (other === this)
            return true;
        if (other.onlyBytes && !this.onlyBytes)
            return false;
        if (levels === 0 || this.tuple || other.tuple || (other.whole && !this.whole))
            return false;
        for (const type of this.types)
            if (!other.types.has(type))
                return false;
        if (this.types.has("array") && !this.item(0).resembles(other.item(0), levels - 1))
            return false;
        const { keys, optional } = this.layout;
        if (keys.size !== other.layout.keys.size || keys.size > 16 || optional.length > 0)
            return false;
        for (const key of keys) {
            if (!other.layout.keys.has(key) || !this.member(key).resembles(other.member(key), levels - 1))
                return false;
        }
        return true;
    }
    /** A landmark, which showed a new kind of result or a new keyword, lends its parts more often. */
    remember(value, random, isLandmark) {
        if (this.samples.length === 0 || roomAfter(value, MAX_FOUND_SIZE) < 0)
            return;
        (isLandmark ? this.landmarks : this.found).add(value, random);
    }
    item(index) {
        if (this.tuple) {
            return (this.inner.get(index) ??
                this.keep(index, this.learn(this.arrays.flatMap((items) => items.slice(index, index + 1)))));
        }
        this.anyItem ??= this.learnAny(this.arrays.flatMap((items) => spread(items, 64)));
        return this.anyItem;
    }
    member(key) {
        const known = this.inner.get(key);
        if (known)
            return known;
        if (this.layout.keys.has(key) && this.layout.keys.size <= MAX_NAMED_MEMBERS) {
            return this.keep(key, this.learnMember(key));
        }
        this.anyMember ??= this.learnAny(this.objects.flatMap(({ members }) => spread(members, 64).map(([, value]) => value)));
        return this.anyMember;
    }
    keep(step, place) {
        this.inner.set(step, place);
        return place;
    }
    learn(values, name = this.name) {
        // With nothing to learn from, one place serves every deeper level.
        if (this.samples.length === 0)
            return this;
        return new Place(spread(values, MAX_VALUES), name, this.shared);
    }
    /** Where anything may stand, and holds anything in turn, one place serves every level and lets it nest. */
    learnAny(values) {
        const mixed = [...this.types].filter((type) => type !== "null").length > 1;
        const inner = new Set(values.map(typeOf));
        const alike = inner.size > 1 && [...inner].every((type) => this.types.has(type));
        return mixed && alike ? this : this.learn(values);
    }
    /** The nodes of a tree share their members' places, which lets a tree outgrow the samples. */
    learnMember(key) {
        const holders = this.objects.filter((object) => object.get(key) !== undefined);
        const { keys, nodes } = nestedLike(holders);
        const id = JSON.stringify([keys, key]);
        const known = this.shared.get(id);
        if (known)
            return known;
        const place = this.learn([...holders, ...nodes].map((object) => object.get(key)), key);
        if (nodes.length > 0)
            this.shared.set(id, place);
        return place;
    }
}
function encodingOf(strings) {
    const starts = strings.map((text) => text.slice(0, 256));
    if (!starts.some((text) => text.length >= 4 && /\d/.test(text) && /[a-z]/i.test(text)))
        return undefined;
    if (starts.every((text) => /^(?:[\da-f]{2})*$/i.test(text)))
        return "hex";
    return starts.every((text) => text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text))
        ? "base64"
        : undefined;
}

;// CONCATENATED MODULE: ./core/explore/mutations/numbers.ts



const WIDTHS = [7, 8, 8, 15, 16, 16, 24, 31, 31, 32, 32, 53, 63, 64];
/** The last values that fit a type. They pass its checks, and overflow in whatever comes next. */
const EXTREMES = [8n, 16n, 32n, 32n, 32n, 54n, 64n, 64n].flatMap((bits) => {
    const half = 1n << (bits - 1n);
    return [half - 1n, half - 1n, -half, 2n * half - 1n];
});
const FLOATS = [
    0.1,
    0.5,
    1.5,
    2.5,
    0.1 + 0.2,
    1 / 3,
    0.49999999999999994,
    0.9999999999999999,
    1e-6,
    1e-7,
    1e15,
    1e16,
    1e21,
    1e22,
    1e100,
    1e-100,
    1e308,
    3.4028234663852886e38,
    2.2250738585072014e-308,
    Number.EPSILON,
    Number.MIN_VALUE,
    Number.MAX_VALUE,
];
const nudge = (random) => BigInt(random.below(3) - 1);
const sign = (random) => (random.oneIn(2) ? -1 : 1);
// Parsing is exact on every platform, which `10 ** n` is not.
const powerOfTen = (exponent) => Number(`1e${exponent}`);
/** A whole number at or beside the edge of an integer type, or a power of two or ten. */
function boundary(random) {
    const kind = random.below(5);
    if (kind === 0)
        return BigInt(random.below(4) - 1);
    const edge = kind === 1
        ? 10n ** BigInt(random.small(22))
        : 1n << BigInt(kind > 2 ? random.pick(WIDTHS) : 1 + random.below(random.oneIn(2) ? 12 : 64));
    return (random.oneIn(5) ? -edge : edge) + nudge(random);
}
const wholePart = (value) => (Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n);
/** A number or a length from elsewhere in the input. */
function neighbour(scene) {
    const numbers = !scene.random.oneIn(3);
    const value = otherSite(scene, (other) => numbers ? other.value instanceof JsonNumber : typeof other.value === "string" || isArray(other.value))?.value;
    if (value instanceof JsonNumber)
        return Number(value.text);
    return typeof value === "string" || isArray(value) ? value.length : undefined;
}
/** They also serve for the digits inside a string. */
const INTEGER_EDITS = [
    { weight: 4, apply: (n, { random }) => n + BigInt(sign(random) * random.small(40)) },
    { weight: 4, apply: (_, { random }) => boundary(random) },
    { weight: 2.5, apply: (_, { random }) => random.pick(EXTREMES) },
    { weight: 2, apply: (_, { random }) => BigInt(random.below(random.oneIn(2) ? 10 : 70)) },
    { weight: 1, apply: (_, { random }) => BigInt(random.below(1 << (1 + random.below(30)))) },
    { weight: 2, apply: (n, { random }) => n ^ (1n << BigInt(random.below(random.oneIn(4) ? 64 : 12))) },
    { weight: 1, apply: (n) => -n },
    {
        weight: 1.5,
        apply: (n, { random }) => {
            const factor = random.pick([2n, 2n, 3n, 10n, 256n, 1000n]);
            return random.oneIn(2) ? n * factor : n / factor;
        },
    },
    {
        // A nearby round number.
        weight: 1.5,
        apply: (n, { random }) => {
            const unit = random.oneIn(2) ? 10n ** BigInt(random.small(6)) : 1n << BigInt(1 + random.below(12));
            return (n / unit + BigInt(random.below(5) - 2)) * unit + (random.oneIn(2) ? nudge(random) : 0n);
        },
    },
    { weight: 2, apply: (_, { random, dictionary }) => wholePart(dictionary.number()) + nudge(random) },
    {
        weight: 1,
        apply: (n, { random, hints }) => {
            const hint = wholePart(random.pick(hints().numbers));
            return random.pick([hint, hint, n + hint, n - hint]);
        },
    },
];
const RELATED_EDITS = [
    {
        weight: 3,
        apply: (_, { random, site: { place } }) => {
            const span = place.largest - place.smallest + 1;
            return wholePart(place.smallest + (random.fraction() * 1.5 - 0.25) * span);
        },
    },
    {
        weight: 2.5,
        apply: (_, scene) => {
            const other = neighbour(scene);
            return other === undefined
                ? undefined
                : wholePart(other) + (scene.random.oneIn(2) ? nudge(scene.random) : 0n);
        },
    },
    {
        weight: 1.5,
        apply: (n, scene) => {
            const { random } = scene;
            const a = wholePart(neighbour(scene) ?? 1);
            const b = random.oneIn(3) ? boundary(random) : wholePart(neighbour(scene) ?? 1);
            return random.pick([a + b, b - a, n + a, n - a, -a, a * BigInt(1 + random.small(8)), b / (a || 1n)]);
        },
    },
];
const BITS = new DataView(new ArrayBuffer(8));
function changeBits(value, change) {
    BITS.setFloat64(0, value);
    BITS.setBigInt64(0, change(BITS.getBigInt64(0)));
    return BITS.getFloat64(0);
}
const FLOAT_EDITS = [
    { weight: 4, apply: (_, { random }) => random.pick(FLOATS) * (random.oneIn(4) ? -1 : 1) },
    { weight: 2, apply: (x, { random }) => changeBits(x, (bits) => bits + BigInt(sign(random))) },
    { weight: 1, apply: (x, { random }) => changeBits(x, (bits) => bits ^ (1n << BigInt(random.below(64)))) },
    { weight: 2, apply: (x, { random }) => (random.oneIn(4) ? -0 : -x) },
    {
        weight: 4,
        apply: (x, { random }) => Number((x * powerOfTen(sign(random) * random.small(320))).toPrecision(15)),
    },
    { weight: 2, apply: (x, { random }) => x * random.pick([0.5, 2, random.fraction() * 2]) },
    {
        weight: 2,
        apply: (x, { random }) => Number((x + sign(random) * powerOfTen(1 - random.small(12))).toPrecision(15)),
    },
    // Halfway between two roundings, and just short of a carry.
    { weight: 3, apply: (x, { random }) => Number(`${x.toFixed(random.small(8)).slice(0, -1)}5`) },
    {
        weight: 2,
        apply: (x, { random }) => Number(`${x.toFixed(1).slice(0, -1)}${"9".repeat(random.small(17))}`),
    },
    { weight: 2, apply: (_, scene) => neighbour(scene) },
    {
        weight: 3,
        apply: (_, { random, site: { place } }) => Number((place.smallest + random.fraction() * (place.largest - place.smallest)).toFixed(random.small(6))),
    },
];
/** Longer ones cost time and show nothing new. */
const MAX_DIGITS = 80;
function integerOf(number) {
    // By way of a float is exact for these, and much quicker than parsing.
    if (number.text.length < 16)
        return wholePart(Number(number.text));
    return isWhole(number) && number.text.length <= MAX_DIGITS
        ? BigInt(number.text)
        : wholePart(Number(number.text));
}
/** Typed languages tell 2 from 2.0, so a number keeps the way it was written. */
function spelledLike(model, value, place) {
    if (typeof value === "number" && !Number.isFinite(value))
        return undefined;
    const text = Object.is(value, -0) ? "-0.0" : String(value);
    if (text.length > MAX_DIGITS)
        return undefined;
    if (place.onlyBytes && typeof value === "bigint")
        return new JsonNumber(String(BigInt.asUintN(8, BigInt(value))));
    return new JsonNumber(isWhole(model) || /[.e]/.test(text) ? text : `${text}.0`);
}
const NUMBER_MUTATIONS = [
    ...[...INTEGER_EDITS, ...RELATED_EDITS].map((edit) => ({
        weight: (place) => edit.weight * (place.whole ? 1.6 : 0.8),
        apply: (number, scene) => {
            const changed = edit.apply(integerOf(number), scene);
            return changed === undefined ? undefined : spelledLike(number, changed, scene.site.place);
        },
    })),
    ...FLOAT_EDITS.map((edit) => ({
        weight: (place) => (place.whole ? 0 : 1.6 * edit.weight),
        apply: (number, scene) => {
            const changed = edit.apply(Number(number.text), scene);
            return changed === undefined ? undefined : spelledLike(number, changed, scene.site.place);
        },
    })),
];

;// CONCATENATED MODULE: ./core/explore/mutations/text.ts
/** Edits of a sequence of characters. They serve strings, keys, and bytes seen as characters. */


/** Edits that know nothing of what the characters mean. */
const SEQUENCE_EDITS = [
    { weight: 8, apply: (text, { random }) => replace(text, span(text, random), "") },
    {
        weight: 2,
        apply: (text, { random }) => {
            const at = random.oneIn(2) ? spans_gap(text, random) : Math.max(0, text.length - random.small(8));
            return random.oneIn(4) ? text.slice(at) : text.slice(0, at);
        },
    },
    {
        weight: 2,
        apply: (text, { random }) => changeCode(text, random, (code) => code ^ (1 << random.below(7))),
    },
    {
        weight: 2,
        apply: (text, { random }) => changeCode(text, random, (code) => Math.abs(code + (random.oneIn(2) ? 1 : -1) * random.small(16))),
    },
    { weight: 4, apply: (text, { random }) => put(text, pieceOf(text, random), random) },
    {
        weight: 8,
        apply: (text, { random }) => {
            const where = span(text, random);
            const piece = text.slice(...where);
            return replace(text, where, piece.repeat(1 + random.small(piece.length > 64 ? 1 : 24)));
        },
    },
    {
        // Stretches the text, or one run in it, to a length where a limit may lie.
        weight: 1,
        apply: (text, scene) => {
            const { random } = scene;
            const where = random.oneIn(2) ? wordIn(text, random) : span(text, random);
            const piece = text.slice(...where) || "a";
            const length = boundaryLength(scene) - (random.oneIn(2) ? text.length - piece.length : 0);
            return length > 0 ? replace(text, where, "".padEnd(length, piece)) : undefined;
        },
    },
    {
        weight: 1,
        apply: (text, { random }) => {
            const where = span(text, random);
            const rest = replace(text, where, "");
            const at = spans_gap(rest, random);
            return replace(rest, [at, at], text.slice(...where));
        },
    },
    { weight: 4, apply: (text, { random }, donor) => put(text, pieceOf(donor(), random), random) },
    {
        // Crosses two texts at a character that both have, where their syntax is likely to line up.
        weight: 4,
        apply: (text, { random }, donor) => {
            const other = donor();
            const at = spans_gap(text, random);
            const mark = text.charAt(at);
            const later = other.indexOf(mark, random.below(other.length));
            const match = later >= 0 ? later : other.indexOf(mark);
            return text.slice(0, at) + other.slice(mark && match >= 0 ? match : spans_gap(other, random));
        },
    },
    {
        weight: 1.5,
        apply: (text, { random }, donor) => {
            const other = donor();
            const joint = random.oneIn(2)
                ? ""
                : /\W?$/.exec(other.slice(0, Math.min(64, spans_gap(other, random) + 1)))?.[0];
            return random.oneIn(2) ? text + joint + other : other + joint + text;
        },
    },
    { weight: 1, apply: (text, { random }, donor) => put(text, donor(), random) },
    { weight: 4, apply: (text, { random, dictionary }) => put(text, dictionary.word(), random) },
    {
        weight: 6,
        apply: (text, { random, dictionary }) => replace(text, wordIn(text, random), dictionary.word()),
    },
    {
        // A result that names something in the input often names what could stand there too.
        weight: 4,
        apply: (text, { random, hints }) => {
            const { words } = hints();
            if (words.length === 0)
                return undefined;
            const piece = random.pick(words);
            const named = random.pick(words.slice(0, 32).filter((word) => text.includes(word)));
            if (named === undefined || random.oneIn(4))
                return put(text, piece, random);
            const at = text.lastIndexOf(named);
            return replace(text, [at, at + named.length], piece);
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/grafts.ts

const grafts_MAX_SEARCHED = 256;
const WORD = 0x61;
const END = -1;
function kindAt(text, at) {
    if (at < 0 || at >= text.length)
        return END;
    const code = text.charCodeAt(at);
    return isWord(code) || code > 0x7f ? WORD : code;
}
/** The positions between tokens in a stretch of the text. A token is a word, or a run of one mark. */
function grafts_cutsOf(text, random) {
    const start = text.length > grafts_MAX_SEARCHED ? random.below(text.length - grafts_MAX_SEARCHED + 1) : 0;
    const cuts = [start];
    let previous = kindAt(text, start);
    for (let at = start + 1; at <= Math.min(text.length, start + grafts_MAX_SEARCHED); at++) {
        const kind = kindAt(text, at);
        if (kind !== previous)
            cuts.push(at);
        previous = kind;
    }
    return cuts;
}
/** Puts a few tokens of `source` at or over a part of the text that has like surroundings. */
function graft(text, source, random) {
    const cuts = grafts_cutsOf(text, random);
    const sourceCuts = source === text ? cuts : grafts_cutsOf(source, random);
    for (let tries = 0; tries < 6; tries++) {
        const first = random.below(sourceCuts.length - 1);
        const from = sourceCuts[first];
        const to = sourceCuts[first + random.small(4) + random.below(2)] ?? source.length;
        const left = kindAt(source, from - 1);
        const right = kindAt(source, to);
        const offset = random.below(cuts.length);
        for (let i = 0; i < cuts.length; i++) {
            const index = (offset + i) % cuts.length;
            const start = cuts[index];
            if (kindAt(text, start - 1) !== left)
                continue;
            for (let last = index; last < Math.min(cuts.length, index + 5); last++) {
                const end = cuts[last];
                if (kindAt(text, end) !== right)
                    continue;
                const piece = source.slice(from, to);
                if (piece !== text.slice(start, end))
                    return text.slice(0, start) + piece + text.slice(end);
            }
        }
    }
    return undefined;
}
/** A few tokens that start with a separator, such as `,b` or `/..`. */
function fieldOf(text, random) {
    const cuts = grafts_cutsOf(text, random);
    let first = random.below(cuts.length - 1);
    if (first > 0 && kindAt(text, cuts[first]) === WORD)
        first--;
    const count = random.oneIn(4) ? 2 + random.below(5) : 2;
    return [cuts[first], cuts[first + count] ?? text.length];
}
const GRAFT_EDITS = [
    { weight: 24, apply: (text, { random }, donor) => graft(text, random.oneIn(4) ? text : donor(), random) },
    {
        // A list grows by a few fields, its own or those of others that have the same separator.
        weight: 16,
        apply: (text, { random }, donor) => {
            const [start, end] = fieldOf(text, random);
            const own = text.slice(start, end);
            let added = "";
            for (let count = 1 + random.below(4); count > 0; count--) {
                const other = random.oneIn(2) ? donor().slice(0, grafts_MAX_SEARCHED) : "";
                const at = other.indexOf(own.charAt(0), random.oneIn(2) ? 0 : random.below(other.length));
                let stop = at + 1;
                while (kindAt(other, stop) === WORD)
                    stop++;
                added += at >= 0 && stop > at + 1 ? other.slice(at, stop) : own;
            }
            const at = random.oneIn(2) ? start : end;
            return text.slice(0, at) + added + text.slice(at);
        },
    },
];
/** A token, for edits that treat `..` or `==` as they would a word. */
function tokenIn(text, random) {
    const cuts = grafts_cutsOf(text, random);
    const first = random.below(cuts.length - 1);
    return [cuts[first], cuts[first + 1] ?? text.length];
}

;// CONCATENATED MODULE: ./core/explore/mutations/writing.ts




const NUMERALS = [
    (digits, random) => "0".repeat(random.small(12)) + digits,
    (digits, random) => random.pick("+-") + digits,
    (digits, random) => `${digits}.${random.pick(["", "0", "5", "000000001", "9".repeat(random.small(20))])}`,
    (digits, random) => digits + random.pick("eE") + random.pick(["", "+", "-"]) + (random.small(400) - 1),
    (digits, random) => random.pick(["0x", "0X", "0o", "0b"]) + digits,
    (digits, random) => random.pick("09").repeat(digits.length),
];
const ESCAPES = [
    ["%", (code) => `%${code.toString(16).padStart(2, "0")}`],
    ["\\", (code) => `\\u${code.toString(16).padStart(4, "0")}`],
    ["\\", (code) => `\\x${code.toString(16).padStart(2, "0")}`],
    ["\\", (code) => `\\${String.fromCharCode(code)}`],
    [";", (code) => `&#${code};`],
];
/** Prefers a way of escaping whose mark the samples use. */
function escapeAt({ marks }, random) {
    const used = ESCAPES.filter(([mark]) => marks.includes(mark));
    return random.pick(used.length > 0 && random.oneIn(2) ? used : ESCAPES);
}
/** Edits for text that people write. */
const WRITING_EDITS = [
    {
        // The same characters, spelled as escapes.
        weight: 6,
        apply: (text, { random, site }) => {
            const [at, end] = tokenIn(text, random);
            const piece = text.slice(at, random.oneIn(2) ? Math.min(end, at + 8) : at + random.small(6));
            const [, spell] = escapeAt(site.place, random);
            return replace(text, [at, at + piece.length], piece.replace(/./gs, (unit) => spell(unit.charCodeAt(0))));
        },
    },
    {
        // Formats differ in which letters they allow after a backslash.
        weight: 3,
        apply: (text, { random }) => put(text, `\\${random.pick(ALPHANUMERIC.slice(0, 36))}`, random),
    },
    { weight: 10, apply: (text, { random }) => put(text, random.pick(PUNCTUATION), random) },
    {
        weight: 4,
        apply: (text, { random }) => put(text, String.fromCharCode(0x20 + random.below(0x5f)), random),
    },
    { weight: 2, apply: (text, { random }) => put(text, random.pick("0019afzAFZ"), random) },
    { weight: 2, apply: (text, { random }, donor) => put(text, random.pick(donor()) ?? "", random) },
    {
        // The format's own punctuation, where it does not usually stand.
        weight: 12,
        apply: (text, { random }, donor) => {
            const source = random.oneIn(2) ? text : donor();
            const at = random.pick(wordIn(text, random));
            return replace(text, [at, at], source.charAt(runAt(source, random.below(source.length), isWord)[1]));
        },
    },
    {
        // A field of another text, with its separator, at the end of a word.
        weight: 10,
        apply: (text, { random }, donor) => {
            const source = random.oneIn(2) ? text : donor();
            const [start, end] = wordIn(source, random);
            const at = wordIn(text, random)[1];
            return replace(text, [at, at], source.slice(Math.max(0, start - 1), end));
        },
    },
    { weight: 4, apply: (text, { random }) => put(text, random.pick(SYNTAX), random) },
    { weight: 5, apply: (text, { random }) => replace(text, wordIn(text, random), random.pick(ALPHANUMERIC)) },
    {
        weight: 2,
        apply: (text, { random }) => {
            const where = random.oneIn(4) ? [0, text.length] : span(text, random);
            const pair = random.pick(BRACKETS);
            const times = random.oneIn(8) ? random.small(200) : 1;
            return replace(text, where, pair.charAt(0).repeat(times) + text.slice(...where) + pair.charAt(1).repeat(times));
        },
    },
    {
        weight: 1.5,
        apply: (text, { random }) => {
            const where = random.oneIn(4) ? [0, text.length] : span(text, random);
            const piece = text.slice(...where);
            const upper = piece.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
            return replace(text, where, upper === piece ? piece.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : upper);
        },
    },
    {
        // Changes a name or a separator everywhere, so that its uses still match.
        weight: 1.5,
        apply: (text, { random, dictionary }) => {
            const word = text.slice(...wordIn(text, random));
            const piece = random.pick([
                dictionary.word(),
                random.pick(SYNTAX),
                random.pick(PUNCTUATION),
                word + word,
            ]);
            return word && text.length < 4096 ? text.split(word).join(piece) : undefined;
        },
    },
    {
        weight: 16,
        apply: (text, scene) => {
            const { random } = scene;
            const where = digitsIn(text, random);
            const digits = where ? text.slice(...where).slice(0, 40) : "0";
            const changed = random.oneIn(3)
                ? boundary(random)
                : random.pick(INTEGER_EDITS).apply(BigInt(digits), scene);
            const spelled = random.oneIn(8) ? changed?.toString(16) : changed?.toString();
            if (!where)
                return random.oneIn(2) ? put(text, spelled ?? "", random) : undefined;
            return (spelled && replace(text, where, random.oneIn(2) ? spelled.padStart(digits.length, "0") : spelled));
        },
    },
    {
        // Rolls over like a clock or a version: one number changes, and those after it start again.
        weight: 3,
        apply: (text, { random, dictionary }) => {
            const where = digitsIn(text, random);
            if (!where)
                return undefined;
            const [start, end] = where;
            const number = random.oneIn(2) ? dictionary.number() : Number(text.slice(start, end));
            if (!Number.isSafeInteger(number))
                return undefined;
            const digit = random.oneIn(4) ? "9" : "0";
            const rest = text.slice(end).replace(/^(?:\W\d+)+/, (numbers) => numbers.replace(/\d/g, digit));
            return (text.slice(0, start) + String(Math.abs(number) + random.below(2)).padStart(end - start, "0") + rest);
        },
    },
    {
        // Part of a number, which keeps its likeness to the one that was there.
        weight: 2,
        apply: (text, { random }) => {
            const where = digitsIn(text, random);
            const digits = where ? text.slice(...where) : "";
            const cut = random.below(digits.length);
            return where && replace(text, where, random.oneIn(2) ? digits.slice(cut) : digits.slice(0, cut + 1));
        },
    },
    {
        weight: 2,
        apply: (text, { random }) => {
            const where = digitsIn(text, random);
            return where && replace(text, where, random.pick(NUMERALS)(text.slice(...where), random));
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/bytes.ts
/** Edits of binary data, held as a string with one character for each byte. */










const bytes_BYTES = Array.from({ length: 256 }, (_, n) => new JsonNumber(String(n)));
function byteArrayOf(bytes) {
    const items = [];
    for (let at = 0; at < bytes.length; at++)
        items.push(bytes_BYTES[bytes.charCodeAt(at) & 0xff]);
    return items;
}
function overwrite(bytes, at, piece) {
    return bytes.slice(0, at) + piece + bytes.slice(at + piece.length);
}
function fixedWidth(value, width, bigEndian) {
    let bytes = "";
    for (let i = 0; i < width; i++) {
        const next = fields_byte(Number(BigInt.asUintN(8, value >> BigInt(8 * i))));
        bytes = bigEndian ? next + bytes : bytes + next;
    }
    return bytes;
}
/** Seven bits a byte, lowest first, with the top bit set on all but the last. */
function variableWidth(value) {
    let bytes = "";
    let rest = value < 0n ? BigInt.asUintN(64, value) : value;
    for (; rest > 0x7fn; rest >>= 7n)
        bytes += fields_byte(Number(rest & 0x7fn) | 0x80);
    return bytes + fields_byte(Number(rest));
}
const anyWidth = (value, random) => random.oneIn(5) ? variableWidth(value) : fixedWidth(value, random.pick([2, 2, 4, 4, 8]), random.oneIn(2));
const RESIZING_EDITS = [
    ...SEQUENCE_EDITS,
    { weight: 7, apply: (bytes, { random }) => put(bytes, fields_byte(random.pick(EDGE_BYTES)), random) },
    { weight: 7, apply: (bytes, { random }) => put(bytes, fields_byte(random.below(256)), random) },
    { weight: 4, apply: (bytes, { random }) => put(bytes, anyWidth(boundary(random), random), random) },
    { weight: 3, apply: (bytes, { random }) => put(bytes, random.pick(BYTE_SEQUENCES), random) },
    {
        weight: 2,
        apply: (bytes, { random }) => put(bytes, utf8(random.pick(UNICODE)), random),
    },
    {
        weight: 2,
        apply: (bytes, { random }) => put(bytes, fields_byte(random.pick(EDGE_BYTES)).repeat(1 + random.small(32)), random),
    },
    {
        weight: 2,
        apply: (bytes, { random }) => put(bytes, Array.from({ length: 1 + random.small(16) }, () => fields_byte(random.below(256))).join(""), random),
    },
    // Bytes are often text. The answers soon show whether these are worth more.
    ...WRITING_EDITS.map((edit) => ({ ...edit, weight: edit.weight / 6 })),
];
function filling({ random }) {
    const kind = random.below(4);
    if (kind === 0)
        return fields_byte(random.pick(EDGE_BYTES)).repeat(random.small(12));
    return kind === 1 ? random.pick(BYTE_SEQUENCES) : utf8(random.pick(kind === 2 ? UNICODE : SYNTAX));
}
/** Resizes, then adjusts an earlier byte that could be the length of the part that changed. */
function resizeWithLength(bytes, scene, donor) {
    const { random } = scene;
    const cut = 1 + random.below(bytes.length);
    let changed = random.oneIn(2)
        ? bytes.slice(0, cut) + filling(scene) + bytes.slice(cut + random.small(8) - 1)
        : random.pick(RESIZING_EDITS).apply(bytes, scene, donor);
    if (changed === undefined || changed.length === bytes.length)
        return changed;
    const first = commonStart(bytes, changed);
    const growth = changed.length - bytes.length;
    const lengths = [];
    for (let at = Math.max(0, first - 256); at < first; at++) {
        const length = bytes.charCodeAt(at);
        // The length may count itself and a header, or leave out a header that follows it.
        if (length <= bytes.length && at + length + 4 >= first && length + growth >= 0)
            lengths.push(at);
    }
    // Some formats pack the length into the low bits of the byte just before.
    if (lengths.length === 0 || random.oneIn(3))
        lengths.push(Math.max(0, first - random.small(8)));
    for (const at of random.oneIn(3) ? lengths : [random.pick(lengths)]) {
        changed = overwrite(changed, at, fields_byte(bytes.charCodeAt(at) + growth));
    }
    return changed;
}
const BYTE_EDITS = [
    ...RESIZING_EDITS,
    ...FIELD_EDITS,
    { weight: 20, apply: resizeWithLength },
    {
        // The end of another message is likely to be whole fields.
        weight: 8,
        apply: (bytes, { random, site }, donor) => {
            const other = donor();
            const tail = other.slice(random.oneIn(2) ? site.place.header.length : random.below(other.length));
            return random.oneIn(3) ? tail + bytes : bytes + tail;
        },
    },
    {
        weight: 5,
        apply: (bytes, { random }) => {
            const at = random.below(bytes.length);
            return overwrite(bytes, at, fields_byte(bytes.charCodeAt(at) ^ (1 << random.below(8))));
        },
    },
    {
        // Types and lengths are small numbers, and tend to come first.
        weight: 24,
        apply: (bytes, { random }) => overwrite(bytes, random.oneIn(3) ? random.small(bytes.length) - 1 : random.below(bytes.length), fields_byte(random.pick([random.small(16) - 1, random.below(16), random.below(256), random.pick(EDGE_BYTES)]))),
    },
    {
        // A message such as "checksum is 7, not 9" says what to write, and where.
        weight: 3,
        apply: (bytes, { random, hints }) => {
            const numbers = hints().numbers.filter(Number.isSafeInteger);
            if (numbers.length === 0)
                return undefined;
            const [named, wanted] = [random.pick(numbers), random.pick(numbers)];
            const largest = Math.max(named, wanted);
            const width = largest > 0xffff ? 4 : largest > 0xff ? 2 : 1;
            const bigEndian = random.oneIn(2);
            const at = bytes.lastIndexOf(fixedWidth(BigInt(named), width, bigEndian));
            const piece = fixedWidth(BigInt(wanted), width, bigEndian);
            return at >= 0 ? overwrite(bytes, at, piece) : put(bytes, piece, random);
        },
    },
];
const BYTE_ARRAY_MUTATIONS = BYTE_EDITS.map((edit) => ({
    weight: (place) => (place.bytes ? weightAt(edit, place) : 0),
    apply: (items, scene) => {
        const bytes = bytesOf(items);
        const donor = () => bytesOf(scene.site.place.example(scene.random)) ?? "";
        const changed = bytes === undefined ? undefined : editPart(edit, bytes, scene.site.place.header, scene, donor);
        return changed === undefined ? undefined : byteArrayOf(changed);
    },
}));

;// CONCATENATED MODULE: ./core/explore/mutations/crossing.ts
/** Joins two values of one place, so that what each of them reached can meet in one input. */


const MAX_LEVELS = 3;
const MAX_MEMBERS = 64;
/** Each keeps its own order, so two sequences that made sense alone tend to make sense together. */
function interleave(a, b, random) {
    const items = [];
    for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
        const left = a.length - i;
        items.push((random.below(left + b.length - j) < left ? a[i++] : b[j++]));
    }
    return items;
}
/** Tables are united. Any other member comes from either value, or a text from both. */
function cross(a, b, place, random, levels = MAX_LEVELS) {
    if (typeOf(a) !== typeOf(b))
        return a;
    if (a instanceof JsonObject && b instanceof JsonObject && levels > 0) {
        const { tag, open } = place.layout;
        if (a.members.length + b.members.length > MAX_MEMBERS)
            return a;
        if (tag !== undefined && a.get(tag) !== b.get(tag))
            return a;
        if (open)
            return new JsonObject([...a.members, ...b.members.filter(([key]) => a.get(key) === undefined)]);
        return new JsonObject(a.members.map(([key, value]) => {
            const other = b.get(key);
            return [
                key,
                other === undefined ? value : cross(value, other, place.member(key), random, levels - 1),
            ];
        }));
    }
    if (typeof a === "string" && typeof b === "string" && !place.enumerated && random.oneIn(2)) {
        const at = random.pick(tokenIn(a, random));
        return a.slice(0, at) + b + a.slice(at);
    }
    return random.oneIn(2) ? a : b;
}

;// CONCATENATED MODULE: ./core/explore/mutations/arrays.ts




/** Each item is printed, sent and run, so arrays stay shorter than strings. */
const MAX_STRETCH = 1100;
function arrays_span(items, random) {
    const start = random.below(items.length);
    return [start, start + random.small(items.length - start)];
}
/** Sequences mostly matter at their end, where all that came before has had its effect. */
const arrays_gap = (items, random) => random.oneIn(3) ? items.length : random.below(items.length + 1);
const insert = (items, at, added) => items.slice(0, at).concat(added, items.slice(at));
const cycle = (items, length) => items.length === 0 ? [] : Array.from({ length }, (_, i) => items[i % items.length]);
function donor({ site, random }) {
    const example = site.place.example(random);
    return isArray(example) ? example : [];
}
/** Items like those that the place has held. */
function examples({ site, random }, count) {
    const drawn = Array.from({ length: count }, () => site.place.item(0).example(random));
    return drawn.filter((item) => item !== undefined);
}
function compare(a, b) {
    if (a instanceof JsonNumber && b instanceof JsonNumber)
        return Number(a.text) - Number(b.text) || 0;
    return typeof a === "string" && typeof b === "string" ? Number(a > b) - Number(a < b) : 0;
}
const LIST_EDITS = [
    {
        weight: 10,
        apply: (items, { random }) => {
            const [start, end] = arrays_span(items, random);
            return items.toSpliced(start, end - start);
        },
    },
    {
        weight: 2,
        apply: (items, { random }) => items.slice(0, random.oneIn(3) ? random.below(2) : random.below(items.length)),
    },
    {
        weight: 14,
        apply: (items, scene) => insert(items, arrays_gap(items, scene.random), examples(scene, scene.random.small(12))),
    },
    {
        weight: 8,
        apply: (items, { random }) => insert(items, arrays_gap(items, random), items.slice(...arrays_span(items, random))),
    },
    {
        weight: 5,
        apply: (items, { random }) => {
            const [start, end] = arrays_span(items, random);
            const run = items.slice(start, end);
            return insert(items, start, cycle(run, run.length * random.small(run.length > 16 ? 1 : 32)));
        },
    },
    {
        weight: 1,
        apply: (items, scene) => {
            const { random } = scene;
            const missing = Math.min(boundaryLength(scene), MAX_STRETCH) - items.length;
            if (missing <= 0)
                return undefined;
            const run = random.oneIn(2)
                ? items.slice(...arrays_span(items, random))
                : examples(scene, Math.min(missing, 64));
            return insert(items, arrays_gap(items, random), cycle(run, missing));
        },
    },
    {
        weight: 4,
        apply: (items, { random }) => {
            const [a, b] = [random.below(items.length), random.below(items.length)];
            return a === b ? undefined : items.with(a, items[b]).with(b, items[a]);
        },
    },
    { weight: 10, apply: (items, scene) => interleave(items, donor(scene), scene.random) },
    { weight: 5, apply: (items, scene) => insert(items, arrays_gap(items, scene.random), donor(scene)) },
    { weight: 1, apply: (items) => items.toReversed() },
    { weight: 1, apply: (items) => items.toSorted(compare) },
    {
        weight: 6,
        apply: (items, scene) => {
            const other = donor(scene);
            const { random } = scene;
            return items
                .slice(0, arrays_gap(items, random))
                .concat(other.slice(random.oneIn(2) ? 0 : random.below(other.length)));
        },
    },
    {
        weight: 4,
        apply: (items, scene) => {
            const other = donor(scene);
            return insert(items, arrays_gap(items, scene.random), other.slice(...arrays_span(other, scene.random)));
        },
    },
];
// Moving a tuple's items would put them where their types do not belong.
const freedom = (place) => (place.tuple ? 0 : place.bytes ? 0.3 : 2);
const ARRAY_MUTATIONS = [
    ...LIST_EDITS.map((edit) => ({
        ...edit,
        weight: (place) => edit.weight * freedom(place),
    })),
    ...BYTE_ARRAY_MUTATIONS,
];

;// CONCATENATED MODULE: ./core/explore/mutations/strings.ts








/** Much quicker, and enough to clear most texts. */
const SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** Twice, because code that handles one occurrence may miss the next. */
const EVERYTHING = (PUNCTUATION + ONE_OF_EACH.join("")).repeat(2);
const STRING_EDITS = [
    ...SEQUENCE_EDITS,
    ...WRITING_EDITS,
    ...GRAFT_EDITS,
    { weight: 5, apply: (text, { random }) => put(text, random.pick(UNICODE), random) },
    { weight: 3, apply: (text, { random }) => put(text, random.pick(ONE_OF_EACH), random) },
    {
        // Where any text is accepted, one input can try many characters at once.
        weight: 4,
        apply: (text, { random }) => {
            if (random.oneIn(3))
                return put(text, EVERYTHING, random);
            const kinds = random.pick([[PUNCTUATION], [UNICODE], [PUNCTUATION, UNICODE, ONE_OF_EACH]]);
            const characters = Array.from({ length: 4 + random.below(28) }, () => random.pick(random.pick(kinds)));
            return put(text, characters.join(""), random);
        },
    },
    { weight: 0.5, apply: (text, { random }) => put(text, String.fromCharCode(random.below(0x3000)), random) },
    {
        weight: 1.5,
        apply: (_, { random, dictionary }) => random.pick(["", dictionary.word(), random.pick(SYNTAX), random.pick(UNICODE)]),
    },
    {
        // A needle from its haystack, a prefix from its path.
        weight: 2,
        apply: (text, scene) => {
            const { random } = scene;
            const other = otherSite(scene, ({ value }) => typeof value === "string")?.value;
            if (other === undefined)
                return undefined;
            const piece = other.slice(random.oneIn(2) ? 0 : spans_gap(other, random), random.oneIn(2) ? undefined : spans_gap(other, random));
            return random.oneIn(2) ? piece : put(text, piece, random);
        },
    },
];
function donorAt({ site, random }) {
    const example = site.place.example(random);
    return typeof example === "string" ? example : "";
}
// Most made-up spellings of a listed word are refused in the same way, and names matter mostly when they match.
const openness = (place) => place.enumerated ? 0.06 : place.encoding || place.names ? 0.25 : 1;
const STRING_MUTATIONS = [
    ...STRING_EDITS.map((edit) => ({
        weight: (place) => weightAt(edit, place) * openness(place),
        apply: (text, scene) => {
            const changed = editPart(edit, text, scene.site.place.header, scene, () => donorAt(scene));
            // Many harnesses cannot read half a surrogate pair, so only the mutation below makes one.
            return changed &&
                SURROGATE.test(changed) &&
                LONE_SURROGATE.test(changed) &&
                !LONE_SURROGATE.test(text)
                ? undefined
                : changed;
        },
    })),
    {
        weight: (place) => 0.5 * openness(place),
        apply: (text, { random }) => put(text, random.pick(SURROGATES), random),
    },
    ...BYTE_EDITS.map((edit) => ({
        weight: (place) => (place.encoding ? weightAt(edit, place) : 0),
        apply: (text, scene) => {
            const { encoding } = scene.site.place;
            const decode = (encoded) => Buffer.from(encoded, encoding).toString("latin1");
            const changed = edit.apply(decode(text), scene, () => decode(donorAt(scene)));
            if (changed === undefined)
                return undefined;
            const encoded = Buffer.from(changed, "latin1").toString(encoding);
            return encoding === "hex" && /[A-F]/.test(text) ? encoded.toUpperCase() : encoded;
        },
    })),
];

;// CONCATENATED MODULE: ./core/explore/mutations/objects.ts





/** A key for an object whose keys are data: one from elsewhere in the input, or an edited one. */
function newKey(object, scene) {
    const { random, site, dictionary } = scene;
    const keyOf = (value) => (value instanceof JsonObject ? random.pick(value.members)?.[0] : undefined) ?? dictionary.word();
    const kind = random.below(6);
    if (kind === 0)
        return random.pick(SYNTAX);
    if (kind === 1)
        return keyOf(otherSite(scene, ({ place }) => place.layout.open)?.value);
    return random.pick(STRING_EDITS).apply(keyOf(object), scene, () => keyOf(site.place.example(random)));
}
function withMember(object, key, { site, random }) {
    if (key === undefined || object.get(key) !== undefined)
        return undefined;
    const value = site.place.member(key).example(random);
    if (value === undefined)
        return undefined;
    return new JsonObject(object.members.toSpliced(random.below(object.members.length + 1), 0, [key, value]));
}
const ifOptional = (weight) => (place) => place.layout.optional.length > 0 ? weight : 0;
const ifOpen = (weight) => (place) => place.layout.open ? weight : 0;
const OBJECT_MUTATIONS = [
    {
        weight: ifOptional(6),
        apply: (object, scene) => withMember(object, scene.random.pick(scene.site.place.layout.optional), scene),
    },
    {
        weight: ifOptional(5),
        apply: ({ members }, { site, random }) => {
            const at = random.below(members.length);
            const { open, optional } = site.place.layout;
            const key = members[at]?.[0];
            return key !== undefined && (open || optional.includes(key))
                ? new JsonObject(members.toSpliced(at, 1))
                : undefined;
        },
    },
    { weight: ifOpen(14), apply: (object, scene) => withMember(object, newKey(object, scene), scene) },
    {
        weight: ifOpen(10),
        apply: (object, scene) => {
            const at = scene.random.below(object.members.length);
            const member = object.members[at];
            const key = newKey(object, scene);
            if (!member || key === undefined || object.get(key) !== undefined)
                return undefined;
            // A container's insides were learned under its own key, and may not suit another.
            const place = scene.site.place.member(key);
            const fits = typeof member[1] !== "object" || typeOf(member[1]) === "number";
            if (!fits || !place.accepts(member[1]))
                return undefined;
            return new JsonObject(object.members.with(at, [key, member[1]]));
        },
    },
    {
        weight: (place) => (place.layout.keys.size > 1 && place.layout.tag === undefined ? 24 : 0),
        apply: (object, { site: { place }, random }) => cross(object, place.example(random) ?? null, place, random),
    },
    { weight: ifOpen(1), apply: ({ members }) => new JsonObject(members.toReversed()) },
    {
        // Becomes another variant, but keeps the members that both have, such as the key acted on.
        weight: (place) => (place.layout.tag === undefined ? 0 : 12),
        apply: (object, { site: { place }, random }) => {
            const other = place.example(random);
            if (!(other instanceof JsonObject))
                return undefined;
            return new JsonObject(other.members.map(([key, value]) => {
                const own = key === place.layout.tag ? undefined : object.get(key);
                return [key, own !== undefined && typeOf(own) === typeOf(value) ? own : value];
            }));
        },
    },
];

;// CONCATENATED MODULE: ./core/explore/mutations/related.ts
/** Changes that keep, or bring about, a relation between two values of one input. */





const related_isScalar = (value) => typeof value === "string" || value instanceof JsonNumber;
/** Whether a site's value may be copied to the other. Containers must come from a like place. */
function suits(from, to) {
    if (typeOf(from.value) !== typeOf(to.value) || !to.place.accepts(from.value))
        return false;
    if (related_isScalar(from.value))
        return from.place.enumerated === to.place.enumerated;
    return from.place.resembles(to.place);
}
const RELATED_MUTATIONS = [
    {
        weight: (place) => (place.enumerated ? 1 : 4),
        apply: (_, scene) => otherSite(scene, (other) => suits(other, scene.site))?.value,
    },
    {
        weight: 0.7,
        apply: (value, scene) => {
            const other = otherSite(scene, (site) => suits(site, scene.site) && suits(scene.site, site));
            const taken = other?.value;
            other?.set(value);
            return taken;
        },
    },
];
function sameScalar(a, b) {
    return a instanceof JsonNumber
        ? b instanceof JsonNumber && a.text === b.text
        : typeof a === "string" && a === b;
}
/** Values that were equal stay equal. */
function followEqual(before, { site, sites }) {
    const equal = sites.filter((other) => other !== site && sameScalar(before, other.value) && !other.isTag);
    for (const other of equal.slice(0, 16))
        if (other.place.accepts(site.value))
            other.set(site.value);
}
/** Another number moves as far, as the end of a range does with its start, or as far back. */
function followShift(before, after, scene) {
    const draw = () => otherSite(scene, ({ value }) => value instanceof JsonNumber && isWhole(value));
    const distance = ({ value }) => Math.abs(Number(value.text) - Number(before.text));
    // Numbers that belong together tend to be close.
    const [a, b] = [draw(), draw()];
    const other = a && b && distance(b) < distance(a) ? b : a;
    if (!other)
        return;
    const number = other.value;
    const shift = (integerOf(after) - integerOf(before)) * (scene.random.oneIn(4) ? -1n : 1n);
    other.set(spelledLike(number, integerOf(number) + shift, other.place) ?? number);
}
/** Keeps the relations that every sample has. False if the site has none. */
function followTies(before, { site, sites, random }) {
    const { parent, value } = site;
    const ties = parent?.value instanceof JsonObject ? parent.place.ties.get(site.place.name) : undefined;
    for (const { key, kind } of ties ?? []) {
        const other = sites.find((near) => near.parent === parent && near.place.name === key);
        if (!other || !(other.value instanceof JsonNumber))
            continue;
        const length = ties_lengthOf(value);
        if (kind === "length") {
            if (length !== undefined && !random.oneIn(16))
                other.set(new JsonNumber(String(length)));
        }
        else if (before instanceof JsonNumber && value instanceof JsonNumber) {
            const shift = integerOf(value) - integerOf(before);
            // A small step alone changes the gap between the two, which a large one would only break.
            if (random.oneIn(shift > -64n && shift < 64n ? 2 : 8))
                continue;
            other.set(spelledLike(other.value, integerOf(other.value) + shift, other.place) ?? other.value);
        }
    }
    return ties !== undefined;
}
/** Counts beside a resized value, and arrays that ran parallel to it, take its new length. */
function followLength(before, after, { site, sites }) {
    for (const other of sites) {
        const near = other.parent === site.parent || other.parent?.parent === site.parent;
        if (!near || site.contains(other) || (other.parent?.place.bytes && isArray(other.parent.value)))
            continue;
        const { value } = other;
        if (value instanceof JsonNumber && value.text === String(before)) {
            other.set(new JsonNumber(String(after)));
            // Its container may be resized below, which would leave this site behind.
            return;
        }
        if (isArray(site.value) &&
            isArray(value) &&
            value.length === before &&
            before > 0 &&
            !other.place.tuple) {
            other.set(Array.from({ length: after }, (_, i) => value[i % before]));
            return;
        }
    }
}
/** After the scene's site has changed from `before`, sometimes changes others to match. */
function followChange(before, scene) {
    const { random, site, sites } = scene;
    if (sites.length < 3 || followTies(before, scene))
        return;
    const after = site.value;
    const [from, to] = [ties_lengthOf(before), ties_lengthOf(after)];
    if (from !== undefined && to !== undefined && from !== to && random.oneIn(2))
        followLength(from, to, scene);
    else if (related_isScalar(before) && !site.isTag && random.oneIn(4))
        followEqual(before, scene);
    else if (before instanceof JsonNumber && after instanceof JsonNumber && random.oneIn(4)) {
        followShift(before, after, scene);
    }
}

;// CONCATENATED MODULE: ./core/explore/mutations/index.ts





/** The only way in which a value changes its type: to one that its place has held. */
const EXAMPLE = {
    weight: (place) => (place.enumerated || place.types.size > 1 ? 12 : 3),
    apply: (_, { site, random }) => site.place.example(random),
};
/** Lifts a node of a tree over its parent, or grafts a copy of the parent in its place. */
const NEST = {
    weight: (place) => (place.types.has("array") || place.types.has("object") ? 2 : 0),
    apply: (_, { site, sites, random }) => {
        const relatives = sites.filter((other) => other !== site && other.place === site.place);
        return random.pick(relatives)?.value;
    },
};
const FLIP = { weight: 12, apply: (value) => !value };
const BY_TYPE = {
    null: [EXAMPLE, NEST],
    boolean: [FLIP, EXAMPLE, NEST],
    number: [...NUMBER_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    string: [...STRING_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    array: [...ARRAY_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    object: [...OBJECT_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
};
/** Each of them must be given only values of that type. */
function mutationsFor(type) {
    return BY_TYPE[type];
}

;// CONCATENATED MODULE: ./core/explore/site.ts


/** Of a wider container, only a random run of this many children is listed. */
const MAX_ITEMS = 12;
const site_MAX_BYTES = 4;
const site_MAX_MEMBERS = 64;
/** Enough to reach the bottom of the deepest input. */
const MAX_SITES = 2 * MAX_DEPTH + 100;
function withChild(container, index, child) {
    if (container instanceof JsonObject) {
        const members = container.members.slice();
        members[index] = [members[index][0], child];
        return new JsonObject(members);
    }
    const items = container.slice();
    items[index] = child;
    return items;
}
/** One value inside the input being mutated. */
class Site {
    value;
    place;
    parent;
    index;
    share;
    /** The odds of being chosen for this site and those before it. */
    runningWeight = 0;
    constructor(value, place, parent, index, 
    /** Below 1 inside arrays, so that a long one does not draw every mutation to its items. */
    share) {
        this.value = value;
        this.place = place;
        this.parent = parent;
        this.index = index;
        this.share = share;
    }
    /** Copies the containers around the value, as other inputs share them. */
    set(value) {
        this.value = value;
        for (let site = this; site.parent; site = site.parent) {
            const { parent, index } = site;
            parent.value = withChild(parent.value, index, site.value);
        }
    }
    /** The whole input, if this site held the value instead. */
    inputWith(value) {
        let input = value;
        for (let site = this; site.parent; site = site.parent) {
            input = withChild(site.parent.value, site.index, input);
        }
        return input;
    }
    /** Whether this is the member that decides which others its object has. */
    get isTag() {
        const tag = this.parent?.place.layout.tag;
        return tag !== undefined && tag === this.place.name;
    }
    contains(other) {
        let site = other;
        while (site && site !== this)
            site = site.parent;
        return site === this;
    }
}
/** The sites of an input, outermost first. */
function sitesOf(input, root, random) {
    const sites = [new Site(input, root, undefined, 0, 1)];
    for (let next = 0; next < sites.length && sites.length < MAX_SITES; next++) {
        const site = sites[next];
        const { value, place } = site;
        if (isArray(value)) {
            const count = Math.min(value.length, place.bytes ? site_MAX_BYTES : MAX_ITEMS);
            const start = count < value.length ? random.below(value.length) : 0;
            const share = place.tuple ? site.share : site.share / Math.sqrt(count);
            for (let i = 0; i < count; i++) {
                const index = (start + i) % value.length;
                sites.push(new Site(value[index], place.item(index), site, index, share));
            }
        }
        else if (value instanceof JsonObject) {
            const { members } = value;
            const count = Math.min(members.length, site_MAX_MEMBERS);
            const start = count < members.length ? random.below(members.length) : 0;
            for (let i = 0; i < count; i++) {
                const index = (start + i) % members.length;
                const member = members[index];
                sites.push(new Site(member[1], place.member(member[0]), site, index, site.share));
            }
        }
    }
    return sites;
}

;// CONCATENATED MODULE: ./core/explore/mutator.ts







/** A mutation that always fails keeps this much of its weight, in case other inputs suit it. */
const MIN_VALIDITY = 0.02;
/** How many tries it takes for a mutation's own record to count as much as the average. */
const PATIENCE = 150;
const ERROR_DISCOUNT = 0.8;
const mutator_MAX_DIGITS = 24;
/** After this many refusals and no acceptance, a class of number is seldom tried at a place. */
const MAX_REFUSALS = 8;
/** Zero, or a sign and a number of digits. */
function mutator_classOf({ text }) {
    return text === "0" ? 0 : 2 * Math.min(text.length, mutator_MAX_DIGITS) + Number(text.charCodeAt(0) === 0x2d);
}
/** One mutation at one place, with its record. */
class Choice {
    mutation;
    prior;
    menu;
    tries = 0;
    invalid = 0;
    /** Tries that no implementation had an answer for. */
    errors = 0;
    wins = 0;
    weight;
    constructor(mutation, prior, menu) {
        this.mutation = mutation;
        this.prior = prior;
        this.menu = menu;
        this.weight = prior;
    }
    get failureRate() {
        return (this.invalid + 0.1) / (this.tries + 3);
    }
}
/** The mutations of one type of value at one place. */
class Menu {
    type;
    choices;
    total;
    /** For each class of number, how often it has been refused; negative once it has been accepted. */
    refusals = new Int32Array(2 * mutator_MAX_DIGITS + 2);
    constructor(place, type) {
        this.type = type;
        this.choices = mutationsFor(type)
            .map((mutation) => new Choice(mutation, weightAt(mutation, place), this))
            .filter(({ prior }) => prior > 0);
        this.total = this.choices.reduce((sum, { weight }) => sum + weight, 0);
    }
    draw(random) {
        let left = random.fraction() * this.total;
        for (const choice of this.choices) {
            left -= choice.weight;
            if (left < 0)
                return choice;
        }
        return this.choices[0];
    }
}
function positionOf({ before, site }) {
    const from = sequenceOf(before);
    const to = sequenceOf(site.value);
    return from === undefined || to === undefined ? undefined : commonStart(from, to);
}
/** Chooses where and how to mutate, and learns from the answers which choices are worth making. */
class Mutator {
    random;
    dictionary;
    root;
    tries = 0;
    wins = 0;
    constructor(samples, random, dictionary) {
        this.random = random;
        this.dictionary = dictionary;
        this.root = new Place(samples);
    }
    sitesOf(input) {
        return sitesOf(input, this.root, this.random);
    }
    /** Makes one change to the draft, unless the choice does not apply. */
    mutate(draft) {
        const { random, dictionary } = this;
        const { steps, hints } = draft;
        draft.sites ??= this.sitesOf(draft.input);
        const { sites } = draft;
        const previous = steps.length > 0 ? steps[steps.length - 1] : draft.inherited;
        // One change often needs a second beside it, so some stay with the previous one.
        const again = previous && random.oneIn(3)
            ? sites.find(({ value, place }) => place === previous.site.place && value === previous.site.value)
            : undefined;
        const site = again ?? this.chooseSite(sites);
        const lastChange = again && previous && random.oneIn(2) ? positionOf(previous) : undefined;
        const choice = this.menuAt(site).draw(random);
        const scene = { random, dictionary, site, sites, hints, lastChange };
        const before = site.value;
        const after = choice.mutation.apply(before, scene);
        if (after === undefined || after === before)
            return false;
        const refusals = after instanceof JsonNumber ? choice.menu.refusals[mutator_classOf(after)] : 0;
        if (refusals >= MAX_REFUSALS && !random.oneIn(16))
            return false;
        site.set(after);
        followChange(before, scene);
        steps.push({ choice, site, before });
        draft.input = sites[0].value;
        if (!related_isScalar(before) || !related_isScalar(after))
            draft.sites = undefined;
        return true;
    }
    /** Records how a candidate did. `won` says that it showed something new. */
    learn(steps, verdict, won) {
        const valid = verdict !== "invalid";
        let suspicion = 0;
        for (const { choice } of steps)
            suspicion += choice.failureRate;
        this.tries += steps.length;
        if (won)
            this.wins += steps.length;
        const average = (this.wins + 1) / (this.tries + 1);
        for (const { choice, site } of steps) {
            if (site.value instanceof JsonNumber) {
                const { refusals } = choice.menu;
                const at = mutator_classOf(site.value);
                const count = refusals[at];
                refusals[at] = valid || count < 0 ? -1 : count + 1;
            }
            // One bad step spoils a candidate, so the blame goes mostly to those that have failed before.
            if (!valid)
                choice.invalid += Math.min(1, choice.failureRate / suspicion);
            if (verdict === "error")
                choice.errors++;
            if (won)
                choice.wins++;
            choice.tries++;
            const validity = 1 - choice.failureRate;
            const luck = (choice.wins / average + PATIENCE) / (choice.tries + PATIENCE);
            // Errors are worth seeing, but most code lies past the checks that give them.
            const depth = 1 - (ERROR_DISCOUNT * choice.errors) / (choice.tries + 8);
            const weight = choice.prior * depth * Math.max(MIN_VALIDITY, validity * validity) * Math.min(2, Math.max(0.4, luck));
            choice.menu.total += weight - choice.weight;
            choice.weight = weight;
        }
        if (won)
            for (const step of steps)
                this.remember(step);
    }
    /** What led to new behaviour becomes material for other inputs. */
    remember({ site, before }) {
        const from = sequenceOf(before);
        const to = sequenceOf(site.value);
        if (from !== undefined && to !== undefined)
            this.dictionary.learnEdit(from, to);
        for (let around = site; around; around = around.parent) {
            around.place.remember(around.value, this.random, false);
        }
    }
    chooseSite(sites) {
        if (sites.length === 1)
            return sites[0];
        let total = 0;
        for (const site of sites) {
            // Changing a tag alone would leave its object with another variant's members.
            if (!site.isTag)
                total += site.share * this.menuAt(site).total;
            site.runningWeight = total;
        }
        const target = this.random.fraction() * total;
        return sites.find((site) => site.runningWeight > target) ?? sites[0];
    }
    menuAt({ place, value }) {
        const type = typeOf(value);
        for (const menu of place.menus)
            if (menu.type === type)
                return menu;
        const menu = new Menu(place, type);
        place.menus.push(menu);
        return menu;
    }
}

;// CONCATENATED MODULE: ./core/explore/edges.ts
/** Finds the exact number or length at which behaviour changes, since that is where a limit is off by one. */





/** Shorter insertions more likely matter for what they hold than for their length. */
const MIN_GROWTH = 16;
const edges_MAX_DIGITS = 21;
const MAX_CHANGES_COUNTED = 4096;
/** The share of all inputs that searches may take. */
const SHARE = 0.08;
function digitsDial(before, after, at) {
    const [start, end] = runAt(before, spans_isDigit(before.charCodeAt(at - 1)) ? at - 1 : at, spans_isDigit);
    const [head, old, tail] = [before.slice(0, start), before.slice(start, end), before.slice(end)];
    const now = after.slice(start, after.length - tail.length);
    if (old.length > edges_MAX_DIGITS || now.length > edges_MAX_DIGITS || !after.endsWith(tail))
        return undefined;
    if (!/^\d+$/.test(old) || !/^\d+$/.test(now))
        return undefined;
    const width = old.startsWith("0") || now.startsWith("0") ? Math.min(old.length, now.length) : 0;
    return {
        from: BigInt(old),
        to: BigInt(now),
        id: hashText(head.slice(-1) + tail.slice(0, 1)),
        valueAt: (setting) => head + String(setting).padStart(width, "0") + tail,
    };
}
function dialOf(before, after) {
    if (before instanceof JsonNumber && after instanceof JsonNumber) {
        if (![before, after].every((n) => n.text.length <= edges_MAX_DIGITS && isWhole(n)))
            return undefined;
        const valueAt = (setting) => new JsonNumber(String(setting));
        return { from: BigInt(before.text), to: BigInt(after.text), id: 1, valueAt };
    }
    if (isArray(before) && isArray(after) && after.length - before.length >= MIN_GROWTH) {
        const valueAt = (setting) => after.slice(0, Number(setting));
        return { from: BigInt(before.length), to: BigInt(after.length), id: 2, valueAt };
    }
    if (typeof before !== "string" || typeof after !== "string")
        return undefined;
    const at = commonStart(before, after);
    const growth = after.length - before.length;
    const isNumeric = spans_isDigit(before.charCodeAt(at)) || spans_isDigit(before.charCodeAt(at - 1));
    const digits = isNumeric ? digitsDial(before, after, at) : undefined;
    if (digits || growth < MIN_GROWTH || !after.endsWith(before.slice(at)))
        return digits;
    // Cutting other text could leave half a surrogate pair.
    if (!/^[ -~]*$/.test(after.slice(at, at + growth)))
        return undefined;
    const valueAt = (setting) => after.slice(0, at + Number(setting)) + before.slice(at);
    return { from: 0n, to: BigInt(growth), id: 3, valueAt };
}
/** A setting strictly between two that are not neighbours. Far apart, it halves the number of bits. */
function between(a, b, random) {
    const [low, high] = a < b ? [a, b] : [b, a];
    if (low < 0n && high > 0n)
        return 0n;
    if (high <= 0n)
        return -between(-high, -low, random);
    if (high > 16n * low + 16n)
        return BigInt(Math.floor(Math.sqrt((Number(low) + 1) * Number(high))));
    // Off centre, so that a second search does not repeat the first one's inputs.
    return low + 1n + ((high - low - 1n) * BigInt(24 + random.below(16))) / 64n;
}
class Edges {
    random;
    /** Searches that wait for their next input to be proposed. */
    ready = [];
    changes = new Map();
    credit = 256;
    constructor(random) {
        this.random = random;
    }
    /** Called for every input observed, which earns the searches their share. */
    tick() {
        this.credit += SHARE;
    }
    /** Takes a single change that turned the behaviour `from` one signature `to` another. */
    consider({ site, before }, from, to, distance) {
        if (this.credit <= 0 || this.changes.size >= MAX_CHANGES_COUNTED)
            return;
        const dial = dialOf(before, site.value);
        if (!dial)
            return;
        const key = mix(mix(mix(hashText(site.place.name), dial.id), from), to + Number(dial.to > dial.from));
        const count = (this.changes.get(key) ?? 0) + 1;
        this.changes.set(key, count);
        // The edge may depend on the rest of the input, so it is looked for again, ever less often.
        if ((count & (count - 1)) !== 0)
            return;
        this.resume({ dial, site, signature: from, distance, near: dial.from, far: dial.to, trying: 0n });
    }
    next() {
        const search = this.ready.pop();
        if (!search)
            return undefined;
        this.credit--;
        search.trying = between(search.near, search.far, this.random);
        return {
            search,
            distance: search.distance,
            input: search.site.inputWith(search.dial.valueAt(search.trying)),
        };
    }
    /** Takes the behaviour of a search's latest input. True if that input lies at the edge. */
    narrow(search, signature) {
        if (signature === search.signature)
            search.near = search.trying;
        else
            search.far = search.trying;
        return !this.resume(search);
    }
    /** Has the search try again, unless nothing lies between its ends. */
    resume(search) {
        const gap = search.far - search.near;
        if (gap >= -1n && gap <= 1n)
            return false;
        this.ready.push(search);
        return true;
    }
}

;// CONCATENATED MODULE: ./core/explore/leads.ts



const leads_MAX_WORDS = 24;
const MAX_TEXT = 512;
/** Most words of a message are only prose, so each gets few tries. */
const MAX_OFFERS = 4;
const MAX_WORDS_COUNTED = 2048;
const usable = (words) => [...new Set(words)].filter((word) => /^\w\S*$/.test(word));
/**
 * The inputs that a message suggests. One such as `unknown unit "x"; use px or em` names a word
 * of the input and words that could stand there, and chance alone would seldom pair them up.
 */
class Leads {
    offers = new Map();
    /** Puts the message's words in place of the one that a step broke. */
    forBroken({ site, before }, words) {
        if (typeof before !== "string" || typeof site.value !== "string" || before.length > MAX_TEXT)
            return [];
        const changed = commonStart(before, site.value);
        const at = isLetter(before.charCodeAt(changed)) ? changed : changed - 1;
        if (!isLetter(before.charCodeAt(at)))
            return [];
        const where = runAt(before, at, isLetter);
        return usable(words)
            .slice(0, leads_MAX_WORDS)
            .filter((word) => this.offer(`broken ${word}`))
            .map((word) => site.inputWith(replace(before, where, word)));
    }
    /** Puts them in place of a word that the message names. */
    forNamed(sites, words) {
        const distinct = usable(words);
        const leads = [];
        for (const site of sites) {
            const text = site.value;
            if (typeof text !== "string" || text.length > MAX_TEXT || site.isTag)
                continue;
            const present = new Set(text.match(/\w+/g));
            for (const old of distinct.filter((word) => present.has(word)).slice(0, 2)) {
                const offered = distinct.filter((word) => !present.has(word)).slice(0, leads_MAX_WORDS);
                for (const word of offered.filter((word) => this.offer(word))) {
                    leads.push(site.inputWith(text.replace(new RegExp(`\\b${old}\\b`), () => word)));
                }
            }
        }
        return leads;
    }
    offer(word) {
        const count = this.offers.get(word) ?? 0;
        if (count >= MAX_OFFERS || this.offers.size >= MAX_WORDS_COUNTED)
            return false;
        this.offers.set(word, count + 1);
        return true;
    }
}

;// CONCATENATED MODULE: ./core/explore/sweeps.ts
/** Small families of changes that are tried in full, where chance would leave gaps. */




const sweeps_MAX_LENGTH = 96;
const MAX_NUDGED = 16;
const MAX_WAITING = 128;
/** Each of the place's marks at each edge of a token, and each token left out. */
function* punctuationSweep(site, random) {
    const { value: text, place } = site;
    if (typeof text !== "string" || text.length > sweeps_MAX_LENGTH || place.marks === "" || place.encoding)
        return;
    const cuts = grafts_cutsOf(text, random);
    for (const [i, at] of cuts.entries()) {
        // The middle of a text outside ASCII is never a cut, so no surrogate pair is split.
        yield site.inputWith(text.slice(0, at) + text.slice(cuts[i + 1] ?? at));
        for (const mark of place.marks)
            yield site.inputWith(text.slice(0, at) + mark + text.slice(at));
    }
}
const isBinary = ({ value, place }) => isArray(value) ? place.bytes : place.encoding !== undefined;
/** The characters or bytes of a value at the site. */
function read(value, { place }) {
    if (typeof value !== "string")
        return place.bytes ? bytesOf(value) : undefined;
    return place.encoding ? Buffer.from(value, place.encoding).toString("latin1") : value;
}
function withCode(site, text, at, code) {
    const { encoding } = site.place;
    const changed = text.slice(0, at) + String.fromCharCode(code) + text.slice(at + 1);
    if (isArray(site.value))
        return site.inputWith(byteArrayOf(changed));
    return site.inputWith(encoding ? Buffer.from(changed, "latin1").toString(encoding) : changed);
}
/** Each of the first bytes one up and one down, as versions, types, lengths and indexes lie side by side. */
function* nudgeSweep(site) {
    const bytes = isBinary(site) ? read(site.value, site) : undefined;
    if (bytes === undefined || bytes.length > sweeps_MAX_LENGTH)
        return;
    for (let at = 0; at < Math.min(bytes.length, MAX_NUDGED); at++) {
        for (const step of [1, -1])
            yield withCode(site, bytes, at, (bytes.charCodeAt(at) + step) & 0xff);
    }
}
/** Every other character or byte at the end of a short change, which has shown that it is looked at. */
function* positionSweep({ site, before }) {
    const [from, to] = [read(before, site), read(site.value, site)];
    if (from === undefined || to === undefined || to.length > sweeps_MAX_LENGTH)
        return;
    const start = commonStart(from, to);
    let end = to.length;
    for (let at = from.length; end > start && at > start && from[at - 1] === to[end - 1]; at--)
        end--;
    if (end === start || end - start > 2 || to.charCodeAt(end - 1) > 0xff)
        return;
    const [first, last] = isBinary(site) ? [0, 0xff] : [0x20, 0x7e];
    // After a lone mark, such as a backslash or a sign, it is the next character that matters.
    const at = first > 0 && end - start === 1 && /\W\w/.test(to.slice(start, end + 1)) ? end : end - 1;
    for (let code = first; code <= last; code++) {
        yield withCode(site, to, at, code);
    }
}
/** Runs sweeps one after another. */
class Sweeps {
    waiting = [];
    add(inputs, distance) {
        if (this.waiting.length < MAX_WAITING)
            this.waiting.push({ inputs, distance });
    }
    /** For a short sweep, which need not wait for the long ones. */
    addFirst(inputs, distance) {
        this.waiting.unshift({ inputs, distance });
        if (this.waiting.length > MAX_WAITING)
            this.waiting.pop();
    }
    next() {
        for (let sweep = this.waiting[0]; sweep; sweep = this.waiting[0]) {
            const { done, value } = sweep.inputs.next();
            if (!done)
                return { input: value, distance: sweep.distance };
            this.waiting.shift();
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/explore/planner.ts






const SWEEP_SHARE = 0.2;
const MAX_SAMPLES_SWEPT = 16;
const MAX_SIZE_FOLLOWED = 4096;
const MAX_SITES_FOLLOWED = 32;
const EDGE_FAMILY = 31;
/** The signature of an input that the harness refused. */
const INVALID = -1;
/** Works out inputs that chance would be slow to draw: leads, searches for an edge, and sweeps. */
class Planner {
    random;
    mutator;
    dictionary;
    pool;
    leads = new Leads();
    sweeps = new Sweeps();
    edges;
    /** Inputs that a result suggested, which go before any others. */
    suggested = [];
    constructor(random, mutator, dictionary, pool) {
        this.random = random;
        this.mutator = mutator;
        this.dictionary = dictionary;
        this.pool = pool;
        this.edges = new Edges(random);
    }
    sweepSamples(samples) {
        for (const { input } of spread(samples, MAX_SAMPLES_SWEPT)) {
            const strings = this.mutator.sitesOf(input).filter(({ value }) => typeof value === "string");
            for (const site of spread(strings, 3))
                this.sweeps.add(punctuationSweep(site, this.random), 1);
        }
    }
    /** Undefined when it is the turn of chance. */
    next() {
        const urgent = this.suggested.pop() ?? this.edges.next();
        return urgent ?? (this.random.fraction() < SWEEP_SHARE ? this.sweeps.next() : undefined);
    }
    /** Takes back a plan whose input has been tried before. */
    withdraw({ search }) {
        // A search cannot go on without an answer, but another setting may be new.
        if (search && !this.random.oneIn(4))
            this.edges.resume(search);
    }
    /** Looks closely around an input with a new kind of result, or a new keyword. */
    followLandmark(entry, steps) {
        if (entry.size > MAX_SIZE_FOLLOWED)
            return;
        const sites = this.mutator.sitesOf(entry.input).slice(0, MAX_SITES_FOLLOWED);
        if (entry.strangeness <= MAX_STRANGENESS) {
            for (const { place, value } of sites)
                place.remember(value, this.random, true);
        }
        const binary = sites.find(isBinary);
        if (binary)
            this.sweeps.addFirst(nudgeSweep(binary), entry.distance + 1);
        if (steps.length === 1)
            this.sweeps.add(positionSweep(steps[0]), entry.distance);
    }
    followWords(entry, steps) {
        if (entry.size > MAX_SIZE_FOLLOWED)
            return;
        const { words } = entry.hints();
        const inputs = this.leads.forNamed(this.mutator.sitesOf(entry.input).slice(0, MAX_SITES_FOLLOWED), words);
        if (steps.length === 1)
            inputs.push(...this.leads.forBroken(steps[0], words));
        for (const input of inputs)
            this.suggested.push({ input, distance: entry.distance });
    }
    /** Takes every candidate, just after the pool has. No `entry` means that it was invalid. */
    followEdges({ origin, steps, distance }, entry) {
        const { edges } = this;
        const signature = entry?.signature ?? INVALID;
        edges.tick();
        if (typeof origin === "object") {
            if (!edges.narrow(origin, signature))
                return;
            const edge = Number(origin.near);
            this.dictionary.learnNumber(edge);
            if (entry)
                this.pool.note(Level.input, EDGE_FAMILY, mix(origin.dial.id, edge), 64);
        }
        else if (origin !== undefined && origin !== signature && steps.length === 1) {
            edges.consider(steps[0], origin, signature, distance);
        }
    }
}

;// CONCATENATED MODULE: ./core/explore/random.ts

/** Seeded random choices: the sfc32 generator, which needs only 32-bit arithmetic. */
class Random {
    state;
    constructor(seed) {
        const digest = (0,external_node_crypto_.createHash)("sha256").update(seed).digest();
        this.state = Int32Array.from([0, 4, 8, 12], (offset) => digest.readInt32LE(offset));
    }
    /** From 0 up to, but not including, 1. */
    fraction() {
        const { state } = this;
        const b = state[1];
        const c = state[2];
        const counter = state[3];
        const result = (state[0] + b + counter) | 0;
        state[0] = b ^ (b >>> 9);
        state[1] = c + (c << 3);
        state[2] = ((c << 21) | (c >>> 11)) + result;
        state[3] = counter + 1;
        return (result >>> 0) / 2 ** 32;
    }
    /** From 0 to `limit` - 1. */
    below(limit) {
        return Math.floor(this.fraction() * limit);
    }
    oneIn(odds) {
        return this.fraction() * odds < 1;
    }
    /** `items` must not be empty. */
    pick(items) {
        return items[this.below(items.length)];
    }
    /** From 1 to `max`. Each doubling is about half as likely as the one before. */
    small(max) {
        return Math.max(1, Math.floor(1 / (1 - this.fraction() * (1 - 1 / (max + 1)))));
    }
}

;// CONCATENATED MODULE: ./core/explore/recent.ts

const SLOT_BITS = 18;
const SLOTS = 1 << SLOT_BITS;
/** At least this many of the latest texts are remembered, and at most twice as many. */
const REMEMBERED = SLOTS / 2;
/** The texts seen lately, as hashes in two tables of fixed size that take turns to be emptied. */
class Recent {
    newer = new Int32Array(SLOTS);
    older = new Int32Array(SLOTS);
    count = 0;
    hasTurned = false;
    /** False if the text is already there. */
    add(text) {
        const hash = hashText(text) || 1;
        const slot = slotOf(this.newer, hash);
        if (this.newer[slot] === hash || (this.hasTurned && this.older[slotOf(this.older, hash)] === hash))
            return false;
        this.newer[slot] = hash;
        if (++this.count === REMEMBERED) {
            [this.newer, this.older] = [this.older.fill(0), this.newer];
            this.count = 0;
            this.hasTurned = true;
        }
        return true;
    }
}
/** Where the hash is, or the empty slot where it would go. */
function slotOf(table, hash) {
    let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (table[slot] !== 0 && table[slot] !== hash)
        slot = (slot + 1) % SLOTS;
    return slot;
}

;// CONCATENATED MODULE: ./core/explore/strangeness.ts

const strangeness_MAX_CHARACTERS_READ = 512;
const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
    const kind = classOf(code);
    // Letters and digits are all one here.
    return kind === 0x41 || kind === 0x30 || kind === 0x31 ? 0x61 : kind;
});
const OUTSIDE_ASCII = 0x62;
const ORDINARY = -1;
/**
 * Counts the pairs of neighbouring characters in an input that no sample has. One or two are how
 * an input gets somewhere new; many are debris, which its descendants would all inherit.
 */
class Strangeness {
    /** For each pair, the last reading that met it. */
    pairs = new Int32Array(128 * 128);
    reading = 0;
    learn(text) {
        this.read(text, ORDINARY);
    }
    of(text) {
        return this.read(text, ++this.reading);
    }
    read(text, stamp) {
        const { pairs } = this;
        const end = Math.min(text.length, strangeness_MAX_CHARACTERS_READ);
        let count = 0;
        let previous = 0;
        for (let at = 0; at < end; at++) {
            const code = text.charCodeAt(at);
            const kind = code < 0x80 ? CLASSES[code] : OUTSIDE_ASCII;
            const pair = (previous << 7) | kind;
            previous = kind;
            if (pairs[pair] === ORDINARY || pairs[pair] === stamp)
                continue;
            pairs[pair] = stamp;
            count++;
        }
        return count;
    }
}

;// CONCATENATED MODULE: ./core/explore/explorer.ts











/** How much longer than the longest sample an input may be: enough to cross a 16-bit length. */
const explorer_MAX_GROWTH = 70_000;
/** Results larger than this are not kept with their input. */
const MAX_RESULTS_KEPT = 2048;
/** After this many repeats in a row, there is probably nothing left to propose. */
const MAX_REPEATS = 2000;
const SAMPLE_SHARE = 0.12;
/** Large inputs are slow everywhere, so they may add only this much to the mean size. */
const ALLOWANCE = 24;
const WEIGHING_INTERVAL = 256;
/** The first input to get a message may be too garbled to act on it, so these later ones do too. */
const RETRIES = [2, 4, 8, 16, 32, 64];
const MAX_CHANGES = 4;
const SPARE_TRIES = 5;
function explorer_verdictOf(outcomes) {
    if (!outcomes)
        return "invalid";
    return outcomes.some(({ result }) => "ok" in result) ? "answered" : "error";
}
/**
 * Proposes mutated inputs, and keeps those that show new behaviour to mutate further. The same seed,
 * samples and sequence of calls give the same candidates.
 */
class Explorer {
    random;
    dictionary;
    mutator;
    pool;
    reader;
    planner;
    strangeness = new Strangeness();
    recent = new Recent();
    samples = [];
    feedback;
    usualSize;
    maxSize;
    ordinarySize;
    /** The characters that inputs may still spend beyond the ordinary size. */
    allowance = 0;
    sinceWeighing = WEIGHING_INTERVAL;
    /** `samples` are distinct valid inputs, at least one. Without `feedback`, only they are ever mutated. */
    constructor(seed, samples, options = {}) {
        this.feedback = options.feedback ?? true;
        this.random = new Random(seed);
        this.dictionary = new Dictionary(this.random);
        this.pool = new Pool(this.random);
        this.reader = new BehaviourReader(this.pool);
        this.mutator = new Mutator(samples.map(({ input }) => input), this.random, this.dictionary);
        const texts = samples.map(({ input }) => printJson(input));
        const sizes = texts.map(({ length }) => length).sort((a, b) => a - b);
        this.usualSize = Math.max(32, Math.min(128, sizes[(3 * sizes.length) >> 2] ?? 0));
        this.ordinarySize = 2 * (sizes.at(-1) ?? 0) + 160;
        this.maxSize = (sizes.at(-1) ?? 0) + explorer_MAX_GROWTH;
        for (const [i, { input, outcomes }] of samples.entries()) {
            const text = texts[i];
            this.strangeness.learn(text);
            const entry = this.read({ input, text, steps: [], distance: 0 }, outcomes);
            this.recent.add(text);
            this.samples.push(entry);
            this.dictionary.learnInput(input);
            this.dictionary.learnResults(entry.hints());
        }
        this.planner = new Planner(this.random, this.mutator, this.dictionary, this.pool);
        this.planner.sweepSamples(this.samples);
    }
    /** How many distinct kinds and shapes of result have been seen. */
    get behaviours() {
        return this.pool.count(Level.kind) + this.pool.count(Level.shape);
    }
    /** None repeats a recent candidate. Fewer than `count` means that the space seems exhausted. */
    propose(count) {
        if (this.feedback && this.sinceWeighing >= WEIGHING_INTERVAL) {
            this.pool.weigh();
            this.sinceWeighing = 0;
        }
        this.sinceWeighing += count;
        const candidates = [];
        for (let repeats = 0; candidates.length < count && repeats < MAX_REPEATS;) {
            // Repeats mean that the near neighbours are used up, so the next try goes further.
            const candidate = this.planned() ??
                this.mutate(this.chooseParent(), this.random.small(MAX_CHANGES) + Math.min(repeats >> 1, 8));
            if (candidate) {
                candidates.push(candidate);
                repeats = 0;
                this.allowance += ALLOWANCE - Math.max(0, candidate.text.length - this.ordinarySize);
            }
            else
                repeats++;
        }
        return candidates;
    }
    /** Call it in the order of proposal. No `outcomes` means that the input was invalid, or the harness died. */
    observe(candidate, outcomes) {
        const { pool, mutator, planner } = this;
        if (!this.feedback) {
            mutator.learn(candidate.steps, outcomes ? "answered" : "invalid", false);
            return;
        }
        const progress = this.progress;
        const kinds = pool.count(Level.kind);
        const keywords = pool.count(Level.keyword);
        const entry = outcomes && this.read(candidate, outcomes);
        mutator.learn(candidate.steps, explorer_verdictOf(outcomes), this.progress > progress);
        if (entry) {
            const isLandmark = pool.count(Level.kind) > kinds || pool.count(Level.keyword) > keywords;
            if (isLandmark) {
                const { words, numbers } = entry.hints();
                this.dictionary.learnResults({
                    words: words.filter((word) => !candidate.text.includes(word)),
                    numbers,
                });
                planner.followLandmark(entry, candidate.steps);
            }
            if (isLandmark || RETRIES.includes(this.reader.timesFailed))
                planner.followWords(entry, candidate.steps);
        }
        planner.followEdges(candidate, entry);
    }
    get progress() {
        return this.behaviours + this.pool.count(Level.syntax) + this.pool.count(Level.keyword);
    }
    planned() {
        for (let plan = this.planner.next(); plan; plan = this.planner.next()) {
            const { input, distance, search } = plan;
            const text = printJson(input);
            if (this.recent.add(text))
                return { input, text, steps: [], distance, origin: search };
            this.planner.withdraw(plan);
        }
        return undefined;
    }
    read({ input, text, steps, distance }, outcomes) {
        const results = outcomes.map(({ result }) => result_resultValue(result));
        const entry = new Entry(input, Math.max(text.length, this.usualSize), results, distance, steps.at(-1), this.strangeness.of(text));
        // Taking the hints now lets go of the results.
        if (roomAfter(results, MAX_RESULTS_KEPT) < 0)
            entry.hints();
        this.pool.begin(entry);
        entry.signature = this.reader.read(input, text, outcomes, distance === 0);
        return entry;
    }
    chooseParent() {
        const { random, samples } = this;
        // The pool's inputs are pared down, while the samples show what a whole input looks like.
        const fromPool = this.feedback && random.fraction() >= SAMPLE_SHARE;
        const kept = fromPool ? this.pool.choose() : undefined;
        if (kept && (this.allowance >= 0 || kept.size <= this.ordinarySize))
            return kept;
        const a = random.pick(samples);
        const b = random.pick(samples);
        return a.cost > 4 * b.cost + 256 ? b : a;
    }
    /** Undefined if the changes led to nothing new, or to something too large. */
    mutate(parent, changes) {
        const steps = [];
        const hints = () => parent.hints();
        const draft = { input: parent.input, sites: undefined, steps, inherited: parent.lastStep, hints };
        const room = this.allowance >= 0 ? this.maxSize : Math.min(this.ordinarySize, this.maxSize);
        for (let tries = 0; tries < changes + SPARE_TRIES; tries++) {
            if (!this.mutator.mutate(draft))
                continue;
            const { input } = draft;
            if (roomAfter(input, room) < 0)
                return undefined;
            if (steps.length < changes)
                continue;
            // A repeat is changed once more, which costs less than starting again.
            const text = printJson(input);
            if (this.recent.add(text)) {
                return { input, text, steps, distance: parent.distance + steps.length, origin: parent.signature };
            }
        }
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/run/member.ts







// How hard to look for any case that answers before calling a harness broken.
const PROBES = { least: 3, mostHangs: 8, mostExits: 40, ms: 10_000 };
const NO_INPUT = fault('answered "generate" without an "input"', 'Put the input that the case gave in "input".');
function changedInput(echoed) {
    const fix = "Use and echo the input unchanged. Give each implementation a copy, and keep big integers exact.";
    return fault('changed the input of an "evaluate"', fix, `"input":${clip(printJson(echoed))}`);
}
function fatalResult({ how, cause }) {
    return { crash: `the process ${how}`, fatal: cause };
}
/** One harness of a run, the main one or a peer, with what the run has learned about it. */
class Member {
    harness;
    name;
    answered = new Set();
    seen = new Map();
    broken;
    probing = new Map();
    /** A peer's name goes before its implementations' IDs. */
    constructor(harness, name = "") {
        this.harness = harness;
        this.name = name;
    }
    implementationsOf(functionName) {
        return this.harness.description?.functions.get(functionName) ?? this.seen.get(functionName);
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
            this.seen.set(functionName, first.outcomes.map(({ implementation }) => implementation));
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
        const bare = unlessStopped(await this.harness.answerOne(isolated(request, []), options));
        if (bare.type !== "answer")
            return undefined;
        if (!bare.valid || echoFault(bare, sent))
            return "invalid";
        const outcomes = [];
        let loss;
        for (const implementation of this.implementationsOf(functionName) ?? []) {
            const reply = unlessStopped(await this.harness.answerOne(isolated(request, [implementation]), { ...options, fresh: false }));
            if (reply.type === "fault")
                return undefined;
            if (reply.type === "answer") {
                outcomes.push(...reply.outcomes.filter((outcome) => outcome.implementation === implementation));
            }
            else {
                outcomes.push({ implementation, result: fatalResult(reply) });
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
            const bare = unlessStopped(await harness.answerOne(isolated(request, [])));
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
            const reply = unlessStopped((await harness.answer(functionName, [probe]))[0]);
            if (reply.type === "fault")
                throw faultError(reply);
            if (reply.type === "answer") {
                this.answered.add(functionName);
                if (reply.valid)
                    this.seen.set(functionName, reply.outcomes.map(({ implementation }) => implementation));
            }
            else if (wasIdle && tried === 1) {
                await this.blameStream(probe);
            }
        }
        if (this.answered.has(functionName))
            return;
        const fix = loss.cause === "timeout"
            ? "If its cases need longer, raise timeout in [fuzz]. Otherwise look for what it waits on."
            : `Run ${JSON.stringify(harness.options.program.command)} yourself with that request as its input, and mend what it reports.`;
        const error = new HarnessError(`${harness.options.name} cannot be used for ${functionName}: it ${loss.how}, and answered none of ${tried} other cases.\n` +
            `  request  ${clip(request)}\n${quoteStderr(loss.stderr)}${fix}`);
        this.broken = { error, stderr: loss.stderr };
        throw error;
    }
    async blameStream(request) {
        const reply = unlessStopped(await this.harness.answerOne(request, { oneShot: true }));
        if (reply.type === "loss")
            return;
        const never = fault('declares "stream", but never answers while its input is open', 'Answer each request on one line and flush standard output, or take "stream" out of describe.');
        throw faultError(reply.type === "fault" ? reply : this.harness.sign(never, request));
    }
}
function echoFault(reply, sent) {
    if (reply.type !== "answer" || !reply.valid)
        return undefined;
    if (!sent)
        return reply.inputText === undefined && reply.input === undefined ? NO_INPUT : undefined;
    if (reply.inputText === sent.text || reply.input === undefined || jsonEqual(reply.input, sent.input))
        return undefined;
    return changedInput(reply.input);
}

;// CONCATENATED MODULE: ./core/run/panel.ts




function isFault(observation) {
    return typeof observation === "object" && "type" in observation && observation.type === "fault";
}
const PROBE_CASES = 40;
const sentOf = (input) => ({ input, text: printJson(input) });
/** The main harness and its peers, asked as one about one function. */
class Panel {
    functionName;
    seed;
    main;
    peers;
    constructor(functionName, seed, main, peers) {
        this.functionName = functionName;
        this.seed = seed;
        this.main = main;
        this.peers = peers.filter((peer) => peer.mayKnow(functionName));
    }
    /** Replies come in order. They end early at any loss or fault, or when the signal stops them. */
    async generate(cases, options) {
        const requests = cases.map(generateRequests(this.functionName, this.seed));
        return this.join(await this.main.answer(this.functionName, requests, undefined, options), options);
    }
    async evaluate(sent, options) {
        const requests = sent.map(({ text }) => evaluateRequest(this.functionName, text));
        return this.join(await this.main.answer(this.functionName, requests, sent, options), options, sent);
    }
    /** Runs one case or input. */
    async observe(subject, options = {}) {
        const { request, sent } = this.requestFor(subject);
        if (options.isolated) {
            const alone = await this.main.isolate(this.functionName, request, sent, options);
            return alone === undefined || alone === "invalid" ? "invalid" : this.withPeers(alone, options);
        }
        const replies = await this.main.answer(this.functionName, [request], sent && [sent], options);
        return this.interpret(subject, unlessStopped((await this.join(replies, options, sent && [sent]))[0]), options);
    }
    /** What a reply means. A loss is traced as far as the harness allows. */
    async interpret(subject, reply, options = {}) {
        const given = "input" in subject ? subject.input : undefined;
        if (reply.type === "fault")
            return reply;
        if (reply.type === "answer") {
            return reply.valid
                ? { input: given === undefined ? reply.input : given, outcomes: reply.outcomes, loss: reply.loss }
                : "invalid";
        }
        if (options.untrusted === "reject")
            return "invalid";
        const { request, sent } = this.requestFor(subject);
        if (!options.untrusted)
            await this.main.confirmUsable(this.functionName, request, reply, this.otherCases(request));
        const alone = await this.main.isolate(this.functionName, request, sent, { ...options, fresh: true });
        const traced = typeof alone === "object" ? alone : undefined;
        // An input that the harness vouches for and some implementation survives is not merely ill-typed.
        if (options.untrusted && !(traced?.loss && traced.outcomes.some(({ result }) => !("crash" in result))))
            return "invalid";
        if (!traced)
            return { input: given, outcomes: [], loss: reply };
        return this.withPeers({ ...traced, loss: traced.loss ?? reply }, options);
    }
    requestFor(subject) {
        if (!("input" in subject))
            return { request: generateRequests(this.functionName, subject.seed)(subject.caseNumber) };
        const sent = sentOf(subject.input);
        return { request: evaluateRequest(this.functionName, sent.text), sent };
    }
    async withPeers(sighting, options) {
        const { input, outcomes } = sighting;
        const joined = unlessStopped((await this.join([{ type: "answer", valid: true, input, outcomes, size: 0 }], options))[0]);
        return joined.type === "answer"
            ? { ...sighting, outcomes: joined.outcomes, loss: sighting.loss ?? joined.loss }
            : joined;
    }
    async join(replies, options, given) {
        if (this.peers.length === 0)
            return replies;
        const sent = replies.flatMap((reply, i) => reply.type === "answer" && reply.valid ? [given?.[i] ?? sentOf(reply.input)] : []);
        if (sent.length === 0)
            return replies;
        const requests = sent.map(({ text }) => evaluateRequest(this.functionName, text));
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
                const part = theirs.type === "loss" ? await this.tracePeer(peer, theirs, sent[at], options) : theirs;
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
        const request = evaluateRequest(this.functionName, sent.text);
        await peer.confirmUsable(this.functionName, request, loss, this.otherInputs());
        const ids = peer.implementationsOf(this.functionName) ?? ["*"];
        const alone = ids.length > 1 ? await peer.isolate(this.functionName, request, sent, options) : undefined;
        if (typeof alone === "object" && alone.loss)
            return alone;
        return { outcomes: ids.map((implementation) => ({ implementation, result: fatalResult(loss) })), loss };
    }
    // The first cases, then ones further apart, in case the trouble comes in runs.
    async *otherCases(except) {
        for (let i = 0; i <= PROBE_CASES; i++) {
            const request = generateRequests(this.functionName, this.seed)(i < 3 ? i : i * i - 2);
            if (request !== except)
                yield request;
        }
    }
    async *otherInputs() {
        for await (const request of this.otherCases()) {
            const reply = unlessStopped(await this.main.harness.answerOne(request));
            if (reply.type === "answer" && reply.input !== undefined)
                yield evaluateRequest(this.functionName, printJson(reply.input));
        }
    }
}
function named(peer, { implementation, result }) {
    return { implementation: `${peer.name}/${implementation}`, result };
}
function skipOf(peer) {
    return { implementation: `${peer.name}/*`, result: { skip: "the peer calls this input invalid" } };
}

;// CONCATENATED MODULE: ./core/run/explore.ts
/** Drives the explorer against a harness. */




// What is proposed depends on what has been observed, so the schedule is fixed, whatever the jobs.
const BATCH_SIZE = 64;
const BATCHES_IN_FLIGHT = 4;
const MAX_CURVE_POINTS = 200;
// A mutated input that hangs the harness is no finding unless it can be isolated, yet costs a timeout.
const MAX_UNEXPLAINED_HANGS = 3;
class Exploring {
    run;
    panel;
    intake;
    rules;
    report = { inputs: 0, invalid: 0, behaviours: [] };
    cutShort;
    unexplainedHangs = 0;
    constructor(run, panel, intake, rules) {
        this.run = run;
        this.panel = panel;
        this.intake = intake;
        this.rules = rules;
    }
    /** Shards split the inputs between them, each with its own random choices. */
    get budget() {
        const { explore, shard = { index: 1, count: 1 } } = this.run.plan;
        const edge = (index) => Math.floor((explore * index) / shard.count);
        return edge(shard.index) - edge(shard.index - 1);
    }
    async explore(cutoff) {
        const { report, budget, panel } = this;
        const queue = [];
        const streams = [panel.main, ...panel.peers].every(({ harness }) => harness.can("stream"));
        try {
            const samples = [...this.intake.samples, ...(await this.storedSamples(cutoff.signal))];
            if (samples.length === 0)
                return;
            const explorer = new Explorer(JSON.stringify([panel.functionName, String(panel.seed), this.run.plan.shard?.index]), samples);
            this.plot(explorer.behaviours);
            for (let proposed = 0;;) {
                while (queue.length < BATCHES_IN_FLIGHT && proposed < budget && !cutoff.isOver) {
                    const candidates = explorer.propose(Math.min(BATCH_SIZE, budget - proposed));
                    if (candidates.length === 0)
                        break;
                    proposed += candidates.length;
                    const replies = streams ? this.evaluate(candidates, cutoff.signal) : undefined;
                    // Its error is thrown when its turn comes.
                    replies?.catch(() => undefined);
                    queue.push({ candidates, replies });
                }
                const next = queue.shift();
                if (!next)
                    break;
                if (next.replies)
                    await this.observe(explorer, next.candidates, await next.replies);
                else
                    await this.observeSlowly(explorer, next.candidates, cutoff);
                this.plot(explorer.behaviours);
                if (this.intake.stopped || this.cutShort)
                    break;
            }
            if (report.inputs < budget && cutoff.isOver && !this.run.isInterrupted) {
                this.cutShort ??= `--time ended after ${report.inputs} of ${budget} explored inputs`;
            }
        }
        finally {
            cutoff.stop();
            await Promise.allSettled(queue.map(({ replies }) => replies));
        }
    }
    /** With a process for each input, a few at a time keep progress prompt and leave the jobs free for shrinking. */
    async observeSlowly(explorer, candidates, cutoff) {
        const step = 4 * this.run.plan.jobs;
        for (let at = 0; at < candidates.length && !cutoff.isOver && !this.intake.stopped && !this.cutShort; at += step) {
            const some = candidates.slice(at, at + step);
            const replies = await Promise.all(some.map((candidate) => this.evaluate([candidate], cutoff.signal)));
            for (const [i, reply] of replies.entries()) {
                if (!this.intake.stopped && !this.cutShort)
                    await this.observe(explorer, some.slice(i, i + 1), reply);
            }
        }
    }
    async observe(explorer, candidates, replies) {
        const { intake, report } = this;
        for (const [i, reply] of replies.entries()) {
            const candidate = candidates[i];
            const { input } = candidate;
            report.inputs++;
            if (reply.type === "answer" && reply.unanimous && intake.tally.passes(reply.unanimous)) {
                explorer.observe(candidate, reply.outcomes);
                continue;
            }
            // A harness that chokes on an ill-typed input, or changes it, has only rejected it.
            const isRejected = reply.type === "fault" || (reply.type === "answer" && !reply.valid);
            const isPlain = reply.type === "answer" && !reply.loss;
            const seen = isRejected
                ? undefined
                : isPlain
                    ? assess({ input, outcomes: reply.outcomes }, this.rules)
                    : await intake.trace({ input }, reply, "isolate");
            if (seen === "stopped")
                return;
            explorer.observe(candidate, seen?.loss ? undefined : seen?.outcomes);
            if (!seen)
                report.invalid++;
            if (seen?.kind)
                await intake.consider({ input }, seen);
            if (!seen &&
                reply.type === "loss" &&
                reply.cause === "timeout" &&
                ++this.unexplainedHangs >= MAX_UNEXPLAINED_HANGS) {
                this.cutShort = `exploring stopped after the harness hung on ${this.unexplainedHangs} mutated inputs, the last being ${candidate.text.slice(0, 200)}`;
            }
            if (intake.stopped || this.cutShort)
                return;
        }
    }
    /** A reply for each input, unless the signal stops them. */
    async evaluate(sent, signal) {
        const replies = [];
        let hangs = 0;
        try {
            while (replies.length < sent.length && !signal.aborted && hangs < MAX_UNEXPLAINED_HANGS) {
                replies.push(...(await this.panel.evaluate(sent.slice(replies.length), { signal })));
                const last = replies.at(-1);
                if (last?.type === "loss" && last.cause === "timeout")
                    hangs++;
            }
        }
        catch (error) {
            if (!(error instanceof Stopped))
                throw error;
        }
        return replies;
    }
    /**
     * Saved inputs, in an order of their own. What this very run would save is in them either way,
     * so running it twice explores alike and saves nothing new.
     */
    async storedSamples(signal) {
        const { store } = this.run;
        const { functionName, seed } = this.panel;
        const inputs = [
            ...this.intake.triage.inputs,
            ...store.conformance.of(functionName).map(({ content }) => content.input),
            ...store.counterexamples
                .of(functionName)
                .flatMap(({ content }) => content.minimized_input === undefined || (content.explored && content.seed === seed)
                ? []
                : [content.minimized_input]),
        ];
        const generated = new Set(this.intake.samples.map(({ input }) => printJson(input)));
        const distinct = new Map(inputs.map(sentOf).map((sent) => [sent.text, sent]));
        const sent = [...distinct.values()]
            .filter(({ text }) => !generated.has(text))
            .sort((a, b) => (a.text < b.text ? -1 : 1));
        const replies = await this.evaluate(sent, signal);
        return replies.flatMap((reply, i) => reply.type === "answer" && reply.valid && !reply.loss
            ? [{ input: sent[i]?.input, outcomes: reply.outcomes }]
            : []);
    }
    plot(found) {
        const { behaviours, inputs } = this.report;
        // A flat stretch needs only its two ends.
        if (behaviours.at(-1)?.found === found && behaviours.at(-2)?.found === found)
            behaviours.pop();
        behaviours.push({ inputs, found });
        if (behaviours.length > MAX_CURVE_POINTS)
            this.report.behaviours = behaviours.filter((_, i) => i % 2 === 0);
    }
}

;// CONCATENATED MODULE: ./core/run/confirm.ts
/** Runs a case again in a fresh process, to tell a finding from a flaky case or a stall. */




// A case that fails half the time passes one rerun in two, so there are more while they are cheap.
const RERUNS = { most: 4, ms: 400 };
/** Undefined for an invalid input. A protocol fault is thrown. */
function assessed(observation, rules) {
    if (isFault(observation))
        throw faultError(observation);
    return observation === "invalid" ? undefined : assess(observation, rules);
}
async function confirm_confirm(panel, subject, first, rules) {
    const until = performance.now() + RERUNS.ms;
    let target = subject;
    let seen = first;
    for (let round = 0; round === 0 || (round < RERUNS.most && performance.now() < until); round++) {
        let rerun = assessed(await panel.observe(target, { fresh: true }), rules);
        const { input } = first;
        const isAnotherInput = input !== undefined && (!rerun || (rerun.input !== undefined && !jsonEqual(input, rerun.input)));
        if (isAnotherInput && !("input" in target)) {
            // An answer too many would also look like this, and closing the streams brings that out.
            await panel.main.harness.close();
            target = { input };
            rerun = assessed(await panel.observe(target, { fresh: true }), rules);
        }
        if (!rerun || !failsAlike(rerun, round === 0 ? first : seen))
            return { repeats: false, rerun };
        seen = rerun;
    }
    return { repeats: true, seen, caseRepeats: target === subject };
}
// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a, b) {
    return (a.key === b.key ||
        (a.loss !== undefined && a.loss.how === b.loss?.how && a.outcomes.length === 0 && b.outcomes.length === 0));
}
/** Busy machines stall, so a timeout counts only if it happens twice. Otherwise the second try stands. */
async function ruleOutStall(panel, subject, seen, rules, onStall) {
    if (seen?.kind !== "timeout" || seen.loss?.repeated)
        return seen;
    const again = assessed(await panel.observe(subject, { fresh: true }), rules);
    if (again?.kind !== "timeout")
        onStall();
    return again;
}

;// CONCATENATED MODULE: ./core/run/repro.ts
/** Commands that a user can paste. They are plain ASCII wherever they carry an input. */

const repro_IS_WINDOWS = process.platform === "win32";
// One argument may be 128 KiB on Linux; a whole line of cmd.exe, 8,191 characters.
const MAX_INPUT_LENGTH = repro_IS_WINDOWS ? 7000 : 100_000;
/** One argument, for a POSIX shell or for cmd.exe. */
function shellWord(text, windows = repro_IS_WINDOWS) {
    if (/^[\w@+:./-][\w@+=:./-]*$/.test(text))
        return text;
    if (windows)
        return `"${text.replace(/(\\*)("|$)/g, (_, slashes, quote) => slashes + slashes + (quote && '\\"'))}"`;
    if (!/[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u.test(text))
        return `'${text.replaceAll("'", "'\\''")}'`;
    const escaped = (character) => Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
    return `$'${text.replace(/[^ -~]|['\\!]/gu, escaped)}'`;
}
/** JSON as one argument. Whatever a shell could act on, or a page could change, becomes a \u escape. */
function jsonWord(value, windows = repro_IS_WINDOWS) {
    const risky = windows ? /\\.|[^ -~]|['%^&|<>!$`]/g : /\\.|[^ -~]|'/g;
    const text = printJson(value).replace(risky, (found) => {
        const isEscape = found.length === 2;
        if (isEscape && found !== "\\\\" && found !== '\\"')
            return found;
        return `\\u${found
            .charCodeAt(isEscape ? 1 : 0)
            .toString(16)
            .padStart(4, "0")}`;
    });
    return shellWord(text, windows);
}
function flag(name, word) {
    return /^['"]?-/.test(word) ? `--${name}=${word}` : `--${name} ${word}`;
}
/** Builds commands that work in the directory where the run was started. */
class Commands {
    config;
    constructor(config) {
        this.config = config;
    }
    command(words, against) {
        const config = this.config === undefined ? "" : ` ${flag("config", shellWord(this.config))}`;
        return `polyform ${words}${against ? ` --against ${against.commit}` : ""}${config}`;
    }
    fuzzCase(functionName, seed, caseNumber, against) {
        return this.command(`fuzz ${flag("function", shellWord(functionName))} --seed ${seed} --case ${caseNumber}`, against);
    }
    /** Undefined if the input is too long for a command line. */
    replayInput(functionName, input, against) {
        if (printJson(input).length > MAX_INPUT_LENGTH)
            return undefined;
        const word = jsonWord(input);
        if (word.length > MAX_INPUT_LENGTH)
            return undefined;
        return this.command(`replay ${flag("function", shellWord(functionName))} ${flag("input", word)}`, against);
    }
    /** `name` is an ID or a path. */
    replaySaved(name) {
        return this.command(`replay ${shellWord(name.replace(/^-/, "./-"))}`);
    }
}

;// CONCATENATED MODULE: ./core/run/tally.ts



// Implementation IDs and error kinds come from a harness, so whatever is kept by them is bounded.
const MAX_PARTITIONS = 1000;
const MAX_UNDOCUMENTED = 10;
const MAX_ERRORS_REMEMBERED = 200;
/** Counts one function's cases, in memory that does not grow with them. */
class Tally {
    rules;
    cases = 0;
    invalid = 0;
    compared = 0;
    disagreed = 0;
    skipped = 0;
    /** How many inputs `noteInput` was given, and the different ones among them. */
    inputsNoted = 0;
    distinct = new Set();
    undocumented = new Set();
    shares = { ok: 0, error: 0, mixed: 0, sampled: false };
    partitions = new Map();
    errorsChecked = new Set();
    lastUnanimous;
    constructor(rules) {
        this.rules = rules;
    }
    addInvalid(count = 1) {
        this.cases += count;
        this.invalid += count;
    }
    /** False if the error is undocumented where that fails, so that the case must be judged in full. */
    passes({ errorText }) {
        if (errorText === undefined || !this.rules.documented || this.errorsChecked.has(errorText))
            return true;
        const kind = undocumentedKind(parseJson(errorText), this.rules);
        if (kind !== undefined && this.rules.undocumentedErrors === "fail")
            return false;
        if (kind !== undefined)
            this.noteUndocumented(kind);
        if (this.errorsChecked.size < MAX_ERRORS_REMEMBERED && errorText.length < 1000)
            this.errorsChecked.add(tally_detached(errorText));
        return true;
    }
    /** `fair` is false for a case that a sweep picked out, which would skew the shares. */
    addUnanimous({ implementations, errorText }, fair) {
        this.addAgreeing(implementations, 1);
        if (fair)
            this.shares[errorText === undefined ? "ok" : "error"]++;
    }
    /** Cases that a sweep ran and did not show. */
    addUnseen(implementations, valid, invalid) {
        this.addInvalid(invalid);
        this.addAgreeing(implementations, valid);
        this.shares.sampled ||= valid > 0;
    }
    add({ judgement, outcomes, kind }, fair) {
        this.cases++;
        this.skipped += outcomes.length - judgement.compared;
        if (judgement.compared >= 2)
            this.compared++;
        if (kind)
            this.disagreed++;
        this.partitionOf(judgement.groups.map(({ implementations }) => implementations)).count++;
        for (const undocumented of judgement.undocumented)
            this.noteUndocumented(undocumented);
        const [first, ...others] = judgement.signature;
        const isUniform = first && first.type !== "crash" && others.every(({ type }) => type === first.type);
        if (fair)
            this.shares[isUniform ? first.type : "mixed"]++;
    }
    /** True if the input has not come before. */
    noteInput(text) {
        const before = this.distinct.size;
        this.inputsNoted++;
        return this.distinct.add((0,external_node_crypto_.createHash)("sha1").update(text).digest("base64")).size > before;
    }
    get implementations() {
        return [...new Set([...this.partitions.values()].flatMap(({ groups }) => groups.flat()))].sort();
    }
    toReport(name, protocol) {
        const { cases, invalid, compared, disagreed, skipped, shares, implementations } = this;
        const pairs = new Map();
        for (const { groups, count } of this.partitions.values()) {
            const all = groups.flatMap((group, index) => group.map((id) => ({ id, index })));
            for (const a of all) {
                for (const b of all.filter(({ id }) => id > a.id)) {
                    const key = `${a.id}\0${b.id}`;
                    const pair = pairs.get(key) ?? { a: a.id, b: b.id, compared: 0, agreed: 0 };
                    pair.compared += count;
                    if (a.index === b.index)
                        pair.agreed += count;
                    pairs.set(key, pair);
                }
            }
        }
        const sorted = [...pairs.keys()].sort().map((key) => pairs.get(key));
        return {
            name,
            cases,
            invalid,
            compared,
            disagreed,
            skipped,
            protocol,
            shares,
            implementations,
            pairs: sorted,
            omitted: { findings: 0, cases: 0 },
        };
    }
    addAgreeing(implementations, count) {
        if (this.lastUnanimous?.implementations !== implementations) {
            this.lastUnanimous = { implementations, partition: this.partitionOf([implementations]) };
        }
        this.lastUnanimous.partition.count += count;
        this.cases += count;
        if (implementations.length >= 2)
            this.compared += count;
    }
    partitionOf(groups) {
        const key = JSON.stringify(groups);
        let partition = this.partitions.get(key);
        if (!partition) {
            partition = { groups: JSON.parse(key), count: 0 };
            if (this.partitions.size < MAX_PARTITIONS)
                this.partitions.set(key, partition);
        }
        return partition;
    }
    noteUndocumented(kind) {
        if (this.undocumented.size < MAX_UNDOCUMENTED)
            this.undocumented.add(kind);
    }
}
/** A copy that does not keep alive the whole response that the text was cut from. */
function tally_detached(text) {
    return Buffer.from(text).toString();
}

;// CONCATENATED MODULE: ./core/corpus/names.ts


function digest(...parts) {
    return (0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
function idOfInput(functionName, input) {
    return digest(functionName, printJson(input));
}
/** For a case that ended the harness before it told its input. */
function idOfCase(functionName, seed, caseNumber) {
    return digest(functionName, String(seed), String(caseNumber));
}
/** For the file that stands in while a finding is shrunk. It never equals a finished file's ID. */
function idOfDraft(id) {
    return digest(id);
}
const MAX_FOLDER_LENGTH = 100;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
function percentEncoded(text) {
    return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}
/** A name that is one plain folder on Linux, macOS and Windows. Files hold the real name. */
function folderOf(functionName) {
    let folder = functionName.replace(/[^\w.-]|^\.|\.$/gu, percentEncoded);
    if (WINDOWS_DEVICE.test(folder))
        folder = percentEncoded(folder.charAt(0)) + folder.slice(1);
    if (folder !== "" && folder.length <= MAX_FOLDER_LENGTH)
        return folder;
    return `${folder.slice(0, MAX_FOLDER_LENGTH - 17)}~${digest(functionName)}`;
}

;// CONCATENATED MODULE: ./core/shrink/numeral.ts

/** Longer integers are searched by their leading digits and their length, like floats. */
const WHOLE = /^-?\d{1,80}(?=(\.0{1,20})?$)/;
const isNumber = (value) => value instanceof JsonNumber;
/** Typed harnesses tell `1.0` from `1`, so a candidate keeps the spelling of the number it replaces. */
const isFloat = (value) => isNumber(value) && !/^-?\d+$/.test(value.text);
/** The value of `12` or `12.0`. Undefined for fractions, exponents and everything else. */
function wholeOf(value) {
    const digits = isNumber(value) ? WHOLE.exec(value.text)?.[0] : undefined;
    return digits === undefined ? undefined : BigInt(digits);
}
function spellLike(model, n) {
    return new JsonNumber(isFloat(model) ? `${n}.0` : String(n));
}
/** `digits` × 10^`exponent`, with an exponent only where most languages would print one. */
function spellFloat(negative, digits, exponent) {
    const sign = negative ? "-" : "";
    if (digits === 0n)
        return new JsonNumber(`${sign}0.0`);
    const all = String(digits);
    const text = all.replace(/0+$/, "");
    const point = exponent + BigInt(all.length);
    if (point > 21n || point < -5n) {
        return new JsonNumber(`${sign}${text[0]}${text.length > 1 ? "." : ""}${text.slice(1)}e${point - 1n}`);
    }
    const at = Number(point);
    if (at <= 0)
        return new JsonNumber(`${sign}0.${"0".repeat(-at)}${text}`);
    return new JsonNumber(`${sign}${text.slice(0, at).padEnd(at, "0")}.${text.slice(at) || "0"}`);
}
/** Undefined unless the value is a short array of bytes. */
function numeral_bytesOf(value, longest) {
    if (!isArray(value) || value.length > longest)
        return undefined;
    const bytes = value.map((item) => (isFloat(item) ? -1 : Number(wholeOf(item) ?? -1)));
    return bytes.every((byte) => byte >= 0 && byte < 256) ? Buffer.from(bytes) : undefined;
}

;// CONCATENATED MODULE: ./core/shrink/fingerprint.ts


const LONGEST_KEPT = 128;
const BUFFER = 1 << 14;
/** A short text that is the same only for values that print alike. A large value is never printed whole. */
function fingerprint(root) {
    let hash;
    let text = "";
    const flush = () => {
        // UTF-8 would turn every lone surrogate into the same character.
        hash = (hash ?? (0,external_node_crypto_.createHash)("sha256")).update(text, "utf16le");
        text = "";
        return hash;
    };
    const write = (value) => {
        if (value instanceof JsonNumber)
            text += `${value.text},`;
        else if (typeof value === "string")
            text += `"${value.length}:${value}`;
        else if (isArray(value)) {
            text += `[${value.length}:`;
            for (const item of value)
                write(item);
        }
        else if (value instanceof JsonObject) {
            text += `{${value.members.length}:`;
            for (const [key, item] of value.members) {
                write(key);
                write(item);
            }
        }
        else
            text += value;
        if (text.length > BUFFER)
            flush();
    };
    write(root);
    return hash || text.length > LONGEST_KEPT ? `#${flush().digest("base64")}` : text;
}

;// CONCATENATED MODULE: ./core/shrink/alphabet.ts
/**
 * ASCII from plainest to least plain. What a person reads at a glance comes before what has to be
 * escaped. Digits keep their order, so that a number inside a string gets simpler as it gets smaller.
 */
const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const MARKS = "-./,_+ %:[]!*\"'\\(){}?=&#@<>;|^~$`\n\t\r";
const CONTROLS = String.fromCharCode(...Array(128).keys()).replace(/[ -~\n\t\r]/g, "");
const ASCII = DIGITS + LOWER + UPPER + MARKS + CONTROLS;
const RANKS = Array.from({ length: 128 }, (_, code) => ASCII.indexOf(String.fromCharCode(code)));
/** Lower is plainer. Beyond ASCII it is the code point itself. */
function rankOf(codePoint) {
    return RANKS[codePoint] ?? codePoint;
}
function isPlainer(a, b) {
    return rankOf(a.codePointAt(0) ?? 0) < rankOf(b.codePointAt(0) ?? 0);
}
const ASTRAL = /[\u{10000}-\u{10ffff}]/u;
const LONGEST_SPLIT = 4096;
/** Indexable by code point, except that a long string is not worth copying and stays in code units. */
function charactersOf(text) {
    return text.length <= LONGEST_SPLIT && ASTRAL.test(text) ? [...text] : text;
}
/** The offset in `text` of a position in `charactersOf(text)`. It never splits a surrogate pair. */
function offsetOf(text, position) {
    const characters = charactersOf(text);
    if (typeof characters !== "string")
        return characters.slice(0, position).join("").length;
    return (text.codePointAt(position - 1) ?? 0) > 0xffff ? position - 1 : position;
}
function alphabet_lengthOf(text) {
    if (!ASTRAL.test(text))
        return text.length;
    let length = 0;
    for (let at = 0; at < text.length; at += text.codePointAt(at) > 0xffff ? 2 : 1)
        length++;
    return length;
}

;// CONCATENATED MODULE: ./core/shrink/order.ts



/**
 * Negative if `a` is simpler than `b`, and zero only if they print alike. Simpler is: fewer values,
 * shorter strings and keys, fewer and simpler numbers, plainer characters, and last a fixed order of
 * whatever is left. No chain of ever simpler values is endless, which is why shrinking ends.
 */
function compareSimplicity(a, b) {
    const x = { values: 0, numbers: [], texts: [] };
    const y = { values: 0, numbers: [], texts: [] };
    order_listDifferences(a, b, x, y);
    return (x.values - y.values ||
        totalLength(x.texts) - totalLength(y.texts) ||
        compareBags(x.numbers.map(weigh), y.numbers.map(weigh), compareWeights) ||
        compareBags(beyondAscii(x.texts), beyondAscii(y.texts), (p, q) => p - q) ||
        compareInOrder(a, b));
}
// What two values share cannot change the result, and a candidate shares nearly all of its origin.
function order_listDifferences(a, b, x, y) {
    if (a === b || (a instanceof JsonNumber && b instanceof JsonNumber && a.text === b.text))
        return;
    if (isArray(a) && isArray(b) && a.length === b.length) {
        for (let i = 0; i < a.length; i++)
            order_listDifferences(a[i], b[i], x, y);
    }
    else if (a instanceof JsonObject && b instanceof JsonObject && a.members.length === b.members.length) {
        for (const [i, [key, item]] of a.members.entries()) {
            const [otherKey, other] = b.members[i];
            order_listDifferences(key, otherKey, x, y);
            order_listDifferences(item, other, x, y);
        }
    }
    else {
        listAll(a, x);
        listAll(b, y);
    }
}
function listAll(value, into) {
    into.values++;
    if (value instanceof JsonNumber)
        into.numbers.push(value);
    else if (typeof value === "string")
        into.texts.push(value);
    else if (isArray(value))
        for (const item of value)
            listAll(item, into);
    else if (value instanceof JsonObject) {
        for (const [key, item] of value.members) {
            into.texts.push(key);
            listAll(item, into);
        }
    }
}
/** Values plus characters: roughly what it costs to copy, print or send. */
function sizeOf(value) {
    if (typeof value === "string")
        return 1 + value.length;
    let size = 1;
    if (isArray(value))
        for (const item of value)
            size += sizeOf(item);
    else if (value instanceof JsonObject)
        for (const [key, item] of value.members)
            size += key.length + sizeOf(item);
    return size;
}
function totalLength(texts) {
    return texts.reduce((sum, text) => sum + alphabet_lengthOf(text), 0);
}
function beyondAscii(texts) {
    const codes = [];
    for (const text of texts) {
        for (const [run] of text.matchAll(/[\u0080-\uffff]+/g)) {
            for (const character of run)
                codes.push(character.codePointAt(0));
        }
    }
    return codes;
}
/** The smaller bag, or else the one whose smallest differing element is smaller. */
function compareBags(a, b, compare) {
    if (a.length !== b.length)
        return a.length - b.length;
    a.sort(compare);
    b.sort(compare);
    for (let i = 0; i < a.length; i++) {
        const order = compare(a[i], b[i]);
        if (order !== 0)
            return order;
    }
    return 0;
}
const ZERO = { decimals: 0, magnitude: -Infinity, digits: "" };
function weigh(number) {
    const { text } = number;
    if (text === "0")
        return ZERO;
    if (/^[1-9](\d*[1-9])?$/.test(text))
        return { decimals: 0, magnitude: text.length, digits: text };
    const decimal = decimalOf(number);
    if (!decimal)
        return { decimals: Infinity, magnitude: text === "NaN" ? 1 : 0, digits: "" };
    const { digits, exponent } = decimal;
    if (digits === "")
        return ZERO;
    return { decimals: exponent < 0n ? -exponent : 0, magnitude: exponent + BigInt(digits.length), digits };
}
function ascending(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
function compareWeights(a, b) {
    return (ascending(a.decimals, b.decimals) || ascending(a.magnitude, b.magnitude) || ascending(a.digits, b.digits));
}
function rankOfType(value) {
    if (value === null)
        return 0;
    if (typeof value === "boolean")
        return value ? 2 : 1;
    if (value instanceof JsonNumber)
        return 3;
    if (typeof value === "string")
        return 4;
    return isArray(value) ? 5 : 6;
}
/** The tie-break: whichever has the simpler part at the first position where they differ. */
function compareInOrder(a, b) {
    if (a === b)
        return 0;
    if (a instanceof JsonNumber && b instanceof JsonNumber)
        return compareNumbers(a, b);
    if (typeof a === "string" && typeof b === "string")
        return compareTexts(a, b);
    const [x, y] = [childrenOf(a), childrenOf(b)];
    let order = rankOfType(a) - rankOfType(b) || x.length - y.length;
    for (let i = 0; order === 0 && i < x.length; i++) {
        if (a instanceof JsonObject && b instanceof JsonObject) {
            order = compareTexts(a.members[i]?.[0] ?? "", b.members[i]?.[0] ?? "");
        }
        order ||= compareInOrder(x[i], y[i]);
    }
    return order;
}
function compareNumbers(a, b) {
    if (a.text === b.text)
        return 0;
    return (compareWeights(weigh(a), weigh(b)) ||
        Number(a.text.startsWith("-")) - Number(b.text.startsWith("-")) ||
        a.text.length - b.text.length ||
        ascending(a.text, b.text));
}
function compareTexts(a, b) {
    if (a === b)
        return 0;
    if (a.length !== b.length)
        return a.length - b.length;
    let at = 0;
    while (a.charCodeAt(at) === b.charCodeAt(at))
        at++;
    return rankOf(a.charCodeAt(at)) - rankOf(b.charCodeAt(at));
}

;// CONCATENATED MODULE: ./core/shrink/site.ts


function isContainer(value) {
    return isArray(value) || value instanceof JsonObject;
}
function childAt(value, index) {
    return value instanceof JsonObject ? value.members[index]?.[1] : isArray(value) ? value[index] : undefined;
}
/** A position in a value that keeps changing. It always reads what is there now. */
class site_Site {
    source;
    read;
    parent;
    index;
    place;
    depth;
    readIn;
    constructor(source, read = source.best, parent, index = 0, 
    /** Names the sites that probably share a type: the nearest key, and the arrays below it. */
    place = "") {
        this.source = source;
        this.read = read;
        this.parent = parent;
        this.index = index;
        this.place = place;
        this.readIn = source.best;
        this.depth = parent ? parent.depth + 1 : 0;
    }
    /** Null once the position is gone. */
    get value() {
        if (this.readIn !== this.source.best) {
            this.read = this.parent ? (childAt(this.parent.value, this.index) ?? null) : this.source.best;
            this.readIn = this.source.best;
        }
        return this.read;
    }
    /** Undefined unless the site is a member of an object. */
    get key() {
        const parent = this.parent?.value;
        return parent instanceof JsonObject ? parent.members[this.index]?.[0] : undefined;
    }
    get pointer() {
        return this.parent ? this.parent.pointer + printPointer([this.key ?? this.index]) : "";
    }
    /** Sites from different walks are different objects. */
    is(other) {
        if (this === other)
            return true;
        if (this.index !== other?.index || this.depth !== other.depth)
            return false;
        return this.parent ? this.parent.is(other.parent) : !other.parent;
    }
    isInside(other) {
        for (let above = this.parent; above; above = above.parent)
            if (above.is(other))
                return true;
        return false;
    }
    *children(wanted = () => true) {
        // Two levels tell a table from its rows, and let all the deeper nodes of a tree learn together.
        const itemPlace = this.place.endsWith("[][]") ? this.place : `${this.place}[]`;
        for (let index = 0;; index++) {
            const { value } = this;
            const child = childAt(value, index);
            if (child === undefined)
                return;
            if (!wanted(child))
                continue;
            let place = value instanceof JsonObject ? `.${value.members[index]?.[0]}` : itemPlace;
            if (!isContainer(child) && site_isTuple(value))
                place = `${this.place}[${index}]`;
            yield new site_Site(this.source, child, this, index, place);
        }
    }
    /** This site and those below it, outermost first. The caller may edit each before the walk enters it. */
    *walk(wanted = () => true) {
        if (wanted(this.value))
            yield this;
        const queue = [this];
        for (const parent of queue) {
            for (const site of parent.children((value) => isContainer(value) || wanted(value))) {
                if (wanted(site.value))
                    yield site;
                if (isContainer(site.value))
                    queue.push(site);
            }
        }
    }
}
/** A short array of mixed types, whose positions have meanings of their own. */
function site_isTuple(value) {
    return isArray(value) && value.length <= 4 && new Set(value.map(typeOf)).size > 1;
}
/** Makes all the edits in one copy, which shares every untouched part with `root`. */
function applyEdits(root, edits) {
    const top = { changes: [] };
    const plans = new Map();
    const planFor = (site) => {
        if (!site.parent)
            return top;
        const above = plans.get(site.parent) ?? planFor(site.parent);
        plans.set(site.parent, above);
        above.below ??= new Map();
        const plan = above.below.get(site.index) ?? { changes: [] };
        above.below.set(site.index, plan);
        return plan;
    };
    for (const [site, change] of edits)
        planFor(site).changes.push(change);
    return carryOut(root, top);
}
function carryOut(value, { changes, below }) {
    let result = value;
    if (below && isArray(value)) {
        const items = value.slice();
        for (const [i, plan] of below)
            if (i < items.length)
                items[i] = carryOut(items[i], plan);
        result = items;
    }
    else if (below && value instanceof JsonObject) {
        const members = value.members.slice();
        for (const [i, plan] of below) {
            const member = members[i];
            if (member)
                members[i] = [member[0], carryOut(member[1], plan)];
        }
        result = new JsonObject(members);
    }
    for (const change of changes)
        result = typeof change === "function" ? change(result) : change;
    return result;
}

;// CONCATENATED MODULE: ./core/shrink/search.ts




/** Unwinds the passes when the budget is spent. */
class OutOfTime extends Error {
}
/** Unwinds one pass, or its work on one site, after too many misses in a row. */
class OutOfPatience extends Error {
}
/** What a miss that needed no evaluation counts for. */
const CHEAP_MISS = 0.25;
const MOST_MISSES = 400;
/** After so many misses since the last progress, each pass gets only the fewest. */
const FATIGUE = 1200;
const FEWEST_MISSES = 24;
/** A miss costs about the size of the value, so large values get fewer of them. */
const WORK_FOR_MISSES = 2_000_000;
const WORDS_PER_PLACE = 8;
const SURVEYED_SITES = 4096;
/** The best value so far, every verdict, and what the verdicts suggest about the domain. */
class search_Search {
    best;
    test;
    shouldStop;
    probe;
    evaluations = 0;
    /** In the last round nothing is put off. */
    lastRound = false;
    /** What passes have learned and want to find again, by a name of their choice. */
    notes = new Map();
    verdicts = new Map();
    /** By kind of edit: how often it was invalid, or -Infinity once it has been valid. */
    invalids = new Map();
    vocabulary = new Map();
    hopeless = new Map();
    pass;
    survey;
    patience;
    vouch;
    misses = 0;
    passMisses = 0;
    siteMisses;
    unevaluated = 0;
    constructor(best, test, shouldStop, probe) {
        this.best = best;
        this.test = test;
        this.shouldStop = shouldStop;
        this.probe = probe;
        this.verdicts.set(fingerprint(best), "kept");
        for (const { place, value } of this.outermost()) {
            const seen = this.vocabulary.get(place) ?? [];
            this.vocabulary.set(place, seen);
            if (isContainer(value) || seen.length === WORDS_PER_PLACE || seen.some((x) => isSame(x, value)))
                continue;
            this.vocabulary.set(place, [...seen, value]);
        }
    }
    sites(wanted) {
        return new site_Site(this).walk(wanted);
    }
    /** All the sites of a small value, and the outermost of a large one. */
    outermost() {
        if (this.survey?.of !== this.best) {
            const sites = [];
            for (const site of this.sites())
                if (sites.push(site) === SURVEYED_SITES)
                    break;
            this.survey = { of: this.best, sites };
        }
        return this.survey.sites;
    }
    /** Some of the scalars that the start had at a place, which makes them likely to be valid there. */
    seenAt(place) {
        return this.vocabulary.get(place) ?? [];
    }
    hadPlace(place) {
        return this.vocabulary.has(place);
    }
    /** Whether edits of this kind have been invalid and nothing else. */
    isPutOff(kind) {
        return !this.lastRound && (this.invalids.get(kind) ?? 0) >= 2;
    }
    /** Adopts the edited value if it is simpler and kept. `kind` names edits that are likely to fare alike. */
    async attempt(edits, kind) {
        if (kind !== undefined && this.isPutOff(kind))
            return "put off";
        const candidate = applyEdits(this.best, edits);
        if (compareSimplicity(candidate, this.best) >= 0) {
            this.miss(CHEAP_MISS);
            return "no simpler";
        }
        const before = this.evaluations;
        const { vouch } = this;
        const verdict = await this.verdictOn(candidate, (value) => this.test(value, vouch));
        if (kind !== undefined && (verdict !== "invalid" || this.evaluations > before)) {
            this.invalids.set(kind, verdict === "invalid" ? (this.invalids.get(kind) ?? 0) + 1 : -Infinity);
        }
        if (verdict === "kept")
            this.adopt(candidate);
        else
            this.miss(this.evaluations > before ? 1 : CHEAP_MISS);
        return verdict;
    }
    async keeps(edits, kind) {
        return (await this.attempt(edits, kind)) === "kept";
    }
    /**
     * Makes a blind guess at a value far from the present one. Two lone values that both fail are more
     * likely two bugs than one, so the guess stands only if one of its `kin` fails too, or if they are
     * mostly invalid and so say nothing. No kin may be simpler than the guess.
     */
    async leap(kin, guess) {
        const { probe } = this;
        this.vouch =
            probe &&
                (async () => {
                    let refusals = 0;
                    for (const edits of kin()) {
                        const verdict = await this.verdictOn(applyEdits(this.best, edits), probe);
                        if (verdict === "kept")
                            return true;
                        refusals += verdict === "refused" ? 1 : -1;
                    }
                    return refusals <= 0;
                });
        try {
            return await guess();
        }
        finally {
            this.vouch = undefined;
        }
    }
    /** Evaluates a candidate unless its verdict is known. */
    async verdictOn(candidate, test) {
        const key = fingerprint(candidate);
        let verdict = this.verdicts.get(key);
        if (verdict === undefined) {
            if (this.shouldStop())
                throw new OutOfTime();
            this.evaluations++;
            verdict = await test(candidate);
            this.verdicts.set(key, verdict);
        }
        return verdict;
    }
    knownVerdict(edits) {
        return this.verdicts.get(fingerprint(applyEdits(this.best, edits)));
    }
    /** Whether the pass made progress. */
    async run(pass) {
        const before = this.best;
        this.pass = pass;
        this.passMisses = 0;
        this.siteMisses = undefined;
        try {
            await pass(this);
        }
        catch (error) {
            if (!(error instanceof OutOfPatience))
                throw error;
        }
        return this.best !== before;
    }
    /**
     * Works on each wanted site, outermost first. A value that uses up the patience is left alone by
     * this pass from then on, so one large part that cannot shrink does not starve the rest.
     */
    async visit(wanted, work) {
        const pass = this.pass;
        for (const site of this.sites(wanted)) {
            if (this.hopeless.get(pass)?.has(outline(site)))
                continue;
            this.siteMisses = 0;
            try {
                await work(site);
            }
            catch (error) {
                if (!(error instanceof OutOfPatience) || this.siteMisses <= this.allowedMisses())
                    throw error;
                this.hopeless.set(pass, (this.hopeless.get(pass) ?? new Set()).add(outline(site)));
            }
            this.siteMisses = undefined;
            this.tick();
        }
    }
    adopt(candidate) {
        this.best = candidate;
        this.patience = undefined;
        this.misses = 0;
        this.passMisses = 0;
        if (this.siteMisses !== undefined)
            this.siteMisses = 0;
    }
    allowedMisses() {
        this.patience ??= Math.max(FEWEST_MISSES, Math.min(MOST_MISSES, WORK_FOR_MISSES / sizeOf(this.best)));
        return this.misses > Math.min(FATIGUE, 8 * this.patience) ? FEWEST_MISSES : this.patience;
    }
    /** Counts work that led nowhere, and ends the pass or its work on a site when there was too much. */
    miss(weight) {
        this.tick();
        if (weight === 1)
            this.misses++;
        this.passMisses += weight;
        if (this.siteMisses !== undefined)
            this.siteMisses += weight;
        if (this.passMisses <= FEWEST_MISSES)
            return;
        const allowed = this.allowedMisses();
        if ((this.siteMisses ?? this.passMisses) > allowed || this.passMisses > 2 * allowed)
            throw new OutOfPatience();
    }
    tick() {
        if (++this.unevaluated % 32 === 0 && this.shouldStop())
            throw new OutOfTime();
    }
}
function outline({ place, value }) {
    return `${place} ${sizeOf(value)}`;
}
/** The very same container, or scalars that print alike. */
function isSame(a, b) {
    return a === b || (a instanceof JsonNumber && b instanceof JsonNumber && a.text === b.text);
}

;// CONCATENATED MODULE: ./core/shrink/free-fields.ts




const MOST_FIELDS = 24;
const MOST_PROBES = 4;
/** The items of a long array are not fields to a reader. */
const isInLongArray = ({ parent }) => isArray(parent?.value) && parent.value.length > 16;
/** Simpler values, whose verdicts shrinking has probably left in the cache. */
function simplerThan(value) {
    if (typeof value === "string")
        return ["", value.slice(1), value.slice(0, -1), `0${value.slice(1)}`];
    if (!isNumber(value))
        return [false];
    const n = wholeOf(value) ?? 0n;
    return [0n, 1n, n - 1n, n + 1n, -n].map((other) => spellLike(value, other));
}
/** Other values to try, the least like the current one first. Those of the start are sure to be valid. */
function alternativesFor(search, { value, place }) {
    const seen = search.seenAt(place).filter((other) => typeof other !== "string" || other.length < 256);
    let made = [];
    if (typeof value === "boolean")
        made = [!value];
    else if (typeof value === "string")
        made = [`${value}x7`, `${value.slice(0, -1)}b`, `${value.slice(0, -1)}2`];
    else if (isNumber(value)) {
        const n = wholeOf(value) ?? 0n;
        made = [n + 1n, n + 101n, n + 2n].map((other) => spellLike(value, other));
        if (isFloat(value))
            made.unshift(new JsonNumber("2.75"));
    }
    const all = [...seen.slice(0, 1), ...made.slice(0, 1), ...seen.slice(1, 3), ...made.slice(1)];
    return all.filter((other, i) => !isSame(other, value) && all.findIndex((x) => isSame(x, other)) === i);
}
/**
 * The scalars of the best value in which other valid values made no difference. Each is changed on
 * its own once; the second value is tried in all of them together, and singly only if that fails.
 */
async function findFreeFields(search, probe) {
    const ask = (edits) => search.verdictOn(applyEdits(search.best, edits), probe);
    const nextValid = async ({ site, untried }) => {
        for (let other = untried.shift(); other !== undefined; other = untried.shift()) {
            const verdict = await ask([[site, other]]);
            if (verdict !== "invalid")
                return verdict;
        }
        return "invalid";
    };
    const scalars = search.outermost().filter((site) => !isContainer(site.value) && !isInLongArray(site));
    const free = [];
    try {
        const likely = [];
        for (const site of scalars.slice(0, MOST_FIELDS)) {
            if (simplerThan(site.value).some((other) => search.knownVerdict([[site, other]]) === "refused"))
                continue;
            const field = { site, untried: alternativesFor(search, site).slice(0, MOST_PROBES) };
            if ((await nextValid(field)) === "kept")
                likely.push(field);
        }
        const second = likely.flatMap(({ site, untried }) => untried.slice(0, 1).map((other) => [site, other]));
        const together = second.length > 1 && (await ask(second)) === "kept";
        for (const field of likely)
            if (together || (await nextValid(field)) !== "refused")
                free.push(field.site.pointer);
    }
    catch (error) {
        if (!(error instanceof OutOfTime))
            throw error;
    }
    return free;
}

// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
;// CONCATENATED MODULE: ./core/shrink/passes/chunks.ts
/** After so many misses in a row, most of what is left is needed. */
const COARSE_MISSES = 8;
/**
 * Cuts everything, then halves, quarters and so on. Chunks are aligned powers of two, which keeps the
 * length of hex or base64 text legal. They go from the end, since later items tend to refer to earlier ones.
 *
 * With `coarse`, it stops as soon as cuts stop paying, and then returns false.
 */
async function cutChunks(items, coarse = false) {
    if (items.length() === 0 || (await items.cut(0, items.length())))
        return true;
    for (let size = 2 ** Math.ceil(Math.log2(items.length()) - 1); size >= 1; size /= 2) {
        if (size >= items.length())
            continue;
        const limit = coarse && items.length() > 2 * COARSE_MISSES ? COARSE_MISSES : Infinity;
        if (await cutEach(items, size, size, limit))
            continue;
        await trimEnds(items, size / 2);
        return false;
    }
    return true;
}
/** Tries a chunk of `size` every `step` positions. False if it gave up after `limit` misses in a row. */
async function cutEach(items, size, step, limit = Infinity) {
    let misses = 0;
    const last = step === size ? Math.floor((items.length() - 1) / size) * size : items.length() - size;
    for (let from = last; from >= 0; from -= step) {
        const to = Math.min(from + size, items.length());
        if (misses > 0 && repeats(items, from, size, step))
            continue;
        if (await items.cut(from, to))
            misses = 0;
        else if (++misses >= limit)
            return false;
    }
    return true;
}
/** Whether cutting here leaves what cutting one step further on did. */
function repeats(items, from, size, step) {
    if (!items.same || from + size + step > items.length())
        return false;
    for (let i = from; i < from + step; i++)
        if (!items.same(i, i + size))
            return false;
    return true;
}
// Where only the length matters, this finds it by bisection, however many chunks are needed.
async function trimEnds(items, largest) {
    for (const atEnd of [true, false]) {
        const trim = (size) => atEnd ? items.cut(items.length() - size, items.length()) : items.cut(0, size);
        if (largest < 1 || items.length() < 2 || !(await trim(1)))
            continue;
        for (let size = largest; size >= 1; size /= 2)
            if (size < items.length())
                await trim(size);
    }
}
/**
 * Applies a change to all of `items` at once, or else to each half, and so on down to `smallest` at
 * a time. It suits changes that usually work nearly everywhere, and stops where they plainly do not.
 */
async function changeInBulk(items, change, smallest) {
    const queue = [items];
    let misses = 0;
    for (const some of queue) {
        if (some.length < smallest)
            continue;
        if (await change(some))
            misses = 0;
        else if (++misses >= 2 * COARSE_MISSES)
            return;
        else if (some.length > 1)
            queue.push(some.slice(some.length >> 1), some.slice(0, some.length >> 1));
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/integers.ts


const abs = (n) => (n < 0n ? -n : n);
const bitLength = (n) => (n === 0n ? 0 : n.toString(2).length);
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const power = (bits) => 1n << BigInt(bits);
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => BigInt(from + i));
/** A natural number on its way down. */
class Descent {
    n;
    accept;
    constructor(n, accept) {
        this.n = n;
        this.accept = accept;
    }
    async to(candidate) {
        if (candidate < 0n || candidate >= this.n || !(await this.accept(candidate)))
            return false;
        this.n = candidate;
        return true;
    }
    async toFirstOf(candidates) {
        for (const candidate of candidates)
            if (await this.to(candidate))
                return true;
        return false;
    }
}
/** Searches from the small end: 0, 1, 2, the order of magnitude, then (unless `roughly`) the boundary. */
async function lowerInteger(start, accept, roughly = false) {
    const descent = new Descent(start, accept);
    if (await descent.toFirstOf([0n, 1n, 2n]))
        return descent.n;
    // Most numbers that resist these are held by something else, and a full search would be wasted.
    const steps = roughly ? [start / 2n] : [start / 2n, start - 1n, start - 2n];
    if (!(await descent.toFirstOf(steps.filter((n) => n > 2n))))
        return start;
    let low = 1;
    for (let high = bitLength(descent.n - 1n); high - low > 1;) {
        const bits = Math.min(low === 1 ? 4 : 2 * low, (low + high) >> 1);
        if (await descent.to(power(bits)))
            high = bits;
        else
            low = bits;
    }
    if (roughly)
        return descent.n;
    const refused = power(low);
    if (descent.n - refused > 16n) {
        // Limits sit at or next to a power of two or ten far more often than anywhere else.
        if (descent.n === 2n * refused && !(await descent.to(descent.n - 1n)))
            return descent.n;
        if (await descent.to(refused + 1n))
            return descent.n;
        // A number that fails without its top bit is a set of flags rather than an amount.
        if (await descent.to(descent.n - refused))
            return clearBits(descent);
        const ten = 10n ** BigInt(String(descent.n).length - 1);
        if (ten > refused && (await descent.toFirstOf([ten, ten + 1n])) && !(await descent.to(ten - 1n))) {
            return descent.n;
        }
    }
    return bisect(descent, refused);
}
async function bisect(descent, refused) {
    for (let low = refused; descent.n - low > 1n;) {
        const middle = (low + descent.n) / 2n;
        if (!(await descent.to(middle)))
            low = middle;
    }
    return descent.n;
}
/** The lowest accepted number above `refused`, where there is a single boundary. */
function lowerToBoundary(start, refused, accept) {
    return bisect(new Descent(start, accept), refused);
}
async function clearBits(descent) {
    let bits = Array.from({ length: bitLength(descent.n) }, (_, i) => power(i)).filter((bit) => descent.n & bit);
    await cutChunks({
        length: () => bits.length,
        async cut(from, to) {
            if (!(await descent.to(bits.slice(from, to).reduce((n, bit) => n - bit, descent.n))))
                return false;
            bits = bits.toSpliced(from, to - from);
            return true;
        },
    });
    return descent.n;
}
/** At or next to a power of two or a round decimal: most likely a real limit. */
function isRound(n) {
    return [n - 1n, n, n + 1n].some((m) => (m > 64n && (m & (m - 1n)) === 0n) || /^\d00+$/.test(String(m)));
}
const PRIMES = [
    2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89, 97,
].map(BigInt);
const integers_UNITS = [60, 100, 256, 360, 1000, 1024, 3600, 4096, 65_536, 86_400, 1_000_000].map(BigInt);
/**
 * For failures with no single boundary: masks, multiples, residues and patterns of digits. `period`
 * divides all the steps that the number has taken so far, so any residue's modulus divides it; it is
 * zero if the number never moved.
 */
async function lowerIrregularInteger(start, accept, period = 0n) {
    const descent = new Descent(start, accept);
    if (start <= 16n) {
        await descent.toFirstOf(range(3, 15));
        return;
    }
    if ((await clearBits(descent)) < start || (await lowerTopBit(descent)))
        return;
    for (const prime of PRIMES) {
        while (descent.n % prime === 0n && (await descent.to(descent.n / prime)))
            ;
    }
    if (descent.n < start)
        return;
    const digits = String(start);
    const unit = 10n ** BigInt(digits.length - digits.replace(/0+$/, "").length);
    const round = isRound(start);
    if (round && unit > 1n && (await descent.to(start / 10n)))
        return;
    if (!round) {
        const shorter = [...digits].map((_, i) => BigInt(digits.slice(0, i) + digits.slice(i + 1)));
        const fromBelow = start > 255n ? [...range(3, 10), ...shorter] : range(3, 10).map((m) => start % m);
        if (await descent.toFirstOf(fromBelow.sort(ascending)))
            return;
    }
    const strides = unit > 1n ? [unit, 2n * unit, ...(unit > 100n ? [unit / 10n] : [])] : [];
    if (!round || period > 1n) {
        const usual = [...range(3, start > 255n ? 16 : 10), ...(start > 255n ? integers_UNITS : [])];
        if (start > 4096n || period > 1n)
            usual.push(...PRIMES);
        strides.push(...usual.filter((stride) => period % stride === 0n), period);
    }
    // Even a failure of mixed residues, or of primes, has some neighbour below that the plain search missed.
    await lowerByStride(descent, round ? strides : [...strides, 3n, 4n, 6n]);
}
/** Numbers above `low` that would fail too if it and `high` shared a residue, a mask, a digit or a range. */
function kinOf(low, high) {
    const step = high - low;
    const spareBits = range(0, Math.min(bitLength(high), 12))
        .map((bit) => 1n << bit)
        .filter((bit) => !(high & bit));
    const kin = [
        high + step,
        ...PRIMES.filter((prime) => step % prime === 0n).map((prime) => low + step / prime),
        ...spareBits.slice(0, 4).map((bit) => high + bit),
        2n * high,
        BigInt(`1${low}`),
        ...range(1, 6).map((near) => low + near),
    ];
    return [...new Set(kin)].filter((n) => n > low && n !== high);
}
// Precision is lost from 2^53 + 1 on, and 2^60 + 1 gets there only by moving its top bit alone.
async function lowerTopBit(descent) {
    const top = bitLength(descent.n) - 1;
    const rest = descent.n - power(top);
    const floor = bitLength(rest);
    if (floor >= top || !(await descent.to(power(top - 1) + rest)))
        return false;
    await lowerInteger(BigInt(top - 1 - floor), (bits) => descent.to(power(floor + Number(bits)) + rest));
    return true;
}
async function lowerByStride(descent, strides) {
    for (const stride of strides) {
        if (!(await descent.to(descent.n - stride)))
            continue;
        const residue = descent.n % stride;
        await lowerInteger(descent.n / stride, (steps) => descent.to(steps * stride + residue));
        return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./core/shrink/passes/characters.ts



/** Marks that often stand in for one another. */
const FAMILIES = [" \n\t\r", "-+ ", "\"'`", "/\\", ",;", "*?", "!^", "-._~", "()", "[]", "{}", "<>"];
/** Where UTF-8, Latin-1 and UTF-16 start to need more room. */
const BOUNDARIES = [0x80, 0x100, 0x800, 0x10000];
const matches = (pattern) => (character) => pattern.test(character);
const CATEGORIES = "L Lu Ll Lt Lo M Nd N P S Sc Z Zl Cf Co Cs Ideographic Emoji_Presentation".split(" ");
/** Properties on which text functions are known to part ways. */
const TRAITS = [
    ...CATEGORIES.map((category) => matches(new RegExp(`\\p{${category}}`, "u"))),
    matches(/\p{White_Space}/u),
    matches(/[\udc00-\udfff]/u),
    (c) => c.toLowerCase() !== c,
    (c) => c.toUpperCase() !== c,
    (c) => c.toUpperCase().length > c.length,
    (c) => c.toLowerCase().length > c.length,
    (c) => c.toUpperCase().toLowerCase() !== c.toLowerCase(),
    (c) => c.normalize("NFD") !== c,
    (c) => c.normalize("NFC") !== c,
    (c) => c.normalize("NFKC") !== c.normalize("NFC"),
];
const firstWithTrait = new Map();
/** The lowest code points beyond ASCII that share a trait with `character`. */
function relativesOf(character) {
    return TRAITS.flatMap((trait, i) => {
        if (!trait(character))
            return [];
        let code = firstWithTrait.get(i) ?? 0x80;
        while (!trait(String.fromCodePoint(code)))
            code++;
        firstWithTrait.set(i, code);
        return [code];
    });
}
async function firstKept(candidates, than, replace) {
    for (const candidate of new Set(candidates)) {
        if (isPlainer(candidate, than) && (await replace(candidate)) === "kept")
            return candidate;
    }
    return undefined;
}
/** Tries the plainest character of each class, then searches within the character's own. */
async function lowerCharacter(start, replace) {
    if (await firstKept("0a1", start, replace))
        return;
    const keeps = async (character) => (await replace(character)) === "kept";
    const alphabet = [DIGITS, LOWER, UPPER].find((letters) => letters.includes(start));
    if (alphabet) {
        // In hexadecimal, the digits lie below the letters.
        if (/[a-f]/i.test(start) && (await keeps("9")))
            return lowerCharacter("9", replace);
        const lower = alphabet === UPPER && (await keeps(start.toLowerCase()));
        const letters = lower ? LOWER : alphabet;
        await lowerInteger(BigInt(alphabet.indexOf(start)), (n) => keeps(letters[Number(n)]));
        return;
    }
    const code = start.codePointAt(0);
    if (code < 0x80) {
        const family = FAMILIES.filter((marks) => marks.includes(start)).join("");
        await firstKept(CONTROLS.includes(start) ? " \n\t\0\x01" : family, start, replace);
        return;
    }
    if (await firstKept(" ", start, replace))
        return;
    const landmarks = [...BOUNDARIES, ...relativesOf(start)].sort((a, b) => a - b);
    if (await firstKept(String.fromCodePoint(...landmarks.filter((n) => n < 0xd800)), start, replace))
        return;
    for (const landmark of landmarks) {
        if (landmark >= 0xd800 && landmark < code && (await keeps(String.fromCodePoint(landmark))))
            return;
    }
    // A lone surrogate is another bug's trigger far more often than a plainer form of this one's.
    const isSurrogate = (n) => n >= 0xd800 && n <= 0xdfff;
    const accept = async (n) => isSurrogate(Number(n)) === isSurrogate(code) && keeps(String.fromCodePoint(Number(n)));
    const floor = BigInt(landmarks.findLast((landmark) => landmark < code) ?? 0x7f);
    for (const near of [code - 1, code - 2].map(BigInt)) {
        if (near > floor && (await accept(near)))
            return void (await lowerToBoundary(near, floor, accept));
    }
}
/** `offset` counts code units, and the character there may be one or two long. */
function replacer(field, offset) {
    const [before, after] = [
        field.text.slice(0, offset),
        field.text.slice(offset + characterAt(field, offset).length),
    ];
    return (character) => field.attempt(before + character + after);
}
const characterAt = (field, offset) => String.fromCodePoint(field.text.codePointAt(offset) ?? 0);
/** Overwrites stretches of a long text with one character, which also makes most cuts alike. */
async function blankText(field) {
    const { length } = field.characters;
    if (length < 8)
        return;
    const block = Math.ceil(length / 4096);
    for (const filler of ["0", "a"]) {
        const starts = Array.from({ length: Math.ceil(length / block) }, (_, i) => i * block);
        let valid = false;
        const overwrite = async (some) => {
            const { text } = field;
            const [from, to] = [offsetOf(text, some[0]), offsetOf(text, some.at(-1) + block)];
            const part = text.slice(from, to);
            const blank = filler === "0"
                ? "0".repeat(alphabet_lengthOf(part))
                : part.replace(/\D+/g, (run) => "a".repeat(alphabet_lengthOf(run)));
            const attempt = await field.attempt(text.slice(0, from) + blank + text.slice(to), `blank ${filler}`);
            valid ||= attempt === "kept" || attempt === "refused";
            return attempt === "kept" || attempt === "no simpler";
        };
        await changeInBulk(starts, overwrite, block > 1 ? 1 : 4);
        if (valid)
            return;
    }
}
/** With `quickly`, ASCII marks stay, and letters and digits only try the plainest of their class. */
async function lowerCharacters(field, quickly = false) {
    for (let at = 0; at < field.text.length; at += characterAt(field, at).length) {
        const character = characterAt(field, at);
        if (character === "0")
            continue;
        const replace = replacer(field, at);
        if (!quickly || character > "\x7f")
            await lowerCharacter(character, replace);
        else if (!MARKS.includes(character))
            await firstKept("0a", character, replace);
    }
}
/** Marks have no order to bisect. Trying each plainer one is affordable where a text is down to a few. */
async function lowerMarks(field) {
    if (field.text.length > 64)
        return;
    const marks = [...field.text.matchAll(/[ -/:-@[-`{-~]/g)];
    if (marks.reduce((cost, [mark]) => cost + MARKS.indexOf(mark), 0) > MARKS.length)
        return;
    for (const { 0: mark, index } of marks) {
        const { text, slots, search } = field;
        // A key has no edit of its own to probe with, and is seldom what a bug is about.
        const others = (guess) => slots.some(({ isKey }) => isKey)
            ? []
            : [...MARKS].filter((other) => other !== mark && isPlainer(guess, other));
        const kin = (guess) => others(guess).map((other) => slots.map(({ site }) => [site, text.slice(0, index) + other + text.slice(index + 1)]));
        const replace = replacer(field, index);
        await firstKept(MARKS, mark, (guess) => search.leap(() => kin(guess), () => replace(guess)));
    }
}
/** A separator between two fillers may fail alone, though not with either filler beside it. */
async function keepOneCharacter(field) {
    if (field.characters.length !== 3 || field.characters[0] !== field.characters[2])
        return;
    await field.set(field.characters[1]);
}
/** Two neighbours become one character, or change places. */
async function combineCharacters(field) {
    if (field.text.length > 64)
        return;
    await field.set(field.text.normalize("NFC"));
    const wide = /[^\0-\x7f]/.test(field.text);
    for (let i = 0; i + 1 < field.characters.length; i++) {
        const characters = [...field.characters];
        const [a, b] = characters.slice(i, i + 2);
        // Where the length in bytes matters, a wider character does the work of several.
        const options = wide ? ["\u0080", "\u0800", "\u{10000}"] : [];
        if (isPlainer(b, a))
            options.push(b + a);
        for (const option of options)
            if (await field.set(characters.toSpliced(i, 2, option).join("")))
                break;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/bytes.ts




const LONGEST = 64;
/** The bytes of one UTF-8 character hold each other in place, so they shrink as that character. */
function lowerEncodedCharacters(search) {
    return search.visit(isArray, async (site) => {
        const bytes = numeral_bytesOf(site.value, LONGEST);
        if (!bytes || !(0,external_node_buffer_.isUtf8)(bytes))
            return;
        const characters = [...bytes.toString()];
        for (let i = characters.length - 1; i >= 0; i--) {
            const character = characters[i];
            if (character <= "\x7f")
                continue;
            const replace = async (by) => {
                const attempt = await search.attempt([
                    [site, toJson([...Buffer.from(characters.with(i, by).join(""))])],
                ]);
                if (attempt === "kept")
                    characters[i] = by;
                return attempt;
            };
            if ((await replace("")) !== "kept")
                await lowerCharacter(character, replace);
        }
    });
}
/** The bytes of a number get simpler when a higher one takes over from all those below it. */
function carryBytes(search) {
    return search.visit(isArray, async (site) => {
        const bytes = numeral_bytesOf(site.value, 8);
        if (!bytes || bytes.length < 2 || bytes.every((byte) => byte <= 8))
            return;
        const used = [...bytes.keys()].filter((i) => bytes[i] !== 0);
        for (const above of [(used[0] ?? 0) - 1, (used.at(-1) ?? 0) + 1].filter((i) => i in bytes)) {
            if (await search.keeps([[site, toJson([...bytes.keys()].map((i) => Number(i === above)))]]))
                return;
        }
    });
}

;// CONCATENATED MODULE: ./core/shrink/passes/groups.ts
const MOST_PAIRS = 32;
/** In order of first appearance. */
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return [...groups.values()];
}
/** A bounded number of pairs, neighbours first. */
function pairsOf(items) {
    const pairs = [];
    for (let gap = 1; gap < items.length; gap++) {
        for (let i = 0; i + gap < items.length; i++) {
            if (pairs.push([items[i], items[i + gap]]) === MOST_PAIRS)
                return pairs;
        }
    }
    return pairs;
}

;// CONCATENATED MODULE: ./core/shrink/passes/tokens.ts
const tokens_TOKEN = /<\/[\w:-]+>|\\u[\da-fA-F]{4}|\\.|%[\da-fA-F]{2}|\d+\.\d+(?![.\d])|[\p{L}\p{N}_]+|\s+|./gsu;
const CLOSERS = new Map(["()", "[]", "{}", "<>", '""', "''"].map((pair) => [pair.charAt(0), pair.charAt(1)]));
/** A closing bracket may pass over so many opening ones that were plain marks. */
const MOST_UNCLOSED = 4;
/** Longer text is left to plain chunks. */
const LONGEST_PARSED = 1 << 21;
/** A guess at the structure of any text. Brackets that do not pair up are plain marks. */
function tokenize(text) {
    if (text.length > LONGEST_PARSED)
        return [];
    const tokens = [];
    const open = [];
    const isMarkup = text.includes("</");
    for (const { 0: word, index: from } of text.matchAll(tokens_TOKEN)) {
        const to = from + word.length;
        const innermost = open.at(-1)?.closer;
        const quoted = innermost === '"';
        const nearest = open.slice(-MOST_UNCLOSED);
        const found = quoted && word !== '"' ? -1 : nearest.findLastIndex(({ closer }) => closer === word);
        const opener = nearest[found];
        if (opener && (word === innermost || !/^["'>]$/.test(word))) {
            const start = tokens[opener.at]?.from ?? from;
            const inner = tokens.splice(opener.at).slice(word.length > 1 ? 0 : 1);
            open.length -= nearest.length - found;
            const tag = isMarkup && word === ">" && /^<([\w:-]+)(.*[^/])?>$/s.exec(text.slice(start, to))?.[1];
            if (tag)
                open.push({ closer: `</${tag}>`, at: tokens.length });
            tokens.push({ from: start, to, inner });
            continue;
        }
        const closer = CLOSERS.get(word);
        if (closer && !quoted && (word !== '"' || text.includes('"', to)))
            open.push({ closer, at: tokens.length });
        tokens.push({ from, to });
    }
    return tokens;
}
/** A group's text without its brackets or tags. */
function contentOf(text, { from, to, inner = [] }) {
    const [first] = inner;
    return first?.from === from ? text.slice(first.to, inner.at(-1)?.to) : text.slice(from + 1, to - 1);
}
/** The groups of a text, outermost first. */
function groupsOf(tokens) {
    const groups = tokens.filter((token) => token.inner);
    for (const group of groups)
        for (const token of group.inner ?? [])
            if (token.inner)
                groups.push(token);
    return groups;
}

;// CONCATENATED MODULE: ./core/shrink/passes/syntax.ts



/** Pieces that follow one another, given by their boundaries, as something to cut. */
function pieces(field, boundaries) {
    let edges = boundaries;
    return {
        length: () => edges.length - 1,
        async cut(from, to) {
            const [start, end] = [edges[from], edges[to]];
            // Each piece but the first begins with its separator, which must not be left at the front.
            const separator = from === 0 && to < edges.length - 1 && /[,;\n&|]/.test(field.text[end] ?? "") ? 1 : 0;
            if (!(await field.splice(start, end + separator)))
                return false;
            const rest = edges.slice(to + 1).map((edge) => edge - (end + separator - start));
            edges = edges.slice(0, from + 1).concat(rest);
            return true;
        },
    };
}
/** Reads the tokens of the whole text (`level` 0) or of its nth group, as the text is now. */
class Outline {
    field;
    parsed;
    constructor(field) {
        this.field = field;
    }
    level(n) {
        const { text } = this.field;
        if (this.parsed?.of !== text) {
            const inner = tokenize(text);
            this.parsed = { of: text, levels: [{ from: 0, to: text.length, inner }, ...groupsOf(inner)] };
        }
        return this.parsed.levels[n];
    }
    tokens(n) {
        return this.level(n)?.inner ?? [];
    }
}
function edgesOf(tokens, starts = () => true) {
    const edges = tokens.filter((token, i) => i === 0 || starts(token)).map((token) => token.from);
    return [...edges, tokens.at(-1)?.to ?? 0];
}
/** Cuts lines, fields and bracketed groups whole, so that text with a grammar stays within it. */
async function cutSyntax(field) {
    const outline = new Outline(field);
    await skipBrackets(field, outline.tokens(0));
    for (let n = 0; outline.level(n); n++) {
        for (const separator of ["\n", ";", ",", "&"]) {
            const edges = edgesOf(outline.tokens(n), (token) => field.text[token.from] === separator);
            if (edges.length > 2)
                await cutChunks(pieces(field, edges), true);
        }
        while (await liftGroup(field, outline, n))
            ;
        if (n > 0 || outline.tokens(n).length > 2)
            await cutChunks(pieces(field, edgesOf(outline.tokens(n))), true);
    }
    await cutColumns(field);
}
/** Takes many levels of deep nesting off at once. */
async function skipBrackets(field, tokens) {
    const { text } = field;
    const widest = (among) => among
        .filter((token) => token.inner)
        .reduce((a, b) => (a && a.to - a.from >= b.to - b.from ? a : b), undefined);
    const spine = [];
    for (let group = widest(tokens); group; group = widest(group.inner ?? []))
        spine.push(group);
    const [outer] = spine;
    if (!outer || spine.length < 16)
        return;
    await lowerInteger(BigInt(spine.length - 1), (levels) => {
        const { from, to } = spine[spine.length - 1 - Number(levels)];
        return field.set(text.slice(0, outer.from) + text.slice(from, to) + text.slice(outer.to));
    });
}
/** Replaces a level by a group inside it, or a group by its contents or by a plain `0`. */
async function liftGroup(field, outline, n) {
    const level = outline.level(n);
    if (!level)
        return false;
    const { from, to, inner = [] } = level;
    const { text } = field;
    const quoted = n > 0 && text[from] === '"';
    const options = inner.filter((token) => token.inner).map((token) => text.slice(token.from, token.to));
    if (n > 0 && !quoted)
        options.unshift("0", contentOf(text, level));
    for (const option of options.slice(0, 6))
        if (await field.splice(from, to, option))
            return true;
    return false;
}
/** In a table every line must lose the same field. */
async function cutColumns(field) {
    if (!field.text.includes("\n") || field.text.length > LONGEST_PARSED)
        return;
    for (const separator of [",", "\t", ";"]) {
        const cell = new RegExp(`(?:^|(?<=${separator}))(?:"[^"]*"|[^${separator}])*`, "g");
        const rows = () => field.text.split("\n").map((line) => line.match(cell) ?? []);
        const width = () => rows()[0]?.length ?? 0;
        if (width() < 2 || rows()[1]?.length !== width())
            continue;
        const lines = (from, to) => rows().map((row) => row.toSpliced(from, to - from).join(separator));
        await cutChunks({ length: width, cut: (from, to) => field.set(lines(from, to).join("\n")) });
    }
}
/** An operand goes with its operator, and a key with its colon and value. */
async function cutTokenRuns(field) {
    const outline = new Outline(field);
    for (let n = 0; outline.level(n); n++) {
        for (const size of [2, 4, 3, 1]) {
            if (size < outline.tokens(n).length)
                await cutEach(pieces(field, edgesOf(outline.tokens(n))), size, 1);
        }
    }
    // An optional ending or beginning, such as a date's time of day, may be valid only whole.
    const { text } = field;
    const edges = [...text.slice(0, 64).matchAll(/\d+|\p{L}+|./gsu)].map(({ index }) => index).slice(1, 24);
    for (const edge of edges)
        if (await field.set(text.slice(0, edge)))
            return;
    for (const edge of edges.reverse())
        if (await field.set(text.slice(edge)))
            return;
}
/** Replaces a group by one of its tokens, and a token of several characters by a single one. */
async function replaceTokens(field) {
    const outline = new Outline(field);
    for (let n = 0; outline.level(n); n++) {
        for (let i = 0; i < outline.tokens(n).length; i++) {
            const { from, to, inner = [] } = outline.tokens(n)[i];
            const { text } = field;
            const parts = inner
                .map((token) => text.slice(token.from, token.to))
                .filter((part) => /^[^,:\s]/.test(part));
            const options = to - from < 2 ? [] : ["0", "1", ...(/^\d/.test(text.slice(from)) ? [] : ["a"])];
            if (inner.length > 1)
                options.push(...parts.slice(0, 4));
            for (const option of options)
                if (await field.splice(from, to, option))
                    break;
            if (n > 0 && to - from > 1 && field.text === text && (await field.set(text.slice(from, to))))
                return;
        }
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/ties.ts





const MOST_TIES = 10;
const MOST_PLACES = 4;
const HEADER = 8;
/** Telling whether one site is inside another costs their depth. */
const DEEPEST = 16;
const isSequence = (value) => isArray(value) || typeof value === "string";
function itemCount(value) {
    return typeof value === "string" ? alphabet_lengthOf(value) : isArray(value) ? value.length : 0;
}
function without(value, from, to) {
    if (typeof value !== "string")
        return value.toSpliced(from, to - from);
    return value.slice(0, offsetOf(value, from)) + value.slice(offsetOf(value, to));
}
const integerAt = (site) => (isFloat(site.value) ? -1 : Number(wholeOf(site.value) ?? -1));
/** All of `sites`, then those of each place on their own, since some will match by chance. */
function choices(name, sites) {
    const places = groupBy(sites, (site) => site.place);
    if (places.length === 0)
        return [];
    const each = places
        .slice(0, MOST_PLACES)
        .map((group) => [`${name} ${group[0]?.place}`, group]);
    return places.length === 1 ? each : [[name, sites], ...each];
}
/** Lengths, positions and parallel sequences that could belong to the sequence at `site`, likeliest first. */
function ties_tiesOf(search, site) {
    if (site.depth > DEEPEST)
        return [];
    const length = itemCount(site.value);
    const others = search.outermost().filter((other) => other.depth <= DEEPEST);
    const integers = others.filter((other) => integerAt(other) > 0);
    const outside = integers.filter((other) => !other.isInside(site));
    const inside = integers.filter((other) => other.isInside(site));
    const counts = countTies(site, outside);
    // A length may count a header too, or be the header itself.
    const headers = inside.filter((other) => other.index < HEADER && other.parent?.is(site));
    const near = [...headers, ...(counts.length > 0 ? [] : outside)].filter((other) => Math.abs(integerAt(other) - length) <= HEADER && integerAt(other) > length / 2);
    const sizes = near.slice(0, 2).map((other) => ({
        name: `size ${other.place} ${other.index}`,
        edits: (from, to) => [[other, spellLike(other.value, Math.max(0, integerAt(other) - (to - from)))]],
    }));
    const parallels = parallelTies(site, others, length);
    const both = parallels.flatMap((parallel) => counts.map((count) => ({
        name: `${parallel.name}, ${count.name}`,
        edits: (from, to) => [...parallel.edits(from, to), ...count.edits(from, to)],
    })));
    // An array holds its own positions only if all the integers of one field fit.
    const selfReferences = groupBy(inside, (other) => other.place)
        .filter((group) => group.every((other) => integerAt(other) <= length) || length <= 16)
        .flat();
    const pointers = [...outside, ...selfReferences].filter((other) => integerAt(other) <= length);
    const positions = choices("position", pointers).map(([name, sites]) => ({ name, edits: (from, to) => closeGap(sites, from, to) }));
    // Handles count the items of one kind, such as those that create something, and not all of them.
    const handles = choices("handle", isArray(site.value) && site.value.some(isContainer) ? pointers : []).map(([name, sites]) => ({ name, edits: (from, to) => (to - from === 1 ? closeGap(sites, 0, 1) : []) }));
    return [...both, ...counts, ...parallels, ...positions, ...sizes, ...handles, ...recordTies(site)].slice(0, MOST_TIES);
}
function closeGap(sites, from, to) {
    return sites.flatMap((site) => {
        const position = integerAt(site);
        if (position < from)
            return [];
        return [[site, spellLike(site.value, position >= to ? position - (to - from) : Math.max(0, from - 1))]];
    });
}
/** The ways in which a field may count a sequence. */
function measuresOf(value) {
    if (typeof value !== "string")
        return [itemCount];
    const bytes = (text) => Buffer.byteLength(text);
    const units = (text) => text.length;
    const pairs = (text) => units(text) >> 1;
    if (bytes(value) > value.length)
        return [itemCount, bytes, ...(units(value) > itemCount(value) ? [units] : [])];
    return /[^\da-f]/i.test(value) ? [itemCount] : [itemCount, pairs];
}
function countTies(site, integers) {
    const { value } = site;
    return measuresOf(value).flatMap((measure, i) => {
        const count = measure(value);
        const matching = integers.filter((other) => integerAt(other) === count);
        return choices(`count ${i}`, matching).map(([name, sites]) => ({
            name,
            edits: (from, to) => {
                const left = measure(without(value, from, to));
                return sites.map((other) => [other, spellLike(other.value, left)]);
            },
        }));
    });
}
function parallelTies(site, others, length) {
    const isPartner = (other) => isSequence(other.value) &&
        (typeof other.value === typeof site.value || other.parent?.is(site.parent) === true) &&
        itemCount(other.value) === length &&
        !other.is(site) &&
        !(site_isTuple(site.value) && site_isTuple(other.value) && other.parent?.place !== "");
    const all = others.filter(isPartner);
    const groups = [
        [
            "column",
            all.filter((other) => other.place === site.place && !other.isInside(site) && !site.isInside(other)),
        ],
        ["beside", all.filter((other) => other.parent?.is(site.parent))],
        ["everywhere", all],
    ];
    return groups
        .filter(([, sites], i) => sites.length > 0 && sites.length !== groups[i - 1]?.[1].length)
        .map(([name, sites]) => ({
        name,
        edits: (from, to) => sites.map((other) => [other, (value) => without(value, from, to)]),
    }));
}
/** In an encoding of records, a byte shortly before the cut counts the bytes that follow it. */
function recordTies(site) {
    const bytes = numeral_bytesOf(site.value, 256);
    if (!bytes)
        return [];
    const edits = (from, to) => {
        const reaches = (item) => item.index < from &&
            item.index + integerAt(item) >= to - 1 &&
            item.index + integerAt(item) < bytes.length;
        const size = [...site.children()].findLast(reaches);
        return size ? [[size, spellLike(size.value, integerAt(size) - (to - from))]] : [];
    };
    return [{ name: "record", edits }];
}

;// CONCATENATED MODULE: ./core/shrink/passes/text-field.ts



function textIn({ site, isKey }) {
    return (isKey ? site.key : site.value);
}
/** Tries new texts for several slots at once. Two members of an object never get the same key. */
async function rewrite(search, changes, kind) {
    const edits = [];
    for (const [slot, text] of changes) {
        const { site } = slot;
        if (text === textIn(slot))
            continue;
        if (!slot.isKey || !site.parent)
            edits.push([site, text]);
        else if (site.parent.value.get(text) !== undefined)
            return "no simpler";
        else {
            const rename = ({ members }) => new JsonObject(members.with(site.index, [text, members[site.index]?.[1] ?? null]));
            edits.push([site.parent, (object) => rename(object)]);
        }
    }
    return edits.length === 0 ? "no simpler" : search.attempt(edits, kind);
}
/** One text, or several equal ones that change together. */
class TextField {
    search;
    slots;
    read;
    constructor(search, slots) {
        this.search = search;
        this.slots = slots;
    }
    get text() {
        return textIn(this.slots[0]);
    }
    get characters() {
        if (this.read?.of !== this.text)
            this.read = { of: this.text, items: charactersOf(this.text) };
        return this.read.items;
    }
    /** Names the fields that are likely to allow the same texts. */
    get place() {
        const [{ site, isKey }] = this.slots;
        return `${this.slots.length > 1 ? "all " : ""}${isKey ? `key in ${site.parent?.place}` : site.place}`;
    }
    attempt(text, edit) {
        const changes = this.slots.map((slot) => [slot, text]);
        return rewrite(this.search, changes, edit && `${edit} ${this.place}`);
    }
    async set(text, edit) {
        return (await this.attempt(text, edit)) === "kept";
    }
    /** `from` and `to` count UTF-16 code units. */
    splice(from, to, text = "") {
        return this.set(this.text.slice(0, from) + text + this.text.slice(to));
    }
    length() {
        return this.characters.length;
    }
    same(a, b) {
        return this.characters[a] === this.characters[b];
    }
    cut(from, to) {
        return this.set(without(this.text, from, to));
    }
}
const text_field_WORD = /^[A-Za-z_$][\w$.-]{0,39}$/;
const OPERATOR = /^[-+*/%<>=!&|^~]{1,3}$/;
/** The text with its last character that can be made plainer within its class made so. */
function respelled(text) {
    for (let at = text.length - 1; at >= 0; at--) {
        const character = text[at];
        const plainest = /\d/.test(character) ? "0" : /[A-Z]/.test(character) ? "A" : "a";
        if (isPlainer(plainest, character))
            return text.slice(0, at) + plainest + text.slice(at + 1);
    }
    return text;
}
/**
 * Whether the text is an enum value or the name of a record's field, found out with a few edits that
 * nearly any free text survives. Knowing it saves dozens of evaluations for each such word.
 */
async function isFixedWord(field) {
    const { search, text, place } = field;
    const isKey = field.slots.some((slot) => slot.isKey);
    if (!text_field_WORD.test(text) && (isKey || !OPERATOR.test(text)))
        return false;
    const note = isKey ? `key ${field.slots.length > 1} ${text}` : `word ${place} ${text}`;
    if (search.notes.has(note))
        return true;
    if (search.notes.has(`free ${place}`) && !isKey)
        return false;
    // A record ignores or rejects a misspelled name; either way the failure goes.
    const probes = isKey
        ? [text.slice(0, -1), respelled(text), text.slice(1)]
        : ["", respelled(text), text.slice(0, -1)];
    let certain = true;
    for (const probe of probes) {
        const attempt = await field.attempt(probe, isKey ? undefined : `word ${probes.indexOf(probe)}`);
        if (attempt === "kept" || (attempt === "refused" && !isKey)) {
            search.notes.set(`free ${place}`, "");
            return false;
        }
        if (attempt === "put off")
            certain = false;
        if (isKey && attempt === "no simpler" && probe !== text)
            return false;
        if (isKey && attempt === "invalid" && /^\D{2,}$/.test(text))
            break;
    }
    if (text.length === 1 && search.notes.has(`free ${place}`))
        return false;
    if (certain)
        search.notes.set(note, "");
    return true;
}
/** The strings and keys of the value, outermost first. */
function slotsOf(search) {
    return search
        .outermost()
        .flatMap((site) => [
        ...(site.key === undefined ? [] : [{ site, isKey: true }]),
        ...(typeof site.value === "string" ? [{ site }] : []),
    ]);
}
/** Works on each string and key that is neither empty nor a fixed word. */
function visitTexts(search, work) {
    return search.visit((value) => typeof value === "string" || value instanceof JsonObject, async (site) => {
        const slots = site.value instanceof JsonObject ? text_field_keysOf(site) : [{ site }];
        for (const slot of slots) {
            const field = new TextField(search, [slot]);
            if (field.text !== "" && !(await isFixedWord(field)))
                await work(field);
        }
    });
}
function* text_field_keysOf(object) {
    for (const site of object.children())
        yield { site, isKey: true };
}

;// CONCATENATED MODULE: ./core/shrink/passes/deletion.ts










const NO_TIE = { name: "cut", edits: () => [] };
/** An array or string being cut, together with whatever turns out to be tied to it. */
class Sequence {
    search;
    site;
    everyTie;
    read;
    ties;
    /** With `everyTie`, a refusal is reason enough to try the ties. Otherwise it takes an invalid answer. */
    constructor(search, site, everyTie = false) {
        this.search = search;
        this.site = site;
        this.everyTie = everyTie;
    }
    get items() {
        const { value } = this.site;
        if (this.read?.of !== value) {
            this.read = { of: value, items: typeof value === "string" ? charactersOf(value) : value };
        }
        return this.read.items;
    }
    length() {
        return this.items.length;
    }
    same(a, b) {
        return this.length() > 32 && isSame(this.items[a], this.items[b]);
    }
    async cut(from, to) {
        const { search, site } = this;
        const note = `tie ${site.place}`;
        const favourite = search.notes.get(note);
        const first = (favourite && this.guesses().find((tie) => tie.name === favourite)) || NO_TIE;
        const attempt = await this.cutWith(first, from, to);
        if (attempt === "kept")
            return true;
        // An empty sequence is invalid for reasons of its own, but a note says that more is going on.
        if (attempt === "invalid" && to - from < this.length() && favourite === undefined)
            search.notes.set(note, "");
        const suspicious = attempt === "refused" ? first === NO_TIE && favourite !== undefined : true;
        if (first !== NO_TIE && search.lastRound && (await this.cutWith(NO_TIE, from, to)) === "kept")
            return true;
        if (!this.everyTie && (!suspicious || !search.notes.has(note)))
            return false;
        for (const tie of [NO_TIE, ...this.guesses()]) {
            if (tie.name === first.name)
                continue;
            const next = await this.cutWith(tie, from, to);
            if (next === "kept" && tie !== NO_TIE)
                search.notes.set(note, tie.name);
            if (next === "kept")
                return true;
            if (next === "refused" && !this.everyTie)
                break;
        }
        return false;
    }
    guesses() {
        if (this.ties?.of !== this.search.best)
            this.ties = { of: this.search.best, list: ties_tiesOf(this.search, this.site) };
        return this.ties.list;
    }
    async cutWith(tie, from, to) {
        const { place, value } = this.site;
        // In text, what is invalid at one position says little about the next.
        const kind = typeof value === "string" && tie === NO_TIE ? undefined : `${tie.name} ${place}`;
        if (kind && this.search.isPutOff(kind))
            return "put off";
        const removal = [this.site, (current) => without(current, from, to)];
        return this.search.attempt([...tie.edits(from, to), removal], kind);
    }
}
/** Once chunks of a sequence have been tried, only its single items are worth trying again and again. */
async function cutSequence(search, site, coarse) {
    const sequence = new Sequence(search, site);
    const note = () => `chunks ${site.place} ${sequence.length()}`;
    if (search.notes.has(note()) && !search.lastRound && sequence.length() <= 16)
        await cutEach(sequence, 1, 1);
    else if (await cutChunks(sequence, coarse))
        search.notes.set(note(), "");
}
async function isCuttable(search, site) {
    return typeof site.value !== "string" || !(await isFixedWord(new TextField(search, [{ site }])));
}
const isLong = (value) => isSequence(value) && itemCount(value) > 16;
/** Finishes what the coarse cuts left of long sequences. */
function cutLongSequences(search) {
    return search.visit(isLong, async (site) => {
        const note = () => `finished ${site.place} ${site.index} ${itemCount(site.value)}`;
        if ((search.notes.has(note()) && !search.lastRound) || !(await isCuttable(search, site)))
            return;
        const before = note();
        if (typeof site.value === "string")
            await cutTokenRuns(new TextField(search, [{ site }]));
        await cutSequence(search, site, false);
        if (note() === before)
            search.notes.set(before, "");
    });
}
/** For a position or a length that the harness does not check, so that no invalid answer gave it away. */
function cutWithTies(search) {
    return search.visit(isSequence, async (site) => {
        if (itemCount(site.value) === 0)
            return;
        if (ties_tiesOf(search, site).length === 0)
            search.miss(CHEAP_MISS);
        else if (await isCuttable(search, site))
            await cutEach(new Sequence(search, site, true), 1, 1);
    });
}
const isHighByte = (value) => (wholeOf(value) ?? 0n) >> 7n === 1n;
/** Some items go only together: an escape, the bytes of one character, a push and its pop. */
function cutRuns(search) {
    return search.visit(isSequence, async (site) => {
        const { value } = site;
        if (itemCount(value) < 3 || !(await isCuttable(search, site)))
            return;
        const plainNumbers = isArray(value) && value.every((item) => wholeOf(item) !== undefined && !isHighByte(item));
        const sequence = new Sequence(search, site);
        for (const size of plainNumbers ? [2] : [2, 3, 4])
            if (size < sequence.length())
                await cutEach(sequence, size, 1);
        if (site.value !== value ||
            !isArray(value) ||
            !value.some((x) => isContainer(x) || typeof x === "string"))
            return;
        for (const [i, j] of pairsOf([...value.slice(0, 12).keys()])) {
            if (await search.keeps([[site, value.toSpliced(j, 1).toSpliced(i, 1)]], `cut ${site.place}`))
                return;
        }
    });
}
/** A flat array whose length is the product of two fields loses a row or a column at a time. */
function cutGrids(search) {
    return search.visit(isArray, async (site) => {
        const { parent } = site;
        if (itemCount(site.value) < 2 ||
            !(parent?.value instanceof JsonObject) ||
            parent.value.members.length > 16)
            return;
        const neighbours = [...parent.children()].filter((other) => !other.is(site));
        // The sizes may sit beside the array, or together in a field such as `shape`.
        const fields = neighbours.flatMap((other) => childrenOf(other.value).length === 2 ? [...other.children()] : [other]);
        for (const [a, b] of pairsOf(fields.filter((field) => sizeAt(field) > 0))) {
            if (sizeAt(a) * sizeAt(b) !== itemCount(site.value))
                continue;
            await cutLines(search, site, a, b);
            await cutLines(search, site, b, a);
        }
    });
}
const sizeAt = (field) => Number(wholeOf(field.value) ?? 0);
/** Lowers `count`, taking it first for the number of rows and then for the number of columns. */
async function cutLines(search, grid, count, other) {
    const rowOf = (i) => Math.floor(i / sizeAt(other));
    const columnOf = (i) => i % sizeAt(count);
    for (const lineOf of [rowOf, columnOf]) {
        await cutChunks({
            length: () => sizeAt(count),
            cut: (from, to) => search.keeps([
                [count, spellLike(count.value, sizeAt(count) - (to - from))],
                [grid, childrenOf(grid.value).filter((_, i) => lineOf(i) < from || lineOf(i) >= to)],
            ]),
        });
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/digits.ts



/** Searches each run of digits as a number. `stuck` asks for the slower search, for irregular failures. */
async function lowerEmbeddedNumbers(field, stuck = false) {
    const runs = /\d{1,80}/g;
    for (let run = runs.exec(field.text); run; run = runs.exec(field.text)) {
        const { 0: digits, index } = run;
        const [before, after] = [field.text.slice(0, index), field.text.slice(runs.lastIndex)];
        if (digits.length < 2 || /^0+$/.test(digits))
            continue;
        // A field such as a month is invalid without its leading zero.
        const rigid = digits.startsWith("0") || (await field.attempt(`${before}1${after}`)) === "invalid";
        const current = field.text.slice(index, field.text.length - after.length);
        const accept = (n) => field.set(before + String(n).padStart(rigid ? current.length : 0, "0") + after);
        await (stuck ? lowerIrregularInteger : lowerInteger)(BigInt(current), accept);
        if (rigid && !stuck && !current.startsWith("0")) {
            const now = field.text.slice(index, field.text.length - after.length);
            if (now === current)
                await lowerInteger(BigInt(now), (n) => field.set(before + n + after));
        }
        runs.lastIndex = field.text.length - after.length;
    }
}
/** Numbers change places within a text, or within all at once, so that versions end alike every time. */
async function swapEmbeddedNumbers(search) {
    const partsOf = (slot) => textIn(slot).split(/(\d+)/);
    const slots = slotsOf(search).filter((slot) => !slot.isKey && textIn(slot).length <= 64);
    const alike = groupBy(slots, (slot) => partsOf(slot).length).filter((group) => group.length > 1);
    for (const group of [...alike, ...slots.map((slot) => [slot])]) {
        const numbers = [...partsOf(group[0]).keys()].filter((at) => at % 2 === 1);
        for (const [i, j] of pairsOf(numbers)) {
            const swap = (parts) => parts
                .with(i, parts[j] ?? "")
                .with(j, parts[i] ?? "")
                .join("");
            await rewrite(search, group.map((slot) => [slot, swap(partsOf(slot))]));
        }
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/numbers.ts





/** More significant digits than this mean nothing to a 64-bit float. */
const PRECISION = 17;
const LARGEST_FLOAT = "1.7976931348623157e308";
const isNonZero = (value) => isNumber(value) && value.text !== "0" && value.text !== "0.0";
/** One number, or several equal ones that change together. */
class NumberField {
    search;
    sites;
    constructor(search, sites) {
        this.search = search;
        this.sites = sites;
    }
    get value() {
        return this.sites[0]?.value;
    }
    set(next, edit) {
        const edits = this.sites.map((site) => [site, next]);
        return this.search.keeps(edits, edit && `${edit} ${this.sites[0]?.place}`);
    }
    async setFirstOf(texts) {
        for (const text of texts)
            if (await this.set(new JsonNumber(text)))
                return true;
        return false;
    }
    /** Tries magnitudes of a whole number, with the given sign. */
    magnitudes(negative) {
        return async (n) => {
            const period = gcd(this.period, abs(abs(wholeOf(this.value) ?? n) - n));
            if (!(await this.set(spellLike(this.value, negative ? -n : n), n === 0n ? "zero" : undefined)))
                return false;
            this.search.notes.set(this.periodNote, String(period));
            return true;
        };
    }
    /** The greatest common divisor of the steps that led to this value; zero if there were none. */
    get period() {
        return BigInt(this.search.notes.get(this.periodNote) ?? 0);
    }
    get periodNote() {
        return `period ${this.sites[0]?.place} ${this.value.text}`;
    }
    setDecimal(negative, digits, exponent) {
        if (isFloat(this.value))
            return this.set(spellFloat(negative, digits, exponent));
        const zeros = digits === 0n ? "" : "0".repeat(Number(exponent));
        return this.set(new JsonNumber(`${negative && digits > 0n ? "-" : ""}${digits}${zeros}`));
    }
}
/** Lowers the number that all of `sites` hold. */
async function lowerNumber(search, sites, roughly = false) {
    const field = new NumberField(search, sites);
    if (wholeOf(field.value) === undefined)
        await lowerDecimal(field);
    const n = wholeOf(field.value);
    if (n === undefined || (await field.magnitudes(false)(0n)))
        return;
    const negative = n < 0n && !(await field.set(spellLike(field.value, -n), "positive"));
    await lowerInteger(abs(n), field.magnitudes(negative), roughly);
}
async function lowerDecimal(field) {
    const sign = field.value.text.startsWith("-") ? "-" : "";
    if (await field.setFirstOf(isFloat(field.value) ? ["0.0", "1.0", `${sign}1.0`, `${sign}0.0`] : ["0", "1"]))
        return;
    if (sign)
        await field.set(new JsonNumber(field.value.text.slice(1)), "positive");
    if (!decimalOf(field.value)) {
        await field.setFirstOf(["-1.0", "0.5", LARGEST_FLOAT, `-${LARGEST_FLOAT}`, "Infinity", "-Infinity"]);
    }
    for (const step of [dropDecimals, dropDigits, lowerExponent, lowerWholePart, lowerDigits]) {
        const decimal = decimalOf(field.value);
        if (!decimal?.digits || wholeOf(field.value) !== undefined)
            return;
        await step(field, decimal);
    }
}
/** Keeps the first `count` digits, rounding either way. */
async function round(field, { negative, digits, exponent }, count) {
    const kept = BigInt(digits.slice(0, count));
    const scale = exponent + BigInt(digits.length - count);
    return (await field.setDecimal(negative, kept, scale)) || field.setDecimal(negative, kept + 1n, scale);
}
async function dropDecimals(field, decimal) {
    if (decimal.exponent >= 0n)
        return;
    const whole = decimal.digits.length + Number(decimal.exponent);
    if (whole > 0 && whole <= PRECISION && (await round(field, decimal, whole)))
        return;
    const sign = decimal.negative ? "-" : "";
    await field.setFirstOf([`${sign}0.1`, `${sign}0.5`]);
}
async function dropDigits(field, decimal) {
    const { length } = decimal.digits;
    // Rounding a fraction's whole part is for a later step: it would undo this one's bisection.
    const least = decimal.exponent < 0n ? Math.max(0, length + Number(decimal.exponent)) : 0;
    const most = Math.min(length, 4 * PRECISION);
    if (most - least < 2)
        return;
    await lowerInteger(BigInt(most - least - 1), (extra) => round(field, decimal, least + 1 + Number(extra)));
}
async function lowerExponent(field, { negative, digits, exponent }) {
    if (digits.length > 4 * PRECISION)
        return;
    const sign = exponent < 0n ? -1n : 1n;
    if (digits !== "1") {
        const power = exponent + BigInt(digits.length - 1);
        if (await field.setDecimal(negative, 1n, power))
            return lowerExponent(field, decimalOf(field.value));
    }
    await lowerInteger(abs(exponent), (e) => field.setDecimal(negative, BigInt(digits), sign * e));
}
async function lowerWholePart(field, { negative, digits, exponent }) {
    if (exponent >= 0n || -exponent >= digits.length || digits.length > 4 * PRECISION)
        return;
    const unit = 10n ** -exponent;
    const fraction = BigInt(digits) % unit;
    await lowerInteger(BigInt(digits) / unit, (n) => field.setDecimal(negative, n * unit + fraction, exponent));
}
async function lowerDigits(field, { negative, digits, exponent }) {
    if (digits.length > PRECISION)
        return;
    const padding = exponent > 0n ? BigInt(Math.min(PRECISION - digits.length, Number(exponent))) : 0n;
    const start = BigInt(digits) * 10n ** padding;
    const accept = (n) => field.setDecimal(negative, n, exponent - padding);
    // The last of 17 digits may not reach the harness, so a step there says nothing about a limit.
    if (padding > 2n && !(await accept(start - 100n)))
        return;
    await lowerInteger(padding > 2n ? start - 100n : start, accept);
}
const isLarge = (value) => abs(wholeOf(value) ?? 0n) > 256n;
/** Large numbers often hold each other up, and then an exact boundary for one is dear and soon outdated. */
function lowerNumbersRoughly(search) {
    const several = search.outermost().filter((site) => isLarge(site.value)).length > 1;
    return search.visit(isNonZero, (site) => lowerNumber(search, [site], several && isLarge(site.value)));
}
function lowerNumbers(search) {
    return search.visit(isNonZero, (site) => lowerNumber(search, [site]));
}
/** Looks again from below, and at the other sign, for a number that the plain search left. */
async function lowerStuckNumber(search, sites) {
    const field = new NumberField(search, sites);
    const n = wholeOf(field.value);
    if (n !== undefined) {
        const accept = field.magnitudes(n < 0n);
        const kin = (m) => kinOf(m, abs(n)).map((k) => sites.map((site) => [site, spellLike(field.value, n < 0n ? -k : k)]));
        // A number that has moved before is known to be one of many.
        const warily = (m) => field.period > 0n
            ? accept(m)
            : search.leap(() => kin(m), () => accept(m));
        return lowerIrregularInteger(abs(n), warily, field.period);
    }
    const decimal = decimalOf(field.value);
    if (!decimal || decimal.exponent >= 0n || decimal.digits.length > PRECISION)
        return;
    const { negative, digits, exponent } = decimal;
    await lowerIrregularInteger(BigInt(digits), (m) => field.setDecimal(negative, m, exponent));
}
function lowerStuckNumbers(search) {
    return search.visit(isNonZero, (site) => lowerStuckNumber(search, [site]));
}
/** A number may get nearer zero on the other side of it. */
async function flipSigns(search) {
    const wholes = search.outermost().filter((site) => wholeOf(site.value));
    const opposite = (site) => [site, spellLike(site.value, -(wholeOf(site.value) ?? 0n))];
    if (wholes.length > 1 && (await search.keeps(wholes.map(opposite))))
        return;
    await search.visit(isNonZero, async (site) => {
        const n = wholeOf(site.value) ?? 0n;
        const field = new NumberField(search, [site]);
        const flip = (m) => field.set(spellLike(site.value, n < 0n ? m : -m), n < 0n ? "positive" : "negative");
        if (abs(n) < 2n || (await flip(1n)))
            return;
        if (abs(n) > 2n && (await flip(abs(n) - 1n)))
            await lowerInteger(abs(n) - 1n, flip);
    });
}
function zeroes(sites) {
    const [integer, float] = [new JsonNumber("0"), new JsonNumber("0.0")];
    return sites.map((site) => [site, isFloat(site.value) ? float : integer]);
}
/** A bold first guess. When it works, equal items make most later cuts the same candidate. */
async function zeroAllNumbers(search) {
    // A value too large to survey is cheaper to cut down first.
    const numbers = search.outermost().filter((site) => isNumber(site.value));
    if (numbers.length > 2 && numbers.length < 1000)
        await search.keeps(zeroes(numbers));
}
async function zeroManyNumbers(search) {
    const sites = [...search.sites(isNonZero)];
    if (sites.length >= 8)
        await changeInBulk(sites, (some) => search.keeps(zeroes(some)), 3);
}
/** Last of all, `3.0` becomes `3` wherever the harness takes it for the same. */
async function dropPoints(search) {
    const sites = [...search.sites((value) => isFloat(value) && wholeOf(value) !== undefined)];
    const plain = (site) => [site, new JsonNumber(String(wholeOf(site.value)))];
    await changeInBulk(sites, (some) => search.keeps(some.map(plain), `point ${some[0]?.place}`), 1);
}

;// CONCATENATED MODULE: ./core/shrink/passes/related-numbers.ts







const related_numbers_WIDTHS = [8, 16, 32, 64];
const MOST_DECIMALS = 20n;
/** The non-zero numbers of ordinary size among `sites`, nearest zero first. */
function amountsOf(sites) {
    const decimals = sites.flatMap((site) => {
        const decimal = isNumber(site.value) ? decimalOf(site.value) : undefined;
        const ordinary = decimal?.digits && decimal.digits.length < 80 && abs(decimal.exponent) <= MOST_DECIMALS;
        return ordinary ? [{ site, ...decimal }] : [];
    });
    const unit = BigInt(Math.min(0, ...decimals.map(({ exponent }) => Number(exponent))));
    const amounts = decimals.map(({ site, negative, digits, exponent }) => {
        const model = site.value;
        const spell = (n) => isFloat(model) ? spellFloat(n < 0n, abs(n), unit) : spellLike(model, n / 10n ** -unit);
        const size = BigInt(digits) * 10n ** (exponent - unit);
        return { site, negative, size, resize: (next) => [site, spell(negative ? -next : next)] };
    });
    return amounts.sort((a, b) => ascending(a.size, b.size));
}
function numberSites(search) {
    return search.outermost().filter((site) => isNumber(site.value));
}
function equalGroups(search) {
    const sites = numberSites(search).filter((site) => wholeOf(site.value) !== 0n);
    return groupBy(sites, (site) => site.value.text).filter((group) => group.length > 1);
}
/** Moves them all towards zero by one offset, searching on the smallest. */
async function shift(search, amounts) {
    const least = amounts[0]?.size ?? 0n;
    await lowerInteger(least, (n) => search.keeps(amounts.map(({ size, resize }) => resize(size - least + n))));
}
/** Numbers that must stay equal or close would otherwise leapfrog down a step at a time. */
async function lowerCloseNumbers(search) {
    for (const group of equalGroups(search))
        await lowerNumber(search, group);
    const clusters = [];
    let previous;
    for (const amount of amountsOf(numberSites(search))) {
        const close = previous !== undefined && amount.size - previous <= previous / 16n;
        if (close)
            clusters.at(-1)?.push(amount);
        else
            clusters.push([amount]);
        previous = amount.size;
    }
    for (const cluster of clusters)
        if (cluster[0]?.size !== cluster.at(-1)?.size)
            await shift(search, cluster);
}
async function lowerStuckEqualNumbers(search) {
    for (const group of equalGroups(search))
        await lowerStuckNumber(search, group);
}
/** Keeps a pair's difference, or its sum where the signs differ; then the same for all the numbers. */
async function shiftPairs(search) {
    const sites = amountsOf(numberSites(search)).map((amount) => amount.site);
    const groups = pairsOf(sites);
    for (const group of sites.length > 2 ? [sites, ...groups] : groups) {
        const amounts = amountsOf(group);
        const [least] = amounts;
        if (!least || amounts.length < 2)
            continue;
        const by = (offset) => amounts.map(({ size, resize }) => resize(size - offset));
        if (await search.keeps(by(least.size)))
            continue;
        if (await search.keeps(by(1n)))
            await shift(search, amountsOf(group));
    }
}
/** Lowers the smaller of two numbers while the larger makes up for it: the same sum, product or ratio. */
async function tradePairs(search) {
    const sites = amountsOf(numberSites(search)).map((amount) => amount.site);
    for (const pair of pairsOf(sites)) {
        const [a, b] = amountsOf(pair);
        if (!a || !b)
            continue;
        const sum = a.size + b.size;
        const trade = (other) => (n) => search.keeps([a.resize(n), b.resize(other(n))]);
        const keepSum = trade((n) => sum - n);
        if (await keepSum(0n))
            continue;
        // The larger one is most likely to stop at the edge of an integer type.
        const edge = (1n << BigInt(bitLength(sum) - 1)) - (b.negative ? 0n : 1n);
        if (edge > b.size && edge > 100n && (await keepSum(sum - edge)))
            continue;
        if (a.size < 2n)
            continue;
        if (await keepSum(a.size - 1n)) {
            await lowerToBoundary(a.size - 1n, 0n, keepSum);
            continue;
        }
        // Small items of one list are many, and seldom factors.
        if (a.site.place === b.site.place && b.size <= (sites.length > 2 ? 255n : 16n))
            continue;
        const keepProduct = trade((n) => (a.size * b.size + n - 1n) / n);
        const keepRatio = trade((n) => (b.size * n) / a.size);
        for (const keep of [keepProduct, keepRatio]) {
            if ((await keep(1n)) || (await keep(2n)))
                break;
            const half = a.size / 2n;
            if (half <= 2n || !(await keep(half)))
                continue;
            await lowerToBoundary(half, 2n, keep);
            break;
        }
    }
}
/** The sum as an integer type would hold it: the narrowest one that holds both parts. */
function wrappedSum(a, b) {
    const wraps = related_numbers_WIDTHS.flatMap((bits) => [
        (n) => BigInt.asIntN(bits, n),
        (n) => BigInt.asUintN(bits, n),
    ]);
    return wraps.find((wrap) => wrap(a) === a && wrap(b) === b)?.(a + b) ?? a + b;
}
/** Deletes a number, or the item around it, and adds it to a neighbour. */
async function absorbNumbers(search) {
    for (let merged = true; merged;) {
        merged = false;
        const places = groupBy(numberSites(search), (site) => site.place);
        for (const [giver, taker] of places.flatMap((sites) => sites.slice(1).map((site, i) => [site, sites[i]]))) {
            merged = await absorb(search, giver, taker);
            if (merged)
                break;
        }
    }
}
async function absorb(search, giver, taker) {
    const item = isArray(giver.parent?.value) && giver.place.endsWith("[]") ? giver : giver.parent;
    const [a, b] = amountsOf([giver, taker]);
    if (!item?.parent || !isArray(item.parent.value) || !a || !b)
        return false;
    if (search.isPutOff(`cut ${item.parent.place}`))
        return false;
    const removal = [item.parent, (items) => items.toSpliced(item.index, 1)];
    const [, sum] = b.resize(a.negative === b.negative ? b.size + a.size : b.size - a.size);
    const kind = `absorb ${giver.place}`;
    const [x, y] = [wholeOf(giver.value), wholeOf(taker.value)];
    const wrapped = x === undefined || y === undefined || wrappedSum(x, y) === x + y ? undefined : wrappedSum(x, y);
    if (await search.keeps([[taker, sum], removal], wrapped === undefined ? kind : `wide ${kind}`))
        return true;
    return wrapped !== undefined && search.keeps([[taker, spellLike(taker.value, wrapped)], removal], kind);
}

;// CONCATENATED MODULE: ./core/shrink/passes/related-strings.ts








/** Longer texts are left out of the passes whose cost grows with the product of two lengths. */
const related_strings_LONGEST = 256;
const MOST_SLOTS = 256;
/** Equal strings and keys, such as a name and the references to it, change together. */
async function lowerEqualTexts(search) {
    for (const slots of groupBy(slotsOf(search), textIn)) {
        if (slots.length < 2)
            continue;
        const field = new TextField(search, slots);
        if (field.text === "" || (await isFixedWord(field)))
            continue;
        // The plainest names may be taken by other groups, and no cut leads to the ones that are left.
        await cutChunks(field, true);
        if (field.text.length > 1)
            for (const name of "a0b1")
                if (await field.set(name))
                    break;
        await lowerEmbeddedNumbers(field);
        if (field.text.length <= related_strings_LONGEST)
            await lowerCharacters(field);
    }
}
/** A name that cannot change alone may still change together with the text that mentions it. */
async function freeSlots(search) {
    const slots = slotsOf(search).filter((slot) => textIn(slot).length > 0 && textIn(slot).length <= related_strings_LONGEST);
    const free = new Set();
    for (const slot of slots.slice(0, MOST_SLOTS))
        if (!(await isFixed(search, slot)))
            free.add(slot);
    const words = new Set([...free].flatMap((slot) => textIn(slot).match(/\w+|\p{L}+/gu) ?? []));
    return slots.filter((slot) => free.has(slot) || words.has(textIn(slot)));
}
function isFixed(search, slot) {
    return isFixedWord(new TextField(search, [slot]));
}
async function keeps(search, changes) {
    return (await rewrite(search, changes)) === "kept";
}
/** Where the longest text that occurs in both starts in each, and its length. */
function longestShared(a, b) {
    let best = [0, 0, 0];
    let previous = [];
    for (const [i, x] of a.entries()) {
        previous = b.map((y, j) => (x === y ? (previous[j - 1] ?? 0) + 1 : 0));
        for (const [j, run] of previous.entries())
            if (run > best[2])
                best = [i - run + 1, j - run + 1, run];
    }
    return best;
}
/** Two fixed words share letters by chance, and so do a fixed word and a text that does not hold all of it. */
async function mayShare(search, a, b) {
    const [short, long] = textIn(a).length <= textIn(b).length ? [a, b] : [b, a];
    if (await isFixed(search, long))
        return false;
    return textIn(long).includes(textIn(short)) || !(await isFixed(search, short));
}
/** Cuts what two texts share from both, as a pattern and its subject need. */
async function cutShared(search, shortest) {
    const folded = (slot) => [...textIn(slot)].map((character) => character.toLowerCase());
    const strings = slotsOf(search).filter((slot) => textIn(slot).length >= shortest && textIn(slot).length <= related_strings_LONGEST);
    for (const [first, second] of pairsOf(strings)) {
        for (let before; before !== search.best;) {
            before = search.best;
            const [i, j, shared] = longestShared(folded(first), folded(second));
            if (shared < shortest || !(await mayShare(search, first, second)))
                break;
            const start = [...textIn(first)].length;
            const cutFrom = (slot, at, count) => [
                slot,
                [...textIn(slot)].toSpliced(at, count).join(""),
            ];
            await cutChunks({
                length: () => shared - (start - [...textIn(first)].length),
                cut: (from, to) => keeps(search, [cutFrom(first, i + from, to - from), cutFrom(second, j + from, to - from)]),
            });
        }
    }
}
/** So long a match is hardly chance, and is worth trying before either text is cut alone. */
function cutLongSharedText(search) {
    return cutShared(search, 4);
}
function cutSharedText(search) {
    return cutShared(search, 1);
}
/** A word or number that occurs several times, in one text or in many, changes everywhere at once. */
async function lowerRepeatedWords(search) {
    const slots = await freeSlots(search);
    const pattern = /\p{L}+|\d+/gu;
    const words = slots.flatMap((slot) => textIn(slot).match(pattern) ?? []);
    for (const [word = "", ...others] of groupBy(words, (same) => same)) {
        if (others.length === 0 || word.length < 2)
            continue;
        const texts = slots.map((slot) => [slot, textIn(slot)]);
        const replace = (by) => keeps(search, texts.map(([slot, text]) => [slot, text.replace(pattern, (found) => (found === word ? by : found))]));
        if (/^\d/.test(word))
            await lowerInteger(BigInt(word), (n) => replace(String(n)));
        else
            for (const by of ["", "a", "b", word.slice(0, 1)])
                if (await replace(by))
                    break;
    }
}
/** A character that occurs several times changes everywhere at once, in either case. */
async function lowerRepeatedCharacters(search) {
    const slots = await freeSlots(search);
    const characters = slots.flatMap((slot) => [...textIn(slot)]);
    for (const group of groupBy(characters, (character) => character.toLowerCase())) {
        const [first = ""] = group.toSorted().reverse();
        if (group.length < 2 || first === "0")
            continue;
        const texts = slots.map((slot) => [slot, [...textIn(slot)]]);
        const respell = (by) => (c) => c === first ? by : group.includes(c) ? by.toUpperCase() : c;
        await lowerCharacter(first, (by) => rewrite(search, texts.map(([slot, text]) => [slot, text.map(respell(by)).join("")])));
    }
    await reletter(search, slots);
}
/** Gives the letters and digits the plainest names that keep them apart, by first use or in their order. */
async function reletter(search, slots) {
    for (const [pattern, alphabet] of [
        [/[a-z\d]/gi, DIGITS + LOWER],
        [/[a-z]/g, LOWER],
        [/\d/g, DIGITS],
    ]) {
        const used = [...new Set(slots.flatMap((slot) => textIn(slot).match(pattern) ?? []))];
        if (used.length < 2 || used.length > alphabet.length)
            continue;
        for (const order of [used, used.toSorted()]) {
            const rename = (character) => alphabet[order.indexOf(character)];
            if (await keeps(search, slots.map((slot) => [slot, textIn(slot).replace(pattern, rename)])))
                break;
        }
    }
}
/** The text less one token or character, for each of them. */
function shortenings(text) {
    const characters = [...text];
    const tokens = tokenize(text).map(({ from, to }) => text.slice(0, from) + text.slice(to));
    return [...new Set([...tokens, ...characters.map((_, i) => characters.toSpliced(i, 1).join(""))])];
}
/** Cuts from two texts at once, as when `?` or `[a-z]` in one stands for a character of the other. */
async function cutTextPairs(search) {
    const slots = (await freeSlots(search)).filter((slot) => !slot.isKey && textIn(slot).length <= 32);
    for (const [first, second] of pairsOf(slots)) {
        const [a, b] = [shortenings(textIn(first)), shortenings(textIn(second))];
        // What corresponds is likely to be about as far along in both texts.
        const pairs = a.flatMap((x) => b.map((y) => ({ x, y, gap: Math.abs(cutAt(first, x) - cutAt(second, y)) })));
        for (const { x, y } of pairs.sort((p, q) => p.gap - q.gap).slice(0, 24)) {
            if (await keeps(search, [
                [first, x],
                [second, y],
            ]))
                return;
        }
    }
}
/** How far along its slot's text a shortening was made, from 0 to 1. */
function cutAt(slot, shorter) {
    const text = textIn(slot);
    let at = 0;
    while (at < shorter.length && text[at] === shorter[at])
        at++;
    return at / Math.max(1, shorter.length);
}

;// CONCATENATED MODULE: ./core/shrink/passes/related-trees.ts







/** Drops a field from all the objects that have it: rows of a table, or two documents being compared. */
async function cutSharedFields(search) {
    for (let before; before !== search.best;) {
        before = search.best;
        const members = search.outermost().filter((site) => site.key !== undefined);
        const byPlace = groupBy(members, (site) => `${site.parent?.place} ${site.key}`);
        for (const sites of [...groupBy(members, (site) => site.key), ...byPlace]) {
            const { key, parent } = sites[0];
            if (sites.length < 2)
                continue;
            const drop = (object) => new JsonObject(object.members.filter(([name]) => name !== key));
            const edits = sites.map((site) => [site.parent, drop]);
            if (await search.keeps(edits, `field ${parent?.place} ${key}`))
                break;
        }
    }
}
const isWrapper = (value) => (value instanceof JsonObject ? value.members.length : isArray(value) ? value.length : 0) === 1;
const unwrap = (site) => [site, childrenOf(site.value)[0] ?? null];
/** A path, as text or as a list, with one step left out. */
function shorterPaths(path, step) {
    if (isArray(path)) {
        const at = path.findIndex((item) => item === step || String(wholeOf(item)) === step);
        return at < 0 ? [] : [path.toSpliced(at, 1)];
    }
    if (typeof path !== "string")
        return [];
    return [`/${step}`, `.${step}`, `${step}.`, `[${step}]`]
        .filter((part) => path.includes(part))
        .map((part) => path.replace(part, ""));
}
/** Takes a level off a document, and off the document or the path beside it that has the same shape. */
function unwrapTogether(search) {
    return search.visit(isWrapper, async (site) => {
        if (!site.parent || childrenOf(site.parent.value).length > 4)
            return;
        const siblings = [...site.parent.children()].filter((other) => !other.is(site));
        for (let before; before !== search.best && isWrapper(site.value);) {
            before = search.best;
            const step = site.value instanceof JsonObject ? (site.value.members[0]?.[0] ?? "") : "0";
            const partners = siblings.flatMap((other) => [
                ...(isWrapper(other.value) ? [unwrap(other)] : []),
                ...shorterPaths(other.value, step).map((path) => [other, path]),
            ]);
            for (const partner of partners)
                if (await search.keeps([unwrap(site), partner], `unwrap ${site.place}`))
                    break;
        }
    });
}
/** The positions at which two containers have children that correspond. */
function matchesOf(a, b) {
    if (isArray(a) && isArray(b))
        return a.slice(0, b.length).map((_, i) => [i, i]);
    if (!(a instanceof JsonObject && b instanceof JsonObject))
        return [];
    const positions = new Map(b.members.map(([key], j) => [key, j]));
    return a.members.flatMap(([key], i) => positions.has(key) ? [[i, positions.get(key)]] : []);
}
/** How much of `sizeOf` two values have in common, position by position. */
function sharedSize(a, b) {
    if (!isContainer(a))
        return isSame(a, b) ? sizeOf(a) : 0;
    const [x, y] = [childrenOf(a), childrenOf(b)];
    let size = typeOf(a) === typeOf(b) ? 1 : 0;
    for (const [i, j] of matchesOf(a, b)) {
        size +=
            sharedSize(x[i], y[j]) +
                (a instanceof JsonObject ? (a.members[i]?.[0].length ?? 0) : 0);
    }
    return size;
}
function withoutChildren(site, positions) {
    const { value } = site;
    const gone = new Set(positions);
    const stays = (_, i) => !gone.has(i);
    return [
        site,
        value instanceof JsonObject
            ? new JsonObject(value.members.filter(stays))
            : childrenOf(value).filter(stays),
    ];
}
/** Two documents that are nearly the same, as a diff or an equality test gets them, are cut as one. */
async function cutTwins(search) {
    const [root] = search.sites();
    if (!root || childrenOf(root.value).length > 4)
        return;
    const queue = pairsOf([...root.children(isContainer)]).filter(([a, b]) => {
        const size = Math.max(sizeOf(a.value), sizeOf(b.value));
        return size > 12 && sharedSize(a.value, b.value) > size * 0.6;
    });
    for (const [a, b] of queue) {
        do {
            await cutChunks({
                length: () => matchesOf(a.value, b.value).length,
                cut(from, to) {
                    const cut = matchesOf(a.value, b.value).slice(from, to);
                    const edits = [
                        withoutChildren(a, cut.map(([i]) => i)),
                        withoutChildren(b, cut.map(([, j]) => j)),
                    ];
                    return search.keeps(edits, `twins ${a.place}`);
                },
            });
        } while (isWrapper(a.value) &&
            isWrapper(b.value) &&
            (await search.keeps([unwrap(a), unwrap(b)], `unwrap ${a.place}`)));
        const [x, y] = [[...a.children()], [...b.children()]];
        for (const [i, j] of matchesOf(a.value, b.value)) {
            if (isContainer(x[i].value))
                queue.push([x[i], y[j]]);
        }
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/renumbering.ts




const wholeAt = (site) => wholeOf(site.value) ?? 0n;
/** All the whole numbers, then those of each place, where enough of them differ. */
function* familiesOf(search) {
    const all = [...search.sites((value) => wholeOf(value) !== undefined)];
    const places = groupBy(all, (site) => site.place);
    for (const sites of places.length > 1 ? [all, ...places] : [all]) {
        const distinct = [...new Set(sites.map(wholeAt))];
        if (distinct.length >= (sites === all ? 2 : 3))
            yield [sites, distinct];
    }
}
/** Counts from `first` through the values in `order`. */
function numbered(sites, order, first) {
    const ranks = new Map(order.map((value, rank) => [value, rank]));
    return sites.map((site) => [site, spellLike(site.value, first + (ranks.get(wholeAt(site)) ?? 0))]);
}
/** Replaces the distinct integers by the smallest ones that keep their order. */
async function renumberByRank(search) {
    for (const [sites, distinct] of familiesOf(search)) {
        const sorted = distinct.sort(ascending);
        const middle = (sorted.length - 1) >> 1;
        const place = sites[0]?.place;
        if (middle > 0 && (await search.keeps(numbered(sites, sorted, -middle), `negative ${place}`)))
            continue;
        const fromZero = await search.attempt(numbered(sites, sorted, 0), `zero ${place}`);
        if (fromZero === "invalid" || fromZero === "put off")
            await search.keeps(numbered(sites, sorted, 1));
    }
}
/** Where integers are only names, the commonest gets the lowest, and then the first to appear. */
async function renumberByUse(search) {
    for (const [sites, distinct] of familiesOf(search)) {
        const commonestFirst = groupBy(sites.map(wholeAt), (n) => n).sort((a, b) => b.length - a.length);
        const order = commonestFirst.map(([n]) => n);
        await search.keeps(numbered(sites, order, distinct.includes(0n) ? 0 : 1));
    }
}
/** A few numbers that are stuck far from zero may have a failure right beside it, which no path leads to. */
async function trySmallNumbers(search) {
    const sites = search.outermost().filter((site) => wholeAt(site) !== 0n);
    if (sites.length < 2 || sites.length > 3 || sites.every((site) => abs(wholeAt(site)) <= 16n))
        return;
    if (sites.length === 3 && sites.every((site) => site.place === sites[0]?.place))
        return;
    const values = sites.length === 2 ? [0, 1, -1] : [0, 1];
    for (let choice = 0; choice < values.length ** sites.length; choice++) {
        const valueFor = (i) => values[Math.floor(choice / values.length ** i) % values.length] ?? 0;
        if (await search.keeps(sites.map((site, i) => [site, spellLike(site.value, valueFor(i))])))
            return;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/strings.ts







const isString = (value) => typeof value === "string";
const hasSyntax = (text) => /[([{<"].|.[\n,;&]./s.test(text);
/** Chunks while they pay, then the text's own structure. */
async function cutString(search, site) {
    const field = new TextField(search, [{ site }]);
    if (field.text === "" || (await isFixedWord(field)))
        return;
    const wasLong = field.text.length >= 4096;
    if (field.text.length > 8 && !wasLong && hasSyntax(field.text))
        await cutSyntax(field);
    await cutSequence(search, site, true);
    if (wasLong && hasSyntax(field.text))
        await cutSyntax(field);
}
function blankTexts(search) {
    return visitTexts(search, blankText);
}
function lowerTexts(search) {
    return visitTexts(search, async (field) => {
        if (field.slots[0].isKey)
            await cutChunks(field);
        await lowerEmbeddedNumbers(field);
        await lowerCharacters(field, true);
    });
}
function lowerTextsFully(search) {
    return visitTexts(search, (field) => lowerCharacters(field));
}
/** An enum value gives way to a simpler one that the start had in the same field. */
function lowerWords(search) {
    return search.visit(isString, async (site) => {
        if (site.value === "" || !(await isFixedWord(new TextField(search, [{ site }]))))
            return;
        for (const word of search.seenAt(site.place).filter(isString).sort(compareInOrder)) {
            if (await search.keeps([[site, word]]))
                return;
        }
    });
}
function rewriteSyntax(search) {
    return visitTexts(search, async (field) => {
        if (!/[^\p{L}\p{N}]/u.test(field.text))
            return;
        if (hasSyntax(field.text))
            await cutSyntax(field);
        await cutTokenRuns(field);
        await replaceTokens(field);
    });
}
function lowerStuckTexts(search) {
    return visitTexts(search, async (field) => {
        for (const step of [
            cutEncodedBytes,
            combineCharacters,
            (f) => lowerEmbeddedNumbers(f, true),
            keepOneCharacter,
            lowerMarks,
        ]) {
            const before = search.best;
            await step(field);
            if (search.best !== before)
                return;
        }
    });
}
/** Bytes that straddle two groups of base64 share one once a byte or two before them go. */
async function cutEncodedBytes(field) {
    const bytes = Buffer.from(field.text, "base64");
    if (field.text.length < 8 || bytes.toString("base64") !== field.text)
        return;
    for (const shift of [1, 2]) {
        if (await field.set(bytes.subarray(shift, shift + field.text.length * 0.75 - 3).toString("base64")))
            return;
    }
}

;// CONCATENATED MODULE: ./core/shrink/passes/trees.ts




const MOST_LOOKALIKES = 4;
const MOST_DESCENDANTS = 24;
const DEEP = 16;
/** Whether `inner` could be a node of the same recursive type as `outer`. */
function looksLike(outer, inner) {
    if (isArray(outer) && isArray(inner)) {
        return site_isTuple(outer) ? inner.length > 0 : inner.some(isContainer) || !outer.every(isArray);
    }
    if (!(outer instanceof JsonObject && inner instanceof JsonObject))
        return false;
    return outer.members.slice(0, 8).some(([key]) => inner.get(key) !== undefined);
}
/** The nearest nodes of the same type: children, or the items of a field such as `children`. */
function lookalikesIn(value) {
    const children = childrenOf(value);
    if (children.length > 8)
        return [];
    const found = children.flatMap((child) => {
        if (looksLike(value, child))
            return [child];
        return value instanceof JsonObject && isArray(child)
            ? child.filter((item) => looksLike(value, item))
            : [];
    });
    return found.length > MOST_LOOKALIKES ? [] : found;
}
/** The values met on the way down through the deepest child at each level. */
function spineOf(value) {
    const deepestFirst = (node) => {
        let longest = [];
        for (const child of childrenOf(node)) {
            const spine = isContainer(child) || longest.length === 0 ? deepestFirst(child) : longest;
            if (spine.length > longest.length)
                longest = spine;
        }
        longest.push(node);
        return longest;
    };
    return deepestFirst(value).reverse();
}
/** The spine with nothing beside it. */
function bare(spine) {
    return spine.reduceRight((inner, node, i) => {
        if (!(node instanceof JsonObject))
            return [inner];
        const key = node.members.find(([, item]) => item === spine[i + 1])?.[0] ?? "";
        return new JsonObject([[key, inner]]);
    });
}
/** Skips many levels at once, so that the cost grows with the logarithm of the depth. */
async function skipLevels(search, site) {
    let spine = spineOf(site.value);
    if (spine.length < DEEP)
        return;
    for (let stride = 2 ** Math.floor(Math.log2(spine.length - 1)); stride >= 1; stride >>= 1) {
        while (stride < spine.length) {
            const at = spine.slice(stride, stride + 4).findIndex((node) => typeOf(node) === typeOf(site.value));
            if (at < 0 || !(await search.keeps([[site, spine[stride + at]]], `skip ${site.place}`)))
                break;
            spine = spine.slice(stride + at);
        }
    }
    if (spine.length >= DEEP)
        await search.keeps([[site, bare(spine)]], `bare ${site.place}`);
}
/** Replaces a node of a tree by one of its subtrees for as long as that works. */
async function liftSubtrees(search, site) {
    for (let lifts = 0;; lifts++) {
        // Finding the spine costs a walk of the whole value, so it is done near the top or where lifts pay.
        if (lifts % 4 === 3 || (lifts === 0 && site.depth < 3))
            await skipLevels(search, site);
        const before = search.best;
        const subtrees = lookalikesIn(site.value);
        if (subtrees.length > 1)
            subtrees.sort((a, b) => sizeOf(a) - sizeOf(b));
        for (const subtree of subtrees)
            if (await search.keeps([[site, subtree]], `lift ${site.place}`))
                break;
        if (search.best === before)
            return;
    }
}
/** Replaces a container by anything inside it, whatever the type. */
function liftDescendants(search) {
    return search.visit(isContainer, async (site) => {
        for (let lifted = true; lifted;) {
            lifted = false;
            const inside = [];
            for (const other of site.walk())
                if (other !== site && inside.push(other) === MOST_DESCENDANTS)
                    break;
            // One invalid answer rules out a type here, unless the descendant has the look of its ancestor.
            const ruledOut = new Set();
            for (const { value, place } of inside) {
                const shape = `lift ${site.place} ${typeOf(value) === typeOf(site.value) ? place : typeOf(value)}`;
                const alike = looksLike(site.value, value);
                if (!alike && (ruledOut.has(shape) || search.notes.has(shape)))
                    continue;
                const attempt = await search.attempt([[site, value]], shape);
                if (attempt === "invalid")
                    ruledOut.add(shape);
                if (attempt === "invalid" && !site.parent && !isContainer(value))
                    search.notes.set(shape, "");
                lifted = attempt === "kept";
                if (lifted)
                    break;
            }
        }
    });
}
/** Replaces a part by the plainest leaf that its neighbours suggest is allowed there. */
function replaceByLeaves(search) {
    return search.visit((value) => value !== null, async (site) => {
        const { value, parent, place } = site;
        const leaves = [];
        const optional = site.key !== undefined && sizeOf(value) > 1;
        // A key that could shrink belongs to a map or a free-form document, where any type may do.
        const freeForm = site.key !== undefined && !search.hadPlace(place);
        if (optional || freeForm || search.seenAt(place).includes(null))
            leaves.push(null);
        const small = search.outermost().length <= MOST_DESCENDANTS;
        if (small && value instanceof JsonObject && value.members.every(([key]) => key === ""))
            leaves.push(childrenOf(value));
        if (isContainer(value) && parent && sizeOf(value) > 1) {
            const siblings = childrenOf(parent.value).slice(0, 8);
            if (siblings.includes(null))
                leaves.push(null);
            if (siblings.some((sibling) => sibling instanceof JsonNumber))
                leaves.push(new JsonNumber("0"));
        }
        for (const leaf of leaves)
            if (await search.keeps([[site, leaf]], `${typeOf(leaf)} ${place}`))
                return;
    });
}
function lowerBooleans(search) {
    return search.visit((value) => value === true, (site) => search.keeps([[site, false]]));
}
/** One value with the contents of both, if they are of a kind that allows it. */
function merge(a, b) {
    if (isArray(a) && isArray(b))
        return site_isTuple(a) || site_isTuple(b) ? undefined : a.concat(b);
    if (typeof a === "string" && typeof b === "string")
        return a + b;
    if (!(a instanceof JsonObject && b instanceof JsonObject) || a.members.length > 16)
        return undefined;
    const joined = a.members.map(([key, item]) => {
        const other = b.get(key);
        return [key, isArray(item) && isArray(other) ? item.concat(other) : item];
    });
    return joined.some(([key, item]) => item !== a.get(key)) ? new JsonObject(joined) : undefined;
}
const hasSeveralItems = (value) => isArray(value) && value.length > 1;
/** Joins sibling arrays, strings or the lists in sibling records: all into one, then neighbours. */
function mergeSiblings(search) {
    return search.visit(hasSeveralItems, async (site) => {
        const items = () => site.value;
        const kind = `merge ${site.place}`;
        if (site_isTuple(items()) || search.isPutOff(`cut ${site.place}`))
            return;
        if (items().every((item) => isArray(item) && !site_isTuple(item))) {
            if (await search.keeps([[site, [items().flat()]]], kind))
                return;
        }
        for (let i = items().length - 2; i >= 0; i--) {
            const merged = merge(items()[i], items()[i + 1]);
            if (merged !== undefined)
                await search.keeps([[site, items().toSpliced(i, 2, merged)]], kind);
        }
    });
}
/** Puts the items of a nested list, or the children of a node, in its place among its siblings. */
function flatten(search) {
    return search.visit(isArray, async (site) => {
        const items = () => site.value;
        for (let i = items().length - 1; i >= 0; i--) {
            const item = items()[i];
            const inner = isArray(item) ? (site_isTuple(item) ? [] : item) : lookalikesIn(item);
            if (inner.length < 2 || (isArray(item) && items().length === 1))
                continue;
            await search.keeps([
                [
                    site,
                    items()
                        .slice(0, i)
                        .concat(inner, items().slice(i + 1)),
                ],
            ], `flatten ${site.place}`);
        }
    });
}
/** Small sets of scalars that have the same place in different containers. */
function cousinsIn(search) {
    const scalars = search.outermost().filter((site) => !isContainer(site.value));
    return groupBy(scalars, (site) => site.place).filter((group) => group.length <= 4);
}
/** Order removes nothing, but a fixed one makes runs end alike, and often frees the other passes. */
function reorder(search) {
    return search.visit(isContainer, async (site) => {
        if (isArray(site.value) && !site_isTuple(site.value) && site.value.length > 2) {
            if (await search.keeps([[site, site.value.toSorted(compareInOrder)]], `sort ${site.place}`))
                return;
        }
        const children = [...site.children()].slice(0, 32);
        const groups = isArray(site.value)
            ? groupBy(children, ({ value }) => (isContainer(value) || value === null ? "node" : typeOf(value)))
            : groupBy(children, ({ value }) => value instanceof JsonObject || value === null ? "node" : typeOf(value));
        // An expression's operands may be of different types, and are still worth swapping.
        if (site_isTuple(site.value) && typeof children[0]?.value === "string")
            groups.splice(0, Infinity, children.slice(1));
        if (!site.parent)
            groups.push(...cousinsIn(search));
        for (const [a, b] of groups.flatMap((group) => pairsOf(group))) {
            if (compareInOrder(a.value, b.value) <= 0)
                continue;
            await search.keeps([
                [a, b.value],
                [b, a.value],
            ], `swap ${a.place} ${b.place}`);
        }
    });
}

;// CONCATENATED MODULE: ./core/shrink/passes/structure.ts






/** More members than this make a map, whose members go in chunks. */
const LARGEST_RECORD = 6;
async function cutMembers(search, site) {
    const members = () => site.value.members;
    const object = {
        length: () => members().length,
        async cut(from, to) {
            const note = `required ${site.place} ${members()[from]?.[0]}`;
            const single = to - from === 1;
            if (single && search.notes.has(note) && !search.lastRound)
                return false;
            const rest = new JsonObject(members().toSpliced(from, to - from));
            const attempt = await search.attempt([[site, rest]], single ? undefined : `members ${site.place}`);
            if (single && attempt === "invalid")
                search.notes.set(note, "");
            return attempt === "kept";
        },
    };
    const isRecord = members().some(([key]) => search.notes.has(`required ${site.place} ${key}`));
    if (!isRecord && members().length > LARGEST_RECORD)
        await cutChunks(object);
    else
        await cutEach(object, 1, 1);
}
/** The large cuts: subtrees, members, and chunks of arrays, outermost value first. */
function cutContainers(search) {
    return search.visit(isContainer, async (site) => {
        await liftSubtrees(search, site);
        if (isArray(site.value))
            await cutSequence(search, site, true);
        else
            await cutMembers(search, site);
    });
}
function cutStrings(search) {
    return search.visit((value) => typeof value === "string", (site) => cutString(search, site));
}

;// CONCATENATED MODULE: ./core/shrink/shrink.ts













/** Repeated until none helps. Structure comes before scalars, and related values before single ones. */
const CHEAP = [
    cutTwins,
    cutContainers,
    lowerEncodedCharacters,
    mergeSiblings,
    cutGrids,
    lowerEqualTexts,
    cutLongSharedText,
    cutStrings,
    zeroManyNumbers,
    blankTexts,
    cutLongSequences,
    cutSharedText,
    lowerBooleans,
    renumberByRank,
    absorbNumbers,
    lowerCloseNumbers,
    lowerNumbersRoughly,
    lowerRepeatedWords,
    lowerTexts,
];
/** Tried when the cheap passes are stuck, and only up to the first that helps. */
const COSTLY = [
    liftDescendants,
    cutSharedFields,
    unwrapTogether,
    replaceByLeaves,
    cutWithTies,
    rewriteSyntax,
    cutRuns,
    cutTextPairs,
    flatten,
    lowerWords,
    trySmallNumbers,
    tradePairs,
    shiftPairs,
    lowerNumbers,
    renumberByUse,
    flipSigns,
    lowerRepeatedCharacters,
    lowerTextsFully,
    reorder,
    swapEmbeddedNumbers,
    carryBytes,
    lowerStuckEqualNumbers,
    lowerStuckNumbers,
    lowerStuckTexts,
];
/** Cheap passes that still creep on after so many rounds are held back by something a costly one can move. */
const CREEPING_ROUNDS = 4;
async function runAll(search, passes) {
    const before = search.best;
    for (const pass of passes)
        await search.run(pass);
    return search.best !== before;
}
async function runUntilOneHelps(search, passes) {
    for (const pass of passes)
        if (await search.run(pass))
            return true;
    return false;
}
async function minimize(search) {
    await search.run(zeroAllNumbers);
    for (let round = 1;; round++) {
        if (await runAll(search, CHEAP)) {
            if (round % CREEPING_ROUNDS === 0)
                await runAll(search, [tradePairs, shiftPairs]);
            continue;
        }
        round = 0;
        if (await runUntilOneHelps(search, COSTLY))
            continue;
        // Invalid answers were only hints, so what they put off gets its turn before the end.
        search.lastRound = true;
        const helped = await runUntilOneHelps(search, [...CHEAP, ...COSTLY]);
        search.lastRound = false;
        if (!helped)
            break;
    }
    await search.run(dropPoints);
}
/**
 * Finds a simplest value that `test` keeps, from a `start` that is known to fail.
 *
 * `test` gets one candidate at a time, never the same one twice, each simpler than the best so far;
 * one that it keeps always becomes the best. `probe` is asked afterwards about values that are not
 * simpler, to find the free fields, and on the way to vouch for a long leap. It must not change what `test` would answer.
 */
async function shrink(start, test, options) {
    const search = new search_Search(start, test, () => options.shouldStop(), options.probe);
    let cutShort = false;
    try {
        await minimize(search);
    }
    catch (error) {
        if (!(error instanceof OutOfTime))
            throw error;
        cutShort = true;
    }
    const freeFields = options.probe && !cutShort ? await findFreeFields(search, options.probe) : [];
    return { value: search.best, evaluations: search.evaluations, cutShort, freeFields };
}

;// CONCATENATED MODULE: ./core/run/minimize.ts




const LEAST_PATIENCE_MS = 250;
function unshrunk(seen, cutShort) {
    return {
        seen,
        place: placeOf(seen.contrast?.difference.path ?? []),
        evaluations: 0,
        cutShort,
        freeFields: [],
    };
}
/** How to run other inputs in search of this same finding. */
function waysOf(seen) {
    if (seen.isolated)
        return { isolated: true };
    // With no outcome that is fatal, the harness dies only when its implementations run together.
    const diesAsAWhole = seen.loss && !seen.outcomes.some(({ result }) => "fatal" in result);
    return diesAsAWhole ? {} : { untrusted: "reject" };
}
/** Shrinks a sighting's input while it fails in the same way and at the same place. */
async function minimize_minimize(run, panel, start, rules, latest) {
    let { seen, place } = unshrunk(start, false);
    // Without `isolate`, a death on a candidate cannot be told from the harness rejecting it.
    if (start.input === undefined || start.outcomes.length === 0)
        return unshrunk(start, false);
    const { timeoutMs, shrinkTimeMs } = run.settings;
    // Each step towards a smaller hang costs a wait, so the wait is short. The result is confirmed in full.
    const patience = start.kind === "timeout" ? Math.min(timeoutMs, Math.max(timeoutMs / 20, LEAST_PATIENCE_MS)) : timeoutMs;
    const options = { ...waysOf(start), timeoutMs: Math.round(patience) };
    const deadline = Math.min(performance.now() + shrinkTimeMs, latest);
    let evaluations = 0;
    const attempt = async (input, adopt, vouch) => {
        evaluations++;
        const observation = await panel.observe({ input }, options);
        if (observation === "invalid" || isFault(observation) || observation.outcomes.length === 0)
            return "invalid";
        const candidate = assess(observation, rules);
        if (candidate.key !== start.key)
            return "refused";
        const moved = seen.contrast && candidate.contrast
            ? followPlace(place, seen.contrast, candidate.contrast, rules)
            : place;
        if (!moved || (vouch && !(await vouch())))
            return "refused";
        if (adopt)
            [seen, place] = [candidate, moved];
        return "kept";
    };
    try {
        const activity = {
            activity: "shrinking",
            subject: panel.functionName,
            done: () => evaluations,
            deadline,
        };
        const { cutShort, freeFields } = await run.ticker.during(activity, () => shrink(start.input, (input, vouch) => attempt(input, true, vouch), {
            shouldStop: () => run.isInterrupted || performance.now() > deadline,
            probe: start.kind === "timeout" ? undefined : (input) => attempt(input, false),
        }));
        return { seen, place, evaluations, cutShort, freeFields };
    }
    catch (error) {
        if (!(error instanceof Stopped))
            throw error;
        return { seen, place, evaluations, cutShort: true, freeFields: [] };
    }
}

;// CONCATENATED MODULE: ./core/run/investigate.ts
/** The steps from a failing case to a finding: confirm it, shrink it, and confirm what is left. */





/** A failing case as it was first seen. */
function asSeen(subject, seen, cutShort) {
    const caseNumber = "input" in subject ? undefined : subject.caseNumber;
    return { ...unshrunk(seen, cutShort), original: seen.input, caseNumber, caseRepeats: true };
}
class Investigator {
    run;
    panel;
    rules;
    constructor(run, panel, rules) {
        this.run = run;
        this.panel = panel;
        this.rules = rules;
    }
    /** The case after reruns in fresh processes, marked flaky if it did not repeat. */
    async confirm(subject, seen) {
        // A timeout has been seen twice already, and each look costs a wait.
        if (seen.kind === "timeout")
            return asSeen(subject, seen, false);
        const confirmation = await confirm_confirm(this.panel, subject, seen, this.rules);
        if (confirmation.repeats) {
            if (!confirmation.caseRepeats) {
                this.run.warn(`${this.panel.functionName}: the same seed and case gave another input, so repro commands carry the input itself.\n` +
                    "Derive every choice in the generator from the seed and case. `polyform doctor` tests this.");
            }
            return { ...asSeen(subject, confirmation.seen, false), caseRepeats: confirmation.caseRepeats };
        }
        await Promise.all([this.panel.main, ...this.panel.peers].map(({ harness }) => harness.close()));
        const { rerun } = confirmation;
        const then = rerun ? (rerun.kind ? "failed in another way" : "passed") : "was invalid";
        const note = `In a fresh process this case ${then}. Its results depend on chance, on time, or on earlier cases in the same process.`;
        return { ...asSeen(subject, seen, false), flaky: { rerun }, note };
    }
    async shrink(found, latest) {
        return { ...found, ...(await minimize_minimize(this.run, this.panel, found.seen, this.rules, latest)) };
    }
    /** Evaluates the minimized input in a fresh process. If it passes there, the case is kept as it came. */
    async verify(subject, start, shrunk) {
        const { input, outcomes, kind } = shrunk.seen;
        if (input === undefined || outcomes.length === 0 || (kind === "timeout" && shrunk.seen === start.seen))
            return shrunk;
        const observation = await this.panel.observe({ input }, { ...waysOf(shrunk.seen), fresh: true });
        const seen = observation === "invalid" || isFault(observation) ? undefined : assess(observation, this.rules);
        if (seen?.key === shrunk.seen.key)
            return { ...shrunk, seen };
        const again = await this.confirm(subject, start.seen);
        if (again.flaky)
            return again;
        if (shrunk.seen !== start.seen)
            return { ...again, note: "Not shrunk: the smaller input did not fail alike in a fresh process." };
        const why = isFault(observation)
            ? describeFault(observation) + observation.fix
            : '"evaluate" does not give what "generate" gave for the same input.';
        this.run.warn(`${this.panel.functionName}: a finding could not be shrunk, and will not replay: ${why}\n\`polyform doctor\` tests this.`);
        return { ...again, note: 'Not shrunk: "evaluate" does not repeat what "generate" gave.' };
    }
}

;// CONCATENATED MODULE: ./core/compare/explain.ts
/** Words for a difference, and the rule that would allow it. Neither takes a side. */




function explain(judgement, rules) {
    const { groups, signature, undocumented } = judgement;
    const contrast = contrastOf(groups, rules);
    const pointer = contrast && printPointer(contrast.difference.path);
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
    if (contrast)
        phrases.push(pointer ? `the ok values, at ${pointer}` : "the ok values");
    if (errors.length > 1) {
        phrases.push(errors.every(({ kind }) => kind === errors[0]?.kind) ? "the errors' details" : "the kind of error");
    }
    if (phrases.length === 0 && judgement.isFinding) {
        phrases.push(`nothing, but the spec does not list the error ${undocumented.join(", ")}`);
    }
    return { differs: phrases.join("; "), pointer };
}
const FLOAT_NOISE = [1e-15, 1e-12, 1e-9, 1e-6];
const MAX_UNORDERED = 4;
/** The line of configuration under which these outcomes would agree, if they differ only in form. */
function allowance(functionName, outcomes, rules) {
    const agrees = (changed) => !judge(outcomes, { ...rules, ...changed }).isFinding;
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
        const pointers = unordered.map((steps) => JSON.stringify(printPointer(steps)));
        return offer("the results differ only in order", `unordered = [${pointers.join(", ")}]`);
    }
    const { left, right } = contrastOf(judge(outcomes, rules).groups, rules)?.difference ?? {};
    if (!(left instanceof JsonNumber && right instanceof JsonNumber) || !/[.eE]/.test(left.text + right.text))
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
/** The `unordered` list after adding, for each difference in turn, the innermost array that mends it. */
function arraysOutOfOrder(outcomes, rules) {
    let unordered = rules.unordered;
    for (let added = 0; added <= MAX_UNORDERED; added++) {
        const contrast = contrastOf(judge(outcomes, { ...rules, unordered }).groups, { ...rules, unordered });
        if (!contrast)
            return unordered;
        const { path } = contrast.difference;
        const end = path.findLastIndex((step) => typeof step === "number");
        if (end < 0 || !isArray(valueAt(contrast.left, path.slice(0, end))))
            return undefined;
        unordered = [...unordered, path.slice(0, end).map((step) => (typeof step === "number" ? "*" : step))];
    }
    return undefined;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
;// CONCATENATED MODULE: ./core/corpus/scrub.ts


/**
 * A harness's standard error without what changes from run to run or machine to machine, so that a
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
        .replace(/(\bpid[ =:]+|==|\(node:|^thread '[^']*' \()\d+/gim, "$1<pid>");
}

;// CONCATENATED MODULE: ./core/run/finding.ts



/** The parts of a counterexample that one sighting decides. */
function evidenceOf({ input, outcomes, loss, judgement }, rules, root) {
    const { undocumented } = judgement;
    return {
        minimized_input: input,
        outcomes: [...outcomes],
        undocumented_errors: rules.undocumentedErrors === "fail" && undocumented.length > 0 ? undocumented : undefined,
        death: loss?.how,
        stderr: loss?.stderr ? scrub(loss.stderr, root) : undefined,
    };
}
/** A counterexample as a report shows it. */
function findingOf(content, standing, rules, commands) {
    const { id, file, status, hits } = standing;
    const { function: functionName, seed, case: caseNumber, minimized_input: input, against } = content;
    const judgement = judge(content.outcomes, rules);
    const { differs, pointer } = explain(judgement, rules);
    const replay = input === undefined ? undefined : commands.replayInput(functionName, input, against);
    const byCase = seed !== undefined && typeof caseNumber === "number" && (standing.caseRepeats || input === undefined);
    const byFile = commands.replaySaved(standing.savedAs ?? id);
    let repro = standing.savedAs !== undefined && !content.explored ? byFile : (replay ?? byFile);
    if (byCase)
        repro = commands.fuzzCase(functionName, seed, caseNumber, against);
    return {
        id,
        function: functionName,
        kind: content.kind,
        status,
        seed,
        case: caseNumber ?? undefined,
        file,
        repro,
        replay,
        hits,
        differs: differs || (content.death ? `unknown: the harness ${content.death}` : ""),
        pointer,
        original_input: content.original_input,
        minimized_input: input,
        outcomes: content.outcomes,
        groups: judgement.groups,
        shrink_evaluations: content.shrink_evaluations,
        allow: content.kind === "disagreement" ? allowance(functionName, content.outcomes, rules) : undefined,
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

;// CONCATENATED MODULE: ./core/run/likeness.ts
/** When two minimized inputs are the same to a reader, and when they are merely alike. */



function leavesOf(value, leaves = []) {
    if (isArray(value) || value instanceof JsonObject)
        for (const child of childrenOf(value))
            leavesOf(child, leaves);
    else
        leaves.push(value);
    return leaves;
}
function likeness_outline(value, leaf, keepKeys) {
    if (!isArray(value) && !(value instanceof JsonObject))
        return leaf(value);
    const parts = [];
    if (isArray(value))
        for (const item of value)
            parts.push(likeness_outline(item, leaf, keepKeys));
    else
        for (const [key, item] of value.members)
            parts.push(`${keepKeys ? JSON.stringify(key) : ""}:${likeness_outline(item, leaf, keepKeys)}`);
    return `${isArray(value) ? "[" : "{"}${parts.sort()})`;
}
function likenessOf(original, minimized, { contrast }) {
    // The shrinker cannot turn "post" into "get", so a word that it left alone is taken for an enum value.
    const untouched = new Set(typeof original === "string" ? [] : leavesOf(original));
    const isChoice = (leaf) => typeof leaf === "string" && untouched.has(leaf) && /^[A-Za-z][\w-]{0,40}$/.test(leaf);
    const exact = (leaf) => leaf instanceof JsonNumber ? canonicalNumber(leaf).replace(/^-/, "") : JSON.stringify(leaf);
    const vague = (leaf) => {
        if (typeof leaf !== "string")
            return leaf instanceof JsonNumber ? "#" : typeof leaf;
        return isChoice(leaf) ? "choice" : `"${leaf.replace(/[\0-\x7f]/g, "a").replace(/[^a]/gu, "u")}"`;
    };
    const sides = [contrast?.difference.left, contrast?.difference.right].map((side) => side === undefined ? "" : canonicalText(side));
    // If the choice is all that an input holds, it may be the very thing that the bug is about.
    const hasMore = leavesOf(minimized).some((leaf) => !isChoice(leaf) && !/^(0e0|""|false|null)$/.test(exact(leaf)));
    return {
        tie: likeness_outline(minimized, exact, true),
        choice: `${likeness_outline(minimized, (leaf) => (isChoice(leaf) ? "choice" : exact(leaf)), true)} ${hasMore ? "" : sides}`,
        shape: likeness_outline(minimized, vague, false),
    };
}

;// CONCATENATED MODULE: ./core/run/mirrors.ts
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

;// CONCATENATED MODULE: ./core/run/ledger.ts







/** Where cases ended when they were shrunk. It is a finding of its own, or is `within` one. */
class Landing {
    found;
    /** The cases counted here, and how many of them were shrunk. */
    hits = 0;
    shrunk = 0;
    within;
    /** It differs from `within` by more than a tie, so a second case ending here makes it a finding. */
    isOnTrial = false;
    acceptance;
    /** 0 for a new signature, 1 for a new place in a known one, 2 for a new input at a known place. */
    rank = 0;
    saved;
    text;
    key;
    group;
    likeness;
    constructor(found) {
        this.found = found;
        const { seen, original, flaky, place } = found;
        this.text = seen.input === undefined ? "" : canonicalText(seen.input);
        this.key = (flaky ? "flaky " : "") + seen.key;
        this.group = this.key + (flaky ? "" : JSON.stringify(place));
        if (!flaky && original !== undefined && seen.input !== undefined)
            this.likeness = likenessOf(original, seen.input, seen);
    }
}
/** One function's findings in this run, kept in step with their files. */
class Ledger {
    run;
    functionName;
    rules;
    landings = [];
    constructor(run, functionName, rules) {
        this.run = run;
        this.functionName = functionName;
        this.rules = rules;
    }
    /** The findings that fail the run, those that most deserve a file first. */
    get unresolved() {
        return this.landings
            .filter(({ within, acceptance }) => !within && !acceptance)
            .sort((a, b) => a.rank - b.rank);
    }
    /** Whether a case with this key is worth shrinking, given the findings that `max_findings` has room for. */
    hasRoomFor(key) {
        const { unresolved } = this;
        const { maxFindings } = this.run.settings;
        if (this.landings.some((landing) => landing.key === key))
            return unresolved.length < 3 * maxFindings;
        return unresolved.filter(({ rank }) => rank === 0).length < maxFindings;
    }
    /** The landing that a shrunk case belongs to, unless it is a finding of its own. */
    match(landing, isStriking) {
        const same = this.landings.find((other) => landing.text ? other.text === landing.text : other.key === landing.key);
        if (same)
            return same;
        const { likeness } = landing;
        const peers = this.landings.filter(({ group }) => group === landing.group);
        const tied = peers.find((other) => !likeness || other.likeness?.tie === likeness.tie || other.likeness?.choice === likeness.choice);
        const alike = isStriking ? undefined : peers.find((other) => other.likeness?.shape === likeness?.shape);
        // A shrink that was cut short says nothing about where it would have ended.
        const near = tied ?? alike ?? (landing.found.cutShort || this.isScattered(landing) ? peers[0] : undefined);
        if (!near)
            return undefined;
        landing.within = near.within ?? near;
        landing.isOnTrial = !tied && !landing.found.cutShort;
        this.landings.push(landing);
        return landing;
    }
    /** Whether enough cases have ended on a landing for it to be more than a shrink that got stuck. */
    isProven(landing) {
        return landing.shrunk >= (this.isScattered(landing) ? 3 : 2);
    }
    // A bug that hangs on a hash or a large modulus gives the shrinker no slope, and each case ends elsewhere.
    isScattered({ group }) {
        const peers = this.landings.filter((other) => other.group === group);
        return peers.filter(({ shrunk }) => shrunk === 1).length >= Math.max(2, 0.75 * peers.length);
    }
    /** Makes a landing a finding of its own, and saves it if there is room. */
    admit(landing) {
        const others = this.landings.filter((other) => other !== landing && !other.within);
        landing.within = undefined;
        landing.isOnTrial = false;
        landing.rank = others.some(({ group }) => group === landing.group)
            ? 2
            : Number(others.some(({ key }) => key === landing.key));
        landing.acceptance = this.acceptanceOf(landing);
        if (!this.landings.includes(landing))
            this.landings.push(landing);
        const { unresolved } = this;
        const { maxFindings } = this.run.settings;
        for (const kept of unresolved.slice(0, maxFindings))
            kept.saved ??= this.save(kept);
        for (const displaced of unresolved.slice(maxFindings)) {
            const { file, isOurs } = displaced.saved ?? {};
            if (file && isOurs)
                this.remove(file);
            displaced.saved = undefined;
        }
    }
    /** Saves a case before it is shrunk, so that not even `kill -9` loses it. Returns the way to take it back. */
    draft(found) {
        try {
            const { file, written } = this.run.store.counterexamples.save(idOfDraft(this.idOf(found)), this.contentOf(found, []));
            return () => written && this.remove(file);
        }
        catch (error) {
            // Saving the finished finding will fail too, and say why.
            if (error instanceof CorpusError)
                return () => undefined;
            throw error;
        }
    }
    /** Hands the findings to the report. Returns what `max_findings` left out. */
    close() {
        const { run } = this;
        for (const landing of this.landings.filter(({ within }) => within)) {
            landing.acceptance = this.acceptanceOf(landing);
            // An acceptance covers the inputs that it names, and none that is merely like them.
            if (!landing.acceptance && landing.within?.acceptance)
                this.admit(landing);
        }
        for (const { acceptance, hits, shrunk } of this.landings) {
            if (!acceptance)
                continue;
            acceptance.absorbed += hits;
            acceptance.shrunk += shrunk;
        }
        const omitted = { findings: 0, cases: 0 };
        for (const landing of this.landings.filter(({ within, acceptance }) => !within && !acceptance)) {
            const similar = this.landings.filter(({ within, acceptance }) => within === landing && !acceptance);
            const hits = similar.reduce((sum, other) => sum + other.hits, landing.hits);
            if (!landing.saved) {
                omitted.findings++;
                omitted.cases += hits;
                continue;
            }
            const { id, file, isOurs } = landing.saved;
            const inputs = similar.flatMap(({ found }) => found.seen.input === undefined || found.cutShort || found.flaky ? [] : [found.seen.input]);
            const content = this.contentOf(landing.found, inputs);
            if (isOurs && inputs.length > 0)
                this.attempt(() => run.store.counterexamples.save(id, content, true));
            const status = this.storedTwin(landing) ? "known" : "new";
            run.addFinding(findingOf(content, { id, file, status, hits, caseRepeats: landing.found.caseRepeats }, this.rules, run.commands));
        }
        return omitted;
    }
    acceptanceOf({ found }) {
        return found.flaky
            ? undefined
            : this.run
                .acceptancesOf(this.functionName)
                .covering(found.seen, this.run.report.against, found.seen.input);
    }
    /** The file from an earlier run that holds this input: a counterexample, or the conformance case it became. */
    storedTwin({ text, found }) {
        const { store, plan } = this.run;
        const counterexamples = store.counterexamples
            .of(this.functionName)
            .filter(({ content }) => content.minimized_input === undefined
            ? text === "" && content.seed === plan.seed && content.case === found.caseNumber
            : canonicalText(content.minimized_input) === text);
        const id = this.idOf(found);
        return (counterexamples.find((stored) => stored.id === id) ??
            counterexamples[0] ??
            store.conformance.of(this.functionName).find(({ content }) => canonicalText(content.input) === text));
    }
    save(landing) {
        const twin = this.storedTwin(landing);
        if (twin)
            return { id: twin.id, file: twin.file, isOurs: false };
        const id = this.idOf(landing.found);
        const saved = this.attempt(() => this.run.store.counterexamples.save(id, this.contentOf(landing.found, [])));
        return { id, file: saved?.file ?? null, isOurs: saved?.written ?? false };
    }
    remove(file) {
        this.attempt(() => this.run.store.counterexamples.remove(file));
    }
    // The finding still fails the run and is printed whole, so a disk's trouble is a warning beside it.
    attempt(work) {
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof CorpusError))
                throw error;
            this.run.warn(error.message);
            return undefined;
        }
    }
    idOf({ seen, caseNumber }) {
        return seen.input === undefined
            ? idOfCase(this.functionName, this.run.plan.seed, caseNumber ?? 0)
            : idOfInput(this.functionName, seen.input);
    }
    contentOf(found, similar) {
        const { plan, settings, report } = this.run;
        const { minimized_input, outcomes, ...evidence } = evidenceOf(found.seen, this.rules, settings.root);
        // A file is tied to the other revision only if that revision has a part in it.
        const mirrors = mirrorsIn(found.seen.judgement.signature, report.against);
        return {
            schema_version: FORMAT_VERSION,
            function: this.functionName,
            seed: plan.seed,
            case: found.caseNumber,
            original_input: found.original,
            minimized_input,
            outcomes: outcomes.filter(({ implementation }) => !mirrors.has(implementation)),
            shrink_evaluations: found.evaluations,
            kind: found.flaky ? "flaky" : (found.seen.kind ?? "disagreement"),
            explored: found.caseNumber === undefined || undefined,
            shrink_cut_short: found.cutShort || undefined,
            free_fields: found.freeFields.length > 0 ? [...found.freeFields] : undefined,
            similar_inputs: similar.length > 0 ? similar : undefined,
            ...evidence,
            note: found.note,
            rerun_outcomes: found.flaky?.rerun && [...found.flaky.rerun.outcomes],
            against: mirrors.size > 0 || outcomes.length === 0 ? undefined : report.against,
        };
    }
}

;// CONCATENATED MODULE: ./core/run/landmarks.ts
/**
 * What a minimized input seems to need: its numbers, characters, flags and lengths, each under its
 * nearest key. A failing case that lacks one of them may show another bug. If it shrinks to the same
 * input all the same, that landmark was too strict and is relaxed, so such cases soon run out.
 */

const MAX_LANDMARKS = 16;
const MAX_CHARACTERS = 8;
function testsFor(value) {
    if (value instanceof JsonNumber) {
        const n = Number(value.text);
        const equals = (other) => other instanceof JsonNumber && other.text === value.text;
        const reaches = (other) => other instanceof JsonNumber && Number(other.text) / n >= 1;
        return n === 0 ? [] : [[equals, reaches]];
    }
    if (typeof value === "string") {
        return [...new Set(value.slice(0, MAX_CHARACTERS))].map((character) => [
            (other) => typeof other === "string" && other.includes(character),
            (other) => typeof other === "string" && character > "\x7f" && /[^\0-\x7f]/.test(other),
        ]);
    }
    if (isArray(value))
        return value.length === 0 ? [] : [[(other) => isArray(other) && other.length >= value.length]];
    return value === true || value === null ? [[(other) => other === value]] : [];
}
/** Whether `visit` takes any value inside, each seen with its nearest key. */
function someInside(value, key, visit) {
    if (visit(value, key))
        return true;
    if (isArray(value)) {
        for (const item of value)
            if (someInside(item, key, visit))
                return true;
    }
    else if (value instanceof JsonObject) {
        for (const [name, item] of value.members)
            if (someInside(item, name, visit))
                return true;
    }
    return false;
}
function landmarks_holds(input, { key, tests: [test] }) {
    return (!test || someInside(input, undefined, (value, at) => (key === undefined || key === at) && test(value)));
}
class Landmarks {
    all = [];
    constructor(minimized) {
        someInside(minimized, undefined, (value, key) => this.all.push(...testsFor(value).map((tests) => ({ key, tests }))) >= MAX_LANDMARKS);
    }
    areIn(input) {
        return this.all.every((landmark) => landmarks_holds(input, landmark));
    }
    /** `input` shrank to the minimized input, so whatever it lacks is not needed. */
    relaxFor(input) {
        for (const landmark of this.all)
            while (!landmarks_holds(input, landmark))
                landmark.tests = landmark.tests.slice(1);
    }
}

;// CONCATENATED MODULE: ./core/run/sampler.ts
/**
 * Picks which further cases of a group to shrink, since different bugs can share a group. The
 * choice depends only on the group's cases in order, so it is the same on every run.
 */



const FIRST_SAMPLES = 4;
const FIRST_HITS = 64;
const LATER_HITS = new Set([8, 16, 64, 256, 1024]);
const MAX_SURPRISES = 12;
const SECOND_LOOKS = { each: 4, most: 12 };
const MAX_EVALUATIONS = 5000;
// A trait with more values than this says nothing about which bug a case shows.
const MAX_TRAIT_VALUES = 8;
const MAX_STRANGERS = 24;
function sampler_sizeOf(value) {
    if (value instanceof JsonNumber)
        return Number(value.text);
    return typeof value === "string" || isArray(value) ? value.length : 0;
}
function brief(value) {
    if (value === undefined)
        return "absent";
    if (value instanceof JsonNumber)
        return String(Number(value.text));
    return typeof value === "string"
        ? JSON.stringify(value.slice(0, 24))
        : typeof value === "boolean"
            ? String(value)
            : typeOf(value);
}
const gapOf = ({ contrast }) => sampler_sizeOf(contrast?.difference.left) - sampler_sizeOf(contrast?.difference.right);
const sampler_TRAITS = [
    ({ contrast }) => `${[contrast?.difference.left, contrast?.difference.right].map((side) => side !== undefined && typeOf(side))}`,
    (seen) => String(Math.sign(gapOf(seen))),
    (seen) => String(gapOf(seen)),
    ({ contrast }) => brief(contrast?.difference.left),
    ({ contrast }) => brief(contrast?.difference.right),
    ({ contrast }) => contrast?.difference.path.find((step) => typeof step === "string") ?? "",
    ({ contrast }) => contrast?.difference.path.findLast((step) => typeof step === "string") ?? "",
    // The wording of errors and crashes, without the numbers and quoted text that echo an input.
    ({ judgement }) => judgement.groups
        .map(({ result }) => ("error" in result ? result.error : "crash" in result ? result.crash : null))
        .flatMap((value) => leavesOf(value).filter((leaf) => typeof leaf === "string"))
        .map((text) => text.slice(0, 80).replace(/\d+|'[^']*'|"[^"]*"/g, ""))
        .join(),
];
/** `Ending` is whatever stands for a minimized input. */
class Sampler {
    hits = 0;
    samples = 0;
    surprises = 0;
    evaluations = 0;
    secondLooks = { left: 0, granted: 0 };
    strangers = 0;
    /** For each input that the group's cases are known to shrink to. */
    landmarks = new Map();
    /** For each trait that still tells something: its values, and whether a case with each was picked. */
    traits = new Map(sampler_TRAITS.map((trait) => [trait, new Map()]));
    /** Counts a case, and says whether to shrink it. */
    offer(seen) {
        this.hits++;
        if (this.evaluations > MAX_EVALUATIONS)
            return undefined;
        if (this.surprises >= MAX_SURPRISES)
            this.traits.clear();
        const shown = [];
        let rarity = 0;
        for (const [trait, values] of this.traits) {
            const value = trait(seen);
            if (values.get(value))
                continue;
            shown.push([values.set(value, false), value]);
            if (values.size > MAX_TRAIT_VALUES)
                this.traits.delete(trait);
            else
                rarity = Math.max(rarity, this.hits / values.size);
        }
        const isRoutine = (this.samples < FIRST_SAMPLES && this.hits <= FIRST_HITS) || LATER_HITS.has(this.hits);
        if (rarity >= 3)
            this.surprises++;
        else if (this.isStranger(seen))
            rarity = this.hits / ++this.strangers;
        else if (!isRoutine && this.secondLooks.left === 0)
            return undefined;
        else if (!isRoutine)
            this.secondLooks.left--;
        for (const [values, value] of shown)
            values.set(value, true);
        return rarity >= 16 ? "striking" : "routine";
    }
    /** After a picked case was shrunk. A repeat of an earlier input costs nothing and is not recorded. */
    record(evaluations, cutShort) {
        this.samples++;
        this.evaluations += cutShort ? Number.POSITIVE_INFINITY : evaluations;
    }
    /** A case shrank to `minimized`. */
    learn(original, minimized, ending) {
        const landmarks = this.landmarks.get(ending) ?? new Landmarks(minimized);
        landmarks.relaxFor(original);
        this.landmarks.set(ending, landmarks);
    }
    /** Where a case would likely end if it were shrunk: the first minimized input whose needs it meets. */
    guess({ input }) {
        for (const [ending, landmarks] of this.landmarks)
            if (input !== undefined && landmarks.areIn(input))
                return ending;
        return undefined;
    }
    get hasSeveralEndings() {
        return this.landmarks.size > 1;
    }
    isStranger(seen) {
        return this.landmarks.size > 0 && this.strangers < MAX_STRANGERS && this.guess(seen) === undefined;
    }
    /** A case ended somewhere new but alike. A few more will show whether others end there too. */
    lookAgain() {
        if (this.secondLooks.granted >= SECOND_LOOKS.most)
            return;
        this.secondLooks.granted += SECOND_LOOKS.each;
        this.secondLooks.left += SECOND_LOOKS.each;
        for (const values of this.traits.values()) {
            // The trait that led there is the best way to find another such case.
            const latest = [...values.keys()].at(-1);
            if (latest !== undefined && values.size > 1)
                values.set(latest, false);
        }
    }
}

;// CONCATENATED MODULE: ./core/run/triage.ts
/**
 * Turns failing cases into findings, one for each bug. Cases come strictly in order, and no choice
 * here reads a clock unless time has run out, so the findings do not depend on jobs or protocol.
 */






// One bug can show at a new place in every case. After this many places that only led to a known
// finding, further new places of that signature share one group.
const MAX_FRUITLESS_PLACES = 8;
const triage_MAX_PLACES = 200;
const MAX_GROUPS = 2000;
class Triage {
    run;
    panel;
    /** When `--time` ends, and when shrinking must have ended too. */
    deadline = { cases: Number.POSITIVE_INFINITY, shrinking: Number.POSITIVE_INFINITY };
    ledger;
    investigator;
    signatures = new Map();
    groups = [];
    byOriginal = new Map();
    ungrouped = 0;
    constructor(run, panel, rules) {
        this.run = run;
        this.panel = panel;
        this.ledger = new Ledger(run, panel.functionName, rules);
        this.investigator = new Investigator(run, panel, rules);
    }
    get count() {
        return this.ledger.unresolved.length;
    }
    /** The minimized inputs of the findings so far that have a file. */
    get inputs() {
        return this.ledger.unresolved.flatMap(({ saved, found }) => saved && found.seen.input !== undefined ? [found.seen.input] : []);
    }
    /** Counts a failing case. Returns a promise only if the case needs more than that. */
    consider(subject, seen) {
        const acceptance = this.run
            .acceptancesOf(this.panel.functionName)
            .covering(seen, this.run.report.against);
        if (acceptance) {
            acceptance.absorbed++;
            return undefined;
        }
        const group = this.groupOf(seen);
        if (!group) {
            this.ungrouped++;
            return undefined;
        }
        const pick = group.sampler.offer(seen);
        const isHurried = () => this.run.isInterrupted || performance.now() > this.deadline.cases;
        // Each look at a hang costs a timeout, so one of a kind is enough.
        const isWorthIt = pick && (!group.home || (seen.kind !== "timeout" && seen.input !== undefined && !isHurried()));
        if (isWorthIt && this.ledger.hasRoomFor(seen.key))
            return this.lookInto(group, subject, seen, pick === "striking");
        const home = (group.sampler.hasSeveralEndings && group.sampler.guess(seen)) || group.home;
        if (home)
            home.hits++;
        else
            group.uncounted++;
        return undefined;
    }
    /** Hands the findings to the report, and returns what was left out of it. */
    close() {
        for (const { home, uncounted } of this.groups)
            if (home)
                home.hits += uncounted;
        const homeless = this.groups.filter(({ home, uncounted }) => !home && uncounted > 0);
        const { findings, cases } = this.ledger.close();
        return {
            findings: findings + homeless.length + Math.min(this.ungrouped, 1),
            cases: homeless.reduce((sum, { uncounted }) => sum + uncounted, cases + this.ungrouped),
        };
    }
    groupOf(seen) {
        const isFull = this.groups.length >= MAX_GROUPS;
        const signature = this.signatures.get(seen.key) ?? { places: new Map(), fruitless: 0 };
        const { places, fruitless } = signature;
        let place = JSON.stringify(placeOf(seen.contrast?.difference.path ?? []));
        if (!places.has(place) && (isFull || fruitless >= MAX_FRUITLESS_PLACES || places.size >= triage_MAX_PLACES))
            place = "elsewhere";
        let group = places.get(place);
        if (group || isFull)
            return group;
        group = { sampler: new Sampler(), uncounted: 0 };
        this.signatures.set(seen.key, signature);
        places.set(place, group);
        this.groups.push(group);
        return group;
    }
    async lookInto(group, subject, seen, isStriking) {
        const original = seen.input === undefined ? undefined : idOfInput(seen.key, seen.input);
        let landing = original === undefined ? undefined : this.byOriginal.get(original);
        landing ??= await this.land(group, subject, seen, isStriking);
        if (!landing)
            return;
        if (original !== undefined)
            this.byOriginal.set(original, landing);
        landing.hits++;
        landing.shrunk++;
        if (landing.isOnTrial && this.ledger.isProven(landing))
            this.ledger.admit(landing);
        const minimized = landing.found.seen.input;
        if (landing.isOnTrial)
            group.sampler.lookAgain();
        else if (seen.input !== undefined && minimized !== undefined)
            group.sampler.learn(seen.input, minimized, landing);
        if (group.home && (!group.home.found.flaky || landing.found.flaky))
            return;
        group.home = landing.within ?? landing;
        const signature = this.signatures.get(seen.key);
        if (signature && (landing.within || landing.shrunk > 1))
            signature.fruitless++;
    }
    /** Undefined only for a lost process that an interrupt kept from being confirmed. */
    async land(group, subject, seen, isStriking) {
        const { ledger, investigator } = this;
        // A further case of a confirmed group is confirmed only if it turns out to be a finding of its own.
        const isFirst = !group.home || group.home.found.flaky !== undefined;
        const draft = (found) => ledger.draft({ ...found, cutShort: true, note: "The run ended before this case was shrunk." });
        let best = seen.loss && isFirst ? undefined : asSeen(subject, seen, true);
        let takeBack = best && isFirst ? draft(best) : undefined;
        let landing;
        try {
            const start = isFirst ? await investigator.confirm(subject, seen) : asSeen(subject, seen, false);
            if (isFirst)
                takeBack ??= draft(start);
            // Cut short by --time, an accepted difference would pass for a new one.
            const mayBeAccepted = this.run
                .acceptancesOf(this.panel.functionName)
                .mayCover(seen, this.run.report.against);
            const latest = mayBeAccepted ? Number.POSITIVE_INFINITY : this.deadline.shrinking;
            best = start.flaky ? start : await investigator.shrink(start, latest);
            group.sampler.record(best.evaluations, best.cutShort);
            landing = ledger.match(new Landing(best), isStriking);
            if (!landing && !best.flaky)
                best = await investigator.verify(subject, start, best);
        }
        catch (error) {
            if (!(error instanceof Stopped)) {
                // The harness has broken the protocol, so what it showed may belong to another case.
                takeBack?.();
                throw error;
            }
        }
        if (!landing && best) {
            const own = new Landing(best);
            landing = ledger.match(own, isStriking) ?? own;
            if (landing === own && !own.within)
                ledger.admit(own);
        }
        takeBack?.();
        return landing;
    }
}

;// CONCATENATED MODULE: ./core/run/intake.ts










// Each hang costs a timeout, so a function stops at this many; sooner if they are common.
const HANGS = { most: 10, ifCommon: 3, commonShare: 0.01 };
const SUSPICIOUS_MS = 1000;
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;
/** Judges one function's cases as they come, in order: counts them, and passes failing ones to triage. */
class Intake {
    run;
    panel;
    batches;
    rules;
    review;
    tally;
    triage;
    /** Distinct generated inputs, for exploring to start from. */
    samples = [];
    /** Why the function must stop now, if it must. */
    stopped;
    sampleBytes = 0;
    hangs = 0;
    stalls = 0;
    hasCutOffHang = false;
    constructor(run, panel, batches, rules, 
    /** Called after each batch; it may throw to end the function. */
    review) {
        this.run = run;
        this.panel = panel;
        this.batches = batches;
        this.rules = rules;
        this.review = review;
        this.tally = new Tally(rules);
        this.triage = new Triage(run, panel, rules);
    }
    async take(batch, hold) {
        const { tally, panel } = this;
        const { cases, replies, sweep } = batch;
        if (sweep)
            tally.addUnseen(panel.main.implementationsOf(panel.functionName) ?? [], sweep.unseen.valid, sweep.unseen.invalid);
        for (let i = 0; i < replies.length && !this.stopped; i++) {
            const reply = replies[i];
            const caseNumber = cases[i];
            const fair = !sweep || this.batches.isSampled(caseNumber);
            if (reply.type === "answer" && !reply.valid) {
                tally.addInvalid();
                continue;
            }
            if (reply.type === "answer" && this.batches.isAmongFirst(caseNumber))
                this.noteInput(reply);
            if (reply.type === "answer" && reply.unanimous && tally.passes(reply.unanimous)) {
                tally.addUnanimous(reply.unanimous, fair);
                continue;
            }
            const subject = { seed: panel.seed, caseNumber };
            const isPlain = reply.type === "answer" && !reply.loss;
            if (!isPlain)
                hold();
            const seen = isPlain ? assess(reply, this.rules) : await this.trace(subject, reply);
            if (seen === "stopped")
                continue;
            if (seen)
                tally.add(seen, fair);
            else
                tally.addInvalid();
            const work = seen?.kind && this.consider(subject, seen);
            if (work) {
                hold();
                await work;
            }
            if (seen?.kind &&
                sweep &&
                !sweep.review.has(caseNumber) &&
                (await confirm_confirm(panel, subject, seen, this.rules)).repeats) {
                throw faultError(panel.main.harness.sign(hiddenBySweep(caseNumber, sweep.request)));
            }
        }
        if (batch.unsteady !== undefined) {
            this.run.warn(`${panel.functionName}: a sweep listed case ${batch.unsteady} for review, but alone its results are identical. It may be flaky, so those cases ran again in full.`);
        }
        if (batch.sweepLoss)
            await this.takeSweepLoss(batch);
        this.review();
        return !this.stopped;
    }
    /** Such a case is no finding, but a run whose time is shorter than the timeout must not hide every hang. */
    cutOff({ from, count }, ms) {
        const { run, panel, tally } = this;
        const usualMs = (this.batches.busyMs - ms) / Math.max(1, tally.cases);
        if (this.stopped || run.isInterrupted || this.hasCutOffHang || ms < Math.max(SUSPICIOUS_MS, 10 * usualMs))
            return;
        this.hasCutOffHang = true;
        const which = count === 1 ? `case ${from}` : `a case from ${from} to ${from + count - 1}`;
        const command = run.commands.command(`fuzz ${flag("function", shellWord(panel.functionName))} --seed ${panel.seed} ${count === 1 ? `--case ${from}` : `--cases ${from + count}`}`, run.report.against);
        run.warn(`${panel.functionName}: ${which} was still running after ${Math.round(ms / 1000)}s when --time ended, and may hang.\nTo find out: ${command}`);
    }
    /** Passes a failing case to triage. Returns a promise only if that takes more than counting it. */
    consider(subject, seen) {
        if (seen.kind === "timeout" && this.areTooMany(++this.hangs)) {
            this.stopped = `stopped early after ${this.hangs} timeouts, since each costs ${printDuration(this.run.settings.timeoutMs)}`;
        }
        return this.triage.consider(subject, seen)?.then(() => {
            if (this.run.plan.failFast && this.triage.count > 0)
                this.stopped ??= "stopped at the first finding by --fail-fast";
        });
    }
    /** What a reply with a loss or fault comes to. Undefined is an invalid input. */
    async trace(subject, reply, untrusted) {
        const { panel, rules } = this;
        try {
            const seen = assessed(await panel.interpret(subject, reply, { untrusted }), rules);
            return await ruleOutStall(panel, subject, seen, rules, () => this.noteStall(subject));
        }
        catch (error) {
            if (error instanceof Stopped)
                return "stopped";
            throw error;
        }
    }
    async takeSweepLoss({ cases, sweepLoss: loss }) {
        const { functionName, seed } = this.panel;
        this.run.warn(`${functionName}: the harness ${loss?.how} during a sweep, though no case of it does that alone. The rest ran without sweeps.`);
        if (loss?.cause !== "exit" || cases[0] === undefined)
            return;
        await this.consider({ seed, caseNumber: cases[0] }, assess({ input: undefined, outcomes: [], loss }, this.rules));
    }
    noteInput(reply) {
        const isNew = this.tally.noteInput(reply.inputText ?? printJson(reply.input));
        if (!isNew || this.run.plan.explore === 0 || this.sampleBytes > MAX_SAMPLE_BYTES)
            return;
        const input = reply.input;
        this.sampleBytes += printJson(input).length;
        this.samples.push({ input, outcomes: reply.outcomes });
    }
    noteStall(subject) {
        const { functionName } = this.panel;
        const timeout = printDuration(this.run.settings.timeoutMs);
        if (this.stalls++ === 0) {
            const which = "input" in subject ? "an explored input" : `case ${subject.caseNumber}`;
            this.run.warn(`${functionName}: ${which} took longer than ${timeout} once, but not when it ran again. The machine may be busy.`);
        }
        if (this.stalls < HANGS.most || this.stalls < HANGS.commonShare * this.tally.cases)
            return;
        throw new HarnessError(`${functionName}: ${this.stalls} of ${this.tally.cases + 1} cases took longer than ${timeout}, and none did so twice.\n` +
            "Raise timeout in [fuzz], lower --jobs, or look for state that one case leaves for the next.");
    }
    areTooMany(count) {
        return count >= HANGS.most || (count >= HANGS.ifCommon && count >= HANGS.commonShare * this.tally.cases);
    }
}

;// CONCATENATED MODULE: ./core/config/plan.ts





const MAX_JOBS = 256;
/** The flags, checked, over the settings. */
function planOf(flags, settings) {
    const cases = plan_whole("--cases", flags.cases, 1);
    const onlyCase = plan_whole("--case", flags.case, 0);
    const explore = plan_whole("--explore", flags.explore, 0);
    const timeMs = timeOf(flags.time);
    const shard = shardOf(flags.shard);
    for (const [flag, value] of Object.entries({ "--cases": cases, "--shard": shard, "--explore": explore })) {
        if (onlyCase !== undefined && value) {
            throw new UsageError(`--case runs one case alone, so it cannot go with ${flag}. Leave one of them out.`);
        }
    }
    if (flags.against === "")
        throw new UsageError("--against needs a git revision, such as main or HEAD.");
    if (flags.function?.includes(""))
        throw new UsageError("--function needs a function's name, and got none.");
    const plan = {
        functions: [...new Set(flags.function)],
        seed: seedOf(flags.seed) ?? settings.seed,
        cases: onlyCase === undefined ? (cases ?? (timeMs ? undefined : settings.cases)) : 1,
        onlyCase,
        timeMs,
        jobs: plan_whole("--jobs", flags.jobs, 1, MAX_JOBS) ?? Math.min((0,external_node_os_.availableParallelism)(), MAX_JOBS),
        shard,
        explore: onlyCase === undefined ? (explore ?? settings.explore) : 0,
        against: flags.against,
        failFast: flags.failFast ?? false,
        asksToFuzz: [cases, onlyCase, timeMs, explore, flags.against].some((value) => value !== undefined),
    };
    if (shard && plan.cases !== undefined && plan.cases < shard.count) {
        throw new UsageError(`--cases ${plan.cases} is too few for ${shard.count} shards: some would compare nothing.\n` +
            "Raise --cases, or use fewer shards.");
    }
    return plan;
}
function plan_whole(flag, text, least, most = Number.MAX_SAFE_INTEGER) {
    if (text === undefined)
        return undefined;
    const value = /^\d+(_\d+)*$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
    if (value >= least && value <= most)
        return value;
    const range = value > most ? `from ${least} to ${most}` : `${least} or more`;
    throw new UsageError(`${flag} must be a whole number, ${range}, but is "${text}".`);
}
function seedOf(text) {
    if (text === undefined)
        return undefined;
    // Small enough to read aloud, and for any harness or workflow expression to hold exactly.
    if (text === "random")
        return BigInt((0,external_node_crypto_.randomInt)(2 ** 31));
    if (/^\d+$/.test(text) && BigInt(text) <= MAX_SEED)
        return BigInt(text);
    throw new UsageError(`--seed must be "random" or a whole number from 0 to ${MAX_SEED}, but is "${text}".`);
}
function timeOf(text) {
    if (text === undefined)
        return undefined;
    const ms = parseDuration(text);
    if (ms)
        return ms;
    const fix = parseDuration(`${text}s`) ? ` For seconds, write ${text}s.` : "";
    throw new UsageError(`--time must be ${DURATION_FORM}, but is "${text}".${fix}`);
}
function shardOf(text) {
    if (text === undefined)
        return undefined;
    const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
    if (index >= 1 && index <= count)
        return { index, count };
    throw new UsageError(`--shard must be I/N with I from 1 to N, such as 1/4, but is "${text}".`);
}

;// CONCATENATED MODULE: ./core/model/read-document.ts




/** A stored file's JSON. A failure's message is a phrase to put after the file's name. */
function read_document_parseDocument(text) {
    let json;
    try {
        json = parseJson(text, MAX_DOCUMENT_DEPTH);
    }
    catch (error) {
        if (!(error instanceof JsonError))
            throw error;
        const conflict = text.search(/^<{7}(?: |\r?$)/m);
        if (conflict >= 0) {
            throw new Error(`line ${lineAt(text, conflict)} starts a merge conflict. Keep one side and remove the markers`);
        }
        const why = text.trim() === "" ? "it is empty" : `line ${lineAt(text, error.offset)}: ${error.message}`;
        throw new Error(`${why}. Mend the JSON, restore the file from git, or delete it`);
    }
    if (!(json instanceof JsonObject))
        throw new Error("it is not a JSON object. Restore it from git, or delete it");
    const version = json.get("schema_version");
    if (version instanceof JsonNumber && Number(version.text) > FORMAT_VERSION) {
        throw new Error(`it has format version ${version.text}, and this Polyform reads ${FORMAT_VERSION}. Upgrade Polyform`);
    }
    return json;
}
function checkDocument(json, schema) {
    const parsed = schema.safeParse(json, { reportInput: true });
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const why = issue?.input === undefined ? "is missing" : `is wrong (${issue.message})`;
    throw new Error(`"${issue?.path.join(".")}" ${why}. Correct that field, or delete the file`);
}

;// CONCATENATED MODULE: ./core/corpus/write-file.ts





/**
 * Writes a whole file or none of it. Unless `replace` is set, a file that is already there stays,
 * even if another run put it there a moment ago, and the answer is false.
 */
function writeWhole(path, text, replace) {
    if (!replace && (0,external_node_fs_.existsSync)(path))
        return false;
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
    // Staged outside the project where possible, so that `kill -9` leaves nothing partial in it.
    // On Windows a file would keep the temporary folder's permissions.
    if (process.platform !== "win32") {
        try {
            return stage((0,external_node_os_.tmpdir)(), text, (staged) => (replace ? move(staged, path) : write_file_link(staged, path)));
        }
        catch {
            // Most often the two folders are on different disks. A lasting fault shows again below.
        }
    }
    return stage((0,external_node_path_.dirname)(path), text, (staged) => {
        if (replace)
            return move(staged, path);
        try {
            return write_file_link(staged, path);
        }
        catch {
            // Some file systems have no hard links.
            return !(0,external_node_fs_.existsSync)(path) && move(staged, path);
        }
    });
}
function stage(folder, text, publish) {
    const staged = (0,external_node_path_.join)(folder, `.polyform-${(0,external_node_crypto_.randomBytes)(8).toString("hex")}.tmp`);
    const descriptor = (0,external_node_fs_.openSync)(staged, "wx");
    try {
        try {
            (0,external_node_fs_.writeFileSync)(descriptor, text);
            (0,external_node_fs_.fsyncSync)(descriptor);
        }
        finally {
            (0,external_node_fs_.closeSync)(descriptor);
        }
        return publish(staged);
    }
    finally {
        (0,external_node_fs_.rmSync)(staged, { force: true });
    }
}
function move(staged, path) {
    (0,external_node_fs_.renameSync)(staged, path);
    return true;
}
function write_file_link(staged, path) {
    try {
        (0,external_node_fs_.linkSync)(staged, path);
        return true;
    }
    catch (error) {
        if (codeOf(error) === "EEXIST")
            return false;
        throw error;
    }
}

;// CONCATENATED MODULE: ./core/corpus/shelf.ts









/** One folder of stored files of one kind, as it stood when the run began. */
class shelf_Shelf {
    root;
    folder;
    check;
    otherShelves;
    items = [];
    /** One for each file that could not be read. Such a file is never touched. */
    faults = [];
    constructor(root, folder, check, otherShelves) {
        this.root = root;
        this.folder = folder;
        this.check = check;
        this.otherShelves = otherShelves;
        this.load(folder, 0);
    }
    of(functionName) {
        return this.items.filter(({ content }) => content.function === functionName);
    }
    /** Reads one file of this kind, wherever it is. */
    open(path) {
        const file = this.fileOf(path);
        try {
            const content = this.check(read_document_parseDocument(readText(path).text));
            return { id: (0,external_node_path_.basename)(path).replace(/\.json$/i, ""), file, content };
        }
        catch (error) {
            throw new CorpusError(`cannot read ${file}: ${fileTrouble(error)}.`);
        }
    }
    /** `written` is false if the file was there already and `replace` is not set. */
    save(id, content, replace = false) {
        const path = (0,external_node_path_.join)(this.folder, folderOf(content.function), `${id}.json`);
        const file = this.fileOf(path);
        try {
            return { file, written: writeWhole(path, `${printIndented(toJson(content))}\n`, replace) };
        }
        catch (error) {
            throw new CorpusError(`cannot save ${file}: ${fileTrouble(error)}. Mend that and run the command again.`);
        }
    }
    remove(file) {
        try {
            (0,external_node_fs_.rmSync)((0,external_node_path_.resolve)(this.root, file), { force: true });
        }
        catch (error) {
            throw new CorpusError(`cannot remove ${file}: ${fileTrouble(error)}. Delete it by hand.`);
        }
    }
    fileOf(path) {
        return (0,external_node_path_.relative)(this.root, path).split(external_node_path_.sep).join("/");
    }
    load(folder, links) {
        let entries;
        try {
            entries = (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true });
        }
        catch (error) {
            // A folder that cannot exist holds nothing; saving into it will say what is wrong.
            if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR")
                return;
            this.faults.push(new CorpusError(`cannot list ${this.fileOf(folder)}: ${fileTrouble(error)}.`));
            return;
        }
        for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
            const path = (0,external_node_path_.join)(folder, entry.name);
            if (entry.name.startsWith(".") || this.otherShelves.includes(path))
                continue;
            if (entry.isDirectory())
                this.load(path, links);
            else if (/\.json$/i.test(entry.name))
                this.add(path);
            // Following one link at most keeps a loop of them finite.
            else if (entry.isSymbolicLink() &&
                links === 0 &&
                (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) {
                this.load(path, links + 1);
            }
        }
    }
    add(path) {
        try {
            this.items.push(this.open(path));
        }
        catch (error) {
            if (!(error instanceof CorpusError))
                throw error;
            // Another run may just have replaced its draft with the shrunk finding.
            if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
                this.faults.push(error);
        }
    }
}

;// CONCATENATED MODULE: ./core/corpus/store.ts







function readCounterexample(json) {
    const content = checkDocument(json, counterexampleSchema);
    if (content.minimized_input !== undefined)
        return content;
    if (content.original_input !== undefined)
        return { ...content, minimized_input: content.original_input };
    if (content.seed !== undefined && typeof content.case === "number")
        return content;
    throw new Error('it has no "minimized_input", nor a "seed" and "case" to make one. Restore it from git, or delete it');
}
function readConformanceCase(json) {
    const content = checkDocument(json, conformanceCaseSchema);
    if ("ok" in content.expected || "error" in content.expected)
        return content;
    throw new Error('"expected" must be {"ok": ...} or {"error": ...}');
}
/** Everything that a project has stored. */
class Store {
    counterexamples;
    conformance;
    acceptances;
    all;
    fileById = new Map();
    constructor({ root, corpusDir, conformanceDir, acceptedDir }) {
        const folders = [corpusDir, conformanceDir, acceptedDir];
        this.counterexamples = new shelf_Shelf(root, corpusDir, readCounterexample, folders);
        this.conformance = new shelf_Shelf(root, conformanceDir, readConformanceCase, folders);
        this.acceptances = new shelf_Shelf(root, acceptedDir, (json) => checkDocument(json, acceptanceSchema), folders);
        this.all = [
            ...this.conformance.items.map((item) => ({ type: "conformance", ...item })),
            ...this.counterexamples.items.map((item) => ({ type: "counterexample", ...item })),
            ...this.acceptances.items.map((item) => ({ type: "acceptance", ...item })),
        ];
        for (const { id, file } of this.all)
            this.fileById.set(id, this.fileById.has(id) ? undefined : file);
    }
    get faults() {
        return [...this.conformance.faults, ...this.counterexamples.faults, ...this.acceptances.faults];
    }
    /** Whether this ID names this file and no other. */
    isOnly(id, file) {
        return this.fileById.get(id) === file;
    }
    /** The file that an ID, a unique prefix of one, or a path names. A counterexample goes first. */
    find(name, cwd) {
        const path = (0,external_node_path_.resolve)(cwd, name);
        if (/[./\\]/.test(name) && (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile())
            return this.open(path, name);
        const wanted = name.replace(/\.json$/i, "");
        const starting = this.all.filter(({ id }) => wanted !== "" && id.toLowerCase().startsWith(wanted.toLowerCase()));
        const exact = starting.filter(({ id }) => id === wanted);
        let matches = exact.length > 0 ? exact : starting;
        if (new Set(matches.map(({ id }) => id)).size === 1 &&
            matches.some(({ type }) => type === "counterexample")) {
            matches = matches.filter(({ type }) => type === "counterexample");
        }
        if (matches.length > 1) {
            const files = matches.map(({ file }) => `\n    ${file}`).join("");
            throw new UsageError(`"${name}" is ambiguous. It matches:${files}\nGive more of the ID, or the file's path.`);
        }
        if (matches[0])
            return matches[0];
        throw (this.faults.find(({ message }) => wanted !== "" && message.includes(`/${wanted}`)) ??
            new UsageError(`nothing saved has the ID or path "${name}".\nRun \`polyform list\` to see the IDs.`));
    }
    open(path, name) {
        let json;
        try {
            json = read_document_parseDocument(readText(path).text);
        }
        catch (error) {
            throw new CorpusError(`cannot read ${name}: ${fileTrouble(error)}.`);
        }
        if (json.get("expected") !== undefined)
            return { type: "conformance", ...this.conformance.open(path) };
        if (json.get("covers") !== undefined)
            return { type: "acceptance", ...this.acceptances.open(path) };
        return { type: "counterexample", ...this.counterexamples.open(path) };
    }
}

;// CONCATENATED MODULE: ./core/harness/lanes.ts
// A short batch says that cases are slow or in trouble, and then a pause between batches costs little.
const LEAST_WRITTEN_AHEAD = 64;
/** Lends out one lane for each job, first come first served. */
class Lanes {
    all;
    idle;
    waiting = [];
    /** Who gets a busy lane next, because their requests are already in its pipe. */
    heirs = new Map();
    constructor(all) {
        this.all = all;
        this.idle = [...all];
    }
    take(requests, decoder) {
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
}

;// CONCATENATED MODULE: ./core/harness/one-shot.ts





// A harness that has answered, but is kept alive by a timer or a thread, is not waited for.
const LINGER_MS = 300;
/** The response among everything that a process printed. It starts a line, and may span several. */
function findResponse(bytes, decoder) {
    const text = bytes.toString();
    if (!(0,external_node_buffer_.isUtf8)(bytes))
        return { response: { ...NOT_UTF8, output: text.slice(0, 2000) }, malformed: true, noise: "" };
    const starts = /^[\ufeff \t]*\{/gm;
    let found = { noise: text };
    for (let match = starts.exec(text); match; match = starts.exec(text)) {
        const { response, end, malformed } = decodeAt(text, starts.lastIndex - 1, decoder);
        // After other output, reading goes on from the line where it stopped being JSON.
        starts.lastIndex = Math.max(starts.lastIndex, text.lastIndexOf("\n", end - 1));
        if (!response || (malformed && found.response))
            continue;
        if (found.response && !found.malformed)
            return { response: ANSWERED_TWICE, noise: "" };
        found = { response, malformed, noise: text.slice(0, match.index) + text.slice(end) };
    }
    return found;
}
/** Starts the harness for one request. Undefined if the signal stopped it first. */
async function askOnce(program, request, decoder, limits, onNoise) {
    const chunks = [];
    let size = 0;
    let settle = () => undefined;
    const settled = new Promise((resolve) => {
        settle = resolve;
    });
    const read = () => findResponse(Buffer.concat(chunks), decoder);
    const hasAnswered = ({ response, malformed }) => response !== undefined && !malformed;
    let linger;
    const onStdout = (chunk) => {
        size += chunk.length;
        if (size > MAX_RESPONSE_BYTES)
            settle("flood");
        else
            chunks.push(chunk);
        linger = linger?.refresh() ?? setTimeout(() => hasAnswered(read()) && settle("answered"), LINGER_MS);
    };
    const child = new Child(program, onStdout, { brief: true });
    child.closeInput(`${request}\n`);
    child.ended.then(settle);
    // Output that arrived while Polyform was busy is read before the timer counts.
    const timer = setTimeout(() => setImmediate(settle, "timeout"), limits.timeoutMs + limits.startMs);
    const stop = () => settle("stopped");
    limits.signal.addEventListener("abort", stop);
    const why = await settled;
    clearTimeout(timer);
    limits.signal.removeEventListener("abort", stop);
    await (why === "stopped" ? child.stop() : child.kill());
    clearTimeout(linger);
    if (why === "stopped")
        return undefined;
    if (typeof why === "object" && !why.started)
        throw notStarted(program, why);
    const stderr = child.stderr.text;
    limits.onStderr?.(stderr);
    if (why === "flood")
        return { ...TOO_LARGE, stderr };
    // Memory that a case corrupted often brings the process down only on its way out.
    if (typeof why === "object" && why.bySignal)
        return { type: "loss", cause: "exit", how: why.how, stderr };
    const found = read();
    if (!hasAnswered(found)) {
        if (typeof why === "string")
            return timedOut(limits, stderr);
        // Leaving in silence is what an implementation that calls exit(0) looks like.
        if (!why.clean || size === 0)
            return { type: "loss", cause: "exit", how: why.how, clean: why.clean, stderr };
    }
    const response = found.response ?? noResponse(found.noise.slice(-2000));
    if (response.type === "fault")
        return { ...response, stderr };
    if (found.noise.trim() !== "")
        onNoise(found.noise);
    const wasValid = response.type === "answer" && "valid" in response && response.valid;
    if (wasValid && typeof why === "object" && !why.clean)
        limits.onBadExit?.(why.how, stderr);
    return response;
}

;// CONCATENATED MODULE: ./core/harness/skim.ts
/**
 * Nearly every response is one in which all implementations wrote the same text. Such a line is
 * checked without building any value, and parsed only if someone asks for its input or outcomes.
 */


class SkimmedAnswer {
    line;
    inputStart;
    inputEnd;
    valueStart;
    unanimous;
    type = "answer";
    valid = true;
    constructor(line, inputStart, inputEnd, valueStart, unanimous) {
        this.line = line;
        this.inputStart = inputStart;
        this.inputEnd = inputEnd;
        this.valueStart = valueStart;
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
        const { implementations, errorText } = this.unanimous;
        const value = this.valueAt(this.valueStart);
        const result = errorText === undefined ? { ok: value } : { error: value };
        return implementations.map((implementation) => ({ implementation, result }));
    }
    valueAt(offset) {
        return new JsonReader(this.line, offset).value(MAX_DEPTH, true);
    }
}
function frameOf(line) {
    const reader = new JsonReader(line);
    const takes = (...tokens) => tokens.every((token) => reader.take(token));
    let from = 0;
    const passValue = () => {
        reader.peek();
        const before = line.slice(from, reader.offset);
        reader.value(MAX_DEPTH + 1, false);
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
    return { beforeInput, beforeResults, ending: line.slice(from), allOk: { implementations } };
}
function passes(reader, text) {
    const end = reader.offset + text.length;
    // Comparing a slice is done by memcmp, and is several times faster than startsWith.
    if (reader.text.slice(reader.offset, end) !== text)
        return false;
    reader.offset = end;
    return true;
}
/** "other" if the line has another frame; undefined if it has this one but must be read in full. */
function skimIn(line, frame) {
    const reader = new JsonReader(line);
    if (!passes(reader, frame.beforeInput))
        return "other";
    const inputStart = reader.offset;
    reader.value(MAX_DEPTH, false);
    const inputEnd = reader.offset;
    if (!passes(reader, frame.beforeResults[0]))
        return "other";
    const resultStart = reader.offset;
    const isOk = passes(reader, '{"ok":');
    if (!isOk && !passes(reader, '{"error":'))
        return undefined;
    const valueStart = reader.offset;
    reader.value(MAX_DEPTH, false);
    const errorText = isOk ? undefined : line.slice(valueStart, reader.offset);
    if (!passes(reader, "}"))
        return undefined;
    const result = line.slice(resultStart, reader.offset);
    for (let i = 1; i < frame.beforeResults.length; i++) {
        if (!passes(reader, frame.beforeResults[i]))
            return "other";
        if (!passes(reader, result))
            return undefined;
    }
    if (line.slice(reader.offset) !== frame.ending)
        return "other";
    return new SkimmedAnswer(line, inputStart, inputEnd, valueStart, isOk ? frame.allOk : { ...frame.allOk, errorText });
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
            if (error instanceof JsonError)
                return undefined;
            throw error;
        }
    };
    return { keys: ["valid", "outcomes"], read: readAnswer, skim };
}

;// CONCATENATED MODULE: ./core/harness/exchange.ts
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

;// CONCATENATED MODULE: ./core/harness/lines.ts

/** Cuts a byte stream into lines, at linear cost however long they are. */
class Lines {
    onLine;
    parts = [];
    /** `isText` is false for a line whose bytes are not UTF-8. */
    constructor(onLine) {
        this.onLine = onLine;
    }
    add(chunk) {
        const end = chunk.lastIndexOf(0x0a) + 1;
        if (end > 0) {
            const whole = Buffer.concat([...this.parts, chunk.subarray(0, end)]);
            this.parts = [];
            if ((0,external_node_buffer_.isUtf8)(whole))
                this.split(whole.toString());
            else
                this.splitMixed(whole);
        }
        if (end < chunk.length)
            this.parts.push(chunk.subarray(end));
    }
    /** Takes what has come since the last line break. */
    rest() {
        return Buffer.concat(this.parts.splice(0));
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

;// CONCATENATED MODULE: ./core/harness/stream-process.ts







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
    /** The requests since the pipe last ran dry, and those before that. */
    chain = [];
    previousChain = [];
    child;
    lines = new Lines((line, isText) => this.onLine(line, isText));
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
        this.child = new Child(program, (chunk) => this.onChunk(chunk));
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
            limits.onStderr?.(this.child.stderr.text);
            // What these cases logged must not pass for the last words of a later one.
            this.child.stderr.clear();
            return this.surplus > 0 && !this.ahead ? { responses, broke: { type: "miscount" } } : { responses };
        }
        if (why === "stopped") {
            await this.child.stop();
            return { responses, broke: { type: "stopped" } };
        }
        if (why === "timeout")
            return {
                responses,
                broke: await this.afterTimeout(exchange.unanswered, limits, sentinel),
            };
        await this.child.kill();
        const stderr = this.child.stderr.text;
        if ("type" in why)
            return { responses, broke: { ...why, stderr } };
        if (!why.started)
            throw notStarted(this.program, why);
        return { responses, broke: { type: "loss", cause: "exit", how: why.how, clean: why.clean, stderr } };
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
        const ending = await stream.child.endsWithin(limits.timeoutMs + limits.startMs);
        limits.signal.removeEventListener("abort", stop);
        await stream.child.kill();
        return ending?.clean ? stream.surplus : undefined;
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
        return { ...timedOut(limits, stderr), clean: ending?.clean };
    }
    onChunk(chunk) {
        // The part before the first line break belongs to the response that is under way.
        const lineEnd = chunk.indexOf(0x0a);
        if (this.bytesSinceResponse + (lineEnd < 0 ? chunk.length : lineEnd) > MAX_RESPONSE_BYTES) {
            this.bytesSinceResponse = MAX_RESPONSE_BYTES;
            this.lines.rest();
            this.settle(TOO_LARGE);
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
        const response = isText ? this.decode(line) : { ...NOT_UTF8, output: line.slice(0, 2000) };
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
            const { response, end } = decodeAt(line, start, this.decoder);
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

;// CONCATENATED MODULE: ./core/harness/stream-lane.ts


const NEVER_ANSWERED = fault("never answered one request, and went on to the next", 'Write exactly one response for each request. For an input that it cannot use, answer {"valid":false,"input":null,"outcomes":[]}.');
const ANSWERS_ONCE = fault('declares "stream", but ends after its first answer', 'Read requests until end of input, or take "stream" out of describe.');
/** One job's streaming harness. It restarts the process, and pins each break on the request that caused it. */
class StreamLane {
    program;
    onNoise;
    process;
    decoder;
    isNarrowing = false;
    sentinel;
    constructor(program, onNoise) {
        this.program = program;
        this.onNoise = onNoise;
    }
    get isRunning() {
        return this.process !== undefined;
    }
    /** If the answer is true, these requests must be the next that this lane is asked. */
    writeAhead(requests, decoder) {
        return !this.isNarrowing && (this.process?.writeAhead(requests, decoder) ?? false);
    }
    /** One reply for each request, up to and including the first loss or fault. */
    async ask(requests, decoder, limits) {
        const answeredBefore = this.process?.answered ?? 0;
        const { responses, broke } = await this.exchange(requests, decoder, limits);
        if (!broke)
            return responses;
        // Responses after a miscount belong to other requests, so none of them is passed on.
        if (broke.type === "fault")
            return broke.request ? [broke] : [...responses, broke];
        if (broke.clean &&
            broke.cause === "exit" &&
            answeredBefore + responses.length === 1 &&
            this.sentinel?.decoder === decoder) {
            const { request } = this.sentinel;
            if ((await StreamProcess.count(this.program, [request, request], decoder, limits)) === 1)
                return [ANSWERS_ONCE];
        }
        if (requests.length - responses.length === 1)
            return [...responses, broke];
        this.isNarrowing = true;
        try {
            return [...responses, ...(await this.narrow(requests.slice(responses.length), decoder, limits, broke))];
        }
        finally {
            this.isNarrowing = false;
        }
    }
    /** Ends the process. A fault means that it had answered more than it was asked. */
    async close(limits) {
        const { process, decoder } = this;
        this.process = undefined;
        if (!process || !decoder || (await process.close()))
            return undefined;
        return this.miscounted(process.recent, decoder, limits);
    }
    async exchange(requests, decoder, limits) {
        if (limits.signal.aborted && !this.process?.hasWrittenAhead)
            return { responses: [] };
        this.process ??= new StreamProcess(this.program, this.onNoise);
        this.decoder = decoder;
        const { process } = this;
        const sentinel = this.sentinel?.decoder === decoder ? this.sentinel.request : undefined;
        const { responses, broke } = await process.ask(requests, decoder, limits, sentinel);
        if (responses.length > 0 && responses[0]?.type === "answer")
            this.sentinel ??= { request: requests[0], decoder };
        if (!broke)
            return { responses };
        this.process = undefined;
        if (broke.type === "stopped")
            return { responses };
        if (broke.type !== "miscount")
            return { responses, broke };
        await process.close();
        return { responses: [], broke: await this.miscounted(process.recent, decoder, limits) };
    }
    /**
     * A harness may hold answers back while more requests wait, so the first unanswered request need
     * not be the one that ended it. Asking one at a time shows which was.
     */
    async narrow(requests, decoder, limits, loss) {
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
        // It did not happen again. It stays on record, so that it is judged as flaky and not forgotten.
        return [loss];
    }
    /** Halves the requests until one is left that does not get exactly one response. */
    async miscounted(recent, decoder, limits) {
        const excess = async (requests) => limits.signal.aborted
            ? 0
            : ((await StreamProcess.count(this.program, requests, decoder, limits)) ?? requests.length) -
                requests.length;
        let suspects = recent;
        while (suspects.length > 1) {
            const half = suspects.slice(0, suspects.length >> 1);
            suspects = (await excess(half)) === 0 ? suspects.slice(half.length) : half;
        }
        const extra = await excess(suspects);
        if (extra !== 0)
            return { ...(extra > 0 ? ANSWERED_TWICE : NEVER_ANSWERED), request: suspects[0] };
        const what = "answered a request twice or never, at or before this one";
        return { ...ANSWERED_TWICE, what, request: recent.at(-1) };
    }
}

;// CONCATENATED MODULE: ./core/harness/harness.ts











// Until a second start has been timed, the only measure of one may include a long compile.
const MAX_START_MS = 60_000;
/** A project's harness, as up to `jobs` processes at a time. */
class Harness {
    options;
    description;
    startMs;
    /** The end of standard error after the latest answer. */
    lastStderr = "";
    answers = answerDecoder();
    lanes;
    hasWarnedOfNoise = false;
    hasWarnedOfExit = false;
    constructor(options, 
    /** Undefined for a plain one-shot harness. */
    description, 
    /** The least time that a process has needed to start and answer. */
    startMs) {
        this.options = options;
        this.description = description;
        this.startMs = startMs;
        this.lanes = new Lanes(Array.from({ length: options.jobs }, () => new StreamLane(options.program, this.onNoise)));
    }
    /** Sends `describe` alone, since the first answer may include a compile. */
    static async open(options) {
        const { name, program, startupTimeoutMs, signal } = options;
        const began = performance.now();
        const limits = { timeoutMs: startupTimeoutMs, startMs: 0, signal };
        let stderr = "";
        const onStderr = (text) => {
            stderr = text;
        };
        const reply = signal.aborted
            ? undefined
            : await askOnce(program, DESCRIBE, DESCRIPTION, { ...limits, onStderr }, () => undefined).catch((error) => {
                throw error instanceof HarnessError
                    ? new HarnessError(`${name} cannot be used: ${error.message}`)
                    : error;
            });
        if (needsPipes(program, stderr))
            return Harness.open({ ...options, program: { ...program, piped: true } });
        if (reply?.type === "loss" && reply.cause === "timeout") {
            throw new HarnessError(`${name} gave no first answer within ${printDuration(startupTimeoutMs)}.\n  request  ${DESCRIBE}\n${quoteStderr(reply.stderr)}` +
                "It must answer, or end, once its input is closed. If it was still compiling, raise startup_timeout in [fuzz].");
        }
        return new Harness(options, reply?.type === "description" ? reply : undefined, performance.now() - began);
    }
    can(capability) {
        return this.description?.capabilities.has(capability) ?? false;
    }
    /** `generate` or `evaluate` requests for one function. Replies end at the first loss or fault. */
    async answer(functionName, requests, options = {}) {
        const replies = await this.ask(requests, this.answers, options);
        const listed = this.description?.functions.get(functionName);
        let complete;
        for (let i = 0; listed && i < replies.length; i++) {
            const reply = replies[i];
            if (reply.type !== "answer" ||
                !reply.valid ||
                (complete && reply.unanimous?.implementations === complete))
                continue;
            const present = reply.unanimous?.implementations ?? reply.outcomes.map(({ implementation }) => implementation);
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
        const lane = await this.lanes.take(options.fresh || options.oneShot ? [] : requests, decoder);
        try {
            const limits = this.limits(options);
            const leftover = options.fresh || options.oneShot ? await lane.close(limits) : undefined;
            if (leftover)
                return [this.sign(leftover)];
            const startsOne = !lane.isRunning && requests.length === 1;
            const began = performance.now();
            const streams = this.can("stream") && !options.oneShot;
            const replies = await (streams
                ? lane.ask(requests, decoder, limits)
                : this.askEach(requests, decoder, limits));
            const last = replies.at(-1);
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
        const faults = await Promise.all(this.lanes.idle.map((lane) => lane.close(this.limits({}))));
        const first = faults.find((found) => found !== undefined);
        if (first)
            throw faultError(this.sign(first));
    }
    /** Says whose fault it is, and for which request. */
    sign(found, request) {
        return { ...found, harness: this.options.name, request: found.request ?? request };
    }
    limits({ timeoutMs = this.options.timeoutMs, signal = this.options.signal }) {
        return {
            timeoutMs,
            signal,
            startMs: Math.min(2 * this.startMs, this.options.startupTimeoutMs, MAX_START_MS),
            onStderr: this.onStderr,
            onBadExit: this.onBadExit,
        };
    }
    async askEach(requests, decoder, limits) {
        const replies = [];
        for (const request of requests) {
            const reply = limits.signal.aborted
                ? undefined
                : await askOnce(this.options.program, request, decoder, limits, this.onNoise);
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
        this.options.warn(`${this.options.name} answered a case and then ${how}. Its answer was used.\n${quoteStderr(stderr)}Have it exit with 0, or answer with a crash result.`);
    };
    onNoise = (text) => {
        if (this.hasWarnedOfNoise)
            return;
        this.hasWarnedOfNoise = true;
        const [line] = text
            .trim()
            .slice(0, 80)
            .split(/[\r\n]/, 1);
        this.options.warn(`${this.options.name} printed other lines on standard output, which were skipped, starting with: ${line}\n` +
            "Print them to standard error instead.");
    };
}
function leftOut(implementation) {
    return fault(`left out the implementation "${implementation}", which describe lists`, 'Give it an outcome for every valid input. Where it does not support one, its result is {"skip":"why"}.');
}

;// CONCATENATED MODULE: ./core/run/acceptances.ts



// The other revision is `main` in one run and a commit ID in the next, and is the same side in both.
function neutralKey(signature, against) {
    const neutral = (id) => against && id.startsWith(`${against.name}/`) ? `\0${id.slice(against.name.length)}` : id;
    const mirrors = mirrorsIn(signature, against);
    const sides = (ids) => ids.filter((id) => !mirrors.has(id)).map(neutral);
    return signatureKey(signature.map((group) => ({ ...group, implementations: sides(group.implementations) })));
}
/** One function's intended differences, and what each has absorbed in this run. */
class Acceptances {
    entries;
    constructor(stored) {
        this.entries = stored.map((item) => {
            const { reason, covers, signature, against, input, similar_inputs = [] } = item.content;
            return {
                stored: item,
                report: {
                    id: item.id,
                    function: item.content.function,
                    file: item.file,
                    reason,
                    covers,
                    absorbed: 0,
                    shrunk: 0,
                    stale: false,
                },
                key: neutralKey(signature, against),
                inputs: new Set([input, ...similar_inputs].map(canonicalText)),
            };
        });
    }
    /** Whether it depends on the minimized input that a sighting is covered. */
    mayCover(seen, against) {
        return this.entries.some(({ key }) => key === neutralKey(seen.judgement.signature, against));
    }
    /** The acceptance that covers a sighting's signature or, where it is given, its minimized input. */
    covering(seen, against, minimized) {
        // A process that died with no implementation named has no signature to speak for it.
        if (this.entries.length === 0 || !seen.judgement.isFinding)
            return undefined;
        const key = neutralKey(seen.judgement.signature, against);
        const text = minimized === undefined ? undefined : canonicalText(minimized);
        return this.entries.find((entry) => entry.key === key &&
            (entry.report.covers === "signature" || (text !== undefined && entry.inputs.has(text))))?.report;
    }
}

;// CONCATENATED MODULE: ./core/run/git.ts



async function git(context, cwd, args, env = {}) {
    const done = await (0,execa/* execa */.Ho)("git", args, {
        cwd,
        env: { ...context.env, GIT_TERMINAL_PROMPT: "0", ...env },
        extendEnv: false,
        stdin: "ignore",
        reject: false,
        cancelSignal: context.signal,
        forceKillAfterDelay: 1000,
    });
    if (context.signal.aborted)
        throw new Stopped();
    if (codeOf(done) === "ENOENT")
        throw new UsageError("git was not found. Install it and put it on PATH.");
    return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
}
/** Undefined outside a repository, or without git. */
async function currentCommit(context, cwd) {
    try {
        const { ok, output } = await git(context, cwd, ["rev-parse", "--verify", "--quiet", "HEAD"]);
        return ok ? output : undefined;
    }
    catch (error) {
        if (error instanceof UsageError)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./core/run/progress.ts
const TICK_MS = 200;
/** Reports the innermost activity that is under way, a few times a second. */
class Ticker {
    emit;
    findings;
    /** Unresolved findings of the function at work, which are not in the report yet. */
    pending = () => 0;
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
                findings: this.findings() + this.pending(),
            },
        });
    }
}

;// CONCATENATED MODULE: ./core/run/revision.ts
/** Another git revision of the project, unpacked and prepared outside the working tree. */







async function resolveRevision(context, root, name) {
    if (name.startsWith("-"))
        throw new UsageError(`"${name}" is no git revision. Give a branch, a tag or a commit.`);
    const shallow = await git(context, root, ["rev-parse", "--is-shallow-repository"]);
    if (!shallow.ok) {
        throw new UsageError(`--against needs a git repository, and git says: ${shallow.complaint}\nRun it in a clone of the project.`);
    }
    const commitOf = async (revision) => {
        const { ok, output } = await git(context, root, [
            "rev-parse",
            "--verify",
            "--quiet",
            `${revision}^{commit}`,
        ]);
        return ok ? output : undefined;
    };
    let commit = (await commitOf(name)) ?? (await commitOf(`origin/${name}`));
    const isShallow = shallow.output === "true";
    const [, base = name, steps = ""] = /^(.+?)((?:[~^]\d*)+)$/.exec(name) ?? [];
    const depth = 1 +
        (steps.match(/[~^]\d*/g) ?? []).reduce((sum, step) => sum + (step[0] === "~" ? Number(step.slice(1) || 1) : 1), 0);
    const wanted = base === "HEAD" ? ((await commitOf(base)) ?? base) : base.replace(/^origin\//, "");
    // --depth would make a full clone shallow.
    const fetch = ["fetch", "--no-tags", ...(isShallow ? [`--depth=${depth}`] : []), "origin", wanted];
    let complaint = "";
    if (!commit && context.fetchMissing && !/[:+*]/.test(wanted)) {
        const fetched = await git(context, root, fetch);
        if (fetched.ok)
            commit = await commitOf(`FETCH_HEAD${steps}`);
        else
            complaint = ` Fetching it failed: ${fetched.complaint}`;
    }
    if (commit)
        return { name, commit };
    throw new UsageError(isShallow
        ? `this clone is shallow and lacks the revision "${name}".${complaint}\n` +
            "Fetch the history with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; in a workflow, give actions/checkout `fetch-depth: 0`."
        : `git knows no revision "${name}".${complaint}\nCheck the name with \`git branch --all\` or \`git log\`, or run \`git fetch\`.`);
}
/** Fills `folder`, and returns the revision's harness. */
async function unpackRevision(context, settings, { name, commit }, folder) {
    const tree = (0,external_node_path_.join)(folder, "tree");
    (0,external_node_fs_.mkdirSync)(tree);
    const top = (await git(context, settings.root, ["rev-parse", "--show-toplevel"])).output;
    const prefix = (await git(context, settings.root, ["rev-parse", "--show-prefix"])).output;
    // With an index of its own, git touches neither the user's index nor the working tree.
    const index = { GIT_INDEX_FILE: (0,external_node_path_.join)(folder, "index") };
    for (const args of [
        ["read-tree", commit],
        ["checkout-index", "--all", `--prefix=${tree}/`],
    ]) {
        const { ok, complaint } = await git(context, top, ["-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false", ...args], index);
        if (!ok)
            throw new UsageError(`git could not unpack ${name}: ${complaint}`);
    }
    const theirs = settingsOf((0,external_node_path_.join)(tree, prefix), prefix + (0,external_node_path_.basename)(settings.path), name);
    // With a shared target folder, cargo would take one revision's build for the other's.
    const target = theirs.command[0] === "cargo" ? (0,external_node_path_.join)(theirs.root, "target") : undefined;
    const env = { ...context.env, PWD: theirs.root, CARGO_TARGET_DIR: target };
    const setup = settings.setup ?? theirs.setup;
    for (const step of setup ? [{ name: "setup", command: setup }] : theirs.checks) {
        const { clean, how, output } = await runCommand({ command: step.command, cwd: theirs.root, env }, context.signal, () => undefined);
        if (context.signal.aborted)
            throw new Stopped();
        if (clean)
            continue;
        throw new HarnessError(`preparing ${name} failed: "${step.name}" ${how}.\n${output.replace(/^/gm, "    ")}\n` +
            'The revision holds only committed files. Say how to prepare it with a line such as setup = ["npm", "ci"] in [fuzz].');
    }
    return { command: theirs.command, cwd: theirs.root, env };
}
function settingsOf(root, path, name) {
    const fix = "Commit the harness and its configuration, and compare against that commit or a later one.";
    const config = (0,external_node_path_.basename)(path);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, config)))
        throw new ConfigError(`${name} has no harness: ${path} is not in that revision.\n${fix}`);
    try {
        return loadSettings({ cwd: root, config });
    }
    catch (error) {
        if (!(error instanceof ConfigError))
            throw error;
        throw new ConfigError(`${name} has no harness that can run: ${error.message.split("\n")[0]}\n${fix}`);
    }
}

;// CONCATENATED MODULE: ./core/run/run.ts



















function emptyReport(command) {
    return {
        schema_version: FORMAT_VERSION,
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
function recordError(report, error) {
    if (error instanceof Stopped)
        return;
    if (!(error instanceof PolyformError))
        throw error;
    if (report.errors.some(({ message }) => message === error.message))
        return;
    report.errors.push({ exit_code: error.exitCode, message: error.message });
}
/** Does a command's work, and returns its report however that ends. No process outlives it. */
async function conduct(command, context, flags, work) {
    const began = performance.now();
    const report = emptyReport(command);
    let run;
    try {
        // Known even if all else is wrong, so that a merge shows this shard's error and not a gap.
        report.shard = shardOf(flags.shard);
        const settings = loadSettings(context);
        run = new Run(context, settings, planOf(flags, settings), report);
        await run.prepare();
        await work(run);
    }
    catch (error) {
        recordError(report, error);
    }
    finally {
        await run?.finish();
    }
    const { aborted, reason } = context.signal;
    if (aborted)
        report.interrupted = Object.hasOwn(SIGNAL_EXIT_CODES, reason) ? reason : "SIGINT";
    report.duration_ms = Math.round(performance.now() - began);
    return report;
}
/** What the parts of one command share: its settings, stored files, harnesses and report. */
class Run {
    context;
    settings;
    plan;
    report;
    store;
    commands;
    ticker;
    members = new Map();
    folders = [];
    acceptances = new Map();
    announced = new Set();
    constructor(context, settings, plan, report) {
        this.context = context;
        this.settings = settings;
        this.plan = plan;
        this.report = report;
        // Each running process listens for it.
        (0,external_node_events_.setMaxListeners)(0, context.signal);
        this.store = new Store(settings);
        this.commands = new Commands(context.config);
        this.ticker = new Ticker(context.emit, () => report.findings.length);
        report.seed = plan.seed;
        report.plan = {
            functions: [],
            cases: plan.cases ?? null,
            time_ms: plan.timeMs ?? null,
            explore: plan.explore,
        };
    }
    async prepare() {
        const { context, settings, plan, report } = this;
        if (plan.shard)
            report.commit = await currentCommit(context, settings.root);
        if (settings.peers.some(({ name }) => name === plan.against)) {
            throw new UsageError(`"${plan.against}" is both a peer and the --against revision. Name the revision by its commit ID.`);
        }
        if (plan.against !== undefined)
            report.against = await resolveRevision(context, settings.root, plan.against);
    }
    get isInterrupted() {
        return this.context.signal.aborted;
    }
    warn(message) {
        if (this.report.warnings.includes(message))
            return;
        this.report.warnings.push(message);
        this.context.emit({ type: "warning", message });
    }
    main() {
        return this.member("", "the harness", async () => this.program(this.settings.command));
    }
    async peers() {
        const peers = [];
        for (const { name, command } of this.settings.peers) {
            peers.push(await this.member(name, `the peer "${name}"`, async () => this.program(command)));
        }
        return peers;
    }
    /** The harnesses that answer for a function, started if need be. */
    async panel(functionName, against) {
        const main = await this.main();
        const peers = await this.peers();
        if (against) {
            peers.push(await this.member(against.name, `the harness of ${against.name}`, () => {
                const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "polyform-against-"));
                this.folders.push(folder);
                return unpackRevision(this.context, this.settings, against, folder);
            }, against.commit));
        }
        return new Panel(functionName, this.plan.seed, main, peers);
    }
    acceptancesOf(functionName) {
        let found = this.acceptances.get(functionName);
        if (!found) {
            found = new Acceptances(this.store.acceptances.of(functionName));
            this.acceptances.set(functionName, found);
            this.report.accepted.push(...found.entries.map(({ report }) => report));
        }
        return found;
    }
    /** A saved finding that fuzzing meets again is one finding, told by the case that met it. */
    addFinding(finding) {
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
    /** Emits the findings that are now complete: those of one function, or all. */
    announce(functionName) {
        for (const finding of this.report.findings) {
            if (this.announced.has(finding) || (functionName !== undefined && finding.function !== functionName))
                continue;
            this.announced.add(finding);
            this.context.emit({ type: "finding", finding });
        }
    }
    async finish() {
        const opened = await Promise.allSettled(this.members.values());
        const closing = opened.map((member) => member.status === "fulfilled" && member.value.harness.close());
        for (const closed of await Promise.allSettled(closing)) {
            if (closed.status === "rejected")
                recordError(this.report, closed.reason);
        }
        this.announce();
        for (const folder of this.folders) {
            try {
                (0,external_node_fs_.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
            }
            catch {
                this.warn(`could not remove the temporary folder ${folder}. Delete it by hand.`);
            }
        }
    }
    program(command) {
        return { command, cwd: this.settings.root, env: { ...this.context.env, PWD: this.settings.root } };
    }
    member(peerName, name, program, commit = "") {
        const { timeoutMs, startupTimeoutMs } = this.settings;
        const options = {
            name,
            jobs: this.plan.jobs,
            timeoutMs,
            startupTimeoutMs,
            signal: this.context.signal,
            warn: this.warn.bind(this),
        };
        const member = this.members.get(peerName + commit) ??
            this.ticker.during({ activity: "waiting", subject: name }, async () => {
                const harness = await Harness.open({ ...options, program: await program() });
                if (this.isInterrupted)
                    throw new Stopped();
                return new Member(harness, peerName);
            });
        this.members.set(peerName + commit, member);
        return member;
    }
}

;// CONCATENATED MODULE: ./core/run/scan.ts

// Finished batches wait for slower ones before them. This bounds how many, for each job.
const WAITING_PER_JOB = 2;
/** Keeps `jobs` batches running, and hands them over in case order. True if every case ran. */
async function scan(batches, jobs, cutoff, consumer) {
    const queue = [];
    let running = 0;
    let isHeld = false;
    // Batches in the queue that ended in a loss. While there is one, more would likely end the same way.
    let troubled = 0;
    let isDealt = false;
    let isWhole = true;
    const start = (task) => {
        running++;
        const began = performance.now();
        const batch = batches
            .run(task, cutoff.signal)
            .catch((error) => {
            if (error instanceof Stopped)
                return { cases: [], replies: [], rest: task };
            isHeld = true;
            throw error;
        })
            .then((done) => {
            if (isTroubled(done))
                troubled++;
            if (done.rest && cutoff.isOver && !isTroubled(done))
                consumer.cutOff(done.rest, performance.now() - began);
            return done;
        })
            .finally(() => {
            running--;
            fill();
        });
        // Its error is thrown when its turn comes.
        batch.catch(() => undefined);
        return batch;
    };
    const fill = () => {
        while (!isDealt &&
            !isHeld &&
            troubled === 0 &&
            running < jobs &&
            queue.length < WAITING_PER_JOB * jobs &&
            !cutoff.isOver) {
            const range = batches.nextRange();
            if (range)
                queue.push(start(range));
            else
                isDealt = true;
        }
    };
    const hold = () => {
        isHeld = true;
    };
    try {
        for (fill(); queue.length > 0; fill()) {
            const batch = await queue[0];
            queue.shift();
            const goesOn = await consumer.take(batch, hold);
            isHeld = false;
            if (isTroubled(batch))
                troubled--;
            if (!goesOn)
                return queue.length === 0 && !batch.rest && batches.isExhausted;
            if (batch.rest && cutoff.isOver)
                isWhole = false;
            else if (batch.rest)
                queue.unshift(start(batch.rest));
        }
        return isWhole && batches.isExhausted;
    }
    finally {
        cutoff.stop();
        await Promise.allSettled(queue);
    }
}
function isTroubled({ replies, rest }) {
    const last = replies.at(-1);
    return (rest?.suspect !== undefined || (last !== undefined && (last.type !== "answer" || last.loss !== undefined)));
}

;// CONCATENATED MODULE: ./core/run/fuzz-function.ts










// A name that nothing lists is given this many cases to prove that the harness knows it.
const UNLISTED_TRIAL = 50;
// A finding met as the time runs out is still worth shrinking.
const LEAST_SHRINK_GRACE_MS = 5000;
/** Fuzzes, then explores, one function within `timeMs`, and adds what came of it to the report. */
async function fuzzFunction(run, name, timeMs) {
    const { plan, report, context, ticker } = run;
    const rules = run.settings.rulesFor(name);
    const panel = await run.panel(name, report.against);
    if (!panel.main.mayKnow(name)) {
        throw new HarnessError(`the spec has the function ${name}, but the harness's describe does not.\nAdd it to the harness, or list the ones to fuzz in fuzz.functions.`);
    }
    const known = await knownFunctions(run);
    const isUnlisted = known.length > 0 && !known.includes(name);
    const began = performance.now();
    const end = began + timeMs;
    const ranges = new CaseRanges(plan);
    const batches = new Batches(panel, ranges, plan.jobs, rules);
    const intake = new Intake(run, panel, batches, rules, () => {
        const { cases, invalid } = intake.tally;
        if (isUnlisted && cases === invalid && cases >= UNLISTED_TRIAL)
            throw new UsageError(unknownFunction(name, known));
        warnOfSlowStart(run, panel, cases, batches.busyMs);
    });
    const { tally, triage } = intake;
    const exploring = plan.explore > 0 ? new Exploring(run, panel, intake, rules) : undefined;
    triage.deadline = { cases: end, shrinking: end + Math.max(LEAST_SHRINK_GRACE_MS, timeMs / 10) };
    ticker.pending = () => triage.count;
    const until = (deadline) => new Cutoff(context.signal, deadline, () => tally.cases > tally.invalid || tally.cases >= UNLISTED_TRIAL);
    // A second batch for each job keeps a stream's pipe full, and the main harness busy while peers work.
    const atOnce = panel.main.harness.can("stream") || panel.peers.length > 0 ? 2 * plan.jobs : plan.jobs;
    const generate = (deadline) => ticker.during({ activity: "fuzzing", subject: name, done: () => tally.cases, total: ranges.total, deadline }, () => scan(batches, atOnce, until(deadline), intake));
    const goesOn = () => !intake.stopped && !run.isInterrupted;
    context.emit({ type: "function-started", name });
    let isWhole = false;
    try {
        isWhole = await generate(exploring ? began + timeMs / 2 : end);
        if (exploring && goesOn()) {
            const activity = {
                activity: "exploring",
                subject: name,
                done: () => exploring.report.inputs,
                total: exploring.budget,
                deadline: end,
            };
            await ticker.during(activity, () => exploring.explore(until(end)));
            if (!batches.isExhausted && goesOn() && performance.now() < end)
                await generate(end);
            isWhole ||= tally.cases === ranges.total;
        }
        if (intake.stopped && triage.count === 0) {
            throw new HarnessError(`${name} ${intake.stopped}, so most of its cases did not run.\nThose hangs are accepted: have the harness skip such inputs, or the generator avoid them.`);
        }
        if (tally.compared === 0 && tally.disagreed === 0 && !run.isInterrupted)
            throw nothingCompared(run, panel, tally);
    }
    catch (error) {
        const neverAnswered = isUnlisted && error instanceof HarnessError && tally.cases === tally.invalid;
        const answersOthers = neverAnswered && (tally.cases > 0 || (await answers(run, known[0])));
        recordError(report, answersOthers ? new UsageError(unknownFunction(name, known)) : error);
        isWhole = true;
    }
    finally {
        ticker.pending = () => 0;
    }
    const ranOutOfTime = !isWhole && ranges.total !== undefined
        ? `--time ended after ${tally.cases} of ${ranges.total} cases`
        : undefined;
    const summary = {
        ...tally.toReport(name, batches.protocol),
        omitted: triage.close(),
        cut_short: run.isInterrupted ? "interrupted" : (intake.stopped ?? ranOutOfTime ?? exploring?.cutShort),
        explore: exploring?.report,
    };
    report.functions.push(summary);
    context.emit({ type: "function-finished", function: summary });
    run.announce(name);
    const peerNames = [...run.settings.peers, ...(report.against ? [report.against] : [])].map((peer) => peer.name);
    if (!run.isInterrupted)
        warnAbout(run, panel, tally, rules, peerNames, triage.count === 0);
}
async function answers(run, functionName) {
    const [reply] = await (await run.panel(functionName)).generate([0], {});
    return reply?.type === "answer";
}

;// CONCATENATED MODULE: ./core/run/json-argument.ts


function parseArgument(flag, text, maxDepth = MAX_DEPTH) {
    try {
        return parseJson(text, maxDepth);
    }
    catch (error) {
        if (!(error instanceof JsonError))
            throw error;
        throw new UsageError(`${flag} is not JSON: ${error.message} at character ${error.offset + 1}.\n` +
            `Quote it for your shell, and give strings their own double quotes: ${flag} '{"${flag === "--result" ? "ok" : "text"}":"a"}'`);
    }
}

;// CONCATENATED MODULE: ./core/run/replay-saved.ts
/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */













/** Runs one case or input for what it gives today. Undefined if the harness calls it invalid. */
async function evaluateAgain(run, functionName, subject, against) {
    const rules = run.settings.rulesFor(functionName);
    const panel = await run.panel(functionName, against);
    const seen = assessed(await panel.observe(subject), rules);
    return ruleOutStall(panel, subject, seen, rules, () => run.warn(`${functionName}: a replay passed the timeout once, but not when it ran again. The machine may be busy.`));
}
/** How `polyform replay` or `show` is to name a stored file: by its ID, unless that is not enough. */
function nameOf({ store, settings, context }, { id, file }) {
    if (store.isOnly(id, file))
        return id;
    const path = (0,external_node_path_.relative)(context.cwd, (0,external_node_path_.resolve)(settings.root, file)).split(external_node_path_.sep).join("/");
    return path.includes("/") ? path : `./${path}`;
}
async function replaySaved(run, items) {
    const { report, plan } = run;
    if (items.length === 0)
        return;
    await run.main();
    let done = 0;
    await run.ticker.during({ activity: "replaying", subject: "saved inputs", done: () => done, total: items.length }, async () => {
        while (done < items.length && !run.isInterrupted) {
            const some = items.slice(done, done + plan.jobs);
            const settled = await Promise.allSettled(some.map((item) => observe(run, item)));
            for (const [i, outcome] of settled.entries()) {
                if (outcome.status === "fulfilled")
                    conclude(run, some[i], outcome.value);
                // One wrong file does not hide the others, but a harness that is of no use ends the run.
                else if (outcome.reason instanceof CorpusError)
                    recordError(report, outcome.reason);
                else
                    throw outcome.reason;
            }
            done += some.length;
            if (plan.failFast && report.findings.length + report.conformance.failed.length > 0)
                return;
        }
    });
}
async function observe(run, saved) {
    const { file, content } = saved;
    const name = content.function;
    const main = await run.main();
    const known = await knownFunctions(run);
    const gone = (evidence) => new CorpusError(`${file} is for the function "${name}", which no longer exists.\n${evidence}If it was renamed, change "function" in the file. Otherwise delete the file.`);
    if (!main.mayKnow(name))
        throw gone("");
    const isUnlisted = known.length > 0 && !known.includes(name);
    const against = againstOf(run, saved);
    if (against && against !== run.report.against)
        await needRevision(run, file, against);
    let seen;
    try {
        seen = await evaluateAgain(run, name, subjectOf(saved), against);
    }
    catch (error) {
        if (!(error instanceof HarnessError))
            throw error;
        throw isUnlisted
            ? gone(`Asked for it, ${error.message}\n`)
            : new HarnessError(`replaying ${file}: ${error.message}`);
    }
    if (seen)
        return seen;
    if (isUnlisted)
        throw gone("");
    throw new CorpusError(`the harness calls the input of ${file} invalid, so it was not compared.\n${quoteStderr(main.harness.lastStderr)}` +
        `If the function's domain or name has changed, update the file or delete it. Otherwise mend the harness.`);
}
async function needRevision({ context, settings }, file, { commit }) {
    try {
        await resolveRevision(context, settings.root, commit);
    }
    catch (error) {
        if (!(error instanceof UsageError))
            throw error;
        throw new CorpusError(`${file} was found against another revision, but ${error.message}\nOr name a revision with --against, or resolve or delete the file.`);
    }
}
function subjectOf(saved) {
    if (saved.type !== "counterexample")
        return { input: saved.content.input };
    const { minimized_input: input, seed, case: caseNumber } = saved.content;
    return input === undefined ? { seed: seed, caseNumber: caseNumber } : { input };
}
/** Only what was found against a revision is held to one: an old revision rightly has the old bugs. */
function againstOf(run, saved) {
    return saved.type === "conformance" || !saved.content.against
        ? undefined
        : (run.report.against ?? saved.content.against);
}
function conclude(run, saved, seen) {
    const least = saved.type === "conformance" ? 1 : 2;
    if (!seen.kind && seen.judgement.compared < least) {
        const what = least === 1 ? "no implementation gave a result" : "fewer than two implementations gave a result";
        recordError(run.report, new HarnessError(`nothing was compared for ${saved.file}: ${what}.\nRegister the missing implementation, or delete the file.`));
    }
    else if (saved.type === "conformance") {
        holdTo(run, saved, seen);
    }
    else if (saved.type === "counterexample") {
        recheck(run, saved, seen, againstOf(run, saved));
    }
    else {
        review(run, saved, seen, againstOf(run, saved));
    }
}
/** An accepted input may since have come to agree, or to fail in a way that nobody accepted. */
function review(run, stored, seen, against) {
    const { function: functionName, input } = stored.content;
    const acceptances = run.acceptancesOf(functionName);
    const entry = acceptances.entries.find((other) => other.stored.file === stored.file);
    run.report.replayed++;
    if (entry)
        entry.report.stale = !seen.kind;
    if (seen.kind && !acceptances.covering(seen, against, input)) {
        reportInput(run, functionName, input, seen, against, `It no longer differs in the way that ${stored.file} accepts.`);
    }
}
/** Reports an input that fails, without shrinking or saving it. */
function reportInput(run, functionName, input, seen, against, note) {
    const rules = run.settings.rulesFor(functionName);
    const stored = run.store.counterexamples
        .of(functionName)
        .find(({ content }) => content.minimized_input !== undefined && jsonEqual(content.minimized_input, input));
    const content = {
        schema_version: FORMAT_VERSION,
        function: functionName,
        kind: seen.kind ?? "disagreement",
        shrink_evaluations: 0,
        against,
        note,
        ...evidenceOf(seen, rules, run.settings.root),
    };
    const id = stored?.id ?? idOfInput(functionName, input);
    const standing = {
        id,
        file: stored?.file ?? null,
        status: stored ? "known" : "new",
        hits: 1,
        caseRepeats: false,
    };
    run.addFinding(findingOf(content, standing, rules, run.commands));
}
function holdTo(run, stored, seen) {
    const { function: functionName, input, expected } = stored.content;
    const rules = run.settings.rulesFor(functionName);
    const others = seen.outcomes.filter(({ result }) => !("skip" in result) && !sameResult(expected, result, rules));
    if (others.length === 0 && seen.loss)
        others.push({ implementation: "(the harness)", result: fatalResult(seen.loss) });
    if (others.length === 0) {
        run.report.conformance.passed++;
        return;
    }
    const { id, file } = stored;
    const repro = run.commands.replaySaved(nameOf(run, stored));
    const failure = {
        id,
        function: functionName,
        file,
        input,
        expected,
        groups: judge(others, rules).groups,
        repro,
    };
    run.report.conformance.failed.push(failure);
    run.context.emit({ type: "conformance-failed", failure });
}
function recheck(run, stored, seen, against) {
    const { id, file, content } = stored;
    const rules = run.settings.rulesFor(content.function);
    run.report.replayed++;
    const acceptance = seen.kind && run.acceptancesOf(content.function).covering(seen, against, seen.input);
    if (acceptance) {
        acceptance.absorbed++;
        return;
    }
    const today = {
        ...content,
        ...evidenceOf(seen, rules, run.settings.root),
        kind: content.kind === "flaky" ? "flaky" : (seen.kind ?? content.kind),
        against,
    };
    const status = seen.kind ? "known" : "fixed";
    const finding = findingOf(today, { id, file, status, hits: 0, caseRepeats: false, savedAs: nameOf(run, stored) }, rules, run.commands);
    if (seen.kind) {
        run.addFinding(finding);
        return;
    }
    run.report.fixed.push(finding);
    run.context.emit({ type: "finding", finding });
}

;// CONCATENATED MODULE: ./core/run/commands.ts









function fuzz(context, flags) {
    return conduct("fuzz", context, flags, async (run) => {
        noteUnreadable(run);
        const functions = await chooseFunctions(run);
        await replaySaved(run, savedFor(run, functions).filter(({ type }) => type === "acceptance"));
        await fuzzAll(run, functions);
    });
}
function check(context, flags) {
    return conduct("check", context, flags, async (run) => {
        const { plan, settings, report } = run;
        noteUnreadable(run);
        if (!(await passesChecks(run)))
            return;
        const fuzzes = settings.runOnCheck || plan.asksToFuzz;
        const functions = fuzzes || plan.functions.length > 0 ? await chooseFunctions(run) : [];
        const saved = savedFor(run, plan.functions);
        await replaySaved(run, saved);
        if (fuzzes)
            return fuzzAll(run, functions);
        if (saved.length > 0 || report.errors.length > 0)
            return;
        throw new ConfigError("nothing was compared: run_on_check is false, and there are no conformance cases or counterexamples to replay.\n" +
            "Set run_on_check = true in [fuzz], or give --cases N.");
    });
}
/** `names` are IDs, prefixes of IDs, or paths. With none, and no `input`, everything saved is replayed. */
function replay(context, names, flags) {
    return conduct("replay", context, flags, async (run) => {
        const { store, plan, report } = run;
        report.plan = undefined;
        if (flags.input !== undefined) {
            const [name, ...more] = plan.functions;
            if (name === undefined || more.length + names.length > 0) {
                throw new UsageError("--input goes with one --function and no ID: polyform replay --function NAME --input JSON");
            }
            return replayInput(run, name, flags.input);
        }
        if (names.length === 0)
            noteUnreadable(run);
        const named = new Map(names.map((name) => store.find(name, context.cwd)).map((item) => [item.file, item]));
        const saved = names.length > 0 ? [...named.values()] : savedFor(run, plan.functions);
        if (saved.length > 0 || report.errors.length > 0)
            return replaySaved(run, saved);
        const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
        throw new UsageError(`nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`);
    });
}
function noteUnreadable({ store, report }) {
    for (const fault of store.faults)
        recordError(report, fault);
}
/** With no functions named, those of every function. */
function savedFor({ store, report }, functions) {
    return store.all.filter((saved) => (functions.length === 0 || functions.includes(saved.content.function)) &&
        // A difference from another revision says nothing in a run that has no such revision.
        !(saved.type === "acceptance" && saved.content.against && !report.against));
}
async function passesChecks(run) {
    const { emit, signal } = run.context;
    for (const { name, command } of run.settings.checks) {
        if (run.isInterrupted)
            return false;
        emit({ type: "check-started", name, command });
        const { clean, how, output } = await runCommand(run.program(command), signal, (text) => emit({ type: "check-output", text }));
        if (run.isInterrupted)
            return false;
        const check = { name, command: [...command], passed: clean, ended: how, output: clean ? "" : output };
        run.report.checks.push(check);
        emit({ type: "check-finished", check });
        if (!clean)
            return false;
    }
    return true;
}
async function fuzzAll(run, functions) {
    const { plan, report } = run;
    if (report.plan)
        report.plan.functions = functions;
    // Harnesses are started before the clock is, since their first answer may include a compile.
    await run.panel(functions[0], report.against);
    const total = plan.timeMs ?? Number.POSITIVE_INFINITY;
    const end = performance.now() + total;
    for (const [index, name] of functions.entries()) {
        if (run.isInterrupted || (plan.failFast && exitCodeOf(report) !== 0))
            return;
        // Time that one function leaves is shared by the rest, but one that overruns takes none of theirs.
        const share = Math.max(total / functions.length, (end - performance.now()) / (functions.length - index));
        try {
            await fuzzFunction(run, name, share);
        }
        catch (error) {
            recordError(report, error);
        }
    }
}
async function replayInput(run, name, text) {
    const { report } = run;
    const input = parseArgument("--input", text);
    const main = await run.main();
    const known = await knownFunctions(run);
    const seen = main.mayKnow(name) ? await evaluateAgain(run, name, { input }, report.against) : undefined;
    if (!seen && known.length > 0 && !(known.includes(name) && main.mayKnow(name)))
        throw new UsageError(unknownFunction(name, known));
    if (!seen) {
        throw new HarnessError(`nothing was compared: the harness calls this input invalid for ${name}.\n${quoteStderr(main.harness.lastStderr)}Check the function's name and the input's shape.`);
    }
    if (!seen.kind && seen.judgement.compared < 2) {
        throw new HarnessError(`nothing was compared: fewer than two implementations of ${name} gave a result.\nRegister another, or add --against REF.`);
    }
    report.replayed++;
    if (!seen.kind) {
        report.agreed = seen.judgement.groups;
        return;
    }
    const acceptance = run.acceptancesOf(name).covering(seen, report.against, input);
    if (acceptance) {
        acceptance.absorbed++;
        return;
    }
    reportInput(run, name, input, seen, report.against);
}

;// CONCATENATED MODULE: ./core/run/doctor/exam.ts



/** Ends one test of an exam. Its message and fix become a fault. */
class Failed extends Error {
    fix;
    constructor(message, fix) {
        super(message);
        this.fix = fix;
    }
}
/** The tests of one harness on one function. */
class Exam {
    member;
    functionName;
    seed;
    rules;
    diagnosis;
    constructor(member, functionName, seed, rules, diagnosis) {
        this.member = member;
        this.functionName = functionName;
        this.seed = seed;
        this.rules = rules;
        this.diagnosis = diagnosis;
    }
    /** Runs one test, and records `claim` or the fault. True if it passed. */
    async test(claim, work) {
        try {
            await work();
        }
        catch (error) {
            if (!(error instanceof Failed))
                throw error;
            this.diagnosis.faults.push({ message: this.about(error.message), fix: error.fix });
            return false;
        }
        this.note(claim);
        return true;
    }
    note(fact) {
        this.diagnosis.passed.push(this.about(fact));
    }
    warn(message, fix) {
        this.diagnosis.warnings.push({ message: this.about(message), fix });
    }
    async reply(request, sent, options = {}) {
        return unlessStopped((await this.member.answer(this.functionName, [request], sent && [sent], options))[0]);
    }
    /** The answer to a request that must get one. */
    async answer(request, fix, sent, options = {}) {
        return answered(await this.reply(request, sent, options), request, fix);
    }
    /** Whether two sets of outcomes give each implementation the same result. */
    same(a, b) {
        const matches = ({ implementation, result }) => {
            const other = b.find((outcome) => outcome.implementation === implementation)?.result;
            return (other !== undefined && ("skip" in result ? "skip" in other : sameResult(result, other, this.rules)));
        };
        return a.length === b.length && a.every(matches);
    }
    about(text) {
        return `${this.functionName}${this.member.name ? `, peer ${this.member.name}` : ""}: ${text}`;
    }
}
function answered(reply, request, fix) {
    if (reply.type === "fault")
        throw new Failed(describeFault(reply), reply.fix);
    if (reply.type === "loss")
        throw new Failed(`the harness ${reply.how}.\n  request  ${clip(request)}\n${quoteStderr(reply.stderr)}`, fix);
    return reply;
}

;// CONCATENATED MODULE: ./core/run/doctor/evaluate.ts
/** Tests `evaluate`, which shrinking, replay and exploring all rest on. */






const EVALUATED = 12;
const MAX_FIELDS = 4;
const OF_EACH_TYPE = [
    null,
    true,
    new JsonNumber("12345"),
    "text",
    [[null]],
    new JsonObject([["unexpected", null]]),
];
const INVALID_FIX = 'Check the input\'s shape before calling any implementation, and answer {"valid":false,"input":null,"outcomes":[]}.';
/** From the whole range of cases, since a harness that keeps state drifts as it goes. */
function distinctOf(specimens, most) {
    const distinct = [...new Map(specimens.map((specimen) => [specimen.text, specimen])).values()];
    return distinct.filter((_, i) => i % Math.ceil(distinct.length / most) === 0);
}
async function testEvaluate(exam, specimens) {
    const fix = "Run the implementations through the same code for both operations, on the input as JSON carries it.";
    for (const specimen of distinctOf(specimens, EVALUATED)) {
        const answer = await exam.answer(evaluateRequest(exam.functionName, specimen.text), fix, specimen);
        if (!answer.valid) {
            throw new Failed(`"evaluate" calls a generated input invalid: ${clip(specimen.text)}\n${quoteStderr(exam.member.harness.lastStderr)}`, fix);
        }
        if (exam.same(answer.outcomes, specimen.outcomes))
            continue;
        const [generated, evaluated] = [specimen, answer].map(({ outcomes }) => clip(printJson(toJson(outcomes))));
        throw new Failed(`"evaluate" and "generate" give different outcomes for ${clip(specimen.text)}\n  generate  ${generated}\n  evaluate  ${evaluated}`, `${fix} If a result holds a time or another changing value, ignore it in [fuzz.compare].`);
    }
}
/** What a peer makes of the main harness's inputs: those that it accepts, with its own outcomes. */
async function offerToPeer(exam, specimens) {
    const accepted = [];
    const offered = distinctOf(specimens, EVALUATED);
    for (const [i, specimen] of offered.entries()) {
        const request = evaluateRequest(exam.functionName, specimen.text);
        const reply = await exam.reply(request, specimen);
        // Dying on some inputs is a finding. Dying on all of the first few is a peer that does not run.
        if (reply.type === "loss" && (accepted.length > 0 || i < Math.min(2, offered.length - 1)))
            continue;
        const answer = answered(reply, request, "Mend what it reports: it answered no input at all.");
        if (answer.valid)
            accepted.push({ ...specimen, outcomes: answer.outcomes });
    }
    return accepted;
}
async function testIllTyped(exam, specimens) {
    const inputs = specimens.map(({ input }) => input);
    const strangersTo = (values) => OF_EACH_TYPE.filter((stranger) => !values.some((value) => value !== undefined && typeOf(value) === typeOf(stranger)));
    const isAccepted = async (input) => {
        const sent = sentOf(input);
        const answer = await exam
            .answer(evaluateRequest(exam.functionName, sent.text), INVALID_FIX, sent)
            .catch((error) => {
            throw error instanceof Failed
                ? new Failed(`on an ill-typed input, ${error.message}`, INVALID_FIX)
                : error;
        });
        if (answer.outcomes.some(({ result }) => "crash" in result)) {
            throw new Failed(`the ill-typed input ${clip(sent.text)} is called valid, and crashes an implementation`, INVALID_FIX);
        }
        return answer.valid;
    };
    const strangers = strangersTo(inputs);
    // A generator that makes several types may well be for a function that takes any JSON.
    const hasOneType = strangers.length === OF_EACH_TYPE.length - 1;
    for (const stranger of strangers) {
        if ((await isAccepted(stranger)) && hasOneType) {
            throw new Failed(`the ill-typed input ${printJson(stranger)} is called valid, though every generated input is of the type ${typeOf(inputs[0])}`, INVALID_FIX);
        }
    }
    const [first] = inputs;
    if (!(first instanceof JsonObject))
        return;
    for (const [key] of first.members.slice(0, MAX_FIELDS)) {
        const others = strangersTo(inputs.map((input) => (input instanceof JsonObject ? input.get(key) : undefined)));
        const stranger = others.find((other) => other instanceof JsonObject) ?? others.find(isArray);
        if (stranger === undefined || others.length < OF_EACH_TYPE.length - 2)
            continue;
        const changed = new JsonObject(first.members.map(([name, value]) => [name, name === key ? stranger : value]));
        if (await isAccepted(changed))
            exam.warn(`an input whose "${key}" is ${printJson(stranger)} is called valid`, "Check the type of each field, or shrinking may end on an input that no caller would send.");
    }
}

;// CONCATENATED MODULE: ./core/run/doctor/capabilities.ts
/** Tests each capability that `describe` declares. */









const PIPELINED = 100;
async function testStream(exam, specimens) {
    const fix = 'Answer each request on one line, in order, and flush when no more are waiting; or take "stream" out of describe.';
    const { member, functionName } = exam;
    const some = distinctOf(specimens, PIPELINED);
    const requests = some.map(({ text }) => evaluateRequest(functionName, text));
    const replies = await member.answer(functionName, requests, some, { fresh: true });
    for (const [i, specimen] of some.entries()) {
        const answer = answered(unlessStopped(replies[i]), requests[i], fix);
        if (!exam.same(answer.outcomes, specimen.outcomes))
            throw new Failed(`"stream" gives other outcomes for ${clip(specimen.text)} when requests are pipelined`, fix);
    }
    await exam.answer(requests[0], "Also answer when the input is closed after one request.", some[0], { oneShot: true });
    try {
        await member.harness.close();
    }
    catch (error) {
        throw error instanceof HarnessError ? new Failed(error.message, fix) : error;
    }
}
async function testIsolate(exam, specimens) {
    const fix = 'Run only the IDs in the request\'s "implementations"; for [] answer valid, with the input and no outcomes. Or take "isolate" out of describe.';
    const { member, functionName } = exam;
    const { input, text, caseNumber, outcomes } = specimens[0];
    const generate = member.name ? [] : [generateRequests(functionName, exam.seed)(caseNumber)];
    for (const whole of [...generate, evaluateRequest(functionName, text)]) {
        for (const wanted of [[], ...outcomes.map((outcome) => [outcome])]) {
            const request = isolated(whole, wanted.map(({ implementation }) => implementation));
            const answer = answered(unlessStopped(await member.harness.answerOne(request)), request, fix);
            if (answer.input !== undefined && jsonEqual(answer.input, input) && exam.same(answer.outcomes, wanted))
                continue;
            const ran = answer.outcomes.map(({ implementation }) => implementation).join(", ") || "nothing";
            throw new Failed(`"isolate" is declared, but this request ${answer.valid ? `ran ${ran}` : "was called invalid"}:\n  ${clip(request)}`, fix);
        }
    }
}
async function testSweep(exam, generated) {
    const fix = 'Sweep the same inputs as "generate", count the invalid ones, and list every case whose results are not all identical; or take "sweep" out of describe.';
    const lost = generated.indexOf(undefined);
    const end = lost < 0 ? generated.length : lost;
    // The second sweep starts further on, for a harness that ignores "from".
    for (const from of end > 1 ? [0, end >> 1] : []) {
        const request = sweepRequest(exam.functionName, exam.seed, from, end - from);
        const [reply] = await exam.member.harness.ask([request], sweepDecoder(from, end - from));
        const sweep = answered(unlessStopped(reply), request, fix);
        const cases = generated.slice(from, end);
        const invalid = cases.filter((answer) => !answer?.valid).length;
        if (sweep.invalid !== invalid)
            throw new Failed(`"sweep" counts ${sweep.invalid} invalid cases where "generate" gives ${invalid}:\n  ${request}`, fix);
        const exact = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
        const hidden = cases.findIndex((answer, i) => answer && judge(answer.outcomes, exact).isFinding && !sweep.review.includes(from + i));
        if (hidden >= 0)
            throw new Failed(`"sweep" leaves case ${from + hidden} out of "review", though its outcomes disagree:\n  ${request}`, fix);
    }
}

;// CONCATENATED MODULE: ./core/run/doctor/generator.ts
/** Tests `generate`, and judges the inputs that it makes. */










const CASES = { streaming: 500, oneShot: 60, least: 10, ms: 20_000 };
const MAX_LOSSES = { exit: 20, timeout: 3 };
const REPEATED = 8;
async function generateCases(exam) {
    const request = generateRequests(exam.functionName, exam.seed);
    const total = exam.member.harness.can("stream") ? CASES.streaming : CASES.oneShot;
    const until = performance.now() + CASES.ms;
    const answers = [];
    const losses = [];
    while (answers.length < total && (answers.length < CASES.least || performance.now() < until)) {
        const caseNumber = answers.length;
        const reply = await exam.reply(request(caseNumber));
        answers.push(reply.type === "loss" ? undefined : answered(reply, request(caseNumber), ""));
        if (reply.type !== "loss")
            continue;
        losses.push({ caseNumber, reply });
        if (losses.length >= MAX_LOSSES[reply.cause] ||
            (losses.length === answers.length && losses.length >= CASES.least))
            break;
    }
    const [first] = losses;
    if (first && losses.length === answers.length) {
        const { harness } = exam.member;
        const isIdle = first.reply.cause === "timeout" && first.reply.clean && harness.can("stream");
        const fix = isIdle
            ? 'Answer each request on one line and flush standard output, or take "stream" out of describe.'
            : "Mend what it reports: it answered no case at all.";
        answered(first.reply, request(first.caseNumber), fix);
    }
    if (first) {
        exam.warn(`the harness ${first.reply.how} on case ${first.caseNumber}, and gave no answer for ${losses.length} of ${answers.length} cases`, "Run `polyform fuzz`, which makes a finding of it.");
    }
    if (!answers.some((answer) => answer?.valid)) {
        throw new Failed(`all ${answers.length} generated cases are invalid.\n${quoteStderr(exam.member.harness.lastStderr)}`, "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.");
    }
    return answers;
}
function specimensOf(generated) {
    return generated.flatMap((answer, caseNumber) => answer?.valid ? [{ ...sentOf(answer.input), caseNumber, outcomes: answer.outcomes }] : []);
}
async function testRepeats(exam, specimens) {
    const fix = "Derive every choice from the request's seed and case: no clock, no global random state, no hash order.";
    const request = generateRequests(exam.functionName, exam.seed);
    // Backwards, and first in the running process, so that a generator which counts its calls is caught.
    for (const [i, { caseNumber, input, text }] of specimens.slice(0, REPEATED).reverse().entries()) {
        const again = await exam.answer(request(caseNumber), fix, undefined, { fresh: i % 2 === 1 });
        if (again.input !== undefined && jsonEqual(again.input, input))
            continue;
        const then = again.input === undefined ? "an invalid input" : clip(printJson(again.input));
        throw new Failed(`the same seed and case gave different inputs. Case ${caseNumber} gave\n  ${clip(text)}\nand then\n  ${then}`, fix);
    }
}
async function testSeeds(exam, specimens) {
    const inputsFor = async (seed) => {
        let texts = "";
        for (const { caseNumber } of specimens.slice(0, 4)) {
            const request = generateRequests(exam.functionName, seed)(caseNumber);
            const reply = await exam.reply(request);
            texts += reply.type === "loss" ? "!" : printJson(answered(reply, request, "").input ?? null);
        }
        return texts;
    };
    const largest = await inputsFor(MAX_SEED);
    if (/^!+$/.test(largest)) {
        await exam.answer(generateRequests(exam.functionName, MAX_SEED)(0), "Read the seed as an unsigned 64-bit integer.");
    }
    const own = specimens
        .slice(0, 4)
        .map(({ text }) => text)
        .join("");
    if (own === largest && own === (await inputsFor(exam.seed ^ 1n))) {
        exam.warn("other seeds give the same inputs", "Mix the request's seed into the generator, so that a new seed tries new inputs.");
    }
    else if (largest === (await inputsFor(MAX_SEED - 1n)) && largest === (await inputsFor(MAX_SEED - 2n))) {
        exam.warn("the three largest seeds give the same inputs, so 64-bit seeds are rounded or refused", "Read the seed as an exact integer.");
    }
}
/** A weak generator is a warning, never a fault. */
function judgeGenerator(exam, generated, specimens) {
    const distinct = new Set(specimens.map(({ text }) => text));
    const share = Math.round((100 * specimens.length) / generated.length);
    exam.note(`of ${generated.length} generated cases, ${specimens.length} are valid (${share}%) and ${distinct.size} distinct`);
    if (share < 50)
        exam.warn(`only ${share}% of the generated inputs are valid`, "Build valid inputs directly, so that fewer cases are wasted.");
    if (repeatsItself({ inputsNoted: specimens.length, distinct })) {
        exam.warn(`most cases are repeats: ${distinct.size} distinct inputs among ${specimens.length}`, "Draw inputs at random from the seed and case, not from a table. `--explore N` mutates the ones there are.");
    }
    const kinds = specimens.flatMap(({ outcomes }) => outcomes.flatMap(({ result }) => ("error" in result && errorKind(result.error)) || []));
    const unreached = (exam.rules.documented ?? []).filter((entry) => !kinds.some((kind) => documents(entry, kind)));
    if (unreached.length > 0)
        exam.warn(`documented errors that no case reached: ${unreached.join("; ")}`, "Have the generator make inputs that cause them.");
}

;// CONCATENATED MODULE: ./core/run/doctor/doctor.ts







const CAPABILITIES = ["stream", "isolate", "sweep"];
/** A wrong configuration is thrown. Whatever is wrong with the harness is in the diagnosis. */
async function doctor(context, flags) {
    const diagnosis = { passed: [], warnings: [], faults: [] };
    const progressOnly = {
        ...context,
        emit: (event) => event.type === "progress" && context.emit(event),
    };
    const report = await conduct("fuzz", progressOnly, { function: flags.function, jobs: "1" }, async (run) => {
        const functions = await chooseFunctions(run);
        for (const member of [await run.main(), ...(await run.peers())])
            describe(member, diagnosis);
        for (const name of functions)
            await examine(run, name, diagnosis);
    });
    const wrong = report.errors.find(({ exit_code }) => exit_code === 2);
    if (wrong)
        throw new ConfigError(wrong.message);
    if (report.interrupted)
        diagnosis.faults.push({ message: "the tests were interrupted", fix: "Run `polyform doctor` again." });
    diagnosis.faults.push(...report.errors.map(({ message }) => remarkOf(message)));
    diagnosis.warnings.push(...report.warnings.map(remarkOf));
    return diagnosis;
}
// The last line of a message says what to try.
function remarkOf(text) {
    const end = text.lastIndexOf("\n");
    return end < 0
        ? { message: text, fix: "Correct polyform.toml." }
        : { message: text.slice(0, end), fix: text.slice(end + 1) };
}
function describe({ harness }, { passed, warnings }) {
    const declared = [...(harness.description?.capabilities ?? [])];
    const { name } = harness.options;
    if (harness.description)
        passed.push(`${name} answers describe, and declares ${declared.join(", ") || "no capabilities"}`);
    else
        passed.push(`${name} has no describe, so it is run as a plain one-shot harness`);
    for (const unknown of declared.filter((capability) => !CAPABILITIES.includes(capability))) {
        warnings.push({
            message: `${name} declares the unknown capability "${unknown}"`,
            fix: `Use only ${CAPABILITIES.join(", ")}.`,
        });
    }
}
async function examine(run, name, diagnosis) {
    const examOf = (member) => new Exam(member, name, run.plan.seed, run.settings.rulesFor(name), diagnosis);
    const exam = examOf(await run.main());
    let generated = [];
    const generates = await exam.test("generate answers in the protocol's form", async () => {
        if (!exam.member.mayKnow(name))
            throw new Failed("the spec has this function, but describe does not", "Add it to the harness, or list the ones to fuzz in fuzz.functions.");
        generated = await generateCases(exam);
    });
    if (!generates)
        return;
    const specimens = specimensOf(generated);
    const repeats = await exam.test("the same seed and case give the same input, in a new process too", () => testRepeats(exam, specimens));
    await exam.test("64-bit seeds are accepted", () => testSeeds(exam, specimens));
    const evaluates = await exam.test("evaluate agrees with generate, and leaves its input alone", () => testEvaluate(exam, specimens));
    // The later tests rest on these two, and would only repeat their faults.
    if (evaluates)
        await examineExtras(exam, specimens, repeats);
    if (repeats && exam.member.harness.can("sweep"))
        await exam.test("sweep works", () => testSweep(exam, generated));
    judgeGenerator(exam, generated, specimens);
    let implementations = Math.max(...specimens.map(({ outcomes }) => outcomes.filter(({ result }) => !("skip" in result)).length));
    for (const peer of await run.peers()) {
        const theirs = examOf(peer);
        let accepted = [];
        const answers = peer.mayKnow(name) &&
            (await theirs.test("evaluate answers, and leaves its input alone", async () => {
                accepted = await offerToPeer(theirs, specimens);
            }));
        if (accepted.length > 0)
            await examineExtras(theirs, accepted, true, specimens);
        else if (answers || !peer.mayKnow(name))
            theirs.warn("it skips every input", "Register this function in the peer, for the same shape of input.");
        implementations += accepted[0]?.outcomes.length ?? 0;
    }
    if (implementations === 0) {
        diagnosis.faults.push({
            message: `${name}: no implementation gives a result`,
            fix: "Give each valid input one outcome for each implementation.",
        });
    }
    else if (implementations === 1) {
        exam.warn("there is only one implementation, so `polyform fuzz` has nothing to compare", "Register another, add a peer, or fuzz with --against REF.");
    }
}
async function examineExtras(exam, specimens, repeats, all = specimens) {
    const { harness } = exam.member;
    await exam.test("ill-typed input is invalid", () => testIllTyped(exam, all));
    if (harness.can("stream"))
        await exam.test("stream works", () => testStream(exam, specimens));
    if (repeats && harness.can("isolate"))
        await exam.test("isolate works", () => testIsolate(exam, specimens));
}

;// CONCATENATED MODULE: ./core/report/merge-function.ts

/** Combines the items that share a key, in the order in which the keys first appear. */
function combineBy(items, key, combine) {
    const groups = new Map();
    for (const item of items) {
        const text = JSON.stringify(key(item));
        const group = groups.get(text);
        if (group)
            group.push(item);
        else
            groups.set(text, [item]);
    }
    return [...groups.values()].map(combine);
}
/** One function's counts, from several reports. */
function mergeFunction(parts) {
    if (parts.length === 1)
        return parts[0];
    const total = (count) => wording_sum(parts, count);
    const reasons = new Set(parts.flatMap(({ cut_short }) => cut_short ?? []));
    return {
        ...parts[0],
        cases: total(({ cases }) => cases),
        invalid: total(({ invalid }) => invalid),
        compared: total(({ compared }) => compared),
        disagreed: total(({ disagreed }) => disagreed),
        skipped: total(({ skipped }) => skipped),
        shares: {
            ok: total(({ shares }) => shares.ok),
            error: total(({ shares }) => shares.error),
            mixed: total(({ shares }) => shares.mixed),
            sampled: parts.some(({ shares }) => shares.sampled),
        },
        implementations: [...new Set(parts.flatMap(({ implementations }) => implementations))].sort(),
        pairs: combineBy(parts.flatMap(({ pairs }) => pairs), ({ a, b }) => [a, b].sort(), (same) => ({
            ...same[0],
            compared: wording_sum(same, ({ compared }) => compared),
            agreed: wording_sum(same, ({ agreed }) => agreed),
        })),
        omitted: {
            findings: total(({ omitted }) => omitted.findings),
            cases: total(({ omitted }) => omitted.cases),
        },
        cut_short: reasons.size > 0 ? [...reasons].join("; ") : undefined,
        explore: mergeExplore(parts.flatMap(({ explore }) => explore ?? [])),
    };
}
/**
 * Reports count behaviours without naming them, so the overlap between shards is unknown. The curve
 * is a lower bound: the most that any one shard had found, against the inputs that all had tried.
 */
function mergeExplore(parts) {
    if (parts.length <= 1)
        return parts[0];
    const behaviours = [];
    for (const point of parts.flatMap((part) => part.behaviours).sort((a, b) => a.inputs - b.inputs)) {
        if (point.found <= (behaviours.at(-1)?.found ?? -1))
            continue;
        behaviours.push({
            inputs: wording_sum(parts, ({ inputs }) => Math.min(inputs, point.inputs)),
            found: point.found,
        });
    }
    return {
        inputs: wording_sum(parts, ({ inputs }) => inputs),
        invalid: wording_sum(parts, ({ invalid }) => invalid),
        behaviours,
    };
}

;// CONCATENATED MODULE: ./core/report/shards.ts
/** Refuses a set of shard reports that is not exactly one whole run. */


const SAME_FLAGS = "Run every shard with the same flags and configuration.";
const MISSING_NAMED = 10;
const shards_TRAITS = [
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
    { of: ({ plan }) => plan && `--explore ${plan.explore}`, fix: SAME_FLAGS },
];
/** Such a report says little about its run, and its own failure is what the user needs to see. */
function endedEarly({ errors, interrupted, checks, seed, plan, functions }) {
    const stopped = errors.length > 0 || interrupted !== undefined || checks.some(({ passed }) => !passed);
    return stopped && (seed === null || (plan?.functions ?? functions).length === 0);
}
function checkShards(reports) {
    const shards = reports.flatMap((each) => (each.report.shard ? [{ ...each, ...each.report.shard }] : []));
    const [first] = shards;
    if (!first)
        return;
    const unnumbered = reports.filter(({ report }) => !report.shard);
    const whole = unnumbered.find(({ report }) => !endedEarly(report));
    if (whole) {
        throw new UsageError(`${first.file} is shard ${first.index}/${first.count}, but ${whole.file} is of a run without --shard. Give the shards of one run, and no other report.`);
    }
    requireSame(shards, {
        of: ({ shard }) => `${shard?.count} shards in all`,
        fix: "Give every shard the same N in --shard I/N.",
    });
    const started = shards.filter(({ report }) => !endedEarly(report));
    for (const trait of shards_TRAITS)
        requireSame(started, trait);
    const files = new Map();
    for (const { index, count, file } of shards) {
        const earlier = files.get(index);
        if (earlier !== undefined) {
            throw new UsageError(`${earlier} and ${file} are both shard ${index}/${count}. Give each shard's report once.`);
        }
        files.set(index, file);
    }
    // A shard that failed before it read its --shard flag stands in for one of the missing.
    if (files.size + unnumbered.length < first.count)
        throw missingShards(files, first.count, reports);
}
function requireSame(reports, trait) {
    const stated = reports.flatMap(({ file, report }) => {
        const value = trait.of(report);
        return value ? [{ file, value: visible_visible(value) }] : [];
    });
    const [a] = stated;
    const b = stated.find(({ value }) => value !== a?.value);
    if (a && b) {
        throw new UsageError(`these are shards of different runs: ${a.file} has ${a.value}, and ${b.file} has ${b.value}. ${trait.fix}`);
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
    return new UsageError(`${missing === 1 ? `shard ${list} is` : `shards ${list} are`} missing, so some cases may not have run. Give the report of every shard; run again any that wrote none.${errors.join("")}`);
}

;// CONCATENATED MODULE: ./core/report/merge.ts







// A file that was named by hand may have the same name as one of another function.
const identity = (item) => JSON.stringify([item.function, item.id]);
const first = (same) => same[0];
/** One report from all the shards of a run, or from any number of unsharded runs. */
function mergeReports(files) {
    if (files.length === 0) {
        throw new UsageError("there is no report to read. Write one with polyform fuzz --json > report.json, and give its path.");
    }
    checkShards(files);
    const reports = files
        .map(({ report }) => report)
        .sort((a, b) => (a.shard?.index ?? 0) - (b.shard?.index ?? 0));
    const merged = combine(reports);
    merged.errors.push(...uncompared(merged));
    return { ...merged, result: exit_code_resultOf(merged) };
}
function combine(reports) {
    const sharded = reports.some(({ shard }) => shard);
    // Shards run side by side, and each repeats the work that comes before fuzzing.
    const overall = (count) => sharded ? Math.max(...reports.map(count)) : wording_sum(reports, count);
    const all = (items) => reports.flatMap(items);
    const functions = combineBy(all((each) => each.functions), ({ name }) => name, mergeFunction);
    const findings = combineBy(all((each) => each.findings), identity, mergeFinding);
    if (reports.length > 1) {
        const place = ({ function: name }) => functions.findIndex((each) => each.name === name);
        findings.sort((a, b) => place(a) - place(b) || byCase(a, b));
    }
    const unresolved = new Set(findings.map(identity));
    const failed = combineBy(all(({ conformance }) => conformance.failed), identity, first);
    const passed = sharded
        ? Math.max(0, overall(({ conformance }) => conformance.passed + conformance.failed.length) - failed.length)
        : overall(({ conformance }) => conformance.passed);
    return {
        ...commonTo(reports),
        duration_ms: overall(({ duration_ms }) => duration_ms),
        interrupted: reports.find(({ interrupted }) => interrupted)?.interrupted,
        checks: combineBy(all(({ checks }) => checks), ({ name, command }) => [name, command], (same) => same.find((check) => !check.passed) ?? same[0]),
        conformance: { passed, failed },
        replayed: overall(({ replayed }) => replayed),
        agreed: reports.length === 1 ? reports[0]?.agreed : undefined,
        functions,
        findings: findings.map((finding) => withoutRepeats(finding, findings)),
        fixed: combineBy(all(({ fixed }) => fixed), identity, first).filter((each) => !unresolved.has(identity(each))),
        accepted: combineBy(all(({ accepted }) => accepted), identity, (same) => ({
            ...same[0],
            absorbed: wording_sum(same, ({ absorbed }) => absorbed),
            shrunk: wording_sum(same, ({ shrunk }) => shrunk),
            stale: same.some(({ stale }) => stale),
        })),
        warnings: [...new Set(all(({ warnings }) => warnings))],
        errors: combineBy(all(({ errors }) => errors), ({ exit_code, message }) => [exit_code, message], first),
    };
}
/** What the reports say about their run, where they all say the same. */
function commonTo(reports) {
    const started = reports.filter((report) => !endedEarly(report));
    const telling = started.length > 0 ? started : reports;
    const common = (of, key = String) => {
        const values = telling.map(of);
        return new Set(values.map(key)).size === 1 ? values[0] : undefined;
    };
    return {
        schema_version: FORMAT_VERSION,
        command: common(({ command }) => command) ?? "check",
        seed: common(({ seed }) => seed) ?? null,
        plan: common(({ plan }) => plan, (plan) => JSON.stringify(plan && [plan.functions.toSorted(), plan.cases, plan.time_ms, plan.explore])),
        commit: common(({ commit }) => commit),
        against: common(({ against }) => against, (against) => against?.commit),
    };
}
function byCase(a, b) {
    return (a.case ?? Number.MAX_SAFE_INTEGER) - (b.case ?? Number.MAX_SAFE_INTEGER);
}
/** The lowest case speaks for all, as it would have in one unsharded run. */
function mergeFinding(same) {
    const [lowest = same[0]] = same.toSorted(byCase);
    return {
        ...lowest,
        // Shards that share a folder see each other's new files as known.
        status: same.some(({ status }) => status === "new") ? "new" : lowest.status,
        file: lowest.file ?? same.find(({ file }) => file !== null)?.file ?? null,
        hits: wording_sum(same, ({ hits }) => hits),
        similar_inputs: combineBy(same.flatMap(({ similar_inputs = [] }) => similar_inputs), canonicalText, first),
    };
}
/** What one shard saw once and took for a variant of a finding, another may have made a finding. */
function withoutRepeats(finding, all) {
    const isFinding = (input) => all.some(({ function: name, minimized_input: other }) => name === finding.function && other !== undefined && jsonEqual(other, input));
    const similar = finding.similar_inputs?.filter((input) => !isFinding(input));
    return { ...finding, similar_inputs: similar?.length ? similar : undefined };
}
/** One shard may have nothing to compare. The whole run may not, or it would pass without testing anything. */
function uncompared(report) {
    if (exit_code_resultOf(report) !== "passed")
        return [];
    const fix = "Run more cases, and see that the harness gives valid inputs and at least two outcomes.";
    const compared = (name) => report.functions.some((each) => each.name === name &&
        (each.compared > 0 || (each.explore?.inputs ?? 0) > (each.explore?.invalid ?? 0)));
    const planned = report.plan?.functions ?? [];
    const idle = planned.filter((name) => !compared(name));
    if (idle.length > 0) {
        return [{ exit_code: 3, message: `no case of ${idle.join(", ")} had two outcomes to compare. ${fix}` }];
    }
    const work = planned.length +
        report.replayed +
        report.conformance.passed +
        wording_sum(report.functions, ({ cases, invalid }) => cases - invalid);
    return work > 0 ? [] : [{ exit_code: 3, message: `nothing was compared, so this is not a pass. ${fix}` }];
}

;// CONCATENATED MODULE: ./core/run/load-reports.ts




/** Reads `--json` reports and merges them into one. */
function loadReports(paths) {
    return mergeReports(paths.map((file) => ({ file, report: readReport(load_reports_textOf(file), file) })));
}
function load_reports_textOf(file) {
    try {
        return readText(file).text;
    }
    catch (error) {
        throw new UsageError(`cannot read the report ${file}: ${fileTrouble(error)}.\nGive the files that \`--json\` wrote.`);
    }
}

;// CONCATENATED MODULE: ./core/run/scope.ts
/** What an acceptance of a counterexample would cover. */

/** Where two groups share a kind of result, their signature would cover every other wrong value too. */
function acceptanceScope({ outcomes }, rules) {
    const { signature } = judge(outcomes, rules);
    return differsInKindAlone(signature) && (signature.length > 1 || signature[0]?.type !== "crash")
        ? "signature"
        : "input";
}
function whyNotAcceptable(content, rules) {
    if (content.kind === "flaky")
        return "it is flaky, so it has no steady difference to accept. Remove the cause, then delete the file";
    if (judge(content.outcomes, rules).isFinding && content.minimized_input !== undefined)
        return undefined;
    return content.death
        ? "the whole harness ended, with no implementation named. Mend the crash, or have the harness catch it and answer with a crash result"
        : "its outcomes agree under the present comparison rules. Delete the file";
}

;// CONCATENATED MODULE: ./core/run/saved.ts
/** `list` and `show`: the saved findings, without running anything. */









const MAX_DIFFERENCES = 20;
function openProject(context) {
    const settings = loadSettings(context);
    return { context, settings, store: new Store(settings), commands: new Commands(context.config) };
}
function counterexampleNamed({ store, context }, name) {
    const saved = store.find(name, context.cwd);
    if (saved.type === "counterexample")
        return saved;
    const became = saved.type === "conformance" ? "a conformance case" : "an accepted difference";
    throw new UsageError(`${saved.id} is already resolved: it is ${became}, in ${saved.file}.\nRead or edit that file; delete it to decide anew.`);
}
function savedFinding(project, stored) {
    const { id, file, content } = stored;
    const standing = {
        id,
        file,
        status: "known",
        hits: 0,
        caseRepeats: false,
        savedAs: nameOf(project, stored),
    };
    return findingOf(content, standing, project.settings.rulesFor(content.function), project.commands);
}
/** `faults` name the stored files that could not be read. */
function saved_list(context, functions = []) {
    const project = openProject(context);
    const wanted = project.store.counterexamples.items.filter(({ content }) => functions.length === 0 || functions.includes(content.function));
    return { findings: wanted.map((stored) => savedFinding(project, stored)), faults: project.store.faults };
}
function show(context, name) {
    const project = openProject(context);
    const stored = counterexampleNamed(project, name);
    const finding = savedFinding(project, stored);
    const rules = project.settings.rulesFor(finding.function);
    return {
        finding,
        spec: project.settings.spec.find((spec) => spec.name === finding.function),
        differences: differencesOf(finding.groups, rules),
        resolutions: resolutionsOf(project, stored, finding),
    };
}
/** Where the groups' `ok` values differ, or failing that their errors. */
function differencesOf(groups, rules) {
    const valuesOf = (type) => groups.flatMap(({ implementations, result }) => type in result ? [{ implementations, value: result[type] }] : []);
    const areOk = valuesOf("ok").length > 1;
    const sides = valuesOf(areOk ? "ok" : "error");
    const applied = areOk ? rules : { ...rules, ignore: [], unordered: [], tolerance: undefined };
    const paths = sides.flatMap((a, i) => sides.slice(i + 1).flatMap((b) => listDifferences(a.value, b.value, applied, MAX_DIFFERENCES)));
    return [...new Map(paths.map(({ path }) => [printPointer(path), path]))]
        .slice(0, MAX_DIFFERENCES)
        .map(([pointer, path]) => ({
        pointer,
        values: sides.map(({ implementations, value }) => ({ implementations, value: valueAt(value, path) })),
    }));
}
function resolutionsOf(project, stored, { groups, repro }) {
    const { content } = stored;
    const resolve = (words) => project.commands.command(`resolve ${shellWord(nameOf(project, stored))} ${words}`);
    const resolutions = [{ does: "run it again after a change to an implementation", command: repro }];
    if (content.minimized_input === undefined)
        return resolutions;
    for (const { implementations, result } of groups) {
        if ("crash" in result)
            continue;
        const command = resolve(flag("expect", shellWord(implementations[0])));
        resolutions.push({
            does: `hold every implementation to the result of ${implementations.join(", ")}`,
            command,
        });
    }
    resolutions.push({
        does: "hold every implementation to a result that you give",
        command: resolve(`--result ${shellWord('{"ok":VALUE}')}`),
    });
    const rules = project.settings.rulesFor(content.function);
    if (whyNotAcceptable(content, rules))
        return resolutions;
    const scope = acceptanceScope(content, rules) === "signature"
        ? "every case with this signature"
        : "cases that shrink to this input";
    return [
        ...resolutions,
        {
            does: `record the difference as intended, for ${scope}`,
            command: resolve(`--accept --reason ${shellWord("WHY IT IS INTENDED")}`),
        },
    ];
}

;// CONCATENATED MODULE: ./core/run/resolve.ts
/** `resolve`: records a person's or an agent's decision. Polyform never makes one. */













/** Every finding is checked before any file changes. `onResolved` hears of each as it is done. */
async function resolve(context, names, flags, onResolved) {
    checkFlags(names, flags);
    const project = openProject(context);
    const { counterexamples } = project.store;
    if (flags.all && counterexamples.faults[0])
        throw counterexamples.faults[0];
    const named = flags.all ? counterexamples.items : names.map((name) => counterexampleNamed(project, name));
    const distinct = [...new Map(named.map((stored) => [stored.file, stored])).values()];
    const chosen = flags.result === undefined ? await stillStanding(project, distinct, flags) : distinct;
    if (context.signal.aborted)
        return;
    if (chosen.length === 0)
        throw new UsageError("there are no unresolved findings. `polyform fuzz` looks for some.");
    const steps = [];
    const refusals = [];
    for (const stored of chosen) {
        try {
            steps.push([stored, flags.accept ? accept(project, stored, flags) : promote(project, stored, flags)]);
        }
        catch (error) {
            // A first baseline takes what it can, and then names what is left.
            if (!flags.all || !(error instanceof UsageError))
                throw error;
            refusals.push(error.message);
        }
    }
    for (const [{ file }, step] of steps) {
        const resolution = step();
        // A file named from outside the project is the user's own, and stays.
        if (counterexamples.items.some((item) => item.file === file))
            counterexamples.remove(file);
        onResolved(resolution);
    }
    if (refusals.length > 0)
        throw new UsageError(refusals.join("\n"));
}
/**
 * A decision is about the saved outcomes, which `show` prints. But accepting a fixed counterexample
 * would excuse its return, so `--all` leaves those out; and where today's results differ, the user is told.
 */
async function stillStanding({ context, settings }, chosen, flags) {
    if (chosen.length === 0)
        return chosen;
    const quiet = { ...context, emit: (event) => event.type === "progress" && context.emit(event) };
    const { fixed, findings } = await replay(quiet, chosen.map(({ file }) => (0,external_node_path_.resolve)(settings.root, file)), {});
    const warn = (message) => context.emit({ type: "warning", message });
    return chosen.filter(({ id, file, content }) => {
        const today = [...fixed, ...findings].find((finding) => finding.file === file);
        if (flags.all && flags.accept && today?.status === "fixed") {
            warn(`${id} is fixed, so it is not accepted. It stays as a regression test.`);
            return false;
        }
        const textOf = (outcomes) => outcomes
            .filter(({ implementation }) => flags.expect === undefined || implementation === flags.expect)
            .map((outcome) => canonicalText(toJson(outcome)))
            .sort()
            .join();
        if (today && textOf(today.outcomes) !== textOf(content.outcomes)) {
            warn(`${id} gives other results today than its file holds. The decision uses the file's.`);
        }
        return true;
    });
}
function checkFlags(names, { expect, result, accept, reason, all }) {
    if ([expect, result, accept].filter((way) => way !== undefined).length !== 1) {
        throw new UsageError("choose exactly one way to resolve it; nothing is chosen by default:\n" +
            "    --expect IMPLEMENTATION    hold every implementation to that one's result\n" +
            "    --result JSON              hold every implementation to this result\n" +
            "    --accept --reason TEXT     record the difference as intended");
    }
    if (accept && !reason?.trim())
        throw new UsageError('--accept needs --reason "why the difference is intended", for whoever reviews the file.');
    if (names.length > 0 === Boolean(all))
        throw new UsageError("give either the IDs of findings or --all. `polyform list` shows the IDs.");
    if (result !== undefined && (all || names.length > 1))
        throw new UsageError("--result is the result for one input, so give it one ID.");
}
function resolve_originOf({ id, content }, more) {
    const { seed, case: caseNumber, explored, kind } = content;
    return toJson({ counterexample: id, kind, seed, case: caseNumber, explored, ...more });
}
function promote({ store }, stored, flags) {
    const { function: functionName, minimized_input: input, outcomes } = stored.content;
    if (input === undefined) {
        throw new UsageError(`${stored.id} has no input to make a conformance case of: the harness ended before telling it.\nMend the crash; \`polyform replay ${stored.id}\` then shows it as fixed.`);
    }
    const expected = flags.expect === undefined ? givenResult(flags.result) : resolve_resultOf(stored, flags.expect);
    const id = idOfInput(functionName, input);
    const twinOf = () => {
        const twin = store.conformance.of(functionName).find(({ content }) => jsonEqual(content.input, input));
        if (!twin || jsonEqual(toJson(twin.content.expected), toJson(expected)))
            return twin;
        throw new UsageError(`${twin.file} already holds another result for the input of ${stored.id}.\nEdit or delete that file first.`);
    };
    twinOf();
    return () => {
        const origin = resolve_originOf(stored, { result_of: flags.expect, outcomes });
        const content = {
            schema_version: FORMAT_VERSION,
            function: functionName,
            input,
            expected,
            reason: flags.reason,
            origin,
        };
        // Asked again, since another finding of this very call may have had the same input.
        let file = twinOf()?.file;
        if (file === undefined) {
            const saved = store.conformance.save(id, content);
            if (!saved.written)
                throw new CorpusError(`${saved.file} is in the way, and does not hold this case. Mend or delete it first.`);
            file = saved.file;
            store.conformance.items.push({ id, file, content });
        }
        return { id: stored.id, function: functionName, file, recorded: "conformance", expected };
    };
}
function resolve_resultOf({ id, content }, implementation) {
    const result = content.outcomes.find((outcome) => outcome.implementation === implementation)?.result;
    const orGive = `give the result yourself: --result '{"ok":...}'`;
    if (!result) {
        const ids = content.outcomes.map((outcome) => outcome.implementation).sort();
        throw new UsageError(`${id} has no outcome of "${implementation}".\n${ids.length > 0 ? `Name one of ${ids.join(", ")}, or` : "It has no outcomes at all, so"} ${orGive}`);
    }
    if ("ok" in result || "error" in result)
        return result;
    throw new UsageError(`${implementation} gave a ${"crash" in result ? "crash" : "skip"} on ${id}, which is no result to hold others to.\nName another implementation, or ${orGive}`);
}
function givenResult(text) {
    const json = parseArgument("--result", text, MAX_DEPTH + 1);
    const result = readResult(json);
    if (typeof result !== "string" &&
        ("ok" in result || "error" in result) &&
        json.members.length === 1)
        return result;
    const wrapped = json instanceof JsonObject || text.length > 40 ? "VALUE" : text;
    throw new UsageError(`--result must be an object with just "ok" or just "error", such as '{"ok":${wrapped}}'.`);
}
function accept({ store, settings }, stored, flags) {
    const { content } = stored;
    const rules = settings.rulesFor(content.function);
    const why = whyNotAcceptable(content, rules);
    if (why)
        throw new UsageError(`${stored.id} cannot be accepted: ${why}.`);
    const covers = acceptanceScope(content, rules);
    const input = content.minimized_input;
    return () => {
        const acceptance = {
            schema_version: FORMAT_VERSION,
            function: content.function,
            reason: flags.reason,
            covers,
            signature: [...judge(content.outcomes, rules).signature],
            input,
            similar_inputs: covers === "input" ? content.similar_inputs : undefined,
            outcomes: content.outcomes,
            against: content.against,
            origin: resolve_originOf(stored, {}),
        };
        const id = idOfInput(content.function, input);
        let saved = store.acceptances.save(id, acceptance);
        // An earlier acceptance of this input, for another signature, keeps its file and its reason.
        for (let n = 2; !saved.written; n++)
            saved = store.acceptances.save(idOfInput(content.function, [input, String(n)]), acceptance);
        return { id: stored.id, function: content.function, file: saved.file, recorded: "accepted", covers };
    };
}

;// CONCATENATED MODULE: ./core/index.ts
/** The only door into the core, for cli/ and action/. */

























/***/ })

};

export const id = 364;
export const ids = [364];
export const modules = {

/***/ 364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  perform: () => (/* binding */ perform)
});

// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(8877);
// EXTERNAL MODULE: ./core/index.ts + 28 modules
var core = __webpack_require__(7732);
// EXTERNAL MODULE: ./cli/json-errors.ts
var json_errors = __webpack_require__(5161);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(7336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
;// CONCATENATED MODULE: ./cli/progress-line.ts

const UNITS = {
    waiting: "",
    replaying: "input",
    fuzzing: "case",
    shrinking: "evaluation",
    exploring: "input",
    installing: "",
    recording: "",
    checking: "change",
};
function progressLine({ activity, subject, done, total, elapsedMs, leftMs, findings, }) {
    if (activity === "waiting")
        return `waiting for ${(0,core/* visible */.RK)(subject)} to start, which may include a compile: ${(0,core/* duration */.p0)(elapsedMs)}`;
    if (activity === "installing")
        return `installing ${(0,core/* visible */.RK)(subject)}: ${(0,core/* duration */.p0)(elapsedMs)}`;
    if (activity === "recording")
        return `recording the calls of ${(0,core/* visible */.RK)(subject)}: ${(0,core/* duration */.p0)(elapsedMs)}`;
    if (activity === "shrinking" && done === 0)
        return `shrinking ${(0,core/* visible */.RK)(subject)}`;
    const unit = UNITS[activity];
    const facts = [total === undefined ? (0,core/* plural */.LS)(done, unit) : `${(0,core/* number */.ai)(done)} of ${(0,core/* plural */.LS)(total, unit)}`];
    if (activity === "checking")
        facts[0] += " done";
    else if (done > 0 && elapsedMs > 0)
        facts.push(`${(0,core/* number */.ai)(Math.ceil((done * 1000) / elapsedMs))}/s`);
    facts.push((0,core/* plural */.LS)(findings, "finding"));
    if (leftMs !== undefined)
        facts.push(`${activity === "shrinking" || activity === "checking" ? "at most " : ""}${(0,core/* duration */.p0)(leftMs)} left`);
    return `${activity} ${(0,core/* visible */.RK)(subject)}: ${facts.join(", ")}`;
}

;// CONCATENATED MODULE: ./cli/terminal.ts



// In a log, a step is mentioned once it has taken a while, and then now and again.
const PLAIN_PROGRESS = { firstMs: 1000, everyMs: 10_000 };
const MAX_PENDING_OUTPUT = 64 * 1024;
const MAX_CHECK_OUTPUT = 4 * 2 ** 20;
// picocolors asks only about standard output and colours any CI log; Node lets FORCE_COLOR beat NO_COLOR.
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
    /** The command's result has been printed. */
    hasPrinted = false;
    isLive = Boolean(process.stderr.isTTY) && process.env.TERM !== "dumb" && !process.env.CI;
    /** Where a run's text goes. With --json, standard output is the report's alone. */
    text;
    shownEarly = new Map();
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
            case "seed-drawn":
                this.write(this.text, `random seed ${event.seed}`, "line");
                break;
            case "function-finished":
                this.write(this.text, core/* renderFunction */.Lf(event.function, style), "line");
                break;
            case "finding-shrunk":
            case "finding":
                if (!this.json)
                    this.showFinding(event.finding, event.type === "finding-shrunk");
                break;
            case "conformance-failed":
                if (!this.json)
                    this.write(this.text, core/* renderConformanceFailure */.EV(event.failure, style), "block");
                break;
            case "comparison-saved":
                this.write(this.text, `saved as ${core/* visible */.RK(event.name)} in ${core/* visible */.RK(event.file)}. Commit that; \`polyform check\` and the Action run it.`, "block");
                break;
            case "warning":
                this.notice("warning", "yellow", event.message);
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
        if (report.command === "diff" &&
            !report.changes &&
            functions.length > 0 &&
            findings.some(({ file }) => file === null))
            this.write(this.text, "To keep these findings and run this comparison in CI, add --save NAME.", "block");
        if (didWork || errors.length === 0)
            this.write(this.text, core/* renderSummary */.Br(report, this.style), "block");
    }
    /** A command's result, on standard output. */
    print(text) {
        this.clearProgress();
        this.hasPrinted = true;
        if (!this.isClosed)
            process.stdout.write(`${text}\n`);
    }
    /** A result that may be large. Each piece is written before the next is made. */
    async printPieces(pieces) {
        this.clearProgress();
        this.hasPrinted = true;
        for (const piece of pieces) {
            if (this.isClosed)
                return;
            const error = await new Promise((written) => process.stdout.write(piece, written));
            if (error)
                return;
        }
    }
    error(message) {
        this.notice("error", "red", message);
    }
    clearProgress() {
        if (!this.hasProgress)
            return;
        process.stderr.cursorTo(0);
        process.stderr.clearLine(1);
        this.hasProgress = false;
    }
    /** One that was shown early gets only what has been learned since. */
    showFinding(finding, isEarly) {
        const earlier = this.shownEarly.get(finding.id);
        const text = earlier
            ? core/* renderNews */.oQ(earlier, finding, this.style)
            : core/* renderFinding */.Kj(finding, this.style);
        if (isEarly)
            this.shownEarly.set(finding.id, finding);
        if (text)
            this.write(this.text, text, finding.status === "fixed" ? "line" : "block");
    }
    notice(label, color, message) {
        const start = picocolors_default().createColors(hasColor(process.stderr))[color](label);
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
    // Node's own cursor calls do for one line. Loading log-update takes longer than Node takes to start.
    drawProgress(line) {
        process.stderr.cursorTo(0);
        // A line that wrapped could not be taken back.
        process.stderr.write(line.slice(0, Math.max(20, process.stderr.columns || 80) - 1));
        process.stderr.clearLine(1);
        this.hasProgress = true;
    }
}

;// CONCATENATED MODULE: ./cli/actions.ts
/** Flags in; terminal text, report files and the exit code out. */




const ACTIONS = {
    async diff(call) {
        const { operands, flags, context, terminal } = call;
        if (operands.length > 0 || !flags.against || flags.changed)
            return conclude(call, await core/* diff */.Ui(context, operands, flags));
        const changed = await core/* changedFunctions */.UV(context, flags.against);
        terminal.print(flags.json ? (0,json_errors/* asJson */.v)(changed) : core/* renderChanged */.VV(changed));
        return 0;
    },
    fuzz: async (call) => conclude(call, await core/* fuzz */.UZ(call.context, call.flags)),
    check: async (call) => conclude(call, await core/* check */.z6(call.context, call.flags)),
    shrink: async (call) => conclude(call, await core/* shrink */.Qr(call.context, call.flags)),
    replay: async (call) => conclude(call, await core/* replay */.eZ(call.context, call.operands, call.flags)),
    async report(call) {
        const report = core/* masked */.Iv(call.context, await core/* loadReports */.yc(call.operands));
        writeReportFiles(call, report);
        if (call.flags.json)
            await call.terminal.printPieces(core/* reportPieces */.iq(report));
        else
            call.terminal.print(core/* renderReport */.B1(report, call.terminal.style));
        return core/* exitCodeOf */.FO(report);
    },
    async list({ flags, context, terminal }) {
        const { findings, faults } = await core/* list */.p_(context, flags.function);
        const errors = faults.length > 0 ? faults.map(json_errors/* errorOf */.M) : undefined;
        terminal.print(flags.json ? (0,json_errors/* asJson */.v)({ findings, errors }) : core/* renderList */.pI(findings, terminal.style));
        for (const { message } of faults)
            terminal.error(message);
        return faults.length > 0 ? 2 : 0;
    },
    async show({ operands, flags, context, terminal }) {
        const details = await core/* show */.WU(context, operands[0], flags);
        terminal.print(flags.json ? (0,json_errors/* asJson */.v)(details) : core/* renderShow */.Y$(details, terminal.style));
        return 0;
    },
    async resolve({ operands, flags, context, terminal }) {
        const resolved = [];
        let errors;
        try {
            await core/* resolve */.hd(context, operands, flags, (resolution) => resolved.push(core/* masked */.Iv(context, resolution)));
        }
        catch (error) {
            errors = [(0,json_errors/* errorOf */.M)(error)];
            throw error;
        }
        finally {
            if (resolved.length > 0)
                terminal.print(flags.json ? (0,json_errors/* asJson */.v)({ resolved, errors }) : core/* renderResolutions */.ct(resolved));
        }
        return 0;
    },
    async doctor({ flags, context, terminal }) {
        const diagnosis = await core/* doctor */.Ac(context, flags);
        terminal.print(flags.json ? (0,json_errors/* asJson */.v)(diagnosis) : core/* renderDiagnosis */.sW(diagnosis));
        return diagnosis.faults.length > 0 ? 3 : 0;
    },
    async init({ flags, context, terminal }) {
        const { init } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4434), __webpack_require__.e(2073)]).then(__webpack_require__.bind(__webpack_require__, 2073));
        return init(context, flags, terminal);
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
        allow: flags.allow,
        env: process.env,
        signal: controller.signal,
        emit: terminal.show,
    };
    const errors = [];
    try {
        const code = await ACTIONS[name]({ operands, flags, context, terminal });
        return controller.signal.aborted && !terminal.isClosed
            ? core/* SIGNAL_EXIT_CODES */.td[controller.signal.reason]
            : code;
    }
    catch (error) {
        if (controller.signal.aborted)
            return core/* SIGNAL_EXIT_CODES */.td[controller.signal.reason];
        const failure = (0,json_errors/* errorOf */.M)(error);
        errors.push(failure);
        terminal.error(failure.message);
        return failure.exit_code;
    }
    finally {
        if (flags.json && !terminal.hasPrinted) {
            const interrupted = controller.signal.reason;
            terminal.print((0,json_errors.failureAsJson)(name, { errors, interrupted }));
        }
        terminal.clearProgress();
    }
}
async function conclude(call, report) {
    const { flags, terminal } = call;
    writeReportFiles(call, report);
    terminal.conclude(report);
    if (flags.json)
        await terminal.printPieces(core/* reportPieces */.iq(report));
    return core/* exitCodeOf */.FO(report);
}
function writeReportFiles({ flags: { junit, html, lcov }, terminal }, report) {
    if (lcov !== undefined && !report.coverage?.files.length)
        terminal.show({ type: "warning", message: `${lcov} is empty, since no coverage was measured.` });
    for (const [path, render] of [
        [junit, core/* renderJunit */.RV],
        [html, core/* renderHtml */.K2],
        [lcov, core/* renderLcov */.bd],
    ]) {
        if (path === undefined)
            continue;
        const text = render(report);
        try {
            core/* replaceWhole */.eX(path, text);
        }
        catch (error) {
            core/* recordError */.Eq(report, new core/* UsageError */.eb(`cannot write ${path}: ${core/* fileTrouble */.AG(error)}. Give another path.`));
        }
    }
}


/***/ })

};

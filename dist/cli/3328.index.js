export const id = 3328;
export const ids = [3328];
export const modules = {

/***/ 1524:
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
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __webpack_require__(546);
var cross_spawn_default = /*#__PURE__*/__webpack_require__.n(cross_spawn);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
// EXTERNAL MODULE: ./core/execute/process/process-tree.ts
var process_tree = __webpack_require__(4516);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(1189);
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
            (0,process_tree/* track */.u4)(pid, true);
            stdout?.on("data", (chunk) => onOutput("stdout", chunk));
            stderr?.on("data", (chunk) => onOutput("stderr", chunk));
            let drain;
            const endGroup = () => {
                if (!platform/* IS_WINDOWS */.H)
                    (0,process_tree/* signalProcess */.a7)(-pid, "SIGKILL");
                (0,process_tree/* track */.u4)(pid, false);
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
    get pid() {
        return this.process?.pid;
    }
    write(bytes) {
        this.process?.stdin?.write(bytes);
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
        const below = (0,process_tree/* descendantsOf */.gO)(pid);
        this.wasStopped = true;
        (0,process_tree/* signalProcess */.a7)(-pid, "SIGTERM");
        await within(TERM_GRACE_MS, this.ended);
        const fate = this.kill();
        for (const id of below)
            (0,process_tree/* signalProcess */.a7)(id, "SIGKILL");
        return fate;
    }
    kill() {
        this.wasStopped ||= this.running;
        if (this.running && this.process?.pid !== undefined)
            (0,process_tree/* killTree */.TP)(this.process.pid);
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
        (0,process_tree/* killTree */.TP)(child.pid);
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

// EXTERNAL MODULE: ./core/execute/process/spawner/spawners.ts
var spawners = __webpack_require__(1988);
// EXTERNAL MODULE: ./core/execute/process/tail.ts
var tail = __webpack_require__(6210);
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
        const elsewhere = task && (program.spawner?.start(start, task, onOutput) ?? (0,spawners/* startElsewhere */.t)(start, task, onOutput));
        if (elsewhere)
            this.running = elsewhere;
        else
            this.running = this.own = new ProcessGroup(start, onOutput);
        if (task)
            this.own?.give(task);
        this.ended = this.running.ended.then((fate) => this.endingFor(fate, built));
    }
    get pid() {
        return this.own?.pid;
    }
    write(bytes) {
        this.own?.write(bytes);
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

/***/ 4516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TP: () => (/* binding */ killTree),
/* harmony export */   a7: () => (/* binding */ signalProcess),
/* harmony export */   gO: () => (/* binding */ descendantsOf),
/* harmony export */   u4: () => (/* binding */ track)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2595);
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
            const rows = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
            return rows.map((row) => row.trim().split(/\s+/).map(Number));
        }
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)("/proc")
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
        const status = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${id}/stat`, "latin1");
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
    if (!_model_platform_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H) {
        for (const id of [...descendantsOf(root), -root])
            signalProcess(id, "SIGKILL");
        return;
    }
    try {
        (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)("taskkill", ["/pid", String(root), "/t", "/f"], { stdio: "ignore", windowsHide: true });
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
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("/bin/sh", ["-c", WATCHDOG], {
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
    if (!_model_platform_js__WEBPACK_IMPORTED_MODULE_2__/* .IS_WINDOWS */ .H && !isUpdateDue)
        setTimeout(tellWatchdog, UPDATE_MS).unref();
    isUpdateDue = true;
}


/***/ }),

/***/ 1988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Spawner),
/* harmony export */   t: () => (/* binding */ startElsewhere)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _adapters_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3322);
/**
 * On Linux, Node starts a process by forking itself, which blocks its one thread, and for longer the more
 * memory it holds. So a run that starts many hands that work to spawners: small Node processes that only
 * start programs, and pass on their output and their ends. Both ways use `ProcessGroup`, so a program
 * cannot tell them apart except by its parent.
 */



/** A spawner takes about as long to start as it saves on this many processes. */
const STARTS_BEFORE_FIRST = 100;
const MAX_SPAWNERS = 8;
const PROGRAM = "spawner/index.js";
// A small young generation, and no compiler or collector threads, leave less for each fork to copy.
const NODE_FLAGS = ["--max-semi-space-size=1", "--single-threaded"];
class Spawner {
    state = "starting";
    listeners = new Map();
    process;
    lastId = 0;
    /** `prefix` is a command that confines it, and so all that it starts. */
    constructor(prefix = []) {
        const [file, ...args] = [...prefix, process.execPath, ...NODE_FLAGS, (0,_adapters_js__WEBPACK_IMPORTED_MODULE_2__/* .bundledPath */ .A)(PROGRAM)];
        // Its own group keeps Ctrl-C away from it, so that Polyform decides how its programs end.
        this.process = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(file, args, {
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
    /** It ends, with whatever it has started. */
    close() {
        if (this.process.connected)
            this.process.disconnect();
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
    const isWanted = spawners.length < Math.min(MAX_SPAWNERS, (0,node_os__WEBPACK_IMPORTED_MODULE_1__.availableParallelism)()) &&
        spawners.every(({ state }) => state !== "starting");
    if (isWanted && (0,_adapters_js__WEBPACK_IMPORTED_MODULE_2__/* .bundledPath */ .A)(PROGRAM))
        spawners.push(new Spawner());
}


/***/ }),

/***/ 6210:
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

/***/ 7023:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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


/***/ }),

/***/ 6409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   Qx: () => (/* binding */ describeFault),
/* harmony export */   dr: () => (/* binding */ quoteStderr),
/* harmony export */   fC: () => (/* binding */ faultError),
/* harmony export */   s6: () => (/* binding */ noFirstAnswer)
/* harmony export */ });
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9900);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _requests_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7023);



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


/***/ })

};

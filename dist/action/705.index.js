export const id = 705;
export const ids = [705];
export const modules = {

/***/ 10705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openComparison: () => (/* binding */ openComparison)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/execute/program/command.ts + 1 modules
var program_command = __webpack_require__(56928);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/schema/bytes.ts
var schema_bytes = __webpack_require__(59001);
// EXTERNAL MODULE: ./core/execute/executor.ts
var executor = __webpack_require__(47535);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
;// CONCATENATED MODULE: ./core/execute/program/confinement.ts
/**
 * Keeps what Polyform makes up inside a run's folder. Every program reads its arguments in its own way,
 * so these rules refuse whatever might be a way out, on any system: a saved input is replayed on all.
 */
const DEVICE = /^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)\d)(\.|\s*$)/i;
const WAYS_OUT = [
    // The parent folder, as in "..", "../x" and "-o..", but not "1..5".
    /\.\.(?![\p{L}\p{N}])/u,
    // A path from the root, wherever it starts: "/x", "--output=/x", "a,/x", "@/x", "file:///x".
    /(?<![\p{L}\p{N}_.])\//u,
    // In "-xo/a", nothing says where the options end and the path begins.
    /(?<![\p{L}\p{N}_.])[-+][\p{L}\p{N}_.+-]*\//u,
    // A Windows drive, alone or after options: "C:x", "-oC:x".
    /(?<![\p{L}\p{N}])([-+][\w-]*)?[a-z]:/iu,
    // What programs expand to a path by themselves: "~", "$HOME", "%TEMP%".
    /~|\$[{(]?[a-z_]|%\w{3,}%/i,
];
// Windows hands some programs "／" as "/", and "¥" or "₩" as a backslash.
function plain(text) {
    return text.normalize("NFKC").replace(/[\\¥₩⁄∕∖]/g, "/");
}
function staysInside(argument) {
    const text = plain(argument);
    return !WAYS_OUT.some((way) => way.test(text)) && !text.split(/[/=,:]/).some((part) => DEVICE.test(part));
}
/** A relative path with forward slashes, which means the same on every system. */
function isFileName(name) {
    return (!/[\\:\0]/.test(name) &&
        plain(name)
            .split("/")
            .every((part) => !/^[. ]*$/.test(part) && !DEVICE.test(part)));
}

;// CONCATENATED MODULE: ./core/execute/program/invocation.ts
/** What an input asks of a program, and which inputs may be run. */






const CONTENT = "neither Unicode text nor an array of bytes";
/** Enough to meet an optional `args` of a schema. */
const DRAWS = 200;
function contentOf(value) {
    // UTF-8 has no spelling for half of a surrogate pair.
    if (typeof value === "string")
        return /\p{Cs}/u.test(value) ? undefined : Buffer.from(value);
    const bytes = (0,schema_bytes/* bytesOf */.$$)(value, "integers");
    return bytes === undefined ? undefined : Buffer.from(bytes, "latin1");
}
const isArgument = (value) => typeof value === "string" && !/[\0\p{Cs}]/u.test(value);
/** The invocation, or a phrase that says why the input is none. */
function invocationOf(input) {
    if (!(input instanceof json_value/* JsonObject */.Y5)) {
        const stdin = contentOf(input);
        return stdin ? { args: [], stdin, files: new Map() } : `it is ${CONTENT}`;
    }
    const unknown = input.members.find(([key]) => !["args", "stdin", "files"].includes(key));
    if (unknown)
        return `it has the key ${JSON.stringify(unknown[0])}`;
    const args = input.get("args") ?? [];
    if (!(0,json_value/* isArray */.cy)(args) || !args.every(isArgument))
        return 'its "args" is not an array of texts without NUL';
    const stdin = contentOf(input.get("stdin") ?? "");
    if (!stdin)
        return `its "stdin" is ${CONTENT}`;
    const listed = input.get("files") ?? new json_value/* JsonObject */.Y5([]);
    if (!(listed instanceof json_value/* JsonObject */.Y5))
        return 'its "files" is not an object';
    const files = new Map();
    for (const [name, value] of listed.members) {
        const content = contentOf(value);
        if (!content)
            return `its file ${JSON.stringify(name)} is ${CONTENT}`;
        if (!isArgument(name) || !isFileName(name))
            return `${JSON.stringify(name)} is not a plain relative path with forward slashes`;
        files.set(name, content);
    }
    return { args, stdin, files };
}
/** Decides for drawn, explored and shrunk inputs alike, since all of them pass it on their way to a program. */
class Admission {
    givenArguments = new Set();
    variesArguments;
    /** `given` are the inputs that the user wrote. It throws if one of them, or all that are drawn, fit no program. */
    constructor(given, domain) {
        const samples = given.map((input) => {
            const invocation = invocationOf(input);
            if (typeof invocation === "string")
                throw unfit(input, invocation);
            this.givenArguments.add(JSON.stringify(invocation.args));
            return invocation;
        });
        const hasArguments = (each) => typeof each !== "string" && each.args.length > 0;
        const drawn = domain ? Array.from({ length: DRAWS }, (_, i) => domain.draw(0n, given.length + i)) : [];
        const invocations = [...samples, ...drawn.map(invocationOf)];
        const [first] = invocations;
        if (typeof first === "string" && invocations.every((each) => typeof each === "string"))
            throw unfit(drawn[0], first);
        this.variesArguments = invocations.some(hasArguments);
    }
    /** Undefined for an input that is not to be run. */
    admit(input) {
        const invocation = invocationOf(input);
        if (typeof invocation === "string")
            return undefined;
        const { args } = invocation;
        // Only a whole list is the user's. Of ["-o", "out", "/data"], shrinking would make ["-o", "/data"].
        if (args.length === 0 || this.givenArguments.has(JSON.stringify(args)))
            return invocation;
        return this.variesArguments && args.every(staysInside) ? invocation : undefined;
    }
}
function unfit(input, why) {
    return new errors/* UsageError */.eb(`a program cannot be given ${(0,wording/* clip */.$Q)((0,executor/* encode */.lF)(input).text)}: ${why}.\n` +
        'Give it a text or an array of bytes for standard input, or an object with any of "args", "stdin" and "files".');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
;// CONCATENATED MODULE: ./core/execute/direct/implementation.ts
function isLoss(attempt) {
    return attempt !== undefined && "type" in attempt;
}

// EXTERNAL MODULE: ./core/execute/process/child.ts + 4 modules
var process_child = __webpack_require__(35590);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./core/model/text-file.ts + 1 modules
var text_file = __webpack_require__(58873);
;// CONCATENATED MODULE: ./core/execute/program/folder.ts
/** The folder of one run of a program: filled from the input, and read back for the result. */









/** For standard output, and again for the files that a run leaves. */
const MAX_OUTPUT_BYTES = 8 * 2 ** 20;
const MAX_ENTRIES = 10_000;
/** How a file system refuses a name: it is too long, holds a forbidden character, or is taken by another. */
const BAD_NAME = new Set(["ENAMETOOLONG", "EINVAL", "EILSEQ", "ENOENT", "EEXIST", "EISDIR", "ENOTDIR"]);
class Folder {
    path;
    constructor() {
        try {
            this.path = external_node_fs_.realpathSync.native((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "polyform-run-")));
        }
        catch (error) {
            throw noRoom(error);
        }
    }
    /** False if this system cannot hold files of these names. */
    fill(files) {
        try {
            for (const [name, content] of files) {
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(this.path, name)), { recursive: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.path, name), content, { flag: "wx" });
            }
            return true;
        }
        catch (error) {
            if (BAD_NAME.has((0,errors/* codeOf */.$N)(error) ?? ""))
                return false;
            throw noRoom(error);
        }
    }
    /** Text where it is UTF-8, and otherwise bytes. Each run has another folder, so its path is taken out. */
    valueOf(output) {
        const own = Buffer.from(this.path).toString("latin1");
        const bytes = output.toString("latin1").replaceAll(own, "<folder>");
        return (0,external_node_buffer_.isUtf8)(output) ? Buffer.from(bytes, "latin1").toString() : (0,schema_bytes/* byteArrayOf */.jv)(bytes);
    }
    /** What differs from the `given` files, by name. Undefined if that is beyond the limits. */
    changes(given) {
        const changed = [];
        const deleted = new Set(given.keys());
        let [room, count] = [MAX_OUTPUT_BYTES, 0];
        for (const { path, name, stats } of this.entries()) {
            const before = given.get(name);
            deleted.delete(name);
            if (++count > MAX_ENTRIES + given.size)
                return undefined;
            if (stats.isSymbolicLink())
                changed.push([name, (0,json_value/* toJson */.aB)({ link: this.valueOf((0,external_node_fs_.readlinkSync)(path, "buffer")) })]);
            else if (stats.isDirectory()) {
                const wasThere = [...given.keys()].some((file) => file.startsWith(`${name}/`));
                if (!wasThere && (0,external_node_fs_.readdirSync)(path).length === 0)
                    changed.push([name, (0,json_value/* toJson */.aB)({ folder: true })]);
            }
            else if (!stats.isFile())
                changed.push([name, (0,json_value/* toJson */.aB)({ special: true })]);
            else if (stats.size > room && stats.size !== before?.length)
                return undefined;
            else {
                const content = contentAt(path);
                if (content && before?.equals(content))
                    continue;
                room -= content?.length ?? 0;
                changed.push([name, content ? this.valueOf(content) : (0,json_value/* toJson */.aB)({ unreadable: true })]);
            }
        }
        for (const name of deleted)
            changed.push([name, null]);
        return new json_value/* JsonObject */.Y5(changed.sort(([a], [b]) => (a < b ? -1 : 1)));
    }
    /** False if something is left. */
    async remove() {
        const attempt = async (prepare) => {
            try {
                prepare();
                await (0,promises_.rm)(this.path, { recursive: true, force: true, maxRetries: 3 });
                return true;
            }
            catch {
                return false;
            }
        };
        // Listing the entries opens the folders that the program has locked.
        return (await attempt(() => undefined)) || attempt(() => [...this.entries()]);
    }
    /** Links are never followed. */
    *entries(path = Buffer.from(this.path), prefix = "") {
        const own = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false });
        if (!own?.isDirectory())
            return;
        if (prefix === "")
            unlock(path, own.mode);
        for (const bytes of (0,external_node_fs_.readdirSync)(path, "buffer")) {
            const inner = Buffer.concat([path, Buffer.from(external_node_path_.sep), bytes]);
            const name = prefix + bytes.toString((0,external_node_buffer_.isUtf8)(bytes) ? "utf8" : "latin1");
            const stats = (0,external_node_fs_.lstatSync)(inner);
            if (stats.isDirectory())
                unlock(inner, stats.mode);
            yield { path: inner, name, stats };
            if (stats.isDirectory())
                yield* this.entries(inner, `${name}/`);
        }
    }
}
function unlock(folder, mode) {
    if ((mode & 0o700) !== 0o700)
        (0,external_node_fs_.chmodSync)(folder, 0o700);
}
function contentAt(path) {
    try {
        return (0,external_node_fs_.readFileSync)(path);
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === "EACCES")
            return undefined;
        throw error;
    }
}
function noRoom(error) {
    return new errors/* HarnessError */.tj(`cannot prepare a folder for a run in ${(0,external_node_os_.tmpdir)()}: ${(0,text_file/* fileTrouble */.AG)(error)}.\nMend that, or point TMPDIR (TEMP on Windows) at another folder.`);
}

;// CONCATENATED MODULE: ./core/execute/program/program.ts
/**
 * A program as one side of a comparison. Each input gets a new process in a new, empty folder, and the
 * result is what that process printed and left there. Nothing holds it inside: this is no sandbox.
 */









const MAX_REMOVALS = 8;
const LIMIT = `${MAX_OUTPUT_BYTES / 2 ** 20} MiB`;
class ProgramImplementation {
    id;
    options;
    batches = false;
    env;
    removals = new Set();
    piped = false;
    constructor(id, options) {
        this.id = id;
        this.options = options;
        const { env } = options;
        // A sanitizer exits with 1 or carries on, and either could agree with the other side. Later settings win.
        this.env = {
            ...env,
            ASAN_OPTIONS: `abort_on_error=1:${env.ASAN_OPTIONS ?? ""}`,
            UBSAN_OPTIONS: `halt_on_error=1:abort_on_error=1:${env.UBSAN_OPTIONS ?? ""}`,
        };
    }
    async run(inputs, options) {
        const attempts = [];
        for (const { input } of inputs) {
            if (options.signal.aborted)
                break;
            const invocation = this.options.admission.admit(input);
            const attempt = invocation && (await this.attempt(invocation, options));
            if (options.signal.aborted)
                break;
            attempts.push(attempt);
            if (isLoss(attempt))
                break;
        }
        return attempts;
    }
    /** No process outlives its input, but its folder may. */
    async close() {
        await Promise.all(this.removals);
    }
    // Removing a folder can wait on the disk for as long as a small program runs, so the next run goes ahead.
    async discard(folder) {
        const removal = folder.remove().then((isGone) => {
            this.removals.delete(removal);
            if (!isGone)
                this.options.warn(`could not remove the temporary folder ${folder.path}. Delete it by hand.`);
        });
        this.removals.add(removal);
        if (this.removals.size > MAX_REMOVALS)
            await removal;
    }
    async attempt(invocation, options) {
        const folder = new Folder();
        try {
            if (!folder.fill(invocation.files))
                return undefined;
            const program = {
                command: [...this.commandFor(invocation), ...invocation.args],
                cwd: folder.path,
                env: { ...this.env, PWD: folder.path },
                piped: this.piped,
            };
            const run = await runOnce(program, invocation.stdin, options);
            if (!run.ending.started)
                return this.notStarted(run.ending, invocation);
            if (run.cut === "timeout") {
                const how = `did not end within ${(0,duration/* printDuration */.cb)(options.timeoutMs)}`;
                return { type: "loss", cause: "timeout", how, stderr: run.stderr };
            }
            if (run.cut || !(0,process_child/* needsPipes */.Tm)(program, run.stderr))
                return (0,model_result/* withDetail */._2)(resultOf(run, folder, invocation), run.stderr.replaceAll(folder.path, "<folder>"));
        }
        finally {
            await this.discard(folder);
        }
        this.piped = true;
        return this.attempt(invocation, options);
    }
    /** A file of the input takes the place of the project's file of that name. */
    commandFor({ files }) {
        const { command, root } = this.options;
        const [program, ...args] = command;
        const names = [...files.keys()];
        return [program, ...args.map((word) => names.find((name) => (0,external_node_path_.join)(root, name) === word) ?? word)];
    }
    notStarted({ how, fix: known }, { args }) {
        // The system limits the length of a command line, so there is nothing to compare on such an input.
        if (args.length > 0 && /E2BIG|ENAMETOOLONG/.test(how))
            return undefined;
        const { command, root } = this.options;
        const [program] = command;
        let fix = `Install "${program}" and put it on PATH, or correct the command.`;
        if (!(0,external_node_path_.isAbsolute)(program) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, program)))
            fix = `For the project's own file, write ./${program}.`;
        else if ((0,external_node_path_.isAbsolute)(program)) {
            fix = (0,external_node_fs_.existsSync)(program)
                ? "Make it executable, and check that the interpreter on its first line exists."
                : "Build it first, or correct its path.";
        }
        throw new errors/* HarnessError */.tj(`${this.id} cannot be used: ${program} ${how}.\n${known ?? fix}`);
    }
}
async function runOnce(program, stdin, { timeoutMs, signal }) {
    const chunks = [];
    let size = 0;
    let cut;
    const end = (why) => {
        if (cut)
            return;
        cut = why;
        void child.kill();
    };
    const onStdout = (chunk) => {
        size += chunk.length;
        if (size > MAX_OUTPUT_BYTES)
            end("output");
        else
            chunks.push(chunk);
    };
    const child = (0,process_child/* startTask */.gc)(program, { input: stdin, timeoutMs, onLate: () => end("timeout") }, onStdout);
    const stop = () => end("stopped");
    signal.addEventListener("abort", stop);
    const ending = await child.ended;
    signal.removeEventListener("abort", stop);
    return { ending, stdout: Buffer.concat(chunks), stderr: child.stderr.text, cut };
}
function resultOf({ ending, stdout, cut }, folder, invocation) {
    if (cut === "output")
        return { crash: `the program printed more than ${LIMIT}` };
    if (ending.bySignal)
        return { crash: `the program ${ending.how}` };
    let files;
    try {
        files = folder.changes(invocation.files);
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === undefined)
            throw error;
        return { crash: `the program left files that cannot be read (${(0,errors/* codeOf */.$N)(error)})` };
    }
    if (!files)
        return { crash: `the program left more than ${LIMIT} or ${MAX_ENTRIES} files` };
    const output = { stdout: folder.valueOf(stdout), files };
    // grep, diff and cmp give their answer with a code that is not 0, so the output still counts.
    return ending.clean
        ? { ok: (0,json_value/* toJson */.aB)(output) }
        : { error: (0,json_value/* toJson */.aB)({ kind: `exit_${ending.code}`, ...output }) };
}

;// CONCATENATED MODULE: ./core/execute/program/open.ts



/** `text` is what follows `run:`. */
function openProgram(id, text, setting) {
    const { root, env, domain, given = [], revision, warn } = setting;
    const command = (0,program_command/* inProject */.nO)((0,program_command/* splitCommand */.GW)(text), root);
    const admission = new Admission([...(domain?.samples ?? []), ...given], domain);
    if (!revision)
        return new ProgramImplementation(id, { command, root, env, admission, warn });
    const { name, checkout } = revision;
    return new ProgramImplementation(id, {
        command: (0,program_command/* inRevision */.dZ)(command, checkout, name),
        root: checkout.root,
        env: checkout.env,
        admission,
        warn,
    });
}

// EXTERNAL MODULE: ./core/execute/protocol/harness.ts + 4 modules
var protocol_harness = __webpack_require__(80746);
;// CONCATENATED MODULE: ./core/execute/direct/arguments.ts
/** How an input becomes the arguments of each function. One function's parameters lead, and name its parts. */

/** Undefined unless the input has the required parameters and no others, by name or in order. */
function partsOf(input, lead) {
    let given = [];
    if (input instanceof json_value/* JsonObject */.Y5) {
        given = input.members.map(([key, value]) => [lead.findIndex(({ name }) => name === key), value]);
    }
    else if ((0,json_value/* isArray */.cy)(input) && input.length <= lead.filter(({ positional }) => positional).length) {
        given = input.map((value, at) => [at, value]);
    }
    else
        return undefined;
    const isComplete = lead.every(({ required }, at) => !required || given.some(([other]) => other === at));
    return isComplete && given.every(([at]) => at >= 0) ? given : undefined;
}
/**
 * Decided once for all inputs, so that a document which happens to be a short array is not spread over
 * the options of a function such as `stringify(value, replacer, space)`.
 */
function conventionOf(examples, lead) {
    const [first, second] = lead;
    if (!first || !second)
        return "whole";
    const takesOneList = !second.required && first.schema instanceof json_value/* JsonObject */.Y5 && first.schema.get("type") === "array";
    const spreads = (input) => partsOf(input, lead) !== undefined && !((0,json_value/* isArray */.cy)(input) && (takesOneList || !second.positional));
    return examples.every(spreads) ? "parts" : "whole";
}
const arguments_plain = (name) => name.replaceAll("_", "").toLowerCase();
/**
 * For each leading parameter, the one of `own` that gets its argument: that of the same name, where
 * `unit_price` is `unitPrice`, and otherwise the one in the same position.
 */
function counterparts(lead, own) {
    const byName = lead.map((leading) => own.find(({ name }) => arguments_plain(name) === arguments_plain(leading.name)));
    return lead.map((leading, at) => {
        const inPlace = own[at];
        const isFree = inPlace?.positional && leading.positional && !byName.includes(inPlace);
        const found = byName[at] ?? (isFree ? inPlace : undefined);
        return found?.rest === leading.rest ? found : undefined;
    });
}
/** For inputs that follow the convention. `own` is unset for a function whose parameters are not known. */
function binder(convention, lead, own) {
    const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
    return (input) => {
        const given = convention === "whole" ? [[0, input]] : partsOf(input, lead);
        if (given.every(([at]) => names[at] !== undefined))
            return new json_value/* JsonObject */.Y5(given.map(([at, value]) => [names[at], value]));
        const inOrder = [];
        for (const [at, value] of given)
            inOrder[at] = lead[at]?.rest && (0,json_value/* isArray */.cy)(value) ? [...value] : [value];
        return Array.from(inOrder, (values) => values ?? [null]).flat();
    };
}

// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(74748);
// EXTERNAL MODULE: ./core/execute/guide.ts + 1 modules
var guide = __webpack_require__(15362);
// EXTERNAL MODULE: ./core/execute/measurement.ts
var measurement = __webpack_require__(1552);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(59585);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var requests = __webpack_require__(77023);
// EXTERNAL MODULE: ./core/execute/protocol/words.ts
var protocol_words = __webpack_require__(71808);
;// CONCATENATED MODULE: ./core/execute/direct/host/hosted-function.ts







/** The one function that every host serves. */
const CALL = "call";
/** The error of a call whose result is too large to send. */
const RESULT_TOO_LARGE = "ResultTooLarge";
/** A function in a host process, which is a harness with one implementation. */
class HostedFunction {
    id;
    harness;
    argumentsOf;
    ofRevision;
    batches = true;
    /** `argumentsOf` gives an array of positional arguments, or an object keyed by this function's parameters. */
    constructor(id, harness, argumentsOf, ofRevision) {
        this.id = id;
        this.harness = harness;
        this.argumentsOf = argumentsOf;
        this.ofRevision = ofRevision;
    }
    async run(inputs, options) {
        const requests = inputs.map(this.requestOf);
        return (await this.harness.answer(CALL, requests, options)).map((reply) => {
            if (reply.type === "loss")
                return reply;
            if (reply.type === "answer")
                return reply.outcomes[0]?.result;
            if (reply.what === replies/* TOO_LARGE */.PH.what)
                return { error: RESULT_TOO_LARGE };
            throw (0,wording/* faultError */.fC)(reply);
        });
    }
    async words() {
        const words = await (0,protocol_words/* wordsOf */.Z)(this.harness, CALL);
        return this.ofRevision ? words.map((word) => ({ ...word, ofRevision: true })) : words;
    }
    close() {
        return this.harness.close();
    }
    tracer() {
        return (0,measurement/* tracerOver */.WR)([this.harness], this.requestOf);
    }
    guide(signal) {
        return this.ofRevision ? undefined : (0,guide/* guideOver */.v)(this.harness, CALL, this.requestOf, signal);
    }
    requestOf = ({ input }) => (0,requests/* evaluateRequest */.LO)(CALL, (0,print/* printJson */.Q2)(this.argumentsOf(input)));
}

;// CONCATENATED MODULE: ./core/execute/direct/patience.ts
/**
 * Keeps a run moving when a large number makes every implementation run out of time or memory, as a
 * count does. Such an input shows no difference and costs a timeout, so others like it are not run.
 */

/** Numbers up to this are never blamed. */
const SMALL = 8;
function* magnitudesIn(value, field = "") {
    if (value instanceof json_value/* JsonNumber */.WP)
        yield [field, Math.min(Math.abs(Number(value.text)), Number.MAX_VALUE)];
    else if ((0,json_value/* isArray */.cy)(value))
        // A short array may be a tuple of arguments, whose positions mean different things.
        for (const [at, item] of value.entries())
            yield* magnitudesIn(item, `${field}/${value.length <= 4 ? at : "*"}`);
    else if (value instanceof json_value/* JsonObject */.Y5)
        for (const [key, member] of value.members)
            yield* magnitudesIn(member, `${field}/${key}`);
}
// Keys may come from the input, so the memory of them is bounded.
const MAX_FIELDS = 1000;
class Patience {
    /** By field, the largest magnitude that is still run. */
    limits = new Map();
    finished = new Map();
    allows(input) {
        if (this.limits.size === 0)
            return true;
        for (const [field, size] of magnitudesIn(input))
            if (size > (this.limits.get(field) ?? size))
                return false;
        return true;
    }
    /** Some implementation gave a value for this input. */
    noteFinished(input) {
        for (const [field, size] of magnitudesIn(input)) {
            const isRecord = size > (this.finished.get(field) ?? 0);
            if (isRecord && (this.finished.size < MAX_FIELDS || this.finished.has(field)))
                this.finished.set(field, size);
        }
    }
    /** Suspects the numbers that are larger than any that finished in their field, and failing those the largest. */
    noteExhausted(input) {
        const large = [...magnitudesIn(input)].filter(([, size]) => size > SMALL).sort((a, b) => b[1] - a[1]);
        const records = large.filter(([field, size]) => size > (this.finished.get(field) ?? 0));
        for (const [field, size] of records.length > 0 ? records : large.slice(0, 1)) {
            // The root comes down from 2^63 to a loop's worth in two steps, and to a recursion's in four.
            const limit = Math.max(SMALL, Math.floor(Math.sqrt(Math.min(size, 2 ** 32))));
            this.limits.set(field, Math.min(limit, this.limits.get(field) ?? limit));
        }
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./core/execute/direct/reception.ts
/** How the inputs were received. Implementations that refuse everything agree, and that must not pass. */





const FEW_ACCEPTED = 0.05;
const JUDGED = { least: 20, most: 2000 };
const WAY_PAST = "Give a few inputs that they accept with --samples PATH, or describe such inputs with --schema, --regex, --grammar or narrower types.";
class Reception {
    name;
    timeoutMs;
    accepted = 0;
    hasPair = false;
    drawn = { accepted: 0, refused: 0 };
    /** An empty text that is accepted again and again is one input. */
    seen = new Set();
    refusal;
    skips = new Map();
    exhausting;
    /** It stops growing at two. */
    results = new Set();
    constructor(name, timeoutMs) {
        this.name = name;
        this.timeoutMs = timeoutMs;
    }
    /** True if any implementation gave a value. */
    note({ input, text }, outcomes, isDrawn) {
        const isAccepted = outcomes.some(({ result }) => "ok" in result);
        if (isAccepted)
            this.accepted++;
        this.hasPair ||= outcomes.filter(({ result }) => !("skip" in result)).length > 1;
        const key = isDrawn && this.seen.size < JUDGED.most && (0,external_node_crypto_.createHash)("sha1").update(text).digest("base64");
        if (key && !this.seen.has(key)) {
            this.seen.add(key);
            this.drawn[isAccepted ? "accepted" : "refused"]++;
        }
        for (const { result } of outcomes) {
            if (this.results.size > 1 || "skip" in result)
                continue;
            this.results.add("ok" in result ? (0,print/* printJson */.Q2)(result.ok) : "");
        }
        if (!isAccepted && outcomes.some(({ result }) => "error" in result))
            this.refusal ??= { input, outcomes };
        for (const { implementation, result } of outcomes)
            if ("skip" in result && !this.skips.has(implementation))
                this.skips.set(implementation, result.skip);
        return isAccepted;
    }
    noteExhausted(input) {
        this.exhausting ??= input;
    }
    review(limits) {
        const { name, drawn } = this;
        const warnings = [...this.skips].map(([id, why]) => `${name}: ${id} was left out where an input did not fit its types, as in: ${why}.`);
        const [skip] = this.skips;
        if (skip && !this.hasPair) {
            const fix = "If a field was renamed or added, compare two small functions that take the same arguments.";
            return { emptiness: `no input fits the types of ${skip[0]}: ${skip[1]}.\n${fix}`, warnings: [] };
        }
        const slowness = this.slowness(limits);
        const total = drawn.accepted + drawn.refused;
        if (this.accepted === 0 && (this.refusal || slowness)) {
            const why = this.refusal
                ? `no implementation accepted any input.\n${this.example()}${this.wayPast()}`
                : slowness;
            return { emptiness: why, warnings };
        }
        if (slowness)
            warnings.push(`${name}: ${slowness}`);
        if (this.refusal && total >= JUDGED.least && drawn.accepted < FEW_ACCEPTED * total) {
            warnings.push(`${name}: every implementation refused ${drawn.refused.toLocaleString("en")} of ${total.toLocaleString("en")} different inputs, so little was tested.\n${this.example()}${this.wayPast()}`);
        }
        const [result = "", other] = this.results;
        if (other === undefined && drawn.accepted >= JUDGED.least) {
            warnings.push(`${name}: every input gave ${(0,wording/* clip */.$Q)(result)}, so little may have been tested.\n` +
                "Give inputs that reach other results with --samples PATH. If the work shows elsewhere, such as in what a function prints, compare one that returns it.");
        }
        return { warnings };
    }
    wayPast() {
        const { input, outcomes = [] } = this.refusal ?? {};
        const details = outcomes.map(({ result }) => (0,model_result/* detailOf */.Rw)(result) ?? "").join("\n");
        const isOfProgram = outcomes.some(({ result }) => "error" in result && (0,model_result/* errorKind */.f8)(result.error)?.startsWith("exit_"));
        if (isOfProgram && /no such file/i.test(details))
            return `A program starts in an empty folder: check the file's name, and write it with a slash, as in ./data.csv.\n${WAY_PAST}`;
        if (!isOfProgram && typeof input === "string" && /^\s*([[{]|-?[\d.]+\s*$)/.test(input))
            return `That input is a text. To give the JSON that it spells, write each input on a line of a .jsonl file.\n${WAY_PAST}`;
        return WAY_PAST;
    }
    example() {
        const { input = null, outcomes = [] } = this.refusal ?? {};
        const lines = outcomes.flatMap(({ implementation, result }) => {
            if (!("error" in result))
                return [];
            const kind = typeof result.error === "string" ? result.error : (0,print/* printJson */.Q2)(result.error);
            const message = (0,model_result/* detailOf */.Rw)(result)?.trim().replace(/\s+/g, " ");
            return [`    ${implementation}: ${(0,wording/* clip */.$Q)(message ? `${kind}: ${message}` : kind)}\n`];
        });
        return `For the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(input))}:\n${lines.join("")}`;
    }
    slowness(limits) {
        if (this.exhausting === undefined)
            return undefined;
        const bounds = [...limits].slice(0, 5).map(([field, limit]) => `${field || "a value"} beyond ±${limit}`);
        return (`the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(this.exhausting))} needs more than ${(0,duration/* printDuration */.cb)(this.timeoutMs)} or too much memory in every implementation, so it was not compared` +
            `${bounds.length > 0 ? `, nor were later inputs with ${bounds.join(" or ")}` : ""}.\n` +
            "Bound the inputs in their types or with --assume, or raise --timeout.");
    }
}

;// CONCATENATED MODULE: ./core/execute/direct/direct-executor.ts
/**
 * Compares implementations that have no harness. Inputs are drawn from a domain, each implementation
 * runs them in processes of its own, and so a death or a hang is always that of one side.
 */









/** A timeout is a difference only if another implementation needs at most this share of the time. */
const CLEARLY_FASTER = 0.25;
function isExhausted(attempt) {
    if (isLoss(attempt))
        return attempt.cause === "timeout" || /out of memory|invalid size/.test(attempt.stderr);
    return (attempt !== undefined &&
        "error" in attempt &&
        ["MemoryError", RESULT_TOO_LARGE].includes(attempt.error));
}
class DirectExecutor {
    parts;
    functionName;
    pacing;
    peerNames = [];
    lastStderr = "";
    drawsCases = true;
    whyInvalid = "";
    patience = new Patience();
    reception;
    constructor(parts) {
        this.parts = parts;
        this.functionName = parts.name;
        const batches = parts.implementations.every((implementation) => implementation.batches);
        this.pacing = { batchesCases: batches, batchesInputs: batches, batchesPerJob: 1 };
        this.reception = new Reception(parts.name, parts.timeoutMs);
    }
    generate(seed, caseNumbers, signal) {
        const inputs = caseNumbers.map((caseNumber) => (0,executor/* encode */.lF)(this.parts.domain.draw(seed, caseNumber)));
        return this.runBatch(inputs, true, signal);
    }
    evaluate(inputs, signal) {
        return this.runBatch(inputs, false, signal);
    }
    async execute(testCase, given = {}) {
        const { domain, implementations, signal } = this.parts;
        const encoded = (0,executor/* encode */.lF)("input" in testCase ? testCase.input : domain.draw(testCase.seed, testCase.caseNumber));
        this.whyInvalid = "it is outside the types, samples, schema, regex or grammar that the inputs come from";
        if (!domain.contains(encoded.input))
            return undefined;
        const options = { fresh: given.fresh, timeoutMs: given.timeoutMs ?? this.parts.timeoutMs, signal };
        const lists = await Promise.all(implementations.map((each) => each.run([encoded], options)));
        if (lists.some((list) => list.length === 0))
            throw new errors/* Stopped */.C9();
        const attempts = lists.map(([attempt]) => attempt);
        if (!(await this.isTooCostly(encoded, attempts, options)))
            return this.observe(encoded, attempts);
        this.whyInvalid = "every implementation runs out of time or memory on it, or nearly so";
        return undefined;
    }
    async restart() {
        await Promise.all(this.parts.implementations.map((implementation) => implementation.close()));
    }
    async words() {
        return (await Promise.all(this.parts.implementations.map((each) => each.words?.() ?? []))).flat();
    }
    tracer() {
        return (0,measurement/* jointTracer */.Wj)(this.parts.implementations.flatMap((each) => each.tracer?.() ?? []));
    }
    guide(signal) {
        return (0,guide/* jointGuide */.$)(this.parts.implementations.map((each) => each.guide?.(signal)));
    }
    review() {
        return this.reception.review(this.patience.limits);
    }
    /** It ends after the first input on which a process was lost. */
    async runBatch(inputs, isDrawn, signal = this.parts.signal) {
        const { domain, implementations, timeoutMs } = this.parts;
        const options = { timeoutMs, signal };
        const admitted = inputs.map(({ input }) => this.patience.allows(input) && domain.contains(input));
        const sent = inputs.filter((_, i) => admitted[i]);
        const lists = sent.length === 0 ? [] : await Promise.all(implementations.map((each) => each.run(sent, options)));
        const executions = [];
        let at = 0;
        for (const [i, encoded] of inputs.entries()) {
            if (!admitted[i]) {
                executions.push(undefined);
                continue;
            }
            if (lists.some((list) => list.length <= at))
                break;
            const attempts = lists.map((list) => list[at]);
            at++;
            if (attempts.some(isExhausted) && (await this.isTooCostly(encoded, attempts, options))) {
                if (signal.aborted)
                    break;
                this.patience.noteExhausted(encoded.input);
                this.reception.noteExhausted(encoded.input);
                executions.push(undefined);
                continue;
            }
            const observation = this.observe(encoded, attempts);
            if (observation && this.reception.note(encoded, observation.outcomes, isDrawn))
                this.patience.noteFinished(encoded.input);
            executions.push(observation);
        }
        return executions;
    }
    /** Whether all ran out of time or memory, or nearly did. Of two equally slow functions, one may just finish. */
    async isTooCostly(encoded, attempts, { timeoutMs, signal }) {
        if (attempts.every(isExhausted))
            return true;
        if (!attempts.some((attempt) => isLoss(attempt) && attempt.cause === "timeout"))
            return false;
        for (const implementation of this.parts.implementations.filter((_, i) => !isExhausted(attempts[i]))) {
            const again = await implementation.run([encoded], { timeoutMs: CLEARLY_FASTER * timeoutMs, signal });
            if (!again.some(isExhausted))
                return false;
        }
        return true;
    }
    observe({ input, text }, attempts) {
        if (attempts.includes(undefined)) {
            this.whyInvalid = "it breaks a bound in the types, or cannot be given to a program";
            return undefined;
        }
        const outcomes = this.parts.implementations.map(({ id }, i) => {
            const attempt = attempts[i];
            return { implementation: id, result: isLoss(attempt) ? (0,observation/* fatalResult */.A)(attempt) : attempt };
        });
        return { input, inputText: text, outcomes, loss: attempts.find(isLoss), size: text.length };
    }
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(60068);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/model/read-document.ts
var read_document = __webpack_require__(25504);
// EXTERNAL MODULE: ./core/execute/process/run-command.ts
var run_command = __webpack_require__(70787);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(42595);
// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(73322);
;// CONCATENATED MODULE: ./core/execute/direct/host/launch.ts
/** Starts the host of a function with the project's own interpreter and packages. */







/** The target's file, or library, as it is found in this place. */
function moduleOf({ source, module }, { root, revision }) {
    if (source === "library")
        return module;
    const path = (0,external_node_path_.resolve)(root, module);
    return revision?.checkout.trees.counterpart(path) ?? path;
}
/** `answer` is the file in which the host puts what `examine` finds. */
function hostProgram(mode, target, place, more = {}) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(place.scratch, "host-"));
    const [request, answer] = [(0,external_node_path_.join)(folder, "request.json"), (0,external_node_path_.join)(folder, "answer.json")];
    (0,external_node_fs_.writeFileSync)(request, (0,print/* printJson */.Q2)((0,json_value/* toJson */.aB)({ ...target, module: moduleOf(target, place), answer, scratch: place.scratch, ...more })));
    const { root: cwd, env } = place.revision?.checkout ?? place;
    const [file, ...args] = interpreterOf(target, place);
    const python = {
        PYTHONDONTWRITEBYTECODE: "1",
        // Otherwise a list made from a set would have another order in each process.
        PYTHONHASHSEED: env.PYTHONHASHSEED || "0",
    };
    const command = [file, ...args, ...hostOf(target), mode, request];
    return { program: { command, cwd, env: { ...env, ...python, PWD: cwd } }, answer };
}
function hostOf({ language }) {
    if (language === "python")
        return [(0,adapters/* adapterPath */.d)("python/host.py")];
    // Only code on the command line imports packages as if it lay in the project's folder.
    const url = JSON.stringify((0,external_node_url_.pathToFileURL)((0,adapters/* adapterPath */.d)("javascript/host/main.mjs")).href);
    return ["--eval", `import(${url}).then(({ main }) => main((name) => import(name)))`];
}
function interpreterOf({ language, source, module }, { root, env }) {
    if (language === "javascript") {
        // The Action runs on the runner's Node, and the project on the one that its workflow installs.
        const onPath = (env.PATH ?? "")
            .split(external_node_path_.delimiter)
            .map((folder) => (0,external_node_path_.join)(folder, platform/* IS_WINDOWS */.H ? "node.exe" : "node"));
        return [onPath.some(external_node_fs_.existsSync) ? "node" : process.execPath];
    }
    const start = source === "file" ? (0,external_node_path_.dirname)((0,external_node_path_.resolve)(root, module)) : root;
    const environments = [
        ...(env.VIRTUAL_ENV ? [env.VIRTUAL_ENV] : []),
        ...[...upFrom(start), ...upFrom(root)].flatMap((folder) => [".venv", "venv"].map((name) => (0,external_node_path_.join)(folder, name))),
    ];
    const found = environments
        .map((folder) => (0,external_node_path_.join)(folder, platform/* IS_WINDOWS */.H ? "Scripts/python.exe" : "bin/python"))
        .find(external_node_fs_.existsSync);
    return [found ?? (platform/* IS_WINDOWS */.H ? "python" : "python3")];
}
/** As far as the top of the repository, above which an environment is another project's. */
function upFrom(start) {
    const folders = [start];
    for (let folder = start; !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".git")); folders.push(folder)) {
        if (folder === (0,external_node_path_.dirname)(folder))
            return [start];
        folder = (0,external_node_path_.dirname)(folder);
    }
    return folders;
}

;// CONCATENATED MODULE: ./core/execute/direct/host/inspect.ts
/** Loads a function once, to learn its parameters or why it cannot be used. */











const SHOWN_NAMES = 15;
const parameter = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    required: schemas/* boolean */.zMY(),
    positional: schemas/* boolean */.zMY(),
    rest: schemas/* boolean */.zMY(),
    /** The type in words, for a Python function that has none to borrow. */
    annotation: schemas/* string */.YjP().nullish(),
    schema: fields/* anyJson */.P8.optional(),
    /** Why there is no schema. It follows the parameter's name. */
    problem: schemas/* string */.YjP().nullish(),
});
const failure = (0,fields/* record */.g1)({
    type: schemas/* enum */.k5n(["import", "name", "value", "method", "compiler"]),
    trace: schemas/* string */.YjP().default(""),
    missing: schemas/* string */.YjP().nullish(),
    step: schemas/* string */.YjP().optional(),
    names: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const inspection = (0,fields/* record */.g1)({
    failure: failure.optional(),
    /** The real path of the file that was loaded. */
    file: schemas/* string */.YjP().nullish(),
    /** Unset for a built-in function that does not tell them. */
    parameters: schemas/* array */.YOg(parameter).nullish(),
    /** What the schemas refer to under `$defs`. */
    definitions: fields/* anyJson */.P8.optional(),
    /** The numbers and texts that its source spells out. */
    constants: schemas/* array */.YOg(fields/* anyJson */.P8).default([]),
});
/** The target is not there. In a revision that may be as it should. */
class MissingTarget extends errors/* UsageError */.eb {
}
async function inspectFunction(target, place, limits) {
    const subject = place.revision ? `${target.module} of ${place.revision.name}` : target.module;
    if (target.source === "file" && !(0,external_node_fs_.existsSync)(moduleOf(target, place))) {
        throw new MissingTarget(place.revision
            ? `${place.revision.name} has no ${target.module}.\n${inRevisionFix(place.revision.name, target)}`
            : `there is no file ${target.module} in ${place.root}.\nCheck the path. A library is named as python:MODULE:FUNCTION or node:PACKAGE:FUNCTION.`);
    }
    const { program, answer } = hostProgram("examine", target, place);
    const timeout = AbortSignal.timeout(limits.timeoutMs);
    const ending = await (0,run_command/* runCommand */.d)(program, AbortSignal.any([limits.signal, timeout]), () => undefined);
    if (limits.signal.aborted)
        throw new errors/* Stopped */.C9();
    if (!ending.started) {
        throw new errors/* HarnessError */.tj(`${subject} needs ${program.command[0]}, which was not found.\nInstall it and put it on PATH, or activate the project's environment.`);
    }
    if (!ending.clean || !(0,external_node_fs_.existsSync)(answer)) {
        const how = timeout.aborted ? `took longer than ${(0,duration/* printDuration */.cb)(limits.timeoutMs)}` : ending.how;
        throw new errors/* HarnessError */.tj(`${subject} does not import: it ${how}.\n${indent(ending.output)}${mainGuard(target)}`);
    }
    const found = (0,read_document/* checkDocument */.sw)((0,parse/* parseJson */.q)((0,external_node_fs_.readFileSync)(answer, "utf8")), inspection);
    if (found.failure)
        throw explain(found.failure, subject, target, place);
    return found;
}
function explain({ type, trace, missing, step = "", names }, subject, target, place) {
    const list = names.slice(0, SHOWN_NAMES).join(", ") + (names.length > SHOWN_NAMES ? ", ..." : "");
    const isPython = target.language === "python";
    const others = names.length > 0 ? `Its functions are: ${list}` : "It has none.";
    if (type === "value")
        return new errors/* UsageError */.eb(`${target.name} in ${subject} is not a function.\n${others}`);
    if (type === "method") {
        return new errors/* UsageError */.eb(`${target.name} in ${subject} is a method, which needs an instance.\nExport a small function that makes one and calls ${step}, and compare that.`);
    }
    if (type === "name") {
        const what = `${subject} ${isPython ? "has" : "exports"} no function "${step}".`;
        if (place.revision)
            return new MissingTarget(`${what}\n${inRevisionFix(place.revision.name, target)}`);
        const guess = names.length > 0 ? ` Did you mean "${(0,nearest/* nearest */.p)(step, names)}"?` : "";
        return new MissingTarget(`${what}${guess}\n${others}`);
    }
    if (type === "compiler") {
        return new errors/* HarnessError */.tj(`${subject} is TypeScript, and the project has no compiler.\nInstall one: npm install --save-dev typescript`);
    }
    const [interpreter] = interpreterOf(target, place);
    let fix = /^SystemExit/m.test(trace) ? mainGuard(target) : "Mend that, and run this command again.";
    if (missing && place.revision) {
        fix = `${place.revision.name} runs with its committed files and the working tree's packages, and ${missing} is in neither. Install it, or commit it.`;
    }
    else if (missing && isPython) {
        fix = `Install the package that provides ${missing} for ${interpreter}, or activate the environment that has it.\nIf it is the project's own, put its folder on PYTHONPATH.`;
    }
    else if (missing) {
        fix = `Install it in ${place.root}: run \`npm install\`, or \`npm install ${missing}\` if package.json lacks it.`;
    }
    return new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(trace)}${fix}`);
}
function inRevisionFix(name, { source, module }) {
    const old = `old${source === "file" ? (0,external_node_path_.extname)(module) : ""}`;
    return `If it was moved or renamed, put the old file beside the new one (\`git show ${name}:PATH > ${old}\`) and give both as targets.`;
}
function mainGuard({ language }) {
    const guard = language === "python" ? 'under `if __name__ == "__main__":`' : "into a file of its own";
    return `If it runs a program as it loads, move that part ${guard.replace(/:`$/, "`")}.`;
}
function indent(text) {
    return text.trim() === "" ? "" : `${text.trimEnd().replace(/^/gm, "    ")}\n`;
}

// EXTERNAL MODULE: ./core/schema/random.ts
var schema_random = __webpack_require__(51223);
// EXTERNAL MODULE: ./core/schema/domain/values/exact.ts
var exact = __webpack_require__(24305);
;// CONCATENATED MODULE: ./core/schema/domain/drawing.ts


/** The first cases stay small, so that a plain difference shows before a huge count stalls a side. */
const GENTLE_CASES = 200;
/**
 * The state of one draw. Each draw picks its own leanings, as in swarm testing: with one set of odds for
 * all, a large input would nearly always hold some value that gets it refused, and never be all ties.
 */
class Drawing {
    constants;
    random;
    /** The most items that a collection usually has. */
    size;
    /** The most that an ordinary number usually is, so that the numbers of one input are comparable. */
    scale;
    /** Whether ordinary numbers may be negative. */
    signed;
    /** Whether many numbers are 0 or 1, through which another number reaches a sum or product unchanged. */
    neutral;
    /** Whether huge numbers, non-finite floats, far dates and long collections may appear. */
    extreme;
    /** How many more parts may be drawn before everything takes its smallest form. */
    fuel;
    edginess;
    sameness;
    literalness;
    memory = new Map();
    constructor(seed, caseNumber, attempt, constants) {
        this.constants = constants;
        const random = new schema_random/* Random */.o(`${seed}/${caseNumber}/${attempt}`);
        this.random = random;
        this.edginess = random.pick([0.02, 0.1, 0.1, 0.25, 0.25, 0.5, 0.8]);
        this.sameness = random.pick([0, 0.05, 0.15, 0.15, 0.3, 0.5]);
        this.literalness = random.pick([0, 0.1, 0.2, 0.2, 0.4, 0.7]);
        this.neutral = random.oneIn(8);
        this.size = random.pick([1, 2, 3, 3, 4, 5, 6, 8, 12]);
        this.scale = random.pick([3, 5, 10, 10, 20, 50, 100, 100, 200, 1000, 1000, 10_000, 100_000]);
        this.signed = random.oneIn(3);
        this.extreme = random.oneIn(8) && caseNumber >= GENTLE_CASES;
        this.fuel = this.extreme ? 400 : 30 + 12 * this.size;
    }
    wantsEdge() {
        return this.random.fraction() < this.edginess;
    }
    /** Now and then, one of the code's constants. */
    constant(kind) {
        const all = this.constants[kind];
        return all.length > 0 && this.random.fraction() < this.literalness ? this.random.pick(all) : undefined;
    }
    /** Now and then, a count up to `max` that is near a constant or an earlier number, which may be its limit. */
    tiedCount(max) {
        const number = this.constant("numbers") ?? this.echo("number");
        if (number?.places !== 0 || number.units < 2n || number.units > max)
            return undefined;
        return Math.min(max, Number(number.units) + this.random.pick([0, 0, 1, 1, -1]));
    }
    /** Lets a later number be tied to this length, as an index or a limit would be. */
    rememberLength(length) {
        if (this.random.oneIn(2))
            this.remember("number", (0,exact/* whole */.Dt)(length));
    }
    /** Now and then, a value of this kind from earlier in the same input. */
    echo(kind) {
        return this.random.fraction() < this.sameness ? this.recall(kind) : undefined;
    }
    recall(kind) {
        const values = this.memory.get(kind);
        return values && this.random.pick(values);
    }
    remember(kind, value) {
        const values = this.memory.get(kind);
        if (values)
            values.push(value);
        else
            this.memory.set(kind, [value]);
        return value;
    }
    /** How many items a collection or a repetition gets. `max` may be infinite. */
    count(min, max) {
        const { random } = this;
        if (min >= max || this.fuel <= 0)
            return min;
        const room = max - min;
        const tied = random.oneIn(3) ? this.tiedCount(Math.min(max, this.extreme ? 300 : 24)) : undefined;
        if (tied !== undefined && tied >= min)
            return tied;
        if (this.extreme && random.oneIn(6)) {
            const long = random.pick([16, 32, 64, 100, 128, 256]) + random.below(3) - 1;
            return room <= 2000 && random.oneIn(2) ? max - random.below(2) : min + Math.min(room, long);
        }
        if (this.wantsEdge()) {
            if (room <= 64 && random.oneIn(2))
                return max - (random.oneIn(4) ? 1 : 0);
            return min + Math.min(room, random.pick([0, 0, 1, 1, 2]));
        }
        // Empty is an edge, and tells little, so an ordinary collection has an item more often than not.
        if (min === 0 && room > 1)
            return 1 + random.below(Math.min(room, this.size));
        return min + random.below(Math.min(room, this.size) + 1);
    }
}

// EXTERNAL MODULE: ./core/schema/numbers.ts
var numbers = __webpack_require__(94180);
;// CONCATENATED MODULE: ./core/schema/domain/samples/outline.ts



/** A shorter list of small numbers is more likely to be just that than to be bytes. */
const FEWEST_BYTES = 16;
const kindOf = (value) => value instanceof json_value/* JsonNumber */.WP && (0,numbers/* isInteger */.Fq)(value) ? "integer" : (0,json_value/* typeOf */.QP)(value);
/**
 * The types that the samples have at one field. With nothing else declared, they are the domain: code that
 * was only ever given a number there is not compared on a text.
 */
class Outline {
    isRoot;
    kinds = new Set();
    members = new Map();
    items;
    count = 0;
    objects = 0;
    onlyBytes = true;
    longest = 0;
    constructor(isRoot = true) {
        this.isRoot = isRoot;
    }
    add(value) {
        this.count++;
        this.kinds.add(kindOf(value));
        this.onlyBytes &&= (0,schema_bytes/* isByte */.bc)(value);
        if ((0,json_value/* isArray */.cy)(value)) {
            this.longest = Math.max(this.longest, value.length);
            for (const item of value) {
                this.items ??= new Outline(false);
                this.items.add(item);
            }
        }
        else if (value instanceof json_value/* JsonObject */.Y5) {
            this.objects++;
            for (const [key, item] of new Map(value.members)) {
                if (!this.members.has(key))
                    this.members.set(key, new Outline(false));
                this.members.get(key)?.add(item);
            }
        }
    }
    /** Says that the arrays here are bytes, however short. */
    holdBytes() {
        this.longest = Infinity;
    }
    fits(value) {
        const kind = kindOf(value);
        if (!this.kinds.has(kind) && !(kind === "integer" && this.kinds.has("number")))
            return false;
        if ((0,json_value/* isArray */.cy)(value)) {
            const { items } = this;
            if (items?.onlyBytes && this.longest >= FEWEST_BYTES)
                return value.every(schema_bytes/* isByte */.bc);
            return !items || value.every((item) => items.fits(item));
        }
        if (!(value instanceof json_value/* JsonObject */.Y5))
            return true;
        // One object alone does not tell a record from a map, but a whole input is a function's parameters.
        const outlines = [...this.members];
        const always = this.objects > 1 || this.isRoot ? outlines.filter(([, { count }]) => count === this.objects) : [];
        const closed = always.length > 0 && (this.isRoot || always.length === outlines.length);
        return (always.every(([key]) => value.get(key) !== undefined) &&
            value.members.every(([key, item]) => this.members.get(key)?.fits(item) ?? !closed));
    }
}

// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(10364);
;// CONCATENATED MODULE: ./core/schema/domain/samples/read.ts







/** One input is sent whole for every case and every step of shrinking. */
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;
/** What file managers leave in a folder, beside the files whose name starts with a dot. */
const CLUTTER = /^\.|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;
function reading(name, read) {
    try {
        return read();
    }
    catch (error) {
        throw new errors/* ConfigError */.xL(`cannot read the samples in ${name}: ${(0,text_file/* fileTrouble */.AG)(error)}`);
    }
}
function jsonIn(text) {
    try {
        return (0,parse/* parseJson */.q)(text);
    }
    catch (error) {
        if (error instanceof reader/* JsonError */.N3)
            return undefined;
        throw error;
    }
}
/** Undefined for a binary file. */
function textIn(path, maxBytes) {
    try {
        const { text } = (0,text_file/* readText */.yR)(path, maxBytes);
        return text.includes("\0") ? undefined : text;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === "ERR_ENCODING_INVALID_ENCODED_DATA")
            return undefined;
        throw error;
    }
}
/** In an order that is the same on every system. Links to folders are not followed, since they can loop. */
function filesUnder(root, folder) {
    const entries = reading(folder, () => (0,external_node_fs_.readdirSync)((0,external_node_path_.resolve)(root, folder), { withFileTypes: true }));
    return entries
        .filter(({ name }) => !CLUTTER.test(name))
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) => {
        const name = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory())
            return filesUnder(root, name);
        return reading(name, () => (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(root, name))).isFile() ? [name] : [];
    });
}
function fromFolder(root, folder) {
    const files = filesUnder(root, folder).map((place) => ({
        place,
        text: reading(place, () => textIn((0,external_node_path_.resolve)(root, place), MAX_SAMPLE_BYTES)),
        bytes: () => (0,schema_bytes/* byteArrayOf */.jv)(reading(place, () => (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(root, place), "latin1"))),
    }));
    // Some files of a binary format happen to be valid text, and the code takes one type for all of them.
    const binary = files.some(({ text }) => text === undefined);
    return files.map(({ place, text, bytes }) => {
        const others = () => {
            if (text === undefined)
                return [];
            const unix = text.replaceAll("\r\n", "\n");
            return [text, unix, unix.replace(/\n$/, ""), jsonIn(text), bytes()];
        };
        return { place, input: binary ? bytes() : text, binary, otherwise: others };
    });
}
function fromLines(root, file) {
    const text = reading(file, () => textIn((0,external_node_path_.resolve)(root, file)));
    if (text === undefined) {
        throw new errors/* ConfigError */.xL(`cannot read the samples in ${file}: it is not valid text. Save it as UTF-8, or if it is one binary input, put it in a folder and name that`);
    }
    const isJson = /\.(?:jsonl|ndjson)$/i.test(file);
    return text.split(/\r\n?|\n/).flatMap((line, i) => {
        if (line.trim() === "")
            return [];
        const place = `${file}, line ${i + 1}`;
        if (!isJson) {
            const otherwise = () => [
                jsonIn(line),
                `${line}\n`,
                (0,schema_bytes/* byteArrayOf */.jv)(Buffer.from(line).toString("latin1")),
            ];
            return [{ place, input: line, otherwise }];
        }
        try {
            return [{ place, input: (0,parse/* parseJson */.q)(line) }];
        }
        catch (error) {
            if (!(error instanceof reader/* JsonError */.N3))
                throw error;
            throw new errors/* ConfigError */.xL(`the sample in ${place} is not JSON: ${error.message}. Write one whole JSON value on each line`);
        }
    });
}
function within(space, { place, input, otherwise }) {
    const objection = space.objection(input);
    if (objection === undefined)
        return input;
    const other = otherwise?.().find((other) => other !== undefined && space.objection(other) === undefined);
    if (other !== undefined)
        return other;
    // If it is JSON where no text is wanted, what is wrong with that JSON says more than "must be object".
    const json = otherwise && typeof input === "string" && /^it must be [a-z,]+$/.test(objection)
        ? jsonIn(input)
        : undefined;
    const why = json === undefined ? objection : space.objection(json);
    throw new errors/* ConfigError */.xL(`the sample in ${place} is outside ${space.name}: ${why}. Correct the sample, or remove it`);
}
/** The inputs in these folders and files, in order. Each must be inside `space`, if there is one. */
function readSamples(root, paths, space) {
    const all = paths.flatMap((path) => {
        const isFolder = reading(path, () => (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(root, path))).isDirectory();
        const samples = isFolder ? fromFolder(root, path) : fromLines(root, path);
        if (samples.length === 0) {
            const fix = isFolder
                ? "Put one input in each file; hidden files are left out"
                : "Write one input on each line";
            throw new errors/* ConfigError */.xL(`there are no samples in ${path}. ${fix}`);
        }
        return samples;
    });
    return {
        inputs: all.map((sample) => (space ? within(space, sample) : sample.input)),
        binary: all.some((sample) => sample.binary),
    };
}

// EXTERNAL MODULE: ./core/schema/domain/values/numbers.ts
var values_numbers = __webpack_require__(71932);
// EXTERNAL MODULE: ./core/schema/domain/values/strings.ts
var strings = __webpack_require__(4076);
;// CONCATENATED MODULE: ./core/schema/domain/samples/vary.ts
/** New inputs that are like the samples: one of them, with parts redrawn or taken from another. */






const drawFloat = (0,values_numbers/* realDrawer */.KM)(exact/* NO_LIMITS */.d1, true);
/** A text is edited within this many code units of one place, so a long sample costs no more than a short. */
const WINDOW = 200;
function windowOf({ random }, text) {
    const whole = (at) => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at);
    const start = whole(random.below(Math.max(0, text.length - WINDOW) + 1));
    const end = whole(start + WINDOW);
    return [text.slice(0, start), text.slice(start, end).match(/\d+|\p{L}+|./gsu) ?? [], text.slice(end)];
}
function varyText(drawing, text, other) {
    const { random } = drawing;
    if (text.length < 20 && random.oneIn(6))
        return (0,strings/* drawString */.Sj)(drawing);
    const [before, tokens, after] = windowOf(drawing, text);
    const at = random.below(tokens.length);
    const token = tokens[at] ?? "";
    const span = random.small(8);
    const [, donor] = windowOf(drawing, other);
    const from = random.below(donor.length);
    const kind = random.below(8);
    if (kind < 3 && /^\d/.test(token))
        tokens[at] = (0,strings/* drawInteger */.DI)(drawing);
    else if (kind < 2)
        tokens[at] = random.oneIn(2) ? (0,strings/* drawString */.Sj)(drawing) : (0,strings/* roughen */.lQ)(drawing, token);
    else if (kind < 4)
        tokens[at] = (0,strings/* roughen */.lQ)(drawing, token);
    else if (kind < 6)
        tokens.splice(at, random.oneIn(2) ? span : 0, ...donor.slice(from, from + span));
    else if (kind < 7)
        tokens.splice(at, 0, ...tokens.slice(at, at + span));
    else
        tokens.splice(at, span);
    return before + tokens.join("") + after;
}
function varyItems(drawing, items, others) {
    const { random } = drawing;
    const donors = others.length > 0 ? others : items;
    if (donors.length === 0)
        return items;
    const at = random.below(items.length);
    const item = items[at];
    const kind = random.below(6);
    if (item === undefined || kind === 0)
        return items.toSpliced(at, 0, random.pick(donors));
    if (kind === 1)
        return items.toSpliced(at, 1);
    if (items.length >= 16 && (0,schema_bytes/* bytesOf */.$$)(items.slice(0, 64), "integers") !== undefined) {
        const bytes = (0,schema_bytes/* byteArrayOf */.jv)((0,strings/* drawBytes */.Gt)(drawing, 1, 8));
        return items.toSpliced(at, random.oneIn(4) ? 0 : bytes.length, ...bytes);
    }
    return items.with(at, vary(drawing, item, donors[at] ?? random.pick(donors)));
}
/** `other` is what another sample has at the same place. */
function vary(drawing, value, other) {
    const { random } = drawing;
    if (other !== undefined && other !== value && random.oneIn(16))
        return other;
    if (typeof value === "string")
        return varyText(drawing, value, typeof other === "string" ? other : value);
    if (typeof value === "boolean")
        return !value;
    if (value instanceof json_value/* JsonNumber */.WP) {
        const text = ((0,numbers/* isInteger */.Fq)(value) ? strings/* drawInteger */.DI : drawFloat)(drawing);
        return Number.isFinite(Number(text)) ? new json_value/* JsonNumber */.WP(text) : value;
    }
    if ((0,json_value/* isArray */.cy)(value))
        return varyItems(drawing, value, (0,json_value/* isArray */.cy)(other) ? other : []);
    if (value === null || value.members.length === 0)
        return other ?? value;
    const at = random.below(value.members.length);
    const [key, item] = value.members[at];
    const varied = vary(drawing, item, other instanceof json_value/* JsonObject */.Y5 ? other.get(key) : undefined);
    return new json_value/* JsonObject */.Y5(value.members.with(at, [key, varied]));
}

;// CONCATENATED MODULE: ./core/schema/domain/domain.ts
/**
 * The inputs of a comparison that has no harness to generate them. A declaration becomes a `Space`, whose
 * drawer aims at it and whose check is exact. A draw that misses is made again, so the drawers may be simple.
 * To add a kind of declaration, return a `Space` for it from `spaceOf`.
 */









/** How often a case is drawn before it falls back on an input that is known to be inside. */
const ATTEMPTS = 20;
/** How many draws may miss before a declaration is taken to allow nothing, and how many parts they may cost. */
const SEARCH_DRAWS = 2000;
const SEARCH_FUEL = 2_000_000;
function declared(root, file, name) {
    try {
        return (0,text_file/* readText */.yR)((0,external_node_path_.resolve)(root, file)).text;
    }
    catch (error) {
        throw new errors/* ConfigError */.xL(`cannot read ${name}: ${(0,text_file/* fileTrouble */.AG)(error)}`);
    }
}
// The parsers and the validator take longer to load than a short run takes, so each is loaded when needed.
async function spaceOf({ root, schema, regex, grammar, typeSchema, }) {
    if ([schema, regex, grammar].filter((given) => given !== undefined).length > 1) {
        throw new errors/* ConfigError */.xL("inputs come from a schema, a regex or a grammar. Give only one of them");
    }
    if (schema !== undefined) {
        const name = `the schema ${schema}`;
        return (await Promise.all(/* import() */[__webpack_require__.e(895), __webpack_require__.e(480), __webpack_require__.e(563), __webpack_require__.e(722)]).then(__webpack_require__.bind(__webpack_require__, 92722))).fileSpace(name, declared(root, schema, name));
    }
    if (regex !== undefined) {
        const [{ textSpace }, { readRegex }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(81)]).then(__webpack_require__.bind(__webpack_require__, 31081)),
            Promise.all(/* import() */[__webpack_require__.e(895), __webpack_require__.e(0)]).then(__webpack_require__.bind(__webpack_require__, 72000)),
        ]);
        return textSpace(`the regex ${regex}`, () => readRegex(regex));
    }
    if (grammar !== undefined) {
        const name = `the grammar ${grammar}`;
        const [{ textSpace }, { readAbnf }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(563), __webpack_require__.e(81)]).then(__webpack_require__.bind(__webpack_require__, 31081)),
            Promise.all(/* import() */[__webpack_require__.e(470), __webpack_require__.e(524)]).then(__webpack_require__.bind(__webpack_require__, 55143)),
        ]);
        return textSpace(name, () => readAbnf(declared(root, grammar, name)));
    }
    return typeSchema === undefined
        ? undefined
        : (await Promise.all(/* import() */[__webpack_require__.e(895), __webpack_require__.e(480), __webpack_require__.e(563), __webpack_require__.e(722)]).then(__webpack_require__.bind(__webpack_require__, 92722))).typeSpace(typeSchema);
}
function constantsOf(values) {
    return {
        numbers: values.filter((value) => value instanceof json_value/* JsonNumber */.WP).flatMap(({ text }) => (0,exact/* fixedOf */.OI)(text) ?? []),
        texts: values.filter((value) => typeof value === "string").filter((text) => !/\p{Cs}/u.test(text)),
    };
}
/** An input that is inside the space. */
function witness(space, constants) {
    let objection;
    for (let attempt = 0, fuel = SEARCH_FUEL; attempt < SEARCH_DRAWS && fuel > 0; attempt++) {
        const drawing = new Drawing(0n, attempt, 0, constants);
        const input = space.draw(drawing);
        fuel += Math.min(0, drawing.fuel);
        if (input === undefined)
            continue;
        objection = space.objection(input);
        if (objection === undefined)
            return input;
    }
    const obstacle = space.obstacle?.();
    const detail = obstacle
        ? `: nothing was found for ${obstacle}`
        : objection
            ? `: of the last one tried, ${objection}`
            : "";
    throw new errors/* ConfigError */.xL(`found no input that meets ${space.name}${detail}. Look for limits that contradict each other, or if such inputs exist, give some as samples`);
}
function outlineOf({ inputs, binary }) {
    const outline = new Outline();
    for (const input of inputs)
        outline.add(input);
    if (binary)
        outline.holdBytes();
    return (input) => outline.fits(input);
}
async function loadDomain(source) {
    const space = await spaceOf(source);
    const samples = readSamples(source.root, source.samples ?? [], space);
    const { inputs } = samples;
    if (!space && inputs.length === 0) {
        throw new errors/* ConfigError */.xL("there is nothing to draw inputs from. Give samples, a schema, a regex or a grammar");
    }
    const constants = constantsOf(source.constants ?? []);
    const contains = space
        ? (input) => space.objection(input) === undefined
        : outlineOf(samples);
    const known = space && inputs.length === 0 ? [witness(space, constants)] : inputs;
    const drawOnce = (drawing) => {
        const { random } = drawing;
        if (space && (inputs.length === 0 || random.oneIn(2)))
            return space.draw(drawing);
        let input = random.pick(inputs);
        // Mostly two edits or more, since a short sample has few neighbours that are one edit away.
        const edits = random.small(8) + (random.oneIn(3) ? 0 : 1);
        for (let i = 0; i < edits; i++)
            input = vary(drawing, input, random.pick(inputs));
        return input;
    };
    return {
        samples: inputs,
        isBinary: samples.binary,
        contains,
        draw(seed, caseNumber) {
            if (caseNumber < inputs.length)
                return inputs[caseNumber];
            for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
                const input = drawOnce(new Drawing(seed, caseNumber, attempt, constants));
                if (input !== undefined && contains(input))
                    return input;
            }
            return known[caseNumber % known.length];
        },
    };
}

;// CONCATENATED MODULE: ./core/execute/direct/inputs.ts
/** The domain of a comparison: what the user declared, or else what the leading function's types allow. */






const EXAMPLES = 50;
const WAYS = "give inputs with --samples PATH, --schema FILE, --regex PATTERN or --grammar FILE";
const isTyped = ({ parameters }) => parameters?.some(({ problem }) => !problem) === true &&
    parameters.every(({ required, problem }) => !required || !problem);
async function openInputs(parts) {
    const { comparison, root, signatures, given } = parts;
    const { samples, schema, regex, grammar } = comparison.inputs;
    const source = { root, constants: signatures.flatMap(({ constants }) => constants) };
    const lead = signatures.find(isTyped) ?? signatures.find(({ parameters }) => parameters) ?? signatures[0];
    const parameters = lead?.parameters ?? [];
    if (lead)
        warnOfOrder(parts, lead);
    const declares = [schema, regex, grammar].some((each) => each !== undefined);
    if (declares || samples?.length) {
        let domain = await loadDomain({ ...source, ...comparison.inputs });
        const examples = declares
            ? Array.from({ length: EXAMPLES }, (_, at) => domain.draw(0n, at))
            : domain.samples;
        let convention = conventionOf(examples, parameters);
        const needed = parameters.filter(({ required }) => required).map(({ name }) => name);
        if (!declares && lead && isTyped(lead)) {
            // The types can then read a file of JSON as the arguments.
            const form = needed.length > 1 ? "parts" : convention;
            const typeSchema = schemaOf(lead, parameters.filter(({ problem }) => !problem), form);
            // Samples need not follow the annotations, and then they alone say what an input is.
            domain = await loadDomain({ ...source, samples, typeSchema }).catch((error) => {
                if (error instanceof errors/* ConfigError */.xL)
                    return domain;
                throw error;
            });
            if (form !== convention)
                convention = conventionOf(domain.samples, parameters);
        }
        if (lead && convention === "whole" && needed.length > 1) {
            const misfit = examples.find((input) => !partsOf(input, parameters)) ?? examples[0] ?? null;
            throw new errors/* UsageError */.eb(`${spelled(lead)}, and the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(misfit))} is not those arguments.\n` +
                `Each input is an object such as {${needed.map((name) => `"${name}":...`).join(",")}}, or an array in that order: a line of a .jsonl file, or a value of a --schema.`);
        }
        return { domain: following(convention, parameters, domain), convention, lead };
    }
    if (given !== undefined && !(lead && isTyped(lead))) {
        const domain = { samples: [given], draw: () => given, contains: () => true };
        return { domain, convention: conventionOf([given], parameters), lead };
    }
    if (!lead)
        throw new errors/* UsageError */.eb(`a program has no types to draw inputs from.\nTo compare it, ${WAYS}.`);
    if (!isTyped(lead))
        throw untyped(comparison.name, lead);
    const convention = parameters.length > 1 ? "parts" : "whole";
    const typeSchema = schemaOf(lead, varied(parts, lead), convention);
    const [only] = parameters;
    if (convention === "whole" && only?.positional && !only.required && !only.rest)
        parts.warn(`${comparison.name}: the input is its one parameter, so the default of "${only.name}" is not compared.`);
    const domain = await loadDomain({ ...source, typeSchema });
    const byName = (input) => {
        const inOrder = convention === "parts" && (0,json_value/* isArray */.cy)(input) && partsOf(input, parameters);
        return inOrder
            ? new json_value/* JsonObject */.Y5(inOrder.map(([at, value]) => [parameters[at]?.name, value]))
            : input;
    };
    return { domain: { ...domain, contains: (input) => domain.contains(byName(input)) }, convention, lead };
}
const spelled = ({ id, parameters }) => `${id} takes (${parameters?.map(({ name }) => name).join(", ")})`;
/** Arguments go by name, which would hide that a caller who gives them in order now gets another result. */
function warnOfOrder({ comparison, signatures, warn }, lead) {
    const parameters = lead.parameters ?? [];
    for (const other of signatures) {
        const own = other.parameters ?? [];
        const isMoved = counterparts(parameters, own).some((each, at) => each?.positional && parameters[at]?.positional && own[at] !== each);
        if (isMoved) {
            warn(`${comparison.name}: ${spelled(lead)}, and ${spelled(other)}. Arguments went by name, so check the callers that give them in order.`);
        }
    }
}
function following(convention, lead, domain) {
    if (convention === "whole")
        return domain;
    return { ...domain, contains: (input) => partsOf(input, lead) !== undefined && domain.contains(input) };
}
/** The leading parameters that get values. An optional one keeps its default unless every function can take it. */
function varied({ comparison, signatures, warn }, lead) {
    const parameters = lead.parameters ?? [];
    const lacking = new Map();
    for (const other of signatures) {
        const own = other.parameters;
        if (!own || own.some(({ rest }) => rest))
            continue;
        const paired = counterparts(parameters, own);
        const unpaired = parameters.filter((_, at) => !paired[at]);
        if (unpaired.some(({ required }) => required) ||
            own.some((each) => each.required && !paired.includes(each))) {
            throw new errors/* UsageError */.eb(`no input fits both functions: ${spelled(lead)}, and ${spelled(other)}.\n` +
                "Give the extra parameter a default, or compare a small function that supplies it.");
        }
        const types = (each, { definitions }) => (0,print/* printJson */.Q2)([definitions ?? null, ...each.flatMap((one, at) => (paired[at] && one?.schema) ?? [])]);
        if (comparison.comparesTypes && isTyped(other) && types(paired, other) !== types(parameters, lead)) {
            warn(`${comparison.name}: ${other.id} has other types than ${lead.id}, and inputs that only ${other.id} allows are not drawn.`);
        }
        for (const parameter of unpaired)
            lacking.set(parameter, `is not one of ${other.id}`);
    }
    return parameters.filter((parameter) => {
        const why = parameter.problem ?? lacking.get(parameter);
        if (why)
            warn(`${comparison.name}: the parameter "${parameter.name}" ${why}, so it keeps its default.`);
        return !why;
    });
}
function schemaOf({ definitions }, parameters, convention) {
    const input = convention === "whole"
        ? parameters[0]?.schema
        : (0,json_value/* toJson */.aB)({
            type: "object",
            properties: new json_value/* JsonObject */.Y5(parameters.map(({ name, schema }) => [name, schema])),
            required: parameters.filter(({ required }) => required).map(({ name }) => name),
            additionalProperties: false,
        });
    return new json_value/* JsonObject */.Y5([...input.members, ["$defs", definitions ?? new json_value/* JsonObject */.Y5([])]]);
}
function untyped(name, { parameters }) {
    if (parameters?.length === 0) {
        return new errors/* UsageError */.eb(`${name} has no parameters, so there are no inputs to vary.\nCompare a function that takes what ${name} reads.`);
    }
    const culprit = parameters?.find(({ required, problem }) => required && problem) ?? parameters?.[0];
    const why = culprit
        ? `its parameter "${culprit.name}" ${culprit.problem}`
        : "it does not tell its parameters";
    let fix = "Instead,";
    if (culprit?.problem === "has no type")
        fix = "Annotate it, or";
    else if (culprit?.problem?.includes("cannot build"))
        fix = "Compare a small function that makes that argument itself. If JSON will do for it,";
    return new errors/* UsageError */.eb(`no inputs can be made for ${name}: ${why}.\n${fix} ${WAYS}.`);
}

;// CONCATENATED MODULE: ./core/execute/direct/open.ts









async function openComparison(opening) {
    const { comparison, root, given, monitor } = opening;
    const sides = await sidesOf(opening);
    const signatures = sides.flatMap(({ signature }) => signature ?? []);
    const inputs = await openInputs({ comparison, root, signatures, given, warn: monitor.warn });
    const opened = await Promise.all(sides.map((side) => openSide(side, inputs, opening)));
    if (monitor.signal.aborted)
        throw new errors/* Stopped */.C9();
    return new DirectExecutor({
        ...comparison,
        domain: inputs.domain,
        implementations: opened.filter((implementation) => implementation !== undefined),
        signal: monitor.signal,
    });
}
/** Of several targets, those that the revision lacks or shares with the working tree are compared without it. */
async function sidesOf(opening) {
    const { comparison, revision, monitor, startupTimeoutMs: timeoutMs } = opening;
    const targets = [...comparison.targets];
    const inspect = async (id, target, place) => {
        if (target.type === "program")
            return { id, target, place };
        const found = await inspectFunction(target, place, { signal: monitor.signal, timeoutMs });
        return { id, target, place, signature: { ...found, id } };
    };
    const settled = await Promise.allSettled([
        ...targets.map(([id, target]) => inspect(id, target, { ...opening, revision: undefined })),
        ...(revision ? targets.map(([id, target]) => inspect(`${revision.name}/${id}`, target, opening)) : []),
    ]);
    const sides = [];
    for (const [at, each] of settled.entries()) {
        const twin = sides[at - targets.length];
        const mayGo = twin !== undefined && targets.length > 1;
        if (each.status === "rejected") {
            if (!(mayGo && each.reason instanceof MissingTarget))
                throw each.reason;
        }
        else if (!twin?.signature || twin.signature.file !== each.value.signature?.file) {
            sides.push(each.value);
        }
        else if (!mayGo) {
            throw new errors/* UsageError */.eb(`${twin.id} is not the project's own code, so against ${revision?.name} it would be compared with itself.\n` +
                "Name a file of the project, or give a second target.");
        }
    }
    return sides;
}
async function openSide(side, inputs, opening) {
    const { id, target, place } = side;
    if (target.type === "function")
        return openFunction(side, target, inputs, opening);
    const { comparison, given, monitor } = opening;
    if (!place.revision)
        opening.measurement?.noteProgram(id);
    try {
        const setting = { ...place, domain: inputs.domain, given: given === undefined ? [] : [given] };
        return openProgram(id, target.commandLine, { ...setting, warn: monitor.warn });
    }
    catch (error) {
        const isOfRevision = place.revision && (error instanceof errors/* UsageError */.eb || error instanceof errors/* HarnessError */.tj);
        if (isOfRevision && comparison.targets.size > 1)
            return undefined;
        throw error;
    }
}
async function openFunction({ id, place, signature }, target, { convention, lead, domain }, { comparison, monitor, jobs, startupTimeoutMs, measurement }) {
    const leading = lead?.parameters ?? [];
    const own = signature?.parameters;
    // A rewrite often adds the types that its original lacks, and both need the same kind of value.
    const borrowed = counterparts(leading, own ?? []).flatMap((parameter, at) => parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]]] : []);
    const { program } = hostProgram("serve", target, place, {
        comparesTypes: comparison.comparesTypes,
        takesBytes: domain.isBinary === true,
        own: { parameters: own, definitions: signature?.definitions },
        borrowed: { parameters: Object.fromEntries(borrowed), definitions: lead?.definitions },
    });
    const { signal, warn } = monitor;
    const { timeoutMs } = comparison;
    const opener = measurement && !place.revision ? measurement : protocol_harness/* Harness */.T;
    const harness = await opener.open({ name: id, program, jobs, timeoutMs, startupTimeoutMs, signal, warn });
    if (!harness.description && !signal.aborted)
        throw new errors/* HarnessError */.tj(`${id} loaded once, and then failed to.\nLook for what its import depends on, such as a lock or a port.`);
    return new HostedFunction(id, harness, binder(convention, leading, own), place.revision !== undefined);
}


/***/ }),

/***/ 56928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nO: () => (/* binding */ inProject),
  dZ: () => (/* binding */ inRevision),
  GW: () => (/* binding */ splitCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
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
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(42595);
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


/***/ }),

/***/ 24925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SZ: () => (/* binding */ BYTE_SEQUENCES),
/* harmony export */   Sx: () => (/* binding */ SYNTAX),
/* harmony export */   T0: () => (/* binding */ PUNCTUATION),
/* harmony export */   TS: () => (/* binding */ ONE_OF_EACH),
/* harmony export */   e1: () => (/* binding */ SURROGATES),
/* harmony export */   i0: () => (/* binding */ EDGE_BYTES),
/* harmony export */   k5: () => (/* binding */ UNICODE),
/* harmony export */   s: () => (/* binding */ ALPHANUMERIC),
/* harmony export */   uA: () => (/* binding */ BRACKETS),
/* harmony export */   xW: () => (/* binding */ RESERVED)
/* harmony export */ });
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


/***/ }),

/***/ 3307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CE: () => (/* binding */ drawOffset),
/* harmony export */   Fb: () => (/* binding */ drawDate),
/* harmony export */   _N: () => (/* binding */ drawTime),
/* harmony export */   gP: () => (/* binding */ wantsOffsets),
/* harmony export */   h1: () => (/* binding */ drawDuration),
/* harmony export */   lP: () => (/* binding */ drawSignedDuration)
/* harmony export */ });
const DAY = 86_400;
const FIRST_DAY = Date.parse("0001-01-01") / 1000 / DAY;
const LAST_DAY = Date.parse("9999-12-31") / 1000 / DAY;
const EDGE_YEARS = [1900, 1969, 1970, 1999, 2000, 2000, 2020, 2024, 2024, 2038, 2100];
const FAR_YEARS = [1, 4, 99, 100, 999, 1000, 1582, 1600, 2400, 9999];
const GAPS = [0, 0, 1, 1, 2, 6, 7, 14, 28, 29, 30, 31, 60, 90, 365, 366];
const OFFSETS = "+00:00 +01:00 +02:00 -05:00 -08:00 +09:00 +05:30 +05:45 -03:30 +14:00 -12:00".split(" ");
const two = (number) => String(number).padStart(2, "0");
/** Days since 1970. A month or day past its end carries over, and day 0 is the last of the month before. */
const dayOf = (year, month, day) => new Date(0).setUTCFullYear(year, month - 1, day) / 1000 / DAY;
function relatedDay(drawing, earlier) {
    const { random } = drawing;
    const sign = random.oneIn(4) ? -1 : 1;
    if (random.oneIn(4)) {
        // An anniversary, or the same day of another month.
        const date = new Date(earlier * DAY * 1000);
        const months = sign * (random.oneIn(2) ? 12 * random.small(70) : 1 + random.below(12));
        const day = date.getUTCDate() + random.pick([0, 0, 1, -1]);
        return dayOf(date.getUTCFullYear(), date.getUTCMonth() + 1 + months, day);
    }
    return (earlier + sign * (drawing.tiedCount(4000) ?? (random.oneIn(3) ? random.below(45) : random.pick(GAPS))));
}
function freshDay(drawing) {
    const { random } = drawing;
    let year = random.oneIn(4) ? 1940 + random.below(100) : 2015 + random.below(16);
    if (random.oneIn(2) && drawing.wantsEdge())
        year = random.pick(drawing.extreme ? FAR_YEARS : EDGE_YEARS);
    if (!drawing.wantsEdge() && !random.oneIn(8))
        return dayOf(year, 1, 1 + random.below(366));
    const month = random.pick([1, 3, 1 + random.below(12), 1 + random.below(12)]);
    return dayOf(year, month, random.pick([0, 0, 0, 1, 1, -1, 2]));
}
function drawDay(drawing) {
    // Two dates of one input are usually the ends of a period, and seldom years apart.
    const earlier = drawing.random.oneIn(3) ? undefined : drawing.recall("day");
    const day = earlier === undefined ? freshDay(drawing) : relatedDay(drawing, earlier);
    return drawing.remember("day", Math.min(LAST_DAY, Math.max(FIRST_DAY, day)));
}
const drawDate = (drawing) => new Date(drawDay(drawing) * DAY * 1000).toISOString().slice(0, 10);
/** Seconds since midnight. */
function drawSecond(drawing) {
    const { random } = drawing;
    const earlier = random.oneIn(3) ? drawing.recall("second") : undefined;
    if (earlier !== undefined)
        return (earlier + random.pick([0, 0, 0, 1, DAY - 1, 60, 900, 1800, 3600])) % DAY;
    const hour = drawing.tiedCount(23);
    if (hour !== undefined)
        return hour * 3600 + (random.oneIn(2) ? 0 : (drawing.tiedCount(59) ?? random.below(60)) * 60);
    if (drawing.wantsEdge()) {
        return ((random.pick([0, 0, 12, random.below(24)]) * 3600 + random.pick([0, 0, 1, DAY - 1, DAY - 60])) % DAY);
    }
    const second = random.below(DAY);
    return second - (second % random.pick([1, 60, 900, 3600]));
}
function drawTime(drawing) {
    const { random } = drawing;
    const second = drawing.remember("second", drawSecond(drawing));
    const fraction = random.oneIn(8)
        ? random.pick([".500", ".999", ".001", ".999999", ".000001", ".123456"])
        : "";
    return `${two(Math.floor(second / 3600))}:${two(Math.floor(second / 60) % 60)}:${two(second % 60)}${fraction}`;
}
function drawOffset(drawing) {
    const { random } = drawing;
    const earlier = random.oneIn(2) ? drawing.recall("offset") : undefined;
    return drawing.remember("offset", earlier ?? (random.oneIn(2) ? "Z" : random.pick(OFFSETS)));
}
/** The same for a whole input, since a time with an offset cannot be compared with one without. */
function wantsOffsets(drawing) {
    return drawing.recall("has offsets") ?? drawing.remember("has offsets", drawing.random.oneIn(3));
}
/** Without `calendar` it has no years, months or weeks, so that it is a fixed number of seconds. */
function drawDuration(drawing, calendar) {
    const { random } = drawing;
    const part = (unit, carry) => `${drawing.wantsEdge() ? random.pick([0, 1, carry - 1, carry, carry + 1]) : random.below(carry)}${unit}`;
    // RFC 3339 lets no unit be skipped between two that are present.
    const run = (parts) => {
        const from = random.below(parts.length);
        return parts.slice(from, from + 1 + random.below(parts.length - from)).join("");
    };
    if (calendar && random.oneIn(10))
        return `P${part("W", 52)}`;
    const date = calendar
        ? run([part("Y", 10), part("M", 12), part("D", 31)])
        : part("D", random.pick([7, 31, 365]));
    const time = `T${run([part("H", 24), part("M", 60), part("S", 60)])}`;
    return `P${random.pick([date, time, time, date + time])}`;
}
/** A fixed length of time, which may be negative or hold part of a second. */
function drawSignedDuration(drawing) {
    const { random } = drawing;
    const sign = drawing.signed && random.oneIn(3) ? "-" : "";
    const count = drawing.tiedCount(10_000_000);
    if (count !== undefined)
        return `${sign}P${random.pick([`${count}D`, `T${count}H`, `T${count}M`, `T${count}S`])}`;
    const fraction = random.oneIn(4) ? random.pick([".5", ".999999", ".000001"]) : "";
    return sign + drawDuration(drawing, false).replace("S", `${fraction}S`);
}


/***/ }),

/***/ 24305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ tenTo),
/* harmony export */   Dt: () => (/* binding */ whole),
/* harmony export */   Hn: () => (/* binding */ times),
/* harmony export */   OI: () => (/* binding */ fixedOf),
/* harmony export */   Qr: () => (/* binding */ divide),
/* harmony export */   R9: () => (/* binding */ leastCommonMultiple),
/* harmony export */   S$: () => (/* binding */ compareNumbers),
/* harmony export */   WQ: () => (/* binding */ add),
/* harmony export */   d1: () => (/* binding */ NO_LIMITS),
/* harmony export */   o5: () => (/* binding */ allLimits),
/* harmony export */   tb: () => (/* binding */ brokenLimit),
/* harmony export */   yL: () => (/* binding */ printFixed),
/* harmony export */   ze: () => (/* binding */ negate)
/* harmony export */ });
/* unused harmony exports unitsAt, isMultiple */
/* harmony import */ var _json_decimal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(584);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16826);
/** Decimal arithmetic for bounds and multiples, where a float would round. */


/** Covers every float, and keeps the powers of ten small enough to multiply by. */
const MAX_EXPONENT = 400n;
const POWERS = [];
function tenTo(exponent) {
    POWERS[exponent] ??= 10n ** BigInt(exponent);
    return POWERS[exponent];
}
const whole = (units) => ({ units: BigInt(units), places: 0 });
/** Undefined for what is no finite number, or has an exponent beyond any float's. */
function fixedOf(text) {
    const decimal = (0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .decimalOf */ .Bc)(new _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(text));
    if (!decimal || decimal.exponent > MAX_EXPONENT || decimal.exponent < -MAX_EXPONENT)
        return undefined;
    const units = BigInt(decimal.digits) * (decimal.negative ? -1n : 1n);
    const exponent = Number(decimal.exponent);
    return exponent < 0 ? { units, places: -exponent } : whole(units * tenTo(exponent));
}
/** Without an exponent, and with all of its places. */
function printFixed({ units, places }) {
    if (places === 0)
        return String(units);
    const digits = String(units < 0n ? -units : units).padStart(places + 1, "0");
    return `${units < 0n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}
/** `places` must be at least the number's own. */
const unitsAt = (number, places) => places === number.places ? number.units : number.units * tenTo(places - number.places);
function add(a, b) {
    const places = Math.max(a.places, b.places);
    return { units: unitsAt(a, places) + unitsAt(b, places), places };
}
const times = (a, b) => ({
    units: a.units * b.units,
    places: a.places + b.places,
});
const negate = ({ units, places }) => ({ units: -units, places });
/** The quotient rounded down, and whether nothing was left over. `step` must be positive. */
function divide(number, step) {
    const places = Math.max(number.places, step.places);
    const [a, b] = [unitsAt(number, places), unitsAt(step, places)];
    const rest = a % b;
    return { quotient: a / b - (rest < 0n ? 1n : 0n), exact: rest === 0n };
}
function leastCommonMultiple(a, b) {
    const places = Math.max(a.places, b.places);
    let [x, y] = [unitsAt(a, places), unitsAt(b, places)];
    const product = x * y;
    while (y !== 0n)
        [x, y] = [y, x % y];
    let units = product / x;
    let left = places;
    for (; left > 0 && units % 10n === 0n; left--)
        units /= 10n;
    return { units, places: left };
}
const signOf = ({ digits, negative }) => (digits === "" ? 0 : negative ? -1 : 1);
/** Negative, zero or positive as `a` is less than, equal to or more than `b`. NaN if either is. */
function compareNumbers(a, b) {
    // Rounding keeps order, so only numbers that round alike need their digits read.
    const rounded = Number(a) - Number(b);
    if (rounded < 0 || rounded > 0)
        return rounded;
    if (a === b && a !== "NaN")
        return 0;
    const [x, y] = [(0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .decimalOf */ .Bc)(new _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(a)), (0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .decimalOf */ .Bc)(new _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(b))];
    if (!x || !y)
        return (x ? 0 : Number(a)) - (y ? 0 : Number(b));
    if (signOf(x) !== signOf(y))
        return signOf(x) - signOf(y);
    const longer = x.exponent + BigInt(x.digits.length) - y.exponent - BigInt(y.digits.length);
    return (signOf(x) * (longer === 0n ? (x.digits < y.digits ? -1 : x.digits > y.digits ? 1 : 0) : Number(longer)));
}
function isMultiple(text, step) {
    const decimal = (0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .decimalOf */ .Bc)(new _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(text));
    if (!decimal)
        return false;
    if (decimal.digits === "")
        return true;
    const shift = decimal.exponent + BigInt(step.places);
    if (shift < 0n)
        return false;
    // Tens supply only twos and fives, and the step has fewer of those than it has bits.
    const useful = Math.min(Number(shift), step.units.toString(2).length);
    return (BigInt(decimal.digits) * tenTo(useful)) % step.units === 0n;
}
const NO_LIMITS = { lower: [], upper: [], steps: [] };
const allLimits = (limits) => ({
    lower: limits.flatMap(({ lower }) => lower),
    upper: limits.flatMap(({ upper }) => upper),
    steps: limits.flatMap(({ steps }) => steps),
});
/** The limit that a number breaks. As a float, a number that rounds to an exclusive bound breaks it. */
function brokenLimit(text, limits, asFloat = false) {
    const touches = (bound, order) => bound.exclusive && (order === 0 || (asFloat && Number(text) === Number(bound.text)));
    for (const bound of limits.lower) {
        const order = compareNumbers(text, bound.text);
        if (!(order >= 0) || touches(bound, order))
            return `must be ${bound.exclusive ? ">" : ">="} ${bound.text}`;
    }
    for (const bound of limits.upper) {
        const order = compareNumbers(text, bound.text);
        if (!(order <= 0) || touches(bound, order))
            return `must be ${bound.exclusive ? "<" : "<="} ${bound.text}`;
    }
    const step = limits.steps.find((step) => !isMultiple(text, step));
    return step && `must be a multiple of ${printFixed(step)}`;
}


/***/ }),

/***/ 71932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ realDrawer),
/* harmony export */   QX: () => (/* binding */ integerDrawer),
/* harmony export */   p6: () => (/* binding */ decimalDrawer)
/* harmony export */ });
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24305);

/** The sizes of units of time, angle and storage, at which code changes its course. */
const UNITS = [
    7, 12, 24, 28, 30, 31, 52, 60, 90, 100, 180, 255, 360, 365, 366, 400, 1000, 1024, 3600, 86_400,
];
const WIDTHS = [31n, 32n, 53n, 63n, 64n, 127n, 128n];
const FRACTIONS = [5, 5, 25, 75, 125, 99, 95, 999].map((units) => ({
    units: BigInt(units),
    places: String(units).length,
}));
const FAR_FLOATS = [
    ..."NaN NaN Infinity Infinity -Infinity -0.0 5e-324 2.2250738585072014e-308 1e-7 1e-9 1e-12".split(" "),
    ..."1.7976931348623157e+308 -1.7976931348623157e+308 3.4028235e+38 1e+16 1e+21 1e+100".split(" "),
    ..."2.220446049250313e-16 0.30000000000000004 0.49999999999999994 0.9999999999999999".split(" "),
];
function ordinary(drawing, fractional) {
    const { random } = drawing;
    const scale = random.oneIn(3) ? random.pick([3, 10, 10, 30, 100, 1000, 10_000, 1_000_000]) : drawing.scale;
    let units = 1 + random.below(scale);
    if (units > 10 && random.oneIn(4))
        units -= units % (units > 200 ? random.pick([50, 100]) : random.pick([5, 10]));
    if (!fractional || random.oneIn(4))
        return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(units);
    // Below 1 are rates and shares.
    const base = (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(random.oneIn(5) ? 0 : units - 1);
    if (random.oneIn(5))
        return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .add */ .WQ)(base, random.pick(FRACTIONS));
    const places = random.pick([1, 1, 2, 2, 2, 2, 3, 4]);
    return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .add */ .WQ)(base, { units: BigInt(random.below(10 ** places)), places });
}
function edge(drawing, fractional) {
    const { random } = drawing;
    if (drawing.extreme && random.oneIn(2)) {
        const huge = random.oneIn(4) ? (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .tenTo */ .$Z)(7 + random.below(16)) : 2n ** random.pick(WIDTHS);
        return nudge(drawing, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(huge), fractional);
    }
    switch (random.below(fractional ? 8 : 5)) {
        case 0:
        case 1:
            return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(random.pick([0, 0, 0, 1, 1, -1, 2]));
        case 2:
            return nudge(drawing, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(2 ** (1 + random.below(20))), fractional);
        case 3:
            return nudge(drawing, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)((0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .tenTo */ .$Z)(1 + random.below(6))), fractional);
        case 4:
            return nudge(drawing, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(random.pick(UNITS) * (random.oneIn(3) ? 1 + random.below(5) : 1)), fractional);
        case 5:
            return { units: 1n, places: 1 + random.below(6) };
        default: {
            // Halfway between two values that it could be rounded to.
            const places = random.pick([1, 1, 2, 3, 3, 4]);
            return { units: BigInt(random.below(drawing.scale * 10 ** (places - 1))) * 10n + 5n, places };
        }
    }
}
/** The number itself half of the time, and otherwise a neighbour. */
function nudge({ random }, number, fractional) {
    if (random.oneIn(2))
        return number;
    const places = fractional ? random.pick([0, 1, 2, 2, 3]) : 0;
    return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .add */ .WQ)(number, { units: random.oneIn(2) ? 1n : -1n, places });
}
function related(drawing, earlier, fractional) {
    const { random } = drawing;
    const other = drawing.constant("numbers") ?? drawing.recall("number") ?? earlier;
    switch (random.below(10)) {
        case 0:
        case 4:
            return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .add */ .WQ)(earlier, other);
        case 1:
            return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .add */ .WQ)(earlier, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(other));
        case 2:
            return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)(earlier, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(2 + random.below(4)));
        case 3:
            return random.oneIn(2) && drawing.signed ? (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(earlier) : (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)(earlier, { units: 5n, places: 1 });
        default:
            return nudge(drawing, earlier, fractional);
    }
}
function candidate(drawing, fractional) {
    const { random } = drawing;
    if (drawing.neutral && random.oneIn(2))
        return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(random.oneIn(3) ? 0 : 1);
    const earlier = drawing.echo("number");
    if (earlier)
        return related(drawing, earlier, fractional);
    const constant = drawing.constant("numbers");
    if (constant)
        return (random.oneIn(4) ? related : nudge)(drawing, constant, fractional);
    const number = drawing.wantsEdge() ? edge(drawing, fractional) : ordinary(drawing, fractional);
    return drawing.signed && random.oneIn(3) ? (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .negate */ .ze)(number) : number;
}
function gridOf({ lower, upper }, step) {
    let first;
    let last;
    for (const { value, exclusive } of lower) {
        const { quotient, exact } = (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .divide */ .Qr)(value, step);
        const at = exact && !exclusive ? quotient : quotient + 1n;
        if (first === undefined || at > first)
            first = at;
    }
    for (const { value, exclusive } of upper) {
        const { quotient, exact } = (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .divide */ .Qr)(value, step);
        const at = exact && exclusive ? quotient - 1n : quotient;
        if (last === undefined || at < last)
            last = at;
    }
    return first !== undefined && last !== undefined && first > last ? undefined : { step, first, last };
}
/** Wider than this, a range stands for a machine type, and a uniform value in it is no ordinary one. */
const WIDEST_ORDINARY = 10000000n;
function multiplier(drawing, { step, first, last }, wanted) {
    const { random } = drawing;
    const count = first !== undefined && last !== undefined ? last - first + 1n : undefined;
    const inside = (at) => (first === undefined || at >= first) && (last === undefined || at <= last);
    const end = random.oneIn(2) ? (first ?? last) : (last ?? first);
    if (end !== undefined && random.oneIn(2) && drawing.wantsEdge()) {
        const at = end + (random.oneIn(3) ? (end === first ? 1n : -1n) : 0n);
        return inside(at) ? at : end;
    }
    const at = (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .divide */ .Qr)(wanted, step).quotient;
    if (first !== undefined && count !== undefined) {
        const usual = drawing.extreme || count * step.units <= WIDEST_ORDINARY * (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .tenTo */ .$Z)(step.places);
        if (!inside(at) && inside(-at) && !usual)
            return -at;
        if (!inside(at) || (usual && random.oneIn(4)))
            return first + ((count * BigInt(random.below(2 ** 32))) >> 32n);
    }
    if (inside(at))
        return at;
    if (inside(-at))
        return -at;
    const distance = at < 0n ? -at : at;
    return first === undefined ? last - distance : first + distance;
}
/** Draws within the limits. With no step among them, a value has as many places as its candidate. */
function fixedDrawer(limits) {
    const step = limits.steps.length > 0 ? limits.steps.reduce(_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .leastCommonMultiple */ .R9) : undefined;
    const bounds = [...limits.lower, ...limits.upper];
    const finest = Math.max(0, ...bounds.map(({ value }) => value.places)) + 2;
    const grids = new Map();
    const gridAt = (places) => {
        if (!grids.has(places))
            grids.set(places, gridOf(limits, step ?? { units: 1n, places }));
        return grids.get(places);
    };
    return (drawing) => {
        const wanted = candidate(drawing, step === undefined || step.places > 0);
        // A bound may have more places than the candidate, and a narrow range has few values at the candidate's.
        const fine = bounds.length > 0 && drawing.random.oneIn(4);
        const grid = step ? gridAt(0) : (gridAt(Math.max(wanted.places, fine ? finest : 0)) ?? gridAt(finest));
        return grid && drawing.remember("number", (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .times */ .Hn)((0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(multiplier(drawing, grid, wanted)), grid.step));
    };
}
function integerDrawer(limits) {
    const draw = fixedDrawer({ ...limits, steps: [...limits.steps, (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .whole */ .Dt)(1)] });
    return (drawing) => {
        const number = draw(drawing);
        return number && (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .printFixed */ .yL)(number);
    };
}
/** Without an exponent. Zeros at the end are sometimes kept, since a decimal type remembers them. */
function decimalDrawer(limits) {
    const draw = fixedDrawer(limits);
    return (drawing) => {
        const number = draw(drawing);
        if (!number)
            return undefined;
        const cents = limits.steps.length === 0 && number.places < 2 && drawing.random.oneIn(3);
        return (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .printFixed */ .yL)(cents ? (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .add */ .WQ)(number, { units: 0n, places: 2 }) : number);
    };
}
const BITS = new DataView(new ArrayBuffer(8));
function adjacentFloat(number, up) {
    if (number === 0)
        return up ? Number.MIN_VALUE : -Number.MIN_VALUE;
    BITS.setFloat64(0, number);
    BITS.setBigUint64(0, BITS.getBigUint64(0) + (up === number > 0 ? 1n : -1n));
    return BITS.getFloat64(0);
}
/** With `float`, it is always spelled as one and may be NaN or infinite. Otherwise it is any JSON number. */
function realDrawer(limits, float) {
    const draw = fixedDrawer(limits);
    const spell = (text) => (float && /^-?\d+$/.test(text) ? `${text}.0` : text);
    return (drawing) => {
        const { random, extreme } = drawing;
        const number = draw(drawing);
        if (!number)
            return undefined;
        const plain = (0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .printFixed */ .yL)(number);
        const rounded = Number(plain);
        let odd;
        if (extreme && random.oneIn(4))
            odd = random.pick(FAR_FLOATS);
        else if (random.oneIn(12) && drawing.wantsEdge())
            odd = String(adjacentFloat(rounded, random.oneIn(2)));
        else if (random.oneIn(16))
            odd = String(rounded * random.fraction());
        else if (rounded === 0 && drawing.signed && random.oneIn(4))
            odd = "-0.0";
        if (odd && (float || Number.isFinite(Number(odd))) && !(0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .brokenLimit */ .tb)(odd, limits, float))
            return spell(odd);
        const short = float ? String(rounded) : number.places > 0 ? plain.replace(/\.?0+$/, "") : plain;
        return spell((0,_exact_js__WEBPACK_IMPORTED_MODULE_0__/* .brokenLimit */ .tb)(short, limits) ? plain : short);
    };
}


/***/ }),

/***/ 4076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ drawInteger),
/* harmony export */   Gt: () => (/* binding */ drawBytes),
/* harmony export */   Sj: () => (/* binding */ drawString),
/* harmony export */   lQ: () => (/* binding */ roughen)
/* harmony export */ });
/* harmony import */ var _awkward_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24925);
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3307);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24305);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71932);
/** Free text: what people type, what programs exchange, and what code that handles either gets wrong. */




const WORDS = [
    ..."a b c x I an of to the and The foo bar id name user item order total apple box city class data".split(" "),
    ..."hello world test level yes no on off OK USD US en GET HTTP v2 x1 it's well-known internationalization".split(" "),
];
const FOREIGN_WORDS = "café naïve Straße İstanbul Ångström ÉCOLE niño cafe\u0301 привет 日本語 שלום 👍".split(" ");
const SEPARATORS = [..."    ,,--__..//:;=|&\n\t", ", ", "", "\r\n"];
const SPACES = [" ", " ", " ", "  ", "\t", "\n", "\n", "\r\n", "\u00a0"];
const SHAPES = [
    ..."w@w.com w.w+w@w.org https://w.example/w/w?w=n&w=w#w /w/w.txt w/../w ./w/ .w w.tar.gz C:\\w\\w".split(" "),
    ...'n.n.n n.n n.n.n-w n.n.n.n n-n n:n n/n n,n,n n% $n nw #n w=n w=w;w=w w:n <w>w</w> {w} "w",w'.split(" "),
    ...["w w. w w!", "w, w", "n w", "(n) n-n", '{"w": n}', "[n, n]"],
];
const ALPHABETS = [
    "0123456789",
    "0123456789",
    "0123456789abcdef",
    "abcdefghijklmnopqrstuvwxyz",
    _awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .ALPHANUMERIC */ .s,
];
const drawInteger = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .integerDrawer */ .QX)(_exact_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_LIMITS */ .d1);
const drawDecimal = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_3__/* .decimalDrawer */ .p6)(_exact_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_LIMITS */ .d1);
const capitalize = (text) => text.replace(/^./su, (first) => first.toUpperCase());
function recase({ random }, text) {
    return random.pick([text.toUpperCase(), text.toLowerCase(), capitalize(text)]);
}
function word(drawing) {
    const { random } = drawing;
    let text = drawing.echo("word") ?? drawing.constant("texts");
    if (text === undefined) {
        if (random.oneIn(3) && drawing.wantsEdge())
            text = random.oneIn(2) ? "" : random.pick(FOREIGN_WORDS);
        else
            text = random.oneIn(8) ? drawInteger(drawing) : random.pick(WORDS);
    }
    return drawing.remember("word", random.oneIn(5) ? recase(drawing, text) : text);
}
/** A number as it stands in a version, a time or an address. */
function field(drawing) {
    const { random } = drawing;
    if (random.oneIn(4))
        return drawInteger(drawing);
    return String(random.below(random.pick([2, 3, 13, 60, 300]))).padStart(random.oneIn(8) ? 2 : 1, "0");
}
function joined(count, part) {
    let text = "";
    for (let i = 0; i < count; i++)
        text += part();
    return text;
}
function phrase(drawing, part) {
    const { random } = drawing;
    const separator = () => drawing.constant("texts") ?? random.pick(SEPARATORS);
    const usual = part === word && random.oneIn(3) ? " " : separator();
    const next = () => {
        if (usual === "")
            return capitalize(part(drawing));
        return (random.oneIn(6) ? separator() : usual) + part(drawing);
    };
    return part(drawing) + joined(drawing.count(1, 40), next);
}
/** A few characters, over and over: runs, palindromes and overlapping matches come by themselves. */
function fewCharacters(drawing) {
    const { random } = drawing;
    const part = () => drawing.constant("texts") ?? random.pick(random.oneIn(3) ? _awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .PUNCTUATION */ .T0 : _awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .ALPHANUMERIC */ .s);
    const alphabet = Array.from({ length: 2 + random.below(4) }, part);
    return joined(drawing.count(1, 300) + random.below(4), () => random.pick(alphabet));
}
/** A code, a key or a hash, which often has a set length and a prefix that tells its kind. */
function code(drawing) {
    const { random } = drawing;
    const alphabet = random.pick(ALPHABETS);
    const prefix = drawing.constant("texts") ?? "";
    const length = drawing.tiedCount(300) ?? 1 + random.below(random.pick([4, 12, 20, 40]));
    return prefix + joined(length - prefix.length, () => random.pick(alphabet));
}
function ordinary(drawing) {
    const { random } = drawing;
    const constant = random.oneIn(2) ? drawing.constant("texts") : undefined;
    if (constant !== undefined) {
        return random.oneIn(3)
            ? random.pick([constant + ordinary(drawing), ordinary(drawing) + constant])
            : constant;
    }
    const kind = random.below(24);
    if (kind < 5)
        return word(drawing);
    if (kind < 10)
        return phrase(drawing, word);
    if (kind < 12)
        return phrase(drawing, field);
    if (kind < 15)
        return fewCharacters(drawing);
    if (kind < 17)
        return random.pick(SHAPES).replace(/[wn]/g, (slot) => (slot === "w" ? word : field)(drawing));
    if (kind < 20)
        return (random.oneIn(2) ? drawInteger(drawing) : drawDecimal(drawing));
    if (kind < 21)
        return random.oneIn(2) ? (0,_dates_js__WEBPACK_IMPORTED_MODULE_1__/* .drawDate */ .Fb)(drawing) : (0,_dates_js__WEBPACK_IMPORTED_MODULE_1__/* .drawTime */ ._N)(drawing).slice(0, random.pick([5, 8]));
    return code(drawing);
}
/** The text with one thing about it made awkward. */
function roughen(drawing, text) {
    const { random } = drawing;
    const characters = [...text];
    const at = random.pick([0, characters.length, random.below(characters.length + 1)]);
    const insert = (part) => characters.toSpliced(at, 0, part).join("");
    switch (random.below(9)) {
        case 0:
        case 1:
            return insert(random.pick(SPACES));
        case 2:
        case 3:
            return insert(random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .UNICODE */ .k5));
        case 4:
            return insert(random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .PUNCTUATION */ .T0));
        case 5:
            return insert(random.oneIn(2) ? random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .SYNTAX */ .Sx) : (characters[at] ?? characters[at - 1] ?? ""));
        case 6: {
            const [open, close] = random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .BRACKETS */ .uA);
            return `${open}${text}${close}`;
        }
        case 7:
            return text.repeat(drawing.extreme && text.length < 40 ? random.pick([8, 32, 100]) : 2);
        default:
            return recase(drawing, text);
    }
}
function related(drawing, earlier) {
    const { random } = drawing;
    const characters = [...earlier];
    const at = random.below(characters.length + 1);
    switch (random.below(12)) {
        case 6:
        case 7: {
            // One field or word fewer, more or changed.
            const tokens = earlier.split(/(?=[^\p{L}\d])/u);
            const index = random.oneIn(2) ? tokens.length - 1 : random.below(tokens.length);
            const token = tokens[index] ?? "";
            const changed = token.replace(/[\p{L}\d]*$/u, (old) => (/^\d/.test(old) ? field : word)(drawing));
            return tokens.with(index, random.pick(["", changed, token + changed])).join("");
        }
        case 0:
            return characters.slice(0, at).join("");
        case 1:
            return characters.slice(at, random.oneIn(2) ? undefined : at + 1 + random.below(3)).join("");
        case 2:
            return random.oneIn(2) ? earlier + word(drawing) : word(drawing) + earlier;
        case 3:
            return recase(drawing, earlier);
        case 4:
            return characters.toSpliced(at, 1, random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .ALPHANUMERIC */ .s)).join("");
        case 5:
            return roughen(drawing, earlier);
        default:
            return earlier;
    }
}
/** The lengths count code points, as JSON Schema does. No text has a lone surrogate, which UTF-8 cannot carry. */
function drawString(drawing, min = 0, max = Infinity) {
    const { random } = drawing;
    const earlier = drawing.echo("string");
    let text;
    if (earlier !== undefined)
        text = related(drawing, earlier);
    else if (!drawing.wantsEdge())
        text = ordinary(drawing);
    else if (random.oneIn(3))
        text = random.pick(["", "", "", random.pick(SPACES), random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .UNICODE */ .k5), random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .SYNTAX */ .Sx)]);
    else
        text = roughen(drawing, ordinary(drawing));
    if (min > 0 || max < Infinity) {
        const characters = [...text];
        const atBound = random.oneIn(2) && drawing.wantsEdge();
        const length = atBound ? drawing.count(min, max) : Math.min(max, Math.max(min, characters.length));
        while (characters.length < length)
            characters.push(...ordinary(drawing));
        text = characters.slice(0, length).join("");
    }
    drawing.rememberLength(text.length);
    return drawing.remember("string", text);
}
/** One character for each byte. */
function drawBytes(drawing, min, max) {
    const { random } = drawing;
    const byte = () => String.fromCharCode(drawing.tiedCount(255) ?? (drawing.wantsEdge() ? random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .EDGE_BYTES */ .i0) : random.below(256)));
    const run = () => byte().repeat(drawing.tiedCount(300) ?? random.small(40));
    const kind = random.below(4);
    let bytes;
    if (kind === 0)
        bytes = Buffer.from(drawString(drawing)).toString("latin1");
    else if (kind === 1)
        bytes = joined(1 + random.below(3), run);
    else
        bytes = joined(drawing.count(min, max) * random.pick([1, 1, 2, 4]), byte);
    if (random.oneIn(3) && drawing.wantsEdge()) {
        const at = random.below(bytes.length + 1);
        bytes = bytes.slice(0, at) + random.pick(_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .BYTE_SEQUENCES */ .SZ) + bytes.slice(at);
    }
    return (bytes + joined(min - bytes.length, byte)).slice(0, max);
}


/***/ }),

/***/ 51223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Random)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Seeded random choices: the sfc32 generator, which needs only 32-bit arithmetic. */
class Random {
    state;
    constructor(seed) {
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(seed).digest();
        this.state = Int32Array.from([0, 4, 8, 12], (offset) => digest.readInt32LE(offset));
    }
    /** One that makes the same choices from here on. */
    fork() {
        const copy = new Random("");
        copy.state.set(this.state);
        return copy;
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


/***/ })

};

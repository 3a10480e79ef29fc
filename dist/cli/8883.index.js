export const id = 8883;
export const ids = [8883];
export const modules = {

/***/ 6384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ openInputs)
/* harmony export */ });
/* harmony import */ var _domain_domain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4213);
/* harmony import */ var _domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6929);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8632);
/* harmony import */ var _convention_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1533);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5604);
/** The domain of a comparison: what the user declared, or else what the leading function's types allow. */






const EXAMPLES = 50;
async function openInputs(parts) {
    const { comparison, root, callees } = parts;
    const { samples, schema, regex, grammar, spread } = comparison.inputs;
    const lead = (0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .leadOf */ .M)(parts);
    if (comparison.recorded)
        return (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(6196), __webpack_require__.e(5284)]).then(__webpack_require__.bind(__webpack_require__, 8186))).recordedInputs(parts, lead);
    const declares = [schema, regex, grammar].some((each) => each !== undefined);
    if (!declares && !samples?.length)
        return (0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .typedInputs */ .Ec)(parts, lead);
    const source = { ...comparison.inputs, root, constants: callees.flatMap(({ constants }) => constants) };
    const load = async (isForPrograms) => {
        const domain = await (0,_domain_domain_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDomain */ .Lp)({ ...source, isForPrograms });
        if (domain.warning)
            parts.warn(`${comparison.name}: ${domain.warning}`);
        return domain;
    };
    if (!lead)
        return { domain: await load(true), convention: "whole", lead };
    const parameters = lead.parameters ?? [];
    const hints = { spread, fitsFirst: await checkOfFirst(lead) };
    const domain = await (!declares && (0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .isTyped */ .xN)(lead) ? samplesByTypes(source, lead, hints) : load(false));
    const drawn = Array.from({ length: declares && (parameters.length > 1 || spread) ? EXAMPLES : 0 }, (_, at) => domain.draw(0n, domain.samples.length + at));
    const convention = (0,_convention_js__WEBPACK_IMPORTED_MODULE_4__/* .conventionOf */ .T)([...domain.samples, ...drawn], lead.id, parameters, hints);
    warnOfUnvaried(parts, { domain, convention, lead }, !declares && domain.declared !== undefined);
    return { domain: following(convention, parameters, domain), convention, lead };
}
/** Names the parameters that no input gives, and what the types leave out if they are drawn from too. */
function warnOfUnvaried({ comparison, warn }, { domain, convention, lead }, isFromTypes) {
    const parameters = lead?.parameters ?? [];
    let unvaried = parameters.slice(convention === "whole" ? 1 : 0);
    const count = convention === "whole" ? 0 : domain.samples.length + 4 * EXAMPLES;
    for (let at = 0; at < count && unvaried.length > 0; at++) {
        const given = (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(domain.draw(0n, at), parameters)?.map(([place]) => parameters[place]);
        unvaried = unvaried.filter((each) => !given?.includes(each));
    }
    if (unvaried.length > 0) {
        warn(`${comparison.name}: no input gives ${unvaried.map(({ name }) => `"${name}"`).join(", ")}, so only the default is compared.\n` +
            "For other values, write each input as an object with the arguments by name, in a .jsonl file or a --schema.");
    }
    for (const clause of new Set(isFromTypes ? lead?.unvaried : []))
        warn(`${comparison.name}: ${clause}.`);
}
/** Only a function that has several parameters needs it. */
async function checkOfFirst(lead) {
    const [first, second] = lead.parameters ?? [];
    if (!first || !second || first.problem)
        return undefined;
    const { typeSpace } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(6196), __webpack_require__.e(779)]).then(__webpack_require__.bind(__webpack_require__, 6196));
    const space = typeSpace((0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .schemaOf */ .pP)(lead, [first], "whole"));
    return (value) => space.objection(value) === undefined;
}
/** The types say how a file is read. But samples need not follow them, and then they alone say what an input is. */
async function samplesByTypes(source, lead, hints) {
    const parameters = lead.parameters ?? [];
    const alone = await (0,_domain_domain_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDomain */ .Lp)(source).catch((error) => {
        if (error instanceof _domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__/* .AmbiguousSamples */ .o)
            return error;
        throw error;
    });
    let forms = parameters.length > 1 && hints.spread !== false ? ["parts", "whole"] : ["whole"];
    if (hints.spread ?? parameters.filter(({ required }) => required).length > 1)
        forms = ["parts"];
    else if (!(alone instanceof Error))
        forms = [(0,_convention_js__WEBPACK_IMPORTED_MODULE_4__/* .conventionOf */ .T)(alone.samples, lead.id, parameters, hints)];
    const typed = parameters.filter(({ problem }) => !problem);
    for (const form of forms) {
        try {
            return await (0,_domain_domain_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDomain */ .Lp)({ ...source, typeSchema: (0,_typed_js__WEBPACK_IMPORTED_MODULE_5__/* .schemaOf */ .pP)(lead, typed, form) });
        }
        catch (error) {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL) || (error instanceof _domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__/* .AmbiguousSamples */ .o && form === forms.at(-1)))
                throw error;
        }
    }
    if (alone instanceof Error)
        throw alone;
    return alone;
}
function following(convention, lead, domain) {
    if (convention === "whole")
        return domain;
    return {
        ...domain,
        drawsInside: false,
        contains: (input) => (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(input, lead) !== undefined && domain.contains(input),
    };
}


/***/ }),

/***/ 8883:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openComparison: () => (/* binding */ openComparison)
});

// EXTERNAL MODULE: ./core/hosts/hosts.ts + 8 modules
var hosts = __webpack_require__(415);
;// CONCATENATED MODULE: ./core/model/comparison.ts
/** Whether it asks for a version, in any language's spelling. Its installer says whether that is a valid one. */
const namesVersion = ({ source, module }) => source === "library" && /[^/][@=<>]/.test(module);

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var refusals = __webpack_require__(5330);
// EXTERNAL MODULE: ./core/execute/executor.ts + 4 modules
var executor = __webpack_require__(2498);
// EXTERNAL MODULE: ./core/execute/inputs/declared.ts
var declared = __webpack_require__(6384);
// EXTERNAL MODULE: ./core/execute/inputs/drawn.ts + 1 modules
var inputs_drawn = __webpack_require__(6857);
// EXTERNAL MODULE: ./core/execute/moment.ts
var execute_moment = __webpack_require__(9074);
// EXTERNAL MODULE: ./core/execute/protocol/harness.ts + 4 modules
var protocol_harness = __webpack_require__(746);
// EXTERNAL MODULE: ./core/execute/sides/function/arguments.ts
var function_arguments = __webpack_require__(8632);
// EXTERNAL MODULE: ./core/execute/sides/function/function-side.ts + 2 modules
var function_side = __webpack_require__(7859);
// EXTERNAL MODULE: ./core/execute/sides/function/inspect.ts + 1 modules
var function_inspect = __webpack_require__(8971);
// EXTERNAL MODULE: ./core/execute/sides/function/lasting.ts
var lasting = __webpack_require__(708);
// EXTERNAL MODULE: ./core/execute/sides/function/launch.ts
var launch = __webpack_require__(1429);
// EXTERNAL MODULE: ./core/execute/sides/function/old-callers.ts
var old_callers = __webpack_require__(8192);
// EXTERNAL MODULE: ./core/execute/sides/function/typing.ts
var typing = __webpack_require__(9669);
// EXTERNAL MODULE: ./core/execute/contain/allowed.ts
var contain_allowed = __webpack_require__(955);
// EXTERNAL MODULE: ./core/execute/sides/program/command.ts
var program_command = __webpack_require__(9413);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
;// CONCATENATED MODULE: ./core/execute/sides/program/confinement.ts
/**
 * Keeps what Polyform makes up inside a run's folder, where the system does not. Every program reads its arguments in its own way,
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

;// CONCATENATED MODULE: ./core/execute/sides/program/invocation.ts
/** What an input asks of a program, and which inputs may be run. */






const CONTENT = "neither Unicode text nor an array of bytes";
/** Enough to meet an optional `args` of a schema. */
const DRAWS = 200;
function contentOf(value) {
    // UTF-8 has no spelling for half of a surrogate pair.
    if (typeof value === "string")
        return /\p{Cs}/u.test(value) ? undefined : Buffer.from(value);
    const bytes = (0,domain_bytes/* bytesOf */.$$)(value, "integers");
    return bytes === undefined ? undefined : Buffer.from(bytes, "latin1");
}
const isArgument = (value) => typeof value === "string" && !/[\0\p{Cs}]/u.test(value);
/** The invocation, or a phrase that says why the input is none. */
function invocationOf(input) {
    if (!(input instanceof value/* JsonObject */.Y5)) {
        const stdin = contentOf(input);
        return stdin ? { args: [], stdin, files: new Map() } : `it is ${CONTENT}`;
    }
    const unknown = input.members.find(([key]) => !["args", "stdin", "files"].includes(key));
    if (unknown)
        return `it has the key ${JSON.stringify(unknown[0])}`;
    const args = input.get("args") ?? [];
    if (!(0,value/* isArray */.cy)(args) || !args.every(isArgument))
        return 'its "args" is not an array of texts without NUL';
    const stdin = contentOf(input.get("stdin") ?? "");
    if (!stdin)
        return `its "stdin" is ${CONTENT}`;
    const listed = input.get("files") ?? new value/* JsonObject */.Y5([]);
    if (!(listed instanceof value/* JsonObject */.Y5))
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
    isConfined;
    givenArguments = new Set();
    variesArguments;
    /** The files that inputs are known to bring. */
    fileNames;
    /**
     * `given` are the inputs that the user wrote. It throws if one of them, or all that are drawn, fit no
     * program. With `isConfined`, an argument can do no harm wherever it points.
     */
    constructor(given, domain, isConfined = false) {
        this.isConfined = isConfined;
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
        this.fileNames = new Set(invocations.flatMap((each) => (typeof each === "string" ? [] : [...each.files.keys()])));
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
        return this.variesArguments && (this.isConfined || args.every(staysInside)) ? invocation : undefined;
    }
}
function unfit(input, why) {
    return new errors/* UsageError */.eb(`a program cannot be given ${(0,wording/* clip */.$Q)((0,execution/* encode */.lF)(input).text)}: ${why}.\n` +
        'Give it a text or an array of bytes for standard input, or an object with any of "args", "stdin" and "files".');
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 2 modules
var process_child = __webpack_require__(1524);
// EXTERNAL MODULE: ./core/execute/sides/side.ts
var side = __webpack_require__(1128);
// EXTERNAL MODULE: ./core/execute/sides/program/booth.ts
var program_booth = __webpack_require__(5408);
// EXTERNAL MODULE: ./core/execute/sides/program/folder.ts
var program_folder = __webpack_require__(1498);
;// CONCATENATED MODULE: ./core/execute/sides/program/program.ts
/**
 * A program as one side of a comparison. Each input gets a new process in an empty folder, and the
 * result is what that process printed and left there. Only the system's confinement can hold it inside.
 */













const LIMIT = `${program_folder/* MAX_OUTPUT_BYTES */.$q / 2 ** 20} MiB`;
class ProgramSide {
    name;
    options;
    batches = false;
    env;
    idle = [];
    piped = false;
    hasRun = false;
    constructor(name, options) {
        this.name = name;
        this.options = options;
        const { env } = options;
        // A sanitizer exits with 1 or carries on, and either could agree with the other side. Later settings win.
        this.env = {
            ...env,
            ASAN_OPTIONS: `abort_on_error=1:${env.ASAN_OPTIONS ?? ""}`,
            UBSAN_OPTIONS: `halt_on_error=1:abort_on_error=1:${env.UBSAN_OPTIONS ?? ""}`,
        };
    }
    async run(inputs, given) {
        const { timeoutMs = this.options.timeoutMs, signal = this.options.signal } = given;
        const executions = [];
        for (const { input } of inputs) {
            if (signal.aborted)
                break;
            const invocation = this.options.admission.admit(input);
            const ending = invocation && (await this.attempt(invocation, { timeoutMs, signal }));
            if (signal.aborted)
                break;
            executions.push(ending && (0,side/* observed */.P)(this.name, input, ending));
            if (executions.at(-1)?.loss)
                break;
        }
        return executions;
    }
    async close() {
        for (const booth of this.idle.splice(0))
            booth.spawner?.close();
    }
    async attempt(invocation, options) {
        const { scratch, layer, allowed, root } = this.options;
        const booth = this.idle.pop() ?? new program_booth/* Booth */.Nf(scratch, layer, allowed);
        const { folder, temporary, spawner } = booth;
        try {
            if (!folder.fill(invocation.files))
                return undefined;
            const program = {
                command: [...this.commandFor(invocation), ...invocation.args],
                cwd: folder.path,
                env: (0,program_booth/* variablesFor */.j$)(this.env, folder.path, temporary.path),
                spawner,
                piped: this.piped,
            };
            const run = await runOnce(program, invocation.stdin, options);
            if (!run.ending.started)
                return this.notStarted(run.ending, invocation);
            if (run.cut === "timeout") {
                const how = `did not end within ${(0,duration/* printDuration */.cb)(options.timeoutMs)}`;
                return { type: "loss", cause: "timeout", how, stderr: run.stderr };
            }
            if (run.cut || !(0,process_child/* needsPipes */.Tm)(program, run.stderr)) {
                if (!this.hasRun)
                    this.requireFiles(run);
                this.hasRun = true;
                const refused = (0,refusals/* portable */.O)(booth.takeRefusals(), [
                    [(0,external_node_path_.dirname)(folder.path), ".."],
                    [scratch, "../.."],
                    [root, ""],
                ]);
                const effects = refused.length > 0 ? new value/* JsonObject */.Y5([["refused", refused]]) : undefined;
                const result = (0,model_result/* withEffects */.NE)(resultOf(run, folder, invocation), effects);
                return (0,model_result/* withDetail */._2)(result, run.stderr.replace(/^Picked up JAVA_TOOL_OPTIONS: .*\n/m, "").replaceAll(folder.path, "<folder>"));
            }
        }
        finally {
            if (booth.clear())
                this.idle.push(booth);
            else
                spawner?.close();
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
    /** Only a first run is asked, since what a later input makes a program miss is part of its answer. */
    requireFiles({ stderr }) {
        const { command, root, admission } = this.options;
        const word = (0,program_command/* unfoundIn */.l)(command, stderr, root);
        if (word === undefined || admission.fileNames.has(word.replace(/^\.\//, "")))
            return;
        const fix = (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, word))
            ? `A program starts in an empty folder. Give the file as a word of its own, with a slash: ./${word.replace(/^\.\//, "")}. To a shell, pass it as in: sh -c 'python "$0" | sort' ./tool.py`
            : "Correct the name, or install what is missing.";
        throw new errors/* HarnessError */.tj(`${this.name} cannot be used: it does not find ${word}.\n${(0,wording/* quoteStderr */.dr)(stderr)}${fix}`);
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
        throw new errors/* HarnessError */.tj(`${this.name} cannot be used: ${program} ${how}.\n${known ?? fix}`);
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
        if (size > program_folder/* MAX_OUTPUT_BYTES */.$q)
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
        return { crash: `the program left more than ${LIMIT} or ${program_folder/* MAX_ENTRIES */.Sd} files` };
    const output = { stdout: folder.valueOf(stdout), files };
    // grep, diff and cmp give their answer with a code that is not 0, so the output still counts.
    return ending.clean
        ? { ok: (0,value/* toJson */.aB)(output) }
        : { error: (0,value/* toJson */.aB)({ kind: `exit_${ending.code}`, ...output }) };
}

;// CONCATENATED MODULE: ./core/execute/sides/program/open.ts
/** From `run:` targets to sides. */




/** `text` is what follows `run:`. `given` are inputs that the user wrote besides the samples. */
function openProgram(id, text, place, domain, given, limits) {
    const { revision, scratch, layer, allow } = place;
    const written = (0,program_command/* inProject */.nO)((0,program_command/* splitCommand */.GW)(text), place.root);
    const command = revision ? (0,program_command/* inRevision */.dZ)(written, revision.checkout, revision.name) : written;
    // With anything allowed, a made-up argument could name it.
    const admission = new Admission([...domain.samples, ...given], domain, layer && allow.length === 0);
    const { root, env } = revision?.checkout ?? place;
    const allowed = (0,contain_allowed/* allowedBy */.Q)(allow, place.root, revision?.checkout.trees);
    return new ProgramSide(id, { ...limits, command, root, env, admission, scratch, layer, allowed });
}

// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(2289);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/execute/written.ts
var written = __webpack_require__(3807);
;// CONCATENATED MODULE: ./core/execute/further-calls.ts
/**
 * A function can answer one call rightly and break another with the same arguments: the second, which its
 * cache answers, or one by keyword. So some inputs are run in further ways, straight after their first
 * call. Each way is an observation of its own, which the oracle judges by the same rules. The input stays
 * as it is, and one that is run by itself gets every way, so a stored input or a repro needs no more.
 */





/** Which inputs of a search get every way: the first few, and then one in so many. */
const THOROUGH = { first: 64, every: 16 };
/** A function with few inputs would get few moments. So if it uses them, its first inputs get more. */
const MOMENTS = { inputs: 4, each: 24 };
class FurtherCalls {
    plan;
    usesMoments;
    count = 0;
    varied = 0;
    hasShownMore = false;
    constructor(plan, usesMoments = () => false) {
        this.plan = plan;
        this.usesMoments = usesMoments;
    }
    /** As `join`, with each input's further calls in its observation. `own` has the valid inputs. */
    async run(own, isSingle, join) {
        const planned = own.map((seen) => this.callsOf(seen, isSingle));
        const results = await join(planned.flatMap((calls, at) => calls.map(() => own[at])), planned.flat());
        const folded = [];
        let at = 0;
        for (const calls of planned) {
            const some = results.slice(at, at + calls.length);
            at += calls.length;
            const last = some.at(-1);
            // A loss ends the list. If it ends without one, it was stopped, and this input was not run in full.
            if (some.length === 0 || (some.length < calls.length && last && (0,execution/* isAnswered */.Qy)(last)))
                break;
            // Nearly always, every way gives one value on all sides. A search then has nothing more to judge.
            const isAgreed = !isSingle && some.every((seen) => seen instanceof written/* WrittenValue */.Jy);
            folded.push(isAgreed ? some[0] : this.fold(some, calls));
        }
        return this.usesMoments() ? this.atOtherMoments(folded, own, isSingle, join) : folded;
    }
    /** Each outcome then also says what the clock showed, since a reader needs that to repeat the call. */
    async atOtherMoments(folded, own, isSingle, join) {
        const all = [];
        for (const [at, seen] of folded.entries()) {
            const given = own[at];
            if (!seen || !(0,execution/* isAnswered */.Qy)(seen) || !given || !(0,execution/* isAnswered */.Qy)(given)) {
                all.push(seen);
                continue;
            }
            const first = { input: given.input, text: given.inputText };
            const isVaried = looksAlike(seen) && (isSingle || this.hasShownMore || this.varied++ < MOMENTS.inputs);
            const calls = Array.from({ length: isVaried ? MOMENTS.each : 0 }, (_, turn) => {
                const moment = (0,execute_moment/* momentOf */.Et)(first.text, turn + 1);
                return { ...first, call: { way: (0,execute_moment/* wayAt */.Tz)(moment), moment } };
            });
            const rest = isVaried
                ? await join(calls.map(() => given), calls)
                : [];
            const way = (0,execute_moment/* wayAt */.Tz)((0,execute_moment/* momentOf */.Et)(first.text));
            const outcomes = seen.outcomes.map((outcome) => ({ ...outcome, way }));
            all.push(this.fold([{ ...(0,written/* opened */.Sg)(seen), outcomes }, ...rest], [first, ...calls]));
        }
        return all;
    }
    /** The call that an input makes in this way. */
    callIn(way, input) {
        const nameOf = ({ type, parameters = [] }) => [type, ...parameters].join();
        return { ...this.plan({ input }, true).find((call) => nameOf(call.way) === nameOf(way)), way };
    }
    callsOf(seen, isSingle) {
        if (!seen || seen instanceof execution/* Unanswered */.XX)
            return [{ input: null, text: "" }];
        const first = (0,written/* inputOf */.wg)(seen);
        const at = isSingle ? 0 : this.count++;
        const isThorough = this.hasShownMore || at < THOROUGH.first || at % THOROUGH.every === 0;
        return [
            first,
            ...this.plan(first, isThorough).map((call) => ({ input: first.input, text: first.text, call })),
        ];
    }
    fold([first, ...rest], calls) {
        if (!first || rest.length === 0 || !(0,execution/* isAnswered */.Qy)(first))
            return first;
        const further = [...((0,written/* opened */.Sg)(first).further ?? [])];
        for (const [at, seen] of rest.entries()) {
            if (seen instanceof execution/* Unanswered */.XX)
                return seen;
            const { way, sides, provenBy } = calls[at + 1].call;
            if (!seen || (provenBy && isOk(first, provenBy) && !isOk(seen, provenBy) && !seen.loss))
                continue;
            const outcomes = seen.outcomes
                .filter(({ implementation }) => seen.loss || !sides || sides.includes(implementation))
                .map((outcome) => ({ ...outcome, way }));
            if (seen.loss)
                return { ...seen, outcomes };
            further.push({ ...(0,written/* opened */.Sg)(seen), outcomes });
        }
        // Once a difference shows only in a further call, every input gets them all. One that was spared them
        // would pass, and so mislead the learning of the finding's condition.
        this.hasShownMore ||= !further.every(looksAlike) && looksAlike(first);
        return { ...(0,written/* opened */.Sg)(first), further };
    }
}
const isOk = ({ outcomes }, side) => outcomes.some(({ implementation, result }) => implementation === side && "ok" in result);
function looksAlike({ outcomes }) {
    const [first = null, ...others] = outcomes.map(({ result }) => (0,model_result/* resultValue */.pm)(result));
    return others.every((other) => (0,equal/* jsonEqual */.Zm)(first, other));
}

;// CONCATENATED MODULE: ./core/execute/sides/function/call-plan.ts
/** Which further calls an input stands for, by the parameters of the functions that get it. */


const hasDefault = (each) => each !== undefined && !each.isAdded && (each.hasDefault ?? (!each.required && !each.rest));
const withOtherTypes = (alternatives) => alternatives.map((parameters, at) => ({ way: { type: "other_types", parameters, turn: at + 1 } }));
function callPlan({ revised, withOneArgument, sharedAlternatives, isAlwaysGiven, }) {
    const pairs = revised.map((old) => ({
        ...old,
        among: { sides: [old.id, old.current.id], provenBy: old.id },
        // Its keywords have changed, so every input is also passed by keyword.
        isSuspect: (0,old_callers/* hasOtherKeywords */.vg)(old.parameters, old.current.parameters),
        lost: (0,old_callers/* lostKeywords */.tV)(old.parameters, old.current.parameters),
    }));
    const sole = withOneArgument[0]?.parameters[0];
    const withNothing = sole && withOneArgument.every(({ parameters }) => hasDefault(parameters[0]))
        ? [{ way: { type: "defaults_left_out", parameters: [sole.name] }, arguments: [] }]
        : [];
    const forAnyInput = [
        { way: { type: "again" } },
        ...withNothing,
        ...withOtherTypes(sharedAlternatives),
        ...pairs.flatMap(({ among, alternatives }) => [{ way: { type: "not_awaited" } }, ...withOtherTypes(alternatives)].map((call) => ({
            ...among,
            ...call,
        }))),
    ];
    return (encoded, isThorough) => {
        const calls = isThorough ? [...forAnyInput] : [];
        for (const pair of pairs) {
            const { parameters, argumentsOf, among, isSuspect, lost } = pair;
            if (!isThorough && !isSuspect)
                continue;
            const { input } = encoded;
            const given = argumentsOf(input);
            const splits = keywordSplits(given, parameters);
            for (const names of isSuspect ? splits : splits.slice(0, 1))
                calls.push({ ...among, way: { type: "by_keyword", parameters: names } });
            if (!isThorough || !(given instanceof value/* JsonObject */.Y5))
                continue;
            for (const name of lost.filter((each) => given.get(each) === undefined))
                calls.push({ ...among, way: { type: "by_keyword", parameters: [name] } });
            if (withNothing.length > 0)
                continue;
            const optional = parameters.filter((each) => hasDefault(each) && given.get(each.name) !== undefined);
            const names = optional.map(({ name }) => name);
            if (names.length === 0 || !isAlwaysGiven(input, pair, names))
                continue;
            const needed = new value/* JsonObject */.Y5(given.members.filter(([name]) => !names.includes(name)));
            calls.push({ ...among, way: { type: "defaults_left_out", parameters: names }, arguments: needed });
        }
        return calls;
    };
}
/** A way holds for every call of a sequence. */
function sequencePlan(twins, all) {
    const alternativesOf = ({ instances }) => instances?.alternatives ?? [];
    const areAlike = new Set(all.map((each) => JSON.stringify(alternativesOf(each)))).size === 1;
    const revised = twins.flatMap(({ old, current }) => {
        const hasKeywords = old.instances?.members.some(({ parameters }) => parameters?.some(({ keyword }) => keyword));
        const calls = [
            { way: { type: "not_awaited" } },
            ...(hasKeywords
                ? [{ way: { type: "by_keyword", parameters: ["the arguments"] } }]
                : []),
            ...withOtherTypes(alternativesOf(old)),
        ];
        return calls.map((call) => ({ ...call, sides: [old.id, current.id], provenBy: old.id }));
    });
    const shared = areAlike && twins.length === 0 ? withOtherTypes(alternativesOf(all[0])) : [];
    return [{ way: { type: "again" } }, ...shared, ...revised];
}
/** Each way to give the last of the positional arguments by keyword. The one with most keywords is first. */
function keywordSplits(given, parameters) {
    if (!(given instanceof value/* JsonObject */.Y5))
        return [];
    const inOrder = parameters.filter(({ positional, isAdded }) => positional && !isAdded);
    const isGiven = ({ name, rest }) => rest ? (given.get(name) ?? []).length > 0 : given.get(name) !== undefined;
    if (inOrder.some((each) => each.rest && isGiven(each)))
        return [];
    // After one that is left out, the rest go by keyword in any call.
    const gap = inOrder.findIndex((each) => !isGiven(each));
    const passed = gap < 0 ? inOrder : inOrder.slice(0, gap);
    const names = passed.slice(passed.findLastIndex(({ keyword }) => !keyword) + 1).map(({ name }) => name);
    return names.map((_, at) => names.slice(at));
}

;// CONCATENATED MODULE: ./core/execute/open/calls.ts
/** How the functions of a comparison are called: with whose parameters, and in which further ways. */





/** `callees` have the parameters by which they are called. Undefined if there are only programs. */
function furtherCallsOf({ inputs: sources, targets, recorded }, { convention, lead, domain, sequences }, callees, twins, sides) {
    if (callees.length === 0)
        return undefined;
    const leading = lead?.parameters ?? [];
    const called = callees.map(({ id, parameters, alternatives }) => ({
        id,
        alternatives,
        parameters: parameters ?? [],
        argumentsOf: (0,function_arguments/* binder */.J8)(convention, leading, parameters, recorded),
    }));
    const revised = twins.map(({ old, current }) => ({
        ...called.find(({ id }) => id === old.id),
        current: { id: current.id, parameters: current.parameters ?? [] },
    }));
    const isAlwaysGiven = (input, { parameters }, names) => {
        if (convention === "whole")
            return true;
        // A schema that requires a parameter says that its default is not to be compared.
        if (sources.schema !== undefined)
            return false;
        const own = (0,function_arguments/* counterparts */.BF)(leading, parameters);
        const needed = ((0,function_arguments/* partsOf */.CI)(input, leading) ?? []).filter(([at]) => !names.includes(own[at]?.name ?? ""));
        return !domain.contains(new value/* JsonObject */.Y5(needed.map(([at, value]) => [leading[at]?.name, value])));
    };
    const isFromTypes = Object.values(sources).every((source) => !source?.length);
    const areAllFunctions = [...targets.values()].every(({ type }) => type === "function");
    const withOneArgument = convention === "whole" && isFromTypes && areAllFunctions ? called : [];
    const areAlike = areAllFunctions && new Set(called.map(({ alternatives }) => JSON.stringify(alternatives))).size === 1;
    const sharedAlternatives = areAlike && twins.length === 0 ? (called[0]?.alternatives ?? []) : [];
    const single = callPlan({ revised, withOneArgument, sharedAlternatives, isAlwaysGiven });
    const several = sequences && sequencePlan(twins, callees);
    return new FurtherCalls((given, isThorough) => several && (0,sequence/* classSequenceOf */.P6)(given.input) ? (isThorough ? several : []) : single(given, isThorough), () => sides.some(({ usesMoments }) => usesMoments));
}

;// CONCATENATED MODULE: ./core/execute/open/comparison.ts
/** From a comparison to its executor: inspects the functions, settles the inputs, and starts the hosts. */


















async function openComparison(opening) {
    const { comparison, root, given, monitor } = opening;
    const { located, twins } = pairUp(await locate(opening), opening);
    (0,lasting/* keepAnswers */.X)(opening);
    const callees = located.flatMap(({ callee }) => callee ?? []);
    const parts = { comparison, root, callees, given, warn: monitor.warn };
    const classes = located.every(({ callee }) => callee?.instances) && (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(6196), __webpack_require__.e(1266), __webpack_require__.e(8475)]).then(__webpack_require__.bind(__webpack_require__, 1065)));
    const pairs = twins.map(({ current, old }) => [current.id, old.id]);
    const inputs = (classes && (await classes.classInputs(parts, pairs))) || (await (0,declared/* openInputs */.A)(parts));
    const opened = await Promise.all(located.map((side) => openSide(side, inputs, opening)));
    if (monitor.signal.aborted)
        throw new errors/* Stopped */.C9();
    const sides = opened.filter((side) => side !== undefined);
    const drawn = [inputs.domain, comparison.timeoutMs, undefined, comparison.recorded];
    const origin = inputs.sequences?.originOf(...drawn) ?? new inputs_drawn/* DrawnInputs */.M(...drawn);
    return new executor/* Executor */.Q(comparison.name, origin, sides, [], furtherCallsOf(comparison, inputs, callees, twins, sides));
}
/** Gives both revisions of each function the parameters that the old one's callers know. */
function pairUp(all, { comparison, revision }) {
    const twins = all.flatMap(({ id, callee: current }) => {
        const old = revision && all.find((other) => other.id === `${revision.name}/${id}`)?.callee;
        return old && current ? [{ old, current }] : [];
    });
    const options = { hasRivals: comparison.targets.size > 1, isRecorded: comparison.recorded === true };
    const located = all.map((side) => {
        const pair = twins.find(({ old, current }) => side.callee === old || side.callee === current);
        if (!pair || !side.callee)
            return side;
        const callee = { ...side.callee, ...(0,old_callers/* asCalledBefore */.Ts)(pair.old, pair.current, options) };
        return { ...side, callee, current: side.callee === pair.current ? pair.current : undefined };
    });
    return { located, twins };
}
/** A subclass is written with its name, which another language's function would get as a key. */
function drawsSubclasses({ targets }) {
    return new Set([...targets.values()].map((each) => each.type === "function" && each.language)).size === 1;
}
/** Of several targets, those that the revision lacks or shares with the working tree are compared without it. */
async function locate(opening) {
    const { comparison, revision, monitor, startupTimeoutMs: timeoutMs } = opening;
    const targets = [...comparison.targets];
    const options = { drawsSubclasses: drawsSubclasses(comparison), recorded: comparison.recorded === true };
    const inspect = async (id, given, place) => {
        if (given.type === "program")
            return { id, target: given, place };
        const target = await installed(given, opening);
        const look = () => (0,function_inspect/* inspectFunction */.ZR)(target, place, { signal: monitor.signal, timeoutMs }, options);
        const key = ["inspection", target, place.revision?.checkout.root, place.allow, options];
        const found = await (opening.preparations?.once(key, look) ?? look());
        if (found.refused.length > 0)
            monitor.warn(`${id} went on loading after ${(0,refusals/* adviceOnRefusals */.d)(found.refused)}`);
        return { id, target, place, callee: { ...found, id } };
    };
    const settled = await Promise.allSettled([
        ...targets.map(([id, target]) => inspect(id, target, { ...opening, revision: undefined })),
        ...(revision
            ? targets.map(([id, target]) => inspect(`${revision.name}/${id}`, comparison.was ?? target, opening))
            : []),
    ]);
    const located = [];
    for (const [at, each] of settled.entries()) {
        const twin = located[at - targets.length];
        const mayGo = twin !== undefined && targets.length > 1;
        if (each.status === "rejected") {
            if (!(mayGo && each.reason instanceof function_inspect/* MissingTarget */.AE))
                throw each.reason;
        }
        else if (!twin?.callee || twin.callee.file !== each.value.callee?.file) {
            located.push(each.value);
        }
        else if (!mayGo) {
            throw new errors/* UsageError */.eb(`${twin.id} is not the project's own code, so against ${revision?.name} it would be compared with itself.\n` +
                "Name a file of the project, or give a second target.");
        }
    }
    warnOfOneVersion(located, opening);
    return located;
}
async function installed(target, opening) {
    if (!namesVersion(target))
        return target;
    const install = async () => (await __webpack_require__.e(/* import() */ 1336).then(__webpack_require__.bind(__webpack_require__, 1336))).installRelease(target, opening);
    return opening.preparations?.once(["release", target, opening.allow], install) ?? install();
}
/** It is no error: a saved comparison with the installed version waits for the day on which that changes. */
function warnOfOneVersion(located, { comparison, monitor }) {
    const [release] = [...comparison.targets.values()].flatMap((each) => each.type === "function" ? ((0,hosts/* releaseOf */.l7)(each) ?? []) : []);
    const seen = new Map();
    for (const { id, target, callee } of located) {
        if (!release || target.type === "program" || !callee?.file)
            continue;
        const version = (0,hosts/* hostOf */.w4)(target).installer.versionAt(callee.file, release.name);
        const key = JSON.stringify([version, target.module, target.name]);
        if (version && seen.has(key))
            monitor.warn(`${seen.get(key)} and ${id} are both ${release.name} ${version}, so this run says nothing about another version.`);
        seen.set(key, id);
    }
}
async function openSide(side, inputs, opening) {
    const { id, target, place } = side;
    if (target.type === "function")
        return openFunction(side, target, inputs, opening);
    const { comparison, given, monitor } = opening;
    const limits = { timeoutMs: comparison.timeoutMs, signal: monitor.signal };
    if (!place.revision)
        opening.measurement?.noteProgram(id);
    try {
        return openProgram(id, target.commandLine, place, inputs.domain, given === undefined ? [] : [given], limits);
    }
    catch (error) {
        const isOfRevision = place.revision && (error instanceof errors/* UsageError */.eb || error instanceof errors/* HarnessError */.tj);
        if (isOfRevision && comparison.targets.size > 1)
            return undefined;
        throw error;
    }
}
async function openFunction({ id, place, callee, current }, target, { convention, lead, domain, sequences }, { comparison, monitor, jobs, startupTimeoutMs, measurement }) {
    const leading = lead?.parameters ?? [];
    const own = callee?.parameters;
    // A program has the real clock, and so must a function that is compared with one.
    const hasMoments = [...comparison.targets.values()].every(({ type }) => type === "function");
    const { program, answer } = (0,launch/* hostProgram */.d)("serve", target, place, {
        moment: hasMoments ? execute_moment/* LOADING */.F5 : undefined,
        comparesTypes: comparison.comparesTypes,
        timeoutMs: comparison.timeoutMs,
        recorded: comparison.recorded === true,
        takesBytes: domain.isBinary === true,
        drawsSubclasses: drawsSubclasses(comparison),
        ...(0,typing/* typingOf */.t)(lead, callee, current),
        privates: (current ?? callee)?.privates,
        sequences: sequences?.requestFor(id),
    });
    const { signal, warn } = monitor;
    const { timeoutMs } = comparison;
    const opener = measurement && !place.revision ? measurement : protocol_harness/* Harness */.T;
    const harness = await opener.open({ name: id, program, jobs, timeoutMs, startupTimeoutMs, signal, warn });
    if (!harness.description && !signal.aborted)
        throw new errors/* HarnessError */.tj(`${id} loaded once, and then failed to.\nLook for what its import depends on, such as a lock or a port.`);
    const bind = (0,function_arguments/* binder */.J8)(convention, leading, own, comparison.recorded);
    return new function_side/* FunctionSide */.S(id, harness, {
        of: sequences ? (0,function_arguments/* withSequences */.Pb)(bind) : bind,
        ofText: sequences || comparison.recorded ? undefined : (0,function_arguments/* textBinder */.Kr)(convention, leading, own),
    }, place, hasMoments ? answer : undefined);
}


/***/ })

};

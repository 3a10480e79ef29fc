export const id = 7958;
export const ids = [7958,4882];
export const modules = {

/***/ 7958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/session/choose-functions.ts
var choose_functions = __webpack_require__(4882);
// EXTERNAL MODULE: ./core/session/session.ts + 1 modules
var session_session = __webpack_require__(5589);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/config/adapter-copies.ts
var adapter_copies = __webpack_require__(5492);
// EXTERNAL MODULE: ./core/session/adapter-versions.ts
var adapter_versions = __webpack_require__(7148);
;// CONCATENATED MODULE: ./core/commands/doctor/adapters.ts



const FIX = "Run `polyform init --update`. An adapter is a copy, so no fix reaches it otherwise.";
function oldAdapters({ root }, members) {
    const others = members.filter(({ harness }) => (harness.description?.adapterVersion ?? 0) < adapter_versions/* ADAPTER_VERSION */.Rj);
    if (others.length === 0)
        return [];
    // A hand-written harness declares no version either, and has no copy.
    const commands = others.map(({ harness }) => harness.options.program.command);
    return (0,adapter_copies/* findAdapterCopies */.Ku)(root, commands)
        .filter((copy) => copy.role === "adapter" && !(0,adapter_versions/* isCurrent */.Oz)(copy))
        .map(({ path }) => ({ message: `${(0,external_node_path_.relative)(root, path)} is an old adapter`, fix: FIX }));
}

// EXTERNAL MODULE: ./core/compare/comparison.ts
var comparison = __webpack_require__(5727);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var protocol_requests = __webpack_require__(7023);
// EXTERNAL MODULE: ./core/execute/protocol/responses.ts
var responses = __webpack_require__(6565);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
;// CONCATENATED MODULE: ./core/commands/doctor/exam.ts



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
        return (0,errors/* unlessStopped */.OO)((await this.member.answer(this.functionName, [request], sent && [sent], options))[0]);
    }
    /** The answer to a request that must get one. */
    async answer(request, fix, sent, options = {}) {
        return answered(await this.reply(request, sent, options), request, fix);
    }
    /** Whether two sets of outcomes give each implementation the same result. */
    same(a, b) {
        const matches = ({ implementation, result }) => {
            const other = b.find((outcome) => outcome.implementation === implementation)?.result;
            return (other !== undefined && ("skip" in result ? "skip" in other : (0,comparison/* sameResult */.YU)(result, other, this.rules)));
        };
        return a.length === b.length && a.every(matches);
    }
    about(text) {
        return `${this.functionName}${this.member.name ? `, peer ${this.member.name}` : ""}: ${text}`;
    }
}
function answered(reply, request, fix) {
    if (reply.type === "fault")
        throw new Failed((0,wording/* describeFault */.Qx)(reply), reply.fix);
    if (reply.type === "loss")
        throw new Failed(`the harness ${reply.how}.\n  request  ${(0,wording/* clip */.$Q)(request)}\n${(0,wording/* quoteStderr */.dr)(reply.stderr)}`, fix);
    return reply;
}

;// CONCATENATED MODULE: ./core/commands/doctor/evaluate.ts
/** Tests `evaluate`, which shrinking, replay and exploring all rest on. */







const EVALUATED = 12;
const MAX_FIELDS = 4;
const OF_EACH_TYPE = [
    null,
    true,
    new json_value/* JsonNumber */.WP("12345"),
    "text",
    [[null]],
    new json_value/* JsonObject */.Y5([["unexpected", null]]),
];
const INVALID_FIX = 'Check the input\'s shape before calling any implementation, and answer {"valid":false,"input":null,"outcomes":[]}.';
/** Distinct cases from the whole range, since a harness that keeps state drifts as it goes. */
function distinctOf(validCases, most) {
    const distinct = [...new Map(validCases.map((validCase) => [validCase.text, validCase])).values()];
    return distinct.filter((_, i) => i % Math.ceil(distinct.length / most) === 0);
}
async function testEvaluate(exam, validCases) {
    const fix = "Run the implementations through the same code for both operations, on the input as JSON carries it.";
    for (const validCase of distinctOf(validCases, EVALUATED)) {
        const answer = await exam.answer((0,protocol_requests/* evaluateRequest */.LO)(exam.functionName, validCase.text), fix, validCase);
        if (!answer.valid) {
            throw new Failed(`"evaluate" calls a generated input invalid: ${(0,wording/* clip */.$Q)(validCase.text)}\n${(0,wording/* quoteStderr */.dr)(exam.member.harness.lastStderr)}`, fix);
        }
        if (exam.same(answer.outcomes, validCase.outcomes))
            continue;
        const [generated, evaluated] = [validCase, answer].map(({ outcomes }) => (0,wording/* clip */.$Q)((0,print/* printJson */.Q2)((0,json_value/* toJson */.aB)(outcomes.map((outcome) => ({ ...outcome, result: (0,model_result/* withoutDetail */.sE)(outcome.result) }))))));
        throw new Failed(`"evaluate" and "generate" give different outcomes for ${(0,wording/* clip */.$Q)(validCase.text)}\n  generate  ${generated}\n  evaluate  ${evaluated}`, `${fix} If a result holds a time or another changing value, ignore it in [fuzz.compare].`);
    }
}
/** What a peer makes of the main harness's inputs: those that it does not skip, with its own outcomes. */
async function offerToPeer(exam, validCases) {
    const accepted = [];
    const offered = distinctOf(validCases, EVALUATED);
    for (const [i, validCase] of offered.entries()) {
        const request = (0,protocol_requests/* evaluateRequest */.LO)(exam.functionName, validCase.text);
        const reply = await exam.reply(request, validCase);
        // Dying on some inputs is a finding. Dying on all of the first few is a peer that does not run.
        if (reply.type === "loss" && (accepted.length > 0 || i < Math.min(2, offered.length - 1)))
            continue;
        const answer = answered(reply, request, "Mend what it reports: it answered no input at all.");
        if (answer.outcomes.some(({ result }) => !("skip" in result)))
            accepted.push({ ...validCase, outcomes: answer.outcomes });
    }
    return accepted;
}
async function testIllTyped(exam, validCases) {
    const inputs = validCases.map(({ input }) => input);
    const strangersTo = (values) => OF_EACH_TYPE.filter((stranger) => !values.some((value) => value !== undefined && (0,json_value/* typeOf */.QP)(value) === (0,json_value/* typeOf */.QP)(stranger)));
    const isAccepted = async (input) => {
        const sent = (0,execution/* encode */.lF)(input);
        const answer = await exam
            .answer((0,protocol_requests/* evaluateRequest */.LO)(exam.functionName, sent.text), INVALID_FIX, sent)
            .catch((error) => {
            throw error instanceof Failed
                ? new Failed(`on an ill-typed input, ${error.message}`, INVALID_FIX)
                : error;
        });
        if (answer.outcomes.some(({ result }) => "crash" in result)) {
            throw new Failed(`the ill-typed input ${(0,wording/* clip */.$Q)(sent.text)} is called valid, and crashes an implementation`, INVALID_FIX);
        }
        return answer.valid;
    };
    const strangers = strangersTo(inputs);
    // A generator that makes several types may well be for a function that takes any JSON.
    const hasOneType = strangers.length === OF_EACH_TYPE.length - 1;
    for (const stranger of strangers) {
        if ((await isAccepted(stranger)) && hasOneType) {
            throw new Failed(`the ill-typed input ${(0,print/* printJson */.Q2)(stranger)} is called valid, though every generated input is of the type ${(0,json_value/* typeOf */.QP)(inputs[0])}`, INVALID_FIX);
        }
    }
    const [first] = inputs;
    if (!(first instanceof json_value/* JsonObject */.Y5))
        return;
    for (const [key] of first.members.slice(0, MAX_FIELDS)) {
        const others = strangersTo(inputs.map((input) => (input instanceof json_value/* JsonObject */.Y5 ? input.get(key) : undefined)));
        const stranger = others.find((other) => other instanceof json_value/* JsonObject */.Y5) ?? others.find(json_value/* isArray */.cy);
        if (stranger === undefined || others.length < OF_EACH_TYPE.length - 2)
            continue;
        const changed = new json_value/* JsonObject */.Y5(first.members.map(([name, value]) => [name, name === key ? stranger : value]));
        if (await isAccepted(changed))
            exam.warn(`an input whose "${key}" is ${(0,print/* printJson */.Q2)(stranger)} is called valid`, "Check the type of each field, or shrinking may end on an input that no caller would send.");
    }
}

;// CONCATENATED MODULE: ./core/commands/doctor/capabilities.ts
/** Tests each capability that `describe` declares. */








const PIPELINED = 100;
async function testStream(exam, validCases) {
    const fix = 'Answer each request on one line, in order, and flush when no more are waiting; or take "stream" out of describe.';
    const { member, functionName } = exam;
    const some = distinctOf(validCases, PIPELINED);
    const requests = some.map(({ text }) => (0,protocol_requests/* evaluateRequest */.LO)(functionName, text));
    const replies = await member.answer(functionName, requests, some, { fresh: true });
    for (const [i, validCase] of some.entries()) {
        const answer = answered((0,errors/* unlessStopped */.OO)(replies[i]), requests[i], fix);
        if (!exam.same(answer.outcomes, validCase.outcomes))
            throw new Failed(`"stream" gives other outcomes for ${(0,wording/* clip */.$Q)(validCase.text)} when requests are pipelined`, fix);
    }
    await exam.answer(requests[0], "Also answer when the input is closed after one request.", some[0], { oneShot: true });
    try {
        await member.harness.close();
    }
    catch (error) {
        throw error instanceof errors/* HarnessError */.tj ? new Failed(error.message, fix) : error;
    }
}
async function testIsolate(exam, validCases) {
    const fix = 'Run only the IDs in the request\'s "implementations"; for [] answer valid, with the input and no outcomes. Or take "isolate" out of describe.';
    const { member, functionName } = exam;
    const { input, text, caseNumber, outcomes } = validCases[0];
    const generate = member.name ? [] : [(0,protocol_requests/* generateRequests */.Ku)(functionName, exam.seed)(caseNumber)];
    for (const whole of [...generate, (0,protocol_requests/* evaluateRequest */.LO)(functionName, text)]) {
        for (const wanted of [[], ...outcomes.map((outcome) => [outcome])]) {
            const request = (0,protocol_requests/* isolated */.My)(whole, wanted.map(({ implementation }) => implementation));
            const answer = answered((0,errors/* unlessStopped */.OO)(await member.harness.answerOne(request)), request, fix);
            if (answer.input !== undefined && (0,equal/* jsonEqual */.Zm)(answer.input, input) && exam.same(answer.outcomes, wanted))
                continue;
            const ran = answer.outcomes.map(({ implementation }) => implementation).join(", ") || "nothing";
            throw new Failed(`"isolate" is declared, but this request ${answer.valid ? `ran ${ran}` : "was called invalid"}:\n  ${(0,wording/* clip */.$Q)(request)}`, fix);
        }
    }
}
async function testSweep(exam, generated) {
    const fix = 'Sweep the same inputs as "generate", count the invalid ones, and list every case whose results are not all identical; or take "sweep" out of describe.';
    const lost = generated.indexOf(undefined);
    const end = lost < 0 ? generated.length : lost;
    // The second sweep starts further on, for a harness that ignores "from".
    for (const from of end > 1 ? [0, end >> 1] : []) {
        const request = (0,protocol_requests/* sweepRequest */.Gg)(exam.functionName, exam.seed, from, end - from);
        const [reply] = await exam.member.harness.ask([request], (0,responses/* sweepDecoder */.hS)(from, end - from));
        const sweep = answered((0,errors/* unlessStopped */.OO)(reply), request, fix);
        const cases = generated.slice(from, end);
        const invalid = cases.filter((answer) => !answer?.valid).length;
        if (sweep.invalid !== invalid)
            throw new Failed(`"sweep" counts ${sweep.invalid} invalid cases where "generate" gives ${invalid}:\n  ${request}`, fix);
        const exact = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
        const hidden = cases.findIndex((answer, i) => answer && (0,comparison/* compareOutcomes */.j7)(answer.outcomes, exact).isFinding && !sweep.review.includes(from + i));
        if (hidden >= 0)
            throw new Failed(`"sweep" leaves case ${from + hidden} out of "review", though its outcomes disagree:\n  ${request}`, fix);
    }
}

;// CONCATENATED MODULE: ./core/commands/doctor/comparison.ts




// Each crash may cost a process or a timeout, and the first case without one settles it.
const CASES = 12;
/** A saved comparison has no harness to test. Most of what can be wrong with it shows as it opens. */
async function examineComparison(session, name, diagnosis) {
    const executor = await session.harnesses.executorFor(name, await (0,session_session/* againstFor */.N5)(session, name));
    const crashes = [];
    for (let caseNumber = 0; caseNumber < CASES; caseNumber++) {
        const seen = await executor.execute({ seed: session.plan.seed, caseNumber });
        if (!seen)
            continue;
        const outcome = seen.outcomes.find(({ result }) => "crash" in result);
        if (!outcome)
            return void diagnosis.passed.push(`${name}: its targets run, and inputs can be drawn`);
        crashes.push({ input: (0,print/* printJson */.Q2)(seen.input ?? null), outcome });
    }
    const [first] = crashes;
    if (!first) {
        diagnosis.warnings.push({
            message: `${name}: none of ${CASES} drawn inputs could be run: ${executor.origin.advice.whyInvalid}`,
            fix: "Narrow the inputs with samples or a schema.",
        });
        return;
    }
    const { implementation, result } = first.outcome;
    diagnosis.faults.push({
        message: `${name}: a target crashes on every one of ${crashes.length} cases.\nOn ${(0,wording/* clip */.$Q)(first.input)}, ${implementation} gave ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)((0,model_result/* resultValue */.pm)(result)))}`,
        fix: "Run that target yourself on that input, and mend it or its entry in [fuzz.diff].",
    });
}

;// CONCATENATED MODULE: ./core/commands/doctor/crashes.ts




const DETAIL_LINES = 10;
const crashes_FIX = "Check how the harness calls it. If it throws that on purpose, declare the exception as an error, so that it is compared.";
/** A crash here and there is a finding. One on every input is a harness that is wired wrongly. */
function testCrashes(exam, validCases) {
    const crashing = validCases.filter(({ outcomes }) => outcomes.some(({ result }) => "crash" in result));
    const [first] = crashing;
    const crash = first?.outcomes.find(({ result }) => "crash" in result);
    if (!first || !crash)
        return;
    const detail = (0,model_result/* detailOf */.Rw)(crash.result)?.trimEnd().split("\n").slice(0, DETAIL_LINES) ?? [];
    const example = [
        `On ${(0,wording/* clip */.$Q)(first.text)}, ${crash.implementation} gave ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)((0,model_result/* resultValue */.pm)(crash.result)))}`,
        ...detail.map((line) => `    ${(0,wording/* clip */.$Q)(line)}`),
    ].join("\n");
    // An input that all skip shows nothing, so it does not excuse the rest.
    const tried = validCases.filter(({ outcomes }) => outcomes.some(({ result }) => !("skip" in result)));
    if (crashing.length === tried.length)
        throw new Failed(`an implementation crashes on every one of ${tried.length} cases.\n${example}`, crashes_FIX);
    if (2 * crashing.length > tried.length)
        exam.warn(`an implementation crashes on ${crashing.length} of ${tried.length} cases.\n${example}`, crashes_FIX);
}

// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(6250);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
;// CONCATENATED MODULE: ./core/commands/doctor/generator.ts
/** Tests `generate`, and judges the inputs that it makes. */










const generator_CASES = { streaming: 500, oneShot: 60, least: 10, ms: 20_000 };
const MAX_LOSSES = { exit: 20, timeout: 3 };
const REPEATED = 8;
async function generateCases(exam) {
    const request = (0,protocol_requests/* generateRequests */.Ku)(exam.functionName, exam.seed);
    const total = exam.member.harness.can("stream") ? generator_CASES.streaming : generator_CASES.oneShot;
    const until = performance.now() + generator_CASES.ms;
    const answers = [];
    const losses = [];
    while (answers.length < total && (answers.length < generator_CASES.least || performance.now() < until)) {
        const caseNumber = answers.length;
        const reply = await exam.reply(request(caseNumber));
        answers.push(reply.type === "loss" ? undefined : answered(reply, request(caseNumber), ""));
        if (reply.type !== "loss")
            continue;
        losses.push({ caseNumber, reply });
        if (losses.length >= MAX_LOSSES[reply.cause] ||
            (losses.length === answers.length && losses.length >= generator_CASES.least))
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
        throw new Failed(`all ${answers.length} generated cases are invalid.\n${(0,wording/* quoteStderr */.dr)(exam.member.harness.lastStderr)}`, "Check that the harness knows this function by this name, and that its generator makes inputs that it accepts.");
    }
    return answers;
}
function validCasesOf(generated) {
    return generated.flatMap((answer, caseNumber) => answer?.valid ? [{ ...(0,execution/* encode */.lF)(answer.input), caseNumber, outcomes: answer.outcomes }] : []);
}
async function testRepeats(exam, validCases) {
    const fix = "Derive every choice from the request's seed and case: no clock, no global random state, no hash order.";
    const request = (0,protocol_requests/* generateRequests */.Ku)(exam.functionName, exam.seed);
    // Backwards, and first in the running process, so that a generator which counts its calls is caught.
    for (const [i, { caseNumber, input, text }] of validCases.slice(0, REPEATED).reverse().entries()) {
        const again = await exam.answer(request(caseNumber), fix, undefined, { fresh: i % 2 === 1 });
        if (again.input !== undefined && (0,equal/* jsonEqual */.Zm)(again.input, input))
            continue;
        const then = again.input === undefined ? "an invalid input" : (0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(again.input));
        throw new Failed(`the same seed and case gave different inputs. Case ${caseNumber} gave\n  ${(0,wording/* clip */.$Q)(text)}\nand then\n  ${then}`, fix);
    }
}
async function testSeeds(exam, validCases) {
    const inputsFor = async (seed) => {
        let texts = "";
        for (const { caseNumber } of validCases.slice(0, 4)) {
            const request = (0,protocol_requests/* generateRequests */.Ku)(exam.functionName, seed)(caseNumber);
            const reply = await exam.reply(request);
            texts += reply.type === "loss" ? "!" : (0,print/* printJson */.Q2)(answered(reply, request, "").input ?? null);
        }
        return texts;
    };
    const largest = await inputsFor(fields/* MAX_SEED */.He);
    if (/^!+$/.test(largest)) {
        await exam.answer((0,protocol_requests/* generateRequests */.Ku)(exam.functionName, fields/* MAX_SEED */.He)(0), "Read the seed as an unsigned 64-bit integer.");
    }
    const own = validCases
        .slice(0, 4)
        .map(({ text }) => text)
        .join("");
    if (own === largest && own === (await inputsFor(exam.seed ^ 1n))) {
        exam.warn("other seeds give the same inputs", "Mix the request's seed into the generator, so that a new seed tries new inputs.");
    }
    else if (largest === (await inputsFor(fields/* MAX_SEED */.He - 1n)) && largest === (await inputsFor(fields/* MAX_SEED */.He - 2n))) {
        exam.warn("the three largest seeds give the same inputs, so 64-bit seeds are rounded or refused", "Read the seed as an exact integer.");
    }
}
/** A weak generator is a warning, never a fault. */
function judgeGenerator(exam, generated, validCases) {
    const distinct = new Set(validCases.map(({ text }) => text));
    const share = Math.round((100 * validCases.length) / generated.length);
    exam.note(`of ${generated.length} generated cases, ${validCases.length} are valid (${share}%) and ${distinct.size} distinct`);
    if (share < 50)
        exam.warn(`only ${share}% of the generated inputs are valid`, "Build valid inputs directly, so that fewer cases are wasted.");
    if ((0,advice/* repeatsItself */.ym)({ inputsNoted: validCases.length, distinct })) {
        exam.warn(`most cases are repeats: ${distinct.size} distinct inputs among ${validCases.length}`, "Draw inputs at random from the seed and case, not from a table. `--explore N` mutates the ones there are.");
    }
    const kinds = validCases.flatMap(({ outcomes }) => outcomes.flatMap(({ result }) => ("error" in result && (0,model_result/* errorKind */.f8)(result.error)) || []));
    const unreached = (exam.rules.documented ?? []).filter((entry) => !kinds.some((kind) => (0,comparison/* documents */.DB)(entry, kind)));
    if (unreached.length > 0)
        exam.warn(`documented errors that no case reached: ${unreached.join("; ")}`, "Have the generator make inputs that cause them.");
}

;// CONCATENATED MODULE: ./core/commands/doctor/doctor.ts
/** `doctor`: tests a harness and its peers against the protocol. It saves nothing. */










const CAPABILITIES = ["stream", "isolate", "sweep", "words", "coverage"];
/** A wrong configuration is thrown. Whatever is wrong with the harness is in the diagnosis. */
async function doctor(context, flags) {
    const diagnosis = { passed: [], warnings: [], faults: [] };
    const report = await (0,session_session.withSession)("fuzz", (0,session_session.progressOnly)(context), { function: flags.function, jobs: "1", drawnSeed: 1n, coverage: false }, async (session) => {
        const functions = await (0,choose_functions/* chooseFunctions */.J)(session);
        const { harnesses, settings } = session;
        const members = settings.command ? [await harnesses.main(), ...(await harnesses.peers())] : [];
        for (const member of members)
            describe(member, diagnosis);
        diagnosis.warnings.push(...oldAdapters(session.settings, members));
        for (const name of functions)
            await (settings.comparisons.has(name) ? examineComparison : examine)(session, name, diagnosis);
    });
    const wrong = report.errors.find(({ exit_code }) => exit_code === 2);
    if (wrong)
        throw new errors/* ConfigError */.xL(wrong.message);
    if (report.interrupted)
        diagnosis.faults.push({ message: "the tests were interrupted", fix: "Run `polyform doctor` again." });
    diagnosis.faults.push(...report.errors.map(({ message }) => remarkOf(message)));
    diagnosis.warnings.push(...report.warnings.map(remarkOf));
    return diagnosis;
}
// A message ends with what to try: its last line that is not indented, and any table below that.
function remarkOf(text) {
    const lines = text.trimEnd().split("\n");
    const start = lines.findLastIndex((line) => /^\S/.test(line));
    const isQuotation = lines[start]?.endsWith("ended with:");
    return start < 1 || isQuotation
        ? { message: text, fix: "Mend that, then run `polyform doctor` again." }
        : { message: lines.slice(0, start).join("\n"), fix: lines.slice(start).join("\n") };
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
async function examine(session, name, diagnosis) {
    const examOf = (member) => new Exam(member, name, session.plan.seed, session.settings.rulesFor(name), diagnosis);
    const exam = examOf(await session.harnesses.main());
    let generated = [];
    const generates = await exam.test("generate answers in the protocol's form", async () => {
        if (!exam.member.mayKnow(name))
            throw new Failed("the spec has this function, but describe does not", "Add it to the harness, or list the ones to fuzz in fuzz.functions.");
        generated = await generateCases(exam);
    });
    if (!generates)
        return;
    const validCases = validCasesOf(generated);
    if (!(await exam.test("the implementations run", async () => testCrashes(exam, validCases))))
        return;
    const repeats = await exam.test("the same seed and case give the same input, in a new process too", () => testRepeats(exam, validCases));
    await exam.test("64-bit seeds are accepted", () => testSeeds(exam, validCases));
    const evaluates = await exam.test("evaluate agrees with generate, and leaves its input alone", () => testEvaluate(exam, validCases));
    // The later tests rest on these two, and would only repeat their faults.
    if (evaluates)
        await examineExtras(exam, validCases, repeats);
    if (repeats && exam.member.harness.can("sweep"))
        await exam.test("sweep works", () => testSweep(exam, generated));
    judgeGenerator(exam, generated, validCases);
    let implementations = Math.max(...validCases.map(({ outcomes }) => outcomes.filter(({ result }) => !("skip" in result)).length));
    for (const peer of await session.harnesses.peers()) {
        const theirs = examOf(peer);
        let accepted = [];
        const answers = peer.mayKnow(name) &&
            (await theirs.test("evaluate answers, and leaves its input alone", async () => {
                const taken = await offerToPeer(theirs, validCases);
                testCrashes(theirs, taken);
                accepted = taken;
            }));
        if (accepted.length > 0)
            await examineExtras(theirs, accepted, true, validCases);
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
async function examineExtras(exam, validCases, repeats, all = validCases) {
    const { harness } = exam.member;
    await exam.test("ill-typed input is invalid", () => testIllTyped(exam, all));
    if (harness.can("stream"))
        await exam.test("stream works", () => testStream(exam, validCases));
    if (repeats && harness.can("isolate"))
        await exam.test("isolate works", () => testIsolate(exam, validCases));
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


/***/ })

};

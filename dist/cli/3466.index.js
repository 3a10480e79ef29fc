export const id = 3466;
export const ids = [3466];
export const modules = {

/***/ 5058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ openFile),
/* harmony export */   Yf: () => (/* binding */ jsonIn),
/* harmony export */   hF: () => (/* binding */ reading),
/* harmony export */   yY: () => (/* binding */ FORMS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7983);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8894);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4445);
/** The ways in which one file can hold inputs. */








function reading(name, read) {
    try {
        return read();
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(`cannot read the samples in ${name}: ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .fileTrouble */ .AG)(error)}`);
    }
}
function jsonIn(text) {
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(text);
    }
    catch (error) {
        if (error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonError */ .N3)
            return undefined;
        throw error;
    }
}
function openFile(root, name, maxBytes) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, name);
    const text = reading(name, () => {
        try {
            return (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(path, maxBytes).text;
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === "ERR_ENCODING_INVALID_ENCODED_DATA")
                return undefined;
            throw error;
        }
    });
    const bytes = () => reading(name, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "latin1"));
    return { name, text: text?.includes("\0") ? undefined : text, bytes };
}
function textOf({ name, text }) {
    if (text !== undefined)
        return text;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(`cannot read the samples in ${name}: it is not valid text. Save it as UTF-8, or if it is one binary input, write ${name}:bytes`);
}
function linesOf(file) {
    return textOf(file)
        .split(/\r\n?|\n/)
        .flatMap((line, i) => (line.trim() === "" ? [] : [{ place: `${file.name}, line ${i + 1}`, line }]));
}
function parsed(text, complaint) {
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(text);
    }
    catch (error) {
        throw error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonError */ .N3 ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(complaint(error)) : error;
    }
}
function documentOf(file) {
    const text = textOf(file);
    return parsed(text, ({ offset, message }) => `${file.name} is not JSON: on line ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .lineAt */ .mh)(text, offset)}, ${message}. Correct it, or for a text on each line, write ${file.name}:lines`);
}
/** By the word that may follow a path, as in orders.json:items. */
const FORMS = {
    lines: (file) => linesOf(file).map(({ place, line }) => ({
        place,
        input: line,
        otherwise: () => [jsonIn(line), `${line}\n`, (0,_bytes_js__WEBPACK_IMPORTED_MODULE_6__/* .byteArrayOf */ .jv)(Buffer.from(line).toString("latin1"))],
    })),
    jsonl: (file) => linesOf(file).map(({ place, line }) => ({
        place,
        input: parsed(line, ({ message }) => {
            const fix = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isArray */ .cy)(jsonIn(textOf(file)))
                ? `, or for the items of this array, ${file.name}:items`
                : "";
            return `the sample in ${place} is not JSON: ${message}. Write one whole JSON value on each line${fix}`;
        }),
    })),
    items: (file) => {
        const items = documentOf(file);
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_7__/* .isArray */ .cy)(items))
            return items.map((input, i) => ({ place: `${file.name}, item ${i + 1}`, input }));
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL(`${file.name} holds no array, so it has no items. For one input, write :json`);
    },
    json: (file) => [{ place: file.name, input: documentOf(file) }],
    text: (file) => {
        const text = textOf(file);
        const otherwise = () => {
            const unix = text.replaceAll("\r\n", "\n");
            return [unix, unix.replace(/\n$/, ""), jsonIn(text), (0,_bytes_js__WEBPACK_IMPORTED_MODULE_6__/* .byteArrayOf */ .jv)(file.bytes())];
        };
        return [{ place: file.name, input: text, otherwise }];
    },
    bytes: (file) => [
        { place: file.name, input: (0,_bytes_js__WEBPACK_IMPORTED_MODULE_6__/* .byteArrayOf */ .jv)(file.bytes()), binary: true },
    ],
};


/***/ }),

/***/ 5719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ typosOf)
/* harmony export */ });
/* harmony import */ var _domain_awkward_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9234);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6826);
/* harmony import */ var _json_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4346);
/** Every typo in some inputs' texts. Two implementations often part on one that chance seldom makes. */



const MOST = { length: 256, texts: 8, cut: 32 };
function textsOf(value, put) {
    if (typeof value === "string")
        return value.length <= MOST.length ? [{ text: value, put }] : [];
    const parts = value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? value.members : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(value) ? [...value.entries()] : [];
    return parts.flatMap(([step, part]) => textsOf(part, (to) => put((0,_json_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .withPart */ .Qz)(value, step, to))));
}
/** Each match of the pattern in turn, in each of the ways that `change` gives. */
function* changed(texts, pattern, change) {
    for (const { text, put } of texts)
        for (const { 0: found, index } of text.matchAll(pattern))
            for (const to of change(found))
                yield put(text.slice(0, index) + to + text.slice(index + found.length));
}
/** A text with each stretch left out. Shrinking tries only some of those. */
function* cuts({ text, put }) {
    const characters = [...text];
    for (let from = 0; from < characters.length; from++)
        for (let count = 2; from + count <= characters.length; count++)
            yield put(characters.toSpliced(from, count).join(""));
}
/** One kind of typo is made everywhere before the next, in case the run ends first. Some inputs come twice. */
function* typosOf(inputs) {
    const texts = inputs.flatMap((input) => textsOf(input, (whole) => whole).slice(0, MOST.texts));
    for (const piece of [/./gsu, /.+/gs, /[0-9]+|\p{L}+/gu, /[^\p{L}0-9][\p{L}0-9]+/gu])
        yield* changed(texts, piece, (found) => ["", found + found]);
    yield* changed(texts, /[0-9]+/g, ({ length }) => ["0".repeat(length), "9".repeat(length)]);
    yield* changed(texts, /\p{Ll}+/gu, (word) => [
        word.toUpperCase(),
        word.replace(/.$/u, (last) => last.toUpperCase()),
    ]);
    const putIn = (character) => changed(texts, /.|$/gsu, (found) => [character, character + found]);
    for (const character of " 09a")
        yield* putIn(character);
    for (const text of texts)
        if (text.text.length <= MOST.cut)
            yield* cuts(text);
    const marks = texts.flatMap(({ text }) => text.match(/[^A-Za-z0-9]/gu) ?? []);
    for (const character of new Set([..."\r\t", ...marks, ..._domain_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .PUNCTUATION */ .T0, ..._domain_awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .ALPHANUMERIC */ .s]))
        yield* putIn(character);
}


/***/ }),

/***/ 3466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCampaign: () => (/* binding */ runCampaign)
});

// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/pointer-notations.ts
var pointer_notations = __webpack_require__(5596);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/compare/effects.ts
var effects = __webpack_require__(186);
// EXTERNAL MODULE: ./core/compare/patterns.ts
var patterns = __webpack_require__(2685);
;// CONCATENATED MODULE: ./core/compare/pointer-watch.ts






// Looking means parsing results that are the same text, so it has an end.
const MOST_CASES = 20_000;
const MOST_SAMPLES = 20;
const APPLIES = {
    ignore: () => true,
    unordered: json_value/* isArray */.cy,
    replace: (value) => typeof value === "string",
};
/** Notices the pointers of a function's rules that match nothing in any result, and so are likely slips. */
class PointerWatch {
    rules;
    waiting;
    samples = [];
    cases = 0;
    constructor(rules) {
        this.rules = rules;
        this.waiting = new Map([
            ...rules.ignore.map((steps) => [steps, "ignore"]),
            ...rules.unordered.map((steps) => [steps, "unordered"]),
            ...(rules.replace ?? []).map(({ at }) => [at, "replace"]),
        ]);
    }
    get isLooking() {
        return this.waiting.size > 0 && this.cases < MOST_CASES;
    }
    note(observation) {
        if (this.waiting.size === 0 || (observation.unanimous && !this.isLooking))
            return;
        if (this.isLooking)
            this.cases++;
        const { outcomes, unanimous } = observation;
        for (const { result } of unanimous ? outcomes.slice(0, 1) : outcomes) {
            if ((0,model_result/* effectsOf */.w7)(result))
                this.search((0,effects/* effectsValueOf */.pZ)(result), patterns/* Patterns */.g.of(this.rules));
            if ("error" in result && this.rules.replace)
                this.search(result.error, patterns/* Patterns */.g.of(this.rules), "replace");
            if (!("ok" in result))
                continue;
            this.search(result.ok, patterns/* Patterns */.g.of(this.rules));
            if (this.samples.length < MOST_SAMPLES)
                this.samples.push(result.ok);
        }
    }
    /** Undefined if no result was `ok`, which says nothing about the pointers. */
    get unmatched() {
        if (this.samples.length === 0 && this.waiting.size > 0)
            return undefined;
        return [...this.waiting].map(([steps, rule]) => ({
            rule,
            steps,
            cases: this.cases,
            meant: this.mended(steps, rule),
        }));
    }
    search(value, patterns, only) {
        if (patterns.isSpent || this.waiting.size === 0)
            return;
        for (const steps of patterns.matched) {
            const rule = this.waiting.get(steps);
            if (rule && rule === (only ?? rule) && APPLIES[rule](value))
                this.waiting.delete(steps);
        }
        const children = (0,json_value/* childrenOf */.LU)(value);
        for (let i = 0; i < children.length; i++) {
            const step = value instanceof json_value/* JsonObject */.Y5 ? value.members[i]?.[0] : patterns.isUnordered ? undefined : i;
            this.search(children[i], patterns.into(step), only);
        }
    }
    /** Tries the usual slips: another notation, "/ok" in front, an array's items for the array, a missed level. */
    mended(steps, rule) {
        const last = steps.findLast((step) => !step.startsWith("*"));
        const guesses = [
            (0,pointer_notations/* pointerMeant */.V)(steps.join("/")),
            steps[0] === "ok" ? steps.slice(1) : undefined,
            steps.at(-1) === "*" ? steps.slice(0, -1) : undefined,
            rule === "replace" ? [...steps, "**"] : undefined,
            last === undefined ? undefined : ["**", last],
        ].filter((guess) => guess !== undefined);
        const trial = new PointerWatch({ ...this.rules, ignore: guesses, replace: undefined });
        for (const guess of guesses)
            trial.waiting.set(guess, rule);
        for (const sample of this.samples)
            trial.search(sample, patterns/* Patterns */.g.of(trial.rules));
        const found = guesses.find((guess) => !trial.waiting.has(guess));
        return found && (0,pointer/* printPointer */.Vs)(found);
    }
}

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var report = __webpack_require__(2052);
// EXTERNAL MODULE: ./core/triage/triage.ts + 26 modules
var triage_triage = __webpack_require__(1132);
// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(6250);
// EXTERNAL MODULE: ./core/fuzz/cutoff.ts
var fuzz_cutoff = __webpack_require__(6523);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execute_execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/explore/explorer.ts + 6 modules
var explore_explorer = __webpack_require__(2432);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(1153);
// EXTERNAL MODULE: ./core/fuzz/input-runner.ts
var input_runner = __webpack_require__(5515);
;// CONCATENATED MODULE: ./core/fuzz/lines.ts
/** A set of lines. */
class Lines {
    files = new Map();
    /** True if any of them is new. */
    add(trace) {
        if (this.holds(trace))
            return false;
        for (const [path, lines] of trace) {
            const known = this.files.get(path) ?? new Set();
            this.files.set(path, known);
            for (const line of lines)
                known.add(line);
        }
        return true;
    }
    holds(trace) {
        return [...trace].every(([path, lines]) => {
            const known = this.files.get(path);
            return lines.every((line) => known?.has(line));
        });
    }
}

;// CONCATENATED MODULE: ./core/fuzz/line-keeper.ts

const GROUP_SIZE = 32;
const MAX_CHARACTERS = 2 ** 23;
const MAX_ADDED = 500;
/**
 * Finds the inputs that reached lines of their own, which results alone may not show. Tracing every input
 * would be slow, so they run again in groups, and only a group with a new line is traced input by input.
 */
class LineKeeper {
    inputs = [];
    characters = 0;
    /** Takes each valid input of the run, until memory is used up. */
    note({ input, text }) {
        if (this.characters + text.length > MAX_CHARACTERS)
            return;
        this.characters += text.length;
        this.inputs.push({ input, text });
    }
    /** The noted inputs that reach what the `chosen` ones do not. */
    async additionsTo(chosen, trace, signal) {
        const news = async (inputs, size) => {
            if (inputs.length === 0)
                return [];
            // The chosen fill whole groups, so that no other input shares the credit for their lines.
            const length = Math.ceil(chosen.length / size) * size;
            const all = [...Array.from({ length }, (_, i) => chosen[i % chosen.length]), ...inputs];
            const seen = new Lines();
            return (await trace(all, signal, size)).flatMap((lines, group) => seen.add(lines) && group * size >= length ? all.slice(group * size, (group + 1) * size) : []);
        };
        return (await news(await news(this.inputs, GROUP_SIZE), 1)).slice(0, MAX_ADDED);
    }
}

;// CONCATENATED MODULE: ./core/fuzz/steering.ts

const ROUND_SIZE = 256;
const steering_GROUP_SIZE = 64;
/** New lines have dried up after this many rounds with none, beyond as many as it took to reach the last. */
const PATIENCE = 4;
/** From then on, groups are traced in only one of so many rounds. */
const ROUNDS_WHEN_DRY = 16;
const MOST_ALONE = 2;
class Steering {
    explorer;
    guide;
    takesTurns;
    noted = [];
    rounds = 0;
    lastNewRound = 0;
    underWay = Promise.resolve([]);
    isOver = false;
    reached = new Lines();
    /** A rejected input shows little of what a line did, so a line is new again for the first accepted one. */
    accepted = new Lines();
    /** With `takesTurns`, the guide never runs at the same time as the harness. */
    constructor(explorer, guide, takesTurns) {
        this.explorer = explorer;
        this.guide = guide;
        this.takesTurns = takesTurns;
    }
    /** Takes each input that was answered, in the order of proposal. */
    note(entry, text) {
        if (!this.isOver)
            this.noted.push({ entry, input: entry.input, text });
    }
    /** Call it between batches. `inFlight` settles when the harness is idle. */
    async step(inFlight) {
        if (this.noted.length < ROUND_SIZE)
            return;
        const { noted } = this;
        this.noted = [];
        for (const { entry, trace } of await this.underWay)
            this.explorer.reach(entry, trace);
        this.underWay = Promise.resolve([]);
        const parts = this.partsOf(noted);
        if (parts.length === 0)
            return;
        if (this.takesTurns)
            await inFlight();
        this.underWay = this.traceAll(parts);
        // Its error is thrown when its turn comes.
        const settled = this.underWay.catch(() => undefined);
        if (this.takesTurns)
            await settled;
    }
    /** Call it once the guide's signal has been aborted. */
    async close() {
        await this.underWay.catch(() => undefined);
        await this.guide.close();
    }
    /** The simplest few accepted inputs of the corpus are traced alone, so that common lines have simple inputs too. */
    partsOf(noted) {
        if (this.isOver)
            return [];
        const round = ++this.rounds;
        const held = noted.filter(({ entry }) => entry.isAccepted && entry.features.length > 0);
        const alone = new Set(round === 1 ? held : held.sort((a, b) => a.entry.cost - b.entry.cost).slice(0, MOST_ALONE));
        const parts = [...alone].map((each) => [each]);
        const isDry = round > 2 * this.lastNewRound + PATIENCE;
        if (isDry && round % ROUNDS_WHEN_DRY !== 0)
            return parts;
        for (const isAccepted of [true, false]) {
            const alike = noted.filter((each) => !alone.has(each) && each.entry.isAccepted === isAccepted);
            for (let at = 0; at < alike.length; at += steering_GROUP_SIZE)
                parts.push(alike.slice(at, at + steering_GROUP_SIZE));
        }
        return parts;
    }
    async traceAll(parts) {
        const traced = [];
        for (const part of parts)
            await this.traceInto(traced, part);
        return traced;
    }
    /** `part` is all accepted or all rejected. `bound` is the trace of a larger part whose new lines must be this one's. */
    async traceInto(traced, part, bound) {
        const { entry } = part[0];
        const known = entry.isAccepted ? this.accepted : this.reached;
        const trace = this.isOver ? undefined : (part.length > 1 && bound) || (await this.guide.trace(part));
        if (!trace) {
            this.isOver = true;
            return;
        }
        if (part.length === 1)
            traced.push({ entry, trace });
        else {
            const middle = part.length >> 1;
            if (!known.holds(trace))
                await this.traceInto(traced, part.slice(0, middle));
            if (!known.holds(trace))
                await this.traceInto(traced, part.slice(middle), trace);
        }
        // A line that ran only once, such as one that fills a cache, is then not looked for again.
        if (known.add(trace))
            this.lastNewRound = this.rounds;
        if (entry.isAccepted)
            this.reached.add(trace);
    }
}

;// CONCATENATED MODULE: ./core/fuzz/explored-inputs.ts








// What is proposed depends on what has been observed, so the schedule is fixed, whatever the jobs.
const BATCHES_IN_FLIGHT = 4;
const MAX_CURVE_POINTS = 200;
/** The source whose inputs the explorer makes, by mutating those that showed something new. */
class ExploredInputs {
    parts;
    seeds;
    onJudged;
    activity;
    report = { inputs: 0, invalid: 0, behaviours: [] };
    cutShort;
    budget;
    runner;
    lineKeeper;
    explorer;
    steering;
    unexplainedHangs = 0;
    /** `seeds` is asked when exploring begins. `onJudged` hears of every valid input. */
    constructor(parts, seeds, onJudged) {
        this.parts = parts;
        this.seeds = seeds;
        this.onJudged = onJudged;
        this.runner = new input_runner/* InputRunner */.Nk(parts, "an explored input");
        this.lineKeeper = parts.plan.keep && parts.plan.coverage ? new LineKeeper() : undefined;
        // Shards split the inputs between them, each with its own random choices.
        const { explore, shard = { index: 1, count: 1 } } = parts.plan;
        const edge = (index) => Math.floor((explore * index) / shard.count);
        this.budget = edge(shard.index) - edge(shard.index - 1);
        const total = explore === settings/* UNTIL_TIME_ENDS */.s3 ? undefined : this.budget;
        this.activity = { activity: "exploring", done: () => this.report.inputs, total };
    }
    /** The inputs that a later run should start from. Undefined if exploring never began. */
    async worthKeeping(signal) {
        const { executor } = this.parts;
        const chosen = this.explorer?.worthKeeping();
        const tracer = executor.pacing.batchesInputs ? executor.tracer() : undefined;
        if (!chosen || !tracer || !this.lineKeeper)
            return chosen && { inputs: chosen, byLines: false };
        const additions = await this.lineKeeper.additionsTo(chosen.map(execute_execution/* encode */.lF), tracer, signal);
        return { inputs: [...chosen, ...additions.map(({ input }) => input)], byLines: !signal.aborted };
    }
    async run(cutoff, take) {
        const { report, budget, runner } = this;
        const { executor, monitor, plan } = this.parts;
        const queue = [];
        const inFlight = () => Promise.allSettled(queue.map(({ executions }) => executions));
        // What the guide would tell after the deadline is of no use, so it gets no grace.
        const guiding = new fuzz_cutoff/* Cutoff */.YD(cutoff.signal, performance.now() + cutoff.leftMs, 0, () => true);
        try {
            const seeds = this.seeds();
            const samples = await this.samples(seeds, cutoff);
            const { earlier } = seeds;
            if (samples.length + earlier.length === 0)
                return;
            const words = budget > 0 && !cutoff.isOver ? await this.parts.words?.() : undefined;
            const explorer = new explore_explorer/* Explorer */.A_(JSON.stringify([executor.functionName, String(plan.seed), plan.shard?.index]), samples.length > 0 ? samples : earlier, { earlier, words, domain: executor.domain, aim: this.parts.aim?.lines });
            this.explorer = explorer;
            this.steering = this.steeringFor(explorer, guiding.signal);
            if (this.lineKeeper)
                for (const { input } of [...earlier, ...samples])
                    this.lineKeeper.note((0,execute_execution/* encode */.lF)(input));
            const handOver = async (candidates, executions) => (await take(this.batchOf(explorer, candidates, executions))) && !this.cutShort;
            this.plot(explorer);
            for (let proposed = 0, goesOn = true; goesOn;) {
                while (queue.length < BATCHES_IN_FLIGHT && proposed < budget && !cutoff.isOver) {
                    const candidates = explorer.propose(Math.min(input_runner/* BATCH_SIZE */.BU, budget - proposed));
                    if (candidates.length === 0)
                        break;
                    proposed += candidates.length;
                    const executions = executor.pacing.batchesInputs ? runner.evaluate(candidates, cutoff) : undefined;
                    // Its error is thrown when its turn comes.
                    executions?.catch(() => undefined);
                    queue.push({ candidates, executions });
                }
                const next = queue.shift();
                if (!next)
                    break;
                goesOn = next.executions
                    ? await handOver(next.candidates, await next.executions)
                    : await runner.evaluateSingly(next.candidates, cutoff, handOver);
                this.plot(explorer);
                // One hang is worth waiting for past the deadline, and more are not.
                if (cutoff.isOver && (await next.executions)?.some(execute_execution/* isHang */.li))
                    cutoff.stop();
                if (goesOn && proposed < budget && !cutoff.isOver)
                    await this.steering?.step(inFlight);
            }
            if (report.inputs < (this.activity.total ?? 0) && cutoff.isOver && !monitor.signal.aborted) {
                this.cutShort ??= `--time ended after ${report.inputs} of ${budget} explored inputs`;
            }
        }
        finally {
            cutoff.stop();
            await inFlight();
            await this.steering?.close();
        }
    }
    steeringFor(explorer, signal) {
        const { executor, plan } = this.parts;
        const guide = plan.steer && executor.pacing.batchesInputs ? executor.guide(signal) : undefined;
        // One job is how a harness is kept from running beside itself.
        const steering = guide && new Steering(explorer, guide, plan.jobs === 1);
        for (const entry of explorer.starts)
            steering?.note(entry, (0,print/* printJson */.Q2)(entry.input));
        return steering;
    }
    batchOf(explorer, candidates, executions) {
        return {
            executions,
            untrusted: true,
            isEvidence: () => true,
            caseAt: (i) => ({ input: candidates[i].input }),
            record: (i, judgement) => {
                const candidate = candidates[i];
                this.report.inputs++;
                const entry = explorer.observe(candidate, judgement?.loss ? undefined : judgement?.outcomes);
                if (entry)
                    this.steering?.note(entry, candidate.text);
                if (judgement && !judgement.loss)
                    this.lineKeeper?.note(candidate);
                if (judgement)
                    this.onJudged(judgement);
                else
                    this.report.invalid++;
                if (judgement || !(0,execute_execution/* isHang */.li)(executions[i]) || ++this.unexplainedHangs < input_runner/* MAX_UNEXPLAINED_HANGS */.xx)
                    return true;
                this.cutShort = `exploring stopped after the harness hung on ${this.unexplainedHangs} mutated inputs, the last being ${candidate.text.slice(0, 200)}`;
                return false;
            },
        };
    }
    /** The distinct samples, and then the other inputs in an order of their own. An aimed search starts with its likeliest. */
    async samples({ samples, inputs }, cutoff) {
        const { aim, executor } = this.parts;
        const likeliest = ((aim && executor.domain?.samples) || []).slice(0, explore_explorer/* MAX_SAMPLES_SWEPT */.f4).map(execute_execution/* encode */.lF);
        const known = new Map(samples.map((sample) => [(0,print/* printJson */.Q2)(sample.input), sample]));
        const distinct = new Map([...inputs.map(execute_execution/* encode */.lF), ...likeliest].map((encoded) => [encoded.text, encoded]));
        const others = [...distinct.values()]
            .filter(({ text }) => !known.has(text))
            .sort((a, b) => (a.text < b.text ? -1 : 1));
        for (const [at, execution] of (await this.runner.evaluate(others, cutoff)).entries()) {
            const { input, text } = others[at];
            if (execution && (0,execute_execution/* isAnswered */.Qy)(execution))
                known.set(text, { input, outcomes: execution.outcomes });
        }
        return [...new Set([...likeliest.flatMap(({ text }) => known.get(text) ?? []), ...known.values()])];
    }
    plot({ behaviours: found, lines }) {
        const { behaviours, inputs } = this.report;
        const point = { inputs, found, lines: lines || undefined };
        // A flat stretch needs only its two ends.
        const isFlat = [-1, -2].every((at) => behaviours.at(at)?.found === found && behaviours.at(at)?.lines === point.lines);
        if (isFlat)
            behaviours.pop();
        behaviours.push(point);
        if (behaviours.length > MAX_CURVE_POINTS)
            this.report.behaviours = behaviours.filter((_, i) => i % 2 === 0);
    }
}

;// CONCATENATED MODULE: ./core/fuzz/extra-inputs.ts


/** The source for inputs that are picked to lie near a difference. They are no fair sample, so they are not counted. */
class ExtraInputs {
    parts;
    triage;
    inputs;
    activity = { activity: "exploring", done: () => this.count };
    cutShort = undefined;
    count = 0;
    constructor(parts, triage, inputs) {
        this.parts = parts;
        this.triage = triage;
        this.inputs = inputs;
    }
    async run(cutoff, take) {
        const runner = new input_runner/* InputRunner */.Nk(this.parts, "an input near a difference");
        try {
            for await (const [inputs, executions] of runner.inBatches(this.inputs, cutoff)) {
                this.count += executions.length;
                if (!(await take(this.unexplainedOf(inputs, executions))))
                    return;
            }
        }
        finally {
            cutoff.stop();
        }
    }
    unexplainedOf(inputs, executions) {
        const open = [...executions.keys()].filter((i) => {
            const execution = executions[i];
            const seen = (0,execute_execution/* isAnswered */.Qy)(execution) ? this.parts.oracle.judge(execution) : undefined;
            return seen?.verdict === "fails" && !this.triage.explains(seen);
        });
        return {
            executions: open.map((i) => executions[i]),
            untrusted: true,
            caseAt: (i) => ({ input: inputs[open[i]].input }),
            record: () => true,
        };
    }
}

// EXTERNAL MODULE: ./core/execute/stalls.ts
var stalls = __webpack_require__(7125);
// EXTERNAL MODULE: ./core/model/shell.ts
var shell = __webpack_require__(1376);
// EXTERNAL MODULE: ./core/report/repro.ts
var repro = __webpack_require__(4539);
// EXTERNAL MODULE: ./core/triage/confirm.ts
var triage_confirm = __webpack_require__(8409);
;// CONCATENATED MODULE: ./core/fuzz/generate/case-ranges.ts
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
    constructor({ cases, onlyCase, firstCase = 0, shard = { index: 1, count: 1 } }) {
        const edge = (index) => firstCase +
            (cases === undefined ? index * BLOCK : Number((BigInt(cases) * BigInt(index)) / BigInt(shard.count)));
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

// EXTERNAL MODULE: ./core/fuzz/pace.ts
var pace = __webpack_require__(5385);
;// CONCATENATED MODULE: ./core/fuzz/generate/full-runs.ts


const MAX_STREAMED = 1024;
/** Runs generated cases so that each one's input and outcomes come back. */
class FullRuns {
    executor;
    seed;
    /** The time that all jobs together have spent here. */
    busyMs = 0;
    pace;
    constructor(executor, seed) {
        this.executor = executor;
        this.seed = seed;
        this.pace = new pace/* Pace */.o(executor.pacing.batchesCases ? MAX_STREAMED : 1);
    }
    /** The start of a range: as many cases as suit the pace. */
    async run({ from, count }, signal) {
        const cases = [];
        for (let i = 0; i < Math.min(count, this.pace.size); i++)
            cases.push(from + i);
        const began = performance.now();
        const executions = await this.executor.generate(this.seed, cases, signal);
        const ms = performance.now() - began;
        let bytes = 0;
        for (const execution of executions)
            if (!(execution instanceof execute_execution/* Unanswered */.XX))
                bytes += execution?.size ?? 0;
        const done = executions.length;
        this.busyMs += ms;
        this.pace.record(done, ms, bytes);
        return { cases, executions, rest: done < count ? { from: from + done, count: count - done } : undefined };
    }
}

;// CONCATENATED MODULE: ./core/fuzz/generate/novelty.ts
/** A domain with more inputs than this lasts for a whole run, and is not watched. */
const MOST_INPUTS = { count: 2000, length: 200 };
/** So many repeats in a row, and more for each known input, leave an unseen one little chance. */
const REPEATS = { least: 1000, forEach: 30 };
/** Notices that a small domain is used up, as that of two flags soon is. Exploring then still looks for more. */
class Novelty {
    seen = new Set();
    repeats = 0;
    get isUsedUp() {
        return this.seen !== undefined && this.repeats >= REPEATS.least + REPEATS.forEach * this.seen.size;
    }
    note(text) {
        const { seen } = this;
        if (!seen)
            return;
        this.repeats = seen.size === seen.add(text).size ? this.repeats + 1 : 0;
        if (seen.size > MOST_INPUTS.count || text.length > MOST_INPUTS.length)
            this.seen = undefined;
    }
}

;// CONCATENATED MODULE: ./core/fuzz/generate/stretch.ts
/** What is asked of a generator's cases, and what comes back. */
/** Nothing has run, and this is still to do. */
const postponed = (rest) => ({ cases: [], executions: [], rest });

;// CONCATENATED MODULE: ./core/fuzz/generate/scan.ts



// Finished stretches wait for slower ones before them. This bounds how many, for each job.
const WAITING_PER_JOB = 2;
/** Keeps `perJob` tasks running for each job, and hands them over in case order. True if every case ran. */
async function scan(cases, jobs, perJob, cutoff) {
    // Until a task has shown what cases cost, a second one for each job could double a short run.
    let most = Number.isFinite(cutoff.leftMs) ? jobs : jobs * perJob;
    const queue = [];
    let running = 0;
    let isHeld = false;
    // Stretches in the queue that ended in a loss. While there is one, more would likely end the same way.
    let troubled = 0;
    let isDealt = false;
    let isWhole = true;
    const start = (task) => {
        running++;
        const began = performance.now();
        const stretch = cases
            .run(task, cutoff.signal)
            .catch((error) => {
            if (error instanceof errors/* Stopped */.C9)
                return postponed(task);
            isHeld = true;
            throw error;
        })
            .then((done) => {
            if (isTroubled(done))
                troubled++;
            most = jobs * perJob;
            if (done.rest && cutoff.hasExpired && (0,execute_execution/* isAnswered */.Qy)(done.executions.at(-1)))
                cases.cutOff(done.rest, performance.now() - began);
            return done;
        })
            .finally(() => {
            running--;
            fill();
        });
        // Its error is thrown when its turn comes.
        stretch.catch(() => undefined);
        return stretch;
    };
    const fill = () => {
        while (!isDealt &&
            !isHeld &&
            troubled === 0 &&
            running < most &&
            // Past the deadline only a first result is wanted, and any task in the queue may hold it.
            queue.length < (cutoff.leftMs > 0 ? WAITING_PER_JOB * most : 1) &&
            !cutoff.isOver) {
            const range = cases.nextRange();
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
            const stretch = await queue[0];
            queue.shift();
            const goesOn = await cases.take(stretch, hold);
            isHeld = false;
            if (isTroubled(stretch))
                troubled--;
            if (!goesOn)
                return queue.length === 0 && !stretch.rest && cases.isExhausted();
            // One hang is worth waiting for past the deadline, and more are not.
            if (cutoff.isOver && stretch.executions.some(execute_execution/* isHang */.li))
                cutoff.stop();
            // What a sweep has met is followed up whatever the time.
            const isOwed = (stretch.rest?.suspect ?? stretch.rest?.inFull) && !cutoff.signal.aborted;
            if (stretch.rest && cutoff.isOver && !isOwed)
                isWhole = false;
            else if (stretch.rest)
                queue.unshift(start(stretch.rest));
        }
        return isWhole && cases.isExhausted();
    }
    finally {
        cutoff.stop();
        await Promise.allSettled(queue);
    }
}
function isTroubled({ executions, rest }) {
    return rest?.suspect !== undefined || !(0,execute_execution/* isAnswered */.Qy)(executions.at(-1));
}

// EXTERNAL MODULE: ./core/compare/oracle.ts + 1 modules
var oracle = __webpack_require__(7835);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
// EXTERNAL MODULE: ./core/report/wording.ts
var report_wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/fuzz/generate/supplied-cases.ts




/** The samples, which are a domain's first cases. Someone who gives one expects it to be compared. */
class SuppliedCases {
    executor;
    oracle;
    /** The run's plan, with a case for every sample. */
    plan;
    samples;
    uncompared = [];
    next = 0;
    constructor(executor, oracle, plan) {
        this.executor = executor;
        this.oracle = oracle;
        const runsAll = plan.runsAllSupplied && plan.onlyCase === undefined;
        this.samples = runsAll ? (executor.domain?.samples ?? []) : [];
        this.plan = { ...plan, cases: plan.cases && Math.max(plan.cases, this.samples.length) };
    }
    /** Whether some have yet to be judged, in a shard whose cases start at `first`. */
    remainFrom(first) {
        return Math.max(first, this.next) < this.samples.length;
    }
    /** For each case, in order. */
    note(caseNumber, judgement) {
        this.next = caseNumber + 1;
        const sample = this.samples[caseNumber];
        if (sample === undefined)
            return;
        if (judgement ? !judgement.kind && (0,oracle/* comparedIn */.ZN)(judgement) < 2 : !this.oracle.rulesOut(sample))
            this.uncompared.push(sample);
    }
    warnings() {
        const [first] = this.uncompared;
        if (first === undefined)
            return [];
        return [
            `${this.executor.functionName}: nothing was compared for ${(0,report_wording/* number */.ai)(this.uncompared.length)} of ${(0,report_wording/* plural */.LS)(this.samples.length, "sample")}, such as ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(first))}.\nGive it to --input to see why.`,
        ];
    }
}

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
;// CONCATENATED MODULE: ./core/fuzz/generate/listings.ts
/**
 * A sweep names cases and gives no results. If a named case has identical results when it runs in full,
 * either the sweep lists more than it must, or it met a difference that depends on chance or on state.
 * Sweeping again tells which: a harness that lists too much does so each time. So does one whose cache
 * answers wrongly, and that shows when the case runs twice in a row.
 */




// Up to this many are swept one at a time, which is cheaper than their range.
const MAX_SWEPT_ALONE = 4;
// A difference of chance, such as hash order, is all but sure to show in this many tries.
const RETRIES = { most: 256, ms: 5000 };
class Listings {
    sweeper;
    executor;
    seed;
    constructor(sweeper, executor, seed) {
        this.sweeper = sweeper;
        this.executor = executor;
        this.seed = seed;
    }
    /** `listed` are cases that a sweep of `range` named, for no reason that is known. */
    async question(range, listed, signal) {
        const repeated = await this.differingWhenRepeated(listed.slice(0, MAX_SWEPT_ALONE), signal);
        if (repeated.size > 0)
            return { unlisted: repeated };
        let orderly;
        for (const from of listed.slice(0, MAX_SWEPT_ALONE))
            if (orderly === undefined && !(await this.review({ from, count: 1 }, signal))?.length)
                orderly = from;
        if (orderly === undefined && listed.length <= MAX_SWEPT_ALONE)
            return { unlisted: new Set() };
        const review = await this.review(range, signal);
        if (!review)
            return { unlisted: new Set(), orderly: listed[0] };
        const again = new Set(review);
        return { unlisted: new Set(listed.filter((caseNumber) => !again.has(caseNumber))), orderly };
    }
    /**
     * Runs an unlisted case until it shows what a sweep would list, so that the oracle can judge that.
     * Undefined if it never does.
     */
    async recurrence(caseNumber, signal) {
        const until = performance.now() + RETRIES.ms;
        let spelledApart;
        for (let tries = 0; tries < RETRIES.most && performance.now() < until && !signal.aborted; tries++) {
            if (spelledApart) {
                // A sweep may compare texts, and the keys of a hash map can come in another order each time.
                if ((await this.review({ from: caseNumber, count: 1 }, signal))?.length)
                    return spelledApart;
                continue;
            }
            const [execution] = await this.executor.generate(this.seed, [caseNumber], signal);
            if (!execution)
                continue;
            if (!isIdentical(execution))
                return execution;
            if (isSpelledApart(execution))
                spelledApart = execution;
        }
        return undefined;
    }
    /** One batch goes to one process, so the second run of a case meets what the first has left. */
    async differingWhenRepeated(cases, signal) {
        if (cases.length === 0)
            return new Set();
        const twice = cases.flatMap((caseNumber) => [caseNumber, caseNumber]);
        const executions = await this.executor.generate(this.seed, twice, signal);
        return new Set(twice.filter((_, i) => executions[i] && !isIdentical(executions[i])));
    }
    async review(range, signal) {
        const reply = await this.sweeper.sweep(this.seed, range, signal);
        return reply?.type === "sweep" ? reply.review : undefined;
    }
}
function isSpelledApart({ outcomes }) {
    return new Set(outcomes.map(({ result }) => (0,print/* printJson */.Q2)((0,model_result/* resultValue */.pm)(result)))).size > 1;
}
/** Whether it is a valid case that a sweep need not list. */
function isIdentical(execution) {
    if (!execution || execution instanceof execute_execution/* Unanswered */.XX)
        return false;
    if (execution.unanimous)
        return true;
    const [first, ...others] = execution.outcomes.map(({ result }) => result);
    if (!first || "crash" in first || "skip" in first)
        return false;
    return others.every((other) => (0,model_result/* resultType */.YZ)(other) === (0,model_result/* resultType */.YZ)(first) && (0,equal/* jsonEqual */.Zm)((0,model_result/* resultValue */.pm)(other), (0,model_result/* resultValue */.pm)(first)));
}

;// CONCATENATED MODULE: ./core/fuzz/generate/sweeps.ts
/** The generator's fast path: the harness runs whole ranges, and only the cases that it names are run in full. */





const SAMPLE_SPACING = 1024;
// Above this share of cases to review, a sweep runs so many twice that a stream is faster.
const MAX_REVIEW_SHARE = 0.25;
const MAX_SWEPT = 2 ** 20;
/** One case in each block, at a spot that varies, so that no period in a generator hides from it. */
function sampleIn(block) {
    return block * SAMPLE_SPACING + (Math.imul(block + 1, 0x9e3779b1) >>> 22);
}
class Sweeps {
    sweeper;
    full;
    auditedEnd;
    vacuity;
    hasSwept = false;
    pace = new pace/* Pace */.o(MAX_SWEPT);
    isOff = false;
    reviewShare = 0;
    listings;
    /** Cases before `auditedEnd` run both ways, to see that the sweep hides nothing. */
    constructor(sweeper, full, auditedEnd, vacuity) {
        this.sweeper = sweeper;
        this.full = full;
        this.auditedEnd = auditedEnd;
        this.vacuity = vacuity;
        this.listings = new Listings(sweeper, full.executor, full.seed);
    }
    /** Whether a case of a swept range was picked without regard to its results. */
    isSampled(caseNumber) {
        return caseNumber < this.auditedEnd || sampleIn(Math.floor(caseNumber / SAMPLE_SPACING)) === caseNumber;
    }
    suits(from) {
        // A sweep is only trusted to stand for cases once their implementations are known.
        const isReady = from >= this.auditedEnd && this.sweeper.implementations() !== undefined;
        // Nor does it say whether any case gave a value, without which the run cannot pass.
        return !this.isOff && isReady && this.vacuity.hasAccepted && this.reviewShare <= MAX_REVIEW_SHARE;
    }
    async run(task, cutoff) {
        const { signal } = cutoff;
        if (task.suspect)
            return this.narrow(task, task.suspect, signal);
        if (task.inFull) {
            const part = await this.lookInto(await this.inFull(task, signal), task.unlisted, signal);
            return { ...part, rest: part.rest && { ...task, ...part.rest } };
        }
        if (this.suits(task.from))
            return this.sweep(task, signal);
        const stretch = await this.inFull(task, signal);
        const { executions } = stretch;
        if (this.isOff ||
            // No sweep is to come that the audit would vouch for.
            cutoff.leftMs === 0 ||
            task.from >= this.auditedEnd ||
            executions.length === 0 ||
            !executions.every(execute_execution/* isAnswered */.Qy))
            return stretch;
        const range = { from: task.from, count: executions.length };
        const audit = await this.ask(range, signal);
        if (!audit)
            return stretch;
        const again = audit.type === "sweep" && (await this.again(range, needless(audit, stretch), signal));
        const { rest, doubtful } = again || {};
        // What the first run in full showed may be as fleeting, so it is kept.
        return this.withSweep({ ...(await this.lookInto(stretch, rest?.unlisted, signal)), doubtful }, range, audit);
    }
    hidden(caseNumber, range) {
        return this.sweeper.blame(this.full.seed, range, `left case ${caseNumber} out of a sweep's "review", though its outcomes disagree`, 'A sweep may leave out only cases that are invalid or whose results are all identical. Mend that, or take "sweep" out of describe.');
    }
    async inFull(range, signal) {
        const stretch = await this.full.run(range, signal);
        let toReview = 0;
        for (const execution of stretch.executions)
            if (execution && !isIdentical(execution))
                toReview++;
        this.noteReviews(toReview, stretch.executions.length);
        return stretch;
    }
    async ask(range, signal) {
        const began = performance.now();
        const reply = await this.sweeper.sweep(this.full.seed, range, signal);
        if (reply?.type === "sweep") {
            this.hasSwept = true;
            this.pace.record(range.count, performance.now() - began);
        }
        return reply;
    }
    async sweep(range, signal) {
        const reply = await this.ask(range, signal);
        if (!reply)
            return postponed(range);
        if (reply.type === "loss") {
            this.pace.size = Math.max(1, range.count >> 2);
            return postponed({ ...range, suspect: { range, loss: reply } });
        }
        this.noteReviews(reply.review.length, range.count);
        // Asking for this many at once would cost more memory than running the range again in parts.
        if (reply.review.length > 8 * MAX_STREAMED) {
            this.reviewShare = 1;
            return (await this.again(range, reply.review, signal)) ?? postponed({ ...range, inFull: true });
        }
        const end = range.from + range.count;
        const wanted = new Set(reply.review);
        for (let block = Math.floor(range.from / SAMPLE_SPACING); block * SAMPLE_SPACING < end; block++) {
            const sample = sampleIn(block);
            if (sample >= range.from && sample < end)
                wanted.add(sample);
        }
        const cases = [...wanted].sort((a, b) => a - b);
        const executions = [];
        const { executor, seed } = this.full;
        while (executions.length < cases.length && !brokeProtocol(executions.at(-1))) {
            const some = cases.slice(executions.length, executions.length + MAX_STREAMED);
            const more = await executor.generate(seed, some, signal);
            if (more.length === 0)
                return { cases, executions, rest: range };
            executions.push(...more);
        }
        const stretch = { cases, executions };
        return ((await this.again(range, needless(reply, stretch), signal)) ?? this.withSweep(stretch, range, reply));
    }
    /** The range as a task to run in full, if what its sweep listed is in doubt. */
    async again(range, listed, signal) {
        const { unlisted, orderly } = await this.listings.question(range, listed, signal);
        const task = { from: range.from, count: range.count, inFull: true };
        if (unlisted.size > 0)
            return postponed({ ...task, unlisted });
        // If earlier cases in the process brought it about, they will again when the range runs in order.
        return orderly === undefined ? undefined : { ...postponed(task), doubtful: orderly };
    }
    /** Cases that differed only in a sweep get results that differ again, or else are marked unsteady. */
    async lookInto(stretch, unlisted, signal) {
        if (!unlisted)
            return stretch;
        const executions = [...stretch.executions];
        const unsteady = [];
        for (const [i, caseNumber] of stretch.cases.entries()) {
            if (!unlisted.has(caseNumber) || !isIdentical(executions[i]))
                continue;
            // One that stays unexplained fails the run, so the rest need no search.
            const again = unsteady.length === 0 ? await this.listings.recurrence(caseNumber, signal) : undefined;
            if (again)
                executions[i] = again;
            else
                unsteady.push(i);
            // Where chance plays a part, only results that are seen can be judged.
            this.isOff ||= again !== undefined;
        }
        return { ...stretch, executions, unsteady };
    }
    /** One step towards the case that ended a sweep. The cases before it are run again on the way. */
    async narrow(task, suspect, signal) {
        const { from } = task;
        const end = suspect.range.from + suspect.range.count;
        const span = end - from;
        // Halving costs a wait at each step of a hang, where a stream finds the case in one pass.
        const halves = span > this.full.pace.size &&
            !(suspect.loss.cause === "timeout" && this.full.executor.pacing.batchesCases);
        const part = { from, count: halves ? span >> 1 : span };
        const stretch = await (halves ? this.sweep(part, signal) : this.inFull(part, signal));
        const next = stretch.rest?.from ?? from + part.count;
        const count = from + task.count - next;
        const rest = count > 0 ? { from: next, count } : undefined;
        if (!stretch.executions.every(execute_execution/* isAnswered */.Qy))
            return { ...stretch, rest };
        if (!rest || next >= end)
            return this.withSweep({ ...stretch, rest }, suspect.range, suspect.loss);
        const how = stretch.rest?.inFull
            ? { inFull: true, unlisted: stretch.rest.unlisted }
            : { suspect: stretch.rest?.suspect ?? suspect };
        return { ...stretch, rest: { ...rest, ...how } };
    }
    withSweep(stretch, range, reply) {
        if (reply.type === "loss") {
            if (!this.hasSwept && reply.cause === "exit") {
                const what = `declares "sweep", but ${reply.how} when asked for one`;
                const fix = 'Answer it as the protocol has it, or take "sweep" out of describe.';
                throw this.sweeper.blame(this.full.seed, range, what, fix, reply.stderr);
            }
            this.isOff = true;
            return { ...stretch, sweepLoss: reply };
        }
        const unseen = range.count - stretch.executions.length;
        const seenInvalid = stretch.executions.filter((execution) => !execution).length;
        const invalid = Math.min(unseen, Math.max(0, reply.invalid - seenInvalid));
        return {
            ...stretch,
            sweep: { range, review: new Set(reply.review), unseen: { valid: unseen - invalid, invalid } },
        };
    }
    noteReviews(toReview, count) {
        const weight = Math.min(1, count / 200);
        if (count > 0)
            this.reviewShare += weight * (toReview / count - this.reviewShare);
    }
}
/** The listed cases whose results, in full, give no reason for that. */
function needless({ review }, { cases, executions }) {
    const listed = new Set(review);
    return cases.filter((caseNumber, i) => listed.has(caseNumber) && isIdentical(executions[i]));
}
function brokeProtocol(execution) {
    return execution instanceof execute_execution/* Unanswered */.XX && !execution.loss;
}

;// CONCATENATED MODULE: ./core/fuzz/generate/generated-cases.ts













/** The first cases are always seen in full: they audit a sweep, judge the generator and seed exploring. */
const FIRST_CASES = 1000;
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;
/** The source whose inputs the harness makes, from a seed and case numbers. It can be run again to go on. */
class GeneratedCases {
    parts;
    tally;
    activity;
    /** Distinct generated inputs, for exploring to start from. */
    samples = [];
    /** Set if --time ended a case that may hang, and whose timeout was too long to wait for. */
    undecided;
    supplied;
    ranges;
    full;
    sweeps;
    firstEnd;
    /** Set if Polyform draws the cases, until the time is up. */
    novelty;
    sampleBytes = 0;
    isWhole = false;
    /** False once a batch was refused: cases cut off after that say nothing about hangs. */
    isWanted = true;
    hasCutOffHang = false;
    constructor(parts, tally) {
        this.parts = parts;
        this.tally = tally;
        const { executor, oracle, plan } = parts;
        this.supplied = new SuppliedCases(executor, oracle, plan);
        this.ranges = new CaseRanges(this.supplied.plan);
        this.activity = { activity: "fuzzing", done: () => tally.cases, total: this.ranges.total };
        this.firstEnd = this.ranges.first + FIRST_CASES;
        this.full = new FullRuns(executor, plan.seed);
        if (executor.domain && this.ranges.total === undefined)
            this.novelty = new Novelty();
        if (executor.sweeper && oracle.allowsSweeps && this.ranges.total !== 1)
            this.sweeps = new Sweeps(executor.sweeper, this.full, this.firstEnd, tally.vacuity);
    }
    get protocol() {
        if (this.sweeps?.hasSwept)
            return "sweep";
        return this.parts.executor.pacing.batchesCases ? "stream" : "one-shot";
    }
    get isExhausted() {
        return this.ranges.left === 0 || (this.novelty?.isUsedUp === true && !this.isOwed);
    }
    get isOwed() {
        return this.supplied.remainFrom(this.ranges.first);
    }
    /** The time that all jobs together have spent on cases run in full. */
    get busyMs() {
        return this.full.busyMs;
    }
    get cutShort() {
        const { total } = this.ranges;
        if (this.isWhole || total === undefined || this.tally.cases === total)
            return undefined;
        return `--time ended after ${this.tally.cases} of ${total} cases`;
    }
    async run(cutoff, take) {
        const { executor, plan } = this.parts;
        const isFirstRun = this.ranges.position === this.ranges.first;
        const cases = {
            isExhausted: () => this.isExhausted,
            nextRange: () => this.nextRange(cutoff.leftMs),
            run: (task, signal) => this.sweeps?.run(task, cutoff) ?? this.full.run(task, signal),
            take: async (stretch, hold) => {
                this.isWanted = await this.handOver(stretch, hold, take);
                return this.isWanted;
            },
            cutOff: (rest, ms) => this.noteCutOff(rest, ms),
        };
        this.isWhole = (await scan(cases, plan.jobs, executor.pacing.batchesPerJob, cutoff)) && isFirstRun;
    }
    /** The next cases, as many as suit the harness's pace. Near the end, every job still gets some. */
    nextRange(leftMs) {
        if (this.isExhausted)
            return undefined;
        const { position, left } = this.ranges;
        let size = (this.sweeps?.suits(position) ? this.sweeps.pace : this.full.pace).sizeWithin(leftMs);
        if (position < this.firstEnd)
            size = Math.min(size, this.firstEnd - position);
        return this.ranges.take(Math.min(size, Math.max(Math.ceil(left / this.parts.plan.jobs), size >> 3)));
    }
    async handOver(stretch, hold, take) {
        const { tally, sweeps } = this;
        const { executor, monitor, plan } = this.parts;
        const { cases, executions, sweep, sweepLoss: loss } = stretch;
        const caseAt = (i) => ({ seed: plan.seed, caseNumber: cases[i] });
        if (sweep)
            tally.addUnseen(sweeps?.sweeper.implementations() ?? [], sweep.unseen.valid, sweep.unseen.invalid);
        let goesOn = await take({
            executions,
            caseAt,
            hold,
            record: (i, judgement) => {
                const caseNumber = cases[i];
                if (judgement)
                    tally.add(judgement, !sweep || !sweeps || sweeps.isSampled(caseNumber));
                else
                    tally.addInvalid();
                this.supplied.note(caseNumber, judgement);
                if (this.novelty && judgement?.inputText !== undefined)
                    this.novelty.note(judgement.inputText);
                if (judgement && caseNumber < this.firstEnd && !(executions[i] instanceof execute_execution/* Unanswered */.XX))
                    this.noteInput(judgement);
                return true;
            },
            isEvidence: (i) => cases[i] < this.firstEnd,
            audit: (i, judgement) => {
                const caseNumber = cases[i];
                if (!sweeps || !sweep || sweep.review.has(caseNumber))
                    return undefined;
                return (0,triage_confirm/* confirm */.l)(this.parts, caseAt(i), judgement).then(({ repeats }) => {
                    if (repeats)
                        throw sweeps.hidden(caseNumber, sweep.range);
                });
            },
        });
        for (const i of stretch.unsteady ?? []) {
            const { input } = executions[i];
            const met = { input, outcomes: [], differedInSweep: true };
            // The case has been counted already, with the results that it gave in full.
            goesOn &&= await take({ executions: [met], caseAt: () => caseAt(i), hold, record: () => true });
        }
        if (stretch.doubtful !== undefined) {
            monitor.warn(`${executor.functionName}: a sweep listed case ${stretch.doubtful} for review, but run again its results are identical. It may be flaky, so the cases around it ran in full.`);
        }
        if (!loss)
            return goesOn;
        monitor.warn(`${executor.functionName}: the harness ${loss.how} during a sweep, though no case of it does that alone. The rest ran without sweeps.`);
        // A sweep also times out if its cases are merely slow, so it gets more than they have taken in full.
        const proven = loss.cause === "exit" ? loss : await (0,stalls/* hangFromState */.Y)(loss, Math.ceil(2 * this.busyMs));
        if (!proven || cases.length === 0)
            return goesOn;
        // No case is to blame, so the loss is put down to the first, which has been counted already.
        return take({
            executions: [{ input: undefined, outcomes: [], loss: proven }],
            caseAt,
            record: () => true,
        });
    }
    noteInput(observation) {
        const isNew = this.tally.noteInput(observation.inputText ?? (0,print/* printJson */.Q2)(observation.input));
        if (isNew)
            this.tally.vacuity.noteDistinct(observation);
        const { explore, keep } = this.parts.plan;
        if (!isNew || (explore === 0 && !keep) || this.sampleBytes > MAX_SAMPLE_BYTES)
            return;
        const input = observation.input;
        this.sampleBytes += (0,print/* printJson */.Q2)(input).length;
        this.samples.push({ input, outcomes: observation.outcomes });
    }
    /** Such a case has not reached its timeout, so it is no finding. But it must not pass for an answer either. */
    noteCutOff({ from, count }, ms) {
        const { executor, oracle, monitor, plan, commands, settings } = this.parts;
        const usualMs = (this.busyMs - ms) / Math.max(1, this.tally.cases);
        if (!this.isWanted || monitor.signal.aborted || this.hasCutOffHang || ms < 10 * usualMs)
            return;
        this.hasCutOffHang = true;
        const which = count === 1 ? `case ${from}` : `a case from ${from} to ${from + count - 1}`;
        const command = commands.command(`fuzz ${(0,repro/* flag */.Jt)("function", (0,shell/* shellWord */.r)(executor.functionName))} --seed ${plan.seed} ${count === 1 ? `--case ${from}` : `--cases ${from + count}`}`, oracle.against);
        const message = `${executor.functionName}: ${which} was still running after ${Math.round(ms / 1000)}s when --time ended, and may hang.\nTo find out: ${command}`;
        // A hang would have reached a timeout that was waited for, so then these cases were only slow.
        if ((0,fuzz_cutoff/* isAwaited */.AJ)(settings.timeoutMs, plan.timeMs ?? 0))
            monitor.warn(message);
        else
            this.undecided = `${message}\nWith a timeout in [fuzz] no longer than --time, the run itself would tell.`;
    }
}

// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
;// CONCATENATED MODULE: ./core/fuzz/intake.ts





// Each hang costs a timeout, so a function stops at this many; sooner if they are common.
const HANGS = { most: 10, ifCommon: 3, commonShare: 0.01 };
/** The one step from an execution to triage, for every source of inputs. */
class Intake {
    parts;
    /** Why the function must stop now, if it must. */
    stopped;
    hangs = 0;
    stalls = 0;
    constructor(parts) {
        this.parts = parts;
    }
    async take(batch) {
        const { executions } = batch;
        for (let i = 0; i < executions.length && !this.stopped; i++) {
            const execution = executions[i];
            const observation = (0,execute_execution/* isAnswered */.Qy)(execution) ? execution : await this.trace(batch, i);
            if (observation === "stopped")
                continue;
            const judgement = this.parts.oracle.judge(observation);
            if (!batch.record(i, judgement))
                break;
            if (judgement) {
                this.parts.onJudged?.(judgement);
                this.parts.pointers.note(judgement);
                this.parts.tally.vacuity.note(judgement);
            }
            else if (observation)
                this.noteExcluded(observation, batch);
            if (judgement?.verdict === "agrees" && batch.isEvidence?.(i))
                this.parts.triage.notePassing(judgement, batch.untrusted ?? false);
            if (!judgement || judgement.verdict === "agrees")
                continue;
            const work = this.consider(batch.caseAt(i), judgement);
            if (work) {
                batch.hold?.();
                await work;
            }
            const audit = batch.audit?.(i, judgement);
            if (audit)
                await audit;
        }
        return !this.stopped;
    }
    /** Returns a promise only if the case takes more than counting. */
    consider(testCase, judgement) {
        const { triage, tally, failFast } = this.parts;
        if (judgement.acceptance)
            tally.absorption.add(judgement.acceptance, judgement);
        if (judgement.kind === "timeout")
            this.noteHang();
        return triage.consider(testCase, judgement)?.then(() => {
            if (failFast && triage.count > 0)
                this.stopped ??= "stopped at the first finding by --fail-fast";
        });
    }
    /** What a case comes to in which a process was lost, or broke the protocol. */
    async trace(batch, index) {
        const testCase = batch.caseAt(index);
        let execution = batch.executions[index];
        batch.hold?.();
        try {
            if (execution instanceof execute_execution/* Unanswered */.XX) {
                // A harness that chokes on an ill-typed input, or changes it, has only rejected it.
                if (batch.untrusted && !execution.loss)
                    return undefined;
                execution = await execution.trace({ untrusted: batch.untrusted ? "isolate" : undefined });
            }
            return await (0,stalls/* ruleOutStall */.l)(this.parts.executor, testCase, execution, () => this.noteStall(testCase));
        }
        catch (error) {
            if (error instanceof errors/* Stopped */.C9)
                return "stopped";
            throw error;
        }
    }
    noteExcluded(observation, batch) {
        const { tally, oracle } = this.parts;
        if ((0,containment/* areAllStopped */.br)(observation.outcomes) && !oracle.rulesOut(observation.input ?? null))
            tally.vacuity.noteStopped(observation.outcomes);
        else if (!batch.untrusted)
            tally.noteExcluded(oracle.rules.assume?.test(observation));
        if (observation.loss?.cause === "timeout")
            this.noteHang();
    }
    noteHang() {
        if (!this.areTooMany(++this.hangs))
            return;
        this.stopped = `stopped early after ${this.hangs} timeouts, since each costs ${(0,duration/* printDuration */.cb)(this.parts.timeoutMs)}`;
    }
    noteStall(testCase) {
        const { functionName } = this.parts.executor;
        const timeout = (0,duration/* printDuration */.cb)(this.parts.timeoutMs);
        if (this.stalls++ === 0) {
            const which = "input" in testCase ? "an explored input" : `case ${testCase.caseNumber}`;
            this.parts.monitor.warn(`${functionName}: ${which} took longer than ${timeout} once, but not when it ran again. The machine may be busy.`);
        }
        if (this.stalls < HANGS.most || this.stalls < HANGS.commonShare * this.parts.tally.cases)
            return;
        throw new errors/* HarnessError */.tj(`${functionName}: ${this.stalls} of ${this.parts.tally.cases + 1} cases took longer than ${timeout}, and none did so twice.\n` +
            "Raise timeout in [fuzz], lower --jobs, or look for state that one case leaves for the next.");
    }
    areTooMany(count) {
        return (count >= HANGS.most || (count >= HANGS.ifCommon && count >= HANGS.commonShare * this.parts.tally.cases));
    }
}

;// CONCATENATED MODULE: ./core/fuzz/kept-inputs.ts


const MAX_FILES_NAMED = 5;
/** The source whose inputs are the files in `inputs_dir`, from the user or from `--keep`. */
class KeptInputs {
    parts;
    shelf;
    onJudged;
    activity;
    /** The valid ones, for exploring to start from. Only the user's show what an ordinary input is like. */
    samples = [];
    earlier = [];
    cutShort;
    counts = { inputs: 0, invalid: 0 };
    refused = [];
    unexplainedHangs = 0;
    /** `onJudged` hears of every valid input. */
    constructor(parts, shelf, onJudged) {
        this.parts = parts;
        this.shelf = shelf;
        this.onJudged = onJudged;
        this.activity = { activity: "replaying", done: () => this.counts.inputs, total: shelf.items.length };
    }
    get report() {
        return this.counts.inputs > 0 || this.counts.added !== undefined ? this.counts : undefined;
    }
    get isOwed() {
        return this.parts.plan.runsAllSupplied && this.shelf.items[this.counts.inputs]?.isUsers === true;
    }
    async run(cutoff, take) {
        const { executor, monitor } = this.parts;
        const { counts } = this;
        const items = this.shelf.items.map((item) => ({ ...item, ...(0,execute_execution/* encode */.lF)(item.input) }));
        const runner = new input_runner/* InputRunner */.Nk(this.parts, "a kept input");
        const handOver = async (some, executions) => (await take(this.batchOf(some, executions))) && executions.length > 0 && !this.cutShort;
        try {
            for (let goesOn = true; goesOn && counts.inputs < items.length && !cutoff.isOver;) {
                const some = items.slice(counts.inputs, counts.inputs + input_runner/* BATCH_SIZE */.BU);
                goesOn = executor.pacing.batchesInputs
                    ? await handOver(some, await runner.evaluate(some, cutoff))
                    : await runner.evaluateSingly(some, cutoff, handOver);
            }
            if (counts.inputs < items.length && cutoff.isOver && !monitor.signal.aborted)
                this.cutShort ??= `--time ended after ${counts.inputs} of ${items.length} kept inputs`;
        }
        finally {
            cutoff.stop();
        }
        this.warnOfRefused();
    }
    /** Replaces what `--keep` saved before, unless this run has not seen all of that. */
    save(keeping, hasFindings) {
        if (keeping && this.counts.inputs === this.shelf.items.length) {
            Object.assign(this.counts, this.shelf.keep(keeping, !hasFindings));
        }
        else if (this.cutShort)
            this.parts.monitor.warn(`${this.parts.executor.functionName}: nothing new was kept: ${this.cutShort}.`);
    }
    batchOf(items, executions) {
        return {
            executions,
            untrusted: true,
            isEvidence: () => true,
            caseAt: (i) => ({ input: items[i].input }),
            record: (i, judgement) => {
                const { input, file, isUsers } = items[i];
                this.counts.inputs++;
                if (judgement) {
                    this.onJudged(judgement);
                    if (!judgement.loss)
                        (isUsers ? this.samples : this.earlier).push({ input, outcomes: judgement.outcomes });
                    return true;
                }
                this.counts.invalid++;
                if (isUsers)
                    this.refused.push(file);
                if (!(0,execute_execution/* isHang */.li)(executions[i]) || ++this.unexplainedHangs < input_runner/* MAX_UNEXPLAINED_HANGS */.xx)
                    return true;
                this.cutShort = `the harness hung on ${this.unexplainedHangs} kept inputs, the last being ${file}, so the rest did not run`;
                return false;
            },
        };
    }
    /** Someone who puts an input there expects it to be compared. */
    warnOfRefused() {
        const { refused } = this;
        if (refused.length === 0)
            return;
        const { executor, monitor } = this.parts;
        const more = refused.length > MAX_FILES_NAMED ? ` and ${refused.length - MAX_FILES_NAMED} more` : "";
        monitor.warn(`${executor.functionName}: nothing was compared for ${refused.slice(0, MAX_FILES_NAMED).join(", ")}${more}: the input is invalid, is outside assume, or got no answer.\nEach file must hold one bare input of the function, with nothing around it.`);
    }
}

// EXTERNAL MODULE: ./core/domain/samples/forms.ts
var samples_forms = __webpack_require__(5058);
// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var refusals = __webpack_require__(5330);
;// CONCATENATED MODULE: ./core/fuzz/vacuity.ts







const AS_JSON = "To give the JSON that it spells, write each input on a line of a .jsonl file, or name a folder as PATH:json.";
const FEW_ACCEPTED = 0.05;
const LEAST_JUDGED = 20;
const MOST_ATTEMPTS = 200;
// A larger result is surely no constant, and costs much to print.
const MAX_CONSTANT_SIZE = 100_000;
/** Whether any implementation gave a value. A unanimous answer tells that without being parsed. */
function accepts(seen) {
    return seen.unanimous
        ? seen.unanimous.errorText === undefined
        : seen.outcomes.some(({ result }) => "ok" in result);
}
class Vacuity {
    /** Whether any implementation has given a value for any input. */
    hasAccepted = false;
    /** Inputs on which every side was stopped. */
    stopped = 0;
    attempts = [];
    distinct = { accepted: 0, refused: 0 };
    refusal;
    /** The one result so far, or null once there have been two. */
    only;
    /** For every valid input, from any source. */
    note(seen) {
        if (this.hasAccepted && this.refusal && this.only === null)
            return;
        if (accepts(seen))
            this.hasAccepted = true;
        else if (!this.refusal && seen.outcomes.some(({ result }) => "error" in result))
            this.refusal = seen;
        if ((seen.size ?? 0) > MAX_CONSTANT_SIZE)
            this.only = null;
        if (this.only === null)
            return;
        for (const { result } of seen.outcomes) {
            if ("skip" in result)
                continue;
            const text = "ok" in result ? (0,print/* printJson */.Q2)(result.effects ? [result.ok, result.effects] : result.ok) : null;
            this.only = this.only === undefined || this.only === text ? text : null;
        }
    }
    /** For each generated input that has not come before. An empty text that is accepted again and again is one. */
    noteDistinct(seen) {
        this.distinct[accepts(seen) ? "accepted" : "refused"]++;
    }
    noteStopped(outcomes) {
        this.stopped++;
        if (this.attempts.length < MOST_ATTEMPTS)
            this.attempts.push(...outcomes.flatMap(({ result }) => (0,containment/* refusalsIn */.z0)(result)));
    }
    /** Why the agreement shows nothing, and what to do. Undefined if it shows something, or for another reason. */
    whyEmpty(origin, hasPairs) {
        if (this.hasAccepted && hasPairs)
            return origin.whyEmpty?.() ?? this.whyMisread(origin);
        if (this.stopped > 0)
            return `every side was stopped: ${(0,refusals/* adviceOnRefusals */.d)(this.attempts)}`;
        if (hasPairs && this.refusal)
            return `no implementation accepted any input.\n${this.example(origin)}`;
        return origin.shortfalls()[0];
    }
    /** `sawAll` is false if a sweep kept some results to itself. */
    warnings(origin, sawAll) {
        const { accepted, refused } = this.distinct;
        const total = accepted + refused;
        const warnings = origin.shortfalls();
        if (this.stopped > 0)
            warnings.push(`some inputs were not compared, since every side was stopped: ${(0,refusals/* adviceOnRefusals */.d)(this.attempts)}`);
        if (this.refusal && total >= LEAST_JUDGED && accepted < FEW_ACCEPTED * total) {
            warnings.push(`every implementation refused ${(0,report_wording/* number */.ai)(refused)} of ${(0,report_wording/* number */.ai)(total)} different inputs, so little was tested.\n${this.example(origin)}`);
        }
        if (this.only && sawAll && accepted >= LEAST_JUDGED) {
            warnings.push(`every input gave ${(0,wording/* clip */.$Q)(this.only)}, so little may have been tested.\n` +
                "Give inputs that reach other results. If the work shows elsewhere, such as in a global variable, compare a function that returns it.");
        }
        return warnings;
    }
    /** JavaScript reads `order.total` of a text without complaint, so only the sameness shows that it got one. */
    whyMisread({ domain }) {
        const [first] = domain?.samples ?? [];
        if (!this.only || this.distinct.accepted < LEAST_JUDGED || first === undefined)
            return undefined;
        const spellsJson = (sample) => typeof sample === "string" && /^\s*[[{]/.test(sample) && (0,samples_forms/* jsonIn */.Yf)(sample) !== undefined;
        return domain?.samples.every(spellsJson)
            ? `every input gave ${(0,wording/* clip */.$Q)(this.only)}, and the samples were given as texts, such as ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(first))}.\n${AS_JSON}`
            : undefined;
    }
    /** One refused input with its errors, and how to get past them. */
    example({ advice, domain }) {
        const { input = null, outcomes = [] } = this.refusal ?? {};
        const errors = outcomes.flatMap(({ implementation, result }) => {
            if (!("error" in result))
                return [];
            const kind = typeof result.error === "string" ? result.error : (0,print/* printJson */.Q2)(result.error);
            const message = (0,model_result/* detailOf */.Rw)(result)?.trim().replace(/\s+/g, " ");
            const isOfProgram = (0,model_result/* errorKind */.f8)(result.error)?.startsWith("exit_");
            return [
                {
                    isOfProgram,
                    line: `    ${implementation}: ${(0,wording/* clip */.$Q)(message ? `${kind}: ${message}` : kind)}\n`,
                    message,
                },
            ];
        });
        const isOfProgram = errors.some((error) => error.isOfProgram);
        let hint = "";
        if (isOfProgram && errors.some(({ message = "" }) => /no such file/i.test(message)))
            hint =
                "A program starts in an empty folder: check the file's name, and write it with a slash, as in ./data.csv.\n";
        else if (!isOfProgram && domain && typeof input === "string" && /^\s*([[{]|-?[\d.]+\s*$)/.test(input))
            hint = `That input is a text. ${AS_JSON}\n`;
        return `For the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(input))}:\n${errors.map(({ line }) => line).join("")}${hint}${advice.forAccepted}`;
    }
}

;// CONCATENATED MODULE: ./core/fuzz/other-shards.ts



const TRIAL = { cases: 10_000, batch: 16, ms: 10_000 };
/**
 * Whether the whole run has a case to compare, where this shard had none. The shard finds that out
 * itself, because nobody may ever merge the reports.
 */
async function otherShardsCompare({ executor, oracle, plan, }) {
    const { index = 1, count = 1 } = plan.shard ?? {};
    const others = Array.from({ length: count }, (_, i) => i + 1)
        .filter((other) => other !== index && plan.onlyCase === undefined)
        .map((other) => new CaseRanges({ ...plan, shard: { index: other, count } }));
    const until = performance.now() + TRIAL.ms;
    for (let tried = 0; tried < TRIAL.cases && performance.now() < until;) {
        const ranges = others.shift();
        if (!ranges)
            return false;
        const range = ranges.take(TRIAL.batch);
        if (!range)
            continue;
        others.push(ranges);
        tried += range.count;
        const cases = Array.from({ length: range.count }, (_, i) => range.from + i);
        for (const execution of await executor.generate(plan.seed, cases)) {
            const seen = (0,execute_execution/* isAnswered */.Qy)(execution) ? oracle.judge(execution) : undefined;
            if (seen && seen.comparison.compared >= 2 && accepts(seen))
                return true;
        }
    }
    return false;
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./core/compare/signature-keys.ts
var signature_keys = __webpack_require__(8727);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
;// CONCATENATED MODULE: ./core/fuzz/absorption.ts


const EXAMPLES = { count: fields/* MOST_EXAMPLES */.E9, among: 50, length: 1000 };
/** What each acceptance has covered in one campaign. */
class Absorption {
    byAcceptance = new Map();
    get all() {
        return [...this.byAcceptance.values()];
    }
    add(acceptance, { input }) {
        const absorbed = this.byAcceptance.get(acceptance) ?? { acceptance, cases: 0, examples: [] };
        this.byAcceptance.set(acceptance, absorbed);
        const { examples } = absorbed;
        if (++absorbed.cases <= EXAMPLES.among && examples.length < EXAMPLES.count && input !== undefined) {
            const text = (0,print/* printJson */.Q2)(input);
            if (text.length <= EXAMPLES.length && !examples.some((other) => (0,print/* printJson */.Q2)(other) === text))
                examples.push(input);
        }
    }
}

;// CONCATENATED MODULE: ./core/fuzz/tally.ts




// Implementation IDs and error kinds come from a harness, so whatever is kept by them is bounded.
const MAX_PARTITIONS = 1000;
const MAX_UNDOCUMENTED = 10;
/** Counts one function's cases, in memory that does not grow with them. */
class Tally {
    cases = 0;
    invalid = 0;
    /** The invalid cases that `assume` made so, and those of them on which it failed rather than was false. */
    excluded = 0;
    unevaluated = 0;
    compared = 0;
    disagreed = 0;
    skipped = 0;
    /** How many inputs `noteInput` was given, and the different ones among them. */
    inputsNoted = 0;
    distinct = new Set();
    undocumented = new Set();
    absorption = new Absorption();
    vacuity = new Vacuity();
    shares = { ok: 0, error: 0, mixed: 0, sampled: false };
    partitions = new Map();
    lastUnanimous;
    lastSplit;
    addInvalid(count = 1) {
        this.cases += count;
        this.invalid += count;
    }
    noteExcluded(assumed) {
        this.excluded++;
        if (assumed === undefined)
            this.unevaluated++;
    }
    /** Cases that a sweep ran and did not show. */
    addUnseen(implementations, valid, invalid) {
        this.addInvalid(invalid);
        this.addAgreeing(implementations, valid);
        this.shares.sampled ||= valid > 0;
    }
    /** `fair` is false for a case that a sweep picked out, which would skew the shares. */
    add(judgement, fair) {
        this.noteUndocumented(judgement);
        const { unanimous } = judgement;
        if (unanimous) {
            this.addAgreeing(unanimous.implementations, 1);
            if (fair)
                this.shares[unanimous.errorText === undefined ? "ok" : "error"]++;
            return;
        }
        const { comparison, outcomes, kind } = judgement;
        this.cases++;
        this.skipped += outcomes.length - comparison.compared;
        if (comparison.compared >= 2)
            this.compared++;
        if (kind)
            this.disagreed++;
        this.partitionFor(comparison.signature).count++;
        const { signature } = comparison;
        const first = signature[0];
        const isUniform = first && first.type !== "crash" && signature.every(({ type }) => type === first.type);
        if (fair)
            this.shares[isUniform ? first.type : "mixed"]++;
    }
    /** True if the input has not come before. */
    noteInput(text) {
        const before = this.distinct.size;
        this.inputsNoted++;
        return this.distinct.add((0,external_node_crypto_.createHash)("sha1").update(text).digest("base64")).size > before;
    }
    /** Whether a sweep ran cases that it did not show. */
    get isSampled() {
        return this.shares.sampled;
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
            refused: this.vacuity.stopped || undefined,
            protocol,
            shares,
            implementations,
            pairs: sorted,
            omitted: { findings: 0, cases: 0 },
            unexplained: 0,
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
    /** Mostly the last one again, which is found without writing its key. */
    partitionFor(signature) {
        const last = this.lastSplit;
        const isLast = (group, i) => (0,signature_keys/* sameIds */.L)(group.implementations, last?.groups[i] ?? []);
        if (last?.groups.length === signature.length && signature.every(isLast))
            return last;
        this.lastSplit = this.partitionOf(signature.map(({ implementations }) => implementations));
        return this.lastSplit;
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
    noteUndocumented({ undocumented }) {
        for (const kind of undocumented)
            if (this.undocumented.size < MAX_UNDOCUMENTED)
                this.undocumented.add(kind);
    }
}

// EXTERNAL MODULE: ./core/explore/recent.ts
var recent = __webpack_require__(3953);
// EXTERNAL MODULE: ./core/explore/typos.ts
var typos = __webpack_require__(5719);
;// CONCATENATED MODULE: ./core/fuzz/typo-passes.ts




/** Each pass has this share of the explored inputs' number. The later ones are for what the last has found. */
const PASSES = [0.7, 0.2, 0.1];
/**
 * A difference has others close by, which chance would show one a run, long after the first was accepted. So a run
 * that has failed tries the typos of its findings, its samples and the accepted inputs together. Any other run tries
 * those of the accepted inputs, if there are such, and then a few of the samples'.
 */
function* typoPasses({ executor: { domain }, plan, accepted }, triage) {
    const samples = domain?.samples?.slice(0, explore_explorer/* MAX_SAMPLES_SWEPT */.f4) ?? [];
    const acceptedInputs = accepted.map(({ input }) => input).filter((input) => input !== undefined);
    const done = new Set();
    let tried;
    function* newTypos(starts, most) {
        tried ??= new recent/* Recent */.g();
        let count = 0;
        for (const input of (0,typos/* typosOf */.D)(starts)) {
            if (count >= most)
                return;
            if (!tried.add((0,print/* printJson */.Q2)(input)) || domain?.contains(input) === false)
                continue;
            count++;
            yield input;
        }
    }
    for (const share of PASSES) {
        if (triage.count > 0 && !triage.wantsMore)
            return;
        const usual = done.size === 0 ? acceptedInputs : samples;
        const all = triage.count > 0 ? [...triage.inputs, ...samples, ...acceptedInputs] : usual;
        const starts = all.filter((input) => !done.has(input));
        if (starts.length === 0)
            return;
        for (const input of starts)
            done.add(input);
        yield newTypos(starts, Math.floor(share * plan.explore));
    }
}

;// CONCATENATED MODULE: ./core/fuzz/campaign.ts
/**
 * One function's campaign. Each source in turn makes inputs, the executor runs them, and the intake
 * has the oracle judge each one and passes those that do not agree to triage.
 */














// With no valid case among this many, there is no point in waiting for one.
const INVALID_TRIAL = 50;
// A finding met as the time runs out is still worth shrinking.
const LEAST_SHRINK_GRACE_MS = 5000;
// Enough work to tell what a case costs.
const SPEED_TRIAL = { cases: 20, ms: 2000 };
// Of the time of a run that has failed.
const NEARBY_SHARE = 0.2;
// Twice the explored inputs are what a saved comparison gets. A slow function would use all the time, and gets none.
const OVERTIME = { ms: 60_000, explore: 15_000, typos: 30_000, mostMsACase: 5 };
async function runCampaign(campaign) {
    const { executor, oracle, monitor, plan, settings, timeMs } = campaign;
    const { functionName } = executor;
    const began = performance.now();
    const end = began + timeMs;
    // What the user supplied may run past the end, and a finding among the last of it is shrunk like any other.
    let owedUntil = began;
    const tally = new Tally();
    const triage = new triage_triage/* Triage */.T(campaign);
    const deadlinesFor = (ms) => ({
        waiting: began + ms / 2,
        searching: began + 0.75 * ms,
        get shrinking() {
            return Math.max(began + ms, owedUntil) + Math.max(LEAST_SHRINK_GRACE_MS, ms / 10);
        },
    });
    triage.deadline = deadlinesFor(timeMs);
    const { timeoutMs } = settings;
    const pointers = new PointerWatch(oracle.rules);
    const intake = new Intake({
        executor,
        oracle,
        triage,
        tally,
        pointers,
        monitor,
        timeoutMs,
        failFast: plan.failFast,
        onJudged: campaign.aim?.onJudged,
    });
    const generated = new GeneratedCases(campaign, tally);
    const onJudged = (judgement) => tally.noteUndocumented(judgement);
    const kept = campaign.inputShelf && new KeptInputs(campaign, campaign.inputShelf, onJudged);
    const seeds = () => ({
        samples: [...generated.samples, ...(kept?.samples ?? [])],
        earlier: kept?.earlier ?? [],
        inputs: [...triage.inputs, ...campaign.storedInputs],
    });
    const explores = plan.explore > 0;
    // With no inputs to make, the explorer still tells which of the others are worth keeping.
    let explored = explores || (kept && plan.keep) ? new ExploredInputs(campaign, seeds, onJudged) : undefined;
    /** The parts and deadline for the next step. In overtime, it has so many inputs to try. */
    const stepOf = (explore, deadline) => {
        const isQuick = generated.busyMs < OVERTIME.mostMsACase * tally.cases;
        if (!plan.hasOvertime || !triage.wantsMore || !isQuick)
            return [campaign, deadline];
        triage.deadline = deadlinesFor(OVERTIME.ms);
        return [{ ...campaign, plan: { ...plan, explore } }, began + OVERTIME.ms];
    };
    const hasResults = () => tally.cases > tally.invalid;
    const take = async (batch) => {
        const goesOn = await intake.take(batch);
        if (campaign.isOnTrial && !hasResults() && tally.cases >= INVALID_TRIAL)
            throw (0,advice/* nothingCompared */.z_)(executor, tally, plan, oracle.against);
        if (tally.cases >= SPEED_TRIAL.cases && generated.busyMs >= SPEED_TRIAL.ms) {
            const advice = executor.speedAdvice(generated.busyMs / tally.cases);
            if (advice)
                campaign.advise(advice);
        }
        return goesOn;
    };
    const draw = async (source, deadline) => {
        if (intake.stopped || monitor.signal.aborted)
            return;
        const cutoff = new fuzz_cutoff/* Cutoff */.YD(monitor.signal, deadline, (0,fuzz_cutoff/* graceFor */.WF)(timeoutMs, plan.timeMs ?? 0), () => source === kept || hasResults() || tally.cases >= INVALID_TRIAL, () => source.isOwed === true);
        const activity = { ...source.activity, subject: functionName, deadline, findings: () => triage.count };
        await monitor.during(activity, async () => {
            await source.run(cutoff, (batch) => {
                if (source.isOwed)
                    owedUntil = performance.now();
                return take(batch);
            });
            // Conditions are learned from the passing cases too, so what a kept input showed waits for the generator.
            if (source !== kept || intake.stopped)
                await triage.settle();
        });
    };
    let error;
    try {
        if (campaign.reportsAllKnown)
            await triage.recall();
        if (kept?.activity.total)
            await draw(kept, began + timeMs / 2);
        await draw(generated, explores ? (performance.now() + end) / 2 : end);
        const agreeing = explores ? campaign.accepted.flatMap((each) => each.agreeing_inputs ?? []) : [];
        if (agreeing.length > 0)
            await draw(new ExtraInputs(campaign, triage, agreeing), end);
        if (explored) {
            const looksNearby = explores && !campaign.aim;
            const share = looksNearby && triage.wantsMore ? 1 - NEARBY_SHARE : 1;
            const [exploring, exploringEnd] = stepOf(OVERTIME.explore, began + share * timeMs);
            explored = new ExploredInputs(exploring, seeds, onJudged);
            await draw(explored, exploringEnd);
            const [nearby, nearbyEnd] = stepOf(OVERTIME.typos, end);
            for (const typos of looksNearby ? typoPasses(nearby, triage) : [])
                await draw(new ExtraInputs(campaign, triage, typos), nearbyEnd);
            if (!generated.isExhausted && performance.now() < end)
                await draw(generated, end);
        }
        if (generated.undecided && triage.count === 0)
            throw new errors/* HarnessError */.tj(generated.undecided);
        if (generated.undecided)
            monitor.warn(generated.undecided);
        if (intake.stopped && triage.count === 0) {
            throw new errors/* HarnessError */.tj(`${functionName} ${intake.stopped}, so most of its cases did not run.\nThose hangs are accepted${tally.excluded > 0 ? ", or outside assume" : ""}: have the harness skip such inputs, or the generator avoid them.`);
        }
        if (!monitor.signal.aborted)
            await requireComparison(campaign, tally, triage.count > 0 || !!intake.stopped);
        if (kept && plan.keep) {
            const cutoff = new fuzz_cutoff/* Cutoff */.YD(monitor.signal, performance.now() + timeMs / 4, LEAST_SHRINK_GRACE_MS, () => true);
            kept.save(await explored?.worthKeeping(cutoff.signal).finally(cutoff.stop), triage.count > 0);
        }
    }
    catch (thrown) {
        error = (0,errors/* userFault */._z)(thrown);
        if (!error && !(thrown instanceof errors/* Stopped */.C9))
            throw thrown;
    }
    const counts = {
        cases: tally.cases,
        invalid: tally.invalid,
        explore: explored?.report,
        kept: kept?.report,
    };
    const work = { cases: tally.cases - tally.invalid, inputs: (0,report/* validInputsOf */["do"])(counts) };
    const { omitted, unexplained, findings } = triage.close(work);
    const cutShort = intake.stopped ?? kept?.cutShort ?? (error ? undefined : generated.cutShort) ?? explored?.cutShort;
    const { aborted } = monitor.signal;
    const summary = {
        ...tally.toReport(functionName, generated.protocol),
        omitted,
        unexplained: unexplained.cases,
        unexplained_repro: unexplained.first && campaign.commands.shrinkCase(functionName, unexplained.first, oracle.against),
        cut_short: aborted ? "interrupted" : cutShort,
        explore: explores ? explored?.report : undefined,
        kept: kept?.report,
    };
    const warnings = aborted ? [] : (0,advice/* adviceOn */.ik)(executor, tally, plan, oracle.rules, triage.count === 0);
    if (!aborted && !error)
        warnings.push(...generated.supplied.warnings());
    const sawLittle = aborted || error || intake.stopped || plan.onlyCase !== undefined;
    const unmatched = sawLittle ? undefined : pointers.unmatched;
    return { findings, absorbed: tally.absorption.all, summary, warnings, unmatched, error };
}
/** Throws if the campaign would pass on nothing. Whatever the sides are, that is decided here alone. */
async function requireComparison(campaign, tally, hasFailed) {
    const { executor, oracle, monitor, plan } = campaign;
    const { functionName, origin } = executor;
    const { vacuity } = tally;
    const hasPairs = tally.compared + tally.disagreed > 0;
    // One case that was asked for by its number may well be an error in all.
    const why = plan.onlyCase !== undefined && hasPairs ? undefined : vacuity.whyEmpty(origin, hasPairs);
    if (why === undefined)
        for (const warning of vacuity.warnings(origin, !tally.isSampled))
            monitor.warn(`${functionName}: ${warning}`);
    else if (hasFailed)
        monitor.warn(`${functionName}: ${why}`);
    if (hasFailed || (hasPairs && why === undefined))
        return;
    if (await otherShardsCompare(campaign))
        return monitor.warn(`${functionName}: no case of this shard had two outcomes to compare. Cases of other shards do.`);
    throw why === undefined
        ? (0,advice/* nothingCompared */.z_)(executor, tally, plan, oracle.against)
        : new errors/* HarnessError */.tj(`nothing was compared for ${functionName}: ${why}`);
}


/***/ }),

/***/ 6523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ isAwaited),
/* harmony export */   WF: () => (/* binding */ graceFor),
/* harmony export */   YD: () => (/* binding */ Cutoff)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);

// Tracing a hang from a sweep to its case takes up to this many timeouts.
const TIMEOUTS_TO_TRACE = 5;
const LONGEST_AWAITED_MS = 30_000;
const LEAST_GRACE_MS = 2000;
/** Waiting out a timeout that is both long and longer than the whole run would defeat --time. */
function isAwaited(timeoutMs, runMs) {
    return timeoutMs <= Math.max(LONGEST_AWAITED_MS, runMs);
}
/** How long cases under way get once the time is up. They are short, unless one hangs, and that must show. */
function graceFor(timeoutMs, runMs) {
    return LEAST_GRACE_MS + (isAwaited(timeoutMs, runMs) ? TIMEOUTS_TO_TRACE * timeoutMs : runMs);
}
/** Ends a phase. At the deadline no more work starts; `signal` stops the work under way. */
class Cutoff {
    interrupt;
    deadline;
    graceMs;
    hasResults;
    isOwed;
    controller = new AbortController();
    timer;
    signal = this.controller.signal;
    /** The grace ran out with work still under way. */
    hasExpired = false;
    /**
     * Until `hasResults`, the deadline waits: a run that compared nothing would be of no use.
     * While `isOwed`, there is none, so that the work goes on at its full pace.
     */
    constructor(interrupt, deadline, graceMs, hasResults, isOwed = () => false) {
        this.interrupt = interrupt;
        this.deadline = deadline;
        this.graceMs = graceMs;
        this.hasResults = hasResults;
        this.isOwed = isOwed;
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, this.signal);
        interrupt.addEventListener("abort", this.stop);
        if (interrupt.aborted)
            this.stop();
        else if (Number.isFinite(deadline))
            this.wait();
    }
    get leftMs() {
        return this.isOwed() ? Number.POSITIVE_INFINITY : Math.max(0, this.deadline - performance.now());
    }
    get isOver() {
        return this.signal.aborted || (this.leftMs === 0 && this.hasResults());
    }
    stop = () => {
        clearTimeout(this.timer);
        this.interrupt.removeEventListener("abort", this.stop);
        this.controller.abort();
    };
    wait() {
        const expire = () => {
            this.hasExpired = this.leftMs === 0 && this.hasResults();
            if (this.hasExpired)
                this.stop();
            else
                this.wait();
        };
        const ms = Math.max(0, this.deadline - performance.now());
        // A longer delay overflows, and fires at once.
        this.timer = setTimeout(expire, Math.min(ms + this.graceMs, 2 ** 31 - 1));
    }
}


/***/ }),

/***/ 5515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ BATCH_SIZE),
/* harmony export */   Nk: () => (/* binding */ InputRunner),
/* harmony export */   xx: () => (/* binding */ MAX_UNEXPLAINED_HANGS)
/* harmony export */ });
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _pace_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5385);



const BATCH_SIZE = 64;
// An input that hangs the harness is no finding unless it can be isolated, yet costs a timeout.
const MAX_UNEXPLAINED_HANGS = 3;
function* batchesOf(inputs) {
    const batch = [];
    for (const input of inputs)
        if (batch.push((0,_execute_execution_js__WEBPACK_IMPORTED_MODULE_0__/* .encode */ .lF)(input)) === BATCH_SIZE)
            yield batch.splice(0);
    if (batch.length > 0)
        yield batch;
}
/** Evaluates inputs that no generator made, within a deadline. */
class InputRunner {
    parts;
    subject;
    pace = new _pace_js__WEBPACK_IMPORTED_MODULE_2__/* .Pace */ .o(BATCH_SIZE);
    hasCutOff = false;
    /** `subject` names such an input in a warning. */
    constructor(parts, subject) {
        this.parts = parts;
        this.subject = subject;
    }
    /** An execution for each input, unless the cutoff comes first. One outside `assume` might hang, so it never runs. */
    async evaluate(inputs, cutoff) {
        const runs = inputs.map(({ input }) => !this.parts.oracle.rulesOut(input));
        const ran = await this.execute(inputs.filter((_, i) => runs[i]), cutoff);
        const executions = [];
        for (let i = 0, next = 0; i < inputs.length && (!runs[i] || next < ran.length); i++)
            executions.push(runs[i] ? ran[next++] : undefined);
        return executions;
    }
    /** Evaluates inputs until the cutoff, or until a process is lost, which would most likely happen many times more. */
    async *inBatches(inputs, cutoff) {
        for (const batch of batchesOf(inputs)) {
            const executions = await this.evaluate(batch, cutoff);
            yield [batch, executions];
            if (cutoff.isOver || executions.some((execution) => execution?.loss))
                return;
        }
    }
    /**
     * With a process for each input, a few at a time keep progress prompt and leave the jobs free for shrinking.
     * False if `handOver` refused.
     */
    async evaluateSingly(inputs, cutoff, handOver) {
        const { jobs } = this.parts.plan;
        const step = 4 * jobs;
        for (let at = 0; at < inputs.length && !cutoff.isOver; at += step) {
            const some = inputs.slice(at, at + step);
            const all = [];
            // A program starts whenever it is asked, so nothing else holds it to the number of jobs.
            const queue = some.entries();
            const work = async () => {
                for (const [i, input] of queue)
                    all[i] = await this.evaluate([input], cutoff);
            };
            await Promise.all(Array.from({ length: jobs }, work));
            for (const [i, executions] of all.entries())
                if (!(await handOver(some.slice(i, i + 1), executions)))
                    return false;
        }
        return true;
    }
    async execute(inputs, cutoff) {
        const executions = [];
        let hangs = 0;
        try {
            while (executions.length < inputs.length && !cutoff.isOver && hangs < MAX_UNEXPLAINED_HANGS) {
                // What is under way at the deadline is left to finish, so slow inputs go a few at a time.
                const size = Number.isFinite(cutoff.leftMs) ? this.pace.sizeWithin(cutoff.leftMs) : inputs.length;
                const some = inputs.slice(executions.length, executions.length + size);
                const began = performance.now();
                const more = await this.parts.executor.evaluate(some, cutoff.signal);
                executions.push(...more);
                this.pace.record(more.length, performance.now() - began);
                const last = more.at(-1);
                if (last instanceof _execute_execution_js__WEBPACK_IMPORTED_MODULE_0__/* .Unanswered */ .XX && (0,_execute_execution_js__WEBPACK_IMPORTED_MODULE_0__/* .isHang */ .li)(last))
                    hangs++;
                else if (cutoff.hasExpired && more.length < some.length)
                    this.warnOfCutOff(some[more.length]);
            }
        }
        catch (error) {
            if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Stopped */ .C9))
                throw error;
        }
        return executions;
    }
    warnOfCutOff({ text }) {
        if (this.hasCutOff)
            return;
        this.hasCutOff = true;
        this.parts.monitor.warn(`${this.parts.executor.functionName}: ${this.subject} was still running when --time ended, and may hang. The first without an answer was ${text.slice(0, 200)}`);
    }
}


/***/ }),

/***/ 5385:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Pace)
/* harmony export */ });
// Long enough that a round trip is lost in it, short enough that progress and --time stay prompt.
const TARGET_MS = 100;
const MAX_BYTES = 2 ** 20;
const MAX_GROWTH = 4;
/** How many cases to ask for at once, from how the last batch went. */
class Pace {
    most;
    size = 1;
    msPerCase = 0;
    constructor(most) {
        this.most = most;
    }
    /** Fewer near a deadline, since a batch under way is left to finish. Half the time is for one queued behind it. */
    sizeWithin(ms) {
        return Math.max(1, Math.min(this.size, Math.floor(ms / 2 / this.msPerCase) || 1));
    }
    record(count, ms, bytes = 0) {
        this.msPerCase = ms / Math.max(1, count);
        const fits = count * Math.min(TARGET_MS / Math.max(ms, 0.01), MAX_BYTES / Math.max(bytes, 1));
        this.size = Math.max(1, Math.floor(Math.min(fits, this.size * MAX_GROWTH, this.most)));
    }
}


/***/ })

};

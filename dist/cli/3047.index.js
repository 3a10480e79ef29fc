export const id = 3047;
export const ids = [3047];
export const modules = {

/***/ 5330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ portable),
/* harmony export */   d: () => (/* binding */ adviceOnRefusals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4318);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(814);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6409);
/** What a side was refused, in a form that is the same on every side and machine. */





// A recursive delete is refused once for each file.
const MOST_LISTED = 20;
/** `places` are real paths, each with what stands for it. The first that holds a path is used. */
function portable(refusals, places) {
    const short = (path) => {
        const [folder, alias] = [...places, [(0,node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)(), "~"]].find(([each]) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithin */ .UO)(each, path)) ?? [];
        const written = folder === undefined ? path : [alias, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path)].filter(Boolean).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
        return written.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/") || ".";
    };
    const all = refusals.map((refusal) => refusal.replace(/(?<=^\w+ ).*/s, (subject) => ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(subject) ? short(subject) : subject)));
    return [...new Set(all)].sort().slice(0, MOST_LISTED);
}
/** Such as `"connect db:5432" was refused.`, and on a second line how to allow it. */
function adviceOnRefusals(refusals) {
    const [first = ""] = refusals;
    const needed = new Map(refusals.toReversed().map((each) => [(0,_model_containment_js__WEBPACK_IMPORTED_MODULE_2__/* .allowanceFor */ .u6)(each).split("=")[0], each]));
    const flags = [...needed.values()].map(_model_containment_js__WEBPACK_IMPORTED_MODULE_2__/* .allowanceFor */ .u6).sort();
    const quoted = flags.map((word) => (/^[\w=./~-]+$/.test(word) ? word : JSON.stringify((0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(word))));
    return (`${JSON.stringify((0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(first))} was refused.\n` +
        `If that is safe to do on thousands of made-up inputs, add ${quoted.map((word) => `--allow ${word}`).join(" ")}, or allow = [...] to a saved comparison.`);
}


/***/ }),

/***/ 6857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ DrawnInputs)
});

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
// EXTERNAL MODULE: ./core/execute/sides/function/function-side.ts + 2 modules
var function_side = __webpack_require__(7859);
// EXTERNAL MODULE: ./core/execute/written.ts
var written = __webpack_require__(3807);
;// CONCATENATED MODULE: ./core/execute/inputs/size-limits.ts
/**
 * Keeps a run moving when a large number makes every implementation run out of time or memory, as a
 * count does. Such an input shows no difference and costs a timeout, so others like it are not run.
 *
 * A bound switches comparisons off, so it goes no further than the evidence. It is on the fields that an
 * experiment shows to be the cost. And it holds only beside the other values of the costly input, such as
 * a mode, until inputs with other such values turn out to be costly too.
 */


/** Numbers up to this are never blamed. */
const SMALL = 8;
/** No loop gets to the end of this many. */
const SURELY_LARGE = 2 ** 30;
// Keys may come from the input, so the memory of them is bounded.
const MAX_FIELDS = 1000;
// Code whose cost grows with a number has nearly always shown that within this many inputs.
const FIRST_INPUTS = 2000;
// Each may cost a timeout.
const MAX_EXPERIMENTS = 6;
/** Negative numbers are a field of their own, since a count below zero costs nothing. */
function mapScalars(value, change, field = "") {
    // A short array may be a tuple of arguments, whose positions mean different things.
    if ((0,json_value/* isArray */.cy)(value))
        return value.map((item, at) => mapScalars(item, change, `${field}/${value.length <= 4 ? at : "*"}`));
    if (value instanceof json_value/* JsonObject */.Y5)
        return new json_value/* JsonObject */.Y5(value.members.map(([key, each]) => [key, mapScalars(each, change, `${field}/${key}`)]));
    return change(value instanceof json_value/* JsonNumber */.WP && value.text.startsWith("-") ? `-${field}` : field, value);
}
const sizeOf = (value) => value instanceof json_value/* JsonNumber */.WP ? Math.min(Math.abs(Number(value.text)), Number.MAX_VALUE) : 0;
function doubled(value) {
    const isDoubled = value instanceof json_value/* JsonNumber */.WP && sizeOf(value) < SURELY_LARGE;
    return isDoubled ? new json_value/* JsonNumber */.WP(`${2 * Math.trunc(Number(value.text))}`) : value;
}
function traitsOf(input, without) {
    const traits = { sizes: new Map(), values: new Set() };
    mapScalars(input, (field, scalar) => {
        traits.sizes.set(field, Math.max(sizeOf(scalar), traits.sizes.get(field) ?? 0));
        if (!without?.has(field))
            traits.values.add(`${field}=${(0,print/* printJson */.Q2)(scalar)}`);
        return scalar;
    });
    return traits;
}
const isBeyond = ({ limits }, { sizes }) => [...limits].every(([field, limit]) => (sizes.get(field) ?? 0) > limit);
class SizeLimits {
    isValid;
    bounds = [];
    /** For each field, the largest magnitude that gave a value, and the smallest number that did. */
    finished = new Map();
    /** Experiments that blame no field cost time for nothing, so each is followed by a longer pause. */
    pause = { left: 0, next: 1 };
    toLearnFrom = FIRST_INPUTS;
    constructor(isValid) {
        this.isValid = isValid;
    }
    /** Whether `noteFinished` is worth its cost: for the first inputs, and for all once one was costly. */
    get isLearning() {
        return this.toLearnFrom > 0;
    }
    /** Such as "/months beyond 447". */
    get descriptions() {
        const words = ([field, limit]) => `${field.replace(/^-/, "") || "a value"} beyond ${field.startsWith("-") ? -limit : limit}`;
        return [...new Set(this.bounds.map(({ limits }) => [...limits].map(words).join(" and ")))];
    }
    allows(input) {
        if (this.bounds.length === 0)
            return true;
        const traits = traitsOf(input);
        return !this.bounds.some((bound) => isBeyond(bound, traits) && bound.values.every((value) => traits.values.has(value)));
    }
    /** Some implementation gave a value for this input. */
    noteFinished(input) {
        this.toLearnFrom--;
        mapScalars(input, (field, scalar) => {
            const size = sizeOf(scalar);
            const known = this.finished.get(field);
            if (known) {
                known.largest = Math.max(known.largest, size);
                if (size > 0 && size < sizeOf(known.smallest))
                    known.smallest = scalar;
            }
            else if (size > 0 && this.finished.size < MAX_FIELDS)
                this.finished.set(field, { largest: size, smallest: scalar });
            return scalar;
        });
    }
    /** `isCostly` runs an input, and says whether it too runs out of time or memory. */
    async noteExhausted(input, isCostly) {
        this.toLearnFrom = Number.POSITIVE_INFINITY;
        const traits = traitsOf(input);
        const known = this.bounds.find((bound) => isBeyond(bound, traits));
        if (known) {
            known.values = known.values.filter((value) => traits.values.has(value));
            return;
        }
        if (this.pause.left-- > 0)
            return;
        const fields = await this.costsIn(input, traits.sizes, isCostly);
        if (fields.length === 0) {
            this.pause.next *= 2;
            this.pause.left = this.pause.next - 2;
            return;
        }
        const limits = new Map(fields.map((field) => [field, this.limitFor(field, traits.sizes.get(field) ?? 0)]));
        const { values } = traitsOf(input, limits);
        // What was costly at a larger size has already shown which values do not matter.
        const wider = this.bounds.findIndex((bound) => fields.join() === [...bound.limits.keys()].join());
        const [earlier] = wider < 0 ? [] : this.bounds.splice(wider, 1);
        this.bounds.push({ limits, values: (earlier?.values ?? [...values]).filter((each) => values.has(each)) });
    }
    /** The fields without whose large numbers the input is cheap, once those of the others are made small. */
    async costsIn(input, sizes, isCostly) {
        const large = [...sizes].filter(([, size]) => size > SMALL);
        const excess = ([field, size]) => size / (this.finished.get(field)?.largest ?? 1);
        const suspects = large.sort((a, b) => excess(a) - excess(b)).map(([field]) => field);
        const costs = [];
        let current = input;
        // The least likely go together, so that an input of many fields needs few experiments.
        const groups = [
            suspects.slice(0, 1 - MAX_EXPERIMENTS),
            ...suspects.slice(1 - MAX_EXPERIMENTS).map((each) => [each]),
        ];
        for (const group of groups) {
            const smaller = group.length > 0 ? this.lowered(current, group) : undefined;
            if (smaller === undefined)
                continue;
            if (await isCostly(smaller))
                current = smaller;
            else
                costs.push(...group);
        }
        // A loop that never ends for one number is no matter of size.
        const larger = mapScalars(current, (field, scalar) => (costs.includes(field) ? doubled(scalar) : scalar));
        const isInDoubt = costs.some((field) => (sizes.get(field) ?? 0) < SURELY_LARGE) && this.isValid(larger);
        return isInDoubt && !(await isCostly(larger)) ? [] : costs.sort();
    }
    /** Undefined if no valid input has small numbers there, and then nothing can be shown of those fields. */
    lowered(input, fields) {
        const small = (field) => new json_value/* JsonNumber */.WP(`${field.startsWith("-") ? -SMALL : SMALL}`);
        const tried = (field) => this.finished.get(field)?.smallest ?? small(field);
        return [small, tried]
            .map((pick) => mapScalars(input, (field, scalar) => fields.includes(field) && sizeOf(scalar) > SMALL ? pick(field) : scalar))
            .find(this.isValid);
    }
    limitFor(field, size) {
        // The root comes down from 2^63 to a loop's worth in two steps, and to a recursion's in four.
        const root = Math.max(SMALL, Math.floor(Math.sqrt(Math.min(size, 2 ** 32))));
        const largest = this.finished.get(field)?.largest ?? 0;
        // A size near the costly one is slow at best.
        return largest <= size / 2 ? Math.max(root, largest) : root;
    }
}

;// CONCATENATED MODULE: ./core/execute/inputs/drawn.ts
/** Cases that Polyform draws from a declared domain, for sides that make none. */









/** A side that is still running after this many times another's time is a hang. */
const HANG_FACTOR = 8;
/** Whether a side ran out of time, memory or disk. */
function isExhausted(seen) {
    if (seen === undefined || seen instanceof execution/* Unanswered */.XX || seen instanceof written/* WrittenValue */.Jy)
        return false;
    if (seen.loss)
        return seen.loss.cause === "timeout" || /out of memory|invalid size/.test(seen.loss.stderr);
    return seen.outcomes.some(({ result }) => "error" in result &&
        (["MemoryError", function_side/* RESULT_TOO_LARGE */.r].includes(result.error) ||
            // What was written is undone at once, so nothing else would notice a full disk.
            /No space left on device|ENOSPC/.test(result.detail ?? "")));
}
/** Whether a result holds a function or an opaque object, and nothing else. */
function isOnlyNames(value) {
    if ((0,json_value/* isArray */.cy)(value))
        return value.length > 0 && value.every(isOnlyNames);
    if (!(value instanceof json_value/* JsonObject */.Y5))
        return false;
    const members = value.members.filter(([key]) => !/^\$(private|getters|prototype|label|same)$/.test(key));
    return (members.length > 0 &&
        members.every(([key, each]) => key === "$function" || key === "$opaque" || isOnlyNames(each)));
}
/** The result, if every side gave the same names and nothing else. Equal names are no agreement. */
function sharedNames(parts) {
    let first;
    for (const { side, seen } of parts) {
        const result = seen?.outcomes[0]?.result;
        if (!side.channel || !result || !("ok" in result) || result.effects || !isOnlyNames(result.ok))
            return undefined;
        first ??= result.ok;
        if (!(0,equal/* jsonEqual */.Zm)(first, result.ok))
            return undefined;
    }
    return first;
}
class DrawnInputs {
    domain;
    timeoutMs;
    now;
    isRecorded;
    advice = {
        whyInvalid: "",
        log: "",
        forValid: "Give inputs that can be run with --samples PATH.",
        forAccepted: "Give a few inputs that they accept with --samples PATH, or describe such inputs with --schema, --regex, --grammar or narrower types.",
        forAssumed: "Put the bound in the types or the schema, or give samples that meet it.",
    };
    limits = new SizeLimits((input) => this.domain.contains(input));
    /** By side, the first reason why an input did not fit it. */
    misfits = new Map();
    exhausting;
    unseen;
    sampleTexts;
    constructor(domain, timeoutMs, now = () => performance.now(), 
    /** Whether its inputs are recorded calls. A mutated recipe often makes no sense, and its skip is no news. */
    isRecorded = false) {
        this.domain = domain;
        this.timeoutMs = timeoutMs;
        this.now = now;
        this.isRecorded = isRecorded;
    }
    async generate(seed, caseNumbers, options) {
        const { domain } = this;
        return caseNumbers.map((caseNumber) => {
            const input = domain.draw(seed, caseNumber);
            const isChecked = domain.drawsInside === true && caseNumber >= domain.samples.length;
            if (!this.admits(input, options, isChecked))
                return undefined;
            return new written/* WrittenInput */.Ke((0,print/* printJson */.Q2)(input), this.limits.isLearning ? input : undefined);
        });
    }
    async admit(inputs, options) {
        return inputs.map(({ input, text }) => this.admits(input, options) ? new written/* WrittenInput */.Ke(text, input) : undefined);
    }
    keeps(encoded, parts, options) {
        if (!this.limits.isLearning && parts.every(({ seen }) => seen instanceof written/* WrittenValue */.Jy))
            return true;
        if (!parts.some(({ seen }) => isExhausted(seen)))
            return this.note(encoded, parts, options);
        return this.isTooCostly(encoded, parts, options).then(async (isTooCostly) => {
            if (!isTooCostly)
                return this.note(encoded, parts, options);
            this.advice.whyInvalid =
                "every implementation runs out of time or memory on it, or gives too large a result";
            if (options.isSingle || options.signal?.aborted)
                return false;
            const { side, seen } = parts.find((part) => isExhausted(part.seen));
            this.exhausting ??= { input: encoded.input, why: this.wantOf(seen) };
            await this.limits.noteExhausted(encoded.input, async (input) => {
                const [tried] = await side.run([(0,execution/* encode */.lF)(input)], { signal: options.signal });
                return isExhausted(tried);
            });
            return false;
        });
    }
    shortfalls() {
        const misfits = [...this.misfits].map(([name, why]) => this.isRecorded
            ? `${name} was left out where a recorded call could not be made again, as in: ${why}.\n` +
                "Check whether something that the tests use was renamed or removed."
            : `${name} was left out where an input did not fit its types, as in: ${why}.\n` +
                "If a field was renamed or added, compare two small functions that take the same arguments.");
        if (this.unseen !== undefined)
            misfits.push(`results such as ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(this.unseen))} were not compared, since only their names can be seen.\n` +
                "Compare a small function that calls what is returned, or reads from it.");
        if (this.exhausting === undefined)
            return misfits;
        const bounds = this.limits.descriptions.slice(0, 5);
        return [
            ...misfits,
            `the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(this.exhausting.input))} ${this.exhausting.why} in every implementation, so it was not compared` +
                `${bounds.length > 0 ? `, nor were later ones like it with ${bounds.join(", or ")}` : ""}.\n` +
                "Bound the inputs in their types or with --assume, or raise --timeout.",
        ];
    }
    admits(input, { isSingle }, isChecked = false) {
        this.advice.whyInvalid =
            "it is outside the types, samples, schema, regex or grammar that the inputs come from";
        return ((isSingle || this.limits.allows(input) || this.isSample(input)) &&
            (isChecked || this.domain.contains(input)));
    }
    wantOf(seen) {
        if (seen?.loss?.cause === "timeout")
            return `needs more than ${(0,duration/* printDuration */.cb)(this.timeoutMs)}`;
        const result = seen?.outcomes[0]?.result;
        const isLarge = result && "error" in result && result.error === function_side/* RESULT_TOO_LARGE */.r;
        return isLarge ? "gives too large a result" : "needs too much memory or disk";
    }
    isSample(input) {
        this.sampleTexts ??= new Set(this.domain.samples.map((sample) => (0,print/* printJson */.Q2)(sample)));
        return this.sampleTexts.has((0,print/* printJson */.Q2)(input));
    }
    note({ input }, parts, { isSingle }) {
        const names = sharedNames(parts);
        if (names !== undefined) {
            this.advice.whyInvalid = `its result is ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(names))}, of which only the names can be seen`;
            this.unseen ??= names;
            return false;
        }
        this.advice.whyInvalid = "it breaks a bound in the types, or cannot be given to a program";
        if (isSingle)
            return true;
        let hasValue = false;
        for (const { side, seen } of parts) {
            const result = seen?.outcomes[0]?.result;
            if (!result)
                return true;
            hasValue ||= "ok" in result;
            if ("skip" in result && !this.misfits.has(side.name) && (!this.isRecorded || this.isSample(input)))
                this.misfits.set(side.name, result.skip);
        }
        if (hasValue)
            this.limits.noteFinished(input);
        return true;
    }
    /**
     * Whether all ran out of time or memory. Of two equally slow functions, one may just finish, so a side
     * that timed out gets many times what the quickest needs. Then it has either answered, or hangs.
     */
    async isTooCostly(encoded, parts, { timeoutMs = this.timeoutMs, signal }) {
        const others = parts.filter(({ seen }) => !isExhausted(seen));
        const late = parts.filter(({ seen }) => seen?.loss?.cause === "timeout");
        if (others.length === 0 || late.length === 0)
            return others.length === 0;
        let quickestMs = Number.POSITIVE_INFINITY;
        for (const { side } of others) {
            const began = this.now();
            if (!(await side.run([encoded], { timeoutMs, signal })).some(isExhausted))
                quickestMs = Math.min(quickestMs, this.now() - began, timeoutMs);
        }
        if (quickestMs === Number.POSITIVE_INFINITY)
            return true;
        const patienceMs = Math.round(HANG_FACTOR * quickestMs);
        for (const part of patienceMs > timeoutMs ? late : []) {
            const [again] = await part.side.run([encoded], { timeoutMs: patienceMs, signal });
            if (!again || again instanceof execution/* Unanswered */.XX || again.loss?.cause === "timeout")
                continue;
            if (isExhausted(again))
                return true;
            part.seen = again;
        }
        return false;
    }
}


/***/ }),

/***/ 9074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ momentOf),
/* harmony export */   F5: () => (/* binding */ LOADING),
/* harmony export */   Tz: () => (/* binding */ wayAt)
/* harmony export */ });
const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const YEARS = { first: 2025, count: 12 };
/** While a module loads. It comes before the moments of calls, but for those near a date in the input. */
const LOADING = [Date.UTC(YEARS.first - 1, 10, 5, 2, 7, 11, 130) * 1000 + 250, 1];
const DATE = /"((?:19[7-9]|20\d)\d-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d)?)?"/;
const EPOCH = /(?<![\d.])(?:1[5-9]|20)\d{8}(\d{3})?(?!\d)/;
const SPANS = [0, SECOND, MINUTE, HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY];
/** Each bit of the result depends on every bit of the number. */
function mixed(number) {
    let bits = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
}
/** `text` is the input as JSON. Each `turn` gives it another moment. */
function momentOf(text, turn = 0) {
    // FNV-1a, since to set up one of Node's hashes costs more than many a call.
    let hash = 0x811c9dc5 ^ turn;
    for (let at = 0; at < text.length; at++)
        hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    const below = (at, limit) => mixed(mixed(hash) + at) % limit;
    const seed = below(0, 2 ** 32);
    // Not a whole millisecond, where code that divides a float and code that divides an integer may round apart.
    const fraction = 100 + below(1, 800);
    // Code that is given a time mostly asks how far that is from now.
    const named = below(2, 4) > 0 ? timeIn(text) : Number.NaN;
    if (!Number.isNaN(named)) {
        const span = SPANS[below(3, SPANS.length)] * (below(4, 2) ? 1 : -1);
        const isExact = below(5, 2) === 0;
        return [
            isExact
                ? (named + span) * 1000
                : (named + Math.round((span * below(6, 3000)) / 1000)) * 1000 + fraction,
            seed,
        ];
    }
    const [year, month] = [YEARS.first + below(3, YEARS.count), below(4, 12)];
    const days = [
        Date.UTC(year, month, 1 + below(5, 31)),
        Date.UTC(year, month, 1 + below(5, 31)),
        // The day 0 is the last of the month before.
        Date.UTC(year, month, below(5, 2)),
        [Date.UTC(year, 0, below(5, 2)), Date.UTC(2028 + 4 * below(5, 3), 1, 29)][month % 2],
    ];
    return [(days[below(6, days.length)] + below(7, DAY)) * 1000 + fraction, seed];
}
function wayAt([microseconds]) {
    return { type: "at_moment", parameters: [new Date(microseconds / 1000).toISOString()] };
}
/** The first date or Unix time that it holds, in milliseconds. NaN if it has none. */
function timeIn(text) {
    const [, day, time = "00:00:00", zone = "Z"] = DATE.exec(text) ?? [];
    if (day)
        return Date.parse(`${day}T${time}${zone}`);
    const [digits, milliseconds] = EPOCH.exec(text) ?? [];
    return Number(digits) * (milliseconds ? 1 : SECOND);
}


/***/ }),

/***/ 7859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ FunctionSide),
  r: () => (/* binding */ RESULT_TOO_LARGE)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var secrets_ignored = __webpack_require__(9252);
;// CONCATENATED MODULE: ./core/execute/contain/written-files.ts
/** A call's `files`, as they may be stored: quoting no file that git ignores, and the same in a revision that lacks it. */






// A shorter content is no key, and a longer one is no file of settings.
const QUOTABLE_BYTES = { least: 8, most: 2 ** 20 };
class WrittenFiles {
    root;
    /** By name, what the project has there if git ignores it. A folder or a large file is empty. */
    ignored = new Map();
    /** The ignored files at the top of the project, such as .env. */
    settings;
    constructor(root) {
        this.root = root;
    }
    storable({ members }) {
        this.settings ??= this.lookUp((0,external_node_fs_.readdirSync)(this.root)).filter(({ length }) => length >= QUOTABLE_BYTES.least);
        this.lookUp(members.map(([name]) => name));
        return new json_value/* JsonObject */.Y5(members.flatMap((member) => this.storableMember(member)));
    }
    storableMember(member) {
        const [name, content] = member;
        const original = this.ignored.get(name);
        // Making an ignored folder does nothing in the working tree, which has it.
        if (content instanceof json_value/* JsonObject */.Y5)
            return original && content.get("folder") ? [] : [member];
        if (content === null)
            return [member];
        const bytes = typeof content === "string"
            ? Buffer.from(content)
            : Buffer.from((0,domain_bytes/* bytesOf */.$$)(content, "integers") ?? "", "latin1");
        if (!original && !this.settings?.some((each) => bytes.includes(each)))
            return [member];
        // Of a file that was added to, only the addition is the call's.
        const added = original?.equals(bytes.subarray(0, original.length)) && bytes.length > original.length;
        const own = added ? bytes.subarray(original?.length) : bytes;
        return [[name, (0,json_value/* toJson */.aB)({ $sha256: (0,external_node_crypto_.createHash)("sha256").update(own).digest("hex") })]];
    }
    /** Gives the contents of those that are ignored, among the names that had not been looked up. */
    lookUp(names) {
        const found = names.flatMap((name) => {
            const stats = this.ignored.has(name) ? undefined : statOf((0,external_node_path_.join)(this.root, name));
            return stats ? [{ name, isRead: stats.isFile() && stats.size <= QUOTABLE_BYTES.most }] : [];
        });
        const ignored = found.length > 0
            ? (0,secrets_ignored/* ignoredAmong */.r)(this.root, found.map(({ name }) => name))
            : undefined;
        return found.flatMap(({ name, isRead }) => {
            const content = !ignored?.has(name)
                ? undefined
                : isRead
                    ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.root, name))
                    : Buffer.alloc(0);
            this.ignored.set(name, content);
            return content ? [content] : [];
        });
    }
}
/** Undefined also for a name that no file can have, or that may not be read. */
function statOf(path) {
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.R_OK);
        return (0,external_node_fs_.statSync)(path);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: ./core/execute/moment.ts
var moment = __webpack_require__(9074);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(9585);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var requests = __webpack_require__(7023);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
// EXTERNAL MODULE: ./core/execute/written.ts
var written = __webpack_require__(3807);
// EXTERNAL MODULE: ./core/execute/sides/side.ts
var side = __webpack_require__(1128);
// EXTERNAL MODULE: ./core/execute/sides/workspace.ts
var workspace = __webpack_require__(890);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
;// CONCATENATED MODULE: ./core/execute/sides/function/call-source.ts
/**
 * A host writes a call as a list of parts, in the order in which they run. A part with a `name` is an expression,
 * and a later one refers to it by its position between two NULs. The others are statements, and the last is the
 * call. Here they are joined, with a variable only where an object is needed twice, or before a change to it.
 */

/** Nobody pastes more, and the finding still has its input. */
const MAX_LENGTH = 20_000;
const REFERENCE = /\0(\d+)\0/g;
const call_source_written = schemas/* object */.Ikc({
    parts: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), name: schemas/* string */.YjP().optional() })).min(1),
    /** What goes before a new variable, and after a statement. */
    declaration: schemas/* string */.YjP().default(""),
    ending: schemas/* string */.YjP().default(""),
});
/** The lines that make the call so many times, each time with new arguments. Undefined if they are too long. */
function joinCall(answer, times) {
    const { parts, declaration, ending } = call_source_written.parse(JSON.parse(answer));
    const users = parts.map(() => []);
    for (const [at, { text }] of parts.entries())
        for (const [, used] of text.matchAll(REFERENCE))
            users[Number(used)]?.push(at);
    const statements = parts.flatMap(({ name }, at) => (name === undefined ? [at] : []));
    const taken = new Set(parts.flatMap(({ text }) => text.match(/\w+/g) ?? []));
    const lines = [];
    for (let round = 0; round < times; round++) {
        const texts = [];
        for (const [at, { text: outline, name }] of parts.entries()) {
            const text = outline.replace(REFERENCE, (_, used) => texts[Number(used)]);
            const [user = at, second] = users[at];
            texts[at] = text;
            if (name === undefined)
                lines.push(text);
            else if (second !== undefined || statements.some((each) => at < each && each < user)) {
                // With a number, it can be no keyword, whatever the class is called.
                let count = 1;
                while (taken.has(name + count))
                    count++;
                texts[at] = name + count;
                taken.add(name + count);
                lines.push(`${declaration}${name + count} = ${text}`);
            }
        }
    }
    const source = lines.join(`${ending}\n`);
    return source.length <= MAX_LENGTH ? source : undefined;
}
function joinLines(answer) {
    const lines = schemas/* array */.YOg(schemas/* string */.YjP())
        .parse(JSON.parse(answer))
        .map((call) => joinCall(call, 1)?.replace(/;?\n/g, "; "));
    return lines.includes(undefined) || lines.join().length > MAX_LENGTH ? undefined : lines.join("\n");
}

;// CONCATENATED MODULE: ./core/execute/sides/function/function-side.ts














/** The one function that every host serves. */
const CALL = "call";
/** The error of a call whose result is too large to send. */
const RESULT_TOO_LARGE = "ResultTooLarge";
// A name may come from the input.
const MOST_TRIALS = 200;
const MISSING_MODULE = /^(No module named|Cannot find module)/;
/** A value with these may show nothing but names, which the origin of inputs must see. */
const MARK = /"\$(?:function|opaque)"/;
function namesWrittenBy(seen) {
    if (seen instanceof written/* WrittenValue */.Jy)
        return [];
    const files = seen?.outcomes[0] && (0,model_result/* effectsOf */.w7)(seen.outcomes[0].result)?.get("files");
    return files instanceof json_value/* JsonObject */.Y5 ? files.members.map(([name]) => name) : [];
}
/** Without the files' contents, which may hold a time. */
function outlineOf(seen) {
    const values = seen?.outcomes.map(({ result }) => (0,model_result/* resultValue */.pm)(result)) ?? [];
    return (0,print/* printJson */.Q2)([values, namesWrittenBy(seen)]);
}
/** A function in a host process, which is a harness with one implementation. */
class FunctionSide {
    name;
    given;
    place;
    momentSignal;
    batches = true;
    channel;
    alone;
    files;
    triedNames = new Set();
    trials = Promise.resolve();
    needsNewProcesses = false;
    constructor(name, harness, given, place, 
    /** Set if each call is given its moment. The host writes to this file once a call has used that. */
    momentSignal) {
        this.name = name;
        this.given = given;
        this.place = place;
        this.momentSignal = momentSignal;
        const requestOf = (encoded) => {
            const { text, call } = encoded;
            const isPlain = !call || call.moment || call.sides?.includes(name) === false;
            const printed = isPlain
                ? (given.ofText?.(text, encoded instanceof written/* WrittenInput */.Ke && encoded.isUnread) ??
                    (0,print/* printJson */.Q2)(given.of(encoded.input)))
                : this.wrapped(encoded);
            return this.requestWith(printed, encoded);
        };
        this.alone = { implementations: [name] };
        this.channel = { harness, functionName: CALL, ofRevision: place.revision !== undefined, requestOf };
        this.files = new WrittenFiles(place.root);
    }
    async run(inputs, options) {
        const executions = this.needsNewProcesses ? [] : await this.ask(inputs, options);
        for (const [at, seen] of executions.entries())
            this.tryAgain(inputs[at], seen, options);
        await this.trials;
        if (!this.needsNewProcesses)
            return executions;
        const apart = [];
        for (const input of inputs) {
            const answers = await this.ask([input], { ...options, fresh: true });
            apart.push(...answers);
            if (answers.length === 0 || answers[0]?.loss)
                break;
        }
        return apart;
    }
    /**
     * Undoing a write does not undo what the code remembers of it, such as a log or a database that it keeps
     * open. Later calls would then fail alike on every side. So the first call to write a file is made again.
     */
    tryAgain(input, seen, { signal }) {
        const names = namesWrittenBy(seen).filter((name) => !this.triedNames.has(name));
        if (names.length === 0 || this.triedNames.size > MOST_TRIALS)
            return;
        for (const name of names)
            this.triedNames.add(name);
        this.trials = this.trials.then(async () => {
            const again = this.needsNewProcesses ? [] : await this.ask([input, input], { signal });
            if (again.every((each) => outlineOf(each) === outlineOf(seen)))
                return;
            this.needsNewProcesses = true;
            this.channel.harness.options.warn(`${this.name} acts otherwise once its write to ${names[0]} is undone, so each input gets a new process, which is slow.\n` +
                "If it keeps that file open, have it open the file as its module loads, or anew in each call.");
        });
    }
    async ask(inputs, options) {
        const { harness, requestOf } = this.channel;
        return (await harness.answer(CALL, inputs.map(requestOf), options)).map((reply, i) => {
            const encoded = inputs[i];
            const text = reply.type === "answer" ? reply.valueText : undefined;
            if (text !== undefined && !MARK.test(text))
                return new written/* WrittenValue */.Jy(encoded, this.alone, text);
            const { input } = encoded;
            if (reply.type === "loss")
                return (0,side/* observed */.P)(this.name, input, reply);
            if (reply.type === "fault" && reply.what !== replies/* TOO_LARGE */.PH.what)
                throw (0,wording/* faultError */.fC)(reply);
            const result = reply.type === "fault" ? { error: RESULT_TOO_LARGE } : reply.outcomes[0]?.result;
            return result && (0,side/* observed */.P)(this.name, input, this.storable((0,written/* unwrapped */.DE)(result)));
        });
    }
    get usesMoments() {
        return (this.momentSignal !== undefined && Boolean((0,external_node_fs_.statSync)(this.momentSignal, { throwIfNoEntry: false })?.size));
    }
    async sourceOf(encoded) {
        const { call } = encoded;
        if (call?.sides?.includes(this.name) === false)
            return undefined;
        const request = this.requestWith(this.wrapped(encoded, true), encoded);
        const [reply] = await this.channel.harness.answer(CALL, [request]);
        const result = reply?.type === "answer" ? reply.outcomes[0]?.result : undefined;
        if (!result || !("ok" in result) || typeof result.ok !== "string")
            return undefined;
        // A sequence comes as a list of calls, and has one line for each.
        if (result.ok.startsWith("["))
            return joinLines(result.ok);
        return joinCall(result.ok, call?.way.type === "again" ? 2 : 1);
    }
    /** The arguments, and more about the call. No parameter can have such names. */
    wrapped({ input, call }, asksForSource) {
        return (0,print/* printJson */.Q2)((0,json_value/* toJson */.aB)({
            "@arguments": call?.arguments ?? this.given.of(input),
            "@way": call?.way ?? {},
            "@source": asksForSource,
        }));
    }
    requestWith(printed, encoded) {
        if (!this.momentSignal)
            return (0,requests/* evaluateRequest */.LO)(CALL, printed);
        encoded.momentText ??= `[${encoded.call?.moment ?? (0,moment/* momentOf */.Et)(encoded.text)}]`;
        return (0,requests/* evaluateRequest */.LO)(CALL, `[${encoded.momentText},${printed}]`);
    }
    close() {
        return this.channel.harness.close();
    }
    /** With effects that are the same in each revision, and that quote no file which git ignores. */
    storable(result) {
        const effects = (0,model_result/* effectsOf */.w7)(result);
        if (!effects)
            return result;
        const members = effects.members.map(([kind, value]) => {
            if (kind === "refused")
                return [kind, (0,workspace/* refusalsAt */.f)(this.place, (0,containment/* refusalsIn */.z0)(result))];
            return [kind, kind === "files" && value instanceof json_value/* JsonObject */.Y5 ? this.files.storable(value) : value];
        });
        // The languages' own loaders do not look in the private copy, so every side would fail alike.
        if (effects.get("files") && !effects.get("refused") && MISSING_MODULE.test((0,model_result/* detailOf */.Rw)(result) ?? ""))
            members.push(["refused", ["import a module after writing"]]);
        const left = members.filter(([, value]) => !(value instanceof json_value/* JsonObject */.Y5) || value.members.length > 0);
        return (0,model_result/* withEffects */.NE)(result, left.length > 0 ? new json_value/* JsonObject */.Y5(left) : undefined);
    }
}


/***/ }),

/***/ 5408:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nf: () => (/* binding */ Booth),
/* harmony export */   j$: () => (/* binding */ variablesFor),
/* harmony export */   rl: () => (/* binding */ takeJournal)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _process_spawner_spawners_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1988);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7808);
/* harmony import */ var _folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1498);
/**
 * Where a program runs, one input at a time. Confinement is inherited and costs a start of Python, so
 * each booth has one confined spawner that starts all its runs.
 */





/** What the system's layer has refused since the last time. */
function takeJournal(path) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.size)
        return [];
    const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, "utf8").split("\0");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.truncateSync)(path);
    return entries.filter((entry) => entry !== "");
}
/** The environment of a program with this current folder and this temporary one. */
function variablesFor(env, folder, temporary) {
    return {
        ...env,
        PWD: folder,
        TMPDIR: temporary,
        TEMP: temporary,
        TMP: temporary,
        // Java reads none of those, and `git status` would try to refresh the index.
        JAVA_TOOL_OPTIONS: `-Djava.io.tmpdir="${temporary}" ${env.JAVA_TOOL_OPTIONS ?? ""}`,
        GIT_OPTIONAL_LOCKS: "0",
    };
}
class Booth {
    /** The program's current folder. */
    folder;
    /** Its temporary folder, where runtimes keep caches. What it leaves there is not compared. */
    temporary;
    spawner;
    journal;
    constructor(scratch, layer, allowed) {
        try {
            const path = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "booth-"));
            this.folder = new _folder_js__WEBPACK_IMPORTED_MODULE_4__/* .Folder */ .vd((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, "folder"));
            this.temporary = new _folder_js__WEBPACK_IMPORTED_MODULE_4__/* .Folder */ .vd((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, "tmp"));
            this.journal = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, "journal");
            for (const each of [this.folder, this.temporary])
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(each.path);
        }
        catch (error) {
            throw (0,_temporary_folders_js__WEBPACK_IMPORTED_MODULE_3__/* .unusableTemporaryFolder */ .p)(error);
        }
        const writes = [...allowed.writes, this.temporary.path];
        const policy = { ...allowed, programs: true, writes, scratch: this.folder.path, journal: this.journal };
        this.spawner = layer && new _process_spawner_spawners_js__WEBPACK_IMPORTED_MODULE_2__/* .Spawner */ .T(layer.prefix(policy));
    }
    /** Those since the last time. */
    takeRefusals() {
        return this.spawner ? takeJournal(this.journal) : [];
    }
    /** False if it cannot be made ready for another input. */
    clear() {
        this.takeRefusals();
        return this.spawner?.state !== "gone" && this.folder.empty() && this.temporary.empty();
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

/***/ 1498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ MAX_OUTPUT_BYTES),
/* harmony export */   Sd: () => (/* binding */ MAX_ENTRIES),
/* harmony export */   vd: () => (/* binding */ Folder)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _domain_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4445);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2595);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7808);
/* harmony import */ var _temporary_remove_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4085);
/** The folder that a program runs in: filled from the input, and read back for the result. */









/** For standard output, and again for the files that a run leaves. */
const MAX_OUTPUT_BYTES = 8 * 2 ** 20;
const MAX_ENTRIES = 10_000;
/** How a file system refuses a name: it is too long, holds a forbidden character, or is taken by another. */
const BAD_NAME = new Set(["ENAMETOOLONG", "EINVAL", "EILSEQ", "ENOENT", "EEXIST", "EISDIR", "ENOTDIR"]);
class Folder {
    path;
    constructor(path) {
        this.path = path;
    }
    /** False if this system cannot hold files of these names. */
    fill(files) {
        try {
            for (const [name, content] of files) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.path, name)), { recursive: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.path, name), content, { flag: "wx" });
            }
            return true;
        }
        catch (error) {
            if (BAD_NAME.has((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) ?? ""))
                return false;
            throw (0,_temporary_folders_js__WEBPACK_IMPORTED_MODULE_6__/* .unusableTemporaryFolder */ .p)(error);
        }
    }
    /** Text where it is UTF-8, and otherwise bytes. Each run has another folder, so its path is taken out. */
    valueOf(output) {
        const own = Buffer.from(this.path).toString("latin1");
        const bytes = output.toString("latin1").replaceAll(own, "<folder>").replaceAll((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(own), "<scratch>");
        return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(output) ? Buffer.from(bytes, "latin1").toString() : (0,_domain_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .byteArrayOf */ .jv)(bytes);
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
                changed.push([name, (0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)({ link: this.valueOf((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path, "buffer")) })]);
            else if (stats.isDirectory()) {
                const wasThere = [...given.keys()].some((file) => file.startsWith(`${name}/`));
                if (!wasThere && (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(path).length === 0)
                    changed.push([name, (0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)({ folder: true })]);
            }
            else if (!stats.isFile())
                changed.push([name, (0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)({ special: true })]);
            else if (stats.size > room && stats.size !== before?.length)
                return undefined;
            else {
                const content = contentAt(path);
                // A script that lost this bit no longer runs. The files of an input never have it.
                const isExecutable = (Number(stats.mode) & 0o100) !== 0 && !_model_platform_js__WEBPACK_IMPORTED_MODULE_5__/* .IS_WINDOWS */ .H;
                if (content && before?.equals(content) && !isExecutable)
                    continue;
                room -= content?.length ?? 0;
                const value = content ? this.valueOf(content) : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)({ unreadable: true });
                changed.push([name, isExecutable ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)({ executable: value }) : value]);
            }
        }
        for (const name of deleted)
            changed.push([name, null]);
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .JsonObject */ .Y5(changed.sort(([a], [b]) => (a < b ? -1 : 1)));
    }
    /** False if something is left, or the folder itself has gone. */
    empty() {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(this.path, { throwIfNoEntry: false });
        if (!stats?.isDirectory())
            return false;
        const path = Buffer.from(this.path);
        unlock(path, stats.mode);
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(path, "buffer").every((name) => (0,_temporary_remove_js__WEBPACK_IMPORTED_MODULE_7__/* .removeTree */ .d)(Buffer.concat([path, Buffer.from(node_path__WEBPACK_IMPORTED_MODULE_2__.sep), name])));
    }
    /** Links are never followed. */
    *entries(path = Buffer.from(this.path), prefix = "") {
        const own = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
        if (!own?.isDirectory())
            return;
        if (prefix === "")
            unlock(path, own.mode);
        for (const bytes of (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readdirSync)(path, "buffer")) {
            const inner = Buffer.concat([path, Buffer.from(node_path__WEBPACK_IMPORTED_MODULE_2__.sep), bytes]);
            const name = prefix + bytes.toString((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? "utf8" : "latin1");
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(inner);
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
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(folder, 0o700);
}
function contentAt(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
    }
    catch (error) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === "EACCES")
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 1128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ observed)
/* harmony export */ });
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4748);

/** What a side with one implementation gives for an input. */
function observed(implementation, input, ending) {
    const loss = "type" in ending ? ending : undefined;
    return {
        input,
        outcomes: [{ implementation, result: loss ? (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_0__/* .fatalResult */ .A)(loss) : ending }],
        loss,
    };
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

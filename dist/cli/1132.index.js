export const id = 1132;
export const ids = [1132];
export const modules = {

/***/ 4346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ej: () => (/* binding */ textsIn),
/* harmony export */   Qz: () => (/* binding */ withPart),
/* harmony export */   d1: () => (/* binding */ depthOf),
/* harmony export */   gO: () => (/* binding */ descendantsOf),
/* harmony export */   q7: () => (/* binding */ keysIn)
/* harmony export */ });
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/** Reading and changing a small value's parts. These recurse, so they are not for a result of any size. */


/** A value, and every value at any depth inside it. */
function descendantsOf(value, all = []) {
    all.push(value);
    for (const child of (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(value))
        descendantsOf(child, all);
    return all;
}
const keysIn = (value) => descendantsOf(value).flatMap((each) => each instanceof _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5 ? each.members.map(([key]) => key) : []);
const textsIn = (value) => descendantsOf(value).filter((each) => typeof each === "string");
const depthOf = (value) => (0,_print_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value)
    ? 0
    : 1 + (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenOf */ .LU)(value).reduce((most, each) => Math.max(most, depthOf(each)), 0);
/** An array or object with this in the place of one of its parts. */
function withPart(whole, step, part) {
    if ((0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(whole))
        return whole.with(step, part);
    return new _value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5(whole.members.map(([key, old]) => [key, key === step ? part : old]));
}


/***/ }),

/***/ 8409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var _compare_differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(129);
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(599);
/* harmony import */ var _json_pieces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4828);
/* harmony import */ var _kept_cases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1793);
/* harmony import */ var _trials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8972);
/** Runs a case again in fresh processes, to tell a finding from a flaky case or a stall. */





// A case that fails half the time passes one rerun in two, so there are more. A process that is running is
// cheap to ask, and only a sign of chance or of state earns further new ones.
const MORE_RERUNS = { warm: 3, fresh: 4 };
/** A case does not repeat if a fresh process does not fail alike, or if both sides differ from themselves. */
async function confirm({ executor, oracle }, testCase, first, isMinimized = false) {
    let target = testCase;
    const run = async (fresh) => oracle.judge(await executor.execute(target, { ...(isMinimized && (0,_trials_js__WEBPACK_IMPORTED_MODULE_4__/* .optionsLike */ .ci)(first)), fresh }));
    const { input } = first;
    const hasInput = (other) => other !== undefined && (other.input === undefined || (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonEqual */ .Zm)(input ?? null, other.input));
    let seen = await run(true);
    if (input !== undefined && !hasInput(seen) && !("input" in target)) {
        // An answer too many would also look like this, and closing the streams brings that out.
        await executor.restart();
        target = { input };
        seen = await run(true);
    }
    if (!failsAlike(first, seen))
        return { repeats: false, rerun: seen };
    const { contrast, key } = seen;
    const variedIn = ({ contrast: other }) => ["left", "right"].filter((side) => contrast && other && (0,_compare_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .findDifference */ .Hl)(contrast[side], other[side], oracle.rules));
    const isSame = (other) => other?.key === key && hasInput(other) && variedIn(other).length === 0;
    let isSteady = seen.loss !== undefined || (isSame(first) && !(isMinimized && differsInOrder(seen)));
    for (let round = 0; isSteady && !seen.loss && round < MORE_RERUNS.warm; round++)
        isSteady = isSame(await run(false));
    const varied = new Set();
    for (let round = 0; !isSteady && round < MORE_RERUNS.fresh; round++) {
        const rerun = await run(true);
        for (const side of rerun ? variedIn(rerun) : [])
            varied.add(side);
        if (!failsAlike(seen, rerun) || varied.size === 2)
            return { repeats: false, rerun };
    }
    return { repeats: true, seen, caseRepeats: target === testCase };
}
/** Two objects in a set lie in the same order in every other process, so one rerun says little. */
function differsInOrder({ contrast }) {
    const [a, b] = [contrast?.left, contrast?.right].map((value) => value && [...((0,_json_pieces_js__WEBPACK_IMPORTED_MODULE_2__/* .printedWithin */ .O$)(_kept_cases_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_ROW_SIZE */ .ul, value) ?? "")].sort().join(""));
    return Boolean(a) && a === b;
}
// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a, b) {
    const areBothLost = a.loss && a.loss.how === b?.loss?.how && a.outcomes.length + b.outcomes.length === 0;
    return a.key === b?.key || Boolean(areBothLost);
}


/***/ }),

/***/ 1793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   kc: () => (/* binding */ FirstCases),
/* harmony export */   ul: () => (/* binding */ MAX_ROW_SIZE),
/* harmony export */   wg: () => (/* binding */ inputOf)
/* harmony export */ });
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7835);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68);
/* harmony import */ var _json_pieces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4828);



/** A longer case is still tested against every condition, but none is learned from it. */
const MAX_ROW_SIZE = 20_000;
const MOST = { cases: 1000, size: 2 ** 21 };
const inputOf = ({ input }) => input ?? null;
/** A copy that does not keep alive the output that it was read from. Undefined for a value too long to learn from. */
function shortCopy(value) {
    const text = (0,_json_pieces_js__WEBPACK_IMPORTED_MODULE_2__/* .printedWithin */ .O$)(MAX_ROW_SIZE, value);
    return text === undefined ? undefined : { value: (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(text, _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DOCUMENT_DEPTH */ .R), length: text.length };
}
/** The same for a whole case, with its length as text. */
function detached(oracle, seen) {
    let size = 0;
    const copy = (value) => {
        const short = shortCopy(value);
        size += short?.length ?? (0,_json_pieces_js__WEBPACK_IMPORTED_MODULE_2__/* .printedLength */ .zx)(value);
        return short ? short.value : value;
    };
    const outcomes = seen.outcomes.map((outcome) => {
        const { result } = outcome;
        if ("ok" in result)
            return { ...outcome, result: { ...result, ok: copy(result.ok) } };
        return { ...outcome, result: "error" in result ? { ...result, error: copy(result.error) } : result };
    });
    const input = seen.input === undefined ? undefined : copy(seen.input);
    const { loss, isolated, differedInSweep } = seen;
    return { seen: oracle.judge({ input, outcomes, loss, isolated, differedInSweep }) ?? seen, size };
}
/** The first cases of one kind, in bounded memory. They are not parsed unless a condition is learned. */
class FirstCases {
    /** How many more gave a value, but had an input that is too long to keep. */
    tooLong = 0;
    unread = [];
    read = [];
    size = 0;
    add(seen) {
        if (this.unread.length + this.read.length + this.tooLong >= MOST.cases || this.size > MOST.size)
            return;
        if ((seen.size ?? 0) <= 2 * MAX_ROW_SIZE) {
            this.size += seen.size ?? 0;
            this.unread.push(seen);
            return;
        }
        // Dropping one with large results would make a condition seem right that takes in passing cases.
        const input = (seen.inputText?.length ?? 0) > MAX_ROW_SIZE ? undefined : shortCopy(seen.input ?? null);
        const outcomes = (0,_compare_oracle_js__WEBPACK_IMPORTED_MODULE_0__/* .blankOutcomes */ .O6)(seen);
        this.size += input?.length ?? 0;
        if (input)
            this.unread.push({ input: input.value, outcomes });
        else if (outcomes.some(({ result }) => "ok" in result))
            this.tooLong++;
    }
    get rows() {
        for (const { input, outcomes } of this.unread.splice(0))
            if (input !== undefined)
                this.read.push({ input, outcomes });
        return this.read;
    }
}


/***/ }),

/***/ 1132:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Triage)
});

// EXTERNAL MODULE: ./core/compare/condition/condition.ts
var condition = __webpack_require__(2591);
// EXTERNAL MODULE: ./core/compare/oracle.ts + 1 modules
var compare_oracle = __webpack_require__(7835);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
// EXTERNAL MODULE: ./core/compare/condition/compose.ts
var compose = __webpack_require__(4194);
// EXTERNAL MODULE: ./core/json/equal.ts
var json_equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/json/walk.ts
var walk = __webpack_require__(4346);
// EXTERNAL MODULE: ./core/compare/condition/literal.ts
var condition_literal = __webpack_require__(6909);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
;// CONCATENATED MODULE: ./core/triage/learn/fact.ts



function both(a, b) {
    return {
        holds: (value) => a.holds(value) && b.holds(value),
        cel: (value) => `${a.cel(value)} && ${b.cel(value)}`,
        cost: a.cost + b.cost - 0.3,
        demands: (a.demands ?? 1) + (b.demands ?? 1),
    };
}
/** An object's member or an array's item. */
const partAt = (value, step) => (0,json_value/* isArray */.cy)(value) === (typeof step === "number") ? (0,pointer/* valueAt */.fK)(value, [step]) : undefined;
/** The fact about something that is worked out from a value, and may be missing. */
function about(fact, get, cel, cost) {
    const holds = (part) => part !== undefined && fact.holds(part);
    return {
        ...fact,
        holds: (value) => holds(get(value)),
        cel: (value) => fact.cel(cel(value)),
        cost: fact.cost + cost,
    };
}
function at(step, fact, cost = 0) {
    const get = (value) => partAt(value, step);
    return about(fact, get, (value) => (0,condition_literal/* celAt */.sS)(value, [step]), cost);
}
/** That the fact holds for some item of a list. */
function some(fact) {
    return {
        ...fact,
        holds: (list) => (0,json_value/* isArray */.cy)(list) && list.some((item) => fact.holds(item)),
        cel(list) {
            const variable = /^(\w+\()?x\b/.test(list) ? "y" : "x";
            const test = fact.cel(variable);
            const [, literal] = /^[xy] == ("(?:[^"\\]|\\.)*"|[\w.+-]+)$/.exec(test) ?? [];
            return literal ? `${literal} in ${list}` : `${list}.exists(${variable}, ${test})`;
        },
        cost: fact.cost + 0.1,
    };
}
/** `get`, which is asked once for each value. Many facts read the same thing from each case. */
function once(get) {
    const known = new Map();
    return (value) => {
        if (!known.has(value))
            known.set(value, get(value));
        return known.get(value);
    };
}

;// CONCATENATED MODULE: ./core/triage/learn/site.ts




const MOST_VALUES = 1000;
function rootOf(value, cases) {
    return { ...cases, value, put: (input) => input, get: (input) => input };
}
function childOf(site, step) {
    const value = partAt(site.value, step);
    // The objects in a list are all of one kind, while a scalar's position may give it its meaning.
    const isAnyItem = typeof step === "number" && !(0,print/* isScalar */.jn)(value) && !site.declared?.tuple;
    const inside = (wholes) => wholes
        .flatMap((whole) => isAnyItem && (0,json_value/* isArray */.cy)(whole) ? whole : [partAt(whole, step)])
        .filter((part) => part !== undefined)
        .slice(0, MOST_VALUES);
    return {
        value,
        put: (part) => site.put((0,walk/* withPart */.Qz)(site.value, step, part)),
        get: (input) => partAt(site.get(input) ?? null, step),
        passing: inside(site.passing),
        failing: inside(site.failing),
        declared: typeof step === "number" ? site.declared?.item?.(step) : site.declared?.member?.(step),
    };
}

;// CONCATENATED MODULE: ./core/triage/audit.ts
/**
 * An accepted cause may hide another in the same input: a parser that stops at an escape never reaches the date
 * below it. So for a sample of the absorbed cases, the accepted cause is taken out of the input, and what is left
 * is run. The acceptance's own text tells which parts are the cause, so finding them takes no runs.
 */





const MOST = { tests: 100, inputs: 2, fillers: 3 };
/** Whether an acceptance's case with this number is audited: the first 16, such as samples, and then ever fewer. */
function isAudited(count) {
    const stepOf = (n) => Math.floor(Math.log(n) / Math.log(1.1));
    return count <= 16 || stepOf(count) > stepOf(count - 1);
}
/** The inputs, from this absorbed case, on which the sides still differ and that nothing covers. */
async function audit(seen, passing, parts) {
    const { oracle, compile, trials } = parts;
    const { when, against, input: own, similar_inputs = [] } = seen.acceptance?.content ?? {};
    const { input = null, outcomes } = seen;
    // Every neighbour of an input that was accepted by itself would be a finding.
    const isStored = [own, ...similar_inputs].some((each) => each !== undefined && (0,json_equal/* jsonEqual */.Zm)(each, input));
    if (when === undefined || isStored)
        return [];
    const condition = compile((0,compose/* retargeted */.Qb)(when, against, oracle.against?.name));
    const hasCause = (changed) => condition.test({ input: changed, outcomes }) === true;
    const failing = [];
    const fillers = passing.slice(0, MOST.fillers).map((row) => row.input);
    for (const changed of withoutCause(input, hasCause, fillers)) {
        const rest = await trials.run(changed, { untrusted: "reject" });
        if (rest?.verdict === "fails")
            failing.push(rest);
    }
    return failing;
}
/** Inputs that keep as much of this one as they can, and lack its cause. `passing` lends values to put in. */
function withoutCause(input, hasCause, passing) {
    let tests = 0;
    const isClean = (changed) => tests++ < MOST.tests && !hasCause(changed);
    /** Starts with no pieces, and puts back each run of them that does not bring the cause back. */
    const keepingMost = (pieces, build) => {
        let kept = [];
        const putBack = (some) => {
            if (isClean(build([...kept, ...some])))
                kept = [...kept, ...some];
            else if (some.length > 1 && tests < MOST.tests)
                for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)])
                    putBack(half);
        };
        if (pieces.length === 0 || !isClean(build([])))
            return [];
        putBack(pieces);
        return [build(kept)];
    };
    const inside = (site) => {
        const { value, put } = site;
        if (typeof value === "string") {
            const cuts = [value.split(value.includes("\n") ? /(?<=\n)/ : /(?<=[\s,;&/])/), [...value]];
            return cuts.flatMap((all) => (all.length > 1 ? keepingMost(all, (kept) => put(kept.join(""))) : []));
        }
        if ((0,json_value/* isArray */.cy)(value))
            return keepingMost(value, put);
        if (!(value instanceof json_value/* JsonObject */.Y5))
            return [];
        const members = value.members.flatMap(([key]) => around(childOf(site, key)));
        return members.length > 0 ? members : keepingMost(value.members, (kept) => put(new json_value/* JsonObject */.Y5(kept)));
    };
    const around = (site) => {
        const cut = inside(site);
        if (cut.length > 0 || (0,json_value/* childrenOf */.LU)(site.value).length > 0)
            return cut;
        return [site.passing.map(site.put).find(isClean)].filter((clean) => clean !== undefined);
    };
    return hasCause(input)
        ? (0,print/* distinct */.dM)(inside(rootOf(input, { passing, failing: [] }))).slice(0, MOST.inputs)
        : [];
}

// EXTERNAL MODULE: ./core/compare/condition/edits.ts
var edits = __webpack_require__(8567);
;// CONCATENATED MODULE: ./core/triage/cause.ts
const meets = ({ description }, seen) => description?.condition.test(seen) === true;

// EXTERNAL MODULE: ./core/triage/kept-cases.ts
var kept_cases = __webpack_require__(1793);
;// CONCATENATED MODULE: ./core/triage/bucket.ts



const MOST_KEPT = { cases: 2000, size: 2 ** 23 };
/** The cases that have one signature, and the causes found among them. */
class Bucket {
    causes = [];
    failures = [];
    /** Cases that fail in this way and are accepted. */
    accepted = new kept_cases/* FirstCases */.kc();
    /** For a cause's minimized input: the cases that were counted for it without being kept. */
    counted = new Map();
    /** The minimized inputs of the causes whose cases were searched for a second one. */
    searched = new Set();
    /** Cases that nothing explains, and for which there was no room. */
    dropped = 0;
    /** Shrinks so far, which are bounded. */
    investigations = 0;
    /** Set once no more of its cases will be looked into. */
    isSpent = false;
    /** Crashes come first, then differing values, and last errors that differ from other errors. */
    rank;
    size = 0;
    constructor({ kind, comparison }) {
        this.rank = kind !== "disagreement" ? 0 : comparison.signature.some(({ type }) => type === "ok") ? 1 : 2;
    }
    get isFull() {
        return this.failures.length >= MOST_KEPT.cases || this.size >= MOST_KEPT.size;
    }
    /** Its findings that no file of an earlier run holds. */
    get newFindings() {
        return this.causes.filter(({ known }) => !known).length;
    }
    keep(failure) {
        this.failures.push(failure);
        this.size += failure.size;
    }
    /** Of the causes whose conditions a case meets, the surest. It may also have several at once, as for an acceptance. */
    causeOf(seen) {
        const sureness = ({ description }) => description?.isExact ? 1 : (description?.precision ?? 0);
        let best;
        for (const cause of this.causes)
            if ((!best || sureness(cause) > sureness(best)) && meets(cause, seen))
                best = cause;
        return best ?? (0,edits/* jointlyMet */._5)(this.causes, ({ description }) => description?.edited, seen);
    }
    unexplained(by = this.causes) {
        return this.failures.filter(({ seen }) => !by.some((cause) => meets(cause, seen)));
    }
    /** The cases that meet this cause's condition and no other's. */
    casesOf(cause) {
        return this.unexplained(this.others(cause)).filter(({ seen }) => meets(cause, seen));
    }
    others(...causes) {
        return this.causes.filter((cause) => !causes.includes(cause));
    }
    /** Puts a cause in the place of the first of some others, and takes out the rest. */
    replace([first, ...rest], by) {
        this.causes = this.others(...rest).map((cause) => (cause === first ? by : cause));
    }
}

// EXTERNAL MODULE: ./core/compare/scope.ts
var scope = __webpack_require__(6236);
;// CONCATENATED MODULE: ./core/triage/failure.ts
/** Whether nothing can be learned about it. */
const isOpaque = ({ seen, flaky }) => flaky !== undefined || seen.input === undefined || seen.outcomes.length === 0;
/** A hang costs a timeout for each look, and a shrink that ran out of time would do so again. */
const isCostly = (found) => !found.flaky && (isOpaque(found) || found.cutShort || found.seen.kind === "timeout");

// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(129);
// EXTERNAL MODULE: ./core/compare/mirrors.ts
var compare_mirrors = __webpack_require__(7740);
// EXTERNAL MODULE: ./core/store/scrub.ts
var scrub = __webpack_require__(2565);
;// CONCATENATED MODULE: ./core/triage/wording.ts
/** Where one side refuses an input that another takes, its message is the best name for the cause. */



/** Quotes hold what is repeated of the input, unless Python has printed the message as the first of a tuple. */
const QUOTED = /(?<!\w|^\()(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
/** They may also hold a name, such as that of a class. */
const LONG_WORD = /(?<![\\\w])[A-Za-z]{5,}(?!\w)/g;
/** Positions are given in brackets or as numbers. */
const POSITIONS = /(?<!^)\([^()]*(?:\)|$)|\S*\d\S*/g;
const LONGEST = 300;
function messageOf({ input, outcomes }, side) {
    const outcome = outcomes.find(({ implementation }) => implementation === side);
    if (!outcome || !("error" in outcome.result))
        return undefined;
    const { error, detail } = outcome.result;
    // An error of one word is a kind, which the signature holds.
    const whole = detail ?? (typeof error === "string" && /\s/.test(error) ? error : "");
    // A line break in what it repeats of the input does not end the message. Like any number, "0" is left out later.
    const flat = typeof input === "string" && /.\n|\n./s.test(input) ? whole.replace(input, "0") : whole;
    const [, origin, text = ""] = /^(at .*:\d+\n)?\s*([^\n]*)/.exec(flat.slice(0, LONGEST)) ?? [];
    return text ? { field: detail === undefined ? "error" : "detail", origin, text } : undefined;
}
const wordsIn = (message) => (message?.text ?? "")
    .replace(QUOTED, (quoted) => ` ${quoted.match(LONG_WORD)?.join(" ") ?? ""} `)
    .replace(POSITIONS, " ")
    .toLowerCase()
    .match(/(?<!\S)\p{L}{2,}(?=[:,.;!?]*(?!\S))/gu) ?? [];
/** Whether a side's two messages differ only in positions, and in what they repeat from their inputs. */
function isWordedAlike(a, b, side) {
    const [first, second] = [a, b].map((each) => messageOf(each, side));
    if (first?.origin !== second?.origin)
        return false;
    if (first?.text === second?.text)
        return true;
    const [ours, theirs] = [wordsIn(first), wordsIn(second)];
    const areRepeated = (own, others, { input = null }) => {
        const words = own.filter((word) => !others.includes(word));
        const text = words.length > 0 ? [...(0,walk/* textsIn */.Ej)(input), ...(0,walk/* keysIn */.q7)(input)].join(" ").toLowerCase() : "";
        return words.every((word) => text.includes(word));
    };
    return areRepeated(ours, theirs, a) && areRepeated(theirs, ours, b);
}
/** In CEL: that a side's message has the longest run of words that it has in all these cases. */
function wordingOf(cases, side, root) {
    const [own, ...others] = cases.map((each) => messageOf(each, side));
    if (!own)
        return undefined;
    // A stored detail has lost its paths and times, and the condition must hold for that too.
    const texts = [(0,scrub/* scrub */._)(own.text, root), ...others.map((message) => message?.text ?? "")];
    let longest = "";
    for (const stretch of own.text.split(POSITIONS)) {
        const words = [...stretch.matchAll(/\S+/g)];
        for (const [i, first] of words.entries()) {
            for (const last of words.slice(i)) {
                const run = stretch.slice(first.index, last.index + last[0].length).replace(/[:,.;]+$/, "");
                if (!texts.every((text) => text.includes(run)))
                    break;
                if (run.length > longest.length && /\p{L}{2}/u.test(run))
                    longest = run;
            }
        }
    }
    const literal = longest && (0,condition_literal/* celLiteral */.iz)(longest.replace(/ (at|on|in)( line| column| position| offset| index)?$/, ""));
    return literal ? `${(0,condition_literal/* resultOf */.Bg)(side)}.${own.field}.contains(${literal})` : undefined;
}

;// CONCATENATED MODULE: ./core/triage/symptom.ts
/** How a case fails, beyond its signature: the words of a refusal, and where and which way two values differ. */






const MOST_RESULTS = 30;
const hasValue = ({ outcomes }) => outcomes.some(({ result }) => "ok" in result);
/** Where some side gives a value, an input that all refuse is simply outside the function. */
const bearsOn = (failing, passing) => !hasValue(failing) || hasValue(passing);
/** The field in which two values differ: the last key on the way, and the arrays below it. */
function fieldOf(path) {
    const at = path.findLastIndex((step) => typeof step === "string");
    return (0,edits/* pointerOf */.rq)(path.slice(Math.max(0, at)));
}
/** Whether two results first differ under a key that comes from the input's text, as the keys of a map do. */
function differsInMap({ contrast, input = null }) {
    const keys = contrast?.difference.path.filter((step) => typeof step === "string") ?? [];
    const texts = keys.length > 0 && !contrast?.isOfEffects ? (0,walk/* textsIn */.Ej)(input) : [];
    return keys.some((key) => texts.some((text) => text.includes(key)));
}
/** True, false and null are verdicts, and all other values are alike. */
const verdictOf = (value) => typeof value === "boolean" || value === null ? value : "value";
class Symptom {
    seen;
    oracle;
    /** An implementation for each group, and never one of a revision that plays no part. */
    sides;
    /** Those of them that refuse what another takes. */
    refusers;
    /** Set if the results differ in a field that is known to be one. */
    field;
    /** `cases` are some of the run's, whose results tell a record's fields from a map's keys. */
    constructor(seen, oracle, cases = []) {
        this.seen = seen;
        this.oracle = oracle;
        const { signature } = seen.comparison;
        const mirrors = (0,compare_mirrors/* mirrorsIn */.g)(signature, oracle.against);
        const sidesOf = (groups) => groups.flatMap(({ implementations }) => implementations.find((id) => !mirrors.has(id)) ?? []);
        this.sides = sidesOf(signature);
        this.refusers = hasValue(seen) ? sidesOf(signature.filter(({ type }) => type === "error")) : [];
        const path = seen.contrast?.difference.path ?? [];
        const key = path.findLast((step) => typeof step === "string");
        const results = cases
            .flatMap(({ outcomes }) => outcomes.flatMap(({ result }) => ("ok" in result ? [result.ok] : [])).slice(0, 1))
            .slice(0, MOST_RESULTS);
        const isUsual = key !== undefined && 2 * results.filter((each) => (0,walk/* keysIn */.q7)(each).includes(key)).length > results.length;
        if (isUsual && !differsInMap(seen))
            this.field = fieldOf(path);
    }
    get isRefusal() {
        return this.refusers.length > 0;
    }
    /** What a failing case with any signature shows about this symptom. */
    reactionTo(other) {
        if (other.key !== this.seen.key || !this.isWordedAlike(other))
            return "unknown";
        const [own, theirs] = [this.seen.contrast?.difference, other.contrast];
        if (!own || !theirs)
            return "fails";
        const { left, right } = theirs;
        const there = this.field
            ? (0,differences/* findDifference */.Hl)(left, right, this.oracle.rules, ({ path }) => fieldOf(path) === this.field)
            : theirs.difference;
        const [a, b] = [verdictOf(own.left), verdictOf(own.right)];
        const isReversed = a !== b && a === verdictOf(there?.right) && b === verdictOf(there?.left);
        return !there || isReversed ? "passes" : "fails";
    }
    /** The same for a case on which the sides agree. */
    reactionToPassing(other) {
        if (bearsOn(this.seen, other))
            return "passes";
        return this.refusers.length > 0 && this.isWordedAlike(other) ? "refused" : "unknown";
    }
    /** In CEL: the words in which these cases, which have this symptom, are all refused. */
    wordingIn(cases, root) {
        const text = (0,compose/* allOf */.bn)(this.refusers.map((side) => wordingOf([this.seen, ...cases], side, root)));
        return text === "true" ? undefined : text;
    }
    isWordedAlike(other) {
        return this.refusers.every((side) => isWordedAlike(this.seen, other, side));
    }
}

;// CONCATENATED MODULE: ./core/triage/conclusion.ts
/** At the end of a campaign: counts each cause's cases, learns how its results relate, and picks those to save. */








const conclusion_MOST = { rows: 400, candidates: 3 };
function conclude(run) {
    const omitted = { findings: 0, cases: 0 };
    const unexplained = { cases: 0 };
    const candidates = [];
    for (const bucket of run.buckets) {
        const { causes, failures, dropped } = bucket;
        if (causes.length === 0) {
            omitted.findings += Math.min(1, failures.length);
            omitted.cases += failures.length + dropped;
            continue;
        }
        // One that kept other cases from being looked into stands for them.
        const heir = causes.find(({ found, known }) => isOpaque(found) || (!known && isCostly(found)));
        const shrunkFrom = (failure) => causes.findLast(({ found, similar, description }) => !(run.isGiven && description) && [found, ...similar].some(({ origin }) => origin === failure));
        const owners = failures.map((failure) => bucket.causeOf(failure.seen) ?? shrunkFrom(failure) ?? heir);
        const open = failures.filter((_, i) => !owners[i]);
        unexplained.cases += open.length + (heir ? 0 : dropped);
        unexplained.first ??= open[0]?.testCase;
        for (const cause of causes) {
            const counted = (0,wording/* sum */.cz)([cause.found, ...cause.similar], (each) => bucket.counted.get(each) ?? 0);
            const hits = counted + (0,wording/* sum */.cz)(owners, (owner) => Number(owner === cause)) + (cause === heir ? dropped : 0);
            candidates.push({ bucket, cause, counted, hits });
        }
    }
    const findings = [];
    let room = run.settings.maxFindings;
    const standing = ({ bucket, cause }) => bucket.causes.indexOf(cause);
    // Each way of failing gets a file before any gets a second.
    candidates.sort((a, b) => a.bucket.rank - b.bucket.rank || standing(a) - standing(b));
    for (const candidate of candidates) {
        const { known, found } = candidate.cause;
        if (known || run.ledger.twinOf(found) || room-- > 0) {
            if (!known || candidate.hits > 0 || run.reportsAllKnown)
                findings.push(findingOf(candidate, run));
        }
        else {
            omitted.findings++;
            omitted.cases += candidate.hits;
        }
    }
    run.ledger.removeUnused();
    return { findings, omitted, unexplained };
}
function findingOf(candidate, run) {
    const { bucket, cause, hits } = candidate;
    const learned = learnedOf(candidate, run);
    if (!cause.known)
        return { ...run.ledger.finish(cause.found, cause.similar, learned), hits };
    const { id, file, content } = cause.known;
    const isItsCase = ({ testCase, seen }) => "caseNumber" in testCase &&
        testCase.seed === content.seed &&
        testCase.caseNumber === content.case &&
        (0,json_equal/* jsonEqual */.Zm)(seen.input ?? null, content.original_input ?? null);
    // A file without a condition was shrunk under other rules, so its case may end elsewhere.
    const caseRepeats = content.condition !== undefined && bucket.failures.some(isItsCase);
    const today = { ...content, ...run.ledger.evidenceOf(cause.found), ...learned };
    return { id, file, status: "known", hits, caseRepeats, content: today };
}
function learnedOf({ bucket, cause, counted }, run) {
    const { found, description, known } = cause;
    const { compile, oracle } = run;
    if (!description || !compile)
        return {};
    const { condition, study, isExact, doubts } = description;
    const meeting = bucket.failures.filter(({ seen }) => meets(cause, seen));
    // Where two causes meet, the results show both, and their acceptances are joined.
    const others = bucket
        .others(cause)
        .flatMap(({ description: its }) => (its ? [its.condition, compile(its.facts ?? "false")] : []))
        .filter((other) => !other.test(found.seen));
    const isAlone = (seen) => !others.some((other) => other.test(seen)) &&
        (oracle.meetsTrigger(found.seen) || !oracle.meetsTrigger(seen));
    const short = meeting.flatMap(({ seen, size }) => (size <= kept_cases/* MAX_ROW_SIZE */.ul ? seen : []));
    const rows = short.filter(isAlone).slice(0, conclusion_MOST.rows);
    // Only a stored input was decided on, so a bug that has come since must not loosen its relation.
    const share = run.reportsAllKnown ? 0.5 : 1;
    const relation = study
        ? (description.relation ?? study.relations.of(rows, isExact, share))
        : known?.content.relation;
    const passing = run.passing.filter((row) => bearsOn(found.seen, row));
    const passingUnder = (text) => {
        const region = compile(text);
        // A condition that says nothing is met by every case, kept or not.
        return passing.filter((row) => region.test(row)).length + (text === "true" ? run.tooLong : 0);
    };
    const own = (0,compose/* withoutLast */.n6)(condition.text, relation);
    const failing = counted + meeting.length;
    const result = {
        condition: condition.text,
        relation,
        condition_cases: {
            failing,
            passing: passingUnder(own) + doubts,
            passing_checked: passing.length + run.tooLong + doubts,
            cases: run.work.cases,
            generated: failing - meeting.filter(({ testCase }) => "input" in testCase).length,
            inputs: run.work.inputs,
        },
    };
    if (!study || (0,scope/* isSafe */.IP)(result, found.seen.comparison.signature))
        return result;
    const alternatives = study.alternatives({ failing: meeting, passing });
    const candidates = [...new Set([own, ...alternatives])].slice(0, conclusion_MOST.candidates).map((text) => {
        const when = compile((0,compose/* allOf */.bn)([text, relation]));
        const { length } = bucket.failures.filter(({ seen }) => when.test(seen));
        return { when: when.text, failing: length, passing: passingUnder(text) };
    });
    return { ...result, candidates: candidates.sort((a, b) => a.passing - b.passing) };
}

// EXTERNAL MODULE: ./core/domain/spread.ts
var spread = __webpack_require__(5710);
// EXTERNAL MODULE: ./core/compare/condition/numbers.ts
var numbers = __webpack_require__(5000);
// EXTERNAL MODULE: ./core/compare/condition/categories.ts
var categories = __webpack_require__(188);
;// CONCATENATED MODULE: ./core/compare/condition/swaps.ts
/** Writing the edits of `differsBy` for given differences. Nothing here loads the CEL library. */





const MOST_PLACES = 4;
const LEAST_MEMBERS = 3;
/** As JSON text. */
const swaps_LONGEST = { piece: 18, value: 60 };
/** What is left of two texts without the start and the end that they share. A word that changes stays whole. */
function piecesOf(a, b) {
    const cut = (token) => {
        const [x, y] = [a, b].map((text) => text.match(token) ?? []);
        let start = 0;
        while (start < x.length && x[start] === y[start])
            start++;
        while (Math.min(x.length, y.length) > start && x.at(-1) === y.at(-1))
            for (const rest of [x, y])
                rest.pop();
        return [x.slice(start).join(""), y.slice(start).join("")];
    };
    const pieces = cut(/./gsu);
    return pieces.every((piece) => /^[A-Za-z0-9]+$/.test(piece)) ? cut(/[A-Za-z0-9]+|./gsu) : pieces;
}
/** The edit that swaps just these two values, or the pieces in which these texts differ. */
function swapOf({ left, right }) {
    const areTexts = typeof left === "string" && typeof right === "string";
    const present = (areTexts ? piecesOf(left, right) : [left, right]).filter((each) => each !== undefined);
    const longest = areTexts ? swaps_LONGEST.piece : swaps_LONGEST.value;
    return present.every((each) => (0,print/* printJson */.Q2)(each).length <= longest) ? present : undefined;
}
/** The edits that allow just these differences, but for those that are too long to read. */
const swapsIn = (differences) => (0,print/* distinct */.dM)(differences.map(swapOf).filter((swap) => swap !== undefined));
/** The swaps, with a category in the place of several of its characters that are all swapped for one piece. */
function byCategory(all) {
    const swaps = (0,print/* distinct */.dM)(all);
    const widened = swaps.map((swap) => {
        const pieces = textPieces(swap);
        const at = pieces.length === 2 ? pieces.findIndex(categories/* categoryOf */.Q) : -1;
        return at < 0
            ? swap
            : pieces.with(at, (0,json_value/* toJson */.aB)({ category: (0,categories/* categoryOf */.Q)(pieces[at]) }));
    });
    const isCommon = (swap) => widened.filter((other) => (0,json_equal/* jsonEqual */.Zm)(other, swap)).length >= LEAST_MEMBERS;
    return (0,print/* distinct */.dM)(widened.map((swap, i) => (isCommon(swap) ? swap : swaps[i])));
}
const textPieces = (swap) => (0,json_value/* isArray */.cy)(swap) ? swap.filter((piece) => typeof piece === "string") : [];
/** Whether it swaps a mark, such as `!` for `%21`. Marks are few, while there is no end to values or to letters. */
const isOfMark = (swap) => textPieces(swap).length === 2 && textPieces(swap).some((piece) => /^[^\p{L}\p{N}]+$/u.test(piece));
/** Whether it lets one letter or digit come, go or change. It would do so in any word or number, so it pins nothing. */
function isOfLetter(swap) {
    const pieces = textPieces(swap);
    const arePlain = pieces.length === 2 && pieces.every((piece) => /^[A-Za-z0-9]*$/.test(piece));
    return arePlain && pieces.some(({ length }) => length < 2);
}
/**
 * The edits that allow anything at the places where these cases differ, and nothing elsewhere. There are none if a
 * place came just once or twice, which suggests others that have not come yet.
 */
function placesIn(cases) {
    const all = cases.flatMap((differences) => [...new Set(differences.map(({ path }) => (0,edits/* pointerOf */.rq)(path)))]);
    const places = [...new Set(all)].sort();
    const isSettled = (at) => !/^(\/\*)*$/.test(at) && all.filter((each) => each === at).length > 2;
    return places.length <= MOST_PLACES && places.every(isSettled) ? places.map((at) => (0,json_value/* toJson */.aB)({ at })) : [];
}

// EXTERNAL MODULE: ./core/compare/crash.ts
var crash = __webpack_require__(7667);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(2289);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(1153);
// EXTERNAL MODULE: ./core/domain/lengths.ts
var lengths = __webpack_require__(5612);
// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
;// CONCATENATED MODULE: ./core/triage/learn/amounts.ts
/** Facts about a quantity: a number, or a length or count. */








const amounts_MOST = { bisections: 24, numbers: 4 };
const MODULI = [...[...Array(257).keys()].slice(2), 360, 400, 512, 1000, 1024, 3600, 86_400].map(BigInt);
/** The log of the odds against chance that a remainder needs. */
const SURPRISE = 6;
const OPERATORS = {
    "==": (a, b) => a <= b && a >= b,
    "!=": (a, b) => a < b || a > b,
    ">=": (a, b) => a >= b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    "<": (a, b) => a < b,
};
const numberOf = (amount) => new json_value/* JsonNumber */.WP(String(amount));
/** NaN, which no comparison holds for, unless the value is a number. */
function amountOf(value) {
    if (!(value instanceof json_value/* JsonNumber */.WP))
        return Number.NaN;
    const amount = Number(value.text);
    return Math.abs(amount) > Number.MAX_SAFE_INTEGER && (0,decimal/* isInteger */.Fq)(value) ? BigInt(value.text) : amount;
}
function sizeOf(value) {
    if (typeof value === "string")
        return numberOf((0,lengths/* characterCount */.Dq)(value));
    return !(0,print/* isScalar */.jn)(value) ? numberOf((0,json_value/* childrenOf */.LU)(value).length) : undefined;
}
const wholesIn = (values) => values.flatMap((value) => (value instanceof json_value/* JsonNumber */.WP && (0,decimal/* isInteger */.Fq)(value) ? BigInt(value.text) : []));
function compared(operator, limit, cost = 1) {
    const [compare, amount] = [OPERATORS[operator], amountOf(limit)];
    const cel = (value) => `${value} ${operator} ${(0,condition_literal/* celLiteral */.iz)(limit)}`;
    return { holds: (value) => compare(amountOf(value), amount), cel, cost };
}
/** Shrinking has walked an amount towards zero, so on that side the limit is the amount itself. */
function nearLimits(value) {
    const [amount, zero] = [amountOf(value), numberOf(0)];
    return [
        compared("==", value, 0.95),
        ...(amount >= 0 ? [compared(">=", value)] : []),
        ...(amount <= 0 ? [compared("<=", value, 1.05)] : []),
        ...(amount ? [compared(amount > 0 ? ">" : "<", zero, 0.98), compared("!=", zero, 1.1)] : []),
    ];
}
/** The remainders that failing cases share with the minimized input far more often than chance would have it. */
function remainders(value, failing) {
    const [own] = wholesIn([value]);
    if (own === undefined)
        return [];
    const others = [...new Set(wholesIn(failing))].filter((other) => other !== own).slice(0, 100);
    const surpriseOf = (modulus) => {
        const count = others.filter((other) => other % modulus === own % modulus).length;
        return count > 1 ? count * Math.log((count * Number(modulus)) / others.length) : 0;
    };
    const moduli = MODULI.filter((each) => surpriseOf(each) > SURPRISE);
    moduli.sort((a, b) => surpriseOf(b) - surpriseOf(a));
    return moduli.slice(0, 2).map((modulus) => ({
        holds: (other) => wholesIn([other]).some((whole) => whole % modulus === own % modulus),
        cel: (other) => `${other} % ${modulus} == ${own % modulus}`,
        cost: 1.6,
    }));
}
function sizeFacts({ value, failing }) {
    const size = sizeOf(value);
    const sizes = failing.flatMap((each) => sizeOf(each) ?? []);
    return [...nearLimits(size), ...remainders(size, sizes)].map((fact) => about(fact, sizeOf, (other) => `size(${other})`, typeof value === "string" ? 0.6 : 0.2));
}
/** Where failing ends on the side away from zero. It is looked for between the number and those that pass. */
async function farLimit(site, lab, isUp) {
    const isWhole = (0,decimal/* isInteger */.Fq)(site.value);
    const own = amountOf(site.value);
    const step = isUp ? 1 : -1;
    const beyond = site.passing
        .filter((other) => OPERATORS[isUp ? ">" : "<"](amountOf(other), own))
        .sort((a, b) => step * (Number(a.text) - Number(b.text)));
    const moved = (by) => numberOf(isWhole ? BigInt(site.value.text) + BigInt(step * by) : Number(own) + step * by);
    const further = beyond.length > 0 ? [...(0,spread/* spread */.i)(beyond, 2), ...beyond.slice(-1)] : [moved(7)];
    const rungs = [moved(1), ...further];
    const reactions = await lab.vary(rungs.map((rung) => site.put(rung)));
    const passes = reactions.indexOf("passes");
    if (passes <= 0 || reactions[passes - 1] !== "fails")
        return undefined;
    let [inside, outside] = wholesIn(rungs.slice(passes - 1, passes + 1));
    if (inside === undefined || outside === undefined)
        return compared(isUp ? "<" : ">", rungs[passes]);
    for (let tries = 0; tries < amounts_MOST.bisections && (inside - outside) ** 2n > 1n; tries++) {
        const middle = (inside + outside) / 2n;
        const [reaction] = await lab.vary([site.put(numberOf(middle))]);
        if (reaction === "fails")
            inside = middle;
        else
            outside = middle;
    }
    // Short of the very edge, the limit would be wherever some passing case happened to lie.
    return (inside - outside) ** 2n > 1n ? undefined : compared(isUp ? "<" : ">", numberOf(outside));
}
async function numberFacts(site, lab) {
    const { value } = site;
    const amount = amountOf(value);
    const spelled = {
        holds: (other) => other instanceof json_value/* JsonNumber */.WP && other.text === value.text,
        cel: (other) => `json(${other}) == "${value.text}"`,
        cost: 1.2,
    };
    // No comparison tells NaN, or a negative zero.
    if (Number.isNaN(amount))
        return [spelled];
    const facts = [...nearLimits(value), ...remainders(value, site.failing)];
    if (Object.is(amount, -0))
        facts.push(spelled);
    if (!Number.isFinite(Number(amount)))
        return facts;
    // Shrinking has shown that the next integer towards zero does not fail, and this puts that among the evidence.
    if ((0,decimal/* isInteger */.Fq)(value) && amount)
        await lab.vary([site.put(numberOf(BigInt(value.text) - (amount > 0 ? 1n : -1n)))]);
    const holds = (other) => other instanceof json_value/* JsonNumber */.WP && !(0,decimal/* isInteger */.Fq)(other);
    if (holds(value))
        facts.push({ holds, cel: (other) => `type(${other}) == double`, cost: 1.1 });
    const hasNegatives = site.passing.some((other) => amountOf(other) < 0);
    for (const isUp of amount ? [amount > 0] : hasNegatives ? [true, false] : [true]) {
        const far = await farLimit(site, lab, isUp);
        if (far)
            facts.push(far, both(compared(isUp ? ">=" : "<=", value), far));
    }
    return facts;
}
/** The runs of digits in a text are numbers too: a date's year, or a version's parts. */
async function writtenNumberFacts(site, lab) {
    const numbersOf = once((text) => (typeof text === "string" ? (0,numbers/* numbersIn */.MC)(text).map(numberOf) : []));
    const facts = [];
    const runs = [...site.value.matchAll(/[0-9]+/g)].slice(0, amounts_MOST.numbers);
    for (const [i, { 0: digits, index }] of runs.entries()) {
        // A lone digit is a character, and was tried as one.
        if (digits.length === 1)
            continue;
        const [before, after] = [site.value.slice(0, index), site.value.slice(index + digits.length)];
        const put = (to) => site.put(before + (0,print/* printJson */.Q2)(to).padStart(digits.length, "0") + after);
        const among = (texts) => texts.flatMap((text) => numbersOf(text)[i] ?? []);
        const [value, passing, failing] = [numberOf(BigInt(digits)), among(site.passing), among(site.failing)];
        const limits = await numberFacts({ ...site, value, put, passing, failing }, lab);
        facts.push(...limits.flatMap((fact) => [some(fact), at(i, fact, 0.4)]));
    }
    return facts.map((fact) => about(fact, numbersOf, (text) => `numbers(${text})`, 0.4));
}

;// CONCATENATED MODULE: ./core/triage/learn/relations.ts
/**
 * Learns how a cause's results relate: one is a constant, or the two differ only by a few edits. An acceptance
 * holds its cases to that, so another bug among them shows. What might hold comes from the minimized input and
 * its variants alone. The run's cases only confirm it, since a second bug may be among them.
 */














/** What fewer cases share may be chance. */
const ENOUGH_CASES = 6;
/** The most, as a share of their size, by which float arithmetic and rounding set two numbers apart. */
const [DRIFT, ROUNDING] = [1e-9, 0.05];
/** The share of the variants that an equation must hold for. */
const USUAL = 0.9;
/** A smaller number in a result is more often filler than a limit, unless it is as many as some bits can count. */
const isLimit = (n) => n >= 2n ** 31n || (n >= 128n && (n & (n - 1n)) === 0n);
const larger = (most, n) => (n > most ? n : -n > most ? -n : most);
const relations_MOST = { literal: 60, pieces: 30, values: 2, differences: 20 };
const resultIn = ({ outcomes }, side) => outcomes.find(({ implementation }) => implementation === side)?.result;
function okIn(row, side = "") {
    const result = resultIn(row, side);
    return result && "ok" in result ? result.ok : undefined;
}
class Relations {
    minimized;
    variants;
    sides;
    rules;
    holds;
    /** Each says what one result is, given the other, and holds for the minimized input. The narrowest comes first. */
    equations = [];
    /** Which result is true or the greater, or else their types or sizes. Causes that no facts tell apart often differ in that. */
    direction;
    /** The two sides that give a value, if just two do. */
    pair = [];
    /** Their values in CEL, as the arguments of a call. */
    values = "";
    /** `sides` has an implementation for each group of its results. */
    constructor(minimized, variants, sides, rules, holds) {
        this.minimized = minimized;
        this.variants = variants;
        this.sides = sides;
        this.rules = rules;
        this.holds = holds;
        const giving = sides.filter((side) => okIn(minimized, side) !== undefined);
        if (giving.length !== 2)
            return;
        this.pair = giving;
        const whole = giving.map((side) => `${(0,condition_literal/* resultOf */.Bg)(side)}.ok`);
        this.values = whole.join(", ");
        const differences = this.differencesIn(minimized);
        this.equations = this.candidates(differences).filter(({ text }) => holds(text, minimized));
        // In a sequence, the operations tell more, and the calls after the first difference blur it.
        if ((0,sequence/* sequenceOf */.nD)(minimized.input))
            return;
        const [{ path = [], left = null } = {}] = differences;
        const places = path.every((step) => typeof step === "string") ? whole.map((ok) => (0,condition_literal/* celAt */.sS)(ok, path)) : [];
        const sizes = whole.map((ok) => typeof left === "string" && path.length === 0 ? `size(${ok})` : `size(values(${ok}))`);
        const amounts = places[0] && left instanceof json_value/* JsonNumber */.WP ? places : sizes;
        const types = this.typesIn(minimized);
        this.direction = [
            ...(places[0] && typeof left === "boolean" ? [`${places[0]} == ${left}`] : []),
            ...(types[0] === types[1] ? [] : [`differingTypes(${this.values}) == ${(0,condition_literal/* celLiteral */.iz)(types)}`]),
            amounts.join(" < "),
            amounts.join(" > "),
        ].find((text) => holds(text, minimized));
    }
    /** The first equation that the variants or most of these cases keep, or else the direction. */
    commonest(all) {
        const [own, ...types] = [this.minimized, ...all].map((row) => this.typesIn(row).join());
        const least = Math.max(ENOUGH_CASES, types.filter((each) => each === own).length / 2);
        const isBorneOut = (equation) => {
            const rows = this.keeping(equation.text, all);
            const isEnough = this.isUsual(equation.text, this.variants, USUAL) || rows.length >= least;
            return rows.length > 0 && isEnough && this.isTelling(equation, [...rows, ...this.variants], false);
        };
        return this.equations.find(isBorneOut)?.text ?? this.direction;
    }
    keeping(relation, rows) {
        return rows.filter((row) => this.holds(relation, row));
    }
    /** That a refused text stands for a larger integer than any passing one, as the side that takes it tells. */
    magnitude(rows, passing) {
        const side = this.sides.find((each) => okIn(this.minimized, each) !== undefined);
        if (side === undefined || typeof this.minimized.input !== "string")
            return undefined;
        const largestIn = (row) => wholesIn((0,walk/* descendantsOf */.gO)(okIn(row, side) ?? null)).reduce(larger, 0n);
        const [limit = 0n] = [...this.variants, ...rows].map(largestIn).sort((a, b) => Number(a - b));
        if (!isLimit(limit) || passing.some((row) => largestIn(row) >= limit))
            return undefined;
        return `values(${(0,condition_literal/* resultOf */.Bg)(side)}.ok).exists(x, type(x) == int && distance(x, 0) >= ${limit})`;
    }
    /** The most that can be said of at least this share of these cases. */
    of(rows, isExact, share = 1) {
        const all = [...this.variants, ...rows];
        const isKept = (text) => this.isUsual(text, this.variants, USUAL) && this.isUsual(text, rows, share);
        const constants = this.sides.flatMap((side) => this.constantOf(side, all.length)).filter(isKept);
        const places = all.length < ENOUGH_CASES ? [] : this.by(placesIn(all.map((row) => this.differencesIn(row))));
        const edits = [...this.equations.filter((each) => this.isTelling(each, all, isExact)), ...places];
        const text = (0,compose/* allOf */.bn)([...constants, constants[1] ? undefined : edits.map(({ text }) => text).find(isKept)]);
        return text === "true" ? undefined : text;
    }
    isUsual(relation, rows, share) {
        return this.keeping(relation, rows).length >= share * rows.length;
    }
    /**
     * With few results, such as true and false, an equation only lists them. And where the input does not say
     * which cases are meant, numbers have to be near for their size, or any slip by one would fit.
     */
    isTelling({ edits, isAbsolute }, rows, isExact) {
        const results = (0,print/* distinct */.dM)(rows.slice(0, 50).map((row) => okIn(row, this.pair[0]) ?? null));
        if (results.length < 3 || (!isExact && edits.some(isOfLetter)))
            return false;
        if (isExact || !isAbsolute)
            return true;
        const isRounded = ({ left, right }) => Number((0,numbers/* distanceOf */.hJ)((0,numbers/* plainAmount */.FF)(left), (0,numbers/* plainAmount */.FF)(right))) <
            ROUNDING * Number((0,numbers/* distanceOf */.hJ)((0,numbers/* plainAmount */.FF)(left), 0n));
        return 2 * rows.filter((row) => this.differencesIn(row).every(isRounded)).length > rows.length;
    }
    candidates(own) {
        const swaps = [];
        // A variant that shows a known swap and something more has met another cause.
        for (const differences of this.variants.map((row) => this.differencesIn(row)))
            if (!differences.some((difference) => (0,edits/* allows */.NB)(swaps, difference)))
                swaps.push(...swapsIn(differences));
        // A swap for each variant would only list what was seen.
        const { length } = (0,print/* distinct */.dM)(this.variants.map((row) => okIn(row, this.pair[0]) ?? null));
        const most = Math.min(swaps.every(isOfMark) ? relations_MOST.pieces : relations_MOST.values, Math.max(1, length - 2));
        const [{ path = [], left, right } = {}] = own;
        const distance = (0,numbers/* distanceOf */.hJ)((0,numbers/* plainAmount */.FF)(left), (0,numbers/* plainAmount */.FF)(right));
        const its = swapsIn(own).slice(0, relations_MOST.values);
        if (Number.isFinite(Number(distance))) {
            const whole = { text: `distance(${this.values}) <= ${distance}`, edits: [] };
            const [near = whole] = path.length > 0 ? this.by([(0,json_value/* toJson */.aB)({ absolute: distance })]) : [];
            return [...this.by([(0,json_value/* toJson */.aB)({ relative: DRIFT })]), { ...near, isAbsolute: true }, ...this.by(its)];
        }
        // One word that always changes case says nothing about any other.
        const word = swaps.length === 1 && !swaps.some(isOfLetter) ? swaps : [];
        const all = byCategory(swaps);
        return [word, ["case"], all.length <= most ? all : [], its].flatMap((edits) => this.by(edits));
    }
    by(edits) {
        const literal = edits.length > 0 && (0,condition_literal/* celLiteral */.iz)(edits);
        return literal ? [{ text: `differsBy(${this.values}, ${literal})`, edits }] : [];
    }
    /** That a side gives what it does for the minimized input, as far as the signature leaves that open. */
    constantOf(side, cases) {
        const result = resultIn(this.minimized, side) ?? { skip: null };
        const exception = (0,crash/* exceptionOf */.w)(result);
        if (exception)
            return [`${(0,condition_literal/* resultOf */.Bg)(side)}.crash.startsWith(${(0,condition_literal/* celLiteral */.iz)(exception)})`];
        const saysMore = "error" in result && this.rules.errors === "exact" && (0,model_result/* errorKind */.f8)(result.error) !== result.error;
        const literal = cases >= ENOUGH_CASES && ("ok" in result || saysMore) && (0,condition_literal/* celLiteral */.iz)((0,model_result/* resultValue */.pm)(result));
        if (!literal || literal.length > relations_MOST.literal)
            return [];
        return [`${(0,condition_literal/* resultOf */.Bg)(side)}.${(0,model_result/* resultType */.YZ)(result)} == ${literal}`];
    }
    typesIn(row) {
        return (0,edits/* differingTypes */.qu)(okIn(row, this.pair[0]) ?? null, okIn(row, this.pair[1]) ?? null);
    }
    /** No rule applies, as none does in CEL. */
    differencesIn(row) {
        const [a, b] = this.pair.map((side) => okIn(row, side));
        return a === undefined || b === undefined ? [] : (0,differences/* listDifferences */.bY)(a, b, settings/* DEFAULT_RULES */.ck, relations_MOST.differences);
    }
}

// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(5826);
;// CONCATENATED MODULE: ./core/triage/lines.ts


const MOST_PASSING = 300;
/**
 * A test of whether an input fails at other lines than `failing` does, such as the one that raises: each runs a
 * line that neither the other nor a passing input does.
 */
async function apartFrom(failing, passing, guide) {
    const linesOf = async (...inputs) => [...((await guide.trace(inputs.map(execution/* encode */.lF))) ?? [])].flatMap(([path, lines]) => lines.map((line) => `${path}:${line}`));
    // Those that pass go first, and take with them the lines that run once in a process.
    const usual = new Set(await linesOf(...(0,spread/* spread */.i)(passing, MOST_PASSING)));
    const own = (await linesOf(failing)).filter((line) => usual.size > 0 && !usual.has(line));
    return async (input) => {
        const others = own.length > 0 ? (await linesOf(input)).filter((line) => !usual.has(line)) : [];
        return others.some((line) => !own.includes(line)) && own.some((line) => !others.includes(line));
    };
}

// EXTERNAL MODULE: ./core/json/pieces.ts
var pieces = __webpack_require__(4828);
// EXTERNAL MODULE: ./core/model/condition.ts
var model_condition = __webpack_require__(95);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/domain/awkward.ts
var awkward = __webpack_require__(9234);
;// CONCATENATED MODULE: ./core/compare/condition/pattern.ts
/** Writing pieces of a pattern in RE2's syntax, for a raw CEL string. Nothing here loads either library. */
function escaped(character, special) {
    const code = character.codePointAt(0);
    if (special.test(character))
        return `\\${character}`;
    if (code >= 0x20 && code < 0x7f && character !== '"')
        return character;
    const short = { 9: "\\t", 10: "\\n", 13: "\\r" }[code];
    return short ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\x{${code.toString(16)}}`);
}
/** The pattern that matches just this text. */
const patternOf = (text) => [...text].map((each) => escaped(each, /[\\^$.*+?()[\]{}|]/)).join("");
/** A class of just these characters, with runs as ranges. */
function classOf(characters) {
    const codes = [...new Set(characters.map((each) => each.codePointAt(0)))].sort((a, b) => a - b);
    const write = (code) => escaped(String.fromCodePoint(code), /[\\\]^[-]/);
    let inside = "";
    for (let i = 0; i < codes.length; i++) {
        const first = codes[i];
        let length = 1;
        while (codes[i + length] === first + length)
            length++;
        inside += write(first) + (length > 3 ? `-${write(first + length - 1)}` : "");
        if (length > 3)
            i += length - 1;
    }
    return `[${inside}]`;
}

;// CONCATENATED MODULE: ./core/triage/learn/patterns.ts
/** The pieces of a text pattern, and the facts that a row of them makes. */


const MOST_ATOMS = 8;
function digitsAtom(least, isOpen) {
    const count = (isOpen ? ["*", "+"] : ["", ""])[least] ?? `{${least}${isOpen ? "," : ""}}`;
    return { source: `[0-9]${count}`, digits: { least, isOpen }, cost: isOpen ? 0.2 : 0.15 };
}
const Piece = {
    start: { source: "^", cost: 0.1 },
    end: { source: "$", cost: 0.1 },
    spaces: { source: "\\s*", cost: 0.1 },
    gap: { source: ".*", cost: 0.3 },
    digit: digitsAtom(1, false),
    moreDigits: digitsAtom(0, true),
    filler: { source: "[0-9A-Za-z]", cost: 0.25 },
    mark: { source: "[^0-9A-Za-z]", cost: -0.01 },
};
const { start, end, spaces, gap, digit, moreDigits, filler } = Piece;
/** JavaScript's own engine is far faster, and is safe for a pattern with no gap. */
function nativeRegex(source, flags = "u") {
    const native = source.replace(/\\(?:x\{|.)/g, (found) => (found === "\\x{" ? "\\u{" : found));
    return new RegExp(native, flags);
}
/** Of two patterns that fit alike, the one that says more is the safer to accept, so a longer one costs less. */
const literalAtom = (literal) => ({ source: patternOf(literal), literal, cost: -0.02 });
const setAtom = (members) => ({ source: classOf(members), cost: -0.01 });
const eitherCase = (letter) => setAtom([letter.toUpperCase(), letter.toLowerCase()]);
/** A long number may matter by its length, and a word may fail in every spelling but one. */
function blurred(atom) {
    if (/^[A-Za-z]$/.test(atom.source))
        return eitherCase(atom.source);
    return /^(\d|\[\d-9\])$/.test(atom.source) ? digit : atom;
}
/** Each stretch of a template is a fact: as it is, with its marks alone, and blurred. */
function patternFacts(template, haveLines) {
    const forms = [template, template.map((atom) => (atom.cost < 0 ? atom : gap)), template.map(blurred)];
    return forms.flatMap(stretchesOf).map((atoms) => patternFact(atoms, haveLines));
}
/** The one atom that says what two neighbours do, if there is one. */
function jointOf(a, b) {
    const source = a.source + b.source;
    // A piece of a word is hard to read, and is found in other words by chance.
    if (/^([A-Za-z]+|[0-9]+)$/.test(source))
        return literalAtom(source);
    if (/^([A-Za-z]|\[[A-Z][a-z]\])+$/.test(source))
        return { source, cost: -0.01 };
    if ([a, b].includes(gap) && [a, b].every((atom) => [gap, filler, spaces, moreDigits].includes(atom)))
        return gap;
    const [x, y] = [a.digits, b.digits];
    return x && y && digitsAtom(x.least + y.least, x.isOpen || y.isOpen);
}
function stretchesOf(template) {
    const isRun = (atom) => [gap, spaces, moreDigits].includes(atom);
    const atoms = [];
    for (const atom of template) {
        const joint = atoms[0] && jointOf(atoms.at(-1), atom);
        if (joint)
            atoms.pop();
        atoms.push(joint ?? atom);
    }
    const stretches = [];
    for (let from = 0; from < atoms.length; from++) {
        for (let to = from + 1; to <= Math.min(atoms.length, from + MOST_ATOMS); to++) {
            const stretch = atoms.slice(from, to).map((atom, i, { length }) => 
            // At an end, further digits say nothing.
            atom.digits?.least && (i === 0 || i === length - 1) ? digitsAtom(atom.digits.least, false) : atom);
            const [first, last] = [stretch[0], stretch.at(-1)];
            if (isRun(first) || isRun(last) || stretch.filter((atom) => atom === gap).length > 2)
                continue;
            if (stretch.every((atom) => atom === start || atom === end || isRun(atom)))
                continue;
            // Digits between digits are hard to read, and each such run multiplies the time that a match may take.
            const between = stretch.filter((b, i) => stretch[i - 1]?.digits?.isOpen && /^\[?\d/.test(b.source));
            if (between.length <= 1)
                stretches.push(stretch);
        }
    }
    return stretches;
}
/** Looks for the pieces between the gaps in turn, where one expression would backtrack. */
function matcherOf(atoms) {
    const sources = [""];
    for (const atom of atoms)
        sources.push(atom === gap ? "" : sources.pop() + atom.source);
    const pieces = sources.map((source) => nativeRegex(source, "gu"));
    return (text) => {
        let at = 0;
        return pieces.every((piece) => {
            piece.lastIndex = at;
            const isFound = piece.test(text);
            at = piece.lastIndex;
            return isFound;
        });
    };
}
/** A gap takes in line breaks, which the CEL need say only if texts `haveLines`. */
function patternFact(atoms, haveLines) {
    const matches = matcherOf(atoms);
    const holds = (value) => typeof value === "string" && matches(value);
    const cost = atoms.reduce((sum, atom) => sum + atom.cost, 1);
    // That only spaces may come between two marks is often for want of trying what else may.
    const demands = atoms.reduce((sum, atom) => sum + (atom === gap ? 0 : atom === spaces ? 4 : 1), 0);
    const [starts, ends] = [atoms[0] === start, atoms.at(-1) === end];
    const middle = atoms.slice(Number(starts), ends ? -1 : undefined);
    if (middle.every(({ literal }) => literal !== undefined)) {
        const piece = (0,condition_literal/* celLiteral */.iz)(middle.map(({ literal }) => literal).join(""));
        const method = starts ? "startsWith" : ends ? "endsWith" : "contains";
        const cel = (value) => starts && ends ? `${value} == ${piece}` : `${value}.${method}(${piece})`;
        return { holds, cost, demands, cel };
    }
    const pattern = (haveLines && atoms.includes(gap) ? "(?s)" : "") + atoms.map(({ source }) => source).join("");
    const quoted = pattern.includes("\\") ? `r"${pattern}"` : `"${pattern}"`;
    return { holds, cost: cost + 0.1, demands, cel: (value) => `${value}.matches(${quoted})` };
}

;// CONCATENATED MODULE: ./core/triage/learn/texts.ts
/**
 * Facts about a text. Each character is replaced, and others are put in between them. What is left is a
 * template of the characters that matter, such as `^0[0-9]*[89]`, and each stretch of that is a fact.
 */





/** Of a longer text, so many characters at each end are looked at. */
const EDGE = 16;
const MOST_FAMILIES = 3;
// Two marks that fail alike are as likely to be two slips.
const LEAST_FAMILY = 3;
/** Classes of characters beyond ASCII, narrowest first. */
const WIDE_CLASSES = String.raw `\p{Cs} [^\x00-\x{ffff}] \p{M} [^\P{Nd}0-9] [^\x00-\xff] [^\x00-\x7f] [^\P{L}A-Za-z]`.split(" ");
const WIDE_STAND_INS = [..."éж中😀\u0301\u0664"];
/** No syntax gives all of these one meaning. If they fail alike, so does any mark. */
const UNRELATED = [..."\u00a7~!("];
const rangeAtom = (ranges) => ({ source: `[${ranges}]`, cost: Piece.digit.cost });
const textsOf = (values) => values.filter((value) => typeof value === "string");
async function textFacts(site, lab) {
    const template = await new TextProbe(site, lab).template();
    const haveLines = textsOf([...site.passing, ...site.failing]).some((text) => text.includes("\n"));
    return patternFacts(template, haveLines);
}
class TextProbe {
    site;
    lab;
    characters;
    /** The same, with another letter or digit wherever one would do. */
    replaced;
    passing;
    families = 0;
    constructor(site, lab) {
        this.site = site;
        this.lab = lab;
        this.characters = [...site.value];
        this.replaced = [...site.value];
        this.passing = textsOf(site.passing);
    }
    async template() {
        const { characters } = this;
        const isSkipped = (at) => at >= EDGE && at < characters.length - EDGE;
        const countOf = once((own) => this.passing.filter((text) => text.includes(own)).length);
        const rarestFirst = [...characters.entries()].sort((a, b) => countOf(a[1]) - countOf(b[1]));
        const atoms = new Array(characters.length);
        for (const [at] of rarestFirst)
            if (!isSkipped(at))
                atoms[at] = await this.atomAt(at);
        const template = [Piece.start];
        for (const [at, atom] of [...atoms, Piece.end].entries())
            template.push(isSkipped(at) ? Piece.gap : await this.runAt(at), atom);
        return template.filter((atom) => atom !== undefined);
    }
    inputWith(at, taken, piece) {
        return this.site.put(this.characters.toSpliced(at, taken, piece).join(""));
    }
    /** Those of the pieces with which it still fails, in the place of `taken` characters. */
    async kept(at, taken, pieces) {
        const reactions = await this.lab.vary(pieces.map((piece) => this.inputWith(at, taken, piece)));
        return pieces.filter((_, i) => reactions[i] === "fails");
    }
    /** What may stand before the character at this position. */
    async runAt(at) {
        const beside = (this.characters[at - 1] ?? "") + (this.characters[at] ?? "");
        // A text of lines may take another line at either end, where it takes no letter.
        const line = this.passing.find((text) => /^.+\n./.test(text))?.split("\n")[0];
        const lines = !line ? [] : at === 0 ? [`${line}\n`] : at === this.characters.length ? [`\n${line}`] : [];
        if ((await this.kept(at, 0, ["c", ...lines])).length > 0)
            return Piece.gap;
        const maySpace = this.passing.some((text) => text.includes(" ")) && !/^[A-Za-z0-9]{2}$/.test(beside);
        const kept = await this.kept(at, 0, [...(/[0-9]/.test(beside) ? ["7"] : []), ...(maySpace ? [" "] : [])]);
        if (kept.length !== 1)
            return kept[0] ? Piece.gap : undefined;
        return kept[0] === "7" ? Piece.moreDigits : Piece.spaces;
    }
    async atomAt(at) {
        const own = this.characters[at];
        const keeps = async (other) => {
            if ((await this.kept(at, 1, [other])).length === 0)
                return false;
            // Filler comes in runs, such as 0000, and a fact about that survives each replacement by itself.
            const [reaction] = await this.lab.vary([this.site.put(this.replaced.with(at, other).join(""))]);
            if (reaction === "fails")
                this.replaced[at] = other;
            return true;
        };
        if (/[0-9]/.test(own)) {
            // Shrinking has lowered a digit as far as it would go, so only higher ones are in question.
            const higher = own < "7" ? ["7", String(Number(own) + 1)] : own < "9" ? ["9"] : [];
            if (higher.length === 0 || !(await keeps(higher[0])))
                return higher[1] && (await keeps(higher[1])) ? Piece.digit : literalAtom(own);
            if (await keeps("c"))
                return Piece.filler;
            return own === "0" ? Piece.digit : rangeAtom(`${own}-9`);
        }
        if (/[A-Za-z]/.test(own)) {
            const isUpper = own < "a";
            const [other, flipped] = [/c/i.test(own) ? "d" : "c", isUpper ? own.toLowerCase() : own.toUpperCase()];
            if (await keeps(isUpper ? other.toUpperCase() : other))
                return (await keeps("7")) ? Piece.filler : rangeAtom(isUpper ? "A-Z" : "A-Za-z");
            const isAlone = !/[A-Za-z]/.test((this.characters[at - 1] ?? "") + (this.characters[at + 1] ?? ""));
            // A word in another case has other results too, so that is evidence and no variant.
            if (!isAlone)
                await this.lab.run([this.inputWith(at, 1, flipped)]);
            return isAlone && (await keeps(flipped)) ? eitherCase(own) : literalAtom(own);
        }
        if (await keeps("c"))
            return Piece.filler;
        return (own > "\x7f" && (await this.wideClassAt(at))) || this.familyAt(at);
    }
    /** The class of characters beyond ASCII that has all those which fail here, and no other that was tried. */
    async wideClassAt(at) {
        const own = this.characters[at];
        const others = WIDE_STAND_INS.filter((other) => other !== own);
        const kept = await this.kept(at, 1, others);
        if (kept.length === 0 && !/\p{Cs}/u.test(own))
            return undefined;
        const isAll = (source) => [own, ...kept].every((each) => nativeRegex(source).test(each));
        const isOnly = (source) => others.every((each) => kept.includes(each) || !nativeRegex(source).test(each));
        const source = WIDE_CLASSES.find((each) => isAll(each) && isOnly(each)) ?? WIDE_CLASSES.find(isAll);
        return { source: source, cost: -0.01 };
    }
    /** One cause often has many members, such as every kind of white space, of which a run meets few. */
    async familyAt(at) {
        const own = this.characters[at];
        if (this.families++ >= MOST_FAMILIES)
            return literalAtom(own);
        const membersAmong = async (marks) => {
            const trials = await this.lab.run(marks.map((mark) => this.inputWith(at, 1, mark)));
            const { seen } = this.lab.minimized;
            return marks.filter((mark, i) => trials[i]?.reaction === "fails" && areAlike(seen, trials[i].seen, own + mark));
        };
        const members = await membersAmong([..."\u00a7", ...awkward/* PUNCTUATION */.T0].filter((mark) => mark !== own));
        const isAny = UNRELATED.every((mark) => mark === own || members.includes(mark));
        if (isAny && (await this.kept(at, 1, UNRELATED))[0])
            return Piece.mark;
        // A space or a line break is most often plain syntax.
        const isKin = (kin) => [...members, " \n".includes(own) ? "" : own].some((mark) => kin.includes(mark));
        members.push(...(await membersAmong([awkward/* WHITE_SPACE */.XE, awkward/* CONTROLS */.VH].filter(isKin).flat())));
        if (new Set([own, ...members]).size < LEAST_FAMILY)
            return literalAtom(own);
        return setAtom([own, ...(await this.kept(at, 1, members))]);
    }
}
/** Whether two cases' results are equal but for these characters, and the letters and digits that may encode them. */
function areAlike(a, b, characters) {
    const [x, y] = [a, b].map((seen) => {
        let results = (0,print/* printJson */.Q2)(seen?.outcomes.map(({ result }) => (0,model_result/* resultValue */.pm)(result)) ?? null);
        for (const mark of characters)
            results = results.replaceAll((0,print/* printJson */.Q2)(mark).slice(1, -1), "\0");
        return results.replace(/[A-Za-z0-9]+/g, "a");
    });
    return x === y;
}

;// CONCATENATED MODULE: ./core/triage/learn/facts.ts
/**
 * Lists what is true of a minimized input. Most of it is filler, which the shrinker left at its simplest.
 * So each part is replaced by what passing cases have there. A fact must hold for every such variant that still
 * fails, and be false for some other input that was tried, or it has not been shown to matter.
 */











const facts_MOST = { sites: 60, children: 12, positions: 4, choices: 12, fillers: 3, paired: 6, literal: 60 };
const MALFORMED = {
    holds: (value) => (0,bytes/* isUtf8List */.Ot)(value) === false,
    cel: (value) => `!isUtf8(${value})`,
    cost: 1.2,
};
const REPEATS = {
    holds: (list) => (0,json_value/* isArray */.cy)(list) && new Set(list.map(json_equal/* canonicalText */.A4)).size < list.length,
    cel: (list) => `${list}.exists(a, size(${list}.filter(b, b == a)) > 1)`,
    cost: 1.8,
};
async function factsOf(root, lab) {
    const lister = new Lister(root, lab);
    const facts = [...(await lister.about(root)), ...lister.atAnyDepth()];
    const byText = new Map(facts.map((fact) => [fact.cel("input"), fact]));
    const others = lab.trials.filter(({ reaction }) => reaction !== "fails");
    const survives = (fact) => lab.variants.every(({ input }) => fact.holds(input));
    const matters = (fact) => others.length === 0 || others.some(({ input }) => !fact.holds(input));
    return [...byText.values()].filter((fact) => survives(fact) && matters(fact));
}
class Lister {
    root;
    lab;
    /** Whether inputs are documents of any depth. In a record, "any value" would mix up its fields. */
    isNested;
    leaves = [];
    keys = [];
    sites = 0;
    constructor(root, lab) {
        this.root = root;
        this.lab = lab;
        const inputs = [root.value, ...(0,spread/* spread */.i)(root.passing, 50), ...(0,spread/* spread */.i)(root.failing, 50)];
        const depths = new Set(inputs.map(walk/* depthOf */.d1));
        this.isNested = depths.size > (depths.has(0) ? 1 : 2);
    }
    /** A document's cause may lie at any depth, and shrinking has lifted it out. */
    atAnyDepth() {
        if (!this.isNested)
            return [];
        const [values, keys] = [once((input) => (0,walk/* descendantsOf */.gO)(input)), once(walk/* keysIn */.q7)];
        const depth = once((input) => numberOf((0,walk/* depthOf */.d1)(input)));
        return [
            ...this.leaves.map((fact) => about(some(fact), values, (input) => `values(${input})`, -0.15)),
            ...this.keys.map((fact) => about(some(fact), keys, (input) => `keys(${input})`, -0.1)),
            about(compared(">=", depth(this.root.value)), depth, (input) => `depth(${input})`, 0.3),
        ];
    }
    async about(site) {
        const { value } = site;
        if (this.sites++ >= facts_MOST.sites)
            return [];
        const before = this.lab.variants.length;
        const choices = choicesAt(site);
        const facts = await (choices ? this.choice(site, choices) : this.content(site));
        // Most are refuted by this site's own variants, and need not be combined with others.
        const others = this.lab.variants.slice(before).map(({ input }) => site.get(input));
        const left = facts.filter((fact) => others.every((other) => other === undefined || fact.holds(other)));
        if ((0,json_value/* childrenOf */.LU)(value).length === 0)
            this.leaves.push(...left);
        return left;
    }
    /**
     * The facts about each of these parts. Filler is left replaced while the later ones are tried, since an input
     * may have its cause twice, and then neither place seems to matter.
     */
    async aboutParts(site, steps) {
        const facts = [];
        let { value } = site;
        for (const step of steps) {
            const part = childOf({ ...site, value }, step);
            const others = (0,spread/* spread */.i)((0,print/* distinct */.dM)((0,spread/* spread */.i)(part.passing, 30), part.value), facts_MOST.fillers);
            let isFiller = others.length === facts_MOST.fillers && !choicesAt(part);
            for (const other of others)
                isFiller &&= (await this.lab.vary([part.put(other)]))[0] === "fails";
            if (isFiller)
                value = (0,walk/* withPart */.Qz)(value, step, others[0]);
            facts.push(isFiller ? [] : await this.about(part));
        }
        return facts;
    }
    /** A choice is tested by equality, and never by its spelling. */
    async choice({ value, put }, choices) {
        const others = (0,print/* distinct */.dM)(choices, value);
        const reactions = await this.lab.vary(others.map((other) => put(other)));
        const failing = [value, ...others.filter((_, i) => reactions[i] === "fails")];
        return failing.length > others.length ? [] : oneOf(failing);
    }
    async content(site) {
        const { value } = site;
        if (value instanceof json_value/* JsonNumber */.WP)
            return numberFacts({ ...site, value }, this.lab);
        const facts = (0,json_value/* childrenOf */.LU)(value).length === 0 ? oneOf([value]) : [];
        if (typeof value === "string")
            for (const factsIn of [textFacts, writtenNumberFacts])
                facts.push(...(await factsIn({ ...site, value }, this.lab)));
        else if ((0,json_value/* isArray */.cy)(value))
            facts.push(...(await this.list({ ...site, value })));
        else if (value instanceof json_value/* JsonObject */.Y5)
            return [...facts, ...(await this.object({ ...site, value }))];
        if (typeof value !== "string" && !(0,json_value/* isArray */.cy)(value))
            return facts;
        // Shrinking has shown that it does not fail with a piece left out, and this puts that among the evidence.
        const pieces = [...value];
        const shorter = pieces.slice(0, facts_MOST.children).map((_, i) => pieces.toSpliced(i, 1));
        await this.lab.run(shorter.map((rest) => site.put((0,json_value/* isArray */.cy)(value) ? rest : rest.join(""))));
        return [...facts, ...sizeFacts(site)];
    }
    async list(site) {
        const { value, put, passing } = site;
        const [first, last = first] = (0,spread/* spread */.i)((0,spread/* spread */.i)(passing, 20).filter(json_value/* isArray */.cy).flat(), 2);
        if (first !== undefined)
            await this.lab.vary([put([first, ...value]), put([...value, last])]);
        const positions = [...value.keys()].slice(0, facts_MOST.children);
        const facts = value.length > 1 ? [REPEATS, ...betweenParts(site, positions.slice(0, facts_MOST.positions))] : [];
        if (MALFORMED.holds(value))
            facts.push(MALFORMED);
        for (const [i, own] of (await this.aboutParts(site, positions)).entries()) {
            const item = value[i];
            const plain = own.filter((fact) => !(0,print/* isScalar */.jn)(item) && fact.holds(item)).sort((a, b) => a.cost - b.cost);
            // In a list of records, it may take two members of the same one.
            const pairs = plain.flatMap((a, k) => plain.slice(k + 1, facts_MOST.paired).map((b) => both(a, b)));
            facts.push(...[...own, ...pairs].map(some));
            // A position is known to matter only if an item was put before it.
            if (i < facts_MOST.positions)
                facts.push(...own.map((fact) => at(i, fact, first === undefined ? 0.4 : 0.05)));
        }
        return facts;
    }
    async object(site) {
        const keys = site.value.members.slice(0, facts_MOST.children).map(([key]) => key);
        const parts = await this.aboutParts(site, keys);
        const hasKey = (key) => ({
            holds: (object) => partAt(object, key) !== undefined,
            cel: (object) => `${(0,condition_literal/* celLiteral */.iz)(key)} in ${object}`,
            cost: 1.05,
        });
        this.keys.push(...keys.flatMap((key) => oneOf([key])));
        return [
            ...betweenParts(site, keys.slice(0, facts_MOST.paired)),
            ...keys.flatMap((key, i) => [hasKey(key), ...(parts[i] ?? []).map((fact) => at(key, fact))]),
        ];
    }
}
/** Every value that a site may have, if it is declared to have few, or the run keeps to a few. */
function choicesAt({ value, declared, passing, failing }) {
    if (typeof value === "boolean")
        return [true, false];
    const isName = (each) => typeof each === "string" || each === null;
    if (!isName(value))
        return undefined;
    if (declared?.enumerated)
        return declared.named?.slice(0, 4 * facts_MOST.choices);
    const all = [...passing, ...failing].filter(isName);
    const choices = new Set(all);
    const areFew = choices.size <= Math.min(facts_MOST.choices, all.length / 4);
    return areFew && choices.size > 1 && choices.has(value) ? [...choices] : undefined;
}
function oneOf(values) {
    const literals = values.map(condition_literal/* celLiteral */.iz).sort();
    if (literals.some((literal) => literal === undefined || literal.length > facts_MOST.literal))
        return [];
    const holds = (other) => values.some((value) => (0,json_equal/* jsonEqual */.Zm)(value, other));
    const test = values.length > 1 ? `in [${literals.join(", ")}]` : `== ${literals[0]}`;
    return [{ holds, cel: (other) => `${other} ${test}`, cost: 0.95 }];
}
/** How two parts may compare. Numbers have an order, while a text may be a part of another. */
const COMPARISONS = [
    ["X == Y", json_equal/* jsonEqual */.Zm],
    ...Object.entries(OPERATORS).flatMap(([sign, compare]) => {
        const are = (x, y) => compare(amountOf(x), amountOf(y));
        return [
            [`X ${sign} Y`, are],
            [`size(X) ${sign} Y`, (x, y) => sign !== "!=" && are(sizeOf(x), y)],
        ];
    }),
    ...["startsWith", "endsWith", "includes"].map((method) => [
        `X.${method.replace("includes", "contains")}(Y)`,
        (x, y) => typeof x === "string" && typeof y === "string" && x[method](y),
    ]),
];
function betweenParts(site, steps) {
    const choices = steps.filter((step) => choicesAt(childOf(site, step)));
    const pairs = steps.flatMap((a) => steps.flatMap((b) => (a === b ? [] : [[a, b]])));
    return pairs.flatMap(([a, b]) => {
        const areChoices = choices.includes(a) || choices.includes(b);
        return COMPARISONS.slice(0, areChoices ? 1 : undefined).flatMap(([text, twin]) => {
            const holds = (value) => {
                const [x, y] = [partAt(value, a), partAt(value, b)];
                return x !== undefined && y !== undefined && twin(x, y);
            };
            const cel = (value) => text.replace(/X|Y/g, (x) => (0,condition_literal/* celAt */.sS)(value, [x === "X" ? a : b]));
            return holds(site.value) ? { holds, cel, cost: typeof a === "number" ? 1.6 : 1.2 } : [];
        });
    });
}

;// CONCATENATED MODULE: ./core/triage/learn/lab.ts

const MOST_TRIALS = 400;
/** The experiments on one minimized input. */
class Lab {
    minimized;
    experiment;
    /** The minimized input, and those that fail with one small part of it replaced. A fact must hold for them all. */
    variants;
    tried = new Map();
    /** Without `experiment`, every reaction is unknown. */
    constructor(minimized, experiment) {
        this.minimized = minimized;
        this.experiment = experiment;
        this.variants = [minimized];
        this.tried.set((0,print/* printJson */.Q2)(minimized.input), minimized);
    }
    get trials() {
        return [...this.tried.values()];
    }
    async run(inputs) {
        const trials = [];
        for (const [at, input] of inputs.entries()) {
            const text = (0,print/* printJson */.Q2)(input);
            if (this.experiment && !this.tried.has(text) && this.tried.size < MOST_TRIALS)
                this.tried.set(text, { input, ...(await this.experiment(input, inputs.slice(at + 1))) });
            trials.push(this.tried.get(text) ?? { input, reaction: "unknown" });
        }
        return trials;
    }
    /** Runs inputs that differ from the minimized one in a part that may be mere filler. */
    async vary(inputs) {
        const trials = await this.run(inputs);
        this.variants.push(...trials.filter((each) => each.reaction === "fails" && !this.variants.includes(each)));
        return trials.map(({ reaction }) => reaction);
    }
}

;// CONCATENATED MODULE: ./core/triage/learn/search.ts
/** Looks for the few facts that together score best, by a beam search over the sets of inputs that each holds for. */
const MOST_FACTS = 4;
const BEAM_WIDTH = 8;
/** The run's own cases, and the inputs that were made up for experiments. */
const KINDS = ["failing", "passing", "refused", "failingTrials", "passingTrials"];
const countOf = (bits) => bits.toString(2).replaceAll("0", "").length;
function searchOf(all, evidence) {
    const bitsOf = (holds) => KINDS.map((kind) => BigInt(`0b0${evidence[kind].map((input) => Number(holds(input))).join("")}`));
    const nodeOf = (facts, bits) => {
        const [failing = 0, passing = 0, refused = 0, failingTrials = 0, passingTrials = 0] = bits.map(countOf);
        const cost = facts.reduce((sum, fact) => sum + fact.cost, 0);
        return { facts, cost, bits, failing, passing, refused, failingTrials, passingTrials };
    };
    const countsOf = (choice) => KINDS.map((kind) => choice[kind]).join();
    const options = all.toSorted((a, b) => a.cost - b.cost).map((fact) => ({ fact, bits: bitsOf(fact.holds) }));
    const root = nodeOf([], bitsOf(() => true));
    return (score, promise = score) => {
        let [best, beam] = [root, [root]];
        for (let size = 1; size <= MOST_FACTS; size++) {
            // Of the choices that hold for the same numbers of inputs, only the cheapest goes on.
            const grown = new Map();
            for (const parent of beam) {
                for (const { fact, bits } of options) {
                    const shared = bits.map((each, kind) => each & parent.bits[kind]);
                    if (shared.every((each, kind) => each === parent.bits[kind]))
                        continue;
                    const choice = nodeOf([...parent.facts, fact], shared);
                    if ((grown.get(countsOf(choice))?.cost ?? Number.POSITIVE_INFINITY) <= choice.cost)
                        continue;
                    grown.set(countsOf(choice), choice);
                    if (score(choice) > score(best))
                        best = choice;
                }
            }
            beam = [...grown.values()]
                .filter((choice) => choice.passing + choice.passingTrials + choice.refused > 0)
                .sort((a, b) => promise(b) - promise(a))
                .slice(0, BEAM_WIDTH);
        }
        return { ...best, facts: all.filter((fact) => best.facts.includes(fact)) };
    };
}

;// CONCATENATED MODULE: ./core/triage/learn/learner.ts
/**
 * Learns what a cause's inputs have in common. Experiments have left the facts that survive having the minimized
 * input's filler replaced (`facts.ts`). This chooses the few that hold for many failing inputs and few others.
 *
 * To teach it a new kind of fact, return one from `Lister` in facts.ts, with a `Lab.vary` that could refute it.
 */

/** Odd inputs refute much that is true of all that a generator makes. With so many failing cases, the run decides. */
const BORNE_OUT = 20;
/** Made-up inputs cluster around the minimized one, so they count for less than a case. */
const TRIAL_WEIGHT = 0.3;
/**
 * A bug that takes one of the inputs that all refuse would pass under the same words, so those weigh most. They
 * are taken to be more than were seen, so that leaving out one or two earns no fact.
 */
const REFUSED = { weight: 2, unseen: 40 };
const reachOf = ({ failing, failingTrials }) => failing + TRIAL_WEIGHT * failingTrials;
/** The share of failing inputs among those that meet it. */
const precisionOf = (choice) => reachOf(choice) / (reachOf(choice) + choice.passing + choice.refused + choice.passingTrials);
/** The made-up inputs that meet it and pass, if they count against it. */
const doubtsOf = ({ failing, passingTrials }) => (failing < BORNE_OUT ? passingTrials : 0);
const isExact = (choice) => choice.passing + doubtsOf(choice) === 0;
/** Each unit of cost has to be paid for by a seventh more reach or precision. */
const likelihood = (choice) => Math.log(reachOf(choice) * precisionOf(choice)) - 0.14 * choice.cost;
class Learner {
    evidence;
    search;
    constructor(facts, cases, labs) {
        const inputsThat = (wanted) => labs
            .flatMap((lab) => lab.trials)
            .flatMap(({ input, reaction }) => (reaction === wanted ? [input] : []));
        this.evidence = { ...cases, failingTrials: inputsThat("fails"), passingTrials: inputsThat("passes") };
        this.search = searchOf(facts, this.evidence);
    }
    /** The facts that hold for the most failing inputs and no passing one, if there are such. */
    exact() {
        const score = (choice) => Math.log(reachOf(choice) * precisionOf(choice) ** 0.2) -
            0.05 * choice.cost -
            0.07 * Math.min(3, choice.passingTrials);
        const best = this.search((choice) => (isExact(choice) ? score(choice) : -Infinity), likelihood);
        return isExact(best) ? best : undefined;
    }
    /** The facts under which failing is likeliest. Passing inputs may meet them too. */
    likeliest() {
        return this.search(likelihood);
    }
    /**
     * The least demanding facts that leave out most inputs of each other kind. Unless the results or a second shrunk
     * input make it sure, the failing cases may have other causes, so only experiments say what the facts must take in.
     */
    loosest(isSure = true) {
        const { evidence } = this;
        const all = evidence.failing.length + TRIAL_WEIGHT * evidence.failingTrials.length;
        return this.search((choice) => {
            const shareOf = (kind, unseen = 1) => choice[kind] / (evidence[kind].length + unseen);
            const demands = choice.facts.reduce((sum, fact) => sum + 1 + (fact.demands ?? 1), 0);
            const others = shareOf("passing") +
                REFUSED.weight * shareOf("refused", REFUSED.unseen) +
                TRIAL_WEIGHT * shareOf("passingTrials");
            const reach = isSure || evidence.passingTrials.length === 0 ? reachOf(choice) / all : shareOf("failingTrials", 0);
            return reach - others - 0.02 * demands - 0.01 * choice.cost;
        });
    }
}

;// CONCATENATED MODULE: ./core/triage/study.ts
/** Gives a cause its condition: runs the learner's experiments, and puts its facts together with the symptom. */


















/** Nothing is learned from longer results, since that takes some fifty times the room of their text. */
const MAX_RESULT_SIZE = 2 ** 15;
const study_MOST = { failing: 400, messages: 50 };
/** An exact condition is a mere corner of its cause below this share of the cases that keep the cause's equation. */
const CORNER = 0.25;
/** Facts say nothing if they hold for `nearlyAll` passing cases, or for `most` and nearly all that every side refuses. */
const VACUOUS = { most: 0.5, nearlyAll: 0.9 };
/** No facts, where the results alone leave out every input that passes. */
const UNMET = { facts: [], cost: 0, passing: 0, refused: 0, failingTrials: 1, passingTrials: 0 };
/** A description's condition, which is evaluated once for each case. */
function conditionFrom(text, compile) {
    const condition = compile(text);
    const verdicts = new WeakMap();
    const test = (seen) => {
        if (!verdicts.has(seen))
            verdicts.set(seen, condition.test(seen));
        return verdicts.get(seen);
    };
    return { condition: { ...condition, test }, edited: (0,edits/* editedOf */.hw)(condition, compile) };
}
const hasShortResults = ({ outcomes }) => outcomes.every(({ result }) => (0,pieces/* printedWithin */.O$)(MAX_RESULT_SIZE, (0,model_result/* resultValue */.pm)(result)) !== undefined);
const isShort = ({ input }) => input !== undefined && (0,pieces/* printedWithin */.O$)(kept_cases/* MAX_ROW_SIZE */.ul, input) !== undefined;
/** Sorts the cases in scope by what they show about a symptom. `rows` are those that have it. */
function casesIn(pool, symptom, scope) {
    const isIn = (row) => !scope || scope.test(row) === true;
    const inputs = { fails: [], passes: [], refused: [], unknown: [] };
    const rows = [];
    for (const row of pool.passing.filter(isIn))
        inputs[symptom.reactionToPassing(row)].push(row.input);
    for (const { seen, size } of pool.failing) {
        if (rows.length === study_MOST.failing || (size > kept_cases/* MAX_ROW_SIZE */.ul && !isShort(seen)) || !isIn(seen))
            continue;
        const reaction = symptom.reactionTo(seen);
        inputs[reaction].push((0,kept_cases/* inputOf */.wg)(seen));
        if (reaction === "fails")
            rows.push(seen);
    }
    // A generator that repeats itself is no further evidence.
    const { fails, passes, refused } = inputs;
    return { failing: (0,print/* distinct */.dM)(fails), passing: (0,print/* distinct */.dM)(passes), refused: (0,print/* distinct */.dM)(refused), rows };
}
class Study {
    parts;
    symptom;
    facts;
    labs;
    relations;
    /** For a sequence: that it calls the last operation, and those that every variant does. Facts only narrow that. */
    operations;
    /** Undefined unless it holds for the minimized input. */
    compiled = once((text) => {
        try {
            const condition = this.parts.compile(text);
            return condition.test(this.symptom.seen) ? condition : undefined;
        }
        catch (error) {
            if (error instanceof model_condition/* ConditionError */.i)
                return undefined;
            throw error;
        }
    });
    /** The minimized inputs and their variants, but for those with long results. */
    variants;
    constructor(parts, symptom, facts, labs) {
        this.parts = parts;
        this.symptom = symptom;
        this.facts = facts;
        this.labs = labs;
        const { seen, sides } = symptom;
        const holds = (text, row) => this.compiled(text)?.test(row) === true;
        this.variants = labs.flatMap((lab) => lab.variants.flatMap((trial) => trial.seen ?? []));
        this.relations = new Relations(seen, this.variants, hasShortResults(seen) ? sides : [], parts.oracle.rules, holds);
        this.operations = ((0,sequence/* sequenceOf */.nD)(seen.input)?.calls ?? [])
            .map(({ method }) => `input.calls.exists(x, x.method == ${(0,condition_literal/* celLiteral */.iz)(method)})`)
            .filter((text, _, all) => text === all.at(-1) || this.variants.every((row) => holds(text, row)));
    }
    /** A made-up input that meets one of the `others` may fail for that cause, and says nothing about this one. */
    static async of(found, pool, others, parts) {
        const { executor, oracle, monitor, settings, trials } = parts;
        const { seen } = found;
        const short = pool.failing.flatMap(({ seen, size }) => (size > kept_cases/* MAX_ROW_SIZE */.ul ? [] : seen));
        const symptom = new Symptom(seen, oracle, [...pool.passing, ...short]);
        const rivals = others.filter((condition) => !condition.test(seen));
        const deadline = performance.now() + settings.shrinkTimeMs;
        const experiment = async (input, upcoming) => {
            if (parts.isHurried() || performance.now() > deadline)
                return { reaction: "unknown" };
            trials.foresight(seen)?.expect(upcoming);
            const trial = await trials.runLike(seen, input);
            if (!trial || trial.verdict === "accepted" || (0,compare_oracle/* comparedIn */.ZN)(trial) < Math.min(2, (0,compare_oracle/* comparedIn */.ZN)(seen)))
                return { reaction: "unknown" };
            if (trial.verdict === "agrees") {
                const row = (trial.size ?? 0) > MAX_RESULT_SIZE ? { input, outcomes: (0,compare_oracle/* blankOutcomes */.O6)(trial) } : trial;
                return { reaction: symptom.reactionToPassing(row) };
            }
            const reaction = rivals.some((rival) => rival.test(trial)) ? "unknown" : symptom.reactionTo(trial);
            return { reaction, seen: reaction === "fails" && hasShortResults(trial) ? trial : undefined };
        };
        const input = isShort(seen) ? (0,kept_cases/* inputOf */.wg)(seen) : null;
        const minimized = { input, reaction: "fails", seen: hasShortResults(seen) ? seen : undefined };
        const lab = new Lab(minimized, isCostly(found) || !isShort(seen) ? undefined : experiment);
        const facts = await monitor.during({ activity: "shrinking", subject: executor.functionName, done: () => lab.trials.length - 1 }, () => factsOf(rootOf(input, { ...casesIn(pool, symptom), declared: executor.domain?.declared }), lab));
        trials.foresight()?.expect([]);
        // With no experiments to go by, and no other case to be shrunk, the facts have to hold for all the cases.
        const required = isCostly(found) ? pool.failing.map((failure) => (0,kept_cases/* inputOf */.wg)(failure.seen)) : [];
        const isBlind = !isShort(seen) || (found.cutShort && pool.failing.length < ENOUGH_CASES);
        const left = facts.filter((fact) => !isBlind && required.every(fact.holds));
        return new Study(parts, symptom, left, [lab]);
    }
    /** For one cause with the minimized inputs of both. */
    joinedWith(other) {
        const labs = [...this.labs, ...other.labs];
        const inputs = labs.flatMap((lab) => lab.variants.map(({ input }) => input));
        const facts = [...this.facts, ...other.facts].filter((fact) => inputs.every(fact.holds));
        return new Study(this.parts, this.symptom, facts, labs);
    }
    /**
     * The words of a refusal, or an equation of the results, tell a cause's cases for sure, and facts only narrow them.
     * Otherwise the facts have to be exact. Where none are, the condition is loose, and ends in the direction.
     */
    describe(pool) {
        const { relations } = this;
        const { cases, learner, wording } = this.sorted(pool);
        const magnitude = wording && relations.magnitude(cases.rows, pool.passing);
        if (magnitude)
            return this.described({ ...UNMET, failing: cases.failing.length }, (0,compose/* allOf */.bn)([wording, magnitude]));
        if (wording) {
            const choice = learner.loosest();
            // Words alone do not tell this refusal from those that all sides make, until one side stops making them.
            const shareOf = (kind) => choice[kind] / cases[kind].length;
            const most = shareOf("refused") > VACUOUS.nearlyAll ? VACUOUS.most : VACUOUS.nearlyAll;
            const areAlone = choice.facts.length === 0 || shareOf("passing") > most;
            return { ...this.described(choice, wording), doubts: areAlone ? choice.refused : 0 };
        }
        const rows = cases.rows.filter(hasShortResults);
        const relation = relations.commonest(rows);
        const isPinned = (0,edits/* pinsResults */.dQ)(relation ?? "");
        const failing = relation ? (0,print/* distinct */.dM)(relations.keeping(relation, rows).map(kept_cases/* inputOf */.wg)) : cases.failing;
        const keeping = relation ? new Learner(this.facts, { ...cases, failing }, this.labs) : learner;
        const isSure = isPinned || this.labs.length > 1;
        const loose = isPinned && failing.length >= ENOUGH_CASES ? keeping.likeliest() : keeping.loosest(isSure);
        const exact = learner.exact();
        const least = isPinned && !isExact(loose) ? Math.max(ENOUGH_CASES, CORNER * loose.failing) : 0;
        if (!exact || exact.failing < least)
            return this.described(loose, undefined, relation);
        // The few cases that break a relation may have a second cause, so the condition leaves them to be shrunk.
        const own = rows.filter((row) => exact.facts.every((fact) => fact.holds((0,kept_cases/* inputOf */.wg)(row))));
        const usual = own.length < 2 * ENOUGH_CASES ? undefined : relations.of(own, true, 0.5);
        const isBroken = usual !== undefined && relations.keeping(usual, own).length < own.length;
        return this.described(exact, undefined, isBroken ? usual : undefined);
    }
    /** Other conditions that a reader might mean: the narrowest first, and last one that leaves the input out. */
    alternatives(pool) {
        const { learner, wording } = this.sorted(pool);
        const lists = [learner.exact()?.facts ?? [], learner.loosest().facts].filter(({ length }) => length > 0);
        return [...lists, []].flatMap((all) => this.compiled((0,compose/* allOf */.bn)([wording, this.aboutInput(all)]))?.text ?? []);
    }
    sorted(pool) {
        const cases = casesIn(pool, this.symptom, this.compiled(this.aboutInput([])));
        const rows = [...this.variants, ...cases.rows.slice(0, study_MOST.messages)];
        const wording = this.symptom.wordingIn(rows, this.parts.settings.root);
        return { cases, learner: new Learner(this.facts, cases, this.labs), wording };
    }
    aboutInput(facts) {
        return (0,compose/* allOf */.bn)([...new Set([...this.operations, ...facts.map(({ cel }) => cel("input"))])]);
    }
    described(choice, wording, relation) {
        // A key or text from a harness may have no spelling in CEL.
        const facts = choice.facts.filter((fact) => this.compiled(fact.cel("input")));
        const about = this.aboutInput(facts);
        const isSure = isExact(choice) && facts.length === choice.facts.length;
        const isPlain = !wording && facts.length === 1 && this.variants.length > ENOUGH_CASES / 2;
        const isBorneOut = choice.failing >= ENOUGH_CASES;
        return {
            ...conditionFrom((0,compose/* allOf */.bn)([wording, about, relation]), this.parts.compile),
            facts: about,
            relation,
            isExact: isSure,
            isFirm: isSure ? isBorneOut || isPlain : isBorneOut && (0,edits/* pinsResults */.dQ)(relation ?? ""),
            precision: precisionOf(choice),
            doubts: doubtsOf(choice),
            study: this,
        };
    }
}

;// CONCATENATED MODULE: ./core/triage/grouping.ts
/**
 * Finds the causes in one bucket. These are all the rules by which causes are split and merged.
 *
 * Split:
 * 1. A case that meets no condition is shrunk, keeping its symptom and staying outside every condition. Where it
 *    ends is a new cause. If the case still meets none, shrinking slid to another cause, and it is shrunk again.
 * 2. A condition may also hold for another cause's cases. So a case is shrunk if it breaks the relation that most
 *    keep, or if it is refused at another line, or runs other lines which only failing cases run.
 *
 * Merge:
 * 3. A cause is part of a later one that takes in all its cases, and is exact or pins the results. One that is not
 *    firm is also part of a later one with the same facts.
 * 4. Two causes with one symptom that are not firm are one, if one condition for both is nearly as precise, or if
 *    they are among a crowd. So corners do not multiply. A crowd of refusals needs facts that can be accepted.
 */









const grouping_MOST = { investigations: 30, attempts: 3, flaky: 4, unsure: 3, traced: 20 };
/** What a joint condition must keep of its parts' precision. */
const NEARLY = 0.6;
const conditionsOf = (causes) => causes.flatMap(({ description }) => description?.condition ?? []);
/** A small case shrinks in few steps, and seldom has two causes. */
const smallestOf = (cases) => cases.toSorted((a, b) => a.attempts - b.attempts || a.size - b.size)[0];
class Grouping {
    bucket;
    parts;
    constructor(bucket, parts) {
        this.bucket = bucket;
        this.parts = parts;
    }
    /** False if it had to stop with cases left that it might have looked into. */
    async run() {
        const { bucket, parts } = this;
        for (const cause of bucket.causes)
            await this.refresh(cause);
        if (parts.isSole)
            return true;
        await this.cover();
        for (const cause of bucket.causes)
            if (this.mayGoOn() && parts.maySearch())
                await this.splitByLines(cause);
        return this.cover();
    }
    /** The cases that no other firm cause or refusal explains. Facts that took in theirs too would be accidents. */
    poolFor(...causes) {
        const stands = ({ description: its }) => its?.isFirm || its?.study?.symptom.isRefusal;
        const failing = this.bucket.unexplained(this.bucket.others(...causes).filter(stands));
        return { failing, passing: this.parts.passing };
    }
    mayGoOn() {
        const { causes, investigations } = this.bucket;
        return (investigations < (causes.every(({ found }) => found.flaky) ? grouping_MOST.flaky : grouping_MOST.investigations) &&
            !causes.some(({ found, known }) => !known && isCostly(found)) &&
            this.parts.mayGoOn());
    }
    /** Gives a cause its condition if it has none, or another if cases have since passed that meet its exact one. */
    async refresh(cause) {
        const { found, description: old } = cause;
        const isRefuted = (row) => bearsOn(found.seen, row) && old?.condition.test(row) === true;
        if (isOpaque(found) || (old && !(old.study && old.isExact && this.parts.passing.some(isRefuted))))
            return;
        const pool = this.poolFor(cause);
        const description = old?.study?.describe(pool) ?? (await this.describe(cause, pool));
        this.bucket.replace([cause], { ...cause, description });
    }
    async describe(cause, pool) {
        const { bucket, parts } = this;
        const exact = bucket.others(cause).filter(({ description }) => description?.isExact);
        const study = await Study.of(cause.found, pool, conditionsOf(exact), parts);
        // Where it breaks the relation of an accepted or a known cause, it is told from that one's cases, if it can be.
        const { seen } = cause.found;
        const isAround = ({ description }) => description?.relation !== undefined && parts.compile(description.facts ?? "false").test(seen) === true;
        const usual = [
            ...(parts.oracle.meetsTrigger(seen) ? bucket.accepted.rows : []),
            ...exact.filter(isAround).flatMap((other) => bucket.casesOf(other).map((each) => each.seen)),
        ];
        const inside = usual[0] && study.describe({ ...pool, passing: [...pool.passing, ...usual] });
        return inside?.isExact ? inside : study.describe(pool);
    }
    async shrink(failure, fence) {
        const { bucket } = this;
        failure.attempts++;
        bucket.investigations++;
        const isFirst = bucket.causes.every(({ found }) => found.flaky);
        return { found: await this.parts.investigator.investigate(failure, fence, isFirst), similar: [] };
    }
    add(cause) {
        this.bucket.causes.push(cause);
        this.parts.onFound(cause.found);
    }
    /** Rule 1. False if it had to stop. */
    async cover() {
        const { bucket } = this;
        const isOpen = (failure) => failure.attempts < grouping_MOST.attempts &&
            !bucket.causeOf(failure.seen) &&
            !bucket.causes.some(({ found }) => found.flaky && found.origin === failure);
        for (;;) {
            const next = smallestOf(bucket.failures.filter(isOpen));
            if (!next || !this.mayGoOn())
                return !next;
            const cause = await this.shrink(next, { outside: conditionsOf(bucket.causes) });
            // Every flaky case of a bucket is put down to the first.
            if (cause.found.flaky && bucket.causes.some(({ found }) => found.flaky)) {
                next.attempts = grouping_MOST.attempts;
                continue;
            }
            this.add(cause);
            await this.refresh(cause);
            this.merge(bucket.causes.at(-1));
        }
    }
    /** Rule 2. Lines are not asked where exact facts or an equation tell the cause. */
    async splitByLines(outer) {
        const { bucket } = this;
        const { executor, monitor, passing } = this.parts;
        const { found, description: old } = outer;
        const isTold = !old?.study?.symptom.isRefusal && (old?.isExact || (0,edits/* pinsResults */.dQ)(old?.relation ?? ""));
        if (!old?.study || isTold || found.seen.loss || bucket.searched.has(found) || !executor.tracer())
            return;
        const cases = bucket.casesOf(outer).filter(({ size }) => size <= kept_cases/* MAX_ROW_SIZE */.ul);
        const guide = cases.length >= 2 * ENOUGH_CASES && executor.guide(monitor.signal);
        if (!guide)
            return;
        bucket.searched.add(found);
        try {
            const inputs = passing.filter((row) => bearsOn(found.seen, row)).map(kept_cases/* inputOf */.wg);
            const isKept = await apartFrom((0,kept_cases/* inputOf */.wg)(found.seen), inputs, guide);
            const failing = [];
            for (const each of (0,spread/* spread */.i)(cases, grouping_MOST.traced))
                if (await isKept((0,kept_cases/* inputOf */.wg)(each.seen)))
                    failing.push(each);
            const first = smallestOf(failing);
            const inner = first && (await this.shrink(first, { outside: conditionsOf(bucket.others(outer)), isKept }));
            if (!inner || isOpaque(inner.found))
                return;
            const description = await this.describe(inner, { failing, passing });
            // Unless its condition leaves the first input out, the two would be accepted as one.
            if (!description.condition.test(found.seen))
                this.add({ ...inner, description });
        }
        finally {
            await guide.close();
        }
    }
    /** Rules 3 and 4, for a new cause. The finding shows the stored input, or else the first that did not slide. */
    merge(last) {
        const { bucket } = this;
        for (const other of bucket.others(last)) {
            const description = other.known && last.known ? undefined : this.jointDescription(other, last);
            if (!description)
                continue;
            const hasSlid = description.facts === "true" && bucket.casesOf(other).length === 0;
            const [kept, gone] = last.known || (hasSlid && !other.known) ? [last, other] : [other, last];
            const joint = { ...kept, similar: [...kept.similar, gone.found, ...gone.similar], description };
            bucket.replace([kept, gone], joint);
            this.merge(joint);
            return;
        }
    }
    jointDescription(earlier, later) {
        const { failures, causes } = this.bucket;
        const [a, b] = [earlier.description, later.description];
        const isAlike = ({ seen }) => b?.study?.symptom.reactionTo(seen) === "fails";
        if (!a || !b?.study || !isAlike(earlier.found))
            return undefined;
        const isPart = ({ seen }) => !meets(earlier, seen) || meets(later, seen);
        const isWider = b.isExact || (b.facts === a.facts && !a.isFirm) || (0,edits/* pinsResults */.dQ)(b.relation ?? "");
        if (isWider && [earlier.found, ...failures].every(isPart))
            return b;
        if (!a.study || a.isFirm || b.isFirm)
            return undefined;
        // Two exact conditions are worth more than one loose one, unless ever more would be needed.
        if (a.isExact && b.isExact && this.bucket.unexplained().filter(isAlike).length < ENOUGH_CASES)
            return undefined;
        const joint = a.study.joinedWith(b.study).describe(this.poolFor(earlier, later));
        const meetsJoint = ({ found }) => joint.condition.test(found.seen) === true;
        const unsure = causes.filter((cause) => !cause.description?.isFirm && meetsJoint(cause));
        const isEmpty = joint.condition.text === "true";
        const { isRefusal } = b.study.symptom;
        // A refusal is accepted however loose its facts are, so they must be nearly as precise as the better part's.
        const least = NEARLY * (isRefusal ? Math.max : Math.min)(a.precision, b.precision);
        const isCrowded = unsure.length > grouping_MOST.unsure && !(isEmpty && b.isExact) && !(isRefusal && joint.doubts);
        return meetsJoint(later) && ((!isEmpty && joint.precision >= least) || isCrowded) ? joint : undefined;
    }
}

// EXTERNAL MODULE: ./core/triage/confirm.ts
var triage_confirm = __webpack_require__(8409);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./core/compare/place.ts
var compare_place = __webpack_require__(7855);
// EXTERNAL MODULE: ./core/shrink/shrink.ts + 27 modules
var shrink = __webpack_require__(8606);
;// CONCATENATED MODULE: ./core/triage/minimize.ts







/** The last passing candidates that are remembered, and the longest. */
const PASSING = { count: 60, length: 1000 };
function unshrunk(seen, cutShort) {
    return { seen, evaluations: 0, cutShort, freeFields: [], outside: [] };
}
/** Shrinks a failing input while it keeps its symptom and its place, and fails for no `known` or accepted cause. */
async function minimize({ executor, oracle, monitor, settings }, trials, start, { outside: known, isKept }, latest) {
    let seen = start;
    let place = (0,compare_place/* placeOf */.$t)(start.contrast?.difference.path ?? []);
    // Without `isolate`, a death on a candidate cannot be told from the harness rejecting it.
    if (start.input === undefined || start.outcomes.length === 0)
        return unshrunk(start, false);
    const deadline = Math.min(performance.now() + settings.shrinkTimeMs, latest);
    let evaluations = 0;
    const symptom = new Symptom(start, oracle);
    const passing = [];
    const outside = new Set();
    const attempt = async (input, adopt, vouch) => {
        if (oracle.rulesOut(input))
            return "invalid";
        evaluations++;
        const candidate = await trials.runLike(start, input);
        if (!candidate || candidate.outcomes.length === 0)
            return "invalid";
        const isPassing = candidate.verdict === "agrees" && (0,compare_oracle/* comparedIn */.ZN)(candidate) > 1;
        if (isPassing && bearsOn(start, { input, outcomes: (0,compare_oracle/* blankOutcomes */.O6)(candidate) }) && textOf(input))
            if (passing.push(input) > PASSING.count)
                passing.shift();
        if (candidate.verdict !== "fails" || symptom.reactionTo(candidate) !== "fails")
            return "refused";
        const met = known.find((condition) => condition.test(candidate));
        if (met) {
            outside.add(met);
            return "refused";
        }
        const [before, after] = [seen.contrast, candidate.contrast];
        const isFree = !before || !after || differsInMap(seen) || differsInMap(candidate);
        const moved = isFree
            ? (0,compare_place/* placeOf */.$t)(after?.difference.path ?? [])
            : (0,compare_place/* followPlace */.Jj)(place, before, after, oracle.rules);
        if (!moved || (isKept && !(await isKept(input))) || (vouch && !(await vouch())))
            return "refused";
        if (adopt)
            [seen, place] = [candidate, moved];
        return "kept";
    };
    const result = (cutShort, freeFields) => ({
        seen,
        evaluations,
        cutShort,
        freeFields,
        nearestPassing: nearest(seen.input ?? null, passing),
        outside: [...outside].map(({ text }) => text),
    });
    try {
        const done = () => evaluations;
        const activity = { activity: "shrinking", subject: executor.functionName, done, deadline };
        const { cutShort, freeFields } = await monitor.during(activity, () => (0,shrink/* shrink */.Q)(start.input, (input, vouch) => attempt(input, true, vouch), {
            domain: executor.domain,
            shouldStop: () => monitor.signal.aborted || performance.now() > deadline,
            probe: start.kind === "timeout" ? undefined : (input) => attempt(input, false),
            foresight: trials.foresight(start),
        }));
        return result(cutShort, freeFields);
    }
    catch (error) {
        if (!(error instanceof errors/* Stopped */.C9))
            throw error;
        return result(true, []);
    }
}
const textOf = (input) => (0,pieces/* printedWithin */.O$)(PASSING.length, input) ?? "";
function nearest(input, others) {
    const text = textOf(input);
    const distances = others.map((other) => (0,mod/* distance */.Io)(text, textOf(other)));
    return others[distances.lastIndexOf(Math.min(...distances))];
}

// EXTERNAL MODULE: ./core/triage/trials.ts
var trials = __webpack_require__(8972);
;// CONCATENATED MODULE: ./core/triage/investigate.ts
/** The steps from a failing case to a finding: confirm it, shrink it, and confirm what is left. */




/** A failing case as it was first seen. */
function asSeen(testCase, seen, cutShort) {
    const caseNumber = "input" in testCase ? undefined : testCase.caseNumber;
    return { ...unshrunk(seen, cutShort), original: seen.input, caseNumber, caseRepeats: true };
}
class Investigator {
    parts;
    trials;
    ledger;
    latest;
    doCasesRepeat = true;
    constructor(parts, trials, ledger, 
    /** When shrinking must have ended. */
    latest) {
        this.parts = parts;
        this.trials = trials;
        this.ledger = ledger;
        this.latest = latest;
    }
    /**
     * Shrinks a case outside the known conditions. One that is not `isFirst` of its bucket is run again
     * only if its minimized input fails to repeat. An interrupt gives the best so far.
     */
    async investigate(origin, fence, isFirst) {
        const { testCase, seen } = origin;
        const { ledger, parts } = this;
        // A lost process is no finding until it has been confirmed: the interrupt itself may have ended it.
        let best = seen.loss && isFirst ? undefined : asSeen(testCase, seen, true);
        if (best && isFirst)
            ledger.draft(best);
        try {
            const start = isFirst ? await this.confirm(testCase, seen) : asSeen(testCase, seen, false);
            if (!best)
                ledger.draft(start);
            best = start.flaky
                ? start
                : { ...start, ...(await minimize(parts, this.trials, start.seen, fence, this.latest())) };
            if (!best.flaky)
                best = await this.verify(testCase, start, best);
        }
        catch (error) {
            if (!(error instanceof errors/* Stopped */.C9) || !best) {
                // If the harness has broken the protocol, what it showed may belong to another case.
                ledger.dropDraft();
                throw error;
            }
        }
        const call = await parts.executor.callOf(best.seen.input, best.seen.outcomes);
        return { ...best, call, origin, caseRepeats: best.caseRepeats && this.doCasesRepeat && !fence.isKept };
    }
    /** The case after reruns in fresh processes, marked flaky if it did not repeat. */
    async confirm(testCase, seen) {
        // A timeout has been seen twice already, and each look costs a wait.
        if (seen.kind === "timeout" && !seen.loss?.needsEarlierCases)
            return asSeen(testCase, seen, false);
        const confirmation = await (0,triage_confirm/* confirm */.l)(this.parts, testCase, seen);
        if (confirmation.repeats) {
            if (!confirmation.caseRepeats) {
                this.doCasesRepeat = false;
                this.parts.monitor.warn(`${this.parts.executor.functionName}: the same seed and case gave another input, so repro commands carry the input itself.\n` +
                    "Derive every choice in the generator from the seed and case. `polyform doctor` tests this.");
            }
            return { ...asSeen(testCase, confirmation.seen, false), caseRepeats: confirmation.caseRepeats };
        }
        await this.parts.executor.restart();
        const { rerun } = confirmation;
        const then = rerun ? (rerun.kind ? "gave other results" : "passed") : "was invalid";
        const note = `In a fresh process this case ${then}. Its results depend on chance, on time, on addresses in memory, or on earlier cases in the same process.`;
        return { ...asSeen(testCase, seen, false), flaky: { rerun }, note };
    }
    /** Evaluates the minimized input in a fresh process. If it passes there, the case is kept as it came. */
    async verify(testCase, start, shrunk) {
        const { input, outcomes, kind } = shrunk.seen;
        if (input === undefined || outcomes.length === 0 || (kind === "timeout" && shrunk.seen === start.seen))
            return shrunk;
        let why = '"evaluate" does not give what "generate" gave for the same input.';
        const confirmation = await (0,triage_confirm/* confirm */.l)(this.parts, { input }, shrunk.seen, true).catch((error) => {
            why = (0,errors/* messageOf */.bD)(error);
            return (0,trials/* asInvalid */.c5)(error);
        });
        if (confirmation?.repeats)
            return { ...shrunk, seen: confirmation.seen };
        const again = await this.confirm(testCase, start.seen);
        if (again.flaky)
            return again;
        if (shrunk.seen !== start.seen)
            return { ...again, note: "Not shrunk: the smaller input did not fail alike in a fresh process." };
        this.parts.monitor.warn(`${this.parts.executor.functionName}: a finding could not be shrunk, and will not replay: ${why}\n\`polyform doctor\` tests this.`);
        return { ...again, note: 'Not shrunk: "evaluate" does not repeat what "generate" gave.' };
    }
}

;// CONCATENATED MODULE: ./core/triage/known-causes.ts




/** The counterexamples of earlier runs. One that was not shrunk to the end is better found anew. */
function storedFor({ counterexamples, executor, reportsAllKnown }) {
    const isWhole = ({ content }) => content.outcomes.length > 0 && !content.shrink_cut_short;
    const all = counterexamples.of(executor.functionName);
    return all.filter((each) => each.content.minimized_input !== undefined && (reportsAllKnown || isWhole(each)));
}
/** Those that still fail, as causes. The condition of one that has been fixed must not take a new bug's cases. */
async function recall(stored, parts) {
    const inputs = stored.map(({ content }) => content.minimized_input ?? null);
    const causes = [];
    for (const [at, known] of stored.entries()) {
        parts.trials.foresight()?.expect(inputs.slice(at + 1));
        const seen = await parts.trials.run(inputs[at] ?? null);
        if (seen?.verdict !== "fails")
            continue;
        const [original, caseNumber] = [known.content.original_input, known.content.case ?? undefined];
        const found = { ...unshrunk(seen, false), original, caseNumber, caseRepeats: false };
        const its = descriptionIn(known, parts);
        causes.push({ found, similar: [], known, description: its?.condition.test(seen) ? its : undefined });
    }
    return causes;
}
/** One that was edited into nonsense only groups cases, so it is learned anew. */
function descriptionIn({ file, content }, parts) {
    if (content.condition === undefined)
        return undefined;
    const text = (0,compose/* retargeted */.Qb)(content.condition, content.against, parts.oracle.against?.name);
    const isExact = content.condition_cases?.passing === 0;
    try {
        return { ...conditionFrom(text, parts.compile), isExact, isFirm: isExact, precision: 0, doubts: 0 };
    }
    catch (error) {
        if (!(error instanceof model_condition/* ConditionError */.i))
            throw error;
        parts.monitor.warn(`the condition in ${file} was not used: ${error.message}.\nCorrect it, or take it out.`);
        return undefined;
    }
}

// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
// EXTERNAL MODULE: ./core/store/evidence.ts
var store_evidence = __webpack_require__(3737);
// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(5306);
;// CONCATENATED MODULE: ./core/triage/ledger.ts






/** Keeps one function's counterexample files in step with its findings. A file of an earlier run is never touched. */
class Ledger {
    parts;
    functionName;
    /** The files that this run has written, by ID, and the IDs of those that are final. */
    ours = new Map();
    finished = new Set();
    draftFile;
    constructor(parts) {
        this.parts = parts;
        this.functionName = parts.executor.functionName;
    }
    /** Saves a case before it is shrunk, so that not even `kill -9` loses it. */
    draft(found) {
        this.dropDraft();
        const note = "The run ended before this case was shrunk.";
        const content = this.contentOf({ ...found, cutShort: true, note });
        try {
            const { file, written } = this.parts.counterexamples.save((0,names/* idOfDraft */.SA)(this.idOf(found)), content);
            if (written)
                this.draftFile = file;
        }
        catch (error) {
            // Saving the finished finding will fail too, and say why.
            if (!(error instanceof errors/* CorpusError */.bf))
                throw error;
        }
    }
    dropDraft() {
        if (this.draftFile)
            this.remove(this.draftFile);
        this.draftFile = undefined;
    }
    /** Saves a minimized input before its condition is known, in place of its draft. */
    hold(found) {
        const [id, content, { caseRepeats }] = [this.idOf(found), this.contentOf(found), found];
        const isNew = !this.twinOf(found);
        if (isNew)
            this.save(id, content);
        this.dropDraft();
        return isNew ? { id, file: null, status: "new", hits: 1, content, caseRepeats } : undefined;
    }
    finish(found, similar, learned) {
        const inputs = similar.flatMap(({ seen }) => (seen.input === undefined ? [] : [seen.input]));
        const content = this.contentOf(found, inputs, learned);
        const { caseRepeats } = found;
        const twin = this.twinOf(found);
        if (twin)
            return { id: twin.id, file: twin.file, status: "known", content, caseRepeats };
        const id = this.idOf(found);
        this.finished.add(id);
        return { id, file: this.save(id, content) ?? null, status: "new", content, caseRepeats };
    }
    /** Takes back the files of causes that were merged into others, or for which there is no room. */
    removeUnused() {
        this.dropDraft();
        for (const [id, file] of this.ours)
            if (!this.finished.has(id))
                this.remove(file);
    }
    /** The file from an earlier run that holds this input: a counterexample, or the conformance case it became. */
    twinOf(found) {
        const { seed, conformance, counterexamples } = this.parts;
        const { input, kind } = found.seen;
        const id = this.idOf(found);
        const stored = counterexamples.of(this.functionName);
        if (input === undefined) {
            return stored.find(({ content }) => content.minimized_input === undefined && content.seed === seed && content.case === found.caseNumber);
        }
        const equal = stored.filter(({ content }) => content.minimized_input !== undefined && (0,json_equal/* jsonEqual */.Zm)(content.minimized_input, input));
        // Equal as JSON, 0 and -0.0 may still fail in different ways.
        return (equal.find((each) => each.id === id) ??
            equal.find(({ content }) => content.kind === kind) ??
            conformance.find(({ content }) => (0,json_equal/* jsonEqual */.Zm)(content.input, input)));
    }
    /** The parts of a counterexample that its results decide. */
    evidenceOf({ seen }) {
        const { settings, oracle } = this.parts;
        const evidence = (0,store_evidence/* evidenceOf */.X)(seen, oracle.rules, settings.root);
        // A file is tied to the other revision only if that revision has a part in it.
        const mirrors = (0,compare_mirrors/* mirrorsIn */.g)(seen.comparison.signature, oracle.against);
        return {
            ...evidence,
            outcomes: evidence.outcomes.filter(({ implementation }) => !mirrors.has(implementation)),
            against: mirrors.size > 0 || seen.outcomes.length === 0 ? undefined : oracle.against,
        };
    }
    save(id, content) {
        const saved = this.attempt(() => this.parts.counterexamples.save(id, content, this.ours.has(id)));
        if (saved?.written)
            this.ours.set(id, saved.file);
        return saved?.file ?? this.ours.get(id);
    }
    remove(file) {
        this.attempt(() => this.parts.counterexamples.remove(file));
    }
    // The finding still fails the run and is printed whole, so a disk's trouble is a warning beside it.
    attempt(work) {
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof errors/* CorpusError */.bf))
                throw error;
            this.parts.monitor.warn(error.message);
            return undefined;
        }
    }
    idOf({ seen, caseNumber }) {
        return seen.input === undefined
            ? (0,names/* idOfCase */.JI)(this.functionName, this.parts.seed, caseNumber ?? 0)
            : (0,names/* idOfInput */.Lq)(this.functionName, seen.input);
    }
    contentOf(found, similar = [], learned = {}) {
        const { seed, settings, isGiven } = this.parts;
        const { minimized_input, outcomes, against, ...evidence } = this.evidenceOf(found);
        return {
            schema_version: fields/* FORMAT_VERSION */.Hp,
            function: this.functionName,
            seed: isGiven ? undefined : seed,
            case: found.caseNumber,
            original_input: found.original,
            minimized_input,
            call: found.call,
            outcomes,
            shrink_evaluations: found.evaluations,
            kind: found.flaky ? "flaky" : (found.seen.kind ?? "disagreement"),
            ...learned,
            outside: found.outside.length > 0 ? [...found.outside] : undefined,
            explored: (found.caseNumber === undefined && !isGiven) || undefined,
            shrink_cut_short: found.cutShort || undefined,
            free_fields: found.freeFields.length > 0 ? [...found.freeFields] : undefined,
            nearest_passing: found.nearestPassing,
            similar_inputs: similar.length > 0 ? similar : undefined,
            ...evidence,
            note: found.note,
            rerun_outcomes: found.flaky?.rerun && (0,store_evidence/* storedOutcomes */.L)(found.flaky.rerun.outcomes, settings.root),
            against,
        };
    }
}

;// CONCATENATED MODULE: ./core/triage/triage.ts
/**
 * Turns failing cases into findings, one for each cause, each with a condition that can be accepted.
 *
 * 1. Cases go into buckets by signature. A bucket's first case is confirmed, shrunk and saved at once
 *    (`investigate.ts`). The rest wait until the run has shown which cases pass.
 * 2. What the code itself says names a cause best (`symptom.ts`): the words of a refusal, the field in which
 *    two values differ, and which way. Shrinking keeps the symptom, and so does the cause's condition.
 * 3. Experiments tell what matters in the minimized input from filler, and the run's cases choose among the
 *    facts that survive (`learn/`). `study.ts` makes a condition of those and the symptom.
 * 4. A case that meets no condition is shrunk in turn. `grouping.ts` has every rule that splits or merges causes.
 * 5. The accepted cause is taken out of a sample of the absorbed cases, to see what it hid (`audit.ts`).
 * 6. At the end, each cause gets its counts and the relation of its results (`conclusion.ts`), and its file is
 *    brought up to date (`ledger.ts`).
 *
 * Cases come strictly in order, and no choice here reads a clock unless time is short, so the findings do not
 * depend on jobs or protocol. All of it only groups: a pass rests on an acceptance's stored text.
 */















const MAX_BUCKETS = 2000;
/** So many unexplained cases are evidence enough, and are explained without waiting for the end. */
const MOST_WAITING = { cases: 1000, size: 2 ** 23 };
/** A few causes more than can be saved are looked for, since some will merge. */
const SPARE_FINDINGS = 2;
/** So many of an acceptance's cases serve to tell a new bug from it. */
const ACCEPTED_EVIDENCE = 500;
class Triage {
    parts;
    /** From when cases are explained as they come, until when explained ones are looked into, and when all must have ended. */
    deadline = { waiting: Infinity, searching: Infinity, shrinking: Infinity };
    buckets = new Map();
    /** How many cases each acceptance has covered. */
    absorbed = new Map();
    /** A parser refuses most explored inputs, and those would leave no room for the rest. */
    passing = {
        drawn: new kept_cases/* FirstCases */.kc(),
        explored: new kept_cases/* FirstCases */.kc(),
        refused: new kept_cases/* FirstCases */.kc(),
    };
    trials;
    ledger;
    investigator;
    /** The counterexamples of earlier runs that have not run again yet. */
    unasked;
    unaudited = [];
    compile;
    waiting = { cases: 0, size: 0 };
    unbucketed = 0;
    constructor(parts) {
        this.parts = parts;
        this.ledger = new Ledger(parts);
        this.trials = new trials/* Trials */.im(parts);
        this.investigator = new Investigator(parts, this.trials, this.ledger, () => this.deadline.shrinking);
        this.unasked = storedFor(parts);
    }
    /** The findings so far. */
    get count() {
        return (0,wording/* sum */.cz)([...this.buckets.values()], ({ causes, failures }) => (failures[0] ? causes.length : 0));
    }
    /** Their minimized inputs. */
    get inputs() {
        return this.causes.map(({ found }) => found.seen.input).filter((input) => input !== undefined);
    }
    /** Whether there is a new finding and room for another, and none takes long to run. */
    get wantsMore() {
        const fresh = this.causes.flatMap(({ known, found }) => (known ? [] : found));
        const hasRoom = fresh.length > 0 && fresh.length < this.parts.settings.maxFindings;
        return hasRoom && !this.parts.isSole && !fresh.some((found) => isCostly(found) || found.seen.loss);
    }
    explains(seen) {
        return this.buckets.get(seen.key)?.causeOf(seen) !== undefined;
    }
    /** Keeps a passing case as evidence. The caller picks them in a way that no protocol changes. */
    notePassing(seen, isExplored) {
        if ((0,compare_oracle/* comparedIn */.ZN)(seen) < 2)
            return;
        const isRefused = seen.unanimous ? seen.unanimous.errorText !== undefined : !hasValue(seen);
        this.passing[!isExplored ? "drawn" : isRefused ? "refused" : "explored"].add(seen);
    }
    /** Counts a case that does not agree. Returns a promise only if it needs more than that. */
    consider(testCase, seen) {
        const bucket = this.bucketFor(seen);
        if (seen.acceptance) {
            const count = (this.absorbed.get(seen.acceptance) ?? 0) + 1;
            this.absorbed.set(seen.acceptance, count);
            if (count > ACCEPTED_EVIDENCE && !isAudited(count))
                return undefined;
            const kept = (0,kept_cases/* detached */.ht)(this.parts.oracle, seen);
            if (count <= ACCEPTED_EVIDENCE)
                bucket?.accepted.add(kept.seen);
            // Taking the cause out of an input that ends a process would often end another.
            if (isAudited(count) && kept.size <= kept_cases/* MAX_ROW_SIZE */.ul && !seen.loss)
                this.unaudited.push(kept.seen);
        }
        else if (!bucket) {
            this.unbucketed++;
        }
        else if (bucket.failures.length + bucket.dropped === 0) {
            return this.open(bucket, this.failureOf(testCase, seen));
        }
        else if (this.add(bucket, testCase, seen)) {
            return this.settle();
        }
        return undefined;
    }
    /** Makes causes of the stored counterexamples that still fail: all of them, or those of one kind. */
    async recall(kind) {
        const isDue = ({ content }) => !kind || content.kind === kind;
        const due = this.unasked.filter(isDue);
        if (due.length === 0)
            return;
        this.unasked = this.unasked.filter((stored) => !isDue(stored));
        for (const cause of await recall(due, await this.studyParts())) {
            const bucket = this.bucketFor(cause.found.seen);
            if (bucket?.newFindings === 0)
                bucket.causes.push(cause);
        }
    }
    /** Audits absorbed cases, and explains those that are waiting. An interrupt leaves the rest of them unexplained. */
    async settle() {
        try {
            for (const absorbed of this.unaudited.splice(0)) {
                if (this.isHurried() || this.parts.settings.maxFindings === 0)
                    break;
                for (const seen of await audit(absorbed, this.passing.drawn.rows, await this.studyParts()))
                    await this.consider({ input: seen.input ?? null }, seen);
            }
            this.waiting = { cases: 0, size: 0 };
            const buckets = [...this.buckets.values()].filter(({ causes, failures, isSpent }) => causes.length > 0 && !isSpent && (failures.length > 0 || this.parts.reportsAllKnown));
            for (const bucket of buckets.sort((a, b) => a.rank - b.rank)) {
                const parts = await this.studyParts();
                if (parts.monitor.signal.aborted)
                    return;
                bucket.isSpent = !(await new Grouping(bucket, {
                    ...parts,
                    investigator: this.investigator,
                    passing: this.passingRows(),
                    mayGoOn: () => !this.isHurried() && this.hasRoom(bucket, SPARE_FINDINGS),
                    maySearch: () => performance.now() < this.deadline.searching,
                    onFound: (found) => this.ledger.hold(found),
                }).run());
            }
        }
        catch (error) {
            if (!(error instanceof errors/* Stopped */.C9))
                throw error;
        }
    }
    close(work) {
        const { parts, ledger, compile } = this;
        const buckets = [...this.buckets.values()];
        const passing = this.causes[0] && compile ? this.passingRows() : [];
        const tooLong = this.passing.drawn.tooLong + this.passing.explored.tooLong;
        const result = conclude({ ...parts, ledger, compile, buckets, passing, tooLong, work });
        result.omitted.findings += Math.min(this.unbucketed, 1);
        result.omitted.cases += this.unbucketed;
        return result;
    }
    get causes() {
        return [...this.buckets.values()].flatMap(({ causes }) => causes);
    }
    isHurried() {
        return this.parts.monitor.signal.aborted || performance.now() > this.deadline.shrinking;
    }
    passingRows() {
        return Object.values(this.passing).flatMap(({ rows }) => rows);
    }
    async studyParts() {
        this.compile ??= await (0,condition/* loadConditions */.PS)();
        return { ...this.parts, trials: this.trials, compile: this.compile, isHurried: () => this.isHurried() };
    }
    bucketFor(seen) {
        if (!this.buckets.has(seen.key) && this.buckets.size < MAX_BUCKETS)
            this.buckets.set(seen.key, new Bucket(seen));
        return this.buckets.get(seen.key);
    }
    /** Known findings take no room. A way of failing that has no new finding yet needs only to outrank the others. */
    hasRoom(bucket, spare) {
        const rivals = [...this.buckets.values()].filter(({ rank }) => rank <= bucket.rank);
        const isFirst = bucket.newFindings === 0;
        const taken = (0,wording/* sum */.cz)(rivals, ({ newFindings }) => (isFirst ? Math.min(1, newFindings) : newFindings));
        return taken < this.parts.settings.maxFindings + (isFirst ? 0 : spare);
    }
    failureOf(testCase, seen) {
        return { testCase, ...(0,kept_cases/* detached */.ht)(this.parts.oracle, seen), attempts: 0 };
    }
    /** True if the waiting cases are to be explained now. */
    add(bucket, testCase, seen) {
        const isCounted = bucket.isFull || bucket.causes.length === 0;
        const failure = isCounted ? undefined : this.failureOf(testCase, seen);
        const cause = bucket.causeOf(failure?.seen ?? seen);
        if (isCounted && cause)
            bucket.counted.set(cause.found, (bucket.counted.get(cause.found) ?? 0) + 1);
        else if (isCounted && (bucket.isSpent || bucket.causes.length === 0))
            bucket.dropped++;
        else {
            const kept = failure ?? this.failureOf(testCase, seen);
            bucket.keep(kept);
            if (cause || bucket.isSpent)
                return false;
            this.waiting.size += kept.size;
            const isEnough = ++this.waiting.cases >= MOST_WAITING.cases || this.waiting.size >= MOST_WAITING.size;
            return isEnough || performance.now() > this.deadline.waiting;
        }
        return false;
    }
    /** Looks into a bucket's first case at once, so that an interrupt or a kill loses no way of failing. */
    async open(bucket, failure) {
        const { repro, isGiven } = this.parts;
        bucket.keep(failure);
        try {
            if (!repro && !isGiven)
                await this.recall(failure.seen.kind);
            if (bucket.causes.length > 0 || !this.hasRoom(bucket, 0))
                return;
            const outside = repro?.outside.length ? repro.outside.map((await this.studyParts()).compile) : [];
            failure.attempts++;
            const found = await this.investigator.investigate(failure, { outside }, true);
            bucket.causes.push({ found, similar: [] });
            const held = this.ledger.hold(found);
            if (held)
                this.parts.onShrunk?.(held);
        }
        catch (error) {
            // A death that an interrupt kept from being confirmed is no finding, and after a break
            // of the protocol, what the harness showed may belong to another case.
            if (bucket.causes.length === 0)
                bucket.failures.pop();
            if (!(error instanceof errors/* Stopped */.C9))
                throw error;
        }
    }
}


/***/ })

};

export const id = 3065;
export const ids = [3065];
export const modules = {

/***/ 55477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ WORD_CHARACTERS),
/* harmony export */   J: () => (/* binding */ ANY_CHARACTER),
/* harmony export */   PZ: () => (/* binding */ Characters),
/* harmony export */   cm: () => (/* binding */ charactersMatching)
/* harmony export */ });
/* harmony import */ var _awkward_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79234);

/** Every code point but the surrogates, which UTF-8 cannot carry. */
const SCALARS = [
    [0, 0xd7ff],
    [0xe000, 0x10ffff],
];
const ASCII = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
/** A set of characters. */
class Characters {
    usual;
    /** In order, and none touches the next. */
    ranges;
    favourites;
    /** `usual` is the member that most draws give: a letter as it was written, where case does not count. */
    constructor(ranges, usual) {
        this.usual = usual;
        const merged = [];
        const clipped = SCALARS.flatMap(([low, high]) => ranges.map(([first, last]) => [Math.max(first, low), Math.min(last, high)]));
        for (const [first, last] of clipped.filter(([a, b]) => a <= b).sort(([a], [b]) => a - b)) {
            const previous = merged.at(-1);
            if (previous && first <= previous[1] + 1)
                previous[1] = Math.max(previous[1], last);
            else
                merged.push([first, last]);
        }
        this.ranges = merged;
    }
    static of(text, usual) {
        const codes = Array.from(text, (character) => character.codePointAt(0));
        return new Characters(codes.map((code) => [code, code]), usual);
    }
    complement() {
        const starts = [0, ...this.ranges.map(([, last]) => last + 1)];
        return new Characters(starts.map((start, i) => [start, (this.ranges[i]?.[0] ?? 0x110000) - 1]));
    }
    has(code) {
        let [low, high] = [0, this.ranges.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            const range = this.ranges[middle];
            if (code < range[0])
                high = middle;
            else if (code > range[1])
                low = middle + 1;
            else
                return true;
        }
        return false;
    }
    /** The set must not be empty. */
    draw(drawing) {
        const { random } = drawing;
        this.favourites ??= this.findFavourites();
        const { plain, printable, edges } = this.favourites;
        if (edges.length === 1)
            return edges[0];
        if (random.oneIn(2) && drawing.wantsEdge())
            return random.pick(edges);
        if (this.usual !== undefined)
            return this.usual;
        if (plain.length > 0 && !random.oneIn(3))
            return random.pick(plain);
        if (printable.length > 0 && !(drawing.extreme && random.oneIn(4)))
            return random.pick(printable);
        const [first, last] = random.pick(this.ranges);
        return String.fromCodePoint(first + random.below(last - first + 1));
    }
    findFavourites() {
        const members = (texts) => texts.filter((text) => this.has(text.codePointAt(0)));
        const ends = this.ranges.slice(0, 20).flatMap((range) => range.map((code) => String.fromCodePoint(code)));
        return {
            plain: members(ASCII.filter((text) => /[a-z\d]/i.test(text))),
            printable: members(ASCII.filter((text) => /[ -~\t\n]/.test(text))),
            edges: [...new Set([...ends, ...members([..." \t\n\r\"'\\", ..._awkward_js__WEBPACK_IMPORTED_MODULE_0__/* .UNICODE */ .k5])])],
        };
    }
}
const ANY_CHARACTER = new Characters(SCALARS);
const WORD_CHARACTERS = Characters.of(ASCII.filter((text) => /\w/.test(text)).join(""));
const classes = new Map();
/** The characters that a class such as `\s` or `\p{Lu}` stands for, according to the engine's own tables. */
function charactersMatching(source) {
    let found = classes.get(source);
    if (!found) {
        const pattern = new RegExp(source, "u");
        const ranges = [];
        // Only a Unicode property tells characters beyond the first plane apart.
        const end = /^\\p/i.test(source) ? 0x10ffff : 0x10000;
        for (let code = 0; code <= end; code++) {
            if (!pattern.test(String.fromCodePoint(code)))
                continue;
            const previous = ranges.at(-1);
            const last = code === end ? 0x10ffff : code;
            if (previous?.[1] === code - 1)
                previous[1] = last;
            else
                ranges.push([code, last]);
        }
        found = new Characters(ranges);
        classes.set(source, found);
    }
    return found;
}


/***/ }),

/***/ 30902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ Deriver)
/* harmony export */ });
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19718);

const MAX_COST = 1_000_000;
const MAX_DEPTH = 60;
const DERIVED = ["character", "sequence", "choice", "repeat", "rule"];
const IMPOSSIBLE = { shortest: Infinity, longest: Infinity, cost: Infinity };
/** Zero times infinity is zero here: no copies of anything, or any number of nothing. */
const product = (a, b) => (a === 0 || b === 0 ? 0 : a * b);
const lengthOf = (text) => (/[\ud800-\udbff]/.test(text) ? [...text].length : text.length);
class Deriver {
    term;
    extents = new Map();
    rules = new Map();
    constructor(term) {
        this.term = term;
        // A rule starts as impossible, and gets cheaper as the rules that it uses are settled.
        for (let changed = true; changed;) {
            const known = this.rules.size;
            this.extents.clear();
            this.extent(term);
            changed = false;
            for (const [rule, before] of this.rules) {
                const { shortest, cost } = this.extent(rule.body);
                if (shortest >= before.shortest && cost + 1 >= before.cost)
                    continue;
                this.rules.set(rule, { shortest, longest: Infinity, cost: cost + 1 });
                changed = true;
            }
            changed ||= this.rules.size > known;
        }
    }
    /** False if no text matches, or none of a size that could be drawn. */
    get possible() {
        return this.extent(this.term).cost <= MAX_COST;
    }
    /** Whether every text that it draws matches. */
    get isExact() {
        return [...this.extents.keys()].every(({ kind }) => DERIVED.includes(kind));
    }
    /** Aims at a length from `min` to `max` code points. */
    draw(drawing, min = 0, max = Infinity) {
        return this.possible ? this.derive(drawing, this.term, min, max, 0) : undefined;
    }
    extent(term) {
        let extent = this.extents.get(term);
        if (!extent) {
            extent = this.measure(term);
            this.extents.set(term, extent);
        }
        return extent;
    }
    measure(term) {
        switch (term.kind) {
            case "character":
                return term.set.ranges.length === 0 ? IMPOSSIBLE : { shortest: 1, longest: 1, cost: 1 };
            case "sequence":
                return term.items
                    .map((item) => this.extent(item))
                    .reduce((a, b) => ({
                    shortest: a.shortest + b.shortest,
                    longest: a.longest + b.longest,
                    cost: a.cost + b.cost,
                }), { shortest: 0, longest: 0, cost: 1 });
            case "choice":
                return term.options
                    .map((option) => this.extent(option))
                    .reduce((a, b) => ({
                    shortest: Math.min(a.shortest, b.shortest),
                    longest: Math.max(a.longest, b.longest),
                    cost: Math.min(a.cost, b.cost),
                }));
            case "repeat": {
                const { shortest, longest, cost } = this.extent(term.item);
                const { min, max } = term;
                return {
                    shortest: product(min, shortest),
                    longest: product(max, longest),
                    cost: 1 + product(min, cost),
                };
            }
            case "rule":
                if (!this.rules.has(term))
                    this.rules.set(term, IMPOSSIBLE);
                return this.rules.get(term);
            default:
                return { shortest: 0, longest: 0, cost: 1 };
        }
    }
    derive(drawing, term, min, max, depth) {
        if (depth > MAX_DEPTH)
            drawing.fuel = 0;
        switch (term.kind) {
            case "character":
                return term.set.draw(drawing);
            case "sequence":
                return this.concatenate(drawing, term.items, min, max, depth);
            case "choice":
                return this.derive(drawing, this.choose(drawing, term.options, min, max), min, max, depth);
            case "repeat":
            case "rule": {
                const earlier = drawing.echo(term);
                if (earlier !== undefined && earlier.length >= min && earlier.length <= Math.min(max, 100)) {
                    drawing.fuel -= earlier.length;
                    return earlier;
                }
                // A grammar spends several rules on one character, and a rule is less than a value of a schema.
                drawing.fuel -= 0.25;
                const text = term.kind === "rule"
                    ? this.derive(drawing, term.body, min, max, depth + 1)
                    : this.repeat(drawing, term, min, max, depth);
                return drawing.remember(term, text);
            }
            default:
                return "";
        }
    }
    choose(drawing, options, min, max) {
        const cheapest = options.reduce((least, option) => Math.min(least, this.extent(option).cost), Infinity);
        const usable = options.filter((option) => this.extent(option).cost <= (drawing.fuel > 0 ? MAX_COST : cheapest));
        const fitting = usable.filter((option) => this.extent(option).shortest <= max && this.extent(option).longest >= min);
        return drawing.random.pick(fitting.length > 0 ? fitting : usable);
    }
    /** Each item gets the lengths that leave the rest able to bring the whole within `min` and `max`. */
    concatenate(drawing, items, min, max, depth) {
        let text = "";
        if (min <= 0 && max === Infinity) {
            for (const item of items)
                text += this.derive(drawing, item, 0, max, depth);
            return text;
        }
        const rest = [{ shortest: 0, longest: 0 }];
        for (const item of items.slice(1).reverse()) {
            const [after, { shortest, longest }] = [rest.at(-1), this.extent(item)];
            rest.push({ shortest: after.shortest + shortest, longest: after.longest + longest });
        }
        let length = 0;
        for (const item of items) {
            const { shortest, longest } = rest.pop();
            const part = this.derive(drawing, item, Math.max(0, min - length - longest), max - length - shortest, depth);
            length += lengthOf(part);
            text += part;
        }
        return text;
    }
    repeat(drawing, term, min, max, depth) {
        const { random } = drawing;
        const { item } = term;
        const { shortest, longest, cost } = this.extent(item);
        if (cost > MAX_COST || longest === 0)
            return "";
        const needed = min <= 0 ? 0 : Math.max(1, Math.ceil(min / longest));
        // Out of fuel, a length to reach must not keep a recursion going.
        const fewest = Math.min(term.max, Math.max(term.min, depth > MAX_DEPTH ? 0 : needed));
        const most = Math.max(fewest, Math.min(term.max, shortest === 0 ? Infinity : Math.floor(max / shortest)));
        if (item.kind === "character" && most > 1 && random.oneIn(3)) {
            const text = realistic(drawing, item.set);
            if (text.length >= fewest && text.length <= most)
                return text.join("");
        }
        const count = drawing.count(fewest, most);
        if (item.kind !== "character")
            drawing.fuel -= count / 4;
        if (count > 1 && longest === 1 && random.oneIn(3) && drawing.wantsEdge()) {
            return this.derive(drawing, item, 1, 1, depth).repeat(count);
        }
        return this.concatenate(drawing, new Array(count).fill(item), min, max, depth);
    }
}
/** What the set allows of a number or a free text, so that `\d+` meets 255 and `.*` meets words. */
function realistic(drawing, set) {
    const text = set.has(0x61) || set.has(0x41) ? (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .drawString */ .Sj)(drawing) : (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .drawInteger */ .DI)(drawing);
    return [...text].filter((character) => set.has(character.codePointAt(0)));
}


/***/ }),

/***/ 15832:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Matcher),
/* harmony export */   g: () => (/* binding */ TooCostly)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55477);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85771);
/**
 * Tells whether a text matches a term, without backtracking. Each rule becomes an automaton, and Earley's
 * algorithm runs them, so ambiguity and left recursion are fine. A regular expression has no rules, and for
 * it this is Thompson's simulation, in linear time. Grammars need the algorithm anyway, and RE2 would refuse
 * the lookarounds and the counts above 1,000 that schemas use.
 */


const MAX_STATES = 500_000;
/** An ambiguous grammar takes cubic time, so a match gets this many steps and some more for each character. */
const BASE_STEPS = 5_000_000;
const STEPS_PER_CHARACTER = 500;
/** A match ran out of steps, and has no answer. */
class TooCostly extends Error {
}
class State {
    id;
    next;
    set;
    inner;
    assertion;
    /** The last column that reached this state, and from which origin: all that a regular expression needs. */
    column = -1;
    origin = -1;
    constructor(id, next, 
    /** Passed by reading one of these. */
    set, 
    /** Passed by matching this automaton, or with `assertion`, by what it finds. */
    inner, assertion) {
        this.id = id;
        this.next = next;
        this.set = set;
        this.inner = inner;
        this.assertion = assertion;
    }
}
class Matcher {
    states = 0;
    columns = 0;
    rules = new Map();
    main;
    constructor(term) {
        this.main = this.automaton(term);
    }
    /** Whether the whole text matches. Throws `TooCostly`. */
    matches(text) {
        const codes = [];
        for (const character of text)
            codes.push(character.codePointAt(0));
        const run = { codes, stepsLeft: BASE_STEPS + STEPS_PER_CHARACTER * codes.length, behind: new Map() };
        return this.ends(run, this.main, 0, false).at(-1) === codes.length;
    }
    state(next, set, inner, assertion) {
        if (this.states >= MAX_STATES) {
            throw new _term_js__WEBPACK_IMPORTED_MODULE_1__/* .TermError */ .PY("its counts multiply to more than can be matched; lower them, or repeat without a limit");
        }
        return new State(this.states++, next, set, inner, assertion);
    }
    automaton(term, rule) {
        const end = this.state([]);
        const automaton = { start: end, end };
        if (rule)
            this.rules.set(rule, automaton);
        automaton.start = this.build(term, end);
        return automaton;
    }
    /** The state from which matching `term` leads to `next`. */
    build(term, next) {
        switch (term.kind) {
            case "character":
                return this.state([next], term.set);
            case "sequence":
                return term.items.reduceRight((after, item) => this.build(item, after), next);
            case "choice":
                return this.state(term.options.map((option) => this.build(option, next)));
            case "repeat": {
                let start = next;
                if (term.max === Infinity) {
                    start = this.state([next]);
                    start.next.push(this.build(term.item, start));
                }
                else {
                    for (let i = term.min; i < term.max; i++)
                        start = this.state([this.build(term.item, start), next]);
                }
                // The extra state makes a huge count of nothing meet the limit too.
                for (let i = 0; i < term.min; i++)
                    start = this.state([this.build(term.item, start)]);
                return start;
            }
            case "rule":
                return this.state([next], undefined, this.rules.get(term) ?? this.automaton(term.body, term));
            case "lookahead":
                return this.state([next], undefined, this.automaton(term.body), term);
            case "lookbehind":
                return this.state([next], undefined, this.automaton((0,_term_js__WEBPACK_IMPORTED_MODULE_1__/* .sequence */ .K2)([_term_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_TEXT */ .hm, term.body])), term);
            default:
                return this.state([next], undefined, undefined, term);
        }
    }
    holds(run, assertion, inner, at) {
        const { codes, behind } = run;
        switch (assertion.kind) {
            case "start":
                return at === 0;
            case "end":
                return at === codes.length;
            case "boundary":
                return ((_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_CHARACTERS */ .C5.has(codes[at - 1] ?? -1) !== _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .WORD_CHARACTERS */ .C5.has(codes[at] ?? -1)) !==
                    assertion.negate);
            case "lookahead":
                return this.ends(run, inner, at, true).length > 0 !== assertion.negate;
            case "lookbehind":
                if (!behind.has(inner))
                    behind.set(inner, new Set(this.ends(run, inner, 0, false)));
                return behind.get(inner)?.has(at) !== assertion.negate;
        }
    }
    /** The positions, in order, at which a match that starts at `from` can end. */
    ends(run, automaton, from, firstOnly) {
        const ends = [];
        /** What goes on when a rule ends, by the key of its last state and the position at which it started. */
        const callers = new Map();
        const keyOf = (state, origin) => origin * this.states + state.id;
        let pending = [[automaton.start, from]];
        for (let at = from; pending.length > 0; at++) {
            const column = this.columns++;
            const code = run.codes[at] ?? -1;
            const advanced = [];
            let others;
            for (let item = pending.pop(); item; item = pending.pop()) {
                if (--run.stepsLeft < 0)
                    throw new TooCostly();
                const state = item[0];
                const origin = item[1];
                if (state.column !== column) {
                    state.column = column;
                    state.origin = origin;
                }
                else {
                    if (state.origin === origin || others?.has(keyOf(state, origin)))
                        continue;
                    others ??= new Set();
                    others.add(keyOf(state, origin));
                }
                const { set, inner, assertion, next } = state;
                if (set) {
                    if (set.has(code))
                        advanced.push([next[0], origin]);
                }
                else if (assertion) {
                    if (this.holds(run, assertion, inner, at))
                        pending.push([next[0], origin]);
                }
                else if (inner) {
                    const caller = [next[0], origin];
                    const key = keyOf(inner.end, at);
                    const waiting = callers.get(key);
                    if (waiting)
                        waiting.push(caller);
                    else
                        callers.set(key, [caller]);
                    pending.push([inner.start, at]);
                    // The rule may have matched nothing here already, before this caller was waiting.
                    if ((inner.end.column === column && inner.end.origin === at) || others?.has(key))
                        pending.push(caller);
                }
                else if (state === automaton.end) {
                    ends.push(at);
                    if (firstOnly)
                        return ends;
                }
                else if (next.length === 0) {
                    for (const caller of callers.get(keyOf(state, origin)) ?? [])
                        pending.push(caller);
                }
                else {
                    for (const after of next)
                        pending.push([after, origin]);
                }
            }
            pending = advanced;
        }
        return ends;
    }
}


/***/ }),

/***/ 85771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   PY: () => (/* binding */ TermError),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   hm: () => (/* binding */ ANY_TEXT),
/* harmony export */   wg: () => (/* binding */ EMPTY)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55477);

const EMPTY = { kind: "sequence", items: [] };
const ANY_TEXT = {
    kind: "repeat",
    item: { kind: "character", set: _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_CHARACTER */ .J },
    min: 0,
    max: Infinity,
};
const sequence = (items) => items.length === 1 ? items[0] : { kind: "sequence", items };
const choice = (options) => options.length === 1 ? options[0] : { kind: "choice", options };
/** A pattern or grammar that cannot be used. The message is a phrase to put after its name. */
class TermError extends Error {
}


/***/ }),

/***/ 59885:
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

/***/ 47098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KM: () => (/* binding */ realDrawer),
/* harmony export */   QX: () => (/* binding */ integerDrawer),
/* harmony export */   p6: () => (/* binding */ decimalDrawer)
/* harmony export */ });
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11587);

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

/***/ 19718:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DI: () => (/* binding */ drawInteger),
/* harmony export */   Gt: () => (/* binding */ drawBytes),
/* harmony export */   Sj: () => (/* binding */ drawString)
/* harmony export */ });
/* harmony import */ var _awkward_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79234);
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59885);
/* harmony import */ var _exact_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11587);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47098);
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
const CASES = [(text) => text.toUpperCase(), (text) => text.toLowerCase(), capitalize];
const recase = ({ random }, text) => random.pick(CASES)(text);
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


/***/ })

};

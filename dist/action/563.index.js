export const id = 563;
export const ids = [563];
export const modules = {

/***/ 48423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ WORD_CHARACTERS),
/* harmony export */   J: () => (/* binding */ ANY_CHARACTER),
/* harmony export */   PZ: () => (/* binding */ Characters),
/* harmony export */   cm: () => (/* binding */ charactersMatching)
/* harmony export */ });
/* harmony import */ var _awkward_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24925);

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

/***/ 3068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ Deriver)
/* harmony export */ });
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4076);

const MAX_COST = 1_000_000;
const MAX_DEPTH = 60;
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

/***/ 53694:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ Matcher),
/* harmony export */   g: () => (/* binding */ TooCostly)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48423);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25069);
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

/***/ 25069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   PY: () => (/* binding */ TermError),
/* harmony export */   Yq: () => (/* binding */ choice),
/* harmony export */   hm: () => (/* binding */ ANY_TEXT),
/* harmony export */   wg: () => (/* binding */ EMPTY)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48423);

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


/***/ })

};

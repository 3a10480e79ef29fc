export const id = 9135;
export const ids = [9135,9151];
export const modules = {

/***/ 9234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SZ: () => (/* binding */ BYTE_SEQUENCES),
/* harmony export */   Sx: () => (/* binding */ SYNTAX),
/* harmony export */   T0: () => (/* binding */ PUNCTUATION),
/* harmony export */   TS: () => (/* binding */ ONE_OF_EACH),
/* harmony export */   VH: () => (/* binding */ CONTROLS),
/* harmony export */   XE: () => (/* binding */ WHITE_SPACE),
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
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
/** Libraries disagree on which of these are white space. */
const WHITE_SPACE = [
    ..."\t\n\v\f\r \x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000\ufeff",
    ...range(0x1c, 0x1f),
    ...range(0x2000, 0x200b),
];
const CONTROLS = [...range(0, 0x1f), "\x7f"];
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

/***/ 175:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Drawing),
/* harmony export */   h: () => (/* binding */ drawWith)
/* harmony export */ });
/* harmony import */ var _random_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3190);
/* harmony import */ var _values_exact_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1587);


/** The first cases stay small, so that a plain difference shows before a huge count stalls a side. */
const GENTLE_CASES = 200;
const NO_CONSTANTS = { numbers: [], texts: [] };
/** An ordinary value, as in the first cases, for use in a search that has its own random choices. */
function drawWith(random, draw) {
    return draw(new Drawing(BigInt(random.below(2 ** 32)), 0, 0, NO_CONSTANTS));
}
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
        const random = new _random_js__WEBPACK_IMPORTED_MODULE_0__/* .Random */ .o([Number(seed & 0xffffffffn), Number(seed >> 32n), caseNumber, attempt]);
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
            this.remember("number", (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_1__/* .whole */ .Dt)(length));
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


/***/ }),

/***/ 3190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Random)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** After so many, seeds that differ in one bit give unrelated choices. */
const MIXING_ROUNDS = 15;
/** Seeded random choices: the sfc32 generator, which needs only 32-bit arithmetic. */
class Random {
    state = new Int32Array(4);
    /** Four numbers are the quicker seed, since a text is hashed. */
    constructor(seed) {
        if (typeof seed === "string")
            this.reseed(seed);
        else {
            this.state.set(seed);
            for (let round = 0; round < MIXING_ROUNDS; round++)
                this.fraction();
        }
    }
    /** From here on, it makes the choices of a new one with this seed. */
    reseed(seed) {
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(seed).digest();
        this.state.set([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
    }
    /** One that makes the same choices from here on. */
    fork() {
        const copy = new Random([0, 0, 0, 0]);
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


/***/ }),

/***/ 8566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRegex: () => (/* binding */ readRegex)
/* harmony export */ });
/* harmony import */ var _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1895);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5477);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5771);



// 2025 adds flags inside a pattern, which terms have no form for.
const parser = new _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpParser */ .HA({ ecmaVersion: 2024 });
/** Syntax of other dialects that has no spelling here. Some would be taken for plain text. */
const FOREIGN = [
    [/\[:\^?[a-z]+:\]/, "a POSIX class is not supported; list its characters, as in [a-zA-Z]"],
    [/\(\?[a-z-]+[):]/, "flags are not supported; for either case write both, as in [aA]"],
    [/\{,\d+\}/, "a count needs its minimum, as in {0,5}"],
];
/** Python's and Rust's spellings of what JavaScript has too. */
const SPELLINGS = { "(?P<": "(?<", "\\A": "^", "\\Z": "$", "\\z": "$" };
const TOKEN = /\\[pPu]\{[^}]*\}|\\.|\(\?P<|\{\d+(,\d*)?\}|./gsu;
const IS_SET = /^\\[dswp]/i;
/** A fault at an offset of the text that was parsed. */
class Fault extends Error {
    offset;
    constructor(offset, why) {
        super(why);
        this.offset = offset;
    }
}
/**
 * Unicode mode forbids what other engines take for plain characters: escaped punctuation, a lone bracket,
 * and a dash beside a class such as `\w`. Gives each token with a spelling that it allows.
 */
function respelled(source) {
    const tokens = source.match(TOKEN) ?? [];
    let inClass = false;
    return tokens.map((token, at) => {
        const isLone = inClass
            ? token === "-" && [tokens[at - 1], tokens[at + 1]].some((near) => IS_SET.test(near ?? ""))
            : /^[\]{}]$/.test(token);
        const spelling = inClass ? undefined : SPELLINGS[token];
        inClass = inClass ? token !== "]" : token === "[";
        const plain = isLone ? token : /^\\([^a-zA-Z\d])$/u.exec(token)?.[1];
        return [token, plain ? `\\u{${plain.codePointAt(0)?.toString(16)}}` : (spelling ?? token)];
    });
}
function parse(source) {
    try {
        return parser.parsePattern(source, 0, source.length, { unicode: true });
    }
    catch (error) {
        if (error instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk)
            return error;
        throw error instanceof RangeError ? new _term_js__WEBPACK_IMPORTED_MODULE_2__/* .TermError */ .PY("its groups are nested too deeply") : error;
    }
}
const unsupported = (node, what) => new Fault(node.start, `${what} ${node.raw} is not supported`);
function charactersOf(node) {
    switch (node.type) {
        case "Character":
            return new _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .Characters */ .PZ([[node.value, node.value]]);
        case "CharacterClassRange":
            return new _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .Characters */ .PZ([[node.min.value, node.max.value]]);
        case "CharacterSet":
            try {
                return (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .charactersMatching */ .cm)(node.raw);
            }
            catch {
                throw unsupported(node, "in this version of Node, the property");
            }
        case "CharacterClass": {
            const set = new _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .Characters */ .PZ(node.elements.flatMap((element) => charactersOf(element).ranges));
            return node.negate ? set.complement() : set;
        }
        default:
            throw unsupported(node, "the construct");
    }
}
const termOfAll = (alternatives) => (0,_term_js__WEBPACK_IMPORTED_MODULE_2__/* .choice */ .Yq)(alternatives.map(({ elements }) => (0,_term_js__WEBPACK_IMPORTED_MODULE_2__/* .sequence */ .K2)(elements.map(termOf))));
function termOf(node) {
    switch (node.type) {
        case "Group":
        case "CapturingGroup":
            return termOfAll(node.alternatives);
        case "Quantifier":
            return { kind: "repeat", item: termOf(node.element), min: node.min, max: node.max };
        case "Backreference":
            throw unsupported(node, "the backreference");
        case "Assertion":
            if (node.kind === "word")
                return { kind: "boundary", negate: node.negate };
            if (node.kind !== "lookahead" && node.kind !== "lookbehind")
                return { kind: node.kind };
            return { kind: node.kind, negate: node.negate, body: termOfAll(node.alternatives) };
        default:
            return { kind: "character", set: charactersOf(node) };
    }
}
/** Reads a JavaScript regular expression that has no flags but `u`. */
function readRegex(source) {
    const errorAt = (offset, why) => new _term_js__WEBPACK_IMPORTED_MODULE_2__/* .TermError */ .PY(`at character ${Math.min(offset + 1, source.length)}, ${why}`);
    let pattern = parse(source);
    let tokens = [];
    if (pattern instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk) {
        for (const [syntax, advice] of FOREIGN)
            if (syntax.test(source))
                throw errorAt(source.search(syntax), advice);
        tokens = respelled(source);
        pattern = parse(tokens.map(([, allowed]) => allowed).join(""));
    }
    try {
        if (!(pattern instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk))
            return termOfAll(pattern.alternatives);
        const why = pattern.message.slice(pattern.message.lastIndexOf(": ") + 2);
        throw new Fault(pattern.index, why.charAt(0).toLowerCase() + why.slice(1));
    }
    catch (error) {
        if (!(error instanceof Fault))
            throw error;
        let [end, offset] = [0, error.offset];
        for (const [written, allowed] of tokens) {
            end += allowed.length;
            if (end <= error.offset)
                offset += written.length - allowed.length;
        }
        throw errorAt(offset, error.message);
    }
}


/***/ }),

/***/ 9151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   textSpace: () => (/* binding */ textSpace)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(902);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5832);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5771);




/** The texts that match the whole of the term that `read` gives. */
function textSpace(name, read) {
    let matcher;
    let deriver;
    try {
        const term = read();
        matcher = new _match_js__WEBPACK_IMPORTED_MODULE_2__/* .Matcher */ .P(term);
        deriver = new _derive_js__WEBPACK_IMPORTED_MODULE_1__/* .Deriver */ .M(term);
        if (!deriver.possible) {
            throw new _term_js__WEBPACK_IMPORTED_MODULE_3__/* .TermError */ .PY("no text of a usable size matches it. Look for an empty class, or a rule that never ends");
        }
    }
    catch (error) {
        throw error instanceof _term_js__WEBPACK_IMPORTED_MODULE_3__/* .TermError */ .PY ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`cannot use ${name}: ${error.message}`) : error;
    }
    const draw = (drawing) => deriver.draw(drawing);
    return {
        name,
        draw,
        isExact: deriver.isExact,
        declared: { types: new Set(["string"]), draw },
        objection(input) {
            if (typeof input !== "string")
                return "it is not a text";
            try {
                return matcher.matches(input) ? undefined : "it does not match from start to end";
            }
            catch (error) {
                if (error instanceof _match_js__WEBPACK_IMPORTED_MODULE_2__/* .TooCostly */ .g)
                    return "it can be matched in too many ways to check at this length";
                throw error;
            }
        },
    };
}


/***/ }),

/***/ 4386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   witnessesOf: () => (/* binding */ witnessesOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _drawing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(175);
/* harmony import */ var _random_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3190);
/* harmony import */ var _regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8566);
/* harmony import */ var _space_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9151);
/** Texts on which some regular expressions part ways, such as the old and the new one of a changed line. */





const MOST_PATTERNS = 12;
const DRAWS = 300;
const KEPT_ALIKE = 3;
const LONGEST = 64;
function spaceOf(pattern) {
    try {
        return [(0,_space_js__WEBPACK_IMPORTED_MODULE_4__.textSpace)(pattern, () => (0,_regex_js__WEBPACK_IMPORTED_MODULE_3__.readRegex)(pattern))];
    }
    catch (error) {
        // It is in another dialect, or only a part of a pattern.
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL)
            return [];
        throw error;
    }
}
/** A few for each set of the patterns that match one text. Those that the fewest match come first. */
function witnessesOf(patterns) {
    const spaces = [...new Set(patterns)].slice(0, MOST_PATTERNS).flatMap(spaceOf);
    const random = new _random_js__WEBPACK_IMPORTED_MODULE_2__/* .Random */ .o("witnesses");
    const byMatches = new Map();
    for (const { draw } of spaces) {
        for (let count = 0; count < DRAWS; count++) {
            const text = (0,_drawing_js__WEBPACK_IMPORTED_MODULE_1__/* .drawWith */ .h)(random, draw);
            if (typeof text !== "string" || text.length > LONGEST)
                continue;
            const matches = spaces.flatMap((space, at) => (space.objection(text) ? [] : at)).join();
            const alike = byMatches.get(matches) ?? new Set();
            if (matches && alike.size < KEPT_ALIKE)
                byMatches.set(matches, alike.add(text));
        }
    }
    return [...byMatches].sort(([a], [b]) => a.length - b.length).flatMap(([, texts]) => [...texts]);
}


/***/ }),

/***/ 1587:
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
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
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
    if (limits.lower.length + limits.upper.length + limits.steps.length === 0)
        return undefined;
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


/***/ })

};

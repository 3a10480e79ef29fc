export const id = 7709;
export const ids = [7709];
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

/***/ 5612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   Dq: () => (/* binding */ characterCount),
/* harmony export */   q$: () => (/* binding */ lengthIn),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4445);
/** The ways in which a number in an input may state the length of a string or an array beside it. */


const ASTRAL = /[\u{10000}-\u{10ffff}]/u;
const isSequence = (value) => typeof value === "string" || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value);
/** Counts code points. */
function characterCount(text) {
    if (!ASTRAL.test(text))
        return text.length;
    let length = 0;
    for (let at = 0; at < text.length; at += text.codePointAt(at) > 0xffff ? 2 : 1)
        length++;
    return length;
}
/** An array's length is its number of items, in any unit. Undefined unless the value is a sequence. */
function lengthIn(unit, value) {
    if (typeof value !== "string")
        return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? value.length : undefined;
    if (unit === "characters")
        return characterCount(value);
    if (unit === "utf-8")
        return Buffer.byteLength(value);
    return unit === "utf-16" ? value.length : value.length >> 1;
}
/** The units worth telling apart for this value, likeliest first. */
function unitsOf(value) {
    if (typeof value !== "string")
        return ["characters"];
    if (Buffer.byteLength(value) === value.length)
        return (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .isHex */ .qv)(value) ? ["characters", "hex pairs"] : ["characters"];
    return ASTRAL.test(value) ? ["characters", "utf-8", "utf-16"] : ["characters", "utf-8"];
}


/***/ }),

/***/ 8517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Dictionary),
/* harmony export */   k: () => (/* binding */ tokensOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
/* harmony import */ var _prefixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3409);
/* harmony import */ var _reservoir_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5620);



const MAX_TOKEN_LENGTH = 24;
/** Only the start of a large value is read for tokens. */
const MAX_VALUES_READ = 64;
const MAX_TEXT_READ = 400;
const TOKEN = /[\p{L}_][\p{L}\p{N}_]*|\d+|[^\p{L}\p{N}\s]+/gu;
/** Words joined by punctuation, as in the examples that messages give. */
const COMPOUND = /\b\w+(?:[^\w\s"'`]\w+)+/g;
const NUMBER = /0x[\da-f]{1,13}\b|-?\d{1,15}/gi;
function tokensOf(values, withKeys) {
    const tokens = { words: [], numbers: [] };
    const queue = values.slice(0, MAX_VALUES_READ);
    for (const value of queue) {
        if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP) {
            if (Number.isFinite(Number(value.text)))
                tokens.numbers.push(Number(value.text));
        }
        else if (typeof value === "string") {
            const text = value.slice(0, MAX_TEXT_READ);
            tokens.words.push(value, ...(text.match(TOKEN) ?? []), ...(text.match(COMPOUND) ?? []));
            tokens.numbers.push(...(text.match(NUMBER) ?? []).map(Number));
        }
        else {
            queue.push(...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(value).slice(0, MAX_VALUES_READ - queue.length));
            if (withKeys && value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5) {
                tokens.words.push(...value.members.slice(0, MAX_VALUES_READ).map(([key]) => key));
            }
        }
    }
    return { words: tokens.words.filter(isToken).map(detached), numbers: tokens.numbers };
}
const isToken = (text) => text.length > 0 && text.length <= MAX_TOKEN_LENGTH;
/** A slice of a string keeps the whole of it alive, and that may be a response of megabytes. */
const detached = (text) => (text.length > 12 ? text.split("").join("") : text);
/** Tokens to build inputs from. Each source has its own reservoir, so that none crowds out another. */
class Dictionary {
    random;
    fromInputs = new _reservoir_js__WEBPACK_IMPORTED_MODULE_1__/* .Reservoir */ .A(256);
    fromResults = new _reservoir_js__WEBPACK_IMPORTED_MODULE_1__/* .Reservoir */ .A(256);
    fromEdits = new _reservoir_js__WEBPACK_IMPORTED_MODULE_1__/* .Reservoir */ .A(256);
    numbers = new _reservoir_js__WEBPACK_IMPORTED_MODULE_1__/* .Reservoir */ .A(128);
    constructor(random) {
        this.random = random;
    }
    learnInput(input) {
        this.learn(tokensOf([input], false), this.fromInputs);
    }
    learnResults(tokens) {
        this.learn(tokens, this.fromResults);
    }
    /** Keeps the text that an edit put in, alone and with a neighbour, as it led somewhere new. */
    learnEdit(before, after) {
        const [start, end] = (0,_prefixes_js__WEBPACK_IMPORTED_MODULE_2__/* .changedSpan */ .Nj)(before, after);
        const reach = this.random.below(3);
        for (const token of [after.slice(start, end), after.slice(Math.max(0, start - reach), end + 2 - reach)]) {
            if (token.length > 1 && isToken(token))
                this.fromEdits.add(detached(token), this.random);
        }
    }
    word() {
        const { items } = this.random.pick([this.fromInputs, this.fromResults, this.fromEdits]);
        return this.random.pick(items) ?? this.random.pick(this.fromInputs.items) ?? "a";
    }
    number() {
        return this.random.pick(this.numbers.items) ?? 0;
    }
    learn(tokens, reservoir) {
        for (const word of tokens.words)
            reservoir.add(word, this.random);
        for (const number of tokens.numbers)
            this.numbers.add(number, this.random);
    }
}


/***/ }),

/***/ 6110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cf: () => (/* binding */ otherSite),
/* harmony export */   H_: () => (/* binding */ boundaryLength),
/* harmony export */   UT: () => (/* binding */ weightAt)
/* harmony export */ });
function weightAt({ weight }, field) {
    return typeof weight === "number" ? weight : weight(field);
}
/** Another site of the input that passes the test, and is neither inside nor around the chosen one. */
function otherSite({ random, site, sites }, test) {
    const others = sites.filter((other) => other !== site && test(other));
    if (others.length === 0)
        return undefined;
    const namesakes = others.length > 1 && random.oneIn(2) ? others.filter(({ field }) => field.name === site.field.name) : [];
    const other = random.pick(namesakes.length > 0 ? namesakes : others);
    return other && !other.contains(site) && !site.contains(other) ? other : undefined;
}
/** A length at which limits tend to lie: by a power of two, or by a number that the function has shown. */
function boundaryLength({ random, dictionary }) {
    const shown = Math.floor(Math.abs(dictionary.number()));
    // Long inputs are slow everywhere, so they are rare.
    const power = 1 << (random.oneIn(32) ? 8 + random.small(8) : 2 + random.below(7));
    return Math.max(0, (shown <= 1024 && random.oneIn(3) ? shown : power) + random.below(4) - 1);
}


/***/ }),

/***/ 7709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ Draft),
  j: () => (/* binding */ Mutator)
});

// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/domain/drawing.ts
var drawing = __webpack_require__(175);
// EXTERNAL MODULE: ./core/domain/numbers.ts
var domain_numbers = __webpack_require__(8375);
// EXTERNAL MODULE: ./core/domain/spread.ts
var spread = __webpack_require__(5710);
;// CONCATENATED MODULE: ./core/domain/objects.ts
/** Tells from the samples in one field whether its objects are records, tables, variants or nodes. */


const MAX_NODES_SEARCHED = 2000;
const keysOf = ({ members }) => JSON.stringify(members.map(([key]) => key).sort());
function layoutOf(objects) {
    const counts = new Map();
    for (const { members } of objects) {
        for (const [key] of (0,spread/* spread */.i)(members, 512))
            counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    const keys = [...counts.keys()];
    const optional = keys.filter((key) => counts.get(key) < objects.length);
    const required = keys.filter((key) => counts.get(key) >= objects.length);
    const tag = optional.length > 0 ? required.slice(0, 16).find((key) => isTag(key, objects)) : undefined;
    return {
        keys: new Set(keys),
        optional: tag === undefined ? optional : [],
        open: required.length === 0 && keys.length > 2,
        tag,
    };
}
function isTag(key, objects) {
    const variants = new Map();
    for (const object of objects) {
        const value = object.get(key);
        if (typeof value !== "string")
            return false;
        const keys = keysOf(object);
        if ((variants.get(value) ?? keys) !== keys)
            return false;
        variants.set(value, keys);
    }
    // A member that hardly ever repeats decides the rest only by chance.
    return variants.size <= objects.length * 0.6;
}
/** The objects inside these that have the same keys as the first: the inner nodes of a tree. */
function nestedLike(objects) {
    const [first] = objects;
    const keys = first ? keysOf(first) : "";
    const nodes = [];
    const queue = (0,spread/* spread */.i)(objects, 64).flatMap((object) => (0,spread/* spread */.i)((0,json_value/* childrenOf */.LU)(object), 16));
    for (const value of queue) {
        const sameSize = value instanceof json_value/* JsonObject */.Y5 && value.members.length === first?.members.length;
        if (sameSize && keysOf(value) === keys)
            nodes.push(value);
        if (queue.length < MAX_NODES_SEARCHED)
            queue.push(...(0,spread/* spread */.i)((0,json_value/* childrenOf */.LU)(value), 16));
    }
    return { keys, nodes };
}

// EXTERNAL MODULE: ./core/domain/prefixes.ts
var prefixes = __webpack_require__(3409);
// EXTERNAL MODULE: ./core/domain/random.ts
var domain_random = __webpack_require__(3190);
// EXTERNAL MODULE: ./core/domain/lengths.ts
var lengths = __webpack_require__(5612);
;// CONCATENATED MODULE: ./core/domain/ties.ts
/** Relations between two members that hold in every sample, and so are probably required. */



const MIN_SAMPLES = 4;
const MAX_KEYS = 24;
/** One unit serves, as they all agree on arrays and on ASCII, and this one costs nothing to measure. */
const TIE_UNIT = "utf-16";
const rangeOf = (numbers) => Math.max(...numbers) - Math.min(...numbers);
/** For each key, the members that follow it. */
function tiesOf(all, keys) {
    const ties = new Map();
    if (all.length < MIN_SAMPLES || keys.size > MAX_KEYS)
        return ties;
    const objects = (0,spread/* spread */.i)(all, 64);
    const columns = [...keys].map((key) => {
        const values = objects.map((object) => object.get(key));
        const numbers = values.map((value) => (value instanceof json_value/* JsonNumber */.WP ? Number(value.text) : Number.NaN));
        return { key, numbers, lengths: values.map((value) => (0,lengths/* lengthIn */.q$)(TIE_UNIT, value)) };
    });
    for (const leader of columns) {
        const followers = columns.flatMap(({ key, numbers }) => {
            if (key === leader.key)
                return [];
            if (numbers.every((number, i) => number === leader.lengths[i]))
                return [{ key, kind: "length" }];
            const gaps = numbers.map((number, i) => number - leader.numbers[i]);
            return 4 * rangeOf(gaps) < rangeOf(numbers) ? [{ key, kind: "shift" }] : [];
        });
        if (followers.length > 0)
            ties.set(leader.key, followers);
    }
    return ties;
}

// EXTERNAL MODULE: ./core/domain/tuples.ts
var tuples = __webpack_require__(9278);
;// CONCATENATED MODULE: ./core/domain/field.ts










/** How many of the samples' values a field is learned from. */
const MAX_VALUES = 2000;
const MAX_NAMED_MEMBERS = 256;
const MAX_TUPLE_LENGTH = 12;
const DRAWN_SAMPLES = 8;
/** For a declared place that no sample has, such as an optional member. */
function drawnFor({ draw }) {
    const random = new domain_random/* Random */.o("field");
    return Array.from({ length: DRAWN_SAMPLES }, () => (0,drawing/* drawWith */.h)(random, draw)).filter((value) => value !== undefined);
}
const looksEnumerated = (strings) => strings.length > 0 &&
    strings.every((text) => /^[\w-]{2,24}$/.test(text)) &&
    new Set(strings).size <= Math.min(16, strings.length / 2);
const lookLikeBytes = (arrays) => arrays.some((items) => items.length > 0) && arrays.every((items) => (0,spread/* spread */.i)(items, 64).every(domain_bytes/* isByte */.bc));
/**
 * The sites of the inputs that hold one kind of thing, such as "the `key` of any item of `operations`",
 * and what they may hold. What is declared about them counts first. The rest is guessed from the samples:
 * no harness declares its types, and a sloppy one calls anything valid, so mutation keeps to what a
 * field has shown. Inner fields are learned on first use, and are the same in whatever order they are asked for.
 */
class Field {
    samples;
    declared;
    name;
    outer;
    types;
    /** Every number here is written without a fraction or an exponent. */
    integers;
    /** Small numbers alone do not make bytes, but with that name they do. */
    onlyBytes;
    smallest;
    largest;
    /** Strings that come from a short list of words. */
    enumerated;
    /** Strings that are short and recur, like keys or variables. */
    names;
    /** The punctuation that the strings use. */
    marks;
    /** Strings that all spell bytes in this way. */
    encoding;
    /** Arrays whose items are all from 0 to 255. */
    bytes;
    /** Arrays whose positions have types of their own, like a list of arguments. */
    tuple;
    layout;
    ties;
    /** How most of the strings or arrays of bytes start. */
    header;
    arrays;
    objects;
    inner = new Map();
    anyItem;
    anyMember;
    /** `outer` holds the fields around this one, by declaration or by keys, for the inner nodes of a tree to reuse. */
    constructor(samples, declared, name = "", outer = new Map()) {
        this.samples = samples;
        this.declared = declared;
        this.name = name;
        this.outer = outer;
        this.types = declared?.types ?? new Set(samples.map(json_value/* typeOf */.QP));
        const numbers = samples.filter((value) => value instanceof json_value/* JsonNumber */.WP);
        const finite = numbers.map(({ text }) => Number(text)).filter(Number.isFinite);
        this.integers = declared?.integers ?? numbers.every(domain_numbers/* isInteger */.Fq);
        this.onlyBytes = declared?.onlyBytes ?? (/^(?:bytes|octets)$/i.test(name) && numbers.every(domain_bytes/* isByte */.bc));
        this.smallest = finite.reduce((a, b) => Math.min(a, b), finite[0] ?? 0);
        this.largest = finite.reduce((a, b) => Math.max(a, b), finite[0] ?? 0);
        const strings = samples.filter((value) => typeof value === "string");
        this.enumerated = declared?.enumerated ?? looksEnumerated(strings);
        this.names =
            strings.every((text) => /^\w{1,8}$/.test(text)) && new Set(strings).size <= strings.length * 0.75;
        const starts = (0,spread/* spread */.i)(strings, 64).map((text) => text.slice(0, 256));
        this.marks = [...new Set(starts.join("").replace(/[^ -~]|\w/g, ""))].join("");
        this.encoding = (0,domain_bytes/* encodingOf */.P$)(strings);
        this.arrays = samples.filter(json_value/* isArray */.cy);
        this.tuple = declared?.tuple ?? (0,tuples/* areTuples */.w)(this.arrays, MAX_TUPLE_LENGTH);
        this.bytes = !this.tuple && (declared?.item?.(0)?.onlyBytes ?? lookLikeBytes(this.arrays));
        this.objects = samples.filter((value) => value instanceof json_value/* JsonObject */.Y5);
        this.layout = declared?.layout ?? layoutOf(this.objects);
        this.ties = tiesOf(this.objects, this.layout.keys);
        this.header = (0,prefixes/* headerOf */.rR)(this.bytes ? this.arrays.map((items) => (0,domain_bytes/* bytesOf */.$$)(items.slice(0, 64), "any") ?? "") : strings);
    }
    /** Whether a value of this type may stand here. */
    accepts(value) {
        if (!this.types.has((0,json_value/* typeOf */.QP)(value)))
            return false;
        return (!(value instanceof json_value/* JsonNumber */.WP) || (this.onlyBytes ? (0,domain_bytes/* isByte */.bc)(value) : !this.integers || (0,domain_numbers/* isInteger */.Fq)(value)));
    }
    /** Whether whatever this field holds would be well typed in the other, judging by a few levels. */
    resembles(other, levels = 3) {
        if (other === this)
            return true;
        if (other.onlyBytes && !this.onlyBytes)
            return false;
        if (levels === 0 || this.tuple || other.tuple || (other.integers && !this.integers))
            return false;
        for (const type of this.types)
            if (!other.types.has(type))
                return false;
        if (this.types.has("array") && !this.item(0).resembles(other.item(0), levels - 1))
            return false;
        const { keys, optional } = this.layout;
        if (keys.size !== other.layout.keys.size || keys.size > 16 || optional.length > 0)
            return false;
        for (const key of keys) {
            if (!other.layout.keys.has(key) || !this.member(key).resembles(other.member(key), levels - 1))
                return false;
        }
        return true;
    }
    item(index) {
        const declared = this.declared?.item?.(index);
        if (declared) {
            const isAlike = (_, at) => this.declared?.item?.(at) === declared;
            return this.declaredBy(declared, () => ({
                name: this.name,
                values: this.arrays.flatMap((items) => items.slice(0, 64).filter(isAlike)),
            }));
        }
        if (this.tuple) {
            return (this.inner.get(index) ??
                this.keep(index, this.learn(this.arrays.flatMap((items) => items.slice(index, index + 1)))));
        }
        this.anyItem ??= this.learnAny(this.arrays.flatMap((items) => (0,spread/* spread */.i)(items, 64)));
        return this.anyItem;
    }
    member(key) {
        const known = this.inner.get(key);
        if (known)
            return known;
        const declared = this.declared?.member?.(key);
        if (declared) {
            const field = this.declaredBy(declared, () => {
                const isAlike = (other) => this.declared?.member?.(other) === declared;
                const members = this.objects.flatMap(({ members }) => (0,spread/* spread */.i)(members, MAX_NAMED_MEMBERS));
                const values = members.filter(([other]) => isAlike(other)).map(([, value]) => value);
                // The keys of a table share one declaration, and the name must not depend on which was asked for first.
                return { name: [...this.layout.keys].find(isAlike) ?? this.name, values };
            });
            return this.layout.keys.has(key) ? this.keep(key, field) : field;
        }
        if (this.layout.keys.has(key) && this.layout.keys.size <= MAX_NAMED_MEMBERS) {
            return this.keep(key, this.learnMember(key));
        }
        this.anyMember ??= this.learnAny(this.objects.flatMap(({ members }) => (0,spread/* spread */.i)(members, 64).map(([, value]) => value)));
        return this.anyMember;
    }
    keep(step, field) {
        this.inner.set(step, field);
        return field;
    }
    declaredBy(declared, survey) {
        const known = this.inner.get(declared) ?? (declared === this.declared ? this : this.outer.get(declared));
        if (known)
            return known;
        const { name, values } = survey();
        const samples = values.length > 0 ? (0,spread/* spread */.i)(values, MAX_VALUES) : drawnFor(declared);
        const outer = new Map(this.outer).set(this.declared, this);
        return this.keep(declared, new Field(samples, declared, name, outer));
    }
    learn(values, name = this.name, outer = this.outer) {
        // With nothing to learn from, one field serves every deeper level.
        if (this.samples.length === 0)
            return this;
        return new Field((0,spread/* spread */.i)(values, MAX_VALUES), undefined, name, outer);
    }
    /** Where anything may stand, and holds anything in turn, one field serves every level and lets it nest. */
    learnAny(values) {
        const mixed = [...this.types].filter((type) => type !== "null").length > 1;
        const inner = new Set(values.map(json_value/* typeOf */.QP));
        const alike = inner.size > 1 && [...inner].every((type) => this.types.has(type));
        return mixed && alike ? this : this.learn(values);
    }
    /** The nodes of a tree share their members' fields, which lets a tree outgrow the samples. */
    learnMember(key) {
        const holders = this.objects.filter((object) => object.get(key) !== undefined);
        const { keys, nodes } = nestedLike(holders);
        const root = this.outer.get(keys);
        if (root)
            return root.member(key);
        const values = [...holders, ...nodes].map((object) => object.get(key));
        return this.learn(values, key, nodes.length > 0 ? new Map(this.outer).set(keys, this) : this.outer);
    }
}

// EXTERNAL MODULE: ./core/domain/mutation/dictionary.ts
var dictionary = __webpack_require__(8517);
// EXTERNAL MODULE: ./core/domain/mutation/reservoir.ts
var reservoir = __webpack_require__(5620);
// EXTERNAL MODULE: ./core/domain/mutation/size.ts
var size = __webpack_require__(7400);
;// CONCATENATED MODULE: ./core/domain/mutation/examples.ts



const MAX_KEPT = 64;
const MAX_SIZE = 256;
const DRAWN_ONE_IN = 4;
/** The values that each field has held, in the samples and in inputs with new behaviour, for splicing. A declared field also gets new ones. */
class Examples {
    random;
    found = new Map();
    notable = new Map();
    constructor(random) {
        this.random = random;
    }
    /** Undefined if the field has held nothing. */
    draw(field) {
        if (field.declared && this.random.oneIn(DRAWN_ONE_IN))
            return (0,drawing/* drawWith */.h)(this.random, field.declared.draw);
        const kind = this.random.below(8);
        const kept = kind < 3 ? undefined : (kind < 6 ? this.found : this.notable).get(field);
        return this.random.pick(kept?.items ?? field.samples);
    }
    /** A notable input, which showed a new kind of result or a new keyword, lends its parts more often. */
    remember(field, value, isNotable) {
        if (field.samples.length === 0 || (0,size/* roomAfter */.C)(value, MAX_SIZE) < 0)
            return;
        const byField = isNotable ? this.notable : this.found;
        const kept = byField.get(field) ?? new reservoir/* Reservoir */.A(MAX_KEPT);
        byField.set(field, kept);
        kept.add(value, this.random);
    }
}

// EXTERNAL MODULE: ./core/domain/mutation/mutation.ts
var mutation_mutation = __webpack_require__(6110);
// EXTERNAL MODULE: ./core/domain/mutation/numbers.ts
var numbers = __webpack_require__(3647);
;// CONCATENATED MODULE: ./core/domain/mutation/related.ts
/** Changes that keep, or bring about, a relation between two values of one input. */






const isScalar = (value) => typeof value === "string" || value instanceof json_value/* JsonNumber */.WP;
/** Whether a site's value may be copied to the other. Containers must come from a like field. */
function suits(from, to) {
    if ((0,json_value/* typeOf */.QP)(from.value) !== (0,json_value/* typeOf */.QP)(to.value) || !to.field.accepts(from.value))
        return false;
    if (isScalar(from.value))
        return from.field.enumerated === to.field.enumerated;
    return from.field.resembles(to.field);
}
const RELATED_MUTATIONS = [
    {
        weight: (field) => (field.enumerated ? 1 : 4),
        apply: (_, context) => (0,mutation_mutation/* otherSite */.Cf)(context, (other) => suits(other, context.site))?.value,
    },
    {
        weight: 0.7,
        apply: (value, context) => {
            const other = (0,mutation_mutation/* otherSite */.Cf)(context, (site) => suits(site, context.site) && suits(context.site, site));
            const taken = other?.value;
            other?.set(value);
            return taken;
        },
    },
];
function sameScalar(a, b) {
    return a instanceof json_value/* JsonNumber */.WP
        ? b instanceof json_value/* JsonNumber */.WP && a.text === b.text
        : typeof a === "string" && a === b;
}
/** Values that were equal stay equal. */
function followEqual(before, { site, sites }) {
    const equal = sites.filter((other) => other !== site && sameScalar(before, other.value) && !other.isTag);
    for (const other of equal.slice(0, 16))
        if (other.field.accepts(site.value))
            other.set(site.value);
}
/** Another number moves as far, as the end of a range does with its start, or as far back. */
function followShift(before, after, context) {
    const draw = () => (0,mutation_mutation/* otherSite */.Cf)(context, ({ value }) => value instanceof json_value/* JsonNumber */.WP && (0,domain_numbers/* isInteger */.Fq)(value));
    const distance = ({ value }) => Math.abs(Number(value.text) - Number(before.text));
    // Numbers that belong together tend to be close.
    const [a, b] = [draw(), draw()];
    const other = a && b && distance(b) < distance(a) ? b : a;
    if (!other)
        return;
    const number = other.value;
    const shift = ((0,numbers/* integerOf */.cP)(after) - (0,numbers/* integerOf */.cP)(before)) * (context.random.oneIn(4) ? -1n : 1n);
    other.set((0,numbers/* fitted */.$5)(number, (0,numbers/* integerOf */.cP)(number) + shift, other.field) ?? number);
}
/** Keeps the relations that every sample has. False if the site has none. */
function followTies(before, { site, sites, random }) {
    const { parent, value } = site;
    const ties = parent?.value instanceof json_value/* JsonObject */.Y5 ? parent.field.ties.get(site.field.name) : undefined;
    for (const { key, kind } of ties ?? []) {
        const other = sites.find((near) => near.parent === parent && near.field.name === key);
        if (!other || !(other.value instanceof json_value/* JsonNumber */.WP))
            continue;
        const length = (0,lengths/* lengthIn */.q$)(TIE_UNIT, value);
        if (kind === "length") {
            if (length !== undefined && !random.oneIn(16))
                other.set(new json_value/* JsonNumber */.WP(String(length)));
        }
        else if (before instanceof json_value/* JsonNumber */.WP && value instanceof json_value/* JsonNumber */.WP) {
            const shift = (0,numbers/* integerOf */.cP)(value) - (0,numbers/* integerOf */.cP)(before);
            // A small step alone changes the gap between the two, which a large one would only break.
            if (random.oneIn(shift > -64n && shift < 64n ? 2 : 8))
                continue;
            other.set((0,numbers/* fitted */.$5)(other.value, (0,numbers/* integerOf */.cP)(other.value) + shift, other.field) ?? other.value);
        }
    }
    return ties !== undefined;
}
/** Counts beside a resized value, and arrays that ran parallel to it, take its new length. */
function followLength(before, after, { site, sites }) {
    for (const other of sites) {
        const near = other.parent === site.parent || other.parent?.parent === site.parent;
        if (!near || site.contains(other) || (other.parent?.field.bytes && (0,json_value/* isArray */.cy)(other.parent.value)))
            continue;
        const { value } = other;
        if (value instanceof json_value/* JsonNumber */.WP && value.text === String(before)) {
            other.set(new json_value/* JsonNumber */.WP(String(after)));
            // Its container may be resized below, which would leave this site behind.
            return;
        }
        if ((0,json_value/* isArray */.cy)(site.value) &&
            (0,json_value/* isArray */.cy)(value) &&
            value.length === before &&
            before > 0 &&
            !other.field.tuple) {
            other.set(Array.from({ length: after }, (_, i) => value[i % before]));
            return;
        }
    }
}
/** After the context's site has changed from `before`, sometimes changes others to match. */
function followChange(before, context) {
    const { random, site, sites } = context;
    if (sites.length < 3 || followTies(before, context))
        return;
    const after = site.value;
    const [from, to] = [(0,lengths/* lengthIn */.q$)(TIE_UNIT, before), (0,lengths/* lengthIn */.q$)(TIE_UNIT, after)];
    if (from !== undefined && to !== undefined && from !== to && random.oneIn(2))
        followLength(from, to, context);
    else if (isScalar(before) && !site.isTag && random.oneIn(4))
        followEqual(before, context);
    else if (before instanceof json_value/* JsonNumber */.WP && after instanceof json_value/* JsonNumber */.WP && random.oneIn(4)) {
        followShift(before, after, context);
    }
}

// EXTERNAL MODULE: ./core/domain/awkward.ts
var awkward = __webpack_require__(9234);
;// CONCATENATED MODULE: ./core/domain/mutation/focus.ts
/**
 * Applies an edit, often to only a part of the text: around the last change, since what is new
 * tends to have more behind it, or past the header that the samples have in common.
 */
function editPart(edit, text, header, context, donor) {
    const { random, lastChange } = context;
    let start = 0;
    let end = text.length;
    if (lastChange !== undefined) {
        start = Math.max(0, lastChange - random.below(3));
        end = lastChange + 1 + random.below(6);
    }
    else if (header !== "" && !random.oneIn(4) && text.startsWith(header)) {
        start = header.length;
    }
    if (start === 0 && end >= text.length)
        return edit.apply(text, context, donor);
    const changed = edit.apply(text.slice(start, end), context, donor);
    return changed === undefined ? undefined : text.slice(0, start) + changed + text.slice(end);
}

// EXTERNAL MODULE: ./core/domain/mutation/spans.ts
var spans = __webpack_require__(4320);
;// CONCATENATED MODULE: ./core/domain/mutation/length-prefixed.ts
/** Edits of binary data that take a byte for the length of what follows it, and keep that true. */


const MAX_SEARCHED = 128;
const length_prefixed_byte = (code) => String.fromCharCode(code & 0xff);
const utf8 = (text) => Buffer.from(text).toString("latin1");
/** A guess. A chunk is likelier if it ends with the data, or holds exactly one word. */
function chunkIn(bytes, random) {
    let chosen;
    let total = 0;
    for (let at = 0; at < Math.min(bytes.length, MAX_SEARCHED); at++) {
        const code = bytes.charCodeAt(at);
        // Some formats share the byte between a type and a short length.
        const end = at + 1 + (code < 0x80 ? code : code & 0x1f);
        if (end > bytes.length)
            continue;
        const holdsWord = (0,spans/* isWord */.Jg)(bytes.charCodeAt(at + 1)) && (0,spans/* isWord */.Jg)(bytes.charCodeAt(end - 1)) && !(0,spans/* isWord */.Jg)(bytes.charCodeAt(end));
        const weight = (end === bytes.length ? 4 : 1) * (holdsWord ? 4 : 1);
        total += weight;
        if (random.fraction() * total < weight)
            chosen = { at, end };
    }
    return chosen;
}
function content(random) {
    const kind = random.below(8);
    if (kind === 0)
        return length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)).repeat(random.small(12));
    if (kind === 1)
        return random.pick(awkward/* BYTE_SEQUENCES */.SZ);
    return utf8(random.pick(random.pick([awkward/* ONE_OF_EACH */.TS, awkward/* RESERVED */.xW, awkward/* SYNTAX */.Sx, awkward/* UNICODE */.k5])));
}
const PREFIXED_EDITS = [
    {
        weight: 24,
        apply: (bytes, { random }) => {
            const chunk = chunkIn(bytes, random);
            if (!chunk)
                return undefined;
            const { at, end } = chunk;
            const old = bytes.slice(at + 1, end);
            const kind = random.below(6);
            let changed;
            if (kind === 0)
                changed = old.charAt(0).repeat(1 + random.below(9)) + old;
            // The chunk inside itself, with the byte before the length, which is often its type.
            else if (kind === 1)
                changed = bytes.slice(Math.max(0, at - random.below(2)), end);
            else
                changed = kind === 2 ? content(random) + old : kind === 3 ? old + content(random) : content(random);
            const length = length_prefixed_byte(bytes.charCodeAt(at) + changed.length - old.length);
            return bytes.slice(0, at) + length + changed + bytes.slice(end);
        },
    },
    {
        // One more chunk, before or after one that is there, and perhaps a little different.
        weight: 16,
        apply: (bytes, { random }, donor) => {
            const source = random.oneIn(2) ? bytes : donor();
            const target = chunkIn(bytes, random);
            const chunk = source === bytes ? target : chunkIn(source, random);
            if (!chunk || !target)
                return undefined;
            const header = random.oneIn(4) ? 0 : 1;
            let piece = source.slice(Math.max(0, chunk.at - header), chunk.end);
            if (random.oneIn(3))
                piece = piece.slice(0, -1) + length_prefixed_byte(piece.charCodeAt(piece.length - 1) + 1);
            const at = random.oneIn(3) ? Math.max(0, target.at - header) : target.end;
            return bytes.slice(0, at) + piece + bytes.slice(at);
        },
    },
];

;// CONCATENATED MODULE: ./core/domain/mutation/text.ts
/** Edits of a sequence of characters. They serve strings, keys, and bytes seen as characters. */


/** Edits that know nothing of what the characters mean. */
const SEQUENCE_EDITS = [
    { weight: 8, apply: (text, { random }) => (0,spans/* replace */.HC)(text, (0,spans/* span */.Ln)(text, random), "") },
    {
        weight: 2,
        apply: (text, { random }) => {
            const at = random.oneIn(2) ? (0,spans/* gap */.rQ)(text, random) : Math.max(0, text.length - random.small(8));
            return random.oneIn(4) ? text.slice(at) : text.slice(0, at);
        },
    },
    {
        weight: 2,
        apply: (text, { random }) => (0,spans/* changeCode */.UX)(text, random, (code) => code ^ (1 << random.below(7))),
    },
    {
        weight: 2,
        apply: (text, { random }) => (0,spans/* changeCode */.UX)(text, random, (code) => Math.abs(code + (random.oneIn(2) ? 1 : -1) * random.small(16))),
    },
    { weight: 4, apply: (text, { random }) => (0,spans/* put */.yJ)(text, (0,spans/* pieceOf */.Kg)(text, random), random) },
    {
        weight: 8,
        apply: (text, { random }) => {
            const where = (0,spans/* span */.Ln)(text, random);
            const piece = text.slice(...where);
            return (0,spans/* replace */.HC)(text, where, piece.repeat(1 + random.small(piece.length > 64 ? 1 : 24)));
        },
    },
    {
        // Stretches the text, or one run in it, to a length where a limit may lie.
        weight: 1,
        apply: (text, context) => {
            const { random } = context;
            const where = random.oneIn(2) ? (0,spans/* wordIn */.u9)(text, random) : (0,spans/* span */.Ln)(text, random);
            const piece = text.slice(...where) || "a";
            const length = (0,mutation_mutation/* boundaryLength */.H_)(context) - (random.oneIn(2) ? text.length - piece.length : 0);
            return length > 0 ? (0,spans/* replace */.HC)(text, where, "".padEnd(length, piece)) : undefined;
        },
    },
    {
        weight: 1,
        apply: (text, { random }) => {
            const where = (0,spans/* span */.Ln)(text, random);
            const rest = (0,spans/* replace */.HC)(text, where, "");
            const at = (0,spans/* gap */.rQ)(rest, random);
            return (0,spans/* replace */.HC)(rest, [at, at], text.slice(...where));
        },
    },
    { weight: 4, apply: (text, { random }, donor) => (0,spans/* put */.yJ)(text, (0,spans/* pieceOf */.Kg)(donor(), random), random) },
    {
        // Crosses two texts at a character that both have, where their syntax is likely to line up.
        weight: 4,
        apply: (text, { random }, donor) => {
            const other = donor();
            const at = (0,spans/* gap */.rQ)(text, random);
            const mark = text.charAt(at);
            const later = other.indexOf(mark, random.below(other.length));
            const match = later >= 0 ? later : other.indexOf(mark);
            return text.slice(0, at) + other.slice(mark && match >= 0 ? match : (0,spans/* gap */.rQ)(other, random));
        },
    },
    {
        weight: 1.5,
        apply: (text, { random }, donor) => {
            const other = donor();
            const joint = random.oneIn(2)
                ? ""
                : /\W?$/.exec(other.slice(0, Math.min(64, (0,spans/* gap */.rQ)(other, random) + 1)))?.[0];
            return random.oneIn(2) ? text + joint + other : other + joint + text;
        },
    },
    { weight: 1, apply: (text, { random }, donor) => (0,spans/* put */.yJ)(text, donor(), random) },
    { weight: 4, apply: (text, { random, dictionary }) => (0,spans/* put */.yJ)(text, dictionary.word(), random) },
    {
        weight: 6,
        apply: (text, { random, dictionary }) => (0,spans/* replace */.HC)(text, (0,spans/* wordIn */.u9)(text, random), dictionary.word()),
    },
    {
        // A result that names something in the input often names what could stand there too.
        weight: 4,
        apply: (text, { random, hints }) => {
            const { words } = hints();
            if (words.length === 0)
                return undefined;
            const piece = random.pick(words);
            const named = random.pick(words.slice(0, 32).filter((word) => text.includes(word)));
            if (named === undefined || random.oneIn(4))
                return (0,spans/* put */.yJ)(text, piece, random);
            const at = text.lastIndexOf(named);
            return (0,spans/* replace */.HC)(text, [at, at + named.length], piece);
        },
    },
];

;// CONCATENATED MODULE: ./core/domain/mutation/enclosures.ts
/** Edits of what stands between brackets or quotes, which keep the two ends in balance. */


const enclosures_MAX_SEARCHED = 512;
const CLOSERS = new Map(awkward/* BRACKETS */.uA.filter((pair) => pair.trim()).map((pair) => [pair.charAt(0), pair.charAt(1)]));
const LONGER_PAIRS = [
    ['"""', '"""'],
    ["'''", "'''"],
    ["/*", "*/"],
    ["[[", "]]"],
    ["{{", "}}"],
    ["`", "`"],
];
/** The inside of one pair of brackets or quotes. */
function enclosureIn(text, random) {
    const open = [];
    const found = [];
    for (let at = 0; at < Math.min(text.length, enclosures_MAX_SEARCHED); at++) {
        const character = text.charAt(at);
        const last = open.at(-1);
        if (last !== undefined && CLOSERS.get(text.charAt(last)) === character)
            found.push([open.pop() + 1, at]);
        else if (CLOSERS.has(character))
            open.push(at);
    }
    return random.pick(found);
}
function pair({ random, vocabulary }) {
    if (random.oneIn(4))
        return random.pick(LONGER_PAIRS);
    const word = random.oneIn(4) ? vocabulary.text() : undefined;
    if (word)
        return [word, random.oneIn(2) ? word : (vocabulary.beside(word, 1) ?? word)];
    const brackets = random.pick(awkward/* BRACKETS */.uA);
    return [brackets.charAt(0), brackets.charAt(1)];
}
/** Something to stand inside a pair. */
function filling(text, { random }, donor) {
    const source = random.oneIn(4) ? text : donor();
    const kind = random.below(8);
    if (kind < 2)
        return "";
    if (kind < 5)
        return source;
    return kind < 7
        ? source.slice(...(enclosureIn(source, random) ?? (0,spans/* nameIn */.ZC)(source, random)))
        : (0,spans/* pieceOf */.Kg)(source, random);
}
function ofEnclosure(weight, edit) {
    return {
        weight,
        apply: (text, context, donor) => {
            const inside = enclosureIn(text, context.random);
            return inside && edit(text, inside, context, donor);
        },
    };
}
const ENCLOSURE_EDITS = [
    ofEnclosure(12, (text, inside, context, donor) => (0,spans/* replace */.HC)(text, inside, filling(text, context, donor))),
    ofEnclosure(6, (text, [start, end], context) => {
        const [opening, closing] = pair(context);
        return (0,spans/* replace */.HC)(text, [start - 1, end + 1], opening + text.slice(start, end) + closing);
    }),
    ofEnclosure(14, (text, [start, end], { random, vocabulary }) => {
        // Quotes have rules of their own, for escapes and line ends above all.
        const part = () => (random.oneIn(2) ? vocabulary.text() : undefined) ??
            random.pick(random.pick([awkward/* PUNCTUATION */.T0, awkward/* SYNTAX */.Sx, awkward/* UNICODE */.k5, "\n\n\r\t  \\"]));
        const at = random.pick([start, end, start + random.below(end - start)]);
        return (0,spans/* replace */.HC)(text, [at, at], random.oneIn(3) ? part() + part() : part());
    }),
    {
        // A name is quoted, takes arguments, or gives way to a pair.
        weight: 10,
        apply: (text, context, donor) => {
            const { random } = context;
            const where = (0,spans/* nameIn */.ZC)(text, random);
            const name = text.slice(...where);
            const [opening, closing] = pair(context);
            const kind = random.below(3);
            const inside = kind === 0 ? name : filling(text, context, donor);
            return (0,spans/* replace */.HC)(text, where, (kind === 1 ? name : "") + opening + inside + closing);
        },
    },
];

;// CONCATENATED MODULE: ./core/domain/mutation/grafts.ts

const grafts_MAX_SEARCHED = 256;
const WORD = 0x61;
const END = -1;
function kindAt(text, at) {
    if (at < 0 || at >= text.length)
        return END;
    const code = text.charCodeAt(at);
    return (0,spans/* isWord */.Jg)(code) || code > 0x7f ? WORD : code;
}
/** The positions between tokens in a stretch of the text. A token is a word, or a run of one mark. */
function cutsOf(text, random) {
    const start = text.length > grafts_MAX_SEARCHED ? random.below(text.length - grafts_MAX_SEARCHED + 1) : 0;
    const cuts = [start];
    let previous = kindAt(text, start);
    for (let at = start + 1; at <= Math.min(text.length, start + grafts_MAX_SEARCHED); at++) {
        const kind = kindAt(text, at);
        if (kind !== previous)
            cuts.push(at);
        previous = kind;
    }
    return cuts;
}
/** Puts a few tokens of `source` at or over a part of the text that has like surroundings. */
function graft(text, source, random) {
    const cuts = cutsOf(text, random);
    const sourceCuts = source === text ? cuts : cutsOf(source, random);
    for (let tries = 0; tries < 6; tries++) {
        const first = random.below(sourceCuts.length - 1);
        const from = sourceCuts[first];
        const to = sourceCuts[first + random.small(4) + random.below(2)] ?? source.length;
        const left = kindAt(source, from - 1);
        const right = kindAt(source, to);
        const offset = random.below(cuts.length);
        for (let i = 0; i < cuts.length; i++) {
            const index = (offset + i) % cuts.length;
            const start = cuts[index];
            if (kindAt(text, start - 1) !== left)
                continue;
            for (let last = index; last < Math.min(cuts.length, index + 5); last++) {
                const end = cuts[last];
                if (kindAt(text, end) !== right)
                    continue;
                const piece = source.slice(from, to);
                if (piece !== text.slice(start, end))
                    return text.slice(0, start) + piece + text.slice(end);
            }
        }
    }
    return undefined;
}
/** A few tokens that start with a separator, such as `,b` or `/..`. */
function segmentOf(text, random) {
    const cuts = cutsOf(text, random);
    let first = random.below(cuts.length - 1);
    if (first > 0 && kindAt(text, cuts[first]) === WORD)
        first--;
    const count = random.oneIn(4) ? 2 + random.below(5) : 2;
    return [cuts[first], cuts[first + count] ?? text.length];
}
const GRAFT_EDITS = [
    { weight: 24, apply: (text, { random }, donor) => graft(text, random.oneIn(4) ? text : donor(), random) },
    {
        // A list grows by a few segments, its own or those of others that have the same separator.
        weight: 16,
        apply: (text, { random }, donor) => {
            const [start, end] = segmentOf(text, random);
            const own = text.slice(start, end);
            let added = "";
            for (let count = 1 + random.below(4); count > 0; count--) {
                const other = random.oneIn(2) ? donor().slice(0, grafts_MAX_SEARCHED) : "";
                const at = other.indexOf(own.charAt(0), random.oneIn(2) ? 0 : random.below(other.length));
                let stop = at + 1;
                while (kindAt(other, stop) === WORD)
                    stop++;
                added += at >= 0 && stop > at + 1 ? other.slice(at, stop) : own;
            }
            const at = random.oneIn(2) ? start : end;
            return text.slice(0, at) + added + text.slice(at);
        },
    },
];
/** A token, for edits that treat `..` or `==` as they would a word. */
function tokenIn(text, random) {
    const cuts = cutsOf(text, random);
    const first = random.below(cuts.length - 1);
    return [cuts[first], cuts[first + 1] ?? text.length];
}

;// CONCATENATED MODULE: ./core/domain/mutation/words.ts
/** Edits with the words of the source. */



const MAX_REWRITTEN = 4096;
const MAX_CODE_POINT = 0x10ffff;
const isHex = (code) => (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x66);
/** A word, now and then in upper case or with those that follow it in the source. */
function phrase({ random, vocabulary }) {
    let last = vocabulary.text();
    let whole = last;
    while (last !== undefined && random.oneIn(5)) {
        last = vocabulary.beside(last, 1);
        whole += last ?? "";
    }
    return random.oneIn(24) ? whole?.toUpperCase() : whole;
}
function numberNear({ random, vocabulary }) {
    const number = vocabulary.number();
    return number && (0,numbers/* integerOf */.cP)(number) + BigInt(random.oneIn(2) ? 0 : random.pick([-1, 1]));
}
function placing(weight, place) {
    return {
        weight,
        apply: (text, context) => {
            const word = phrase(context);
            return word === undefined ? undefined : place(text, word, context);
        },
    };
}
const EDITS = [
    placing(12, (text, word, { random }) => (0,spans/* put */.yJ)(text, word, random)),
    placing(12, (text, word, context) => (0,spans/* replace */.HC)(text, (0,spans/* isWord */.Jg)(word.charCodeAt(0)) ? (0,spans/* nameIn */.ZC)(text, context.random) : tokenIn(text, context.random), word)),
    placing(3, (text, word, { random }) => (0,spans/* replace */.HC)(text, (0,spans/* span */.Ln)(text, random), word)),
    placing(8, (text, word, { random, site }) => {
        // As a token of its own, with one of the format's marks to part it from its neighbour.
        const mark = random.oneIn(3) ? " " : (random.pick(site.field.marks) ?? " ");
        const at = random.oneIn(3) ? text.length : (0,spans/* gap */.rQ)(text, random);
        return (0,spans/* replace */.HC)(text, [at, at], random.oneIn(3) ? word + mark : mark + word);
    }),
    placing(4, (text, word, { random, vocabulary }) => {
        // What opens something, and perhaps what the source closes it with.
        const where = random.oneIn(2) ? (0,spans/* wordIn */.u9)(text, random) : (0,spans/* span */.Ln)(text, random);
        const closing = random.oneIn(2) ? word : (vocabulary.beside(word, 1) ?? "");
        return (0,spans/* replace */.HC)(text, where, word + text.slice(...where) + closing);
    }),
    {
        // Code that looks for one word tends to look for its neighbours at the same place.
        weight: 24,
        apply: (text, { random, vocabulary }) => {
            const mentions = vocabulary.mentionsIn(text);
            if (mentions.length === 0)
                return undefined;
            const [a, b] = [random.pick(mentions).span, random.pick(mentions).span];
            const where = a[1] - a[0] >= b[1] - b[0] ? a : b;
            const old = text.slice(...where);
            const word = vocabulary.beside(old);
            if (word === undefined)
                return undefined;
            const kind = random.below(8);
            if (kind < 2 && text.length < MAX_REWRITTEN)
                return text.split(old).join(word);
            return (0,spans/* replace */.HC)(text, where, kind === 2 ? word + old : kind < 5 ? old + word : word);
        },
    },
    {
        weight: 8,
        apply: (text, context) => {
            const { random } = context;
            const number = numberNear(context);
            const digits = (0,spans/* digitsIn */.SO)(text, random);
            if (number === undefined)
                return undefined;
            if (!digits)
                return (0,spans/* put */.yJ)(text, String(number), random);
            const radix = random.oneIn(4) ? 16 : 10;
            const where = radix === 16 ? (0,spans/* runAt */.D)(text, digits[0], isHex) : digits;
            const width = radix === 16 || random.oneIn(2) ? where[1] - where[0] : 0;
            return (0,spans/* replace */.HC)(text, where, number.toString(radix).padStart(number < 0n ? 0 : width, "0"));
        },
    },
    {
        // A scanner may know its characters by their codes.
        weight: 3,
        apply: (text, context) => {
            const code = Number(numberNear(context) ?? -1);
            return code >= 0 && code <= MAX_CODE_POINT
                ? (0,spans/* put */.yJ)(text, String.fromCodePoint(code), context.random)
                : undefined;
        },
    },
];
const WORD_EDITS = EDITS.map((edit) => ({ ...edit, needsWords: true }));

;// CONCATENATED MODULE: ./core/domain/mutation/writing.ts






const NUMERALS = [
    (digits, random) => "0".repeat(random.small(12)) + digits,
    (digits, random) => random.pick("+-") + digits,
    (digits, random) => `${digits}.${random.pick(["", "0", "5", "000000001", "9".repeat(random.small(20))])}`,
    (digits, random) => digits + random.pick("eE") + random.pick(["", "+", "-"]) + (random.small(400) - 1),
    (digits, random) => random.pick(["0x", "0X", "0o", "0b"]) + digits,
    (digits, random) => random.pick("09").repeat(digits.length),
];
const ESCAPES = [
    ["%", (code) => `%${code.toString(16).padStart(2, "0")}`],
    ["\\", (code) => `\\u${code.toString(16).padStart(4, "0")}`],
    ["\\", (code) => `\\x${code.toString(16).padStart(2, "0")}`],
    ["\\", (code) => `\\${String.fromCharCode(code)}`],
    [";", (code) => `&#${code};`],
];
const hex = (code, width) => code.toString(16).padStart(width, "0");
const textOf = (code) => String.fromCodePoint(Math.min(code, 0x10ffff));
const inUtf16 = (code) => textOf(code).replace(/./gs, (unit) => `\\u${hex(unit.charCodeAt(0), 4)}`);
/** Ways to spell a whole code point. The commonest is listed twice. */
const SPELLINGS = [
    inUtf16,
    inUtf16,
    (code) => `\\U${hex(code, 8)}`,
    (code) => `\\u{${hex(code, 1)}}`,
    (code) => `\\${hex(code, 1)}`,
    (code) => `&#x${hex(code, 1)};`,
    (code) => `&#${code};`,
    (code) => Buffer.from(textOf(code)).toString("hex").toUpperCase().replace(/../g, "%$&"),
];
/** Prefers a way of escaping whose mark the samples use. */
function escapeAt({ marks }, random) {
    const used = ESCAPES.filter(([mark]) => marks.includes(mark));
    return random.pick(used.length > 0 && random.oneIn(2) ? used : ESCAPES);
}
/** Edits for text that people write. */
const WRITING_EDITS = [
    {
        // The same characters, spelled as escapes.
        weight: 6,
        apply: (text, { random, site }) => {
            const [at, end] = tokenIn(text, random);
            const piece = text.slice(at, random.oneIn(2) ? Math.min(end, at + 8) : at + random.small(6));
            const [, spell] = escapeAt(site.field, random);
            return (0,spans/* replace */.HC)(text, [at, at + piece.length], piece.replace(/./gs, (unit) => spell(unit.charCodeAt(0))));
        },
    },
    {
        // A character that a decoder must take care over, spelled as an escape.
        weight: 8,
        apply: (text, context) => {
            const { random } = context;
            const near = random.oneIn(2) ? Number(numberNear(context) ?? -1) : -1;
            const code = near >= 0x20 && near < 2 ** 32 ? near : random.pick(awkward/* UNICODE */.k5).codePointAt(0);
            const at = random.pick(enclosureIn(text, random) ?? [(0,spans/* gap */.rQ)(text, random)]);
            return (0,spans/* replace */.HC)(text, [at, at], random.pick(SPELLINGS)(code));
        },
    },
    {
        // Formats differ in which letters they allow after a backslash.
        weight: 3,
        apply: (text, { random }) => (0,spans/* put */.yJ)(text, `\\${random.pick(awkward/* ALPHANUMERIC */.s.slice(0, 36))}`, random),
    },
    { weight: 10, apply: (text, { random }) => (0,spans/* put */.yJ)(text, random.pick(awkward/* PUNCTUATION */.T0), random) },
    {
        weight: 4,
        apply: (text, { random }) => (0,spans/* put */.yJ)(text, String.fromCharCode(0x20 + random.below(0x5f)), random),
    },
    { weight: 2, apply: (text, { random }) => (0,spans/* put */.yJ)(text, random.pick("0019afzAFZ"), random) },
    { weight: 2, apply: (text, { random }, donor) => (0,spans/* put */.yJ)(text, random.pick(donor()) ?? "", random) },
    {
        // The format's own punctuation, where it does not usually stand.
        weight: 12,
        apply: (text, { random }, donor) => {
            const source = random.oneIn(2) ? text : donor();
            const at = random.pick((0,spans/* wordIn */.u9)(text, random));
            return (0,spans/* replace */.HC)(text, [at, at], source.charAt((0,spans/* runAt */.D)(source, random.below(source.length), spans/* isWord */.Jg)[1]));
        },
    },
    {
        // A segment of another text, with its separator, at the end of a word.
        weight: 10,
        apply: (text, { random }, donor) => {
            const source = random.oneIn(2) ? text : donor();
            const [start, end] = (0,spans/* wordIn */.u9)(source, random);
            const at = (0,spans/* wordIn */.u9)(text, random)[1];
            return (0,spans/* replace */.HC)(text, [at, at], source.slice(Math.max(0, start - 1), end));
        },
    },
    { weight: 4, apply: (text, { random }) => (0,spans/* put */.yJ)(text, random.pick(awkward/* SYNTAX */.Sx), random) },
    { weight: 5, apply: (text, { random }) => (0,spans/* replace */.HC)(text, (0,spans/* wordIn */.u9)(text, random), random.pick(awkward/* ALPHANUMERIC */.s)) },
    {
        weight: 2,
        apply: (text, { random }) => {
            const where = random.oneIn(4) ? [0, text.length] : (0,spans/* span */.Ln)(text, random);
            const pair = random.pick(awkward/* BRACKETS */.uA);
            const times = random.oneIn(8) ? random.small(200) : 1;
            return (0,spans/* replace */.HC)(text, where, pair.charAt(0).repeat(times) + text.slice(...where) + pair.charAt(1).repeat(times));
        },
    },
    {
        weight: 1.5,
        apply: (text, { random }) => {
            const where = random.oneIn(4) ? [0, text.length] : (0,spans/* span */.Ln)(text, random);
            const piece = text.slice(...where);
            const upper = piece.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
            return (0,spans/* replace */.HC)(text, where, upper === piece ? piece.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : upper);
        },
    },
    {
        // Changes a name or a separator everywhere, so that its uses still match.
        weight: 1.5,
        apply: (text, { random, dictionary }) => {
            const word = text.slice(...(0,spans/* wordIn */.u9)(text, random));
            const piece = random.pick([
                dictionary.word(),
                random.pick(awkward/* SYNTAX */.Sx),
                random.pick(awkward/* PUNCTUATION */.T0),
                word + word,
            ]);
            return word && text.length < 4096 ? text.split(word).join(piece) : undefined;
        },
    },
    {
        weight: 16,
        apply: (text, context) => {
            const { random } = context;
            const where = (0,spans/* digitsIn */.SO)(text, random);
            const digits = where ? text.slice(...where).slice(0, 40) : "0";
            const changed = random.oneIn(3)
                ? (0,numbers/* boundary */.pP)(random)
                : random.pick(numbers/* INTEGER_EDITS */.dr).apply(BigInt(digits), context);
            const spelled = random.oneIn(8) ? changed?.toString(16) : changed?.toString();
            if (!where)
                return random.oneIn(2) ? (0,spans/* put */.yJ)(text, spelled ?? "", random) : undefined;
            return (spelled && (0,spans/* replace */.HC)(text, where, random.oneIn(2) ? spelled.padStart(digits.length, "0") : spelled));
        },
    },
    {
        // Rolls over like a clock or a version: one number changes, and those after it start again.
        weight: 3,
        apply: (text, { random, dictionary }) => {
            const where = (0,spans/* digitsIn */.SO)(text, random);
            if (!where)
                return undefined;
            const [start, end] = where;
            const number = random.oneIn(2) ? dictionary.number() : Number(text.slice(start, end));
            if (!Number.isSafeInteger(number))
                return undefined;
            const digit = random.oneIn(4) ? "9" : "0";
            const rest = text.slice(end).replace(/^(?:\W\d+)+/, (numbers) => numbers.replace(/\d/g, digit));
            return (text.slice(0, start) + String(Math.abs(number) + random.below(2)).padStart(end - start, "0") + rest);
        },
    },
    {
        // Part of a number, which keeps its likeness to the one that was there.
        weight: 2,
        apply: (text, { random }) => {
            const where = (0,spans/* digitsIn */.SO)(text, random);
            const digits = where ? text.slice(...where) : "";
            const cut = random.below(digits.length);
            return where && (0,spans/* replace */.HC)(text, where, random.oneIn(2) ? digits.slice(cut) : digits.slice(0, cut + 1));
        },
    },
    {
        weight: 2,
        apply: (text, { random }) => {
            const where = (0,spans/* digitsIn */.SO)(text, random);
            return where && (0,spans/* replace */.HC)(text, where, random.pick(NUMERALS)(text.slice(...where), random));
        },
    },
];

;// CONCATENATED MODULE: ./core/domain/mutation/bytes.ts
/** Edits of binary data, held as a string with one character for each byte. */










function overwrite(bytes, at, piece) {
    return bytes.slice(0, at) + piece + bytes.slice(at + piece.length);
}
function fixedWidth(value, width, bigEndian) {
    let bytes = "";
    for (let i = 0; i < width; i++) {
        const next = length_prefixed_byte(Number(BigInt.asUintN(8, value >> BigInt(8 * i))));
        bytes = bigEndian ? next + bytes : bytes + next;
    }
    return bytes;
}
/** Seven bits a byte, lowest first, with the top bit set on all but the last. */
function variableWidth(value) {
    let bytes = "";
    let rest = value < 0n ? BigInt.asUintN(64, value) : value;
    for (; rest > 0x7fn; rest >>= 7n)
        bytes += length_prefixed_byte(Number(rest & 0x7fn) | 0x80);
    return bytes + length_prefixed_byte(Number(rest));
}
const anyWidth = (value, random) => random.oneIn(5) ? variableWidth(value) : fixedWidth(value, random.pick([2, 2, 4, 4, 8]), random.oneIn(2));
/** A literal of bytes has a character for each. */
const bytesOfWord = (word, random) => /[^\0-\xff]/.test(word) || random.oneIn(4) ? utf8(word) : word;
const RESIZING_EDITS = [
    ...SEQUENCE_EDITS,
    { weight: 7, apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)), random) },
    { weight: 7, apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, length_prefixed_byte(random.below(256)), random) },
    { weight: 4, apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, anyWidth((0,numbers/* boundary */.pP)(random), random), random) },
    { weight: 3, apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, random.pick(awkward/* BYTE_SEQUENCES */.SZ), random) },
    {
        weight: 2,
        apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, utf8(random.pick(awkward/* UNICODE */.k5)), random),
    },
    {
        weight: 2,
        apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)).repeat(1 + random.small(32)), random),
    },
    {
        weight: 2,
        apply: (bytes, { random }) => (0,spans/* put */.yJ)(bytes, Array.from({ length: 1 + random.small(16) }, () => length_prefixed_byte(random.below(256))).join(""), random),
    },
    // Bytes are often text. The answers soon show whether these are worth more.
    ...WRITING_EDITS.map((edit) => ({ ...edit, weight: edit.weight / 6 })),
];
function bytes_filling({ random }) {
    const kind = random.below(4);
    if (kind === 0)
        return length_prefixed_byte(random.pick(awkward/* EDGE_BYTES */.i0)).repeat(random.small(12));
    return kind === 1 ? random.pick(awkward/* BYTE_SEQUENCES */.SZ) : utf8(random.pick(kind === 2 ? awkward/* UNICODE */.k5 : awkward/* SYNTAX */.Sx));
}
/** Resizes, then adjusts an earlier byte that could be the length of the part that changed. */
function resizeWithLength(bytes, context, donor) {
    const { random } = context;
    const cut = 1 + random.below(bytes.length);
    let changed = random.oneIn(2)
        ? bytes.slice(0, cut) + bytes_filling(context) + bytes.slice(cut + random.small(8) - 1)
        : random.pick(RESIZING_EDITS).apply(bytes, context, donor);
    if (changed === undefined || changed.length === bytes.length)
        return changed;
    const first = (0,prefixes/* commonStart */.Qv)(bytes, changed);
    const growth = changed.length - bytes.length;
    const lengths = [];
    for (let at = Math.max(0, first - 256); at < first; at++) {
        const length = bytes.charCodeAt(at);
        // The length may count itself and a header, or leave out a header that follows it.
        if (length <= bytes.length && at + length + 4 >= first && length + growth >= 0)
            lengths.push(at);
    }
    // Some formats pack the length into the low bits of the byte just before.
    if (lengths.length === 0 || random.oneIn(3))
        lengths.push(Math.max(0, first - random.small(8)));
    for (const at of random.oneIn(3) ? lengths : [random.pick(lengths)]) {
        changed = overwrite(changed, at, length_prefixed_byte(bytes.charCodeAt(at) + growth));
    }
    return changed;
}
const BYTE_EDITS = [
    ...RESIZING_EDITS,
    ...PREFIXED_EDITS,
    { weight: 20, apply: resizeWithLength },
    {
        weight: 16,
        needsWords: true,
        apply: (bytes, { random, vocabulary }) => {
            const number = random.oneIn(2) ? vocabulary.number() : undefined;
            if (!number)
                return (0,spans/* put */.yJ)(bytes, bytesOfWord(vocabulary.text() ?? "", random), random);
            const value = (0,numbers/* integerOf */.cP)(number);
            return (0,spans/* put */.yJ)(bytes, value >= 0n && value < 256n ? length_prefixed_byte(Number(value)) : anyWidth(value, random), random);
        },
    },
    {
        // The end of another message is likely to be whole chunks.
        weight: 8,
        apply: (bytes, { random, site }, donor) => {
            const other = donor();
            const tail = other.slice(random.oneIn(2) ? site.field.header.length : random.below(other.length));
            return random.oneIn(3) ? tail + bytes : bytes + tail;
        },
    },
    {
        weight: 5,
        apply: (bytes, { random }) => {
            const at = random.below(bytes.length);
            return overwrite(bytes, at, length_prefixed_byte(bytes.charCodeAt(at) ^ (1 << random.below(8))));
        },
    },
    {
        // Types and lengths are small numbers, and tend to come first.
        weight: 24,
        apply: (bytes, { random }) => overwrite(bytes, random.oneIn(3) ? random.small(bytes.length) - 1 : random.below(bytes.length), length_prefixed_byte(random.pick([random.small(16) - 1, random.below(16), random.below(256), random.pick(awkward/* EDGE_BYTES */.i0)]))),
    },
    {
        // A message such as "checksum is 7, not 9" says what to write, and where.
        weight: 3,
        apply: (bytes, { random, hints }) => {
            const numbers = hints().numbers.filter(Number.isSafeInteger);
            if (numbers.length === 0)
                return undefined;
            const [named, wanted] = [random.pick(numbers), random.pick(numbers)];
            const largest = Math.max(named, wanted);
            const width = largest > 0xffff ? 4 : largest > 0xff ? 2 : 1;
            const bigEndian = random.oneIn(2);
            const at = bytes.lastIndexOf(fixedWidth(BigInt(named), width, bigEndian));
            const piece = fixedWidth(BigInt(wanted), width, bigEndian);
            return at >= 0 ? overwrite(bytes, at, piece) : (0,spans/* put */.yJ)(bytes, piece, random);
        },
    },
];
const BYTE_ARRAY_MUTATIONS = BYTE_EDITS.map((edit) => ({
    weight: (field) => (field.bytes ? (0,mutation_mutation/* weightAt */.UT)(edit, field) : 0),
    needsWords: edit.needsWords,
    apply: (items, context) => {
        const bytes = (0,domain_bytes/* bytesOf */.$$)(items, "any");
        const donor = () => (0,domain_bytes/* bytesOf */.$$)(context.examples.draw(context.site.field), "any") ?? "";
        const changed = bytes === undefined ? undefined : editPart(edit, bytes, context.site.field.header, context, donor);
        return changed === undefined ? undefined : (0,domain_bytes/* byteArrayOf */.jv)(changed);
    },
}));

;// CONCATENATED MODULE: ./core/domain/mutation/crossing.ts
/** Joins two values of one field, so that what each of them reached can meet in one input. */


const MAX_LEVELS = 3;
const MAX_MEMBERS = 64;
/** Each keeps its own order, so two sequences that made sense alone tend to make sense together. */
function interleave(a, b, random) {
    const items = [];
    for (let [i, j] = [0, 0]; i < a.length || j < b.length;) {
        const left = a.length - i;
        items.push((random.below(left + b.length - j) < left ? a[i++] : b[j++]));
    }
    return items;
}
/** Tables are united. Any other member comes from either value, or a text from both. */
function cross(a, b, field, random, levels = MAX_LEVELS) {
    if ((0,json_value/* typeOf */.QP)(a) !== (0,json_value/* typeOf */.QP)(b))
        return a;
    if (a instanceof json_value/* JsonObject */.Y5 && b instanceof json_value/* JsonObject */.Y5 && levels > 0) {
        const { tag, open } = field.layout;
        if (a.members.length + b.members.length > MAX_MEMBERS)
            return a;
        if (tag !== undefined && a.get(tag) !== b.get(tag))
            return a;
        if (open)
            return new json_value/* JsonObject */.Y5([...a.members, ...b.members.filter(([key]) => a.get(key) === undefined)]);
        return new json_value/* JsonObject */.Y5(a.members.map(([key, value]) => {
            const other = b.get(key);
            return [
                key,
                other === undefined ? value : cross(value, other, field.member(key), random, levels - 1),
            ];
        }));
    }
    if (typeof a === "string" && typeof b === "string" && !field.enumerated && random.oneIn(2)) {
        const at = random.pick(tokenIn(a, random));
        return a.slice(0, at) + b + a.slice(at);
    }
    return random.oneIn(2) ? a : b;
}

;// CONCATENATED MODULE: ./core/domain/mutation/arrays.ts




/** Each item is printed, sent and run, so arrays stay shorter than strings. */
const MAX_STRETCH = 1100;
function span(items, random) {
    const start = random.below(items.length);
    return [start, start + random.small(items.length - start)];
}
/** Sequences mostly matter at their end, where all that came before has had its effect. */
const gap = (items, random) => random.oneIn(3) ? items.length : random.below(items.length + 1);
const insert = (items, at, added) => items.slice(0, at).concat(added, items.slice(at));
const cycle = (items, length) => items.length === 0 ? [] : Array.from({ length }, (_, i) => items[i % items.length]);
function donor({ site, examples }) {
    const example = examples.draw(site.field);
    return (0,json_value/* isArray */.cy)(example) ? example : [];
}
/** Items like those that the field has held. */
function newItems({ site, examples }, count) {
    const drawn = Array.from({ length: count }, () => examples.draw(site.field.item(0)));
    return drawn.filter((item) => item !== undefined);
}
function compare(a, b) {
    if (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP)
        return Number(a.text) - Number(b.text) || 0;
    return typeof a === "string" && typeof b === "string" ? Number(a > b) - Number(a < b) : 0;
}
const LIST_EDITS = [
    {
        weight: 10,
        apply: (items, { random }) => {
            const [start, end] = span(items, random);
            return items.toSpliced(start, end - start);
        },
    },
    {
        weight: 2,
        apply: (items, { random }) => items.slice(0, random.oneIn(3) ? random.below(2) : random.below(items.length)),
    },
    {
        weight: 14,
        apply: (items, context) => insert(items, gap(items, context.random), newItems(context, context.random.small(12))),
    },
    {
        weight: 8,
        apply: (items, { random }) => insert(items, gap(items, random), items.slice(...span(items, random))),
    },
    {
        weight: 5,
        apply: (items, { random }) => {
            const [start, end] = span(items, random);
            const run = items.slice(start, end);
            return insert(items, start, cycle(run, run.length * random.small(run.length > 16 ? 1 : 32)));
        },
    },
    {
        weight: 1,
        apply: (items, context) => {
            const { random } = context;
            const missing = Math.min((0,mutation_mutation/* boundaryLength */.H_)(context), MAX_STRETCH) - items.length;
            if (missing <= 0)
                return undefined;
            const run = random.oneIn(2)
                ? items.slice(...span(items, random))
                : newItems(context, Math.min(missing, 64));
            return insert(items, gap(items, random), cycle(run, missing));
        },
    },
    {
        weight: 4,
        apply: (items, { random }) => {
            const [a, b] = [random.below(items.length), random.below(items.length)];
            return a === b ? undefined : items.with(a, items[b]).with(b, items[a]);
        },
    },
    { weight: 10, apply: (items, context) => interleave(items, donor(context), context.random) },
    { weight: 5, apply: (items, context) => insert(items, gap(items, context.random), donor(context)) },
    { weight: 1, apply: (items) => items.toReversed() },
    { weight: 1, apply: (items) => items.toSorted(compare) },
    {
        weight: 6,
        apply: (items, context) => {
            const other = donor(context);
            const { random } = context;
            return items
                .slice(0, gap(items, random))
                .concat(other.slice(random.oneIn(2) ? 0 : random.below(other.length)));
        },
    },
    {
        weight: 4,
        apply: (items, context) => {
            const other = donor(context);
            return insert(items, gap(items, context.random), other.slice(...span(other, context.random)));
        },
    },
];
// Moving a tuple's items would put them where their types do not belong.
const freedom = (field) => (field.tuple ? 0 : field.bytes ? 0.3 : 2);
const ARRAY_MUTATIONS = [
    ...LIST_EDITS.map((edit) => ({
        ...edit,
        weight: (field) => edit.weight * freedom(field),
    })),
    ...BYTE_ARRAY_MUTATIONS,
];

;// CONCATENATED MODULE: ./core/domain/mutation/strings.ts










/** Much quicker, and enough to clear most texts. */
const SURROGATE = /[\ud800-\udfff]/;
const LONE_SURROGATE = /\p{Surrogate}/u;
/** Twice, because code that handles one occurrence may miss the next. */
const EVERYTHING = (awkward/* PUNCTUATION */.T0 + awkward/* ONE_OF_EACH */.TS.join("")).repeat(2);
const STRING_EDITS = [
    ...SEQUENCE_EDITS,
    ...WRITING_EDITS,
    ...GRAFT_EDITS,
    ...ENCLOSURE_EDITS,
    ...WORD_EDITS,
    { weight: 5, apply: (text, { random }) => (0,spans/* put */.yJ)(text, random.pick(awkward/* UNICODE */.k5), random) },
    { weight: 3, apply: (text, { random }) => (0,spans/* put */.yJ)(text, random.pick(awkward/* ONE_OF_EACH */.TS), random) },
    {
        // Where any text is accepted, one input can try many characters at once.
        weight: 4,
        apply: (text, { random }) => {
            if (random.oneIn(3))
                return (0,spans/* put */.yJ)(text, EVERYTHING, random);
            const kinds = random.pick([[awkward/* PUNCTUATION */.T0], [awkward/* UNICODE */.k5], [awkward/* PUNCTUATION */.T0, awkward/* UNICODE */.k5, awkward/* ONE_OF_EACH */.TS]]);
            const characters = Array.from({ length: 4 + random.below(28) }, () => random.pick(random.pick(kinds)));
            return (0,spans/* put */.yJ)(text, characters.join(""), random);
        },
    },
    { weight: 0.5, apply: (text, { random }) => (0,spans/* put */.yJ)(text, String.fromCharCode(random.below(0x3000)), random) },
    {
        weight: 1.5,
        apply: (_, { random, dictionary }) => random.pick(["", dictionary.word(), random.pick(awkward/* SYNTAX */.Sx), random.pick(awkward/* UNICODE */.k5)]),
    },
    {
        // A needle from its haystack, a prefix from its path.
        weight: 2,
        apply: (text, context) => {
            const { random } = context;
            const other = (0,mutation_mutation/* otherSite */.Cf)(context, ({ value }) => typeof value === "string")?.value;
            if (other === undefined)
                return undefined;
            const piece = other.slice(random.oneIn(2) ? 0 : (0,spans/* gap */.rQ)(other, random), random.oneIn(2) ? undefined : (0,spans/* gap */.rQ)(other, random));
            return random.oneIn(2) ? piece : (0,spans/* put */.yJ)(text, piece, random);
        },
    },
];
const holdsRawByte = (value) => typeof value === "string" && /[\udc80-\udcff]/u.test(value);
function donorAt({ site, examples }) {
    const example = examples.draw(site.field);
    return typeof example === "string" ? example : "";
}
// Most made-up spellings of a listed word are refused in the same way, and names matter mostly when they match.
const openness = (field) => field.enumerated ? 0.06 : field.encoding || field.names ? 0.25 : 1;
const STRING_MUTATIONS = [
    ...STRING_EDITS.map((edit) => ({
        weight: (field) => (0,mutation_mutation/* weightAt */.UT)(edit, field) * openness(field),
        needsWords: edit.needsWords,
        apply: (text, context) => {
            const changed = editPart(edit, text, context.site.field.header, context, () => donorAt(context));
            // Many harnesses cannot read half a surrogate pair, so only the mutations below make one.
            return changed &&
                SURROGATE.test(changed) &&
                LONE_SURROGATE.test(changed) &&
                !LONE_SURROGATE.test(text)
                ? undefined
                : changed;
        },
    })),
    {
        weight: (field) => 0.5 * openness(field),
        apply: (text, { random }) => (0,spans/* put */.yJ)(text, random.pick(awkward/* SURROGATES */.e1), random),
    },
    {
        // Go's adapter, like Python, spells a byte that is not UTF-8 as one of these.
        weight: (field) => (field.samples.some(holdsRawByte) ? 12 : 0.2) * openness(field),
        apply: (text, { random }) => (0,spans/* put */.yJ)(text, String.fromCharCode(0xdc80 + random.below(0x80)), random),
    },
    {
        // The samples may list only some of the words that a field takes.
        weight: (field) => (field.encoding ? 0 : field.marks === "" ? 12 : 2),
        needsWords: true,
        apply: (_, { vocabulary }) => vocabulary.text(),
    },
    ...BYTE_EDITS.map((edit) => ({
        weight: (field) => (field.encoding ? (0,mutation_mutation/* weightAt */.UT)(edit, field) : 0),
        needsWords: edit.needsWords,
        apply: (text, context) => {
            const { encoding } = context.site.field;
            const decode = (encoded) => Buffer.from(encoded, encoding).toString("latin1");
            const changed = edit.apply(decode(text), context, () => decode(donorAt(context)));
            if (changed === undefined)
                return undefined;
            const encoded = Buffer.from(changed, "latin1").toString(encoding);
            return encoding === "hex" && /[A-F]/.test(text) ? encoded.toUpperCase() : encoded;
        },
    })),
];

;// CONCATENATED MODULE: ./core/domain/mutation/objects.ts





/** A key for an object whose keys are data: one from elsewhere in the input, or an edited one. */
function newKey(object, context) {
    const { random, site, dictionary, vocabulary, examples } = context;
    const keyOf = (value) => (value instanceof json_value/* JsonObject */.Y5 ? random.pick(value.members)?.[0] : undefined) ?? dictionary.word();
    const kind = random.below(6);
    if (kind === 0)
        return random.pick(awkward/* SYNTAX */.Sx);
    if (kind === 2 && !vocabulary.isEmpty)
        return vocabulary.text();
    if (kind === 1)
        return keyOf((0,mutation_mutation/* otherSite */.Cf)(context, ({ field }) => field.layout.open)?.value);
    return random.pick(STRING_EDITS).apply(keyOf(object), context, () => keyOf(examples.draw(site.field)));
}
function withMember(object, key, { site, random, examples }) {
    if (key === undefined || object.get(key) !== undefined)
        return undefined;
    const value = examples.draw(site.field.member(key));
    if (value === undefined)
        return undefined;
    return new json_value/* JsonObject */.Y5(object.members.toSpliced(random.below(object.members.length + 1), 0, [key, value]));
}
const ifOptional = (weight) => (field) => field.layout.optional.length > 0 ? weight : 0;
const ifOpen = (weight) => (field) => field.layout.open ? weight : 0;
const OBJECT_MUTATIONS = [
    {
        weight: ifOptional(6),
        apply: (object, context) => withMember(object, context.random.pick(context.site.field.layout.optional), context),
    },
    {
        weight: (field) => ifOptional(5)(field) || ifOpen(5)(field),
        apply: ({ members }, { site, random }) => {
            const at = random.below(members.length);
            const { open, optional } = site.field.layout;
            const key = members[at]?.[0];
            return key !== undefined && (open || optional.includes(key))
                ? new json_value/* JsonObject */.Y5(members.toSpliced(at, 1))
                : undefined;
        },
    },
    { weight: ifOpen(14), apply: (object, context) => withMember(object, newKey(object, context), context) },
    {
        weight: ifOpen(10),
        apply: (object, context) => {
            const at = context.random.below(object.members.length);
            const member = object.members[at];
            const key = newKey(object, context);
            if (!member || key === undefined || object.get(key) !== undefined)
                return undefined;
            // A container's insides were learned under its own key, and may not suit another.
            const field = context.site.field.member(key);
            const fits = typeof member[1] !== "object" || (0,json_value/* typeOf */.QP)(member[1]) === "number";
            if (!fits || !field.accepts(member[1]))
                return undefined;
            return new json_value/* JsonObject */.Y5(object.members.with(at, [key, member[1]]));
        },
    },
    {
        weight: (field) => (field.layout.keys.size > 1 && field.layout.tag === undefined ? 24 : 0),
        apply: (object, { site: { field }, random, examples }) => cross(object, examples.draw(field) ?? null, field, random),
    },
    { weight: ifOpen(1), apply: ({ members }) => new json_value/* JsonObject */.Y5(members.toReversed()) },
    {
        // Becomes another variant, but keeps the members that both have, such as the key acted on.
        weight: (field) => (field.layout.tag === undefined ? 0 : 12),
        apply: (object, { site: { field }, examples }) => {
            const other = examples.draw(field);
            if (!(other instanceof json_value/* JsonObject */.Y5))
                return undefined;
            return new json_value/* JsonObject */.Y5(other.members.map(([key, value]) => {
                const own = key === field.layout.tag ? undefined : object.get(key);
                return [key, own !== undefined && (0,json_value/* typeOf */.QP)(own) === (0,json_value/* typeOf */.QP)(value) ? own : value];
            }));
        },
    },
];

;// CONCATENATED MODULE: ./core/domain/mutation/index.ts





/** The only way in which a value changes its type: to one that its field has held, or is declared to hold. */
const EXAMPLE = {
    weight: (field) => (field.enumerated || field.types.size > 1 ? 12 : 3),
    apply: (_, { site, examples }) => examples.draw(site.field),
};
/** Lifts a node of a tree over its parent, or grafts a copy of the parent in its place. */
const NEST = {
    weight: (field) => (field.types.has("array") || field.types.has("object") ? 2 : 0),
    apply: (_, { site, sites, random }) => {
        const relatives = sites.filter((other) => other !== site && other.field === site.field);
        return random.pick(relatives)?.value;
    },
};
const FLIP = { weight: 12, apply: (value) => !value };
const BY_TYPE = {
    null: [EXAMPLE, NEST],
    boolean: [FLIP, EXAMPLE, NEST],
    number: [...numbers/* NUMBER_MUTATIONS */.zK, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    string: [...STRING_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    array: [...ARRAY_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
    object: [...OBJECT_MUTATIONS, ...RELATED_MUTATIONS, EXAMPLE, NEST],
};
/** Each of them must be given only values of that type. */
function mutationsFor(type) {
    return BY_TYPE[type];
}

;// CONCATENATED MODULE: ./core/domain/mutation/scheduler.ts
/** Learns from the harness's answers which mutations are worth making in each field. */



/** A mutation that always fails keeps this much of its weight, in case other inputs suit it. */
const MIN_VALIDITY = 0.02;
/** How many tries it takes for a mutation's own record to count as much as the average. */
const PATIENCE = 150;
const ERROR_DISCOUNT = 0.8;
const MAX_DIGITS = 24;
/** After this many refusals and no acceptance, a class of number is seldom tried in a field. */
const MAX_REFUSALS = 8;
/** Zero, or a sign and a number of digits. */
function classOf({ text }) {
    return text === "0" ? 0 : 2 * Math.min(text.length, MAX_DIGITS) + Number(text.charCodeAt(0) === 0x2d);
}
/** One mutation in one field, with its record. */
class WeightedMutation {
    mutation;
    prior;
    schedule;
    tries = 0;
    invalid = 0;
    /** Tries that no implementation had an answer for. */
    errors = 0;
    wins = 0;
    weight;
    constructor(mutation, prior, schedule) {
        this.mutation = mutation;
        this.prior = prior;
        this.schedule = schedule;
        this.weight = prior;
    }
    get failureRate() {
        return (this.invalid + 0.1) / (this.tries + 3);
    }
}
/** The odds of each mutation, for one type of value in one field. */
class Schedule {
    type;
    total;
    choices;
    /** For each class of number, how often it has been refused; negative once it has been accepted. */
    refusals = new Int32Array(2 * MAX_DIGITS + 2);
    constructor(field, type, hasWords) {
        this.type = type;
        this.choices = mutationsFor(type)
            .filter(({ needsWords }) => hasWords || !needsWords)
            .map((mutation) => new WeightedMutation(mutation, (0,mutation_mutation/* weightAt */.UT)(mutation, field), this))
            .filter(({ prior }) => prior > 0);
        this.total = this.choices.reduce((sum, { weight }) => sum + weight, 0);
    }
    draw(random) {
        let left = random.fraction() * this.total;
        for (const choice of this.choices) {
            left -= choice.weight;
            if (left < 0)
                return choice;
        }
        return this.choices[0];
    }
    /** Whether the value is a number of a size and sign that the harness has always refused. */
    isRefused(value) {
        return value instanceof json_value/* JsonNumber */.WP && this.refusals[classOf(value)] >= MAX_REFUSALS;
    }
    learnNumber(number, valid) {
        const at = classOf(number);
        const count = this.refusals[at];
        this.refusals[at] = valid || count < 0 ? -1 : count + 1;
    }
}
class Scheduler {
    hasWords;
    schedules = new Map();
    tries = 0;
    wins = 0;
    constructor(hasWords) {
        this.hasWords = hasWords;
    }
    at({ field, value }) {
        const type = (0,json_value/* typeOf */.QP)(value);
        const known = this.schedules.get(field) ?? [];
        for (const schedule of known)
            if (schedule.type === type)
                return schedule;
        const schedule = new Schedule(field, type, this.hasWords);
        this.schedules.set(field, [...known, schedule]);
        return schedule;
    }
    /** Records how a candidate did. `won` says that it showed something new. */
    learn(steps, reception, won) {
        const valid = reception !== "invalid";
        let suspicion = 0;
        for (const { choice } of steps)
            suspicion += choice.failureRate;
        this.tries += steps.length;
        if (won)
            this.wins += steps.length;
        const average = (this.wins + 1) / (this.tries + 1);
        for (const { choice, site } of steps) {
            if (site.value instanceof json_value/* JsonNumber */.WP)
                choice.schedule.learnNumber(site.value, valid);
            // One bad step spoils a candidate, so the blame goes mostly to those that have failed before.
            if (!valid)
                choice.invalid += Math.min(1, choice.failureRate / suspicion);
            if (reception === "error")
                choice.errors++;
            if (won)
                choice.wins++;
            choice.tries++;
            const validity = 1 - choice.failureRate;
            const luck = (choice.wins / average + PATIENCE) / (choice.tries + PATIENCE);
            // Errors are worth seeing, but most code lies past the checks that give them.
            const depth = 1 - (ERROR_DISCOUNT * choice.errors) / (choice.tries + 8);
            const weight = choice.prior * depth * Math.max(MIN_VALIDITY, validity * validity) * Math.min(2, Math.max(0.4, luck));
            choice.schedule.total += weight - choice.weight;
            choice.weight = weight;
        }
    }
}

// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(7983);
;// CONCATENATED MODULE: ./core/domain/mutation/site.ts


/** Of a wider container, only a random run of this many children is listed. */
const MAX_ITEMS = 12;
const MAX_BYTES = 4;
const site_MAX_MEMBERS = 64;
/** Enough to reach the bottom of the deepest input. */
const MAX_SITES = 2 * reader/* MAX_DEPTH */.lr + 100;
function withChild(container, index, child) {
    if (container instanceof json_value/* JsonObject */.Y5) {
        const members = container.members.slice();
        members[index] = [members[index][0], child];
        return new json_value/* JsonObject */.Y5(members);
    }
    const items = container.slice();
    items[index] = child;
    return items;
}
/** One value inside the input being mutated. */
class Site {
    value;
    field;
    parent;
    index;
    share;
    /** The odds of being chosen for this site and those before it. */
    runningWeight = 0;
    constructor(value, field, parent, index, 
    /** Below 1 inside arrays, so that a long one does not draw every mutation to its items. */
    share) {
        this.value = value;
        this.field = field;
        this.parent = parent;
        this.index = index;
        this.share = share;
    }
    /** Copies the containers around the value, as other inputs share them. */
    set(value) {
        this.value = value;
        for (let site = this; site.parent; site = site.parent) {
            const { parent, index } = site;
            parent.value = withChild(parent.value, index, site.value);
        }
    }
    /** The same place with another value, for `inputWith`. */
    holding(value) {
        return new Site(value, this.field, this.parent, this.index, this.share);
    }
    /** The whole input, if this site held the value instead. */
    inputWith(value) {
        let input = value;
        for (let site = this; site.parent; site = site.parent) {
            input = withChild(site.parent.value, site.index, input);
        }
        return input;
    }
    /** Whether this is the member that decides which others its object has. */
    get isTag() {
        const tag = this.parent?.field.layout.tag;
        return tag !== undefined && tag === this.field.name;
    }
    contains(other) {
        let site = other;
        while (site && site !== this)
            site = site.parent;
        return site === this;
    }
}
/** The sites of an input, outermost first. */
function sitesOf(input, root, random) {
    const sites = [new Site(input, root, undefined, 0, 1)];
    for (let next = 0; next < sites.length && sites.length < MAX_SITES; next++) {
        const site = sites[next];
        const { value, field } = site;
        if ((0,json_value/* isArray */.cy)(value)) {
            const count = Math.min(value.length, field.bytes ? MAX_BYTES : MAX_ITEMS);
            const start = count < value.length ? random.below(value.length) : 0;
            const share = field.tuple ? site.share : site.share / Math.sqrt(count);
            for (let i = 0; i < count; i++) {
                const index = (start + i) % value.length;
                sites.push(new Site(value[index], field.item(index), site, index, share));
            }
        }
        else if (value instanceof json_value/* JsonObject */.Y5) {
            const { members } = value;
            const count = Math.min(members.length, site_MAX_MEMBERS);
            const start = count < members.length ? random.below(members.length) : 0;
            for (let i = 0; i < count; i++) {
                const index = (start + i) % members.length;
                const member = members[index];
                sites.push(new Site(member[1], field.member(member[0]), site, index, site.share));
            }
        }
    }
    return sites;
}

// EXTERNAL MODULE: ./core/domain/mutation/vocabulary.ts
var vocabulary = __webpack_require__(8981);
;// CONCATENATED MODULE: ./core/domain/mutation/mutator.ts










const MAX_SAMPLES_READ = 2000;
const NO_HINTS = { words: [], numbers: [] };
/** An input that is being changed. */
class Draft {
    input;
    inherited;
    hints;
    /** Its sites, for as long as the changes leave its structure alone. */
    sites;
    steps = [];
    constructor(input, 
    /** The last change towards the input that it started as, and what that input's results hold. */
    inherited, hints = () => NO_HINTS) {
        this.input = input;
        this.inherited = inherited;
        this.hints = hints;
    }
}
/** A string, or an array of bytes with a character for each. */
const sequenceOf = (value) => typeof value === "string" ? value : (0,domain_bytes/* bytesOf */.$$)(value, "any");
function positionOf({ before, site }) {
    const from = sequenceOf(before);
    const to = sequenceOf(site.value);
    return from === undefined || to === undefined ? undefined : (0,prefixes/* commonStart */.Qv)(from, to);
}
/**
 * Makes one random change at a time: it draws a site, then a mutation that suits its field. Exploring
 * also has it `learn` from the results.
 *
 * To add a mutation, put a `Mutation` in the list for its type, with a weight of zero in the fields that
 * it does not suit. Every choice must come from the one `Random`, or a seed would not repeat its run.
 */
class Mutator {
    random;
    dictionary;
    vocabulary;
    examples;
    root;
    scheduler;
    constructor(samples, random, { words = [], declared }) {
        this.random = random;
        this.dictionary = new dictionary/* Dictionary */.b(random);
        this.vocabulary = new vocabulary/* Vocabulary */.V(words, random);
        this.examples = new Examples(random);
        this.root = new Field(samples, declared);
        this.scheduler = new Scheduler(!this.vocabulary.isEmpty);
        for (const sample of (0,spread/* spread */.i)(samples, MAX_SAMPLES_READ))
            this.dictionary.learnInput(sample);
    }
    sitesOf(input) {
        return sitesOf(input, this.root, this.random);
    }
    /** Makes one change to the draft, unless the choice does not apply or the changed input is not admitted. */
    mutate(draft, admits) {
        const { random, dictionary, vocabulary, examples } = this;
        const { steps, hints } = draft;
        draft.sites ??= this.sitesOf(draft.input);
        const { sites } = draft;
        const previous = steps.length > 0 ? steps[steps.length - 1] : draft.inherited;
        // One change often needs a second beside it, so some stay with the previous one.
        const again = previous && random.oneIn(3)
            ? sites.find(({ value, field }) => field === previous.site.field && value === previous.site.value)
            : undefined;
        const site = again ?? this.chooseSite(sites);
        const lastChange = again && previous && random.oneIn(2) ? positionOf(previous) : undefined;
        const choice = this.scheduler.at(site).draw(random);
        const context = {
            random,
            dictionary,
            vocabulary,
            examples,
            site,
            sites,
            hints,
            lastChange,
        };
        const before = site.value;
        const after = choice.mutation.apply(before, context);
        if (after === undefined || after === before)
            return false;
        if (choice.schedule.isRefused(after) && !random.oneIn(16))
            return false;
        site.set(after);
        followChange(before, context);
        const [edited, step] = [sites[0].value, { choice, site, before }];
        const input = this.root.declared?.mend?.(draft.input, edited) ?? edited;
        const isAdmitted = admits(input, step);
        if (!isAdmitted || input !== edited || !isScalar(before) || !isScalar(after))
            draft.sites = undefined;
        if (!isAdmitted)
            return false;
        steps.push(step);
        draft.input = input;
        return true;
    }
    /** Records how a candidate did. `won` says that it showed something new. */
    learn(steps, reception, won) {
        this.scheduler.learn(steps, reception, won);
        if (won)
            for (const step of steps)
                this.remember(step);
    }
    /** Makes the parts of an input material for others. A notable one, which showed something rare, lends them more often. */
    adopt(input, isNotable) {
        for (const { field, value } of this.sitesOf(input))
            if (field.accepts(value))
                this.examples.remember(field, value, isNotable);
    }
    /** What led to new behaviour becomes material for other inputs. */
    remember({ site, before }) {
        const from = sequenceOf(before);
        const to = sequenceOf(site.value);
        if (from !== undefined && to !== undefined)
            this.dictionary.learnEdit(from, to);
        for (let around = site; around; around = around.parent) {
            this.examples.remember(around.field, around.value, false);
        }
    }
    chooseSite(sites) {
        if (sites.length === 1)
            return sites[0];
        let total = 0;
        for (const site of sites) {
            // Changing a tag alone would leave its object with another variant's members.
            if (!site.isTag)
                total += site.share * this.scheduler.at(site).total;
            site.runningWeight = total;
        }
        const target = this.random.fraction() * total;
        return sites.find((site) => site.runningWeight > target) ?? sites[0];
    }
}


/***/ }),

/***/ 3647:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   cP: () => (/* binding */ integerOf),
/* harmony export */   dr: () => (/* binding */ INTEGER_EDITS),
/* harmony export */   pP: () => (/* binding */ boundary),
/* harmony export */   zK: () => (/* binding */ NUMBER_MUTATIONS)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8375);
/* harmony import */ var _mutation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6110);



const WIDTHS = [7, 8, 8, 15, 16, 16, 24, 31, 31, 32, 32, 53, 63, 64];
/** The last values that fit a type. They pass its checks, and overflow in whatever comes next. */
const EXTREMES = [8n, 16n, 32n, 32n, 32n, 54n, 64n, 64n].flatMap((bits) => {
    const half = 1n << (bits - 1n);
    return [half - 1n, half - 1n, -half, 2n * half - 1n];
});
const FLOATS = [
    0.1,
    0.5,
    1.5,
    2.5,
    0.1 + 0.2,
    1 / 3,
    0.49999999999999994,
    0.9999999999999999,
    1e-6,
    1e-7,
    1e15,
    1e16,
    1e21,
    1e22,
    1e100,
    1e-100,
    1e308,
    3.4028234663852886e38,
    2.2250738585072014e-308,
    Number.EPSILON,
    Number.MIN_VALUE,
    Number.MAX_VALUE,
];
const nudge = (random) => BigInt(random.below(3) - 1);
const sign = (random) => (random.oneIn(2) ? -1 : 1);
// Parsing is exact on every platform, which `10 ** n` is not.
const powerOfTen = (exponent) => Number(`1e${exponent}`);
/** A whole number at or beside the edge of an integer type, or a power of two or ten. */
function boundary(random) {
    const kind = random.below(5);
    if (kind === 0)
        return BigInt(random.below(4) - 1);
    const edge = kind === 1
        ? 10n ** BigInt(random.small(22))
        : 1n << BigInt(kind > 2 ? random.pick(WIDTHS) : 1 + random.below(random.oneIn(2) ? 12 : 64));
    return (random.oneIn(5) ? -edge : edge) + nudge(random);
}
const wholePart = (value) => (Number.isFinite(value) ? BigInt(Math.trunc(value)) : 0n);
/** A number or a length from elsewhere in the input. */
function neighbour(context) {
    const numbers = !context.random.oneIn(3);
    const value = (0,_mutation_js__WEBPACK_IMPORTED_MODULE_0__/* .otherSite */ .Cf)(context, (other) => numbers ? other.value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP : typeof other.value === "string" || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(other.value))?.value;
    if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
        return Number(value.text);
    return typeof value === "string" || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? value.length : undefined;
}
/** They also serve for the digits inside a string. */
const INTEGER_EDITS = [
    { weight: 4, apply: (n, { random }) => n + BigInt(sign(random) * random.small(40)) },
    { weight: 4, apply: (_, { random }) => boundary(random) },
    { weight: 2.5, apply: (_, { random }) => random.pick(EXTREMES) },
    { weight: 2, apply: (_, { random }) => BigInt(random.below(random.oneIn(2) ? 10 : 70)) },
    { weight: 1, apply: (_, { random }) => BigInt(random.below(1 << (1 + random.below(30)))) },
    { weight: 2, apply: (n, { random }) => n ^ (1n << BigInt(random.below(random.oneIn(4) ? 64 : 12))) },
    { weight: 1, apply: (n) => -n },
    {
        weight: 1.5,
        apply: (n, { random }) => {
            const factor = random.pick([2n, 2n, 3n, 10n, 256n, 1000n]);
            return random.oneIn(2) ? n * factor : n / factor;
        },
    },
    {
        // A nearby round number.
        weight: 1.5,
        apply: (n, { random }) => {
            const unit = random.oneIn(2) ? 10n ** BigInt(random.small(6)) : 1n << BigInt(1 + random.below(12));
            return (n / unit + BigInt(random.below(5) - 2)) * unit + (random.oneIn(2) ? nudge(random) : 0n);
        },
    },
    { weight: 2, apply: (_, { random, dictionary }) => wholePart(dictionary.number()) + nudge(random) },
    {
        weight: 1,
        apply: (n, { random, hints }) => {
            const hint = wholePart(random.pick(hints().numbers));
            return random.pick([hint, hint, n + hint, n - hint]);
        },
    },
];
const RELATED_EDITS = [
    {
        weight: 3,
        apply: (_, { random, site: { field } }) => {
            const span = field.largest - field.smallest + 1;
            return wholePart(field.smallest + (random.fraction() * 1.5 - 0.25) * span);
        },
    },
    {
        weight: 2.5,
        apply: (_, context) => {
            const other = neighbour(context);
            return other === undefined
                ? undefined
                : wholePart(other) + (context.random.oneIn(2) ? nudge(context.random) : 0n);
        },
    },
    {
        weight: 1.5,
        apply: (n, context) => {
            const { random } = context;
            const a = wholePart(neighbour(context) ?? 1);
            const b = random.oneIn(3) ? boundary(random) : wholePart(neighbour(context) ?? 1);
            return random.pick([a + b, b - a, n + a, n - a, -a, a * BigInt(1 + random.small(8)), b / (a || 1n)]);
        },
    },
];
const BITS = new DataView(new ArrayBuffer(8));
function changeBits(value, change) {
    BITS.setFloat64(0, value);
    BITS.setBigInt64(0, change(BITS.getBigInt64(0)));
    return BITS.getFloat64(0);
}
const FLOAT_EDITS = [
    { weight: 4, apply: (_, { random }) => random.pick(FLOATS) * (random.oneIn(4) ? -1 : 1) },
    { weight: 2, apply: (x, { random }) => changeBits(x, (bits) => bits + BigInt(sign(random))) },
    { weight: 1, apply: (x, { random }) => changeBits(x, (bits) => bits ^ (1n << BigInt(random.below(64)))) },
    { weight: 2, apply: (x, { random }) => (random.oneIn(4) ? -0 : -x) },
    {
        weight: 4,
        apply: (x, { random }) => Number((x * powerOfTen(sign(random) * random.small(320))).toPrecision(15)),
    },
    { weight: 2, apply: (x, { random }) => x * random.pick([0.5, 2, random.fraction() * 2]) },
    {
        weight: 2,
        apply: (x, { random }) => Number((x + sign(random) * powerOfTen(1 - random.small(12))).toPrecision(15)),
    },
    // Halfway between two roundings, and just short of a carry.
    { weight: 3, apply: (x, { random }) => Number(`${x.toFixed(random.small(8)).slice(0, -1)}5`) },
    {
        weight: 2,
        apply: (x, { random }) => Number(`${x.toFixed(1).slice(0, -1)}${"9".repeat(random.small(17))}`),
    },
    { weight: 2, apply: (_, context) => neighbour(context) },
    {
        weight: 3,
        apply: (_, { random, site: { field } }) => Number((field.smallest + random.fraction() * (field.largest - field.smallest)).toFixed(random.small(6))),
    },
];
/** Longer ones cost time and show nothing new. */
const MAX_DIGITS = 80;
function integerOf(number) {
    // By way of a float is exact for these, and much quicker than parsing.
    if (number.text.length < 16)
        return wholePart(Number(number.text));
    return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isInteger */ .Fq)(number) && number.text.length <= MAX_DIGITS
        ? BigInt(number.text)
        : wholePart(Number(number.text));
}
/** The value as the field would hold it instead of `model`. Undefined if it is not finite, or too long. */
function fitted(model, value, field) {
    if (typeof value === "number" && !Number.isFinite(value))
        return undefined;
    const text = Object.is(value, -0) ? "-0.0" : String(value);
    if (text.length > MAX_DIGITS)
        return undefined;
    if (field.onlyBytes && typeof value === "bigint")
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP(String(BigInt.asUintN(8, BigInt(value))));
    return (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .spellLike */ .cI)(model, text);
}
const NUMBER_MUTATIONS = [
    {
        weight: 12,
        needsWords: true,
        apply: (number, { random, vocabulary, site: { field } }) => {
            const word = vocabulary.number();
            if (!word)
                return undefined;
            const value = Number(word.text);
            if (!Number.isInteger(value) && !field.integers)
                return fitted(number, value, field);
            // A sign is seldom part of a literal, and a remainder may be what the code looks at.
            const factor = random.oneIn(4) ? BigInt(sign(random) * random.small(24)) : 1n;
            return fitted(number, integerOf(word) * factor + (random.oneIn(2) ? nudge(random) : 0n), field);
        },
    },
    ...[...INTEGER_EDITS, ...RELATED_EDITS].map((edit) => ({
        weight: (field) => edit.weight * (field.integers ? 1.6 : 0.8),
        apply: (number, context) => {
            const changed = edit.apply(integerOf(number), context);
            return changed === undefined ? undefined : fitted(number, changed, context.site.field);
        },
    })),
    ...FLOAT_EDITS.map((edit) => ({
        weight: (field) => (field.integers ? 0 : 1.6 * edit.weight),
        apply: (number, context) => {
            const changed = edit.apply(Number(number.text), context);
            return changed === undefined ? undefined : fitted(number, changed, context.site.field);
        },
    })),
];


/***/ }),

/***/ 5620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ Reservoir)
/* harmony export */ });
/** Distinct items up to a limit. Past it a newcomer displaces one at random, so nothing floods it for good. */
class Reservoir {
    limit;
    items = [];
    present = new Set();
    constructor(limit) {
        this.limit = limit;
    }
    add(item, random) {
        if (this.present.has(item))
            return;
        const at = this.items.length < this.limit ? this.items.length : random.below(this.limit);
        this.present.delete(this.items[at]);
        this.present.add(item);
        this.items[at] = item;
    }
}


/***/ }),

/***/ 7400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ roomAfter)
/* harmony export */ });
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7983);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);


/**
 * What is left of `room` after about the value's printed length; negative if it is larger, or too
 * deep. It stops early, because repetition can describe a value far too large to print.
 */
function roomAfter(value, room, depthLeft = _json_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_DEPTH */ .lr) {
    if (typeof value === "string")
        return room - value.length - 3;
    if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
        return room - value.text.length - 1;
    if (value === null || typeof value === "boolean")
        return room - 5;
    if (depthLeft === 0)
        return -1;
    let left = room - 2;
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value)) {
        for (let i = 0; i < value.length && left >= 0; i++)
            left = roomAfter(value[i], left, depthLeft - 1);
        return left;
    }
    for (let i = 0; i < value.members.length && left >= 0; i++) {
        const member = value.members[i];
        left = roomAfter(member[1], left - member[0].length - 3, depthLeft - 1);
    }
    return left;
}


/***/ }),

/***/ 4320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ runAt),
/* harmony export */   HC: () => (/* binding */ replace),
/* harmony export */   Jg: () => (/* binding */ isWord),
/* harmony export */   Kg: () => (/* binding */ pieceOf),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   SO: () => (/* binding */ digitsIn),
/* harmony export */   UX: () => (/* binding */ changeCode),
/* harmony export */   ZC: () => (/* binding */ nameIn),
/* harmony export */   rQ: () => (/* binding */ gap),
/* harmony export */   u9: () => (/* binding */ wordIn),
/* harmony export */   yJ: () => (/* binding */ put)
/* harmony export */ });
/* unused harmony export isDigit */
const isDigit = (code) => code >= 0x30 && code <= 0x39;
function isWord(code) {
    return (code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a);
}
/** The run of like characters around a position, or the one character there. */
function runAt(text, at, like) {
    let start = at;
    let end = Math.min(at + 1, text.length);
    if (at < 0 || at >= text.length || !like(text.charCodeAt(at)))
        return [start, end];
    while (start > 0 && like(text.charCodeAt(start - 1)))
        start--;
    while (end < text.length && like(text.charCodeAt(end)))
        end++;
    return [start, end];
}
/** A word or a mark. A long word is hardly likelier than a short one. */
function wordIn(text, random) {
    let at = random.below(text.length);
    for (let tries = 0; tries < 4 && at > 0 && isWord(text.charCodeAt(at)) && isWord(text.charCodeAt(at - 1)); tries++) {
        at = random.below(text.length);
    }
    return runAt(text, at, isWord);
}
const isNamePart = (code) => isWord(code) || code === 0x2d || code === 0x5f;
/** A run of letters and digits, if a few tries find one, and half the time with what hyphens join to it. */
function nameIn(text, random) {
    let where = wordIn(text, random);
    for (let tries = 0; tries < 4 && !isWord(text.charCodeAt(where[0])); tries++)
        where = wordIn(text, random);
    return random.oneIn(2) ? where : runAt(text, where[0], isNamePart);
}
/** A position between characters. Syntax sits at the ends of the text and of its words. */
function gap(text, random) {
    const kind = random.below(10);
    if (kind < 2)
        return kind === 0 ? 0 : text.length;
    return kind < 6 ? random.pick(wordIn(text, random)) : random.below(text.length + 1);
}
/** A few characters, a few words, or a segment up to and including its separator. */
function span(text, random) {
    const kind = random.below(4);
    const [start, end] = wordIn(text, random);
    if (kind === 0) {
        const at = random.below(text.length);
        return [at, Math.min(text.length, at + random.small(text.length))];
    }
    if (kind === 1)
        return [start, runAt(text, Math.min(text.length - 1, end + random.small(24) - 2), isWord)[1]];
    const from = isWord(text.charCodeAt(start)) && start > 0 ? start - 1 : start;
    const next = text.indexOf(text.charAt(from), from + 1);
    return [from, next > 0 ? next : text.length];
}
const replace = (text, where, piece) => text.slice(0, where[0]) + piece + text.slice(where[1]);
const pieceOf = (text, random) => text.slice(...span(text, random));
/** Inserts the piece, or writes it over as many characters, or over a word. */
function put(text, piece, random) {
    const kind = random.below(8);
    if (kind < 2)
        return replace(text, wordIn(text, random), piece);
    const at = kind < 4 ? random.below(text.length) : gap(text, random);
    return replace(text, [at, kind < 4 ? at + piece.length : at], piece);
}
function changeCode(text, random, change) {
    const at = random.below(text.length);
    return replace(text, [at, at + 1], String.fromCharCode(change(text.charCodeAt(at) || 0)));
}
function digitsIn(text, random) {
    const from = random.below(text.length);
    for (let i = 0; i < Math.min(text.length, 256); i++) {
        const at = (from + i) % text.length;
        if (isDigit(text.charCodeAt(at)))
            return runAt(text, at, isDigit);
    }
    return undefined;
}


/***/ }),

/***/ 8981:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ isPlain),
/* harmony export */   V: () => (/* binding */ Vocabulary)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
/* harmony import */ var _spans_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4320);


const MAX_LENGTH = 64;
const MAX_SEARCHED = 256;
/** Words further than this many lines from a change are like any others. */
const NEAR = 8;
/** A harness lists the nearest code first, so this many of its words are favoured. */
const USUAL_RANKS = 200;
const NEAREST_RANKS = 4;
const LONE_SURROGATE = /\p{Surrogate}/u;
const isNear = ({ distance }) => distance !== undefined && distance <= NEAR;
const keyOf = ({ value }) => (typeof value === "string" ? value : value.text);
/** Like a keyword or an operator. A longer or more mixed text is more likely a message, a format or a name in the code. */
const isPlain = (text) => /^(?:[\0-\x7f]{1,4}|\W{0,3}(?:[A-Z]?[a-z\d-]{1,15}|[A-Z\d]{1,12})\W?)$/.test(text);
/** The distinct values of one type: those near a change, nearest first, and then the others. */
class Lexicon {
    values;
    nearCount;
    constructor(words) {
        const near = words.filter(isNear).sort((a, b) => a.distance - b.distance);
        this.values = [
            ...new Map([...near, ...words].map((word) => [keyOf(word), word.value])).values(),
        ];
        this.nearCount = new Set(near.map(keyOf)).size;
    }
    draw(random) {
        const isNear = this.nearCount > 0 && random.oneIn(2);
        return isNear ? this.drawNear(random) : this.drawAmong(this.values.length, USUAL_RANKS, random);
    }
    drawNear(random) {
        return this.nearCount > 0 ? this.drawAmong(this.nearCount, NEAREST_RANKS, random) : undefined;
    }
    /** The further a rank lies past the `favoured` ones, the likelier it gives way to one of them. */
    drawAmong(count, favoured, random) {
        const rank = random.below(count);
        return this.values[random.below(favoured + rank) < favoured ? rank : random.below(Math.min(count, favoured))];
    }
}
/** The literals of the code under test. They name what it looks for, which no sample need show. */
class Vocabulary {
    random;
    texts;
    numbers;
    plainTexts;
    /** The texts as they stand in the source, repeats included. */
    sequence;
    /** By first code unit, and longest first: each text in lower case, with its places in the sequence. */
    byStart = new Map();
    places = new Map();
    constructor(words, random) {
        this.random = random;
        const texts = words.filter(({ value }) => typeof value === "string" &&
            value !== "" &&
            value.length <= MAX_LENGTH &&
            !LONE_SURROGATE.test(value));
        this.texts = new Lexicon(texts);
        this.plainTexts = new Lexicon(texts.filter((word) => isNear(word) || isPlain(keyOf(word))));
        this.numbers = new Lexicon(words.filter(({ value }) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP));
        const fileOf = ({ path, ofRevision }) => `${ofRevision ?? false}${path}`;
        this.sequence = texts
            .toSorted((a, b) => (fileOf(a) === fileOf(b) ? a.line - b.line : fileOf(a) < fileOf(b) ? -1 : 1))
            .map(keyOf);
        for (const [at, text] of this.sequence.entries()) {
            const lowered = lowerAscii(text);
            const places = this.places.get(lowered) ?? [];
            this.places.set(lowered, places);
            if (places.push(at) > 1)
                continue;
            const first = lowered.charCodeAt(0);
            this.byStart.set(first, [...(this.byStart.get(first) ?? []), { lowered, places }]);
        }
        for (const list of this.byStart.values())
            list.sort((a, b) => b.lowered.length - a.lowered.length);
    }
    get isEmpty() {
        return this.texts.values.length + this.numbers.values.length === 0;
    }
    text() {
        return ((this.random.oneIn(4) ? undefined : this.plainTexts.draw(this.random)) ?? this.texts.draw(this.random));
    }
    number() {
        return this.numbers.draw(this.random);
    }
    /** A text that stands near this one in the source: another case of its `switch`, or the next that a parser wants. */
    beside(text, direction = this.random.oneIn(2) ? 1 : -1) {
        const { random } = this;
        const places = this.places.get(lowerAscii(text));
        return places && this.sequence[random.pick(places) + direction * random.small(24)];
    }
    /** The longest word at each position in the start of a text, in either case, and never part of a longer name. */
    mentionsIn(text) {
        const mentions = [];
        const lowered = lowerAscii(text.slice(0, MAX_SEARCHED));
        // Reading past either end would throw V8 off its quick path.
        const joins = (at) => at > 0 &&
            at < lowered.length &&
            isLetter(lowered.charCodeAt(at - 1)) &&
            isLetter(lowered.charCodeAt(at));
        for (let at = 0; at < lowered.length; at++) {
            const words = joins(at) ? undefined : this.byStart.get(lowered.charCodeAt(at));
            if (!words)
                continue;
            for (const word of words) {
                const end = at + word.lowered.length;
                // An escape such as \u runs straight into what follows.
                if (!lowered.startsWith(word.lowered, at) || (joins(end) && (0,_spans_js__WEBPACK_IMPORTED_MODULE_1__/* .isWord */ .Jg)(lowered.charCodeAt(at))))
                    continue;
                mentions.push({ span: [at, end], index: word.places[0] });
                at = end - 1;
                break;
            }
        }
        return mentions;
    }
}
const isLetter = (code) => code >= 0x61 && code <= 0x7a;
/** Other letters can change their length with their case. */
function lowerAscii(text) {
    return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}


/***/ }),

/***/ 3409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nj: () => (/* binding */ changedSpan),
/* harmony export */   Qv: () => (/* binding */ commonStart),
/* harmony export */   rR: () => (/* binding */ headerOf)
/* harmony export */ });
/** How many characters two texts have in common at their start. */
function commonStart(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}
/** The part of `after` that lies between the start and the end that it has in common with `before`. */
function changedSpan(before, after) {
    const start = commonStart(before, after);
    let end = after.length;
    for (let at = before.length; end > start && at > start && before[at - 1] === after[end - 1]; at--)
        end--;
    return [start, end];
}
/** The start that most of the texts share, such as a magic number. A few may be malformed on purpose. */
function headerOf(texts) {
    if (texts.length < 4)
        return "";
    const sorted = texts.map((text) => text.slice(0, 64)).sort();
    const margin = Math.floor(sorted.length / 6);
    const first = sorted[margin];
    return first.slice(0, commonStart(first, sorted[sorted.length - 1 - margin]));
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

/***/ 5710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ spread)
/* harmony export */ });
/** At most `limit` items, evenly spaced. */
function spread(items, limit) {
    if (items.length <= limit)
        return items;
    return Array.from({ length: limit }, (_, i) => items[Math.floor((i * items.length) / limit)]);
}


/***/ }),

/***/ 9278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ areTuples)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);

/**
 * Whether the positions of these arrays have meanings of their own, as in a list of arguments: they
 * are short, mix types, and have one length or always start with the same type.
 *
 * A long array of mixed types is more likely a list of anything. Several arrays that agree are better
 * evidence than one, so a caller that has several can afford a larger `longest`.
 */
function areTuples(arrays, longest) {
    if (arrays.some((items) => items.length === 0 || items.length > longest))
        return false;
    const types = arrays.map((items) => items.map(_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .typeOf */ .QP));
    if (!types.some((row) => new Set(row).size > 1))
        return false;
    return (types.every((row) => row.length === types[0]?.length) || types.every((row) => row[0] === types[0]?.[0]));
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

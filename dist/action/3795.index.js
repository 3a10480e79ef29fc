export const id = 3795;
export const ids = [3795];
export const modules = {

/***/ 14213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ constantsOf),
/* harmony export */   Lp: () => (/* binding */ loadDomain),
/* harmony export */   TC: () => (/* binding */ drawnInside),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48894);
/* harmony import */ var _drawing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70175);
/* harmony import */ var _samples_crossing_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(42677);
/* harmony import */ var _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28163);
/* harmony import */ var _samples_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76929);
/* harmony import */ var _samples_variations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41303);
/* harmony import */ var _suffix_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33688);
/* harmony import */ var _values_exact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(11587);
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
function textIn(root, file, name) {
    try {
        return (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, file)).text;
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`cannot read ${name}: ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fileTrouble */ .AG)(error)}`);
    }
}
// The parsers and the validator take longer to load than a short run takes, so each is loaded when needed.
async function spaceOf({ root, schema, regex, grammar, typeSchema, }) {
    if ([schema, regex, grammar].filter((given) => given !== undefined).length > 1) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL("inputs come from a schema, a regex or a grammar. Give only one of them");
    }
    if (schema !== undefined) {
        const name = `the schema ${schema}`;
        return (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9480), __webpack_require__.e(3065), __webpack_require__.e(5916)]).then(__webpack_require__.bind(__webpack_require__, 95916))).fileSpace(name, textIn(root, schema, name));
    }
    if (regex !== undefined) {
        const [{ textSpace }, { readRegex }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3065), __webpack_require__.e(9151)]).then(__webpack_require__.bind(__webpack_require__, 49151)),
            Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(8566)]).then(__webpack_require__.bind(__webpack_require__, 68566)),
        ]);
        return textSpace(`the regex ${regex}`, () => readRegex(regex));
    }
    if (grammar !== undefined) {
        const [file, rule] = (0,_suffix_js__WEBPACK_IMPORTED_MODULE_7__/* .splitSuffix */ .y)(root, grammar, /[a-z][a-z\d-]*/i);
        const name = `the grammar ${grammar}`;
        const [{ textSpace }, { readAbnf }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3065), __webpack_require__.e(9151)]).then(__webpack_require__.bind(__webpack_require__, 49151)),
            Promise.all(/* import() */[__webpack_require__.e(5470), __webpack_require__.e(1946)]).then(__webpack_require__.bind(__webpack_require__, 41946)),
        ]);
        return textSpace(name, () => readAbnf(textIn(root, file, name), file, rule));
    }
    return typeSchema === undefined
        ? undefined
        : (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9480), __webpack_require__.e(3065), __webpack_require__.e(5916)]).then(__webpack_require__.bind(__webpack_require__, 95916))).typeSpace(typeSchema);
}
function constantsOf(values) {
    return {
        numbers: values.filter((value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonNumber */ .WP).flatMap(({ text }) => (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_8__/* .fixedOf */ .OI)(text) ?? []),
        texts: values.filter((value) => typeof value === "string").filter((text) => !/\p{Cs}/u.test(text)),
    };
}
/** An input that is inside the space. */
function witness(space, constants) {
    let objection;
    for (let attempt = 0, fuel = SEARCH_FUEL; attempt < SEARCH_DRAWS && fuel > 0; attempt++) {
        const drawing = new _drawing_js__WEBPACK_IMPORTED_MODULE_3__/* .Drawing */ .H(0n, attempt, 0, constants);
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
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`found no input that meets ${space.name}${detail}. Look for limits that contradict each other, or if such inputs exist, give some as samples`);
}
function outlineOf({ inputs, binary }) {
    const outline = new _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .Outline */ .R();
    for (const input of inputs)
        outline.add(input);
    if (binary)
        outline.holdBytes();
    return (input) => outline.fits(input);
}
async function loadDomain(source) {
    const space = await spaceOf(source);
    const samples = (0,_samples_read_js__WEBPACK_IMPORTED_MODULE_5__/* .readSamples */ .a)(source.root, source.samples ?? [], space, source.isForPrograms);
    const { inputs } = samples;
    if (!space && inputs.length === 0) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL("there is nothing to draw inputs from. Give samples, a schema, a regex or a grammar");
    }
    const constants = constantsOf(source.constants ?? []);
    const contains = space
        ? (input) => space.objection(input) === undefined
        : outlineOf(samples);
    const known = space && inputs.length === 0 ? [witness(space, constants)] : inputs;
    const declared = space?.declared;
    const words = wordsOf(source.constants ?? []);
    const variations = inputs.length > 0 ? new _samples_variations_js__WEBPACK_IMPORTED_MODULE_6__/* .SampleVariations */ .$(inputs, { declared, words }) : undefined;
    const drawOnce = (drawing) => {
        const { random, extreme } = drawing;
        if (!variations || (space && random.oneIn(2))) {
            const drawn = space?.draw(drawing);
            return variations && drawn && random.oneIn(2) ? (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_10__/* .crossed */ .G)(random.pick(inputs), drawn, random) : drawn;
        }
        // Mostly two changes or more, since a short sample has few neighbours that are one change away.
        const changes = random.small(8) + (random.oneIn(3) ? 0 : 1);
        return variations.of(random.pick(inputs), String(random.fraction()), { changes, extreme });
    };
    return {
        samples: inputs,
        isBinary: samples.binary,
        contains,
        declared,
        draw: drawnInside(inputs, drawOnce, contains, constants, known),
    };
}
function wordsOf(constants) {
    return constants.flatMap((value) => typeof value === "string" || value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonNumber */ .WP ? [{ value, path: "", line: 0 }] : []);
}
/** The samples, and then draws. One that keeps missing gives way to an input that is `known` to be inside. */
function drawnInside(samples, drawOnce, contains, constants, known) {
    return (seed, caseNumber) => {
        if (caseNumber < samples.length)
            return samples[caseNumber];
        for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
            const input = drawOnce(new _drawing_js__WEBPACK_IMPORTED_MODULE_3__/* .Drawing */ .H(seed, caseNumber, attempt, constants));
            if (input !== undefined && contains(input))
                return input;
        }
        return known[caseNumber % known.length];
    };
}


/***/ }),

/***/ 25612:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $J: () => (/* binding */ unitsOf),
/* harmony export */   Dq: () => (/* binding */ characterCount),
/* harmony export */   q$: () => (/* binding */ lengthIn),
/* harmony export */   wZ: () => (/* binding */ isSequence)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16826);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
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

/***/ 83190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Random)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** Seeded random choices: the sfc32 generator, which needs only 32-bit arithmetic. */
class Random {
    state = new Int32Array(4);
    constructor(seed) {
        this.reseed(seed);
    }
    /** From here on, it makes the choices of a new one with this seed. */
    reseed(seed) {
        const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(seed).digest();
        this.state.set([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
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


/***/ }),

/***/ 42677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ crossed)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16826);

/**
 * The sample with a few of the donor's members. A field that is hard to get right, such as a text in some
 * syntax, then stays valid while another gets values that no sample has. A member that the donor lacks may go.
 */
function crossed(sample, donor, random) {
    if (!(sample instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 && donor instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5))
        return donor;
    const keys = [...new Set([...sample.members, ...donor.members].map(([key]) => key))];
    const surely = random.pick(keys);
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5(keys.flatMap((key) => {
        const [own, other] = [sample.get(key), donor.get(key)];
        let value = key === surely || random.oneIn(4) ? other : own;
        if (value === other && own !== undefined && other !== undefined && random.oneIn(2))
            value = crossed(own, other, random);
        return value === undefined ? [] : [[key, value]];
    }));
}


/***/ }),

/***/ 75058:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tq: () => (/* binding */ openFile),
/* harmony export */   Yf: () => (/* binding */ jsonIn),
/* harmony export */   hF: () => (/* binding */ reading),
/* harmony export */   yY: () => (/* binding */ FORMS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60068);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10364);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48894);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6826);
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

/***/ 28163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Outline)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16826);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68375);



/** A shorter list of small numbers is more likely to be just that than to be bytes. */
const FEWEST_BYTES = 16;
const kindOf = (value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP && (0,_numbers_js__WEBPACK_IMPORTED_MODULE_2__/* .isInteger */ .Fq)(value) ? "integer" : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .typeOf */ .QP)(value);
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
        this.onlyBytes &&= (0,_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .isByte */ .bc)(value);
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value)) {
            this.longest = Math.max(this.longest, value.length);
            for (const item of value) {
                this.items ??= new Outline(false);
                this.items.add(item);
            }
        }
        else if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5) {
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
        if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value)) {
            const { items } = this;
            if (items?.onlyBytes && this.longest >= FEWEST_BYTES)
                return value.every(_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .isByte */ .bc);
            return !items || value.every((item) => items.fits(item));
        }
        if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
            return true;
        // One object alone does not tell a record from a map, but a whole input is a function's parameters.
        const outlines = [...this.members];
        const always = this.objects > 1 || this.isRoot ? outlines.filter(([, { count }]) => count === this.objects) : [];
        const closed = always.length > 0 && (this.isRoot || always.length === outlines.length);
        return (always.every(([key]) => value.get(key) !== undefined) &&
            value.members.every(([key, item]) => this.members.get(key)?.fits(item) ?? !closed));
    }
}


/***/ }),

/***/ 76929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readSamples),
/* harmony export */   o: () => (/* binding */ AmbiguousSamples)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);
/* harmony import */ var _suffix_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33688);
/* harmony import */ var _forms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75058);
/**
 * Samples that are read in the wrong form still run: a function is given the line "[", and both sides agree on
 * it. So where a path could be read in several forms, the user or the declared inputs must say which.
 */






/** One input is sent whole for every case and every step of shrinking. */
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;
/** What file managers leave in a folder, beside the files whose name starts with a dot. */
const CLUTTER = /^\.|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;
const FORM_WORD = new RegExp(Object.keys(_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMS */ .yY).join("|"));
/** A control character that no text has, in whatever encoding. */
const BINARY_BYTE = /[^\s -\xff]/;
const MEANINGS = {
    items: "each item of its array is an input",
    json: "its JSON value is one input",
    text: "its text is one input",
    jsonl: "each line is a JSON value",
    lines: "each line is a text",
    bytes: "each file is bytes",
};
/** It is not clear what the samples stand for. A declaration may settle that, but leaving one out never does. */
class AmbiguousSamples extends _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL {
}
/** In an order that is the same on every system. Links to folders are not followed, since they can loop. */
function filesUnder(root, folder) {
    const entries = (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .reading */ .hF)(folder, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, folder), { withFileTypes: true }));
    return entries
        .filter(({ name }) => !CLUTTER.test(name))
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) => {
        const name = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
        if (entry.isDirectory())
            return filesUnder(root, name);
        return (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .reading */ .hF)(name, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, name))).isFile() ? [name] : [];
    });
}
function formOfFolder(folder, files, space, isForPrograms) {
    const others = files.filter(({ text }) => text === undefined);
    const [other] = others;
    if (!other)
        return "text";
    // Some files of a binary format happen to be valid text, and the code takes one type for all of them.
    const isBinary = 2 * others.filter((file) => BINARY_BYTE.test(file.bytes())).length > files.length;
    const wantsBytes = space?.declared?.types.has("array") && !space.declared.types.has("string");
    if (isBinary || wantsBytes || (isForPrograms && !space))
        return "bytes";
    const more = others.length > 1 ? ` and ${others.length - 1} more files are` : " is";
    throw new AmbiguousSamples(`${other.name}${more} not UTF-8 text, so the samples in ${folder} could be texts or bytes.\n` +
        `For texts, save each such file as UTF-8, or move it out. For bytes, write ${folder}:bytes`);
}
/** The forms that a file may well have, the likeliest first. */
function formsOfFile({ name, text }) {
    if (/\.(?:jsonl|ndjson)$/i.test(name))
        return ["jsonl"];
    const isJson = /\.json$/i.test(name);
    if (!text?.trim() || !(isJson || /^\s*[[{]/.test(text)))
        return ["lines"];
    const lines = text.trim().split(/[\r\n]+/);
    const document = (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Yf)(text);
    // Under any name, the lines of one document are not inputs.
    if (isJson || (lines.length > 1 && ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(document) || document instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5))) {
        if (document !== undefined)
            return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(document) ? ["items", "json", "text"] : ["json", "text"];
        return (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Yf)(lines[0]) === undefined ? ["json"] : ["jsonl", "lines"];
    }
    return ["lines"];
}
function formOfFile(file, space) {
    const forms = formsOfFile(file);
    if (forms.length === 1)
        return forms[0];
    const fitting = forms.filter((form) => {
        const samples = _forms_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMS */ .yY[form](file);
        return samples.length > 0 && samples.every(({ input }) => space?.objection(input) === undefined);
    });
    // If none fits, what is wrong with the likeliest says most.
    if (fitting.length <= 1)
        return fitting[0] ?? forms[0];
    throw new AmbiguousSamples(`the samples in ${file.name} can be read in several ways. Write the one that is meant:` +
        fitting.map((form) => `\n    ${file.name}:${form.padEnd(5)}  ${MEANINGS[form]}`).join(""));
}
function samplesAt(root, given, space, isForPrograms) {
    const [path, named] = (0,_suffix_js__WEBPACK_IMPORTED_MODULE_3__/* .splitSuffix */ .y)(root, given, FORM_WORD);
    const isFolder = (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .reading */ .hF)(path, () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path))).isDirectory();
    const maxBytes = isFolder || named === "bytes" || named === "text" ? MAX_SAMPLE_BYTES : undefined;
    const files = (isFolder ? filesUnder(root, path) : [path]).map((name) => (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .openFile */ .Tq)(root, name, maxBytes));
    const form = named ??
        (isFolder ? formOfFolder(path, files, space, isForPrograms) : formOfFile(files[0], space));
    const samples = files.flatMap((file) => _forms_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMS */ .yY[form](file));
    if (samples.length > 0)
        return samples;
    const fix = isFolder
        ? "Put one input in each file; hidden files are left out"
        : "Write one input on each line";
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`there are no samples in ${path}. ${fix}`);
}
/** The first reading of a sample that the space allows. */
function within(space, { input, otherwise }) {
    if (space.objection(input) === undefined)
        return input;
    return otherwise?.().find((other) => other !== undefined && space.objection(other) === undefined);
}
function allWithin(space, samples) {
    const inputs = samples.map((sample) => within(space, sample));
    const outside = samples[inputs.indexOf(undefined)];
    if (!outside)
        return inputs;
    const { place, input, otherwise } = outside;
    const objection = space.objection(input);
    // If it is JSON where no text is wanted, what is wrong with that JSON says more than "must be object".
    const json = otherwise && typeof input === "string" && /^it must be [a-z,]+$/.test(objection)
        ? (0,_forms_js__WEBPACK_IMPORTED_MODULE_4__/* .jsonIn */ .Yf)(input)
        : undefined;
    const why = json === undefined ? objection : space.objection(json);
    // Without the space, one heading above a column of numbers would turn all of them into texts.
    const shapesOthers = inputs.some((each, i) => each !== undefined && each !== samples[i]?.input);
    throw new (shapesOthers ? AmbiguousSamples : _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL)(`the sample in ${place} is outside ${space.name}: ${why}. Correct the sample, or remove it`);
}
/** The inputs in these folders and files, in order. Each must be inside `space`, if there is one. */
function readSamples(root, paths, space, isForPrograms = false) {
    const all = paths.flatMap((path) => samplesAt(root, path, space, isForPrograms));
    return {
        inputs: space ? allWithin(space, all) : all.map(({ input }) => input),
        binary: all.some((sample) => sample.binary),
    };
}


/***/ }),

/***/ 41303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ SampleVariations)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16826);
/* harmony import */ var _mutation_mutator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77709);
/* harmony import */ var _mutation_size_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67400);
/* harmony import */ var _random_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83190);




const TRIES_PER_CHANGE = 10;
const GROWTH = { least: 64, ordinary: 1024, extreme: 4096 };
const LONE_SURROGATE = /\p{Surrogate}/gu;
const HUGE_NUMBER = /\d{7}|\de\+?\d\d/gi;
const sizeOf = (input) => Number.MAX_SAFE_INTEGER - (0,_mutation_size_js__WEBPACK_IMPORTED_MODULE_1__/* .roomAfter */ .C)(input, Number.MAX_SAFE_INTEGER);
/** What a change can make up. The items of a container are only ever copied, or drawn. */
function textOf(value) {
    if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5)
        return value.members.map(([key]) => key).join();
    return typeof value === "string" ? value : value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonNumber */ .WP ? value.text : "";
}
function adds({ before, site }, pattern) {
    const count = (value) => textOf(value).match(pattern)?.length ?? 0;
    return count(site.value) > count(before);
}
/** Mutation without feedback, for inputs that are like the samples. None gains a lone surrogate. */
class SampleVariations {
    allows;
    random = new _random_js__WEBPACK_IMPORTED_MODULE_2__/* .Random */ .o("variations");
    mutator;
    constructor(samples, options = {}, allows = () => true) {
        this.allows = allows;
        this.mutator = new _mutation_mutator_js__WEBPACK_IMPORTED_MODULE_0__/* .Mutator */ .j(samples, this.random, options);
    }
    /** Depends on its arguments alone, whatever was asked before. */
    of(start, seed, { changes, extreme }) {
        this.random.reseed(seed);
        const size = sizeOf(start);
        const room = size + (extreme ? GROWTH.extreme : GROWTH.least + Math.min(size, GROWTH.ordinary));
        const draft = new _mutation_mutator_js__WEBPACK_IMPORTED_MODULE_0__/* .Draft */ .K(start);
        const admits = (input, step) => (0,_mutation_size_js__WEBPACK_IMPORTED_MODULE_1__/* .roomAfter */ .C)(input, room) >= 0 &&
            !adds(step, LONE_SURROGATE) &&
            (extreme || !adds(step, HUGE_NUMBER)) &&
            this.allows(input);
        for (let tries = 0; draft.steps.length < changes && tries < TRIES_PER_CHANGE * changes; tries++)
            this.mutator.mutate(draft, admits);
        return draft.input;
    }
}


/***/ }),

/***/ 33688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ splitSuffix)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Takes PATH:WORD apart, where the word says how to read the path. A file that has the whole name comes first. */
function splitSuffix(root, given, word) {
    const [, path, suffix] = new RegExp(`^(.+):(${word.source})$`, word.flags).exec(given) ?? [];
    return path === undefined || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, given)) ? [given] : [path, suffix];
}


/***/ }),

/***/ 89278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ areTuples)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16826);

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

/***/ 10955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ allowedBy)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30814);
/** `--allow`, as the hosts and the operating system's confinement need it. */



/** Paths start from `root`. A revision may write its own version of a path in the project. */
function allowedBy(words, root, trees) {
    const paths = words
        .flatMap((word) => /^write=(.*)$/s.exec(word)?.[1] ?? [])
        .map((path) => pathOf(path, root));
    return {
        all: words.includes("all"),
        network: words.includes("network"),
        programs: words.includes("programs"),
        writes: [...paths, ...paths.flatMap((path) => trees?.counterpart(path) ?? [])],
    };
}
/** No shell expands the `~` in `write=~/.cache`, and polyform.toml has none. */
function pathOf(written, root) {
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, written.replace(/^~(?=$|[/\\])/, node_os__WEBPACK_IMPORTED_MODULE_0__.homedir)));
}


/***/ }),

/***/ 35330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ portable),
/* harmony export */   d: () => (/* binding */ adviceOnRefusals)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94318);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30814);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96409);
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

/***/ 41533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ conventionOf)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96409);
/* harmony import */ var _sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18632);
/**
 * Whether the inputs that a user gave are a function's first argument, or all of its arguments. It is decided
 * once for all inputs, so that a document which happens to be a short array is not spread over the options of a
 * function such as `stringify(value, replacer, space)`. A wrong guess would still run, and likely agree, so
 * where both readings are likely the user must choose.
 */





function conventionOf(examples, id, lead, { spread, fitsFirst } = {}) {
    const needed = lead.filter(({ required }) => required).map(({ name }) => name);
    const names = lead.map(({ name }) => name);
    const refusal = (input, why) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${id} takes (${names.join(", ")}), and the input ${(0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input))} ${why}`);
    const misfit = examples.find((input) => !(0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .partsOf */ .CI)(input, lead));
    const notArguments = (input, otherwise = "") => refusal(input, `is not those arguments.\nEach input is an object such as {${(needed.length > 0 ? needed : names.slice(0, 1)).map((name) => `"${name}":...`).join(",")}}, or an array in that order: a line of a .jsonl file, a file of PATH:json, or a value of a --schema.${otherwise}`);
    if (spread === false && needed.length > 1)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`${id} needs (${needed.join(", ")}), so its input must be spread. Leave out --no-spread.`);
    if (spread ?? needed.length > 1) {
        if (misfit !== undefined)
            throw notArguments(misfit);
        return "parts";
    }
    const [first, second] = lead;
    if (spread === false || !first || !second)
        return "whole";
    const asFirst = `pass --no-spread, or set spread = false in [fuzz.diff.NAME].`;
    const areAllFirst = fitsFirst !== undefined && examples.every(fitsFirst);
    if (misfit !== undefined) {
        // One misspelled key must not turn all the other inputs into first arguments.
        const byName = examples.filter((input) => input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5 && input.get(first.name) !== undefined);
        if (areAllFirst || 2 * byName.length < examples.length)
            return "whole";
        throw notArguments(misfit, `\nIf each input is "${first.name}" itself, ${asFirst}`);
    }
    const lists = examples.filter(_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy);
    const [list] = lists;
    if (!list)
        return "parts";
    const isList = first.schema instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5 && first.schema.get("type") === "array";
    const startWithFirst = fitsFirst && lists.every(([head]) => head === undefined || fitsFirst(head));
    if (!second.positional || (isList && areAllFirst) || (!startWithFirst && (isList || areAllFirst)))
        return "whole";
    // JavaScript requires no parameter, but one with no default is meant to be given.
    const fillsNeeded = list.length > 1 &&
        lists.every(({ length }) => length === list.length) &&
        lead.slice(0, list.length).every(({ hasDefault }) => hasDefault === false);
    if (fillsNeeded || (startWithFirst && !areAllFirst))
        return "parts";
    throw refusal(list, `could be those arguments in order, or one list for "${first.name}".\nFor arguments, pass --spread. For one list, ${asFirst}`);
}


/***/ }),

/***/ 5604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ec: () => (/* binding */ typedInputs),
/* harmony export */   M: () => (/* binding */ leadOf),
/* harmony export */   pP: () => (/* binding */ schemaOf),
/* harmony export */   xN: () => (/* binding */ isTyped),
/* harmony export */   yz: () => (/* binding */ untyped)
/* harmony export */ });
/* unused harmony export spelled */
/* harmony import */ var _domain_domain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14213);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);
/* harmony import */ var _sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18632);
/* harmony import */ var _convention_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41533);
/** Which function's parameters lead a comparison, and the inputs that their types allow. */






const WAYS = "give inputs with --samples PATH, --schema FILE, --regex PATTERN or --grammar FILE";
const isTyped = ({ parameters }) => (parameters?.some(({ problem }) => !problem) || parameters?.[0]?.isAdded) === true &&
    parameters != null &&
    parameters.every(({ required, problem }) => !required || !problem);
function leadOf(parts) {
    const { callees } = parts;
    const lead = callees.find(isTyped) ?? callees.find(({ parameters }) => parameters) ?? callees[0];
    if (lead)
        warnOfOrder(parts, lead);
    return lead;
}
/** For a comparison that declares no inputs. */
async function typedInputs(parts, lead) {
    const { comparison, root, callees, given } = parts;
    const source = { root, constants: callees.flatMap(({ constants }) => constants) };
    const parameters = lead?.parameters ?? [];
    if (given !== undefined && !(lead && isTyped(lead))) {
        const domain = { samples: [given], draw: () => given, contains: () => true };
        // One list that is typed in is a call, whose result is shown.
        const isCall = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy)(given) && parameters[1]?.positional && (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(given, parameters) !== undefined;
        const spread = comparison.inputs.spread ?? (isCall || undefined);
        const convention = lead ? (0,_convention_js__WEBPACK_IMPORTED_MODULE_3__/* .conventionOf */ .T)([given], lead.id, parameters, { spread }) : "whole";
        return { domain, convention, lead };
    }
    if (!lead)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`a program has no types to draw inputs from.\nTo compare it, ${WAYS}.`);
    if (!isTyped(lead))
        throw untyped(comparison.name, lead);
    const convention = parameters.length > 1 || parameters[0]?.isAdded ? "parts" : "whole";
    const typeSchema = schemaOf(lead, varied(parts, lead), convention);
    for (const clause of new Set(lead.unvaried))
        parts.warn(`${comparison.name}: ${clause}.`);
    const domain = await (0,_domain_domain_js__WEBPACK_IMPORTED_MODULE_0__/* .loadDomain */ .Lp)({ ...source, typeSchema });
    // What was stored before a parameter was removed has the one that is left as its whole input.
    const isOneLeft = parameters.every(({ alias }, at) => (alias !== undefined) === (at === 0));
    const byName = (input) => {
        const given = convention === "parts" && ((0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(input, parameters) ?? (isOneLeft && [[0, input]]));
        return given
            ? new _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5(given.map(([at, value]) => [parameters[at]?.name, value]))
            : input;
    };
    return { domain: { ...domain, contains: (input) => domain.contains(byName(input)) }, convention, lead };
}
const spelled = ({ id, parameters }) => `${id} takes (${parameters?.map(({ name }) => name).join(", ")})`;
/** Arguments go by name, which would hide that a caller who gives them in order now gets another result. */
function warnOfOrder({ comparison, callees, warn }, lead) {
    const parameters = lead.parameters ?? [];
    for (const other of callees) {
        const own = other.parameters ?? [];
        const isMoved = (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .counterparts */ .BF)(parameters, own).some((each, at) => each?.positional && parameters[at]?.positional && own[at] !== each);
        if (isMoved) {
            warn(`${comparison.name}: ${spelled(lead)}, and ${spelled(other)}. Arguments went by name, so check the callers that give them in order.`);
        }
    }
}
/** The leading parameters that get values. An optional one keeps its default unless every function can take it. */
function varied({ comparison, callees, warn }, lead) {
    const parameters = lead.parameters ?? [];
    const lacking = new Map();
    for (const other of callees) {
        const own = other.parameters;
        if (!own || own.some(({ rest }) => rest))
            continue;
        const paired = (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_5__/* .counterparts */ .BF)(parameters, own);
        const unpaired = parameters.filter((_, at) => !paired[at]);
        if (unpaired.some(({ required }) => required) ||
            own.some((each) => each.required && !paired.includes(each))) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`no input fits both functions: ${spelled(lead)}, and ${spelled(other)}.\n` +
                "Give the extra parameter a default, or compare a small function that supplies it.");
        }
        const types = (each, { definitions }) => (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)([definitions ?? null, ...each.flatMap((one, at) => (paired[at] && one?.schema) ?? [])]);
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
        : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .toJson */ .aB)({
            type: "object",
            properties: new _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5(parameters.map(({ name, schema }) => [name, schema])),
            required: parameters.filter(({ required }) => required).map(({ name }) => name),
            additionalProperties: false,
        });
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5([...input.members, ["$defs", definitions ?? new _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5([])]]);
}
function untyped(name, { parameters }) {
    if (parameters?.length === 0) {
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} has no parameters, so there are no inputs to vary.\nCompare a function that takes what ${name} reads.`);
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
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`no inputs can be made for ${name}: ${why}.\n${fix} ${WAYS}.`);
}


/***/ }),

/***/ 9074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ momentOf),
/* harmony export */   F5: () => (/* binding */ LOADING),
/* harmony export */   Tz: () => (/* binding */ wayAt)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/**
 * The time and the random numbers of a call. They come from the input alone, so that every side gets the
 * same, and so does a repro on another day. They vary with it, so that a run tries many.
 */

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
const YEARS = { first: 2025, count: 12 };
/** While a module loads. It comes before the moments of calls, but for those near a date in the input. */
const LOADING = [Date.UTC(YEARS.first - 1, 10, 5, 2, 7, 11, 130) * 1000 + 250, 1];
const DATE = /"((?:19[7-9]|20\d)\d-\d\d-\d\d)(?:[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d)?)?"/;
const EPOCH = /(?<![\d.])(?:1[5-9]|20)\d{8}(\d{3})?(?!\d)/;
const SPANS = [0, SECOND, MINUTE, HOUR, DAY, 7 * DAY, 30 * DAY, 365 * DAY];
/** `text` is the input as JSON. Each `turn` gives it another moment. */
function momentOf(text, turn = 0) {
    const bytes = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(`${turn}${text}`).digest();
    const below = (at, limit) => bytes.readUInt32BE(4 * at) % limit;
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

/***/ 34367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openComparison: () => (/* binding */ openComparison)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var refusals = __webpack_require__(35330);
// EXTERNAL MODULE: ./core/execute/executor.ts + 5 modules
var executor = __webpack_require__(64581);
// EXTERNAL MODULE: ./core/domain/domain.ts
var domain_domain = __webpack_require__(14213);
// EXTERNAL MODULE: ./core/domain/samples/read.ts
var read = __webpack_require__(76929);
// EXTERNAL MODULE: ./core/execute/sides/function/arguments.ts
var function_arguments = __webpack_require__(18632);
// EXTERNAL MODULE: ./core/execute/inputs/convention.ts
var inputs_convention = __webpack_require__(41533);
// EXTERNAL MODULE: ./core/execute/inputs/typed.ts
var inputs_typed = __webpack_require__(5604);
;// CONCATENATED MODULE: ./core/execute/inputs/declared.ts
/** The domain of a comparison: what the user declared, or else what the leading function's types allow. */






const EXAMPLES = 50;
async function openInputs(parts) {
    const { comparison, root, callees } = parts;
    const { samples, schema, regex, grammar, spread } = comparison.inputs;
    const lead = (0,inputs_typed/* leadOf */.M)(parts);
    if (comparison.recorded)
        return (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9480), __webpack_require__.e(3065), __webpack_require__.e(5916), __webpack_require__.e(1810)]).then(__webpack_require__.bind(__webpack_require__, 11810))).recordedInputs(parts, lead);
    const declares = [schema, regex, grammar].some((each) => each !== undefined);
    if (!declares && !samples?.length)
        return (0,inputs_typed/* typedInputs */.Ec)(parts, lead);
    const source = { ...comparison.inputs, root, constants: callees.flatMap(({ constants }) => constants) };
    if (!lead)
        return { domain: await (0,domain_domain/* loadDomain */.Lp)({ ...source, isForPrograms: true }), convention: "whole", lead };
    const parameters = lead.parameters ?? [];
    const hints = { spread, fitsFirst: await checkOfFirst(lead) };
    const domain = await (!declares && (0,inputs_typed/* isTyped */.xN)(lead)
        ? samplesByTypes(source, lead, hints)
        : (0,domain_domain/* loadDomain */.Lp)(source));
    const drawn = Array.from({ length: declares ? EXAMPLES : 0 }, (_, at) => domain.draw(0n, domain.samples.length + at));
    const convention = (0,inputs_convention/* conventionOf */.T)([...domain.samples, ...drawn], lead.id, parameters, hints);
    warnOfUnvaried(parts, { domain, convention, lead }, !declares && domain.declared !== undefined);
    return { domain: following(convention, parameters, domain), convention, lead };
}
/** Names the parameters that no input gives, and what the types leave out if they are drawn from too. */
function warnOfUnvaried({ comparison, warn }, { domain, convention, lead }, isFromTypes) {
    const parameters = lead?.parameters ?? [];
    let unvaried = parameters.slice(convention === "whole" ? 1 : 0);
    const count = convention === "whole" ? 0 : domain.samples.length + 4 * EXAMPLES;
    for (let at = 0; at < count && unvaried.length > 0; at++) {
        const given = (0,function_arguments/* partsOf */.CI)(domain.draw(0n, at), parameters)?.map(([place]) => parameters[place]);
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
    const { typeSpace } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9480), __webpack_require__.e(3065), __webpack_require__.e(5916)]).then(__webpack_require__.bind(__webpack_require__, 95916));
    const space = typeSpace((0,inputs_typed/* schemaOf */.pP)(lead, [first], "whole"));
    return (value) => space.objection(value) === undefined;
}
/** The types say how a file is read. But samples need not follow them, and then they alone say what an input is. */
async function samplesByTypes(source, lead, hints) {
    const parameters = lead.parameters ?? [];
    const alone = await (0,domain_domain/* loadDomain */.Lp)(source).catch((error) => {
        if (error instanceof read/* AmbiguousSamples */.o)
            return error;
        throw error;
    });
    let forms = parameters.length > 1 && hints.spread !== false ? ["parts", "whole"] : ["whole"];
    if (hints.spread ?? parameters.filter(({ required }) => required).length > 1)
        forms = ["parts"];
    else if (!(alone instanceof Error))
        forms = [(0,inputs_convention/* conventionOf */.T)(alone.samples, lead.id, parameters, hints)];
    const typed = parameters.filter(({ problem }) => !problem);
    for (const form of forms) {
        try {
            return await (0,domain_domain/* loadDomain */.Lp)({ ...source, typeSchema: (0,inputs_typed/* schemaOf */.pP)(lead, typed, form) });
        }
        catch (error) {
            if (!(error instanceof errors/* ConfigError */.xL) || (error instanceof read/* AmbiguousSamples */.o && form === forms.at(-1)))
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
    return { ...domain, contains: (input) => (0,function_arguments/* partsOf */.CI)(input, lead) !== undefined && domain.contains(input) };
}

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(85826);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(94318);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var secrets_ignored = __webpack_require__(69252);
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
var execute_moment = __webpack_require__(9074);
// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(59585);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var requests = __webpack_require__(77023);
// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(74748);
;// CONCATENATED MODULE: ./core/execute/sides/side.ts

/** What a side with one implementation gives for an input. */
function observed(implementation, input, ending) {
    const loss = "type" in ending ? ending : undefined;
    return {
        input,
        outcomes: [{ implementation, result: loss ? (0,observation/* fatalResult */.A)(loss) : ending }],
        loss,
    };
}

// EXTERNAL MODULE: ./core/execute/sides/workspace.ts
var workspace = __webpack_require__(890);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
;// CONCATENATED MODULE: ./core/execute/sides/function/call-source.ts
/**
 * A host writes a call as a list of parts, in the order in which they run. A part with a `name` is an expression,
 * and a later one refers to it by its position between two NULs. The others are statements, and the last is the
 * call. Here they are joined, with a variable only where an object is needed twice, or before a change to it.
 */

/** Nobody pastes more, and the finding still has its input. */
const MAX_LENGTH = 20_000;
const REFERENCE = /\0(\d+)\0/g;
const written = schemas/* object */.Ikc({
    parts: schemas/* array */.YOg(schemas/* object */.Ikc({ text: schemas/* string */.YjP(), name: schemas/* string */.YjP().optional() })).min(1),
    /** What goes before a new variable, and after a statement. */
    declaration: schemas/* string */.YjP().default(""),
    ending: schemas/* string */.YjP().default(""),
});
/** The lines that make the call so many times, each time with new arguments. Undefined if they are too long. */
function joinCall(answer, times) {
    const { parts, declaration, ending } = written.parse(JSON.parse(answer));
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

;// CONCATENATED MODULE: ./core/execute/sides/function/function-side.ts













/** The one function that every host serves. */
const CALL = "call";
/** The error of a call whose result is too large to send. */
const RESULT_TOO_LARGE = "ResultTooLarge";
// A name may come from the input.
const MOST_TRIALS = 200;
const MISSING_MODULE = /^(No module named|Cannot find module)/;
function namesWrittenBy(seen) {
    const files = seen?.outcomes[0] && (0,model_result/* effectsOf */.w7)(seen.outcomes[0].result)?.get("files");
    return files instanceof json_value/* JsonObject */.Y5 ? files.members.map(([name]) => name) : [];
}
/** Without the files' contents, which may hold a time. */
function outlineOf(seen) {
    const values = seen?.outcomes.map(({ result }) => (0,model_result/* resultValue */.pm)(result)) ?? [];
    return (0,print/* printJson */.Q2)([values, namesWrittenBy(seen)]);
}
/** The protocol has no field for what became of the arguments, so a host sends `{"$arguments":[value, states]}`. */
function unwrapped(result) {
    const value = (0,model_result/* resultValue */.pm)(result);
    const parts = value instanceof json_value/* JsonObject */.Y5 && value.members.length === 1 && value.get("$arguments");
    if (!parts)
        return result;
    const [inner, states] = parts;
    return { ...result, [(0,model_result/* resultType */.YZ)(result)]: inner, arguments: states };
}
/** A function in a host process, which is a harness with one implementation. */
class FunctionSide {
    name;
    argumentsOf;
    place;
    momentSignal;
    batches = true;
    channel;
    files;
    triedNames = new Set();
    trials = Promise.resolve();
    needsNewProcesses = false;
    /** `argumentsOf` gives an array of positional arguments, or an object keyed by this function's parameters. */
    constructor(name, harness, argumentsOf, place, 
    /** Set if each call is given its moment. The host writes to this file once a call has used that. */
    momentSignal) {
        this.name = name;
        this.argumentsOf = argumentsOf;
        this.place = place;
        this.momentSignal = momentSignal;
        const requestOf = (encoded) => {
            const { input, call } = encoded;
            const isPlain = !call || call.moment || call.sides?.includes(name) === false;
            return this.requestWith(isPlain ? argumentsOf(input) : this.wrapped(encoded), encoded);
        };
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
        const alone = [];
        for (const input of inputs) {
            const answers = await this.ask([input], { ...options, fresh: true });
            alone.push(...answers);
            if (answers.length === 0 || answers[0]?.loss)
                break;
        }
        return alone;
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
            const { input } = inputs[i];
            if (reply.type === "loss")
                return observed(this.name, input, reply);
            if (reply.type === "fault" && reply.what !== replies/* TOO_LARGE */.PH.what)
                throw (0,wording/* faultError */.fC)(reply);
            const result = reply.type === "fault" ? { error: RESULT_TOO_LARGE } : reply.outcomes[0]?.result;
            return result && observed(this.name, input, this.storable(unwrapped(result)));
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
        return joinCall(result.ok, call?.way.type === "again" ? 2 : 1);
    }
    /** The arguments, and more about the call. No parameter can have such names. */
    wrapped({ input, call }, asksForSource) {
        return (0,json_value/* toJson */.aB)({
            "@arguments": call?.arguments ?? this.argumentsOf(input),
            "@way": call?.way ?? {},
            "@source": asksForSource,
        });
    }
    requestWith(given, { call, text }) {
        const printed = (0,print/* printJson */.Q2)(given);
        return (0,requests/* evaluateRequest */.LO)(CALL, this.momentSignal ? `[[${call?.moment ?? (0,execute_moment/* momentOf */.Et)(text)}],${printed}]` : printed);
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
    constructor(isValid) {
        this.isValid = isValid;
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
    if (seen === undefined || seen instanceof execution/* Unanswered */.XX)
        return false;
    if (seen.loss)
        return seen.loss.cause === "timeout" || /out of memory|invalid size/.test(seen.loss.stderr);
    return seen.outcomes.some(({ result }) => "error" in result &&
        (["MemoryError", RESULT_TOO_LARGE].includes(result.error) ||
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
    generate(seed, caseNumbers, options) {
        return this.admit(caseNumbers.map((caseNumber) => (0,execution/* encode */.lF)(this.domain.draw(seed, caseNumber))), options);
    }
    async admit(inputs, { isSingle }) {
        this.advice.whyInvalid =
            "it is outside the types, samples, schema, regex or grammar that the inputs come from";
        return inputs.map(({ input, text }) => (isSingle || this.limits.allows(input) || this.isSample(input)) && this.domain.contains(input)
            ? { input, inputText: text, outcomes: [], size: text.length }
            : undefined);
    }
    keeps(encoded, parts, options) {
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
    wantOf(seen) {
        if (seen?.loss?.cause === "timeout")
            return `needs more than ${(0,duration/* printDuration */.cb)(this.timeoutMs)}`;
        const result = seen?.outcomes[0]?.result;
        const isLarge = result && "error" in result && result.error === RESULT_TOO_LARGE;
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

// EXTERNAL MODULE: ./core/execute/protocol/harness.ts + 4 modules
var protocol_harness = __webpack_require__(80746);
// EXTERNAL MODULE: ./core/execute/sides/function/inspect.ts + 1 modules
var function_inspect = __webpack_require__(18971);
// EXTERNAL MODULE: ./core/execute/sides/function/launch.ts
var launch = __webpack_require__(11429);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(60068);
;// CONCATENATED MODULE: ./core/execute/sides/function/old-callers.ts
/** Under --against, both revisions of a function are called as the old one's callers call it. */






const BORROWED = "new_";
/** A schema of the new revision, with its `$defs` renamed, since the old revision's have the same names. */
const renamed = (schema) => (0,parse/* parseJson */.q)((0,print/* printJson */.Q2)(schema).replaceAll('"$ref":"#/$defs/', (start) => start + BORROWED));
const membersOf = (json) => json instanceof json_value/* JsonObject */.Y5 ? json.members : [];
/**
 * The old function, with the new one's type for each parameter that has none. Samples and stored inputs
 * may be written for the new one, so its names for the parameters, and its new ones, are understood too.
 */
function asCalledBefore(old, current, { hasRivals, isRecorded }) {
    const { parameters, definitions, unvaried } = old;
    if (!parameters)
        return { parameters, definitions, unvaried };
    const own = current.parameters ?? [];
    const paired = (0,function_arguments/* counterparts */.BF)(parameters, own);
    const hasSameDefinitions = (0,equal/* jsonEqual */.Zm)(definitions ?? null, current.definitions ?? null);
    let lends = false;
    const kept = parameters.map((parameter, at) => {
        const now = paired[at];
        const isNowOptional = now && parameter.keyword === undefined && (0,function_inspect/* isOptional */.dK)(now);
        const named = { ...parameter, alias: now?.name, isNowOptional };
        if (!now?.schema || now.problem)
            return named;
        const isSame = hasSameDefinitions && (0,equal/* jsonEqual */.Zm)(parameter.schema ?? null, now.schema);
        if (!parameter.problem && (isSame || !hasRivals))
            return named;
        lends = true;
        const schema = renamed(now.schema);
        return parameter.problem
            ? { ...named, annotation: now.annotation, schema, problem: undefined, isPlain: isRecorded }
            : { ...named, schema: new json_value/* JsonObject */.Y5([["anyOf", [parameter.schema, schema]]]) };
    });
    const added = own
        .filter((each) => !paired.includes(each) && !kept.some(({ name }) => name === each.name))
        .map(({ name, positional, rest }) => ({
        name,
        positional,
        rest,
        required: false,
        isAdded: true,
        problem: `is not one of ${old.id}`,
    }));
    const lent = membersOf(lends ? current.definitions : undefined);
    return {
        parameters: [...kept, ...added],
        definitions: new json_value/* JsonObject */.Y5([
            ...membersOf(definitions),
            ...lent.map(([name, schema]) => [BORROWED + name, renamed(schema)]),
        ]),
        unvaried: lends ? [...unvaried, ...current.unvaried] : unvaried,
    };
}
/** The keywords that the function takes no more, and for which a value is known even if no input gives one. */
function lostKeywords(old, current) {
    const isKept = (name) => current.some((each) => each.keyword && each.name === name);
    return old.flatMap(({ name, keyword, plainDefault }) => keyword && plainDefault && !isKept(name) ? name : []);
}
/** Whether a call by keyword may now bind otherwise. */
function hasOtherKeywords(old, current) {
    return old.some(({ name, keyword, positional }, at) => keyword && positional && (current[at]?.name !== name || !current[at].keyword));
}

// EXTERNAL MODULE: ./core/execute/contain/allowed.ts
var contain_allowed = __webpack_require__(10955);
// EXTERNAL MODULE: ./core/execute/sides/program/command.ts
var program_command = __webpack_require__(59413);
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

// EXTERNAL MODULE: ./core/execute/process/child.ts + 3 modules
var process_child = __webpack_require__(87240);
// EXTERNAL MODULE: ./core/execute/process/spawner/spawners.ts
var spawners = __webpack_require__(91988);
// EXTERNAL MODULE: ./core/execute/temporary/folders.ts + 1 modules
var folders = __webpack_require__(47808);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(42595);
// EXTERNAL MODULE: ./core/execute/temporary/remove.ts
var remove = __webpack_require__(26466);
;// CONCATENATED MODULE: ./core/execute/sides/program/folder.ts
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
                (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(this.path, name)), { recursive: true });
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(this.path, name), content, { flag: "wx" });
            }
            return true;
        }
        catch (error) {
            if (BAD_NAME.has((0,errors/* codeOf */.$N)(error) ?? ""))
                return false;
            throw (0,folders/* unusableTemporaryFolder */.p)(error);
        }
    }
    /** Text where it is UTF-8, and otherwise bytes. Each run has another folder, so its path is taken out. */
    valueOf(output) {
        const own = Buffer.from(this.path).toString("latin1");
        const bytes = output.toString("latin1").replaceAll(own, "<folder>").replaceAll((0,external_node_path_.dirname)(own), "<scratch>");
        return (0,external_node_buffer_.isUtf8)(output) ? Buffer.from(bytes, "latin1").toString() : (0,domain_bytes/* byteArrayOf */.jv)(bytes);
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
                // A script that lost this bit no longer runs. The files of an input never have it.
                const isExecutable = (Number(stats.mode) & 0o100) !== 0 && !platform/* IS_WINDOWS */.H;
                if (content && before?.equals(content) && !isExecutable)
                    continue;
                room -= content?.length ?? 0;
                const value = content ? this.valueOf(content) : (0,json_value/* toJson */.aB)({ unreadable: true });
                changed.push([name, isExecutable ? (0,json_value/* toJson */.aB)({ executable: value }) : value]);
            }
        }
        for (const name of deleted)
            changed.push([name, null]);
        return new json_value/* JsonObject */.Y5(changed.sort(([a], [b]) => (a < b ? -1 : 1)));
    }
    /** False if something is left, or the folder itself has gone. */
    empty() {
        const stats = (0,external_node_fs_.lstatSync)(this.path, { throwIfNoEntry: false });
        if (!stats?.isDirectory())
            return false;
        const path = Buffer.from(this.path);
        unlock(path, stats.mode);
        return (0,external_node_fs_.readdirSync)(path, "buffer").every((name) => (0,remove/* removeTree */.d)(Buffer.concat([path, Buffer.from(external_node_path_.sep), name])));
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

;// CONCATENATED MODULE: ./core/execute/sides/program/booth.ts
/**
 * Where a program runs, one input at a time. Confinement is inherited and costs a start of Python, so
 * each booth has one confined spawner that starts all its runs.
 */





class Booth {
    /** The program's current folder. */
    folder;
    /** Its temporary folder, where runtimes keep caches. What it leaves there is not compared. */
    temporary;
    spawner;
    journal;
    constructor(scratch, layer, allowed) {
        try {
            const path = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(scratch, "booth-"));
            this.folder = new Folder((0,external_node_path_.join)(path, "folder"));
            this.temporary = new Folder((0,external_node_path_.join)(path, "tmp"));
            this.journal = (0,external_node_path_.join)(path, "journal");
            for (const each of [this.folder, this.temporary])
                (0,external_node_fs_.mkdirSync)(each.path);
        }
        catch (error) {
            throw (0,folders/* unusableTemporaryFolder */.p)(error);
        }
        const writes = [...allowed.writes, this.temporary.path];
        const policy = { ...allowed, programs: true, writes, scratch: this.folder.path, journal: this.journal };
        this.spawner = layer && new spawners/* Spawner */.T(layer.prefix(policy));
    }
    /** Those since the last time. */
    takeRefusals() {
        if (!this.spawner || !(0,external_node_fs_.statSync)(this.journal, { throwIfNoEntry: false })?.size)
            return [];
        const entries = (0,external_node_fs_.readFileSync)(this.journal, "utf8").split("\0");
        (0,external_node_fs_.truncateSync)(this.journal);
        return entries.filter((entry) => entry !== "");
    }
    /** False if it cannot be made ready for another input. */
    clear() {
        this.takeRefusals();
        return this.spawner?.state !== "gone" && this.folder.empty() && this.temporary.empty();
    }
}

;// CONCATENATED MODULE: ./core/execute/sides/program/program.ts
/**
 * A program as one side of a comparison. Each input gets a new process in an empty folder, and the
 * result is what that process printed and left there. Only the system's confinement can hold it inside.
 */













const LIMIT = `${MAX_OUTPUT_BYTES / 2 ** 20} MiB`;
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
            executions.push(ending && observed(this.name, input, ending));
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
        const booth = this.idle.pop() ?? new Booth(scratch, layer, allowed);
        const { folder, temporary, spawner } = booth;
        try {
            if (!folder.fill(invocation.files))
                return undefined;
            const program = {
                command: [...this.commandFor(invocation), ...invocation.args],
                cwd: folder.path,
                env: {
                    ...this.env,
                    PWD: folder.path,
                    TMPDIR: temporary.path,
                    TEMP: temporary.path,
                    TMP: temporary.path,
                    // Java reads none of those, and `git status` would try to refresh the index.
                    JAVA_TOOL_OPTIONS: `-Djava.io.tmpdir="${temporary.path}" ${this.env.JAVA_TOOL_OPTIONS ?? ""}`,
                    GIT_OPTIONAL_LOCKS: "0",
                },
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
                const effects = refused.length > 0 ? new json_value/* JsonObject */.Y5([["refused", refused]]) : undefined;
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
            folded.push(this.fold(some, calls));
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
            all.push(this.fold([{ ...seen, outcomes }, ...rest], [first, ...calls]));
        }
        return all;
    }
    /** The call that an input makes in this way. */
    callIn(way, input) {
        const nameOf = ({ type, parameters = [] }) => [type, ...parameters].join();
        return { ...this.plan(input, true).find((call) => nameOf(call.way) === nameOf(way)), way };
    }
    callsOf(seen, isSingle) {
        if (!seen || seen instanceof execution/* Unanswered */.XX)
            return [{ input: null, text: "" }];
        const first = { input: seen.input, text: seen.inputText };
        const at = isSingle ? 0 : this.count++;
        const isThorough = this.hasShownMore || at < THOROUGH.first || at % THOROUGH.every === 0;
        return [first, ...this.plan(first.input, isThorough).map((call) => ({ ...first, call }))];
    }
    fold([first, ...rest], calls) {
        if (!first || rest.length === 0 || !(0,execution/* isAnswered */.Qy)(first))
            return first;
        const further = [...(first.further ?? [])];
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
            further.push({ ...seen, outcomes });
        }
        // Once a difference shows only in a further call, every input gets them all. One that was spared them
        // would pass, and so mislead the learning of the finding's condition.
        this.hasShownMore ||= !further.every(looksAlike) && looksAlike(first);
        return { ...first, further };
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
        isSuspect: hasOtherKeywords(old.parameters, old.current.parameters),
        lost: lostKeywords(old.parameters, old.current.parameters),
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
    return (input, isThorough) => {
        const calls = isThorough ? [...forAnyInput] : [];
        for (const pair of pairs) {
            const { parameters, argumentsOf, among, isSuspect, lost } = pair;
            if (!isThorough && !isSuspect)
                continue;
            const given = argumentsOf(input);
            const splits = keywordSplits(given, parameters);
            for (const names of isSuspect ? splits : splits.slice(0, 1))
                calls.push({ ...among, way: { type: "by_keyword", parameters: names } });
            if (!isThorough || !(given instanceof json_value/* JsonObject */.Y5))
                continue;
            for (const name of lost.filter((each) => given.get(each) === undefined))
                calls.push({ ...among, way: { type: "by_keyword", parameters: [name] } });
            if (withNothing.length > 0)
                continue;
            const optional = parameters.filter((each) => hasDefault(each) && given.get(each.name) !== undefined);
            const names = optional.map(({ name }) => name);
            if (names.length === 0 || !isAlwaysGiven(input, pair, names))
                continue;
            const needed = new json_value/* JsonObject */.Y5(given.members.filter(([name]) => !names.includes(name)));
            calls.push({ ...among, way: { type: "defaults_left_out", parameters: names }, arguments: needed });
        }
        return calls;
    };
}
/** Each way to give the last of the positional arguments by keyword. The one with most keywords is first. */
function keywordSplits(given, parameters) {
    if (!(given instanceof json_value/* JsonObject */.Y5))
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
function furtherCallsOf({ inputs: sources, targets, recorded }, { convention, lead, domain }, callees, twins, sides) {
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
        return !domain.contains(new json_value/* JsonObject */.Y5(needed.map(([at, value]) => [leading[at]?.name, value])));
    };
    const isFromTypes = Object.values(sources).every((source) => !source?.length);
    const areAllFunctions = [...targets.values()].every(({ type }) => type === "function");
    const withOneArgument = convention === "whole" && isFromTypes && areAllFunctions ? called : [];
    const areAlike = areAllFunctions && new Set(called.map(({ alternatives }) => JSON.stringify(alternatives))).size === 1;
    const sharedAlternatives = areAlike && twins.length === 0 ? (called[0]?.alternatives ?? []) : [];
    return new FurtherCalls(callPlan({ revised, withOneArgument, sharedAlternatives, isAlwaysGiven }), () => sides.some(({ usesMoments }) => usesMoments));
}

;// CONCATENATED MODULE: ./core/execute/open/comparison.ts
/** From a comparison to its executor: inspects the functions, settles the inputs, and starts the hosts. */














async function openComparison(opening) {
    const { comparison, root, given, monitor } = opening;
    const { located, twins } = pairUp(await locate(opening), opening);
    const callees = located.flatMap(({ callee }) => callee ?? []);
    const inputs = await openInputs({ comparison, root, callees, given, warn: monitor.warn });
    const opened = await Promise.all(located.map((side) => openSide(side, inputs, opening)));
    if (monitor.signal.aborted)
        throw new errors/* Stopped */.C9();
    const sides = opened.filter((side) => side !== undefined);
    const origin = new DrawnInputs(inputs.domain, comparison.timeoutMs, undefined, comparison.recorded);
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
        const callee = { ...side.callee, ...asCalledBefore(pair.old, pair.current, options) };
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
    const inspect = async (id, target, place) => {
        if (target.type === "program")
            return { id, target, place };
        const found = await (0,function_inspect/* inspectFunction */.ZR)(target, place, { signal: monitor.signal, timeoutMs }, options);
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
    return located;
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
async function openFunction({ id, place, callee, current }, target, { convention, lead, domain }, { comparison, monitor, jobs, startupTimeoutMs, measurement }) {
    const leading = lead?.parameters ?? [];
    const own = callee?.parameters;
    // A rewrite often adds the types that its original lacks, and both need the same kind of value.
    const borrowed = (0,function_arguments/* counterparts */.BF)(leading, own ?? []).flatMap((parameter, at) => parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]]] : []);
    const built = own?.map((each) => each.isPlain ? { ...each, schema: undefined, annotation: undefined } : each);
    // A program has the real clock, and so must a function that is compared with one.
    const hasMoments = [...comparison.targets.values()].every(({ type }) => type === "function");
    const { program, answer } = (0,launch/* hostProgram */.d)("serve", target, place, {
        moment: hasMoments ? execute_moment/* LOADING */.F5 : undefined,
        comparesTypes: comparison.comparesTypes,
        timeoutMs: comparison.timeoutMs,
        recorded: comparison.recorded === true,
        takesBytes: domain.isBinary === true,
        drawsSubclasses: drawsSubclasses(comparison),
        isCalledAsBefore: current !== undefined,
        // JavaScript's host loads each class that the request names, and so finds one that has moved.
        currentDefinitions: current?.definitions,
        own: { parameters: built, definitions: callee?.definitions },
        borrowed: { parameters: Object.fromEntries(borrowed), definitions: lead?.definitions },
    });
    const { signal, warn } = monitor;
    const { timeoutMs } = comparison;
    const opener = measurement && !place.revision ? measurement : protocol_harness/* Harness */.T;
    const harness = await opener.open({ name: id, program, jobs, timeoutMs, startupTimeoutMs, signal, warn });
    if (!harness.description && !signal.aborted)
        throw new errors/* HarnessError */.tj(`${id} loaded once, and then failed to.\nLook for what its import depends on, such as a lock or a port.`);
    return new FunctionSide(id, harness, (0,function_arguments/* binder */.J8)(convention, leading, own, comparison.recorded), place, hasMoments ? answer : undefined);
}


/***/ }),

/***/ 18632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ counterparts),
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   J8: () => (/* binding */ binder)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16826);
/** How an input becomes the arguments of each function. One function's parameters lead, and name its parts. */

/** Undefined unless the input has the required parameters and no others, by name or in order. */
function partsOf(input, lead) {
    let given = [];
    if (input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5) {
        const placeOf = (key) => {
            const at = lead.findIndex(({ name }) => name === key);
            return at < 0 ? lead.findIndex(({ alias }) => alias === key) : at;
        };
        given = input.members.map(([key, value]) => [placeOf(key), value]);
    }
    else if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(input) && input.length <= lead.filter(({ positional }) => positional).length) {
        given = input.map((value, at) => [at, value]);
    }
    else
        return undefined;
    const isComplete = lead.every(({ required }, at) => !required || given.some(([other]) => other === at));
    return isComplete && given.every(([at]) => at >= 0) ? given : undefined;
}
const plain = (name) => name.replaceAll("_", "").toLowerCase();
/**
 * For each leading parameter, the one of `own` that gets its argument: that of the same name, where
 * `unit_price` is `unitPrice`, and otherwise the one in the same position.
 */
function counterparts(lead, own) {
    const byName = lead.map((leading) => own.find(({ name }) => plain(name) === plain(leading.name)));
    return lead.map((leading, at) => {
        const inPlace = own[at];
        const isFree = inPlace?.positional && leading.positional && !byName.includes(inPlace);
        const found = byName[at] ?? (isFree ? inPlace : undefined);
        return found?.rest === leading.rest ? found : undefined;
    });
}
/** `own` is unset for a function whose parameters are not known. */
function binder(convention, lead, own, isRecorded = false) {
    const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
    const ownName = (key) => names[lead.findIndex(({ name }) => name === key)] ?? key;
    return (input) => {
        // A recorded call may have arguments that no parameter declares, and the host knows their places.
        if (isRecorded && input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5 && !partsOf(input, lead))
            return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5(input.members.map(([key, value]) => [ownName(key), value]));
        const given = (convention === "parts" && partsOf(input, lead)) || [[0, input]];
        if (given.every(([at]) => names[at] !== undefined))
            return new _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonObject */ .Y5(given.map(([at, value]) => [names[at], value]));
        const inOrder = [];
        for (const [at, value] of given)
            inOrder[at] = lead[at]?.rest && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(value) ? [...value] : [value];
        return Array.from(inOrder, (values) => values ?? [null]).flat();
    };
}


/***/ }),

/***/ 18971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  AE: () => (/* binding */ MissingTarget),
  ZR: () => (/* binding */ inspectFunction),
  dK: () => (/* binding */ isOptional)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(38816);
// EXTERNAL MODULE: ./core/hosts/hosts.ts + 5 modules
var hosts = __webpack_require__(86855);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(60068);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(30814);
// EXTERNAL MODULE: ./core/model/read-document.ts
var read_document = __webpack_require__(25504);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var ignored = __webpack_require__(69252);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/source/definitions.ts
var source_definitions = __webpack_require__(30038);
// EXTERNAL MODULE: ./core/source/literals.ts + 3 modules
var literals = __webpack_require__(42984);
// EXTERNAL MODULE: ./core/source/reach.ts
var source_reach = __webpack_require__(68899);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source_source = __webpack_require__(50425);
;// CONCATENATED MODULE: ./core/source/constants.ts
/** The numbers and texts that a function's source spells out, at which its behaviour is likely to turn. */





const MAX_CONSTANTS = 100;
const MAX_LENGTH = 40;
/** That is how a Decimal is written. */
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;
function readingsOf(value) {
    if (typeof value !== "string")
        return [value];
    if (value.length > MAX_LENGTH)
        return [];
    return DECIMAL.test(value) ? [value, new json_value/* JsonNumber */.WP(value)] : [value];
}
/**
 * Those of the function, and of whatever it names in its file, such as a rate or a helper. A method
 * has those of its class. If the file does not show which function has the name, all of its own count.
 */
async function constantsIn(path, text, functionName) {
    const source = await (0,source_source/* parseSource */.PJ)(path, text);
    if (!source)
        return [];
    const [head] = functionName.split(".");
    const definitions = (0,source_definitions/* definitionsIn */.kM)(source);
    const named = definitions.filter(({ name, exportedAs }) => name === head || exportedAs.some((way) => way === head || way === functionName));
    const reach = new source_reach/* Reach */.E();
    reach.start({ source, nodes: named.length > 0 ? named.flatMap(({ nodes }) => nodes) : [source.root] }, definitions);
    await reach.follow([]);
    const found = new Map();
    for (const { nodes } of reach.reached) {
        for (const { value, isPiece } of (0,literals/* literalsIn */.w)(source, nodes)) {
            for (const reading of isPiece ? [] : readingsOf(value))
                found.set((0,literals/* keyOf */.T)(reading), reading);
        }
        if (found.size >= MAX_CONSTANTS)
            break;
    }
    return [...found.values()].slice(0, MAX_CONSTANTS);
}

// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var refusals = __webpack_require__(35330);
// EXTERNAL MODULE: ./core/execute/process/run-command.ts
var run_command = __webpack_require__(70787);
// EXTERNAL MODULE: ./core/execute/revision/advice.ts
var advice = __webpack_require__(90802);
// EXTERNAL MODULE: ./core/execute/sides/workspace.ts
var workspace = __webpack_require__(890);
// EXTERNAL MODULE: ./core/execute/sides/function/launch.ts
var launch = __webpack_require__(11429);
;// CONCATENATED MODULE: ./core/execute/sides/function/inspect.ts
/** Loads a function once, to learn its parameters or why it cannot be used. */



















const SHOWN_NAMES = 15;
const parameter = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    required: schemas/* boolean */.zMY(),
    positional: schemas/* boolean */.zMY(),
    rest: schemas/* boolean */.zMY(),
    /** Whether callers may give it by its name. */
    keyword: schemas/* boolean */.zMY().optional(),
    /** Where that is not simply the opposite of `required`. */
    hasDefault: schemas/* boolean */.zMY().optional(),
    /** The default as a list of one, if JSON can spell it. */
    plainDefault: fields/* anyJson */.P8.optional(),
    /** The type in words, for a Python function that has none to borrow. */
    annotation: schemas/* string */.YjP().nullish(),
    schema: fields/* anyJson */.P8.optional(),
    /** Why there is no schema. It follows the parameter's name. */
    problem: schemas/* string */.YjP().nullish(),
});
/** Whether its author meant that it may be left out. With no types, JavaScript lets any argument be. */
const isOptional = ({ required, problem, hasDefault }) => hasDefault === true || (!required && !problem);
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
    /** Parts of the parameters' types that get no values, each as a clause. */
    unvaried: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** By turn, the other types that the same JSON can stand for, as in "tuple[int] for list[int]". */
    alternatives: schemas/* array */.YOg(schemas/* array */.YOg(schemas/* string */.YjP())).default([]),
    /** What it was refused as it loaded. */
    refused: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** The file that defines the function, if `file` only passes it on, and its name there. */
    origin: schemas/* string */.YjP().nullish(),
    origin_name: schemas/* string */.YjP().nullish(),
    /** The JavaScript of a library's function, whose file is not known. */
    text: schemas/* string */.YjP().nullish(),
});
/** The target is not there. In a revision that may be as it should. */
class MissingTarget extends errors/* UsageError */.eb {
}
/** `options` go to the host. */
async function inspectFunction(target, place, limits, options = {}) {
    const subject = place.revision ? `${target.module} of ${place.revision.name}` : target.module;
    if (target.source === "file" && !(0,external_node_fs_.existsSync)((0,launch/* moduleOf */.c)(target, place))) {
        throw new MissingTarget(place.revision
            ? `${place.revision.name} has no ${target.module}.\n${IF_MOVED}`
            : `there is no file ${target.module} in ${place.root}.\nCheck the path. A library is named as python:MODULE:FUNCTION or node:PACKAGE:FUNCTION.`);
    }
    const { program, answer } = (0,launch/* hostProgram */.d)("examine", target, place, options);
    const timeout = AbortSignal.timeout(limits.timeoutMs);
    const ending = await (0,run_command/* runCommand */.d)(program, AbortSignal.any([limits.signal, timeout]), () => undefined);
    if (limits.signal.aborted)
        throw new errors/* Stopped */.C9();
    if (!ending.started) {
        throw new errors/* HarnessError */.tj(`${subject} needs ${program.command[0]}, which was not found.\nInstall it and put it on PATH, or activate the project's environment.`);
    }
    if (!ending.clean || !(0,external_node_fs_.statSync)(answer, { throwIfNoEntry: false })?.size) {
        const how = timeout.aborted ? `took longer than ${(0,duration/* printDuration */.cb)(limits.timeoutMs)}` : ending.how;
        throw new errors/* HarnessError */.tj(`${subject} does not import: it ${how}.\n${indent(ending.output)}${mainGuard(target)}`);
    }
    const found = (0,read_document/* checkDocument */.sw)((0,parse/* parseJson */.q)((0,external_node_fs_.readFileSync)(answer, "utf8")), inspection);
    found.refused = (0,workspace/* refusalsAt */.f)(place, found.refused);
    if (found.failure?.type === "import" && found.refused.length > 0)
        throw new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(found.failure.trace)}${(0,refusals/* adviceOnRefusals */.d)(found.refused)}`);
    if (found.failure)
        throw explain(found.failure, subject, target, place);
    return { ...found, constants: await constantsOf(found, target, place) };
}
async function constantsOf({ file, origin, origin_name, text }, target, { root, revision }) {
    const path = origin ?? file;
    const inWorkingTree = path && revision && (0,external_node_path_.relative)((0,paths/* realPath */.Ye)(revision.checkout.root), path);
    if (path && (0,ignored/* ignoredAmong */.r)(root, [path, inWorkingTree || path]).size > 0)
        return [];
    if (text)
        return constantsIn("function.js", `(${text})`, "");
    return path ? constantsIn(path, (0,source_source/* sourceText */.rI)(path) ?? "", origin_name ?? target.name) : [];
}
function explain({ type, trace, missing, step = "", names }, subject, target, place) {
    const list = names.slice(0, SHOWN_NAMES).join(", ") + (names.length > SHOWN_NAMES ? ", ..." : "");
    const { wording, interpreter } = (0,hosts/* hostOf */.w)(target);
    const others = names.length > 0 ? `Its functions are: ${list}` : "It has none.";
    if (type === "value")
        return new errors/* UsageError */.eb(`${target.name} in ${subject} is not a function.\n${others}`);
    if (type === "method") {
        return new errors/* UsageError */.eb(`${target.name} in ${subject} is a method, which needs an instance.\nExport a small function that makes one and calls ${step}, and compare that.`);
    }
    if (type === "name") {
        const what = `${subject} ${wording.offers} no function "${step}".`;
        if (place.revision)
            return new MissingTarget(`${what}\n${IF_MOVED}`);
        const guess = names.length > 0 ? ` Did you mean "${(0,nearest/* nearest */.p)(step, names)}"?` : "";
        return new MissingTarget(`${what}${guess}\n${others}`);
    }
    if (type === "compiler") {
        return new errors/* HarnessError */.tj(`${subject} has a namespace, which only the project's own TypeScript compiler can build.\nInstall one: npm install --save-dev typescript`);
    }
    let fix = /^SystemExit/m.test(trace) ? mainGuard(target) : "Mend that, and run this command again.";
    if (missing && place.revision) {
        fix = `If ${missing} is a package, install it. ${advice/* ONLY_COMMITTED */.u}`;
    }
    else if (place.revision && /Cannot find module|cannot import name/.test(trace))
        fix = advice/* ONLY_COMMITTED */.u;
    else if (missing)
        fix = wording.install(missing, interpreter(target, place.root, place.env), place.root);
    return new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(trace)}${fix}`);
}
const IF_MOVED = "If it was moved or renamed, give its old name with --was FILE:FUNCTION.";
function mainGuard(target) {
    return `If it runs a program as it loads, move that part ${(0,hosts/* hostOf */.w)(target).wording.mainPart}.`;
}
function indent(text) {
    return text.trim() === "" ? "" : `${text.trimEnd().replace(/^/gm, "    ")}\n`;
}


/***/ }),

/***/ 11429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ moduleOf),
/* harmony export */   d: () => (/* binding */ hostProgram)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86855);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16826);
/* harmony import */ var _adapters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73322);
/* harmony import */ var _contain_allowed_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10955);
/* harmony import */ var _instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13952);
/** Starts the host of a function with the project's own interpreter and packages. */









/** The target's file, or library, as it is found in this workspace. */
function moduleOf({ source, module }, { root, revision }) {
    if (source === "library")
        return module;
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, module);
    return revision?.checkout.trees.counterpart(path) ?? path;
}
/** `answer` is the file in which the host puts what `examine` finds. */
function hostProgram(mode, target, place, more = {}) {
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(place.scratch, "host-"));
    const [request, answer] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "request.json"), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "answer.json")];
    const { scratch, layer } = place;
    const trees = place.revision?.checkout.trees;
    const allowed = (0,_contain_allowed_js__WEBPACK_IMPORTED_MODULE_6__/* .allowedBy */ .Q)(place.allow, place.root, trees);
    const aliases = trees ? [[trees.revision, trees.working]] : [];
    const host = (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .hostOf */ .w)(target);
    const { tools } = host;
    const module = moduleOf(target, place);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(request, (0,_json_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)((0,_json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .toJson */ .aB)({ ...target, module, answer, scratch, allowed, tools, aliases, ...more })));
    const { root: cwd, env } = place.revision?.checkout ?? place;
    const file = host.interpreter(target, place.root, place.env);
    // An interpreter that is missing is best reported by the failure to start it.
    const isThere = which__WEBPACK_IMPORTED_MODULE_2___default().sync(file, { path: env.PATH, nothrow: true }) !== null;
    const [first, ...rest] = layer && isThere ? [...layer.prefix({ ...allowed, scratch, tools }), file] : [file];
    const command = [
        first,
        ...rest,
        ...host.argumentsFor((0,_adapters_js__WEBPACK_IMPORTED_MODULE_5__/* .adapterPath */ .d)(host.entry)),
        mode,
        request,
    ];
    const zone = Reflect.get(more, "moment") && { TZ: host.timeZone() };
    return {
        program: (0,_instrument_instrumented_js__WEBPACK_IMPORTED_MODULE_7__/* .withProbes */ .mJ)({
            command,
            cwd,
            env: { ...zone, ...env, ...host.environment(env), PWD: cwd, GIT_OPTIONAL_LOCKS: "0", TMPDIR: folder },
        }),
        answer,
    };
}


/***/ }),

/***/ 59413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ splitCommand),
/* harmony export */   dZ: () => (/* binding */ inRevision),
/* harmony export */   l: () => (/* binding */ unfoundIn),
/* harmony export */   nO: () => (/* binding */ inProject)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95637);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/* harmony import */ var _model_platform_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42595);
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
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb("run: needs a command after it, such as 'run:sort -n'.");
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
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${JSON.stringify(command)} names no file of the project, so against ${name} it would be compared with itself.\n` +
        "Name the project's program or script by its path, such as run:./tool.sh.");
}


/***/ }),

/***/ 890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ refusalsAt)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30814);
/* harmony import */ var _contain_refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35330);


/** What a host was refused, with the paths of this workspace taken out. */
function refusalsAt({ root, revision, scratch }, refusals) {
    const trees = revision?.checkout.trees;
    const inWorkingTree = trees
        ? refusals.map((each) => each.replace(trees.revision, () => trees.working))
        : refusals;
    return (0,_contain_refusals_js__WEBPACK_IMPORTED_MODULE_1__/* .portable */ .O)(inWorkingTree, [
        [scratch, "<scratch>"],
        [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .realPath */ .Ye)(root), ""],
    ]);
}


/***/ }),

/***/ 95637:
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

export const id = 647;
export const ids = [647];
export const modules = {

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

/***/ 3190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Random)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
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

/***/ 7475:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openComparison: () => (/* binding */ openComparison)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var contain_refusals = __webpack_require__(5330);
// EXTERNAL MODULE: ./core/execute/executor.ts + 5 modules
var executor = __webpack_require__(4581);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/domain/drawing.ts
var domain_drawing = __webpack_require__(175);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var domain_bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/domain/numbers.ts
var numbers = __webpack_require__(8375);
;// CONCATENATED MODULE: ./core/domain/samples/outline.ts



/** A shorter list of small numbers is more likely to be just that than to be bytes. */
const FEWEST_BYTES = 16;
const kindOf = (value) => value instanceof json_value/* JsonNumber */.WP && (0,numbers/* isInteger */.Fq)(value) ? "integer" : (0,json_value/* typeOf */.QP)(value);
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
        this.onlyBytes &&= (0,domain_bytes/* isByte */.bc)(value);
        if ((0,json_value/* isArray */.cy)(value)) {
            this.longest = Math.max(this.longest, value.length);
            for (const item of value) {
                this.items ??= new Outline(false);
                this.items.add(item);
            }
        }
        else if (value instanceof json_value/* JsonObject */.Y5) {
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
        if ((0,json_value/* isArray */.cy)(value)) {
            const { items } = this;
            if (items?.onlyBytes && this.longest >= FEWEST_BYTES)
                return value.every(domain_bytes/* isByte */.bc);
            return !items || value.every((item) => items.fits(item));
        }
        if (!(value instanceof json_value/* JsonObject */.Y5))
            return true;
        // One object alone does not tell a record from a map, but a whole input is a function's parameters.
        const outlines = [...this.members];
        const always = this.objects > 1 || this.isRoot ? outlines.filter(([, { count }]) => count === this.objects) : [];
        const closed = always.length > 0 && (this.isRoot || always.length === outlines.length);
        return (always.every(([key]) => value.get(key) !== undefined) &&
            value.members.every(([key, item]) => this.members.get(key)?.fits(item) ?? !closed));
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(68);
// EXTERNAL MODULE: ./core/json/reader.ts
var reader = __webpack_require__(7983);
;// CONCATENATED MODULE: ./core/domain/samples/read.ts







/** One input is sent whole for every case and every step of shrinking. */
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;
/** What file managers leave in a folder, beside the files whose name starts with a dot. */
const CLUTTER = /^\.|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;
function reading(name, read) {
    try {
        return read();
    }
    catch (error) {
        throw new errors/* ConfigError */.xL(`cannot read the samples in ${name}: ${(0,text_file/* fileTrouble */.AG)(error)}`);
    }
}
function jsonIn(text) {
    try {
        return (0,parse/* parseJson */.q)(text);
    }
    catch (error) {
        if (error instanceof reader/* JsonError */.N3)
            return undefined;
        throw error;
    }
}
/** Undefined for a binary file. */
function textIn(path, maxBytes) {
    try {
        const { text } = (0,text_file/* readText */.yR)(path, maxBytes);
        return text.includes("\0") ? undefined : text;
    }
    catch (error) {
        if ((0,errors/* codeOf */.$N)(error) === "ERR_ENCODING_INVALID_ENCODED_DATA")
            return undefined;
        throw error;
    }
}
/** In an order that is the same on every system. Links to folders are not followed, since they can loop. */
function filesUnder(root, folder) {
    const entries = reading(folder, () => (0,external_node_fs_.readdirSync)((0,external_node_path_.resolve)(root, folder), { withFileTypes: true }));
    return entries
        .filter(({ name }) => !CLUTTER.test(name))
        .sort((a, b) => (a.name < b.name ? -1 : 1))
        .flatMap((entry) => {
        const name = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory())
            return filesUnder(root, name);
        return reading(name, () => (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(root, name))).isFile() ? [name] : [];
    });
}
function fromFolder(root, folder) {
    const files = filesUnder(root, folder).map((place) => ({
        place,
        text: reading(place, () => textIn((0,external_node_path_.resolve)(root, place), MAX_SAMPLE_BYTES)),
        bytes: () => (0,domain_bytes/* byteArrayOf */.jv)(reading(place, () => (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(root, place), "latin1"))),
    }));
    // Some files of a binary format happen to be valid text, and the code takes one type for all of them.
    const binary = files.some(({ text }) => text === undefined);
    return files.map(({ place, text, bytes }) => {
        const others = () => {
            if (text === undefined)
                return [];
            const unix = text.replaceAll("\r\n", "\n");
            return [text, unix, unix.replace(/\n$/, ""), jsonIn(text), bytes()];
        };
        return { place, input: binary ? bytes() : text, binary, otherwise: others };
    });
}
function fromLines(root, file) {
    const text = reading(file, () => textIn((0,external_node_path_.resolve)(root, file)));
    if (text === undefined) {
        throw new errors/* ConfigError */.xL(`cannot read the samples in ${file}: it is not valid text. Save it as UTF-8, or if it is one binary input, put it in a folder and name that`);
    }
    const isJson = /\.(?:jsonl|ndjson)$/i.test(file);
    return text.split(/\r\n?|\n/).flatMap((line, i) => {
        if (line.trim() === "")
            return [];
        const place = `${file}, line ${i + 1}`;
        if (!isJson) {
            const otherwise = () => [
                jsonIn(line),
                `${line}\n`,
                (0,domain_bytes/* byteArrayOf */.jv)(Buffer.from(line).toString("latin1")),
            ];
            return [{ place, input: line, otherwise }];
        }
        try {
            return [{ place, input: (0,parse/* parseJson */.q)(line) }];
        }
        catch (error) {
            if (!(error instanceof reader/* JsonError */.N3))
                throw error;
            throw new errors/* ConfigError */.xL(`the sample in ${place} is not JSON: ${error.message}. Write one whole JSON value on each line`);
        }
    });
}
function within(space, { place, input, otherwise }) {
    const objection = space.objection(input);
    if (objection === undefined)
        return input;
    const other = otherwise?.().find((other) => other !== undefined && space.objection(other) === undefined);
    if (other !== undefined)
        return other;
    // If it is JSON where no text is wanted, what is wrong with that JSON says more than "must be object".
    const json = otherwise && typeof input === "string" && /^it must be [a-z,]+$/.test(objection)
        ? jsonIn(input)
        : undefined;
    const why = json === undefined ? objection : space.objection(json);
    throw new errors/* ConfigError */.xL(`the sample in ${place} is outside ${space.name}: ${why}. Correct the sample, or remove it`);
}
/** The inputs in these folders and files, in order. Each must be inside `space`, if there is one. */
function readSamples(root, paths, space) {
    const all = paths.flatMap((path) => {
        const isFolder = reading(path, () => (0,external_node_fs_.statSync)((0,external_node_path_.resolve)(root, path))).isDirectory();
        const samples = isFolder ? fromFolder(root, path) : fromLines(root, path);
        if (samples.length === 0) {
            const fix = isFolder
                ? "Put one input in each file; hidden files are left out"
                : "Write one input on each line";
            throw new errors/* ConfigError */.xL(`there are no samples in ${path}. ${fix}`);
        }
        return samples;
    });
    return {
        inputs: all.map((sample) => (space ? within(space, sample) : sample.input)),
        binary: all.some((sample) => sample.binary),
    };
}

// EXTERNAL MODULE: ./core/domain/mutation/mutator.ts + 20 modules
var mutator = __webpack_require__(7709);
// EXTERNAL MODULE: ./core/domain/mutation/size.ts
var mutation_size = __webpack_require__(7400);
// EXTERNAL MODULE: ./core/domain/random.ts
var random = __webpack_require__(3190);
;// CONCATENATED MODULE: ./core/domain/samples/variations.ts




const TRIES_PER_CHANGE = 10;
const GROWTH = { least: 64, ordinary: 1024, extreme: 4096 };
const LONE_SURROGATE = /\p{Surrogate}/gu;
const HUGE_NUMBER = /\d{7}|\de\+?\d\d/gi;
const sizeOf = (input) => Number.MAX_SAFE_INTEGER - (0,mutation_size/* roomAfter */.C)(input, Number.MAX_SAFE_INTEGER);
/** What a change can make up. The items of a container are only ever copied, or drawn. */
function textOf(value) {
    if (value instanceof json_value/* JsonObject */.Y5)
        return value.members.map(([key]) => key).join();
    return typeof value === "string" ? value : value instanceof json_value/* JsonNumber */.WP ? value.text : "";
}
function adds({ before, site }, pattern) {
    const count = (value) => textOf(value).match(pattern)?.length ?? 0;
    return count(site.value) > count(before);
}
/** Mutation without feedback, for inputs that are like the samples. None gains a lone surrogate. */
class SampleVariations {
    random = new random/* Random */.o("variations");
    mutator;
    constructor(samples, options = {}) {
        this.mutator = new mutator/* Mutator */.j(samples, this.random, options);
    }
    /** Depends on its arguments alone, whatever was asked before. */
    of(start, seed, { changes, extreme }) {
        this.random.reseed(seed);
        const size = sizeOf(start);
        const room = size + (extreme ? GROWTH.extreme : GROWTH.least + Math.min(size, GROWTH.ordinary));
        const draft = new mutator/* Draft */.K(start);
        const admits = (input, step) => (0,mutation_size/* roomAfter */.C)(input, room) >= 0 && !adds(step, LONE_SURROGATE) && (extreme || !adds(step, HUGE_NUMBER));
        for (let tries = 0; draft.steps.length < changes && tries < TRIES_PER_CHANGE * changes; tries++)
            this.mutator.mutate(draft, admits);
        return draft.input;
    }
}

// EXTERNAL MODULE: ./core/domain/values/exact.ts
var exact = __webpack_require__(1587);
;// CONCATENATED MODULE: ./core/domain/domain.ts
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
function domain_textIn(root, file, name) {
    try {
        return (0,text_file/* readText */.yR)((0,external_node_path_.resolve)(root, file)).text;
    }
    catch (error) {
        throw new errors/* ConfigError */.xL(`cannot read ${name}: ${(0,text_file/* fileTrouble */.AG)(error)}`);
    }
}
// The parsers and the validator take longer to load than a short run takes, so each is loaded when needed.
async function spaceOf({ root, schema, regex, grammar, typeSchema, }) {
    if ([schema, regex, grammar].filter((given) => given !== undefined).length > 1) {
        throw new errors/* ConfigError */.xL("inputs come from a schema, a regex or a grammar. Give only one of them");
    }
    if (schema !== undefined) {
        const name = `the schema ${schema}`;
        return (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9480), __webpack_require__.e(3065), __webpack_require__.e(5916)]).then(__webpack_require__.bind(__webpack_require__, 5916))).fileSpace(name, domain_textIn(root, schema, name));
    }
    if (regex !== undefined) {
        const [{ textSpace }, { readRegex }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3065), __webpack_require__.e(9151)]).then(__webpack_require__.bind(__webpack_require__, 9151)),
            Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(8566)]).then(__webpack_require__.bind(__webpack_require__, 8566)),
        ]);
        return textSpace(`the regex ${regex}`, () => readRegex(regex));
    }
    if (grammar !== undefined) {
        const name = `the grammar ${grammar}`;
        const [{ textSpace }, { readAbnf }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3065), __webpack_require__.e(9151)]).then(__webpack_require__.bind(__webpack_require__, 9151)),
            Promise.all(/* import() */[__webpack_require__.e(5470), __webpack_require__.e(1946)]).then(__webpack_require__.bind(__webpack_require__, 1946)),
        ]);
        return textSpace(name, () => readAbnf(domain_textIn(root, grammar, name)));
    }
    return typeSchema === undefined
        ? undefined
        : (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(9480), __webpack_require__.e(3065), __webpack_require__.e(5916)]).then(__webpack_require__.bind(__webpack_require__, 5916))).typeSpace(typeSchema);
}
function constantsOf(values) {
    return {
        numbers: values.filter((value) => value instanceof json_value/* JsonNumber */.WP).flatMap(({ text }) => (0,exact/* fixedOf */.OI)(text) ?? []),
        texts: values.filter((value) => typeof value === "string").filter((text) => !/\p{Cs}/u.test(text)),
    };
}
/** An input that is inside the space. */
function witness(space, constants) {
    let objection;
    for (let attempt = 0, fuel = SEARCH_FUEL; attempt < SEARCH_DRAWS && fuel > 0; attempt++) {
        const drawing = new domain_drawing/* Drawing */.H(0n, attempt, 0, constants);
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
    throw new errors/* ConfigError */.xL(`found no input that meets ${space.name}${detail}. Look for limits that contradict each other, or if such inputs exist, give some as samples`);
}
function outlineOf({ inputs, binary }) {
    const outline = new Outline();
    for (const input of inputs)
        outline.add(input);
    if (binary)
        outline.holdBytes();
    return (input) => outline.fits(input);
}
async function loadDomain(source) {
    const space = await spaceOf(source);
    const samples = readSamples(source.root, source.samples ?? [], space);
    const { inputs } = samples;
    if (!space && inputs.length === 0) {
        throw new errors/* ConfigError */.xL("there is nothing to draw inputs from. Give samples, a schema, a regex or a grammar");
    }
    const constants = constantsOf(source.constants ?? []);
    const contains = space
        ? (input) => space.objection(input) === undefined
        : outlineOf(samples);
    const known = space && inputs.length === 0 ? [witness(space, constants)] : inputs;
    const declared = space?.declared;
    const words = (source.constants ?? []).flatMap((value) => typeof value === "string" || value instanceof json_value/* JsonNumber */.WP ? [{ value, path: "", line: 0 }] : []);
    const variations = inputs.length > 0 ? new SampleVariations(inputs, { declared, words }) : undefined;
    const drawOnce = (drawing) => {
        const { random, extreme } = drawing;
        if (!variations || (space && random.oneIn(2)))
            return space?.draw(drawing);
        // Mostly two changes or more, since a short sample has few neighbours that are one change away.
        const changes = random.small(8) + (random.oneIn(3) ? 0 : 1);
        return variations.of(random.pick(inputs), String(random.fraction()), { changes, extreme });
    };
    return {
        samples: inputs,
        isBinary: samples.binary,
        contains,
        declared,
        draw(seed, caseNumber) {
            if (caseNumber < inputs.length)
                return inputs[caseNumber];
            for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
                const input = drawOnce(new domain_drawing/* Drawing */.H(seed, caseNumber, attempt, constants));
                if (input !== undefined && contains(input))
                    return input;
            }
            return known[caseNumber % known.length];
        },
    };
}

// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
;// CONCATENATED MODULE: ./core/execute/sides/function/arguments.ts
/** How an input becomes the arguments of each function. One function's parameters lead, and name its parts. */

/** Undefined unless the input has the required parameters and no others, by name or in order. */
function partsOf(input, lead) {
    let given = [];
    if (input instanceof json_value/* JsonObject */.Y5) {
        given = input.members.map(([key, value]) => [lead.findIndex(({ name }) => name === key), value]);
    }
    else if ((0,json_value/* isArray */.cy)(input) && input.length <= lead.filter(({ positional }) => positional).length) {
        given = input.map((value, at) => [at, value]);
    }
    else
        return undefined;
    const isComplete = lead.every(({ required }, at) => !required || given.some(([other]) => other === at));
    return isComplete && given.every(([at]) => at >= 0) ? given : undefined;
}
/**
 * Decided once for all inputs, so that a document which happens to be a short array is not spread over
 * the options of a function such as `stringify(value, replacer, space)`.
 */
function conventionOf(examples, lead) {
    const [first, second] = lead;
    if (!first || !second)
        return "whole";
    const takesOneList = !second.required && first.schema instanceof json_value/* JsonObject */.Y5 && first.schema.get("type") === "array";
    const spreads = (input) => partsOf(input, lead) !== undefined && !((0,json_value/* isArray */.cy)(input) && (takesOneList || !second.positional));
    return examples.every(spreads) ? "parts" : "whole";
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
/** For inputs that follow the convention. `own` is unset for a function whose parameters are not known. */
function binder(convention, lead, own) {
    const names = counterparts(lead, own ?? []).map((parameter) => parameter?.name);
    return (input) => {
        const given = convention === "whole" ? [[0, input]] : partsOf(input, lead);
        if (given.every(([at]) => names[at] !== undefined))
            return new json_value/* JsonObject */.Y5(given.map(([at, value]) => [names[at], value]));
        const inOrder = [];
        for (const [at, value] of given)
            inOrder[at] = lead[at]?.rest && (0,json_value/* isArray */.cy)(value) ? [...value] : [value];
        return Array.from(inOrder, (values) => values ?? [null]).flat();
    };
}

;// CONCATENATED MODULE: ./core/execute/inputs/declared.ts
/** The domain of a comparison: what the user declared, or else what the leading function's types allow. */






const EXAMPLES = 50;
const WAYS = "give inputs with --samples PATH, --schema FILE, --regex PATTERN or --grammar FILE";
const isTyped = ({ parameters }) => parameters?.some(({ problem }) => !problem) === true &&
    parameters.every(({ required, problem }) => !required || !problem);
async function openInputs(parts) {
    const { comparison, root, callees, given } = parts;
    const { samples, schema, regex, grammar } = comparison.inputs;
    const source = { root, constants: callees.flatMap(({ constants }) => constants) };
    const lead = callees.find(isTyped) ?? callees.find(({ parameters }) => parameters) ?? callees[0];
    const parameters = lead?.parameters ?? [];
    if (lead)
        warnOfOrder(parts, lead);
    const declares = [schema, regex, grammar].some((each) => each !== undefined);
    if (declares || samples?.length) {
        let domain = await loadDomain({ ...source, ...comparison.inputs });
        const examples = declares
            ? Array.from({ length: EXAMPLES }, (_, at) => domain.draw(0n, at))
            : domain.samples;
        let convention = conventionOf(examples, parameters);
        const needed = parameters.filter(({ required }) => required).map(({ name }) => name);
        if (!declares && lead && isTyped(lead)) {
            // The types can then read a file of JSON as the arguments.
            const form = needed.length > 1 ? "parts" : convention;
            const typeSchema = schemaOf(lead, parameters.filter(({ problem }) => !problem), form);
            // Samples need not follow the annotations, and then they alone say what an input is.
            domain = await loadDomain({ ...source, samples, typeSchema }).catch((error) => {
                if (error instanceof errors/* ConfigError */.xL)
                    return domain;
                throw error;
            });
            if (form !== convention)
                convention = conventionOf(domain.samples, parameters);
        }
        if (lead && convention === "whole" && needed.length > 1) {
            const misfit = examples.find((input) => !partsOf(input, parameters)) ?? examples[0] ?? null;
            throw new errors/* UsageError */.eb(`${spelled(lead)}, and the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(misfit))} is not those arguments.\n` +
                `Each input is an object such as {${needed.map((name) => `"${name}":...`).join(",")}}, or an array in that order: a line of a .jsonl file, or a value of a --schema.`);
        }
        return { domain: following(convention, parameters, domain), convention, lead };
    }
    if (given !== undefined && !(lead && isTyped(lead))) {
        const domain = { samples: [given], draw: () => given, contains: () => true };
        return { domain, convention: conventionOf([given], parameters), lead };
    }
    if (!lead)
        throw new errors/* UsageError */.eb(`a program has no types to draw inputs from.\nTo compare it, ${WAYS}.`);
    if (!isTyped(lead))
        throw untyped(comparison.name, lead);
    const convention = parameters.length > 1 ? "parts" : "whole";
    const typeSchema = schemaOf(lead, varied(parts, lead), convention);
    const [only] = parameters;
    if (convention === "whole" && only?.positional && !only.required && !only.rest)
        parts.warn(`${comparison.name}: the input is its one parameter, so the default of "${only.name}" is not compared.`);
    const domain = await loadDomain({ ...source, typeSchema });
    const byName = (input) => {
        const inOrder = convention === "parts" && (0,json_value/* isArray */.cy)(input) && partsOf(input, parameters);
        return inOrder
            ? new json_value/* JsonObject */.Y5(inOrder.map(([at, value]) => [parameters[at]?.name, value]))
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
        const isMoved = counterparts(parameters, own).some((each, at) => each?.positional && parameters[at]?.positional && own[at] !== each);
        if (isMoved) {
            warn(`${comparison.name}: ${spelled(lead)}, and ${spelled(other)}. Arguments went by name, so check the callers that give them in order.`);
        }
    }
}
function following(convention, lead, domain) {
    if (convention === "whole")
        return domain;
    return { ...domain, contains: (input) => partsOf(input, lead) !== undefined && domain.contains(input) };
}
/** The leading parameters that get values. An optional one keeps its default unless every function can take it. */
function varied({ comparison, callees, warn }, lead) {
    const parameters = lead.parameters ?? [];
    const lacking = new Map();
    for (const other of callees) {
        const own = other.parameters;
        if (!own || own.some(({ rest }) => rest))
            continue;
        const paired = counterparts(parameters, own);
        const unpaired = parameters.filter((_, at) => !paired[at]);
        if (unpaired.some(({ required }) => required) ||
            own.some((each) => each.required && !paired.includes(each))) {
            throw new errors/* UsageError */.eb(`no input fits both functions: ${spelled(lead)}, and ${spelled(other)}.\n` +
                "Give the extra parameter a default, or compare a small function that supplies it.");
        }
        const types = (each, { definitions }) => (0,print/* printJson */.Q2)([definitions ?? null, ...each.flatMap((one, at) => (paired[at] && one?.schema) ?? [])]);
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
        : (0,json_value/* toJson */.aB)({
            type: "object",
            properties: new json_value/* JsonObject */.Y5(parameters.map(({ name, schema }) => [name, schema])),
            required: parameters.filter(({ required }) => required).map(({ name }) => name),
            additionalProperties: false,
        });
    return new json_value/* JsonObject */.Y5([...input.members, ["$defs", definitions ?? new json_value/* JsonObject */.Y5([])]]);
}
function untyped(name, { parameters }) {
    if (parameters?.length === 0) {
        return new errors/* UsageError */.eb(`${name} has no parameters, so there are no inputs to vary.\nCompare a function that takes what ${name} reads.`);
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
    return new errors/* UsageError */.eb(`no inputs can be made for ${name}: ${why}.\n${fix} ${WAYS}.`);
}

// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(237);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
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

// EXTERNAL MODULE: ./core/execute/protocol/replies.ts
var replies = __webpack_require__(9585);
// EXTERNAL MODULE: ./core/execute/protocol/requests.ts
var requests = __webpack_require__(7023);
// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(4748);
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

// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
;// CONCATENATED MODULE: ./core/execute/sides/workspace.ts


/** What a host was refused, with the paths of this workspace taken out. */
function refusalsAt({ root, revision, scratch }, refusals) {
    const trees = revision?.checkout.trees;
    const inWorkingTree = trees
        ? refusals.map((each) => each.replace(trees.revision, () => trees.working))
        : refusals;
    return (0,contain_refusals/* portable */.O)(inWorkingTree, [
        [scratch, "<scratch>"],
        [(0,paths/* realPath */.Ye)(root), ""],
    ]);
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
function function_side_outlineOf(seen) {
    const values = seen?.outcomes.map(({ result }) => (0,model_result/* resultValue */.pm)(result)) ?? [];
    return (0,print/* printJson */.Q2)([values, namesWrittenBy(seen)]);
}
/** A function in a host process, which is a harness with one implementation. */
class FunctionSide {
    name;
    place;
    batches = true;
    channel;
    files;
    triedNames = new Set();
    trials = Promise.resolve();
    needsNewProcesses = false;
    /** `argumentsOf` gives an array of positional arguments, or an object keyed by this function's parameters. */
    constructor(name, harness, argumentsOf, place) {
        this.name = name;
        this.place = place;
        const requestOf = ({ input }) => (0,requests/* evaluateRequest */.LO)(CALL, (0,print/* printJson */.Q2)(argumentsOf(input)));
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
            if (again.every((each) => function_side_outlineOf(each) === function_side_outlineOf(seen)))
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
            return result && observed(this.name, input, this.storable(result));
        });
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
                return [kind, refusalsAt(this.place, (0,containment/* refusalsIn */.z0)(result))];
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
 */

/** Numbers up to this are never blamed. */
const SMALL = 8;
function* magnitudesIn(value, field = "") {
    if (value instanceof json_value/* JsonNumber */.WP)
        yield [field, Math.min(Math.abs(Number(value.text)), Number.MAX_VALUE)];
    else if ((0,json_value/* isArray */.cy)(value))
        // A short array may be a tuple of arguments, whose positions mean different things.
        for (const [at, item] of value.entries())
            yield* magnitudesIn(item, `${field}/${value.length <= 4 ? at : "*"}`);
    else if (value instanceof json_value/* JsonObject */.Y5)
        for (const [key, member] of value.members)
            yield* magnitudesIn(member, `${field}/${key}`);
}
// Keys may come from the input, so the memory of them is bounded.
const MAX_FIELDS = 1000;
class SizeLimits {
    /** The largest magnitude that is still run. */
    byField = new Map();
    finished = new Map();
    allows(input) {
        if (this.byField.size === 0)
            return true;
        for (const [field, size] of magnitudesIn(input))
            if (size > (this.byField.get(field) ?? size))
                return false;
        return true;
    }
    /** Some implementation gave a value for this input. */
    noteFinished(input) {
        for (const [field, size] of magnitudesIn(input)) {
            const isRecord = size > (this.finished.get(field) ?? 0);
            if (isRecord && (this.finished.size < MAX_FIELDS || this.finished.has(field)))
                this.finished.set(field, size);
        }
    }
    /** Suspects the numbers that are larger than any that finished in their field, and failing those the largest. */
    noteExhausted(input) {
        const large = [...magnitudesIn(input)].filter(([, size]) => size > SMALL).sort((a, b) => b[1] - a[1]);
        const records = large.filter(([field, size]) => size > (this.finished.get(field) ?? 0));
        for (const [field, size] of records.length > 0 ? records : large.slice(0, 1)) {
            // The root comes down from 2^63 to a loop's worth in two steps, and to a recursion's in four.
            const limit = Math.max(SMALL, Math.floor(Math.sqrt(Math.min(size, 2 ** 32))));
            this.byField.set(field, Math.min(limit, this.byField.get(field) ?? limit));
        }
    }
}

;// CONCATENATED MODULE: ./core/execute/inputs/drawn.ts
/** Cases that Polyform draws from a declared domain, for sides that make none. */






/** A timeout is a difference only if another implementation needs at most this share of the time. */
const CLEARLY_FASTER = 0.25;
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
class DrawnInputs {
    domain;
    timeoutMs;
    advice = {
        whyInvalid: "",
        log: "",
        forValid: "Give inputs that can be run with --samples PATH.",
        forAccepted: "Give a few inputs that they accept with --samples PATH, or describe such inputs with --schema, --regex, --grammar or narrower types.",
        forAssumed: "Put the bound in the types or the schema, or give samples that meet it.",
    };
    limits = new SizeLimits();
    /** By side, the first reason why an input did not fit it. */
    misfits = new Map();
    exhausting;
    constructor(domain, timeoutMs) {
        this.domain = domain;
        this.timeoutMs = timeoutMs;
    }
    generate(seed, caseNumbers, options) {
        return this.admit(caseNumbers.map((caseNumber) => (0,execution/* encode */.lF)(this.domain.draw(seed, caseNumber))), options);
    }
    async admit(inputs, { isSingle }) {
        this.advice.whyInvalid =
            "it is outside the types, samples, schema, regex or grammar that the inputs come from";
        return inputs.map(({ input, text }) => (isSingle || this.limits.allows(input)) && this.domain.contains(input)
            ? { input, inputText: text, outcomes: [], size: text.length }
            : undefined);
    }
    keeps(encoded, parts, options) {
        if (!parts.some(({ seen }) => isExhausted(seen)))
            return this.note(encoded, parts, options);
        return this.isTooCostly(encoded, parts, options).then((isTooCostly) => {
            if (!isTooCostly)
                return this.note(encoded, parts, options);
            this.advice.whyInvalid = "every implementation runs out of time or memory on it, or nearly so";
            if (options.isSingle || options.signal?.aborted)
                return false;
            this.limits.noteExhausted(encoded.input);
            this.exhausting ??= encoded.input;
            return false;
        });
    }
    shortfalls() {
        const misfits = [...this.misfits].map(([name, why]) => `${name} was left out where an input did not fit its types, as in: ${why}.\n` +
            "If a field was renamed or added, compare two small functions that take the same arguments.");
        if (this.exhausting === undefined)
            return misfits;
        const bounds = [...this.limits.byField]
            .slice(0, 5)
            .map(([field, limit]) => `${field || "a value"} beyond ±${limit}`);
        return [
            ...misfits,
            `the input ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(this.exhausting))} needs more than ${(0,duration/* printDuration */.cb)(this.timeoutMs)} or too much memory in every implementation, so it was not compared` +
                `${bounds.length > 0 ? `, nor were later inputs with ${bounds.join(" or ")}` : ""}.\n` +
                "Bound the inputs in their types or with --assume, or raise --timeout.",
        ];
    }
    note({ input }, parts, { isSingle }) {
        this.advice.whyInvalid = "it breaks a bound in the types, or cannot be given to a program";
        if (isSingle)
            return true;
        let hasValue = false;
        for (const { side, seen } of parts) {
            const result = seen?.outcomes[0]?.result;
            if (!result)
                return true;
            hasValue ||= "ok" in result;
            if ("skip" in result && !this.misfits.has(side.name))
                this.misfits.set(side.name, result.skip);
        }
        if (hasValue)
            this.limits.noteFinished(input);
        return true;
    }
    /** Whether all ran out of time or memory, or nearly did. Of two equally slow functions, one may just finish. */
    async isTooCostly(encoded, parts, options) {
        const others = parts.filter(({ seen }) => !isExhausted(seen));
        if (others.length > 0 && !parts.some(({ seen }) => seen?.loss?.cause === "timeout"))
            return false;
        const timeoutMs = CLEARLY_FASTER * (options.timeoutMs ?? this.timeoutMs);
        for (const { side } of others)
            if (!(await side.run([encoded], { timeoutMs, signal: options.signal })).some(isExhausted))
                return false;
        return true;
    }
}

// EXTERNAL MODULE: ./core/execute/protocol/harness.ts + 4 modules
var protocol_harness = __webpack_require__(746);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 17 modules
var schemas = __webpack_require__(8816);
// EXTERNAL MODULE: ./core/hosts/hosts.ts + 2 modules
var hosts = __webpack_require__(1403);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(8629);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/model/read-document.ts
var read_document = __webpack_require__(5504);
// EXTERNAL MODULE: ./core/source/definitions.ts
var source_definitions = __webpack_require__(38);
// EXTERNAL MODULE: ./core/source/literals.ts + 3 modules
var literals = __webpack_require__(2984);
// EXTERNAL MODULE: ./core/source/reach.ts
var source_reach = __webpack_require__(8899);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source_source = __webpack_require__(425);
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

// EXTERNAL MODULE: ./core/execute/process/run-command.ts
var run_command = __webpack_require__(787);
// EXTERNAL MODULE: ./node_modules/which/lib/index.js
var lib = __webpack_require__(1189);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(3322);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./core/execute/contain/allowed.ts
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
    return (0,paths/* realPath */.Ye)((0,external_node_path_.resolve)(root, written.replace(/^~(?=$|[/\\])/, external_node_os_.homedir)));
}

// EXTERNAL MODULE: ./core/execute/instrument/instrumented.ts + 4 modules
var instrumented = __webpack_require__(3952);
;// CONCATENATED MODULE: ./core/execute/sides/function/launch.ts
/** Starts the host of a function with the project's own interpreter and packages. */









/** The target's file, or library, as it is found in this workspace. */
function moduleOf({ source, module }, { root, revision }) {
    if (source === "library")
        return module;
    const path = (0,external_node_path_.resolve)(root, module);
    return revision?.checkout.trees.counterpart(path) ?? path;
}
/** `answer` is the file in which the host puts what `examine` finds. */
function hostProgram(mode, target, place, more = {}) {
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(place.scratch, "host-"));
    const [request, answer] = [(0,external_node_path_.join)(folder, "request.json"), (0,external_node_path_.join)(folder, "answer.json")];
    const { scratch, layer } = place;
    const allowed = allowedBy(place.allow, place.root, place.revision?.checkout.trees);
    const host = (0,hosts/* hostOf */.w)(target);
    const { tools } = host;
    const module = moduleOf(target, place);
    (0,external_node_fs_.writeFileSync)(request, (0,print/* printJson */.Q2)((0,json_value/* toJson */.aB)({ ...target, module, answer, scratch, allowed, tools, ...more })));
    const { root: cwd, env } = place.revision?.checkout ?? place;
    const file = host.interpreter(target, place.root, place.env);
    // An interpreter that is missing is best reported by the failure to start it.
    const isThere = lib_default().sync(file, { path: env.PATH, nothrow: true }) !== null;
    const [first, ...rest] = layer && isThere ? [...layer.prefix({ ...allowed, scratch, tools }), file] : [file];
    const command = [
        first,
        ...rest,
        ...host.argumentsFor((0,adapters/* adapterPath */.d)(host.entry)),
        mode,
        request,
    ];
    return {
        program: (0,instrumented/* withProbes */.mJ)({
            command,
            cwd,
            env: { ...env, ...host.environment(env), PWD: cwd, GIT_OPTIONAL_LOCKS: "0", TMPDIR: folder },
        }),
        answer,
    };
}

;// CONCATENATED MODULE: ./core/execute/sides/function/inspect.ts
/** Loads a function once, to learn its parameters or why it cannot be used. */


















const SHOWN_NAMES = 15;
const parameter = (0,fields/* record */.g1)({
    name: schemas/* string */.YjP(),
    required: schemas/* boolean */.zMY(),
    positional: schemas/* boolean */.zMY(),
    rest: schemas/* boolean */.zMY(),
    /** The type in words, for a Python function that has none to borrow. */
    annotation: schemas/* string */.YjP().nullish(),
    schema: fields/* anyJson */.P8.optional(),
    /** Why there is no schema. It follows the parameter's name. */
    problem: schemas/* string */.YjP().nullish(),
});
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
async function inspectFunction(target, place, limits) {
    const subject = place.revision ? `${target.module} of ${place.revision.name}` : target.module;
    if (target.source === "file" && !(0,external_node_fs_.existsSync)(moduleOf(target, place))) {
        throw new MissingTarget(place.revision
            ? `${place.revision.name} has no ${target.module}.\n${inRevisionFix(place.revision.name, target)}`
            : `there is no file ${target.module} in ${place.root}.\nCheck the path. A library is named as python:MODULE:FUNCTION or node:PACKAGE:FUNCTION.`);
    }
    const { program, answer } = hostProgram("examine", target, place);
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
    found.refused = refusalsAt(place, found.refused);
    if (found.failure?.type === "import" && found.refused.length > 0)
        throw new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(found.failure.trace)}${(0,contain_refusals/* adviceOnRefusals */.d)(found.refused)}`);
    if (found.failure)
        throw explain(found.failure, subject, target, place);
    return { ...found, constants: await inspect_constantsOf(found, target, place) };
}
async function inspect_constantsOf({ file, origin, origin_name, text }, target, { root, revision }) {
    const path = origin ?? file;
    const inWorkingTree = path && revision && (0,external_node_path_.relative)((0,paths/* realPath */.Ye)(revision.checkout.root), path);
    if (path && (0,secrets_ignored/* ignoredAmong */.r)(root, [path, inWorkingTree || path]).size > 0)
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
            return new MissingTarget(`${what}\n${inRevisionFix(place.revision.name, target)}`);
        const guess = names.length > 0 ? ` Did you mean "${(0,nearest/* nearest */.p)(step, names)}"?` : "";
        return new MissingTarget(`${what}${guess}\n${others}`);
    }
    if (type === "compiler") {
        return new errors/* HarnessError */.tj(`${subject} is TypeScript, and the project has no compiler.\nInstall one: npm install --save-dev typescript`);
    }
    let fix = /^SystemExit/m.test(trace) ? mainGuard(target) : "Mend that, and run this command again.";
    if (missing && place.revision) {
        fix = `${place.revision.name} runs with its committed files and the working tree's packages, and ${missing} is in neither. Install it, or commit it.`;
    }
    else if (missing)
        fix = wording.install(missing, interpreter(target, place.root, place.env), place.root);
    return new errors/* HarnessError */.tj(`${subject} does not import.\n${indent(trace)}${fix}`);
}
function inRevisionFix(name, { source, module }) {
    const old = `old${source === "file" ? (0,external_node_path_.extname)(module) : ""}`;
    return `If it was moved or renamed, put the old file beside the new one (\`git show ${name}:PATH > ${old}\`) and give both as targets.`;
}
function mainGuard(target) {
    return `If it runs a program as it loads, move that part ${(0,hosts/* hostOf */.w)(target).wording.mainPart}.`;
}
function indent(text) {
    return text.trim() === "" ? "" : `${text.trimEnd().replace(/^/gm, "    ")}\n`;
}

// EXTERNAL MODULE: ./core/execute/sides/program/command.ts + 1 modules
var program_command = __webpack_require__(9630);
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
function confinement_plain(text) {
    return text.normalize("NFKC").replace(/[\\¥₩⁄∕∖]/g, "/");
}
function staysInside(argument) {
    const text = confinement_plain(argument);
    return !WAYS_OUT.some((way) => way.test(text)) && !text.split(/[/=,:]/).some((part) => DEVICE.test(part));
}
/** A relative path with forward slashes, which means the same on every system. */
function isFileName(name) {
    return (!/[\\:\0]/.test(name) &&
        confinement_plain(name)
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
var process_child = __webpack_require__(7240);
// EXTERNAL MODULE: ./core/execute/process/spawner/spawners.ts
var spawners = __webpack_require__(1988);
// EXTERNAL MODULE: ./core/execute/temporary/folders.ts + 1 modules
var folders = __webpack_require__(7808);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./core/execute/temporary/remove.ts
var remove = __webpack_require__(4085);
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
                if (content && before?.equals(content))
                    continue;
                room -= content?.length ?? 0;
                changed.push([name, content ? this.valueOf(content) : (0,json_value/* toJson */.aB)({ unreadable: true })]);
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
                const refused = (0,contain_refusals/* portable */.O)(booth.takeRefusals(), [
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
    const allowed = allowedBy(allow, place.root, revision?.checkout.trees);
    return new ProgramSide(id, { ...limits, command, root, env, admission, scratch, layer, allowed });
}

;// CONCATENATED MODULE: ./core/execute/open/comparison.ts
/** From a comparison to its executor: inspects the functions, settles the inputs, and starts the hosts. */











async function openComparison(opening) {
    const { comparison, root, given, monitor } = opening;
    const located = await locate(opening);
    const callees = located.flatMap(({ callee }) => callee ?? []);
    const inputs = await openInputs({ comparison, root, callees, given, warn: monitor.warn });
    const opened = await Promise.all(located.map((side) => openSide(side, inputs, opening)));
    if (monitor.signal.aborted)
        throw new errors/* Stopped */.C9();
    const sides = opened.filter((side) => side !== undefined);
    return new executor/* Executor */.Q(comparison.name, new DrawnInputs(inputs.domain, comparison.timeoutMs), sides);
}
/** Of several targets, those that the revision lacks or shares with the working tree are compared without it. */
async function locate(opening) {
    const { comparison, revision, monitor, startupTimeoutMs: timeoutMs } = opening;
    const targets = [...comparison.targets];
    const inspect = async (id, target, place) => {
        if (target.type === "program")
            return { id, target, place };
        const found = await inspectFunction(target, place, { signal: monitor.signal, timeoutMs });
        if (found.refused.length > 0)
            monitor.warn(`${id} went on loading after ${(0,contain_refusals/* adviceOnRefusals */.d)(found.refused)}`);
        return { id, target, place, callee: { ...found, id } };
    };
    const settled = await Promise.allSettled([
        ...targets.map(([id, target]) => inspect(id, target, { ...opening, revision: undefined })),
        ...(revision ? targets.map(([id, target]) => inspect(`${revision.name}/${id}`, target, opening)) : []),
    ]);
    const located = [];
    for (const [at, each] of settled.entries()) {
        const twin = located[at - targets.length];
        const mayGo = twin !== undefined && targets.length > 1;
        if (each.status === "rejected") {
            if (!(mayGo && each.reason instanceof MissingTarget))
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
async function openFunction({ id, place, callee }, target, { convention, lead, domain }, { comparison, monitor, jobs, startupTimeoutMs, measurement }) {
    const leading = lead?.parameters ?? [];
    const own = callee?.parameters;
    // A rewrite often adds the types that its original lacks, and both need the same kind of value.
    const borrowed = counterparts(leading, own ?? []).flatMap((parameter, at) => parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]]] : []);
    const { program } = hostProgram("serve", target, place, {
        comparesTypes: comparison.comparesTypes,
        takesBytes: domain.isBinary === true,
        own: { parameters: own, definitions: callee?.definitions },
        borrowed: { parameters: Object.fromEntries(borrowed), definitions: lead?.definitions },
    });
    const { signal, warn } = monitor;
    const { timeoutMs } = comparison;
    const opener = measurement && !place.revision ? measurement : protocol_harness/* Harness */.T;
    const harness = await opener.open({ name: id, program, jobs, timeoutMs, startupTimeoutMs, signal, warn });
    if (!harness.description && !signal.aborted)
        throw new errors/* HarnessError */.tj(`${id} loaded once, and then failed to.\nLook for what its import depends on, such as a lock or a port.`);
    return new FunctionSide(id, harness, binder(convention, leading, own), place);
}


/***/ }),

/***/ 9630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nO: () => (/* binding */ inProject),
  dZ: () => (/* binding */ inRevision),
  GW: () => (/* binding */ splitCommand)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./node_modules/shlex/shlex.js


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

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
;// CONCATENATED MODULE: ./core/execute/sides/program/command.ts
/** The words of a `run:` target. A program runs in an empty folder, so the project's files need whole paths. */





const OPERATOR = /^(\||&|;$|\d?>|<)/;
const SCRIPT = /\.([cm]?[jt]s|py[cz]?|rb|pl|php|lua|tcl|r|sh|bash|ps1|awk|sed|jq|jar|java|go|dll|wasm)$/i;
function splitCommand(text) {
    let words;
    try {
        // On Windows a backslash is part of a path. No command line can hold the NUL that stands in for it.
        words = split(platform/* IS_WINDOWS */.H ? text.replaceAll("\\", "\0") : text).map((word) => word.replaceAll("\0", "\\"));
    }
    catch {
        throw new errors/* UsageError */.eb(`the command "${text}" ends inside a quotation, or in a backslash. Close it.`);
    }
    const [program, ...args] = words;
    if (!program)
        throw new errors/* UsageError */.eb("run: needs a command after it, such as 'run:sort -n'.");
    const unquoted = text.split(/\s+/);
    const operator = words.find((word) => OPERATOR.test(word) && unquoted.includes(word));
    if (operator !== undefined || /^\w+=/.test(program)) {
        throw new errors/* UsageError */.eb(`no shell runs "${text}", so "${operator ?? program}" would be a plain word.\n` +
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
        const whole = (0,external_node_path_.resolve)(root, path);
        if ((0,external_node_path_.isAbsolute)(path) || !(0,external_node_fs_.existsSync)(whole))
            return word;
        return hasSeparator(path) || (SCRIPT.test(path) && (0,external_node_fs_.statSync)(whole).isFile()) ? option + whole : word;
    });
    return [hasSeparator(program) ? (0,external_node_path_.resolve)(root, program) : program, ...located];
}
function hasSeparator(word) {
    return word.includes("/") || (platform/* IS_WINDOWS */.H && word.includes("\\"));
}
/** A command from `inProject`, turned toward a revision's files. */
function inRevision(command, { trees, commandFor }, name) {
    const moved = commandFor(command);
    const pathIn = (word) => word.replace(/^--?[\w-]+=/, "");
    const own = command.flatMap((word, i) => {
        const [here, there] = [pathIn(word), pathIn(moved[i])];
        return (0,external_node_path_.isAbsolute)(here) && here !== there && !trees.isInstalled(here) ? [{ here, there }] : [];
    });
    const missing = own.find(({ there }) => !(0,external_node_fs_.existsSync)(there));
    if (missing) {
        throw new errors/* HarnessError */.tj(`${name} has no ${(0,external_node_path_.relative)(trees.working, missing.here)}, since a revision holds only committed files.\n` +
            "Build that revision elsewhere, such as in a `git worktree`, and give both programs as targets.");
    }
    if (own.length > 0)
        return moved;
    throw new errors/* UsageError */.eb(`${JSON.stringify(command)} names no file of the project, so against ${name} it would be compared with itself.\n` +
        "Name the project's program or script by its path, such as run:./tool.sh.");
}


/***/ })

};

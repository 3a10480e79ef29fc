export const id = 200;
export const ids = [200];
export const modules = {

/***/ 4213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lg: () => (/* binding */ constantsOf),
/* harmony export */   Lp: () => (/* binding */ loadDomain),
/* harmony export */   TC: () => (/* binding */ drawnInside),
/* harmony export */   Z9: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8894);
/* harmony import */ var _drawing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(175);
/* harmony import */ var _samples_crossing_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2677);
/* harmony import */ var _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8163);
/* harmony import */ var _samples_read_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6929);
/* harmony import */ var _samples_variations_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1303);
/* harmony import */ var _suffix_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3688);
/* harmony import */ var _values_exact_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1587);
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
    if (schema !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(1597), __webpack_require__.e(3065), __webpack_require__.e(6196), __webpack_require__.e(1820)]).then(__webpack_require__.bind(__webpack_require__, 1820))).fileSpace(root, schema);
    if (regex !== undefined) {
        const [{ textSpace }, { readRegex }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3065), __webpack_require__.e(9151)]).then(__webpack_require__.bind(__webpack_require__, 9151)),
            Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(8566)]).then(__webpack_require__.bind(__webpack_require__, 8566)),
        ]);
        return textSpace(`the regex ${regex}`, () => readRegex(regex));
    }
    if (grammar !== undefined) {
        const [file, rule] = (0,_suffix_js__WEBPACK_IMPORTED_MODULE_7__/* .splitSuffix */ .y)(root, grammar, /[a-z][a-z\d-]*/i);
        const name = `the grammar ${grammar}`;
        const [{ textSpace }, { readAbnf }] = await Promise.all([
            Promise.all(/* import() */[__webpack_require__.e(3065), __webpack_require__.e(9151)]).then(__webpack_require__.bind(__webpack_require__, 9151)),
            Promise.all(/* import() */[__webpack_require__.e(5470), __webpack_require__.e(1946)]).then(__webpack_require__.bind(__webpack_require__, 1946)),
        ]);
        return textSpace(name, () => readAbnf(textIn(root, file, name), file, rule));
    }
    return typeSchema === undefined
        ? undefined
        : (await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(6196), __webpack_require__.e(779)]).then(__webpack_require__.bind(__webpack_require__, 6196))).typeSpace(typeSchema);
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
        warning: space?.warning,
        contains,
        declared,
        drawsInside: true,
        draw: drawnInside(inputs, drawOnce, space?.isExact && !variations ? () => true : contains, constants, known),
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

/***/ 2677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ crossed)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);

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

/***/ 8163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Outline)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6826);
/* harmony import */ var _bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4445);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8375);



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

/***/ 6929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ readSamples),
/* harmony export */   o: () => (/* binding */ AmbiguousSamples)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _suffix_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3688);
/* harmony import */ var _forms_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5058);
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

/***/ 1303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ SampleVariations)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6826);
/* harmony import */ var _mutation_mutator_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7709);
/* harmony import */ var _mutation_size_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7400);
/* harmony import */ var _random_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3190);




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

/***/ 3688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ splitSuffix)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Takes PATH:WORD apart, where the word says how to read the path. A file that has the whole name comes first. */
function splitSuffix(root, given, word, mark = ":") {
    const [, path, suffix] = new RegExp(`^(.+)${mark}(${word.source})$`, word.flags).exec(given) ?? [];
    return path === undefined || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, given)) ? [given] : [path, suffix];
}


/***/ }),

/***/ 955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ allowedBy)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(814);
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

/***/ 890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ refusalsAt)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(814);
/* harmony import */ var _contain_refusals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5330);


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


/***/ })

};

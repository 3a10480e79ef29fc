export const id = 1820;
export const ids = [1820];
export const modules = {

/***/ 30:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8815);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7983);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8894);
/* harmony import */ var _part_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8591);
/** Reads files of JSON or YAML, with every digit of their numbers. */










const MAX_SCHEMA_BYTES = 16 * 2 ** 20;
const MAX_DEPTH = 200;
/** Aliases can make a short file stand for more values than memory holds. */
const MAX_YAML_VALUES = 2_000_000;
/** The whole of a file, whose path starts from `root`. Those that it refers to are read once each, when needed. */
function readDocument(root, file, maxBytes = MAX_SCHEMA_BYTES) {
    const known = new Map();
    const open = (name) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, name);
        const beside = (relative) => {
            const other = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(name), relative);
            return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, other)) ? open(other) : undefined;
        };
        if (!known.has(path)) {
            const { value, lineOf } = contentOf(path, name, maxBytes);
            known.set(path, new _part_js__WEBPACK_IMPORTED_MODULE_8__/* .Part */ .e({ name, url: (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(path), beside, lineOf }, value));
        }
        return known.get(path);
    };
    return open(file);
}
function contentOf(path, name, maxBytes) {
    let text;
    try {
        ({ text } = (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .readText */ .yR)(path, maxBytes));
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ConfigError */ .xL(`cannot read ${name}: ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .fileTrouble */ .AG)(error)}.`);
    }
    const isJson = /\.(json|har)$/i.test(path);
    try {
        return {
            value: isJson ? (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)(text, MAX_DEPTH) : parseYaml(text),
            lineOf: (at) => (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .lineAt */ .mh)(text, (isJson ? offsetInJson : offsetInYaml)(text, at)),
        };
    }
    catch (error) {
        const offset = error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonError */ .N3 ? error.offset : error.pos?.[0];
        const line = offset === undefined ? "" : `on line ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .lineAt */ .mh)(text, offset)}, `;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .ConfigError */ .xL(`cannot use ${name}: ${line}it is not ${isJson ? "JSON" : "YAML"}: ${(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}. Correct it, or export it again.`);
    }
}
function offsetInJson(text, path) {
    const reader = new _json_reader_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonReader */ .OI(text);
    for (const step of path) {
        const inObject = reader.take("{");
        if (!inObject && !reader.take("["))
            break;
        if (reader.take(inObject ? "}" : "]"))
            break;
        for (let i = 0;; i++) {
            const key = inObject ? reader.value(1, true) : String(i);
            reader.take(":");
            if (key === String(step))
                break;
            reader.value(MAX_DEPTH, false);
            if (!reader.take(","))
                return reader.offset;
        }
    }
    reader.peek();
    return reader.offset;
}
/** The way may end early, at an alias. */
function offsetInYaml(text, path) {
    let node = yamlOf(text).contents;
    let offset = 0;
    for (const step of path) {
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isMap */ .jh)(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
        node = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isSeq */ .oP)(node) ? node.items[Number(step)] : pair?.value;
        offset = (pair?.key ?? node)?.range?.[0] ?? offset;
    }
    return offset;
}
// The library's own search for repeated keys takes quadratic time.
const yamlOf = (text) => (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parseDocument */ .Tp)(text, {
    schema: "core",
    merge: true,
    intAsBigInt: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
});
function parseYaml(text) {
    const document = yamlOf(text);
    if (document.errors[0])
        throw document.errors[0];
    (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .visit */ .YR)(document, {
        Map(_, { items }) {
            const keys = new Set();
            for (const { key } of items) {
                if (!(0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .isScalar */ .jn)(key) || keys.size < keys.add(key.value).size)
                    continue;
                const [start = 0, end = 0] = key.range ?? [];
                throw new yaml__WEBPACK_IMPORTED_MODULE_3__/* .YAMLParseError */ .XT([start, end], "DUPLICATE_KEY", `the key ${key} is there twice`);
            }
        },
        // A bound must keep all its digits.
        Scalar(key, node) {
            const isDecimal = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(node.source ?? "");
            if (key !== "key" && typeof node.value === "number" && isDecimal)
                node.value = new _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonNumber */ .WP(node.source);
        },
    });
    let values = 0;
    const jsonOf = (value, depth) => {
        if (depth > MAX_DEPTH)
            throw new Error("it is nested too deeply, or holds an alias of itself");
        if (++values > MAX_YAML_VALUES)
            throw new Error(`it stands for more than ${MAX_YAML_VALUES.toLocaleString("en")} values`);
        if (value instanceof Map)
            return new _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonObject */ .Y5([...value].map(([key, each]) => [String(key), jsonOf(each, depth + 1)]));
        if (Array.isArray(value))
            return value.map((each) => jsonOf(each, depth + 1));
        if (typeof value === "number" || typeof value === "bigint")
            return new _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonNumber */ .WP(String(value));
        return value === null || typeof value === "boolean" || value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonNumber */ .WP
            ? value
            : String(value);
    };
    return jsonOf(document.toJS({ mapAsMap: true, maxAliasCount: 10_000 }), 0);
}


/***/ }),

/***/ 1820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fileSpace: () => (/* binding */ fileSpace)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7026);
/* harmony import */ var _suffix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3688);
/* harmony import */ var _dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9106);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30);
/* harmony import */ var _space_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6196);






const COLLECTIONS = [["components", "schemas"], ["$defs"], ["definitions"]];
/** The inputs that a JSON Schema allows, given as FILE or FILE#/pointer. */
function fileSpace(root, given) {
    const [file, pointer] = (0,_suffix_js__WEBPACK_IMPORTED_MODULE_1__/* .splitSuffix */ .y)(root, given, /.*/, "#");
    const document = (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .readDocument */ .u)(root, file);
    const path = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePointer */ .vp)((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(pointer ?? ""));
    const schema = path && document.at(...path);
    const [first] = COLLECTIONS.flatMap((keys) => document.at(...keys).entries.slice(0, 1));
    const advice = first
        ? `Name one of its schemas, as in ${file}#${(0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_5__/* .printPointer */ .Vs)(first[1].path)}`
        : "Give a JSON Schema, or give inputs with --samples";
    if (schema?.value === undefined)
        throw document.error(`it has nothing at #${pointer}. ${advice}`);
    const schemas = new _space_js__WEBPACK_IMPORTED_MODULE_4__.Schemas(`the schema ${given}`, "file");
    const space = schemas.add(schema)();
    const limits = (0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .keywordsOf */ .sj)(schema).some(([keyword, part]) => !(0,_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .isAnnotation */ .Ir)(keyword) && !schemas.passesOver(part));
    if (limits)
        return { ...space, warning: schemas.warning };
    // Any value at all would fit, and say little of the code that the file was meant for.
    if (schemas.warning)
        throw schema.error(`it has no keyword that limits values. ${advice}`);
    return {
        ...space,
        warning: first && schema.value !== false ? `${space.name} allows any value. ${advice}.` : undefined,
    };
}


/***/ })

};

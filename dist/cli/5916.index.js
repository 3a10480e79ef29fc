export const id = 5916;
export const ids = [5916];
export const modules = {

/***/ 34364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L6: () => (/* binding */ NUMBER_FORMATS),
/* harmony export */   MR: () => (/* binding */ stringFormats),
/* harmony export */   aM: () => (/* binding */ isDecimal)
/* harmony export */ });
/* harmony import */ var ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10779);
/* harmony import */ var _text_derive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30902);
/* harmony import */ var _text_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68566);
/* harmony import */ var _values_dates_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59885);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19718);





function standard(name) {
    const format = ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9[name];
    if (format instanceof RegExp)
        return (text) => format.test(text);
    return typeof format === "function" ? format : format.validate;
}
/** `source` gives the usual and the awkward members of the format, not all of them. */
function drawnFrom(source, test) {
    let deriver;
    return {
        test,
        draw(drawing) {
            deriver ??= new _text_derive_js__WEBPACK_IMPORTED_MODULE_1__/* .Deriver */ .M((0,_text_regex_js__WEBPACK_IMPORTED_MODULE_2__.readRegex)(source));
            return deriver.draw(drawing);
        },
    };
}
const OCTET = String.raw `(0|1|10|127|192|255|[1-9]?\d|1\d\d|2[0-4]\d|25[0-5])`;
const IPV4 = String.raw `(${OCTET}\.){3}${OCTET}`;
const GROUP = "(0|[0-9a-f]{1,4}|[0-9A-F]{4})";
const IPV6 = `((${GROUP}:){7}${GROUP}|(${GROUP}(:${GROUP}){0,2})?::(${GROUP}(:${GROUP}){0,2})?|::1|::ffff:${IPV4})`;
const HOST = String.raw `((www|mail|xn--caf-dma|[a-z]([a-zA-Z0-9-]{0,10}[a-z0-9])?)\.){0,2}example\.(com|org|net)`;
const PART = String.raw `([a-z]{1,8}|[\w.~!$&'()*+,;=@-]{0,6}|\.\.?|[a-z]{0,3}%(20|2F|25|00|C3%A9))`;
const TAIL = String.raw `(/${PART}){0,4}(\?${PART}=${PART}(&${PART}=${PART}){0,2})?(#${PART})?`;
const AUTHORITY = String.raw `(|||[a-z]{1,5}(:[a-z0-9]{0,5})?@)(${HOST}|${HOST}|192\.0\.2\.${OCTET}|\[2001:db8::${GROUP}\])(||:(80|443|8080|0|65535))`;
const URI = `((https|https|http|ftp|HTTP)://${AUTHORITY}${TAIL}|https://${HOST}${TAIL}|mailto:[a-z]{1,8}@${HOST}|urn:[a-z]{2,5}:[a-z0-9]{1,8})`;
const ATOM = "([a-z]{1,8}|[a-zA-Z0-9_+-]{1,8}|[a-z!#$%&'*+/=?^_`{|}~-]{1,4})";
const UUID = "[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|" +
    "[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}|0{8}(-0{4}){3}-0{12}|f{8}(-f{4}){3}-f{12}";
const SIGNED_DURATION = String.raw `-?P(?=.)(\d{1,8}D)?(T(?=.)(\d{1,8}H)?(\d{1,8}M)?(\d{1,9}(\.\d{1,6})?S)?)?`;
const both = (first, second) => (text) => first(text) && second(text);
const matching = (source, flags) => {
    const pattern = new RegExp(`^(?:${source})$`, flags);
    return (text) => pattern.test(text);
};
const isDecimal = matching(String.raw `-?(0|[1-9]\d*)(\.\d+)?`);
/**
 * The string formats, but for `decimal`, which has limits of its own. With `typed`, a value has to become a
 * language's own date or duration, and those have no year 0, leap second, nanosecond or month of any length.
 */
function stringFormats(typed) {
    const clock = String.raw `([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d{1,6})?`;
    const date = String.raw `(?!0000)\d{4}-\d\d-\d\d`;
    // The library also takes offsets such as +0100, and a space for the T, which RFC 3339 does not.
    const time = typed ? String.raw `${clock}(Z|[+-]\d\d:\d\d)` : String.raw `[\d:.]+([Zz]|[+-]\d\d:\d\d)`;
    const dateTime = typed ? `${date}T${time}` : `.{10}[Tt]${time}`;
    const duration = typed ? String.raw `P(\d{1,8}D)?(T(\d{1,8}H)?(\d{1,8}M)?(\d{1,9}S)?)?` : ".*";
    const base64 = {
        draw: (drawing) => Buffer.from((0,_values_strings_js__WEBPACK_IMPORTED_MODULE_4__/* .drawBytes */ .Gt)(drawing, 0, Infinity), "latin1").toString("base64"),
        test: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text),
    };
    return new Map([
        ["date", { draw: _values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawDate */ .Fb, test: both(matching(typed ? date : ".*"), standard("date")) }],
        ["time", { draw: (d) => (0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawTime */ ._N)(d) + (0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawOffset */ .CE)(d), test: both(matching(time), standard("time")) }],
        [
            "date-time",
            {
                draw: (d) => `${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawDate */ .Fb)(d)}T${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawTime */ ._N)(d)}${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawOffset */ .CE)(d)}`,
                test: both(matching(dateTime), standard("date-time")),
            },
        ],
        ["naive-time", { draw: _values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawTime */ ._N, test: matching(clock) }],
        [
            "naive-date-time",
            {
                draw: (d) => `${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawDate */ .Fb)(d)}T${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawTime */ ._N)(d)}`,
                test: both(matching(`${date}T${clock}`), standard("iso-date-time")),
            },
        ],
        [
            "duration",
            { draw: (d) => (0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawDuration */ .h1)(d, !typed), test: both(matching(duration), standard("duration")) },
        ],
        [
            "any-date-time",
            {
                draw: (d) => `${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawDate */ .Fb)(d)}T${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawTime */ ._N)(d)}${(0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .wantsOffsets */ .gP)(d) ? (0,_values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawOffset */ .CE)(d) : ""}`,
                test: both(matching(String.raw `${date}T${clock}(Z|[+-]\d\d:\d\d)?`), standard("iso-date-time")),
            },
        ],
        ["signed-duration", { draw: _values_dates_js__WEBPACK_IMPORTED_MODULE_3__/* .drawSignedDuration */ .lP, test: matching(SIGNED_DURATION) }],
        ["uuid", drawnFrom(UUID, both(matching(".{36}"), standard("uuid")))],
        [
            "email",
            drawnFrom(String.raw `${ATOM}(\.${ATOM}){0,2}@${HOST}`, both(matching(".{3,254}"), standard("email"))),
        ],
        ["hostname", drawnFrom(HOST, standard("hostname"))],
        ["ipv4", drawnFrom(IPV4, standard("ipv4"))],
        ["ipv6", drawnFrom(IPV6, standard("ipv6"))],
        ["uri", drawnFrom(URI, standard("uri"))],
        ["uri-reference", drawnFrom(`${URI}|${PART}${TAIL}`, standard("uri-reference"))],
        [
            "json-pointer",
            drawnFrom(String.raw `(/([^~/]{0,8}|\d{1,2}|-|[a-z]?~[01])){0,4}`, standard("json-pointer")),
        ],
        ["byte", base64],
    ]);
}
/** OpenAPI's formats for numbers: the bits of a signed integer, or 0 for a format that sets no limit. */
const NUMBER_FORMATS = new Map([
    ["int32", 32n],
    ["int64", 64n],
    ["float", 0n],
    ["double", 0n],
]);


/***/ }),

/***/ 4338:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JT: () => (/* binding */ ONE_SCHEMA),
/* harmony export */   Js: () => (/* binding */ COUNTS),
/* harmony export */   Re: () => (/* binding */ MANY_SCHEMAS)
/* harmony export */ });
const COUNTS = [
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minContains",
    "maxContains",
    "minProperties",
    "maxProperties",
];
const ONE_SCHEMA = [
    "not",
    "if",
    "then",
    "else",
    "items",
    "contains",
    "unevaluatedItems",
    "additionalProperties",
    "propertyNames",
    "unevaluatedProperties",
];
const MANY_SCHEMAS = ["allOf", "anyOf", "oneOf"];


/***/ }),

/***/ 20486:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ SchemaError),
/* harmony export */   v: () => (/* binding */ SchemaReader)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(17026);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16826);
/* harmony import */ var _text_derive_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30902);
/* harmony import */ var _text_match_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15832);
/* harmony import */ var _text_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68566);
/* harmony import */ var _text_term_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85771);
/* harmony import */ var _values_exact_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11587);
/* harmony import */ var _values_timeline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3513);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34364);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4338);
/** Reads a JSON Schema into nodes. Every keyword is either understood here or named in an error. */












/** A schema that cannot be used, and the place in it that is the cause. */
class SchemaError extends Error {
    path;
    constructor(path, why) {
        super(why);
        this.path = path;
    }
}
/** Keywords that say nothing of which values are allowed. So do those that start with `x-`, by custom. */
const ANNOTATIONS = [
    ..."$schema $id $anchor $comment $defs definitions".split(" "),
    ..."title description deprecated readOnly writeOnly".split(" "),
];
const BOUNDS = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"];
/** The most that a minimum count may ask for. */
const MAX_COUNT = 100_000;
const isOneOf = (words, word) => words.includes(word);
const listOf = (value) => ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isArray */ .cy)(value) ? value : [value]);
const membersOf = (value) => (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonObject */ .Y5 ? value.members : []);
function boundAt(path, value, exclusive) {
    const text = typeof value === "string" ? value : (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(value);
    const fixed = (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .fixedOf */ .OI)(text);
    if (!fixed)
        throw new SchemaError(path, "it must be a finite number, with an exponent from -400 to 400");
    return { text, value: fixed, exclusive };
}
function limitAt(path, keyword, value) {
    const bound = boundAt(path, value, keyword.startsWith("exclusive"));
    return { ..._values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LIMITS */ .d1, [/minimum/i.test(keyword) ? "lower" : "upper"]: [bound] };
}
function countAt(path, value, most) {
    const count = value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonNumber */ .WP ? Number(value.text) : Number.NaN;
    if (!(Number.isInteger(count) && count >= 0))
        throw new SchemaError(path, "it must be a whole number from 0");
    if (count > most)
        throw new SchemaError(path, `more than ${most.toLocaleString("en")} is not supported`);
    return count;
}
/** The document must have passed its meta-schema, or have been made by Polyform. */
class SchemaReader {
    document;
    /** By pointer. */
    nodes = new Map();
    root;
    formats;
    patterns = new Map();
    constructor(document, typed) {
        this.document = document;
        this.formats = (0,_formats_js__WEBPACK_IMPORTED_MODULE_8__/* .stringFormats */ .MR)(typed);
        this.root = this.read([], document);
        const settled = new Set();
        for (const node of this.nodes.values())
            refuseLoop(node, [], settled);
    }
    read(path, schema) {
        const pointer = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_10__/* .printPointer */ .Vs)(path);
        const known = this.nodes.get(pointer);
        if (known)
            return known;
        const node = {
            id: this.nodes.size,
            pointer,
            suggestions: [],
            limits: _values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LIMITS */ .d1,
            counts: {},
            dependentRequired: new Map(),
            dependentSchemas: new Map(),
            one: {},
            many: {},
        };
        this.nodes.set(pointer, node);
        if (typeof schema === "boolean")
            node.never = !schema;
        else if (!(schema instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonObject */ .Y5))
            throw new SchemaError(path, "a schema must be an object, true or false");
        else
            for (const [keyword, value] of schema.members)
                this.keyword(node, schema, [...path, keyword], keyword, value);
        return node;
    }
    keyword(node, schema, path, keyword, value) {
        const each = () => listOf(value).map((item, i) => this.read([...path, i], item));
        if (keyword === "prefixItems" || (keyword === "items" && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isArray */ .cy)(value)))
            node.prefixItems = each();
        else if (isOneOf(_node_js__WEBPACK_IMPORTED_MODULE_11__/* .ONE_SCHEMA */ .JT, keyword))
            node.one[keyword] = this.read(path, value);
        else if (isOneOf(_node_js__WEBPACK_IMPORTED_MODULE_11__/* .MANY_SCHEMAS */ .Re, keyword))
            node.many[keyword] = each();
        else if (isOneOf(_node_js__WEBPACK_IMPORTED_MODULE_11__/* .COUNTS */ .Js, keyword)) {
            node.counts[keyword] = countAt(path, value, keyword.startsWith("min") ? MAX_COUNT : Infinity);
        }
        else if (BOUNDS.includes(keyword))
            node.limits = (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .allLimits */ .o5)([node.limits, limitAt(path, keyword, value)]);
        else if (keyword === "x-places" || BOUNDS.includes(keyword.replace(/^x-/, ""))) {
            const format = String(schema.get("format"));
            if (format !== "decimal") {
                this.timeBound(node, path, keyword, format, value);
                return;
            }
            const limit = keyword === "x-places"
                ? { ..._values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LIMITS */ .d1, steps: [{ units: 1n, places: countAt(path, value, 400) }] }
                : limitAt(path, keyword.slice(2), value);
            node.decimal = (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .allLimits */ .o5)([node.decimal ?? _values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LIMITS */ .d1, limit]);
        }
        else
            this.otherKeyword(node, schema, path, keyword, value);
    }
    timeBound(node, path, keyword, format, value) {
        const timeline = _values_timeline_js__WEBPACK_IMPORTED_MODULE_7__/* .TIMELINES */ .Vf.get(format);
        if (keyword === "x-places")
            throw new SchemaError(path, `${keyword} needs "format": "decimal"`);
        if (!timeline) {
            const known = ["decimal", ..._values_timeline_js__WEBPACK_IMPORTED_MODULE_7__/* .TIMELINES */ .Vf.keys()].join(", ");
            throw new SchemaError(path, `${keyword} needs one of these formats: ${known}`);
        }
        if (typeof value !== "string" || !this.formats.get(format)?.test(value))
            throw new SchemaError(path, `it must be a string of the format ${format}`);
        const at = timeline.read(value);
        const inward = keyword.includes("exclusive") ? timeline.step : 0n;
        let { from, to } = node.span ?? {};
        if (/minimum/i.test(keyword))
            from = from !== undefined && from > at ? from : at + inward;
        else
            to = to !== undefined && to < at ? to : at - inward;
        node.span = { timeline, from, to };
    }
    otherKeyword(node, schema, path, keyword, value) {
        const child = (key, item) => this.read([...path, key], item);
        switch (keyword) {
            case "$ref": {
                const target = this.resolve(path, String(value));
                node.ref = this.read(target, (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(this.document, target));
                break;
            }
            case "type":
                node.types = listOf(value).map(String);
                break;
            case "const":
            case "enum": {
                const allowed = keyword === "const" ? [value] : listOf(value);
                node.values = node.values?.filter((a) => allowed.some((b) => (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(a, b))) ?? allowed;
                break;
            }
            case "default":
            case "examples":
                node.suggestions = [...node.suggestions, ...(keyword === "default" ? [value] : listOf(value))];
                break;
            case "multipleOf":
                node.limits = (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .allLimits */ .o5)([node.limits, { ..._values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LIMITS */ .d1, steps: [boundAt(path, value, false).value] }]);
                break;
            case "x-float":
                node.float = value === true;
                break;
            case "format":
                this.format(node, path, String(value));
                break;
            case "contentEncoding":
                if (value !== "base64")
                    throw new SchemaError(path, "of the encodings, only base64 is supported");
                this.format(node, path, "byte");
                break;
            case "pattern":
                node.pattern = this.pattern(path, String(value));
                break;
            case "uniqueItems":
                node.uniqueItems = value === true;
                break;
            case "additionalItems":
                // The drafts give it no effect beside any other kind of `items`.
                if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isArray */ .cy)(schema.get("items")))
                    node.one.items = this.read(path, value);
                break;
            case "required":
                node.required = listOf(value).map(String);
                break;
            case "properties":
                node.properties = new Map(membersOf(value).map(([key, item]) => [key, child(key, item)]));
                // Ajv passes over this name, so what the schema says of it would go unchecked.
                if (node.properties.has("__proto__"))
                    throw new SchemaError(path, "a property named __proto__ is not supported");
                break;
            case "patternProperties":
                node.patternProperties = membersOf(value).map(([key, item]) => [
                    this.pattern([...path, key], key),
                    child(key, item),
                ]);
                break;
            case "dependencies":
            case "dependentRequired":
            case "dependentSchemas":
                for (const [key, item] of membersOf(value)) {
                    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isArray */ .cy)(item))
                        node.dependentRequired.set(key, item.map(String));
                    else
                        node.dependentSchemas.set(key, child(key, item));
                }
                break;
            default:
                if (ANNOTATIONS.includes(keyword) || keyword.startsWith("x-"))
                    break;
                throw new SchemaError(path, `the keyword ${JSON.stringify(keyword)} is not supported. Check its spelling, or if it sets no limit, remove it or start its name with x-`);
        }
    }
    format(node, path, name) {
        const format = this.formats.get(name);
        const bits = _formats_js__WEBPACK_IMPORTED_MODULE_8__/* .NUMBER_FORMATS */ .L6.get(name);
        if (format)
            node.format = { ...format, name };
        else if (name === "decimal")
            node.decimal ??= _values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .NO_LIMITS */ .d1;
        else if (bits) {
            const half = 2n ** (bits - 1n);
            const bound = (at) => [{ text: String(at), value: (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .whole */ .Dt)(at), exclusive: false }];
            node.limits = (0,_values_exact_js__WEBPACK_IMPORTED_MODULE_6__/* .allLimits */ .o5)([node.limits, { lower: bound(-half), upper: bound(half - 1n), steps: [] }]);
        }
        else if (bits === undefined) {
            const known = [...this.formats.keys(), "decimal", ..._formats_js__WEBPACK_IMPORTED_MODULE_8__/* .NUMBER_FORMATS */ .L6.keys()].sort().join(", ");
            throw new SchemaError(path, `the format ${JSON.stringify(name)} is not supported. Use a pattern, or one of: ${known}`);
        }
    }
    pattern(path, source) {
        try {
            let pattern = this.patterns.get(source);
            if (!pattern) {
                const term = (0,_text_regex_js__WEBPACK_IMPORTED_MODULE_4__.readRegex)(source);
                pattern = {
                    source,
                    matcher: new _text_match_js__WEBPACK_IMPORTED_MODULE_3__/* .Matcher */ .P((0,_text_term_js__WEBPACK_IMPORTED_MODULE_5__/* .sequence */ .K2)([_text_term_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_TEXT */ .hm, term, _text_term_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_TEXT */ .hm])),
                    deriver: new _text_derive_js__WEBPACK_IMPORTED_MODULE_2__/* .Deriver */ .M(term),
                };
                this.patterns.set(source, pattern);
            }
            return pattern;
        }
        catch (error) {
            throw error instanceof _text_term_js__WEBPACK_IMPORTED_MODULE_5__/* .TermError */ .PY ? new SchemaError(path, `in the pattern, ${error.message}`) : error;
        }
    }
    /** Where a reference leads. */
    resolve(path, reference) {
        const refuse = (why) => new SchemaError(path, `the reference ${JSON.stringify(reference)} ${why}`);
        const idAt = (at) => {
            const id = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(this.document, [...at, "$id"]);
            return typeof id === "string" ? id.split("#")[0] : "";
        };
        const [address, fragment = ""] = reference.split("#");
        if (address !== "" && address !== idAt([])) {
            throw refuse('is to another document, which is not supported. Copy that schema into "$defs"');
        }
        if (path.some((_, length) => length > 0 && idAt(path.slice(0, length)) !== "")) {
            throw refuse('is inside a schema with its own "$id", which is not supported. Remove that "$id"');
        }
        let name;
        try {
            name = decodeURIComponent(fragment);
        }
        catch {
            throw refuse("has a % that starts no escape. Write it as %25");
        }
        const target = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_10__/* .parsePointer */ .vp)(name) ?? findAnchor(this.document, name, []);
        if (!target || (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_10__/* .valueAt */ .fK)(this.document, target) === undefined)
            throw refuse("leads to nothing in this file");
        return target;
    }
}
function findAnchor(value, name, path) {
    if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .JsonObject */ .Y5 && (value.get("$anchor") === name || value.get("$id") === `#${name}`))
        return path;
    for (const [step, child] of (0,_json_value_js__WEBPACK_IMPORTED_MODULE_9__/* .isArray */ .cy)(value) ? value.entries() : membersOf(value)) {
        const found = findAnchor(child, name, [...path, step]);
        if (found)
            return found;
    }
    return undefined;
}
/** A schema that applies itself to the same value again can never be checked. */
function refuseLoop(node, trail, settled) {
    if (settled.has(node))
        return;
    if (trail.includes(node)) {
        throw new SchemaError((0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_10__/* .parsePointer */ .vp)(node.pointer) ?? [], "it refers to itself without going into an item or a property");
    }
    const { ref, one, many, dependentSchemas } = node;
    for (const next of [
        ref,
        one.not,
        one.if,
        one.then,
        one.else,
        ...Object.values(many).flat(),
        ...dependentSchemas.values(),
    ]) {
        if (next)
            refuseLoop(next, [...trail, node], settled);
    }
    settled.add(node);
}


/***/ }),

/***/ 95916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fileSpace: () => (/* binding */ fileSpace),
  spacesIn: () => (/* binding */ spacesIn),
  typeSpace: () => (/* binding */ typeSpace)
});

// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(60068);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(17026);
// EXTERNAL MODULE: ./core/json/reader.ts
var json_reader = __webpack_require__(10364);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(48894);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/domain/numbers.ts
var numbers = __webpack_require__(68375);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var bytes = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/domain/text/match.ts
var match = __webpack_require__(15832);
// EXTERNAL MODULE: ./core/domain/values/exact.ts
var exact = __webpack_require__(11587);
// EXTERNAL MODULE: ./core/domain/values/strings.ts
var strings = __webpack_require__(19718);
// EXTERNAL MODULE: ./core/domain/values/numbers.ts
var values_numbers = __webpack_require__(47098);
// EXTERNAL MODULE: ./core/domain/values/timeline.ts
var timeline = __webpack_require__(3513);
;// CONCATENATED MODULE: ./core/domain/json-schema/scalars.ts
/** Drawers for a number or a string that has to meet all of some nodes. */





/** The least and the most that all of the nodes allow. */
function countsOf(nodes, what) {
    return [
        Math.max(0, ...nodes.map(({ counts }) => counts[`min${what}`] ?? 0)),
        Math.min(...nodes.map(({ counts }) => counts[`max${what}`] ?? Infinity)),
    ];
}
function numberDrawer(nodes, integer) {
    const limits = (0,exact/* allLimits */.o5)(nodes.map((node) => node.limits));
    const draw = integer
        ? (0,values_numbers/* integerDrawer */.QX)(limits)
        : (0,values_numbers/* realDrawer */.KM)(limits, nodes.some((node) => node.float));
    return (drawing) => {
        const text = draw(drawing);
        return text === undefined ? undefined : new json_value/* JsonNumber */.WP(text);
    };
}
/** With several formats and patterns, it draws from one of them, and may miss the others. */
function stringDrawer(nodes) {
    const [min, max] = countsOf(nodes, "Length");
    if (min > max)
        return () => undefined;
    const decimals = nodes.flatMap((node) => node.decimal ?? []);
    const drawers = decimals.length > 0 ? [(0,values_numbers/* decimalDrawer */.p6)((0,exact/* allLimits */.o5)(decimals))] : [];
    for (const { format, span, pattern } of nodes) {
        if (format && span)
            drawers.push((drawing) => (0,timeline/* drawInSpan */.El)(drawing, span.timeline, span, format.draw(drawing)));
        else if (format)
            drawers.push(format.draw);
        if (!pattern)
            continue;
        const [atStart, atEnd] = [pattern.source.startsWith("^"), pattern.source.endsWith("$")];
        drawers.push((drawing) => {
            // A pattern that is not anchored may have anything around it, and may need that to be long enough.
            if ((atStart && atEnd) || drawing.random.oneIn(2))
                return pattern.deriver.draw(drawing, min, max);
            const text = pattern.deriver.draw(drawing, 0, max);
            if (text === undefined)
                return undefined;
            const { length } = [...text];
            const more = (0,strings/* drawString */.Sj)(drawing, Math.max(0, min - length), Math.max(0, max - length));
            return atStart || (!atEnd && drawing.random.oneIn(2)) ? text + more : more + text;
        });
    }
    if (drawers.length === 0)
        return (drawing) => (0,strings/* drawString */.Sj)(drawing, min, max);
    return (drawing) => drawing.random.pick(drawers)(drawing);
}

;// CONCATENATED MODULE: ./core/domain/json-schema/containers.ts
/** Drawers for an array or an object that has to meet all of some nodes. */







/** How often a part is drawn again because it repeats another, or cannot be drawn. */
const RETRIES = 20;
function isByte({ types, limits: { lower, upper, steps }, values }) {
    const bounds = [...lower, ...upper].map(({ text, exclusive }) => (exclusive ? "" : text));
    return types?.join() === "integer" && bounds.join() === "0,255" && steps.length === 0 && !values;
}
/** Numbers and texts by value, and records by their first field. */
function ascending(a, b) {
    if (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP)
        return (0,exact/* compareNumbers */.S$)(a.text, b.text) || 0;
    if (typeof a === "string" && typeof b === "string")
        return a < b ? -1 : a > b ? 1 : 0;
    return a && b ? ascending((0,json_value/* childrenOf */.LU)(a)[0], (0,json_value/* childrenOf */.LU)(b)[0]) : 0;
}
function nodesAt(nodes, index) {
    const own = nodes.flatMap((node) => node.prefixItems?.[index] ?? node.one.items ?? []);
    return own.length > 0 ? own : nodes.flatMap((node) => node.one.unevaluatedItems ?? []);
}
function arrayDrawer(nodes, parts) {
    const [least, most] = countsOf(nodes, "Items");
    const prefix = Math.max(0, ...nodes.map((node) => node.prefixItems?.length ?? 0));
    const byPosition = Array.from({ length: prefix + 1 }, (_, i) => nodesAt(nodes, i));
    const drawers = byPosition.map(parts);
    const rest = byPosition[prefix];
    const unique = nodes.some((node) => node.uniqueItems);
    const wanted = nodes.flatMap(({ one, counts }) => one.contains ? new Array(counts.minContains ?? 1).fill(one.contains) : []);
    const min = Math.max(least, Math.min(wanted.length, most));
    // A tuple that says nothing of further items is not given any.
    const max = prefix > 0 && rest.length === 0 ? Math.min(most, Math.max(min, prefix + wanted.length)) : most;
    if (min > max)
        return () => undefined;
    if (prefix === 0 && !unique && wanted.length === 0 && rest.length === 1 && rest.every(isByte)) {
        return (drawing) => (0,bytes/* byteArrayOf */.jv)((0,strings/* drawBytes */.Gt)(drawing, min, max));
    }
    return (drawing) => {
        const { random } = drawing;
        const whole = drawing.fuel > 0 && !drawing.wantsEdge();
        const length = drawing.count(whole ? Math.max(min, Math.min(prefix, max)) : min, max);
        const wantedFrom = wanted.length > 0 ? random.below(Math.max(0, length - wanted.length) + 1) : 0;
        const items = [];
        const seen = new Set();
        for (let retries = RETRIES + (unique ? 10 * min : 0); items.length < length && retries > 0;) {
            const at = Math.min(items.length, prefix);
            const also = wanted[items.length - wantedFrom];
            const item = (also ? parts([...byPosition[at], also]) : drawers[at])(drawing);
            if (item === undefined && items.length >= min)
                break;
            if (item === undefined)
                return undefined;
            if (unique && seen.size === seen.add((0,equal/* canonicalText */.A4)(item)).size)
                retries--;
            else
                items.push(item);
        }
        if (items.length < min)
            return undefined;
        drawing.rememberLength(items.length);
        // Much code expects sorted input, which chance would give only for the shortest lists.
        if (prefix === 0 && items.length > 1 && random.oneIn(4)) {
            items.sort(ascending);
            if (random.oneIn(4))
                items.reverse();
        }
        return items;
    };
}
function finds({ matcher }, key) {
    try {
        return matcher.matches(key);
    }
    catch (error) {
        if (error instanceof match/* TooCostly */.g)
            return false;
        throw error;
    }
}
function nodesFor(nodes, key) {
    const found = nodes.flatMap(({ properties, patternProperties = [], one }) => {
        const own = patternProperties.filter(([pattern]) => finds(pattern, key)).map(([, node]) => node);
        const named = properties?.get(key);
        if (named)
            own.push(named);
        return own.length > 0 ? own : (one.additionalProperties ?? []);
    });
    return found.length > 0 ? found : nodes.flatMap(({ one }) => one.unevaluatedProperties ?? []);
}
/** Whether any key may be made up. A record that says nothing of other keys gets none, unless they are `needed`. */
function takesAnyKey(nodes, needed) {
    const others = nodes.flatMap(({ one }) => one.additionalProperties ?? one.unevaluatedProperties ?? []);
    const isMap = nodes.every((node) => !node.properties && !node.patternProperties?.length);
    return others.every((node) => !node.never) && (needed || isMap || others.length > 0);
}
const hasOtherKeys = (nodes) => takesAnyKey(nodes, false) || nodes.some((node) => node.patternProperties?.length);
/** Drawers of the keys that the nodes do not list. */
function otherKeys(nodes, parts, needed) {
    const drawers = nodes.flatMap(({ patternProperties = [] }) => patternProperties.map(([{ deriver }]) => (drawing) => deriver.draw(drawing)));
    if (takesAnyKey(nodes, needed)) {
        const names = nodes.flatMap(({ one }) => one.propertyNames ?? []);
        const named = names.length > 0 ? parts(names) : undefined;
        const text = stringDrawer(names);
        drawers.push((drawing) => {
            const key = named?.(drawing);
            return typeof key === "string" ? key : text(drawing);
        });
    }
    return drawers;
}
function objectDrawer(nodes, parts) {
    const [min, max] = countsOf(nodes, "Properties");
    const required = new Set(nodes.flatMap((node) => node.required ?? []));
    const dependents = nodes.flatMap((node) => [...node.dependentRequired]);
    const named = nodes.flatMap((node) => [...(node.properties?.keys() ?? [])]);
    const keys = [...new Set([...named, ...required, ...dependents.flatMap(([, others]) => others)])];
    const drawers = new Map(keys.map((key) => [key, parts(nodesFor(nodes, key))]));
    const optional = keys.filter((key) => !required.has(key));
    const keyDrawers = otherKeys(nodes, parts, min > keys.length);
    function chooseKeys(drawing) {
        if (optional.length === 0)
            return required;
        const { random } = drawing;
        const chosen = new Set(required);
        const share = drawing.fuel > 0 ? random.pick([0.2, 0.5, 0.8, 1]) : 0;
        const start = random.below(optional.length);
        for (const key of [...optional.slice(start), ...optional.slice(0, start)]) {
            if (chosen.size < min || (chosen.size < max && random.fraction() < share))
                chosen.add(key);
        }
        // Going through a set also reaches what is added on the way.
        for (const key of chosen) {
            for (const [cause, others] of dependents)
                if (cause === key)
                    for (const other of others)
                        chosen.add(other);
        }
        return chosen;
    }
    return (drawing) => {
        const chosen = chooseKeys(drawing);
        const members = new Map();
        for (const [key, draw] of drawers) {
            if (!chosen.has(key))
                continue;
            const value = draw(drawing);
            if (value !== undefined)
                members.set(key, value);
            else if (required.has(key))
                return undefined;
        }
        if (keyDrawers.length > 0) {
            const size = drawing.count(Math.max(min, members.size), max);
            for (let retries = RETRIES + min; members.size < size && retries > 0;) {
                const key = drawing.random.pick(keyDrawers)(drawing);
                const fresh = typeof key === "string" && !members.has(key) && !drawers.has(key);
                const value = fresh ? parts(nodesFor(nodes, key))(drawing) : undefined;
                if (value === undefined)
                    retries--;
                else
                    members.set(key, value);
            }
        }
        return members.size < min || members.size > max ? undefined : new json_value/* JsonObject */.Y5([...members]);
    };
}

;// CONCATENATED MODULE: ./core/domain/json-schema/depths.ts
/**
 * How deeply each node's smallest value is nested, going by what it requires. It is infinite for a node
 * whose every value would have to hold another without end. A draw that must stop takes the shallowest way.
 */
function leastDepths(nodes) {
    const depths = new Map(nodes.map((node) => [node, Infinity]));
    const depthOf = (node) => (node ? depths.get(node) : 0);
    function measure(node) {
        if (node.never)
            return Infinity;
        const { many, one, counts, prefixItems = [], required = [] } = node;
        const items = [...prefixItems, one.items].slice(0, counts.minItems ?? 0);
        const members = required.map((key) => node.properties?.get(key));
        const ofType = (type) => {
            if (type !== "array" && type !== "object")
                return 0;
            return Math.max(0, ...(type === "array" ? items : members).map((child) => 1 + depthOf(child)));
        };
        // With no type given, the draw goes by the keywords, though a value of any other type would do as well.
        const own = node.types
            ? Math.min(...node.types.map(ofType))
            : Math.max(ofType("array"), ofType("object"));
        const choices = [many.anyOf, many.oneOf].map((options) => options ? Math.min(...options.map(depthOf)) : 0);
        return Math.max(own, depthOf(node.ref), ...(many.allOf ?? []).map(depthOf), ...choices);
    }
    for (let changed = true; changed;) {
        changed = false;
        for (const node of nodes.toReversed()) {
            const depth = measure(node);
            if (depth >= depthOf(node))
                continue;
            depths.set(node, depth);
            changed = true;
        }
    }
    return depths;
}

;// CONCATENATED MODULE: ./core/domain/json-schema/draw.ts
/**
 * Draws values for nodes. A value usually has to meet several at once, through `allOf`, `$ref` and the
 * branches taken, so a drawer is built for a set of nodes, when it is first needed. What cannot be built in,
 * such as `not`, is met by drawing again until the validator agrees.
 */





const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
const ATTEMPTS = 10;
/** Past this depth a value takes its smallest form, and past twice this it is given up. */
const DEEP = 24;
/** How far past its fuel a draw may go, for what is required and for attempts that miss. */
const OVERDRAFT = 250_000;
function branchingsOf({ id, many, one, dependentSchemas }) {
    const present = (...nodes) => nodes.filter((node) => node !== undefined);
    const all = [
        many.anyOf?.map((option) => [option]),
        many.oneOf?.map((option) => [option]),
        one.if && [present(one.if, one.then), present(one.else)],
        ...Array.from(dependentSchemas.values(), (schema) => [[], [schema]]),
    ];
    return all.flatMap((options, i) => (options ? [{ id: `${id}.${i}`, options }] : []));
}
/** The nodes, with all that they require through `$ref` and `allOf`. */
function withReferences(given) {
    const all = new Set(given);
    for (const node of all)
        for (const next of [node.ref ?? [], node.many.allOf ?? []].flat())
            all.add(next);
    return [...all];
}
/** Whether a value that was drawn for the node can still miss it. */
const isLoose = ({ one, many, pattern, format, decimal, dependentSchemas, dependentRequired, }) => Boolean(one.not || one.if || one.contains || one.propertyNames || many.oneOf || pattern || format || decimal) || dependentSchemas.size + dependentRequired.size > 0;
/** The types that a node's keywords are about. With no `type`, values of other types pass but test little. */
function impliedTypes(node) {
    const { one, counts } = node;
    const counted = (what) => Object.keys(counts).some((keyword) => keyword.endsWith(what));
    const object = node.properties || node.required || node.patternProperties || one.additionalProperties;
    return [
        (node.limits !== exact/* NO_LIMITS */.d1 || node.float) && "number",
        (node.pattern || node.format || node.decimal || counted("Length")) && "string",
        (node.prefixItems || node.uniqueItems || one.items || one.contains || counted("Items")) && "array",
        (object || one.propertyNames || counted("Properties")) && "object",
    ].filter((type) => typeof type === "string");
}
function typesOf(nodes) {
    const allows = ({ types }, type) => !types || types.includes(type) || (type === "integer" && types.includes("number"));
    const allowed = TYPES.filter((type) => nodes.every((node) => allows(node, type)));
    const implied = nodes.some((node) => node.types) ? [] : nodes.flatMap(impliedTypes);
    const types = implied.length > 0 ? allowed.filter((type) => implied.includes(type)) : allowed;
    return nodes.some((node) => node.float) ? types.filter((type) => type !== "integer") : types;
}
const sizeOf = (value) => (0,json_value/* childrenOf */.LU)(value).reduce((size, child) => size + sizeOf(child), 1);
class SchemaDrawers {
    validator;
    drawers = new Map();
    depths;
    depth = 0;
    /** The places for which a value was needed and none was found, innermost first. For the error message. */
    misses = new Set();
    constructor(nodes, validator) {
        this.validator = validator;
        this.depths = leastDepths(nodes);
    }
    /** The drawer of a whole value, or of an item or property. */
    part = (nodes) => {
        const key = nodes.map((node) => node.id).join();
        let drawer = this.drawers.get(key);
        if (!drawer) {
            let build;
            drawer = (drawing) => {
                if (--drawing.fuel < -OVERDRAFT || this.depth > 2 * DEEP)
                    return undefined;
                if (this.depth > DEEP)
                    drawing.fuel = Math.min(0, drawing.fuel);
                const earlier = drawing.fuel > 0 ? drawing.echo(key) : undefined;
                if (earlier !== undefined) {
                    drawing.fuel -= sizeOf(earlier);
                    return earlier;
                }
                build ??= this.build(nodes, []);
                this.depth++;
                const value = build(drawing);
                this.depth--;
                if (value !== undefined)
                    return drawing.remember(key, value);
                if (nodes[0] && !nodes[0].never)
                    this.misses.add(nodes[0]);
                return undefined;
            };
            this.drawers.set(key, drawer);
        }
        return drawer;
    };
    /** `taken` names the branchings whose option is among the nodes already. */
    build(given, taken) {
        const nodes = withReferences(given);
        if (nodes.some((node) => node.never))
            return () => undefined;
        const meets = (value) => given.every((node) => !this.validator.objection(node, value));
        const listed = nodes.find((node) => node.values)?.values?.filter(meets);
        if (listed)
            return ({ random }) => (listed.length > 0 ? random.pick(listed) : undefined);
        const open = nodes.flatMap(branchingsOf).find(({ id }) => !taken.includes(id));
        const draw = open ? this.branch(given, taken, open) : this.typed(nodes);
        if (taken.length > 0 && open)
            return draw;
        const suggested = nodes.flatMap((node) => node.suggestions).filter(meets);
        const checked = !open && nodes.some(isLoose);
        return (drawing) => {
            if (suggested.length > 0 && drawing.random.oneIn(6))
                return drawing.random.pick(suggested);
            if (!checked)
                return draw(drawing);
            for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
                const value = draw(drawing);
                if (value === undefined || meets(value))
                    return value;
            }
            return undefined;
        };
    }
    branch(given, taken, { id, options }) {
        const depthOf = (option) => Math.max(0, ...option.map((node) => this.depths.get(node) ?? 0));
        const lazy = (option) => {
            let drawer;
            return (drawing) => {
                if (--drawing.fuel < -OVERDRAFT)
                    return undefined;
                drawer ??= this.build([...given, ...option], [...taken, id]);
                return drawer(drawing);
            };
        };
        const isNull = (option) => option[0]?.types?.join() === "null";
        return anyOf(options.map((option) => ({ draw: lazy(option), depth: depthOf(option), rare: isNull(option) })));
    }
    typed(nodes) {
        const drawerOf = (type) => {
            if (type === "null")
                return () => null;
            if (type === "boolean")
                return ({ random }) => random.oneIn(2);
            if (type === "string")
                return stringDrawer(nodes);
            if (type === "array")
                return arrayDrawer(nodes, this.part);
            return type === "object" ? objectDrawer(nodes, this.part) : numberDrawer(nodes, type === "integer");
        };
        const types = typesOf(nodes);
        const depthOf = (type) => (type === "array" || type === "object" ? 1 : 0);
        return anyOf(types.map((type) => ({ draw: drawerOf(type), depth: depthOf(type), rare: type === "null" })));
    }
}
/** Draws from one of the options, and from the others in turn if that gives nothing. */
function anyOf(all) {
    if (all.length <= 1)
        return all[0]?.draw ?? (() => undefined);
    const finite = all.filter(({ depth }) => depth < Infinity);
    const options = (finite.length > 0 ? finite : all).toSorted((a, b) => a.depth - b.depth);
    const shallowest = options.filter(({ depth }) => depth === options[0]?.depth).length;
    return (drawing) => {
        let start = drawing.random.below(drawing.fuel > 0 ? options.length : shallowest);
        if (options[start]?.rare && drawing.fuel > 0)
            start = drawing.random.below(options.length);
        for (let i = 0; i < options.length; i++) {
            const value = options[(start + i) % options.length].draw(drawing);
            if (value !== undefined)
                return value;
        }
        return undefined;
    };
}

;// CONCATENATED MODULE: ./core/domain/json-schema/declare.ts
/** Describes a schema place by place, for the searches that edit an input instead of drawing it. */




/** Choices multiply, and a union of so many forms would say little. */
const MAX_FORMS = 128;
const typeName = (value) => value instanceof json_value/* JsonNumber */.WP && !(0,numbers/* isFloat */.dk)(value) ? "integer" : (0,json_value/* typeOf */.QP)(value);
function formsOf(choices) {
    const forms = [];
    const queue = choices.map((given) => ({ given, taken: [] }));
    for (const { given, taken } of queue) {
        if (queue.length > MAX_FORMS)
            return undefined;
        const nodes = withReferences(given);
        if (nodes.some((node) => node.never))
            continue;
        const open = nodes.flatMap(branchingsOf).find(({ id }) => !taken.includes(id));
        const values = nodes.find((node) => node.values)?.values;
        if (!open)
            forms.push({ nodes, values, types: values?.map(typeName) ?? typesOf(nodes) });
        else
            for (const option of open.options)
                queue.push({ given: [...given, ...option], taken: [...taken, open.id] });
    }
    return forms;
}
function namedIn({ nodes, values, types }) {
    const bounds = nodes.flatMap(({ limits }) => [...limits.lower, ...limits.upper]);
    const reached = bounds.filter(({ exclusive }) => !exclusive).map(({ text }) => new json_value/* JsonNumber */.WP(text));
    return values ?? (types.includes("null") ? [null, ...reached] : reached);
}
function layoutOf({ nodes }) {
    const required = nodes.flatMap((node) => node.required ?? []);
    const keys = new Set([...nodes.flatMap((node) => [...(node.properties?.keys() ?? [])]), ...required]);
    const optional = [...keys].filter((key) => !required.includes(key));
    return { keys, optional, open: hasOtherKeys(nodes), tag: undefined };
}
const prefixOf = ({ nodes }) => Math.max(0, ...nodes.map((node) => node.prefixItems?.length ?? 0));
function declare(root, parts) {
    const known = new Map();
    /** A value meets all the nodes of at least one of the choices. */
    function declaredBy(choices) {
        const key = choices.map((nodes) => nodes.map(({ id }) => id).join()).join("|");
        if (!known.has(key)) {
            const forms = choices.some((nodes) => nodes.length > 0) ? formsOf(choices) : undefined;
            known.set(key, forms && describe(choices, forms));
        }
        return known.get(key);
    }
    function describe(choices, forms) {
        const having = (type) => forms.filter(({ types }) => types.includes(type));
        const [integers, strings, arrays, objects] = [
            having("integer"),
            having("string"),
            having("array"),
            having("object"),
        ];
        const isWhole = having("number").length === 0;
        const isTuple = (form) => prefixOf(form) > 0 && form.nodes.every(({ one }) => !one.items || one.items.never);
        const prefix = Math.max(0, ...arrays.map(prefixOf));
        const items = [];
        return {
            types: new Set(forms.flatMap(({ types }) => types.map((type) => type.replace("integer", "number")))),
            integers: isWhole,
            onlyBytes: isWhole && integers.length > 0 && integers.every(({ nodes }) => nodes.some(isByte)),
            enumerated: strings.length > 0 && strings.every(({ values }) => values),
            named: forms.flatMap(namedIn),
            tuple: arrays.length > 0 && arrays.every(isTuple),
            layout: objects.length === 1 ? layoutOf(objects[0]) : undefined,
            draw: (drawing) => parts(drawing.random.pick(choices))(drawing),
            item(index) {
                const at = Math.min(index, prefix);
                items[at] ??= declaredBy(arrays.map(({ nodes }) => nodesAt(nodes, at)));
                return items[at];
            },
            // A variant that says nothing of a key would otherwise let anything stand there.
            member: (key) => declaredBy(objects.map(({ nodes }) => nodesFor(nodes, key)).filter(({ length }) => length > 0)),
        };
    }
    return declaredBy([[root]]);
}

// EXTERNAL MODULE: ./core/domain/json-schema/read.ts
var read = __webpack_require__(20486);
// EXTERNAL MODULE: ./node_modules/ajv/dist/2020.js
var _2020 = __webpack_require__(52210);
// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/domain/json-schema/formats.ts
var formats = __webpack_require__(34364);
;// CONCATENATED MODULE: ./core/domain/json-schema/validate.ts










const NOT_FINITE = /^-?[NI]/;
/** Options that each go into the same part take exponential time, so each part buys this many references. */
const BASE_STEPS = 20_000;
const STEPS_PER_PART = 200;
/** An input that no schema allows. */
class Refused extends Error {
}
class Validator {
    nodes;
    typed;
    ajv;
    compiled = new Map();
    matchers = new Map();
    allowed = new Map();
    hasFloats;
    /** The numbers of the value in hand. A stand-in is an index here, plus a half if it is no integer. */
    numbers = [];
    stepsLeft = 0;
    /** With `typed`, `1.0` is no integer: the function would be handed a float. */
    constructor(nodes, typed) {
        this.nodes = nodes;
        this.typed = typed;
        this.hasFloats = nodes.some((node) => node.float);
        const regExp = (source) => {
            const matcher = this.matchers.get(source);
            return { test: (text) => matcher.matches(text), toString: () => source };
        };
        this.ajv = new _2020.Ajv2020({
            strict: false,
            meta: false,
            validateSchema: false,
            logger: false,
            code: { regExp: Object.assign(regExp, { code: "" }) },
        });
        const exact = (id, data) => {
            const message = this.exactObjection(this.nodes[id], data);
            if (message !== undefined)
                exact.errors = [{ message }];
            return message === undefined;
        };
        this.ajv.addKeyword({ keyword: "exact", validate: exact });
        const step = () => {
            if (--this.stepsLeft < 0)
                throw new Refused("it fits the schema's options in too many ways to check");
            return true;
        };
        this.ajv.addKeyword({ keyword: "step", before: "$ref", schema: false, errors: false, validate: step });
        for (const target of new Set(nodes.flatMap((node) => node.ref ?? []))) {
            this.ajv.addSchema(this.schemaOf(target), `node${target.id}`);
        }
    }
    /** Why the value does not meet the node. Undefined if it does. */
    objection(node, value) {
        let validate = this.compiled.get(node);
        if (!validate) {
            validate = this.ajv.compile(this.schemaOf(node));
            this.compiled.set(node, validate);
        }
        try {
            this.numbers = [];
            this.stepsLeft = BASE_STEPS;
            if (validate(this.standIn(value)))
                return undefined;
        }
        catch (error) {
            if (error instanceof Refused)
                return error.message;
            if (error instanceof match/* TooCostly */.g)
                return "a text in it is too long to check against its pattern";
            if (error instanceof RangeError)
                return "it is nested too deeply to check";
            throw error;
        }
        // After the complaints of each branch of a choice comes the one about the choice itself.
        const { instancePath, message, params } = validate.errors?.at(-1) ?? {};
        const key = params?.additionalProperty ?? params?.unevaluatedProperty;
        if (message === "boolean schema is false")
            return `${instancePath || "it"} is not allowed`;
        return `${instancePath || "it"} ${key === undefined ? message : `must not have the property ${JSON.stringify(key)}`}`;
    }
    standIn(value) {
        this.stepsLeft += STEPS_PER_PART;
        if (value instanceof json_value/* JsonNumber */.WP) {
            if (!this.hasFloats && NOT_FINITE.test(value.text))
                throw new Refused(`${value.text} is not a JSON number`);
            const integer = (0,numbers/* isInteger */.Fq)(value) || (!this.typed && ((0,decimal/* decimalOf */.Bc)(value)?.exponent ?? -1n) >= 0n);
            return this.numbers.push(value) - (integer ? 1 : 0.5);
        }
        if ((0,json_value/* isArray */.cy)(value))
            return value.map((item) => this.standIn(item));
        if (!(value instanceof json_value/* JsonObject */.Y5))
            return value;
        const object = Object.create(null);
        for (const [key, item] of value.members) {
            if (key in object)
                throw new Refused(`it has the key ${JSON.stringify(key)} twice`);
            object[key] = this.standIn(item);
        }
        return object;
    }
    original(data) {
        if (typeof data === "number")
            return this.numbers[Math.floor(data)];
        if (Array.isArray(data))
            return data.map((item) => this.original(item));
        if (data === null || typeof data !== "object")
            return data;
        return new json_value/* JsonObject */.Y5(Object.entries(data).map(([key, item]) => [key, this.original(item)]));
    }
    exactObjection(node, data) {
        if (node.values) {
            if (!this.allowed.has(node))
                this.allowed.set(node, new Set(node.values.map((value) => this.identity(value))));
            if (!this.allowed.get(node)?.has(this.identity(this.original(data)))) {
                return `must be one of ${node.values.slice(0, 8).map(print/* printJson */.Q2).join(", ")}${node.values.length > 8 ? ", ..." : ""}`;
            }
        }
        if (typeof data === "number") {
            const number = this.original(data);
            const finite = !NOT_FINITE.test(number.text);
            // A host turns 1 into the 1.0 that the type asks for.
            const isConverted = this.typed && Number.isSafeInteger(Number(number.text));
            if (node.float && (0,numbers/* isInteger */.Fq)(number) && !isConverted)
                return `must be written as a float, as in ${number.text}.0`;
            if (node.float && finite && !Number.isFinite(Number(number.text)))
                return "is too large for a float";
            if (!node.float && !finite && node.types)
                return "must be a finite number";
            return (0,exact/* brokenLimit */.tb)(number.text, node.limits, node.float);
        }
        if (typeof data === "string") {
            if (node.format && !node.format.test(data))
                return `must have the format ${node.format.name}`;
            if (node.span && !(0,timeline/* isInSpan */.QC)(node.span, node.span.timeline.read(data)))
                return "must be within its bounds";
            if (!node.decimal)
                return undefined;
            if (!(0,formats/* isDecimal */.aM)(data))
                return 'must be a decimal, such as "12.50"';
            const places = node.decimal.steps[0]?.places ?? Infinity;
            if ((data.split(".")[1]?.length ?? 0) > places)
                return `must have at most ${places} decimal places`;
            return (0,exact/* brokenLimit */.tb)(data, node.decimal);
        }
        if (node.uniqueItems && Array.isArray(data)) {
            const distinct = new Set(data.map((item) => (0,equal/* canonicalText */.A4)(this.original(item))));
            if (distinct.size < data.length)
                return "must not have the same item twice";
        }
        return undefined;
    }
    identity(value) {
        return ((this.typed && value instanceof json_value/* JsonNumber */.WP && (0,numbers/* isInteger */.Fq)(value) ? "integer " : "") + (0,equal/* canonicalText */.A4)(value));
    }
    schemaOf(node) {
        if (node.never)
            return false;
        const of = (child) => this.schemaOf(child);
        const byKey = (members) => Object.fromEntries(Array.from(members, ([key, child]) => [key, of(child)]));
        const schema = { ...node.counts, ...byKey(Object.entries(node.one)) };
        for (const [keyword, children] of Object.entries(node.many))
            schema[keyword] = children.map(of);
        for (const pattern of [node.pattern, ...(node.patternProperties ?? []).map(([pattern]) => pattern)]) {
            if (pattern)
                this.matchers.set(pattern.source, pattern.matcher);
        }
        if (node.ref)
            Object.assign(schema, { step: true, $ref: `node${node.ref.id}` });
        if (node.types)
            schema.type = node.types;
        if (node.pattern)
            schema.pattern = node.pattern.source;
        if (node.prefixItems)
            schema.prefixItems = node.prefixItems.map(of);
        if (node.required)
            schema.required = node.required;
        // A tag goes first, so that the wrong option of a union is ruled out before its other fields are read.
        const isTag = ([, child]) => Number(child.values !== undefined);
        if (node.properties)
            schema.properties = byKey([...node.properties].sort((a, b) => isTag(b) - isTag(a)));
        if (node.patternProperties) {
            schema.patternProperties = byKey(node.patternProperties.map(([{ source }, child]) => [source, child]));
        }
        if (node.dependentRequired.size > 0)
            schema.dependentRequired = Object.fromEntries(node.dependentRequired);
        if (node.dependentSchemas.size > 0)
            schema.dependentSchemas = byKey(node.dependentSchemas);
        const numeric = node.limits !== exact/* NO_LIMITS */.d1 || node.float || node.types?.includes("number");
        if (numeric || node.values || node.format || node.decimal || node.uniqueItems)
            schema.exact = node.id;
        return schema;
    }
}

;// CONCATENATED MODULE: ./core/domain/json-schema/space.ts









/** Gives the space of the schema at a pointer. They share their drawers and their validator. */
function spacesIn(name, document, typed) {
    const reader = new read/* SchemaReader */.v(document, typed);
    const nodes = [...reader.nodes.values()];
    const validator = new Validator(nodes, typed);
    const drawers = new SchemaDrawers(nodes, validator);
    return (pointer) => {
        const node = reader.nodes.get(pointer);
        return {
            name,
            draw: drawers.part([node]),
            declared: declare(node, drawers.part),
            objection: (input) => validator.objection(node, input),
            obstacle: () => [...drawers.misses][0]?.pointer || undefined,
        };
    };
}
const schemaSpace = (name, document, typed) => spacesIn(name, document, typed)("");
/** The inputs of a function, from the schema that was made of its types. */
function typeSpace(document) {
    try {
        return schemaSpace("the function's types", document, true);
    }
    catch (error) {
        if (!(error instanceof read/* SchemaError */.A))
            throw error;
        throw new errors/* ConfigError */.xL(`cannot use the function's types: at ${(0,pointer/* printPointer */.Vs)(error.path)}, ${error.message}`);
    }
}
/** The inputs that a JSON Schema file allows. */
async function fileSpace(name, text) {
    try {
        const document = (0,parse/* parseJson */.q)(text, 200);
        (await __webpack_require__.e(/* import() */ 3014).then(__webpack_require__.bind(__webpack_require__, 73014))).checkDraft(document);
        return schemaSpace(name, document, false);
    }
    catch (error) {
        if (error instanceof json_reader/* JsonError */.N3) {
            const why = error.tooDeep ? "it is nested too deeply" : `it is not JSON: ${error.message}`;
            throw new errors/* ConfigError */.xL(`cannot use ${name}: on line ${(0,text_file/* lineAt */.mh)(text, error.offset)}, ${why}`);
        }
        if (!(error instanceof read/* SchemaError */.A))
            throw error;
        const place = error.path.length > 0 ? `, at ${(0,pointer/* printPointer */.Vs)(error.path)}` : "";
        throw new errors/* ConfigError */.xL(`cannot use ${name}: on line ${(0,text_file/* lineAt */.mh)(text, offsetOf(text, error.path))}${place}, ${error.message}`);
    }
}
/** Where the value at `path` starts in a JSON text. */
function offsetOf(text, path) {
    const reader = new json_reader/* JsonReader */.OI(text);
    for (const step of path) {
        const inObject = reader.take("{");
        if (!inObject && !reader.take("["))
            break;
        for (let i = 0;; i++) {
            const key = inObject ? reader.value(1, true) : String(i);
            reader.take(":");
            if (key === String(step))
                break;
            reader.value(json_reader/* MAX_DEPTH */.lr, false);
            if (!reader.take(","))
                return reader.offset;
        }
    }
    reader.peek();
    return reader.offset;
}


/***/ }),

/***/ 68566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readRegex: () => (/* binding */ readRegex)
/* harmony export */ });
/* harmony import */ var _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91895);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55477);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85771);



// 2025 adds flags inside a pattern, which terms have no form for.
const parser = new _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpParser */ .HA({ ecmaVersion: 2024 });
/** Syntax of other dialects, which JavaScript without the `u` flag would take for plain text. */
const FOREIGN = [
    [/\[:\^?[a-z]+:\]/, "a POSIX class is not supported; list its characters, as in [a-zA-Z]"],
    [/\(\?[a-z-]+[):]/, "flags are not supported; for either case write both, as in [aA]"],
    [/\(\?P</, "write a named group as (?<name>...)"],
    [/\{,\d+\}/, "a count needs its minimum, as in {0,5}"],
    [/(?<!\\)(?:\\\\)*\\[AZz]/, "write the start and end of the text as ^ and $"],
];
const errorAt = (offset, why) => new _term_js__WEBPACK_IMPORTED_MODULE_2__/* .TermError */ .PY(`at character ${offset + 1}, ${why}`);
function parse(source) {
    const read = (unicode) => {
        try {
            return parser.parsePattern(source, 0, source.length, { unicode });
        }
        catch (error) {
            if (error instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk)
                return error;
            throw error instanceof RangeError ? new _term_js__WEBPACK_IMPORTED_MODULE_2__/* .TermError */ .PY("its groups are nested too deeply") : error;
        }
    };
    const strict = read(true);
    if (!(strict instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk))
        return strict;
    for (const [syntax, advice] of FOREIGN) {
        const at = source.search(syntax);
        if (at >= 0)
            throw errorAt(at, advice);
    }
    // People escape any punctuation, which Unicode mode forbids. The older mode allows it, and reads the rest
    // alike as long as every escaped letter has one meaning in both and no character takes two code units.
    const alike = /^(?:[^\\\ud800-\udfff]|\\[^a-zA-Z\d]|\\[bBdDsSwWfnrtv0]|\\x[\da-fA-F]{2}|\\u[\da-cA-Ce-fE-F][\da-fA-F]{3})*$/;
    const lenient = alike.test(source) ? read(false) : strict;
    if (!(lenient instanceof _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpSyntaxError */ .vk))
        return lenient;
    const why = lenient.message.slice(lenient.message.lastIndexOf(": ") + 2);
    throw errorAt(Math.min(lenient.index, source.length - 1), `${why.charAt(0).toLowerCase()}${why.slice(1)}`);
}
const unsupported = (node, what) => errorAt(node.start, `${what} ${node.raw} is not supported`);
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
const readRegex = (source) => termOfAll(parse(source).alternatives);


/***/ }),

/***/ 3513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   El: () => (/* binding */ drawInSpan),
/* harmony export */   QC: () => (/* binding */ isInSpan),
/* harmony export */   Vf: () => (/* binding */ TIMELINES)
/* harmony export */ });
const SECOND = 1000000n;
const DAY = 86400n * SECOND;
const modulo = (value, size) => ((value % size) + size) % size;
const readFraction = (digits = "") => BigInt(digits.padEnd(6, "0").slice(0, 6));
const writeFraction = (at) => `.${String(modulo(at, SECOND)).padStart(6, "0")}`.replace(/\.?0*$/, "");
function readInstant(text) {
    const [, whole, fraction, offset] = /^(.{17}\d\d)(?:\.(\d+))?(.*)$/.exec(text.toUpperCase()) ?? [];
    // Date has no leap second.
    const milliseconds = Date.parse(`${whole?.replace(/60$/, "59")}${offset || "Z"}`);
    return BigInt(milliseconds) * 1000n + readFraction(fraction);
}
function writeInstant(at) {
    const date = new Date(Number((at - modulo(at, SECOND)) / 1000n));
    return date.toISOString().slice(0, -".000Z".length) + writeFraction(at);
}
function readDuration(text) {
    const amount = (unit) => BigInt(new RegExp(`(\\d+)${unit}`).exec(text)?.[1] ?? 0);
    const seconds = ((amount("D") * 24n + amount("H")) * 60n + amount("M")) * 60n + amount("[.S]");
    return (text.startsWith("-") ? -1n : 1n) * (seconds * SECOND + readFraction(/\.(\d+)/.exec(text)?.[1]));
}
function writeDuration(at) {
    if (at < 0n)
        return `-${writeDuration(-at)}`;
    const time = at % DAY === 0n ? "" : `T${(at % DAY) / SECOND}${writeFraction(at)}S`;
    return `P${at >= DAY || time === "" ? `${at / DAY}D` : ""}${time}`;
}
const TIMELINES = new Map([
    [
        "date",
        {
            step: DAY,
            read: (text) => readInstant(`${text}T00:00:00`),
            write: (at) => writeInstant(at).slice(0, 10),
        },
    ],
    ["date-time", { step: 1n, read: readInstant, write: (at) => `${writeInstant(at)}Z` }],
    ["naive-date-time", { step: 1n, read: readInstant, write: writeInstant }],
    [
        "naive-time",
        {
            step: 1n,
            read: (text) => readInstant(`1970-01-01T${text}`),
            write: (at) => writeInstant(at).slice(11),
        },
    ],
    ["signed-duration", { step: 1n, read: readDuration, write: writeDuration }],
]);
function isInSpan({ from, to }, at) {
    return at >= (from ?? at) && at <= (to ?? at);
}
/** A value outside is folded in, which keeps the gaps between the related dates of one input. */
function drawInSpan(drawing, timeline, span, drawn) {
    const { random } = drawing;
    const { from, to } = span;
    const { step } = timeline;
    if (random.oneIn(2) && drawing.wantsEdge()) {
        const inward = random.oneIn(3) ? step : 0n;
        const ends = [...(from === undefined ? [] : [from + inward]), ...(to === undefined ? [] : [to - inward])];
        return timeline.write(random.pick(ends));
    }
    const at = timeline.read(drawn);
    if (isInSpan(span, at))
        return drawn;
    if (from === undefined || to === undefined)
        return timeline.write(2n * (from ?? to) - at);
    // Whole seconds stay whole.
    const size = to - from < SECOND || step === DAY ? to - from + step : ((to - from + 1n) / SECOND) * SECOND;
    return timeline.write(size > 0n ? from + modulo(at - from, size) : from);
}


/***/ })

};

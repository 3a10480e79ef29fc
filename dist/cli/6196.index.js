export const id = 6196;
export const ids = [6196];
export const modules = {

/***/ 9106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bs: () => (/* binding */ mayBeOpenApi),
/* harmony export */   Fg: () => (/* binding */ tagsOf),
/* harmony export */   Ir: () => (/* binding */ isAnnotation),
/* harmony export */   ai: () => (/* binding */ dynamicNameOf),
/* harmony export */   ck: () => (/* binding */ recursiveTarget),
/* harmony export */   sj: () => (/* binding */ keywordsOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6826);
/**
 * Drafts 4 to 2019-09 and OpenAPI 3.0, in the words of draft 2020-12. Files often mix them, or name the wrong
 * draft, and no two give one spelling two meanings. So each keyword is read by its form.
 */

/** Keywords that are known to say nothing of which values are allowed. So do those that start with `x-`. */
const ANNOTATIONS = new Set([
    ..."$schema $id id $anchor $dynamicAnchor $recursiveAnchor $vocabulary $comment $defs definitions".split(" "),
    ..."title description deprecated readOnly writeOnly externalDocs xml".split(" "),
]);
const isAnnotation = (keyword) => ANNOTATIONS.has(keyword) || keyword.startsWith("x-");
/** OpenAPI's own keywords count, unless the file says that it is plain JSON Schema. */
const mayBeOpenApi = ({ root }) => root.at("openapi").value !== undefined || !root.at("$schema").text?.includes("json-schema.org");
function keywordsOf(schema) {
    const isTuple = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(schema.at("items").value);
    return schema.entries.flatMap(([keyword, part]) => {
        const as = (meant) => (meant ? [[meant, part]] : []);
        // Some tools write null for a keyword that is not set, and so does a YAML key with nothing after it.
        if (part.value === null && !["const", "default", "type"].includes(keyword))
            return [];
        switch (keyword) {
            case "items":
                return as(isTuple ? "prefixItems" : keyword);
            case "additionalItems":
                return as(isTuple && "items");
            // In draft 4 and OpenAPI 3.0, a bound is exclusive by a flag beside it.
            case "minimum":
            case "maximum": {
                const exclusive = keyword.replace(/^m/, "exclusiveM");
                return as(schema.at(exclusive).value === true ? exclusive : keyword);
            }
            case "exclusiveMinimum":
            case "exclusiveMaximum":
                return as(typeof part.value !== "boolean" && keyword);
            case "dependentRequired":
            case "dependentSchemas":
                return as("dependencies");
            case "example":
                return as("default");
            case "examples":
                return as((0,_json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .isArray */ .cy)(part.value) && keyword);
            default:
                return as(keyword);
        }
    });
}
/** The values of the discriminator's property that choose an option. By default that is the name of its schema. */
function tagsOf(discriminator, option) {
    const nameIn = ({ text }) => text?.replace(/^.*\/|\.(json|ya?ml)$/g, "");
    const name = nameIn(option.at("$ref"));
    if (name === undefined)
        return [];
    const mapped = discriminator.at("mapping").entries.filter(([, schema]) => nameIn(schema) === name);
    return mapped.length > 0 ? mapped.map(([tag]) => tag) : [name];
}
/** The name by which a dynamic reference may be drawn to this schema. */
const dynamicNameOf = (schema) => schema.at("$recursiveAnchor").value === true ? "" : schema.at("$dynamicAnchor").text;
/** OpenAPI documents put `$recursiveAnchor` on a schema that has no `$id`, and mean that one, not the file. */
function recursiveTarget(reference) {
    const { target } = reference;
    for (let part = reference.parent; part && part !== target; part = part.parent)
        if (dynamicNameOf(part) === "")
            return part;
    return target;
}


/***/ }),

/***/ 8591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ Part)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7026);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/** Places in documents that refer to each other, as schemas and OpenAPI documents do. Nothing is fetched. */





const MAX_HOPS = 200;
/** Their values are data, where an `$id` names nothing. */
const DATA = new Set(["const", "enum", "default", "example", "examples"]);
/** Their keys are names, and no keywords. */
const NAMES = new Set(["properties", "patternProperties", "definitions", "$defs", "schemas", "responses"]);
const addressOf = (url) => url.href.replace(/#.*/, "");
/** A place in a document, whether or not there is a value. A place that has one is always the same object. */
class Part {
    document;
    value;
    parent;
    key;
    children;
    index;
    root;
    constructor(document, value, parent, key = "") {
        this.document = document;
        this.value = value;
        this.parent = parent;
        this.key = key;
        this.root = parent?.root ?? this;
    }
    /** The whole of a document that is in no file. */
    static of(name, value) {
        const nothing = () => undefined;
        return new Part({ name, url: new URL("about:blank"), beside: nothing, lineOf: nothing }, value);
    }
    get path() {
        return this.parent ? [...this.parent.path, this.key] : [];
    }
    get text() {
        return typeof this.value === "string" ? this.value : undefined;
    }
    /** The members of an object, or the items of an array. */
    get entries() {
        return [...this.byKey];
    }
    get byKey() {
        if (!this.children) {
            const { value, document } = this;
            const all = value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 ? value.members : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(value) ? [...value.entries()] : [];
            this.children = new Map(all.map(([key, each]) => [`${key}`, new Part(document, each, this, `${key}`)]));
        }
        return this.children;
    }
    at(...steps) {
        return steps.reduce((part, step) => part.byKey.get(`${step}`) ?? new Part(this.document, undefined, part, `${step}`), this);
    }
    get id() {
        const isDraft4 = this.root.at("$schema").text?.includes("draft-04");
        return this.at("$id").text ?? (isDraft4 ? this.at("id").text : undefined);
    }
    /** The nearest schema around it that has an address of its own, from which references start. */
    get scope() {
        const outer = this.parent?.scope ?? { top: this, url: this.document.url };
        const [address] = this.id?.split("#") ?? [];
        const isOwn = address && URL.canParse(address, outer.url.href);
        return isOwn ? { top: this, url: new URL(address, outer.url) } : outer;
    }
    /** The places in its document that an `$id` or an anchor names, by URL. */
    get named() {
        if (!this.root.index) {
            const named = new Map();
            const visit = (part, hasNames) => {
                const { id } = part;
                const anchors = [id?.split("#")[1], part.at("$anchor").text, part.at("$dynamicAnchor").text];
                if (id && part.scope.top === part)
                    named.set(part.scope.url.href, part);
                for (const anchor of anchors)
                    if (anchor)
                        named.set(`${part.scope.url.href}#${anchor}`, part);
                for (const [key, child] of part.byKey) {
                    const isContainer = child.value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 || (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(child.value);
                    if (isContainer && (hasNames || !DATA.has(key)))
                        visit(child, !hasNames && NAMES.has(key));
                }
            };
            visit(this.root, false);
            this.root.index = named;
        }
        return this.root.index;
    }
    /** Where its text leads, as a reference. */
    get target() {
        const [, address, fragment = ""] = /^([^#]*)#?(.*)$/s.exec(this.text ?? "") ?? [];
        const name = (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(fragment);
        const path = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePointer */ .vp)(name);
        // Generators give inner schemas an `$id`, and still point from the top of the file.
        const tops = address ? [this.topAt(address)] : [this.scope.top, this.root];
        const target = tops
            .map((top) => (path ? top.at(...path) : top.named.get(`${top.scope.url.href}#${name}`)))
            .find((part) => part?.value !== undefined);
        if (!target)
            throw this.error(`the reference ${this.text} leads to nothing. Correct it`);
        return target;
    }
    /** A file stands for its own `$id`, so the files beside it stand for the addresses beside that. */
    topAt(address) {
        const { document, root } = this;
        const base = [this.scope.url, document.url].find(({ href }) => URL.canParse(address, href));
        if (!base)
            throw this.error(`the reference ${this.text} is no path or URL. Correct it`);
        const url = new URL(address, base);
        const inner = this.named.get(addressOf(url));
        if (inner)
            return inner;
        const home = [root.scope.url, document.url].find(({ protocol, host, pathname }) => protocol === url.protocol && host === url.host && pathname[0] === "/");
        const path = home && (0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(new URL(".", home).pathname, url.pathname));
        const top = path ? document.beside(path) : undefined;
        if (top)
            return top;
        throw this.error(path && !URL.canParse(address)
            ? `cannot read ${path}: it does not exist. Correct the reference`
            : `${this.text} is not a local file, and is never fetched. Download it, and give its relative path`);
    }
    /** Itself, or what its `$ref` leads to in the end. */
    get followed() {
        let part = this;
        for (let hops = 0; part.at("$ref").text !== undefined; hops++) {
            if (hops > MAX_HOPS)
                throw this.error("its references go round in a circle. Remove one");
            part = part.at("$ref").target;
        }
        return part;
    }
    error(why) {
        const { document, path } = this;
        const line = path.length > 0 ? document.lineOf(path) : undefined;
        const place = path.length > 0 ? `${line ? `on line ${line}, ` : ""}at ${(0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_4__/* .printPointer */ .Vs)(path)}, ` : "";
        return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`cannot use ${document.name}: ${place}${why}.`);
    }
}


/***/ }),

/***/ 6196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Schemas: () => (/* binding */ Schemas),
  typeSpace: () => (/* binding */ typeSpace)
});

// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/domain/numbers.ts
var numbers = __webpack_require__(8375);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/domain/bytes.ts
var bytes = __webpack_require__(4445);
// EXTERNAL MODULE: ./core/domain/text/match.ts
var match = __webpack_require__(5832);
// EXTERNAL MODULE: ./core/domain/values/exact.ts
var exact = __webpack_require__(1587);
// EXTERNAL MODULE: ./core/domain/values/strings.ts
var strings = __webpack_require__(9718);
// EXTERNAL MODULE: ./core/domain/values/numbers.ts
var values_numbers = __webpack_require__(7098);
;// CONCATENATED MODULE: ./core/domain/values/timeline.ts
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
            drawers.push((drawing) => drawInSpan(drawing, span.timeline, span, format.draw(drawing)));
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
    const patterns = nodes.flatMap(({ pattern }) => pattern ?? []);
    if (patterns.length > 1) {
        // One text for each, in a row, meets a start, an end and what must be in between.
        const place = ({ source }) => Number(source.endsWith("$")) - Number(source.startsWith("^"));
        patterns.sort((a, b) => place(a) - place(b));
        drawers.push((drawing) => patterns.map(({ deriver }) => deriver.draw(drawing, 0, max)).join(""));
    }
    if (drawers.length === 0)
        return (drawing) => (0,strings/* drawString */.Sj)(drawing, min, max);
    return (drawing) => drawing.random.pick(drawers)(drawing);
}

;// CONCATENATED MODULE: ./core/domain/json-schema/containers.ts
/** Drawers for an array or an object that has to meet all of some nodes. */







/** How often a part is drawn again because it repeats another, or cannot be drawn. */
const RETRIES = 20;
/** With more optional properties than this, an object usually gets only some. */
const WIDE = 16;
function isByte({ types, limits: { lower, upper, steps }, values }) {
    const bounds = [...lower, ...upper].map(({ text, exclusive }) => (exclusive ? "" : text));
    return types?.join() === "integer" && bounds.join() === "0,255" && steps.length === 0 && !values;
}
const firstIn = (value) => value instanceof json_value/* JsonObject */.Y5 ? value.members[0]?.[1] : (0,json_value/* childrenOf */.LU)(value)[0];
/** Numbers and texts by value, and records by their first field. */
function ascending(a, b) {
    if (a instanceof json_value/* JsonNumber */.WP && b instanceof json_value/* JsonNumber */.WP)
        return (0,exact/* compareNumbers */.S$)(a.text, b.text) || 0;
    if (typeof a === "string" && typeof b === "string")
        return a < b ? -1 : a > b ? 1 : 0;
    return a && b ? ascending(firstIn(a), firstIn(b)) : 0;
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
    const dependents = nodes.flatMap((node) => [...(node.dependentRequired ?? [])]);
    const named = nodes.flatMap((node) => [...(node.properties?.keys() ?? [])]);
    const known = new Set([...named, ...required, ...dependents.flatMap(([, others]) => others)]);
    const keys = [...known];
    const optional = keys.filter((key) => !required.has(key));
    const keyDrawers = otherKeys(nodes, parts, min > keys.length);
    function chooseKeys(drawing) {
        if (optional.length === 0)
            return required;
        const { random } = drawing;
        const chosen = new Set(required);
        let share = drawing.fuel > 0 ? random.pick([0.2, 0.5, 0.8, 1]) : 0;
        // With hundreds of keys at once, the first few would use up the fuel, and the rest always be smallest.
        if (optional.length > WIDE)
            share *= Math.min(1, random.pick([4, 16, 16, 64, 256]) / optional.length);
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
    const listed = keys.map((key) => ({ key, draw: parts(nodesFor(nodes, key)) }));
    return (drawing) => {
        const chosen = chooseKeys(drawing);
        const members = [];
        for (const { key, draw } of listed) {
            if (optional.length > 0 && !chosen.has(key))
                continue;
            const value = draw(drawing);
            if (value !== undefined)
                members.push([key, value]);
            else if (required.has(key))
                return undefined;
        }
        if (keyDrawers.length > 0) {
            const size = drawing.count(Math.max(min, members.length), max);
            const added = new Set();
            for (let retries = RETRIES + min; members.length < size && retries > 0;) {
                const key = drawing.random.pick(keyDrawers)(drawing);
                const fresh = typeof key === "string" && !added.has(key) && !known.has(key);
                const value = fresh ? parts(nodesFor(nodes, key))(drawing) : undefined;
                if (value === undefined)
                    retries--;
                else {
                    members.push([key, value]);
                    added.add(key);
                }
            }
        }
        return members.length < min || members.length > max ? undefined : new json_value/* JsonObject */.Y5(members);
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
            return (type === "array" ? items : members).reduce((most, child) => Math.max(most, 1 + depthOf(child)), 0);
        };
        // With no type given, the draw goes by the keywords, though a value of any other type would do as well.
        const own = node.types
            ? Math.min(...node.types.map(ofType))
            : Math.max(ofType("array"), ofType("object"));
        const choices = [many.anyOf, many.oneOf].map((options) => options ? options.reduce((least, option) => Math.min(least, depthOf(option)), Infinity) : 0);
        return (many.allOf ?? []).reduce((most, each) => Math.max(most, depthOf(each)), Math.max(own, depthOf(node.ref), ...choices));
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

;// CONCATENATED MODULE: ./core/domain/json-schema/node.ts
const TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"];
/** The nodes, with all that they require through `$ref` and `allOf`. */
function withReferences(given) {
    const all = new Set(given);
    for (const node of all)
        for (const next of [node.ref ?? [], node.many.allOf ?? []].flat())
            all.add(next);
    return [...all];
}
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

;// CONCATENATED MODULE: ./core/domain/json-schema/draw.ts
/**
 * Draws values for nodes. A value usually has to meet several at once, through `allOf`, `$ref` and the
 * branches taken, so a drawer is built for a set of nodes, when it is first needed. What cannot be built in,
 * such as `not`, is met by drawing again until the validator agrees.
 */






const ATTEMPTS = 10;
/** Past this depth a value takes its smallest form, and past twice this it is given up. */
const DEEP = 24;
/** How far past its fuel a draw may go, for what is required and for attempts that miss. */
const OVERDRAFT = 250_000;
/** Choices multiply, so a long run would never stop meeting new sets of nodes. */
const MAX_KEPT = 20_000;
const MAX_CHOICES = 500;
function choicesOf({ id, many }) {
    return [many.anyOf, many.oneOf].flatMap((options, i) => options ? [{ id: `${id}.${i}`, options: options.map((option) => [option]) }] : []);
}
function conditionsOf({ id, one, dependentSchemas }) {
    const present = (...nodes) => nodes.filter((node) => node !== undefined);
    const all = Array.from(dependentSchemas ?? [], ([test, schema]) => ({ id: `${id}:${test}`, test, options: [[schema], []] }));
    if (one.if)
        all.push({ id: `${id}?`, test: one.if, options: [present(one.if, one.then), present(one.else)] });
    return all;
}
/** Whether a value that was drawn for the node can still miss it. */
const isLoose = ({ one, many, pattern, format, decimal, dependentRequired }) => Boolean(one.not ||
    one.contains ||
    one.propertyNames ||
    many.oneOf ||
    pattern ||
    format ||
    decimal ||
    dependentRequired);
/** Whether every value that is drawn for these nodes meets them. It holds for most that types give. */
const areExact = (nodes) => nodes.every((node) => !isLoose(node) &&
    !(node.one.if || node.one.unevaluatedItems || node.one.unevaluatedProperties) &&
    !(node.dependentSchemas || node.patternProperties || node.many.allOf || node.span) &&
    // A float may round to a bound that it must not touch.
    (!node.float || node.limits === exact/* NO_LIMITS */.d1));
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
    built = new Map();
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
    meets(nodes, value) {
        return this.validator.objection(nodes, value) === undefined;
    }
    /** `taken` names the choices whose option is among the nodes already. A `rough` drawer does not check its values. */
    build(given, taken, rough = false) {
        const nodes = withReferences(given);
        if (nodes.some((node) => node.never))
            return () => undefined;
        const meets = (value) => this.meets(given, value);
        const listed = nodes.find((node) => node.values)?.values?.filter(meets);
        if (listed)
            return ({ random }) => (listed.length > 0 ? random.pick(listed) : undefined);
        const closed = new Set(taken);
        const choices = nodes.flatMap(choicesOf);
        if (choices.length > MAX_CHOICES)
            throw nodes[0].part.error(`more than the limit of ${MAX_CHOICES} choices apply to one value`);
        const open = choices.find(({ id }) => !closed.has(id));
        const conditions = open || rough ? [] : nodes.flatMap(conditionsOf);
        let draw;
        if (open)
            draw = this.branch(given, taken, open, rough);
        else
            draw = conditions.length > 0 ? this.conditional(given, taken, conditions) : this.typed(nodes);
        if (rough || (taken.length > 0 && open))
            return draw;
        const suggested = nodes.flatMap((node) => node.suggestions).filter(meets);
        const checked = !open && conditions.length === 0 && nodes.some(isLoose);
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
    /** Builds a drawer when it is first needed, and keeps it while there is room. */
    kept(given, taken, rough) {
        const key = `${given.map(({ id }) => id)}/${taken}/${rough}`;
        return (drawing) => {
            // Going back over many choices costs more than a part does.
            drawing.fuel -= drawing.fuel > 0 ? 1 : 1 + taken.length;
            if (drawing.fuel < -OVERDRAFT)
                return undefined;
            let drawer = this.built.get(key);
            if (!drawer) {
                if (this.built.size >= MAX_KEPT)
                    this.built.clear();
                drawer = this.build(given, taken, rough);
                this.built.set(key, drawer);
            }
            return drawer(drawing);
        };
    }
    branch(given, taken, { id, options }, rough) {
        return anyOf(options.map((option) => ({
            draw: this.kept([...given, ...option], [...taken, id], rough),
            depth: Math.max(0, ...option.map((node) => this.depths.get(node) ?? 0)),
            rare: option[0]?.types?.join() === "null",
        })));
    }
    /**
     * Of many conditions, few can hold at once, so a side for each cannot be chosen by chance. This aims at one,
     * sees which sides the value has fallen on, and draws again with what those ask for.
     */
    conditional(given, taken, conditions) {
        return (drawing) => {
            let sides;
            for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
                sides ??= drawing.random.pick(conditions).options[drawing.random.oneIn(3) ? 1 : 0];
                const value = this.kept([...given, ...sides], taken, true)(drawing);
                if (value !== undefined && this.meets(given, value))
                    return value;
                sides = value === undefined || attempt % 4 === 0 ? undefined : this.sidesOf(conditions, value);
            }
            return undefined;
        };
    }
    sidesOf(conditions, value) {
        return conditions.flatMap(({ test, options: [met, otherwise] }) => {
            const holds = typeof test === "string"
                ? value instanceof json_value/* JsonObject */.Y5 && value.get(test) !== undefined
                : this.meets([test], value);
            const side = holds ? met : otherwise;
            return [...side, ...this.sidesOf(withReferences(side).flatMap(conditionsOf), value)];
        });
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
        const open = nodes
            .flatMap((node) => [...choicesOf(node), ...conditionsOf(node)])
            .find(({ id }) => !taken.includes(id));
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
    const required = new Set(nodes.flatMap((node) => node.required ?? []));
    const keys = new Set([...nodes.flatMap((node) => [...(node.properties?.keys() ?? [])]), ...required]);
    const optional = [...keys].filter((key) => !required.has(key));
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
            floats: !isWhole &&
                integers.length === 0 &&
                having("number").every(({ nodes }) => nodes.some(({ float }) => float)),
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

// EXTERNAL MODULE: ./core/domain/json-schema/part.ts
var json_schema_part = __webpack_require__(8591);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/model/nearest.ts
var nearest = __webpack_require__(1832);
// EXTERNAL MODULE: ./core/domain/text/derive.ts
var derive = __webpack_require__(902);
// EXTERNAL MODULE: ./core/domain/text/regex.ts
var regex = __webpack_require__(8566);
// EXTERNAL MODULE: ./core/domain/text/term.ts
var text_term = __webpack_require__(5771);
// EXTERNAL MODULE: ./core/domain/json-schema/dialect.ts
var dialect = __webpack_require__(9106);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(7030);
// EXTERNAL MODULE: ./node_modules/ajv-formats/dist/formats.js
var formats = __webpack_require__(779);
// EXTERNAL MODULE: ./core/domain/values/dates.ts
var dates = __webpack_require__(9885);
;// CONCATENATED MODULE: ./core/domain/json-schema/formats.ts






function standard(name) {
    const format = formats/* fullFormats */.U9[name];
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
            deriver ??= new derive/* Deriver */.M((0,regex.readRegex)(source));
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
const POINTER = String.raw `(/([^~/]{0,8}|\d{1,2}|-|[a-z]?~[01])){0,4}`;
const REGEX = String.raw `\^?(([a-z]{1,4}|\.|\\[dws.]|\[\^?(a-z|0-9|[a-z]{1,3})\]|\([a-z]{1,3}\|[a-z]{1,3}\))(|[*+?]|\{[12],3\})){0,4}\$?`;
const SIGNED_DURATION = String.raw `-?P(?=.)(\d{1,8}D)?(T(?=.)(\d{1,8}H)?(\d{1,8}M)?(\d{1,9}(\.\d{1,6})?S)?)?`;
const both = (first, second) => (text) => first(text) && second(text);
const inAscii = (test) => (text) => test(text.replace(/\P{ASCII}/gu, "a"));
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
        draw: (drawing) => Buffer.from((0,strings/* drawBytes */.Gt)(drawing, 0, Infinity), "latin1").toString("base64"),
        test: (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text),
    };
    return new Map([
        ["date", { draw: dates/* drawDate */.Fb, test: both(matching(typed ? date : ".*"), standard("date")) }],
        ["time", { draw: (d) => (0,dates/* drawTime */._N)(d) + (0,dates/* drawOffset */.CE)(d), test: both(matching(time), standard("time")) }],
        [
            "date-time",
            {
                draw: (d) => `${(0,dates/* drawDate */.Fb)(d)}T${(0,dates/* drawTime */._N)(d)}${(0,dates/* drawOffset */.CE)(d)}`,
                test: both(matching(dateTime), standard("date-time")),
            },
        ],
        ["naive-time", { draw: dates/* drawTime */._N, test: matching(clock) }],
        [
            "naive-date-time",
            {
                draw: (d) => `${(0,dates/* drawDate */.Fb)(d)}T${(0,dates/* drawTime */._N)(d)}`,
                test: both(matching(`${date}T${clock}`), standard("iso-date-time")),
            },
        ],
        [
            "duration",
            { draw: (d) => (0,dates/* drawDuration */.h1)(d, !typed), test: both(matching(duration), standard("duration")) },
        ],
        [
            "any-date-time",
            {
                draw: (d) => `${(0,dates/* drawDate */.Fb)(d)}T${(0,dates/* drawTime */._N)(d)}${(0,dates/* wantsOffsets */.gP)(d) ? (0,dates/* drawOffset */.CE)(d) : ""}`,
                test: both(matching(String.raw `${date}T${clock}(Z|[+-]\d\d:\d\d)?`), standard("iso-date-time")),
            },
        ],
        ["signed-duration", { draw: dates/* drawSignedDuration */.lP, test: matching(SIGNED_DURATION) }],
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
        ["json-pointer", drawnFrom(POINTER, standard("json-pointer"))],
        ["byte", base64],
        ["regex", drawnFrom(REGEX, standard("regex"))],
        ["relative-json-pointer", drawnFrom(`(0|[1-9]\\d?)(#|${POINTER})`, standard("relative-json-pointer"))],
        [
            "uri-template",
            drawnFrom(String.raw `(https://${HOST})?(/([a-z]{1,8}|\{[+#?]?[a-z]{1,5}\})){1,4}`, standard("uri-template")),
        ],
        // These allow any letter where their plain forms allow one of ASCII.
        ["iri", drawnFrom(`${URI}|https://${HOST}/[a-zé日]{1,8}`, inAscii(standard("uri")))],
        ["iri-reference", drawnFrom(`${URI}|${PART}${TAIL}`, inAscii(standard("uri-reference")))],
        ["idn-email", drawnFrom(`[a-zé]{1,8}@${HOST}`, inAscii(standard("email")))],
        ["idn-hostname", drawnFrom(`(café\\.)?${HOST}`, inAscii(standard("hostname")))],
        // Pydantic's.
        ["base64", base64],
        [
            "base64url",
            {
                draw: (d) => base64.draw(d)?.replaceAll("+", "-").replaceAll("/", "_"),
                test: matching(String.raw `[\w-]*={0,2}`),
            },
        ],
        ["ipvanyaddress", drawnFrom(`${IPV4}|${IPV6}`, (text) => (0,external_node_net_.isIP)(text) > 0)],
        ...[1, 3, 4, 5, 6, 7, 8].map((version) => {
            const source = `[0-9a-f]{8}-[0-9a-f]{4}-${version}[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}`;
            return [`uuid${version}`, drawnFrom(source, matching(source, "i"))];
        }),
    ]);
}
/** OpenAPI's formats for integers, with the least and the most of each. */
const NUMBER_FORMATS = new Map([8n, 16n, 32n, 64n].flatMap((bits) => [
    [`int${bits}`, [-(2n ** (bits - 1n)), 2n ** (bits - 1n) - 1n]],
    [`uint${bits}`, [0n, 2n ** bits - 1n]],
]));

;// CONCATENATED MODULE: ./core/domain/json-schema/read.ts
/** Reads schemas into nodes. A keyword is understood, or passed over and named, or named in an error. */













const BOUNDS = ["minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"];
/** The keywords that are long enough for a near miss to mean something. */
const SPELLINGS = [
    ...BOUNDS,
    ...COUNTS,
    ..."properties additionalProperties patternProperties required pattern multipleOf uniqueItems".split(" "),
];
/** The most that a minimum count may ask for. */
const MAX_COUNT = 100_000;
/** How many schemas may apply one another to the same value. */
const MAX_CHAIN = 500;
const isOneOf = (words, word) => words.includes(word);
function itemsOf(part) {
    if (!(0,json_value/* isArray */.cy)(part.value))
        throw part.error("it must be an array");
    return part.entries.map(([, item]) => item);
}
function membersOf(part) {
    if (!(part.value instanceof json_value/* JsonObject */.Y5))
        throw part.error("it must be an object");
    return part.entries;
}
function textOf(part) {
    if (part.text === undefined)
        throw part.error("it must be a string");
    return part.text;
}
function boundOf(part, exclusive) {
    const text = part.text ?? (0,print/* printJson */.Q2)(part.value ?? null);
    const fixed = (0,exact/* fixedOf */.OI)(text);
    if (!fixed)
        throw part.error("it must be a finite number, with an exponent from -400 to 400");
    return { text, value: fixed, exclusive };
}
function limitOf(part, keyword) {
    const bound = boundOf(part, keyword.startsWith("exclusive"));
    return { ...exact/* NO_LIMITS */.d1, [/minimum/i.test(keyword) ? "lower" : "upper"]: [bound] };
}
function countOf(part, most) {
    const count = part.value instanceof json_value/* JsonNumber */.WP ? Number(part.value.text) : Number.NaN;
    if (!(Number.isInteger(count) && count >= 0))
        throw part.error("it must be a whole number from 0");
    if (count > most)
        throw part.error(`more than ${most.toLocaleString("en")} is not supported`);
    return count;
}
class SchemaReader {
    use;
    nodes = [];
    /** What limited nothing though it might have been meant to, in words for a warning. */
    passedOver = new Map();
    byPart = new Map();
    /** Work waits here, since a chain of references may be longer than the stack is deep. */
    unread = [];
    /** The schemas that dynamic references lead to, each with one such reference. */
    dynamic = new Map();
    roots = new Set();
    chains = new Map();
    formats;
    patterns = new Map();
    constructor(use) {
        this.use = use;
        this.formats = stringFormats(use === "types");
    }
    /** Reads the schema, and all that it refers to. */
    read(schema, suggestions = []) {
        const first = this.nodes.length;
        const node = this.nodeOf(schema);
        for (const each of this.unread)
            this.fill(each);
        this.unread.length = 0;
        for (const each of this.nodes.slice(first)) {
            this.roots.add(each.part.root);
            this.chainFrom(each, 0);
            if (each.tag !== undefined)
                this.tagOptions(each, each.tag);
        }
        if (this.use !== "requests")
            this.refuseRivals();
        return suggestions.length > 0 ? this.made(schema, { ref: node, suggestions }) : node;
    }
    made(part, keywords = {}) {
        const { length: id } = this.nodes;
        const node = { id, part, suggestions: [], limits: exact/* NO_LIMITS */.d1, counts: {}, one: {}, many: {}, ...keywords };
        this.nodes.push(node);
        return node;
    }
    nodeOf(schema) {
        let node = this.byPart.get(schema);
        if (!node) {
            node = this.made(schema);
            this.unread.push(node);
            if (schema.at("nullable").value === true && (0,dialect/* mayBeOpenApi */.Bs)(schema))
                node = this.made(schema, { many: { anyOf: [node, this.made(schema, { types: ["null"] })] } });
            this.byPart.set(schema, node);
        }
        return node;
    }
    fill(node) {
        const { part } = node;
        if (part.value === null && this.use === "requests")
            return;
        if (typeof part.value === "boolean")
            node.never = !part.value;
        else if (!(part.value instanceof json_value/* JsonObject */.Y5))
            throw part.error("a schema must be an object, true or false");
        else if (/draft-0[0-3]\b/.test(part.root.at("$schema").text ?? ""))
            throw part.root.at("$schema").error("this draft is not supported. Use draft 4 or a later one");
        else
            for (const [keyword, value] of (0,dialect/* keywordsOf */.sj)(part))
                this.keyword(node, keyword, value);
    }
    /** Types are written by Polyform, but for a format in a comment, which must not be lost. */
    passOver(part, what) {
        if (this.use === "types")
            throw part.error(`${what} is not supported`);
        this.passedOver.set(part, what);
    }
    keyword(node, keyword, part) {
        const each = () => itemsOf(part).map((item) => this.nodeOf(item));
        if (keyword === "prefixItems")
            node.prefixItems = each();
        else if (isOneOf(ONE_SCHEMA, keyword))
            node.one[keyword] = this.nodeOf(part);
        else if (isOneOf(MANY_SCHEMAS, keyword))
            node.many[keyword] = [...(node.many[keyword] ?? []), ...each()];
        else if (isOneOf(COUNTS, keyword))
            node.counts[keyword] = countOf(part, keyword.startsWith("min") ? MAX_COUNT : Infinity);
        else if (BOUNDS.includes(keyword))
            node.limits = (0,exact/* allLimits */.o5)([node.limits, limitOf(part, keyword)]);
        else if (!keyword.startsWith("x-"))
            this.otherKeyword(node, keyword, part);
        else if (this.use !== "requests")
            this.ownKeyword(node, keyword, part);
    }
    /** Those that Polyform adds. */
    ownKeyword(node, keyword, part) {
        if (keyword === "x-float")
            node.float = part.value === true;
        if (keyword !== "x-places" && !BOUNDS.includes(keyword.slice(2)))
            return;
        const format = node.part.at("format").text ?? "";
        if (format === "decimal") {
            const limit = keyword === "x-places"
                ? { ...exact/* NO_LIMITS */.d1, steps: [{ units: 1n, places: countOf(part, 400) }] }
                : limitOf(part, keyword.slice(2));
            node.decimal = (0,exact/* allLimits */.o5)([node.decimal ?? exact/* NO_LIMITS */.d1, limit]);
            return;
        }
        const timeline = TIMELINES.get(format);
        if (keyword === "x-places")
            throw part.error(`${keyword} needs "format": "decimal"`);
        if (!timeline)
            throw part.error(`${keyword} needs one of these formats: ${["decimal", ...TIMELINES.keys()].join(", ")}`);
        if (part.text === undefined || !this.formats.get(format)?.test(part.text))
            throw part.error(`it must be a string of the format ${format}`);
        const at = timeline.read(part.text);
        const inward = keyword.includes("exclusive") ? timeline.step : 0n;
        let { from, to } = node.span ?? {};
        if (/minimum/i.test(keyword))
            from = from !== undefined && from > at ? from : at + inward;
        else
            to = to !== undefined && to < at ? to : at - inward;
        node.span = { timeline, from, to };
    }
    otherKeyword(node, keyword, part) {
        const value = part.value;
        const values = () => itemsOf(part).map((item) => item.value);
        const isSent = (name) => this.use !== "requests" || node.part.at("properties", name).followed.at("readOnly").value !== true;
        switch (keyword) {
            case "$ref":
                textOf(part);
                node.ref = this.nodeOf(part.target);
                break;
            case "$dynamicRef":
            case "$recursiveRef": {
                const target = keyword === "$dynamicRef" ? part.target : (0,dialect/* recursiveTarget */.ck)(part);
                node.many.allOf = [...(node.many.allOf ?? []), this.nodeOf(target)];
                if ((0,dialect/* dynamicNameOf */.ai)(target) !== undefined)
                    this.dynamic.set(target, part);
                break;
            }
            case "type":
                node.types = ((0,json_value/* isArray */.cy)(value) ? itemsOf(part) : [part]).map((type) => {
                    // In YAML it is easy to leave "null" unquoted.
                    const name = type.value === null ? "null" : (type.text ?? "");
                    if (TYPES.includes(name))
                        return name;
                    throw type.error(`it must be one of these strings: ${TYPES.join(", ")}`);
                });
                break;
            case "const":
            case "enum": {
                const allowed = keyword === "const" ? [value] : values();
                node.values = node.values?.filter((a) => allowed.some((b) => (0,equal/* jsonEqual */.Zm)(a, b))) ?? allowed;
                break;
            }
            case "default":
            case "examples":
                node.suggestions = [...node.suggestions, ...(keyword === "default" ? [value] : values())];
                break;
            case "multipleOf": {
                const step = boundOf(part, false).value;
                if (step.units <= 0n)
                    throw part.error("it must be more than 0");
                node.limits = (0,exact/* allLimits */.o5)([node.limits, { ...exact/* NO_LIMITS */.d1, steps: [step] }]);
                break;
            }
            case "format":
                this.format(node, part, textOf(part));
                break;
            case "contentEncoding":
                if (value === "base64" || value === "base64url")
                    this.format(node, part, value);
                else
                    this.passOver(part, `the encoding ${(0,print/* printJson */.Q2)(value)}`);
                break;
            case "pattern": {
                const pattern = this.pattern(textOf(part));
                if (typeof pattern !== "string")
                    node.pattern = pattern;
                // A service must answer an invalid request too, so that is still worth comparing.
                else if (this.use === "requests")
                    this.passOver(part, `the pattern ${(0,print/* printJson */.Q2)(value)}`);
                else
                    throw part.error(pattern);
                break;
            }
            case "uniqueItems":
                if (typeof value !== "boolean")
                    throw part.error("it must be true or false");
                node.uniqueItems = value;
                break;
            case "required":
                if (typeof value === "boolean")
                    this.passOver(part, `"required": ${value}`);
                else
                    node.required = itemsOf(part).map(textOf).filter(isSent);
                break;
            case "properties": {
                const sent = membersOf(part).filter(([key]) => isSent(key));
                node.properties = new Map(sent.map(([key, item]) => [key, this.nodeOf(item)]));
                break;
            }
            case "patternProperties":
                node.patternProperties = membersOf(part).map(([key, item]) => {
                    const pattern = this.pattern(key);
                    if (typeof pattern === "string")
                        throw item.error(pattern);
                    return [pattern, this.nodeOf(item)];
                });
                break;
            case "dependencies":
                for (const [key, item] of membersOf(part)) {
                    if ((0,json_value/* isArray */.cy)(item.value)) {
                        node.dependentRequired ??= new Map();
                        node.dependentRequired.set(key, itemsOf(item).map(textOf));
                    }
                    else {
                        node.dependentSchemas ??= new Map();
                        node.dependentSchemas.set(key, this.nodeOf(item));
                    }
                }
                break;
            case "nullable":
            case "discriminator":
                if (!(0,dialect/* mayBeOpenApi */.Bs)(part))
                    this.passOver(part, `the keyword "${keyword}"`);
                else if (keyword === "discriminator")
                    node.tag = part.at("propertyName").text;
                break;
            default: {
                if ((0,dialect/* isAnnotation */.Ir)(keyword))
                    break;
                const meant = SPELLINGS.find((word) => (0,nearest/* isSlipFor */.k)(keyword, word));
                this.passOver(part, `the keyword ${(0,print/* printJson */.Q2)(keyword)}${meant ? ` (did you mean "${meant}"?)` : ""}`);
            }
        }
    }
    format(node, part, name) {
        const format = this.formats.get(name);
        const ends = NUMBER_FORMATS.get(name);
        const bound = (at) => ({ text: String(at), value: (0,exact/* whole */.Dt)(at), exclusive: false });
        if (format)
            node.format = { ...format, name };
        else if (name === "decimal")
            node.decimal ??= exact/* NO_LIMITS */.d1;
        else if (ends)
            node.limits = (0,exact/* allLimits */.o5)([node.limits, { lower: [bound(ends[0])], upper: [bound(ends[1])], steps: [] }]);
        else if (name !== "float" && name !== "double")
            this.passOver(part, `the format ${(0,print/* printJson */.Q2)(name)}`);
    }
    /** A string says why it cannot be read. */
    pattern(source) {
        try {
            let pattern = this.patterns.get(source);
            if (!pattern) {
                const term = (0,regex.readRegex)(source);
                pattern = {
                    source,
                    matcher: new match/* Matcher */.P((0,text_term/* sequence */.K2)([text_term/* ANY_TEXT */.hm, term, text_term/* ANY_TEXT */.hm])),
                    deriver: new derive/* Deriver */.M(term),
                };
                this.patterns.set(source, pattern);
            }
            return pattern;
        }
        catch (error) {
            if (error instanceof text_term/* TermError */.PY)
                return `in the pattern, ${error.message}`;
            throw error;
        }
    }
    /** A dynamic reference is read as a plain one, which it is unless two schemas have its anchor. */
    refuseRivals() {
        for (const [target, reference] of this.dynamic) {
            const anchored = [...this.roots].flatMap((root) => [root, ...root.named.values()]);
            if (anchored.some((other) => other !== target && (0,dialect/* dynamicNameOf */.ai)(other) === (0,dialect/* dynamicNameOf */.ai)(target)))
                throw reference.error('several schemas have its anchor, which is not supported. Write a "$ref" to the one that is meant');
        }
    }
    /** A discriminator chooses an option by one property, which the options may leave open, and so may all fit. */
    tagOptions(node, tag) {
        const { oneOf, anyOf, ...others } = node.many;
        if (oneOf && anyOf)
            return;
        const tagged = (oneOf ?? anyOf)?.map((option) => {
            const nodes = withReferences([option]);
            const ofTag = withReferences(nodes.flatMap(({ properties }) => properties?.get(tag) ?? []));
            const values = (0,dialect/* tagsOf */.Fg)(node.part.at("discriminator"), option.part);
            const rejects = ({ values: own }) => own !== undefined && !values.some((v) => own.includes(v));
            if (ofTag.length === 0 || values.length === 0 || ofTag.some(rejects))
                return option;
            const properties = new Map([[tag, this.made(option.part, { values })]]);
            return this.made(option.part, { ref: option, properties, required: [tag] });
        });
        if (tagged)
            node.many = { ...others, anyOf: tagged };
    }
    /** How many schemas in a row apply to the same value. One that comes back to itself can never be checked. */
    chainFrom(node, depth) {
        let length = this.chains.get(node);
        if (length === Infinity)
            throw node.part.error("it refers to itself without going into an item or a property");
        if (length === undefined && depth < MAX_CHAIN) {
            this.chains.set(node, Infinity);
            const { ref, one, many, dependentSchemas, tag } = node;
            // In OpenAPI the options of a discriminator often extend the schema that lists them.
            const lists = tag === undefined ? Object.values(many) : [many.allOf];
            const next = [
                ref,
                one.not,
                one.if,
                one.then,
                one.else,
                ...lists.flat(),
                ...(dependentSchemas?.values() ?? []),
            ];
            length = 1 + next.reduce((most, each) => Math.max(most, each ? this.chainFrom(each, depth + 1) : 0), 0);
            this.chains.set(node, length);
        }
        if (length === undefined || length > MAX_CHAIN)
            throw node.part.error(`more than the limit of ${MAX_CHAIN} schemas in a row apply to one value`);
        return length;
    }
}

// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
;// CONCATENATED MODULE: ./core/domain/json-schema/validate.ts
/**
 * Checks values against nodes, by walking both. A library would need JavaScript's own values, which round
 * numbers, and its regular expressions, which backtrack. Ajv also compiles a schema whole, so that a wide or
 * a long one overflows the stack.
 */










const NOT_FINITE = /^-?[NI]/;
const SHOWN_VALUES = 8;
function wordsFor(miss, path = []) {
    if (typeof miss !== "string")
        return wordsFor(miss.miss, [...path, miss.step]);
    return `${(0,pointer/* printPointer */.Vs)(path) || "it"} ${miss}`;
}
function countMiss({ counts }, what, count) {
    const [min = 0, max = Infinity] = [counts[`min${what}`], counts[`max${what}`]];
    if (count >= min && count <= max)
        return undefined;
    const unit = what === "Length" ? "characters" : what.toLowerCase();
    return `must have ${count < min ? `at least ${min}` : `at most ${max}`} ${unit}`;
}
class Validator {
    typed;
    allowed = new Map();
    hasFloats;
    /** What references gave for the value in hand. Options that go into the same part would take exponential time. */
    answers = new Map();
    /** With `typed`, `1.0` is no integer: the function would be handed a float. */
    constructor(nodes, typed) {
        this.typed = typed;
        this.hasFloats = nodes.some((node) => node.float);
    }
    /** Why the value does not meet all the nodes. Undefined if it does. */
    objection(nodes, value) {
        try {
            for (const node of nodes) {
                const miss = this.check(node, value);
                if (miss)
                    return wordsFor(miss);
            }
            return this.flawIn(value);
        }
        catch (error) {
            if (error instanceof match/* TooCostly */.g)
                return "a text in it is too long to check against its pattern";
            if (error instanceof RangeError)
                return "it is nested too deeply to check";
            throw error;
        }
        finally {
            if (this.answers.size > 0)
                this.answers.clear();
        }
    }
    /** What no schema allows. */
    flawIn(value) {
        if (value instanceof json_value/* JsonNumber */.WP)
            return !this.hasFloats && NOT_FINITE.test(value.text)
                ? `${value.text} is not a JSON number`
                : undefined;
        if (value instanceof json_value/* JsonObject */.Y5) {
            const keys = new Set();
            const [twice] = value.members.find(([key]) => keys.size === keys.add(key).size) ?? [];
            if (twice !== undefined)
                return `it has the key ${(0,print/* printJson */.Q2)(twice)} twice`;
        }
        for (const child of (0,json_value/* childrenOf */.LU)(value)) {
            const flaw = this.flawIn(child);
            if (flaw)
                return flaw;
        }
        return undefined;
    }
    /** If the value passes, what the node looked at is added to `outer`. */
    check(node, value, outer) {
        if (node.never)
            return "is not allowed";
        const { unevaluatedItems, unevaluatedProperties } = node.one;
        const rest = (0,json_value/* isArray */.cy)(value) ? unevaluatedItems : value instanceof json_value/* JsonObject */.Y5 && unevaluatedProperties;
        const seen = rest || outer ? new Set() : undefined;
        const miss = this.kind(node, value) ?? this.content(node, value, seen) ?? this.logic(node, value, seen);
        if (miss || !seen)
            return miss;
        if (rest) {
            for (const [step, child] of (0,json_value/* isArray */.cy)(value) ? value.entries() : value.members) {
                const missed = seen.has(step) ? undefined : this.child(rest, step, child, seen);
                if (missed)
                    return missed;
            }
        }
        for (const step of seen)
            outer?.add(step);
        return undefined;
    }
    child(node, step, value, seen) {
        if (!node)
            return undefined;
        seen?.add(step);
        const miss = this.check(node, value);
        return miss && { step, miss };
    }
    kind(node, value) {
        const { types, values } = node;
        if (types && !types.includes((0,json_value/* typeOf */.QP)(value))) {
            const isWhole = value instanceof json_value/* JsonNumber */.WP &&
                ((0,numbers/* isInteger */.Fq)(value) || (!this.typed && ((0,decimal/* decimalOf */.Bc)(value)?.exponent ?? -1n) >= 0n));
            if (!isWhole || !types.includes("integer"))
                return `must be ${types.join(" or ")}`;
        }
        if (!values)
            return undefined;
        if (!this.allowed.has(node))
            this.allowed.set(node, new Set(values.map((each) => this.identity(each))));
        if (this.allowed.get(node)?.has(this.identity(value)))
            return undefined;
        const shown = values.slice(0, SHOWN_VALUES).map(print/* printJson */.Q2).join(", ");
        return `must be one of ${shown}${values.length > SHOWN_VALUES ? ", ..." : ""}`;
    }
    identity(value) {
        return ((this.typed && value instanceof json_value/* JsonNumber */.WP && (0,numbers/* isInteger */.Fq)(value) ? "integer " : "") + (0,equal/* canonicalText */.A4)(value));
    }
    content(node, value, seen) {
        if (value instanceof json_value/* JsonNumber */.WP)
            return this.number(node, value);
        if (typeof value === "string")
            return this.string(node, value);
        if ((0,json_value/* isArray */.cy)(value))
            return this.array(node, value, seen);
        return value instanceof json_value/* JsonObject */.Y5 ? this.object(node, value, seen) : undefined;
    }
    number({ float, types, limits }, number) {
        const { text } = number;
        const finite = !NOT_FINITE.test(text);
        // A host turns 1 into the 1.0 that the type asks for.
        if (float && (0,numbers/* isInteger */.Fq)(number) && !(this.typed && Number.isSafeInteger(Number(text))))
            return `must be written as a float, as in ${text}.0`;
        if (float && finite && !Number.isFinite(Number(text)))
            return "is too large for a float";
        if (!float && !finite && types)
            return "must be a finite number";
        return (0,exact/* brokenLimit */.tb)(text, limits, float);
    }
    string(node, text) {
        const { counts, pattern, format, span, decimal } = node;
        const isCounted = counts.minLength !== undefined || counts.maxLength !== undefined;
        const miss = isCounted ? countMiss(node, "Length", [...text].length) : undefined;
        if (miss)
            return miss;
        if (pattern && !pattern.matcher.matches(text))
            return `must match the pattern ${pattern.source}`;
        if (format && !format.test(text))
            return `must have the format ${format.name}`;
        if (span && !isInSpan(span, span.timeline.read(text)))
            return "must be within its bounds";
        if (!decimal)
            return undefined;
        if (!isDecimal(text))
            return 'must be a decimal, such as "12.50"';
        const places = decimal.steps[0]?.places ?? Infinity;
        if ((text.split(".")[1]?.length ?? 0) > places)
            return `must have at most ${places} decimal places`;
        return (0,exact/* brokenLimit */.tb)(text, decimal);
    }
    array(node, items, seen) {
        const { prefixItems, one, counts, uniqueItems } = node;
        let miss = countMiss(node, "Items", items.length);
        for (let at = 0; at < items.length && !miss; at++)
            miss = this.child(prefixItems?.[at] ?? one.items, at, items[at], seen);
        if (miss)
            return miss;
        if (uniqueItems && new Set(items.map(equal/* canonicalText */.A4)).size < items.length)
            return "must not have the same item twice";
        if (!one.contains)
            return undefined;
        const found = [...items.keys()].filter((at) => !this.check(one.contains, items[at]));
        for (const at of found)
            seen?.add(at);
        const { minContains = 1, maxContains = Infinity } = counts;
        if (found.length < minContains)
            return `must have at least ${minContains} items that fit "contains"`;
        return found.length > maxContains
            ? `must have at most ${maxContains} items that fit "contains"`
            : undefined;
    }
    object(node, object, seen) {
        const { required, properties, patternProperties = [], dependentRequired, dependentSchemas, one } = node;
        const { members } = object;
        if (required || dependentRequired) {
            const keys = new Set(members.map(([key]) => key));
            const dependents = dependentRequired
                ? members.flatMap(([key]) => dependentRequired.get(key) ?? [])
                : [];
            const absent = required?.find((key) => !keys.has(key)) ?? dependents.find((key) => !keys.has(key));
            if (absent !== undefined)
                return `must have the property ${(0,print/* printJson */.Q2)(absent)}`;
        }
        for (const [key, value] of members) {
            if (one.propertyNames && this.check(one.propertyNames, key))
                return { step: key, miss: "is not allowed" };
            const matching = patternProperties.filter(([{ matcher }]) => matcher.matches(key));
            const own = properties?.get(key) ?? (matching.length === 0 ? one.additionalProperties : undefined);
            const dependent = dependentSchemas?.get(key);
            let miss = this.child(own, key, value, seen) ?? (dependent && this.check(dependent, object, seen));
            for (const [, schema] of matching)
                miss ??= this.child(schema, key, value, seen);
            if (miss)
                return miss;
        }
        return countMiss(node, "Properties", members.length);
    }
    logic({ ref, many, one }, value, seen) {
        let miss = ref && this.referred(ref, value, seen);
        for (const each of many.allOf ?? [])
            miss ??= this.check(each, value, seen);
        if (miss)
            return miss;
        const fits = (option) => !this.check(option, value, seen);
        // Every option that fits counts as having looked.
        if (many.anyOf && !(seen ? many.anyOf.filter(fits).length > 0 : many.anyOf.some(fits)))
            return "must fit one of its options";
        if (many.oneOf && many.oneOf.filter(fits).length !== 1)
            return "must fit exactly one of its options";
        if (one.not && !this.check(one.not, value))
            return 'must not fit the schema under "not"';
        const next = one.if && (fits(one.if) ? one.then : one.else);
        return next && this.check(next, value, seen);
    }
    referred(node, value, seen) {
        const answers = this.answers.get(node) ?? new Map();
        this.answers.set(node, answers);
        let answer = answers.get(value);
        if (!answer || (seen && !answer.seen)) {
            // It passes until it is known, which ends the loop from a discriminator's option back to its parent.
            answer = { seen: seen && new Set() };
            answers.set(value, answer);
            answer.miss = this.check(node, value, answer.seen);
        }
        for (const step of answer.seen ?? [])
            seen?.add(step);
        return answer.miss;
    }
}

;// CONCATENATED MODULE: ./core/domain/json-schema/space.ts






const MAX_NAMED = 20;
/** Schemas that may refer to the same others, and so share their drawers and their validator. */
class Schemas {
    name;
    use;
    reader;
    tools;
    constructor(name, use) {
        this.name = name;
        this.use = use;
        this.reader = new SchemaReader(use);
    }
    /** What it returns may be called once every schema has been added. */
    add(schema, examples = []) {
        const part = "made" in schema ? json_schema_part/* Part */.e.of(this.name, schema.made) : schema;
        const node = this.reader.read(part, examples);
        return () => {
            if (!this.tools) {
                const validator = new Validator(this.reader.nodes, this.use === "types");
                this.tools = { validator, drawers: new SchemaDrawers(this.reader.nodes, validator) };
            }
            const { validator, drawers } = this.tools;
            return {
                name: this.name,
                draw: drawers.part([node]),
                isExact: this.use === "types" && areExact(this.reader.nodes),
                declared: declare(node, drawers.part),
                objection: (input) => validator.objection([node], input),
                obstacle() {
                    const [{ part: missed } = node] = drawers.misses;
                    const file = missed.root === part.root ? "" : `${missed.document.name}#`;
                    return missed === part ? undefined : file + (0,pointer/* printPointer */.Vs)(missed.path);
                },
            };
        };
    }
    passesOver(keyword) {
        return this.reader.passedOver.has(keyword);
    }
    /** Names, once each, what Polyform does not know and so does not keep to. */
    get warning() {
        // A slip of the pen matters most.
        const isSlip = (what) => Number(what.endsWith("?)"));
        const all = [...new Set(this.reader.passedOver.values())].sort((a, b) => isSlip(b) - isSlip(a));
        if (all.length === 0)
            return undefined;
        const more = all.length > MAX_NAMED ? `, and ${all.length - MAX_NAMED} more` : "";
        return `in ${this.name}, inputs are drawn without regard to ${all.slice(0, MAX_NAMED).join(", ")}${more}.`;
    }
}
/** The inputs of a function, from the schema that was made of its types. */
const typeSpace = (made) => new Schemas("the function's types", "types").add({ made })();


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


/***/ })

};

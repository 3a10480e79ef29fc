export const id = 5389;
export const ids = [5389];
export const modules = {

/***/ 30:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ readDocument)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38815);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60068);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10364);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48894);
/* harmony import */ var _part_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(98591);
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

/***/ 5389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openServices: () => (/* binding */ openServices)
});

// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(48894);
// EXTERNAL MODULE: ./core/domain/json-schema/documents.ts
var documents = __webpack_require__(30);
// EXTERNAL MODULE: ./core/domain/json-schema/space.ts + 10 modules
var json_schema_space = __webpack_require__(96196);
// EXTERNAL MODULE: ./core/domain/sequences/sequences.ts + 3 modules
var sequences_sequences = __webpack_require__(61266);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
;// CONCATENATED MODULE: ./core/domain/requests/broken.ts

const TRIES = 12;
const LONGEST = 2 ** 14;
const OTHERS = [null, true, "", "a", "1", [], {}, 0, -1, 0.5].map(json_value/* toJson */.aB);
function sitesOf([path, value, declared]) {
    const inner = (0,json_value/* isArray */.cy)(value)
        ? value.map((each, at) => [[...path, at], each, declared?.item?.(at)])
        : (value instanceof json_value/* JsonObject */.Y5 ? value.members : []).map(([key, each]) => [
            [...path, key],
            each,
            declared?.member?.(key),
        ]);
    return [[path, value, declared], ...inner.flatMap(sitesOf)];
}
function withPart(value, [step, ...rest], part) {
    if (step === undefined)
        return part;
    if ((0,json_value/* isArray */.cy)(value))
        return value.with(Number(step), withPart(value[Number(step)], rest, part));
    return new json_value/* JsonObject */.Y5(value.members.map(([key, each]) => [
        key,
        key === step ? withPart(each, rest, part) : each,
    ]));
}
/** Undefined if no one change puts it outside the space. */
function broken(space, valid, random) {
    const sites = sitesOf([[], valid, space.declared]);
    for (let tries = 0; tries < TRIES; tries++) {
        const [path, value, declared] = random.pick(sites);
        const breaks = (part) => space.objection(withPart(valid, path, part)) !== undefined;
        const part = random.pick((random.oneIn(3) ? OTHERS : nearMisses(value, declared, breaks)).filter(breaks));
        if (part !== undefined)
            return withPart(valid, path, part);
    }
    return undefined;
}
function nearMisses(value, declared, breaks) {
    if (value instanceof json_value/* JsonObject */.Y5) {
        const { members } = value;
        const fewer = members.map((_, at) => members.toSpliced(at, 1));
        return [...fewer, [...members, ["unknown", true]]].map((each) => new json_value/* JsonObject */.Y5(each));
    }
    if (value instanceof json_value/* JsonNumber */.WP) {
        const bounds = [...(declared?.named ?? []), (0,json_value/* toJson */.aB)(0)].filter((each) => each instanceof json_value/* JsonNumber */.WP);
        const near = bounds.flatMap(({ text }) => /^-?\d+$/.test(text) ? [-1n, 0n, 1n].map((by) => BigInt(text) + by) : []);
        return near.map(json_value/* toJson */.aB);
    }
    if (typeof value !== "string" && !(0,json_value/* isArray */.cy)(value))
        return [];
    const ofLength = (length) => typeof value === "string"
        ? value.padEnd(length, "a").slice(0, length)
        : Array.from({ length }, (_, at) => value[at % value.length] ?? null);
    // The nearest length that is refused, on the way to each extreme.
    return [0, (0,json_value/* isArray */.cy)(value) ? LONGEST / 64 : LONGEST].map((extreme) => {
        let [inside, outside] = [value.length, extreme];
        if (!breaks(ofLength(outside)))
            return value;
        while (Math.abs(inside - outside) > 1) {
            const middle = (inside + outside) >> 1;
            if (breaks(ofLength(middle)))
                outside = middle;
            else
                inside = middle;
        }
        return ofLength(outside);
    });
}

// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
;// CONCATENATED MODULE: ./core/domain/requests/endpoint.ts
/** One operation of a service, and how the arguments of a call become its request. */



const BOUNDARY = "polyform-boundary";
const SEPARATORS = { spaceDelimited: "%20", pipeDelimited: "%7C" };
const isJsonType = (mediaType) => /[/+]json\s*(;|$)/i.test(mediaType);
const isHeaderName = (name) => /^[\w.-]+$/.test(name);
/** The key of the argument that has a body sent in another of its media types. */
const MEDIA_TYPE = "Content-Type";
function rareChoice(values) {
    const space = (0,json_schema_space.typeSpace)((0,json_value/* toJson */.aB)({ enum: values }));
    return { required: false, rare: values, space: () => space };
}
/** The first of a path's parameters, or of any others, to have a name keeps it as its key. */
function keyFor(name, where, earlier) {
    return name === "body" || earlier.some(({ key }) => key === name) ? `${where}.${name}` : name;
}
const textOf = (value) => (typeof value === "string" ? value : (0,print/* printJson */.Q2)(value));
const listed = (value) => value instanceof json_value/* JsonObject */.Y5
    ? value.members.flat().map(textOf)
    : ((0,json_value/* isArray */.cy)(value) ? value : [value]).map(textOf);
/** With nothing left that a shell acts on between double quotes. */
const escaped = (text) => encodeURIComponent(text).replaceAll("!", "%21");
/** Null leaves a parameter out, which is how a required one is missed. */
function pairsOf(name, value, form) {
    if (value === null)
        return [];
    if (form === "json")
        return pairsOf(name, (0,print/* printJson */.Q2)(value));
    if (value instanceof json_value/* JsonObject */.Y5 && (form === undefined || form === "deepObject"))
        return value.members.flatMap(([key, each]) => pairsOf(form ? `${name}[${key}]` : key, each, form));
    const items = listed(value).map(escaped);
    return (form ? [items.join(SEPARATORS[form] ?? ",")] : items).map((item) => `${escaped(name)}=${item}`);
}
function bodyOf(value, mediaType) {
    if (isJsonType(mediaType))
        return [mediaType, (0,print/* printJson */.Q2)(value)];
    const members = value instanceof json_value/* JsonObject */.Y5 ? value.members : [];
    if (/x-www-form-urlencoded/i.test(mediaType))
        return [mediaType, members.flatMap(([name, each]) => pairsOf(name, each)).join("&")];
    if (!/^multipart\//i.test(mediaType))
        return [mediaType, textOf(value)];
    const parts = members.flatMap(([name, each]) => ((0,json_value/* isArray */.cy)(each) ? each : [each]).map((item) => `--${BOUNDARY}\r\nContent-Disposition: form-data; name="${escaped(name)}"\r\n\r\n${textOf(item)}\r\n`));
    return [`multipart/form-data; boundary=${BOUNDARY}`, `${parts.join("")}--${BOUNDARY}--\r\n`];
}
function holdsText(value, pattern) {
    if (typeof value === "string")
        return pattern.test(value);
    const parts = value instanceof json_value/* JsonObject */.Y5 ? value.members.flat() : (0,json_value/* childrenOf */.LU)(value);
    return parts.some((part) => holdsText(part, pattern));
}
/** Whether HTTP can carry the value there. An empty segment or a dot would make it another operation's request. */
function canBeSent({ in: where, form = "" }, value) {
    if (where === "body" && isJsonType(form))
        return true;
    if (holdsText(value, where === "header" ? /[^ -~]/ : /\p{Cs}/u))
        return false;
    return where !== "path" || (value !== null && !/^\.{0,2}$/.test(listed(value).join()));
}
/** Undefined if a value cannot be sent. */
function requestOf({ method, path, parameters }, args) {
    let [target, body] = [path];
    const [query, cookies, headers] = [[], [], []];
    const withheld = [];
    for (const parameter of parameters) {
        const { key, name, isCredential } = parameter;
        const value = args.get(key);
        if (value === undefined || (key === MEDIA_TYPE && parameter.rare))
            continue;
        const chosen = parameter.in === "body" && args.get(MEDIA_TYPE);
        const form = typeof chosen === "string" ? chosen : parameter.form;
        if (!canBeSent({ ...parameter, form }, value))
            return undefined;
        if (isCredential && parameter.in === "header")
            withheld.push(name.toLowerCase());
        if (parameter.in === "path")
            target = target.replaceAll(`{${name}}`, listed(value).map(escaped).join());
        else if (parameter.in === "query")
            query.push(...pairsOf(name, value, form));
        else if (parameter.in === "cookie")
            cookies.push(...pairsOf(name, value, form));
        else if (parameter.in === "body") {
            const [contentType, text] = bodyOf(value, form);
            headers.push(["Content-Type", contentType]);
            body = text;
        }
        else if (value !== null)
            headers.push([name, listed(value).join()]);
    }
    if (cookies.length > 0)
        headers.push(["Cookie", cookies.join("; ")]);
    // A document may write its paths in any script.
    target = target.replace(/[^\w%/.~:@&=+,;()'*?$-]+/gu, (text) => escaped(Buffer.from(text).toString()));
    if (query.length > 0)
        target += `?${query.join("&")}`;
    return { method, target, headers, withheld, body };
}

;// CONCATENATED MODULE: ./core/domain/requests/credentials.ts

/** "wrong:wrong", so that it is well formed for `Basic` too. */
const WRONG = "d3Jvbmc6d3Jvbmc=";
/** These say what a client is or wants, and not who. */
const OF_THE_CLIENT = /^(accept(-.*)?|content-.*|host|user-agent)$/i;
/** Without it, a request has neither the given cookies nor those that the service set. */
const COOKIES = { name: "Cookie", in: "header", values: [null] };
/** `line` is a `--header` as it is shown. Its scheme, or its cookie's name, stays in the wrong value. */
function givenCredential(line) {
    const [, name = "", head = ""] = /^([^:]*):\s*(\w+ |[\w.-]+=(?!=|$))?/.exec(line) ?? [];
    return OF_THE_CLIENT.test(name) ? [] : [{ name, in: "header", values: [null, head + WRONG] }];
}
/** Those of an OpenAPI document's security schemes. A request lacks them anyway, unless they are also given. */
function declaredCredentials(document) {
    return document.at("components", "securitySchemes").entries.flatMap(([, written]) => {
        const [type, name = "", where, scheme] = ["type", "name", "in", "scheme"].map((key) => written.followed.at(key).text);
        if (type !== "apiKey") {
            const value = `${/^basic$/i.test(scheme ?? "") ? "Basic" : "Bearer"} ${WRONG}`;
            return type === "mutualTLS" ? [] : [{ name: "Authorization", in: "header", values: [value] }];
        }
        if (where === "query")
            return [{ name, in: where, values: [WRONG] }];
        if (!isHeaderName(name))
            return [];
        return where === "cookie"
            ? [{ ...COOKIES, values: [null, `${name}=${WRONG}`] }]
            : [{ name, in: "header", values: [WRONG] }];
    });
}
/** Of credentials with one name, the first counts. A parameter that the endpoint has already stays as it is. */
function withCredentials(endpoint, credentials) {
    const parameters = [...endpoint.parameters];
    for (const { name, in: where, values } of credentials)
        if (!parameters.some((each) => each.in === where && each.name.toLowerCase() === name.toLowerCase()))
            parameters.push({
                ...rareChoice(values),
                key: keyFor(name, where, parameters),
                name,
                in: where,
                isCredential: true,
            });
    return { ...endpoint, parameters };
}

// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./core/json/pointer.ts
var json_pointer = __webpack_require__(17026);
// EXTERNAL MODULE: ./core/domain/samples/forms.ts
var samples_forms = __webpack_require__(75058);
;// CONCATENATED MODULE: ./core/domain/requests/links.ts
/** How IDs pass from one response to later requests where no link is declared: by name. This only steers. */




const ID = /(^_?|[_.-])(id|ID|[ug]uid)s?$|(?<=[a-z\d])(Id|ID|Uuid)s?$/;
const BODY_DEPTH = 4;
const namesId = (name) => ID.test(name);
/** The last key on the way. */
const nameAt = (path) => String(path.findLast((step) => typeof step === "string" && step !== "*"));
function idInLocation(location) {
    const last = typeof location === "string" ? /([^/?#]+)\/?(?:[?#].*)?$/.exec(location)?.[1] : undefined;
    return last && (0,external_node_querystring_.unescape)(last);
}
/** "categories", "category" and "Category" are alike. */
const stemOf = (word) => word.toLowerCase().replace(/[_-]|(ie|e)?s$|[ye]$/g, "");
const collectionOf = (path) => path.replace(/\/+$/, "");
function idsIn(declared, path) {
    const isId = namesId(nameAt(path));
    if (isId && (!declared || declared.types.has("string") || declared.types.has("number")))
        return [path];
    if (!declared || path.length > BODY_DEPTH)
        return [];
    return [
        ...[...(declared.layout?.keys ?? [])].flatMap((key) => idsIn(declared.member?.(key), [...path, key])),
        ...(declared.types.has("array") ? idsIn(declared.item?.(0), [...path, "*"]) : []),
    ];
}
/** The endpoints whose answers may hold an ID of that name, each with its field there. */
function sourcesOf(name, isInPath, { method, path }, all) {
    const stem = stemOf(name.replace(ID, ""));
    // What a POST makes has no earlier ID of its own.
    if (!stem && !isInPath && method === "POST")
        return [];
    // Both `/tasks/{key}` and the `id` in its body take theirs from `/tasks`, and so does a `task_id` anywhere.
    const home = isInPath ? path.slice(0, path.indexOf(`{${name}}`)) : path.replace(/(\/\{[^/]*)+$/, "");
    const isOwner = (other) => isInPath || !stem
        ? collectionOf(other.path) === collectionOf(home)
        : stemOf(collectionOf(other.path).split("/").at(-1) ?? "") === stem;
    const others = all.filter((each) => ["POST", "GET", "PUT"].includes(each.method));
    const owners = others.filter(isOwner);
    if (owners.length > 0)
        return owners.map((each) => [each, namesId(name) ? "id" : name]);
    return others.flatMap((each) => [
        ...(stem && each.gives.has(name) ? [[each, name]] : []),
        ...(namesId(name) && each.method === "POST" ? [[each, "id"]] : []),
    ]);
}
/** The declared links of an endpoint, and for its other IDs, those that their names suggest. */
function linksOf(endpoint, all) {
    const links = [...endpoint.links];
    for (const { key, name, in: where, space, rare } of endpoint.parameters) {
        if (rare)
            continue;
        for (const path of where === "path" ? [[key]] : idsIn(space().declared, [key])) {
            const place = (0,json_pointer/* printPointer */.Vs)(path);
            if (endpoint.links.some((link) => link.place === place))
                continue;
            for (const [from, field] of sourcesOf(path.length > 1 ? nameAt(path) : name, where === "path", endpoint, all))
                links.push({ place, from: from.name, pointer: (0,json_pointer/* printPointer */.Vs)(["body", field]) });
        }
    }
    return links;
}
/** Each scalar with its path, the shallowest first. */
function* scalarsIn(value, path = []) {
    const queue = value === undefined ? [] : [[path, value]];
    for (const [at, each] of queue) {
        if ((0,print/* isScalar */.jn)(each))
            yield [at, each];
        const members = each instanceof json_value/* JsonObject */.Y5 ? each.members : (0,json_value/* isArray */.cy)(each) ? each.entries() : [];
        for (const [step, child] of members)
            queue.push([[...at, step], child]);
    }
}
/**
 * Where a link's value is in a response, and the value. Many documents do not say what an answer holds, so
 * what is not at the pointer is looked for by its name, then as any ID, and last at the end of `Location`.
 */
function follow(response, pointer) {
    const path = (0,json_pointer/* parsePointer */.vp)(pointer) ?? [];
    const exact = (0,json_pointer/* valueAt */.fK)(response, path);
    if (exact !== undefined)
        return [path, exact];
    if (path[0] !== "body" || statusOf(response) >= 400)
        return undefined;
    const scalars = [...scalarsIn((0,json_pointer/* valueAt */.fK)(response, ["body"]), ["body"])].filter(([, value]) => value !== null);
    const located = idInLocation((0,json_pointer/* valueAt */.fK)(response, ["headers", "location"]));
    return (scalars.find(([at]) => at.at(-1) === path.at(-1)) ??
        scalars.find(([at]) => namesId(String(at.at(-1)))) ??
        (located ? [["headers", "location"], located] : undefined));
}
/** 0 for a call that was not made. */
function statusOf(response) {
    const status = (0,json_pointer/* valueAt */.fK)(response, ["status"]);
    return status instanceof json_value/* JsonNumber */.WP ? Number(status.text) : 0;
}

;// CONCATENATED MODULE: ./core/domain/requests/har.ts
/** Reads the requests that a browser or a proxy recorded, without their credentials. Of their headers only the body's type is kept. */







/** Takes a credential's place, so that a recorded sign-up and login still fit each other. */
const DROPPED = "Dropped-credential-1";
const PAGE_PART = /^(image|font|audio|video)\/|javascript|css|wasm/i;
function fieldsOf(pairs) {
    const fields = new Map();
    for (const [name, value] of pairs)
        fields.set(name, [...(fields.get(name) ?? []), value]);
    return new json_value/* JsonObject */.Y5([...fields].map(([name, all]) => [name, all.length > 1 ? all : all[0]]));
}
const pairsAt = (list) => list.entries.map(([, each]) => [each.at("name").text ?? "", each.at("value").text ?? ""]);
function readHar(document, isCredential) {
    const entries = document.at("log", "entries").entries.map(([, entry]) => entry);
    const all = entries.flatMap((entry) => recordedIn(entry) ?? []);
    if (all.length === 0)
        throw document.error("it holds no HTTP request under log.entries. Record some, and export them as HAR");
    // A token may be named for what it is in one place only, such as a header, and be sent in others too.
    const headers = entries.flatMap((entry) => [
        ...pairsAt(entry.at("request", "headers")),
        ...pairsAt(entry.at("response", "headers")),
    ]);
    const cookies = entries.flatMap((entry) => pairsAt(entry.at("request", "cookies")).map(([, value]) => value));
    const named = [...headers, ...all.flatMap(({ gave }) => gave)].filter(([name, value]) => isCredential(name, value));
    const values = named.map(([name, value]) => /^set-cookie$/i.test(name) ? value.replace(/;.*/g, "") : value);
    const words = [...cookies, ...values].flatMap((value) => value.split(/[\s;=,]+/));
    const secrets = [...new Set(words.filter((word) => word.length >= 8 && /\d|.{16}/.test(word)))];
    const without = (text) => secrets.reduce((rest, each) => rest.replaceAll(each, DROPPED), text);
    const cleaned = (value) => (0,json_pointer/* mapScalars */.ih)(value, (scalar, path) => {
        if (scalar === null || typeof scalar === "boolean")
            return scalar;
        if (path.some((step) => isCredential(String(step), textOf(scalar))))
            return typeof scalar === "string" ? DROPPED : (0,json_value/* toJson */.aB)(1);
        return typeof scalar === "string" ? without(scalar) : scalar;
    });
    return all.map((each) => ({
        ...each,
        segments: each.segments.map((segment) => (isCredential("", segment) ? DROPPED : without(segment))),
        query: new json_value/* JsonObject */.Y5(cleaned(each.query).members.filter(([, value]) => value !== DROPPED)),
        body: each.body === undefined ? undefined : cleaned(each.body),
    }));
}
/** Undefined for what a page loads or a browser asks by itself. */
function recordedIn(entry) {
    const [request, response] = [entry.at("request"), entry.at("response")];
    const [method, address] = [request.at("method").text?.toUpperCase(), request.at("url").text ?? ""];
    if (!method || !/^[A-Z]+$/.test(method) || !URL.canParse(address))
        throw request.error("a request needs a method and a whole URL. Export the file again");
    const url = new URL(address);
    const content = response.at("content");
    if (!/^https?:/.test(url.protocol) ||
        /^(OPTIONS|CONNECT)$/.test(method) ||
        PAGE_PART.test(content.at("mimeType").text ?? ""))
        return undefined;
    const [mediaType = ""] = (request.at("postData", "mimeType").text ?? "").split(";");
    const [text, params] = [request.at("postData", "text").text, pairsAt(request.at("postData", "params"))];
    let body = text || undefined;
    if (/x-www-form-urlencoded/i.test(mediaType) && text)
        body = fieldsOf(new URLSearchParams(text));
    else if (params.length > 0 || /^multipart/i.test(mediaType))
        body = fieldsOf(params);
    else if (text && (isJsonType(mediaType) || /^\s*[[{]/.test(text)))
        body = (0,samples_forms/* jsonIn */.Yf)(text) ?? text;
    const answer = Buffer.from(content.at("text").text ?? "", content.at("encoding").text === "base64" ? "base64" : "utf8");
    const headers = new Map(pairsAt(response.at("headers")).map(([name, value]) => [name.toLowerCase(), value]));
    const located = idInLocation(headers.get("location"));
    const gave = [...scalarsIn((0,samples_forms/* jsonIn */.Yf)(answer.toString()))].map(([path, value]) => [nameAt(path), textOf(value)]);
    return {
        method,
        host: url.host,
        segments: url.pathname
            .split("/")
            .map((segment) => (0,external_node_querystring_.unescape)(segment.replace(/;jsessionid=.*/i, ""))),
        query: fieldsOf(url.searchParams),
        body,
        mediaType: /^[\w.+-]+\/[\w.+-]+$/.test(mediaType) ? mediaType : "text/plain",
        redirects: /^30[^4]/.test((0,print/* printJson */.Q2)(response.at("status").value ?? null)) && method !== "GET",
        setsCookie: headers.has("set-cookie"),
        gave: located ? [...gave, ["id", located]] : gave,
    };
}

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
;// CONCATENATED MODULE: ./core/domain/requests/openapi.ts
/** The operations of an OpenAPI 3.0 or 3.1 document. */





const METHODS = ["get", "put", "post", "delete", "options", "head", "patch"];
const TEXT = (0,json_value/* toJson */.aB)({ type: "string" });
const ANSWER_DEPTH = 5;
const WRITABLE = /^(\w+\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|multipart\/form-data)\b[ -~]*$/i;
function readOpenApi(document, schemas) {
    checkVersion(document);
    const found = document.at("paths").entries.flatMap(([path, written]) => {
        if (path.startsWith("x-"))
            return [];
        if (!path.startsWith("/"))
            throw written.error("a path must start with a slash. Add one");
        const item = written.followed;
        return item.entries.flatMap(([method, operation]) => {
            if (!METHODS.includes(method))
                return [];
            const whole = baseOf([operation, item, document]) + path;
            return [{ operation, endpoint: endpointOf(method.toUpperCase(), whole, item, operation, schemas) }];
        });
    });
    if (found.length === 0)
        throw document.error("it has no operation under paths. Give the document that describes the service");
    for (const { operation, endpoint } of found) {
        const links = operation.at("responses").entries.flatMap(([, each]) => each.followed.at("links").entries);
        for (const link of links.map(([, each]) => each.followed)) {
            const [id, reference] = [link.at("operationId").text, link.at("operationRef")];
            const meant = reference.text?.startsWith("#") ? reference.target.value : undefined;
            const to = found.find(({ operation: other }) => other.value === meant || (id && other.at("operationId").text === id));
            if (to)
                addLinks(link, endpoint, to.endpoint);
        }
    }
    return found.map(({ endpoint }) => endpoint);
}
function checkVersion(document) {
    const { value: version } = document.at("openapi");
    if (version !== undefined && /^"?3\.[01]\b/.test((0,print/* printJson */.Q2)(version)))
        return;
    if (document.at("log", "entries").value)
        throw document.error("it is a HAR file. Give it with --samples");
    if (document.at("swagger").value)
        throw document.error("it is Swagger 2.0. Convert it to OpenAPI 3.0 or 3.1");
    throw document.error(version === undefined
        ? 'it has no key "openapi", so it is no OpenAPI document. Give one of version 3.0 or 3.1'
        : `its version is ${(0,print/* printJson */.Q2)(version)}. Give a document of OpenAPI 3.0 or 3.1`);
}
/** The path of the nearest first server. Its host plays no part. */
function baseOf(owners) {
    const server = owners.map((each) => each.at("servers", 0)).find(({ value }) => value);
    const url = server?.at("url").text ?? "";
    const filled = url.replace(/\{([^}]*)\}/g, (_, name) => server?.at("variables", name, "default").text ?? "");
    return (/\/.*/s.exec(filled.replace(/^([^/]*:)?\/\/[^/]*/, ""))?.[0] ?? "").replace(/\/+$/, "");
}
function endpointOf(method, path, item, operation, schemas) {
    const spaceOf = (owner, otherwise = TEXT) => {
        const examples = [
            owner.at("example"),
            ...owner.at("examples").entries.map(([, each]) => each.followed.at("value")),
        ];
        const schema = owner.at("schema").value === undefined ? { made: otherwise } : owner.at("schema");
        return schemas.add(schema, examples.map(({ value }) => value).filter((value) => value !== undefined));
    };
    const written = [item, operation].flatMap((owner) => owner.at("parameters").entries.map(([, each]) => each.followed));
    // An operation's own parameter replaces its path's. Documents often leave out those that the path shows.
    const declared = new Map(written.map((each) => [`${each.at("in").text} ${each.at("name").text}`, each]));
    const parameters = [];
    for (const [, name = ""] of path.matchAll(/\{([^}]*)\}/g)) {
        const space = spaceOf(declared.get(`path ${name}`) ?? operation.at("parameters", name));
        parameters.push({ key: keyFor(name, "path", parameters), name, in: "path", required: true, space });
    }
    for (const part of declared.values()) {
        const [name, where, style] = ["name", "in", "style"].map((key) => part.at(key).text);
        if (where === "path" ||
            (where === "header" && /^(accept|content-\w+|authorization|host)$/i.test(name ?? "")))
            continue;
        if (!name || (where !== "query" && where !== "header" && where !== "cookie"))
            throw part.error('a parameter needs a name, and "in" must be path, query, header or cookie. Correct it');
        if (where === "header" && !isHeaderName(name))
            throw part.error("no header can have that name. Correct it");
        const [, content] = part.at("content").entries[0] ?? [];
        const isExploded = part.at("explode").value ?? (style ?? "form") === "form";
        parameters.push({
            key: keyFor(name, where, parameters),
            name,
            in: where,
            required: part.at("required").value === true,
            form: content ? "json" : isExploded && style !== "deepObject" ? undefined : (style ?? "form"),
            space: spaceOf(content ?? part),
        });
    }
    const body = operation.at("requestBody").followed;
    const types = body.at("content").entries;
    const [type, content] = types.find(([each]) => isJsonType(each)) ?? types[0] ?? [];
    const others = types.filter(([each]) => each !== type);
    // The same value can be written in these.
    const alike = others.flatMap(([each, media]) => WRITABLE.test(each) &&
        (0,equal/* jsonEqual */.Zm)(media.at("schema").followed.value ?? null, content?.at("schema").followed.value ?? null)
        ? each
        : []);
    const unsent = others.flatMap(([each]) => (alike.includes(each) ? [] : each));
    if (alike.length > 0)
        parameters.push({ ...rareChoice(alike), key: MEDIA_TYPE, name: MEDIA_TYPE, in: "header" });
    if (type && content) {
        const form = type.includes("*") ? "application/json" : type;
        // Few documents say that a body is required, though few operations do without.
        const required = body.at("required").value !== false;
        const space = spaceOf(content, isJsonType(form) || TEXT);
        parameters.push({ key: "body", name: "body", in: "body", required, form, space });
    }
    const responses = operation.at("responses").entries;
    const bodies = responses.flatMap(([status, each]) => status.startsWith("2") ? each.followed.at("content").entries : []);
    const gives = new Set(bodies.flatMap(([, media]) => keysIn(media.at("schema"), new Set())));
    const headers = new Set(responses.flatMap(([, each]) => each.followed.at("headers").entries.map(([name]) => name.toLowerCase())));
    const redirects = responses.some(([status]) => /^3(0[^4]|XX)/i.test(status));
    return {
        name: `${method} ${path}`,
        method,
        path,
        parameters,
        links: [],
        gives,
        headers,
        redirects,
        unsent,
    };
}
function keysIn(written, seen, depth = 0) {
    const schema = written.followed;
    if (!schema.value || depth > ANSWER_DEPTH || seen.size === seen.add(schema.value).size)
        return [];
    const inner = ["properties", "allOf", "anyOf", "oneOf"].flatMap((key) => schema.at(key).entries);
    return [
        ...schema.at("properties").entries.map(([key]) => key),
        ...[schema.at("items"), ...inner.map(([, each]) => each)].flatMap((each) => keysIn(each, seen, depth + 1)),
    ];
}
/** Of a link's expressions, those that read the response. A repeated argument needs no link. */
function addLinks(link, from, to) {
    const places = [
        ...link.at("parameters").entries.map(([written, part]) => {
            const parameter = to.parameters.find((each) => [each.name, `${each.in}.${each.name}`].includes(written));
            return [parameter && (0,json_pointer/* printPointer */.Vs)([parameter.key]), part];
        }),
        ["/body", link.at("requestBody")],
        ...link
            .at("requestBody")
            .entries.map(([key, part]) => [(0,json_pointer/* printPointer */.Vs)(["body", key]), part]),
    ];
    for (const [place, { text = "" }] of places) {
        const [isRead, pointer = "", header] = /^\{?\$response\.(?:body(?:#(\/.*?))?|header\.(.+?))\}?$/.exec(text) ?? [];
        if (place && isRead)
            to.links.push({
                place,
                from: from.name,
                pointer: header ? `/headers/${header.toLowerCase()}` : `/body${pointer}`,
            });
    }
}

// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(12289);
;// CONCATENATED MODULE: ./core/domain/requests/recorded.ts
/** From recorded requests to the endpoints that they show, and to sequences of calls. */






const LOOKS_LIKE_ID = /^(\d+|[\da-f-]{16,})$/i;
const LONGEST_SAMPLE = 100;
/** The values of its path's parameters, if the request is one of the endpoint's. */
function match({ method, path }, recorded) {
    const parts = path.split("/");
    if (method !== recorded.method || parts.length !== recorded.segments.length)
        return undefined;
    const values = new Map();
    for (const [at, segment] of recorded.segments.entries()) {
        const name = /^\{(.*)\}$/.exec(parts[at])?.[1];
        if (name !== undefined && !/^\.{0,2}$/.test(segment))
            values.set(name, segment);
        else if ((0,external_node_querystring_.unescape)(parts[at]) !== segment)
            return undefined;
    }
    return values;
}
/** Values of the same form, and mostly these very ones, since nothing says what else is valid. */
function schemaOf(values) {
    const ofType = (type) => {
        const some = values.filter((value) => (0,json_value/* typeOf */.QP)(value) === type);
        if (type === "array")
            return (0,json_value/* toJson */.aB)({ type, items: schemaOf(some.flatMap(json_value/* childrenOf */.LU)) });
        if (type !== "object") {
            const isWhole = some.every((value) => value instanceof json_value/* JsonNumber */.WP && /^-?\d+$/.test(value.text));
            return (0,json_value/* toJson */.aB)({ anyOf: [{ enum: some }, { enum: some }, { type: isWhole ? "integer" : type }] });
        }
        const objects = some;
        const keys = [...new Set(objects.flatMap(({ members }) => members.map(([key]) => key)))];
        const valuesOf = (key) => objects.map((each) => each.get(key)).filter((each) => each !== undefined);
        const properties = new json_value/* JsonObject */.Y5(keys.map((key) => [key, schemaOf(valuesOf(key))]));
        return (0,json_value/* toJson */.aB)({
            type,
            properties,
            required: keys.filter((key) => valuesOf(key).length === objects.length),
            examples: some,
        });
    };
    return values.length === 0 ? true : (0,json_value/* toJson */.aB)({ anyOf: [...new Set(values.map(json_value/* typeOf */.QP))].map(ofType) });
}
/** Undefined if the request does not give it. */
function valueIn(recorded, endpoint, { name, in: where }) {
    if (where === "path")
        return match(endpoint, recorded)?.get(name);
    if (where === "query")
        return recorded.query.get(name);
    return where === "body" ? recorded.body : undefined;
}
/** A segment that holds an ID is a parameter. */
function pathOf({ segments }, ids) {
    let count = 0;
    const parts = segments.map((segment, at) => at > 1 && segment && (ids.has(segment) || LOOKS_LIKE_ID.test(segment))
        ? `{id${++count > 1 ? count : ""}}`
        : encodeURI(segment).replace(/[/?#]/g, encodeURIComponent));
    return parts.join("/");
}
function parametersOf(group, method, path, schemas) {
    const queried = new Set(group.flatMap(({ query }) => query.members.map(([key]) => key)));
    const places = [
        ...Array.from(path.matchAll(/\{(\w+)\}/g), ([, name = ""]) => ({ name, in: "path" })),
        ...Array.from(queried, (name) => ({ name, in: "query" })),
        { name: "body", in: "body", form: group.find(({ body }) => body !== undefined)?.mediaType },
    ];
    const parameters = [];
    for (const place of places) {
        const values = group
            .map((each) => valueIn(each, { method, path }, place))
            .filter((each) => each !== undefined);
        if (values.length === 0)
            continue;
        parameters.push({
            ...place,
            key: place.in === "body" ? "body" : keyFor(place.name, place.in, parameters),
            // A few requests do not show that a query is needed.
            required: place.in !== "query" && values.length === group.length,
            space: schemas.add({ made: schemaOf(values) }),
        });
    }
    return parameters;
}
/** Endpoints for the requests that none of the `known` ones takes. */
function endpointsOf(all, known, schemas) {
    const ids = new Set(all.flatMap(({ gave }) => gave.flatMap(([name, text]) => (namesId(name) ? text : []))));
    const groups = new Map();
    for (const each of all.filter((recorded) => !known.some((endpoint) => match(endpoint, recorded)))) {
        const name = `${each.method} ${pathOf(each, ids)}`;
        groups.set(name, [...(groups.get(name) ?? []), each]);
    }
    const countAt = (host) => all.filter((each) => each.host === host).length;
    const [main] = [...new Set(all.map(({ host }) => host))].sort((a, b) => countAt(b) - countAt(a));
    return [...groups].map(([name, group]) => {
        const [method, path] = name.split(" ");
        return {
            name,
            method,
            path,
            parameters: parametersOf(group, method, path, schemas),
            links: [],
            gives: new Set(group.flatMap(({ gave }) => gave.map(([key]) => key))),
            redirects: group.some((each) => each.redirects),
            isForeign: group.every(({ host }) => host !== main),
        };
    });
}
/** Of the endpoints that take it, that with the fewest parameters in its path. */
function callOf(recorded, endpoints) {
    const sizeOf = (endpoint) => match(endpoint, recorded)?.size ?? Infinity;
    const endpoint = endpoints.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best));
    const members = endpoint.parameters.flatMap((parameter) => {
        const { key, required, space } = parameter;
        if (key === MEDIA_TYPE)
            return space().objection(recorded.mediaType) ? [] : [[key, recorded.mediaType]];
        const value = valueIn(recorded, endpoint, parameter);
        return value === undefined && !required ? [] : [[key, value ?? null]];
    });
    return { method: endpoint.name, args: new json_value/* JsonObject */.Y5(members) };
}
/** The requests in their order. An ID that an earlier response gave becomes a reference to the first that did. */
function samplesOf(all, endpoints, links) {
    return Array.from({ length: Math.ceil(all.length / LONGEST_SAMPLE) }, (_, part) => {
        const some = all.slice(part * LONGEST_SAMPLE, (part + 1) * LONGEST_SAMPLE);
        const calls = some.map((recorded) => callOf(recorded, endpoints));
        const linked = calls.map(({ method, args }, own) => {
            const withReference = (value, path) => {
                const place = (0,json_pointer/* printPointer */.Vs)(path.map((step) => (typeof step === "number" ? "*" : step)));
                const options = links.get(method)?.filter((link) => link.place === place) ?? [];
                for (const [at, { gave }] of some.slice(0, own).entries())
                    for (const { pointer = "" } of options.filter(({ from }) => from === calls[at]?.method))
                        if (gave.some(([name, text]) => text === textOf(value) && (namesId(name) || pointer.endsWith(`/${name}`))))
                            return (0,sequence/* referenceTo */.Po)(at, pointer);
                return value;
            };
            return { method, args: (0,json_pointer/* mapScalars */.ih)(args, withReference) };
        });
        return (0,sequence/* sequenceJson */.Gf)({ calls: linked });
    });
}

;// CONCATENATED MODULE: ./core/domain/requests/requests.ts
/** Sequences of HTTP requests, from an OpenAPI document, from recorded ones, or from both. */












/** A request costs a thousand times what a method call does. */
const requests_LONGEST = 24;
const BROKEN_ONE_IN = 10;
function loadRequests({ root, openapi, samples = [], reset, fixedHeaders, isCredential, }) {
    const schemas = new json_schema_space.Schemas(openapi ?? "the requests", "requests");
    const isFixed = ({ name, in: where }) => where === "header" &&
        fixedHeaders.some((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}:`));
    const resetName = reset?.replace(/\?.*/, "");
    const document = openapi === undefined ? undefined : (0,documents/* readDocument */.u)(root, openapi);
    const documented = (document ? readOpenApi(document, schemas) : [])
        .filter(({ name }) => name !== resetName)
        .map((each) => ({ ...each, parameters: each.parameters.filter((parameter) => !isFixed(parameter)) }));
    const declared = document ? declaredCredentials(document) : [];
    const isSecret = (name, value) => declared.some((each) => each.name === name) || isCredential(name, value);
    const files = samples.map((file) => readHar((0,documents/* readDocument */.u)(root, file, text_file/* MAX_FILE_BYTES */.gZ), isSecret).filter(({ method, segments }) => `${method} ${segments.join("/")}` !== resetName));
    const credentials = [
        ...fixedHeaders.flatMap(givenCredential),
        ...declared,
        ...(files.flat().some(({ setsCookie }) => setsCookie) ? [COOKIES] : []),
    ];
    const endpoints = [...documented, ...endpointsOf(files.flat(), documented, schemas)].map((each) => withCredentials(each, credentials));
    if (endpoints.length === 0)
        throw new errors/* ConfigError */.xL("there are no requests to send. Give --openapi FILE, or --samples FILE.har.");
    const operations = endpoints.map((endpoint) => ({
        name: endpoint.name,
        parameters: endpoint.parameters.map(argumentOf),
        links: linksOf(endpoint, endpoints),
        // Deleting as often as creating would leave little to read.
        weight: { POST: 2, DELETE: 0.5 }[endpoint.method],
    }));
    const links = new Map(operations.map((each) => [each.name, each.links]));
    const sequences = files.flatMap((recorded) => samplesOf(recorded, endpoints, links));
    return {
        domain: {
            ...(0,sequences_sequences/* sequenceDomain */.mW)({ operations, samples: sequences, constants: [], longest: requests_LONGEST }),
            warning: schemas.warning,
        },
        endpoints: new Map(endpoints.map((each) => [each.name, each])),
    };
}
/** A service must answer any request, so it may be given whatever can be sent. */
function argumentOf(parameter) {
    const space = parameter.space();
    if (parameter.rare)
        return { name: parameter.key, required: false, rare: parameter.rare, space };
    return {
        name: parameter.key,
        required: parameter.required,
        admits: (value) => canBeSent(parameter, value),
        space: {
            ...space,
            draw(drawing) {
                const value = space.draw(drawing);
                if (value === undefined || !drawing.random.oneIn(BROKEN_ONE_IN))
                    return value;
                return broken(space, value, drawing.random) ?? value;
            },
            objection: (value) => canBeSent(parameter, value) ? space.objection(value) : "HTTP cannot carry it there",
        },
    };
}

// EXTERNAL MODULE: ./core/secrets/headers.ts
var secrets_headers = __webpack_require__(2184);
// EXTERNAL MODULE: ./core/secrets/variables.ts
var variables = __webpack_require__(55139);
// EXTERNAL MODULE: ./core/execute/contain/allowed.ts
var allowed = __webpack_require__(10955);
// EXTERNAL MODULE: ./core/execute/executor.ts + 4 modules
var executor = __webpack_require__(72498);
// EXTERNAL MODULE: ./core/execute/inputs/drawn.ts + 1 modules
var drawn = __webpack_require__(26857);
// EXTERNAL MODULE: ./core/execute/sides/program/command.ts
var program_command = __webpack_require__(59413);
;// CONCATENATED MODULE: ./core/execute/sides/service/noise.ts
/**
 * Noise is where a service differs from itself on the same sequence. Given several runs of each service,
 * this puts a label in its place on every side, such as `<string from call 0>`: the value's type, and the call
 * that first gave it. So an ID must still come back where the other side's does.
 *
 * Only a value, a word of a text, or an order can be noise. A status, a type or a length never is.
 */







/** What two quick runs of one sequence may not show, and has been seen in earlier ones. */
class Known {
    /** Places that differ only in another process or second, or seldom, and whether that was always a clock. */
    places = new Map();
    /** For a place of a list, the sides that have given it in two orders. It only asks for more runs. */
    shuffled = new Map();
    /** The names of values that recur by chance, as the seconds of a clock do. Only their types are compared. */
    coinciding = new Set();
}
/** A value of this length does not come again by chance. */
const DISTINCTIVE = 8;
const DAY_MS = 86_400_000;
const allSame = (texts) => texts.every((each) => each === texts[0]);
/** Words and what parts them, in turn. A time, a UUID or a token is one word, and `name=value` is two. */
function wordsOf(text) {
    return text.split(/^(\/|https?:\/\/)\S*$/.test(text) ? /([/?&=#]+)/ : /((?:[\s<>"',;()[\]{}]|=(?=[\w%+/.~-]))+)/);
}
class Measurement {
    asked;
    known;
    /** As `runs`, with labels in place of noise. */
    masked;
    noise = [];
    /** Where a side differs from itself, and that is no noise. */
    unsteady = [];
    /** Where the first runs of the sides differ in values that might yet turn out to be noise. */
    differing = [];
    /** The sides differ in an order that all of them have varied in other sequences. */
    wantsMoreRuns = false;
    sideOf;
    /** For each cell, the noise so far, and the calls that gave each value anew. */
    origins;
    constructor(asked, runs, known) {
        this.asked = asked;
        this.known = known;
        this.sideOf = runs.flatMap((own, side) => own.map(() => side));
        this.origins = this.sideOf.map(() => new Map());
        let hasGuessed = false;
        const rows = asked.map(({ operation, guesses }, call) => {
            // A made-up ID that one run happened to give out names a thing there, and nothing in the others.
            hasGuessed ||= guesses.some((text) => this.origins.some((each) => each.has(text)));
            const cells = runs.flat().map((run) => (hasGuessed ? sequence/* SKIPPED */.$O : run[call]));
            return this.walk(cells, { call, operation, pointer: "", name: "", place: operation });
        });
        this.masked = this.bySide(this.sideOf.map((_, cell) => rows.map((row) => row[cell])));
    }
    /** Those that have a value. */
    bySide(cells) {
        return [...new Set(this.sideOf)].map((side) => cells.filter((each, cell) => each !== undefined && this.sideOf[cell] === side));
    }
    varies(cells) {
        return this.bySide(cells).map((own) => !allSame(own));
    }
    walk(cells, spot) {
        const present = cells.filter((each) => each !== undefined);
        if (this.known.places.size === 0 && allSame(present.map(print/* printJson */.Q2)))
            return cells;
        const types = cells.map((each) => (each === undefined ? undefined : (0,json_value/* typeOf */.QP)(each)));
        if (!allSame(present.map(json_value/* typeOf */.QP))) {
            if (this.varies(types).includes(true))
                this.unsteady.push(spot);
            return cells;
        }
        const [first = null] = present;
        if (first instanceof json_value/* JsonObject */.Y5)
            return this.objects(cells, spot);
        if ((0,json_value/* isArray */.cy)(first))
            return this.arrays(cells, spot);
        return typeof first === "string"
            ? this.texts(cells, spot)
            : this.leaves(cells, spot);
    }
    objects(cells, spot) {
        const keysOf = cells.map((each) => each?.members.map(([key]) => key).sort());
        if (this.varies(keysOf.map((keys) => keys?.join("\0"))).includes(true)) {
            const isKeyedByNoise = spot.pointer.startsWith("/body") && !this.varies(keysOf.map((keys) => keys?.length)).includes(true);
            if (isKeyedByNoise) {
                const pairs = this.inOneOrder(cells.map((each) => each?.members), spot, false);
                return pairs.map((each) => each && new json_value/* JsonObject */.Y5(each));
            }
            this.unsteady.push(spot);
        }
        // An answer's other parts may repeat an ID of its body.
        const keys = [...new Set(keysOf.flatMap((each) => each ?? []))].sort((a, b) => Number(namesId(b)) - Number(namesId(a)));
        const status = spot.pointer === "" ? (0,print/* printJson */.Q2)(cells[0]?.get("status") ?? null) : "";
        const members = new Map(keys.map((key) => {
            const step = (0,json_pointer/* printPointer */.Vs)([key]);
            const inner = { ...spot, pointer: spot.pointer + step, name: key, place: spot.place + status + step };
            return [
                key,
                this.walk(cells.map((each) => each?.get(key)), inner),
            ];
        }));
        return cells.map((each, cell) => each &&
            new json_value/* JsonObject */.Y5(each.members.map(([key, value]) => [
                key,
                value === each.get(key) ? members.get(key)?.[cell] : value,
            ])));
    }
    /** An order is noise only if every side varies it. If one side keeps an order, its callers may rely on it. */
    arrays(cells, spot) {
        const keys = cells.map((items, cell) => items?.map((item) => this.keyOf(item, cell)));
        const inOrder = keys.map((each) => each?.join());
        const inAnyOrder = keys.map((each) => each?.toSorted().join());
        const hasOtherItems = this.varies(inAnyOrder);
        const isShuffled = this.varies(inOrder).map((varies, side) => varies && !hasOtherItems[side]);
        const sides = this.known.shuffled.get(spot.place) ?? new Set();
        for (const [side, is] of isShuffled.entries())
            if (is)
                this.known.shuffled.set(spot.place, sides.add(side));
        if (!isShuffled.includes(false)) {
            this.noise.push({ ...spot, kind: "order" });
            return this.inOneOrder(cells, spot, false);
        }
        const isReordered = allSame(inAnyOrder) && !allSame(this.bySide(inOrder).map(([first]) => first));
        this.wantsMoreRuns ||= isReordered && sides.size === isShuffled.length;
        if (!isShuffled.includes(true))
            return this.items(cells, spot);
        if (isReordered)
            this.differing.push(spot);
        return this.inOneOrder(cells, spot, true);
    }
    /** Walks the items sorted, so that each meets its like. With `restores`, they then go back to where they were. */
    inOneOrder(cells, spot, restores) {
        const orders = cells.map((items = [], cell) => items
            .map((item, at) => ({ at, key: this.keyOf(item, cell) }))
            .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
            .map(({ at }) => at));
        const sorted = this.items(cells.map((items, cell) => items && orders[cell]?.map((at) => items[at])), spot);
        return restores
            ? sorted.map((items, cell) => items?.map((_, at) => items[orders[cell]?.indexOf(at) ?? at]))
            : sorted;
    }
    items(cells, spot) {
        if (this.varies(cells.map((each) => each?.length)).includes(true)) {
            this.unsteady.push(spot);
            return cells.map((each) => each && [...each]);
        }
        const inner = { ...spot, pointer: `${spot.pointer}/*`, place: `${spot.place}/*` };
        const length = Math.max(...cells.map((each) => each?.length ?? 0));
        const rows = Array.from({ length }, (_, at) => this.walk(cells.map((each) => each?.[at]), inner));
        return cells.map((each, cell) => each?.map((_, at) => rows[at]?.[cell]));
    }
    /** Tells an item from the others of its list, alike in every run. */
    keyOf(value, cell, name = "id") {
        if (value instanceof json_value/* JsonObject */.Y5)
            return `{${value.members.map(([key, each]) => `${key}:${this.keyOf(each, cell, key)}`).sort()}}`;
        if ((0,json_value/* isArray */.cy)(value))
            return `[${value.map((each) => this.keyOf(each, cell, name))}]`;
        if (this.known.coinciding.has(name))
            return "";
        const labelled = (word) => {
            const [call] = (word.length >= DISTINCTIVE || namesId(name) ? this.origins[cell]?.get(word) : undefined) ?? [];
            return call === undefined ? word : `<${call}>`;
        };
        return typeof value === "string"
            ? JSON.stringify(wordsOf(value).map(labelled).join(""))
            : labelled(textOf(value));
    }
    /** Word by word, so that a time in a page, or an ID in a message, leaves the rest to be compared. */
    texts(cells, spot) {
        const words = cells.map((each) => (each === undefined ? undefined : wordsOf(each)));
        const frames = words.map((each) => each?.map((word, at) => (at % 2 ? word : word && "w")).join(""));
        const isWhole = this.varies(frames).includes(true) || this.isKnown(spot, cells);
        const { length } = words.find((each) => each);
        if (!isWhole && !allSame(frames.filter((each) => each !== undefined))) {
            this.differing.push(spot);
            return cells;
        }
        if (isWhole || length === 1)
            return this.leaves(cells, spot);
        const rows = Array.from({ length }, (_, at) => {
            const row = words.map((each) => each?.[at]);
            return at % 2 ? row : this.leaves(row, { ...spot, place: `${spot.place} ${at}/${length}` });
        });
        return cells.map((each, cell) => each && rows.map((row) => row[cell]).join(""));
    }
    /** A place that gives the time by default may give a stored value in another sequence, which is compared. */
    isKnown({ place }, texts) {
        const known = this.known.places.get(place);
        return (known !== undefined && (!known.isClock || texts.every((each) => each === undefined || isNow(each))));
    }
    leaves(cells, spot) {
        const texts = cells.map((each) => (each === undefined ? undefined : textOf(each)));
        const sides = this.bySide(texts);
        const varies = this.varies(texts);
        const recurs = texts.map((text, cell) => text === undefined ? undefined : this.origins[cell]?.get(text));
        const isId = namesId(spot.name) || spot.pointer === "/headers/location";
        const isClock = sides.flat().every(isNow);
        // Callers may rely on a value that one service keeps steady, unless it is an ID or a coarse clock.
        const isSteady = !isId &&
            !recurs.some(Boolean) &&
            sides.some(([steady], side) => steady !== undefined && !varies[side] && !isNow(steady));
        const isNoise = !/^\/(status|headers\/content-type)$/.test(spot.pointer) &&
            (this.isKnown(spot, texts) ||
                (varies.includes(true) && !isSteady) ||
                recurs.some((calls, cell) => calls && texts[cell].length >= DISTINCTIVE));
        if (!isNoise) {
            if (varies.includes(true))
                this.unsteady.push(spot);
            if (!allSame(this.bySide(cells).flatMap(([first]) => (first === undefined ? [] : (0,equal/* canonicalText */.A4)(first)))))
                this.differing.push(spot);
            return cells;
        }
        const calls = this.firstCalls(texts, recurs, spot, isId);
        const isUnexplained = !isId && varies.includes(true) && !recurs.some(Boolean) && !isClock;
        this.noise.push({
            ...spot,
            kind: "value",
            isClock,
            isUnexplained,
            counts: isUnexplained && sides.some(isCounting),
        });
        const type = (0,json_value/* typeOf */.QP)(cells.find((each) => each !== undefined));
        const isByType = this.known.coinciding.has(spot.name);
        if (!isByType && !allSame(calls.filter((_, side) => sides[side]?.length)))
            this.differing.push(spot);
        return cells.map((each, cell) => each === undefined
            ? each
            : `<${type}${isByType ? "" : ` from call ${calls[this.sideOf[cell]]}`}>`);
    }
    /** For each side, the call that first gave its value: one that fits all sides, if there is one. */
    firstCalls(texts, recurs, spot, isId) {
        const { call, operation } = spot;
        const sides = this.bySide(texts.map((text, cell) => (text === undefined ? undefined : [...(recurs[cell] ?? [call])])));
        let options = sides.map(([first = [], ...others]) => first.filter((at) => others.every((each) => each.includes(at))));
        if (!isId && options.some((each, side) => each.length === 0 && sides[side]?.length))
            this.known.coinciding.add(spot.name);
        // Each table counts its own rows, so a new item may get the number that a user has.
        if (isId &&
            operation.startsWith("POST ") &&
            /^(id|location)$/i.test(spot.name) &&
            options.some(([at = call]) => at === call))
            options = options.map((each) => each.filter((at) => this.asked[at]?.operation === operation));
        options = options.map((each) => (each.length > 0 ? each : [call]));
        const shared = options[0]?.find((at) => options.every((each) => each.includes(at)));
        const calls = options.map(([first]) => shared ?? first);
        for (const [cell, text] of texts.entries())
            if (text !== undefined && calls[this.sideOf[cell]] === call)
                this.origins[cell]?.set(text, (recurs[cell] ?? new Set()).add(call));
        return calls;
    }
}
/** Within a day, since the text may leave out its zone. */
function isNow(text) {
    const times = [Date.parse(text), Number(text), 1000 * Number(text)];
    return times.some((time) => Math.abs(time - Date.now()) < DAY_MS);
}
function isCounting(texts) {
    const steps = texts.slice(1).map((text, at) => Number(text) - Number(texts[at]));
    return steps.length >= 3 && allSame(steps) && Number.isSafeInteger(steps[0]) && steps[0] !== 0;
}

;// CONCATENATED MODULE: ./core/execute/sides/service/comparer.ts
/**
 * Decides how often a sequence is run, to tell a difference from noise:
 *
 * 1. Once. Services that give the same answers need no more.
 * 2. Twice, which shows the noise of IDs and of fine clocks.
 * 3. For a name that still differs, or noise that is no ID or time: in new processes, a second later,
 *    and then several times more. That shows the noise of coarse clocks and of processes, and a reset
 *    that leaves state.
 */



/** A reset that does nothing leaves both services in the same state, so some sequences run twice though they agree. */
const AUDIT = { first: 12, every: 25 };
/** A list of two comes in the same order half the time, and four runs show a counter. */
const RUNS = { least: 4, withReset: 12, withRestarts: 5, forOrder: 24 };
/** A run that ended early. What the other runs showed cannot explain that away. */
class Failed {
    transcripts;
    constructor(transcripts) {
        this.transcripts = transcripts;
    }
}
class Comparer {
    ids;
    resets;
    hasRules;
    warn;
    /** By pointer, the operations in whose answers it was noise. */
    noise = new Map();
    known = new Known();
    /** Names whose differences were found to be real, and places whose noise was found not to be left-over state. */
    steady = new Set();
    cleared = new Set();
    count = 0;
    constructor(ids, 
    /** Whether a reset makes a service as good as new, as far as is known. */
    resets, 
    /** Whether a rule may allow one difference, so that those after it matter too. */
    hasRules, warn) {
        this.ids = ids;
        this.resets = resets;
        this.hasRules = hasRules;
        this.warn = warn;
    }
    /** A transcript for each service, with labels in place of noise. */
    async compare(asked, given, isFresh) {
        const run = async (fresh, pauseAt) => {
            const transcripts = await given(fresh || !this.resets, pauseAt);
            if (transcripts.some(({ failure }) => failure))
                throw new Failed(transcripts);
            return transcripts;
        };
        try {
            const once = await run(isFresh);
            const isAudited = this.resets && (this.count++ < AUDIT.first || this.count % AUDIT.every === 0);
            const [first = [], ...others] = once.map(({ responses }) => responses);
            if (!isAudited && others.every((each) => (0,equal/* jsonEqual */.Zm)(first, each)))
                return once;
            let rounds = [once, await run(false)];
            let measured = await this.settle(asked, rounds, run);
            let doubted = this.doubtedIn(measured);
            const suspects = this.troubles(asked, rounds).filter(({ operation, pointer }) => !this.cleared.has(operation + pointer));
            while (doubted.length + suspects.length > 0) {
                rounds = (await this.examine(asked, run, rounds, doubted[0]?.call)) ?? rounds;
                measured = await this.settle(asked, rounds, run);
                for (const { operation, pointer } of suspects.splice(0))
                    this.cleared.add(operation + pointer);
                // Once one call's difference is explained, that of a later call needs a pause of its own.
                const left = this.doubtedIn(measured);
                const hasMovedOn = (left[0]?.call ?? -1) > (doubted[0]?.call ?? Infinity);
                for (const { name } of hasMovedOn ? [] : doubted)
                    if (measured.differing.some((each) => each.name === name))
                        this.steady.add(name);
                doubted = hasMovedOn ? left : [];
            }
            for (const { pointer, kind, operation } of measured.noise) {
                const key = kind === "order" ? `the order of ${pointer}` : pointer;
                this.noise.set(key, (this.noise.get(key) ?? new Set()).add(operation));
            }
            return rounds[0].map((each, side) => ({
                ...each,
                responses: measured.masked[side]?.[0],
            }));
        }
        catch (error) {
            if (error instanceof Failed)
                return error.transcripts;
            throw error;
        }
    }
    /** The differences that step 3 might explain. Once one is sure to fail the sequence, the others do not matter. */
    doubtedIn({ differing, masked }) {
        const isReal = ({ name, pointer }) => this.steady.has(name) || pointer === "/status";
        if (this.hasRules)
            return differing.filter((spot) => !isReal(spot));
        const [first = [], ...others] = masked.map(([responses = []]) => responses);
        const at = first.findIndex((response, call) => others.some((each) => !(0,equal/* jsonEqual */.Zm)(response, each[call])));
        const spots = differing.filter(({ call }) => call === at);
        return spots.some(isReal) ? [] : spots;
    }
    /** Adds rounds while an order may yet turn out to be noise. */
    async settle(asked, rounds, run) {
        for (;; rounds.push(await run(false))) {
            const measured = this.measure(asked, rounds);
            if (!measured.wantsMoreRuns || rounds.length >= RUNS.forOrder)
                return measured;
        }
    }
    measure(asked, rounds) {
        return new Measurement(asked, this.ids.map((_, side) => runsOf(rounds, side)), this.known);
    }
    /** Where a service differs from itself in a way that state from an earlier sequence could explain. */
    troubles(asked, rounds) {
        return this.ids.flatMap((id, side) => {
            const { unsteady, noise } = new Measurement(asked, [runsOf(rounds, side)], new Known());
            return [...unsteady, ...noise.filter(({ isUnexplained }) => isUnexplained)].map((spot) => ({
                ...spot,
                id,
            }));
        });
    }
    /** Learns what two quick runs did not show. If it finds that those cannot be trusted, it gives others. */
    async examine(asked, run, quick, pauseAt) {
        const slow = await run(true, pauseAt);
        // A used process that answers as a new one does saves starting another.
        const isLikeNew = this.troubles(asked, [...quick, slow]).length === 0;
        const fresh = [slow, isLikeNew ? quick[0] : await run(true, pauseAt)];
        const isAmong = (all) => (one) => all.some(({ id, call, place }) => id === one.id && call === one.call && place === one.place);
        const isInNew = isAmong(this.troubles(asked, fresh));
        const rounds = [...fresh];
        // What new processes agree on, and no run after a reset has repeated.
        let left;
        const most = this.resets ? RUNS.withReset : RUNS.withRestarts;
        while (rounds.length < (pauseAt !== undefined || left?.length ? most : RUNS.least)) {
            const round = await run(false);
            rounds.push(round);
            const troubles = this.resets ? this.troubles(asked, [...fresh, round]) : [];
            left = left?.filter(isAmong(troubles)) ?? troubles.filter((each) => !isInNew(each));
        }
        if (left?.[0]) {
            this.resets = false;
            this.warn(`--reset leaves state behind: after it, ${worded(left[0])} than when it is new. So the services are restarted for each sequence, which is slow.\n` +
                "Have the reset restore that too.");
            return fresh;
        }
        const counter = this.troubles(asked, rounds).find(({ counts }) => counts);
        if (counter) {
            throw new errors/* HarnessError */.tj(`${worded(counter)} each time, by the same step, even in a new process. So it keeps state that nothing resets.\n` +
                "Give a --reset that clears what it keeps outside its folder, such as a database.");
        }
        const seen = new Set(this.measure(asked, quick).noise.map(({ place }) => place));
        for (const { place, kind, isClock = false } of this.measure(asked, rounds).noise)
            if (kind === "value" && !seen.has(place))
                this.known.places.set(place, { isClock });
        return undefined;
    }
}
const worded = ({ id, operation, pointer }) => `${id} gives another ${pointer || "answer"} to ${operation}`;
const runsOf = (rounds, side) => rounds.map((round) => round[side].responses);

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./core/model/duration.ts + 2 modules
var duration = __webpack_require__(75700);
// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(42595);
// EXTERNAL MODULE: ./core/execute/contain/refusals.ts
var refusals = __webpack_require__(35330);
// EXTERNAL MODULE: ./core/execute/process/child.ts + 2 modules
var child = __webpack_require__(11524);
// EXTERNAL MODULE: ./core/execute/temporary/folders.ts + 1 modules
var folders = __webpack_require__(47808);
// EXTERNAL MODULE: ./core/execute/temporary/remove.ts
var remove = __webpack_require__(26466);
// EXTERNAL MODULE: ./core/execute/sides/program/booth.ts
var booth = __webpack_require__(5408);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: ./core/execute/sides/program/folder.ts
var folder = __webpack_require__(61498);
;// CONCATENATED MODULE: ./core/execute/sides/service/http.ts
/** One request to a service, and the parts of its response that carry meaning. */







/** Servers and frameworks add these by themselves. Any other header is compared, and so is one that the document declares. */
const OF_THE_SERVER = /^(date|server|via|connection|keep-alive|transfer-encoding|content-length|accept-ranges|vary|etag|last-modified|x-powered-by)$/;
/** Frameworks add these to their own pages for errors and redirects. On a success they are the service's choice. */
const OF_ITS_PAGES = /^(x-content-type-options|content-security-policy)$/;
/**
 * Each request has a connection of its own. On a shared one, a body that a server left unread would
 * become the start of the next request. No proxy is used, and no redirect followed.
 */
function send({ host, port }, request, timeoutMs, signal) {
    const { method, target: path, body } = request;
    const length = body === undefined ? {} : { "Content-Length": Buffer.byteLength(body) };
    const headers = {
        Host: `localhost:${port}`,
        Accept: "*/*",
        ...Object.fromEntries(request.headers),
        ...length,
    };
    return new Promise((resolve) => {
        const end = (ending) => {
            clearTimeout(timer);
            resolve(ending);
            outgoing.destroy();
        };
        const fail = (error) => end({
            cause: (0,errors/* codeOf */.$N)(error)?.startsWith("HPE_")
                ? "gave an answer that is not HTTP"
                : "closed the connection without an answer",
        });
        const timer = setTimeout(() => end({ cause: "timeout" }), timeoutMs);
        const outgoing = (0,external_node_http_.request)({ host, port, method, path, headers, signal, agent: false, maxHeaderSize: 2 ** 20 }, (head) => {
            const chunks = [];
            let size = 0;
            head.on("data", (chunk) => {
                chunks.push(chunk);
                size += chunk.length;
                if (size > folder/* MAX_OUTPUT_BYTES */.$q)
                    end({ cause: `answered with more than ${folder/* MAX_OUTPUT_BYTES */.$q / 2 ** 20} MiB` });
            });
            head.on("error", fail).on("end", () => end({ head, body: Buffer.concat(chunks) }));
        });
        outgoing.on("error", fail).end(body);
    });
}
/** Each process has another port, so that is taken out. */
function responseOf({ head, body }, port, { method, headers: declared }) {
    const isSuccess = (head.statusCode ?? 0) < 300;
    const own = new RegExp(String.raw `(localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):${port}\b`, "g");
    const portable = (text) => text.replace(own, "localhost");
    const contentType = head.headers["content-type"] ?? "";
    const headers = Object.entries(head.headers).flatMap(([name, value = ""]) => {
        const isAdded = OF_THE_SERVER.test(name) || (!isSuccess && OF_ITS_PAGES.test(name));
        if (isAdded && !declared?.has(name))
            return [];
        if (typeof value !== "string")
            return [[name, value.map(cookieOf).toSorted()]];
        if (name === "content-type")
            return body.length > 0 || (method === "HEAD" && isSuccess)
                ? [[name, value.replace(/;.*/s, "").trim().toLowerCase()]]
                : [];
        if (name === "location")
            return [[name, portable(value).replace(/^http:\/\/localhost(?=\/)/, "")]];
        // These lists mean the same in any order.
        const isSet = /^(allow|cache-control|access-control-\w+-(methods|headers))$/.test(name);
        return [
            [
                name,
                isSet
                    ? value
                        .split(/\s*,\s*/)
                        .sort()
                        .join(", ")
                    : portable(value),
            ],
        ];
    });
    const sorted = new json_value/* JsonObject */.Y5(headers.sort(([a], [b]) => (a < b ? -1 : 1)));
    return (0,json_value/* toJson */.aB)({ status: head.statusCode, ...contentOf(body, contentType, portable), headers: sorted });
}
function contentOf(body, contentType, portable) {
    if (body.length === 0)
        return {};
    const text = textIn(body, /charset="?([\w-]+)/i.exec(contentType)?.[1]);
    if (text === undefined)
        return { sha256: (0,external_node_crypto_.createHash)("sha256").update(body).digest("hex") };
    const json = isJsonType(contentType) ? (0,samples_forms/* jsonIn */.Yf)(portable(text)) : undefined;
    return json === undefined ? { text: portable(text) } : { body: json };
}
/** Its attributes mean the same in any order and case. */
function cookieOf(header) {
    const [pair, ...attributes] = header.split(/\s*;\s*/);
    return [
        pair,
        ...attributes.map((each) => each.replace(/^[^=]*/, (name) => name.toLowerCase())).sort(),
    ].join("; ");
}
function textIn(body, charset = "utf-8") {
    try {
        return new TextDecoder(charset, { fatal: true, ignoreBOM: true }).decode(body);
    }
    catch {
        return undefined;
    }
}

// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: ./core/execute/process/process-tree.ts
var process_tree = __webpack_require__(94516);
;// CONCATENATED MODULE: ./core/execute/sides/service/port.ts
/** Loopback ports: finding a free one, and seeing whose it has become. */



/** A port is free again until its service has started, so the system could give it out twice. */
const reserved = new Set();
/** Call `release` once its service has ended. */
async function reservePort() {
    const server = (0,external_node_net_.createServer)();
    await new Promise((resolve, reject) => server.on("error", reject).listen(0, "127.0.0.1", resolve));
    const { port } = server.address();
    await new Promise((resolve) => server.close(resolve));
    if (reserved.has(port))
        return reservePort();
    reserved.add(port);
    return { port, release: () => reserved.delete(port) };
}
/** The address at which something listens. "localhost" means either, by the system and the language. Nothing is sent. */
async function listeningAt(port) {
    for (const host of ["127.0.0.1", "::1"]) {
        const socket = (0,external_node_net_.connect)(port, host);
        const isOpen = await new Promise((resolve) => {
            socket.on("connect", () => resolve(true)).on("error", () => resolve(false));
        });
        socket.destroy();
        if (isOpen)
            return host;
    }
    return undefined;
}
/** Whether a process that is not `root` or below it listens on the port. Only Linux tells. */
function isHeldByAnother(port, root) {
    const listeners = ["tcp", "tcp6"].flatMap((table) => attempt(() => listenersIn(`/proc/net/${table}`, port)) ?? []);
    if (listeners.length === 0)
        return false;
    const own = [root, ...(0,process_tree/* descendantsOf */.gO)(root)].flatMap((id) => (attempt(() => (0,external_node_fs_.readdirSync)(`/proc/${id}/fd`)) ?? []).map((name) => attempt(() => (0,external_node_fs_.readlinkSync)(`/proc/${id}/fd/${name}`))));
    return listeners.some((inode) => !own.includes(`socket:[${inode}]`));
}
/** Their inodes. Listeners come first, and may be followed by thousands of closed connections. */
function listenersIn(table, port) {
    const [descriptor, buffer] = [(0,external_node_fs_.openSync)(table, "r"), Buffer.alloc(4096)];
    let text = "";
    try {
        for (let size = 1; size > 0 && !/^ *\d+: \S+ \S+ 0[^A] /m.test(text); text += buffer.toString("latin1", 0, size))
            size = (0,external_node_fs_.readSync)(descriptor, buffer);
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
    const rows = text.split("\n").map((row) => row.trim().split(/ +/));
    return rows.flatMap(([, local = "", , state, , , , , , inode = ""]) => state === "0A" && Number.parseInt(local.slice(-4), 16) === port ? inode : []);
}
/** Processes end, and close their files, while they are looked at. */
function attempt(read) {
    try {
        return read();
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./core/execute/sides/service/instance.ts
/** One process of a service, from its start to its end. */














/** Any answer will do, and this asks for no work. */
const PROBE = { method: "OPTIONS", target: "/", headers: [] };
const POLL_MS = 15;
const PORT_TRIES = 3;
const DYING_MS = 2000;
const LARGEST_COPY = 64 * 2 ** 20;
class Instance {
    service;
    port;
    /** What it was refused as it started. */
    refusedAtStart = [];
    ending;
    host = "";
    child;
    home;
    static async start(service, signal) {
        for (let tries = 1;; tries++) {
            const { port, release } = await reservePort();
            const instance = new Instance(service, port);
            void instance.child.ended.then(release);
            const failure = await instance.waitForAnswer(signal);
            const refused = instance.takeRefusals();
            if (!failure)
                return Object.assign(instance, { refusedAtStart: refused });
            await instance.end();
            if (signal.aborted)
                throw new errors/* Stopped */.C9();
            const { output } = instance;
            const wasTaken = failure.wasTaken || /EADDRINUSE|already in use/i.test(output);
            if (wasTaken && tries < PORT_TRIES)
                continue;
            const listens = refused.find((each) => each.startsWith("listen "));
            let fix = refused.length > 0 ? (0,refusals/* adviceOnRefusals */.d)(refused) : failure.fix;
            if (listens || wasTaken)
                fix = `${listens ? `It tried to ${listens.replace(" ", " on ")}. ` : ""}${OWN_PORT}`;
            throw new errors/* HarnessError */.tj(`${service.id} ${failure.what}.\n${quoteOutput(output)}${fix}`);
        }
    }
    constructor(service, port) {
        this.service = service;
        this.port = port;
        const { root, layer, allowed } = service;
        let [cwd, temporary] = ["", ""];
        try {
            this.home = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(service.scratch, "service-"));
            [cwd, temporary] = [(0,external_node_path_.join)(this.home, "folder"), (0,external_node_path_.join)(this.home, "tmp")];
            for (const each of [cwd, temporary])
                (0,external_node_fs_.mkdirSync)(each);
            if (root !== undefined)
                furnish(cwd, root, allowed.writes);
        }
        catch (error) {
            throw (0,folders/* unusableTemporaryFolder */.p)(error);
        }
        const writes = [...allowed.writes, temporary];
        const prefix = layer?.prefix({
            ...allowed,
            programs: true,
            writes,
            scratch: cwd,
            journal: (0,external_node_path_.join)(this.home, "journal"),
            port,
        });
        const command = [
            ...(prefix ?? []),
            ...service.command.map((word) => word.replaceAll("{port}", `${port}`)),
        ];
        // Python would order its sets anew in each process, and hold back its last output.
        const env = {
            PYTHONHASHSEED: "0",
            ...(0,booth/* variablesFor */.j$)(service.env, cwd, temporary),
            PORT: `${port}`,
            PYTHONUNBUFFERED: "1",
        };
        this.child = new child/* Child */.RY({ command: command, cwd, env }, (chunk) => this.child.stderr.add(chunk));
        void this.child.ended.then((ending) => Object.assign(this, { ending }));
    }
    /** The end of what it has printed, on either stream. */
    get output() {
        return this.service.hide(this.child.stderr.text.replace(/^Picked up JAVA_TOOL_OPTIONS: .*\n/m, ""));
    }
    forgetOutput() {
        this.child.stderr.clear();
    }
    /** A service that lives on, and drops only this request, has no loss. */
    async ask(request, timeoutMs, signal) {
        const answer = this.ending
            ? { cause: "" }
            : await send({ host: this.host, port: this.port }, request, timeoutMs, signal);
        if (signal.aborted)
            throw new errors/* Stopped */.C9();
        if (!("cause" in answer))
            return answer;
        if (answer.cause === "timeout")
            return {
                type: "loss",
                cause: "timeout",
                how: `gave no answer within ${(0,duration/* printDuration */.cb)(timeoutMs)}`,
                stderr: this.output,
            };
        const lives = !this.ending && "head" in (await send({ host: this.host, port: this.port }, PROBE, DYING_MS, signal));
        const ending = lives ? undefined : await this.child.endsWithin(DYING_MS);
        if (signal.aborted)
            throw new errors/* Stopped */.C9();
        return lives
            ? answer
            : { type: "loss", cause: "exit", how: ending?.how ?? "stopped answering", stderr: this.output };
    }
    /** Those since the last time. */
    takeRefusals() {
        const { scratch, root = scratch } = this.service;
        return (0,refusals/* portable */.O)((0,booth/* takeJournal */.rl)((0,external_node_path_.join)(this.home, "journal")), [
            [this.home, ".."],
            [scratch, "../.."],
            [root, ""],
        ]);
    }
    async end() {
        // With everything allowed, it may have started what only it can end, such as a container.
        await (this.service.allowed.all ? this.child.stop() : this.child.kill());
        (0,remove/* removeTree */.d)(this.home);
    }
    async waitForAnswer(signal) {
        const { startupTimeoutMs, allowed } = this.service;
        const deadline = performance.now() + startupTimeoutMs;
        for (; !this.ending && !signal.aborted && performance.now() < deadline; await (0,promises_.setTimeout)(POLL_MS)) {
            this.host = (await listeningAt(this.port)) ?? "";
            if (!this.host)
                continue;
            // A container's port is held by its daemon.
            if (!allowed.all && isHeldByAnother(this.port, this.child.pid ?? 0))
                return {
                    what: "was not asked anything, since another process held its port",
                    fix: "",
                    wasTaken: true,
                };
            const answer = await send({ host: this.host, port: this.port }, PROBE, deadline - performance.now(), signal);
            if ("head" in answer && !this.ending)
                return undefined;
        }
        if (this.ending) {
            const what = this.ending.started ? `${this.ending.how} before it answered` : this.ending.how;
            return { what, fix: "Run the command yourself, and mend it. The service must stay in the foreground." };
        }
        const what = `gave no answer within ${(0,duration/* printDuration */.cb)(startupTimeoutMs)}`;
        return this.host
            ? { what: `took a connection, but ${what}`, fix: "It must speak plain HTTP, with no TLS." }
            : {
                what: `did not listen on port ${this.port}, and ${what}`,
                fix: `${OWN_PORT} If it is only slow to start, raise --timeout.`,
            };
    }
}
const OWN_PORT = "Have it listen on the port that it is given: put {port} in its command, or read the variable PORT.";
function quoteOutput(output) {
    return output ? `Its output ended with:\n${output.replace(/^/gm, "    ")}\n` : "";
}
/**
 * Makes the folder look like the project's. Files at the top, where a service keeps its database, are copies,
 * so each process starts from the same ones. Scripts are links, since their imports start from where they are.
 */
function furnish(folder, root, writable) {
    for (const name of (0,external_node_fs_.readdirSync)(root)) {
        const [from, to] = [(0,external_node_path_.join)(root, name), (0,external_node_path_.join)(folder, name)];
        try {
            const stats = (0,external_node_fs_.statSync)(from);
            const isData = !program_command/* SCRIPT */.Mm.test(name) && stats.size <= LARGEST_COPY && !writable.includes(from);
            // Windows lets anyone link a folder, but not a file.
            if (stats.isFile() && (isData || platform/* IS_WINDOWS */.H))
                (0,external_node_fs_.copyFileSync)(from, to, external_node_fs_.constants.COPYFILE_FICLONE);
            else
                (0,external_node_fs_.symlinkSync)(from, to, "junction");
        }
        catch (error) {
            // The service could not have read it either.
            if (!/^(ENOENT|EACCES|ELOOP|EBUSY)$/.test((0,errors/* codeOf */.$N)(error) ?? ""))
                throw error;
        }
    }
}

// EXTERNAL MODULE: ./core/model/observation.ts
var observation = __webpack_require__(74748);
// EXTERNAL MODULE: ./core/model/result.ts
var result = __webpack_require__(60237);
// EXTERNAL MODULE: ./core/secrets/rewrite.ts
var rewrite = __webpack_require__(48078);
// EXTERNAL MODULE: ./core/model/shell.ts
var shell = __webpack_require__(41376);
;// CONCATENATED MODULE: ./core/execute/sides/service/curl.ts
/** A sequence of requests as commands for a POSIX shell, one to a line. */






/** Holds the place of an earlier result while a request is put together. No escaping changes it. */
const HOLE = /("?)POLYFORMRESULT(\d+)X\1/g;
/**
 * `runs` are the responses of a few runs. An earlier result is written out if it was the same in all,
 * and is otherwise taken from that response with jq. `headers` are as the user wrote them, with their variables.
 */
function curlCommands(calls, endpoints, headers, runs) {
    const holes = [];
    const requests = calls.map(({ method, args }) => {
        const filled = (0,sequence/* withReferences */.nW)(args, ({ call, pointer = "" }) => {
            const found = runs
                .map((responses) => follow(responses[call] ?? sequence/* SKIPPED */.$O, pointer))
                .filter((each) => each !== undefined);
            const [path = [], value] = found[0] ?? [];
            if (value === undefined || path[0] !== "body" || found.every(([, other]) => (0,equal/* jsonEqual */.Zm)(value, other)))
                return value;
            return `POLYFORMRESULT${holes.push({ call, path }) - 1}X`;
        });
        return filled && requestOf(endpoints.get(method), filled);
    });
    const filledIn = (number, isJson) => {
        const { call, path } = holes[Number(number)];
        const filter = path
            .slice(1)
            .map((step) => (/^[a-z_]\w*$/i.test(`${step}`) ? `.${step}` : `[${JSON.stringify(step)}]`));
        return `$(jq ${isJson ? "-c" : "-r"} ${quoted(filter.join("").replace(/^\.?/, "."))} <<<"$r${call}")`;
    };
    const word = (text, isJson = false) => text
        .split(HOLE)
        .map((piece, at) => at % 3 === 2 ? `"${filledIn(piece, isJson)}"` : at % 3 === 0 && piece ? quoted(piece) : "")
        .join("") || "''";
    const hasCookies = runs.flat().some((response) => (0,json_pointer/* valueAt */.fK)(response, ["headers", "set-cookie"]));
    const commandOf = ({ method, target, headers: own, withheld = [], body }) => [
        ...(method === "HEAD"
            ? ["-I"]
            : method === (body === undefined ? "GET" : "POST")
                ? []
                : [`-X ${method}`]),
        `"localhost:$PORT${target.replaceAll("$", "\\$").replace(HOLE, (_, __, number) => filledIn(number, false))}"`,
        ...own.map(([name, value]) => `-H ${word(`${name}: ${value}`)}`),
        ...headers
            .filter((header) => !withheld.includes(header.replace(/:.*/s, "").toLowerCase()))
            .map((header) => `-H "${header.replace(/\$\$|\$(?![{A-Za-z_])|["\\`]/g, (mark) => `\\${mark[0]}`)}"`),
        ...(hasCookies && !withheld.includes("cookie") ? ["-b cookies.txt -c cookies.txt"] : []),
        ...(body === undefined
            ? []
            : [
                `--data-raw ${word(body, own.some(([name, type]) => name === "Content-Type" && isJsonType(type)))}`,
            ]),
    ].join(" ");
    return requests
        .map((request, at) => {
        if (!request)
            return `# ${calls[at]?.method} is not sent, for want of an earlier result`;
        return holes.some(({ call }) => call === at)
            ? `r${at}=$(curl -s ${commandOf(request)})`
            : `curl -i ${commandOf(request)}`;
    })
        .join("\n");
}
const quoted = (text) => (0,shell/* shellWord */.r)(text, false);

// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(96409);
;// CONCATENATED MODULE: ./core/execute/sides/service/lane.ts
/** One job's processes, one of each service, and a run of a sequence on them all. */









/** Longer than any clock of whole seconds stands still. */
const PAUSE_MS = 1050;
/** A log's name is new at each start, and so would the warning be. */
const warnedOf = new WeakSet();
class Lane {
    setup;
    /** By service. One is `isUsed` once it has had a sequence. */
    running = [];
    /** The one input that its processes have had since they started, if there was only one. */
    only;
    constructor(setup) {
        this.setup = setup;
    }
    /** Starts them, so that what is wrong with one shows at once. */
    async open(limits) {
        await this.onEach((at) => this.prepare(at, true, limits));
    }
    /** `isFresh` asks for processes that have had no sequence. With `pauseAt`, a second passes before that call. */
    run(calls, limits, isFresh, pauseAt) {
        return this.onEach(async (at) => {
            const instance = await this.prepare(at, isFresh, limits);
            this.running[at] = { instance, isUsed: true };
            return this.play(instance, calls, limits, pauseAt);
        });
    }
    async close() {
        await Promise.all(this.running.splice(0).map((each) => each?.instance.end()));
    }
    /** Waits for all even if one fails, so that no process is still starting when the lane is closed. */
    async onEach(work) {
        const all = [];
        for (const at of this.setup.services.keys()) {
            if (this.setup.mayShareState)
                await all.at(-1);
            all.push(work(at));
        }
        await Promise.allSettled(all);
        return Promise.all(all);
    }
    async prepare(at, isFresh, limits) {
        const { services, reset, warn } = this.setup;
        const service = services[at];
        const old = this.running[at];
        if (old && !old.instance.ending && !(old.isUsed && isFresh)) {
            if ((await this.reset(old.instance, limits)) === undefined)
                return old.instance;
        }
        this.running[at] = undefined;
        await old?.instance.end();
        const instance = await Instance.start(service, limits.signal);
        this.running[at] = { instance, isUsed: false };
        if (instance.refusedAtStart.length > 0 && !warnedOf.has(service)) {
            warnedOf.add(service);
            warn(`${service.id} went on starting after ${(0,refusals/* adviceOnRefusals */.d)(instance.refusedAtStart)}`);
        }
        const trouble = await this.reset(instance, limits);
        if (trouble === undefined)
            return instance;
        const refused = instance.takeRefusals();
        throw new errors/* HarnessError */.tj(`${service.id} cannot be reset: to ${reset?.method} ${reset?.target}, it ${trouble}\n${quoteOutput(instance.output)}` +
            (refused.length > 0
                ? (0,refusals/* adviceOnRefusals */.d)(refused)
                : "Correct --reset, or give what it needs with --header. Without --reset, the service is restarted for each sequence."));
    }
    /** What went wrong, if anything. */
    async reset(instance, { signal }) {
        const { reset, headers, services } = this.setup;
        const { startupTimeoutMs, hide } = services[0];
        if (!reset)
            return undefined;
        instance.forgetOutput();
        const answer = await instance.ask({ ...reset, headers }, startupTimeoutMs, signal);
        if (!("head" in answer))
            return `${"how" in answer ? answer.how : answer.cause}.`;
        const { statusCode = 0 } = answer.head;
        return statusCode < 300
            ? undefined
            : `answered ${statusCode}: ${(0,wording/* clip */.$Q)(hide(answer.body.toString()).replace(/\s+/g, " "))}`;
    }
    async play(instance, calls, { timeoutMs, signal }, pauseAt) {
        const responses = [];
        const cookies = new Map();
        let [failure, answeredAt] = [undefined, 0];
        for (const [at, { method, args }] of calls.entries()) {
            const endpoint = this.setup.endpoints.get(method);
            const filled = (0,sequence/* withReferences */.nW)(args, ({ call, pointer = "" }) => follow(responses[call] ?? sequence/* SKIPPED */.$O, pointer)?.[1]);
            const request = filled && requestOf(endpoint, filled);
            if (!request) {
                responses.push(sequence/* SKIPPED */.$O);
                continue;
            }
            if (at === pauseAt)
                await (0,promises_.setTimeout)(PAUSE_MS);
            // Two requests in one millisecond would get one time from some services, and two from others.
            while (Date.now() === answeredAt)
                await (0,promises_.setTimeout)(1);
            const answer = await instance.ask(withHeaders(request, this.setup.headers, cookies), timeoutMs, signal);
            answeredAt = Date.now();
            if (!("head" in answer)) {
                failure = "how" in answer ? answer : { ...answer, output: instance.output };
                break;
            }
            keepCookies(answer, cookies);
            responses.push(responseOf(answer, instance.port, endpoint));
        }
        return { responses, failure, refused: instance.takeRefusals() };
    }
}
function keepCookies({ head }, cookies) {
    for (const header of head.headers["set-cookie"] ?? []) {
        const [pair = ""] = header.split(";");
        const [name = "", value] = pair.split("=");
        if (value && !/;\s*max-age=(0|-)/i.test(header))
            cookies.set(name, pair);
        else
            cookies.delete(name);
    }
}
/** The cookies of the request, of `--header` and of the service itself share one header. */
function withHeaders(request, fixed, cookies) {
    const usual = [...fixed, ...Array.from(cookies.values(), (pair) => ["Cookie", pair])];
    const all = [
        ...request.headers,
        ...usual.filter(([name]) => !request.withheld?.includes(name.toLowerCase())),
    ];
    const isCookie = ([name]) => /^cookie$/i.test(name);
    const cookie = all
        .filter(isCookie)
        .map(([, value]) => value)
        .join("; ");
    return {
        ...request,
        headers: [...all.filter((each) => !isCookie(each)), ...(cookie ? [["Cookie", cookie]] : [])],
    };
}

;// CONCATENATED MODULE: ./core/execute/sides/service/services.ts
/**
 * All the services of a comparison, as one side with an outcome for each. They cannot be sides of their own,
 * since what is noise in one service must be left out of the others' answers too.
 */










class Services {
    parts;
    name = "services";
    batches = false;
    idle;
    waiting = [];
    constructor(parts) {
        this.parts = parts;
        this.idle = Array.from({ length: parts.mayShareState ? 1 : parts.jobs }, () => new Lane(parts));
    }
    open() {
        return this.withLane((lane) => lane.open(this.parts));
    }
    async run(inputs, options) {
        const { timeoutMs = this.parts.timeoutMs, signal = this.parts.signal, fresh = false } = options;
        const executions = [];
        try {
            for (const { input, text } of inputs) {
                if (signal.aborted || executions.at(-1)?.loss)
                    break;
                const calls = (0,sequence/* sequenceOf */.nD)(input)?.calls ?? [];
                const transcripts = await this.withLane(async (lane) => {
                    const run = (isFresh, pauseAt) => {
                        lane.only = isFresh || lane.only === text ? text : undefined;
                        return lane.run(calls, { timeoutMs, signal }, isFresh, pauseAt);
                    };
                    const all = await this.parts.comparer.compare(calls.map(this.askedIn), run, fresh && lane.only !== text);
                    // They stay in step, so that what a reset leaves behind is the same in each.
                    if (all.some(lossOf))
                        await lane.close();
                    return all;
                });
                executions.push(this.observe(input, calls, transcripts));
            }
        }
        catch (error) {
            if (!(error instanceof errors/* Stopped */.C9))
                throw error;
        }
        return executions;
    }
    async sourceOf({ input }) {
        const { endpoints, shownHeaders, comparer, services } = this.parts;
        const calls = (0,sequence/* sequenceOf */.nD)(input)?.calls ?? [];
        const runs = await this.withLane(async (lane) => {
            lane.only = undefined;
            const first = await lane.run(calls, this.parts, !comparer.resets);
            const second = first.some(lossOf) ? [] : await lane.run(calls, this.parts, !comparer.resets);
            if ([...first, ...second].some(lossOf))
                await lane.close();
            return [...first, ...second].map(({ responses }) => responses);
        });
        return services[0].hide(curlCommands(calls, endpoints, shownHeaders, runs));
    }
    /** Each lane is taken in its turn, so one that is at work is ended too. */
    async close() {
        const lanes = await Promise.all(Array.from({ length: this.parts.mayShareState ? 1 : this.parts.jobs }, () => this.take()));
        await Promise.all(lanes.map((lane) => lane.close()));
        for (const lane of lanes)
            this.giveBack(lane);
    }
    take() {
        return this.idle.pop() ?? new Promise((resolve) => this.waiting.push(resolve));
    }
    giveBack(lane) {
        const next = this.waiting.shift();
        if (next)
            next(lane);
        else
            this.idle.push(lane);
    }
    async withLane(work) {
        const lane = await this.take();
        try {
            return await work(lane);
        }
        catch (error) {
            // A request may still be at work in one of them.
            await lane.close();
            throw error;
        }
        finally {
            this.giveBack(lane);
        }
    }
    askedIn = ({ method, args }) => {
        const { parameters } = this.parts.endpoints.get(method);
        const isId = (step) => namesId(`${step}`) || parameters.some(({ key, in: where }) => key === step && where === "path");
        const literals = [...scalarsIn((0,sequence/* withReferences */.nW)(args, () => []))];
        return {
            operation: method,
            guesses: literals.flatMap(([path, value]) => (path.some(isId) ? textOf(value) : [])),
        };
    };
    /** Its refusal says nothing of whether the given credentials work. */
    isUnauthorized({ method, args }) {
        const { parameters } = this.parts.endpoints.get(method);
        return parameters.some(({ key, isCredential }) => isCredential && args.get(key) !== undefined);
    }
    observe(input, calls, given) {
        const { services, successes } = this.parts;
        const { hide } = services[0];
        const transcripts = given.map((each) => ({
            ...each,
            responses: (0,rewrite/* rewrite */.v)(each.responses, { text: hide }),
        }));
        for (const { responses, refused } of transcripts)
            if (refused.length === 0)
                for (const [at, response] of responses.entries())
                    if (!this.isUnauthorized(calls[at]))
                        successes.note(calls[at].method, statusOf(response), response);
        const outcomes = transcripts.map((transcript, at) => {
            const effects = transcript.refused.length > 0 ? new json_value/* JsonObject */.Y5([["refused", transcript.refused]]) : undefined;
            return {
                implementation: services[at].id,
                result: (0,result/* withEffects */.NE)(resultOf(calls, transcript), effects),
            };
        });
        return { input, outcomes, loss: transcripts.map(lossOf).find((loss) => loss) };
    }
}
const lossOf = ({ failure }) => failure && "how" in failure ? failure : undefined;
function resultOf(calls, { responses, failure }) {
    if (!failure)
        return { ok: (0,sequence/* sequenceResult */.Tj)(calls, responses) };
    const where = `at ${calls[responses.length]?.method}`;
    return "how" in failure
        ? (0,result/* withDetail */._2)((0,observation/* fatalResult */.A)(failure), where)
        : (0,result/* withDetail */._2)({ crash: `the service ${failure.cause}` }, `${where}\n${failure.output}`);
}

;// CONCATENATED MODULE: ./core/execute/sides/service/successes.ts




/** Fewer tries may all have been requests that were meant to fail. */
const ENOUGH_TRIES = 10;
const MOST_LISTED = 12;
const CHECK_PATHS = "Check that the services have these paths, with the prefix that the document's servers give, and that what they name exists.";
const isFailing = ({ hasWorked, tries, refusals }) => !hasWorked && (tries >= ENOUGH_TRIES || refusals.has(401) || refusals.has(403));
function successes_listed(items, separator) {
    const more = items.length - MOST_LISTED;
    return [...items.slice(0, MOST_LISTED), ...(more > 0 ? [`and ${more} more`] : [])].join(separator);
}
class Successes {
    counts;
    /** The one response so far, as from a page that stands in for every path. Null once there have been two. */
    only;
    constructor(endpoints) {
        this.counts = new Map(Array.from(endpoints, (endpoint) => [
            endpoint.name,
            { endpoint, hasWorked: false, tries: 0, refusals: new Map() },
        ]));
    }
    note(operation, status, response) {
        const count = this.counts.get(operation);
        if (status === 0)
            return;
        count.tries++;
        this.only = this.only === undefined || (0,equal/* jsonEqual */.Zm)(this.only, response) ? response : null;
        count.hasWorked ||= status < (count.endpoint.redirects ? 400 : 300);
        const refusal = count.refusals.get(status) ?? { times: 0, response };
        count.refusals.set(status, { ...refusal, times: refusal.times + 1 });
    }
    /** Whether every request so far was refused for its credentials. */
    get isLockedOut() {
        const statuses = [...this.counts.values()].flatMap(({ refusals }) => [...refusals.keys()]);
        return statuses.length > 0 && statuses.every((status) => status === 401);
    }
    /** A health check that works is no reason to pass, so half of the operations must. */
    whyEmpty() {
        const own = [...this.counts.values()].filter(({ endpoint }) => !endpoint.isForeign);
        const working = own.filter(({ hasWorked }) => hasWorked);
        const failing = own.filter((count) => (working.length > 0 ? isFailing(count) : count.tries > 0));
        if (working.length > 1 && this.only)
            return `every request got the same answer, ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(this.only))}.\n${CHECK_PATHS}`;
        if (failing.length < working.length)
            return undefined;
        return `${working.length > 0 ? `only ${working.length} of ${own.length} operations` : "no request"} ever succeeded.\n${explained(failing)}`;
    }
    shortfalls() {
        const all = [...this.counts.values()];
        const failing = all.filter(isFailing);
        const untried = all
            .filter((count) => !count.hasWorked && !isFailing(count))
            .map(({ endpoint }) => endpoint.name);
        return [
            ...(failing.length > 0
                ? [
                    `only the refusals of these operations were compared, since they never succeeded.\n${explained(failing)}`,
                ]
                : []),
            ...(untried.length > 0
                ? [
                    `these operations were tried too seldom to succeed: ${successes_listed(untried, ", ")}.\nGive the run more --time.`,
                ]
                : []),
        ];
    }
}
function explained(failing) {
    const usual = failing.map(({ endpoint, refusals }) => {
        const [status, { response }] = [...refusals].reduce((a, b) => (b[1].times > a[1].times ? b : a));
        const said = (0,json_pointer/* valueAt */.fK)(response, ["body"]) ??
            (0,json_pointer/* valueAt */.fK)(response, ["text"]) ??
            (0,json_pointer/* valueAt */.fK)(response, ["headers", "location"]);
        return {
            status,
            line: `    ${endpoint.name} mostly gave ${status}${said === undefined ? "" : ` ${(0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(said))}`}\n`,
        };
    });
    const has = (pattern) => usual.some(({ status }) => pattern.test(`${status}`));
    let fix = "Record a few requests that work, and give them with --samples FILE.har, or make the document's schemas stricter.";
    if (usual.every(({ status }) => status >= 500))
        fix = "Run a service yourself, and see what it lacks.";
    else if (has(/^(40[137]|3..)$/))
        fix =
            "If the services need credentials, add --header 'Authorization: Bearer $TOKEN', and set that variable.";
    else if (usual.every(({ status }) => [404, 405, 501].includes(status)))
        fix = CHECK_PATHS;
    return (successes_listed(usual.map(({ line }) => line), "").replace(/(?<!\n|^)$/, "\n") + fix);
}

;// CONCATENATED MODULE: ./core/execute/open/services.ts












/** A service that never answers must not be waited for as long as a harness that compiles. */
const STARTUP = { leastMs: 15_000, timeouts: 3 };
/** A hang of every service is a finding too: no request is too costly to answer. */
class DrawnRequests extends drawn/* DrawnInputs */.M {
    successes;
    comparer;
    hasHeaders;
    constructor(domain, successes, comparer, hasHeaders) {
        super(domain, 0);
        this.successes = successes;
        this.comparer = comparer;
        this.hasHeaders = hasHeaders;
    }
    /** A token that has expired must not make a saved finding look fixed. */
    keeps(_input, _parts, { isSingle }) {
        this.advice.whyInvalid = "every request was answered with 401, so a header's credential may be wrong";
        return !(isSingle && this.hasHeaders && this.successes.isLockedOut);
    }
    whyEmpty() {
        return this.successes.whyEmpty();
    }
    shortfalls() {
        const places = [...this.comparer.noise].map(([place, operations]) => `    ${place} of ${successes_listed([...operations].sort(), ", ")}`);
        const noise = `a service differs from itself in these places, so a value there was compared only by its type and by where it recurs:\n${places.sort().join("\n")}`;
        return [...this.successes.shortfalls(), ...(places.length > 0 ? [noise] : [])];
    }
}
async function openServices(opening) {
    const { comparison, root, revision, scratch, layer, allow, monitor, jobs } = opening;
    const { name, timeoutMs, inputs, service: { openapi, reset, headers: written = [] } = {} } = comparison;
    const { headers, shown: shownHeaders, hide } = (0,secrets_headers/* fixedHeaders */.b)(written, opening.env);
    const { domain, endpoints } = loadRequests({
        root,
        openapi,
        samples: inputs.samples,
        reset,
        fixedHeaders: shownHeaders,
        isCredential: variables/* isCredential */.uo,
    });
    const startupTimeoutMs = Math.min(opening.startupTimeoutMs, Math.max(STARTUP.leastMs, STARTUP.timeouts * timeoutMs));
    const services = [];
    for (const [id, target] of comparison.targets) {
        const command = (0,program_command/* inProject */.nO)((0,program_command/* splitCommand */.GW)(target.commandLine), root);
        services.push({
            id,
            command,
            root,
            env: opening.env,
            scratch,
            layer,
            allowed: (0,allowed/* allowedBy */.Q)(allow, root),
            startupTimeoutMs,
            hide,
        });
        opening.measurement?.noteProgram(id);
    }
    for (const service of revision ? [...services] : [])
        services.push(...(await inOldRevision(service, opening)));
    const [method = "", target = ""] = reset?.split(" ") ?? [];
    const request = reset ? { method, target, headers: [] } : undefined;
    const warn = (message) => monitor.warn(`${name}: ${message}`);
    const unsent = [...endpoints.values()].flatMap((each) => each.unsent?.length ? `${each.name} as ${each.unsent.join(" or ")}` : []);
    if (unsent.length > 0)
        warn(`these bodies are never sent: ${successes_listed(unsent, ", ")}.`);
    if (domain.warning)
        warn(domain.warning);
    const comparer = new Comparer(services.map(({ id }) => id), reset !== undefined, opening.hasRules === true, warn);
    const successes = new Successes(endpoints.values());
    const mayShareState = !layer || allow.some((word) => word !== "programs");
    const { signal } = monitor;
    const side = new Services({
        services,
        endpoints,
        reset: request,
        headers,
        shownHeaders,
        mayShareState,
        warn,
        jobs,
        comparer,
        successes,
        timeoutMs,
        signal,
    });
    await side.open();
    return new executor/* Executor */.Q(name, new DrawnRequests(domain, successes, comparer, headers.length > 0), [side]);
}
/** Of several targets, one that the revision lacks is compared without it. */
async function inOldRevision(service, { revision, comparison, root, allow, monitor }) {
    const { name, checkout } = revision;
    const { was } = comparison;
    const written = was?.type === "program" ? (0,program_command/* inProject */.nO)((0,program_command/* splitCommand */.GW)(was.commandLine), root) : service.command;
    const old = {
        ...service,
        id: `${name}/${service.id}`,
        root: checkout.root,
        env: checkout.env,
        allowed: (0,allowed/* allowedBy */.Q)(allow, root, checkout.trees),
    };
    try {
        return [{ ...old, command: (0,program_command/* inRevision */.dZ)(written, checkout, name) }];
    }
    catch (error) {
        // `npm start` names no file, and still runs those of its folder. What answers without them is not the project's.
        if (error instanceof program_command/* NotInProject */.yJ && !(await answers({ ...service, root: undefined }, monitor.signal)))
            return [{ ...old, command: checkout.commandFor(written) }];
        if (comparison.targets.size > 1 && (error instanceof errors/* UsageError */.eb || error instanceof errors/* HarnessError */.tj))
            return [];
        throw error;
    }
}
async function answers(service, signal) {
    try {
        await (await Instance.start(service, signal)).end();
        return true;
    }
    catch (error) {
        if (error instanceof errors/* HarnessError */.tj)
            return false;
        throw error;
    }
}


/***/ }),

/***/ 2184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ fixedHeaders),
/* harmony export */   s: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55139);
/** The headers that every request to a service gets. Their values come from the environment, and are never stored or shown. */


/** `$$` is a dollar sign. */
const VARIABLE = /\$(?:\$|\{(\w+)\}|([A-Za-z_]\w*))/g;
/** A credential that was written out, or that a shell put in, gets a variable: one that holds it, or else a new one. */
function withVariables(given, env) {
    const added = {};
    const headers = given.map((header) => {
        const [, name = "", head, value = ""] = /^([^:]*)(:\s*(?:[A-Z][a-z]+ )?)(.*?)\s*$/s.exec(header) ?? [];
        if (value.search(VARIABLE) >= 0 || value.length < _variables_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_LENGTH */ .tr || !(0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)(name, value))
            return header;
        const holder = Object.keys(env)
            .sort()
            .find((each) => /^[A-Za-z_]\w+$/.test(each) && env[each] === value);
        const variable = holder ?? `POLYFORM_${name.toUpperCase().replace(/\W/g, "_")}`;
        if (!holder)
            added[variable] = value;
        return `${name}${head}$${variable}`;
    });
    return { headers, added };
}
function fixedHeaders(written, given) {
    const { headers: shown, added } = withVariables(written, given);
    const env = { ...given, ...added };
    const hidden = new Map();
    const headers = shown.map((header) => {
        const [name = "", text = ""] = header.split(/:\s*(.*)/s);
        const value = text.replace(VARIABLE, (_, braced, bare) => {
            const variable = braced ?? bare;
            if (variable === undefined)
                return "$";
            const found = env[variable]?.trim();
            if (!found)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the header ${name} needs the variable ${variable}, which is not set. Set it, or write $$ for a dollar sign.`);
            if (found.length >= _variables_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_LENGTH */ .tr)
                hidden.set(found, `$${variable}`);
            return found;
        });
        if (/[^\t -~]/.test(value))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the header ${name} has a character that is not printable ASCII, such as a line end. Remove it.`);
        return [name, value.trim()];
    });
    const longestFirst = [...hidden].sort(([a], [b]) => b.length - a.length);
    return {
        headers,
        shown,
        hide: (text) => longestFirst.reduce((rest, [value, variable]) => rest.replaceAll(value, () => variable), text),
    };
}


/***/ })

};

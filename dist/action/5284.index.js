export const id = 5284;
export const ids = [5284,779];
export const modules = {

/***/ 10779:
/***/ ((__unused_webpack_module, exports) => {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
__webpack_unused_export__ = __webpack_unused_export__ = exports.U9 = void 0;
function fmtDef(validate, compare) {
    return { validate, compare };
}
exports.U9 = {
    // date: http://tools.ietf.org/html/rfc3339#section-5.6
    date: fmtDef(date, compareDate),
    // date-time: http://tools.ietf.org/html/rfc3339#section-5.6
    time: fmtDef(getTime(true), compareTime),
    "date-time": fmtDef(getDateTime(true), compareDateTime),
    "iso-time": fmtDef(getTime(), compareIsoTime),
    "iso-date-time": fmtDef(getDateTime(), compareIsoDateTime),
    // duration: https://tools.ietf.org/html/rfc3339#appendix-A
    duration: /^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,
    uri,
    "uri-reference": /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
    // uri-template: https://tools.ietf.org/html/rfc6570
    "uri-template": /^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
    // For the source: https://gist.github.com/dperini/729294
    // For test cases: https://mathiasbynens.be/demo/url-regex
    url: /^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
    email: /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,
    hostname: /^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
    // optimized https://www.safaribooksonline.com/library/view/regular-expressions-cookbook/9780596802837/ch07s16.html
    ipv4: /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,
    ipv6: /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
    regex,
    // uuid: http://tools.ietf.org/html/rfc4122
    uuid: /^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,
    // JSON-pointer: https://tools.ietf.org/html/rfc6901
    // uri fragment: https://tools.ietf.org/html/rfc3986#appendix-A
    "json-pointer": /^(?:\/(?:[^~/]|~0|~1)*)*$/,
    "json-pointer-uri-fragment": /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
    // relative JSON-pointer: http://tools.ietf.org/html/draft-luff-relative-json-pointer-00
    "relative-json-pointer": /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,
    // the following formats are used by the openapi specification: https://spec.openapis.org/oas/v3.0.0#data-types
    // byte: https://github.com/miguelmota/is-base64
    byte,
    // signed 32 bit integer
    int32: { type: "number", validate: validateInt32 },
    // signed 64 bit integer
    int64: { type: "number", validate: validateInt64 },
    // C-type float
    float: { type: "number", validate: validateNumber },
    // C-type double
    double: { type: "number", validate: validateNumber },
    // hint to the UI to hide input strings
    password: true,
    // unchecked string payload
    binary: true,
};
__webpack_unused_export__ = {
    ...exports.U9,
    date: fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d$/, compareDate),
    time: fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareTime),
    "date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareDateTime),
    "iso-time": fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoTime),
    "iso-date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoDateTime),
    // uri: https://github.com/mafintosh/is-my-json-valid/blob/master/formats.js
    uri: /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,
    "uri-reference": /^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,
    // email (sources from jsen validator):
    // http://stackoverflow.com/questions/201323/using-a-regular-expression-to-validate-an-email-address#answer-8829363
    // http://www.w3.org/TR/html5/forms.html#valid-e-mail-address (search for 'wilful violation')
    email: /^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i,
};
__webpack_unused_export__ = Object.keys(exports.U9);
function isLeapYear(year) {
    // https://tools.ietf.org/html/rfc3339#appendix-C
    return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
const DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
const DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
function date(str) {
    // full-date from http://tools.ietf.org/html/rfc3339#section-5.6
    const matches = DATE.exec(str);
    if (!matches)
        return false;
    const year = +matches[1];
    const month = +matches[2];
    const day = +matches[3];
    return (month >= 1 &&
        month <= 12 &&
        day >= 1 &&
        day <= (month === 2 && isLeapYear(year) ? 29 : DAYS[month]));
}
function compareDate(d1, d2) {
    if (!(d1 && d2))
        return undefined;
    if (d1 > d2)
        return 1;
    if (d1 < d2)
        return -1;
    return 0;
}
const TIME = /^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
function getTime(strictTimeZone) {
    return function time(str) {
        const matches = TIME.exec(str);
        if (!matches)
            return false;
        const hr = +matches[1];
        const min = +matches[2];
        const sec = +matches[3];
        const tz = matches[4];
        const tzSign = matches[5] === "-" ? -1 : 1;
        const tzH = +(matches[6] || 0);
        const tzM = +(matches[7] || 0);
        if (tzH > 23 || tzM > 59 || (strictTimeZone && !tz))
            return false;
        if (hr <= 23 && min <= 59 && sec < 60)
            return true;
        // leap second
        const utcMin = min - tzM * tzSign;
        const utcHr = hr - tzH * tzSign - (utcMin < 0 ? 1 : 0);
        return (utcHr === 23 || utcHr === -1) && (utcMin === 59 || utcMin === -1) && sec < 61;
    };
}
function compareTime(s1, s2) {
    if (!(s1 && s2))
        return undefined;
    const t1 = new Date("2020-01-01T" + s1).valueOf();
    const t2 = new Date("2020-01-01T" + s2).valueOf();
    if (!(t1 && t2))
        return undefined;
    return t1 - t2;
}
function compareIsoTime(t1, t2) {
    if (!(t1 && t2))
        return undefined;
    const a1 = TIME.exec(t1);
    const a2 = TIME.exec(t2);
    if (!(a1 && a2))
        return undefined;
    t1 = a1[1] + a1[2] + a1[3];
    t2 = a2[1] + a2[2] + a2[3];
    if (t1 > t2)
        return 1;
    if (t1 < t2)
        return -1;
    return 0;
}
const DATE_TIME_SEPARATOR = /t|\s/i;
function getDateTime(strictTimeZone) {
    const time = getTime(strictTimeZone);
    return function date_time(str) {
        // http://tools.ietf.org/html/rfc3339#section-5.6
        const dateTime = str.split(DATE_TIME_SEPARATOR);
        return dateTime.length === 2 && date(dateTime[0]) && time(dateTime[1]);
    };
}
function compareDateTime(dt1, dt2) {
    if (!(dt1 && dt2))
        return undefined;
    const d1 = new Date(dt1).valueOf();
    const d2 = new Date(dt2).valueOf();
    if (!(d1 && d2))
        return undefined;
    return d1 - d2;
}
function compareIsoDateTime(dt1, dt2) {
    if (!(dt1 && dt2))
        return undefined;
    const [d1, t1] = dt1.split(DATE_TIME_SEPARATOR);
    const [d2, t2] = dt2.split(DATE_TIME_SEPARATOR);
    const res = compareDate(d1, d2);
    if (res === undefined)
        return undefined;
    return res || compareTime(t1, t2);
}
const NOT_URI_FRAGMENT = /\/|:/;
const URI = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function uri(str) {
    // http://jmrware.com/articles/2009/uri_regexp/URI_regex.html + optional protocol + required "."
    return NOT_URI_FRAGMENT.test(str) && URI.test(str);
}
const BYTE = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;
function byte(str) {
    BYTE.lastIndex = 0;
    return BYTE.test(str);
}
const MIN_INT32 = -(2 ** 31);
const MAX_INT32 = 2 ** 31 - 1;
function validateInt32(value) {
    return Number.isInteger(value) && value <= MAX_INT32 && value >= MIN_INT32;
}
function validateInt64(value) {
    // JSON and javascript max Int is 2**53, so any int that passes isInteger is valid for Int64
    return Number.isInteger(value);
}
function validateNumber() {
    return true;
}
const Z_ANCHOR = /[^\\]\\Z/;
function regex(str) {
    if (Z_ANCHOR.test(str))
        return false;
    try {
        new RegExp(str);
        return true;
    }
    catch (e) {
        return false;
    }
}
//# sourceMappingURL=formats.js.map

/***/ }),

/***/ 22517:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ recordedDomain)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16826);
/* harmony import */ var _domain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14213);
/* harmony import */ var _drawing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70175);
/* harmony import */ var _json_schema_space_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96196);
/* harmony import */ var _samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42677);
/* harmony import */ var _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28163);
/* harmony import */ var _samples_variations_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41303);
/**
 * The domain of recorded calls. Each is an object of arguments by name, and an argument may be whatever the
 * calls or its type show that it can be. Keys that start with `$` hold the names in a recipe, which stay.
 */








/** The recipes in a value, each without its data. The position of an item counts as data. */
function* recipesIn(value) {
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .isArray */ .cy)(value))
        for (const item of value)
            yield* recipesIn(item);
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5))
        return;
    if (value.members.some(([key]) => key.startsWith("$"))) {
        const parts = value.members.filter(([key]) => key !== "then");
        const isName = (key, part) => key.startsWith("$") && !(part instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP);
        yield parts.map(([key, part]) => (isName(key, part) ? key + (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(part) : key)).join();
    }
    for (const [, part] of value.members)
        yield* recipesIn(part);
}
function recordedDomain({ calls, parameters, constants, countsBooleans }) {
    const outlines = new Map();
    for (const [name, value] of calls.flatMap(({ members }) => members)) {
        if (!outlines.has(name))
            outlines.set(name, new _samples_outline_js__WEBPACK_IMPORTED_MODULE_4__/* .Outline */ .R(false));
        outlines.get(name)?.add(value);
    }
    const recipes = new Set(calls.flatMap((call) => [...recipesIn(call)]));
    const types = new Map(parameters.flatMap(({ name, schema }) => (schema ? [[name, (0,_json_schema_space_js__WEBPACK_IMPORTED_MODULE_3__.typeSpace)(schema)]] : [])));
    const needed = parameters.flatMap(({ name, mayGo }) => !mayGo && (outlines.get(name)?.count ?? 0) === calls.length ? name : []);
    const fits = (name, value) => {
        const asTyped = (each) => types.has(name) && !types.get(name)?.objection(each);
        const isCounted = countsBooleans === true && typeof value === "boolean";
        return (outlines.get(name)?.fits(value) ||
            asTyped(value) ||
            (isCounted && asTyped(new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP(String(Number(value))))));
    };
    const contains = (input) => input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5 &&
        needed.every((name) => input.get(name) !== undefined) &&
        input.members.every(([name, value]) => fits(name, value)) &&
        [...recipesIn(input)].every((recipe) => recipes.has(recipe));
    /** The call with a new value, or none, for each parameter that has a type. */
    const typedLike = (call, drawing) => {
        const drawn = [...types].flatMap(([name, { draw }]) => {
            const value = !needed.includes(name) && drawing.random.oneIn(3) ? undefined : draw(drawing);
            if (countsBooleans && value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonNumber */ .WP && drawing.extreme && drawing.random.oneIn(3))
                return [[name, drawing.random.oneIn(2)]];
            return value === undefined ? [] : [[name, value]];
        });
        const isKept = (name) => !types.has(name) && (needed.includes(name) || !drawing.random.oneIn(4));
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5([...call.members.filter(([name]) => isKept(name)), ...drawn]);
    };
    // A rare option then comes up as often as the usual one.
    const choices = [...outlines.keys()].map((name) => {
        const values = calls.map((call) => call.get(name)).filter((value) => value !== undefined);
        return [name, (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .distinct */ .dM)(values)];
    });
    const variations = new _samples_variations_js__WEBPACK_IMPORTED_MODULE_5__/* .SampleVariations */ .$(calls, { words: (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(constants) }, contains);
    const drawOnce = (drawing) => {
        const { random, extreme } = drawing;
        // The first ten then come up as often as the ninety after them.
        const rank = Math.floor((calls.length + 1) ** random.fraction()) - 1;
        let input = calls[random.oneIn(4) ? random.below(calls.length) : rank];
        if (!input)
            return typedLike(new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5([]), drawing);
        const way = random.below(3);
        if (way === 0) {
            const mixed = new _json_value_js__WEBPACK_IMPORTED_MODULE_6__/* .JsonObject */ .Y5(choices.map(([name, values]) => [name, random.pick(values)]));
            input = (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__/* .crossed */ .G)(input, random.oneIn(4) ? random.pick(calls) : mixed, random);
        }
        if (way === 1)
            input = (0,_samples_crossing_js__WEBPACK_IMPORTED_MODULE_7__/* .crossed */ .G)(input, typedLike(input, drawing), random);
        const changes = way === 2 || random.oneIn(2) ? random.small(6) : 0;
        return variations.of(input, String(random.fraction()), { changes, extreme });
    };
    const known = (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .constantsOf */ .Lg)(constants);
    const [fallback = drawOnce(new _drawing_js__WEBPACK_IMPORTED_MODULE_2__/* .Drawing */ .H(0n, 0, 0, known))] = calls;
    return {
        samples: calls,
        contains,
        drawsInside: calls.length > 0,
        draw: (0,_domain_js__WEBPACK_IMPORTED_MODULE_1__/* .drawnInside */ .TC)(calls, drawOnce, contains, known, [fallback]),
    };
}


/***/ }),

/***/ 28186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recordedInputs: () => (/* binding */ recordedInputs)
/* harmony export */ });
/* harmony import */ var _domain_recorded_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22517);
/* harmony import */ var _domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76929);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40415);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16826);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49479);
/* harmony import */ var _protocol_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96409);
/* harmony import */ var _sides_function_inspect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18971);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5604);
/** The inputs of a comparison whose samples are calls that the project's tests made. */









function recordedInputs(parts, lead) {
    const { comparison, root, callees, given } = parts;
    if (!lead)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb("recorded calls are for functions, and every target is a program.");
    const inputs = given === undefined ? (0,_domain_samples_read_js__WEBPACK_IMPORTED_MODULE_1__/* .readSamples */ .a)(root, comparison.inputs.samples ?? [], undefined).inputs : [given];
    const calls = inputs.map((input) => {
        if (input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_8__/* .JsonObject */ .Y5)
            return input;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${(0,_protocol_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .clip */ .$Q)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_3__/* .printJson */ .Q2)(input))} is no recorded call.\nWrite it as an object with each argument under its parameter's name.`);
    });
    const parameters = lead.parameters ?? [];
    if (calls.length === 0 &&
        (!lead.parameters || parameters.some(({ required, problem }) => required && problem)))
        throw (0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .untyped */ .yz)(comparison.name, lead);
    const constants = callees.flatMap((callee) => callee.constants);
    const domain = (0,_domain_recorded_js__WEBPACK_IMPORTED_MODULE_0__/* .recordedDomain */ .b)({
        calls,
        parameters: parameters.map((parameter) => ({
            name: parameter.name,
            mayGo: parameter.isNowOptional || (0,_sides_function_inspect_js__WEBPACK_IMPORTED_MODULE_6__/* .isOptional */ .dK)(parameter) || (!parameter.required && calls.length === 0),
            schema: parameter.problem ? undefined : (0,_typed_js__WEBPACK_IMPORTED_MODULE_7__/* .schemaOf */ .pP)(lead, [parameter], "whole"),
        })),
        constants,
        countsBooleans: [...comparison.targets.values()].every((target) => target.type === "function" && (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .hostOf */ .w4)(target).strict?.includes("number_types")),
    });
    return { domain, convention: "parts", lead };
}


/***/ })

};

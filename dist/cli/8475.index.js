export const id = 8475;
export const ids = [8475,779];
export const modules = {

/***/ 779:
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

/***/ 1065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  classInputs: () => (/* binding */ classInputs)
});

// EXTERNAL MODULE: ./core/domain/random.ts
var random = __webpack_require__(3190);
// EXTERNAL MODULE: ./core/domain/samples/read.ts
var read = __webpack_require__(6929);
// EXTERNAL MODULE: ./core/domain/sequences/sequences.ts + 3 modules
var sequences = __webpack_require__(1266);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(6826);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(2289);
// EXTERNAL MODULE: ./core/execute/sides/function/arguments.ts
var function_arguments = __webpack_require__(8632);
// EXTERNAL MODULE: ./core/execute/inputs/declared.ts
var declared = __webpack_require__(6384);
// EXTERNAL MODULE: ./core/execute/inputs/drawn.ts + 1 modules
var drawn = __webpack_require__(6857);
// EXTERNAL MODULE: ./core/execute/inputs/typed.ts
var typed = __webpack_require__(5604);
// EXTERNAL MODULE: ./core/execute/inputs/classes/members.ts
var classes_members = __webpack_require__(8308);
// EXTERNAL MODULE: ./core/domain/json-schema/space.ts + 10 modules
var space = __webpack_require__(6196);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(7026);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
;// CONCATENATED MODULE: ./core/execute/inputs/classes/callbacks.ts
/** A function that a method is given, as `{"$callback":[...]}`. It gives those answers in turn, and a host notes what it is told. */

const TYPE = /^(?:\((.*)\) => (.+)|(?:\w+\.)*Callable(?:\[(\[.*\]|\.\.\.), (.+)\])?|Function)$/s;
const NAME = /^(callback\w*|cb|fn|func|listener|handler|visit|visitor|iteratee|predicate)$/;
const NUMBER = /^(int|float|number)$/;
const answers = (items) => ({ type: "array", items, minItems: 1, maxItems: 4 });
function answersFor(takes, returns) {
    if (/^(None|(void|undefined)\b.*)$/.test(returns))
        return { type: "array", maxItems: 0 };
    if (/^(bool|boolean)$/.test(returns))
        return answers({ type: "boolean" });
    if (/^(str|string)$/.test(returns))
        return answers({ enum: ["", "a", "b"] });
    // It may be a comparator, and two good sorts differ on answers that contradict each other.
    if (NUMBER.test(returns) && takes.includes(","))
        return undefined;
    const isOpen = NUMBER.test(returns) || /^([Aa]ny|unknown|object|~?_?[A-Z])$/.test(returns);
    return isOpen ? answers({ type: "integer", minimum: 0, maximum: 3 }) : undefined;
}
/** Undefined if it takes no function, or one whose answers are not that simple. With no type, its name tells. */
function callbackSchema({ name, typeName, annotation, problem }) {
    const isUntyped = problem === "has no type";
    const match = isUntyped ? NAME.test(name) && [] : TYPE.exec(typeName ?? annotation ?? "");
    const given = match && answersFor(match[1] ?? match[3] ?? "", match[2] ?? match[4] ?? "any");
    const properties = { $callback: given };
    return given
        ? (0,json_value/* toJson */.aB)({ type: "object", properties, required: ["$callback"], additionalProperties: false })
        : undefined;
}

;// CONCATENATED MODULE: ./core/execute/inputs/classes/operations.ts
/** From the members that all sides have to the operations of a sequence: where each argument gets its values. */










/** The argument that has a call made on an earlier result, such as a copy. */
const RECEIVER = "self";
/** The end of each sequence reads them all anyway. */
const READER_WEIGHT = 0.3;
const WHOLE = { type: "integer", minimum: -1000, maximum: 1000 };
const PLURAL = /^(iterable|values|items|keys|elements|array|list)$/;
const BOUND = /"(\w+(imum|Length|Items)|pattern|format)":/;
/** A type's words, without those for a promise or for no value. */
const bare = (type) => (type ?? "")
    .replace(/^Promise<(.*)>$/, "$1")
    .replace(/^Optional\[(.*)\]$/, "$1")
    .replace(/( \| (None|null|undefined))+$/, "");
const isReader = ({ sides }) => sides.some(({ use }) => use === "read");
class OperationMaker {
    material;
    /** By operation, why it cannot be called. */
    uncallable = new Map();
    /** Parameters as `add(sku)`: those that get whole numbers for want of a type, and those that keep their default. */
    guessed = [];
    unvaried = [];
    /** Parameters of one type share a space, and so their values. */
    spaces = new Map();
    /** The operations on whose results later calls may be made. The constructor is one if a method takes a second object. */
    givers;
    constructor(material) {
        this.material = material;
        const { shared } = material;
        const takesOthers = shared.some((each) => each.name !== classes_members/* CREATE */.lY &&
            !(0,classes_members/* isImplicit */.Yq)(each) &&
            each.lead.parameters?.some((own) => this.takesInstance(own)));
        this.givers = shared.flatMap((each) => (each.name === classes_members/* CREATE */.lY ? takesOthers : this.givesInstance(each)) ? each.name : []);
    }
    /** Whether later calls may be made on what it returns. */
    givesInstance({ sides }) {
        return sides.some(({ use, returns }) => use === "call" && this.isOwn(bare(returns)));
    }
    /** Undefined if it cannot be called. */
    operationOf(shared) {
        const { name, lead, sides } = shared;
        const refused = (why) => void this.uncallable.set(name, why);
        if (lead.use === "unused")
            return refused("Polyform does not call this kind of method");
        // A built-in constructor does not tell them either, and mostly needs none.
        if (name !== classes_members/* CREATE */.lY && sides.some(({ parameters }) => !parameters))
            return refused("it does not tell its parameters");
        const leading = lead.parameters ?? [];
        const paired = sides.map(({ parameters }) => (0,function_arguments/* counterparts */.BF)(leading, parameters ?? []));
        const isUnpaired = (own, side) => own.required && !paired[side]?.includes(own);
        if (sides.some(({ parameters }, side) => parameters?.some((own) => isUnpaired(own, side))))
            return refused("the sides need different arguments");
        const [parameters, links] = [[], []];
        for (const [at, parameter] of leading.entries()) {
            // JavaScript requires no argument, but one with no default is meant to be given.
            const isMeant = parameter.hasDefault === false && parameter.keyword === undefined && !parameter.rest;
            const isShared = paired.every((each) => each[at]);
            const own = isShared && name !== classes_members/* CREATE */.lY ? this.linksTo(name, parameter) : [];
            const space = isShared ? this.spaceOf(shared, parameter, isMeant, own.length > 0) : undefined;
            if (isShared && name !== classes_members/* CREATE */.lY && this.takesInstance(parameter))
                own.push({ place: (0,pointer/* printPointer */.Vs)([parameter.name]), from: classes_members/* CREATE */.lY });
            if (space || own.length > 0) {
                const isGiven = this.callsOf(name).every(({ args }) => args.get(parameter.name) !== undefined);
                parameters.push({
                    name: parameter.name,
                    required: (parameter.required || isMeant) && isGiven,
                    space,
                });
                links.push(...own);
            }
            else if (parameter.required) {
                return refused(isShared ? `"${parameter.name}" ${parameter.problem}` : "the sides need different arguments");
            }
            else if (!parameter.isAdded)
                this.unvaried.push(this.label(name, parameter));
        }
        const givers = name === classes_members/* CREATE */.lY ? [] : this.givers;
        if (givers.length > 0 && !leading.some((each) => each.name === RECEIVER)) {
            parameters.push({ name: RECEIVER, required: false });
            links.push(...givers.map((giver) => ({ place: `/${RECEIVER}`, from: giver })));
        }
        return { name, parameters, links, weight: isReader(shared) ? READER_WEIGHT : 1 };
    }
    isOwn(type) {
        return [this.material.className, "Self", "this"].includes(type.replace(/[[<].*[\]>]$/, ""));
    }
    /** Such a parameter also gets another object that the sequence makes, whose arguments often equal the first's. */
    takesInstance({ name, typeName, annotation, problem }) {
        return problem === "has no type" ? name === "other" : this.isOwn(bare(typeName ?? annotation));
    }
    label(operation, { name }) {
        return `${operation === classes_members/* CREATE */.lY ? this.material.className : operation}(${name})`;
    }
    callsOf(name) {
        return this.material.samples.flatMap(({ create, calls }) => name === classes_members/* CREATE */.lY && create instanceof json_value/* JsonObject */.Y5
            ? [{ method: name, args: create }]
            : calls.filter(({ method }) => method === name));
    }
    /** To the operations that return its type, and to those whose results a sample gives it. */
    linksTo(operation, { name, typeName, annotation, schema }) {
        const place = (0,pointer/* printPointer */.Vs)([name]);
        const type = bare(typeName ?? annotation);
        // A result of the same type need not be within the bounds.
        const isOpen = !/^(bool|boolean|None|[Aa]ny|unknown|object|)$/.test(type) && !BOUND.test((0,print/* printJson */.Q2)(schema ?? null));
        const fits = (returns) => returns === type || (this.isOwn(type) && this.isOwn(returns));
        const isWeak = /^(int|float|number|str|string|~?[A-Z])$/.test(type) && !/(^|_)id$|Id$|handle|token/.test(name);
        const typed = this.material.shared.flatMap(({ name: from, sides }) => isOpen && sides.some(({ returns }) => fits(bare(returns))) ? [{ place, from, isWeak }] : []);
        const seen = this.material.samples.flatMap(({ calls }) => calls.flatMap(({ method, args }) => {
            const reference = method === operation ? (0,sequence/* referenceIn */.h8)(args.get(name)) : undefined;
            return (reference && calls[reference.call]?.method) ?? [];
        }));
        return [...typed, ...[...new Set(seen)].map((from) => ({ place, from }))];
    }
    spaceOf({ name, lead }, parameter, isMeant, isLinked) {
        const { problem, required, rest, plainDefault } = parameter;
        const values = this.callsOf(name)
            .map(({ args }) => args.get(parameter.name))
            .filter((value) => value !== undefined && !(0,sequence/* referenceIn */.h8)(value));
        let schema = problem ? undefined : (0,typed/* schemaOf */.pP)(lead, [parameter], "whole");
        if (values.length > 0)
            return (0,sequences/* spaceOfValues */.A4)(values, this.material.constants, schema);
        const isNeeded = (required || isMeant) && name !== classes_members/* CREATE */.lY;
        if (problem && isNeeded && this.material.areOfOneLanguage)
            schema = callbackSchema(parameter);
        // A constructor's None mostly stands for a function, and a method's for a bound or a default value.
        const isWanted = required || isMeant || rest || (name !== classes_members/* CREATE */.lY && (0,print/* printJson */.Q2)(plainDefault ?? null) === "[null]");
        if (!schema && problem === "has no type" && this.material.mayGuess && !isLinked && isWanted) {
            schema = (0,json_value/* toJson */.aB)(rest || PLURAL.test(parameter.name) ? { type: "array", items: WHOLE } : WHOLE);
            this.guessed.push(this.label(name, parameter));
        }
        if (!schema)
            return undefined;
        const text = (0,print/* printJson */.Q2)(schema);
        if (!this.spaces.has(text))
            this.spaces.set(text, (0,space.typeSpace)(schema));
        return this.spaces.get(text);
    }
}

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(599);
// EXTERNAL MODULE: ./core/model/containment.ts
var containment = __webpack_require__(4318);
// EXTERNAL MODULE: ./core/model/result.ts
var result = __webpack_require__(237);
// EXTERNAL MODULE: ./core/execute/protocol/wording.ts
var wording = __webpack_require__(6409);
;// CONCATENATED MODULE: ./core/execute/inputs/classes/warnings.ts

const GIVE_CALLS = "give real calls with --tests or --samples PATH";
const MOST_CLAUSES = 5;
const indented = (lines) => lines.map((line) => `\n    ${line}`).join("");
/** A line for each reason, with all the members that it holds for. */
function byReason(reasons) {
    const members = new Map();
    for (const [name, why] of reasons)
        members.set(why, [...(members.get(why) ?? []), name]);
    return indented([...members].map(([why, names]) => `${names.join(", ")}: ${why}`));
}
function uncalledWarnings(lone, { uncallable }) {
    const methods = [...uncallable].filter(([name]) => name !== classes_members/* CREATE */.lY);
    return [
        ...[...lone].map(([id, names]) => `not every side has ${names.join(", ")}, as ${id} does, so that is not compared.`),
        ...(methods.length > 0
            ? [`some methods are never called:${byReason(methods)}\nTo compare them, ${GIVE_CALLS}.`]
            : []),
    ];
}
function unvariedWarnings({ guessed, unvaried }, instances, unassigned) {
    const clauses = [
        ...(unassigned.length > 0 ? [`nothing is assigned to ${unassigned.join(", ")}`] : []),
        ...(unvaried.length > 0 ? [`only the default is given to ${unvaried.join(", ")}`] : []),
        ...new Set(instances.flatMap((each) => each.unvaried)),
    ];
    const more = clauses.length - MOST_CLAUSES;
    const shown = more > 1 ? [...clauses.slice(0, MOST_CLAUSES), `and ${more} more`] : clauses;
    return [
        ...(guessed.length > 0
            ? [
                `these have no type, and get whole numbers: ${guessed.join(", ")}.\nAnnotate them, or ${GIVE_CALLS}.`,
            ]
            : []),
        ...(shown.length > 0 ? [`some values are never drawn:${indented(shown)}`] : []),
    ];
}

;// CONCATENATED MODULE: ./core/execute/inputs/classes/origin.ts
/** Two classes agree on a method that is never called, or that always raises. So what the calls did is counted. */









const NOTHING = /^(null|\{"\$(undefined|self|skipped)":null\}|\{"\$raised":.*)$/;
class SequenceInputs extends drawn/* DrawnInputs */.M {
    needed;
    named;
    returned = new Set();
    /** By operation, its first error. */
    raised = new Map();
    hasShown = false;
    /** Some of the `needed` operations must return for a run to pass. Any of the `named` that does not is named. */
    constructor(needed, named, ...rest) {
        super(...rest);
        this.needed = needed;
        this.named = named;
    }
    keeps(encoded, parts, options) {
        const outcomes = parts
            .flatMap(({ seen }) => seen?.outcomes ?? [])
            .filter(({ result }) => !("skip" in result));
        const { result } = outcomes[0] ?? {};
        if (result && "ok" in result && outcomes.length > 1 && !(0,containment/* areAllStopped */.br)(outcomes)) {
            const read = result.ok instanceof json_value/* JsonObject */.Y5 ? result.ok.get("end") : undefined;
            this.hasShown ||= result.effects !== undefined || read !== undefined;
            for (const [name, value] of [
                ...(0,sequence/* stepsOf */.B_)(result.ok),
                ...(read instanceof json_value/* JsonObject */.Y5 ? read.members : []),
            ])
                this.count(name, value);
        }
        return super.keeps(encoded, parts, options);
    }
    whyEmpty() {
        const { needed } = this;
        if (needed.length > 0 && !needed.some((name) => this.returned.has(name)))
            return `no call returned:${this.fatesOf(needed)}`;
        return this.hasShown
            ? undefined
            : "no method gives a value, and there is no public field or property to read.\nCompare a small function that makes the calls, and returns what they change.";
    }
    shortfalls() {
        const idle = this.named.filter((name) => !this.returned.has(name));
        const own = idle.length > 0 && this.returned.size > 0
            ? [`some members were not compared:${this.fatesOf(idle)}`]
            : [];
        return [...super.shortfalls(), ...own];
    }
    count(name, value) {
        this.hasShown ||= !NOTHING.test((0,print/* printJson */.Q2)(value));
        if (this.returned.has(name))
            return;
        const error = (0,sequence/* raisedIn */.qh)(value);
        if (error !== undefined)
            this.raised.set(name, this.raised.get(name) ?? error);
        else if (!(0,equal/* jsonEqual */.Zm)(value, sequence/* SKIPPED */.$O))
            this.returned.add(name);
    }
    fatesOf(names) {
        const fates = names.map((name) => {
            const error = this.raised.get(name);
            const kind = error === undefined ? undefined : ((0,result/* errorKind */.f8)(error) ?? (0,wording/* clip */.$Q)((0,print/* printJson */.Q2)(error)));
            return [name, kind ? `always raised, as with ${kind}` : "never called, or always stopped"];
        });
        return `${byReason(fates)}\nNarrow the types of the parameters, or ${GIVE_CALLS}.`;
    }
}

// EXTERNAL MODULE: ./core/execute/inputs/classes/recorded.ts
var classes_recorded = __webpack_require__(9871);
;// CONCATENATED MODULE: ./core/execute/inputs/classes/roles.ts


/** Nearly any object answers these, so they say little of a class that has other methods. */
const INCIDENTAL = /^(__(repr|hash|eq|getattr)__$|static |\[Symbol\.to)/;
function rolesOf(maker, instances) {
    const { shared, samples } = maker.material;
    const { method } = instances[0];
    // Many a public field is not meant to be assigned, so it takes a setter or a sample to say that one is.
    const sampled = new Set(samples.flatMap(({ calls }) => calls.map((call) => call.method)));
    const idle = shared.filter((each) => (0,classes_members/* isImplicit */.Yq)(each) && !sampled.has(each.name));
    const members = shared.filter((each) => each.name !== classes_members/* CREATE */.lY && !idle.includes(each));
    const operations = members.flatMap((each) => maker.operationOf(each) ?? []);
    const callable = members.filter(({ name }) => !maker.uncallable.has(name));
    const focus = members.find(({ sides }) => sides[0]?.name === method)?.name;
    const hasMethods = instances.map((each) => each.members.some(({ name, use }) => use === "call" && !INCIDENTAL.test(name)));
    const isNeeded = (each) => method
        ? each.name === focus
        : !isReader(each) && !(hasMethods.includes(true) && INCIDENTAL.test(each.name));
    return {
        operations,
        callable,
        focus,
        needed: callable.filter(isNeeded).map(({ name }) => name),
        unassigned: idle.flatMap(({ name, lead }) => (lead.use === "write" && !method ? name.slice(0, -1) : [])),
        isOfData: !method && hasMethods.includes(false),
    };
}

;// CONCATENATED MODULE: ./core/execute/inputs/classes/classes.ts
/**
 * The inputs of a class, or of one of its methods: sequences of calls. A single call of the target is still an
 * input too. It is drawn only where it adds something, as a recorded call on an object that a parser made does.
 */
















/** So that sequences leave the single calls their share of the time. */
const LONGEST_BESIDE_SINGLE = 16;
const namesOf = (all) => all.map(({ name }) => name);
function samplesOf({ root, comparison }) {
    try {
        return (0,read/* readSamples */.a)(root, comparison.inputs.samples ?? [], undefined).inputs;
    }
    catch (error) {
        // The constructor's types may yet say how they are to be read.
        if (error instanceof read/* AmbiguousSamples */.o)
            return [];
        throw error;
    }
}
/** For inputs that are one call of the target. Unless the user declared them, there need be none. */
async function singleInputs(parts, sources, isDeclared) {
    const comparison = { ...parts.comparison, inputs: sources };
    try {
        return await (0,declared/* openInputs */.A)({
            ...parts,
            comparison,
            given: undefined,
            warn: isDeclared ? parts.warn : () => undefined,
        });
    }
    catch (error) {
        if (isDeclared || !(error instanceof errors/* UsageError */.eb))
            throw error;
        return undefined;
    }
}
/** Undefined if sequences would add nothing to single calls. */
async function classInputs(parts, twins) {
    const { comparison, callees, given } = parts;
    const { recorded = false } = comparison;
    const instances = callees.map((callee) => callee.instances);
    const { name: className, method } = instances[0];
    if (given !== undefined && !(0,sequence/* classSequenceOf */.P6)(given))
        return undefined;
    const listed = given === undefined ? samplesOf(parts) : [given];
    const areSequences = listed.length > 0 && listed.every(sequence/* classSequenceOf */.P6);
    const sources = { ...comparison.inputs, ...(areSequences && { samples: [] }) };
    const isDeclared = !recorded && Boolean(sources.samples?.length || (sources.schema ?? sources.regex ?? sources.grammar));
    // Inputs that were declared for a method say what its object is.
    if (isDeclared && method)
        return undefined;
    // Under --changed, a constructor is tried as a method is: the other members have changes of their own.
    const isRoute = recorded && !areSequences;
    const isOfWhole = !method && !isRoute;
    const languages = [...comparison.targets.values()].map((each) => each.type === "function" && each.language);
    const areOfOneLanguage = new Set(languages).size === 1;
    const { shared, lone } = (0,classes_members/* pairMembers */.Un)({
        callees,
        twins,
        hasRivals: comparison.targets.size > 1,
        isRecorded: recorded,
        areOfOneLanguage,
        callsRemoved: isOfWhole,
    });
    const starts = listed
        .flatMap((each) => (isRoute ? (0,classes_recorded/* recordedSequence */.cD)(className, method ?? undefined, each) : (0,sequence/* classSequenceOf */.P6)(each)) ?? [])
        .flatMap((each) => (recorded ? (0,classes_recorded/* fitted */.$5)(each, shared) : each) ?? []);
    const constants = callees.flatMap((callee) => callee.constants);
    const maker = new OperationMaker({
        shared,
        className,
        samples: starts,
        constants,
        mayGuess: !recorded,
        areOfOneLanguage,
    });
    const { operations, callable, focus, needed, unassigned, isOfData } = rolesOf(maker, instances);
    const single = await singleInputs(parts, sources, isDeclared);
    const creator = shared.find(({ name }) => name === classes_members/* CREATE */.lY);
    const taken = creator.lead.parameters;
    const declared = single && isDeclared && taken?.length ? declaredCreate(single, taken) : undefined;
    const create = isDeclared ? declared?.space : maker.operationOf(creator)?.parameters;
    const warn = (message) => parts.warn(`${comparison.name}: ${message}`);
    if (isOfWhole)
        uncalledWarnings(lone, maker).forEach(warn);
    if (!create || (needed.length === 0 && !areSequences)) {
        if (isRoute || isOfData || (isDeclared && !create))
            return single;
        throw new errors/* UsageError */.eb(whyUncallable(comparison.name, maker.uncallable.get(create ? (focus ?? "") : classes_members/* CREATE */.lY), create ? "" : className));
    }
    if (!recorded)
        unvariedWarnings(maker, instances, unassigned).forEach(warn);
    const isMixed = single !== undefined && (isRoute || instances.some(({ has_more }) => has_more));
    const longest = isMixed ? LONGEST_BESIDE_SINGLE : undefined;
    const needsOthers = maker.givers.includes(classes_members/* CREATE */.lY);
    const all = (0,sequences/* sequenceDomain */.mW)({
        operations: needsOthers && !("draw" in create) ? [...operations, { name: classes_members/* CREATE */.lY, parameters: create }] : operations,
        create,
        focus,
        constants,
        longest,
        samples: starts.map(sequence/* sequenceJson */.Gf),
    });
    const first = [
        ...(isRoute ? [] : starts),
        ...(declared?.samples ?? []).map((args) => ({ create: args, calls: [] })),
    ];
    const readers = namesOf(callable.filter(isReader));
    const known = instances.flatMap((each) => [...namesOf(each.members), ...each.hidden]);
    return {
        convention: single?.convention ?? "parts",
        lead: single?.lead ?? (0,typed/* leadOf */.M)({ ...parts, warn: () => undefined }),
        domain: joined(all, single?.domain, isMixed, first.map(sequence/* sequenceJson */.Gf)),
        sequences: {
            originOf: (...rest) => isMixed
                ? new drawn/* DrawnInputs */.M(...rest)
                : new SequenceInputs(needed, isOfWhole ? namesOf(callable) : [], ...rest),
            requestFor: (id) => {
                const each = [creator, ...callable].map((member) => [
                    member.name,
                    { ...(0,classes_members/* operationFor */.xG)(id, member), givesInstance: maker.givesInstance(member) },
                ]);
                const { hidden } = instances[callees.findIndex((callee) => callee.id === id)];
                return { operations: Object.fromEntries(each), readers, known, hidden, className };
            },
        },
    };
}
/** `made` names the class if it is the constructor that cannot be called. */
function whyUncallable(name, why, made) {
    const cause = why ?? "there is no method that every side has, and that can be called";
    return (`no inputs can be made for ${name}: ${made && `for ${made}(), `}${cause}.
` + `Compare a small class or function that makes the calls, or ${GIVE_CALLS}.`);
}
/** Samples, a schema, a regex or a grammar that were given for a class say how it is made. */
function declaredCreate({ domain, convention }, parameters) {
    const isWhole = convention === "whole";
    const byName = (input) => {
        const given = (!isWhole && (0,function_arguments/* partsOf */.CI)(input, parameters)) || [[0, input]];
        return new json_value/* JsonObject */.Y5(given.map(([at, value]) => [parameters[at]?.name ?? "", value]));
    };
    const { draw, objection, declared, name } = (0,sequences/* spaceOfDomain */.ig)(domain);
    const space = {
        name,
        declared: isWhole ? undefined : declared,
        draw: (drawing) => byName(draw(drawing)),
        objection(args) {
            const values = (0,json_value/* childrenOf */.LU)(args);
            if (!(args instanceof json_value/* JsonObject */.Y5) || !(0,function_arguments/* partsOf */.CI)(args, parameters) || (isWhole && values.length !== 1))
                return "it is not the constructor's arguments";
            return isWhole ? objection(values[0]) : objection(args) && objection(values);
        },
    };
    return { space, samples: domain.samples.map(byName) };
}
/** With `isMixed`, the single calls' samples come first, and three in four of the later inputs are such calls. */
function joined(sequences, single, isMixed, first) {
    const samples = [...first, ...((isMixed && single?.samples) || [])];
    return {
        samples,
        isBinary: single?.isBinary,
        drawsInside: !isMixed && sequences.drawsInside,
        declared: isMixed ? { ...sequences.declared, layout: undefined } : sequences.declared,
        contains: (input) => ((0,sequence/* classSequenceOf */.P6)(input) ? sequences : single)?.contains(input) ?? false,
        draw: (seed, at) => {
            const from = single && isMixed && new random/* Random */.o(`${seed}/${at}`).below(4) > 0 ? single : sequences;
            return at < samples.length
                ? samples[at]
                : from.draw(seed, at - samples.length + from.samples.length);
        },
    };
}


/***/ }),

/***/ 8308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Un: () => (/* binding */ pairMembers),
/* harmony export */   Yq: () => (/* binding */ isImplicit),
/* harmony export */   lY: () => (/* binding */ CREATE),
/* harmony export */   xG: () => (/* binding */ operationFor)
/* harmony export */ });
/* harmony import */ var _sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8632);
/* harmony import */ var _sides_function_old_callers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8192);
/* harmony import */ var _sides_function_typing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9669);
/* harmony import */ var _typed_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5604);
/** Which member of each side's class answers to each operation. */




/** The name under which hosts list the constructor. */
const CREATE = "@new";
/** A language's protocol, and the members that stand for it in another. */
const SYNONYMS = [
    ["__len__", "size", "length"],
    ["__iter__", "[Symbol.iterator]"],
    ["__aiter__", "[Symbol.asyncIterator]"],
    ["__contains__", "has", "includes", "contains"],
];
const isProtocol = (name) => /^(__|\[)/.test(name);
const isStatic = (name) => name.startsWith("static ");
const plain = (name) => isProtocol(name) ? name : name.replace(/^static |_/g, "").toLowerCase();
function counterpart({ name }, others, areOfOneLanguage) {
    const synonyms = (!areOfOneLanguage && SYNONYMS.find((each) => each.includes(name))) || [];
    return (others.find((other) => other.name === name) ??
        others.find((other) => plain(other.name) === plain(name) && (!areOfOneLanguage || isStatic(name) === isStatic(other.name))) ??
        others.find((other) => synonyms.includes(other.name) && [name, other.name].some(isProtocol)));
}
/** Within one language, a property cannot stand for a method. So it is called, as the method's callers would. */
function calledAlike(sides) {
    const method = sides.find(({ use }) => use === "call");
    return sides.map((side) => method && side.use === "read"
        ? { ...method, id: side.id, name: side.name, current: side.current ?? side }
        : side);
}
/** Whether no side has code for it, and all do the same without. */
function isImplicit({ sides }) {
    const all = sides.flatMap((side) => [side.implicit, (side.current ?? side).implicit]);
    return all.every((each) => each && each === all[0]);
}
function membersOf(callee) {
    const { members, definitions, unvaried, alternatives } = callee.instances;
    return members.map((member) => ({ ...callee, definitions, unvaried, alternatives, ...member }));
}
/** `lone` has each side's members that some other side lacks. */
function pairMembers(pairing) {
    const { callees, twins, areOfOneLanguage, callsRemoved } = pairing;
    const declared = new Map(callees.map((callee) => [callee.id, membersOf(callee)]));
    const called = new Map(declared);
    for (const [id, oldId] of twins) {
        const pairs = (declared.get(oldId) ?? []).flatMap((old) => {
            const now = declared.get(id)?.find(({ name }) => name === old.name);
            const before = { ...old, ...(0,_sides_function_old_callers_js__WEBPACK_IMPORTED_MODULE_1__/* .asCalledBefore */ .Ts)(old, now ?? old, pairing) };
            return now || callsRemoved ? [[{ ...before, id, current: now ?? old }, before]] : [];
        });
        called.set(id, pairs.map(([now]) => now));
        called.set(oldId, pairs.map(([, before]) => before));
    }
    const lists = [...called.values()];
    const shared = (lists[0] ?? []).flatMap((member) => {
        const found = lists.map((others) => counterpart(member, others, areOfOneLanguage));
        if (!found.every((side) => side !== undefined))
            return [];
        const sides = areOfOneLanguage ? calledAlike(found) : found;
        const lead = sides.find(_typed_js__WEBPACK_IMPORTED_MODULE_3__/* .isTyped */ .xN) ?? sides.find(({ parameters }) => parameters) ?? member;
        return [{ name: member.name, lead, sides }];
    });
    const used = new Set(shared.flatMap(({ sides }) => sides.map(({ id, name }) => `${id} ${name}`)));
    const lone = [...declared].map(([id, members]) => [
        id,
        members.flatMap(({ name, implicit }) => (implicit || used.has(`${id} ${name}`) ? [] : name)),
    ]);
    return { shared, lone: new Map(lone.filter(([, names]) => names.length > 0)) };
}
/** What a side's host needs to know to carry out an operation. */
function operationFor(id, { lead, sides }) {
    const own = sides.find((side) => side.id === id);
    const leading = lead.parameters ?? [];
    const names = (0,_sides_function_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .counterparts */ .BF)(leading, own.parameters ?? []).flatMap((each, at) => each ? [[leading[at]?.name, each.name]] : []);
    return {
        member: own.name,
        use: own.use,
        names: Object.fromEntries(names),
        isAsync: own.returns?.startsWith("Promise<"),
        ...(0,_sides_function_typing_js__WEBPACK_IMPORTED_MODULE_2__/* .typingOf */ .t)(lead, own, own.current),
    };
}


/***/ }),

/***/ 9871:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $5: () => (/* binding */ fitted),
/* harmony export */   SO: () => (/* binding */ sequencesOf),
/* harmony export */   cD: () => (/* binding */ recordedSequence)
/* harmony export */ });
/* harmony import */ var _domain_spread_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5710);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6826);
/* harmony import */ var _model_sequence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2289);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8308);
/** A recorded call holds the history of its object, which is a sequence already. */





const MOST_FOR_A_MEMBER = 40;
function callOf(step) {
    if (!(step instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5))
        return undefined;
    const [method, field, args = _model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ARGUMENTS */ .Hb] = [step.get("$do"), step.get("$set"), step.get("args")];
    if (typeof field === "string")
        return { method: `${field}=`, args: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)({ value: step.get("value") }) };
    const name = args instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 && method === "__setattr__" ? args.members[0]?.[1] : undefined;
    if (typeof name === "string")
        return callOf((0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .toJson */ .aB)({ $set: name, value: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(args)[1] }));
    return typeof method === "string" && args instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 ? { method, args } : undefined;
}
/** With no `method`, it is a call of the class itself. Undefined unless its object was made by the class, and only called since. */
function recordedSequence(className, method, input) {
    if (!(input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5))
        return undefined;
    if (method === undefined)
        return { create: input, calls: [] };
    const self = input.get("self");
    const maker = self instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 && self.get("$call");
    if (typeof maker !== "string" || !maker.endsWith(`:${className}`))
        return undefined;
    const history = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(self.get("then") ?? null).map(callOf);
    if (!history.every((call) => call !== undefined))
        return undefined;
    const args = new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5(input.members.filter(([key]) => key !== "self"));
    return { create: self.get("args") ?? _model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ARGUMENTS */ .Hb, calls: [...history, { method, args }] };
}
/** For a class as `path:name`: what the tests did with its objects. None unless they called a member of one. */
function sequencesOf(target, calls) {
    const className = target.slice(target.lastIndexOf(":") + 1);
    const own = calls.filter((call) => `${call.target}.`.startsWith(`${target}.`));
    const all = own.flatMap((call) => recordedSequence(className, call.target.slice(target.length + 1) || undefined, call.input) ?? []);
    if (all.every((sequence) => sequence.calls.length === 0))
        return [];
    // Each member gets its share, however often the tests called another.
    const byMember = new Map();
    for (const sequence of all) {
        const [member, json] = [sequence.calls.at(-1)?.method, (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_1__/* .sequenceJson */ .Gf)(sequence)];
        byMember.set(member, (byMember.get(member) ?? new Map()).set((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(json), json));
    }
    return [...byMember.values()].flatMap((each) => (0,_domain_spread_js__WEBPACK_IMPORTED_MODULE_4__/* .spread */ .i)([...each.values()], MOST_FOR_A_MEMBER));
}
/** JavaScript's recorder goes by order, and spreads the rest. Undefined if an argument has no parameter. */
function named({ members }, parameters) {
    const given = new Map();
    for (const [at, [key, value]] of members.entries()) {
        const own = parameters.find(({ name, alias }) => name === key || alias === key);
        const parameter = own ?? parameters[at] ?? parameters.find(({ rest }) => rest);
        if (!parameter)
            return undefined;
        const isItem = parameter.rest && !(own && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .isArray */ .cy)(value));
        given.set(parameter.name, isItem ? [...(0,_json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .childrenOf */ .LU)(given.get(parameter.name) ?? null), value] : value);
    }
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5([...given]);
}
/** With the names that the operations have for their arguments, and without the calls that are none of theirs. */
function fitted({ create, calls }, shared) {
    const argumentsOf = (method, args) => {
        const parameters = shared.find(({ name }) => name === method)?.lead.parameters;
        return parameters && args instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 ? named(args, parameters) : undefined;
    };
    const made = argumentsOf(_members_js__WEBPACK_IMPORTED_MODULE_2__/* .CREATE */ .lY, create);
    const kept = calls.flatMap(({ method, args: given }) => {
        const args = argumentsOf(method, given);
        return args ? [{ method, args }] : [];
    });
    return made && { create: made, calls: kept };
}


/***/ })

};

export const id = 8567;
export const ids = [8567];
export const modules = {

/***/ 40188:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ categoryOf)
/* harmony export */ });
/** The categories of Unicode that an edit may name in the place of one character: those that show little or nothing. */
const PATTERNS = ["Cc", "Cf", "Cn", "Co", "Mn", "Zs"].map((name) => [name, new RegExp(`^\\p{${name}}$`, "u")]);
/** A space, a tab or a line break is content, so it is in none. */
function categoryOf(character) {
    if (/[\t\n\r -~]/.test(character))
        return undefined;
    return PATTERNS.find(([, pattern]) => pattern.test(character))?.[0];
}


/***/ }),

/***/ 4194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   Qb: () => (/* binding */ retargeted),
/* harmony export */   X1: () => (/* binding */ withoutTexts),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   n6: () => (/* binding */ withoutLast),
/* harmony export */   pg: () => (/* binding */ isLoose)
/* harmony export */ });
/** Putting conditions together as text. Nothing here loads the CEL library. */
const withoutTexts = (text) => text.replace(/[rR](?:"[^"]*"|'[^']*')|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, "");
/** Whether it binds more loosely than `&&`. Only what is outside quotes and brackets decides that. */
function isLoose(text) {
    let bare = withoutTexts(text);
    for (let before = ""; before !== bare; bare = bare.replace(/\([^()]*\)/g, ""))
        before = bare;
    return /\|\||\?/.test(bare);
}
function allOf(parts) {
    const said = parts.filter((part) => part !== undefined && part !== "true");
    return said.map((part) => (said.length > 1 && isLoose(part) ? `(${part})` : part)).join(" && ") || "true";
}
function anyOf(parts) {
    return parts
        .map((part) => (parts.length > 1 && /\?/.test(part) && isLoose(part) ? `(${part})` : part))
        .join(" || ");
}
/** A condition without the part that it ends in, if it does. */
function withoutLast(text, part) {
    if (text === part)
        return "true";
    const end = ` && ${part}`;
    return part !== undefined && text.endsWith(end) && !isLoose(text) ? text.slice(0, -end.length) : text;
}
/** The other revision is `main` in one run and a commit ID in the next, and its results go by that name. */
function retargeted(text, from, name) {
    if (!from || name === undefined)
        return text;
    return ['"', "'"].reduce((all, quote) => all.split(`results[${quote}${from.name}/`).join(`results[${quote}${name}/`), text);
}


/***/ }),

/***/ 58567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   T6: () => (/* binding */ differsBy),
/* harmony export */   _5: () => (/* binding */ jointlyMet),
/* harmony export */   dQ: () => (/* binding */ pinsResults),
/* harmony export */   hw: () => (/* binding */ editedOf),
/* harmony export */   qu: () => (/* binding */ differingTypes),
/* harmony export */   rq: () => (/* binding */ pointerOf),
/* harmony export */   x1: () => (/* binding */ namesPlaces)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17026);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16826);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51153);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80129);
/* harmony import */ var _categories_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40188);
/* harmony import */ var _compose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4194);
/* harmony import */ var _numbers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15000);
/**
 * `differsBy(a, b, edits)`: that two values differ, and only in the listed ways. Nothing here loads the CEL
 * library, since the learner needs it too. Two such relations hold together if their edits do, which is how
 * acceptances are joined for a case that has the causes of both.
 */








/** Texts that take more steps than this beyond their length to line up count as differing otherwise. */
const MOST_STEPS = 200_000;
const JOINTS_REMEMBERED = 200;
/** A JSON Pointer with `*` for each array position. */
const pointerOf = (path) => (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_4__/* .printPointer */ .Vs)(path.map((step) => (typeof step === "number" ? "*" : step)));
/** The types of two values at the first place where they differ, or none if they agree. */
function differingTypes(a, b) {
    const first = (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .findDifference */ .Hl)(a, b, _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_RULES */ .ck);
    return (first ? [first.left, first.right] : []).map((value) => value === undefined ? "missing" : (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .typeOf */ .QP)(value));
}
function differsBy(a, b, edits) {
    let differs = false;
    const other = (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .findDifference */ .Hl)(a, b, _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_RULES */ .ck, (difference) => {
        differs = true;
        return !allows(edits, difference);
    });
    return differs && !other;
}
/** JavaScript writes a large float as an integer: in full, or with zeros after its shortest digits. */
function mayBeFloat(amount) {
    if (typeof amount !== "bigint")
        return typeof amount === "number";
    const float = Number(amount);
    const isLarge = Number.isFinite(float) && !Number.isSafeInteger(float);
    return isLarge && (BigInt(float) === amount || String(float) === String(amount));
}
function allows(edits, { path, left, right }) {
    const present = [left, right].filter((value) => value !== undefined);
    const distance = (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .distanceOf */ .hJ)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .plainAmount */ .FF)(left), (0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .plainAmount */ .FF)(right));
    const isWithin = (limit, unit) => limit !== undefined && distance !== undefined && Number(distance) <= Number((0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .plainAmount */ .FF)(limit)) * unit;
    const isAllowed = (edit) => {
        if (!(edit instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5))
            return (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(edit, present);
        const size = Number((0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .distanceOf */ .hJ)((0,_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .plainAmount */ .FF)(left), 0n));
        const isFloat = [left, right].map(_numbers_js__WEBPACK_IMPORTED_MODULE_6__/* .plainAmount */ .FF).some(mayBeFloat);
        const isNear = isWithin(edit.get("absolute"), 1) || (isFloat && isWithin(edit.get("relative"), size));
        return (isNear && Number.isFinite(Number(distance))) || edit.get("at") === pointerOf(path);
    };
    if (edits.some(isAllowed))
        return true;
    return typeof left === "string" && typeof right === "string" && linesUp(left, right, edits);
}
/** Where a piece of an edit ends, if the text has it at this position. */
function endOf(piece, text, at) {
    if (typeof piece === "string")
        return text.startsWith(piece, at) ? at + piece.length : undefined;
    const category = piece instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 && piece.get("category");
    const [character = ""] = text.slice(at, at + 2);
    return category && category === (0,_categories_js__WEBPACK_IMPORTED_MODULE_3__/* .categoryOf */ .Q)(character) ? at + character.length : undefined;
}
/** Whether some of the pieces in one text can be swapped so that it becomes the other. */
function linesUp(a, b, edits) {
    const fold = (text) => (edits.includes("case") ? text.toLowerCase() : text);
    const [x, y] = [fold(a), fold(b)];
    const swaps = edits
        .filter((edit) => (0,_json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .isArray */ .cy)(edit) && edit.length === 2)
        .map((swap) => swap.map((piece) => (typeof piece === "string" ? fold(piece) : piece)));
    const met = new Set();
    const pending = [[0, 0]];
    for (let steps = -x.length, next = pending.pop(); next && steps < MOST_STEPS; next = pending.pop()) {
        let [i, j] = next;
        for (;; i++, j++) {
            if (i === x.length && j === y.length)
                return true;
            for (const [from, to] of swaps) {
                const p = endOf(from, x, i);
                const q = p === undefined ? undefined : endOf(to, y, j);
                if (p === undefined || q === undefined)
                    continue;
                if (met.size < met.add(p * (y.length + 1) + q).size)
                    pending.push([p, q]);
            }
            if (i === x.length || x[i] !== y[j])
                break;
            steps++;
        }
    }
    return false;
}
function editedOf({ text }, compile) {
    const [, trigger = "true", values, edits] = /^(?:(.*) && )?differsBy\((results\[[^\]]*\]\.ok, results\[[^\]]*\]\.ok), \[(.+)\]\)$/s.exec(text) ?? [];
    if (values === undefined || edits === undefined || (0,_compose_js__WEBPACK_IMPORTED_MODULE_7__/* .isLoose */ .pg)(text) || /[()]/.test((0,_compose_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutTexts */ .X1)(edits)))
        return undefined;
    const joints = new Map();
    const differsBy = (all, subject) => {
        const joint = joints.get(all) ?? compile(`differsBy(${values}, [${all}])`);
        if (joints.size < JOINTS_REMEMBERED)
            joints.set(all, joint);
        return joint.test(subject) === true;
    };
    return { trigger: compile(trigger), values, edits, differsBy };
}
/**
 * A case with several causes shows the edits of them all, and keeps no single relation. If its results differ by
 * those edits and nothing else, this gives the first of those causes.
 */
function jointlyMet(causes, editedIn, subject) {
    if (causes.length < 2)
        return undefined;
    const met = causes.filter((cause) => editedIn(cause)?.trigger.test(subject));
    const [first, ...others] = met.flatMap((cause) => editedIn(cause) ?? []);
    const edits = others.flatMap((other) => (other.values === first?.values ? other.edits : []));
    return edits.length > 0 && first?.differsBy([first.edits, ...edits].join(", "), subject)
        ? met[0]
        : undefined;
}
/** Whether a relation allows anything at some place. */
const namesPlaces = (relation) => relation.includes('{"at": ');
/** Whether a relation says what one result is, given the other. Saying only where they differ does not. */
function pinsResults(relation) {
    const isEquation = /\b(differsBy|distance|replace|replaceMatches|lowerAscii|trim)\(/.test((0,_compose_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutTexts */ .X1)(relation));
    return isEquation && !namesPlaces(relation);
}


/***/ }),

/***/ 15000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ plainAmount),
/* harmony export */   MC: () => (/* binding */ numbersIn),
/* harmony export */   hJ: () => (/* binding */ distanceOf)
/* harmony export */ });
/* harmony import */ var _json_decimal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(584);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16826);
/** The arithmetic of two of Polyform's CEL functions, which the learner also needs without the library. */


/** A number as CEL has it. Any other value stays as it is. */
const plainAmount = (value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_0__/* .JsonNumber */ .WP ? ((0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .isInteger */ .Fq)(value) ? BigInt : Number)(value.text) : value;
/** The runs of digits in a text. Signs and points separate them. */
function numbersIn(text) {
    return (text.match(/[0-9]+/g) ?? []).map((digits) => BigInt(digits));
}
/** Decimals are often carried as text because a float cannot hold them. */
function decimalDistance(a, b) {
    const [x, y] = [a, b].map((value) => typeof value === "string" && /^([+-]?\d+)(?:\.(\d+))?$/.exec(value));
    const places = x && y ? Math.max(x[2]?.length ?? 0, y[2]?.length ?? 0) : 0;
    if (!x || !y || places === 0)
        return undefined;
    const scaled = ([, whole, fraction = ""]) => BigInt(whole + fraction.padEnd(places, "0"));
    return Math.abs(Number(`${scaled(x) - scaled(y)}e-${places}`));
}
/**
 * How far apart two numbers are, either of which may be written as text. Floats are rounded to the
 * digits that they can both hold, so that amounts a cent apart are 0.01 apart at any size.
 */
function distanceOf(a, b) {
    const exact = decimalDistance(a, b);
    if (exact !== undefined)
        return exact;
    const [x, y] = [a, b].map((value) => {
        if (typeof value === "bigint" || typeof value === "number")
            return value;
        if (typeof value !== "string" || !/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(value))
            return undefined;
        return /^[+-]?\d+$/.test(value) ? BigInt(value) : Number(value);
    });
    if (x === undefined || y === undefined)
        return undefined;
    if (typeof x === "bigint" && typeof y === "bigint")
        return x > y ? x - y : y - x;
    const distance = Math.abs(Number(x) - Number(y));
    const size = Math.max(Math.abs(Number(x)), Math.abs(Number(y)));
    const digits = 14 - Math.ceil(Math.log10(size / distance));
    return digits >= 1 && digits <= 15 ? Number(distance.toPrecision(digits)) : distance;
}


/***/ }),

/***/ 80129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hl: () => (/* binding */ findDifference),
  bY: () => (/* binding */ listDifferences),
  YF: () => (/* binding */ rulesForErrors),
  jW: () => (/* binding */ sameError)
});

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/model/result.ts
var result = __webpack_require__(60237);
// EXTERNAL MODULE: ./core/model/sequence.ts
var sequence = __webpack_require__(12289);
// EXTERNAL MODULE: ./core/compare/forms.ts
var compare_forms = __webpack_require__(26931);
// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
;// CONCATENATED MODULE: ./core/compare/tolerance.ts


// Terms further apart than this many decimal places cannot tip each other, unless the larger cancel.
const MAX_PLACES = 2000n;
// Arithmetic on longer numbers is not linear, so they must be equal.
const MAX_LENGTH = 10_000;
function termOf({ negative, digits, exponent }) {
    return { amount: BigInt(`${negative ? "-" : ""}${digits || "0"}`), exponent };
}
const negated = ({ amount, exponent }) => ({ amount: -amount, exponent });
const absolute = (term) => (term.amount < 0n ? negated(term) : term);
const times = (a, b) => ({
    amount: a.amount * b.amount,
    exponent: a.exponent + b.exponent,
});
const magnitude = (term) => term.exponent + BigInt(term.amount.toString().length);
/** The exact sign of a sum, at a cost that does not grow with the exponents. */
function signOf(...terms) {
    const largestFirst = terms
        .filter(({ amount }) => amount !== 0n)
        .sort((a, b) => Number(magnitude(b) - magnitude(a)));
    let sum = { amount: 0n, exponent: 0n };
    for (const term of largestFirst) {
        if (sum.amount === 0n) {
            sum = term;
            continue;
        }
        if (sum.exponent - magnitude(term) > MAX_PLACES)
            break;
        const { exponent } = sum.exponent < term.exponent ? sum : term;
        const scaled = (part) => part.amount * 10n ** (part.exponent - exponent);
        sum = { amount: scaled(sum) + scaled(term), exponent };
    }
    return Math.sign(Number(sum.amount));
}
/** |a − b| ≤ max(absolute, relative × max(|a|, |b|)), in exact arithmetic. NaN and infinities never are. */
function withinTolerance(a, b, tolerance) {
    const limits = [tolerance.absolute, tolerance.relative].map((limit) => new json_value/* JsonNumber */.WP(String(limit)));
    const [x, y, most, share] = [a, b, ...limits]
        .map((number) => (number.text.length > MAX_LENGTH ? undefined : (0,decimal/* decimalOf */.Bc)(number)))
        .map((decimal) => decimal && termOf(decimal));
    if (!x || !y || !most || !share)
        return false;
    return [most, times(share, absolute(x)), times(share, absolute(y))].some((limit) => signOf(limit, x, negated(y)) >= 0 && signOf(limit, y, negated(x)) >= 0);
}

;// CONCATENATED MODULE: ./core/compare/numbers.ts



const isZero = (number) => (0,decimal/* decimalOf */.Bc)(number)?.digits === "";
const isNegativeZero = (number) => number.text.startsWith("-") && isZero(number);
/** Why two numbers do not agree, or undefined if they do. A tolerance excuses no strict difference. */
function numberDifference(a, b, rules) {
    if (a.text === b.text)
        return undefined;
    const { tolerance, strict } = rules;
    if (!(0,equal/* jsonEqual */.Zm)(a, b) && !(tolerance && withinTolerance(a, b, tolerance)))
        return "value";
    if (strict?.includes("number_types") && (0,decimal/* isInteger */.Fq)(a) !== (0,decimal/* isInteger */.Fq)(b))
        return "number_types";
    if (strict?.includes("zero_sign") && isZero(a) && isZero(b) && isNegativeZero(a) !== isNegativeZero(b))
        return "zero_sign";
    return undefined;
}

// EXTERNAL MODULE: ./core/compare/patterns.ts
var patterns = __webpack_require__(32685);
// EXTERNAL MODULE: ./core/json/heap.ts + 1 modules
var heap = __webpack_require__(41176);
;// CONCATENATED MODULE: ./core/compare/unordered.ts
/** Comparing arrays in any order: each is brought to a form that does not depend on its order. */





// Trying every pairing is cubic. Above this length, the sorted order alone decides.
const MAX_MATCHED = 300;
function numberKey(number, { tolerance, strict }) {
    const type = strict?.includes("number_types") && (0,decimal/* isInteger */.Fq)(number) ? "int" : "";
    if (tolerance)
        return `${type}#`;
    return (type + (strict?.includes("zero_sign") && isNegativeZero(number) ? "-" : "") + (0,decimal/* canonicalNumber */.uA)(number));
}
function formOf(value, patterns, rules) {
    (0,heap/* countAllocation */.e7)();
    if (value instanceof json_value/* JsonNumber */.WP)
        return { key: numberKey(value, rules), number: value, parts: [] };
    const parts = [];
    if (value instanceof json_value/* JsonObject */.Y5) {
        const names = [];
        for (const [name, item] of rules.strict?.includes("key_order") ? value.members : (0,equal/* sortedMembers */.j0)(value)) {
            const inner = patterns.into(name);
            if (inner.isIgnored)
                continue;
            names.push(name);
            parts.push(formOf(item, inner, rules));
        }
        return { key: `{${JSON.stringify(names)}${parts.map(({ key }) => key)}}`, parts };
    }
    if (!(0,json_value/* isArray */.cy)(value))
        return { key: JSON.stringify(typeof value === "string" ? patterns.replaced(value) : value), parts };
    const { isUnordered } = patterns;
    for (let i = 0; i < value.length; i++) {
        const inner = patterns.into(isUnordered ? undefined : i);
        if (!inner.isIgnored)
            parts.push(formOf(value[i], inner, rules));
    }
    if (isUnordered)
        parts.sort((a, b) => (a.key === b.key ? byNumbers(a, b) : a.key < b.key ? -1 : 1));
    return { key: `[${parts.map(({ key }) => key)}]`, parts, isUnordered };
}
/** For forms with the same key. Zeros go by their sign, so that under `zero_sign` like meets like. */
function byNumbers(a, b) {
    if (a.number && b.number) {
        const [x, y] = [a.number.text, b.number.text];
        return (Number(x) || 0) - (Number(y) || 0) || (x === y ? 0 : x < y ? -1 : 1);
    }
    for (let i = 0; i < a.parts.length; i++) {
        const order = byNumbers(a.parts[i], b.parts[i]);
        if (order)
            return order;
    }
    return 0;
}
/** Whether the numbers of two forms with the same key are within the tolerance. */
function areNear(a, b, rules) {
    if (a.number && b.number)
        return !numberDifference(a.number, b.number, rules);
    const inOrder = [];
    for (let i = 0; i < a.parts.length; i++)
        inOrder.push(areNear(a.parts[i], b.parts[i], rules));
    if (!inOrder.includes(false))
        return true;
    if (!a.isUnordered || a.parts.length > MAX_MATCHED)
        return false;
    // Records whose first numbers are within the tolerance can sort either way, so look for any pairing.
    return canPairOff(a.parts.map((x, i) => b.parts.flatMap((y, j) => (i === j ? inOrder[i] : x.key === y.key && areNear(x, y, rules)) ? [j] : [])));
}
/** `fits[i]` lists the partners that item i could have. */
function canPairOff(fits) {
    const partnerOf = new Map();
    const place = (i, tried) => fits[i].some((j) => {
        if (tried.has(j))
            return false;
        tried.add(j);
        const partner = partnerOf.get(j);
        if (partner !== undefined && !place(partner, tried))
            return false;
        partnerOf.set(j, i);
        return true;
    });
    return fits.every((_, i) => place(i, new Set()));
}
/** Whether the items of two arrays, at a place that is unordered, can be paired off so that each pair agrees. */
function sameItems(a, b, patterns, rules) {
    if (patterns.into(undefined).isIgnored)
        return true;
    if (a.length !== b.length)
        return false;
    const [left, right] = [formOf(a, patterns, rules), formOf(b, patterns, rules)];
    return left.key === right.key && (!rules.tolerance || areNear(left, right, rules));
}

;// CONCATENATED MODULE: ./core/compare/differences.ts









/** The rules for the value of an error: those that allow a difference of form are for `ok` values alone. */
function rulesForErrors(rules) {
    return { ...rules, ignore: [], unordered: [], tolerance: undefined };
}
function sameError(a, b, rules) {
    if (rules.errors === "any")
        return true;
    const kind = rules.errors === "kind" ? (0,result/* errorKind */.f8)(a) : undefined;
    if (kind !== undefined)
        return kind === (0,result/* errorKind */.f8)(b);
    if (!rules.strict && !rules.replace && !rules.forms)
        return (0,equal/* jsonEqual */.Zm)(a, b);
    return !findDifference(a, b, rulesForErrors(rules));
}
/** The first difference that `wanted` takes: arrays in order, and objects by sorted key. */
function findDifference(a, b, rules, wanted = () => true) {
    return new Search(rules, wanted).results(a, b);
}
function listDifferences(a, b, rules, most) {
    const found = [];
    findDifference(a, b, rules, (difference) => found.push({ ...difference, path: [...difference.path] }) >= most);
    return found;
}
class Search {
    rules;
    wanted;
    // Shared by the whole walk, and left as it stands once a difference is taken.
    path = [];
    /** Places with a reference on either side. They wait their turn, since a chain of them may be of any length. */
    references = [];
    met;
    constructor(rules, wanted) {
        this.rules = rules;
        this.wanted = wanted;
    }
    /** Objects agree if every way through them does, whichever parts each side shares. */
    results(a, b) {
        const found = this.values(a, b, patterns/* Patterns */.g.of(this.rules));
        if (found || this.references.length === 0)
            return found;
        const [inLeft, inRight] = [(0,compare_forms/* resolverIn */.mU)(a), (0,compare_forms/* resolverIn */.mU)(b)];
        for (const [x, y, patterns, path] of this.references) {
            const [left, right] = [inLeft(x), inRight(y)];
            if (!this.isFirstMeeting(left, right))
                continue;
            this.path = [...path];
            const isPair = left instanceof json_value/* JsonObject */.Y5 && right instanceof json_value/* JsonObject */.Y5;
            const found = isPair
                ? this.objects(...(0,compare_forms/* comparable */.Zm)(left, right, this.rules), patterns)
                : this.offer(left, right);
            if (found)
                return found;
        }
        return undefined;
    }
    isFirstMeeting(left, right) {
        const key = [left, right].map((each) => (0,compare_forms/* labelOf */.Wy)(each) ?? ` ${(0,print/* printJson */.Q2)(each)}`).join("\n");
        this.met ??= new Set();
        return this.met.size < this.met.add(key).size;
    }
    values(left, given, patterns) {
        const right = this.rules.forms === "stored" && (0,json_value/* isArray */.cy)(left) && given ? (0,compare_forms/* withoutIterator */.TT)(given) : given;
        if (left === right || patterns.isIgnored)
            return undefined;
        if (left instanceof json_value/* JsonObject */.Y5 && right instanceof json_value/* JsonObject */.Y5) {
            const [x, y] = [(0,sequence/* raisedIn */.qh)(left), (0,sequence/* raisedIn */.qh)(right)];
            if (x !== undefined && y !== undefined && (0,sequence/* isOfStep */.IQ)(this.path))
                return sameError(x, y, this.rules) ? undefined : this.offer(left, right);
            if (!this.rules.forms)
                return this.objects(left, right, patterns);
            if ((0,compare_forms/* isReference */.A_)(left) || (0,compare_forms/* isReference */.A_)(right)) {
                this.references.push([left, right, patterns, [...this.path]]);
                return undefined;
            }
            if ((0,compare_forms/* labelOf */.Wy)(left) && (0,compare_forms/* labelOf */.Wy)(right) && !this.isFirstMeeting(left, right))
                return undefined;
            return this.objects(...(0,compare_forms/* comparable */.Zm)(left, right, this.rules), patterns);
        }
        if ((0,json_value/* isArray */.cy)(left) && (0,json_value/* isArray */.cy)(right)) {
            if (!patterns.isUnordered)
                return this.arrays(left, right, patterns);
            if (sameItems(left, right, patterns, this.rules))
                return undefined;
        }
        else if (left instanceof json_value/* JsonNumber */.WP && right instanceof json_value/* JsonNumber */.WP) {
            const why = numberDifference(left, right, this.rules);
            if (why !== "value")
                return why && this.offer(left, right, why);
        }
        else if (typeof left === "string" && typeof right === "string") {
            if (patterns.replaced(left) === patterns.replaced(right))
                return undefined;
        }
        return this.offer(left, right);
    }
    offer(left, right, strictness) {
        const difference = { path: this.path, left, right, strictness };
        return this.wanted(difference) ? difference : undefined;
    }
    arrays(left, right, patterns) {
        for (let i = 0; i < Math.max(left.length, right.length); i++) {
            if (left[i] === right[i])
                continue;
            this.path.push(i);
            const found = this.values(left[i], right[i], patterns.into(i));
            if (found)
                return found;
            this.path.pop();
        }
        return undefined;
    }
    objects(a, b, patterns) {
        const left = (0,equal/* sortedMembers */.j0)(a);
        const right = (0,equal/* sortedMembers */.j0)(b);
        for (let i = 0, j = 0; i < left.length || j < right.length;) {
            const [x, y] = [left[i]?.[0], right[j]?.[0]];
            const key = (x === undefined || (y !== undefined && y < x) ? y : x);
            this.path.push(key);
            const found = this.values(x === key ? left[i++]?.[1] : undefined, y === key ? right[j++]?.[1] : undefined, patterns.into(key));
            if (found)
                return found;
            this.path.pop();
        }
        const isReordered = this.rules.strict?.includes("key_order") && !sameKeyOrder(a, b, patterns);
        return isReordered ? this.offer(a, b, "key_order") : undefined;
    }
}
/** A key that one side lacks is a difference of its own, and says nothing about order. */
function sameKeyOrder(a, b, patterns) {
    const shared = (one, other) => {
        const others = new Set(other.members.map(([key]) => key));
        return one.members.map(([key]) => key).filter((key) => others.has(key) && !patterns.into(key).isIgnored);
    };
    const right = shared(b, a);
    return shared(a, b).every((key, i) => i >= right.length || key === right[i]);
}


/***/ }),

/***/ 26931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A_: () => (/* binding */ isReference),
/* harmony export */   Ae: () => (/* binding */ isUndecided),
/* harmony export */   TT: () => (/* binding */ withoutIterator),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   Zm: () => (/* binding */ comparable),
/* harmony export */   mU: () => (/* binding */ resolverIn),
/* harmony export */   zw: () => (/* binding */ withoutMarks)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16826);
/**
 * Reads the marks that the hosts of `diff` add to a result between functions of one language. Each side
 * writes alone, and cannot know what the other's class looks like, so the two meet here.
 *
 * | `$also`            | What a caller reads beside a type's content, such as an enum's value               |
 * | `$private`         | The members that callers do not read. They are in `$also`, or else are the content |
 * | `$getters`         | The members that the class works out                                               |
 * | `$order`           | The order of a set or map whose items are written sorted                           |
 * | `$prototype`       | That of an object which lacks the usual one                                        |
 * | `$label`, `$same`  | An object that is met again, and a reference to it                                 |
 * | `$rest`            | Hashes of an iterator's later items, as far as there was time                      |
 * | `$yielded`         | What an iterator gave before its error                                             |
 * | `$layout`          | Beside the hash of a huge result: the names of its private members and getters     |
 *
 * Marks come last in an object, and a host writes data that has such a key as pairs.
 */



/** They are differences like any other, where both sides could have written them. */
const DETAILS = ["$also", "$order", "$prototype", "$rest", "$yielded"];
const NOTES = ["$private", "$getters", "$label"];
const MARKS = new Set([...DETAILS, ...NOTES]);
const NO_MEMBERS = new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5([]);
/** A result with fewer values is nowhere near the size at which it would be hashed. */
const SURELY_SMALL = 2 ** 14;
const lastKeyOf = (value) => value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? value.members.at(-1)?.[0] : undefined;
const isMarked = (form) => MARKS.has(lastKeyOf(form) ?? "");
const isReference = (value) => lastKeyOf(value) === "$same";
function labelOf(value) {
    const [key, label] = (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && value.members.at(-1)) || [];
    return (key === "$label" || key === "$same") && label instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonNumber */ .WP ? label.text : undefined;
}
/** Gives a function from a reference in this result to its object. Any other value stays as it is. */
function resolverIn(result) {
    let objects;
    return (value) => {
        if (!isReference(value))
            return value;
        if (!objects) {
            objects = new Map();
            for (const pending = [result]; pending.length > 0;) {
                const each = pending.pop();
                if (lastKeyOf(each) === "$label")
                    objects.set(labelOf(each), each);
                for (const child of (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(each))
                    pending.push(child);
            }
        }
        return objects.get(labelOf(value)) ?? value;
    };
}
/** The two without what no caller could tell them apart by. */
function comparable(a, b, rules) {
    const isStored = rules.forms === "stored";
    if (!isStored && !isMarked(a) && !isMarked(b))
        return [a, b];
    const left = isStored ? asWrittenToday(a, b) : a;
    const dropped = new Set(NOTES);
    if (!rules.strict?.includes("key_order"))
        dropped.add("$order");
    if (haveSameRests(left.get("$rest"), b.get("$rest"), rules))
        dropped.add("$rest");
    // A stored result holds as far as it goes.
    if (isStored)
        for (const mark of DETAILS)
            if (left.get(mark) === undefined)
                dropped.add(mark);
    const hasContent = (left.get("$also") ?? b.get("$also")) !== undefined;
    const key = hasContent ? "$also" : (left.members[0]?.[0] ?? "");
    const unread = unreadMembers(left, b, key, rules);
    const bare = (form) => new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(form.members.flatMap(([name, value]) => {
        if (dropped.has(name))
            return [];
        if (name !== key || unread.size === 0 || !(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5))
            return [[name, value]];
        const members = value.members.filter(([member]) => !unread.has(member));
        return hasContent && members.length === 0 ? [] : [[name, new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(members)]];
    }));
    return [bare(left), bare(b)];
}
/**
 * A getter that only one class has is like a method that only one has, and no part of a result. Private
 * state is compared where both keep it alike, since a method may read it. Where they do not, the public
 * members decide. If there are none, one side must have all of its state compared.
 */
function unreadMembers(a, b, key, rules) {
    const sides = [a, b].map((form) => {
        const [members, privates, getters] = [key, "$private", "$getters"].map((name) => form.get(name));
        return {
            members: new Map((members instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? members : NO_MEMBERS).members),
            privates: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(privates) ? privates : [],
            getters: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(getters) ? getters : [],
        };
    });
    const [unread, reshaped] = [new Set(), new Set()];
    let hasPublic = key === "$also" || rules.forms === "stored";
    for (const name of new Set(sides.flatMap(({ members }) => [...members.keys()]))) {
        const [x, y] = sides.map(({ members }) => members.get(name));
        const isShared = x !== undefined && y !== undefined;
        if (sides.every(({ members, privates }) => !members.has(name) || privates.includes(name))) {
            if (!isShared || !haveSameShape(x, y))
                reshaped.add(name);
        }
        else if (isShared)
            hasPublic = true;
        else if (sides.some(({ getters }) => getters.includes(name)))
            unread.add(name);
    }
    const isSeen = sides.some(({ privates }) => privates.length > 0 && privates.every((name) => !reshaped.has(name)));
    const [before, after] = sides.map(({ members }) => [...members]
        .flatMap(([name, value]) => (reshaped.has(name) ? (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(value) : []))
        .sort()
        .join());
    return hasPublic || isSeen || (rules.allowsRenames && before === after)
        ? new Set([...unread, ...reshaped])
        : unread;
}
/** Such as "$Map", or undefined for JSON's own types. */
function typeKeyOf(value) {
    const key = value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? value.members[0]?.[0] : undefined;
    return key?.startsWith("$") ? key : undefined;
}
/** Nothing fits any shape, since a value that has gone missing is a difference. */
function haveSameShape(a, b) {
    if ([a, b].some((each) => each === null || ["$undefined", "$same"].includes(typeKeyOf(each) ?? "")))
        return true;
    const [x, y] = [a, b].map((each) => typeKeyOf(each) ?? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .typeOf */ .QP)(each));
    if (x !== y)
        return [x, y].every((type) => ["number", "$number", "$float"].includes(type));
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(a) && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(b))
        return a.every((item, at) => at >= b.length || haveSameShape(item, b[at]));
    // An instance among the members has marks of its own to go by.
    if (!(a instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && b instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5) || isMarked(a) || isMarked(b))
        return true;
    const others = new Map(b.members);
    return a.members.every(([name, item]) => !others.has(name) || haveSameShape(item, others.get(name)));
}
/** The kit's exact form, which files may hold, has an instance's members under other keys. */
function asWrittenToday(stored, today) {
    const key = typeKeyOf(today);
    const body = stored.get(key ?? "") ?? stored;
    if (key === undefined || isMarked(stored) || !(body instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5))
        return stored;
    const [open, hidden] = [body.get("public") ?? body.get("__dict__"), body.get("private")];
    const hasContent = today.get("$also") !== undefined;
    if (open !== undefined && hidden !== undefined && hasContent)
        return new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5([[key, open]]);
    const wanted = today.get(key);
    if (hasContent || body === stored || !(wanted instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5))
        return stored;
    const isSplit = open instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && wanted.get("public") === undefined;
    const members = isSplit
        ? [open, hidden].flatMap((part) => (part instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? part.members : []))
        : body.members;
    const places = new Map(wanted.members.map(([name], at) => [name, at]));
    const ordered = members.toSorted(([x], [y]) => (places.get(x) ?? -1) - (places.get(y) ?? -1));
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5([[key, new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(ordered)]]);
}
/** A JavaScript iterator within a result gives its items, which is how a stored file may have it. */
function withoutIterator(value) {
    return (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && value.members.length === 1 && value.get("$Iterator")) || value;
}
/** What is left without marks and getters, which is all that a condition on an unmarked result speaks of. */
function withoutMarks(given) {
    const value = withoutIterator(given);
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(value))
        return value.map(withoutMarks);
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5))
        return value;
    const getters = value.get("$also") === undefined ? (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(value.get("$getters") ?? null) : [];
    const members = value.members.flatMap(([name, each]) => {
        if (MARKS.has(name))
            return [];
        const isBody = getters.length > 0 && each instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5;
        const stored = isBody ? new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(each.members.filter(([key]) => !getters.includes(key))) : each;
        return [[name, withoutMarks(stored)]];
    });
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(members);
}
/** As far as both sides read. One that ended sooner than the other had got to differs. */
function haveSameRests(a, b, rules) {
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(a) || !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(b) || a.length !== b.length)
        return false;
    return a.every((each, at) => {
        const [x, y] = [each, b[at]].map((rest) => ({
            count: Number(rest.get("count")?.text),
            hashes: (0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .childrenOf */ .LU)(rest.get("hashes") ?? null),
            end: rest.get("end"),
        }));
        if (x.end !== undefined && y.end !== undefined && (x.end !== y.end || x.count !== y.count))
            return false;
        if ((x.end !== undefined && x.count < y.count) || (y.end !== undefined && y.count < x.count))
            return false;
        return x.hashes.every((hash, block) => {
            const other = y.hashes[block];
            return other === undefined || (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(hash, other) || isUndecided(hash, other, rules);
        });
    });
}
/** Whether two results may agree though a hash tells them apart, since no rule or mark works inside one. */
function isUndecided(a, b, rules) {
    const layouts = [a, b].map((each) => (each instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? each.get("$layout") : undefined));
    if (layouts.every((layout) => layout === undefined))
        return false;
    if ([a, b].some((each, at) => layouts[at] === undefined && !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsMoreThan */ .bA)(SURELY_SMALL, each)))
        return false;
    const { ignore, unordered, tolerance, replace, strict = [] } = rules;
    const isLoose = ignore.some(([first]) => first !== "effects") ||
        unordered.length > 0 ||
        !strict.includes("key_order") ||
        !strict.includes("zero_sign");
    return isLoose || !!tolerance || !!replace || (layouts[0] ?? "") !== (layouts[1] ?? "");
}


/***/ }),

/***/ 32685:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Patterns)
/* harmony export */ });
/**
 * Which of a function's pointers match at one place in a value. Places with the same progress share
 * one object, which remembers its ways on, so after the first results a step is one look-up.
 */
class Patterns {
    rules;
    pointers;
    progress;
    places;
    static roots = new WeakMap();
    /** The pointers that end here. */
    matched;
    isIgnored;
    isUnordered;
    /** In the order in which they are written. */
    replacements;
    /** No pointer matches here or further in. */
    isSpent;
    /** Has a key for each step that a pointer names here, and `*` for all others. */
    ways = new Map();
    constructor(rules, pointers, progress, places) {
        this.rules = rules;
        this.pointers = pointers;
        this.progress = progress;
        this.places = places;
        const matched = [];
        for (const [pointer, count] of progress) {
            const steps = pointers[pointer];
            if (count === steps.length)
                matched.push(steps);
            else
                this.ways.set(steps[count], undefined);
        }
        this.matched = matched;
        this.isIgnored = rules.ignore.some((steps) => matched.includes(steps));
        this.isUnordered = rules.unordered.some((steps) => matched.includes(steps));
        this.replacements = rules.replace?.filter(({ at }) => matched.includes(at)) ?? [];
        this.isSpent = progress.length === 0;
    }
    static of(rules) {
        let root = Patterns.roots.get(rules);
        if (!root) {
            const pointers = [...rules.ignore, ...rules.unordered, ...(rules.replace ?? []).map(({ at }) => at)];
            root = new Patterns(rules, pointers, [], new Map()).at(pointers.map((_, pointer) => [pointer, 0]));
            Patterns.roots.set(rules, root);
        }
        return root;
    }
    /** One level down. An item of an unordered array has no position, so only `*` and `**` match it. */
    into(step) {
        if (this.isSpent)
            return this;
        const name = step !== undefined && this.ways.has(String(step)) ? String(step) : "*";
        let next = this.ways.get(name);
        if (!next) {
            next = this.at(this.progress.flatMap(([pointer, count]) => {
                const wanted = this.pointers[pointer]?.[count];
                if (wanted === "**")
                    return [[pointer, count]];
                return wanted === "*" || wanted === name ? [[pointer, count + 1]] : [];
            }));
            this.ways.set(name, next);
        }
        return next;
    }
    /** The text as it is compared here. */
    replaced(text) {
        return this.replacements.reduce((result, rule) => rule.pattern.replace(result, rule.with), text);
    }
    at(reached) {
        const progress = new Map();
        for (const [pointer, count] of reached) {
            // `**` may also match no step at all.
            for (let at = count; at === count || this.pointers[pointer]?.[at - 1] === "**"; at++)
                progress.set(`${pointer}:${at}`, [pointer, at]);
        }
        const key = [...progress.keys()].sort().join();
        const place = this.places.get(key) ?? new Patterns(this.rules, this.pointers, [...progress.values()], this.places);
        this.places.set(key, place);
        return place;
    }
}


/***/ })

};

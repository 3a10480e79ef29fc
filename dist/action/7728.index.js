export const id = 7728;
export const ids = [7728];
export const modules = {

/***/ 53484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZH: () => (/* binding */ Acceptances),
/* harmony export */   ix: () => (/* binding */ triggerOf),
/* harmony export */   vW: () => (/* binding */ neutralKey)
/* harmony export */ });
/* unused harmony export hasOtherResults */
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28980);
/* harmony import */ var _model_condition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10095);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45727);
/* harmony import */ var _condition_compose_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4194);
/* harmony import */ var _crash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27667);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10186);
/* harmony import */ var _mirrors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(87740);









// Error kinds come from a harness, so there is no end to signatures.
const SIGNATURES_REMEMBERED = 1000;
// The other revision is `main` in one run and a commit ID in the next, and is the same side in both.
function neutralKey(signature, against) {
    const neutral = (id) => against && id.startsWith(`${against.name}/`) ? `\0${id.slice(against.name.length)}` : id;
    const mirrors = (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_7__/* .mirrorsIn */ .g)(signature, against);
    const sides = (ids) => ids.filter((id) => !mirrors.has(id)).map(neutral);
    return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .signatureKey */ .cx)(signature.map((group) => ({ ...group, implementations: sides(group.implementations) })));
}
function isOwnInput({ stored, own }, input) {
    // Nearly every other input differs early on, which is found without printing it.
    return own !== undefined && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(stored.content.input, input) && own === (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input);
}
/** The part of `when` that says which inputs are meant. An edit to the start of `when` outdates the stored one. */
function triggerOf({ when, trigger }) {
    return trigger !== undefined && when?.startsWith((0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_8__/* .allOf */ .bn)([trigger, "\0"]).slice(0, -1)) ? trigger : undefined;
}
/** Whether an implementation gives another result than an acceptance holds for its own input. */
function hasOtherResults(accepted, outcomes, rules) {
    return accepted.outcomes.some(({ implementation, result }) => {
        const today = outcomes.find((outcome) => outcome.implementation === implementation)?.result;
        if (!today || "skip" in today || "skip" in result)
            return false;
        return !(0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__/* .sameResult */ .YU)(result, (0,_effects_js__WEBPACK_IMPORTED_MODULE_6__/* .asFarAs */ .Gr)(result, today), rules) || (0,_crash_js__WEBPACK_IMPORTED_MODULE_5__/* .exceptionOf */ .w)(result) !== (0,_crash_js__WEBPACK_IMPORTED_MODULE_5__/* .exceptionOf */ .w)(today);
    });
}
/**
 * A file without a condition says nothing of any input but those that it stores. It holds the results
 * of `input` alone, so for `similar_inputs` there is only the signature to go by.
 */
function isStoredCase(accepted, { input, outcomes }, rules) {
    if (input === undefined)
        return false;
    return (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(accepted.input, input)
        ? !hasOtherResults(accepted, outcomes, rules)
        : (accepted.similar_inputs ?? []).some((similar) => (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(similar, input));
}
/** One function's intended differences. Only the oracle asks them. */
class Acceptances {
    rules;
    against;
    keys;
    entries;
    bySignature = new Map();
    constructor(accepted, rules, against, keys, compile) {
        this.rules = rules;
        this.against = against;
        this.keys = keys;
        this.entries = accepted.map((stored) => {
            const { content } = stored;
            const { signature, input } = content;
            const compiled = (text) => {
                try {
                    return text === undefined ? undefined : compile?.((0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_8__/* .retargeted */ .Qb)(text, content.against, against?.name));
                }
                catch (error) {
                    if (!(error instanceof _model_condition_js__WEBPACK_IMPORTED_MODULE_2__/* .ConditionError */ .i))
                        throw error;
                    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${stored.file}: ${(0,_model_condition_js__WEBPACK_IMPORTED_MODULE_2__/* .wrongCondition */ .p)('"when"', text, error)}`);
                }
            };
            const when = compiled(content.when);
            return {
                stored,
                key: signature && neutralKey(signature, content.against),
                when,
                trigger: compiled(triggerOf(content)),
                own: input === undefined ? undefined : (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input),
                hasWorked: when?.test({ input, outcomes: content.outcomes }) === undefined ? undefined : true,
            };
        });
    }
    get unworkable() {
        return this.entries.filter(({ hasWorked }) => hasWorked === false).map(({ stored }) => stored);
    }
    meetsTrigger(compared) {
        return this.forSignatureOf(compared.comparison).some(({ trigger }) => trigger?.test(compared));
    }
    covering(compared) {
        const { input, outcomes } = compared;
        const entries = this.forSignatureOf(compared.comparison);
        const covering = entries.find((entry) => {
            const { content } = entry.stored;
            if (content.when === undefined)
                return isStoredCase(content, compared, this.rules);
            const holds = entry.when?.test(compared);
            entry.hasWorked ||= holds !== undefined;
            return holds;
        });
        if (!covering || input === undefined)
            return covering?.stored;
        // What was accepted for an input is the results that it gave then.
        const own = this.entries.filter((entry) => isOwnInput(entry, input));
        const hasChanged = own.length > 0 && own.every(({ stored }) => hasOtherResults(stored.content, outcomes, this.rules));
        return hasChanged ? undefined : covering.stored;
    }
    forSignatureOf({ signature, isFinding }) {
        // A process that died with no implementation named has no signature to speak for it.
        if (this.entries.length === 0 || !isFinding)
            return [];
        const exact = this.keys.of(signature);
        const known = this.bySignature.get(exact);
        if (known)
            return known;
        const key = neutralKey(signature, this.against);
        const entries = this.entries.filter((entry) => entry.key === undefined || entry.key === key);
        if (this.bySignature.size < SIGNATURES_REMEMBERED)
            this.bySignature.set(exact, entries);
        return entries;
    }
}


/***/ }),

/***/ 45727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DB: () => (/* binding */ documents),
/* harmony export */   YU: () => (/* binding */ sameResult),
/* harmony export */   cx: () => (/* binding */ signatureKey),
/* harmony export */   eE: () => (/* binding */ sameValue),
/* harmony export */   j7: () => (/* binding */ compareOutcomes),
/* harmony export */   qe: () => (/* binding */ undocumentedKind)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60237);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80129);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10186);




function sameResult(a, b, rules) {
    return sameValue(a, b, rules) && !(0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .effectsDifference */ .Qs)(a, b, rules);
}
function sameValue(a, b, rules) {
    if ("ok" in a)
        return "ok" in b && !(0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .findDifference */ .Hl)(a.ok, b.ok, rules);
    if (!("error" in a))
        return "crash" in a && "crash" in b && a.fatal === b.fatal;
    if (!("error" in b))
        return false;
    if (rules.errors === "any")
        return true;
    const kind = rules.errors === "kind" ? (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKind */ .f8)(a.error) : undefined;
    if (kind !== undefined)
        return kind === (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKind */ .f8)(b.error);
    if (!rules.strict && !rules.replace)
        return (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(a.error, b.error);
    return !(0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .findDifference */ .Hl)(a.error, b.error, (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesForErrors */ .YF)(rules));
}
function compareOutcomes(outcomes, rules) {
    const sorted = outcomes
        .filter(({ result }) => !("skip" in result))
        .sort((a, b) => (a.implementation < b.implementation ? -1 : 1));
    const groups = rules.tolerance ? groupByNeighbours(sorted, rules) : groupByEquality(sorted, rules);
    const undocumented = rules.documented
        ? [
            ...new Set(sorted.flatMap(({ result }) => ("error" in result && undocumentedKind(result.error, rules)) || [])),
        ].sort()
        : [];
    const signature = groups.map((group) => signatureOf(group, rules));
    // So an accepted difference of values never covers one of effects, nor a print a connection.
    const effects = groups.length > 1 &&
        (0,_effects_js__WEBPACK_IMPORTED_MODULE_3__/* .differingEffects */ .hX)(groups.map(({ result }) => result), rules);
    return {
        groups,
        signature: effects ? signature.map((group) => ({ ...group, effects })) : signature,
        compared: sorted.length,
        undocumented,
        isFinding: groups.length > 1 ||
            groups.some(({ result }) => "crash" in result) ||
            (undocumented.length > 0 && rules.undocumentedErrors === "fail"),
    };
}
function groupByEquality(outcomes, rules) {
    const groups = [];
    for (const { implementation, result } of outcomes) {
        const group = groups.find((other) => sameResult(other.result, result, rules));
        if (group)
            group.implementations.push(implementation);
        else
            groups.push({ implementations: [implementation], result });
    }
    return groups;
}
/**
 * A tolerance is not transitive: a may be near b, and b near c, with a far from c. Outcomes share a
 * group only when they agree with the very same others, so one group means that every pair agrees.
 */
function groupByNeighbours(outcomes, rules) {
    const groups = new Map();
    for (const { implementation, result } of outcomes) {
        const neighbours = outcomes.map((other) => Number(sameResult(result, other.result, rules))).join("");
        const group = groups.get(neighbours);
        if (group)
            group.implementations.push(implementation);
        else
            groups.set(neighbours, { implementations: [implementation], result });
    }
    return [...groups.values()];
}
function signatureOf({ implementations, result }, rules) {
    if ("ok" in result)
        return { implementations, type: "ok" };
    if ("crash" in result)
        return { implementations, type: "crash", kind: result.fatal };
    const kind = "error" in result && rules.errors !== "any" ? (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKind */ .f8)(result.error) : undefined;
    return { implementations, type: "error", kind };
}
/** Equal for equal signatures, in whatever order their groups and IDs are listed. */
function signatureKey(signature) {
    const parts = signature.map(({ implementations, type, kind, effects = [] }) => JSON.stringify([implementations.toSorted(), type, kind, ...effects]));
    return parts.sort().join("");
}
const plain = (word) => word.replaceAll("_", "").toLowerCase();
/** The entry of the spec's `errors` that documents this kind. */
function documents(entry, kind) {
    const [word = ""] = entry.trim().split(/\s/, 1);
    return plain(word) === plain(kind) || plain((0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKind */ .f8)(word) ?? word) === plain(kind);
}
/** The error's kind if the spec lists errors and not this one. */
function undocumentedKind(error, rules) {
    if (!rules.documented)
        return undefined;
    const kind = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .errorKind */ .f8)(error) ?? "(no kind)";
    return rules.documented.some((entry) => documents(entry, kind)) ? undefined : kind;
}


/***/ }),

/***/ 4194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   Qb: () => (/* binding */ retargeted),
/* harmony export */   bn: () => (/* binding */ allOf),
/* harmony export */   n6: () => (/* binding */ withoutLast)
/* harmony export */ });
/** Putting conditions together as text. Nothing here loads the CEL library. */
// Only what is outside quotes and brackets decides how a condition binds.
function isLoose(text) {
    let bare = text.replace(/[rR](?:"[^"]*"|'[^']*')|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, "");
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

/***/ 27667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ crashKey),
/* harmony export */   w: () => (/* binding */ exceptionOf)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);

/** The class of exception that a crash's text starts with, such as `TypeError` or `java.io.IOException`. */
function exceptionOf(result) {
    if (!("crash" in result) || typeof result.crash !== "string")
        return undefined;
    return /^(?:[a-z_]\w*\.)*[A-Z][\w$.]*(?=:|$)/.exec(result.crash)?.[0];
}
/** From the first line of its detail. Where a program runs out of stack or memory is chance, and is left out. */
function lineOf(result) {
    if (!("crash" in result) || /recursion|stack|memory/i.test((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(result.crash)))
        return undefined;
    return /^at .*:\d+$/m.exec(result.detail?.split("\n", 1)[0] ?? "")?.[0];
}
/** The same for crashes with the same exception at the same line, and for processes that ended alike. */
function crashKey(outcomes, loss) {
    const crashes = outcomes.flatMap(({ implementation, result }) => "crash" in result ? [JSON.stringify([implementation, exceptionOf(result), lineOf(result)])] : []);
    return crashes.sort().join("") + (loss ? lossKey(loss) : "");
}
// Every uncaught exception exits with the same code, so the exception's name tells them apart.
function lossKey({ cause, how, stderr }) {
    if (cause === "timeout")
        return cause;
    return !how.startsWith("exited")
        ? how
        : `${how} ${stderr.match(/\b\w{1,60}(?:Error|Exception)\b/g)?.at(-1) ?? ""}`;
}


/***/ }),

/***/ 80129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Hl: () => (/* binding */ findDifference),
  bY: () => (/* binding */ listDifferences),
  YF: () => (/* binding */ rulesForErrors)
});

// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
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
/** The first difference that `wanted` takes: arrays in order, and objects by sorted key. */
function findDifference(a, b, rules, wanted = () => true) {
    return new Search(rules, wanted).values(a, b, patterns/* Patterns */.g.of(rules));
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
    constructor(rules, wanted) {
        this.rules = rules;
        this.wanted = wanted;
    }
    values(left, right, patterns) {
        if (left === right || patterns.isIgnored)
            return undefined;
        if (left instanceof json_value/* JsonObject */.Y5 && right instanceof json_value/* JsonObject */.Y5)
            return this.objects(left, right, patterns);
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

/***/ 10186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ asFarAs),
/* harmony export */   P6: () => (/* binding */ withoutFileNames),
/* harmony export */   Qs: () => (/* binding */ effectsDifference),
/* harmony export */   hX: () => (/* binding */ differingEffects),
/* harmony export */   pZ: () => (/* binding */ effectsValueOf)
/* harmony export */ });
/* unused harmony export EFFECT_KINDS */
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16826);
/* harmony import */ var _model_containment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94318);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60237);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80129);
/** Effects are compared as one more part of a result, at the pointer /effects. */




const EFFECT_KINDS = ["stdout", "files", "refused"];
// With every kind filled in, a rule for one file holds though the other side wrote none.
const NOTHING = { stdout: "", files: new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5([]), refused: [] };
/** The value in which a pointer to a result's effects starts. */
function effectsValueOf(result) {
    const effects = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(result);
    const parts = EFFECT_KINDS.map((kind) => [kind, effects?.get(kind) ?? NOTHING[kind]]);
    return new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5([["effects", new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5(parts)]]);
}
function effectsDifference(a, b, rules, kind) {
    if (!(0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(a) && !(0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(b))
        return undefined;
    return (0,_differences_js__WEBPACK_IMPORTED_MODULE_2__/* .findDifference */ .Hl)(effectsValueOf(a), effectsValueOf(b), rules, ({ path }) => !kind || path[1] === kind);
}
/** The kinds of effect in which any two of these results differ. Undefined if there is none. */
function differingEffects(results, rules) {
    if (!results.some(_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7))
        return undefined;
    const kinds = EFFECT_KINDS.filter((kind) => results.some((a, at) => results.slice(at + 1).some((b) => effectsDifference(a, b, rules, kind))));
    return kinds.length > 0 ? kinds : undefined;
}
/** Today's result, as far as a stored one speaks of it. One with no `effects` leaves prints and files open. */
function asFarAs(stored, today) {
    return (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(stored) || (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(today)?.get("refused") ? today : (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .withEffects */ .NE)(today, undefined);
}
/** With each refused file cut to its folder. A log or a temporary file has another name in each run. */
function withoutFileNames({ implementation, result }) {
    const folders = (0,_model_containment_js__WEBPACK_IMPORTED_MODULE_0__/* .refusalsIn */ .z0)(result).map((each) => each.replace(/^((?:write|delete) .*\/)[^/]*$/s, "$1"));
    const others = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsOf */ .w7)(result)?.members.filter(([kind]) => kind !== "refused") ?? [];
    return {
        implementation,
        result: (0,_model_result_js__WEBPACK_IMPORTED_MODULE_1__/* .withEffects */ .NE)(result, new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5([...others, ["refused", [...new Set(folders)]]])),
    };
}


/***/ }),

/***/ 87740:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ mirrorsIn)
/* harmony export */ });
/**
 * The other revision's implementations, if each of them agrees with its counterpart in the working
 * tree. The revision then plays no part in the disagreement. Otherwise there are none.
 */
function mirrorsIn(signature, against) {
    const mirrors = new Set();
    const prefix = `${against?.name}/`;
    for (const { implementations } of against ? signature : []) {
        for (const id of implementations.filter((other) => other.startsWith(prefix))) {
            if (!implementations.includes(id.slice(prefix.length)))
                return new Set();
            mirrors.add(id);
        }
    }
    return mirrors;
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


/***/ }),

/***/ 87855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Jj: () => (/* binding */ followPlace),
/* harmony export */   OV: () => (/* binding */ contrastOf)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16826);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80129);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10186);
/** The differing place: where two `ok` values first differ, with array positions left out. */



const MOST_DIFFERENCES = 20;
function contrastOf(groups, rules) {
    const values = [];
    for (const { result } of groups)
        if ("ok" in result)
            values.push(result.ok);
    for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
            const left = values[i];
            const right = values[j];
            const difference = (0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .findDifference */ .Hl)(left, right, rules);
            if (difference)
                return { left, right, difference };
        }
    }
    for (const [at, { result: a }] of groups.entries()) {
        for (const { result: b } of groups.slice(at + 1)) {
            const difference = (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsDifference */ .Qs)(a, b, rules);
            if (difference)
                return { left: (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsValueOf */ .pZ)(a), right: (0,_effects_js__WEBPACK_IMPORTED_MODULE_1__/* .effectsValueOf */ .pZ)(b), difference, isOfEffects: true };
        }
    }
    return undefined;
}
function placeOf(path) {
    return path.filter((step) => typeof step === "string");
}
function holds(value, place, depth) {
    if (depth === place.length)
        return true;
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(value))
        return value.some((item) => holds(item, place, depth));
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5))
        return false;
    return value.members.some(([key, item]) => key === place[depth] && holds(item, place, depth + 1));
}
function startsWith(path, place) {
    let matched = 0;
    for (const step of path) {
        if (matched === place.length)
            break;
        if (typeof step === "string" && step !== place[matched++])
            return false;
    }
    return matched === place.length;
}
function standingAt(place, { left, right }, rules) {
    if ((0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .findDifference */ .Hl)(left, right, rules, ({ path }) => startsWith(path, place)))
        return "differs";
    return holds(left, place, 0) && holds(right, place, 0) ? "agrees" : "gone";
}
/** Whether the results now also differ at another place, where they agreed before. */
function differsAnew(place, before, after, rules) {
    const others = (0,_differences_js__WEBPACK_IMPORTED_MODULE_0__/* .listDifferences */ .bY)(after.left, after.right, rules, MOST_DIFFERENCES)
        .map(({ path }) => placeOf(path))
        .filter((other) => other.at(-1) !== place.at(-1) && !startsWith(other, place));
    return others.some((other) => standingAt(other, before, rules) === "agrees");
}
/**
 * Where the disagreement at `place` is in a smaller input's results, or undefined if those show
 * another disagreement. A parser's result mirrors its input, so a place may vanish and the
 * difference move. It may not move to another field that was there before and agreed.
 */
function followPlace(place, before, after, rules) {
    const standing = standingAt(place, after, rules);
    if (standing === "agrees")
        return undefined;
    const moved = placeOf(after.difference.path);
    // Every difference lies inside the whole value, so there only the first says where it is now.
    if (standing === "differs" && place.length === 0)
        return moved;
    if (standing === "differs")
        return differsAnew(place, before, after, rules) ? undefined : place;
    const isAnotherField = moved.at(-1) !== place.at(-1) && standingAt(moved, before, rules) === "agrees";
    return isAnotherField ? undefined : moved;
}


/***/ })

};

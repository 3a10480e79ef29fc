export const id = 9362;
export const ids = [9362];
export const modules = {

/***/ 76909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iz: () => (/* binding */ celLiteral),
/* harmony export */   pJ: () => (/* binding */ celSelect),
/* harmony export */   sS: () => (/* binding */ celAt)
/* harmony export */ });
/* harmony import */ var _json_decimal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(584);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16826);
/** Writing pieces of a condition. Nothing here loads the CEL library. */


// Nobody reads a deeper literal, and the parser recurses many frames for each level.
const MAX_DEPTH = 32;
const NEEDS_ESCAPE = /["\\]|(?! )[\p{C}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const SHORT_ESCAPES = {
    '"': '\\"',
    "\\": "\\\\",
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
};
function escaped(character) {
    const hex = character.codePointAt(0).toString(16);
    return (SHORT_ESCAPES[character] ?? (hex.length > 4 ? `\\U${hex.padStart(8, "0")}` : `\\u${hex.padStart(4, "0")}`));
}
const hasLoneSurrogate = (text) => /\p{Cs}/u.test(text);
const quoted = (text) => `"${text.replace(NEEDS_ESCAPE, escaped)}"`;
function numberLiteral(number) {
    const value = Number(number.text);
    if ((0,_json_decimal_js__WEBPACK_IMPORTED_MODULE_0__/* .isInteger */ .Fq)(number) || Number.isFinite(value))
        return number.text;
    return Number.isNaN(value) ? undefined : `double("${value}")`;
}
function literal(value, depth) {
    if (typeof value === "string")
        return hasLoneSurrogate(value) ? undefined : quoted(value);
    if (value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonNumber */ .WP)
        return numberLiteral(value);
    if (!(0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) && !(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .JsonObject */ .Y5))
        return String(value);
    if (depth === MAX_DEPTH)
        return undefined;
    const rows = (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? value.map((item) => [item]) : [...new Map(value.members)];
    const parts = rows.map((row) => row.map((part) => literal(part, depth + 1)));
    if (parts.flat().includes(undefined))
        return undefined;
    const inside = parts.map((row) => row.join(": ")).join(", ");
    return (0,_json_value_js__WEBPACK_IMPORTED_MODULE_1__/* .isArray */ .cy)(value) ? `[${inside}]` : `{${inside}}`;
}
/**
 * A literal that equals the value, with invisible characters escaped. There is none for a value that
 * holds a lone surrogate, which CEL cannot spell, or NaN, which equals nothing, or is very deep.
 */
function celLiteral(value) {
    return literal(value, 0);
}
const RESERVED = new Set(["true", "false", "null", "in"]);
/** `base.key`, or `base["odd key"]`. If the key has no `celLiteral`, the result does not compile. */
function celSelect(base, key) {
    return /^[A-Za-z_]\w*$/.test(key) && !RESERVED.has(key) ? `${base}.${key}` : `${base}[${quoted(key)}]`;
}
/** The expression for the value at a path inside `base`. */
function celAt(base, path) {
    return path.reduce((all, step) => (typeof step === "number" ? `${all}[${step}]` : celSelect(all, step)), base);
}


/***/ }),

/***/ 15000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ numbersIn),
/* harmony export */   h: () => (/* binding */ distanceOf)
/* harmony export */ });
/** The arithmetic of two of Polyform's CEL functions, which the learner also needs without the library. */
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

/***/ 58409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);

// A case that fails half the time passes one rerun in two, so there are more while they are cheap.
const RERUNS = { most: 4, ms: 400 };
async function confirm({ executor, oracle }, testCase, first) {
    const until = performance.now() + RERUNS.ms;
    let target = testCase;
    let seen = first;
    for (let round = 0; round === 0 || (round < RERUNS.most && performance.now() < until); round++) {
        let rerun = oracle.judge(await executor.execute(target, { fresh: true }));
        const { input } = first;
        const isAnotherInput = input !== undefined && (!rerun || (rerun.input !== undefined && !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(input, rerun.input)));
        if (isAnotherInput && !("input" in target)) {
            // An answer too many would also look like this, and closing the streams brings that out.
            await executor.restart();
            target = { input };
            rerun = oracle.judge(await executor.execute(target, { fresh: true }));
        }
        if (!rerun || !failsAlike(rerun, round === 0 ? first : seen))
            return { repeats: false, rerun };
        seen = rerun;
    }
    return { repeats: true, seen, caseRepeats: target === testCase };
}
// A long-lived process's standard error also holds what earlier cases wrote, so it may name another exception.
function failsAlike(a, b) {
    return (a.key === b.key ||
        (a.loss !== undefined && a.loss.how === b.loss?.how && a.outcomes.length === 0 && b.outcomes.length === 0));
}


/***/ }),

/***/ 89362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ Triage)
});

// EXTERNAL MODULE: ./core/compare/condition/condition.ts
var condition = __webpack_require__(22591);
// EXTERNAL MODULE: ./core/compare/oracle.ts + 1 modules
var oracle = __webpack_require__(87835);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/model/fields.ts
var fields = __webpack_require__(58629);
;// CONCATENATED MODULE: ./core/triage/absorption.ts


const EXAMPLES = { count: fields/* MOST_EXAMPLES */.E9, among: 50, length: 1000 };
/** So many of an acceptance's cases serve to tell a new bug from it. */
const EVIDENCE_CASES = 500;
/** What each acceptance has covered in one campaign. */
class Absorption {
    byAcceptance = new Map();
    get all() {
        return [...this.byAcceptance.values()];
    }
    /** True while the acceptance's cases are few enough to be worth keeping. */
    add(acceptance, testCase, { input }) {
        const absorbed = this.byAcceptance.get(acceptance) ?? {
            acceptance,
            cases: 0,
            generated: 0,
            examples: [],
        };
        this.byAcceptance.set(acceptance, absorbed);
        const { examples } = absorbed;
        if (!("input" in testCase))
            absorbed.generated++;
        if (++absorbed.cases <= EXAMPLES.among && examples.length < EXAMPLES.count && input !== undefined) {
            const text = (0,print/* printJson */.Q2)(input);
            if (text.length <= EXAMPLES.length && !examples.some((other) => (0,print/* printJson */.Q2)(other) === text))
                examples.push(input);
        }
        return absorbed.cases <= EVIDENCE_CASES;
    }
}

// EXTERNAL MODULE: ./core/compare/condition/compose.ts
var compose = __webpack_require__(4194);
// EXTERNAL MODULE: ./core/json/pieces.ts
var pieces = __webpack_require__(44828);
// EXTERNAL MODULE: ./core/model/result.ts
var model_result = __webpack_require__(60237);
// EXTERNAL MODULE: ./core/triage/learn/evidence.ts
var learn_evidence = __webpack_require__(7655);
// EXTERNAL MODULE: ./core/compare/condition/literal.ts
var condition_literal = __webpack_require__(76909);
// EXTERNAL MODULE: ./core/compare/condition/numbers.ts
var numbers = __webpack_require__(15000);
// EXTERNAL MODULE: ./core/json/pointer.ts
var pointer = __webpack_require__(17026);
// EXTERNAL MODULE: ./core/json/value.ts
var json_value = __webpack_require__(16826);
;// CONCATENATED MODULE: ./core/triage/learn/variations.ts
/** Makes inputs on which to test a condition: the minimized input, crossed bit by bit with the run's own cases. */

const MOST_SITES = 200;
const FILLER = "aZ 7-x0";
function partsOf(root) {
    const parts = [{ path: [], value: root }];
    for (const { path, value } of parts) {
        const children = (0,json_value/* isArray */.cy)(value) ? value.entries() : value instanceof json_value/* JsonObject */.Y5 ? value.members : [];
        for (const [step, child] of children)
            if (parts.length < MOST_SITES)
                parts.push({ path: [...path, step], value: child });
    }
    return parts;
}
function replaceAt(root, [step, ...rest], value) {
    if (step === undefined)
        return value;
    if ((0,json_value/* isArray */.cy)(root))
        return root.map((item, i) => (i === step ? replaceAt(item, rest, value) : item));
    const { members } = root;
    return new json_value/* JsonObject */.Y5(members.map(([key, item]) => [key, key === step ? replaceAt(item, rest, value) : item]));
}
const fieldOf = ({ path, value }) => JSON.stringify([(0,json_value/* typeOf */.QP)(value), path.map((step) => (typeof step === "number" ? 0 : step))]);
function partsByField(hosts) {
    const byField = new Map();
    for (const part of hosts.flatMap(partsOf)) {
        const values = byField.get(fieldOf(part)) ?? [];
        byField.set(fieldOf(part), values);
        values.push(part.value);
    }
    return byField;
}
class Variations {
    hosts;
    random;
    byField;
    /** `hosts` are valid inputs, whose parts are likely to be valid in the same field of another. */
    constructor(hosts, random, byField = partsByField(hosts)) {
        this.hosts = hosts;
        this.random = random;
        this.byField = byField;
    }
    /** One that makes the same inputs from here on, and leaves this one's choices alone. */
    fork() {
        return new Variations(this.hosts, this.random.fork(), this.byField);
    }
    /** Changes `start` up to `steps` times, keeping only the changes after which `stays` holds. */
    walk(start, steps, stays) {
        let input = start;
        for (let tries = 0, made = 0; made < steps && tries < 40 * steps; tries++) {
            const changed = this.change(input);
            if (!stays(changed))
                continue;
            input = changed;
            made++;
        }
        return input;
    }
    change(input) {
        const { random } = this;
        const part = random.pick(partsOf(input));
        if (this.hosts.length > 0 && random.oneIn(8)) {
            const host = random.pick(this.hosts);
            const fitting = partsOf(host).filter(({ value }) => (0,json_value/* typeOf */.QP)(value) === (0,json_value/* typeOf */.QP)(part.value));
            if (fitting.length > 0)
                return replaceAt(host, random.pick(fitting).path, part.value);
        }
        const others = this.byField.get(fieldOf(part));
        const other = others && random.pick(others);
        return replaceAt(input, part.path, other !== undefined && random.oneIn(4) ? other : this.cross(part.value, other));
    }
    /** `other` is of the same type. */
    cross(value, other) {
        if (typeof value === "string")
            return this.splice([...value], [...(other || FILLER)]).join("");
        if ((0,json_value/* isArray */.cy)(value))
            return this.splice(value, (0,json_value/* isArray */.cy)(other) && other.length > 0 ? other : value);
        if (value instanceof json_value/* JsonNumber */.WP)
            return this.nudge(value);
        if (!(value instanceof json_value/* JsonObject */.Y5))
            return value === null ? value : !value;
        const lacking = other instanceof json_value/* JsonObject */.Y5 ? other.members.filter(([key]) => value.get(key) === undefined) : [];
        return new json_value/* JsonObject */.Y5([...value.members, ...lacking.slice(0, 1)]);
    }
    splice(own, other) {
        const { random } = this;
        const [at, cut] = [random.below(own.length + 1), random.below(other.length + 1)];
        const length = random.small(4);
        const ways = [
            () => [...other.slice(0, cut), ...own, ...other.slice(cut)],
            () => [...own, ...other.slice(cut)],
            () => [...other.slice(0, cut), ...own],
            () => [...own.slice(0, at), ...other.slice(cut, cut + length), ...own.slice(at)],
            () => [...own.slice(0, at), ...other.slice(cut, cut + length), ...own.slice(at + length)],
            // In a fixed format such as a date, only the same positions of another text fit.
            () => [...own.slice(0, at), ...other.slice(at, at + length), ...own.slice(at + length)],
            () => [...own.slice(0, at), ...other.slice(at)],
            () => [...other.slice(0, at), ...own.slice(at)],
        ];
        return random.pick(ways)();
    }
    nudge({ text }) {
        const { random } = this;
        if (!/^-?\d+$/.test(text)) {
            const moved = Number(text) * (2 * random.fraction()) + random.fraction();
            return Number.isFinite(moved) ? new json_value/* JsonNumber */.WP(String(moved)) : new json_value/* JsonNumber */.WP(text);
        }
        const whole = BigInt(text);
        const step = BigInt(random.oneIn(2) ? random.small(8) : 1 + random.below(256));
        return new json_value/* JsonNumber */.WP(String(random.pick([whole + step, whole + step, whole - step, whole * (step + 1n)])));
    }
}
const MOST_POSITIONS = 12;
/** The input with one character of a text changed, or one more put in, to see which of them matter. */
function neighboursOf(input, hasLines) {
    const spots = partsOf(input).flatMap(({ path, value }) => {
        const characters = typeof value === "string" ? [...value] : undefined;
        return characters ? [...characters, ""].map((_, at) => ({ path, characters, at })) : [];
    });
    const step = Math.max(1, spots.length / MOST_POSITIONS);
    return spots
        .filter((_, i) => Math.floor(i / step) !== Math.floor((i - 1) / step))
        .flatMap(({ path, characters, at }) => {
        const own = characters[at] ?? "";
        const others = /[0-9]/.test(own)
            ? [own === "7" ? "3" : "7", "c", "-"]
            : /[A-Za-z]/.test(own)
                ? [own === "c" ? "b" : "c", "7"]
                : own
                    ? ["c"]
                    : [];
        const texts = [
            ...others.map((other) => characters.with(at, other)),
            characters.toSpliced(at, 0, at % 2 ? "c" : "7"),
            ...(hasLines ? [characters.toSpliced(at, 0, "\n")] : []),
        ];
        return texts.map((text) => replaceAt(input, path, text.join("")));
    });
}

;// CONCATENATED MODULE: ./core/triage/learn/selector.ts






const VARIABLES = "xyzw";
function descendantsOf(value, all = []) {
    all.push(value);
    for (const child of (0,json_value/* childrenOf */.LU)(value))
        descendantsOf(child, all);
    return all;
}
/** Picks values out of a case, such as every line's quantity. A test is then asked of any one of them. */
class Selector {
    way;
    cache = new Map();
    children = new Map();
    constructor(way) {
        this.way = way;
    }
    static input() {
        return new Selector({
            pick: ({ input }) => [input],
            wrap: (test) => test("input"),
            cost: 0,
            loops: 0,
            edit: (input, change) => change(input),
        });
    }
    /** A parser's result names what its input means. But results change with the code, so they cost more. */
    static result(side) {
        const pick = ({ outcomes }) => {
            const result = outcomes.find(({ implementation }) => implementation === side)?.result;
            return result && "ok" in result ? [result.ok] : [];
        };
        return new Selector({ pick, wrap: (test) => test(`${resultOf(side)}.ok`), cost: 1.5, side, loops: 0 });
    }
    get isSingle() {
        return this.way.loops === 0;
    }
    values(row) {
        let values = this.cache.get(row);
        if (!values) {
            values = this.way.pick(row);
            this.cache.set(row, values);
        }
        return values;
    }
    /** A member of an object, or an item of an array by its position. */
    at(step) {
        const isPosition = typeof step === "number";
        return this.part(JSON.stringify(step), isPosition ? 0.4 : 0, (value) => ((0,json_value/* isArray */.cy)(value) === isPosition ? (0,pointer/* valueAt */.fK)(value, [step]) : undefined), (base) => (0,condition_literal/* celAt */.sS)(base, [step]), (value, part) => replaceAt(value, [step], part));
    }
    /** The runs of digits in a text, as a list of numbers: a date's year, or a version's parts. */
    numbers() {
        const numbersOf = (value) => typeof value === "string"
            ? (0,numbers/* numbersIn */.M)(value).map((number) => new json_value/* JsonNumber */.WP(String(number)))
            : undefined;
        const written = (text, numbers) => {
            const rest = [...(0,json_value/* childrenOf */.LU)(numbers)];
            return String(text).replace(/[0-9]+/g, (digits) => (0,print/* printJson */.Q2)(rest.shift() ?? null).padStart(digits.startsWith("0") ? digits.length : 0, "0"));
        };
        return this.part("numbers", 0.3, numbersOf, (base) => `numbers(${base})`, written);
    }
    /** A document as one text, in which a piece is found at any depth, and in keys too. */
    text() {
        return this.child("json", {
            ...this.way,
            pick: (row) => this.values(row).map((value) => (0,print/* printJson */.Q2)(value)),
            wrap: (test) => this.way.wrap((base) => test(`json(${base})`)),
            cost: this.way.cost + 0.1,
            edit: undefined,
        });
    }
    items() {
        return this.loop("items", 0.1, (value) => ((0,json_value/* isArray */.cy)(value) ? value : []), (base) => base);
    }
    descendants() {
        return this.loop("values", 
        // Where a document is of any depth, the place of a value seldom matters.
        -0.05, (value) => descendantsOf(value), (base) => `values(${base})`);
    }
    keys() {
        const keysOf = (value) => descendantsOf(value).flatMap((each) => each instanceof json_value/* JsonObject */.Y5 ? each.members.map(([key]) => key) : []);
        return this.loop("keys", 0.5, keysOf, (base) => `keys(${base})`);
    }
    part(name, cost, get, cel, put) {
        const { wrap, edit } = this.way;
        return this.child(name, {
            ...this.way,
            pick: (row) => this.values(row)
                .map(get)
                .filter((part) => part !== undefined),
            wrap: (test) => wrap((base) => test(cel(base))),
            cost: this.way.cost + cost,
            edit: edit && ((input, change) => edit(input, (value) => put(value, change(get(value) ?? null)))),
        });
    }
    loop(name, cost, inside, list) {
        const { wrap, loops, side } = this.way;
        const variable = VARIABLES[loops] ?? `x${loops}`;
        const exists = (base, test) => {
            const [, tested, literal] = /^(\w+) == ("(?:[^"\\]|\\.)*"|[\w.+-]+)$/.exec(test) ?? [];
            return tested === variable
                ? `${literal} in ${list(base)}`
                : `${list(base)}.exists(${variable}, ${test})`;
        };
        return this.child(name, {
            pick: (row) => this.values(row).flatMap(inside),
            wrap: (test) => wrap((base) => exists(base, test(variable))),
            cost: this.way.cost + cost,
            side,
            loops: loops + 1,
        });
    }
    child(name, way) {
        const child = this.children.get(name) ?? new Selector(way);
        this.children.set(name, child);
        return child;
    }
}
function resultOf(implementation) {
    return `results[${JSON.stringify(implementation)}]`;
}

;// CONCATENATED MODULE: ./core/triage/cause-families.ts
/** Several exact causes may be members of one family, such as one slip for each of some characters. They make one finding. */






// Two conditions that differ in a number are as likely to be two bugs. Three are a pattern.
const LEAST_MEMBERS = 3;
/** The same for exact causes that look like members of one family, and how many it takes to make one. */
function familyKeysOf({ trigger, found }) {
    if (!trigger?.isExact || !trigger.facts)
        return [];
    if (trigger.family)
        return [[trigger.family, 2]];
    const { text } = trigger.condition;
    const results = found.seen.outcomes.map(({ result }) => (0,pieces/* printedWithin */.O$)(learn_evidence/* MAX_RESULT_SIZE */.lo, (0,model_result/* resultValue */.pm)(result)));
    const [, piece] = /^input(?:\.\w+|\[\d+\])(\.(?:contains|matches|startsWith|endsWith)\(.*)/.exec(text) ?? [];
    const [, replaced] = /\.replace\("((?:[^"\\]|\\.)+)"/.exec(trigger.equation ?? "") ?? [];
    const holdsPiece = replaced !== undefined &&
        descendantsOf(found.seen.input ?? null).some((part) => typeof part === "string" && (0,print/* printJson */.Q2)(part).slice(1, -1).includes(replaced));
    const keys = [
        [text.replace(/(?<![\w[\\{-])-?\d+(?:\.\d+)?/g, "0"), LEAST_MEMBERS],
        // Other words make a family only if they also give the very same results.
        [
            results.includes(undefined) ? undefined : `${text.replace(/"[A-Za-z]{2,}"/g, "")} ${results}`,
            LEAST_MEMBERS,
        ],
        // The same piece of the input is lost or changed, at several spots.
        [holdsPiece ? trigger.equation : undefined, LEAST_MEMBERS],
        // The same piece of text in either of two arguments.
        [piece, 2],
    ];
    return keys.filter((each) => each[0] !== undefined);
}
/** The causes in groups that each make one finding, in the order of their first members. */
function familiesOf(causes) {
    const families = [];
    const placed = new Set();
    for (const cause of causes) {
        if (placed.has(cause))
            continue;
        const membersWith = ([key, least]) => {
            const members = causes.filter((other) => !placed.has(other) && !other.known && familyKeysOf(other).some(([each]) => each === key));
            return members.length >= least ? members : undefined;
        };
        const members = cause.known ? undefined : familyKeysOf(cause).map(membersWith).find(Boolean);
        families.push(members ?? [cause]);
        for (const member of members ?? [cause])
            placed.add(member);
    }
    return families;
}
/** The condition that any member of a family meets, with what they share said once. */
function conditionOf(family) {
    if (family.length === 1)
        return family[0]?.trigger?.condition.text;
    const all = family.map(({ trigger }) => trigger?.facts ?? []);
    const lists = all.filter((list) => !all.some((other) => other.length < list.length && other.every((fact) => list.includes(fact))));
    const shared = (lists[0] ?? []).filter((fact) => lists.every((list) => list.includes(fact)));
    const rest = [...new Set(lists.map((list) => (0,compose/* allOf */.bn)(list.filter((fact) => !shared.includes(fact)))))].sort();
    const sides = rest.map((text) => /^([\w.[\]]+) == (-?[\d.]+|"[^"\\]*")$/.exec(text));
    const isList = sides.every((side) => side && side[1] === sides[0]?.[1]);
    return (0,compose/* allOf */.bn)([
        ...shared,
        isList ? `${sides[0]?.[1]} in [${sides.map((side) => side?.[2]).join(", ")}]` : (0,compose/* anyOf */.EB)(rest),
    ]);
}

// EXTERNAL MODULE: ./core/triage/case-summary.ts
var case_summary = __webpack_require__(17308);
;// CONCATENATED MODULE: ./core/triage/kept-cases.ts



const MOST = { cases: 1000, size: 2 ** 21 };
/** A copy that does not keep alive the block of output that it was read from, and its length as text. */
function detached(oracle, seen) {
    let size = 0;
    const copy = (value) => {
        const short = (0,case_summary/* shortCopy */.u0)(value);
        size += short?.length ?? (0,pieces/* printedLength */.zx)(value);
        return short ? short.value : value;
    };
    const outcomes = seen.outcomes.map((outcome) => {
        const { result } = outcome;
        if ("ok" in result)
            return { ...outcome, result: { ...result, ok: copy(result.ok) } };
        return { ...outcome, result: "error" in result ? { ...result, error: copy(result.error) } : result };
    });
    const input = seen.input === undefined ? undefined : copy(seen.input);
    const { loss, isolated, differedInSweep } = seen;
    return { seen: oracle.judge({ input, outcomes, loss, isolated, differedInSweep }) ?? seen, size };
}
/** The first cases of one kind, in bounded memory. They are not parsed unless a condition is learned. */
class FirstCases {
    /** How many more gave a value, but had an input that is too long to keep. */
    tooLong = 0;
    unread = [];
    read = [];
    size = 0;
    add(seen) {
        if (this.unread.length + this.read.length + this.tooLong >= MOST.cases || this.size > MOST.size)
            return;
        const kept = (seen.size ?? 0) <= 2 * learn_evidence/* MAX_ROW_SIZE */.ul ? seen : (0,case_summary/* summaryOf */.YG)(seen);
        if (kept) {
            this.size += kept.size ?? 0;
            this.unread.push(kept);
        }
        else if ((0,case_summary/* blankOutcomes */.O6)(seen).some(({ result }) => "ok" in result))
            this.tooLong++;
    }
    get rows() {
        for (const each of this.unread.splice(0)) {
            const { input, outcomes } = each;
            if (input !== undefined)
                this.read.push((0,case_summary/* isWhole */.wP)(each) ? { input, outcomes } : each);
        }
        return this.read;
    }
}

;// CONCATENATED MODULE: ./core/triage/bucket.ts


const MOST_KEPT = { cases: 2000, size: 2 ** 23 };
/** The cases that fail in one way, and the causes found among them. */
class Bucket {
    causes = [];
    failures = [];
    /** Cases that fail in this way and are accepted. */
    accepted = new FirstCases();
    /** Cases that nothing explains, and for which there was no room. */
    dropped = 0;
    /** Shrinks so far, which are bounded. */
    investigations = 0;
    /** Set once no more of its cases will be looked into. */
    isSpent = false;
    /** Crashes come first, then differing values, and last errors that differ from other errors. */
    rank;
    size = 0;
    constructor({ kind, comparison }) {
        this.rank = kind !== "disagreement" ? 0 : comparison.signature.some(({ type }) => type === "ok") ? 1 : 2;
    }
    get isFull() {
        return this.failures.length >= MOST_KEPT.cases || this.size >= MOST_KEPT.size;
    }
    /** Its findings that no file of an earlier run holds. */
    get newFindings() {
        return familiesOf(this.causes).filter(([cause]) => !cause?.known).length;
    }
    keep(failure) {
        this.failures.push(failure);
        this.size += failure.size;
    }
    /** Narrow causes go before wide ones. */
    causeOf(failure) {
        const standing = ({ isNested, trigger }) => isNested ? 0 : trigger?.isExact ? 1 : 2.5 - (trigger?.precision ?? 0);
        let best;
        for (const cause of this.causes)
            if ((!best || standing(cause) < standing(best)) && cause.explains(failure))
                best = cause;
        return best;
    }
    unexplained(by = this.causes) {
        return this.failures.filter((failure) => !by.some((cause) => cause.explains(failure)));
    }
    /** The cases that this cause explains and no other does. */
    casesOf(cause) {
        return this.unexplained(this.causes.filter((other) => other !== cause)).filter((each) => cause.explains(each));
    }
    /** The conditions that shrinking is to keep out of. */
    conditions(except) {
        return this.causes.flatMap((cause) => cause.trigger && cause !== except ? [cause.trigger.condition] : []);
    }
    remove(...causes) {
        this.causes = this.causes.filter((cause) => !causes.includes(cause));
    }
}

;// CONCATENATED MODULE: ./core/triage/learn/families.ts
/**
 * One cause often has many members, such as every kind of white space. Other characters are tried in
 * the place of each mark of the minimized input, and those that fail alike make a class.
 */




// Two characters that fail alike are as likely to be two slips.
const families_LEAST_MEMBERS = 3;
const families_MOST = { marks: 3, suspects: 12, refusals: 4 };
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
/** Libraries disagree on which of these are white space, and a run may meet only a few. */
const SPACES = [
    ..."\t\n\v\f\r \x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000\ufeff",
    ...range(0x1c, 0x1f),
    ...range(0x2000, 0x200b),
];
const CONTROLS = [...range(0, 0x1f), "\x7f"];
const isMark = (character) => !/[A-Za-z0-9\p{Cs}]/u.test(character);
function marksIn(input) {
    const texts = descendantsOf(input).filter((value) => typeof value === "string");
    return new Set([...texts.join("")].filter(isMark));
}
/** The share of the rows in which each mark appears. */
function sharesOf(rows) {
    const shares = new Map();
    for (const { input } of rows)
        for (const mark of marksIn(input))
            shares.set(mark, (shares.get(mark) ?? 0) + 1 / rows.length);
    return shares;
}
/** The results without the character itself, and without the letters and digits that may encode it. */
function likenessOf({ outcomes }, character) {
    const written = (0,print/* printJson */.Q2)(character).slice(1, -1);
    return outcomes
        .map(({ result }) => (0,print/* printJson */.Q2)((0,model_result/* resultValue */.pm)(result))
        .replaceAll(written, "\0")
        .replace(/[A-Za-z0-9]+/g, "a"))
        .join("\n");
}
/** `attempt` runs an input, and returns its row if it fails in the same way. */
async function findFamilies({ anchors: [minimized], failing, passing }, attempt) {
    const [inFailing, inPassing] = [sharesOf(failing), sharesOf(passing)];
    const liftOf = (mark) => (inFailing.get(mark) ?? 0) / ((inPassing.get(mark) ?? 0) + 0.002);
    const suspects = [...inFailing.keys()]
        .filter((mark) => liftOf(mark) > 1.3)
        .sort((a, b) => liftOf(b) - liftOf(a));
    const marks = [...marksIn(minimized.input)].sort((a, b) => (inPassing.get(a) ?? 0) - (inPassing.get(b) ?? 0));
    const families = new Map();
    for (const mark of marks.slice(0, families_MOST.marks)) {
        const members = [mark];
        const tried = new Set(members);
        const tryAll = async (others, patience) => {
            let refusals = 0;
            const untried = others.filter((each) => !tried.has(each));
            function* inputsAfter(at) {
                for (const other of untried.slice(at + 1))
                    yield substituted(minimized.input, mark, other);
            }
            for (const [at, other] of untried.entries()) {
                tried.add(other);
                const row = await attempt(substituted(minimized.input, mark, other), inputsAfter(at));
                if (row && likenessOf(row, other) === likenessOf(minimized, mark))
                    members.push(other);
                else if (++refusals >= patience * members.length)
                    return;
            }
        };
        await tryAll(suspects.slice(0, families_MOST.suspects), families_MOST.refusals);
        // A space or a line break is most often plain syntax.
        const kin = SPACES.includes(mark) ? SPACES : CONTROLS.includes(mark) ? CONTROLS : [];
        if (members.length > 1 || !" \n".includes(mark))
            await tryAll(kin, kin.length);
        if (members.length >= families_LEAST_MEMBERS)
            families.set(mark, members);
    }
    return families;
}
function substituted(input, mark, other) {
    return partsOf(input).reduce((root, { path, value }) => typeof value === "string" ? replaceAt(root, path, value.split(mark).join(other)) : root, input);
}
/** For two minimized inputs of one cause: a mark that only the first has is kin to those that only the second has. */
function joinFamilies(ours, input, theirs, other) {
    const [own, others] = [marksIn(input), marksIn(other)];
    const strangers = [...others]
        .filter((mark) => !own.has(mark))
        .flatMap((mark) => theirs.get(mark) ?? [mark]);
    const joined = new Map(ours);
    for (const mark of strangers.length > 0 ? own : [])
        if (!others.has(mark))
            joined.set(mark, [...new Set([...(ours.get(mark) ?? [mark]), ...strangers])]);
    return joined;
}

;// CONCATENATED MODULE: ./core/triage/cause.ts

/** One reason for failing, as far as Polyform can tell. Each becomes a finding. */
class Cause {
    found;
    trigger;
    /** Other minimized inputs that are put down to it. */
    joined = [];
    /** Cases that are put down to it whatever its condition says. Learning a loose one starts from these. */
    own = new Set();
    /** Cases that met it and were counted without being kept. */
    counted = 0;
    /** The file of an earlier run that holds it. */
    known;
    /** Its cases lie among those of another cause, and are told from them by their results. */
    isNested = false;
    /** The characters that fail alike in the place of each mark of its minimized input. */
    families = new Map();
    verdicts = new WeakMap();
    constructor(found) {
        this.found = found;
        if (found.origin && this.isOpaque)
            this.own.add(found.origin);
    }
    /** Nothing can be learned about it, so it stands for whatever else fails in its way. */
    get isOpaque() {
        const { seen, flaky } = this.found;
        return flaky !== undefined || seen.input === undefined || seen.outcomes.length === 0;
    }
    get minimized() {
        return [this.found, ...this.joined];
    }
    setTrigger(trigger) {
        this.trigger = trigger;
        this.verdicts = new WeakMap();
    }
    meets(seen) {
        const verdict = this.verdicts.get(seen) ?? this.trigger?.condition.test(seen) === true;
        this.verdicts.set(seen, verdict);
        return verdict;
    }
    explains(failure) {
        return this.own.has(failure) || this.meets(failure.seen);
    }
    /** Takes over another cause, which turned out to be a part of this one. */
    absorb(other) {
        this.joined.push(...other.minimized);
        this.counted += other.counted;
        this.families = joinFamilies(this.families, this.found.seen.input ?? null, other.families, other.found.seen.input ?? null);
        for (const failure of other.own)
            this.own.add(failure);
    }
}

// EXTERNAL MODULE: ./core/json/equal.ts
var json_equal = __webpack_require__(10599);
// EXTERNAL MODULE: ./core/compare/mirrors.ts
var compare_mirrors = __webpack_require__(87740);
// EXTERNAL MODULE: ./core/model/condition.ts
var model_condition = __webpack_require__(10095);
// EXTERNAL MODULE: ./core/triage/foresight.ts
var triage_foresight = __webpack_require__(16970);
;// CONCATENATED MODULE: ./core/triage/learn/fact.ts
function factOf(selector, test) {
    return {
        text: selector.way.wrap(test.cel),
        cost: selector.way.cost + test.cost,
        side: selector.way.side,
        holds: (row) => selector.values(row).some((value) => test.holds(value)),
    };
}
const textOf = (facts) => facts.map(({ text }) => text).join(" && ") || "true";
const holdAll = (facts, row) => facts.every((fact) => fact.holds(row));
const costOf = (facts) => facts.reduce((sum, { cost }) => sum + cost, 0);

// EXTERNAL MODULE: ./core/domain/random.ts
var random = __webpack_require__(83190);
;// CONCATENATED MODULE: ./core/triage/learn/atoms.ts
/** The pieces of a text pattern, and how a row of them is written as a test. */

const START = { source: "^", cost: 0.1 };
const END = { source: "$", cost: 0.1 };
/** Anything on the same line. */
const GAP = { source: ".*", cost: 0.3, isRun: true };
const LONG_GAP = { source: "[\\s\\S]*", cost: 0.35, isRun: true };
const WORD_EDGE = { source: "\\b", cost: 0.15 };
// No class stands for punctuation: "+" and "-" are more often two causes than one.
const CLASSES = [
    "[0-9]",
    "[a-z]",
    "[A-Z]",
    "[A-Za-z]",
    "[A-Za-z0-9]",
    "[ \\t\\r\\n]",
    "[\\x00-\\x1f]",
    "[^\\x00-\\x7f]",
    "[^\\x00-\\xff]",
    "[^\\x00-\\x{ffff}]",
    "\\p{Cs}",
    "\\p{L}",
    "\\p{M}",
    "\\p{Nd}",
];
// Made when first needed, since a Unicode class takes a while to build.
let classRegexes;
/** Between gaps a pattern has few runs, so the native engine is safe for it, and far faster. */
function nativeRegex(source, flags = "u") {
    return new RegExp(source.replace(/\\(?:x\{|.)/g, (found) => (found === "\\x{" ? "\\u{" : found)), flags);
}
/** Looks for the pieces between a pattern's gaps, which are of one kind, in turn. Backtracking over them is cubic. */
function matcherOf(atoms) {
    const sources = [{ source: "", isOnLine: false }];
    for (const atom of atoms) {
        if (atom === GAP || atom === LONG_GAP)
            sources.push({ source: "", isOnLine: atom === GAP });
        else
            sources.at(-1).source += atom.source;
    }
    const pieces = sources.map(({ source, isOnLine }) => ({ regex: nativeRegex(source, "gu"), isOnLine }));
    return (text) => {
        for (let at = 0, first = 0, i = 0; i < pieces.length; i++) {
            const { regex, isOnLine } = pieces[i];
            regex.lastIndex = at;
            if (i === 0 && pieces.length === 1)
                return regex.test(text);
            const found = regex.exec(text);
            if (!found)
                return false;
            if (i === 0)
                first = found.index;
            if (isOnLine && text.slice(at, found.index).includes("\n"))
                [at, i] = [text.indexOf("\n", first) + 1, -1];
            else
                at = regex.lastIndex;
        }
        return true;
    };
}
function escaped(character, special) {
    const code = character.codePointAt(0);
    if (special.test(character))
        return `\\${character}`;
    if (code >= 0x20 && code < 0x7f && character !== '"')
        return character;
    const short = { 9: "\\t", 10: "\\n", 13: "\\r" }[code];
    return short ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\x{${code.toString(16)}}`);
}
/** A class of just these characters, with runs as ranges. */
function classOf(characters) {
    const codes = [...new Set(characters.map((each) => each.codePointAt(0)))].sort((a, b) => a - b);
    const write = (code) => escaped(String.fromCodePoint(code), /[\\\]^[-]/);
    let inside = "";
    for (let i = 0; i < codes.length; i++) {
        const first = codes[i];
        let length = 1;
        while (codes[i + length] === first + length)
            length++;
        inside += write(first) + (length > 3 ? `-${write(first + length - 1)}` : "");
        if (length > 3)
            i += length - 1;
    }
    return `[${inside}]`;
}
function literalAtom(character) {
    // Of two patterns that fit alike, the one that says more is the safer to accept.
    return { source: escaped(character, /[\\^$.*+?()[\]{}|]/), literal: character, cost: -0.01 };
}
/** What may stand for the characters from `at` on, and how many of them each choice takes. */
function atomsAt(characters, at, families) {
    const character = characters[at];
    const atoms = /\p{Cs}/u.test(character) ? [] : [[literalAtom(character), 1]];
    const family = families.get(character);
    if (family)
        atoms.push([{ source: classOf(family), cost: -0.4 }, 1]);
    // Shrinking has lowered a digit as far as it would go.
    if (/[1-8]/.test(character))
        atoms.push([{ source: `[${character}-9]`, cost: 0.16 }, 1]);
    classRegexes ??= CLASSES.map((source) => nativeRegex(source));
    for (const [index, regex] of classRegexes.entries()) {
        const source = CLASSES[index];
        if (!regex.test(character) || (source.startsWith("\\p") && character < "\x80"))
            continue;
        const cost = 0.15 + index / 200;
        atoms.push([{ source, cost }, 1]);
        let run = 1;
        while (regex.test(characters[at + run] ?? ""))
            run++;
        if (at > 0 || run < characters.length || index === 0)
            atoms.push([{ source: `${source}+`, cost: cost + 0.1, isRun: true }, run]);
    }
    return atoms;
}
/** More of what stands before `at`, which shrinking may have taken out. */
function fillerAt(characters, at) {
    const before = characters[at - 1] ?? "";
    const kind = /[0-9]/.test(before) ? "[0-9]" : /[A-Za-z]/.test(before) ? "[A-Za-z]" : undefined;
    return kind === undefined ? undefined : { source: `${kind}*`, cost: 0.25, isRun: true };
}
function patternTest(atoms) {
    const source = atoms
        .map((atom, i) => (atom.source === `${atoms[i - 1]?.source}*` ? "+" : atom.source))
        .join("");
    const matches = matcherOf(atoms);
    const holds = (value) => typeof value === "string" && matches(value);
    const cost = atoms.reduce((sum, atom) => sum + atom.cost, 1);
    const [starts, ends] = [atoms[0] === START, atoms.at(-1) === END];
    const middle = atoms.slice(Number(starts), ends ? -1 : undefined);
    if (!middle.every(({ literal }) => literal !== undefined)) {
        const written = atoms.includes(LONG_GAP)
            ? `(?s)${source.replaceAll(LONG_GAP.source, GAP.source)}`
            : source;
        const quoted = written.includes("\\") ? `r"${written}"` : `"${written}"`;
        return { holds, cost: cost + 0.1, cel: (value) => `${value}.matches(${quoted})` };
    }
    const piece = (0,condition_literal/* celLiteral */.iz)(middle.map(({ literal }) => literal).join(""));
    const method = starts ? "startsWith" : ends ? "endsWith" : "contains";
    return {
        holds,
        cost,
        cel: (value) => (starts && ends ? `${value} == ${piece}` : `${value}.${method}(${piece})`),
    };
}

// EXTERNAL MODULE: ./core/json/decimal.ts
var decimal = __webpack_require__(584);
;// CONCATENATED MODULE: ./core/triage/learn/bounds.ts
/** Facts about a quantity: a number, a length, a depth or a count. */




function amountOf(value) {
    if (!(value instanceof json_value/* JsonNumber */.WP))
        return undefined;
    const amount = Number(value.text);
    if (Math.abs(amount) > Number.MAX_SAFE_INTEGER && (0,decimal/* isInteger */.Fq)(value))
        return BigInt(value.text);
    return Number.isNaN(amount) ? undefined : amount;
}
const isWhole = (amount) => typeof amount === "bigint" || Number.isSafeInteger(amount);
const literalOf = (amount) => typeof amount === "bigint" || Math.abs(amount) < 2 ** 53
    ? String(amount)
    : Number.isFinite(amount)
        ? amount.toExponential()
        : `double("${amount}")`;
const NUMBER = { of: amountOf, cel: (value) => value, cost: 0 };
const SIZE = {
    of(value) {
        if (typeof value === "string")
            return /[\ud800-\udbff]/.test(value) ? [...value].length : value.length;
        return (0,json_value/* isArray */.cy)(value) ? value.length : value instanceof json_value/* JsonObject */.Y5 ? value.members.length : undefined;
    },
    cel: (value) => `size(${value})`,
    cost: 0.1,
};
function depthOf(value) {
    const children = (0,json_value/* isArray */.cy)(value)
        ? value
        : value instanceof json_value/* JsonObject */.Y5
            ? value.members.map((member) => member[1])
            : undefined;
    return children ? 1 + children.reduce((most, child) => Math.max(most, depthOf(child)), 0) : 0;
}
const DEPTH = { of: depthOf, cel: (value) => `depth(${value})`, cost: 0.5 };
const SUM = {
    of: (value) => (0,json_value/* isArray */.cy)(value) && value.every((item) => item instanceof json_value/* JsonNumber */.WP)
        ? value.reduce((total, item) => total + Number(amountOf(item)), 0)
        : undefined,
    cel: (value) => `sum(${value})`,
    cost: 0.6,
};
/** How many items of an array pass a test. */
function countOf(test) {
    return {
        of: (value) => ((0,json_value/* isArray */.cy)(value) ? value.filter((item) => test.holds(item)).length : undefined),
        cel: (value) => `size(${value}.filter(item, ${test.cel("item")}))`,
        cost: test.cost - 0.4,
    };
}
const OPERATORS = {
    "==": (a, b) => a <= b && a >= b,
    ">=": (a, b) => a >= b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    "<": (a, b) => a < b,
};
function comparison(measure, operator, limit, cost = 1) {
    const compare = OPERATORS[operator];
    return {
        holds(value) {
            const amount = measure.of(value);
            return amount !== undefined && compare(amount, limit);
        },
        cel: (value) => `${measure.cel(value)} ${operator} ${literalOf(limit)}`,
        cost: cost + measure.cost,
    };
}
function both(a, b) {
    return {
        holds: (value) => a.holds(value) && b.holds(value),
        cel: (value) => `${a.cel(value)} && ${b.cel(value)}`,
        cost: a.cost + b.cost - 0.2,
    };
}
/** Measuring a length or a depth again for each limit would be most of the work. */
function remembering(measure) {
    const known = new Map();
    const of = (value) => {
        if (!known.has(value))
            known.set(value, measure.of(value));
        return known.get(value);
    };
    return { ...measure, of };
}
const ascending = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
/**
 * Equality, and limits on either side of the minimized input's amount. Shrinking has walked the side
 * towards zero, so a limit there is a value that failed. On the far side it is the nearest that passed.
 */
function boundFacts(selector, given, amount, evidence) {
    const measure = remembering(given);
    const amountsIn = (rows) => {
        const amounts = [];
        for (const row of rows)
            for (const value of selector.values(row)) {
                const found = measure.of(value);
                if (found !== undefined)
                    amounts.push(found);
            }
        return amounts;
    };
    const failing = amountsIn((0,learn_evidence/* allFailing */.Cg)(evidence)).sort(ascending);
    const anchored = amountsIn(evidence.anchors).sort(ascending);
    const tests = [comparison(measure, "==", amount, 0.95)];
    const facts = [];
    for (const isUp of [true, false]) {
        const beyond = (amounts) => isUp ? amounts.filter((other) => other > amount) : amounts.filter((other) => other < amount).reverse();
        const [within, short, from] = isUp ? ["<=", "<", ">="] : [">=", ">", "<="];
        const outer = beyond(failing);
        const isFarSide = isUp ? amount >= 0 : amount <= 0;
        const quartiles = [0.25, 0.5, 0.75, 1].flatMap((share) => outer[Math.ceil(share * outer.length) - 1] ?? []);
        const limits = [
            comparison(measure, within, amount, isFarSide ? 1.1 : 1),
            ...[...new Set([...quartiles, ...beyond(anchored).slice(-1)])].map((limit) => comparison(measure, within, limit, 1.3)),
        ];
        if (!isFarSide) {
            tests.push(...limits, comparison(measure, short, 0, 1.05));
            continue;
        }
        const nearestIn = (passing) => beyond(amountsIn(passing)).reduce((nearest, other) => (nearest === undefined || OPERATORS[short](other, nearest) ? other : nearest), undefined);
        const shortOf = (limit, near) => {
            if (limit === undefined)
                return undefined;
            const far = comparison(measure, short, limit, 1.05);
            const inside = outer.findLast((other) => OPERATORS[short](other, limit)) ?? amount;
            const { edit } = selector.way;
            const canBisect = given === NUMBER && edit && isWhole(inside) && isWhole(limit);
            const inputWith = (other) => edit?.(evidence.anchors[0].input, () => new json_value/* JsonNumber */.WP(String(other))) ?? null;
            return {
                ...factOf(selector, near ? both(near, far) : far),
                gap: canBisect ? { inputWith, inside: BigInt(inside), outside: BigInt(limit) } : undefined,
            };
        };
        const nearest = nearestIn((0,learn_evidence/* allPassing */.tb)(evidence));
        const widen = (passing) => shortOf(nearestIn(passing));
        facts.push(...limits.map((test) => ({ ...factOf(selector, test), widen })), ...[shortOf(nearest), shortOf(nearest, comparison(measure, from, amount))].flatMap((fact) => fact ?? []));
    }
    return [
        ...tests.map((test) => factOf(selector, test)),
        ...facts.map((fact) => ({ ...fact, isFitted: true })),
    ];
}
const MODULI = [
    ...Array.from({ length: 255 }, (_, i) => i + 2),
    360,
    400,
    512,
    1000,
    1024,
    3600,
    4096,
    86_400,
];
const MOST_MODULI = 3;
const BLOCK_SIZES = [2, 3, 4, 8, 16];
/** The remainders that failing cases share with the minimized input far more often than chance would have it. */
function remainderFacts(selector, of, amount, { failing }) {
    if (!isWhole(amount))
        return [];
    const remainder = (whole, modulus) => typeof whole === "bigint" ? Number(whole % BigInt(modulus)) : whole % modulus;
    const amounts = failing.flatMap((row) => selector.values(row).flatMap((value) => of.of(value) ?? []));
    const others = [...new Set(amounts)].filter((other) => isWhole(other) && other !== amount).slice(0, 300);
    const scored = MODULI.map((modulus) => {
        const count = others.filter((other) => remainder(other, modulus) === remainder(amount, modulus)).length;
        const expected = others.length / modulus;
        return { modulus, surprise: count > 1 ? count * Math.log(count / expected) : 0 };
    });
    const surprising = scored.filter(({ surprise }) => surprise > 6).sort((a, b) => b.surprise - a.surprise);
    // A run has too few lengths for any to surprise.
    const moduli = of === SIZE ? BLOCK_SIZES : surprising.slice(0, MOST_MODULI).map(({ modulus }) => modulus);
    return moduli.map((modulus) => {
        const measure = {
            of(value) {
                const whole = value instanceof json_value/* JsonNumber */.WP && !(0,decimal/* isInteger */.Fq)(value) ? undefined : of.of(value);
                return whole === undefined ? undefined : remainder(whole, modulus);
            },
            cel: (value) => `${of.cel(value)} % ${modulus}`,
            cost: 0.8 + of.cost,
        };
        return factOf(selector, comparison(measure, "==", remainder(amount, modulus)));
    });
}

;// CONCATENATED MODULE: ./core/triage/learn/orders.ts
/** Facts about how two parts of a value compare: two members, two positions, or members of two items. */





const orders_MOST = { positions: 4, members: 3, items: 100 };
const SIGNS = { "<": [-1], "==": [0], ">": [1], "!=": [-1, 1] };
const partOf = (value, step) => (0,json_value/* isArray */.cy)(value) === (typeof step === "number") ? (0,pointer/* valueAt */.fK)(value, [step]) : undefined;
/** NaN if they have no order. */
function signOf(x, y) {
    if (x === undefined || y === undefined)
        return Number.NaN;
    if ((0,json_equal/* jsonEqual */.Zm)(x, y))
        return 0;
    const [left, right] = typeof x === "string" && typeof y === "string" ? [x, y] : [amountOf(x), amountOf(y)];
    return left === undefined || right === undefined ? Number.NaN : left < right ? -1 : 1;
}
function numberStepsOf(value) {
    const parts = value instanceof json_value/* JsonObject */.Y5 ? value.members : (0,json_value/* isArray */.cy)(value) ? [...value.entries()] : [];
    return parts.flatMap(([step, part]) => part instanceof json_value/* JsonNumber */.WP && (0,condition_literal/* celLiteral */.iz)(String(step)) !== undefined ? [step] : []);
}
function orderTests(a, b) {
    return Object.entries(SIGNS).map(([operator, signs]) => ({
        holds: (object) => signs.includes(signOf(partOf(object, a), partOf(object, b))),
        cel: (object) => `${(0,condition_literal/* celAt */.sS)(object, [a])} ${operator} ${(0,condition_literal/* celAt */.sS)(object, [b])}`,
        cost: typeof a === "number" ? 1.6 : 1.4,
    }));
}
/** How the length of one member compares with a number in another, as a text's does with its width. */
function lengthTests([a, first], [b, second]) {
    if (SIZE.of(first) === undefined || !(second instanceof json_value/* JsonNumber */.WP))
        return [];
    const lengthIn = (object) => {
        const length = SIZE.of(partOf(object, a) ?? null);
        return length === undefined ? undefined : new json_value/* JsonNumber */.WP(String(length));
    };
    return Object.entries(SIGNS).map(([operator, signs]) => ({
        holds: (object) => signs.includes(signOf(lengthIn(object), partOf(object, b))),
        cel: (object) => `size(${(0,condition_literal/* celAt */.sS)(object, [a])}) ${operator} ${(0,condition_literal/* celAt */.sS)(object, [b])}`,
        cost: 1.5,
    }));
}
/** How two of the first items of a row of numbers compare. */
function positionTests(value) {
    const positions = numberStepsOf(value.slice(0, orders_MOST.positions));
    return positions.flatMap((a, i) => positions.slice(i + 1).flatMap((b) => orderTests(a, b)));
}
/** That one item ends where another starts, or lies inside it, as ranges and bookings do. */
function pairTests(value) {
    const steps = value.length < 2 ? [] : numberStepsOf(value[0]).slice(0, orders_MOST.members);
    const between = (cost, ...comparisons) => {
        const fits = (a, b) => comparisons.every(([m, operator, n]) => SIGNS[operator].includes(signOf(partOf(a, m), partOf(b, n))));
        const text = comparisons.map(([m, operator, n]) => `${(0,condition_literal/* celAt */.sS)("a", [m])} ${operator} ${(0,condition_literal/* celAt */.sS)("b", [n])}`);
        return {
            holds(list) {
                const items = (0,json_value/* isArray */.cy)(list) ? list.slice(0, orders_MOST.items) : [];
                return items.some((a) => items.some((b) => fits(a, b) && !(0,json_equal/* jsonEqual */.Zm)(a, b)));
            },
            cel: (list) => `${list}.exists(a, ${list}.exists(b, a != b && ${text.join(" && ")}))`,
            cost,
        };
    };
    return steps.flatMap((m, i) => steps.slice(i + 1).flatMap((n) => [between(2, [m, "==", n]), between(2.2, [m, "<", m], [n, ">", n])]));
}

;// CONCATENATED MODULE: ./core/triage/learn/outline.ts
/** The pattern that is left of a minimized text without the places where a change made no difference. */

const MOST_CHARACTERS = 16;
const COST = 1.3;
const DIGIT = { source: "[0-9]", cost: 0 };
/** `failing` has the texts that were tried and failed alike. Those one character away are read. */
function outlineTests(characters, failing) {
    if (characters.length > MOST_CHARACTERS || characters.some((each) => /\p{Cs}/u.test(each)))
        return [];
    const neighbours = failing.filter(({ length }) => length <= 2 * MOST_CHARACTERS).map((text) => [...text]);
    /** The characters that may stand in the place of `taken` characters from `at` on. */
    const standIns = (at, taken) => neighbours.flatMap((other) => {
        const character = other[at];
        const isNeighbour = character !== undefined &&
            character !== characters[at] &&
            other.join("") === characters.toSpliced(at, taken, character).join("");
        return isNeighbour ? [character] : [];
    });
    const steps = characters.flatMap((character, at) => {
        const others = standIns(at, 1);
        const isDigit = /^[0-9]+$/.test(character + others.join(""));
        const own = others.length === 0 ? literalAtom(character) : isDigit ? DIGIT : GAP;
        const isOpen = standIns(at, 0).some((other) => /[A-Za-z0-9]/.test(other));
        return isOpen ? [GAP, own] : [own];
    });
    const atoms = steps.filter((atom, i) => atom !== GAP || (i > 0 && steps[i - 1] !== GAP));
    if (atoms.at(-1) === GAP)
        atoms.pop();
    if (!atoms.includes(GAP) || atoms.filter(({ literal }) => literal).length < 2)
        return [];
    return [GAP, LONG_GAP].map((gap) => ({
        ...patternTest(atoms.map((atom) => (atom === GAP ? gap : atom))),
        cost: COST + gap.cost,
    }));
}

;// CONCATENATED MODULE: ./core/triage/learn/patterns.ts
/**
 * Patterns that the minimized input's text matches. Each grows to the right, one atom at a time, and
 * is tried only on the texts that its parent matched. Only the most promising of each length grow on.
 */



const FOR_INPUTS = { length: 10, width: 48, starts: 40, tests: 60 };
const FOR_RESULTS = { length: 4, width: 10, starts: 16, tests: 20 };
// With more, a run of digits could be matched in very many ways.
const MOST_RUNS = 2;
const MOST_SKIPPED = 2;
const MOST_LEADING = 4;
const MOST_ABSENT = 6;
/** A pattern of this length that many passing texts match, and failing ones hardly more often, is given up. */
const IDLE = { length: 2, texts: 30, share: 0.2, lift: 1.1 };
const isWord = (character) => character !== undefined && /\w/.test(character);
function textsOf(selector, rows) {
    return [
        ...new Set(rows.flatMap((row) => selector.values(row).filter((value) => typeof value === "string"))),
    ];
}
function patternTests(selector, text, evidence, families) {
    const isInput = selector.way.side === undefined;
    const limits = isInput ? FOR_INPUTS : FOR_RESULTS;
    const characters = [...text];
    const all = {
        failing: textsOf(selector, (0,learn_evidence/* allFailing */.Cg)(evidence)),
        passing: textsOf(selector, (0,learn_evidence/* allPassing */.tb)(evidence)),
    };
    const saysNothing = ({ failing, passing }) => passing.length > Math.max(IDLE.texts, IDLE.share * all.passing.length) &&
        failing.length * all.passing.length < IDLE.lift * passing.length * all.failing.length;
    const gaps = !isInput ? [] : all.failing.some((other) => other.includes("\n")) ? [GAP, LONG_GAP] : [GAP];
    // Of the patterns that match the same texts, only the plainest can be chosen.
    const tests = new Map();
    const matched = new Map();
    let level = startsOf(characters, all.failing, limits.starts).map((start) => ({
        ...start,
        ...all,
    }));
    for (let length = 0; length < limits.length && level.length > 0; length++) {
        const grown = [];
        for (const parent of level) {
            const siblings = new Set();
            for (const [atom, taken] of stepsFrom(parent, characters, families, length > 0, gaps)) {
                const { isRun = false } = atom;
                const atoms = [...parent.atoms, atom];
                const start = parent.start ?? parent.next;
                const test = wholeWordsFirst(patternTest(atoms), atoms, characters, start, parent.next + taken);
                const name = test.cel("");
                const texts = matched.get(name) ?? {
                    failing: parent.failing.filter(test.holds),
                    passing: parent.passing.filter(test.holds),
                };
                matched.set(name, texts);
                // Classes overlap, and one that matches what a plainer sibling does adds nothing.
                const reach = `${texts.failing.length} ${texts.passing.length} ${gaps.indexOf(atom)} ${isRun} ${taken}`;
                if ((siblings.has(reach) && atom.cost > 0) || (length >= IDLE.length && saysNothing(texts)))
                    continue;
                siblings.add(reach);
                const likeness = isRun ? undefined : fingerprintOf(texts);
                if (likeness && test.cost < (tests.get(likeness)?.test.cost ?? Number.POSITIVE_INFINITY))
                    tests.set(likeness, { test, ...texts });
                const keepsAll = atom.literal !== undefined && texts.failing.length === parent.failing.length;
                // After a word's end, the next atom would say the same.
                if (atom !== WORD_EDGE && (texts.passing.length > 0 || keepsAll))
                    grown.push({ atoms, start, next: parent.next + taken, ...texts });
            }
        }
        level = mostPromising(grown, limits.width);
    }
    const words = [...new Set(text.match(/[A-Za-z]{2,20}/g))].map((word) => patternTest([...word].map(literalAtom)));
    return [
        ...worthAsking([...tests.values()], all, limits.tests).map(({ test }) => test),
        ...(isInput ? outlineTests(characters, all.failing) : []),
        ...words.map((test) => ({ ...test, cost: 0.96 })),
        ...(selector.isSingle ? absenceTests(text, all.passing) : []),
    ];
}
/** A piece of a word is hard to read, and is found in other words by chance. */
function wholeWordsFirst(test, atoms, characters, start, end) {
    const isInWord = (at) => /^[A-Za-z]{2}$/.test(`${characters[at - 1] ?? ""}${characters[at] ?? ""}`);
    const cuts = [atoms[0]?.literal && isInWord(start), atoms.at(-1)?.literal && isInWord(end)].filter(Boolean);
    return { ...test, cost: test.cost + 0.15 * cuts.length };
}
function fingerprintOf({ failing, passing }) {
    const sumOf = (texts) => texts.reduce((sum, text) => (Math.imul(sum, 31) + text.length + (text.charCodeAt(0) || 0)) | 0, 0);
    return `${failing.length} ${passing.length} ${sumOf(failing)} ${sumOf(passing)}`;
}
function startsOf(characters, failing, most) {
    const starts = [{ atoms: [START], next: 0 }];
    // Shrinking takes off a sign or another mark that may come first.
    const leading = [...new Set(failing.flatMap((other) => /^[^\p{L}\p{N}\p{Cs}]/u.exec(other) ?? []))];
    if (leading.length > 0 && leading.length <= MOST_LEADING)
        starts.push({ atoms: [START, { source: `${classOf(leading)}?`, cost: 0.2 }], next: 0 });
    for (const next of characters.keys()) {
        if (next >= most / 2 && next < characters.length - most / 2)
            continue;
        starts.push({ atoms: [], next });
        if (isWord(characters[next]) && !isWord(characters[next - 1]))
            starts.push({ atoms: [WORD_EDGE], next });
    }
    return starts;
}
/** The atoms that may come next, and how many characters each takes. */
function stepsFrom({ atoms, next }, characters, families, hasBegun, gaps) {
    if (next > characters.length)
        return [];
    const steps = next < characters.length ? atomsAt(characters, next, families) : [];
    if (hasBegun) {
        if (next === characters.length)
            steps.push([END, 1]);
        if (isWord(characters[next - 1]) && !isWord(characters[next]))
            steps.push([WORD_EDGE, 0]);
        const used = gaps.find((gap) => atoms.includes(gap));
        const filler = next < characters.length && fillerAt(characters, next);
        if (filler)
            steps.push([filler, 0]);
        for (let taken = 0; taken <= MOST_SKIPPED && next + taken < characters.length; taken++)
            steps.push(...(used ? [used] : gaps).map((gap) => [gap, taken]));
    }
    const mayRun = atoms.length > 0 && !atoms.at(-1)?.isRun && atoms.filter(({ isRun }) => isRun).length < MOST_RUNS;
    return steps.filter(([{ isRun }]) => mayRun || !isRun);
}
/** Asking every pattern of every case would be most of the work. These are the best alone, and the plainest. */
function worthAsking(patterns, all, most) {
    const leadOf = ({ failing, passing }) => failing.length / all.failing.length - passing.length / Math.max(1, all.passing.length);
    const plainest = patterns.toSorted((a, b) => a.test.cost - leadOf(a) - (b.test.cost - leadOf(b)));
    return [...new Set([...plainest.slice(0, most), ...mostPromising(patterns, most)])];
}
/** Half for the failing texts that they keep, and half for how few passing ones come with those. */
function mostPromising(patterns, width) {
    const top = (score) => patterns
        .toSorted((a, b) => score(b.failing.length, b.passing.length) - score(a.failing.length, a.passing.length))
        .slice(0, width / 2);
    return [
        ...new Set([
            ...top((failing, passing) => failing ** 2 / (failing + passing)),
            ...top((failing, passing) => (Math.log(1 + failing) * failing) / (failing + passing)),
        ]),
    ];
}
/** A cause may need something to be missing: a mark or a word that many passing texts have. */
function absenceTests(text, passing) {
    return [/[^\p{L}\p{N}\p{Cs}]/gu, /[A-Za-z]{2,}/g].flatMap((piece) => {
        const own = new Set(text.match(piece));
        const counts = new Map();
        for (const other of passing)
            for (const found of new Set(other.match(piece)))
                counts.set(found, (counts.get(found) ?? 0) + 1);
        return [...counts]
            .filter(([found, count]) => !own.has(found) && count > passing.length / 10)
            .sort((a, b) => b[1] - a[1])
            .slice(0, MOST_ABSENT)
            .map(([found]) => {
            const atoms = [...found].map(literalAtom);
            const present = patternTest(atoms.length > 1 ? [WORD_EDGE, ...atoms, WORD_EDGE] : atoms);
            return {
                holds: (value) => typeof value === "string" && !present.holds(value),
                cel: (value) => `!${present.cel(value)}`,
                cost: 1.4,
            };
        });
    });
}

;// CONCATENATED MODULE: ./core/triage/learn/facts.ts
/** Lists the simple things that are true of a minimized input, and of each side's result. */










const facts_MOST = { values: 60, texts: 8, depth: 6, positions: 4, members: 8, literal: 60 };
const CEL_TYPES = { null: "null_type", boolean: "bool", string: "string", array: "list", object: "map" };
const isContainer = (value) => (0,json_value/* isArray */.cy)(value) || value instanceof json_value/* JsonObject */.Y5;
function factsOf(evidence, root, families) {
    const facts = [];
    let texts = 0;
    for (const [selector, value] of sitesOf(root, evidence)) {
        const tests = testsOf(value);
        if (typeof value === "string" && texts++ < facts_MOST.texts)
            tests.push(...patternTests(selector, value, evidence, families));
        facts.push(...tests.map((test) => factOf(selector, test)));
        for (const measure of selector === root.text() ? [] : measuresOf(value, selector === root)) {
            const amount = measure.of(value);
            if (amount === undefined)
                continue;
            facts.push(...boundFacts(selector, measure, amount, evidence));
            if (measure === NUMBER || (measure === SIZE && root.way.side === undefined))
                facts.push(...remainderFacts(selector, measure, amount, evidence));
        }
    }
    return anchored(facts, evidence);
}
/**
 * Facts about one side's value. Where another side has a value too, most facts would only describe how
 * the two differ. Then just the names in a structured result are read, such as a node's type.
 */
function resultFacts(evidence, root, families) {
    const [minimized] = evidence.anchors;
    const values = minimized.outcomes.flatMap(({ result }) => "ok" in result ? [(0,json_equal/* canonicalText */.A4)(result.ok)] : []);
    if (new Set(values).size === 1)
        return factsOf(evidence, root, families);
    const names = sitesOf(root, evidence).filter(([selector, value]) => selector !== root && typeof value === "string" && /^[A-Za-z_][\w-]+$/.test(value));
    return anchored(names.flatMap(([selector, value]) => equalTo(value).map((test) => factOf(selector, test))), evidence);
}
function anchored(facts, { anchors }) {
    const distinct = new Map(facts.toReversed().map((fact) => [fact.text, fact]));
    return [...distinct.values()].reverse().filter((fact) => anchors.every((anchor) => fact.holds(anchor)));
}
/** Each part of a value, outermost first, under every selector that may mean it. */
function sitesOf(root, { anchors: [minimized], failing, passing }) {
    const [whole] = root.values(minimized);
    if (whole === undefined)
        return [];
    const sites = [];
    const add = (selector, value) => {
        const isKnown = sites.some((site) => site[0] === selector && (0,json_equal/* jsonEqual */.Zm)(site[1], value));
        if (!isKnown && sites.length < facts_MOST.values)
            sites.push([selector, value]);
    };
    const visit = (selector, value, depth) => {
        add(selector, value);
        if (depth === facts_MOST.depth)
            return;
        if (typeof value === "string" && selector.isSingle && /[0-9]/.test(value) && root.way.side === undefined)
            visit(selector.numbers(), selector.numbers().values(minimized)[0] ?? [], depth + 1);
        for (const [key, member] of value instanceof json_value/* JsonObject */.Y5 ? value.members.slice(0, facts_MOST.values) : [])
            if ((0,condition_literal/* celLiteral */.iz)(key) !== undefined)
                visit(selector.at(key), member, depth + 1);
        for (const [i, item] of (0,json_value/* isArray */.cy)(value) ? value.slice(0, facts_MOST.members).entries() : []) {
            visit(selector.items(), item, depth + 1);
            // A position means something in a tuple, and at the start of a row of scalars such as bytes.
            const isFixed = !isContainer(item) || isTuple(selector);
            if (selector.isSingle && i < facts_MOST.positions && isFixed)
                visit(selector.at(i), item, depth + 1);
        }
    };
    const isTuple = (selector) => new Set(failing.flatMap((row) => selector.values(row).map(SIZE.of))).size === 1;
    visit(root, whole, 0);
    // A document's cause may lie at any depth, and shrinking has lifted it out.
    const rows = [minimized, ...failing.slice(0, facts_MOST.values), ...passing.slice(0, facts_MOST.values)];
    const hasMaps = isMap(root, rows);
    if (!hasMaps && !isNested(rows.flatMap((row) => root.values(row))))
        return sites;
    if (root.way.side !== undefined)
        add(root.text(), (0,print/* printJson */.Q2)(whole));
    for (const value of descendantsOf(whole)) {
        if ((0,json_value/* childrenOf */.LU)(value).length === 0)
            add(root.descendants(), value);
        for (const [key] of value instanceof json_value/* JsonObject */.Y5 && hasMaps ? value.members : [])
            add(root.keys(), key);
    }
    return sites;
}
/** Whether these are documents of any depth. In a record, "any value" would mix up its fields. */
function isNested(values) {
    const depths = new Set(values.map(DEPTH.of));
    return depths.size > (depths.has(0) ? 1 : 2);
}
/** Whether keys are data here, and not the fixed names of a record's fields. */
function isMap(root, rows) {
    return new Set(rows.map((row) => [...new Set(root.keys().values(row))].sort().join())).size > 2;
}
function measuresOf(value, isRoot) {
    if (value instanceof json_value/* JsonNumber */.WP)
        return [NUMBER];
    const measures = isRoot && isContainer(value) ? [SIZE, DEPTH] : [SIZE];
    if (!(0,json_value/* isArray */.cy)(value))
        return measures;
    const repeated = new Map(value
        .slice(0, facts_MOST.members)
        .flatMap(partTests)
        .map((test) => [test.cel(""), test]));
    const counts = [...repeated.values()].filter((test) => value.filter(test.holds).length > 1).map(countOf);
    return [...measures, ...(value.length > 1 ? [SUM] : []), ...counts];
}
function equalTo(value) {
    const literal = (0,condition_literal/* celLiteral */.iz)(value);
    if (literal === undefined || literal.length > facts_MOST.literal)
        return [];
    return [
        { holds: (other) => (0,json_equal/* jsonEqual */.Zm)(other, value), cel: (other) => `${other} == ${literal}`, cost: 0.95 },
    ];
}
function testsOf(value) {
    if (value instanceof json_value/* JsonNumber */.WP)
        return spellingTests(value);
    const type = (0,json_value/* typeOf */.QP)(value);
    const tests = [
        {
            holds: (other) => (0,json_value/* typeOf */.QP)(other) === type,
            cel: (other) => `type(${other}) == ${CEL_TYPES[type]}`,
            cost: 1.1,
        },
        ...((0,json_value/* childrenOf */.LU)(value).length === 0 ? equalTo(value) : []),
    ];
    if ((0,json_value/* isArray */.cy)(value))
        return [...tests, ...repeatTests(value), ...positionTests(value), ...pairTests(value)];
    return value instanceof json_value/* JsonObject */.Y5 ? [...tests, ...memberTests(value)] : tests;
}
/** What a comparison cannot say: that a number is a float, is not a number, or is spelled as a negative zero. */
function spellingTests({ text }) {
    const isFloat = (value) => value instanceof json_value/* JsonNumber */.WP && !(0,decimal/* isInteger */.Fq)(value);
    const tests = [
        {
            holds: (other) => other instanceof json_value/* JsonNumber */.WP && other.text === text,
            cel: (other) => `json(${other}) == "${text}"`,
            cost: 1.4,
        },
    ];
    if (!isFloat(new json_value/* JsonNumber */.WP(text)))
        return tests;
    return [...tests, { holds: isFloat, cel: (other) => `type(${other}) == double`, cost: 1.1 }];
}
function repeatTests(value) {
    const repeats = (other) => (0,json_value/* isArray */.cy)(other) && new Set(other.map(json_equal/* canonicalText */.A4)).size < other.length;
    const cel = (list) => `${list}.exists(a, size(${list}.filter(b, b == a)) > 1)`;
    return repeats(value) ? [{ holds: repeats, cel, cost: 1.8 }] : [];
}
/** Plain tests of a scalar, or of an object's scalar members, to be counted or put together. */
function partTests(value) {
    if ((0,json_value/* isArray */.cy)(value))
        return [];
    if (value instanceof json_value/* JsonObject */.Y5)
        return value.members.slice(0, facts_MOST.members).flatMap(testsOfMember);
    const amount = amountOf(value);
    const limit = amount ? [comparison(NUMBER, amount > 0 ? ">=" : "<=", amount)] : [];
    return [...equalTo(value), ...limit];
}
function testsOfMember([key, value]) {
    return (isContainer(value) ? [] : partTests(value)).map((test) => ({
        holds(object) {
            const member = object instanceof json_value/* JsonObject */.Y5 ? object.get(key) : undefined;
            return member !== undefined && test.holds(member);
        },
        cel: (object) => test.cel((0,condition_literal/* celSelect */.pJ)(object, key)),
        cost: test.cost,
    }));
}
/** Which keys an object has, and what holds of two of its members together. */
function memberTests({ members }) {
    const some = members.slice(0, facts_MOST.members).filter(([key]) => (0,condition_literal/* celLiteral */.iz)(key) !== undefined);
    const tests = [];
    for (const [i, first] of some.entries()) {
        tests.push({
            holds: (object) => object instanceof json_value/* JsonObject */.Y5 && object.get(first[0]) !== undefined,
            cel: (object) => `${(0,condition_literal/* celLiteral */.iz)(first[0])} in ${object}`,
            cost: 1.05,
        });
        for (const second of some.slice(i + 1)) {
            tests.push(...orderTests(first[0], second[0]), ...lengthTests(first, second), ...lengthTests(second, first));
            for (const a of testsOfMember(first))
                tests.push(...testsOfMember(second).map((b) => both(a, b)));
        }
    }
    return tests;
}

;// CONCATENATED MODULE: ./core/triage/learn/search.ts
/** Chooses the few facts that together tell failing cases from passing ones: a beam search over bit sets. */

const MOST_FACTS = 4;
const WIDTH = 24;
/** What all the failing trials together may weigh, in cases of the run. */
const TRIALS_WEIGHT = 6;
const KINDS = ["failing", "failingTrials", "passing", "passingTrials", "refused"];
/** The same facts come up in every round, and only the trials have grown since the last. */
const asked = new WeakMap();
function bitsOf(evidence, facts) {
    const known = asked.get(evidence) ?? new Map();
    asked.set(evidence, known);
    const text = textOf(facts);
    const before = known.get(text);
    const bits = KINDS.map((kind, index) => {
        const rows = evidence[kind];
        const done = before?.rows[index] ?? 0;
        if (before && done === rows.length)
            return before.bits[index];
        const words = new Uint32Array((rows.length + 31) >> 5);
        words.set(before?.bits[index] ?? []);
        for (let i = done; i < rows.length; i++)
            if (holdAll(facts, rows[i]))
                words[i >> 5] |= 1 << i;
        return words;
    });
    known.set(text, { bits, rows: KINDS.map((kind) => evidence[kind].length) });
    return bits;
}
function countShared(a, b) {
    let count = 0;
    for (let i = 0; i < a.length; i++) {
        let word = a[i] & b[i];
        word -= (word >>> 1) & 0x55555555;
        word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
        count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
}
function candidateOf(facts, cost, a, b) {
    const count = (kind) => countShared(a[kind], b[kind]);
    const counts = {
        failing: count(0),
        failingTrials: count(1),
        passing: count(2),
        passingTrials: count(3),
        refused: count(4),
    };
    return { facts, counts, cost, parts: [a, b] };
}
const passingOf = ({ passing, passingTrials }) => passing + passingTrials;
/** `promises` rank the candidates that are worth another fact, each for an equal share of the beam. */
function best(facts, evidence, score, promises) {
    const distinct = new Map();
    for (const fact of facts.toSorted((a, b) => a.cost - b.cost)) {
        const bits = bitsOf(evidence, [fact]);
        const name = `${fact.side} ${bits.map((words) => Buffer.from(words.buffer).toString("latin1")).join("")}`;
        if (!distinct.has(name))
            distinct.set(name, [fact, bits]);
    }
    const all = bitsOf(evidence, []);
    let winner = candidateOf([], 0, all, all);
    let most = score(winner.counts, 0);
    let beam = [winner];
    for (let size = 1; size <= MOST_FACTS; size++) {
        const grown = new Map();
        for (const parent of beam) {
            const [a, b] = parent.parts;
            const rows = a.map((words, kind) => words.map((word, i) => word & b[kind]?.[i]));
            // Facts about two results could say merely that they differ, which every bug would meet.
            const side = parent.facts.find((fact) => fact.side !== undefined)?.side;
            for (const [fact, bits] of distinct.values()) {
                if (side !== undefined && fact.side !== undefined && fact.side !== side)
                    continue;
                const child = candidateOf([...parent.facts, fact], parent.cost + fact.cost, rows, bits);
                const { counts, cost } = child;
                if (passingOf(counts) === passingOf(parent.counts))
                    continue;
                const value = score(counts, cost);
                if (value > most)
                    [winner, most] = [child, value];
                const atBest = score({ ...counts, passing: 0, passingTrials: 0, refused: 0 }, cost + 0.5);
                if (passingOf(counts) === 0 || atBest <= most)
                    continue;
                const name = `${counts.failing} ${counts.failingTrials} ${counts.passing} ${counts.passingTrials}`;
                if (cost < (grown.get(name)?.cost ?? Number.POSITIVE_INFINITY))
                    grown.set(name, child);
            }
        }
        const top = (promise) => [...grown.values()]
            .map((candidate) => ({ candidate, value: promise(candidate.counts, candidate.cost) }))
            .sort((x, y) => y.value - x.value)
            .slice(0, WIDTH / promises.length)
            .map(({ candidate }) => candidate);
        beam = [...new Set(promises.flatMap(top))];
    }
    return winner;
}
function weigher({ failingTrials }) {
    const weight = Math.min(0.3, TRIALS_WEIGHT / Math.max(1, failingTrials.length));
    return (counts) => counts.failing + weight * counts.failingTrials;
}
/** The facts that hold for the most failing cases and for no passing one, if there are any such. */
function sufficientFacts(facts, evidence, mostCost = Number.POSITIVE_INFINITY) {
    const failingOf = weigher(evidence);
    const score = (counts, cost) => {
        if (passingOf(counts) > 0 || cost > mostCost)
            return Number.NEGATIVE_INFINITY;
        const failing = failingOf(counts);
        const looseness = cost + (0.3 * counts.refused) / (counts.refused + failing);
        return failing * 0.99 ** looseness - 0.4 * looseness;
    };
    const precisionOf = (counts) => failingOf(counts) / (failingOf(counts) + passingOf(counts));
    const { facts: chosen, counts } = best(facts, evidence, score, [
        (counts, cost) => failingOf(counts) * precisionOf(counts) * 0.95 ** cost,
        (counts, cost) => Math.log(1 + failingOf(counts)) * precisionOf(counts) * 0.9 ** cost,
    ]);
    return passingOf(counts) === 0 ? chosen : undefined;
}
/** A condition that is not exact must be necessary, and the next run has a case just beyond a fitted limit. */
const unfitted = (facts) => facts.filter(({ isFitted }) => !isFitted);
/** What a near condition may take in: this share of the run's passing cases, and so many for each that fails. */
const NEAR = { share: 0.02, perFailing: 3, cost: 3.3 };
/** Or more, if most cases that meet it fail, and a failing case is so many times as likely to meet it as a passing one. */
const TELLING = { precision: 0.6, odds: 6, oddsOfOne: 3.5 };
function isTelling({ failing, passing }, evidence, odds) {
    return (failing >= TELLING.precision * (failing + passing) &&
        failing * evidence.passing.length >= odds * passing * evidence.failing.length);
}
/** The few plain facts that hold for the most failing cases and trials, and for hardly any passing case of the run. */
function nearFacts(all, evidence) {
    const facts = unfitted(all);
    const failingOf = weigher(evidence);
    const fits = (counts) => counts.passing <= Math.min(NEAR.share * evidence.passing.length, NEAR.perFailing * counts.failing) ||
        isTelling(counts, evidence, TELLING.odds);
    const worth = (counts, cost) => failingOf(counts) * 0.97 ** cost - 0.6 * cost - 0.05 * counts.passing - 0.02 * counts.passingTrials;
    const score = (counts, cost) => fits(counts) && cost <= NEAR.cost ? worth(counts, cost) : Number.NEGATIVE_INFINITY;
    // What predicts failing best is seldom a mix of two causes, as what holds for the most cases may be.
    const likeliest = best(facts, evidence, gainScore(evidence), [gainScore(evidence)]);
    const isPlain = likeliest.facts.length === 1 && isTelling(likeliest.counts, evidence, TELLING.oddsOfOne);
    const { facts: chosen, counts } = best(facts, evidence, score, [worth, gainScore(evidence)]);
    if (isPlain && likeliest.counts.passing > NEAR.share * evidence.passing.length)
        return likeliest.facts;
    return chosen.length > 0 && fits(counts) ? chosen : undefined;
}
/** A fact must add this much to the log-likelihood, so that chance alone does not bring one in. Less, if it loses none of several cases. */
const PRICE_OF_FACT = { any: 4, keepingAll: 2, cases: 6 };
/** How much better than chance some facts predict failing, less their price. */
function gainScore(evidence) {
    // Trials cluster around the minimized input, so the more failing cases the run has, the less they count.
    const weight = Math.max(0.1, Math.min(0.6, 6 / evidence.failing.length));
    const failingOf = ({ failing, failingTrials }) => failing + weight * failingTrials;
    const othersOf = ({ passing, passingTrials }) => passing + weight * passingTrials;
    const likelihood = (a, b) => (a > 0 ? a * Math.log(a / (a + b)) : 0) + (b > 0 ? b * Math.log(b / (a + b)) : 0);
    const totals = Object.fromEntries(KINDS.map((kind) => [kind, evidence[kind].length]));
    const [failing, passing] = [failingOf(totals), othersOf(totals)];
    return (counts, cost) => {
        const [a, b] = [failingOf(counts), othersOf(counts)];
        const keepsAll = counts.failing === totals.failing && totals.failing >= PRICE_OF_FACT.cases;
        const gain = likelihood(a, b) + likelihood(failing - a, passing - b) - likelihood(failing, passing);
        return ((a * passing >= b * failing ? gain : -gain) -
            (keepsAll ? PRICE_OF_FACT.keepingAll : PRICE_OF_FACT.any) * cost);
    };
}
/** The facts under which failing is likeliest, for a cause that no facts tell apart for sure. */
function likeliestFacts(facts, evidence) {
    const score = gainScore(evidence);
    return best(unfitted(facts), evidence, score, [score]).facts;
}
function gainOf(facts, evidence) {
    const bits = bitsOf(evidence, facts);
    return gainScore(evidence)(candidateOf(facts, 0, bits, bits).counts, costOf(facts));
}

;// CONCATENATED MODULE: ./core/triage/learn/learner.ts
/**
 * Learns what a cause's cases have in common. It lists facts about the minimized input, chooses the
 * few that hold for many failing cases and no passing one, and then tries to prove them wrong: an input
 * that meets them and passes goes into the evidence, and the choice is made again.
 *
 * To teach it a new kind of fact, add a `Test` in facts.ts, with its CEL.
 */










const ROUNDS = 4;
const TANGLED = 5;
const EXPERIMENTS = { round: 12, blind: 18, refutations: 2, bisections: 24 };
/** With fewer cases than this, the run has too few parts to make variations from. */
const FEW_CASES = 10;
/** Facts that are this surprising are believed, whatever odd inputs show. */
const SIGNIFICANT = 25;
/** What counts as a simple condition, and how well the run must bear it out for nothing else to be tried. */
const SIMPLE = { cost: 3, cases: 3, missed: 0.25, growth: 3 };
/** A near condition needs so many passing cases to be judged on, and must hold for this share of the failing trials. */
const learner_NEAR = { passing: 100, reach: 0.85, leastReach: 0.6, strays: 0.02, margin: 0.05 };
const MOST_HOSTS = 200;
class Learner {
    evidence;
    families;
    experiment;
    random;
    variations;
    tried;
    minimized;
    input = Selector.input();
    results;
    listed = { trials: -1 };
    /** Without `experiment`, it learns from the evidence as it is. */
    constructor(evidence, sides, families, experiment) {
        this.evidence = evidence;
        this.families = families;
        this.experiment = experiment;
        this.minimized = evidence.anchors[0].input;
        this.results = sides.map(Selector.result);
        this.random = new random/* Random */.o((0,print/* printJson */.Q2)(this.minimized));
        const trials = [...evidence.failingTrials, ...evidence.passingTrials];
        this.tried = new Set([...evidence.anchors, ...trials].map(({ input }) => (0,print/* printJson */.Q2)(input)));
        const own = [evidence.passing, evidence.failing].flatMap((rows) => rows.slice(0, MOST_HOSTS));
        const hosts = own.length < FEW_CASES ? [...own, ...trials] : own;
        this.variations = new Variations(hosts.map(({ input }) => input), this.random);
    }
    /** Facts that no passing case meets, or hardly any, and that bear testing. Undefined if there are none. */
    async sufficient() {
        const tested = await this.test();
        const { evidence } = this;
        const near = this.near(tested?.facts);
        if (near)
            return this.conclude(near, 0);
        const loose = this.likeliest();
        const lead = tested ? gainOf(loose, evidence) - gainOf(tested.facts, evidence) : Number.POSITIVE_INFINITY;
        // Odd inputs refute much that is true of all that the generator makes.
        if (lead > 0 && this.isBorneOut(loose))
            return this.conclude(loose, 0);
        // Enough facts can fence in any handful of cases. They must predict better than a few loose ones do.
        return tested && (lead <= 0 || costOf(tested.facts) <= SIMPLE.cost) ? tested : undefined;
    }
    /**
     * A rare cause often has a plain trigger, such as "NaN", that is harmless in a few places. Fencing those
     * out takes facts that fit only the cases at hand, and the next run then finds the cause again beside them.
     */
    near(tested) {
        const { evidence } = this;
        if (evidence.passing.length < learner_NEAR.passing || !this.experiment)
            return undefined;
        const reachOf = (facts) => evidence.failingTrials.filter((row) => holdAll(facts, row)).length / evidence.failingTrials.length;
        const isSimple = tested && costOf(tested) <= SIMPLE.cost;
        const aboutInput = this.factsAbout("input");
        for (const readsResults of [false, true]) {
            if (readsResults && tested && reachOf(tested) >= learner_NEAR.reach)
                return undefined;
            const aboutResults = readsResults ? this.factsAbout("results") : [];
            const near = readsResults && aboutResults.length === 0
                ? undefined
                : nearFacts([...aboutInput, ...aboutResults], evidence);
            // Trials that stray into other causes keep any condition from reaching them all.
            const needed = Math.min(learner_NEAR.reach, Math.max(learner_NEAR.leastReach, tested ? 2 * reachOf(tested) : 0));
            if (!near || reachOf(near) < needed || this.surpriseOf(near) < SIGNIFICANT / 5)
                continue;
            if (near.every(({ text }) => text.startsWith("!")))
                continue;
            if (!tested)
                return near;
            const strays = evidence.passing.filter((row) => holdAll(near, row)).length;
            const isSettled = tested.length === 1 && this.supportOf(tested) >= SIMPLE.cases;
            if (isSettled && strays > learner_NEAR.strays * evidence.passing.length)
                continue;
            const [before, after] = [this.supportOf(tested), this.supportOf(near)];
            const reachesFurther = reachOf(near) > reachOf(tested) + learner_NEAR.margin;
            // A result may be a symptom that two causes share, so it gives way to facts of the input that are as sure.
            const isPlain = isSimple &&
                (tested.every(({ side }) => side === undefined) ||
                    (0,learn_evidence/* allPassing */.tb)(evidence).some((row) => holdAll(near, row)));
            const swallows = after > SIMPLE.growth * Math.max(before, SIMPLE.cases);
            // One fact that holds wherever the trials fail beats a corner of it that happens to be exact.
            const isWhole = after >= learner_NEAR.reach * evidence.failing.length && (!isPlain || before < SIMPLE.cases);
            if (swallows && near.length === 1 && !readsResults && (isWhole || reachesFurther))
                return near;
            if (!swallows && (isPlain ? reachesFurther && after >= before : 2 * after >= before))
                return near;
        }
        return undefined;
    }
    /** Whether no passing case of the run meets these facts, and either the run or the trials say that this is no chance. */
    isBorneOut(facts) {
        const [passing = 0, failingTrials = 0, passingTrials = 0] = ["passing", "failingTrials", "passingTrials"].map((kind) => this.evidence[kind].filter((row) => holdAll(facts, row)).length);
        const needed = failingTrials > 2 * passingTrials ? SIGNIFICANT / 3 : SIGNIFICANT;
        return passing === 0 && this.surpriseOf(facts) > needed;
    }
    async test() {
        const { evidence } = this;
        if (this.experiment) {
            this.families = await findFamilies(evidence, async (input, upcoming) => {
                const result = await this.attempt(input, upcoming);
                return result?.fails ? result.row : undefined;
            });
            // A run of one case is a repro, whose condition has been learned before.
            const isRepro = evidence.failing.length + evidence.passing.length <= 1;
            const hasLines = evidence.passing.some(({ input }) => typeof input === "string" && /\n./.test(input));
            const neighbours = isRepro ? [] : neighboursOf(this.minimized, hasLines);
            for (const [at, input] of neighbours.entries())
                if (!this.tried.has((0,print/* printJson */.Q2)(input)))
                    await this.attempt(input, this.untried(neighbours.slice(at + 1)));
            await this.vary([], isRepro ? EXPERIMENTS.blind / 3 : EXPERIMENTS.blind);
        }
        let believed;
        for (let round = 0; round < ROUNDS; round++) {
            let facts = this.choose();
            if (facts && (await this.bisect(facts)))
                facts = this.choose();
            // Odd inputs can refute what is true of all that the generator makes. Then the run's own cases decide.
            if (!facts || (believed && this.supportOf(facts) < this.supportOf(believed)))
                break;
            if (!believed && this.surpriseOf(facts) > SIGNIFICANT)
                believed = facts;
            // Each further round would only add another fence.
            if (round > 0 && costOf(facts) > TANGLED)
                break;
            const { confirmed, refuted } = await this.vary(facts, EXPERIMENTS.round);
            if (refuted === 0)
                return this.conclude(facts, confirmed);
        }
        return believed && this.conclude(believed, 0);
    }
    /** Facts that the anchors share and under which failing is likeliest. Passing cases may meet them too. */
    likeliest() {
        return likeliestFacts(this.factsAbout("input"), this.evidence);
    }
    /** Listing facts is most of the work, and gives the same until there is another trial. */
    factsAbout(part) {
        const { evidence, families } = this;
        const trials = evidence.failingTrials.length + evidence.passingTrials.length;
        if (this.listed.trials !== trials)
            this.listed = { trials };
        this.listed[part] ??=
            part === "input"
                ? factsOf(evidence, this.input, families)
                : this.results.flatMap((result) => resultFacts(evidence, result, families));
        return this.listed[part];
    }
    conclude(facts, confirmed) {
        const classes = [...this.families.values()].map(classOf);
        return {
            facts,
            confirmed,
            family: classes.find((each) => facts.some(({ text }) => text.includes(each))),
        };
    }
    choose() {
        const { evidence } = this;
        const aboutInput = this.factsAbout("input");
        let facts = sufficientFacts(aboutInput, evidence);
        // A result may be a symptom that two causes share, so it is read only where the input says too little.
        const simple = facts && costOf(facts) > SIMPLE.cost ? sufficientFacts(aboutInput, evidence, SIMPLE.cost) : facts;
        const support = simple ? this.supportOf(simple) : 0;
        const missed = evidence.failingTrials.filter((row) => !simple || !holdAll(simple, row)).length;
        const isFenced = simple !== facts || (simple !== undefined && simple.length > 1 && missed > 0);
        if (support < SIMPLE.cases || isFenced || missed > SIMPLE.missed * evidence.failingTrials.length) {
            const aboutResults = this.factsAbout("results");
            const mostCost = support < SIMPLE.cases ? undefined : SIMPLE.cost;
            const wider = aboutResults.length > 0
                ? sufficientFacts([...aboutInput, ...aboutResults], evidence, mostCost)
                : undefined;
            // It may round a simple condition off, but not swallow many times its cases.
            const [before, after] = [facts ? this.supportOf(facts) : 0, wider ? this.supportOf(wider) : 0];
            if (wider && (support < SIMPLE.cases || (after >= before && after <= SIMPLE.growth * support)))
                facts = wider;
        }
        const passing = (0,learn_evidence/* allPassing */.tb)(this.evidence);
        // Which passing case is the nearest to a limit depends on the facts beside it.
        return facts?.reduce((all, fact) => {
            const others = all.filter((other) => other !== fact);
            const wider = fact.widen?.(passing.filter((row) => holdAll(others, row)));
            return wider && this.evidence.anchors.every(wider.holds)
                ? all.map((each) => (each === fact ? wider : each))
                : all;
        }, facts);
    }
    supportOf(facts) {
        return this.evidence.failing.filter((row) => holdAll(facts, row)).length;
    }
    /** The log of the odds against so many failing cases, and no passing one, meeting these facts by chance. */
    surpriseOf(facts) {
        const { failing, passing } = this.evidence;
        return this.supportOf(facts) * Math.log(1 + passing.length / Math.max(1, failing.length));
    }
    /** Finds where exactly a limit lies. True if that took any experiment. */
    async bisect(facts) {
        const before = this.tried.size;
        for (const { gap } of this.experiment ? facts : []) {
            if (!gap)
                continue;
            let { inside, outside } = gap;
            for (let step = 0; step < EXPERIMENTS.bisections && (inside - outside) ** 2n > 1n; step++) {
                const middle = (inside + outside) / 2n;
                const halves = [(inside + middle) / 2n, (middle + outside) / 2n].map((next) => gap.inputWith(next));
                const result = await this.attempt(gap.inputWith(middle), this.untried(halves));
                if (result?.fails)
                    inside = middle;
                else
                    outside = middle;
            }
        }
        return this.tried.size > before;
    }
    /** Tries inputs that meet the facts, each further from the minimized one than the last. */
    async vary(facts, most) {
        const aboutInput = facts.filter(({ side }) => side === undefined);
        const stays = (input) => holdAll(aboutInput, { input, outcomes: [] });
        const counts = { confirmed: 0, refuted: 0 };
        const walk = (variations, tries) => variations.walk(this.minimized, 1 + (tries % (facts.length > 0 ? 6 : 2)), stays);
        const twin = this.variations.fork();
        const foreseen = [];
        function* walksAfter(tries) {
            for (let next = tries + 1; next < 4 * most; next++) {
                while (foreseen.length <= next)
                    foreseen.push(walk(twin, foreseen.length));
                yield foreseen[next];
            }
        }
        for (let tries = 0, made = 0; this.experiment && made < most && tries < 4 * most; tries++) {
            const input = walk(this.variations, tries);
            if (this.tried.has((0,print/* printJson */.Q2)(input)))
                continue;
            const result = await this.attempt(input, made + 1 < most ? this.untried(walksAfter(tries)) : []);
            // In a strict format most changes are invalid, and say nothing.
            made += result ? 1 : 0.5;
            if (!result || facts.length === 0 || !holdAll(facts, result.row))
                continue;
            counts[result.fails ? "confirmed" : "refuted"]++;
            if (counts.refuted >= EXPERIMENTS.refutations)
                break;
        }
        return counts;
    }
    async attempt(input, upcoming) {
        this.tried.add((0,print/* printJson */.Q2)(input));
        return this.experiment?.(input, upcoming);
    }
    *untried(inputs) {
        const listed = new Set(this.tried);
        for (const input of inputs)
            if (listed.size < listed.add((0,print/* printJson */.Q2)(input)).size)
                yield input;
    }
}

// EXTERNAL MODULE: ./core/compare/crash.ts
var crash = __webpack_require__(27667);
// EXTERNAL MODULE: ./core/compare/differences.ts + 3 modules
var differences = __webpack_require__(80129);
// EXTERNAL MODULE: ./core/model/settings.ts
var settings = __webpack_require__(51153);
;// CONCATENATED MODULE: ./core/triage/learn/relation.ts
/**
 * Learns how a cause's results relate: one is a constant, they differ only at these places, or one is
 * the other with a piece replaced. An acceptance holds its cases to that, so another bug among them shows.
 */















/** A constant or a limit that fewer cases share may be chance. */
const LEAST_CASES = 6;
/** The most, as a share of their size, by which float arithmetic and rounding set two numbers apart. */
const [DRIFT, ROUNDING] = [1e-9, 0.05];
/** The share of rows that makes the commonest relation a rule with exceptions, and the share for any other. */
const USUAL = { commonest: 0.5, other: 0.8 };
const relation_MOST = { literal: 60, pieces: 12, piece: 16, places: 4, differences: 50 };
const resultIn = ({ outcomes }, side) => outcomes.find(({ implementation }) => implementation === side)?.result;
function okIn(row, side) {
    const result = resultIn(row, side);
    return result && "ok" in result ? result.ok : null;
}
function hasShortResult(row, side) {
    return (0,pieces/* printedWithin */.O$)(learn_evidence/* MAX_RESULT_SIZE */.lo, okIn(row, side)) !== undefined;
}
function equals(expression, value) {
    const literal = value === undefined ? undefined : (0,condition_literal/* celLiteral */.iz)(value);
    return literal === undefined || literal.length > relation_MOST.literal ? [] : [`${expression} == ${literal}`];
}
/** What is left of two texts without the start and the end that they share. */
function piecesOf(a, b) {
    const tokensOf = (text) => text.match(/true|false|null|./gsu) ?? [];
    const [x, y] = [tokensOf(a), tokensOf(b)];
    const start = x.findIndex((character, i) => character !== y[i]);
    const rests = [x, y].map((each) => each.slice(start < 0 ? x.length : start));
    const [left = [], right = []] = rests;
    while (left.length > 0 && left.at(-1) === right.at(-1))
        for (const rest of rests)
            rest.pop();
    return [left.join(""), right.join("")];
}
class Relations {
    minimized;
    sides;
    rules;
    compile;
    /** The first two sides that give `ok`, if two do. */
    pair;
    /** `sides` has an implementation for each group of the minimized input's results. */
    constructor(minimized, sides, rules, compile) {
        this.minimized = minimized;
        this.sides = sides;
        this.rules = rules;
        this.compile = compile;
        const [a, b] = sides.filter((side) => "ok" in (resultIn(minimized, side) ?? {}));
        if (a !== undefined && b !== undefined && [a, b].every((side) => hasShortResult(minimized, side)))
            this.pair = [a, b];
    }
    /** The most that can be said of all these rows. `others` may have pieces that the rows do not show. */
    of(rows, others) {
        const holds = (text) => this.holdsFor(text, rows);
        const isEnough = rows.length >= LEAST_CASES;
        const constants = isEnough ? this.constants().filter(holds) : [];
        const parts = [...constants, ...this.exceptionNames().filter(holds)];
        // With both values known, there is no more to say.
        if (this.pair && constants.length < 2) {
            const equation = this.equationOf(rows, others);
            const [places, ...more] = equation || !isEnough ? [] : this.likenesses(rows).filter(holds);
            const inner = equation || !isEnough || constants.length > 0 ? [] : this.constantsInside().filter(holds);
            parts.push(...[equation, places].filter((part) => part !== undefined), ...(constants.length + inner.length > 0 ? inner : more));
        }
        const text = (0,compose/* allOf */.bn)(parts);
        return text === "true" ? undefined : text;
    }
    /** Leaves out the exceptions to what the minimized input and most of these rows keep. They may be another bug. */
    withoutExceptions(rows, others) {
        if (this.equationOf(rows, others))
            return rows;
        const usual = [...this.equations(), ...this.constants(), ...this.constantsInside(), ...this.likenesses()]
            .map((text) => new Set(rows.filter((row) => this.holdsFor(text, [row]))))
            .sort((a, b) => b.size - a.size)
            .filter(({ size }, rank) => size > rows.length * (rank === 0 ? USUAL.commonest : USUAL.other));
        return rows.filter((row) => usual.every((keeping) => keeping.has(row)));
    }
    /** One that says what each of these rows' results is, given the other. */
    equationOf(rows, others = []) {
        const equations = [...this.equations(), ...this.removal([...rows, ...others])];
        return equations.find((text) => this.holdsFor(text, rows));
    }
    holdsFor(text, rows) {
        const condition = this.compile(text);
        return rows.every((row) => condition.test(row));
    }
    /** Each says what one result is, given the other. */
    equations() {
        const texts = this.texts(this.minimized);
        if (!texts)
            return [];
        const [a, b] = this.textExpressions();
        const [x, y] = piecesOf(...texts).map((piece) => piece.length > relation_MOST.piece ? undefined : (0,condition_literal/* celLiteral */.iz)(piece));
        return [
            ...(x && y && x !== '""' ? [`${b} == ${a}.replace(${x}, ${y})`] : []),
            ...(x && y && y !== '""' ? [`${a} == ${b}.replace(${y}, ${x})`] : []),
            ...(x && y
                ? [[a, b].map((text) => `${text}.replace(${x === '""' ? `${y}, ${x}` : `${x}, ${y}`})`).join(" == ")]
                : []),
            `${a}.lowerAscii() == ${b}.lowerAscii()`,
            `${a}.trim() == ${b}.trim()`,
        ].filter((text) => this.compile(text).test(this.minimized));
    }
    /** That the results are equal but for the characters of a family. White space is trimmed together with its neighbours. */
    withoutFamilies(families) {
        if (!this.texts(this.minimized))
            return [];
        return [...families.values()]
            .map((members) => classOf(members.some((each) => /\s/.test(each)) ? [...members, ..." \t\r\n"] : members))
            .map((marks) => this.equalWithout(marks))
            .filter((text) => this.compile(text).test(this.minimized));
    }
    equalWithout(pattern) {
        return this.textExpressions()
            .map((text) => `${text}.replaceMatches(r"${pattern}", "")`)
            .join(" == ");
    }
    /** The places where the results differ and how far apart they are, as far as these rows bear it out. */
    likenesses(rows = []) {
        if (!this.pair)
            return [];
        const [a, b] = this.okExpressions();
        const counts = new Map(this.placesIn(this.minimized).map((place) => [place, LEAST_CASES]));
        for (const place of rows.flatMap((row) => this.placesIn(row)))
            counts.set(place, (counts.get(place) ?? 0) + 1);
        // A place that came once suggests others that have not come yet.
        const isSettled = counts.size <= relation_MOST.places && [...counts.values()].every((count) => count > 2);
        // CEL's `differences` would not see what only `strict` makes a difference.
        // Under `diff` the order of keys always counts, and is seldom what differs.
        const { strict, forms } = this.rules;
        const isBlind = forms ? strict?.includes("number_types") : strict;
        const places = isSettled && !counts.has("") && !isBlind ? (0,condition_literal/* celLiteral */.iz)([...counts.keys()].sort()) : undefined;
        return [
            ...(places ? [`differences(${a}, ${b}).all(place, place in ${places})`] : []),
            ...[this.closeness() ?? []].flat(),
        ];
    }
    /** That two numbers are no further apart than for the minimized input, or than floats drift. */
    closeness() {
        const [path = []] = this.pathsIn(this.minimized);
        const [a, b] = this.okExpressions().map((ok) => (0,condition_literal/* celAt */.sS)(ok, path));
        const { distance = 0, size = 0, isFloat } = this.gapIn(this.minimized, path);
        if (!distance || !Number.isFinite(Number(distance)))
            return undefined;
        const isDrift = isFloat && distance < DRIFT * Number(size);
        return `distance(${a}, ${b}) <= ${isDrift ? `${DRIFT} * distance(${a}, 0)` : distance}`;
    }
    /** Whether most of these rows' results are near each other for their size, as rounding leaves them. */
    areRounded(rows) {
        const [path = []] = this.pathsIn(this.minimized);
        const near = rows
            .map((row) => this.gapIn(row, path))
            .filter(({ distance = 0, size = 0 }) => Number(distance) < ROUNDING * Number(size));
        return rows.length >= LEAST_CASES && 2 * near.length > rows.length;
    }
    /** Whether these rows have many results. With a few, such as the names of types, any two causes could differ alike. */
    areVaried(rows) {
        const { size } = new Set(rows.map((row) => this.texts(row)?.[0]));
        return size >= 2 * LEAST_CASES || (size === rows.length && size >= LEAST_CASES / 2);
    }
    /** The names that the two results have where they differ, such as the types that two parsers read. */
    names() {
        return this.constantsInside().filter((text) => / == (?:"[A-Za-z_][\w-]+"|true|false|null)$/.test(text));
    }
    constants() {
        return this.sides.flatMap((side) => {
            const result = resultIn(this.minimized, side) ?? { skip: null };
            if ("ok" in result)
                return equals(`${resultOf(side)}.ok`, result.ok);
            // The signature already holds an error's kind.
            const saysMore = "error" in result && this.rules.errors === "exact" && (0,model_result/* errorKind */.f8)(result.error) !== result.error;
            return saysMore ? equals(`${resultOf(side)}.error`, result.error) : [];
        });
    }
    constantsInside() {
        const [path = []] = this.pathsIn(this.minimized);
        if (path.length === 0 || path.some((step) => typeof step === "number"))
            return [];
        return (this.pair ?? []).flatMap((side) => {
            const value = (0,pointer/* valueAt */.fK)(okIn(this.minimized, side), path);
            return value === undefined || (0,json_value/* childrenOf */.LU)(value).length > 0
                ? []
                : equals((0,condition_literal/* celAt */.sS)(`${resultOf(side)}.ok`, path), value);
        });
    }
    /** A signature says only that there is a crash. */
    exceptionNames() {
        return this.sides.flatMap((side) => {
            const result = resultIn(this.minimized, side);
            const name = result && (0,crash/* exceptionOf */.w)(result);
            return name ? [`${resultOf(side)}.crash.startsWith(${(0,condition_literal/* celLiteral */.iz)(name)})`] : [];
        });
    }
    /** The results are equal once a few pieces are taken out of both. */
    removal(rows) {
        const pieces = new Set();
        const isMark = (piece) => /^[^A-Za-z0-9]$/u.test(piece);
        const sourceOf = (piece) => [...piece].map((each) => literalAtom(each).source).join("");
        const longestFirst = () => [...pieces].sort((x, y) => y.length - x.length || (x < y ? -1 : 1));
        const pairs = rows.map((row) => this.texts(row)).filter((pair) => pair !== undefined);
        for (const pair of pairs.sort((x, y) => x.join("").length - y.join("").length)) {
            const [a = "", b = ""] = pair.map((text) => longestFirst().reduce((rest, piece) => rest.replaceAll(piece, ""), text));
            const more = a === b ? [] : piecesOf(a, b).filter(Boolean);
            if (more.every((piece) => piece.length <= relation_MOST.piece && !/\p{Cs}/u.test(piece)))
                for (const piece of more)
                    pieces.add(piece);
            if (longestFirst().filter((piece) => !isMark(piece)).length > relation_MOST.pieces)
                return [];
        }
        // A piece that came once suggests others that have not come yet. The marks of a family were all tried.
        const words = longestFirst().filter((piece) => !isMark(piece));
        const isCommon = (word) => pairs.filter((pair) => pair.some((text) => text.includes(word))).length > 2;
        // Without letters or digits, very different results would be equal.
        const isTelling = pieces.size > 0 && words.every((word) => word.length > 1 && isCommon(word));
        if (!isTelling || pairs.length < Math.max(LEAST_CASES, 3 * words.length))
            return [];
        const marks = [...pieces].filter(isMark);
        const single = marks.length > 1 ? [classOf(marks)] : marks.map(sourceOf);
        return [this.equalWithout([...words.map(sourceOf), ...single].join("|"))];
    }
    get areTexts() {
        return this.pair?.every((side) => (0,json_value/* typeOf */.QP)(okIn(this.minimized, side)) === "string") ?? false;
    }
    texts(row) {
        const values = this.pair?.map((side) => okIn(row, side));
        if (!values || values.some((value) => value instanceof json_value/* JsonNumber */.WP || typeof value === "boolean"))
            return undefined;
        return values.map((value) => (this.areTexts && typeof value === "string" ? value : (0,print/* printJson */.Q2)(value)));
    }
    okExpressions() {
        return (this.pair ?? []).map((side) => `${resultOf(side)}.ok`);
    }
    textExpressions() {
        return this.okExpressions().map((ok) => (this.areTexts ? ok : `json(${ok})`));
    }
    /** No rule applies, as none does in CEL's `differences`. */
    pathsIn(row) {
        const [a = null, b = null] = this.pair?.map((side) => okIn(row, side)) ?? [];
        return (0,differences/* listDifferences */.bY)(a, b, settings/* DEFAULT_RULES */.ck, relation_MOST.differences).map(({ path }) => path);
    }
    placesIn(row) {
        const pointerOf = (path) => (0,pointer/* printPointer */.Vs)(path.map((step) => (typeof step === "number" ? "*" : step)));
        return [...new Set(this.pathsIn(row).map(pointerOf))];
    }
    gapIn(row, path) {
        const [a, b] = (this.pair ?? []).map((side) => {
            const value = (0,pointer/* valueAt */.fK)(okIn(row, side), path);
            return value instanceof json_value/* JsonNumber */.WP ? ((0,decimal/* isInteger */.Fq)(value) ? BigInt : Number)(value.text) : value;
        });
        const isFloat = typeof a === "number" || typeof b === "number";
        return { distance: (0,numbers/* distanceOf */.h)(a, b), size: (0,numbers/* distanceOf */.h)(a, 0n), isFloat };
    }
}

// EXTERNAL MODULE: ./core/triage/minimize.ts
var minimize = __webpack_require__(81753);
// EXTERNAL MODULE: ./core/triage/trials.ts
var trials = __webpack_require__(18972);
;// CONCATENATED MODULE: ./core/triage/describer.ts
/** Gives a cause its condition: gathers the evidence, runs the learner's experiments, and compiles the result. */











const MOST_FAILING = { cases: 1000, size: 2 ** 21 };
/** A condition that so few cases meet, and that needs so many facts, may merely spell out one input. */
const MEMORIZED = { cases: 3, facts: 3, confirmed: 3 };
const describer_NEAR = { precision: 0.6, share: 0.12 };
function surenessOf(failing, passing, checked) {
    const precision = failing / (failing + passing + 1);
    return { precision, isNear: passing > 0 && precision >= describer_NEAR.precision && passing <= describer_NEAR.share * checked };
}
const isOk = ({ result }) => "ok" in result;
/** Where some implementation gives a value, an input that all refuse is simply outside the function. */
function bearsOn(failing, passing) {
    return !failing.outcomes.some(isOk) || passing.outcomes.some(isOk);
}
class Describer {
    parts;
    compile;
    isHurried;
    constructor(parts, compile, isHurried) {
        this.parts = parts;
        this.compile = compile;
        this.isHurried = isHurried;
    }
    /** A condition that no passing case meets, or hardly any, if one can be found and bears testing. */
    async exact(cause, around, origin) {
        const { seen, cutShort } = cause.found;
        const { evidence, file } = this.evidenceFor(cause, around, []);
        if (!evidence)
            return undefined;
        const { executor, oracle, monitor, settings } = this.parts;
        const deadline = performance.now() + settings.shrinkTimeMs;
        let done = 0;
        const room = new trials/* ExperimentRoom */.b();
        const foresight = (0,triage_foresight/* foresightOf */.p)(this.parts, (0,minimize/* waysOf */.UV)(seen));
        const experiment = async (input, upcoming) => {
            if (this.isHurried() || performance.now() > deadline)
                return undefined;
            done++;
            foresight?.expect(upcoming);
            const trial = oracle.judge(await executor.execute({ input }, (0,minimize/* waysOf */.UV)(seen)).catch(minimize/* asInvalid */.c5));
            if (!trial)
                return undefined;
            const kept = room.fit(trial);
            if (kept)
                cause.found.trials.push(kept);
            const filed = kept && file(kept);
            // Facts about a result are tested on the result itself.
            return filed && { ...filed, row: trial };
        };
        // Each experiment on a hang would cost a timeout.
        const learner = new Learner(evidence, this.sidesOf(seen).filter((side) => hasShortResult(seen, side)), new Map(), seen.kind === "timeout" || cutShort ? undefined : experiment);
        const activity = { activity: "shrinking", subject: executor.functionName, done: () => done };
        const found = await monitor.during(activity, () => learner.sufficient());
        foresight?.expect([]);
        cause.families = learner.families;
        const condition = found && this.compiled(textOf(found.facts), seen);
        if (!found || !condition)
            return undefined;
        const { facts, confirmed, family } = found;
        const support = evidence.failing.filter((row) => holdAll(facts, row)).length;
        const isGeneral = facts.length < MEMORIZED.facts && confirmed >= MEMORIZED.confirmed;
        const explainsOrigin = !origin || condition.test(origin.seen);
        if (!explainsOrigin && support < MEMORIZED.cases && !isGeneral)
            return undefined;
        const passing = evidence.passing.filter((row) => holdAll(facts, row)).length;
        return {
            condition,
            isExact: passing === 0,
            ...surenessOf(support, passing, evidence.passing.length),
            facts: facts.map(({ text }) => text),
            family,
            equation: this.relationsOf(seen)
                .equations()
                .findLast((text) => text.includes(".replace(")),
            isConfirmed: confirmed > 0,
        };
    }
    /** A condition that all the cause's minimized inputs and own cases meet, whatever else does. */
    loose(cause, around) {
        const { seen } = cause.found;
        const alike = this.differingAlike(cause, around);
        const others = [...cause.joined, ...cause.own, ...(alike?.cases ?? [])].map((each) => each.seen);
        const { evidence } = this.evidenceFor(cause, around, others);
        const facts = evidence
            ? new Learner(evidence, [], cause.families).likeliest().map(({ text }) => text)
            : [];
        const holdsForAll = (text) => [seen, ...others].every((each) => this.compiled(text, each));
        const kept = facts.filter(holdsForAll);
        // Cases whose results look different are left out, so that they are looked into by themselves.
        const region = this.compile((0,compose/* allOf */.bn)(kept));
        const inside = around.failing.map((failure) => failure.seen).filter((each) => region.test(each));
        const relations = this.relationsOf(seen);
        const isTelling = (text) => {
            const guard = this.compiled(text, seen);
            const count = inside.filter((each) => guard?.test(each)).length;
            return count >= MEMORIZED.cases && count < inside.length && holdsForAll(text);
        };
        const guards = alike && holdsForAll(alike.relation)
            ? [alike.relation]
            : [...relations.likenesses(), ...relations.names()].filter(isTelling);
        const condition = this.compile((0,compose/* allOf */.bn)([...kept, ...guards]));
        const failing = inside.filter((each) => condition.test(each)).length;
        const passing = evidence?.passing.filter((row) => region.test(row)).length ?? 0;
        return {
            condition,
            isExact: false,
            ...surenessOf(failing, passing, evidence?.passing.length ?? 0),
            byResults: guards[0] === alike?.relation ? alike?.relation : undefined,
        };
    }
    /** If a cause's results differ by rounding, or in one piece of text: the failing cases that differ alike. */
    differingAlike({ found: { seen }, families }, { failing }) {
        const relations = this.relationsOf(seen);
        const closeness = relations.closeness();
        const [{ relation, cases } = { relation: undefined, cases: [] }] = (closeness ? [closeness] : [...relations.equations(), ...relations.withoutFamilies(families)])
            .map((relation) => {
            const compiled = this.compiled(relation, seen);
            const keeps = (failure) => failure.size <= learn_evidence/* MAX_ROW_SIZE */.ul && compiled?.test(failure.seen) === true;
            return { relation, cases: failing.filter(keeps) };
        })
            .sort((a, b) => b.cases.length - a.cases.length);
        const rows = cases.map((failure) => failure.seen);
        const isTelling = closeness ? relations.areRounded(rows) : relations.areVaried(rows);
        return relation !== undefined && isTelling ? { relation, cases } : undefined;
    }
    relationsOf(seen) {
        return new Relations(seen, this.sidesOf(seen), this.parts.oracle.rules, this.compile);
    }
    /** An implementation for each group, and never one of a revision that plays no part. */
    sidesOf({ comparison }) {
        const mirrors = (0,compare_mirrors/* mirrorsIn */.g)(comparison.signature, this.parts.oracle.against);
        return comparison.groups.flatMap(({ implementations }) => implementations.find((id) => !mirrors.has(id)) ?? []);
    }
    /** Undefined unless it holds for this case. A key or text from a harness may have no spelling in CEL. */
    compiled(text, seen) {
        try {
            const condition = this.compile(text);
            return condition.test(seen) ? condition : undefined;
        }
        catch (error) {
            if (error instanceof model_condition/* ConditionError */.i)
                return undefined;
            throw error;
        }
    }
    evidenceFor({ found, minimized }, { failing, passing, lacksCause, isExplained }, anchors) {
        const { seen } = found;
        const isRow = (each) => each.input !== undefined && (0,print/* printJson */.Q2)(each.input).length <= learn_evidence/* MAX_ROW_SIZE */.ul;
        const saysLittle = (row) => !bearsOn(seen, row);
        let size = 0;
        const fitting = failing.slice(0, MOST_FAILING.cases).filter((failure) => {
            if (failure.size <= learn_evidence/* MAX_ROW_SIZE */.ul)
                size += failure.size;
            return failure.size <= learn_evidence/* MAX_ROW_SIZE */.ul && size <= MOST_FAILING.size;
        });
        const evidence = {
            anchors: [seen, ...anchors.filter(isRow)],
            failing: (0,learn_evidence/* distinct */.dM)(fitting.map((failure) => failure.seen)),
            passing: (0,learn_evidence/* distinct */.dM)(passing).filter((row) => !saysLittle(row)),
            failingTrials: [seen],
            passingTrials: [],
            refused: passing.filter(saysLittle),
        };
        const file = (trial) => {
            if (!isRow(trial) || trial.comparison.compared < Math.min(2, seen.comparison.compared))
                return undefined;
            const isAlike = trial.key === seen.key;
            const fails = isAlike && !lacksCause?.(trial);
            if (fails ? trial.verdict === "accepted" || isExplained?.(trial) : !isAlike && trial.verdict !== "agrees")
                return undefined;
            if (!fails && saysLittle(trial)) {
                evidence.refused.push(trial);
                return undefined;
            }
            evidence[fails ? "failingTrials" : "passingTrials"].push(trial);
            return { row: trial, fails };
        };
        for (const trial of minimized.flatMap(({ trials }) => trials))
            if (trial !== seen)
                file(trial);
        return { evidence: isRow(seen) ? evidence : undefined, file };
    }
}

;// CONCATENATED MODULE: ./core/triage/conclusion.ts
/** At the end of a campaign: counts each cause's cases, learns how its results relate, and picks those to save. */





const RELATION_CASES = { enough: 30, most: 400 };
function conclude(run) {
    const omitted = { findings: 0, cases: 0 };
    const unexplained = { cases: 0 };
    const candidates = [];
    for (const bucket of run.buckets) {
        if (bucket.causes.length === 0) {
            omitted.findings += Math.min(1, bucket.failures.length);
            omitted.cases += bucket.failures.length + bucket.dropped;
            continue;
        }
        const opaque = bucket.causes.find(({ isOpaque }) => isOpaque);
        if (opaque)
            opaque.counted += bucket.dropped;
        const owners = new Map(bucket.failures.map((failure) => {
            // A case that an interrupt left before any condition was learned still belongs to its own finding.
            const own = bucket.causes.find(({ found, trigger }) => !trigger && found.origin === failure);
            return [failure, bucket.causeOf(failure) ?? own ?? opaque];
        }));
        const open = bucket.failures.filter((failure) => !owners.get(failure));
        unexplained.cases += open.length + (opaque ? 0 : bucket.dropped);
        unexplained.first ??= open[0]?.testCase;
        for (const family of familiesOf(bucket.causes)) {
            const failures = bucket.failures.filter((failure) => family.includes(owners.get(failure)));
            candidates.push({
                bucket,
                family,
                failures,
                hits: family.reduce((sum, { counted }) => sum + counted, failures.length),
            });
        }
    }
    const findings = [];
    let room = run.settings.maxFindings;
    const standing = (candidate) => candidates.filter(({ bucket }) => bucket === candidate.bucket).indexOf(candidate);
    // Each way of failing gets a file before any gets a second.
    for (const candidate of candidates.toSorted((a, b) => a.bucket.rank - b.bucket.rank || standing(a) - standing(b))) {
        const [{ known, found }] = candidate.family;
        if (known || run.ledger.twinOf(found) || room-- > 0) {
            if (!known || candidate.hits > 0 || run.reportsAllKnown)
                findings.push(findingOf(candidate, run));
        }
        else {
            omitted.findings++;
            omitted.cases += candidate.hits;
        }
    }
    run.ledger.removeUnused();
    return { findings, omitted, unexplained };
}
function findingOf(candidate, run) {
    const { family, hits } = candidate;
    const [cause] = family;
    const similar = family.flatMap(({ minimized }) => minimized).slice(1);
    const learned = learnedOf(candidate, run);
    if (!cause.known)
        return { ...run.ledger.finish(cause.found, similar, learned), hits };
    const { id, file, content } = cause.known;
    const isItsCase = ({ testCase, seen }) => "caseNumber" in testCase &&
        testCase.seed === content.seed &&
        testCase.caseNumber === content.case &&
        (0,json_equal/* jsonEqual */.Zm)(seen.input ?? null, content.original_input ?? null);
    // A file without a condition was shrunk under other rules, so its case may end elsewhere.
    const caseRepeats = content.condition !== undefined && candidate.bucket.failures.some(isItsCase);
    return {
        id,
        file,
        status: "known",
        hits,
        caseRepeats,
        content: { ...content, ...run.ledger.evidenceOf(cause.found), ...learned },
    };
}
function learnedOf({ bucket, family }, run) {
    const condition = conditionOf(family);
    const { describer, oracle } = run;
    if (condition === undefined || !describer)
        return {};
    const [{ found, isNested, trigger }] = family;
    const compiled = describer.compile(condition);
    const passing = run.passing.filter((row) => bearsOn(found.seen, row) && ((0,case_summary/* isWhole */.wP)(row) || !compiled.readsResults));
    // A condition that says nothing is met by every case, kept or not.
    const unkept = condition === "true" ? run.tooLong : 0;
    const meets = (seen) => family.some((cause) => cause.meets(seen));
    const meeting = bucket.failures.filter(({ seen }) => meets(seen));
    const failing = family.reduce((sum, { counted }) => sum + counted, meeting.length);
    // Where two causes meet, the results show both. An acceptance makes the same exception.
    const others = bucket.causes.filter((cause) => !family.includes(cause) && !cause.meets(found.seen));
    const isAlone = (seen) => !others.some((cause) => cause.meets(seen) && (!isNested || cause.isNested)) &&
        (oracle.meetsTrigger(found.seen) || !oracle.meetsTrigger(seen));
    const minimized = family.flatMap((cause) => cause.minimized);
    const trials = minimized
        .flatMap((each) => each.trials)
        .filter(case_summary/* isWhole */.wP)
        .filter((trial) => trial.verdict === "fails" && trial.key === found.seen.key && meets(trial) && isAlone(trial));
    const own = meeting
        .filter(({ seen, size }) => size <= learn_evidence/* MAX_ROW_SIZE */.ul && isAlone(seen))
        .map(({ seen }) => seen);
    const rows = (0,learn_evidence/* distinct */.dM)([
        ...minimized.map(({ seen }) => seen),
        ...own.slice(0, RELATION_CASES.most),
        ...(own.length < RELATION_CASES.enough ? trials : []),
    ]);
    const relations = describer.relationsOf(found.seen);
    // Only the stored input was decided on, so a bug that has come since must not loosen its relation.
    const usual = run.reportsAllKnown ? relations.withoutExceptions(rows, trials) : rows;
    return {
        condition,
        relation: trigger?.byResults ?? relations.of(usual, trials),
        condition_cases: {
            failing,
            passing: passing.filter((row) => compiled.test(row)).length + unkept,
            passing_checked: passing.length + unkept,
            cases: run.cases,
            generated: failing - meeting.filter(({ testCase }) => "input" in testCase).length,
        },
    };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
;// CONCATENATED MODULE: ./core/triage/likeness.ts
/** How alike two minimized inputs are. That only groups findings. */





const LONGEST_COMPARED = 1000;
/** Equal for inputs that differ only in their numbers, letters and digits. */
function shapeOf(value) {
    if (typeof value === "string")
        return JSON.stringify(value.replace(/\p{L}+/gu, "a").replace(/\p{N}+/gu, "0"));
    if ((0,json_value/* isArray */.cy)(value))
        return `[${value.map(shapeOf)}]`;
    if (value instanceof json_value/* JsonObject */.Y5)
        return `{${value.members.map(([key, item]) => `${key}:${shapeOf(item)}`).sort()}}`;
    return value instanceof json_value/* JsonNumber */.WP ? "0" : typeof value;
}
/** Equal for inputs of one shape whose numbers also have the same signs and the same order. */
function orderOf(value) {
    const amounts = descendantsOf(value ?? null).flatMap((part) => amountOf(part) ?? []);
    const sorted = [...new Set(amounts)].sort((a, b) => (a < b ? -1 : 1));
    const ranks = new Map(sorted.map((amount, rank) => [amount, amount < 0 ? `-${rank}` : rank]));
    return `${shapeOf(value)} ${amounts.map((amount) => ranks.get(amount))}`;
}
/** Whether two inputs differ in no more than a quarter of the characters of their texts. */
function areNearlySame(a = null, b = null) {
    const lengthOf = (value) => descendantsOf(value).reduce((sum, part) => sum + (typeof part === "string" ? part.length : 0), 0);
    const length = Math.min(lengthOf(a), lengthOf(b));
    return length <= LONGEST_COMPARED && 4 * (0,mod/* distance */.Io)((0,print/* printJson */.Q2)(a), (0,print/* printJson */.Q2)(b)) <= length;
}
/** How many characters a shrunk input's texts have that the original's lack, other than those that shrinking aims at. */
function charactersGained(original = null, shrunk = null) {
    const textOf = (value) => descendantsOf(value)
        .filter((part) => typeof part === "string")
        .join("");
    const old = new Set(`${textOf(original)}01a`);
    return [...new Set(textOf(shrunk))].filter((character) => !old.has(character)).length;
}

;// CONCATENATED MODULE: ./core/triage/lookalikes.ts
/** Signs that several causes without a sure condition are one. */

const lookalikes_MOST = { orders: 3, unsure: 3, facts: 2 };
const casesMeeting = (cause, { failures }) => failures.filter(({ seen }) => cause.meets(seen)).length;
/** A case that shrinks to nearly the same input twice has not slid to another cause: its first condition was too narrow. */
function twinOf({ found }, { causes, failures }) {
    if (!found.origin)
        return undefined;
    return causes.find((other) => other.found !== found &&
        other.found.origin === found.origin &&
        areNearlySame(other.found.seen.input, found.seen.input) &&
        !failures.some((failure) => other.explains(failure)));
}
/** This cause, and the others whose minimized inputs have its shape. */
function lookalikesOf(cause, bucket) {
    if (cause.known)
        return [cause];
    const isLike = ({ minimized }, formOf) => minimized.some(({ seen }) => formOf(seen.input) === formOf(cause.found.seen.input));
    const ofShape = bucket.causes.filter((other) => other === cause ||
        (other.trigger &&
            !other.known &&
            isLike(other, shapeOf) &&
            (!other.trigger.isExact || casesMeeting(other, bucket) < 2)));
    // Numbers in another order suggest another cause, until there are too many such.
    return ofShape.filter((other) => ofShape.length > lookalikes_MOST.orders || isLike(other, orderOf));
}
/** Unsure conditions that keep coming are the corners of one cause, which no facts describe. Empty until then. */
function tooManyUnconfirmedIn(bucket) {
    const unsure = bucket.causes.filter((cause) => {
        const { trigger, isNested, isOpaque } = cause;
        if (!trigger || cause.known || isNested || isOpaque || trigger.byResults)
            return false;
        if (!trigger.isExact)
            return !trigger.isNear;
        return (trigger.facts?.length ?? 0) > lookalikes_MOST.facts || casesMeeting(cause, bucket) === 0;
    });
    // The first stands for them all, so it should be one that did not slide away from its case.
    const gained = ({ found }) => charactersGained(found.original, found.seen.input);
    return unsure.length > lookalikes_MOST.unsure ? unsure.sort((a, b) => gained(a) - gained(b)) : [];
}

;// CONCATENATED MODULE: ./core/triage/redundant.ts
/** A cause that was found early may turn out to be a corner of a later one, which then inherits its cases. */
/** An equation that this share of a cause's cases keep is a mark of that cause. */
const MAJORITY = 0.8;
function dropRedundant(bucket, compile) {
    const differsOtherwise = (heir, { found }) => {
        const equation = heir.trigger?.equation === undefined ? undefined : compile(heir.trigger.equation);
        if (!equation || equation.test(found.seen))
            return false;
        const cases = bucket.casesOf(heir);
        return cases.filter(({ seen }) => equation.test(seen)).length > MAJORITY * cases.length;
    };
    for (const cause of bucket.causes.filter(({ known, isNested, isOpaque }) => !known && !isNested && !isOpaque)) {
        if (bucket.casesOf(cause).length > 0)
            continue;
        const hasCases = bucket.failures.some(({ seen }) => cause.meets(seen));
        const heir = bucket.causes.find((other) => other !== cause &&
            other.meets(cause.found.seen) &&
            mayInherit(other, cause, hasCases) &&
            !(hasCases && differsOtherwise(other, cause)));
        if (!heir)
            continue;
        heir.counted += cause.counted;
        bucket.remove(cause);
    }
}
/** A loose condition may hold for another cause's input by chance, and one that says next to nothing always does. */
function mayInherit({ trigger: heir }, { trigger: own }, hasCases) {
    if (heir?.isExact)
        return true;
    if (own?.isExact && hasCases)
        return heir?.facts?.every((fact) => own.facts?.includes(fact)) ?? false;
    return (heir?.byResults !== undefined || heir?.isNear || (heir?.precision ?? 0) > 1.5 * (own?.precision ?? 0));
}

;// CONCATENATED MODULE: ./core/triage/second-causes.ts
/** Looks for a second cause among the cases that a condition already covers. */






const TRIES = 4;
/** The fewest cases that make a cause of its own, and the fewest for one that looks like the first. */
const LEAST = { cases: 5, alike: 10, alikeShare: 0.25 };
/** An equation that so many of a cause's cases keep makes the others suspects. */
const second_causes_MAJORITY = { cases: 10, share: 0.8 };
class SecondCauseSearch {
    parts;
    steps;
    constructor(parts, steps) {
        this.parts = parts;
        this.steps = steps;
    }
    async searchIn(outer) {
        if (!outer.trigger)
            return;
        // A condition that no experiment bears out may be too wide, and a result may be a symptom that two causes share.
        if (!outer.trigger.isConfirmed || outer.trigger.condition.readsResults)
            await this.amongCases(outer);
        if (outer.trigger.isExact && this.steps.mayGoOn())
            await this.amongExceptions(outer);
    }
    async amongCases(outer) {
        const { bucket } = this.parts;
        const shapes = new Set(outer.minimized.map(({ seen }) => shapeOf(seen.input)));
        const orders = new Set(outer.minimized.map(({ seen }) => orderOf(seen.input)));
        // Every part of an exact condition is exact too, so a fence there would make causes up.
        const mayFence = !outer.trigger?.isExact || outer.trigger.condition.readsResults;
        let hasSlid = false;
        for (let attempt = 0; attempt < TRIES && this.steps.mayGoOn(); attempt++) {
            const cases = bucket
                .casesOf(outer)
                .filter((failure) => failure.attempts === 0 && !outer.own.has(failure));
            if (cases.length < LEAST.cases)
                return;
            const failure = cases[Math.floor(((attempt + 0.5) * cases.length) / TRIES)];
            // Cases of another cause may all slide to this one's input. So the last tries are kept from ending there.
            const isFenced = mayFence && hasSlid && attempt >= TRIES / 2 && !shapes.has(shapeOf(failure.seen.input));
            const outside = [...bucket.conditions(outer), ...(isFenced ? [fenceAround(shapes)] : [])];
            const cause = new Cause(await this.steps.shrink(failure, outside));
            const { input = null } = cause.found.seen;
            if (outer.minimized.some(({ seen }) => (0,json_equal/* jsonEqual */.Zm)(seen.input ?? null, input)))
                hasSlid = true;
            else if (!cause.isOpaque)
                await this.consider(cause, outer, isFenced || orders.has(orderOf(input)));
        }
    }
    /** `isDoubtful` is for an input that may be just a corner of the outer cause. */
    async consider(cause, outer, isDoubtful) {
        const { bucket, describer } = this.parts;
        const { isExact = false, precision = 0, isNear, byResults } = outer.trigger ?? {};
        const around = { ...this.steps.around(cause), failing: bucket.casesOf(outer) };
        const exact = await describer.exact(cause, around, cause.found.origin);
        // Nearly any part of a condition that mostly fails does so too, and some are exact by chance.
        if ((isNear || byResults) &&
            !(exact?.isExact && exact.isConfirmed && (exact.facts?.length ?? 0) <= (isNear ? 1 : 2)))
            return;
        const trigger = exact ?? (isDoubtful || isExact ? undefined : describer.loose(cause, around));
        if (!trigger)
            return;
        const support = around.failing.filter(({ seen }) => trigger.condition.test(seen)).length;
        const least = isDoubtful || isNear ? Math.max(LEAST.alike, LEAST.alikeShare * around.failing.length) : LEAST.cases;
        const isAnother = exact?.isExact || (exact && isExact)
            ? !exact.condition.test(outer.found.seen) && !(isExact && exact.condition.readsResults)
            : (trigger.precision ?? 0) > Math.min(2 * precision, (1 + precision) / 2);
        if (support < least || !isAnother)
            return;
        cause.isNested = isExact;
        this.admit(cause, trigger);
        if (!isExact && !isNear)
            this.steps.loosen(outer);
    }
    /** Where nearly all of a cause's results keep one equation, or the rest keep another, those may have a second cause. */
    async amongExceptions(outer) {
        const { describer, oracle, passing } = this.parts;
        const cases = this.parts.bucket.casesOf(outer).filter(({ seen }) => !oracle.meetsTrigger(seen));
        const relations = describer.relationsOf(outer.found.seen);
        if (cases.length < second_causes_MAJORITY.cases)
            return;
        const rows = cases.map(({ seen }) => seen);
        const isOne = relations.equationOf(rows) !== undefined;
        for (const equation of relations.equations()) {
            const plain = describer.compile((0,compose/* allOf */.bn)([outer.trigger?.condition.text, equation]));
            const lacksCause = (seen) => plain.test(seen) === true;
            const failing = cases.filter(({ seen }) => !lacksCause(seen)).sort((a, b) => a.size - b.size);
            if (!failing[0])
                return;
            const areFew = !isOne && failing.length <= (1 - second_causes_MAJORITY.share) * cases.length;
            if (!areFew && !this.keepOneEquation(failing))
                continue;
            const others = this.parts.bucket.conditions(outer);
            const cause = new Cause(await this.steps.shrink(failing[0], [...others, plain]));
            const plainRows = cases.map(({ seen }) => seen).filter(lacksCause);
            cause.isNested = true;
            if (cause.isOpaque)
                return;
            const trigger = await describer.exact(cause, { failing, passing: [...passing, ...plainRows], lacksCause }, failing[0]);
            if (trigger?.condition.test(failing[0].seen) && !trigger.condition.test(outer.found.seen))
                this.admit(cause, trigger);
            return;
        }
    }
    keepOneEquation(cases) {
        const { describer } = this.parts;
        const rows = cases.map(({ seen }) => seen);
        const relations = describer.relationsOf(cases[0].seen);
        return (relations.areVaried(rows) &&
            relations
                .equations()
                .map(describer.compile)
                .some((equation) => rows.filter((row) => equation.test(row)).length >= second_causes_MAJORITY.share * rows.length));
    }
    admit(cause, trigger) {
        cause.setTrigger(trigger);
        this.parts.bucket.causes.push(cause);
        this.parts.onCause(cause);
    }
}
/** Holds for inputs of these shapes. CEL cannot say that, so its text lists those that it has turned away. */
function fenceAround(shapes) {
    const refused = new Set();
    return {
        readsResults: false,
        get text() {
            return `json(input) in ${(0,condition_literal/* celLiteral */.iz)([...refused])}`;
        },
        test({ input = null }) {
            if (!shapes.has(shapeOf(input)))
                return false;
            refused.add((0,print/* printJson */.Q2)(input));
            return true;
        },
    };
}

;// CONCATENATED MODULE: ./core/triage/explainer.ts
/**
 * Finds the causes in one bucket. It takes a case that no known condition covers, shrinks it outside
 * those conditions, learns a condition for where it ended, and starts again. If the case itself is
 * still not covered, shrinking slid into another cause; that one is kept, and the case is shrunk anew.
 */





const explainer_MOST = { investigations: 40, attempts: 4, flaky: 4, members: 6 };
/** A condition is a mere corner of its cause if it has less than this share of the cases that differ alike. */
const CORNER = { share: 0.9, cases: 6 };
class Explainer {
    parts;
    bucket;
    constructor(parts) {
        this.parts = parts;
        this.bucket = parts.bucket;
    }
    /** `isSole` is for a repro: the bucket's one cause stands for its one case. */
    async explain(isSole) {
        const { bucket } = this;
        const fresh = bucket.causes.filter(({ trigger, isOpaque }) => !trigger && !isOpaque);
        for (const cause of fresh)
            await this.describe(cause, isSole);
        for (const cause of bucket.causes.filter((each) => each.known && each.trigger && !fresh.includes(each)))
            await this.relearn(cause);
        if (isSole)
            return;
        const examined = new Set(bucket.causes.filter((cause) => cause.known || !fresh.includes(cause)));
        const search = new SecondCauseSearch(this.parts, {
            mayGoOn: () => this.mayGoOn() && this.parts.maySearch(),
            shrink: (failure, outside) => this.shrink(failure, outside),
            around: (cause) => this.around(cause),
            loosen: (cause) => this.loosen(cause),
        });
        for (;;) {
            await this.coverAll();
            const next = bucket.causes.find((cause) => !examined.has(cause));
            if (!next || !this.mayGoOn())
                break;
            examined.add(next);
            await search.searchIn(next);
        }
        dropRedundant(bucket, this.parts.describer.compile);
    }
    mayGoOn() {
        const { causes, investigations } = this.bucket;
        const flaky = causes.find(({ found }) => found.flaky);
        // A hang costs a timeout for each look, and a shrink that ran out of time would do so again.
        const isCostly = causes.some(({ found, isOpaque, known }) => !known && !found.flaky && (isOpaque || found.cutShort || found.seen.kind === "timeout"));
        return (investigations < explainer_MOST.investigations &&
            !isCostly &&
            (flaky?.own.size ?? 0) < explainer_MOST.flaky &&
            this.parts.mayGoOn());
    }
    async coverAll() {
        while (this.mayGoOn()) {
            // A small case shrinks in few steps, and seldom has two causes.
            const [next] = this.bucket
                .unexplained()
                .filter(({ attempts }) => attempts < explainer_MOST.attempts)
                .sort((a, b) => a.attempts - b.attempts || a.size - b.size);
            if (!next)
                return;
            const cause = await this.lookInto(next);
            if (cause && !cause.isOpaque)
                await this.describe(cause, false);
            this.fuseUnconfirmed();
        }
    }
    /** Undefined if the case was put down to a cause that is there already. */
    async lookInto(failure) {
        const { bucket } = this;
        const cause = new Cause(await this.shrink(failure, bucket.conditions()));
        const twin = cause.found.flaky && bucket.causes.find(({ found }) => found.flaky);
        if (!twin) {
            bucket.causes.push(cause);
            this.parts.onCause(cause);
            return cause;
        }
        twin.own.add(failure);
        return undefined;
    }
    shrink(failure, outside) {
        const { bucket } = this;
        failure.attempts++;
        bucket.investigations++;
        return this.parts.investigator.investigate(failure, outside, bucket.causes.every(({ found }) => found.flaky));
    }
    /** What a cause's condition is learned from. Loose causes come last, so their cases are still open. */
    around(cause, withLoose = false) {
        const { bucket } = this;
        const { oracle, passing } = this.parts;
        const settled = bucket.causes.filter((other) => other !== cause && (withLoose || other.trigger?.isExact));
        const failing = bucket.unexplained(settled);
        const isExplained = (seen) => settled.some((other) => other.meets(seen));
        if (!oracle.meetsTrigger(cause.found.seen))
            return { failing, passing, isExplained };
        // It lies within an accepted difference, whose cases are then the ones to tell it from.
        return {
            failing,
            passing: [...passing, ...bucket.accepted.rows],
            isExplained,
            lacksCause: ({ verdict }) => verdict === "accepted",
        };
    }
    async describe(cause, isSole) {
        const { bucket } = this;
        const { origin, seen, cutShort } = cause.found;
        // No further case will be shrunk, so this condition has to hold for them all.
        const isLast = !cause.known && (isSole || cutShort || seen.kind === "timeout");
        const required = isLast ? this.around(cause, true).failing : [];
        const { describer } = this.parts;
        const trigger = await describer.exact(cause, this.around(cause), origin);
        const twin = twinOf(cause, bucket);
        if (twin && origin && !trigger?.condition.test(origin.seen)) {
            twin.own.add(origin);
            return this.fuse([twin, cause]);
        }
        if (twin) {
            cause.absorb(twin);
            bucket.remove(twin);
        }
        if (trigger &&
            !this.isCorner(cause, trigger) &&
            required.every((failure) => trigger.condition.test(failure.seen))) {
            cause.setTrigger(trigger);
            const family = familiesOf(bucket.causes).find((members) => members.includes(cause)) ?? [];
            // If exact conditions that look alike keep coming, they are one cause that no exact condition describes.
            if (family.length > (trigger.family ? 2 : explainer_MOST.members))
                this.fuse(family);
            return;
        }
        for (const failure of required)
            cause.own.add(failure);
        const alike = lookalikesOf(cause, bucket);
        if (alike.length > 1)
            this.fuse(alike);
        else
            this.loosen(cause);
    }
    /** Rounding has no exact condition, and each corner in which it is likely would be a finding. */
    isCorner(cause, { condition, isExact, family, facts = [] }) {
        const alike = this.parts.describer.differingAlike(cause, this.around(cause, true))?.cases ?? [];
        const covered = alike.filter(({ seen }) => condition.test(seen)).length;
        // Separate bugs may change a result in the same way, so a sure condition stands.
        const isSure = isExact && !family && (facts.length === 1 || covered >= CORNER.cases);
        return !isSure && covered < CORNER.share * alike.length;
    }
    fuseUnconfirmed() {
        const { bucket } = this;
        const unconfirmed = tooManyUnconfirmedIn(bucket);
        const cases = bucket.unexplained(bucket.causes.filter((cause) => !unconfirmed.includes(cause)));
        for (const failure of cases)
            if (unconfirmed.some((cause) => cause.explains(failure)))
                unconfirmed[0]?.own.add(failure);
        this.fuse(unconfirmed);
    }
    /** Makes one loose cause of several. The cases that they came from are its own from then on. */
    fuse([first, ...others]) {
        if (!first)
            return;
        for (const other of others)
            first.absorb(other);
        this.bucket.remove(...others);
        const exact = this.bucket.causes.filter((cause) => cause !== first && cause.trigger?.isExact);
        for (const { origin } of first.joined)
            if (origin && !exact.some((cause) => cause.explains(origin)))
                first.own.add(origin);
        this.loosen(first);
    }
    loosen(cause) {
        cause.setTrigger(this.parts.describer.loose(cause, this.around(cause, true)));
    }
    /** A stored condition may have been learned from few cases. This run's may show that it reaches further. */
    async relearn(cause) {
        const open = this.bucket.unexplained();
        if (open.length === 0 || cause.found.trials.length > 0 || !this.parts.mayGoOn())
            return;
        const trigger = await this.parts.describer.exact(cause, this.around(cause));
        const meets = ({ seen }) => trigger?.condition.test(seen) === true;
        const others = this.bucket.causes.filter((other) => other !== cause);
        const losesNone = this.bucket
            .unexplained(others)
            .every((failure) => meets(failure) || !cause.meets(failure.seen));
        if (trigger && losesNone && open.some(meets))
            cause.setTrigger(trigger);
    }
}

// EXTERNAL MODULE: ./core/triage/confirm.ts
var triage_confirm = __webpack_require__(58409);
;// CONCATENATED MODULE: ./core/triage/investigate.ts
/** The steps from a failing case to a finding: confirm it, shrink it, and confirm what is left. */



/** A failing case as it was first seen. */
function asSeen(testCase, seen, cutShort) {
    const caseNumber = "input" in testCase ? undefined : testCase.caseNumber;
    return { ...(0,minimize/* unshrunk */.zY)(seen, cutShort), original: seen.input, caseNumber, caseRepeats: true };
}
class Investigator {
    parts;
    ledger;
    latest;
    doCasesRepeat = true;
    constructor(parts, ledger, 
    /** When shrinking must have ended. */
    latest) {
        this.parts = parts;
        this.ledger = ledger;
        this.latest = latest;
    }
    /**
     * Shrinks a case outside the known conditions. One that is not `isFirst` of its bucket is run again
     * only if its minimized input fails to repeat. An interrupt gives the best so far.
     */
    async investigate(origin, known, isFirst) {
        const { testCase, seen } = origin;
        const { ledger, parts } = this;
        // A lost process is no finding until it has been confirmed: the interrupt itself may have ended it.
        let best = seen.loss && isFirst ? undefined : asSeen(testCase, seen, true);
        if (best && isFirst)
            ledger.draft(best);
        try {
            const start = isFirst ? await this.confirm(testCase, seen) : asSeen(testCase, seen, false);
            if (!best)
                ledger.draft(start);
            best = start.flaky ? start : { ...start, ...(await (0,minimize/* minimize */.rj)(parts, start.seen, known, this.latest())) };
            if (!best.flaky)
                best = await this.verify(testCase, start, best);
        }
        catch (error) {
            if (!(error instanceof errors/* Stopped */.C9) || !best) {
                // If the harness has broken the protocol, what it showed may belong to another case.
                ledger.dropDraft();
                throw error;
            }
        }
        const call = await parts.executor.callOf(best.seen.input, best.seen.outcomes);
        return { ...best, call, origin, caseRepeats: best.caseRepeats && this.doCasesRepeat };
    }
    /** The case after reruns in fresh processes, marked flaky if it did not repeat. */
    async confirm(testCase, seen) {
        // A timeout has been seen twice already, and each look costs a wait.
        if (seen.kind === "timeout" && !seen.loss?.needsEarlierCases)
            return asSeen(testCase, seen, false);
        const confirmation = await (0,triage_confirm/* confirm */.l)(this.parts, testCase, seen);
        if (confirmation.repeats) {
            if (!confirmation.caseRepeats) {
                this.doCasesRepeat = false;
                this.parts.monitor.warn(`${this.parts.executor.functionName}: the same seed and case gave another input, so repro commands carry the input itself.\n` +
                    "Derive every choice in the generator from the seed and case. `polyform doctor` tests this.");
            }
            return { ...asSeen(testCase, confirmation.seen, false), caseRepeats: confirmation.caseRepeats };
        }
        await this.parts.executor.restart();
        const { rerun } = confirmation;
        const then = rerun ? (rerun.kind ? "failed in another way" : "passed") : "was invalid";
        const note = `In a fresh process this case ${then}. Its results depend on chance, on time, or on earlier cases in the same process.`;
        return { ...asSeen(testCase, seen, false), flaky: { rerun }, note };
    }
    /** Evaluates the minimized input in a fresh process. If it passes there, the case is kept as it came. */
    async verify(testCase, start, shrunk) {
        const { input, outcomes, kind } = shrunk.seen;
        if (input === undefined || outcomes.length === 0 || (kind === "timeout" && shrunk.seen === start.seen))
            return shrunk;
        const { executor, oracle } = this.parts;
        let why = '"evaluate" does not give what "generate" gave for the same input.';
        const seen = oracle.judge(await executor.execute({ input }, { ...(0,minimize/* waysOf */.UV)(shrunk.seen), fresh: true }).catch((error) => {
            why = (0,errors/* messageOf */.bD)(error);
            return (0,minimize/* asInvalid */.c5)(error);
        }));
        if (seen?.key === shrunk.seen.key)
            return { ...shrunk, seen };
        const again = await this.confirm(testCase, start.seen);
        if (again.flaky)
            return again;
        if (shrunk.seen !== start.seen)
            return { ...again, note: "Not shrunk: the smaller input did not fail alike in a fresh process." };
        this.parts.monitor.warn(`${this.parts.executor.functionName}: a finding could not be shrunk, and will not replay: ${why}\n\`polyform doctor\` tests this.`);
        return { ...again, note: 'Not shrunk: "evaluate" does not repeat what "generate" gave.' };
    }
}

;// CONCATENATED MODULE: ./core/triage/known-causes.ts





/**
 * The counterexamples of earlier runs, as causes. Each is run again first: the condition of one that
 * has been fixed must not take the cases of a new bug.
 */
class KnownCauses {
    parts;
    unasked;
    standing = new Map();
    constructor(parts) {
        this.parts = parts;
        const stored = parts.counterexamples.of(parts.executor.functionName);
        // One that was not shrunk to the end is better found anew.
        this.unasked = new Set(stored.filter(({ content }) => content.minimized_input !== undefined &&
            (parts.reportsAllKnown || (content.outcomes.length > 0 && !content.shrink_cut_short))));
    }
    mayExplain({ kind, key }) {
        return ([...this.unasked].some(({ content }) => content.kind === kind) ||
            [...this.standing.values()].some((seen) => seen.key === key));
    }
    /** Those that fail today in the same way as this case, or all that fail. Each is returned once. */
    async recall(like, compile) {
        const { executor, oracle } = this.parts;
        const due = [...this.unasked].filter(({ content }) => !like || content.kind === like.kind);
        const inputs = due.map(({ content }) => content.minimized_input ?? null);
        for (const [at, stored] of due.entries()) {
            const input = inputs[at] ?? null;
            (0,triage_foresight/* foresightOf */.p)(this.parts, {})?.expect(inputs.slice(at + 1));
            const seen = oracle.judge(await executor.execute({ input }).catch(minimize/* asInvalid */.c5));
            this.unasked.delete(stored);
            if (seen?.verdict === "fails")
                this.standing.set(stored, seen);
        }
        return [...this.standing].flatMap(([stored, seen]) => {
            if (like && seen.key !== like.key)
                return [];
            this.standing.delete(stored);
            const { original_input: original, case: caseNumber, condition_cases } = stored.content;
            const cause = new Cause({
                ...(0,minimize/* unshrunk */.zY)(seen, false),
                original,
                caseNumber: caseNumber ?? undefined,
                caseRepeats: false,
            });
            cause.known = stored;
            const condition = this.conditionOf(stored, compile);
            if (condition?.test(seen))
                cause.setTrigger({ condition, isExact: condition_cases?.passing === 0 });
            return [cause];
        });
    }
    /** One that was edited into nonsense only groups cases, so it is learned anew. */
    conditionOf({ file, content }, compile) {
        if (content.condition === undefined)
            return undefined;
        try {
            return compile((0,compose/* retargeted */.Qb)(content.condition, content.against, this.parts.oracle.against?.name));
        }
        catch (error) {
            if (!(error instanceof model_condition/* ConditionError */.i))
                throw error;
            this.parts.monitor.warn(`the condition in ${file} was not used: ${error.message}.\nCorrect it, or take it out.`);
            return undefined;
        }
    }
}

// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(65306);
// EXTERNAL MODULE: ./core/triage/evidence.ts + 1 modules
var triage_evidence = __webpack_require__(12583);
;// CONCATENATED MODULE: ./core/triage/ledger.ts






/** Keeps one function's counterexample files in step with its findings. A file of an earlier run is never touched. */
class Ledger {
    parts;
    functionName;
    /** The files that this run has written, by ID, and the IDs of those that are final. */
    ours = new Map();
    finished = new Set();
    draftFile;
    constructor(parts) {
        this.parts = parts;
        this.functionName = parts.executor.functionName;
    }
    /** Saves a case before it is shrunk, so that not even `kill -9` loses it. */
    draft(found) {
        this.dropDraft();
        const content = this.contentOf({
            ...found,
            cutShort: true,
            note: "The run ended before this case was shrunk.",
        });
        try {
            const { file, written } = this.parts.counterexamples.save((0,names/* idOfDraft */.SA)(this.idOf(found)), content);
            if (written)
                this.draftFile = file;
        }
        catch (error) {
            // Saving the finished finding will fail too, and say why.
            if (!(error instanceof errors/* CorpusError */.bf))
                throw error;
        }
    }
    dropDraft() {
        if (this.draftFile)
            this.remove(this.draftFile);
        this.draftFile = undefined;
    }
    /** Saves a minimized input before its condition is known, in place of its draft. */
    hold({ found }) {
        if (!this.twinOf(found))
            this.save(this.idOf(found), this.contentOf(found));
        this.dropDraft();
    }
    finish(found, similar, learned) {
        const inputs = similar.flatMap(({ seen }) => (seen.input === undefined ? [] : [seen.input]));
        const content = this.contentOf(found, inputs, learned);
        const { caseRepeats } = found;
        const twin = this.twinOf(found);
        if (twin)
            return { id: twin.id, file: twin.file, status: "known", content, caseRepeats };
        const id = this.idOf(found);
        this.finished.add(id);
        return { id, file: this.save(id, content) ?? null, status: "new", content, caseRepeats };
    }
    /** Takes back the files of causes that were merged into others, or for which there is no room. */
    removeUnused() {
        this.dropDraft();
        for (const [id, file] of this.ours)
            if (!this.finished.has(id))
                this.remove(file);
    }
    /** The file from an earlier run that holds this input: a counterexample, or the conformance case it became. */
    twinOf(found) {
        const { seed, conformance, counterexamples } = this.parts;
        const { input, kind } = found.seen;
        const id = this.idOf(found);
        const stored = counterexamples.of(this.functionName);
        if (input === undefined) {
            return stored.find(({ content }) => content.minimized_input === undefined && content.seed === seed && content.case === found.caseNumber);
        }
        const equal = stored.filter(({ content }) => content.minimized_input !== undefined && (0,json_equal/* jsonEqual */.Zm)(content.minimized_input, input));
        // Equal as JSON, 0 and -0.0 may still fail in different ways.
        return (equal.find((each) => each.id === id) ??
            equal.find(({ content }) => content.kind === kind) ??
            conformance.find(({ content }) => (0,json_equal/* jsonEqual */.Zm)(content.input, input)));
    }
    /** The parts of a counterexample that its results decide. */
    evidenceOf({ seen }) {
        const { settings, oracle } = this.parts;
        const evidence = (0,triage_evidence/* evidenceOf */.X)(seen, oracle.rules, settings.root);
        // A file is tied to the other revision only if that revision has a part in it.
        const mirrors = (0,compare_mirrors/* mirrorsIn */.g)(seen.comparison.signature, oracle.against);
        return {
            ...evidence,
            outcomes: evidence.outcomes.filter(({ implementation }) => !mirrors.has(implementation)),
            against: mirrors.size > 0 || seen.outcomes.length === 0 ? undefined : oracle.against,
        };
    }
    save(id, content) {
        const saved = this.attempt(() => this.parts.counterexamples.save(id, content, this.ours.has(id)));
        if (saved?.written)
            this.ours.set(id, saved.file);
        return saved?.file ?? this.ours.get(id);
    }
    remove(file) {
        this.attempt(() => this.parts.counterexamples.remove(file));
    }
    // The finding still fails the run and is printed whole, so a disk's trouble is a warning beside it.
    attempt(work) {
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof errors/* CorpusError */.bf))
                throw error;
            this.parts.monitor.warn(error.message);
            return undefined;
        }
    }
    idOf({ seen, caseNumber }) {
        return seen.input === undefined
            ? (0,names/* idOfCase */.JI)(this.functionName, this.parts.seed, caseNumber ?? 0)
            : (0,names/* idOfInput */.Lq)(this.functionName, seen.input);
    }
    contentOf(found, similar = [], learned = {}) {
        const { seed, settings, isGiven } = this.parts;
        const { minimized_input, outcomes, against, ...evidence } = this.evidenceOf(found);
        return {
            schema_version: fields/* FORMAT_VERSION */.Hp,
            function: this.functionName,
            seed: isGiven ? undefined : seed,
            case: found.caseNumber,
            original_input: found.original,
            minimized_input,
            call: found.call,
            outcomes,
            shrink_evaluations: found.evaluations,
            kind: found.flaky ? "flaky" : (found.seen.kind ?? "disagreement"),
            ...learned,
            outside: found.outside.length > 0 ? [...found.outside] : undefined,
            explored: (found.caseNumber === undefined && !isGiven) || undefined,
            shrink_cut_short: found.cutShort || undefined,
            free_fields: found.freeFields.length > 0 ? [...found.freeFields] : undefined,
            similar_inputs: similar.length > 0 ? similar : undefined,
            ...evidence,
            note: found.note,
            rerun_outcomes: found.flaky?.rerun && (0,triage_evidence/* storedOutcomes */.L)(found.flaky.rerun.outcomes, settings.root),
            against,
        };
    }
}

;// CONCATENATED MODULE: ./core/triage/triage.ts
/**
 * Turns failing cases into findings, one for each cause.
 *
 * Cases are sorted into buckets by how they fail. A bucket's first case is shrunk and saved at once.
 * The rest wait until the run has shown which cases pass, and are then explained: each cause gets a
 * condition, and a case that meets none is shrunk in turn. Later cases are only tested against those.
 *
 * Cases come strictly in order, and no choice here reads a clock unless time is short, so the
 * findings do not depend on jobs or protocol.
 */













const MAX_BUCKETS = 2000;
/** So many unexplained cases are evidence enough, and are explained without waiting for the end. */
const MOST_WAITING = { cases: 1000, size: 2 ** 23 };
/** A few causes more than can be saved are looked for, since some will merge. */
const SPARE_FINDINGS = 2;
class Triage {
    parts;
    /** From when cases are explained as they come, until when explained ones are looked into, and when all must have ended. */
    deadline = {
        waiting: Number.POSITIVE_INFINITY,
        searching: Number.POSITIVE_INFINITY,
        shrinking: Number.POSITIVE_INFINITY,
    };
    buckets = new Map();
    absorption = new Absorption();
    passing = { generated: new FirstCases(), explored: new FirstCases() };
    ledger;
    investigator;
    known;
    describer;
    waiting = { cases: 0, size: 0 };
    unbucketed = 0;
    constructor(parts) {
        this.parts = parts;
        this.ledger = new Ledger(parts);
        this.investigator = new Investigator(parts, this.ledger, () => this.deadline.shrinking);
        this.known = new KnownCauses(parts);
    }
    /** The findings so far. */
    get count() {
        let count = 0;
        for (const { causes, failures } of this.buckets.values())
            if (failures.length > 0)
                count += causes.length;
        return count;
    }
    /** Their minimized inputs. */
    get inputs() {
        return [...this.buckets.values()]
            .flatMap(({ causes }) => causes)
            .flatMap(({ found }) => (found.seen.input === undefined ? [] : [found.seen.input]));
    }
    /** Keeps a passing case as evidence. The caller picks them in a way that no protocol changes. */
    notePassing(seen, isExplored) {
        if ((0,oracle/* comparedIn */.Z)(seen) < 2)
            return;
        this.passing[isExplored ? "explored" : "generated"].add(seen);
    }
    /** Counts a case that does not agree. Returns a promise only if it needs more than that. */
    consider(testCase, seen) {
        const bucket = this.bucketFor(seen);
        if (seen.acceptance) {
            if (this.absorption.add(seen.acceptance, testCase, seen))
                bucket?.accepted.add(detached(this.parts.oracle, seen).seen);
        }
        else if (!bucket) {
            this.unbucketed++;
        }
        else if (bucket.failures.length + bucket.dropped === 0) {
            return this.open(bucket, this.failureOf(testCase, seen));
        }
        else if (this.add(bucket, testCase, seen)) {
            return this.settle();
        }
        return undefined;
    }
    /** Gives each stored counterexample that still fails a condition, whether or not a case meets it. */
    async recallAll() {
        for (const cause of await this.known.recall(undefined, await this.compiler()))
            this.bucketFor(cause.found.seen)?.causes.push(cause);
    }
    /** Explains the cases that are waiting. An interrupt leaves the rest of them unexplained. */
    async settle() {
        this.waiting = { cases: 0, size: 0 };
        const buckets = [...this.buckets.values()].filter(({ causes, isSpent }) => causes.length > 0 && !isSpent);
        try {
            for (const bucket of buckets.sort((a, b) => a.rank - b.rank)) {
                await this.compiler();
                if (this.parts.monitor.signal.aborted)
                    return;
                await new Explainer({
                    bucket,
                    oracle: this.parts.oracle,
                    investigator: this.investigator,
                    describer: this.describer,
                    passing: this.passingRows(),
                    mayGoOn: () => !this.isHurried() && this.hasRoom(bucket, SPARE_FINDINGS),
                    maySearch: () => performance.now() < this.deadline.searching,
                    onCause: (cause) => this.ledger.hold(cause),
                }).explain(this.parts.isSole ?? false);
                bucket.isSpent = bucket.unexplained().length > 0;
            }
        }
        catch (error) {
            if (!(error instanceof errors/* Stopped */.C9))
                throw error;
        }
    }
    /** `cases` is how many valid ones the generator made. */
    close(cases) {
        const { parts, ledger, describer } = this;
        const buckets = [...this.buckets.values()];
        const passing = describer ? this.passingRows() : [];
        const tooLong = this.passing.generated.tooLong + this.passing.explored.tooLong;
        const result = conclude({ ...parts, ledger, describer, buckets, passing, tooLong, cases });
        result.omitted.findings += Math.min(this.unbucketed, 1);
        result.omitted.cases += this.unbucketed;
        return { ...result, absorbed: this.absorption.all };
    }
    isHurried() {
        return this.parts.monitor.signal.aborted || performance.now() > this.deadline.shrinking;
    }
    passingRows() {
        return [...this.passing.generated.rows, ...this.passing.explored.rows];
    }
    async compiler() {
        this.describer ??= new Describer(this.parts, await (0,condition/* loadConditions */.PS)(), () => this.isHurried());
        return this.describer.compile;
    }
    bucketFor(seen) {
        if (!this.buckets.has(seen.key) && this.buckets.size < MAX_BUCKETS)
            this.buckets.set(seen.key, new Bucket(seen));
        return this.buckets.get(seen.key);
    }
    /** Known findings take no room. A way of failing that has no new finding yet needs only to outrank the others. */
    hasRoom(bucket, spare) {
        const rivals = [...this.buckets.values()].filter(({ rank }) => rank <= bucket.rank);
        const isFirst = bucket.newFindings === 0;
        const taken = rivals.reduce((sum, { newFindings }) => sum + (isFirst ? Math.min(1, newFindings) : newFindings), 0);
        return taken < this.parts.settings.maxFindings + (isFirst ? 0 : spare);
    }
    failureOf(testCase, seen) {
        return { testCase, ...detached(this.parts.oracle, seen), attempts: 0 };
    }
    /** True if the waiting cases are to be explained now. */
    add(bucket, testCase, seen) {
        const isCounted = bucket.isFull || bucket.causes.length === 0;
        const failure = isCounted ? { testCase, seen, size: 0, attempts: 0 } : this.failureOf(testCase, seen);
        const cause = bucket.causeOf(failure);
        if (isCounted && cause)
            cause.counted++;
        else if (isCounted && (bucket.isSpent || bucket.causes.length === 0))
            bucket.dropped++;
        else {
            const kept = isCounted ? this.failureOf(testCase, seen) : failure;
            bucket.keep(kept);
            if (cause || bucket.isSpent)
                return false;
            this.waiting.size += kept.size;
            const isEnough = ++this.waiting.cases >= MOST_WAITING.cases || this.waiting.size >= MOST_WAITING.size;
            return isEnough || performance.now() > this.deadline.waiting;
        }
        return false;
    }
    /** Looks into a bucket's first case at once, so that an interrupt or a kill loses no way of failing. */
    async open(bucket, failure) {
        const { repro, isGiven } = this.parts;
        bucket.keep(failure);
        try {
            if (!repro && !isGiven && this.known.mayExplain(failure.seen))
                bucket.causes.push(...(await this.known.recall(failure.seen, await this.compiler())));
            if (bucket.causes.length > 0 || !this.hasRoom(bucket, 0))
                return;
            const outside = repro?.outside.length ? repro.outside.map(await this.compiler()) : [];
            failure.attempts++;
            const cause = new Cause(await this.investigator.investigate(failure, outside, true));
            bucket.causes.push(cause);
            this.ledger.hold(cause);
        }
        catch (error) {
            // A death that an interrupt kept from being confirmed is no finding, and after a break
            // of the protocol, what the harness showed may belong to another case.
            if (bucket.causes.length === 0)
                bucket.failures.pop();
            if (!(error instanceof errors/* Stopped */.C9))
                throw error;
        }
    }
}


/***/ })

};

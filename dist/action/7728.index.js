export const id = 7728;
export const ids = [7728];
export const modules = {

/***/ 53484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZH: () => (/* binding */ Acceptances),
/* harmony export */   vW: () => (/* binding */ neutralKey)
/* harmony export */ });
/* unused harmony exports triggerOf, hasOtherResults */
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10599);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28980);
/* harmony import */ var _model_condition_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10095);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60237);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45727);
/* harmony import */ var _condition_compose_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4194);
/* harmony import */ var _condition_edits_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58567);
/* harmony import */ var _crash_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27667);
/* harmony import */ var _mirrors_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87740);
/* harmony import */ var _stored_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(74621);











// Error kinds come from a harness, so there is no end to signatures.
const SIGNATURES_REMEMBERED = 1000;
// The other revision is `main` in one run and a commit ID in the next, and is the same side in both.
function neutralKey(signature, against) {
    const neutral = (id) => against && id.startsWith(`${against.name}/`) ? `\0${id.slice(against.name.length)}` : id;
    const mirrors = (0,_mirrors_js__WEBPACK_IMPORTED_MODULE_9__/* .mirrorsIn */ .g)(signature, against);
    const sides = (ids) => ids.filter((id) => !mirrors.has(id)).map(neutral);
    return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_5__/* .signatureKey */ .cx)(signature.map((group) => ({ ...group, implementations: sides(group.implementations) })));
}
function isOwnInput({ stored, own }, input) {
    // Nearly every other input differs early on, which is found without printing it.
    return own !== undefined && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)(stored.content.input, input) && own === (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input);
}
/** The part of `when` that says which inputs are meant. An edit to the start of `when` outdates the stored one. */
function triggerOf({ when, trigger }) {
    return trigger !== undefined && when?.startsWith((0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_10__/* .allOf */ .bn)([trigger, "\0"]).slice(0, -1)) ? trigger : undefined;
}
/** Whether an implementation gives another result than an acceptance holds for its own input. */
function hasOtherResults(accepted, outcomes, rules) {
    return accepted.outcomes.some(({ implementation, result }) => {
        const today = outcomes.find((outcome) => outcome.implementation === implementation)?.result;
        if (!today || "skip" in today || "skip" in result)
            return false;
        return !(0,_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .stillHolds */ .J)(result, today, rules) || (0,_crash_js__WEBPACK_IMPORTED_MODULE_7__/* .exceptionOf */ .w)(result) !== (0,_crash_js__WEBPACK_IMPORTED_MODULE_7__/* .exceptionOf */ .w)(today);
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
    /** The inputs that agreed when a difference near them was accepted, as text. */
    agreeing;
    constructor(accepted, rules, against, keys, compile) {
        this.rules = rules;
        this.against = against;
        this.keys = keys;
        const listed = accepted.flatMap(({ content }) => content.agreeing_inputs ?? []);
        this.agreeing = new Set(listed.map((input) => (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input)));
        this.entries = accepted.map((stored) => {
            const { content } = stored;
            const { signature, input } = content;
            const compiled = (text) => {
                try {
                    return text === undefined ? undefined : compile?.((0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_10__/* .retargeted */ .Qb)(text, content.against, against?.name));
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
                edited: when && compile && (0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_6__/* .editedOf */ .hw)(when, compile),
                key: signature && neutralKey(signature, content.against),
                when,
                trigger: compiled(triggerOf(content)),
                own: input === undefined ? undefined : (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input),
                isUnmarked: rules.forms !== undefined &&
                    content.outcomes.every((each) => (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonEqual */ .Zm)((0,_model_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultValue */ .pm)(each.result), (0,_model_result_js__WEBPACK_IMPORTED_MODULE_4__/* .resultValue */ .pm)((0,_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .unmarked */ .u)(each).result))),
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
        const single = entries.find((entry) => {
            const { content } = entry.stored;
            if (content.when === undefined)
                return isStoredCase(content, compared, this.rules);
            let holds = entry.when?.test(compared);
            if (!holds && entry.isUnmarked)
                holds = entry.when?.test({ input, outcomes: outcomes.map(_stored_js__WEBPACK_IMPORTED_MODULE_8__/* .unmarked */ .u) }) || holds;
            entry.hasWorked ||= holds !== undefined;
            return holds;
        });
        const covering = single ?? (0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_6__/* .jointlyMet */ ._5)(entries, ({ edited }) => edited, compared);
        if (!covering || input === undefined)
            return covering?.stored;
        // What was accepted for an input is the results that it gave then, and nothing was for one that agreed.
        const way = compared.comparison.signature[0]?.way;
        const own = this.entries.filter((entry) => entry.stored.content.signature?.[0]?.way === way && isOwnInput(entry, input));
        const hasChanged = own.length > 0
            ? own.every(({ stored }) => hasOtherResults(stored.content, outcomes, this.rules))
            : this.agreeing.size > 0 && this.agreeing.has((0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input));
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
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60237);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80129);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10186);



function sameResult(a, b, rules) {
    return sameValue(a, b, rules) && !(0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectsDifference */ .Qs)(a, b, rules);
}
function sameValue(a, b, rules) {
    if ("ok" in a)
        return "ok" in b && !(0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .findDifference */ .Hl)(a.ok, b.ok, rules);
    if (!("error" in a))
        return "crash" in a && "crash" in b && a.fatal === b.fatal;
    return "error" in b && (0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .sameError */ .jW)(a.error, b.error, rules);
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
    // So an accepted difference by keyword never covers one by position. A second call is no kind of its own,
    // since a process that has had the input before gives the same answer to the first. Nor is another moment.
    const way = outcomes[0]?.way?.type;
    const signature = groups.map((group) => way && way !== "again" && way !== "at_moment"
        ? { ...signatureOf(group, rules), way }
        : signatureOf(group, rules));
    // So an accepted difference of values never covers one of effects, nor a print a connection.
    const effects = groups.length > 1 &&
        (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .differingEffects */ .hX)(groups.map(({ result }) => result), rules);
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
    const kind = "error" in result && rules.errors !== "any" ? (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .errorKind */ .f8)(result.error) : undefined;
    return { implementations, type: "error", kind };
}
/** Equal for equal signatures, in whatever order their groups and IDs are listed. */
function signatureKey(signature) {
    const parts = signature.map(({ implementations, type, kind, effects = [], way }) => JSON.stringify([implementations.toSorted(), type, kind, ...effects, ...(way ? [way] : [])]));
    return parts.sort().join("");
}
const plain = (word) => word.replaceAll("_", "").toLowerCase();
/** The entry of the spec's `errors` that documents this kind. */
function documents(entry, kind) {
    const [word = ""] = entry.trim().split(/\s/, 1);
    return plain(word) === plain(kind) || plain((0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .errorKind */ .f8)(word) ?? word) === plain(kind);
}
/** The error's kind if the spec lists errors and not this one. */
function undocumentedKind(error, rules) {
    if (!rules.documented)
        return undefined;
    const kind = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .errorKind */ .f8)(error) ?? "(no kind)";
    return rules.documented.some((entry) => documents(entry, kind)) ? undefined : kind;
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

/***/ 10186:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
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

/***/ 87855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Jj: () => (/* binding */ followPlace),
/* harmony export */   OV: () => (/* binding */ contrastOf)
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17026);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16826);
/* harmony import */ var _model_sequence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12289);
/* harmony import */ var _differences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80129);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10186);
/** The differing place: where two `ok` values first differ, with array positions left out. */





const MOST_DIFFERENCES = 20;
/** Once a call of a sequence has differed, so may all that follows, which then says nothing about the cause. */
function upTo({ path }, result) {
    const at = (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .callAt */ .io)(path);
    const calls = at !== undefined && (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(result, ["calls"]);
    return calls && (0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy)(calls) ? new _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5([["calls", calls.slice(0, at + 1)]]) : result;
}
/** Responses with two statuses differ in their bodies too, in as many ways as there are requests. */
function atStatus(first, left, right, rules) {
    const status = (0,_model_sequence_js__WEBPACK_IMPORTED_MODULE_0__/* .callAt */ .io)(first.path) === undefined ? undefined : `${[...first.path.slice(0, 3), "status"]}`;
    return (status && (0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .findDifference */ .Hl)(left, right, rules, ({ path }) => `${path}` === status)) || first;
}
function contrastOf(groups, rules) {
    const values = [];
    for (const { result } of groups)
        if ("ok" in result)
            values.push(result.ok);
    for (let i = 0; i < values.length; i++) {
        for (let j = i + 1; j < values.length; j++) {
            const left = values[i];
            const right = values[j];
            const first = (0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .findDifference */ .Hl)(left, right, rules);
            if (!first)
                continue;
            const [a, b] = [upTo(first, left), upTo(first, right)];
            return { left: a, right: b, difference: atStatus(first, a, b, rules) };
        }
    }
    for (const [at, { result: a }] of groups.entries()) {
        for (const { result: b } of groups.slice(at + 1)) {
            const difference = (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectsDifference */ .Qs)(a, b, rules);
            if (difference)
                return { left: (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectsValueOf */ .pZ)(a), right: (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .effectsValueOf */ .pZ)(b), difference, isOfEffects: true };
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
    if ((0,_json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .isArray */ .cy)(value))
        return value.some((item) => holds(item, place, depth));
    if (!(value instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_4__/* .JsonObject */ .Y5))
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
    if ((0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .findDifference */ .Hl)(left, right, rules, ({ path }) => startsWith(path, place)))
        return "differs";
    return holds(left, place, 0) && holds(right, place, 0) ? "agrees" : "gone";
}
/** Whether the results now also differ at another place, where they agreed before. */
function differsAnew(place, before, after, rules) {
    const others = (0,_differences_js__WEBPACK_IMPORTED_MODULE_1__/* .listDifferences */ .bY)(after.left, after.right, rules, MOST_DIFFERENCES)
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


/***/ }),

/***/ 74621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ stillHolds),
/* harmony export */   u: () => (/* binding */ unmarked)
/* harmony export */ });
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16826);
/* harmony import */ var _model_result_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60237);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45727);
/* harmony import */ var _forms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26931);
/** A result in a file holds as far as it goes: it may say nothing of prints, or of an error's fields. */




function stillHolds(stored, today, rules) {
    const hasEffects = (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .effectsOf */ .w7)(stored) || (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .effectsOf */ .w7)(today)?.get("refused");
    const result = hasEffects ? today : (0,_model_result_js__WEBPACK_IMPORTED_MODULE_0__/* .withEffects */ .NE)(today, undefined);
    if (!rules.forms)
        return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .sameResult */ .YU)(stored, result, rules);
    const isClassAlone = "error" in stored &&
        typeof stored.error === "string" &&
        "error" in result &&
        result.error instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 &&
        result.error.get("kind") !== undefined;
    const expected = isClassAlone ? { ...stored, error: new _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5([["kind", stored.error]]) } : stored;
    return (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .sameResult */ .YU)(expected, result, { ...rules, forms: "stored" });
}
/** The outcome as a file has it whose results hold no marks. */
function unmarked({ implementation, result }) {
    if ("ok" in result)
        return { implementation, result: { ...result, ok: (0,_forms_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMarks */ .zw)(result.ok) } };
    if (!("error" in result))
        return { implementation, result };
    const error = (0,_forms_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMarks */ .zw)(result.error);
    const kind = error instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_3__/* .JsonObject */ .Y5 && error.members.length === 1 && error.get("kind");
    return { implementation, result: { ...result, error: kind || error } };
}


/***/ })

};

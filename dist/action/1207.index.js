export const id = 1207;
export const ids = [1207];
export const modules = {

/***/ 21207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  updateAdapters: () => (/* binding */ updateAdapters)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/config/adapter-copies.ts
var adapter_copies = __webpack_require__(85492);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(48894);
// EXTERNAL MODULE: ./core/session/adapter-versions.ts
var adapter_versions = __webpack_require__(97148);
// EXTERNAL MODULE: ./core/session/project.ts
var session_project = __webpack_require__(27070);
// EXTERNAL MODULE: ./core/store/write-file.ts
var write_file = __webpack_require__(73664);
// EXTERNAL MODULE: ./core/commands/init/files.ts
var files = __webpack_require__(63649);
// EXTERNAL MODULE: ./core/compare/comparison.ts
var comparison = __webpack_require__(45727);
// EXTERNAL MODULE: ./core/compare/condition/condition.ts
var condition = __webpack_require__(22591);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(16826);
// EXTERNAL MODULE: ./core/secrets/secrets.ts + 2 modules
var secrets = __webpack_require__(15947);
// EXTERNAL MODULE: ./core/session/exact-form.ts
var exact_form = __webpack_require__(42075);
// EXTERNAL MODULE: ./core/session/quietly.ts
var quietly = __webpack_require__(24664);
// EXTERNAL MODULE: ./core/compare/condition/compose.ts
var compose = __webpack_require__(4194);
// EXTERNAL MODULE: ./core/compare/oracle.ts + 1 modules
var oracle = __webpack_require__(87835);
// EXTERNAL MODULE: ./core/compare/scope.ts
var scope = __webpack_require__(86236);
// EXTERNAL MODULE: ./core/json/equal.ts
var equal = __webpack_require__(10599);
;// CONCATENATED MODULE: ./core/commands/init/migrate.ts
/**
 * A new adapter may write the same value in another form, such as a set in another order. These rules carry a
 * stored result over only where the old adapter gives that very result today: the code then still returns what
 * was stored, and whatever the new adapter writes for it is the same value. Nothing here runs or writes anything.
 */






/** Each `migrate` function gives the new content of a file, or undefined if it is to stay as it is. */
function migrateConformance(content, runs, { rules }) {
    const meeting = (expected, outcomes) => outcomes
        .map(({ implementation, result }) => [
        implementation,
        "skip" in result || (0,comparison/* sameResult */.YU)(expected, result, rules),
    ])
        .join();
    const before = meeting(content.expected, runs.before);
    // Those that met it must meet it still, and those that failed must still fail.
    const expected = runs.before
        .map(({ implementation }) => carried({ implementation, result: content.expected }, runs, rules))
        .find((result) => result !== content.expected && meeting(result, runs.after) === before);
    return expected && { ...content, expected };
}
function migrateAcceptance(content, runs, { rules, compile }) {
    const { input, before, after } = runs;
    const accepts = (acceptance, outcomes) => new oracle/* Oracle */.RN(rules, [{ id: "", file: "", content: acceptance }], undefined, compile).judge({
        input,
        outcomes,
    })?.verdict === "accepted";
    const old = (0,comparison/* compareOutcomes */.j7)(before, rules).signature;
    const { signature } = (0,comparison/* compareOutcomes */.j7)(after, rules);
    if (!accepts(content, before) || accepts(content, after) || !onlyMerges(old, signature))
        return undefined;
    const outcomes = carriedAll(content.outcomes, runs, rules);
    let migrated = { ...content, signature: content.signature && [...signature], outcomes };
    const { when } = content;
    if (when !== undefined && content.signature && (0,comparison/* signatureKey */.cx)(old) !== (0,comparison/* signatureKey */.cx)(signature)) {
        // Under the new signature, the condition would cover cases that were findings before.
        migrated = { ...migrated, when: (0,scope/* justThis */.hX)(input), trigger: undefined, share: undefined };
    }
    else if (when !== undefined && !accepts(migrated, after)) {
        // It reads results in the old form. One learned anew might cover what nobody accepted.
        migrated.when = (0,compose/* anyOf */.EB)([when, (0,scope/* justThis */.hX)(input)]);
    }
    return accepts(migrated, after) ? migrated : undefined;
}
/** A counterexample's outcomes decide no verdict, but `resolve` makes an expected result or an acceptance of them. */
function migrateCounterexample(content, runs, { rules, compile }) {
    const outcomes = carriedAll(content.outcomes, runs, rules);
    const isSame = outcomes.every(({ result }, at) => result === content.outcomes[at]?.result);
    if (isSame || !(0,comparison/* compareOutcomes */.j7)(outcomes, rules).isFinding)
        return undefined;
    const stands = [content.condition, content.relation].every((text) => text === undefined || compile(text).test({ input: runs.input, outcomes }));
    // `resolve` learns a condition for a file that has none.
    const stale = stands ? {} : { condition: undefined, relation: undefined, condition_cases: undefined };
    return { ...content, outcomes, ...stale };
}
/** Whether implementations that agreed still do, and none has begun to crash or to give an error. */
function onlyMerges(before, after) {
    return before.every(({ implementations, type }) => after.some((group) => (type === "crash" || group.type === type) &&
        implementations.every((id) => group.implementations.includes(id))));
}
function carriedAll(outcomes, runs, rules) {
    return outcomes.map((outcome) => ({ ...outcome, result: carried(outcome, runs, rules) }));
}
/** A stored result in the new adapter's form, or else that same object. */
function carried({ implementation, result }, runs, rules) {
    const [before, after] = [runs.before, runs.after].map((outcomes) => outcomes.find((outcome) => outcome.implementation === implementation)?.result);
    if (!before || !after || !(0,comparison/* sameResult */.YU)(result, before, rules) || (0,comparison/* sameResult */.YU)(result, after, rules))
        return result;
    // A value that the old adapter could not write at all was reported as a crash.
    if ("crash" in result && "crash" in before && !before.fatal && (0,equal/* jsonEqual */.Zm)(result.crash, before.crash))
        return "ok" in after ? after : result;
    let moved = result;
    if ("ok" in result && "ok" in before && "ok" in after)
        moved = { ...result, ok: merged(result.ok, before.ok, after.ok) ?? null };
    if ("error" in result && "error" in before && "error" in after)
        moved = { ...result, error: merged(result.error, before.error, after.error) ?? null };
    return (0,comparison/* sameResult */.YU)(moved, after, rules) ? moved : result;
}
/**
 * A three-way merge, in which undefined is an absent member. It takes from `after` only the parts that the adapter
 * changed, so a number that is merely within the tolerance, or a part that is ignored, is never recorded as expected.
 */
function merged(stored, before, after) {
    const same = (a, b) => a === undefined || b === undefined ? a === b : (0,equal/* jsonEqual */.Zm)(a, b);
    if (same(stored, before))
        return after;
    if ((0,value/* isArray */.cy)(stored) && (0,value/* isArray */.cy)(before) && (0,value/* isArray */.cy)(after) && stored.length === after.length)
        return stored.map((item, at) => merged(item, before[at], after[at]) ?? null);
    if (!(stored instanceof value/* JsonObject */.Y5 && before instanceof value/* JsonObject */.Y5 && after instanceof value/* JsonObject */.Y5))
        return stored;
    const keys = new Set([...after.members, ...stored.members].map(([key]) => key));
    const members = [...keys].map((key) => [key, merged(stored.get(key), before.get(key), after.get(key))]);
    return new value/* JsonObject */.Y5(members.filter((member) => member[1] !== undefined));
}

;// CONCATENATED MODULE: ./core/commands/init/stored-results.ts
/** Runs the stored inputs with the old adapters and with the new, for `migrate.ts` to decide on. */










/** A result that changes from run to run must not pass for one that the adapter changed. */
const REPEATS = 3;
function inputOf({ type, content }) {
    return type === "counterexample" ? content.minimized_input : content.input;
}
const keyOf = (saved) => (0,print/* printJson */.Q2)([saved.content.function, inputOf(saved) ?? null]);
/** The files whose results an adapter wrote. Another revision has its own adapter, and `diff` has none. */
function writtenByAdapters({ store, settings }) {
    return store.all.filter((saved) => inputOf(saved) !== undefined &&
        !settings.comparisons.has(saved.content.function) &&
        (saved.type === "conformance" || !saved.content.against));
}
/** Runs the stored inputs with the old adapters. Version 2 can also write as version 1 did, and the files may be that old. */
async function recordBefore(context) {
    const project = await (0,session_project.openProject)(context);
    // There is no second chance for a file that is passed over now.
    if (project.store.faults[0])
        throw project.store.faults[0];
    for (const { file, content } of writtenByAdapters(project)) {
        const missing = (0,secrets/* secretsOf */.Fj)(context).missingFrom(content);
        if (missing.length > 0)
            throw new errors/* CorpusError */.bf(`${file} cannot be migrated: ${(0,secrets/* needsVariables */.R3)(missing)}.\nSet that, or delete the file.`);
    }
    return record(project, async (session, name, input) => {
        const own = await outcomesOf(session, name, input);
        const isVersion2 = [await session.harnesses.main(), ...(await session.harnesses.peers())].some(({ harness }) => harness.description?.adapterVersion === 2);
        const first = isVersion2 && own.length > 0 ? await (0,exact_form/* outcomesInForm */.z)(session, name, input, "v1") : undefined;
        return first ? [own, first] : [own];
    });
}
/** Runs the stored inputs with the new adapters. One whose results have changed runs again, in new processes. */
async function recordAfter(context, before) {
    return record(await (0,session_project.openProject)(context), async (session, name, input, key) => {
        const runs = [await outcomesOf(session, name, input)];
        const rules = session.settings.rulesFor(name);
        const isAsBefore = (before.get(key) ?? []).every((outcomes) => outcomes.every(({ result }, at) => "skip" in result || (0,comparison/* sameResult */.YU)(result, runs[0]?.[at]?.result ?? result, rules)));
        while (!isAsBefore && runs.length < REPEATS)
            runs.push(await outcomesOf(session, name, input, true));
        return runs;
    });
}
async function record(project, run) {
    const recording = new Map();
    const items = new Map(writtenByAdapters(project).map((saved) => [keyOf(saved), saved]));
    if (items.size === 0)
        return recording;
    const activity = {
        activity: "replaying",
        subject: "saved inputs",
        done: () => recording.size,
        total: items.size,
    };
    return (0,quietly/* quietly */.g)(project.context, { jobs: "1" }, (session) => session.monitor.during(activity, async () => {
        for (const [key, saved] of items) {
            const name = saved.content.function;
            try {
                const isKnown = await session.harnesses.mayKnow(name);
                recording.set(key, isKnown ? await run(session, name, inputOf(saved) ?? null, key) : []);
            }
            catch (error) {
                throw error instanceof errors/* HarnessError */.tj
                    ? new errors/* HarnessError */.tj(`replaying ${saved.file}: ${error.message}`)
                    : error;
            }
        }
        return recording;
    }));
}
/** An invalid input has no outcomes. */
async function outcomesOf({ harnesses }, name, input, fresh = false) {
    const executor = await harnesses.executorFor(name);
    return (await executor.execute({ input }, { fresh }))?.outcomes ?? [];
}
/** The files to rewrite. One is among them only if every run with the new adapters gives it the same content. */
async function migrationsOf(project, before, after) {
    const compile = await (0,condition/* loadConditions */.PS)();
    return writtenByAdapters(project).flatMap((saved) => {
        const judge = {
            rules: { ...project.settings.rulesFor(saved.content.function), assume: undefined },
            compile,
        };
        const input = inputOf(saved) ?? null;
        const runs = after.get(keyOf(saved)) ?? [];
        // The old adapter's own form is tried first, and then that of version 1.
        for (const old of before.get(keyOf(saved)) ?? []) {
            const candidates = runs.map((outcomes) => migrate(saved, { input, before: old, after: outcomes }, judge));
            const [migrated] = candidates;
            if (migrated && new Set(candidates.map((each) => (0,print/* printJson */.Q2)((0,value/* toJson */.aB)(each)))).size === 1)
                return { saved, migrated };
        }
        return [];
    });
}
function migrate(saved, runs, judge) {
    let content;
    if (saved.type === "conformance")
        content = migrateConformance(saved.content, runs, judge);
    else if (saved.type === "acceptance")
        content = migrateAcceptance(saved.content, runs, judge);
    else
        content = migrateCounterexample(saved.content, runs, judge);
    return content && { ...saved, content };
}

;// CONCATENATED MODULE: ./core/commands/init/update.ts
/**
 * `polyform init --update`: replaces a project's copies of the adapters, and rewrites the stored results that the
 * new ones write in another form. That takes running both, so if any step fails, every file is put back.
 */










const WITHOUT_MIGRATING = "To update without migrating, move the folders of saved files out of the project, and back afterwards.";
/** The changes so far, with the means to undo them. */
class Transaction {
    cwd;
    changes = [];
    advice = [];
    undo = [];
    constructor(cwd) {
        this.cwd = cwd;
    }
    change(path, write) {
        const old = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) && (0,external_node_fs_.readFileSync)(path);
        this.changes.push(write());
        this.undo.unshift(() => (old ? (0,write_file/* replaceWhole */.eX)(path, old) : (0,external_node_fs_.rmSync)(path)));
    }
    rollBack() {
        for (const step of this.undo)
            step();
    }
}
async function updateAdapters(context, user) {
    const { root, command = [], peers } = await (0,session_project.settingsAt)(context);
    const copies = (0,adapter_copies/* findAdapterCopies */.Ku)(root, [command, ...peers.map((peer) => peer.command)]);
    const kit = copies.filter(({ role }) => role !== "probes");
    if (kit.length === 0) {
        throw new errors/* UsageError */.eb(`there is no copy of an adapter in ${root}, so nothing was updated.\n` +
            "A hand-written harness needs none. A copy is known by its opening comment, so put that back if it was removed.");
    }
    const adapters = kit.filter(({ role }) => role === "adapter");
    // An adapter that was not recognized stays old, and still needs its probes.
    const probes = copies.filter(({ role, path }) => role === "probes" && adapters.some((each) => (0,external_node_path_.dirname)(each.path) === (0,external_node_path_.dirname)(path)));
    const migrates = !adapters.every(adapter_versions/* isCurrent */.Oz);
    const transaction = new Transaction(context.cwd);
    let advice = "Saved results are migrated by running the harness with its old adapter first. Mend it, then run init again.";
    try {
        const before = migrates ? await recordBefore(context) : undefined;
        // The probes go first: Go's do not compile with the new adapter, and the old one runs without them.
        for (const copy of probes)
            remove(copy, transaction);
        for (const copy of kit)
            replace(copy, transaction);
        advice =
            "The harness does not run with the new adapter. If it needs edits that you made to the old one, move them into the harness.";
        if (before?.size) {
            const after = await recordAfter(context, before);
            // Opened anew, so that a file which was edited meanwhile keeps the edit.
            const project = await (0,session_project.openProject)(context);
            for (const migration of await migrationsOf(project, before, after))
                rewrite(project, migration, transaction);
        }
        if (context.signal.aborted)
            throw new errors/* Stopped */.C9();
    }
    catch (error) {
        transaction.rollBack();
        if (error instanceof errors/* HarnessError */.tj)
            error.message += `\n${advice}\n${WITHOUT_MIGRATING}`;
        if (error instanceof errors/* PolyformError */.r3)
            error.message = `nothing was updated: ${error.message}`;
        throw error;
    }
    for (const change of transaction.changes)
        user.tell(change);
    const did = (how) => transaction.changes.some((change) => change.how === how);
    return {
        advice: [
            ...transaction.advice,
            ...(did("migrated")
                ? ["Read the migrated results: the new adapter may show parts of a value that the old one left out."]
                : []),
            did("updated") || did("removed")
                ? "Run `polyform doctor` and `polyform check`, then commit."
                : "Every adapter is the current one.",
        ],
    };
}
function replace({ path, text, source }, transaction) {
    const { cwd } = transaction;
    if ((0,adapter_versions/* isCurrent */.Oz)({ text, source })) {
        transaction.changes.push({ type: "file", how: "current", file: (0,external_node_path_.relative)(cwd, path) });
        return;
    }
    const edit = (now = "") => {
        if (!(0,adapter_copies/* releasedVersion */.eJ)(now))
            keepEdited(path, transaction);
        return (0,adapter_versions/* currentText */.$D)({ text: now, source });
    };
    transaction.change(path, () => (0,files/* update */.yo)(path, edit, cwd));
}
function remove({ path }, transaction) {
    if (!(0,adapter_copies/* releasedVersion */.eJ)((0,text_file/* readText */.yR)(path).text))
        keepEdited(path, transaction);
    transaction.change(path, () => (0,files/* writing */.dV)(path, transaction.cwd, () => {
        (0,external_node_fs_.rmSync)(path);
        return "removed";
    }));
}
function keepEdited(path, transaction) {
    const { cwd } = transaction;
    let backup = `${path}.orig`;
    for (let n = 2; (0,external_node_fs_.lstatSync)(backup, { throwIfNoEntry: false }); n++)
        backup = `${path}.orig${n}`;
    transaction.change(backup, () => (0,files/* create */.vt)(backup, (0,external_node_fs_.readFileSync)(path), cwd));
    transaction.advice.push(`${(0,external_node_path_.relative)(cwd, backup)} is your copy, which is not as any release wrote it. Carry over the edits that you still need, then delete it.`);
}
function rewrite({ store, settings }, { saved, migrated }, transaction) {
    const path = (0,external_node_path_.resolve)(settings.root, saved.file);
    const file = (0,external_node_path_.relative)(transaction.cwd, path);
    const old = resultsIn(saved);
    const results = resultsIn(migrated).flatMap(({ implementation, result }, at) => {
        const from = old[at]?.result;
        return from && from !== result ? [{ name: implementation, from, to: result }] : [];
    });
    transaction.change(path, () => {
        if (migrated.type === "conformance")
            store.conformance.rewrite(saved.file, migrated.content);
        else if (migrated.type === "acceptance")
            store.acceptances.rewrite(saved.file, migrated.content);
        else
            store.counterexamples.rewrite(saved.file, migrated.content);
        return { type: "file", how: "migrated", file, results };
    });
    if (saved.type === "acceptance" &&
        migrated.type === "acceptance" &&
        saved.content.when !== migrated.content.when) {
        transaction.advice.push(`${file} had a condition that does not fit the new results, so only its own input was carried over:\n    ${saved.content.when}\nCorrect "when", or accept anew what \`polyform check\` now reports.`);
    }
}
function resultsIn({ type, content }) {
    return type === "conformance"
        ? [{ implementation: "expected", result: content.expected }]
        : content.outcomes;
}


/***/ }),

/***/ 76909:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   iz: () => (/* binding */ celLiteral),
/* harmony export */   sS: () => (/* binding */ celAt)
/* harmony export */ });
/* unused harmony export celSelect */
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
const resultOf = (implementation) => `results[${JSON.stringify(implementation)}]`;


/***/ }),

/***/ 86236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ isSafe),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   hX: () => (/* binding */ justThis),
/* harmony export */   kW: () => (/* binding */ candidatesOf),
/* harmony export */   oB: () => (/* binding */ isAccepted),
/* harmony export */   sU: () => (/* binding */ whyNotAcceptable)
/* harmony export */ });
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28980);
/* harmony import */ var _comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45727);
/* harmony import */ var _condition_compose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4194);
/* harmony import */ var _condition_edits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58567);
/* harmony import */ var _condition_literal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76909);





function whyNotAcceptable(content, rules) {
    if (content.kind === "flaky")
        return "it is flaky, so it has no steady difference to accept. Remove the cause, then delete the file";
    if ((0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .compareOutcomes */ .j7)(content.outcomes, rules).isFinding && content.minimized_input !== undefined)
        return undefined;
    return content.death
        ? "the whole harness ended, with no implementation named. Mend the crash, or have the harness catch it and answer with a crash result"
        : "its outcomes agree under the present comparison rules. Delete the file";
}
/** By the results that the counterexample holds, without running it. */
function isAccepted(oracle, { minimized_input: input, outcomes }) {
    return oracle.judge({ input, outcomes })?.verdict === "accepted";
}
/** So many cases that all fail show that a function always does. */
const ALL_FAIL = 20;
/** Whether a learned condition held up: no passing case meets it, or a relation pins the results. */
function isSafe({ condition, relation, condition_cases: counts, }, signature) {
    if (condition === undefined)
        return false;
    const values = signature.filter(({ type }) => type === "ok");
    const saysNothing = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(condition, relation) === "true";
    // With no word on the input, "case" would excuse every wrong letter case in a function that mostly agrees.
    const excusesMost = saysNothing && relation?.endsWith('["case"])') && (counts?.passing ?? 0) > (counts?.failing ?? 0);
    // A relation of the values says nothing about effects.
    const areValues = values.length === 2 && !values.some(({ effects }) => effects);
    if ((0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .pinsResults */ .dQ)(relation ?? "") && areValues && !excusesMost)
        return true;
    if (counts?.passing)
        return false;
    // Where nothing passes, "true" is exact. But it would let any wrong value pass, as would a mere place.
    const holdsValues = values.length < 2 || (relation !== undefined && !(0,_condition_edits_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPlaces */ .x1)(relation));
    return !saysNothing || ((counts?.failing ?? 0) >= ALL_FAIL && holdsValues);
}
/** The finding's condition and how its results relate, if that is safe. Undefined if it has no condition yet. */
function scopeOf(content, rules) {
    const { relation, outcomes } = content;
    if (content.condition === undefined)
        return undefined;
    if (!isSafe(content, (0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .compareOutcomes */ .j7)(outcomes, rules).signature)) {
        const inputs = [content.minimized_input ?? null, ...(content.similar_inputs ?? [])];
        return {
            when: (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)(inputs.map(justThis)),
            caution: "no condition was found that a new bug could not meet too, so only its own inputs are accepted.",
        };
    }
    const condition = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(content.condition, relation);
    return {
        when: (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([condition, relation]),
        trigger: relation === undefined || condition === "true" ? undefined : condition,
    };
}
/** The conditions to choose from where none is safe. A file of an earlier release has just its own. */
function candidatesOf(content) {
    const { candidates, condition, relation, condition_cases: counts } = content;
    if (candidates || condition === undefined || !counts)
        return candidates ?? [];
    const when = (0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([(0,_condition_compose_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutLast */ .n6)(condition, relation), relation]);
    return [{ when, failing: counts.failing, passing: counts.passing }];
}
/** A condition that holds for this input alone. */
function justThis(input) {
    const literal = (0,_condition_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .celLiteral */ .iz)(input);
    return literal === undefined ? `json(input) == ${(0,_condition_literal_js__WEBPACK_IMPORTED_MODULE_3__/* .celLiteral */ .iz)((0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input))}` : `input == ${literal}`;
}


/***/ }),

/***/ 42075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ inExpectedForm),
/* harmony export */   z: () => (/* binding */ outcomesInForm)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45727);
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(87835);
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85826);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77023);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49479);
/**
 * An adapter shows types and private state only while two results differ in them. A conformance case made
 * from such a finding expects that exact form, which the adapter stops writing once the bug is fixed.
 */





/**
 * What the harness and its peers give for an input, with Polyform's adapters asked to write it in `form`.
 * Undefined unless one of them is such an adapter, and all of them answer.
 */
async function outcomesInForm({ harnesses, settings }, functionName, input, form) {
    if (settings.comparisons.has(functionName))
        return undefined;
    const all = [await harnesses.main(), ...(await harnesses.peers())];
    const members = all.filter((member) => member.mayKnow(functionName));
    if (!members.some(({ harness }) => harness.description?.adapterVersion))
        return undefined;
    const sent = (0,_execute_execution_js__WEBPACK_IMPORTED_MODULE_2__/* .encode */ .lF)(input);
    const plain = (0,_execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluateRequest */ .LO)(functionName, sent.text);
    const outcomes = [];
    for (const member of members) {
        // The field is not part of the protocol, so a hand-written harness might refuse it.
        const request = member.harness.description?.adapterVersion
            ? `${plain.slice(0, -1)},"form":"${form}"}`
            : plain;
        const reply = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessStopped */ .OO)((await member.answer(functionName, [request], [sent], {}))[0]);
        if (reply.type !== "answer" || !(reply.valid || member.name))
            return undefined;
        const prefix = member.name && `${member.name}/`;
        outcomes.push(...reply.outcomes.map((each) => ({ ...each, implementation: prefix + each.implementation })));
    }
    return outcomes;
}
/** What to hold a conformance case to: `today`, unless the case expects the exact form of its results. */
async function inExpectedForm(session, { function: functionName, input, expected }, today) {
    const rules = { ...session.settings.rulesFor(functionName), assume: undefined };
    const meet = (outcomes) => outcomes.every(({ result }) => "skip" in result || (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .sameResult */ .YU)(expected, result, rules));
    if (today.verdict !== "agrees" || meet(today.outcomes))
        return today;
    const outcomes = await outcomesInForm(session, functionName, input, "exact");
    return (outcomes && meet(outcomes) && new _compare_oracle_js__WEBPACK_IMPORTED_MODULE_1__/* .Oracle */ .RN(rules).judge({ input, outcomes })) || today;
}


/***/ }),

/***/ 24664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ quietly)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95589);


/** Does work that needs the harnesses, with no report. What would be the report's error is thrown. */
async function quietly(context, flags, work) {
    let result;
    const { errors } = await (0,_session_js__WEBPACK_IMPORTED_MODULE_1__.withSession)("fuzz", (0,_session_js__WEBPACK_IMPORTED_MODULE_1__.progressOnly)(context), { ...flags, coverage: false }, async (session) => {
        result = await work(session);
    });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Stopped */ .C9();
    if (result)
        return result;
    const [{ exit_code, message } = { exit_code: 3, message: "" }] = errors;
    throw exit_code === 3 ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .HarnessError */ .tj(message) : new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(message);
}


/***/ })

};

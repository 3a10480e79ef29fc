export const id = 8841;
export const ids = [8841];
export const modules = {

/***/ 5980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var _execute_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1680);
/* harmony import */ var _execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6544);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);



const USUAL_BRANCHES = ["origin/main", "origin/master", "main", "master"];
/** A shallow clone gets a little more history, then more, and then all of it. */
const DEEPER = ["--deepen=1", "--deepen=200", "--unshallow"];
/** The last commit that HEAD shares with the revision that it is to be merged into. */
async function forkPoint(context, into) {
    const run = (...args) => (0,_execute_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(context, context.cwd, args);
    const tip = await (0,_execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRevision */ .e)(context, context.cwd, into);
    const head = (await run("rev-parse", "HEAD")).output;
    let [shared, complaint] = [await run("merge-base", head, tip.commit), ""];
    for (const deeper of context.fetchMissing ? DEEPER : []) {
        if (shared.ok || complaint)
            break;
        const fetched = await run("fetch", "--no-tags", deeper, "origin", head, tip.commit);
        if (!fetched.ok)
            complaint = ` Fetching more history failed: ${fetched.complaint}`;
        shared = await run("merge-base", head, tip.commit);
    }
    if (!shared.ok)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`git knows no commit that the checkout shares with ${into}.${complaint}\nGive actions/checkout \`fetch-depth: 0\`, or set against.`);
    // Nothing would seem to have changed, and that would be a pass.
    if (shared.output === head)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`the checked-out commit is already part of ${into}, so it has no changes of its own.\nCheck out the pull request, or set against.`);
    return { name: into === tip.commit ? shared.output : into, commit: shared.output };
}
/** The revision that was named, or else the commit at which this branch left `into`, or the default branch. */
async function baseOf(context, name, into) {
    if (name === undefined && into !== undefined)
        return forkPoint(context, into);
    const { cwd } = context;
    const named = await (0,_execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveRevision */ .e)(context, cwd, name ?? "HEAD");
    if (name !== undefined)
        return named;
    const remote = await (0,_execute_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(context, cwd, ["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
    for (const branch of remote.ok ? [remote.output] : USUAL_BRANCHES) {
        const { ok, output } = await (0,_execute_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(context, cwd, ["merge-base", "HEAD", branch]);
        if (ok)
            return { name: branch.replace(/^origin\//, ""), commit: output };
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("git knows no default branch that this one started from.\nName the revision to compare with: --against REF. In a shallow clone, first run `git fetch --unshallow`.");
}


/***/ }),

/***/ 410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ codeAround),
/* harmony export */   H: () => (/* binding */ byRelevance)
/* harmony export */ });
/** Which recorded calls are most likely to be about a change: those that share rare words with its code. */
/** What guards a changed line, or names it in a table, often stands just above it. */
const AROUND = { before: 4, after: 2 };
/** In lower case. A name counts whole and in its parts, as `encodeDotInKeys` and `aria-hidden` do. */
function wordsIn(text) {
    const names = text.replace(/\\./g, " ").match(/\p{L}[\p{L}\d_-]*/gu) ?? [];
    const words = names.flatMap((name) => [name, ...name.split(/[_-]|(?<=\p{Ll})(?=\p{Lu})/u)]);
    return new Set(words.filter(({ length }) => length > 1).map((word) => word.toLowerCase()));
}
/** `lines` count from 1. */
function codeAround(source, lines) {
    const all = source.split("\n");
    return lines
        .flatMap((line) => all.slice(Math.max(0, line - 1 - AROUND.before), line + AROUND.after))
        .join("\n");
}
/** A word weighs more the fewer inputs have it, and less in an input that has many. Ties keep their order. */
function byRelevance(inputs, code) {
    const wanted = wordsIn(code);
    const read = inputs.map((input) => {
        const words = [...wordsIn(input)];
        return { input, count: words.length, shared: words.filter((word) => wanted.has(word)) };
    });
    const holders = new Map();
    for (const word of read.flatMap(({ shared }) => shared))
        holders.set(word, (holders.get(word) ?? 0) + 1);
    const weightOf = (word) => Math.log(inputs.length / holders.get(word));
    return read
        .map(({ input, count, shared }) => ({
        input,
        score: shared.reduce((sum, word) => sum + weightOf(word), 0) / Math.log(2 + count),
    }))
        .sort((a, b) => b.score - a.score)
        .map(({ input }) => input);
}


/***/ }),

/***/ 4499:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KB: () => (/* binding */ routesTo),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   lc: () => (/* binding */ samplesOf)
/* harmony export */ });
/* harmony import */ var _domain_spread_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5710);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8980);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6826);
/* harmony import */ var _relevance_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(410);
/** Through which public functions each change can be reached, and with which recorded calls. */




/** Calls that reach no change are still a source of arguments for those that do. */
const MOST_SAMPLES = { added: 100, reaching: 600, others: 200, repeated: 20 };
function isWithin(spans, path, lines) {
    const here = spans.filter((span) => span.path === path);
    return (here.length > 0 &&
        [...lines].some((line) => here.some(({ lines: [first, last] }) => first <= line && line <= last)));
}
function reaches({ reached, revision }, { triedBy }) {
    const spans = triedBy[revision];
    return spans.some((span) => isWithin([span], span.path, reached[span.path] ?? []));
}
/**
 * A method's call, on the object that it has just been made on. On a new one, `n += a` is the same as `n = a`.
 * Sequences do that too, but only to an object that the class itself made, and not a factory or a subclass.
 */
function repeated({ target, input }) {
    const self = input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 ? input.get("self") : undefined;
    if (!(input instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && self instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5 && self.get("$call")))
        return [];
    const without = ({ members }, key) => members.filter(([each]) => each !== key);
    const args = without(input, "self");
    const steps = self.get("then") ?? [];
    // With no arguments it may be a getter, which cannot be called.
    if (args.length === 0 || !(0,_json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .isArray */ .cy)(steps))
        return [];
    const step = new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5([
        ["$do", target.slice(target.lastIndexOf(".") + 1)],
        ["args", new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5(args)],
    ]);
    const used = new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5([...without(self, "then"), ["then", [...steps, step]]]);
    return [new _json_value_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonObject */ .Y5([["self", used], ...args])];
}
function samplesOf(calls, aim) {
    const inputs = new Map();
    const textOf = (input) => {
        const text = (0,_json_print_js__WEBPACK_IMPORTED_MODULE_0__/* .printJson */ .Q2)(input);
        inputs.set(text, input);
        return text;
    };
    /** Half are the most relevant to the code, and half are spread over the rest. */
    const someOf = (texts, most) => {
        const ranked = (0,_relevance_js__WEBPACK_IMPORTED_MODULE_1__/* .byRelevance */ .H)([...new Set(texts)], aim?.code ?? "");
        return [...ranked.slice(0, most / 2), ...(0,_domain_spread_js__WEBPACK_IMPORTED_MODULE_3__/* .spread */ .i)(ranked.slice(most / 2), most / 2)];
    };
    const [reaching, others, again] = [[], [], []];
    const old = new Set();
    for (const call of calls) {
        const text = textOf(call.input);
        if (call.revision === "before")
            old.add(text);
        if (aim && !reaches(call, aim.change))
            others.push(text);
        else {
            reaching.push(text);
            again.push(...repeated(call).map(textOf));
        }
    }
    // A test that came with the change is likely to show it.
    const added = old.size > 0 ? reaching.filter((text) => !old.has(text)) : [];
    const chosen = new Set([
        ...someOf(added, MOST_SAMPLES.added),
        ...someOf(reaching, MOST_SAMPLES.reaching),
        ...someOf(again, MOST_SAMPLES.repeated),
        ...someOf(others, MOST_SAMPLES.others),
    ]);
    return Array.from(chosen, (text) => inputs.get(text));
}
/**
 * For each change, the likeliest route first: the changed function itself, then those whose recorded calls
 * reach it most often, and then its other callers that have calls or types. Changes share their routes.
 */
function routesTo(list, calls) {
    const moved = list.changes.flatMap(({ entries }) => entries.filter(({ oldTarget }) => oldTarget));
    const byTarget = new Map();
    for (const call of calls) {
        const since = call.revision === "before" && moved.find(({ oldTarget }) => oldTarget === call.target);
        const target = since ? since.target : call.target;
        if (!byTarget.has(target))
            byTarget.set(target, []);
        byTarget.get(target)?.push(call);
    }
    // A private helper may change its contract along with its callers, so tests that call it prove nothing.
    for (const target of byTarget.keys())
        if (!list.isPublic(target))
            byTarget.delete(target);
    const routes = new Map();
    const routeOf = (target) => {
        const all = byTarget.get(target) ?? [];
        const oldTarget = moved.find((entry) => entry.target === target)?.oldTarget;
        const route = routes.get(target) ?? { target, oldTarget, samples: (aim) => samplesOf(all, aim) };
        routes.set(target, route);
        return route;
    };
    const routesOf = (change) => {
        const counts = [...byTarget].map(([target, all]) => ({
            target,
            count: all.filter((call) => reaches(call, change)).length,
        }));
        const recorded = counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
        const callers = change.entries.filter(({ target, isTyped }) => isTyped || byTarget.has(target));
        const own = callers.filter((entry) => entry === change.entries[0] && isItself(change, entry.target));
        return [...new Set([...own, ...recorded, ...callers].map(({ target }) => target))].map(routeOf);
    };
    return new Map(list.changes.map((change) => [change, change.reason ? [] : routesOf(change)]));
}
function isItself({ path, name }, target) {
    return target === `${path}:${name}` || target === `${path}:default`;
}


/***/ }),

/***/ 8841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   callsTo: () => (/* binding */ callsTo),
/* harmony export */   samplesFile: () => (/* binding */ samplesFile),
/* harmony export */   savedSamples: () => (/* binding */ savedSamples)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _execute_inputs_classes_recorded_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9871);
/* harmony import */ var _execute_record_record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1534);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8980);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9479);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(814);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5947);
/* harmony import */ var _session_changes_list_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1415);
/* harmony import */ var _store_edit_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1167);
/* harmony import */ var _store_names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5306);
/* harmony import */ var _changes_base_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5980);
/* harmony import */ var _changes_routes_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4499);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2806);
/** Recorded calls as the samples of an ordinary comparison. */














const TIME_FOR_TESTS_MS = 120_000;
const linesOf = (inputs) => inputs.map((input) => `${(0,_json_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(input)}\n`);
function samplesFile(folder, inputs) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "calls.jsonl");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, linesOf(inputs).join(""));
    return path;
}
/** Adds them to the comparison's file in the project. A call that holds a secret is left out. */
function savedSamples(context, name, inputs) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,_save_js__WEBPACK_IMPORTED_MODULE_13__/* .configToSaveIn */ .k)(context)), "fuzz", "recorded", `${(0,_store_names_js__WEBPACK_IMPORTED_MODULE_10__/* .folderOf */ .yS)(name)}.jsonl`);
    const secrets = (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_7__/* .secretsOf */ .Fj)(context);
    const lines = linesOf(inputs.filter((input) => (0,_json_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(secrets.seal(input)) === (0,_json_print_js__WEBPACK_IMPORTED_MODULE_4__/* .printJson */ .Q2)(input)));
    (0,_store_edit_file_js__WEBPACK_IMPORTED_MODULE_9__/* .editText */ .i)(path, (text = "") => {
        const known = new Set(text.split(/\r?\n/));
        return text.replace(/[^\n]$/, "$&\n") + lines.filter((line) => !known.has(line.trimEnd())).join("");
    });
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(context.cwd, path);
}
/** The calls that the project's tests make to any of the targets. */
async function callsTo(targets, flags, { context, monitor, folders }) {
    const { cwd } = context;
    const named = targets.flatMap((target) => target.type === "function" && target.source === "file"
        ? { path: (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .Iw)(cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, target.module)), name: target.name }
        : []);
    const other = ["samples", "schema", "regex", "grammar"].find((key) => flags[key] !== undefined);
    if (other)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`--tests and --${other} both give the inputs. Leave one of them out.`);
    if (named.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb("--tests records calls to the project's own functions. Name one as FILE:FUNCTION.");
    const against = await (0,_changes_base_js__WEBPACK_IMPORTED_MODULE_11__/* .baseOf */ .b)(context, flags.against ?? "HEAD");
    const { calls, problem } = await (0,_execute_record_record_js__WEBPACK_IMPORTED_MODULE_3__/* .recordTests */ .R)({
        context,
        root: cwd,
        against,
        command: typeof flags.tests === "string" ? flags.tests : undefined,
        changedTests: (await (0,_session_changes_list_js__WEBPACK_IMPORTED_MODULE_8__/* .listChanges */ .W)(context, against, [])).changedTests,
        near: named.map(({ path }) => path),
        timeMs: TIME_FOR_TESTS_MS,
        allow: context.allow ?? [],
        monitor,
        newFolder: () => folders.make("tests"),
    });
    if (problem)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj(problem);
    const wanted = named.map(({ path, name }) => `${path}:${name}`);
    const own = calls.filter(({ target }) => wanted.includes(target) || target === flags.was);
    const histories = [...wanted, flags.was ?? []].flat().flatMap((target) => (0,_execute_inputs_classes_recorded_js__WEBPACK_IMPORTED_MODULE_2__/* .sequencesOf */ .SO)(target, calls));
    if (histories.length > 0)
        return histories;
    if (own.length > 0)
        return (0,_changes_routes_js__WEBPACK_IMPORTED_MODULE_12__/* .samplesOf */ .lc)(own);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj(`no test calls ${wanted.join(" or ")} itself, with arguments that can be recorded.\nTo reach it through its callers, run \`polyform diff --changed\`.`);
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


/***/ }),

/***/ 1534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ recordTests)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/paths.ts
var model_paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/execute/contain/system-layer.ts
var system_layer = __webpack_require__(1538);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/execute/process/time-limit.ts
var time_limit = __webpack_require__(7156);
// EXTERNAL MODULE: ./core/execute/revision/checkout.ts + 7 modules
var revision_checkout = __webpack_require__(1932);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./core/secrets/secrets.ts + 2 modules
var secrets_secrets = __webpack_require__(5947);
// EXTERNAL MODULE: ./core/execute/user-cache.ts
var user_cache = __webpack_require__(5802);
// EXTERNAL MODULE: ./core/domain/spread.ts
var spread = __webpack_require__(5710);
// EXTERNAL MODULE: ./core/json/parse.ts
var parse = __webpack_require__(68);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(6826);
;// CONCATENATED MODULE: ./core/execute/record/calls.ts
/** Recorded calls, as the recorders write them and as the cache keeps them: one JSON object a line. */




const MOST_FOR_ONE_PATH = 60;
const MOST_FOR_ONE_TARGET = 3000;
const printCalls = (calls) => calls.map((call) => `${(0,print/* printJson */.Q2)((0,value/* toJson */.aB)(call))}\n`).join("");
const parseCalls = (text) => text.split("\n").flatMap((line) => callOf(line) ?? []);
function callOf(line) {
    let read;
    try {
        read = (0,parse/* parseJson */.q)(line);
    }
    catch {
        // A process that is killed may leave half a line.
        return undefined;
    }
    if (!(read instanceof value/* JsonObject */.Y5))
        return undefined;
    const [target, input, reached] = ["target", "input", "reached"].map((key) => read.get(key));
    if (typeof target !== "string" || !(input instanceof value/* JsonObject */.Y5) || !(reached instanceof value/* JsonObject */.Y5))
        return undefined;
    const linesOf = (lines) => (0,value/* childrenOf */.LU)(lines).flatMap((each) => (each instanceof value/* JsonNumber */.WP ? Number(each.text) : []));
    const files = reached.members.map(([path, lines]) => [path, linesOf(lines)]);
    return { target, input, reached: Object.fromEntries(files) };
}
/**
 * Distinct calls, the smallest first, in an order that does not depend on which process made them. Each set
 * of functions that a target reached gets its first input before any gets a second.
 */
function varied(calls) {
    const sorted = calls
        .map((call) => ({ call, text: (0,print/* printJson */.Q2)(call.input), path: JSON.stringify(call.reached) }))
        .sort((a, b) => a.text.length - b.text.length || order(a.text, b.text) || order(a.path, b.path));
    const targets = new Map();
    for (const { call, text, path } of sorted) {
        const paths = targets.get(call.target) ?? new Map();
        targets.set(call.target, paths.set(path, (paths.get(path) ?? new Map()).set(text, call)));
    }
    return [...targets]
        .sort(([a], [b]) => order(a, b))
        .flatMap(([, paths]) => [...paths.values()]
        .flatMap((inputs) => thinned([...inputs.values()]).map((call, turn) => ({ call, turn })))
        .sort((a, b) => a.turn - b.turn)
        .slice(0, MOST_FOR_ONE_TARGET)
        .map(({ call }) => call));
}
const order = (a, b) => Number(a > b) - Number(a < b);
/** Half are the smallest, and half come at even steps from the rest, since the smallest are much alike. */
function thinned(calls) {
    const half = MOST_FOR_ONE_PATH / 2;
    return [...calls.slice(0, half), ...(0,spread/* spread */.i)(calls.slice(half), half)];
}

;// CONCATENATED MODULE: ./core/execute/record/cache.ts
/** Recordings of committed revisions, kept outside the project. Losing one only costs a run of the tests. */






const MOST_KEPT = 100;
class RecordingCache {
    context;
    folder;
    constructor(context) {
        this.context = context;
        this.folder = (0,external_node_path_.join)((0,user_cache/* cacheFolder */.n)(context.env), "recordings");
    }
    /** `key` is all that the recording depends on. A call that needs a secret which is not set here is left out. */
    read(key) {
        const secrets = (0,secrets_secrets/* secretsOf */.Fj)(this.context);
        try {
            return parseCalls((0,external_node_fs_.readFileSync)(this.pathOf(key), "utf8"))
                .filter(({ input }) => secrets.missingFrom(input).length === 0)
                .map((call) => ({ ...call, input: secrets.restore(call.input) }));
        }
        catch {
            return undefined;
        }
    }
    write(key, calls) {
        const secrets = (0,secrets_secrets/* secretsOf */.Fj)(this.context);
        const sealed = calls.map((call) => ({ ...call, input: secrets.seal(call.input) }));
        (0,user_cache/* addToCache */.l)(this.folder, new Map([[(0,external_node_path_.basename)(this.pathOf(key)), printCalls(sealed)]]), MOST_KEPT);
    }
    pathOf(key) {
        return (0,external_node_path_.join)(this.folder, `${(0,external_node_crypto_.createHash)("sha256").update(JSON.stringify(key)).digest("hex")}.jsonl`);
    }
}
/** Changes whenever a file below the folder does. */
function digestOf(folder) {
    const hash = (0,external_node_crypto_.createHash)("sha256");
    for (const name of (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: "utf8" }).sort()) {
        const path = (0,external_node_path_.join)(folder, name);
        if (!name.includes("__pycache__") && (0,external_node_fs_.statSync)(path).isFile())
            hash.update((0,external_node_fs_.readFileSync)(path));
    }
    return hash.digest("hex");
}

// EXTERNAL MODULE: ./core/model/file-roles.ts
var file_roles = __webpack_require__(6202);
;// CONCATENATED MODULE: ./core/execute/record/copy.ts
/** A throwaway copy of a project for its tests to run in. */




class Copy {
    folder;
    checkout;
    constructor(
    /** It holds the copy, and all else that the tests may change. */
    folder, checkout) {
        this.folder = folder;
        this.checkout = checkout;
    }
    /** The absolute paths of those that fit. Never a link, since writing to one could change the working tree. */
    files(fits) {
        const top = this.checkout.trees.revision;
        return this.checkout.files.filter((path) => fits((0,model_paths/* pathFrom */.Iw)(top, path)) && isPlainFile(top, path));
    }
    /** By paths from the project's folder. */
    tests(fits) {
        const paths = this.files((path) => (0,file_roles/* isTest */.Nu)(path) && fits(path));
        return new Map(paths.map((path) => [(0,model_paths/* pathFrom */.Iw)(this.checkout.root, path), (0,external_node_fs_.readFileSync)(path, "latin1")]));
    }
    /** Empties some of `tests`, and gives the rest their text again. */
    empty(tests, emptied) {
        const { root, trees } = this.checkout;
        for (const [path, text] of tests) {
            // An earlier run of the tests may have put anything in its place.
            if (isPlainFile(trees.revision, (0,external_node_path_.join)(root, path)))
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), emptied.includes(path) ? "" : text, "latin1");
        }
    }
}
function isPlainFile(top, path) {
    return (0,model_paths/* isWithin */.UO)(top, (0,model_paths/* realPath */.Ye)(path)) && (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false })?.isFile() === true;
}

// EXTERNAL MODULE: ./core/model/platform.ts
var platform = __webpack_require__(2595);
// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(3322);
// EXTERNAL MODULE: ./core/execute/contain/allowed.ts
var contain_allowed = __webpack_require__(955);
// EXTERNAL MODULE: ./core/execute/process/run-command.ts
var run_command = __webpack_require__(787);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./core/hosts/hosts.ts + 8 modules
var hosts = __webpack_require__(415);
// EXTERNAL MODULE: ./core/execute/sides/program/command.ts
var command = __webpack_require__(9413);
;// CONCATENATED MODULE: ./core/execute/record/suites.ts
/** Which commands run the tests of the changed files. */







const isWrittenFor = (host, path) => host.extensions.includes((0,external_node_path_.extname)(path).slice(1));
const hostsOf = (paths) => Object.values(hosts/* HOSTS */.kZ).filter((host) => paths.some((path) => isWrittenFor(host, path)));
/** For each changed file, the suite of the nearest project around it that has one. */
function findSuites({ top, root, files, env }, near) {
    const tests = files.filter((path) => (0,file_roles/* isTest */.Nu)((0,model_paths/* pathFrom */.Iw)(top, path)));
    const suites = new Map();
    for (const host of hostsOf(near)) {
        const suiteIn = (folder) => {
            const key = `${host.prefix}:${folder}`;
            if (suites.has(key))
                return suites.get(key);
            const own = tests.filter((path) => isWrittenFor(host, path) && (0,model_paths/* isWithin */.UO)(folder, path));
            const paths = own.map((path) => (0,model_paths/* pathFrom */.Iw)(folder, path));
            const command = (0,external_node_fs_.existsSync)(folder) ? host.recorder.testCommand(folder, paths, env) : undefined;
            return suites.set(key, command === undefined ? undefined : { folder, command, hosts: [host] }).get(key);
        };
        for (const path of near.filter((each) => isWrittenFor(host, each)))
            (0,model_paths/* foldersUp */.TS)((0,external_node_path_.dirname)((0,external_node_path_.resolve)(root, path))).some((folder) => (0,model_paths/* isWithin */.UO)(top, folder) && suiteIn(folder));
    }
    return [...suites.values()].filter((suite) => suite !== undefined);
}
/** The user's own command. Plain words need no shell, and so mean the same on every system. */
function givenSuite({ root }, near, line) {
    const needsShell = /[|&;<>*$`%]|^\s*\w+=/.test(line);
    return { folder: root, command: needsShell ? line : (0,command/* splitCommand */.GW)(line), hosts: hostsOf(near) };
}
const spell = ({ command }) => (typeof command === "string" ? command : (0,shlex/* join */.fj)(command));

;// CONCATENATED MODULE: ./core/execute/record/run.ts
/** One contained run of a suite in a copy, and the calls that it leaves. */










/** A shell exits with this or more when a signal ended its program. */
const KILLED = 128;
const WATCH_MS = 250;
const hostFolder = (host) => (0,external_node_path_.dirname)((0,adapters/* adapterPath */.d)(host.entry));
/** Puts the suite's recorders in place. */
async function prepareRun(copy, suite, confinement) {
    const [output, temporary] = [(0,external_node_path_.join)(copy.folder, "calls"), (0,external_node_path_.join)(copy.folder, "tmp")];
    for (const folder of [output, temporary])
        (0,external_node_fs_.mkdirSync)(folder);
    const launch = await launchOf(copy, suite, confinement, output, temporary);
    return async (signal, onCall) => {
        if (signal.aborted)
            return { calls: [], isComplete: false, wasLate: true, how: "was not started", output: "" };
        const hasCalls = (name) => name.endsWith(".jsonl") && Boolean((0,external_node_fs_.statSync)((0,external_node_path_.join)(output, name), { throwIfNoEntry: false })?.size);
        const watch = setInterval(() => {
            if (!(0,external_node_fs_.existsSync)(output) || !(0,external_node_fs_.readdirSync)(output).some(hasCalls))
                return;
            clearInterval(watch);
            onCall();
        }, WATCH_MS);
        const ending = await (0,run_command/* runCommand */.d)(launch, signal, () => undefined).finally(() => clearInterval(watch));
        const calls = (0,external_node_fs_.readdirSync)(output).flatMap((name) => {
            if (!name.endsWith(".jsonl"))
                return [];
            const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(output, name), "utf8");
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(output, name));
            return parseCalls(withLastingPaths(text, copy.checkout.root, temporary));
        });
        const wasLate = signal.aborted;
        return { ...ending, calls, wasLate, isComplete: (ending.code ?? KILLED) < KILLED && !wasLate };
    };
}
async function launchOf(copy, suite, { layer, allow, root: project }, output, temporary) {
    const { root, trees } = copy.checkout;
    const allowed = (0,contain_allowed/* allowedBy */.Q)(allow, project);
    const network = allowed.all || allowed.network;
    // Whatever is allowed, the tests change the copy and not the working tree.
    const writes = allowed.writes.filter((path) => !(0,model_paths/* isWithin */.UO)(trees.working, path) && !(0,model_paths/* isWithin */.UO)(path, trees.working));
    const cwd = trees.counterpart(suite.folder);
    (0,external_node_fs_.mkdirSync)(cwd, { recursive: true });
    const tools = (0,model_paths/* foldersUp */.TS)(cwd)
        .filter((folder) => (0,model_paths/* isWithin */.UO)(trees.revision, folder))
        .map((folder) => (0,external_node_path_.join)(folder, "node_modules", ".bin"));
    const { Path, ...inherited } = copy.checkout.env;
    const env = {
        ...inherited,
        PATH: [...tools, inherited.PATH ?? Path].filter(Boolean).join(external_node_path_.delimiter),
        PWD: cwd,
        // Runners neither ask nor watch under it.
        CI: "true",
        // The temporary folder may lie in a repository, which a test's git must not take for its own.
        GIT_CEILING_DIRECTORIES: (0,external_node_path_.dirname)(copy.folder),
        ...{ TMPDIR: temporary, TEMP: temporary, TMP: temporary },
    };
    const added = {};
    for (const host of suite.hosts) {
        const files = copy.files((path) => isWrittenFor(host, path) && (0,file_roles/* isProductCode */.te)(path));
        Object.assign(added, host.environment(env, cwd));
        const variables = await host.recorder.install({
            root,
            files: files.map((path) => (0,model_paths/* pathFrom */.Iw)(root, path)),
            output,
            scratch: (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(copy.folder, "recorder-")),
            project: suite.folder,
            host: hostFolder(host),
            env: { ...env, ...added },
            guard: layer ? undefined : { workingTree: trees.working, copy: copy.folder, allowsNetwork: network },
        });
        Object.assign(added, variables);
    }
    const policy = { scratch: copy.folder, all: false, programs: true, network, writes };
    const words = wordsOf(suite, copy, added);
    const command = layer ? [...layer.prefix(policy), ...words] : words;
    return { command, cwd, env: { ...env, ...added } };
}
/** `added` are the recorders' variables. A line that sets a search path among them adds to it instead. */
function wordsOf({ command }, { folder, checkout }, added) {
    if (typeof command !== "string")
        return checkout.commandFor(command);
    const kept = (setting, name) => name in added ? setting + (platform/* IS_WINDOWS */.H ? `%${name}%;` : `"$${name}":`) : setting;
    const words = checkout.commandFor(["/bin/sh", "-c", command.replace(/\b(\w+PATH)=/g, kept)]);
    if (!platform/* IS_WINDOWS */.H)
        return words;
    // cmd.exe does not read the quotes of its command line as Node writes them.
    const script = (0,external_node_path_.join)(folder, "tests.cmd");
    (0,external_node_fs_.writeFileSync)(script, `@${words[2]}\r\n`);
    return [script];
}
/**
 * The copy will be gone when a call is made again. A file of the project gets its path from the project's
 * folder, where calls run, and a temporary file keeps only its name.
 */
function withLastingPaths(text, root, temporary) {
    const inJson = (path) => JSON.stringify(path).slice(1, -1);
    const slash = inJson(external_node_path_.sep);
    const [first = "", ...rest] = text.split(inJson(temporary) + slash);
    const names = rest.map((part) => part.replace(/^(?:[\w.@[\]-]+(?:\/|\\\\))+/, ""));
    return [first, ...names]
        .join("")
        .replaceAll(inJson(root) + slash, "")
        .replaceAll(inJson(root), ".");
}

;// CONCATENATED MODULE: ./core/execute/record/selection.ts
/**
 * Runs some of a suite's files with no knowledge of its runner: the others are emptied in the copy. The command
 * may name them, so they are not removed.
 */

const DECLARES_TESTS = /^\s*((async )?def test|(await )?(\w+\.)?(test|it|describe|suite)\b[\w.]*[(`])/m;
const IMPORT = /^.*\b(import|require|from)\b.*$/gm;
const RELATIVE_PATH = /(?<=["'])\.\.?\/[^"'\n]*/g;
const SETS_UP = /^(conftest|__init__|setup\w*)$/i;
/** What other code calls this file: `lines` for wrap/lines.py, and `wrap` for wrap/index.js. */
function stemOf(path) {
    const stem = (0,external_node_path_.basename)(path).replace(/\..*/, "");
    return /^(index|__init__)$/.test(stem) && (0,external_node_path_.dirname)(path) !== "." ? (0,external_node_path_.basename)((0,external_node_path_.dirname)(path)) : stem;
}
const importedWords = (text) => new Set(text.match(IMPORT)?.flatMap((line) => line.match(/[\w-]+/g) ?? []));
/** A file that is imported by its path is known exactly, and one that is imported by its name only by that. */
function importsOf(path, text) {
    const bare = (file) => file.replace(/\.([cm]?[jt]sx?|py)$/, "");
    const paths = (text.match(RELATIVE_PATH) ?? []).map((way) => bare(external_node_path_.posix.join(external_node_path_.posix.dirname(path), way)));
    const words = importedWords(text.replace(RELATIVE_PATH, ""));
    return (other) => paths.includes(bare(other)) || words.has((0,external_node_path_.basename)(bare(other)));
}
/** The files that hold tests, unlike the helpers and fixtures beside them. */
function casesAmong(tests) {
    return [...tests].flatMap(([path, text]) => DECLARES_TESTS.test(text) && !SETS_UP.test((0,external_node_path_.basename)(path).replace(/\..*/, "")) ? path : []);
}
/** Those that are named after a changed file, or else those that import one. */
function nearest(tests, changed) {
    const cases = casesAmong(tests);
    const bare = (stem) => stem.replace(/^_*(test[_-]?)?_*|[_-](test|spec)$/g, "").toLowerCase();
    const near = changed.map(stemOf).flatMap((stem) => {
        const named = cases.filter((path) => bare(stemOf(path)) === bare(stem));
        return named.length > 0 ? named : cases.filter((path) => importedWords(tests.get(path) ?? "").has(stem));
    });
    return [...new Set(near)].sort();
}
/** The files to empty so that only `wanted` run. One that a remaining file imports stays, as for a base class. */
function othersThan(tests, wanted) {
    const others = new Set(casesAmong(tests).filter((path) => !wanted.includes(path)));
    const remaining = [...tests.keys()].filter((path) => !others.has(path));
    for (const path of remaining) {
        const imported = [...others].filter(importsOf(path, tests.get(path) ?? ""));
        for (const other of imported)
            others.delete(other);
        remaining.push(...imported);
    }
    return [...others];
}

;// CONCATENATED MODULE: ./core/execute/record/record.ts
/**
 * Examples of how to call a project, from its own tests. Each suite runs in a throwaway copy of the old
 * revision, those files first that are nearest the change. The changed test files also run in a copy of
 * the working tree. Whether the tests pass does not matter, and a run that is cut short keeps its calls.
 */














const NAME_THE_TESTS = "Give the command that runs them, as in --tests 'pytest tests/unit'.";
const LINES_QUOTED = 12;
async function recordTests(request) {
    const { monitor, near, timeMs } = request;
    const deadline = performance.now() + timeMs;
    const project = await projectOf(request);
    const suites = request.command?.trim()
        ? [givenSuite(project, near, request.command)]
        : findSuites(project, near);
    if (suites.length === 0)
        return { calls: [], problem: `no tests were found. ${NAME_THE_TESTS}` };
    const command = suites.map(spell).join("; ");
    const recorder = new SuiteRecorder({ ...request, root: project.root });
    const activity = { activity: "recording", subject: "the project's tests", deadline };
    const [before, after] = await monitor.during(activity, async () => {
        const inTurn = async (record) => {
            let calls = [];
            for (const [at, suite] of suites.entries()) {
                const shareMs = Math.floor((deadline - performance.now()) / (suites.length - at));
                if (shareMs <= 0 || monitor.signal.aborted)
                    break;
                calls = calls.concat(await (0,time_limit/* withTimeLimit */.B)(monitor.signal, shareMs, (signal) => record(suite, signal)));
            }
            return varied(calls);
        };
        const both = [inTurn(recorder.before), inTurn(recorder.after)];
        // The caller removes the folders, so neither may still be running when the other fails.
        await Promise.allSettled(both);
        return Promise.all(both);
    });
    if (monitor.signal.aborted)
        throw new errors/* Stopped */.C9();
    const calls = [
        ...before.map((call) => ({ ...call, revision: "before" })),
        ...after.map((call) => ({ ...call, revision: "after" })),
    ];
    return calls.length > 0 ? { calls, command } : { calls, command, problem: whyNone(command, recorder.last) };
}
async function projectOf({ context, root }) {
    const top = (0,model_paths/* realPath */.Ye)((await (0,git/* git */.$Y)(context, root, ["rev-parse", "--show-toplevel"])).output);
    const files = (await (0,git/* unignoredFiles */.JJ)(context, top)).map((name) => (0,external_node_path_.join)(top, name));
    return { top, root: (0,model_paths/* realPath */.Ye)(root), files, env: context.env };
}
function whyNone(command, run) {
    if (!run || run.wasLate)
        return `the tests made no call in the time that they had. Give more with --time, or name quicker ones with --tests.`;
    const quoted = run.output.trimEnd().split("\n").slice(-LINES_QUOTED).join("\n").replace(/^/gm, "    ");
    return (`the tests made no call that could be recorded: \`${command}\` ${run.how}.\n${quoted}\n` +
        `Install what they need, or add --allow network if they use it. ${NAME_THE_TESTS}`);
}
class SuiteRecorder {
    request;
    /** The old revision's latest run, or else the working tree's. */
    last;
    cache;
    confinement;
    constructor(request) {
        this.request = request;
        this.cache = new RecordingCache(request.context);
    }
    before = async (suite, signal) => {
        const { near, isEnough } = this.request;
        const key = this.keyOf(suite);
        const whole = this.cache.read(key);
        if (whole)
            return whole;
        const { tests, run } = await this.open(suite, false);
        const runKept = async (files, as, earlier) => {
            this.last = await run(files, signal);
            const calls = varied([...earlier, ...this.last.calls]);
            if (this.last.isComplete && calls.length > 0)
                this.cache.write(as, calls);
            return calls;
        };
        const [cases, first] = [casesAmong(tests), nearest(tests, near)];
        const rest = cases.filter((path) => !first.includes(path));
        if (first.length === 0 || rest.length === 0)
            return runKept(cases, key, []);
        const early = this.cache.read([key, first]) ?? (await runKept(first, [key, first], []));
        return signal.aborted || isEnough?.(early) ? early : runKept(rest, key, early);
    };
    after = async (suite, signal) => {
        const { root, changedTests } = this.request;
        const changed = changedTests.filter((path) => (0,model_paths/* isWithin */.UO)(suite.folder, (0,external_node_path_.resolve)(root, path)) && suite.hosts.some((host) => isWrittenFor(host, path)));
        if (changed.length === 0)
            return [];
        const { tests, run } = await this.open(suite, true);
        const cases = casesAmong(tests).filter((path) => changed.includes(path));
        // A table of cases may lie in a file of its own, and then its users have changed.
        const wanted = [
            ...cases,
            ...nearest(tests, changed.filter((path) => !cases.includes(path))),
        ];
        if (wanted.length === 0)
            return [];
        const done = await run(wanted, signal);
        this.last ??= done;
        return done.calls;
    };
    /** All that a recording of the old revision depends on. */
    keyOf(suite) {
        const { context, root, against, allow } = this.request;
        const hosts = suite.hosts.map((host) => {
            const packages = host.recorder.packages(suite.folder, context.env);
            return [digestOf(hostFolder(host)), packages && (0,external_node_fs_.statSync)(packages, { throwIfNoEntry: false })?.mtimeMs];
        });
        return [against.commit, root, suite.folder, suite.command, allow, hosts];
    }
    async open(suite, isWorkingTree) {
        const { context, root, against, newFolder, timeMs, callingMs = timeMs } = this.request;
        this.confinement ??= this.confine(suite);
        const folder = newFolder();
        const [checkout, confinement] = await Promise.all([
            isWorkingTree
                ? (0,revision_checkout/* copyWorkingTree */.p)(context, root, folder)
                : (0,revision_checkout/* checkOutRevision */.S)(context, root, against, folder),
            this.confinement,
        ]);
        await checkout.lend();
        const copy = new Copy(folder, checkout);
        const runAll = await prepareRun(copy, suite, confinement);
        const enough = new AbortController();
        const onCall = () => void setTimeout(() => enough.abort(), callingMs).unref();
        const tests = copy.tests((path) => suite.hosts.some((host) => isWrittenFor(host, path)));
        const run = (files, signal) => {
            copy.empty(tests, othersThan(tests, files));
            return runAll(AbortSignal.any([signal, enough.signal]), onCall);
        };
        return { tests, run };
    }
    async confine({ command }) {
        const { context, root, allow, monitor, newFolder } = this.request;
        // A project's environment may hold the only Python there is.
        const pythons = typeof command !== "string" && (0,external_node_path_.basename)(command[0]).startsWith("python") ? [command[0]] : [];
        const probing = { env: context.env, signal: monitor.signal, folder: newFolder(), pythons };
        return { layer: await (0,system_layer/* findSystemLayer */._)(probing), allow, root };
    }
}


/***/ })

};

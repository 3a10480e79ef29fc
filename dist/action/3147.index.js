export const id = 3147;
export const ids = [3147];
export const modules = {

/***/ 6245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ distanceTo),
/* harmony export */   s: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31680);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24049);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47808);
/** Which lines of the working tree differ from a revision, whether they are committed, staged or untracked. */






// Each of these overrides a setting of the user's that would change the patch.
const DIFF = [
    ...["-c", "core.quotePath=false", "diff", "--unified=0", "--inter-hunk-context=0", "--find-renames"],
    ...["--no-color", "--no-ext-diff", "--no-textconv", "--no-prefix", "--text", "--ignore-cr-at-eol"],
];
/** Only files with one of these extensions, such as ".py", are looked at. */
async function changesSince(context, root, against, extensions) {
    const patterns = [...new Set(extensions)].filter((each) => /^\.\w+$/.test(each)).map((each) => `*${each}`);
    if (patterns.length === 0)
        return { working: new Map(), revision: new Map() };
    const run = async (cwd, args, env) => {
        const { ok, output, complaint } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(context, cwd, args, env);
        if (ok)
            return output;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`git could not compare the working tree with ${against.name}: ${complaint}`);
    };
    const places = ["rev-parse", "--show-toplevel", "--git-path", "index", "--git-path", "objects"];
    const home = (0,_revision_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(root);
    const [top = "", index = "", objects = ""] = (await run(home, places))
        .split("\n")
        .map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(home, path));
    const folders = new _temporary_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .TemporaryFolders */ .v();
    try {
        const scratch = folders.make("changes");
        // Git compares only what its index lists, so untracked files are entered in a copy of that.
        const env = {
            GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "index"),
            GIT_OBJECT_DIRECTORY: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "objects"),
            GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(objects),
        };
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(env.GIT_OBJECT_DIRECTORY);
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(index))
            copyWithTime(index, env.GIT_INDEX_FILE);
        const trees = new _revision_trees_js__WEBPACK_IMPORTED_MODULE_4__/* .Trees */ .YU(top, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "none"), top);
        const untracked = (await run(top, ["ls-files", "--others", "--exclude-standard", "-z", "--", ...patterns]))
            .split("\0")
            .filter((path) => path !== "" && !path.endsWith("/") && !trees.isInstalled((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, path)));
        if (untracked.length > 0) {
            const list = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, "untracked");
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(list, untracked.join("\0"));
            const add = ["add", "--intent-to-add", "--pathspec-file-nul", `--pathspec-from-file=${list}`];
            // A sparse checkout would refuse a file outside its folders.
            await run(top, ["-c", "core.splitIndex=false", "-c", "core.sparseCheckout=false", "--literal-pathspecs", ...add], env);
        }
        // This variable would override --unified.
        const patch = await run(top, [...DIFF, against.commit, "--", ...patterns], { ...env, GIT_DIFF_OPTS: "" });
        return readPatch(patch, (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(home, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(top, path)).replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, "/"));
    }
    catch (error) {
        throw folders.fault(error) ?? error;
    }
    finally {
        folders.remove();
    }
}
/** Git goes by the index's own time to tell which files may have changed in the moment that it was written. */
function copyWithTime(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    const { atime, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, atime, Math.floor(mtimeMs / 1000));
}
function readPatch(patch, pathOf) {
    const changes = { working: new Map(), revision: new Map() };
    for (const section of patch.split("\ndiff --git ")) {
        const [, before, after] = /\n--- ([^\n]+)\n\+\+\+ ([^\n]+)\n@@/.exec(section) ?? [];
        const hunks = [...section.matchAll(/\n@@ -(\S+) \+(\S+) @@/g)];
        const note = (side, name, group) => {
            if (name === undefined || name === "/dev/null")
                return;
            side.set(pathOf(unquoted(name)), hunks.map((hunk) => spanOf(hunk[group])));
        };
        note(changes.revision, before, 1);
        note(changes.working, after, 2);
    }
    return changes;
}
function spanOf(range) {
    const [from = 0, count = 1] = range.split(",").map(Number);
    return { from, count };
}
const ESCAPES = {
    a: "\x07",
    b: "\b",
    f: "\f",
    n: "\n",
    r: "\r",
    t: "\t",
    v: "\v",
};
/** Git puts a tab after a name that has a space, and writes one with a quote or a control character as C does. */
function unquoted(written) {
    const name = written.replace(/\t$/, "");
    if (!name.startsWith('"'))
        return name;
    return name
        .slice(1, -1)
        .replace(/\\([0-7]{3}|.)/g, (_, code) => code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code));
}
/** 0 only within a span, and 1 beside one or beside a gap. */
function distanceTo(spans, line) {
    return spans.reduce((least, { from, count }) => {
        const [first, last] = count === 0 ? [from + 1, from] : [from, from + count - 1];
        return Math.min(least, Math.max(0, first - line, line - last));
    }, Number.POSITIVE_INFINITY);
}


/***/ }),

/***/ 38405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ changesIfKnown)
/* harmony export */ });
/* harmony import */ var _execute_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6245);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49479);


/** Changed lines decide no verdict, so if git cannot list them, that is a warning. */
async function changesIfKnown({ context, settings, monitor }, against, extensions) {
    if (!against || context.signal.aborted)
        return undefined;
    try {
        return await (0,_execute_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .changesSince */ .s)(context, settings.root, against, extensions);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb))
            throw error;
        monitor.warn(`the changed lines are not known: ${error.message}`);
        return undefined;
    }
}


/***/ }),

/***/ 31552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ sourceReader)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48894);
/* harmony import */ var _secrets_ignored_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69252);




const LARGEST_BYTES = 2 ** 20;
/** Reads these source files, to be shown. One that git ignores has no text. */
function sourceReader(root, paths) {
    const ignored = (0,_secrets_ignored_js__WEBPACK_IMPORTED_MODULE_3__/* .ignoredAmong */ .r)(root, paths);
    return (path) => (ignored.has(path) ? undefined : sourceText((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)));
}
/** A file's line numbers stand without it, so one that cannot be read is no error. */
function sourceText(path) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        return stats.isFile() && stats.size <= LARGEST_BYTES ? (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path).text : undefined;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 33147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  suspectsOf: () => (/* binding */ suspectsOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./core/execute/changes.ts
var execute_changes = __webpack_require__(6245);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execution = __webpack_require__(85826);
// EXTERNAL MODULE: ./core/model/coverage.ts
var coverage = __webpack_require__(41114);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(49479);
// EXTERNAL MODULE: ./core/report/coverage/wording.ts
var wording = __webpack_require__(55262);
// EXTERNAL MODULE: ./core/session/changed-lines.ts
var changed_lines = __webpack_require__(38405);
// EXTERNAL MODULE: ./core/session/source-text.ts
var source_text = __webpack_require__(31552);
// EXTERNAL MODULE: ./core/explore/explorer.ts + 6 modules
var explore_explorer = __webpack_require__(32432);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(28980);
// EXTERNAL MODULE: ./core/shrink/shrink.ts + 27 modules
var shrink = __webpack_require__(8606);
// EXTERNAL MODULE: ./core/triage/trials.ts
var trials = __webpack_require__(18972);
;// CONCATENATED MODULE: ./core/session/suspects/neighbours.ts
/**
 * Inputs near a finding's, sorted by whether they pass or fail in its way. Those that pass clear the
 * lines that they run, and those that fail clear the lines that they do without.
 */




/** How many neighbours of each kind to try. */
const MOST = { simpler: 80, generated: 40, rounds: 2, inRound: 50 };
/** The smaller counts for an executor that starts a process for each input. */
const FEW = { simpler: 20, generated: 10, rounds: 1, inRound: 15 };
// A far larger input runs most lines, so it tells little, and it may be slow.
const ROOM_TO_GROW = 200;
/** Undefined if the input no longer fails. */
async function neighboursOf({ executor, oracle, monitor, seed, timeMs }, input, { original_input: original, similar_inputs: similar = [] }) {
    const own = oracle.judge(await executor.execute({ input }));
    if (!own || own.verdict === "agrees")
        return undefined;
    const passing = [];
    const failing = [{ input, outcomes: own.outcomes }];
    const seen = new Set([(0,print/* printJson */.Q2)(input)]);
    const deadline = performance.now() + timeMs;
    const most = executor.pacing.batchesInputs ? MOST : FEW;
    const isOver = () => monitor.signal.aborted || performance.now() > deadline;
    const attempt = async (testCase) => {
        if (isOver() || ("input" in testCase && oracle.rulesOut(testCase.input)))
            return "invalid";
        const judgement = oracle.judge(await executor.execute(testCase, { untrusted: "reject" }).catch(trials/* asInvalid */.c5));
        if (judgement?.input === undefined || judgement.loss)
            return "invalid";
        const text = (0,print/* printJson */.Q2)(judgement.input);
        if (!seen.has(text)) {
            if (judgement.verdict === "agrees")
                passing.push(judgement.input);
            else if (judgement.key === own.key)
                failing.push({ input: judgement.input, outcomes: judgement.outcomes });
        }
        seen.add(text);
        return "refused";
    };
    const { domain } = executor;
    let simpler = 0;
    const shouldStop = () => isOver() || simpler >= most.simpler;
    await (0,shrink/* shrink */.Q)(input, (candidate) => attempt({ input: candidate }).finally(() => simpler++), {
        shouldStop,
        domain,
    });
    for (const other of [...(original === undefined ? [] : [original]), ...similar])
        await attempt({ input: other });
    for (let caseNumber = 0; caseNumber < most.generated; caseNumber++)
        await attempt({ seed, caseNumber });
    // Each round starts from the failing inputs so far, so that they drift apart.
    const longest = (0,print/* printJson */.Q2)(original ?? input).length + ROOM_TO_GROW;
    for (let round = 0; round < most.rounds && !isOver(); round++) {
        const explorer = new explore_explorer/* Explorer */.A_(`${round}`, failing, { feedback: false, domain });
        for (const candidate of explorer.propose(most.inRound))
            if (candidate.text.length <= longest && !seen.has(candidate.text))
                await attempt(candidate);
    }
    return { passing, failing: failing.map((each) => each.input) };
}

;// CONCATENATED MODULE: ./core/session/suspects/spectrum.ts
/** Operators and literals, each of which can be wrong. */
const CHOICES = /[<>=!]=|&&|\|\||[<>+\-*/%!]|\b(and|or|not|[Tt]rue|[Ff]alse|\d+)\b|'[^']*'|"[^"]*"/g;
const MOST_CHOICES = 3;
const COMMENT = /(^|\s)(#|\/\/)(\s.*|$)/;
const PAIRED_IN_A_COPY = 0.7;
function rankLines({ passing, failing, isChanged, linesOf }) {
    const own = failing[0] ?? new Map();
    const differs = isChanged ?? differencesOfCopy(own, linesOf);
    const [good, bad] = [distinct(passing), distinct(failing)];
    const scored = [...own].flatMap(([path, lines]) => {
        const source = linesOf(path);
        const [passed, failed] = [runsOf(good, path), runsOf(bad, path)];
        const counts = runsOf(passing, path);
        return [...new Set(lines)].map((line) => ({
            suspect: { path, line, passing: counts.get(line) ?? 0, of: passing.length },
            score: scoreOf(failed.get(line) ?? 0, passed.get(line) ?? 0),
            differs: Number(differs(path, line)),
            choices: Math.min(MOST_CHOICES, source[line - 1]?.replace(COMMENT, "").match(CHOICES)?.length ?? 0),
        }));
    });
    const ofEveryInput = scoreOf(bad.length, good.length);
    return scored
        .filter((each) => each.differs || each.score > ofEveryInput)
        .sort((a, b) => b.differs - a.differs ||
        b.score - a.score ||
        b.choices - a.choices ||
        a.suspect.line - b.suspect.line)
        .map(({ suspect }) => suspect);
}
/** Ochiai's measure, without the factor that is the same for every line. */
function scoreOf(failures, passes) {
    return failures / Math.sqrt(failures + passes);
}
/** Many inputs that take one path are no more evidence than one. */
function distinct(traces) {
    const keyOf = (trace) => JSON.stringify([...trace].flatMap(([path, lines]) => (lines.length > 0 ? `${path} ${lines.toSorted()}` : [])).sort());
    return [...new Map(traces.map((trace) => [keyOf(trace), trace])).values()];
}
function runsOf(traces, path) {
    const runs = new Map();
    for (const trace of traces)
        for (const line of new Set(trace.get(path)))
            runs.set(line, (runs.get(line) ?? 0) + 1);
    return runs;
}
/** Where one implementation is an edited copy of the other, their lines come in pairs, except for the edits. */
function differencesOfCopy(own, linesOf) {
    const unpaired = new Set();
    for (const path of own.keys())
        for (const text of linesOf(path))
            if (!unpaired.delete(text.trim()))
                unpaired.add(text.trim());
    const textAt = (path, line) => linesOf(path)[line - 1]?.trim() ?? "";
    const ran = new Set([...own].flatMap(([path, lines]) => lines.map((line) => textAt(path, line))));
    const isCopy = [...ran].filter((text) => !unpaired.has(text)).length >= PAIRED_IN_A_COPY * ran.size;
    return (path, line) => isCopy && unpaired.has(textAt(path, line));
}

;// CONCATENATED MODULE: ./core/session/suspects/suspects.ts
/**
 * Points at the bug. A minimized input has passing neighbours, since nothing simpler fails. The lines
 * that each of them runs are compared with those of the failing input. It comes after triage and only
 * adds to the report, so a finding and its file are the same with and without coverage.
 */










const SHOWN = 3;
/** Undefined where no line stands out, or the input's lines cannot be had, as when it ends its process. */
async function suspectsOf(session, open, finding) {
    const { minimized_input: input, kind, outcomes, death } = finding;
    const isLost = death !== undefined || outcomes.some(({ result }) => "fatal" in result);
    if (input === undefined || kind === "flaky" || isLost)
        return undefined;
    try {
        const parts = await open();
        if (!parts.executor.tracer())
            return undefined;
        const activity = { activity: "shrinking", subject: finding.function };
        const suspects = await parts.monitor.during(activity, () => locate(session, parts, input, finding));
        return suspects.length > 0 ? suspects : undefined;
    }
    catch (error) {
        // The finding stands without it, and a neighbour is no case of the run.
        if (error instanceof errors/* PolyformError */.r3 || error instanceof errors/* Stopped */.C9)
            return undefined;
        throw error;
    }
}
async function locate(session, parts, input, finding) {
    const { passing = [], failing = [] } = (await neighboursOf(parts, input, finding)) ?? {};
    if (passing.length === 0)
        return [];
    // Those that pass go first, and take with them the lines that run once in a process.
    const inputs = [...passing, ...failing].map(execution/* encode */.lF);
    const traces = (await parts.executor.tracer()?.(inputs, parts.monitor.signal)) ?? [];
    const own = traces[passing.length];
    if (!own)
        return [];
    const { root } = session.settings;
    const extensions = [...own.keys()].map((path) => (0,external_node_path_.extname)(path));
    const changes = (await (0,changed_lines/* changesIfKnown */.g)(session, parts.oracle.against, extensions))?.working;
    const textOf = (0,source_text/* sourceReader */.T)(root, own.keys());
    const sources = new Map([...own.keys()].map((path) => [path, (0,coverage/* sourceLines */.Jj)(textOf(path) ?? "")]));
    const linesOf = (path) => sources.get(path) ?? [];
    const ranked = rankLines({
        passing: traces.slice(0, passing.length),
        failing: traces.slice(passing.length),
        isChanged: changes && ((path, line) => (0,execute_changes/* distanceTo */.l)(changes.get(path) ?? [], line) === 0),
        linesOf,
    });
    return ranked
        .slice(0, SHOWN)
        .map((each) => ({ ...each, text: (0,wording/* excerpt */.Kb)(linesOf(each.path)[each.line - 1]) }));
}


/***/ })

};

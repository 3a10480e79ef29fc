export const id = 3997;
export const ids = [3997];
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

/***/ 75439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ mergeCoverage),
/* harmony export */   e: () => (/* binding */ summarize)
/* harmony export */ });
/* harmony import */ var _model_coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41114);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98615);
/** From sets of lines to the report's `coverage`, for one run and for a merge alike. */


const byPath = (a, b) => (a.path < b.path ? -1 : 1);
function summarize({ files, textOf, changes, unavailable, shortfall }) {
    const listed = [...files]
        .filter(([, { lines }]) => lines.size > 0)
        .map(([path, file]) => {
        const lines = [...file.lines].sort((a, b) => a - b);
        return {
            path,
            reached: lines.filter((line) => file.reached.has(line)),
            unreached: lines.filter((line) => !file.reached.has(line)),
            changed: lines.filter((line) => changes?.has(path, line)),
        };
    })
        .sort(byPath);
    const unreached = listed.flatMap(({ path, changed }) => changed.filter((line) => !files.get(path)?.reached.has(line)).map((line) => ({ path, line })));
    const changedLines = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(listed, ({ changed }) => changed.length);
    const unmeasured = changes?.files.filter(({ path }) => !files.has(path)).sort(byPath);
    return {
        files: listed.map(({ path, reached, unreached }) => ({
            path,
            lines: reached.length + unreached.length,
            reached: reached.length,
            unreached,
        })),
        // With nothing measured, "0 of 0 changed lines" would read as a clean bill.
        changed: changes && listed.length > 0
            ? {
                lines: changedLines,
                reached: changedLines - unreached.length,
                unreached,
                unmeasured: unmeasured?.length ? unmeasured : undefined,
            }
            : undefined,
        lower_bound: listed.length > 0 ? shortfall : undefined,
        unavailable: unavailable.length > 0 ? [...new Set(unavailable)] : undefined,
        sources: listed.map(({ path, reached, changed }) => ({
            path,
            reached,
            changed: changed.length > 0 ? changed : undefined,
            text: textOf(path),
        })),
    };
}
/** A line is reached if any of the runs reached it. */
function mergeCoverage(reports) {
    const all = reports.flatMap(({ coverage }) => coverage ?? []);
    if (all.length === 0 || reports.length === 1)
        return all[0];
    const files = new Map();
    const texts = new Map();
    const changed = new Set();
    let shortfall = all.find(({ lower_bound }) => lower_bound)?.lower_bound;
    if (reports.some(({ coverage }) => !coverage?.files.length))
        shortfall ??= "not all of the merged runs measured it";
    for (const coverage of all) {
        const unreached = new Map(coverage.files.map((file) => [file.path, file.unreached]));
        for (const { path, text, reached, changed: lines = [] } of coverage.sources) {
            const known = texts.get(path) ?? text;
            if (text !== undefined && text.replaceAll("\r\n", "\n") !== known?.replaceAll("\r\n", "\n")) {
                shortfall ??= `the merged runs had different versions of ${path}, and only the first is counted`;
                continue;
            }
            texts.set(path, known);
            (0,_model_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .addLines */ .th)(files, path, unreached.get(path) ?? [], reached);
            for (const line of lines)
                changed.add(`${line} ${path}`);
        }
    }
    const compared = reports.filter(({ coverage }) => coverage?.changed);
    const unmeasured = new Map(all.flatMap((each) => each.changed?.unmeasured ?? []).map((file) => [file.path, file]));
    const hasOneRevision = new Set(compared.map(({ against }) => against?.commit)).size === 1;
    return summarize({
        files,
        textOf: (path) => texts.get(path),
        changes: hasOneRevision
            ? { has: (path, line) => changed.has(`${line} ${path}`), files: [...unmeasured.values()] }
            : undefined,
        unavailable: all.flatMap(({ unavailable = [] }) => unavailable),
        shortfall,
    });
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

/***/ 3997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageFrom: () => (/* binding */ coverageFrom)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _execute_changes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6245);
/* harmony import */ var _execute_revision_harness_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59482);
/* harmony import */ var _report_coverage_summarize_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75439);
/* harmony import */ var _report_coverage_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55262);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98615);
/* harmony import */ var _changed_lines_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38405);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31552);
/** The last step of a run that measures coverage: its lines, their source, and which of them have changed. */








/** The text of all the sources in one report. */
const MOST_CHARACTERS = 2 * 2 ** 20;
/** A changed file of these kinds is named even if no measured file is of its kind. */
const SOURCE_EXTENSIONS = ".py .pyx .js .mjs .cjs .jsx .ts .mts .cts .tsx .go .rs .java .kt .c .cc .cpp .h .hpp .cs .rb .php .swift".split(" ");
const TESTS_AND_TYPES = /(^|\/)(tests?|__tests__)\/|(^|\/)(test_[^/]*|conftest\.py)$|[._](test|spec)\.\w+$|\.d\.[cm]?ts$/;
/** Undefined if no input ran. */
async function coverageFrom(session, measured, against) {
    const { root } = session.settings;
    const paths = [...measured.files.keys()];
    if (paths.length + measured.unavailable.length === 0)
        return undefined;
    const extensions = [...SOURCE_EXTENSIONS, ...paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.extname)(path))];
    const changes = paths.length > 0 ? (await (0,_changed_lines_js__WEBPACK_IMPORTED_MODULE_6__/* .changesIfKnown */ .g)(session, against, extensions))?.working : undefined;
    const rank = (path) => (changes?.has(path) ? 0 : (0,_report_coverage_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .isLibrary */ .es)(path) ? 2 : 1);
    const texts = new Map();
    const textOf = (0,_source_text_js__WEBPACK_IMPORTED_MODULE_7__/* .sourceReader */ .T)(root, paths);
    let room = MOST_CHARACTERS;
    for (const path of paths.sort().sort((a, b) => rank(a) - rank(b))) {
        const text = textOf(path);
        if (text === undefined || text.length > room)
            continue;
        texts.set(path, text);
        room -= text.length;
    }
    return (0,_report_coverage_summarize_js__WEBPACK_IMPORTED_MODULE_3__/* .summarize */ .e)({
        ...measured,
        textOf: (path) => texts.get(path),
        changes: changes && changedLines(changes, root),
    });
}
function changedLines(changes, root) {
    return {
        has: (path, line) => (0,_execute_changes_js__WEBPACK_IMPORTED_MODULE_1__/* .distanceTo */ .l)(changes.get(path) ?? [], line) === 0,
        files: [...changes]
            .filter(([path]) => !TESTS_AND_TYPES.test(path) && !(0,_execute_revision_harness_files_js__WEBPACK_IMPORTED_MODULE_2__/* .hasHarnessName */ .WN)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path)))
            .map(([path, spans]) => ({ path, lines: (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(spans, ({ count }) => count) })),
    };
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


/***/ })

};

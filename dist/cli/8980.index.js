export const id = 8980;
export const ids = [8980];
export const modules = {

/***/ 8319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changedFunctions: () => (/* binding */ changedFunctions)
/* harmony export */ });
/* harmony import */ var _execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6544);
/* harmony import */ var _model_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1376);
/* harmony import */ var _report_repro_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4539);
/* harmony import */ var _session_changes_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1415);
/** `diff --against REF` with no target: what has changed, and the commands that would compare it. It runs none. */




async function changedFunctions(context, name) {
    const against = await (0,_execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveRevision */ .e)(context, context.cwd, name);
    const functions = new Map();
    const others = [];
    for (const { path, name: changed, defines, reason, entries } of (await (0,_session_changes_list_js__WEBPACK_IMPORTED_MODULE_3__/* .listChanges */ .W)(context, against))
        .changes) {
        const plain = entries.filter(({ isPlain, oldTarget }) => isPlain && !oldTarget);
        const own = plain.filter(({ target }) => target.startsWith(`${path}:`));
        if (plain.length === 0)
            others.push({ path, name: changed, defines, reason });
        for (const entry of own.length > 0 ? own : plain.slice(0, 1)) {
            const target = entry.target.replace(/^-/, "./-");
            const command = `polyform diff ${(0,_model_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(target)} ${(0,_report_repro_js__WEBPACK_IMPORTED_MODULE_2__/* .flag */ .Jt)("against", (0,_model_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(name))}`;
            functions.set(target, { target, command, needs_inputs: !entry.isTyped });
        }
    }
    return { against, functions: [...functions.values()], others };
}


/***/ }),

/***/ 1680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BQ: () => (/* binding */ gitPaths),
/* harmony export */   Hg: () => (/* binding */ currentCommit),
/* harmony export */   JJ: () => (/* binding */ unignoredFiles),
/* harmony export */   ZT: () => (/* binding */ blobs),
/* harmony export */   tZ: () => (/* binding */ withoutRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);



const REPOSITORY_VARIABLES = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|IMPLICIT_WORK_TREE)$/i;
/** Git gives these to a hook. They hold only in the folder where the hook starts. */
function withoutRepository(env) {
    return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
}
/** False where the user keeps the repository apart from its files, and the variables say where. */
function isFoundFrom(folder, env) {
    if ((0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(env.GIT_DIR ?? "") && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(env.GIT_WORK_TREE ?? ""))
        return false;
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")) || (folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) && isFoundFrom((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder), env)));
}
function optionsFor(context, cwd, env = {}) {
    return {
        cwd,
        env: {
            ...(isFoundFrom(cwd, context.env) ? withoutRepository(context.env) : context.env),
            ...context.gitEnv,
            GIT_TERMINAL_PROMPT: "0",
            ...env,
        },
        extendEnv: false,
        reject: false,
        cancelSignal: context.signal,
        forceKillAfterDelay: 1000,
    };
}
async function git(context, cwd, args, env = {}) {
    // Most runs never need git, and the library takes long to load.
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
    const done = await execa("git", args, { ...optionsFor(context, cwd, env), stdin: "ignore" });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Stopped */ .C9();
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(done) === "ENOENT")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("git was not found. Install it and put it on PATH.");
    return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
}
/** The paths that a command lists under `-z`. */
async function gitPaths(context, cwd, args) {
    return (await git(context, cwd, args)).output.split("\0").filter(Boolean);
}
/** From `top`, the files of the working tree that git does not ignore. A deleted one is listed until that is staged. */
function unignoredFiles(context, top) {
    return gitPaths(context, top, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
}
/** The contents of files by their object IDs, through one process. One that git cannot give is left out. */
async function blobs(context, cwd, ids) {
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
    const input = ids.map((id) => `${id}\n`).join("");
    const options = {
        ...optionsFor(context, cwd),
        input,
        encoding: "buffer",
        stripFinalNewline: false,
    };
    const { stdout } = await execa("git", ["cat-file", "--batch"], { ...options, maxBuffer: 2 ** 30 });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Stopped */ .C9();
    const output = Buffer.from(stdout.buffer, stdout.byteOffset, stdout.length);
    const found = new Map();
    // Each is a line "ID blob SIZE", then its bytes and a line end; or only a line "ID missing".
    for (let at = 0, end = output.indexOf("\n"); end >= 0; end = output.indexOf("\n", at)) {
        const [id = "", , size] = output.toString("latin1", at, end).split(" ");
        at = end + 1 + (size ? Number(size) + 1 : 0);
        if (size && at <= output.length)
            found.set(id, output.subarray(end + 1, at - 1));
    }
    return found;
}
/** Undefined outside a repository, or without git. */
async function currentCommit(context, cwd) {
    try {
        const { ok, output } = await git(context, cwd, ["rev-parse", "--verify", "--quiet", "HEAD"]);
        return ok ? output : undefined;
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb)
            return undefined;
        throw error;
    }
}


/***/ }),

/***/ 6544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ resolveRevision)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1680);


async function resolveRevision(context, root, name) {
    if (name.startsWith("-"))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`"${name}" is no git revision. Give a branch, a tag or a commit.`);
    const shallow = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(context, root, ["rev-parse", "--is-shallow-repository"]);
    if (!shallow.ok) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`--against needs a git repository, and git says: ${shallow.complaint}\nRun it in a clone of the project.`);
    }
    const commitOf = async (revision) => {
        const { ok, output } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(context, root, [
            "rev-parse",
            "--verify",
            "--quiet",
            `${revision}^{commit}`,
        ]);
        return ok ? output : undefined;
    };
    const isShallow = shallow.output === "true";
    const [, base = name, steps = ""] = /^(.+?)((?:[~^]\d*)+)$/.exec(name) ?? [];
    // origin/HEAD is the default branch, whose parent is not the parent of HEAD.
    let commit = (await commitOf(name)) ?? (base === "HEAD" ? undefined : await commitOf(`origin/${name}`));
    const depth = 1 +
        (steps.match(/[~^]\d*/g) ?? []).reduce((sum, step) => sum + (step[0] === "~" ? Number(step.slice(1) || 1) : 1), 0);
    const wanted = base === "HEAD" ? ((await commitOf(base)) ?? base) : base.replace(/^origin\//, "");
    // --depth would make a full clone shallow.
    const fetch = ["fetch", "--no-tags", ...(isShallow ? [`--depth=${depth}`] : []), "origin", wanted];
    let complaint = "";
    if (!commit && context.fetchMissing && !/[:+*]/.test(wanted)) {
        const fetched = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(context, root, fetch);
        if (fetched.ok)
            commit = await commitOf(`FETCH_HEAD${steps}`);
        else
            complaint = ` Fetching it failed: ${fetched.complaint}`;
    }
    if (commit)
        return { name, commit };
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(isShallow
        ? `this clone is shallow and lacks the revision "${name}".${complaint}\n` +
            "Fetch the history with `git fetch --unshallow origin '+refs/heads/*:refs/remotes/origin/*'`; in a workflow, give actions/checkout `fetch-depth: 0`."
        : `git knows no revision "${name}".${complaint}\nCheck the name with \`git branch --all\` or \`git log\`, or run \`git fetch\`.`);
}


/***/ }),

/***/ 38:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kM: () => (/* binding */ definitionsIn),
/* harmony export */   o_: () => (/* binding */ NAME),
/* harmony export */   qq: () => (/* binding */ isShorthand),
/* harmony export */   wX: () => (/* binding */ namesIn)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8673);

const NAME = /^(Variable|Property|PrivateProperty|Type|Field)Name$|Identifier$/;
/** Deeper than any code that a person wrote. */
const MAX_DEPTH = 20;
const joined = (...names) => names.filter(Boolean).join(".");
function declarationsUnder(nodes, language) {
    const found = [];
    let declared = [];
    for (const node of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(nodes, () => declared.length === 0)) {
        declared = language.declarations(node);
        for (const each of declared)
            found.push({ ...each, statement: node });
    }
    return found;
}
/** The module first, and then every definition, each before its members. `scope` may be a function's inside. */
function definitionsIn(source, scope = source.root.children) {
    const { language, root, lineAt } = source;
    const exported = new Map();
    const aliasesOf = (name) => exported.get(name) ?? [];
    for (const [inner, outer] of language.exports?.(root) ?? [])
        exported.set(inner, [...aliasesOf(inner), outer]);
    const linesOf = (nodes) => {
        // In `const a = 1, b = 2`, the keyword is b's too, but b starts at its name.
        const own = nodes.filter(({ type }) => !/^(const|let|var)$/.test(type));
        const [first = root, last = first] = [own[0], own.at(-1)];
        // A body that indentation closes takes in the line ends after it.
        return [lineAt(first.from), lineAt(last.from + Math.max(last.text.trimEnd().length - 1, 0))];
    };
    const define = (nodes, owner, ways, depth) => declarationsUnder(depth < MAX_DEPTH ? nodes : [], language).map(({ body, isPublic, ...declared }) => {
        const name = joined(owner, declared.name);
        const [head = "", ...rest] = name.split(".");
        // `api.f = ...` is exported wherever `api` is.
        const throughHead = depth === 0 ? aliasesOf(head).map((outer) => joined(outer, ...rest)) : [];
        const throughOwner = isPublic ? ways.map((way) => joined(way, declared.name)) : [];
        const all = [...new Set([...throughOwner, ...throughHead, ...aliasesOf(name)])];
        const members = define(body?.children ?? [], name, all, depth + 1);
        return { ...declared, name, lines: linesOf(declared.nodes), members, exportedAs: all.filter(Boolean) };
    });
    const members = define(scope, "", [""], 0);
    const all = (each) => [each, ...each.members.flatMap(all)];
    const whole = { nodes: [root], statement: root, lines: linesOf([root]) };
    return all({ name: "", kind: "module", ...whole, members, exportedAs: [] });
}
/** Whether it is the `a` of `{ a }`, which names a variable. */
const isShorthand = (node) => node.type === "PropertyDefinition" && node.parent?.type === "Property" && node.parent.children.length === 1;
/** Every name that the code mentions, whatever it stands for there. */
function namesIn(nodes) {
    const names = new Set();
    for (const node of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(nodes))
        if ((NAME.test(node.type) || isShorthand(node)) && node.children.length === 0)
            names.add(node.text);
    return names;
}


/***/ })

};

export const id = 464;
export const ids = [464];
export const modules = {

/***/ 2464:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  changedFunctions: () => (/* binding */ changedFunctions)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/execute/revision/resolve.ts
var resolve = __webpack_require__(6544);
// EXTERNAL MODULE: ./core/execute/revision/trees.ts
var trees = __webpack_require__(4049);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/report/repro.ts
var repro = __webpack_require__(4539);
;// CONCATENATED MODULE: ./core/commands/diff/definitions.ts
/**
 * The top-level definitions of a source file, read from its layout alone: nothing is imported, and no
 * compiler is needed. It only chooses what to suggest, so code that is laid out oddly costs a suggestion.
 */
const PYTHON = {
    comment: /("""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g,
    docstring: /(?<=:\s*\n)\s*r?("""[\s\S]*?"""|'''[\s\S]*?''')/g,
    start: /^(?:@.*\n(?:[ \t)].*\n)*)*(?:(?:async )?(def|class) (\w+)|(\w+)(?= *[:=])|\w)/gm,
};
const SCRIPT = {
    comment: /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[\s\S]|[^`\\])*`)|\/\/.*|\/\*[\s\S]*?\*\//g,
    start: /^(export )?(default )?(?:async )?(?:(?:function\b ?\*?|const enum|const|let|var|class|interface|type|enum) *([\w$]*)|(?:module\.)?exports\.([\w$]+)|\w)/gm,
};
function chunks(text, start) {
    const matches = [...text.matchAll(start)];
    return matches.map((match, at) => ({ match, text: text.slice(match.index, matches[at + 1]?.index) }));
}
function definitions_define(name, text, callable) {
    return { name, code: text.replace(/\s+/g, " ").trim(), uses: new Set(text.match(/[\w$]+/g)), callable };
}
/** Each parameter of the first list in the text, without what it has in brackets. */
function parametersIn(text) {
    let [depth, list] = [0, ""];
    for (const character of text.slice(text.indexOf("("))) {
        if ("([{".includes(character))
            list += ++depth === 2 ? "_" : "";
        else if (")]}".includes(character) && --depth === 0)
            break;
        else if (depth === 1)
            list += character;
    }
    return list.split(",").flatMap((parameter) => (/\w/.test(parameter) ? [parameter.trim()] : []));
}
function pythonFunction(name, text, isMethod) {
    const all = parametersIn(text.slice(text.search(/^\s*(async )?def /m)));
    const parameters = all.filter((parameter) => !/^(cls$|\*\*)/.test(parameter));
    const isTyped = parameters.every((parameter) => /[:=]|^self$/.test(parameter));
    const isCallable = parameters.length > 0 && !(isMethod && /\.__\w+__$/.test(name)) && !/@.*property|\.setter/.test(text);
    return definitions_define(name, text, isCallable ? { name, isTyped } : undefined);
}
function pythonDefinitions(source) {
    const text = source.replace(PYTHON.comment, "$1").replace(PYTHON.docstring, "");
    return chunks(text, PYTHON.start).flatMap(({ match: [, kind, defined, assigned], text: chunk }) => {
        const name = defined ?? assigned ?? "";
        if (kind === "def")
            return [pythonFunction(name, chunk, false)];
        const indent = kind === "class" ? /\n([ \t]+)\S/.exec(chunk)?.[1] : undefined;
        const body = indent ? chunk.slice(chunk.indexOf(`\n${indent}`)).replaceAll(`\n${indent}`, "\n") : "";
        const methods = chunks(body, PYTHON.start).filter(({ match }) => match[1] === "def");
        return [
            definitions_define(name, chunk),
            ...methods.map((each) => pythonFunction(`${name}.${each.match[2]}`, each.text, true)),
        ];
    });
}
function scriptDefinitions(source, isTypeScript) {
    const text = source.replace(SCRIPT.comment, "$1");
    const listed = [...text.matchAll(/^(?:export|module\.exports =) ?\{([^}]*)\}/gm)].flatMap(([, names]) => names.split(",").map((entry) => entry.trim().split(/ as |: ?/)));
    const isTyped = isTypeScript || /@param\s*\{/.test(source);
    return chunks(text, SCRIPT.start).map(({ match: [, exported, isDefault, declared, assigned], text: chunk }) => {
        const name = declared || assigned || (isDefault ? "default" : "");
        const alias = listed
            .find((names) => names.includes(name))
            ?.find((other, _, all) => other !== name || all.length === 1);
        const known = isDefault ? "default" : exported || assigned ? name : alias;
        const isFunction = /^[^=({]*(\bfunction\b|= *(async\b *)?(function\b|[(<][\s\S]*?=>|[\w$]+ *=>))/.test(chunk);
        const takesSome = /^[^(]*=>/.test(chunk) || parametersIn(chunk).length > 0;
        const isType = /^(export )?(type|interface) /.test(chunk);
        return definitions_define(name, chunk, known && isFunction && takesSome && !isType ? { name: known, isTyped } : undefined);
    });
}
function definitionsIn(path, source) {
    const text = source.replaceAll("\r\n", "\n");
    return path.endsWith(".py") ? pythonDefinitions(text) : scriptDefinitions(text, /ts$|tsx$/.test(path));
}
/** The functions that both versions have, and whose own code, or any that it names in the file, differs. */
function changedBetween(before, after) {
    const codeOf = (all, name) => all.flatMap((each) => (each.name === name ? [each.code] : [])).join("\n");
    const changed = new Set(after.map(({ name }) => name).filter((name) => name && codeOf(before, name) !== codeOf(after, name)));
    for (const name of changed) {
        // A method is used by its last name.
        const word = name.split(".").at(-1);
        for (const other of after)
            if (other.name && other.uses.has(word))
                changed.add(other.name);
    }
    const old = new Set(before.map(({ callable }) => callable?.name));
    const found = after.flatMap(({ name, callable }) => callable && changed.has(name) && old.has(callable.name) ? [callable] : []);
    return [...new Map(found.map((callable) => [callable.name, callable])).values()];
}

;// CONCATENATED MODULE: ./core/commands/diff/changed.ts
/** `diff --against REF` with no target: the changed functions that it could compare. It runs none of them. */








const SOURCE = /(?<!\.d)\.(py|[cm]?[jt]s|tsx)$/;
const NOT_PRODUCT = /(^|\/)(tests?|__tests__|node_modules|dist)\/|(^|\/)(test_[^/]*|conftest\.py)$|[._](test|spec|min)\.\w+$/;
async function changedFunctions(context, name) {
    const { cwd } = context;
    const against = await (0,resolve/* resolveRevision */.e)(context, cwd, name);
    const top = (await (0,git/* git */.$Y)(context, cwd, ["rev-parse", "--show-toplevel"])).output;
    const listed = await (0,git/* git */.$Y)(context, top, [
        "diff",
        "--name-only",
        "--no-renames",
        "--diff-filter=M",
        "-z",
        against.commit,
        "--",
    ]);
    if (!listed.ok)
        throw new errors/* UsageError */.eb(`git could not compare the working tree with ${name}: ${listed.complaint}`);
    const functions = [];
    for (const path of listed.output
        .split("\0")
        .filter((each) => SOURCE.test(each) && !NOT_PRODUCT.test(each))) {
        const file = (0,external_node_path_.relative)((0,trees/* realPath */.Ye)(cwd), (0,external_node_path_.join)(top, path)).split(external_node_path_.sep).join("/");
        const before = (await (0,git/* git */.$Y)(context, top, ["cat-file", "blob", `${against.commit}:${path}`])).output;
        let after;
        try {
            after = (0,text_file/* readText */.yR)((0,external_node_path_.join)(top, path)).text;
        }
        catch (error) {
            context.emit({ type: "warning", message: `${file} was left out: ${(0,text_file/* fileTrouble */.AG)(error)}.` });
            continue;
        }
        const old = definitionsIn(path, before.replace(/^\ufeff/, ""));
        for (const { name: functionName, isTyped } of changedBetween(old, definitionsIn(path, after))) {
            const target = `${file.replace(/^-/, "./-")}:${functionName}`;
            const command = `polyform diff ${(0,repro/* shellWord */.r7)(target)} ${(0,repro/* flag */.Jt)("against", (0,repro/* shellWord */.r7)(name))}`;
            functions.push({ target, command, needs_inputs: !isTyped });
        }
    }
    return { against, functions };
}


/***/ }),

/***/ 1680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Hg: () => (/* binding */ currentCommit),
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
async function git(context, cwd, args, env = {}) {
    // Most runs never need git, and the library takes long to load.
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
    const done = await execa("git", args, {
        cwd,
        env: {
            ...(isFoundFrom(cwd, context.env) ? withoutRepository(context.env) : context.env),
            ...context.gitEnv,
            GIT_TERMINAL_PROMPT: "0",
            ...env,
        },
        extendEnv: false,
        stdin: "ignore",
        reject: false,
        cancelSignal: context.signal,
        forceKillAfterDelay: 1000,
    });
    if (context.signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Stopped */ .C9();
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(done) === "ENOENT")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("git was not found. Install it and put it on PATH.");
    return { ok: !done.failed, output: done.stdout ?? "", complaint: done.stderr ?? "" };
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

/***/ 4049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UO: () => (/* binding */ isWithin),
/* harmony export */   YU: () => (/* binding */ Trees),
/* harmony export */   Ye: () => (/* binding */ realPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


function isWithin(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path);
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== ".." && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** With every link followed, as far as the path exists. */
function realPath(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    return path === (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** The top folders of the working tree and of an unpacked revision, and the way from one to the other. */
class Trees {
    working;
    revision;
    /** The ways to write `working`, which the user may have reached through a link. */
    spellings;
    constructor(working, revision, spelled) {
        this.working = working;
        this.revision = revision;
        this.spellings = [...new Set([working, spelled])].filter((path) => realPath(path) === working);
    }
    /** The same place in the revision, whether or not it exists. Undefined outside the working tree. */
    counterpart(path) {
        const inside = this.inWorkingTree(path);
        return inside === undefined ? undefined : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.revision, inside);
    }
    /** Whether this is a dependency that is installed in the working tree, and so not the project's own. */
    isInstalled(path) {
        const steps = this.inWorkingTree(path)?.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) ?? [];
        return steps.some((step, i) => /^(node_modules|site-packages)$/.test(step) ||
            (step !== "" &&
                ["pyvenv.cfg", "conda-meta"].some((mark) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.working, ...steps.slice(0, i + 1), mark)))));
    }
    inWorkingTree(path) {
        for (const each of [path, realPath(path)]) {
            // The temporary folder may itself lie in the working tree.
            if (isWithin((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(this.revision), each))
                return undefined;
            const top = this.spellings.find((spelling) => isWithin(spelling, each));
            if (top !== undefined)
                return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(top, each);
        }
        return undefined;
    }
}


/***/ })

};

export const id = 1415;
export const ids = [1415];
export const modules = {

/***/ 6202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IP: () => (/* binding */ canMatter),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   te: () => (/* binding */ isProductCode)
/* harmony export */ });
/** What a file is to its project, going by its path from the project's folder, written with "/". */
const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
const TEST = anyOf(/(^|\/)(tests?|testdata|__(tests|mocks|fixtures|snapshots)__|tap-snapshots)\/|^(spec|e2e|cypress)\//, /(^|\/)(test_[^/]*\.py|test-[^/]*\.[cm]?js|conftest\.py|tests?\.(py|[cm]?[jt]s))$/, /\.(test|spec|test-d)\.[cm]?[jt]sx?$|_test\.(py|go|[cm]?[jt]s)$/);
/** Nothing here runs in the product: documents, benchmarks, and the settings of git, CI, editors, linters and test runners. */
const NO_CODE = anyOf(/\.(md|markdown|rst|adoc|pyi|d\.[cm]?ts|bench\.[cm]?[jt]sx?)$|(^|\/)py\.typed$|^(docs?|bench(marks?)?)\//, /(^|\/)(LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGE(S|LOG)|HISTORY|NEWS|README|CODEOWNERS)(-[\w-]+|\.txt)?$/, /(^|\/)\.(github|gitlab|circleci|buildkite|ci|husky|changeset|vscode|idea|devcontainer|polyform)\//, /(^|\/)(\.git(ignore|attributes|keep|-blame-ignore-revs)|\.mailmap|\.editorconfig|\.(eslint|prettier)ignore)$/, /(^|\/)(\.(gitlab-ci|travis|pre-commit-config|readthedocs)|\.?codecov|appveyor|azure-pipelines|mkdocs)\.ya?ml$/, /(^|\/)(\.(eslint|prettier|stylelint|mocha|nyc|tap|pylint|coverage)rc(\.\w+)?|\.flake8|Jenkinsfile|noxfile\.py)$/, /(^|\/)((eslint|prettier|jest|vitest|playwright)\.config\.\w+|(biome|renovate)\.json\w?)$/, /(^|\/)(requirements[-_](dev|tests?|docs?|lint|mypy)\.txt|\.?release-please-\w+\.json)$/, /(^|\/)((tox|pytest|\.?mypy)\.ini|(\.?ruff|polyform)\.toml)$/);
const SOURCE = /\.(py|[cm]?[jt]s|[jt]sx)$/;
const BUILT = /(^|\/)(node_modules|site-packages|dist)\/|\.min\.[cm]?js$/;
const BUILD_SCRIPT = /^setup\.py$|(^|\/)(babel|vite|rollup|webpack|tsup|build)\.config\.[cm]?[jt]s$/;
/** A test, or something that only tests use. */
const isTest = (path) => TEST.test(path);
/** Whether a change to it may change what the product does. It may be in any language, or data. */
const canMatter = (path) => !isTest(path) && !NO_CODE.test(path);
/** The project's own source, in a language whose functions `diff` can call. */
const isProductCode = (path) => SOURCE.test(path) && canMatter(path) && !BUILT.test(path) && !BUILD_SCRIPT.test(path);


/***/ }),

/***/ 1415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W: () => (/* binding */ listChanges)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/file-roles.ts
var file_roles = __webpack_require__(6202);
// EXTERNAL MODULE: ./core/model/paths.ts
var model_paths = __webpack_require__(814);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
// EXTERNAL MODULE: ./core/source/definitions.ts
var source_definitions = __webpack_require__(38);
// EXTERNAL MODULE: ./core/source/syntax.ts
var syntax = __webpack_require__(8673);
;// CONCATENATED MODULE: ./core/source/code.ts
/**
 * A definition's code in a form that comments, layout and types do not change: a list of pieces, each the
 * tokens from one boundary between statements to the next. So `if a: b` is two pieces, the second one deeper.
 */




const STATEMENT = /(Statement|Declaration|Decl|Item)$|^(Function|Class)Definition$/;
const CONDITIONAL = /^(If|Try|For|While|With|Match|Switch)Statement$/;
const FUNCTION = /^(ArrowFunction|LambdaExpression|Function(Expression|Declaration|Definition)|MethodDeclaration)$/;
const LIST = /^((Arg|Param)List|(Array|Object|Dictionary|Set)(Expression|Pattern)|EnumBody)$/;
const TAKES_ANY_EXPRESSION = /^((Return|Assign|If|While|Assert)Statement|VariableDeclaration)$/;
/** A comment that a compiler or the system reads. */
const DIRECTIVE = /^(\/\/go:|#!|#.*\bcoding[:=] *(?!utf-?8)\w)|@jsx/i;
const ERROR = "⚠";
/** Past this many edits, finding the fewest takes too long, and all the code counts as changed. */
const MAX_EDITS = 2000;
/** A bracket or a comma that a formatter may add or drop. `(a,)` and `[a,,]` need theirs. */
function isLayout({ type, parent, from }) {
    if (!parent)
        return false;
    const { children } = parent;
    if (type === ",") {
        const isLast = children.at(-2)?.from === from && /^[)\]}]$/.test(children.at(-1)?.type ?? "");
        if (!isLast || /^[,[]$/.test(children.at(-3)?.type ?? ""))
            return false;
        return LIST.test(parent.type) || children.filter((each) => each.type === ",").length > 1;
    }
    if (type !== "(" && type !== ")")
        return false;
    if (parent.type === "ParamList")
        return parent.parent?.type === "ArrowFunction";
    return (parent.type === "ParenthesizedExpression" &&
        TAKES_ANY_EXPRESSION.test(parent.parent?.type ?? "") &&
        !parent.child("SequenceExpression", "YieldExpression"));
}
function useOf(node) {
    if (node.type.endsWith("PropertyName"))
        return [`.${node.text}`];
    if (node.type === "VariableDefinition" && node.parent?.type === "PatternProperty")
        return [`.${node.text}`];
    // A module that is loaded in the middle of a function goes by its file's name.
    if (node.type === "String" &&
        /(require|import)\($/.test(node.source.slice(Math.max(0, node.from - 8), node.from)))
        return [(0,external_node_path_.parse)(node.text.slice(1, -1)).name];
    return source_definitions/* NAME */.o_.test(node.type) || node.type === "this" || (0,source_definitions/* isShorthand */.qq)(node) ? [node.text] : [];
}
/** Members that matter by where they stand: a field, an entry of a table, or what an `if` defines. */
function isPositional({ language }, owner, { kind, statement }) {
    if ((owner.kind === "class" && kind === "value") || language.isPositional?.(statement))
        return true;
    let around = statement.parent;
    while (around && !STATEMENT.test(around.type))
        around = around.parent;
    return CONDITIONAL.test(around?.type ?? "");
}
/** Its members with a name, also those of a callback or an object that has none. */
const namedMembers = ({ name, members }) => members.flatMap((member) => (member.name === name ? namedMembers(member) : [member]));
/** A definition's own code. A member is left out, or stands there by its name. */
function piecesOf(source, definition) {
    const { language, lineAt } = source;
    const members = new Map();
    for (const each of namedMembers(definition))
        members.set(each.statement.from, [...(members.get(each.statement.from) ?? []), each]);
    const linesOf = ({ from, to }) => [lineAt(from), lineAt(Math.max(from, to - 1))];
    const pieces = [];
    const open = [{ lines: definition.lines }];
    const current = () => {
        const top = open.at(-1);
        if (!top.piece) {
            top.piece = {
                depth: open.length,
                statement: top.lines,
                tokens: [],
                uses: new Set(),
                binds: new Set(),
                hasFunction: false,
            };
            pieces.push(top.piece);
        }
        return top.piece;
    };
    const add = (text, at) => {
        for (const [row, part] of text.split("\n").entries())
            current().tokens.push({ text: row > 0 ? `\n${part}` : part, line: lineAt(at) + row });
    };
    const addGap = (from, to) => {
        // A grammar gives some tokens no node. A backslash only joins lines.
        for (const { 0: text, index } of source.root.source.slice(from, to).matchAll(/[^\s\\]+/g))
            add(text, from + index);
    };
    const isHeading = (node) => node === definition.statement ||
        (node.parent === definition.statement && node.parent.type === "ExportDeclaration");
    // A stack, since generated code nests too deeply for recursion.
    const pending = definition.nodes.toReversed();
    for (let node = pending.pop(); node; node = pending.pop()) {
        if (typeof node === "function") {
            node();
            continue;
        }
        if (node.isComment && !DIRECTIVE.test(node.text))
            continue;
        if (node.type === ERROR) {
            // The tree is not to be trusted here, so the line counts as it is written.
            const text = node.source;
            const [from, to] = [text.lastIndexOf("\n", node.from - 1) + 1, text.indexOf("\n", node.to)];
            add(text.slice(from, to < 0 ? undefined : to), from);
            continue;
        }
        const defined = members.get(node.from)?.filter(({ statement }) => statement === node) ?? [];
        const inside = node.withComments();
        const isSound = !inside.some(({ type }) => type === ERROR);
        if (isSound && (language.isInert?.(node) || language.isExportList?.(node) || isLayout(node)))
            continue;
        if (defined.length > 0) {
            for (const member of defined.filter((each) => isPositional(source, definition, each))) {
                add(member.name, node.from);
                current().uses.add(member.name);
            }
        }
        else if (inside.length === 0 || language.texts.includes(node.type)) {
            if (node === source.root)
                continue;
            add(node.type === "String" ? node.text.replace(/^(\w*)'([^'"\\]*)'$/, '$1"$2"') : node.text, node.from);
            for (const each of (0,syntax/* walk */.GG)([node]))
                for (const name of useOf(each))
                    current().uses.add(name);
            if (language.isBinding?.(node))
                current().binds.add(node.text);
        }
        else {
            // The statement that makes the definition is no level of its own, with or without `export`.
            if (STATEMENT.test(node.type) && !isHeading(node)) {
                open.at(-1).piece = undefined;
                open.push({ lines: linesOf(node) });
                pending.push(() => open.pop());
            }
            if (FUNCTION.test(node.type))
                current().hasFunction = true;
            let end = node.to;
            for (const child of [...inside.toReversed(), undefined]) {
                const [from, to] = [child?.to ?? node.from, end];
                if (from < to)
                    pending.push(() => addGap(from, to));
                if (child)
                    pending.push(child);
                end = child?.from ?? end;
            }
        }
    }
    return pieces.filter(({ tokens }) => tokens.length > 0);
}
const keyOf = ({ depth, tokens }) => JSON.stringify([depth, ...tokens.map(({ text }) => text)]);
function rowsOf({ tokens }) {
    const rows = new Map();
    for (const { text, line } of tokens)
        rows.set(line, `${rows.get(line) ?? ""} ${text}`);
    return rows;
}
/** Undefined if the code is the same. */
function editBetween(before, after) {
    const runs = (0,array/* diffArrays */.E)(before.map(keyOf), after.map(keyOf), { maxEditLength: MAX_EDITS }) ?? [
        { count: before.length, added: false, removed: true },
        { count: after.length, added: true, removed: false },
    ];
    const edit = { lines: new Set(), added: [], removed: [] };
    const mark = (piece, lines) => {
        for (const line of lines?.length ? lines : (piece?.tokens.slice(0, 1).map((each) => each.line) ?? []))
            edit.lines.add(line);
    };
    const saysSomething = ({ tokens }) => tokens.some(({ text }) => /[^()[\]{},]/.test(text));
    let [old, next, gone] = [0, 0, []];
    for (const [at, { count, added, removed }] of runs.entries()) {
        if (removed) {
            gone = before.slice(old, old + count);
            edit.removed = edit.removed.concat(gone);
            // What follows runs in its place, unless it lies outside the block that lost the code.
            const follower = after[next];
            const isInBlock = follower && follower.depth >= (gone[0]?.depth ?? 0) && saysSomething(follower);
            if (!runs[at + 1]?.added)
                mark(isInBlock ? follower : (after.slice(0, next).findLast(saysSomething) ?? follower));
        }
        else if (added) {
            const fresh = after.slice(next, next + count);
            edit.added = edit.added.concat(fresh);
            // A statement of many lines, such as a table, has changed only where its lines are new.
            const known = new Set(gone.flatMap((piece) => [...rowsOf(piece).values()]));
            for (const piece of fresh.some(saysSomething) ? fresh.filter(saysSomething) : fresh) {
                const rows = [...rowsOf(piece)].filter(([, text]) => !known.has(text) && /[^\s()[\]{},]/.test(text));
                mark(piece, rows.map(([line]) => line));
            }
        }
        if (!removed)
            [next, gone] = [next + count, []];
        if (!added)
            old += count;
    }
    return edit.added.length + edit.removed.length > 0 ? edit : undefined;
}

;// CONCATENATED MODULE: ./core/source/order.ts
/** When the order of definitions matters. Most can trade places, but not `A = next(ids)` and `B = next(ids)`. */



const CALL = /^(CallExpression|NewExpression|Decorator|AwaitExpression)$/;
/** These decorators change only what they decorate. */
const LOCAL_DECORATOR = /^@(\w+\.)?(property|setter|deleter|(static|class|abstract)method|dataclass|\w*cache\w*)\b/;
const runsLater = ({ type, parent }) => /^(Body|Block)$/.test(type) && (FUNCTION.test(parent?.type ?? "") || parent?.type === "Property");
function stepsOf({ language, lineAt }, definitions) {
    const members = definitions.filter(({ kind }) => kind !== "module");
    const stated = new Set(members.map(({ statement }) => statement));
    const blocks = new Set(members.flatMap(({ statement }) => statement.parent ?? []));
    const statements = [...blocks]
        .flatMap(({ children }) => children)
        .filter((node) => node.type.endsWith("Statement") && !stated.has(node) && !language.isInert?.(node))
        .map((node) => ({ name: "", kind: "module", statement: node, nodes: [node] }));
    const seen = new Map();
    return [...members, ...statements]
        .sort((a, b) => a.statement.from - b.statement.from)
        .map(({ name, kind, statement, nodes }) => {
        const label = name || statement.text.replace(/\s+/g, "");
        seen.set(label, (seen.get(label) ?? 0) + 1);
        const early = kind === "import" ? [] : [...(0,syntax/* walk */.GG)(nodes, (node) => !runsLater(node))];
        return {
            key: `${label} ${seen.get(label)}`,
            name,
            kind,
            line: lineAt(statement.from),
            isActive: name === "*" || early.some(({ type, text }) => CALL.test(type) && !LOCAL_DECORATOR.test(text)),
            reads: (0,source_definitions/* namesIn */.wX)(early.filter(({ children }) => children.length === 0)),
        };
    });
}
/**
 * The steps of `after` that have passed another on which they depend, or that depends on them.
 * `usesOf` gives the names that a definition mentions, since a step that calls it reads those too.
 */
function reordered(before, after, usesOf) {
    const places = new Map(before.map(({ key }, at) => [key, at]));
    const common = after.filter(({ key }) => places.has(key));
    const place = ({ key }) => places.get(key) ?? 0;
    const reach = new Map();
    const reads = (step, { name }) => {
        const names = reach.get(step) ?? new Set(step.reads);
        if (step.isActive && !reach.has(step))
            for (const each of names)
                for (const used of usesOf(each))
                    names.add(used);
        reach.set(step, names);
        return names.has(name.split(".")[0]) && name !== step.name;
    };
    // A statement may prepare for an import, as `sys.path.insert(...)` does.
    const prepares = (a, b) => a.kind === "module" && /^(module|import|value)$/.test(b.kind);
    const depends = (a, b) => (a.isActive && b.isActive) || prepares(a, b) || prepares(b, a) || reads(a, b) || reads(b, a);
    const moved = new Set();
    let furthest = -1;
    for (const [at, step] of common.entries()) {
        const passed = place(step) < furthest ? common.slice(0, at).filter((each) => place(each) > place(step)) : [];
        for (const other of passed)
            if (depends(step, other))
                moved.add(other).add(step);
        furthest = Math.max(furthest, place(step));
    }
    return [...moved];
}

;// CONCATENATED MODULE: ./core/source/summary.ts
/** What is kept of a file once it has been parsed: each name that it defines, with its code and what that uses. */



const lastName = (name) => /\[.*|[^.]*$/s.exec(name)?.[0] ?? name;
const ownerName = (name) => name.slice(0, -lastName(name).length - 1);
const isPrivate = (name) => /^[_#]/.test(name) && !/^__\w+__(\.py)?$/.test(name);
const isPublicName = (name) => !name.split(".").some(isPrivate);
const isUsed = ({ names }, name) => [...names.values()].some(({ uses }) => uses.has(name));
/** Whether an import leads into the package or folder of the file that has it. */
const isFromNearby = ({ path }, { module }) => module.startsWith(".") || path.split("/").includes(module.replace(/\/.*/, ""));
/** Whether other files are meant to use it. Any Python file hands on what it imports, but only a package means to. */
function isOffered(file, { name, kind, exportedAs, imports }) {
    if (!exportedAs.some(isPublicName))
        return false;
    if (kind !== "import" || file.language !== "Python")
        return true;
    return (file.path.endsWith("__init__.py") &&
        (!isUsed(file, name) || imports.some((from) => isFromNearby(file, from))));
}
/** Python's way to load a module for its effect is an import that nothing uses. */
function isForEffect(file, name) {
    const named = file.names.get(name);
    if (file.language !== "Python" || named?.kind !== "import" || isOffered(file, named))
        return false;
    return !isUsed(file, name);
}
/** An import is what it names, however the statement is written. */
function importPiece({ from, statement, lines: [line] }, { lineAt }, at) {
    const tokens = [
        { text: JSON.stringify([from, statement.type === "ExpressionStatement"]), line: lineAt(at) },
    ];
    return [
        { depth: 1, statement: [line, line], tokens, uses: new Set(), binds: new Set(), hasFunction: false },
    ];
}
function basesOf({ kind, statement }) {
    if (kind !== "class")
        return [];
    const node = statement.children.find(({ type }) => type.startsWith("Class") && type !== "ClassBody") ?? statement;
    const base = node.child("ArgList") ?? node.children.find((_, at) => node.children[at - 1]?.type === "extends");
    return [...(0,source_definitions/* namesIn */.wX)(base ? [base] : [])];
}
function named(source, name, all) {
    const main = all.find(({ kind }) => kind === "function") ?? all.find(({ kind }) => kind === "class") ?? all[0];
    const pieces = all.flatMap((each) => each.from ? importPiece(each, source, each.nodes.at(-1)?.from ?? 0) : piecesOf(source, each));
    const uses = new Set(pieces.flatMap((piece) => [...piece.uses]));
    // A function's own variables hide the file's, unless it says that it means those.
    if (main?.kind === "function" && !pieces.some(({ tokens }) => tokens[0]?.text === "global"))
        for (const { binds } of pieces)
            for (const local of binds)
                uses.delete(local);
    return {
        name,
        kind: main?.kind ?? "module",
        spans: all.map(({ lines }) => lines),
        pieces,
        uses,
        exportedAs: [...new Set(all.flatMap(({ exportedAs }) => exportedAs))],
        imports: all.flatMap(({ from }) => from ?? []),
        bases: all.flatMap(basesOf),
        callable: main?.callable,
        isHook: main?.kind === "function" &&
            all.some(({ statement }) => source.language.isHook?.(lastName(name), statement)),
    };
}
function summarize(source) {
    const { path, language, root } = source;
    const definitions = (0,source_definitions/* definitionsIn */.kM)(source);
    const groups = new Map();
    const isErased = ({ statement }) => {
        for (let node = statement; node.parent; node = node.parent)
            if (language.isInert?.(node) || language.isExportList?.(node))
                return true;
        return false;
    };
    // A callback or an object with no name is part of the code around it.
    const nameless = new Set(definitions.flatMap(({ name, members }) => members.filter((each) => each.name === name)));
    const kept = definitions.filter((each) => !nameless.has(each) && !isErased(each));
    for (const each of kept)
        groups.set(each.name, [...(groups.get(each.name) ?? []), each]);
    const names = new Map([...groups].map(([name, all]) => [name, named(source, name, all)]));
    const exports = new Map([
        ...[...names.values()].flatMap(({ name, exportedAs }) => exportedAs.map((way) => [way, name])),
        ...(language.exports?.(root) ?? [])
            .filter(([, outer]) => outer)
            .map(([inner, outer]) => [outer, inner]),
    ]);
    const summary = { path, language: language.name, names, exports, steps: [] };
    const steps = stepsOf(source, kept).map((step) => ({
        ...step,
        isActive: step.isActive || isForEffect(summary, step.name),
    }));
    return { ...summary, steps };
}

;// CONCATENATED MODULE: ./core/session/changes/uses.ts
/**
 * Who uses what, in one revision of a project. It goes by the names in the source, and follows imports by their
 * paths. A member, such as a method, is used by whatever mentions a member of that name.
 */


/** A name such as `get` is in every file, so only the nearest are read. */
const MAX_FILES = 40;
/** These give a class no method that its own could replace. */
const EMPTY_BASES = /^(object|abc|ABC|ABCMeta|metaclass|typing|Generic|Protocol|[A-Z])$/;
const isPython = (path) => path.endsWith(".py");
/** "a/b" for a/b.py, a/b/index.js and a/b/__init__.py. */
const moduleOf = (path) => external_node_path_.posix
    .normalize(`./${path}`.replace(/\.(py|[cm]?[jt]sx?)$/, "").replace(/\/(index|__init__)?$/, ""))
    .replace(/\/$/, "");
const stemOf = (path) => external_node_path_.posix.basename(moduleOf(path));
const definedIn = (file, test = () => true) => [...file.names.values()].filter(test).map((named) => ({ file, named }));
const definedAt = (file, name) => {
    const named = file?.names.get(name);
    return file && named ? [{ file, named }] : [];
};
/** What statements outside any definition may set: what they define, and the values that they or their callees mention. */
function setBy(file, pieces) {
    const isWithin = ([from, to]) => pieces.some(({ statement: [first, last] }) => first <= from && to <= last);
    // In `for k in KEYS: TABLE.add(k)`, the first piece sets TABLE.
    const inside = file.names.get("")?.pieces.filter(({ statement }) => isWithin(statement)) ?? [];
    const names = new Set(inside.flatMap(({ uses }) => [...uses]));
    for (const name of names)
        for (const used of file.names.get(name)?.uses ?? [])
            names.add(used);
    return definedIn(file, ({ name, kind, spans }) => name !== "" && (spans.some(isWithin) || (names.has(name) && /^(value|class)$/.test(kind))));
}
class Uses {
    files;
    known = new Map();
    constructor(files) {
        this.files = files;
    }
    /** With `isSure`, a member's users in other files must name its class too. */
    async usersOf({ file, named }, isSure) {
        const { name, exportedAs } = named;
        if (name === "")
            return [];
        const [last, owner] = [lastName(name), ownerName(name)];
        const isUser = ({ uses, name: user }) => owner
            ? uses.has(`.${last}`) || (uses.has(last) && ownerName(user) === owner && named.kind !== "function")
            : uses.has(name) ||
                (uses.has(`.${name}`) && ["exports", ".exports", "this"].some((each) => uses.has(each)));
        const found = definedIn(file, (each) => each !== named && (name === "*" || isUser(each)));
        if (owner && !named.isHook) {
            for (const other of await this.near(file.path, isSure ? `${last} ${lastName(owner)}` : last))
                found.push(...definedIn(other, ({ uses }) => uses.has(`.${last}`)));
        }
        if (!owner)
            for (const way of exportedAs)
                found.push(...(await this.importersOf(file.path, way)));
        return found;
    }
    /** What uses the export `way` of a file from another file, or any export if there is no `way`. */
    async importersOf(path, way) {
        const homes = [path];
        const isHome = (file, module) => homes.some((home) => this.leadsTo(file.path, module, home));
        const found = [];
        // `export * from` and `import *` pass a name on without mentioning it.
        for (const home of way ? homes : []) {
            for (const file of await this.near(home, stemOf(home), "*")) {
                if (homes.includes(file.path) ||
                    !file.names.get("*")?.imports.some(({ module }) => isHome(file, module)))
                    continue;
                homes.push(file.path);
                found.push(...definedIn(file, ({ uses }) => uses.has(way)));
            }
        }
        const [head = "default"] = way?.split(".") ?? [];
        for (const file of await this.near(path, head === "default" ? stemOf(path) : head)) {
            const isWhole = ({ module, name }) => isHome(file, name ? `${module}/${name}` : module);
            const isTaken = (from) => (isHome(file, from.module) && (!way || from.name === head)) || (head === "default" && isWhole(from));
            // An import inside a function leaves only the module's name to go by.
            const modules = [
                stemOf(path),
                ...definedIn(file, ({ imports }) => imports.some(isWhole)).map(({ named }) => named.name),
            ];
            const isThrough = ({ uses }) => (uses.has(`.${head}`) || uses.has(head)) && modules.some((module) => uses.has(module));
            found.push(...definedIn(file, (named) => named.imports.some(isTaken) || isThrough(named)));
        }
        return found;
    }
    /** Whether the import leads to a file of the project. */
    isOwn(file, from) {
        return isFromNearby(file, from) || this.files.has(`${from.module}.py`);
    }
    /** Whether a class may get this member from a class that it extends. One from outside the project may have any. */
    async inherits({ file, named }, member, seen = new Set()) {
        seen.add(named);
        for (const base of named.bases.filter((each) => !EMPTY_BASES.test(each))) {
            const classes = [file, ...(await this.near(file.path, `class ${base}`))]
                .flatMap((each) => definedAt(each, base))
                .filter((each) => each.named.kind === "class" && each.named !== named);
            if (classes.length === 0)
                return true;
            for (const each of classes.filter((other) => !seen.has(other.named)))
                if (each.file.names.has(`${base}.${member}`) || (await this.inherits(each, member, seen)))
                    return true;
        }
        return false;
    }
    leadsTo(importer, module, path) {
        const wanted = moduleOf(path);
        if (module.startsWith("."))
            return moduleOf(external_node_path_.posix.join(external_node_path_.posix.dirname(importer), module)) === wanted;
        // An alias such as "@/a/b" or "@company/b" stands for some folder.
        const tail = `/${moduleOf(module.replace(/^(@[^/]*|[~#])\/?/, ""))}`;
        const whole = `/${wanted}`.replace(/\/src$/, "");
        if (!whole.endsWith(tail))
            return false;
        // In Python the path starts outside any package.
        return !isPython(path) || !this.files.has(`${whole.slice(1, -tail.length)}/__init__.py`);
    }
    /** The other files of this language that mention the words, the nearest first. With `defining`, only those that define it. */
    near(path, words, defining) {
        const read = async () => {
            const steps = path.split("/");
            const shared = (other) => other.split("/").findIndex((step, at) => step !== steps[at]);
            const nearest = this.files
                .mentioning(words)
                .filter((other) => other !== path && isPython(other) === isPython(path))
                .map((other) => ({ other, shared: shared(other) }))
                .sort((a, b) => b.shared - a.shared);
            const found = [];
            for (const { other } of nearest.slice(0, MAX_FILES)) {
                const file = await this.files.summary(other);
                if (file && (!defining || file.names.has(defining)))
                    found.push(file);
            }
            return found;
        };
        const key = `${path}\0${words}\0${defining}`;
        if (!this.known.has(key))
            this.known.set(key, read());
        return this.known.get(key);
    }
}

;// CONCATENATED MODULE: ./core/session/changes/callers.ts


const MAX_VISITED = 500;
/** With this many entries, or this many that have types, callers in further files are not looked for. */
const ENOUGH = { entries: 24, typed: 4 };
/** What takes on a change as the file loads, or uses it later. */
async function dependentsOf(uses, defined) {
    const { file, named } = defined;
    const { name, kind } = named;
    // A function that fills a table as the file loads is tried by what reads the table.
    if (kind === "function") {
        const callers = file.steps.filter((step) => step.kind === "value" && step.isActive && step.reads.has(name));
        return callers.flatMap((step) => definedAt(file, step.name));
    }
    const users = (await uses.usersOf(defined, true)).flatMap((user) => user.named.name
        ? user
        : setBy(user.file, user.named.pieces.filter((piece) => piece.uses.has(name))));
    if (kind === "class")
        return [...definedIn(file, (each) => ownerName(each.name) === name), ...users];
    // A field that nothing names may still be a dataclass's.
    return users.length === 0 && ownerName(name) ? definedAt(file, ownerName(name)) : users;
}
/** The functions that are among these, or that use them by way of constants, imports and classes. */
async function triedBy(uses, starts) {
    const found = new Map(starts.map((each) => [each.named, each]));
    for (const each of found.values()) {
        if (found.size > MAX_VISITED || (each.named.kind === "function" && !starts.includes(each)))
            continue;
        for (const user of await dependentsOf(uses, each))
            if (!found.has(user.named))
                found.set(user.named, user);
    }
    // In `const f = memoize((a) => ...)`, the function has no name of its own.
    return [...found.values()].filter(({ named: { kind, pieces } }) => kind === "class" ||
        (kind !== "module" && (kind === "function" || pieces.some((each) => each.hasFunction))));
}
/** The public ones among these and their callers, the nearest first. All those of the first one's file are there. */
async function entriesFrom(uses, targets, starts) {
    const entries = new Map();
    const visited = new Map(starts.map((each) => [each.named, each]));
    let typed = 0;
    for (const each of visited.values()) {
        const { file, named } = each;
        const isEnough = entries.size >= ENOUGH.entries || typed >= ENOUGH.typed;
        if (isEnough && file !== starts[0]?.file)
            continue;
        const isCalled = named.kind === "function" || (named.kind === "class" && starts.includes(each));
        const entry = isCalled ? targets.entryFor(each) : undefined;
        if (entry && !entries.has(entry.target)) {
            entries.set(entry.target, entry);
            typed += Number(entry.isTyped);
        }
        if (visited.size > MAX_VISITED)
            continue;
        const users = isEnough
            ? definedIn(file, (user) => user.uses.has(named.name))
            : await uses.usersOf(each, false);
        // Whatever makes an object may come to call its methods, without naming them.
        for (const user of [...users, ...definedAt(file, ownerName(named.name))])
            if (!visited.has(user.named))
                visited.set(user.named, user);
    }
    return [...entries.values()];
}

;// CONCATENATED MODULE: ./core/session/changes/closures.ts
const OPENER = /^(=>|function|lambda)$/;
/** The functions that these lines of a definition make. JavaScript names one after its key or variable. */
function closuresIn(named, lines) {
    const tokens = named?.pieces.flatMap((piece) => piece.tokens) ?? [];
    const own = named?.kind === "function" && !tokens.some(({ text }) => text === "def");
    const body = tokens.findIndex(({ text }) => /^(=>|function|lambda|\{)$/.test(text));
    return tokens.flatMap(({ text, line }, at) => {
        if (!OPENER.test(text) || !lines.includes(line) || (own && at === body))
            return [];
        const sign = tokens.findLastIndex((each, place) => place < at && /^([:=[]|return)$/.test(each.text));
        const key = /^[:=]$/.test(tokens[sign]?.text ?? "") ? tokens[sign - 1]?.text : undefined;
        return { line, name: text === "lambda" ? "<lambda>" : (key ?? "") };
    });
}

// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source_source = __webpack_require__(425);
;// CONCATENATED MODULE: ./core/session/changes/files.ts
/** The files that differ between a revision and the working tree, whether they are committed, staged or untracked. */








async function repositoryAt(context, against) {
    const run = async (cwd, ...args) => {
        const { ok, output, complaint } = await (0,git/* git */.$Y)(context, cwd, args);
        if (ok)
            return output;
        throw new errors/* UsageError */.eb(`git could not compare the working tree with ${against.name}: ${complaint}`);
    };
    const top = await run(context.cwd, "rev-parse", "--show-toplevel");
    const list = async (...args) => (await run(top, ...args)).split("\0").slice(0, -1);
    const [raw, tracked, others] = await Promise.all([
        list("diff", "--raw", "-z", "--no-abbrev", "--no-renames", "--ignore-submodules=untracked", against.commit, "--"),
        list("ls-files", "-z"),
        list("ls-files", "-z", "--others", "--exclude-standard"),
    ]);
    const untracked = others.filter((path) => !path.endsWith("/") && !(0,model_paths/* isInstalled */.j$)(top, (0,external_node_path_.normalize)(path)));
    const changed = new Map(untracked.map((path) => [path, { path, status: "added" }]));
    for (let at = 0; at < raw.length; at += 2) {
        const [mode = "", , blob, , letter] = raw[at].split(" ");
        const path = raw[at + 1];
        // A file that was only taken out of the index is still there.
        const isGone = letter === "D" && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(top, path));
        const status = letter === "A" ? "added" : isGone ? "deleted" : "modified";
        changed.set(path, { path, status, blob: mode.startsWith(":100") ? blob : undefined });
    }
    const home = (0,model_paths/* pathFrom */.Iw)((0,model_paths/* realPath */.Ye)(top), (0,model_paths/* realPath */.Ye)(context.cwd));
    return {
        top: (0,model_paths/* realPath */.Ye)(top),
        home,
        shown: (path) => external_node_path_.posix.relative(`/${home}`, `/${path}`),
        inProject: (path) => (path.startsWith(`${home}/`) ? path.slice(home.length + 1) : path),
        paths: [...tracked, ...untracked],
        changed: [...changed.values()],
    };
}
async function summaryOf(path, text) {
    const source = await (0,source_source/* parseSource */.PJ)(path, text);
    return source && summarize(source);
}
/** Parses both versions of each file that is in a language with a grammar. */
async function readFiles(context, top, files) {
    const isSource = ({ path }) => (0,external_node_path_.extname)(path) !== "" && (0,source_source/* languageOf */.eX)(path, "") !== undefined;
    const old = await (0,git/* blobs */.ZT)(context, top, files.filter(isSource).flatMap(({ blob }) => blob ?? []));
    const oldText = ({ blob = "" }) => {
        const bytes = old.get(blob);
        if (!bytes)
            throw new Error("the revision has no plain file there");
        if (bytes.length > source_source/* MAX_SOURCE_BYTES */.Tw)
            throw new Error("it was too large to parse");
        return (0,text_file/* decoded */.DH)(bytes).text;
    };
    const newText = ({ path }) => {
        if (!(0,external_node_fs_.lstatSync)((0,external_node_path_.join)(top, path)).isFile())
            throw new Error("it is no plain file");
        return (0,text_file/* readText */.yR)((0,external_node_path_.join)(top, path), source_source/* MAX_SOURCE_BYTES */.Tw).text;
    };
    const read = files.filter((file) => !isSource(file));
    for (const file of files.filter(isSource)) {
        if (context.signal.aborted)
            throw new errors/* Stopped */.C9();
        let texts;
        try {
            texts = [
                file.status === "added" ? undefined : oldText(file),
                file.status === "deleted" ? undefined : newText(file),
            ];
        }
        catch (error) {
            read.push({ ...file, trouble: (0,text_file/* fileTrouble */.AG)(error) });
            continue;
        }
        const [before, after] = await Promise.all(texts.map((text) => (text === undefined ? text : summaryOf(file.path, text))));
        read.push({ ...file, before, after });
    }
    return read;
}

;// CONCATENATED MODULE: ./core/session/changes/mentions.ts
/** Which files mention a word, so that only those are parsed. Every file is read once, when first asked. */



const IN_WORD = Uint8Array.from({ length: 256 }, (_, byte) => Number(byte > 127 || /[\w$]/.test(String.fromCharCode(byte))));
/** A large repository has tens of millions of words, and making a string of each would take ten times as long. */
function forEachWord(bytes, take) {
    let hash = 0;
    for (let at = 0; at <= bytes.length; at++) {
        const byte = bytes[at] ?? 0;
        if (IN_WORD[byte])
            hash = (Math.imul(hash, 131) + byte) & 0x3fffffff;
        else if (hash !== 0) {
            take(hash);
            hash = 0;
        }
    }
}
class Mentions {
    top;
    paths;
    index;
    constructor(top, paths) {
        this.top = top;
        this.paths = paths;
    }
    /** The files that have every word of this text, and by chance perhaps another. */
    of(text) {
        this.index ??= this.build();
        const lists = [];
        forEachWord(Buffer.from(text), (hash) => lists.push(this.index?.get(hash) ?? []));
        const [fewest = [], ...others] = lists.sort((a, b) => a.length - b.length);
        const sets = others.map((list) => new Set(list));
        return fewest.filter((path) => sets.every((set) => set.has(path)));
    }
    /** Empty for a file that is too large, or that a sparse checkout lacks. */
    bytesOf(path) {
        try {
            const about = (0,external_node_fs_.statSync)((0,external_node_path_.join)(this.top, path));
            return about.isFile() && about.size <= source_source/* MAX_SOURCE_BYTES */.Tw
                ? (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(this.top, path))
                : Buffer.alloc(0);
        }
        catch {
            return Buffer.alloc(0);
        }
    }
    build() {
        const index = new Map();
        for (const path of this.paths) {
            forEachWord(this.bytesOf(path), (hash) => {
                const list = index.get(hash);
                if (!list)
                    index.set(hash, [path]);
                else if (list[list.length - 1] !== path)
                    list.push(path);
            });
        }
        return index;
    }
}

;// CONCATENATED MODULE: ./core/session/changes/codebase.ts
/** The product's source in both revisions. A file that has not changed is parsed only when something in it is sought. */






/** How much is parsed beyond the changed files. Users that are not found can leave a change unchecked, never the same. */
const MAX_PARSED_BYTES = 4 * 2 ** 20;
class Codebase {
    repository;
    signal;
    before;
    after;
    mentions;
    /** The changed files whose functions `diff` can call. */
    changed;
    byPath = new Map();
    present;
    parsed = new Map();
    parsedBytes = 0;
    constructor(repository, files, signal) {
        this.repository = repository;
        this.signal = signal;
        this.changed = files.filter(({ path, trouble }) => this.isProduct(path) && !trouble);
        for (const file of this.changed)
            this.byPath.set(file.before?.path ?? file.path, file).set(file.path, file);
        this.present = new Set(repository.paths.filter((path) => this.isProduct(path)));
        this.mentions = new Mentions(repository.top, [...this.present]);
        const usesIn = (side) => new Uses({
            has: (path) => this.has(path),
            mentioning: (text) => this.mentions.of(text),
            summary: async (path) => (this.byPath.has(path) ? this.byPath.get(path)?.[side] : this.parse(path)),
        });
        [this.before, this.after] = [usesIn("before"), usesIn("after")];
    }
    isProduct(path) {
        return (0,file_roles/* isProductCode */.te)(this.repository.inProject(path));
    }
    has(path) {
        return this.present.has(path);
    }
    /** By its old path or its new one. */
    changedAt(path) {
        return this.byPath.get(path);
    }
    /** Whether the product's source spells out this file's name. */
    names(path) {
        const name = external_node_path_.posix.basename(path);
        return this.mentions.of(name).some((each) => this.mentions.bytesOf(each).includes(name));
    }
    parse(path) {
        if (this.signal.aborted)
            throw new errors/* Stopped */.C9();
        if (!this.parsed.has(path) && this.parsedBytes < MAX_PARSED_BYTES) {
            const bytes = this.mentions.bytesOf(path);
            this.parsedBytes += bytes.length;
            this.parsed.set(path, summaryOf(path, bytes.toString()));
        }
        return this.parsed.get(path);
    }
}

;// CONCATENATED MODULE: ./core/session/changes/edits.ts
/** What differs among the names that both versions of a file have: their code, their order, or how they are exported. */




const MAIN_TEST = /^if(__name__==|require\.main===?module|import\.meta\.main)/;
const lineAlone = (line = 1) => new Set([line]);
/** A name that joins a list of exports is new, and so no change. */
function onlyAdds({ added, removed }) {
    const texts = (pieces) => pieces.flatMap(({ tokens }) => tokens.map(({ text }) => text));
    const kept = new Set(texts(added));
    return texts(removed).every((text) => kept.has(text));
}
function isOfProgram(file, { statement: [line] }) {
    return (file.names.get("")?.pieces ?? []).some(({ tokens, statement: [first, last] }) => first <= line && line <= last && MAIN_TEST.test(tokens.map(({ text }) => text).join("")));
}
/** For the statements outside any definition. */
function ofOwnCode({ before, after }, { lines, added, removed }) {
    const { path } = after;
    if (added.every((piece) => isOfProgram(after, piece)) &&
        removed.every((piece) => isOfProgram(before, piece)))
        return { path, lines, reason: "it runs only when the file is a program, which a run: target compares" };
    const set = new Set([...setBy(before, removed), ...setBy(after, added)].map(({ named }) => named.name));
    const within = (file) => [...set].flatMap((name) => definedAt(file, name));
    return { path, lines, before: within(before), after: within(after) };
}
/** `moved` are the functions that are compared with their counterparts elsewhere. */
function editsIn(versions, moved) {
    const { before, after } = versions;
    const { path } = after;
    const found = new Map();
    const note = (name, lines, oldName = name) => {
        if (found.has(name))
            return;
        const named = after.names.get(name);
        const sides = { before: definedAt(before, oldName), after: definedAt(after, name) };
        found.set(name, { path, named, lines: lines?.size ? lines : lineAlone(named?.spans[0]?.[0]), ...sides });
    };
    for (const [name, named] of after.names) {
        const old = before.names.get(name);
        const edit = old && !moved.has(old) && !moved.has(named) && editBetween(old.pieces, named.pieces);
        if (edit && name === "")
            found.set(name, ofOwnCode(versions, edit));
        else if (edit && !(name === "__all__" && onlyAdds(edit)))
            note(name, edit.lines);
    }
    const steps = reordered(before.steps, after.steps, (name) => after.names.get(name)?.uses ?? []);
    for (const { name, line } of steps)
        if (name)
            note(name, lineAlone(line));
    const lines = new Set(steps.filter(({ name }) => !name).map(({ line }) => line));
    const added = after.names.get("")?.pieces.filter(({ statement }) => lines.has(statement[0])) ?? [];
    if (added.length > 0 && !found.has(""))
        found.set("", ofOwnCode(versions, { lines, added, removed: [] }));
    const hidden = [];
    for (const [way, inner] of before.exports) {
        const [now, named, owner] = [after.exports.get(way), before.names.get(inner), ownerName(way)];
        // A member goes with its owner.
        if (now === inner || before.exports.get(owner) !== after.exports.get(owner))
            continue;
        if (now !== undefined && !(moved.has(named) && moved.has(after.names.get(now))))
            note(now, undefined, inner);
        // What is gone altogether is told of as removed.
        if (now === undefined && (!named || (after.names.has(inner) && isOffered(before, named))))
            hidden.push({ path, named, reason: `${way} is no longer exported` });
    }
    return [...found.values(), ...hidden];
}

;// CONCATENATED MODULE: ./core/session/changes/moves.ts
/** Pairs what has gone with what is new, where one is the other moved or renamed. */


/** The share of their traits that two must have in common: a little more than half. */
const ALIKE = 0.55;
/** The most alike first, and each at most once. */
function pairs(gone, fresh, traitsOf) {
    const holders = new Map();
    const sizes = new Map();
    for (const each of gone.length > 0 ? fresh : []) {
        const traits = new Set(traitsOf(each));
        sizes.set(each, traits.size);
        for (const trait of traits)
            holders
                .set(trait, holders.get(trait) ?? [])
                .get(trait)
                ?.push(each);
    }
    const candidates = gone.flatMap((old) => {
        const traits = new Set(traitsOf(old));
        const shared = new Map();
        for (const trait of traits)
            for (const each of holders.get(trait) ?? [])
                shared.set(each, (shared.get(each) ?? 0) + 1);
        return [...shared]
            .map(([each, count]) => ({ old, each, share: count / Math.max(traits.size, sizes.get(each) ?? 0) }))
            .filter(({ share }) => share >= ALIKE);
    });
    const taken = new Set();
    return candidates
        .sort((a, b) => b.share - a.share)
        .filter(({ old, each }) => !taken.has(old) && !taken.has(each) && taken.add(old).add(each))
        .map(({ old, each }) => [old, each]);
}
const tokensOf = ({ pieces }) => pieces.flatMap(({ tokens }) => tokens.map(({ text }) => text));
/** Each token with the one before it, so that a short function is still like itself after an edit. */
const bigramsOf = (tokens, scope) => tokens.slice(1).map((text, at) => `${scope} ${tokens[at]} ${text}`);
const traitsOf = ({ names, language }) => [...names.values()].flatMap(({ name, pieces }) => [...(name ? [name] : []), ...pieces.map(keyOf)].map((trait) => `${language} ${trait}`));
/** A file that has moved becomes one entry, in place of a deleted and an added one. */
function withMovedFiles(files) {
    const moved = pairs(files.filter(({ before, after }) => before && !after), files.filter(({ before, after }) => after && !before), ({ before, after }) => traitsOf((before ?? after)));
    const paired = new Set(moved.flat());
    return [
        ...files.filter((file) => !paired.has(file)),
        ...moved.map(([{ before }, file]) => ({ ...file, status: "modified", before })),
    ];
}
/** The functions of a file that its other version lacks, or only imports. */
function onlyIn(file, other) {
    const isAlone = ({ name, kind }) => kind === "function" && (other?.names.get(name)?.kind ?? "import") === "import";
    return file ? definedIn(file, isAlone) : [];
}
function movedFunctions(files) {
    const gone = files.flatMap(({ before, after }) => onlyIn(before, after));
    const fresh = files.flatMap(({ before, after }) => onlyIn(after, before));
    const moved = pairs(gone, fresh, ({ file, named }) => bigramsOf(tokensOf(named), `${file.language} ${named.name}`));
    const paired = new Set(moved.flat());
    const left = (all) => all.filter((each) => !paired.has(each));
    // Any two short functions have much the same heading, so under another name only what follows it counts.
    const renamed = pairs(left(gone), left(fresh), ({ file, named }) => {
        const tokens = tokensOf(named);
        return bigramsOf(tokens.slice(tokens.indexOf(")") + 2), file.language);
    });
    return [...moved, ...renamed];
}

;// CONCATENATED MODULE: ./core/session/changes/tables.ts
/** Definitions that code finds without naming them: in a table that they joined, or by a computed name. */

const TABLE = /^[^=]*= ([[{]|(new |\w+ \. )?(\w*[dD]ict|list|set|deque|Counter|Map|Set) )/;
const textOf = ({ pieces }) => pieces.flatMap(({ tokens }) => tokens.map(({ text }) => text)).join(" ");
/** The tables of both versions that a definition may write to as it loads, as `@register` or `x = ids.pop()` does. */
function tablesTouchedBy(file, name, { before, after }) {
    const steps = file.steps.filter((step) => step.name === name && step.isActive);
    const reached = new Set(steps.flatMap(({ reads }) => [...reads]));
    // Its own body runs later.
    for (const each of reached)
        if (each !== name)
            for (const used of file.names.get(each)?.uses ?? [])
                reached.add(used);
    const isTable = (named) => named?.kind === "value" && TABLE.test(textOf(named));
    return [...reached].filter((each) => isTable(before.names.get(each)) && after.names.has(each));
}
/** Whether the file looks up members of `owner` by a computed name, as a visitor does. */
function isLookedInto(file, owner) {
    return [...file.names.values()].some((named) => {
        if (named.kind !== "function")
            return false;
        const subjects = ownerName(named.name) === owner ? [owner, "self", "cls", "this"] : [owner];
        const text = ` ${textOf(named)}`;
        return subjects.some((each) => text.includes(file.language === "Python" ? ` getattr ( ${each} ,` : ` ${each} [`));
    });
}
/** Whether the file lists the subclasses of a class, or is told of each as it is defined. */
function hearsOfSubclasses({ names }) {
    return [...names.values()].some((named) => /\b__(subclasses|init_subclass)__\b/.test(textOf(named)));
}

;// CONCATENATED MODULE: ./core/session/changes/compare.ts
/** What differs between the two versions of the changed files: what was edited, moved, removed or added. */






const functionsOf = (file) => definedIn(file, ({ kind }) => kind === "function");
const hasCode = (file, apartFrom) => [...file.names.values()].some((named) => named.pieces.length > 0 && !apartFrom.has(named));
function ofMove(from, to) {
    const [oldName, newName] = [lastName(from.named.name), lastName(to.named.name)];
    const renamed = from.named.pieces.map((piece) => ({
        ...piece,
        tokens: piece.tokens.map((token) => (token.text === oldName ? { ...token, text: newName } : token)),
    }));
    const edit = editBetween(renamed, to.named.pieces);
    // In another file, the same code may use other constants.
    if (!edit && from.file.path === to.file.path && !isOffered(from.file, from.named))
        return [];
    const [first, body = first] = to.named.pieces;
    const lines = edit?.lines ?? lineAlone(body?.statement[0]);
    return [{ path: to.file.path, named: to.named, lines, before: [from], after: [to], origin: from }];
}
class Comparison {
    files;
    uses;
    destinations;
    moved;
    constructor(files, uses, moves) {
        this.files = files;
        this.uses = uses;
        this.destinations = new Map(moves.map(([from, to]) => [from.named, to]));
        this.moved = new Set(moves.flat().map(({ named }) => named));
    }
    async ofFile({ path, before, after }) {
        if (!before)
            return after ? this.ofNewFile(after) : [];
        const found = after ? editsIn({ before, after }, this.moved) : [];
        for (const old of definedIn(before, ({ name }) => name !== "" && !after?.names.has(name)))
            found.push(...(await this.ofRemoved(old, after)));
        if (!after)
            return found.length === 0 && hasCode(before, this.moved)
                ? [{ path, reason: "the file was deleted" }]
                : found;
        for (const fresh of definedIn(after, (named) => !before.names.has(named.name) && !this.moved.has(named)))
            if (await this.isFelt(fresh, { before, after }))
                found.push(await this.ofAdded(fresh, before));
        found.push(...this.ofTables({ before, after }, found));
        if (before.path === path)
            return found;
        // In a file that has moved, the same imports may lead elsewhere.
        const stranded = await this.uses.importersOf(before.path);
        const sides = {
            before: [...functionsOf(before), ...stranded],
            after: [...functionsOf(after), ...stranded],
        };
        if (found.length === 0 || stranded.length > 0)
            found.push({ path, lines: lineAlone(), ...sides });
        const isOffering = [...before.names.values()].some((named) => isOffered(before, named));
        if (isOffering && moduleOf(before.path) !== moduleOf(path) && !before.path.split("/").some(isPrivate))
            found.push({ path: before.path, reason: `it was moved to ${path}, so an import by this path fails` });
        return found;
    }
    /** A name that only one version has may put something in a table, even if the function itself has only moved. */
    ofTables(versions, found) {
        const { before, after } = versions;
        const alone = [
            ...definedIn(before, ({ name }) => !after.names.has(name)),
            ...definedIn(after, ({ name }) => !before.names.has(name)),
        ];
        const tables = new Set(alone.flatMap(({ file, named }) => tablesTouchedBy(file, named.name, versions)));
        return [...tables]
            .flatMap((name) => definedAt(after, name))
            .filter(({ named }) => !found.some((each) => each.named === named))
            .map((table) => ({
            path: after.path,
            named: table.named,
            lines: lineAlone(table.named.spans[0]?.[0]),
            before: definedAt(before, table.named.name),
            after: [table],
        }));
    }
    /** It matters if an import that was there before now finds it. */
    async ofNewFile(file) {
        if (!hasCode(file, new Set()))
            return [];
        const all = await this.uses.importersOf(file.path);
        const old = all.filter((each) => each.named.kind === "import" && !this.files.some(({ path }) => path === each.file.path));
        return old.length > 0 ? [{ path: file.path, lines: lineAlone(), before: old, after: old }] : [];
    }
    async ofRemoved(old, after) {
        const { file: before, named } = old;
        const [path, owner] = [(after ?? before).path, ownerName(named.name)];
        if (owner && before.names.has(owner) && !after?.names.has(owner))
            return [];
        // Its class has moved, and is imported where it was. That import is the change.
        const hasFollowed = this.files.some((each) => each.after?.names.has(named.name));
        if (owner && after?.names.get(owner)?.kind === "import" && hasFollowed)
            return [];
        const isFelt = after !== undefined && (await this.isFelt(old, { before, after }));
        const isKept = (way) => (after?.exports.get(way) ?? named.name) !== named.name;
        // A method that may be inherited has not gone.
        if (isOffered(before, named) && !named.exportedAs.every(isKept) && !(isFelt && owner)) {
            const to = this.destinations.get(named);
            const fate = !to
                ? "removed"
                : to.file.path === path
                    ? `renamed to ${to.named.name}`
                    : `moved to ${to.file.path}`;
            return [{ path, named, reason: `it was ${fate}, so a call by this name fails` }];
        }
        const users = await this.uses.usersOf({ file: after ?? before, named }, true);
        const isMissed = owner
            ? named.kind === "function" && users.length > 0
            : users.some(({ file }) => file.path !== path);
        if (!isFelt && !isMissed)
            return [];
        const around = !after
            ? []
            : owner
                ? definedAt(after, owner)
                : users.length === 0
                    ? functionsOf(after)
                    : [];
        return [{ path, named, before: [old], after: [...users, ...around] }];
    }
    async ofAdded(fresh, before) {
        const { file, named } = fresh;
        const users = await this.uses.usersOf(fresh, true);
        const owners = ownerName(named.name) ? definedAt(before, ownerName(named.name)) : [];
        const old = [...owners, ...users.flatMap((user) => definedAt(before, user.named.name))];
        const around = old.length === 0 && named.kind !== "function" ? functionsOf(file) : [];
        return {
            path: file.path,
            named,
            lines: editBetween([], named.pieces)?.lines,
            before: old.length > 0 ? old : functionsOf(before),
            after: [fresh, ...around],
        };
    }
    /** For a name that only one version has: whether code that is in both may run otherwise for it. */
    async isFelt({ file, named }, { before, after }) {
        const { name, kind } = named;
        const isInBoth = (each) => before.names.has(each) && after.names.has(each);
        const [holder] = ownerName(name) ? definedAt(file, ownerName(name)) : [];
        if (holder) {
            // A field stands in its owner's own code, which has then changed too.
            if (!isInBoth(holder.named.name) || holder.named.uses.has(name))
                return false;
            if (isLookedInto(before, holder.named.name) && isLookedInto(after, holder.named.name))
                return true;
            return named.isHook || kind !== "function" || this.uses.inherits(holder, lastName(name));
        }
        // As in `process.env.TZ = ...`.
        const head = name.replace(/\..*/s, "");
        if (head !== name)
            return !file.names.has(head) || isInBoth(head);
        const isPython = file.language === "Python";
        if (named.isHook || (isPython && name === "*"))
            return true;
        if (named.imports.some(({ module }) => module === "__future__"))
            return true;
        if (named.bases.length > 0 && hearsOfSubclasses(before) && hearsOfSubclasses(after))
            return true;
        // It hides a built-in, or what used it is left without it.
        const isUsedBy = (version, user) => version.names.get(user)?.uses.has(name) ?? false;
        const users = [...file.names.keys()].filter((user) => isUsedBy(file, user));
        if (users.some((user) => isUsedBy(before, user) && isUsedBy(after, user)))
            return true;
        return isForEffect(file, name) && named.imports.some((from) => this.uses.isOwn(file, from));
    }
}
/** `uses` is of the working tree. */
async function differencesIn(files, uses) {
    const moves = movedFunctions(files);
    const comparison = new Comparison(files, uses, moves);
    const found = moves.flatMap(([from, to]) => ofMove(from, to));
    for (const file of files)
        found.push(...(await comparison.ofFile(file)));
    return found;
}

;// CONCATENATED MODULE: ./core/session/changes/targets.ts
/** Which functions a user of the project could call, and by what target. */


const CONSTRUCTOR = /^(constructor|__init__|__new__|__post_init__)$/;
/** A default export goes by its own name, if it has one. */
const spelled = ({ exports, names }, way) => {
    const inner = exports.get("default") ?? "";
    return /^(function|class)$/.test(names.get(inner)?.kind ?? "")
        ? way.replace(/^default\b/, () => inner)
        : way;
};
/** The names after the colon that reach a function, or that construct a class. */
function waysTo({ file, named }) {
    const owner = ownerName(named.name);
    const called = owner && CONSTRUCTOR.test(lastName(named.name)) ? file.names.get(owner) : named;
    return (called?.exportedAs
        .filter((way) => isPublicName(way) && !way.includes("["))
        .map((way) => spelled(file, way)) ?? []);
}
const offers = (file, way) => file !== undefined &&
    [way, way.replace(/^[^.]+/, "default")].some((each) => file.exports.has(each) && [each, spelled(file, each)].includes(way));
/** Python's host makes a class that has no constructor, such as a dataclass, from its fields. */
function callableOf({ file, named }) {
    const maker = file.names.get(`${named.name}.constructor`) ?? file.names.get(`${named.name}.__init__`);
    return named.callable ?? { isTyped: maker?.callable?.isTyped ?? true, isPlain: false };
}
class Targets {
    codebase;
    origins;
    constructor(codebase, 
    /** Where each function was, of those that have been moved or renamed. */
    origins) {
        this.codebase = codebase;
        this.origins = origins;
    }
    /** Undefined unless it is public, and the revision has it too. */
    entryFor(defined) {
        const { codebase } = this;
        const { path } = defined.file;
        const entry = (here, way, there, oldWay) => {
            const { shown } = codebase.repository;
            const [target, oldTarget] = [`${shown(here)}:${way}`, `${shown(there)}:${oldWay}`];
            return { target, ...callableOf(defined), ...(oldTarget === target ? {} : { oldTarget }) };
        };
        const ways = waysTo(defined).filter((way) => this.isHandedOn(path, way));
        const { before } = codebase.changedAt(path) ?? { before: defined.file };
        const way = ways.find((each) => offers(before, each));
        if (way && before)
            return entry(path, way, before.path, way);
        const origin = this.origins.get(defined.named);
        const [oldWay] = origin ? waysTo(origin) : [];
        if (!origin || !oldWay)
            return undefined;
        const home = origin.file.path;
        // A function that has moved may still be imported where it was.
        if (codebase.has(home) && offers(codebase.changedAt(home)?.after, oldWay))
            return entry(home, oldWay, home, oldWay);
        return ways[0] ? entry(path, ways[0], home, oldWay) : undefined;
    }
    /** A name that neither version of a file shows is inherited, or made as the file loads, and so counts. */
    isPublic(path, way) {
        const file = this.codebase.changedAt(path);
        const isInBoth = (name) => offers(file?.before, name) === offers(file?.after, name);
        return (this.codebase.isProduct(path) &&
            (!file || file.status === "modified") &&
            [way, way.replace(/\..*/, "")].every(isInBoth) &&
            isPublicName(way) &&
            this.isHandedOn(path, way));
    }
    /** What a module such as pkg/_impl.py holds is public only if some package imports it. */
    isHandedOn(path, way) {
        const { mentions, repository } = this.codebase;
        if (!path.endsWith(".py") || !repository.inProject(path).split("/").some(isPrivate))
            return true;
        const packages = (words) => mentions.of(words).filter((each) => each.endsWith("__init__.py"));
        const star = `${external_node_path_.posix.basename(path, ".py")} import *`;
        return (packages(way.replace(/\..*/, "")).length > 0 ||
            packages(star).some((each) => mentions.bytesOf(each).includes(star)));
    }
}

;// CONCATENATED MODULE: ./core/session/changes/list.ts
/**
 * Accounts for every change since a revision. Both versions of each changed file are parsed, and compared name by
 * name (compare.ts). The names that the project's files use (uses.ts) then lead from each difference to the
 * functions that try it, and on to the public ones that call those (callers.ts). What cannot be compared is listed
 * with a reason. Inside this folder, paths start from the top of the repository.
 */













const OTHER_SOURCE = /\.(c|cc|cpp|cs|ex|h|hpp|kt|lua|php|pl|pyx|rb|scala|sh|svelte|swift|vue|zig)$/;
const DEPENDENCIES = /(^|\/)(package\.json|pyproject\.toml|requirements[^/]*\.txt|go\.(mod|sum)|Cargo\.toml|[^/]*[.-]lock(\.\w+)?)$/;
function reasonFor({ path, before, after, trouble }) {
    const language = (after ?? before)?.language;
    if (trouble)
        return `it cannot be read as source: ${trouble}`;
    if (language === "Python" || language === "JavaScript")
        return "it builds the product, or is built from it";
    if (language || OTHER_SOURCE.test(path))
        return `${language ?? "its language"} needs a harness; see polyform init`;
    if (DEPENDENCIES.test(path))
        return "both sides run with the packages that are installed now";
    return "it is data or a script, and what depends on it is not known";
}
/** The changes to files whose functions `diff` cannot call. */
async function uncallable(files, codebase) {
    const reasons = new Map(files.map((file) => [file.path, reasonFor(file)]));
    const alone = new Uses({ has: () => false, mentioning: () => [], summary: async () => undefined });
    // A new file is no change to what there was, unless the code reads it.
    const unparsed = files.filter(({ path, status, before, after }) => !before && !after && (status !== "added" || codebase.names(path)));
    const found = [
        ...(await differencesIn(files, alone)),
        ...unparsed.map(({ path }) => ({ path })),
    ];
    return found.map((each) => ({ ...each, reason: reasons.get(each.path) }));
}
function filterOf({ top, changed }, cwd, paths) {
    const places = paths.map((given) => {
        const place = (0,model_paths/* realPath */.Ye)((0,external_node_path_.resolve)(cwd, given));
        if ((0,external_node_fs_.existsSync)(place) || changed.some(({ path }) => (0,model_paths/* isWithin */.UO)(place, (0,external_node_path_.join)(top, path))))
            return place;
        throw new errors/* UsageError */.eb(`there is no file or folder "${given}". Check the path, or give none for all changes.`);
    });
    return (path) => places.length === 0 || places.some((place) => (0,model_paths/* isWithin */.UO)(place, (0,external_node_path_.join)(top, path)));
}
function described({ shown }, difference, tried) {
    const { path, named, lines = [], before = [] } = difference;
    const spansOf = (all) => all.flatMap((each) => each.named.spans.map((span) => ({ path: shown(each.file.path), lines: span })));
    // A function may have become an import of the same name.
    const isFunction = [named, before[0]?.named].some((each) => each?.kind === "function" && each.name === named?.name);
    const isUsed = tried.before.length + tried.after.length > 0;
    const reason = difference.reason ?? (isUsed ? undefined : "no function is known to use it");
    return {
        path: shown(path),
        name: named && isFunction ? named.name : null,
        ...(named && !isFunction ? { defines: named.name } : {}),
        lines: [...lines].sort((a, b) => a - b),
        closures: closuresIn(named, [...lines]),
        ...(reason ? { reason } : {}),
        triedBy: { before: spansOf(tried.before), after: spansOf(tried.after) },
    };
}
/** `paths` are files and folders, from `context.cwd`. With none, the whole repository counts. */
async function listChanges(context, against, paths = []) {
    const repository = await repositoryAt(context, against);
    const { top, home, changed, inProject, shown } = repository;
    const isWanted = filterOf(repository, context.cwd, paths);
    const relevant = changed.filter(({ path }) => (0,file_roles/* canMatter */.IP)(inProject(path)));
    const files = withMovedFiles(await readFiles(context, top, relevant));
    const codebase = new Codebase(repository, files, context.signal);
    const others = files.filter((file) => codebase.changedAt(file.path) !== file);
    const all = [
        ...(await differencesIn(codebase.changed, codebase.after)),
        ...(await uncallable(others, codebase)),
    ];
    const origins = new Map(all.flatMap(({ named, origin }) => (named && origin ? [[named, origin]] : [])));
    const targets = new Targets(codebase, origins);
    // Only so much is parsed, and a change needs the functions that try it more than their callers.
    const tried = new Map();
    for (const each of all.filter(({ path }) => isWanted(path))) {
        const { before = [], after = [] } = each.reason ? {} : each;
        tried.set(each, {
            before: await triedBy(codebase.before, before),
            after: await triedBy(codebase.after, after),
        });
    }
    const changes = [];
    for (const [each, by] of tried)
        changes.push({
            ...described(repository, each, by),
            entries: await entriesFrom(codebase.after, targets, by.after),
        });
    const byPlace = (a, b) => a.path === b.path ? (a.lines[0] ?? 0) - (b.lines[0] ?? 0) : a.path < b.path ? -1 : 1;
    const tests = changed.filter(({ path, status }) => status !== "deleted" && (0,file_roles/* isTest */.Nu)(inProject(path)));
    return {
        changes: changes.sort(byPlace),
        changedTests: tests.map(({ path }) => shown(path)),
        isPublic(target) {
            const colon = target.lastIndexOf(":");
            return targets.isPublic(external_node_path_.posix.join(home, target.slice(0, colon)), target.slice(colon + 1));
        },
    };
}


/***/ })

};

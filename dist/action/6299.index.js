export const id = 6299;
export const ids = [6299];
export const modules = {

/***/ 31680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Hg: () => (/* binding */ currentCommit),
/* harmony export */   tZ: () => (/* binding */ withoutRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49479);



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
    const { execa } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(4434)]).then(__webpack_require__.bind(__webpack_require__, 4434));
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

/***/ 66544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ resolveRevision)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31680);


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

/***/ 30038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   kM: () => (/* binding */ definitionsIn),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   yJ: () => (/* binding */ nodesOfMembers)
/* harmony export */ });
/* harmony import */ var _syntax_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78673);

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
            found.push(each);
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
        const [first = root, last = first] = [nodes[0], nodes.at(-1)];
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
    return all({ name: "", kind: "module", nodes: [root], lines: linesOf([root]), members, exportedAs: [] });
}
/** Every name that the code mentions, whatever it stands for there. */
function namesIn(nodes, leftOut = new Set()) {
    const names = new Set();
    for (const node of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(nodes, (each) => !leftOut.has(each))) {
        const isShorthand = node.type === "PropertyDefinition" && node.parent?.children.length === 1;
        if ((NAME.test(node.type) || isShorthand) && node.children.length === 0)
            names.add(node.text);
    }
    return names;
}
const nodesOfMembers = ({ members }) => new Set(members.flatMap(({ nodes }) => nodes));
/**
 * A definition's own code, without its members, in a form that comments and layout do not change.
 * It holds the shape of the tree, since indentation or a line end can be all that sets two meanings apart.
 */
function codeOf({ language }, definition) {
    const members = nodesOfMembers(definition);
    const isOwn = (node) => !members.has(node) && !language.isDocumentation?.(node);
    const isWhole = (node) => language.texts.includes(node.type) || node.withComments().length === 0;
    const parts = [];
    for (const node of (0,_syntax_js__WEBPACK_IMPORTED_MODULE_0__/* .walk */ .GG)(definition.nodes, (each) => isOwn(each) && !isWhole(each))) {
        if (!isOwn(node))
            continue;
        if (isWhole(node)) {
            parts.push(JSON.stringify(node.text));
            continue;
        }
        // A grammar gives some tokens no node.
        const inside = node.withComments();
        const gaps = [node.from, ...inside.map(({ to }) => to)].map((from, at) => node.source.slice(from, inside[at]?.from ?? node.to));
        parts.push(`${node.type}/${node.children.filter(isOwn).length}${gaps.join("").replace(/\s+/g, "")}`);
    }
    return parts.join(" ");
}


/***/ }),

/***/ 50425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Tw: () => (/* binding */ MAX_SOURCE_BYTES),
  eX: () => (/* binding */ languageOf),
  PJ: () => (/* binding */ parseSource),
  rI: () => (/* binding */ sourceText)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
var encoding_api = __webpack_require__(27775);
;// CONCATENATED MODULE: ./core/source/language.ts
/** For a grammar in which each declaration is one node. */
function declaredBy(table) {
    return (whole) => {
        const node = whole.type === table.wrapper ? whole.children.at(-1) : whole;
        const kind = node && Object.hasOwn(table.kinds, node.type) && table.kinds[node.type];
        if (!kind)
            return [];
        return table.names(node).map((name) => ({
            name,
            kind,
            nodes: [whole],
            body: kind === "class" || kind === "namespace" ? node.child(...table.bodies) : undefined,
            isPublic: table.isPublic(node, name),
            callable: kind === "function" ? table.callable?.(node, name) : undefined,
        }));
    };
}
function textsOf(nodes, ...types) {
    return [...nodes].filter(({ type }) => types.includes(type)).map(({ text }) => text);
}

// EXTERNAL MODULE: ./core/source/syntax.ts
var syntax = __webpack_require__(78673);
;// CONCATENATED MODULE: ./core/source/languages/go.ts


function names(node) {
    if (node.type !== "MethodDecl")
        return textsOf(node.children, "DefName");
    const [receiver] = textsOf((0,syntax/* walk */.GG)(node.children), "TypeName");
    return [`${receiver}.${node.child("FieldName")?.text}`];
}
const go = {
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(2851)]).then(__webpack_require__.bind(__webpack_require__, 2851))).parser,
    // The grammar ends no statement at a line end after one of these, as it does after a name.
    respell: (text) => text.replace(/\b(true|false|nil)\b/g, (word) => word.toUpperCase()),
    texts: ["String", "Rune"],
    numbers: ["Number"],
    raw: /^`/,
    hasBareOctals: true,
    patternCall: /\bregexp\.(?!QuoteMeta)\w+$/,
    messageCall: /\b(panic|Errorf|errors\.New)$/,
    // A text in a struct's field is its tag.
    isAside: ({ type }) => type === "ImportSpec" || type === "FieldDecl",
    declarations: declaredBy({
        kinds: {
            FunctionDecl: "function",
            MethodDecl: "function",
            TypeSpec: "type",
            ConstSpec: "value",
            VarSpec: "value",
            VarDecl: "value",
            ImportSpec: "import",
        },
        names,
        bodies: [],
        isPublic: (node, name) => node.type !== "ImportSpec" && /(^|\.)\p{Lu}[^.]*$/u.test(name),
    }),
    packageOf: (text) => /^package (\w+)/m.exec(text)?.[1],
};

;// CONCATENATED MODULE: ./core/source/languages/java.ts


const ASIDE = ["ThrowStatement", "Annotation"];
function java_names(node) {
    if (node.type === "ImportDeclaration")
        return textsOf((0,syntax/* walk */.GG)([node]), "Identifier").slice(-1);
    const own = (0,syntax/* walk */.GG)([node], (each) => each === node || each.type === "VariableDeclarator");
    return textsOf(own, "Definition");
}
const java = {
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(9149)]).then(__webpack_require__.bind(__webpack_require__, 29149))).parser,
    texts: ["StringLiteral", "CharacterLiteral", "TextBlock"],
    numbers: ["IntegerLiteral", "FloatingPointLiteral"],
    hasBareOctals: true,
    patternCall: /\b(Pattern\.compile|matches|replaceAll|replaceFirst)$/,
    isAside: ({ type }) => ASIDE.includes(type),
    declarations: declaredBy({
        kinds: {
            ClassDeclaration: "class",
            InterfaceDeclaration: "class",
            EnumDeclaration: "class",
            RecordDeclaration: "class",
            AnnotationTypeDeclaration: "type",
            MethodDeclaration: "function",
            ConstructorDeclaration: "function",
            CompactConstructorDeclaration: "function",
            FieldDeclaration: "value",
            ConstantDeclaration: "value",
            EnumConstant: "value",
            ImportDeclaration: "import",
        },
        names: java_names,
        bodies: ["ClassBody", "InterfaceBody", "EnumBody", "RecordBody"],
        isPublic: (node) => node.type !== "ImportDeclaration" && !node.child("Modifiers")?.child("private"),
    }),
};

;// CONCATENATED MODULE: ./core/source/languages/javascript-declarations.ts
/**
 * What JavaScript defines and exports. Much of that is only assignment, so it takes more than a table.
 * What `module.exports` holds goes by the names that an importer sees: `exports.f = ...` defines "f",
 * and `module.exports = function () {}` defines "default".
 */


const FUNCTION = /^(ArrowFunction|Function(Expression|Declaration)|MethodDeclaration)$/;
const NAME = /^(VariableDefinition|TypeDefinition|(Private)?PropertyDefinition|String|Number)$/;
const EXPORTS = /^(module\.)?exports(\.|$)/;
const MAX_COMMENT = 8000;
const KINDS = new Map([
    ["ClassDeclaration", "class"],
    ["ClassExpression", "class"],
    ["NamespaceDeclaration", "namespace"],
    ["EnumDeclaration", "value"],
    ["TypeAliasDeclaration", "type"],
    ["InterfaceDeclaration", "type"],
]);
const unquoted = (text) => text.replace(/^["']|["']$/g, "");
/** `a.b` for `a.b` and `a["b"]`, and `a` for `a[key]`. */
const pathOf = ({ text }) => /^[\p{ID_Continue}$.]*/u.exec(text.replace(/\[["']([\w$]+)["']\]/g, ".$1"))?.[0] ?? "";
/** Without brackets, casts, further assignments and `Object.freeze`. */
function bare(given) {
    for (let node = given;;) {
        const [first, second, third] = node?.children ?? [];
        if (node?.type === "ParenthesizedExpression")
            node = second;
        else if (node?.type === "AssignmentExpression")
            node = third;
        else if (second?.type === "as" || second?.type === "satisfies")
            node = first;
        else if (second?.type === "ArgList" && first?.text === "Object.freeze")
            node = second.children[1];
        else
            return node;
    }
}
/** Whether the function, its variable or the comment above them gives a type. */
function isTyped(nodes, list) {
    const from = nodes[0]?.from ?? 0;
    const above = list.source.slice(Math.max(0, from - MAX_COMMENT), from).trimEnd();
    const comment = above.endsWith("*/") ? above.slice(above.lastIndexOf("/**")) : "";
    const beside = (0,syntax/* walk */.GG)(nodes, ({ type }) => /^(Export|Variable|Property)Declaration$/.test(type));
    return (/@(param|type)\s*\{/.test(comment) || textsOf([...beside, ...list.children], "TypeAnnotation").length > 0);
}
function declare(name, nodes, given, isPublic) {
    const value = bare(given);
    const list = value?.child("ParamList");
    if (value && list) {
        // An accessor is not called, and a method needs an instance.
        const isOfInstance = /^(Method|Property)Declaration$/.test(nodes[0]?.type ?? "") && !nodes[0]?.child("static");
        const isCallable = !isOfInstance && !value.child("get", "set");
        const takesSome = (0,syntax/* splitAt */.gI)(list.children, "(", ")").length > 0;
        const callable = isCallable && takesSome ? { isTyped: isTyped(nodes, list) } : undefined;
        return { name, kind: "function", nodes, isPublic, callable };
    }
    const body = value?.type === "ObjectExpression" ? value : value?.child("ClassBody", "Block");
    return { name, kind: KINDS.get(value?.type ?? "") ?? "value", nodes, body, isPublic };
}
function variables(node, whole) {
    const all = (0,syntax/* splitAt */.gI)(node.children, ",", ";");
    return all.flatMap((parts) => {
        const equals = parts.findIndex(({ type }) => type === "Equals");
        const target = parts.find(({ type }) => /^VariableDefinition$|Pattern$/.test(type));
        const value = equals >= 0 && target?.type === "VariableDefinition" ? parts[equals + 1] : undefined;
        return textsOf((0,syntax/* walk */.GG)(target ? [target] : []), "VariableDefinition").map((name) => declare(name, all.length > 1 ? parts : [whole], value, whole !== node));
    });
}
function assignment(node, whole) {
    const path = pathOf(node.children[0]);
    const isExport = EXPORTS.test(path);
    const isList = bare(node)?.type === "ObjectExpression";
    const name = isExport ? path.replace(EXPORTS, "") || (isList ? "" : "default") : path;
    const declared = declare(name.replace(".prototype.", "."), [whole], node, isExport);
    return [declared.name === name ? declared : { ...declared, callable: undefined }];
}
/** Each name has only its own part of the statement, so that a new name beside it is no change to it. */
function imports(node) {
    const parts = node.children.flatMap((child) => (child.type === "ImportGroup" ? child.children : [child]));
    const module = parts.filter(({ type }) => type === "String").slice(-1);
    return (0,syntax/* splitAt */.gI)(parts, "import", "{", ",", "}", "from").flatMap((item) => textsOf(item, "VariableDefinition").map((name) => ({
        name,
        kind: "import",
        nodes: [...item, ...module],
        isPublic: false,
    })));
}
function member(node) {
    const [open, close] = [node.child("["), node.child("]")];
    const key = node.children.find(({ type }) => NAME.test(type));
    const name = open && close ? node.source.slice(open.from, close.to) : key && unquoted(key.text);
    const value = node.child("ParamList") ? node : (0,syntax/* splitAt */.gI)(node.children, ":", "Equals", ";")[1]?.[0];
    const declared = declare(name ?? "", [node], value, !name?.startsWith("#") && node.child("Privacy")?.text !== "private");
    // The plain entries of a table are the table's own code.
    return node.type === "Property" && declared.kind === "value" && !declared.body ? [] : [declared];
}
/** As a whole file is wrapped, in `(function () { ... })()` or in the factory that such a function is given. */
function wrapsModule(node) {
    let call = node.parent;
    while (call && /^(ParenthesizedExpression|ArgList|MemberExpression)$/.test(call.type))
        call = call.parent;
    const callee = call?.type === "CallExpression" ? call.children[0] : undefined;
    return FUNCTION.test(bare(callee?.type === "MemberExpression" ? callee.children[0] : callee)?.type ?? "");
}
function declarations(whole) {
    const isExport = whole.type === "ExportDeclaration";
    const isAround = isExport || whole.type === "ExpressionStatement";
    const node = isAround ? whole.children.findLast(({ type }) => type !== ";") : whole;
    if (!node)
        return [];
    const { type } = node;
    if (type === "ImportDeclaration")
        return imports(node);
    if (type === "VariableDeclaration")
        return variables(node, whole);
    if (type === "AssignmentExpression")
        return assignment(node, whole);
    if (/^(Property|(Method|Property)Declaration)$/.test(type))
        return member(node);
    const isDeclaration = type === "FunctionDeclaration" || KINDS.has(type);
    const name = isDeclaration ? node.children.find((child) => NAME.test(child.type))?.text : undefined;
    const isDefault = isExport && whole.child("default", "Equals") !== undefined;
    if (name)
        return [declare(name, [whole], node, isExport && !isDefault)];
    if (isDefault)
        return [declare("default", [whole], node, true)];
    // A call such as `Object.assign(exports, { ... })`.
    const isExportList = type === "ObjectExpression" && EXPORTS.test(node.parent?.children[1]?.text ?? "");
    const isCallback = FUNCTION.test(type) && !wrapsModule(node);
    return isExportList || isCallback || type === "ObjectExpression"
        ? [declare("", [node], node, isExportList)]
        : [];
}
/** The names that `value` stands for or lists, when it is exported as `outer`. */
function aliasesIn(given, outer) {
    const value = bare(given);
    if (!value)
        return [];
    if (/^(VariableName|MemberExpression)$/.test(value.type))
        return [[pathOf(value), outer || "default"]];
    if (value.type !== "ObjectExpression")
        return [];
    return value.children.flatMap(({ type, children: [key, colon, member] }) => {
        if (type !== "Property" || !key)
            return [];
        if (key.type === "Spread")
            return colon ? [[pathOf(colon), outer]] : [];
        const name = [outer, unquoted(key.text)].filter(Boolean).join(".");
        if (!colon)
            return [[key.text, name]];
        return colon.type === ":" ? aliasesIn(member, name) : [];
    });
}
function aliasesAt(node) {
    const [first, second, third, fourth] = node.children;
    if (node.type === "ExportGroup" && !node.parent?.child("from")) {
        return (0,syntax/* splitAt */.gI)(node.children, "{", ",", "}").map((item) => [
            item[0]?.text ?? "",
            unquoted(item.at(-1)?.text ?? ""),
        ]);
    }
    if (node.type === "ExportDeclaration" && node.child("default", "Equals")) {
        const declared = third?.type.endsWith("Declaration") && third.child("VariableDefinition");
        return declared ? [[declared.text, "default"]] : aliasesIn(third, "default");
    }
    if (node.type === "ExportDeclaration" && second?.type.endsWith("Declaration")) {
        const names = textsOf(second.children, "VariableDefinition");
        const value = names.length === 1 ? (0,syntax/* splitAt */.gI)(second.children, "Equals")[1]?.[0] : undefined;
        return [...names.map((name) => [name, name]), ...aliasesIn(value, names.join())];
    }
    if (node.type === "AssignmentExpression" && first && EXPORTS.test(pathOf(first))) {
        const outer = pathOf(first).replace(EXPORTS, "");
        // In `exports.a = exports.b = f`, what is defined goes by the first name.
        const around = node.parent?.type === "ParenthesizedExpression" ? node.parent.parent : node.parent;
        const left = around?.type === "AssignmentExpression"
            ? around.children[0]
            : around?.children.findLast(({ type, from }) => type === "VariableDefinition" && from < node.from);
        const chained = left
            ? [[pathOf(left).replace(EXPORTS, "") || "default", outer || "default"]]
            : [];
        return [...chained, ...aliasesIn(third, outer)];
    }
    if (node.type !== "ArgList" || !fourth || !/^(module\.)?exports$/.test(second?.text ?? ""))
        return [];
    if (fourth.type !== "String")
        return aliasesIn(fourth, "");
    // `Object.defineProperty(exports, "a", { get: () => a })`, as compilers write it.
    const inner = textsOf((0,syntax/* walk */.GG)(node.children.slice(4)), "VariableName", "MemberExpression").slice(0, 1);
    return inner.map((name) => [name, unquoted(fourth.text)]);
}
function exportsOf(root) {
    const isTopLevel = (node) => node.type !== "NamespaceDeclaration" && (!FUNCTION.test(node.type) || wrapsModule(node));
    return [...(0,syntax/* walk */.GG)([root], isTopLevel)].flatMap(aliasesAt);
}

;// CONCATENATED MODULE: ./core/source/languages/javascript.ts

/** A text that speaks to the language or to a loader, or that is thrown. */
function isNoData(node) {
    const around = node.parent;
    if (/^(ImportDeclaration|DynamicImport|(Throw|Expression)Statement)$/.test(around?.type ?? ""))
        return true;
    if (around?.type === "ExportDeclaration")
        return around.child("from") !== undefined;
    const isTypeName = around?.type === "BinaryExpression" && around.children.some((side) => side.child("typeof"));
    return isTypeName || node.text.slice(1, -1) === "__esModule";
}
const javascript = {
    async parser(path) {
        const { parser } = await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(7096)]).then(__webpack_require__.bind(__webpack_require__, 37096));
        // In TypeScript without JSX, `<T>value` is a cast.
        return parser.configure({
            dialect: /\.tsx$/.test(path) ? "ts jsx" : /\.[cm]?ts$/.test(path) ? "ts" : "jsx",
        });
    },
    // The grammar knows neither `(a): a is T => ...` nor `export { type T }`.
    respell: (text) => text.replace(/(?<=\): )[\w$]+ is |(?<=[{,]\s{0,20})type (?=[\w$]+( as [\w$]+)?\s*[,}])/g, ({ length }) => " ".repeat(length)),
    texts: ["String", "TemplateString"],
    numbers: ["Number"],
    patternCall: /\bRegExp$/,
    messageCall: /(Error|\brequire)$/,
    isAside: (node) => node.type.endsWith("String") && isNoData(node),
    declarations: declarations,
    exports: exportsOf,
};

;// CONCATENATED MODULE: ./core/source/languages/python.ts


const isDocumentation = ({ type, children }) => type === "ExpressionStatement" && children.every((child) => /^(Continued)?String$/.test(child.type));
function python_names(node) {
    const { type, children } = node;
    if (!type.endsWith("Statement"))
        return textsOf(children, "VariableName").slice(0, 1);
    const end = children.findLastIndex((child) => child.type.endsWith("Op"));
    // `TABLE["a"] = 1` is part of what TABLE is.
    const targets = (0,syntax/* walk */.GG)(end < 0 ? children : children.slice(0, end), (each) => each.type !== "TypeDef");
    const isBound = (each) => each.parent?.type !== "MemberExpression" || each.from === each.parent.from;
    return textsOf([...targets].filter(isBound), "VariableName");
}
function callable(node, name) {
    const decorators = textsOf(node.parent?.type === "DecoratedStatement" ? node.parent.children : [], "Decorator");
    if (/^__\w+__$/.test(name) || /property|\.(setter|deleter)/.test(decorators.join()))
        return undefined;
    const parameters = (0,syntax/* splitAt */.gI)(node.child("ParamList")?.children ?? [], "(", ",", ")")
        .filter((parts) => parts.some(({ type }) => type === "VariableName"))
        .filter(([first]) => first?.text !== "cls" && first?.text !== "**");
    // A default shows a type.
    const isTyped = ({ type, text }) => type === "TypeDef" || type === "AssignOp" || text === "self";
    return parameters.length > 0 ? { isTyped: parameters.every((parts) => parts.some(isTyped)) } : undefined;
}
/** Each name has only its own part of the statement, so that a new name beside it is no change to it. */
function python_imports({ children }) {
    const start = children.findIndex(({ type }) => type === "import") + 1;
    return (0,syntax/* splitAt */.gI)(children.slice(start), "(", ",", ")").map((item) => {
        const bound = item.some(({ type }) => type === "as") ? item.at(-1) : item[0];
        return {
            name: bound?.text ?? "",
            kind: "import",
            nodes: [...children.slice(0, start), ...item],
            isPublic: true,
        };
    });
}
const declared = declaredBy({
    kinds: {
        FunctionDefinition: "function",
        ClassDefinition: "class",
        AssignStatement: "value",
        UpdateStatement: "value",
        TypeDefinition: "type",
    },
    names: python_names,
    bodies: ["Body"],
    wrapper: "DecoratedStatement",
    isPublic: () => true,
    callable,
});
const python = {
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(7335)]).then(__webpack_require__.bind(__webpack_require__, 17335))).parser,
    // The grammar knows none of `20.`, a bare `yield`, and `with f() as (a, b):`.
    respell: (text) => text
        .replace(/(?<=\b\d{1,20})\.(?![\w.])/g, "0")
        .replace(/\byield(?= *[#\n])/g, "YIELD")
        .replace(/(?<= as )\([\w, ]+\)(?=:)/g, ({ length }) => "_".repeat(length)),
    texts: ["String", "FormatString", "ContinuedString"],
    numbers: ["Number"],
    raw: /^\w?r/i,
    patternCall: /\b(_?re|regex)\.(?!escape)\w+$/,
    messageCall: /\bwarn$/,
    isAside: (node) => node.type === "RaiseStatement" ||
        // Any other text in an annotation names a type.
        (node.type === "TypeDef" && !/Literal|Annotated/.test(node.text)) ||
        isDocumentation(node) ||
        (node.type === "AssignStatement" && /__\w+__$/.test(node.children[0]?.text ?? "")) ||
        (node.parent?.type === "AssertStatement" && node.from > (node.parent.child(",")?.from ?? node.to)),
    isDocumentation,
    declarations: (node) => (node.type === "ImportStatement" ? python_imports(node) : declared(node)),
};

;// CONCATENATED MODULE: ./core/source/languages/rust.ts


function rust_names(node) {
    if (node.type === "UseDeclaration")
        return textsOf((0,syntax/* walk */.GG)([node]), "BoundIdentifier");
    if (node.type !== "ImplItem")
        return textsOf(node.children, "BoundIdentifier", "TypeIdentifier", "Identifier").slice(0, 1);
    // In `impl Trait for Type`, the methods are the type's.
    const type = node.children.findLast((child) => /Type(Identifier)?$/.test(child.type));
    return [textsOf((0,syntax/* walk */.GG)(type ? [type] : []), "TypeIdentifier")[0] ?? type?.text ?? ""];
}
/** A trait's methods are as public as the trait, and say nothing themselves. */
function isPublic(node) {
    const item = node.parent?.type === "AttributeItem" ? node.parent : node;
    const isOfTrait = item.parent?.parent?.child("for", "trait") !== undefined;
    return node.type === "ImplItem" || isOfTrait || node.child("Vis") !== undefined;
}
const rust = {
    parser: async () => (await Promise.all(/* import() */[__webpack_require__.e(7211), __webpack_require__.e(8691)]).then(__webpack_require__.bind(__webpack_require__, 8691))).parser,
    texts: ["String", "RawString", "Char"],
    numbers: ["Integer", "Float"],
    raw: /^\w?r/,
    patternCall: /\bRegex\w*::new$/,
    messageCall: /(\.expect|\b(panic|unreachable|unimplemented|bail|anyhow)!)$/,
    isAside: (node) => node.type.endsWith("Attribute") ||
        (node.type === "AttributeItem" &&
            textsOf(node.children, "Attribute").some((text) => /^#\[(cfg\(test\)|test\])/.test(text))) ||
        // The 0 of `pair.0`.
        (node.type === "Integer" && node.parent?.type === "FieldExpression" && node.from > node.parent.from),
    declarations: declaredBy({
        kinds: {
            FunctionItem: "function",
            MacroDefinition: "function",
            ImplItem: "class",
            TraitItem: "class",
            ModItem: "namespace",
            StructItem: "type",
            EnumItem: "type",
            UnionItem: "type",
            TypeItem: "type",
            ConstItem: "value",
            StaticItem: "value",
            UseDeclaration: "import",
        },
        names: rust_names,
        bodies: ["DeclarationList"],
        wrapper: "AttributeItem",
        isPublic,
    }),
};

;// CONCATENATED MODULE: ./core/source/source.ts
/**
 * The one reader of source code. A file is parsed with its language's Lezer grammar, and the tree gives
 * its literals (literals.ts), and so its words and constants, and its definitions (definitions.ts).
 * Nothing is imported or compiled, and a syntax error costs only the code around it.
 *
 * To add a language, describe it in languages/ as language.ts asks, and list its files below.
 */








/** Each with the paths of its files, or the first line of a script. */
const LANGUAGES = [
    [javascript, /\.([cm]?[jt]s|[jt]sx)$|^node:/, /^#!.*\bnode/],
    [python, /\.pyw?$/, /^#!.*\bpython/],
    [go, /\.go$/],
    [rust, /\.rs$/],
    [java, /\.java$/],
];
/** Parsing takes about a second for each megabyte, and larger files are generated. */
const MAX_SOURCE_BYTES = 2 * 2 ** 20;
const MAX_REMEMBERED_BYTES = 4 * MAX_SOURCE_BYTES;
function languageOf(path, text) {
    const found = LANGUAGES.find(([, paths]) => paths.test(path)) ?? LANGUAGES.find(([, , line]) => line?.test(text));
    return found?.[0];
}
/** A byte that is not UTF-8, as in an old comment, spoils only its own character. */
function sourceText(path, maxBytes = MAX_SOURCE_BYTES) {
    try {
        const about = (0,external_node_fs_.statSync)(path);
        if (!about.isFile() || about.size > maxBytes)
            return undefined;
        const bytes = (0,external_node_fs_.readFileSync)(path);
        return new TextDecoder((0,encoding_api/* getBOMEncoding */.s)(bytes) ?? "utf-8").decode(bytes);
    }
    catch {
        // A toolchain may name a file that it has since deleted, or one that only it may read.
        return undefined;
    }
}
/** Two revisions, and the functions of one harness, share most of their files. */
const trees = new Map();
/** Undefined in a language that has no grammar here. */
async function parseSource(path, given) {
    const language = languageOf(path, given);
    if (!language)
        return undefined;
    // A checkout's line ends are no part of the code, even inside a text.
    const text = given.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
    const key = `${/\.\w+$/.exec(path)}\n${text}`;
    if (!trees.has(key) &&
        [...trees.keys()].reduce((sum, { length }) => sum + length, 0) > MAX_REMEMBERED_BYTES)
        trees.clear();
    const tree = trees.get(key) ?? language.parser(path).then((parser) => (0,syntax/* parse */.qg)(parser, language.respell?.(text) ?? text));
    trees.set(key, tree);
    return { path, language, root: new syntax/* Node */.bP((await tree).topNode, text), lineAt: (0,syntax/* linesOf */.Dx)(text) };
}


/***/ }),

/***/ 78673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   bP: () => (/* binding */ Node),
/* harmony export */   gI: () => (/* binding */ splitAt),
/* harmony export */   qg: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/** A syntax tree as the rest of this folder reads it: Lezer's, without comments, and with each node's text at hand. */

/** A long parse lets other work run this often, or a harness's answer would look late. */
const STEPS_IN_A_TURN = 5000;
/** It never fails: what a grammar cannot read becomes an error node, and reading goes on after it. */
async function parse(parser, text) {
    const partial = parser.startParse(text);
    for (let step = 1;; step++) {
        const tree = partial.advance();
        if (tree)
            return tree;
        if (step % STEPS_IN_A_TURN === 0)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
    }
}
class Node {
    inner;
    source;
    parent;
    /** The grammar's name for it, such as "CallExpression". A keyword or a bracket is named by its text. */
    type;
    from;
    to;
    known;
    constructor(inner, 
    /** The text of the whole file. */
    source, parent) {
        this.inner = inner;
        this.source = source;
        this.parent = parent;
        this.type = inner.name;
        this.from = inner.from;
        this.to = inner.to;
    }
    get text() {
        return this.source.slice(this.from, this.to);
    }
    get children() {
        this.known ??= this.withComments().filter((child) => !child.isComment);
        return this.known;
    }
    get isComment() {
        return this.type.endsWith("Comment");
    }
    withComments() {
        const all = [];
        for (let child = this.inner.firstChild; child; child = child.nextSibling)
            all.push(new Node(child, this.source, this));
        return all;
    }
    child(...types) {
        return this.children.find(({ type }) => types.includes(type));
    }
}
/** In the order of the text, each before its children. It uses no recursion, since generated code nests deeply. */
function* walk(roots, enters = () => true) {
    const pending = roots.toReversed();
    for (let node = pending.pop(); node; node = pending.pop()) {
        yield node;
        if (enters(node))
            for (const child of node.children.toReversed())
                pending.push(child);
    }
}
/** The runs of nodes between separators, as a list's items lie between its commas. */
function splitAt(nodes, ...separators) {
    const runs = [[]];
    for (const node of nodes) {
        if (separators.includes(node.type))
            runs.push([]);
        else
            runs.at(-1)?.push(node);
    }
    return runs.filter((run) => run.length > 0);
}
/** Gives the line, from 1, that holds an offset of this text. */
function linesOf(text) {
    const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
    return (offset) => {
        let [low, high] = [0, ends.length];
        while (low < high) {
            const middle = (low + high) >> 1;
            if (ends[middle] < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low + 1;
    };
}


/***/ })

};

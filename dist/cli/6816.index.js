export const id = 6816;
export const ids = [6816];
export const modules = {

/***/ 6816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  installRecorder: () => (/* binding */ installRecorder)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(3136);
// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source_source = __webpack_require__(425);
// EXTERNAL MODULE: ./node_modules/@babel/parser/lib/index.js
var lib = __webpack_require__(5429);
// EXTERNAL MODULE: ./core/source/definitions.ts
var source_definitions = __webpack_require__(38);
;// CONCATENATED MODULE: ./core/hosts/javascript/functions.ts

const FUNCTION = /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class|ClassPrivate)Method)$/;
const MAKING = /^[^=(]*?(?:=|\bdefault)\s*new\s+([\w$]+)/;
const IDENTIFIER = /^[\p{ID_Start}$_][\p{ID_Continue}$]*$/u;
const isFunction = (node) => FUNCTION.test(node.type);
const isClass = (node) => /^Class(Declaration|Expression)$/.test(node.type);
const isConstructor = (node) => node.type === "ClassMethod" && node.kind === "constructor";
/** Each before those in it, with the nodes around it, nearest first. */
function visit(node, around, take) {
    take(node, around);
    const inner = [node, ...around];
    for (const child of Object.values(node).flat())
        if (typeof child?.type === "string")
            visit(child, inner, take);
}
/** TypeScript's `this` is none. */
function parametersOf({ params }) {
    const all = params.map((each) => (each.type === "TSParameterProperty" ? each.parameter : each));
    return all.filter((each) => each.type !== "Identifier" || each.name !== "this");
}
function nameOf(parameter, at) {
    if (parameter.type === "RestElement")
        return `...${nameOf(parameter.argument, at)}`;
    if (parameter.type === "AssignmentPattern")
        return nameOf(parameter.left, at);
    return parameter.type === "Identifier" ? parameter.name : `argument${at + 1}`;
}
/** A function or class that is the default export goes by its own name, as among a change's entries. */
function targetOf({ exportedAs: [way] }, module) {
    const main = module.members.find(({ kind, exportedAs }) => exportedAs.includes("default") && /^(function|class)$/.test(kind));
    const steps = way?.replace(".prototype.", ".").split(".") ?? [""];
    if (main && steps[0] === "default" && IDENTIFIER.test(main.name))
        steps[0] = main.name;
    return steps.every((step) => IDENTIFIER.test(step)) ? steps.join(".") : undefined;
}
/** A class that its file keeps to itself may be exported as one instance, whose methods are then the targets. */
function targetOnInstance({ name }, module) {
    const [owner, method] = name.split(".");
    const instance = module.members.find(({ nodes }) => MAKING.exec(nodes[0]?.text ?? "")?.[1] === owner);
    const holder = instance && targetOf(instance, module);
    return holder && `${holder}.${method}`;
}
function memberOf(node, [parent], { name, nodes }) {
    const holder = parent?.type === "ClassProperty" ? parent : node;
    const isOfInstance = holder.type.startsWith("Class")
        ? !Reflect.get(holder, "static")
        : name.includes(".prototype.") || /^[\w$.]+\.prototype\./.test(nodes[0]?.text ?? "");
    const last = name.split(".").at(-1);
    const kind = "kind" in node ? node.kind : "method";
    return isOfInstance && IDENTIFIER.test(last) ? { name: last, kind } : undefined;
}
/** Lezer misses some arrow functions. And `const parse = memoize((text) => ...)` is called as the one in it is. */
function isValue(node, [parent, above]) {
    const holder = parent?.type === "CallExpression" && parent.arguments[0] === node ? above : parent;
    return /^(VariableDeclarator|AssignmentExpression|ExportDefaultDeclaration)$/.test(holder?.type ?? "");
}
function functionsIn(program, source) {
    const [module, ...definitions] = (0,source_definitions/* definitionsIn */.kM)(source);
    const claimed = new Set();
    const classes = new Map();
    /** The host names an overloaded function's parameters after its longest signature. */
    const overloads = new Map();
    /** The innermost definition around a node, unless something around that node has been given it. */
    const claim = (node) => {
        // Lezer leaves out a decorator that stands before `export`.
        const start = (isClass(node) ? node.body : node).start;
        const definition = definitions.findLast(({ nodes }) => (nodes[0]?.from ?? 0) <= start && start < (nodes.at(-1)?.to ?? 0));
        return definition && !claimed.has(definition) && claimed.add(definition) ? definition : undefined;
    };
    const describe = (node, around) => {
        const parameters = parametersOf(node).map(nameOf);
        const definition = around.some(({ type }) => type === "Decorator") ? undefined : claim(node);
        if (isConstructor(node)) {
            const target = classes.get(around[1]);
            return target ? { target, parameters } : {};
        }
        if (!definition || (definition.kind !== "function" && !isValue(node, around)))
            return {};
        const member = memberOf(node, around, definition);
        // Only an instance's getter can be a target, and a setter only adds to an object's history.
        const isCalled = !("kind" in node) || node.kind === "method" || member?.kind === "get";
        const target = isCalled ? targetOf(definition, module) : undefined;
        const onInstance = !target && member?.kind === "method" && targetOnInstance(definition, module);
        if (onInstance)
            return { target: onInstance, parameters };
        return target || member
            ? { target, member, parameters: overloads.get(definition.name) ?? parameters }
            : {};
    };
    const found = [];
    visit(program, [], (node, around) => {
        if (isFunction(node)) {
            found.push({ node, described: { line: node.loc?.start.line, ...describe(node, around) } });
        }
        else if (isClass(node) && !Reflect.get(node, "declare")) {
            const definition = claim(node);
            const target = definition?.kind === "class" ? targetOf(definition, module) : undefined;
            classes.set(node, target);
            if (target && !node.body.body.some(isConstructor))
                found.push({ node, described: { target, parameters: [] } });
        }
        else if (node.type === "TSDeclareFunction" || node.type === "TSDeclareMethod") {
            const name = claim(node)?.name ?? "";
            const parameters = parametersOf(node).map(nameOf);
            if (name && parameters.length > (overloads.get(name)?.length ?? -1))
                overloads.set(name, parameters);
        }
    });
    return { found, exported: module.members.flatMap((each) => exportOf(each, module)) };
}
/** Its name as a target, and an expression that gives its value at the end of the file. */
function exportOf(definition, module) {
    const target = targetOf(definition, module);
    const text = definition.nodes[0]?.text ?? "";
    if (!target || /^(type|import)$/.test(definition.kind) || /^[\w$.]+\.prototype\b/.test(text))
        return [];
    if (/^(module\.)?exports\b/.test(text))
        return [[target, `module.exports.${target}`.replace(/\.default$/, "")]];
    return IDENTIFIER.test(definition.name) && definition.name !== "default" ? [[target, definition.name]] : [];
}

;// CONCATENATED MODULE: ./core/hosts/javascript/rewrite.ts
/**
 * Rewrites a file so that its functions tell adapters/javascript/host/record/recorder.cjs when they run.
 * Every runner has its own loader, realm and workers, but each of them reads the file on disk.
 *
 * Text is only inserted. An entry hands its whole self to the recorder, which calls it:
 *
 *     function f(a, b = 1) { ... }
 *     function f(a) { return $polyform().run(0, this, arguments, function (a, b = 1) { ... }) }
 *
 * So the recorder sees the arguments before defaults and patterns, and the result, and the function keeps
 * its name, length and hoisting. Any other function only says that it has begun, which costs little.
 */



const FILE = "$polyform()";
const TYPESCRIPT = /\.([cm]?ts|tsx)$/;
const COMMENT = String.raw `//.*|/\*[^]*?\*/`;
/** In a browser, or wherever else the recorder cannot be had, the file works as it did. */
const IDLE = "{hit:Object,enter:Object,leave:Object,loading:Object,loaded:Object," +
    "given:function(c,a){return a},run:function(i,s,a,f){return f.apply(s,a)}}";
const startOf = (node) => node.start;
const endOf = (node) => node.end;
/** Where the text that a pattern matches from `from` on ends. */
function skip(text, from, pattern) {
    const sticky = new RegExp(pattern, "y");
    sticky.lastIndex = from;
    return from + (sticky.exec(text)?.[0].length ?? 0);
}
/** Parameters that give a function the `length` of this one, and where they can its names, which injectors read. */
function leadingNames(node) {
    const all = parametersOf(node);
    const optional = all.findIndex(({ type }) => type === "AssignmentPattern" || type === "RestElement");
    return all
        .slice(0, optional < 0 ? undefined : optional)
        .map((each, at) => (each.type === "Identifier" ? each.name : `$${at}`));
}
/** After "use strict", which must come first. */
const insideOf = (block) => block.directives.at(-1)?.end ?? startOf(block) + 1;
function marked({ body }, index) {
    const hit = `${FILE}.hit(${index})`;
    return body.type === "BlockStatement"
        ? [insideOf(body), `;${hit};`]
        : [startOf(body), `(${hit},`, endOf(body), ")"];
}
function handedOver(node, index, text) {
    const names = leadingNames(node);
    const async = node.async ? "async " : "";
    if (node.type === "ArrowFunctionExpression") {
        const all = [...names, "...$rest"].join();
        // In a class's field, `this` is the instance.
        return [startOf(node), `${async}(${all})=>${FILE}.run(${index},this,[${all}],`, endOf(node), ")"];
    }
    const run = `{return ${node.generator ? "yield*" : ""}${FILE}.run(${index},this,arguments,${async}`;
    // Then only the body moves, into an arrow function.
    const needsItsPlace = Reflect.get(node, "kind") === "set" ||
        /\bsuper\b|\bnew\.target\b/.test(text.slice(startOf(node), endOf(node))) ||
        [node, ...node.params].some((each) => Reflect.get(each, "decorators")?.length > 0);
    if (needsItsPlace)
        return node.generator ? marked(node, index) : [startOf(node.body), `${run}()=>`, endOf(node), ")}"];
    const head = node.typeParameters ?? ("key" in node ? node.key : node.id);
    const bracket = skip(text, head ? endOf(head) : startOf(node), `(?:${COMMENT}|[^(])*`);
    return [bracket, `(${names.join()})${run}function${node.generator ? "*" : ""}`, endOf(node), ")}"];
}
const entering = (index) => `;var $call=${FILE}.enter(${index},new.target,arguments);`;
const leaving = (index) => `;${FILE}.leave(${index},$call,()=>this)`;
function variablesIn(pattern) {
    if (pattern?.type === "Identifier")
        return [pattern.name];
    if (pattern?.type === "AssignmentPattern")
        return variablesIn(pattern.left);
    if (pattern?.type === "ObjectProperty")
        return variablesIn(pattern.value);
    return pattern?.type === "ObjectPattern" ? pattern.properties.flatMap(variablesIn) : [];
}
function constructing(node, index, path, text) {
    // Its callbacks are already in their variables, and in the fields that TypeScript makes of those.
    const names = parametersOf(node).flatMap(variablesIn);
    const fields = node.params.flatMap((each) => each.type === "TSParameterProperty" ? variablesIn(each.parameter) : []);
    const refreshed = fields.map((name) => `if($call)this.${name}=${name};`).join("");
    const given = names.map((name) => `${name}=${FILE}.given($call,${name});`).join("");
    // Before version 5.2, TypeScript does not look for `super()` inside `try`.
    const first = node.body.body.find((each) => TYPESCRIPT.test(path) &&
        each.type === "ExpressionStatement" &&
        Reflect.get(each.expression, "callee")?.type === "Super");
    const isDerived = /\bsuper\s*\(/.test(text.slice(startOf(node), endOf(node)));
    return [
        [insideOf(node.body), entering(index) + given],
        [
            first ? endOf(first) : insideOf(node.body),
            `;try{${first || !isDerived ? refreshed : ""}`,
            endOf(node) - 1,
            `}finally{${leaving(index)}}`,
        ],
    ];
}
function addedConstructor({ body, superClass }, index) {
    const inherited = superClass ? "super(...arguments)" : "";
    return [startOf(body) + 1, `constructor(){${entering(index)}${inherited}${leaving(index)}}`];
}
/** The wrappings are listed from the outside in. */
function wrapped(text, wrappings) {
    const insertions = wrappings
        .flatMap(([from, opening, to = from, closing = ""], rank) => to === from
        ? [{ at: from, added: opening + closing, rank }]
        : [
            { at: from, added: opening, rank },
            { at: to, added: closing, rank: -1 - rank },
        ])
        .sort((a, b) => a.at - b.at || a.rank - b.rank);
    const pieces = insertions.map(({ at, added }, n) => text.slice(insertions[n - 1]?.at ?? 0, at) + added);
    return pieces.join("") + text.slice(insertions.at(-1)?.at ?? 0);
}
/** It is hoisted, since in a cycle of imports a function may be called before its file's first line has run. */
function fileFunction({ recorder, folder }, path, functions) {
    // Jest wraps `module`, but through `vm` the main realm gives the real one.
    const load = JSON.stringify(`process.getBuiltinModule("module").createRequire(${JSON.stringify(recorder)})("./recorder.cjs")`);
    const loaded = `globalThis.process.getBuiltinModule("vm").runInThisContext(${load})`;
    const made = `new(${loaded}.RecordedFile)(${JSON.stringify([folder, path, functions]).slice(1, -1)})`;
    return `var $recorded;function $polyform(){if(!$recorded)try{$recorded=${made}}catch(e){$recorded=${IDLE}}return $recorded}`;
}
/** Undefined for a file that it cannot rewrite safely. `path` is from the project's root. */
async function rewrite(path, given, recording) {
    const source = await (0,source_source/* parseSource */.PJ)(path, given);
    if (!source)
        return undefined;
    const text = source.root.source;
    const dialect = !TYPESCRIPT.test(path)
        ? ["flow", "jsx"]
        : path.endsWith("x")
            ? ["typescript", "jsx"]
            : ["typescript"];
    const read = (code) => (0,lib/* parse */.qg)(code, {
        sourceType: "unambiguous",
        plugins: [...dialect, "decorators-legacy", "decoratorAutoAccessors"],
        allowReturnOutsideFunction: true,
        allowUndeclaredExports: true,
        attachComment: false,
    }).program;
    try {
        const program = read(text);
        const { found, exported } = functionsIn(program, source);
        const first = program.body.find(({ type }) => type !== "ImportDeclaration");
        if (!first || found.length + exported.length === 0)
            return undefined;
        const wrappings = found.flatMap(({ node, described }, index) => {
            if (isClass(node))
                return [addedConstructor(node, index)];
            if (!described.parameters)
                return [marked(node, index)];
            return isConstructor(node)
                ? constructing(node, index, path, text)
                : [handedOver(node, index, text)];
        });
        const values = exported.map(([name, value]) => `[${JSON.stringify(name)},()=>${value}]`);
        const code = [
            wrapped(text, [[startOf(first), `;${FILE}.loading();`], ...wrappings]),
            `;${FILE}.loaded([${values.join()}]);`,
            fileFunction(recording, path, found.map(({ described }) => described)),
        ].join("\n");
        read(code);
        return code;
    }
    catch (error) {
        // Its syntax is of a dialect that is not known here, or nests too deeply.
        if (error instanceof SyntaxError || error instanceof RangeError)
            return undefined;
        throw error;
    }
}
/**
 * ts-jest, ts-node and tsc would refuse both the inserted code and a test that sees its types. The comment
 * takes a line of its own, after those that must be first. The recorder was told the lines as they were.
 */
function withoutTypeChecks(text) {
    const at = skip(text, 0, String.raw `(?:^#!.*|\s|${COMMENT})*`);
    return `${text.slice(0, at)}// @ts-nocheck\n${text.slice(at)}`;
}

;// CONCATENATED MODULE: ./core/hosts/javascript/recorder.ts
/** Puts the recorder in place in a copy of a JavaScript or TypeScript project. */





/** It may lie among the product's files, but loads only under its runner, so no recipe may name it. */
const TEST_HELPER = /^(import|const|\}) .*["'](vitest|@jest\/globals|node:test)["']/m;
/** It follows no link, since one may lead to the working tree. */
function* typeScriptFiles(folder) {
    for (const entry of (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })) {
        const path = (0,external_node_path_.join)(folder, entry.name);
        if (entry.isDirectory() && !/^(node_modules|\.git)$/.test(entry.name))
            yield* typeScriptFiles(path);
        else if (entry.isFile() && TYPESCRIPT.test(path))
            yield path;
    }
}
async function installRecorder(copy) {
    const { root, files, output, scratch, host, env, guard } = copy;
    const recording = { recorder: (0,external_node_path_.join)(host, "record", "recorder.cjs"), folder: output };
    for (const file of files) {
        const text = (0,source_source/* sourceText */.rI)((0,external_node_path_.join)(root, file));
        const code = text && !TEST_HELPER.test(text) && (await rewrite(file, text, recording));
        if (code)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, file), code);
    }
    for (const path of typeScriptFiles(root))
        (0,external_node_fs_.writeFileSync)(path, withoutTypeChecks((0,external_node_fs_.readFileSync)(path, "utf8")));
    const options = [env.NODE_OPTIONS, `--require ${JSON.stringify((0,external_node_path_.join)(host, "record", "preload.cjs"))}`];
    if (!guard)
        return { NODE_OPTIONS: options.join(" ").trim() };
    options.push(`--import ${(0,external_node_url_.pathToFileURL)((0,external_node_path_.join)(host, "record", "guard.mjs")).href}`);
    const policy = { copy: guard.copy, network: guard.allowsNetwork, journal: (0,external_node_path_.join)(scratch, "journal") };
    return { NODE_OPTIONS: options.join(" ").trim(), POLYFORM_TEST_GUARD: JSON.stringify(policy) };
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

export const id = 2919;
export const ids = [2919];
export const modules = {

/***/ 2919:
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
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/report/repro.ts
var repro = __webpack_require__(4539);
// EXTERNAL MODULE: ./core/source/definitions.ts
var source_definitions = __webpack_require__(38);
;// CONCATENATED MODULE: ./core/source/changes.ts
/** Which definitions a change to one file touches. A change of comments or layout alone is none. */

function codeByName({ source, definitions }) {
    const code = new Map();
    for (const each of definitions)
        code.set(each.name, `${code.get(each.name) ?? ""}\n${(0,source_definitions/* codeOf */.$N)(source, each)}`);
    return code;
}
/** The names whose own code differs, or that only one version has. The empty one is for code that has no name. */
function changedNames(before, after) {
    const [old, current] = [codeByName(before), codeByName(after)];
    return new Set([...current.keys(), ...old.keys()].filter((name) => old.get(name) !== current.get(name)));
}
/** Those names, and every definition that holds one or uses one, however indirectly. */
function affectedBy(names, definitions) {
    const users = new Map();
    for (const each of definitions) {
        for (const used of (0,source_definitions/* namesIn */.wX)(each.nodes, (0,source_definitions/* nodesOfMembers */.yJ)(each))) {
            if (users.has(used))
                users.get(used)?.push(each.name);
            else
                users.set(used, [each.name]);
        }
    }
    const affected = new Set(names);
    for (const name of affected) {
        const steps = name.split(".");
        // A member is used by its last name.
        for (const user of users.get(steps.pop()) ?? [])
            affected.add(user);
        if (steps.length > 0)
            affected.add(steps.join("."));
    }
    return affected;
}

// EXTERNAL MODULE: ./core/source/source.ts + 7 modules
var source_source = __webpack_require__(425);
;// CONCATENATED MODULE: ./core/commands/diff/changed.ts
/** `diff --against REF` with no target: the changed functions that it could compare. It runs none of them. */










const SOURCE = /(?<!\.d)\.(py|[cm]?[jt]s|tsx)$/;
const NOT_PRODUCT = /(^|\/)(tests?|__tests__|node_modules|dist)\/|(^|\/)(test_[^/]*|conftest\.py)$|[._](test|spec|min)\.\w+$/;
async function versionOf(path, text) {
    const source = await (0,source_source/* parseSource */.PJ)(path, text);
    return source && { source, definitions: (0,source_definitions/* definitionsIn */.kM)(source) };
}
/** The functions that both versions export, and whose own code, or any that it names in the file, differs. */
function changedBetween(before, after) {
    const affected = affectedBy(changedNames(before, after), after.definitions);
    const old = new Set(before.definitions.flatMap(({ callable, exportedAs }) => (callable ? exportedAs : [])));
    return new Map(after.definitions.flatMap(({ name, callable, exportedAs }) => {
        const way = exportedAs.find((each) => old.has(each));
        return callable && way && affected.has(name) ? [[way, callable]] : [];
    }));
}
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
        const file = (0,paths/* pathFrom */.Iw)((0,paths/* realPath */.Ye)(cwd), (0,external_node_path_.join)(top, path));
        const before = (await (0,git/* git */.$Y)(context, top, ["cat-file", "blob", `${against.commit}:${path}`])).output;
        let after;
        try {
            after = (0,text_file/* readText */.yR)((0,external_node_path_.join)(top, path), source_source/* MAX_SOURCE_BYTES */.Tw).text;
        }
        catch (error) {
            context.emit({ type: "warning", message: `${file} was left out: ${(0,text_file/* fileTrouble */.AG)(error)}.` });
            continue;
        }
        const [old, current] = [await versionOf(path, before), await versionOf(path, after)];
        for (const [functionName, { isTyped }] of old && current ? changedBetween(old, current) : []) {
            const target = `${file.replace(/^-/, "./-")}:${functionName}`;
            const command = `polyform diff ${(0,repro/* shellWord */.r7)(target)} ${(0,repro/* flag */.Jt)("against", (0,repro/* shellWord */.r7)(name))}`;
            functions.push({ target, command, needs_inputs: !isTyped });
        }
    }
    return { against, functions };
}


/***/ })

};

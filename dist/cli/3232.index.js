export const id = 3232;
export const ids = [3232,4];
export const modules = {

/***/ 3232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diff: () => (/* binding */ diff)
/* harmony export */ });
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7676);
/* harmony import */ var _execute_temporary_folders_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7808);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1153);
/* harmony import */ var _secrets_headers_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2184);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5947);
/* harmony import */ var _session_arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9551);
/* harmony import */ var _session_campaigns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5327);
/* harmony import */ var _session_replay_saved_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(678);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5589);
/* harmony import */ var _replay_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9719);
/* harmony import */ var _one_off_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5171);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2806);
/** `diff`: a comparison from the command line, run as the one function of a project. */














/** With starting up, that is about ten seconds. */
const USUAL_TIME = "8s";
/** For a comparison that has had its search, and runs again only to save its findings. */
const SAVING_TIME = "2s";
function diff(context, given, flags) {
    if (flags.changed)
        return diffChanges(context, given, flags);
    if (!flags.header)
        return diffTargets(context, given, flags);
    // Headers go into repro commands and polyform.toml, so no credential may stay in them.
    const { headers, added } = (0,_secrets_headers_js__WEBPACK_IMPORTED_MODULE_4__/* .withVariables */ .s)(flags.header, context.env);
    for (const name of Object.keys(added)) {
        const message = `a credential in --header is written as $${name}. Set that variable to run a printed command, or what is saved.`;
        context.emit({ type: "warning", message });
    }
    const header = (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsOf */ .Fj)(context).mask(headers);
    return diffTargets({ ...context, env: { ...context.env, ...added } }, given, { ...flags, header });
}
function diffTargets(context, given, flags) {
    // A shell may have put a secret into a command, which gives its side a name and may be saved.
    const operands = given.map((operand) => /^([^=:]+=)?(run|serve):/.test(operand) ? (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_5__/* .secretsOf */ .Fj)(context).mask(operand) : operand);
    let name = "";
    let saving;
    const folders = new _execute_temporary_folders_js__WEBPACK_IMPORTED_MODULE_1__/* .TemporaryFolders */ .v();
    const open = async () => {
        const targets = (0,_names_js__WEBPACK_IMPORTED_MODULE_11__/* .targetsOf */ .Q)(operands);
        checkFlags(operands, flags);
        name = flags.save ?? (0,_names_js__WEBPACK_IMPORTED_MODULE_11__/* .nameOf */ .V)(targets.values());
        const request = { name, operands, targets, flags };
        if (flags.tests !== undefined && flags.input === undefined) {
            const { callsTo, samplesFile, savedSamples } = await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(7709), __webpack_require__.e(200), __webpack_require__.e(1415), __webpack_require__.e(2569), __webpack_require__.e(8841)]).then(__webpack_require__.bind(__webpack_require__, 8841));
            const calls = await callsTo([...targets.values()], flags, {
                context,
                monitor: (0,_session_session_js__WEBPACK_IMPORTED_MODULE_9__/* .monitorOf */ .Ky)(context),
                folders,
            });
            const file = flags.save === undefined
                ? samplesFile(folders.make("calls"), calls)
                : savedSamples(context, name, calls);
            request.flags = { ...flags, recorded: true, samples: [file] };
        }
        if (flags.save === undefined)
            return (0,_one_off_js__WEBPACK_IMPORTED_MODULE_12__/* .openOneOff */ .k)(context, request);
        saving = new _save_js__WEBPACK_IMPORTED_MODULE_13__/* .Saving */ .t(context, request);
        return saving.open();
    };
    const work = async (session) => {
        const { harnesses, against, report } = session;
        if (flags.input !== undefined) {
            harnesses.comparisons.givenInput = (0,_session_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .parseArgument */ .p)(session.context, "--input", flags.input);
            await harnesses.executorFor(name, against);
            return (0,_replay_js__WEBPACK_IMPORTED_MODULE_10__.replayInput)(session, name, flags.input);
        }
        await (0,_session_campaigns_js__WEBPACK_IMPORTED_MODULE_7__/* .fuzzAll */ .jO)(session, [name], (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_8__/* .noteUnreadable */ .Cn)(session));
        const summary = report.soundSummaryOf(name);
        if (!saving || !summary)
            return;
        saving.write(summary, session.settings);
        context.emit({ type: "comparison-saved", name, file: saving.shownAs });
    };
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_9__.withSession)("diff", context, withDefaults(flags), work, open).finally(folders.remove);
}
function diffChanges(context, paths, flags) {
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_9__/* .withReport */ .BN)("diff", context, async (report) => {
        const { checkChanges } = await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(7709), __webpack_require__.e(200), __webpack_require__.e(1415), __webpack_require__.e(2569), __webpack_require__.e(8841), __webpack_require__.e(2831)]).then(__webpack_require__.bind(__webpack_require__, 2831));
        const { savedSamples } = await Promise.all(/* import() */[__webpack_require__.e(7551), __webpack_require__.e(7709), __webpack_require__.e(200), __webpack_require__.e(1415), __webpack_require__.e(2569), __webpack_require__.e(8841)]).then(__webpack_require__.bind(__webpack_require__, 8841));
        const compared = await checkChanges(context, paths, flags, report);
        if (flags.save === undefined)
            return;
        const emit = (event) => event.type === "comparison-saved" && context.emit(event);
        for (const { name, route, against, samples } of compared) {
            const save = `${flags.save}-${name}`;
            const found = report.findings.flatMap((each) => (each.function === name && each.minimized_input) || []);
            const inputs = [...found, ...samples()];
            const { timeout, assume, rule, ignoreTypes } = flags;
            const { errors } = await diff({ ...context, emit }, [route.target], {
                ...{ timeout, assume, rule, ignoreTypes, save, time: SAVING_TIME },
                against: against.name,
                was: route.oldTarget,
                recorded: true,
                samples: inputs.length > 0 ? [savedSamples(context, save, inputs)] : undefined,
            });
            for (const { message } of errors)
                report.warn(`${save} was not saved: ${message}`);
        }
    });
}
function checkFlags(operands, flags) {
    if (operands.length < (flags.against === undefined ? 2 : 1)) {
        const [target = "billing.py:total"] = operands;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`there is nothing to compare${operands.length > 0 ? ` ${target} with` : ""}. Give two targets, or a target and a revision:\n` +
            `    polyform diff old.py:total new.py:total\n    polyform diff ${target} --against main`);
    }
    if (flags.save === "" || flags.save === "*")
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("--save needs a name for the comparison, such as total.");
    if (flags.reset !== undefined && !_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .RESET */ .Ut.pattern.test(flags.reset))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`--reset must be ${_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .RESET */ .Ut.form}, but is "${flags.reset}".`);
    if (flags.header?.some((header) => !_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .HEADER */ .El.pattern.test(header)))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`--header must be ${_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .HEADER */ .El.form}.`);
    if (flags.keep && flags.save === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb("--keep files inputs under the name of a saved comparison. Add --save NAME.");
    const other = ["save", "cases", "case", "explore", "shard"].find((key) => flags[key] !== undefined);
    if (flags.input !== undefined && other)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`--input runs one input alone, so it cannot go with --${other}. Leave one of them out.`);
}
/** A count of cases bounds exploring too, and otherwise time bounds both. */
function withDefaults(flags) {
    if (flags.case !== undefined || flags.input !== undefined)
        return flags;
    const time = flags.time ?? (flags.cases === undefined ? USUAL_TIME : undefined);
    const explore = flags.explore ?? flags.cases ?? String(_model_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .UNTIL_TIME_ENDS */ .s3);
    const hasOvertime = flags.save !== undefined && (flags.time ?? flags.cases ?? flags.explore) === undefined;
    return { ...flags, time, hasOvertime, explore, coverage: flags.coverage ?? true };
}


/***/ }),

/***/ 4:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay),
/* harmony export */   replayInput: () => (/* binding */ replayInput)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _session_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9551);
/* harmony import */ var _session_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7236);
/* harmony import */ var _session_judge_again_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8497);
/* harmony import */ var _session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(678);
/* harmony import */ var _session_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5589);






/** `names` are IDs, prefixes of IDs, or paths of files or folders. With none, and no `input`, everything saved is replayed. */
function replay(context, names, flags) {
    return (0,_session_session_js__WEBPACK_IMPORTED_MODULE_5__.withSession)("replay", context, { coverage: false, ...flags, drawnSeed: 1n }, async (session) => {
        const { store, plan } = session;
        if (flags.input !== undefined) {
            const [name, ...more] = plan.functions;
            if (name === undefined || more.length + names.length > 0) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("--input goes with one --function and no ID: polyform replay --function NAME --input JSON");
            }
            return replayInput(session, name, flags.input);
        }
        const areReadable = names.length > 0 || (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .noteUnreadable */ .Cn)(session);
        const named = new Map(names.flatMap((name) => store.findAll(name, context.cwd)).map((item) => [item.file, item]));
        const saved = names.length > 0 ? [...named.values()] : (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .savedFor */ .Zn)(session, plan.functions);
        await (0,_session_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .replaySaved */ .lK)(session, saved, true);
        if (saved.length > 0 || !areReadable)
            return;
        const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`);
    });
}
async function replayInput(session, name, text) {
    const { report } = session;
    const against = await (0,_session_session_js__WEBPACK_IMPORTED_MODULE_5__/* .againstFor */ .N5)(session, name);
    const input = (0,_session_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgument */ .p)(session.context, "--input", text);
    const judgement = await (0,_session_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeGiven */ .NQ)(session, name, input);
    if (judgement.verdict === "fails")
        report.addFinding((0,_session_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .unsavedFinding */ .Oj)(session, name, judgement, against));
}


/***/ }),

/***/ 6245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ distanceTo),
/* harmony export */   s: () => (/* binding */ changesSince)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1680);
/* harmony import */ var _revision_trees_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4049);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7808);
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

/***/ 2184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ fixedHeaders),
/* harmony export */   s: () => (/* binding */ withVariables)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5139);
/** The headers that every request to a service gets. Their values come from the environment, and are never stored or shown. */


/** `$$` is a dollar sign. */
const VARIABLE = /\$(?:\$|\{(\w+)\}|([A-Za-z_]\w*))/g;
/** A credential that was written out, or that a shell put in, gets a variable: one that holds it, or else a new one. */
function withVariables(given, env) {
    const added = {};
    const headers = given.map((header) => {
        const [, name = "", head, value = ""] = /^([^:]*)(:\s*(?:[A-Z][a-z]+ )?)(.*?)\s*$/s.exec(header) ?? [];
        if (value.search(VARIABLE) >= 0 || value.length < _variables_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_LENGTH */ .tr || !(0,_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .isCredential */ .uo)(name, value))
            return header;
        const holder = Object.keys(env)
            .sort()
            .find((each) => /^[A-Za-z_]\w+$/.test(each) && env[each] === value);
        const variable = holder ?? `POLYFORM_${name.toUpperCase().replace(/\W/g, "_")}`;
        if (!holder)
            added[variable] = value;
        return `${name}${head}$${variable}`;
    });
    return { headers, added };
}
function fixedHeaders(written, given) {
    const { headers: shown, added } = withVariables(written, given);
    const env = { ...given, ...added };
    const hidden = new Map();
    const headers = shown.map((header) => {
        const [name = "", text = ""] = header.split(/:\s*(.*)/s);
        const value = text.replace(VARIABLE, (_, braced, bare) => {
            const variable = braced ?? bare;
            if (variable === undefined)
                return "$";
            const found = env[variable]?.trim();
            if (!found)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the header ${name} needs the variable ${variable}, which is not set. Set it, or write $$ for a dollar sign.`);
            if (found.length >= _variables_js__WEBPACK_IMPORTED_MODULE_1__/* .LEAST_LENGTH */ .tr)
                hidden.set(found, `$${variable}`);
            return found;
        });
        if (/[^\t -~]/.test(value))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the header ${name} has a character that is not printable ASCII, such as a line end. Remove it.`);
        return [name, value.trim()];
    });
    const longestFirst = [...hidden].sort(([a], [b]) => b.length - a.length);
    return {
        headers,
        shown,
        hide: (text) => longestFirst.reduce((rest, [value, variable]) => rest.replaceAll(value, () => variable), text),
    };
}


/***/ }),

/***/ 5327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  jO: () => (/* binding */ fuzzAll),
  XQ: () => (/* binding */ loadCampaign),
  EL: () => (/* binding */ triagePartsFor)
});

// EXTERNAL MODULE: ./core/config/plan.ts
var config_plan = __webpack_require__(3016);
// EXTERNAL MODULE: ./core/execute/execution.ts
var execute_execution = __webpack_require__(5826);
// EXTERNAL MODULE: ./core/fuzz/advice.ts
var advice = __webpack_require__(6250);
// EXTERNAL MODULE: ./core/model/duration.ts
var duration = __webpack_require__(9900);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/report.ts + 1 modules
var model_report = __webpack_require__(2052);
// EXTERNAL MODULE: ./core/report/wording.ts
var wording = __webpack_require__(8615);
;// CONCATENATED MODULE: ./core/session/acceptance-reach.ts
/** Tells how far each acceptance reached in a campaign, and warns where that calls for a look. */


function reportAcceptances({ report, store }, oracle, summary, absorbed) {
    // A difference from another revision says nothing in a run that has no such revision.
    const acceptances = store.acceptances
        .of(summary.name)
        .filter(({ content }) => oracle.against || !content.against);
    report.addAcceptances(acceptances);
    for (const each of absorbed)
        report.addAbsorbed(each);
    for (const acceptance of acceptances) {
        const now = {
            cases: absorbed.find((each) => each.acceptance === acceptance)?.cases ?? 0,
            of: (0,model_report/* validInputsOf */["do"])(summary),
        };
        const then = acceptance.content.share;
        report.setShare(acceptance, now);
        if (!then || !hasJumped(then, now, (summary.explore?.inputs ?? 0) > 0))
            continue;
        report.warn(`${acceptance.file} covered ${(0,wording/* percent */.KN)(now)} of the cases, up from ${(0,wording/* percent */.KN)(then)} when it was accepted. A new bug may be hiding in it.\n` +
            'Look at its examples. If they are all intended, update "share" in the file; if not, narrow "when".');
    }
    for (const { file } of oracle.unworkable) {
        report.warn(`the condition of ${file} failed on every case that it was tried on, so it covered none.\nCheck the names and types of the fields in "when".`);
    }
}
/** Explored inputs come in families, so between two seeds a share moves by this much with no change to the code. */
const EXPLORING_DRIFT = 0.005;
/** Up by half, or by a quarter of all cases, and by more than four standard errors. */
function hasJumped(then, now, isExplored) {
    const [before, after] = [(then.cases + 1) / (then.of + 1), now.cases / now.of];
    const pooled = (then.cases + now.cases) / (then.of + now.of);
    const error = Math.sqrt(pooled * (1 - pooled) * (1 / then.of + 1 / now.of));
    const chance = Math.max(4 * error, isExplored ? EXPLORING_DRIFT : 0);
    return after > Math.min(1.5 * before, before + 0.25) && after - before > chance;
}

// EXTERNAL MODULE: ./core/session/arguments.ts
var session_arguments = __webpack_require__(9551);
// EXTERNAL MODULE: ./core/session/choose-functions.ts
var choose_functions = __webpack_require__(4882);
// EXTERNAL MODULE: ./core/session/finding.ts + 1 modules
var finding = __webpack_require__(7236);
// EXTERNAL MODULE: ./core/session/session.ts + 1 modules
var session_session = __webpack_require__(5589);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/execute/changes.ts
var execute_changes = __webpack_require__(6245);
// EXTERNAL MODULE: ./core/execute/git.ts
var git = __webpack_require__(1680);
// EXTERNAL MODULE: ./core/secrets/ignored.ts
var ignored = __webpack_require__(9252);
// EXTERNAL MODULE: ./core/source/words.ts
var words = __webpack_require__(2349);
// EXTERNAL MODULE: ./core/session/changed-lines.ts
var changed_lines = __webpack_require__(8405);
;// CONCATENATED MODULE: ./core/session/words.ts






/** No name need lead from the function to the changed file, as when a table of rules does. */
async function wordsOfAim({ context, settings: { root }, within }) {
    if (!within)
        return [];
    const { path } = within.aim;
    const old = await (0,git/* git */.$Y)(context, root, ["cat-file", "blob", `${within.against.commit}:./${path}`]);
    const reading = { root, labels: [], signal: context.signal };
    const read = (text) => (0,words/* wordsIn */.H)([{ files: [{ path, text }], libraries: [], harness: [], from: [], standard: [] }], reading);
    const before = old.ok ? await read(old.output) : [];
    return [...(await read(undefined)), ...before.map((word) => ({ ...word, ofRevision: true }))];
}
/** The words of a function's source. Under `--against`, those of changed files say how near a change they are. */
async function wordsFor(session, executor, against) {
    const { within } = session;
    const read = () => readWords(session, executor, against);
    return within?.preparations.once(["words", executor.functionName, within.aim.path], read) ?? read();
}
async function readWords(session, executor, against) {
    const told = [...(await executor.words()), ...(await wordsOfAim(session))];
    // A revision may have committed a file that was later taken out of git for the keys in it.
    const words = against ? (0,ignored/* withoutIgnored */.f)(session.settings.root, told) : told;
    const extensions = words.map(({ path }) => (0,external_node_path_.extname)(path));
    const changes = await (0,changed_lines/* changesIfKnown */.g)(session, against, extensions);
    if (!changes)
        return words;
    const placed = words.map((word) => {
        const spans = (word.ofRevision ? changes.revision : changes.working).get(word.path);
        return spans ? { ...word, distance: (0,execute_changes/* distanceTo */.l)(spans, word.line) } : word;
    });
    const changed = placed.filter(({ pattern, distance }) => pattern !== undefined && distance === 0);
    const [first] = changed;
    if (!first)
        return placed;
    // The pieces of a changed pattern seldom add up to a text that only one revision matches.
    const { witnessesOf } = await Promise.all(/* import() */[__webpack_require__.e(1895), __webpack_require__.e(3065), __webpack_require__.e(9135)]).then(__webpack_require__.bind(__webpack_require__, 4386));
    const witnesses = witnessesOf(changed.map(({ pattern }) => pattern));
    return [...witnesses.map((value) => ({ ...first, value, pattern: undefined })), ...placed];
}

;// CONCATENATED MODULE: ./core/session/campaigns.ts











/** Half of the core, which loads while the harness starts. */
const loadCampaign = () => Promise.all(/* import() */[__webpack_require__.e(7709), __webpack_require__.e(9417), __webpack_require__.e(1132), __webpack_require__.e(2432), __webpack_require__.e(3466)]).then(__webpack_require__.bind(__webpack_require__, 3466));
/** `hasPassed` is false if the command has failed already, which matters to --fail-fast. */
async function fuzzAll(session, functions, hasPassed) {
    const { plan, report, monitor } = session;
    report.describe({ plan: (0,session_session/* plannedOf */.sb)(plan, functions) });
    if (plan.isSeedRandom)
        session.context.emit({ type: "seed-drawn", seed: plan.seed });
    // Harnesses are started before the clock is, since their first answer may include a compile.
    const first = functions[0];
    await Promise.all([session.harnesses.executorFor(first, await (0,session_session/* againstFor */.N5)(session, first)), loadCampaign()]);
    const total = plan.timeMs ?? Number.POSITIVE_INFINITY;
    const end = performance.now() + total;
    let passed = hasPassed;
    const unmatched = new Map(functions.map((name) => [name, undefined]));
    for (const [index, name] of functions.entries()) {
        if (monitor.signal.aborted || (plan.failFast && !passed))
            break;
        // Time that one function leaves is shared by the rest, but one that overruns takes none of theirs.
        const share = Math.max(total / functions.length, (end - performance.now()) / (functions.length - index));
        try {
            passed = (await fuzzFunction(session, name, share, unmatched)) && passed;
        }
        catch (error) {
            report.addError(error);
            passed = false;
        }
    }
    const tookMs = performance.now() - end + total;
    if (passed && tookMs > 1.5 * total + 1000 && !monitor.signal.aborted) {
        report.warn(`the run took ${Math.round(tookMs / 1000)}s, though --time is ${(0,duration/* printDuration */.cb)(total)}: every sample runs, every function compares at least one case, and cases under way are left to finish.\nGive more time, or name fewer functions with --function.`);
    }
    for (const warning of (0,advice/* adviceOnPointers */.Mi)(unmatched, session.settings.rulesFor("*"), plan))
        report.warn(warning);
}
/** Runs one function's campaign and reports it. True if it passed. */
async function fuzzFunction(session, name, timeMs, unmatched) {
    const { plan, commands, report } = session;
    const parts = await triagePartsFor(session, name);
    if (!(await session.harnesses.mayKnow(name))) {
        throw new errors/* HarnessError */.tj(`the spec has the function ${name}, but the harness's describe does not.\nAdd it to the harness, or list the ones to fuzz in fuzz.functions.`);
    }
    const known = await (0,choose_functions.knownFunctions)(session);
    const isOnTrial = known.length > 0 && !known.includes(name);
    session.context.emit({ type: "function-started", name });
    const inputShelf = plan.onlyCase === undefined ? session.store.inputsOf(name) : undefined;
    for (const fault of inputShelf?.faults ?? [])
        report.addError(fault);
    const { runCampaign } = await loadCampaign();
    const own = (0,config_plan/* planFor */.bJ)(plan, session.settings.comparisons.get(name));
    const goesOn = own.cases === undefined && own.onlyCase === undefined && !own.failFast && !session.within;
    const { summary, findings, absorbed, warnings, error, ...rest } = await runCampaign({
        ...parts,
        plan: own,
        onShrunk: goesOn
            ? (triaged) => session.context.emit({ type: "finding-shrunk", finding: (0,finding/* findingOf */.hD)(triaged, session) })
            : undefined,
        commands,
        timeMs,
        storedInputs: storedInputsOf(session, name),
        accepted: session.store.acceptances.of(name).map(({ content }) => content),
        inputShelf,
        words: session.settings.words ? () => wordsFor(session, parts.executor, parts.oracle.against) : undefined,
        isOnTrial,
        aim: session.within?.aim,
        advise: report.advise,
    });
    unmatched.set(name, rest.unmatched);
    const neverAnswered = isOnTrial && error instanceof errors/* HarnessError */.tj && summary.cases === summary.invalid;
    if (neverAnswered && (summary.cases > 0 || (await answers(session, known[0]))))
        report.addError(new errors/* UsageError */.eb((0,choose_functions/* unknownFunction */.$)(name, known)));
    else if (error)
        report.addError(error);
    reportAcceptances(session, parts.oracle, summary, absorbed);
    for (const triaged of findings)
        report.addFinding((0,finding/* findingOf */.hD)(triaged, session));
    await (0,session_session/* completeFindings */.s5)(session, name);
    report.addFunction(summary);
    for (const warning of warnings)
        report.warn(warning);
    if (error || inputShelf?.faults.length)
        return false;
    return findings.length + summary.omitted.findings + summary.unexplained === 0;
}
async function triagePartsFor(session, name) {
    const { settings, store, monitor, plan } = session;
    const against = await (0,session_session/* againstFor */.N5)(session, name);
    const outside = await Promise.all(plan.outside.map((text) => (0,session_arguments/* parseCondition */.z)(session.context, "--outside", text)));
    const isRepro = plan.onlyCase !== undefined;
    return {
        executor: await session.harnesses.executorFor(name, against),
        oracle: await (0,session_session/* oracleFor */.Ov)(session, name, against),
        monitor,
        counterexamples: store.counterexamples,
        conformance: store.conformance.of(name),
        seed: plan.seed,
        settings: { ...settings, timeoutMs: settings.comparisons.get(name)?.timeoutMs ?? settings.timeoutMs },
        repro: isRepro ? { outside: outside.map(({ text }) => text) } : undefined,
        isSole: isRepro || plan.failFast,
    };
}
/** Inputs to explore from. Those that this very run would save are left out, so that running it twice explores alike. */
function storedInputsOf({ store, plan }, name) {
    return [
        ...store.conformance.of(name).map(({ content }) => content.input),
        ...store.counterexamples
            .of(name)
            .flatMap(({ content: { minimized_input: input, explored, seed } }) => input === undefined || (explored && seed === plan.seed) ? [] : [input]),
    ];
}
async function answers({ harnesses, plan }, functionName) {
    const executions = await (await harnesses.executorFor(functionName)).generate(plan.seed, [0]);
    return executions.some((execution) => !(execution instanceof execute_execution/* Unanswered */.XX));
}


/***/ }),

/***/ 8405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ changesIfKnown)
/* harmony export */ });
/* harmony import */ var _execute_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6245);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);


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

/***/ 2075:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ inExpectedForm),
/* harmony export */   z: () => (/* binding */ outcomesInForm)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5727);
/* harmony import */ var _compare_oracle_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7835);
/* harmony import */ var _execute_execution_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5826);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7023);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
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

/***/ 678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ noteUnreadable),
/* harmony export */   Zn: () => (/* binding */ savedFor),
/* harmony export */   lK: () => (/* binding */ replaySaved)
/* harmony export */ });
/* harmony import */ var _compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5727);
/* harmony import */ var _compare_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4621);
/* harmony import */ var _execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6544);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _model_observation_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4748);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5947);
/* harmony import */ var _store_evidence_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3737);
/* harmony import */ var _absent_sides_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4811);
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4882);
/* harmony import */ var _exact_form_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2075);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7236);
/* harmony import */ var _judge_again_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8497);
/* harmony import */ var _project_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7070);
/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */













/** Reports the stored files that could not be read. True if there are none. */
function noteUnreadable({ store, report }) {
    for (const fault of store.faults)
        report.addError(fault);
    return store.faults.length === 0;
}
/** The stored files to replay for these functions, or for all if none is named. */
function savedFor({ store, against }, functions) {
    return store.all.filter((saved) => (functions.length === 0 || functions.includes(saved.content.function)) &&
        // A difference from another revision says nothing in a run that has no such revision.
        !(saved.type === "acceptance" && saved.content.against && !against) &&
        // One that was written by hand may have a condition and no input.
        !(saved.type === "acceptance" && saved.content.input === undefined));
}
/** True if all of them passed. `isAllWork` is for a command that will compare nothing else. */
async function replaySaved(session, items, isAllWork = false) {
    const { report, plan, monitor } = session;
    if (items.length === 0)
        return true;
    if (session.settings.command)
        await session.harnesses.main();
    const absent = new _absent_sides_js__WEBPACK_IMPORTED_MODULE_6__/* .AbsentSides */ .u(session);
    const jobs = Math.min(plan.jobs, ...[...session.settings.comparisons.values()].flatMap((each) => each.jobs ?? []));
    let done = 0;
    let failures = 0;
    let unmet = 0;
    let errors = 0;
    let excluded = 0;
    const activity = {
        activity: "replaying",
        subject: "saved inputs",
        done: () => done,
        total: items.length,
    };
    await monitor.during(activity, async () => {
        while (done < items.length && !monitor.signal.aborted && !(plan.failFast && failures > 0)) {
            const some = items.slice(done, done + jobs);
            const settled = await Promise.allSettled(some.map((item) => judgeSaved(session, item)));
            for (const [i, each] of settled.entries()) {
                // One wrong file does not hide the others, but a harness that is of no use ends the run.
                if (each.status === "rejected" && !(each.reason instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf))
                    throw each.reason;
                const saved = some[i];
                const judgement = each.status === "fulfilled" ? each.value : undefined;
                if (judgement === "excluded") {
                    report.warn(`${saved.file} was not replayed: its input is outside assume.\nDelete the file, or change assume in [fuzz.compare].`);
                    excluded++;
                    continue;
                }
                const doubt = each.status === "rejected"
                    ? each.reason
                    : await doubtOf(session, absent, saved, judgement);
                if (doubt === "unproven")
                    report.addReplay();
                else if (doubt) {
                    report.addError(doubt);
                    errors++;
                }
                else if (judgement && !conclude(session, saved, judgement)) {
                    failures++;
                    if (saved.type !== "counterexample")
                        unmet++;
                }
            }
            done += some.length;
        }
    });
    if (unmet > 0 &&
        session.settings.command &&
        (await session.harnesses.main()).harness.description?.adapterVersion === 2)
        report.warn("if these results were stored with an earlier adapter, `polyform init --update` migrates them.");
    if (isAllWork && excluded === items.length) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj("nothing was compared: every saved input is outside assume.\nRun `polyform fuzz` to compare other inputs.");
    }
    return failures + errors === 0;
}
async function judgeSaved(session, saved) {
    const { file, content } = saved;
    const name = content.function;
    const known = await (0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_7__.knownFunctions)(session);
    const gone = (evidence) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${file} is for the function "${name}", which no longer exists.\n${evidence}If it was renamed, change "function" in the file. Otherwise delete the file.`);
    if (!(await session.harnesses.mayKnow(name)))
        throw gone("");
    const missing = (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .secretsOf */ .Fj)(session.context).missingFrom(decisiveIn(saved));
    if (missing.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${file} was not replayed: ${(0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_4__/* .needsVariables */ .R3)(missing)}.\nSet that, or delete the file.`);
    const isUnlisted = known.length > 0 && !known.includes(name);
    const against = againstOf(session, saved);
    if (against && against !== session.against)
        await needRevision(session, file, against);
    let judgement;
    try {
        judgement = await (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_10__/* .judgeAgain */ ._w)(session, name, caseOf(saved), against, saved.type === "conformance");
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj))
            throw error;
        throw isUnlisted
            ? gone(`Asked for it, ${error.message}\n`)
            : new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`replaying ${file}: ${error.message}`);
    }
    if (typeof judgement === "object" && saved.type === "conformance")
        return (0,_exact_form_js__WEBPACK_IMPORTED_MODULE_8__/* .inExpectedForm */ .y)(session, saved.content, judgement);
    if (judgement)
        return judgement;
    if (isUnlisted)
        throw gone("");
    const { whyInvalid, log } = (await session.harnesses.executorFor(name, against)).origin.advice;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`the input of ${file} was not compared: ${whyInvalid}.\n${log}` +
        "If the function's inputs or name have changed, update the file or delete it. Otherwise mend the code.");
}
async function needRevision({ context, settings }, file, { commit }) {
    try {
        await (0,_execute_revision_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRevision */ .e)(context, settings.root, commit);
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb))
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${file} was found against another revision, but ${error.message}\nOr name a revision with --against, or resolve or delete the file.`);
    }
}
/** What a replay's verdict rests on. A counterexample's outcomes are only shown. */
function decisiveIn({ type, content }) {
    if (type === "counterexample")
        return content.minimized_input;
    return [content.input, type === "conformance" ? content.expected : content.when];
}
function caseOf(saved) {
    if (saved.type !== "counterexample") {
        if (saved.content.input !== undefined)
            return { input: saved.content.input };
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CorpusError */ .bf(`${saved.file} has no input to replay. \`polyform fuzz\` tests its condition.`);
    }
    const { minimized_input: input, seed, case: caseNumber } = saved.content;
    return input === undefined ? { seed: seed, caseNumber: caseNumber } : { input };
}
/** Only what was found against a revision is held to one: an old revision rightly has the old bugs. */
function againstOf(session, saved) {
    return saved.type === "conformance" || !saved.content.against
        ? undefined
        : (session.against ?? saved.content.against);
}
/** Why a replay that did not fail proves nothing: an implementation that the file is about gave no result. */
async function doubtOf(session, absent, saved, judgement) {
    const fails = saved.type === "conformance" ? failureOf(session, saved, judgement) : judgement.verdict === "fails";
    return fails
        ? undefined
        : (whyNotCompared(saved, judgement) ?? absent.check(saved, judgement, againstOf(session, saved)));
}
function whyNotCompared(saved, { verdict, comparison }) {
    const least = saved.type === "conformance" ? 1 : 2;
    if (verdict !== "agrees" || comparison.compared >= least)
        return undefined;
    const what = least === 1 ? "no implementation gave a result" : "fewer than two implementations gave a result";
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .HarnessError */ .tj(`nothing was compared for ${saved.file}: ${what}.\nRegister the missing implementation, or delete the file.`);
}
/** Reports what a stored input gives today. True if that is no failure. */
function conclude(session, saved, judgement) {
    const { report } = session;
    if (saved.type === "conformance") {
        const failure = failureOf(session, saved, judgement);
        report.addConformance(failure);
        return !failure;
    }
    report.addReplay();
    if (saved.type === "counterexample")
        recheck(session, saved, judgement, againstOf(session, saved));
    else
        review(session, saved, judgement, againstOf(session, saved));
    return judgement.verdict !== "fails";
}
/** An accepted input may since have come to agree, or to fail in a way that nobody accepted. */
function review(session, stored, judgement, against) {
    const { report, store } = session;
    const name = stored.content.function;
    report.addAcceptances(store.acceptances.of(name));
    if (judgement.verdict === "agrees")
        report.markStale(stored);
    if (judgement.verdict !== "fails")
        return;
    const note = `It no longer differs in the way that ${stored.file} accepts.\nIf these results are intended too, delete that file and accept them anew.`;
    report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .unsavedFinding */ .Oj)(session, name, judgement, against, note));
}
function failureOf(project, stored, { outcomes, loss }) {
    const { id, file, content } = stored;
    const { function: functionName, input, expected } = content;
    const rules = project.settings.rulesFor(functionName);
    const others = outcomes.filter(({ result }) => !("skip" in result) && !(0,_compare_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .stillHolds */ .J)(expected, result, rules));
    if (others.length === 0 && loss)
        others.push({ implementation: "(the harness)", result: (0,_model_observation_js__WEBPACK_IMPORTED_MODULE_12__/* .fatalResult */ .A)(loss) });
    if (others.length === 0)
        return undefined;
    const { groups } = (0,_compare_comparison_js__WEBPACK_IMPORTED_MODULE_0__/* .compareOutcomes */ .j7)((0,_store_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .storedOutcomes */ .L)(others, project.settings.root), rules);
    const repro = project.commands.replaySaved((0,_project_js__WEBPACK_IMPORTED_MODULE_11__.nameOf)(project, stored));
    return { id, function: functionName, file, input, expected, groups, repro };
}
function recheck(session, stored, judgement, against) {
    const { content } = stored;
    const { settings } = session;
    if (judgement.verdict !== "agrees")
        (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_10__/* .noteAcceptance */ .MS)(session, content.function, judgement);
    if (judgement.verdict === "accepted")
        return;
    const today = {
        ...content,
        ...(0,_store_evidence_js__WEBPACK_IMPORTED_MODULE_5__/* .evidenceOf */ .X)(judgement, settings.rulesFor(content.function), settings.root),
        // It may now differ when called in another way, so the call is written anew.
        call: judgement.verdict === "fails" ? undefined : content.call,
        kind: content.kind === "flaky" ? "flaky" : (judgement.kind ?? content.kind),
        against,
    };
    const status = judgement.verdict === "fails" ? "known" : "fixed";
    session.report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .savedFinding */ .pU)(session, { ...stored, content: today }, status));
}


/***/ })

};

export const id = 1336;
export const ids = [1336];
export const modules = {

/***/ 71336:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   installRelease: () => (/* binding */ installRelease)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40415);
/* harmony import */ var _model_duration_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75700);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49479);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30814);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(48894);
/* harmony import */ var _process_run_command_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(70787);
/* harmony import */ var _process_time_limit_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(34775);
/* harmony import */ var _temporary_folders_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47808);
/* harmony import */ var _temporary_remove_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(26466);
/* harmony import */ var _user_cache_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5802);
/**
 * A target that names a version of a package, as `python:humanize==4.11.0:intcomma` does. Each version is
 * installed once, with its dependencies, in a folder of the cache. That folder gets its name only when it is
 * whole, so runs need no lock, and an install that fails or is cut short leaves nothing that a run would use.
 */













/** The target as its host loads it: by the name that is imported, from the folder of its version. */
async function installRelease(target, parts) {
    const { root, env, monitor } = parts;
    const { installer, interpreter } = (0,_hosts_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .hostOf */ .w4)(target);
    const release = installer.releaseIn(target.module);
    if (!release)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`"${target.module}" names no one exact version.\nWrite it as ${installer.form}.`);
    const subject = `${release.name} ${release.version}`;
    const asked = { command: [interpreter(target, root, env), ...installer.question], cwd: root, env };
    const said = await outputOf(asked, subject, parts, () => "Activate the project's environment.");
    const [, answer = "", system] = /^polyform ((\S+).*)/m.exec(said) ?? [];
    const mayBuild = parts.allow.includes("all");
    const key = JSON.stringify([system, mayBuild, installer.sources(root, env)]);
    const shelf = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_user_cache_js__WEBPACK_IMPORTED_MODULE_11__/* .cacheFolder */ .n)(env), "packages", target.language));
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(key).digest("hex").slice(0, 12);
    const home = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(shelf, `${release.name.replace("/", "+")}-${release.version}-${digest}`);
    const isWhole = () => installer.versionAt(home, release.name) !== undefined;
    // Something that cleans caches may have emptied it.
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(home) && !isWhole())
        (0,_temporary_remove_js__WEBPACK_IMPORTED_MODULE_10__/* .removeTree */ .d)(home);
    if (!isWhole()) {
        const drafts = draftsIn(shelf, subject);
        try {
            const installing = { release, folder: drafts.make("install"), root, env, answer, mayBuild };
            await monitor.during({ activity: "installing", subject }, () => install(installer, installing, subject, parts));
            try {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(installing.folder, home);
            }
            catch (error) {
                // Unless another run was quicker.
                if (!isWhole())
                    throw unusable(shelf, subject, error);
            }
        }
        finally {
            drafts.remove();
        }
    }
    return { ...target, module: installer.moduleOf(release, home), home };
}
async function install(installer, installing, subject, parts) {
    const { release, folder, mayBuild } = installing;
    const { lent, ...program } = installer.prepare(installing);
    await outputOf(program, subject, parts, (output) => installer.advice(release, output, mayBuild));
    if (lent)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(lent);
    if (installer.versionAt(folder, release.name) === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj(`${subject} is not there, though ${program.command[0]} ended well.\nLook in its settings for one that keeps it from installing, such as dry-run.`);
}
async function outputOf(program, subject, { monitor: { signal }, startupTimeoutMs }, advise) {
    const { started, clean, how, output, isLate } = await (0,_process_time_limit_js__WEBPACK_IMPORTED_MODULE_12__/* .withTimeLimit */ .B)(signal, startupTimeoutMs, async (limit) => ({
        ...(await (0,_process_run_command_js__WEBPACK_IMPORTED_MODULE_8__/* .runCommand */ .d)(program, limit, () => undefined)),
        isLate: limit.aborted,
    }));
    if (signal.aborted)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .Stopped */ .C9();
    if (clean && !isLate)
        return output;
    const [tool] = program.command;
    if (!started)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj(`${subject} needs ${tool}, which was not found.\nInstall it and put it on PATH.`);
    const ending = isLate ? `took longer than ${(0,_model_duration_js__WEBPACK_IMPORTED_MODULE_4__/* .printDuration */ .cb)(startupTimeoutMs)}` : how;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj(`${subject} could not be installed: ${tool} ${ending}.\n${output.trimEnd().replace(/^/gm, "    ")}\n${advise(output)}`);
}
/** Beside the finished installs, since only within one file system is a folder renamed in one step. */
function draftsIn(shelf, subject) {
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(shelf, { recursive: true, mode: 0o700 });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.accessSync)(shelf, node_fs__WEBPACK_IMPORTED_MODULE_1__.constants.W_OK);
    }
    catch (error) {
        throw unusable(shelf, subject, error);
    }
    return new _temporary_folders_js__WEBPACK_IMPORTED_MODULE_9__/* .TemporaryFolders */ .v(shelf);
}
const unusable = (shelf, subject, error) => new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .HarnessError */ .tj(`${subject} cannot be installed in ${shelf}: ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_7__/* .fileTrouble */ .AG)(error)}.\nSet XDG_CACHE_HOME to a folder that you can write to.`);


/***/ })

};

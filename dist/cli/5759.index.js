export const id = 5759;
export const ids = [5759];
export const modules = {

/***/ 5759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runAgent: () => (/* binding */ runAgent)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _config_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1818);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8894);
/* harmony import */ var _report_text_diagnosis_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7706);
/* harmony import */ var _session_masking_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8051);
/* harmony import */ var _doctor_doctor_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7958);
/* harmony import */ var _brief_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7126);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9017);
/* harmony import */ var _languages_language_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4770);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4210);
/** Has the user's own coding agent write the harness, with `doctor` as its examiner. */













const ROUNDS = 3;
const LARGEST_HASHED = 2 ** 20;
/** However it ends, the user is told which files the agent changed. */
async function runAgent(context, command, assignment, user) {
    const { root, language } = assignment;
    const before = snapshot(root);
    try {
        let feedback = "";
        for (let round = 1; round <= ROUNDS; round++) {
            user.tell({ type: "agent-round", round, rounds: ROUNDS, command });
            // The agent may keep nothing between runs, so every round gets the whole brief.
            await user.runAgent(command, (0,_brief_js__WEBPACK_IMPORTED_MODULE_9__/* .brief */ .d)(assignment) + feedback, root);
            const diagnosis = context.signal.aborted ? undefined : (0,_session_masking_js__WEBPACK_IMPORTED_MODULE_7__/* .masked */ .I)(context, await examine(context));
            if (!diagnosis || context.signal.aborted)
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Stopped */ .C9();
            user.tell({ type: "diagnosis", diagnosis });
            if (diagnosis.faults.length === 0)
                return { advice: [] };
            feedback = `\n## Round ${round + 1} of ${ROUNDS}: mend these faults\n
The harness has been started. This is what \`polyform doctor\` says of it now:\n\n${(0,_report_text_diagnosis_js__WEBPACK_IMPORTED_MODULE_6__/* .renderDiagnosis */ .s)(diagnosis).trimEnd()}\n`;
        }
        return {
            advice: [`Faults remain after ${ROUNDS} rounds. Mend them by hand, then run \`polyform doctor\`.`],
            hasFaults: true,
        };
    }
    finally {
        const harness = (0,_languages_language_js__WEBPACK_IMPORTED_MODULE_11__/* .placeOf */ .$)(language.copied[0], language.home);
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, harness);
        user.tell({
            type: "agent-finished",
            changes: changes(before, snapshot(root), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(context.config ?? "")),
            unfinished: (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(path) && (0,_config_file_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(path).text.includes(`"${_placeholders_js__WEBPACK_IMPORTED_MODULE_12__/* .PLACEHOLDER */ .Kx}`) ? harness : undefined,
        });
    }
}
// The agent can break polyform.toml as well as the harness, and can mend either.
async function examine(context) {
    try {
        return await (0,_doctor_doctor_js__WEBPACK_IMPORTED_MODULE_8__.doctor)(context, {});
    }
    catch (error) {
        if (!(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .ConfigError */ .xL))
            throw error;
        return {
            passed: [],
            warnings: [],
            faults: [{ message: error.message, fix: "Correct the configuration." }],
        };
    }
}
function stateOf(path) {
    try {
        const { size, mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path);
        if (size > LARGEST_HASHED)
            return `${size} ${mtimeMs}`;
        return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path)).digest("hex");
    }
    catch (error) {
        return (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_5__/* .fileTrouble */ .AG)(error);
    }
}
/** Not `git status`: the project may have no repository, or changes of the user's own. */
function snapshot(root) {
    return new Map(Array.from((0,_config_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .walk */ .G)(root), (path) => [path, stateOf((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path))]));
}
function changes(before, after, configName) {
    return [...new Set([...before.keys(), ...after.keys()])]
        .filter((file) => before.get(file) !== after.get(file))
        .sort()
        .map((file) => ({
        file,
        how: !before.has(file) ? "added" : after.has(file) ? "changed" : "deleted",
        isOutside: !file.startsWith("fuzz/") && file !== configName,
    }));
}


/***/ })

};

export const id = 4;
export const ids = [4];
export const modules = {

/***/ 4:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   replay: () => (/* binding */ replay),
/* harmony export */   replayInput: () => (/* binding */ replayInput)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4755);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7640);
/* harmony import */ var _judge_again_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2317);
/* harmony import */ var _replay_saved_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4763);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8501);






/** `names` are IDs, prefixes of IDs, or paths of files or folders. With none, and no `input`, everything saved is replayed. */
function replay(context, names, flags) {
    return (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .withSession */ .fQ)("replay", context, { coverage: false, ...flags, drawnSeed: 1n }, async (session) => {
        const { store, plan } = session;
        if (flags.input !== undefined) {
            const [name, ...more] = plan.functions;
            if (name === undefined || more.length + names.length > 0) {
                throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb("--input goes with one --function and no ID: polyform replay --function NAME --input JSON");
            }
            return replayInput(session, name, flags.input);
        }
        const areReadable = names.length > 0 || (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .noteUnreadable */ .Cn)(session);
        const named = new Map(names.flatMap((name) => store.findAll(name, context.cwd)).map((item) => [item.file, item]));
        const saved = names.length > 0 ? [...named.values()] : (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .savedFor */ .Zn)(session, plan.functions);
        await (0,_replay_saved_js__WEBPACK_IMPORTED_MODULE_4__/* .replaySaved */ .lK)(session, saved, true);
        if (saved.length > 0 || !areReadable)
            return;
        const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UsageError */ .eb(`nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`);
    });
}
async function replayInput(session, name, text) {
    const { report } = session;
    const against = await (0,_session_js__WEBPACK_IMPORTED_MODULE_5__/* .againstFor */ .N5)(session, name);
    const input = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgument */ .p)("--input", text);
    const judgement = await (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeGiven */ .NQ)(session, name, input);
    report.addReplay(judgement.verdict === "agrees" ? judgement.comparison.groups : undefined);
    if (judgement.verdict === "agrees")
        return;
    (0,_judge_again_js__WEBPACK_IMPORTED_MODULE_3__/* .noteAcceptance */ .MS)(session, name, judgement);
    if (judgement.verdict === "fails")
        report.addFinding((0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .unsavedFinding */ .Oj)(session, name, judgement, against));
}


/***/ })

};

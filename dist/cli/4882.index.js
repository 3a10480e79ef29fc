export const id = 4882;
export const ids = [4882];
export const modules = {

/***/ 4882:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ unknownFunction),
/* harmony export */   J: () => (/* binding */ chooseFunctions),
/* harmony export */   knownFunctions: () => (/* binding */ knownFunctions)
/* harmony export */ });
/* harmony import */ var _execute_process_child_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1524);
/* harmony import */ var _execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7023);
/* harmony import */ var _execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6409);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _model_nearest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1832);





const SHOWN_NAMES = 20;
const FOUR_WAYS = `Functions come from the first of these that gives any:
    the command line    --function NAME
    fuzz.functions      functions = ["NAME"] in [fuzz]
    the spec files      [[function]] name = "NAME", in a file that [project] spec_paths lists
    the harness         its answer to the "describe" request`;
/** Every function that the configuration, the spec files or the harness's `describe` names. */
async function knownFunctions({ settings, harnesses }) {
    const described = await harnesses.described();
    const { functions, spec, comparisons } = settings;
    return [...new Set([...functions, ...spec.map(({ name }) => name), ...described, ...comparisons.keys()])];
}
function unknownFunction(name, known) {
    const list = known.slice(0, SHOWN_NAMES).join(", ") + (known.length > SHOWN_NAMES ? ", ..." : "");
    return `unknown function "${name}". Did you mean "${(0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(name, known)}"?\nThe functions are: ${list}`;
}
/** The functions to fuzz, from the first source that gives any. */
async function chooseFunctions(session) {
    const { plan, settings, harnesses } = session;
    const described = await harnesses.described();
    const named = plan.functions.length > 0 ? plan.functions : settings.functions;
    for (const name of named) {
        if (await harnesses.mayKnow(name))
            continue;
        const message = unknownFunction(name, [...described, ...settings.comparisons.keys()]);
        throw named === plan.functions
            ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(message)
            : new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`fuzz.functions names an ${message}`);
    }
    const known = [...(await knownFunctions(session)), ...plan.functions];
    for (const name of settings.compared.filter((compared) => !known.includes(compared) && known.length > 0)) {
        const meant = (0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .p)(name, known);
        const message = `[fuzz.compare] has rules for "${name}", which is no function. Did you mean "${meant}"?`;
        // The table may be for a `diff` that is not saved. If it is a slip, the function would be held to less.
        if ((0,_model_nearest_js__WEBPACK_IMPORTED_MODULE_3__/* .isSlipFor */ .k)(name, meant) && isStricter(settings.rulesFor(name), settings.rulesFor(meant)))
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(message);
        session.report.warn(message);
    }
    const specified = settings.command ? settings.spec.map(({ name }) => name) : [];
    const chosen = [named, specified, described].find((names) => names.length > 0) ?? [];
    const saved = plan.functions.length > 0 ? [] : [...settings.comparisons.keys()];
    if (chosen.length + saved.length > 0)
        return [...new Set([...chosen, ...saved])];
    const said = await ruleOutBrokenHarness(session);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`there are no functions to fuzz.\n${said}${FOUR_WAYS}`);
}
/** Whether `rules` ask for something that is off by default, and that `others` lack. */
function isStricter(rules, others) {
    return ((rules.undocumentedErrors === "fail" && others.undocumentedErrors !== "fail") ||
        (rules.strict ?? []).some((each) => !others.strict?.includes(each)));
}
// A harness that does not compile cannot describe itself, and that is the fault to mend first.
// Unlike one that only lacks `describe`, it ends in the very same way whatever it is asked.
// Returns what a harness said as it died on `describe` alone, for the caller to quote.
async function ruleOutBrokenHarness({ harnesses, plan }) {
    const { harness } = await harnesses.main();
    if (harness.description)
        return "";
    const first = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessStopped */ .OO)(await harness.answerOne(_execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .DESCRIBE */ .sH));
    if (first.type !== "loss" || first.clean)
        return "";
    const second = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessStopped */ .OO)(await harness.answerOne((0,_execute_protocol_requests_js__WEBPACK_IMPORTED_MODULE_4__/* .generateRequests */ .Ku)("", plan.seed)(0)));
    const said = ({ stderr }) => stderr.replace(/\d+\.\d+ ?m?s\b|^\s+at .*\n?/gm, "");
    if (second.type !== "loss" || second.how !== first.how || said(second) !== said(first)) {
        return `Asked to describe itself, the harness ${first.how}.\n${(0,_execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteStderr */ .dr)(first.stderr)}`;
    }
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .HarnessError */ .tj(`the harness cannot be used: it ${first.how} when asked for its functions.\n${(0,_execute_protocol_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteStderr */ .dr)(first.stderr)}` +
        `Mend what it reports.${(0,_execute_process_child_js__WEBPACK_IMPORTED_MODULE_0__/* .checksHint */ .pW)(harness.options.program)} If it only lacks "describe", list its functions in [fuzz]: functions = ["NAME"].`);
}


/***/ })

};

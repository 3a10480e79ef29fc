export const id = 2073;
export const ids = [2073];
export const modules = {

/***/ 2073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   init: () => (/* binding */ init)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var execa__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4434);
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7732);
/** The parts of `polyform init` that need the terminal. */



async function init(context, flags, terminal) {
    const { advice, brief, hasFaults } = await _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .init */ .Ts(context, flags, {
        tell: (step) => terminal.print(_core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .renderInitStep */ .v5(_core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .masked */ .Iv(context, step))),
        askLanguage: process.stdin.isTTY && process.stderr.isTTY ? askLanguage : undefined,
        runAgent: (command, input, cwd) => {
            terminal.clearProgress();
            return runAgent(command, input, cwd, context);
        },
    });
    if (brief)
        terminal.print(brief.trimEnd());
    if (advice.length > 0)
        terminal.print(`\n${_core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .visibleLines */ .gB(advice.join("\n"))}`);
    return hasFaults ? 3 : 0;
}
async function askLanguage(names, likeliest) {
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    const closed = new Promise((resolve) => terminal.once("close", () => resolve(undefined)));
    const asked = terminal.question(`Language (${names.join(", ")}) [${likeliest}]: `).catch(() => undefined);
    const answer = await Promise.race([asked, closed]);
    terminal.close();
    if (answer === undefined)
        throw new _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb("no language was chosen.\nName one with --language.");
    return answer;
}
async function runAgent(command, input, cwd, { env, signal }) {
    // The user typed this as a command line, so their shell reads it.
    const result = await (0,execa__WEBPACK_IMPORTED_MODULE_2__.execa)(command, {
        shell: true,
        cwd,
        env,
        extendEnv: false,
        input,
        stdout: "inherit",
        stderr: "inherit",
        cancelSignal: signal,
        reject: false,
    });
    if (result.exitCode === 0 || signal.aborted)
        return;
    const how = result.exitCode === undefined ? (result.signal ?? result.code) : `exit code ${result.exitCode}`;
    throw new _core_index_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb(`the agent "${command}" failed (${how}).\n` +
        "Check that it is installed and reads a prompt on standard input, or paste what --print-brief prints.");
}


/***/ })

};

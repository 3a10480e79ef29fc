export const id = 943;
export const ids = [943];
export const modules = {

/***/ 46943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   harnessFunctions: () => (/* binding */ harnessFunctions)
/* harmony export */ });
/* harmony import */ var _choose_functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14030);
/* harmony import */ var _session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68501);


/** The functions that a project's harness is for. Undefined if it does not start. */
async function harnessFunctions(context) {
    let names;
    await (0,_session_js__WEBPACK_IMPORTED_MODULE_1__/* .withSession */ .fQ)("fuzz", (0,_session_js__WEBPACK_IMPORTED_MODULE_1__/* .progressOnly */ .O0)(context), { jobs: "1", coverage: false }, async (session) => {
        names = await (0,_choose_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .knownFunctions */ .ZA)(session);
    });
    return names;
}


/***/ })

};

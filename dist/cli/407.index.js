export const id = 407;
export const ids = [407];
export const modules = {

/***/ 407:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   list: () => (/* binding */ list)
/* harmony export */ });
/* harmony import */ var _session_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7236);
/* harmony import */ var _session_project_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7070);


/** `faults` name the stored files that could not be read. */
async function list(context, functions = []) {
    const project = await (0,_session_project_js__WEBPACK_IMPORTED_MODULE_1__.openProject)(context);
    const wanted = project.store.counterexamples.items.filter(({ content }) => functions.length === 0 || functions.includes(content.function));
    return { findings: wanted.map((stored) => (0,_session_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .savedFinding */ .pU)(project, stored)), faults: project.store.faults };
}


/***/ })

};

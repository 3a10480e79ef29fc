export const id = 9151;
export const ids = [9151];
export const modules = {

/***/ 9151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   textSpace: () => (/* binding */ textSpace)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _derive_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(902);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5832);
/* harmony import */ var _term_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5771);




/** The texts that match the whole of the term that `read` gives. */
function textSpace(name, read) {
    let matcher;
    let deriver;
    try {
        const term = read();
        matcher = new _match_js__WEBPACK_IMPORTED_MODULE_2__/* .Matcher */ .P(term);
        deriver = new _derive_js__WEBPACK_IMPORTED_MODULE_1__/* .Deriver */ .M(term);
        if (!deriver.possible) {
            throw new _term_js__WEBPACK_IMPORTED_MODULE_3__/* .TermError */ .PY("no text of a usable size matches it. Look for an empty class, or a rule that never ends");
        }
    }
    catch (error) {
        throw error instanceof _term_js__WEBPACK_IMPORTED_MODULE_3__/* .TermError */ .PY ? new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`cannot use ${name}: ${error.message}`) : error;
    }
    const draw = (drawing) => deriver.draw(drawing);
    return {
        name,
        draw,
        isExact: deriver.isExact,
        declared: { types: new Set(["string"]), draw },
        objection(input) {
            if (typeof input !== "string")
                return "it is not a text";
            try {
                return matcher.matches(input) ? undefined : "it does not match from start to end";
            }
            catch (error) {
                if (error instanceof _match_js__WEBPACK_IMPORTED_MODULE_2__/* .TooCostly */ .g)
                    return "it can be matched in too many ways to check at this length";
                throw error;
            }
        },
    };
}


/***/ })

};

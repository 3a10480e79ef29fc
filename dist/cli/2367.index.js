export const id = 2367;
export const ids = [2367];
export const modules = {

/***/ 2367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileRegex: () => (/* binding */ compileRegex)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2856);
/**
 * Regular expressions in RE2's syntax. They run on text that a fuzzer made, where one that
 * backtracks could hang the run. The library is large, so import this file only when it is needed.
 */

/** The expression, or a phrase that says why the pattern is none. */
function compileRegex(pattern) {
    let compiled;
    try {
        compiled = re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.compile(pattern);
    }
    catch (error) {
        if (!(error instanceof re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JSSyntaxException */ .pB))
            throw error;
        const lacking = /\(\?<?[=!]|\\[1-9]/.test(pattern) ? " (RE2 has no lookaround and no backreference)" : "";
        const spelling = /\\u[0-9a-f{]/i.test(pattern) ? " (write a code point as \\x{00e9})" : "";
        return `${error.message.replace("error parsing regexp: ", "")}${lacking || spelling}`;
    }
    return {
        test: (text) => compiled.test(text),
        replace(text, replacement) {
            // Saying whether there is a match takes the library a fraction of the time of saying where.
            if (!compiled.test(text))
                return text;
            return compiled.matcher(text).replaceAll(re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.quoteReplacement(replacement));
        },
    };
}


/***/ })

};

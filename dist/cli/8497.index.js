export const id = 8497;
export const ids = [8497];
export const modules = {

/***/ 1818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const GENERATED = /^(\.git|\.venv|venv|node_modules|target|__pycache__|\.\w+_cache)$/;
/** The project's own files, as paths from `root` with forward slashes. Links are not followed. */
function* walk(root, depth = Number.POSITIVE_INFINITY, folder = "") {
    for (const entry of entriesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder))) {
        const path = folder + entry.name;
        if (entry.isFile())
            yield path;
        else if (entry.isDirectory() && depth > 0 && !GENERATED.test(entry.name)) {
            yield* walk(root, depth - 1, `${path}/`);
        }
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        // A folder that cannot be read holds nothing that init could use.
        return [];
    }
}


/***/ }),

/***/ 3322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ bundledPath),
/* harmony export */   d: () => (/* binding */ adapterPath)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);



function runningProgram() {
    // The bundler rewrites import.meta.url. The real path sees through npm's link in bin/.
    const given = process.argv[1] ?? "";
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(given) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(given) : given;
}
/** The path of a file that is bundled beside the running program, if it is there. */
function bundledPath(path) {
    const program = runningProgram();
    return [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(program), program].map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)).find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync);
}
/** The path of a file in the adapters folder. */
function adapterPath(path) {
    const found = bundledPath((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)("adapters", path));
    if (found)
        return found;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`adapters/${path} is missing beside ${runningProgram()}.\nInstall Polyform again.`);
}


/***/ })

};

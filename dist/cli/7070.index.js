export const id = 7070;
export const ids = [7070];
export const modules = {

/***/ 2591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Md: () => (/* binding */ loadRegexes),
/* harmony export */   PS: () => (/* binding */ loadConditions)
/* harmony export */ });
/* harmony import */ var _model_condition_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95);

/** The compiler, which throws `ConditionError`. */
async function loadConditions() {
    return (await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(8707), __webpack_require__.e(8567), __webpack_require__.e(5971)]).then(__webpack_require__.bind(__webpack_require__, 5971))).compile;
}
async function loadRegexes() {
    return (await Promise.all(/* import() */[__webpack_require__.e(2856), __webpack_require__.e(2367)]).then(__webpack_require__.bind(__webpack_require__, 2367))).compileRegex;
}


/***/ }),

/***/ 5504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tp: () => (/* binding */ parseDocument),
/* harmony export */   rR: () => (/* binding */ parseVersioned),
/* harmony export */   sw: () => (/* binding */ checkDocument),
/* harmony export */   uu: () => (/* binding */ parseBare)
/* harmony export */ });
/* harmony import */ var _json_heap_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(297);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68);
/* harmony import */ var _json_reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7983);
/* harmony import */ var _json_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6826);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8629);
/* harmony import */ var _text_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8894);






function parseOrRefuse(text, maxDepth, refusals) {
    if (text.trim() === "")
        throw refusals.empty();
    try {
        return (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(text, maxDepth);
    }
    catch (error) {
        if (error instanceof _json_heap_js__WEBPACK_IMPORTED_MODULE_0__/* .HeapFull */ .E)
            throw refusals.tooLarge(error.message);
        if (!(error instanceof _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .JsonError */ .N3))
            throw error;
        throw refusals.notJson((0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, error.offset), error.message, text);
    }
}
/** The JSON of a file that Polyform wrote, unless a later Polyform wrote it in another format. */
function parseVersioned(text, refusals) {
    const json = parseOrRefuse(text, _json_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_DOCUMENT_DEPTH */ .R, refusals);
    const version = json instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5 ? json.get("schema_version") : undefined;
    if (version instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonNumber */ .WP && Number(version.text) > _fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .Hp)
        throw refusals.newer(version.text);
    return json;
}
const MEND = "Mend the JSON, restore the file from git, or delete it";
const STORED_FILE = {
    empty: () => new Error(`it is empty. ${MEND}`),
    notJson: (line, why, text) => {
        const conflict = text.search(/^<{7}(?: |\r?$)/m);
        return new Error(conflict < 0
            ? `line ${line}: ${why}. ${MEND}`
            : `line ${(0,_text_file_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, conflict)} starts a merge conflict. Keep one side and remove the markers`);
    },
    tooLarge: (why) => new Error(why),
    newer: (version) => new Error(`it has format version ${version}, and this Polyform reads ${_fields_js__WEBPACK_IMPORTED_MODULE_3__/* .FORMAT_VERSION */ .Hp}. Upgrade Polyform`),
};
/** A stored file's JSON. A failure's message is a phrase to put after the file's name. */
function parseDocument(text) {
    const json = parseVersioned(text, STORED_FILE);
    if (json instanceof _json_value_js__WEBPACK_IMPORTED_MODULE_5__/* .JsonObject */ .Y5)
        return json;
    throw new Error("it is not a JSON object. Restore it from git, or delete it");
}
/** The same for a file that holds one bare input, in which no member is Polyform's. */
function parseBare(text) {
    return parseOrRefuse(text, _json_reader_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_DEPTH */ .lr, STORED_FILE);
}
function checkDocument(json, schema) {
    const parsed = schema.safeParse(json, { reportInput: true });
    if (parsed.success)
        return parsed.data;
    const [issue] = parsed.error.issues;
    const why = issue?.input === undefined ? "is missing" : `is wrong (${issue.message})`;
    throw new Error(`"${issue?.path.join(".")}" ${why}. Correct that field, or delete the file`);
}


/***/ }),

/***/ 7070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COMPILERS: () => (/* binding */ COMPILERS),
/* harmony export */   counterexampleNamed: () => (/* binding */ counterexampleNamed),
/* harmony export */   inputsDirOf: () => (/* binding */ inputsDirOf),
/* harmony export */   nameOf: () => (/* binding */ nameOf),
/* harmony export */   openProject: () => (/* binding */ openProject),
/* harmony export */   settingsAt: () => (/* binding */ settingsAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2591);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3174);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9479);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(814);
/* harmony import */ var _report_repro_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4539);
/* harmony import */ var _secrets_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5947);
/* harmony import */ var _store_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8020);








const COMPILERS = { loadConditions: _compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConditions */ .PS, loadRegexes: _compare_condition_condition_js__WEBPACK_IMPORTED_MODULE_1__/* .loadRegexes */ .Md };
function settingsAt(where) {
    return (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .loadSettings */ .M5)(where, COMPILERS);
}
async function inputsDirOf(where) {
    return (await settingsAt(where)).inputsDir;
}
async function openProject(context) {
    const settings = await settingsAt(context);
    return {
        context,
        settings,
        store: new _store_store_js__WEBPACK_IMPORTED_MODULE_7__/* .Store */ .i(settings, (0,_secrets_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .secretsOf */ .Fj)(context)),
        commands: new _report_repro_js__WEBPACK_IMPORTED_MODULE_5__/* .Commands */ .Ts(context),
    };
}
function counterexampleNamed({ store, context }, name) {
    const saved = store.find(name, context.cwd);
    if (saved.type === "counterexample")
        return saved;
    const became = saved.type === "conformance" ? "a conformance case" : "an accepted difference";
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${saved.id} is already resolved: it is ${became}, in ${saved.file}.\nRead or edit that file; delete it to decide anew.`);
}
/** How `polyform replay` or `show` is to name a stored file: by its ID, unless that is not enough. */
function nameOf({ store, settings, context }, { id, file }) {
    if (store.isOnly(id, file))
        return id;
    const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .pathFrom */ .Iw)(context.cwd, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(settings.root, file));
    return path.includes("/") ? path : `./${path}`;
}


/***/ }),

/***/ 5306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JI: () => (/* binding */ idOfCase),
/* harmony export */   Lq: () => (/* binding */ idOfInput),
/* harmony export */   SA: () => (/* binding */ idOfDraft),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _json_print_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8980);


function digest(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}
function idOfInput(functionName, input) {
    return digest(functionName, (0,_json_print_js__WEBPACK_IMPORTED_MODULE_1__/* .printJson */ .Q2)(input));
}
/** For a case that ended the harness before it told its input. */
function idOfCase(functionName, seed, caseNumber) {
    return digest(functionName, String(seed), String(caseNumber));
}
/** For the file that stands in while a finding is shrunk. It never equals a finished file's ID. */
function idOfDraft(id) {
    return digest(id);
}
const MAX_FOLDER_LENGTH = 100;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
function percentEncoded(text) {
    return Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&");
}
/** A name that is one plain folder on Linux, macOS and Windows. Files hold the real name. */
function folderOf(functionName) {
    let folder = functionName.replace(/[^\w.-]|^\.|\.$/gu, percentEncoded);
    if (WINDOWS_DEVICE.test(folder))
        folder = percentEncoded(folder.charAt(0)) + folder.slice(1);
    if (folder !== "" && folder.length <= MAX_FOLDER_LENGTH)
        return folder;
    return `${folder.slice(0, MAX_FOLDER_LENGTH - 17)}~${digest(functionName)}`;
}


/***/ }),

/***/ 8020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  i: () => (/* binding */ Store)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/model/read-document.ts
var read_document = __webpack_require__(5504);
// EXTERNAL MODULE: ./core/model/stored.ts
var stored = __webpack_require__(5999);
// EXTERNAL MODULE: ./core/model/text-file.ts
var text_file = __webpack_require__(8894);
// EXTERNAL MODULE: ./core/json/print.ts
var print = __webpack_require__(8980);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
;// CONCATENATED MODULE: ./core/store/list-folder.ts




/** A folder's entries by name, without the hidden ones. If it cannot be listed, `faults` gains the reason. */
function listFolder(root, folder, faults) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { withFileTypes: true })
            .filter(({ name }) => !name.startsWith("."))
            .sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    catch (error) {
        // A folder that cannot exist holds nothing; saving into it will say what is wrong.
        if ((0,errors/* codeOf */.$N)(error) !== "ENOENT" && (0,errors/* codeOf */.$N)(error) !== "ENOTDIR")
            faults.push(new errors/* CorpusError */.bf(`cannot list ${(0,paths/* pathFrom */.Iw)(root, folder)}: ${(0,text_file/* fileTrouble */.AG)(error)}.`));
        return [];
    }
}

// EXTERNAL MODULE: ./core/store/names.ts
var names = __webpack_require__(5306);
// EXTERNAL MODULE: ./core/store/write-file.ts
var write_file = __webpack_require__(3664);
;// CONCATENATED MODULE: ./core/store/input-shelf.ts










const MAX_INPUT_BYTES = 16 * 2 ** 20;
/** Bounds a folder that only grows. Runs that delete the inputs which they replace stay below it. */
const MAX_FILES = 1500;
/** Marks an input that was kept for the lines it reaches. Only a run that measures lines may delete it. */
const BY_LINES = "kept-lines-";
const nameOf = (functionName, input, byLines) => `${byLines ? BY_LINES : "kept-"}${(0,names/* idOfInput */.Lq)(functionName, input)}.json`;
/** One function's folder of bare inputs, as it stood when its campaign began. */
class InputShelf {
    root;
    functionName;
    secrets;
    /** The user's come first. */
    items = [];
    /** One for each file that could not be read. Such a file is never touched. */
    faults = [];
    folder;
    /** With no `inputsDir` it holds nothing, and keeps nothing. */
    constructor(root, inputsDir, functionName, secrets) {
        this.root = root;
        this.functionName = functionName;
        this.secrets = secrets;
        this.folder = inputsDir && (0,external_node_path_.join)(inputsDir, (0,names/* folderOf */.yS)(functionName));
        if (!this.folder)
            return;
        for (const { name } of listFolder(root, this.folder, this.faults))
            if (/\.json$/i.test(name))
                this.add((0,external_node_path_.join)(this.folder, name));
        this.items.sort((a, b) => Number(b.isUsers) - Number(a.isUsers));
    }
    /** Saves these inputs and, if it may, deletes those that they replace. The user's files stay as they are. */
    keep({ inputs, byLines }, mayPrune) {
        const counts = { added: 0, removed: 0 };
        if (!this.folder)
            return counts;
        const nameFor = (input) => nameOf(this.functionName, input, byLines);
        // Named as they are stored, so that a name is the same wherever the variables hold other values.
        const wanted = new Map(inputs.map((input) => this.secrets.seal(input)).map((input) => [nameFor(input), input]));
        const judged = this.items.filter(({ file, isUsers }) => !isUsers && (byLines || !(0,external_node_path_.basename)(file).startsWith(BY_LINES)));
        // Broken code makes most inputs look alike, and they are needed again once it is mended.
        const prunes = mayPrune && 2 * wanted.size >= judged.length;
        const replaced = new Set(prunes ? judged.filter(({ file }) => !wanted.has((0,external_node_path_.basename)(file))) : []);
        const staying = this.items.filter((item) => !replaced.has(item));
        for (const { input } of staying)
            wanted.delete(nameFor(this.secrets.seal(input)));
        const room = Math.max(0, MAX_FILES - staying.filter(({ isUsers }) => !isUsers).length);
        try {
            for (const [name, input] of [...wanted].slice(0, room))
                if ((0,write_file/* writeWhole */.f8)((0,external_node_path_.join)(this.folder, name), `${(0,print/* printJson */.Q2)(input)}\n`, false))
                    counts.added++;
            // Last, so that a failure to write loses nothing. The run may have been long, so each file is read again.
            for (const { file } of replaced) {
                const path = (0,external_node_path_.resolve)(this.root, file);
                if (!this.isOwn(path))
                    continue;
                (0,external_node_fs_.rmSync)(path, { force: true });
                counts.removed++;
            }
            return counts;
        }
        catch (error) {
            throw new errors/* CorpusError */.bf(`cannot keep inputs in ${(0,paths/* pathFrom */.Iw)(this.root, this.folder)}: ${(0,text_file/* fileTrouble */.AG)(error)}. Mend that, or set inputs_dir in [fuzz].`);
        }
    }
    open(path) {
        const input = (0,read_document/* parseBare */.uu)((0,text_file/* readText */.yR)(path, MAX_INPUT_BYTES).text);
        const name = (0,external_node_path_.basename)(path);
        const isUsers = name !== nameOf(this.functionName, input, name.startsWith(BY_LINES));
        return { file: (0,paths/* pathFrom */.Iw)(this.root, path), input: this.secrets.restore(input), isUsers };
    }
    add(path) {
        try {
            this.items.push(this.open(path));
        }
        catch (error) {
            // Another run may just have pruned it.
            if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
                this.faults.push(new errors/* CorpusError */.bf(`cannot read ${(0,paths/* pathFrom */.Iw)(this.root, path)}: ${(0,text_file/* fileTrouble */.AG)(error)}.`));
        }
    }
    isOwn(path) {
        try {
            return !this.open(path).isUsers;
        }
        catch {
            return false;
        }
    }
}

// EXTERNAL MODULE: ./core/json/pieces.ts
var pieces = __webpack_require__(4828);
// EXTERNAL MODULE: ./core/json/value.ts
var value = __webpack_require__(6826);
;// CONCATENATED MODULE: ./core/store/shelf.ts











/** One folder of stored files of one kind, as it stood when the run began. */
class Shelf {
    root;
    folder;
    check;
    otherShelves;
    secrets;
    items = [];
    /** One for each file that could not be read. Such a file is never touched. */
    faults = [];
    constructor(root, 
    /** With none it keeps nothing, and what is saved gets the empty path. */
    folder, check, otherShelves, secrets) {
        this.root = root;
        this.folder = folder;
        this.check = check;
        this.otherShelves = otherShelves;
        this.secrets = secrets;
        if (folder !== undefined)
            this.load(folder, false);
    }
    of(functionName) {
        return this.items.filter(({ content }) => content.function === functionName);
    }
    /** Reads one file of this kind, wherever it is. */
    open(path) {
        const file = (0,paths/* pathFrom */.Iw)(this.root, path);
        try {
            const content = this.secrets.restore(this.check((0,read_document/* parseDocument */.Tp)((0,text_file/* readText */.yR)(path).text)));
            return { id: (0,external_node_path_.basename)(path).replace(/\.json$/i, ""), file, content };
        }
        catch (error) {
            throw new errors/* CorpusError */.bf(`cannot read ${file}: ${(0,text_file/* fileTrouble */.AG)(error)}.`);
        }
    }
    /** `written` is false if the file was there already and `replace` is not set. */
    save(id, content, replace = false) {
        if (this.folder === undefined)
            return { file: "", written: false };
        return this.write((0,external_node_path_.join)(this.folder, (0,names/* folderOf */.yS)(content.function), `${id}.json`), content, replace);
    }
    /** Replaces a file where it lies, whatever it is named. */
    rewrite(file, content) {
        this.write((0,external_node_path_.resolve)(this.root, file), content, true);
    }
    write(path, content, replace) {
        const file = (0,paths/* pathFrom */.Iw)(this.root, path);
        try {
            return {
                file,
                written: (0,write_file/* writeWhole */.f8)(path, () => (0,pieces/* documentPieces */.DG)((0,value/* toJson */.aB)(this.secrets.seal(content))), replace),
            };
        }
        catch (error) {
            throw new errors/* CorpusError */.bf(`cannot save ${file}: ${(0,text_file/* fileTrouble */.AG)(error)}. Mend that and run the command again.`);
        }
    }
    remove(file) {
        try {
            (0,external_node_fs_.rmSync)((0,external_node_path_.resolve)(this.root, file), { force: true });
        }
        catch (error) {
            throw new errors/* CorpusError */.bf(`cannot remove ${file}: ${(0,text_file/* fileTrouble */.AG)(error)}. Delete it by hand.`);
        }
    }
    load(folder, isLinked) {
        for (const entry of listFolder(this.root, folder, this.faults)) {
            const path = (0,external_node_path_.join)(folder, entry.name);
            if (this.otherShelves.includes(path))
                continue;
            if (entry.isDirectory())
                this.load(path, isLinked);
            else if (/\.json$/i.test(entry.name))
                this.add(path);
            // Following one link at most keeps a loop of them finite.
            else if (entry.isSymbolicLink() &&
                !isLinked &&
                (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isDirectory()) {
                this.load(path, true);
            }
        }
    }
    add(path) {
        try {
            this.items.push(this.open(path));
        }
        catch (error) {
            if (!(error instanceof errors/* CorpusError */.bf))
                throw error;
            // Another run may just have replaced its draft with the shrunk finding.
            if ((0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
                this.faults.push(error);
        }
    }
}

;// CONCATENATED MODULE: ./core/store/store.ts








function readCounterexample(json) {
    const content = (0,read_document/* checkDocument */.sw)(json, stored/* counterexampleSchema */.A7);
    if (content.minimized_input !== undefined)
        return content;
    if (content.original_input !== undefined)
        return { ...content, minimized_input: content.original_input };
    if (content.seed !== undefined && typeof content.case === "number")
        return content;
    throw new Error('it has no "minimized_input", nor a "seed" and "case" to make one. Restore it from git, or delete it');
}
function readConformanceCase(json) {
    const content = (0,read_document/* checkDocument */.sw)(json, stored/* conformanceCaseSchema */.T9);
    if ("ok" in content.expected || "error" in content.expected)
        return content;
    throw new Error('"expected" must be {"ok": ...} or {"error": ...}');
}
function storedFilesIn(folder, name) {
    try {
        return (0,external_node_fs_.readdirSync)(folder, { recursive: true, encoding: "utf8" })
            .filter((path) => /^[^.].*\.json$/i.test((0,external_node_path_.basename)(path)))
            .sort()
            .map((path) => (0,external_node_path_.join)(folder, path));
    }
    catch (error) {
        throw new errors/* CorpusError */.bf(`cannot list ${name}: ${(0,text_file/* fileTrouble */.AG)(error)}.`);
    }
}
function readAcceptance(json) {
    const content = (0,read_document/* checkDocument */.sw)(json, stored/* acceptanceSchema */.rb);
    const needed = content.covers === "condition" ? ["when"] : ["signature", "input"];
    const missing = needed.find((key) => content[key] === undefined);
    if (missing)
        throw new Error(`"${missing}" is missing. Correct that field, or delete the file`);
    if (content.covers === "condition" || content.when === undefined)
        return content;
    throw new Error('"when" counts only where "covers" is "condition". Set that, or take "when" out');
}
/** Everything that a project has stored. */
class Store {
    counterexamples;
    conformance;
    acceptances;
    all;
    /** Reads a function's kept inputs. They may be many, so only a campaign does. */
    inputsOf;
    folders;
    fileById = new Map();
    /** One that is `inMemory` starts empty, and reads and writes no folder. */
    constructor({ root, corpusDir, conformanceDir, acceptedDir, inputsDir }, secrets, { inMemory = false } = {}) {
        const onDisk = (folder) => (inMemory ? undefined : folder);
        const folders = [corpusDir, conformanceDir, acceptedDir];
        this.folders = folders;
        // The default inputs_dir may be in use for another kind of file, and then it holds no kept inputs.
        const isTaken = folders.includes(inputsDir);
        const others = [...folders, inputsDir];
        this.inputsOf = (name) => new InputShelf(root, isTaken ? undefined : onDisk(inputsDir), name, secrets);
        this.counterexamples = new Shelf(root, onDisk(corpusDir), readCounterexample, others, secrets);
        this.conformance = new Shelf(root, onDisk(conformanceDir), readConformanceCase, others, secrets);
        this.acceptances = new Shelf(root, onDisk(acceptedDir), readAcceptance, others, secrets);
        this.all = [
            ...this.conformance.items.map((item) => ({ type: "conformance", ...item })),
            ...this.counterexamples.items.map((item) => ({ type: "counterexample", ...item })),
            ...this.acceptances.items.map((item) => ({ type: "acceptance", ...item })),
        ];
        for (const { id, file } of this.all)
            this.fileById.set(id, this.fileById.has(id) ? undefined : file);
    }
    get faults() {
        return [...this.conformance.faults, ...this.counterexamples.faults, ...this.acceptances.faults];
    }
    /** Whether this ID names this file and no other. */
    isOnly(id, file) {
        return this.fileById.get(id) === file;
    }
    /** As `find`, but a folder names every stored file below it. */
    findAll(name, cwd) {
        const folder = (0,external_node_path_.resolve)(cwd, name);
        const isId = name === "" || this.all.some(({ id }) => id.startsWith(name));
        if (isId || !(0,external_node_fs_.statSync)(folder, { throwIfNoEntry: false })?.isDirectory())
            return [this.find(name, cwd)];
        // A folder above the shelves, such as fuzz/, holds other JSON too.
        const shelves = this.folders.filter((shelf) => shelf.startsWith((0,external_node_path_.join)(folder, external_node_path_.sep)));
        const found = (shelves.length > 0 ? shelves.filter(external_node_fs_.existsSync) : [folder])
            .flatMap((each) => storedFilesIn(each, name))
            .map((path) => this.open(path, (0,external_node_path_.relative)(cwd, path)));
        if (found.length > 0)
            return found;
        throw new errors/* UsageError */.eb(`nothing was compared: the folder ${name} holds no saved files.\nRun \`polyform list\` to see what is saved.`);
    }
    /** The file that an ID, a unique prefix of one, or a path names. A counterexample goes first. */
    find(name, cwd) {
        const path = (0,external_node_path_.resolve)(cwd, name);
        if (/[./\\]/.test(name) && (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile())
            return this.open(path, name);
        const wanted = name.replace(/\.json$/i, "");
        const starting = this.all.filter(({ id }) => wanted !== "" && id.toLowerCase().startsWith(wanted.toLowerCase()));
        const exact = starting.filter(({ id }) => id === wanted);
        let matches = exact.length > 0 ? exact : starting;
        if (new Set(matches.map(({ id }) => id)).size === 1 &&
            matches.some(({ type }) => type === "counterexample")) {
            matches = matches.filter(({ type }) => type === "counterexample");
        }
        if (matches.length > 1) {
            const files = matches.map(({ file }) => `\n    ${file}`).join("");
            throw new errors/* UsageError */.eb(`"${name}" is ambiguous. It matches:${files}\nGive more of the ID, or the file's path.`);
        }
        if (matches[0])
            return matches[0];
        throw (this.faults.find(({ message }) => wanted !== "" && message.includes(`/${wanted}`)) ??
            new errors/* UsageError */.eb(`nothing saved has the ID or path "${name}".\nRun \`polyform list\` to see the IDs.`));
    }
    open(path, name) {
        let json;
        try {
            json = (0,read_document/* parseDocument */.Tp)((0,text_file/* readText */.yR)(path).text);
        }
        catch (error) {
            throw new errors/* CorpusError */.bf(`cannot read ${name}: ${(0,text_file/* fileTrouble */.AG)(error)}.`);
        }
        if (json.get("expected") !== undefined)
            return { type: "conformance", ...this.conformance.open(path) };
        if (json.get("covers") !== undefined)
            return { type: "acceptance", ...this.acceptances.open(path) };
        return { type: "counterexample", ...this.counterexamples.open(path) };
    }
}


/***/ })

};

export const id = 4396;
export const ids = [4396,8497];
export const modules = {

/***/ 7126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ brief)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _languages_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4770);
/** What the user's coding agent is told. */



const RULES = `## Rules

- Do not edit the implementations, even where one looks faulty. A disagreement is the result we are after.
- Do not hide a difference: call each implementation as it is, and convert its result only in form.
- Register only implementations that exist in the project or its dependencies, and write none of your own.
  Where a function has just one, register that one and say so.
- Do not edit the spec files, the adapter, or saved counterexamples.

## What makes a generator good

- It takes all its randomness from the seed and case number: no clock, global random state or hash order.
- It builds inputs from the format's own pieces, so that most get past the first check, then damages some.
- It leans toward edges: empty, one item, each limit and its neighbours, repeats, non-ASCII text, nesting.
- It reaches every documented error, and ordinary success too.
- It seldom repeats itself. A fixed table of examples is not a generator.
- Its domain is the function's real one. Polyform shrinks and mutates inputs, and any that the function was
  never meant to take must be answered as invalid. An input that should give a documented error is valid.

## The protocol

The harness reads JSON requests on standard input, one a line, and answers each on standard output.

    {"schema_version":1,"operation":"generate","function":"NAME","seed":1,"case":0}
    {"schema_version":1,"operation":"evaluate","function":"NAME","input":INPUT}

    {"valid":true,"input":INPUT,"outcomes":[{"implementation":"ID","result":RESULT}]}
    {"valid":false,"input":null,"outcomes":[]}

RESULT is {"ok":VALUE}, {"error":VALUE}, {"crash":"message"} or {"skip":"reason"}. The same seed and case always
give the same input. evaluate uses its input unchanged. Errors are compared exactly, so give the same failure the
same name in every implementation, and use the spec's name for it.`;
function functionsOf(spec) {
    if (spec.length === 0) {
        return "There is no spec. Read the project, and find the functions that have two or more implementations.";
    }
    const sections = spec.map(({ name, purpose, signature, errors = [], requirements }) => {
        const facts = [
            purpose,
            signature && `Signature: ${signature}`,
            errors.length > 0 && `Errors: ${errors.join("; ")}`,
            ...requirements,
        ];
        return [`### ${name}\n`, ...facts.filter(Boolean).map((fact) => `- ${fact}`)].join("\n");
    });
    return sections.join("\n\n");
}
function harnessOf({ root, language, command }) {
    const [harness, adapter = ""] = language.copied.map((source) => (0,_languages_language_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$)(source, language.home));
    const present = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, adapter));
    if (command !== undefined && !present) {
        return `The project has its own harness, started by ${JSON.stringify(command)}. Extend that one.`;
    }
    return `${present ? "" : `First run \`polyform init --language ${language.name}\`. `}\
Edit ${harness}. Remove its sample and every placeholder implementation.
The adapter, ${adapter}, speaks the protocol for you. Its generators know their domain, and answer invalid
for any input outside it. Read it for details. In short:

${language.api.replace(/^/gm, "    ")}`;
}
function brief(assignment) {
    return `# Write a Polyform harness for this project

Polyform is a differential fuzzer: it gives one input to several implementations of a function, and reports
where their results differ. For each function, write a generator of inputs and register the implementations.
Paths start from the folder of polyform.toml. You are done when \`polyform doctor\` reports no fault.

## The functions

${functionsOf(assignment.spec)}

## The harness

${harnessOf(assignment)}

${RULES}
`;
}


/***/ }),

/***/ 9017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ readToml),
/* harmony export */   UE: () => (/* binding */ withCommand),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   hz: () => (/* binding */ peersOf),
/* harmony export */   n3: () => (/* binding */ withPeer)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8894);
/* harmony import */ var _store_edit_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1167);
/** Adds a harness's command to polyform.toml, as text, so that comments and layout stay. */




function textOf(path) {
    try {
        return (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path);
    }
    catch (error) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} cannot be read: ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .fileTrouble */ .AG)(error)}.\nMend it, then run init again.`);
    }
}
// A seed may be as large as 2^64-1.
const parseToml = (text) => (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { integersAsBigInt: "asNeeded" });
function readToml(path, text = textOf(path).text) {
    try {
        return parseToml(text);
    }
    catch (error) {
        if (!(error instanceof smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .TomlError */ .zx))
            throw error;
        const reason = error.message.split("\n")[0];
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path}:${error.line}: ${reason}.\nMend that line, then run init again.`);
    }
}
const array = (words) => `[${words.map((word) => JSON.stringify(word)).join(", ")}]`;
/** The text of the file at `path`, with this command unless another run has just given it one. */
function withCommand(path, old, command, setup) {
    const text = old ?? "schema_version = 1\n";
    const existing = readToml(path, text);
    if (existing.fuzz?.command !== undefined)
        return text;
    const lines = [`command = ${array(command)}`];
    // [[checks]] prepare a revision already, and a setup command would take their place.
    if (setup && !existing.checks && !existing.fuzz?.setup) {
        lines.push(`setup = ${array(setup)} # prepares another revision for --against`);
    }
    const header = /^[ \t]*\[[ \t]*(fuzz|"fuzz"|'fuzz')[ \t]*\][^\r\n]*/m;
    const changed = header.test(text)
        ? text.replace(header, (line) => [line, ...lines].join((0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_2__/* .newlineOf */ .q3)(text)))
        : (0,_store_edit_file_js__WEBPACK_IMPORTED_MODULE_3__/* .appended */ .Y)(text, ["[fuzz]", ...lines, "cases = 1000", "seed = 1", ""].join("\n"));
    if (fuzzIn(changed)?.command === undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} defines fuzz in a form that init cannot add to.\nWrite it as a [fuzz] table, then run init again.`);
    }
    return changed;
}
/** The text of the file at `path`, with this peer at its end unless it has one of that name. */
function withPeer(path, text, name, command) {
    if (peersOf(readToml(path, text)).some((peer) => peer.name === name))
        return text;
    const lines = ["[[fuzz.peers]]", `name = ${JSON.stringify(name)}`, `command = ${array(command)}`, ""];
    const changed = (0,_store_edit_file_js__WEBPACK_IMPORTED_MODULE_3__/* .appended */ .Y)(text, lines.join("\n"));
    if (fuzzIn(changed))
        return changed;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .ConfigError */ .xL(`${path} defines its peers in a form that init cannot add to.\nWrite each as a [[fuzz.peers]] table, then run init again.`);
}
function peersOf({ fuzz }) {
    return Array.isArray(fuzz?.peers) ? fuzz.peers : [];
}
function fuzzIn(text) {
    try {
        return parseToml(text).fuzz;
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 3649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dV: () => (/* binding */ writing),
/* harmony export */   vt: () => (/* binding */ create),
/* harmony export */   yo: () => (/* binding */ update)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8894);
/* harmony import */ var _store_edit_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1167);
/* harmony import */ var _store_write_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3664);
/** Writes a project's files, and gives what became of each. */






/** Runs `write`, and words its failure. `cwd` is where the file's name is to start from. */
function writing(path, cwd, write) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, path);
    try {
        return { type: "file", file, how: write() };
    }
    catch (error) {
        if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .PolyformError */ .r3)
            throw error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .ConfigError */ .xL(`${file} cannot be written: ${(0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .fileTrouble */ .AG)(error)}.\nMend that, then run init again.`);
    }
}
function create(path, content, cwd) {
    return writing(path, cwd, () => ((0,_store_write_file_js__WEBPACK_IMPORTED_MODULE_5__/* .createWhole */ .cl)(path, content) ? "wrote" : "kept"));
}
function update(path, edit, cwd) {
    const done = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? "updated" : "wrote";
    return writing(path, cwd, () => ((0,_store_edit_file_js__WEBPACK_IMPORTED_MODULE_4__/* .editText */ .i)(path, edit) ? done : "kept"));
}


/***/ }),

/***/ 4396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/config/settings.ts + 3 modules
var settings = __webpack_require__(3174);
// EXTERNAL MODULE: ./core/execute/adapters.ts
var adapters = __webpack_require__(3322);
// EXTERNAL MODULE: ./core/model/errors.ts
var errors = __webpack_require__(9479);
// EXTERNAL MODULE: ./core/commands/init/brief.ts
var brief = __webpack_require__(7126);
// EXTERNAL MODULE: ./core/commands/init/config-file.ts
var config_file = __webpack_require__(9017);
// EXTERNAL MODULE: ./core/commands/init/files.ts
var init_files = __webpack_require__(3649);
// EXTERNAL MODULE: ./core/commands/init/languages/language.ts
var languages_language = __webpack_require__(4770);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
// EXTERNAL MODULE: ./core/config/walk.ts
var walk = __webpack_require__(1818);
// EXTERNAL MODULE: ./core/model/paths.ts
var paths = __webpack_require__(814);
;// CONCATENATED MODULE: ./core/commands/init/languages/go.ts





const go = {
    name: "go",
    alias: "golang",
    signs: { manifests: ["go.mod", "go.work"], source: /\.go$/, command: /^go\b/ },
    home: "fuzz/harness",
    copied: ["go/main.go", "go/polyform/polyform.go"],
    fit,
    syntax: {
        entry: /^(\t\t)polyform\.Function.*?byRegex\),/ms,
        comment: "//",
        separator: "\n",
        stub: (name, reason) => `polyform.Function(${name}, polyform.JSON()).Add("todo", func(any) (any, error) { return nil, polyform.Skip(${reason}) }),`,
    },
    api: `polyform.Serve(polyform.Function("name", GENERATOR).Add("id", func(T) (any, error)).Errors(func(error) any))
Int(low, high), Float(low, high), Bool(), Text(low, high), TextOf(alphabet, low, high), Bytes(low, high),
List(item, low, high), Record[Struct](one generator a field...), Choice(values...), OneOf(generators...), Nullable(item),
Recursive(leaf, branch, depth), JSON(), Custom(draw)
generator.Using(func(*Random) T), generator.Filter(func(T) bool), generator.Draw(random)
random.Int(low, high), Below(count), Chance(probability), and Pick(random, items...)
Return Fail(value), Skip(reason) or Invalid() as the error.`,
    workflow: () => [{ uses: "actions/setup-go@v6", with: { "go-version": "stable" } }],
};
function fit(root, home, copies) {
    const files = { ...copies };
    const moduleRoot = (0,languages_language/* folderWith */.X)(root, "go.mod");
    if (!moduleRoot && (0,languages_language/* folderWith */.X)(root, "go.work")) {
        throw new errors/* UsageError */.eb("this folder is in a Go workspace but in no module.\nRun init in one of its modules.");
    }
    if (!moduleRoot)
        files["go.mod"] = "module project\n\ngo 1.21\n";
    const manifest = files["go.mod"] ?? (0,config_file/* textOf */.b6)((0,external_node_path_.join)(moduleRoot, "go.mod")).text;
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
    if (!name)
        throw new errors/* ConfigError */.xL("go.mod has no module line.\nRun `go mod edit -module NAME`.");
    const folder = (0,paths/* pathFrom */.Iw)(moduleRoot ?? root, (0,external_node_path_.join)(root, home, "polyform"));
    const harness = `${home}/main.go`;
    files[harness] = files[harness].replace('"harness/polyform"', () => `"${name}/${folder}"`);
    if (Number(/^\s*go\s+1\.(\d+)/m.exec(manifest)?.[1] ?? 0) < 21) {
        // This gives these files generics and `min`, in a module that declares an older Go.
        for (const path of Object.keys(files).filter((name) => name.endsWith(".go")))
            files[path] = `//go:build go1.21\n\n${files[path]}`;
    }
    return { files, command: ["go", "run", `./${home}`] };
}

;// CONCATENATED MODULE: ./core/commands/init/languages/java.ts


const java = {
    name: "java",
    signs: { manifests: ["pom.xml"], source: /\.java$/, command: /^(java|mvn)\b/ },
    home: "fuzz/harness",
    copied: ["java/Harness.java", "java/Polyform.java", "java/Launch.java"],
    fit: (root, home, files) => ({
        files: { ...files, [`${home}/.gitignore`]: "target/\n" },
        // A warm JVM otherwise drops the messages of built-in exceptions, and a crash would look flaky.
        command: ["java", "-XX:-OmitStackTraceInFastThrow", `${home}/Launch.java`],
        notes: ["build.gradle", "build.gradle.kts"].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name)))
            ? ["The harness sees src/main/java, but not the dependencies that Gradle declares."]
            : [],
    }),
    syntax: {
        entry: /^( {8})Polyform\.function.*?byRegex\)/ms,
        comment: "//",
        separator: ",\n",
        stub: (name, reason) => `Polyform.function(${name}, Polyform.json()).add("todo", input -> Polyform.skip(${reason}))`,
    },
    api: `Polyform.serve(Polyform.function("name", GENERATOR).add("id", input -> value).error("Kind", SomeException.class))
integer(min, max), longInteger(min, max), bigInteger(min, max), floating(min, max), bool(), text(min, max),
textOf(alphabet, min, max), bytes(min, max), list(item, min, max), dict(key, item, max),
record(Type.class, one generator a component...), choice(values...), oneOf(generators...), nullable(item),
recursive(leaf, inner -> branch, depth), json()
generator.using(random -> value), generator.filter(predicate), generator.draw(random)
random.integer(min, max), below(count), pick(items...), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`,
    workflow: () => [
        { uses: "actions/setup-java@v5", with: { distribution: "temurin", "java-version": '"21"' } },
    ],
};

// EXTERNAL MODULE: ./core/commands/init/languages/node.ts
var node = __webpack_require__(8404);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./core/commands/init/languages/python.ts




const python = {
    name: "python",
    alias: "py",
    signs: {
        manifests: ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"],
        source: /\.py$/,
        command: /\bpython|\.py\b/,
    },
    home: "fuzz",
    copied: ["python/harness.py", "python/polyform.py"],
    fit(root, home, files) {
        const manager = pythonManager(root);
        const interpreter = manager
            ? [manager, "run", "python"]
            : [["python3", "python", "py"].find(runs) ?? "python3"];
        return {
            files: { ...files, [`${home}/.gitignore`]: "__pycache__/\n" },
            command: [...interpreter, `${home}/harness.py`],
            notes: discoversPackages(root) ? [NAME_PACKAGES] : [],
        };
    },
    syntax: {
        entry: /^( {8})"count_words".*?^ {8}\),/ms,
        comment: "#",
        separator: "\n",
        stub: (name, reason) => `${name}: Function(input=gen.json(), implementations={"todo": lambda _: skip(${reason})}),`,
    },
    api: `serve({"name": Function(input=GENERATOR, implementations={"id": callable}, errors={"Kind": [ValueError]})})
gen.int(min, max), float(min, max), boolean(), text(min=, max=, alphabet=), bytes(min=, max=), list(item, min=, max=),
tuple(*items), record(key=item), dict(key, item), choice(*values), one_of(*generators), nullable(item),
recursive(leaf, lambda inner: branch, depth), json()
generator.using(lambda random: value), generator.filter(predicate), generator.draw(random)
random.int(low, high), below(count), pick(items), chance(probability)
Return or raise fail(error), skip(reason) or invalid().`,
    workflow(root, command) {
        const launcher = launcherOf(command);
        const steps = installs(root, launcher ?? "python").map((run) => ({ run }));
        // The launcher picks among the runner's own Pythons, whichever one setup-python has put on PATH.
        return launcher
            ? steps
            : [{ uses: "actions/setup-python@v6", with: { "python-version": '"3.x"' } }, ...steps];
    },
};
function installs(root, interpreter) {
    const manager = pythonManager(root);
    if (manager)
        return [`pipx install ${manager}`, manager === "uv" ? "uv sync" : "poetry install"];
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "requirements.txt")))
        return [`${interpreter} -m pip install -r requirements.txt`];
    return isPythonPackage(root) ? [`${interpreter} -m pip install -e .`] : [];
}
/** Windows's Python launcher with its choice of version, if the harness's command starts with it. */
function launcherOf([program = "", version = ""]) {
    if (!/^py(\.exe)?$/i.test(program))
        return undefined;
    return /^-3[\d.]*$/.test(version) ? `py ${version}` : "py";
}
const runs = (program) => (0,external_node_child_process_.spawnSync)(program, ["--version"], { stdio: "ignore" }).status === 0;
/** The tool that owns the project's Python environment. */
function pythonManager(root) {
    return ["uv", "poetry"].find((tool) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, `${tool}.lock`)) && runs(tool));
}
function pyProject(root) {
    const path = (0,external_node_path_.join)(root, "pyproject.toml");
    return (0,external_node_fs_.existsSync)(path) ? (0,config_file/* readToml */.D7)(path) : {};
}
/** Whether pip can install the project. A pyproject.toml may hold only the settings of tools. */
function isPythonPackage(root) {
    const { project, "build-system": build } = pyProject(root);
    return Boolean(project ?? build) || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "setup.py"));
}
/** Left to find packages itself, setuptools takes fuzz/ for one, and the project no longer builds. */
function discoversPackages(root) {
    const { project, "build-system": build, tool } = pyProject(root);
    return (project !== undefined &&
        String(build?.["build-backend"] ?? "setuptools").startsWith("setuptools") &&
        !Object.keys(tool?.setuptools ?? {}).some((key) => /^(packages|py-modules|package-dir)$/.test(key)) &&
        !["src", "setup.py", "setup.cfg"].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name))));
}
const NAME_PACKAGES = `setuptools will take fuzz/ for a package, which breaks \`pip install .\`. Name yours in pyproject.toml:
  [tool.setuptools.packages.find]
  include = ["YOUR_PACKAGE*"]`;

;// CONCATENATED MODULE: ./core/commands/init/languages/rust.ts




const rust = {
    name: "rust",
    signs: { manifests: ["Cargo.toml"], source: /\.rs$/, command: /\bcargo\b/ },
    home: "fuzz/harness",
    copied: ["rust/src/main.rs", "rust/src/polyform.rs", "rust/Cargo.toml"],
    fit: rust_fit,
    syntax: {
        entry: /^( {8})&function.*?by_scan\(text\)\),/ms,
        comment: "//",
        separator: "\n",
        stub: (name, reason) => `&function(${name}, polyform::any_json()).add("todo", |_| -> u8 { polyform::skip(${reason}) }),`,
    },
    api: `serve(&[&function("name", GENERATOR).add("id", |input| value).try_add("other", |input| result)])
int(0..=9u8), float(0.0..=1.0), boolean(), text(0..=40), text_of(alphabet, 0..=40), bytes(0..=40), list(item, 0..=8),
record!(Struct { field: item }), choice(&[values]), one_of(&[generators]), nullable(item),
recursive(leaf, |inner| branch, depth), any_json(), custom(|random| value)
generator.using(|random| value), generator.filter(|value| bool), generator.draw(random)
random.int(range), below(count), pick(&items), chance(probability)
Inputs, values and errors implement Serialize. Call skip(reason) or invalid(), and block_on(future).`,
    // rustup is on the runner, and installs a pinned toolchain when cargo first needs it.
    workflow: (root) => (0,languages_language/* folderWith */.X)(root, "rust-toolchain.toml") ? [] : [{ run: "rustup update stable --no-self-update" }],
};
function rust_fit(root, home, copies) {
    const files = { ...copies };
    const cargo = `${home}/Cargo.toml`;
    const up = external_node_path_.posix.relative(home, ".");
    const command = ["cargo", "run", "--quiet", "--manifest-path", cargo];
    // Two crates of one name would overwrite each other's program in a shared target folder.
    files[cargo] = files[cargo].replace("polyform-harness", `polyform-${external_node_path_.posix.basename(home)}`);
    files[`${home}/.gitignore`] = "target/\n";
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "Cargo.toml")))
        return { files, command };
    const manifest = (0,config_file/* readToml */.D7)((0,external_node_path_.join)(root, "Cargo.toml"));
    const name = manifest.package?.name;
    if (name && (manifest.lib || (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "src/lib.rs")))) {
        files[cargo] += `${name} = { path = "${up}" }\n`;
        return { files, command };
    }
    const note = name
        ? `This package has no library. Reach its code with #[path = "${up}/../src/NAME.rs"] mod NAME; in the harness.`
        : `Add the crates to compare to ${cargo}, as NAME = { path = "${up}/FOLDER" }.`;
    return { files, command, notes: [note] };
}

;// CONCATENATED MODULE: ./core/commands/init/languages/languages.ts
/** The languages that `init` can write a harness in, and how it tells which one a project uses. */










const LANGUAGES = [node/* javascript */.Q, node/* typescript */.x, python, rust, go, java];
const NAMES = LANGUAGES.map(({ name }) => name);
function parseLanguage(given) {
    const wanted = given.trim().toLowerCase();
    const language = LANGUAGES.find(({ name, alias }) => wanted === name || wanted === alias);
    if (language)
        return language;
    throw new errors/* UsageError */.eb(`there is no adapter for "${given}"; the nearest name is ${(0,mod/* closest */.kp)(wanted, NAMES)}.\n` +
        `Give --language one of ${NAMES.join(", ")}. Any other language can speak the protocol itself.`);
}
/** The language of a harness that is already configured, where its command tells. */
function languageOf(command) {
    return Array.isArray(command)
        ? LANGUAGES.findLast(({ signs }) => signs.command.test(command.join(" ")))
        : undefined;
}
/** The languages whose manifests are in a folder. */
function declaredIn(folder) {
    return LANGUAGES.filter(({ signs }) => signs.manifests.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, name))));
}
/** Goes by manifests, then by the count of sources, and asks only where the folder does not settle it. */
async function chooseLanguage(root, ask) {
    const files = [...(0,walk/* walk */.G)(root, 6)].filter((path) => !/^(dist|build|vendor)\//.test(path));
    const count = ({ signs }) => files.filter((path) => signs.source.test(path)).length;
    const declared = declaredIn(root);
    const isTyped = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "tsconfig.json")) || count(node/* typescript */.x) > count(node/* javascript */.Q);
    const candidates = (declared.length > 0 ? declared : LANGUAGES.filter((language) => count(language) > 0))
        .filter((language) => language !== (isTyped ? node/* javascript */.Q : node/* typescript */.x))
        .sort((a, b) => count(b) - count(a));
    // Whoever runs Polyform has Node.
    const likeliest = candidates[0] ?? node/* javascript */.Q;
    const answer = candidates.length === 1 ? undefined : await ask?.(NAMES, likeliest.name);
    return answer?.trim() ? parseLanguage(answer) : likeliest;
}

// EXTERNAL MODULE: ./core/commands/init/placeholders.ts
var placeholders = __webpack_require__(4210);
;// CONCATENATED MODULE: ./core/commands/init/workflow.ts




/** The GitHub workflow for the project of this polyform.toml, and its absolute path. */
function workflowFor(language, config) {
    const root = (0,external_node_path_.dirname)(config);
    // GitHub reads workflows only at the top of the repository.
    const repository = (0,languages_language/* folderWith */.X)(root, ".git") ?? root;
    const folder = (0,paths/* pathFrom */.Iw)(repository, root);
    const where = folder ? { "working-directory": JSON.stringify(folder) } : {};
    const named = (0,external_node_path_.basename)(config) === "polyform.toml" ? {} : { config: JSON.stringify((0,external_node_path_.basename)(config)) };
    const command = [(0,config_file/* readToml */.D7)(config).fuzz?.command].flat().map(String);
    const needsWindows = /^(py|cmd|powershell)$|\.(exe|cmd|bat)$/i.test(command[0] ?? "");
    const steps = [
        { uses: "actions/checkout@v6", with: { "persist-credentials": "false" } },
        ...language.workflow(root, command),
        { uses: "polyform/fuzz-action@v1", with: { ...where, ...named } },
    ].flatMap((step) => linesOf(step, where));
    const name = ["polyform", ...folder.split(/[^\w.]+/).filter(Boolean)].join("-");
    const text = `name: ${name}

on:
  pull_request:
  push:
    branches: [main, master]

permissions:
  contents: read

jobs:
  fuzz:
    runs-on: ${needsWindows ? "windows" : "ubuntu"}-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # for the comment that shows findings
    steps:
${steps.map((line) => `      ${line}\n`).join("")}`;
    return { path: (0,external_node_path_.join)(repository, ".github/workflows", `${name}.yml`), text };
}
function linesOf(step, where) {
    const fields = (indent, table = {}) => Object.entries(table).map(([name, value]) => `${indent}${name}: ${value}`);
    if ("run" in step)
        return [`- run: ${step.run}`, ...fields("  ", where)];
    const inputs = fields("    ", step.with);
    return [`- uses: ${step.uses}`, ...(inputs.length > 0 ? ["  with:", ...inputs] : [])];
}

;// CONCATENATED MODULE: ./core/commands/init/init.ts
/** `polyform init`: writes a harness and its configuration, and overwrites nothing. */












const THEN = "Then run `polyform doctor` and `polyform fuzz`.";
async function init(given, flags, user) {
    checkFlags(flags);
    // The parts that run harnesses take longer to load than the rest takes to run.
    if (flags.update)
        return (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(1207)]).then(__webpack_require__.bind(__webpack_require__, 1207))).updateAdapters(given, user);
    const config = flags.peer ? (0,settings/* locateConfig */.p0)(given) : configPath(given);
    const context = { ...given, config };
    const root = (0,external_node_path_.dirname)(config);
    const existing = (0,external_node_fs_.existsSync)(config) ? (0,config_file/* readToml */.D7)(config) : {};
    const named = flags.language === undefined ? undefined : parseLanguage(flags.language);
    if (flags.peer && named)
        return { advice: await addPeer(context, named, existing, user) };
    const command = existing.fuzz?.command;
    const ask = command === undefined && !flags.printBrief ? user.askLanguage : undefined;
    const language = named ?? languageOf(command) ?? (await chooseLanguage(root, ask));
    const assignment = { root, language, command, spec: functionsOf(existing, context) };
    if (flags.printBrief)
        return { advice: [], brief: (0,brief/* brief */.d)(assignment) };
    let advice = [
        "It already has a harness. Run `polyform doctor` to test it, or `polyform init --update` to update its adapter.",
    ];
    if (command === undefined)
        advice = addHarness(context, assignment, user);
    else
        user.tell({ type: "file", how: "kept", file: (0,external_node_path_.relative)(given.cwd, config) });
    if (flags.workflow) {
        const { path, text } = workflowFor(language, config);
        user.tell((0,init_files/* create */.vt)(path, text, given.cwd));
    }
    if (flags.agent === undefined)
        return { advice };
    return (await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589), __webpack_require__.e(7958), __webpack_require__.e(5759)]).then(__webpack_require__.bind(__webpack_require__, 5759))).runAgent(context, flags.agent, assignment, user);
}
function checkFlags({ agent, workflow, printBrief, language, peer, update }) {
    const more = agent !== undefined || workflow || printBrief;
    if (update && (more || peer || language !== undefined)) {
        throw new errors/* UsageError */.eb("--update only updates the adapters that it finds.\nRun it with no other option.");
    }
    if (peer && (more || language === undefined)) {
        throw new errors/* UsageError */.eb("--peer goes with --language, and with no other option.\nFor example: polyform init --peer --language go");
    }
    if (agent?.trim() === "") {
        throw new errors/* UsageError */.eb("--agent is empty.\nGive it a command that reads a prompt on standard input.");
    }
    if (printBrief && (agent !== undefined || workflow)) {
        throw new errors/* UsageError */.eb("--print-brief only prints.\nRun --agent or --workflow without it.");
    }
}
function configPath({ cwd, config }) {
    if (config !== undefined)
        return (0,settings/* configNamed */._Q)(cwd, config);
    const here = (0,external_node_path_.join)(cwd, "polyform.toml");
    const found = (0,settings/* findConfig */.u0)(cwd);
    // A package in a monorepo gets a configuration of its own. The harness's own manifest is no package.
    if (!found || (declaredIn(cwd).length > 0 && cwd !== (0,external_node_path_.join)((0,external_node_path_.dirname)(found), "fuzz", "harness")))
        return here;
    return found;
}
/** Every function that `fuzz` could ask for: those of the spec, and any that the configuration lists. */
function functionsOf({ fuzz }, context) {
    const listed = (Array.isArray(fuzz?.functions) ? fuzz.functions : []).map((name) => ({
        name: String(name),
        requirements: [],
    }));
    const all = [...(0,settings/* readSpecFunctions */.He)(context), ...listed];
    return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}
/** Gives the lines that say what to do next, as `addPeer` does. */
function addHarness(context, { root, language, spec }, user) {
    const { config, cwd } = context;
    const { files, command, setup, notes = [] } = scaffold(language, root, language.home);
    const harness = (0,languages_language/* placeOf */.$)(language.copied[0], language.home);
    const filled = { ...files, [harness]: (0,placeholders/* withPlaceholders */.rk)(language, files[harness], spec) };
    writeHarness(context, filled, (text) => (0,config_file/* withCommand */.UE)(config, text, command, setup), user);
    const shown = (0,external_node_path_.relative)(cwd, (0,external_node_path_.join)(root, harness));
    const next = spec.length > 0
        ? `${shown} has placeholders for ${spec.map(({ name }) => name).join(", ")}.\nThey compare nothing of yours until you replace them.`
        : `${shown} compares a sample function. Replace it with yours.`;
    return [next, ...notes, THEN];
}
/** Adds a harness that is sent the main one's inputs. */
async function addPeer(context, language, existing, user) {
    const { config, cwd } = context;
    const { name } = language;
    if (existing.fuzz?.command === undefined) {
        throw new errors/* UsageError */.eb("a peer is sent the inputs of a main harness, and this project has none.\nRun `polyform init` first.");
    }
    if ((0,config_file/* peersOf */.hz)(existing).some((peer) => peer.name === name)) {
        user.tell({ type: "file", how: "kept", file: (0,external_node_path_.relative)(cwd, config) });
        return [`It already has a peer named ${name}. Run \`polyform doctor\` to test it.`];
    }
    const root = (0,external_node_path_.dirname)(config);
    const home = `fuzz/peers/${name}`;
    const { files, command, notes = [] } = scaffold(language, root, home);
    const { progressOnly, withSession } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(8567), __webpack_require__.e(7070), __webpack_require__.e(3328), __webpack_require__.e(7728), __webpack_require__.e(5589)]).then(__webpack_require__.bind(__webpack_require__, 5589));
    const { knownFunctions } = await Promise.all(/* import() */[__webpack_require__.e(546), __webpack_require__.e(3328), __webpack_require__.e(4882)]).then(__webpack_require__.bind(__webpack_require__, 4882));
    // A main harness that does not start names none, and the peer is still of use.
    let functions = [];
    await withSession("fuzz", progressOnly(context), { jobs: "1", coverage: false }, async (session) => {
        functions = await knownFunctions(session);
    });
    if (context.signal.aborted)
        throw new errors/* Stopped */.C9();
    const unwritten = functions.filter((each) => each !== placeholders/* SAMPLE */.Xg);
    const harness = (0,languages_language/* placeOf */.$)(language.copied[0], home);
    const filled = { ...files, [harness]: (0,placeholders/* withStubs */.C1)(language, files[harness], unwritten) };
    writeHarness(context, filled, (text = (0,config_file/* textOf */.b6)(config).text) => (0,config_file/* withPeer */.n3)(config, text, name, command), user);
    const shown = (0,external_node_path_.relative)(cwd, (0,external_node_path_.join)(root, harness));
    const next = unwritten.length > 0
        ? `${shown} has entries for ${unwritten.join(", ")}.\nThey skip every input until you fill them in.`
        : `${shown} has the sample function. Replace it with yours, under the main harness's names.`;
    return [...(functions.length > 0 ? [] : ["The main harness named no functions."]), next, ...notes, THEN];
}
function scaffold(language, root, home) {
    const copies = language.copied.map((source) => [
        (0,languages_language/* placeOf */.$)(source, home),
        (0,external_node_fs_.readFileSync)((0,adapters/* adapterPath */.d)(source), "utf8"),
    ]);
    return language.fit(root, home, Object.fromEntries(copies));
}
/** `register` adds the harness to the text of polyform.toml. */
function writeHarness({ config, cwd }, files, register, user) {
    // A configuration that cannot be added to is refused before anything is written.
    if ((0,external_node_fs_.existsSync)(config))
        register((0,config_file/* textOf */.b6)(config).text);
    for (const [path, text] of Object.entries(files))
        user.tell((0,init_files/* create */.vt)((0,external_node_path_.join)((0,external_node_path_.dirname)(config), path), text, cwd));
    // Last, so that a run which fails half way can simply be repeated.
    user.tell((0,init_files/* update */.yo)(config, register, cwd));
}


/***/ }),

/***/ 4770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ placeOf),
/* harmony export */   X: () => (/* binding */ folderWith)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(814);



/** Where a file of the adapters folder goes, in a harness whose folder is `home`. */
function placeOf(source, home) {
    return home + source.slice(source.indexOf("/"));
}
/** The nearest folder, from `start` upward, that holds `name`. */
function folderWith(start, name) {
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUp */ .TS)(start).find((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name)));
}


/***/ }),

/***/ 8404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ javascript),
/* harmony export */   x: () => (/* binding */ typescript)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(814);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9017);
/* harmony import */ var _language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4770);





const javascript = {
    name: "javascript",
    alias: "js",
    signs: { manifests: ["package.json"], source: /\.[cm]?jsx?$/, command: /\.[cm]?js\b/ },
    home: "fuzz",
    copied: ["javascript/harness.mjs", "javascript/polyform.mjs"],
    fit: (root, home, files) => ({ files, command: ["node", `${home}/harness.mjs`], setup: nodeInstall(root) }),
    syntax: {
        entry: /^( {2})count_words: \{.*?^ {2}\},/ms,
        comment: "//",
        separator: "\n",
        stub: (name, reason) => `${name}: { input: gen.json(), implementations: { todo: () => skip(${reason}) } },`,
    },
    api: `serve({ name: { input: GENERATOR, implementations: { id: (input) => value }, errors: { Kind: [ErrorClass] } } })
gen.int(min, max), bigint(min, max), float(min, max), boolean(), text({ min, max, alphabet }), bytes({ min, max }),
list(item, { min, max }), tuple(...items), record({ key: item }), dict(key, item), choice(...values),
oneOf(...generators), nullable(item), recursive(leaf, (inner) => branch, depth), json()
generator.using((random) => value), generator.filter((value) => boolean), generator.draw(random)
random.int(min, max), below(count), pick(items), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`,
    workflow(root) {
        const node = { uses: "actions/setup-node@v6", with: { "node-version": "lts/*" } };
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, "package.json")))
            return [node];
        const install = nodeInstall(root) ?? ["npm", "install"];
        // Node 25 and later come without corepack.
        const corepack = install[0] === "npm" ? [] : ["npm install --global corepack", "corepack enable"];
        return [node, ...[...corepack, install.join(" ")].map((run) => ({ run }))];
    },
};
const typescript = {
    ...javascript,
    name: "typescript",
    alias: "ts",
    signs: {
        manifests: ["tsconfig.json", "package.json"],
        source: /(?<!\.d)\.[cm]?tsx?$/,
        command: /\.[cm]?ts\b|\btsx\b|fuzz\/run\.mjs/,
    },
    copied: [
        "typescript/harness.mts",
        "javascript/polyform.mjs",
        "typescript/polyform.d.mts",
        "typescript/run.mjs",
    ],
    fit: (root, home, files) => ({
        files,
        command: ["node", `${home}/run.mjs`],
        setup: nodeInstall(root),
        notes: (0,_language_js__WEBPACK_IMPORTED_MODULE_4__/* .folderWith */ .X)(root, "node_modules/tsx") || (0,_language_js__WEBPACK_IMPORTED_MODULE_4__/* .folderWith */ .X)(root, "node_modules/typescript")
            ? []
            : ["Before Node 22.13, type syntax needs tsx or typescript: npm install --save-dev tsx"],
    }),
};
const INSTALLS = [
    ["package-lock.json", ["npm", "ci"]],
    ["pnpm-lock.yaml", ["pnpm", "install", "--frozen-lockfile"]],
    ["yarn.lock", ["yarn", "install", "--frozen-lockfile"]],
];
function nodeInstall(root) {
    // A workspace's packages share the lock file at its top, and each tool finds that from below.
    for (const folder of (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUp */ .TS)(root)) {
        const install = INSTALLS.find(([lockfile]) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, lockfile)))?.[1];
        if (install)
            return folder === root || isWorkspace(folder) ? install : undefined;
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ".git")))
            break;
    }
    return undefined;
}
function isWorkspace(folder) {
    const manifest = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "package.json");
    return ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, "pnpm-workspace.yaml")) ||
        ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(manifest) && /"workspaces"\s*:/.test((0,_config_file_js__WEBPACK_IMPORTED_MODULE_3__/* .textOf */ .b6)(manifest).text)));
}


/***/ }),

/***/ 4210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C1: () => (/* binding */ withStubs),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   Xg: () => (/* binding */ SAMPLE),
/* harmony export */   rk: () => (/* binding */ withPlaceholders)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9479);
/* harmony import */ var _report_visible_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5931);
/* harmony import */ var _languages_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8404);
/** Gives each of a project's functions an entry in a new harness. */



/** The start of every stand-in implementation's ID, so that no report passes for a real comparison. */
const PLACEHOLDER = "placeholder.";
/** The function that every new harness has. */
const SAMPLE = "count_words";
function withPlaceholders(language, harness, spec) {
    if (spec.length === 0)
        return harness;
    const { entry, comment, separator } = language.syntax;
    return harness.replace(entry, (sample, indent) => {
        const standIn = sample.replace(/"(split|regex|scan)"|\b(split|regex)(?=:)/g, `"${PLACEHOLDER}$1$2"`);
        const entries = spec.map((described) => {
            // Java reads \u even in a comment.
            const notes = notesOn(described).map((note) => (0,_report_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(note).replaceAll("\\", "\\\\"));
            const named = standIn.replace(/"?count_words"?/, () => quote(described.name, language));
            return notes.map((note) => `${indent}${comment} ${note}\n`).join("") + named;
        });
        return entries.join(separator);
    });
}
/**
 * For a peer, before the sample. These entries skip every input, since any result that they made up
 * would differ from the main harness's, and be saved as a finding.
 */
function withStubs(language, harness, names) {
    if (names.length === 0)
        return harness;
    const { entry, comment, separator } = language.syntax;
    const todo = `${comment} TODO: give it the main harness's input type, and your implementations.`;
    return harness
        .replace(/^(import \{|from polyform import) .*\bserve\b/m, "$&, skip")
        .replace(entry, (sample, indent) => {
        const stubs = names.map((name) => `${indent}${todo}\n${indent}${language.syntax.stub(quote(name, language), '"not written yet"')}`);
        return [...stubs, sample].join(separator);
    });
}
function notesOn({ purpose, signature, errors = [] }) {
    const documented = errors.length > 0 ? `Errors: ${errors.join("; ")}` : undefined;
    return [purpose, signature, documented, "TODO: replace this sample input and both placeholders."]
        .map((note) => note?.replace(/\s+/g, " ").trim() ?? "")
        .filter((note) => note !== "");
}
function quote(name, language) {
    if (/[\p{Cc}\p{Cs}]/u.test(name)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ConfigError */ .xL(`the function name "${(0,_report_visible_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(name)}" holds a control character.\nRename it.`);
    }
    const literal = JSON.stringify(name);
    return name === "__proto__" && language.syntax === _languages_node_js__WEBPACK_IMPORTED_MODULE_2__/* .javascript */ .Q.syntax ? `[${literal}]` : literal;
}


/***/ }),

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


/***/ }),

/***/ 1167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ appended),
/* harmony export */   i: () => (/* binding */ editText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9479);
/* harmony import */ var _model_text_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8894);
/* harmony import */ var _write_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3664);
/** Changes a text file that the user, or another run, may be changing too. */





/** An edit takes milliseconds, so a lock that stays for this long is a killed run's. */
const ABANDONED_MS = 3000;
const POLL_MS = 10;
/**
 * `edit` is given the text as it is now, or undefined if there is no file, and is asked again if that changes
 * before its answer is in place. The file keeps its encoding. False if there was nothing to change.
 */
function editText(path, edit) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    const real = (0,_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .destinationOf */ .My)(path);
    const unlock = lock((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(real), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(real)}.polyform-lock`));
    try {
        for (;;) {
            const old = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(real) ? (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(real) : undefined;
            const text = edit(old?.text);
            if (text === old?.text)
                return false;
            const bytes = old?.bom ? (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .encoded */ .dS)(`\ufeff${text}`, old.bom) : text;
            // An editor takes no lock, and a run that was suspended may have lost its own.
            const isUnchanged = () => (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(real).text === old?.text;
            if (old ? (0,_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceWhole */ .eX)(real, bytes, isUnchanged) : (0,_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .createWhole */ .cl)(real, bytes))
                return true;
        }
    }
    finally {
        unlock();
    }
}
/** A file's text with more at its end, after a blank line. `more` has \n for its line ends, and gets the file's. */
function appended(text, more) {
    const gap = text === "" ? "" : /[\r\n]$/.test(text) ? "\n" : "\n\n";
    return text + (gap + more).replaceAll("\n", (0,_model_text_file_js__WEBPACK_IMPORTED_MODULE_3__/* .newlineOf */ .q3)(text));
}
/**
 * The lock is an empty folder, which git does not see. It is timed by the one who waits, since the clock of a
 * network disk may be wrong. proper-lockfile would bring its own signal handlers, which end the process.
 */
function lock(path) {
    const holder = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false })?.ctimeMs;
    const release = (held) => {
        try {
            if (holder() === held)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync)(path);
        }
        catch (error) {
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== "ENOENT")
                throw error;
        }
    };
    let seen;
    let since = performance.now();
    for (;;) {
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path);
            const held = holder();
            return () => release(held);
        }
        catch (error) {
            // The file itself may still be writable.
            if (_write_file_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_IN_PLACE */ .pI.has((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error)))
                return () => undefined;
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .codeOf */ .$N)(error) !== "EEXIST")
                throw error;
        }
        const now = holder();
        if (now !== seen)
            [seen, since] = [now, performance.now()];
        else if (performance.now() - since > ABANDONED_MS)
            release(seen);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
    }
}


/***/ })

};

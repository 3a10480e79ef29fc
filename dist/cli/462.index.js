export const id = 462;
export const ids = [462];
export const modules = {

/***/ 8081:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./core/index.ts + 26 modules
var core = __webpack_require__(505);
// EXTERNAL MODULE: ./node_modules/execa/index.js + 132 modules
var execa = __webpack_require__(4434);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
;// CONCATENATED MODULE: ./cli/init/adapter-files.ts


function adapterFile(path) {
    return (0,external_node_fs_.readFileSync)((0,core/* adapterPath */.dj)(path), "utf8");
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
;// CONCATENATED MODULE: ./cli/init/config-file.ts
/** Adds a harness's command to polyform.toml, as text, so that comments and layout stay. */



function textOf(path) {
    try {
        return (0,core/* readText */.yR)(path);
    }
    catch (error) {
        throw new core/* ConfigError */.xL(`${path} cannot be read: ${(0,core/* fileTrouble */.AG)(error)}.\nMend it, then run init again.`);
    }
}
// A seed may be as large as 2^64-1.
const parseToml = (text) => (0,dist/* parse */.qg)(text, { integersAsBigInt: "asNeeded" });
function readToml(path) {
    try {
        return parseToml(textOf(path).text);
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        const reason = error.message.split("\n")[0];
        throw new core/* ConfigError */.xL(`${path}:${error.line}: ${reason}.\nMend that line, then run init again.`);
    }
}
const array = (words) => `[${words.map((word) => JSON.stringify(word)).join(", ")}]`;
/** The new bytes of the file at `path`, in the encoding and line endings that it has. */
function withCommand(path, existing, command, setup) {
    const { text, bom } = (0,external_node_fs_.existsSync)(path) ? textOf(path) : { text: "schema_version = 1\n", bom: null };
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    const lines = [`command = ${array(command)}`];
    // [[checks]] prepare a revision already, and a setup command would take their place.
    if (setup && !existing.checks && !existing.fuzz?.setup) {
        lines.push(`setup = ${array(setup)} # prepares another revision for --against`);
    }
    const header = /^[ \t]*\[[ \t]*(fuzz|"fuzz"|'fuzz')[ \t]*\][^\r\n]*/m;
    const gap = text === "" ? "" : newline.repeat(text.endsWith("\n") ? 1 : 2);
    const changed = header.test(text)
        ? text.replace(header, (line) => [line, ...lines].join(newline))
        : text + gap + ["[fuzz]", ...lines, "cases = 1000", "seed = 1", ""].join(newline);
    if (fuzzIn(changed)?.command === undefined) {
        throw new core/* ConfigError */.xL(`${path} defines fuzz in a form that init cannot add to.\nWrite it as a [fuzz] table, then run init again.`);
    }
    return encoded(changed, bom);
}
/** The same, with one more peer at the end. */
function withPeer(path, name, command) {
    const { text, bom } = textOf(path);
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    const lines = ["[[fuzz.peers]]", `name = ${JSON.stringify(name)}`, `command = ${array(command)}`, ""];
    const changed = text + newline.repeat(text.endsWith("\n") ? 1 : 2) + lines.join(newline);
    if (fuzzIn(changed))
        return encoded(changed, bom);
    throw new core/* ConfigError */.xL(`${path} defines its peers in a form that init cannot add to.\nWrite each as a [[fuzz.peers]] table, then run init again.`);
}
function peersOf({ fuzz }) {
    return Array.isArray(fuzz?.peers) ? fuzz.peers : [];
}
function encoded(text, bom) {
    const bytes = Buffer.from(bom ? `\ufeff${text}` : text, bom?.startsWith("utf-16") ? "utf16le" : "utf8");
    return bom === "utf-16be" ? bytes.swap16() : bytes;
}
function fuzzIn(text) {
    try {
        return parseToml(text).fuzz;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./cli/init/scaffold.ts
/** What each language's harness is made of, fitted to the project around it. */






/** The file that the user edits, and the adapter that it imports. */
const PATHS = {
    javascript: { harness: "fuzz/harness.mjs", adapter: "fuzz/polyform.mjs" },
    typescript: { harness: "fuzz/harness.mts", adapter: "fuzz/polyform.mjs" },
    python: { harness: "fuzz/harness.py", adapter: "fuzz/polyform.py" },
    rust: { harness: "fuzz/harness/src/main.rs", adapter: "fuzz/harness/src/polyform.rs" },
    go: { harness: "fuzz/harness/main.go", adapter: "fuzz/harness/polyform/polyform.go" },
    java: { harness: "fuzz/harness/Harness.java", adapter: "fuzz/harness/Polyform.java" },
};
/** Where `init` puts a project's main harness. */
function homeOf(language) {
    return ["rust", "go", "java"].includes(language) ? "fuzz/harness" : "fuzz";
}
/** The file that the user edits, in a harness whose folder is `home`. */
function harnessIn(language, home) {
    return home + PATHS[language].harness.slice(homeOf(language).length);
}
/** `home` is the harness's folder, from `root` and with forward slashes. */
function scaffold(language, root, home = homeOf(language)) {
    return RECIPES[language](root, home);
}
function copied(from, to, ...names) {
    return Object.fromEntries(names.map((name) => [`${to}/${name}`, adapterFile(`${from}/${name}`)]));
}
const INSTALLS = [
    ["package-lock.json", ["npm", "ci"]],
    ["pnpm-lock.yaml", ["pnpm", "install", "--frozen-lockfile"]],
    ["yarn.lock", ["yarn", "install", "--frozen-lockfile"]],
];
function nodeInstall(root) {
    const from = (folder) => INSTALLS.find(([lockfile]) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, lockfile)))?.[1];
    // A workspace's packages share the lock file at its top, and each tool finds that from below.
    for (let folder = root;; folder = (0,external_node_path_.dirname)(folder)) {
        const install = from(folder);
        if (install)
            return folder === root || isWorkspace(folder) ? install : undefined;
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, ".git")) || folder === (0,external_node_path_.dirname)(folder))
            return undefined;
    }
}
function isWorkspace(folder) {
    const manifest = (0,external_node_path_.join)(folder, "package.json");
    return ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, "pnpm-workspace.yaml")) ||
        ((0,external_node_fs_.existsSync)(manifest) && /"workspaces"\s*:/.test(textOf(manifest).text)));
}
const runs = (program) => (0,external_node_child_process_.spawnSync)(program, ["--version"], { stdio: "ignore" }).status === 0;
/** The tool that owns the project's Python environment. */
function pythonManager(root) {
    return ["uv", "poetry"].find((tool) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, `${tool}.lock`)) && runs(tool));
}
function pyProject(root) {
    const path = (0,external_node_path_.join)(root, "pyproject.toml");
    return (0,external_node_fs_.existsSync)(path) ? readToml(path) : {};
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
function python(root, home) {
    const manager = pythonManager(root);
    const interpreter = manager
        ? [manager, "run", "python"]
        : [["python3", "python", "py"].find(runs) ?? "python3"];
    return {
        files: {
            ...copied("python", home, "harness.py", "polyform.py", "polyform_probes.py"),
            [`${home}/.gitignore`]: "__pycache__/\n",
        },
        command: [...interpreter, harnessIn("python", home)],
        notes: discoversPackages(root) ? [NAME_PACKAGES] : [],
    };
}
function rust(root, home) {
    const files = copied("rust", home, "src/main.rs", "src/polyform.rs", "Cargo.toml");
    const cargo = `${home}/Cargo.toml`;
    const up = external_node_path_.posix.relative(home, ".");
    const command = ["cargo", "run", "--quiet", "--manifest-path", cargo];
    // Two crates of one name would overwrite each other's program in a shared target folder.
    files[cargo] = files[cargo].replace("polyform-harness", `polyform-${external_node_path_.posix.basename(home)}`);
    files[`${home}/.gitignore`] = "target/\n";
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "Cargo.toml")))
        return { files, command };
    const manifest = readToml((0,external_node_path_.join)(root, "Cargo.toml"));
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
function go(root, home) {
    const files = copied("go", home, "main.go", "polyform/polyform.go", "polyform/probes.go");
    const moduleRoot = nearest(root, "go.mod");
    if (!moduleRoot && nearest(root, "go.work")) {
        throw new core/* UsageError */.eb("this folder is in a Go workspace but in no module.\nRun init in one of its modules.");
    }
    if (!moduleRoot)
        files["go.mod"] = "module project\n\ngo 1.21\n";
    const manifest = files["go.mod"] ?? textOf((0,external_node_path_.join)(moduleRoot, "go.mod")).text;
    const name = /^\s*module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
    if (!name)
        throw new core/* ConfigError */.xL("go.mod has no module line.\nRun `go mod edit -module NAME`.");
    const folder = (0,external_node_path_.relative)(moduleRoot ?? root, (0,external_node_path_.join)(root, home, "polyform")).replaceAll(external_node_path_.sep, "/");
    const harness = harnessIn("go", home);
    files[harness] = files[harness].replace('"harness/polyform"', () => `"${name}/${folder}"`);
    if (Number(/^\s*go\s+1\.(\d+)/m.exec(manifest)?.[1] ?? 0) < 21) {
        // This gives these files generics and `min`, in a module that declares an older Go.
        for (const path of Object.keys(files).filter((name) => name.endsWith(".go")))
            files[path] = `//go:build go1.21\n\n${files[path]}`;
    }
    return { files, command: ["go", "run", `./${home}`] };
}
function java(root, home) {
    const gradle = ["build.gradle", "build.gradle.kts"].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name)));
    return {
        files: {
            ...copied("java", home, "Harness.java", "Polyform.java", "Launch.java"),
            [`${home}/.gitignore`]: "target/\n",
        },
        // A warm JVM otherwise drops the messages of built-in exceptions, and a crash would look flaky.
        command: ["java", "-XX:-OmitStackTraceInFastThrow", `${home}/Launch.java`],
        notes: gradle ? ["The harness sees src/main/java, but not the dependencies that Gradle declares."] : [],
    };
}
const RECIPES = {
    javascript: (root, home) => ({
        files: copied("javascript", home, "harness.mjs", "polyform.mjs", "polyform-probes.cjs"),
        command: ["node", harnessIn("javascript", home)],
        setup: nodeInstall(root),
    }),
    typescript: (root, home) => ({
        files: {
            ...copied("typescript", home, "harness.mts", "polyform.d.mts", "run.mjs"),
            ...copied("javascript", home, "polyform.mjs", "polyform-probes.cjs"),
        },
        command: ["node", `${home}/run.mjs`],
        setup: nodeInstall(root),
        notes: nearest(root, "node_modules/tsx") || nearest(root, "node_modules/typescript")
            ? []
            : ["Before Node 22.13, type syntax needs tsx or typescript: npm install --save-dev tsx"],
    }),
    python,
    rust,
    go,
    java,
};
/** The nearest folder, from `start` upward, that holds `name`. */
function nearest(start, name) {
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(start, name)))
        return start;
    return start === (0,external_node_path_.dirname)(start) ? undefined : nearest((0,external_node_path_.dirname)(start), name);
}

;// CONCATENATED MODULE: ./cli/init/brief.ts
/** What the user's coding agent is told. */



const SCRIPT_KIT = `serve({ name: { input: GENERATOR, implementations: { id: (input) => value }, errors: { Kind: [ErrorClass] } } })
gen.int(min, max), bigint(min, max), float(min, max), boolean(), text({ min, max, alphabet }), bytes({ min, max }),
list(item, { min, max }), tuple(...items), record({ key: item }), dict(key, item), choice(...values),
oneOf(...generators), nullable(item), recursive(leaf, (inner) => branch, depth), json()
generator.using((random) => value), generator.filter((value) => boolean), generator.draw(random)
random.int(min, max), below(count), pick(items), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`;
const KITS = {
    javascript: SCRIPT_KIT,
    typescript: SCRIPT_KIT,
    python: `serve({"name": Function(input=GENERATOR, implementations={"id": callable}, errors={"Kind": [ValueError]})})
gen.int(min, max), float(min, max), boolean(), text(min=, max=, alphabet=), bytes(min=, max=), list(item, min=, max=),
tuple(*items), record(key=item), dict(key, item), choice(*values), one_of(*generators), nullable(item),
recursive(leaf, lambda inner: branch, depth), json()
generator.using(lambda random: value), generator.filter(predicate), generator.draw(random)
random.int(low, high), below(count), pick(items), chance(probability)
Return or raise fail(error), skip(reason) or invalid().`,
    rust: `serve(&[&function("name", GENERATOR).add("id", |input| value).try_add("other", |input| result)])
int(0..=9u8), float(0.0..=1.0), boolean(), text(0..=40), text_of(alphabet, 0..=40), bytes(0..=40), list(item, 0..=8),
record!(Struct { field: item }), choice(&[values]), one_of(&[generators]), nullable(item),
recursive(leaf, |inner| branch, depth), any_json(), custom(|random| value)
generator.using(|random| value), generator.filter(|value| bool), generator.draw(random)
random.int(range), below(count), pick(&items), chance(probability)
Inputs, values and errors implement Serialize. Call skip(reason) or invalid(), and block_on(future).`,
    go: `polyform.Serve(polyform.Function("name", GENERATOR).Add("id", func(T) (any, error)).Errors(func(error) any))
Int(low, high), Float(low, high), Bool(), Text(low, high), TextOf(alphabet, low, high), Bytes(low, high),
List(item, low, high), Record[Struct](one generator a field...), Choice(values...), OneOf(generators...), Nullable(item),
Recursive(leaf, branch, depth), JSON(), Custom(draw)
generator.Using(func(*Random) T), generator.Filter(func(T) bool), generator.Draw(random)
random.Int(low, high), Below(count), Chance(probability), and Pick(random, items...)
Return Fail(value), Skip(reason) or Invalid() as the error.`,
    java: `Polyform.serve(Polyform.function("name", GENERATOR).add("id", input -> value).error("Kind", SomeException.class))
integer(min, max), longInteger(min, max), bigInteger(min, max), floating(min, max), bool(), text(min, max),
textOf(alphabet, min, max), bytes(min, max), list(item, min, max), dict(key, item, max),
record(Type.class, one generator a component...), choice(values...), oneOf(generators...), nullable(item),
recursive(leaf, inner -> branch, depth), json()
generator.using(random -> value), generator.filter(predicate), generator.draw(random)
random.integer(min, max), below(count), pick(items...), chance(probability)
Return or throw fail(error), skip(reason) or invalid().`,
};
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
    const { harness, adapter } = PATHS[language];
    const present = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, adapter));
    if (command !== undefined && !present) {
        return `The project has its own harness, started by ${JSON.stringify(command)}. Extend that one.`;
    }
    return `${present ? "" : `First run \`polyform init --language ${language}\`. `}\
Edit ${harness}. Remove its sample and every placeholder implementation.
The adapter, ${adapter}, speaks the protocol for you. Its generators know their domain, and answer invalid
for any input outside it. Read it for details. In short:

${KITS[language].replace(/^/gm, "    ")}`;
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./cli/init/changes.ts




const LARGEST_HASHED = 2 ** 20;
function stateOf(path) {
    try {
        const { size, mtimeMs } = (0,external_node_fs_.statSync)(path);
        if (size > LARGEST_HASHED)
            return `${size} ${mtimeMs}`;
        return (0,external_node_crypto_.createHash)("sha256").update((0,external_node_fs_.readFileSync)(path)).digest("hex");
    }
    catch (error) {
        return (0,core/* fileTrouble */.AG)(error);
    }
}
/** Not `git status`: the project may have no repository, or changes of the user's own. */
function snapshot(root) {
    return new Map(Array.from((0,core/* walk */.GG)(root), (path) => [path, stateOf((0,external_node_path_.join)(root, path))]));
}
function changes(before, after) {
    return [...new Set([...before.keys(), ...after.keys()])]
        .filter((path) => before.get(path) !== after.get(path))
        .sort()
        .map((path) => ({ path, how: !before.has(path) ? "added" : after.has(path) ? "changed" : "deleted" }));
}

;// CONCATENATED MODULE: ./cli/init/placeholders.ts
/** Gives each of a project's functions an entry in a new harness. */

/** The start of every stand-in implementation's ID, so that no report passes for a real comparison. */
const PLACEHOLDER = "placeholder.";
/** The function that every new harness has. */
const SAMPLE = "count_words";
const SCRIPT = { entry: /^( {2})count_words: \{.*?^ {2}\},/ms, comment: "//", separator: "\n" };
const SYNTAX = {
    javascript: SCRIPT,
    typescript: SCRIPT,
    python: { entry: /^( {8})"count_words".*?^ {8}\),/ms, comment: "#", separator: "\n" },
    go: { entry: /^(\t\t)polyform\.Function.*?byRegex\),/ms, comment: "//", separator: "\n" },
    java: { entry: /^( {8})Polyform\.function.*?byRegex\)/ms, comment: "//", separator: ",\n" },
    rust: { entry: /^( {8})&function.*?by_scan\(text\)\),/ms, comment: "//", separator: "\n" },
};
function withPlaceholders(language, harness, spec) {
    if (spec.length === 0)
        return harness;
    const { entry, comment, separator } = SYNTAX[language];
    return harness.replace(entry, (sample, indent) => {
        const standIn = sample.replace(/"(split|regex|scan)"|\b(split|regex)(?=:)/g, `"${PLACEHOLDER}$1$2"`);
        const entries = spec.map((described) => {
            // Java reads \u even in a comment.
            const notes = notesOn(described).map((note) => (0,core/* visible */.RK)(note).replaceAll("\\", "\\\\"));
            const named = standIn.replace(/"?count_words"?/, () => quote(described.name, language));
            return notes.map((note) => `${indent}${comment} ${note}\n`).join("") + named;
        });
        return entries.join(separator);
    });
}
const UNWRITTEN = '"not written yet"';
const scriptStub = (name) => `${name}: { input: gen.json(), implementations: { todo: () => skip(${UNWRITTEN}) } },`;
const STUBS = {
    javascript: scriptStub,
    typescript: scriptStub,
    python: (name) => `${name}: Function(input=gen.json(), implementations={"todo": lambda _: skip(${UNWRITTEN})}),`,
    go: (name) => `polyform.Function(${name}, polyform.JSON()).Add("todo", func(any) (any, error) { return nil, polyform.Skip(${UNWRITTEN}) }),`,
    java: (name) => `Polyform.function(${name}, Polyform.json()).add("todo", input -> Polyform.skip(${UNWRITTEN}))`,
    rust: (name) => `&function(${name}, polyform::any_json()).add("todo", |_| -> u8 { polyform::skip(${UNWRITTEN}) }),`,
};
/**
 * For a peer, before the sample. These entries skip every input, since any result that they made up
 * would differ from the main harness's, and be saved as a finding.
 */
function withStubs(language, harness, names) {
    if (names.length === 0)
        return harness;
    const { entry, comment, separator } = SYNTAX[language];
    const todo = `${comment} TODO: give it the main harness's input type, and your implementations.`;
    return harness
        .replace(/^(import \{|from polyform import) .*\bserve\b/m, "$&, skip")
        .replace(entry, (sample, indent) => {
        const stubs = names.map((name) => `${indent}${todo}\n${indent}${STUBS[language](quote(name, language))}`);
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
        throw new core/* ConfigError */.xL(`the function name "${(0,core/* visible */.RK)(name)}" holds a control character.\nRename it.`);
    }
    const literal = JSON.stringify(name);
    return name === "__proto__" && SYNTAX[language] === SCRIPT ? `[${literal}]` : literal;
}

;// CONCATENATED MODULE: ./cli/init/agent.ts
/** Has the user's own coding agent write the harness, with `doctor` as its examiner. */









const ROUNDS = 3;
const say = (text) => void process.stdout.write(`${text}\n`);
/** Gives the exit code. The files that changed are listed however it ends. */
async function runAgent(command, assignment, context) {
    const { root, language } = assignment;
    const before = snapshot(root);
    try {
        return await converse(command, assignment, context);
    }
    finally {
        listChanges(changes(before, snapshot(root)), (0,external_node_path_.basename)(context.config ?? ""));
        const { harness } = PATHS[language];
        if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, harness)) && textOf((0,external_node_path_.join)(root, harness)).text.includes(`"${PLACEHOLDER}`)) {
            say(`\n${harness} still has placeholders, which compare nothing of yours.`);
        }
    }
}
async function converse(command, assignment, context) {
    const interrupted = () => core/* SIGNAL_EXIT_CODES */.td[context.signal.reason] ?? 130;
    let feedback = "";
    for (let round = 1; round <= ROUNDS; round++) {
        say(`\nround ${round} of ${ROUNDS}: ${(0,core/* visible */.RK)(command)}`);
        // The agent may keep nothing between runs, so every round gets the whole brief.
        await ask(command, brief(assignment) + feedback, assignment.root, context);
        if (context.signal.aborted)
            return interrupted();
        const diagnosis = await examine(context);
        if (context.signal.aborted)
            return interrupted();
        const rendered = (0,core/* renderDiagnosis */.sW)(diagnosis).trimEnd();
        say(`\n${rendered}`);
        if (diagnosis.faults.length === 0)
            return 0;
        feedback = `\n## Round ${round + 1} of ${ROUNDS}: mend these faults\n
The harness has been started. This is what \`polyform doctor\` says of it now:\n\n${rendered}\n`;
    }
    say(`\nFaults remain after ${ROUNDS} rounds. Mend them by hand, then run \`polyform doctor\`.`);
    return 3;
}
async function ask(command, input, cwd, { env, signal }) {
    // The user typed this as a command line, so their shell reads it.
    const result = await (0,execa.execa)(command, {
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
    throw new core/* UsageError */.eb(`the agent "${(0,core/* visible */.RK)(command)}" failed (${how}).\n` +
        "Check that it is installed and reads a prompt on standard input, or paste what --print-brief prints.");
}
// The agent can break polyform.toml as well as the harness, and can mend either.
async function examine(context) {
    try {
        return await (0,core/* doctor */.Ac)(context, {});
    }
    catch (error) {
        if (!(error instanceof core/* ConfigError */.xL))
            throw error;
        return {
            passed: [],
            warnings: [],
            faults: [{ message: error.message, fix: "Correct the configuration." }],
        };
    }
}
function listChanges(changed, configName) {
    say(changed.length > 0 ? "\nFiles that changed:" : "\nNo file changed.");
    for (const { path, how } of changed) {
        const own = path.startsWith("fuzz/") || path === configName;
        say(`  ${how.padEnd(8)} ${(0,core/* visible */.RK)(path)}${own ? "" : "  (outside fuzz/: review it)"}`);
    }
}

// EXTERNAL MODULE: external "node:readline/promises"
var promises_ = __webpack_require__(6848);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(1916);
;// CONCATENATED MODULE: ./cli/init/detect.ts





const SIGNS = {
    javascript: { manifests: ["package.json"], source: /\.[cm]?jsx?$/ },
    typescript: { manifests: ["tsconfig.json", "package.json"], source: /(?<!\.d)\.[cm]?tsx?$/ },
    python: { manifests: ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"], source: /\.py$/ },
    rust: { manifests: ["Cargo.toml"], source: /\.rs$/ },
    go: { manifests: ["go.mod", "go.work"], source: /\.go$/ },
    java: { manifests: ["pom.xml"], source: /\.java$/ },
};
const LANGUAGES = Object.keys(SIGNS);
const SHORT_NAMES = new Map([
    ["js", "javascript"],
    ["ts", "typescript"],
    ["py", "python"],
    ["golang", "go"],
]);
function parseLanguage(given) {
    const name = given.trim().toLowerCase();
    const language = SHORT_NAMES.get(name) ?? LANGUAGES.find((known) => known === name);
    if (language)
        return language;
    throw new core/* UsageError */.eb(`there is no adapter for "${(0,core/* visible */.RK)(given)}"; the nearest name is ${(0,mod/* closest */.kp)(name, LANGUAGES)}.\n` +
        `Give --language one of ${LANGUAGES.join(", ")}. Any other language can speak the protocol itself.`);
}
function hasManifest(root, language) {
    return SIGNS[language].manifests.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name)));
}
function isProject(folder) {
    return LANGUAGES.some((language) => hasManifest(folder, language));
}
/** The languages that a folder may be in, likeliest first: by manifest, then by count of sources. */
function detect(root) {
    const files = [...(0,core/* walk */.GG)(root, 6)].filter((path) => !/^(dist|build|vendor)\//.test(path));
    const count = (language) => files.filter((path) => SIGNS[language].source.test(path)).length;
    const declared = LANGUAGES.filter((language) => hasManifest(root, language));
    const typed = (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, "tsconfig.json")) || count("typescript") > count("javascript");
    return (declared.length > 0 ? declared : LANGUAGES.filter((language) => count(language) > 0))
        .filter((language) => language !== (typed ? "javascript" : "typescript"))
        .sort((a, b) => count(b) - count(a));
}
/** Asks only on a terminal, and only where the folder does not settle it. */
async function chooseLanguage(root, mayAsk) {
    const candidates = detect(root);
    // Whoever runs Polyform has Node.
    const likeliest = candidates[0] ?? "javascript";
    if (!mayAsk || candidates.length === 1 || !process.stdin.isTTY || !process.stderr.isTTY)
        return likeliest;
    const terminal = (0,promises_.createInterface)({ input: process.stdin, output: process.stderr });
    const closed = new Promise((resolve) => terminal.once("close", () => resolve(undefined)));
    const asked = terminal
        .question(`Language (${LANGUAGES.join(", ")}) [${likeliest}]: `)
        .catch(() => undefined);
    const answer = await Promise.race([asked, closed]);
    terminal.close();
    if (answer === undefined)
        throw new core/* UsageError */.eb("no language was chosen.\nName one with --language.");
    return answer.trim() === "" ? likeliest : parseLanguage(answer);
}

;// CONCATENATED MODULE: ./cli/init/files.ts
/** Writes a project's files, and says what became of each. */



function tell(what, path, cwd) {
    process.stdout.write(`${what.padEnd(8)} ${(0,core/* visible */.RK)((0,external_node_path_.relative)(cwd, path))}\n`);
}
function writing(path, cwd, write) {
    try {
        write();
    }
    catch (error) {
        const name = (0,core/* visible */.RK)((0,external_node_path_.relative)(cwd, path));
        throw new core/* ConfigError */.xL(`${name} cannot be written: ${(0,core/* fileTrouble */.AG)(error)}.\nMend that, then run init again.`);
    }
}
function create(path, content, cwd) {
    writing(path, cwd, () => {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true });
        const taken = (0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }) !== undefined;
        if (!taken)
            (0,external_node_fs_.writeFileSync)(path, content, { flag: "wx" });
        tell(taken ? "kept" : "wrote", path, cwd);
    });
}
// Through a rename, so that a full disk cannot leave the user's file cut short.
function update(path, content, cwd) {
    const real = (0,external_node_fs_.realpathSync)(path);
    const draft = `${real}.${process.pid}.tmp`;
    writing(path, cwd, () => {
        try {
            (0,external_node_fs_.writeFileSync)(draft, content);
            (0,external_node_fs_.chmodSync)(draft, (0,external_node_fs_.statSync)(real).mode);
            (0,external_node_fs_.renameSync)(draft, real);
        }
        finally {
            (0,external_node_fs_.rmSync)(draft, { force: true });
        }
    });
    tell("updated", path, cwd);
}

;// CONCATENATED MODULE: ./cli/init/peer.ts
/** `polyform init --peer`: adds a harness that is sent the main one's inputs. */






async function addPeer(language, config, existing, context) {
    const { cwd } = context;
    if (existing.fuzz?.command === undefined) {
        throw new core/* UsageError */.eb("a peer is sent the inputs of a main harness, and this project has none.\nRun `polyform init` first.");
    }
    if (peersOf(existing).some(({ name }) => name === language)) {
        tell("kept", config, cwd);
        process.stdout.write(`\nIt already has a peer named ${language}. Run \`polyform doctor\` to test it.\n`);
        return 0;
    }
    const root = (0,external_node_path_.dirname)(config);
    const home = `fuzz/peers/${language}`;
    const { files, command, notes = [] } = scaffold(language, root, home);
    const bytes = withPeer(config, language, command);
    const functions = (await (0,core/* harnessFunctions */.y4)(context)) ?? [];
    if (context.signal.aborted)
        return 0;
    const unwritten = functions.filter((name) => name !== SAMPLE);
    const harness = harnessIn(language, home);
    files[harness] = withStubs(language, files[harness], unwritten);
    for (const [path, text] of Object.entries(files))
        create((0,external_node_path_.join)(root, path), text, cwd);
    // Last, so that a run which fails half way can simply be repeated.
    update(config, bytes, cwd);
    const shown = (0,core/* visible */.RK)((0,external_node_path_.relative)(cwd, (0,external_node_path_.join)(root, harness)));
    let next = `${shown} has the sample function. Replace it with yours, under the main harness's names.`;
    if (unwritten.length > 0)
        next = `${shown} has entries for ${unwritten.map(core/* visible */.RK).join(", ")}.\nThey skip every input until you fill them in.`;
    else if (functions.length === 0)
        next = `The main harness named no functions.\n${next}`;
    const lines = [next, ...notes, "Then run `polyform doctor` and `polyform fuzz`."];
    process.stdout.write(`\n${lines.join("\n")}\n`);
    return 0;
}

;// CONCATENATED MODULE: ./cli/init/update.ts
/** `polyform init --update`: replaces a project's copies of the adapters, and nothing else. */







/** The start of each released file's SHA-256. A copy that is none of these may hold someone's work. */
const RELEASED = new Set([
    "9045784b89fb2ac7", // 1.0.0 javascript/polyform.mjs
    "35292c5958495c93", // 1.0.0 python/polyform.py
    "2f41a5544c369785", // 1.0.0 rust/src/polyform.rs
    "3a26855c27ba63f8", // 1.0.0 go/polyform/polyform.go
    "e3178c34f2689d1b", // 1.0.0 java/Polyform.java
    "74cb763c04831bec", // 1.0.0 typescript/polyform.d.mts
    "3b613ec80f610dff", // 1.0.0 typescript/run.mjs
    "a666f2f523394407", // 1.0.0 java/Launch.java
]);
/** What fits a copy to its place: the build line that `init` gives Go, or the package that Java was moved to. */
const PREAMBLE = /^(?:\/\/go:build .*|package [\w.]+;)\n+/;
/** The file beside an adapter that gives it words and coverage. Version 1 had none. */
const PROBES = {
    "javascript/polyform.mjs": "javascript/polyform-probes.cjs",
    "python/polyform.py": "python/polyform_probes.py",
    "go/polyform/polyform.go": "go/polyform/probes.go",
};
function updateAdapters(root, existing, cwd) {
    const commands = [existing.fuzz, ...peersOf(existing)]
        .map((table) => table?.command)
        .filter(Array.isArray)
        .map((command) => command.map(String));
    const copies = (0,core/* findAdapterCopies */.Ku)(root, commands);
    if (copies.length === 0) {
        throw new core/* UsageError */.eb(`there is no copy of an adapter in ${(0,core/* visible */.RK)(root)}, so nothing was updated.\n` +
            "A hand-written harness needs none. A copy is known by its opening comment, so put that back if it was removed.");
    }
    const results = [
        ...copies.map((copy) => replace(copy, cwd)),
        ...copies.map((copy) => addProbes(copy, cwd)),
    ];
    const advice = results.flatMap(({ backup }) => backup === undefined
        ? []
        : `${(0,core/* visible */.RK)((0,external_node_path_.relative)(cwd, backup))} is your copy, which is not as any release wrote it. Carry over the edits that you still need, then delete it.`);
    advice.push(results.some(({ changed }) => changed)
        ? "Run `polyform doctor` and `polyform check`, then commit."
        : "Every adapter is the current one.");
    process.stdout.write(`\n${advice.join("\n")}\n`);
    return 0;
}
function addProbes({ path, text, source }, cwd) {
    const probes = PROBES[source];
    const beside = probes && (0,external_node_path_.join)((0,external_node_path_.dirname)(path), (0,external_node_path_.basename)(probes));
    if (!beside || (0,external_node_fs_.existsSync)(beside))
        return { changed: false };
    const content = (PREAMBLE.exec(text.replaceAll("\r\n", "\n"))?.[0] ?? "") + adapterFile(probes);
    create(beside, content.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n"), cwd);
    return { changed: true };
}
function replace({ path, text, source }, cwd) {
    const plain = text.replaceAll("\r\n", "\n");
    const preamble = PREAMBLE.exec(plain)?.[0] ?? "";
    const body = plain.slice(preamble.length);
    const current = adapterFile(source);
    if (body === current) {
        tell("current", path, cwd);
        return { changed: false };
    }
    const isReleased = RELEASED.has((0,external_node_crypto_.createHash)("sha256").update(body).digest("hex").slice(0, 16));
    const backup = isReleased ? undefined : freeName(`${path}.orig`);
    if (backup)
        create(backup, (0,external_node_fs_.readFileSync)(path), cwd);
    update(path, Buffer.from((preamble + current).replaceAll("\n", plain === text ? "\n" : "\r\n")), cwd);
    return { changed: true, backup };
}
function freeName(wanted) {
    let name = wanted;
    for (let n = 2; (0,external_node_fs_.existsSync)(name); n++)
        name = `${wanted}${n}`;
    return name;
}

;// CONCATENATED MODULE: ./cli/init/workflow.ts




/** The GitHub workflow for the project of this polyform.toml, and its absolute path. */
function workflowFor(language, config) {
    const root = (0,external_node_path_.dirname)(config);
    // GitHub reads workflows only at the top of the repository.
    const repository = nearest(root, ".git") ?? root;
    const fromTop = (path) => (0,external_node_path_.relative)(repository, path).replaceAll(external_node_path_.sep, "/");
    const folder = fromTop(root);
    const run = (command) => [
        `- run: ${command}`,
        ...(folder ? [`  working-directory: ${JSON.stringify(folder)}`] : []),
    ];
    const inputs = {
        ...(folder && { "working-directory": JSON.stringify(folder) }),
        ...((0,external_node_path_.basename)(config) !== "polyform.toml" && { config: JSON.stringify((0,external_node_path_.basename)(config)) }),
    };
    const command = [readToml(config).fuzz?.command].flat().map(String);
    const steps = [
        ...uses("actions/checkout@v6", { "persist-credentials": "false" }),
        // The launcher picks among the runner's own Pythons, whichever one setup-python has put on PATH.
        ...(launcherOf(command) ? [] : toolchain(language, root)),
        ...installs(language, root, launcherOf(command) ?? "python").flatMap(run),
        ...uses("polyform/fuzz-action@v1", inputs),
    ];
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
    runs-on: ${needsWindows(command) ? "windows" : "ubuntu"}-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pull-requests: write # for the comment that shows findings
    steps:
${steps.map((line) => `      ${line}\n`).join("")}`;
    return { path: (0,external_node_path_.join)(repository, ".github/workflows", `${name}.yml`), text };
}
/** Windows's Python launcher with its choice of version, if the harness's command starts with it. */
function launcherOf([program = "", version = ""]) {
    if (!/^py(\.exe)?$/i.test(program))
        return undefined;
    return /^-3[\d.]*$/.test(version) ? `py ${version}` : "py";
}
function needsWindows(command) {
    return /^(py|cmd|powershell)$|\.(exe|cmd|bat)$/i.test(command[0] ?? "");
}
function uses(action, inputs) {
    const lines = Object.entries(inputs).map(([name, value]) => `    ${name}: ${value}`);
    return [`- uses: ${action}`, ...(lines.length > 0 ? ["  with:", ...lines] : [])];
}
function toolchain(language, root) {
    switch (language) {
        case "python":
            return uses("actions/setup-python@v6", { "python-version": '"3.x"' });
        case "go":
            return uses("actions/setup-go@v6", { "go-version": "stable" });
        case "java":
            return uses("actions/setup-java@v5", { distribution: "temurin", "java-version": '"21"' });
        case "rust":
            // rustup is on the runner, and installs a pinned toolchain when cargo first needs it.
            return nearest(root, "rust-toolchain.toml") ? [] : ["- run: rustup update stable --no-self-update"];
        default:
            return uses("actions/setup-node@v6", { "node-version": "lts/*" });
    }
}
function installs(language, root, python) {
    const has = (name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, name));
    if (language === "python") {
        const manager = pythonManager(root);
        if (manager)
            return [`pipx install ${manager}`, manager === "uv" ? "uv sync" : "poetry install"];
        if (has("requirements.txt"))
            return [`${python} -m pip install -r requirements.txt`];
        return isPythonPackage(root) ? [`${python} -m pip install -e .`] : [];
    }
    if (!["javascript", "typescript"].includes(language) || !has("package.json"))
        return [];
    const install = nodeInstall(root) ?? ["npm", "install"];
    // Node 25 and later come without corepack.
    const corepack = ["npm install --global corepack", "corepack enable"];
    return [...(install[0] === "npm" ? [] : corepack), install.join(" ")];
}

;// CONCATENATED MODULE: ./cli/init/init.ts
/** `polyform init`: writes a harness and its configuration, and overwrites nothing. */













async function init(options, given) {
    checkOptions(options);
    const config = options.update || options.peer ? (0,core/* locateConfig */.Il)(given) : configPath(given);
    const context = { ...given, config };
    const root = (0,external_node_path_.dirname)(config);
    const existing = (0,external_node_fs_.existsSync)(config) ? readToml(config) : {};
    if (options.update)
        return updateAdapters(root, existing, given.cwd);
    if (options.peer)
        return addPeer(parseLanguage(options.language), config, existing, context);
    const command = existing.fuzz?.command;
    const language = options.language === undefined
        ? (languageOf(command) ?? (await chooseLanguage(root, command === undefined && !options.printBrief)))
        : parseLanguage(options.language);
    const assignment = { root, language, command, spec: init_functionsOf(existing, context) };
    if (options.printBrief) {
        process.stdout.write(brief(assignment));
        return 0;
    }
    let advice = [
        "It already has a harness. Run `polyform doctor` to test it, or `polyform init --update` to update its adapter.",
    ];
    if (command === undefined)
        advice = writeHarness(assignment, existing, config, given.cwd);
    else
        tell("kept", config, given.cwd);
    if (options.workflow) {
        const { path, text } = workflowFor(language, config);
        create(path, text, given.cwd);
    }
    if (options.agent !== undefined)
        return runAgent(options.agent, assignment, context);
    process.stdout.write(`\n${advice.join("\n")}\n`);
    return 0;
}
function checkOptions({ agent, workflow, printBrief, language, peer, update }) {
    const more = agent !== undefined || workflow || printBrief;
    if (update && (more || peer || language !== undefined)) {
        throw new core/* UsageError */.eb("--update only replaces the adapters that it finds.\nRun it with no other option.");
    }
    if (peer && (more || language === undefined)) {
        throw new core/* UsageError */.eb("--peer goes with --language, and with no other option.\nFor example: polyform init --peer --language go");
    }
    if (agent?.trim() === "") {
        throw new core/* UsageError */.eb("--agent is empty.\nGive it a command that reads a prompt on standard input.");
    }
    if (printBrief && (agent !== undefined || workflow)) {
        throw new core/* UsageError */.eb("--print-brief only prints.\nRun --agent or --workflow without it.");
    }
}
function configPath({ cwd, config }) {
    if (config !== undefined) {
        const path = (0,external_node_path_.resolve)(cwd, config);
        return (0,external_node_fs_.existsSync)(path) && (0,external_node_fs_.statSync)(path).isDirectory() ? (0,external_node_path_.join)(path, "polyform.toml") : path;
    }
    const here = (0,external_node_path_.join)(cwd, "polyform.toml");
    const found = (0,core/* findConfig */.u0)(cwd);
    // A package in a monorepo gets a configuration of its own. The harness's own manifest is no package.
    if (!found || (isProject(cwd) && cwd !== (0,external_node_path_.join)((0,external_node_path_.dirname)(found), "fuzz", "harness")))
        return here;
    return found;
}
/** The language of a harness that is already configured, where its command tells. */
function languageOf(command) {
    const signs = {
        typescript: /\.[cm]?ts\b|\btsx\b|fuzz\/run\.mjs/,
        javascript: /\.[cm]?js\b/,
        python: /\bpython|\.py\b/,
        rust: /\bcargo\b/,
        go: /^go\b/,
        java: /^(java|mvn)\b/,
    };
    return Array.isArray(command)
        ? LANGUAGES.findLast((name) => signs[name].test(command.join(" ")))
        : undefined;
}
/** Every function that `fuzz` could ask for: those of the spec, and any that the configuration lists. */
function init_functionsOf({ fuzz }, context) {
    const listed = (Array.isArray(fuzz?.functions) ? fuzz.functions : []).map((name) => ({
        name: String(name),
        requirements: [],
    }));
    const all = [...(0,core/* readSpecFunctions */.He)(context), ...listed];
    return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}
/** Gives the lines that say what to do next. */
function writeHarness({ root, language, spec }, existing, config, cwd) {
    const { files, command, setup, notes = [] } = scaffold(language, root);
    const { harness: entries } = PATHS[language];
    files[entries] = withPlaceholders(language, files[entries], spec);
    const bytes = withCommand(config, existing, command, setup);
    for (const [path, text] of Object.entries(files))
        create((0,external_node_path_.join)(root, path), text, cwd);
    // Last, so that a run which fails half way can simply be repeated.
    if ((0,external_node_fs_.existsSync)(config))
        update(config, bytes, cwd);
    else
        create(config, bytes, cwd);
    const harness = (0,core/* visible */.RK)((0,external_node_path_.relative)(cwd, (0,external_node_path_.join)(root, PATHS[language].harness)));
    const names = spec.map(({ name }) => (0,core/* visible */.RK)(name)).join(", ");
    const next = spec.length > 0
        ? `${harness} has placeholders for ${names}.\nThey compare nothing of yours until you replace them.`
        : `${harness} compares a sample function. Replace it with yours.`;
    return [next, ...notes, "Then run `polyform doctor` and `polyform fuzz`."];
}


/***/ })

};

// Runs the usual linter on every Python, Rust, Go and Java file, and mypy on the Python that is no
// test: `node scripts/lint-harnesses.mjs [LANGUAGE...]`. A kit is checked as it lies, and once joined.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { CARGO_LOCK, QUICK_BUILDS } from "./quick-builds.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "polyform-lint-"));
// What a release wrote is evidence, and is never edited to please a linter.
const listing = [
  "ls-files",
  "-z",
  "--cached",
  "--others",
  "--exclude-standard",
  ":!dist",
  ":!test/compatibility/1.0.0",
  ":!test/compatibility/57d384d",
];
const files = execFileSync("git", listing, { cwd: root, encoding: "utf8" })
  .split("\0")
  .filter((path) => path !== "" && existsSync(join(root, path)));
/** The adapters as the bundle has them. */
const joined = join(scratch, "adapters");
const ending = (suffix) => files.filter((path) => path.endsWith(suffix));
const foldersOf = (suffix) => [...new Set(ending(suffix).map((path) => join(root, dirname(path))))];

function fail(message) {
  console.error(message);
  process.exitCode = 1;
}

function run(cwd, program, args, { mustBeSilent = false, more = {} } = {}) {
  const env = { ...process.env, ...more, ...QUICK_BUILDS };
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  if (status === 0 && !(mustBeSilent && stdout)) return;
  fail(`${program} ${args[0]} failed in ${cwd}:\n${error?.message ?? stdout + stderr}`);
}

/** A copy of a template with a conformance harness in it, which cannot compile where it lies. */
function assembled(language, name, place) {
  const folder = join(scratch, `conformance-${language}`);
  cpSync(join(joined, language), join(folder, place), { recursive: true });
  cpSync(join(root, "test/support/conformance", basename(name)), join(folder, place, name));
  return folder;
}

/** The folder itself, or a copy with the adapter added where a source imports one that is not there. */
function withAdapter(folder, language, adapter, importing) {
  const inside = files.map((path) => join(root, path)).filter((path) => path.startsWith(folder + sep));
  const imports = inside.some((path) => readFileSync(path, "utf8").includes(importing));
  if (!imports || inside.some((path) => basename(path) === basename(adapter))) return folder;
  const copy = mkdtempSync(join(scratch, `${basename(folder)}-`));
  for (const path of inside) cpSync(path, join(copy, relative(folder, path)));
  cpSync(join(joined, language, adapter), join(copy, adapter));
  return copy;
}

const LINTERS = {
  Python: {
    probes: [["ruff", "--version"]],
    lint() {
      const sources = [...ending(".py"), join(joined, "python/polyform.py")];
      run(root, "ruff", ["check", "--no-cache", ...sources]);
      run(root, "ruff", ["format", "--check", "--no-cache", ...sources]);
    },
  },
  "Python types": {
    probes: [["mypy", "--version"]],
    lint() {
      // Harnesses import the joined kit, which mypy checks on the way.
      const more = { MYPYPATH: join(joined, "python") };
      // Folder by folder, since several hold a module named harness. mypy takes in the folders below.
      const folders = foldersOf(".py").filter((path) => !path.startsWith(join(root, "test")));
      for (const folder of folders.filter((path) => !folders.some((above) => path.startsWith(above + sep)))) {
        run(root, "mypy", ["--strict", "--cache-dir", join(scratch, "mypy"), folder], { more });
      }
    },
  },
  Go: {
    probes: [["go", "version"]],
    lint() {
      run(root, "gofmt", ["-l", ...ending(".go"), join(joined, "go/polyform")], { mustBeSilent: true });
      run(join(root, "adapters/go"), "go", ["vet", "./kit"]);
      // The host's files compile only in the kit's package, where -overlay puts them.
      const template = join(scratch, "go");
      cpSync(join(joined, "go"), template, { recursive: true });
      cpSync(join(template, "host"), join(template, "polyform"), { recursive: true });
      run(template, "go", ["vet", ".", "./polyform"]);

      const conformance = assembled("go", "main.go", "fuzz/harness");
      for (const name of ["go.mod", "host"])
        rmSync(join(conformance, "fuzz/harness", name), { recursive: true });
      run(conformance, "go", ["mod", "init", "project"]);
      const modules = foldersOf("go.mod");
      const whole = modules
        .filter((folder) => folder !== join(root, "adapters/go"))
        .map((folder) => withAdapter(folder, "go", "polyform/polyform.go", '/polyform"'));
      for (const folder of [...whole, conformance]) run(folder, "go", ["vet", "./..."]);
      for (const path of ending(".go").filter((file) => !file.startsWith("test/support/conformance/"))) {
        if (!modules.some((folder) => join(root, path).startsWith(folder))) run(root, "go", ["vet", path]);
      }
    },
  },
  Java: {
    probes: [["javac", "-version"]],
    lint() {
      // The compiler ends before Java's optimizer or a parallel collector could pay for itself.
      const flags = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-Xlint:all", "-Werror"];
      const javac = (args) => run(root, "javac", [...flags, "-encoding", "UTF-8", "-d", scratch, ...args]);
      // Two runs, each with one class called Polyform and one called Harness.
      const isAsItLies = (path) => path.startsWith("adapters/java/");
      javac(ending(".java").filter(isAsItLies));
      // The second reads only the declarations of the joined kit, whose code the first has checked.
      const kit = ["-sourcepath", join(joined, "java"), "-implicit:none", "-Xprefer:source"];
      javac([...kit, ...ending(".java").filter((path) => !isAsItLies(path))]);
    },
  },
  Rust: {
    probes: [
      ["rustfmt", "--version"],
      ["cargo", "clippy", "--version"],
    ],
    lint() {
      // It follows `mod`, as from main.rs to the joined kit, but not `include!`.
      const rustfmt = (paths) => run(root, "rustfmt", ["--check", "--edition", "2021", ...paths]);
      rustfmt(ending(".rs").filter((path) => /^adapters\/rust\/(kit|host)\//.test(path)));
      rustfmt(["main.rs", "coverage.rs"].map((name) => join(joined, "rust/src", name)));

      const more = { POLYFORM_COVERAGE_SOURCE: join(root, "adapters/rust/host/mod.rs") };
      const clippy = (folder, ...flags) => {
        const lock = join(folder, "Cargo.lock");
        if (folder.startsWith(scratch) && !existsSync(lock)) cpSync(CARGO_LOCK, lock);
        // No crate here has tests, and --all-targets would check each program a second time as one.
        run(folder, "cargo", ["clippy", "--quiet", "--", "-D", "warnings", ...flags], { more });
      };

      // Cargo writes a lock file, which must not land among the templates.
      const template = join(root, "adapters/rust");
      const copy = join(scratch, "rust");
      cpSync(template, copy, { recursive: true });
      cpSync(join(copy, "kit"), join(copy, "src/polyform"), { recursive: true });
      // The kit includes the host only in a build for coverage.
      clippy(copy, "--cfg", "polyform_coverage");

      const crates = foldersOf("Cargo.toml")
        .filter((folder) => folder !== template)
        .map((folder) => withAdapter(folder, "rust", "src/polyform.rs", "mod polyform;"));
      for (const folder of [...crates, assembled("rust", "src/main.rs", ".")]) {
        run(folder, "cargo", ["fmt", "--check"]);
        clippy(folder);
      }
    },
  },
};

const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in LINTERS));
if (unknown.length > 0) fail(`No linter is called ${unknown}. There are: ${Object.keys(LINTERS).join(", ")}`);

try {
  cpSync(join(root, "adapters"), joined, { recursive: true });
  run(root, process.execPath, ["scripts/join-kits.mjs", joined]);
  for (const [language, { probes, lint }] of Object.entries(LINTERS)) {
    if (wanted.length > 0 && !wanted.includes(language)) continue;
    const missing = probes.find(([program, ...args]) => spawnSync(program, args).status !== 0);
    if (missing) {
      const report = process.env.CI === "true" ? fail : console.log;
      report(`${language}: not linted, because \`${missing.join(" ")}\` does not run`);
    } else {
      console.log(`${language}: linting`);
      lint();
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

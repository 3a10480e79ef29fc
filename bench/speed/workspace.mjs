// A temporary folder of projects, each with the bundle's own adapter, and the peers that they need.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { run, Unavailable } from "./command.mjs";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const IS_WINDOWS = process.platform === "win32";
const EXE = IS_WINDOWS ? ".exe" : "";
const ADAPTERS = {
  javascript: "polyform.mjs",
  python: "polyform.py",
  rust: "src/polyform.rs",
  go: "polyform/polyform.go",
};
const CAPABILITIES = /"stream", ?"isolate", ?"sweep"/;
const DECLARED = { stream: '"stream", "isolate"', "one-shot": '"isolate"' };

const output = (...argv) => run({ argv }).stdout.trim();

export class Workspace {
  folder = mkdtempSync(join(tmpdir(), "polyform-speed-"));
  #projects = new Map();

  constructor(cli) {
    this.cli = cli;
    this.versions = new Set([
      `Polyform ${output(process.execPath, cli, "--version")}`,
      `Node ${process.versions.node}`,
    ]);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }

  javascript(protocol, file = "harness.mjs") {
    const build = () => ({ harness: [process.execPath, file] });
    return this.#project(
      "javascript",
      protocol,
      build,
      file === "harness.mjs" ? "" : `-${basename(file, ".mjs")}`,
    );
  }

  /** The command that runs fast-check in a JavaScript project. */
  fastCheck() {
    const modules = join(HERE, "../../node_modules");
    const manifest = join(modules, "fast-check/package.json");
    if (!existsSync(manifest)) throw new Unavailable("fast-check is missing; run `npm ci`");
    const link = join(this.folder, "node_modules");
    if (!existsSync(link)) symlinkSync(modules, link, "junction");
    this.versions.add(`fast-check ${JSON.parse(readFileSync(manifest, "utf8")).version}`);
    return [process.execPath, "fast-check.mjs"];
  }

  /** The functions that `diff` compares, with a cache of their own and the peers' Python. */
  diff() {
    const cwd = join(this.folder, "diff");
    if (!existsSync(cwd)) {
      this.fastCheck();
      cpSync(join(HERE, "projects/diff"), cwd, { recursive: true });
      for (const name of ["old.ts", "new.ts", "old.py", "new.py"])
        cpSync(join(cwd, `orders${extname(name)}`), join(cwd, name));
      buildSync({ entryPoints: [join(cwd, "orders.ts")], outfile: join(cwd, "orders.mjs") });
    }
    const VIRTUAL_ENV = join(this.python().python, "../..");
    return { cli: this.cli, cwd, env: { VIRTUAL_ENV, XDG_CACHE_HOME: join(this.folder, "cache") } };
  }

  python() {
    return this.#project("python", "sweep", (cwd) => {
      const venv = join(HERE, ".venv");
      const python = join(venv, IS_WINDOWS ? "Scripts/python.exe" : "bin/python");
      try {
        if (!existsSync(python)) output(IS_WINDOWS ? "python" : "python3", "-m", "venv", venv);
        output(python, "-m", "pip", "install", "--quiet", "-r", join(cwd, "requirements.txt"));
      } catch (error) {
        rmSync(venv, { recursive: true, force: true });
        throw new Unavailable(`Hypothesis was not installed: ${error.message.trim().split("\n").at(-1)}`);
      }
      this.versions.add(output(python, "--version"));
      this.versions.add(
        `Hypothesis ${output(python, "-c", "import hypothesis; print(hypothesis.__version__)")}`,
      );
      return { python, harness: [python, "harness.py"] };
    });
  }

  rust(protocol) {
    return this.#project("rust", protocol, (cwd) => {
      this.versions.add(output("rustc", "--version").replace(/ \(.*/, ""));
      // Outside the temporary folder, so that the dependencies are compiled once.
      const target = join(HERE, "target");
      run({ argv: ["cargo", "build", "--release", "--locked", "--quiet", "--target-dir", target], cwd });
      const [harness, proptest] = ["harness", "with_proptest"].map((name) => {
        cpSync(join(target, "release", name + EXE), join(cwd, name + EXE));
        return [join(cwd, name + EXE)];
      });
      const lock = readFileSync(join(cwd, "Cargo.lock"), "utf8");
      this.versions.add(`proptest ${/name = "proptest"\s+version = "(.+)"/.exec(lock)[1]}`);
      return { harness, proptest };
    });
  }

  go() {
    return this.#project("go", "sweep", (cwd) => {
      this.versions.add(output("go", "env", "GOVERSION"));
      const [harness, fuzzer] = ["harness", "fuzzer"].map((name) => join(cwd, name + EXE));
      run({ argv: ["go", "build", "-o", harness, "."], cwd });
      run({ argv: ["go", "test", "-c", "-fuzz=.", "-o", fuzzer, "./fuzzing"], cwd });
      return { harness: [harness], fuzzer };
    });
  }

  #project(language, protocol, build, suffix = "") {
    const cwd = join(this.folder, `${language}-${protocol}${suffix}`);
    if (!this.#projects.has(cwd)) {
      cpSync(join(HERE, "projects", language), cwd, { recursive: true });
      this.#addAdapter(language, protocol, cwd);
      const project = { cli: this.cli, cwd, protocol, ...build(cwd) };
      const config = `[fuzz]\ncommand = ${JSON.stringify(project.harness)}\nseed = 1\ntimeout = "60s"\n`;
      writeFileSync(join(cwd, "polyform.toml"), config);
      this.#projects.set(cwd, project);
    }
    return this.#projects.get(cwd);
  }

  /** The adapter that `polyform init` writes, wherever this bundle keeps it. */
  #initialAdapter(language) {
    const cwd = join(this.folder, `init-${language}`);
    if (!existsSync(cwd)) {
      mkdirSync(cwd);
      run({ argv: [process.execPath, this.cli, "init", "--language", language], cwd });
    }
    const name = basename(ADAPTERS[language]);
    const path = readdirSync(cwd, { recursive: true }).find((each) => basename(each) === name);
    if (!path) throw new Error(`polyform init wrote no ${name}`);
    return join(cwd, path);
  }

  /** Polyform takes the fastest protocol on offer, so for a slower one the adapter declares less. */
  #addAdapter(language, protocol, cwd) {
    const adapter = join(cwd, ADAPTERS[language]);
    cpSync(this.#initialAdapter(language), adapter);
    if (protocol === "sweep") return;
    const source = readFileSync(adapter, "utf8");
    if (!CAPABILITIES.test(source)) throw new Error(`found no list of capabilities in ${ADAPTERS[language]}`);
    writeFileSync(adapter, source.replace(CAPABILITIES, DECLARED[protocol]));
  }
}

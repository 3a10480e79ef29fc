/** What each language's harness is made of, fitted to the project around it. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { ConfigError, UsageError } from "../../core/index.js";
import { adapterFile } from "./adapter-files.js";
import { readToml, textOf } from "./config-file.js";
import type { Language } from "./detect.js";

export interface Scaffold {
  /** Text by path from the project's folder. */
  readonly files: Record<string, string>;
  readonly command: string[];
  /** What prepares another revision for `--against`. */
  readonly setup?: string[];
  readonly notes?: string[];
}

/** The file that the user edits, and the adapter that it imports. */
export const PATHS: Readonly<Record<Language, { harness: string; adapter: string }>> = {
  javascript: { harness: "fuzz/harness.mjs", adapter: "fuzz/polyform.mjs" },
  typescript: { harness: "fuzz/harness.mts", adapter: "fuzz/polyform.mjs" },
  python: { harness: "fuzz/harness.py", adapter: "fuzz/polyform.py" },
  rust: { harness: "fuzz/harness/src/main.rs", adapter: "fuzz/harness/src/polyform.rs" },
  go: { harness: "fuzz/harness/main.go", adapter: "fuzz/harness/polyform/polyform.go" },
  java: { harness: "fuzz/harness/Harness.java", adapter: "fuzz/harness/Polyform.java" },
};

/** Where `init` puts a project's main harness. */
function homeOf(language: Language): string {
  return ["rust", "go", "java"].includes(language) ? "fuzz/harness" : "fuzz";
}

/** The file that the user edits, in a harness whose folder is `home`. */
export function harnessIn(language: Language, home: string): string {
  return home + PATHS[language].harness.slice(homeOf(language).length);
}

/** `home` is the harness's folder, from `root` and with forward slashes. */
export function scaffold(language: Language, root: string, home: string = homeOf(language)): Scaffold {
  return RECIPES[language](root, home);
}

function copied(from: string, to: string, ...names: string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [`${to}/${name}`, adapterFile(`${from}/${name}`)]));
}

const INSTALLS: ReadonlyArray<readonly [string, string[]]> = [
  ["package-lock.json", ["npm", "ci"]],
  ["pnpm-lock.yaml", ["pnpm", "install", "--frozen-lockfile"]],
  ["yarn.lock", ["yarn", "install", "--frozen-lockfile"]],
];

export function nodeInstall(root: string): string[] | undefined {
  const from = (folder: string): string[] | undefined =>
    INSTALLS.find(([lockfile]) => existsSync(join(folder, lockfile)))?.[1];
  // A workspace's packages share the lock file at its top, and each tool finds that from below.
  for (let folder = root; ; folder = dirname(folder)) {
    const install = from(folder);
    if (install) return folder === root || isWorkspace(folder) ? install : undefined;
    if (existsSync(join(folder, ".git")) || folder === dirname(folder)) return undefined;
  }
}

function isWorkspace(folder: string): boolean {
  const manifest = join(folder, "package.json");
  return (
    existsSync(join(folder, "pnpm-workspace.yaml")) ||
    (existsSync(manifest) && /"workspaces"\s*:/.test(textOf(manifest).text))
  );
}

const runs = (program: string): boolean =>
  spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0;

/** The tool that owns the project's Python environment. */
export function pythonManager(root: string): "uv" | "poetry" | undefined {
  return (["uv", "poetry"] as const).find((tool) => existsSync(join(root, `${tool}.lock`)) && runs(tool));
}

interface PyProject {
  readonly project?: object;
  readonly "build-system"?: { readonly "build-backend"?: string };
  readonly tool?: { readonly setuptools?: object };
}

function pyProject(root: string): PyProject {
  const path = join(root, "pyproject.toml");
  return existsSync(path) ? readToml(path) : {};
}

/** Whether pip can install the project. A pyproject.toml may hold only the settings of tools. */
export function isPythonPackage(root: string): boolean {
  const { project, "build-system": build } = pyProject(root);
  return Boolean(project ?? build) || existsSync(join(root, "setup.py"));
}

/** Left to find packages itself, setuptools takes fuzz/ for one, and the project no longer builds. */
function discoversPackages(root: string): boolean {
  const { project, "build-system": build, tool } = pyProject(root);
  return (
    project !== undefined &&
    String(build?.["build-backend"] ?? "setuptools").startsWith("setuptools") &&
    !Object.keys(tool?.setuptools ?? {}).some((key) => /^(packages|py-modules|package-dir)$/.test(key)) &&
    !["src", "setup.py", "setup.cfg"].some((name) => existsSync(join(root, name)))
  );
}

const NAME_PACKAGES = `setuptools will take fuzz/ for a package, which breaks \`pip install .\`. Name yours in pyproject.toml:
  [tool.setuptools.packages.find]
  include = ["YOUR_PACKAGE*"]`;

function python(root: string, home: string): Scaffold {
  const manager = pythonManager(root);
  const interpreter = manager
    ? [manager, "run", "python"]
    : [["python3", "python", "py"].find(runs) ?? "python3"];
  return {
    files: {
      ...copied("python", home, "harness.py", "polyform.py"),
      [`${home}/.gitignore`]: "__pycache__/\n",
    },
    command: [...interpreter, harnessIn("python", home)],
    notes: discoversPackages(root) ? [NAME_PACKAGES] : [],
  };
}

function rust(root: string, home: string): Scaffold {
  const files = copied("rust", home, "src/main.rs", "src/polyform.rs", "Cargo.toml");
  const cargo = `${home}/Cargo.toml`;
  const up = posix.relative(home, ".");
  const command = ["cargo", "run", "--quiet", "--manifest-path", cargo];
  // Two crates of one name would overwrite each other's program in a shared target folder.
  files[cargo] = (files[cargo] as string).replace("polyform-harness", `polyform-${posix.basename(home)}`);
  files[`${home}/.gitignore`] = "target/\n";
  if (!existsSync(join(root, "Cargo.toml"))) return { files, command };
  const manifest = readToml(join(root, "Cargo.toml")) as { package?: { name?: string }; lib?: object };
  const name = manifest.package?.name;
  if (name && (manifest.lib || existsSync(join(root, "src/lib.rs")))) {
    files[cargo] += `${name} = { path = "${up}" }\n`;
    return { files, command };
  }
  const note = name
    ? `This package has no library. Reach its code with #[path = "${up}/../src/NAME.rs"] mod NAME; in the harness.`
    : `Add the crates to compare to ${cargo}, as NAME = { path = "${up}/FOLDER" }.`;
  return { files, command, notes: [note] };
}

function go(root: string, home: string): Scaffold {
  const files = copied("go", home, "main.go", "polyform/polyform.go");
  const moduleRoot = nearest(root, "go.mod");
  if (!moduleRoot && nearest(root, "go.work")) {
    throw new UsageError(
      "this folder is in a Go workspace but in no module.\nRun init in one of its modules.",
    );
  }
  if (!moduleRoot) files["go.mod"] = "module project\n\ngo 1.21\n";
  const manifest = files["go.mod"] ?? textOf(join(moduleRoot as string, "go.mod")).text;
  const name = /^\s*module\s+"?([^\s"]+)/m.exec(manifest)?.[1];
  if (!name) throw new ConfigError("go.mod has no module line.\nRun `go mod edit -module NAME`.");
  const folder = relative(moduleRoot ?? root, join(root, home, "polyform")).replaceAll(sep, "/");
  const harness = harnessIn("go", home);
  files[harness] = (files[harness] as string).replace('"harness/polyform"', () => `"${name}/${folder}"`);
  if (Number(/^\s*go\s+1\.(\d+)/m.exec(manifest)?.[1] ?? 0) < 21) {
    // This gives these files generics and `min`, in a module that declares an older Go.
    for (const path of Object.keys(files).filter((name) => name.endsWith(".go")))
      files[path] = `//go:build go1.21\n\n${files[path]}`;
  }
  return { files, command: ["go", "run", `./${home}`] };
}

function java(root: string, home: string): Scaffold {
  const gradle = ["build.gradle", "build.gradle.kts"].some((name) => existsSync(join(root, name)));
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

const RECIPES: Readonly<Record<Language, (root: string, home: string) => Scaffold>> = {
  javascript: (root, home) => ({
    files: copied("javascript", home, "harness.mjs", "polyform.mjs"),
    command: ["node", harnessIn("javascript", home)],
    setup: nodeInstall(root),
  }),
  typescript: (root, home) => ({
    files: {
      ...copied("typescript", home, "harness.mts", "polyform.d.mts", "run.mjs"),
      ...copied("javascript", home, "polyform.mjs"),
    },
    command: ["node", `${home}/run.mjs`],
    setup: nodeInstall(root),
    notes:
      nearest(root, "node_modules/tsx") || nearest(root, "node_modules/typescript")
        ? []
        : ["Before Node 22.13, type syntax needs tsx or typescript: npm install --save-dev tsx"],
  }),
  python,
  rust,
  go,
  java,
};

/** The nearest folder, from `start` upward, that holds `name`. */
export function nearest(start: string, name: string): string | undefined {
  if (existsSync(join(start, name))) return start;
  return start === dirname(start) ? undefined : nearest(dirname(start), name);
}

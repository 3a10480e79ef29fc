import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readToml } from "../config-file.js";
import type { Files, Language, Scaffold, Step } from "./language.js";

export const python: Language = {
  name: "python",
  alias: "py",
  signs: {
    manifests: ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"],
    source: /\.py$/,
    command: /\bpython|\.py\b/,
  },
  home: "fuzz",
  copied: ["python/harness.py", "python/polyform.py"],
  fit(root: string, home: string, files: Files): Scaffold {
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
    stub: (name, reason) =>
      `${name}: Function(input=gen.json(), implementations={"todo": lambda _: skip(${reason})}),`,
  },
  api: `serve({"name": Function(input=GENERATOR, implementations={"id": callable}, errors={"Kind": [ValueError]})})
gen.int(min, max), float(min, max), boolean(), text(min=, max=, alphabet=), bytes(min=, max=), list(item, min=, max=),
tuple(*items), record(key=item), dict(key, item), choice(*values), one_of(*generators), nullable(item),
recursive(leaf, lambda inner: branch, depth), json()
generator.using(lambda random: value), generator.filter(predicate), generator.draw(random)
random.int(low, high), below(count), pick(items), chance(probability)
Return or raise fail(error), skip(reason) or invalid().`,
  workflow(root: string, command: readonly string[]): Step[] {
    const launcher = launcherOf(command);
    const steps = installs(root, launcher ?? "python").map((run) => ({ run }));
    // The launcher picks among the runner's own Pythons, whichever one setup-python has put on PATH.
    return launcher
      ? steps
      : [{ uses: "actions/setup-python@v6", with: { "python-version": '"3.x"' } }, ...steps];
  },
};

function installs(root: string, interpreter: string): string[] {
  const manager = pythonManager(root);
  if (manager) return [`pipx install ${manager}`, manager === "uv" ? "uv sync" : "poetry install"];
  if (existsSync(join(root, "requirements.txt")))
    return [`${interpreter} -m pip install -r requirements.txt`];
  return isPythonPackage(root) ? [`${interpreter} -m pip install -e .`] : [];
}

/** Windows's Python launcher with its choice of version, if the harness's command starts with it. */
function launcherOf([program = "", version = ""]: readonly string[]): string | undefined {
  if (!/^py(\.exe)?$/i.test(program)) return undefined;
  return /^-3[\d.]*$/.test(version) ? `py ${version}` : "py";
}

const runs = (program: string): boolean =>
  spawnSync(program, ["--version"], { stdio: "ignore" }).status === 0;

/** The tool that owns the project's Python environment. */
function pythonManager(root: string): "uv" | "poetry" | undefined {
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
function isPythonPackage(root: string): boolean {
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

import { existsSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { type Existing, readToml } from "./config-file.js";
import type { Language } from "./detect.js";
import { isPythonPackage, nearest, nodeInstall, pythonManager } from "./scaffold.js";

/** The GitHub workflow for the project of this polyform.toml, and its absolute path. */
export function workflowFor(language: Language, config: string): { path: string; text: string } {
  const root = dirname(config);
  // GitHub reads workflows only at the top of the repository.
  const repository = nearest(root, ".git") ?? root;
  const fromTop = (path: string): string => relative(repository, path).replaceAll(sep, "/");
  const folder = fromTop(root);
  const run = (command: string): string[] => [
    `- run: ${command}`,
    ...(folder ? [`  working-directory: ${JSON.stringify(folder)}`] : []),
  ];
  const inputs = {
    ...(folder && { "working-directory": JSON.stringify(folder) }),
    ...(basename(config) !== "polyform.toml" && { config: JSON.stringify(basename(config)) }),
  };
  const command = [(readToml(config) as Existing).fuzz?.command].flat().map(String);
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
  return { path: join(repository, ".github/workflows", `${name}.yml`), text };
}

/** Windows's Python launcher with its choice of version, if the harness's command starts with it. */
function launcherOf([program = "", version = ""]: readonly string[]): string | undefined {
  if (!/^py(\.exe)?$/i.test(program)) return undefined;
  return /^-3[\d.]*$/.test(version) ? `py ${version}` : "py";
}

function needsWindows(command: readonly string[]): boolean {
  return /^(py|cmd|powershell)$|\.(exe|cmd|bat)$/i.test(command[0] ?? "");
}

function uses(action: string, inputs: Readonly<Record<string, string>>): string[] {
  const lines = Object.entries(inputs).map(([name, value]) => `    ${name}: ${value}`);
  return [`- uses: ${action}`, ...(lines.length > 0 ? ["  with:", ...lines] : [])];
}

function toolchain(language: Language, root: string): string[] {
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

function installs(language: Language, root: string, python: string): string[] {
  const has = (name: string): boolean => existsSync(join(root, name));
  if (language === "python") {
    const manager = pythonManager(root);
    if (manager) return [`pipx install ${manager}`, manager === "uv" ? "uv sync" : "poetry install"];
    if (has("requirements.txt")) return [`${python} -m pip install -r requirements.txt`];
    return isPythonPackage(root) ? [`${python} -m pip install -e .`] : [];
  }
  if (!["javascript", "typescript"].includes(language) || !has("package.json")) return [];
  const install = nodeInstall(root) ?? ["npm", "install"];
  // Node 25 and later come without corepack.
  const corepack = ["npm install --global corepack", "corepack enable"];
  return [...(install[0] === "npm" ? [] : corepack), install.join(" ")];
}

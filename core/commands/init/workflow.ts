import { basename, dirname, join } from "node:path";
import { pathFrom } from "../../model/paths.js";
import { type Existing, readToml } from "./config-file.js";
import { folderWith, type Language, type Step } from "./languages/language.js";

/** The GitHub workflow for the project of this polyform.toml, and its absolute path. */
export function workflowFor(language: Language, config: string): { path: string; text: string } {
  const root = dirname(config);
  // GitHub reads workflows only at the top of the repository.
  const repository = folderWith(root, ".git") ?? root;
  const folder = pathFrom(repository, root);
  const where: Record<string, string> = folder ? { "working-directory": JSON.stringify(folder) } : {};
  const named: Record<string, string> =
    basename(config) === "polyform.toml" ? {} : { config: JSON.stringify(basename(config)) };
  const command = [(readToml(config) as Existing).fuzz?.command].flat().map(String);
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
  return { path: join(repository, ".github/workflows", `${name}.yml`), text };
}

function linesOf(step: Step, where: object): string[] {
  const fields = (indent: string, table: object = {}): string[] =>
    Object.entries(table).map(([name, value]) => `${indent}${name}: ${value}`);
  if ("run" in step) return [`- run: ${step.run}`, ...fields("  ", where)];
  const inputs = fields("    ", step.with);
  return [`- uses: ${step.uses}`, ...(inputs.length > 0 ? ["  with:", ...inputs] : [])];
}

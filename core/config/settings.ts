import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Compilers } from "../model/condition.js";
import { parseDuration } from "../model/duration.js";
import { ConfigError } from "../model/errors.js";
import type { Context } from "../model/options.js";
import { foldersUp } from "../model/paths.js";
import { DEFAULT_RULES, type Rules, type Settings, type SpecFunction } from "../model/settings.js";
import { comparisonOf, usualRulesOf } from "./comparisons.js";
import { refuseNearMisses } from "./near-misses.js";
import { rulesIn } from "./rules.js";
import {
  COMMAND_FORM,
  configSchema,
  MEANT_IN_CONFIG,
  MEANT_IN_PROJECT,
  MEANT_IN_SPEC,
  projectSchema,
  rulesSchema,
  specSchema,
  USUAL_INPUTS_DIR,
} from "./schema.js";
import { TomlFile } from "./toml-file.js";

const CONFIG_NAME = "polyform.toml";

type Where = Pick<Context, "cwd" | "config">;

/** The polyform.toml in this folder or its nearest parent. */
export function findConfig(cwd: string): string | undefined {
  return foldersUp(resolve(cwd))
    .map((folder) => join(folder, CONFIG_NAME))
    .find((path) => existsSync(path) && !isSpecOnly(path));
}

// Spec files are often named polyform.toml too; from inside specs/, the project's is the one meant.
function isSpecOnly(path: string): boolean {
  try {
    const table = new TomlFile(path, path).read(specSchema);
    return table.function.length > 0 && !("fuzz" in table) && !("project" in table);
  } catch (error) {
    if (error instanceof ConfigError) return false;
    throw error;
  }
}

/** The file that `--config` means, which may name its folder. It need not exist. */
export function configNamed(cwd: string, config: string): string {
  const path = resolve(cwd, config);
  return existsSync(path) && statSync(path).isDirectory() ? join(path, CONFIG_NAME) : path;
}

export function locateConfig({ cwd, config }: Where): string {
  if (config === undefined) {
    const found = findConfig(cwd);
    if (found) return found;
    throw new ConfigError(
      `there is no ${CONFIG_NAME} in ${cwd} or any folder above it.\n` +
        "Run `polyform init` to write one, or name one with --config.",
    );
  }
  const path = configNamed(cwd, config);
  if (existsSync(path)) return path;
  throw new ConfigError(`the configuration ${config} does not exist (looked for ${path}).\nCheck the path.`);
}

export async function loadSettings(where: Where, compilers: Compilers): Promise<Settings> {
  const path = locateConfig(where);
  return settingsIn(new TomlFile(path, relative(where.cwd, path)), path, where.cwd, compilers);
}

/** `lender` is the path of another configuration, whose comparison rules apply unless `file` overrides them. */
export async function settingsIn(
  file: TomlFile,
  path: string,
  cwd: string,
  compilers: Compilers,
  lender?: string,
): Promise<Settings> {
  const root = dirname(path);
  refuseNearMisses(file, [], MEANT_IN_CONFIG);
  const { checks, fuzz } = file.read(configSchema);
  refuseNearMisses(file, ["project"], MEANT_IN_PROJECT);
  const comparisons = new Map(
    Object.entries(fuzz.diff).map(([name, table]) => [name, comparisonOf(name, table, fuzz.timeout)]),
  );
  if (!fuzz.command && comparisons.size === 0)
    throw file.errorAt(["fuzz", "command"], "fuzz.command is missing.", `Add it: ${COMMAND_FORM}.`);
  const spec = readSpecs(file, root, cwd);

  for (const [index, peer] of fuzz.peers.entries()) {
    if (fuzz.peers.findIndex(({ name }) => name === peer.name) === index) continue;
    throw file.errorAt(
      ["fuzz", "peers", index, "name"],
      `two peers are named "${peer.name}".`,
      "Rename one.",
    );
  }
  const keys = ["corpus_dir", "conformance_dir", "accepted_dir", "inputs_dir"] as const;
  for (const [index, key] of keys.entries()) {
    const twin = keys.slice(0, index).find((other) => inside(root, fuzz[other]) === inside(root, fuzz[key]));
    // A project that keeps no inputs is free to use the default inputs_dir for another kind of file.
    if (key === "inputs_dir" && fuzz[key] === USUAL_INPUTS_DIR && !fuzz.keep) continue;
    if (twin) throw file.errorAt(["fuzz", key], `${twin} and ${key} are one folder.`, "Give each its own.");
  }

  const compare = new Map<string, Partial<Rules>>();
  for (const each of lender ? [new TomlFile(lender, relative(cwd, lender)), file] : [file]) {
    for (const [name, table] of Object.entries(each.read(rulesSchema).fuzz?.compare ?? {}))
      compare.set(name, { ...compare.get(name), ...(await rulesIn(each, name, table, compilers)) });
  }
  return {
    path,
    root,
    spec,
    checks: checks.map(({ name, command }) => ({ name, command })),
    command: fuzz.command,
    buildOnce: fuzz.build_once,
    comparisons,
    setup: fuzz.setup,
    peers: fuzz.peers,
    functions: fuzz.functions,
    cases: fuzz.cases,
    seed: fuzz.seed ?? 1n,
    explore: fuzz.explore,
    jobs: fuzz.jobs,
    runOnCheck: fuzz.run_on_check,
    corpusDir: inside(root, fuzz.corpus_dir),
    conformanceDir: inside(root, fuzz.conformance_dir),
    acceptedDir: inside(root, fuzz.accepted_dir),
    inputsDir: inside(root, fuzz.inputs_dir),
    keep: fuzz.keep,
    words: fuzz.words,
    steer: fuzz.steer,
    coverage: fuzz.coverage,
    timeoutMs: parseDuration(fuzz.timeout) as number,
    startupTimeoutMs: parseDuration(fuzz.startup_timeout) as number,
    shrinkTimeMs: parseDuration(fuzz.shrink_time) as number,
    maxFindings: fuzz.max_findings,
    compared: [...compare.keys()].filter((name) => name !== "*"),
    rulesFor: (functionName: string): Rules => ({
      ...DEFAULT_RULES,
      ...usualRulesOf(comparisons.get(functionName)),
      documented: spec.find(({ name }) => name === functionName)?.errors,
      ...compare.get("*"),
      ...compare.get(functionName),
    }),
  };
}

/** The functions of a project's spec files. The project needs no [fuzz] table, nor any polyform.toml. */
export function readSpecFunctions(where: Where): SpecFunction[] {
  const path = where.config === undefined ? findConfig(where.cwd) : resolve(where.cwd, where.config);
  if (!path || !existsSync(path)) return [];
  return readSpecs(new TomlFile(path, relative(where.cwd, path)), dirname(path), where.cwd);
}

function readSpecs(config: TomlFile, root: string, cwd: string): SpecFunction[] {
  return (config.read(projectSchema).project?.spec_paths ?? []).flatMap((given) => {
    const path = inside(root, given);
    if (!existsSync(path)) {
      const fix = "Correct the path, which starts from this file's folder, or take it out.";
      throw config.errorAt(["project", "spec_paths"], `the spec file ${given} does not exist.`, fix);
    }
    const file = new TomlFile(path, relative(cwd, path));
    refuseNearMisses(file, [], MEANT_IN_SPEC);
    const functions = file.read(specSchema).function;
    return functions.map(({ name, purpose, signature, errors, requirements }) => ({
      name,
      purpose,
      signature,
      errors,
      requirements,
    }));
  });
}

// A path written on Windows must mean the same on a Linux runner.
function inside(root: string, path: string): string {
  return resolve(root, path.replaceAll("\\", "/"));
}

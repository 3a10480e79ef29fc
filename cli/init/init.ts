/** `polyform init`: writes a harness and its configuration, and overwrites nothing. */
import { existsSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import {
  type Context,
  findConfig,
  locateConfig,
  readSpecFunctions,
  type SpecFunction,
  UsageError,
  visible,
} from "../../core/index.js";
import { runAgent } from "./agent.js";
import { type Assignment, brief } from "./brief.js";
import { type Existing, readToml, textOf, withCommand } from "./config-file.js";
import { chooseLanguage, isProject, LANGUAGES, type Language, parseLanguage } from "./detect.js";
import { create, tell, update } from "./files.js";
import { addPeer } from "./peer.js";
import { withPlaceholders } from "./placeholders.js";
import { PATHS, scaffold } from "./scaffold.js";
import { updateAdapters } from "./update.js";
import { workflowFor } from "./workflow.js";

export interface InitOptions {
  readonly language?: string;
  readonly agent?: string;
  readonly workflow?: boolean;
  readonly printBrief?: boolean;
  readonly update?: boolean;
  readonly peer?: boolean;
}

export async function init(options: InitOptions, given: Context): Promise<number> {
  checkOptions(options);
  const config = options.update || options.peer ? locateConfig(given) : configPath(given);
  const context: Context = { ...given, config };
  const root = dirname(config);
  const existing: Existing = existsSync(config) ? readToml(config) : {};
  if (options.update) return updateAdapters(root, existing, given.cwd);
  if (options.peer) return addPeer(parseLanguage(options.language as string), config, existing, context);
  const command = existing.fuzz?.command;
  const language =
    options.language === undefined
      ? (languageOf(command) ?? (await chooseLanguage(root, command === undefined && !options.printBrief)))
      : parseLanguage(options.language);
  const assignment: Assignment = { root, language, command, spec: functionsOf(existing, context) };
  if (options.printBrief) {
    process.stdout.write(brief(assignment));
    return 0;
  }

  let advice = [
    "It already has a harness. Run `polyform doctor` to test it, or `polyform init --update` to update its adapter.",
  ];
  if (command === undefined) advice = writeHarness(assignment, config, given.cwd);
  else tell("kept", config, given.cwd);
  if (options.workflow) {
    const { path, text } = workflowFor(language, config);
    create(path, text, given.cwd);
  }
  if (options.agent !== undefined) return runAgent(options.agent, assignment, context);
  process.stdout.write(`\n${advice.join("\n")}\n`);
  return 0;
}

function checkOptions({ agent, workflow, printBrief, language, peer, update }: InitOptions): void {
  const more = agent !== undefined || workflow || printBrief;
  if (update && (more || peer || language !== undefined)) {
    throw new UsageError("--update only replaces the adapters that it finds.\nRun it with no other option.");
  }
  if (peer && (more || language === undefined)) {
    throw new UsageError(
      "--peer goes with --language, and with no other option.\nFor example: polyform init --peer --language go",
    );
  }
  if (agent?.trim() === "") {
    throw new UsageError("--agent is empty.\nGive it a command that reads a prompt on standard input.");
  }
  if (printBrief && (agent !== undefined || workflow)) {
    throw new UsageError("--print-brief only prints.\nRun --agent or --workflow without it.");
  }
}

function configPath({ cwd, config }: Context): string {
  if (config !== undefined) {
    const path = resolve(cwd, config);
    return existsSync(path) && statSync(path).isDirectory() ? join(path, "polyform.toml") : path;
  }
  const here = join(cwd, "polyform.toml");
  const found = findConfig(cwd);
  // A package in a monorepo gets a configuration of its own. The harness's own manifest is no package.
  if (!found || (isProject(cwd) && cwd !== join(dirname(found), "fuzz", "harness"))) return here;
  return found;
}

/** The language of a harness that is already configured, where its command tells. */
function languageOf(command: unknown): Language | undefined {
  const signs: Record<Language, RegExp> = {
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
function functionsOf({ fuzz }: Existing, context: Context): SpecFunction[] {
  const listed = (Array.isArray(fuzz?.functions) ? fuzz.functions : []).map((name) => ({
    name: String(name),
    requirements: [],
  }));
  const all: SpecFunction[] = [...readSpecFunctions(context), ...listed];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/** Gives the lines that say what to do next. */
function writeHarness({ root, language, spec }: Assignment, config: string, cwd: string): string[] {
  const { files, command, setup, notes = [] } = scaffold(language, root);
  const { harness: entries } = PATHS[language];
  files[entries] = withPlaceholders(language, files[entries] as string, spec);
  const edit = (text: string | undefined): string => withCommand(config, text, command, setup);
  // A file that cannot be added to is refused before anything is written.
  if (existsSync(config)) edit(textOf(config).text);
  for (const [path, text] of Object.entries(files)) create(join(root, path), text, cwd);
  // Last, so that a run which fails half way can simply be repeated.
  update(config, edit, cwd);
  const harness = visible(relative(cwd, join(root, PATHS[language].harness)));
  const names = spec.map(({ name }) => visible(name)).join(", ");
  const next =
    spec.length > 0
      ? `${harness} has placeholders for ${names}.\nThey compare nothing of yours until you replace them.`
      : `${harness} compares a sample function. Replace it with yours.`;
  return [next, ...notes, "Then run `polyform doctor` and `polyform fuzz`."];
}

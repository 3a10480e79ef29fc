/** `polyform init`: writes a harness and its configuration, and overwrites nothing. */
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { configNamed, findConfig, locateConfig, readSpecFunctions } from "../../config/settings.js";
import { adapterPath } from "../../execute/adapters.js";
import { Stopped, UsageError } from "../../model/errors.js";
import type { InitFlags, InitResult, InitUser } from "../../model/init.js";
import type { Context } from "../../model/options.js";
import type { SpecFunction } from "../../model/settings.js";
import { type Assignment, brief } from "./brief.js";
import { type Existing, peersOf, readToml, textOf, withCommand, withPeer } from "./config-file.js";
import { create, update } from "./files.js";
import { type Files, type Language, placeOf, type Scaffold } from "./languages/language.js";
import { chooseLanguage, declaredIn, languageOf, parseLanguage } from "./languages/languages.js";
import { SAMPLE, withPlaceholders, withStubs } from "./placeholders.js";
import { workflowFor } from "./workflow.js";

/** `config` is the whole path of polyform.toml, which may not exist yet. */
type Located = Context & { readonly config: string };

const THEN = "Then run `polyform doctor` and `polyform fuzz`.";

export async function init(given: Context, flags: InitFlags, user: InitUser): Promise<InitResult> {
  checkFlags(flags);
  // The parts that run harnesses take longer to load than the rest takes to run.
  if (flags.update) return (await import("./update.js")).updateAdapters(given, user);
  const config = flags.peer ? locateConfig(given) : configPath(given);
  const context = { ...given, config };
  const root = dirname(config);
  const existing: Existing = existsSync(config) ? readToml(config) : {};
  const named = flags.language === undefined ? undefined : parseLanguage(flags.language);
  if (flags.peer && named) return { advice: await addPeer(context, named, existing, user) };
  const command = existing.fuzz?.command;
  const ask = command === undefined && !flags.printBrief ? user.askLanguage : undefined;
  const language = named ?? languageOf(command) ?? (await chooseLanguage(root, ask));
  const assignment: Assignment = { root, language, command, spec: functionsOf(existing, context) };
  if (flags.printBrief) return { advice: [], brief: brief(assignment) };

  let advice = [
    "It already has a harness. Run `polyform doctor` to test it, or `polyform init --update` to update its adapter.",
  ];
  if (command === undefined) advice = addHarness(context, assignment, user);
  else user.tell({ type: "file", how: "kept", file: relative(given.cwd, config) });
  if (flags.workflow) {
    const { path, text } = workflowFor(language, config);
    user.tell(create(path, text, given.cwd));
  }
  if (flags.agent === undefined) return { advice };
  return (await import("./agent.js")).runAgent(context, flags.agent, assignment, user);
}

function checkFlags({ agent, workflow, printBrief, language, peer, update }: InitFlags): void {
  const more = agent !== undefined || workflow || printBrief;
  if (update && (more || peer || language !== undefined)) {
    throw new UsageError("--update only updates the adapters that it finds.\nRun it with no other option.");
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
  if (config !== undefined) return configNamed(cwd, config);
  const here = join(cwd, "polyform.toml");
  const found = findConfig(cwd);
  // A package in a monorepo gets a configuration of its own. The harness's own manifest is no package.
  if (!found || (declaredIn(cwd).length > 0 && cwd !== join(dirname(found), "fuzz", "harness"))) return here;
  return found;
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

/** Gives the lines that say what to do next, as `addPeer` does. */
function addHarness(context: Located, { root, language, spec }: Assignment, user: InitUser): string[] {
  const { config, cwd } = context;
  const { files, command, setup, notes = [] } = scaffold(language, root, language.home);
  const harness = placeOf(language.copied[0], language.home);
  const filled = { ...files, [harness]: withPlaceholders(language, files[harness] as string, spec) };
  writeHarness(context, filled, (text) => withCommand(config, text, command, setup), user);
  const shown = relative(cwd, join(root, harness));
  const next =
    spec.length > 0
      ? `${shown} has placeholders for ${spec.map(({ name }) => name).join(", ")}.\nThey compare nothing of yours until you replace them.`
      : `${shown} compares a sample function. Replace it with yours.`;
  return [next, ...notes, THEN];
}

/** Adds a harness that is sent the main one's inputs. */
async function addPeer(
  context: Located,
  language: Language,
  existing: Existing,
  user: InitUser,
): Promise<string[]> {
  const { config, cwd } = context;
  const { name } = language;
  if (existing.fuzz?.command === undefined) {
    throw new UsageError(
      "a peer is sent the inputs of a main harness, and this project has none.\nRun `polyform init` first.",
    );
  }
  if (peersOf(existing).some((peer) => peer.name === name)) {
    user.tell({ type: "file", how: "kept", file: relative(cwd, config) });
    return [`It already has a peer named ${name}. Run \`polyform doctor\` to test it.`];
  }
  const root = dirname(config);
  const home = `fuzz/peers/${name}`;
  const { files, command, notes = [] } = scaffold(language, root, home);
  const { progressOnly, withSession } = await import("../../session/session.js");
  const { knownFunctions } = await import("../../session/choose-functions.js");
  // A main harness that does not start names none, and the peer is still of use.
  let functions: string[] = [];
  await withSession("fuzz", progressOnly(context), { jobs: "1", coverage: false }, async (session) => {
    functions = await knownFunctions(session);
  });
  if (context.signal.aborted) throw new Stopped();
  const unwritten = functions.filter((each) => each !== SAMPLE);
  const harness = placeOf(language.copied[0], home);
  const filled = { ...files, [harness]: withStubs(language, files[harness] as string, unwritten) };
  writeHarness(context, filled, (text = textOf(config).text) => withPeer(config, text, name, command), user);

  const shown = relative(cwd, join(root, harness));
  const next =
    unwritten.length > 0
      ? `${shown} has entries for ${unwritten.join(", ")}.\nThey skip every input until you fill them in.`
      : `${shown} has the sample function. Replace it with yours, under the main harness's names.`;
  return [...(functions.length > 0 ? [] : ["The main harness named no functions."]), next, ...notes, THEN];
}

function scaffold(language: Language, root: string, home: string): Scaffold {
  const copies = language.copied.map((source) => [
    placeOf(source, home),
    readFileSync(adapterPath(source), "utf8"),
  ]);
  return language.fit(root, home, Object.fromEntries(copies));
}

/** `register` adds the harness to the text of polyform.toml. */
function writeHarness(
  { config, cwd }: Located,
  files: Files,
  register: (text: string | undefined) => string,
  user: InitUser,
): void {
  // A configuration that cannot be added to is refused before anything is written.
  if (existsSync(config)) register(textOf(config).text);
  for (const [path, text] of Object.entries(files)) user.tell(create(join(dirname(config), path), text, cwd));
  // Last, so that a run which fails half way can simply be repeated.
  user.tell(update(config, register, cwd));
}

/** One contained run of a suite in a copy, and the calls that it leaves. */
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join, sep } from "node:path";
import type { Host } from "../../hosts/host.js";
import { isProductCode } from "../../model/file-roles.js";
import { foldersUp, isWithin, pathFrom } from "../../model/paths.js";
import { IS_WINDOWS } from "../../model/platform.js";
import type { Command } from "../../model/settings.js";
import { adapterPath } from "../adapters.js";
import { allowedBy } from "../contain/allowed.js";
import type { SystemLayer } from "../contain/system-layer.js";
import type { Launch } from "../process/process-group.js";
import { runCommand } from "../process/run-command.js";
import { type Call, parseCalls } from "./calls.js";
import type { Copy } from "./copy.js";
import { isWrittenFor, type Suite } from "./suites.js";

export interface Confinement {
  readonly layer: SystemLayer | undefined;
  readonly allow: readonly string[];
  /** The working tree's folder that the paths in `allow` start from. */
  readonly root: string;
}

export interface Run {
  readonly calls: Call[];
  /** Whether the runner ended by itself, with or without failing tests. */
  readonly isComplete: boolean;
  readonly wasLate: boolean;
  /** How it ended, and the last of what it printed. */
  readonly how: string;
  readonly output: string;
}

/** A shell exits with this or more when a signal ended its program. */
const KILLED = 128;
const WATCH_MS = 250;

export const hostFolder = (host: Host): string => dirname(adapterPath(host.entry));

/** Runs the tests until `signal` is aborted. `onCall` hears of their first call. */
export type Runner = (signal: AbortSignal, onCall: () => void) => Promise<Run>;

/** Puts the suite's recorders in place. */
export async function prepareRun(copy: Copy, suite: Suite, confinement: Confinement): Promise<Runner> {
  const [output, temporary] = [join(copy.folder, "calls"), join(copy.folder, "tmp")];
  for (const folder of [output, temporary]) mkdirSync(folder);
  const launch = await launchOf(copy, suite, confinement, output, temporary);
  return async (signal, onCall) => {
    if (signal.aborted)
      return { calls: [], isComplete: false, wasLate: true, how: "was not started", output: "" };
    const hasCalls = (name: string): boolean =>
      name.endsWith(".jsonl") && Boolean(statSync(join(output, name), { throwIfNoEntry: false })?.size);
    const watch = setInterval(() => {
      if (!existsSync(output) || !readdirSync(output).some(hasCalls)) return;
      clearInterval(watch);
      onCall();
    }, WATCH_MS);
    const ending = await runCommand(launch, signal, () => undefined).finally(() => clearInterval(watch));
    const calls = readdirSync(output).flatMap((name) => {
      if (!name.endsWith(".jsonl")) return [];
      const text = readFileSync(join(output, name), "utf8");
      rmSync(join(output, name));
      return parseCalls(withLastingPaths(text, copy.checkout.root, temporary));
    });
    const wasLate = signal.aborted;
    return { ...ending, calls, wasLate, isComplete: (ending.code ?? KILLED) < KILLED && !wasLate };
  };
}

async function launchOf(
  copy: Copy,
  suite: Suite,
  { layer, allow, root: project }: Confinement,
  output: string,
  temporary: string,
): Promise<Launch> {
  const { root, trees } = copy.checkout;
  const allowed = allowedBy(allow, project);
  const network = allowed.all || allowed.network;
  // Whatever is allowed, the tests change the copy and not the working tree.
  const writes = allowed.writes.filter(
    (path) => !isWithin(trees.working, path) && !isWithin(path, trees.working),
  );
  const cwd = trees.counterpart(suite.folder) as string;
  mkdirSync(cwd, { recursive: true });
  const tools = foldersUp(cwd)
    .filter((folder) => isWithin(trees.revision, folder))
    .map((folder) => join(folder, "node_modules", ".bin"));
  const { Path, ...inherited } = copy.checkout.env;
  const env: NodeJS.ProcessEnv = {
    ...inherited,
    PATH: [...tools, inherited.PATH ?? Path].filter(Boolean).join(delimiter),
    PWD: cwd,
    // Runners neither ask nor watch under it.
    CI: "true",
    // The temporary folder may lie in a repository, which a test's git must not take for its own.
    GIT_CEILING_DIRECTORIES: dirname(copy.folder),
    ...{ TMPDIR: temporary, TEMP: temporary, TMP: temporary },
  };
  const added: NodeJS.ProcessEnv = {};
  for (const host of suite.hosts) {
    const files = copy.files((path) => isWrittenFor(host, path) && isProductCode(path));
    Object.assign(added, host.environment(env, cwd));
    const variables = await host.recorder.install({
      root,
      files: files.map((path) => pathFrom(root, path)),
      output,
      scratch: mkdtempSync(join(copy.folder, "recorder-")),
      project: suite.folder,
      host: hostFolder(host),
      env: { ...env, ...added },
      guard: layer ? undefined : { workingTree: trees.working, copy: copy.folder, allowsNetwork: network },
    });
    Object.assign(added, variables);
  }
  const policy = { scratch: copy.folder, all: false, programs: true, network, writes };
  const words = wordsOf(suite, copy, added);
  const command: Command = layer ? [...layer.prefix(policy), ...words] : words;
  return { command, cwd, env: { ...env, ...added } };
}

/** `added` are the recorders' variables. A line that sets a search path among them adds to it instead. */
function wordsOf({ command }: Suite, { folder, checkout }: Copy, added: NodeJS.ProcessEnv): Command {
  if (typeof command !== "string") return checkout.commandFor(command);
  const kept = (setting: string, name: string): string =>
    name in added ? setting + (IS_WINDOWS ? `%${name}%;` : `"$${name}":`) : setting;
  const words = checkout.commandFor(["/bin/sh", "-c", command.replace(/\b(\w+PATH)=/g, kept)]);
  if (!IS_WINDOWS) return words;
  // cmd.exe does not read the quotes of its command line as Node writes them.
  const script = join(folder, "tests.cmd");
  writeFileSync(script, `@${words[2]}\r\n`);
  return [script];
}

/**
 * The copy will be gone when a call is made again. A file of the project gets its path from the project's
 * folder, where calls run, and a temporary file keeps only its name.
 */
function withLastingPaths(text: string, root: string, temporary: string): string {
  const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
  const slash = inJson(sep);
  const [first = "", ...rest] = text.split(inJson(temporary) + slash);
  const names = rest.map((part) => part.replace(/^(?:[\w.@[\]-]+(?:\/|\\\\))+/, ""));
  return [first, ...names]
    .join("")
    .replaceAll(inJson(root) + slash, "")
    .replaceAll(inJson(root), ".");
}

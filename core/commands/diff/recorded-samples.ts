/** Recorded calls as the samples of an ordinary comparison. */

import { writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { sequencesOf } from "../../execute/inputs/classes/recorded.js";
import { recordTests } from "../../execute/record/record.js";
import type { TemporaryFolders } from "../../execute/temporary/folders.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Target } from "../../model/comparison.js";
import { HarnessError, UsageError } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import type { Context } from "../../model/options.js";
import { pathFrom } from "../../model/paths.js";
import { secretsOf } from "../../secrets/secrets.js";
import { listChanges } from "../../session/changes/list.js";
import { editText } from "../../store/edit-file.js";
import { folderOf } from "../../store/names.js";
import { baseOf } from "./changes/base.js";
import { samplesOf } from "./changes/routes.js";
import type { DiffFlags } from "./request.js";
import { configToSaveIn } from "./save.js";

const TIME_FOR_TESTS_MS = 120_000;

const linesOf = (inputs: readonly Json[]): string[] => inputs.map((input) => `${printJson(input)}\n`);

export function samplesFile(folder: string, inputs: readonly Json[]): string {
  const path = join(folder, "calls.jsonl");
  writeFileSync(path, linesOf(inputs).join(""));
  return path;
}

/** Adds them to the comparison's file in the project. A call that holds a secret is left out. */
export function savedSamples(context: Context, name: string, inputs: readonly Json[]): string {
  const path = join(dirname(configToSaveIn(context)), "fuzz", "recorded", `${folderOf(name)}.jsonl`);
  const secrets = secretsOf(context);
  const lines = linesOf(inputs.filter((input) => printJson(secrets.seal(input)) === printJson(input)));
  editText(path, (text = "") => {
    const known = new Set(text.split(/\r?\n/));
    return text.replace(/[^\n]$/, "$&\n") + lines.filter((line) => !known.has(line.trimEnd())).join("");
  });
  return relative(context.cwd, path);
}

/** The calls that the project's tests make to any of the targets. */
export async function callsTo(
  targets: readonly Target[],
  flags: DiffFlags,
  { context, monitor, folders }: { context: Context; monitor: Monitor; folders: TemporaryFolders },
): Promise<Json[]> {
  const { cwd } = context;
  const named = targets.flatMap((target) =>
    target.type === "function" && target.source === "file"
      ? { path: pathFrom(cwd, resolve(cwd, target.module)), name: target.name }
      : [],
  );
  const other = (["samples", "schema", "regex", "grammar"] as const).find((key) => flags[key] !== undefined);
  if (other) throw new UsageError(`--tests and --${other} both give the inputs. Leave one of them out.`);
  if (named.length === 0)
    throw new UsageError("--tests records calls to the project's own functions. Name one as FILE:FUNCTION.");
  const against = await baseOf(context, flags.against ?? "HEAD");
  const { calls, problem } = await recordTests({
    context,
    root: cwd,
    against,
    command: typeof flags.tests === "string" ? flags.tests : undefined,
    changedTests: (await listChanges(context, against, [])).changedTests,
    near: named.map(({ path }) => path),
    timeMs: TIME_FOR_TESTS_MS,
    allow: context.allow ?? [],
    monitor,
    newFolder: () => folders.make("tests"),
  });
  if (problem) throw new HarnessError(problem);
  const wanted = named.map(({ path, name }) => `${path}:${name}`);
  const own = calls.filter(({ target }) => wanted.includes(target) || target === flags.was);
  const histories = [...wanted, flags.was ?? []].flat().flatMap((target) => sequencesOf(target, calls));
  if (histories.length > 0) return histories;
  if (own.length > 0) return samplesOf(own);
  throw new HarnessError(
    `no test calls ${wanted.join(" or ")} itself, with arguments that can be recorded.\nTo reach it through its callers, run \`polyform diff --changed\`.`,
  );
}

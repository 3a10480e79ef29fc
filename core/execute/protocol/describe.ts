/**
 * The first request. It has a process of its own, since a one-shot harness answers only at the end
 * of its input. Polyform's adapters answer at once, so theirs can stay to run the cases.
 */
import { resolve } from "node:path";
import { readText } from "../../model/text-file.js";
import type { Program } from "../process/child.js";
import type { Limits } from "./limits.js";
import { askOnce } from "./one-shot.js";
import type { Reply } from "./replies.js";
import { DESCRIBE } from "./requests.js";
import { DESCRIPTION, type Description } from "./responses.js";
import { StreamProcess } from "./stream-process.js";

const SCRIPT = /\.(?:[cm]?[jt]s|py)$/;
const MAX_SCRIPT_BYTES = 2 ** 20;
const IMPORTS_ADAPTER = /\/polyform\.mjs["']|^(?:from|import) polyform\b/m;
// A script may use an adapter's generators alone, and still wait for the end of its input.
const PATIENCE_MS = 2000;

export interface Described {
  /** Undefined if the signal stopped it first. */
  readonly reply: Reply<Description> | undefined;
  readonly stderr: string;
  /** The process that answered, if it is ready for cases. */
  readonly process?: StreamProcess;
}

export async function describe(program: Program, limits: Limits, mayKeep: boolean): Promise<Described> {
  if (limits.signal.aborted) return { reply: undefined, stderr: "" };
  if (program.isHost) return describeHost(program, limits);
  const early = mayKeep && usesAdapter(program) ? await describeWithInputOpen(program, limits) : undefined;
  if (early) return early;
  let stderr = "";
  const onStderr = (text: string): void => {
    stderr = text;
  };
  const reply = await askOnce(program, DESCRIBE, DESCRIPTION, { ...limits, onStderr }, () => undefined);
  return { reply, stderr };
}

async function describeHost(program: Program, limits: Limits): Promise<Described> {
  const process = new StreamProcess(program, () => undefined);
  const { responses, broke } = await process.ask([DESCRIBE], DESCRIPTION, limits);
  if (!broke) return { reply: responses[0], stderr: "", process };
  await process.close();
  return broke.type === "loss" ? { reply: broke, stderr: broke.stderr } : { reply: undefined, stderr: "" };
}

/** A guess, on which only speed depends. A compiled harness starts too quickly for it to matter. */
function usesAdapter({ command, cwd }: Program): boolean {
  return command.some((word) => {
    try {
      return SCRIPT.test(word) && IMPORTS_ADAPTER.test(readText(resolve(cwd, word), MAX_SCRIPT_BYTES).text);
    } catch {
      // The word names no script that can be read.
      return false;
    }
  });
}

/** Undefined if the answer was not a stream's, which leaves it to be asked for in the usual way. */
async function describeWithInputOpen(program: Program, limits: Limits): Promise<Described | undefined> {
  // What a harness prints as it starts is reported from a process that runs cases, so that one starts anew.
  let isUntouched = true;
  const touch = (): void => {
    isUntouched = false;
  };
  const process = new StreamProcess(program, touch);
  const giveUp = (): void => {
    touch();
    process.closeInput();
  };
  const timer = setTimeout(giveUp, PATIENCE_MS);
  const onStderr = (text: string): unknown => text && touch();
  const { responses, broke } = await process
    .ask([DESCRIBE], DESCRIPTION, { ...limits, onStderr })
    .finally(() => clearTimeout(timer));
  const [reply] = responses;
  const streams = reply?.adapterVersion !== undefined && reply.capabilities.has("stream");
  if (streams && isUntouched && !broke && !limits.signal.aborted) return { reply, stderr: "", process };
  await process.close();
  if (limits.signal.aborted) return { reply: undefined, stderr: "" };
  if (broke?.type === "loss" && broke.cause === "timeout") return { reply: broke, stderr: broke.stderr };
  return reply && !broke ? { reply, stderr: "" } : undefined;
}

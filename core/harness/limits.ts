import { printDuration } from "../model/duration.js";
import { HarnessError } from "../model/errors.js";
import type { Ending, Program } from "./child.js";
import type { Loss } from "./replies.js";

/** How long a request may take, and what stops it sooner. */
export interface Limits {
  readonly timeoutMs: number;
  /** Added for the first request of a process, so that starting up is not charged to a case. */
  readonly startMs: number;
  readonly signal: AbortSignal;
  /** Gets the end of standard error after an answer, since that may say why an input was invalid. */
  readonly onStderr?: (text: string) => void;
}

export function timedOut({ timeoutMs }: Limits, stderr: string): Loss {
  return { type: "loss", cause: "timeout", how: `gave no answer within ${printDuration(timeoutMs)}`, stderr };
}

export function notStarted({ command, cwd }: Program, ending: Ending): HarnessError {
  const fix =
    command.length === 1 && /\s/.test(command[0])
      ? `No shell is used, so give each word its own string: command = ${JSON.stringify(command[0].split(/\s+/))}`
      : `Install "${command[0]}" and put it on PATH, or correct the command in polyform.toml. It runs in ${cwd}.`;
  return new HarnessError(`the harness ${JSON.stringify(command)} ${ending.how}.\n${fix}`);
}

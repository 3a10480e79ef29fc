/**
 * Which of the comments with this step's marker the step may edit. Two calls of a reusable workflow
 * are twins: the runner gives them one workflow, job and matrix, and nothing that names the caller.
 * So each comment ends with a hidden line that says who wrote it.
 */
import { randomBytes } from "node:crypto";
import { runIdIn } from "../core/index.js";
import { hash } from "./identity.js";
import type { Inputs } from "./inputs.js";
import type { Job } from "./job.js";

export interface Writer {
  readonly runId: number;
  readonly attempt: number;
  /** A hash of the inputs that stay the same from run to run. */
  readonly settings: string;
  /** Tells the step's own comment, made by a request that seemed to fail, from a twin's. */
  readonly nonce: string;
}

export function writerOf({ runId, attempt }: Job, { flags, artifactName, reports }: Inputs): Writer {
  const settings = hash([artifactName, reports ?? [flags.function, flags.cases, flags.time, flags.explore]]);
  return { runId, attempt, settings, nonce: randomBytes(8).toString("hex") };
}

export const lineOf = ({ attempt, settings, nonce }: Writer): string =>
  `<!-- writer:${attempt}:${settings}:${nonce} -->`;

/** Undefined for a comment of release 1.0, which has no such line. */
function writerIn(body: string): Writer | undefined {
  const [, attempt, settings, nonce] = /<!-- writer:(\d+):(\w+):(\w+) -->\s*$/.exec(body) ?? [];
  return settings && nonce
    ? { runId: runIdIn(body) ?? 0, attempt: Number(attempt), settings, nonce }
    : undefined;
}

/**
 * The comment to edit, if any. With `onlySure`, one that may be a twin's is left alone as well:
 * a stale "failed" does less harm than a "passed" over findings that stand.
 */
export function commentToEdit<Comment extends { readonly body?: string }>(
  comments: readonly Comment[],
  own: Writer,
  onlySure: boolean,
): Comment | undefined {
  const find = (fits: (writer: Writer | undefined) => boolean): Comment | undefined =>
    comments.find(({ body = "" }) => fits(writerIn(body)));
  const isFromRerun = ({ attempt }: Writer): boolean => attempt < own.attempt && !onlySure;
  return (
    find((other) => other?.nonce === own.nonce) ??
    find((other) => other?.settings === own.settings && (other.runId < own.runId || isFromRerun(other))) ??
    // The step's inputs may have been edited since.
    find((other) => !other || (other.runId < own.runId && !onlySure))
  );
}

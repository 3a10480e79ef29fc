import { createHash } from "node:crypto";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Job } from "./job.js";

/** What makes this step the same one in every run of a workflow, and no other step. */
export interface Identity {
  /** Marks the step's comment. It holds no run ID or commit, so a later run finds the comment again. */
  readonly key: string;
  readonly artifactName: string;
}

export const hash = (parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);

/** `subject` is the configuration's path from the workspace, or a word for a step that has none. */
export function identify(job: Job, subject: string, shard: string = ""): Identity {
  const shared = hash([job.workflow, job.name, job.matrix, subject, shard]);
  const key = hash([shared, placeAmongTwins(job, shared)]);
  const words = [job.name, ...job.matrix.map(([, value]) => value), shard.replace("/", "-of-")];
  const readable = words.join("-").match(/[\w.]+/g) ?? [];
  return { key, artifactName: `polyform-${readable.join("-").slice(0, 100)}-${key.slice(0, 8)}` };
}

/**
 * Two steps of a job may run one configuration with different inputs, and the second must not
 * report the first one's findings as gone. They are told apart by their order, which survives
 * a change to their inputs or IDs. The runner empties its temporary folder for each job.
 */
function placeAmongTwins(job: Job, shared: string): number {
  const file = join(job.temp, `polyform-steps-${shared}-${job.runId}-${job.attempt}`);
  try {
    appendFileSync(file, `${job.step}\n`);
    return readFileSync(file, "utf8").split("\n").indexOf(job.step);
  } catch {
    // Saving the report fails in the same folder, and warns of it.
    return 0;
  }
}

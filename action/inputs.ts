import { createHash } from "node:crypto";
import { getInput, getMultilineInput } from "@actions/core";
import { type FuzzFlags, UsageError } from "../core/index.js";
import type { Job } from "./job.js";

export interface Inputs {
  readonly workingDirectory: string;
  readonly config?: string;
  readonly reports?: string;
  readonly flags: FuzzFlags;
  readonly allow: readonly string[];
  readonly token: string;
  readonly cache: boolean;
  readonly comment: boolean;
  readonly uploadArtifact: boolean;
  readonly failOnFindings: boolean;
  readonly artifactName?: string;
  /** Kept rather than thrown, because the readable inputs still say where to report them. */
  readonly faults: readonly UsageError[];
}

const optional = (name: string): string | undefined => getInput(name) || undefined;

export function readInputs(job: Job): Inputs {
  const faults: UsageError[] = [];
  const enabled = (name: string): boolean => {
    const value = getInput(name);
    if (!/^(true|false|)$/i.test(value)) {
      faults.push(new UsageError(`The input ${name} is ${JSON.stringify(value)}. Set it to true or false.`));
    }
    return /^(true|)$/i.test(value);
  };
  const given = (name: string): boolean | undefined => (optional(name) ? enabled(name) : undefined);
  const cache = given("cache") ?? false;
  const [changed, tests] = [given("changed") || undefined, optional("tests")];
  if (tests && !changed)
    faults.push(
      new UsageError("The input tests is only for changed. Set changed: true, or leave tests out."),
    );
  return {
    workingDirectory: optional("working-directory") ?? ".",
    config: optional("config"),
    reports: optional("reports"),
    flags: { ...readFlags(job), coverage: given("coverage"), keep: cache || undefined, changed, tests },
    allow: getMultilineInput("allow").filter((word) => word !== ""),
    cache,
    token: getInput("github-token"),
    comment: enabled("comment"),
    uploadArtifact: enabled("upload-artifact"),
    failOnFindings: enabled("fail-on-findings"),
    artifactName: optional("artifact-name"),
    faults,
  };
}

function readFlags(job: Job): FuzzFlags {
  const functions = getMultilineInput("function").filter((name) => name !== "");
  const [seed, shard] = [optional("seed"), optional("shard")];
  return {
    function: functions.length > 0 ? functions : undefined,
    cases: optional("cases"),
    seed,
    drawnSeed: shard ? seedOfRun(job) : undefined,
    time: optional("time"),
    jobs: optional("jobs"),
    shard,
    explore: optional("explore"),
    against: optional("against"),
  };
}

/** Shards need one seed and cannot talk, so each derives it from what they share, even in a re-run. */
function seedOfRun(job: Job): bigint {
  // 48 bits stay exact in a reader that holds JSON numbers as doubles.
  return BigInt(createHash("sha256").update(job.runUrl).digest().readUIntBE(0, 6));
}

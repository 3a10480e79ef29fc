import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import {
  type Context,
  check,
  emptyReport,
  IncompleteRun,
  inputsDirOf,
  loadReports,
  messageOf,
  PolyformError,
  type Report,
  recordError,
  renderReport,
  UsageError,
} from "../core/index.js";
import { cleanName, REPORT_FILE, type SourceOf } from "./artifact.js";
import { InputCache } from "./cache.js";
import { locate, wayFrom } from "./checkout.js";
import { commitsOf, trusting } from "./git.js";
import { type Identity, identify } from "./identity.js";
import type { Inputs } from "./inputs.js";
import type { Job } from "./job.js";
import type { Log } from "./log.js";
import { type Origin, type Place, placeOf } from "./origin.js";
import type { Environment, Mask } from "./secrets.js";
import { counterexampleIn, findShards, type Shard } from "./shards.js";

/** What every part of the Action works with. */
export interface Step {
  readonly job: Job;
  readonly inputs: Inputs;
  readonly environment: Environment;
  readonly mask: Mask;
  readonly log: Log;
  /** Aborted when the job is cancelled. */
  readonly signal: AbortSignal;
}

/** A finished run, or a merge of several, ready to publish. The report holds no token. */
export interface Work {
  readonly report: Report;
  readonly origin: Origin;
  readonly sourceOf: SourceOf;
  /** What the step ran, to tell its comment from another step's. */
  readonly subject: string;
  readonly shards: readonly Shard[];
  /** To be saved once the verdict is out. */
  readonly cache?: InputCache;
}

function contextOf({ environment, signal, log }: Step): Omit<Context, "cwd"> {
  return { ...environment, signal, emit: log.event, fetchMissing: true };
}

function originOf({ job, inputs }: Step, place: Place, identity: Identity): Origin {
  const artifact = cleanName(inputs.artifactName ?? identity.artifactName);
  return { ...place, step: identity.key, attempt: job.attempt, artifact };
}

/** Whatever goes wrong becomes a report, so that the outputs, summary and comment still say so. */
async function reportOf(
  faults: readonly unknown[],
  produce: () => Report | Promise<Report>,
): Promise<Report> {
  const failure = (errors: readonly unknown[]): Report => {
    const report = emptyReport("check");
    for (const error of errors) {
      if (error instanceof PolyformError) recordError(report, error);
      else report.errors.push({ exit_code: 2, message: `Polyform failed unexpectedly: ${messageOf(error)}` });
    }
    return report;
  };
  try {
    return faults.length > 0 ? failure(faults) : await produce();
  } catch (error) {
    return error instanceof IncompleteRun ? error.report : failure([error]);
  }
}

/** Does what `polyform check` does. */
export async function runCheck(step: Step): Promise<Work> {
  const { job, inputs, mask, log } = step;
  const context = contextOf(step);
  const checkout = locate(job.workspace, inputs, context);
  const { cwd, config, configPath, hasConfig, fault } = checkout;
  const place = placeOf(checkout, commitsOf(job, checkout, context.env));
  const gitEnv = trusting(job, checkout, context.env);
  const subject = hasConfig
    ? wayFrom(checkout.workspace, configPath)
    : `changes in ${wayFrom(checkout.workspace, cwd)}`;
  const flags = { ...inputs.flags, into: place.commits.base ?? job.base };
  const faults = fault ? [...inputs.faults, fault] : inputs.faults;
  // A wrong configuration is for the run to report.
  const inputsDir =
    inputs.cache && faults.length === 0
      ? await inputsDirOf({ cwd, config }).catch(() => undefined)
      : undefined;
  const cache = inputsDir === undefined ? undefined : new InputCache(step, subject, inputsDir);
  await cache?.restore();
  const report = mask(
    await reportOf(faults, () => check({ ...context, cwd, config, gitEnv, allow: inputs.allow }, flags)),
  );
  const { against } = inputs.flags;
  if (against && against === job.pullRequest?.base && against !== place.commits.base) {
    report.warnings.push(
      `against is the event's base.sha, but the tested commit is a merge into ${place.commits.base}, so the base branch's later changes count as this pull request's. Set against: HEAD^1.`,
    );
  }
  log.conclude(report);
  return {
    report,
    origin: originOf(step, place, identify(job, subject, inputs.flags.shard)),
    sourceOf: (_, file) => resolve(dirname(configPath), file),
    subject,
    shards: [],
    cache,
  };
}

/** Merges the shards' reports. It needs no checkout and no configuration. */
export async function mergeShards(step: Step, folder: string): Promise<Work> {
  const { job, inputs, mask, log } = step;
  let shards: Shard[] = [];
  const merged = await reportOf(inputs.faults, () => {
    const path = resolve(job.workspace, folder);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) shards = findShards(path);
    if (shards.length > 0) return loadReports(shards.map((shard) => shard.path));
    throw new UsageError(
      `The input reports is ${JSON.stringify(folder)}, which holds no shard's ${REPORT_FILE}. Download the shards' artifacts there with actions/download-artifact.`,
    );
  });
  const unused = Object.entries(inputs.flags).flatMap(([name, value]) =>
    value === undefined ? [] : name.replace("keep", "cache"),
  );
  if (unused.length > 0)
    merged.warnings.push(`A step with reports runs nothing, so it ignores ${unused.join(", ")}.`);
  const report = mask(merged);
  log.show(renderReport(report, { color: true }));

  const { merge, head, base } = job.pullRequest ?? {};
  const place =
    shards.find(({ origin }) => origin)?.origin ??
    placeOf(locate(job.workspace, inputs, contextOf(step)), {
      merge,
      head,
      base,
      tested: report.commit ?? job.sha,
    });
  // Which shards arrived must not decide which comment this is.
  const identity = identify(job, "merged reports");
  return {
    report,
    origin: { ...originOf(step, place, identity), merged: true },
    sourceOf: (finding, file) => counterexampleIn(shards, place, finding, file),
    subject: `shards in ${wayFrom(job.workspace, resolve(job.workspace, folder))}`,
    shards,
  };
}

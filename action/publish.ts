import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { info, setOutput } from "@actions/core";
import {
  hasGaps,
  renderComment,
  renderStepSummary,
  resultOf,
  shellWord,
  unresolvedCount,
  type WorkflowRun,
} from "../core/index.js";
import { Staging } from "./artifact.js";
import { postComment } from "./comment.js";
import type { Step, Work } from "./work.js";
import { lineOf, writerOf } from "./writer.js";

type Artifact = WorkflowRun["artifacts"][number];

/** A cancelled step is killed after 10 seconds, of which stopping the harness may take 3. */
const UPLOAD_WHEN_CANCELLED_MS = 4000;

/** Outputs, artifact, summary and comment. One that fails is a warning, and stops none of the others. */
export async function publish(step: Step, work: Work, tolerated: boolean): Promise<void> {
  const { job, inputs, log, signal } = step;
  const { report, origin } = work;
  const result = resultOf(report);
  const isShard = inputs.flags.shard !== undefined && !origin.merged;
  const attempt = async <Value>(
    what: string,
    action: () => Value | Promise<Value>,
  ): Promise<Value | undefined> => {
    try {
      return await action();
    } catch (error) {
      log.couldNot(what, error);
      return undefined;
    }
  };

  const staging = await attempt("save the report", () => new Staging(job, report, origin));
  setOutput("result", result);
  setOutput("findings", unresolvedCount(report));
  setOutput("seed", report.seed?.toString() ?? "");
  setOutput("report", staging?.reportPath ?? "");

  let artifact: Artifact | undefined;
  if (staging && inputs.uploadArtifact && (isShard || result !== "passed")) {
    const [fault, ...others] = staging.addCounterexamples(work.sourceOf, step.mask);
    if (fault)
      log.annotate("warning", [`The artifact lacks ${others.length + 1} of the counterexamples: ${fault}`]);
    log.group("Upload the artifact");
    artifact = await attempt("upload the artifact", () =>
      Promise.race([staging.upload(), cancelled(signal)]),
    );
    if (artifact) info(artifact.url);
  }
  setOutput("artifact-url", artifact?.url ?? "");

  const run = describeRun(step, work, artifact, tolerated);
  await attempt("write the step summary", () => {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file) appendFileSync(file, renderStepSummary(report, run));
  });

  let commentUrl: string | undefined;
  const { pullRequest } = job;
  // A cancelled run that found nothing knows less than the comment that it would replace.
  const wasCancelled = report.interrupted && (signal.aborted || origin.merged);
  const hasNews = !wasCancelled || report.findings.length > 0;
  if (pullRequest && inputs.comment && !isShard && hasNews) {
    const marker = `<!-- polyform:${origin.step} -->`;
    const writer = writerOf(job, inputs);
    const body = renderComment(report, run, marker, lineOf(writer));
    const onlyEdit = result === "passed" && !hasGaps(report.coverage) && !report.changes;
    const comment = { marker, body, writer, onlyEdit };
    log.group("Comment on the pull request");
    commentUrl = await attempt("comment on the pull request", () =>
      postComment(inputs.token, job, pullRequest, comment),
    );
    if (commentUrl) info(commentUrl);
  }
  setOutput("comment-url", commentUrl ?? "");
  log.endGroup();
}

async function cancelled(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  await sleep(UPLOAD_WHEN_CANCELLED_MS, undefined, { ref: false });
  throw new Error("the job was cancelled.");
}

function describeRun(
  { job }: Step,
  work: Work,
  uploaded: Artifact | undefined,
  tolerated: boolean,
): WorkflowRun {
  const { directory, config, commits } = work.origin;
  const { tested } = commits;
  const against = work.report.against?.commit;
  // A shard cannot know its artifact's address before the upload, so these links lead to the run's list.
  const ofShards = work.shards.flatMap(({ origin }) =>
    origin ? { name: origin.artifact, url: `${job.runUrl}#artifacts` } : [],
  );
  // After a failed merge, only the shards' own artifacts hold what they found.
  const result = resultOf(work.report);
  const needsShards = ofShards.length > 0 && (result === "error" || (result === "failed" && !uploaded));
  const path = (text: string): string => shellWord(text.startsWith("-") ? `./${text}` : text);
  const withConfig = config ? ` --config ${path(config)}` : "";
  return {
    labels: [job.name, work.subject, ...job.matrix.map(([key, value]) => `${key}: ${value}`)],
    url: job.runUrl,
    commits,
    directory,
    setUp: [
      ...(tested
        ? [`git fetch origin ${tested}${against ? ` ${against}` : ""}`, `git checkout ${tested}`]
        : []),
      ...(directory === "." ? [] : [`cd ${path(directory)}`]),
    ],
    replaySaved: ({ id }) => `polyform replay ${shellWord(id)}${withConfig}`,
    check: `polyform check${withConfig}`,
    artifacts: needsShards ? ofShards : uploaded ? [uploaded] : [],
    installUrl: job.installUrl,
    tolerated,
  };
}

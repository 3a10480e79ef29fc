import { comparedNoChange, exitCodeOf, masked, messageOf, type Report, verdictOf } from "../core/index.js";
import { annotate } from "./annotations.js";
import { readInputs } from "./inputs.js";
import { readJob } from "./job.js";
import { Log } from "./log.js";
import { publish } from "./publish.js";
import { type Mask, splitEnvironment } from "./secrets.js";
import { mergeShards, runCheck, type Step } from "./work.js";

async function passes(step: Step): Promise<boolean> {
  const { job, inputs, log } = step;
  if (job.event === "pull_request_target") {
    log.annotate("warning", [
      "pull_request_target gives a write token to a job that may run a fork's harness. Use pull_request.",
    ]);
  }
  const work = inputs.reports === undefined ? await runCheck(step) : await mergeShards(step, inputs.reports);
  const { report } = work;
  const tolerated = !inputs.failOnFindings && failsOnlyByVerdict(report);
  annotate(log, report, work.origin, inputs.failOnFindings);
  if (report.interrupted && report.errors.length === 0) log.annotate("warning", [verdictOf(report)]);
  log.release();
  await publish(step, work, tolerated);
  await work.cache?.save();
  return tolerated || exitCodeOf(report) === 0;
}

function failsOnlyByVerdict(report: Report): boolean {
  const { checks, conformance, errors } = report;
  // A workflow that only comments must not fail a pull request that changes only what cannot be compared.
  const isUnchecked = exitCodeOf(report) === 3 && errors.length === 0 && comparedNoChange(report);
  return (
    (exitCodeOf(report) === 1 || isUnchecked) &&
    checks.every(({ passed }) => passed) &&
    conformance.failed.length === 0
  );
}

/** Runs the step that the environment describes, and returns its exit code. The tests call it again and again in one process. */
export async function run(): Promise<number> {
  const job = readJob();
  const inputs = readInputs(job);
  const environment = splitEnvironment(inputs.token, process.env);
  // The runner masks its own log, but not a comment or an artifact.
  const mask: Mask = (data) => masked({ ...environment, cwd: job.workspace }, data);
  const log = new Log(mask);
  // The runner cancels with SIGINT and then SIGTERM. Neither may end the process before it has published.
  const cancel = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => cancel.abort(signal));

  try {
    return (await passes({ job, inputs, environment, mask, log, signal: cancel.signal })) ? 0 : 1;
  } catch (error) {
    log.annotate("error", [`Polyform failed unexpectedly: ${messageOf(error)}`]);
    log.release();
    return 1;
  }
}

const exitCode = await run();
process.exitCode = exitCode;
// An abandoned upload would keep the process alive. But an exit at once can hang for good, if V8 is still
// compiling on another thread (nodejs/node#54918).
process.stdout.write("", () => setTimeout(() => process.exit(exitCode), 500).unref());

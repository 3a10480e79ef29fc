import { HarnessError, UsageError } from "../model/errors.js";
import type { FunctionReport } from "../model/report.js";
import { nothingCompared, warnAbout, warnOfSlowStart } from "./advice.js";
import { Batches } from "./batches.js";
import { CaseRanges } from "./case-ranges.js";
import { knownFunctions, unknownFunction } from "./choose-functions.js";
import { Cutoff } from "./cutoff.js";
import { Exploring } from "./explore.js";
import { Intake } from "./intake.js";
import { type Run, recordError } from "./run.js";
import { scan } from "./scan.js";

// A name that nothing lists is given this many cases to prove that the harness knows it.
const UNLISTED_TRIAL = 50;
// A finding met as the time runs out is still worth shrinking.
const LEAST_SHRINK_GRACE_MS = 5000;

/** Fuzzes, then explores, one function within `timeMs`, and adds what came of it to the report. */
export async function fuzzFunction(run: Run, name: string, timeMs: number): Promise<void> {
  const { plan, report, context, ticker } = run;
  const rules = run.settings.rulesFor(name);
  const panel = await run.panel(name, report.against);
  if (!panel.main.mayKnow(name)) {
    throw new HarnessError(
      `the spec has the function ${name}, but the harness's describe does not.\nAdd it to the harness, or list the ones to fuzz in fuzz.functions.`,
    );
  }
  const known = await knownFunctions(run);
  const isUnlisted = known.length > 0 && !known.includes(name);

  const began = performance.now();
  const end = began + timeMs;
  const ranges = new CaseRanges(plan);
  const batches = new Batches(panel, ranges, plan.jobs, rules);
  const intake: Intake = new Intake(run, panel, batches, rules, () => {
    const { cases, invalid } = intake.tally;
    if (isUnlisted && cases === invalid && cases >= UNLISTED_TRIAL)
      throw new UsageError(unknownFunction(name, known));
    warnOfSlowStart(run, panel, cases, batches.busyMs);
  });
  const { tally, triage } = intake;
  const exploring = plan.explore > 0 ? new Exploring(run, panel, intake, rules) : undefined;
  triage.deadline = { cases: end, shrinking: end + Math.max(LEAST_SHRINK_GRACE_MS, timeMs / 10) };
  ticker.pending = () => triage.count;

  const until = (deadline: number): Cutoff =>
    new Cutoff(context.signal, deadline, () => tally.cases > tally.invalid || tally.cases >= UNLISTED_TRIAL);
  // A second batch for each job keeps a stream's pipe full, and the main harness busy while peers work.
  const atOnce = panel.main.harness.can("stream") || panel.peers.length > 0 ? 2 * plan.jobs : plan.jobs;
  const generate = (deadline: number): Promise<boolean> =>
    ticker.during(
      { activity: "fuzzing", subject: name, done: () => tally.cases, total: ranges.total, deadline },
      () => scan(batches, atOnce, until(deadline), intake),
    );
  const goesOn = (): boolean => !intake.stopped && !run.isInterrupted;

  context.emit({ type: "function-started", name });
  let isWhole = false;
  try {
    isWhole = await generate(exploring ? began + timeMs / 2 : end);
    if (exploring && goesOn()) {
      const activity = {
        activity: "exploring",
        subject: name,
        done: () => exploring.report.inputs,
        total: exploring.budget,
        deadline: end,
      } as const;
      await ticker.during(activity, () => exploring.explore(until(end)));
      if (!batches.isExhausted && goesOn() && performance.now() < end) await generate(end);
      isWhole ||= tally.cases === ranges.total;
    }
    if (intake.stopped && triage.count === 0) {
      throw new HarnessError(
        `${name} ${intake.stopped}, so most of its cases did not run.\nThose hangs are accepted: have the harness skip such inputs, or the generator avoid them.`,
      );
    }
    if (tally.compared === 0 && tally.disagreed === 0 && !run.isInterrupted)
      throw nothingCompared(run, panel, tally);
  } catch (error) {
    const neverAnswered = isUnlisted && error instanceof HarnessError && tally.cases === tally.invalid;
    const answersOthers = neverAnswered && (tally.cases > 0 || (await answers(run, known[0] as string)));
    recordError(report, answersOthers ? new UsageError(unknownFunction(name, known)) : error);
    isWhole = true;
  } finally {
    ticker.pending = () => 0;
  }

  const ranOutOfTime =
    !isWhole && ranges.total !== undefined
      ? `--time ended after ${tally.cases} of ${ranges.total} cases`
      : undefined;
  const summary: FunctionReport = {
    ...tally.toReport(name, batches.protocol),
    omitted: triage.close(),
    cut_short: run.isInterrupted ? "interrupted" : (intake.stopped ?? ranOutOfTime ?? exploring?.cutShort),
    explore: exploring?.report,
  };
  report.functions.push(summary);
  context.emit({ type: "function-finished", function: summary });
  run.announce(name);
  const peerNames = [...run.settings.peers, ...(report.against ? [report.against] : [])].map(
    (peer) => peer.name,
  );
  if (!run.isInterrupted) warnAbout(run, panel, tally, rules, peerNames, triage.count === 0);
}

async function answers(run: Run, functionName: string): Promise<boolean> {
  const [reply] = await (await run.panel(functionName)).generate([0], {});
  return reply?.type === "answer";
}

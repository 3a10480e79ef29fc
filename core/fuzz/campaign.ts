/**
 * One function's campaign. Each source in turn makes inputs, the executor runs them, and the intake
 * has the oracle judge each one and passes those that do not agree to triage.
 */

import type { Judgement } from "../compare/oracle.js";
import { PointerWatch, type UnmatchedPointer } from "../compare/pointer-watch.js";
import type { Json } from "../json/value.js";
import { HarnessError, type PolyformError, Stopped, userFault } from "../model/errors.js";
import { type FunctionReport, validInputsOf } from "../model/report.js";
import type { Word } from "../model/word.js";
import type { Commands } from "../report/repro.js";
import type { InputShelf } from "../store/input-shelf.js";
import type { TriageParts, TriageResult } from "../triage/parts.js";
import { Triage } from "../triage/triage.js";
import type { Absorbed } from "./absorption.js";
import { adviceOn, nothingCompared } from "./advice.js";
import { Cutoff, graceFor } from "./cutoff.js";
import { ExploredInputs, type Seeds } from "./explored-inputs.js";
import { ExtraInputs } from "./extra-inputs.js";
import { GeneratedCases } from "./generate/generated-cases.js";
import { Intake } from "./intake.js";
import { KeptInputs } from "./kept-inputs.js";
import { otherShardsCompare } from "./other-shards.js";
import type { Aim, InputSource, Take } from "./source.js";
import { Tally } from "./tally.js";
import { type TypoParts, typoPasses } from "./typo-passes.js";

// With no valid case among this many, there is no point in waiting for one.
const INVALID_TRIAL = 50;
// A finding met as the time runs out is still worth shrinking.
const LEAST_SHRINK_GRACE_MS = 5000;
// Enough work to tell what a case costs.
const SPEED_TRIAL = { cases: 20, ms: 2000 };
// Of the time of a run that has failed.
const NEARBY_SHARE = 0.2;
// Twice the explored inputs are what a saved comparison gets. A slow function would use all the time, and gets none.
const OVERTIME = { ms: 60_000, explore: 15_000, typos: 30_000, mostMsACase: 5 };

export interface Campaign extends TriageParts, TypoParts {
  readonly commands: Commands;
  readonly timeMs: number;
  /** Stored inputs, for exploring to start from. */
  readonly storedInputs: readonly Json[];
  /** The files of `inputs_dir`. A run of one case has none. */
  readonly inputShelf?: InputShelf;
  /** The literals in the source of the implementations. Each call starts a process for each harness. */
  readonly words?: () => Promise<readonly Word[]>;
  /** The name may be a slip, so the campaign gives up if its first cases are all invalid. */
  readonly isOnTrial: boolean;
  readonly aim?: Aim;
  /** Gets the executor's advice on speed, early in the run. */
  readonly advise: (advice: string) => void;
}

export interface CampaignResult extends Pick<TriageResult, "findings"> {
  readonly absorbed: readonly Absorbed[];
  readonly summary: FunctionReport;
  readonly warnings: readonly string[];
  /** Undefined if it saw too little to tell. */
  readonly unmatched?: readonly UnmatchedPointer[];
  /** What ended it early. The findings before that still stand. */
  readonly error?: PolyformError;
}

export async function runCampaign(campaign: Campaign): Promise<CampaignResult> {
  const { executor, oracle, monitor, plan, settings, timeMs } = campaign;
  const { functionName } = executor;
  const began = performance.now();
  const end = began + timeMs;
  // What the user supplied may run past the end, and a finding among the last of it is shrunk like any other.
  let owedUntil = began;
  const tally = new Tally();
  const triage = new Triage(campaign);
  const deadlinesFor = (ms: number): Triage["deadline"] => ({
    waiting: began + ms / 2,
    searching: began + 0.75 * ms,
    get shrinking(): number {
      return Math.max(began + ms, owedUntil) + Math.max(LEAST_SHRINK_GRACE_MS, ms / 10);
    },
  });
  triage.deadline = deadlinesFor(timeMs);
  const { timeoutMs } = settings;
  const pointers = new PointerWatch(oracle.rules);
  const intake = new Intake({
    executor,
    oracle,
    triage,
    tally,
    pointers,
    monitor,
    timeoutMs,
    failFast: plan.failFast,
    onJudged: campaign.aim?.onJudged,
  });
  const generated = new GeneratedCases(campaign, tally);
  const onJudged = (judgement: Judgement): void => tally.noteUndocumented(judgement);
  const kept = campaign.inputShelf && new KeptInputs(campaign, campaign.inputShelf, onJudged);
  const seeds = (): Seeds => ({
    samples: [...generated.samples, ...(kept?.samples ?? [])],
    earlier: kept?.earlier ?? [],
    inputs: [...triage.inputs, ...campaign.storedInputs],
  });
  const explores = plan.explore > 0;
  // With no inputs to make, the explorer still tells which of the others are worth keeping.
  let explored = explores || (kept && plan.keep) ? new ExploredInputs(campaign, seeds, onJudged) : undefined;
  /** The parts and deadline for the next step. In overtime, it has so many inputs to try. */
  const stepOf = (explore: number, deadline: number): [Campaign, number] => {
    const isQuick = generated.busyMs < OVERTIME.mostMsACase * tally.cases;
    if (!plan.hasOvertime || !triage.wantsMore || !isQuick) return [campaign, deadline];
    triage.deadline = deadlinesFor(OVERTIME.ms);
    return [{ ...campaign, plan: { ...plan, explore } }, began + OVERTIME.ms];
  };

  const hasResults = (): boolean => tally.cases > tally.invalid;
  const take: Take = async (batch) => {
    const goesOn = await intake.take(batch);
    if (campaign.isOnTrial && !hasResults() && tally.cases >= INVALID_TRIAL)
      throw nothingCompared(executor, tally, plan, oracle.against);
    if (tally.cases >= SPEED_TRIAL.cases && generated.busyMs >= SPEED_TRIAL.ms) {
      const advice = executor.speedAdvice(generated.busyMs / tally.cases);
      if (advice) campaign.advise(advice);
    }
    return goesOn;
  };
  const draw = async (source: InputSource, deadline: number): Promise<void> => {
    if (intake.stopped || monitor.signal.aborted) return;
    const cutoff = new Cutoff(
      monitor.signal,
      deadline,
      graceFor(timeoutMs, plan.timeMs ?? 0),
      () => source === kept || hasResults() || tally.cases >= INVALID_TRIAL,
      () => source.isOwed === true,
    );
    const activity = { ...source.activity, subject: functionName, deadline, findings: () => triage.count };
    await monitor.during(activity, async () => {
      await source.run(cutoff, (batch) => {
        if (source.isOwed) owedUntil = performance.now();
        return take(batch);
      });
      // Conditions are learned from the passing cases too, so what a kept input showed waits for the generator.
      if (source !== kept || intake.stopped) await triage.settle();
    });
  };

  let error: PolyformError | undefined;
  try {
    if (campaign.reportsAllKnown) await triage.recall();
    if (kept?.activity.total) await draw(kept, began + timeMs / 2);
    await draw(generated, explores ? (performance.now() + end) / 2 : end);
    const agreeing = explores ? campaign.accepted.flatMap((each) => each.agreeing_inputs ?? []) : [];
    if (agreeing.length > 0) await draw(new ExtraInputs(campaign, triage, agreeing), end);
    if (explored) {
      const looksNearby = explores && !campaign.aim;
      const share = looksNearby && triage.wantsMore ? 1 - NEARBY_SHARE : 1;
      const [exploring, exploringEnd] = stepOf(OVERTIME.explore, began + share * timeMs);
      explored = new ExploredInputs(exploring, seeds, onJudged);
      await draw(explored, exploringEnd);
      const [nearby, nearbyEnd] = stepOf(OVERTIME.typos, end);
      for (const typos of looksNearby ? typoPasses(nearby, triage) : [])
        await draw(new ExtraInputs(campaign, triage, typos), nearbyEnd);
      if (!generated.isExhausted && performance.now() < end) await draw(generated, end);
    }
    if (generated.undecided && triage.count === 0) throw new HarnessError(generated.undecided);
    if (generated.undecided) monitor.warn(generated.undecided);
    if (intake.stopped && triage.count === 0) {
      throw new HarnessError(
        `${functionName} ${intake.stopped}, so most of its cases did not run.\nThose hangs are accepted${tally.excluded > 0 ? ", or outside assume" : ""}: have the harness skip such inputs, or the generator avoid them.`,
      );
    }
    if (!monitor.signal.aborted)
      await requireComparison(campaign, tally, triage.count > 0 || !!intake.stopped);
    if (kept && plan.keep) {
      const cutoff = new Cutoff(
        monitor.signal,
        performance.now() + timeMs / 4,
        LEAST_SHRINK_GRACE_MS,
        () => true,
      );
      kept.save(await explored?.worthKeeping(cutoff.signal).finally(cutoff.stop), triage.count > 0);
    }
  } catch (thrown) {
    error = userFault(thrown);
    if (!error && !(thrown instanceof Stopped)) throw thrown;
  }

  const counts = {
    cases: tally.cases,
    invalid: tally.invalid,
    explore: explored?.report,
    kept: kept?.report,
  };
  const work = { cases: tally.cases - tally.invalid, inputs: validInputsOf(counts) };
  const { omitted, unexplained, findings } = triage.close(work);
  const cutShort =
    intake.stopped ?? kept?.cutShort ?? (error ? undefined : generated.cutShort) ?? explored?.cutShort;
  const { aborted } = monitor.signal;
  const summary: FunctionReport = {
    ...tally.toReport(functionName, generated.protocol),
    omitted,
    unexplained: unexplained.cases,
    unexplained_repro:
      unexplained.first && campaign.commands.shrinkCase(functionName, unexplained.first, oracle.against),
    cut_short: aborted ? "interrupted" : cutShort,
    explore: explores ? explored?.report : undefined,
    kept: kept?.report,
  };
  const warnings = aborted ? [] : adviceOn(executor, tally, plan, oracle.rules, triage.count === 0);
  if (!aborted && !error) warnings.push(...generated.supplied.warnings());
  const sawLittle = aborted || error || intake.stopped || plan.onlyCase !== undefined;
  const unmatched = sawLittle ? undefined : pointers.unmatched;
  return { findings, absorbed: tally.absorption.all, summary, warnings, unmatched, error };
}

/** Throws if the campaign would pass on nothing. Whatever the sides are, that is decided here alone. */
async function requireComparison(campaign: Campaign, tally: Tally, hasFailed: boolean): Promise<void> {
  const { executor, oracle, monitor, plan } = campaign;
  const { functionName, origin } = executor;
  const { vacuity } = tally;
  const hasPairs = tally.compared + tally.disagreed > 0;
  // One case that was asked for by its number may well be an error in all.
  const why = plan.onlyCase !== undefined && hasPairs ? undefined : vacuity.whyEmpty(origin, hasPairs);
  if (why === undefined)
    for (const warning of vacuity.warnings(origin, !tally.isSampled))
      monitor.warn(`${functionName}: ${warning}`);
  else if (hasFailed) monitor.warn(`${functionName}: ${why}`);
  if (hasFailed || (hasPairs && why === undefined)) return;
  if (await otherShardsCompare(campaign))
    return monitor.warn(
      `${functionName}: no case of this shard had two outcomes to compare. Cases of other shards do.`,
    );
  throw why === undefined
    ? nothingCompared(executor, tally, plan, oracle.against)
    : new HarnessError(`nothing was compared for ${functionName}: ${why}`);
}

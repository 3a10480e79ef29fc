import type { Oracle } from "../../compare/oracle.js";
import { type Range, Unanswered } from "../../execute/execution.js";
import type { Executor } from "../../execute/executor.js";
import { hangFromState } from "../../execute/stalls.js";
import type { Sample } from "../../explore/explorer.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Monitor } from "../../model/events.js";
import type { Case, Observation } from "../../model/observation.js";
import type { FunctionReport } from "../../model/report.js";
import type { Plan, Settings } from "../../model/settings.js";
import { shellWord } from "../../model/shell.js";
import { type Commands, flag } from "../../report/repro.js";
import { confirm } from "../../triage/confirm.js";
import { type Cutoff, isAwaited } from "../cutoff.js";
import type { InputSource, Take } from "../source.js";
import type { Tally } from "../tally.js";
import { CaseRanges } from "./case-ranges.js";
import { FullRuns } from "./full-runs.js";
import { Novelty } from "./novelty.js";
import { type Scanned, scan } from "./scan.js";
import type { Stretch } from "./stretch.js";
import { SuppliedCases } from "./supplied-cases.js";
import { Sweeps } from "./sweeps.js";

/** The first cases are always seen in full: they audit a sweep, judge the generator and seed exploring. */
const FIRST_CASES = 1000;
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;

export interface GeneratedParts {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly monitor: Monitor;
  readonly plan: Plan;
  readonly commands: Commands;
  readonly settings: Pick<Settings, "timeoutMs">;
}

/** The source whose inputs the harness makes, from a seed and case numbers. It can be run again to go on. */
export class GeneratedCases implements InputSource {
  readonly activity: InputSource["activity"];
  /** Distinct generated inputs, for exploring to start from. */
  readonly samples: Sample[] = [];
  /** Set if --time ended a case that may hang, and whose timeout was too long to wait for. */
  undecided?: string;
  readonly supplied: SuppliedCases;
  private readonly ranges: CaseRanges;
  private readonly full: FullRuns;
  private readonly sweeps?: Sweeps;
  private readonly firstEnd: number;
  /** Set if Polyform draws the cases, until the time is up. */
  private readonly novelty?: Novelty;
  private sampleBytes = 0;
  private isWhole = false;
  /** False once a batch was refused: cases cut off after that say nothing about hangs. */
  private isWanted = true;
  private hasCutOffHang = false;

  constructor(
    private readonly parts: GeneratedParts,
    private readonly tally: Tally,
  ) {
    const { executor, oracle, plan } = parts;
    this.supplied = new SuppliedCases(executor, oracle, plan);
    this.ranges = new CaseRanges(this.supplied.plan);
    this.activity = { activity: "fuzzing", done: () => tally.cases, total: this.ranges.total };
    this.firstEnd = this.ranges.first + FIRST_CASES;
    this.full = new FullRuns(executor, plan.seed);
    if (executor.domain && this.ranges.total === undefined) this.novelty = new Novelty();
    if (executor.sweeper && oracle.allowsSweeps && this.ranges.total !== 1)
      this.sweeps = new Sweeps(executor.sweeper, this.full, this.firstEnd, tally.vacuity);
  }

  get protocol(): FunctionReport["protocol"] {
    if (this.sweeps?.hasSwept) return "sweep";
    return this.parts.executor.pacing.batchesCases ? "stream" : "one-shot";
  }

  get isExhausted(): boolean {
    return this.ranges.left === 0 || (this.novelty?.isUsedUp === true && !this.isOwed);
  }

  get isOwed(): boolean {
    return this.supplied.remainFrom(this.ranges.first);
  }

  /** The time that all jobs together have spent on cases run in full. */
  get busyMs(): number {
    return this.full.busyMs;
  }

  get cutShort(): string | undefined {
    const { total } = this.ranges;
    if (this.isWhole || total === undefined || this.tally.cases === total) return undefined;
    return `--time ended after ${this.tally.cases} of ${total} cases`;
  }

  async run(cutoff: Cutoff, take: Take): Promise<void> {
    const { executor, plan } = this.parts;
    const isFirstRun = this.ranges.position === this.ranges.first;
    const cases: Scanned = {
      isExhausted: () => this.isExhausted,
      nextRange: () => this.nextRange(cutoff.leftMs),
      run: (task, signal) => this.sweeps?.run(task, cutoff) ?? this.full.run(task, signal),
      take: async (stretch, hold) => {
        this.isWanted = await this.handOver(stretch, hold, take);
        return this.isWanted;
      },
      cutOff: (rest, ms) => this.noteCutOff(rest, ms),
    };
    this.isWhole = (await scan(cases, plan.jobs, executor.pacing.batchesPerJob, cutoff)) && isFirstRun;
  }

  /** The next cases, as many as suit the harness's pace. Near the end, every job still gets some. */
  private nextRange(leftMs: number): Range | undefined {
    if (this.isExhausted) return undefined;
    const { position, left } = this.ranges;
    let size = (this.sweeps?.suits(position) ? this.sweeps.pace : this.full.pace).sizeWithin(leftMs);
    if (position < this.firstEnd) size = Math.min(size, this.firstEnd - position);
    return this.ranges.take(Math.min(size, Math.max(Math.ceil(left / this.parts.plan.jobs), size >> 3)));
  }

  private async handOver(stretch: Stretch, hold: () => void, take: Take): Promise<boolean> {
    const { tally, sweeps } = this;
    const { executor, monitor, plan } = this.parts;
    const { cases, executions, sweep, sweepLoss: loss } = stretch;
    const caseAt = (i: number): Case => ({ seed: plan.seed, caseNumber: cases[i] as number });
    if (sweep)
      tally.addUnseen(sweeps?.sweeper.implementations() ?? [], sweep.unseen.valid, sweep.unseen.invalid);
    let goesOn = await take({
      executions,
      caseAt,
      hold,
      record: (i, judgement) => {
        const caseNumber = cases[i] as number;
        if (judgement) tally.add(judgement, !sweep || !sweeps || sweeps.isSampled(caseNumber));
        else tally.addInvalid();
        this.supplied.note(caseNumber, judgement);
        if (this.novelty && judgement?.inputText !== undefined) this.novelty.note(judgement.inputText);
        if (judgement && caseNumber < this.firstEnd && !(executions[i] instanceof Unanswered))
          this.noteInput(judgement);
        return true;
      },
      isEvidence: (i) => (cases[i] as number) < this.firstEnd,
      audit: (i, judgement) => {
        const caseNumber = cases[i] as number;
        if (!sweeps || !sweep || sweep.review.has(caseNumber)) return undefined;
        return confirm(this.parts, caseAt(i), judgement).then(({ repeats }) => {
          if (repeats) throw sweeps.hidden(caseNumber, sweep.range);
        });
      },
    });
    for (const i of stretch.unsteady ?? []) {
      const { input } = executions[i] as Observation;
      const met = { input, outcomes: [], differedInSweep: true };
      // The case has been counted already, with the results that it gave in full.
      goesOn &&= await take({ executions: [met], caseAt: () => caseAt(i), hold, record: () => true });
    }
    if (stretch.doubtful !== undefined) {
      monitor.warn(
        `${executor.functionName}: a sweep listed case ${stretch.doubtful} for review, but run again its results are identical. It may be flaky, so the cases around it ran in full.`,
      );
    }
    if (!loss) return goesOn;
    monitor.warn(
      `${executor.functionName}: the harness ${loss.how} during a sweep, though no case of it does that alone. The rest ran without sweeps.`,
    );
    // A sweep also times out if its cases are merely slow, so it gets more than they have taken in full.
    const proven = loss.cause === "exit" ? loss : await hangFromState(loss, Math.ceil(2 * this.busyMs));
    if (!proven || cases.length === 0) return goesOn;
    // No case is to blame, so the loss is put down to the first, which has been counted already.
    return take({
      executions: [{ input: undefined, outcomes: [], loss: proven }],
      caseAt,
      record: () => true,
    });
  }

  private noteInput(observation: Observation): void {
    const isNew = this.tally.noteInput(observation.inputText ?? printJson(observation.input as Json));
    if (isNew) this.tally.vacuity.noteDistinct(observation);
    const { explore, keep } = this.parts.plan;
    if (!isNew || (explore === 0 && !keep) || this.sampleBytes > MAX_SAMPLE_BYTES) return;
    const input = observation.input as Json;
    this.sampleBytes += printJson(input).length;
    this.samples.push({ input, outcomes: observation.outcomes });
  }

  /** Such a case has not reached its timeout, so it is no finding. But it must not pass for an answer either. */
  private noteCutOff({ from, count }: Range, ms: number): void {
    const { executor, oracle, monitor, plan, commands, settings } = this.parts;
    const usualMs = (this.busyMs - ms) / Math.max(1, this.tally.cases);
    if (!this.isWanted || monitor.signal.aborted || this.hasCutOffHang || ms < 10 * usualMs) return;
    this.hasCutOffHang = true;
    const which = count === 1 ? `case ${from}` : `a case from ${from} to ${from + count - 1}`;
    const command = commands.command(
      `fuzz ${flag("function", shellWord(executor.functionName))} --seed ${plan.seed} ${count === 1 ? `--case ${from}` : `--cases ${from + count}`}`,
      oracle.against,
    );
    const message = `${executor.functionName}: ${which} was still running after ${Math.round(ms / 1000)}s when --time ended, and may hang.\nTo find out: ${command}`;
    // A hang would have reached a timeout that was waited for, so then these cases were only slow.
    if (isAwaited(settings.timeoutMs, plan.timeMs ?? 0)) monitor.warn(message);
    else
      this.undecided = `${message}\nWith a timeout in [fuzz] no longer than --time, the run itself would tell.`;
  }
}

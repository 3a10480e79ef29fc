import type { Reply } from "../execute/protocol/replies.js";
import { faultError } from "../execute/protocol/wording.js";
import type { Sample } from "../explore/explorer.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { printDuration } from "../model/duration.js";
import { HarnessError } from "../model/errors.js";
import type { Rules } from "../model/settings.js";
import { flag, shellWord } from "../report/repro.js";
import { type Batch, type Batches, hiddenBySweep } from "./batches.js";
import type { Range } from "./case-ranges.js";
import { assessed, confirm, ruleOutStall } from "./confirm.js";
import type { Joined, Panel } from "./panel.js";
import type { Run } from "./run.js";
import type { Consumer } from "./scan.js";
import { type Assessed, assess, Stopped, type Subject } from "./sighting.js";
import { Tally } from "./tally.js";
import { Triage } from "./triage.js";

// Each hang costs a timeout, so a function stops at this many; sooner if they are common.
const HANGS = { most: 10, ifCommon: 3, commonShare: 0.01 };
const SUSPICIOUS_MS = 1000;
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;

/** Judges one function's cases as they come, in order: counts them, and passes failing ones to triage. */
export class Intake implements Consumer {
  readonly tally: Tally;
  readonly triage: Triage;
  /** Distinct generated inputs, for exploring to start from. */
  readonly samples: Sample[] = [];
  /** Why the function must stop now, if it must. */
  stopped?: string;

  private sampleBytes = 0;
  private hangs = 0;
  private stalls = 0;
  private hasCutOffHang = false;

  constructor(
    private readonly run: Run,
    private readonly panel: Panel,
    private readonly batches: Batches,
    private readonly rules: Rules,
    /** Called after each batch; it may throw to end the function. */
    private readonly review: () => void,
  ) {
    this.tally = new Tally(rules);
    this.triage = new Triage(run, panel, rules);
  }

  async take(batch: Batch, hold: () => void): Promise<boolean> {
    const { tally, panel } = this;
    const { cases, replies, sweep } = batch;
    if (sweep)
      tally.addUnseen(
        panel.main.implementationsOf(panel.functionName) ?? [],
        sweep.unseen.valid,
        sweep.unseen.invalid,
      );
    for (let i = 0; i < replies.length && !this.stopped; i++) {
      const reply = replies[i] as Reply<Joined>;
      const caseNumber = cases[i] as number;
      const fair = !sweep || this.batches.isSampled(caseNumber);
      if (reply.type === "answer" && !reply.valid) {
        tally.addInvalid();
        continue;
      }
      if (reply.type === "answer" && this.batches.isAmongFirst(caseNumber)) this.noteInput(reply);
      if (reply.type === "answer" && reply.unanimous && tally.passes(reply.unanimous)) {
        tally.addUnanimous(reply.unanimous, fair);
        continue;
      }

      const subject = { seed: panel.seed, caseNumber };
      const isPlain = reply.type === "answer" && !reply.loss;
      if (!isPlain) hold();
      const seen = isPlain ? assess(reply, this.rules) : await this.trace(subject, reply);
      if (seen === "stopped") continue;
      if (seen) tally.add(seen, fair);
      else tally.addInvalid();
      const work = seen?.kind && this.consider(subject, seen);
      if (work) {
        hold();
        await work;
      }
      if (
        seen?.kind &&
        sweep &&
        !sweep.review.has(caseNumber) &&
        (await confirm(panel, subject, seen, this.rules)).repeats
      ) {
        throw faultError(panel.main.harness.sign(hiddenBySweep(caseNumber, sweep.request)));
      }
    }
    if (batch.unsteady !== undefined) {
      this.run.warn(
        `${panel.functionName}: a sweep listed case ${batch.unsteady} for review, but alone its results are identical. It may be flaky, so those cases ran again in full.`,
      );
    }
    if (batch.sweepLoss) await this.takeSweepLoss(batch);
    this.review();
    return !this.stopped;
  }

  /** Such a case is no finding, but a run whose time is shorter than the timeout must not hide every hang. */
  cutOff({ from, count }: Range, ms: number): void {
    const { run, panel, tally } = this;
    const usualMs = (this.batches.busyMs - ms) / Math.max(1, tally.cases);
    if (this.stopped || run.isInterrupted || this.hasCutOffHang || ms < Math.max(SUSPICIOUS_MS, 10 * usualMs))
      return;
    this.hasCutOffHang = true;
    const which = count === 1 ? `case ${from}` : `a case from ${from} to ${from + count - 1}`;
    const command = run.commands.command(
      `fuzz ${flag("function", shellWord(panel.functionName))} --seed ${panel.seed} ${count === 1 ? `--case ${from}` : `--cases ${from + count}`}`,
      run.report.against,
    );
    run.warn(
      `${panel.functionName}: ${which} was still running after ${Math.round(ms / 1000)}s when --time ended, and may hang.\nTo find out: ${command}`,
    );
  }

  /** Passes a failing case to triage. Returns a promise only if that takes more than counting it. */
  consider(subject: Subject, seen: Assessed): Promise<void> | undefined {
    if (seen.kind === "timeout" && this.areTooMany(++this.hangs)) {
      this.stopped = `stopped early after ${this.hangs} timeouts, since each costs ${printDuration(this.run.settings.timeoutMs)}`;
    }
    return this.triage.consider(subject, seen)?.then(() => {
      if (this.run.plan.failFast && this.triage.count > 0)
        this.stopped ??= "stopped at the first finding by --fail-fast";
    });
  }

  /** What a reply with a loss or fault comes to. Undefined is an invalid input. */
  async trace(
    subject: Subject,
    reply: Reply<Joined>,
    untrusted?: "isolate",
  ): Promise<Assessed | "stopped" | undefined> {
    const { panel, rules } = this;
    try {
      const seen = assessed(await panel.interpret(subject, reply, { untrusted }), rules);
      return await ruleOutStall(panel, subject, seen, rules, () => this.noteStall(subject));
    } catch (error) {
      if (error instanceof Stopped) return "stopped";
      throw error;
    }
  }

  private async takeSweepLoss({ cases, sweepLoss: loss }: Batch): Promise<void> {
    const { functionName, seed } = this.panel;
    this.run.warn(
      `${functionName}: the harness ${loss?.how} during a sweep, though no case of it does that alone. The rest ran without sweeps.`,
    );
    if (loss?.cause !== "exit" || cases[0] === undefined) return;
    await this.consider(
      { seed, caseNumber: cases[0] },
      assess({ input: undefined, outcomes: [], loss }, this.rules),
    );
  }

  private noteInput(reply: Joined): void {
    const isNew = this.tally.noteInput(reply.inputText ?? printJson(reply.input as Json));
    if (!isNew || this.run.plan.explore === 0 || this.sampleBytes > MAX_SAMPLE_BYTES) return;
    const input = reply.input as Json;
    this.sampleBytes += printJson(input).length;
    this.samples.push({ input, outcomes: reply.outcomes });
  }

  private noteStall(subject: Subject): void {
    const { functionName } = this.panel;
    const timeout = printDuration(this.run.settings.timeoutMs);
    if (this.stalls++ === 0) {
      const which = "input" in subject ? "an explored input" : `case ${subject.caseNumber}`;
      this.run.warn(
        `${functionName}: ${which} took longer than ${timeout} once, but not when it ran again. The machine may be busy.`,
      );
    }
    if (this.stalls < HANGS.most || this.stalls < HANGS.commonShare * this.tally.cases) return;
    throw new HarnessError(
      `${functionName}: ${this.stalls} of ${this.tally.cases + 1} cases took longer than ${timeout}, and none did so twice.\n` +
        "Raise timeout in [fuzz], lower --jobs, or look for state that one case leaves for the next.",
    );
  }

  private areTooMany(count: number): boolean {
    return count >= HANGS.most || (count >= HANGS.ifCommon && count >= HANGS.commonShare * this.tally.cases);
  }
}

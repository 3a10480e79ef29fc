import type { Judgement, Oracle } from "../compare/oracle.js";
import type { PointerWatch } from "../compare/pointer-watch.js";
import { isAnswered, Unanswered } from "../execute/execution.js";
import type { Executor } from "../execute/executor.js";
import { ruleOutStall } from "../execute/stalls.js";
import { areAllStopped } from "../model/containment.js";
import { printDuration } from "../model/duration.js";
import { HarnessError, Stopped } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import type { Case, Observation } from "../model/observation.js";
import type { Triage } from "../triage/triage.js";
import type { Batch } from "./source.js";
import type { Tally } from "./tally.js";

// Each hang costs a timeout, so a function stops at this many; sooner if they are common.
const HANGS = { most: 10, ifCommon: 3, commonShare: 0.01 };

export interface IntakeParts {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly triage: Pick<Triage, "consider" | "notePassing" | "count">;
  readonly tally: Pick<Tally, "cases" | "absorption" | "vacuity" | "noteExcluded">;
  readonly pointers: PointerWatch;
  readonly monitor: Monitor;
  readonly timeoutMs: number;
  readonly failFast: boolean;
  readonly onJudged?: (judgement: Judgement) => void;
}

/** The one step from an execution to triage, for every source of inputs. */
export class Intake {
  /** Why the function must stop now, if it must. */
  stopped?: string;
  private hangs = 0;
  private stalls = 0;

  constructor(private readonly parts: IntakeParts) {}

  async take(batch: Batch): Promise<boolean> {
    const { executions } = batch;
    for (let i = 0; i < executions.length && !this.stopped; i++) {
      const execution = executions[i];
      const observation = isAnswered(execution) ? execution : await this.trace(batch, i);
      if (observation === "stopped") continue;
      const judgement = this.parts.oracle.judge(observation);
      if (!batch.record(i, judgement)) break;
      if (judgement) {
        this.parts.onJudged?.(judgement);
        this.parts.pointers.note(judgement);
        this.parts.tally.vacuity.note(judgement);
      } else if (observation) this.noteExcluded(observation, batch);
      if (judgement?.verdict === "agrees" && batch.isEvidence?.(i))
        this.parts.triage.notePassing(judgement, batch.untrusted ?? false);
      if (!judgement || judgement.verdict === "agrees") continue;
      const work = this.consider(batch.caseAt(i), judgement);
      if (work) {
        batch.hold?.();
        await work;
      }
      const audit = batch.audit?.(i, judgement);
      if (audit) await audit;
    }
    return !this.stopped;
  }

  /** Returns a promise only if the case takes more than counting. */
  private consider(testCase: Case, judgement: Judgement): Promise<void> | undefined {
    const { triage, tally, failFast } = this.parts;
    if (judgement.acceptance) tally.absorption.add(judgement.acceptance, judgement);
    if (judgement.kind === "timeout") this.noteHang();
    return triage.consider(testCase, judgement)?.then(() => {
      if (failFast && triage.count > 0) this.stopped ??= "stopped at the first finding by --fail-fast";
    });
  }

  /** What a case comes to in which a process was lost, or broke the protocol. */
  private async trace(batch: Batch, index: number): Promise<Observation | "stopped" | undefined> {
    const testCase = batch.caseAt(index);
    let execution = batch.executions[index];
    batch.hold?.();
    try {
      if (execution instanceof Unanswered) {
        // A harness that chokes on an ill-typed input, or changes it, has only rejected it.
        if (batch.untrusted && !execution.loss) return undefined;
        execution = await execution.trace({ untrusted: batch.untrusted ? "isolate" : undefined });
      }
      return await ruleOutStall(this.parts.executor, testCase, execution, () => this.noteStall(testCase));
    } catch (error) {
      if (error instanceof Stopped) return "stopped";
      throw error;
    }
  }

  private noteExcluded(observation: Observation, batch: Batch): void {
    const { tally, oracle } = this.parts;
    if (areAllStopped(observation.outcomes) && !oracle.rulesOut(observation.input ?? null))
      tally.vacuity.noteStopped(observation.outcomes);
    else if (!batch.untrusted) tally.noteExcluded(oracle.rules.assume?.test(observation));
    if (observation.loss?.cause === "timeout") this.noteHang();
  }

  private noteHang(): void {
    if (!this.areTooMany(++this.hangs)) return;
    this.stopped = `stopped early after ${this.hangs} timeouts, since each costs ${printDuration(this.parts.timeoutMs)}`;
  }

  private noteStall(testCase: Case): void {
    const { functionName } = this.parts.executor;
    const timeout = printDuration(this.parts.timeoutMs);
    if (this.stalls++ === 0) {
      const which = "input" in testCase ? "an explored input" : `case ${testCase.caseNumber}`;
      this.parts.monitor.warn(
        `${functionName}: ${which} took longer than ${timeout} once, but not when it ran again. The machine may be busy.`,
      );
    }
    if (this.stalls < HANGS.most || this.stalls < HANGS.commonShare * this.parts.tally.cases) return;
    throw new HarnessError(
      `${functionName}: ${this.stalls} of ${this.parts.tally.cases + 1} cases took longer than ${timeout}, and none did so twice.\n` +
        "Raise timeout in [fuzz], lower --jobs, or look for state that one case leaves for the next.",
    );
  }

  private areTooMany(count: number): boolean {
    return (
      count >= HANGS.most || (count >= HANGS.ifCommon && count >= HANGS.commonShare * this.parts.tally.cases)
    );
  }
}

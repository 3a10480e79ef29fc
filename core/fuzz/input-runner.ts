import type { Oracle } from "../compare/oracle.js";
import { type EncodedInput, type Execution, encode, isHang, Unanswered } from "../execute/execution.js";
import type { Executor } from "../execute/executor.js";
import type { Json } from "../json/value.js";
import { Stopped } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import type { Plan } from "../model/settings.js";
import type { Cutoff } from "./cutoff.js";
import { Pace } from "./pace.js";

export const BATCH_SIZE = 64;
// An input that hangs the harness is no finding unless it can be isolated, yet costs a timeout.
export const MAX_UNEXPLAINED_HANGS = 3;

export interface RunnerParts {
  readonly executor: Executor;
  readonly oracle: Oracle;
  readonly monitor: Monitor;
  readonly plan: Plan;
}

function* batchesOf(inputs: Iterable<Json>): Generator<EncodedInput[]> {
  const batch: EncodedInput[] = [];
  for (const input of inputs) if (batch.push(encode(input)) === BATCH_SIZE) yield batch.splice(0);
  if (batch.length > 0) yield batch;
}

/** Evaluates inputs that no generator made, within a deadline. */
export class InputRunner {
  private readonly pace = new Pace(BATCH_SIZE);
  private hasCutOff = false;

  /** `subject` names such an input in a warning. */
  constructor(
    private readonly parts: RunnerParts,
    private readonly subject: string,
  ) {}

  /** An execution for each input, unless the cutoff comes first. One outside `assume` might hang, so it never runs. */
  async evaluate(inputs: readonly EncodedInput[], cutoff: Cutoff): Promise<Execution[]> {
    const runs = inputs.map(({ input }) => !this.parts.oracle.rulesOut(input));
    const ran = await this.execute(
      inputs.filter((_, i) => runs[i]),
      cutoff,
    );
    const executions: Execution[] = [];
    for (let i = 0, next = 0; i < inputs.length && (!runs[i] || next < ran.length); i++)
      executions.push(runs[i] ? ran[next++] : undefined);
    return executions;
  }

  /** Evaluates inputs until the cutoff, or until a process is lost, which would most likely happen many times more. */
  async *inBatches(inputs: Iterable<Json>, cutoff: Cutoff): AsyncGenerator<[EncodedInput[], Execution[]]> {
    for (const batch of batchesOf(inputs)) {
      const executions = await this.evaluate(batch, cutoff);
      yield [batch, executions];
      if (cutoff.isOver || executions.some((execution) => execution?.loss)) return;
    }
  }

  /**
   * With a process for each input, a few at a time keep progress prompt and leave the jobs free for shrinking.
   * False if `handOver` refused.
   */
  async evaluateSingly<Input extends EncodedInput>(
    inputs: readonly Input[],
    cutoff: Cutoff,
    handOver: (inputs: readonly Input[], executions: Execution[]) => Promise<boolean>,
  ): Promise<boolean> {
    const { jobs } = this.parts.plan;
    const step = 4 * jobs;
    for (let at = 0; at < inputs.length && !cutoff.isOver; at += step) {
      const some = inputs.slice(at, at + step);
      const all: Execution[][] = [];
      // A program starts whenever it is asked, so nothing else holds it to the number of jobs.
      const queue = some.entries();
      const work = async (): Promise<void> => {
        for (const [i, input] of queue) all[i] = await this.evaluate([input], cutoff);
      };
      await Promise.all(Array.from({ length: jobs }, work));
      for (const [i, executions] of all.entries())
        if (!(await handOver(some.slice(i, i + 1), executions))) return false;
    }
    return true;
  }

  private async execute(inputs: readonly EncodedInput[], cutoff: Cutoff): Promise<Execution[]> {
    const executions: Execution[] = [];
    let hangs = 0;
    try {
      while (executions.length < inputs.length && !cutoff.isOver && hangs < MAX_UNEXPLAINED_HANGS) {
        // What is under way at the deadline is left to finish, so slow inputs go a few at a time.
        const size = Number.isFinite(cutoff.leftMs) ? this.pace.sizeWithin(cutoff.leftMs) : inputs.length;
        const some = inputs.slice(executions.length, executions.length + size);
        const began = performance.now();
        const more = await this.parts.executor.evaluate(some, cutoff.signal);
        executions.push(...more);
        this.pace.record(more.length, performance.now() - began);
        const last = more.at(-1);
        if (last instanceof Unanswered && isHang(last)) hangs++;
        else if (cutoff.hasExpired && more.length < some.length)
          this.warnOfCutOff(some[more.length] as EncodedInput);
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
    return executions;
  }

  private warnOfCutOff({ text }: EncodedInput): void {
    if (this.hasCutOff) return;
    this.hasCutOff = true;
    this.parts.monitor.warn(
      `${this.parts.executor.functionName}: ${this.subject} was still running when --time ended, and may hang. The first without an answer was ${text.slice(0, 200)}`,
    );
  }
}

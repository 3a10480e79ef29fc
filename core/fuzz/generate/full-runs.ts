import { type Range, Unanswered } from "../../execute/execution.js";
import type { Executor } from "../../execute/executor.js";
import { Pace } from "../pace.js";
import type { Stretch } from "./stretch.js";

export const MAX_STREAMED = 1024;

/** Runs generated cases so that each one's input and outcomes come back. */
export class FullRuns {
  /** The time that all jobs together have spent here. */
  busyMs = 0;
  readonly pace: Pace;

  constructor(
    readonly executor: Executor,
    readonly seed: bigint,
  ) {
    this.pace = new Pace(executor.pacing.batchesCases ? MAX_STREAMED : 1);
  }

  /** The start of a range: as many cases as suit the pace. */
  async run({ from, count }: Range, signal: AbortSignal): Promise<Stretch> {
    const cases: number[] = [];
    for (let i = 0; i < Math.min(count, this.pace.size); i++) cases.push(from + i);
    const began = performance.now();
    const executions = await this.executor.generate(this.seed, cases, signal);
    const ms = performance.now() - began;
    let bytes = 0;
    for (const execution of executions) if (!(execution instanceof Unanswered)) bytes += execution?.size ?? 0;
    const done = executions.length;
    this.busyMs += ms;
    this.pace.record(done, ms, bytes);
    return { cases, executions, rest: done < count ? { from: from + done, count: count - done } : undefined };
  }
}

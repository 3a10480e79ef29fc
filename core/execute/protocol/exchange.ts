import type { Ending } from "../process/child.js";
import type { Fault, Typed } from "./replies.js";

export type Settlement = Ending | Fault | "done" | "timeout" | "stopped";

/** Requests that were written to a stream, and the responses that have come for them. */
export class Exchange {
  readonly responses: Typed[] = [];
  readonly settled: Promise<Settlement>;
  /** Undefined while responses are awaited. */
  settlement?: Settlement;
  private resolve: (why: Settlement) => void = () => undefined;

  constructor(readonly requests: readonly string[]) {
    this.settled = new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  get unanswered(): number {
    return this.requests.length - this.responses.length;
  }

  settle(why: Settlement): void {
    this.settlement ??= why;
    this.resolve(why);
  }
}

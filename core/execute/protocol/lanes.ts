import type { Decoder, Typed } from "./replies.js";
import type { StreamLane } from "./stream-lane.js";

// A short batch says that cases are slow or in trouble, and then a pause between batches costs little.
const LEAST_WRITTEN_AHEAD = 64;

type Waiter = (lane: StreamLane) => void;

/** Lends out one lane for each job, first come first served. */
export class Lanes {
  readonly idle: StreamLane[];
  private readonly waiting: Waiter[] = [];
  /** Who gets a busy lane next, because their requests are already in its pipe. */
  private readonly heirs = new Map<StreamLane, Waiter>();

  constructor(private readonly all: readonly StreamLane[]) {
    this.idle = [...all];
  }

  take(requests: readonly string[], decoder: Decoder<Typed>): StreamLane | Promise<StreamLane> {
    return (
      this.idle.pop() ??
      new Promise((resolve) => {
        const mayGoAhead = this.waiting.length === 0 && requests.length >= LEAST_WRITTEN_AHEAD;
        const lane =
          mayGoAhead && this.all.find((busy) => !this.heirs.has(busy) && busy.writeAhead(requests, decoder));
        if (lane) this.heirs.set(lane, resolve);
        else this.waiting.push(resolve);
      })
    );
  }

  give(lane: StreamLane): void {
    const next = this.heirs.get(lane) ?? this.waiting.shift();
    this.heirs.delete(lane);
    if (next) next(lane);
    else this.idle.push(lane);
  }
}

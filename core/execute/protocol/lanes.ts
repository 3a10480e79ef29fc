import type { Decoder, Typed } from "./replies.js";
import type { StreamLane } from "./stream-lane.js";

// A short batch says that cases are slow or in trouble, and then a pause between batches costs little.
const LEAST_WRITTEN_AHEAD = 64;
// A run that one process can finish in this time would only wait for the others to start.
const HEAD_START_MS = 100;

type Waiter = (lane: StreamLane) => void;

/** Lends out one lane for each job, first come first served. */
export class Lanes {
  readonly idle: StreamLane[];
  private readonly waiting: Waiter[] = [];
  /** Who gets a busy lane next, because their requests are already in its pipe. */
  private readonly heirs = new Map<StreamLane, Waiter>();
  /** Lanes that are held back while one that is running already has its head start. */
  private readonly spare: StreamLane[];

  constructor(private readonly all: readonly StreamLane[]) {
    const running = all.filter(({ isRunning }) => isRunning);
    this.idle = running.length > 0 ? running : [...all];
    this.spare = all.filter((lane) => !this.idle.includes(lane));
  }

  take(requests: readonly string[], decoder: Decoder<Typed>): StreamLane | Promise<StreamLane> {
    if (this.spare.length > 0) this.releaseLater(this.spare.splice(0));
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

  private releaseLater(lanes: readonly StreamLane[]): void {
    const release = (): void => {
      // The last idle lane is lent first, and that should be one with a process.
      this.idle.unshift(...lanes);
      while (this.waiting.length > 0 && this.idle.length > 0) this.give(this.idle.pop() as StreamLane);
    };
    setTimeout(release, HEAD_START_MS).unref();
  }
}

import type { Decoder, Typed } from "./replies.js";

// In characters: about 25,000 streamed cases, or any run's sweeps.
const MOST_KEPT = 2 ** 21;

export interface Batch {
  readonly requests: readonly string[];
  readonly decoder: Decoder<Typed>;
}

/** Everything that one process has answered, so that another can be brought to the same state. */
export class History {
  /** Undefined once there is too much to keep. */
  batches: Batch[] | undefined = [];
  private size = 0;

  add(requests: readonly string[], decoder: Decoder<Typed>): void {
    if (!this.batches || requests.length === 0) return;
    for (const request of requests) this.size += request.length;
    if (this.size > MOST_KEPT) this.batches = undefined;
    else this.batches.push({ requests, decoder });
  }
}

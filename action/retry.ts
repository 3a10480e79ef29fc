import { setTimeout as sleep } from "node:timers/promises";
import { info } from "@actions/core";

const ATTEMPTS = 4;
const MAX_TOTAL_WAIT_MS = 120_000;

/** How long to wait before trying again, or undefined if that cannot help. */
export type Patience = (error: unknown, backoffMs: number) => number | undefined;

/** Tries a few times, for a bounded time, and then throws the last error. */
export async function retry<Value>(work: () => Promise<Value>, patience: Patience): Promise<Value> {
  let waitedMs = 0;
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const waitMs = patience(error, 1000 * 2 ** (attempt - 1));
      if (waitMs === undefined || attempt === ATTEMPTS || waitedMs + waitMs > MAX_TOTAL_WAIT_MS) throw error;
      info(`Attempt ${attempt} of ${ATTEMPTS} failed. Trying again in ${Math.ceil(waitMs / 1000)}s.`);
      waitedMs += waitMs;
      await sleep(waitMs);
    }
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { info } from "@actions/core";
import pRetry from "p-retry";

const ATTEMPTS = 4;
const MAX_TOTAL_WAIT_MS = 120_000;

/** How long to wait before trying again, or undefined if that cannot help. */
type RetryDelay = (error: unknown, backoffMs: number) => number | undefined;

/**
 * Tries a few times, for a bounded time, and then throws the last error. Octokit's plugins repeat
 * one request, not the whole of `work`: plugin-retry would post a comment twice when a 502 hides
 * a success, and plugin-throttling ignores a Retry-After unless the message says "secondary rate".
 */
export function retry<Value>(work: () => Promise<Value>, delayOf: RetryDelay): Promise<Value> {
  let waitedMs = 0;
  return pRetry(work, {
    retries: ATTEMPTS - 1,
    // The wait depends on the error, so it is taken below.
    minTimeout: 0,
    shouldRetry: async ({ error, attemptNumber }) => {
      const waitMs = delayOf(error, 1000 * 2 ** (attemptNumber - 1));
      if (waitMs === undefined || waitedMs + waitMs > MAX_TOTAL_WAIT_MS) return false;
      info(`Attempt ${attemptNumber} of ${ATTEMPTS} failed. Trying again in ${Math.ceil(waitMs / 1000)}s.`);
      waitedMs += waitMs;
      return sleep(waitMs, true);
    },
  });
}

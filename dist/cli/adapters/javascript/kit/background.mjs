// Work that outlives a call.

// A rejection that nothing handles, or an exception in a timer, surfaces after its call has returned.
// Waiting for one after every call would be slow. So requests are answered in batches with one wait
// at the end, and a batch in which something surfaced runs again with a wait after each call.

export const background = {
  /** @type {unknown[]} */
  failures: [],
  waitsAfterEachCall: false,
  /** How many failures have become the crash of a call. */
  blamed: 0,
  /** In milliseconds. Work that is meant to outlive its call must not slow a whole run. */
  patience: 1000,
};

// Bound now, since the code under test may be given another clock.
const realNow = performance.now.bind(performance);

export const countPending = () =>
  process.getActiveResourcesInfo().filter((kind) => /^Timeout|Req/.test(kind)).length;

/**
 * Gives timers and requests a moment to end, and returns what failed meanwhile.
 * @param {number} before How many were pending before the work began.
 */
export async function settle(before) {
  await new Promise(setImmediate);
  const begun = realNow();
  const deadline = begun + Math.min(background.patience, 200);
  while (background.failures.length === 0 && countPending() > before && realNow() < deadline) {
    await new Promise((resolve) => setTimeout(() => setImmediate(resolve), 1));
  }
  const waited = realNow() - begun;
  if (background.failures.length === 0 && waited > 1) background.patience -= waited;
  return background.failures.splice(0);
}

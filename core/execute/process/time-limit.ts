/**
 * Does the work with a signal that is also aborted after `ms`. `AbortSignal.any` holds its sources weakly,
 * so an `AbortSignal.timeout` among them could be collected, and never fire.
 */
export async function withTimeLimit<Value>(
  signal: AbortSignal,
  ms: number,
  work: (limited: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(), ms);
  try {
    return await work(AbortSignal.any([signal, late.signal]));
  } finally {
    clearTimeout(timer);
  }
}

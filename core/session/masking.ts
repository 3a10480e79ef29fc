/** Nothing leaves a command unmasked: not its events, its result or its errors. Inside, values are real. */
import type { Emit } from "../model/events.js";
import type { Context } from "../model/options.js";
import { rewrite } from "../secrets/rewrite.js";
import { secretsOf } from "../secrets/secrets.js";
import { withoutIgnoredLines } from "../secrets/tracebacks.js";

/** A line of a check's output is held back no further than this. */
const LONGEST_LINE = 64 * 1024;

/** Fit to be shown: a report, an event, a message or any other data. */
export function masked<Data>(context: Pick<Context, "cwd" | "env" | "withheld">, data: Data): Data {
  const text = (each: string): string => withoutIgnoredLines(each, context.cwd);
  return secretsOf(context).mask(rewrite(data, { text, skipsJson: true }));
}

export async function withMasking<Value>(
  context: Context,
  run: (context: Context) => Value | Promise<Value>,
): Promise<Value> {
  // A check's output comes in chunks, which may end in the middle of a secret.
  let held = "";
  const release = (length: number): void => {
    if (length > 0) context.emit({ type: "check-output", text: masked(context, held.slice(0, length)) });
    held = held.slice(length);
  };
  const emit: Emit = (event) => {
    if (event.type === "check-output") {
      held += event.text;
      release(held.length > LONGEST_LINE ? held.length : held.lastIndexOf("\n") + 1);
      return;
    }
    if (event.type === "check-finished") release(held.length);
    context.emit(masked(context, event));
  };
  try {
    return masked(context, await run({ ...context, emit }));
  } catch (error) {
    throw masked(context, error);
  } finally {
    release(held.length);
  }
}

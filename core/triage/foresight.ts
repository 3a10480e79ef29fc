import type { ExecuteOptions } from "../execute/execution.js";
import type { Json } from "../json/value.js";
import type { Foresight } from "../shrink/scout.js";
import type { TriageParts } from "./parts.js";

/** Tells the executor of inputs that will be run with these options. Undefined if it has no use for that. */
export function foresightOf(
  { executor: { lookahead }, oracle }: Pick<TriageParts, "executor" | "oracle">,
  options: ExecuteOptions,
): Foresight | undefined {
  if (!lookahead) return undefined;
  const expect = (inputs: Iterable<Json>): void => {
    const allowed: Json[] = [];
    for (const input of inputs) if (!oracle.rulesOut(input) && allowed.push(input) === lookahead.depth) break;
    lookahead.expect(allowed, options);
  };
  return { depth: lookahead.depth, expect };
}

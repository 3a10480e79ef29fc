import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";

/** Negative if `a` is simpler than `b`; zero only if they print alike. */
export function compareSimplicity(a: Json, b: Json): number {
  const [x, y] = [printJson(a), printJson(b)];
  return x.length - y.length || (x < y ? -1 : x > y ? 1 : 0);
}

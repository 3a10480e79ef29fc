import { printJson } from "../json/print.js";
import { childrenOf, isArray, type Json, JsonNumber, JsonObject } from "../json/value.js";
import { compareSimplicity } from "./order.js";

export type Verdict = "kept" | "refused" | "invalid";

export interface ShrinkOptions {
  shouldStop(): boolean;
}

export interface Shrunk {
  value: Json;
  evaluations: number;
  cutShort: boolean;
  freeFields: string[];
}

function* cuts<T>(items: readonly T[]): Generator<T[]> {
  for (let size = items.length; size > 0; size >>= 1) {
    for (let at = 0; at < items.length; at += size) yield items.toSpliced(at, size);
  }
}

function* candidates(value: Json): Generator<Json> {
  if (typeof value === "string") for (const rest of cuts([...value])) yield rest.join("");
  if (value instanceof JsonNumber && /^-?\d+$/.test(value.text)) {
    const n = BigInt(value.text);
    for (let step = n; step !== 0n; step /= 2n) yield new JsonNumber(String(n - step));
  }
  if (isArray(value)) {
    yield* cuts(value);
    for (const [i, item] of value.entries()) for (const next of candidates(item)) yield value.with(i, next);
  }
  if (value instanceof JsonObject) {
    for (const rest of cuts(value.members)) yield new JsonObject(rest);
    for (const [i, [key, item]] of value.members.entries()) {
      for (const next of candidates(item)) yield new JsonObject(value.members.with(i, [key, next]));
    }
  }
  yield* childrenOf(value);
}

export async function shrink(
  start: Json,
  test: (candidate: Json) => Promise<Verdict>,
  options: ShrinkOptions & { probe?: (candidate: Json) => Promise<Verdict> },
): Promise<Shrunk> {
  const seen = new Set<string>();
  let value = start;
  for (let before: Json | undefined; before !== value; ) {
    before = value;
    for (const candidate of candidates(value)) {
      const text = printJson(candidate);
      if (seen.has(text) || compareSimplicity(candidate, value) >= 0) continue;
      if (options.shouldStop()) return { value, evaluations: seen.size, cutShort: true, freeFields: [] };
      seen.add(text);
      if ((await test(candidate)) !== "kept") continue;
      value = candidate;
      break;
    }
  }
  return { value, evaluations: seen.size, cutShort: false, freeFields: [] };
}

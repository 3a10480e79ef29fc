import { printJson } from "../json/print.js";
import { type Json, JsonNumber, JsonObject } from "../json/value.js";
import type { Way } from "./way.js";

/**
 * One implementation's answer, in the form that the protocol and the files use. `fatal` marks a
 * crash that Polyform saw from outside: the whole process ended, or never answered. `detail` is
 * for people: a message, a stack or standard error. Nothing compares it.
 */
export type Result =
  | (Extras & ({ readonly ok: Json } | { readonly error: Json }))
  | (Extras & { readonly crash: Json; readonly fatal?: "exit" | "timeout" })
  | { readonly skip: Json };

interface Extras {
  /** What it did besides: any of `stdout`, `files` and `refused`. */
  readonly effects?: JsonObject;
  readonly detail?: string;
  /** For each argument, what the call did to it. `compare/arguments.ts` reads this, and drops it. */
  readonly arguments?: readonly Json[];
}

export type ResultType = "ok" | "error" | "crash" | "skip";

export interface Outcome {
  readonly implementation: string;
  readonly result: Result;
  /** Set unless it comes from the first call with its input. */
  readonly way?: Way;
}

export function resultType(result: Result): ResultType {
  if ("ok" in result) return "ok";
  if ("error" in result) return "error";
  return "crash" in result ? "crash" : "skip";
}

export function resultValue(result: Result): Json {
  if ("ok" in result) return result.ok;
  if ("error" in result) return result.error;
  return "crash" in result ? result.crash : result.skip;
}

// A stack has its cause at the top in most languages, and at the bottom in Python.
const DETAIL = { most: 8000, head: 6000, gap: "\n[cut]\n" };

export function detailOf(result: Result): string | undefined {
  return "skip" in result ? undefined : result.detail;
}

/** The result with this detail, cut to size, in place of its own. Nothing, null or "" leaves it none. */
export function withDetail(result: Result, detail: Json | undefined): Result {
  if ("skip" in result) return result;
  const text = detail === undefined || detail === null ? "" : cut(detail);
  // Every declared error of a run may come this way, and copying by spread is slow.
  if ("error" in result && !result.effects)
    return text === "" ? { error: result.error } : { error: result.error, detail: text };
  const { detail: _, ...bare } = result;
  return text === "" ? bare : { ...bare, detail: text };
}

function cut(detail: Json): string {
  const text = typeof detail === "string" ? detail : printJson(detail);
  const { most, head, gap } = DETAIL;
  return text.length <= most ? text : text.slice(0, head) + gap + text.slice(head + gap.length - most);
}

export function effectsOf(result: Result): JsonObject | undefined {
  return "skip" in result ? undefined : result.effects;
}

/** The result with these effects in place of its own. */
export function withEffects(result: Result, effects: JsonObject | undefined): Result {
  if ("skip" in result || result.effects === effects) return result;
  const { effects: _, ...bare } = result;
  return effects ? { ...bare, effects } : bare;
}

/** For wherever a result is compared as a whole, or kept as what is expected. */
export function withoutDetail(result: Result): Result {
  return withDetail(result, undefined);
}

/** A result from its JSON, or a phrase that says why it is none. */
export function readResult(json: Json | undefined): Result | string {
  if (!(json instanceof JsonObject)) return 'is not an object such as {"ok":1} or {"error":"Invalid"}';
  const bare = readBareResult(json);
  if (typeof bare === "string") return bare;
  const [effects, detail] = [json.get("effects"), json.get("detail")];
  const result = effects instanceof JsonObject ? withEffects(bare, effects) : bare;
  return detail === undefined ? result : withDetail(result, detail);
}

function readBareResult(json: JsonObject): Result | string {
  const [ok, error, crash, skip] = ["ok", "error", "crash", "skip"].map((key) => json.get(key));
  if (crash !== undefined) {
    const fatal = json.get("fatal");
    return fatal === "exit" || fatal === "timeout" ? { crash, fatal } : { crash };
  }
  if (skip !== undefined) return { skip };
  if (ok !== undefined) return error === undefined ? { ok } : 'has both "ok" and "error"';
  return error === undefined ? 'has none of "ok", "error", "crash" and "skip"' : { error };
}

/** A string's leading identifier; an object's `kind`, `code` or `type`; or an object's only key. */
export function errorKind(error: Json): string | undefined {
  if (typeof error === "string") return /^\s*([\p{L}_][\p{L}\p{N}_]*)/u.exec(error)?.[1];
  if (!(error instanceof JsonObject)) return undefined;
  for (const field of ["kind", "code", "type"]) {
    const value = error.get(field);
    if (typeof value === "string") return value;
    if (value instanceof JsonNumber) return value.text;
  }
  return error.members.length === 1 ? error.members[0]?.[0] : undefined;
}

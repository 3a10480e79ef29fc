import { type Json, JsonNumber, JsonObject } from "../json/value.js";

/**
 * One implementation's answer, in the form that the protocol and the files use. `fatal` marks a
 * crash that Polyform saw from outside: the whole process ended, or never answered.
 */
export type Result =
  | { readonly ok: Json }
  | { readonly error: Json }
  | { readonly crash: Json; readonly fatal?: "exit" | "timeout" }
  | { readonly skip: Json };

export type ResultType = "ok" | "error" | "crash" | "skip";

export interface Outcome {
  readonly implementation: string;
  readonly result: Result;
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

/** A result from its JSON, or a phrase that says why it is none. */
export function readResult(json: Json | undefined): Result | string {
  if (!(json instanceof JsonObject)) return 'is not an object such as {"ok":1} or {"error":"Invalid"}';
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

import type { Json } from "../json/value.js";
import type { Signature, SignatureGroup } from "../model/fields.js";
import type { Group } from "../model/report.js";
import { errorKind, type Outcome, type Result } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import { findDifference, sameError } from "./differences.js";
import { differingEffects, effectsDifference } from "./effects.js";

export interface Comparison {
  /** Implementations that agree with each other, sorted by ID. Skips are left out. */
  readonly groups: Group[];
  readonly signature: Signature;
  /** How many outcomes were not skips. */
  readonly compared: number;
  /** The kinds of the errors that the spec does not list. */
  readonly undocumented: string[];
  /** A disagreement, a crash, or an undocumented error where those fail. */
  readonly isFinding: boolean;
}

export function sameResult(a: Result, b: Result, rules: Rules): boolean {
  return sameValue(a, b, rules) && !effectsDifference(a, b, rules);
}

export function sameValue(a: Result, b: Result, rules: Rules): boolean {
  if ("ok" in a) return "ok" in b && !findDifference(a.ok, b.ok, rules);
  if (!("error" in a)) return "crash" in a && "crash" in b && a.fatal === b.fatal;
  return "error" in b && sameError(a.error, b.error, rules);
}

export function compareOutcomes(outcomes: readonly Outcome[], rules: Rules): Comparison {
  const sorted = outcomes
    .filter(({ result }) => !("skip" in result))
    .sort((a, b) => (a.implementation < b.implementation ? -1 : 1));
  const groups = rules.tolerance ? groupByNeighbours(sorted, rules) : groupByEquality(sorted, rules);
  const undocumented = rules.documented
    ? [
        ...new Set(
          sorted.flatMap(({ result }) => ("error" in result && undocumentedKind(result.error, rules)) || []),
        ),
      ].sort()
    : [];
  // So an accepted difference by keyword never covers one by position. A second call is no kind of its own,
  // since a process that has had the input before gives the same answer to the first. Nor is another moment.
  const way = outcomes[0]?.way?.type;
  const signature = groups.map((group) =>
    way && way !== "again" && way !== "at_moment"
      ? { ...signatureOf(group, rules), way }
      : signatureOf(group, rules),
  );
  // So an accepted difference of values never covers one of effects, nor a print a connection.
  const effects =
    groups.length > 1 &&
    differingEffects(
      groups.map(({ result }) => result),
      rules,
    );
  return {
    groups,
    signature: effects ? signature.map((group) => ({ ...group, effects })) : signature,
    compared: sorted.length,
    undocumented,
    isFinding:
      groups.length > 1 ||
      groups.some(({ result }) => "crash" in result) ||
      (undocumented.length > 0 && rules.undocumentedErrors === "fail"),
  };
}

function groupByEquality(outcomes: readonly Outcome[], rules: Rules): Group[] {
  const groups: Group[] = [];
  for (const { implementation, result } of outcomes) {
    const group = groups.find((other) => sameResult(other.result, result, rules));
    if (group) group.implementations.push(implementation);
    else groups.push({ implementations: [implementation], result });
  }
  return groups;
}

/**
 * A tolerance is not transitive: a may be near b, and b near c, with a far from c. Outcomes share a
 * group only when they agree with the very same others, so one group means that every pair agrees.
 */
function groupByNeighbours(outcomes: readonly Outcome[], rules: Rules): Group[] {
  const groups = new Map<string, Group>();
  for (const { implementation, result } of outcomes) {
    const neighbours = outcomes.map((other) => Number(sameResult(result, other.result, rules))).join("");
    const group = groups.get(neighbours);
    if (group) group.implementations.push(implementation);
    else groups.set(neighbours, { implementations: [implementation], result });
  }
  return [...groups.values()];
}

function signatureOf({ implementations, result }: Group, rules: Rules): SignatureGroup {
  if ("ok" in result) return { implementations, type: "ok" };
  if ("crash" in result) return { implementations, type: "crash", kind: result.fatal };
  const kind = "error" in result && rules.errors !== "any" ? errorKind(result.error) : undefined;
  return { implementations, type: "error", kind };
}

/** Equal for equal signatures, in whatever order their groups and IDs are listed. */
export function signatureKey(signature: Signature): string {
  const parts = signature.map(({ implementations, type, kind, effects = [], way }) =>
    JSON.stringify([implementations.toSorted(), type, kind, ...effects, ...(way ? [way] : [])]),
  );
  return parts.sort().join("");
}

const plain = (word: string): string => word.replaceAll("_", "").toLowerCase();

/** The entry of the spec's `errors` that documents this kind. */
export function documents(entry: string, kind: string): boolean {
  const [word = ""] = entry.trim().split(/\s/, 1);
  return plain(word) === plain(kind) || plain(errorKind(word) ?? word) === plain(kind);
}

/** The error's kind if the spec lists errors and not this one. */
export function undocumentedKind(error: Json, rules: Rules): string | undefined {
  if (!rules.documented) return undefined;
  const kind = errorKind(error) ?? "(no kind)";
  return rules.documented.some((entry) => documents(entry, kind)) ? undefined : kind;
}

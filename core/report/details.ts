/** Implementations that agree may still each have a message or a stack of their own. */
import type { Group } from "../model/report.js";
import { detailOf, type Outcome } from "../model/result.js";

export interface Detail {
  readonly implementations: readonly string[];
  readonly text: string;
}

export interface DetailedGroup extends Group {
  /** Without this, the detail of the group's result stands for all its implementations. */
  readonly details?: readonly Detail[];
}

export function withDetails(group: Group, outcomes: readonly Outcome[]): DetailedGroup {
  const owners = new Map<string, string[]>();
  for (const id of group.implementations) {
    const own = outcomes.find(({ implementation }) => implementation === id)?.result ?? group.result;
    const text = detailOf(own);
    if (text !== undefined) owners.set(text, [...(owners.get(text) ?? []), id]);
  }
  return { ...group, details: [...owners].map(([text, implementations]) => ({ implementations, text })) };
}

export function detailsOf({ implementations, result, details }: DetailedGroup): readonly Detail[] {
  const all = details ?? [{ implementations, text: detailOf(result) ?? "" }];
  return all.filter(({ text }) => text.trim() !== "");
}

/** Whether a detail needs the names of its implementations, being that of only some in the group. */
export function isPartial(detail: Detail, group: Group): boolean {
  return detail.implementations.length < group.implementations.length;
}

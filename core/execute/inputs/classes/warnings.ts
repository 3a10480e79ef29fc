/** What the sequences of a class leave out, in as few warnings as there are remedies. */
import type { Instances } from "../../sides/function/inspect.js";
import { CREATE } from "./members.js";
import type { OperationMaker } from "./operations.js";

export const GIVE_CALLS = "give real calls with --tests or --samples PATH";
const MOST_CLAUSES = 5;

const indented = (lines: readonly string[]): string => lines.map((line) => `\n    ${line}`).join("");

/** A line for each reason, with all the members that it holds for. */
export function byReason(reasons: Iterable<readonly [member: string, why: string]>): string {
  const members = new Map<string, string[]>();
  for (const [name, why] of reasons) members.set(why, [...(members.get(why) ?? []), name]);
  return indented([...members].map(([why, names]) => `${names.join(", ")}: ${why}`));
}

export function uncalledWarnings(
  lone: ReadonlyMap<string, string[]>,
  { uncallable }: OperationMaker,
): string[] {
  const methods = [...uncallable].filter(([name]) => name !== CREATE);
  return [
    ...[...lone].map(
      ([id, names]) => `not every side has ${names.join(", ")}, as ${id} does, so that is not compared.`,
    ),
    ...(methods.length > 0
      ? [`some methods are never called:${byReason(methods)}\nTo compare them, ${GIVE_CALLS}.`]
      : []),
  ];
}

export function unvariedWarnings(
  { guessed, unvaried }: OperationMaker,
  instances: readonly Instances[],
  unassigned: readonly string[],
): string[] {
  const clauses = [
    ...(unassigned.length > 0 ? [`nothing is assigned to ${unassigned.join(", ")}`] : []),
    ...(unvaried.length > 0 ? [`only the default is given to ${unvaried.join(", ")}`] : []),
    ...new Set(instances.flatMap((each) => each.unvaried)),
  ];
  const more = clauses.length - MOST_CLAUSES;
  const shown = more > 1 ? [...clauses.slice(0, MOST_CLAUSES), `and ${more} more`] : clauses;
  return [
    ...(guessed.length > 0
      ? [
          `these have no type, and get whole numbers: ${guessed.join(", ")}.\nAnnotate them, or ${GIVE_CALLS}.`,
        ]
      : []),
    ...(shown.length > 0 ? [`some values are never drawn:${indented(shown)}`] : []),
  ];
}

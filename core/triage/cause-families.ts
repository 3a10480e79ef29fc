/** Several exact causes may be members of one family, such as one slip for each of some characters. They make one finding. */

import { allOf, anyOf } from "../compare/condition/compose.js";
import { printedWithin } from "../json/pieces.js";
import { printJson } from "../json/print.js";
import { resultValue } from "../model/result.js";
import type { Cause } from "./cause.js";
import { MAX_RESULT_SIZE } from "./learn/evidence.js";
import { descendantsOf } from "./learn/selector.js";

// Two conditions that differ in a number are as likely to be two bugs. Three are a pattern.
const LEAST_MEMBERS = 3;

/** The same for exact causes that look like members of one family, and how many it takes to make one. */
function familyKeysOf({ trigger, found }: Cause): [key: string, least: number][] {
  if (!trigger?.isExact || !trigger.facts) return [];
  if (trigger.family) return [[trigger.family, 2]];
  const { text } = trigger.condition;
  const results = found.seen.outcomes.map(({ result }) =>
    printedWithin(MAX_RESULT_SIZE, resultValue(result)),
  );
  const [, piece] =
    /^input(?:\.\w+|\[\d+\])(\.(?:contains|matches|startsWith|endsWith)\(.*)/.exec(text) ?? [];
  const [, replaced] = /\.replace\("((?:[^"\\]|\\.)+)"/.exec(trigger.equation ?? "") ?? [];
  const holdsPiece =
    replaced !== undefined &&
    descendantsOf(found.seen.input ?? null).some(
      (part) => typeof part === "string" && printJson(part).slice(1, -1).includes(replaced),
    );
  const keys: [string | undefined, number][] = [
    [text.replace(/(?<![\w[\\{-])-?\d+(?:\.\d+)?/g, "0"), LEAST_MEMBERS],
    // Other words make a family only if they also give the very same results.
    [
      results.includes(undefined) ? undefined : `${text.replace(/"[A-Za-z]{2,}"/g, "")} ${results}`,
      LEAST_MEMBERS,
    ],
    // The same piece of the input is lost or changed, at several spots.
    [holdsPiece ? trigger.equation : undefined, LEAST_MEMBERS],
    // The same piece of text in either of two arguments.
    [piece, 2],
  ];
  return keys.filter((each): each is [string, number] => each[0] !== undefined);
}

/** The causes in groups that each make one finding, in the order of their first members. */
export function familiesOf(causes: readonly Cause[]): Cause[][] {
  const families: Cause[][] = [];
  const placed = new Set<Cause>();
  for (const cause of causes) {
    if (placed.has(cause)) continue;
    const membersWith = ([key, least]: [string, number]): Cause[] | undefined => {
      const members = causes.filter(
        (other) => !placed.has(other) && !other.known && familyKeysOf(other).some(([each]) => each === key),
      );
      return members.length >= least ? members : undefined;
    };
    const members = cause.known ? undefined : familyKeysOf(cause).map(membersWith).find(Boolean);
    families.push(members ?? [cause]);
    for (const member of members ?? [cause]) placed.add(member);
  }
  return families;
}

/** The condition that any member of a family meets, with what they share said once. */
export function conditionOf(family: readonly Cause[]): string | undefined {
  if (family.length === 1) return family[0]?.trigger?.condition.text;
  const all = family.map(({ trigger }) => trigger?.facts ?? []);
  const lists = all.filter(
    (list) => !all.some((other) => other.length < list.length && other.every((fact) => list.includes(fact))),
  );
  const shared = (lists[0] ?? []).filter((fact) => lists.every((list) => list.includes(fact)));
  const rest = [...new Set(lists.map((list) => allOf(list.filter((fact) => !shared.includes(fact)))))].sort();
  const sides = rest.map((text) => /^([\w.[\]]+) == (-?[\d.]+|"[^"\\]*")$/.exec(text));
  const isList = sides.every((side) => side && side[1] === sides[0]?.[1]);
  return allOf([
    ...shared,
    isList ? `${sides[0]?.[1]} in [${sides.map((side) => side?.[2]).join(", ")}]` : anyOf(rest),
  ]);
}

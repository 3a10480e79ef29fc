/** Definitions that code finds without naming them: in a table that they joined, or by a computed name. */
import { type Named, ownerName, type Summary } from "../../source/summary.js";
import type { Versions } from "./edits.js";

const TABLE = /^[^=]*= ([[{]|(new |\w+ \. )?(\w*[dD]ict|list|set|deque|Counter|Map|Set) )/;

const textOf = ({ pieces }: Named): string =>
  pieces.flatMap(({ tokens }) => tokens.map(({ text }) => text)).join(" ");

/** The tables of both versions that a definition may write to as it loads, as `@register` or `x = ids.pop()` does. */
export function tablesTouchedBy(file: Summary, name: string, { before, after }: Versions): string[] {
  const steps = file.steps.filter((step) => step.name === name && step.isActive);
  const reached = new Set(steps.flatMap(({ reads }) => [...reads]));
  // Its own body runs later.
  for (const each of reached)
    if (each !== name) for (const used of file.names.get(each)?.uses ?? []) reached.add(used);
  const isTable = (named: Named | undefined): boolean => named?.kind === "value" && TABLE.test(textOf(named));
  return [...reached].filter((each) => isTable(before.names.get(each)) && after.names.has(each));
}

/** Whether the file looks up members of `owner` by a computed name, as a visitor does. */
export function isLookedInto(file: Summary, owner: string): boolean {
  return [...file.names.values()].some((named) => {
    if (named.kind !== "function") return false;
    const subjects = ownerName(named.name) === owner ? [owner, "self", "cls", "this"] : [owner];
    const text = ` ${textOf(named)}`;
    return subjects.some((each) =>
      text.includes(file.language === "Python" ? ` getattr ( ${each} ,` : ` ${each} [`),
    );
  });
}

/** Whether the file lists the subclasses of a class, or is told of each as it is defined. */
export function hearsOfSubclasses({ names }: Summary): boolean {
  return [...names.values()].some((named) => /\b__(subclasses|init_subclass)__\b/.test(textOf(named)));
}

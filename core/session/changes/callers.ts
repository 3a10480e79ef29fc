/** From something that changed to the functions that try it, and on to the public functions that call those. */
import type { Entry } from "../../model/changes.js";
import { ownerName } from "../../source/summary.js";
import type { Targets } from "./targets.js";
import { type Defined, definedAt, definedIn, setBy, type Uses } from "./uses.js";

const MAX_VISITED = 500;
/** With this many entries, or this many that have types, callers in further files are not looked for. */
const ENOUGH = { entries: 24, typed: 4 };

/** What takes on a change as the file loads, or uses it later. */
async function dependentsOf(uses: Uses, defined: Defined): Promise<Defined[]> {
  const { file, named } = defined;
  const { name, kind } = named;
  // A function that fills a table as the file loads is tried by what reads the table.
  if (kind === "function") {
    const callers = file.steps.filter(
      (step) => step.kind === "value" && step.isActive && step.reads.has(name),
    );
    return callers.flatMap((step) => definedAt(file, step.name));
  }
  const users = (await uses.usersOf(defined, true)).flatMap((user) =>
    user.named.name
      ? user
      : setBy(
          user.file,
          user.named.pieces.filter((piece) => piece.uses.has(name)),
        ),
  );
  if (kind === "class") return [...definedIn(file, (each) => ownerName(each.name) === name), ...users];
  // A field that nothing names may still be a dataclass's.
  return users.length === 0 && ownerName(name) ? definedAt(file, ownerName(name)) : users;
}

/** The functions that are among these, or that use them by way of constants, imports and classes. */
export async function triedBy(uses: Uses, starts: readonly Defined[]): Promise<Defined[]> {
  const found = new Map(starts.map((each) => [each.named, each]));
  for (const each of found.values()) {
    if (found.size > MAX_VISITED || (each.named.kind === "function" && !starts.includes(each))) continue;
    for (const user of await dependentsOf(uses, each))
      if (!found.has(user.named)) found.set(user.named, user);
  }
  // In `const f = memoize((a) => ...)`, the function has no name of its own.
  return [...found.values()].filter(
    ({ named: { kind, pieces } }) =>
      kind === "class" ||
      (kind !== "module" && (kind === "function" || pieces.some((each) => each.hasFunction))),
  );
}

/** The public ones among these and their callers, the nearest first. All those of the first one's file are there. */
export async function entriesFrom(
  uses: Uses,
  targets: Targets,
  starts: readonly Defined[],
): Promise<Entry[]> {
  const entries = new Map<string, Entry>();
  const visited = new Map(starts.map((each) => [each.named, each]));
  let typed = 0;
  for (const each of visited.values()) {
    const { file, named } = each;
    const isEnough = entries.size >= ENOUGH.entries || typed >= ENOUGH.typed;
    if (isEnough && file !== starts[0]?.file) continue;
    const isCalled = named.kind === "function" || (named.kind === "class" && starts.includes(each));
    const entry = isCalled ? targets.entryFor(each) : undefined;
    if (entry && !entries.has(entry.target)) {
      entries.set(entry.target, entry);
      typed += Number(entry.isTyped);
    }
    if (visited.size > MAX_VISITED) continue;
    const users = isEnough
      ? definedIn(file, (user) => user.uses.has(named.name))
      : await uses.usersOf(each, false);
    // Whatever makes an object may come to call its methods, without naming them.
    for (const user of [...users, ...definedAt(file, ownerName(named.name))])
      if (!visited.has(user.named)) visited.set(user.named, user);
  }
  return [...entries.values()];
}

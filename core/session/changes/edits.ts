/** What differs among the names that both versions of a file have: their code, their order, or how they are exported. */
import { type Edit, editBetween, type Piece } from "../../source/code.js";
import { reordered } from "../../source/order.js";
import { isOffered, type Named, ownerName, type Summary } from "../../source/summary.js";
import { type Defined, definedAt, setBy } from "./uses.js";

export interface Difference {
  readonly path: string;
  /** What it is part of. Undefined if that is the file. */
  readonly named?: Named;
  readonly lines?: Edit["lines"];
  readonly reason?: string;
  /** What has changed, or is set by the code that has. Running it, or a function that uses it, tries the change. */
  readonly before?: readonly Defined[];
  readonly after?: readonly Defined[];
  /** Where a function was, if it has been moved or renamed. */
  readonly origin?: Defined;
}

export type Versions = Readonly<Record<"before" | "after", Summary>>;

const MAIN_TEST = /^if(__name__==|require\.main===?module|import\.meta\.main)/;

export const lineAlone = (line: number = 1): Edit["lines"] => new Set([line]);

/** A name that joins a list of exports is new, and so no change. */
function onlyAdds({ added, removed }: Edit): boolean {
  const texts = (pieces: readonly Piece[]): string[] =>
    pieces.flatMap(({ tokens }) => tokens.map(({ text }) => text));
  const kept = new Set(texts(added));
  return texts(removed).every((text) => kept.has(text));
}

function isOfProgram(file: Summary, { statement: [line] }: Piece): boolean {
  return (file.names.get("")?.pieces ?? []).some(
    ({ tokens, statement: [first, last] }) =>
      first <= line && line <= last && MAIN_TEST.test(tokens.map(({ text }) => text).join("")),
  );
}

/** For the statements outside any definition. */
function ofOwnCode({ before, after }: Versions, { lines, added, removed }: Edit): Difference {
  const { path } = after;
  if (
    added.every((piece) => isOfProgram(after, piece)) &&
    removed.every((piece) => isOfProgram(before, piece))
  )
    return { path, lines, reason: "it runs only when the file is a program, which a run: target compares" };
  const set = new Set([...setBy(before, removed), ...setBy(after, added)].map(({ named }) => named.name));
  const within = (file: Summary): Defined[] => [...set].flatMap((name) => definedAt(file, name));
  return { path, lines, before: within(before), after: within(after) };
}

/** `moved` are the functions that are compared with their counterparts elsewhere. */
export function editsIn(versions: Versions, moved: ReadonlySet<Named | undefined>): Difference[] {
  const { before, after } = versions;
  const { path } = after;
  const found = new Map<string, Difference>();
  const note = (name: string, lines?: Edit["lines"], oldName: string = name): void => {
    if (found.has(name)) return;
    const named = after.names.get(name);
    const sides = { before: definedAt(before, oldName), after: definedAt(after, name) };
    found.set(name, { path, named, lines: lines?.size ? lines : lineAlone(named?.spans[0]?.[0]), ...sides });
  };
  for (const [name, named] of after.names) {
    const old = before.names.get(name);
    const edit = old && !moved.has(old) && !moved.has(named) && editBetween(old.pieces, named.pieces);
    if (edit && name === "") found.set(name, ofOwnCode(versions, edit));
    else if (edit && !(name === "__all__" && onlyAdds(edit))) note(name, edit.lines);
  }

  const steps = reordered(before.steps, after.steps, (name) => after.names.get(name)?.uses ?? []);
  for (const { name, line } of steps) if (name) note(name, lineAlone(line));
  const lines = new Set(steps.filter(({ name }) => !name).map(({ line }) => line));
  const added = after.names.get("")?.pieces.filter(({ statement }) => lines.has(statement[0])) ?? [];
  if (added.length > 0 && !found.has("")) found.set("", ofOwnCode(versions, { lines, added, removed: [] }));

  const hidden: Difference[] = [];
  for (const [way, inner] of before.exports) {
    const [now, named, owner] = [after.exports.get(way), before.names.get(inner), ownerName(way)];
    // A member goes with its owner.
    if (now === inner || before.exports.get(owner) !== after.exports.get(owner)) continue;
    if (now !== undefined && !(moved.has(named) && moved.has(after.names.get(now))))
      note(now, undefined, inner);
    // What is gone altogether is told of as removed.
    if (now === undefined && (!named || (after.names.has(inner) && isOffered(before, named))))
      hidden.push({ path, named, reason: `${way} is no longer exported` });
  }
  return [...found.values(), ...hidden];
}

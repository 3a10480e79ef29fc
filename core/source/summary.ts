/** What is kept of a file once it has been parsed: each name that it defines, with its code and what that uses. */
import { type Piece, piecesOf } from "./code.js";
import { type Definition, definitionsIn, namesIn } from "./definitions.js";
import type { Callable, Imported } from "./language.js";
import { type Step, stepsOf } from "./order.js";
import type { Source } from "./source.js";

/** All the definitions of one name, such as a getter and its setter, or a table and the lines that fill it. */
export interface Named {
  /** Empty for the file's own code. */
  readonly name: string;
  readonly kind: Definition["kind"];
  readonly spans: readonly Definition["lines"][];
  readonly pieces: readonly Piece[];
  readonly uses: ReadonlySet<string>;
  readonly exportedAs: readonly string[];
  readonly imports: readonly Imported[];
  /** The names in what a class inherits from. */
  readonly bases: readonly string[];
  readonly callable?: Callable;
  readonly isHook: boolean;
}

export interface Summary {
  readonly path: string;
  readonly language: string;
  readonly names: ReadonlyMap<string, Named>;
  /** For each name by which another file can reach something, its name here. */
  readonly exports: ReadonlyMap<string, string>;
  /** What the file and each of its classes do as they load. */
  readonly steps: readonly Step[];
}

export const lastName = (name: string): string => /\[.*|[^.]*$/s.exec(name)?.[0] ?? name;
export const ownerName = (name: string): string => name.slice(0, -lastName(name).length - 1);

export const isPrivate = (name: string): boolean => /^[_#]/.test(name) && !/^__\w+__(\.py)?$/.test(name);
export const isPublicName = (name: string): boolean => !name.split(".").some(isPrivate);

const isUsed = ({ names }: Summary, name: string): boolean =>
  [...names.values()].some(({ uses }) => uses.has(name));

/** Whether an import leads into the package or folder of the file that has it. */
export const isFromNearby = ({ path }: Summary, { module }: Imported): boolean =>
  module.startsWith(".") || path.split("/").includes(module.replace(/\/.*/, ""));

/** Whether other files are meant to use it. Any Python file hands on what it imports, but only a package means to. */
export function isOffered(file: Summary, { name, kind, exportedAs, imports }: Named): boolean {
  if (!exportedAs.some(isPublicName)) return false;
  if (kind !== "import" || file.language !== "Python") return true;
  return (
    file.path.endsWith("__init__.py") &&
    (!isUsed(file, name) || imports.some((from) => isFromNearby(file, from)))
  );
}

/** Python's way to load a module for its effect is an import that nothing uses. */
export function isForEffect(file: Summary, name: string): boolean {
  const named = file.names.get(name);
  if (file.language !== "Python" || named?.kind !== "import" || isOffered(file, named)) return false;
  return !isUsed(file, name);
}

/** An import is what it names, however the statement is written. */
function importPiece(
  { from, statement, lines: [line] }: Definition,
  { lineAt }: Source,
  at: number,
): Piece[] {
  const tokens = [
    { text: JSON.stringify([from, statement.type === "ExpressionStatement"]), line: lineAt(at) },
  ];
  return [
    { depth: 1, statement: [line, line], tokens, uses: new Set(), binds: new Set(), hasFunction: false },
  ];
}

function basesOf({ kind, statement }: Definition): string[] {
  if (kind !== "class") return [];
  const node =
    statement.children.find(({ type }) => type.startsWith("Class") && type !== "ClassBody") ?? statement;
  const base =
    node.child("ArgList") ?? node.children.find((_, at) => node.children[at - 1]?.type === "extends");
  return [...namesIn(base ? [base] : [])];
}

function named(source: Source, name: string, all: readonly Definition[]): Named {
  const main =
    all.find(({ kind }) => kind === "function") ?? all.find(({ kind }) => kind === "class") ?? all[0];
  const pieces = all.flatMap((each) =>
    each.from ? importPiece(each, source, each.nodes.at(-1)?.from ?? 0) : piecesOf(source, each),
  );
  const uses = new Set(pieces.flatMap((piece) => [...piece.uses]));
  // A function's own variables hide the file's, unless it says that it means those.
  if (main?.kind === "function" && !pieces.some(({ tokens }) => tokens[0]?.text === "global"))
    for (const { binds } of pieces) for (const local of binds) uses.delete(local);
  return {
    name,
    kind: main?.kind ?? "module",
    spans: all.map(({ lines }) => lines),
    pieces,
    uses,
    exportedAs: [...new Set(all.flatMap(({ exportedAs }) => exportedAs))],
    imports: all.flatMap(({ from }) => from ?? []),
    bases: all.flatMap(basesOf),
    callable: main?.callable,
    isHook:
      main?.kind === "function" &&
      all.some(({ statement }) => source.language.isHook?.(lastName(name), statement)),
  };
}

export function summarize(source: Source): Summary {
  const { path, language, root } = source;
  const definitions = definitionsIn(source);
  const groups = new Map<string, Definition[]>();
  const isErased = ({ statement }: Definition): boolean => {
    for (let node = statement; node.parent; node = node.parent)
      if (language.isInert?.(node) || language.isExportList?.(node)) return true;
    return false;
  };
  // A callback or an object with no name is part of the code around it.
  const nameless = new Set(
    definitions.flatMap(({ name, members }) => members.filter((each) => each.name === name)),
  );
  const kept = definitions.filter((each) => !nameless.has(each) && !isErased(each));
  for (const each of kept) groups.set(each.name, [...(groups.get(each.name) ?? []), each]);
  const names = new Map([...groups].map(([name, all]) => [name, named(source, name, all)]));
  const exports = new Map([
    ...[...names.values()].flatMap(({ name, exportedAs }) => exportedAs.map((way) => [way, name] as const)),
    ...(language.exports?.(root) ?? [])
      .filter(([, outer]) => outer)
      .map(([inner, outer]) => [outer, inner] as const),
  ]);
  const summary = { path, language: language.name, names, exports, steps: [] };
  const steps = stepsOf(source, kept).map((step) => ({
    ...step,
    isActive: step.isActive || isForEffect(summary, step.name),
  }));
  return { ...summary, steps };
}

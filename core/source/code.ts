/**
 * A definition's code in a form that comments, layout and types do not change: a list of pieces, each the
 * tokens from one boundary between statements to the next. So `if a: b` is two pieces, the second one deeper.
 */
import { parse } from "node:path";
import { diffArrays } from "diff";
import { type Definition, isShorthand, NAME } from "./definitions.js";
import type { Source } from "./source.js";
import { type Node, walk } from "./syntax.js";

export interface Piece {
  /** How many statements lie around it. */
  readonly depth: number;
  /** The first and last line of its statement. */
  readonly statement: readonly [first: number, last: number];
  readonly tokens: { readonly text: string; readonly line: number }[];
  /** The names that it mentions. A member's has a dot in front. */
  readonly uses: Set<string>;
  /** Those of them that it makes variables of. */
  readonly binds: Set<string>;
  /** Whether it opens a function, whose code runs later than the piece itself. */
  hasFunction: boolean;
}

const STATEMENT = /(Statement|Declaration|Decl|Item)$|^(Function|Class)Definition$/;
const CONDITIONAL = /^(If|Try|For|While|With|Match|Switch)Statement$/;
export const FUNCTION =
  /^(ArrowFunction|LambdaExpression|Function(Expression|Declaration|Definition)|MethodDeclaration)$/;
const LIST = /^((Arg|Param)List|(Array|Object|Dictionary|Set)(Expression|Pattern)|EnumBody)$/;
const TAKES_ANY_EXPRESSION = /^((Return|Assign|If|While|Assert)Statement|VariableDeclaration)$/;
/** A comment that a compiler or the system reads. */
const DIRECTIVE = /^(\/\/go:|#!|#.*\bcoding[:=] *(?!utf-?8)\w)|@jsx/i;
const ERROR = "⚠";
/** Past this many edits, finding the fewest takes too long, and all the code counts as changed. */
const MAX_EDITS = 2000;

/** A bracket or a comma that a formatter may add or drop. `(a,)` and `[a,,]` need theirs. */
function isLayout({ type, parent, from }: Node): boolean {
  if (!parent) return false;
  const { children } = parent;
  if (type === ",") {
    const isLast = children.at(-2)?.from === from && /^[)\]}]$/.test(children.at(-1)?.type ?? "");
    if (!isLast || /^[,[]$/.test(children.at(-3)?.type ?? "")) return false;
    return LIST.test(parent.type) || children.filter((each) => each.type === ",").length > 1;
  }
  if (type !== "(" && type !== ")") return false;
  if (parent.type === "ParamList") return parent.parent?.type === "ArrowFunction";
  return (
    parent.type === "ParenthesizedExpression" &&
    TAKES_ANY_EXPRESSION.test(parent.parent?.type ?? "") &&
    !parent.child("SequenceExpression", "YieldExpression")
  );
}

function useOf(node: Node): string[] {
  if (node.type.endsWith("PropertyName")) return [`.${node.text}`];
  if (node.type === "VariableDefinition" && node.parent?.type === "PatternProperty") return [`.${node.text}`];
  // A module that is loaded in the middle of a function goes by its file's name.
  if (
    node.type === "String" &&
    /(require|import)\($/.test(node.source.slice(Math.max(0, node.from - 8), node.from))
  )
    return [parse(node.text.slice(1, -1)).name];
  return NAME.test(node.type) || node.type === "this" || isShorthand(node) ? [node.text] : [];
}

/** Members that matter by where they stand: a field, an entry of a table, or what an `if` defines. */
function isPositional({ language }: Source, owner: Definition, { kind, statement }: Definition): boolean {
  if ((owner.kind === "class" && kind === "value") || language.isPositional?.(statement)) return true;
  let around = statement.parent;
  while (around && !STATEMENT.test(around.type)) around = around.parent;
  return CONDITIONAL.test(around?.type ?? "");
}

/** Its members with a name, also those of a callback or an object that has none. */
const namedMembers = ({ name, members }: Definition): Definition[] =>
  members.flatMap((member) => (member.name === name ? namedMembers(member) : [member]));

/** A definition's own code. A member is left out, or stands there by its name. */
export function piecesOf(source: Source, definition: Definition): Piece[] {
  const { language, lineAt } = source;
  const members = new Map<number, Definition[]>();
  for (const each of namedMembers(definition))
    members.set(each.statement.from, [...(members.get(each.statement.from) ?? []), each]);
  const linesOf = ({ from, to }: Node): Piece["statement"] => [lineAt(from), lineAt(Math.max(from, to - 1))];
  const pieces: Piece[] = [];
  const open: { readonly lines: Piece["statement"]; piece?: Piece }[] = [{ lines: definition.lines }];
  const current = (): Piece => {
    const top = open.at(-1) as (typeof open)[number];
    if (!top.piece) {
      top.piece = {
        depth: open.length,
        statement: top.lines,
        tokens: [],
        uses: new Set(),
        binds: new Set(),
        hasFunction: false,
      };
      pieces.push(top.piece);
    }
    return top.piece;
  };
  const add = (text: string, at: number): void => {
    for (const [row, part] of text.split("\n").entries())
      current().tokens.push({ text: row > 0 ? `\n${part}` : part, line: lineAt(at) + row });
  };
  const addGap = (from: number, to: number): void => {
    // A grammar gives some tokens no node. A backslash only joins lines.
    for (const { 0: text, index } of source.root.source.slice(from, to).matchAll(/[^\s\\]+/g))
      add(text, from + index);
  };

  const isHeading = (node: Node): boolean =>
    node === definition.statement ||
    (node.parent === definition.statement && node.parent.type === "ExportDeclaration");

  // A stack, since generated code nests too deeply for recursion.
  const pending: (Node | (() => void))[] = definition.nodes.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (typeof node === "function") {
      node();
      continue;
    }
    if (node.isComment && !DIRECTIVE.test(node.text)) continue;
    if (node.type === ERROR) {
      // The tree is not to be trusted here, so the line counts as it is written.
      const text = node.source;
      const [from, to] = [text.lastIndexOf("\n", node.from - 1) + 1, text.indexOf("\n", node.to)];
      add(text.slice(from, to < 0 ? undefined : to), from);
      continue;
    }
    const defined = members.get(node.from)?.filter(({ statement }) => statement === node) ?? [];
    const inside = node.withComments();
    const isSound = !inside.some(({ type }) => type === ERROR);
    if (isSound && (language.isInert?.(node) || language.isExportList?.(node) || isLayout(node))) continue;
    if (defined.length > 0) {
      for (const member of defined.filter((each) => isPositional(source, definition, each))) {
        add(member.name, node.from);
        current().uses.add(member.name);
      }
    } else if (inside.length === 0 || language.texts.includes(node.type)) {
      if (node === source.root) continue;
      add(node.type === "String" ? node.text.replace(/^(\w*)'([^'"\\]*)'$/, '$1"$2"') : node.text, node.from);
      for (const each of walk([node])) for (const name of useOf(each)) current().uses.add(name);
      if (language.isBinding?.(node)) current().binds.add(node.text);
    } else {
      // The statement that makes the definition is no level of its own, with or without `export`.
      if (STATEMENT.test(node.type) && !isHeading(node)) {
        (open.at(-1) as (typeof open)[number]).piece = undefined;
        open.push({ lines: linesOf(node) });
        pending.push(() => open.pop());
      }
      if (FUNCTION.test(node.type)) current().hasFunction = true;
      let end = node.to;
      for (const child of [...inside.toReversed(), undefined]) {
        const [from, to] = [child?.to ?? node.from, end];
        if (from < to) pending.push(() => addGap(from, to));
        if (child) pending.push(child);
        end = child?.from ?? end;
      }
    }
  }
  return pieces.filter(({ tokens }) => tokens.length > 0);
}

export const keyOf = ({ depth, tokens }: Piece): string =>
  JSON.stringify([depth, ...tokens.map(({ text }) => text)]);

export interface Edit {
  /** The changed lines of the new code. */
  readonly lines: ReadonlySet<number>;
  readonly added: readonly Piece[];
  readonly removed: readonly Piece[];
}

function rowsOf({ tokens }: Piece): Map<number, string> {
  const rows = new Map<number, string>();
  for (const { text, line } of tokens) rows.set(line, `${rows.get(line) ?? ""} ${text}`);
  return rows;
}

/** Undefined if the code is the same. */
export function editBetween(before: readonly Piece[], after: readonly Piece[]): Edit | undefined {
  const runs = diffArrays(before.map(keyOf), after.map(keyOf), { maxEditLength: MAX_EDITS }) ?? [
    { count: before.length, added: false, removed: true },
    { count: after.length, added: true, removed: false },
  ];
  const edit = { lines: new Set<number>(), added: [] as Piece[], removed: [] as Piece[] };
  const mark = (piece: Piece | undefined, lines?: readonly number[]): void => {
    for (const line of lines?.length ? lines : (piece?.tokens.slice(0, 1).map((each) => each.line) ?? []))
      edit.lines.add(line);
  };
  const saysSomething = ({ tokens }: Piece): boolean => tokens.some(({ text }) => /[^()[\]{},]/.test(text));
  let [old, next, gone] = [0, 0, [] as readonly Piece[]];
  for (const [at, { count, added, removed }] of runs.entries()) {
    if (removed) {
      gone = before.slice(old, old + count);
      edit.removed = edit.removed.concat(gone);
      // What follows runs in its place, unless it lies outside the block that lost the code.
      const follower = after[next];
      const isInBlock = follower && follower.depth >= (gone[0]?.depth ?? 0) && saysSomething(follower);
      if (!runs[at + 1]?.added)
        mark(isInBlock ? follower : (after.slice(0, next).findLast(saysSomething) ?? follower));
    } else if (added) {
      const fresh = after.slice(next, next + count);
      edit.added = edit.added.concat(fresh);
      // A statement of many lines, such as a table, has changed only where its lines are new.
      const known = new Set(gone.flatMap((piece) => [...rowsOf(piece).values()]));
      for (const piece of fresh.some(saysSomething) ? fresh.filter(saysSomething) : fresh) {
        const rows = [...rowsOf(piece)].filter(([, text]) => !known.has(text) && /[^\s()[\]{},]/.test(text));
        mark(
          piece,
          rows.map(([line]) => line),
        );
      }
    }
    if (!removed) [next, gone] = [next + count, []];
    if (!added) old += count;
  }
  return edit.added.length + edit.removed.length > 0 ? edit : undefined;
}

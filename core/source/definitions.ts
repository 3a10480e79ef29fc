/** What a file defines: its functions, classes and their members, values, types and imports, each with its span. */
import type { Declaration, Kind, Language } from "./language.js";
import type { Source } from "./source.js";
import { type Node, walk } from "./syntax.js";

export interface Definition extends Pick<Declaration, "nodes" | "callable" | "from"> {
  /** The statement that defines it, and perhaps other names too. */
  readonly statement: Node;
  /** With those of the definitions around it, as in "Cart.add". Empty if it has none. Overloads share one. */
  readonly name: string;
  /** The module is the whole file. Its own code is whatever lies outside every other definition. */
  readonly kind: Kind | "module";
  /** Its first and last line, with decorators and members. */
  readonly lines: readonly [first: number, last: number];
  readonly members: readonly Definition[];
  /** The names by which another file can reach it. */
  readonly exportedAs: readonly string[];
}

export const NAME = /^(Variable|Property|PrivateProperty|Type|Field)Name$|Identifier$/;
/** Deeper than any code that a person wrote. */
const MAX_DEPTH = 20;

const joined = (...names: string[]): string => names.filter(Boolean).join(".");

type Stated = Declaration & Pick<Definition, "statement">;

function declarationsUnder(nodes: readonly Node[], language: Language): Stated[] {
  const found: Stated[] = [];
  let declared: readonly Declaration[] = [];
  for (const node of walk(nodes, () => declared.length === 0)) {
    declared = language.declarations(node);
    for (const each of declared) found.push({ ...each, statement: node });
  }
  return found;
}

/** The module first, and then every definition, each before its members. `scope` may be a function's inside. */
export function definitionsIn(source: Source, scope: readonly Node[] = source.root.children): Definition[] {
  const { language, root, lineAt } = source;
  const exported = new Map<string, string[]>();
  const aliasesOf = (name: string): string[] => exported.get(name) ?? [];
  for (const [inner, outer] of language.exports?.(root) ?? [])
    exported.set(inner, [...aliasesOf(inner), outer]);
  const linesOf = (nodes: readonly Node[]): Definition["lines"] => {
    // In `const a = 1, b = 2`, the keyword is b's too, but b starts at its name.
    const own = nodes.filter(({ type }) => !/^(const|let|var)$/.test(type));
    const [first = root, last = first] = [own[0], own.at(-1)];
    // A body that indentation closes takes in the line ends after it.
    return [lineAt(first.from), lineAt(last.from + Math.max(last.text.trimEnd().length - 1, 0))];
  };
  const define = (
    nodes: readonly Node[],
    owner: string,
    ways: readonly string[],
    depth: number,
  ): Definition[] =>
    declarationsUnder(depth < MAX_DEPTH ? nodes : [], language).map(({ body, isPublic, ...declared }) => {
      const name = joined(owner, declared.name);
      const [head = "", ...rest] = name.split(".");
      // `api.f = ...` is exported wherever `api` is.
      const throughHead = depth === 0 ? aliasesOf(head).map((outer) => joined(outer, ...rest)) : [];
      const throughOwner = isPublic ? ways.map((way) => joined(way, declared.name)) : [];
      const all = [...new Set([...throughOwner, ...throughHead, ...aliasesOf(name)])];
      const members = define(body?.children ?? [], name, all, depth + 1);
      return { ...declared, name, lines: linesOf(declared.nodes), members, exportedAs: all.filter(Boolean) };
    });
  const members = define(scope, "", [""], 0);
  const all = (each: Definition): Definition[] => [each, ...each.members.flatMap(all)];
  const whole = { nodes: [root], statement: root, lines: linesOf([root]) };
  return all({ name: "", kind: "module", ...whole, members, exportedAs: [] });
}

/** Whether it is the `a` of `{ a }`, which names a variable. */
export const isShorthand = (node: Node): boolean =>
  node.type === "PropertyDefinition" && node.parent?.type === "Property" && node.parent.children.length === 1;

/** Every name that the code mentions, whatever it stands for there. */
export function namesIn(nodes: readonly Node[]): Set<string> {
  const names = new Set<string>();
  for (const node of walk(nodes))
    if ((NAME.test(node.type) || isShorthand(node)) && node.children.length === 0) names.add(node.text);
  return names;
}

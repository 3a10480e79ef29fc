/** What a file defines: its functions, classes and their members, values, types and imports, each with its span. */
import type { Declaration, Kind, Language } from "./language.js";
import type { Source } from "./source.js";
import { type Node, walk } from "./syntax.js";

export interface Definition extends Pick<Declaration, "nodes" | "callable"> {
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

const NAME = /^(Variable|Property|PrivateProperty|Type|Field)Name$|Identifier$/;
/** Deeper than any code that a person wrote. */
const MAX_DEPTH = 20;

const joined = (...names: string[]): string => names.filter(Boolean).join(".");

function declarationsUnder(nodes: readonly Node[], language: Language): Declaration[] {
  const found: Declaration[] = [];
  let declared: readonly Declaration[] = [];
  for (const node of walk(nodes, () => declared.length === 0)) {
    declared = language.declarations(node);
    for (const each of declared) found.push(each);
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
    const [first = root, last = first] = [nodes[0], nodes.at(-1)];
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
  return all({ name: "", kind: "module", nodes: [root], lines: linesOf([root]), members, exportedAs: [] });
}

/** Every name that the code mentions, whatever it stands for there. */
export function namesIn(nodes: readonly Node[], leftOut: ReadonlySet<Node> = new Set()): Set<string> {
  const names = new Set<string>();
  for (const node of walk(nodes, (each) => !leftOut.has(each))) {
    const isShorthand = node.type === "PropertyDefinition" && node.parent?.children.length === 1;
    if ((NAME.test(node.type) || isShorthand) && node.children.length === 0) names.add(node.text);
  }
  return names;
}

export const nodesOfMembers = ({ members }: Definition): Set<Node> =>
  new Set(members.flatMap(({ nodes }) => nodes));

/**
 * A definition's own code, without its members, in a form that comments and layout do not change.
 * It holds the shape of the tree, since indentation or a line end can be all that sets two meanings apart.
 */
export function codeOf({ language }: Source, definition: Definition): string {
  const members = nodesOfMembers(definition);
  const isOwn = (node: Node): boolean => !members.has(node) && !language.isDocumentation?.(node);
  const isWhole = (node: Node): boolean =>
    language.texts.includes(node.type) || node.withComments().length === 0;
  const parts: string[] = [];
  for (const node of walk(definition.nodes, (each) => isOwn(each) && !isWhole(each))) {
    if (!isOwn(node)) continue;
    if (isWhole(node)) {
      parts.push(JSON.stringify(node.text));
      continue;
    }
    // A grammar gives some tokens no node.
    const inside = node.withComments();
    const gaps = [node.from, ...inside.map(({ to }) => to)].map((from, at) =>
      node.source.slice(from, inside[at]?.from ?? node.to),
    );
    parts.push(`${node.type}/${node.children.filter(isOwn).length}${gaps.join("").replace(/\s+/g, "")}`);
  }
  return parts.join(" ");
}

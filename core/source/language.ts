/** What the reader must be told of a language. The names of nodes are those of its Lezer grammar. */
import type { Parser } from "@lezer/common";
import type { Node } from "./syntax.js";

export interface Language {
  readonly name: string;
  /** Imported on first use, so that a run pays only for the grammars that it reads. */
  readonly parser: (path: string) => Promise<Parser>;
  /** Respells what the grammar would stumble over, in as many characters. Only the parser sees the result. */
  readonly respell?: (text: string) => string;
  readonly texts: readonly string[];
  readonly numbers: readonly string[];
  /** A text with this start has no escapes. */
  readonly raw?: RegExp;
  /** `017` is 15. */
  readonly hasBareOctals?: boolean;
  /** How a call starts, up to its bracket, if its first argument is a regular expression. */
  readonly patternCall: RegExp;
  /** The same, if its arguments only make a message. */
  readonly messageCall?: RegExp;
  /** Whether no input is compared with the literals in it: an import, a message, a test, an attribute. */
  readonly isAside: (node: Node) => boolean;
  /** Whether the product would do the same without it: a docstring, a type, a semicolon. */
  readonly isInert?: (node: Node) => boolean;
  /** Whether this name makes a variable, such as a parameter, and so stands for nothing outside its function. */
  readonly isBinding?: (node: Node) => boolean;
  /** Whether it says nothing but what `exports` gives. */
  readonly isExportList?: (node: Node) => boolean;
  /** Whether a definition matters by its mere place, as an entry of a table does. */
  readonly isPositional?: (node: Node) => boolean;
  /** Whether a function is called without being named, as an operator is. */
  readonly isHook?: (name: string, node: Node) => boolean;
  /** What a node defines. If nothing, its children are asked. */
  readonly declarations: (node: Node) => readonly Declaration[];
  /** Further names under which a file exports what it defines, as pairs of the inner and the outer name. */
  readonly exports?: (root: Node) => readonly (readonly [string, string])[];
  /** The name by which other files refer to this one, where that is not the file's own. */
  readonly packageOf?: (text: string) => string | undefined;
}

export type Kind = "function" | "class" | "namespace" | "value" | "type" | "import";

export interface Declaration {
  /** Without that of the declaration around it. Empty if it has none. */
  readonly name: string;
  readonly kind: Kind;
  /** All of it, with its decorators and keywords. */
  readonly nodes: readonly Node[];
  /** Where its members are. */
  readonly body?: Node;
  /** Other files can reach it by its name, if they can reach what is around it. */
  readonly isPublic: boolean;
  /** Set for a function in a language that `diff` can call. */
  readonly callable?: Callable;
  /** Set for an import. */
  readonly from?: Imported;
}

export interface Callable {
  /** Inputs can be drawn from its types. */
  readonly isTyped: boolean;
  /** It has parameters, and `diff` can call it without recorded calls. A constructor or an accessor is not plain. */
  readonly isPlain: boolean;
}

export interface Imported {
  /** Spelled as a path: "./a", "../b/c" or "package/d". */
  readonly module: string;
  /** What is taken from it, or "*" for everything. Undefined for the module itself. */
  readonly name?: string;
}

interface Table {
  readonly kinds: Readonly<Record<string, Kind>>;
  /** The names that a node of `kinds` defines. */
  readonly names: (node: Node) => readonly string[];
  readonly bodies: readonly string[];
  /** A node that adds decorators or attributes to the declaration in it. */
  readonly wrapper?: string;
  readonly isPublic: (node: Node, name: string) => boolean;
  readonly callable?: (node: Node, name: string) => Declaration["callable"];
}

/** For a grammar in which each declaration is one node. */
export function declaredBy(table: Table): Language["declarations"] {
  return (whole) => {
    const node = whole.type === table.wrapper ? whole.children.at(-1) : whole;
    const kind = node && Object.hasOwn(table.kinds, node.type) && table.kinds[node.type];
    if (!kind) return [];
    return table.names(node).map((name) => ({
      name,
      kind,
      nodes: [whole],
      body: kind === "class" || kind === "namespace" ? node.child(...table.bodies) : undefined,
      isPublic: table.isPublic(node, name),
      callable: kind === "function" ? table.callable?.(node, name) : undefined,
    }));
  };
}

export function textsOf(nodes: Iterable<Node>, ...types: readonly string[]): string[] {
  return [...nodes].filter(({ type }) => types.includes(type)).map(({ text }) => text);
}

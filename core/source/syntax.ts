/** A syntax tree as the rest of this folder reads it: Lezer's, without comments, and with each node's text at hand. */
import { setImmediate } from "node:timers/promises";
import type { Parser, SyntaxNode, Tree } from "@lezer/common";

/** A long parse lets other work run this often, or a harness's answer would look late. */
const STEPS_IN_A_TURN = 5000;

/** It never fails: what a grammar cannot read becomes an error node, and reading goes on after it. */
export async function parse(parser: Parser, text: string): Promise<Tree> {
  const partial = parser.startParse(text);
  for (let step = 1; ; step++) {
    const tree = partial.advance();
    if (tree) return tree;
    if (step % STEPS_IN_A_TURN === 0) await setImmediate();
  }
}

export class Node {
  /** The grammar's name for it, such as "CallExpression". A keyword or a bracket is named by its text. */
  readonly type: string;
  readonly from: number;
  readonly to: number;
  private known?: readonly Node[];
  private all?: Node[];

  constructor(
    private readonly inner: SyntaxNode,
    /** The text of the whole file. */
    readonly source: string,
    readonly parent?: Node,
  ) {
    this.type = inner.name;
    this.from = inner.from;
    this.to = inner.to;
  }

  get text(): string {
    return this.source.slice(this.from, this.to);
  }

  get children(): readonly Node[] {
    this.known ??= this.withComments().filter((child) => !child.isComment);
    return this.known;
  }

  get isComment(): boolean {
    return this.type.endsWith("Comment");
  }

  withComments(): readonly Node[] {
    if (this.all) return this.all;
    this.all = [];
    for (let child = this.inner.firstChild; child; child = child.nextSibling)
      this.all.push(new Node(child, this.source, this));
    return this.all;
  }

  child(...types: readonly string[]): Node | undefined {
    return this.children.find(({ type }) => types.includes(type));
  }
}

/** In the order of the text, each before its children. It uses no recursion, since generated code nests deeply. */
export function* walk(roots: readonly Node[], enters: (node: Node) => boolean = () => true): Generator<Node> {
  const pending = roots.toReversed();
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if (enters(node)) for (const child of node.children.toReversed()) pending.push(child);
  }
}

/** The runs of nodes between separators, as a list's items lie between its commas. */
export function splitAt(nodes: readonly Node[], ...separators: readonly string[]): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (separators.includes(node.type)) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

/** Gives the line, from 1, that holds an offset of this text. */
export function linesOf(text: string): (offset: number) => number {
  const ends = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

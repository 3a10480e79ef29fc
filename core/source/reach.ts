/**
 * Follows the names that code uses to their definitions, and on from there. It goes by spelling alone,
 * so it may reach too much, which only dilutes a search. A file is parsed once its package is named.
 */
import { parse } from "node:path";
import { type Definition, definitionsIn, namesIn } from "./definitions.js";
import { languageOf, type Source } from "./source.js";
import { type Node, walk } from "./syntax.js";

export interface Code {
  readonly source: Source;
  readonly nodes: readonly Node[];
}

export interface Unread {
  readonly path: string;
  readonly text: string;
  readonly parse: () => Promise<Source | undefined>;
}

const packageOf = (path: string, text: string): string =>
  languageOf(path, text)?.packageOf?.(text) ?? parse(path).name;

export class Reach {
  /** The nearest first. */
  readonly reached: Code[] = [];
  private readonly used = new Set<string>();
  private readonly homes = new Set<string>();
  private readonly seen = new Set<Node>();
  private readonly opened = new Set<string>();
  private readonly unread = new Map<string, Unread[]>();
  private readonly waiting = new Map<string, Code[]>();
  private followed = 0;

  /** Starts at some code, whose own package is within reach. */
  start(code: Code, definitions: readonly Definition[] = definitionsIn(code.source)): void {
    this.add(code);
    this.homes.add(packageOf(code.source.path, code.source.root.source));
    this.open(code.source, definitions);
  }

  /** Starts at whatever begins on a line. A closure there may use the variables of the function around it. */
  startAt(source: Source, line: number): void {
    const { lineAt, root } = source;
    const isBefore = (node: Node): boolean =>
      node === root || (lineAt(node.from) < line && lineAt(node.to) >= line);
    const around = [...walk([root], isBefore)];
    this.start({ source, nodes: around.filter((node) => node !== root && lineAt(node.from) === line) });
    const blocks = around.filter((node) => node.type === "Block" && isBefore(node));
    this.offer(source, definitionsIn(source, blocks.slice(0, 1)));
  }

  /** Whether the code reached so far names this file's package. */
  names({ path, text }: Unread): boolean {
    return this.used.has(packageOf(path, text));
  }

  /** Goes as far as these files, and those given before, allow. */
  async follow(files: readonly Unread[]): Promise<void> {
    for (const file of files) {
      const name = packageOf(file.path, file.text);
      this.unread.set(name, [...(this.unread.get(name) ?? []), file]);
    }
    for (const name of [...this.homes, ...this.used]) await this.openPackage(name);
    for (; this.followed < this.reached.length; this.followed++) {
      for (const name of namesUsedBy(this.reached[this.followed] as Code)) {
        this.used.add(name);
        if (this.unread.has(name)) await this.openPackage(name);
        for (const code of this.waiting.get(name) ?? []) this.add(code);
        this.waiting.delete(name);
      }
    }
  }

  private async openPackage(name: string): Promise<void> {
    const files = this.unread.get(name) ?? [];
    this.unread.delete(name);
    for (const file of files) {
      const source = this.opened.has(file.path) ? undefined : await file.parse();
      if (source) this.open(source, definitionsIn(source));
    }
  }

  private open(source: Source, definitions: readonly Definition[]): void {
    if (this.opened.has(source.path)) return;
    this.opened.add(source.path);
    this.offer(source, definitions);
    // A statement such as `RATES.set("vip", 0.2)` is part of what RATES is.
    for (const node of source.root.children.filter(({ type }) => type === "ExpressionStatement"))
      this.wait(/^[\w$]+(?=\.\w+\()/.exec(node.text)?.[0] ?? "", { source, nodes: [node] });
  }

  /** A class is reached as a whole, and so is a type with the methods that are declared apart from it. */
  private offer(source: Source, [module]: readonly Definition[]): void {
    for (const { name, nodes } of module?.members ?? []) {
      // Go runs `init` unasked, and tables are often filled there.
      if (name === "init" && source.language.packageOf) this.add({ source, nodes });
      else this.wait(name.split(".")[0] as string, { source, nodes });
    }
  }

  private wait(name: string, code: Code): void {
    if (this.used.has(name)) this.add(code);
    else if (this.waiting.has(name)) this.waiting.get(name)?.push(code);
    else this.waiting.set(name, [code]);
  }

  private add({ source, nodes }: Code): void {
    const fresh = nodes.filter((node) => !this.seen.has(node));
    for (const node of fresh) this.seen.add(node);
    if (fresh.length > 0) this.reached.push({ source, nodes: fresh });
  }
}

/** Go's import of a package under another name gives the real one only in its path. */
function namesUsedBy({ nodes }: Code): Iterable<string> {
  return nodes[0]?.type === "ImportSpec" ? (nodes[0].text.match(/\w+/g) ?? []) : namesIn(nodes);
}

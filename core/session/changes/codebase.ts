/** The product's source in both revisions. A file that has not changed is parsed only when something in it is sought. */
import { posix } from "node:path";
import { Stopped } from "../../model/errors.js";
import { isProductCode } from "../../model/file-roles.js";
import type { Summary } from "../../source/summary.js";
import { type ReadFile, type Repository, summaryOf } from "./files.js";
import { Mentions } from "./mentions.js";
import { Uses } from "./uses.js";

/** How much is parsed beyond the changed files. Users that are not found can leave a change unchecked, never the same. */
const MAX_PARSED_BYTES = 4 * 2 ** 20;

export class Codebase {
  readonly before: Uses;
  readonly after: Uses;
  readonly mentions: Mentions;
  /** The changed files whose functions `diff` can call. */
  readonly changed: readonly ReadFile[];
  private readonly byPath = new Map<string, ReadFile>();
  private readonly present: ReadonlySet<string>;
  private readonly parsed = new Map<string, Promise<Summary | undefined>>();
  private parsedBytes = 0;

  constructor(
    readonly repository: Repository,
    files: readonly ReadFile[],
    private readonly signal: AbortSignal,
  ) {
    this.changed = files.filter(({ path, trouble }) => this.isProduct(path) && !trouble);
    for (const file of this.changed)
      this.byPath.set(file.before?.path ?? file.path, file).set(file.path, file);
    this.present = new Set(repository.paths.filter((path) => this.isProduct(path)));
    this.mentions = new Mentions(repository.top, [...this.present]);
    const usesIn = (side: "before" | "after"): Uses =>
      new Uses({
        has: (path) => this.has(path),
        mentioning: (text) => this.mentions.of(text),
        summary: async (path) => (this.byPath.has(path) ? this.byPath.get(path)?.[side] : this.parse(path)),
      });
    [this.before, this.after] = [usesIn("before"), usesIn("after")];
  }

  isProduct(path: string): boolean {
    return isProductCode(this.repository.inProject(path));
  }

  has(path: string): boolean {
    return this.present.has(path);
  }

  /** By its old path or its new one. */
  changedAt(path: string): ReadFile | undefined {
    return this.byPath.get(path);
  }

  /** Whether the product's source spells out this file's name. */
  names(path: string): boolean {
    const name = posix.basename(path);
    return this.mentions.of(name).some((each) => this.mentions.bytesOf(each).includes(name));
  }

  private parse(path: string): Promise<Summary | undefined> | undefined {
    if (this.signal.aborted) throw new Stopped();
    if (!this.parsed.has(path) && this.parsedBytes < MAX_PARSED_BYTES) {
      const bytes = this.mentions.bytesOf(path);
      this.parsedBytes += bytes.length;
      this.parsed.set(path, summaryOf(path, bytes.toString()));
    }
    return this.parsed.get(path);
  }
}

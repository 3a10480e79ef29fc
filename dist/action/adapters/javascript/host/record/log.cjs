// Appends a bounded and varied choice of calls to a file, each at once, since the process may be killed.
const { randomUUID } = require("node:crypto");
const { openSync, writeSync } = require("node:fs");
const { join } = require("node:path");

const MAX_PER_TARGET = 3000;
/** Of the calls to one target that reach the same functions. */
const MAX_ALIKE = 48;

class Log {
  /** @type {Map<string, { count: number, alike: Map<string, string[]> }>} */
  #targets = new Map();

  /** @param {string} folder */
  constructor(folder) {
    this.descriptor = openSync(join(folder, `${randomUUID()}.jsonl`), "a");
  }

  /** @type {(target: string, input: object, functions: { path: string, line?: number }[]) => void} */
  add(target, input, functions) {
    const kept = this.#targets.get(target) ?? { count: 0, alike: new Map() };
    this.#targets.set(target, kept);
    if (kept.count >= MAX_PER_TARGET) return;
    /** @type {Map<string, Set<number>>} */
    const lines = new Map();
    for (const { path, line } of functions)
      if (line) lines.set(path, (lines.get(path) ?? new Set()).add(line));
    const sorted = [...lines.keys()]
      .sort()
      .map((path) => [path, [...(lines.get(path) ?? [])].sort((a, b) => a - b)]);
    const reached = JSON.stringify(Object.fromEntries(sorted));
    const text = JSON.stringify(input);

    /** @type {string[]} Shortest first. */
    const alike = kept.alike.get(reached) ?? [];
    if (alike.includes(text) || text.length >= (alike[MAX_ALIKE - 1]?.length ?? Number.POSITIVE_INFINITY))
      return;
    kept.alike.set(reached, [...alike, text].sort((a, b) => a.length - b.length).slice(0, MAX_ALIKE));
    kept.count++;
    try {
      writeSync(
        this.descriptor,
        `{"target":${JSON.stringify(target)},"input":${text},"reached":${reached}}\n`,
      );
    } catch {
      // A test has put a false file system under Node's, and only its own calls are lost.
    }
  }
}

module.exports = { Log };

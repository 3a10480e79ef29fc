import type { Trace } from "../model/coverage.js";

/** A set of lines. */
export class Lines {
  private readonly files = new Map<string, Set<number>>();

  /** True if any of them is new. */
  add(trace: Trace): boolean {
    if (this.holds(trace)) return false;
    for (const [path, lines] of trace) {
      const known = this.files.get(path) ?? new Set();
      this.files.set(path, known);
      for (const line of lines) known.add(line);
    }
    return true;
  }

  holds(trace: Trace): boolean {
    return [...trace].every(([path, lines]) => {
      const known = this.files.get(path);
      return lines.every((line) => known?.has(line));
    });
  }
}

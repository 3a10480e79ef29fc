import type { Replacement, Rules, Steps } from "../model/settings.js";

/** How many steps of a pointer have been matched. */
type Progress = readonly [pointer: number, matched: number];

/**
 * Which of a function's pointers match at one place in a value. Places with the same progress share
 * one object, which remembers its ways on, so after the first results a step is one look-up.
 */
export class Patterns {
  private static readonly roots = new WeakMap<Rules, Patterns>();

  /** The pointers that end here. */
  readonly matched: readonly Steps[];
  readonly isIgnored: boolean;
  readonly isUnordered: boolean;
  /** In the order in which they are written. */
  readonly replacements: readonly Replacement[];
  /** No pointer matches here or further in. */
  readonly isSpent: boolean;
  /** Has a key for each step that a pointer names here, and `*` for all others. */
  private readonly ways = new Map<string, Patterns | undefined>();

  private constructor(
    private readonly rules: Rules,
    private readonly pointers: readonly Steps[],
    private readonly progress: readonly Progress[],
    private readonly places: Map<string, Patterns>,
  ) {
    const matched: Steps[] = [];
    for (const [pointer, count] of progress) {
      const steps = pointers[pointer] as Steps;
      if (count === steps.length) matched.push(steps);
      else this.ways.set(steps[count] as string, undefined);
    }
    this.matched = matched;
    this.isIgnored = rules.ignore.some((steps) => matched.includes(steps));
    this.isUnordered = rules.unordered.some((steps) => matched.includes(steps));
    this.replacements = rules.replace?.filter(({ at }) => matched.includes(at)) ?? [];
    this.isSpent = progress.length === 0;
  }

  static of(rules: Rules): Patterns {
    let root = Patterns.roots.get(rules);
    if (!root) {
      const pointers = [...rules.ignore, ...rules.unordered, ...(rules.replace ?? []).map(({ at }) => at)];
      root = new Patterns(rules, pointers, [], new Map()).at(pointers.map((_, pointer) => [pointer, 0]));
      Patterns.roots.set(rules, root);
    }
    return root;
  }

  /** One level down. An item of an unordered array has no position, so only `*` and `**` match it. */
  into(step: string | number | undefined): Patterns {
    if (this.isSpent) return this;
    const name = step !== undefined && this.ways.has(String(step)) ? String(step) : "*";
    let next = this.ways.get(name);
    if (!next) {
      next = this.at(
        this.progress.flatMap(([pointer, count]): Progress[] => {
          const wanted = this.pointers[pointer]?.[count];
          if (wanted === "**") return [[pointer, count]];
          return wanted === "*" || wanted === name ? [[pointer, count + 1]] : [];
        }),
      );
      this.ways.set(name, next);
    }
    return next;
  }

  /** The text as it is compared here. */
  replaced(text: string): string {
    return this.replacements.reduce((result, rule) => rule.pattern.replace(result, rule.with), text);
  }

  private at(reached: readonly Progress[]): Patterns {
    const progress = new Map<string, Progress>();
    for (const [pointer, count] of reached) {
      // `**` may also match no step at all.
      for (let at = count; at === count || this.pointers[pointer]?.[at - 1] === "**"; at++)
        progress.set(`${pointer}:${at}`, [pointer, at]);
    }
    const key = [...progress.keys()].sort().join();
    const place =
      this.places.get(key) ?? new Patterns(this.rules, this.pointers, [...progress.values()], this.places);
    this.places.set(key, place);
    return place;
  }
}

import type { Rules } from "../model/settings.js";

type Steps = readonly (readonly string[])[];

/** What is left of the `ignore` and `unordered` pointers at one place in a value. */
export class Patterns {
  private constructor(
    private readonly ignore: Steps,
    private readonly unordered: Steps,
  ) {}

  static of(rules: Rules): Patterns {
    return new Patterns(rules.ignore, rules.unordered);
  }

  get isIgnored(): boolean {
    return this.ignore.some((steps) => steps.length === 0);
  }

  get isUnordered(): boolean {
    return this.unordered.some((steps) => steps.length === 0);
  }

  /** One level down. An item of an unordered array has no position, so only `*` matches it. */
  into(step: string | number | undefined): Patterns {
    if (this.ignore.length === 0 && this.unordered.length === 0) return this;
    const name = step === undefined ? "*" : String(step);
    const follow = (all: Steps): Steps =>
      all.filter(([first]) => first === "*" || first === name).map((steps) => steps.slice(1));
    return new Patterns(follow(this.ignore), follow(this.unordered));
  }
}

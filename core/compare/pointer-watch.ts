import { printPointer } from "../json/pointer.js";
import { pointerMeant } from "../json/pointer-notations.js";
import { childrenOf, isArray, type Json, JsonObject } from "../json/value.js";
import type { Observation } from "../model/observation.js";
import { effectsOf } from "../model/result.js";
import type { Rules, Steps } from "../model/settings.js";
import { effectsValueOf } from "./effects.js";
import { Patterns } from "./patterns.js";

// Looking means parsing results that are the same text, so it has an end.
const MOST_CASES = 20_000;
const MOST_SAMPLES = 20;

type RuleName = "ignore" | "unordered" | "replace";

export interface UnmatchedPointer {
  readonly rule: RuleName;
  /** The very array that the rules hold. Functions that share a table share it too. */
  readonly steps: Steps;
  /** How many valid cases were searched. */
  readonly cases: number;
  /** A pointer like it that does match. */
  readonly meant?: string;
}

const APPLIES: Readonly<Record<RuleName, (value: Json) => boolean>> = {
  ignore: () => true,
  unordered: isArray,
  replace: (value) => typeof value === "string",
};

/** Notices the pointers of a function's rules that match nothing in any result, and so are likely slips. */
export class PointerWatch {
  private readonly waiting: Map<Steps, RuleName>;
  private readonly samples: Json[] = [];
  private cases = 0;

  constructor(private readonly rules: Rules) {
    this.waiting = new Map<Steps, RuleName>([
      ...rules.ignore.map((steps) => [steps, "ignore"] as const),
      ...rules.unordered.map((steps) => [steps, "unordered"] as const),
      ...(rules.replace ?? []).map(({ at }) => [at, "replace"] as const),
    ]);
  }

  private get isLooking(): boolean {
    return this.waiting.size > 0 && this.cases < MOST_CASES;
  }

  note(observation: Observation): void {
    if (this.waiting.size === 0 || (observation.unanimous && !this.isLooking)) return;
    if (this.isLooking) this.cases++;
    const { outcomes, unanimous } = observation;
    for (const { result } of unanimous ? outcomes.slice(0, 1) : outcomes) {
      if (effectsOf(result)) this.search(effectsValueOf(result), Patterns.of(this.rules));
      if ("error" in result && this.rules.replace)
        this.search(result.error, Patterns.of(this.rules), "replace");
      if (!("ok" in result)) continue;
      this.search(result.ok, Patterns.of(this.rules));
      if (this.samples.length < MOST_SAMPLES) this.samples.push(result.ok);
    }
  }

  /** Undefined if no result was `ok`, which says nothing about the pointers. */
  get unmatched(): UnmatchedPointer[] | undefined {
    if (this.samples.length === 0 && this.waiting.size > 0) return undefined;
    return [...this.waiting].map(([steps, rule]) => ({
      rule,
      steps,
      cases: this.cases,
      meant: this.mended(steps, rule),
    }));
  }

  private search(value: Json, patterns: Patterns, only?: RuleName): void {
    if (patterns.isSpent || this.waiting.size === 0) return;
    for (const steps of patterns.matched) {
      const rule = this.waiting.get(steps);
      if (rule && rule === (only ?? rule) && APPLIES[rule](value)) this.waiting.delete(steps);
    }
    const children = childrenOf(value);
    for (let i = 0; i < children.length; i++) {
      const step = value instanceof JsonObject ? value.members[i]?.[0] : patterns.isUnordered ? undefined : i;
      this.search(children[i] as Json, patterns.into(step), only);
    }
  }

  /** Tries the usual slips: another notation, "/ok" in front, an array's items for the array, a missed level. */
  private mended(steps: Steps, rule: RuleName): string | undefined {
    const last = steps.findLast((step) => !step.startsWith("*"));
    const guesses = [
      pointerMeant(steps.join("/")),
      steps[0] === "ok" ? steps.slice(1) : undefined,
      steps.at(-1) === "*" ? steps.slice(0, -1) : undefined,
      rule === "replace" ? [...steps, "**"] : undefined,
      last === undefined ? undefined : ["**", last],
    ].filter((guess) => guess !== undefined);
    const trial = new PointerWatch({ ...this.rules, ignore: guesses, replace: undefined });
    for (const guess of guesses) trial.waiting.set(guess, rule);
    for (const sample of this.samples) trial.search(sample, Patterns.of(trial.rules));
    const found = guesses.find((guess) => !trial.waiting.has(guess));
    return found && printPointer(found);
  }
}

import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Subject } from "../../model/condition.js";

/**
 * What an input shows about one cause. It `passes` if it is known to lack the cause, and is `refused` if
 * every side refuses it, one of them in the cause's own words. One that is invalid, or fails for some
 * other reason, is `unknown`.
 */
export type Reaction = "fails" | "passes" | "refused" | "unknown";

export interface Trial {
  readonly input: Json;
  readonly reaction: Reaction;
  /** Its results, if it fails and they are short enough to learn from. */
  readonly seen?: Subject;
}

/** Runs an input. `upcoming` are those that will follow it. */
export type Experiment = (input: Json, upcoming: readonly Json[]) => Promise<Omit<Trial, "input">>;

const MOST_TRIALS = 400;

/** The experiments on one minimized input. */
export class Lab {
  /** The minimized input, and those that fail with one small part of it replaced. A fact must hold for them all. */
  readonly variants: Trial[];
  private readonly tried = new Map<string, Trial>();

  /** Without `experiment`, every reaction is unknown. */
  constructor(
    readonly minimized: Trial,
    private readonly experiment?: Experiment,
  ) {
    this.variants = [minimized];
    this.tried.set(printJson(minimized.input), minimized);
  }

  get trials(): Trial[] {
    return [...this.tried.values()];
  }

  async run(inputs: readonly Json[]): Promise<Trial[]> {
    const trials: Trial[] = [];
    for (const [at, input] of inputs.entries()) {
      const text = printJson(input);
      if (this.experiment && !this.tried.has(text) && this.tried.size < MOST_TRIALS)
        this.tried.set(text, { input, ...(await this.experiment(input, inputs.slice(at + 1))) });
      trials.push(this.tried.get(text) ?? { input, reaction: "unknown" });
    }
    return trials;
  }

  /** Runs inputs that differ from the minimized one in a part that may be mere filler. */
  async vary(inputs: readonly Json[]): Promise<Reaction[]> {
    const trials = await this.run(inputs);
    this.variants.push(
      ...trials.filter((each) => each.reaction === "fails" && !this.variants.includes(each)),
    );
    return trials.map(({ reaction }) => reaction);
  }
}

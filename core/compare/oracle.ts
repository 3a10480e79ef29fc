/** The one judge of observations, for fuzzing, exploring, shrinking and replay alike. It keeps no counts. */

import { parseJson } from "../json/parse.js";
import type { Json } from "../json/value.js";
import type { Against, FindingKind } from "../model/fields.js";
import type { Loss, Observation, Unanimous } from "../model/observation.js";
import type { Outcome } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { Acceptances } from "./acceptances.js";
import { type Comparison, compareOutcomes, signatureKey, undocumentedKind } from "./comparison.js";
import { type Contrast, contrastOf } from "./place.js";

// Error texts come from a harness, so the memory of them is bounded.
const ERRORS_REMEMBERED = { count: 200, length: 1000 };

/** An observation, with what the oracle makes of it. */
export interface Judgement extends Observation {
  readonly verdict: "agrees" | "accepted" | "fails";
  /** Undefined if it agrees. */
  readonly kind: Exclude<FindingKind, "flaky"> | undefined;
  readonly acceptance?: Stored<Acceptance>;
  readonly comparison: Comparison;
  /** The kinds of the errors that the spec does not list. */
  readonly undocumented: readonly string[];
  /** The same for observations that fail in the same way: the signature, and how any process ended. */
  readonly key: string;
  readonly contrast: Contrast | undefined;
}

/** Nearly every case is one in which all results are the same text. Nothing of it is parsed unless it is read. */
class Unanimity implements Judgement {
  readonly verdict = "agrees";
  readonly kind = undefined;
  readonly key = "";
  readonly contrast = undefined;

  constructor(
    private readonly observation: Observation,
    private readonly rules: Rules,
    readonly unanimous: Unanimous,
    readonly undocumented: readonly string[],
  ) {}

  get input(): Json | undefined {
    return this.observation.input;
  }

  get inputText(): string | undefined {
    return this.observation.inputText;
  }

  get outcomes(): readonly Outcome[] {
    return this.observation.outcomes;
  }

  get comparison(): Comparison {
    return compareOutcomes(this.outcomes, this.rules);
  }
}

const NONE: readonly string[] = [];

/** Judges the observations of one function. */
export class Oracle {
  private readonly acceptances: Acceptances;
  private readonly undocumentedByText = new Map<string, readonly string[]>();

  constructor(
    readonly rules: Rules,
    private readonly accepted: readonly Stored<Acceptance>[] = [],
    /** The other revision that takes part, if one does. */
    readonly against?: Against,
  ) {
    this.acceptances = new Acceptances(accepted, against);
  }

  /**
   * Whether a harness may pass over the cases whose results it finds identical, as valid and agreeing.
   * It knows no `assume`, and may take 1 for 1.0, or one key order for another.
   */
  get allowsSweeps(): boolean {
    const { undocumentedErrors, strict, assume } = this.rules;
    return undocumentedErrors !== "fail" && !strict && !assume;
  }

  /** Whether a rule or an acceptance may let results pass that are not equal. */
  get excusesDifferences(): boolean {
    const { errors, ignore, unordered, tolerance, replace = [] } = this.rules;
    const lists = [ignore, unordered, replace, this.accepted];
    return errors !== "exact" || tolerance !== undefined || lists.some(({ length }) => length > 0);
  }

  /** Whether `assume` makes an input invalid whatever its results are, so that it need not run. */
  rulesOut(input: Json): boolean {
    const { assume } = this.rules;
    return assume !== undefined && !assume.readsResults && !assume.test({ input, outcomes: [] });
  }

  /** Undefined for an invalid input. `isMinimal` is for a shrunk or stored one, which an acceptance may name. */
  judge(observation: Observation | undefined, isMinimal: boolean = false): Judgement | undefined {
    if (!observation) return undefined;
    const { rules } = this;
    // A harness that ended before telling its input has not shown it to be outside the assumption.
    if (rules.assume && !rules.assume.test(observation) && observation.input !== undefined) return undefined;
    const { unanimous } = observation;
    if (unanimous) {
      const undocumented = this.undocumentedIn(unanimous);
      if (undocumented.length === 0 || rules.undocumentedErrors !== "fail")
        return new Unanimity(observation, rules, unanimous, undocumented);
    }
    const { input, inputText, outcomes, loss, isolated, differedInSweep } = observation;
    const comparison = compareOutcomes(outcomes, rules);
    const kind = differedInSweep ? "disagreement" : kindOf(comparison, loss);
    const acceptance = this.acceptances.covering(comparison, isMinimal ? input : undefined);
    return {
      input,
      inputText,
      outcomes,
      loss,
      isolated,
      differedInSweep,
      verdict: acceptance ? "accepted" : kind ? "fails" : "agrees",
      kind,
      acceptance,
      comparison,
      undocumented: comparison.undocumented,
      key: kind
        ? signatureKey(comparison.signature) + (loss ? lossKey(loss) : differedInSweep ? "sweep" : "")
        : "",
      contrast: kind && contrastOf(comparison.groups, rules),
    };
  }

  /** Whether a failing case might be accepted once it is shrunk. */
  mayAccept({ comparison }: Judgement): boolean {
    return this.acceptances.mayCover(comparison);
  }

  private undocumentedIn({ errorText }: Unanimous): readonly string[] {
    if (errorText === undefined || !this.rules.documented) return NONE;
    const known = this.undocumentedByText.get(errorText);
    if (known) return known;
    // The copy does not keep alive the whole response that the text was cut from.
    const text = Buffer.from(errorText).toString();
    const kind = undocumentedKind(parseJson(text), this.rules);
    const kinds = kind === undefined ? NONE : [kind];
    if (this.undocumentedByText.size < ERRORS_REMEMBERED.count && text.length < ERRORS_REMEMBERED.length)
      this.undocumentedByText.set(text, kinds);
    return kinds;
  }
}

function kindOf({ signature, isFinding }: Comparison, loss: Loss | undefined): Judgement["kind"] {
  if (loss?.cause === "timeout") return "timeout";
  if (loss || signature.some(({ type }) => type === "crash")) return "crash";
  return isFinding ? "disagreement" : undefined;
}

// Every uncaught exception exits with the same code, so the exception's name tells them apart.
function lossKey({ cause, how, stderr }: Loss): string {
  if (cause === "timeout") return cause;
  return !how.startsWith("exited")
    ? how
    : `${how} ${stderr.match(/\b\w{1,60}(?:Error|Exception)\b/g)?.at(-1) ?? ""}`;
}

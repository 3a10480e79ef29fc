/** The one judge of observations, for fuzzing, exploring, shrinking and replay alike. */

import { parseJson } from "../json/parse.js";
import type { Json } from "../json/value.js";
import type { Condition, Subject } from "../model/condition.js";
import { areAllStopped } from "../model/containment.js";
import type { Against, FindingKind } from "../model/fields.js";
import type { Loss, Observation, Unanimous } from "../model/observation.js";
import { type Outcome, type Result, resultType } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { Acceptances } from "./acceptances.js";
import { withoutUnseenChanges } from "./arguments.js";
import { isAssumed } from "./assumption.js";
import { type Comparison, compareOutcomes, undocumentedKind } from "./comparison.js";
import { crashKey } from "./crash.js";
import { withoutFileNames } from "./effects.js";
import { isUndecided } from "./forms.js";
import { type Contrast, contrastOf } from "./place.js";
import { SignatureKeys } from "./signature-keys.js";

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
  /** The same for observations that fail in the same way: the signature, and what any crash was. */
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

  get size(): number | undefined {
    return this.observation.size;
  }

  get outcomes(): readonly Outcome[] {
    return this.observation.outcomes;
  }

  get comparison(): Comparison {
    return compareOutcomes(this.outcomes, this.rules);
  }
}

/** How many outcomes were not skips. Unanimous ones are counted without being parsed. */
export function comparedIn(seen: Judgement): number {
  return seen.unanimous?.implementations.length ?? seen.comparison.compared;
}

/** An observation as a condition sees it once. Nothing of it is parsed unless it is read. */
class Glance implements Subject {
  readonly memo = {};

  constructor(private readonly observation: Observation) {}

  get input(): Json | undefined {
    return this.observation.input;
  }

  get outcomes(): readonly Outcome[] {
    return this.observation.outcomes;
  }
}

/** A case's outcomes with null for each value. Unanimous results are not read, since that would parse them. */
export function blankOutcomes(seen: Judgement): Outcome[] {
  const { unanimous } = seen;
  const blank = (implementation: string, type: string): Outcome => ({
    implementation,
    result: { [type]: null } as Result,
  });
  return unanimous
    ? unanimous.implementations.map((id) => blank(id, unanimous.errorText === undefined ? "ok" : "error"))
    : seen.outcomes.map(({ implementation, result }) => blank(implementation, resultType(result)));
}

const NONE: readonly string[] = [];

/** Judges the observations of one function. */
export class Oracle {
  private readonly acceptances: Acceptances;
  private readonly keys = new SignatureKeys();
  private readonly undocumentedByText = new Map<string, readonly string[]>();

  constructor(
    readonly rules: Rules,
    accepted: readonly Stored<Acceptance>[] = [],
    /** The other revision that takes part, if one does. */
    readonly against?: Against,
    /** Needed only if an acceptance has a condition. */
    compile?: (text: string) => Condition,
  ) {
    this.acceptances = new Acceptances(accepted, rules, against, this.keys, compile);
  }

  /**
   * Whether a harness may pass over the cases whose results it finds identical, as valid and agreeing.
   * It knows no `assume`, and may take 1 for 1.0, or one key order for another.
   * Nor does it show what it saw, and the rules with pointers are for parts that may never differ alike
   * twice, such as a time. Under them, a passing difference could not be told from a fleeting bug.
   */
  get allowsSweeps(): boolean {
    const { undocumentedErrors, strict, assume, ignore, unordered, replace = [] } = this.rules;
    const hasPointers = ignore.length + unordered.length + replace.length > 0;
    return undocumentedErrors !== "fail" && !strict && !assume && !hasPointers;
  }

  /** Whether `assume` makes an input invalid whatever its results are, so that it need not run. */
  rulesOut(input: Json): boolean {
    const { assume } = this.rules;
    return assume !== undefined && !assume.readsResults && !assume.test({ input, outcomes: [] });
  }

  /** Undefined for an invalid input, and for one on which all were stopped alike: refused is not agreed. */
  judge(observation: Observation | undefined): Judgement | undefined {
    const first = observation && this.judgeCall(observation);
    if (!first || first.verdict === "fails" || !observation.further) return first;
    let chosen = first;
    for (const call of observation.further) {
      // What was accepted for the first call is no news when it shows again by keyword.
      if (first.verdict === "accepted" && this.judgeCall(asFirstCall(call))?.verdict === "accepted") continue;
      const further = this.judgeCall(call);
      if (further?.verdict === "fails") return further;
      if (further?.verdict === "accepted" && chosen.verdict === "agrees") chosen = further;
    }
    return chosen;
  }

  private judgeCall(observation: Observation): Judgement | undefined {
    const { rules } = this;
    // A harness that ended before telling its input has not shown it to be outside the assumption.
    const assumed = !rules.assume || isAssumed(rules.assume, new Glance(observation));
    if (assumed === false && observation.input !== undefined) return undefined;
    const { unanimous } = observation;
    if (unanimous && assumed) {
      const undocumented = this.undocumentedIn(unanimous);
      if (undocumented.length === 0 || rules.undocumentedErrors !== "fail")
        return new Unanimity(observation, rules, unanimous, undocumented);
    }
    const { input, inputText, loss, isolated, differedInSweep, size } = observation;
    const outcomes = withoutUnseenChanges(observation.outcomes, rules);
    const comparison = compareOutcomes(outcomes, rules);
    if (rules.forms && isBeyondHashes(comparison, rules)) return undefined;
    if (areAllStopped(outcomes) && compareOutcomes(outcomes.map(withoutFileNames), rules).groups.length === 1)
      return undefined;
    const kind = differedInSweep ? "disagreement" : kindOf(comparison, loss);
    if (!assumed && !kind) return undefined;
    const acceptance = this.acceptances.covering({ input, outcomes, comparison, memo: {} });
    return {
      input,
      inputText,
      outcomes,
      loss,
      isolated,
      differedInSweep,
      size,
      verdict: acceptance ? "accepted" : kind ? "fails" : "agrees",
      kind,
      acceptance,
      comparison,
      undocumented: comparison.undocumented,
      key: kind
        ? this.keys.of(comparison.signature) +
          (differedInSweep ? "sweep" : kind === "disagreement" ? "" : crashKey(outcomes, loss))
        : "",
      contrast: kind && contrastOf(comparison.groups, rules),
    };
  }

  /** Whether a failing case has what sets off an accepted difference, whatever its results are. */
  meetsTrigger(judgement: Judgement): boolean {
    return this.acceptances.meetsTrigger(judgement);
  }

  /** The acceptances whose conditions have failed on every case that they were tried on. */
  get unworkable(): Stored<Acceptance>[] {
    return this.acceptances.unworkable;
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

function asFirstCall(call: Observation): Observation {
  return {
    ...call,
    outcomes: call.outcomes.map(({ implementation, result }) => ({ implementation, result })),
  };
}

/** Whether huge results differ in their hashes alone, and may agree for all that. */
function isBeyondHashes({ groups, signature }: Comparison, rules: Rules): boolean {
  const [first, ...others] = groups.map(({ result }) => result);
  if (!first || !("ok" in first) || others.length === 0 || signature[0]?.effects) return false;
  return others.every((other) => "ok" in other && isUndecided(first.ok, other.ok, rules));
}

function kindOf({ signature, isFinding }: Comparison, loss: Loss | undefined): Judgement["kind"] {
  if (loss?.cause === "timeout") return "timeout";
  if (loss || signature.some(({ type }) => type === "crash")) return "crash";
  return isFinding ? "disagreement" : undefined;
}

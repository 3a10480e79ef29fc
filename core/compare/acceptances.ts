import { jsonEqual } from "../json/equal.js";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { type Condition, ConditionError, type Subject, wrongCondition } from "../model/condition.js";
import { CorpusError } from "../model/errors.js";
import type { Against, Signature } from "../model/fields.js";
import { type Outcome, resultValue } from "../model/result.js";
import type { Rules } from "../model/settings.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { type Comparison, signatureKey } from "./comparison.js";
import { allOf, retargeted } from "./condition/compose.js";
import { type Edited, editedOf, jointlyMet } from "./condition/edits.js";
import { exceptionOf } from "./crash.js";
import { mirrorsIn } from "./mirrors.js";
import type { SignatureKeys } from "./signature-keys.js";
import { stillHolds, unmarked } from "./stored.js";

// Error kinds come from a harness, so there is no end to signatures.
const SIGNATURES_REMEMBERED = 1000;

// The other revision is `main` in one run and a commit ID in the next, and is the same side in both.
export function neutralKey(signature: Signature, against: Against | undefined): string {
  const neutral = (id: string): string =>
    against && id.startsWith(`${against.name}/`) ? `\0${id.slice(against.name.length)}` : id;
  const mirrors = mirrorsIn(signature, against);
  const sides = (ids: readonly string[]): string[] => ids.filter((id) => !mirrors.has(id)).map(neutral);
  return signatureKey(
    signature.map((group) => ({ ...group, implementations: sides(group.implementations) })),
  );
}

type Compared = Subject & { readonly comparison: Comparison };

interface Entry {
  readonly stored: Stored<Acceptance>;
  /** Undefined if it covers any signature. */
  readonly key: string | undefined;
  readonly when?: Condition;
  readonly trigger?: Condition;
  /** Set if `when` ends in the edits by which the results differ. */
  readonly edited?: Edited;
  /** Its own input as it is spelled. */
  readonly own?: string;
  /** Its results say nothing of what marks hold, such as an enum's value, and so nor does its condition. */
  readonly isUnmarked: boolean;
  /** Undefined until its condition has been tried. */
  hasWorked?: boolean;
}

function isOwnInput({ stored, own }: Entry, input: Json): boolean {
  // Nearly every other input differs early on, which is found without printing it.
  return own !== undefined && jsonEqual(stored.content.input as Json, input) && own === printJson(input);
}

/** The part of `when` that says which inputs are meant. An edit to the start of `when` outdates the stored one. */
export function triggerOf({ when, trigger }: Acceptance): string | undefined {
  return trigger !== undefined && when?.startsWith(allOf([trigger, "\0"]).slice(0, -1)) ? trigger : undefined;
}

/** Whether an implementation gives another result than an acceptance holds for its own input. */
export function hasOtherResults(accepted: Acceptance, outcomes: readonly Outcome[], rules: Rules): boolean {
  return accepted.outcomes.some(({ implementation, result }) => {
    const today = outcomes.find((outcome) => outcome.implementation === implementation)?.result;
    if (!today || "skip" in today || "skip" in result) return false;
    return !stillHolds(result, today, rules) || exceptionOf(result) !== exceptionOf(today);
  });
}

/**
 * A file without a condition says nothing of any input but those that it stores. It holds the results
 * of `input` alone, so for `similar_inputs` there is only the signature to go by.
 */
function isStoredCase(accepted: Acceptance, { input, outcomes }: Subject, rules: Rules): boolean {
  if (input === undefined) return false;
  return jsonEqual(accepted.input as Json, input)
    ? !hasOtherResults(accepted, outcomes, rules)
    : (accepted.similar_inputs ?? []).some((similar) => jsonEqual(similar, input));
}

/** One function's intended differences. Only the oracle asks them. */
export class Acceptances {
  private readonly entries: Entry[];
  private readonly bySignature = new Map<string, readonly Entry[]>();
  /** The inputs that agreed when a difference near them was accepted, as text. */
  private readonly agreeing: ReadonlySet<string>;

  constructor(
    accepted: readonly Stored<Acceptance>[],
    private readonly rules: Rules,
    private readonly against: Against | undefined,
    private readonly keys: SignatureKeys,
    compile?: (text: string) => Condition,
  ) {
    const listed = accepted.flatMap(({ content }) => content.agreeing_inputs ?? []);
    this.agreeing = new Set(listed.map((input) => printJson(input)));
    this.entries = accepted.map((stored) => {
      const { content } = stored;
      const { signature, input } = content;
      const compiled = (text: string | undefined): Condition | undefined => {
        try {
          return text === undefined ? undefined : compile?.(retargeted(text, content.against, against?.name));
        } catch (error) {
          if (!(error instanceof ConditionError)) throw error;
          throw new CorpusError(`${stored.file}: ${wrongCondition('"when"', text as string, error)}`);
        }
      };
      const when = compiled(content.when);
      return {
        stored,
        edited: when && compile && editedOf(when, compile),
        key: signature && neutralKey(signature, content.against),
        when,
        trigger: compiled(triggerOf(content)),
        own: input === undefined ? undefined : printJson(input),
        isUnmarked:
          rules.forms !== undefined &&
          content.outcomes.every((each) =>
            jsonEqual(resultValue(each.result), resultValue(unmarked(each).result)),
          ),
        hasWorked: when?.test({ input, outcomes: content.outcomes }) === undefined ? undefined : true,
      };
    });
  }

  get unworkable(): Stored<Acceptance>[] {
    return this.entries.filter(({ hasWorked }) => hasWorked === false).map(({ stored }) => stored);
  }

  meetsTrigger(compared: Compared): boolean {
    return this.forSignatureOf(compared.comparison).some(({ trigger }) => trigger?.test(compared));
  }

  covering(compared: Compared): Stored<Acceptance> | undefined {
    const { input, outcomes } = compared;
    const entries = this.forSignatureOf(compared.comparison);
    const single = entries.find((entry) => {
      const { content } = entry.stored;
      if (content.when === undefined) return isStoredCase(content, compared, this.rules);
      let holds = entry.when?.test(compared);
      if (!holds && entry.isUnmarked)
        holds = entry.when?.test({ input, outcomes: outcomes.map(unmarked) }) || holds;
      entry.hasWorked ||= holds !== undefined;
      return holds;
    });
    const covering = single ?? jointlyMet(entries, ({ edited }) => edited, compared);
    if (!covering || input === undefined) return covering?.stored;
    // What was accepted for an input is the results that it gave then, and nothing was for one that agreed.
    const way = compared.comparison.signature[0]?.way;
    const own = this.entries.filter(
      (entry) => entry.stored.content.signature?.[0]?.way === way && isOwnInput(entry, input),
    );
    const hasChanged =
      own.length > 0
        ? own.every(({ stored }) => hasOtherResults(stored.content, outcomes, this.rules))
        : this.agreeing.size > 0 && this.agreeing.has(printJson(input));
    return hasChanged ? undefined : covering.stored;
  }

  private forSignatureOf({ signature, isFinding }: Comparison): readonly Entry[] {
    // A process that died with no implementation named has no signature to speak for it.
    if (this.entries.length === 0 || !isFinding) return [];
    const exact = this.keys.of(signature);
    const known = this.bySignature.get(exact);
    if (known) return known;
    const key = neutralKey(signature, this.against);
    const entries = this.entries.filter((entry) => entry.key === undefined || entry.key === key);
    if (this.bySignature.size < SIGNATURES_REMEMBERED) this.bySignature.set(exact, entries);
    return entries;
  }
}

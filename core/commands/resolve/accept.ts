import { compareOutcomes } from "../../compare/comparison.js";
import { isAccepted, type Scope, scopeOf, whyNotAcceptable } from "../../compare/scope.js";
import { clip } from "../../execute/protocol/wording.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Condition } from "../../model/condition.js";
import { UsageError } from "../../model/errors.js";
import { FORMAT_VERSION } from "../../model/fields.js";
import type { Acceptance, Counterexample, Stored } from "../../model/stored.js";
import { parseCondition } from "../../session/arguments.js";
import type { Project } from "../../session/project.js";
import { oracleFor } from "../../session/session.js";
import { idOfInput } from "../../store/names.js";
import { originOf, type ResolveFlags, type Step } from "./decision.js";
import { rehearse, shareOf } from "./rehearsal.js";

/** A finding from fewer cases says nothing about its share of them. */
const LEAST_CASES = 30;

/** Records findings as intended, each where a condition holds. */
export class Acceptor {
  private readonly earlier: Acceptance[];

  private constructor(
    private readonly project: Project,
    private readonly chosen: readonly Stored<Counterexample>[],
    private readonly reason: string,
    private readonly given: Condition | undefined,
  ) {
    this.earlier = project.store.acceptances.items.map(({ content }) => content);
  }

  static async for(
    project: Project,
    chosen: readonly Stored<Counterexample>[],
    flags: ResolveFlags,
  ): Promise<Acceptor> {
    const given =
      flags.when === undefined ? undefined : await parseCondition(project.context, "--when", flags.when);
    return new Acceptor(project, chosen, flags.reason as string, given);
  }

  /** Checks the decision, and returns the step that carries it out. */
  async accept(stored: Stored<Counterexample>): Promise<Step> {
    const { store, settings } = this.project;
    const { function: functionName, outcomes, against } = stored.content;
    const rules = settings.rulesFor(functionName);
    const why = whyNotAcceptable(stored.content, rules);
    if (why) throw new UsageError(`${stored.id} cannot be accepted: ${why}.`);
    const input = stored.content.minimized_input as Json;
    const { when, trigger, caution, share } = await this.scopeOf(stored);
    const signature = [...compareOutcomes(outcomes, rules).signature];
    const acceptance: Acceptance = {
      schema_version: FORMAT_VERSION,
      function: functionName,
      reason: this.reason,
      covers: "condition",
      when,
      trigger,
      share,
      signature,
      input,
      outcomes,
      against,
      origin: originOf(stored, {}),
    };
    const oracle = await oracleFor(this.project, functionName, against, [{ ...stored, content: acceptance }]);
    if (!isAccepted(oracle, stored.content)) throw this.mismatch(stored, when);
    // Counting hangs would cost a timeout for each.
    if (stored.content.kind !== "timeout") acceptance.share ??= await shareOf(this.project, acceptance);
    this.earlier.push(acceptance);
    const absorbs = store.counterexamples
      .of(functionName)
      .filter(
        ({ file, content }) =>
          !this.chosen.some((other) => other.file === file) && isAccepted(oracle, content),
      )
      .map(({ id }) => id);
    return () => {
      let saved = store.acceptances.save(idOfInput(functionName, input), acceptance);
      // An earlier acceptance of this input keeps its file and its reason.
      for (let n = 2; !saved.written; n++)
        saved = store.acceptances.save(idOfInput(functionName, [input, String(n)]), acceptance);
      const reach = { covers: "condition", signature, when, absorbs, caution } as const;
      return { id: stored.id, function: functionName, file: saved.file, recorded: "accepted", ...reach };
    };
  }

  private async scopeOf(stored: Stored<Counterexample>): Promise<Scope & Pick<Acceptance, "share">> {
    if (this.given) return { when: this.given.text };
    const content =
      stored.content.condition === undefined ? await this.withCondition(stored) : stored.content;
    const scope = scopeOf(content, this.earlier, this.project.settings.rulesFor(content.function));
    if (!scope) {
      throw new UsageError(
        `${stored.id} has no condition, and none can be learned, since it does not fail in that way today.\nGive one with --when, or delete the file.`,
      );
    }
    const { generated = 0, cases = 0 } = content.condition_cases ?? {};
    return {
      ...scope,
      share: cases < LEAST_CASES || scope.caution ? undefined : { cases: generated, of: cases },
    };
  }

  /** Learns the condition that a finding lacks if an older release saved it, or its run was interrupted. */
  private async withCondition(stored: Stored<Counterexample>): Promise<Counterexample> {
    const { function: functionName, against } = stored.content;
    const acceptances = this.project.store.acceptances.of(functionName);
    const { findings } = await rehearse(this.project, {
      functionName,
      against,
      acceptances,
      counterexamples: [stored],
    });
    return findings.find(({ file }) => file === stored.file)?.content ?? stored.content;
  }

  private mismatch({ id, file, content }: Stored<Counterexample>, when: string): UsageError {
    if (!this.given)
      return new UsageError(
        `the condition in ${file} does not hold for its own input and results: ${when}\nCorrect it, or give one with --when.`,
      );
    const input = content.minimized_input as Json;
    const how =
      this.given.test({ input, outcomes: content.outcomes }) === false
        ? "is false"
        : "fails, as on a missing field or another type,";
    return new UsageError(
      `--when must hold for ${id}, but ${how} for its input ${clip(printJson(input))}.\nCorrect the condition; \`polyform show ${id}\` prints the results too.`,
    );
  }
}

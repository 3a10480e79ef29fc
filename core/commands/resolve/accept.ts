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
import { choicesFor } from "../../session/finding.js";
import type { Project } from "../../session/project.js";
import { oracleFor } from "../../session/session.js";
import { idOfInput } from "../../store/names.js";
import { originOf, type ResolveFlags, type Step } from "./decision.js";
import { coveredBy, withFolded } from "./fold.js";
import { rehearse, shareOf } from "./rehearsal.js";
import { type Newcomer, surveyAll } from "./survey.js";

/** A finding from fewer cases says nothing about its share of them. */
const LEAST_CASES = 30;

/** An acceptance that is stored, or is about to be. */
type Standing = { -readonly [Key in keyof Stored<Acceptance>]: Stored<Acceptance>[Key] };

/** Records findings as intended, each where a condition holds. */
export class Acceptor {
  private standing: Standing[];
  private readonly newcomers: Newcomer[] = [];

  private constructor(
    private readonly project: Project,
    private readonly chosen: readonly Stored<Counterexample>[],
    private readonly reason: string,
    private readonly given: Condition | undefined,
  ) {
    this.standing = [...project.store.acceptances.items];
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

  /** Checks the decision, and returns the step that carries it out. `stored` may stand for an acceptance, to be replaced. */
  async accept(stored: Stored<Counterexample>): Promise<Step> {
    const { project } = this;
    const { store, settings } = project;
    const { function: functionName, outcomes, against } = stored.content;
    const rules = settings.rulesFor(functionName);
    const why = whyNotAcceptable(stored.content, rules);
    if (why) throw new UsageError(`${stored.id} cannot be accepted: ${why}.`);
    const input = stored.content.minimized_input as Json;
    const learned =
      this.given || stored.content.condition !== undefined
        ? stored.content
        : await this.withCondition(stored);
    const { when, trigger, caution, share } = this.scopeOf({ ...stored, content: learned });
    const signature = [...compareOutcomes(outcomes, rules).signature];
    const replaced = this.standing.find(({ file }) => file === stored.file);
    const content: Acceptance = {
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
      origin: replaced ? replaced.content.origin : originOf(stored, {}),
      agreeing_inputs: undefined,
    };
    const own: Standing = { id: "", file: stored.file, content };
    const oracle = await oracleFor(project, functionName, against, [own]);
    if (!isAccepted(oracle, stored.content)) throw this.mismatch(stored, when);
    const earlier = this.standing.filter((other) => other !== replaced);
    // Counting hangs would cost a timeout for each.
    const isCounted = stored.content.kind !== "timeout";
    if (isCounted) content.share ??= await shareOf(project, content);
    const folded = isCounted ? await coveredBy(project, own, oracle, earlier) : [];
    this.standing = [...earlier.filter((other) => !folded.includes(other)), own];
    const { explore = settings.explore } = settings.comparisons.get(functionName) ?? {};
    // A project that does not explore has not asked for made-up inputs.
    if (explore > 0 && stored.content.kind === "disagreement") {
      const { nearest_passing, similar_inputs = [] } = learned;
      const near = [input, ...similar_inputs, ...folded.map(({ content }) => content.input), nearest_passing];
      this.newcomers.push({ own, near: near.filter((each) => each !== undefined) });
    }
    const absorbs = store.counterexamples
      .of(functionName)
      .filter(
        (saved) => !this.chosen.some(({ file }) => file === saved.file) && isAccepted(oracle, saved.content),
      )
      .map(({ id }) => id);
    return () => {
      // Fields that someone added by hand stay. The first spread only sets the order of the keys.
      const whole = withFolded({ ...content, ...replaced?.content, ...content }, folded);
      Object.assign(own, replaced ? { id: replaced.id } : this.save(whole), { content: whole });
      if (replaced) store.acceptances.rewrite(replaced.file, whole);
      for (const { file } of folded) store.acceptances.remove(file);
      return {
        id: stored.id,
        function: functionName,
        file: own.file,
        recorded: "accepted",
        covers: "condition",
        signature,
        when,
        absorbs,
        folded: folded.map(({ id }) => id),
        caution,
        candidates: caution ? choicesFor(project, own.id, learned, this.reason) : undefined,
      };
    };
  }

  /**
   * Gives the new acceptances their agreeing inputs. Returns the step that takes off the earlier ones' lists
   * what is accepted now.
   */
  async listAgreeing(): Promise<() => void> {
    const { context, store } = this.project;
    const newcomers = this.newcomers.filter(({ own }) => this.standing.includes(own));
    const lists = await surveyAll(context, newcomers, this.standing);
    for (const [{ content }, inputs] of lists) content.agreeing_inputs = inputs;
    const earlier = store.acceptances.items.filter((stored) => lists.has(stored));
    return () => {
      for (const { file, content } of earlier) store.acceptances.rewrite(file, content);
    };
  }

  /** An earlier acceptance of this input keeps its file and its reason. */
  private save(content: Acceptance): { id: string; file: string } {
    for (let n = 1; ; n++) {
      const input = content.input as Json;
      const id = idOfInput(content.function, n === 1 ? input : [input, String(n)]);
      const { file, written } = this.project.store.acceptances.save(id, content);
      if (written) return { id, file };
    }
  }

  private scopeOf({ id, content }: Stored<Counterexample>): Scope & Pick<Acceptance, "share"> {
    if (this.given) return { when: this.given.text };
    const scope = scopeOf(content, this.project.settings.rulesFor(content.function));
    if (!scope) {
      throw new UsageError(
        `${id} has no condition, and none can be learned, since it does not fail in that way today.\nGive one with --when, or delete the file.`,
      );
    }
    const { failing = 0, generated = 0, cases = 0, inputs } = content.condition_cases ?? {};
    // A file of an earlier release counts no explored inputs.
    const share = inputs === undefined ? { cases: generated, of: cases } : { cases: failing, of: inputs };
    return {
      ...scope,
      share: cases < LEAST_CASES ? undefined : scope.caution ? { ...share, cases: 1 } : share,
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

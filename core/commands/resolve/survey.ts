/**
 * A condition says less than its cause. One for a comma at the end of a list may also hold for two commas in a row,
 * which both sides refuse today. So an acceptance lists such inputs, and a later bug that takes one of them fails.
 */

import type { Judgement } from "../../compare/oracle.js";
import { isAnswered } from "../../execute/execution.js";
import { typosOf } from "../../explore/typos.js";
import { Cutoff, graceFor } from "../../fuzz/cutoff.js";
import { InputRunner, type RunnerParts } from "../../fuzz/input-runner.js";
import { jsonEqual } from "../../json/equal.js";
import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import type { Context } from "../../model/options.js";
import type { Outcome } from "../../model/result.js";
import type { Acceptance, Stored } from "../../model/stored.js";
import { secretsOf } from "../../secrets/secrets.js";
import { triagePartsFor } from "../../session/campaigns.js";
import { quietly } from "../../session/quietly.js";
import { oracleFor, type Session } from "../../session/session.js";
import type { TriageParts } from "../../triage/parts.js";
import { ifHarnessFails } from "./rehearsal.js";

const MOST = { agreeing: 100, starts: 5, typos: 2000, ms: 5000 };

/** A new acceptance, and the inputs whose typos are tried for it. */
export interface Newcomer {
  readonly own: Stored<Acceptance>;
  readonly near: readonly Json[];
}

const listedIn = ({ content }: Stored<Acceptance>): readonly Json[] => content.agreeing_inputs ?? [];

/**
 * The agreeing inputs of each acceptance whose list changes. A newcomer gets one, and an earlier one loses the
 * inputs that now show a newcomer's difference. Where the harness does not run, none changes.
 */
export async function surveyAll(
  context: Context,
  newcomers: readonly Newcomer[],
  standing: readonly Stored<Acceptance>[],
): Promise<ReadonlyMap<Stored<Acceptance>, Json[]>> {
  const lists = new Map<Stored<Acceptance>, Json[]>();
  const listOf = (each: Stored<Acceptance>): readonly Json[] => lists.get(each) ?? listedIn(each);
  // A secret with a typo would not be masked.
  const hasNoSecret = (input: Json): boolean => jsonEqual(secretsOf(context).mask(input), input);
  const work = async (session: Session): Promise<typeof lists> => {
    for (const { own, near } of newcomers) {
      const others = standing.filter(({ content }) => content.function === own.content.function);
      const survey = await Survey.of(session, own);
      const covered = await survey.coveredAmong(others.flatMap(listedIn));
      for (const other of others) {
        const left = listOf(other).filter((input) => !covered.has(input));
        if (left.length < listOf(other).length) lists.set(other, left);
      }
      for (const start of near.filter(hasNoSecret).slice(0, MOST.starts)) {
        const agreeing = await survey.agreeingNear(start, others.flatMap(listOf));
        if (agreeing.length > 0) lists.set(own, [...listOf(own), ...agreeing]);
      }
    }
    return lists;
  };
  const hasWork = standing.some((each) => listedIn(each).length > 0) || newcomers.some(hasTypos);
  if (newcomers.length > 0 && hasWork) await quietly(context, {}, work).catch(ifHarnessFails);
  return lists;
}

const hasTypos = ({ near }: Newcomer): boolean => !typosOf(near).next().done;

/** Runs inputs under one acceptance alone. */
class Survey {
  private constructor(
    private readonly parts: RunnerParts & Pick<TriageParts, "settings">,
    private readonly accepted: Acceptance,
  ) {}

  static async of(session: Session, own: Stored<Acceptance>): Promise<Survey> {
    const { function: functionName, against } = own.content;
    const parts = await triagePartsFor({ ...session, against }, functionName);
    const oracle = await oracleFor(session, functionName, against, [own]);
    return new Survey({ ...parts, oracle, plan: session.plan }, own.content);
  }

  async coveredAmong(inputs: readonly Json[]): Promise<Set<Json>> {
    const covered = new Set<Json>();
    for await (const [input, seen] of this.judged(inputs.filter((each) => this.covers(each))))
      if (seen.verdict === "accepted") covered.add(input);
    return covered;
  }

  /** The first typos on which the sides agree, though the acceptance would let one of them go wrong. */
  async agreeingNear(start: Json, listed: readonly Json[]): Promise<Json[]> {
    const { domain } = this.parts.executor;
    const typos = new Map<string, Json>();
    for (const input of typosOf([start])) {
      if (this.covers(input) && domain?.contains(input) !== false) typos.set(printJson(input), input);
      if (typos.size === MOST.typos) break;
    }
    for (const input of listed) typos.delete(printJson(input));
    const agreeing: Json[] = [];
    for await (const [input, seen] of this.judged(typos.values())) {
      if (seen.verdict === "agrees" && this.isExposed(input, seen.outcomes)) agreeing.push(input);
      if (agreeing.length === MOST.agreeing) break;
    }
    return agreeing;
  }

  private covers(input: Json, outcomes: readonly Outcome[] = this.accepted.outcomes): boolean {
    return this.parts.oracle.judge({ input, outcomes })?.verdict === "accepted";
  }

  /** Whether a case would pass if one side gave what it gives for the accepted input. */
  private isExposed(input: Json, outcomes: readonly Outcome[]): boolean {
    return (this.accepted.signature ?? []).some(({ implementations }) => {
      const isOfSide = ({ implementation }: Outcome): boolean => implementations.includes(implementation);
      const rest = outcomes.filter((outcome) => !isOfSide(outcome));
      return this.covers(input, [...rest, ...this.accepted.outcomes.filter(isOfSide)]);
    });
  }

  private async *judged(inputs: Iterable<Json>): AsyncGenerator<[Json, Judgement]> {
    const { monitor, oracle, settings } = this.parts;
    const runner = new InputRunner(this.parts, "an input near a difference");
    const grace = graceFor(settings.timeoutMs, 0);
    const cutoff = new Cutoff(monitor.signal, performance.now() + MOST.ms, grace, () => true);
    try {
      for await (const [batch, executions] of runner.inBatches(inputs, cutoff)) {
        for (const [i, { input }] of batch.entries()) {
          const execution = executions[i];
          const seen = isAnswered(execution) ? oracle.judge(execution) : undefined;
          if (seen) yield [input, seen];
        }
      }
    } finally {
      cutoff.stop();
    }
  }
}

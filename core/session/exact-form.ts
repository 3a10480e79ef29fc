/**
 * An adapter shows types and private state only while two results differ in them. A conformance case made
 * from such a finding expects that exact form, which the adapter stops writing once the bug is fixed.
 */

import { sameResult } from "../compare/comparison.js";
import { type Judgement, Oracle } from "../compare/oracle.js";
import { encode } from "../execute/execution.js";
import { evaluateRequest } from "../execute/protocol/requests.js";
import type { Json } from "../json/value.js";
import { unlessStopped } from "../model/errors.js";
import type { Outcome } from "../model/result.js";
import type { ConformanceCase } from "../model/stored.js";
import type { Session } from "./session.js";

/**
 * What the harness and its peers give for an input, with Polyform's adapters asked to write it in `form`.
 * Undefined unless one of them is such an adapter, and all of them answer.
 */
export async function outcomesInForm(
  { harnesses, settings }: Session,
  functionName: string,
  input: Json,
  form: string,
): Promise<Outcome[] | undefined> {
  if (settings.comparisons.has(functionName)) return undefined;
  const all = [await harnesses.main(), ...(await harnesses.peers())];
  const members = all.filter((member) => member.mayKnow(functionName));
  if (!members.some(({ harness }) => harness.description?.adapterVersion)) return undefined;
  const sent = encode(input);
  const plain = evaluateRequest(functionName, sent.text);
  const outcomes: Outcome[] = [];
  for (const member of members) {
    // The field is not part of the protocol, so a hand-written harness might refuse it.
    const request = member.harness.description?.adapterVersion
      ? `${plain.slice(0, -1)},"form":"${form}"}`
      : plain;
    const reply = unlessStopped((await member.answer(functionName, [request], [sent], {}))[0]);
    if (reply.type !== "answer" || !(reply.valid || member.name)) return undefined;
    const prefix = member.name && `${member.name}/`;
    outcomes.push(
      ...reply.outcomes.map((each) => ({ ...each, implementation: prefix + each.implementation })),
    );
  }
  return outcomes;
}

/** What to hold a conformance case to: `today`, unless the case expects the exact form of its results. */
export async function inExpectedForm(
  session: Session,
  { function: functionName, input, expected }: ConformanceCase,
  today: Judgement,
): Promise<Judgement> {
  const rules = { ...session.settings.rulesFor(functionName), assume: undefined };
  const meet = (outcomes: readonly Outcome[]): boolean =>
    outcomes.every(({ result }) => "skip" in result || sameResult(expected, result, rules));
  if (today.verdict !== "agrees" || meet(today.outcomes)) return today;
  const outcomes = await outcomesInForm(session, functionName, input, "exact");
  return (outcomes && meet(outcomes) && new Oracle(rules).judge({ input, outcomes })) || today;
}

/** Runs one stored or given input, outside any campaign. */

import { type Judgement, Oracle } from "../compare/oracle.js";
import { adviceOnRefusals } from "../execute/contain/refusals.js";
import { ruleOutStall } from "../execute/stalls.js";
import { absentPeer } from "../fuzz/advice.js";
import type { Json } from "../json/value.js";
import { areAllStopped, refusalsIn } from "../model/containment.js";
import { HarnessError, UsageError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Case } from "../model/observation.js";
import { AbsentSides } from "./absent-sides.js";
import { knownFunctions, unknownFunction } from "./choose-functions.js";
import { againstFor, oracleFor, type Session } from "./session.js";

/**
 * What a case gives today. Undefined if the harness calls it invalid, and "excluded" if `assume` does.
 * A conformance case states its own result, so it `isPinned`, and holds outside `assume` too.
 */
export async function judgeAgain(
  session: Session,
  functionName: string,
  testCase: Case,
  against: Against | undefined,
  isPinned: boolean = false,
): Promise<Judgement | "excluded" | undefined> {
  const oracle = isPinned
    ? new Oracle({ ...session.settings.rulesFor(functionName), assume: undefined })
    : await oracleFor(session, functionName, against);
  if ("input" in testCase && oracle.rulesOut(testCase.input)) return "excluded";
  const executor = await session.harnesses.executorFor(functionName, against);
  const observation = await ruleOutStall(executor, testCase, await executor.execute(testCase), () =>
    session.report.warn(
      `${functionName}: a replay passed the timeout once, but not when it ran again. The machine may be busy.`,
    ),
  );
  if (!observation) return undefined;
  const judgement = oracle.judge(observation);
  if (judgement || !areAllStopped(observation.outcomes)) return judgement ?? "excluded";
  const refusals = observation.outcomes.flatMap(({ result }) => refusalsIn(result));
  throw new HarnessError(`nothing was compared, since every side was stopped: ${adviceOnRefusals(refusals)}`);
}

/** Judges an input from the command line and counts it in the report. It throws if that compares nothing. */
export async function judgeGiven(session: Session, name: string, input: Json): Promise<Judgement> {
  const { harnesses } = session;
  const against = await againstFor(session, name);
  const known = await knownFunctions(session);
  const mayKnow = await harnesses.mayKnow(name);
  const judgement = mayKnow ? await judgeAgain(session, name, { input }, against) : undefined;
  if (typeof judgement !== "object" && known.length > 0 && !(known.includes(name) && mayKnow))
    throw new UsageError(unknownFunction(name, known));
  if (judgement === "excluded") {
    throw new HarnessError(
      `nothing was compared: this input is outside what ${name} assumes:\n    ${session.settings.rulesFor(name).assume?.text.trim()}\nGive an input that meets it, or change assume in [fuzz.compare].`,
    );
  }
  if (!judgement) {
    const { whyInvalid, log } = (await harnesses.executorFor(name, against)).origin.advice;
    throw new HarnessError(
      `nothing was compared for this input: ${whyInvalid}.\n${log}Check the function's name and the input's shape.`,
    );
  }
  if (!judgement.kind && judgement.comparison.compared < 2) {
    throw new HarnessError(
      `nothing was compared: fewer than two implementations of ${name} gave a result.\nRegister another, or add --against REF.`,
    );
  }
  for (const peer of await new AbsentSides(session).peers(name, judgement, against))
    session.report.warn(absentPeer(name, peer));
  session.report.addReplay(judgement.verdict === "agrees" ? judgement.comparison.groups : undefined);
  if (judgement.verdict !== "agrees") noteAcceptance(session, name, judgement);
  return judgement;
}

/** Lists the acceptances that had their say on a case that does not agree, and counts it for its own. */
export function noteAcceptance(
  { report, store }: Session,
  functionName: string,
  { acceptance, input }: Judgement,
): void {
  report.addAcceptances(store.acceptances.of(functionName));
  if (acceptance)
    report.addAbsorbed({
      acceptance,
      cases: 1,
      examples: input === undefined ? [] : [input],
    });
}

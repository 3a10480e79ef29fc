/**
 * A stored file may hold results in another form than the harness writes today: that of version 1 of
 * the adapters, or the exact form in which a difference in private state was shown. The file does not
 * say which, so one that fails is tried in those forms too.
 */

import { sameResult } from "../compare/comparison.js";
import { type Judgement, Oracle } from "../compare/oracle.js";
import type { Executor } from "../execute/executor.js";
import type { Against, Signature } from "../model/fields.js";
import type { Outcome } from "../model/result.js";
import type { Acceptance, ConformanceCase, Stored } from "../model/stored.js";
import type { Saved } from "../store/store.js";
import { oracleFor, type Session } from "./session.js";

/** What to hold a stored file to: `today`, unless the file holds in another form. */
export async function inStoredForm(
  session: Session,
  saved: Saved,
  today: Judgement,
  against: Against | undefined,
): Promise<Judgement> {
  if (saved.type === "counterexample" || today.loss) return today;
  const executor = await session.harnesses.executorFor(saved.content.function, against);
  if (!executor.hasForms) return today;
  const held =
    saved.type === "conformance"
      ? await meetsExpected(session, executor, saved, today)
      : await carryOver(session, executor, saved, today, against);
  return held ?? today;
}

async function meetsExpected(
  { settings, report }: Session,
  executor: Executor,
  { file, content }: Stored<ConformanceCase>,
  today: Judgement,
): Promise<Judgement | undefined> {
  const rules = { ...settings.rulesFor(content.function), assume: undefined };
  const meet = (outcomes: readonly Outcome[]): boolean =>
    outcomes.every(({ result }) => "skip" in result || sameResult(content.expected, result, rules));
  // A form that shows less must not hide a disagreement.
  if (today.verdict !== "agrees" || meet(today.outcomes)) return undefined;
  for (const form of ["exact", "v1"] as const) {
    const judgement = new Oracle(rules).judge(await executor.execute({ input: content.input }, { form }));
    if (!judgement || judgement.loss || !meet(judgement.outcomes)) continue;
    if (form === "v1") {
      report.warn(
        `${file} holds a result as version 1 of the adapter wrote it, and passes in that form.\n` +
          'To hold the implementations to all of the value, put the result of today in "expected".',
      );
    }
    return judgement;
  }
  return undefined;
}

/** Whether implementations that agreed still do, and none has begun to crash. */
function onlyMerges(before: Signature, after: Signature): boolean {
  return before.every(({ implementations, type }) =>
    after.some(
      (group) =>
        (type === "crash" || group.type === type) &&
        implementations.every((id) => group.implementations.includes(id)),
    ),
  );
}

/** For this run, adds the acceptance that the same decision would give with the signature of today. */
async function carryOver(
  session: Session,
  executor: Executor,
  stored: Stored<Acceptance>,
  today: Judgement,
  against: Against | undefined,
): Promise<Judgement | undefined> {
  const { file, content } = stored;
  const { function: functionName, input } = content;
  if (today.verdict !== "fails" || input === undefined) return undefined;
  const observation = await executor.execute({ input }, { form: "v1" });
  const before = (await oracleFor(session, functionName, against)).judge(observation);
  const { signature } = today.comparison;
  if (before?.acceptance?.file !== file || !onlyMerges(before.comparison.signature, signature))
    return undefined;
  session.store.acceptances.items.push({
    id: stored.id,
    file,
    content: { ...content, signature: [...signature], outcomes: [...today.outcomes], against },
  });
  session.report.warn(
    `${file} accepts results as version 1 of the adapter wrote them, and was applied to those of today.\n` +
      "To record them as they are, delete it and accept the finding anew.",
  );
  return (await oracleFor(session, functionName, against)).judge(today);
}

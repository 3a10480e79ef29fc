/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */

import { compareOutcomes } from "../compare/comparison.js";
import type { Judgement } from "../compare/oracle.js";
import { stillHolds } from "../compare/stored.js";
import { resolveRevision } from "../execute/revision/resolve.js";
import { CorpusError, HarnessError, UsageError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import { type Case, fatalResult } from "../model/observation.js";
import type { ConformanceFailure } from "../model/report.js";
import type { Acceptance, ConformanceCase, Counterexample, Stored } from "../model/stored.js";
import { needsVariables, secretsOf } from "../secrets/secrets.js";
import { evidenceOf, storedOutcomes } from "../store/evidence.js";
import type { Saved } from "../store/store.js";
import { AbsentSides } from "./absent-sides.js";
import { knownFunctions } from "./choose-functions.js";
import { inExpectedForm } from "./exact-form.js";
import { savedFinding, unsavedFinding } from "./finding.js";
import { judgeAgain, noteAcceptance } from "./judge-again.js";
import { nameOf, type Project } from "./project.js";
import type { Session } from "./session.js";

/** Reports the stored files that could not be read. True if there are none. */
export function noteUnreadable({ store, report }: Session): boolean {
  for (const fault of store.faults) report.addError(fault);
  return store.faults.length === 0;
}

/** The stored files to replay for these functions, or for all if none is named. */
export function savedFor({ store, against }: Session, functions: readonly string[]): Saved[] {
  return store.all.filter(
    (saved) =>
      (functions.length === 0 || functions.includes(saved.content.function)) &&
      // A difference from another revision says nothing in a run that has no such revision.
      !(saved.type === "acceptance" && saved.content.against && !against) &&
      // One that was written by hand may have a condition and no input.
      !(saved.type === "acceptance" && saved.content.input === undefined),
  );
}

/** True if all of them passed. `isAllWork` is for a command that will compare nothing else. */
export async function replaySaved(
  session: Session,
  items: readonly Saved[],
  isAllWork: boolean = false,
): Promise<boolean> {
  const { report, plan, monitor } = session;
  if (items.length === 0) return true;
  if (session.settings.command) await session.harnesses.main();
  const absent = new AbsentSides(session);
  const jobs = Math.min(
    plan.jobs,
    ...[...session.settings.comparisons.values()].flatMap((each) => each.jobs ?? []),
  );
  let done = 0;
  let failures = 0;
  let unmet = 0;
  let errors = 0;
  let excluded = 0;
  const activity = {
    activity: "replaying",
    subject: "saved inputs",
    done: () => done,
    total: items.length,
  } as const;
  await monitor.during(activity, async () => {
    while (done < items.length && !monitor.signal.aborted && !(plan.failFast && failures > 0)) {
      const some = items.slice(done, done + jobs);
      const settled = await Promise.allSettled(some.map((item) => judgeSaved(session, item)));
      for (const [i, each] of settled.entries()) {
        // One wrong file does not hide the others, but a harness that is of no use ends the run.
        if (each.status === "rejected" && !(each.reason instanceof CorpusError)) throw each.reason;
        const saved = some[i] as Saved;
        const judgement = each.status === "fulfilled" ? each.value : undefined;
        if (judgement === "excluded") {
          report.warn(
            `${saved.file} was not replayed: its input is outside assume.\nDelete the file, or change assume in [fuzz.compare].`,
          );
          excluded++;
          continue;
        }
        const doubt =
          each.status === "rejected"
            ? each.reason
            : await doubtOf(session, absent, saved, judgement as Judgement);
        if (doubt === "unproven") report.addReplay();
        else if (doubt) {
          report.addError(doubt);
          errors++;
        } else if (judgement && !conclude(session, saved, judgement)) {
          failures++;
          if (saved.type !== "counterexample") unmet++;
        }
      }
      done += some.length;
    }
  });
  if (
    unmet > 0 &&
    session.settings.command &&
    (await session.harnesses.main()).harness.description?.adapterVersion === 2
  )
    report.warn(
      "if these results were stored with an earlier adapter, `polyform init --update` migrates them.",
    );
  if (isAllWork && excluded === items.length) {
    throw new HarnessError(
      "nothing was compared: every saved input is outside assume.\nRun `polyform fuzz` to compare other inputs.",
    );
  }
  return failures + errors === 0;
}

async function judgeSaved(session: Session, saved: Saved): Promise<Judgement | "excluded"> {
  const { file, content } = saved;
  const name = content.function;
  const known = await knownFunctions(session);
  const gone = (evidence: string): CorpusError =>
    new CorpusError(
      `${file} is for the function "${name}", which no longer exists.\n${evidence}If it was renamed, change "function" in the file. Otherwise delete the file.`,
    );
  if (!(await session.harnesses.mayKnow(name))) throw gone("");
  const missing = secretsOf(session.context).missingFrom(decisiveIn(saved));
  if (missing.length > 0)
    throw new CorpusError(
      `${file} was not replayed: ${needsVariables(missing)}.\nSet that, or delete the file.`,
    );
  const isUnlisted = known.length > 0 && !known.includes(name);

  const against = againstOf(session, saved);
  if (against && against !== session.against) await needRevision(session, file, against);
  let judgement: Judgement | "excluded" | undefined;
  try {
    judgement = await judgeAgain(session, name, caseOf(saved), against, saved.type === "conformance");
  } catch (error) {
    if (!(error instanceof HarnessError)) throw error;
    throw isUnlisted
      ? gone(`Asked for it, ${error.message}\n`)
      : new HarnessError(`replaying ${file}: ${error.message}`);
  }
  if (typeof judgement === "object" && saved.type === "conformance")
    return inExpectedForm(session, saved.content, judgement);
  if (judgement) return judgement;
  if (isUnlisted) throw gone("");
  const { whyInvalid, log } = (await session.harnesses.executorFor(name, against)).origin.advice;
  throw new CorpusError(
    `the input of ${file} was not compared: ${whyInvalid}.\n${log}` +
      "If the function's inputs or name have changed, update the file or delete it. Otherwise mend the code.",
  );
}

async function needRevision(
  { context, settings }: Project,
  file: string,
  { commit }: Against,
): Promise<void> {
  try {
    await resolveRevision(context, settings.root, commit);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new CorpusError(
      `${file} was found against another revision, but ${error.message}\nOr name a revision with --against, or resolve or delete the file.`,
    );
  }
}

/** What a replay's verdict rests on. A counterexample's outcomes are only shown. */
function decisiveIn({ type, content }: Saved): unknown {
  if (type === "counterexample") return content.minimized_input;
  return [content.input, type === "conformance" ? content.expected : content.when];
}

function caseOf(saved: Saved): Case {
  if (saved.type !== "counterexample") {
    if (saved.content.input !== undefined) return { input: saved.content.input };
    throw new CorpusError(`${saved.file} has no input to replay. \`polyform fuzz\` tests its condition.`);
  }
  const { minimized_input: input, seed, case: caseNumber } = saved.content;
  return input === undefined ? { seed: seed as bigint, caseNumber: caseNumber as number } : { input };
}

/** Only what was found against a revision is held to one: an old revision rightly has the old bugs. */
function againstOf(session: Session, saved: Saved): Against | undefined {
  return saved.type === "conformance" || !saved.content.against
    ? undefined
    : (session.against ?? saved.content.against);
}

/** Why a replay that did not fail proves nothing: an implementation that the file is about gave no result. */
async function doubtOf(
  session: Session,
  absent: AbsentSides,
  saved: Saved,
  judgement: Judgement,
): Promise<HarnessError | "unproven" | undefined> {
  const fails =
    saved.type === "conformance" ? failureOf(session, saved, judgement) : judgement.verdict === "fails";
  return fails
    ? undefined
    : (whyNotCompared(saved, judgement) ?? absent.check(saved, judgement, againstOf(session, saved)));
}

function whyNotCompared(saved: Saved, { verdict, comparison }: Judgement): HarnessError | undefined {
  const least = saved.type === "conformance" ? 1 : 2;
  if (verdict !== "agrees" || comparison.compared >= least) return undefined;
  const what =
    least === 1 ? "no implementation gave a result" : "fewer than two implementations gave a result";
  return new HarnessError(
    `nothing was compared for ${saved.file}: ${what}.\nRegister the missing implementation, or delete the file.`,
  );
}

/** Reports what a stored input gives today. True if that is no failure. */
function conclude(session: Session, saved: Saved, judgement: Judgement): boolean {
  const { report } = session;
  if (saved.type === "conformance") {
    const failure = failureOf(session, saved, judgement);
    report.addConformance(failure);
    return !failure;
  }
  report.addReplay();
  if (saved.type === "counterexample") recheck(session, saved, judgement, againstOf(session, saved));
  else review(session, saved, judgement, againstOf(session, saved));
  return judgement.verdict !== "fails";
}

/** An accepted input may since have come to agree, or to fail in a way that nobody accepted. */
function review(session: Session, stored: Stored<Acceptance>, judgement: Judgement, against?: Against): void {
  const { report, store } = session;
  const name = stored.content.function;
  report.addAcceptances(store.acceptances.of(name));
  if (judgement.verdict === "agrees") report.markStale(stored);
  if (judgement.verdict !== "fails") return;
  const note = `It no longer differs in the way that ${stored.file} accepts.\nIf these results are intended too, delete that file and accept them anew.`;
  report.addFinding(unsavedFinding(session, name, judgement, against, note));
}

function failureOf(
  project: Project,
  stored: Stored<ConformanceCase>,
  { outcomes, loss }: Judgement,
): ConformanceFailure | undefined {
  const { id, file, content } = stored;
  const { function: functionName, input, expected } = content;
  const rules = project.settings.rulesFor(functionName);
  const others = outcomes.filter(({ result }) => !("skip" in result) && !stillHolds(expected, result, rules));
  if (others.length === 0 && loss)
    others.push({ implementation: "(the harness)", result: fatalResult(loss) });
  if (others.length === 0) return undefined;
  const { groups } = compareOutcomes(storedOutcomes(others, project.settings.root), rules);
  const repro = project.commands.replaySaved(nameOf(project, stored));
  return { id, function: functionName, file, input, expected, groups, repro };
}

function recheck(
  session: Session,
  stored: Stored<Counterexample>,
  judgement: Judgement,
  against?: Against,
): void {
  const { content } = stored;
  const { settings } = session;
  if (judgement.verdict !== "agrees") noteAcceptance(session, content.function, judgement);
  if (judgement.verdict === "accepted") return;
  const today: Counterexample = {
    ...content,
    ...evidenceOf(judgement, settings.rulesFor(content.function), settings.root),
    // It may now differ when called in another way, so the call is written anew.
    call: judgement.verdict === "fails" ? undefined : content.call,
    kind: content.kind === "flaky" ? "flaky" : (judgement.kind ?? content.kind),
    against,
  };
  const status = judgement.verdict === "fails" ? "known" : "fixed";
  session.report.addFinding(savedFinding(session, { ...stored, content: today }, status));
}

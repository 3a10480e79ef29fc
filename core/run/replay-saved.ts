/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */

import { relative, resolve, sep } from "node:path";
import { compareOutcomes, sameResult } from "../compare/comparison.js";
import { quoteStderr } from "../execute/protocol/wording.js";
import { jsonEqual } from "../json/equal.js";
import type { Json } from "../json/value.js";
import { CorpusError, HarnessError, UsageError } from "../model/errors.js";
import { type Against, FORMAT_VERSION } from "../model/fields.js";
import type { ConformanceFailure } from "../model/report.js";
import type { Acceptance, ConformanceCase, Counterexample, Stored } from "../model/stored.js";
import { idOfInput } from "../store/names.js";
import type { Saved } from "../store/store.js";
import { knownFunctions } from "./choose-functions.js";
import { assessed, ruleOutStall } from "./confirm.js";
import { evidenceOf, findingOf } from "./finding.js";
import { fatalResult } from "./member.js";
import { resolveRevision } from "./revision.js";
import { type Run, recordError } from "./run.js";
import type { Assessed, Subject } from "./sighting.js";

/** Runs one case or input for what it gives today. Undefined if the harness calls it invalid. */
export async function evaluateAgain(
  run: Run,
  functionName: string,
  subject: Subject,
  against?: Against,
): Promise<Assessed | undefined> {
  const rules = run.settings.rulesFor(functionName);
  const panel = await run.panel(functionName, against);
  const seen = assessed(await panel.observe(subject), rules);
  return ruleOutStall(panel, subject, seen, rules, () =>
    run.warn(
      `${functionName}: a replay passed the timeout once, but not when it ran again. The machine may be busy.`,
    ),
  );
}

/** How `polyform replay` or `show` is to name a stored file: by its ID, unless that is not enough. */
export function nameOf(
  { store, settings, context }: Pick<Run, "store" | "settings" | "context">,
  { id, file }: Stored<unknown>,
): string {
  if (store.isOnly(id, file)) return id;
  const path = relative(context.cwd, resolve(settings.root, file)).split(sep).join("/");
  return path.includes("/") ? path : `./${path}`;
}

export async function replaySaved(run: Run, items: readonly Saved[]): Promise<void> {
  const { report, plan } = run;
  if (items.length === 0) return;
  await run.main();
  let done = 0;
  await run.ticker.during(
    { activity: "replaying", subject: "saved inputs", done: () => done, total: items.length },
    async () => {
      while (done < items.length && !run.isInterrupted) {
        const some = items.slice(done, done + plan.jobs);
        const settled = await Promise.allSettled(some.map((item) => observe(run, item)));
        for (const [i, outcome] of settled.entries()) {
          if (outcome.status === "fulfilled") conclude(run, some[i] as Saved, outcome.value);
          // One wrong file does not hide the others, but a harness that is of no use ends the run.
          else if (outcome.reason instanceof CorpusError) recordError(report, outcome.reason);
          else throw outcome.reason;
        }
        done += some.length;
        if (plan.failFast && report.findings.length + report.conformance.failed.length > 0) return;
      }
    },
  );
}

async function observe(run: Run, saved: Saved): Promise<Assessed> {
  const { file, content } = saved;
  const name = content.function;
  const main = await run.main();
  const known = await knownFunctions(run);
  const gone = (evidence: string): CorpusError =>
    new CorpusError(
      `${file} is for the function "${name}", which no longer exists.\n${evidence}If it was renamed, change "function" in the file. Otherwise delete the file.`,
    );
  if (!main.mayKnow(name)) throw gone("");
  const isUnlisted = known.length > 0 && !known.includes(name);

  const against = againstOf(run, saved);
  if (against && against !== run.report.against) await needRevision(run, file, against);
  let seen: Assessed | undefined;
  try {
    seen = await evaluateAgain(run, name, subjectOf(saved), against);
  } catch (error) {
    if (!(error instanceof HarnessError)) throw error;
    throw isUnlisted
      ? gone(`Asked for it, ${error.message}\n`)
      : new HarnessError(`replaying ${file}: ${error.message}`);
  }
  if (seen) return seen;
  if (isUnlisted) throw gone("");
  throw new CorpusError(
    `the harness calls the input of ${file} invalid, so it was not compared.\n${quoteStderr(main.harness.lastStderr)}` +
      `If the function's domain or name has changed, update the file or delete it. Otherwise mend the harness.`,
  );
}

async function needRevision({ context, settings }: Run, file: string, { commit }: Against): Promise<void> {
  try {
    await resolveRevision(context, settings.root, commit);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new CorpusError(
      `${file} was found against another revision, but ${error.message}\nOr name a revision with --against, or resolve or delete the file.`,
    );
  }
}

function subjectOf(saved: Saved): Subject {
  if (saved.type !== "counterexample") return { input: saved.content.input };
  const { minimized_input: input, seed, case: caseNumber } = saved.content;
  return input === undefined ? { seed: seed as bigint, caseNumber: caseNumber as number } : { input };
}

/** Only what was found against a revision is held to one: an old revision rightly has the old bugs. */
function againstOf(run: Run, saved: Saved): Against | undefined {
  return saved.type === "conformance" || !saved.content.against
    ? undefined
    : (run.report.against ?? saved.content.against);
}

function conclude(run: Run, saved: Saved, seen: Assessed): void {
  const least = saved.type === "conformance" ? 1 : 2;
  if (!seen.kind && seen.comparison.compared < least) {
    const what =
      least === 1 ? "no implementation gave a result" : "fewer than two implementations gave a result";
    recordError(
      run.report,
      new HarnessError(
        `nothing was compared for ${saved.file}: ${what}.\nRegister the missing implementation, or delete the file.`,
      ),
    );
  } else if (saved.type === "conformance") {
    holdTo(run, saved, seen);
  } else if (saved.type === "counterexample") {
    recheck(run, saved, seen, againstOf(run, saved));
  } else {
    review(run, saved, seen, againstOf(run, saved));
  }
}

/** An accepted input may since have come to agree, or to fail in a way that nobody accepted. */
function review(run: Run, stored: Stored<Acceptance>, seen: Assessed, against: Against | undefined): void {
  const { function: functionName, input } = stored.content;
  const acceptances = run.acceptancesOf(functionName);
  const entry = acceptances.entries.find((other) => other.stored.file === stored.file);
  run.report.replayed++;
  if (entry) entry.report.stale = !seen.kind;
  if (seen.kind && !acceptances.covering(seen, against, input)) {
    reportInput(
      run,
      functionName,
      input,
      seen,
      against,
      `It no longer differs in the way that ${stored.file} accepts.`,
    );
  }
}

/** Reports an input that fails, without shrinking or saving it. */
export function reportInput(
  run: Run,
  functionName: string,
  input: Json,
  seen: Assessed,
  against: Against | undefined,
  note?: string,
): void {
  const rules = run.settings.rulesFor(functionName);
  const stored = run.store.counterexamples
    .of(functionName)
    .find(
      ({ content }) => content.minimized_input !== undefined && jsonEqual(content.minimized_input, input),
    );
  const content = {
    schema_version: FORMAT_VERSION,
    function: functionName,
    kind: seen.kind ?? "disagreement",
    shrink_evaluations: 0,
    against,
    note,
    ...evidenceOf(seen, rules, run.settings.root),
  };
  const id = stored?.id ?? idOfInput(functionName, input);
  const standing = {
    id,
    file: stored?.file ?? null,
    status: stored ? "known" : "new",
    hits: 1,
    caseRepeats: false,
  } as const;
  run.addFinding(findingOf(content, standing, rules, run.commands));
}

function holdTo(run: Run, stored: Stored<ConformanceCase>, seen: Assessed): void {
  const { function: functionName, input, expected } = stored.content;
  const rules = run.settings.rulesFor(functionName);
  const others = seen.outcomes.filter(
    ({ result }) => !("skip" in result) && !sameResult(expected, result, rules),
  );
  if (others.length === 0 && seen.loss)
    others.push({ implementation: "(the harness)", result: fatalResult(seen.loss) });
  if (others.length === 0) {
    run.report.conformance.passed++;
    return;
  }
  const { id, file } = stored;
  const repro = run.commands.replaySaved(nameOf(run, stored));
  const failure: ConformanceFailure = {
    id,
    function: functionName,
    file,
    input,
    expected,
    groups: compareOutcomes(others, rules).groups,
    repro,
  };
  run.report.conformance.failed.push(failure);
  run.context.emit({ type: "conformance-failed", failure });
}

function recheck(
  run: Run,
  stored: Stored<Counterexample>,
  seen: Assessed,
  against: Against | undefined,
): void {
  const { id, file, content } = stored;
  const rules = run.settings.rulesFor(content.function);
  run.report.replayed++;
  const acceptance = seen.kind && run.acceptancesOf(content.function).covering(seen, against, seen.input);
  if (acceptance) {
    acceptance.absorbed++;
    return;
  }
  const today: Counterexample = {
    ...content,
    ...evidenceOf(seen, rules, run.settings.root),
    kind: content.kind === "flaky" ? "flaky" : (seen.kind ?? content.kind),
    against,
  };
  const status = seen.kind ? "known" : "fixed";
  const finding = findingOf(
    today,
    { id, file, status, hits: 0, caseRepeats: false, savedAs: nameOf(run, stored) },
    rules,
    run.commands,
  );
  if (seen.kind) {
    run.addFinding(finding);
    return;
  }
  run.report.fixed.push(finding);
  run.context.emit({ type: "finding", finding });
}

/** Evaluates stored inputs again: conformance cases, counterexamples and accepted differences. */

import { relative, resolve, sep } from "node:path";
import { judge, sameResult } from "../compare/judge.js";
import type { Saved } from "../corpus/store.js";
import { quoteStderr } from "../harness/wording.js";
import { CorpusError, HarnessError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { ConformanceFailure } from "../model/report.js";
import type { ConformanceCase, Counterexample, Stored } from "../model/stored.js";
import { knownFunctions } from "./choose-functions.js";
import { assessed, ruleOutStall } from "./confirm.js";
import { evidenceOf, findingOf } from "./finding.js";
import { fatalResult } from "./member.js";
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
  const sharing = store.all.filter((other) => other.id === id);
  if (sharing.length === 1 && sharing[0]?.file === file) return id;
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

  let seen: Assessed | undefined;
  try {
    seen = await evaluateAgain(run, name, subjectOf(saved), againstOf(run, saved));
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
  if (!seen.kind && seen.judgement.compared < least) {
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
    run.report.replayed++;
    const { entries } = run.acceptancesOf(saved.content.function);
    const entry = entries.find(({ stored }) => stored.file === saved.file);
    if (entry) entry.report.stale = !seen.kind;
  }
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
    groups: judge(others, rules).groups,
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

/** Runs a campaign for each function, shares the time between them, and reports what they find. */
import type { UnmatchedPointer } from "../compare/pointer-watch.js";
import { planFor } from "../config/plan.js";
import { Unanswered } from "../execute/execution.js";
import { adviceOnPointers } from "../fuzz/advice.js";
import type { Json } from "../json/value.js";
import { printDuration } from "../model/duration.js";
import { HarnessError, UsageError } from "../model/errors.js";
import type { TriageParts } from "../triage/parts.js";
import { reportAcceptances } from "./acceptance-reach.js";
import { parseCondition } from "./arguments.js";
import { knownFunctions, unknownFunction } from "./choose-functions.js";
import { findingOf } from "./finding.js";
import { againstFor, completeFindings, oracleFor, plannedOf, type Session } from "./session.js";
import { wordsFor } from "./words.js";

type Unmatched = Map<string, readonly UnmatchedPointer[] | undefined>;

/** Half of the core, which loads while the harness starts. */
export const loadCampaign = (): Promise<typeof import("../fuzz/campaign.js")> =>
  import("../fuzz/campaign.js");

/** `hasPassed` is false if the command has failed already, which matters to --fail-fast. */
export async function fuzzAll(session: Session, functions: string[], hasPassed: boolean): Promise<void> {
  const { plan, report, monitor } = session;
  report.describe({ plan: plannedOf(plan, functions) });
  if (plan.isSeedRandom) session.context.emit({ type: "seed-drawn", seed: plan.seed });
  // Harnesses are started before the clock is, since their first answer may include a compile.
  const first = functions[0] as string;
  await Promise.all([session.harnesses.executorFor(first, await againstFor(session, first)), loadCampaign()]);
  const total = plan.timeMs ?? Number.POSITIVE_INFINITY;
  const end = performance.now() + total;
  let passed = hasPassed;
  const unmatched: Unmatched = new Map(functions.map((name) => [name, undefined]));
  for (const [index, name] of functions.entries()) {
    if (monitor.signal.aborted || (plan.failFast && !passed)) break;
    // Time that one function leaves is shared by the rest, but one that overruns takes none of theirs.
    const share = Math.max(total / functions.length, (end - performance.now()) / (functions.length - index));
    try {
      passed = (await fuzzFunction(session, name, share, unmatched)) && passed;
    } catch (error) {
      report.addError(error);
      passed = false;
    }
  }
  const tookMs = performance.now() - end + total;
  if (passed && tookMs > 1.5 * total + 1000 && !monitor.signal.aborted) {
    report.warn(
      `the run took ${Math.round(tookMs / 1000)}s, though --time is ${printDuration(total)}: every sample runs, every function compares at least one case, and cases under way are left to finish.\nGive more time, or name fewer functions with --function.`,
    );
  }
  for (const warning of adviceOnPointers(unmatched, session.settings.rulesFor("*"), plan))
    report.warn(warning);
}

/** Runs one function's campaign and reports it. True if it passed. */
async function fuzzFunction(
  session: Session,
  name: string,
  timeMs: number,
  unmatched: Unmatched,
): Promise<boolean> {
  const { plan, commands, report } = session;
  const parts = await triagePartsFor(session, name);
  if (!(await session.harnesses.mayKnow(name))) {
    throw new HarnessError(
      `the spec has the function ${name}, but the harness's describe does not.\nAdd it to the harness, or list the ones to fuzz in fuzz.functions.`,
    );
  }
  const known = await knownFunctions(session);
  const isOnTrial = known.length > 0 && !known.includes(name);
  session.context.emit({ type: "function-started", name });
  const inputShelf = plan.onlyCase === undefined ? session.store.inputsOf(name) : undefined;
  for (const fault of inputShelf?.faults ?? []) report.addError(fault);
  const { runCampaign } = await loadCampaign();
  const own = planFor(plan, session.settings.comparisons.get(name));
  const goesOn = own.cases === undefined && own.onlyCase === undefined && !own.failFast && !session.within;
  const { summary, findings, absorbed, warnings, error, ...rest } = await runCampaign({
    ...parts,
    plan: own,
    onShrunk: goesOn
      ? (triaged) => session.context.emit({ type: "finding-shrunk", finding: findingOf(triaged, session) })
      : undefined,
    commands,
    timeMs,
    storedInputs: storedInputsOf(session, name),
    accepted: session.store.acceptances.of(name).map(({ content }) => content),
    inputShelf,
    words: session.settings.words ? () => wordsFor(session, parts.executor, parts.oracle.against) : undefined,
    isOnTrial,
    aim: session.within?.aim,
    advise: report.advise,
  });
  unmatched.set(name, rest.unmatched);
  const neverAnswered = isOnTrial && error instanceof HarnessError && summary.cases === summary.invalid;
  if (neverAnswered && (summary.cases > 0 || (await answers(session, known[0] as string))))
    report.addError(new UsageError(unknownFunction(name, known)));
  else if (error) report.addError(error);
  reportAcceptances(session, parts.oracle, summary, absorbed);
  for (const triaged of findings) report.addFinding(findingOf(triaged, session));
  await completeFindings(session, name);
  report.addFunction(summary);
  for (const warning of warnings) report.warn(warning);
  if (error || inputShelf?.faults.length) return false;
  return findings.length + summary.omitted.findings + summary.unexplained === 0;
}

export async function triagePartsFor(session: Session, name: string): Promise<TriageParts> {
  const { settings, store, monitor, plan } = session;
  const against = await againstFor(session, name);
  const outside = await Promise.all(
    plan.outside.map((text) => parseCondition(session.context, "--outside", text)),
  );
  const isRepro = plan.onlyCase !== undefined;
  return {
    executor: await session.harnesses.executorFor(name, against),
    oracle: await oracleFor(session, name, against),
    monitor,
    counterexamples: store.counterexamples,
    conformance: store.conformance.of(name),
    seed: plan.seed,
    settings: { ...settings, timeoutMs: settings.comparisons.get(name)?.timeoutMs ?? settings.timeoutMs },
    repro: isRepro ? { outside: outside.map(({ text }) => text) } : undefined,
    isSole: isRepro || plan.failFast,
  };
}

/** Inputs to explore from. Those that this very run would save are left out, so that running it twice explores alike. */
function storedInputsOf({ store, plan }: Session, name: string): Json[] {
  return [
    ...store.conformance.of(name).map(({ content }) => content.input),
    ...store.counterexamples
      .of(name)
      .flatMap(({ content: { minimized_input: input, explored, seed } }) =>
        input === undefined || (explored && seed === plan.seed) ? [] : [input],
      ),
  ];
}

async function answers({ harnesses, plan }: Session, functionName: string): Promise<boolean> {
  const executions = await (await harnesses.executorFor(functionName)).generate(plan.seed, [0]);
  return executions.some((execution) => !(execution instanceof Unanswered));
}

/** The lifetime of a command that runs harnesses. */

import { setMaxListeners } from "node:events";
import { loadConditions } from "../compare/condition/condition.js";
import { Oracle } from "../compare/oracle.js";
import { planOf, shardOf } from "../config/plan.js";
import { currentCommit } from "../execute/git.js";
import { Harnesses } from "../execute/open/harnesses.js";
import { resolveRevision } from "../execute/revision/resolve.js";
import { ALLOWANCE_FORM, isAllowance } from "../model/containment.js";
import { UsageError } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import type { Against } from "../model/fields.js";
import type { Context, FuzzFlags } from "../model/options.js";
import type { Report } from "../model/report.js";
import type { Plan } from "../model/settings.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { upToDifference } from "../report/transcript.js";
import { secretsOf } from "../secrets/secrets.js";
import { requireSameForms } from "./adapter-versions.js";
import { openProject, type Project, settingsAt } from "./project.js";
import { ReportBuilder } from "./report-builder.js";
import type { NeighbourParts } from "./suspects/neighbours.js";
import { Ticker } from "./ticker.js";

/** The time to find lines to look at: for all of a function's findings, and the least that each gets. */
const POINTING = { ms: 12_000, leastMs: 500 };

/** What a command that runs harnesses works with. It hands each part below it only what that part needs. */
export interface Session extends Project {
  readonly plan: Plan;
  readonly against: Against | undefined;
  readonly harnesses: Harnesses;
  readonly monitor: Monitor;
  readonly report: ReportBuilder;
}

/** Does a command's work, and returns its report however that ends. */
export async function withReport(
  command: Report["command"],
  context: Context,
  work: (report: ReportBuilder) => Promise<void>,
): Promise<Report> {
  const report = new ReportBuilder(command, context.emit);
  // Each running process listens for it.
  setMaxListeners(0, context.signal);
  await work(report).catch((error: unknown) => report.addError(error));
  return report.finish(context.signal);
}

/** With no report, a warning is only shown. */
export function monitorOf({ signal, emit }: Context, report?: ReportBuilder): Monitor {
  const ticker = new Ticker(emit, () => report?.findings.length ?? 0);
  const warn = report?.warn ?? ((message: string): void => emit({ type: "warning", message }));
  return { signal, warn, during: ticker.during.bind(ticker) };
}

export function requireAllowances({ allow }: Context): void {
  const wrong = allow?.find((word) => !isAllowance(word));
  if (wrong !== undefined) throw new UsageError(`--allow must be ${ALLOWANCE_FORM}, but is "${wrong}".`);
}

/** As `withReport`, for work that runs harnesses. */
export function withSession(
  command: Report["command"],
  context: Context,
  flags: FuzzFlags,
  work: (session: Session) => Promise<void>,
  open?: (context: Context) => Promise<Project>,
): Promise<Report> {
  return withReport(command, context, (report) => runSession(report, context, flags, work, open));
}

/** Its errors go to the report. No process outlives it. */
export async function runSession(
  report: ReportBuilder,
  context: Context,
  flags: FuzzFlags,
  work: (session: Session) => Promise<void>,
  open: (context: Context) => Promise<Project> = openProject,
): Promise<void> {
  const { command } = report;
  let harnesses: Harnesses | undefined;
  const fail = (error: unknown): void => report.addError(harnesses?.folders.fault(error) ?? error);
  try {
    // Known even if all else is wrong, so that a merge shows this shard's error and not a gap.
    report.describe({ shard: shardOf(flags.shard) });
    requireAllowances(context);
    const project = await open(context);
    const { settings } = project;
    // A part of a larger run keeps to its share of the time.
    const { within } = project;
    const plan = { ...planOf(flags, settings), runsAllSupplied: !within, firstCase: within?.firstCase };
    report.describe({
      seed: plan.seed,
      plan: command === "replay" || command === "shrink" ? undefined : plannedOf(plan, []),
    });
    if (plan.shard) report.describe({ commit: await currentCommit(context, settings.root) });
    const against = project.within?.against ?? (await againstOf(project, plan.against));
    report.describe({ against });
    const monitor = monitorOf(context, report);
    const revisionSettings: typeof settingsAt = async (where) => {
      const theirs = await settingsAt(where);
      if (against && theirs.command) requireSameForms(settings, theirs, against.name);
      return theirs;
    };
    harnesses = new Harnesses(
      context,
      settings,
      plan,
      monitor,
      revisionSettings,
      project.within?.preparations,
    );
    const session = { ...project, plan, against, harnesses, monitor, report };
    await work(session).catch(fail);
    await completeFindings(session);
    await reportCoverage(session);
  } catch (error) {
    fail(error);
  } finally {
    report.addContainment(harnesses?.comparisons.containment);
    for (const error of (await harnesses?.close()) ?? []) report.addError(error);
  }
}

/** Gives one function's findings, or all that remain, their call and, with coverage on, the lines to look at. */
export async function completeFindings(session: Session, functionName?: string): Promise<void> {
  const { harnesses, monitor, report } = session;
  await report.complete(functionName, async (finding) => {
    const { function: name, against, call, minimized_input, outcomes } = finding;
    // Triage has written the call of each input that it shrank.
    if (call !== undefined || !session.settings.comparisons.has(name) || monitor.signal.aborted) return {};
    const executor = await harnesses
      .executorFor(name, against ?? (await againstFor(session, name)))
      .catch(() => undefined);
    return { call: upToDifference(await executor?.callOf(minimized_input, outcomes), finding) };
  });
  if (!harnesses.measurement) return;
  const { suspectsOf } = await import("./suspects/suspects.js");
  const end = performance.now() + POINTING.ms;
  await report.complete(functionName, async (finding) => {
    if (monitor.signal.aborted) return {};
    const { function: name, against } = finding;
    const parts = async (): Promise<NeighbourParts> => ({
      executor: await harnesses.executorFor(name, against),
      oracle: await oracleFor(session, name, against),
      monitor,
      seed: session.plan.seed,
      // Tracing the neighbours takes as long again.
      timeMs: Math.max(POINTING.leastMs, (end - performance.now()) / 3),
    });
    return { suspects: await suspectsOf(session, parts, finding) };
  });
}

async function reportCoverage(session: Session): Promise<void> {
  const { harnesses, report, settings } = session;
  const measured = await harnesses.measurement?.finish();
  if (!measured) return;
  const { coverageFrom } = await import("./coverage.js");
  const compared = report.functionNames.find((name) => settings.comparisons.get(name)?.against);
  const against = compared === undefined ? session.against : await againstFor(session, compared);
  report.describe({ coverage: await coverageFrom(session, measured, against) });
}

export function plannedOf(plan: Plan, functions: string[]): Report["plan"] {
  return { functions, cases: plan.cases ?? null, time_ms: plan.timeMs ?? null, explore: plan.explore };
}

/** For a command that runs harnesses on the way to an answer of its own. */
export function progressOnly(context: Context): Context {
  return { ...context, emit: (event) => event.type === "progress" && context.emit(event) };
}

/** `accepted` stands in for the function's stored acceptances. */
export async function oracleFor(
  { context, settings, store }: Project,
  functionName: string,
  against?: Against,
  accepted: readonly Stored<Acceptance>[] = store.acceptances.of(functionName),
): Promise<Oracle> {
  // With a mask still in it, a condition such as `!input.contains(...)` would hold for cases that nobody accepted.
  const usable = accepted.filter(({ content }) => secretsOf(context).missingFrom(content.when).length === 0);
  const compile = usable.some(({ content }) => content.when !== undefined)
    ? await loadConditions()
    : undefined;
  return new Oracle(settings.rulesFor(functionName), usable, against, compile);
}

/** The revision that a function is compared with: that of the run, or else that of its saved comparison. */
export async function againstFor(session: Session, functionName: string): Promise<Against | undefined> {
  return session.against ?? againstOf(session, session.settings.comparisons.get(functionName)?.against);
}

async function againstOf(
  { context, settings }: Project,
  name: string | undefined,
): Promise<Against | undefined> {
  if (name === undefined) return undefined;
  if (settings.peers.some((peer) => peer.name === name)) {
    throw new UsageError(
      `"${name}" is both a peer and the --against revision. Name the revision by its commit ID.`,
    );
  }
  return resolveRevision(context, settings.root, name);
}

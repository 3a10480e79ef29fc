/**
 * `--changed`: every change since a revision, checked within one budget of time.
 *
 * 1. The changes are listed, and the project's tests run to record how it is called.
 * 2. routes.ts finds the public functions through which each change can be reached.
 * 3. schedule.ts deals out turns, and each turn is an ordinary comparison of one of those functions.
 * 4. The lines that its inputs ran say which changes a finding or an agreement is about (standing.ts).
 */

import { planOf, USUAL_PLAN } from "../../../config/plan.js";
import { currentCommit } from "../../../execute/git.js";
import { Preparations } from "../../../execute/open/preparations.js";
import { withTimeLimit } from "../../../execute/process/time-limit.js";
import { type Recording, recordTests } from "../../../execute/record/record.js";
import { TemporaryFolders } from "../../../execute/temporary/folders.js";
import type { Json } from "../../../json/value.js";
import type { Change, ChangeList } from "../../../model/changes.js";
import { UsageError } from "../../../model/errors.js";
import type { Monitor } from "../../../model/events.js";
import type { Against } from "../../../model/fields.js";
import type { Context } from "../../../model/options.js";
import type { Report } from "../../../model/report.js";
import { type Plan, UNTIL_TIME_ENDS } from "../../../model/settings.js";
import { mergeCoverage } from "../../../report/coverage/summarize.js";
import { combineBy, mergeFunction } from "../../../report/merge/function.js";
import { listChanges } from "../../../session/changes/list.js";
import type { ReportBuilder } from "../../../session/report-builder.js";
import { monitorOf, requireAllowances } from "../../../session/session.js";
import { nameOf, targetsOf } from "../names.js";
import type { DiffFlags, Request } from "../request.js";
import { baseOf } from "./base.js";
import { type Route, reaches, routesTo } from "./routes.js";
import { Schedule, type Turn } from "./schedule.js";
import { search } from "./search.js";
import { Standing } from "./standing.js";
import { takeTurn } from "./turn.js";
import { TurnSamples } from "./turn-samples.js";

const USUAL_TIME_MS = 120_000;
/** Of the budget: in all, and from their first call on. */
const SHARE_FOR_TESTS = { all: 0.7, calling: 0.3 };
/** With this many calls for each change, the tests that are further from it need not run. */
const ENOUGH_CALLS = 100;
/** A turn that is under way when the time ends may still report what it found. */
const GRACE_MS = 3000;
/** A shorter turn only draws: exploring starts more processes, to read the source and follow its lines. */
const LEAST_EXPLORING_MS = 1500;
const NOT_WITH_CHANGED = [
  "samples",
  "schema",
  "regex",
  "grammar",
  "input",
  "case",
  "was",
  "spread",
  "keep",
  "recorded",
] as const;

/** A comparison that showed something, as `diff` would take it. */
export interface Compared {
  readonly name: string;
  readonly route: Route;
  readonly against: Against;
  readonly samples: () => Json[];
}

/** Adds the changes to the report, with their findings. `paths` are all that it looks at, unless there are none. */
export async function checkChanges(
  context: Context,
  paths: readonly string[],
  flags: DiffFlags,
  report: ReportBuilder,
): Promise<Compared[]> {
  const stray = NOT_WITH_CHANGED.find((key) => flags[key] !== undefined);
  if (stray)
    throw new UsageError(
      `--${stray} is for one target, so it cannot go with --changed. Leave one of them out.`,
    );
  requireAllowances(context);
  const plan = planOf(flags, USUAL_PLAN);
  const budgetMs = plan.timeMs ?? USUAL_TIME_MS;
  const end = performance.now() + budgetMs;
  const against = await baseOf(context, plan.against, flags.into);
  const commit = plan.shard && (await currentCommit(context, context.cwd));
  report.describeIfUnknown({ seed: plan.seed, shard: plan.shard, commit, against });
  if (plan.isSeedRandom) context.emit({ type: "seed-drawn", seed: plan.seed });

  const list = await listChanges(context, against, paths);
  const { index, count } = plan.shard ?? { index: 1, count: 1 };
  const own = list.changes.filter(({ reason }) => !reason).filter((_, at) => at % count === index - 1);
  const folders = new TemporaryFolders();
  const run = {
    context,
    flags,
    plan,
    against,
    report,
    folders,
    monitor: monitorOf(context, report),
    budgetMs,
    end,
  };
  let standings: Standing[] = [];
  let recording: Recording | undefined;
  try {
    recording = await record(run, list, own);
    const routes = routesTo({ ...list, changes: own }, recording.calls);
    standings = own.map((change) => new Standing(change, routes.get(change) ?? []));
    if (recording.problem && standings.some(({ routes }) => routes.length === 0))
      report.warn(recording.problem);
    return await withTimeLimit(context.signal, end - performance.now() + GRACE_MS, (signal) =>
      compare(run, standings, signal),
    );
  } finally {
    const byChange = new Map(standings.map((standing) => [standing.change, standing]));
    const changes = list.changes.map((change) => {
      const standing = byChange.get(change) ?? new Standing(change, []);
      if (change.reason || own.includes(change)) return standing.toReport(whyNot(standing, recording));
      return { ...standing.toReport("another shard has it"), elsewhere: true };
    });
    report.describe({ changes });
    const left = folders.remove();
    if (left) report.warn(`could not remove the temporary folder ${left}. Delete it by hand.`);
  }
}

interface Run {
  readonly context: Context;
  readonly flags: DiffFlags;
  readonly plan: Plan;
  readonly against: Against;
  readonly report: ReportBuilder;
  readonly monitor: Monitor;
  readonly folders: TemporaryFolders;
  readonly budgetMs: number;
  /** On the clock of `performance.now`. */
  readonly end: number;
}

function whyNot({ routes }: Standing, recording: Recording | undefined): string {
  if (routes.length > 0 || !recording) return "the run ended before its turn; see --time";
  return recording.problem
    ? "no call of the tests was recorded, and no function that reaches it has types; see --tests"
    : "no test reaches it through a public function, and none that reaches it has types";
}

async function record(run: Run, list: ChangeList, changes: readonly Change[]): Promise<Recording> {
  const { context, flags, against, monitor, folders, budgetMs } = run;
  if (changes.length === 0) return { calls: [] };
  return recordTests({
    context,
    root: context.cwd,
    against,
    command: typeof flags.tests === "string" ? flags.tests : undefined,
    changedTests: list.changedTests,
    near: [...new Set(changes.map(({ path }) => path))],
    isEnough(calls) {
      const usable = calls.filter(({ target }) => list.isPublic(target));
      return changes.every(
        (change) =>
          usable.filter((call) => reaches({ ...call, revision: "before" }, change)).length >= ENOUGH_CALLS,
      );
    },
    timeMs: SHARE_FOR_TESTS.all * budgetMs,
    callingMs: SHARE_FOR_TESTS.calling * budgetMs,
    allow: context.allow ?? [],
    monitor,
    newFolder: () => folders.make("tests"),
  });
}

/** `signal` also ends the turns that are under way when the time is up. */
async function compare(run: Run, standings: readonly Standing[], signal: AbortSignal): Promise<Compared[]> {
  const { context, plan, against, report, monitor, folders, budgetMs, end } = run;
  const preparations = new Preparations(context, monitor, () => folders.make("diff"));
  const schedule = new Schedule(standings, budgetMs, plan.jobs);
  const routes = [...new Set(standings.flatMap(({ routes }) => routes))];
  const names = namesOf(routes);
  const samples = new TurnSamples(context.cwd, folders);
  const hasEnded = (): boolean => signal.aborted || (plan.failFast && report.findings.length > 0);
  const activity = {
    activity: "checking",
    subject: `the changes since ${against.name}`,
    done: () => standings.length - schedule.unsettled.length,
    total: standings.length,
    deadline: end,
  } as const;
  const turns = await monitor.during(activity, () =>
    search({
      standings,
      jobs: plan.jobs,
      schedule,
      leftMs: () => (hasEnded() ? undefined : end - performance.now()),
      take(turn, hasFailed) {
        const { file, firstCase } = samples.of(turn, hasFailed);
        const request = requestFor(run, names.get(turn.route) as string, turn, file, hasFailed);
        return takeTurn(
          { ...context, signal, emit: () => undefined },
          request,
          { against, preparations, firstCase, path: turn.standing.change.path },
          standings,
        );
      },
      onFinding: (finding) => report.addAnnounced(finding),
    }),
  );
  gather(report, turns);
  return routes.flatMap((route) => {
    const user = standings.find((standing) => standing.toReport("").through?.[0] === route.target);
    const name = names.get(route) as string;
    return user ? { name, route, against, samples: () => samples.inputsFor(user, route) } : [];
  });
}

/** A function's own name, unless two have it. */
function namesOf(routes: readonly Route[]): Map<Route, string> {
  const names = routes.map(({ target }) => nameOf(targetsOf([target]).values()));
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return new Map(
    routes.map((route, at) => [route, isShared(names[at] as string) ? route.target : (names[at] as string)]),
  );
}

function requestFor(
  { flags, plan, against }: Run,
  name: string,
  turn: Turn,
  samples: string | undefined,
  hasFailed: boolean,
): Request {
  const { route, round, timeMs } = turn;
  const { timeout, assume, rule, ignoreTypes, cases } = flags;
  const explores = timeMs >= LEAST_EXPLORING_MS;
  return {
    name,
    operands: [route.target.replace(/^-/, "./-")],
    targets: targetsOf([route.target]),
    flags: {
      ...{ timeout, assume, rule, ignoreTypes, cases },
      against: against.commit,
      was: route.oldTarget,
      recorded: true,
      samples: samples === undefined ? undefined : [samples],
      seed: String(BigInt.asUintN(64, plan.seed + BigInt(round))),
      time: `${timeMs}ms`,
      explore: flags.explore ?? cases ?? String(explores ? UNTIL_TIME_ENDS : 0),
      steer: explores,
      jobs: "1",
      coverage: true,
      failFast: !hasFailed,
    },
  };
}

/** The counts, lines and containment of all the turns. Their errors are the reasons of their changes. */
function gather(report: ReportBuilder, turns: readonly Report[]): void {
  const summaries = turns.flatMap(({ functions }) => functions);
  for (const summary of combineBy(summaries, ({ name }) => name, mergeFunction)) {
    const omitted = { findings: 0, cases: 0 };
    report.addSummary({
      ...summary,
      cut_short: undefined,
      omitted,
      unexplained: 0,
      unexplained_repro: undefined,
    });
  }
  const held = turns.flatMap(({ containment = [] }) => containment);
  report.describeIfUnknown({
    coverage: mergeCoverage(turns.filter(({ coverage }) => coverage?.files.length)),
  });
  report.addContainment(
    combineBy(
      held,
      (each) => each.function,
      ([first]) => first,
    ),
  );
}

/** Runs turns on every job until each change is settled or the time is up, and gathers what they show. */

import { clip } from "../../../execute/protocol/wording.js";
import { printJson } from "../../../json/print.js";
import type { Finding, Report } from "../../../model/report.js";
import type { Route } from "./routes.js";
import type { Schedule, Turn } from "./schedule.js";
import { FEWEST_INPUTS, type Standing } from "./standing.js";
import type { Difference, TurnResult } from "./turn.js";

const LONGEST_REASON = 400;

export interface SearchParts {
  readonly standings: readonly Standing[];
  readonly schedule: Schedule;
  readonly jobs: number;
  /** Undefined once the run is to end. */
  readonly leftMs: () => number | undefined;
  /** With `hasFailed`, an earlier turn on the route ended at a finding, which this one must get past. */
  readonly take: (turn: Turn, hasFailed: boolean) => Promise<TurnResult>;
  readonly onFinding: (finding: Finding) => void;
}

/** An error's cause and fix, on one line. */
function reasonOf(message: string): string {
  const text = message.replace(/\s*\n\s*/g, " ");
  const half = LONGEST_REASON / 2;
  return text.length <= LONGEST_REASON ? text : `${text.slice(0, half)} ... ${text.slice(-half)}`;
}

/**
 * The changes whose lines the input ran. Of those, any that has a better route of its own is left to be judged
 * there. Failing that, it is those whose functions ran, and failing that, all that lie behind the route.
 */
function blame(
  standings: readonly Standing[],
  route: Route,
  { trace }: Difference,
  { agreement }: TurnResult,
): [Standing, number[]][] {
  const byLines = standings.map((each): [Standing, number[]] => [
    each,
    trace && agreement ? each.linesRun(agreement, trace) : [],
  ]);
  const choices = [
    byLines.filter(([{ routes }, lines]) => lines.length > 0 && routes[0] === route),
    byLines.filter(([, lines]) => lines.length > 0),
    byLines.filter(([standing]) => trace && agreement && standing.isTriedBy(agreement, trace)),
    byLines.filter(([{ routes }]) => routes.includes(route)),
  ];
  return choices.find((choice) => choice.length > 0) ?? [];
}

/** Why what agreed in a turn does not count. */
function obstacleIn(result: TurnResult, { target }: Route, hasFailed: boolean): string | undefined {
  const { report, agreement, unsteadyOn, isBlank, isUsedUp } = result;
  const { errors, findings, functions } = report;
  if (unsteadyOn !== undefined) return `${target} differs from itself, on ${clip(printJson(unsteadyOn))}`;
  if (errors[0]) return reasonOf(errors[0].message);
  // A first finding cuts the search short, and after that every failing input must be accounted for.
  const isPartial = functions.some(({ omitted, unexplained }) => omitted.findings + unexplained > 0);
  if (isPartial || (findings.length > 0 && !(hasFailed && agreement)))
    return `${target} fails before its changed lines can be judged`;
  if (isBlank) return `${target} returns nothing, and changes nothing that is compared`;
  // A few inputs that only repeat are not all that there are, if most others could not be compared.
  const isFew = isUsedUp && agreement !== undefined && agreement.inputs < FEWEST_INPUTS;
  if (isFew && functions.some(({ cases, invalid }) => 2 * invalid > cases))
    return `hardly any input to ${target} could be compared`;
  return undefined;
}

/** Gives the report of each turn. */
export async function search(parts: SearchParts): Promise<Report[]> {
  const { standings, schedule, jobs, leftMs, take, onFinding } = parts;
  const reports: Report[] = [];
  const failed = new Set<Route>();

  const play = async (turn: Turn): Promise<void> => {
    const { route } = turn;
    const began = performance.now();
    const hasFailed = failed.has(route);
    const result = await take(turn, hasFailed);
    const { report, agreement, differences, unsteadyOn, isUsedUp } = result;
    reports.push(report);
    if (report.findings.length > 0) failed.add(route);
    for (const difference of differences) {
      const blamed = blame(standings, route, difference, result);
      if (blamed.every(([{ status }]) => status === "differs")) continue;
      for (const [standing, lines] of blamed) standing.noteFinding(route, difference.finding.id, lines);
      onFinding(difference.finding);
    }
    const obstacle = obstacleIn(result, route, hasFailed);
    const counts = agreement && !obstacle;
    const judged = counts ? standings.filter((standing) => standing.isJudgedBy(route, agreement)) : [];
    if (counts) for (const standing of judged) standing.noteAgreement(route, agreement, isUsedUp);
    for (const standing of report.interrupted ? [] : standings) {
      if (standing.routes.includes(route))
        standing.obstacle ??= obstacle ?? `no input to ${route.target} reached its changed lines`;
    }

    const tried = counts ? judged.filter((standing) => standing.isTriedBy(agreement, agreement.ran)) : [];
    const isSpent = report.errors.length > 0 || unsteadyOn !== undefined || isUsedUp;
    const overheadMs = Math.max(0, performance.now() - began - turn.timeMs);
    schedule.end(turn, tried, isSpent, report.findings.length > 0 ? undefined : overheadMs);
  };

  const running = new Set<Promise<void>>();
  try {
    for (;;) {
      const left = leftMs();
      const turn = running.size < jobs && left !== undefined ? schedule.next(left) : undefined;
      if (turn) {
        const playing: Promise<void> = play(turn).finally(() => running.delete(playing));
        running.add(playing);
      } else if (running.size > 0) await Promise.race(running);
      else return reports;
    }
  } finally {
    await Promise.allSettled(running);
  }
}

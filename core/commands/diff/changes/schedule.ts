/** Shares one budget of time between the changes that are not yet settled, in turns on one route each. */
import type { Route } from "./routes.js";
import type { Standing } from "./standing.js";

/** A route's turn is twice as long each time, since every turn starts from the samples. */
const TURN_MS = { least: 150, first: 4000, most: 16_000 };
/** A change that shows no difference is settled after this share of the budget, counted over all jobs. */
const ENOUGH = { reached: 2 / 5, missed: 1 };
/** Time alone says little of slow code, or on a busy machine. */
const LEAST_INPUTS = 5000;

export interface Turn {
  readonly standing: Standing;
  readonly route: Route;
  /** How many turns the route has had. */
  readonly round: number;
  readonly timeMs: number;
}

export class Schedule {
  private readonly rounds = new Map<Route, number>();
  private readonly closed = new Set<Route>();
  private readonly running = new Set<Turn>();
  /** What the latest turns took beyond their search, for starting and ending processes. */
  private overheadMs = 0;

  constructor(
    private readonly standings: readonly Standing[],
    private readonly budgetMs: number,
    private readonly jobs: number,
  ) {}

  get unsettled(): Standing[] {
    return this.standings.filter((standing) => {
      const enough = this.budgetMs * (standing.missed.length > 0 ? ENOUGH.missed : ENOUGH.reached);
      const isOpen = standing.routes.some((route) => !this.closed.has(route));
      const isThin = standing.searchedMs < enough || (standing.inputs > 0 && standing.inputs < LEAST_INPUTS);
      return standing.status !== "differs" && isOpen && isThin;
    });
  }

  /** A turn for the least searched change. Undefined if nothing is worth starting now. */
  next(leftMs: number): Turn | undefined {
    const roundOf = (route: Route): number => this.rounds.get(route) ?? 0;
    // Until a route has had a turn, nothing says that a second job is well spent on it.
    const isFree = (route: Route): boolean =>
      !this.closed.has(route) &&
      !(roundOf(route) === 1 && [...this.running].some((turn) => turn.route === route));
    const waiting = this.unsettled.filter(({ routes }) => routes.some(isFree));
    const [standing] = waiting.toSorted((a, b) => a.searchedMs - b.searchedMs);
    // The likeliest route gets its second turn before the fourth gets its first.
    const wait = (route: Route): number =>
      (2 * roundOf(route) + 1) * ((standing?.routes.indexOf(route) ?? 0) + 1);
    const [route] = standing?.routes.filter(isFree).toSorted((a, b) => wait(a) - wait(b)) ?? [];
    const usableMs = leftMs - this.overheadMs;
    if (!standing || !route || (usableMs < TURN_MS.least && this.rounds.size > 0)) return undefined;

    const round = roundOf(route);
    const untried = waiting.filter(({ searchedMs }) => searchedMs === 0).length;
    const share = (leftMs * this.jobs) / Math.max(untried, this.jobs) - this.overheadMs;
    const timeMs = Math.round(
      Math.max(TURN_MS.least, Math.min(TURN_MS.first * 2 ** round, TURN_MS.most, share)),
    );
    const turn = { standing, route, round, timeMs };
    standing.searchedMs += timeMs;
    this.rounds.set(route, round + 1);
    this.running.add(turn);
    return turn;
  }

  /** `tried` are the changes whose code it ran. `isSpent` says that another turn on its route would show no more. */
  end(turn: Turn, tried: readonly Standing[], isSpent: boolean, overheadMs: number | undefined): void {
    this.running.delete(turn);
    if (isSpent) this.closed.add(turn.route);
    for (const standing of tried) if (standing !== turn.standing) standing.searchedMs += turn.timeMs;
    if (overheadMs !== undefined) this.overheadMs = (overheadMs + (this.overheadMs || overheadMs)) / 2;
  }
}

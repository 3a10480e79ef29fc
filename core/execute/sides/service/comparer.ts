/**
 * Decides how often a sequence is run, to tell a difference from noise:
 *
 * 1. Once. Services that give the same answers need no more.
 * 2. Twice, which shows the noise of IDs and of fine clocks.
 * 3. For a name that still differs, or noise that is no ID or time: in new processes, a second later,
 *    and then several times more. That shows the noise of coarse clocks and of processes, and a reset
 *    that leaves state.
 */
import { jsonEqual } from "../../../json/equal.js";
import type { Json } from "../../../json/value.js";
import { HarnessError } from "../../../model/errors.js";
import type { Transcript } from "./lane.js";
import { type Asked, Known, Measurement, type Runs, type Spot } from "./noise.js";

/** Runs the sequence on every service, as `Lane.run` does. */
export type Run = (isFresh: boolean, pauseAt?: number) => Promise<Transcript[]>;

/** A reset that does nothing leaves both services in the same state, so some sequences run twice though they agree. */
const AUDIT = { first: 12, every: 25 };
/** A list of two comes in the same order half the time, and four runs show a counter. */
const RUNS = { least: 4, withReset: 12, withRestarts: 5, forOrder: 24 };

type Trouble = Spot & { readonly id: string; readonly counts?: boolean };

/** A run that ended early. What the other runs showed cannot explain that away. */
class Failed {
  constructor(readonly transcripts: Transcript[]) {}
}

export class Comparer {
  /** By pointer, the operations in whose answers it was noise. */
  readonly noise = new Map<string, Set<string>>();
  private readonly known = new Known();
  /** Names whose differences were found to be real, and places whose noise was found not to be left-over state. */
  private readonly steady = new Set<string>();
  private readonly cleared = new Set<string>();
  private count = 0;

  constructor(
    private readonly ids: readonly string[],
    /** Whether a reset makes a service as good as new, as far as is known. */
    public resets: boolean,
    /** Whether a rule may allow one difference, so that those after it matter too. */
    private readonly hasRules: boolean,
    private readonly warn: (message: string) => void,
  ) {}

  /** A transcript for each service, with labels in place of noise. */
  async compare(asked: readonly Asked[], given: Run, isFresh: boolean): Promise<Transcript[]> {
    const run: Run = async (fresh, pauseAt) => {
      const transcripts = await given(fresh || !this.resets, pauseAt);
      if (transcripts.some(({ failure }) => failure)) throw new Failed(transcripts);
      return transcripts;
    };
    try {
      const once = await run(isFresh);
      const isAudited = this.resets && (this.count++ < AUDIT.first || this.count % AUDIT.every === 0);
      const [first = [], ...others] = once.map(({ responses }) => responses);
      if (!isAudited && others.every((each) => jsonEqual(first, each))) return once;
      let rounds = [once, await run(false)];
      let measured = await this.settle(asked, rounds, run);
      let doubted = this.doubtedIn(measured);
      const suspects = this.troubles(asked, rounds).filter(
        ({ operation, pointer }) => !this.cleared.has(operation + pointer),
      );
      while (doubted.length + suspects.length > 0) {
        rounds = (await this.examine(asked, run, rounds, doubted[0]?.call)) ?? rounds;
        measured = await this.settle(asked, rounds, run);
        for (const { operation, pointer } of suspects.splice(0)) this.cleared.add(operation + pointer);
        // Once one call's difference is explained, that of a later call needs a pause of its own.
        const left = this.doubtedIn(measured);
        const hasMovedOn = (left[0]?.call ?? -1) > (doubted[0]?.call ?? Infinity);
        for (const { name } of hasMovedOn ? [] : doubted)
          if (measured.differing.some((each) => each.name === name)) this.steady.add(name);
        doubted = hasMovedOn ? left : [];
      }
      for (const { pointer, kind, operation } of measured.noise) {
        const key = kind === "order" ? `the order of ${pointer}` : pointer;
        this.noise.set(key, (this.noise.get(key) ?? new Set()).add(operation));
      }
      return (rounds[0] as Transcript[]).map((each, side) => ({
        ...each,
        responses: measured.masked[side]?.[0] as Json[],
      }));
    } catch (error) {
      if (error instanceof Failed) return error.transcripts;
      throw error;
    }
  }

  /** The differences that step 3 might explain. Once one is sure to fail the sequence, the others do not matter. */
  private doubtedIn({ differing, masked }: Measurement): Spot[] {
    const isReal = ({ name, pointer }: Spot): boolean => this.steady.has(name) || pointer === "/status";
    if (this.hasRules) return differing.filter((spot) => !isReal(spot));
    const [first = [], ...others] = masked.map(([responses = []]) => responses);
    const at = first.findIndex((response, call) =>
      others.some((each) => !jsonEqual(response, each[call] as Json)),
    );
    const spots = differing.filter(({ call }) => call === at);
    return spots.some(isReal) ? [] : spots;
  }

  /** Adds rounds while an order may yet turn out to be noise. */
  private async settle(asked: readonly Asked[], rounds: Transcript[][], run: Run): Promise<Measurement> {
    for (; ; rounds.push(await run(false))) {
      const measured = this.measure(asked, rounds);
      if (!measured.wantsMoreRuns || rounds.length >= RUNS.forOrder) return measured;
    }
  }

  private measure(asked: readonly Asked[], rounds: readonly Transcript[][]): Measurement {
    return new Measurement(
      asked,
      this.ids.map((_, side) => runsOf(rounds, side)),
      this.known,
    );
  }

  /** Where a service differs from itself in a way that state from an earlier sequence could explain. */
  private troubles(asked: readonly Asked[], rounds: readonly Transcript[][]): Trouble[] {
    return this.ids.flatMap((id, side) => {
      const { unsteady, noise } = new Measurement(asked, [runsOf(rounds, side)], new Known());
      return [...unsteady, ...noise.filter(({ isUnexplained }) => isUnexplained)].map((spot) => ({
        ...spot,
        id,
      }));
    });
  }

  /** Learns what two quick runs did not show. If it finds that those cannot be trusted, it gives others. */
  private async examine(
    asked: readonly Asked[],
    run: Run,
    quick: readonly Transcript[][],
    pauseAt: number | undefined,
  ): Promise<Transcript[][] | undefined> {
    const slow = await run(true, pauseAt);
    // A used process that answers as a new one does saves starting another.
    const isLikeNew = this.troubles(asked, [...quick, slow]).length === 0;
    const fresh = [slow, isLikeNew ? (quick[0] as Transcript[]) : await run(true, pauseAt)];
    const isAmong =
      (all: readonly Trouble[]) =>
      (one: Trouble): boolean =>
        all.some(({ id, call, place }) => id === one.id && call === one.call && place === one.place);
    const isInNew = isAmong(this.troubles(asked, fresh));
    const rounds = [...fresh];
    // What new processes agree on, and no run after a reset has repeated.
    let left: Trouble[] | undefined;
    const most = this.resets ? RUNS.withReset : RUNS.withRestarts;
    while (rounds.length < (pauseAt !== undefined || left?.length ? most : RUNS.least)) {
      const round = await run(false);
      rounds.push(round);
      const troubles = this.resets ? this.troubles(asked, [...fresh, round]) : [];
      left = left?.filter(isAmong(troubles)) ?? troubles.filter((each) => !isInNew(each));
    }
    if (left?.[0]) {
      this.resets = false;
      this.warn(
        `--reset leaves state behind: after it, ${worded(left[0])} than when it is new. So the services are restarted for each sequence, which is slow.\n` +
          "Have the reset restore that too.",
      );
      return fresh;
    }
    const counter = this.troubles(asked, rounds).find(({ counts }) => counts);
    if (counter) {
      throw new HarnessError(
        `${worded(counter)} each time, by the same step, even in a new process. So it keeps state that nothing resets.\n` +
          "Give a --reset that clears what it keeps outside its folder, such as a database.",
      );
    }
    const seen = new Set(this.measure(asked, quick).noise.map(({ place }) => place));
    for (const { place, kind, isClock = false } of this.measure(asked, rounds).noise)
      if (kind === "value" && !seen.has(place)) this.known.places.set(place, { isClock });
    return undefined;
  }
}

const worded = ({ id, operation, pointer }: Trouble): string =>
  `${id} gives another ${pointer || "answer"} to ${operation}`;

const runsOf = (rounds: readonly Transcript[][], side: number): Runs[number] =>
  rounds.map((round) => (round[side] as Transcript).responses);

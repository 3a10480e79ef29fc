/**
 * Guesses which candidates come next, so that the caller can evaluate them while it waits for the present one.
 *
 * Passes use neither chance nor the clock, so a copy of the search that gets the same verdicts offers the same
 * candidates. The scout runs such a copy ahead of the real search, and makes up each verdict that is not known
 * yet. After a wrong one it starts again from the beginning of the present pass. Nothing flows back, so the
 * real search is the same with a scout as without.
 */
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Json } from "../json/value.js";
import { fingerprint } from "./fingerprint.js";
import { OutOfTime, type Test, type Verdict } from "./search.js";

export interface Foresight {
  /** How many candidates are worth knowing of. */
  readonly depth: number;
  /** Hears which are likely to follow the one that is being tested, in order. Each list replaces the last. */
  expect(candidates: Iterable<Json>): void;
}

/** Runs the rest of the search on a copy, with these in place of its test and its probe. */
export type Rehearsal = (test: Test, probe: Test) => Promise<unknown>;

interface Guess {
  readonly key: string;
  readonly candidate: Json;
  readonly verdict: Verdict;
}

/** One copy of the search, and the verdicts that it has made up. */
interface Trip {
  readonly guesses: Guess[];
  wake?: () => void;
  isOver?: boolean;
}

export class Scout {
  /** From the beginning of the present pass. Without one, the scout stays in. */
  rehearsal?: Rehearsal;
  private readonly verdicts = new Map<string, Verdict>();
  /** The candidates whose test went on to ask for a voucher. */
  private readonly vouched = new Set<string>();
  /** Most candidates are misses, and those of one kind come in runs. */
  private lastMiss: Verdict = "refused";
  private present?: string;
  private trip?: Trip;

  constructor(private readonly foresight: Foresight) {}

  /** The same test, with the scout at work while it is awaited. */
  watch(test: Test): Test {
    return async (candidate, vouch) => {
      const key = fingerprint(candidate);
      this.present = key;
      const [next] = this.trip?.guesses ?? [];
      // With no guess, it may still be catching up.
      if (next ? next.key !== key : this.trip?.isOver) this.trip = undefined;
      this.trip ??= this.rehearsal && this.setOut(this.rehearsal);
      this.trip?.wake?.();
      this.tell();
      const noted = async (): Promise<boolean> => {
        this.vouched.add(key);
        return (await vouch?.()) ?? true;
      };
      const verdict = await test(candidate, vouch && noted);
      this.verdicts.set(key, verdict);
      if (verdict !== "kept") this.lastMiss = verdict;
      const guess = this.trip?.guesses[0];
      if (guess?.key === key && this.trip?.guesses.shift()?.verdict !== verdict) this.trip = undefined;
      return verdict;
    };
  }

  stop(): void {
    this.trip = undefined;
    this.tell();
  }

  private tell(): void {
    const ahead = this.trip?.guesses.filter(({ key }) => key !== this.present) ?? [];
    this.foresight.expect(ahead.map(({ candidate }) => candidate));
  }

  private setOut(rehearsal: Rehearsal): Trip {
    const trip: Trip = { guesses: [] };
    const end = (): void => {
      trip.isOver = true;
    };
    // A trip is unwound when it is given up. Any other exception is for the real search to meet, if it gets there.
    rehearsal(this.guesser(trip, this.lastMiss), this.guesser(trip, "kept")).then(end, end);
    return trip;
  }

  private guesser(trip: Trip, likeliest: Verdict): Test {
    return async (candidate, vouch) => {
      // One step in each turn of the event loop, so that an answer is never kept waiting.
      await nextTurn();
      while (this.trip === trip && trip.guesses.length > this.foresight.depth)
        await new Promise<void>((resolve) => {
          trip.wake = resolve;
        });
      if (this.trip !== trip) throw new OutOfTime();
      const key = fingerprint(candidate);
      if (vouch && this.vouched.has(key)) return (await vouch()) ? "kept" : "refused";
      const known = this.verdicts.get(key);
      if (known) return known;
      trip.guesses.push({ key, candidate, verdict: likeliest });
      this.tell();
      return likeliest;
    };
  }
}

/**
 * Tells the explorer which lines its inputs reach. Asking for the lines of each input would cost more than
 * running it, so inputs go to the guide in groups, and only a group with a new line is taken apart.
 * The lines of one round are handed over when the next is full, so the schedule is the same whatever the jobs.
 */
import type { EncodedInput, Guide } from "../execute/execution.js";
import type { Entry } from "../explore/corpus.js";
import type { Explorer } from "../explore/explorer.js";
import type { Trace } from "../model/coverage.js";
import { Lines } from "./lines.js";

const ROUND_SIZE = 256;
const GROUP_SIZE = 64;
/** New lines have dried up after this many rounds with none, beyond as many as it took to reach the last. */
const PATIENCE = 4;
/** From then on, groups are traced in only one of so many rounds. */
const ROUNDS_WHEN_DRY = 16;
const MOST_ALONE = 2;

interface Noted extends EncodedInput {
  readonly entry: Entry;
}

interface Traced {
  readonly entry: Entry;
  readonly trace: Trace;
}

export class Steering {
  private noted: Noted[] = [];
  private rounds = 0;
  private lastNewRound = 0;
  private underWay: Promise<Traced[]> = Promise.resolve([]);
  private isOver = false;
  private readonly reached = new Lines();
  /** A rejected input shows little of what a line did, so a line is new again for the first accepted one. */
  private readonly accepted = new Lines();

  /** With `takesTurns`, the guide never runs at the same time as the harness. */
  constructor(
    private readonly explorer: Explorer,
    private readonly guide: Guide,
    private readonly takesTurns: boolean,
  ) {}

  /** Takes each input that was answered, in the order of proposal. */
  note(entry: Entry, text: string): void {
    if (!this.isOver) this.noted.push({ entry, input: entry.input, text });
  }

  /** Call it between batches. `inFlight` settles when the harness is idle. */
  async step(inFlight: () => Promise<unknown>): Promise<void> {
    if (this.noted.length < ROUND_SIZE) return;
    const { noted } = this;
    this.noted = [];
    for (const { entry, trace } of await this.underWay) this.explorer.reach(entry, trace);
    this.underWay = Promise.resolve([]);
    const parts = this.partsOf(noted);
    if (parts.length === 0) return;
    if (this.takesTurns) await inFlight();
    this.underWay = this.traceAll(parts);
    // Its error is thrown when its turn comes.
    const settled = this.underWay.catch(() => undefined);
    if (this.takesTurns) await settled;
  }

  /** Call it once the guide's signal has been aborted. */
  async close(): Promise<void> {
    await this.underWay.catch(() => undefined);
    await this.guide.close();
  }

  /** The simplest few accepted inputs of the corpus are traced alone, so that common lines have simple inputs too. */
  private partsOf(noted: readonly Noted[]): Noted[][] {
    if (this.isOver) return [];
    const round = ++this.rounds;
    const held = noted.filter(({ entry }) => entry.isAccepted && entry.features.length > 0);
    const alone = new Set(
      round === 1 ? held : held.sort((a, b) => a.entry.cost - b.entry.cost).slice(0, MOST_ALONE),
    );
    const parts = [...alone].map((each) => [each]);
    const isDry = round > 2 * this.lastNewRound + PATIENCE;
    if (isDry && round % ROUNDS_WHEN_DRY !== 0) return parts;
    for (const isAccepted of [true, false]) {
      const alike = noted.filter((each) => !alone.has(each) && each.entry.isAccepted === isAccepted);
      for (let at = 0; at < alike.length; at += GROUP_SIZE) parts.push(alike.slice(at, at + GROUP_SIZE));
    }
    return parts;
  }

  private async traceAll(parts: readonly Noted[][]): Promise<Traced[]> {
    const traced: Traced[] = [];
    for (const part of parts) await this.traceInto(traced, part);
    return traced;
  }

  /** `part` is all accepted or all rejected. `bound` is the trace of a larger part whose new lines must be this one's. */
  private async traceInto(traced: Traced[], part: readonly Noted[], bound?: Trace): Promise<void> {
    const { entry } = part[0] as Noted;
    const known = entry.isAccepted ? this.accepted : this.reached;
    const trace = this.isOver ? undefined : (part.length > 1 && bound) || (await this.guide.trace(part));
    if (!trace) {
      this.isOver = true;
      return;
    }
    if (part.length === 1) traced.push({ entry, trace });
    else {
      const middle = part.length >> 1;
      if (!known.holds(trace)) await this.traceInto(traced, part.slice(0, middle));
      if (!known.holds(trace)) await this.traceInto(traced, part.slice(middle), trace);
    }
    // A line that ran only once, such as one that fills a cache, is then not looked for again.
    if (known.add(trace)) this.lastNewRound = this.rounds;
    if (entry.isAccepted) this.reached.add(trace);
  }
}

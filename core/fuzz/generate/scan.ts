import { isAnswered, isHang, type Range } from "../../execute/execution.js";
import { Stopped } from "../../model/errors.js";
import type { Cutoff } from "../cutoff.js";
import { postponed, type Stretch, type Task } from "./stretch.js";

// Finished stretches wait for slower ones before them. This bounds how many, for each job.
const WAITING_PER_JOB = 2;

/** A generator's cases, as a scan needs them. */
export interface Scanned {
  isExhausted(): boolean;
  nextRange(): Range | undefined;
  run(task: Task, signal: AbortSignal): Promise<Stretch>;
  /** Takes one stretch. It calls `hold` before any slow work, and answers false to end the scan. */
  take(stretch: Stretch, hold: () => void): Promise<boolean>;
  /** The deadline ended a task that had run for this long, and these cases got no answer. */
  cutOff(rest: Task, ms: number): void;
}

/** Keeps `perJob` tasks running for each job, and hands them over in case order. True if every case ran. */
export async function scan(cases: Scanned, jobs: number, perJob: number, cutoff: Cutoff): Promise<boolean> {
  // Until a task has shown what cases cost, a second one for each job could double a short run.
  let most = Number.isFinite(cutoff.leftMs) ? jobs : jobs * perJob;
  const queue: Promise<Stretch>[] = [];
  let running = 0;
  let isHeld = false;
  // Stretches in the queue that ended in a loss. While there is one, more would likely end the same way.
  let troubled = 0;
  let isDealt = false;
  let isWhole = true;

  const start = (task: Task): Promise<Stretch> => {
    running++;
    const began = performance.now();
    const stretch = cases
      .run(task, cutoff.signal)
      .catch((error: unknown): Stretch => {
        if (error instanceof Stopped) return postponed(task);
        isHeld = true;
        throw error;
      })
      .then((done) => {
        if (isTroubled(done)) troubled++;
        most = jobs * perJob;
        if (done.rest && cutoff.hasExpired && isAnswered(done.executions.at(-1)))
          cases.cutOff(done.rest, performance.now() - began);
        return done;
      })
      .finally(() => {
        running--;
        fill();
      });
    // Its error is thrown when its turn comes.
    stretch.catch(() => undefined);
    return stretch;
  };
  const fill = (): void => {
    while (
      !isDealt &&
      !isHeld &&
      troubled === 0 &&
      running < most &&
      // Past the deadline only a first result is wanted, and any task in the queue may hold it.
      queue.length < (cutoff.leftMs > 0 ? WAITING_PER_JOB * most : 1) &&
      !cutoff.isOver
    ) {
      const range = cases.nextRange();
      if (range) queue.push(start(range));
      else isDealt = true;
    }
  };
  const hold = (): void => {
    isHeld = true;
  };

  try {
    for (fill(); queue.length > 0; fill()) {
      const stretch = await (queue[0] as Promise<Stretch>);
      queue.shift();
      const goesOn = await cases.take(stretch, hold);
      isHeld = false;
      if (isTroubled(stretch)) troubled--;
      if (!goesOn) return queue.length === 0 && !stretch.rest && cases.isExhausted();
      // One hang is worth waiting for past the deadline, and more are not.
      if (cutoff.isOver && stretch.executions.some(isHang)) cutoff.stop();
      // What a sweep has met is followed up whatever the time.
      const isOwed = (stretch.rest?.suspect ?? stretch.rest?.inFull) && !cutoff.signal.aborted;
      if (stretch.rest && cutoff.isOver && !isOwed) isWhole = false;
      else if (stretch.rest) queue.unshift(start(stretch.rest));
    }
    return isWhole && cases.isExhausted();
  } finally {
    cutoff.stop();
    await Promise.allSettled(queue);
  }
}

function isTroubled({ executions, rest }: Stretch): boolean {
  return rest?.suspect !== undefined || !isAnswered(executions.at(-1));
}

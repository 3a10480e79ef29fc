import type { Batch, Batches, Task } from "./batches.js";
import type { Cutoff } from "./cutoff.js";
import { Stopped } from "./sighting.js";

// Finished batches wait for slower ones before them. This bounds how many, for each job.
const WAITING_PER_JOB = 2;

export interface Consumer {
  /** Takes one batch. It calls `hold` before any slow work, and answers false to end the scan. */
  take(batch: Batch, hold: () => void): Promise<boolean>;
  /** The deadline ended a batch that had run for this long, and these cases got no answer. */
  cutOff(rest: Task, ms: number): void;
}

/** Keeps `jobs` batches running, and hands them over in case order. True if every case ran. */
export async function scan(
  batches: Batches,
  jobs: number,
  cutoff: Cutoff,
  consumer: Consumer,
): Promise<boolean> {
  const queue: Promise<Batch>[] = [];
  let running = 0;
  let isHeld = false;
  // Batches in the queue that ended in a loss. While there is one, more would likely end the same way.
  let troubled = 0;
  let isDealt = false;
  let isWhole = true;

  const start = (task: Task): Promise<Batch> => {
    running++;
    const began = performance.now();
    const batch = batches
      .run(task, cutoff.signal)
      .catch((error: unknown): Batch => {
        if (error instanceof Stopped) return { cases: [], replies: [], rest: task };
        isHeld = true;
        throw error;
      })
      .then((done) => {
        if (isTroubled(done)) troubled++;
        if (done.rest && cutoff.isOver && !isTroubled(done))
          consumer.cutOff(done.rest, performance.now() - began);
        return done;
      })
      .finally(() => {
        running--;
        fill();
      });
    // Its error is thrown when its turn comes.
    batch.catch(() => undefined);
    return batch;
  };
  const fill = (): void => {
    while (
      !isDealt &&
      !isHeld &&
      troubled === 0 &&
      running < jobs &&
      queue.length < WAITING_PER_JOB * jobs &&
      !cutoff.isOver
    ) {
      const range = batches.nextRange();
      if (range) queue.push(start(range));
      else isDealt = true;
    }
  };
  const hold = (): void => {
    isHeld = true;
  };

  try {
    for (fill(); queue.length > 0; fill()) {
      const batch = await (queue[0] as Promise<Batch>);
      queue.shift();
      const goesOn = await consumer.take(batch, hold);
      isHeld = false;
      if (isTroubled(batch)) troubled--;
      if (!goesOn) return queue.length === 0 && !batch.rest && batches.isExhausted;
      if (batch.rest && cutoff.isOver) isWhole = false;
      else if (batch.rest) queue.unshift(start(batch.rest));
    }
    return isWhole && batches.isExhausted;
  } finally {
    cutoff.stop();
    await Promise.allSettled(queue);
  }
}

function isTroubled({ replies, rest }: Batch): boolean {
  const last = replies.at(-1);
  return (
    rest?.suspect !== undefined || (last !== undefined && (last.type !== "answer" || last.loss !== undefined))
  );
}

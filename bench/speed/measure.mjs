// Sizes a row's two sides, then runs them in turn.
import { printCommand, run } from "./command.mjs";

const MAX_GROWTH = 30;

/** Runs a side, and checks that it did the work. */
function sample(side, count) {
  const command = side.command(count);
  const result = run(command);
  return { asked: count, count, seconds: result.seconds, ...side.verify(result, count) };
}

/** Raises the count until a run takes about `seconds`, and gives that run. */
function calibrate(side, seconds) {
  const startUp = sample(side, 1).seconds;
  // However small the scale, the cases take some time of their own.
  const wanted = Math.max(seconds - startUp, seconds / 2, 0.2);
  for (let count = side.trial; ; ) {
    const taken = sample(side, count);
    const working = taken.seconds - startUp;
    if (working > 0.7 * wanted) return taken;
    const growth = wanted / Math.max(working, wanted / MAX_GROWTH);
    count = Math.ceil(Number((count * growth).toPrecision(2)));
  }
}

/** A row gives `counts`, or its second side's `share` of the first's count. Otherwise both run equally long. */
function firstRound(row, sides, scale) {
  if (row.counts)
    return sides.map((side, at) => sample(side, Math.ceil(row.counts[at] * Math.min(scale, 1))));
  const seconds = row.seconds * scale;
  const first = calibrate(sides[0], seconds);
  return [
    first,
    row.share ? sample(sides[1], Math.ceil(first.asked * row.share)) : calibrate(sides[1], seconds),
  ];
}

/** Each side with its samples, one a round. */
export function measure(row, workspace, { rounds, scale }) {
  const sides = row.sides(workspace);
  const samples = firstRound(row, sides, scale).map((first) => [first]);
  const counts = samples.map(([first]) => first.asked);
  for (let round = 1; round < Math.ceil(rounds * (row.roundsFactor ?? 1)); round++) {
    // Neither side always goes first.
    for (const at of round % 2 ? [1, 0] : [0, 1]) samples[at].push(sample(sides[at], counts[at]));
  }
  return sides.map((side, at) => ({
    label: side.label,
    count: counts[at],
    samples: samples[at],
    size: side.meanSize?.() ?? samples[at][0].size,
    startUp: row.showsStartUp ? Math.min(...[1, 1].map((count) => sample(side, count).seconds)) : undefined,
    command: printCommand(side.command(counts[at])),
  }));
}

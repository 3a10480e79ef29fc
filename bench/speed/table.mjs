// Samples in, Markdown out.

// Mean input sizes further apart than this make a row no fair comparison.
const SIZE_TOLERANCE = 1.25;

const UNITS = {
  rate: { suffix: "/s", of: ({ count, seconds }) => count / seconds },
  time: { suffix: " ms", of: ({ seconds }) => 1000 * seconds },
  timePerCase: { suffix: " ms", of: ({ count, seconds }) => (1000 * seconds) / count },
  memory: { suffix: " MB", of: ({ peakBytes }) => peakBytes / 1e6 },
};

const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
const line = (cells) => `| ${cells.join(" | ")} |`;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function target({ atLeast, atMost, under }) {
  if (atLeast) return `at least ${atLeast}`;
  return atMost ? `at most ${atMost}${under ? `, under ${under} MB` : ""}` : "none";
}

function verdict({ atLeast, atMost, under = Infinity }, ratio, first, [a, b]) {
  if (Math.max(a.size / b.size, b.size / a.size) > SIZE_TOLERANCE) return "input sizes differ";
  if (!atLeast && !atMost) return "";
  return ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Infinity) && first < under ? "met" : "**missed**";
}

function notes(sides, medians) {
  const [a, b] = sides;
  const seconds = sides.map(({ samples }) => median(samples.map((sample) => sample.seconds)).toFixed(1));
  const counts = sides.map(({ count }) => count.toLocaleString("en-US"));
  const net = a.startUp && (medians[0] - 1000 * a.startUp) / (medians[1] - 1000 * b.startUp);
  return [
    a.count > 0 && `${counts.join(" and ")} cases in ${seconds.join(" and ")} s`,
    a.size && `mean input size ${a.size.toFixed(1)} and ${b.size.toFixed(1)}`,
    net > 0 && `${figure(net)} without start-up`,
    a.samples[0].note,
  ].filter(Boolean);
}

export const HEADER = [
  line(["measure", "first side", "second side", "ratio", "spread", "target", "result", "runs"]),
  line(Array(8).fill("---")),
].join("\n");

export function measuredLine(row, sides) {
  const unit = UNITS[row.unit];
  const values = sides.map(({ samples }) => samples.map(unit.of));
  const medians = values.map(median);
  const ratio = medians[0] / medians[1];
  const ratios = values[0].map((value, round) => value / values[1][round]);
  return line([
    row.title,
    ...sides.map(({ label }, at) => `${label}: ${figure(medians[at])}${unit.suffix}`),
    figure(ratio),
    ratios.length > 1 ? `${figure(Math.min(...ratios))} to ${figure(Math.max(...ratios))}` : "one round",
    target(row),
    verdict(row, ratio, medians[0], sides),
    notes(sides, medians).join("; "),
  ]);
}

export function unmeasuredLine(row, result, reason) {
  return line([row.title, "", "", "", "", target(row), result, reason.split("\n")[0].replaceAll("|", "\\|")]);
}

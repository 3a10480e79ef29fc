/** Compares exploring with mutation that has no feedback. See bench/README.md. */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import type { Pair } from "./pair.js";
import { METHODS, type Method, trial, verify } from "./trial.js";

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "10" },
    evaluations: { type: "string", default: "50000" },
    method: { type: "string", multiple: true, default: [...METHODS] },
    bugs: { type: "boolean", default: false },
  },
});
const [seeds, evaluations] = [Number(flags.seeds), Number(flags.evaluations)];
const methods = METHODS.filter((method) => flags.method.includes(method));
if (![seeds, evaluations].every((n) => Number.isInteger(n) && n > 0) || methods.length === 0) {
  console.error(
    `usage: run.ts [--seeds N] [--evaluations N] [--method ${METHODS.join("|")}] [--bugs] [SET or PAIR]...`,
  );
  process.exit(2);
}

const folder = fileURLToPath(new URL(".", import.meta.url));
if (!existsSync(`${folder}node_modules/.package-lock.json`)) {
  // Through a shell, because npm is a script on Windows.
  const install = spawnSync("npm ci --ignore-scripts --omit=optional", {
    cwd: folder,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (install.status !== 0) process.exit(1);
}
const { SETS } = await import("./pairs/index.js");
// Most evaluations end in an error, and its stack trace would be most of their cost.
Error.stackTraceLimit = 0;

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

/** For each bug, the evaluations that each seed needed; Infinity where it missed. */
function measure(pair: Pair, method: Method): number[][] {
  const trials = Array.from({ length: seeds }, (_, i) => trial(pair, method, i + 1, evaluations));
  return pair.bugs.map(({ name }) => trials.map((found) => found.get(name) ?? Number.POSITIVE_INFINITY));
}

function summary(needed: readonly number[]): string {
  const found = needed.filter(Number.isFinite).length;
  if (found === 0) return "0%";
  const median = needed.toSorted((a, b) => a - b)[needed.length >> 1] as number;
  const share = `${Math.floor((100 * found) / needed.length)}%`;
  return Number.isFinite(median) ? `${share} (${median.toLocaleString("en")})` : share;
}

for (const [set, all] of Object.entries(SETS)) {
  const pairs = all.filter(({ name }) => names.length === 0 || names.includes(set) || names.includes(name));
  if (pairs.length === 0) continue;
  console.log(
    `\n${set}: bugs found over ${seeds} seeds in ${evaluations} evaluations (median evaluations to a bug)\n`,
  );
  printRow("pair", "origin", "bugs", ...methods);
  printRow(...Array(3 + methods.length).fill("---"));
  const totals = methods.map((): number[] => []);
  for (const pair of pairs) {
    verify(pair);
    const results = methods.map((method) => measure(pair, method));
    for (const [i, needed] of results.entries()) totals[i]?.push(...needed.flat());
    printRow(
      pair.name,
      pair.planted ? "planted" : "real",
      pair.bugs.length,
      ...results.map((needed) => summary(needed.flat())),
    );
    for (const [i, { name }] of flags.bugs ? pair.bugs.entries() : []) {
      printRow("", name, "", ...results.map((needed) => summary(needed[i] ?? [])));
    }
  }
  printRow("all", "", pairs.flatMap(({ bugs }) => bugs).length, ...totals.map(summary));
}

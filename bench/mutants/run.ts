/** Measures the share of one-token slips in real libraries that exploring catches. See bench/README.md. */
import { mkdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { CACHE, ECOSYSTEMS, HERE, SETS } from "./ecosystems.js";
import { Library } from "./library.js";
import { findWitnesses, verify, type Witness, witnessesOf } from "./witnesses.js";

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "1" },
    inputs: { type: "string", default: "45000" },
    set: { type: "string", multiple: true, default: [] },
    speed: { type: "boolean", default: false },
    quick: { type: "boolean", default: false },
    missed: { type: "boolean", default: false },
    "find-witnesses": { type: "boolean", default: false },
  },
});
const seeds = flags.seeds.split(",").map(Number);
const count = Number(flags.inputs);
if (![...seeds, count].every((n) => Number.isInteger(n) && n > 0)) {
  const options =
    "[--seeds 1,2] [--inputs N] [--set KEY=VALUE] [--quick] [--missed] [--speed] [--find-witnesses]";
  console.error(`usage: run.ts ${options} [NAME]...`);
  process.exit(2);
}
const dist = resolve(process.env.POLYFORM_DIST ?? join(HERE, "../../dist"));
/** A second figure from the same run: at 20,000 inputs of a longer one, or else at a quarter. */
const EARLY = count > 20_000 ? 20_000 : Math.ceil(count / 4);

/** Sums over seeds. */
const NOTHING = { slips: 0, early: 0, caught: 0, peer: 0, seconds: 0, peerSeconds: 0, peerInputs: 0 };
type Score = typeof NOTHING;

function add(total: Score, more: Score): Score {
  const keys = Object.keys(total) as (keyof Score)[];
  return Object.fromEntries(keys.map((key) => [key, total[key] + more[key]])) as Score;
}

function printMissed(library: Library, missed: readonly Witness[]): void {
  const lines = readFileSync(library.describe().path, "utf8").split("\n");
  for (const [slip, , input] of missed) {
    const line = lines[Number.parseInt(slip, 10) - 1]?.trim().slice(0, 80);
    console.log(`    ${slip}  in  ${line}  needs  ${JSON.stringify(input).slice(0, 60)}`);
  }
}

function measure(library: Library, seed: number): Score {
  const witnesses = witnessesOf(library);
  const slips = witnesses.map(([slip]) => slip);
  const own = library.explore(dist, seed, count);
  const found = library.replay(slips, own.inputs);
  const missed = witnesses.filter(([slip]) => !(slip in found));
  if (flags.missed) printMissed(library, missed);
  const peer = flags.quick ? undefined : library.runPeer(seed, own.seconds);
  return {
    slips: slips.length,
    early: Object.values(found).filter((at) => at < EARLY).length,
    caught: slips.length - missed.length,
    peer: peer ? Object.keys(library.replay(slips, peer.inputs)).length : 0,
    seconds: own.seconds,
    peerSeconds: peer?.seconds ?? 0,
    peerInputs: peer?.inputs.length ?? 0,
  };
}

const printRow = (...cells: (string | number)[]): void => console.log(`| ${cells.join(" | ")} |`);

function printScore(name: string, score: Score): void {
  const share = (caught: number): string => `${((100 * caught) / score.slips).toFixed(1)}%`;
  const mean = (sum: number, digits: number = 0): string => (sum / seeds.length).toFixed(digits);
  const peer = flags.quick ? [] : [share(score.peer), mean(score.peerSeconds, 1), mean(score.peerInputs)];
  printRow(name, mean(score.slips), share(score.early), share(score.caught), mean(score.seconds, 1), ...peer);
}

/** Inputs for each second of CPU time. The peer's repeats count, and those of Polyform's guide do not. */
function printSpeed(library: Library): void {
  for (const seed of seeds) {
    const own = library.explore(dist, seed, count);
    const peer = library.runPeer(seed, own.seconds);
    const [rate, peerRate] = [count / own.seconds, peer.calls / peer.seconds];
    const distinct = own.inputs.length / own.seconds / (peer.inputs.length / peer.seconds);
    const ratios = [rate / peerRate, distinct].map((ratio) => ratio.toFixed(2));
    printRow(library.name, seed, Math.round(rate), Math.round(peerRate), ...ratios);
  }
}

mkdirSync(CACHE, { recursive: true });
const peerColumns = flags.quick ? [] : ["peer", "its CPU s", "its inputs"];
if (flags.speed) printRow("library", "seed", "inputs a CPU s", "the peer's", "ratio", "of distinct inputs");
else printRow("library", "slips", `at ${EARLY}`, `at ${count}`, "CPU s", ...peerColumns);
for (const set of SETS) {
  let whole = NOTHING;
  for (const ecosystem of ECOSYSTEMS) {
    const chosen = ecosystem.libraries[set].filter((name) =>
      names.every((wanted) => [set, ecosystem.name, name].some((each) => wanted.split(",").includes(each))),
    );
    if (chosen.length === 0) continue;
    ecosystem.install(join(dist, "cli/adapters"));
    let total = NOTHING;
    for (const library of chosen.map((name) => new Library(name, ecosystem, flags.set))) {
      if (flags["find-witnesses"]) {
        findWitnesses(library, dist, !flags.quick);
        continue;
      }
      if (flags.speed) {
        printSpeed(library);
        continue;
      }
      if (!flags.quick) verify(library);
      const score = seeds.map((seed) => measure(library, seed)).reduce(add);
      printScore(library.name, score);
      total = add(total, score);
    }
    if (total.slips > 0) printScore(`**${set}, ${ecosystem.name}**`, total);
    whole = add(whole, total);
  }
  if (whole.slips > 0) printScore(`**${set}**`, whole);
}

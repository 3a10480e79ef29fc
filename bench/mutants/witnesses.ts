/** Chooses a library's slips: those that survive its samples, and that some input is known to show. */
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { type Library, readJson } from "./library.js";

export type Witness = [slip: string, foundBy: string, input: string];

/** So many slips are drawn before any is tried, so that the choice favours no fuzzer. */
const DRAWN = 240;
const SEED = 1000;
const EXPLORED = 12_000;
const PEER_SECONDS = 4;
/** Longer inputs cost much to replay, and would make unreadable witnesses. */
const MAX_LENGTH = 300;

const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Both fuzzers get help that a measured run lacks: the corner cases, and for the peer the literals too. */
export function findWitnesses(library: Library, dist: string, withPeer: boolean): void {
  const { samples, corners, ecosystem } = library;
  const { slips, literals } = library.describe();
  const drawn = slips.toSorted((a, b) => (hashOf(a) < hashOf(b) ? -1 : 1)).slice(0, DRAWN);
  const shown = library.replay(drawn, samples);
  let left = drawn.filter((slip) => !(slip in shown));
  const survivors = left.length;
  const words = [...new Set(literals)].filter((word) => word.length > 0 && word.length <= 16);
  const both = [...samples, ...corners];
  const sources: Record<string, () => string[]> = {
    written: () => corners,
    [ecosystem.peerName]: () => (withPeer ? library.runPeer(SEED, PEER_SECONDS, both, words).inputs : []),
    Polyform: () => library.explore(dist, SEED, EXPLORED, both).inputs,
  };
  const witnesses: Witness[] = [];
  for (const [source, inputsOf] of Object.entries(sources)) {
    const inputs = inputsOf().filter(({ length }) => length <= MAX_LENGTH);
    const found = library.replay(left, inputs);
    for (const [slip, at] of Object.entries(found)) witnesses.push([slip, source, inputs[at] as string]);
    left = left.filter((slip) => !(slip in found));
  }
  witnesses.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  const lines = witnesses.map((witness) => `  ${JSON.stringify(witness)}`);
  writeFileSync(library.witnessFile, `[\n${lines.join(",\n")}\n]\n`);
  console.log(
    `${library.name}: of ${drawn.length} slips, ${survivors} survive, ${lines.length} with a witness`,
  );
}

export const witnessesOf = (library: Library): Witness[] => readJson(library.witnessFile);

/** Throws unless every slip still survives the samples and is shown by the witnesses. */
export function verify(library: Library): void {
  const witnesses = witnessesOf(library);
  const slips = witnesses.map(([slip]) => slip);
  const found = library.replay(slips, [...library.samples, ...witnesses.map(([, , input]) => input)]);
  const wrong = slips.find((slip) => !((found[slip] ?? -1) >= library.samples.length));
  if (wrong) throw new Error(`${library.name}: the slip ${wrong} is shown by a sample, or by no witness`);
}

/** `mutants.mjs LIBRARY` describes its slips; with `JOB`, a JSON file, it replays inputs on some. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { madeIn, read, withInsertions } from "./slips.mjs";
import { answer, pathOf } from "./subjects.cjs";

const [name, jobFile] = process.argv.slice(2);
const path = pathOf(name);
const source = readFileSync(path, "utf8");
const { slips, literals, loops } = read(source);
const MAX_TURNS = 200_000;
let turns = 0;

function turn() {
  if (++turns > MAX_TURNS) throw new RangeError("an endless loop");
}

/** A copy of the module, or undefined if it cannot be loaded. @param {string} text */
function load(text, live = [], probe = undefined) {
  const module = { exports: {} };
  const names = { module, exports: module.exports, require: createRequire(path) };
  const all = { ...names, $turn: turn, $live: live, $probe: probe };
  try {
    turns = 0;
    new Function(...Object.keys(all), text).call(module.exports, ...Object.values(all));
    return module.exports;
  } catch {
    return undefined;
  }
}

/** @param {unknown} library @param {string} text */
function resultOf(library, text) {
  turns = 0;
  const { json, error } = answer(name, library, text);
  return json ?? error;
}

/** For each slip that an input shows, the index of the first. @param {{ slips: string[], inputs: string[] }} job */
function replay({ slips: names, inputs }) {
  const chosen = slips.filter((slip) => names.includes(slip.name));
  const guards = loops.map(([start, end]) => [start, end, "{$turn();", "}"]);
  const live = chosen.map(() => true);
  const suspects = new Set();
  const probe = (index, original, changed) => {
    try {
      if (original && Object.is(original(), changed())) return;
    } catch {
      // Only the mutant itself can tell whether that matters.
    }
    suspects.add(index);
  };
  const probes = chosen.map((slip, i) => {
    const values = slip.isPure ? `,()=>(${source.slice(...slip.around)}),()=>(${madeIn(source, slip)})` : "";
    return [...slip.around, `($live[${i}]&&$probe(${i}${values}),`, ")"];
  });
  const probed = load(withInsertions(source, [...guards, ...probes]), live, probe);
  if (!probed) throw new Error("the probes broke the module");
  // What runs while loading may matter to any input.
  const always = [...suspects];
  const mutants = new Map();
  const found = {};
  for (const [at, text] of inputs.entries()) {
    suspects.clear();
    const expected = resultOf(probed, text);
    if (expected === "RangeError") continue;
    for (const index of always) suspects.add(index);
    for (const index of suspects) {
      if (!live[index]) continue;
      if (!mutants.has(index)) mutants.set(index, load(withInsertions(source, guards, chosen[index])));
      const mutant = mutants.get(index);
      if (mutant && resultOf(mutant, text) === expected) continue;
      found[chosen[index].name] = at;
      live[index] = false;
    }
  }
  return found;
}

const description = { path, slips: slips.map((slip) => slip.name), literals };
console.log(JSON.stringify(jobFile ? replay(JSON.parse(readFileSync(jobFile, "utf8"))) : description));

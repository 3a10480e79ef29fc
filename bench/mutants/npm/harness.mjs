/** Polyform's harness: `harness.mjs LIBRARY SAMPLES RECORD ADAPTER`. It records each input. */
import { openSync, readFileSync, writeSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { answer, pathOf } from "./subjects.cjs";

const [name, samplesFile, recordFile, adapter] = process.argv.slice(2);
const { fail, gen, serve } = await import(pathToFileURL(adapter).href);
const library = createRequire(import.meta.url)(pathOf(name));
const samples = JSON.parse(readFileSync(samplesFile, "utf8"));
const record = openSync(recordFile, "a");
let latest;

/** @param {string} text */
function call(text) {
  writeSync(record, `${JSON.stringify(text)}\n`);
  const { json, error, message } = answer(name, library, text);
  latest = error ? fail(error, message) : JSON.parse(json);
  return latest;
}

// The peers call the library once for an input, so the second implementation does not.
serve({
  parse: {
    input: gen.text().using((random) => random.pick(samples)),
    implementations: { first: call, second: () => latest },
  },
});

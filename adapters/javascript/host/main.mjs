// Runs one JavaScript or TypeScript function for `polyform diff`. `examine` writes the function's
// parameters to a file, and `serve` answers the harness protocol.
import { openSync, readFileSync, writeFileSync } from "node:fs";
import { gen, serve } from "../polyform.mjs";
import { caller, errorOf } from "./call.mjs";
import { Effects } from "./effects.mjs";
import { LoadError, load } from "./load.mjs";
import { parametersIn } from "./source.mjs";
import { typedParameters } from "./types.mjs";

/**
 * @typedef {object} Request
 * @property {"file" | "library"} source
 * @property {string} module
 * @property {string} name
 * @property {string} answer
 * @property {string} scratch A folder that all the hosts of one comparison share.
 * @property {import("./guard.mjs").Allowed} allowed
 * @property {string[]} tools
 */
/** @typedef {(specifier: string) => Promise<any>} Import Resolves a name from the project's folder. */

/** @param {Import} importHere */
export async function main(importHere) {
  const [mode, path] = process.argv.splice(1);
  const request = JSON.parse(readFileSync(path, "utf8"));
  // A module may look at how it was started.
  process.argv.push(path);
  if (mode === "examine") {
    const answer = openSync(request.answer, "w");
    const effects = new Effects(request);
    const found = await inspect(request, importHere);
    writeFileSync(answer, JSON.stringify({ ...found, refused: effects.endLoading() }));
    process.exit(0);
  }
  // The adapter guards standard output only once it serves, and a module may print as it loads.
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const effects = new Effects(request);
  const loaded = await load(request, importHere);
  effects.endLoading();
  process.stdout.write = write;
  const input = Object.assign(gen.json(), { read: (/** @type {unknown} */ json) => json, copy: undefined });
  // From these, the adapter's probes find the code under test.
  const origin = { subject: loaded.call, file: loaded.file };
  const implementations = { function: Object.assign(caller(loaded, request), origin) };
  const options = { input, implementations, errors: errorOf, exact: request.comparesTypes };
  const serving = serve({ call: options }, (respond) => effects.watch(respond));
  effects.capturePrints();
  await serving;
}

/** @type {(request: Request, importHere: Import) => Promise<object>} */
async function inspect(request, importHere) {
  try {
    const loaded = await load(request, importHere);
    const source = request.source === "file" ? readFileSync(request.module, "utf8") : String(loaded.call);
    const typed = await typedParameters(request, loaded, source);
    return {
      file: loaded.file,
      text: request.source === "file" ? undefined : source,
      parameters: parametersIn(loaded.call),
      ...typed,
    };
  } catch (error) {
    if (error instanceof LoadError) return { failure: error.failure };
    throw error;
  }
}

// Runs one JavaScript or TypeScript function for `polyform diff`. `examine` writes the function's
// parameters to a file, and `serve` answers the harness protocol.
// First, since it replaces `Date`.
import "./clock.mjs";
import { openSync, readFileSync, writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";
import { Generator } from "../kit/generator.mjs";
import { serveTargets } from "../kit/serve.mjs";
import { Target } from "../kit/target.mjs";
import { inEveryWay } from "./arguments.mjs";
import { isBuilt } from "./built/project.mjs";
import { caller, errorOf } from "./call.mjs";
import { withClasses } from "./classes.mjs";
import { Effects } from "./effects.mjs";
import { classOfTarget, describe } from "./instances.mjs";
import { importFromProject, LoadError, refreshImports, requireOwnFiles } from "./load.mjs";
import { privates } from "./members.mjs";
import { keepMoments } from "./moment.mjs";
import { parametersIn } from "./parameters.mjs";
import probes from "./probes/preload.cjs";
import { loadTarget, recordedCaller, recordedParameters } from "./recorded.mjs";
import { isSequence, sequenceCaller } from "./sequences.mjs";
import { sourceOf } from "./source.mjs";
import { typedParameters } from "./types.mjs";

/**
 * @typedef {object} Request
 * @property {"file" | "library"} source
 * @property {string} module
 * @property {string} name
 * @property {string} [home] The folder in which the version that was named is installed.
 * @property {string} answer
 * @property {string} scratch A folder that all the hosts of one run share.
 * @property {string} lasting A folder with the compilers' answers from earlier runs.
 * @property {import("./guard.mjs").Allowed} allowed
 * @property {string[]} tools
 * @property {number} timeoutMs
 * @property {import("./moment.mjs").Moment} [moment] That of loading, if each call is given one.
 * @property {boolean} [recorded] Its inputs are calls that the project's tests made.
 * @property {[path: string, alias: string][]} aliases
 * @property {boolean} drawsSubclasses Unless some side is in another language.
 */
/** @typedef {(specifier: string) => Promise<any>} Import Resolves a name from the project's folder. */

/** @param {Import} importHere */
async function main(importHere) {
  // A module may look at how it was started.
  const [mode, path] = process.argv.splice(2);
  process.execArgv.length = 0;
  const request = JSON.parse(readFileSync(path, "utf8"));
  if (mode === "examine") {
    const answer = openSync(request.answer, "w");
    const effects = new Effects(request);
    const found = await inspect(request, importHere);
    writeFileSync(answer, JSON.stringify({ ...found, refused: effects.endLoading() }));
    // `process.exit` can hang for good, if V8 is still compiling on another thread.
    return void process.kill(process.pid, "SIGKILL");
  }
  // The adapter guards standard output only once it serves, and a module may print as it loads.
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const measuresLibrary = mayMeasureLibrary(request);
  if (!measuresLibrary) probes.skipLibraries();
  // The host itself links the modules of a built project, and counts their lines.
  if (measuresLibrary || !isBuilt(request.module)) probes.countImports();
  for (const [name, members] of Object.entries(request.privates ?? {})) privates.set(name, members);
  const signal = openSync(request.answer, "a");
  const effects = new Effects(request);
  const beginCall = keepMoments(request.moment, signal);
  /** @type {import("./recorded.mjs").Loaded} */
  const loaded = await withClasses(await loadTarget(request, importHere), request, importHere);
  effects.endLoading();
  process.stdout.write = write;
  // Polyform makes the inputs, and `caller` makes new arguments of each.
  const input = new Generator(
    () => null,
    (json) => json,
  );
  // From these, the adapter's probes find the code under test.
  const origin = { subject: loaded.call, file: loaded.file };
  const run = inEveryWay(loaded, (called) =>
    request.recorded || loaded.member
      ? recordedCaller(called, request, effects, importHere)
      : caller(called, request, effects),
  );
  const sequences = request.sequences && sequenceCaller(loaded, request, effects, importHere);
  /** @param {any} json */
  const call = (json) => {
    if (sequences && isSequence(json)) return sequences(json);
    return json["@source"] ? sourceOf(json, loaded, request, importHere) : run(json);
  };
  const implementations = { function: Object.assign(call, origin) };
  const options = { input, implementations, errors: errorOf, exact: false };
  class Watched extends Target {
    /** @override @type {Target["respond"]} Polyform has the input, so it is not sent back. */
    respond(given, _, asked) {
      return effects.watch(() => super.respond(beginCall(given), "null", asked));
    }
  }
  const serving = serveTargets([new Watched("call", options)]);
  effects.capturePrints();
  await refreshImports();
  await serving;
}

/** @param {Request} request A file with no function of its own may pass on a library's. */
function mayMeasureLibrary({ source, module }) {
  if (source === "library" || process.env.POLYFORM_STEERING === "1") return true;
  return !/=>|\b(?:function|class)\b/.test(readFileSync(module, "utf8"));
}

/** @type {(request: Request, importHere: Import) => Promise<object>} */
async function inspect(request, importHere) {
  try {
    const loaded = await loadTarget(request, importHere);
    requireOwnFiles(request);
    const source = request.source === "file" ? readFileSync(request.module, "utf8") : String(loaded.call);
    const found = classOfTarget(loaded);
    const typed = await typedParameters(request, loaded, source, found?.steps);
    const parameters = typed ? typed.parameters : parametersIn(loaded.call);
    return {
      file: loaded.file,
      text: request.source === "file" ? undefined : source,
      ...typed,
      parameters: request.recorded || loaded.member ? recordedParameters(loaded, parameters) : parameters,
      instances: found && describe(found, typed?.instances),
    };
  } catch (error) {
    if (error instanceof LoadError) return { failure: error.failure };
    throw error;
  }
}

// A thread of the code under test loads this file too, for its guard.
if (isMainThread) void main(importFromProject);

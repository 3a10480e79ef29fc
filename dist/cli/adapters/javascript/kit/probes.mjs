// Words and coverage, which are the work of probes that Polyform brings when it starts the harness.

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join } from "node:path";
import { stackOf } from "./crashes.mjs";
import { warn } from "./warnings.mjs";

/** @typedef {{ name: string, implementations: Record<string, Function> }} Subject */
/**
 * @typedef {object} Coverage
 * @property {(subject: Subject) => void} adopt Comes before each request for a function.
 * @property {<T>(work: () => T) => T} aside Runs what is no implementation's work.
 * @property {() => object} report The response to `coverage`.
 * @property {() => void} repeat The last responses were never sent.
 */
/**
 * @typedef {object} Probes `caller` is the file that called `serve`.
 * @property {(subject: Subject, caller: string) => string} words The response to `words`.
 * @property {new (caller: string) => Coverage} Coverage
 */

const probesFile = join(process.env.POLYFORM_ADAPTERS ?? "", "javascript/host/probes/index.cjs");
// The variable may have been passed into a container that lacks the folder.
export const hasProbes = () => isAbsolute(probesFile) && existsSync(probesFile);
/** @returns {Probes} */
const probes = () => createRequire(probesFile)(probesFile);

/** Its stack starts at the call of `serve`. */
let served = new Error();
const harnessFile = () => /^at (.*):\d+$/m.exec(stackOf(served))?.[1] ?? "";

/** @type {Coverage | undefined} */
export let coverage;

export function startProbes() {
  served = new Error();
  if (process.env.POLYFORM_COVERAGE !== "1" || !hasProbes()) return;
  coverage = new (probes().Coverage)(harnessFile());
  // A process that an implementation starts is not measured.
  delete process.env.POLYFORM_COVERAGE;
}

/** @param {Subject} target */
export function wordsOf(target) {
  try {
    return probes().words(target, harnessFile());
  } catch (thrown) {
    warn("words", `the source's words were not read: ${thrown}`);
    return '{"files":[]}';
  }
}

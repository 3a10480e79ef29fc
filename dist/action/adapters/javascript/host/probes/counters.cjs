// The counters of a process, and the scripts that have been given some. Node may run its module hooks
// on a thread of their own, so scripts are instrumented on two threads that share `Link.state`.
const { isProject, packageOf, sourceAt } = require("./files.cjs");

/** @typedef {import("./instrument.cjs").Outline} Outline */
/** @typedef {{ state: Int32Array, send: (outline: Outline) => void }} Link */

/** Of the project's source, and as much again of its libraries'. */
const MAX_BYTES = 8_000_000;
/** The places in `Link.state`. */
const STATE = { counters: 0, projectBytes: 1, libraryBytes: 2, skipsLibraries: 3, lastHook: 4 };
/** Loaders' own code, which is slow to read and never under test. */
const LOADERS = /[/\\]node_modules[/\\](?:tsx|esbuild|ts-node)$/;
const INSERTED = /[;{(]__polyform\[\d+\]=1[;,]|\/\*__polyform\*\/[})]/g;

// A region takes more than two bytes of source, and pages that are never written take no memory.
const counters = new Uint8Array(MAX_BYTES);
// V8 compiles a global that cannot change into the code that uses it.
if (!("__polyform" in globalThis)) Object.defineProperty(globalThis, "__polyform", { value: counters });

/** @type {(place: string, source: string, link: Link, strip?: (source: string) => string) => string | undefined} Undefined to run it as it is. */
function withCounters(place, source, { state, send }, strip) {
  const library = packageOf(place);
  if (library && (state[STATE.skipsLibraries] || LOADERS.test(library))) return undefined;
  const path = source.includes("__polyform[") ? undefined : sourceAt(place);
  if (!path) return undefined;
  const { instrument, unmeasured } = require("./instrument.cjs");
  const used = isProject(path) ? STATE.projectBytes : STATE.libraryBytes;
  let made = unmeasured(path, "lies beyond the first 8 MB of source");
  try {
    if (state[used] + source.length <= MAX_BYTES) {
      Atomics.add(state, used, source.length);
      made = instrument(path, strip?.(source) ?? source, (count) =>
        Atomics.add(state, STATE.counters, count),
      );
    }
  } catch (error) {
    // If the mistake is the file's, Node reports it in its own words.
    made = unmeasured(path, `could not be parsed (${error})`);
  }
  send(made.outline);
  return made.code;
}

/**
 * A module hook's result, with counters if this hook is the last to see it.
 * @template {{ format?: string | null, source?: any }} Loaded
 * @param {string} url
 * @param {Loaded} loaded
 * @param {Link & { hook: number }} link
 * @returns {Loaded}
 */
function loadedWithCounters(url, loaded, link) {
  const [, format, isTyped] = /^(module|commonjs)(-typescript)?$/.exec(loaded.format ?? "") ?? [];
  if (!format || !loaded.source || !url.startsWith("file:") || link.state[STATE.lastHook] !== link.hook)
    return loaded;
  const text = typeof loaded.source === "string" ? loaded.source : new TextDecoder().decode(loaded.source);
  const source = withCounters(url, text, link, isTyped ? stripTypes : undefined);
  return source === undefined ? loaded : { ...loaded, format, source };
}

/** @type {(source: string) => string} As Node is about to. */
const stripTypes = (source) => Reflect.get(require("node:module"), "stripTypeScriptTypes")(source);

/** Code may return a function's source, or run it where there are no counters. */
function hideCounters() {
  const usual = Function.prototype.toString;
  const hiding = new Proxy(usual, {
    apply: (_, call) => Reflect.apply(usual, call === hiding ? usual : call, []).replace(INSERTED, ""),
  });
  Function.prototype.toString = hiding;
}

module.exports = { counters, hideCounters, loadedWithCounters, STATE, stripTypes, withCounters };

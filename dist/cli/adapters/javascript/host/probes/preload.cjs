// Loaded by `node --require`. It has every script instrumented as it loads, after any loader has compiled it.
//
// V8's own block counters need no change to the code, but they do not see an exception leave a block, so
// they count lines that never ran. They also made a sweep 2 to 7 times as slow, where these add 15 to 70%,
// and they take twice as long to read, which steering does after every few inputs. They do start sooner: by
// 0.1 s on Node 20, more with hundreds of modules, and little on Node 24. Istanbul takes four times as
// long over a file and prints it anew, which moves the lines in stacks and loses the source of functions.
const Module = require("node:module");
const { join, sep } = require("node:path");
const { pathToFileURL } = require("node:url");
const { isMainThread, MessageChannel, receiveMessageOnPort } = require("node:worker_threads");

/** @typedef {import("./instrument.cjs").Outline} Outline */

/** @type {any} It has more than its types tell. */
const loader = Module;
const state = new Int32Array(new SharedArrayBuffer(32));
/** @type {Outline[]} */
const outlines = [];
/** @type {import("node:worker_threads").MessagePort[]} */
const ports = [];
const link = { state, send: (/** @type {Outline} */ outline) => void outlines.push(outline) };

/** @type {(() => void) | undefined} */
let putOff;

function start() {
  const { hideCounters, loadedWithCounters, STATE, stripTypes, withCounters } = require("./counters.cjs");
  hideCounters();
  // A command may start with a tool such as npm or tsc, whose own code is large and not under test.
  const { packageOf, sourceAt } = require("./files.cjs");
  const tool = packageOf(sourceAt(process.argv[1] ?? "") ?? "");

  const compile = loader.prototype._compile;
  /** @type {(this: NodeJS.Module, source: string, path: string, format?: string) => unknown} */
  loader.prototype._compile = function (source, path, format) {
    // The adapter of an earlier release asks for a copy of the probes, which could not read these counters.
    if (path.endsWith("polyform-probes.cjs")) return Object.assign(this.exports, require("./index.cjs"));
    if (tool && path.startsWith(tool + sep)) return compile.call(this, source, path, format);
    const code = withCounters(path, source, link, format?.endsWith("typescript") ? stripTypes : undefined);
    return compile.call(this, code ?? source, path, format);
  };

  const { register, registerHooks } = loader;
  let isOnMainThread = false;
  const hookOnMainThread = () => {
    const own = { ...link, hook: ++state[STATE.lastHook] };
    /** @type {(url: string, context: any, next: Function) => object} */
    const load = (url, context, next) => {
      const loaded = next(url, context);
      // What `require` loads may yet be compiled by a handler of its file's ending.
      return [...(context.conditions ?? [])].includes("require")
        ? loaded
        : loadedWithCounters(url, loaded, own);
    };
    registerHooks({ load });
    isOnMainThread = true;
  };
  const hookOnOwnThread = () => {
    // Hooks on the main thread see what those on the other one return.
    if (isOnMainThread) return;
    const [hook, { port1, port2: port }] = [++state[STATE.lastHook], new MessageChannel()];
    ports.push(port1);
    const url = new URL(`hooks.mjs?${hook}`, pathToFileURL(__filename));
    register(url.href, { parentURL: url.href, data: { state, hook, port }, transferList: [port] });
  };
  if (canMixHooks()) hookOnMainThread();
  else if (register && process.argv[1] === join(__dirname, "../main.mjs")) putOff = hookOnOwnThread;
  else if (register) hookOnOwnThread();

  // The hook that was registered last sees a module last, so each of a loader's is followed by one of these.
  for (const [name, follow] of Object.entries({
    register: hookOnOwnThread,
    registerHooks: hookOnMainThread,
  })) {
    const usual = loader[name];
    if (!usual) continue;
    loader[name] = (/** @type {unknown[]} */ ...given) => {
      const registered = usual(...given);
      follow();
      return registered;
    };
  }
  Module.syncBuiltinESMExports();
}

/** Hooks on the main thread are quicker, but in earlier versions they break those of a loader on the other thread. */
function canMixHooks() {
  const { node } = process.versions;
  const least = { 22: "22.22.3", 24: "24.11.1", 25: "25.1.0" }[Number.parseInt(node, 10)] ?? "26";
  const [own, needed] = [node, `${least}.0.0`].map((version) => version.split(".").map(Number));
  return loader.registerHooks && (own[0] - needed[0] || own[1] - needed[1] || own[2] - needed[2]) >= 0;
}

/** A thread for hooks takes as long as all the rest of a start. So the host of `diff` says if it needs one. */
function countImports() {
  putOff?.();
  putOff = undefined;
}

/** Where no library will count, none need be parsed or slowed. */
function skipLibraries() {
  state[require("./counters.cjs").STATE.skipsLibraries] = 1;
}

/** @type {(url: string, source: string) => string} For a module that the host links itself, out of sight of Node's hooks. */
function counted(url, source) {
  return (isCounting && require("./counters.cjs").withCounters(url, source, link)) || source;
}

/** Those of the scripts that were loaded since the last call. */
function takeOutlines() {
  for (const port of ports) {
    for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port))
      outlines.push(got.message);
  }
  return outlines.splice(0);
}

// If this process has counters already, another copy of Polyform has given it them.
const isCounting =
  Reflect.get(module, "isPreloading") &&
  isMainThread &&
  process.env.POLYFORM_COVERAGE === "1" &&
  !("__polyform" in globalThis);
if (isCounting) start();

module.exports = { counted, countImports, isCounting, skipLibraries, state, takeOutlines };

// Reads the counters, and reports the lines that count: the project's, and those of a library under test.
const { readFileSync, realpathSync } = require("node:fs");
const { basename, dirname } = require("node:path");
const { counters, STATE } = require("./counters.cjs");
const { harnessFiles, importedFiles, isFile, isProject, packageOf } = require("./files.cjs");
const { instrument } = require("./instrument.cjs");
const { isCounting, state, takeOutlines } = require("./preload.cjs");
const { Debugger, subjectOf, WRAPPER_TOKENS } = require("./subject.cjs");

/** @typedef {import("./instrument.cjs").Outline} Outline */
/** @typedef {Outline & { atImport: number[], isListed?: boolean }} Loaded `atImport` are the counters set before `serve`. */

const STEERS = process.env.POLYFORM_STEERING === "1";
/** Lines that only steer a search are in no report, so a longer wrapper's libraries count too. */
const STEERING_WRAPPER_TOKENS = 1000;

/** Which lines of a source file count, and have run. */
class Source {
  /** @type {Set<number>} */
  lines = new Set();
  /** @type {Set<number>} Since the last response. */
  reached = new Set();
  /** @type {Set<number>} */
  everReached = new Set();
  /** How many of its lines the last response listed. */
  listed = 0;
  isEntered = false;
}

/** @param {Outline} outline Those of its counters that are set. It clears them. */
function takeCounters({ first, lines }) {
  const own = counters.subarray(first, first + lines.length);
  const set = [];
  for (let at = own.indexOf(1); at >= 0; at = own.indexOf(1, at + 1)) set.push(at);
  own.fill(0);
  return set;
}

/** @param {Set<number>} lines */
const sorted = (lines) => [...lines].sort((a, b) => a - b);

class Coverage {
  /** @type {Loaded[]} */
  #scripts;
  /** @type {Map<string, Source>} */
  #sources = new Map();
  /** @type {Set<string>} Files that the project's scripts import, and that have not been looked for. */
  #imported = new Set();
  #packages = new Set();
  #adopted = new Set();
  #notes = new Set();
  #hasRun = false;
  #harness;
  /** @type {string | undefined} */
  #problem;

  /** @param {string} caller */
  constructor(caller) {
    this.#harness = harnessFiles(caller);
    this.#scripts = takeOutlines().map((outline) => ({ ...outline, atImport: takeCounters(outline) }));
    if (!isCounting) {
      this.#problem = `Node did not count from its start. Pass NODE_OPTIONS on to the harness, or run it with node --require ${require.resolve("./preload.cjs")}`;
    }
  }

  /** @param {() => void} work */
  #guarded(work) {
    try {
      if (!this.#problem) work();
    } catch (error) {
      this.#problem = `Polyform could not read the code under test: ${error}`;
    }
  }

  /** @type {<T>(work: () => T) => T} Runs what is no implementation's work. */
  aside(work) {
    const before = counters.slice(0, state[STATE.counters]);
    try {
      return work();
    } finally {
      counters.set(before);
    }
  }

  /** @param {import("../../kit/probes.mjs").Subject} subject Decides which libraries count for its implementations. */
  adopt({ name, implementations }) {
    if (this.#adopted.has(name)) return;
    this.#adopted.add(name);
    /** @param {InstanceType<typeof Debugger>} open */
    const adoptAll = (open) => {
      for (const [id, call] of Object.entries(implementations)) this.#adoptOne(open, id, call);
      const instrumented = this.#loadedPaths();
      const missed = open.files.filter((path) => this.#counts(path) && !instrumented.has(path));
      for (const path of missed)
        this.#leaveOut(path, `was loaded in a way that Node ${process.versions.node} has no hook for`);
    };
    this.#guarded(() => this.aside(() => Debugger.during(adoptAll)));
  }

  /** @type {(open: InstanceType<typeof Debugger>, id: string, call: Function) => void} */
  #adoptOne(open, id, call) {
    const { home, files, size } = subjectOf(open, call);
    const label = Reflect.get(call, "subject")?.name || id;
    const isInHarness = files.filter(isProject).every((path) => this.#harness.has(path));
    if (!home || !isFile(home))
      this.#notes.add(`${label} is part of Node or native code, which is not measured`);
    else if (state[STATE.skipsLibraries]) {
      if (packageOf(home))
        this.#notes.add(`${label} is part of a library. To measure it, compare node:PACKAGE:NAME`);
    } else if (packageOf(home)) this.#packages.add(packageOf(home));
    else if (STEERS ? size <= STEERING_WRAPPER_TOKENS : isInHarness && size <= WRAPPER_TOKENS) {
      for (const path of files) this.#packages.add(packageOf(path));
    }
  }

  /** @type {(path: string, why: string) => void} */
  #leaveOut(path, why) {
    this.#notes.add(`${basename(path)} ${why}, so it was not measured`);
  }

  #loadedPaths() {
    for (const outline of takeOutlines()) this.#scripts.push({ ...outline, atImport: [] });
    return new Set(this.#scripts.map(({ path }) => path));
  }

  /** @param {string} path */
  #counts(path) {
    return isProject(path) || this.#packages.has(packageOf(path) ?? "");
  }

  /** @param {string} path */
  #source(path) {
    const source = this.#sources.get(path) ?? new Source();
    this.#sources.set(path, source);
    return source;
  }

  /** @param {Loaded} script It has just begun to count. */
  #list(script) {
    script.isListed = true;
    if (script.problem) this.#leaveOut(script.path, script.problem);
    for (const { path, line } of script.lines.flat()) {
      if (this.#counts(path) && !this.#harness.has(path)) this.#source(path).lines.add(line);
    }
    for (const { path, line } of script.atImport.flatMap((at) => script.lines[at])) {
      if (this.#sources.has(path) && !this.#harness.has(path)) this.#source(path).reached.add(line);
    }
    if (!isProject(script.path) || this.#harness.has(script.path)) return;
    for (const path of script.imports.flatMap((each) => importedFiles(each, script.path, [])))
      this.#imported.add(path);
  }

  /** @type {(script: Loaded, set: number[]) => void} */
  #note({ lines, deciders }, set) {
    // Of the harness, only the functions count that an implementation enters, and that do more than wrap.
    const entered = new Set(set);
    for (const [from, to] of deciders) {
      if (
        !entered.has(from) ||
        !lines
          .slice(from, from + 2)
          .flat()
          .some(({ path }) => this.#harness.has(path))
      )
        continue;
      for (const { path, line } of lines.slice(from, to).flat()) this.#source(path).lines.add(line);
    }
    for (const { path, line } of set.flatMap((at) => lines[at])) {
      const source = this.#sources.get(path);
      if (!source?.lines.has(line)) continue;
      source.reached.add(line);
      source.isEntered = true;
      this.#hasRun = true;
    }
  }

  #collect() {
    const loaded = this.#loadedPaths();
    for (const script of this.#scripts) {
      const set = takeCounters(script);
      if (!script.isListed && this.#counts(script.path)) this.#list(script);
      if (script.isListed && set.length > 0) this.#note(script, set);
    }
    if (this.#hasRun && !STEERS) this.#listUnloaded(loaded);
  }

  /** @param {Set<string>} loaded Lists the project's plain JavaScript that is imported on demand and has not been. */
  #listUnloaded(loaded) {
    /** @type {string[] | undefined} Some may have been loaded without counters. */
    let compiled;
    for (const path of this.#imported) {
      if (loaded.has(path) || this.#sources.has(path) || !isProject(path) || !/\.[cm]?js$/.test(path))
        continue;
      compiled ??= Debugger.during((open) => open.files);
      if (compiled.includes(path)) continue;
      try {
        const { outline } = instrument(path, readFileSync(path, "utf8"), () => 0);
        if (outline.lines.flat().every((line) => line.path === path))
          this.#list({ ...outline, atImport: [] });
      } catch (error) {
        this.#leaveOut(path, `could not be parsed (${error})`);
      }
    }
    this.#imported.clear();
  }

  /** The adapter of an earlier release calls this. */
  noteThrown() {}

  /** The last responses were never sent, so the next one repeats them. */
  repeat() {
    for (const source of this.#sources.values()) {
      source.listed = 0;
      for (const line of source.everReached) source.reached.add(line);
    }
  }

  /** The response to `coverage`. */
  report() {
    this.#guarded(() => this.#collect());
    if (this.#problem) return { unavailable: this.#problem };
    const notes = [...this.#notes];
    if (!this.#hasRun) {
      const cause = notes.join("; ") || "no implementation ran a line of JavaScript that counts";
      const fix =
        "Coverage needs an implementation in JavaScript or TypeScript, in a file other than the harness";
      return { unavailable: `${cause}. ${fix}` };
    }
    // A file in the harness's own folder may serve only its generators.
    const folders = [...this.#harness]
      .map((path) => dirname(path))
      .filter((path) => path !== realpathSync("."));
    const files = [...this.#sources].flatMap(([path, source]) => {
      const isNew = source.listed !== source.lines.size;
      if ((!isNew && source.reached.size === 0) || (!source.isEntered && folders.includes(dirname(path))))
        return [];
      const reached = sorted(source.reached);
      for (const line of reached) source.everReached.add(line);
      source.reached.clear();
      source.listed = source.lines.size;
      return [{ path, lines: isNew ? sorted(source.lines) : undefined, reached }];
    });
    return { files: files.sort((a, b) => (a.path < b.path ? -1 : 1)), notes };
  }
}

module.exports = { Coverage };

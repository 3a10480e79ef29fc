// A compiler takes a second to load, and a run starts many hosts. So each writes down its answers for the others.
// With an answer that may last goes the state of every path that a compiler has looked at. Polyform keeps
// those answers for later runs, which use one only while all of those paths are as they were.
import { createHash } from "node:crypto";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join, resolve } from "node:path";

// What this file itself reads is not watched.
const { readdirSync, readFileSync, statSync } = fs;
const LOOKS = ["existsSync", "statSync", "lstatSync", "readFileSync", "readdirSync"];
const HOST = process.argv[1] ?? "";

/** @param {string} path */
const isInstalled = (path) => /[/\\]node_modules[/\\]/.test(path) || path.startsWith(dirname(HOST));

/** @typedef {[path: string, isListed: boolean, state: string | null]} Look */
/** @type {Map<string, Look>} A compiler remembers what it has read, so these add up. */
const looks = new Map();

/** @param {string | Buffer} content */
const hashOf = (content) => createHash("sha256").update(content).digest("hex");

/** @type {(path: string, isListed: boolean) => string | null} */
function stateOf(path, isListed) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile())
      return stats ? `folder ${isListed ? hashOf(readdirSync(path).join("/")) : ""}` : null;
    // A revision's files are new in each run, so their times tell nothing.
    return isInstalled(path) ? `${stats.size} ${stats.mtimeMs}` : `file ${hashOf(readFileSync(path))}`;
  } catch {
    return null;
  }
}

/** @type {(path: string, isListed: boolean) => void} Before the compiler reads it, since it may be edited meanwhile. */
function note(path, isListed) {
  const key = `${isListed} ${path}`;
  if (!looks.has(key)) looks.set(key, [path, isListed, stateOf(path, isListed)]);
}

/** Gives the function that ends the watch. */
function watchLooks() {
  const usual = Object.fromEntries(LOOKS.map((name) => [name, Reflect.get(fs, name)]));
  note(HOST, false);
  for (const name of LOOKS) {
    Reflect.set(fs, name, (/** @type {unknown} */ path, /** @type {unknown[]} */ ...rest) => {
      if (typeof path === "string") note(resolve(path), name === "readdirSync");
      return usual[name](path, ...rest);
    });
  }
  syncBuiltinESMExports();
  return () => {
    Object.assign(fs, usual);
    syncBuiltinESMExports();
  };
}

/** @param {string} scratch All the hosts of a run share it. */
export const compilerFolder = (scratch) => join(scratch, "compiler");

export class Answers {
  #folder;
  #lasting;
  /** @type {string | undefined} */
  #revision;
  /** @type {string | undefined} */
  #working;
  /** @type {(() => void) | undefined} */
  #endWatch;

  /** @param {Pick<import("../main.mjs").Request, "scratch" | "lasting" | "aliases">} request */
  constructor({ scratch, lasting, aliases }) {
    this.#folder = compilerFolder(scratch);
    this.#lasting = lasting;
    [this.#revision, this.#working] = aliases[0] ?? [];
  }

  /** @param {string} path The same in every run, wherever the revision was unpacked. */
  steady(path) {
    return this.#revision ? path.replace(this.#revision, () => `<revision>${this.#working}`) : path;
  }

  /**
   * `sources` says that the answer follows from the key and the files alone, and names those that the key quotes.
   * @type {<T>(key: unknown, make: () => T, sources?: () => string[] | undefined) => T}
   */
  remembered(key, make, sources) {
    const name = hashOf(JSON.stringify([key, process.versions.node]));
    const path = join(this.#folder, name);
    const known = entryAt(path) ?? this.#stillTrue(entryAt(join(this.#lasting, name)));
    if (known) return known.answer;
    const isOutermost = !this.#endWatch;
    this.#endWatch ??= watchLooks();
    const end = () => {
      if (!isOutermost) return;
      this.#endWatch?.();
      this.#endWatch = undefined;
    };
    /** @param {any} answer */
    const keep = (answer) => {
      fs.mkdirSync(this.#folder, { recursive: true });
      fs.writeFileSync(`${path}.${process.pid}`, JSON.stringify({ answer, ...this.#grounds(sources?.()) }));
      fs.renameSync(`${path}.${process.pid}`, path);
      return answer;
    };
    /** @type {any} */
    let made;
    try {
      made = make();
      return made instanceof Promise ? /** @type {any} */ (made.then(keep).finally(end)) : keep(made);
    } finally {
      if (!(made instanceof Promise)) end();
    }
  }

  /** @param {string[] | undefined} sources */
  #grounds(sources) {
    if (!sources) return undefined;
    // The guard looks at the run's own folders.
    const states = [...looks.values()]
      .map(([path, ...rest]) => /** @type {Look} */ ([this.steady(path), ...rest]))
      .filter(([path]) => !path.startsWith(dirname(dirname(this.#folder))));
    const own = states.flatMap(([path, , state]) => (state?.startsWith("file") ? [path] : []));
    const paths = [...sources.map((path) => this.steady(path)), ...own];
    return { states, sources: paths.map((path) => path.replace("<revision>", "")) };
  }

  /** @param {{ answer: any, states: Look[] } | undefined} entry */
  #stillTrue(entry) {
    const here = (/** @type {string} */ path) =>
      path.replace(`<revision>${this.#working}`, () => this.#revision ?? "");
    const isTrue = entry?.states.every(([path, isListed, state]) => stateOf(here(path), isListed) === state);
    return isTrue ? entry : undefined;
  }
}

/** @param {string} path */
function entryAt(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return undefined;
  }
}

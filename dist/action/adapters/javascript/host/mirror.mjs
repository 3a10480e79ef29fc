// A copy of the project's folder that is made only as far as it is written to.
//
// Each entry starts as a stand-in: a link to the project's own. Before a write, the stand-ins on the way
// to it become real folders and files. While the copy holds a change it is open: it is the current
// folder, and paths into the project lead to it. So code that only reads never meets it.
import fs from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { realPath, within } from "./paths.mjs";

/**
 * What a function does with a path. "entry" makes, replaces or deletes it, and leaves alone what was
 * in it. "tree" moves or fills it, with all that is below it. "nothing below" deletes all that, so the
 * stand-ins there can go at once.
 * @typedef {"read" | "entry" | "content" | "tree" | "nothing below"} Need
 */
/** @typedef {"stand-in" | "folder" | "special" | Buffer | { link: string }} Entry */

export class Mirror {
  isOpen = false;
  #staysOpen = false;
  #start = "";
  /** @type {Map<string, Entry>} What `undo` brings back, by relative path. A folder comes before what is in it. */
  #before = new Map([["", "stand-in"]]);

  /**
   * @param {string} root
   * @param {string} top
   */
  constructor(root, top) {
    this.root = root;
    this.top = top;
  }

  /** @param {string} path A path in the copy becomes the same path in the project. */
  outward(path) {
    return within(this.top, path) ? this.root + path.slice(this.top.length) : path;
  }

  /**
   * The whole path in the project's terms: as it is written, and with its links followed.
   * @type {(path: string, follows: boolean) => { whole: string, real: string }}
   */
  placeOf(path, follows) {
    const whole = this.outward(resolve(this.outward(process.cwd()), path));
    return { whole, real: realPath(whole, follows) };
  }

  /** @type {(real: string, need: Need) => string} Where a real path of the project is to be read or written. */
  inward(real, need) {
    const name = real.slice(join(this.root, sep).length);
    if (need === "read") return stepsTo(name).some((step) => this.#isStandIn(step)) ? real : this.#at(name);
    this.open();
    this.#own(name, need);
    return this.#at(name);
  }

  open() {
    if (this.isOpen) return;
    this.isOpen = true;
    this.#start = process.cwd();
    this.#own("", "entry");
    if (within(this.root, this.#start)) process.chdir(this.inward(this.#start, "entry"));
  }

  /** What was written so far stays for every call, as a folder that a module makes as it loads. */
  keep() {
    if (!this.isOpen) return;
    this.#before = new Map(this.#entries());
    this.#staysOpen = true;
    this.#start = process.cwd();
  }

  /** Gives what was changed, with null for what was deleted. */
  undo() {
    const now = new Map(this.#entries());
    const changes = this.#changes(now);
    // Windows deletes no folder that is the current one.
    process.chdir(dirname(this.top));
    for (const [name, entry] of [...now].reverse()) {
      const old = this.#before.get(name);
      // A file is rewritten in place, since the code may still have it open.
      if (!isSame(entry, old) && !(Buffer.isBuffer(entry) && Buffer.isBuffer(old)))
        (entry === "folder" ? fs.rmdirSync : fs.unlinkSync)(this.#at(name));
    }
    for (const [name, old] of this.#before) if (!isSame(old, now.get(name))) this.#restore(name, old);
    process.chdir(this.#start);
    this.isOpen = this.#staysOpen;
    return changes;
  }

  /** @param {Map<string, Entry>} now */
  #changes(now) {
    /** @type {Map<string, Entry | null>} */
    const changes = new Map();
    const parents = new Set([...now.keys()].map(parentOf));
    for (const [name, entry] of now) {
      let old = this.#before.get(name);
      if (old === "stand-in" && entry !== old) {
        // Each revision may write just what its own tree holds, and yet not what the other writes.
        const source = join(this.root, name);
        // A copy keeps the time only to the millisecond.
        const wasWritten = Math.abs(fs.lstatSync(source).mtimeMs - fs.lstatSync(this.#at(name)).mtimeMs) > 2;
        old = wasWritten && Buffer.isBuffer(entry) ? undefined : entryAt(source);
      }
      if (!isSame(entry, old) && !(entry === "folder" && parents.has(name))) changes.set(name, entry);
    }
    /** @type {Map<string, string[]>} */
    const members = new Map();
    for (const name of this.#before.keys()) {
      members.set(name, []);
      if (name !== "") members.get(parentOf(name))?.push(name);
    }
    for (const [folder, names] of members) {
      if (folder !== "" && now.get(folder) !== "folder") continue;
      const gone = names.filter((name) => !now.has(name));
      // Two revisions that empty a folder do the same, though they hold different files.
      const isEmptied = gone.length === names.length && gone.length > 1;
      for (const name of isEmptied ? [join(folder, "*")] : gone) changes.set(name, null);
    }
    return changes;
  }

  /** @param {string} name */
  #at(name) {
    return join(this.top, name);
  }

  /** @param {string} name */
  #isStandIn(name) {
    if (name === "") return this.#before.get(name) === "stand-in";
    try {
      const path = this.#at(name);
      return fs.lstatSync(path).isSymbolicLink() && resolve(fs.readlinkSync(path)) === join(this.root, name);
    } catch {
      return false;
    }
  }

  /** @type {(name: string, need: Need) => void} */
  #own(name, need) {
    for (const step of stepsTo(name))
      if (this.#isStandIn(step)) this.#copy(step, (need === "content" || need === "tree") && step === name);
    const path = this.#at(name);
    if (need === "entry" || need === "content" || !fs.existsSync(path) || !fs.lstatSync(path).isDirectory())
      return;
    for (const member of fs.readdirSync(path).map((each) => join(name, each))) {
      if (need === "nothing below" && this.#isStandIn(member)) fs.unlinkSync(this.#at(member));
      else this.#own(member, need);
    }
  }

  /** @type {(name: string, withContent: boolean) => void} */
  #copy(name, withContent) {
    const [source, path] = [join(this.root, name), this.#at(name)];
    const stats = fs.lstatSync(source);
    if (stats.isDirectory()) {
      const members = fs.readdirSync(source).map((member) => join(name, member));
      if (name !== "") fs.unlinkSync(path);
      fs.mkdirSync(path);
      this.#before.set(name, "folder");
      for (const member of members) {
        this.#before.set(member, "stand-in");
        this.#restore(member, "stand-in");
      }
    } else if (withContent && (stats.isFile() || stats.isSymbolicLink())) {
      fs.unlinkSync(path);
      fs.cpSync(source, path, { preserveTimestamps: true, verbatimSymlinks: true });
    }
  }

  /** @type {(name: string, entry: Entry) => void} */
  #restore(name, entry) {
    const [source, path] = [join(this.root, name), this.#at(name)];
    if (Buffer.isBuffer(entry)) fs.writeFileSync(path, entry);
    else if (typeof entry === "object") fs.symlinkSync(entry.link, path);
    else if (entry === "folder") fs.mkdirSync(path);
    else if (entry !== "stand-in") return;
    // Windows lets anyone make a junction, but only to a folder.
    else if (sep === "/" || fs.statSync(source).isDirectory()) fs.symlinkSync(source, path, "junction");
    else fs.copyFileSync(source, path);
  }

  /** @returns {Generator<[string, Entry]>} */
  *#entries(name = "") {
    const path = this.#at(name);
    if (!fs.lstatSync(path, { throwIfNoEntry: false })) return;
    const entry = this.#isStandIn(name) ? "stand-in" : entryAt(path, true);
    yield [name, entry];
    if (entry === "folder")
      for (const member of fs.readdirSync(path)) yield* this.#entries(join(name, member));
  }
}

/** @type {(path: string, unlocks?: boolean) => Entry} */
export function entryAt(path, unlocks) {
  const stats = fs.lstatSync(path);
  if (stats.isSymbolicLink()) return { link: fs.readlinkSync(path) };
  const needed = stats.isDirectory() ? 0o700 : 0o600;
  if (unlocks && (stats.mode & needed) !== needed) fs.chmodSync(path, stats.mode | needed);
  if (stats.isFile()) return fs.readFileSync(path);
  return stats.isDirectory() ? "folder" : "special";
}

/** @type {(a: Entry, b: Entry | undefined) => boolean} */
function isSame(a, b) {
  if (Buffer.isBuffer(a) || Buffer.isBuffer(b))
    return Buffer.isBuffer(a) && Buffer.isBuffer(b) && a.equals(b);
  return typeof a === "object" && typeof b === "object" ? a.link === b.link : a === b;
}

/** @param {string} name */
const parentOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(sep)));

/** @type {(name: string) => string[]} */
const stepsTo = (name) => (name === "" ? [""] : [...stepsTo(parentOf(name)), name]);

// What a call does besides returning: what it prints, the files that it writes, and what it was refused.
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join, sep } from "node:path";
import { countPending } from "../kit/background.mjs";
import { compilerFolder } from "./built/cache.mjs";
import { realNow } from "./clock.mjs";
import { contain } from "./contain.mjs";
import { Guard } from "./guard.mjs";
import { entryAt, Mirror } from "./mirror.mjs";
import { setTemporaryFolder } from "./paths.mjs";

// Anything longer is compared by its hash, which keeps a response within the protocol's limit.
const MAX_BYTES = 2 ** 20;
// For the timers and requests that one call leaves running, and for all those that turn out to do nothing.
const WAIT_MS = { each: 200, inVain: 1000 };

const { readSync } = fs;

/** From the moment that this is made, the process is contained. */
export class Effects {
  /** @type {string[]} */
  #refused = [];
  /** @type {Buffer[]} */
  #printed = [];
  #printedBytes = 0;
  /** @type {import("node:crypto").Hash | undefined} */
  #printedHash;
  #loaded = new Set();
  #heard = 0;
  #buffer = Buffer.alloc(2 ** 16);
  #waitLeftMs = WAIT_MS.inVain;
  #guard;
  #mirror;
  #temporary;
  #journal;
  #aliases;

  /** @param {import("./main.mjs").Request} request */
  constructor({ scratch: shared, allowed, tools, aliases }) {
    const scratch = fs.mkdtempSync(join(shared, "process-"));
    this.#temporary = join(scratch, "tmp");
    fs.mkdirSync(this.#temporary);
    this.#mirror = new Mirror(process.cwd(), join(scratch, "project"));
    // The operating system's confinement lists there what it refused.
    const journal = process.env.POLYFORM_JOURNAL ?? join(scratch, "journal");
    const isConfined = "POLYFORM_JOURNAL" in process.env;
    delete process.env.POLYFORM_JOURNAL;
    this.#journal = fs.openSync(journal, "a+");
    this.#heard = fs.fstatSync(this.#journal).size;
    this.#aliases = [[this.#mirror.top, this.#mirror.root], [this.#temporary, "<tmp>"], ...aliases].map(
      (pair) => pair.map((path) => JSON.stringify(path).slice(1, -1)),
    );

    const policy = { allowed, tools, scratch: [scratch, compilerFolder(shared)] };
    this.#guard = new Guard(policy, (refusal) => this.#refused.push(refusal));
    // Where nothing refuses a program's writes, it starts in the mirror, which at least takes its new files.
    if (!isConfined) this.#guard.onProgram = () => this.#guard.paused(() => this.#mirror.open());
    if (!allowed.all) contain(this.#guard, journal, this.#mirror);
    setTemporaryFolder(this.#temporary);
  }

  /** Keeps what the module wrote, and gives what it was refused. */
  endLoading() {
    this.#guard.paused(() => {
      this.#hearJournal();
      this.#mirror.keep();
      this.#loaded = new Set(fs.readdirSync(this.#temporary));
    });
    this.#guard.sawWrite = false;
    return [...new Set(this.#refused.splice(0))];
  }

  /** Takes over every way to standard output, but for the `write` that the caller already holds. */
  capturePrints() {
    /** @type {(chunk: any, ...rest: any[]) => boolean} */
    const write = (chunk, ...rest) => {
      this.#print(
        typeof chunk === "string" ? Buffer.from(chunk, rest.find(Buffer.isEncoding)) : Buffer.from(chunk),
      );
      if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
      return true;
    };
    process.stdout.write = write;
    for (const name of ["writeSync", "writeFileSync", "appendFileSync", "write", "writeFile", "appendFile"]) {
      this.#guard.wrap(fs, name, (call, given) => {
        const [file, data, offset, length] = given;
        if (file !== 1 && file !== "/dev/stdout") return call(given);
        const isPart = typeof data !== "string" && typeof offset === "number";
        const end = isPart && typeof length === "number" ? offset + length : undefined;
        const bytes = Buffer.from(data).subarray(isPart ? offset : 0, end);
        this.#print(bytes);
        if (typeof given.at(-1) === "function") process.nextTick(given.at(-1), null, bytes.length, data);
        return name === "writeSync" ? bytes.length : undefined;
      });
    }
    syncBuiltinESMExports();
  }

  /**
   * Adds the effects of a call to its response, and undoes what it wrote.
   * @param {() => string | Promise<string>} respond
   */
  async watch(respond) {
    const pending = countPending();
    let response = await respond();
    // A tick that is asked for from a promise comes after all the promises that are ready.
    await new Promise(process.nextTick);
    if (countPending() > pending) await this.#outwait(pending);
    const effects = this.#take();
    // The one result is the last thing in the response.
    if (effects)
      response = `${response.slice(0, -4)},"effects":${JSON.stringify(effects)}${response.slice(-4)}`;
    return this.withoutOwnPaths(response);
  }

  /** @param {string} text Each process has its own scratch folder, and each revision its checkout. That is no difference. */
  withoutOwnPaths(text) {
    return this.#aliases.reduce((result, [path, alias]) => result.replaceAll(path, () => alias), text);
  }

  countRefusals() {
    this.#hearJournal();
    return this.#refused.length;
  }

  /** @param {number} count */
  forgetRefusalsAfter(count) {
    this.#hearJournal();
    this.#refused.length = count;
  }

  /** @param {number} pending */
  async #outwait(pending) {
    const began = realNow();
    const deadline = began + Math.min(WAIT_MS.each, this.#waitLeftMs);
    while (countPending() > pending && realNow() < deadline) await new Promise(setImmediate);
    const didAny = this.#printedBytes > 0 || this.#guard.sawWrite || this.#refused.length > 0;
    if (countPending() > pending || !didAny) this.#waitLeftMs -= realNow() - began;
  }

  /** @param {Buffer} bytes */
  #print(bytes) {
    this.#printed.push(bytes);
    this.#printedBytes += bytes.length;
    if (this.#printedBytes <= MAX_BYTES) return;
    this.#printedHash ??= createHash("sha256");
    for (const each of this.#printed.splice(0)) this.#printedHash.update(each);
  }

  #take() {
    const guard = this.#guard;
    this.#hearJournal();
    const wrote = guard.sawWrite || this.#mirror.isOpen;
    if (!wrote && this.#printedBytes === 0 && this.#refused.length === 0) return undefined;
    /** @type {{ stdout?: unknown, files?: unknown, refused?: string[] }} */
    const effects = {};
    if (this.#printedHash) effects.stdout = { $sha256: this.#printedHash.digest("hex") };
    else if (this.#printedBytes > 0) effects.stdout = formOf(Buffer.concat(this.#printed));
    [this.#printed, this.#printedBytes, this.#printedHash] = [[], 0, undefined];
    const files = wrote ? guard.paused(() => this.#takeFiles()) : [];
    if (files.length > 0) effects.files = bounded(Object.fromEntries(files));
    this.#hearJournal();
    guard.sawWrite = false;
    if (this.#refused.length > 0) effects.refused = [...new Set(this.#refused.splice(0))];
    return Object.keys(effects).length > 0 ? effects : undefined;
  }

  #hearJournal() {
    let text = "";
    for (let size = 1; size > 0; this.#heard += size) {
      size = readSync(this.#journal, this.#buffer, 0, this.#buffer.length, this.#heard);
      if (size > 0) text += this.#buffer.toString("utf8", 0, size);
    }
    if (text === "") return;
    this.#guard.sawWrite = true;
    for (const entry of text.split("\0")) if (entry !== "") this.#refused.push(entry);
  }

  /** @returns {[name: string, content: unknown][]} */
  #takeFiles() {
    const changes = [...(this.#mirror.isOpen ? this.#mirror.undo() : [])].sort(([a], [b]) =>
      a < b ? -1 : 1,
    );
    // Temporary files have random names, so those that are left count by their contents.
    /** @type {(path: string) => Buffer[]} */
    const contentsOf = (path) => {
      const entry = entryAt(path, true);
      if (entry === "folder") return fs.readdirSync(path).flatMap((name) => contentsOf(join(path, name)));
      return Buffer.isBuffer(entry) ? [entry] : [];
    };
    fs.mkdirSync(this.#temporary, { recursive: true });
    const added = fs.readdirSync(this.#temporary).filter((name) => !this.#loaded.has(name));
    const left = added.flatMap((name) => contentsOf(join(this.#temporary, name))).sort(Buffer.compare);
    for (const name of added) fs.rmSync(join(this.#temporary, name), { recursive: true, force: true });
    return [
      ...changes,
      ...left.map((content, at) => /** @type {const} */ ([`<tmp>/${at + 1}`, content])),
    ].map(([name, entry]) => [name.replaceAll(sep, "/"), formOf(entry)]);
  }
}

/** @param {import("./mirror.mjs").Entry | null} entry */
function formOf(entry) {
  if (typeof entry === "string") return { [entry]: true };
  if (!Buffer.isBuffer(entry)) return entry;
  if (entry.length > MAX_BYTES) return hashOf(entry);
  return isUtf8(entry) ? entry.toString() : [...entry];
}

/** @param {object} files */
function bounded(files) {
  const text = JSON.stringify(files);
  return text.length <= 8 * MAX_BYTES ? files : hashOf(text);
}

/** @param {string | Uint8Array} content */
export const hashOf = (content) => ({ $sha256: createHash("sha256").update(content).digest("hex") });

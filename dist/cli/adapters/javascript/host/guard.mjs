// Decides what the code under test may do, and remembers what it was refused. Node has no hook for this
// that works beside the inspector, so its modules are wrapped. Addons pass the wrappers by, and are left
// to the operating system's confinement.
import fs from "node:fs";
import { realPath, within } from "./paths.mjs";

/** @typedef {{ all: boolean, network: boolean, programs: boolean, writes: string[] }} Allowed */
/**
 * @typedef {object} Policy
 * @property {Allowed} allowed
 * @property {string[]} scratch The folders that are the process's own.
 * @property {string[]} tools Parts of the paths of the compilers that the host itself starts.
 */
/** @typedef {(call: (given: any[]) => any, given: any[], owner: any) => any} Around */

const DEVICE = /^(\/dev\/(null|tty|stdout|stderr|fd\/\d+)|(\\\\\.\\)?nul)$/i;
// SQLite keeps these beside a database.
const SIDE_FILES = ["", "-journal", "-wal", "-shm"];

export class Guard {
  #isPaused = false;
  /** Something may have been written to a scratch folder. */
  sawWrite = false;
  onProgram = () => {};

  /**
   * @param {Policy} policy
   * @param {(refusal: string) => void} note
   */
  constructor(policy, note) {
    this.policy = policy;
    this.note = note;
  }

  /** @type {<T>(work: () => T) => T} For the host's own work on files. */
  paused(work) {
    const wasPaused = this.#isPaused;
    this.#isPaused = true;
    try {
      return work();
    } finally {
      this.#isPaused = wasPaused;
    }
  }

  /** @type {(owner: any, name: string, around: Around) => void} */
  wrap(owner, name, around) {
    if (typeof owner?.[name] !== "function") return;
    // A proxy keeps the name, length and members that `promisify` and others read.
    owner[name] = new Proxy(owner[name], {
      apply: (original, self, given) =>
        this.#isPaused
          ? Reflect.apply(original, self, given)
          : around((changed) => Reflect.apply(original, self, changed), given, self),
      construct: (original, given, made) =>
        around((changed) => Reflect.construct(original, changed, made), given, undefined),
    });
  }

  /** @type {(verb: string, subject: string) => Error} */
  refusal(verb, subject) {
    this.note(`${verb} ${subject}`);
    // A path would differ between revisions, and the code may return the message.
    return Object.assign(new Error("EACCES: refused by Polyform"), { code: "EACCES" });
  }

  /** @param {string} real Whether the user has let the code change this path itself. */
  isAllowed(real) {
    return this.policy.allowed.writes.some((path) => SIDE_FILES.some((side) => within(path + side, real)));
  }

  /** @param {string} real */
  isScratch(real) {
    return this.policy.scratch.some((folder) => within(folder, real));
  }

  /** @type {(verb: "write" | "delete" | "mkdir", path: string, follows: boolean) => void} */
  check(verb, path, follows) {
    if (DEVICE.test(path)) return;
    this.paused(() => {
      const real = realPath(path, follows);
      this.sawWrite ||= this.isScratch(real);
      // That is how code finds that a folder is there, and how an allowed path gets its parents.
      const isHarmless =
        verb === "mkdir" &&
        (fs.existsSync(real) || this.policy.allowed.writes.some((each) => within(real, each)));
      if (!(isHarmless || this.isScratch(real) || this.isAllowed(real)))
        throw this.refusal(verb === "delete" ? verb : "write", real);
    });
  }
}

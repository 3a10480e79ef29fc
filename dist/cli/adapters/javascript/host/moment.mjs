// Gives each call the time and the random numbers that Polyform chose for its input.
import crypto from "node:crypto";
import { writeSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { replace, setClock } from "./clock.mjs";

/** @typedef {[microseconds: number, seed: number]} Moment */

/** A counter and a mixing function, since starting again then costs nothing. */
class Stream {
  state = 0;

  /** 32 bits. */
  next() {
    onUse();
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  fraction() {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }

  /** @type {<T extends ArrayBufferView | ArrayBuffer>(target: T, offset?: number, size?: number) => T} Both count items. */
  fill(target, offset = 0, size = Number.POSITIVE_INFINITY) {
    const width = Reflect.get(target, "BYTES_PER_ELEMENT") ?? 1;
    const whole = ArrayBuffer.isView(target)
      ? new Uint8Array(target.buffer, target.byteOffset, target.byteLength)
      : new Uint8Array(target);
    const bytes = whole.subarray(offset * Number(width), (offset + size) * Number(width));
    for (let at = 0; at < bytes.length; at++) bytes[at] = this.next();
    return target;
  }
}

// Two, so that one more random ID does not change the other numbers.
const [numbers, secrets] = [new Stream(), new Stream()];
let onUse = () => {};

/** @param {Moment} moment */
function enter([microseconds, seed]) {
  setClock(microseconds, onUse);
  numbers.state = seed;
  secrets.state = ~seed;
}

/** @type {<T>(work: () => T) => T} For a compiler, which runs only in the first host to need it. */
export function withoutDrawing(work) {
  const before = [numbers.state, secrets.state];
  try {
    return work();
  } finally {
    [numbers.state, secrets.state] = before;
  }
}

/**
 * From here on, the process has the moment of loading. Gives what takes a call's moment off its input.
 * A byte on `signal` has Polyform try more moments, for a function that uses them.
 * @type {(moment: Moment | undefined, signal: number) => (json: any) => any}
 */
export function keepMoments(moment, signal) {
  if (!moment) return (json) => json;
  enter(moment);
  replaceRandomNumbers();
  let hasTold = false;
  const tell = () => {
    if (!hasTold) writeSync(signal, "1");
    hasTold = true;
  };
  return ([given, json]) => {
    onUse = tell;
    enter(given);
    return json;
  };
}

/** Each real function still runs, since it checks the arguments. */
function replaceRandomNumbers() {
  Math.random = () => numbers.fraction();
  /** @type {(owner: object, name: string, instead: (result: any, given: any[]) => unknown) => void} */
  const overwrite = (owner, name, instead) =>
    replace(owner, name, (call, given) => {
      const callback = given.at(-1);
      if (typeof callback !== "function") return instead(call(...given), given);
      // At once, since the order in which the real ones end is chance.
      const own = given.slice(0, -1);
      const result =
        name === "randomFill"
          ? Reflect.apply(crypto.randomFillSync, crypto, own)
          : instead(call(...own), own);
      return void setImmediate(callback, null, result);
    });
  const uuid = () => {
    const bytes = secrets.fill(Buffer.alloc(16));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    return bytes.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  };
  for (const name of ["randomBytes", "pseudoRandomBytes"])
    overwrite(crypto, name, (bytes) => secrets.fill(bytes));
  for (const name of ["randomFillSync", "randomFill"])
    overwrite(crypto, name, (target, [, offset, size]) => secrets.fill(target, offset, size));
  overwrite(crypto, "randomInt", (_, [first, second]) => {
    const [least, limit] = second === undefined ? [0, first] : [first, second];
    return least + Math.floor(secrets.fraction() * (limit - least));
  });
  overwrite(crypto, "randomUUID", uuid);
  const web = Object.getPrototypeOf(crypto.webcrypto);
  overwrite(web, "randomUUID", uuid);
  overwrite(web, "getRandomValues", (target) => secrets.fill(target));
  syncBuiltinESMExports();
}

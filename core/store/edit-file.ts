/** Changes a text file that the user, or another run, may be changing too. */
import { existsSync, lstatSync, mkdirSync, rmdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { codeOf } from "../model/errors.js";
import { encoded, newlineOf, readText } from "../model/text-file.js";
import { createWhole, destinationOf, FIXED_IN_PLACE, replaceWhole } from "./write-file.js";

/** An edit takes milliseconds, so a lock that stays for this long is a killed run's. */
const ABANDONED_MS = 3000;
const POLL_MS = 10;

/**
 * `edit` is given the text as it is now, or undefined if there is no file, and is asked again if that changes
 * before its answer is in place. The file keeps its encoding. False if there was nothing to change.
 */
export function editText(path: string, edit: (text: string | undefined) => string): boolean {
  mkdirSync(dirname(path), { recursive: true });
  const real = destinationOf(path);
  const unlock = lock(join(dirname(real), `.${basename(real)}.polyform-lock`));
  try {
    for (;;) {
      const old = existsSync(real) ? readText(real) : undefined;
      const text = edit(old?.text);
      if (text === old?.text) return false;
      const bytes = old?.bom ? encoded(`\ufeff${text}`, old.bom) : text;
      // An editor takes no lock, and a run that was suspended may have lost its own.
      const isUnchanged = (): boolean => readText(real).text === old?.text;
      if (old ? replaceWhole(real, bytes, isUnchanged) : createWhole(real, bytes)) return true;
    }
  } finally {
    unlock();
  }
}

/** A file's text with more at its end, after a blank line. `more` has \n for its line ends, and gets the file's. */
export function appended(text: string, more: string): string {
  const gap = text === "" ? "" : /[\r\n]$/.test(text) ? "\n" : "\n\n";
  return text + (gap + more).replaceAll("\n", newlineOf(text));
}

/**
 * The lock is an empty folder, which git does not see. It is timed by the one who waits, since the clock of a
 * network disk may be wrong. proper-lockfile would bring its own signal handlers, which end the process.
 */
function lock(path: string): () => void {
  const holder = (): number | undefined => lstatSync(path, { throwIfNoEntry: false })?.ctimeMs;
  const release = (held: number | undefined): void => {
    try {
      if (holder() === held) rmdirSync(path);
    } catch (error) {
      if (codeOf(error) !== "ENOENT") throw error;
    }
  };
  let seen: number | undefined;
  let since = performance.now();
  for (;;) {
    try {
      mkdirSync(path);
      const held = holder();
      return () => release(held);
    } catch (error) {
      // The file itself may still be writable.
      if (FIXED_IN_PLACE.has(codeOf(error))) return () => undefined;
      if (codeOf(error) !== "EEXIST") throw error;
    }
    const now = holder();
    if (now !== seen) [seen, since] = [now, performance.now()];
    else if (performance.now() - since > ABANDONED_MS) release(seen);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
}

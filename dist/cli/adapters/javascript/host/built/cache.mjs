// A compiler takes a second to load, and a run starts many hosts. So each writes down its answers for the others.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @type {<T>(folder: string, key: unknown, make: () => T) => T} The folder lasts no longer than the run. */
export function remembered(folder, key, make) {
  const path = join(folder, createHash("sha256").update(JSON.stringify(key)).digest("hex"));
  if (existsSync(path)) return JSON.parse(readFileSync(path, "utf8")).answer;
  /** @param {any} answer */
  const keep = (answer) => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${path}.${process.pid}`, JSON.stringify({ answer }));
    renameSync(`${path}.${process.pid}`, path);
    return answer;
  };
  const made = make();
  return /** @type {any} */ (made instanceof Promise ? made.then(keep) : keep(made));
}

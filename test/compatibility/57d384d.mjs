// What record-57d384d.mjs and its test share: the projects in 57d384d/, and the runs that are recorded in them.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { commitOld, RELEASED } from "./projects.mjs";

export const RECORDED = fileURLToPath(new URL("57d384d", import.meta.url));

const SHARD = "fuzz --function fee --function label --cases 40 --explore 0 --coverage --shard";

/** Each report in 57d384d/reports, with its project and its command. */
export const RUNS = {
  harness: { project: "harness", args: "check --against HEAD" },
  diffs: { project: "diffs", args: "check --cases 30 --explore 0" },
  "shard-1": { project: "diffs", args: `${SHARD} 1/2` },
  "shard-2": { project: "diffs", args: `${SHARD} 2/2` },
  "one-off": { project: "diffs", args: "diff fees.py:total --against HEAD --cases 40 --seed 1" },
  shrink: { project: "harness", args: "shrink --function throws --input 9" },
};

/**
 * Copies a project into `dir`, ready to run, with the commit that its files name.
 * @param {string} name
 * @param {string} dir
 * @returns {string}
 */
export function unpack(name, dir) {
  cpSync(join(RECORDED, name), dir, { recursive: true });
  if (name === "harness") {
    cpSync(join(RELEASED, "javascript/fuzz/polyform.mjs"), join(dir, "fuzz/polyform.mjs"));
    commitOld(dir);
  } else {
    const source = readFileSync(join(dir, "fees.py"), "utf8");
    commitOld(dir, { "fees.py": source.replace("days > 50", "days > 60") }, []);
  }
  return dir;
}

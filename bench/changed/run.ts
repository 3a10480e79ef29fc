/** Plants slips that a released package's own tests miss, and counts those that `diff --changed` finds. */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { installed, LANGUAGES, PACKAGES, type Package, type Slip, shell } from "./packages.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { slips: { type: "string", default: "4" }, time: { type: "string", default: "20s" } },
});
const CLI = resolve(process.env.POLYFORM_DIST ?? "dist", "cli/index.js");

function succeeds(folder: string, command: string): boolean {
  try {
    shell(folder, command);
    return true;
  } catch {
    return false;
  }
}

/** A finding counts only if its repro command fails too. */
function verdictIn(folder: string): string {
  const args = [CLI, "diff", "--changed", "--against", "HEAD", "--time", values.time, "--json"];
  const report = JSON.parse(
    spawnSync("node", args, { cwd: folder, encoding: "utf8", maxBuffer: 2 ** 28 }).stdout,
  );
  const [finding] = report.findings;
  if (!finding) return report.changes?.[0]?.status ?? "error";
  const again = spawnSync("bash", ["-c", finding.repro.replace("polyform", 'node "$0"'), CLI], {
    cwd: folder,
  });
  return again.status === 1 ? "differs" : "not repeated";
}

function measure(each: Package): { found: number; planted: number; alarms: number } {
  const { slipsIn, tests, reworded } = LANGUAGES[each.language];
  const folder = installed(each);
  const path = join(folder, each.file);
  shell(folder, "git checkout -q .");
  if (!succeeds(folder, tests)) throw new Error(`the tests of ${each.release} fail as it was released`);
  const source = readFileSync(path, "latin1");
  const put = ([start, end]: Slip["span"], text: string): void =>
    writeFileSync(path, source.slice(0, start) + text + source.slice(end), "latin1");
  const rank = ({ name }: Slip): string => createHash("sha256").update(name).digest("hex");
  const counts = { found: 0, planted: 0, alarms: 0 };
  for (const slip of slipsIn(source).toSorted((a, b) => rank(a).localeCompare(rank(b)))) {
    if (!slip.around || counts.planted === Number(values.slips)) continue;
    put(slip.span, slip.to);
    if (!succeeds(folder, tests)) continue;
    const verdict = verdictIn(folder);
    console.log(`${each.release}  ${slip.name}: ${verdict}`);
    if (verdict === "differs") counts.found++;
    if (counts.planted++ > 0) continue;
    put(slip.around, reworded(source.slice(...slip.around)));
    const control = verdictIn(folder);
    console.log(`${each.release}  the same place, only reworded: ${control}`);
    if (control !== "same" && control !== "unchecked") counts.alarms++;
  }
  shell(folder, "git checkout -q .");
  return counts;
}

const chosen = PACKAGES.filter(
  ({ release }) => positionals.length === 0 || positionals.some((name) => release.startsWith(name)),
);
const results = chosen.map(measure);
const total = (key: keyof (typeof results)[number]): number =>
  results.reduce((sum, each) => sum + each[key], 0);
console.log(
  `found ${total("found")} of ${total("planted")} slips; ${total("alarms")} false alarms in ${chosen.length} rewordings`,
);

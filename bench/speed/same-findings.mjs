// Sides that find a difference, and must all end in the same findings.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { confirm } from "./sides.mjs";

/** Gives a maker of sides, whose every run has findings with the same `fields` as the first. */
export function sameFindings(fields) {
  let first;
  return (label, cli, cwd, flagsFor, verifyReport) => ({
    label,
    command(count) {
      // Findings saved by one run would change the next.
      rmSync(join(cwd, "fuzz"), { recursive: true, force: true });
      return { argv: [process.execPath, cli, "fuzz", ...flagsFor(count), "--json"], cwd, exit: 1 };
    },
    verify({ stdout }, count) {
      const report = JSON.parse(stdout);
      if (report.findings.length === 0) throw new Error(`${label} made no finding`);
      const found = JSON.stringify(report.findings.map((finding) => fields.map((field) => finding[field])));
      first ??= found;
      confirm(`what ${label} found`, found, first);
      return verifyReport(report, count);
    },
  });
}

import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, polyform, project, read, reportOf } from "../support/project.js";
import { RELEASED, RUNS, unpack } from "./projects.mjs";
import { fieldsLost, releasedReport, verdictsOf } from "./verdicts.js";

const EXIT_CODES = { passed: 0, failed: 1, error: 3 };
const pathOf = (name) => join(RELEASED, "reports", `${name}.json`);

test.each(Object.keys(RUNS))("the run behind %s.json has the same verdicts and fields", async (name) => {
  const { project: folder, args, clean, env } = RUNS[name];
  const dir = unpack(folder, project(), { clean });
  const released = releasedReport(name);
  // The upgrade step: these acceptances have no condition, and without one cover only their stored inputs.
  if (released.accepted.some(({ absorbed }) => absorbed > 0)) {
    const { code, stderr } = await polyform(dir, "resolve --narrow");
    // A step that takes over a second, as on a busy machine, shows its progress.
    expect([code, stderr.replace(/^(shrinking|waiting for) .*\n/gm, "")]).toEqual([0, ""]);
  }
  const before = filesIn(dir);
  const { code, report } = await reportOf(dir, `${args} --jobs 1`, env);

  expect(verdictsOf(report)).toEqual(verdictsOf(released));
  expect(code).toBe(released.errors[0]?.exit_code ?? EXIT_CODES[released.result]);
  const failing = ({ findings }) => new Set(findings.map((finding) => `${finding.function} ${finding.kind}`));
  expect(failing(report)).toEqual(failing(released));
  expect(fieldsLost(released, report)).toEqual([]);
  expect(filesIn(dir)).toMatchObject(before);
});

test.each(Object.keys(RUNS).filter((name) => !name.startsWith("shard")))(
  "%s.json opens whole, and renders",
  async (name) => {
    const dir = project();
    const released = releasedReport(name);
    const { code, report } = await reportOf(dir, [
      "report",
      pathOf(name),
      "--html",
      "a.html",
      "--junit",
      "a.xml",
    ]);
    expect(code).toBe(released.errors[0]?.exit_code ?? EXIT_CODES[released.result]);
    const { command, ...fields } = released;
    expect(report).toMatchObject(fields);
    for (const { id } of released.findings) {
      expect(read(dir, "a.html")).toContain(id);
      expect(read(dir, "a.xml")).toContain(id);
    }
  },
);

test("the shards' reports merge, and one alone is refused", async () => {
  const names = ["shard-1", "shard-2"];
  const { code, report } = await reportOf(project(), ["report", ...names.map(pathOf)]);
  expect(code).toBe(1);
  expect(report.functions.map(({ cases }) => cases)).toEqual([60, 60, 60]);
  const ids = (reports) => new Set(reports.flatMap(({ findings }) => findings.map(({ id }) => id)));
  expect(ids([report])).toEqual(ids(names.map(releasedReport)));
  expect((await polyform(project(), ["report", pathOf("shard-1")])).code).toBe(2);
});

import { join } from "node:path";
import { expect, test } from "vitest";
import {
  loadReports,
  printJson,
  printReport,
  renderHtml,
  renderJunit,
  renderLcov,
  toJson,
} from "../../core/index.js";
import { openProject } from "../../core/session/project.js";
import { filesIn, needs, project, read, reportOf } from "../support/project.js";
import { RECORDED, RUNS, unpack } from "./57d384d.mjs";
import { fieldsLost, verdictsOf } from "./verdicts.js";

const pathOf = (name) => join(RECORDED, "reports", `${name}.json`);
const recorded = (name) => JSON.parse(read(RECORDED, `reports/${name}.json`));
const plain = (value) => JSON.parse(printJson(toJson(value)));

test.each(["harness", "diffs"])("every stored file of %s opens whole", async (name) => {
  const cwd = join(RECORDED, name);
  const { store, settings } = await openProject({ cwd, env: {} });
  const kept = [...settings.comparisons.keys()].flatMap((each) => store.inputsOf(each).items);
  const opened = Object.fromEntries([
    ...store.all.map(({ file, content }) => [file, plain(content)]),
    ...kept.map(({ file, input }) => [file, plain(input)]),
  ]);
  const files = Object.entries(filesIn(cwd)).map(([file, text]) => [file, JSON.parse(text)]);
  expect(store.faults).toEqual([]);
  expect(Object.keys(opened).sort()).toEqual(files.map(([file]) => file).sort());
  expect(opened).toMatchObject(Object.fromEntries(files));
  // An input whose name no longer fits would pass for the user's own, and never be pruned.
  expect(kept.filter(({ isUsers }) => isUsers)).toEqual([]);
});

test.for([
  ["harness", ["git"]],
  ["diffs", ["git", "python3", "sh"]],
])("the run behind %s.json has the same verdicts and fields", async ([name, tools], context) => {
  needs(context, ...tools);
  const dir = unpack(RUNS[name].project, project());
  const before = [filesIn(dir), read(dir, "polyform.toml")];
  const { code, report } = await reportOf(dir, `${RUNS[name].args} --jobs 1`);

  expect(report.errors).toEqual([]);
  expect(verdictsOf(report)).toEqual(verdictsOf(recorded(name)));
  expect(report.findings.filter(({ status }) => status === "new")).toEqual([]);
  expect(report.accepted.filter(({ absorbed }) => absorbed === 0)).toEqual([]);
  expect(fieldsLost(recorded(name), report)).toEqual([]);
  expect([filesIn(dir), read(dir, "polyform.toml")]).toEqual(before);
  expect(code).toBe(1);
});

test.each(Object.keys(RUNS).filter((name) => !name.startsWith("shard")))(
  "%s.json opens whole, and renders",
  async (name) => {
    const report = await loadReports([pathOf(name)]);
    const { command, ...fields } = recorded(name);
    expect(JSON.parse(printReport(report))).toMatchObject(fields);
    for (const page of [renderHtml(report), renderJunit(report)])
      for (const { id } of fields.findings) expect(page).toContain(id);
  },
);

test("the shards' reports merge, with their coverage, and one alone is refused", async () => {
  const names = ["shard-1", "shard-2"];
  const report = await loadReports(names.map(pathOf));
  const [first, second] = names.map(recorded);
  expect(report.functions.map(({ cases }) => cases)).toEqual([40, 40]);
  expect(report.findings.map(({ id }) => id)).toEqual(first.findings.map(({ id }) => id));
  expect(report.accepted).toMatchObject([
    { absorbed: first.accepted[0].absorbed + second.accepted[0].absorbed },
  ]);
  expect(renderLcov(report).match(/^SF:.*/gm)).toEqual(["SF:fees.py", "SF:texts.mjs"]);
  await expect(loadReports([pathOf("shard-1")])).rejects.toThrow(/shard/);
});

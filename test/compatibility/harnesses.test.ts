import { basename } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES } from "../support/languages.js";
import { filesIn, needs, polyform, project, reportOf } from "../support/project.js";
import { compileLaunchersOnce } from "../support/toolchains.js";
import { unpack } from "./projects.mjs";
import { resultsOf } from "./verdicts.js";

async function expectStoredResults(dir) {
  const saved = Object.entries(filesIn(dir, "fuzz/counterexamples"));
  const { code, report } = await reportOf(dir, "check --cases 60 --jobs 1");
  expect(report.errors).toEqual([]);
  expect(report.conformance).toEqual({ passed: 3, failed: [] });
  expect(report.findings.map(({ minimized_input }) => minimized_input).sort()).toEqual([5, 7]);
  for (const [path, text] of saved) {
    const { kind, outcomes } = JSON.parse(text);
    const finding = report.findings.find(({ id }) => id === basename(path, ".json"));
    expect(finding).toMatchObject({ status: "known", kind });
    expect(resultsOf(finding.outcomes)).toEqual(resultsOf(outcomes));
  }
  const [behave, kit] = report.functions;
  expect(behave.invalid).toBeGreaterThan(0);
  expect(kit).toMatchObject({ name: "kit", cases: 60, disagreed: 0 });
  expect(kit.compared).toBeGreaterThan(30);
  expect(code).toBe(1);
}

// An update runs the old harness too, so in one folder that is compiled once.
test.for(LANGUAGES)(
  "a released $language harness gives the stored results on its own adapter, and on today's",
  async ({ language, tools }, context) => {
    needs(context, ...tools);
    const dir = unpack(language, project());
    await expectStoredResults(dir);

    if (language === "java") compileLaunchersOnce();
    expect(await polyform(dir, "init --update")).toMatchObject({ code: 0 });
    await expectStoredResults(dir);
  },
);

import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { LANGUAGES, QUICK_BUILDS } from "../support/languages.js";
import { filesIn, needs, polyform, project, reportOf } from "../support/project.js";
import { compileLaunchersOnce } from "../support/toolchains.js";
import { unpack } from "./projects.mjs";
import { resultsOf } from "./verdicts.js";

describe.each(LANGUAGES)("a released $language harness", ({ language, tools }) => {
  test.for(["its own", "today's"])("gives the stored results on %s adapter", async (which, context) => {
    needs(context, ...tools);
    if (language === "java" && which === "today's") compileLaunchersOnce();
    const dir = unpack(language, project());
    if (which === "today's")
      expect(await polyform(dir, "init --update", QUICK_BUILDS)).toMatchObject({ code: 0 });
    const saved = Object.entries(filesIn(dir, "fuzz/counterexamples"));

    const { code, report } = await reportOf(dir, "check --cases 60 --jobs 1", QUICK_BUILDS);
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
  });
});

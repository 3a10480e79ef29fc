import { expect, test } from "vitest";
import { edit, git, needs, polyform, project, reportOf } from "../support/project.js";
import { unpack } from "./projects.mjs";

test.for([
  ["javascript", []],
  ["python", ["python3"]],
  ["go", ["go"]],
])(
  "what the %s adapter of 1.0.0 stored in its forms holds after an update",
  async ([language, tools], context) => {
    needs(context, ...tools);
    const dir = unpack(`forms/${language}`, project());
    expect((await polyform(dir, "init --update")).code).toBe(0);

    const { code, report } = await reportOf(dir, "replay --jobs 1");
    expect(report).toMatchObject({ findings: [], errors: [], conformance: { passed: 1, failed: [] } });
    expect(report.accepted).toMatchObject([{ stale: false }]);
    expect(report.warnings).toContainEqual(
      expect.stringMatching(/^fuzz.conformance.*version 1 of the adapter/),
    );
    expect(code).toBe(0);

    await polyform(dir, "resolve --narrow");
    expect((await reportOf(dir, "check --jobs 1")).report).toMatchObject({
      result: "passed",
      accepted: [{ covers: "condition", stale: false, absorbed: 100 }],
    });

    const regressed = await reportOf(dir, "replay --function conforms", { REGRESSED: "1" });
    expect(regressed.report.conformance).toMatchObject({ passed: 0, failed: [{ function: "conforms" }] });
  },
);

test("a revision from before the update writes sets as the working tree does", async (context) => {
  needs(context, "git");
  const dir = unpack("forms/javascript", project());
  for (const args of [["init"], ["add", "-A"], ["commit", "-m", "Old"]]) git(dir, ...args);
  await polyform(dir, "init --update");
  const against = "fuzz --function conforms --against HEAD --jobs 1";
  expect((await polyform(dir, against)).code).toBe(0);
  edit(dir, "fuzz/harness.mjs", "[10, n", "[11, n");
  expect((await polyform(dir, against)).code).toBe(1);
});

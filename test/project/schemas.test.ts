import { join } from "node:path";
import { Ajv2020 } from "ajv/dist/2020.js";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { fixture, savedIn } from "../support/fixture.js";
import { filesIn, polyform, project, ROOT, read, reportOf, start } from "../support/project.js";

const validator = (name) =>
  new Ajv2020({ strict: false }).compile(JSON.parse(read(ROOT, `docs/schemas/${name}.json`)));

function expectValid(name, documents, broken) {
  const validate = validator(name);
  expect(documents.length).toBeGreaterThan(0);
  for (const document of documents) {
    expect([validate(document), validate.errors]).toEqual([true, null]);
    for (const change of broken)
      expect(validate(JSON.parse(JSON.stringify({ ...document, ...change })))).toBe(false);
  }
}

test("the published schemas are those of the source", async () => {
  const dir = project();
  await start(ROOT, process.execPath, ["--import", "tsx", "scripts/schemas.ts", join(dir, "docs/schemas")])
    .done;
  expect(filesIn(dir, "docs/schemas")).toEqual(filesIn(ROOT, "docs/schemas"));
});

test("what Polyform writes fits the schemas, and damaged documents do not", async () => {
  const dir = fixture("many-errors", "stream", "max_findings = 3");
  const [first, second] = (await reportOf(dir, "fuzz")).report.findings;
  await polyform(dir, `resolve ${first.id} --expect a`);
  await polyform(dir, `resolve ${second.id} --accept --reason intended`);
  const { report } = await reportOf(dir, "check --explore 64");
  const existing = savedIn(join(ROOT, "test/fixtures/existing-project"));
  expectValid("report", [report], [{ findings: undefined }, { seed: "1" }]);
  expectValid(
    "counterexample",
    [...savedIn(dir), ...existing],
    [{ function: undefined }, { kind: "other" }, { outcomes: [{}] }],
  );
  expectValid("conformance", savedIn(dir, "fuzz/conformance"), [{ expected: {} }, { input: undefined }]);
  expectValid("acceptance", savedIn(dir, "fuzz/accepted"), [{ covers: "all" }]);
  const configs = [
    dir,
    join(ROOT, "test/fixtures/existing-project"),
    join(ROOT, "examples/standard-libraries"),
  ];
  expectValid(
    "configuration",
    configs.map((folder) => parse(read(folder, "polyform.toml"))),
    [{ fuzz: { command: "one string" } }, { fuzz: { command: ["x"], casse: 1 } }],
  );
});

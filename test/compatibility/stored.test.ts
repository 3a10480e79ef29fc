import { basename } from "node:path";
import { expect, test } from "vitest";
import { filesIn, polyform, project, reportOf } from "../support/project.js";
import { unpack } from "./projects.mjs";
import { resultsOf } from "./verdicts.js";

const savedIn = (dir, folder) =>
  Object.entries(filesIn(dir, folder)).map(([file, text]) => ({
    ...JSON.parse(text),
    id: basename(file, ".json"),
    file,
  }));

test.each(["stored", "bare", "revision"])("every counterexample of %s opens whole", async (name) => {
  const dir = unpack(name, project());
  const saved = savedIn(dir, "fuzz/counterexamples");
  const { code, report } = await reportOf(dir, "list");
  expect(code).toBe(0);
  expect(report.findings.map(({ id }) => id).sort()).toEqual(saved.map(({ id }) => id).sort());
  for (const { schema_version, ...fields } of saved) {
    expect(report.findings.find(({ id }) => id === fields.id)).toMatchObject(fields);
  }
  for (const { id } of saved)
    expect(await polyform(dir, ["show", id])).toMatchObject({ code: 0, stdout: expect.stringContaining(id) });
});

test("a 64-bit seed and a large integer keep every digit", async () => {
  const dir = unpack("stored", project());
  const { id } = savedIn(dir, "fuzz/counterexamples/exact")[0];
  const { stdout } = await polyform(dir, ["show", id, "--json"]);
  expect(stdout).toMatch(/"seed": ?18446744073709551615\b/);
  expect(stdout).toMatch(/"minimized_input": ?9007199254740993\b/);
});

test("finding a saved input again gives the same ID, and leaves its file as it was", async () => {
  const dir = unpack("stored", project());
  const before = filesIn(dir);
  const [saved] = savedIn(dir, "fuzz/counterexamples/throws");
  const args = `fuzz --function throws --seed ${saved.seed} --case ${saved.case}`;
  expect((await reportOf(dir, args)).report.findings).toMatchObject([{ id: saved.id, status: "known" }]);
  expect(filesIn(dir)).toEqual(before);

  const { report } = await reportOf(unpack("stored", project(), { clean: true }), args);
  expect(report.findings).toMatchObject([{ id: saved.id, file: saved.file, status: "new" }]);
  expect(resultsOf(report.findings[0].outcomes)).toEqual(resultsOf(saved.outcomes));
});

test("a counterexample can be resolved, either way", async () => {
  const dir = unpack("stored", project());
  const idOf = (folder) => savedIn(dir, `fuzz/counterexamples/${folder}`)[0].id;
  const [mended, parse] = [idOf("mended"), idOf("url%3A%3Aparse")];
  expect(await polyform(dir, `resolve ${mended} --expect a`)).toMatchObject({ code: 0 });
  expect(await polyform(dir, `resolve ${parse} --accept --reason Stricter`)).toMatchObject({ code: 0 });
  const { code, report } = await reportOf(dir, "replay --function mended --function url::parse");
  expect([code, report.conformance.passed, report.accepted.length]).toEqual([0, 1, 1]);
});

test("an accepted signature covers its stored input, and its other cases point to --narrow", async () => {
  const dir = unpack("stored", project());
  const { code, report } = await reportOf(dir, "check --function by_signature --jobs 1");
  expect(report.accepted).toMatchObject([{ covers: "signature", examples: [7], stale: false }]);
  expect(report.findings).toMatchObject([{ minimized_input: 8, note: expect.stringContaining("--narrow") }]);
  expect(code).toBe(1);
});

test("an accepted difference covers its similar inputs, and no other wrong value", async () => {
  const dir = unpack("stored", project());
  const [{ similar_inputs }] = savedIn(dir, "fuzz/accepted/by_input");
  const replay = (input, env = {}) =>
    polyform(dir, ["replay", "--function", "by_input", "--input", JSON.stringify(input)], env);
  expect(await replay(similar_inputs[0])).toMatchObject({ code: 0 });
  expect(await replay({ side: "left", n: 2 }, { UNMENDED: "1" })).toMatchObject({ code: 1 });
});

import { expect, test } from "vitest";
import { expectNoProcessLeft, expectRefusal } from "../support/fixture.js";
import { DIST, polyform, project, read, reportOf } from "../support/project.js";

const SERVE = "serve({ f: { input: gen.int(), implementations: { a: (n) => n, b: (n) => n } } });";

/** A harness that imports the adapter, and adds a character to the file `starts` each time that it starts. */
function counted(body, more = "") {
  return project({
    "polyform.toml": `[fuzz]\ncommand = ${JSON.stringify([process.execPath, "harness.mjs"])}\nfunctions = ["f"]\n${more}`,
    "polyform.mjs": read(DIST, "cli/adapters/javascript/polyform.mjs"),
    "harness.mjs": `import * as fs from "node:fs";
import { gen, serve } from "./polyform.mjs";
fs.appendFileSync("starts", ".");
${body}`,
  });
}

test("an adapter runs the cases in the process that described it", async () => {
  const dir = counted(SERVE);
  const { code, report } = await reportOf(dir, "fuzz --jobs 1");
  expect([code, report.functions[0].compared, read(dir, "starts")]).toEqual([0, 100, "."]);
  await expectNoProcessLeft(dir);
});

test("the other jobs join it in a longer run", async () => {
  const slow = "a: (n) => new Promise((done) => setTimeout(done, 10, n))";
  const dir = counted(SERVE.replace("a: (n) => n", slow));
  expect((await polyform(dir, "fuzz --jobs 3")).code).toBe(0);
  expect(read(dir, "starts")).toBe("...");
});

test("its banner is still reported", async () => {
  const { code, report } = await reportOf(counted(`console.log("hello");${SERVE}`), "fuzz");
  expect([code, report.warnings]).toEqual([0, [expect.stringContaining("starting with: hello")]]);
});

test("a script that only borrows its generators may wait for the end of its input", async () => {
  const dir = counted(`const { operation } = JSON.parse(fs.readFileSync(0, "utf8"));
const outcomes = ["a", "b"].map((implementation) => ({ implementation, result: { ok: 1 } }));
console.log(JSON.stringify({ valid: operation !== "describe", input: 1, outcomes }, null, 2));`);
  const { code, report } = await reportOf(dir, "fuzz --cases 2");
  expect([code, report.functions[0]]).toMatchObject([0, { compared: 2, protocol: "one-shot" }]);
});

test("one that never answers gets its startup_timeout", async () => {
  const dir = counted("setInterval(() => {}, 1000);", 'startup_timeout = "500ms"');
  await expectRefusal(dir, await polyform(dir, "fuzz"), 3, "no first answer within 500ms");
});

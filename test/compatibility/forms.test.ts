import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { init } from "../support/init.js";
import {
  DIST,
  edit,
  filesIn,
  git,
  needs,
  polyform,
  project,
  read,
  reportOf,
  write,
} from "../support/project.js";
import { RECORDED } from "./57d384d.mjs";
import { unpack } from "./projects.mjs";

const CASE = "fuzz/conformance/conforms/d8096b0c36156855.json";
const UPDATE = { update: true };
const javascript = () => unpack("forms/javascript", project());
const toVersion2 = (dir) => cpSync(join(RECORDED, "adapter"), join(dir, "fuzz"), { recursive: true });

function commit(dir) {
  for (const args of [["init"], ["add", "-A"], ["commit", "-m", "Step"]]) git(dir, ...args);
}

test.for([
  ["javascript", 1, []],
  ["javascript", 2, []],
  ["python", 1, ["python3"]],
  ["go", 1, ["go"]],
])(
  "what 1.0.0 stored for %s is migrated by an update from version %i",
  async ([language, version, tools], context) => {
    needs(context, ...tools);
    const dir = unpack(`forms/${language}`, project());
    if (version === 2) {
      toVersion2(dir);
      expect(await polyform(dir, "replay --jobs 1")).toMatchObject({
        code: 1,
        all: expect.stringContaining("init --update"),
      });
    }
    const { stdout, stderr } = await init(dir, UPDATE);
    expect(stdout + stderr).toMatch(
      /^migrated fuzz.conformance.*\n +expected: .* is now .*\nmigrated fuzz.accepted/m,
    );
    expect(Object.keys(filesIn(dir)).filter((name) => /probes|\.orig/.test(name))).toEqual([]);

    const { code, report } = await reportOf(dir, "replay --jobs 1");
    expect(report).toMatchObject({ findings: [], errors: [], conformance: { passed: 1, failed: [] } });
    expect([code, report.accepted]).toMatchObject([0, [{ stale: false }]]);

    await polyform(dir, "resolve --narrow");
    expect((await reportOf(dir, "check --jobs 1")).report).toMatchObject({
      result: "passed",
      accepted: [{ covers: "condition", stale: false, absorbed: 100 }],
    });

    const regressed = await reportOf(dir, "replay --function conforms", { REGRESSED: "1" });
    expect(regressed.report.conformance).toMatchObject({ passed: 0, failed: [{ function: "conforms" }] });
  },
);

test.for([
  ["a bug that all share", "[10, n, ", "[10, n, 7, "],
  ["a result that changes from run to run", "[10, n, ", "[10, n, ...(isNew ? [process.pid] : []), "],
])("an update does not record %s as expected", async ([, from, to]) => {
  const dir = javascript();
  const isNew = `import { readFileSync } from "node:fs";
    const isNew = readFileSync("fuzz/polyform.mjs").length !== ${Buffer.byteLength(read(dir, "fuzz/polyform.mjs"))};\n`;
  write(dir, { "fuzz/harness.mjs": isNew + read(dir, "fuzz/harness.mjs").replace(from, to) });
  const stored = read(dir, CASE);
  expect((await init(dir, UPDATE)).code).toBe(0);
  expect(read(dir, CASE)).toBe(stored);
});

test.for([
  ["old", 'throw new Error("broken");', "with its old adapter first"],
  ["new", 'import { mine } from "./polyform.mjs";', "does not run with the new adapter"],
])("an update changes nothing if the harness does not run with the %s adapter", async ([, line, advice]) => {
  const dir = javascript();
  toVersion2(dir);
  write(dir, { "fuzz/polyform.mjs": `${read(dir, "fuzz/polyform.mjs")}export const mine = 1;\n` });
  edit(dir, "fuzz/harness.mjs", "const { UN", `${line}\nconst { UN`);
  const files = filesIn(dir, ".");
  const { code, stdout, stderr } = await init(dir, UPDATE);
  expect([code, stdout, stderr]).toEqual([3, "", expect.stringMatching(`^nothing was updated[^]*${advice}`)]);
  expect(filesIn(dir, ".")).toEqual(files);
});

test("an update that is interrupted after it replaced the adapter puts that back", async () => {
  const dir = javascript();
  const files = filesIn(dir, ".");
  const controller = new AbortController();
  const isReplaced = () =>
    read(dir, "fuzz/polyform.mjs") === read(DIST, "cli/adapters/javascript/polyform.mjs");
  const watch = setInterval(() => isReplaced() && controller.abort("SIGINT"), 1);
  await expect(init(dir, UPDATE, controller).finally(() => clearInterval(watch))).rejects.toThrow();
  expect([controller.signal.aborted, filesIn(dir, ".")]).toEqual([true, files]);
});

test("a revision is compared with unless its adapter writes other forms", async (context) => {
  needs(context, "git");
  const dir = javascript();
  const against = (revision) => polyform(dir, `fuzz --function conforms --against ${revision} --jobs 1`);
  commit(dir);
  expect((await against("HEAD")).code).toBe(0);
  toVersion2(dir);
  commit(dir);
  await init(dir, UPDATE);
  expect(await against("HEAD~")).toMatchObject({
    code: 3,
    all: expect.stringContaining("has an older polyform.mjs"),
  });
  expect((await against("HEAD")).code).toBe(0);
});

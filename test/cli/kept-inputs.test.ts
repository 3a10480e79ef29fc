import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { toJson } from "../../core/json/value.js";
import { idOfInput } from "../../core/store/names.js";
import { commandOfScript, fixture, scriptOf } from "../support/fixture.js";
import { edit, filesIn, polyform, project, read, reportOf, write } from "../support/project.js";

/** Each punctuation mark is an error of its own, and is logged. Only one text is a difference. */
function marks(files = {}, mode = "stream") {
  return project({
    "polyform.toml": `[fuzz]\ncommand = ${commandOfScript(mode)}\nfunctions = ["f"]\ncases = 6\n`,
    "harness.cjs": scriptOf(`const { appendFileSync } = require("node:fs");
      const NAMES = { "#": "Hash", "%": "Percent", "<": "Angle", "~": "Tilde", "|": "Bar" };
      function a({ text }) {
        const name = NAMES[/[#%<~|]/.exec(text)?.[0]];
        if (name) appendFileSync("errors.log", name + "\\n");
        return name ? { error: name } : ok(true);
      }
      await serve({
        generate: (n) => ({ text: ["one", "two words", "a,b"][n % 3] }),
        isValid: (input) => typeof input?.text === "string",
        implementations: { a, b: (input) => (input.text === "k3 zebra 71" ? ok(false) : a(input)) },
      });`),
    ...files,
  });
}

const errorsIn = (dir) => new Set(read(dir, "errors.log").match(/\w+/g));

it("keeps a few inputs, which show in a later run all that the first one found", async () => {
  const own = { "fuzz/inputs/f/mine.json": '{ "text": "one" }\r\n', "fuzz/inputs/f/notes.txt": "not JSON" };
  const [one, three] = [marks(own), marks(own)];
  const first = await reportOf(one, "fuzz --explore 1500 --keep --jobs 1");
  await reportOf(three, "fuzz --explore 1500 --keep --jobs 3");
  const files = filesIn(one);
  const { added } = first.report.functions[0].kept;
  expect(filesIn(three)).toEqual(files);
  expect(files).toMatchObject(own);
  expect(Object.keys(files)).toHaveLength(added + 2);
  expect(added).toBeLessThan(62);
  expect(errorsIn(one).size).toBe(5);

  write(one, { "errors.log": "" });
  const second = await polyform(one, "fuzz");
  expect(second.all).toContain(`no findings in 6 cases and ${added + 1} kept inputs`);
  expect(errorsIn(one).size).toBe(5);
  expect(filesIn(one)).toEqual(files);

  // An edit makes a kept file the user's, however little it shows.
  const edited = { [Object.keys(files).find((name) => name.includes("kept-"))]: '{"text":"one"}' };
  write(one, edited);
  await polyform(one, "fuzz --keep");
  expect(filesIn(one)).toMatchObject({ ...own, ...edited });
});

it("keeps an input for each line reached, though the results are all alike", async () => {
  const dir = fixture("tells-source", "stream+words+coverage", "cases = 6\ncoverage = true");
  const branches = [48_611, 50_021, 61_007].map((n) => `if n == ${n}:\n  return n\n`).join("");
  write(dir, { "price.py": `${branches}return n\n` });
  const first = await reportOf(dir, "fuzz --explore 1000 --keep");
  const second = await reportOf(dir, "fuzz");
  expect(first.report.coverage.files).toMatchObject([{ lines: 7, reached: 7 }]);
  expect(second.report.coverage.files).toEqual(first.report.coverage.files);
  expect(second.report.functions[0].kept.inputs).toBeLessThan(50);

  // A run that measures no lines cannot tell which of these are needed.
  const files = filesIn(dir);
  edit(dir, "polyform.toml", "coverage = true", "");
  expect((await polyform(dir, "fuzz --keep")).code).toBe(0);
  expect(filesIn(dir)).toMatchObject(files);
});

it.each([
  ["one implementation crashes", "b: (input) => (", 'b: (input) => (input ? { crash: "typo" } : ', 1],
  ["both refuse everything", "function a({ text }) {", 'function a({ text }) { return { error: "No" };', 3],
])("deletes no kept input while %s", async (_, from, to, code) => {
  const dir = marks();
  const first = await polyform(dir, "fuzz --explore 600 --keep");
  const files = filesIn(dir, "fuzz/inputs");
  expect(first.stdout).toContain(`${Object.keys(files).length} new inputs kept`);
  edit(dir, "harness.cjs", from, to);
  expect((await polyform(dir, "fuzz --explore 100 --keep")).code).toBe(code);
  expect(filesIn(dir, "fuzz/inputs")).toMatchObject(files);
});

it("deletes the kept inputs that show nothing of their own, and says so", async () => {
  const alike = ["#a", "#b", "#c", "#d"].map((text) => [
    `fuzz/inputs/f/kept-${idOfInput("f", toJson({ text }))}.json`,
    JSON.stringify({ text }),
  ]);
  const dir = marks(Object.fromEntries(alike));
  const { stdout } = await polyform(dir, "fuzz --keep");
  expect(stdout).toContain("3 old ones deleted");
  expect(alike.filter(([file]) => file in filesIn(dir))).toHaveLength(1);
});

it.each(["stream", "one-shot"])(
  "compares the user's inputs first, with a harness that is %s",
  async (mode) => {
    const input = Buffer.from('\ufeff\r\n{"text": "k3 zebra 71"}\r\n', "utf16le");
    const dir = marks(
      { "fuzz/inputs/f/a.json": '{"input":{"text":""}}', "fuzz/inputs/f/b.JSON": input },
      mode,
    );
    write(dir, { "polyform.toml": `${read(dir, "polyform.toml")}shrink_time = "100ms"\n` });
    const { code, report } = await reportOf(dir, "fuzz --fail-fast");
    expect([code, report.errors]).toEqual([1, []]);
    expect(report.findings).toMatchObject([{ minimized_input: { text: "k3 zebra 71" } }]);
    expect(report.functions[0]).toMatchObject({ cases: 0, kept: { inputs: 2, invalid: 1 } });
    expect(report.warnings.join()).toContain("nothing was compared for fuzz/inputs/f/a.json");
    expect(readFileSync(join(dir, "fuzz/inputs/f/b.JSON"))).toEqual(input);
  },
);

it("explores from the user's inputs", async () => {
  const dir = marks({ "fuzz/inputs/f/near.json": '{"text": "k3 zebra 71 71"}' });
  const { report } = await reportOf(dir, "fuzz --explore 4000 --fail-fast");
  expect(report.findings).toHaveLength(1);
});

it("names each file that it cannot read, and leaves it alone", async () => {
  const bad = { "fuzz/inputs/f/cut.json": '{\n"text": ', "fuzz/inputs/f/kept-0123456789abcdef.json": "" };
  const dir = marks(bad);
  const run = await polyform(dir, "fuzz --keep");
  expect(run.code).toBe(2);
  expect(run.stderr).toContain("cannot read fuzz/inputs/f/cut.json: line 2");
  expect(run.stderr).toContain("kept-0123456789abcdef.json: it is empty");
  expect(filesIn(dir)).toMatchObject(bad);
});

it("says so when the inputs cannot be kept", async () => {
  const run = await polyform(marks({ "fuzz/inputs": "a file" }), "fuzz --keep");
  expect(run.code).toBe(2);
  expect(run.stderr).toContain("cannot keep inputs in fuzz/inputs/f: part of its path is a file");
});

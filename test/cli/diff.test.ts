/** `polyform diff` as a command: revisions, saving, listing, and what it says when it cannot compare. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { changeRounding, repository } from "../support/billing.js";
import {
  edit,
  git,
  needs,
  onTwoCores,
  paste,
  polyform,
  project,
  read,
  reportOf,
  write,
} from "../support/project.js";

beforeEach((context) => needs(context, "python3"));

const AGAINST = "diff billing.py:total --against main";

test("a changed rounding is found and shrunk, its repro works, and nothing is written", async () => {
  onTwoCores();
  const dir = repository();
  changeRounding(dir);
  const temporary = project();
  const env = { TMPDIR: temporary, PYTHONDONTWRITEBYTECODE: undefined };
  const { code, report } = await reportOf(dir, `${AGAINST} --cases 1000 --explore 0 --fail-fast`, env);
  expect(code).toBe(1);
  const [{ minimized_input: input, repro, file, outcomes }] = report.findings;
  expect(input.lines).toHaveLength(1);
  expect(outcomes.map(({ implementation }) => implementation)).toEqual(["billing", "main/billing"]);
  expect(file).toBeNull();
  expect(git(dir, "status", "--short", "--ignored")).toBe("M billing.py");
  expect(readdirSync(temporary)).toEqual([]);

  expect(repro).toBe(`polyform ${AGAINST} --input '${JSON.stringify(input)}'`);
  expect((await paste(dir, repro)).code).toBe(1);
  git(dir, "checkout", "billing.py");
  expect(await paste(dir, repro)).toMatchObject({ code: 0, stdout: expect.stringContaining("agree") });
});

test("each side imports its own revision's modules, and --time bounds exploring too", async () => {
  const dir = repository();
  edit(dir, "rates.py", "1.015", "1.02");
  const late = '[[{"price":"1","quantity":9}],"2020-01-01","2021-01-01"]';
  expect((await polyform(dir, `${AGAINST} --input ${late}`)).code).toBe(1);
  git(dir, "checkout", "rates.py");
  const { code, report } = await reportOf(dir, `${AGAINST} --time 1s`);
  expect(code).toBe(0);
  expect(report.functions).toMatchObject([{ name: "total", explore: expect.any(Object) }]);
  expect(report.functions[0].cut_short).toBeUndefined();
});

test("a new optional parameter keeps its default, and a new required one is a difference", async () => {
  const dir = repository();
  edit(dir, "billing.py", "paid: date)", "paid: date, tip: int = 0)");
  edit(dir, "billing.py", "Decimal(0)", "Decimal(tip)");
  const optional = await polyform(dir, `${AGAINST} --cases 20 --explore 0 --no-coverage`);
  expect(optional).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('"tip" is not one of main/billing'),
  });
  edit(dir, "billing.py", "tip: int = 0", "tip: int");
  const required = await polyform(dir, `${AGAINST} --input [[],"2020-01-01","2020-01-01"]`);
  expect(required).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("missing 1 required positional argument: 'tip'"),
  });
});

test("a saved comparison is a function for check, resolve, replay and doctor", async () => {
  const dir = repository({ "sub/.keep": "", "billing.py": "def total(n: int): return n\n" });
  edit(dir, "billing.py", "return n", "return abs(n)");
  const saved = await reportOf(dir, `${AGAINST} --cases 100 --fail-fast --no-coverage --save invoice`);
  expect(saved.code).toBe(1);
  expect(read(dir, "polyform.toml")).toContain(
    '[fuzz.diff.invoice]\nimplementations = { billing = "billing.py:total" }\nagainst = "main"\n',
  );
  const [{ id, repro, file }] = saved.report.findings;
  expect(file).toBe(`fuzz/counterexamples/invoice/${id}.json`);
  expect((await paste(dir, repro)).code).toBe(1);
  const checked = await reportOf(join(dir, "sub"), "check --cases 100 --fail-fast");
  expect(checked.report.findings).toMatchObject([{ id, status: "known" }]);

  expect((await polyform(dir, `resolve ${id} --expect main/billing`)).code).toBe(0);
  expect((await reportOf(dir, "replay")).report.conformance.failed).toHaveLength(1);
  git(dir, "checkout", "billing.py");
  expect((await reportOf(dir, "check --cases 100 --explore 0")).report).toMatchObject({
    result: "passed",
    conformance: { passed: 1 },
  });
  expect((await polyform(dir, "doctor")).code).toBe(0);
});

test("an accepted difference from the saved revision lets check pass", async () => {
  const dir = repository({ "f.py": "def f(n: int): return n\n" });
  edit(dir, "f.py", "return n", "return max(n, 0)");
  const saving = "diff f.py:f --against main --cases 100 --explore 0 --no-coverage --save f";
  expect((await polyform(dir, saving)).code).toBe(1);
  expect((await polyform(dir, "resolve --all --accept --reason clamped")).code).toBe(0);
  expect((await reportOf(dir, "check --cases 100 --explore 0")).report).toMatchObject({
    result: "passed",
    accepted: [{ stale: false }],
  });
});

test("a comparison that fails while it is saved is explored by count, and not by the clock", async () => {
  const dir = project({
    "f.mjs": "export const a = (text) => text;\nexport const b = (text) => text.trimEnd();\n",
  });
  const { report } = await reportOf(dir, [
    "diff",
    "f.mjs:a",
    "f.mjs:b",
    "--regex",
    "[a-z ]{0,9}",
    "--no-coverage",
    "--save",
    "f",
  ]);
  expect(report).toMatchObject({ result: "failed", functions: [{ explore: { inputs: 15_000 } }] });
});

test("saving keeps what polyform.toml holds, writes paths from its folder, and overwrites nothing", async () => {
  const before = '# ours\r\n[fuzz]\r\ncommand = ["node", "harness.mjs"]\r\nfunctions = []';
  const same = "export const a = (text) => text;\nexport const b = (text) => text;\n";
  const dir = project({
    "polyform.toml": before,
    "harness.mjs": "",
    "lib/f.mjs": same,
    "lib/words.txt": "x\n",
  });
  const command =
    "diff f.mjs:a f.mjs:b --samples words.txt --cases 20 --no-coverage --assume size(input)<9 --save a.b";
  expect((await polyform(join(dir, "lib"), command)).code).toBe(0);
  const tables = [
    '[fuzz.diff."a.b"]',
    'implementations = { a = "lib/f.mjs:a", b = "lib/f.mjs:b" }',
    'samples = ["lib/words.txt"]',
    'timeout = "1s"',
    "explore = 100",
    "",
    '[fuzz.compare."a.b"]',
    'assume = "size(input)<9"',
  ];
  const after = [before, "", ...tables, ""].join("\r\n");
  expect(read(dir, "polyform.toml")).toBe(after);
  expect((await polyform(join(dir, "lib"), command)).code).toBe(0);
  expect((await polyform(dir, "diff lib/f.mjs:a lib/f.mjs:b --regex a --save a.b")).code).toBe(2);
  expect(read(dir, "polyform.toml")).toBe(after);
  expect((await reportOf(dir, "fuzz --cases 20")).report).toMatchObject({
    result: "passed",
    functions: [{ name: "a.b" }],
  });
});

test("a one-off takes rules from its flags and from polyform.toml", async () => {
  const dir = project({ "f.mjs": "export const a = (n) => [n, 1];\nexport const b = (n) => [1, n];\n" });
  const command = ["diff", "f.mjs:a", "f.mjs:b", "--input", "2"];
  expect((await polyform(dir, command)).code).toBe(1);
  expect((await polyform(dir, [...command, "--rule", 'unordered = [""]'])).code).toBe(0);
  write(dir, { "polyform.toml": '[fuzz.compare.a]\nunordered = [""]\n' });
  expect((await polyform(dir, command)).code).toBe(0);
});

test("with no target, the changed functions are listed as commands, and none is run", async () => {
  const python = (rate, comment) =>
    `open("ran", "w")\nRATE = ${rate}\n\n\ndef taxed(n: int):\n    return n * RATE\n\n\ndef same(n: int):\n    return n  # ${comment}\n\n\ndef bare(n):\n    return taxed(n)\n`;
  const script = (word) =>
    `const inner = (a: string) => a + "${word}";\nexport function outer(a: string) {\n  return inner(a);\n}\nexport const same = (a: string) => a;\n`;
  const dir = repository({
    "tax.py": python(1, "a"),
    "src/s.ts": script("a"),
    "tests/test_a.py": python(1, "a"),
  });
  expect((await polyform(dir, "diff --against main")).stdout).toContain("No function");
  write(dir, {
    "tax.py": `${python(2, "b")}\n\ndef new(n: int): pass\n`,
    "src/s.ts": script("b"),
    "tests/test_a.py": python(2, "a"),
  });
  const { code, stdout } = await polyform(dir, "diff --against main");
  expect(code).toBe(0);
  expect(stdout.match(/polyform diff .*|These have no types/g)).toEqual([
    "polyform diff src/s.ts:outer --against main",
    "polyform diff tax.py:taxed --against main",
    "These have no types",
    "polyform diff tax.py:bare --against main",
  ]);
  expect(readdirSync(dir)).not.toContain("ran");
  expect(
    (await paste(dir, "polyform diff tax.py:taxed --against main --cases 20 --fail-fast --no-coverage")).code,
  ).toBe(1);
});

const FUNCTIONS = `from typing import Callable
def same(n: int): return n
def bare(text): return text
def applies(f: Callable[[int], int]): return f(1)
def never(text: str): raise ValueError("not a date")
def seldom(text: str):
    if text: raise ValueError("not empty")
`;

test.for([
  ["f.py:same", 2, "polyform diff f.py:same --against main"],
  ["f.py f.py:same", 2, "f.py:FUNCTION"],
  ["f.py:sane f.py:same", 2, 'Did you mean "same"?'],
  ["a=f.py:same b=f.py:same --rule erors=1", 2, 'the command line: unknown key "erors"'],
  ["g.py:same f.py:same", 2, "there is no file g.py"],
  [
    "a=f.py:bare b=f.py:bare",
    2,
    'parameter "text" has no type.\n  Annotate it, or give inputs with --samples',
  ],
  ["a=f.py:applies b=f.py:applies", 2, 'parameter "f" has a type that Polyform cannot build'],
  ["python:json:dumps --against main --regex a", 2, "compared with itself"],
  ["new.py:same --against main", 2, "main has no new.py"],
  ["broken.py:f f.py:same", 3, "Install the package that provides absent_module"],
  ["script.py:f f.py:same", 3, 'if __name__ == "__main__"'],
  ["broken.mjs:f f.py:same", 3, "npm install absent-package"],
  ["a=f.py:never b=f.py:never --save x", 3, "a: ValueError: not a date"],
  ["a=f.py:same b=f.py:same --input 1.5", 3, "outside the types"],
])("diff %s is exit %i, with its cause and fix", async ([targets, exit, message]) => {
  const dir = repository({
    "f.py": FUNCTIONS,
    "broken.py": "import absent_module\n",
    "script.py": "import sys\nsys.exit(2)\n",
    "broken.mjs": 'import "absent-package";\n',
  });
  write(dir, { "new.py": FUNCTIONS });
  const { code, stderr } = await polyform(
    dir,
    `diff ${targets}${targets.includes("--input") ? "" : " --cases 30 --explore 0 --no-coverage"}`,
  );
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/python.host|^\s+at /m);
  expect(code).toBe(exit);
  expect(readdirSync(dir)).not.toContain("polyform.toml");
});

test("when nearly every input is refused, it says so and how to get past it", async () => {
  const dir = project({ "f.py": FUNCTIONS });
  const { code, stderr } = await polyform(
    dir,
    "diff a=f.py:seldom b=f.py:seldom --cases 200 --explore 0 --no-coverage",
  );
  expect(stderr).toMatch(/every implementation refused \d+ of \d+ different inputs.*--samples/s);
  expect(code).toBe(0);
});

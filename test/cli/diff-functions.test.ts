/** Functions as the sides of `polyform diff`: their types, results, losses and environments. */
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeEach, describe, expect, test } from "vitest";
import { needs, polyform, project, ROOT, read, reportOf, write } from "../support/project.js";

beforeEach((context) => needs(context, "python3"));

const resultsOf = ({ outcomes }) => outcomes.map(({ result }) => result);

/** The results for one input, or undefined if they agree. */
async function difference(dir, targets, input) {
  const { report } = await reportOf(dir, ["diff", ...targets.split(" "), "--input", input]);
  expect(report.errors).toEqual([]);
  return report.findings[0] && resultsOf(report.findings[0]);
}

/** Runs several functions of a file on one input. Each key names those that agree on its result. */
async function groupsOf(dir, file, names, input, ...flags) {
  const targets = names.split(" ").map((name) => `${file}:${name}`);
  const { report } = await reportOf(dir, ["diff", ...targets, "--input", input, ...flags]);
  const groups = report.agreed ?? report.findings[0].groups;
  return Object.fromEntries(groups.map(({ implementations, result }) => [implementations.join(" "), result]));
}

/** Each fixture raises if an argument is not of its type. */
async function expectBuilt(dir, target, flags = "") {
  const { code, report, stdout } = await reportOf(
    dir,
    `diff a=${target} b=${target} --cases 120 --explore 40 --jobs 1 --timeout 60s ${flags}`.trim(),
  );
  expect(report.errors).toEqual([]);
  expect(report.functions).toMatchObject([{ cases: 120, invalid: 0, shares: { ok: 120 } }]);
  expect(report.warnings).toEqual([
    expect.stringMatching(/"callback" has a type that Polyform cannot build/),
  ]);
  // The report's coverage holds the fixture's source, in which a quote comes before the word.
  expect(stdout).not.toMatch(/(?<!\\")printed/);
  expect(code).toBe(0);
}

describe("Python", () => {
  test("every kind of type is built, within its bounds", () =>
    expectBuilt(project({ "typed.py": read(ROOT, "test/fixtures/typed/typed.py") }), "typed.py:check"));

  const SIDES = `from __future__ import annotations
import asyncio, collections, sys
def as_list(n: int): return [n]
def as_tuple(n: int): return (n,)
def as_named(n: int): return collections.namedtuple("Box", "n")(n)
def holds_iterator(n: int): return [iter([n])]
def exits(n: int): sys.exit(n)
def as_float(n: int): return [float(n)]
def as_generator(n: int): yield n
async def later(n: int):
    await asyncio.sleep(0)
    return [n]
def lookup(n: int): raise KeyError("one text")
def other_text(n: int): raise KeyError("another")
def other_class(n: int): raise IndexError("one text")
def copies(items: list[str]): return list(set(items))
def copies_too(items: list[str]): return list(set(items))
def sorts(items: list[str]): items.sort()
def gives_up(items: list[str]):
    items.clear()
    raise KeyError()
`;
  test("a changed type or class of exception is a difference, and a message or being async is none", async () => {
    const dir = project({ "f.py": SIDES });
    const names =
      "as_list as_tuple as_named as_float as_generator holds_iterator later lookup other_text other_class exits";
    expect(await groupsOf(dir, "f.py", names, "1")).toMatchObject({
      "as_list later": { ok: [1] },
      as_float: { ok: [1] },
      as_tuple: { ok: { $tuple: [1] } },
      as_named: { ok: { $Box: { n: 1 } } },
      as_generator: { ok: { $iterator: [1] } },
      holds_iterator: { ok: [{ $iterator: [1] }] },
      exits: { error: "SystemExit_1" },
      "lookup other_text": { error: "KeyError" },
      other_class: { error: "IndexError", detail: "one text" },
    });
    expect(await groupsOf(dir, "f.py", "as_tuple as_named as_generator", "1", "--ignore-types")).toEqual({
      "as_generator as_named as_tuple": { ok: [1] },
    });
  });

  test("a changed argument is part of the result, and a set has one order on every side", async () => {
    const letters = [..."fedcba"];
    expect(
      await groupsOf(
        project({ "f.py": SIDES }),
        "f.py",
        "copies copies_too sorts gives_up",
        JSON.stringify(letters),
      ),
    ).toEqual({
      "copies copies_too": { ok: expect.arrayContaining(letters) },
      sorts: { ok: { returned: null, changed_arguments: [letters.toSorted()] } },
      gives_up: { error: { raised: "KeyError", changed_arguments: [[]] } },
    });
  });

  test("an original with no types gets the rewrite's, out of its own classes", async () => {
    const head =
      "from __future__ import annotations\nfrom dataclasses import dataclass\nimport datetime\n@dataclass\nclass Span:\n    start: datetime.date\n";
    const dir = project({
      "old.py": `${head}def year(spans): return [s.start.year for s in spans if type(s) is Span]\n`,
      "new.py": `${head}def year(spans: list[Span]): return [s.start.year for s in spans]\n`,
    });
    const { report } = await reportOf(dir, "diff old.py:year new.py:year --cases 50 --no-coverage");
    expect(report).toMatchObject({ result: "passed", functions: [{ shares: { ok: 50 } }] });
  });

  test("the project's virtualenv, packages and relative imports are used", async () => {
    const dir = project({
      "src/shop/__init__.py": "",
      "src/shop/decimal.py":
        "from .rate import RATE\nfrom only_here import ONE\ndef f(n): return n * RATE + ONE\n",
      "src/shop/rate.py": "RATE = 2\n",
      "json.py": "def f(n): return n\n",
    });
    await execa("python3", ["-m", "venv", "--without-pip", ".venv"], { cwd: join(dir, "src") });
    const python = join(dir, "src/.venv/bin/python");
    const { stdout: site } = await execa(python, ["-c", "import site; print(site.getsitepackages()[0])"]);
    write(site, { "only_here.py": "ONE = 1\n" });
    mkdirSync(join(dir, ".git"));
    const { report } = await reportOf(dir, "diff src/shop/decimal.py:f json.py:f --input 3", {
      VIRTUAL_ENV: undefined,
    });
    expect(resultsOf(report.findings[0])).toEqual([{ ok: 7 }, { ok: 3 }]);
  });

  test("a copy of a package with no __init__.py runs with its own modules", async () => {
    const calc = "from shop.rate import RATE\ndef f(n): return n * RATE\n";
    const dir = project({
      "shop/calc.py": calc,
      "shop/rate.py": "RATE = 2\n",
      "old/shop/calc.py": calc,
      "old/shop/rate.py": "RATE = 3\n",
    });
    expect(await difference(dir, "a=shop/calc.py:f b=old/shop/calc.py:f", "1")).toEqual([
      { ok: 2 },
      { ok: 3 },
    ]);
  });

  test("what a pass leaves untested draws a warning", async () => {
    const dir = project({
      "f.py": "def new(a: int, b: int): a - b\ndef old(b: int, a: 'int | None'): a - b\n",
    });
    const { report } = await reportOf(dir, "diff f.py:new f.py:old --cases 60 --explore 0 --no-coverage");
    expect(report.warnings).toEqual([
      expect.stringContaining("new takes (a, b), and old takes (b, a)"),
      expect.stringContaining("inputs that only old allows are not drawn"),
      expect.stringContaining("every input gave null"),
    ]);
  });

  test("a folder of JSON files gives typed arguments, and is explained where there are no types", async () => {
    const dir = project({
      "f.py": "def typed(a: int, b: str): return [a, b]\ndef bare(a, b): return [a, b]\n",
      "cases/one.json": '{"a":1,"b":"x"}\n',
    });
    const { report } = await reportOf(
      dir,
      "diff f.py:typed f.py:bare --samples cases --cases 1 --explore 0 --no-coverage",
    );
    expect(report).toMatchObject({ result: "passed", functions: [{ shares: { ok: 1 } }] });
    expect(await polyform(dir, "diff a=f.py:bare b=f.py:bare --samples cases")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("a line of a .jsonl file"),
    });
  });

  test("binary samples are bytes, for a function with no types", async () => {
    const dir = project({
      "samples/a": Buffer.from([0, 255]),
      "f.mjs": "export const hex = (bytes) => bytes.toString('hex');\n",
      "f.py": "def hex(data): return data.hex()\n",
    });
    const { report } = await reportOf(
      dir,
      "diff f.py:hex f.mjs:hex --samples samples --cases 30 --no-coverage",
    );
    expect(report).toMatchObject({ result: "passed", functions: [{ shares: { ok: 30 } }] });
  });
});

describe("losses", () => {
  const LOSSES = `import os, threading
def same(n: int): return n
def dies(n: int): return os._exit(9) if n >= 3 else n
def hangs(n: int):
    if n == 7: threading.Event().wait()
    return n
def counts(n: int): return range(n)
`;
  test("a death is put down to its side, and shrunk", async () => {
    const { report } = await reportOf(
      // Each death costs a process, so there are few inputs to die on.
      project({ "f.py": LOSSES, "n.json": '{"type":"integer","minimum":0,"maximum":9}', "n.jsonl": "8\n" }),
      "diff f.py:same f.py:dies --schema n.json --samples n.jsonl --cases 1 --jobs 1 --fail-fast --no-coverage",
    );
    expect(report.findings).toMatchObject([{ kind: "crash", original_input: 8, minimized_input: 3 }]);
    expect(resultsOf(report.findings[0])).toMatchObject([{ ok: 3 }, { fatal: "exit" }]);
  });

  test("so is a hang, and one on every side is not compared", async () => {
    const dir = project({ "f.py": LOSSES });
    expect(await difference(dir, "f.py:same f.py:hangs --timeout 400ms", "7")).toMatchObject([
      { ok: 7 },
      { fatal: "timeout" },
    ]);
    const both = await polyform(dir, "diff a=f.py:hangs b=f.py:hangs --input 7 --timeout 200ms");
    expect(both).toMatchObject({ code: 3, stderr: expect.stringContaining("runs out of time") });
  });

  test("a count that is too large for every side is left out, with a warning", async () => {
    const dir = project({ "f.py": LOSSES, "n.jsonl": "1\n20000000\n30000000\n2\n" });
    const { code, report } = await reportOf(
      dir,
      "diff a=f.py:counts b=f.py:counts --samples n.jsonl --cases 4 --explore 0 --jobs 1 --no-coverage",
    );
    expect(report.functions).toMatchObject([{ compared: 2, invalid: 2 }]);
    expect(report.warnings).toEqual([
      expect.stringContaining("the input 20000000 gives too large"),
      expect.stringContaining("2 of 4 samples"),
    ]);
    expect(code).toBe(0);
  });
});

describe("JavaScript", () => {
  const SIDES = `console.log("printed");
export const list = (n) => [n];
export const set = (n) => new Set([n]);
export async function later(n) { process.stdout.write("{"); return [await n]; }
export async function* stream(n) { yield n; }
export function* generates(n) { yield n; }
export const sorts = (items) => items.sort().length;
export const fails = () => Promise.reject(new RangeError("no"));
export const quits = async (items) => { items.pop(); throw new RangeError("no"); };
`;
  test("types, exceptions, changed arguments and prints are compared", async () => {
    const dir = project({ "f.mjs": SIDES });
    expect(
      await groupsOf(dir, "f.mjs", "list set later stream generates sorts fails quits", "[2,1]"),
    ).toEqual({
      later: { ok: [[2, 1]], effects: { stdout: "{" } },
      list: { ok: [[2, 1]] },
      set: { ok: { $Set: [[2, 1]] } },
      "generates stream": { ok: { $iterator: [[2, 1]] } },
      sorts: { ok: { returned: 2, changed_arguments: [[1, 2]] } },
      fails: { error: "RangeError", detail: "no" },
      quits: { error: { raised: "RangeError", changed_arguments: [[2]] }, detail: "no" },
    });
  });

  test("arguments go by name or in order, and a document is never spread", async () => {
    const dir = project({
      "a.cjs":
        "module.exports = { minus: (left, right) => left - right, show: (value, indent) => [value, indent] };\n",
      "b.py": "def minus(right, left): return right - left\n",
      "c.mjs": "export default (value) => [value, undefined];\n",
      "documents.jsonl": '[1,2]\n"text"\n',
    });
    expect(await difference(dir, "a.cjs:minus b.py:minus", '{"right":1,"left":5}')).toEqual([
      { ok: 4 },
      { ok: -4 },
    ]);
    expect(await difference(dir, "a.cjs:minus b.py:minus", "[5,1]")).toEqual([{ ok: 4 }, { ok: -4 }]);
    expect(
      await difference(dir, "a.cjs:show c.mjs:default --samples documents.jsonl", "[1,2]"),
    ).toBeUndefined();
  });

  test("across languages, neither 1.0, a tuple, an enum nor the class of an exception is a difference", async () => {
    const dir = project({
      "f.py":
        "import enum\nclass Tier(enum.Enum): GOLD = 'gold'\n" +
        "def f(unit_price: float, count: int, tier: Tier):\n    if count < 0: raise ValueError()\n    return (float(count), unit_price > 0, tier)\n",
      "f.mjs":
        "export function f(unitPrice, count, tier) {\n  if (count < 0) throw new RangeError();\n  return [count, unitPrice > 0, tier];\n}\n",
    });
    const { report } = await reportOf(dir, "diff f.py:f f.mjs:f --cases 150 --explore 0 --no-coverage");
    expect(report).toMatchObject({ result: "passed", functions: [{ implementations: ["f.mjs", "f.py"] }] });
    expect(report.functions[0].shares.error).toBeGreaterThan(0);
  });
});

describe("TypeScript", () => {
  const typed = () =>
    project({
      "typed.ts": read(ROOT, "test/fixtures/typed/typed.ts"),
      "lib/tier.ts": 'export enum Tier { Basic = "basic", Gold = "gold" }\n',
      "tsconfig.json": '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
      "common.ts":
        'const { sep } = require("node:path");\nexport const f = (n: number): string => n + sep;\nexport const g = (n: number): string => String(n);\n',
    });

  test("every kind of type is built, with the compiler of version 6", async () => {
    const dir = typed();
    mkdirSync(join(dir, "node_modules"));
    symlinkSync(join(ROOT, "node_modules/typescript"), join(dir, "node_modules/typescript"), "junction");
    await expectBuilt(dir, "typed.ts:check", "--no-coverage");
    expect(await difference(dir, "common.ts:f common.ts:g", "1")).toEqual([{ ok: "1/" }, { ok: "1" }]);
    write(dir, { "assigns.ts": "module.exports = { f: (n: number) => n, g: (n: number) => n + 1 };" });
    expect(await difference(dir, "assigns.ts:f assigns.ts:g", "1")).toEqual([{ ok: 1 }, { ok: 2 }]);
  });

  test("a package's own paths, a later overload and a change to #fields are all seen", async () => {
    const dir = project({
      "app/tsconfig.json": '{ "compilerOptions": { "paths": { "~/*": ["./*"] } } }',
      "app/step.ts": "export const STEP = 2;\n",
      "app/f.ts": `import { STEP } from "~/step";
export class Tally { #count = 0; add(n: number) { this.#count += n; } }
export function a(tally: Tally, by: "nothing"): void;
export function a(tally: Tally, by: true): void;
export function a(tally: Tally, by: unknown) { if (by === true) tally.add(STEP); }
export function b(tally: Tally, by: "nothing" | true) {}
`,
    });
    mkdirSync(join(dir, "node_modules"));
    for (const name of ["typescript", "tsx"])
      symlinkSync(join(ROOT, "node_modules", name), join(dir, "node_modules", name), "junction");
    expect(await difference(dir, "app/f.ts:a app/f.ts:b --timeout 60s", "[{},true]")).toMatchObject([
      { ok: { changed_arguments: [{ $Tally: { "#count": 2 } }] } },
      { ok: { $undefined: null } },
    ]);
  });

  test("and with that of version 7", async () => {
    const dir = typed();
    mkdirSync(join(dir, "node_modules"));
    symlinkSync(join(ROOT, "node_modules/typescript-7"), join(dir, "node_modules/typescript"), "junction");
    await expectBuilt(dir, "typed.ts:check");
  });
});

/** Ways of writing Python that real libraries have, and that a plain reading of the code would get wrong. */
import { expect, test } from "vitest";
import { needs, project, reportOf } from "../support/project.js";
import { resultsOf } from "../support/sides.js";

test("a list that holds itself is written once, and any other wherever it is met", async (context) => {
  needs(context, "python3");
  const dir = project({
    "a.py": "def f(n):\n  ring, flat = [], [[n]]\n  ring += [ring, flat, flat]\n  return ring",
  });
  const { results } = await resultsOf(dir, "a.py:f", [7]);
  expect(results).toEqual([{ ok: { $list: [{ $same: 1 }, [[7]], [[7]]], $label: 1 } }]);
});

test("a mapping that raises as it is read gives its start and the exception", async (context) => {
  needs(context, "python3");
  const code = `from collections.abc import Mapping
class Shares(Mapping):
  def __iter__(self): return iter([1, 0])
  def __len__(self): return 2
  def __getitem__(self, key): return 6 // key
def f(_): return Shares()`;
  const { results } = await resultsOf(project({ "a.py": code }), "a.py:f", [0]);
  const read = { $iterator: [{ $tuple: [1, 6] }], $also: { raised: "ZeroDivisionError" } };
  expect(results).toMatchObject([{ ok: { $Shares: read } }]);
});

test("a method that a stub leaves out has the types of the one that it overrides", async (context) => {
  needs(context, "python3");
  const code = (key) =>
    `class Base:\n  def get(self, key): ...\nclass Sub(Base):\n  def get(self, key): return ${key}`;
  const stub = "class Base:\n  def get(self, key: str) -> str: ...\nclass Sub(Base): ...";
  const dir = project({ "a.py": code("str(key)"), "a.pyi": stub, "b.py": code("str(key).lower()") });
  const { report } = await reportOf(dir, "diff a.py:Sub b.py:Sub --cases 100 --fail-fast");
  expect(report.findings[0].minimized_input.calls).toEqual([{ method: "get", args: { key: "A" } }]);
});

test("a method that raises another exception is related by just those two", async (context) => {
  needs(context, "python3");
  const code = (error) =>
    `class Till:\n  def take(self, n: int) -> int:\n    if n % 2: raise ${error}\n    return n`;
  const dir = project({ "a.py": code("ValueError"), "b.py": code("OverflowError") });
  const { report } = await reportOf(dir, "diff a.py:Till b.py:Till --cases 100 --explore 0");
  expect(report.findings[0].relation).toContain(
    '[[{"$raised": "ValueError"}, {"$raised": "OverflowError"}]]',
  );
});

test("a name may start with a submodule that its package does not import", async (context) => {
  needs(context, "python3");
  const dir = project({ "shop/__init__.py": "", "shop/tax.py": "def add(n): return n + 1" });
  expect((await resultsOf(dir, "python:shop:tax.add", [1])).results).toEqual([{ ok: 2 }]);
});

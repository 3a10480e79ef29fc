/** Python collections that are hard to read, and the types of a subclass's methods. */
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

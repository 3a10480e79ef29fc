/** NumPy and pandas, as results, as arguments and in recorded calls. Each host takes a second to import them. */
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { Oracle } from "../../core/compare/oracle.js";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";
import { DIST, needs, project, ROOT, read, start, write } from "../support/project.js";
import { plainOf, withExecutor } from "../support/sides.js";

const VIRTUAL_ENV = process.env.POLYFORM_PANDAS_ENV ?? "";
const PYTHON = join(VIRTUAL_ENV, "bin/python");
const VALUES = read(ROOT, "test/fixtures/libraries/values.py");
beforeEach((context) => needs(context, join(VIRTUAL_ENV, "bin/f2py")));

async function using(dir, table, use) {
  const report = await withExecutor(dir, table, use, { env: { VIRTUAL_ENV } });
  expect(report.errors).toEqual([]);
  return report;
}

async function printed(dir, script) {
  write(dir, { "script.py": script });
  const { stdout, stderr } = await start(dir, PYTHON, ["-B", "script.py"]).done;
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

test("equal values agree, and all others differ", async () => {
  const dir = project({ "values.py": VALUES, "any.json": "{}" });
  const oracle = new Oracle({ errors: "exact", ignore: [], unordered: [], strict: ["key_order"] });
  const seen = [];
  await using(dir, 'implementations = { f = "values.py:value" }\nschema = "any.json"', async (executor) => {
    const resultOf = async (at) => (await executor.execute({ input: toJson(at) })).outcomes[0].result;
    for (const [group, size] of plainOf((await resultOf(null)).ok).entries())
      for (let at = 0; at < size; at++) seen.push({ group, result: await resultOf([group, at]) });
  });
  expect(seen.length).toBeGreaterThan(70);
  expect(seen.filter(({ result }) => !("ok" in result))).toEqual([]);
  const wrong = seen.flatMap((a, at) =>
    seen.slice(at + 1).flatMap((b) => {
      const outcomes = [a, b].map(({ result }, side) => ({ implementation: `${side}`, result }));
      const agrees = oracle.judge({ input: null, outcomes }).verdict !== "fails";
      return agrees === (a.group === b.group) ? [] : [[a, b].map(({ result }) => printJson(result.ok))];
    }),
  );
  expect(wrong).toEqual([]);
});

test("a recipe, and the source in a finding, make the value again", async () => {
  const script = `import json, sys, types
sys.modules["_polyform"] = types.ModuleType("_polyform")
sys.modules["_polyform"].__path__ = [${JSON.stringify(join(DIST, "cli/adapters/python"))}]
from datetime import *
from _polyform.host import literals, recipes, result_writer
from _polyform.host.record import names, recipes as recorder
from _polyform.kit import forms
from _polyform.host.members import packages_under_test
from values import RECORDED, np, pd
# Its storage stays out even where it counts as the project's own code, as it does outside site-packages.
packages_under_test.add("pandas")
form = lambda value: json.dumps(result_writer.ResultWriter(int, str).write(value))
wrong, unwritten = [form(group[0]) for group in RECORDED if "_mgr" in form(group[0])], []
for value in (each for group in RECORDED for each in group):
    recipe = recorder.Recipes(names.Names(".")).of_members({"it": value})
    if form(recipes.Recipes().build(json.loads(recipe))["it"]) != form(value): wrong.append(recipe)
    try: source = literals.Literals().of(value)
    except TypeError: unwritten.append(type(value).__name__); continue
    if form(eval(source)) != form(value): wrong.append(source)
gaps = forms.plain(pd.DataFrame({"a": pd.array([1, None])}, index=[pd.NaT, pd.Timedelta(1, "s").as_unit("s")]))
print(json.dumps([wrong, unwritten, gaps]))`;
  const [wrong, unwritten, gaps] = await printed(project({ "values.py": VALUES }), script);
  // Across languages and in a harness, only this form is compared.
  expect(gaps).toEqual({ index: [null, "PT1S"], columns: ["a"], data: [[1], [null]] });
  expect(wrong).toEqual([]);
  expect(unwritten).toEqual([...Array(3).fill("MaskedArray"), ...Array(3).fill("DataFrame")]);
});

test("arguments are drawn from their types, and a frame's columns from the code", async () => {
  const dir = project({
    "f.py": `from __future__ import annotations
import functools
from typing import TYPE_CHECKING
import numpy as np, pandas as pd
if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray
KEYS = ["shop"]
def total(rows): return rows.groupby(KEYS)["price"].sum()
def f(vector: NDArray[np.float32], grid: np.ndarray[tuple[int, int], np.dtype[np.uint8]], like: ArrayLike,
      small: np.int8, series: pd.Series[int], day: pd.Timestamp, frame: pd.DataFrame):
    frame[frame.paid]
    total(frame[frame.qty > 0]), frame["name"].str.len(), frame["sold"].dt.year, "tax" in frame
    return [f"{vector.dtype} {vector.ndim}", f"{grid.dtype} {grid.ndim}", type(like).__name__, type(small).__name__,
            f"{series.dtype} {0 in series.index or series.empty}", type(day).__name__, " ".join(sorted(frame)),
            f"price {frame['price'].dtype} {frame['price'].hasnans}", f"paid {frame['paid'].dtype}",
            f"sold {frame['sold'].dt.tz}", f"day {day.tz is None}", f"by column {np.isfortran(grid)}",
            f"unique {frame.index.is_unique}", f"name {series.name}"]
other = functools.wraps(f)(lambda *_: None)
`,
  });
  const seen = new Set();
  const { warnings } = await using(
    dir,
    'implementations = { a = "f.py:f", b = "f.py:other" }',
    async (executor) => {
      for (let at = 0; at < 40; at++) {
        const { further, ...first } = await executor.execute({ input: executor.domain.draw(1n, at) });
        for (const { outcomes } of [first, ...further])
          for (const word of outcomes[0].result.ok ?? [printJson(toJson(outcomes[0].result))]) seen.add(word);
      }
    },
  );
  const columns = ["", " other"].flatMap((other) =>
    ["", " tax"].map((tax) => `name${other} paid price qty shop sold${tax}`),
  );
  expect([...seen].filter((word) => !["int", "float"].includes(word)).sort()).toEqual(
    [
      ...["float32 1", "float32 2", "uint8 2", "ndarray", "list", "int8", "int64 True", "int64 False"],
      ...["Timestamp", ...columns, "price float64 True", "price float64 False", "price int64 False"],
      ...["paid bool", "sold None", "sold America/New_York", "name None", "name named"],
      ...["day", "by column", "unique"].flatMap((what) => [`${what} True`, `${what} False`]),
    ].sort(),
  );
  expect(warnings.join()).toContain("paid (truth), price (number), qty (number), shop (any), sold (time)");
});

test("code that resamples gets times, in the index or in the column that it names", async () => {
  const dir = project({
    "f.py": `import pandas as pd
def f(series: pd.Series, frame: pd.DataFrame):
    return [type(series.index).__name__, frame.set_index("at").resample("100YS").size().index.dtype.kind]
`,
  });
  await using(dir, 'implementations = { f = "f.py:f" }', async (executor) => {
    const input = toJson({ series: [1], frame: { at: ["2024-02-29T00:00:00"] } });
    expect(plainOf((await executor.execute({ input })).outcomes[0].result.ok)).toEqual([
      "DatetimeIndex",
      "M",
    ]);
  });
});

/** The Python host builds recorded calls. core/execute/record/record.test.ts shows that they are recorded so. */
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { JsonNumber } from "../../core/json/value.js";
import { copyOf, edit, git, needs, project, reportOf } from "../support/project.js";
import { commit } from "../support/revisions.js";
import { resultsOf } from "../support/sides.js";

const shop = () => copyOf("test/fixtures/recorded-python");
const make = ($make, value) => ({ $make, value });
const call = (name, args, ...then) => ({ $call: `shop/parts.py:${name}`, args, then });
const cart = (...steps) => call("Cart", { owner: "ann" }, ...steps);
const add = (count) => ({ $do: "add", args: { count } });

async function outcomes(context, name, inputs) {
  needs(context, "python3");
  const { results } = await resultsOf(shop(), `shop/parts.py:${name}`, inputs, { recorded: true });
  return results.map((result) => ("ok" in result ? result.ok : (result.error ?? Object.keys(result)[0])));
}

test("follows recipes, skips those that make no sense, and keeps the project's exceptions", async (context) => {
  const cases = [
    [make("tuple", [1, make("float", "nan"), make("bytes", "\xff")]), "(1, nan, b'\\xff')"],
    [make("dict", [[1, make("Decimal", "1.10")]]), "{1: Decimal('1.10')}"],
    [make("date", [2020, 1, 31]), "datetime.date(2020, 1, 31)"],
    [call("gap", { first: make("now", [-90]), second: make("now", [0]) }), "90"],
    [call("gap", { first: make("today", [-1]), second: make("today", [1]) }), "172800"],
    [make("exception", [{ $name: "builtins:ValueError" }, ["no"]]), "ValueError('no')"],
    [{ $name: "shop/parts.py:Size.SMALL" }, "<Size.SMALL: 1>"],
    [cart(add(2), add(3), { $get: "total" }), "5"],
    [cart({ $do: "__setattr__", args: { name: "owner", value: "bo" } }, { $method: "label" }), "'bo []'"],
    [call("Line", { renamed: "a" }), "Line(sku='a', count=1)"],
    [call("options", { first: 1, third: 4, more: { extra: 5 } }), `"[1, 2, (), 4, {'extra': 5}]"`],
    [[2, 0].map(($item) => call("count", { limit: 3 }, { $item })), "[3, 1]"],
    [call("apply", { function: make("callback", [7]), number: 1 }), "7"],
    [cart(add("x"), { $get: "total" }), "TypeError"],
    [make("date", "x"), "skip"],
    [make("bytes", 9), "skip"],
    [call("parse", { text: "a" }, { $item: 4 }), "skip"],
    [call("Cart", {}), "skip"],
    [call("Cart", null), "skip"],
    [cart({ $get: "gone" }), "skip"],
    [cart(5), "skip"],
    [{ $name: "shop/gone.py:Size" }, "skip"],
  ];
  const inputs = cases.map(([value]) => ({ value }));
  expect(await outcomes(context, "show", inputs)).toEqual(cases.map(([, expected]) => expected));
});

test("passes numbers as they are spelled, whatever their type", async (context) => {
  const inputs = [
    { number: 1, numbers: [2, new JsonNumber("3.0")] },
    { number: true, numbers: "text" },
  ];
  expect(await outcomes(context, "typed", inputs)).toEqual(["[1, [2, 3.0]]", "[True, 'text']"]);
});

test("applies an operator as a user would, and only to an object of its class", async (context) => {
  const inputs = [cart(), "text"].map((self) => ({ self, other: "text" }));
  expect(await outcomes(context, "Cart.__eq__", inputs)).toEqual([false, "skip"]);
});

test("gives a method a part of its own object", async (context) => {
  const tree = (...steps) => call("parse", { text: "a b" }, { $item: 0 }, ...steps);
  const input = { self: tree(), child: tree({ $get: "children" }, { $item: 1 }) };
  expect(await outcomes(context, "Node.index", [input])).toEqual([1]);
});

test("a call that uses up what its argument was made from is no crash", async (context) => {
  needs(context, "python3");
  const dir = project({ "a.py": "QUEUE = [[1]]\ndef done(job): job.append(QUEUE.clear())" });
  const job = JSON.parse('{"$name":"a.py:QUEUE","then":[{"$item":0}]}');
  const { results } = await resultsOf(dir, "a.py:done", [{ job }], { recorded: true });
  expect(results.map((result) => Object.keys(result)[0])).toEqual(["skip"]);
});

test("a property that has become a method differs", async (context) => {
  needs(context, "python3");
  const dir = shop();
  git(dir, "init");
  commit(dir);
  edit(dir, "shop/parts.py", "    @property\n", "");
  const flags = ["--against", "HEAD", "--recorded", "--input", JSON.stringify({ self: cart(add(2)) })];
  const { code, stdout } = await reportOf(dir, ["diff", "shop/parts.py:Cart.total", ...flags]);
  expect([code, stdout]).toEqual([1, expect.stringMatching(/"ok": ?2\b/)]);
});

test("the host and its recorder import on Python 3.8, the oldest that is supported", (context) => {
  // pyenv has every version on PATH, and runs only the chosen one.
  const run = (code) =>
    spawnSync("python3.8", ["-B", "-c", code], {
      env: { ...process.env, PYENV_VERSION: "3.8" },
      encoding: "utf8",
    });
  if (run("").status !== 0) context.skip("needs python3.8 on PATH");
  const { status, stderr } = run(`import sys, types
sys.modules["_polyform"] = types.ModuleType("_polyform")
sys.modules["_polyform"].__path__ = ["adapters/python"]
import _polyform.host.main, _polyform.host.source, _polyform.host.record.imports`);
  expect([status, stderr]).toEqual([0, ""]);
});

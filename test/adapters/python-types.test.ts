/** Types that are declared elsewhere than in a function's own `def`, or that Python itself cannot evaluate. */
import { execFileSync } from "node:child_process";
import { beforeEach, describe, expect, test } from "vitest";
import { needs, polyform, project } from "../support/project.js";
import { otherPythons } from "../support/pythons.js";
import { plainOf, withExecutor } from "../support/sides.js";

beforeEach((context) => needs(context, "python3"));

/** All that a function returns for its first drawn inputs. Each here returns words for what it got. */
async function gotBy(dir, target, env = {}) {
  const seen = new Set();
  const use = async (executor) => {
    for (const { outcomes } of await executor.generate(1n, [...Array(80).keys()])) {
      const { result } = outcomes[0];
      for (const word of [result.ok ?? JSON.stringify(plainOf(result))].flat()) seen.add(word);
    }
  };
  const { errors, warnings } = await withExecutor(dir, `implementations = { f = "${target}" }`, use, { env });
  expect(errors).toEqual([]);
  return { got: [...seen].sort(), warnings: warnings.join("\n") };
}

const PYTHONS = otherPythons().length > 0 ? otherPythons() : [{ name: "Python", tool: "python3", env: {} }];
const KINDS = "def kinds(*values): return ' '.join(type(each).__name__ for each in values)\n";

describe.each(PYTHONS)("under $name", ({ env }) => {
  test("a stub gives the types, with names that only stubs have", async () => {
    const dir = project({
      "shop/__init__.py": "from ._impl import price\n",
      "shop/_impl.py": `from datetime import date as datetime
${KINDS}
class Box:
    def __init__(self, item): self.item = item
def price(day, box, tree, options, path, rate=1, *, hook=None):
    return [kinds(day, box.item, path), kinds(rate), kinds(tree), kinds(*options.values())]
`,
      "shop/_types.pyi": "Tree = int | list[Tree]\n",
      "shop/_impl.pyi": `from typing import Generic, TypeVar
class Box(Generic[_T]):
    def __init__(self, item: _T) -> None: ...
_T = TypeVar("_T")
`,
      "shop/__init__.pyi": `import datetime, sys
from _typeshed import SupportsRead
from decimal import Decimal
from typing_extensions import NotRequired, TypedDict
from ._impl import *
from . import _types
if sys.version_info < (3, 0):
    def price(day: str) -> None: ...
else:
    def price(day: datetime.date, box: Box[bytes], tree: _types.Tree, options: _Options,
              path: str | SupportsRead[str], rate: Decimal = ...) -> list[str]: ...
class _Options(TypedDict):
    fast: NotRequired[bool]
`,
    });
    const { got, warnings } = await gotBy(dir, "shop/__init__.py:price", env);
    expect(got).toEqual(["", "Decimal", "bool", "date bytes str", "int", "list"]);
    expect(warnings).toContain("never gets its member SupportsRead");
    expect(warnings).toContain('"hook" has no type');
  });

  test("the arguments of a call fit one overload", async () => {
    const dir = project({
      "f.py": `import typing
${KINDS}
@typing.overload
def f(text: str, /) -> str: ...
@typing.overload
def f(start: int, stop: int, step: bool = ..., /) -> str: ...
@typing.overload
def f(data: bytes, /, *, size: int) -> str: ...
@typing.overload
def f(call: typing.Callable[[], int], /, *, size: str) -> str: ...
@typing.overload
def f(value: None, /, *, key: typing.Callable[[], int]) -> str: ...
def f(first, *rest, key=None, **named): return kinds(first, *rest, *named.values())
`,
    });
    const { got, warnings } = await gotBy(dir, "f.py:f", env);
    expect(got).toEqual(["bytes int", "int int", "int int bool", "str"]);
    expect(warnings).toContain("never gets its member");
  });
});

test("a package of stubs gives a compiled function its parameters", async () => {
  const dir = project({
    "site/math-stubs/__init__.pyi": `from typing import overload
@overload
def log(x: bool, /) -> float: ...
@overload
def log(x: int, base: int, /) -> float: ...
`,
  });
  const drawn = new Set();
  const use = async ({ domain }) => {
    for (let at = 0; at < 40; at++)
      drawn.add(
        Object.values(plainOf(domain.draw(1n, at)))
          .map((each) => typeof each)
          .join(),
      );
  };
  await withExecutor(dir, 'implementations = { f = "python:math:log" }', use, {
    env: { PYTHONPATH: "site" },
  });
  expect([...drawn].sort()).toEqual(["boolean", "number,number"]);
});

test("a stub that cannot be read is named", async () => {
  const dir = project({ "f.py": "def f(n): return n\n", "f.pyi": "def f(n: int) -> \n" });
  const { code, stderr } = await polyform(dir, "diff a=f.py:f b=f.py:f");
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining("has no type, since this Python cannot read f.pyi"),
  ]);
});

describe("the newest Python", () => {
  const { tool, env } = PYTHONS.at(-1);

  test("evaluates deferred annotations with what only a type checker imports", async (context) => {
    if (Number(execFileSync(tool, ["-c", "import sys; print(sys.version_info[1])"])) < 14)
      context.skip("needs Python 3.14");
    const dir = project({
      "f.py": `from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, NotRequired, TypedDict
if TYPE_CHECKING:
    from collections.abc import Sequence
    from decimal import Decimal
    from uuid import UUID
${KINDS}
@dataclass
class Line: prices: Sequence[tuple[Decimal, int]]
class Row(TypedDict): price: NotRequired[Decimal]
class Pair(NamedTuple): price: Decimal
type Money = Decimal
def f[T: UUID](line: Line, row: Row, pair: Pair, money: Money, key: T, names: Sequence[tuple[int, str]]):
    return [kinds(pair.price, money, key), kinds(*row.values()), *(kinds(*each) for each in line.prices + names)]
`,
    });
    const { got } = await gotBy(dir, "f.py:f", env);
    expect(got).toEqual(["", "Decimal", "Decimal Decimal UUID", "Decimal int", "int str"]);
  });

  test("measures a function of one line, and gives a float an int in a further call", async () => {
    const dir = project({
      "f.py": `def old(n: float, m: float): return "%d" % n if n == 1 else str(m)
def new(n: float, m: float): return f"{n}" if n == 1 else str(float(m))
`,
    });
    const { stdout } = await polyform(dir, "diff f.py:old f.py:new --cases 60 --explore 0", env);
    expect(stdout).toMatch(/input +{"n":1\.0,"m":0\.0}\n +call +old\(1\.0, 0\.0\)/);
    expect(stdout).toMatch(/call +old\(0, 0\)\n +called .*int for float/);
    expect(stdout).toContain("2 of 2 lines reached");
  });
});

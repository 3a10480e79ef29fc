/** How `diff` calls functions: as the old revision's callers do, more than once, and with every field and subclass. */
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { Oracle } from "../../core/compare/oracle.js";
import { toJson } from "../../core/json/value.js";
import { resultValue } from "../../core/model/result.js";
import { wayInWords } from "../../core/model/way.js";
import { needs, paste, polyform, project, ROOT, write } from "../support/project.js";
import { otherPythons } from "../support/pythons.js";
import { committed, link } from "../support/revisions.js";
import { plainOf, withExecutor } from "../support/sides.js";

const oracle = new Oracle({ errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] });

/**
 * For each input, the results of every call that differs, by how it was made, with the new one first.
 * Also the warnings, and some drawn inputs as one text.
 */
async function compare(dir, table, inputs, options = { against: "main" }) {
  const found = { differences: [], drawn: "" };
  const use = async (executor) => {
    for (const input of inputs) {
      const { further = [], ...first } = await executor.execute({ input: toJson(input) });
      const differing = [first, ...further]
        .map((call) => oracle.judge(call))
        .filter(({ verdict }) => verdict === "fails");
      const entries = differing.map(({ outcomes }) => [
        outcomes[0].way ? wayInWords(outcomes[0].way) : "first",
        outcomes.map(({ result }) => plainOf(resultValue(result))),
      ]);
      found.differences.push(Object.fromEntries(entries));
    }
    for (let at = 0; at < 200; at++) found.drawn += JSON.stringify(plainOf(executor.domain.draw(1n, at)));
  };
  const { errors, warnings } = await withExecutor(dir, table, use, options);
  expect(errors).toEqual([]);
  return { ...found, warnings: warnings.join("\n") };
}

const target = (name) => `implementations = { new = "${name}" }`;

function changed(before, after) {
  const dir = committed({ ".gitignore": "node_modules", ...before });
  write(dir, after);
  return dir;
}

const AGAIN = "a second time in one process";
const NOT_AWAITED = "without awaiting the result";

describe("Python", () => {
  beforeEach((context) => needs(context, "python3"));

  test.each(["", "recorded = true"])("samples are passed as the old callers pass them: %s", async (more) => {
    const dir = changed(
      { "f.py": "def f(a, b, percent, rate=20, log=None): return a + b\n" },
      {
        "f.py": "async def f(b, a, pct, rate, logger=None): return a + b\n",
        "s.jsonl": '{"a":1,"b":2,"percent":3,"rate":4}\n',
      },
    );
    const table = `${target("f.py:f")}\nsamples = ["s.jsonl"]\n${more}`;
    const { differences, drawn, warnings } = await compare(dir, table, [{ a: 1, b: 2, percent: 3, rate: 4 }]);
    const { "with rate left out": leftOut, ...others } = differences[0];
    expect(others).toEqual({
      [NOT_AWAITED]: ["<awaitable>", 3],
      "with a, b, percent, rate by keyword": ["TypeError", 3],
      "with b, percent, rate by keyword": ["TypeError", 3],
      "with percent, rate by keyword": ["TypeError", 3],
      "with log by keyword": ["TypeError", 3],
    });
    // Recorded calls are varied by leaving such an argument out.
    if (more) expect(drawn).toMatch(/"percent":\d+}/);
    else
      expect([leftOut, warnings]).toEqual([
        ["TypeError", 3],
        expect.stringContaining('no input gives "log"'),
      ]);
  });

  test("the old types build the arguments, out of the new classes", async () => {
    const head =
      "import enum\nfrom dataclasses import dataclass\nfrom typing import *\nfrom pathlib import Path\n";
    const dir = changed(
      {
        "f.py": `${head}
class Tier(enum.Enum): A = 1; B = 2
@dataclass
class Line: price: float; count: int = 1
def f(*, pair: Tuple[int, int] = (), tier: Tier = Tier.A, line: Optional[Line] = None,
      items: Iterable[int] = (), path: Union[Path, str] = Path("a"), word: str = "", old_name: Tuple[int, ...] = ()):
    return [[*pair, 0], tier.name, line and line.price, sum(1 for _ in items), Path(path).name, len(word)]
`,
      },
      {
        "moved.py": `${head}@dataclass\nclass Line: price: int; amount: int = 1\n`,
        "f.py": `${head}import moved
class Tier(enum.Enum): A = 1; C = 3
seen = set()
def f(*, pair: List[int] = [], tier: Tier = Tier.A, line: Optional[moved.Line] = None,
      items: List[int] = [], path: Path = Path("a"), word: str = "", oldname: Tuple[int, ...] = (), extra: int = 0):
    size = 0 if word in seen else len(word)
    seen.add(word)
    return [pair + [0], tier.name, line and line.price, len(items), path.name, size]
`,
      },
    );
    const inputs = [
      { line: { price: 1.5 } },
      { pair: [1, 2] },
      { tier: "B" },
      { line: { price: 1, count: 2 } },
      { items: [1] },
      { path: "a" },
      { word: "abc" },
      // As it was stored when the working tree's names led.
      { oldname: [1] },
    ];
    const { differences, drawn, warnings } = await compare(dir, target("f.py:f"), inputs);
    const firstOf = (each) => Object.entries(each).map(([how, [result]]) => [how, result])[0];
    expect(differences.map(firstOf)).toEqual([
      undefined,
      ["first", "TypeError"],
      ["first", "NameError"],
      ["first", "TypeError"],
      [expect.stringContaining("an iterator for Iterable"), "TypeError"],
      [expect.stringContaining("str for pathlib."), "AttributeError"],
      [AGAIN, [[0], "A", null, 0, "a", 0]],
      ["first", "TypeError"],
    ]);
    expect(drawn).not.toMatch(/"tier":"C"|"extra"/);
    expect(warnings).toContain('"extra" is not one of main/new');
  });

  test("a finding says how the call was made, and its repro makes that call", async () => {
    const dir = changed(
      { "f.py": "def f(n: int = 1): return n\n" },
      { "f.py": "def f(n: int = 2): return n\n" },
    );
    const { stdout } = await polyform(dir, "diff f.py:f --against main --input 0 --timeout 30s");
    expect(stdout).toMatch(/called +with n left out/);
    expect(await paste(dir, /repro +(.*)/.exec(stdout)[1])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("with n left out"),
    });
  });

  test("subclasses are drawn from the whole project, and what gets no value is named", async () => {
    const dir = project({
      "shop/__init__.py": "",
      "shop/model.py": `from __future__ import annotations
import abc
from dataclasses import dataclass
from typing import IO, Callable, Generic, Protocol, TypeVar
T = TypeVar("T")
@dataclass
class Item:
    cents: int
    discount: int | None = None
    log: IO[str] | None = None
class Live(Item):
    def __init__(self, feed: Callable): ...
class Shape(abc.ABC):
    @abc.abstractmethod
    def area(self): ...
class Named(Protocol):
    name: str
class Person:
    def __init__(self, first: str, /, title="Dr", **rest): self.name = first
class Box(Generic[T]): ...
class Words(Box[str]): ...
`,
      "shop/more/__init__.py": "",
      "shop/more/square.py":
        "from ..model import Shape\nclass Square(Shape):\n    def __init__(self, inner: 'Shape | None'): ...\n    def area(self): ...\n",
      "shop/demo.py": "from .model import Item\nclass Demo(Item): ...\nwhile True: pass\n",
      "shop/f.py": `from .model import *
class Gift(Item): ...
def old(item: Item, shape: Shape, named: Named, box: Box[int]): return type(item).__name__, named.name
def new(item: Item, shape: Shape, named: Named, box: Box[int]): return "Item", named.name
`,
    });
    const rest = {
      shape: { Square: { inner: null } },
      named: { Person: { first: "a", title: "" } },
      box: {},
    };
    const { differences, drawn, warnings } = await compare(
      dir,
      'implementations = { new = "shop/f.py:new", old = "shop/f.py:old" }',
      [{ cents: 1 }, { Gift: { cents: 1 } }].map((item) => ({ item, ...rest })),
      // The oldest Python at hand cannot evaluate `int | None` by itself.
      { env: otherPythons()[0]?.env },
    );
    expect(differences).toMatchObject([
      {},
      { first: [{ $tuple: ["Item", "a"] }, { $tuple: ["Gift", "a"] }] },
    ]);
    expect(differences[0]).toEqual({});
    expect(drawn).toContain('{"Gift":');
    expect(drawn).toMatch(/"discount":-?\d/);
    expect(drawn).not.toContain('"Words"');
    for (const name of ["Item.log is never set", "the class Live", "subclass Demo is never", "given **rest"])
      expect(warnings).toContain(name);
  });

  test("a field of a Pydantic model is set through its alias", async (context) => {
    const VIRTUAL_ENV = process.env.POLYFORM_PYTEST_ENV ?? "";
    needs(context, join(VIRTUAL_ENV, "bin/pytest"));
    const dir = project({
      "f.py": `from pydantic import AliasChoices, AliasPath, BaseModel, Field, RootModel, dataclasses, v1
class Old(v1.BaseModel):
    ttl: int = v1.Field(0, alias="max-age")
@dataclasses.dataclass
class Plain:
    ttl: int = Field(0, alias="max-age")
class Model(BaseModel):
    dash: int = Field(0, alias="max-age", ge=0)
    choice: int = Field(0, validation_alias=AliasChoices("a-b", "c"))
    deep: int = Field(0, validation_alias=AliasPath("list", 1, "key"))
    word: int = Field(alias="from")
    unit_price: int = Field(alias="unitPrice")
    root: RootModel[list[int]]
    old: "int" = 0
def new(m: Model, old: Old, plain: Plain): return [m.dash, m.choice, m.deep, m.word, m.unit_price, *m.root.root, old.ttl, plain.ttl]
def old(m: Model, old: Old, plain: Plain): return None
`,
    });
    const m = { dash: 1, choice: 2, deep: 3, word: 4, unitPrice: 5, root: { root: [6] } };
    const { differences, drawn, warnings } = await compare(
      dir,
      'implementations = { new = "f.py:new", old = "f.py:old" }',
      [{ m, old: { ttl: 7 }, plain: { ttl: 8 } }],
      { env: { VIRTUAL_ENV } },
    );
    expect(differences[0].first).toEqual([[1, 2, 3, 4, 5, 6, 7, 8], null]);
    expect(drawn).not.toContain('"dash":-');
    expect(warnings).toBe("");
  });
});

describe("JavaScript", () => {
  const SAMPLES = { "s.jsonl": '{"a":5,"b":2,"c":1}\n' };
  const OLD = { "f.mjs": "export const f = (a, b, c = 1) => (a - b) * c;\n" };
  const differencesOf = async (code, more = "") => {
    const dir = changed(OLD, { "f.mjs": code, ...SAMPLES });
    const table = `${target("f.mjs:f")}\nsamples = ["s.jsonl"]\n${more}`;
    return (await compare(dir, table, [{ a: 5, b: 2, c: 1 }])).differences[0];
  };

  test("a renamed or new optional parameter is no difference", async () => {
    const code = "export const f = (x, y, z = 1, a = 0) => (x - y) * z + a;";
    expect(await differencesOf(code, "recorded = true")).toEqual({});
  });

  test("swapped parameters and a promise are", async () => {
    const code = "export const f = async (b, a, c = 1) => (a - b) * c;";
    expect(await differencesOf(code, "recorded = true")).toMatchObject({
      first: [-3, 3],
      [NOT_AWAITED]: ["<promise>", 3],
    });
  });

  test("so are a removed default and a cache that answers wrongly", async () => {
    const code =
      "const seen = {};\nexport const f = (a, b, c) => seen[[a, b, c]] ?? ((seen[[a, b, c]] = a), (a - b) * c);";
    expect(await differencesOf(code)).toMatchObject({
      [AGAIN]: [5, 3],
      "with c left out": [{ $number: "NaN" }, 3],
    });
  });
});

test("TypeScript gets the old types and the project's subclasses, and names what gets no value", async () => {
  const head = 'import { Item, type Shape } from "./model";\n';
  const dir = changed(
    {
      "model.ts": `export class Item { constructor(readonly cents: number) {} }
class Secret extends Item {}
export interface Shape { area(): number }
export abstract class Round implements Shape { abstract area(): number }
`,
      "more/kinds.ts": `import { Item, Round } from "../model";
export class Gift extends Item {}
export class Circle extends Round { constructor(readonly r: number) { super(); } area() { return this.r; } }
`,
      "f.ts": `${head}type Options = { item?: Item; shape?: Shape; id?: string | number; log?: () => void };
export const f = ({ item, shape, id = "" }: Options, all: Iterable<1> = []) =>
  [item instanceof Item && item.constructor.name, shape?.area() ?? 0, String(id).length, [...all].length];
`,
    },
    {
      "f.ts": `${head}type Options = { item?: Item; shape?: Shape; id?: string; };
export const f = ({ item, shape, id = "" }: Options, all: 1[] = []) =>
  [item instanceof Item && "Item", shape?.area() ?? 0, id.length ?? -1, all.length ?? -1];
`,
    },
  );
  link(dir, "node_modules/typescript", join(ROOT, "node_modules/typescript"));
  const { differences, drawn, warnings } = await compare(
    dir,
    target("f.ts:f"),
    [
      { item: { cents: 1 }, shape: { Circle: { r: 2 } } },
      { item: { Item: { cents: 1 } } },
      { item: { Gift: { cents: 1 } } },
      { id: 10 },
    ]
      .map((argument1) => ({ argument1 }))
      .concat({ argument1: {}, all: [1] }),
  );
  expect(differences.map((each) => Object.entries(each)[0])).toEqual([
    undefined,
    undefined,
    [
      "first",
      [
        ["Item", 0, 0, 0],
        ["Gift", 0, 0, 0],
      ],
    ],
    [
      "first",
      [
        [false, 0, -1, 0],
        [false, 0, 2, 0],
      ],
    ],
    [
      expect.stringContaining("an iterator for an Iterable"),
      [
        [false, 0, 0, -1],
        [false, 0, 0, 1],
      ],
    ],
  ]);
  expect(drawn).toMatch(/"id":-?\d/);
  expect(drawn).toContain('{"Gift":');
  expect(warnings).toContain("Options.log is never set");
  expect(warnings).toContain("Secret, which is not exported");
});

/** Classes, compared on sequences of calls. Each pair of hosts answers many sequences. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { Oracle } from "../../core/compare/oracle.js";
import { usualRulesOf } from "../../core/config/comparisons.js";
import { parseTarget } from "../../core/config/targets.js";
import { openComparison } from "../../core/execute/open/comparison.js";
import { printPointer } from "../../core/json/pointer.js";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";
import { DEFAULT_RULES } from "../../core/model/settings.js";
import { git, needs, paste, polyform, project, ROOT, read, reportOf, write } from "../support/project.js";

beforeEach((context) => needs(context, "python3"));

async function compared(files, targets, comparesTypes = true) {
  const root = project(files);
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const comparison = {
    name: "Bag",
    targets: new Map(targets.map((target, at) => ["ab"[at], parseTarget(target)])),
    inputs: {},
    comparesTypes,
    timeoutMs: 60_000,
    allow: [],
  };
  const warnings = [];
  const monitor = { signal: new AbortController().signal, warn: (text) => warnings.push(text) };
  const place = { root, env: process.env, scratch: project(), layer: undefined, allow: [] };
  const executor = await openComparison({ ...place, comparison, monitor, jobs: 1, startupTimeoutMs: 60_000 });
  onTestFinished(() => executor.restart());
  const oracle = new Oracle({ ...DEFAULT_RULES, ...usualRulesOf(comparison) });
  /** Each call is a name, or a name and its arguments. */
  const run = async (create, ...steps) => {
    const calls = steps.map((step) => [step].flat()).map(([method, args = {}]) => ({ method, args }));
    const input = toJson({ new: create, calls });
    const { contrast, outcomes, verdict } = oracle.judge(await executor.execute({ input }));
    return {
      ...JSON.parse(printJson(outcomes[0].result.ok ?? toJson(outcomes[0].result))),
      differs: verdict === "fails" && printPointer(contrast.difference.path),
      way: outcomes[0].way?.type,
      source: () => executor.callOf(input, outcomes),
    };
  };
  return { run, executor, warnings: () => warnings.join("\n") };
}

const PYTHON = `from __future__ import annotations
from typing import Callable, Iterator

class Slot:
    def __init__(self, owner: Bag, n: int):
        self._owner, self.n = owner, n

class Bag:
    def __init__(self, limit: int):
        if limit < 0: raise ValueError
        self._items, self._limit, self._salt, self._log = [], limit, 1, []
        setattr(self, "made", True)
    def add(self, n: int) -> Slot:
        if len(self._items) >= self._limit: raise OverflowError
        self._items.append(n)
        return Slot(self, n)
    def drop(self, slot: Slot) -> None:
        self._items.remove(slot.n)
        slot.n = -1
    async def total(self) -> int: return sum(self._items)
    def walk(self) -> Iterator[int]: yield from self._items
    def all_items(self) -> list[int]: return list(self._items)
    def copy(self) -> Bag:
        other = Bag(self._limit)
        other._items += self._items
        return other
    def chain(self): return self
    def note(self, text: str) -> int:
        self._log.append(text)
        return len(self._log)
    def each(self, visit: Callable[[int], Slot]) -> None: pass
    def save(self) -> None: raise NotImplementedError
    @property
    def limit(self) -> int: return self._limit
    @limit.setter
    def limit(self, value: int) -> None: self._limit = value
    def __len__(self): return len(self._items)
    def __contains__(self, n: int): return n in self._items
`;

const TYPESCRIPT = `export class Slot { _seen = 0; private salt = 0; constructor(public n: number) {} }
type Test = (n: number, bag: Bag) => boolean;
export class Bag {
  private items: number[] = [];
  private salt = 1;
  #limit: number;
  constructor(limit: number) { this.#limit = limit; }
  add(n: number): Slot {
    if (this.items.length >= this.#limit) throw new RangeError("full");
    this.items.push(n);
    return new Slot(n);
  }
  drop(slot: Slot): void { this.items = this.items.filter((n) => n !== slot.n); slot._seen = this.salt; }
  async total(): Promise<number> { return this.items.reduce((a, b) => a + b, 0); }
  allItems = (): number[] => [...this.items];
  copy(): Bag { const other = new Bag(this.#limit); other.items.push(...this.items); return other; }
  mark(seen: number[]) { seen.sort(); return this; }
  wrapped() { return [this.copy()]; }
  static empty() { return new Bag(0); }
  some(test: Test) { return this.items.some((n) => test(n, this)); }
  [Symbol.toPrimitive](hint: string) { return hint === "number" ? this.items.length : "bag"; }
  [Symbol.for("bag")]() {}
  get limit() { return this.#limit; }
  set limit(value: number) { this.#limit = value; }
  *[Symbol.iterator]() { yield* this.items; }
}
`;

const add = (n) => ["add", { n }];

test("Python: every kind of member is called, and only what a caller can see is compared", async () => {
  const other = PYTHON.replace("limit, 1, []", "limit, 2, LOG")
    .replace("class Slot", "LOG = []\nclass Slot")
    .replace("return list(self._items)", "return self._items")
    .replace("def chain", "def extra(self): pass\n    def chain");
  const { run, executor, warnings } = await compared({ "a.py": PYTHON, "b.py": other }, [
    "a.py:Bag",
    "b.py:Bag",
  ]);
  expect(warnings()).toMatch(/not every side has extra, as b does/);
  expect(warnings()).toMatch(/never called:\n {4}each: "visit" has a type that Polyform cannot build/);

  await run({ limit: 0 }, "save", add(1));
  expect(executor.origin.whyEmpty()).toMatch(
    /no call returned:\n {4}add: always raised, as with OverflowError/,
  );

  const drop = (at) => ["drop", { slot: { $result: at } }];
  const steps = [
    add(4),
    add(5),
    drop(1),
    ["limit=", { value: 2 }],
    add(6),
    "total",
    "walk",
    drop(0),
    "chain",
  ];
  const seen = await run({ limit: 1 }, ...steps, ["__contains__", { n: 6 }]);
  expect(seen).toMatchObject({
    differs: false,
    end: { limit: 2, __len__: 1, made: true },
    later: { 0: { $Slot: { n: -1 } } },
  });
  expect(seen.calls.flatMap(Object.values)).toEqual([
    { $Slot: { _owner: { $self: null }, n: 4 }, $private: ["_owner"] },
    { $raised: "OverflowError" },
    { $skipped: null },
    null,
    expect.anything(),
    10,
    { $iterator: [4, 6] },
    null,
    { $self: null },
    true,
  ]);
  expect((await seen.source()).split("\n")).toEqual([
    "bag1 = Bag(1)",
    "result0 = bag1.add(4)",
    "result1 = bag1.add(5)",
    "bag1.drop(result1)",
    "bag1.limit = 2",
    "bag1.add(6)",
    "asyncio.run(bag1.total())",
    "bag1.walk()",
    "bag1.drop(result0)",
    "bag1.chain()",
    "6 in bag1",
    "bag1.limit",
    "len(bag1)",
  ]);
  expect(executor.origin.whyEmpty()).toBeUndefined();
  expect(executor.origin.shortfalls().join()).toMatch(/note: never called.*save: always raised/s);

  const copied = await run(
    { limit: 2 },
    "copy",
    ["add", { n: 1, self: { $result: 0 } }],
    ["total", { self: { $result: 0 } }],
  );
  expect(copied).toMatchObject({
    differs: false,
    calls: [{ copy: { $instance: { __len__: 0 } } }, {}, { total: 1 }],
    end: { __len__: 0 },
  });
  expect(await run({ limit: -1 }, add(1))).toMatchObject({ differs: false, error: "ValueError" });
  const refused = ["drop", { slot: { owner: { limit: -1 }, n: 0 } }];
  expect((await run({ limit: 1 }, refused, "total")).calls).toEqual([
    { drop: { $raised: "ValueError" } },
    { total: 0 },
  ]);
  // One hands out its own list, and one shares a list between all its objects.
  expect(await run({ limit: 1 }, "all_items", add(1))).toMatchObject({ differs: "/later" });
  expect(await run({ limit: 1 }, ["note", { text: "" }])).toMatchObject({
    differs: "/calls/0/note",
    way: "again",
  });
});

test("TypeScript: its types say what is private, and which results are handles", async () => {
  const other = TYPESCRIPT.replace("salt = 1", "salt = 2")
    .replaceAll("salt", "pepper")
    .replace("=> [...this.items]", "=> this.items")
    .replace("seen.sort", "seen.reverse")
    .replace("Bag(0)", "Bag(1)")
    .replace("items.some", "items.every")
    .replace("? this.items.length", "? 0");
  const { run, warnings } = await compared({ "a.ts": TYPESCRIPT, "b.ts": other }, ["a.ts:Bag", "b.ts:Bag"]);
  expect(warnings()).toMatch(/^Bag: some methods are never called:\n {4}\[Symbol.for\("bag"\)\]: .*\n.*$/);
  const seen = await run({ limit: 1 }, add(4), add(5), ["limit=", { value: 2 }], add(6), "copy", "total", [
    "drop",
    { slot: { $result: 0 } },
  ]);
  expect(seen).toMatchObject({
    differs: false,
    calls: [
      {},
      { add: { $raised: "RangeError" } },
      {},
      {},
      { copy: { $instance: { limit: 2 } } },
      { total: 10 },
      {},
    ],
  });
  expect(seen.end).toEqual({ limit: 2, "[Symbol.iterator]": { $iterator: [6] } });
  expect(await seen.source()).toMatch(
    /^const bag1 = new Bag\(1\);\nconst result0 = bag1.add\(4\);\n.*bag1.limit = 2;.*await bag1.total\(\);\nbag1.drop\(result0\);.*\[...bag1\];$/s,
  );
  expect(await run({ limit: 1 }, "allItems", add(1))).toMatchObject({ differs: "/later" });
  expect((await run({ limit: 1 }, ["mark", { seen: [1, 2] }])).differs).toMatch(/^\/calls\/0\/mark/);
  expect((await run({ limit: 1 }, "wrapped")).differs).toBe(false);
  expect((await run({ limit: 1 }, "static empty")).differs).toBe("/calls/0/static empty/$instance/limit");
  expect((await run({ limit: 1 }, add(1), "[Symbol.toPrimitive]")).differs).toMatch(/toPrimitive\]\/1$/);
  const some = ["some", { test: { $callback: [true] } }];
  const told = await run({ limit: 2 }, add(1), some, add(2), some, "static empty");
  expect(told.calls[1].some).toEqual({ returned: true, events: [["1.test", 1, { $self: null }]] });
  expect(told.differs).toMatch(/^\/calls\/3\/some\/events/);
  expect(await told.source()).toContain("bag1.some(() => true);\nBag.empty();");
});

test("Python: what a caller can rely on in special methods, properties, fields and callbacks", async () => {
  const one = `from typing import Callable
class Tag:
    def __init__(self, text: str):
        self.text, self.note, self._heard = text, "", []
    def __eq__(self, other): return self.text.lower() == other.text.lower()
    def __hash__(self): return hash(self.text.lower())
    def __repr__(self): return f"<{type(self).__name__} {id(self):#x} {self.text}>"
    def __getattr__(self, name): return name.upper()
    def __reduce__(self): return Tag, (self.text,)
    def size(self) -> int: return 1
    def listen(self, to: Callable[[str], None]): self._heard.append(to)
    def ring(self):
        for each in self._heard: each(self.text)
`;
  const other = `${one}    @property
    def text(self) -> str: return self._text
    @text.setter
    def text(self, text: str): self._text = text.strip()
Label = type("Label", (Tag,), {})
`
    .replace("hash(self.text.lower())", "hash((1, self.text))")
    .replace("{self.text}>", "{self.text[:1]}>")
    .replace("upper", "title")
    .replace("def size", "@property\n    def size")
    .replace("in self._heard", "in self._heard[:1]");
  const { run, warnings } = await compared({ "a.py": one, "b.py": other }, ["a.py:Tag", "b.py:Label"]);
  expect(warnings()).toMatch(/never called:\n {4}__reduce__: .*nothing is assigned to note$/s);
  const [find, listen] = [(text) => ["__hash__", { other: { text } }], ["listen", { to: { $callback: [] } }]];
  const same = await run({ text: "a" }, find("a"), "__repr__", ["text=", { text: "b" }], listen, "ring");
  expect(same.differs).toBe(false);
  expect(same.calls.flatMap(Object.values)).toMatchObject([
    true,
    "<Tag 0x... a>",
    null,
    null,
    { events: { "3.to": [["b"]] } },
  ]);
  expect(await same.source()).toMatch(
    /Tag\(text="a"\) in \{tag1\}\nrepr\(tag1\)\ntag1.text = "b"\ntag1.listen\(lambda/,
  );
  const slips = [
    [find("AB")],
    ["__repr__"],
    [["__getattr__", { name: "ab" }]],
    ["size"],
    [listen, listen, "ring"],
  ];
  for (const steps of slips)
    expect((await run({ text: "ab" }, ...steps)).differs).toContain(`/${[steps.at(-1)].flat()[0]}`);
  const twin = await run({ text: "a" }, ["@new", { text: "A" }], ["__hash__", { other: { $result: 0 } }]);
  expect(twin.differs).toBe("/calls/1/__hash__");
  expect(await twin.source()).toContain('result0 = Tag("A")\nresult0 in {tag1}');
  expect((await run({ text: "a" }, ["text=", { text: " " }])).differs).toBe("/end/text");
});

test("Python: hooks, conversions, a property's own list and a chained call's arguments are compared", async () => {
  const one = `import queue
class Bag(queue.Queue):
    def __init__(self):
        super().__init__()
        self._tags = []
    def _get(self): return self.queue.pop()
    def __int__(self): return 1
    def tag(self, tags: list[int]):
        self._tags += tags
        return self
    @property
    def tags(self): return list(self._tags)
`;
  const other = one
    .replace("pop()", "popleft()")
    .replace("return 1", "return 2")
    .replace("return self\n", "tags.sort()\n        return self\n")
    .replace("list(self._tags)", "self._tags");
  const { run } = await compared({ "a.py": one, "b.py": other }, ["a.py:Bag", "b.py:Bag"]);
  const [put, tag] = [(item) => ["put", { item }], (...tags) => ["tag", { tags }]];
  expect((await run({}, put(1), tag(1, 2), "get_nowait")).differs).toBe(false);
  expect((await run({}, put(1), put(2), "get_nowait")).differs).toBe("/calls/2/get_nowait");
  expect((await run({}, "__int__")).differs).toBe("/calls/0/__int__");
  expect((await run({}, tag(2, 1))).differs).toMatch(/^\/calls\/0\/tag/);
  expect((await run({}, "tags", tag(1))).differs).toBe("/later");
});

test("a port to a constructor function is matched by names and protocols, and any two errors agree", async () => {
  const port = `function Bag(size) { this._items = []; this.limit = size; this.made = true; this.allItems = () => [...this._items]; }
Bag.prototype.add = function (value) { if (this._items.length >= this.limit) throw new Error(); this._items.unshift(value); return { n: value }; };
Bag.prototype.has = function (value) { return this._items.includes(value); };
Object.defineProperty(Bag.prototype, "size", { get() { return this._items.length; } });
module.exports = Bag;`;
  const python = PYTHON.replace("return Slot(self, n)", 'return {"n": n}').replace(
    'setattr(self, "made", True)',
    "self.made = True",
  );
  const { run } = await compared({ "a.py": python, "b.cjs": port }, ["a.py:Bag", "b.cjs:Bag"], false);
  const seen = await run({ limit: 1 }, add(1), add(2), ["__contains__", { n: 1 }], "all_items");
  expect(seen).toMatchObject({ differs: false, end: { __len__: 1, limit: 1 } });
  expect(await run({ limit: 2 }, add(1), add(2), "all_items")).toMatchObject({
    differs: "/calls/2/all_items/0",
  });
});

describe("the command", () => {
  const LRU = `class Lru:
    def __init__(self, size: int):
        self._size, self._values = size, {}
    def put(self, key: int) -> None:
        self._values.pop(key, None)
        self._values[key] = True
        if len(self._values) > self._size: del self._values[next(iter(self._values))]
    def keys(self) -> list[int]:
        return list(self._values)
`;
  const QUICK = "--explore 0 --no-coverage --timeout 60s";

  function repository(files) {
    const dir = project(files);
    git(dir, "init", "-q");
    git(dir, "add", ".");
    git(dir, "commit", "-qm", "first");
    return dir;
  }

  test("shrinks a slip to the fewest calls, and prints them up to the difference", async () => {
    const dir = project({ "old.py": LRU, "new.py": LRU.replace("self._values.pop(key, None)", "pass") });
    const flags = `--cases 40 --fail-fast --html report.html ${QUICK}`;
    const { code, stdout } = await polyform(dir, `diff old.py:Lru.put new.py:Lru.put ${flags}`);
    expect(code).toBe(1);
    expect(stdout).toMatch(/call +lru1 = Lru\(2\)\n( +lru1\.put\(\d\)\n){3} +lru1\.keys\(\)\n(?! +lru1)/);
    expect(read(dir, "report.html")).toMatch(/x\.method == (&quot;|")keys/);
    expect(stdout).toMatch(/new\n +ok +\[\d,\d\]\n +old\n +ok +\[\d,\d\]/);
    expect((await paste(dir, /repro +(.*)/.exec(stdout)[1])).code).toBe(1);
  });

  test("under --changed, sequences count only for a method whose calls show in them", async () => {
    const log = `export const lines: number[] = [];
export class Log {
  #count = 0;
  write(n: number): void { lines[0] = n + 1; }
  add(n: number): void { this.#count += n; }
  get count(): number { return this.#count; }
}
`;
    const dir = repository({ "log.ts": log, ".gitignore": "node_modules" });
    symlinkSync(join(ROOT, "node_modules"), join(dir, "node_modules"), "junction");
    write(dir, { "log.ts": log.replace("n + 1", "n + 2").replace("+= n", "-= -n") });
    const { stdout } = await polyform(
      dir,
      "diff --changed --against HEAD --cases 60 --explore 0 --timeout 60s --time 30m",
    );
    expect(stdout).toMatch(/same +log.ts +Log.add +60 sequences;/);
    expect(stdout).toMatch(/unchecked +log.ts +Log.write +.* returns nothing/);
  });

  test("under --against, a method that is gone, or takes other keywords, breaks its callers", async () => {
    const dir = repository({ "lru.py": LRU });
    write(dir, { "lru.py": LRU.replaceAll(/\bkey\b/g, "item").replace("def keys", "def items") });
    const run = async (call) => {
      const input = JSON.stringify({ new: { size: 1 }, calls: [call, { method: "put", args: { key: 1 } }] });
      return (await reportOf(dir, `diff lru.py:Lru --against HEAD --input ${input} --timeout 60s`)).report
        .findings;
    };
    expect(await run({ method: "keys" })).toMatchObject([{ call: "lru1 = Lru(1)\nlru1.keys()" }]);
    expect(await run({ method: "put", args: { key: 0 } })).toMatchObject([
      { call: "lru1 = Lru(size=1)\nlru1.put(key=0)" },
    ]);
  });
});

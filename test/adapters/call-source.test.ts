/** A finding's `call` makes the same call as Polyform did. Each function here returns a dump of what it got. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { parseTarget } from "../../core/config/targets.js";
import { openComparison } from "../../core/execute/open/comparison.js";
import { toJson } from "../../core/json/value.js";
import { git, needs, polyform, project, ROOT, read, reportOf, start, write } from "../support/project.js";

beforeEach((context) => needs(context, "python3"));

/** One host, for many inputs. */
async function executorOf(root, target, more = {}) {
  const comparison = {
    name: "f",
    targets: new Map([["f", parseTarget(target)]]),
    inputs: {},
    comparesTypes: true,
    timeoutMs: 60_000,
    allow: [],
    ...more,
  };
  const monitor = { signal: new AbortController().signal, warn: () => undefined };
  const place = { root, env: process.env, scratch: project(), layer: undefined, allow: [] };
  const executor = await openComparison({ ...place, comparison, monitor, jobs: 1, startupTimeoutMs: 60_000 });
  onTestFinished(() => executor.restart());
  return executor;
}

const RUNNERS = {
  py: [
    "python3",
    `import asyncio, json, re
from argparse import Namespace
from collections import *
from datetime import *
from decimal import Decimal
from fractions import Fraction
from io import *
from ipaddress import *
from itertools import cycle, islice
from pathlib import *
from unittest.mock import Mock
from uuid import UUID
from f import *
def run(source):
    *statements, call = source.split("\\n")
    exec("\\n".join(statements), globals())
    return eval(call)
print(json.dumps([run(source) for source in json.load(open("calls.json", encoding="utf-8"))]))`,
  ],
  mjs: [
    process.execPath,
    `import { readFileSync } from "node:fs";
import * as names from "./f.mjs";
Object.assign(globalThis, names);
const results = [];
for (const source of JSON.parse(readFileSync("calls.json", "utf8")))
  results.push(await (0, eval)(\`(async () => { \${source.replace(/[^\\n]*$/, (call) => \`return \${call}\`)} })()\`));
console.log(JSON.stringify(results));`,
  ],
};

/** Evaluates the call of each of the first cases that gives a value, and returns those calls. */
async function expectSameCalls(root, extension, executor, count) {
  const executions = await executor.generate(1n, [...Array(count).keys()]);
  // The longest inputs get no call.
  const seen = executions.filter((each) => each?.outcomes[0].result.ok?.length < 10_000);
  const calls = [];
  for (const { input, outcomes } of seen) calls.push(await executor.callOf(input, outcomes));
  expect(calls).not.toContain(undefined);
  expect(calls.length).toBeGreaterThan(count / 3);
  const [program, script] = RUNNERS[extension];
  write(root, { [`run.${extension}`]: script, "calls.json": JSON.stringify(calls) });
  const { stdout, stderr } = await start(root, program, [`run.${extension}`]).done;
  expect(stderr).toBe("");
  const pairs = (results) => results.map((result, i) => [calls[i], result]);
  expect(pairs(JSON.parse(stdout))).toEqual(pairs(seen.map(({ outcomes }) => outcomes[0].result.ok)));
  return calls;
}

const callOf = (executor, input, way) => executor.callOf(toJson(input), [{ result: {}, way }]);

async function recorded(files, target, calls) {
  const root = project({ ...files, "calls.jsonl": calls.map((call) => JSON.stringify(call)).join("\n") });
  return [root, await executorOf(root, target, { recorded: true, inputs: { samples: ["calls.jsonl"] } })];
}

const made = (kind, value) => ({ $make: kind, value });
// biome-ignore lint/suspicious/noThenProperty: it is a key of the format
const recipe = (target, args, ...steps) => ({ $call: target, args, then: steps });

describe("Python", () => {
  const MODULE = `from __future__ import annotations
import enum
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from ipaddress import IPv4Address
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from uuid import UUID
class Color(enum.Enum): RED = 1; BLUE = "b"
class Mode(enum.Flag): READ = 1; WRITE = 2
class Point(NamedTuple):
    x: int
    y: float = 0.0
class Shout(str):
    def __new__(cls, text): return super().__new__(cls, text + "!")
@dataclass
class Parcel:
    grams: int
    tags: list[str]
    def __post_init__(self): self.grams += 1; self.tags.append("new")
def dump(value):
    if isinstance(value, Iterator): value = ["iterator", *value]
    if isinstance(value, (set, frozenset)): return [type(value), sorted(map(repr, value))]
    if isinstance(value, (list, tuple, deque)): return [type(value), *map(dump, value)]
    if type(value).__name__ == "StringIO": return value.getvalue()
    return [value(1), value(2), value(3)] if callable(value) and not isinstance(value, type) else [type(value), value]
def typed(parcels: list[Parcel], /, numbers: tuple[float, complex, Decimal, Fraction], times: tuple[date, datetime, time, timedelta],
          others: tuple[bytes, bytearray, UUID, Path, PurePosixPath, IPv4Address, Shout, Color, Mode, Point, Any],
          held: tuple[set[str], frozenset[int], deque[int], Counter[str], OrderedDict[int, str], defaultdict[str, list], Iterator[int]],
          *rest: bool, unit: str = "g", **more: float):
    return ascii(dump([parcels, numbers, times, others, held, rest, unit, more]))
def quote(parcel: Parcel, rate: float = 1.0, express: bool = False): pass
class Node:
    def __init__(self, text): self.text = text; self.tokens = [Node(part) for part in text.split(".")] if "." in text else []
    def __repr__(self): return f"Node({self.text!r}, {self.tokens})"
    def add(self, text, *, times=1): self.tokens += [Node(text)] * min(times, 3)
    def first(self, skip=0): return self.tokens[skip]
    def __eq__(self, other): return self is other
    def index(self, value=None): return ascii([self, dump(value), any(each is value for each in self.tokens)])
    @property
    def size(self): return len(self.tokens)
def parse(sql): return (Node(sql),)
def fail(): raise ValueError()
`;

  test("drawn arguments of every kind of type", async () => {
    const root = project({ "f.py": MODULE });
    await expectSameCalls(root, "py", await executorOf(root, "f.py:typed"), 230);
  });

  test("recipes, and their mutations", async () => {
    const tree = (...steps) => recipe("f.py:parse", { sql: "a.b.c" }, { $item: 0 }, ...steps);
    const values = [
      made("tuple", [0.5, made("float", "nan"), made("bytes", "a\"'\\\xff"), { $name: "f.py:Color.RED" }]),
      made("datetime", [2020, 1, 31, 0, 0, 0, 0, made("timezone", [made("timedelta", [0, 3600, 0])])]),
      [
        made("range", [0, 5, 2]),
        made("Pattern", ["a+", 34]),
        made("StringIO", "😀\ud800"),
        made("Namespace", { class: 1 }),
      ],
      [made("callback", []), made("callback", [1]), made("callback", [1, "b"]), made("dict", [[1, 2]])],
    ];
    const [root, executor] = await recorded({ "f.py": MODULE }, "f.py:Node.index", [
      { self: tree({ $get: "tokens" }, { $item: 0 }) },
      { self: tree(), value: tree({ $method: "first", args: { skip: 1 } }) },
      { self: recipe("f.py:Node", { text: "a" }, { $do: "add", args: { text: "b", times: 2 } }) },
      ...values.map((value) => ({ self: tree(), value })),
    ]);
    const calls = await expectSameCalls(root, "py", executor, 150);
    expect(calls.slice(0, 3)).toEqual([
      'parse("a.b.c")[0].tokens[0].index()',
      'node1 = parse("a.b.c")[0]\nnode1.index(node1.first(1))',
      'node1 = Node("a")\nnode1.add("b", times=2)\nnode1.index()',
    ]);
    expect(await callOf(executor, { self: recipe("f.py:fail", {}, { $method: "go", args: { n: 1 } }) })).toBe(
      "fail().go(n=1).index()",
    );
  });

  test.for([
    ["Node.size", {}, 'Node("a").size'],
    ["Node.__eq__", { other: 1 }, 'Node("a") == 1'],
  ])("%s is written as a user writes it", async ([name, more, source]) => {
    const input = { self: recipe("f.py:Node", { text: "a" }), ...more };
    const [, executor] = await recorded({ "f.py": MODULE }, `f.py:${name}`, [input]);
    expect(await callOf(executor, input)).toBe(source);
  });

  test("the call is made in the way that showed the difference", async () => {
    const executor = await executorOf(project({ "f.py": MODULE }), "f.py:quote");
    const input = { parcel: { grams: 0, tags: [] }, rate: 0, express: true };
    const usual = "quote(Parcel(grams=0, tags=[]), 0.0, True)";
    expect(await callOf(executor, input)).toBe(usual);
    expect(await callOf(executor, input, { type: "again" })).toBe(`${usual}\n${usual}`);
    expect(await callOf(executor, input, { type: "by_keyword", parameters: ["express"] })).toBe(
      usual.replace("True", "express=True"),
    );
    expect(await callOf(executor, { parcel: { weight: 1 } })).toBeUndefined();
  });
});

test("a call with another type that is allowed shows that type", async () => {
  const root = project({
    "f.py": "from typing import Iterable\ndef total(amounts: Iterable[int]): return sum(amounts)",
  });
  const executor = await executorOf(root, "f.py:total");
  const { input, further } = await executor.execute({ input: toJson([1]) });
  const { outcomes } = further.find((each) => each.outcomes[0].way.type === "other_types");
  expect(await executor.callOf(input, outcomes)).toBe("total(iter([1]))");
});

describe("JavaScript", () => {
  const MODULE = `import { inspect } from "node:util";
const ran = (call) => { try { return call(); } catch (error) { return \`threw \${error?.message}\`; } };
const dump = (values) => inspect(values.map((value) => typeof value === "function" ? [ran(value), ran(value), ran(value)] : value instanceof Error ? String(value) : value), { depth: 20, maxArrayLength: null });
export class Money {
  #cents;
  /** @param {number} cents @param {Date} [day] */
  constructor(cents, day) { this.#cents = cents + 1; this.day = day; }
  [inspect.custom]() { return { cents: this.#cents, day: this.day }; }
}
/**
 * @param {Money[]} prices
 * @param {[bigint, number, Set<string>, Map<number, Date>, Uint8Array, ArrayBuffer, URL, undefined]} others
 * @param {Record<string, unknown>} [table]
 * @param {...boolean} rest
 */
export async function typed(prices, others, table, ...rest) { return dump([prices, others, table, rest]); }
export class Cart {
  constructor(owner) { this.owner = owner; this.lines = []; }
  add(line) { this.lines.push(line); return this.lines; }
  total(value) { return dump([this, value]); }
}
export const parse = (text) => ({ carts: [new Cart(text)] });
export const LIMITS = { most: 3 };
`;

  test("drawn arguments of every kind of type", async () => {
    const root = project({ "f.mjs": MODULE });
    symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
    const calls = await expectSameCalls(root, "mjs", await executorOf(root, "f.mjs:typed"), 230);
    expect(calls).toContainEqual(expect.stringMatching(/^await typed\(\[new Money\(.*new Map\(/));
  });

  test("recipes, and their mutations", async () => {
    const cart = (...steps) => recipe("f.mjs:Cart", { owner: "a" }, ...steps);
    const values = [
      [
        made("undefined"),
        made("number", "-0"),
        made("bigint", "7"),
        made("Date", null),
        made("RegExp", ["a/", "g"]),
      ],
      [
        made("Buffer", [1]),
        made("Symbol", "s"),
        made("boxed", "a"),
        made("bare", { a: 1 }),
        made("Object", [["__proto__", 1]]),
      ],
      [made("Set", [cart()]), { $name: "f.mjs:LIMITS" }, made("URLSearchParams", "a=1")],
      made("TypeError", "no"),
    ];
    const [root, executor] = await recorded({ "f.mjs": MODULE }, "f.mjs:Cart.total", [
      { self: recipe("f.mjs:parse", { text: "a" }, { $get: "carts" }, { $item: 0 }), value: { "a b": 1 } },
      { self: cart({ $do: "add", args: { line: 1 } }, { $set: "owner", value: "b" }) },
      ...values.map((value) => ({ self: cart(), value })),
    ]);
    const calls = await expectSameCalls(root, "mjs", executor, 150);
    expect(calls.slice(0, 2)).toEqual([
      'parse("a").carts[0].total({ "a b": 1 })',
      'const cart1 = new Cart("a");\ncart1.add(1);\ncart1.owner = "b";\ncart1.total()',
    ]);
    const withCallback = (...answers) => callOf(executor, { self: cart(), value: made("callback", answers) });
    expect(await withCallback({ a: 1 })).toBe('new Cart("a").total(() => ({ a: 1 }))');
    const [, source] = /total\((.*)\)$/.exec(await withCallback(1, made("thrown", "no")));
    const callback = new Function(`return ${source}`)();
    expect(callback()).toBe(1);
    expect(callback).toThrow("no");
    expect(callback()).toBe(1);
  });
});

test("a saved finding has its call in the reports and in show, with secrets masked", async () => {
  const env = { API_TOKEN: "k9Qz7Lm2Xw5Rt8Vb" };
  const dir = project({
    "f.py": "def check(key: bytes, strict: bool): return True",
    "s.jsonl": JSON.stringify({ key: [...Buffer.from(env.API_TOKEN)], strict: true }),
  });
  git(dir, "init", "-q");
  git(dir, "add", ".");
  git(dir, "commit", "-qm", "First");
  write(dir, {
    "f.py": `import os\ndef check(key: bytes, strict: bool): return key != os.environ["API_TOKEN"].encode() or None`,
  });
  const files = "--html r.html --junit r.xml";
  const command = `diff f.py:check --against HEAD --samples s.jsonl --cases 1 --explore 0 --jobs 1 --no-coverage --save f ${files}`;
  const { report, all } = await reportOf(dir, command, env);
  expect(report.errors).toEqual([]);
  const [{ id, call, file }] = report.findings;
  expect(call).toMatch(/^check\(b"\[secret:API_TOKEN\]", (True|False)\)$/);
  const shown = (await polyform(dir, `show ${id}`, env)).stdout;
  expect(shown).toContain(`\n  call     ${call}\n`);
  for (const text of ["r.html", "r.xml", file].map((name) => read(dir, name))) {
    expect(text).toMatch(/check\(b(\\?"|&\w+;|&#\d+;)\[secret:API_TOKEN/);
    expect(text + all).not.toContain(env.API_TOKEN);
  }
});

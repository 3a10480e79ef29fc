import { describe, expect, test } from "vitest";
import { definitionsIn } from "./definitions.js";
import { parseSource } from "./source.js";

async function read(path, text) {
  const source = await parseSource(path, text);
  return { source, definitions: definitionsIn(source) };
}

const outline = async (path, text) =>
  (await read(path, text)).definitions
    .slice(1)
    .map(
      ({ kind, name, lines, exportedAs }) =>
        `${exportedAs.length ? "+" : "-"}${kind} ${name} ${lines.join("-")}`,
    );

describe("gives each definition its kind and span, and says whether it is public", () => {
  test("in Python", async () => {
    const text = `from a import (b,\r\n  c as d)\r\nLOW, HIGH = 1, 2\n@cache\ndef f(a):\n    def inner(): pass\n\n
class A:\n    rate: int = 2\n    async def m(self):\n        pass\n\ntry:\n    def g(): pass\nexcept E:\n    pass\n`;
    expect(await outline("a.py", text)).toEqual([
      "+import b 1-1",
      "+import d 1-2",
      "+value LOW 3-3",
      "+value HIGH 3-3",
      "+function f 4-6",
      "+class A 9-12",
      "+value A.rate 10-10",
      "+function A.m 11-12",
      "+function g 15-15",
    ]);
  });

  test("in TypeScript", async () => {
    const text = `import a, { b as c } from "x";\nexport const f = (n: number) =>\n  n, K = 2;\nexport class A<T> {
  constructor(private n: T) {}\n  #hidden = () => 1;\n  get size() {\n    return 1;\n  }\n}\ntype U = 1;
namespace N { export function g() {} }\nconst api = { limit: 3, run(x) {} };\n`;
    expect(await outline("a.ts", text)).toEqual([
      "-import a 1-1",
      "-import c 1-1",
      "+function f 2-3",
      "+value K 3-3",
      "+class A 4-10",
      "+function A.constructor 5-5",
      "-function A.#hidden 6-6",
      "+function A.size 7-9",
      "-type U 11-11",
      "-namespace N 12-12",
      "-function N.g 12-12",
      "-value api 13-13",
      "-function api.run 13-13",
    ]);
  });

  test("in Go", async () => {
    const text =
      "package a\nconst (\n\tA = 1\n\tb = 2\n)\ntype T[E any] struct{}\nfunc (t *T[E]) Do() {\n\tx := 1\n}\n";
    expect(await outline("a.go", text)).toEqual([
      "+value A 3-3",
      "-value b 4-4",
      "+type T 6-6",
      "+function T.Do 7-9",
    ]);
  });

  test("in Rust", async () => {
    const text =
      "#[derive(Debug)]\npub struct A;\nimpl<T> Show<T> for A {\n  fn show() {}\n}\nimpl A { fn own() {} }\nmod m { const K: u8 = 1; }";
    expect(await outline("a.rs", text)).toEqual([
      "+type A 1-2",
      "+class A 3-5",
      "+function A.show 4-4",
      "+class A 6-6",
      "-function A.own 6-6",
      "-namespace m 7-7",
      "-value m.K 7-7",
    ]);
  });

  test("in Java", async () => {
    const text =
      "public class A {\n  private int a = 1, b;\n  A(int n) {}\n  @Override\n  public int m() {}\n  enum E { X }\n}";
    expect(await outline("A.java", text)).toEqual([
      "+class A 1-7",
      "-value A.a 2-2",
      "-value A.b 2-2",
      "+function A.A 3-3",
      "+function A.m 4-5",
      "+class A.E 6-6",
      "+value A.E.X 6-6",
    ]);
  });
});

test.each([
  ["export function f(a) {}", "f"],
  ["export const f = (async (a) => a) satisfies F;", "f"],
  ["export default function f(a) {}", "default"],
  ["export default (a) => a;", "default"],
  ["function f(a) {}\nexport default f;", "default"],
  ["function f(a) {}\nexport { f, f as g, f as default };", "f g default"],
  ["function f(a) {}\nexport { f } from './other.js';", ""],
  ["function f(a) {}\nexport { type T, f };", "f"],
  ["function f(a) {}\nexport const g = f;", "g"],
  ["function f(a) {}\nexport const api = Object.freeze({ f });", "api.f"],
  ["function f(a) {}\nexport default { g: f };", "default.g"],
  ["function f(a) {}\nexport = f;", "default"],
  ["export class A { static f(a) {} }", "A.f"],
  ["class A { static f(a) {} }\nexport { A as B };", "B.f"],
  ["export namespace N { export function f(a) {} }", "N.f"],
  ["exports.f = function (a) {};", "f"],
  ['module.exports["f"] = (a) => a;', "f"],
  ["exports.f = exports.g = (a) => a;", "f g"],
  ["const f = (exports.g = (a) => a);", "g"],
  ["module.exports = function (a) {};", "default"],
  ["module.exports = { f(a) {} };", "f"],
  ["function f(a) {}\nmodule.exports = { f, g: f, n: 1 };", "f g"],
  ["const api = { f: (a) => a };\nmodule.exports = { ...api };", "f"],
  ["const api = {};\napi.f = (a) => a;\nmodule.exports = api;", "default.f"],
  ["Object.assign(exports, { f(a) {} });", "f"],
  ["function f(a) {}\nObject.assign(module.exports, { f });", "f"],
  ['function f(a) {}\nObject.defineProperty(exports, "g", { get: () => f });', "g"],
  [
    "(function (root, make) { make(exports); })(this, function (exports) { function f(a) {} exports.f = f; });",
    "f",
  ],
  ["export function g() {}\ng.f = (a) => a;\ng.prototype.m = function (a) {};", "g.f"],
  ["const local = {};\nlocal.f = (a) => a;", ""],
  ["use({ f(a) {} }, () => { function g(a) {} });", ""],
])("%j exports its function as %j", async (text, names) => {
  const { definitions } = await read("a.ts", text);
  expect(
    definitions.flatMap(({ callable, exportedAs }) => (callable?.isPlain ? exportedAs : [])).join(" "),
  ).toBe(names);
});

test.each([
  ["a.py", "def f(a: int, b=1, *, c: str, **rest): pass", { isTyped: true }],
  ["a.py", "def f(a: int, b): pass", { isTyped: false }],
  ["a.py", "def f(): pass", undefined],
  ["a.py", "class A:\n  @property\n  def f(self): pass", undefined],
  ["a.js", "/** @param {string} a */\nexport const f = (a) => a;", { isTyped: true }],
  ["a.js", "/** @param {string} a */\nfunction g(a) {}\nfunction f(a) {}", { isTyped: false }],
  ["a.ts", "const f: F = (a) => a;", { isTyped: true }],
  ["a.tsx", "class A { f(a: string) { return <b>it's</b>; } }", undefined],
])("in %s, %j can be called as %j", async (path, text, callable) => {
  const last = (await read(path, text)).definitions.at(-1);
  expect([last.name.at(-1), last.callable.isPlain ? { isTyped: last.callable.isTyped } : undefined]).toEqual([
    "f",
    callable,
  ]);
});

test.each([
  ["a.go", "func f() {\n\ta := false\n\tfor a {\n\t}\n}"],
  ["a.ts", "const f = <T>(a: T): a is U<T> =>\n  g(\n    a,\n    1,\n  );"],
  ["a.py", "def f():\n  with g() as (a, b):\n    yield\n  x = 20.\n  return x"],
])("in %s, what the grammar lacks does not end a function early", async (path, text) => {
  expect(await outline(path, text)).toEqual([expect.stringMatching(/^.function f 1-5$/)]);
});

test("a syntax error costs only the code around it", async () => {
  expect(await outline("a.py", "def f(a):\n    return a +* ?\n\ndef g(b):\n    pass\n")).toContain(
    "+function g 4-5",
  );
});

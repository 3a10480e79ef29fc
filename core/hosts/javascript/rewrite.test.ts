import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { rewrite, withoutTypeChecks } from "./rewrite.js";

const RECORDING = { recorder: "/nowhere/recorder.cjs", folder: "/nowhere" };

async function described(path, text) {
  const [, given] = /RecordedFile\)\((.*)\)\}catch/.exec(await rewrite(path, text, RECORDING));
  return JSON.parse(`[${given}]`)[2].flatMap(({ target, parameters }) =>
    target ? `${target}(${parameters})` : [],
  );
}

test.each([
  [
    "exports.f = function (a, b = 2, ...c) { return [a, b, c, arguments.length] }",
    "[f.length, f(1), f(1, 3, 4)]",
  ],
  ["exports.f = function (a) { var a = a || g(); function g() { return 7 } return a }", "[f(), f(1)]"],
  ["const f = ({ a }, [b] = [5]) => ({ a, b }); exports.f = f", "[f.name, f.length, f({ a: 1 })]"],
  [
    "exports.f = function () { 'use strict'\n return [1].map(function () { 'use strict'\n return this }) }",
    "f()",
  ],
  [
    "exports.f = function* /* ( */ (a) { try { yield (yield a) + 1 } finally { yield 9 } }",
    "(g = f(1), [g.next(), g.next(2), g.return()])",
  ],
  ["exports.f = function F(a) { if (!new.target) return new F(a); this.a = a }", "f(1).a"],
  [
    "class A { m() { return 1 } }\nexports.f = class extends A { m() { return super.m() + 1 } }",
    "new f().m()",
  ],
  ["exports.f = class { constructor(a) { if (a) return a; this.b = 1 } }", "[new f([2]), new f()]"],
  ["exports.f = class { set a(b = 1) { this.b = b } }", "(g = new f(), g.a = undefined, g.b)"],
  ["exports.f = class { constructor() {} static ['a' + (1)](b) { return b } }", "f.a1(2)"],
  ["#!/usr/bin/env node\nexports.f = a => b => a + b // the end", "f(1)(2)"],
])("%s behaves as it did, in as many lines", async (text, call) => {
  const run = (code) =>
    JSON.stringify(runInNewContext(`${code}\n;{ const { f } = exports; ${call} }`, { exports: {} }));
  const code = await rewrite("a.js", text, RECORDING);
  expect(run(code)).toBe(run(text));
  expect(code.split("\n").findIndex((line) => line.startsWith(";$polyform().loaded("))).toBe(
    text.split("\n").length,
  );
});

test.each([
  ["a.js", "function a(b, { c }) {}\nfunction hidden() {}\nmodule.exports = a", ["a(b,argument2)"]],
  ["a.js", "const api = { a(b) {} }\nmodule.exports = api", ["default.a(b)"]],
  ["a.js", "export default (a) => <p onClick={() => a} />", ["default(a)"]],
  ["a.js", "function a(b: number) {}\nexport { a as c }", ["c(b)"]],
  [
    "a.ts",
    "export function a(b: 1): 1;\nexport function a(c: 1, d: 2): 1;\nexport function a(...e) {}",
    ["a(c,d)"],
  ],
  ["a.ts", "export function a<T extends () => 1>(this: T, b = <T>c): asserts b {}", ["a(b)"]],
  ["a.ts", "export class A extends B { constructor(private b) { super(() => 1) } private c() {} }", ["A(b)"]],
  ["a.ts", "@D(() => 1) export class A { @D(() => 2) async b(@D() c: C) {} }", ["A()", "A.b(c)"]],
  ["a.ts", "export const a = async <T>(b: T) => b;", ["a(b)"]],
  ["a.tsx", "export const A = <T,>(b: T) => <p />", ["A(b)"]],
])("the entries of %s: %s", async (path, text, entries) => {
  expect(await described(path, text)).toEqual(entries);
});

test("a file that cannot be read stays as it is", async () => {
  expect(await rewrite("a.js", "export const f = (a) => a |> g(%)", RECORDING)).toBeUndefined();
});

test("type checks are turned off after the comments that must come first", () => {
  expect(withoutTypeChecks("#!/bin/tsx\n/** @jsx h */\nf(); // a")).toBe(
    "#!/bin/tsx\n/** @jsx h */\n// @ts-nocheck\nf(); // a",
  );
});

test.each([
  ["export const lint = new Linter()", "lint.verify(text)"],
  ["export default new Linter()", "default.verify(text)"],
])("after `%s`, the method of a class that is not exported is a target", async (last, target) => {
  expect(await described("a.ts", `class Linter { verify(text: string) { return text } }\n${last}`)).toEqual([
    target,
  ]);
});

import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, project, write } from "../../../test/support/project.js";
import { listChanges } from "./list.js";

/** Commits `before`, applies `after`, in which null deletes a file, and gives a way to list the changes. */
function changed(before, after) {
  const dir = project(before);
  git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--message", "Start");
  for (const [path, text] of Object.entries(after)) {
    if (text === null) rmSync(join(dir, path));
    else write(dir, { [path]: text });
  }
  const against = { name: "main", commit: git(dir, "rev-parse", "HEAD") };
  const signal = new AbortController().signal;
  const list = (paths = [], folder = "") =>
    listChanges({ cwd: join(dir, folder), env: process.env, signal }, against, paths);
  return { dir, list };
}

/** Such as "f 2,3 > a.py:f" or "(RATE) 1 ! reason". */
const brief = ({ name, defines, lines, reason, entries }) =>
  [
    name ?? `(${defines ?? ""})`,
    lines.join(),
    reason ? `! ${reason}` : `> ${entries.map(({ target }) => target.replace(/.*:/, "")).join()}`,
  ]
    .filter(Boolean)
    .join(" ");

const REGISTRY = "H = {}\ndef _on(f): H[f.__name__] = f\ndef run(n): return H[n]()\n";
const VISITOR = "class V:\n  def go(self, n): return getattr(self, n)()\n";
const SUBCLASSES = "class B: pass\ndef f(): return len(B.__subclasses__())\n";
const TABLE = "const T = {};\nexport const f = (k) => T[k]?.();\n";

// Each has an extension, the old text, the new one, and the start of each change.
const EDITS = [
  [
    "py",
    'def f(a):\n  "Old."\n  return a+1  # one',
    'def f( a ):\r\n    """New."""\r\n    return (a +\r\n 1)\r\n',
  ],
  ["py", "def f(a): return g('a', [1, 2])", 'def f(a,):\n  return g(\n    "a",\n    [1, 2,],\n  )'],
  ["py", "import os, re\ndef f(): pass\ndef g(): f()", "import re\ndef g(): f()\ndef f(): pass"],
  [
    "py",
    "def f(a):\n  n = a\n  return n",
    "import re\nR = re.compile('a')\ndef n(): pass\ndef f(a):\n  n = a\n  return n",
  ],
  ["py", "class A: pass\nclass B(A): pass", "class A: pass\nclass B(A):\n  pass\n  def m(self): pass"],
  [
    "py",
    "__all__ = ['b']\nclass A: pass",
    "__all__ = ['a', 'b']\nclass A:\n  def m(s): s.n(3)\ndef a(): pass",
  ],
  [
    "js",
    "const a = () => 1;\nexport default { a };",
    "const a = () => 1;\nexport default { a, b() { q(4) } };",
  ],
  ["py", "x = 1", "if TYPE_CHECKING:\n  from a import B\nx = 1"],
  [
    "js",
    "function f() { return /* a */ g('a') }\nx(a => a)",
    '// b\nfunction f() {\n  return g(\n"a",\n);\n}\nx((a) => a);',
  ],
  [
    "js",
    'import { a } from "x";\nexport { a };',
    'import { b, a } from "x";\nconst c = () => b;\nexport { a, c };',
  ],
  [
    "js",
    "const f = () => 1;\nmodule.exports = { f };",
    "const f = () => 1, g = () => [2];\nmodule.exports = { f, g };",
  ],
  ["js", "function f() {}\nexport { f };", "export function f() {}"],
  [
    "ts",
    "export function f(a) { return g(a).b; }",
    "import type { T } from 't';\nexport interface I {}\nexport function f<U>(a?: T): U { return g<T>(a as T)!.b; }",
  ],
  [
    "ts",
    "export class A { n = 1; m(a: string) {} }\nexport type T = 1;",
    "export class A implements I { readonly n: number = 1; m(a: number): void {} }",
  ],
  ["rs", "fn f() {}\n#[test]\nfn t() { a(); }", "fn f() {}\n#[test]\nfn t() { b(); }\nfn g() { c(1, 2); }"],

  ["py", "def f(a):\n  if a:\n    g()\n    h()", "def f(a):\n  if a:\n    g()\n  h()", "f 4 > f"],
  ["py", "def f(a):\n  if a:\n    g()\n    h()\n  i()", "def f(a):\n  if a:\n    g()\n  i()", "f 3 > f"],
  ["py", "def f(a):\n  g()\n  h()", "def f(a):\n  h()", "f 2 > f"],
  [
    "py",
    "def f(a):\n  if a:\n    g()\n    h()\n  else:\n    i()",
    "def f(a):\n  if a:\n    g()\n  else:\n    h()\n    i()",
    "f ",
  ],
  ["py", 'def f(a): return "a b"', 'def f(a): return "a  b"', "f 1"],
  ["py", "def f(a): return a[1,]", "def f(a): return a[1]", "f 1"],
  ["py", "def f(a): return (a,)", "def f(a): return (a)", "f 1"],
  ["py", "def f(a): return (a < 1) < 2", "def f(a): return a < 1 < 2", "f 1"],
  ["py", "def f(a): return a +* ?", "def f(a): return a +* $", "f 1"],
  [
    "py",
    "def _h(a): return 1\ndef f(a): return _h(a)",
    "def _h(a): return 2\ndef f(a): return _h(a)",
    "_h 1 > f",
  ],
  [
    "py",
    "from a import b\ndef f(): b()\ndef g(b): b()",
    "from c import b\ndef f(): b()\ndef g(b): b()",
    "(b) 1 > f",
  ],
  [
    "py",
    "T = {\n 1: 2,\n 3: 4,\n}\nU = [T]\ndef f(): return f'{U}'",
    "T = {\n 1: 2,\n 3: 5,\n}\nU = [T]\ndef f(): return f'{U}'",
    "(T) 3 > f",
  ],
  ["py", "T = []\nT.append(1)\ndef f(): return T", "T = []\nT.append(2)\ndef f(): return T", "() 2 > f"],
  [
    "py",
    "N = 1\nT = []\nT.append(N)\ndef f(): return T",
    "N = 2\nT = []\nT.append(N)\ndef f(): return T",
    "(N) 1 > f",
  ],
  ["py", "def f(): pass\nprint(1)", "def f(): pass\nprint(2)", "() 2 ! no function"],
  [
    "py",
    "def f(): pass\nif __name__ == '__main__':\n  f(1)",
    "def f(): pass\nif __name__ == '__main__':\n  f(2)",
    "() 3 ! it runs only",
  ],
  [
    "py",
    "A = next(i)\nB = next(i)\ndef f(): return A",
    "B = next(i)\nA = next(i)\ndef f(): return A",
    "(B) 1",
    "(A) 2 > f",
  ],
  [
    "py",
    "A = 1\nB = A\nA = 2\ndef f(): return B",
    "A = 1\nA = 2\nB = A\ndef f(): return B",
    "(A) 2",
    "(B) 3 > f",
  ],
  ["py", "if X:\n  def f(): pass\nelse:\n  g()", "if X:\n  g()\nelse:\n  def f(): pass", "() "],
  ["py", "class P:\n  x: int\n  y: int", "class P:\n  y: int\n  x: int", "(P) "],
  [
    "py",
    "class A:\n  n = 1\n  def m(self): return self.n",
    "class A:\n  n = 2\n  def m(self): return self.n",
    "(A.n) 2 > A.m",
  ],
  ["py", "class A:\n  def __init__(s): s.n = 1", "class A:\n  def __init__(s): s.n = 2", "A.__init__ 2 > A"],
  ["py", "class A:\n  n = 1", "class A:\n  n = 1\n  def __eq__(s, o): return True", "A.__eq__ 3"],
  ["py", "class A(dict):\n  n = 1", "class A(dict):\n  n = 1\n  def get(s, o): return 1", "A.get 3"],
  ["py", "def f(a): return round(a)", "def round(a): pass\ndef f(a): return round(a)", "round 1 > f"],
  ["py", `${REGISTRY}@_on\ndef _a(): pass`, REGISTRY, "(H) 1 > run"],
  ["py", REGISTRY, `${REGISTRY}@_on\ndef a(): pass`, "(H) 1 > run"],
  ["py", REGISTRY, `${REGISTRY}def a(): _on(a)\n@cache\ndef b(): return H`],
  ["py", "T = [1]\ndef f(): return T", "T = [1]\nlast = T.pop()\ndef f(): return T", "(T) 1 > f"],
  ["py", `${VISITOR}  def _on_a(self): pass`, VISITOR, "V._on_a > V,V.go"],
  ["py", VISITOR, `${VISITOR}  def on_a(self): pass`, "V.on_a 3"],
  ["js", TABLE, `${TABLE}T.b = () => 2;`, "T.b 3 > f"],
  ["py", "def f(): pass\ndef _g(): pass", "", "f ! it was removed"],
  ["py", "def old(a): return a + 1", "def new(a): return a * 2", "old ! it was removed"],
  ["py", "def _g(): pass\ndef f(): _g()", "def f(): _g()", "_g > f"],
  [
    "py",
    "def _a(n):\n  n += 1\n  return n * 2\ndef f(n): _a(n)",
    "def _b(n):\n  n += 1\n  return n * 3\ndef f(n): _b(n)",
    "_b 3 > f",
    "f 4 > f",
  ],
  ["js", "export function f() { return 1 }", "export function f() { return\n1 }", "f 1,2"],
  ["js", "export const f = () => /[//]a/;", "export const f = () => /[//]b/;", "f 1"],
  ["js", "export const f = () => [1,,];", "export const f = () => [1,];", "f 1"],
  ["js", "export const f = memo((a) => 1);", "export const f = memo((a) => 2);", "(f) 1 >"],
  [
    "js",
    "class A { constructor() { this.a = 1 } }\nmodule.exports = A",
    "class A { constructor() { this.a = 2 } }\nmodule.exports = A",
    "A.constructor 1 > A",
  ],
  [
    "js",
    "module.exports = function (a) { return 1 }",
    "module.exports = function (a) { return 2 }",
    "default 1 > default",
  ],
  [
    "js",
    "module.exports = { n: 1, f() { return this.n } }",
    "module.exports = { n: 2, f() { return this.n } }",
    "(n) 1 > f",
  ],
  [
    "js",
    "const f = () => 1, g = () => 2;\nexport { f as h };",
    "const f = () => 1, g = () => 2;\nexport { g as h };",
    "g 1 > h",
  ],
  ["js", "export function f() {}", "function f() {}", "f ! f is no longer exported"],
  ["js", 'export { f } from "a";', 'export { g as f } from "a";', "(f) 1"],
  ["js", 'export * from "a";\nexport * from "b";', 'export * from "a";', "(*) 1"],
  ["js", "export const a = 1;", 'import "b";\nexport const a = 1;', "() 1"],
  [
    "js",
    "const t = { a() {}, b() {} };\nexport const f = () => t;",
    "const t = { b() {}, a() {} };\nexport const f = () => t;",
    "(t) 1 > f",
  ],
  ["js", "const f = () => 1;\nmodule.exports = f;", "module.exports = f;", "f ! it was removed"],
  ["py", "import a\nimport b", "import b\nimport a", "(b) 1", "(a) 2"],
  ["py", "__all__ = ['a', 'b']", "__all__ = ['a']", "(__all__) 1"],
  [
    "js",
    "const a = () => 1;\nexport default { a };",
    "const a = () => 1;\nexport default {};",
    "a ! default.a is no longer",
  ],
  [
    "js",
    "export default { n: 1, f() { return this.n } };",
    "export default { n: 2, f() { return this.n } };",
    "(default.n) 1 > default.f",
  ],
  ["py", "from __future__ import annotations\ndef f(a: A): pass", "def f(a: A): pass", "(annotations)"],
  ["py", SUBCLASSES, `${SUBCLASSES}class C(B): pass`, "(C) 3 > f"],
  ["py", 'def f():\n  "a"\n  return f.__doc__', 'def f():\n  "b"\n  return f.__doc__', "f 2 > f"],
  ["js", "use({ a() {} });", "use({});", "() 1"],
  ["js", "export const a = 1;", "export const a = 1;\nprocess.env.TZ = 'UTC';", "(process.env.TZ) 2"],
  [
    "ts",
    "export class A { constructor(n: T) {} }",
    "export class A { constructor(private n: T) {} }",
    "A.constructor 1",
  ],
  ["ts", "export enum E { A, B }", "export enum E { B, A }", "(E) 1"],
  [
    "go",
    "package a\nfunc half(n int) int { return n / 2 }",
    "package a\nfunc half(n int) int { return n >> 1 }",
    "half 2 ! Go needs a harness",
  ],
  ["go", "//go:build a\npackage a", "//go:build b\npackage a", "() 1 ! Go"],
  ["go", "package a\nconst (\n A = iota\n B\n)", "package a\nconst (\n A = iota\n C\n B\n)", "() 4 ! Go"],
  ["rs", "fn f() { for _ in 0..9 {} }", "fn f() { for _ in 0..=9 {} }", "f 1 ! Rust"],
  ["rb", "a", "b", "() ! its language needs"],
  ["json", "1", "2", "() ! it is data"],
  ["md", "a", "b"],
];

test("tells a change of code from one of layout, and finds its lines and who calls it", async () => {
  const version = (side) =>
    Object.fromEntries(EDITS.map((edit, at) => [`case${at}/a.${edit[0]}`, edit[side]]));
  const { changes } = await changed(version(1), version(2)).list();
  for (const [at, [, before, after, ...expected]] of EDITS.entries()) {
    const found = changes.filter(({ path }) => path.startsWith(`case${at}/`)).map(brief);
    const starts = found.map((text, n) => text.slice(0, expected[n]?.length));
    expect.soft(starts, `from ${JSON.stringify(before)} to ${JSON.stringify(after)}`).toEqual(expected);
  }
});

test("a constant is tried by its users in other files, however they import it", async () => {
  const users = {
    "pkg/__init__.py": "from .rates import *",
    "pkg/a.py": "from .rates import RATE as R\ndef a(): return R",
    "pkg/b.py": "from . import rates\ndef b(): return rates.RATE",
    "c.py": "from pkg import RATE\ndef c(): return RATE",
    "d.py": "def d():\n  from pkg.rates import RATE\n  return RATE",
    "other.py": "RATE = 5\ndef other(): return RATE",
    "src/index.ts": 'export * from "./rates.js";',
    "src/e.ts": 'import { RATE } from "@/index";\nimport { RATE as R } from ".";\nexport const e = () => R;',
    "src/f.js": 'const { RATE } = require("./rates");\nexports.f = () => RATE;',
  };
  const rates = (n) => ({ "pkg/rates.py": `RATE = ${n}`, "src/rates.ts": `export const RATE = ${n};` });
  const { changes } = await changed({ ...users, ...rates(1) }, rates(2)).list();
  for (const side of ["before", "after"]) {
    expect(changes.map(({ triedBy }) => triedBy[side].map(({ path }) => path).sort())).toEqual([
      ["c.py", "d.py", "pkg/a.py", "pkg/b.py"],
      ["src/e.ts", "src/f.js"],
    ]);
  }
});

test("follows what has moved, and tells of what is gone", async () => {
  const body = (name, n) =>
    `def ${name}(a: int):\n  ${name}_sum = a * a + len("${name}")\n  return ${name}_sum + ${n}\n`;
  const { changes, isPublic } = await changed(
    {
      "old.py": `K = 1\n${body("f", 1)}`,
      "a.py": `A = B = 1\n${body("g", 1)}`,
      "gone.js": "export const h = () => 1;",
    },
    {
      "old.py": null,
      "new.py": `K = 1\n${body("f", 2)}`,
      "a.py": "from b import g\nA = B = 1",
      "b.py": `\n${body("g", 2)}`,
      "gone.js": null,
    },
  ).list();
  expect(changes).toMatchObject([
    {
      path: "b.py",
      name: "g",
      lines: [4],
      entries: [{ target: "a.py:g" }],
      triedBy: { before: [{ path: "a.py", lines: [2, 4] }] },
    },
    { path: "gone.js", name: "h", reason: expect.stringContaining("removed") },
    {
      path: "new.py",
      name: "f",
      lines: [4],
      entries: [{ target: "new.py:f", oldTarget: "old.py:f", isTyped: true }],
    },
    { path: "old.py", reason: expect.stringContaining("moved to new.py") },
  ]);
  expect(["a.py:g", "b.py:g", "gone.js:h"].filter(isPublic)).toEqual(["a.py:g"]);
});

test("a class that is imported where it was has lost only the members that did not move with it", async () => {
  const item = "class Item:\n  name: str\n";
  const rest = "A = B = 1\ndef f(): return Item()";
  const { list } = changed(
    { "a.py": `${item}  size: int\n${rest}` },
    { "a.py": `from b import Item\n${rest}`, "b.py": item },
  );
  const reasons = (await list()).changes.filter(({ reason }) => reason);
  expect(reasons.map(({ defines }) => defines)).toEqual(["Item.size"]);
});

test("knows the functions that a changed line makes, apart from the one that it is part of", async () => {
  const code = (n) => `export const f = (a) => a + ${n};\nexport const g = (a) => ({ a, next: () => ${n} });`;
  const { changes } = await changed({ "a.js": code(1) }, { "a.js": code(2) }).list();
  expect(changes.map(({ closures }) => closures)).toEqual([[], [{ line: 2, name: "next" }]]);
});

test("lists what it cannot read, and a new file only if the code that was there finds it", async () => {
  const { dir, list } = changed(
    { "big.js": "a", "latin.py": "a = 1", "use.py": "import json\ndef f(): return json.load('rates.csv')" },
    {
      "big.js": "a;".repeat(2 ** 20 + 1),
      "rates.csv": "1",
      "junk.log": "1",
      "json.py": "load = len",
      "fresh.py": "x = 1",
    },
  );
  writeFileSync(join(dir, "latin.py"), Buffer.from('a = "\xe9"', "latin1"));
  expect((await list()).changes.map((change) => `${change.path} ${brief(change)}`)).toEqual([
    expect.stringMatching(/^big.js .* larger than/),
    "json.py () 1 > f",
    expect.stringMatching(/^latin.py .* UTF-8/),
    expect.stringMatching(/^rates.csv .* is data/),
  ]);
});

test("goes by the folder that it runs in and the paths that it is given, and knows what is public", async () => {
  const code = (n) => `def f(): return ${n}\ndef _g(): pass\n`;
  const fixed = {
    "app/__init__.py": "from ._impl import shown",
    "app/_impl.py": "def shown(): pass\ndef inner(): pass",
  };
  const { list } = changed(
    { "app/a.py": code(1), "b.py": code(1), ...fixed },
    { "app/a.py": `${code(2)}def new(): pass`, "b.py": code(2), "app/tests/test_a.py": code(1) },
  );
  const { changes, changedTests, isPublic } = await list([], "app");
  expect([changes.map(({ path }) => path), changedTests]).toEqual([["../b.py", "a.py"], ["tests/test_a.py"]]);
  const targets = ["a.py:f", "a.py:_g", "a.py:new", "_impl.py:shown", "_impl.py:inner", "tests/test_a.py:f"];
  expect(targets.filter(isPublic)).toEqual(["a.py:f", "_impl.py:shown"]);
  expect((await list(["app"])).changes.map(({ path }) => path)).toEqual(["app/a.py"]);
  await expect(list(["ap"])).rejects.toThrow('no file or folder "ap"');
});

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { constantsIn } from "./constants.js";
import { piecesOf } from "./pattern.js";
import { wordsIn } from "./words.js";

/** A number is told from a text by `#`. */
const shown = (value) => (typeof value === "string" ? value : `#${value.text}`);
const named = (paths = []) => paths.map((path) => ({ path }));

function wordsAmong(texts, ...listings) {
  const root = mkdtempSync(join(tmpdir(), "polyform-words-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [path, text] of Object.entries(texts)) writeFileSync(join(root, path), text);
  const full = listings.map(({ files, libraries = [], harness, standard, from = [] }) => ({
    files: named(files),
    libraries: libraries.map(named),
    harness: named(harness),
    standard: named(standard),
    from,
  }));
  return wordsIn(full, { root, labels: ["old"], signal: new AbortController().signal });
}

const valuesAmong = async (...given) => [
  ...new Set((await wordsAmong(...given)).map(({ value }) => shown(value))),
];
const valuesIn = (path, text) => valuesAmong({ [path]: text }, { files: [path] });
const many = (prefix) => `[${Array.from({ length: 40 }, (_, at) => `"${prefix}${at}"`)}]`;

test.each([
  [
    "a.py",
    String.raw`x = "a\tb", r"c\t", b"\xff", '''q"''', f"<{n:>9}{{>"`,
    ["a\tb", "c\\t", "ÿ", 'q"', "<", "{>"],
  ],
  [
    "a.py",
    "x = -5, 1_000, 0x1F, 2.5e3, 2**64 - 1",
    [
      "#-5",
      "#5",
      "#1000",
      "#31",
      "#2500",
      "#18446744073709551615",
      "#18446744073709551616",
      "#2",
      "#64",
      "#1",
    ],
  ],
  [
    "a.py",
    '"Doc."\n__all__ = ["f"]\ndef f(a: "T", b: Literal["y"]):\n  assert a != "x", "no"\n  raise E("bad")  # "c"',
    ["y", "x"],
  ],
  ["a.py", 'x = ("a" # one\n f"b{n + 1}c" "d")', ["ab", "cd", "#1"]],
  ["a.py", 're.compile("ab|cd"); x = "jan feb".split()', ["ab", "cd", "jan feb", "jan", "feb"]],
  [
    "a.js",
    '"use strict"; import a from "m"; require("n"); if (typeof a === "string") throw new TypeError("bad"); b = "ok"',
    ["ok"],
  ],
  [
    "a.js",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
    "x = `a${f(`b`)}\\u{1F600}`; y = a / 7 / b; z = /[/]x/i; t = { gold: 10n, call: f }",
    ["a", "😀", "b", "#7", "/", "x", "gold", "#10"],
  ],
  ["a.ts", 'type U = "kg" | "lb"; export default "g"; const n = <number>x << 3;', ["kg", "lb", "g", "#3"]],
  [
    "a.go",
    'package a\nimport "fmt"\ntype T struct { A int `json:"a"` }\nvar x = f(`\\n`, \'\\n\', 017, errors.New("bad"), regexp.MustCompile("k{3}"))',
    ["\\n", "\n", "#15", "k", "#3"],
  ],
  [
    "a.rs",
    '#![doc = "d"]\nfn f<\'a>(p: &\'a P) { g(r#"a"b"#, b\'c\', 1u8 << 4, 2.5f32, p.7, matches!(p, "m")).expect("e"); panic!("p") }\n#[cfg(test)]\nmod t { const A: u8 = 99; }',
    ['a"b', "c", "#16", "#1", "#4", "#2.5", "m"],
  ],
  [
    "A.java",
    'class A { @B("b") void f() { g(0xFFL, 1.5d, \'\\u00e9\', Pattern.compile("x\\\\.y")); throw new E("bad"); } }',
    ["#255", "#1.5", "é", "x.y"],
  ],
  ["tool", "#!/usr/bin/env python3\nx = 7", ["#7"]],
  ["a.rb", "x = 7", []],
])("the words of %s: %j", async (path, text, words) => {
  expect(await valuesIn(path, text)).toEqual(words);
});

test.each([
  ["^Jan(uary)?$", ["Jan", "uary", "January"]],
  [String.raw`(?P<y>\d{2,4})\.[a-f_]\1`, [2, 4, "a", "-", "f", "_", "."]],
  ["(?x) on | off  # a switch", ["on", "off"]],
  [String.raw`[[:alpha:]]\p{L}\x41(unclosed`, ["A", "unclosed", "Aunclosed"]],
])("the pieces of %s", (pattern, pieces) => {
  expect(new Set([...piecesOf(pattern)].filter((piece) => piece !== ""))).toEqual(new Set(pieces));
});

describe("a file", () => {
  test("is read in the encoding of its byte-order mark, or despite a stray byte", async () => {
    expect(await valuesIn("a.ts", Buffer.from('\ufeffx = "é"', "utf16le"))).toEqual(["é"]);
    expect(await valuesIn("a.py", Buffer.from('# caf\xe9\nx = "a"', "latin1"))).toEqual(["a"]);
  });

  test("is read past a syntax error, and however deeply it nests", async () => {
    expect(await valuesIn("a.js", 'if ( { ) "a"\nx = "b"')).toContain("b");
    expect(
      await valuesIn("a.js", `x = ${"[".repeat(9000)}7${"]".repeat(9000)}${" + a".repeat(9000)}`),
    ).toEqual(["#7"]);
  });

  test("that is too large or missing leaves the others their turn", async () => {
    const texts = { "big.js": `x = 1;${" ".repeat(2 ** 21)}`, "a.js": "x = 2" };
    expect(await valuesAmong(texts, { files: ["big.js", "gone.js", ".", "a.js"] })).toEqual(["#2"]);
  });
});

test("implementations take turns, and a value's second place comes after every first", async () => {
  const texts = { "a.py": "x = 1\nx = 1\nx = 2", "b.py": "x = 8, 9", "h.py": 'x = "old", 5' };
  const words = await wordsAmong(texts, { files: ["a.py"], harness: ["h.py"] }, { files: ["b.py"] });
  const places = words.map(({ value, path, line }) => `${shown(value)} ${path}:${line}`);
  expect(places).toEqual(["#1 a.py:1", "#8 b.py:1", "#5 h.py:1", "#9 b.py:1", "#2 a.py:3", "#1 a.py:2"]);
});

test("libraries are read only while the words are few", async () => {
  const texts = { "a.py": "x = 1", "b.py": `x = ${many("b")}`, "c.py": "x = 3" };
  const values = await valuesAmong(texts, { files: ["a.py"], libraries: [["b.py"], ["c.py"]] });
  expect([values.includes("b0"), values.includes("#3")]).toEqual([true, false]);
});

describe("from a place, only what it names is read", () => {
  const go = {
    "main.go": `package main\nimport u "a/units"\nfunc main() {\n\tlimit := 11\n\tother := 12
\tf.Add("old", func(s string) any {\n\t\treturn u.New(limit).Parse(s)\n\t})\n\tf.Add("new", unused)\n}\nfunc unused() { g(13) }`,
    "units.go":
      'package units\nfunc New() T { clock.Read() }\ntype T int\nfunc (T) Parse() { g("kg") }\nfunc Print() { g(14) }',
    "table.go": 'package units\nfunc init() { g("lb") }',
    "clock.go": 'package clock\nfunc Read() { g("noon") }',
    "far.go": "package far\nfunc New() { g(15) }",
  };
  const listing = {
    from: [{ path: "main.go", line: 6 }],
    files: ["far.go", "main.go", "table.go", "units.go"],
    standard: ["clock.go"],
  };

  test("in Go, with the standard library behind a wrapper", async () => {
    expect((await valuesAmong(go, listing)).sort()).toEqual(["#11", "kg", "lb", "noon"]);
    const long = { ...go, "table.go": `package units\nfunc init() {${"\n".repeat(40)}}` };
    expect((await valuesAmong(long, listing)).sort()).toEqual(["#11", "kg"]);
  });

  test("in Java", async () => {
    const texts = {
      "H.java": "class H { A a; }",
      "A.java": "class A { int n = B.f(1); }",
      "B.java": "class B { int n = 2; }",
      "C.java": "class C { int n = 3; }",
    };
    expect(await valuesAmong(texts, { from: [{ path: "H.java" }], files: Object.keys(texts) })).toEqual([
      "#1",
      "#2",
    ]);
  });
});

test.each([
  [
    "a.py",
    'RATE = D("0.25")\nLIMIT = 7\ndef g(): return RATE\ndef f(a):\n  "Doc."\n  return g() * 90',
    "f",
    ["#90", "0.25", "#0.25"],
  ],
  ["a.py", "class A:\n  N = 3\n  def m(self): return 4\nX = 5", "A.m", ["#3", "#4"]],
  [
    "a.js",
    'const T = new Map();\nT.set("vip", 2);\nconst U = 9;\nconst g = (a) => T.get(a) ?? /x/;\nexport { g as f };',
    "f",
    ["vip", "#2"],
  ],
  ["a.js", "const N = 9;\nexport default function f(a) { return 1; }", "f", ["#1"]],
  ["a.js", "const N = 9;\nmodule.exports = make(1);", "f", ["#9", "#1"]],
])("the constants in %s: %j", async (path, text, name, constants) => {
  expect((await constantsIn(path, text, name)).map(shown)).toEqual(constants);
});

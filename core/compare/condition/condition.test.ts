import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { jsonEqual } from "../../json/equal.js";
import { parseJson } from "../../json/parse.js";
import { printJson } from "../../json/print.js";
import { JsonNumber, JsonObject } from "../../json/value.js";
import { anyJson } from "../../shrink/arbitrary.test-data.js";
import { ConditionError, loadConditions } from "./condition.js";
import { celLiteral, celSelect } from "./literal.js";

const SEEDED = { seed: 20_260_101, numRuns: 400 };
const compile = await loadConditions();
const on = (text, input, outcomes = []) => compile(text).test({ input, outcomes });
const oks = (a, b) => [
  { implementation: "a", result: { ok: a } },
  { implementation: "b", result: { ok: b } },
];

describe("a condition", () => {
  test.for([
    ["input >= 18446744073709551616", "18446744073709551616"],
    ["!(input >= 18446744073709551616)", "18446744073709551615"],
    ["input > 9007199254740992.0 && input != 9007199254740992.0", "9007199254740993"],
    ["input < 9007199254740993 && input == 9007199254740992", "9007199254740992.0"],
    ["input % 10 == 7 && input + 1 > input && -input < 0 && input * 2 / 2 == input", "18446744073709551617"],
    ["input * 2 == 5 && 1 + input == 3.5 && int(input) == 2", "2.5"],
    ["int(input) == -18446744073709551617", '"-18446744073709551617"'],
    ["input.map(n, type(n)) == [int, double, double, double, int]", "[1,1.0,1e2,NaN,-0]"],
    ['input[0] != input[0] && input[1] == double("-Infinity")', "[NaN,-Infinity]"],
    ['input == [1.0, "a", null, {"k": [true]}]', '[1,"a",null,{"k":[true]}]'],
    ["input != 1 && input != [] && input != null && !(input in [1, {}])", '"1"'],
    ['has(input.a) && "a" in input && !has(input.b) && !has(input.a.b)', '{"a":null}'],
    ["input.__proto__ == 1 && !has(input.constructor) && size(input) == 1", '{"__proto__":1}'],
    ['input.map(t, double(t)) == [-1.5, 0.5, 100.0, double("inf")]', '["-1.5",".5","1E2","+Infinity"]'],
    ['input > "\\ufffd" && "\\ufffd" <= input && input < "😁" && input >= input && "" < input', '"😀"'],
    ["input.a == 2", '{"a":1,"a":2}'],
    ["input.exists(v, v > 3) && !input.all(v, v > 3)", '["a",null,4,1]'],
    ["input.filter(v, type(v) == string) == ['a'] && input.exists_one(v, v == 1)", '["a",1]'],
    ["input.map(r, r.filter(v, v > 1)) == [[2], [], [3, 4]]", "[[1,2],[0],[3,4]]"],
    ['input.contains("_") && input.startsWith("1") && input.endsWith("0")', '"1_0"'],
    ['input.matches(r"^\\p{Lu}\\x{a0}\\x{1F600}$") && matches(input, "^...$")', '"É\\u00a0😀"'],
    ['size(input) == 3 && input.substring(1, 2) == "a" && input.indexOf("b") == 2', '"😀ab"'],
    ['input.charAt(0) == "😀" && input.split("") == ["😀", "a"] && input.substring(2) == ""', '"😀a"'],
    ['input.trim().upperAscii().split(",") == ["éA", "B"] && input.lowerAscii() == input', '" éa,b\\n"'],
    ['input.replace("a", "$&") == "$&b$&" && input.replace("", "-") == "-a-b-a-"', '"aba"'],
    ['input.replaceMatches("[0-9]+", r"$1\\") == r"a$1\\b$1\\"', '"a12b3"'],
    ['input.replaceMatches("x*", "-") == "-😀-"', '"😀"'],
    ['size(input) == 2 && input.matches(r"^a\\p{Cs}$") && json(input).contains("ud800")', '"a\\ud800"'],
    ['input.replaceMatches(r"[\\x{d800}-\\x{dfff}]", "?") == "?a?😀"', '"\\udc00a\\ud800😀"'],
    ['values(input) == [input, [1, {"b": 2}], 1, {"b": 2}, 2] && values(1) == [1]', '{"a":[1,{"b":2}]}'],
    ['keys(input) == ["a", "b", "a"] && keys("a") == []', '{"a":[{"b":{"a":2}}]}'],
    ["input.map(v, depth(v)) == [0, 1, 1, 3]", '[1,[],{"a":1},[1,[{}]]]'],
    [
      "sum(input) == 18446744073709551617 && sum([]) == 0 && sum([1, 0.5]) == 1.5",
      "[18446744073709551616,1]",
    ],
    [`json(input) == '{"b":1.50,"a":[1E2]}' && json(input.b) == "1.50"`, '{"b":1.50,"a":[1E2]}'],
    ['json(input[0]) == "-0" && json([1, 2.0, -0.0]) == "[1,2.0,-0.0]"', "[-0]"],
    ['json(input) == "1e2" && [1].all(input, json(input) == "1")', "1e2"],
  ])("%s holds for %s", ([text, input]) => {
    expect(on(text, parseJson(input))).toBe(true);
    expect(on(`!(${text})`, parseJson(input))).toBe(false);
  });

  test.for([
    ["input.b == 1", '{"a":1}'],
    ["input > 1", '"a"'],
    ["input", "1"],
    ["input[1] == 1", "[1]"],
    ['json(input[1]) == "1"', "[1]"],
    ['json(input.length) == "1"', "[1]"],
    ["1 / input == 1", "0"],
    ["sum(input) == 0", '["a"]'],
    ["int(input) == 0", '""'],
    ...["abc", "", " 1", "0x10"].map((text) => ["double(input) != 1.5", `"${text}"`]),
    ['"a".matches(input)', '"("'],
    ['has(results["absent"].ok)', "1"],
  ])("%s fails on %s", ([text, input]) => {
    expect(on(text, parseJson(input))).toBeUndefined();
  });

  test("reads each kind of result, and nothing else of it", () => {
    const outcomes = [
      { implementation: "a", result: { ok: null, detail: "said" } },
      { implementation: "b.c", result: { error: "Bad" } },
      { implementation: "d", result: { crash: "boom", fatal: "exit" } },
      { implementation: "e", result: { skip: true } },
    ];
    const all = '{"a": {"ok": null}, "b.c": {"error": "Bad"}, "d": {"crash": "boom"}, "e": {"skip": true}}';
    expect(on(`results == ${all} && has(results["a"].ok)`, undefined, outcomes)).toBe(true);
    expect(on("input == null", undefined, outcomes)).toBeUndefined();
  });

  test.for([
    ["1", "1.0", []],
    ["1", '"1"', [""]],
    ["0.10000000000000000001", "0.1", [""]],
    ['{"z":[1,2,3],"a/b":{"c":1}}', '{"z":[0,2],"a/b":{}}', ["/a~1b/c", "/z/*"]],
  ])("%s and %s differ at %j", ([a, b, pointers]) => {
    const text = `differences(results.a.ok, results["b"].ok) == ${JSON.stringify(pointers)}`;
    expect(on(text, null, oks(parseJson(a), parseJson(b)))).toBe(true);
  });

  test("the manual's examples are true", () => {
    const manual = readFileSync("docs/conditions.md", "utf8")
      .split("## Polyform's functions")[1]
      .split("\n#")[0];
    const examples = [...manual.matchAll(/`([^`]+)` \|$/gm)].map(([, text]) => text);
    expect(examples.map((text) => on(text, null))).toEqual(Array(12).fill(true));
  });

  test("reads the deepest and longest inputs", () => {
    const deep = (inner) => parseJson(`${'[{"a":'.repeat(1000)}${inner}${"}]".repeat(1000)}`);
    const text = `depth(input) == 2000 && size(values(input)) == 2001 && size(keys(input)) == 1000
      && size(json(input)) == 8001 && input == results.a.ok && input != results.b.ok
      && size(differences(input, results.b.ok)) == 1`;
    expect(on(text, deep(1), oks(deep(1), deep(2)))).toBe(true);
    const long = Array.from({ length: 30_000 }, (_, i) => new JsonNumber(String(i)));
    expect(on("sum(input.filter(n, n > 0).map(n, 1)) == 29999", long)).toBe(true);
  });

  test("finishes a pattern that backtracking never would", () => {
    expect(on('input.matches("^(a+)+$")', `${"a".repeat(5000)}b`)).toBe(false);
  });

  test.for([
    [" ", "empty", 0],
    ["input > 1 && (input <", "incomplete", 10],
    ["input.a = 1", "compare with ==", 8],
    ['input == "=" and true', "write &&", 13],
    ['input == "a', "not closed", 9],
    ["input.all(x, x > 0) && x > 0", '"x" is no variable', 23],
    ['input.contain("a")', 'Did you mean "contains"?', 5],
    ['contains(input, "a")', "x.contains(a)", 0],
    ['has(input["a"])', '"a key" in input', 0],
    ['input.matches("a(?=b)")', "no lookaround", 14],
    ['input.replaceMatches("[", "") == ""', "no regular expression", 21],
    ['input == "\\ud800"', "surrogate", 0],
    ["(".repeat(5000), "nested too deeply", 0],
  ])("refuses mistake %#", ([text, message, offset]) => {
    expect(() => compile(text)).toThrow(ConditionError);
    expect(() => compile(text)).toThrow(
      expect.objectContaining({ offset, message: expect.stringContaining(message) }),
    );
  });

  test("orders and divides integers of any size as exact arithmetic does", () => {
    const integer = fc.bigInt(-(2n ** 80n), 2n ** 80n);
    fc.assert(
      fc.property(integer, fc.bigInt(-2n, 2n), (n, step) => {
        const double = Number(n).toExponential();
        const input = new JsonNumber(String(n));
        expect(on(`input < ${n + step} && input % 7 == ${n % 7n}`, input)).toBe(step > 0);
        expect(on(`input >= ${double}`, input)).toBe(n >= BigInt(Number(n)));
      }),
      SEEDED,
    );
  });

  test("json and differences agree with Polyform's own printing and equality", () => {
    const printed = compile("json(input) == results.a.ok");
    const same = compile("differences(results.a.ok, results.b.ok) == []");
    fc.assert(
      fc.property(anyJson(3), anyJson(1), (a, b) => {
        expect(printed.test({ input: a, outcomes: oks(printJson(a), null) })).toBe(true);
        expect(same.test({ input: null, outcomes: oks(a, b) })).toBe(jsonEqual(a, b));
        expect(same.test({ input: null, outcomes: oks(a, parseJson(printJson(a))) })).toBe(true);
      }),
      SEEDED,
    );
  });
});

describe("a literal", () => {
  test.for([
    ['"a\\u00a0\\n\\"é😀\\udb40\\udc01"', '"a\\u00a0\\n\\"é😀\\U000e0001"'],
    ['{"a":1,"b":[1.50,null],"a":2}', '{"a": 2, "b": [1.50, null]}'],
    ["-1e999", 'double("-Infinity")'],
    ['["\\ud800"]', undefined],
    ["[NaN]", undefined],
  ])("for %s is %s", ([value, literal]) => {
    expect(celLiteral(parseJson(value))).toBe(literal);
  });

  test("equals its value, and exists unless that holds NaN or a lone surrogate", () => {
    fc.assert(
      fc.property(fc.oneof(anyJson(3), fc.string({ unit: "binary" })), (value) => {
        const literal = celLiteral(value);
        if (literal === undefined) expect(printJson(value)).toMatch(/NaN|\\ud[89a-f]/);
        else expect(on(`input == ${literal}`, value)).toBe(true);
      }),
      SEEDED,
    );
  });

  test("a selection reads its key", () => {
    expect(["a_1", "a b", "in"].map((key) => celSelect("x", key))).toEqual(["x.a_1", 'x["a b"]', 'x["in"]']);
    const word = fc.constantFrom("null", "true", "if", "size", "__proto__", "trueish", "inner", "");
    fc.assert(
      fc.property(fc.oneof(word, fc.string({ unit: "binary" })), (key) => {
        expect(on(celSelect("input", key), new JsonObject([[key, true]]))).toBe(true);
      }),
      SEEDED,
    );
  });
});

test("a case with a memo gives each condition the answer that it gives without one", () => {
  const conditions = [
    "size(values(input)) > 3",
    'json(input).contains("1")',
    "json(input[0]) == json(input.a)",
    'differences(input, results["a"].ok) == []',
    "values(input).filter(v, type(v) == int).map(v, v + 1).exists(v, v > 2)",
    'results["a"].ok == results["b"].ok',
  ].map(compile);
  fc.assert(
    fc.property(anyJson(2), anyJson(1), (input, other) => {
      const subject = { input, outcomes: oks(other, input) };
      const memoed = { ...subject, memo: {} };
      for (const { test } of [...conditions, ...conditions]) expect(test(memoed)).toBe(test(subject));
    }),
    SEEDED,
  );
});

test("a whole number of any length keeps its value", () => {
  fc.assert(
    fc.property(fc.bigInt(-(10n ** 19n), 10n ** 19n), fc.nat(18), (n, cut) => {
      const text = `${n / 10n ** BigInt(cut)}`;
      expect(on(`type(input) == int && string(input) == "${text}"`, new JsonNumber(text))).toBe(true);
    }),
    SEEDED,
  );
});

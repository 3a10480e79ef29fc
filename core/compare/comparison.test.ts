import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { jsonEqual } from "../json/equal.js";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { errorKind, readResult } from "../model/result.js";
import { anyJson } from "../shrink/arbitrary.test-data.js";
import { compareOutcomes, signatureKey } from "./comparison.js";
import { allowance } from "./explain.js";
import { Patterns } from "./patterns.js";
import { contrastOf, followPlace, placeOf } from "./place.js";
import { compileRegex } from "./regex.js";

const SEEDED = { seed: 20_260_101, numRuns: 1000 };
const EXACT = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
const outcomesOf = (texts) =>
  texts.map((text, i) => ({ implementation: `i${i}`, result: readResult(parseJson(text)) }));
const agree = (rules, ...values) =>
  !compareOutcomes(outcomesOf(values.map((value) => `{"ok":${value}}`)), { ...EXACT, ...rules }).isFinding;

describe("laws", () => {
  const result = fc.constantFrom(
    '{"ok":1}',
    '{"ok":1.4}',
    '{"ok":1.8}',
    '{"ok":null}',
    '{"error":null}',
    '{"error":"A x"}',
    '{"error":"A y"}',
    '{"crash":"c"}',
    '{"skip":"s"}',
  );
  const rules = fc.constantFrom(
    {},
    { errors: "kind" },
    { errors: "any" },
    { tolerance: { absolute: 0.5, relative: 0 } },
  );

  test("the order of outcomes never changes a signature", () => {
    const shuffled = fc
      .array(result, { maxLength: 6 })
      .map(outcomesOf)
      .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
    fc.assert(
      fc.property(shuffled, rules, ([a, b], changed) => {
        const [first, second] = [a, b].map((outcomes) => compareOutcomes(outcomes, { ...EXACT, ...changed }));
        expect([second.signature, second.isFinding]).toEqual([first.signature, first.isFinding]);
      }),
      SEEDED,
    );
  });

  test("with no rules, values agree exactly when they are equal", () => {
    const small = fc
      .letrec((tie) => ({
        value: fc.oneof(
          { maxDepth: 2 },
          fc.constantFrom(0, 1, null, ""),
          fc.array(tie("value"), { maxLength: 2 }),
          fc.dictionary(fc.constantFrom("a", "b"), tie("value")),
        ),
      }))
      .value.map((value) => JSON.stringify(value));
    fc.assert(
      fc.property(small, small, (a, b) => agree({}, a, b) === jsonEqual(parseJson(a), parseJson(b))),
      SEEDED,
    );
  });

  test("an unordered array agrees with any shuffle of itself, and not with one item more", () => {
    const pairs = fc
      .array(fc.jsonValue({ maxDepth: 2 }))
      .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
    fc.assert(
      fc.property(pairs, rules, ([a, b], changed) => {
        const same = (other) =>
          agree({ ...changed, unordered: [[]] }, JSON.stringify(a), JSON.stringify(other));
        expect([same(b), same([...b, a[0] ?? 0])]).toEqual([true, false]);
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });
});

test("a signature has the groups and their kinds, and no values or text", () => {
  const keyOf = (...texts) => signatureKey(compareOutcomes(outcomesOf(texts), EXACT).signature);
  expect(keyOf('{"ok":1}', '{"error":"Bad 1"}')).toBe(keyOf('{"ok":2}', '{"error":"Bad 2"}'));
  expect(keyOf('{"ok":1}', '{"error":"Bad"}')).not.toBe(keyOf('{"ok":1}', '{"error":"Worse"}'));
  expect(keyOf('{"ok":1}', '{"ok":2}')).not.toBe(keyOf('{"ok":1}', '{"error":"ok"}'));
  expect(
    compareOutcomes(outcomesOf(['{"ok":null}', '{"error":null}']), { ...EXACT, errors: "any" }).isFinding,
  ).toBe(true);
});

test.for([
  ['"InvalidPath: at 3"', "InvalidPath"],
  ['{"code":"E1","at":3}', "E1"],
  ['{"type":"T","kind":"K"}', "K"],
  ['{"code":22,"x":1}', "22"],
  ['{"invalid_target":{"reason":"r"}}', "invalid_target"],
  ['{"a":1,"b":2}', undefined],
  ["null", undefined],
])("the kind of the error %s is %s", ([text, kind]) => {
  expect(errorKind(parseJson(text))).toBe(kind);
});

test("ignore drops a place, present or not, and nothing beside it", () => {
  const rules = { ignore: [["rows", "*", "at"]] };
  expect(agree(rules, '{"rows":[{"at":1,"n":1}]}', '{"rows":[{"n":1}]}')).toBe(true);
  expect(agree(rules, '{"rows":[{"at":1,"n":1}]}', '{"rows":[{"at":1,"n":2}]}')).toBe(false);
  expect(
    agree(
      { ...rules, unordered: [["rows"]] },
      '{"rows":[{"at":1,"n":1},{"at":2,"n":2}]}',
      '{"rows":[{"at":1,"n":2},{"n":1}]}',
    ),
  ).toBe(true);
});

describe("**", () => {
  test("matches as its definition says", () => {
    const matches = ([step, ...steps], path) => {
      if (step === undefined) return path.length === 0;
      if (step === "**")
        return matches(steps, path) || (path.length > 0 && matches([step, ...steps], path.slice(1)));
      return path.length > 0 && (step === "*" || step === String(path[0])) && matches(steps, path.slice(1));
    };
    const pointer = fc.array(fc.constantFrom("a", "b", "0", "*", "**"), { maxLength: 4 });
    const path = fc.array(fc.constantFrom("a", "b", "c", 0, 1, "**"), { maxLength: 5 });
    fc.assert(
      fc.property(fc.array(pointer, { maxLength: 3 }), fc.array(path), (ignore, paths) => {
        const root = Patterns.of({ ...EXACT, ignore });
        const ignored = paths.map((steps) => steps.reduce((at, step) => at.into(step), root).isIgnored);
        expect(ignored).toEqual(paths.map((steps) => ignore.some((each) => matches(each, steps))));
      }),
      { ...SEEDED, numRuns: 300 },
    );
  });

  test.for([undefined, { absolute: 0.1, relative: 0 }])(
    "unorders the deepest value, with tolerance %j",
    (tolerance) => {
      const rules = { unordered: [["**"]], tolerance };
      const left = `${"[0,".repeat(1990)}1${"]".repeat(1990)}`;
      const right = (leaf) => `${"[".repeat(1990)}${leaf}${",0]".repeat(1990)}`;
      expect([agree(rules, left, right(1)), agree(rules, left, right(2))]).toEqual([true, false]);
    },
  );
});

describe("strict", () => {
  const ALL = ["number_types", "zero_sign", "key_order"];

  test.for([
    ["1", "1.0", ["number_types"]],
    ["100", "1e2", ["number_types"]],
    ["1.0", "1.00e0", []],
    ["0.0", "-0.0", ["zero_sign"]],
    ["0", "-0.0", ["number_types", "zero_sign"]],
    ['{"a":1,"b":2}', '{"b":2,"a":1}', ["key_order"]],
  ])("%s and %s differ under %j alone, wherever they stand", ([a, b, counted]) => {
    for (const name of ALL) {
      const strict = [name];
      const tolerance = { absolute: 0.5, relative: 0 };
      const errors = outcomesOf([`{"error":${a}}`, `{"error":${b}}`]);
      expect([
        agree({ strict }, a, b),
        agree({ strict, tolerance }, a, b),
        agree({ strict, unordered: [[]] }, `[7,${a}]`, `[${b},7]`),
        agree({ strict, tolerance, unordered: [[]] }, `[7,${a}]`, `[${b},7]`),
        !compareOutcomes(errors, { ...EXACT, strict }).isFinding,
      ]).toEqual(Array(5).fill(!counted.includes(name)));
      expect(agree({ strict, unordered: [[]] }, `[${a},${b}]`, `[${b},${a}]`)).toBe(true);
      expect(agree({ strict, tolerance, unordered: [[]] }, `[${a},${b}]`, `[${b},${a}]`)).toBe(true);
    }
  });

  test("an ignored key has no place in the order", () => {
    const rules = { strict: ALL, ignore: [["at"]] };
    expect(agree(rules, '{"at":1,"a":1,"b":2}', '{"a":1,"at":2,"b":2}')).toBe(true);
    expect(agree(rules, '{"at":1,"a":1,"b":2}', '{"b":2,"a":1}')).toBe(false);
  });
});

test("replace rewrites the strings at its place, in order, and nothing else", () => {
  const rule = (at, pattern, text) => ({ at, pattern: compileRegex(pattern), with: text });
  const replace = [rule(["log", "*"], "0x[0-9a-f]+", "$0"), rule(["**"], "\\$0!", "$0")];
  expect(agree({ replace }, '{"log":["at 0x1f"]}', '{"log":["at 0xa0!"]}')).toBe(true);
  expect(agree({ replace }, '{"log":["at 0x1f"]}', '{"log":["in 0xa0"]}')).toBe(false);
  expect(agree({ replace }, '{"out":["0x1f"]}', '{"out":["0xa0"]}')).toBe(false);
  expect(
    agree({ replace, unordered: [["log"]] }, '{"log":["0x1 b","0x2 a"]}', '{"log":["0x1 a","0x2 b"]}'),
  ).toBe(true);
});

test("under any rules, two values agree as lone unordered items exactly when they agree as ordered ones", () => {
  const value = fc.oneof(
    anyJson(2).map(printJson),
    fc.constantFrom(
      "0",
      "-0.0",
      "0.0",
      "0.2",
      '"a1"',
      '"a2"',
      '{"a":1,"id":2}',
      '{"id":2,"a":1.0}',
      '{"a":1}',
    ),
  );
  const rules = fc.record(
    {
      strict: fc.subarray(["number_types", "zero_sign", "key_order"]),
      tolerance: fc.constant({ absolute: 0.5, relative: 0 }),
      ignore: fc.constantFrom([["**", "id"]], [["*", "0"]]),
      replace: fc.constant([{ at: ["**"], pattern: compileRegex("[0-9]"), with: "" }]),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(value, value, rules, (a, b, changed) => {
      expect(agree({ ...changed, unordered: [[]] }, `[${a}]`, `[${b}]`)).toBe(
        agree(changed, `[${a}]`, `[${b}]`),
      );
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});

test.for([
  ["0.30000000000000004", "0.3", true],
  ["1", "0.9999999999999999", true],
  ["0", "1e-17", true],
  ["9007199254740993", "9007199254740992", false],
  ["9007199254740993", "9007199254740992.0", false],
  ["1.0000000000000001e22", "1e22", false],
  ["123456789", "123456789.5", false],
  ["[0.30000000000000004,9007199254740993]", "[0.3,9007199254740992]", false],
])("for %s and %s, a tolerance is suggested: %s", ([a, b, isSuggested]) => {
  const allowed = allowance("f", outcomesOf([`{"ok":${a}}`, `{"ok":${b}}`]), EXACT);
  expect(allowed?.toml.includes("tolerance") ?? false).toBe(isSuggested);
});

describe("tolerance", () => {
  const within = (absolute, relative, ...values) => agree({ tolerance: { absolute, relative } }, ...values);

  test("is not transitive, so any pair beyond it is a disagreement", () => {
    expect([within(0.5, 0, 1, 1.4), within(0.5, 0, 1.4, 1.8), within(0.5, 0, 1.4, 1, 1.8)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  test("is exact at its edge, beyond 2^53 and beyond the range of a float", () => {
    expect([within(0.1, 0, "1.1", "1.0"), within(0.1, 0, "1.10000000000000000001", "1.0")]).toEqual([
      true,
      false,
    ]);
    expect(within(0.5, 0, "9007199254740993", "9007199254740992")).toBe(false);
    expect([within(0, 1e-9, "1e400", "1.0000000001e400"), within(0, 1e-9, "1e400", "2e400")]).toEqual([
      true,
      false,
    ]);
    expect([within(1, 1, "NaN", "0"), within(1, 1, "Infinity", "1e999"), within(1, 1, "NaN", "NaN")]).toEqual(
      [false, false, true],
    );
  });

  test("pairs off unordered records that sort differently", () => {
    const rules = { unordered: [[]], tolerance: { absolute: 0.1, relative: 0 } };
    expect(agree(rules, "[[1.0,5],[1.05,9]]", "[[1.05,5],[1.0,9]]")).toBe(true);
    expect(agree(rules, "[[1.0,5],[1.05,9]]", "[[1.05,5],[1.0,8]]")).toBe(false);
  });
});

describe("the differing place", () => {
  const contrast = (a, b) =>
    contrastOf(compareOutcomes(outcomesOf([`{"ok":${a}}`, `{"ok":${b}}`]), EXACT).groups, EXACT);
  const follow = (before, after) => followPlace(placeOf(before.difference.path), before, after, EXACT);
  const start = contrast('{"n":1,"rows":[{"p":1},{"p":2}]}', '{"n":1,"rows":[{"p":1},{"p":3}]}');

  test("stays when only an array position changes", () => {
    expect(follow(start, contrast('{"n":1,"rows":[{"p":2}]}', '{"n":1,"rows":[{"p":3}]}'))).toEqual([
      "rows",
      "p",
    ]);
  });

  test("is lost when it agrees, or when it is gone and a field that agreed differs", () => {
    expect(follow(start, contrast('{"n":1,"rows":[{"p":2}]}', '{"n":2,"rows":[{"p":2}]}'))).toBeUndefined();
    expect(follow(start, contrast('{"n":1,"rows":[]}', '{"n":2,"rows":[]}'))).toBeUndefined();
  });

  test("is lost when the results also differ at a place where they agreed", () => {
    expect(follow(start, contrast('{"n":1,"rows":[{"p":2}]}', '{"n":2,"rows":[{"p":3}]}'))).toBeUndefined();
  });

  test("moves with a result that mirrors its input", () => {
    expect(follow(start, contrast('{"p":2}', '{"p":3}'))).toEqual(["p"]);
    expect(follow(start, contrast("2", "3"))).toEqual([]);
  });
});

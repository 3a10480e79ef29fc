import fc from "fast-check";
import { expect, test } from "vitest";
import { drawing, isCount, isText, pick, scattered, textOf } from "../../../test/support/triage.js";
import { loadConditions } from "../../compare/condition/condition.js";
import { distinct, printJson } from "../../json/print.js";
import { toJson } from "../../json/value.js";
import { factsOf } from "./facts.js";
import { Lab } from "./lab.js";
import { Learner } from "./learner.js";
import { literalAtom, Piece, patternFacts } from "./patterns.js";
import { rootOf } from "./site.js";

const celOf = (facts) => facts.map(({ cel }) => cel("input")).join(" && ");

/** A learner for a cause that shows exactly where `fails` holds, and the first cases of `make`. */
async function learning(minimized, fails, make, isValid, count = 400) {
  const reactionTo = (input) => {
    const plain = JSON.parse(printJson(input));
    return isValid(plain) ? (fails(plain) ? "fails" : "passes") : "unknown";
  };
  const inputs = distinct(Array.from({ length: count }, (_, i) => toJson(make(i, 1))));
  const [failing, passing] = ["fails", "passes"].map((each) =>
    inputs.filter((input) => reactionTo(input) === each),
  );
  const cases = { failing, passing, refused: [] };
  const lab = new Lab({ input: toJson(minimized), reaction: "fails" }, async (input) => ({
    reaction: reactionTo(input),
  }));
  const facts = await factsOf(rootOf(toJson(minimized), cases), lab);
  return { learner: new Learner(facts, cases, [lab]), facts, cases, inputs };
}

const order = drawing((below) => {
  const line = () => ({ kind: pick(below, ["book", "food", "tool"]), count: below(100) });
  return { low: below(20), high: below(20), lines: Array.from({ length: below(4) }, line) };
});
const isOrder = (input) =>
  isCount(input?.low) &&
  isCount(input.high) &&
  Array.isArray(input.lines) &&
  input.lines.every((line) => line?.kind && isCount(line.count));
const ORDER = { low: 0, high: 0, lines: [] };
const steps = drawing((below) =>
  Array.from({ length: 1 + below(3) }, () => ({
    op: pick(below, ["create", "read", "delete", "index", "detect"]),
  })),
);
const areSteps = (input) => Array.isArray(input) && input.every((step) => isText(step?.op));
const paths = drawing((below) => {
  const [base, rest] = [0, 1].map(() =>
    Array.from({ length: 1 + below(3) }, () => pick(below, "abz/")).join(""),
  );
  return { base, path: below(3) ? rest : base + rest };
});
const arePaths = (input) => isText(input?.base) && input.base !== "" && isText(input.path);
const bytes = drawing((below) => [
  ...(below(20) ? [] : [239, 187, 191]),
  ...Array.from({ length: below(5) }, () => below(128)),
]);
const areCounts = (input) => Array.isArray(input) && input.every(isCount);
const documentOf = (below, depth = 3) =>
  depth > 0 && below(3)
    ? Array.from({ length: below(3) }, () => documentOf(below, depth - 1))
    : pick(below, [null, below(9), "a", true]);
const boxes = drawing((below) => ({ text: "abcdefg".slice(below(8)), width: 1 + below(7) }));

test.for([
  ["input >= 250 && input < 400", 250, (n) => n >= 250 && n < 400, scattered, Number.isInteger],
  ["input % 7 == 3", 3, (n) => n % 7 === 3, scattered, Number.isInteger],
  ["input.low == input.high", ORDER, ({ low, high }) => low === high, order, isOrder],
  ["input.lines == []", ORDER, ({ lines }) => lines.length === 0, order, isOrder],
  [
    'input.lines.exists(x, x.kind == "food" && x.count >= 70)',
    { ...ORDER, lines: [{ kind: "food", count: 70 }] },
    ({ lines }) => lines.some(({ kind, count }) => kind === "food" && count >= 70),
    order,
    isOrder,
  ],
  [
    'input.exists(x, x.op == "delete")',
    [{ op: "delete" }],
    (all) => all.some(({ op }) => op === "delete"),
    steps,
    areSteps,
  ],
  [
    'input.exists(x, x.op in ["delete", "read"])',
    [{ op: "read" }],
    (all) => all.some(({ op }) => /^(read|delete)$/.test(op)),
    steps,
    areSteps,
  ],
  [
    "input.path.startsWith(input.base)",
    { base: "0", path: "0" },
    ({ base, path }) => path.startsWith(base),
    paths,
    arePaths,
  ],
  [
    "input[0] == 239 && input[1] == 187 && input[2] == 191",
    [239, 187, 191],
    (all) => `${all.slice(0, 3)}` === "239,187,191",
    bytes,
    areCounts,
  ],
  [
    "null in values(input)",
    null,
    (input) => JSON.stringify(input).includes("null"),
    drawing(documentOf),
    () => true,
  ],
  [
    "size(input.text) == input.width",
    { text: "0", width: 1 },
    ({ text, width }) => text.length === width,
    boxes,
    (input) => isText(input?.text) && input.width > 0,
  ],
  ['input.matches("[0-9]_")', "0_", (text) => /\d_/.test(text), textOf("abc0123_"), isText],
  ['input.matches("[&<>]")', "&", (text) => /[<>&]/.test(text), textOf("abcdefghijk<>&-"), isText],
  ['input.matches("[^0-9A-Za-z]")', "-", (text) => /[^0-9A-Za-z]/.test(text), textOf("abcdefghijk-"), isText],
  [
    'input.matches("[Ii][Nn][Ff]")',
    "inf",
    (text) => /inf/i.test(text),
    textOf([..."abc123", "inf", "INF", "Inf"]),
    isText,
  ],
  ['input.matches("e[0-9]{3}")', "e000", (text) => /e\d{3}/.test(text), textOf("e0123-"), isText],
  ['input.contains("NaN")', "NaN", (text) => text.includes("NaN"), textOf([..."abc123", "NaN"]), isText],
  [
    String.raw`input.matches(r"[^\x00-\x{ffff}]")`,
    "\u{10000}",
    (text) => /[^\0-\uffff]/u.test(text),
    textOf([..."abcé中😀"]),
    isText,
  ],
  [
    "numbers(input).exists(x, x >= 256)",
    "256",
    (text) => text.split(".").some((part) => part > 255),
    textOf("0123456789..."),
    isText,
  ],
  [
    String.raw`input.matches(r"[^\P{Nd}0-9]")`,
    "\u0660",
    (text) => /[٠-٩]/.test(text),
    textOf([..."ab0123é٣"]),
    isText,
  ],
  [
    "input.exists(a, size(input.filter(b, b == a)) > 1)",
    [0, 0],
    (all) => new Set(all).size < all.length,
    drawing((below) => [0, 1, 2].map(() => below(9))),
    areCounts,
  ],
  // The run has only tabs, and experiments find the rest.
  [
    String.raw`input.matches(r"[\t\x0b\xa0\x{2003}]")`,
    "\t",
    (text) => /[\t\v\xa0\u2003]/.test(text),
    textOf("abcdefgh\t"),
    isText,
  ],
])("learns %s, and each fact holds where its CEL does", async ([condition, ...problem]) => {
  const { learner, facts, inputs } = await learning(...problem);
  expect(celOf(learner.exact()?.facts ?? [])).toBe(condition);
  const compile = await loadConditions();
  for (const fact of facts.slice(0, 12)) {
    const compiled = compile(fact.cel("input"));
    const differing = inputs
      .slice(0, 40)
      .filter((input) => fact.holds(input) !== (compiled.test({ input, outcomes: [] }) ?? false));
    expect(differing, compiled.text).toEqual([]);
  }
});

test("no fact rests on the shrinker's filler, though the run's only failing case has it too", async () => {
  const make = (i) => (i === 0 ? '"\\x00"' : `"${textOf("abc123")(i, 1)}"`);
  const { facts } = await learning('"\\x00"', (text) => /\\x[0-9a-f]{2}/.test(text), make, isText);
  const texts = facts.map(({ cel }) => cel("input").replace(/\[.*?\]/g, ""));
  expect(texts).toContain('input.contains("\\\\x")');
  expect(texts.filter((text) => /0/.test(text))).toEqual([]);
});

test("a trigger that is harmless in some places has no exact facts, and is the likeliest", async () => {
  const fails = (text) =>
    text.includes("_") && [...text].reduce((sum, each) => sum + each.charCodeAt(0), 0) % 3 > 0;
  const { learner, cases } = await learning("_", fails, textOf("abcdefgh_"), isText);
  expect(celOf(learner.loosest().facts)).toBe('input.contains("_")');
  expect(learner.exact()?.failing ?? 0).toBeLessThan(cases.failing.length / 4);
});

test("a fact about a run of filler does not survive", async () => {
  const isTime = (text) => /^\d\d:\d\d$/.test(text);
  const { facts } = await learning("00:00", isTime, textOf(["1", "23", ":"]), isText);
  expect(celOf(facts)).toContain(":");
  expect(facts.filter((fact) => !fact.holds("12:34")).map(({ cel }) => cel("input"))).toEqual([]);
});

test("each fact of a template holds exactly where its CEL does", async () => {
  const compile = await loadConditions();
  const text = fc.string({ unit: fc.constantFrom(..."aAb07-\n") });
  const atom = fc.constantFrom(...[..."ab0-"].map(literalAtom), Piece.gap, Piece.digit, Piece.moreDigits);
  fc.assert(
    fc.property(fc.array(atom, { minLength: 1, maxLength: 5 }), text, (atoms, input) => {
      for (const { holds, cel } of patternFacts([Piece.start, ...atoms, Piece.end], true))
        expect(holds(input), cel("input")).toBe(compile(cel("input")).test({ input, outcomes: [] }));
    }),
    { seed: 1, numRuns: 200 },
  );
});

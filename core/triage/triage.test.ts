import { expect, test } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { Oracle } from "../compare/oracle.js";
import { Random } from "../domain/random.js";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { Triage } from "./triage.js";

const RULES = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
const scattered = (caseNumber) => (caseNumber * 7919 + 500) % 1000;

/** Triages the first cases of an executor, with a store in memory. */
async function triaged(executor, { cases = 200, maxFindings = 10, accepted = [], stored = [] } = {}) {
  const files = new Map();
  const oracle = new Oracle(RULES, accepted);
  const triage = new Triage({
    executor,
    oracle,
    monitor: { signal: new AbortController().signal, warn: () => undefined, during: (_, work) => work() },
    counterexamples: {
      of: () => stored,
      save: (id, content) => ({ file: id, written: Boolean(files.set(id, content)) }),
      remove: (file) => files.delete(file),
    },
    conformance: [],
    seed: 1n,
    reportsAllKnown: stored.length > 0,
    settings: { root: "/project", maxFindings, timeoutMs: 1000, shrinkTimeMs: 10_000 },
  });
  await triage.recallAll();
  for (let caseNumber = 0; caseNumber < cases; caseNumber++) {
    const judgement = oracle.judge(await executor.execute({ seed: 1n, caseNumber }));
    if (judgement?.kind) await triage.consider({ seed: 1n, caseNumber }, judgement);
    else if (judgement) triage.notePassing(judgement, false);
  }
  await triage.settle();
  const result = triage.close(cases);
  return {
    ...result,
    files,
    inputs: result.findings.map(({ content }) => printJson(content.minimized_input)),
  };
}

test("many cases of one bug give one shrunk finding and one file", async () => {
  const executor = executorOf({ a: (n) => n, b: (n) => Math.min(n, 99) }, scattered);
  const { findings, inputs, files } = await triaged(executor);
  expect(inputs).toEqual(["100"]);
  expect(findings[0].hits).toBe(
    Array.from({ length: 200 }, (_, i) => scattered(i)).filter((n) => n > 99).length,
  );
  expect([...files.keys()]).toEqual([findings[0].id]);
});

test("a case that would shrink into an accepted input stops short of it, and is a finding", async () => {
  const executor = executorOf({ a: (n) => n, b: (n) => Math.min(n, 99) }, scattered, Number.isInteger);
  const { input, outcomes, comparison } = new Oracle(RULES).judge(
    await executor.execute({ input: toJson(100) }),
  );
  const content = { covers: "input", signature: comparison.signature, input, outcomes };
  const { findings, inputs, absorbed } = await triaged(executor, { cases: 1000, accepted: [{ content }] });
  expect([inputs, findings[0].hits]).toEqual([["101"], 899]);
  expect(absorbed.map(({ cases }) => cases)).toEqual([1]);
});

test.for([
  [1, (n) => (n % 2 ? n + 1 : n), 'distance(results["a"].ok, results["b"].ok) <= 1'],
  [500, (n) => Math.min(n, 499), 'results["b"].ok == 499'],
])(
  "a later bug among the cases of the stored input %i does not loosen its relation",
  async ([n, b, relation]) => {
    const withBug = (n) => (b(n) !== n && n > 850 ? -1 : b(n));
    const executor = executorOf({ a: (n) => n, b: withBug }, scattered, (n) => Number.isInteger(n) && n >= 0);
    const stored = [
      { id: "old", file: "old.json", content: { kind: "disagreement", minimized_input: toJson(n) } },
    ];
    const { findings } = await triaged(executor, { cases: 1000, stored });
    expect(findings.find(({ id }) => id === "old").content.relation).toBe(relation);
  },
);

test("findings past the limit are counted and not saved", async () => {
  const refuse = (n) => {
    throw new Refusal(`Kind${"ABC"[Math.abs(n) % 3]}`);
  };
  const { findings, omitted, files } = await triaged(executorOf({ a: (n) => n, b: refuse }, scattered), {
    maxFindings: 2,
  });
  expect([findings.length, files.size, omitted.findings]).toEqual([2, 2, 1]);
});

test("a case that does not repeat is saved as flaky, as it came", async () => {
  let calls = 0;
  const { findings, inputs } = await triaged(
    executorOf({ a: (n) => n, b: (n) => (calls++ === 0 ? -1 : n) }, scattered),
  );
  expect([findings[0].content.kind, inputs]).toEqual(["flaky", ["500"]]);
});

/** The conditions that are learned where b gives another value exactly if `isWrong` holds. */
async function conditionsFor(make, isWrong, isValid) {
  const executor = executorOf(
    { a: () => "right", b: (input) => (isWrong(input) ? "wrong" : "right") },
    make,
    isValid,
  );
  const { findings, unexplained } = await triaged(executor, { cases: 600 });
  expect(unexplained.cases).toBe(0);
  return findings.map(({ content }) => content.condition);
}

const draws = (caseNumber) => {
  const random = new Random(String(caseNumber));
  return (limit) => random.below(limit);
};
const textOf = (letters) => (caseNumber) => {
  const below = draws(caseNumber);
  return Array.from({ length: below(8) }, () => letters[below(letters.length)]).join("");
};
const order = (caseNumber) => {
  const below = draws(caseNumber);
  const line = () => ({ kind: ["book", "food", "tool"][below(3)], count: below(100) });
  return { low: below(20), high: below(20), lines: Array.from({ length: below(4) }, line) };
};
const isOrder = (input) =>
  Number.isInteger(input?.low + input?.high) &&
  Array.isArray(input.lines) &&
  input.lines.every((line) => line?.kind && line.count >= 0);
const isText = (input) => typeof input === "string";

test.for([
  ["input >= 250 && input < 400", scattered, (n) => n >= 250 && n < 400, Number.isInteger],
  ["input % 7 == 3", scattered, (n) => n % 7 === 3, Number.isInteger],
  ["input.low == input.high", order, ({ low, high }) => low === high, isOrder],
  ["input.lines == []", order, ({ lines }) => lines.length === 0, isOrder],
  [
    'input.lines.exists(x, x.kind == "food" && x.count >= 70)',
    order,
    ({ lines }) => lines.some(({ kind, count }) => kind === "food" && count >= 70),
    isOrder,
  ],
  ['input.matches("[0-9]_")', textOf("abc0123_"), (text) => /\d_/.test(text), isText],
  ['input.matches("[&<>]")', textOf("abcdefghijk<>&-"), (text) => /[<>&]/.test(text), isText],
])("learns %s", async ([condition, ...problem]) => {
  expect(await conditionsFor(...problem)).toEqual([condition]);
});

test("a family's members that no case had are found by experiment", async () => {
  const [condition] = await conditionsFor(
    textOf("abcdefgh\t"),
    (text) => /[\t\v\xa0\u2003]/.test(text),
    isText,
  );
  expect(condition).toBe(String.raw`input.matches(r"[\t\x0b\xa0\x{2003}]")`);
});

test("a cause with no exact condition gives one finding, which says that passing cases meet it", async () => {
  const isWrong = (text) => text.length > 2 && new Random(text).oneIn(5);
  const executor = executorOf({ a: () => 0, b: (text) => Number(isWrong(text)) }, textOf("abcdefgh"), isText);
  const { findings, unexplained } = await triaged(executor, { cases: 600 });
  expect([findings.length, unexplained.cases]).toEqual([1, 0]);
  expect(findings[0].content.condition_cases.passing).toBeGreaterThan(0);
});

test("a crash does not shrink into another, and each has its real count", async () => {
  const rewrite = (n) => {
    if (n >= 900) throw new RangeError("high");
    if (n < 300) throw new TypeError("low");
    return n;
  };
  const { findings, inputs } = await triaged(executorOf({ a: (n) => n, b: rewrite }, scattered), {
    cases: 1000,
  });
  expect(inputs.map((input, i) => [input, findings[i].hits]).sort()).toEqual([
    ["0", 300],
    ["900", 100],
  ]);
});

test("crashes and differing values take the room before differing errors", async () => {
  const refuse = (kind) => {
    throw new Refusal(kind);
  };
  const a = (n) => (n < 500 ? refuse("Low") : n);
  const b = (n) => (n < 500 ? refuse(`Low${n % 5}`) : n > 990 ? n.no.such : n > 980 ? -n : n);
  const { inputs } = await triaged(executorOf({ a, b }, Number, Number.isInteger), {
    cases: 1000,
    maxFindings: 2,
  });
  expect(inputs).toEqual(["991", "981"]);
});

/** The findings' contents where these two implementations meet, on 600 cases. */
async function findingsFor(a, b, make, isValid) {
  const { findings, unexplained } = await triaged(executorOf({ a, b }, make, isValid), { cases: 600 });
  expect(unexplained.cases).toBe(0);
  return findings.map(({ content }) => content);
}

test("a trigger that is harmless in some places is the condition, and not each of its corners", async () => {
  const count = (gaps) => (text) => text.split(gaps).filter(Boolean).length;
  const findings = await findingsFor(count(/ /), count(/[ ,]/), textOf("abcdefghijklmnopqrst  ,"), isText);
  expect(findings[0].condition).toBe('input.contains(",")');
  // A comma alone loses a word, and one between letters adds one.
  expect(findings.length).toBeLessThanOrEqual(2);
});

test("rounding gives one finding, which says how close the results are", async () => {
  const price =
    (round) =>
    ({ cents, percent }) =>
      round((cents * percent) / 100);
  const halfDown = (amount) => Math.ceil(amount - 0.5);
  const make = (caseNumber) => {
    const below = draws(caseNumber);
    return { cents: below(100_000), percent: 5 * below(21) };
  };
  const isValid = (input) => [input?.cents, input?.percent].every((n) => Number.isInteger(n) && n >= 0);
  const findings = await findingsFor(price(Math.round), price(halfDown), make, isValid);
  expect(findings.map(({ relation }) => relation)).toEqual([
    'distance(results["a"].ok, results["b"].ok) <= 1',
  ]);
});

test("adjoining causes are told apart by how their results differ", async () => {
  const rewrite = (n) => (n === 0 ? "" : `${Math.abs(n)}s`);
  const make = (caseNumber) => (caseNumber % 10 === 0 ? 0 : scattered(caseNumber) - 300);
  const findings = await findingsFor((n) => `${n}s`, rewrite, make, Number.isInteger);
  expect(findings.map(({ minimized_input }) => printJson(minimized_input)).sort()).toEqual(["-1", "0"]);
});

test("sure causes that change a result in the same way stay apart", async () => {
  const isWrong = ({ low, high, lines }) => low > 9 || high === 7 || lines.length === 3;
  const label = ({ low, high }) => `${low} to ${high}`;
  const findings = await findingsFor(
    label,
    (input) => label(input) + (isWrong(input) ? "!" : ""),
    order,
    isOrder,
  );
  expect(findings).toHaveLength(3);
});

test("learns how a length compares with a member", async () => {
  const make = (caseNumber) => ({ text: textOf("abc")(caseNumber), width: 1 + (scattered(caseNumber) % 7) });
  const isValid = (input) => isText(input?.text) && Number.isInteger(input.width) && input.width > 0;
  expect(await conditionsFor(make, ({ text, width }) => text.length === width, isValid)).toEqual([
    "size(input.text) == input.width",
  ]);
});

test("a finding shows an input that kept its cases' cause, though shrinking slid into another first", async () => {
  const reader = (pattern) => (text) => {
    const scalar = text.trim().split(": ").at(-1);
    return pattern.test(scalar) ? `${Number(scalar)} (number)` : scalar;
  };
  const values = ["1e-07", "12", "0.5", "word", "5e-324"];
  const executor = executorOf(
    {
      older: reader(/^(0[0-7]*|[1-9]\d*|\d+\.\d*(e[-+]\d+)?)$/),
      newer: reader(/^\d+(\.\d*)?(e[-+]?\d+)?$/),
    },
    (caseNumber) => `size: ${values[caseNumber % 5]}\n`,
    isText,
  );
  const { findings } = await triaged(executor);
  const largest = findings.reduce((a, b) => (b.hits > a.hits ? b : a));
  expect(largest.content.minimized_input).toMatch(/\de/);
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ofSchema } from "../domain/domain.test-data.js";
import { parseJson } from "../json/parse.js";
import { printJson } from "../json/print.js";
import { MAX_DEPTH } from "../json/reader.js";
import { toJson } from "../json/value.js";
import { explore, ok } from "./explore.test-data.js";
import { Explorer, MAX_GROWTH } from "./explorer.js";
import { REMEMBERED, Recent } from "./recent.js";

describe("proposals", () => {
  it("depend on the seed and nothing else", () => {
    const textsFor = (seed) =>
      explore([{ s: "a=1", n: [1, 2] }], ({ s }) => ok(s.split("=")), 500, { seed }).texts;
    expect(textsFor("1")).toEqual(textsFor("1"));
    expect(textsFor("1")).not.toEqual(textsFor("2"));
  });

  it("are distinct JSON that differs from the samples, whatever those are", () => {
    const samples = fc.array(fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(samples, (inputs) => {
        const { texts } = explore(inputs, ok, 100);
        const given = new Set(inputs.map((input) => JSON.stringify(input)));
        expect(new Set([...texts, ...given]).size).toBe(texts.length + given.size);
        expect(texts.map((text) => printJson(parseJson(text)))).toEqual(texts);
      }),
      { seed: 9, numRuns: 25 },
    );
  });

  it("end when a small space is used up", () => {
    expect(explore([{ a: true, b: false }], ok, 100).texts).toHaveLength(3);
    expect(explore([null], ok, 100).texts).toEqual([]);
  });

  it("stay readable and bounded for the deepest and for very large samples", () => {
    const deep = `${"[1,".repeat(MAX_DEPTH)}1${"]".repeat(MAX_DEPTH)}`;
    for (const text of [deep, JSON.stringify({ text: "ab ".repeat(350_000) })]) {
      const outcomes = [{ implementation: "a", result: { ok: parseJson(text) } }];
      const explorer = new Explorer("1", [{ input: parseJson(text), outcomes }]);
      const candidates = explorer.propose(12);
      expect(candidates).toHaveLength(12);
      for (const candidate of candidates) {
        expect(() => parseJson(candidate.text)).not.toThrow();
        expect(candidate.text.length).toBeLessThan(text.length + 2 * MAX_GROWTH);
        explorer.observe(candidate, outcomes);
      }
    }
  });
});

describe("types", () => {
  it("stay as the samples show them, even if the harness accepts anything", () => {
    const inputs = [
      { name: "a", size: 1, ratio: 0.5, call: ["f", 1], bytes: [1, 200], note: null },
      { name: "bc", size: 30, ratio: 2, call: ["g", 7], bytes: [], note: "x" },
    ];
    const isWellTyped = ({ name, size, ratio, call, bytes, note, ...rest }) =>
      typeof name === "string" &&
      Number.isInteger(size) &&
      typeof ratio === "number" &&
      call.length === 2 &&
      typeof call[0] === "string" &&
      Number.isInteger(call[1]) &&
      bytes.every((byte) => (byte & 255) === byte) &&
      (note === null || typeof note === "string") &&
      Object.keys(rest).length === 0;
    const { values } = explore(inputs, ok, 3000);
    expect(values.filter((value) => !isWellTyped(value))).toEqual([]);
    expect(values.some(({ name, note }) => name === "a" && note !== null)).toBe(true);
  });

  it("keep each operation's own members", () => {
    const [push, pop] = [(value) => ({ op: "push", value }), { op: "pop" }];
    const { values } = explore([[push(1), pop], [push(2), push(3)], [pop]], ok, 1500);
    const shapes = new Set(values.flat().map((step) => `${step.op} ${Object.keys(step)}`));
    expect(shapes).toEqual(new Set(["push op,value", "pop op"]));
  });

  it("let a tree outgrow its samples", () => {
    const depthOf = (tree) => (typeof tree === "number" ? 0 : 1 + Math.max(depthOf(tree.l), depthOf(tree.r)));
    const inputs = [
      { l: 1, r: 2 },
      { l: { l: 3, r: 4 }, r: 5 },
    ];
    const { values } = explore(inputs, (tree) => ok(depthOf(tree)), 1500);
    expect(Math.max(...values.map(depthOf))).toBeGreaterThan(4);
  });

  it("let a table gain new keys", () => {
    const { values } = explore([{ host: "a" }, { accept: "b" }, { cookie: "c" }], ok, 500);
    expect(new Set(values.flatMap(Object.keys)).size).toBeGreaterThan(20);
  });
});

describe("a declared domain", () => {
  const exploreIn = async (schema, inputs, count) => {
    const domain = await ofSchema(schema);
    const { texts, values } = explore(inputs, ok, count, { domain });
    expect(texts.filter((text) => !domain.contains(parseJson(text)))).toEqual([]);
    return values;
  };

  it("gives what no sample shows: other members, types, words of an enum and fractions", async () => {
    const properties = {
      size: { enum: ["S", "extra large"] },
      rate: { type: ["number", "null"] },
      tags: { type: "array", items: { type: "string", pattern: "^#[a-z]{3}$" } },
    };
    const schema = { type: "object", properties, required: ["size", "rate"], additionalProperties: false };
    const values = await exploreIn(schema, [{ size: "S", rate: 1 }], 600);
    expect(values.map(({ size }) => size)).toContain("extra large");
    expect(values.map(({ rate }) => rate)).toContain(null);
    expect(values.some(({ rate }) => rate % 1)).toBe(true);
    expect(new Set(values.flatMap(({ tags = [] }) => tags)).size).toBeGreaterThan(20);
  });

  it("lets a list grow that looks like a tuple, and a tree that has only a leaf", async () => {
    const lists = await exploreIn({ type: "array", items: { type: ["string", "integer"] } }, [["a", 1]], 600);
    expect(lists.some((list) => list.length > 20)).toBe(true);
    const tree = { type: ["object", "null"], properties: { l: { $ref: "#" }, r: { $ref: "#" } } };
    const depthOf = (node) => (node ? 1 + Math.max(depthOf(node.l), depthOf(node.r)) : 0);
    expect(Math.max(...(await exploreIn(tree, [null], 200)).map(depthOf))).toBeGreaterThan(4);
  });

  it("is explored to its end, however few changes stay inside", async () => {
    const values = await exploreIn({ type: "string", pattern: "^v[12]-[xy]$" }, ["v1-x"], 100);
    expect(values.sort()).toEqual(["v1-y", "v2-x", "v2-y"]);
  });
});

describe("learning", () => {
  it("reaches by steps what mutation alone does not", () => {
    const run = ({ a, b, c, d }) => {
      const passed = [a === 255, b === -1, c === 0, d === 256].findIndex((test) => !test);
      return passed < 0 ? ok(true) : { error: ["First", "Second", "Third", "Fourth"][passed] };
    };
    const reaches = (feedback) =>
      explore([{ a: 31, b: 42, c: 53, d: 64 }], run, 20_000, { feedback }).values.some(
        (value) => "ok" in run(value),
      );
    expect([reaches(true), reaches(false)]).toEqual([true, false]);
  });

  it("spends little on a field where every change is invalid", () => {
    const run = ({ version, text }) => (version === "v1.0" ? ok(text.length) : undefined);
    const late = explore([{ version: "v1.0", text: "some text" }], run, 4000).values.slice(-1000);
    expect(late.filter((value) => !run(value)).length).toBeLessThan(200);
  });

  it("changes a count together with its list", () => {
    const run = ({ count, items }) => (count === items.length ? ok(count) : undefined);
    const { values } = explore([{ count: 2, items: ["a", "b"] }], run, 1000);
    expect(new Set(values.filter(run).map(({ count }) => count)).size).toBeGreaterThan(5);
  });

  it("moves two numbers together when the samples always have them close", () => {
    const run = ({ from, to }) => (to >= from && to - from < 10 ? ok(1) : undefined);
    const inputs = [100, 2500, 7000, 40_000].map((from, i) => ({ from, to: from + i }));
    const far = explore(inputs, run, 2000).values.filter((value) => Math.abs(value.from) > 1e6);
    expect(far.filter(run).length).toBeGreaterThan(far.length / 2);
  });

  it("keeps the mean input small, yet tries long ones", () => {
    const lengths = explore(["some text", "a=1"], (text) => ok(text.length), 20_000).texts.map(
      (text) => text.length,
    );
    expect(lengths.reduce((a, b) => a + b) / lengths.length).toBeLessThan(100);
    expect(Math.max(...lengths)).toBeGreaterThan(1000);
  });

  it("tries the words of an error message", () => {
    const run = (mode) => (mode === "fast" ? ok(1) : { error: "unknown mode; there is also thorough" });
    expect(explore(["fast"], run, 3000).values).toContain("thorough");
  });

  it.each([
    ["a quoted message", (text) => ({ error: `cannot read "${text}" at ${text.length}` })],
    ["a bare message", (text) => ({ error: `${text.toUpperCase()} is unreadable` })],
    ["the key of an error", (text) => ({ error: toJson({ [text]: 1 }) })],
    ["the key of a result", (text) => ok({ [text]: 1 })],
  ])("counts few behaviours when %s repeats the input", (_, run) => {
    expect(explore(["some text", "a=1"], run, 3000).explorer.behaviours).toBeLessThan(50);
  });
});

it("remembers recent texts, and forgets old ones", () => {
  const recent = new Recent();
  const count = 2 * REMEMBERED + 1000;
  for (let n = 0; n < count; n++) recent.add(`text ${n}`);
  expect(recent.add(`text ${count - REMEMBERED}`)).toBe(false);
  expect(recent.add("text 0")).toBe(true);
});

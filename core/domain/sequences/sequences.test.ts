import { describe, expect, it } from "vitest";
import { Explorer } from "../../explore/explorer.js";
import { parseJson } from "../../json/parse.js";
import { printJson } from "../../json/print.js";
import { type Json, toJson } from "../../json/value.js";
import { shrink } from "../../shrink/shrink.js";
import { typeSpace } from "../json-schema/space.js";
import { sequenceDomain, spaceOfValues } from "./sequences.js";

const text = typeSpace(toJson({ type: "string" }));
const whole = typeSpace(toJson({ type: "integer" }));
const body = typeSpace(
  toJson({
    type: "object",
    properties: { lines: { type: "array", items: { type: "integer" } } },
    required: ["lines"],
  }),
);
const operations = [
  { name: "add", parameters: [{ name: "sku", required: true, space: text }] },
  { name: "has", parameters: [{ name: "sku", required: true, space: text }] },
  {
    name: "remove",
    parameters: [{ name: "line", required: true }],
    links: [{ place: "/line", from: "add" }],
  },
  {
    name: "order",
    parameters: [{ name: "body", required: true, space: body }],
    links: [{ place: "/body/lines/*", from: "add", pointer: "/id" }],
  },
  { name: "total", parameters: [] },
  { name: "clear", parameters: [] },
];
const create = [{ name: "limit", required: true, space: whole }];
const domain = sequenceDomain({ operations, create, constants: [] });
const drawn = Array.from({ length: 400 }, (_, at) => domain.draw(1n, at));

type Seen = { method: string; args: { sku: string; line: { $result: number } } };
const callsOf = (input: Json): Seen[] => JSON.parse(printJson(input)).calls;
const shareOf = (test: (calls: Seen[]) => boolean) => drawn.map(callsOf).filter(test).length / drawn.length;
const sequence = (...calls: object[]) => toJson({ new: { limit: 0 }, calls });
const add = (sku: string) => ({ method: "add", args: { sku } });
const remove = (line: unknown) => ({ method: "remove", args: { line } });

describe("a drawn sequence", () => {
  it("is valid, and depends only on the seed and the case", () => {
    expect(drawn.filter((input) => !domain.contains(input))).toEqual([]);
    expect(printJson(domain.draw(1n, 77))).toBe(printJson(drawn[77] as Json));
  });

  it("may be short or long, and may be long with few operations", () => {
    expect(shareOf(({ length }) => length <= 5)).toBeGreaterThan(0.08);
    expect(shareOf(({ length }) => length >= 40)).toBeGreaterThan(0.1);
    const kinds = (calls: Seen[]) => new Set(calls.map(({ method }) => method)).size;
    expect(shareOf((calls) => calls.length >= 20 && kinds(calls) <= 3)).toBeGreaterThan(0.03);
  });

  it("uses the arguments and results of earlier calls", () => {
    const skus = (calls: Seen[], method: string) =>
      calls.flatMap((c) => (c.method === method && c.args.sku) || []);
    expect(
      shareOf((calls) => skus(calls, "has").some((sku) => skus(calls, "add").includes(sku))),
    ).toBeGreaterThan(0.2);
    expect(shareOf((calls) => calls.some(({ method }) => method === "remove"))).toBeGreaterThan(0.3);
    expect(shareOf((calls) => JSON.stringify(calls).includes('"$pointer":"/id"'))).toBeGreaterThan(0.2);
  });

  it("always calls the focus, and may go on from a sample", () => {
    const skus = [{ name: "sku", required: true, space: spaceOfValues(["pear"], []) }];
    const own = [{ name: "add", parameters: skus }, ...operations.slice(4)];
    const samples = [sequence(add("pear"))];
    const focused = sequenceDomain({ operations: own, create, focus: "total", samples, constants: [] });
    const all = Array.from({ length: 40 }, (_, at) => callsOf(focused.draw(0n, at + 1)));
    expect(all.every((calls) => calls.some(({ method }) => method === "total"))).toBe(true);
    expect(all.filter(([first]) => first?.args.sku === "pear").length).toBeGreaterThan(10);
  });
});

it.each([
  ["an unknown operation", sequence({ method: "other", args: {} })],
  ["a missing argument", sequence({ method: "add", args: {} })],
  ["an argument of another type", sequence({ method: "add", args: { sku: 1 } })],
  ["a value where only a result will do", sequence(add("a"), remove(0))],
  ["a reference to a later call", sequence(remove({ $result: 1 }), add("a"))],
  ["a reference to another operation", sequence({ method: "total" }, remove({ $result: 0 }))],
  ["a reference with another pointer", sequence(add("a"), remove({ $result: 0, $pointer: "/id" }))],
  ["a reference in the constructor", toJson({ new: { limit: { $result: 0 } }, calls: [] })],
  ["no constructor", parseJson('{"calls":[]}')],
])("refuses %s", (_, input) => {
  expect(domain.contains(input)).toBe(false);
});

it("shrinks to the calls that matter, with each reference still on its own call", async () => {
  // Fails when the second of two different lines is removed.
  const fails = (calls: Seen[]) =>
    calls.some(({ method, args }) => {
      const at = method === "remove" ? args.line.$result : 0;
      return calls
        .slice(0, at)
        .some((each) => each.method === "add" && each.args.sku !== calls[at]?.args.sku);
    });
  const starts = drawn.filter((input) => callsOf(input).length > 20 && fails(callsOf(input))).slice(0, 5);
  expect(starts).toHaveLength(5);
  for (const start of starts) {
    const test = async (input: Json) => (fails(callsOf(input)) ? "kept" : "refused");
    const { value } = await shrink(start, test, { domain, shouldStop: () => false });
    expect(callsOf(value).map(({ method, args }) => args.line ?? method)).toEqual([
      "add",
      "add",
      { $result: 1 },
    ]);
  }
});

it("is explored into longer and shorter sequences that keep their references", () => {
  const start = sequence(add("a"), add("b"), remove({ $result: 1 }));
  const outcomes = [{ implementation: "a", result: { ok: null } }];
  const candidates = new Explorer("seed", [{ input: start, outcomes }], { domain }).propose(300);
  const lines = candidates.map(
    ({ input }) => callsOf(input).find(({ args }) => args.line)?.args.line.$result,
  );
  expect(lines).toEqual(expect.arrayContaining([0, 1, 2, 3]));
  expect(candidates.some(({ input }) => printJson(input).includes("total"))).toBe(true);
});

it("drops a call that can go only if the others change places", async () => {
  const skus = (input: Json) => callsOf(input).map(({ args }) => args.sku);
  const start = sequence(...[..."abcdef"].map(add));
  const anyOrder = async (input: Json) => {
    const text = skus(input).join("");
    return text === "abcdef" || (new Set(text).size === 5 && text[0] === "e" && text.length === 5)
      ? "kept"
      : "refused";
  };
  const { value } = await shrink(start, anyOrder, { domain, shouldStop: () => false });
  expect(callsOf(value)).toHaveLength(5);
});

it("shrinks past a sequence that can lose a call only if another gets a larger number", async () => {
  const push = { name: "push", parameters: [{ name: "n", required: true, space: whole }] };
  const heap = sequenceDomain({ operations: [push], constants: [] });
  const numbersOf = (input: Json): number[] => JSON.parse(printJson(input)).calls.map(({ args }) => args.n);
  const fails = (numbers: number[]) => numbers.length >= (numbers.includes(1) ? 6 : 7);
  const start = toJson({ calls: Array(7).fill({ method: "push", args: { n: 0 } }) });
  const test = async (input: Json) => (fails(numbersOf(input)) ? "kept" : "refused");
  const { value } = await shrink(start, test, { domain: heap, shouldStop: () => false });
  expect(numbersOf(value)).toEqual([0, 0, 0, 0, 0, 1]);
});

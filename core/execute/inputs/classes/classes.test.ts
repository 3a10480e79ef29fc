import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { printJson } from "../../../json/print.js";
import { type Json, toJson } from "../../../json/value.js";
import { shrink } from "../../../shrink/shrink.js";
import { encode } from "../../execution.js";
import type { Part } from "../origin.js";
import type { Callee, InputParts, Inputs } from "../typed.js";
import { classInputs } from "./classes.js";
import { sequencesOf } from "./recorded.js";

const parameter = (name: string, problem?: string) => ({
  name,
  required: true,
  positional: true,
  rest: false,
  keyword: true,
  ...(problem ? { problem } : { schema: toJson({ type: "string" }) }),
});
const method = (name: string, ...parameters: object[]) => ({ name, use: "call", parameters });
const ADD = method("add", parameter("sku"));
const EACH = method("each", parameter("visit", "has a type that Polyform cannot build: Callable"));

/** Two Python classes with these members, each made from an owner. */
async function opened(
  sides: object[][],
  more: { samples?: unknown[]; recorded?: boolean; method?: string; regex?: string } = {},
) {
  const root = mkdtempSync(join(tmpdir(), "polyform-classes-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "a.jsonl"), (more.samples ?? []).map((each) => JSON.stringify(each)).join("\n"));
  const types = { unvaried: [], alternatives: [] };
  const callees = sides.map((members, at) => ({
    ...types,
    id: "ab"[at],
    constants: [],
    parameters: more.method ? [parameter("self", "has no type"), parameter("sku")] : [parameter("owner")],
    instances: {
      ...types,
      name: "Cart",
      method: more.method,
      hidden: [],
      members: [{ ...method("@new", parameter("owner")), use: "new" }, ...members],
    },
  })) as unknown as Callee[];
  const comparison = {
    name: "Cart",
    targets: new Map(callees.map(({ id }) => [id, { type: "function", language: "python" }])),
    inputs: { samples: more.samples && ["a.jsonl"], regex: more.regex },
    recorded: more.recorded,
  } as unknown as InputParts["comparison"];
  const warnings: string[] = [];
  const inputs = await classInputs(
    { comparison, root, callees, given: undefined, warn: (text) => warnings.push(text) },
    [],
  );
  const drawn = Array.from({ length: 60 }, (_, at) => printJson(inputs?.domain.draw(0n, at) ?? null));
  return { ...(inputs as Inputs), drawn, warnings: warnings.join("\n") };
}

it.each([
  ["share no method", [[ADD], [method("put", parameter("sku"))]], /no method that every side has/],
  ["have no method that can be called", [[EACH], [EACH]], /no method that every side has/],
  [
    "need other arguments",
    [[ADD], [method("add", parameter("sku"), parameter("n"))]],
    /no method that every side has/,
  ],
])("two classes that %s are refused, and not compared by their constructors", async (_, sides, message) => {
  await expect(opened(sides)).rejects.toThrow(message);
});

it("a class with no methods is compared as the object that it makes", async () => {
  const { sequences, drawn } = await opened([[{ name: "owner", use: "read", parameters: [] }], [ADD]]);
  expect(sequences).toBeUndefined();
  expect(drawn.every((text) => text.startsWith('"'))).toBe(true);
});

it("a regex says how the class is made, and its methods are still called", async () => {
  const { drawn } = await opened([[ADD], [ADD]], { regex: "x[0-9]" });
  expect(drawn.every((text) => /^\{"new":\{"owner":"x\d"\},"calls":\[\{"method":"add"/.test(text))).toBe(
    true,
  );
});

it("a parameter with no type gets whole numbers, and is named", async () => {
  const untyped = [method("add", parameter("sku", "has no type"))];
  const { drawn, warnings } = await opened([untyped, untyped]);
  expect(drawn.join()).toMatch(/"sku":\d/);
  expect(warnings).toMatch(/have no type, and get whole numbers: add\(sku\)/);
});

it("a stored constructor's input still runs, but no sequence shrinks to one", async () => {
  const { domain } = await opened([[ADD], [ADD]]);
  expect(domain.contains("ann")).toBe(true);
  const { value } = await shrink(domain.draw(0n, 0), async () => "kept", { domain, shouldStop: () => false });
  expect(printJson(value)).toBe('{"new":{"owner":""},"calls":[]}');
});

const recorded = JSON.parse(
  '{"self":{"$call":"cart.py:Cart","args":{"owner":"ann"},"then":[{"$do":"tag","args":{"text":"red"}}]},"sku":"x"}',
);

it("a method's recorded calls stay as they are, and also lend their histories to sequences", async () => {
  const members = [
    ADD,
    method("tag", parameter("text", "has no type")),
    method("other", parameter("n", "has no type")),
  ];
  const { drawn, warnings } = await opened([members, members], {
    samples: [recorded],
    recorded: true,
    method: "add",
  });
  const sequences = drawn.filter((text) => text.startsWith('{"new"'));
  expect(drawn[0]).toBe(JSON.stringify(recorded));
  expect(sequences.length).toBeGreaterThan(5);
  expect(sequences.every((text) => text.includes('"method":"add"'))).toBe(true);
  expect(sequences.join()).toContain('{"method":"tag","args":{"text":"red"}}');
  expect(sequences.join() + warnings).not.toContain("other");
});

it("what the tests did with a class's objects becomes its samples", () => {
  const calls = ["cart.py:Cart.add", "cart.py:Cartel.add"].map((target) => ({
    target,
    input: toJson(recorded),
  }));
  expect(sequencesOf("cart.py:Cart", calls).map((each) => printJson(each))).toEqual([
    '{"new":{"owner":"ann"},"calls":[{"method":"tag","args":{"text":"red"}},{"method":"add","args":{"sku":"x"}}]}',
  ]);
  expect(sequencesOf("cart.py:Cart.add", calls)).toEqual([]);
});

it("calls that give nothing, with nothing to read afterwards, are no agreement", async () => {
  const { domain, sequences } = await opened([[ADD], [ADD]]);
  const origin = sequences?.originOf(domain, 1000);
  const note = (value: Json, effects?: Json) => {
    const result = { ok: toJson({ calls: [{ add: value }] }), effects };
    const part = {
      side: { name: "a" },
      seen: { outcomes: [{ implementation: "a", result }] },
    } as unknown as Part;
    origin?.keeps(encode(null), [part, part], {});
    return origin?.whyEmpty?.();
  };
  expect(note(true, toJson({ refused: ["connect a:1"] }))).toMatch(/add: never called, or always stopped/);
  expect(note(null)).toMatch(/no method gives a value/);
  expect(note(true)).toBeUndefined();
});

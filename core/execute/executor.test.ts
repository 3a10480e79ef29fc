import { expect, test } from "vitest";
import { Refusal, sideOf } from "../../test/support/executor.js";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { encode, Unanswered } from "./execution.js";
import { Executor } from "./executor.js";
import { DrawnInputs } from "./inputs/drawn.js";
import { binder } from "./sides/function/arguments.js";
import { observed } from "./sides/side.js";

const NATURAL = { samples: [], draw: (_, n) => toJson(n), contains: ({ text }) => !text.startsWith("-") };
const HANG = { type: "loss", cause: "timeout", how: "gave no answer", stderr: "" };
let clock = 0;
const over = (...sides) => new Executor("f", new DrawnInputs(NATURAL, 1000, () => clock), sides);
const inputs = (...numbers) => numbers.map((n) => encode(toJson(n)));
const shown = (executions) =>
  executions.map((seen) => seen && printJson(toJson(seen.outcomes.map(({ result }) => result))));

/** A side that needs as many milliseconds as `cost` says of its input, divided by its speed. */
const timed = (name, speed, cost = (n) => n) => ({
  ...sideOf(name, () => 0),
  async run(all, { timeoutMs = 1000 }) {
    const times = all.map(({ text }) => cost(JSON.parse(text)) / speed);
    const late = times.findIndex((ms) => ms > timeoutMs);
    const ran = late < 0 ? all : all.slice(0, late + 1);
    for (const at of ran.keys()) clock += Math.min(times[at], timeoutMs);
    return ran.map(({ input }, at) => observed(name, input, at === late ? HANG : { ok: null }));
  },
});

/** Which of the `later` inputs still run, once both sides have met the `first` ones. */
async function stillRun(cost, first, later, samples = []) {
  const domain = { samples: samples.map(toJson), contains: () => true };
  const sides = [timed("a", 1, cost), timed("b", 1, cost)];
  const executor = new Executor("f", new DrawnInputs(domain, 1000, () => clock), sides);
  for (const each of first) await executor.evaluate(inputs(each));
  return (await executor.origin.admit(inputs(...later), {})).map(Boolean);
}

test("every side gets each valid input, and an invalid one keeps its place", async () => {
  const refusing = (n) => {
    throw new Refusal(`no ${n}`);
  };
  const executor = over(
    sideOf("a", (n) => n + 1),
    sideOf("b", refusing),
  );
  expect(shown(await executor.evaluate(inputs(1, -1, 2)))).toEqual([
    '[{"ok":2},{"error":"no 1"}]',
    undefined,
    '[{"ok":3},{"error":"no 2"}]',
  ]);
  expect(shown([await executor.execute({ seed: 1n, caseNumber: 7 })])).toEqual([
    '[{"ok":8},{"error":"no 7"}]',
  ]);
});

test("a batch ends at a side's loss or fault, and one side's invalid input is invalid for all", async () => {
  const executions = await over(timed("slow", 1), timed("fast", 100)).evaluate(inputs(1, 5000, 2));
  expect(executions.map(({ loss }) => loss)).toEqual([undefined, HANG]);
  const fault = new Unanswered(undefined, () => Promise.reject(new Error("bad answer")));
  const answering = (...answers) => over(timed("a", 1), { ...timed("b", 1), run: async () => answers });
  expect(await answering(undefined, fault).evaluate(inputs(1, 2, 3))).toEqual([undefined, fault]);
  await expect(answering(fault).execute({ input: toJson(1) })).rejects.toThrow("bad answer");
});

test("a side that times out gets many times what another needs, and then has answered or hangs", async () => {
  const slow = await over(timed("a", 1), timed("b", 2)).evaluate(inputs(1600));
  expect(shown(slow)).toEqual(['[{"ok":null},{"ok":null}]']);
  const [endless] = await over(timed("a", 0), timed("b", 2)).evaluate(inputs(1600));
  expect(endless.loss).toEqual(HANG);
});

test("an input that is too costly for all is left out, with later ones of its size, but not when asked for", async () => {
  const executor = over(timed("a", 1), timed("b", 1));
  expect(await executor.evaluate(inputs(1600))).toEqual([undefined]);
  expect((await executor.evaluate(inputs(40, 41))).map(Boolean)).toEqual([true, false]);
  expect(await executor.execute({ input: toJson(41) })).toBeDefined();
  expect(executor.origin.shortfalls()).toEqual([expect.stringContaining("like it with a value beyond 40")]);
});

test("only the field that is the cost is bounded, and never for a sample", async () => {
  const first = [2e6, 3e6].map((cents) => ({ cents, months: 2e5 }));
  const later = [
    { cents: 1e9, months: 12 },
    { cents: 1, months: 1e5 },
    { cents: 1, months: -1e5 },
    { cents: 1, months: 900 },
  ];
  expect(await stillRun(({ months }) => months, first, later, later.slice(3))).toEqual([
    true,
    false,
    true,
    true,
  ]);
});

test("fields that are costly only together are bounded only together", async () => {
  const later = [
    [1e6, 2],
    [2, 1e6],
    [100, 100],
  ];
  expect(await stillRun(([a, b]) => a * b, [[100, 100]], later)).toEqual([true, true, false]);
});

test("a bound holds beside the values that all costly inputs had", async () => {
  const first = ["a", "b"].map((name) => ({ name, lists: true, n: 1e6 }));
  const later = [true, false].map((lists) => ({ name: "c", lists, n: 1e6 }));
  expect(await stillRun(({ lists, n }) => (lists ? n : 0), first, later)).toEqual([false, true]);
});

test("nothing is bounded for a hang at one number, or one that no number causes", async () => {
  expect(await stillRun((n) => (n === 77 ? 1e9 : 0), [77], [78])).toEqual([true]);
  expect(await stillRun(([text]) => (text ? 1e9 : 0), [["a", 500]], [["a", 600]])).toEqual([true]);
});

test("arguments go to the parameter of the same name, and otherwise of the same position", () => {
  const taking = (...names) => names.map((name) => ({ name, required: true, positional: true, rest: false }));
  const [lead, input] = [taking("unit_price", "n"), toJson({ unit_price: 5, n: 2 })];
  const bound = (own) => printJson(binder("parts", lead, own)(input));
  expect(bound(taking("n", "unitPrice"))).toBe('{"unitPrice":5,"n":2}');
  expect(bound(taking("price", "count"))).toBe('{"price":5,"count":2}');
  expect(bound(undefined)).toBe("[5,2]");
});

test("of recorded calls that are skipped, only one that the tests made draws a warning", async () => {
  const skipping = {
    ...sideOf("b", () => 0),
    run: async (all) => all.map(({ input }) => observed("b", input, { skip: "there is no item 9" })),
  };
  const origin = new DrawnInputs({ ...NATURAL, samples: [toJson(1)] }, 1000, () => clock, true);
  const executor = new Executor("f", origin, [sideOf("a", (n) => n), skipping]);
  await executor.evaluate(inputs(2));
  expect(origin.shortfalls()).toEqual([]);
  await executor.evaluate(inputs(1));
  expect(origin.shortfalls()).toEqual([expect.stringMatching(/^b .* recorded call .* there is no item 9/)]);
});

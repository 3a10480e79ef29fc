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
const over = (...sides) => new Executor("f", new DrawnInputs(NATURAL, 1000), sides);
const inputs = (...numbers) => numbers.map((n) => encode(toJson(n)));
const shown = (executions) =>
  executions.map((seen) => seen && printJson(toJson(seen.outcomes.map(({ result }) => result))));

/** A side whose input is how many milliseconds it needs, divided by its speed. */
const timed = (name, speed) => ({
  ...sideOf(name, () => 0),
  async run(all, { timeoutMs = 1000 }) {
    const late = all.findIndex(({ text }) => text / speed > timeoutMs);
    const ran = late < 0 ? all : all.slice(0, late + 1);
    return ran.map(({ input }, at) => observed(name, input, at === late ? HANG : { ok: null }));
  },
});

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

test("an input that is too costly for all is left out, with later ones of its size, but not when asked for", async () => {
  const executor = over(timed("a", 1), timed("b", 2));
  // The second side finishes, but needs more than a quarter of the time.
  expect(await executor.evaluate(inputs(1600))).toEqual([undefined]);
  expect((await executor.evaluate(inputs(40, 41))).map(Boolean)).toEqual([true, false]);
  expect(await executor.execute({ input: toJson(41) })).toBeDefined();
  expect(executor.origin.shortfalls()).toEqual([
    expect.stringContaining("later inputs with a value beyond ±40"),
  ]);
});

test("arguments go to the parameter of the same name, and otherwise of the same position", () => {
  const taking = (...names) => names.map((name) => ({ name, required: true, positional: true, rest: false }));
  const [lead, input] = [taking("unit_price", "n"), toJson({ unit_price: 5, n: 2 })];
  const bound = (own) => printJson(binder("parts", lead, own)(input));
  expect(bound(taking("n", "unitPrice"))).toBe('{"unitPrice":5,"n":2}');
  expect(bound(taking("price", "count"))).toBe('{"price":5,"count":2}');
  expect(bound(undefined)).toBe("[5,2]");
});

import { expect, test } from "vitest";
import { Oracle } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { encode } from "./execution.js";
import { Executor } from "./executor.js";
import { FurtherCalls } from "./further-calls.js";
import { observed } from "./sides/side.js";

const RULES = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
const DEATH = { type: "loss", cause: "exit", how: "exited with code 3", stderr: "" };
const AGAIN = { way: { type: "again" } };
const BY_KEYWORD = { way: { type: "by_keyword", parameters: ["n"] }, sides: ["new", "old"], provenBy: "old" };

/** Each implementation takes a number and the type of the way, and gives a result, a loss, or nothing to stop. */
function executorOf(implementations, calls) {
  const sides = Object.entries(implementations).map(([name, answer]) => ({
    name,
    async run(inputs) {
      const seen = [];
      for (const { input, call } of inputs) {
        const ending = answer(Number(printJson(input)), call?.way.type);
        if (!ending) break;
        seen.push(observed(name, input, "ok" in ending ? { ...ending, ok: toJson(ending.ok) } : ending));
        if (ending === DEATH) break;
      }
      return seen;
    },
  }));
  const origin = {
    admit: async (inputs) =>
      inputs.map(({ input, text }) => (text === "-1" ? undefined : { input, inputText: text, outcomes: [] })),
    keeps: () => true,
  };
  return new Executor("f", origin, sides, [], new FurtherCalls((_, isThorough) => (isThorough ? calls : [])));
}

const same = (n) => ({ ok: n });
const batch = (executor, numbers) => executor.evaluate(numbers.map((n) => encode(toJson(n))));
const judged = async (executor, n, oracle = new Oracle(RULES)) =>
  oracle.judge(await executor.execute({ input: toJson(n) }));

test("a second call is compared between the sides, and not with the first", async () => {
  const counter = () => {
    let count = 0;
    return () => ({ ok: count++ });
  };
  expect((await judged(executorOf({ new: counter(), old: counter() }, [AGAIN]), 1)).verdict).toBe("agrees");
  const wrong = executorOf({ new: (n, way) => ({ ok: way ? 0 : n }), old: same }, [AGAIN]);
  expect(await judged(wrong, 1)).toMatchObject({ verdict: "fails", outcomes: [AGAIN, AGAIN] });
});

test("the way stays with results that are judged without an unseen change to an argument", async () => {
  const executor = executorOf({ new: (n, way) => ({ ok: way ? 0 : n, arguments: [null] }), old: same }, [
    AGAIN,
  ]);
  expect(await judged(executor, 1)).toMatchObject({ verdict: "fails", outcomes: [AGAIN, AGAIN] });
});

test("a search repeats a share of its inputs, and all once a further call has shown more", async () => {
  const executor = executorOf({ new: (n, way) => ({ ok: way && n === 0 ? 1 : n }), old: same }, [AGAIN]);
  const repeated = async () =>
    (await batch(executor, Array(160).fill(1))).filter(({ further }) => further).length;
  expect([await repeated(), await repeated()]).toEqual([70, 10]);
  await judged(executor, 0);
  expect(await repeated()).toBe(160);
});

test("a batch keeps one place for each input, and ends at a loss or where it was stopped", async () => {
  const ending = (last) =>
    executorOf({ new: (n, way) => (way && n === 2 ? last : same(n)), old: same }, [AGAIN]);
  expect(await batch(ending(DEATH), [1, -1, 2, 3])).toMatchObject([
    { further: [{}] },
    undefined,
    { loss: DEATH, outcomes: [AGAIN, AGAIN] },
  ]);
  expect(await batch(ending(undefined), [1, 2, 3])).toHaveLength(1);
});

test("a way that the old side refuses is not compared, nor is a side that takes no part in it", async () => {
  const refuses = (n, way) => (way ? { error: "TypeError" } : same(n));
  expect((await judged(executorOf({ new: same, old: refuses }, [BY_KEYWORD]), 1)).verdict).toBe("agrees");
  expect((await judged(executorOf({ new: same, old: same, port: refuses }, [BY_KEYWORD]), 1)).verdict).toBe(
    "agrees",
  );
  expect((await judged(executorOf({ new: refuses, old: same }, [BY_KEYWORD]), 1)).verdict).toBe("fails");
});

test("an accepted difference covers only its own way, and shows no more by keyword", async () => {
  const executor = executorOf({ new: (n, way) => ({ ok: way || n > 1 ? 0 : n }), old: same }, [BY_KEYWORD]);
  const verdictsAfterAccepting = async (n) => {
    const { input, outcomes, comparison } = await judged(executor, n);
    const content = { input, outcomes, signature: comparison.signature, when: "true" };
    const oracle = new Oracle(RULES, [{ content }], undefined, () => ({ test: () => true }));
    return [(await judged(executor, 1, oracle)).verdict, (await judged(executor, 2, oracle)).verdict];
  };
  expect(await verdictsAfterAccepting(1)).toEqual(["accepted", "fails"]);
  expect(await verdictsAfterAccepting(2)).toEqual(["fails", "accepted"]);
});

// What the oracle remembers of earlier cases must not change what it says of a later one.
import fc from "fast-check";
import { expect, test } from "vitest";
import { toJson } from "../json/value.js";
import { signatureKey } from "./comparison.js";
import { loadConditions } from "./condition/condition.js";
import { Oracle } from "./oracle.js";

const RULES = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
const compile = await loadConditions();

const result = fc.constantFrom({ ok: "x" }, { ok: "y" }, { error: "E" }, { error: "F" }, { skip: "" });
const observation = fc.record({
  input: fc.nat(5).map((n) => toJson({ n })),
  outcomes: fc
    .tuple(fc.shuffledSubarray(["a", "b", "c"], { minLength: 2 }), fc.tuple(result, result, result))
    .map(([ids, results]) => ids.map((implementation, i) => ({ implementation, result: results[i] }))),
});
const when = fc.constantFrom("input.n > 2", 'input.n % 2 == 0 && has(results["a"].ok)', "input.missing");

test("an oracle that has judged other cases gives the verdict of a new one", () => {
  const verdicts = new Set();
  const acceptances = fc.array(fc.tuple(observation, when, fc.boolean()), { minLength: 1, maxLength: 4 });
  const cases = fc.array(observation, { minLength: 40, maxLength: 60 });
  fc.assert(
    fc.property(acceptances, cases, (examples, observations) => {
      const accepted = examples.map(([example, text, isForOneSignature], i) => {
        const { signature } = new Oracle(RULES).judge(example).comparison;
        const content = { ...example, when: text, signature: isForOneSignature ? signature : undefined };
        return { id: `${i}`, file: `${i}.json`, content };
      });
      const newOracle = () => new Oracle(RULES, accepted, undefined, compile);
      const used = newOracle();
      for (const seen of observations) {
        const { verdict, acceptance, key, comparison } = used.judge(seen);
        const fresh = newOracle().judge(seen);
        expect([verdict, acceptance?.id]).toEqual([fresh.verdict, fresh.acceptance?.id]);
        expect(key).toBe(verdict === "agrees" ? "" : signatureKey(comparison.signature));
        if (acceptance) expect(compile(acceptance.content.when).test(seen)).toBe(true);
        verdicts.add(verdict);
      }
    }),
    { seed: 20_260_101, numRuns: 25 },
  );
  expect(verdicts.size).toBe(3);
});

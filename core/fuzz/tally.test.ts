import fc from "fast-check";
import { expect, test } from "vitest";
import { Oracle } from "../compare/oracle.js";
import { Tally } from "./tally.js";

test("each pair's counts are those of its cases, in whatever order they come", () => {
  const oracle = new Oracle({ errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] });
  const value = fc.constantFrom("x", "y", "z");
  const results = fc.record({ a: value, b: value, c: value }, { requiredKeys: [] });
  fc.assert(
    fc.property(fc.array(results, { maxLength: 40, size: "max" }), (cases) => {
      const tally = new Tally();
      for (const each of cases) {
        const outcomes = Object.entries(each).map(([implementation, ok]) => ({
          implementation,
          result: { ok },
        }));
        tally.add(oracle.judge({ input: null, outcomes }), true);
      }
      const pairs = ["ab", "ac", "bc"].flatMap(([a, b]) => {
        const both = cases.filter((each) => a in each && b in each);
        const agreed = both.filter((each) => each[a] === each[b]).length;
        return both.length > 0 ? [{ a, b, compared: both.length, agreed }] : [];
      });
      expect(tally.toReport("f", "stream").pairs).toEqual(pairs);
    }),
    { seed: 20_260_101, numRuns: 200 },
  );
});

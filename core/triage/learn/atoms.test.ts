import fc from "fast-check";
import { expect, test } from "vitest";
import { loadConditions } from "../../compare/condition/condition.js";
import { GAP, LONG_GAP, literalAtom, patternTest } from "./atoms.js";

test("a pattern with gaps holds exactly where its CEL does", async () => {
  const compile = await loadConditions();
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n") });
  const letters = fc.array(fc.constantFrom("a", "b").map(literalAtom), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(GAP, LONG_GAP), letters, text, (gap, rest, input) => {
      const { holds, cel } = patternTest([literalAtom("a"), ...rest.flatMap((letter) => [gap, letter])]);
      expect(holds(input)).toBe(compile(cel("input")).test({ input, outcomes: [] }));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

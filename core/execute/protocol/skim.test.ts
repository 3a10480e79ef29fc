import fc from "fast-check";
import { expect, test } from "vitest";
import { printJson } from "../../json/print.js";
import { decodeAt } from "./responses.js";
import { answerDecoder } from "./skim.js";

test("a skimmed line is one that reads in full as the same answer, and is unanimous only with identical results", () => {
  const decoder = answerDecoder();
  const result = fc.constantFrom(
    '{"ok":[1,"}"]}',
    '{"ok":[1,"}"]}',
    '{"ok":1}',
    '{"ok":12}',
    '{"error":"E"}',
    '{"error":"E","detail":"one}"}',
    '{"error":"E","detail":{"two":2}}',
    '{"error":"E","detail":"x","ok":1}',
    '{"crash":"c"}',
    '{"skip":"s"}',
    '{"ok":1,"error":1}',
  );
  const outcome = fc
    .tuple(fc.constantFrom("a", "b", "c"), result)
    .map(([id, text]) => `{"implementation":"${id}","result":${text}}`);
  const damage = fc.option(fc.tuple(fc.nat(), fc.constantFrom("", " ", "x", "}", '"')));
  let skimmed = 0;
  fc.assert(
    fc.property(
      fc.json({ maxDepth: 2 }),
      fc.array(outcome, { maxLength: 3 }),
      damage,
      (input, outcomes, change) => {
        let line = `{"valid":true,"input":${input},"outcomes":[${outcomes}]}`;
        if (change)
          line =
            line.slice(0, change[0] % line.length) + change[1] + line.slice((change[0] % line.length) + 1);
        const quick = decoder.skim(line);
        if (!quick) return;
        skimmed++;
        const { response } = decodeAt(line, 0, decoder);
        expect(response).toMatchObject({ type: "answer", valid: true });
        expect(quick.implementations).toEqual(response.outcomes.map(({ implementation }) => implementation));
        expect(quick.outcomes).toEqual(response.outcomes);
        expect(quick.input).toEqual(response.input);
        if (!quick.unanimous) return;
        const results = new Set(
          response.outcomes.map(({ result }) =>
            "ok" in result ? `ok ${printJson(result.ok)}` : printJson(result.error),
          ),
        );
        expect([results.size, "error" in response.outcomes[0].result]).toEqual([
          1,
          quick.unanimous.errorText !== undefined,
        ]);
      },
    ),
    { seed: 20_260_101, numRuns: 10_000 },
  );
  expect(skimmed).toBeGreaterThan(100);
});

test("errors that differ only in their details are still skimmed", () => {
  const results = ['{"error":"E","detail":"one"}', '{"error":"E", "detail": "two"}', '{"error":"E"}'];
  const outcomes = results.map((result, i) => `{"implementation":"${i}","result":${result}}`);
  const answer = answerDecoder().skim(`{"valid":true,"input":1,"outcomes":[${outcomes}]}`);
  expect(answer.unanimous).toEqual({ implementations: ["0", "1", "2"], errorText: '"E"' });
  expect(answer.outcomes.map(({ result }) => result.detail)).toEqual(["one", "two", undefined]);
});

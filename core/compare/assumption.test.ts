import { expect, test } from "vitest";
import { toJson } from "../json/value.js";
import { DEFAULT_RULES } from "../model/settings.js";
import { compile } from "./condition/compile.js";
import { Oracle } from "./oracle.js";

const ok = (value) => ({ ok: toJson(value) });
const [ERROR, CRASH] = [{ error: "Odd" }, { crash: "TypeError" }];
const BOTH = 'results["old"].ok >= 0 && results["new"].ok >= 0';

function verdictOn(assume, results, loss) {
  const outcomes = results.map((result, i) => ({ implementation: ["old", "new"][i], result }));
  const judgement = new Oracle({ ...DEFAULT_RULES, assume: compile(assume) }).judge({
    input: toJson(1),
    outcomes,
    loss,
  });
  return judgement ? (judgement.kind ?? "agrees") : "invalid";
}

test.for([
  [BOTH, ok(1), ok(1), "agrees"],
  [BOTH, ok(1), ok(-1), "invalid"],
  [BOTH, ok(1), CRASH, "crash"],
  [BOTH, ok(1), ERROR, "disagreement"],
  [BOTH, ERROR, ERROR, "invalid"],
  [BOTH, ok(-1), CRASH, "invalid"],
  ['results["new"].ok.total > 0', ok({ total: 1 }), ok({}), "disagreement"],
  ['has(results["new"].ok)', ok(1), ERROR, "invalid"],
  ['has(results["new"].ok)', ok(1), CRASH, "crash"],
  ["results.all(id, has(results[id].ok))", ok(1), CRASH, "crash"],
  ['has(results["old"].ok)', ERROR, CRASH, "invalid"],
  ['!has(results["old"].crash)', CRASH, ok(1), "invalid"],
  ['!has(results["old"].crash)', ok(1), CRASH, "crash"],
  [`input > 5 && ${BOTH}`, ok(1), CRASH, "invalid"],
  ["input.missing > 0", ok(1), CRASH, "invalid"],
])("under %s, %j and %j come to %s", ([assume, old, latest, verdict]) => {
  expect(verdictOn(assume, [old, latest])).toBe(verdict);
});

test("a hang that left no results is not outside an assumption about them", () => {
  expect(verdictOn(BOTH, [], { type: "loss", cause: "timeout", how: "hung", stderr: "" })).toBe("timeout");
});

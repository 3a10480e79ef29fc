import { expect, test } from "vitest";
import { Vacuity } from "./vacuity.js";

function whyEmpty(samples, resultOf) {
  const vacuity = new Vacuity();
  for (let i = 0; i < 30; i++) {
    const seen = { outcomes: [{ implementation: "a", result: { ok: resultOf(i) } }] };
    vacuity.note(seen);
    vacuity.noteDistinct(seen);
  }
  return vacuity.whyEmpty({ domain: { samples } }, true);
}

test("JSON that was given as text, and never changed the result, is no pass", () => {
  expect(whyEmpty(['{"total":50}\n'], () => "5")).toContain("PATH:json");
  expect(whyEmpty(['{"total":50}\n'], String)).toBeUndefined();
  expect(whyEmpty(['{"total":50}', "[a]"], () => "5")).toBeUndefined();
});

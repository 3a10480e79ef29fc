import { expect, it } from "vitest";
import { ofSchema } from "../domain/domain.test-data.js";
import { printJson } from "../json/print.js";
import { toJson } from "../json/value.js";
import { shrink } from "./shrink.js";

const SCHEMA = {
  type: "object",
  properties: {
    level: { enum: ["medium", "highest", "low"] },
    year: { type: "integer", minimum: 1583 },
    items: { type: "array", items: { type: ["string", "integer"] } },
  },
  required: ["level", "year", "items"],
};
const START = { level: "medium", year: 2024, items: ["a", 7, 9] };

async function shrunk(fails) {
  const domain = await ofSchema(SCHEMA);
  const test = async (input) => {
    expect(domain.contains(input)).toBe(true);
    return fails(JSON.parse(printJson(input))) ? "kept" : "refused";
  };
  const { value, freeFields } = await shrink(toJson(START), test, {
    shouldStop: () => false,
    probe: test,
    domain,
  });
  return { value: JSON.parse(printJson(value)), freeFields };
}

it("tests nothing outside a declared domain, and ends on the simplest values that it names", async () => {
  expect(await shrunk(({ items }) => items.includes(7))).toEqual({
    value: { level: "low", year: 1583, items: [7] },
    freeFields: ["/level", "/year"],
  });
});

it("keeps a word of an enum that the failure needs, and does not call it free", async () => {
  expect(await shrunk(({ level }) => level !== "low")).toEqual({
    value: { level: "medium", year: 1583, items: [] },
    freeFields: ["/year"],
  });
});

it("keeps the spelling of arguments, where the domain also takes them in a list", async () => {
  const { declared } = await ofSchema(SCHEMA);
  const fails = async (input) => (printJson(input).includes("7") ? "kept" : "refused");
  const domain = { declared, contains: () => true };
  const { value } = await shrink(toJson(START), fails, { shouldStop: () => false, domain });
  expect(printJson(value)).toMatch(/^\{.*7.*\}$/);
});

it("goes on where mending would take away the text that is being edited", async () => {
  const { declared } = await ofSchema({ type: "object" });
  const [start, without] = [{ calls: ["x y z"] }, { c: [] }].map(toJson);
  const mend = (_, after) => (/\["[^x]....?"\]/.test(printJson(after)) ? without : after);
  const domain = { declared: { ...declared, mend }, contains: () => true };
  const fails = async (input) => (input === without ? "kept" : "refused");
  const { value } = await shrink(start, fails, { shouldStop: () => false, domain });
  expect(value).toBe(start);
});

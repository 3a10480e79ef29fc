import { expect, test } from "vitest";
import { project } from "../../../test/support/project.js";
import { printJson } from "../../json/print.js";
import { toJson } from "../../json/value.js";
import { conventionOf } from "./convention.js";
import { openInputs } from "./declared.js";

const [TEXT, INTEGER] = [{ type: "string" }, { type: "integer" }];
const LIST = { type: "array", items: INTEGER };

/** Parameters by name, with a schema or null. One that ends in "?" is optional. */
async function opened(signature, files, inputs = {}) {
  const parameters = Object.entries(signature).map(([name, schema]) => ({
    name: name.replace("?", ""),
    required: !name.endsWith("?"),
    positional: true,
    rest: false,
    ...(schema ? { schema: toJson(schema) } : { problem: "has no type" }),
  }));
  const comparison = { name: "f", inputs: { samples: Object.keys(files), ...inputs } };
  const callees = [{ id: "f", parameters, constants: [] }];
  return openInputs({ comparison, root: project(files), callees, warn: () => undefined });
}

const UNTYPED = { rows: null, "width?": null };

test.for([
  [UNTYPED, '{"rows":1}\n{"rows":2,"width":3}', undefined, "parts"],
  [UNTYPED, "[1,2]\n[1,2,3]", undefined, "whole"],
  [UNTYPED, '{"rows":1,"x":1}\n{"x":1}\n7', undefined, "whole"],
  [UNTYPED, "[1,2]", true, "parts"],
  [UNTYPED, "[1,2]", false, "whole"],
  [UNTYPED, '{"rows":1}', false, "whole"],
  [{ rows: null }, '{"rows":1}', true, "parts"],
  [{ a: null, b: null }, '[1,2]\n{"a":1,"b":2}', undefined, "parts"],
  [{ rows: LIST, "width?": INTEGER }, "[1,2]", undefined, "whole"],
  [{ rows: LIST, "width?": INTEGER }, "[1.5,2]", undefined, "whole"],
  [{ rows: LIST, "width?": INTEGER }, "[[1],2]", undefined, "parts"],
  [{ rows: { anyOf: [LIST, { type: "null" }] }, "width?": INTEGER }, "[1,2]", undefined, "whole"],
  [{ text: TEXT, "width?": INTEGER }, '["a",2]', undefined, "parts"],
])("for %j, the samples %j with spread %s go as %s", async ([signature, lines, spread, convention]) => {
  expect(await opened(signature, { "s.jsonl": lines }, { spread })).toMatchObject({ convention });
});

test.for([
  [UNTYPED, '[["a",1],["b",2]]', undefined, /could be those arguments in order, or one list for "rows"/],
  [{ rows: {}, "width?": INTEGER }, "[1,2]", undefined, /--spread.*--no-spread/],
  [UNTYPED, '{"rows":1}\n{"rows":1,"widht":3}', undefined, /"widht":3} is not those arguments/],
  [UNTYPED, "[1,2,3]", true, /\[1,2,3\] is not those arguments/],
  [{ a: null, b: null }, '[1,2]\n"text"', undefined, /"text" is not those arguments/],
  [{ a: null, b: null }, "[1,2]", false, /needs \(a, b\)/],
])("for %j, the samples %j with spread %s are refused", async ([signature, lines, spread, message]) => {
  await expect(opened(signature, { "s.jsonl": lines }, { spread })).rejects.toThrow(message);
});

test("with a declaration, a late sample too has a say in what an input is", async () => {
  const files = { "s.jsonl": `${'{"a":1,"b":2}\n'.repeat(60)}{"a":1}`, "s.json": "{}" };
  const inputs = { samples: ["s.jsonl"], schema: "s.json" };
  await expect(opened({ a: null, b: null }, files, inputs)).rejects.toThrow('{"a":1} is not those arguments');
});

test("the types say what a JSON array stands for", async () => {
  const samples = async (signature, text) =>
    (await opened(signature, { "s.json": text })).domain.samples.map((sample) => printJson(sample));
  expect(await samples({ n: INTEGER }, "[1,2]")).toEqual(["1", "2"]);
  expect(await samples({ rows: LIST, "width?": INTEGER }, "[1,2]")).toEqual(["[1,2]"]);
  expect(await samples({ n: INTEGER, "width?": INTEGER }, '[{"n":1}]')).toEqual(['{"n":1}']);
  await expect(samples({ n: INTEGER }, '["a"]')).rejects.toThrow("s.json:items");
});

test("a heading does not turn a column of numbers into texts", async () => {
  await expect(opened({ n: INTEGER }, { "s.txt": "amount\n1\n2" })).rejects.toThrow(
    "s.txt, line 1 is outside",
  );
});

test("lists of one length are the arguments of a JavaScript function with no defaults", () => {
  const lead = ["a", "b", "loose"].map((name, at) => ({
    name,
    required: at === 0,
    positional: true,
    hasDefault: false,
  }));
  expect(
    conventionOf(
      [
        ["1", "2"],
        ["3", "4"],
      ],
      "f",
      lead,
    ),
  ).toBe("parts");
  expect(() => conventionOf([["1", "2"], ["3"]], "f", lead)).toThrow(/--spread/);
});

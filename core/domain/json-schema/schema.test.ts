import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../../json/parse.js";
import { domainOf, drawn, ofSchema, ofTypes } from "../domain.test-data.js";

const integer = { type: "integer" };
const text = (more) => ({ type: "string", ...more });
const record = (properties) => ({ type: "object", properties, required: Object.keys(properties) });

/** Ajv as it comes, with none of Polyform's reading or arithmetic in between. */
function reference(schema) {
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    ownProperties: true,
    multipleOfPrecision: 6,
  });
  return addFormats(ajv).compile(schema);
}

const FORMATS =
  "date time date-time duration uuid email uri uri-reference hostname ipv4 ipv6 json-pointer byte regex relative-json-pointer uri-template";

describe("draws", () => {
  test.each([
    ["anything", {}],
    ...FORMATS.split(" ").map((format) => [format, text({ format })]),
    ["steps within bounds", { type: "number", multipleOf: 0.25, exclusiveMinimum: -3, maximum: 900 }],
    ["a narrow range", { type: "number", exclusiveMinimum: 0.1, exclusiveMaximum: 0.11 }],
    ["two steps", { allOf: [{ multipleOf: 6 }, { multipleOf: 10 }], ...integer, minimum: 1, maximum: 1e6 }],
    ["a pattern of a set length", text({ pattern: "^[a-z]+-\\d+$", minLength: 40, maxLength: 41 })],
    ["a pattern that is not anchored", text({ pattern: "ab", minLength: 9 })],
    [
      "a start, a middle and an end",
      text({ allOf: [{ pattern: "\\.x$" }, { pattern: "q-q" }, { pattern: "^a-b.*" }] }),
    ],
    [
      "many conditions on one key",
      {
        ...record({ k: { ...integer, minimum: 0, maximum: 59 } }),
        allOf: Array.from({ length: 60 }, (_, k) =>
          JSON.parse(`{"if":{"properties":{"k":{"const":${k}}}},"then":{"required":["p${k}"]}}`),
        ),
      },
    ],
    ["a tuple", { prefixItems: [integer, text()], items: false, minItems: 2, type: "array" }],
    [
      "a permutation",
      { type: "array", items: { ...integer, minimum: 1, maximum: 9 }, uniqueItems: true, minItems: 9 },
    ],
    ["contains", { type: "array", items: integer, contains: { const: 4242 }, minContains: 2 }],
    [
      "a map",
      {
        type: "object",
        propertyNames: { pattern: "^x\\d$" },
        additionalProperties: integer,
        minProperties: 2,
      },
    ],
    ["patterns for keys", { patternProperties: { "^n_[a-z]+$": integer }, additionalProperties: false }],
    [
      "overlapping options",
      { oneOf: [{ multipleOf: 3 }, { multipleOf: 5 }], ...integer, minimum: 0, maximum: 1e6 },
    ],
    ["not", { ...integer, not: { maximum: 10 } }],
    [
      "dependents",
      {
        properties: { a: integer, b: integer },
        dependentRequired: { a: ["c"] },
        dependentSchemas: { b: record({ d: text() }) },
      },
    ],
    [
      "a condition",
      JSON.parse(
        '{"properties":{"k":{"enum":["a","b"]}},"required":["k"],"if":{"properties":{"k":{"const":"a"}}},"then":{"required":["x"]},"else":{"required":["y"]}}',
      ),
    ],
    [
      "merged records",
      { allOf: [record({ a: integer }), record({ b: text() })], unevaluatedProperties: false },
    ],
    [
      "a tree that mostly branches",
      {
        anyOf: [
          record({ l: { $ref: "#" }, r: { $ref: "#" } }),
          { type: "array", items: { $ref: "#" }, minItems: 3 },
          integer,
        ],
      },
    ],
    [
      "a linked list",
      {
        $ref: "#/$defs/a~1b",
        $defs: {
          "a/b": record({ v: integer, next: { anyOf: [{ $ref: "#/$defs/a~1b" }, { type: "null" }] } }),
        },
      },
    ],
  ])("are varied and valid for %s", async (_, schema) => {
    const inputs = drawn(await ofSchema(schema), 500);
    const valid = reference(schema);
    expect(inputs.filter((input) => !valid(JSON.parse(input)))).toEqual([]);
    expect(new Set(inputs).size).toBeGreaterThan(80);
  });

  const small = fc.integer({ min: -3, max: 6 });
  const count = fc.nat(3);
  const key = fc.constantFrom("a", "b", "c");
  const { schema: anySchema } = fc.letrec((tie) => {
    const child = fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(true, integer, text(), { const: 1 }),
      tie("schema"),
    );
    const children = fc.array(child, { minLength: 1, maxLength: 2 });
    const keywords = {
      type: fc.constantFrom("integer", "number", "string", "array", "object", ["null", "boolean"]),
      ...{ minimum: small, exclusiveMaximum: small, minLength: count, maxLength: count, minItems: count },
      ...{
        maxItems: count,
        minProperties: count,
        uniqueItems: fc.boolean(),
        items: child,
        prefixItems: children,
      },
      ...{ anyOf: children, oneOf: children, allOf: children, not: child, additionalProperties: child },
      pattern: fc.constantFrom("^a", "\\d$"),
      properties: fc.dictionary(key, child),
      required: fc.uniqueArray(key),
      ...Object.fromEntries(["if", "then", "else", "propertyNames"].map((name) => [name, child])),
      dependentSchemas: fc.dictionary(key, child),
    };
    const entry = fc.oneof(...Object.entries(keywords).map(([name, value]) => value.map((v) => [name, v])));
    return { schema: fc.array(entry, { maxLength: 4 }).map(Object.fromEntries) };
  });

  test("are valid for any schema, and `contains` agrees with Ajv on any value", async () => {
    const values = drawn(await ofSchema({}), 100);
    await fc.assert(
      fc.asyncProperty(anySchema, async (schema) => {
        const valid = reference(schema);
        const domain = await ofTypes(schema).catch(
          (error) => void expect(error.message).toContain("found no input"),
        );
        fc.pre(domain !== undefined);
        for (const input of drawn(domain, 20)) expect(valid(JSON.parse(input)), input).toBe(true);
        for (const value of values)
          expect(domain.contains(parseJson(value)), value).toBe(valid(JSON.parse(value)));
      }),
      { seed: 3, numRuns: 25 },
    );
  });

  test("depend on the seed and case number alone", async () => {
    const schema = {
      type: "array",
      items: { anyOf: [{}, text({ pattern: "a+b" }), text({ format: "date" })] },
    };
    const [first, second] = [await ofSchema(schema), await ofSchema(schema)];
    const backwards = Array.from({ length: 300 }, (_, i) => second.draw(1n, 299 - i)).reverse();
    expect(backwards).toEqual(drawn(first, 300).map((input) => parseJson(input)));
    expect(backwards).not.toEqual(backwards.map((_, i) => first.draw(2n, i)));
  });

  test.each([
    [
      { ...integer, minimum: -70, exclusiveMaximum: 5000 },
      ["-70", "-69", "-1", "0", "256", "1000", "4998", "4999"],
    ],
    [{ ...integer, format: "int64" }, ["9223372036854775807", "-9223372036854775808", "2147483648"]],
    [{ type: "number", "x-float": true }, ["0.0", "-0.0", "0.5", "2.5", "NaN", "Infinity", "-Infinity"]],
    [
      text({ format: "decimal", "x-minimum": 0, "x-exclusiveMaximum": 100, "x-places": 2 }),
      ['"0.00"', '"99.99"'],
    ],
    [text({ format: "date" }), ['"2024-02-29"', '"2024-12-31"', '"2025-01-01"']],
    [
      text({ format: "date", "x-minimum": "1066-12-30", "x-exclusiveMaximum": "1067-01-03" }),
      ['"1066-12-30"', '"1066-12-31"', '"1067-01-01"', '"1067-01-02"'],
    ],
    [
      text({ format: "signed-duration", "x-exclusiveMinimum": "-PT1.5S", "x-maximum": "PT1M" }),
      ['"-PT1.499999S"', '"PT60S"'],
    ],
    [text({ default: "en_GB", examples: ["pt_BR"] }), ['""', '" "', '"en_GB"', '"pt_BR"']],
    [{ type: "array", items: { ...integer, minimum: 0, maximum: 255 } }, ["[]", "[0]", "[255]"]],
  ])("reach the edges of %j", async (schema, edges) => {
    const inputs = new Set(drawn(await ofTypes(schema), 4000));
    expect(edges.filter((edge) => !inputs.has(edge))).toEqual([]);
  });

  test("include long, non-ASCII and equal texts, and none that UTF-8 cannot carry", async () => {
    const pairs = drawn(await ofSchema(record({ a: text(), b: text() })), 2000).map((input) =>
      JSON.parse(input),
    );
    expect(pairs.filter(({ a }) => /\P{ASCII}/u.test(a)).length).toBeGreaterThan(50);
    expect(pairs.filter(({ a, b }) => a === b && a.length > 2).length).toBeGreaterThan(50);
    expect(pairs.some(({ a }) => a.length > 200)).toBe(true);
    expect(pairs.filter(({ a, b }) => !a.isWellFormed() || !b.isWellFormed())).toEqual([]);
  });

  test("favour the code's constants and their neighbours", async () => {
    const typeSchema = parseJson('{"type":["integer","string"]}');
    const inputs = drawn(await domainOf({ typeSchema, constants: parseJson('[48213,"VIP"]') }), 500);
    expect(inputs).toEqual(expect.arrayContaining(["48212", "48213", "48214", '"VIP"']));
  });
});

describe("contains", () => {
  const check = (load) => async (schema, inside, outside) => {
    const domain = await load(schema);
    expect(inside.filter((value) => !domain.contains(parseJson(value)))).toEqual([]);
    expect(outside.filter((value) => domain.contains(parseJson(value)))).toEqual([]);
  };

  test.each([
    [
      '{"maximum":9007199254740992}',
      ["9007199254740992", "-1e999999999"],
      ["9007199254740993", "1e999999999", "NaN"],
    ],
    ['{"enum":[9007199254740993,9007199254740992.5]}', ["9007199254740993"], ["9007199254740992"]],
    ['{"type":"integer"}', ["1.0", "1e400"], ["9007199254740992.5", "1e-400"]],
    ['{"multipleOf":0.01}', ["19.99", "0.07", "1e999999999"], ["0.005", "1e-999999999"]],
    ['{"multipleOf":3}', ["9007199254740993"], ["9007199254740992", "1e999999999"]],
    [
      '{"uniqueItems":true}',
      ["[9007199254740992,9007199254740993]"],
      ["[1,1.0]", '[{"a":1,"b":2},{"b":2,"a":1}]'],
    ],
    ['{"required":["constructor"]}', ['{"constructor":1}'], ["{}", '{"constructor":1,"constructor":2}']],
    ['{"maxLength":1,"type":"string"}', ['"😀"'], ['"ab"']],
    ['{"pattern":"^(a+)+$"}', [`"${"a".repeat(5000)}"`], [`"${"a".repeat(5000)}!"`]],
    [
      '{"format":"date-time"}',
      ['"2016-12-31T23:59:60Z"'],
      ['"2023-02-29T00:00:00Z"', '"2020-01-01 00:00:00+0100"'],
    ],
    [
      '{"$schema":"http://json-schema.org/draft-07/schema#","items":[{"$ref":"#n"}],"additionalItems":false,"definitions":{"n":{"$id":"#n","type":"null"}}}',
      ["[null]"],
      ["[1]", "[null,null]"],
    ],
    [
      '{"$schema":"https://json-schema.org/draft/2019-09/schema","$id":"urn:s","items":{"$ref":"urn:s#n"},"$defs":{"n":{"$anchor":"n","type":"null"}}}',
      ["[null,null]"],
      ["[1]"],
    ],
    [
      '{"prefixItems":[true],"contains":{"type":"string"},"unevaluatedItems":false}',
      ['[1,"a"]', '[1,"a","b"]'],
      ['[1,2,"a"]', "[1]"],
    ],
    [
      '{"if":{"properties":{"a":{"const":1}},"required":["a"]},"else":{"properties":{"b":true}},"unevaluatedProperties":false}',
      ['{"a":1}', '{"b":1}'],
      ['{"a":2}', '{"a":1,"b":1}'],
    ],
    ['{"properties":{"__proto__":{"type":"null"}}}', ['{"__proto__":null}'], ['{"__proto__":1}']],
    ['{"$dynamicAnchor":"a","type":"array","items":{"$dynamicRef":"#a"}}', ["[[]]"], ["[1]"]],
    [
      '{"items":{"$recursiveAnchor":true,"type":"array","maxItems":1,"items":{"$recursiveRef":"#"}}}',
      ["[[[]],[]]"],
      ["[[1]]"],
    ],
    ['{"format":"uint8"}', ["0", "255"], ["-1", "256"]],
    [
      '{"format":"uuid4"}',
      ['"00000000-0000-4000-A000-000000000000"'],
      ['"00000000-0000-1000-a000-000000000000"'],
    ],
    ['{"dependencies":{"a":["b"],"c":{"required":["d"]}}}', ['{"a":1,"b":1}'], ['{"a":1}', '{"c":1}']],
  ])("is exact for %s", check(ofSchema));

  test.each([
    [integer, ["1"], ["1.0", "1e3"]],
    [{ enum: [1, 2] }, ["1"], ["1.0"]],
    [{ type: "number", "x-float": true }, ["1.0", "1", "NaN", "-Infinity"], ["9007199254740993", "1e999"]],
    [
      { type: "number", "x-float": true, exclusiveMinimum: 0 },
      ["5e-324", "Infinity"],
      ["0.0", "1e-999", "NaN", "-Infinity"],
    ],
    [{ prefixItems: [{ type: "number" }, { "x-float": true }] }, ["[1,NaN]"], ["[NaN,1.0]"]],
    [
      text({ format: "decimal", "x-exclusiveMinimum": 0, "x-places": 2 }),
      ['"12.50"', '"3"'],
      ['"0.00"', '"1.500"', '"1e3"', '""'],
    ],
    [
      text({ format: "naive-date-time" }),
      ['"2024-02-29T23:59:59.5"'],
      ['"2024-02-29T00:00:00Z"', '"2023-02-29T00:00:00"', '"0000-01-01T00:00:00"'],
    ],
    [text({ format: "naive-time" }), ['"00:00:00"'], ['"24:00:00"', '"23:59:60"']],
    [text({ format: "duration" }), ['"P1DT2H"'], ['"P1M"', '"P"']],
    [text({ format: "signed-duration" }), ['"-P1DT0.5S"'], ['"P1M"', '"-P"', '"P1DT"']],
    [
      text({ format: "any-date-time" }),
      ['"2024-02-29T00:00:00"', '"2024-02-29T00:00:00+05:30"'],
      ['"2024-02-29"'],
    ],
    [
      text({ format: "date-time", "x-minimum": "2030-01-01T01:00:00+01:00" }),
      ['"2030-01-01T00:00:00Z"', '"2029-12-31T19:00:00-05:00"'],
      ['"2029-12-31T23:59:59.999999Z"'],
    ],
    [text({ format: "naive-time", "x-exclusiveMaximum": "09:30:00" }), ['"09:29:59.999999"'], ['"09:30:00"']],
  ])("keeps to what a function of %j can be given", check(ofTypes));
});

test.each([
  [text({ format: "date", "x-minimum": "2024" }), "it must be a string of the format date"],
  [text({ "x-minimum": "a" }), "x-minimum needs one of these formats: decimal, date"],
  [
    '{"$dynamicAnchor":"a","$ref":"b","$defs":{"b":{"$id":"b","$dynamicAnchor":"a","items":{"$dynamicRef":"#a"}}}}',
    "several schemas have its anchor",
  ],
  ['{"$ref":"other.json#/a"}', "cannot read other.json: it does not exist"],
  ['{"$ref":"#/$defs/a"}', "leads to nothing"],
  ['{"anyOf":[{"$ref":"#"}]}', "refers to itself"],
  [
    '{"pattern":"(a)\\\\1"}',
    "at /pattern, in the pattern, at character 4, the backreference \\1 is not supported",
  ],
  ['{"$schema":"http://json-schema.org/draft-03/schema#"}', "this draft is not supported"],
  ['{"type":"int"}', "at /type, it must be one of these strings: null, boolean, integer"],
  ['{"anyOf":[true,\n{"minimum":"a"}]}', "on line 2, at /anyOf/1/minimum, it must be a finite number"],
  ['{"required":"a"}', "at /required, it must be an array"],
  ['{"multipleOf":0}', "it must be more than 0"],
  ['{\n"type":}', "on line 2, it is not JSON"],
  ["[]", "a schema must be an object"],
  ["false", "found no input that meets the schema s.json"],
  [record({ age: { ...integer, minimum: 5, maximum: 4 } }), "nothing was found for /properties/age"],
  [record({ next: { $ref: "#" }, other: { $ref: "#" } }), "found no input"],
  [{ type: "array", items: { type: "boolean" }, uniqueItems: true, minItems: 3 }, "found no input"],
])("refuses %j", async (schema, message) => {
  await expect(ofSchema(schema)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining(message),
  });
});

test("options that go into the same part cannot hang a check", async () => {
  const wrapped = (tag) => record({ inner: { $ref: "#" }, tag });
  const deep = (tag) => parseJson(`${'{"inner":'.repeat(60)}1${`,"tag":${tag}}`.repeat(60)}`);
  const tagged = await ofSchema({ oneOf: [integer, wrapped({ const: 1 }), wrapped({ const: 2 })] });
  expect(tagged.contains(deep("2"))).toBe(true);
  const untagged = await ofSchema({ oneOf: [integer, wrapped(integer), wrapped(text())] });
  expect([deep("null"), deep("2")].map(untagged.contains)).toEqual([false, true]);
});

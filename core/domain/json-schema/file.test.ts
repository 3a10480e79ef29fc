import { describe, expect, test } from "vitest";
import { parseJson } from "../../json/parse.js";
import { domainOf, drawn, ofSchema, ofTypes } from "../domain.test-data.js";

const json = JSON.stringify;
const each = (count, member) => Object.fromEntries(Array.from({ length: count }, (_, i) => member(i)));
const refusal = (message) => ({ exitCode: 2, message: expect.stringContaining(message) });

function expectJust(domain, inside, outside) {
  expect([...inside, ...outside].filter((text) => domain.contains(parseJson(text)))).toEqual(inside);
}

describe("a schema", () => {
  test("may be of draft 4", async () => {
    const domain = await ofSchema({
      $schema: "http://json-schema.org/draft-04/schema#",
      items: [{ $ref: "#positive" }],
      additionalItems: false,
      definitions: {
        n: { id: "#positive", minimum: 0, exclusiveMinimum: true, maximum: 2, exclusiveMaximum: false },
      },
    });
    expectJust(domain, ["[2]"], ["[0]", "[1,1]"]);
    expect(domain.warning).toBeUndefined();
  });

  test("is nullable, unless it names a draft that has no such keyword", async () => {
    const schema = { type: "string", nullable: true };
    expectJust(await ofSchema(schema), ["null"], ["1"]);
    expectJust(
      await ofSchema({ $schema: "http://json-schema.org/draft-07/schema#", ...schema }),
      ['""'],
      ["null"],
    );
  });

  test("may be a part of an OpenAPI document, whose discriminator gives the tags", async () => {
    const api = `
openapi: 3.0.3
components:
  schemas:
    Pet:
      properties: { kind: { type: string }, id: { type: integer, readOnly: true, maximum: 1e400 } }
      oneOf: [$ref: "#/components/schemas/Cat", $ref: "#/components/schemas/Dog"]
      discriminator: { propertyName: kind, mapping: { hound: "#/components/schemas/Dog" } }
    Cat: { allOf: [$ref: "#/components/schemas/Pet", required: [lives]] }
    Dog: { allOf: [$ref: "#/components/schemas/Pet"] }`;
    const domain = await domainOf({ schema: "api.yaml#/components/schemas/Pet" }, { "api.yaml": api });
    expectJust(
      domain,
      ['{"kind":"Cat","lives":9,"id":1}', '{"kind":"hound"}'],
      ['{"kind":"Cat"}', '{"kind":"Dog"}'],
    );
    expect(new Set(drawn(domain, 30).map((text) => JSON.parse(text).kind))).toEqual(
      new Set(["Cat", "hound"]),
    );
    await expect(domainOf({ schema: "api.yaml" }, { "api.yaml": api })).rejects.toMatchObject(
      refusal("Name one of its schemas, as in api.yaml#/components/schemas/Pet"),
    );
  });

  test("finds other files by their path, or by an address beside its own", async () => {
    const prefixItems = ["../b c.yml#/n", "https://example.invalid/v1/d.json#it", "inner"].map(($ref) => ({
      $ref,
    }));
    const domain = await domainOf(
      { schema: "s/a.json" },
      {
        "s/a.json": json({
          $id: "https://example.invalid/v1/a.json",
          prefixItems,
          $defs: { n: { const: 0 }, e: { $id: "inner", $ref: "#/$defs/n", $defs: { n: { const: 3 } } } },
        }),
        "b c.yml": "n: { $ref: '#/m' }\nm: { const: 1 }",
        "s/d.json": json({ $defs: { d: { $anchor: "it", const: 2 } } }),
      },
    );
    expectJust(domain, ["[1,2,3]"], ["[0]", "[1,0]", "[1,2,0]"]);
  });

  test("may leave a YAML key empty, and null unquoted", async () => {
    const domain = await domainOf({ schema: "s.yml" }, { "s.yml": "type: [string, null]\nmaxLength:\n" });
    expectJust(domain, ["null", '"a"'], ["1"]);
  });

  test("names once what it passes over", async () => {
    const field = { type: "string", format: "password", title: "A", "x-note": 1, markdownDescription: "a" };
    const { warning } = await ofSchema({ properties: { a: field, b: { ...field, maxLenght: 3 } } });
    expect(warning).toBe(
      'in the schema s.json, inputs are drawn without regard to the keyword "maxLenght" (did you mean "maxLength"?), the format "password", the keyword "markdownDescription".',
    );
    expect((await ofSchema({ $defs: { A: {} } })).warning).toContain("allows any value. Name one of");
    await expect(ofTypes({ format: "iban" })).rejects.toMatchObject(refusal('"iban" is not supported'));
  });

  test.each([
    ["a.json", json({ $ref: "https://example.invalid/b.json" }), "is never fetched"],
    ["a.json", json({ $ref: "//example.invalid/share/b.json" }), "is never fetched"],
    [
      "a.json",
      json({ $id: "https://example.invalid/a", $ref: "https://example.invalid/b" }),
      "is never fetched",
    ],
    ["a.json", json({ name: "data", age: 3 }), "it has no keyword that limits values"],
    ["a.json#/$defs/B", json({ $defs: { A: {} } }), "it has nothing at #/$defs/B"],
    ["a.yaml", "properties:\n  a:\n    type: int\n", "on line 3, at /properties/a/type"],
    ["a.yaml", "type: string\ntype: object\n", "on line 2, it is not YAML: the key type is there twice"],
  ])("%s holding %j is refused", async (schema, text, message) => {
    await expect(domainOf({ schema }, { [schema.split("#")[0]]: text })).rejects.toMatchObject(
      refusal(message),
    );
  });
});

describe("a large schema", () => {
  const to = (i) => ({ $ref: `#/$defs/T${i}` });

  test("of 5 MB, with 10,000 linked definitions, is drawn from", async () => {
    const definition = (i) => ({
      description: "a".repeat(450),
      properties: { next: to((i + 1) % 10_000), n: { const: i } },
    });
    const text = json({ ...to(0), $defs: each(10_000, (i) => [`T${i}`, definition(i)]) });
    expect(text.length).toBeGreaterThan(5e6);
    expect(drawn(await ofSchema(text), 50).some((input) => input.includes('"n":3'))).toBe(true);
  });

  test("of 3,000 properties gives values to its last ones too", async () => {
    const properties = each(3000, (i) => [`p${i}`, { type: "array", items: { type: "integer" } }]);
    const inputs = drawn(await ofSchema({ properties }), 200);
    expect(inputs.some((input) => /"p29\d\d":\[\d/.test(input))).toBe(true);
  });

  test.each([
    ["16 MiB", () => " ".repeat(2 ** 24 + 1)],
    [
      "500 schemas in a row",
      () => ({ ...to(0), $defs: each(601, (i) => [`T${i}`, i < 600 ? to(i + 1) : {}]) }),
    ],
    ["500 choices", () => ({ allOf: Array(501).fill({ anyOf: [{}] }) })],
  ])("is refused past the limit of %s", async (limit, schema) => {
    await expect(ofSchema(schema())).rejects.toMatchObject(refusal(`the limit of ${limit}`));
  });
});

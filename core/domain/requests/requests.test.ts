import { describe, expect, test } from "vitest";
import { project } from "../../../test/support/project.js";
import { parseJson } from "../../json/parse.js";
import { printJson } from "../../json/print.js";
import { isCredential } from "../../secrets/variables.js";
import { requestOf } from "./endpoint.js";
import { follow, linksOf } from "./links.js";
import { loadRequests } from "./requests.js";

const load = (files, more = {}) => {
  const [first] = Object.keys(files);
  const source = first.endsWith(".har") ? { samples: [first] } : { openapi: first };
  return loadRequests({ root: project(files), fixedHeaders: [], isCredential, ...source, ...more });
};
const api = (paths, more = {}) => ({ "api.json": JSON.stringify({ openapi: "3.0.3", paths, ...more }) });
const posting = (schema) => ({ post: { requestBody: { content: { "application/json": { schema } } } } });
const plain = (value) => JSON.parse(printJson(value));
const drawn = ({ domain }, cases) =>
  Array.from({ length: cases }, (_, at) => plain(domain.draw(1n, at)).calls).flat();
const bodySpace = ({ endpoints }) => [...endpoints.values()][0].parameters[0].space();

describe("an OpenAPI document", () => {
  test("may be YAML in several files, in the dialect of 3.0", () => {
    const space = bodySpace(
      load({
        "api.yaml": "openapi: 3.0.0\npaths:\n  /a:\n    $ref: parts/a.yaml\n",
        "parts/a.yaml":
          "post:\n  requestBody:\n    content:\n      application/json:\n        schema: { $ref: 'b c.yaml#/Node' }\n",
        "parts/b c.yaml": `
base: &base { type: object, xml: { name: n }, discriminator: { propertyName: n } }
Node:
  <<: *base
  required: [id, n]
  additionalProperties: false
  properties:
    id: { type: string, readOnly: true }
    n: { type: integer, minimum: 0, exclusiveMinimum: true, maximum: 9007199254740993, example: 7 }
    price: { type: number, maximum: 0.10000000000000000001 }
    on: { type: string, format: password, enum: [no, 2020-01-01] }
    next: { nullable: true, allOf: [$ref: '#/Node'] }
`,
      }),
    );
    const fits = (text) => space.objection(parseJson(text)) === undefined;
    const valid = [
      '{"n":9007199254740993,"next":null}',
      '{"n":1,"on":"no","next":{"n":1,"on":"2020-01-01"}}',
      '{"n":1,"price":0.10000000000000000001}',
    ];
    expect(valid.filter(fits)).toEqual(valid);
    expect(
      ['{"n":0}', '{"n":9007199254740994}', '{"n":1,"id":"a"}', '{"n":1,"next":{}}'].filter(fits),
    ).toEqual([]);
  });

  test.each([
    [{ "a.yaml": "openapi: 3.0.0\npaths:\n\t/a: {}" }, "a.yaml: on line 3, it is not YAML"],
    [{ "a.json": '{\n"openapi": }' }, "a.json: on line 2, it is not JSON"],
    [{ "a.yaml": "a: &a [*a]" }, "holds an alias of itself"],
    [{ "a.yaml": "" }, 'it has no key "openapi"'],
    [{ "a.yaml": "swagger: '2.0'" }, "it is Swagger 2.0. Convert it"],
    [{ "a.yaml": "openapi: 4.0.0" }, 'its version is "4.0.0"'],
    [{ "a.json": '{"log":{"entries":[]}}' }, "it is a HAR file. Give it with --samples"],
    [{ "a.har": "{}" }, "holds no HTTP request"],
    [api({}), "it has no operation under paths"],
    [api({ "@example.com/": { get: {} } }), "a path must start with a slash"],
    [api({ "/a": { $ref: "#/paths/~1a" } }), "go round in a circle"],
    [api({ "/a": posting({ $ref: "#/nowhere" }) }), "/schema/$ref, the reference #/nowhere leads to nothing"],
    [api({ "/a": posting({ $ref: "gone.yaml" }) }), "cannot read gone.yaml: it does not exist"],
    [api({ "/a": posting({ $ref: "https://example.invalid/a.json" }) }), "is never fetched. Download it"],
    [api({ "/a": posting({ properties: { n: { type: "int" } } }) }), "/schema/properties/n/type, it must be"],
    [api({ "/a": { get: { parameters: [{ name: "a", in: "body" }] } } }), '"in" must be path, query'],
  ])("is refused with its cause: %#", (files, message) => {
    expect(() => load(files)).toThrow(message);
  });

  test("gives mostly valid requests, and some that just miss each constraint", () => {
    const properties = {
      title: { type: "string", maxLength: 40 },
      n: { type: "integer", minimum: 5, maximum: 90 },
    };
    const requests = load(api({ "/a": posting({ type: "object", required: ["title", "n"], properties }) }));
    const bodies = drawn(requests, 300).map(({ args }) => args.body);
    const space = bodySpace(requests);
    const invalid = bodies.filter((body) => space.objection(parseJson(JSON.stringify(body))));
    expect(invalid.length / bodies.length).toBeGreaterThan(0.02);
    expect(invalid.length / bodies.length).toBeLessThan(0.2);
    for (const miss of [
      ({ n }) => n === 4,
      ({ n }) => n === 91,
      ({ title }) => [...`${title}`].length === 41,
      ({ n, title }) => n && title === undefined,
    ])
      expect(
        invalid.some((body) => body && miss(body)),
        `${miss}`,
      ).toBe(true);
  });

  test("gives a few requests that lack a credential, or have a wrong one", () => {
    const securitySchemes = {
      bearer: { type: "http", scheme: "bearer" },
      key: { type: "apiKey", in: "query", name: "key" },
      session: { type: "apiKey", in: "cookie", name: "sid" },
    };
    const requests = load(api({ "/a": { get: {}, put: {} } }, { components: { securitySchemes } }), {
      fixedHeaders: ["authorization: Token $TOKEN", "Accept: text/plain"],
    });
    const all = drawn(requests, 100).map(({ args }) => args);
    expect(plain(requests.domain.samples[0]).calls).toEqual(
      ["GET /a", "PUT /a"].map((method) => ({ method, args: { authorization: null } })),
    );
    const wrong = "d3Jvbmc6d3Jvbmc=";
    expect(new Set(all.flatMap((args) => Object.entries(args).map((pair) => pair.join(" "))))).toEqual(
      new Set([
        "authorization ",
        `authorization Token ${wrong}`,
        `key ${wrong}`,
        "Cookie ",
        `Cookie sid=${wrong}`,
      ]),
    );
    expect(all.filter((args) => Object.keys(args).length === 0).length / all.length).toBeGreaterThan(0.7);
  });

  test("sends a body in each media type that can hold it, and knows the rest", () => {
    const [form, media] = ["application/x-www-form-urlencoded", { schema: { enum: [{ n: 1 }] } }];
    const content = { "application/xml": media, "application/json": media, [form]: media, "text/json": {} };
    const requests = load(api({ "/a": { post: { requestBody: { content } } } }));
    const endpoint = requests.endpoints.get("POST /a");
    const sent = drawn(requests, 50).map(({ args }) => requestOf(endpoint, parseJson(JSON.stringify(args))));
    expect(sent.map((each) => `${each?.headers} ${each?.body}`)).toEqual(
      expect.arrayContaining(['Content-Type,application/json {"n":1}', `Content-Type,${form} n=1`]),
    );
    expect(endpoint.unsent).toEqual(["application/xml", "text/json"]);
  });

  test("says how arguments are written, and never where a request goes", () => {
    const query = (name, more = {}) => ({ name, in: "query", ...more });
    const parameters = [
      query("id"),
      query("csv", { explode: false }),
      query("f", { style: "deepObject" }),
      { name: "X-A", in: "header" },
      { name: "c", in: "cookie" },
    ];
    const requestBody = { content: { "application/x-www-form-urlencoded": {} } };
    const servers = [{ url: "https://example.invalid/{v}/", variables: { v: { default: "v1" } } }];
    const { endpoints } = load(api({ "/é/{id}": { put: { parameters, requestBody } } }, { servers }));
    const request = (args) => requestOf(endpoints.get("PUT /v1/é/{id}"), parseJson(JSON.stringify(args)));
    expect(
      request({
        id: "a/b?",
        "query.id": [1, 2],
        csv: ["a,", "b"],
        f: { x: true },
        "X-A": 1,
        c: "d e",
        body: { a: "&" },
      }),
    ).toEqual({
      method: "PUT",
      withheld: [],
      target: "/v1/%C3%A9/a%2Fb%3F?id=1&id=2&csv=a%2C,b&f%5Bx%5D=true",
      headers: [
        ["X-A", "1"],
        ["Content-Type", "application/x-www-form-urlencoded"],
        ["Cookie", "c=d%20e"],
      ],
      body: "a=%26",
    });
    for (const args of [{ id: ".." }, { id: "" }, { id: "\ud800" }, { id: 1, "X-A": "a\r\nB: c" }])
      expect(request(args)).toBeUndefined();
  });
});

describe("an ID", () => {
  test("passes by the document's links, or else by name", () => {
    const links = { get: { operationId: "job", parameters: { "path.key": "$response.header.X-Job" } } };
    const ids = {
      type: "object",
      properties: { id: {}, categoryId: {}, tag_ids: { type: "array" }, title: {} },
    };
    const { endpoints } = load(
      api({
        "/categories": { post: {} },
        "/tags": { post: { responses: { 202: { links } } } },
        "/items": posting(ids),
        "/items/{item}": { get: {} },
        "/jobs/{key}": { get: { operationId: "job" } },
      }),
    );
    const of = (name) =>
      linksOf(endpoints.get(name), [...endpoints.values()]).map((link) => Object.values(link).join(" "));
    expect(of("GET /jobs/{key}")).toEqual(["/key POST /tags /headers/x-job"]);
    expect(of("GET /items/{item}")).toEqual(["/item POST /items /body/item"]);
    expect(of("POST /items")).toEqual([
      "/body/categoryId POST /categories /body/id",
      "/body/tag_ids/* POST /tags /body/id",
    ]);
  });

  test.each([
    [{ status: 201, body: { data: { owner_id: 1, id: 2 } } }, 2],
    [{ status: 200, body: [{ _id: "a" }] }, "a"],
    [{ status: 201, headers: { location: "/items/a%20b/" } }, "a b"],
    [{ status: 400, body: { request_id: "a" } }, undefined],
  ])("is found in %j", (response, id) => {
    const found = follow(parseJson(JSON.stringify(response)), "/body/id");
    expect(found && plain(found[1])).toBe(id);
  });
});

describe("a HAR file", () => {
  const entry = (method, url, body, answer, mimeType = "application/json") => ({
    request: {
      method,
      url,
      headers: [
        { name: "Authorization", value: "Bearer SECRET-t0ken" },
        { name: "Cookie", value: "sid=SECRET-c00kie" },
      ],
      postData: body && { mimeType, text: typeof body === "string" ? body : JSON.stringify(body) },
    },
    response: { status: 200, content: { mimeType, text: JSON.stringify(answer) } },
  });
  const entries = [
    entry(
      "POST",
      "https://me:SECRET@shop.invalid/login",
      "user=ann&password=SECRET",
      {},
      "application/x-www-form-urlencoded",
    ),
    entry(
      "POST",
      "https://shop.invalid/users?api_key=SECRET",
      { name: "ann", note: "my SECRET-c00kie", auth: { accessToken: "SECRET" } },
      { id: 71 },
    ),
    entry("POST", "https://shop.invalid/orders", { user_id: 71, n: 71 }, { id: "o-1" }),
    entry("GET", "https://shop.invalid/orders/o-1?t=SECRET-t0ken"),
    entry("GET", "https://cdn.invalid/logo.png", undefined, undefined, "image/png"),
    entry("POST", "https://shop.invalid/reset"),
  ];
  const har = { "a.har": JSON.stringify({ log: { entries } }) };

  test("is a sample with references, and with no host, cookie or credential", () => {
    const requests = load(har, { reset: "POST /reset" });
    const dropped = "Dropped-credential-1";
    const idOf = (call) => ({ $result: call, $pointer: "/body/id" });
    expect(plain(requests.domain.samples[0]).calls).toEqual([
      { method: "POST /login", args: { body: { user: "ann", password: dropped } } },
      {
        method: "POST /users",
        args: {
          body: { name: "ann", note: `my ${dropped}`, auth: { accessToken: dropped } },
        },
      },
      { method: "POST /orders", args: { body: { user_id: idOf(1), n: 71 } } },
      { method: "GET /orders/{id}", args: { id: idOf(2) } },
    ]);
    expect(requests.domain.contains(requests.domain.samples[0])).toBe(true);
    expect(JSON.stringify(drawn(requests, 50))).not.toMatch(/SECRET|invalid/);
  });

  test("loses what the document calls a credential, whatever its name", () => {
    const components = { securitySchemes: { key: { type: "apiKey", in: "query", name: "k" } } };
    const recorded = JSON.stringify({ log: { entries: [entry("GET", "https://shop.invalid/a?k=hush")] } });
    const { domain } = load(
      { ...api({ "/a": { get: {} } }, { components }), "a.har": recorded },
      { samples: ["a.har"] },
    );
    expect(plain(domain.samples[0]).calls).toEqual([{ method: "GET /a", args: {} }]);
  });

  test("takes the operations of a document where they fit", () => {
    const { domain } = load({ ...api({ "/orders/{order}": { get: {} } }), ...har }, { samples: ["a.har"] });
    expect(plain(domain.samples[0]).calls[3]).toEqual({
      method: "GET /orders/{order}",
      args: { order: { $result: 2, $pointer: "/body/order" } },
    });
  });
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { parseJson } from "../../json/parse.js";
import { printJson } from "../../json/print.js";
import { domainOf, drawn } from "../domain.test-data.js";

const ofFile = (name, content, more = {}) => domainOf({ samples: [name], ...more }, { [name]: content });

test.each([
  ["plain", (text) => text],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["blank lines", (text) => `\n${text.replaceAll("\n", "\n \n")}`],
  ["no last line ending", (text) => text.trimEnd()],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("a file of lines saved with %s gives its samples first", async (_, save) => {
  expect(drawn(await ofFile("s.txt", save(" é 1\n[2]\n")), 2)).toEqual(['" é 1"', '"[2]"']);
  expect(drawn(await ofFile("s.jsonl", save('"é"\n9007199254740993\n')), 2)).toEqual([
    '"é"',
    "9007199254740993",
  ]);
});

test("a folder gives a text for each file, by name, without hidden files", async () => {
  const files = {
    "d/b.json": "\ufeff{}\r\n",
    "d/a/z": "",
    "d/.DS_Store": "\0",
    "d/Thumbs.db": "\0",
    "d/.git/x": "x",
  };
  expect(drawn(await domainOf({ samples: ["d"] }, files), 2)).toEqual(['""', '"{}\\r\\n"']);
});

test("a folder of mostly binary files gives bytes, and stays bytes", async () => {
  const domain = await domainOf(
    { samples: ["d"] },
    { "d/a": "hi", "d/b": Uint8Array.of(0x89, 1), "d/c": "\0" },
  );
  const inputs = drawn(domain, 300);
  expect(inputs.slice(0, 2)).toEqual(["[104,105]", "[137,1]"]);
  expect(inputs.flatMap((input) => JSON.parse(input)).filter((byte) => (byte & 255) !== byte)).toEqual([]);
  expect(["[]", "[256]", '"a"'].map((input) => domain.contains(parseJson(input)))).toEqual([
    true,
    false,
    false,
  ]);
});

test("samples alone keep their types and keys, and lead to new inputs", async () => {
  const domain = await ofFile("s.jsonl", '{"n":1,"tags":["a b"],"rate":0.5}\n{"n":2,"tags":[],"rate":null}');
  const contains = (input) => domain.contains(parseJson(input));
  expect(contains('{"n":-7,"tags":["",""],"rate":3}')).toBe(true);
  const outside = ['{"n":1.5,"tags":[],"rate":1}', '{"n":1,"tags":[1],"rate":1}', '{"n":1,"tags":[]}', "[]"];
  expect([...outside, '{"n":1,"tags":[],"rate":1,"x":1}'].filter(contains)).toEqual([]);
  const inputs = drawn(domain, 500);
  expect(inputs.filter((input) => !contains(input))).toEqual([]);
  expect(new Set(inputs).size).toBeGreaterThan(200);
});

test("a variation depends on its case number, and not on the cases drawn before", async () => {
  const tree = (l, r) => ({ l, r });
  const samples = [{ a: tree(tree(1, 2), 3) }, { b: tree("x", tree("y", "z")) }, { c: [] }];
  const load = () => ofFile("s.jsonl", samples.map((sample) => JSON.stringify(sample)).join("\n"));
  const [forwards, domain] = [drawn(await load(), 400), await load()];
  const backwards = forwards.map((_, i) => printJson(domain.draw(1n, 399 - i)));
  expect(backwards.reverse()).toEqual(forwards);
});

test("variations have no lone surrogate, and huge numbers only in later cases", async () => {
  const inputs = drawn(await ofFile("s.jsonl", '{"n":3,"s":"😀 x=12"}'), 1500).map((text) =>
    JSON.parse(text),
  );
  expect(inputs.filter(({ s }) => !s.isWellFormed())).toEqual([]);
  expect(inputs.findIndex(({ n }) => Math.abs(n) >= 1e7)).toBeGreaterThanOrEqual(200);
});

test("a file is read as what the declaration asks for", async () => {
  const schema = { "s.json": '{"type":"object","required":["a"]}' };
  const first = async (source, content) =>
    drawn(await domainOf({ samples: ["d"], ...source }, { ...schema, "d/x": content }), 1)[0];
  expect(await first({ schema: "s.json" }, '{"a": 1}\n')).toBe('{"a":1}');
  expect(await first({ regex: "(\\d\\n)+" }, "1\r\n2\r\n")).toBe('"1\\n2\\n"');
  expect(await first({ regex: "\\d+" }, "12\n")).toBe('"12"');
  await expect(first({ schema: "s.json" }, "{}")).rejects.toThrow(
    `the sample in ${join("d", "x")} is outside the schema s.json: it must have the property "a"`,
  );
});

test("samples stand in where drawing finds nothing", async () => {
  const domain = await ofFile("s.txt", "open sesame", { regex: "(?=open sesame).*" });
  expect(drawn(domain, 50).filter((input) => !input.startsWith('"open sesame'))).toEqual([]);
});

test.each([
  ["s.txt", "12\n\nx\n", { regex: "\\d+" }, "the sample in s.txt, line 3 is outside the regex \\d+"],
  ["s.jsonl", "1\n{\n", {}, "the sample in s.jsonl, line 2 is not JSON"],
  ["s.txt", "\n\n", {}, "there are no samples in s.txt"],
  ["s.txt", Uint8Array.of(0xe9), {}, "Save it as UTF-8"],
  ["s.txt", "a", { samples: ["gone"] }, "cannot read the samples in gone: it does not exist"],
  ["s.txt", "a", { schema: "gone.json" }, "cannot read gone.json: it does not exist"],
  ["s.txt", "a", { regex: "a", grammar: "g.abnf" }, "Give only one of them"],
])("%s holding %j with %j is refused", async (name, content, more, message) => {
  await expect(ofFile(name, content, more)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringContaining(message),
  });
});

const ORDERS = '[\n  {"id": 1},\n  {"id": 2}\n]\n';
const LATIN_1 = Buffer.from("café", "latin1");
const typed = (schema) => ({ typeSchema: parseJson(JSON.stringify(schema)) });
const samplesOf = async (path, files, more = {}) =>
  (await domainOf({ samples: [path], ...more }, files)).samples.map((sample) => printJson(sample));

test.each([
  ["o.json", { "o.json": ORDERS }, {}, /o\.json:items.*o\.json:json.*o\.json:text/s],
  ["o.json", { "o.json": '["a"]' }, typed({ type: "string" }), /o\.json:items.*\n.*o\.json:text/],
  ["o.JSON", { "o.JSON": '{"id":1}' }, {}, /o\.JSON:json/],
  ["o.json", { "o.json": '{"id":1}\n{"id":2}' }, {}, /o\.json:jsonl.*o\.json:lines/s],
  ["o.json", { "o.json": "[\n1,\n]" }, {}, /o\.json is not JSON: on line 3/],
  ["o.txt", { "o.txt": ORDERS }, {}, /o\.txt:items/],
  ["o.jsonl", { "o.jsonl": ORDERS }, {}, /line 1 is not JSON.*o\.jsonl:items/],
  ["o.json:items", { "o.json": "{}" }, {}, /holds no array/],
  ["d", { "d/a": "tea", "d/b": LATIN_1 }, {}, /b is not UTF-8 text.*d:bytes/s],
  ["d", { "d/b": LATIN_1 }, {}, /b is not UTF-8 text/],
  ["d", { "d/a": "tea", "d/b": "\0" }, typed({ type: "string" }), /b is not UTF-8 text/],
])("%s holding %j is not guessed at", async (path, files, more, message) => {
  await expect(samplesOf(path, files, more)).rejects.toMatchObject({
    exitCode: 2,
    message: expect.stringMatching(message),
  });
});

test.each([
  ["o.json:items", { "o.json": ORDERS }, {}, ['{"id":1}', '{"id":2}']],
  ["o.json:json", { "o.json": ORDERS }, {}, ['[{"id":1},{"id":2}]']],
  ["o.json:text", { "o.json": "[1]\n" }, {}, ['"[1]\\n"']],
  ["o.json:lines", { "o.json": "[1]\n2" }, {}, ['"[1]"', '"2"']],
  ["o.txt:jsonl", { "o.txt": "[1]\n2" }, {}, ["[1]", "2"]],
  ["o.bin:bytes", { "o.bin": "a\n" }, {}, ["[97,10]"]],
  ["o.json", { "o.json": ORDERS }, typed({ type: "object" }), ['{"id":1}', '{"id":2}']],
  ["o.json", { "o.json": ORDERS }, typed({ type: "array" }), ['[{"id":1},{"id":2}]']],
  ["o.json", { "o.json": "1\n2" }, typed({ type: "integer" }), ["1", "2"]],
  ["d:json", { "d/a": "1", "d/b": "[]" }, {}, ["1", "[]"]],
  ["d:bytes", { "d/a": "a", "d/b": Uint8Array.of(233) }, {}, ["[97]", "[233]"]],
  ["d", { "d/a": "a", "d/b": Uint8Array.of(233) }, typed({ type: "array" }), ["[97]", "[233]"]],
  ["d", { "d/a": "a", "d/b": Uint8Array.of(233) }, { isForPrograms: true }, ["[97]", "[233]"]],
])("%s holding %j is read as its suffix or the types say", async (path, files, more, samples) => {
  expect(await samplesOf(path, files, more)).toEqual(samples);
});

import JSONBig from "json-bigint";
import { isOk, type Pair } from "../pair.js";

const parser = JSONBig({ protoAction: "preserve", constructorAction: "preserve" });
const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value));
const outsideStrings = (text: string): string => text.replace(/"(?:[^"\\]|\\.)*"/gs, '""');

/** JSON.parse against json-bigint. */
export const json: Pair<string> = {
  name: "json",
  planted: false,
  inputs: [
    '{"name":"Ada","age":36}',
    "[1,2,3]",
    '"hello"',
    "true",
    '{"a":{"b":[null]}}',
    "3.14",
    "[]",
    '{"ok":false}',
    '"line\\nbreak"',
    "-7",
    '[{"id":1},{"id":2}]',
    '{"a":',
  ],
  implementations: [(text) => plain(JSON.parse(text)), (text) => plain(parser.parse(text))],
  bugs: [
    {
      name: "leading zero",
      witness: "01",
      explains: (text, a) => !isOk(a) && /(?<![\d.eE+-])-?0\d/.test(outsideStrings(text)),
    },
    {
      name: "no digit after the point",
      witness: "1.",
      explains: (text, a) => !isOk(a) && /\d\.(?!\d)/.test(outsideStrings(text)),
    },
    {
      name: "no digit before the point",
      witness: "-.5",
      explains: (text, a) => !isOk(a) && outsideStrings(text).includes("-."),
    },
    {
      name: "short \\u escape",
      witness: '"\\u12x"',
      explains: (text, a) => !isOk(a) && /(?<!\\)\\u(?![\da-f]{4})/i.test(text),
    },
    {
      name: "overflow refused",
      witness: "1e999",
      explains: (_, a, b) => isOk(a) && !isOk(b) && b.error === "Bad number",
    },
    {
      name: "long number",
      witness: "12345678901234567890",
      explains: (text, a, b) => isOk(a) && isOk(b) && /[\d.]{16}/.test(text),
    },
  ],
};

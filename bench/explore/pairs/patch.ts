import fastJsonPatch from "fast-json-patch";
import { applyPatch } from "rfc6902";
import { type Answer, fail, isOk, type Pair } from "../pair.js";

type Operation = { op: string; path: string; from?: string; value?: unknown };
const DOCUMENT = '{"name":"Ada","tags":["a","b"],"home":{"city":"Oslo"}}';
const says = (answer: Answer, words: string): boolean => !isOk(answer) && answer.error.includes(words);
const anyPath = (operations: Operation[], pattern: RegExp): boolean =>
  operations.some(({ path, from }) => pattern.test(path) || (from !== undefined && pattern.test(from)));

/** fast-json-patch against rfc6902, applying a list of operations to one document. */
export const patch: Pair<Operation[]> = {
  name: "patch",
  planted: false,
  inputs: [
    [{ op: "add", path: "/age", value: 36 }],
    [{ op: "remove", path: "/name" }],
    [{ op: "replace", path: "/name", value: "Lee" }],
    [{ op: "add", path: "/tags/0", value: "c" }],
    [{ op: "add", path: "/tags/-", value: "d" }],
    [{ op: "remove", path: "/tags/1" }],
    [{ op: "move", from: "/name", path: "/title" }],
    [{ op: "copy", from: "/home/city", path: "/city" }],
    [{ op: "test", path: "/name", value: "Ada" }],
    [
      { op: "remove", path: "/home" },
      { op: "add", path: "/home", value: 1 },
    ],
    [{ op: "remove", path: "/missing" }],
    [
      { op: "replace", path: "/home/city", value: "Rome" },
      { op: "remove", path: "/tags" },
    ],
  ],
  // Keeps the libraries from changing the prototypes that this process shares with them.
  valid: (operations) =>
    operations.length <= 16 && !anyPath(operations, /(constructor|toString|__proto__)\//),
  implementations: [
    (operations) =>
      plain(fastJsonPatch.applyPatch(JSON.parse(DOCUMENT), operations as never, true).newDocument),
    (operations) => {
      const document = JSON.parse(DOCUMENT);
      const error = applyPatch(document, operations as never).find(Boolean);
      return error ? fail(error.message) : plain(document);
    },
  ],
  bugs: [
    {
      name: "the whole document",
      witness: [{ op: "replace", path: "", value: 1 }],
      explains: (operations) => operations.some(({ path }) => path === ""),
    },
    {
      name: "__proto__",
      witness: [{ op: "add", path: "/__proto__", value: 1 }],
      explains: (_, a) => says(a, "__proto__"),
    },
    {
      name: "an array's length",
      witness: [{ op: "remove", path: "/tags/length" }],
      explains: (operations) => anyPath(operations, /^\/tags\/length$/),
    },
    {
      name: "empty index",
      witness: [{ op: "add", path: "/tags/", value: 1 }],
      explains: (operations) => anyPath(operations, /^\/tags\/$/),
    },
    {
      name: "index into a string",
      witness: [{ op: "copy", from: "/name/0", path: "/b" }],
      explains: (operations) => anyPath(operations, /^\/(name|home\/city|tags\/\d)\/\d$/),
    },
  ],
};

const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));

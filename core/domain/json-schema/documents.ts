/** Reads files of JSON or YAML, with every digit of their numbers. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMap, isScalar, isSeq, parseDocument, visit, YAMLParseError, type Document as Yaml } from "yaml";
import { parseJson } from "../../json/parse.js";
import type { Path } from "../../json/pointer.js";
import { JsonError, JsonReader } from "../../json/reader.js";
import { type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { ConfigError, messageOf } from "../../model/errors.js";
import { fileTrouble, lineAt, readText } from "../../model/text-file.js";
import { Part } from "./part.js";

const MAX_SCHEMA_BYTES = 16 * 2 ** 20;
const MAX_DEPTH = 200;
/** Aliases can make a short file stand for more values than memory holds. */
const MAX_YAML_VALUES = 2_000_000;

/** The whole of a file, whose path starts from `root`. Those that it refers to are read once each, when needed. */
export function readDocument(root: string, file: string, maxBytes: number = MAX_SCHEMA_BYTES): Part {
  const known = new Map<string, Part>();
  const open = (name: string): Part => {
    const path = resolve(root, name);
    const beside = (relative: string): Part | undefined => {
      const other = join(dirname(name), relative);
      return existsSync(resolve(root, other)) ? open(other) : undefined;
    };
    if (!known.has(path)) {
      const { value, lineOf } = contentOf(path, name, maxBytes);
      known.set(path, new Part({ name, url: pathToFileURL(path), beside, lineOf }, value));
    }
    return known.get(path) as Part;
  };
  return open(file);
}

function contentOf(path: string, name: string, maxBytes: number): { value: Json; lineOf(at: Path): number } {
  let text: string;
  try {
    ({ text } = readText(path, maxBytes));
  } catch (error) {
    throw new ConfigError(`cannot read ${name}: ${fileTrouble(error)}.`);
  }
  const isJson = /\.(json|har)$/i.test(path);
  try {
    return {
      value: isJson ? parseJson(text, MAX_DEPTH) : parseYaml(text),
      lineOf: (at) => lineAt(text, (isJson ? offsetInJson : offsetInYaml)(text, at)),
    };
  } catch (error) {
    const offset = error instanceof JsonError ? error.offset : (error as { pos?: number[] }).pos?.[0];
    const line = offset === undefined ? "" : `on line ${lineAt(text, offset)}, `;
    throw new ConfigError(
      `cannot use ${name}: ${line}it is not ${isJson ? "JSON" : "YAML"}: ${messageOf(error)}. Correct it, or export it again.`,
    );
  }
}

function offsetInJson(text: string, path: Path): number {
  const reader = new JsonReader(text);
  for (const step of path) {
    const inObject = reader.take("{");
    if (!inObject && !reader.take("[")) break;
    if (reader.take(inObject ? "}" : "]")) break;
    for (let i = 0; ; i++) {
      const key = inObject ? reader.value(1, true) : String(i);
      reader.take(":");
      if (key === String(step)) break;
      reader.value(MAX_DEPTH, false);
      if (!reader.take(",")) return reader.offset;
    }
  }
  reader.peek();
  return reader.offset;
}

/** The way may end early, at an alias. */
function offsetInYaml(text: string, path: Path): number {
  let node: unknown = yamlOf(text).contents;
  let offset = 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    offset = ((pair?.key ?? node) as { range?: number[] } | undefined)?.range?.[0] ?? offset;
  }
  return offset;
}

// The library's own search for repeated keys takes quadratic time.
const yamlOf = (text: string): Yaml =>
  parseDocument(text, {
    schema: "core",
    merge: true,
    intAsBigInt: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });

function parseYaml(text: string): Json {
  const document = yamlOf(text);
  if (document.errors[0]) throw document.errors[0];
  visit(document, {
    Map(_, { items }) {
      const keys = new Set<unknown>();
      for (const { key } of items) {
        if (!isScalar(key) || keys.size < keys.add(key.value).size) continue;
        const [start = 0, end = 0] = key.range ?? [];
        throw new YAMLParseError([start, end], "DUPLICATE_KEY", `the key ${key} is there twice`);
      }
    },
    // A bound must keep all its digits.
    Scalar(key, node) {
      const isDecimal = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i.test(node.source ?? "");
      if (key !== "key" && typeof node.value === "number" && isDecimal)
        node.value = new JsonNumber(node.source as string);
    },
  });
  let values = 0;
  const jsonOf = (value: unknown, depth: number): Json => {
    if (depth > MAX_DEPTH) throw new Error("it is nested too deeply, or holds an alias of itself");
    if (++values > MAX_YAML_VALUES)
      throw new Error(`it stands for more than ${MAX_YAML_VALUES.toLocaleString("en")} values`);
    if (value instanceof Map)
      return new JsonObject([...value].map(([key, each]) => [String(key), jsonOf(each, depth + 1)]));
    if (Array.isArray(value)) return value.map((each) => jsonOf(each, depth + 1));
    if (typeof value === "number" || typeof value === "bigint") return new JsonNumber(String(value));
    return value === null || typeof value === "boolean" || value instanceof JsonNumber
      ? value
      : String(value);
  };
  return jsonOf(document.toJS({ mapAsMap: true, maxAliasCount: 10_000 }), 0);
}

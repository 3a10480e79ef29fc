/** Files of JSON or YAML that refer to each other's parts, as schemas and OpenAPI documents do. Nothing is fetched. */
import { dirname, isAbsolute, join, resolve } from "node:path";
import { unescape as percentDecoded } from "node:querystring";
import { parseDocument, visit } from "yaml";
import { parseJson } from "../../json/parse.js";
import { type Path, parsePointer, printPointer, valueAt } from "../../json/pointer.js";
import { JsonError } from "../../json/reader.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { ConfigError, messageOf } from "../../model/errors.js";
import { fileTrouble, lineAt, readText } from "../../model/text-file.js";

const MAX_DEPTH = 200;
/** Aliases of aliases can make a short file stand for more values than memory holds. */
const MAX_ALIASES = 10_000;

/** A place in a file, whether or not there is a value. */
export class Part {
  private constructor(
    /** Reads a file once. */
    private readonly open: (file: string) => Part,
    /** As messages name it. */
    readonly file: string,
    readonly path: Path,
    readonly value: Json | undefined,
  ) {}

  /** The whole of a file, whose path starts from `root`. */
  static read(root: string, file: string): Part {
    const known = new Map<string, Part>();
    const open = (given: string): Part => {
      const path = resolve(root, given);
      if (!known.has(path)) known.set(path, new Part(open, given, [], contentOf(path, given)));
      return known.get(path) as Part;
    };
    return open(file);
  }

  at(...steps: Path): Part {
    return new Part(this.open, this.file, [...this.path, ...steps], valueAt(this.value ?? null, steps));
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  /** The members of an object, or the items of an array. */
  get entries(): [key: string, part: Part][] {
    const { value } = this;
    const all = value instanceof JsonObject ? value.members : isArray(value) ? [...value.entries()] : [];
    return all.map(([key, each]) => [String(key), new Part(this.open, this.file, [...this.path, key], each)]);
  }

  /** Where its text leads, as a reference. */
  get target(): Part {
    const [address = "", fragment = ""] = (this.text ?? "").split("#").map((each) => percentDecoded(each));
    if (/^(\w{2,}:|[/\\]{2})/.test(address))
      throw this.error(
        `${this.text} is not a local file, and is never fetched. Download it, and give its path`,
      );
    const file = isAbsolute(address) ? address : address ? join(dirname(this.file), address) : this.file;
    const path = parsePointer(fragment);
    const target = path && this.open(file).at(...path);
    if (target?.value === undefined)
      throw this.error(`the reference ${this.text} leads to nothing. Correct it`);
    return target;
  }

  /** Itself, or what its `$ref` leads to in the end. */
  get followed(): Part {
    let part: Part = this;
    for (let steps = 0; part.at("$ref").text !== undefined; steps++) {
      if (steps > MAX_DEPTH) throw this.error("its references go round in a circle. Remove one");
      part = part.at("$ref").target;
    }
    return part;
  }

  error(why: string): ConfigError {
    const place = this.path.length > 0 ? `at ${printPointer(this.path)}, ` : "";
    return new ConfigError(`cannot use ${this.file}: ${place}${why}.`);
  }
}

function contentOf(path: string, name: string): Json {
  let text: string;
  try {
    ({ text } = readText(path));
  } catch (error) {
    throw new ConfigError(`cannot read ${name}: ${fileTrouble(error)}.`);
  }
  const isJson = /\.(json|har)$/i.test(path);
  try {
    return isJson ? parseJson(text, MAX_DEPTH) : parseYaml(text);
  } catch (error) {
    const offset = error instanceof JsonError ? error.offset : (error as { pos?: number[] }).pos?.[0];
    const line = offset === undefined ? "" : `on line ${lineAt(text, offset)}, `;
    throw new ConfigError(
      `cannot use ${name}: ${line}it is not ${isJson ? "JSON" : "YAML"}: ${messageOf(error)}. Correct it, or export it again.`,
    );
  }
}

function parseYaml(text: string): Json {
  const options = {
    schema: "core",
    merge: true,
    intAsBigInt: true,
    prettyErrors: false,
    logLevel: "error",
  } as const;
  const document = parseDocument(text, options);
  if (document.errors[0]) throw document.errors[0];
  visit(document, {
    // A bound must keep all its digits.
    Scalar(key, node) {
      if (key !== "key" && typeof node.value === "number" && /^-?(0|[1-9]\d*)\.\d+$/.test(node.source ?? ""))
        node.value = new JsonNumber(node.source as string);
    },
  });
  return fromYaml(document.toJS({ mapAsMap: true, maxAliasCount: MAX_ALIASES }), 0);
}

function fromYaml(value: unknown, depth: number): Json {
  if (depth > MAX_DEPTH) throw new Error("it is nested too deeply, or holds an alias of itself");
  if (value instanceof Map)
    return new JsonObject([...value].map(([key, each]) => [String(key), fromYaml(each, depth + 1)]));
  if (Array.isArray(value)) return value.map((each) => fromYaml(each, depth + 1));
  if (typeof value === "number" || typeof value === "bigint") return new JsonNumber(String(value));
  return value === null || typeof value === "boolean" || value instanceof JsonNumber ? value : String(value);
}

/** The ways in which one file can hold inputs. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseJson } from "../../json/parse.js";
import { JsonError } from "../../json/reader.js";
import { isArray, type Json } from "../../json/value.js";
import { ConfigError, codeOf } from "../../model/errors.js";
import { fileTrouble, lineAt, readText } from "../../model/text-file.js";
import { byteArrayOf } from "../bytes.js";

export interface Sample {
  /** For messages: the file, and the line if it holds several. */
  readonly place: string;
  /** The input that it usually stands for. */
  readonly input: Json;
  /** Whether that is the bytes of a file. */
  readonly binary?: boolean;
  /** What else it can stand for, where a schema, regex or grammar does not allow that. */
  readonly otherwise?: () => readonly (Json | undefined)[];
}

export function reading<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new ConfigError(`cannot read the samples in ${name}: ${fileTrouble(error)}`);
  }
}

export function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

export interface SampleFile {
  readonly name: string;
  /** Undefined if it is not text. */
  readonly text: string | undefined;
  /** A character for each byte. */
  bytes(): string;
}

export function openFile(root: string, name: string, maxBytes?: number): SampleFile {
  const path = resolve(root, name);
  const text = reading(name, () => {
    try {
      return readText(path, maxBytes).text;
    } catch (error) {
      if (codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") return undefined;
      throw error;
    }
  });
  const bytes = (): string => reading(name, () => readFileSync(path, "latin1"));
  return { name, text: text?.includes("\0") ? undefined : text, bytes };
}

function textOf({ name, text }: SampleFile): string {
  if (text !== undefined) return text;
  throw new ConfigError(
    `cannot read the samples in ${name}: it is not valid text. Save it as UTF-8, or if it is one binary input, write ${name}:bytes`,
  );
}

function linesOf(file: SampleFile): { place: string; line: string }[] {
  return textOf(file)
    .split(/\r\n?|\n/)
    .flatMap((line, i) => (line.trim() === "" ? [] : [{ place: `${file.name}, line ${i + 1}`, line }]));
}

function parsed(text: string, complaint: (error: JsonError) => string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    throw error instanceof JsonError ? new ConfigError(complaint(error)) : error;
  }
}

function documentOf(file: SampleFile): Json {
  const text = textOf(file);
  return parsed(
    text,
    ({ offset, message }) =>
      `${file.name} is not JSON: on line ${lineAt(text, offset)}, ${message}. Correct it, or for a text on each line, write ${file.name}:lines`,
  );
}

/** By the word that may follow a path, as in orders.json:items. */
export const FORMS = {
  lines: (file: SampleFile): Sample[] =>
    linesOf(file).map(({ place, line }) => ({
      place,
      input: line,
      otherwise: () => [jsonIn(line), `${line}\n`, byteArrayOf(Buffer.from(line).toString("latin1"))],
    })),
  jsonl: (file: SampleFile): Sample[] =>
    linesOf(file).map(({ place, line }) => ({
      place,
      input: parsed(line, ({ message }) => {
        const fix = isArray(jsonIn(textOf(file)))
          ? `, or for the items of this array, ${file.name}:items`
          : "";
        return `the sample in ${place} is not JSON: ${message}. Write one whole JSON value on each line${fix}`;
      }),
    })),
  items: (file: SampleFile): Sample[] => {
    const items = documentOf(file);
    if (isArray(items)) return items.map((input, i) => ({ place: `${file.name}, item ${i + 1}`, input }));
    throw new ConfigError(`${file.name} holds no array, so it has no items. For one input, write :json`);
  },
  json: (file: SampleFile): Sample[] => [{ place: file.name, input: documentOf(file) }],
  text: (file: SampleFile): Sample[] => {
    const text = textOf(file);
    const otherwise = (): (Json | undefined)[] => {
      const unix = text.replaceAll("\r\n", "\n");
      return [unix, unix.replace(/\n$/, ""), jsonIn(text), byteArrayOf(file.bytes())];
    };
    return [{ place: file.name, input: text, otherwise }];
  },
  bytes: (file: SampleFile): Sample[] => [
    { place: file.name, input: byteArrayOf(file.bytes()), binary: true },
  ],
};

export type Form = keyof typeof FORMS;

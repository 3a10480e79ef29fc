import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseJson } from "../../json/parse.js";
import { JsonError } from "../../json/reader.js";
import type { Json } from "../../json/value.js";
import { ConfigError, codeOf } from "../../model/errors.js";
import { fileTrouble, readText } from "../../model/text-file.js";
import { byteArrayOf } from "../bytes.js";
import type { Space } from "../space.js";

/** One input is sent whole for every case and every step of shrinking. */
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;

/** What file managers leave in a folder, beside the files whose name starts with a dot. */
const CLUTTER = /^\.|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;

interface Sample {
  /** For messages: the file, and the line if it holds several. */
  readonly place: string;
  /** The input that it usually stands for. */
  readonly input: Json;
  /** Whether that is the bytes of a file. */
  readonly binary?: boolean;
  /** What else it can stand for, where a schema, regex or grammar does not allow that. */
  readonly otherwise?: () => readonly (Json | undefined)[];
}

function reading<Value>(name: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new ConfigError(`cannot read the samples in ${name}: ${fileTrouble(error)}`);
  }
}

function jsonIn(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

/** Undefined for a binary file. */
function textIn(path: string, maxBytes?: number): string | undefined {
  try {
    const { text } = readText(path, maxBytes);
    return text.includes("\0") ? undefined : text;
  } catch (error) {
    if (codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA") return undefined;
    throw error;
  }
}

/** In an order that is the same on every system. Links to folders are not followed, since they can loop. */
function filesUnder(root: string, folder: string): string[] {
  const entries = reading(folder, () => readdirSync(resolve(root, folder), { withFileTypes: true }));
  return entries
    .filter(({ name }) => !CLUTTER.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const name = join(folder, entry.name);
      if (entry.isDirectory()) return filesUnder(root, name);
      return reading(name, () => statSync(resolve(root, name))).isFile() ? [name] : [];
    });
}

function fromFolder(root: string, folder: string): Sample[] {
  const files = filesUnder(root, folder).map((place) => ({
    place,
    text: reading(place, () => textIn(resolve(root, place), MAX_SAMPLE_BYTES)),
    bytes: (): Json => byteArrayOf(reading(place, () => readFileSync(resolve(root, place), "latin1"))),
  }));
  // Some files of a binary format happen to be valid text, and the code takes one type for all of them.
  const binary = files.some(({ text }) => text === undefined);
  return files.map(({ place, text, bytes }) => {
    const others = (): (Json | undefined)[] => {
      if (text === undefined) return [];
      const unix = text.replaceAll("\r\n", "\n");
      return [text, unix, unix.replace(/\n$/, ""), jsonIn(text), bytes()];
    };
    return { place, input: binary ? bytes() : (text as string), binary, otherwise: others };
  });
}

function fromLines(root: string, file: string): Sample[] {
  const text = reading(file, () => textIn(resolve(root, file)));
  if (text === undefined) {
    throw new ConfigError(
      `cannot read the samples in ${file}: it is not valid text. Save it as UTF-8, or if it is one binary input, put it in a folder and name that`,
    );
  }
  const isJson = /\.(?:jsonl|ndjson)$/i.test(file);
  return text.split(/\r\n?|\n/).flatMap((line, i): Sample[] => {
    if (line.trim() === "") return [];
    const place = `${file}, line ${i + 1}`;
    if (!isJson) {
      const otherwise = (): (Json | undefined)[] => [
        jsonIn(line),
        `${line}\n`,
        byteArrayOf(Buffer.from(line).toString("latin1")),
      ];
      return [{ place, input: line, otherwise }];
    }
    try {
      return [{ place, input: parseJson(line) }];
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      throw new ConfigError(
        `the sample in ${place} is not JSON: ${error.message}. Write one whole JSON value on each line`,
      );
    }
  });
}

function within(space: Space, { place, input, otherwise }: Sample): Json {
  const objection = space.objection(input);
  if (objection === undefined) return input;
  const other = otherwise?.().find((other) => other !== undefined && space.objection(other) === undefined);
  if (other !== undefined) return other;
  // If it is JSON where no text is wanted, what is wrong with that JSON says more than "must be object".
  const json =
    otherwise && typeof input === "string" && /^it must be [a-z,]+$/.test(objection)
      ? jsonIn(input)
      : undefined;
  const why = json === undefined ? objection : space.objection(json);
  throw new ConfigError(
    `the sample in ${place} is outside ${space.name}: ${why}. Correct the sample, or remove it`,
  );
}

export interface Samples {
  readonly inputs: readonly Json[];
  /** Whether some came from binary files. */
  readonly binary: boolean;
}

/** The inputs in these folders and files, in order. Each must be inside `space`, if there is one. */
export function readSamples(root: string, paths: readonly string[], space: Space | undefined): Samples {
  const all = paths.flatMap((path) => {
    const isFolder = reading(path, () => statSync(resolve(root, path))).isDirectory();
    const samples = isFolder ? fromFolder(root, path) : fromLines(root, path);
    if (samples.length === 0) {
      const fix = isFolder
        ? "Put one input in each file; hidden files are left out"
        : "Write one input on each line";
      throw new ConfigError(`there are no samples in ${path}. ${fix}`);
    }
    return samples;
  });
  return {
    inputs: all.map((sample) => (space ? within(space, sample) : sample.input)),
    binary: all.some((sample) => sample.binary),
  };
}

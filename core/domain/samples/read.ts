/**
 * Samples that are read in the wrong form still run: a function is given the line "[", and both sides agree on
 * it. So where a path could be read in several forms, the user or the declared inputs must say which.
 */
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { isArray, type Json, JsonObject } from "../../json/value.js";
import { ConfigError } from "../../model/errors.js";
import type { Space } from "../space.js";
import { splitSuffix } from "../suffix.js";
import { FORMS, type Form, jsonIn, openFile, reading, type Sample, type SampleFile } from "./forms.js";

/** One input is sent whole for every case and every step of shrinking. */
const MAX_SAMPLE_BYTES = 16 * 2 ** 20;

/** What file managers leave in a folder, beside the files whose name starts with a dot. */
const CLUTTER = /^\.|^(?:thumbs\.db|desktop\.ini|__MACOSX)$/i;

const FORM_WORD = new RegExp(Object.keys(FORMS).join("|"));

/** A control character that no text has, in whatever encoding. */
const BINARY_BYTE = /[^\s -\xff]/;

const MEANINGS: Readonly<Record<Form, string>> = {
  items: "each item of its array is an input",
  json: "its JSON value is one input",
  text: "its text is one input",
  jsonl: "each line is a JSON value",
  lines: "each line is a text",
  bytes: "each file is bytes",
};

/** It is not clear what the samples stand for. A declaration may settle that, but leaving one out never does. */
export class AmbiguousSamples extends ConfigError {}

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

function formOfFolder(
  folder: string,
  files: readonly SampleFile[],
  space: Space | undefined,
  isForPrograms: boolean,
): Form {
  const others = files.filter(({ text }) => text === undefined);
  const [other] = others;
  if (!other) return "text";
  // Some files of a binary format happen to be valid text, and the code takes one type for all of them.
  const isBinary = 2 * others.filter((file) => BINARY_BYTE.test(file.bytes())).length > files.length;
  const wantsBytes = space?.declared?.types.has("array") && !space.declared.types.has("string");
  if (isBinary || wantsBytes || (isForPrograms && !space)) return "bytes";
  const more = others.length > 1 ? ` and ${others.length - 1} more files are` : " is";
  throw new AmbiguousSamples(
    `${other.name}${more} not UTF-8 text, so the samples in ${folder} could be texts or bytes.\n` +
      `For texts, save each such file as UTF-8, or move it out. For bytes, write ${folder}:bytes`,
  );
}

/** The forms that a file may well have, the likeliest first. */
function formsOfFile({ name, text }: SampleFile): Form[] {
  if (/\.(?:jsonl|ndjson)$/i.test(name)) return ["jsonl"];
  const isJson = /\.json$/i.test(name);
  if (!text?.trim() || !(isJson || /^\s*[[{]/.test(text))) return ["lines"];
  const lines = text.trim().split(/[\r\n]+/);
  const document = jsonIn(text);
  // Under any name, the lines of one document are not inputs.
  if (isJson || (lines.length > 1 && (isArray(document) || document instanceof JsonObject))) {
    if (document !== undefined) return isArray(document) ? ["items", "json", "text"] : ["json", "text"];
    return jsonIn(lines[0] as string) === undefined ? ["json"] : ["jsonl", "lines"];
  }
  return ["lines"];
}

function formOfFile(file: SampleFile, space: Space | undefined): Form {
  const forms = formsOfFile(file);
  if (forms.length === 1) return forms[0] as Form;
  const fitting = forms.filter((form) => {
    const samples = FORMS[form](file);
    return samples.length > 0 && samples.every(({ input }) => space?.objection(input) === undefined);
  });
  // If none fits, what is wrong with the likeliest says most.
  if (fitting.length <= 1) return fitting[0] ?? (forms[0] as Form);
  throw new AmbiguousSamples(
    `the samples in ${file.name} can be read in several ways. Write the one that is meant:` +
      fitting.map((form) => `\n    ${file.name}:${form.padEnd(5)}  ${MEANINGS[form]}`).join(""),
  );
}

function samplesAt(root: string, given: string, space: Space | undefined, isForPrograms: boolean): Sample[] {
  const [path, named] = splitSuffix(root, given, FORM_WORD) as [string, Form?];
  const isFolder = reading(path, () => statSync(resolve(root, path))).isDirectory();
  const maxBytes = isFolder || named === "bytes" || named === "text" ? MAX_SAMPLE_BYTES : undefined;
  const files = (isFolder ? filesUnder(root, path) : [path]).map((name) => openFile(root, name, maxBytes));
  const form =
    named ??
    (isFolder ? formOfFolder(path, files, space, isForPrograms) : formOfFile(files[0] as SampleFile, space));
  const samples = files.flatMap((file) => FORMS[form](file));
  if (samples.length > 0) return samples;
  const fix = isFolder
    ? "Put one input in each file; hidden files are left out"
    : "Write one input on each line";
  throw new ConfigError(`there are no samples in ${path}. ${fix}`);
}

/** The first reading of a sample that the space allows. */
function within(space: Space, { input, otherwise }: Sample): Json | undefined {
  if (space.objection(input) === undefined) return input;
  return otherwise?.().find((other) => other !== undefined && space.objection(other) === undefined);
}

function allWithin(space: Space, samples: readonly Sample[]): Json[] {
  const inputs = samples.map((sample) => within(space, sample));
  const outside = samples[inputs.indexOf(undefined)];
  if (!outside) return inputs as Json[];
  const { place, input, otherwise } = outside;
  const objection = space.objection(input) as string;
  // If it is JSON where no text is wanted, what is wrong with that JSON says more than "must be object".
  const json =
    otherwise && typeof input === "string" && /^it must be [a-z,]+$/.test(objection)
      ? jsonIn(input)
      : undefined;
  const why = json === undefined ? objection : space.objection(json);
  // Without the space, one heading above a column of numbers would turn all of them into texts.
  const shapesOthers = inputs.some((each, i) => each !== undefined && each !== samples[i]?.input);
  throw new (shapesOthers ? AmbiguousSamples : ConfigError)(
    `the sample in ${place} is outside ${space.name}: ${why}. Correct the sample, or remove it`,
  );
}

export interface Samples {
  readonly inputs: readonly Json[];
  /** Whether some came from binary files. */
  readonly binary: boolean;
}

/** The inputs in these folders and files, in order. Each must be inside `space`, if there is one. */
export function readSamples(
  root: string,
  paths: readonly string[],
  space: Space | undefined,
  isForPrograms: boolean = false,
): Samples {
  const all = paths.flatMap((path) => samplesAt(root, path, space, isForPrograms));
  return {
    inputs: space ? allWithin(space, all) : all.map(({ input }) => input),
    binary: all.some((sample) => sample.binary),
  };
}

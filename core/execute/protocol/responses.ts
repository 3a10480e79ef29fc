/** Reads and checks each kind of response. */
import { HeapFull } from "../../json/heap.js";
import { LargeReader, readerFor } from "../../json/large.js";
import { JsonError, MAX_DEPTH } from "../../json/reader.js";
import { childrenOf, isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { type Outcome, readResult, withDetail } from "../../model/result.js";
import { type Answer, type Decoder, type Fault, fault, type Typed } from "./replies.js";

const ANSWER_FORM =
  'Answer {"valid":true,"input":...,"outcomes":[{"implementation":"ID","result":{"ok":...}},...]}.';

// A result sits inside the response, its outcomes, one outcome and the result object.
const RESPONSE_DEPTH = MAX_DEPTH + 4;

const tooDeep = (): Fault =>
  fault(
    `sent a value nested deeper than the limit of ${MAX_DEPTH.toLocaleString("en")} levels`,
    "Bound the generator's recursion, or send the value as a string.",
  );

function isTooDeep(value: Json, depthLeft: number = MAX_DEPTH): boolean {
  if (!isArray(value) && !(value instanceof JsonObject)) return false;
  return depthLeft === 0 || childrenOf(value).some((child) => isTooDeep(child, depthLeft - 1));
}

export function readAnswer(json: JsonObject, size: number): Answer | Fault {
  const valid = json.get("valid");
  if (typeof valid !== "boolean") return fault('answered without "valid": true or false', ANSWER_FORM);
  if (!valid) return { type: "answer", valid, input: undefined, outcomes: [], size };
  const input = json.get("input");
  if (input !== undefined && size > 2 * MAX_DEPTH && isTooDeep(input)) return tooDeep();
  const listed = json.get("outcomes");
  if (!isArray(listed)) return fault('answered without an "outcomes" array', ANSWER_FORM);

  const outcomes: Outcome[] = [];
  const seen = new Set<string>();
  for (const item of listed) {
    const implementation = item instanceof JsonObject ? item.get("implementation") : undefined;
    if (!(item instanceof JsonObject) || typeof implementation !== "string") {
      return fault('sent an outcome with no "implementation" string', ANSWER_FORM);
    }
    if (seen.has(implementation)) {
      return fault(
        `repeated the implementation ID "${implementation}"`,
        "Give each implementation its own ID.",
      );
    }
    const result = readResult(item.get("result"));
    if (typeof result === "string") {
      const fix =
        'A result is one of {"ok":...}, {"error":...}, {"crash":"..."} and {"skip":"..."}. Write null for no value.';
      return fault(`sent a result for "${implementation}" that ${result}`, fix);
    }
    seen.add(implementation);
    // Only Polyform may say that a crash was fatal.
    outcomes.push({
      implementation,
      result: "fatal" in result ? withDetail({ crash: result.crash }, result.detail) : result,
    });
  }
  return { type: "answer", valid, input, outcomes, size };
}

export interface Sweep {
  readonly type: "sweep";
  readonly invalid: number;
  /** In rising order. */
  readonly review: readonly number[];
}

export function sweepDecoder(from: number, count: number): Decoder<Sweep> {
  const number = (value: Json | undefined): number =>
    value instanceof JsonNumber ? Number(value.text) : Number.NaN;
  const within = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  const fix =
    'Answer a sweep with {"ran":COUNT,"invalid":N,"review":[case,...]}, or take "sweep" out of describe.';
  return {
    keys: ["ran", "review", "valid"],
    read: (json) => {
      const listed = json.get("review");
      const invalid = number(json.get("invalid"));
      if (!isArray(listed) || !within(invalid, 0, count))
        return fault("answered a sweep in the wrong form", fix);
      if (number(json.get("ran")) !== count) return fault(`did not run all ${count} cases of a sweep`, fix);
      const review = [...new Set(listed.map(number))].sort((a, b) => a - b);
      if (review.every((caseNumber) => within(caseNumber, from, from + count - 1)))
        return { type: "sweep", invalid, review };
      return fault("listed a case for review that is outside the sweep", fix);
    },
  };
}

export interface Description {
  readonly type: "description";
  /** Each function, with its implementations where they are listed. */
  readonly functions: ReadonlyMap<string, readonly string[] | undefined>;
  readonly capabilities: ReadonlySet<string>;
  /** Given by Polyform's own adapters. */
  readonly adapterVersion?: number;
}

const strings = (value: Json | undefined): string[] | undefined =>
  isArray(value) ? value.filter((item) => typeof item === "string") : undefined;

export const DESCRIPTION: Decoder<Description> = {
  keys: ["functions", "capabilities", "valid"],
  read: (json) => {
    const wrong = fault("did not describe itself", "");
    const version = json.get("schema_version");
    const listed = json.get("functions");
    if (!(version instanceof JsonNumber) || Number(version.text) !== 1 || !isArray(listed)) return wrong;
    const functions = new Map<string, string[] | undefined>();
    for (const item of listed) {
      const name = item instanceof JsonObject ? item.get("name") : undefined;
      if (!(item instanceof JsonObject) || typeof name !== "string") return wrong;
      functions.set(name, strings(item.get("implementations")));
    }
    const adapter = json.get("adapter");
    const declared = adapter instanceof JsonObject ? adapter.get("version") : undefined;
    return {
      type: "description",
      functions,
      capabilities: new Set(strings(json.get("capabilities"))),
      adapterVersion: declared instanceof JsonNumber ? Number(declared.text) : undefined,
    };
  },
};

interface Decoded<Response> {
  readonly response?: Response | Fault;
  readonly end: number;
  readonly malformed?: boolean;
}

// A failing case is run several times, and then others like it. Their large responses share their equal parts.
const latestLarge = new WeakMap<Decoder<Typed>, Json>();

/** The response that starts at `start`, and where reading got to. No response means other output. */
export function decodeAt<Response extends Typed>(
  text: string,
  start: number,
  decoder: Decoder<Response>,
): Decoded<Response> {
  // An input is left unpacked, since shrinking walks it over and over.
  const reader = readerFor(text, start, "outcomes");
  try {
    const json = (
      reader instanceof LargeReader ? readLarge(reader, decoder) : reader.read(RESPONSE_DEPTH)
    ) as JsonObject;
    if (!decoder.keys.some((key) => json.get(key) !== undefined)) return { end: reader.offset };
    const response = decoder.read(json, reader.offset - start);
    const shown = (): string => text.slice(start, Math.min(reader.offset, start + 2000));
    return {
      response: response.type === "fault" ? { ...response, output: shown() } : response,
      end: reader.offset,
    };
  } catch (error) {
    if (error instanceof HeapFull) {
      // There may be room without the earlier response.
      if (latestLarge.delete(decoder)) return decodeAt(text, start, decoder);
      return { response: tooLargeForHeap(error), end: text.length };
    }
    if (!(error instanceof JsonError)) throw error;
    if (error.tooDeep) return { response: tooDeep(), end: text.length };
    const read = text.slice(start, error.offset);
    if (!decoder.keys.some((key) => read.includes(`"${key}"`))) return { end: error.offset };
    const near = text.slice(Math.max(start, error.offset - 200), error.offset + 100);
    const response = fault(
      `sent a response that is not JSON (${error.message})`,
      `Write it with a JSON library. ${ANSWER_FORM}`,
      near,
    );
    return { response, end: error.offset, malformed: true };
  }
}

function readLarge(reader: LargeReader, decoder: Decoder<Typed>): Json {
  const json = reader.read(RESPONSE_DEPTH, latestLarge.get(decoder));
  latestLarge.set(decoder, json);
  return json;
}

function tooLargeForHeap({ message }: HeapFull): Fault {
  return fault(
    "sent a response that is too large to hold",
    `${message}, or make inputs and results smaller: a hash can stand for a large result.`,
  );
}

export function noResponse(output: string): Fault {
  return fault(
    output.trim() === "" ? "ended without a response" : "sent no JSON response",
    ANSWER_FORM,
    output,
  );
}

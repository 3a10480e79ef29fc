/**
 * Nearly every response has the frame of the one before it, and only `ok` and `error` results. Such a
 * line is checked without building any value, and parsed only if someone asks for its input or outcomes.
 * Mostly all implementations wrote the same text, and then nobody does. A `detail` after the value
 * does not count in that, since agreeing errors seldom have the same message.
 */

import { LARGE_TEXT, readerFor } from "../../json/large.js";
import { JsonError, JsonReader, MAX_DEPTH } from "../../json/reader.js";
import type { Json } from "../../json/value.js";
import type { Unanimous } from "../../model/observation.js";
import { type Outcome, type Result, withDetail } from "../../model/result.js";
import type { Answer, Decoder } from "./replies.js";
import { readAnswer } from "./responses.js";

const OK = '{"ok":';
const ERROR = '{"error":';

/** By the position of the outcome. */
type Offsets = readonly (number | undefined)[];

class SkimmedAnswer implements Answer {
  readonly type = "answer";
  readonly valid = true;

  constructor(
    private readonly line: string,
    private readonly inputStart: number,
    private readonly inputEnd: number,
    private readonly firstStart: number,
    private readonly firstEnd: number,
    /** For the results that are not the first one again. */
    private readonly otherStarts: Offsets | undefined,
    private readonly detailStarts: Offsets | undefined,
    readonly implementations: readonly string[],
    readonly unanimous: Unanimous | undefined,
  ) {}

  get size(): number {
    return this.line.length;
  }

  get inputText(): string {
    return this.line.slice(this.inputStart, this.inputEnd);
  }

  get valueText(): string | undefined {
    const isOk = this.unanimous && this.unanimous.errorText === undefined && !this.detailStarts;
    return isOk ? this.line.slice(this.firstStart + OK.length, this.firstEnd) : undefined;
  }

  get input(): Json {
    return this.valueAt(this.inputStart);
  }

  get outcomes(): readonly Outcome[] {
    const first = this.resultAt(this.firstStart);
    return this.implementations.map((implementation, i) => {
      const start = this.otherStarts?.[i];
      const detailStart = this.detailStarts?.[i];
      const result = start === undefined ? first : this.resultAt(start);
      return {
        implementation,
        result: detailStart === undefined ? result : withDetail(result, this.valueAt(detailStart)),
      };
    });
  }

  private resultAt(offset: number): Result {
    return this.line[offset + 2] === "o"
      ? { ok: this.valueAt(offset + OK.length) }
      : { error: this.valueAt(offset + ERROR.length) };
  }

  private valueAt(offset: number): Json {
    return readerFor(this.line, offset).read(MAX_DEPTH);
  }
}

/** The text around the values of one line, which the next lines almost always repeat. */
interface Frame {
  readonly beforeInput: string;
  readonly beforeResults: readonly string[];
  readonly ending: string;
  readonly allOk: Unanimous;
}

function frameOf(line: string): Frame | undefined {
  const reader = new JsonReader(line);
  const takes = (...tokens: string[]): boolean => tokens.every((token) => reader.take(token));
  let from = 0;
  const passValue = (): string => {
    reader.peek();
    const before = line.slice(from, reader.offset);
    reader.value(MAX_DEPTH + 1, false);
    from = reader.offset;
    return before;
  };
  // "valid" comes first as the protocol shows it, or last from a library that sorts keys.
  if (!takes("{")) return undefined;
  const validFirst = takes('"valid"');
  if ((validFirst && !takes(":", "true", ",")) || !takes('"input"', ":")) return undefined;
  const beforeInput = passValue();
  if (!takes(",", '"outcomes"', ":", "[")) return undefined;
  const implementations: string[] = [];
  const beforeResults: string[] = [];
  do {
    const id = takes("{", '"implementation"', ":") && reader.value(0, true);
    if (typeof id !== "string" || implementations.includes(id) || !takes(",", '"result"', ":"))
      return undefined;
    implementations.push(id);
    beforeResults.push(passValue());
    if (!takes("}")) return undefined;
  } while (takes(","));
  if (!takes("]") || (!validFirst && !takes(",", '"valid"', ":", "true"))) return undefined;
  if (!takes("}") || !Number.isNaN(reader.peek())) return undefined;
  // The copy does not keep alive the line that its texts were cut from.
  return structuredClone({
    beforeInput,
    beforeResults,
    ending: line.slice(from),
    allOk: { implementations },
  });
}

function passes(reader: JsonReader, text: string): boolean {
  const end = reader.offset + text.length;
  // Comparing a slice is done by memcmp, and is several times faster than startsWith.
  if (reader.text.slice(reader.offset, end) !== text) return false;
  reader.offset = end;
  return true;
}

/** Up to the end of the result's value. */
function passesResult(reader: JsonReader): boolean {
  if (!passes(reader, OK) && !passes(reader, ERROR)) return false;
  reader.value(MAX_DEPTH, false);
  return true;
}

/** The text must also end where the value does, since 12 starts with 1. */
function passesAgain(reader: JsonReader, result: string): boolean {
  const next = reader.text.charCodeAt(reader.offset + result.length);
  return (next === 0x7d || next === 0x2c || next <= 0x20) && passes(reader, result);
}

/** "other" if the line has another frame; undefined if it has this one but must be read in full. */
function skimIn(line: string, frame: Frame): Answer | "other" | undefined {
  const reader = new JsonReader(line);
  if (!passes(reader, frame.beforeInput)) return "other";
  const inputStart = reader.offset;
  reader.value(MAX_DEPTH, false);
  const inputEnd = reader.offset;

  if (!passes(reader, frame.beforeResults[0] as string)) return "other";
  const firstStart = reader.offset;
  if (!passesResult(reader)) return undefined;
  const first = line.slice(firstStart, reader.offset);

  let otherStarts: (number | undefined)[] | undefined;
  let detailStarts: (number | undefined)[] | undefined;
  for (let i = 0; i < frame.beforeResults.length; i++) {
    if (i > 0 && !passes(reader, frame.beforeResults[i] as string)) return "other";
    if (i > 0 && !passesAgain(reader, first)) {
      // Large values are sure to be built, and the full reader does that with care for memory.
      if (line.length >= LARGE_TEXT) return undefined;
      otherStarts ??= [];
      otherStarts[i] = reader.offset;
      if (!passesResult(reader)) return undefined;
    }
    if (reader.peek() === 0x2c) {
      if (!reader.take(",") || !reader.take('"detail"') || !reader.take(":")) return undefined;
      detailStarts ??= [];
      detailStarts[i] = reader.offset;
      reader.value(MAX_DEPTH, false);
    }
    if (reader.peek() !== 0x7d) return undefined;
    reader.offset++;
  }
  if (line.slice(reader.offset) !== frame.ending) return "other";
  const { allOk } = frame;
  const { implementations } = allOk;
  let unanimous: Unanimous | undefined;
  if (!otherStarts)
    unanimous = first[2] === "o" ? allOk : { implementations, errorText: first.slice(ERROR.length) };
  return new SkimmedAnswer(
    line,
    inputStart,
    inputEnd,
    firstStart,
    firstStart + first.length,
    otherStarts,
    detailStarts,
    implementations,
    unanimous,
  );
}

/** A decoder for one harness's `generate` and `evaluate` responses. */
export function answerDecoder(): Decoder<Answer> {
  let frame: Frame | undefined;
  const skim = (line: string): Answer | undefined => {
    try {
      const answer = frame ? skimIn(line, frame) : "other";
      if (answer !== "other") return answer;
      const learned = frameOf(line);
      if (!learned) return undefined;
      frame = learned;
      const again = skimIn(line, frame);
      return again === "other" ? undefined : again;
    } catch (error) {
      if (error instanceof JsonError) return undefined;
      throw error;
    }
  };
  return { keys: ["valid", "outcomes"], read: readAnswer, skim };
}

/**
 * Nearly every response is one in which all implementations wrote the same text. Such a line is
 * checked without building any value, and parsed only if someone asks for its input or outcomes.
 * A `detail` after the value is passed over, since agreeing errors seldom have the same message.
 */

import { JsonError, JsonReader, MAX_DEPTH } from "../../json/parse.js";
import type { Json } from "../../json/value.js";
import type { Unanimous } from "../../model/observation.js";
import { type Outcome, withDetail } from "../../model/result.js";
import type { Answer, Decoder } from "./replies.js";
import { readAnswer } from "./responses.js";

class SkimmedAnswer implements Answer {
  readonly type = "answer";
  readonly valid = true;

  constructor(
    private readonly line: string,
    private readonly inputStart: number,
    private readonly inputEnd: number,
    private readonly valueStart: number,
    /** By the position of the outcome, for those that have a detail. */
    private readonly detailStarts: readonly (number | undefined)[] | undefined,
    readonly unanimous: Unanimous,
  ) {}

  get size(): number {
    return this.line.length;
  }

  get inputText(): string {
    return this.line.slice(this.inputStart, this.inputEnd);
  }

  get input(): Json {
    return this.valueAt(this.inputStart);
  }

  get outcomes(): readonly Outcome[] {
    const { implementations, errorText } = this.unanimous;
    const value = this.valueAt(this.valueStart);
    const result = errorText === undefined ? { ok: value } : { error: value };
    return implementations.map((implementation, i) => {
      const start = this.detailStarts?.[i];
      return {
        implementation,
        result: start === undefined ? result : withDetail(result, this.valueAt(start)),
      };
    });
  }

  private valueAt(offset: number): Json {
    return new JsonReader(this.line, offset).value(MAX_DEPTH, true);
  }
}

/** The text around the values of one unanimous line, which the next lines almost always repeat. */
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
  return { beforeInput, beforeResults, ending: line.slice(from), allOk: { implementations } };
}

function passes(reader: JsonReader, text: string): boolean {
  const end = reader.offset + text.length;
  // Comparing a slice is done by memcmp, and is several times faster than startsWith.
  if (reader.text.slice(reader.offset, end) !== text) return false;
  reader.offset = end;
  return true;
}

/** "other" if the line has another frame; undefined if it has this one but must be read in full. */
function skimIn(line: string, frame: Frame): Answer | "other" | undefined {
  const reader = new JsonReader(line);
  if (!passes(reader, frame.beforeInput)) return "other";
  const inputStart = reader.offset;
  reader.value(MAX_DEPTH, false);
  const inputEnd = reader.offset;

  if (!passes(reader, frame.beforeResults[0] as string)) return "other";
  const resultStart = reader.offset;
  const isOk = passes(reader, '{"ok":');
  if (!isOk && !passes(reader, '{"error":')) return undefined;
  const valueStart = reader.offset;
  reader.value(MAX_DEPTH, false);
  const errorText = isOk ? undefined : line.slice(valueStart, reader.offset);
  const result = line.slice(resultStart, reader.offset);

  let detailStarts: (number | undefined)[] | undefined;
  for (let i = 0; i < frame.beforeResults.length; i++) {
    if (i > 0 && !passes(reader, frame.beforeResults[i] as string)) return "other";
    if (i > 0 && !passes(reader, result)) return undefined;
    if (reader.take("}")) continue;
    if (!reader.take(",") || !reader.take('"detail"') || !reader.take(":")) return undefined;
    detailStarts ??= [];
    detailStarts[i] = reader.offset;
    reader.value(MAX_DEPTH, false);
    if (!reader.take("}")) return undefined;
  }
  if (line.slice(reader.offset) !== frame.ending) return "other";
  return new SkimmedAnswer(
    line,
    inputStart,
    inputEnd,
    valueStart,
    detailStarts,
    isOk ? frame.allOk : { ...frame.allOk, errorText },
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

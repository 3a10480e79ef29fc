import type { Vocabulary } from "../../domain/mutation/vocabulary.js";
import { jsonEqual } from "../../json/equal.js";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import {
  effectsOf,
  type Outcome,
  type Result,
  type ResultType,
  resultType,
  resultValue,
} from "../../model/result.js";
import { type Corpus, Level } from "../corpus.js";
import { hashText, mix } from "../hash.js";
import { bucket, ShapeReader } from "./shape.js";
import { Wording } from "./wording.js";

const TYPES: Record<ResultType, number> = { ok: 1, error: 2, crash: 3, skip: 4 };
const Family = {
  combination: 11,
  opening: 12,
  message: 13,
  growth: 14,
  input: 15,
  types: 16,
  word: 17,
} as const;

/** An error's kind alone says little, so its message goes with it. A crash's detail is a stack, with paths in it. */
export function valueOrMessage(result: Result): Json {
  const effects = effectsOf(result);
  if (effects) return [resultValue(result), effects];
  return "error" in result && result.detail !== undefined
    ? [result.error, result.detail]
    : resultValue(result);
}

/** Turns an input's outcomes into features, which it notes in the corpus. */
export class BehaviourReader {
  private readonly wording = new Wording();
  private readonly shapes: ShapeReader;

  constructor(
    private readonly corpus: Corpus,
    private readonly vocabulary: Vocabulary,
  ) {
    this.shapes = new ShapeReader(corpus, this.wording);
  }

  read(input: Json, text: string, outcomes: readonly Outcome[]): void {
    const { corpus, shapes } = this;
    this.wording.begin(text);
    // Sums, because the order of outcomes means nothing.
    let types = 0;
    let kinds = 0;
    let resultSize = -1;
    let returned: string[] = [];
    const groups: { type: ResultType; value: Json; kind: number }[] = [];
    for (const { implementation, result } of outcomes) {
      const type = resultType(result);
      const value = valueOrMessage(result);
      let group = groups.find((other) => other.type === type && jsonEqual(other.value, value));
      if (!group) {
        group = { type, value, kind: type === "ok" ? 1 : this.kindOf(type, value) };
        groups.push(group);
        if (type === "ok") {
          shapes.read(value, Level.shape, 0);
          if (shapes.size > resultSize) {
            resultSize = shapes.size;
            returned = shapes.strings;
          }
        }
      }
      const id = hashText(implementation);
      types += mix(id, TYPES[type]);
      kinds += mix(id, group.kind);
    }
    const answers = groups.filter(({ type }) => type === "ok").length;
    corpus.note(Level.kind, Family.types, mix(types, answers), 128);
    corpus.note(Level.kind, Family.combination, mix(kinds, answers), 384);
    if (answers === 0) return;

    // What the implementations accept is behaviour too, and for a yes-or-no function it is all there is.
    const first = groups.find(({ type }) => type === "ok")?.value;
    shapes.read(input, Level.input, mix(Family.input, first === false || first === null ? 0 : 1));
    if (first !== false && first !== null) this.readWords(shapes.strings, returned);
    const growth = resultSize - shapes.size;
    corpus.note(Level.shape, Family.growth, Math.sign(growth) * bucket(Math.abs(growth)), 48);
  }

  /** A word of the source that an accepted input holds, and its result does not, was acted on. */
  private readWords(texts: readonly string[], returned: readonly string[]): void {
    if (this.vocabulary.isEmpty) return;
    for (const text of texts) {
      for (const { span, index } of this.vocabulary.mentionsIn(text)) {
        const word = text.slice(...span);
        if (!returned.some((other) => other.includes(word)))
          this.corpus.note(Level.word, mix(Family.word, index), 0, 1);
      }
    }
  }

  /** The same for two errors that differ only in what they repeat from the input. */
  private kindOf(type: ResultType, value: Json): number {
    const words: number[] = [];
    this.collect(value, words, 3);
    const opening = mix(mix(TYPES[type], words[0] ?? 0), words[1] ?? 0);
    if (!this.corpus.note(Level.kind, Family.opening, opening, 192)) return TYPES[type];
    if (words.length <= 2) return opening;
    const whole = words.reduce(mix, opening);
    return this.corpus.note(Level.kind, mix(Family.message, opening), whole, 32) ? whole : opening;
  }

  private collect(value: Json, words: number[], depthLeft: number): void {
    if (typeof value === "string") this.wording.message(value, words);
    else if (value instanceof JsonNumber && depthLeft === 3) words.push(hashText(value.text));
    else if (isArray(value) && depthLeft > 0) {
      for (const item of value.slice(0, 2)) this.collect(item, words, depthLeft - 1);
    } else if (value instanceof JsonObject && depthLeft > 0) {
      for (const [key, item] of value.members.slice(0, 6)) {
        if (value.members.length === 1) this.wording.message(key, words);
        // Any other number is most likely a position or a length.
        const isCode = item instanceof JsonNumber && (key === "code" || key === "kind" || key === "type");
        this.collect(item, words, isCode ? 3 : depthLeft - 1);
      }
    }
  }
}

import { childrenOf, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { changedSpan } from "../prefixes.js";
import type { Random } from "../random.js";
import { Reservoir } from "./reservoir.js";

const MAX_TOKEN_LENGTH = 24;
/** Only the start of a large value is read for tokens. */
const MAX_VALUES_READ = 64;
const MAX_TEXT_READ = 400;

const TOKEN = /[\p{L}_][\p{L}\p{N}_]*|\d+|[^\p{L}\p{N}\s]+/gu;
/** Words joined by punctuation, as in the examples that messages give. */
const COMPOUND = /\b\w+(?:[^\w\s"'`]\w+)+/g;
const NUMBER = /0x[\da-f]{1,13}\b|-?\d{1,15}/gi;

/** The words, runs of punctuation and numbers that a value holds. */
export interface Tokens {
  readonly words: string[];
  readonly numbers: number[];
}

export function tokensOf(values: readonly Json[], withKeys: boolean): Tokens {
  const tokens: Tokens = { words: [], numbers: [] };
  const queue = values.slice(0, MAX_VALUES_READ);
  for (const value of queue) {
    if (value instanceof JsonNumber) {
      if (Number.isFinite(Number(value.text))) tokens.numbers.push(Number(value.text));
    } else if (typeof value === "string") {
      const text = value.slice(0, MAX_TEXT_READ);
      tokens.words.push(value, ...(text.match(TOKEN) ?? []), ...(text.match(COMPOUND) ?? []));
      tokens.numbers.push(...(text.match(NUMBER) ?? []).map(Number));
    } else {
      queue.push(...childrenOf(value).slice(0, MAX_VALUES_READ - queue.length));
      if (withKeys && value instanceof JsonObject) {
        tokens.words.push(...value.members.slice(0, MAX_VALUES_READ).map(([key]) => key));
      }
    }
  }
  return { words: tokens.words.filter(isToken).map(detached), numbers: tokens.numbers };
}

const isToken = (text: string): boolean => text.length > 0 && text.length <= MAX_TOKEN_LENGTH;

/** A slice of a string keeps the whole of it alive, and that may be a response of megabytes. */
const detached = (text: string): string => (text.length > 12 ? text.split("").join("") : text);

/** Tokens to build inputs from. Each source has its own reservoir, so that none crowds out another. */
export class Dictionary {
  private readonly fromInputs = new Reservoir<string>(256);
  private readonly fromResults = new Reservoir<string>(256);
  private readonly fromEdits = new Reservoir<string>(256);
  private readonly numbers = new Reservoir<number>(128);

  constructor(private readonly random: Random) {}

  learnInput(input: Json): void {
    this.learn(tokensOf([input], false), this.fromInputs);
  }

  learnResults(tokens: Tokens): void {
    this.learn(tokens, this.fromResults);
  }

  /** Keeps the text that an edit put in, alone and with a neighbour, as it led somewhere new. */
  learnEdit(before: string, after: string): void {
    const [start, end] = changedSpan(before, after);
    const reach = this.random.below(3);
    for (const token of [after.slice(start, end), after.slice(Math.max(0, start - reach), end + 2 - reach)]) {
      if (token.length > 1 && isToken(token)) this.fromEdits.add(detached(token), this.random);
    }
  }

  word(): string {
    const { items } = this.random.pick([this.fromInputs, this.fromResults, this.fromEdits]);
    return this.random.pick(items) ?? this.random.pick(this.fromInputs.items) ?? "a";
  }

  number(): number {
    return this.random.pick(this.numbers.items) ?? 0;
  }

  private learn(tokens: Tokens, reservoir: Reservoir<string>): void {
    for (const word of tokens.words) reservoir.add(word, this.random);
    for (const number of tokens.numbers) this.numbers.add(number, this.random);
  }
}

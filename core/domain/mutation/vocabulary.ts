import { JsonNumber } from "../../json/value.js";
import type { Literal, Word } from "../../model/word.js";
import type { Random } from "../random.js";
import { isWord, type Span } from "./spans.js";

const MAX_LENGTH = 64;
const MAX_SEARCHED = 256;
/** Words further than this many lines from a change are like any others. */
const NEAR = 8;
/** A harness lists the nearest code first, so this many of its words are favoured. */
const USUAL_RANKS = 200;
const NEAREST_RANKS = 4;
const LONE_SURROGATE = /\p{Surrogate}/u;

const isNear = ({ distance }: Word): boolean => distance !== undefined && distance <= NEAR;
const keyOf = ({ value }: Word): string => (typeof value === "string" ? value : value.text);

/** Like a keyword or an operator. A longer or more mixed text is more likely a message, a format or a name in the code. */
export const isPlain = (text: string): boolean =>
  /^(?:[\0-\x7f]{1,4}|\W{0,3}(?:[A-Z]?[a-z\d-]{1,15}|[A-Z\d]{1,12})\W?)$/.test(text);

/** The distinct values of one type: those near a change, nearest first, and then the others. */
class Lexicon<Value extends Literal> {
  readonly values: readonly Value[];
  readonly nearCount: number;

  constructor(words: readonly Word[]) {
    const near = words.filter(isNear).sort((a, b) => (a.distance as number) - (b.distance as number));
    this.values = [
      ...new Map([...near, ...words].map((word) => [keyOf(word), word.value as Value])).values(),
    ];
    this.nearCount = new Set(near.map(keyOf)).size;
  }

  draw(random: Random): Value | undefined {
    const isNear = this.nearCount > 0 && random.oneIn(2);
    return isNear ? this.drawNear(random) : this.drawAmong(this.values.length, USUAL_RANKS, random);
  }

  drawNear(random: Random): Value | undefined {
    return this.nearCount > 0 ? this.drawAmong(this.nearCount, NEAREST_RANKS, random) : undefined;
  }

  /** The further a rank lies past the `favoured` ones, the likelier it gives way to one of them. */
  private drawAmong(count: number, favoured: number, random: Random): Value | undefined {
    const rank = random.below(count);
    return this.values[
      random.below(favoured + rank) < favoured ? rank : random.below(Math.min(count, favoured))
    ];
  }
}

/** A word of the source where it stands in a text. */
export interface Mention {
  readonly span: Span;
  /** The same for each mention of one word. */
  readonly index: number;
}

/** The literals of the code under test. They name what it looks for, which no sample need show. */
export class Vocabulary {
  readonly texts: Lexicon<string>;
  readonly numbers: Lexicon<JsonNumber>;
  private readonly plainTexts: Lexicon<string>;
  /** The texts as they stand in the source, repeats included. */
  private readonly sequence: readonly string[];
  /** By first code unit, and longest first: each text in lower case, with its places in the sequence. */
  private readonly byStart = new Map<number, { lowered: string; places: number[] }[]>();
  private readonly places = new Map<string, number[]>();

  constructor(
    words: readonly Word[],
    private readonly random: Random,
  ) {
    const texts = words.filter(
      ({ value }) =>
        typeof value === "string" &&
        value !== "" &&
        value.length <= MAX_LENGTH &&
        !LONE_SURROGATE.test(value),
    );
    this.texts = new Lexicon(texts);
    this.plainTexts = new Lexicon(texts.filter((word) => isNear(word) || isPlain(keyOf(word))));
    this.numbers = new Lexicon(words.filter(({ value }) => value instanceof JsonNumber));
    const fileOf = ({ path, ofRevision }: Word): string => `${ofRevision ?? false}${path}`;
    this.sequence = texts
      .toSorted((a, b) => (fileOf(a) === fileOf(b) ? a.line - b.line : fileOf(a) < fileOf(b) ? -1 : 1))
      .map(keyOf);
    for (const [at, text] of this.sequence.entries()) {
      const lowered = lowerAscii(text);
      const places = this.places.get(lowered) ?? [];
      this.places.set(lowered, places);
      if (places.push(at) > 1) continue;
      const first = lowered.charCodeAt(0);
      this.byStart.set(first, [...(this.byStart.get(first) ?? []), { lowered, places }]);
    }
    for (const list of this.byStart.values()) list.sort((a, b) => b.lowered.length - a.lowered.length);
  }

  get isEmpty(): boolean {
    return this.texts.values.length + this.numbers.values.length === 0;
  }

  text(): string | undefined {
    return (
      (this.random.oneIn(4) ? undefined : this.plainTexts.draw(this.random)) ?? this.texts.draw(this.random)
    );
  }

  number(): JsonNumber | undefined {
    return this.numbers.draw(this.random);
  }

  /** A text that stands near this one in the source: another case of its `switch`, or the next that a parser wants. */
  beside(text: string, direction: number = this.random.oneIn(2) ? 1 : -1): string | undefined {
    const { random } = this;
    const places = this.places.get(lowerAscii(text));
    return places && this.sequence[random.pick(places) + direction * random.small(24)];
  }

  /** The longest word at each position in the start of a text, in either case, and never part of a longer name. */
  mentionsIn(text: string): Mention[] {
    const mentions: Mention[] = [];
    const lowered = lowerAscii(text.slice(0, MAX_SEARCHED));
    // Reading past either end would throw V8 off its quick path.
    const joins = (at: number): boolean =>
      at > 0 &&
      at < lowered.length &&
      isLetter(lowered.charCodeAt(at - 1)) &&
      isLetter(lowered.charCodeAt(at));
    for (let at = 0; at < lowered.length; at++) {
      const words = joins(at) ? undefined : this.byStart.get(lowered.charCodeAt(at));
      if (!words) continue;
      for (const word of words) {
        const end = at + word.lowered.length;
        // An escape such as \u runs straight into what follows.
        if (!lowered.startsWith(word.lowered, at) || (joins(end) && isWord(lowered.charCodeAt(at)))) continue;
        mentions.push({ span: [at, end], index: word.places[0] as number });
        at = end - 1;
        break;
      }
    }
    return mentions;
  }
}

const isLetter = (code: number): boolean => code >= 0x61 && code <= 0x7a;

/** Other letters can change their length with their case. */
function lowerAscii(text: string): string {
  return /[A-Z]/.test(text) ? text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()) : text;
}

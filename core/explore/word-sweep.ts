/** Tries every word of the source in every kind of place, since chance would leave some out. */

import type { Field } from "../domain/field.js";
import { fitted, integerOf } from "../domain/mutation/numbers.js";
import type { Change } from "../domain/mutation/scheduler.js";
import type { Site } from "../domain/mutation/site.js";
import { isWord, replace, type Span } from "../domain/mutation/spans.js";
import { isPlain, type Vocabulary } from "../domain/mutation/vocabulary.js";
import type { Random } from "../domain/random.js";
import { type Json, JsonNumber } from "../json/value.js";
import type { Literal } from "../model/word.js";

const MAX_LENGTH = 256;
const MAX_FIELDS = 32;
const MAX_SLOTS = 64;
const MAX_MIXTURES = 300;
const MAX_PAIRS = 8;
/** A name, with any hyphens inside it, or a number. */
const TOKEN = /[a-z_]+(?:-[a-z_]+)*|\d+/gi;
const FIRST_TOKEN = new RegExp(`(?:${TOKEN.source})(?:\\.\\w+)*`, "i");

export interface Swept {
  readonly input: Json;
  /** How it differs from a sample, if that is in one place. */
  readonly change?: Change;
}

function changed(site: Site, value: Json): Swept {
  return { input: site.inputWith(value), change: { site: site.holding(value), before: site.value } };
}

/** A part of a text that a word can replace, or with an empty span, a gap that it can fill. */
interface Slot {
  readonly site: Site;
  readonly span: Span;
}

/** The slots of the samples, one for each pair of neighbours that they have in a field. */
class Slots {
  private readonly seen = new Set<string>();
  /** Every token, whatever its neighbours. */
  readonly all: Slot[] = [];
  readonly tokens: Slot[] = [];
  readonly numbers: Slot[] = [];
  readonly gaps: Slot[] = [];

  constructor(sites: readonly Site[]) {
    for (const site of sites) {
      const { value: text, field } = site;
      if (typeof text !== "string" || text.length > MAX_LENGTH || field.encoding) continue;
      for (const { 0: token, index } of text.matchAll(TOKEN)) {
        const span: Span = [index, index + token.length];
        const isNumber = /\d/.test(token);
        this.all.push({ site, span });
        if (token === text || !this.isNew(site, span, isNumber ? "number" : "name")) continue;
        this.tokens.push({ site, span });
        if (isNumber) this.numbers.push({ site, span });
      }
      for (let at = 0; at <= text.length; at++) {
        const isInside = /^[\w\u0080-\uffff]{2}$/.test(text.slice(Math.max(0, at - 1), at + 1));
        if (!isInside && this.isNew(site, [at, at], "gap")) this.gaps.push({ site, span: [at, at] });
      }
    }
  }

  for(word: Literal): readonly Slot[] {
    if (word instanceof JsonNumber) return this.numbers;
    return isWord(word.charCodeAt(0)) && word.length > 1 ? this.tokens : this.gaps;
  }

  private isNew({ value, field }: Site, [start, end]: Span, kind: string): boolean {
    const around = `${(value as string).charAt(start - 1)}\0${(value as string).charAt(end)}`;
    const key = `${field.name} ${kind} ${around.replace(/[a-z]/gi, "a").replace(/\d/g, "0")}`;
    return !this.seen.has(key) && this.seen.add(key).has(key);
  }
}

export class WordSweep {
  /** The sites of the samples that hold a text or a number, by field. */
  private readonly fields: Site[][];
  private readonly slots: Slots;

  constructor(
    private readonly samples: readonly Json[],
    private readonly sitesOf: (input: Json) => Site[],
    private readonly vocabulary: Vocabulary,
    private readonly random: Random,
  ) {
    const sites = samples.flatMap(sitesOf);
    const byField = new Map<Field, Site[]>();
    for (const site of sites) {
      if (typeof site.value === "string" || site.value instanceof JsonNumber)
        byField.set(site.field, [...(byField.get(site.field) ?? []), site]);
    }
    this.fields = [...byField.values()].slice(0, MAX_FIELDS);
    this.slots = new Slots(sites);
  }

  /** The words near a change go everywhere before any other is tried. */
  *inputs(): Generator<Swept> {
    const { texts, numbers } = this.vocabulary;
    const near = interleaved(
      texts.values.slice(0, texts.nearCount),
      numbers.values.slice(0, numbers.nearCount),
    );
    const others = interleaved(texts.values.slice(texts.nearCount), numbers.values.slice(numbers.nearCount));
    for (const word of near) yield* this.asValues(word);
    const pairs = this.inPairs(texts.values.slice(0, texts.nearCount));
    yield* inTurns([this.mixtures(16 * near.length ** 2), this.inSlots(near), pairs]);
    // A table of Unicode characters can outnumber all the other words.
    const isLate = (word: Literal): boolean => typeof word === "string" && /^[^\0-\x7f]$/u.test(word);
    for (const word of others.filter((each) => !isLate(each))) yield* this.asValues(word);
    yield* this.inSlots(others.filter((word) => typeof word !== "string" || isPlain(word)));
    for (const word of others.filter(isLate)) yield* this.asValues(word);
    yield* this.inSlots(others.filter((word) => typeof word === "string" && !isPlain(word)));
  }

  private *asValues(word: Literal): Generator<Swept> {
    for (const sites of this.fields) {
      const site = this.random.pick(sites);
      const { value, field } = site;
      if (typeof value === "string") {
        if (!field.encoding) yield changed(site, typeof word === "string" ? word : word.text);
      } else if (word instanceof JsonNumber) {
        for (const number of numbersAround(word, site)) yield changed(site, number);
      }
    }
  }

  private *mixtures(count: number): Generator<Swept> {
    for (let i = 0; i < Math.min(MAX_MIXTURES, count); i++) yield { input: this.mixture() };
  }

  /** A sample with words from near a change in several fields at once, as a condition may have several parts. */
  private mixture(): Json {
    const { random, vocabulary } = this;
    const sites = this.sitesOf(random.pick(this.samples));
    for (const site of sites) {
      const { value, field } = site;
      if (site.isTag || random.oneIn(3)) continue;
      if (typeof value === "string" && !field.encoding) site.set(vocabulary.texts.drawNear(random) ?? value);
      const word = value instanceof JsonNumber ? vocabulary.numbers.drawNear(random) : undefined;
      if (word) site.set(random.pick(numbersAround(word, site)) ?? value);
    }
    return (sites[0] as Site).value;
  }

  /** Code that looks for a name and then for its value spells them in turn. So they replace two tokens in a row. */
  private *inPairs(words: readonly string[]): Generator<Swept> {
    for (const { site, span } of this.slots.all.slice(0, MAX_SLOTS)) {
      const text = site.value as string;
      for (const [at, second] of words.slice(1, MAX_PAIRS + 1).entries()) {
        const rest = text.slice(span[1]).replace(FIRST_TOKEN, () => second);
        yield changed(site, text.slice(0, span[0]) + words[at] + rest);
      }
    }
  }

  /** Each word has one slot before any has two, in case the run ends first. */
  private *inSlots(words: readonly Literal[]): Generator<Swept> {
    const offsets = words.map(() => this.random.below(1 << 16));
    for (let round = 0; round < MAX_SLOTS; round++) {
      for (const [i, word] of words.entries()) {
        const slots = this.slots.for(word);
        if (round >= slots.length) continue;
        const { site, span } = slots[((offsets[i] as number) + round) % slots.length] as Slot;
        yield changed(site, replace(site.value as string, span, typeof word === "string" ? word : word.text));
      }
    }
  }
}

/** The number, and a whole one's neighbours, as far as the site's field can hold them. */
function numbersAround(word: JsonNumber, { value, field }: Site): JsonNumber[] {
  const exact = Number.isInteger(Number(word.text)) ? integerOf(word) : Number(word.text);
  return (typeof exact === "bigint" ? [exact, exact + 1n, exact - 1n] : [exact])
    .flatMap((number) => fitted(value as JsonNumber, number, field) ?? [])
    .filter((number) => field.accepts(number));
}

/** One from each in turn, in case the run ends first. */
function* inTurns<Item>(queue: Iterator<Item>[]): Generator<Item> {
  for (let source = queue.shift(); source; source = queue.shift()) {
    const { done, value } = source.next();
    if (done) continue;
    yield value;
    queue.push(source);
  }
}

function interleaved(texts: readonly string[], numbers: readonly JsonNumber[]): Literal[] {
  return [...inTurns<Literal>([texts.values(), numbers.values()])];
}

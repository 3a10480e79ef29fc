/**
 * An input that reaches a new line has just met the literals on it and below it, and most likely
 * matched none. So each is tried in that input, close to the change that led there.
 */

import { changedSpan } from "../../../domain/prefixes.js";
import { JsonNumber } from "../../../json/value.js";
import type { Literal } from "../../../model/word.js";
import type { Change } from "../scheduler.js";
import { replace, type Span } from "../spans.js";
import { changed, type Planned } from "./planned.js";

const MAX_LENGTH = 512;
const MAX_WORDS = 12;
const MAX_PLACES = 10;
const TOKEN = /[a-z]+|\d+|[\s\S]/giu;

/** The text without what lies before the change, or after it, but for a token or two. */
function cutDown(text: string, cuts: readonly number[], [start, end]: Span): string[] {
  const starts = cuts.filter((at) => at <= start).slice(-3);
  const ends = cuts.filter((at) => at >= end).slice(0, 2);
  return [...starts.map((at) => text.slice(at)), ...ends.map((at) => text.slice(0, at))];
}

/** The nearest tokens and gaps. A scanner goes forwards, so those after the change come before those ahead of it. */
function placesAround(cuts: readonly number[], [start, end]: Span): Span[] {
  const places = cuts
    .flatMap((at, i): Span[] => [
      [cuts[i - 1] ?? at, at],
      [at, at],
    ])
    .slice(1);
  const after = places.findIndex(([from]) => from >= end);
  const first = places.findIndex(([, to], i) => to > start || i === after);
  const distance = (i: number): number =>
    i >= after ? i - after : i >= first ? Math.min(after - i, i - first + 2) : 2 * (first - i) + 1;
  const nearest = [...places.keys()].sort((a, b) => distance(a) - distance(b)).slice(0, MAX_PLACES);
  return nearest.map((i) => places[i] as Span);
}

function* textsAfter(before: string, text: string, words: readonly Literal[]): Generator<string> {
  const span = changedSpan(before, text);
  const cuts = [...[...text.matchAll(TOKEN)].map(({ index }) => index), text.length];
  yield* cutDown(text, cuts, span);
  for (const place of placesAround(cuts, span)) {
    for (const word of words) {
      if (!(word instanceof JsonNumber)) yield replace(text, place, word);
      else if (/^\d/.test(text.slice(...place))) yield replace(text, place, word.text);
    }
  }
}

interface Waiting {
  readonly change: Change;
  readonly texts: Iterator<string, undefined>;
  readonly distance: number;
}

export class Frontier {
  private readonly waiting: Waiting[] = [];

  /** `distance` is that of the inputs to be made. */
  add(change: Change, words: readonly Literal[], distance: number): void {
    const { before, site } = change;
    if (typeof before !== "string" || typeof site.value !== "string" || site.value.length > MAX_LENGTH)
      return;
    if (site.field.encoding) return;
    this.waiting.push({ change, texts: textsAfter(before, site.value, words.slice(0, MAX_WORDS)), distance });
  }

  /** The changes take turns. */
  next(): (Planned & { readonly distance: number }) | undefined {
    for (let first = this.waiting.shift(); first; first = this.waiting.shift()) {
      const text = first.texts.next().value;
      if (text === undefined) continue;
      this.waiting.push(first);
      return { ...changed(first.change.site, text), distance: first.distance };
    }
    return undefined;
  }
}

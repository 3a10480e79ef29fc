/** Small families of changes that are tried in full, where chance would leave gaps. */
import { isArray, type Json } from "../json/value.js";
import { byteArrayOf } from "./mutations/bytes.js";
import { cutsOf } from "./mutations/grafts.js";
import type { Step } from "./mutator.js";
import type { Random } from "./random.js";
import { bytesOf, commonStart } from "./sequence.js";
import type { Site } from "./site.js";

const MAX_LENGTH = 96;
const MAX_WAITING = 128;

/** Each of the place's marks at each edge of a token, and each token left out. */
export function* punctuationSweep(site: Site, random: Random): Generator<Json> {
  const { value: text, place } = site;
  if (typeof text !== "string" || text.length > MAX_LENGTH || place.marks === "" || place.encoding) return;
  const cuts = cutsOf(text, random);
  for (const [i, at] of cuts.entries()) {
    // The middle of a text outside ASCII is never a cut, so no surrogate pair is split.
    yield site.inputWith(text.slice(0, at) + text.slice(cuts[i + 1] ?? at));
    for (const mark of place.marks) yield site.inputWith(text.slice(0, at) + mark + text.slice(at));
  }
}

/** Every other character or byte at the end of a short change, which has shown that it is looked at. */
export function* positionSweep({ site, before }: Step): Generator<Json> {
  const { value, place } = site;
  const { encoding } = place;
  const read = (json: Json): string | undefined => {
    if (typeof json !== "string") return place.bytes ? bytesOf(json) : undefined;
    return encoding ? Buffer.from(json, encoding).toString("latin1") : json;
  };
  const write = (text: string): Json => {
    if (isArray(value)) return byteArrayOf(text);
    return encoding ? Buffer.from(text, "latin1").toString(encoding) : text;
  };
  const [from, to] = [read(before), read(value)];
  if (from === undefined || to === undefined || to.length > MAX_LENGTH) return;
  const start = commonStart(from, to);
  let end = to.length;
  for (let at = from.length; end > start && at > start && from[at - 1] === to[end - 1]; at--) end--;
  if (end === start || end - start > 2 || to.charCodeAt(end - 1) > 0xff) return;
  const [first, last] = isArray(value) || encoding ? [0, 0xff] : [0x20, 0x7e];
  // After a lone mark, such as a backslash or a sign, it is the next character that matters.
  const at = first > 0 && end - start === 1 && /\W\w/.test(to.slice(start, end + 1)) ? end : end - 1;
  for (let code = first; code <= last; code++) {
    yield site.inputWith(write(to.slice(0, at) + String.fromCharCode(code) + to.slice(at + 1)));
  }
}

/** Runs sweeps one after another. */
export class Sweeps {
  private readonly waiting: { inputs: Iterator<Json>; distance: number }[] = [];

  add(inputs: Iterator<Json>, distance: number): void {
    if (this.waiting.length < MAX_WAITING) this.waiting.push({ inputs, distance });
  }

  next(): { input: Json; distance: number } | undefined {
    for (let sweep = this.waiting[0]; sweep; sweep = this.waiting[0]) {
      const { done, value } = sweep.inputs.next();
      if (!done) return { input: value, distance: sweep.distance };
      this.waiting.shift();
    }
    return undefined;
  }
}

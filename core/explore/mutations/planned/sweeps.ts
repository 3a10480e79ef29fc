/** Small families of changes that are tried in full, where chance would leave gaps. */

import { isArray, type Json } from "../../../json/value.js";
import { byteArrayOf, bytesOf } from "../../../schema/bytes.js";
import { commonStart } from "../../../schema/prefixes.js";
import type { Random } from "../../../schema/random.js";
import type { Site } from "../../site.js";
import { cutsOf } from "../grafts.js";
import type { Step } from "../scheduler.js";

const MAX_LENGTH = 96;
const MAX_NUDGED = 16;
const MAX_WAITING = 128;

/** Each of the field's marks at each edge of a token, and each token left out. */
export function* punctuationSweep(site: Site, random: Random): Generator<Json> {
  const { value: text, field } = site;
  if (typeof text !== "string" || text.length > MAX_LENGTH || field.marks === "" || field.encoding) return;
  const cuts = cutsOf(text, random);
  for (const [i, at] of cuts.entries()) {
    // The middle of a text outside ASCII is never a cut, so no surrogate pair is split.
    yield site.inputWith(text.slice(0, at) + text.slice(cuts[i + 1] ?? at));
    for (const mark of field.marks) yield site.inputWith(text.slice(0, at) + mark + text.slice(at));
  }
}

export const isBinary = ({ value, field }: Site): boolean =>
  isArray(value) ? field.bytes : field.encoding !== undefined;

/** The characters or bytes of a value at the site. */
function read(value: Json, { field }: Site): string | undefined {
  if (typeof value !== "string") return field.bytes ? bytesOf(value, "any") : undefined;
  return field.encoding ? Buffer.from(value, field.encoding).toString("latin1") : value;
}

function withCode(site: Site, text: string, at: number, code: number): Json {
  const { encoding } = site.field;
  const changed = text.slice(0, at) + String.fromCharCode(code) + text.slice(at + 1);
  if (isArray(site.value)) return site.inputWith(byteArrayOf(changed));
  return site.inputWith(encoding ? Buffer.from(changed, "latin1").toString(encoding) : changed);
}

/** Each of the first bytes one up and one down, as versions, types, lengths and indexes lie side by side. */
export function* nudgeSweep(site: Site): Generator<Json> {
  const bytes = isBinary(site) ? read(site.value, site) : undefined;
  if (bytes === undefined || bytes.length > MAX_LENGTH) return;
  for (let at = 0; at < Math.min(bytes.length, MAX_NUDGED); at++) {
    for (const step of [1, -1]) yield withCode(site, bytes, at, (bytes.charCodeAt(at) + step) & 0xff);
  }
}

/** Every other character or byte at the end of a short change, which has shown that it is looked at. */
export function* positionSweep({ site, before }: Step): Generator<Json> {
  const [from, to] = [read(before, site), read(site.value, site)];
  if (from === undefined || to === undefined || to.length > MAX_LENGTH) return;
  const start = commonStart(from, to);
  let end = to.length;
  for (let at = from.length; end > start && at > start && from[at - 1] === to[end - 1]; at--) end--;
  if (end === start || end - start > 2 || to.charCodeAt(end - 1) > 0xff) return;
  const [first, last] = isBinary(site) ? [0, 0xff] : [0x20, 0x7e];
  // After a lone mark, such as a backslash or a sign, it is the next character that matters.
  const at = first > 0 && end - start === 1 && /\W\w/.test(to.slice(start, end + 1)) ? end : end - 1;
  for (let code = first; code <= last; code++) {
    yield withCode(site, to, at, code);
  }
}

/** Runs sweeps one after another. */
export class Sweeps {
  private readonly waiting: { inputs: Iterator<Json>; distance: number }[] = [];

  add(inputs: Iterator<Json>, distance: number): void {
    if (this.waiting.length < MAX_WAITING) this.waiting.push({ inputs, distance });
  }

  /** For a short sweep, which need not wait for the long ones. */
  addFirst(inputs: Iterator<Json>, distance: number): void {
    this.waiting.unshift({ inputs, distance });
    if (this.waiting.length > MAX_WAITING) this.waiting.pop();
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

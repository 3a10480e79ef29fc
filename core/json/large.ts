/**
 * A parsed value takes many times the room of its text. The results in a large response are mostly
 * alike, and so are a list's items, and one response and the next. So equal parts are held once.
 *
 * Each value is read beside two that it may equal, wholly or in parts: `earlier`, from the same place in
 * an earlier text, and `beside`, from the same place in the item before, of the outermost list that has one.
 */
import { checkHeap, shedGarbage } from "./heap.js";
import { PackedObject } from "./packed.js";
import { JsonReader } from "./reader.js";
import { SHALLOW_DEPTH, shallowEnd } from "./shallow.js";
import { isArray, type Json, JsonNumber, JsonObject, type Member } from "./value.js";

/** From this many characters on, a text is read with care for memory. */
export const LARGE_TEXT = 2 ** 20;

const MAX_PACKED_LENGTH = 1024;
const MAX_SHARED_NUMBERS = 2 ** 16;
const BLOCK_LENGTH = 2 ** 16;
/** V8 makes a slice of this length or more as a view, which keeps the whole text alive. */
const LEAST_VIEW_LENGTH = 13;

type Like = Json | undefined;

export function readerFor(text: string, offset: number = 0, packedKey?: string): JsonReader {
  return text.length < LARGE_TEXT ? new JsonReader(text, offset) : new LargeReader(text, offset, packedKey);
}

export class LargeReader extends JsonReader {
  private readonly numbers = new Map<string, JsonNumber>();
  private nextHeapCheck = 0;
  private packs = false;

  /** The small objects below a member of the outermost object that has the key `packedKey` are held as text. */
  constructor(
    text: string,
    offset: number = 0,
    private readonly packedKey?: string,
  ) {
    super(text, offset);
  }

  override read(depthLeft: number, earlier?: Json): Json {
    return this.like(depthLeft, earlier, undefined, true);
  }

  private like(depthLeft: number, earlier: Like, beside: Like, isOutermost: boolean = false): Json {
    if (this.offset >= this.nextHeapCheck) {
      this.nextHeapCheck = this.offset + LARGE_TEXT;
      shedGarbage(this.text.length);
      checkHeap();
    }
    const code = this.peek();
    if (depthLeft === 0 || (code !== 0x5b && code !== 0x7b)) return this.scalar(earlier, beside);
    if (code === 0x5b) return this.list(depthLeft - 1, earlier, beside);
    const packed = this.packs && depthLeft >= SHALLOW_DEPTH ? this.packed(earlier, beside) : undefined;
    return packed ?? this.record(depthLeft - 1, earlier, beside, isOutermost);
  }

  private scalar(earlier: Like, beside: Like): Json {
    const value = this.value(0, true);
    if (typeof value === "string")
      return value === earlier ? earlier : value === beside ? beside : own(value);
    if (!(value instanceof JsonNumber)) return value;
    const { text } = value;
    if (earlier instanceof JsonNumber && earlier.text === text) return earlier;
    if (beside instanceof JsonNumber && beside.text === text) return beside;
    // Millions of numbers are seldom all different.
    const known = this.numbers.get(text);
    if (known) return known;
    const whole = Number(text) | 0;
    const number = new JsonNumber(String(whole) === text ? whole : own(text));
    if (this.numbers.size < MAX_SHARED_NUMBERS) this.numbers.set(text, number);
    return number;
  }

  private packed(earlier: Like, beside: Like): Json | undefined {
    const end = shallowEnd(this.text.slice(this.offset, this.offset + MAX_PACKED_LENGTH), 0);
    if (end === undefined) return undefined;
    const text = this.text.slice(this.offset, this.offset + end);
    this.offset += end;
    if (earlier instanceof PackedObject && earlier.text === text) return earlier;
    return beside instanceof PackedObject && beside.text === text ? beside : new PackedObject(own(text));
  }

  private list(depthLeft: number, earlier: Like, beside: Like): Json {
    const [before, other] = [isArray(earlier) ? earlier : undefined, isArray(beside) ? beside : undefined];
    const items = new Parts(before, other);
    this.offset++;
    if (!this.isEmpty(0x5d)) {
      let item: Like;
      do {
        item = this.like(depthLeft, before?.[items.length], other?.[items.length] ?? item);
        items.add(item);
      } while (this.goesOn(0x5d));
    }
    return items.whole();
  }

  private record(depthLeft: number, earlier: Like, beside: Like, isOutermost: boolean): Json {
    const [before, other] = [membersOf(earlier), membersOf(beside)];
    const members = new Parts(before, other);
    this.offset++;
    if (!this.isEmpty(0x7d)) {
      do {
        const key = this.key(true);
        if (isOutermost) this.packs = key === this.packedKey;
        const [first, second] = [before?.[members.length], other?.[members.length]];
        members.add(memberLike(key, this.like(depthLeft, first?.[1], second?.[1]), first, second));
      } while (this.goesOn(0x7d));
    }
    const whole = members.whole();
    return (whole === before ? earlier : whole === other ? beside : undefined) ?? new JsonObject(whole);
  }
}

/** Builds a list, unless it turns out to be one of two that exist. */
class Parts<Part> {
  length = 0;
  /** A list that grows has spare room and leaves copies behind, so it is joined from blocks at the end. */
  private readonly blocks: Part[][] = [];
  private firstOwn = 0;
  private start?: readonly Part[];

  /** Each is forgotten at the first part that is not its own. */
  constructor(
    private first: readonly Part[] | undefined,
    private second: readonly Part[] | undefined,
  ) {}

  add(part: Part): void {
    if (this.first?.[this.length] !== part) this.first = undefined;
    if (this.second?.[this.length] !== part) this.second = undefined;
    const same = this.first ?? this.second;
    if (same) [this.start, this.firstOwn] = [same, this.length + 1];
    else if ((this.length - this.firstOwn) % BLOCK_LENGTH === 0) this.blocks.push([part]);
    else this.blocks.at(-1)?.push(part);
    this.length++;
  }

  whole(): readonly Part[] {
    if (this.first?.length === this.length) return this.first;
    if (this.second?.length === this.length) return this.second;
    return (this.start?.slice(0, this.firstOwn) ?? []).concat(...this.blocks);
  }
}

const membersOf = (value: Like): readonly Member[] | undefined =>
  value instanceof JsonObject ? value.members : undefined;

function memberLike(key: string, value: Json, first?: Member, second?: Member): Member {
  if (first?.[0] === key && first[1] === value) return first;
  if (second?.[0] !== key) return [own(key), value];
  return second[1] === value ? second : [second[0], value];
}

/** A copy of a slice. Joining is the cheapest way to make one. */
function own(text: string): string {
  return text.length < LEAST_VIEW_LENGTH ? text : [text.slice(0, 1), text.slice(1)].join("");
}

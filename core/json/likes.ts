/**
 * A parsed value takes many times the room of its text. The results in a large response are mostly
 * alike, and so are a list's items, and one response and the next. So equal parts are held once.
 */
import { isArray, type Json, JsonNumber, JsonObject, type Member } from "./value.js";

/** Two values that the one being read may equal, wholly or in parts. */
export class Likes {
  constructor(
    /** At the same place in an earlier text. */
    private readonly earlier?: Json,
    /** At the same place in the item before, of the outermost list that has one. */
    private readonly beside?: Json,
  ) {}

  /** For the item that comes after these. */
  forItem(before: readonly Json[]): Likes {
    const at = before.length;
    return new Likes(itemOf(this.earlier, at), itemOf(this.beside, at) ?? before[at - 1]);
  }

  forMember(at: number): Likes {
    return new Likes(memberOf(this.earlier, at)?.[1], memberOf(this.beside, at)?.[1]);
  }

  /** The value, or one that is written the very same. Its parts must have been through here. */
  shared(value: Json): Json {
    const { earlier, beside } = this;
    if (earlier !== undefined && hasSameParts(value, earlier)) return earlier;
    return beside !== undefined && hasSameParts(value, beside) ? beside : value;
  }

  member(at: number, key: string, value: Json): Member {
    const earlier = memberOf(this.earlier, at);
    if (earlier?.[0] === key && earlier[1] === value) return earlier;
    const beside = memberOf(this.beside, at);
    if (beside?.[0] !== key) return [key, value];
    return beside[1] === value ? beside : [beside[0], value];
  }
}

const itemOf = (value: Json | undefined, at: number): Json | undefined =>
  isArray(value) ? value[at] : undefined;

const memberOf = (value: Json | undefined, at: number): Member | undefined =>
  value instanceof JsonObject ? value.members[at] : undefined;

function hasSameParts(a: Json, b: Json): boolean {
  if (a instanceof JsonNumber) return b instanceof JsonNumber && a.text === b.text;
  if (a instanceof JsonObject) return b instanceof JsonObject && areIdentical(a.members, b.members);
  return isArray(a) ? isArray(b) && areIdentical(a, b) : a === b;
}

function areIdentical<Part>(a: readonly Part[], b: readonly Part[]): boolean {
  return a.length === b.length && a.every((part, at) => part === b[at]);
}

import { SHALLOW_DEPTH, SHALLOW_LENGTH, shallowEnd } from "./shallow.js";
import { type Json, JsonNumber, JsonObject, type Member } from "./value.js";

/** The deepest input or result that Polyform reads. */
export const MAX_DEPTH = 2000;

export class JsonError extends Error {
  constructor(
    message: string,
    readonly offset: number,
    readonly tooDeep: boolean = false,
  ) {
    super(message);
  }
}

// Byte arrays are the commonest large input; sharing their numbers saves an object for each.
const BYTES: readonly JsonNumber[] = Array.from({ length: 256 }, (_, n) => new JsonNumber(String(n)));
/** Past this length, a regular expression finds the end of a string sooner than a loop does. */
const SHORT_STRING = 64;
const PLAIN = /[ !#-[\]-\uffff]+/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/** Reads values out of a longer text, from `offset` on. */
export class JsonReader {
  constructor(
    readonly text: string,
    public offset: number = 0,
  ) {}

  /** Skips white space and gives the next code unit, or NaN at the end. */
  peek(): number {
    while (this.offset < this.text.length) {
      const code = this.text.charCodeAt(this.offset);
      if (code > 0x20 || (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09)) return code;
      this.offset++;
    }
    return Number.NaN;
  }

  /** Moves past `token` if it comes next. */
  take(token: string): boolean {
    this.peek();
    if (!this.text.startsWith(token, this.offset)) return false;
    this.offset += token.length;
    return true;
  }

  read(depthLeft: number): Json {
    return this.value(depthLeft, true);
  }

  /** With `keep` false the value is checked and passed over, and the return value means nothing. */
  value(depthLeft: number, keep: boolean): Json {
    const code = this.peek();
    if (code === 0x22) return this.string(keep);
    if (code === 0x5b || code === 0x7b) {
      if (depthLeft === 0) {
        throw new JsonError(
          `nested more than ${MAX_DEPTH.toLocaleString("en")} levels deep`,
          this.offset,
          true,
        );
      }
      if (!keep && this.passesShallow(depthLeft)) return null;
      this.offset++;
      return code === 0x5b ? this.array(depthLeft - 1, keep) : this.object(depthLeft - 1, keep);
    }
    if (isDigit(code) || (code === 0x2d && this.text.charCodeAt(this.offset + 1) !== 0x49)) {
      return this.number(keep);
    }
    if (this.take("true")) return true;
    if (this.take("false")) return false;
    if (this.take("null")) return null;
    for (const word of ["NaN", "Infinity", "-Infinity"]) if (this.take(word)) return new JsonNumber(word);
    return this.fail("a value");
  }

  fail(expected: string): never {
    const code = this.text.codePointAt(this.offset);
    const found = code === undefined ? "the end of the text" : JSON.stringify(String.fromCodePoint(code));
    throw new JsonError(`expected ${expected}, found ${found}`, this.offset);
  }

  private passesShallow(depthLeft: number): boolean {
    if (depthLeft < SHALLOW_DEPTH || this.text.length > SHALLOW_LENGTH) return false;
    const end = shallowEnd(this.text, this.offset);
    this.offset = end ?? this.offset;
    return end !== undefined;
  }

  /** After an item or a member: whether another follows. It moves past the comma, or the closing bracket. */
  protected goesOn(closing: 0x5d | 0x7d): boolean {
    const next = this.peek();
    if (next !== 0x2c && next !== closing) this.fail(`"," or "${String.fromCharCode(closing)}"`);
    this.offset++;
    return next === 0x2c;
  }

  /** After an opening bracket. It moves past a closing one that comes at once. */
  protected isEmpty(closing: 0x5d | 0x7d): boolean {
    if (this.peek() !== closing) return false;
    this.offset++;
    return true;
  }

  /** It moves past the colon too. */
  protected key(keep: boolean): string {
    if (this.peek() !== 0x22) this.fail("a key in double quotes");
    const key = this.string(keep);
    if (this.peek() !== 0x3a) this.fail('":"');
    this.offset++;
    return key;
  }

  private array(depthLeft: number, keep: boolean): Json {
    const items: Json[] | null = keep ? [] : null;
    if (this.isEmpty(0x5d)) return items;
    do {
      const item = this.value(depthLeft, keep);
      items?.push(item);
    } while (this.goesOn(0x5d));
    return items;
  }

  private object(depthLeft: number, keep: boolean): Json {
    const members: Member[] | null = keep ? [] : null;
    if (!this.isEmpty(0x7d)) {
      do {
        const key = this.key(keep);
        const value = this.value(depthLeft, keep);
        members?.push([key, value]);
      } while (this.goesOn(0x7d));
    }
    return members && new JsonObject(members);
  }

  private string(keep: boolean): string {
    const { text, offset: start } = this;
    let at = start + 1;
    let escaped = false;
    for (let code = text.charCodeAt(at); code !== 0x22; code = text.charCodeAt(at)) {
      if (code === 0x5c) {
        ESCAPE.lastIndex = at;
        if (!ESCAPE.test(text)) {
          this.offset = at + 1;
          this.fail("an escape such as \\n or \\u00e9");
        }
        at = ESCAPE.lastIndex;
        escaped = true;
      } else if (code >= 0x20 && at - start < SHORT_STRING) {
        at++;
      } else if (code >= 0x20) {
        PLAIN.lastIndex = at;
        PLAIN.test(text);
        at = PLAIN.lastIndex;
      } else {
        this.offset = at;
        this.fail("a closing quote");
      }
    }
    this.offset = at + 1;
    if (!keep) return "";
    return escaped ? JSON.parse(text.slice(start, at + 1)) : text.slice(start + 1, at);
  }

  private number(keep: boolean): Json {
    const { text, offset: start } = this;
    const negative = text.charCodeAt(start) === 0x2d;
    if (negative) this.offset++;
    if (text.charCodeAt(this.offset) === 0x30) this.offset++;
    else this.digits();
    const integerEnd = this.offset;
    if (text.charCodeAt(this.offset) === 0x2e) {
      this.offset++;
      this.digits();
    }
    if ((text.charCodeAt(this.offset) | 0x20) === 0x65) {
      const sign = text.charCodeAt(++this.offset);
      if (sign === 0x2b || sign === 0x2d) this.offset++;
      this.digits();
    }
    if (!keep) return null;
    if (!negative && this.offset === integerEnd && integerEnd - start <= 3) {
      let small = 0;
      for (let at = start; at < integerEnd; at++) small = small * 10 + text.charCodeAt(at) - 0x30;
      if (small < BYTES.length) return BYTES[small] as JsonNumber;
    }
    return new JsonNumber(text.slice(start, this.offset));
  }

  private digits(): void {
    let at = this.offset;
    while (isDigit(this.text.charCodeAt(at))) at++;
    if (at === this.offset) this.fail("a digit");
    this.offset = at;
  }
}

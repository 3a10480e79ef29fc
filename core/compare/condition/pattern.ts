/** Writing pieces of a pattern in RE2's syntax, for a raw CEL string. Nothing here loads either library. */

function escaped(character: string, special: RegExp): string {
  const code = character.codePointAt(0) as number;
  if (special.test(character)) return `\\${character}`;
  if (code >= 0x20 && code < 0x7f && character !== '"') return character;
  const short = { 9: "\\t", 10: "\\n", 13: "\\r" }[code];
  return short ?? (code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\x{${code.toString(16)}}`);
}

/** The pattern that matches just this text. */
export const patternOf = (text: string): string =>
  [...text].map((each) => escaped(each, /[\\^$.*+?()[\]{}|]/)).join("");

/** A class of just these characters, with runs as ranges. */
export function classOf(characters: readonly string[]): string {
  const codes = [...new Set(characters.map((each) => each.codePointAt(0) as number))].sort((a, b) => a - b);
  const write = (code: number): string => escaped(String.fromCodePoint(code), /[\\\]^[-]/);
  let inside = "";
  for (let i = 0; i < codes.length; i++) {
    const first = codes[i] as number;
    let length = 1;
    while (codes[i + length] === first + length) length++;
    inside += write(first) + (length > 3 ? `-${write(first + length - 1)}` : "");
    if (length > 3) i += length - 1;
  }
  return `[${inside}]`;
}

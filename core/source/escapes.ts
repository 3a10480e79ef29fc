/** Backslash escapes. The languages and their regular expressions differ too little to be told apart. */

export const ESCAPE =
  /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[xupPN]\{[\w= -]+\}|[0-7]{1,3}|[\s\S])/gu;
const CONTROLS = new Map(Object.entries({ n: "\n", r: "\r", t: "\t", f: "\f", v: "\v" }));

/** Undefined for a letter that stands for no one character, such as `\d`. */
export function characterOf(escaped: string): string | undefined {
  const hex = /^\\[xuU]\{?([\da-fA-F]+)\}?$/.exec(escaped)?.[1];
  const code = hex ? Number.parseInt(hex, 16) : Number.parseInt(escaped.slice(1), 8);
  if (code <= 0x10ffff) return String.fromCodePoint(code);
  return CONTROLS.get(escaped.slice(1)) ?? (/^\\\w/.test(escaped) ? undefined : escaped.slice(1));
}

const IN_TEXTS = new Map(Object.entries({ "\\\n": "", "\\b": "\b", "\\a": "\x07" }));

export function unescaped(text: string): string {
  return text.replace(ESCAPE, (escaped) => IN_TEXTS.get(escaped) ?? characterOf(escaped) ?? escaped);
}

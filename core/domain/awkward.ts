/** Text and bytes that programs of every kind tend to treat differently. */

export const PUNCTUATION = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~\t\n\r";

export const ALPHANUMERIC = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const BRACKETS = ["()", "[]", "{}", "<>", '""', "''", "  "];

export const UNICODE: readonly string[] = [
  // Controls, and what some count as space or the end of a line.
  ..."\0\x01\b\v\f\x1b\x1c\x1f\x7f\x80\x85\xa0\xad\u1680\u2003\u2028\u2029\u3000",
  // Invisible: zero widths, direction, a combining accent, the byte-order mark.
  ..."\u200b\u200d\u202e\u0301\ufeff",
  // Their other case has another length, or is ASCII.
  ..."ßİıſ\u212aǅΣς\ufb01",
  // Digits and letters outside ASCII.
  ..."٣²½１Ａ．éÿ中",
  // The edges of each encoded length, and of the surrogates.
  ..."\u0100\u07ff\u0800\ud7ff\ue000\ufffd\ufffe\uffff\u{10000}\u{1f600}\u{10ffff}",
];

const range = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));

/** Libraries disagree on which of these are white space. */
export const WHITE_SPACE: readonly string[] = [
  ..."\t\n\v\f\r \x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000\ufeff",
  ...range(0x1c, 0x1f),
  ...range(0x2000, 0x200b),
];

export const CONTROLS: readonly string[] = [...range(0, 0x1f), "\x7f"];

/** NUL, a character of each longer UTF-8 length, and the byte-order mark. */
export const ONE_OF_EACH: readonly string[] = [..."\0é中\u{1f600}\ufeff"];

export const SURROGATES = ["\ud800", "\udbff", "\udc00", "\udfff", "\ude00\ud83d"];

/** Names that host languages reserve. */
export const RESERVED: readonly string[] = ["__proto__", "constructor", "toString", "length"];

/** Literals, escapes and separators that many formats share. */
export const SYNTAX: readonly string[] = [
  ..."true false null NaN Infinity inf nan -0 0x1f 0o7 0b1 1e3 1E-2 1_0 .5 1. 00".split(" "),
  ...RESERVED,
  ...String.raw`\\ \" \' \n \0 \x41 \u0041 \u0000 \ud800 \ud83d\ude00`.split(" "),
  ..."%00 %25 %2F %2e %80 %ff %C3%A9 &amp; &#65; &#x41;".split(" "),
  ...`.. ../ ./ // /* */ -- :: == ** "" '' [] {} ()`.split(" "),
  "\r\n",
  "\n\n",
];

export const EDGE_BYTES = [
  0, 0, 1, 2, 0x0a, 0x0d, 0x10, 0x1f, 0x20, 0x3f, 0x40, 0x7e, 0x7f, 0x80, 0x81, 0xbf, 0xc0, 0xfe, 0xff, 0xff,
];

/** One character for each byte. */
export const BYTE_SEQUENCES: readonly string[] = [
  // UTF-8 that is overlong, a surrogate, out of range or cut short.
  ...["c080", "c1bf", "e08080", "e09fbf", "f0808080", "f08fbfbf", "eda080", "edbfbf", "eda0bdedb880"],
  ...["f4908080", "f5808080", "f888808080", "c2", "e282", "f09f98"],
  // Byte-order marks, and UTF-16 surrogates in both orders.
  ...["efbbbf", "fffe", "feff", "d800", "00d8", "dc00", "00dc"],
  // Floats: infinity, NaN and negative zero.
  ...["7f800000", "7fc00000", "80000000", "7ff0000000000000", "7ff8000000000000", "8000000000000000"],
].map((hex) => Buffer.from(hex, "hex").toString("latin1"));

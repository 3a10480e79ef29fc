/** Free text: what people type, what programs exchange, and what code that handles either gets wrong. */
import {
  ALPHANUMERIC,
  BRACKETS,
  BYTE_SEQUENCES,
  EDGE_BYTES,
  PUNCTUATION,
  SYNTAX,
  UNICODE,
} from "../awkward.js";
import type { Drawing } from "../drawing.js";
import { drawDate, drawTime } from "./dates.js";
import { NO_LIMITS } from "./exact.js";
import { decimalDrawer, integerDrawer } from "./numbers.js";

const WORDS = [
  ..."a b c x I an of to the and The foo bar id name user item order total apple box city class data".split(
    " ",
  ),
  ..."hello world test level yes no on off OK USD US en GET HTTP v2 x1 it's well-known internationalization".split(
    " ",
  ),
];
const FOREIGN_WORDS = "café naïve Straße İstanbul Ångström ÉCOLE niño cafe\u0301 привет 日本語 שלום 👍".split(
  " ",
);
const SEPARATORS = [..."    ,,--__..//:;=|&\n\t", ", ", "", "\r\n"];
const SPACES = [" ", " ", " ", "  ", "\t", "\n", "\n", "\r\n", "\u00a0"];
const SHAPES = [
  ..."w@w.com w.w+w@w.org https://w.example/w/w?w=n&w=w#w /w/w.txt w/../w ./w/ .w w.tar.gz C:\\w\\w".split(
    " ",
  ),
  ...'n.n.n n.n n.n.n-w n.n.n.n n-n n:n n/n n,n,n n% $n nw #n w=n w=w;w=w w:n <w>w</w> {w} "w",w'.split(" "),
  ...["w w. w w!", "w, w", "n w", "(n) n-n", '{"w": n}', "[n, n]"],
];

const ALPHABETS = [
  "0123456789",
  "0123456789",
  "0123456789abcdef",
  "abcdefghijklmnopqrstuvwxyz",
  ALPHANUMERIC,
];

export const drawInteger = integerDrawer(NO_LIMITS);
const drawDecimal = decimalDrawer(NO_LIMITS);

const capitalize = (text: string): string => text.replace(/^./su, (first) => first.toUpperCase());

const CASES = [(text: string) => text.toUpperCase(), (text: string) => text.toLowerCase(), capitalize];

const recase = ({ random }: Drawing, text: string): string => random.pick(CASES)(text);

function word(drawing: Drawing): string {
  const { random } = drawing;
  let text = drawing.echo<string>("word") ?? drawing.constant("texts");
  if (text === undefined) {
    if (random.oneIn(3) && drawing.wantsEdge()) text = random.oneIn(2) ? "" : random.pick(FOREIGN_WORDS);
    else text = random.oneIn(8) ? (drawInteger(drawing) as string) : random.pick(WORDS);
  }
  return drawing.remember("word", random.oneIn(5) ? recase(drawing, text) : text);
}

/** A number as it stands in a version, a time or an address. */
function field(drawing: Drawing): string {
  const { random } = drawing;
  if (random.oneIn(4)) return drawInteger(drawing) as string;
  return String(random.below(random.pick([2, 3, 13, 60, 300]))).padStart(random.oneIn(8) ? 2 : 1, "0");
}

function joined(count: number, part: () => string): string {
  let text = "";
  for (let i = 0; i < count; i++) text += part();
  return text;
}

function phrase(drawing: Drawing, part: (drawing: Drawing) => string): string {
  const { random } = drawing;
  const separator = (): string => drawing.constant("texts") ?? random.pick(SEPARATORS);
  const usual = part === word && random.oneIn(3) ? " " : separator();
  const next = (): string => {
    if (usual === "") return capitalize(part(drawing));
    return (random.oneIn(6) ? separator() : usual) + part(drawing);
  };
  return part(drawing) + joined(drawing.count(1, 40), next);
}

/** A few characters, over and over: runs, palindromes and overlapping matches come by themselves. */
function fewCharacters(drawing: Drawing): string {
  const { random } = drawing;
  const part = (): string =>
    drawing.constant("texts") ?? random.pick(random.oneIn(3) ? PUNCTUATION : ALPHANUMERIC);
  const alphabet = Array.from({ length: 2 + random.below(4) }, part);
  return joined(drawing.count(1, 300) + random.below(4), () => random.pick(alphabet));
}

/** A code, a key or a hash, which often has a set length and a prefix that tells its kind. */
function code(drawing: Drawing): string {
  const { random } = drawing;
  const alphabet = random.pick(ALPHABETS);
  const prefix = drawing.constant("texts") ?? "";
  const length = drawing.tiedCount(300) ?? 1 + random.below(random.pick([4, 12, 20, 40]));
  return prefix + joined(length - prefix.length, () => random.pick(alphabet));
}

function ordinary(drawing: Drawing): string {
  const { random } = drawing;
  const constant = random.oneIn(2) ? drawing.constant("texts") : undefined;
  if (constant !== undefined) {
    return random.oneIn(3)
      ? random.pick([constant + ordinary(drawing), ordinary(drawing) + constant])
      : constant;
  }
  const kind = random.below(24);
  if (kind < 5) return word(drawing);
  if (kind < 10) return phrase(drawing, word);
  if (kind < 12) return phrase(drawing, field);
  if (kind < 15) return fewCharacters(drawing);
  if (kind < 17)
    return random.pick(SHAPES).replace(/[wn]/g, (slot) => (slot === "w" ? word : field)(drawing));
  if (kind < 20) return (random.oneIn(2) ? drawInteger(drawing) : drawDecimal(drawing)) as string;
  if (kind < 21) return random.oneIn(2) ? drawDate(drawing) : drawTime(drawing).slice(0, random.pick([5, 8]));
  return code(drawing);
}

/** The text with one thing about it made awkward. */
function roughen(drawing: Drawing, text: string): string {
  const { random } = drawing;
  const characters = [...text];
  const at = random.pick([0, characters.length, random.below(characters.length + 1)]);
  const insert = (part: string): string => characters.toSpliced(at, 0, part).join("");
  switch (random.below(9)) {
    case 0:
    case 1:
      return insert(random.pick(SPACES));
    case 2:
    case 3:
      return insert(random.pick(UNICODE));
    case 4:
      return insert(random.pick(PUNCTUATION));
    case 5:
      return insert(random.oneIn(2) ? random.pick(SYNTAX) : (characters[at] ?? characters[at - 1] ?? ""));
    case 6: {
      const [open, close] = random.pick(BRACKETS);
      return `${open}${text}${close}`;
    }
    case 7:
      return text.repeat(drawing.extreme && text.length < 40 ? random.pick([8, 32, 100]) : 2);
    default:
      return recase(drawing, text);
  }
}

function related(drawing: Drawing, earlier: string): string {
  const { random } = drawing;
  const characters = [...earlier];
  const at = random.below(characters.length + 1);
  switch (random.below(12)) {
    case 6:
    case 7: {
      // One field or word fewer, more or changed.
      const tokens = earlier.split(/(?=[^\p{L}\d])/u);
      const index = random.oneIn(2) ? tokens.length - 1 : random.below(tokens.length);
      const token = tokens[index] ?? "";
      const changed = token.replace(/[\p{L}\d]*$/u, (old) => (/^\d/.test(old) ? field : word)(drawing));
      return tokens.with(index, random.pick(["", changed, token + changed])).join("");
    }
    case 0:
      return characters.slice(0, at).join("");
    case 1:
      return characters.slice(at, random.oneIn(2) ? undefined : at + 1 + random.below(3)).join("");
    case 2:
      return random.oneIn(2) ? earlier + word(drawing) : word(drawing) + earlier;
    case 3:
      return recase(drawing, earlier);
    case 4:
      return characters.toSpliced(at, 1, random.pick(ALPHANUMERIC)).join("");
    case 5:
      return roughen(drawing, earlier);
    default:
      return earlier;
  }
}

/** The lengths count code points, as JSON Schema does. No text has a lone surrogate, which UTF-8 cannot carry. */
export function drawString(drawing: Drawing, min: number = 0, max: number = Infinity): string {
  const { random } = drawing;
  const earlier = drawing.echo<string>("string");
  let text: string;
  if (earlier !== undefined) text = related(drawing, earlier);
  else if (!drawing.wantsEdge()) text = ordinary(drawing);
  else if (random.oneIn(3))
    text = random.pick(["", "", "", random.pick(SPACES), random.pick(UNICODE), random.pick(SYNTAX)]);
  else text = roughen(drawing, ordinary(drawing));
  if (min > 0 || max < Infinity) {
    const characters = [...text];
    const atBound = random.oneIn(2) && drawing.wantsEdge();
    const length = atBound ? drawing.count(min, max) : Math.min(max, Math.max(min, characters.length));
    while (characters.length < length) characters.push(...ordinary(drawing));
    text = characters.slice(0, length).join("");
  }
  drawing.rememberLength(text.length);
  return drawing.remember("string", text);
}

/** One character for each byte. */
export function drawBytes(drawing: Drawing, min: number, max: number): string {
  const { random } = drawing;
  const byte = (): string =>
    String.fromCharCode(
      drawing.tiedCount(255) ?? (drawing.wantsEdge() ? random.pick(EDGE_BYTES) : random.below(256)),
    );
  const run = (): string => byte().repeat(drawing.tiedCount(300) ?? random.small(40));
  const kind = random.below(4);
  let bytes: string;
  if (kind === 0) bytes = Buffer.from(drawString(drawing)).toString("latin1");
  else if (kind === 1) bytes = joined(1 + random.below(3), run);
  else bytes = joined(drawing.count(min, max) * random.pick([1, 1, 2, 4]), byte);
  if (random.oneIn(3) && drawing.wantsEdge()) {
    const at = random.below(bytes.length + 1);
    bytes = bytes.slice(0, at) + random.pick(BYTE_SEQUENCES) + bytes.slice(at);
  }
  return (bytes + joined(min - bytes.length, byte)).slice(0, max);
}

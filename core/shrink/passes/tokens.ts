/** A word, a mark, a quotation, a bracketed group or an element, by UTF-16 offsets. */
export interface Token {
  readonly from: number;
  readonly to: number;
  /** What is between a group's brackets or quotes. An element's opening tag comes first in it. */
  readonly inner?: readonly Token[];
}

const TOKEN = /<\/[\w:-]+>|\\u[\da-fA-F]{4}|\\.|%[\da-fA-F]{2}|\d+\.\d+(?![.\d])|[\p{L}\p{N}_]+|\s+|./gsu;
const CLOSERS: ReadonlyMap<string, string> = new Map(
  ["()", "[]", "{}", "<>", '""', "''"].map((pair) => [pair.charAt(0), pair.charAt(1)]),
);
/** A closing bracket may pass over so many opening ones that were plain marks. */
const MOST_UNCLOSED = 4;
/** Longer text is left to plain chunks. */
export const LONGEST_PARSED = 1 << 21;

/** A guess at the structure of any text. Brackets that do not pair up are plain marks. */
export function tokenize(text: string): Token[] {
  if (text.length > LONGEST_PARSED) return [];
  const tokens: Token[] = [];
  const open: { closer: string; at: number }[] = [];
  const isMarkup = text.includes("</");
  for (const { 0: word, index: from } of text.matchAll(TOKEN)) {
    const to = from + word.length;
    const innermost = open.at(-1)?.closer;
    const quoted = innermost === '"';
    const nearest = open.slice(-MOST_UNCLOSED);
    const found = quoted && word !== '"' ? -1 : nearest.findLastIndex(({ closer }) => closer === word);
    const opener = nearest[found];
    if (opener && (word === innermost || !/^["'>]$/.test(word))) {
      const start = tokens[opener.at]?.from ?? from;
      const inner = tokens.splice(opener.at).slice(word.length > 1 ? 0 : 1);
      open.length -= nearest.length - found;
      const tag = isMarkup && word === ">" && /^<([\w:-]+)(.*[^/])?>$/s.exec(text.slice(start, to))?.[1];
      if (tag) open.push({ closer: `</${tag}>`, at: tokens.length });
      tokens.push({ from: start, to, inner });
      continue;
    }
    const closer = CLOSERS.get(word);
    if (closer && !quoted && (word !== '"' || text.includes('"', to)))
      open.push({ closer, at: tokens.length });
    tokens.push({ from, to });
  }
  return tokens;
}

/** A group's text without its brackets or tags. */
export function contentOf(text: string, { from, to, inner = [] }: Token): string {
  const [first] = inner;
  return first?.from === from ? text.slice(first.to, inner.at(-1)?.to) : text.slice(from + 1, to - 1);
}

/** The groups of a text, outermost first. */
export function groupsOf(tokens: readonly Token[]): Token[] {
  const groups = tokens.filter((token) => token.inner);
  for (const group of groups) for (const token of group.inner ?? []) if (token.inner) groups.push(token);
  return groups;
}

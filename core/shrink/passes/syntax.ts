import { type Cuttable, cutChunks, cutEach } from "./chunks.js";
import { lowerInteger } from "./integers.js";
import type { TextEditor } from "./text-editor.js";

import { contentOf, groupsOf, LONGEST_PARSED, type Token, tokenize } from "./tokens.js";

/** Pieces that follow one another, given by their boundaries, as something to cut. */
function pieces(editor: TextEditor, boundaries: readonly number[]): Cuttable {
  let edges = boundaries;
  return {
    length: () => edges.length - 1,
    async cut(from, to) {
      const [start, end] = [edges[from] as number, edges[to] as number];
      // Each piece but the first begins with its separator, which must not be left at the front.
      const separator =
        from === 0 && to < edges.length - 1 && /[,;\n&|]/.test(editor.text[end] ?? "") ? 1 : 0;
      if (!(await editor.splice(start, end + separator))) return false;
      const rest = edges.slice(to + 1).map((edge) => edge - (end + separator - start));
      edges = edges.slice(0, from + 1).concat(rest);
      return true;
    },
  };
}

/** Reads the tokens of the whole text (`level` 0) or of its nth group, as the text is now. */
class Outline {
  private parsed: { of: string; levels: Token[] } | undefined;

  constructor(private readonly editor: TextEditor) {}

  level(n: number): Token | undefined {
    const { text } = this.editor;
    if (this.parsed?.of !== text) {
      const inner = tokenize(text);
      this.parsed = { of: text, levels: [{ from: 0, to: text.length, inner }, ...groupsOf(inner)] };
    }
    return this.parsed.levels[n];
  }

  tokens(n: number): readonly Token[] {
    return this.level(n)?.inner ?? [];
  }
}

function edgesOf(tokens: readonly Token[], starts: (token: Token) => boolean = () => true): number[] {
  const edges = tokens.filter((token, i) => i === 0 || starts(token)).map((token) => token.from);
  return [...edges, tokens.at(-1)?.to ?? 0];
}

/** Cuts lines, cells and bracketed groups whole, so that text with a grammar stays within it. */
export async function cutSyntax(editor: TextEditor): Promise<void> {
  const outline = new Outline(editor);
  await skipBrackets(editor, outline.tokens(0));
  for (let n = 0; outline.level(n); n++) {
    for (const separator of ["\n", ";", ",", "&"]) {
      const edges = edgesOf(outline.tokens(n), (token) => editor.text[token.from] === separator);
      if (edges.length > 2) await cutChunks(pieces(editor, edges), true);
    }
    while (await liftGroup(editor, outline, n));
    if (n > 0 || outline.tokens(n).length > 2)
      await cutChunks(pieces(editor, edgesOf(outline.tokens(n))), true);
  }
  await cutColumns(editor);
}

/** Takes many levels of deep nesting off at once. */
async function skipBrackets(editor: TextEditor, tokens: readonly Token[]): Promise<void> {
  const { text } = editor;
  const widest = (among: readonly Token[]): Token | undefined =>
    among
      .filter((token) => token.inner)
      .reduce<Token | undefined>((a, b) => (a && a.to - a.from >= b.to - b.from ? a : b), undefined);
  const spine: Token[] = [];
  for (let group = widest(tokens); group; group = widest(group.inner ?? [])) spine.push(group);
  const [outer] = spine;
  if (!outer || spine.length < 16) return;
  await lowerInteger(BigInt(spine.length - 1), (levels) => {
    const { from, to } = spine[spine.length - 1 - Number(levels)] as Token;
    return editor.set(text.slice(0, outer.from) + text.slice(from, to) + text.slice(outer.to));
  });
}

/** Replaces a level by a group inside it, or a group by its contents or by a plain `0`. */
async function liftGroup(editor: TextEditor, outline: Outline, n: number): Promise<boolean> {
  const level = outline.level(n);
  if (!level) return false;
  const { from, to, inner = [] } = level;
  const { text } = editor;
  const quoted = n > 0 && text[from] === '"';
  const options = inner.filter((token) => token.inner).map((token) => text.slice(token.from, token.to));
  if (n > 0 && !quoted) options.unshift("0", contentOf(text, level));
  for (const option of options.slice(0, 6)) if (await editor.splice(from, to, option)) return true;
  return false;
}

/** In a table every line must lose the same field. */
async function cutColumns(editor: TextEditor): Promise<void> {
  if (!editor.text.includes("\n") || editor.text.length > LONGEST_PARSED) return;
  for (const separator of [",", "\t", ";"]) {
    const cell = new RegExp(`(?:^|(?<=${separator}))(?:"[^"]*"|[^${separator}])*`, "g");
    const rows = (): string[][] => editor.text.split("\n").map((line) => line.match(cell) ?? []);
    const width = (): number => rows()[0]?.length ?? 0;
    if (width() < 2 || rows()[1]?.length !== width()) continue;
    const lines = (from: number, to: number): string[] =>
      rows().map((row) => row.toSpliced(from, to - from).join(separator));
    await cutChunks({ length: width, cut: (from, to) => editor.set(lines(from, to).join("\n")) });
  }
}

/** An operand goes with its operator, and a key with its colon and value. */
export async function cutTokenRuns(editor: TextEditor): Promise<void> {
  const outline = new Outline(editor);
  for (let n = 0; outline.level(n); n++) {
    for (const size of [2, 4, 3, 1]) {
      if (size < outline.tokens(n).length) await cutEach(pieces(editor, edgesOf(outline.tokens(n))), size, 1);
    }
  }
  // An optional ending or beginning, such as a date's time of day, may be valid only whole.
  const { text } = editor;
  const edges = [...text.slice(0, 64).matchAll(/\d+|\p{L}+|./gsu)].map(({ index }) => index).slice(1, 24);
  for (const edge of edges) if (await editor.set(text.slice(0, edge))) return;
  for (const edge of edges.reverse()) if (await editor.set(text.slice(edge))) return;
}

/** Replaces a group by one of its tokens, and a token of several characters by a single one. */
export async function replaceTokens(editor: TextEditor): Promise<void> {
  const outline = new Outline(editor);
  for (let n = 0; outline.level(n); n++) {
    for (let i = 0; i < outline.tokens(n).length; i++) {
      const { from, to, inner = [] } = outline.tokens(n)[i] as Token;
      const { text } = editor;
      const parts = inner
        .map((token) => text.slice(token.from, token.to))
        .filter((part) => /^[^,:\s]/.test(part));
      const options = to - from < 2 ? [] : ["0", "1", ...(/^\d/.test(text.slice(from)) ? [] : ["a"])];
      if (inner.length > 1) options.push(...parts.slice(0, 4));
      for (const option of options) if (await editor.splice(from, to, option)) break;
      if (n > 0 && to - from > 1 && editor.text === text && (await editor.set(text.slice(from, to)))) return;
    }
  }
}

/** Which recorded calls are most likely to be about a change: those that share rare words with its code. */

/** What guards a changed line, or names it in a table, often stands just above it. */
const AROUND = { before: 4, after: 2 };

/** In lower case. A name counts whole and in its parts, as `encodeDotInKeys` and `aria-hidden` do. */
function wordsIn(text: string): Set<string> {
  const names = text.replace(/\\./g, " ").match(/\p{L}[\p{L}\d_-]*/gu) ?? [];
  const words = names.flatMap((name) => [name, ...name.split(/[_-]|(?<=\p{Ll})(?=\p{Lu})/u)]);
  return new Set(words.filter(({ length }) => length > 1).map((word) => word.toLowerCase()));
}

/** `lines` count from 1. */
export function codeAround(source: string, lines: readonly number[]): string {
  const all = source.split("\n");
  return lines
    .flatMap((line) => all.slice(Math.max(0, line - 1 - AROUND.before), line + AROUND.after))
    .join("\n");
}

/** A word weighs more the fewer inputs have it, and less in an input that has many. Ties keep their order. */
export function byRelevance(inputs: readonly string[], code: string): string[] {
  const wanted = wordsIn(code);
  const read = inputs.map((input) => {
    const words = [...wordsIn(input)];
    return { input, count: words.length, shared: words.filter((word) => wanted.has(word)) };
  });
  const holders = new Map<string, number>();
  for (const word of read.flatMap(({ shared }) => shared)) holders.set(word, (holders.get(word) ?? 0) + 1);
  const weightOf = (word: string): number => Math.log(inputs.length / (holders.get(word) as number));
  return read
    .map(({ input, count, shared }) => ({
      input,
      score: shared.reduce((sum, word) => sum + weightOf(word), 0) / Math.log(2 + count),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ input }) => input);
}

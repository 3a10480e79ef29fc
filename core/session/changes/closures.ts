import type { Change } from "../../model/changes.js";
import type { Named } from "../../source/summary.js";

const OPENER = /^(=>|function|lambda)$/;

/** The functions that these lines of a definition make. JavaScript names one after its key or variable. */
export function closuresIn(named: Named | undefined, lines: readonly number[]): Change["closures"] {
  const tokens = named?.pieces.flatMap((piece) => piece.tokens) ?? [];
  const own = named?.kind === "function" && !tokens.some(({ text }) => text === "def");
  const body = tokens.findIndex(({ text }) => /^(=>|function|lambda|\{)$/.test(text));
  return tokens.flatMap(({ text, line }, at) => {
    if (!OPENER.test(text) || !lines.includes(line) || (own && at === body)) return [];
    const sign = tokens.findLastIndex((each, place) => place < at && /^([:=[]|return)$/.test(each.text));
    const key = /^[:=]$/.test(tokens[sign]?.text ?? "") ? tokens[sign - 1]?.text : undefined;
    return { line, name: text === "lambda" ? "<lambda>" : (key ?? "") };
  });
}

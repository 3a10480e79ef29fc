/** Where one side refuses an input that another takes, its message is the best name for the cause. */

import { celLiteral, resultOf } from "../compare/condition/literal.js";
import { keysIn, textsIn } from "../json/walk.js";
import type { Subject } from "../model/condition.js";
import { scrub } from "../store/scrub.js";

interface Message {
  readonly field: "detail" | "error";
  /** The line that raised it, if the detail starts with that. */
  readonly origin?: string;
  /** Its first line. Later ones tend to quote the input. */
  readonly text: string;
}

/** Quotes hold what is repeated of the input, unless Python has printed the message as the first of a tuple. */
const QUOTED = /(?<!\w|^\()(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
/** They may also hold a name, such as that of a class. */
const LONG_WORD = /(?<![\\\w])[A-Za-z]{5,}(?!\w)/g;
/** Positions are given in brackets or as numbers. */
const POSITIONS = /(?<!^)\([^()]*(?:\)|$)|\S*\d\S*/g;
const LONGEST = 300;

function messageOf({ input, outcomes }: Subject, side: string): Message | undefined {
  const outcome = outcomes.find(({ implementation }) => implementation === side);
  if (!outcome || !("error" in outcome.result)) return undefined;
  const { error, detail } = outcome.result;
  // An error of one word is a kind, which the signature holds.
  const whole = detail ?? (typeof error === "string" && /\s/.test(error) ? error : "");
  // A line break in what it repeats of the input does not end the message. Like any number, "0" is left out later.
  const flat = typeof input === "string" && /.\n|\n./s.test(input) ? whole.replace(input, "0") : whole;
  const [, origin, text = ""] = /^(at .*:\d+\n)?\s*([^\n]*)/.exec(flat.slice(0, LONGEST)) ?? [];
  return text ? { field: detail === undefined ? "error" : "detail", origin, text } : undefined;
}

const wordsIn = (message: Message | undefined): string[] =>
  (message?.text ?? "")
    .replace(QUOTED, (quoted) => ` ${quoted.match(LONG_WORD)?.join(" ") ?? ""} `)
    .replace(POSITIONS, " ")
    .toLowerCase()
    .match(/(?<!\S)\p{L}{2,}(?=[:,.;!?]*(?!\S))/gu) ?? [];

/** Whether a side's two messages differ only in positions, and in what they repeat from their inputs. */
export function isWordedAlike(a: Subject, b: Subject, side: string): boolean {
  const [first, second] = [a, b].map((each) => messageOf(each, side));
  if (first?.origin !== second?.origin) return false;
  if (first?.text === second?.text) return true;
  const [ours, theirs] = [wordsIn(first), wordsIn(second)];
  const areRepeated = (own: string[], others: string[], { input = null }: Subject): boolean => {
    const words = own.filter((word) => !others.includes(word));
    const text = words.length > 0 ? [...textsIn(input), ...keysIn(input)].join(" ").toLowerCase() : "";
    return words.every((word) => text.includes(word));
  };
  return areRepeated(ours, theirs, a) && areRepeated(theirs, ours, b);
}

/** In CEL: that a side's message has the longest run of words that it has in all these cases. */
export function wordingOf(cases: readonly Subject[], side: string, root: string): string | undefined {
  const [own, ...others] = cases.map((each) => messageOf(each, side));
  if (!own) return undefined;
  // A stored detail has lost its paths and times, and the condition must hold for that too.
  const texts = [scrub(own.text, root), ...others.map((message) => message?.text ?? "")];
  let longest = "";
  for (const stretch of own.text.split(POSITIONS)) {
    const words = [...stretch.matchAll(/\S+/g)];
    for (const [i, first] of words.entries()) {
      for (const last of words.slice(i)) {
        const run = stretch.slice(first.index, last.index + last[0].length).replace(/[:,.;]+$/, "");
        if (!texts.every((text) => text.includes(run))) break;
        if (run.length > longest.length && /\p{L}{2}/u.test(run)) longest = run;
      }
    }
  }
  const literal =
    longest && celLiteral(longest.replace(/ (at|on|in)( line| column| position| offset| index)?$/, ""));
  return literal ? `${resultOf(side)}.${own.field}.contains(${literal})` : undefined;
}

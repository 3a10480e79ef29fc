/**
 * Splits a regular expression into what it spells out. It is no parser, which would refuse the other
 * languages' dialects, and the fragments that code builds its patterns from.
 */
import { characterOf, ESCAPE } from "./escapes.js";

const SIGN = /\\[dswbDSWAZ.]|\\p\{|\(\?|\[.*-.*\]|\w\|\w|[\])][*+?{]|^\^.|.\$$/;
/** It need not close, so that a run of brackets is read once and not from each of them. */
const CLASS = String.raw`\[\^?\]?(?:\[:\w+:\]|\\[\s\S]|[^\]\\])*\]?`;
const GROUP = String.raw`\(\?(?:P?<\w+>|<?[=!]|P=\w+|[-a-zA-Z]*[:>]?)`;
const REPEAT = String.raw`(?:[*+?]|\{\d*,?\d*\})[?+]?`;
const PART = new RegExp(String.raw`${ESCAPE.source}|${CLASS}|${GROUP}|${REPEAT}|[\s\S]`, "gu");
const MEMBER = new RegExp(String.raw`${ESCAPE.source}|\[:\w+:\]|[\s\S]`, "gu");
/** In a verbose pattern: what is kept, or else a comment or a space. */
const SPACING = /(\\.|\[(?:\\.|[^\]\\\n])+\]?)|#.*|\s/g;
const MAX_JOINED = 32;

export function looksLikePattern(text: string): boolean {
  return SIGN.test(text.slice(0, 500));
}

/** The one character that a part stands for, or nothing. */
function plain(part: string): string {
  if (/^\\[1-9]$/.test(part)) return "";
  return (/^\\./s.test(part) ? characterOf(part) : /^.$/su.test(part) && part) || "";
}

/**
 * The literal texts, the members and ends of classes, and the counts. Texts are also joined across
 * groups, so `Jan(uary)?` gives "January". Some pieces are empty or repeated.
 */
export function* piecesOf(pattern: string): Generator<string | number> {
  const isVerbose = pattern.trim().includes("\n") || pattern.startsWith("(?x");
  const parts = (isVerbose ? pattern.replace(SPACING, "$1") : pattern).match(PART) ?? [];
  // `joined` holds the texts that can end here, and `before` those without the last character or group.
  let [run, joined, before] = ["", [""], [""]];
  const groups: { readonly opening: string[]; readonly others: string[] }[] = [];
  for (const part of [...parts, "$"]) {
    const character = /^[.^$|()*+?]$/.test(part) ? "" : plain(part);
    if (character) {
      [run, before, joined] = [run + character, joined, joined.map((text) => text + character)];
      continue;
    }
    yield run;
    run = "";
    const group = groups.at(-1);
    let ends = false;
    if (part.startsWith("(")) groups.push({ opening: joined, others: [] });
    else if (part === "|" && group) {
      group.others.push(...joined);
      joined = group.opening;
    } else if (part === ")" && group) {
      groups.pop();
      [before, joined] = [group.opening, [...group.others, ...joined]];
    } else if (/^[*?]/.test(part)) joined = [...joined, ...before];
    else ends = !part.startsWith("+");
    if (part.startsWith("{")) yield* (part.match(/\d+/g) ?? []).map(Number);
    if (part.startsWith("[")) yield* (part.replace(/^\[\^?|\]$/g, "").match(MEMBER) ?? []).map(plain);
    if (ends || joined.length > MAX_JOINED) {
      yield* joined;
      [joined, before] = [[""], [""]];
    }
  }
}

import { commonStart } from "../../../domain/prefixes.js";
import type { Json } from "../../../json/value.js";
import { isLetter } from "../../feedback/wording.js";
import type { Site } from "../../site.js";
import type { Step } from "../scheduler.js";
import { replace, runAt } from "../spans.js";

const MAX_WORDS = 24;
const MAX_TEXT = 512;
/** Most words of a message are only prose, so each gets few tries. */
const MAX_OFFERS = 4;
const MAX_WORDS_COUNTED = 2048;

const usable = (words: readonly string[]): string[] =>
  [...new Set(words)].filter((word) => /^\w\S*$/.test(word));

/**
 * The inputs that a message suggests. One such as `unknown unit "x"; use px or em` names a word
 * of the input and words that could stand there, and chance alone would seldom pair them up.
 */
export class Leads {
  private readonly offers = new Map<string, number>();

  /** Puts the message's words in place of the one that a step broke. */
  forBroken({ site, before }: Step, words: readonly string[]): Json[] {
    if (typeof before !== "string" || typeof site.value !== "string" || before.length > MAX_TEXT) return [];
    const changed = commonStart(before, site.value);
    const at = isLetter(before.charCodeAt(changed)) ? changed : changed - 1;
    if (!isLetter(before.charCodeAt(at))) return [];
    const where = runAt(before, at, isLetter);
    return usable(words)
      .slice(0, MAX_WORDS)
      .filter((word) => this.offer(`broken ${word}`))
      .map((word) => site.inputWith(replace(before, where, word)));
  }

  /** Puts them in place of a word that the message names. */
  forNamed(sites: readonly Site[], words: readonly string[]): Json[] {
    const distinct = usable(words);
    const leads: Json[] = [];
    for (const site of sites) {
      const text = site.value;
      if (typeof text !== "string" || text.length > MAX_TEXT || site.isTag) continue;
      const present = new Set(text.match(/\w+/g));
      for (const old of distinct.filter((word) => present.has(word)).slice(0, 2)) {
        const offered = distinct.filter((word) => !present.has(word)).slice(0, MAX_WORDS);
        for (const word of offered.filter((word) => this.offer(word))) {
          leads.push(site.inputWith(text.replace(new RegExp(`\\b${old}\\b`), () => word)));
        }
      }
    }
    return leads;
  }

  private offer(word: string): boolean {
    const count = this.offers.get(word) ?? 0;
    if (count >= MAX_OFFERS || this.offers.size >= MAX_WORDS_COUNTED) return false;
    this.offers.set(word, count + 1);
    return true;
  }
}

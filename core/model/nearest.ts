import { closest, distance } from "fastest-levenshtein";

const plain = (word: string): string => word.toLowerCase().replaceAll("-", "_");

/** Whether a word is at most a letter or two away from the one that was meant. */
export function isSlipFor(word: string, meant: string): boolean {
  return distance(plain(word), plain(meant)) <= 2;
}

/** The known word that is closest to a mistyped one. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lower = plain(word);
  const best = closest(lower, known);
  if (distance(lower, best) <= 2) return best;
  return known.find((other) => other.includes(lower) || lower.includes(other)) ?? best;
}

import { closest, distance } from "fastest-levenshtein";

/** The known word that is closest to a mistyped one. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0) return undefined;
  const lower = word.toLowerCase().replaceAll("-", "_");
  const best = closest(lower, known);
  if (distance(lower, best) <= 2) return best;
  return known.find((other) => other.includes(lower) || lower.includes(other)) ?? best;
}

/** Texts on which some regular expressions part ways, such as the old and the new one of a changed line. */
import { ConfigError } from "../../model/errors.js";
import { drawWith } from "../drawing.js";
import { Random } from "../random.js";
import type { Space } from "../space.js";
import { readRegex } from "./regex.js";
import { textSpace } from "./space.js";

const MOST_PATTERNS = 12;
const DRAWS = 300;
const KEPT_ALIKE = 3;
const LONGEST = 64;

function spaceOf(pattern: string): Space[] {
  try {
    return [textSpace(pattern, () => readRegex(pattern))];
  } catch (error) {
    // It is in another dialect, or only a part of a pattern.
    if (error instanceof ConfigError) return [];
    throw error;
  }
}

/** A few for each set of the patterns that match one text. Those that the fewest match come first. */
export function witnessesOf(patterns: readonly string[]): string[] {
  const spaces = [...new Set(patterns)].slice(0, MOST_PATTERNS).flatMap(spaceOf);
  const random = new Random("witnesses");
  const byMatches = new Map<string, Set<string>>();
  for (const { draw } of spaces) {
    for (let count = 0; count < DRAWS; count++) {
      const text = drawWith(random, draw);
      if (typeof text !== "string" || text.length > LONGEST) continue;
      const matches = spaces.flatMap((space, at) => (space.objection(text) ? [] : at)).join();
      const alike = byMatches.get(matches) ?? new Set();
      if (matches && alike.size < KEPT_ALIKE) byMatches.set(matches, alike.add(text));
    }
  }
  return [...byMatches].sort(([a], [b]) => a.length - b.length).flatMap(([, texts]) => [...texts]);
}

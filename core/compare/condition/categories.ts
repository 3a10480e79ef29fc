/** The categories of Unicode that an edit may name in the place of one character: those that show little or nothing. */

const PATTERNS = ["Cc", "Cf", "Cn", "Co", "Mn", "Zs"].map(
  (name) => [name, new RegExp(`^\\p{${name}}$`, "u")] as const,
);

/** A space, a tab or a line break is content, so it is in none. */
export function categoryOf(character: string): string | undefined {
  if (/[\t\n\r -~]/.test(character)) return undefined;
  return PATTERNS.find(([, pattern]) => pattern.test(character))?.[0];
}

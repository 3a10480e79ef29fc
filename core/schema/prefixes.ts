/** How many characters two texts have in common at their start. */
export function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The start that most of the texts share, such as a magic number. A few may be malformed on purpose. */
export function headerOf(texts: readonly string[]): string {
  if (texts.length < 4) return "";
  const sorted = texts.map((text) => text.slice(0, 64)).sort();
  const margin = Math.floor(sorted.length / 6);
  const first = sorted[margin] as string;
  return first.slice(0, commonStart(first, sorted[sorted.length - 1 - margin] as string));
}

/** How many characters two texts have in common at their start. */
export function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The part of `after` that lies between the start and the end that it has in common with `before`. */
export function changedSpan(before: string, after: string): [start: number, end: number] {
  const start = commonStart(before, after);
  let end = after.length;
  for (let at = before.length; end > start && at > start && before[at - 1] === after[end - 1]; at--) end--;
  return [start, end];
}

/** The start that most of the texts share, such as a magic number. A few may be malformed on purpose. */
export function headerOf(texts: readonly string[]): string {
  if (texts.length < 4) return "";
  const sorted = texts.map((text) => text.slice(0, 64)).sort();
  const margin = Math.floor(sorted.length / 6);
  const first = sorted[margin] as string;
  return first.slice(0, commonStart(first, sorted[sorted.length - 1 - margin] as string));
}

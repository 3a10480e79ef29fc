/** Folds a number into a hash. The result has 30 bits, which V8 keeps in a Map without boxing. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) ^ (value + 0x9e3779b9), 0x85ebca6b);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** FNV-1a over code units, as a signed 32-bit number. */
export function hashText(text: string, start: number = 0, end: number = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash;
}

import type { Against, Signature } from "../model/fields.js";

/**
 * The other revision's implementations, if each of them agrees with its counterpart in the working
 * tree. The revision then plays no part in the disagreement. Otherwise there are none.
 */
export function mirrorsIn(signature: Signature, against: Against | undefined): ReadonlySet<string> {
  const mirrors = new Set<string>();
  const prefix = `${against?.name}/`;
  for (const { implementations } of against ? signature : []) {
    for (const id of implementations.filter((other) => other.startsWith(prefix))) {
      if (!implementations.includes(id.slice(prefix.length))) return new Set();
      mirrors.add(id);
    }
  }
  return mirrors;
}

import type { Signature, SignatureGroup } from "../model/fields.js";
import { signatureKey } from "./comparison.js";

const REMEMBERED = 8;

export function sameIds(a: readonly string[], b: readonly string[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function sameSignature(a: Signature, b: Signature): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) {
    const x = a[i] as SignatureGroup;
    const y = b[i] as SignatureGroup;
    if (
      x.type !== y.type ||
      x.kind !== y.kind ||
      x.way !== y.way ||
      !sameIds(x.implementations, y.implementations)
    )
      return false;
    if (x.effects !== y.effects && !sameIds(x.effects ?? [], y.effects ?? [])) return false;
  }
  return true;
}

/** The cases of a run fail in a few ways, and knowing a signature again costs far less than writing its key. */
export class SignatureKeys {
  private readonly latest: { readonly signature: Signature; readonly key: string }[] = [];

  of(signature: Signature): string {
    for (const known of this.latest) if (sameSignature(known.signature, signature)) return known.key;
    const key = signatureKey(signature);
    if (this.latest.unshift({ signature, key }) > REMEMBERED) this.latest.pop();
    return key;
  }
}

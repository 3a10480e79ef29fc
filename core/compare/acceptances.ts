import { canonicalText } from "../json/equal.js";
import type { Json } from "../json/value.js";
import type { Against, Signature } from "../model/fields.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { type Comparison, signatureKey } from "./comparison.js";
import { mirrorsIn } from "./mirrors.js";

// The other revision is `main` in one run and a commit ID in the next, and is the same side in both.
function neutralKey(signature: Signature, against: Against | undefined): string {
  const neutral = (id: string): string =>
    against && id.startsWith(`${against.name}/`) ? `\0${id.slice(against.name.length)}` : id;
  const mirrors = mirrorsIn(signature, against);
  const sides = (ids: readonly string[]): string[] => ids.filter((id) => !mirrors.has(id)).map(neutral);
  return signatureKey(
    signature.map((group) => ({ ...group, implementations: sides(group.implementations) })),
  );
}

/** One function's intended differences. Only the oracle asks them. */
export class Acceptances {
  private readonly entries: {
    readonly stored: Stored<Acceptance>;
    readonly key: string;
    readonly inputs: ReadonlySet<string>;
  }[];

  constructor(
    accepted: readonly Stored<Acceptance>[],
    private readonly against: Against | undefined,
  ) {
    this.entries = accepted.map((stored) => {
      const { signature, against, input, similar_inputs = [] } = stored.content;
      const inputs = new Set([input, ...similar_inputs].map(canonicalText));
      return { stored, key: neutralKey(signature, against), inputs };
    });
  }

  mayCover({ signature }: Comparison): boolean {
    return this.entries.some(({ key }) => key === neutralKey(signature, this.against));
  }

  /** The acceptance that covers a signature or, where it is given, a minimized input. */
  covering({ signature, isFinding }: Comparison, minimized?: Json): Stored<Acceptance> | undefined {
    // A process that died with no implementation named has no signature to speak for it.
    if (this.entries.length === 0 || !isFinding) return undefined;
    const key = neutralKey(signature, this.against);
    const text = minimized === undefined ? undefined : canonicalText(minimized);
    return this.entries.find(
      (entry) =>
        entry.key === key &&
        (entry.stored.content.covers === "signature" || (text !== undefined && entry.inputs.has(text))),
    )?.stored;
  }
}

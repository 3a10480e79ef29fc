import { signatureKey } from "../compare/comparison.js";
import { canonicalText } from "../json/equal.js";
import type { Json } from "../json/value.js";
import type { Against, Signature } from "../model/fields.js";
import type { AcceptanceReport } from "../model/report.js";
import type { Acceptance, Stored } from "../model/stored.js";
import { mirrorsIn } from "./mirrors.js";
import type { Assessed } from "./sighting.js";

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

/** One function's intended differences, and what each has absorbed in this run. */
export class Acceptances {
  readonly entries: {
    readonly stored: Stored<Acceptance>;
    readonly report: AcceptanceReport;
    readonly key: string;
    readonly inputs: ReadonlySet<string>;
  }[];

  constructor(stored: readonly Stored<Acceptance>[]) {
    this.entries = stored.map((item) => {
      const { reason, covers, signature, against, input, similar_inputs = [] } = item.content;
      return {
        stored: item,
        report: {
          id: item.id,
          function: item.content.function,
          file: item.file,
          reason,
          covers,
          absorbed: 0,
          shrunk: 0,
          stale: false,
        },
        key: neutralKey(signature, against),
        inputs: new Set([input, ...similar_inputs].map(canonicalText)),
      };
    });
  }

  /** Whether it depends on the minimized input that a sighting is covered. */
  mayCover(seen: Assessed, against: Against | undefined): boolean {
    return this.entries.some(({ key }) => key === neutralKey(seen.comparison.signature, against));
  }

  /** The acceptance that covers a sighting's signature or, where it is given, its minimized input. */
  covering(seen: Assessed, against: Against | undefined, minimized?: Json): AcceptanceReport | undefined {
    // A process that died with no implementation named has no signature to speak for it.
    if (this.entries.length === 0 || !seen.comparison.isFinding) return undefined;
    const key = neutralKey(seen.comparison.signature, against);
    const text = minimized === undefined ? undefined : canonicalText(minimized);
    return this.entries.find(
      (entry) =>
        entry.key === key &&
        (entry.report.covers === "signature" || (text !== undefined && entry.inputs.has(text))),
    )?.report;
  }
}

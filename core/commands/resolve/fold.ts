/** An acceptance that a wider one covers is folded into it, so that a reviewer reads one rule for one difference. */

import { neutralKey } from "../../compare/acceptances.js";
import type { Oracle } from "../../compare/oracle.js";
import type { Acceptance, Stored } from "../../model/stored.js";
import type { Project } from "../../session/project.js";
import { absorbedBy } from "./rehearsal.js";

/**
 * The earlier acceptances that have no case left beside this one, which is all that `oracle` knows: not their
 * stored inputs, nor any of a rehearsal. Folding one by mistake can only turn a pass into a finding.
 */
export async function coveredBy<Earlier extends Stored<Acceptance>>(
  project: Project,
  wide: Stored<Acceptance>,
  oracle: Oracle,
  earlier: readonly Earlier[],
): Promise<Earlier[]> {
  const keyOf = ({ function: name, signature, against }: Acceptance): string =>
    JSON.stringify([name, signature && neutralKey(signature, against)]);
  const suspects = earlier.filter(({ content }) => {
    const { input, outcomes, similar_inputs = [] } = content;
    const isCovered = (each: typeof input): boolean =>
      oracle.judge({ input: each, outcomes })?.verdict === "accepted";
    return (
      keyOf(content) === keyOf(wide.content) &&
      input !== undefined &&
      [input, ...similar_inputs].every(isCovered)
    );
  });
  // A case goes to the first acceptance that covers it.
  const rehearsed = suspects.length > 0 ? await absorbedBy(project, [wide, ...suspects]) : undefined;
  return suspects.filter((each) => rehearsed?.absorbed.every(({ acceptance }) => acceptance !== each));
}

/** The acceptance with the reasons and conditions of those that it takes the place of. */
export function withFolded(content: Acceptance, others: readonly Stored<Acceptance>[]): Acceptance {
  const folded = others.flatMap((other) => {
    // What is left includes any field that someone added by hand.
    const {
      schema_version,
      function: name,
      covers,
      trigger,
      share,
      signature,
      outcomes,
      agreeing_inputs,
      folded = [],
      ...rest
    } = other.content;
    return [rest, ...folded];
  });
  return folded.length > 0 ? { ...content, folded: [...(content.folded ?? []), ...folded] } : content;
}

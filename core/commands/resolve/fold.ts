/** An acceptance that a wider one covers is folded into it, so that a reviewer reads one rule for one difference. */

import { neutralKey } from "../../compare/acceptances.js";
import type { Oracle } from "../../compare/oracle.js";
import { typosOf } from "../../explore/typos.js";
import type { Json } from "../../json/value.js";
import type { Acceptance, Stored } from "../../model/stored.js";
import type { Project } from "../../session/project.js";
import { oracleFor } from "../../session/session.js";
import { absorbedBy } from "./rehearsal.js";

const MOST_TYPOS = 3000;

/**
 * The earlier acceptances that have no case left beside this one, which is all that `oracle` knows: not their
 * stored inputs, the typos of those, nor any of a rehearsal. Folding one by mistake turns a pass into a finding.
 */
export async function coveredBy<Earlier extends Stored<Acceptance>>(
  project: Project,
  wide: Stored<Acceptance>,
  oracle: Oracle,
  earlier: readonly Earlier[],
): Promise<Earlier[]> {
  const keyOf = ({ function: name, signature, against }: Acceptance): string =>
    JSON.stringify([name, signature && neutralKey(signature, against)]);
  const suspects: Earlier[] = [];
  for (const each of earlier.filter(({ content }) => keyOf(content) === keyOf(wide.content)))
    if (await seemsWithin(project, each, oracle)) suspects.push(each);
  // A case goes to the first acceptance that covers it.
  const rehearsed = suspects.length > 0 ? await absorbedBy(project, [wide, ...suspects]) : undefined;
  return suspects.filter((each) => rehearsed?.absorbed.every(({ acceptance }) => acceptance !== each));
}

/** By the conditions alone, as if each input gave the results that the acceptance stores. */
async function seemsWithin(project: Project, narrow: Stored<Acceptance>, wide: Oracle): Promise<boolean> {
  const { function: functionName, against, input, outcomes, similar_inputs = [] } = narrow.content;
  if (input === undefined) return false;
  const covers = (oracle: Oracle, each: Json): boolean =>
    oracle.judge({ input: each, outcomes })?.verdict === "accepted";
  const stored = [input, ...similar_inputs];
  if (!stored.every((each) => covers(wide, each))) return false;
  const own = await oracleFor(project, functionName, against, [narrow]);
  let count = 0;
  for (const typo of typosOf(stored)) {
    if (!covers(wide, typo) && covers(own, typo)) return false;
    if (++count === MOST_TYPOS) break;
  }
  return true;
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

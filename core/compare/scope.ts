/** What an acceptance of a counterexample would cover. */

import type { Rules } from "../model/settings.js";
import type { Acceptance, Counterexample } from "../model/stored.js";
import { compareOutcomes, differsInKindAlone } from "./comparison.js";

/** Where two groups share a kind of result, their signature would cover every other wrong value too. */
export function acceptanceScope({ outcomes }: Counterexample, rules: Rules): Acceptance["covers"] {
  const { signature } = compareOutcomes(outcomes, rules);
  return differsInKindAlone(signature) && (signature.length > 1 || signature[0]?.type !== "crash")
    ? "signature"
    : "input";
}

export function whyNotAcceptable(content: Counterexample, rules: Rules): string | undefined {
  if (content.kind === "flaky")
    return "it is flaky, so it has no steady difference to accept. Remove the cause, then delete the file";
  if (compareOutcomes(content.outcomes, rules).isFinding && content.minimized_input !== undefined)
    return undefined;
  return content.death
    ? "the whole harness ended, with no implementation named. Mend the crash, or have the harness catch it and answer with a crash result"
    : "its outcomes agree under the present comparison rules. Delete the file";
}

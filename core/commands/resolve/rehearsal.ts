/** Fuzzes one function without saving or reporting anything, to learn what a decision needs. */

import { type CampaignResult, runCampaign } from "../../fuzz/campaign.js";
import { HarnessError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
import { validInputsOf } from "../../model/report.js";
import type { Acceptance, Counterexample, Stored } from "../../model/stored.js";
import { triagePartsFor } from "../../session/campaigns.js";
import type { Project } from "../../session/project.js";
import { quietly } from "../../session/quietly.js";
import { oracleFor } from "../../session/session.js";

// Conditions are learned from at most this many cases, which also measure an acceptance's share well enough.
const MOST_CASES = 5000;
const MOST_MS = 30_000;

export interface Rehearsal {
  readonly functionName: string;
  readonly against: Against | undefined;
  /** In place of the stored ones. */
  readonly acceptances: readonly Stored<Acceptance>[];
  /** Each of these that still fails comes back as a known finding, with a condition. With none, nothing is shrunk. */
  readonly counterexamples: readonly Stored<Counterexample>[];
}

export function rehearse({ context, settings }: Project, rehearsal: Rehearsal): Promise<CampaignResult> {
  const { functionName, against, acceptances, counterexamples } = rehearsal;
  const { cases = settings.cases, explore = settings.explore } = settings.comparisons.get(functionName) ?? {};
  // A share of both is the same in a smaller run only if both shrink alike.
  const scale = Math.min(1, MOST_CASES / Math.max(cases, explore));
  const flags = {
    cases: String(Math.ceil(scale * cases)),
    explore: String(Math.floor(scale * explore)),
    keep: false,
  };
  return quietly(context, flags, async (session) =>
    runCampaign({
      ...(await triagePartsFor({ ...session, against }, functionName)),
      oracle: await oracleFor(session, functionName, against, acceptances),
      counterexamples: {
        of: () => [...counterexamples],
        save: (id) => ({ file: id, written: false }),
        remove: () => undefined,
      },
      conformance: [],
      settings: counterexamples.length > 0 ? settings : { ...settings, maxFindings: 0 },
      reportsAllKnown: true,
      plan: session.plan,
      commands: session.commands,
      timeMs: MOST_MS,
      storedInputs: [],
      accepted: [],
      isOnTrial: false,
      advise: () => undefined,
    }),
  );
}

/** A run with just these acceptances. Undefined where the harness does not run. */
export function absorbedBy(
  project: Project,
  acceptances: readonly [Stored<Acceptance>, ...Stored<Acceptance>[]],
): Promise<CampaignResult | undefined> {
  const { function: functionName, against } = acceptances[0].content;
  return rehearse(project, { functionName, against, acceptances, counterexamples: [] }).catch(ifHarnessFails);
}

/** A decision can be recorded on a machine where the harness does not run. */
export function ifHarnessFails(error: unknown): undefined {
  if (error instanceof HarnessError) return undefined;
  throw error;
}

/** The share of inputs that an acceptance covers, for later runs to be held against. It stands without one too. */
export async function shareOf(project: Project, content: Acceptance): Promise<Acceptance["share"]> {
  const result = await absorbedBy(project, [{ id: "", file: "the acceptance", content }]);
  const of = result ? validInputsOf(result.summary) : 0;
  return of > 0 ? { cases: result?.absorbed[0]?.cases ?? 0, of } : undefined;
}

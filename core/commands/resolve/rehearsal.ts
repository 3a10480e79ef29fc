/** Fuzzes one function without saving or reporting anything, to learn what a decision needs. */

import { type CampaignResult, runCampaign } from "../../fuzz/campaign.js";
import { HarnessError } from "../../model/errors.js";
import type { Against } from "../../model/fields.js";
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
  const flags = { cases: String(Math.min(settings.cases, MOST_CASES)), explore: "0", keep: false };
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
      isOnTrial: false,
      advise: () => undefined,
    }),
  );
}

/** The share of generated cases that an acceptance covers, for later runs to be held against. */
export async function shareOf(project: Project, content: Acceptance): Promise<Acceptance["share"]> {
  const { function: functionName, against } = content;
  const acceptances = [{ id: "", file: "the acceptance", content }];
  // Where the harness does not run, the acceptance still stands, with nothing to hold its share against.
  const result = await rehearse(project, { functionName, against, acceptances, counterexamples: [] }).catch(
    (error: unknown) => {
      if (!(error instanceof HarnessError)) throw error;
    },
  );
  const of = result ? result.summary.cases - result.summary.invalid : 0;
  return of > 0 ? { cases: result?.absorbed[0]?.generated ?? 0, of } : undefined;
}

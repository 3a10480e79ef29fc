/** Tells how far each acceptance reached in a campaign, and warns where that calls for a look. */

import type { Oracle } from "../compare/oracle.js";
import type { Absorbed } from "../fuzz/absorption.js";
import { type FunctionReport, validInputsOf } from "../model/report.js";
import type { Acceptance } from "../model/stored.js";
import { percent } from "../report/wording.js";
import type { Session } from "./session.js";

export function reportAcceptances(
  { report, store }: Session,
  oracle: Oracle,
  summary: FunctionReport,
  absorbed: readonly Absorbed[],
): void {
  // A difference from another revision says nothing in a run that has no such revision.
  const acceptances = store.acceptances
    .of(summary.name)
    .filter(({ content }) => oracle.against || !content.against);
  report.addAcceptances(acceptances);
  for (const each of absorbed) report.addAbsorbed(each);
  for (const acceptance of acceptances) {
    const now = {
      cases: absorbed.find((each) => each.acceptance === acceptance)?.cases ?? 0,
      of: validInputsOf(summary),
    };
    const then = acceptance.content.share;
    report.setShare(acceptance, now);
    if (!then || !hasJumped(then, now, (summary.explore?.inputs ?? 0) > 0)) continue;
    report.warn(
      `${acceptance.file} covered ${percent(now)} of the cases, up from ${percent(then)} when it was accepted. A new bug may be hiding in it.\n` +
        'Look at its examples. If they are all intended, update "share" in the file; if not, narrow "when".',
    );
  }
  for (const { file } of oracle.unworkable) {
    report.warn(
      `the condition of ${file} failed on every case that it was tried on, so it covered none.\nCheck the names and types of the fields in "when".`,
    );
  }
}

type Share = NonNullable<Acceptance["share"]>;

/** Explored inputs come in families, so between two seeds a share moves by this much with no change to the code. */
const EXPLORING_DRIFT = 0.005;

/** Up by half, or by a quarter of all cases, and by more than four standard errors. */
export function hasJumped(then: Share, now: Share, isExplored: boolean): boolean {
  const [before, after] = [(then.cases + 1) / (then.of + 1), now.cases / now.of];
  const pooled = (then.cases + now.cases) / (then.of + now.of);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / then.of + 1 / now.of));
  const chance = Math.max(4 * error, isExplored ? EXPLORING_DRIFT : 0);
  return after > Math.min(1.5 * before, before + 0.25) && after - before > chance;
}

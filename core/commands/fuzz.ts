import type { Context, FuzzFlags } from "../model/options.js";
import type { Report } from "../model/report.js";
import { fuzzAll, loadCampaign } from "../session/campaigns.js";
import { chooseFunctions } from "../session/choose-functions.js";
import { noteUnreadable, replaySaved, savedFor } from "../session/replay-saved.js";
import { withSession } from "../session/session.js";

export function fuzz(context: Context, flags: FuzzFlags): Promise<Report> {
  return withSession("fuzz", context, flags, async (session) => {
    const areReadable = noteUnreadable(session);
    const [functions] = await Promise.all([chooseFunctions(session), loadCampaign()]);
    const acceptances = savedFor(session, functions).filter(({ type }) => type === "acceptance");
    await fuzzAll(session, functions, (await replaySaved(session, acceptances)) && areReadable);
  });
}

import { UsageError } from "../model/errors.js";
import type { Context, FuzzFlags } from "../model/options.js";
import type { Report } from "../model/report.js";
import { parseArgument } from "../session/arguments.js";
import { unsavedFinding } from "../session/finding.js";
import { judgeGiven } from "../session/judge-again.js";
import { noteUnreadable, replaySaved, savedFor } from "../session/replay-saved.js";
import { againstFor, type Session, withSession } from "../session/session.js";

export interface ReplayFlags
  extends Pick<FuzzFlags, "function" | "jobs" | "against" | "failFast" | "coverage"> {
  readonly input?: string;
}

/** `names` are IDs, prefixes of IDs, or paths of files or folders. With none, and no `input`, everything saved is replayed. */
export function replay(context: Context, names: readonly string[], flags: ReplayFlags): Promise<Report> {
  return withSession("replay", context, { coverage: false, ...flags, drawnSeed: 1n }, async (session) => {
    const { store, plan } = session;
    if (flags.input !== undefined) {
      const [name, ...more] = plan.functions;
      if (name === undefined || more.length + names.length > 0) {
        throw new UsageError(
          "--input goes with one --function and no ID: polyform replay --function NAME --input JSON",
        );
      }
      return replayInput(session, name, flags.input);
    }
    const areReadable = names.length > 0 || noteUnreadable(session);
    const named = new Map(
      names.flatMap((name) => store.findAll(name, context.cwd)).map((item) => [item.file, item]),
    );
    const saved = names.length > 0 ? [...named.values()] : savedFor(session, plan.functions);
    await replaySaved(session, saved, true);
    if (saved.length > 0 || !areReadable) return;
    const scope = plan.functions.length > 0 ? ` for ${plan.functions.join(", ")}` : "";
    throw new UsageError(
      `nothing was compared: nothing is saved${scope}.\nRun \`polyform fuzz\` to look for findings, or give --function NAME --input JSON.`,
    );
  });
}

export async function replayInput(session: Session, name: string, text: string): Promise<void> {
  const { report } = session;
  const against = await againstFor(session, name);
  const input = parseArgument(session.context, "--input", text);
  const judgement = await judgeGiven(session, name, input);
  if (judgement.verdict === "fails") report.addFinding(unsavedFinding(session, name, judgement, against));
}

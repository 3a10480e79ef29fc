import { findConfig } from "../config/settings.js";
import { programOf } from "../execute/open/harnesses.js";
import { runCommand } from "../execute/process/run-command.js";
import { ConfigError, UsageError } from "../model/errors.js";
import type { Context, FuzzFlags } from "../model/options.js";
import type { Report } from "../model/report.js";
import { fuzzAll } from "../session/campaigns.js";
import { chooseFunctions } from "../session/choose-functions.js";
import { noteUnreadable, replaySaved, savedFor } from "../session/replay-saved.js";
import { runSession, type Session, withReport } from "../session/session.js";

/** `check`: the project's own checks, then everything stored, then fuzzing, and with `--changed` every change. */
export function check(context: Context, flags: FuzzFlags): Promise<Report> {
  return withReport("check", context, async (report) => {
    if (flags.tests !== undefined && !flags.changed)
      throw new UsageError("--tests is only for --changed. Add --changed, or leave --tests out.");
    let goesOn = true;
    if (!flags.changed || context.config !== undefined || findConfig(context.cwd))
      await runSession(report, context, flags, async (session) => {
        const areReadable = noteUnreadable(session);
        goesOn = await passesChecks(session);
        if (goesOn) await compare(session, areReadable, flags);
      });
    if (!flags.changed || !goesOn || context.signal.aborted) return;
    const { checkChanges } = await import("./diff/changes/check-changes.js");
    const { against, into, tests, time, seed, drawnSeed, jobs, shard, failFast } = flags;
    await checkChanges(
      context,
      [],
      { against, into, tests, time, seed, drawnSeed, jobs, shard, failFast },
      report,
    );
  });
}

async function compare(session: Session, areReadable: boolean, flags: FuzzFlags): Promise<void> {
  const { plan, settings } = session;
  const fuzzes = settings.runOnCheck || plan.asksToFuzz;
  const functions = fuzzes || plan.functions.length > 0 ? await chooseFunctions(session) : [];
  const saved = savedFor(session, plan.functions);
  const passed = await replaySaved(session, saved, !fuzzes);
  if (fuzzes) return fuzzAll(session, functions, passed && areReadable);
  if (saved.length > 0 || !areReadable || flags.changed) return;
  throw new ConfigError(
    "nothing was compared: run_on_check is false, and there are no conformance cases or counterexamples to replay.\n" +
      "Set run_on_check = true in [fuzz], or give --cases N.",
  );
}

async function passesChecks({ context, settings, report }: Session): Promise<boolean> {
  const { emit, signal, env } = context;
  for (const { name, command } of settings.checks) {
    if (signal.aborted) return false;
    emit({ type: "check-started", name, command });
    const { clean, how, output } = await runCommand(programOf(command, settings.root, env), signal, (text) =>
      emit({ type: "check-output", text }),
    );
    if (signal.aborted) return false;
    const check = { name, command: [...command], passed: clean, ended: how, output: clean ? "" : output };
    report.addCheck(check);
    if (!clean) return false;
  }
  return true;
}

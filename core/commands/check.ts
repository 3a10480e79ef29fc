import { programOf } from "../execute/open/harnesses.js";
import { runCommand } from "../execute/process/run-command.js";
import { ConfigError } from "../model/errors.js";
import type { Context, FuzzFlags } from "../model/options.js";
import type { Report } from "../model/report.js";
import { fuzzAll } from "../session/campaigns.js";
import { chooseFunctions } from "../session/choose-functions.js";
import { noteUnreadable, replaySaved, savedFor } from "../session/replay-saved.js";
import { type Session, withSession } from "../session/session.js";

/** `check`: the project's own checks, then everything stored, then fuzzing. */
export function check(context: Context, flags: FuzzFlags): Promise<Report> {
  return withSession("check", context, flags, async (session) => {
    const { plan, settings } = session;
    const areReadable = noteUnreadable(session);
    if (!(await passesChecks(session))) return;
    const fuzzes = settings.runOnCheck || plan.asksToFuzz;
    const functions = fuzzes || plan.functions.length > 0 ? await chooseFunctions(session) : [];
    const saved = savedFor(session, plan.functions);
    const passed = await replaySaved(session, saved, !fuzzes);
    if (fuzzes) return fuzzAll(session, functions, passed && areReadable);
    if (saved.length > 0 || !areReadable) return;
    throw new ConfigError(
      "nothing was compared: run_on_check is false, and there are no conformance cases or counterexamples to replay.\n" +
        "Set run_on_check = true in [fuzz], or give --cases N.",
    );
  });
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

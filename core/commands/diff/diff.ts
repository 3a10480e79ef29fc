/** `diff`: a comparison from the command line, run as the one function of a project. */

import { UsageError } from "../../model/errors.js";
import type { Context, FuzzFlags } from "../../model/options.js";
import type { Report } from "../../model/report.js";
import { UNTIL_TIME_ENDS } from "../../model/settings.js";
import { secretsOf } from "../../secrets/secrets.js";
import { parseArgument } from "../../session/arguments.js";
import { fuzzAll } from "../../session/campaigns.js";
import type { Project } from "../../session/project.js";
import { noteUnreadable } from "../../session/replay-saved.js";
import { type Session, withSession } from "../../session/session.js";
import { replayInput } from "../replay.js";
import { nameOf, targetsOf } from "./names.js";
import { openOneOff } from "./one-off.js";
import type { DiffFlags } from "./request.js";
import { Saving } from "./save.js";

/** With starting up, that is about ten seconds. */
const USUAL_TIME = "8s";

export function diff(context: Context, given: readonly string[], flags: DiffFlags): Promise<Report> {
  // A shell may have put a secret into a command, which gives its side a name and may be saved.
  const operands = given.map((operand) =>
    /^([^=:]+=)?run:/.test(operand) ? secretsOf(context).mask(operand) : operand,
  );
  let name = "";
  let saving: Saving | undefined;
  const open = async (): Promise<Project> => {
    const targets = targetsOf(operands);
    checkFlags(operands, flags);
    name = flags.save ?? nameOf(targets.values());
    const request = { name, targets, flags };
    if (flags.save === undefined) return openOneOff(context, request, operands);
    saving = new Saving(context, request);
    return saving.open();
  };
  const work = async (session: Session): Promise<void> => {
    const { harnesses, against, report } = session;
    if (flags.input !== undefined) {
      harnesses.comparisons.givenInput = parseArgument(session.context, "--input", flags.input);
      await harnesses.executorFor(name, against);
      return replayInput(session, name, flags.input);
    }
    await fuzzAll(session, [name], noteUnreadable(session));
    const summary = report.soundSummaryOf(name);
    if (!saving || !summary) return;
    saving.write(summary);
    context.emit({ type: "comparison-saved", name, file: saving.shownAs });
  };
  return withSession("diff", context, withDefaults(flags), work, open);
}

function checkFlags(operands: readonly string[], flags: DiffFlags): void {
  if (operands.length < (flags.against === undefined ? 2 : 1)) {
    const [target = "billing.py:total"] = operands;
    throw new UsageError(
      `there is nothing to compare${operands.length > 0 ? ` ${target} with` : ""}. Give two targets, or a target and a revision:\n` +
        `    polyform diff old.py:total new.py:total\n    polyform diff ${target} --against main`,
    );
  }
  if (flags.save === "" || flags.save === "*")
    throw new UsageError("--save needs a name for the comparison, such as total.");
  if (flags.keep && flags.save === undefined)
    throw new UsageError("--keep files inputs under the name of a saved comparison. Add --save NAME.");
  const other = (["save", "cases", "case", "explore", "shard"] as const).find(
    (key) => flags[key] !== undefined,
  );
  if (flags.input !== undefined && other)
    throw new UsageError(
      `--input runs one input alone, so it cannot go with --${other}. Leave one of them out.`,
    );
}

/** A count of cases bounds exploring too, and otherwise time bounds both. */
function withDefaults(flags: DiffFlags): FuzzFlags {
  if (flags.case !== undefined || flags.input !== undefined) return flags;
  const time = flags.time ?? (flags.cases === undefined ? USUAL_TIME : undefined);
  const explore = flags.explore ?? flags.cases ?? String(UNTIL_TIME_ENDS);
  return { ...flags, time, explore, coverage: flags.coverage ?? true };
}

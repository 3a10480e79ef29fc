/** `diff`: a comparison from the command line, run as the one function of a project. */

import { HEADER, RESET } from "../../config/schema.js";
import { TemporaryFolders } from "../../execute/temporary/folders.js";
import { UsageError } from "../../model/errors.js";
import type { Context, FuzzFlags } from "../../model/options.js";
import type { Report } from "../../model/report.js";
import { UNTIL_TIME_ENDS } from "../../model/settings.js";
import { withVariables } from "../../secrets/headers.js";
import { secretsOf } from "../../secrets/secrets.js";
import { parseArgument } from "../../session/arguments.js";
import { fuzzAll } from "../../session/campaigns.js";
import type { Project } from "../../session/project.js";
import { noteUnreadable } from "../../session/replay-saved.js";
import { monitorOf, type Session, withReport, withSession } from "../../session/session.js";
import { replayInput } from "../replay.js";
import { nameOf, targetsOf } from "./names.js";
import { openOneOff } from "./one-off.js";
import type { DiffFlags } from "./request.js";
import { Saving } from "./save.js";

/** With starting up, that is about ten seconds. */
const USUAL_TIME = "8s";
/** For a comparison that has had its search, and runs again only to save its findings. */
const SAVING_TIME = "2s";

export function diff(context: Context, given: readonly string[], flags: DiffFlags): Promise<Report> {
  if (flags.changed) return diffChanges(context, given, flags);
  if (!flags.header) return diffTargets(context, given, flags);
  // Headers go into repro commands and polyform.toml, so no credential may stay in them.
  const { headers, added } = withVariables(flags.header, context.env);
  for (const name of Object.keys(added)) {
    const message = `a credential in --header is written as $${name}. Set that variable to run a printed command, or what is saved.`;
    context.emit({ type: "warning", message });
  }
  const header = secretsOf(context).mask(headers);
  return diffTargets({ ...context, env: { ...context.env, ...added } }, given, { ...flags, header });
}

function diffTargets(context: Context, given: readonly string[], flags: DiffFlags): Promise<Report> {
  // A shell may have put a secret into a command, which gives its side a name and may be saved.
  const operands = given.map((operand) =>
    /^([^=:]+=)?(run|serve):/.test(operand) ? secretsOf(context).mask(operand) : operand,
  );
  let name = "";
  let saving: Saving | undefined;
  const folders = new TemporaryFolders();
  const open = async (): Promise<Project> => {
    const targets = targetsOf(operands);
    checkFlags(operands, flags);
    name = flags.save ?? nameOf(targets.values());
    const request = { name, operands, targets, flags };
    if (flags.tests !== undefined && flags.input === undefined) {
      const { callsTo, samplesFile, savedSamples } = await import("./recorded-samples.js");
      const calls = await callsTo([...targets.values()], flags, {
        context,
        monitor: monitorOf(context),
        folders,
      });
      const file =
        flags.save === undefined
          ? samplesFile(folders.make("calls"), calls)
          : savedSamples(context, name, calls);
      request.flags = { ...flags, recorded: true, samples: [file] };
    }
    if (flags.save === undefined) return openOneOff(context, request);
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
    saving.write(summary, session.settings);
    context.emit({ type: "comparison-saved", name, file: saving.shownAs });
  };
  return withSession("diff", context, withDefaults(flags), work, open).finally(folders.remove);
}

function diffChanges(context: Context, paths: readonly string[], flags: DiffFlags): Promise<Report> {
  return withReport("diff", context, async (report) => {
    const { checkChanges } = await import("./changes/check-changes.js");
    const { savedSamples } = await import("./recorded-samples.js");
    const compared = await checkChanges(context, paths, flags, report);
    if (flags.save === undefined) return;
    const emit: Context["emit"] = (event) => event.type === "comparison-saved" && context.emit(event);
    for (const { name, route, against, samples } of compared) {
      const save = `${flags.save}-${name}`;
      const found = report.findings.flatMap((each) => (each.function === name && each.minimized_input) || []);
      const inputs = [...found, ...samples()];
      const { timeout, assume, rule, ignoreTypes } = flags;
      const { errors } = await diff({ ...context, emit }, [route.target], {
        ...{ timeout, assume, rule, ignoreTypes, save, time: SAVING_TIME },
        against: against.name,
        was: route.oldTarget,
        recorded: true,
        samples: inputs.length > 0 ? [savedSamples(context, save, inputs)] : undefined,
      });
      for (const { message } of errors) report.warn(`${save} was not saved: ${message}`);
    }
  });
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
  if (flags.reset !== undefined && !RESET.pattern.test(flags.reset))
    throw new UsageError(`--reset must be ${RESET.form}, but is "${flags.reset}".`);
  if (flags.header?.some((header) => !HEADER.pattern.test(header)))
    throw new UsageError(`--header must be ${HEADER.form}.`);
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
  const hasOvertime = flags.save !== undefined && (flags.time ?? flags.cases ?? flags.explore) === undefined;
  return { ...flags, time, hasOvertime, explore, coverage: flags.coverage ?? true };
}

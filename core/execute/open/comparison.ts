/** From a comparison to its executor: inspects the functions, settles the inputs, and starts the hosts. */

import type { Json } from "../../json/value.js";
import type { DirectComparison, FunctionTarget, Target } from "../../model/comparison.js";
import { HarnessError, Stopped, UsageError } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import { adviceOnRefusals } from "../contain/refusals.js";
import { Executor } from "../executor.js";
import { openInputs } from "../inputs/declared.js";
import { DrawnInputs } from "../inputs/drawn.js";
import type { Callee, Inputs } from "../inputs/typed.js";
import type { Measurement } from "../measurement.js";
import { Harness } from "../protocol/harness.js";
import { binder, counterparts, recordedBinder } from "../sides/function/arguments.js";
import { FunctionSide } from "../sides/function/function-side.js";
import { inspectFunction, MissingTarget } from "../sides/function/inspect.js";
import { hostProgram } from "../sides/function/launch.js";
import { openProgram } from "../sides/program/open.js";
import type { Side } from "../sides/side.js";
import type { Workspace } from "../sides/workspace.js";

export interface Opening extends Workspace {
  readonly comparison: DirectComparison;
  readonly monitor: Monitor;
  readonly jobs: number;
  readonly startupTimeoutMs: number;
  /** The input of --input. */
  readonly given?: Json;
  readonly measurement?: Measurement;
}

/** A target in the working tree or in the revision. */
interface Located {
  readonly id: string;
  readonly target: Target;
  readonly place: Workspace;
  readonly callee?: Callee;
}

export async function openComparison(opening: Opening): Promise<Executor> {
  const { comparison, root, given, monitor } = opening;
  const located = await locate(opening);
  const callees = located.flatMap(({ callee }) => callee ?? []);
  const inputs = await openInputs({ comparison, root, callees, given, warn: monitor.warn });
  const opened = await Promise.all(located.map((side) => openSide(side, inputs, opening)));
  if (monitor.signal.aborted) throw new Stopped();
  const sides = opened.filter((side) => side !== undefined);
  return new Executor(comparison.name, new DrawnInputs(inputs.domain, comparison.timeoutMs), sides);
}

/** Of several targets, those that the revision lacks or shares with the working tree are compared without it. */
async function locate(opening: Opening): Promise<Located[]> {
  const { comparison, revision, monitor, startupTimeoutMs: timeoutMs } = opening;
  const targets = [...comparison.targets];
  const inspect = async (id: string, target: Target, place: Workspace): Promise<Located> => {
    if (target.type === "program") return { id, target, place };
    const found = await inspectFunction(
      target,
      place,
      { signal: monitor.signal, timeoutMs },
      comparison.recorded,
    );
    if (found.refused.length > 0)
      monitor.warn(`${id} went on loading after ${adviceOnRefusals(found.refused)}`);
    return { id, target, place, callee: { ...found, id } };
  };
  const settled = await Promise.allSettled([
    ...targets.map(([id, target]) => inspect(id, target, { ...opening, revision: undefined })),
    ...(revision ? targets.map(([id, target]) => inspect(`${revision.name}/${id}`, target, opening)) : []),
  ]);
  const located: Located[] = [];
  for (const [at, each] of settled.entries()) {
    const twin = located[at - targets.length];
    const mayGo = twin !== undefined && targets.length > 1;
    if (each.status === "rejected") {
      if (!(mayGo && each.reason instanceof MissingTarget)) throw each.reason;
    } else if (!twin?.callee || twin.callee.file !== each.value.callee?.file) {
      located.push(each.value);
    } else if (!mayGo) {
      throw new UsageError(
        `${twin.id} is not the project's own code, so against ${revision?.name} it would be compared with itself.\n` +
          "Name a file of the project, or give a second target.",
      );
    }
  }
  return located;
}

async function openSide(side: Located, inputs: Inputs, opening: Opening): Promise<Side | undefined> {
  const { id, target, place } = side;
  if (target.type === "function") return openFunction(side, target, inputs, opening);
  const { comparison, given, monitor } = opening;
  const limits = { timeoutMs: comparison.timeoutMs, signal: monitor.signal };
  if (!place.revision) opening.measurement?.noteProgram(id);
  try {
    return openProgram(
      id,
      target.commandLine,
      place,
      inputs.domain,
      given === undefined ? [] : [given],
      limits,
    );
  } catch (error) {
    const isOfRevision = place.revision && (error instanceof UsageError || error instanceof HarnessError);
    if (isOfRevision && comparison.targets.size > 1) return undefined;
    throw error;
  }
}

async function openFunction(
  { id, place, callee }: Located,
  target: FunctionTarget,
  { convention, lead, domain }: Inputs,
  { comparison, monitor, jobs, startupTimeoutMs, measurement }: Opening,
): Promise<Side> {
  const leading = lead?.parameters ?? [];
  const own = callee?.parameters;
  // A rewrite often adds the types that its original lacks, and both need the same kind of value.
  const borrowed = counterparts(leading, own ?? []).flatMap((parameter, at) =>
    parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]] as const] : [],
  );
  const { program } = hostProgram("serve", target, place, {
    comparesTypes: comparison.comparesTypes,
    recorded: comparison.recorded === true,
    takesBytes: domain.isBinary === true,
    own: { parameters: own, definitions: callee?.definitions },
    borrowed: { parameters: Object.fromEntries(borrowed), definitions: lead?.definitions },
  });
  const { signal, warn } = monitor;
  const { timeoutMs } = comparison;
  const opener = measurement && !place.revision ? measurement : Harness;
  const harness = await opener.open({ name: id, program, jobs, timeoutMs, startupTimeoutMs, signal, warn });
  if (!harness.description && !signal.aborted)
    throw new HarnessError(
      `${id} loaded once, and then failed to.\nLook for what its import depends on, such as a lock or a port.`,
    );
  const bind = comparison.recorded ? recordedBinder(leading, own) : binder(convention, leading, own);
  return new FunctionSide(id, harness, bind, place);
}

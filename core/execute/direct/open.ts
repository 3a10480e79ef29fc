/** From a comparison to its executor: inspects the functions, settles the inputs, and starts the hosts. */

import type { Json } from "../../json/value.js";
import type { DirectComparison, FunctionTarget, Target } from "../../model/comparison.js";
import { HarnessError, Stopped, UsageError } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import { adviceOnRefusals } from "../contain/refusals.js";
import type { Measurement } from "../measurement.js";
import { openProgram } from "../program/open.js";
import { Harness } from "../protocol/harness.js";
import { binder, counterparts } from "./arguments.js";
import { DirectExecutor } from "./direct-executor.js";
import { HostedFunction } from "./host/hosted-function.js";
import { inspectFunction, MissingTarget } from "./host/inspect.js";
import { hostProgram, type Place } from "./host/launch.js";
import type { Implementation } from "./implementation.js";
import { type Inputs, openInputs, type Signature } from "./inputs.js";

export interface Opening extends Place {
  readonly comparison: DirectComparison;
  readonly monitor: Monitor;
  readonly jobs: number;
  readonly startupTimeoutMs: number;
  /** The input of --input. */
  readonly given?: Json;
  readonly measurement?: Measurement;
}

/** A target in the working tree or in the revision. */
interface Side {
  readonly id: string;
  readonly target: Target;
  readonly place: Place;
  readonly signature?: Signature;
}

export async function openComparison(opening: Opening): Promise<DirectExecutor> {
  const { comparison, root, given, monitor } = opening;
  const sides = await sidesOf(opening);
  const signatures = sides.flatMap(({ signature }) => signature ?? []);
  const inputs = await openInputs({ comparison, root, signatures, given, warn: monitor.warn });
  const opened = await Promise.all(sides.map((side) => openSide(side, inputs, opening)));
  if (monitor.signal.aborted) throw new Stopped();
  return new DirectExecutor({
    ...comparison,
    domain: inputs.domain,
    implementations: opened.filter((implementation) => implementation !== undefined),
    signal: monitor.signal,
  });
}

/** Of several targets, those that the revision lacks or shares with the working tree are compared without it. */
async function sidesOf(opening: Opening): Promise<Side[]> {
  const { comparison, revision, monitor, startupTimeoutMs: timeoutMs } = opening;
  const targets = [...comparison.targets];
  const inspect = async (id: string, target: Target, place: Place): Promise<Side> => {
    if (target.type === "program") return { id, target, place };
    const found = await inspectFunction(target, place, { signal: monitor.signal, timeoutMs });
    if (found.refused.length > 0)
      monitor.warn(`${id} went on loading after ${adviceOnRefusals(found.refused)}`);
    return { id, target, place, signature: { ...found, id } };
  };
  const settled = await Promise.allSettled([
    ...targets.map(([id, target]) => inspect(id, target, { ...opening, revision: undefined })),
    ...(revision ? targets.map(([id, target]) => inspect(`${revision.name}/${id}`, target, opening)) : []),
  ]);
  const sides: Side[] = [];
  for (const [at, each] of settled.entries()) {
    const twin = sides[at - targets.length];
    const mayGo = twin !== undefined && targets.length > 1;
    if (each.status === "rejected") {
      if (!(mayGo && each.reason instanceof MissingTarget)) throw each.reason;
    } else if (!twin?.signature || twin.signature.file !== each.value.signature?.file) {
      sides.push(each.value);
    } else if (!mayGo) {
      throw new UsageError(
        `${twin.id} is not the project's own code, so against ${revision?.name} it would be compared with itself.\n` +
          "Name a file of the project, or give a second target.",
      );
    }
  }
  return sides;
}

async function openSide(side: Side, inputs: Inputs, opening: Opening): Promise<Implementation | undefined> {
  const { id, target, place } = side;
  if (target.type === "function") return openFunction(side, target, inputs, opening);
  const { comparison, given } = opening;
  if (!place.revision) opening.measurement?.noteProgram(id);
  try {
    return openProgram(id, target.commandLine, place, inputs.domain, given === undefined ? [] : [given]);
  } catch (error) {
    const isOfRevision = place.revision && (error instanceof UsageError || error instanceof HarnessError);
    if (isOfRevision && comparison.targets.size > 1) return undefined;
    throw error;
  }
}

async function openFunction(
  { id, place, signature }: Side,
  target: FunctionTarget,
  { convention, lead, domain }: Inputs,
  { comparison, monitor, jobs, startupTimeoutMs, measurement }: Opening,
): Promise<Implementation> {
  const leading = lead?.parameters ?? [];
  const own = signature?.parameters;
  // A rewrite often adds the types that its original lacks, and both need the same kind of value.
  const borrowed = counterparts(leading, own ?? []).flatMap((parameter, at) =>
    parameter?.problem && !leading[at]?.problem ? [[parameter.name, leading[at]] as const] : [],
  );
  const { program } = hostProgram("serve", target, place, {
    comparesTypes: comparison.comparesTypes,
    takesBytes: domain.isBinary === true,
    own: { parameters: own, definitions: signature?.definitions },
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
  return new HostedFunction(id, harness, binder(convention, leading, own), place);
}

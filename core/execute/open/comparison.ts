/** From a comparison to its executor: inspects the functions, settles the inputs, and starts the hosts. */

import { hostOf, releaseOf } from "../../hosts/hosts.js";
import type { Json } from "../../json/value.js";
import {
  type DirectComparison,
  type FunctionTarget,
  namesVersion,
  type Target,
} from "../../model/comparison.js";
import { HarnessError, Stopped, UsageError } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import { adviceOnRefusals } from "../contain/refusals.js";
import { Executor } from "../executor.js";
import { openInputs } from "../inputs/declared.js";
import { DrawnInputs } from "../inputs/drawn.js";
import type { Callee, Inputs } from "../inputs/typed.js";
import type { Measurement } from "../measurement.js";
import { LOADING } from "../moment.js";
import { Harness } from "../protocol/harness.js";
import { binder, textBinder, withSequences } from "../sides/function/arguments.js";
import { FunctionSide } from "../sides/function/function-side.js";
import { type Inspection, inspectFunction, MissingTarget } from "../sides/function/inspect.js";
import { keepAnswers } from "../sides/function/lasting.js";
import { hostProgram } from "../sides/function/launch.js";
import { asCalledBefore } from "../sides/function/old-callers.js";
import { typingOf } from "../sides/function/typing.js";
import { openProgram } from "../sides/program/open.js";
import type { Side } from "../sides/side.js";
import type { Workspace } from "../sides/workspace.js";
import { furtherCallsOf, type Twins } from "./calls.js";
import type { Preparations } from "./preparations.js";

export interface Opening extends Workspace {
  readonly comparison: DirectComparison;
  readonly monitor: Monitor;
  readonly jobs: number;
  readonly startupTimeoutMs: number;
  /** The input of --input. */
  readonly given?: Json;
  readonly measurement?: Measurement;
  /** Whether a comparison rule lets some values differ. */
  readonly hasRules?: boolean;
  readonly preparations?: Pick<Preparations, "once">;
}

/** A target in the working tree or in the revision. */
interface Located {
  readonly id: string;
  readonly target: Target;
  readonly place: Workspace;
  readonly callee?: Callee;
  /** A function of the working tree as it is, where `callee` has the parameters of the revision's. */
  readonly current?: Callee;
}

export async function openComparison(opening: Opening): Promise<Executor> {
  const { comparison, root, given, monitor } = opening;
  const { located, twins } = pairUp(await locate(opening), opening);
  keepAnswers(opening);
  const callees = located.flatMap(({ callee }) => callee ?? []);
  const parts = { comparison, root, callees, given, warn: monitor.warn };
  const classes =
    located.every(({ callee }) => callee?.instances) && (await import("../inputs/classes/classes.js"));
  const pairs = twins.map(({ current, old }) => [current.id, old.id] as const);
  const inputs = (classes && (await classes.classInputs(parts, pairs))) || (await openInputs(parts));
  const opened = await Promise.all(located.map((side) => openSide(side, inputs, opening)));
  if (monitor.signal.aborted) throw new Stopped();
  const sides = opened.filter((side) => side !== undefined);
  const drawn = [inputs.domain, comparison.timeoutMs, undefined, comparison.recorded] as const;
  const origin = inputs.sequences?.originOf(...drawn) ?? new DrawnInputs(...drawn);
  return new Executor(
    comparison.name,
    origin,
    sides,
    [],
    furtherCallsOf(comparison, inputs, callees, twins, sides),
  );
}

/** Gives both revisions of each function the parameters that the old one's callers know. */
function pairUp(
  all: readonly Located[],
  { comparison, revision }: Opening,
): { located: Located[]; twins: Twins[] } {
  const twins = all.flatMap(({ id, callee: current }) => {
    const old = revision && all.find((other) => other.id === `${revision.name}/${id}`)?.callee;
    return old && current ? [{ old, current }] : [];
  });
  const options = { hasRivals: comparison.targets.size > 1, isRecorded: comparison.recorded === true };
  const located = all.map((side) => {
    const pair = twins.find(({ old, current }) => side.callee === old || side.callee === current);
    if (!pair || !side.callee) return side;
    const callee = { ...side.callee, ...asCalledBefore(pair.old, pair.current, options) };
    return { ...side, callee, current: side.callee === pair.current ? pair.current : undefined };
  });
  return { located, twins };
}

/** A subclass is written with its name, which another language's function would get as a key. */
function drawsSubclasses({ targets }: DirectComparison): boolean {
  return new Set([...targets.values()].map((each) => each.type === "function" && each.language)).size === 1;
}

/** Of several targets, those that the revision lacks or shares with the working tree are compared without it. */
async function locate(opening: Opening): Promise<Located[]> {
  const { comparison, revision, monitor, startupTimeoutMs: timeoutMs } = opening;
  const targets = [...comparison.targets];
  const options = { drawsSubclasses: drawsSubclasses(comparison), recorded: comparison.recorded === true };
  const inspect = async (id: string, given: Target, place: Workspace): Promise<Located> => {
    if (given.type === "program") return { id, target: given, place };
    const target = await installed(given, opening);
    const look = (): Promise<Inspection> =>
      inspectFunction(target, place, { signal: monitor.signal, timeoutMs }, options);
    const key = ["inspection", target, place.revision?.checkout.root, place.allow, options];
    const found = await (opening.preparations?.once(key, look) ?? look());
    if (found.refused.length > 0)
      monitor.warn(`${id} went on loading after ${adviceOnRefusals(found.refused)}`);
    return { id, target, place, callee: { ...found, id } };
  };
  const settled = await Promise.allSettled([
    ...targets.map(([id, target]) => inspect(id, target, { ...opening, revision: undefined })),
    ...(revision
      ? targets.map(([id, target]) => inspect(`${revision.name}/${id}`, comparison.was ?? target, opening))
      : []),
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
  warnOfOneVersion(located, opening);
  return located;
}

async function installed(target: FunctionTarget, opening: Opening): Promise<FunctionTarget> {
  if (!namesVersion(target)) return target;
  const install = async (): Promise<FunctionTarget> =>
    (await import("../releases.js")).installRelease(target, opening);
  return opening.preparations?.once(["release", target, opening.allow], install) ?? install();
}

/** It is no error: a saved comparison with the installed version waits for the day on which that changes. */
function warnOfOneVersion(located: readonly Located[], { comparison, monitor }: Opening): void {
  const [release] = [...comparison.targets.values()].flatMap((each) =>
    each.type === "function" ? (releaseOf(each) ?? []) : [],
  );
  const seen = new Map<string, string>();
  for (const { id, target, callee } of located) {
    if (!release || target.type === "program" || !callee?.file) continue;
    const version = hostOf(target).installer.versionAt(callee.file, release.name);
    const key = JSON.stringify([version, target.module, target.name]);
    if (version && seen.has(key))
      monitor.warn(
        `${seen.get(key)} and ${id} are both ${release.name} ${version}, so this run says nothing about another version.`,
      );
    seen.set(key, id);
  }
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
  { id, place, callee, current }: Located,
  target: FunctionTarget,
  { convention, lead, domain, sequences }: Inputs,
  { comparison, monitor, jobs, startupTimeoutMs, measurement }: Opening,
): Promise<Side> {
  const leading = lead?.parameters ?? [];
  const own = callee?.parameters;
  // A program has the real clock, and so must a function that is compared with one.
  const hasMoments = [...comparison.targets.values()].every(({ type }) => type === "function");
  const { program, answer } = hostProgram("serve", target, place, {
    moment: hasMoments ? LOADING : undefined,
    comparesTypes: comparison.comparesTypes,
    timeoutMs: comparison.timeoutMs,
    recorded: comparison.recorded === true,
    takesBytes: domain.isBinary === true,
    drawsSubclasses: drawsSubclasses(comparison),
    ...typingOf(lead, callee, current),
    privates: (current ?? callee)?.privates,
    sequences: sequences?.requestFor(id),
  });
  const { signal, warn } = monitor;
  const { timeoutMs } = comparison;
  const opener = measurement && !place.revision ? measurement : Harness;
  const harness = await opener.open({ name: id, program, jobs, timeoutMs, startupTimeoutMs, signal, warn });
  if (!harness.description && !signal.aborted)
    throw new HarnessError(
      `${id} loaded once, and then failed to.\nLook for what its import depends on, such as a lock or a port.`,
    );
  const bind = binder(convention, leading, own, comparison.recorded);
  return new FunctionSide(
    id,
    harness,
    {
      of: sequences ? withSequences(bind) : bind,
      ofText: sequences || comparison.recorded ? undefined : textBinder(convention, leading, own),
    },
    place,
    hasMoments ? answer : undefined,
  );
}

/** `resolve`: records a person's or an agent's decision. Polyform never makes one. */

import { resolve as resolvePath } from "node:path";
import { isAssumed } from "../../compare/assumption.js";
import { canonicalText } from "../../json/equal.js";
import { toJson } from "../../json/value.js";
import { UsageError } from "../../model/errors.js";
import type { Context } from "../../model/options.js";
import type { Resolution } from "../../model/resolution.js";
import { type Outcome, withoutDetail } from "../../model/result.js";
import type { Counterexample, Stored } from "../../model/stored.js";
import { counterexampleNamed, openProject, type Project } from "../../session/project.js";
import { progressOnly } from "../../session/session.js";
import { replay } from "../replay.js";
import { Acceptor } from "./accept.js";
import { counterexamplesOf, type ResolveFlags, type Step } from "./decision.js";
import { narrow } from "./narrow.js";
import { promote } from "./promote.js";

/** Every finding is checked before any file changes. `onResolved` hears of each as it is done. */
export async function resolve(
  context: Context,
  names: readonly string[],
  flags: ResolveFlags,
  onResolved: (resolution: Resolution) => void,
): Promise<void> {
  checkFlags(names, flags);
  if (flags.narrow) return narrow(context, names, onResolved);
  const project = await openProject(context);
  const { counterexamples } = project.store;
  if (flags.all && counterexamples.faults[0]) throw counterexamples.faults[0];
  const named = flags.all ? counterexamples.items : names.map((name) => findingNamed(project, name, flags));
  const distinct = [...new Map(named.map((stored) => [stored.file, stored])).values()];
  const chosen = flags.result === undefined ? await stillStanding(project, distinct, flags) : distinct;
  if (context.signal.aborted) return;
  if (chosen.length === 0)
    throw new UsageError("there are no unresolved findings. `polyform fuzz` looks for some.");

  const acceptor = flags.accept ? await Acceptor.for(project, chosen, flags) : undefined;
  if (context.signal.aborted) return;
  const steps: [Stored<Counterexample>, Step][] = [];
  const refusals: string[] = [];
  for (const stored of chosen) {
    try {
      steps.push([stored, acceptor ? await acceptor.accept(stored) : promote(project, stored, flags)]);
    } catch (error) {
      // A first baseline takes what it can, and then names what is left.
      if (!flags.all || !(error instanceof UsageError)) throw error;
      refusals.push(error.message);
    }
  }
  const unlist = await acceptor?.listAgreeing();
  if (context.signal.aborted) return;
  for (const [{ file }, step] of steps) {
    const resolution = step();
    // A file named from outside the project is the user's own, and stays.
    if (counterexamples.items.some((item) => item.file === file)) counterexamples.remove(file);
    onResolved(resolution);
  }
  unlist?.();
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
}

/** With `--when`, it may be one that was accepted already, which gets that condition in place of its own. */
function findingNamed(project: Project, name: string, { when }: ResolveFlags): Stored<Counterexample> {
  const saved = project.store.find(name, project.context.cwd);
  const isAccepted = when !== undefined && saved.type === "acceptance" && saved.content.input !== undefined;
  const isOurs = project.store.acceptances.items.some(({ file }) => file === saved.file);
  return (isAccepted && isOurs && counterexamplesOf(saved)[0]) || counterexampleNamed(project, name);
}

/**
 * A decision is about the saved outcomes, which `show` prints. But accepting a fixed counterexample
 * would excuse its return, so `--all` leaves those out; and where today's results differ, the user is told.
 */
async function stillStanding(
  { context, settings }: Project,
  chosen: readonly Stored<Counterexample>[],
  flags: ResolveFlags,
): Promise<readonly Stored<Counterexample>[]> {
  if (chosen.length === 0) return chosen;
  const { fixed, findings } = await replay(
    progressOnly(context),
    chosen.map(({ file }) => resolvePath(settings.root, file)),
    {},
  );
  const warn = (message: string): void => context.emit({ type: "warning", message });
  return chosen.filter(({ id, file, content }) => {
    const today = [...fixed, ...findings].find((finding) => finding.file === file);
    if (flags.all && flags.accept && today?.status === "fixed") {
      warn(`${id} is fixed, so it is not accepted. It stays as a regression test.`);
      return false;
    }
    const { assume } = settings.rulesFor(content.function);
    const { minimized_input: input, outcomes } = content;
    if (flags.all && assume && input !== undefined && isAssumed(assume, { input, outcomes }) === false) {
      warn(`${id} is outside assume, so it is left as it is. Delete ${file}, or resolve it by its ID.`);
      return false;
    }
    const textOf = (outcomes: readonly Outcome[]): string =>
      outcomes
        .filter(({ implementation }) => flags.expect === undefined || implementation === flags.expect)
        .map(({ implementation, result }) => canonicalText(toJson([implementation, withoutDetail(result)])))
        .sort()
        .join();
    if (today && textOf(today.outcomes) !== textOf(content.outcomes)) {
      warn(`${id} gives other results today than its file holds. The decision uses the file's.`);
    }
    return true;
  });
}

function checkFlags(names: readonly string[], flags: ResolveFlags): void {
  const { expect, result, accept, reason, all, when } = flags;
  if (flags.narrow) {
    if ([expect, result, accept, reason, when].every((other) => other === undefined)) return;
    throw new UsageError(
      "--narrow gives older accepted differences a condition, and takes only their IDs, if any.",
    );
  }
  if (when !== undefined && !accept)
    throw new UsageError(
      '--when goes with --accept: polyform resolve ID --accept --when CONDITION --reason "why"',
    );
  if ([expect, result, accept].filter((way) => way !== undefined).length !== 1) {
    throw new UsageError(
      "choose exactly one way to resolve it; nothing is chosen by default:\n" +
        "    --expect IMPLEMENTATION    hold every implementation to that one's result\n" +
        "    --result JSON              hold every implementation to this result\n" +
        "    --accept --reason TEXT     record the difference as intended",
    );
  }
  if (accept && !reason?.trim())
    throw new UsageError(
      '--accept needs --reason "why the difference is intended", for whoever reviews the file.',
    );
  if (names.length > 0 === Boolean(all))
    throw new UsageError("give either the IDs of findings or --all. `polyform list` shows the IDs.");
  if (result !== undefined && (all || names.length > 1))
    throw new UsageError("--result is the result for one input, so give it one ID.");
}

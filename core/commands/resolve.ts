/** `resolve`: records a person's or an agent's decision. Polyform never makes one. */

import { resolve as resolvePath } from "node:path";
import { compareOutcomes } from "../compare/comparison.js";
import { findDifference } from "../compare/differences.js";
import { acceptanceScope, whyNotAcceptable } from "../compare/scope.js";
import { canonicalText } from "../json/equal.js";
import { MAX_DEPTH } from "../json/parse.js";
import { type Json, JsonObject, toJson } from "../json/value.js";
import { CorpusError, UsageError } from "../model/errors.js";
import { FORMAT_VERSION } from "../model/fields.js";
import type { Context } from "../model/options.js";
import type { Resolution } from "../model/resolution.js";
import { type Outcome, type Result, readResult, withoutDetail } from "../model/result.js";
import { DEFAULT_RULES } from "../model/settings.js";
import type { ConformanceCase, Counterexample, Stored } from "../model/stored.js";
import { idOfInput } from "../store/names.js";
import { parseArgument } from "./json-argument.js";
import { counterexampleNamed, openProject, type Project } from "./project.js";
import { replay } from "./replay.js";
import { progressOnly } from "./session.js";

export interface ResolveFlags {
  readonly expect?: string;
  readonly result?: string;
  readonly accept?: boolean;
  readonly reason?: string;
  readonly all?: boolean;
}

type Step = () => Resolution;

/** Every finding is checked before any file changes. `onResolved` hears of each as it is done. */
export async function resolve(
  context: Context,
  names: readonly string[],
  flags: ResolveFlags,
  onResolved: (resolution: Resolution) => void,
): Promise<void> {
  checkFlags(names, flags);
  const project = await openProject(context);
  const { counterexamples } = project.store;
  if (flags.all && counterexamples.faults[0]) throw counterexamples.faults[0];
  const named = flags.all ? counterexamples.items : names.map((name) => counterexampleNamed(project, name));
  const distinct = [...new Map(named.map((stored) => [stored.file, stored])).values()];
  const chosen = flags.result === undefined ? await stillStanding(project, distinct, flags) : distinct;
  if (context.signal.aborted) return;
  if (chosen.length === 0)
    throw new UsageError("there are no unresolved findings. `polyform fuzz` looks for some.");

  const steps: [Stored<Counterexample>, Step][] = [];
  const refusals: string[] = [];
  for (const stored of chosen) {
    try {
      steps.push([stored, flags.accept ? accept(project, stored, flags) : promote(project, stored, flags)]);
    } catch (error) {
      // A first baseline takes what it can, and then names what is left.
      if (!flags.all || !(error instanceof UsageError)) throw error;
      refusals.push(error.message);
    }
  }
  for (const [{ file }, step] of steps) {
    const resolution = step();
    // A file named from outside the project is the user's own, and stays.
    if (counterexamples.items.some((item) => item.file === file)) counterexamples.remove(file);
    onResolved(resolution);
  }
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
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
    if (flags.all && assume && input !== undefined && !assume.test({ input, outcomes })) {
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

function checkFlags(names: readonly string[], { expect, result, accept, reason, all }: ResolveFlags): void {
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

function originOf({ id, content }: Stored<Counterexample>, more: object): Json {
  const { seed, case: caseNumber, explored, kind } = content;
  return toJson({ counterexample: id, kind, seed, case: caseNumber, explored, ...more });
}

function promote({ store, settings }: Project, stored: Stored<Counterexample>, flags: ResolveFlags): Step {
  const { function: functionName, minimized_input: input, outcomes } = stored.content;
  if (input === undefined) {
    throw new UsageError(
      `${stored.id} has no input to make a conformance case of: the harness ended before telling it.\nMend the crash; \`polyform replay ${stored.id}\` then shows it as fixed.`,
    );
  }
  const expected =
    flags.expect === undefined ? givenResult(flags.result as string) : resultOf(stored, flags.expect);
  const id = idOfInput(functionName, input);
  const { strict } = settings.rulesFor(functionName);
  const isSame = (a: Json, b: Json): boolean => !findDifference(a, b, { ...DEFAULT_RULES, strict });
  const twinOf = (): Stored<ConformanceCase> | undefined => {
    const twin = store.conformance.of(functionName).find(({ content }) => isSame(content.input, input));
    if (!twin || isSame(toJson(withoutDetail(twin.content.expected)), toJson(expected))) return twin;
    throw new UsageError(
      `${twin.file} already holds another result for the input of ${stored.id}.\nEdit or delete that file first.`,
    );
  };
  twinOf();
  return () => {
    const origin = originOf(stored, { result_of: flags.expect, outcomes });
    const content = {
      schema_version: FORMAT_VERSION,
      function: functionName,
      input,
      expected,
      reason: flags.reason,
      origin,
    };
    // Asked again, since another finding of this very call may have had the same input.
    let file = twinOf()?.file;
    if (file === undefined) {
      const saved = store.conformance.save(id, content);
      if (!saved.written)
        throw new CorpusError(
          `${saved.file} is in the way, and does not hold this case. Mend or delete it first.`,
        );
      file = saved.file;
      store.conformance.items.push({ id, file, content });
    }
    return { id: stored.id, function: functionName, file, recorded: "conformance", expected };
  };
}

function resultOf({ id, content }: Stored<Counterexample>, implementation: string): Result {
  const result = content.outcomes.find((outcome) => outcome.implementation === implementation)?.result;
  const orGive = `give the result yourself: --result '{"ok":...}'`;
  if (!result) {
    const ids = content.outcomes.map((outcome) => outcome.implementation).sort();
    throw new UsageError(
      `${id} has no outcome of "${implementation}".\n${ids.length > 0 ? `Name one of ${ids.join(", ")}, or` : "It has no outcomes at all, so"} ${orGive}`,
    );
  }
  if ("ok" in result || "error" in result) return withoutDetail(result);
  throw new UsageError(
    `${implementation} gave a ${"crash" in result ? "crash" : "skip"} on ${id}, which is no result to hold others to.\nName another implementation, or ${orGive}`,
  );
}

function givenResult(text: string): Result {
  const json = parseArgument("--result", text, MAX_DEPTH + 1);
  const result = readResult(json);
  if (
    typeof result !== "string" &&
    ("ok" in result || "error" in result) &&
    (json as JsonObject).members.length === 1
  )
    return result;
  const wrapped = json instanceof JsonObject || text.length > 40 ? "VALUE" : text;
  throw new UsageError(
    `--result must be an object with just "ok" or just "error", such as '{"ok":${wrapped}}'.`,
  );
}

function accept({ store, settings }: Project, stored: Stored<Counterexample>, flags: ResolveFlags): Step {
  const { content } = stored;
  const rules = settings.rulesFor(content.function);
  const why = whyNotAcceptable(content, rules);
  if (why) throw new UsageError(`${stored.id} cannot be accepted: ${why}.`);
  const covers = acceptanceScope(content, rules);
  const input = content.minimized_input as Json;
  return () => {
    const acceptance = {
      schema_version: FORMAT_VERSION,
      function: content.function,
      reason: flags.reason as string,
      covers,
      signature: [...compareOutcomes(content.outcomes, rules).signature],
      input,
      similar_inputs: covers === "input" ? content.similar_inputs : undefined,
      outcomes: content.outcomes,
      against: content.against,
      origin: originOf(stored, {}),
    };
    const id = idOfInput(content.function, input);
    let saved = store.acceptances.save(id, acceptance);
    // An earlier acceptance of this input, for another signature, keeps its file and its reason.
    for (let n = 2; !saved.written; n++)
      saved = store.acceptances.save(idOfInput(content.function, [input, String(n)]), acceptance);
    return { id: stored.id, function: content.function, file: saved.file, recorded: "accepted", covers };
  };
}

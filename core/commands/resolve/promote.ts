/** Turns a finding into a conformance case. */

import { findDifference } from "../../compare/differences.js";
import { MAX_DEPTH } from "../../json/reader.js";
import { type Json, JsonObject, toJson } from "../../json/value.js";
import { refusalsIn } from "../../model/containment.js";
import { CorpusError, UsageError } from "../../model/errors.js";
import { FORMAT_VERSION } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { effectsOf, type Result, readResult, withEffects, withoutDetail } from "../../model/result.js";
import { DEFAULT_RULES } from "../../model/settings.js";
import type { ConformanceCase, Counterexample, Stored } from "../../model/stored.js";
import { parseArgument } from "../../session/arguments.js";
import type { Project } from "../../session/project.js";
import { idOfInput } from "../../store/names.js";
import { originOf, type ResolveFlags, type Step } from "./decision.js";

export function promote(
  { context, store, settings }: Project,
  stored: Stored<Counterexample>,
  flags: ResolveFlags,
): Step {
  const { function: functionName, minimized_input: input, outcomes } = stored.content;
  if (input === undefined) {
    throw new UsageError(
      `${stored.id} has no input to make a conformance case of: the harness ended before telling it.\nMend the crash; \`polyform replay ${stored.id}\` then shows it as fixed.`,
    );
  }
  const expected =
    flags.expect === undefined
      ? givenResult(context, flags.result as string)
      : resultOf(stored, flags.expect);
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
  if (refusalsIn(result).length > 0) {
    throw new UsageError(
      `${implementation} was stopped on ${id}, so its result is not known.\nName another implementation, or ${orGive}`,
    );
  }
  // Where effects are in question, having none must be said.
  const none = content.outcomes.some((outcome) => effectsOf(outcome.result)) ? new JsonObject([]) : undefined;
  if ("ok" in result || "error" in result) return withEffects(withoutDetail(result), result.effects ?? none);
  throw new UsageError(
    `${implementation} gave a ${"crash" in result ? "crash" : "skip"} on ${id}, which is no result to hold others to.\nName another implementation, or ${orGive}`,
  );
}

function givenResult(context: Context, text: string): Result {
  const json = parseArgument(context, "--result", text, MAX_DEPTH + 1);
  const result = readResult(json);
  if (
    typeof result !== "string" &&
    ("ok" in result || "error" in result) &&
    (json as JsonObject).members.length === (result.effects ? 2 : 1)
  )
    return result;
  const wrapped = json instanceof JsonObject || text.length > 40 ? "VALUE" : text;
  throw new UsageError(
    `--result must be an object with just "ok" or just "error", such as '{"ok":${wrapped}}'.`,
  );
}

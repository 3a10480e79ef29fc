/**
 * The control for --against: the same harness, in a folder that has none of the revision's code. If it
 * answers there just as it does in the revision, it runs code from somewhere else, and no difference
 * could show. This holds for any language, and for ways to the working tree that nothing else here knows.
 */
import { canonicalText } from "../../json/equal.js";
import { toJson } from "../../json/value.js";
import { ConfigError } from "../../model/errors.js";
import { withoutDetail } from "../../model/result.js";
import { type Execution, isAnswered } from "../execution.js";
import type { Executor } from "../executor.js";

const CASES = [...Array(16).keys()];

function textOf(execution: Execution): string | undefined {
  if (!isAnswered(execution)) return undefined;
  return canonicalText(toJson(execution?.outcomes.map(({ result }) => withoutDetail(result)) ?? []));
}

export async function requireOwnCode(
  name: string,
  revision: Executor,
  control: Executor,
  seed: bigint,
): Promise<void> {
  const without = await control.generate(seed, CASES);
  const hasResult = (each: Execution): boolean =>
    isAnswered(each) && each?.outcomes.some(({ result }) => "ok" in result || "error" in result) === true;
  if (!without.some(hasResult)) return;
  const within = await revision.generate(seed, CASES);
  if (without.some((each, i) => textOf(each) !== textOf(within[i]))) return;
  throw new ConfigError(
    `--against ${name} would compare the working tree with itself: the harness gives the same results for ${revision.functionName} with none of that revision's code present.\n` +
      "Have it load the project's code by a relative path, and not from an installed copy, a build that git does not ignore, or the harness's own files.",
  );
}

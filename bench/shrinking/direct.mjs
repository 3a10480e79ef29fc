// Shrinks a problem of the findings suite in this process, which is many times faster than the CLI.
import { tsImport } from "tsx/esm/api";
import { startOf, verdictOn } from "./findings/problems.mjs";
import { parse, print } from "./findings/values.mjs";

const { parseJson, printJson, shrink } = await tsImport("./shrinker.ts", import.meta.url);

export async function shrinkDirectly(name, seed) {
  const test = async (candidate, vouch) => {
    const verdict = verdictOn(name, parse(printJson(candidate)));
    return verdict === "kept" && vouch && !(await vouch()) ? "refused" : verdict;
  };
  const { value, evaluations } = await shrink(parseJson(print(startOf(name, seed))), test, {
    shouldStop: () => false,
    probe: test,
  });
  // The CLI spends one more on confirming the result.
  return { input: parse(printJson(value)), evaluations: evaluations + 1 };
}

import { spread } from "../domain/spread.js";
import { encode, type Guide } from "../execute/execution.js";
import type { Json } from "../json/value.js";

const MOST_PASSING = 300;

/**
 * A test of whether an input fails at other lines than `failing` does, such as the one that raises: each runs a
 * line that neither the other nor a passing input does.
 */
export async function apartFrom(
  failing: Json,
  passing: Json[],
  guide: Guide,
): Promise<(input: Json) => Promise<boolean>> {
  const linesOf = async (...inputs: readonly Json[]): Promise<string[]> =>
    [...((await guide.trace(inputs.map(encode))) ?? [])].flatMap(([path, lines]) =>
      lines.map((line) => `${path}:${line}`),
    );
  // Those that pass go first, and take with them the lines that run once in a process.
  const usual = new Set(await linesOf(...spread(passing, MOST_PASSING)));
  const own = (await linesOf(failing)).filter((line) => usual.size > 0 && !usual.has(line));
  return async (input) => {
    const others = own.length > 0 ? (await linesOf(input)).filter((line) => !usual.has(line)) : [];
    return others.some((line) => !own.includes(line)) && own.some((line) => !others.includes(line));
  };
}

/** The numbers and texts that a function's source spells out, at which its behaviour is likely to turn. */
import { JsonNumber } from "../json/value.js";
import type { Literal } from "../model/word.js";
import { definitionsIn } from "./definitions.js";
import { keyOf, literalsIn } from "./literals.js";
import { Reach } from "./reach.js";
import { parseSource } from "./source.js";

const MAX_CONSTANTS = 100;
const MAX_LENGTH = 40;
/** That is how a Decimal is written. */
const DECIMAL = /^-?(0|[1-9]\d*)(\.\d+)?$/;

function readingsOf(value: Literal): Literal[] {
  if (typeof value !== "string") return [value];
  if (value.length > MAX_LENGTH) return [];
  return DECIMAL.test(value) ? [value, new JsonNumber(value)] : [value];
}

/**
 * Those of the function, and of whatever it names in its file, such as a rate or a helper. A method
 * has those of its class. If the file does not show which function has the name, all of its own count.
 */
export async function constantsIn(path: string, text: string, functionName: string): Promise<Literal[]> {
  const source = await parseSource(path, text);
  if (!source) return [];
  const [head] = functionName.split(".");
  const definitions = definitionsIn(source);
  const named = definitions.filter(
    ({ name, exportedAs }) => name === head || exportedAs.some((way) => way === head || way === functionName),
  );
  const reach = new Reach();
  reach.start(
    { source, nodes: named.length > 0 ? named.flatMap(({ nodes }) => nodes) : [source.root] },
    definitions,
  );
  await reach.follow([]);
  const found = new Map<string, Literal>();
  for (const { nodes } of reach.reached) {
    for (const { value, pattern } of literalsIn(source, nodes)) {
      for (const reading of pattern === undefined ? readingsOf(value) : [])
        found.set(keyOf(reading), reading);
    }
    if (found.size >= MAX_CONSTANTS) break;
  }
  return [...found.values()].slice(0, MAX_CONSTANTS);
}

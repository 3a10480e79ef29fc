/** Recorded calls, as the recorders write them and as the cache keeps them: one JSON object a line. */
import { spread } from "../../domain/spread.js";
import { parseJson } from "../../json/parse.js";
import { printJson } from "../../json/print.js";
import { childrenOf, type Json, JsonNumber, JsonObject, toJson } from "../../json/value.js";

export interface Call {
  /** `path:name`, as `polyform diff` takes it. */
  readonly target: string;
  /** Keyed by the target's parameters. It may hold recipes. */
  readonly input: Json;
  /** By file, the first line of each function of the project that ran. */
  readonly reached: Readonly<Record<string, readonly number[]>>;
}

const MOST_FOR_ONE_PATH = 60;
const MOST_FOR_ONE_TARGET = 3000;

export const printCalls = (calls: readonly Call[]): string =>
  calls.map((call) => `${printJson(toJson(call))}\n`).join("");

export const parseCalls = (text: string): Call[] => text.split("\n").flatMap((line) => callOf(line) ?? []);

function callOf(line: string): Call | undefined {
  let read: Json;
  try {
    read = parseJson(line);
  } catch {
    // A process that is killed may leave half a line.
    return undefined;
  }
  if (!(read instanceof JsonObject)) return undefined;
  const [target, input, reached] = ["target", "input", "reached"].map((key) => read.get(key));
  if (typeof target !== "string" || !(input instanceof JsonObject) || !(reached instanceof JsonObject))
    return undefined;
  const linesOf = (lines: Json): number[] =>
    childrenOf(lines).flatMap((each) => (each instanceof JsonNumber ? Number(each.text) : []));
  const files = reached.members.map(([path, lines]) => [path, linesOf(lines)] as const);
  return { target, input, reached: Object.fromEntries(files) };
}

/**
 * Distinct calls, the smallest first, in an order that does not depend on which process made them. Each set
 * of functions that a target reached gets its first input before any gets a second.
 */
export function varied(calls: readonly Call[]): Call[] {
  const sorted = calls
    .map((call) => ({ call, text: printJson(call.input), path: JSON.stringify(call.reached) }))
    .sort((a, b) => a.text.length - b.text.length || order(a.text, b.text) || order(a.path, b.path));
  const targets = new Map<string, Map<string, Map<string, Call>>>();
  for (const { call, text, path } of sorted) {
    const paths = targets.get(call.target) ?? new Map<string, Map<string, Call>>();
    targets.set(call.target, paths.set(path, (paths.get(path) ?? new Map()).set(text, call)));
  }
  return [...targets]
    .sort(([a], [b]) => order(a, b))
    .flatMap(([, paths]) =>
      [...paths.values()]
        .flatMap((inputs) => thinned([...inputs.values()]).map((call, turn) => ({ call, turn })))
        .sort((a, b) => a.turn - b.turn)
        .slice(0, MOST_FOR_ONE_TARGET)
        .map(({ call }) => call),
    );
}

const order = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Half are the smallest, and half come at even steps from the rest, since the smallest are much alike. */
function thinned(calls: readonly Call[]): Call[] {
  const half = MOST_FOR_ONE_PATH / 2;
  return [...calls.slice(0, half), ...spread(calls.slice(half), half)];
}

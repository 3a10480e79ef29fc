/** Through which public functions each change can be reached, and with which recorded calls. */

import { spread } from "../../../domain/spread.js";
import type { RecordedCall } from "../../../execute/record/record.js";
import { distinct, printJson } from "../../../json/print.js";
import { isArray, type Json, JsonObject, type Member } from "../../../json/value.js";
import type { Change, ChangeList, Span } from "../../../model/changes.js";
import { byRelevance } from "./relevance.js";

/** Calls that reach no change are still a source of arguments for those that do. */
const MOST_SAMPLES = { added: 100, reaching: 600, others: 200, repeated: 20 };

/** A public function that is compared for the sake of the changes behind it. */
export interface Route {
  readonly target: string;
  readonly oldTarget?: string;
  /** Its recorded calls, the likeliest to show the change first. With none, inputs come from its types. */
  readonly samples: (aim: Aimed) => Json[];
}

/** The one change that a search is for, with the code around its lines. */
export interface Aimed {
  readonly change: Change;
  readonly code: string;
}

export function isWithin(spans: readonly Span[], path: string, lines: Iterable<number>): boolean {
  const here = spans.filter((span) => span.path === path);
  return (
    here.length > 0 &&
    [...lines].some((line) => here.some(({ lines: [first, last] }) => first <= line && line <= last))
  );
}

export function reaches({ reached, revision }: RecordedCall, { triedBy }: Change): boolean {
  const spans = triedBy[revision];
  return spans.some((span) => isWithin([span], span.path, reached[span.path] ?? []));
}

/** Distinct. Half are the most relevant to the code, and half are spread over the rest. */
function someOf(calls: readonly RecordedCall[], most: number, code: string): Json[] {
  const inputs = byRelevance(distinct(calls.map(({ input }) => input)), code);
  return [...inputs.slice(0, most / 2), ...spread(inputs.slice(most / 2), most / 2)];
}

/** A method's call, on the object that it has just been made on. On a new one, `n += a` is the same as `n = a`. */
function repeated(call: RecordedCall): RecordedCall[] {
  const { target, input } = call;
  const self = input instanceof JsonObject ? input.get("self") : undefined;
  if (!(input instanceof JsonObject && self instanceof JsonObject && self.get("$call"))) return [];
  const without = ({ members }: JsonObject, key: string): Member[] =>
    members.filter(([each]) => each !== key);
  const args = without(input, "self");
  const steps = self.get("then") ?? [];
  // With no arguments it may be a getter, which cannot be called.
  if (args.length === 0 || !isArray(steps)) return [];
  const step = new JsonObject([
    ["$do", target.slice(target.lastIndexOf(".") + 1)],
    ["args", new JsonObject(args)],
  ]);
  const used = new JsonObject([...without(self, "then"), ["then", [...steps, step]]]);
  return [{ ...call, input: new JsonObject([["self", used], ...args]) }];
}

export function samplesOf(calls: readonly RecordedCall[], aim?: Aimed): Json[] {
  const isReaching = (call: RecordedCall): boolean => !aim || reaches(call, aim.change);
  const reaching = calls.filter(isReaching);
  const code = aim?.code ?? "";
  // A test that came with the change is likely to show it.
  const old = new Set(
    calls.flatMap(({ revision, input }) => (revision === "before" ? printJson(input) : [])),
  );
  const added = old.size > 0 ? reaching.filter(({ input }) => !old.has(printJson(input))) : [];
  return distinct([
    ...someOf(added, MOST_SAMPLES.added, code),
    ...someOf(reaching, MOST_SAMPLES.reaching, code),
    ...someOf(reaching.flatMap(repeated), MOST_SAMPLES.repeated, code),
    ...someOf(
      calls.filter((call) => !isReaching(call)),
      MOST_SAMPLES.others,
      code,
    ),
  ]);
}

/**
 * For each change, the likeliest route first: the changed function itself, then those whose recorded calls
 * reach it most often, and then its other callers that have calls or types. Changes share their routes.
 */
export function routesTo(list: ChangeList, calls: readonly RecordedCall[]): Map<Change, Route[]> {
  const moved = list.changes.flatMap(({ entries }) => entries.filter(({ oldTarget }) => oldTarget));
  const byTarget = new Map<string, RecordedCall[]>();
  for (const call of calls) {
    const since = call.revision === "before" && moved.find(({ oldTarget }) => oldTarget === call.target);
    const target = since ? since.target : call.target;
    if (!byTarget.has(target)) byTarget.set(target, []);
    byTarget.get(target)?.push(call);
  }
  // A private helper may change its contract along with its callers, so tests that call it prove nothing.
  for (const target of byTarget.keys()) if (!list.isPublic(target)) byTarget.delete(target);

  const routes = new Map<string, Route>();
  const routeOf = (target: string): Route => {
    const all = byTarget.get(target) ?? [];
    const oldTarget = moved.find((entry) => entry.target === target)?.oldTarget;
    const route: Route = routes.get(target) ?? { target, oldTarget, samples: (aim) => samplesOf(all, aim) };
    routes.set(target, route);
    return route;
  };
  const routesOf = (change: Change): Route[] => {
    const counts = [...byTarget].map(([target, all]) => ({
      target,
      count: all.filter((call) => reaches(call, change)).length,
    }));
    const recorded = counts.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
    const callers = change.entries.filter(({ target, isTyped }) => isTyped || byTarget.has(target));
    const own = callers.filter((entry) => entry === change.entries[0] && isItself(change, entry.target));
    return [...new Set([...own, ...recorded, ...callers].map(({ target }) => target))].map(routeOf);
  };
  return new Map(list.changes.map((change) => [change, change.reason ? [] : routesOf(change)]));
}

function isItself({ path, name }: Change, target: string): boolean {
  return target === `${path}:${name}` || target === `${path}:default`;
}

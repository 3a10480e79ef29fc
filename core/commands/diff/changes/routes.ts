/** Through which public functions each change can be reached, and with which recorded calls. */
import { spread } from "../../../domain/spread.js";
import type { RecordedCall } from "../../../execute/record/record.js";
import { printJson } from "../../../json/print.js";
import { isArray, type Json, JsonObject, type Member } from "../../../json/value.js";
import type { Change, ChangeList, Span } from "../../../model/changes.js";

/** Calls that reach no change are still a source of arguments for those that do. */
const MOST_SAMPLES = { reaching: 600, others: 200, repeated: 20 };

/** A public function that is compared for the sake of the changes behind it. */
export interface Route {
  readonly target: string;
  readonly oldTarget?: string;
  /** Its recorded calls, those that reach a change first. With none, inputs come from its types. */
  readonly samples: () => Json[];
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

/** Distinct, and spread over all of them. */
function someOf(calls: readonly RecordedCall[], most: number): Json[] {
  return [...spread([...new Map(calls.map(({ input }) => [printJson(input), input])).values()], most)];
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

export function samplesOf(calls: readonly RecordedCall[], reaching: ReadonlySet<RecordedCall>): Json[] {
  return [
    ...someOf([...reaching], MOST_SAMPLES.reaching),
    ...someOf([...reaching].flatMap(repeated), MOST_SAMPLES.repeated),
    ...someOf(
      calls.filter((call) => !reaching.has(call)),
      MOST_SAMPLES.others,
    ),
  ];
}

/**
 * For each change, the likeliest route first: the changed function itself, then those whose recorded calls
 * reach it most often, and then its other callers that have calls or types. Changes share their routes.
 */
export function routesTo(list: ChangeList, calls: readonly RecordedCall[]): Map<Change, Route[]> {
  const moved = list.changes.flatMap(({ entries }) => entries.filter(({ oldTarget }) => oldTarget));
  const byTarget = new Map<string, { all: RecordedCall[]; reaching: Set<RecordedCall> }>();
  for (const call of calls) {
    const since = call.revision === "before" && moved.find(({ oldTarget }) => oldTarget === call.target);
    const target = since ? since.target : call.target;
    if (!byTarget.has(target)) byTarget.set(target, { all: [], reaching: new Set() });
    byTarget.get(target)?.all.push(call);
  }
  // A private helper may change its contract along with its callers, so tests that call it prove nothing.
  for (const target of byTarget.keys()) if (!list.isPublic(target)) byTarget.delete(target);

  const routes = new Map<string, Route>();
  const routeOf = (target: string): Route => {
    const { all = [], reaching = new Set<RecordedCall>() } = byTarget.get(target) ?? {};
    const oldTarget = moved.find((entry) => entry.target === target)?.oldTarget;
    const route = routes.get(target) ?? { target, oldTarget, samples: () => samplesOf(all, reaching) };
    routes.set(target, route);
    return route;
  };
  const routesOf = (change: Change): Route[] => {
    const counts = [...byTarget].map(([target, { all, reaching }]) => {
      const found = all.filter((call) => reaches(call, change));
      for (const call of found) reaching.add(call);
      return { target, count: found.length };
    });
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

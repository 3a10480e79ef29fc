/** Through which public functions each change can be reached, and with which recorded calls. */

import { spread } from "../../../domain/spread.js";
import type { RecordedCall } from "../../../execute/record/record.js";
import { printJson } from "../../../json/print.js";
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

/**
 * A method's call, on the object that it has just been made on. On a new one, `n += a` is the same as `n = a`.
 * Sequences do that too, but only to an object that the class itself made, and not a factory or a subclass.
 */
function repeated({ target, input }: RecordedCall): Json[] {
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
  return [new JsonObject([["self", used], ...args])];
}

export function samplesOf(calls: readonly RecordedCall[], aim?: Aimed): Json[] {
  const inputs = new Map<string, Json>();
  const textOf = (input: Json): string => {
    const text = printJson(input);
    inputs.set(text, input);
    return text;
  };
  /** Half are the most relevant to the code, and half are spread over the rest. */
  const someOf = (texts: readonly string[], most: number): string[] => {
    const ranked = byRelevance([...new Set(texts)], aim?.code ?? "");
    return [...ranked.slice(0, most / 2), ...spread(ranked.slice(most / 2), most / 2)];
  };
  const [reaching, others, again]: [string[], string[], string[]] = [[], [], []];
  const old = new Set<string>();
  for (const call of calls) {
    const text = textOf(call.input);
    if (call.revision === "before") old.add(text);
    if (aim && !reaches(call, aim.change)) others.push(text);
    else {
      reaching.push(text);
      again.push(...repeated(call).map(textOf));
    }
  }
  // A test that came with the change is likely to show it.
  const added = old.size > 0 ? reaching.filter((text) => !old.has(text)) : [];
  const chosen = new Set([
    ...someOf(added, MOST_SAMPLES.added),
    ...someOf(reaching, MOST_SAMPLES.reaching),
    ...someOf(again, MOST_SAMPLES.repeated),
    ...someOf(others, MOST_SAMPLES.others),
  ]);
  return Array.from(chosen, (text) => inputs.get(text) as Json);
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

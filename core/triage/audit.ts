/**
 * An accepted cause may hide another in the same input: a parser that stops at an escape never reaches the date
 * below it. So for a sample of the absorbed cases, the accepted cause is taken out of the input, and what is left
 * is run. The acceptance's own text tells which parts are the cause, so finding them takes no runs.
 */

import { retargeted } from "../compare/condition/compose.js";
import type { Judgement } from "../compare/oracle.js";
import { jsonEqual } from "../json/equal.js";
import { distinct } from "../json/print.js";
import { childrenOf, isArray, type Json, JsonObject } from "../json/value.js";
import type { Row } from "./kept-cases.js";
import { childOf, rootOf, type Site } from "./learn/site.js";
import type { StudyParts } from "./study.js";

const MOST = { tests: 100, inputs: 2, fillers: 3 };

/** Whether an acceptance's case with this number is audited: the first 16, such as samples, and then ever fewer. */
export function isAudited(count: number): boolean {
  const stepOf = (n: number): number => Math.floor(Math.log(n) / Math.log(1.1));
  return count <= 16 || stepOf(count) > stepOf(count - 1);
}

/** The inputs, from this absorbed case, on which the sides still differ and that nothing covers. */
export async function audit(
  seen: Judgement,
  passing: readonly Row[],
  parts: StudyParts,
): Promise<Judgement[]> {
  const { oracle, compile, trials } = parts;
  const { when, against, input: own, similar_inputs = [] } = seen.acceptance?.content ?? {};
  const { input = null, outcomes } = seen;
  // Every neighbour of an input that was accepted by itself would be a finding.
  const isStored = [own, ...similar_inputs].some((each) => each !== undefined && jsonEqual(each, input));
  if (when === undefined || isStored) return [];
  const condition = compile(retargeted(when, against, oracle.against?.name));
  const hasCause = (changed: Json): boolean => condition.test({ input: changed, outcomes }) === true;
  const failing: Judgement[] = [];
  const fillers = passing.slice(0, MOST.fillers).map((row) => row.input);
  for (const changed of withoutCause(input, hasCause, fillers)) {
    const rest = await trials.run(changed, { untrusted: "reject" });
    if (rest?.verdict === "fails") failing.push(rest);
  }
  return failing;
}

/** Inputs that keep as much of this one as they can, and lack its cause. `passing` lends values to put in. */
export function withoutCause(
  input: Json,
  hasCause: (input: Json) => boolean,
  passing: readonly Json[],
): Json[] {
  let tests = 0;
  const isClean = (changed: Json): boolean => tests++ < MOST.tests && !hasCause(changed);
  /** Starts with no pieces, and puts back each run of them that does not bring the cause back. */
  const keepingMost = <Piece>(pieces: readonly Piece[], build: (kept: Piece[]) => Json): Json[] => {
    let kept: Piece[] = [];
    const putBack = (some: readonly Piece[]): void => {
      if (isClean(build([...kept, ...some]))) kept = [...kept, ...some];
      else if (some.length > 1 && tests < MOST.tests)
        for (const half of [some.slice(0, some.length >> 1), some.slice(some.length >> 1)]) putBack(half);
    };
    if (pieces.length === 0 || !isClean(build([]))) return [];
    putBack(pieces);
    return [build(kept)];
  };
  const inside = (site: Site): Json[] => {
    const { value, put } = site;
    if (typeof value === "string") {
      const cuts = [value.split(value.includes("\n") ? /(?<=\n)/ : /(?<=[\s,;&/])/), [...value]];
      return cuts.flatMap((all) => (all.length > 1 ? keepingMost(all, (kept) => put(kept.join(""))) : []));
    }
    if (isArray(value)) return keepingMost(value, put);
    if (!(value instanceof JsonObject)) return [];
    const members = value.members.flatMap(([key]) => around(childOf(site, key)));
    return members.length > 0 ? members : keepingMost(value.members, (kept) => put(new JsonObject(kept)));
  };
  const around = (site: Site): Json[] => {
    const cut = inside(site);
    if (cut.length > 0 || childrenOf(site.value).length > 0) return cut;
    return [site.passing.map(site.put).find(isClean)].filter((clean) => clean !== undefined);
  };
  return hasCause(input)
    ? distinct(inside(rootOf(input, { passing, failing: [] }))).slice(0, MOST.inputs)
    : [];
}

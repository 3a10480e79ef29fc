import { type Candidate, Explorer } from "../../core/explore/explorer.js";
import { type Json, toJson } from "../../core/json/value.js";
import type { Outcome } from "../../core/model/result.js";
import { type Answer, agree, answerOf, type Pair } from "./pair.js";

// The schedule of `polyform fuzz --explore`.
const BATCH = 64;
const IN_FLIGHT = 4;

export const METHODS = ["mutation", "explore"] as const;
export type Method = (typeof METHODS)[number];

function answersOf(pair: Pair, text: string): [Answer, Answer] | undefined {
  if (pair.valid && !pair.valid(JSON.parse(text))) return undefined;
  const [a, b] = pair.implementations;
  return [answerOf(a, JSON.parse(text)), answerOf(b, JSON.parse(text))];
}

function outcomesOf(answers: readonly Answer[]): Outcome[] {
  return answers.map((answer, i) => ({
    implementation: `implementation-${i}`,
    result: "ok" in answer ? { ok: toJson(answer.ok) as Json } : answer,
  }));
}

/** Throws unless the pair is what it claims to be: a dozen agreeing inputs, and bugs that exist. */
export function verify(pair: Pair): void {
  if (pair.inputs.length !== 12) throw new Error(`${pair.name} has ${pair.inputs.length} inputs, not 12`);
  for (const text of pair.inputs.map((input) => JSON.stringify(input))) {
    const answers = answersOf(pair, text);
    if (!answers || !agree(...answers)) throw new Error(`${pair.name}: no agreement on ${text}`);
  }
  for (const { name, witness, explains } of pair.bugs) {
    const answers = answersOf(pair, JSON.stringify(witness));
    if (!answers || agree(...answers) || !explains(witness, ...answers)) {
      throw new Error(`${pair.name}: the witness of "${name}" does not show it: ${JSON.stringify(answers)}`);
    }
  }
}

/** For each bug found, the evaluation that first showed it. Ends early once all are found. */
export function trial(pair: Pair, method: Method, seed: number, evaluations: number): Map<string, number> {
  const found = new Map<string, number>();
  let used = 0;
  const evaluate = (text: string): Outcome[] | undefined => {
    used++;
    const answers = answersOf(pair, text);
    if (answers && !agree(...answers)) {
      const input = JSON.parse(text);
      for (const { name, explains } of pair.bugs) {
        if (!found.has(name) && explains(input, ...answers)) found.set(name, used);
      }
    }
    return answers && outcomesOf(answers);
  };

  const samples = pair.inputs.map((input) => ({
    input: toJson(input),
    outcomes: evaluate(JSON.stringify(input)) ?? [],
  }));
  const explorer = new Explorer(`${seed}/${pair.name}`, samples, { feedback: method === "explore" });
  const batches: Candidate[][] = Array.from({ length: IN_FLIGHT }, () => explorer.propose(BATCH));
  while (batches.some((batch) => batch.length > 0)) {
    for (const candidate of batches.shift() ?? []) {
      if (used === evaluations || found.size === pair.bugs.length) return found;
      explorer.observe(candidate, evaluate(candidate.text));
    }
    batches.push(explorer.propose(BATCH));
  }
  return found;
}

import { loadConditions } from "../../core/compare/condition/condition.js";
import { Oracle } from "../../core/compare/oracle.js";
import { scopeOf } from "../../core/compare/scope.js";
import { Random } from "../../core/domain/random.js";
import { printJson } from "../../core/json/print.js";
import { Triage } from "../../core/triage/triage.js";

export const RULES = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };

/** Triages the first cases of an executor, with a store in memory. */
export async function triaged(executor, options = {}) {
  const { cases = 300, seed = 1n, maxFindings = 10, accepted = [], stored = [], reportsAllKnown } = options;
  const files = new Map();
  const oracle = new Oracle(RULES, accepted, undefined, await loadConditions());
  const triage = new Triage({
    executor,
    oracle,
    monitor: { signal: new AbortController().signal, warn: () => undefined, during: (_, work) => work() },
    counterexamples: {
      of: () => stored,
      save: (id, content) => ({ file: id, written: Boolean(files.set(id, content)) }),
      remove: (file) => files.delete(file),
    },
    conformance: [],
    seed,
    reportsAllKnown,
    settings: { root: "/project", maxFindings, timeoutMs: 1000, shrinkTimeMs: 600_000 },
  });
  if (reportsAllKnown) await triage.recall();
  let disagreed = 0;
  const executions = await executor.generate(seed, [...Array(cases).keys()]);
  for (const [caseNumber, execution] of executions.entries()) {
    const judgement = oracle.judge(execution);
    if (judgement?.kind) disagreed++;
    if (judgement?.kind) await triage.consider({ seed, caseNumber }, judgement);
    else if (judgement) triage.notePassing(judgement, false);
  }
  await triage.settle();
  const result = triage.close({ cases, inputs: cases });
  const contents = result.findings.map(({ content }) => content);
  return {
    ...result,
    files,
    disagreed,
    contents,
    inputs: contents.map((content) => printJson(content.minimized_input)),
    conditions: contents.map(({ condition }) => condition),
  };
}

/** What `resolve --accept` makes of these counterexamples. */
export function accepting(contents) {
  return contents.map((content) => {
    const { minimized_input: input, outcomes } = content;
    const { signature } = new Oracle(RULES).judge({ input, outcomes }).comparison;
    return { content: { covers: "condition", ...scopeOf(content, RULES), signature, input, outcomes } };
  });
}

/** A generator for `executorOf`. `make` gets a function that draws a whole number below a limit. */
export const drawing = (make) => (caseNumber, seed) => {
  const random = new Random(`${seed} ${caseNumber}`);
  return make((limit) => random.below(limit));
};

export const pick = (below, items) => items[below(items.length)];
export const textOf = (pieces, most = 8) =>
  drawing((below) => Array.from({ length: below(most) }, () => pick(below, pieces)).join(""));
export const isText = (input) => typeof input === "string";
export const isCount = (input) => Number.isInteger(input) && input >= 0;
export const scattered = (caseNumber) => (caseNumber * 7919 + 500) % 1000;

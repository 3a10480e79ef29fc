/**
 * Accepts what triage finds in real pairs, round by round, and measures the acceptances on fresh cases.
 * It runs triage's source in this process, so that a change to a heuristic is measured in a minute or two.
 */
import { parseArgs } from "node:util";
import { allOf, withoutLast } from "../../../core/compare/condition/compose.js";
import { loadConditions } from "../../../core/compare/condition/condition.js";
import { type Judgement, Oracle } from "../../../core/compare/oracle.js";
import { scopeOf } from "../../../core/compare/scope.js";
import { Random } from "../../../core/domain/random.js";
import { jsonEqual } from "../../../core/json/equal.js";
import { printJson } from "../../../core/json/print.js";
import { resultValue } from "../../../core/model/result.js";
import type { Acceptance, Counterexample, Stored } from "../../../core/model/stored.js";
import { executorOf, Refusal } from "../../../test/support/executor.js";
import { accepting, RULES, triaged } from "../../../test/support/triage.js";
import { HELD_OUT } from "./held-out.js";
import type { Pair } from "./kit.js";
import { TUNING } from "./tuning.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: "string", default: "1" },
    findings: { type: "boolean" },
    "held-out": { type: "boolean" },
  },
});
const PAIRS = { ...TUNING, ...HELD_OUT };
const [ROUNDS, CASES, FRESH_CASES] = [3, 500, 2000];

/** As `diff` does between two languages, this takes all errors to be of one kind. */
const sideOf =
  (call: Pair["a"]) =>
  (input: unknown): unknown => {
    try {
      return JSON.parse(JSON.stringify(call(input) ?? null));
    } catch (error) {
      throw new Refusal("Error", (error as Error).message);
    }
  };

type Figures = Record<string, number>;

const whenOf = ({ condition = "false", relation }: Counterexample): string =>
  allOf([withoutLast(condition, relation), relation]);

function lineOf(content: Counterexample): string {
  const { minimized_input = null, outcomes, condition_cases: cases } = content;
  const values = [minimized_input, ...outcomes.map(({ result }) => resultValue(result))];
  const mark = scopeOf(content, RULES)?.caution ? "not held: " : "";
  return `${values.map((value) => printJson(value)).join(" ")}  ${mark}${whenOf(content)}  (${cases?.failing} fail, ${cases?.passing} pass)`;
}

async function measure({ a, b, make, isValid }: Pair, seed: number): Promise<Figures> {
  const generate = (caseNumber: number, of: number): unknown => make(new Random(`${of} ${caseNumber}`));
  const executor = executorOf({ a: sideOf(a), b: sideOf(b) }, generate, isValid);
  const first = 100n * BigInt(seed);
  const accepted: Stored<Acceptance>[] = [];
  const rounds: Counterexample[][] = [];
  for (let round = 1n; round <= ROUNDS; round++) {
    const { contents } = await triaged(executor, { cases: CASES, seed: first + round, accepted });
    rounds.push(contents);
    accepted.push(...accepting(contents));
    for (const content of values.findings ? contents : []) console.log(`  ${round} ${lineOf(content)}`);
  }
  const observations = await executor.generate(first, [...Array(FRESH_CASES).keys()]);
  const compile = await loadConditions();
  const under = (
    acceptances: readonly Stored<Acceptance>[],
  ): [left: number, exposed: number, unpinned: number] => {
    const oracle = new Oracle(RULES, acceptances, undefined, compile);
    const fresh: Judgement[] = observations.flatMap((observation) => oracle.judge(observation) ?? []);
    const agreeing = fresh.filter(({ verdict }) => verdict === "agrees");
    const wrong = acceptances.flatMap(({ content }) => content.outcomes[1] ?? []);
    const isExposed = ({ input, outcomes }: Judgement): boolean =>
      wrong.some((each) => oracle.judge({ input, outcomes: outcomes.with(1, each) })?.verdict === "accepted");
    const failing = fresh.filter(({ verdict }) => verdict === "fails");
    const absorbed = fresh.filter(({ verdict, contrast }) => verdict === "accepted" && contrast);
    const isUnpinned = ({ input, outcomes }: Judgement, i: number): boolean => {
      const other = absorbed.at(i - 1)?.outcomes[1];
      const isWrong =
        other && outcomes[1] && !jsonEqual(resultValue(other.result), resultValue(outcomes[1].result));
      return (
        Boolean(isWrong) && oracle.judge({ input, outcomes: outcomes.with(1, other) })?.verdict === "accepted"
      );
    };
    return [
      (100 * failing.length) / Math.max(1, fresh.length - agreeing.length),
      (100 * agreeing.filter(isExposed).length) / agreeing.length,
      (100 * absorbed.filter(isUnpinned).length) / Math.max(1, fresh.length - agreeing.length),
    ];
  };
  const [left, exposed, unpinned] = under(accepted);
  const [found = []] = rounds;
  const [leftIfPasted, exposedIfPasted] = under(
    accepting(found).map(({ content }, i) => ({ content: { ...content, when: whenOf(found[i]) } })),
  );
  return {
    findings: found.length,
    acceptances: accepted.length,
    left,
    exposed,
    unpinned,
    leftIfPasted,
    exposedIfPasted,
  };
}

function printMean(label: string, all: readonly Figures[]): void {
  const means = Object.keys(all[0] ?? {}).map(
    (key) => `${key} ${(all.reduce((sum, each) => sum + (each[key] ?? 0), 0) / all.length).toFixed(1)}`,
  );
  console.log(label.padEnd(10), means.join(", "));
}

const all: Figures[] = [];
const set = values["held-out"] ? HELD_OUT : TUNING;
for (const name of positionals.length > 0 ? positionals : Object.keys(set)) {
  const pair = PAIRS[name];
  if (!pair) throw new Error(`no pair ${name}. There are ${Object.keys(PAIRS).join(", ")}`);
  const seeds = Number(values.seeds);
  for (let seed = 1; seed <= seeds; seed++) all.push(await measure(pair, seed));
  printMean(name, all.slice(-seeds));
}
printMean("all", all);

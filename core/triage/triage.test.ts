import { expect, test } from "vitest";
import { executorOf, Refusal } from "../../test/support/executor.js";
import { Oracle } from "../compare/oracle.js";
import { printJson } from "../json/print.js";
import { Triage } from "./triage.js";

const RULES = { errors: "exact", undocumentedErrors: "warn", ignore: [], unordered: [] };
const scattered = (caseNumber) => (caseNumber * 7919 + 500) % 1000;

/** Triages the first cases of an executor, with a store in memory. */
async function triaged(executor, { cases = 200, maxFindings = 10 } = {}) {
  const files = new Map();
  const oracle = new Oracle(RULES);
  const triage = new Triage({
    executor,
    oracle,
    monitor: { signal: new AbortController().signal, warn: () => undefined, during: (_, work) => work() },
    counterexamples: {
      of: () => [],
      save: (id, content) => ({ file: id, written: Boolean(files.set(id, content)) }),
      remove: (file) => files.delete(file),
    },
    conformance: [],
    seed: 1n,
    settings: { root: "/project", maxFindings, timeoutMs: 1000, shrinkTimeMs: 10_000 },
  });
  for (let caseNumber = 0; caseNumber < cases; caseNumber++) {
    const judgement = oracle.judge(await executor.execute({ seed: 1n, caseNumber }));
    if (judgement?.kind) await triage.consider({ seed: 1n, caseNumber }, judgement);
  }
  const result = triage.close();
  return {
    ...result,
    files,
    inputs: result.findings.map(({ content }) => printJson(content.minimized_input)),
  };
}

test("many cases of one bug give one shrunk finding and one file", async () => {
  const executor = executorOf({ a: (n) => n, b: (n) => Math.min(n, 99) }, scattered);
  const { findings, inputs, files } = await triaged(executor);
  expect(inputs).toEqual(["100"]);
  expect(findings[0].hits).toBe(
    Array.from({ length: 200 }, (_, i) => scattered(i)).filter((n) => n > 99).length,
  );
  expect([...files.keys()]).toEqual([findings[0].id]);
});

test("findings past the limit are counted and not saved", async () => {
  const refuse = (n) => {
    throw new Refusal(`Kind${"ABC"[Math.abs(n) % 3]}`);
  };
  const { findings, omitted, files } = await triaged(executorOf({ a: (n) => n, b: refuse }, scattered), {
    maxFindings: 2,
  });
  expect([findings.length, files.size, omitted.findings]).toEqual([2, 2, 1]);
});

test("a case that does not repeat is saved as flaky, as it came", async () => {
  let calls = 0;
  const { findings, inputs } = await triaged(
    executorOf({ a: (n) => n, b: (n) => (calls++ === 0 ? -1 : n) }, scattered),
  );
  expect([findings[0].content.kind, inputs]).toEqual(["flaky", ["500"]]);
});

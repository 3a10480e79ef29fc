import { expect, test } from "vitest";
import { UsageError } from "../../model/errors.js";
import { exitCodeOf } from "../../model/exit-code.js";
import { readReport } from "../read.js";
import { mergeReports } from "./merge.js";

const PLAN = { functions: ["f"], cases: 20, time_ms: null, explore: 0 };
const ERROR = { exit_code: 3, message: "the harness did not start" };
const CHECK = { name: "build", command: ["make"], passed: true, ended: "", output: "" };
const finding = (id, fields) => ({
  id,
  function: "f",
  kind: "disagreement",
  file: `${id}.json`,
  repro: "",
  ...fields,
});
const counted = (fields) => ({ functions: [{ name: "f", cases: 10, invalid: 1, compared: 9, ...fields }] });

function shard(index, fields = {}) {
  const whole = {
    schema_version: 1,
    seed: 1,
    plan: PLAN,
    commit: "abc",
    shard: { index, count: 2 },
    ...counted({}),
    findings: [],
    ...fields,
  };
  return { file: `${index}.json`, report: readReport(JSON.stringify(whole), "test") };
}

test("sums the cases, and counts once what every shard repeats", () => {
  const repeated = {
    checks: [CHECK],
    conformance: { passed: 3, failed: [] },
    replayed: 2,
    fixed: [finding("x")],
    warnings: ["w"],
  };
  const merged = mergeReports([
    shard(2, { ...repeated, ...counted({ pairs: [{ a: "y", b: "x", compared: 9, agreed: 8 }] }) }),
    shard(1, { ...repeated, ...counted({ pairs: [{ a: "x", b: "y", compared: 9, agreed: 9 }] }) }),
  ]);
  expect(merged).toMatchObject({ ...repeated, result: "passed", seed: 1n });
  expect(merged.shard).toBeUndefined();
  expect(merged.functions).toMatchObject([{ cases: 20, invalid: 2, pairs: [{ compared: 18, agreed: 17 }] }]);
});

test("gives a finding of several shards its lowest case and all their hits", () => {
  const { findings } = mergeReports([
    shard(1, { findings: [finding("b", { case: 4 }), finding("a", { case: 8, hits: 2, repro: "8" })] }),
    shard(2, { findings: [finding("a", { case: 3, hits: 5, repro: "3", status: "known" })] }),
  ]);
  expect(findings).toMatchObject([{ id: "a", case: 3, repro: "3", hits: 7, status: "new" }, { id: "b" }]);
});

test("gathers a finding's similar inputs, except one that is a finding itself", () => {
  const { findings } = mergeReports([
    shard(1, { findings: [finding("a", { minimized_input: "a", similar_inputs: ["b", "c"] })] }),
    shard(2, {
      findings: [
        finding("a", { minimized_input: "a", similar_inputs: ["c", "d"] }),
        finding("b", { minimized_input: "b" }),
      ],
    }),
  ]);
  expect(findings.map((each) => each.similar_inputs)).toEqual([["c", "d"], undefined]);
});

test("keeps a finding that is fixed in only one shard, and a check that failed in only one", () => {
  const merged = mergeReports([
    shard(1, { fixed: [finding("a")], checks: [CHECK] }),
    shard(2, { findings: [finding("a")], checks: [{ ...CHECK, passed: false }] }),
  ]);
  expect(merged).toMatchObject({ fixed: [], findings: [{ id: "a" }], checks: [{ passed: false }] });
});

test("draws a lower bound for the behaviours that shards explored", () => {
  const explored = (...points) =>
    counted({
      explore: { inputs: 100, invalid: 0, behaviours: points.map(([inputs, found]) => ({ inputs, found })) },
    });
  const { functions } = mergeReports([
    shard(1, explored([0, 2], [50, 3])),
    shard(2, explored([0, 1], [10, 4])),
  ]);
  expect(functions[0].explore).toEqual({
    inputs: 200,
    invalid: 0,
    behaviours: [
      { inputs: 0, found: 2 },
      { inputs: 20, found: 4 },
    ],
  });
});

test.each([
  ["no report", [], "no report"],
  ["a missing shard", [shard(1)], "shard 2/2 is missing"],
  ["a missing shard, keeping the other's error", [shard(1, { errors: [ERROR] })], ERROR.message],
  ["a repeated shard", [shard(1), shard(1), shard(2)], "both shard 1/2"],
  ["another count", [shard(1), shard(2, { shard: { index: 2, count: 3 } })], "3 shards in all"],
  ["another seed", [shard(1), shard(2, { seed: 2 })], "1.json has seed 1, and 2.json has seed 2"],
  ["another commit", [shard(1), shard(2, { commit: "def" })], "commit def"],
  ["another plan", [shard(1), shard(2, { plan: { ...PLAN, cases: 5 } })], "--cases 5"],
  [
    "another revision",
    [shard(1), shard(2, { against: { name: "main", commit: "a".repeat(40) } })],
    "no --against",
  ],
  ["an unsharded report among shards", [shard(1), shard(2, { shard: undefined })], "without --shard"],
])("refuses %s", (_, reports, message) => {
  expect(() => mergeReports(reports)).toThrow(UsageError);
  expect(() => mergeReports(reports)).toThrow(message);
});

test.each([
  [{ errors: [ERROR], seed: null, shard: undefined, plan: undefined }, 3],
  [{ errors: [ERROR], plan: { ...PLAN, functions: [] } }, 3],
  [{ checks: [{ ...CHECK, passed: false }], plan: { ...PLAN, functions: [] } }, 1],
  [{ interrupted: "SIGTERM", plan: undefined }, 143],
])("reports why a shard ended early: %j", (fields, code) => {
  const merged = mergeReports([shard(1, { functions: [], ...fields }), shard(2)]);
  expect(exitCodeOf(merged)).toBe(code);
  expect(merged.seed).toBe(1n);
});

test("merges unsharded runs, and names no seed when theirs differ", () => {
  const merged = mergeReports([shard(1, { shard: undefined }), shard(2, { shard: undefined, seed: 2 })]);
  expect(merged).toMatchObject({ result: "passed", seed: null, functions: [{ cases: 20 }] });
});

test("passes when one shard compared nothing, and not when none did", () => {
  const idle = counted({ invalid: 10, compared: 0 });
  expect(exitCodeOf(mergeReports([shard(1, idle), shard(2)]))).toBe(0);
  expect(exitCodeOf(mergeReports([shard(1, idle), shard(2, idle)]))).toBe(3);
  expect(exitCodeOf(mergeReports([shard(1, { shard: undefined, plan: undefined, functions: [] })]))).toBe(3);
});

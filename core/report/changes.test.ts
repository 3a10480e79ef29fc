import { expect, test } from "vitest";
import { exitCodeOf } from "../model/exit-code.js";
import { renderHtml } from "./html/html.js";
import { renderJunit } from "./junit.js";
import { COMMENT_LIMIT, renderComment } from "./markdown/markdown.js";
import { mergeReports } from "./merge/merge.js";
import { readReport } from "./read.js";
import { renderReport, renderSummary } from "./text/text.js";

const group = (id, result) => ({ implementations: [id], result });
const FINDING = {
  id: "9f3b",
  function: "fill",
  kind: "disagreement",
  file: null,
  repro: "polyform diff lines.py:fill",
  minimized_input: { text: "a b" },
  groups: [group("lines", { error: "ValueError" }), group("main/lines", { ok: ["a b"] })],
};
const DIFFERS = { path: "measure.py", name: "_fits", status: "differs", findings: ["9f3b"] };
const SAME = {
  path: "lines.py",
  name: "Page.add",
  status: "same",
  inputs: 4100,
  lines: 6,
  reached: 4,
  missed: [41, 43],
};
const UNCHECKED = {
  path: "a.go",
  name: null,
  defines: "Rate",
  status: "unchecked",
  reason: "Go needs a harness",
};
const left = ({ path, name, defines }) => ({ path, name, defines, status: "unchecked", elsewhere: true });
const RUN = {
  labels: [],
  url: "u",
  commits: {},
  directory: ".",
  setUp: [],
  replaySaved: () => "",
  check: "",
  artifacts: [],
};

function reportOf(changes, fields = {}) {
  const findings = changes.some(({ findings }) => findings) ? [FINDING] : [];
  const functions = [{ name: "fill", cases: 777, invalid: 0, cut_short: "settled" }];
  const against = { name: "main", commit: "a".repeat(40) };
  const whole = {
    schema_version: 1,
    command: "diff",
    seed: 1,
    against,
    changes,
    functions,
    findings,
    ...fields,
  };
  return readReport(JSON.stringify(whole), "test");
}

test("the table takes the place of the functions and of the usual closing line", () => {
  const report = reportOf([UNCHECKED, SAME, DIFFERS]);
  expect(renderSummary(report, { color: false })).toBe(`2 functions and 1 other place changed since main

  differs    measure.py  _fits     fill on {"text":"a b"} was ["a b"], and is the error "ValueError"
  same       lines.py    Page.add  4,100 inputs; 4 of 6 changed lines reached, not 41, 43
  unchecked  a.go        Rate      Go needs a harness

1 differs, 1 shows no difference, 1 was not checked`);
  for (const text of [
    renderReport(report, {}),
    renderHtml(report),
    renderJunit(report),
    renderComment(report, RUN, "m"),
  ]) {
    expect(text).toMatch(/_fits.*Page\.add.*Go needs a harness|Go needs a harness.*Page\.add.*_fits/s);
    expect(text).not.toContain("777");
  }
});

test("the table takes the place of the run's coverage too, unless `check` ran more", () => {
  const coverage = { files: [{ path: "lines.py", lines: 2, reached: 1, unreached: [2] }] };
  const plan = { functions: ["fill"], cases: 777, time_ms: null, explore: 0 };
  expect(renderSummary(reportOf([SAME], { coverage }), {})).not.toContain("coverage");
  expect(renderSummary(reportOf([SAME], { coverage, command: "check", plan }), {})).toContain("coverage");
});

test("what `check` ran besides is still told", () => {
  const plan = { functions: ["fill"], cases: 777, time_ms: null, explore: 0 };
  const text = renderReport(reportOf([SAME], { command: "check", plan, findings: [FINDING] }), {});
  expect(text).toMatch(/^fill: 777 cases.*\n1 finding in 777 cases .*; 1 shows no difference$/s);
});

test.each([
  [[DIFFERS, UNCHECKED], 1],
  [[{ ...DIFFERS, findings: undefined }], 1],
  [[SAME, UNCHECKED], 0],
  [[], 0],
  [[UNCHECKED], 3],
  [[UNCHECKED, left(SAME)], 0],
])("the changes %j give exit code %i, and JUnit agrees", (changes, code) => {
  const report = reportOf(changes);
  expect(exitCodeOf(report)).toBe(code);
  expect(/failures="0" errors="0" time/.test(renderJunit(report))).toBe(code === 0);
});

test("names and reasons stay text, and a long table is cut to fit with the differences first", () => {
  const odd = { ...UNCHECKED, path: "<b>|\x1b[2J.py", reason: `@all ${"`x` ".repeat(500)}\n# a` };
  const report = reportOf([...Array(300).fill(odd), DIFFERS]);
  const comment = renderComment(report, RUN, "m");
  expect(comment.length).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(comment).toMatch(/_fits.*`<b>\\\|\\u001b\[2J\.py`.*more, in the JSON report.*polyform diff lines/s);
  expect(renderSummary(report, {})).not.toContain("\x1b");
  expect(renderHtml(report) + renderJunit(report)).not.toContain("<b>|");
});

const merged = (...shards) =>
  mergeReports(
    shards.map((changes, at) => ({
      file: `${at}`,
      report: reportOf(changes, { shard: { index: at + 1, count: 2 } }),
    })),
  );

test("merging shards takes each change from those that checked it", () => {
  const other = { ...SAME, inputs: 900, reached: 4, missed: [40, 41] };
  expect(merged([left(DIFFERS), SAME, UNCHECKED], [DIFFERS, other, UNCHECKED]).changes).toEqual([
    DIFFERS,
    { ...SAME, inputs: 5000, reached: 5, missed: [41] },
    UNCHECKED,
  ]);
  expect(exitCodeOf(merged([left(UNCHECKED), left(SAME)], [UNCHECKED, left(SAME)]))).toBe(3);
  expect(exitCodeOf(merged([], []))).toBe(0);
  expect(() => merged([SAME], [SAME, UNCHECKED])).toThrow("different runs");
});

test("a row says when its call alone does not show the difference", () => {
  const report = reportOf([DIFFERS], { findings: [{ ...FINDING, kind: "flaky" }] });
  expect(renderSummary(report, { color: false })).toContain('"ValueError", but not in a fresh process');
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMarkdown } from "../../../test/support/markdown.js";
import { toJson } from "../../json/value.js";
import { reportSchema } from "../../model/report.js";
import { verdictOf } from "../verdict.js";
import { COMMENT_LIMIT, renderComment, renderStepSummary, runIdIn, SUMMARY_LIMIT } from "./markdown.js";

const MARKER = "<!-- marker -->";
const RUN = {
  labels: ["fuzz"],
  url: "http://github.localhost/acme/parsers/actions/runs/42",
  commits: { tested: "c0ffee" },
  directory: ".",
  setUp: [],
  replaySaved: ({ id }) => `polyform replay ${id}`,
  check: "polyform check",
  artifacts: [{ name: "found", url: "http://github.localhost/found" }],
};

const reportWith = (fields) =>
  reportSchema.parse(toJson({ schema_version: 1, seed: 1, functions: [], findings: [], ...fields }));

function finding(i, input = "x", fields = {}) {
  return {
    id: `id${i}`,
    function: "parse",
    kind: "disagreement",
    case: i,
    file: `fuzz/id${i}.json`,
    repro: `polyform fuzz --function parse --seed 1 --case ${i}`,
    replay: `polyform replay --function parse --input '"${input}${i}"'`,
    minimized_input: input,
    groups: [
      { implementations: ["a"], result: { ok: `${input}LEFT` } },
      { implementations: ["b", "c"], result: { ok: `${input}RIGHT` } },
    ],
    ...fields,
  };
}

const many = (count, input) => Array.from({ length: count }, (_, i) => finding(i, input));
const commentOn = (fields) => renderComment(reportWith(fields), RUN, MARKER);

test.for([
  [{}, "Polyform passed"],
  [{ findings: many(2) }, "Polyform failed: 2 findings"],
  [
    { functions: [{ name: "f", cases: 9, invalid: 0, omitted: { findings: 3, cases: 5 } }] },
    "Polyform failed: 3 findings",
  ],
  [
    { findings: many(1), errors: [{ exit_code: 3, message: "gone" }] },
    "Polyform could not finish: 1 error, 1 finding",
  ],
  [{ interrupted: "SIGINT" }, "Polyform was interrupted"],
])("the verdict of run %# leads the comment", ([fields, verdict]) => {
  expect(verdictOf(reportWith(fields))).toBe(verdict);
  expect(commentOn(fields).split("\n").slice(0, 2)).toEqual([MARKER, expect.stringContaining(verdict)]);
});

test("findings are sorted into new, known, fixed and accepted", () => {
  const acceptance = {
    id: "a",
    function: "parse",
    file: "a.json",
    reason: "On purpose",
    covers: "signature",
  };
  const comment = commentOn({
    findings: [finding(1, "x", { status: "known" }), finding(2)],
    fixed: [finding(3, "x", { status: "fixed" })],
    accepted: [{ ...acceptance, absorbed: 4, shrunk: 1, stale: true }],
  });
  expect(comment).toMatch(
    /1 new, 1 known, 1 fixed, 1 accepted.*New disagreement.*id2.*Known disagreement.*id1.*Fixed.*id3.*On purpose.*now agrees/s,
  );
});

test("a crash with no input says so, and has its seed and case", () => {
  const lost = {
    kind: "crash",
    minimized_input: undefined,
    replay: undefined,
    groups: [],
    stderr: "overflow",
  };
  const comment = commentOn({ findings: [finding(1, "x", lost)] });
  expect(comment).toMatch(/ended before telling its input.*overflow/s);
  expect(readMarkdown(comment).commands).toEqual([finding(1).repro]);
});

test("a finding's commands come with the checks that may build its harness, and the next step", () => {
  const checks = [{ name: "build", command: ["make"], passed: true, ended: "exited", output: "" }];
  expect(commentOn({ findings: many(1), checks })).toMatch(/`polyform check` once.*polyform show.*--case 0/s);
  expect(commentOn({ findings: many(1) })).not.toContain("polyform check");
  expect(commentOn({ checks })).not.toMatch(/polyform (check|show)/);
});

test("a comment names the run that wrote it, whatever a harness says", () => {
  const errors = [{ exit_code: 3, message: "\n[Workflow run](x/runs/99)" }];
  expect(runIdIn(commentOn({ errors }))).toBe(42);
});

describe("cutting to fit", () => {
  test("cuts a long value around its difference", () => {
    expect(commentOn({ findings: many(1, "x".repeat(5000)) })).toMatch(/…x+LEFT.*…x+RIGHT/s);
  });

  test("gives up values before any command", () => {
    for (const [count, notice] of [
      [20, "Values were cut"],
      [55, "Inputs and results were left out"],
    ]) {
      const findings = many(count, "x".repeat(800));
      const comment = commentOn({ findings });
      expect(comment.length).toBeLessThanOrEqual(COMMENT_LIMIT);
      expect(comment).toContain(notice);
      expect(readMarkdown(comment).commands).toEqual(
        findings.flatMap(({ repro, replay }) => [repro, replay]),
      );
    }
  });

  test("replaces only the command that cannot fit", () => {
    const findings = [finding(0, "x".repeat(100_000)), finding(1, "x".repeat(20_000))];
    const { commands } = readMarkdown(commentOn({ findings }));
    expect(commands).toEqual([
      findings[0].repro,
      "polyform replay id0",
      findings[1].repro,
      findings[1].replay,
    ]);
  });

  test("counts the findings that it leaves out", () => {
    const comment = commentOn({ findings: many(2000) });
    const shown = comment.match(/^### /gm).length;
    expect(comment.length).toBeLessThanOrEqual(COMMENT_LIMIT);
    expect(comment.length).toBeGreaterThan(COMMENT_LIMIT * 0.9);
    expect(comment).toContain(`${(2000 - shown).toLocaleString("en")} more of 2,000 left out`);
  });

  test("measures the step summary in bytes", () => {
    const summary = renderStepSummary(reportWith({ findings: many(100, "語".repeat(1500)) }), RUN);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(SUMMARY_LIMIT);
    expect(summary).toContain("Values were cut");
    expect(summary.match(/^### New/gm)).toHaveLength(100);
  });

  test("keeps both ends of a long error, and the end of a check's output", () => {
    const text = `START${"\n.".repeat(500_000)}END`;
    const check = { name: "build", command: ["make"], passed: false, ended: "exited", output: text };
    expect(commentOn({ errors: [{ exit_code: 3, message: text }], checks: [check] })).toMatch(
      /START.*END.*build.*END/s,
    );
  });
});

test("no text from a harness leaves its code span or block", () => {
  const pieces = [
    "`",
    "```",
    "`".repeat(90),
    "`".repeat(300),
    "\n",
    "\r",
    "|",
    "\\",
    " ",
    "@planted",
    "<planted>",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 8 })
    .map((parts) => `${parts.join("")}@planted`);
  const property = fc.property(text, (says) => {
    const groups = [{ implementations: [says], result: { error: says } }];
    const named = { id: says, function: says, file: says };
    const told = { differs: says, note: says, stderr: says, death: says, allow: { why: says, toml: says } };
    const report = reportWith({
      findings: [finding(1, says, { ...named, ...told, groups, repro: says })],
      fixed: [finding(2, says, named)],
      accepted: [{ ...named, reason: says, covers: "input", absorbed: 0, shrunk: 0, stale: false }],
      conformance: {
        passed: 0,
        failed: [{ ...named, input: says, expected: { ok: says }, groups, repro: says }],
      },
      checks: [{ name: says, command: [says], passed: false, ended: says, output: says }],
      functions: [{ name: says, cases: 1, invalid: 0, cut_short: says }],
      errors: [{ exit_code: 3, message: says }],
      warnings: [says],
    });
    const run = { ...RUN, labels: [says], directory: says, artifacts: [{ name: says, url: "x" }] };
    for (const markdown of [renderComment(report, run, MARKER), renderStepSummary(report, run)]) {
      expect(readMarkdown(markdown).prose).not.toContain("planted");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a call is shown as code, with what would look like something else escaped", () => {
  const comment = commentOn({ findings: [finding(1, "x", { call: 'café = Cart("\u0430")\ncafé.total()' })] });
  expect(comment).toContain('```text\ncafé = Cart("\\u0430")\ncafé.total()\n```');
});

import { expect, test } from "vitest";
import { readReport } from "../read.js";
import { renderFinding } from "./finding.js";
import { renderList, renderShow } from "./saved.js";
import { renderReport, renderSummary } from "./text.js";

const PLAIN = { color: false };
const FINDING = {
  id: "9f3b6c1e07a2d548",
  function: "decode",
  kind: "disagreement",
  seed: 42,
  case: 7,
  file: "fuzz/counterexamples/decode/9f3b6c1e07a2d548.json",
  repro: "polyform fuzz --function decode --seed 42 --case 7",
  differs: "ok in one group, error in the other",
  original_input: { bytes: [104, 105, 255, 46], flags: 2056 },
  minimized_input: { bytes: [128], flags: 2048 },
  shrink_evaluations: 31,
  groups: [
    { implementations: ["lossy", "table"], result: { ok: "\ufffd" } },
    { implementations: ["strict"], result: { error: "InvalidEncoding" } },
  ],
};

function reportWith(fields) {
  const functions = [
    { name: "decode", cases: 100, invalid: 4 },
    { name: "encode", cases: 100, invalid: 0 },
  ];
  return readReport(
    JSON.stringify({ schema_version: 1, seed: 42, duration_ms: 1800, functions, findings: [], ...fields }),
    "test",
  );
}
const findingWith = (fields = {}) => reportWith({ findings: [{ ...FINDING, ...fields }] }).findings[0];
const closing = (fields) => renderSummary(reportWith(fields), PLAIN).split("\n").at(-1);

test("prints a finding as title, evidence and a command", () => {
  expect(
    renderFinding(findingWith(), PLAIN),
  ).toBe(`disagreement in decode (case 7): 3 implementations, 2 results

  input    {"bytes":[128],"flags":2048}

  lossy, table
    ok     "\\ufffd"
  strict
    error  "InvalidEncoding"

  saved    fuzz/counterexamples/decode/9f3b6c1e07a2d548.json
  repro    polyform fuzz --function decode --seed 42 --case 7`);
});

test("shows a condition only if it held up, and keeps the rest for the full form", () => {
  const learned = {
    condition: "input.flags > 0",
    condition_cases: { failing: 9, generated: 9, cases: 50, passing: 3, passing_checked: 41 },
  };
  expect(renderFinding(findingWith({ ...learned, condition_held: true }), PLAIN)).toContain(
    "when     input.flags > 0\n\n",
  );
  expect(renderFinding(findingWith(learned), PLAIN)).not.toContain("when");
  const full = renderFinding(findingWith(learned), PLAIN, 2000);
  for (const part of [
    "differs  ok in one",
    "shrunk from 39 to 28",
    "original {",
    "when     input",
    "3 of 41 passing",
  ])
    expect(full).toContain(part);
});

test.for([
  [
    [
      [0, 5],
      [700, 9],
      [1000, 9],
    ],
    "no new behaviour after the first 700 of 1,000 explored inputs",
  ],
  [
    [
      [0, 5],
      [700, 9],
      [900, 11],
      [1000, 11],
    ],
    "2 new behaviours in the last quarter of 1,000 explored inputs; to go further, raise --explore",
  ],
  [
    [
      [0, 5, 40],
      [1000, 5, 44],
    ],
    "with new lines in the last quarter",
  ],
])("a pass says how far its search got: %j", ([points, words]) => {
  const behaviours = points.map(([inputs, found, lines]) => ({ inputs, found, lines }));
  const functions = [
    { name: "f", cases: 10, invalid: 0, compared: 10, explore: { inputs: 1000, invalid: 0, behaviours } },
  ];
  expect(renderSummary(reportWith({ functions }), PLAIN)).toContain(words);
  expect(renderSummary(reportWith({ functions, findings: [FINDING] }), PLAIN)).not.toContain("search:");
});

test("gives every group the same colour", () => {
  const lines = renderFinding(findingWith(), { color: true }).split("\n");
  const colourOf = (name) => lines.find((line) => line.includes(name)).replace(name, "");
  expect(colourOf("strict")).toContain("\x1b[");
  expect(colourOf("strict")).toBe(colourOf("lossy, table"));
});

test("prints values whole when no file keeps them", () => {
  const minimized_input = "x".repeat(5000);
  expect(renderFinding(findingWith({ minimized_input }), PLAIN)).not.toContain(minimized_input);
  expect(renderFinding(findingWith({ minimized_input, file: null }), PLAIN)).toContain(minimized_input);
});

test("tells an input of null from no input", () => {
  expect(renderFinding(findingWith({ minimized_input: null }), PLAIN)).toContain("input    null\n");
  const lost = {
    kind: "crash",
    original_input: undefined,
    minimized_input: undefined,
    groups: [],
    stderr: "\x1b[31mpanic\x1b[0m\nat main",
  };
  const text = renderFinding(findingWith(lost), PLAIN);
  expect(text).toMatch(/^crash in decode \(case 7\)\n/);
  expect(text).toContain("input    unknown");
  expect(text).toContain("  stderr   panic\n           at main\n");
});

test("lists a skip without counting it as a result", () => {
  const text = renderFinding(
    findingWith({ outcomes: [{ implementation: "ascii", result: { skip: "no" } }] }),
    PLAIN,
  );
  expect(text).toContain("3 implementations, 2 results");
  expect(text).toContain('  ascii\n    skip   "no"');
});

test("lets no text of a harness control the terminal", () => {
  const text = "\x1b]0;title\x07\x9b\r\u202e";
  const groups = [{ implementations: [text], result: { ok: { [text]: text } } }];
  const finding = {
    ...FINDING,
    function: text,
    differs: text,
    death: text,
    stderr: text,
    note: text,
    free_fields: [text],
    undocumented_errors: [text],
    groups,
  };
  const report = reportWith({
    findings: [finding],
    functions: [{ name: text, cases: 1, invalid: 0, cut_short: text }],
    checks: [{ name: text, command: [], passed: false, ended: text, output: text }],
    warnings: [text],
    errors: [{ exit_code: 3, message: text }],
  });
  expect(renderReport(report, PLAIN) + renderList(report.findings, PLAIN)).toMatch(/^[ -~\n]+$/);
});

test.each([
  [{}, "no findings in 200 cases (4 invalid) across 2 functions, 1.8s, seed 42"],
  [{ findings: [FINDING] }, "1 finding in 200 cases (4 invalid) across 2 functions, 1.8s, seed 42"],
  [{ functions: [], replayed: 3 }, "no findings in 3 replayed inputs, 1.8s"],
  [
    { functions: [], errors: [{ exit_code: 3, message: "x" }] },
    "incomplete after 1 error; nothing compared, 1.8s",
  ],
  [
    { interrupted: "SIGINT" },
    "interrupted by SIGINT; 0 findings so far in 200 cases (4 invalid) across 2 functions, 1.8s, seed 42",
  ],
  [
    { functions: [], checks: [{ name: "build", command: [], passed: false, ended: "", output: "" }] },
    "check build failed; nothing compared, 1.8s",
  ],
])("closes the run %j", (fields, line) => {
  expect(closing(fields)).toBe(line);
});

test("sums up acceptances, omissions and statuses", () => {
  const text = renderSummary(
    reportWith({
      functions: [{ name: "decode", cases: 9, invalid: 0, omitted: { findings: 2, cases: 5 } }],
      findings: [{ ...FINDING, status: "known" }],
      accepted: [
        {
          id: "a",
          function: "decode",
          file: "a.json",
          reason: "meant",
          covers: "input",
          absorbed: 7,
          shrunk: 3,
          stale: true,
        },
      ],
    }),
    PLAIN,
  );
  expect(text).toContain("absorbed 7 inputs");
  expect(text).toContain("its own input now agrees");
  expect(text).toContain("2 more findings in 5 cases not saved");
  expect(text).toContain("findings: 0 new, 1 known, 0 fixed, 1 accepted");
});

test("shows the differences, the spec and the ways to resolve a finding", () => {
  const text = renderShow(
    {
      finding: findingWith(),
      spec: { name: "decode", requirements: ["Bit 11 means UTF-8."], errors: ["InvalidEncoding"] },
      differences: [
        {
          pointer: "/a",
          values: [{ implementations: ["lossy"], value: null }, { implementations: ["strict"] }],
        },
      ],
      resolutions: [{ does: "Accept it", command: "polyform resolve 9f --accept" }],
    },
    PLAIN,
  );
  expect(text).toContain("  /a\n    lossy   null\n    strict  (missing)");
  expect(text).toContain("requires - Bit 11 means UTF-8.");
  expect(text).toContain("  Accept it\n    polyform resolve 9f --accept");
});

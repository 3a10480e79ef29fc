import { expect, test } from "vitest";
import { printJson } from "../json/print.js";
import { UsageError } from "../model/errors.js";
import { printReport, reportPieces } from "./json.js";
import { readReport } from "./read.js";

const withInput = (input) =>
  `{"schema_version":1,"seed":18446744073709551615,"functions":[],"findings":[{"id":"a","function":"f","kind":"crash","file":null,"repro":"r","minimized_input":${input}}]}`;

test.each([
  '{"2":1.0,"1":-0.0,"__proto__":9007199254740993,"s":"\\ud800"}',
  `${"[".repeat(2000)}${"]".repeat(2000)}`,
  "null",
])("keeps the seed and a value exactly (%#)", (input) => {
  const report = readReport(printReport(readReport(`\ufeff${withInput(input)}\r\n`, "a")), "b");
  expect(report.seed).toBe(2n ** 64n - 1n);
  expect(report.result).toBe("failed");
  expect(printJson(report.findings[0].minimized_input)).toBe(input);
});

test.each([
  ["", "r.json is empty"],
  ['{\n"seed":', "r.json:2 is not JSON"],
  ["[]", "r.json is not a Polyform report"],
  ['{"schema_version":1,"seed":1,"functions":[]}', "findings: missing"],
  [withInput("1").replace('"crash"', "7"), "findings[0].kind"],
  [
    '{"schema_version":1,"seed":1,"functions":[],"findings":[],"shard":{"index":3,"count":2}}',
    "no shard 3/2",
  ],
  ['{"schema_version":2}', "Upgrade Polyform"],
])("refuses %j", (text, message) => {
  expect(() => readReport(text, "r.json")).toThrow(UsageError);
  expect(() => readReport(text, "r.json")).toThrow(message);
});

test("writes no more bytes than may be read", () => {
  const report = readReport(withInput('{"a":["éé",{}]}'), "a");
  const bytes = Buffer.byteLength(printReport(report));
  expect([...reportPieces(report, bytes)].join("")).toBe(printReport(report));
  expect(() => reportPieces(report, bytes - 1)).toThrow("too large to write");
});

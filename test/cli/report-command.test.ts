import { expect, test } from "vitest";
import { commandOfScript, scriptOf } from "../support/fixture.js";
import { polyform, project, read, reportOf, write } from "../support/project.js";

// Two signatures in `clamp`, each of which many cases show. `same` always agrees.
const HARNESS = `
function answer({ operation, function: name, seed, case: number, input = (number * 37 + seed) % 101 }) {
  if (operation === "describe") {
    return { schema_version: 1, functions: [{ name: "clamp" }, { name: "same" }], capabilities: ["stream"] };
  }
  if (!Number.isInteger(input) || input < 0 || input > 95) return { valid: false, input: null, outcomes: [] };
  const odd = input >= 90 ? { error: "TooLarge" } : { ok: Math.min(input, 80) };
  const results = { plain: { ok: input }, odd: name === "same" ? { ok: input } : odd };
  return { valid: true, input, outcomes: Object.entries(results).map(([implementation, result]) => ({ implementation, result })) };
}
for (const line of linesOfInput()) print(JSON.stringify(answer(JSON.parse(line))) + "\\n");
`;
const CONFIG = `[[checks]]
name = "syntax"
command = ${commandOfScript("plain", "check.cjs")}

[fuzz]
command = ${commandOfScript()}
cases = 200
`;
const FILES = { "harness.cjs": scriptOf(HARNESS), "check.cjs": "", "polyform.toml": CONFIG };

const printed = new Map();

/** Runs each command once, in a project of its own, and gives a folder with nothing but their reports. */
async function reportsOf(commands) {
  for (const command of commands.filter((each) => !printed.has(each)))
    printed.set(command, (await reportOf(project(FILES), command)).stdout);
  return project(Object.fromEntries(commands.map((command, i) => [`${i + 1}.json`, printed.get(command)])));
}

test("merges shards into the report of the unsharded run", async () => {
  const dir = await reportsOf(["check --shard 1/3", "check --shard 2/3", "check --shard 3/3", "check"]);
  const merged = await reportOf(dir, "report 3.json 1.json 2.json");
  const whole = JSON.parse(read(dir, "4.json"));
  expect(merged.code).toBe(1);
  expect(whole.findings).toHaveLength(2);
  expect({ ...merged.report, duration_ms: 0 }).toEqual({ ...whole, duration_ms: 0 });
});

test("counts a saved counterexample once, though every shard replays it", async () => {
  const dir = project(FILES);
  await polyform(dir, "fuzz");
  for (const index of [1, 2])
    write(dir, { [`${index}.json`]: (await reportOf(dir, `check --shard ${index}/2`)).stdout });
  const whole = await reportOf(dir, "check");
  const merged = await reportOf(dir, "report 1.json 2.json");
  const facts = ({ report }) => [
    report.replayed,
    report.findings.map(({ id, status, hits }) => [id, status, hits]).sort(),
  ];
  expect(whole.report.replayed).toBe(2);
  expect(facts(merged)).toEqual(facts(whole));
});

test("renders a report as text, JUnit and HTML, with no project around it", async () => {
  const dir = await reportsOf(["check"]);
  const { code, stdout } = await polyform(dir, "report 1.json --junit out.xml --html out.html");
  expect(code).toBe(1);
  expect(stdout).toContain("check syntax: passed");
  expect(stdout).toMatch(/2 findings in 400 cases \(\d+ invalid\) across 2 functions, .*, seed 1\n$/);
  for (const { repro } of JSON.parse(read(dir, "1.json")).findings) {
    for (const text of [stdout, read(dir, "out.xml"), read(dir, "out.html")]) expect(text).toContain(repro);
  }
});

test("passes when every shard passed", async () => {
  const dir = await reportsOf([1, 2].map((index) => `fuzz --function same --shard ${index}/2`));
  const { code, stdout } = await polyform(dir, "report 1.json 2.json");
  expect(stdout).toContain("no findings in 200 cases");
  expect(code).toBe(0);
});

test("refuses what is not one whole run", async () => {
  const dir = await reportsOf(["fuzz --shard 1/2", "fuzz --shard 2/2 --seed 9", "fuzz"]);
  write(dir, { "cut.json": read(dir, "1.json").slice(0, 200), "copy.json": read(dir, "1.json") });
  const refusals = {
    "report 1.json": "shard 2/2 is missing",
    "report 1.json copy.json": "both shard 1/2",
    "report 1.json 2.json": "shards of different runs",
    "report 1.json 3.json": "without --shard",
    "report cut.json": "is not JSON",
    "report absent.json": "absent.json",
    report: "report",
  };
  for (const [command, message] of Object.entries(refusals)) {
    const { code, stderr } = await polyform(dir, command);
    expect(stderr).toContain(message);
    expect(code, command).toBe(2);
  }
});

test.each([
  [
    "harness did not start",
    { "harness.cjs": scriptOf('print("no such module", 2); process.exit(1);') },
    3,
    "no such module",
  ],
  ["check failed", { "check.cjs": "(" }, 1, "check syntax failed"],
  ["configuration was wrong", { "polyform.toml": `${CONFIG}sed = 1\n` }, 2, "sed"],
])("keeps the cause when one shard's %s", async (_, fault, exitCode, cause) => {
  const dir = await reportsOf(["check --shard 1/2"]);
  write(dir, { "2.json": (await reportOf(project({ ...FILES, ...fault }), "check --shard 2/2")).stdout });
  const { code, all } = await polyform(dir, "report 1.json 2.json");
  expect(all).toContain(cause);
  expect(all).toContain("disagreement in clamp");
  expect(code).toBe(exitCode);
});

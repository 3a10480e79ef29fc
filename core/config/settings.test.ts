import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../../test/support/project.js";
import { ConfigError, UsageError } from "../model/errors.js";
import { settingsAt } from "../session/project.js";
import { planFor, planOf } from "./plan.js";

const FUZZ = '[fuzz]\ncommand = ["h"]\n';
const settingsOf = (text) => settingsAt({ cwd: project({ "polyform.toml": text }) });

async function expectError(work, type, parts) {
  const error = await work.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(type);
  for (const part of parts) expect(error.message).toMatch(part);
}

test.for([
  [`${FUZZ}\ncasse = 5`, 'polyform.toml:4: unknown key "casse" in [fuzz]', 'Did you mean "cases"?'],
  ['[fuzz]\ncomand = ["x"]', "polyform.toml:2", 'Did you mean "command"?'],
  [`${FUZZ}cases = "100"`, "polyform.toml:3: fuzz.cases must be a whole number", /Write:\s+cases = 100$/m],
  [`[fuzz]\ncommand = "python3 'my h.py' -v"`, "polyform.toml:2", 'command = ["python3", "my h.py", "-v"]'],
  [`${FUZZ}timeout = 10`, "polyform.toml:3", 'timeout = "10s"'],
  [`${FUZZ}seed = 18446744073709551616`, "polyform.toml:3", "from 0 to 18446744073709551615"],
  [`${FUZZ}run_on_check = "no"`, "polyform.toml:3", "run_on_check = false"],
  [`${FUZZ}[fuzz.compare.f]\nerrors = "kinds"`, "polyform.toml:4", 'errors = "kind"'],
  [`${FUZZ}[fuzz.compare.f]\nignore = [\n"stats.time",\n]`, "polyform.toml:4", 'ignore = ["/stats/time"]'],
  [`${FUZZ}[fuzz.compare."*"]\ntolerance = { rel = 1 }`, "polyform.toml:4", 'Did you mean "relative"?'],
  [
    `[[checks]]\nname = "a"\ncommand = ["a"]\n[[checks]]\nname = "b"\ncommand = "make all"\n${FUZZ}`,
    "polyform.toml:6",
    '["make", "all"]',
  ],
  ['[fuzz]\ncommand = "cd x && ./h"', '["sh", "-c", "cd x && ./h"]'],
  [`${FUZZ}run_on_check = "ture"`, "run_on_check = true"],
  [`${FUZZ}errors = "kind"`, '[fuzz.compare."*"]'],
  [`${FUZZ}[fuzz.compare.url.parse]`, '[fuzz.compare."url.parse"]'],
  [
    `${FUZZ}[[check]]\nname = "a"\ncommand = ["a"]`,
    'polyform.toml:3: "check" is not read',
    "Write [[checks]].",
  ],
  [`${FUZZ}[Check]\nname = "a"\ncommand = ["a"]`, "Write [[checks]]."],
  [`${FUZZ}[[peers]]\nname = "a"\ncommand = ["a"]`, "Write [[fuzz.peers]]."],
  [`${FUZZ}[compare.f]\nstrict = ["key_order"]`, "Write [fuzz.compare.NAME]."],
  [`${FUZZ}[diffs.f]\nimplementations = { a = "a.py:f" }`, "Write [fuzz.diff.NAME]."],
  [`${FUZZ}[fuz]\ncases = 5`, "Write [fuzz]."],
  [`cases = 5000\n${FUZZ}`, "polyform.toml:1", "Write cases under [fuzz]."],
  [`[project]\nspec_path = ["s.toml"]\n${FUZZ}`, "Write spec_paths under [project]."],
  ["[fuzz]\ncases = 5", "polyform.toml:1: fuzz.command is missing"],
  ["[project]\nname = 'x'", "no [fuzz] table", "polyform init"],
  [`${FUZZ}timeout = 10s`, "polyform.toml:3: this is not valid TOML"],
  [`schema_version = 2\n${FUZZ}`, "polyform.toml:1", "Upgrade Polyform"],
  [`[project]\nspec_paths = ["no.toml"]\n${FUZZ}`, "polyform.toml:2: the spec file no.toml does not exist"],
])("%j is refused with its line and the fix", ([text, ...parts]) =>
  expectError(settingsOf(text), ConfigError, parts),
);

test.for([
  ["a byte-order mark and CRLF", (text) => `\ufeff\r\n${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
])("the configuration and a spec file read the same with %s", async ([, save]) => {
  const dir = project({
    "polyform.toml": save(`[project]\nspec_paths = ['s\\polyform.toml']\n[other]\nx = 1\n${FUZZ}cases = 2\n`),
    "s/polyform.toml": save('[[function]]\nname = "f"\n'),
  });
  expect(await settingsAt({ cwd: join(dir, "s") })).toMatchObject({ cases: 2, spec: [{ name: "f" }] });
});

test.for([
  [{ cases: "-1" }, "--cases must be a whole number, 1 or more"],
  [{ cases: "0" }, "--cases must be"],
  [{ seed: "18446744073709551616" }, "--seed must be"],
  [{ time: "60" }, "write 60s"],
  [{ jobs: "0" }, "--jobs must be"],
  [{ shard: "0/2" }, "I from 1 to N"],
  [{ shard: "1/4", cases: "2" }, "too few"],
  [{ case: "1", cases: "2" }, "cannot go with --cases"],
])("the flags %j are refused", ([flags, why]) => {
  const plan = settingsOf(FUZZ).then((settings) => planOf(flags, settings));
  return expectError(plan, UsageError, [why]);
});

test("other tools' tables are let be, even under names like Polyform's", async () => {
  const others = `name = "x"\n[check]\nlevel = 2\n[[peers]]\nhost = "a"\n[diff]\ntool = "meld"\n[compare]\n[[tasks]]\nname = "a"\ncommand = ["a"]\n`;
  expect(await settingsOf(others + FUZZ)).toMatchObject({ checks: [], peers: [] });
});

test("a spec file's near miss is refused too", () => {
  const files = {
    "polyform.toml": `[project]\nspec_paths = ["s.toml"]\n${FUZZ}`,
    "s.toml": '[[functions]]\nname = "f"',
  };
  return expectError(settingsAt({ cwd: project(files) }), ConfigError, ["s.toml:1", "Write [[function]]."]);
});

test("jobs is the most that run, in [fuzz] and in a saved comparison", async () => {
  const settings = await settingsOf(
    '[fuzz]\njobs = 4\n[fuzz.diff.f]\nimplementations = { a = "a.py:f" }\njobs = 2',
  );
  const jobsUnder = (jobs) => {
    const plan = planOf({ jobs }, settings);
    return [plan.jobs, planFor(plan, settings.comparisons.get("f")).jobs];
  };
  expect(["8", "3", "1"].flatMap(jobsUnder)).toEqual([4, 2, 3, 2, 1, 1]);
});

test.for([
  ["python:it==1:f", "python:it==2:g", "exact"],
  ["python:PyYAML==6.0:load", "python:yaml:load", "exact"],
  ["node:it@1.0.0:f", "src/it.js:f", "exact"],
  ["node:it@1.0.0:f", "node:other@1.0.0:f", "any"],
])("between %s and %s, errors are %s", async ([a, b, errors]) => {
  const settings = await settingsOf(`[fuzz.diff.f]\nimplementations = { a = "${a}", b = "${b}" }`);
  expect(settings.rulesFor("f").errors).toBe(errors);
});

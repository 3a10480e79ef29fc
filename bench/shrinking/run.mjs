// Measures shrinking through the real CLI: how often it ends on a known minimum, and at what cost.
// challenge/ restates problems of the Shrinking Challenge (github.com/jlink/shrinking-challenge).
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Command, InvalidArgumentError, Option } from "commander";
import { isMinimal, PROBLEMS } from "./findings/problems.mjs";
import { parse, print } from "./findings/values.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const cli = resolve(process.env.POLYFORM_DIST ?? join(here, "../../dist"), "cli/index.js");

function judge(args, input) {
  const script = join(here, "challenge/judge.py");
  return execFileSync("python3", ["-B", script, ...args], { input, encoding: "utf8" })
    .trim()
    .split(/\r?\n/);
}

const SUITES = {
  challenge: {
    names: () => judge(["--list"]),
    minimal: (name, inputs) =>
      judge([], inputs.map((x) => print([name, x])).join("\n")).map((line) => line === "true"),
  },
  findings: {
    names: () => Object.keys(PROBLEMS),
    minimal: (name, inputs) => inputs.map((input) => isMinimal(name, input)),
  },
};

/** Shrinks one case in a fresh copy of the suite. The harness counts the evaluations, not the CLI. */
function shrinkCase(suite, name, seed) {
  const folder = mkdtempSync(join(tmpdir(), "polyform-shrinking-"));
  try {
    cpSync(join(here, suite), folder, { recursive: true });
    const log = join(folder, "evaluations.log");
    writeFileSync(log, "");
    const args = ["fuzz", "--function", name, "--seed", String(seed), "--case", "0", "--jobs", "1", "--json"];
    const env = { ...process.env, EVAL_LOG: log };
    const run = spawnSync(process.execPath, [cli, ...args], { cwd: folder, env, encoding: "utf8" });
    const file = run.status === 1 && run.stdout && JSON.parse(run.stdout).findings[0]?.file;
    if (!file)
      throw new Error(`polyform ${args.join(" ")} saved no finding (exit ${run.status})\n${run.stderr}`);
    return {
      input: parse(readFileSync(join(folder, file), "utf8")).minimized_input,
      evaluations: statSync(log).size,
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function printRow(name, ...cells) {
  console.log(name.padEnd(24) + cells.map((cell) => String(cell).padStart(11)).join(""));
}

function summarize(name, runs, ...more) {
  const costs = runs.map((run) => run.evaluations);
  const mean = costs.reduce((sum, cost) => sum + cost, 0) / costs.length;
  const minimal = `${runs.filter((run) => run.minimal).length}/${runs.length}`;
  printRow(name, minimal, mean.toFixed(1), Math.max(...costs), ...more);
}

async function measure(suite, names, seeds, shrinkOne) {
  printRow(suite, "minimal", "mean", "worst", "endings");
  const all = [];
  for (const name of names) {
    const shrunk = [];
    for (let seed = 1; seed <= seeds; seed++) shrunk.push({ name, seed, ...(await shrinkOne(name, seed)) });
    const verdicts = SUITES[suite].minimal(
      name,
      shrunk.map((run) => run.input),
    );
    const runs = shrunk.map((run, i) => ({ ...run, minimal: verdicts[i] }));
    summarize(name, runs, new Set(runs.map((run) => print(run.input))).size);
    all.push(...runs);
  }
  summarize("all", all);
  for (const { name, seed, input } of all.filter((run) => !run.minimal)) {
    console.log(`not minimal: ${name}, seed ${seed}: ${print(input).slice(0, 120)}`);
  }
  console.log();
}

function positive(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

const program = new Command("node bench/shrinking/run.mjs")
  .addOption(new Option("--suite <name>", "run one suite").choices(Object.keys(SUITES)))
  .option("--only <names...>", "run these problems")
  .option("--seeds <count>", "seeds for each problem, from 1", positive, 20)
  .option("--direct", "call the shrinker in this process for the findings suite")
  .parse();
const { suite, only, seeds, direct } = program.opts();

try {
  const plan = (suite ? [suite] : Object.keys(SUITES)).map((name) => [name, SUITES[name].names()]);
  const unknown = only?.find((name) => !plan.some(([, names]) => names.includes(name)));
  if (unknown)
    throw new Error(
      `no problem is called ${unknown}; choose from ${plan.flatMap(([, names]) => names).join(", ")}`,
    );
  for (const [name, names] of plan) {
    const chosen = names.filter((problem) => only?.includes(problem) ?? true);
    const shrinkOne =
      direct && name === "findings"
        ? (await import("./direct.mjs")).shrinkDirectly
        : shrinkCase.bind(null, name);
    if (chosen.length > 0) await measure(name, chosen, seeds, shrinkOne);
  }
} catch (error) {
  program.error(`error: ${error.message}`);
}

import { onTestFinished } from "vitest";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";
import { withSession } from "../../core/session/session.js";
import { CLI, write } from "./project.js";

/** What one target gives for each input, in order and in one host, with no search around it. */
export async function resultsOf(dir, target, inputs, { env = {}, allow = [], recorded = false } = {}) {
  write(dir, {
    "any.json": "{}",
    ...(recorded && { "calls.jsonl": inputs.map((input) => printJson(toJson(input))).join("\n") }),
    "polyform.toml": `[fuzz.diff.f]\nimplementations = { only = ${JSON.stringify(target)} }\n${recorded ? 'recorded = true\nsamples = ["calls.jsonl"]' : 'schema = "any.json"'}\ntimeout = "30s"\n`,
  });
  // The hosts are looked for beside the running program.
  const program = process.argv[1];
  process.argv[1] = CLI;
  onTestFinished(() => {
    process.argv[1] = program;
  });
  const context = {
    cwd: dir,
    env: { ...process.env, ...env },
    allow,
    signal: new AbortController().signal,
    emit() {},
  };
  const results = [];
  const report = await withSession("replay", context, { jobs: "1" }, async ({ harnesses }) => {
    const executor = await harnesses.executorFor("f");
    for (const input of inputs) {
      const { outcomes } = await executor.execute({ input: toJson(input) });
      results.push(JSON.parse(printJson(toJson(outcomes[0].result))));
    }
  });
  return { results, report };
}

import { resolveRevision } from "../../core/execute/revision/resolve.js";
import { printJson } from "../../core/json/print.js";
import { toJson } from "../../core/json/value.js";
import { withSession } from "../../core/session/session.js";
import { write } from "./project.js";

export const plainOf = (value) => JSON.parse(printJson(toJson(value)));

/** Hands `use` the executor of one `[fuzz.diff.f]` table, with no search around it. Gives the report. */
export function withExecutor(dir, table, use, { env = {}, allow = [], against } = {}) {
  write(dir, { "polyform.toml": `[fuzz.diff.f]\n${table}\ntimeout = "30s"\n` });
  const context = {
    cwd: dir,
    env: { ...process.env, ...env },
    allow,
    signal: new AbortController().signal,
    emit() {},
  };
  return withSession("replay", context, { jobs: "1" }, async ({ harnesses }) => {
    await use(await harnesses.executorFor("f", against && (await resolveRevision(context, dir, against))));
  });
}

/** What one target gives for each input, in order and in one host. */
export async function resultsOf(dir, target, inputs, { recorded = false, ...options } = {}) {
  const calls = inputs.map((input) => printJson(toJson(input))).join("\n");
  write(dir, { "any.json": "{}", ...(recorded && { "calls.jsonl": calls }) });
  const source = recorded ? 'recorded = true\nsamples = ["calls.jsonl"]' : 'schema = "any.json"';
  const results = [];
  const table = `implementations = { only = ${JSON.stringify(target)} }\n${source}`;
  const use = async (executor) => {
    for (const input of inputs) {
      const { outcomes } = await executor.execute({ input: toJson(input) });
      results.push(plainOf(outcomes[0].result));
    }
  };
  return { report: await withExecutor(dir, table, use, options), results };
}

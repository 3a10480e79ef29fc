// Runs the released bundle that a recording script was given as its first argument.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

const cli = resolve(process.argv[2], "cli/index.js");

/**
 * @param {string} dir
 * @param {string | string[]} args One text is split at spaces.
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {string} What it printed.
 */
export function run(dir, args, env = {}) {
  const words = Array.isArray(args) ? args : args.split(" ");
  const options = { cwd: dir, encoding: "utf8", env: { ...process.env, ...env } };
  const done = spawnSync(process.execPath, [cli, ...words], options);
  if (done.status > 1 && !words.includes("--json")) throw new Error(`${words.join(" ")}: ${done.stderr}`);
  return done.stdout;
}

/**
 * Finds the function's one bug, and resolves it if a decision is given.
 * @param {string} dir
 * @param {string} flags
 * @param {string} [decision]
 * @param {NodeJS.ProcessEnv} [env]
 */
export function find(dir, flags, decision, env) {
  const { findings } = JSON.parse(run(dir, `fuzz --function ${flags} --jobs 1 --json`, env));
  if (findings.length !== 1) throw new Error(`${flags}: ${findings.length} findings`);
  if (decision) run(dir, `resolve ${findings[0].id} ${decision}`, env);
}

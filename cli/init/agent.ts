/** Has the user's own coding agent write the harness, with `doctor` as its examiner. */
import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { execa } from "execa";
import {
  ConfigError,
  type Context,
  type Diagnosis,
  doctor,
  renderDiagnosis,
  SIGNAL_EXIT_CODES,
  type StopSignal,
  UsageError,
  visible,
} from "../../core/index.js";
import { type Assignment, brief } from "./brief.js";
import { type Change, changes, snapshot } from "./changes.js";
import { textOf } from "./config-file.js";
import { PLACEHOLDER } from "./placeholders.js";
import { PATHS } from "./scaffold.js";

const ROUNDS = 3;

const say = (text: string): void => void process.stdout.write(`${text}\n`);

/** Gives the exit code. The files that changed are listed however it ends. */
export async function runAgent(command: string, assignment: Assignment, context: Context): Promise<number> {
  const { root, language } = assignment;
  const before = snapshot(root);
  try {
    return await converse(command, assignment, context);
  } finally {
    listChanges(changes(before, snapshot(root)), basename(context.config ?? ""));
    const { harness } = PATHS[language];
    if (existsSync(join(root, harness)) && textOf(join(root, harness)).text.includes(`"${PLACEHOLDER}`)) {
      say(`\n${harness} still has placeholders, which compare nothing of yours.`);
    }
  }
}

async function converse(command: string, assignment: Assignment, context: Context): Promise<number> {
  const interrupted = (): number => SIGNAL_EXIT_CODES[context.signal.reason as StopSignal] ?? 130;
  let feedback = "";
  for (let round = 1; round <= ROUNDS; round++) {
    say(`\nround ${round} of ${ROUNDS}: ${visible(command)}`);
    // The agent may keep nothing between runs, so every round gets the whole brief.
    await ask(command, brief(assignment) + feedback, assignment.root, context);
    if (context.signal.aborted) return interrupted();
    const diagnosis = await examine(context);
    if (context.signal.aborted) return interrupted();
    const rendered = renderDiagnosis(diagnosis).trimEnd();
    say(`\n${rendered}`);
    if (diagnosis.faults.length === 0) return 0;
    feedback = `\n## Round ${round + 1} of ${ROUNDS}: mend these faults\n
The harness has been started. This is what \`polyform doctor\` says of it now:\n\n${rendered}\n`;
  }
  say(`\nFaults remain after ${ROUNDS} rounds. Mend them by hand, then run \`polyform doctor\`.`);
  return 3;
}

async function ask(command: string, input: string, cwd: string, { env, signal }: Context): Promise<void> {
  // The user typed this as a command line, so their shell reads it.
  const result = await execa(command, {
    shell: true,
    cwd,
    env,
    extendEnv: false,
    input,
    stdout: "inherit",
    stderr: "inherit",
    cancelSignal: signal,
    reject: false,
  });
  if (result.exitCode === 0 || signal.aborted) return;
  const how = result.exitCode === undefined ? (result.signal ?? result.code) : `exit code ${result.exitCode}`;
  throw new UsageError(
    `the agent "${visible(command)}" failed (${how}).\n` +
      "Check that it is installed and reads a prompt on standard input, or paste what --print-brief prints.",
  );
}

// The agent can break polyform.toml as well as the harness, and can mend either.
async function examine(context: Context): Promise<Diagnosis> {
  try {
    return await doctor(context, {});
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return {
      passed: [],
      warnings: [],
      faults: [{ message: error.message, fix: "Correct the configuration." }],
    };
  }
}

function listChanges(changed: readonly Change[], configName: string): void {
  say(changed.length > 0 ? "\nFiles that changed:" : "\nNo file changed.");
  for (const { path, how } of changed) {
    const own = path.startsWith("fuzz/") || path === configName;
    say(`  ${how.padEnd(8)} ${visible(path)}${own ? "" : "  (outside fuzz/: review it)"}`);
  }
}

/** Has the user's own coding agent write the harness, with `doctor` as its examiner. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { walk } from "../../config/walk.js";
import type { Diagnosis } from "../../model/diagnosis.js";
import { ConfigError, Stopped } from "../../model/errors.js";
import type { AgentChange, InitResult, InitUser } from "../../model/init.js";
import type { Context } from "../../model/options.js";
import { fileTrouble } from "../../model/text-file.js";
import { renderDiagnosis } from "../../report/text/diagnosis.js";
import { masked } from "../../session/masking.js";
import { doctor } from "../doctor/doctor.js";
import { type Assignment, brief } from "./brief.js";
import { textOf } from "./config-file.js";
import { placeOf } from "./languages/language.js";
import { PLACEHOLDER } from "./placeholders.js";

const ROUNDS = 3;
const LARGEST_HASHED = 2 ** 20;

/** However it ends, the user is told which files the agent changed. */
export async function runAgent(
  context: Context,
  command: string,
  assignment: Assignment,
  user: InitUser,
): Promise<InitResult> {
  const { root, language } = assignment;
  const before = snapshot(root);
  try {
    let feedback = "";
    for (let round = 1; round <= ROUNDS; round++) {
      user.tell({ type: "agent-round", round, rounds: ROUNDS, command });
      // The agent may keep nothing between runs, so every round gets the whole brief.
      await user.runAgent(command, brief(assignment) + feedback, root);
      const diagnosis = context.signal.aborted ? undefined : masked(context, await examine(context));
      if (!diagnosis || context.signal.aborted) throw new Stopped();
      user.tell({ type: "diagnosis", diagnosis });
      if (diagnosis.faults.length === 0) return { advice: [] };
      feedback = `\n## Round ${round + 1} of ${ROUNDS}: mend these faults\n
The harness has been started. This is what \`polyform doctor\` says of it now:\n\n${renderDiagnosis(diagnosis).trimEnd()}\n`;
    }
    return {
      advice: [`Faults remain after ${ROUNDS} rounds. Mend them by hand, then run \`polyform doctor\`.`],
      hasFaults: true,
    };
  } finally {
    const harness = placeOf(language.copied[0], language.home);
    const path = join(root, harness);
    user.tell({
      type: "agent-finished",
      changes: changes(before, snapshot(root), basename(context.config ?? "")),
      unfinished: existsSync(path) && textOf(path).text.includes(`"${PLACEHOLDER}`) ? harness : undefined,
    });
  }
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

function stateOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    if (size > LARGEST_HASHED) return `${size} ${mtimeMs}`;
    return createHash("sha256").update(readFileSync(path)).digest("hex");
  } catch (error) {
    return fileTrouble(error);
  }
}

/** Not `git status`: the project may have no repository, or changes of the user's own. */
function snapshot(root: string): Map<string, string> {
  return new Map(Array.from(walk(root), (path) => [path, stateOf(join(root, path))]));
}

function changes(before: Map<string, string>, after: Map<string, string>, configName: string): AgentChange[] {
  return [...new Set([...before.keys(), ...after.keys()])]
    .filter((file) => before.get(file) !== after.get(file))
    .sort()
    .map((file) => ({
      file,
      how: !before.has(file) ? "added" : after.has(file) ? "changed" : "deleted",
      isOutside: !file.startsWith("fuzz/") && file !== configName,
    }));
}

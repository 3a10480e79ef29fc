/**
 * `cargo run` and `go run` take many times as long as the program that they start. So the command is run
 * once with a recorder as its runner, and from then on the program is started as the recorder was: with the
 * same arguments, folder and environment. What the launcher adds to standard error and to the exit code is
 * added too, since a finding holds both.
 *
 * Whatever keeps the recorder from answering leaves the command as it is written. So a compile error is
 * met again, and worded, where it always was.
 *
 * To add a launcher, write a `Launcher` and list it here under the name of its program.
 */
import { basename, resolve } from "node:path";
import type { BuiltProgram } from "../process/child.js";
import type { Launch } from "../process/process-group.js";
import type { HarnessOptions } from "../protocol/harness.js";
import { cargo } from "./cargo.js";
import { go } from "./go.js";
import type { Launcher } from "./launcher.js";
import { type Recording, record, recorder } from "./record.js";

const LAUNCHERS: ReadonlyMap<string, Launcher> = new Map([
  ["cargo", cargo],
  ["go", go],
]);

/** Undefined if the command is to run as it is written. `newFolder` makes a folder that outlives the harness. */
export async function buildOnce(
  options: HarnessOptions,
  newFolder: () => string,
): Promise<BuiltProgram | undefined> {
  const { program } = options;
  const launcher = LAUNCHERS.get(basename(program.command[0], ".exe"));
  const command = await launcher?.through(program, recorder(newFolder()));
  if (!launcher || !command) return undefined;
  let recording = await record({ ...program, command }, options);
  // Some of what a build says, such as its warnings, is said again at every start. A second one shows which.
  if (recording?.preamble.length) recording = await record({ ...program, command }, options);
  if (!recording || launcher.standsAlone?.(fileOf(recording)) === false) return undefined;
  return { start: startOf(recording), preamble: recording.preamble, relay: launcher.relay };
}

const fileOf = ({ command, cwd }: Launch): string => resolve(cwd, command[0]);

/**
 * The program runs where it was built, since it may look for files beside itself. But another build can
 * put its own there, such as a peer's with other features. From then on it is the copy that runs.
 */
function startOf(recording: Recording): BuiltProgram["start"] {
  const { command, cwd, env, identity } = recording;
  const copy: Launch = { command: [recording.copy, ...command.slice(1)], cwd, env };
  return { command, cwd, env, standIn: { file: fileOf(recording), identity, copy } };
}

/** Has a launcher build its program, and hand it to a recorder that tells how it would have been started. */
import { HarnessError } from "../../model/errors.js";
import type { Command } from "../../model/settings.js";
import { Child, type Program } from "../process/child.js";
import type { Identity, Launch } from "../process/process-group.js";
import type { HarnessOptions } from "../protocol/harness.js";
import { DESCRIBE } from "../protocol/requests.js";
import { noFirstAnswer } from "../protocol/wording.js";

export interface Recording extends Launch {
  readonly identity: Identity;
  /** The path of a copy of the program. */
  readonly copy: string;
  /** What the launcher itself wrote to standard error. */
  readonly preamble: Buffer;
}

const MARK = "polyform-recorder";
// A harness that the user's own runner has started gets this long to finish its answer.
const LINGER_MS = 300;

// It makes the copy itself, since `go run` may delete the program as soon as the recorder has ended.
// It holds no single quote, which Go could not pass on.
const RECORDER = [
  'const fs = require("node:fs"), path = require("node:path");',
  "const [folder, mark, ...command] = process.argv.slice(1);",
  "const { ino, size, mtimeMs } = fs.statSync(command[0]);",
  "const copy = path.join(folder, path.basename(command[0]));",
  "fs.copyFileSync(command[0], copy, fs.constants.COPYFILE_FICLONE);",
  "fs.accessSync(copy, fs.constants.X_OK);",
  "const identity = { ino, size, mtimeMs };",
  "fs.writeFileSync(1, mark + JSON.stringify({ command, cwd: process.cwd(), env: process.env, identity, copy }));",
].join(" ");

/** `folder` takes the copy. */
export function recorder(folder: string): Command {
  return [process.execPath, "--input-type=commonjs", "-e", RECORDER, "--", folder, MARK];
}

/** Undefined if the launcher failed, started something else, or was stopped. It throws if the build takes too long. */
export async function record(
  program: Program,
  { name, startupTimeoutMs, signal }: HarnessOptions,
): Promise<Recording | undefined> {
  if (signal.aborted) return undefined;
  const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
  let linger: NodeJS.Timeout | undefined;
  let stopping: Promise<unknown> | undefined;
  const stop = (): void => {
    stopping ??= child.stop();
  };
  const onStdout = (chunk: Buffer): void => {
    if (stdout.length === 0 && !chunk.toString().startsWith(MARK)) linger ??= setTimeout(stop, LINGER_MS);
    if (!linger) stdout.push(chunk);
  };
  const child: Child = new Child(program, onStdout, { onStderr: (chunk) => stderr.push(chunk) });
  child.closeInput(`${DESCRIBE}\n`);
  signal.addEventListener("abort", stop);
  const ending = await child.endsWithin(startupTimeoutMs);
  signal.removeEventListener("abort", stop);
  clearTimeout(linger);
  await (stopping ?? child.kill());

  if (!ending && !stopping && !linger)
    throw new HarnessError(noFirstAnswer(name, startupTimeoutMs, child.stderr.text));
  const text = Buffer.concat(stdout).toString();
  if (!ending?.clean || !text.startsWith(MARK) || !text.endsWith("}")) return undefined;
  // Cargo names the command that it runs.
  const said = Buffer.concat(stderr)
    .toString()
    .replace(new RegExp(`\`[^\`\n]*? ${MARK} `), "`");
  return { ...JSON.parse(text.slice(MARK.length)), preamble: Buffer.from(said) };
}

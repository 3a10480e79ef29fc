/**
 * A program as one side of a comparison. Each input gets a new process in an empty folder, and the
 * result is what that process printed and left there. Only the system's confinement can hold it inside.
 */

import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { JsonObject, toJson } from "../../../json/value.js";
import { printDuration } from "../../../model/duration.js";
import { codeOf, HarnessError } from "../../../model/errors.js";
import type { Loss } from "../../../model/observation.js";
import { type Result, withDetail, withEffects } from "../../../model/result.js";
import type { Command } from "../../../model/settings.js";
import type { Allowed } from "../../contain/allowed.js";
import { portable } from "../../contain/refusals.js";
import type { SystemLayer } from "../../contain/system-layer.js";
import type { EncodedInput, Execution } from "../../execution.js";
import { type Ending, needsPipes, type Program, startTask } from "../../process/child.js";
import { quoteStderr } from "../../protocol/wording.js";
import { observed, type RunOptions, type Side } from "../side.js";
import { Booth, variablesFor } from "./booth.js";
import { unfoundIn } from "./command.js";
import { type Folder, MAX_ENTRIES, MAX_OUTPUT_BYTES } from "./folder.js";
import type { Admission, Invocation } from "./invocation.js";

interface Limits {
  readonly timeoutMs: number;
  readonly signal: AbortSignal;
}

export interface ProgramOptions extends Limits {
  /** With whole paths for the project's files. */
  readonly command: Command;
  /** The folder that the command was written for. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly admission: Admission;
  /** A folder for its runs, which the caller removes. */
  readonly scratch: string;
  readonly layer: SystemLayer | undefined;
  readonly allowed: Allowed;
}

interface Run {
  readonly ending: Ending;
  readonly stdout: Buffer;
  readonly stderr: string;
  /** Why Polyform ended it. */
  readonly cut?: "timeout" | "output" | "stopped";
}

const LIMIT = `${MAX_OUTPUT_BYTES / 2 ** 20} MiB`;

export class ProgramSide implements Side {
  readonly batches = false;
  private readonly env: NodeJS.ProcessEnv;
  private readonly idle: Booth[] = [];
  private piped = false;
  private hasRun = false;

  constructor(
    readonly name: string,
    private readonly options: ProgramOptions,
  ) {
    const { env } = options;
    // A sanitizer exits with 1 or carries on, and either could agree with the other side. Later settings win.
    this.env = {
      ...env,
      ASAN_OPTIONS: `abort_on_error=1:${env.ASAN_OPTIONS ?? ""}`,
      UBSAN_OPTIONS: `halt_on_error=1:abort_on_error=1:${env.UBSAN_OPTIONS ?? ""}`,
    };
  }

  async run(inputs: readonly EncodedInput[], given: RunOptions): Promise<Execution[]> {
    const { timeoutMs = this.options.timeoutMs, signal = this.options.signal } = given;
    const executions: Execution[] = [];
    for (const { input } of inputs) {
      if (signal.aborted) break;
      const invocation = this.options.admission.admit(input);
      const ending = invocation && (await this.attempt(invocation, { timeoutMs, signal }));
      if (signal.aborted) break;
      executions.push(ending && observed(this.name, input, ending));
      if (executions.at(-1)?.loss) break;
    }
    return executions;
  }

  async close(): Promise<void> {
    for (const booth of this.idle.splice(0)) booth.spawner?.close();
  }

  private async attempt(invocation: Invocation, options: Limits): Promise<Result | Loss | undefined> {
    const { scratch, layer, allowed, root } = this.options;
    const booth = this.idle.pop() ?? new Booth(scratch, layer, allowed);
    const { folder, temporary, spawner } = booth;
    try {
      if (!folder.fill(invocation.files)) return undefined;
      const program: Program = {
        command: [...this.commandFor(invocation), ...invocation.args],
        cwd: folder.path,
        env: variablesFor(this.env, folder.path, temporary.path),
        spawner,
        piped: this.piped,
      };
      const run = await runOnce(program, invocation.stdin, options);
      if (!run.ending.started) return this.notStarted(run.ending, invocation);
      if (run.cut === "timeout") {
        const how = `did not end within ${printDuration(options.timeoutMs)}`;
        return { type: "loss", cause: "timeout", how, stderr: run.stderr };
      }
      if (run.cut || !needsPipes(program, run.stderr)) {
        if (!this.hasRun) this.requireFiles(run);
        this.hasRun = true;
        const refused = portable(booth.takeRefusals(), [
          [dirname(folder.path), ".."],
          [scratch, "../.."],
          [root, ""],
        ]);
        const effects = refused.length > 0 ? new JsonObject([["refused", refused]]) : undefined;
        const result = withEffects(resultOf(run, folder, invocation), effects);
        return withDetail(
          result,
          run.stderr.replace(/^Picked up JAVA_TOOL_OPTIONS: .*\n/m, "").replaceAll(folder.path, "<folder>"),
        );
      }
    } finally {
      if (booth.clear()) this.idle.push(booth);
      else spawner?.close();
    }
    this.piped = true;
    return this.attempt(invocation, options);
  }

  /** A file of the input takes the place of the project's file of that name. */
  private commandFor({ files }: Invocation): Command {
    const { command, root } = this.options;
    const [program, ...args] = command;
    const names = [...files.keys()];
    return [program, ...args.map((word) => names.find((name) => join(root, name) === word) ?? word)];
  }

  /** Only a first run is asked, since what a later input makes a program miss is part of its answer. */
  private requireFiles({ stderr }: Run): void {
    const { command, root, admission } = this.options;
    const word = unfoundIn(command, stderr, root);
    if (word === undefined || admission.fileNames.has(word.replace(/^\.\//, ""))) return;
    const fix = existsSync(resolve(root, word))
      ? `A program starts in an empty folder. Give the file as a word of its own, with a slash: ./${word.replace(/^\.\//, "")}. To a shell, pass it as in: sh -c 'python "$0" | sort' ./tool.py`
      : "Correct the name, or install what is missing.";
    throw new HarnessError(
      `${this.name} cannot be used: it does not find ${word}.\n${quoteStderr(stderr)}${fix}`,
    );
  }

  private notStarted({ how, fix: known }: Ending, { args }: Invocation): undefined {
    // The system limits the length of a command line, so there is nothing to compare on such an input.
    if (args.length > 0 && /E2BIG|ENAMETOOLONG/.test(how)) return undefined;
    const { command, root } = this.options;
    const [program] = command;
    let fix = `Install "${program}" and put it on PATH, or correct the command.`;
    if (!isAbsolute(program) && existsSync(join(root, program)))
      fix = `For the project's own file, write ./${program}.`;
    else if (isAbsolute(program)) {
      fix = existsSync(program)
        ? "Make it executable, and check that the interpreter on its first line exists."
        : "Build it first, or correct its path.";
    }
    throw new HarnessError(`${this.name} cannot be used: ${program} ${how}.\n${known ?? fix}`);
  }
}

async function runOnce(program: Program, stdin: Buffer, { timeoutMs, signal }: Limits): Promise<Run> {
  const chunks: Buffer[] = [];
  let size = 0;
  let cut: Run["cut"];
  const end = (why: Run["cut"]): void => {
    if (cut) return;
    cut = why;
    void child.kill();
  };
  const onStdout = (chunk: Buffer): void => {
    size += chunk.length;
    if (size > MAX_OUTPUT_BYTES) end("output");
    else chunks.push(chunk);
  };
  const child = startTask(program, { input: stdin, timeoutMs, onLate: () => end("timeout") }, onStdout);
  const stop = (): void => end("stopped");
  signal.addEventListener("abort", stop);
  const ending = await child.ended;
  signal.removeEventListener("abort", stop);
  return { ending, stdout: Buffer.concat(chunks), stderr: child.stderr.text, cut };
}

function resultOf({ ending, stdout, cut }: Run, folder: Folder, invocation: Invocation): Result {
  if (cut === "output") return { crash: `the program printed more than ${LIMIT}` };
  if (ending.bySignal) return { crash: `the program ${ending.how}` };
  let files: ReturnType<Folder["changes"]>;
  try {
    files = folder.changes(invocation.files);
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return { crash: `the program left files that cannot be read (${codeOf(error)})` };
  }
  if (!files) return { crash: `the program left more than ${LIMIT} or ${MAX_ENTRIES} files` };
  const output = { stdout: folder.valueOf(stdout), files };
  // grep, diff and cmp give their answer with a code that is not 0, so the output still counts.
  return ending.clean
    ? { ok: toJson(output) }
    : { error: toJson({ kind: `exit_${ending.code}`, ...output }) };
}

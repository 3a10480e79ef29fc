/**
 * A program as one side of a comparison. Each input gets a new process in a new, empty folder, and the
 * result is what that process printed and left there. Nothing holds it inside: this is no sandbox.
 */
import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { toJson } from "../../json/value.js";
import { printDuration } from "../../model/duration.js";
import { codeOf, HarnessError } from "../../model/errors.js";
import { type Result, withDetail } from "../../model/result.js";
import type { Command } from "../../model/settings.js";
import type { Attempt, Implementation, RunOptions } from "../direct/implementation.js";
import { isLoss } from "../direct/implementation.js";
import type { EncodedInput } from "../executor.js";
import { type Ending, needsPipes, type Program, startTask } from "../process/child.js";
import { Folder, MAX_ENTRIES, MAX_OUTPUT_BYTES } from "./folder.js";
import type { Admission, Invocation } from "./invocation.js";

export interface ProgramOptions {
  /** With whole paths for the project's files. */
  readonly command: Command;
  /** The folder that the command was written for. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  readonly admission: Admission;
  readonly warn: (message: string) => void;
}

interface Run {
  readonly ending: Ending;
  readonly stdout: Buffer;
  readonly stderr: string;
  /** Why Polyform ended it. */
  readonly cut?: "timeout" | "output" | "stopped";
}

const MAX_REMOVALS = 8;
const LIMIT = `${MAX_OUTPUT_BYTES / 2 ** 20} MiB`;

export class ProgramImplementation implements Implementation {
  readonly batches = false;
  private readonly env: NodeJS.ProcessEnv;
  private readonly removals = new Set<Promise<void>>();
  private piped = false;

  constructor(
    readonly id: string,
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

  async run(inputs: readonly EncodedInput[], options: RunOptions): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    for (const { input } of inputs) {
      if (options.signal.aborted) break;
      const invocation = this.options.admission.admit(input);
      const attempt = invocation && (await this.attempt(invocation, options));
      if (options.signal.aborted) break;
      attempts.push(attempt);
      if (isLoss(attempt)) break;
    }
    return attempts;
  }

  /** No process outlives its input, but its folder may. */
  async close(): Promise<void> {
    await Promise.all(this.removals);
  }

  // Removing a folder can wait on the disk for as long as a small program runs, so the next run goes ahead.
  private async discard(folder: Folder): Promise<void> {
    const removal = folder.remove().then((isGone) => {
      this.removals.delete(removal);
      if (!isGone)
        this.options.warn(`could not remove the temporary folder ${folder.path}. Delete it by hand.`);
    });
    this.removals.add(removal);
    if (this.removals.size > MAX_REMOVALS) await removal;
  }

  private async attempt(invocation: Invocation, options: RunOptions): Promise<Attempt> {
    const folder = new Folder();
    try {
      if (!folder.fill(invocation.files)) return undefined;
      const program: Program = {
        command: [...this.commandFor(invocation), ...invocation.args],
        cwd: folder.path,
        env: { ...this.env, PWD: folder.path },
        piped: this.piped,
      };
      const run = await runOnce(program, invocation.stdin, options);
      if (!run.ending.started) return this.notStarted(run.ending, invocation);
      if (run.cut === "timeout") {
        const how = `did not end within ${printDuration(options.timeoutMs)}`;
        return { type: "loss", cause: "timeout", how, stderr: run.stderr };
      }
      if (run.cut || !needsPipes(program, run.stderr))
        return withDetail(resultOf(run, folder, invocation), run.stderr.replaceAll(folder.path, "<folder>"));
    } finally {
      await this.discard(folder);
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
    throw new HarnessError(`${this.id} cannot be used: ${program} ${how}.\n${known ?? fix}`);
  }
}

async function runOnce(program: Program, stdin: Buffer, { timeoutMs, signal }: RunOptions): Promise<Run> {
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

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "../../model/settings.js";
import {
  type Exit,
  type Fate,
  type Launch,
  type OnOutput,
  ProcessGroup,
  type Running,
  type Start,
  type Task,
  within,
} from "./process-group.js";
import { type Spawner, startElsewhere } from "./spawner/spawners.js";
import { Tail } from "./tail.js";
import { isWindowsException } from "./windows.js";

/** What a launcher such as `cargo run` has built, and all that it would add to a run of it. */
export interface BuiltProgram {
  /** The stand-in is a copy that no other build can touch. */
  readonly start: Launch & Required<Pick<Start, "standIn">>;
  /** What the launcher writes to standard error before the program starts. */
  readonly preamble: Buffer;
  /** For one that outlives its program: how it ends, and what it says, when that has ended like this. */
  readonly relay?: (exit: Exit) => Exit & { readonly said: string };
}

export interface Program extends Launch {
  /** It is started in place of the command, which messages still name. */
  readonly built?: BuiltProgram;
  /** For a task: the confined process that must start it. */
  readonly spawner?: Spawner;
  /** Give it real pipes; see `needsPipes`. */
  readonly piped?: boolean;
  /** The project has [[checks]], which may be what builds it. */
  readonly mayNeedChecks?: boolean;
  /** Polyform's own host of a function, which streams and makes no inputs. */
  readonly isHost?: boolean;
}

/**
 * Node connects a child through sockets, which Linux will not open again as /dev/stdin or
 * /dev/stderr. A program that failed for that reason is run behind `cat`, whose pipes it can open.
 * Others are not, because the shell and three `cat`s triple the cost of starting a process. Node
 * cannot make a pipe itself, and a named one blocks whoever opens it after the request is written.
 */
export function needsPipes(program: Program, stderr: string): boolean {
  const isRefusal =
    /ENXIO|no such device or address/i.test(stderr) && /\/dev\/(std|fd\/)|os error 6/.test(stderr);
  return isRefusal && !program.piped && process.platform === "linux" && existsSync("/bin/bash");
}

const BEHIND_CAT: Command = [
  "/bin/bash",
  "-c",
  'exec "$@" < <(exec cat 2>&-) > >(exec cat) 2> >(exec cat >&2)',
  "polyform",
];

export interface Ending {
  /** Such as "exited with code 1" or "was killed by SIGSEGV". */
  readonly how: string;
  readonly clean: boolean;
  readonly bySignal?: boolean;
  /** Of a process that ended by itself. */
  readonly code?: number;
  /** False if the program never ran, or was lost from sight. */
  readonly started: boolean;
  /** For one that was lost. */
  readonly fix?: string;
}

interface ChildOptions {
  /** For `startTask`. */
  readonly task?: Task;
  readonly onStderr?: (chunk: Buffer) => void;
}

/** A run of a program: the end of its standard error, and its ending in words. */
export class Child {
  readonly stderr = new Tail();
  /** Settles once the process has ended and its output has been read. */
  readonly ended: Promise<Ending>;
  private readonly running: Running;
  private readonly own?: ProcessGroup;

  constructor(program: Program, onStdout: (chunk: Buffer) => void, { task, onStderr }: ChildOptions = {}) {
    const { built } = program;
    const start = startOf(program);
    const onOutput: OnOutput = (stream, chunk) => {
      if (stream === "stdout") return onStdout(chunk);
      this.stderr.add(chunk);
      onStderr?.(chunk);
    };
    if (built?.preamble.length) this.stderr.add(built.preamble);
    const elsewhere =
      task && (program.spawner?.start(start, task, onOutput) ?? startElsewhere(start, task, onOutput));
    if (elsewhere) this.running = elsewhere;
    else this.running = this.own = new ProcessGroup(start, onOutput);
    if (task) this.own?.give(task);
    this.ended = this.running.ended.then((fate) => this.endingFor(fate, built));
  }

  get pid(): number | undefined {
    return this.own?.pid;
  }

  write(bytes: Uint8Array): void {
    this.own?.write(bytes);
  }

  closeInput(text: string | Uint8Array = ""): void {
    this.own?.closeInput(text);
  }

  /** The ending, if it comes within this time. */
  endsWithin(ms: number): Promise<Ending | undefined> {
    return within(ms, this.ended);
  }

  /** Asks the whole tree to end, and then makes it. */
  async stop(): Promise<Ending> {
    await this.running.stop();
    return this.ended;
  }

  kill(): Promise<Ending> {
    void this.running.kill();
    return this.ended;
  }

  private endingFor(fate: Fate, built: BuiltProgram | undefined): Ending {
    if (fate.type === "unstarted") return { how: whyNotStarted(fate.cause), clean: false, started: false };
    if (fate.type === "orphaned") return orphaned(fate);
    // A launcher would have been ended with its program, and said nothing.
    if (!built?.relay || fate.wasStopped) return endingOf(fate);
    const relayed = built.relay(fate);
    this.stderr.add(Buffer.from(relayed.said));
    return endingOf(relayed);
  }
}

/** A spawner may start it, so nothing more can be written to it, and only the task can time it. */
export function startTask(
  program: Program,
  task: Task,
  onStdout: (chunk: Buffer) => void,
): Pick<Child, "ended" | "stderr" | "stop" | "kill"> {
  return new Child(program, onStdout, { task });
}

function startOf(program: Program): Start {
  const { built, piped } = program;
  if (!piped) return built?.start ?? { command: program.command, cwd: program.cwd, env: program.env };
  // A shell opens the file too late for a check that it is still the same.
  const { command, cwd, env } = built?.start.standIn.copy ?? program;
  return { command: [...BEHIND_CAT, ...command], cwd, env, piped };
}

/** What the program did is unknown, so this is no result. */
function orphaned(spawner: Exit): Ending {
  return {
    how: `was lost: the process that had started it for Polyform ${endingOf(spawner).how}`,
    fix: "Run again. If this repeats, see whether the program signals its parent, or the machine is out of memory.",
    clean: false,
    started: false,
  };
}

function endingOf({ code, signal }: Exit): Ending {
  const killed = (cause: string): Ending => ({
    how: `was killed by ${cause}`,
    clean: false,
    bySignal: true,
    started: true,
  });
  if (code === null) return killed(signal as string);
  if (isWindowsException(code)) return killed(`exception 0x${code.toString(16).toUpperCase()}`);
  return { how: `exited with code ${code}`, clean: code === 0, code, bySignal: false, started: true };
}

function whyNotStarted(cause: string): string {
  if (cause === "ENOENT") return "could not start: the program was not found";
  if (cause === "EACCES") return "could not start: the file is not executable";
  return `could not start: ${cause}`;
}

/** Advice for a program that could not start. */
export function howToStart(given: Program): string {
  const [program, ...args] = given.command;
  if (args.length === 0 && /\s/.test(program))
    return `No shell is used, so give each word its own string: command = ${JSON.stringify(program.split(/\s+/))}`;
  const isPath = /[/\\]/.test(program);
  if (isPath && existsSync(resolve(given.cwd, program)))
    return `Make "${program}" executable, and check that the interpreter on its first line exists.`;
  return isPath
    ? `Build "${program}", or correct the command in polyform.toml.${checksHint(given)}`
    : `Install "${program}" and put it on PATH, or correct the command in polyform.toml.${checksHint(given)}`;
}

/** A sentence to add to the advice for a harness that does not run, or nothing. */
export function checksHint({ mayNeedChecks }: Program): string {
  return mayNeedChecks
    ? " If a [[checks]] entry builds it, run `polyform check` first: no other command runs those."
    : "";
}

import type { ChildProcess } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import spawn from "cross-spawn";
import { codeOf, messageOf } from "../../model/errors.js";
import { IS_WINDOWS } from "../../model/platform.js";
import type { Command } from "../../model/settings.js";
import { descendantsOf, killTree, signalProcess, track } from "./process-tree.js";
import { Tail } from "./tail.js";
import { isMissingOnWindows, isWindowsException } from "./windows.js";

export interface Launch {
  readonly command: Command;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

/** What a launcher such as `cargo run` has built, and all that it would add to a run of it. */
export interface BuiltProgram {
  /** The very same object for as long as the program's file stays where it is. */
  readonly current: () => Launch;
  /** Starts a copy that no other build can touch. */
  readonly copied: Launch;
  /** What the launcher writes to standard error before the program starts. */
  readonly preamble: Buffer;
  /** For one that outlives its program: how it ends, and what it says, when that has ended like this. */
  readonly relay?: (exit: Exit) => Exit & { readonly said: string };
}

export interface Program extends Launch {
  /** It is started in place of the command, which messages still name. */
  readonly built?: BuiltProgram;
  /** Give it real pipes; see `needsPipes`. */
  readonly piped?: boolean;
  /** The project has [[checks]], which may be what builds it. */
  readonly mayNeedChecks?: boolean;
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
  readonly started: boolean;
}

const TERM_GRACE_MS = 1000;
// After its exit, a process that escaped the group may still hold the pipes open.
const DRAIN_MS = 500;

/** A program in a process group of its own, which leaves nothing behind when it ends. */
export class Child {
  readonly stderr = new Tail();
  /** Settles once the process has ended and its output has been read. */
  readonly ended: Promise<Ending>;
  private process?: ChildProcess;
  private running = false;
  private wasStopped = false;

  constructor(
    program: Program,
    onStdout: (chunk: Buffer) => void,
    options: { onStderr?: (chunk: Buffer) => void } = {},
  ) {
    this.ended = new Promise((resolve) => {
      const failed = (error: unknown): void =>
        resolve({ how: whyNotStarted(error), clean: false, started: false });
      try {
        this.process = launch(program);
      } catch (error) {
        return failed(error);
      }
      const { pid, stdin, stdout, stderr } = this.process.on("error", failed);
      // A harness that dies with requests unread breaks the pipe; its ending tells the story.
      stdin?.on("error", () => undefined);
      if (pid === undefined) return;
      this.running = true;
      track(pid, true);
      if (program.built) this.stderr.add(program.built.preamble);
      stdout?.on("data", onStdout);
      stderr?.on("data", (chunk: Buffer) => {
        this.stderr.add(chunk);
        options.onStderr?.(chunk);
      });
      let drain: NodeJS.Timeout | undefined;
      const endGroup = (): void => {
        if (!IS_WINDOWS) signalProcess(-pid, "SIGKILL");
        track(pid, false);
      };
      this.process.on("exit", () => {
        this.running = false;
        // Behind `cat`, the last output is still on its way.
        if (!program.piped) endGroup();
        const abandon = (): void => [stdin, stdout, stderr].forEach((pipe) => void pipe?.destroy());
        drain = setTimeout(() => setImmediate(abandon), DRAIN_MS);
      });
      this.process.on("close", (code, signal) => {
        clearTimeout(drain);
        // cross-spawn sends an error in place of "exit" when cmd.exe did not find the program.
        if (program.piped || this.running) endGroup();
        this.running = false;
        if (isMissingOnWindows(code, program.command[0], program.cwd, program.env))
          failed({ code: "ENOENT" });
        else resolve(endingOf(this.relayed({ code, signal }, program.built)));
      });
    });
  }

  write(text: string): void {
    this.process?.stdin?.write(text);
  }

  closeInput(text: string | Uint8Array = ""): void {
    if (this.process?.stdin?.writable) this.process.stdin.end(text);
  }

  /** The ending, if it comes within this time. */
  async endsWithin(ms: number): Promise<Ending | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const late = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => setImmediate(resolve, undefined), ms);
    });
    return Promise.race([this.ended, late]).finally(() => clearTimeout(timer));
  }

  /** Asks the whole tree to end, and then makes it. */
  async stop(): Promise<Ending> {
    const pid = this.process?.pid;
    if (pid === undefined || !this.running || IS_WINDOWS) return this.kill();
    // Listed first: once a parent has gone, nothing ties its children to it.
    const below = descendantsOf(pid);
    this.wasStopped = true;
    signalProcess(-pid, "SIGTERM");
    await this.endsWithin(TERM_GRACE_MS);
    const ending = this.kill();
    for (const id of below) signalProcess(id, "SIGKILL");
    return ending;
  }

  kill(): Promise<Ending> {
    this.wasStopped ||= this.running;
    if (this.running && this.process?.pid !== undefined) killTree(this.process.pid);
    return this.ended;
  }

  private relayed(exit: Exit, built: BuiltProgram | undefined): Exit {
    // A launcher would have been ended with its program, and said nothing.
    if (!built?.relay || this.wasStopped) return exit;
    const relayed = built.relay(exit);
    this.stderr.add(Buffer.from(relayed.said));
    return relayed;
  }
}

function launch(program: Program): ChildProcess {
  const { built, piped } = program;
  // A shell opens the file later than the check below.
  const chosen = (piped ? built?.copied : built?.current()) ?? program;
  const { command, cwd, env } = chosen;
  const [file, ...args]: Command = piped ? [...BEHIND_CAT, ...command] : command;
  const child = spawn(file, args, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
  if (!built || chosen === built.copied || chosen === built.current()) return child;
  // Another build took the file's place just now, so this may be the wrong program. It has been asked nothing.
  child.on("error", () => undefined);
  if (child.pid !== undefined) killTree(child.pid);
  return launch(program);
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

function whyNotStarted(error: unknown): string {
  const code = codeOf(error);
  if (code === "ENOENT") return "could not start: the program was not found";
  if (code === "EACCES") return "could not start: the file is not executable";
  return `could not start: ${code ?? messageOf(error)}`;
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

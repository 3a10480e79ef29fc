import type { ChildProcess } from "node:child_process";
import { statSync } from "node:fs";
import spawn from "cross-spawn";
import { codeOf, messageOf } from "../../model/errors.js";
import { IS_WINDOWS } from "../../model/platform.js";
import type { Command } from "../../model/settings.js";
import { descendantsOf, killTree, signalProcess, track } from "./process-tree.js";
import { isMissingOnWindows } from "./windows.js";

export interface Launch {
  readonly command: Command;
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** What tells a file from one that has taken its place. */
export interface Identity {
  readonly ino: number;
  readonly size: number;
  readonly mtimeMs: number;
}

/** Plain data, so that it can be sent to a spawner. */
export interface Start extends Launch {
  /** The copy is started in place of a file that is no longer the same. */
  readonly standIn?: { readonly file: string; readonly identity: Identity; readonly copy: Launch };
  /** Its output passes through other processes of its group, which outlive it. */
  readonly piped?: boolean;
}

export interface Exit {
  readonly code: number | null;
  readonly signal: string | null;
}

export type Fate =
  | (Exit & { readonly type: "exit"; readonly wasStopped: boolean })
  /** `cause` is a system error's code, or else a message. */
  | { readonly type: "unstarted"; readonly cause: string }
  /** The spawner that had started it ended like this. */
  | (Exit & { readonly type: "orphaned" });

export type Stream = "stdout" | "stderr";

export type OnOutput = (stream: Stream, chunk: Buffer) => void;

/** For a process that reads one input, and has a time limit. */
export interface Task {
  readonly input: string | Uint8Array;
  /** Counted from the start of the process, by whoever reads its output. */
  readonly timeoutMs: number;
  readonly onLate: () => void;
}

export interface Running {
  /** Settles once the process has ended and its output has been read. */
  readonly ended: Promise<Fate>;
  /** Asks the whole tree to end, and then makes it. */
  stop(): Promise<Fate>;
  kill(): Promise<Fate>;
}

const TERM_GRACE_MS = 1000;
// After its exit, a process that escaped the group may still hold the pipes open.
const DRAIN_MS = 500;

/** A program in a process group of its own, which leaves nothing behind when it ends. */
export class ProcessGroup implements Running {
  readonly ended: Promise<Fate>;
  private process?: ChildProcess;
  private running = false;
  private wasStopped = false;

  constructor(start: Start, onOutput: OnOutput) {
    this.ended = new Promise((resolve) => {
      const failed = (error: unknown): void =>
        resolve({ type: "unstarted", cause: codeOf(error) ?? messageOf(error) });
      try {
        this.process = launch(start);
      } catch (error) {
        return failed(error);
      }
      const { pid, stdin, stdout, stderr } = this.process.on("error", failed);
      // A harness that dies with requests unread breaks the pipe; its ending tells the story.
      stdin?.on("error", () => undefined);
      if (pid === undefined) return;
      this.running = true;
      track(pid, true);
      stdout?.on("data", (chunk: Buffer) => onOutput("stdout", chunk));
      stderr?.on("data", (chunk: Buffer) => onOutput("stderr", chunk));
      let drain: NodeJS.Timeout | undefined;
      const endGroup = (): void => {
        if (!IS_WINDOWS) signalProcess(-pid, "SIGKILL");
        track(pid, false);
      };
      this.process.on("exit", () => {
        this.running = false;
        this.resumeOutput();
        // Behind `cat`, the last output is still on its way.
        if (!start.piped) endGroup();
        const abandon = (): void => [stdin, stdout, stderr].forEach((pipe) => void pipe?.destroy());
        drain = setTimeout(() => setImmediate(abandon), DRAIN_MS);
      });
      this.process.on("close", (code, signal) => {
        clearTimeout(drain);
        // cross-spawn sends an error in place of "exit" when cmd.exe did not find the program.
        if (start.piped || this.running) endGroup();
        this.running = false;
        if (isMissingOnWindows(code, start.command[0], start.cwd, start.env)) failed({ code: "ENOENT" });
        else resolve({ type: "exit", code, signal, wasStopped: this.wasStopped });
      });
    });
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  write(bytes: Uint8Array): void {
    this.process?.stdin?.write(bytes);
  }

  closeInput(text: string | Uint8Array): void {
    if (this.process?.stdin?.writable) this.process.stdin.end(text);
  }

  give({ input, timeoutMs, onLate }: Task): void {
    this.closeInput(input);
    void within(timeoutMs, this.ended).then((fate) => fate ?? onLate());
  }

  /** Makes a process that still runs wait when its pipes are full. What an ended one left is always read. */
  pauseOutput(): void {
    if (!this.running) return;
    this.process?.stdout?.pause();
    this.process?.stderr?.pause();
  }

  resumeOutput(): void {
    this.process?.stdout?.resume();
    this.process?.stderr?.resume();
  }

  async stop(): Promise<Fate> {
    const pid = this.process?.pid;
    if (pid === undefined || !this.running || IS_WINDOWS) return this.kill();
    // Listed first: once a parent has gone, nothing ties its children to it.
    const below = descendantsOf(pid);
    this.wasStopped = true;
    signalProcess(-pid, "SIGTERM");
    await within(TERM_GRACE_MS, this.ended);
    const fate = this.kill();
    for (const id of below) signalProcess(id, "SIGKILL");
    return fate;
  }

  kill(): Promise<Fate> {
    this.wasStopped ||= this.running;
    if (this.running && this.process?.pid !== undefined) killTree(this.process.pid);
    return this.ended;
  }
}

/** The value, if it comes within this time. Output that is already waiting is read first. */
export async function within<Value>(ms: number, promise: Promise<Value>): Promise<Value | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => setImmediate(resolve, undefined), ms);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

function launch({ command: [file, ...args], cwd, env, standIn }: Start): ChildProcess {
  if (standIn && !isStill(standIn.file, standIn.identity)) return launch(standIn.copy);
  const child = spawn(file, args, { cwd, env, detached: !IS_WINDOWS, windowsHide: true });
  if (!standIn || isStill(standIn.file, standIn.identity)) return child;
  // Another build took the file's place just now, so this may be the wrong program. It has been asked nothing.
  child.on("error", () => undefined);
  if (child.pid !== undefined) killTree(child.pid);
  return launch(standIn.copy);
}

function isStill(file: string, { ino, size, mtimeMs }: Identity): boolean {
  try {
    const now = statSync(file);
    return now.ino === ino && now.size === size && now.mtimeMs === mtimeMs;
  } catch {
    return false;
  }
}

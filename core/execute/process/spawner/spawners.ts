/**
 * On Linux, Node starts a process by forking itself, which blocks its one thread, and for longer the more
 * memory it holds. So a run that starts many hands that work to spawners: small Node processes that only
 * start programs, and pass on their output and their ends. Both ways use `ProcessGroup`, so a program
 * cannot tell them apart except by its parent.
 */
import { type ChildProcess, spawn } from "node:child_process";
import { availableParallelism } from "node:os";
import { bundledPath } from "../../adapters.js";
import type { Fate, OnOutput, Running, Start, Task } from "../process-group.js";
import type { Message, Order } from "./messages.js";

/** A spawner takes about as long to start as it saves on this many processes. */
const STARTS_BEFORE_FIRST = 100;
const MAX_SPAWNERS = 8;
const PROGRAM = "spawner/index.js";
// A small young generation, and no compiler or collector threads, leave less for each fork to copy.
const NODE_FLAGS = ["--max-semi-space-size=1", "--single-threaded"];

interface Listener {
  readonly onOutput: OnOutput;
  readonly onLate: () => void;
  readonly end: (fate: Fate) => void;
}

export class Spawner {
  state: "starting" | "ready" | "gone" = "starting";
  readonly listeners = new Map<number, Listener>();
  private readonly process: ChildProcess;
  private lastId = 0;

  /** `prefix` is a command that confines it, and so all that it starts. */
  constructor(prefix: readonly string[] = []) {
    const [file, ...args] = [...prefix, process.execPath, ...NODE_FLAGS, bundledPath(PROGRAM) as string];
    // Its own group keeps Ctrl-C away from it, so that Polyform decides how its programs end.
    this.process = spawn(file as string, args, {
      cwd: "/",
      env: { ...process.env, NODE_OPTIONS: undefined },
      detached: true,
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.process.on("message", (message: Message) => this.hear(message));
    // One that did not start is never ready, and one that cannot be written to is about to close.
    this.process.on("error", () => undefined);
    this.process.on("close", (code, signal) => {
      this.state = "gone";
      for (const { end } of this.listeners.values()) end({ type: "orphaned", code, signal });
      this.listeners.clear();
    });
    this.holdOpenIfBusy();
  }

  start(start: Start, { input, timeoutMs, onLate }: Task, onOutput: OnOutput): Running {
    const id = ++this.lastId;
    const ended = new Promise<Fate>((end) => this.listeners.set(id, { onOutput, onLate, end }));
    const send = (order: Order): Promise<Fate> => {
      if (this.listeners.has(id)) this.process.send(order);
      return ended;
    };
    void send({ type: "start", id, start, input: Buffer.from(input).toString("base64"), timeoutMs });
    this.holdOpenIfBusy();
    return { ended, stop: () => send({ type: "stop", id }), kill: () => send({ type: "kill", id }) };
  }

  /** It ends, with whatever it has started. */
  close(): void {
    if (this.process.connected) this.process.disconnect();
  }

  private hear(message: Message): void {
    if (message === "ready") {
      this.state = "ready";
      return;
    }
    const listener = this.listeners.get(message.id);
    for (const [stream, bytes] of message.output) listener?.onOutput(stream, Buffer.from(bytes, "base64"));
    if (message.isLate) listener?.onLate();
    if (!message.fate) return;
    this.listeners.delete(message.id);
    this.holdOpenIfBusy();
    listener?.end(message.fate);
  }

  /** An idle spawner does not keep Polyform from exiting, and ends with it. */
  private holdOpenIfBusy(): void {
    const how = this.listeners.size > 0 ? "ref" : "unref";
    this.process[how]();
    this.process.channel?.[how]();
  }
}

const spawners: Spawner[] = [];
let starts = 0;

/** Undefined if no spawner is ready, and the caller is to start the process itself. */
export function startElsewhere(start: Start, task: Task, onOutput: OnOutput): Running | undefined {
  if (process.platform !== "linux" || ++starts <= STARTS_BEFORE_FIRST) return undefined;
  const [idlest] = spawners
    .filter(({ state }) => state === "ready")
    .sort((a, b) => a.listeners.size - b.listeners.size);
  if (idlest?.listeners.size !== 0) addSpawner();
  return idlest?.start(start, task, onOutput);
}

/** One at a time. Those that are gone still count, so that a cause that ends them is not met for ever. */
function addSpawner(): void {
  const isWanted =
    spawners.length < Math.min(MAX_SPAWNERS, availableParallelism()) &&
    spawners.every(({ state }) => state !== "starting");
  if (isWanted && bundledPath(PROGRAM)) spawners.push(new Spawner());
}

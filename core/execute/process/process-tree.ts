/**
 * Ends a child together with everything that it started. tree-kill and pidtree cannot stand in:
 * they are asynchronous, so of no use while Polyform exits, and need `ps`, which slim images lack.
 */
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import type { Socket } from "node:net";
import { IS_WINDOWS } from "../../model/platform.js";

/** A negative ID is a process group. One that has already ended is no fault. */
export function signalProcess(id: number, signal: NodeJS.Signals): boolean {
  // The group of nearly every one-shot process has ended, and the error's stack costs more than the signal.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return process.kill(id, signal);
  } catch {
    return false;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function parentsOfAll(): [id: number, parent: number][] {
  try {
    if (process.platform !== "linux") {
      const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
      return rows.map((row) => row.trim().split(/\s+/).map(Number) as [number, number]);
    }
    return readdirSync("/proc")
      .filter((name) => /^\d+$/.test(name))
      .map((name) => [Number(name), parentOnLinux(name)]);
  } catch {
    // Without a process table, the process group is still ended.
    return [];
  }
}

function parentOnLinux(id: string): number {
  try {
    const status = readFileSync(`/proc/${id}/stat`, "latin1");
    return Number(status.slice(status.lastIndexOf(")")).split(" ")[2]);
  } catch {
    return 0;
  }
}

/** The processes below this one, including those that left its process group. */
export function descendantsOf(root: number): number[] {
  const table = parentsOfAll();
  const found = new Set([root]);
  for (const ancestor of found) for (const [id, parent] of table) if (parent === ancestor) found.add(id);
  return [...found].slice(1);
}

export function killTree(root: number): void {
  if (!IS_WINDOWS) {
    for (const id of [...descendantsOf(root), -root]) signalProcess(id, "SIGKILL");
    return;
  }
  try {
    execFileSync("taskkill", ["/pid", String(root), "/t", "/f"], { stdio: "ignore", windowsHide: true });
  } catch {
    signalProcess(root, "SIGKILL");
  }
}

const living = new Set<number>();
let watchdog: ChildProcess | undefined;
let isUpdateDue = false;
const UPDATE_MS = 50;

// Each child has its own process group, so nothing would end it if Polyform were killed outright.
// This shell holds the latest list of groups and kills them when its input closes.
const WATCHDOG = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -s KILL -- $groups';

function startWatchdog(): ChildProcess {
  const child = spawn("/bin/sh", ["-c", WATCHDOG], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // It is a second line of defence, and a system without a shell runs without it.
  child.on("error", () => undefined).unref();
  (child.stdin as Socket | null)?.on("error", () => undefined).unref();
  return child;
}

function tellWatchdog(): void {
  isUpdateDue = false;
  if (living.size > 0) watchdog ??= startWatchdog();
  watchdog?.stdin?.write(`${[...living].map((group) => -group).join(" ")}\n`);
}

function killLiving(): void {
  for (const id of living) killTree(id);
  living.clear();
  tellWatchdog();
}

/** While a process is tracked, it is ended however Polyform itself ends. */
export function track(id: number, isLiving: boolean): void {
  if (isLiving) living.add(id);
  else living.delete(id);
  if (!process.listeners("exit").includes(killLiving)) process.on("exit", killLiving);
  // Waking the watchdog for each of a one-shot run's processes would cost a tenth of its speed.
  if (!IS_WINDOWS && !isUpdateDue) setTimeout(tellWatchdog, UPDATE_MS).unref();
  isUpdateDue = true;
}

/**
 * Tells the folder of a run that was killed from that of one that is alive. Age cannot, since a run may be
 * suspended for days, and nor can a process ID, which means nothing in another container.
 *
 * So a run holds a named pipe in its folder open, and the system lets go of it however the run ends.
 * Windows has no such files, and goes by the process ID. Whatever is in doubt counts as alive.
 */
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { closeSync, constants, existsSync, lstatSync, openSync, readFileSync, renameSync } from "node:fs";
import { hostname } from "node:os";
import { basename, join } from "node:path";
import { codeOf } from "../../model/errors.js";
import { IS_WINDOWS } from "../../model/platform.js";

export const LIFELINE = "lifeline";
const BOOT_ID = "/proc/sys/kernel/random/boot_id";

/**
 * How the names of this machine's folders start. On a network disk, another machine's hold on a pipe does
 * not show. Containers differ in their host names, but have the boot ID of the kernel that they share.
 */
export function machinePrefix(): string {
  const machine = existsSync(BOOT_ID) ? readFileSync(BOOT_ID) : hostname();
  return `polyform-${createHash("sha256").update(machine).digest("hex").slice(0, 8)}-`;
}

/** Marks the folder as in use, until the process ends or the function that this returns is called. */
export function hold(folder: string): () => void {
  // It gets its name only once it is held, or another run could find it unheld in between.
  const draft = join(folder, `${LIFELINE}.new`);
  if (IS_WINDOWS || spawnSync("mkfifo", [draft], { stdio: "ignore" }).status !== 0) return () => undefined;
  const descriptor = openSync(draft, constants.O_RDONLY | constants.O_NONBLOCK);
  renameSync(draft, join(folder, LIFELINE));
  return () => closeSync(descriptor);
}

/** For a folder whose name is `machinePrefix`, its maker's process ID, a dash and anything. */
export function isAbandoned(folder: string): boolean {
  try {
    const stats = lstatSync(folder);
    if (!stats.isDirectory() || (!IS_WINDOWS && stats.uid !== process.geteuid?.())) return false;
    if (IS_WINDOWS) process.kill(Number(basename(folder).split("-")[2]), 0);
    else if (lstatSync(join(folder, LIFELINE)).isFIFO())
      closeSync(openSync(join(folder, LIFELINE), constants.O_WRONLY | constants.O_NONBLOCK));
    return false;
  } catch (error) {
    // There is no such process, or the pipe has no reader.
    return codeOf(error) === (IS_WINDOWS ? "ESRCH" : "ENXIO");
  }
}

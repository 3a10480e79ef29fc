/**
 * Where a program runs, one input at a time. Confinement is inherited and costs a start of Python, so
 * each booth has one confined spawner that starts all its runs.
 */
import { mkdirSync, mkdtempSync, readFileSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import type { Allowed } from "../../contain/allowed.js";
import type { SystemLayer } from "../../contain/system-layer.js";
import { Spawner } from "../../process/spawner/spawners.js";
import { unusableTemporaryFolder } from "../../temporary/folders.js";
import { Folder } from "./folder.js";

/** What the system's layer has refused since the last time. */
export function takeJournal(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return [];
  const entries = readFileSync(path, "utf8").split("\0");
  truncateSync(path);
  return entries.filter((entry) => entry !== "");
}

/** The environment of a program with this current folder and this temporary one. */
export function variablesFor(env: NodeJS.ProcessEnv, folder: string, temporary: string): NodeJS.ProcessEnv {
  return {
    ...env,
    PWD: folder,
    TMPDIR: temporary,
    TEMP: temporary,
    TMP: temporary,
    // Java reads none of those, and `git status` would try to refresh the index.
    JAVA_TOOL_OPTIONS: `-Djava.io.tmpdir="${temporary}" ${env.JAVA_TOOL_OPTIONS ?? ""}`,
    GIT_OPTIONAL_LOCKS: "0",
  };
}

export class Booth {
  /** The program's current folder. */
  readonly folder: Folder;
  /** Its temporary folder, where runtimes keep caches. What it leaves there is not compared. */
  readonly temporary: Folder;
  readonly spawner?: Spawner;
  private readonly journal: string;

  constructor(scratch: string, layer: SystemLayer | undefined, allowed: Allowed) {
    try {
      const path = mkdtempSync(join(scratch, "booth-"));
      this.folder = new Folder(join(path, "folder"));
      this.temporary = new Folder(join(path, "tmp"));
      this.journal = join(path, "journal");
      for (const each of [this.folder, this.temporary]) mkdirSync(each.path);
    } catch (error) {
      throw unusableTemporaryFolder(error);
    }
    const writes = [...allowed.writes, this.temporary.path];
    const policy = { ...allowed, programs: true, writes, scratch: this.folder.path, journal: this.journal };
    this.spawner = layer && new Spawner(layer.prefix(policy));
  }

  /** Those since the last time. */
  takeRefusals(): string[] {
    return this.spawner ? takeJournal(this.journal) : [];
  }

  /** False if it cannot be made ready for another input. */
  clear(): boolean {
    this.takeRefusals();
    return this.spawner?.state !== "gone" && this.folder.empty() && this.temporary.empty();
  }
}

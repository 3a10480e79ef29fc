/** Makes every temporary folder, and removes it. What a killed run left is removed by the next. */
import { mkdtempSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf, TemporaryFolderError } from "../../model/errors.js";
import { IS_WINDOWS } from "../../model/platform.js";
import { fileTrouble } from "../../model/text-file.js";
import { hold, isAbandoned, LIFELINE, machinePrefix } from "./lifeline.js";
import { removeTree } from "./remove.js";

/** More than a file system keeps in the entry of a file, where it would take no room. */
const PROBE_BYTES = 4096;

/** Folders that are removed together. They lie in one root, which only this user can enter. */
export class TemporaryFolders {
  private root?: string;
  private release?: () => void;

  /** `parent` is in place of the system's temporary folder. */
  constructor(private readonly parent?: string) {}

  /** A new, empty folder, as a real path. Its name starts with `purpose`. */
  make(purpose: string): string {
    try {
      return mkdtempSync(join(this.root ?? this.makeRoot(), `${purpose}-`));
    } catch (error) {
      throw unusableTemporaryFolder(error);
    }
  }

  /**
   * Why these folders cannot be written to any more, if that is so. Git, a build or the code under test may
   * have met that first, and each fails in a way of its own. `error` is what went wrong, if anything did.
   */
  fault(error?: unknown): TemporaryFolderError | undefined {
    if (this.root === undefined) return undefined;
    // Writes to the project word their own failures, so a bare one happened here.
    if (["ENOSPC", "EDQUOT"].includes(codeOf(error) ?? "")) return unusableTemporaryFolder(error);
    const probe = join(this.root, "probe");
    try {
      writeFileSync(probe, Buffer.alloc(PROBE_BYTES, 1));
      return undefined;
    } catch (failure) {
      const isGone = codeOf(failure) === "ENOENT";
      return unusableTemporaryFolder(isGone ? new Error("it was emptied during the run") : failure);
    } finally {
      removeTree(probe);
    }
  }

  /** Gives the path of what could not be removed, if anything. */
  readonly remove = (): string | undefined => {
    const { root, release } = this;
    this.root = this.release = undefined;
    process.off("exit", this.remove);
    release?.();
    return root === undefined || removeRoot(root) ? undefined : root;
  };

  private makeRoot(): string {
    const [parent, prefix] = [realpathSync.native(this.parent ?? tmpdir()), machinePrefix()];
    // First, since what they hold may be why the disk is full.
    for (const name of namesIn(parent))
      if (name.startsWith(prefix) && isAbandoned(join(parent, name))) removeRoot(join(parent, name));
    this.root = mkdtempSync(join(parent, `${prefix}${process.pid}-`));
    // A second Ctrl-C exits at once.
    process.on("exit", this.remove);
    this.release = hold(this.root);
    return this.root;
  }
}

/** Words a failure to make or write something in a temporary folder. */
export function unusableTemporaryFolder(error: unknown): TemporaryFolderError {
  const cause = codeOf(error) === "ENOTDIR" ? "it is not a folder" : fileTrouble(error);
  const variable = IS_WINDOWS ? "TEMP" : "TMPDIR";
  return new TemporaryFolderError(
    `cannot use the temporary folder ${tmpdir()}: ${cause}. Set ${variable} to a folder that you can write to and that has room.`,
  );
}

/** The lifeline goes last, so that a later run finishes a removal that fails or is cut short. */
function removeRoot(root: string): boolean {
  const left = namesIn(root).filter((name) => name !== LIFELINE && !removeTree(join(root, name)));
  return left.length === 0 && removeTree(root);
}

/** A shared temporary folder may allow writing and not listing, and another run may have just removed a root. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

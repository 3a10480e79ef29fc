import { lstatSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { CorpusError } from "../model/errors.js";
import { pathFrom } from "../model/paths.js";
import { parseBare } from "../model/read-document.js";
import { fileTrouble, readText } from "../model/text-file.js";
import type { Secrets } from "../secrets/secrets.js";
import { listFolder } from "./list-folder.js";
import { folderOf, idOfInput } from "./names.js";
import { writeWhole } from "./write-file.js";

const MAX_INPUT_BYTES = 16 * 2 ** 20;
/** Bounds a folder that only grows. Runs that delete the inputs which they replace stay below it. */
const MAX_FILES = 1500;

export interface KeptInput {
  /** From the folder of polyform.toml. */
  readonly file: string;
  readonly input: Json;
  /** False only for a file as `--keep` wrote it. Its name is a digest of its input, so any edit makes it the user's. */
  readonly isUsers: boolean;
}

/** What a run would have the next one start from. */
export interface Keeping {
  readonly inputs: readonly Json[];
  /** They were chosen to reach all the lines that the run did. */
  readonly byLines: boolean;
}

/** Marks an input that was kept for the lines it reaches. Only a run that measures lines may delete it. */
const BY_LINES = "kept-lines-";

const nameOf = (functionName: string, input: Json, byLines: boolean): string =>
  `${byLines ? BY_LINES : "kept-"}${idOfInput(functionName, input)}.json`;

/** One function's folder of bare inputs, as it stood when its campaign began. */
export class InputShelf {
  /** The user's come first. */
  readonly items: KeptInput[] = [];
  /** One for each file that could not be read. Such a file is never touched. */
  readonly faults: CorpusError[] = [];
  private readonly folder: string | undefined;

  /** With no `inputsDir` it holds nothing, and keeps nothing. */
  constructor(
    private readonly root: string,
    inputsDir: string | undefined,
    private readonly functionName: string,
    private readonly secrets: Secrets,
  ) {
    this.folder = inputsDir && join(inputsDir, folderOf(functionName));
    if (!this.folder) return;
    for (const { name } of listFolder(root, this.folder, this.faults))
      if (/\.json$/i.test(name)) this.add(join(this.folder, name));
    this.items.sort((a, b) => Number(b.isUsers) - Number(a.isUsers));
  }

  /** Saves these inputs and, if it may, deletes those that they replace. The user's files stay as they are. */
  keep({ inputs, byLines }: Keeping, mayPrune: boolean): { added: number; removed: number } {
    const counts = { added: 0, removed: 0 };
    if (!this.folder) return counts;
    const nameFor = (input: Json): string => nameOf(this.functionName, input, byLines);
    // Named as they are stored, so that a name is the same wherever the variables hold other values.
    const wanted = new Map(
      inputs.map((input) => this.secrets.seal(input)).map((input) => [nameFor(input), input]),
    );
    const judged = this.items.filter(
      ({ file, isUsers }) => !isUsers && (byLines || !basename(file).startsWith(BY_LINES)),
    );
    // Broken code makes most inputs look alike, and they are needed again once it is mended.
    const prunes = mayPrune && 2 * wanted.size >= judged.length;
    const replaced = new Set(prunes ? judged.filter(({ file }) => !wanted.has(basename(file))) : []);
    const staying = this.items.filter((item) => !replaced.has(item));
    for (const { input } of staying) wanted.delete(nameFor(this.secrets.seal(input)));
    const room = Math.max(0, MAX_FILES - staying.filter(({ isUsers }) => !isUsers).length);
    try {
      for (const [name, input] of [...wanted].slice(0, room))
        if (writeWhole(join(this.folder, name), `${printJson(input)}\n`, false)) counts.added++;
      // Last, so that a failure to write loses nothing. The run may have been long, so each file is read again.
      for (const { file } of replaced) {
        const path = resolve(this.root, file);
        if (!this.isOwn(path)) continue;
        rmSync(path, { force: true });
        counts.removed++;
      }
      return counts;
    } catch (error) {
      throw new CorpusError(
        `cannot keep inputs in ${pathFrom(this.root, this.folder)}: ${fileTrouble(error)}. Mend that, or set inputs_dir in [fuzz].`,
      );
    }
  }

  private open(path: string): KeptInput {
    const input = parseBare(readText(path, MAX_INPUT_BYTES).text);
    const name = basename(path);
    const isUsers = name !== nameOf(this.functionName, input, name.startsWith(BY_LINES));
    return { file: pathFrom(this.root, path), input: this.secrets.restore(input), isUsers };
  }

  private add(path: string): void {
    try {
      this.items.push(this.open(path));
    } catch (error) {
      // Another run may just have pruned it.
      if (lstatSync(path, { throwIfNoEntry: false }))
        this.faults.push(new CorpusError(`cannot read ${pathFrom(this.root, path)}: ${fileTrouble(error)}.`));
    }
  }

  private isOwn(path: string): boolean {
    try {
      return !this.open(path).isUsers;
    } catch {
      return false;
    }
  }
}

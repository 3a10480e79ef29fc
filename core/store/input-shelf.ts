import { lstatSync, readdirSync, rmSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { printJson } from "../json/print.js";
import type { Json } from "../json/value.js";
import { CorpusError, codeOf } from "../model/errors.js";
import { parseBare } from "../model/read-document.js";
import { fileTrouble, readText } from "../model/text-file.js";
import { folderOf, idOfInput } from "./names.js";
import { writeWhole } from "./write-file.js";

const MAX_INPUT_BYTES = 16 * 2 ** 20;

export interface KeptInput {
  /** From the folder of polyform.toml. */
  readonly file: string;
  readonly input: Json;
  /** False only for a file as `--keep` wrote it. Its name is a digest of its input, so any edit makes it the user's. */
  readonly isUsers: boolean;
}

const nameOf = (functionName: string, input: Json): string => `kept-${idOfInput(functionName, input)}.json`;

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
  ) {
    this.folder = inputsDir && join(inputsDir, folderOf(functionName));
    if (this.folder) for (const name of this.list(this.folder)) this.add(join(this.folder, name));
    this.items.sort((a, b) => Number(b.isUsers) - Number(a.isUsers));
  }

  /** Makes these the inputs that Polyform keeps, and answers how many are new. The user's files stay as they are. */
  keep(inputs: readonly Json[]): number {
    if (!this.folder) return 0;
    const wanted = new Map(inputs.map((input) => [nameOf(this.functionName, input), input]));
    for (const { input, isUsers } of this.items) if (isUsers) wanted.delete(nameOf(this.functionName, input));
    try {
      let added = 0;
      for (const [name, input] of wanted)
        if (writeWhole(join(this.folder, name), `${printJson(input)}\n`, false)) added++;
      // Last, so that a failure to write loses nothing. The run may have been long, so each file is read again.
      for (const { file } of this.items) {
        const path = resolve(this.root, file);
        if (!wanted.has(basename(file)) && this.isOwn(path)) rmSync(path, { force: true });
      }
      return added;
    } catch (error) {
      throw new CorpusError(
        `cannot keep inputs in ${this.fileOf(this.folder)}: ${fileTrouble(error)}. Mend that, or set inputs_dir in [fuzz].`,
      );
    }
  }

  private list(folder: string): string[] {
    try {
      return readdirSync(folder)
        .filter((name) => /^[^.].*\.json$/is.test(name))
        .sort();
    } catch (error) {
      // A folder that cannot exist holds nothing; saving into it will say what is wrong.
      if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR")
        this.faults.push(new CorpusError(`cannot list ${this.fileOf(folder)}: ${fileTrouble(error)}.`));
      return [];
    }
  }

  private open(path: string): KeptInput {
    const input = parseBare(readText(path, MAX_INPUT_BYTES).text);
    return { file: this.fileOf(path), input, isUsers: basename(path) !== nameOf(this.functionName, input) };
  }

  private add(path: string): void {
    try {
      this.items.push(this.open(path));
    } catch (error) {
      // Another run may just have pruned it.
      if (lstatSync(path, { throwIfNoEntry: false }))
        this.faults.push(new CorpusError(`cannot read ${this.fileOf(path)}: ${fileTrouble(error)}.`));
    }
  }

  private isOwn(path: string): boolean {
    try {
      return !this.open(path).isUsers;
    } catch {
      return false;
    }
  }

  private fileOf(path: string): string {
    return relative(this.root, path).split(sep).join("/");
  }
}

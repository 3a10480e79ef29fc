import { lstatSync, rmSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { documentPieces } from "../json/pieces.js";
import { type JsonObject, toJson } from "../json/value.js";
import { CorpusError } from "../model/errors.js";
import { pathFrom } from "../model/paths.js";
import { parseDocument } from "../model/read-document.js";
import type { Stored } from "../model/stored.js";
import { fileTrouble, readText } from "../model/text-file.js";
import type { Secrets } from "../secrets/secrets.js";
import { listFolder } from "./list-folder.js";
import { folderOf } from "./names.js";
import { writeWhole } from "./write-file.js";

/** One folder of stored files of one kind, as it stood when the run began. */
export class Shelf<Content extends { readonly function: string }> {
  readonly items: Stored<Content>[] = [];
  /** One for each file that could not be read. Such a file is never touched. */
  readonly faults: CorpusError[] = [];

  constructor(
    private readonly root: string,
    /** With none it keeps nothing, and what is saved gets the empty path. */
    private readonly folder: string | undefined,
    private readonly check: (json: JsonObject) => Content,
    private readonly otherShelves: readonly string[],
    private readonly secrets: Secrets,
  ) {
    if (folder !== undefined) this.load(folder, false);
  }

  of(functionName: string): Stored<Content>[] {
    return this.items.filter(({ content }) => content.function === functionName);
  }

  /** Reads one file of this kind, wherever it is. */
  open(path: string): Stored<Content> {
    const file = pathFrom(this.root, path);
    try {
      const content = this.secrets.restore(this.check(parseDocument(readText(path).text)));
      return { id: basename(path).replace(/\.json$/i, ""), file, content };
    } catch (error) {
      throw new CorpusError(`cannot read ${file}: ${fileTrouble(error)}.`);
    }
  }

  /** `written` is false if the file was there already and `replace` is not set. */
  save(id: string, content: Content, replace: boolean = false): { file: string; written: boolean } {
    if (this.folder === undefined) return { file: "", written: false };
    return this.write(join(this.folder, folderOf(content.function), `${id}.json`), content, replace);
  }

  /** Replaces a file where it lies, whatever it is named. */
  rewrite(file: string, content: Content): void {
    this.write(resolve(this.root, file), content, true);
  }

  private write(path: string, content: Content, replace: boolean): { file: string; written: boolean } {
    const file = pathFrom(this.root, path);
    try {
      return {
        file,
        written: writeWhole(path, () => documentPieces(toJson(this.secrets.seal(content))), replace),
      };
    } catch (error) {
      throw new CorpusError(
        `cannot save ${file}: ${fileTrouble(error)}. Mend that and run the command again.`,
      );
    }
  }

  remove(file: string): void {
    try {
      rmSync(resolve(this.root, file), { force: true });
    } catch (error) {
      throw new CorpusError(`cannot remove ${file}: ${fileTrouble(error)}. Delete it by hand.`);
    }
  }

  private load(folder: string, isLinked: boolean): void {
    for (const entry of listFolder(this.root, folder, this.faults)) {
      const path = join(folder, entry.name);
      if (this.otherShelves.includes(path)) continue;
      if (entry.isDirectory()) this.load(path, isLinked);
      else if (/\.json$/i.test(entry.name)) this.add(path);
      // Following one link at most keeps a loop of them finite.
      else if (
        entry.isSymbolicLink() &&
        !isLinked &&
        statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ) {
        this.load(path, true);
      }
    }
  }

  private add(path: string): void {
    try {
      this.items.push(this.open(path));
    } catch (error) {
      if (!(error instanceof CorpusError)) throw error;
      // Another run may just have replaced its draft with the shrunk finding.
      if (lstatSync(path, { throwIfNoEntry: false })) this.faults.push(error);
    }
  }
}

import { type Dirent, readdirSync } from "node:fs";
import { CorpusError, codeOf } from "../model/errors.js";
import { pathFrom } from "../model/paths.js";
import { fileTrouble } from "../model/text-file.js";

/** A folder's entries by name, without the hidden ones. If it cannot be listed, `faults` gains the reason. */
export function listFolder(root: string, folder: string, faults: CorpusError[]): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !name.startsWith("."))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch (error) {
    // A folder that cannot exist holds nothing; saving into it will say what is wrong.
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR")
      faults.push(new CorpusError(`cannot list ${pathFrom(root, folder)}: ${fileTrouble(error)}.`));
    return [];
  }
}

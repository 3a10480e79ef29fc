/** Lends a checkout the generated code that git ignores, such as the _version.py that an install writes. */
import { cpSync, existsSync, lstatSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, normalize, posix } from "node:path";
import type { Context } from "../../model/options.js";
import { isInstalled } from "../../model/paths.js";
import { credentialsIn, isDistinctive } from "../../secrets/variables.js";
import { gitPaths } from "../git.js";
import { ASIDE, BINARY, changedSources, type Output, SCRIPT, textAt } from "./origin.js";
import type { Trees } from "./trees.js";

const NO_SOURCE = /^(\..*|__pycache__|target|coverage|htmlcov|.*\.(egg|dist)-info)$/;
const SETTINGS = /(^|[._-])(secrets?|credentials?|settings|config|local|env|keys?|private)([._-]|$)/i;
const ASSIGNMENT = /\b(\w{1,80})["']?\s*(?::\s*\w+\s*=|[:=])\s*["'`]([^"'`\s]{8,})["'`]/g;
const IMPORTS = ["import", "from", "require"].flatMap((word) => ["-e", word]);
/** A folder with more is a store of data or of packages. */
const MOST_FILES = 5000;

/** `commit` is what the checkout holds, and undefined for a copy of the working tree. */
export async function lendGenerated(context: Context, trees: Trees, commit?: string): Promise<void> {
  const top = trees.working;
  const ignored = await gitPaths(context, top, ["ls-files", "-zoi", "--exclude-standard", "--directory"]);
  const outputs = ignored
    // Git also lists a folder that is not ignored itself, if all that it holds is.
    .filter((path, at) => !(path.endsWith("/") && ignored[at + 1]?.startsWith(path)))
    .map((path) => path.replace(/\/$/, ""))
    .filter((path) => !existsSync(join(trees.revision, path)) && !SETTINGS.test(posix.basename(path)))
    .map((path): Output => ({ path, files: codeIn(top, path) }))
    .filter(({ files }) => files.length > 0);
  if (outputs.length === 0) return;

  const grep = (...args: string[]): Promise<string[]> => gitPaths(context, top, ["grep", "-lIz", ...args]);
  const sources = {
    top,
    tracked: await gitPaths(context, top, ["ls-files", "-z"]),
    changed: commit
      ? await gitPaths(context, top, ["diff", "--name-only", "--no-renames", "-z", commit, "--"])
      : [],
    makersOf: async (name: string) =>
      (await grep("-Fw", "-e", name, "--and", "--not", "(", ...IMPORTS, ")")).filter(
        (file) => !ASIDE.test(file) && !file.endsWith("ignore"),
      ),
  };
  // What is lent must be quoted no more than its original, whatever the revision's own rules ignore.
  const rules: string[] = [];
  for (const output of outputs) {
    if ((await changedSources(output, sources))?.length !== 0) continue;
    for (const file of output.files) {
      if (holdsSecret(textAt(top, file))) continue;
      cpSync(join(top, file), join(trees.revision, file));
      rules.push(`/*/${file.replace(/[^\w/]/g, "\\$&")}\n`);
    }
  }
  writeFileSync(join(dirname(trees.revision), ".gitignore"), rules.join(""), { flag: "a" });
}

/** A link is left out, since it may lead to today's code. */
function codeIn(top: string, start: string): string[] {
  const [paths, files] = [[start], [] as string[]];
  for (const path of paths) {
    if (paths.length > MOST_FILES) return [];
    if (NO_SOURCE.test(posix.basename(path)) || isInstalled(top, normalize(path))) continue;
    const stats = lstatSync(join(top, path), { throwIfNoEntry: false });
    if (stats?.isDirectory()) for (const name of namesIn(join(top, path))) paths.push(`${path}/${name}`);
    else if (stats?.isFile() && (SCRIPT.test(path) || BINARY.test(path) || /\.(json|wasm)$/.test(path)))
      files.push(path);
  }
  return files;
}

/** A folder that a container wrote may be another user's. */
function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A build may have put a key in. */
function holdsSecret(text: string): boolean {
  return [...text.matchAll(ASSIGNMENT)]
    .flatMap(([, name = "", value]) => credentialsIn({ [name]: value }))
    .some(({ isSecret, value }) => isSecret && isDistinctive(value));
}

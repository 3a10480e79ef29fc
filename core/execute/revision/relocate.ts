/** Turns paths into the working tree into paths into the revision: in commands, variables and files. */
import { isUtf8 } from "node:buffer";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, delimiter, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { IS_WINDOWS } from "../../model/platform.js";
import type { Command } from "../../model/settings.js";
import { withoutRepository } from "../git.js";
import { isWithin, type Trees } from "./trees.js";

/** Variables that say where tools keep themselves and their downloads, which CI often puts in the workspace. */
const TOOL_FOLDER = /(^|_)HOME$|CACHE|^(GO(PATH|ROOT|BIN)|PYENV_ROOT|NVM_DIR|TMPDIR|TE?MP|USERPROFILE)$/i;
const TOOLCHAIN = /^(node|deno|bun|python[\d.]*|uv|poetry|go|cargo|java|mvn)(\.exe|\.cmd)?$/i;
const CODE =
  /\.([cm]?[jt]sx?|py[cdz]?|go|rs|java|class|jar|rb|php|p[lm]|lua|sh|wasm|node|so[\d.]*|dylib|dll|exe)$/i;
/** These would have the revision's build or install overwrite the working tree's. */
const SHARED_OUTPUT = /^(CARGO_(BUILD_)?TARGET_DIR|CARGO_BUILD_BUILD_DIR|UV_PROJECT_ENVIRONMENT)$/i;

export class Relocator {
  private readonly toolFolders: readonly string[];
  private readonly mention: RegExp;

  constructor(
    private readonly trees: Trees,
    private readonly original: NodeJS.ProcessEnv,
  ) {
    this.toolFolders = Object.entries(original)
      .flatMap(([name, value]) => (TOOL_FOLDER.test(name) && value && isAbsolute(value) ? [value] : []))
      .filter((folder) => !existsSync(trees.counterpart(folder) ?? trees.revision));
    const tops = trees.spellings
      .flatMap((top) => [pathToFileURL(top).href, top, top.replaceAll(sep, "/")])
      .map((top) =>
        top.replace(/[^\w\s/]/g, (character) => (character < "\x7f" ? `\\${character}` : character)),
      );
    const end = String.raw`\s"'\x60:;,)<`;
    this.mention = new RegExp(
      String.raw`(?<=^|[${end}(=>]|(?:^|\s)-[A-Za-z])(?:${tops.join("|")})(?:[/\\][^${end}]*)?(?![^${end}])`,
      IS_WINDOWS ? "gi" : "g",
    );
  }

  /** Where the revision finds what the working tree has at this absolute path. */
  path(path: string): string {
    const there = this.trees.counterpart(path);
    if (there === undefined) return path;
    return existsSync(there) || !this.isShared(path) ? there : path;
  }

  text(text: string): string {
    return text.replace(this.mention, (path) => {
      if (path.startsWith("file:")) return pathToFileURL(this.path(fileURLToPath(path))).href;
      const moved = this.path(path) + (/[/\\]$/.test(path) ? "/" : "");
      // Windows takes either slash, and a backslash would need escaping in most files.
      return moved.replaceAll(sep, "/").replace(/\/\/$/, "/");
    });
  }

  /** Rewrites one of the revision's own files or links. */
  file(path: string): void {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) {
      const target = readlinkSync(path);
      if (!isAbsolute(target) || this.path(target) === target) return;
      rmSync(path);
      symlinkSync(this.path(target), path);
    } else if (stats?.isFile()) {
      const bytes = readFileSync(path);
      const text = isUtf8(bytes) ? bytes.toString() : "";
      const moved = this.text(text);
      if (moved !== text) writeFileSync(path, moved);
    }
  }

  /** `from` is the folder of the working tree that the command is written for. */
  command([program, ...args]: Command, from: string): Command {
    // Such as .venv/bin/python, which no revision has.
    const isLent =
      basename(program) !== program && this.path(resolve(from, program)) === resolve(from, program);
    return [isLent ? resolve(from, program) : this.word(program), ...args.map((word) => this.word(word))];
  }

  environment(): NodeJS.ProcessEnv {
    const entries = Object.entries(withoutRepository(this.original)).filter(
      ([name]) => !SHARED_OUTPUT.test(name),
    );
    return Object.fromEntries(
      entries.map(([name, value]) => [
        name,
        value === undefined || TOOL_FOLDER.test(name) ? value : this.word(value),
      ]),
    );
  }

  private word(word: string): string {
    const parts = word.split(delimiter);
    // A whole path may hold spaces, or lead into the working tree through a link.
    if (!parts.some((part) => isAbsolute(part) && existsSync(part))) return this.text(word);
    return parts
      .map((part) => (isAbsolute(part) && existsSync(part) ? this.path(part) : this.text(part)))
      .join(delimiter);
  }

  /** Dependencies, tools and data serve both sides. Anything else may be the project's code, or built from it. */
  private isShared(path: string): boolean {
    if (this.trees.isInstalled(path) || this.toolFolders.some((folder) => isWithin(folder, path)))
      return true;
    if (!existsSync(path)) return false;
    if (!statSync(path).isDirectory()) return TOOLCHAIN.test(basename(path)) || !holdsCode(path);
    const marksInstall = (name: string): boolean =>
      name.endsWith(".dist-info") || (TOOLCHAIN.test(name) && isCode(join(path, name)));
    return readdirSync(path).some(marksInstall) || !holdsCode(path);
  }
}

function isCode(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() === true && (CODE.test(path) || (stats.mode & 0o111) !== 0);
}

function holdsCode(path: string): boolean {
  if (!statSync(path).isDirectory()) return isCode(path);
  return readdirSync(path, { withFileTypes: true }).some((entry) =>
    (entry.isDirectory() ? holdsCode : isCode)(join(path, entry.name)),
  );
}

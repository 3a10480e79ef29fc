/** The words of a `run:` target. A program runs in an empty folder, so the project's files need whole paths. */
import { existsSync, statSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";
import { split } from "shlex";
import { HarnessError, UsageError } from "../../../model/errors.js";
import { IS_WINDOWS } from "../../../model/platform.js";
import type { Command } from "../../../model/settings.js";
import type { Checkout } from "../../revision/checkout.js";

const OPERATOR = /^(\||&|;$|\d?>|<)/;
export const SCRIPT =
  /\.([cm]?[jt]s|py[cz]?|rb|pl|php|lua|tcl|r|sh|bash|ps1|awk|sed|jq|jar|java|go|dll|wasm)$/i;
/** How the system, shells and interpreters say it. */
const NOT_FOUND =
  /no such file|cannot find module|no module named|(?:can't|cannot|could not) open|unable to access|: (?:command )?not found\s*$/i;

export function splitCommand(text: string): Command {
  let words: string[];
  try {
    // On Windows a backslash is part of a path. No command line can hold the NUL that stands in for it.
    words = split(IS_WINDOWS ? text.replaceAll("\\", "\0") : text).map((word) => word.replaceAll("\0", "\\"));
  } catch {
    throw new UsageError(`the command "${text}" ends inside a quotation, or in a backslash. Close it.`);
  }
  const [program, ...args] = words;
  if (!program) throw new UsageError("run: and serve: need a command after them, such as 'run:sort -n'.");
  const unquoted = text.split(/\s+/);
  const operator = words.find((word) => OPERATOR.test(word) && unquoted.includes(word));
  if (operator !== undefined || /^\w+=/.test(program)) {
    throw new UsageError(
      `no shell runs "${text}", so "${operator ?? program}" would be a plain word.\n` +
        `Quote it if that is meant. Otherwise name the shell: run:sh -c "..."`,
    );
  }
  return [program, ...args];
}

/**
 * The command with a whole path for each word that names something in `root`. A bare name must be a
 * script's, or the `sort` of `busybox sort` and the `out.txt` of `-o out.txt` could be taken for the project's.
 */
export function inProject([program, ...args]: Command, root: string): Command {
  const located = args.map((word) => {
    const [, option = "", path = ""] = /^(--?[\w-]+=)?(.*)$/s.exec(word) ?? [];
    const whole = resolve(root, path);
    if (isAbsolute(path) || !existsSync(whole)) return word;
    return hasSeparator(path) || (SCRIPT.test(path) && statSync(whole).isFile()) ? option + whole : word;
  });
  return [hasSeparator(program) ? resolve(root, program) : program, ...located];
}

function hasSeparator(word: string): boolean {
  return word.includes("/") || (IS_WINDOWS && word.includes("\\"));
}

/**
 * The word of the command that standard error says was not found, if it is a script, a command of a shell, or
 * something that the project has. Behind `sh -c` and a pipe, two programs that never start both exit with 0.
 */
export function unfoundIn(command: Command, stderr: string, root: string): string | undefined {
  const words = new Set(command.slice(1).flatMap((word) => word.split(/[\s'"|;&<>()=]+/)));
  for (const line of stderr.split("\n").filter((each) => NOT_FOUND.test(each))) {
    const started = /([^\s:]+): (?:command )?not found\s*$/.exec(line)?.[1];
    const named = line.split(/[\s'"`:,()]+/);
    for (const word of words) {
      const name = word.replace(/^\.\//, "");
      const isNamed = named.some((each) => each === name || each.replaceAll("\\", "/").endsWith(`/${name}`));
      if (name === "" || !isNamed) continue;
      if (word === started || SCRIPT.test(word) || existsSync(resolve(root, word))) return word;
    }
  }
  return undefined;
}

export class NotInProject extends UsageError {}

/** A command from `inProject`, turned toward a revision's files. */
export function inRevision(command: Command, { trees, commandFor }: Checkout, name: string): Command {
  const moved = commandFor(command);
  const pathIn = (word: string): string => word.replace(/^--?[\w-]+=/, "");
  const own = command.flatMap((word, i) => {
    const [here, there] = [pathIn(word), pathIn(moved[i] as string)];
    return isAbsolute(here) && here !== there && !trees.isInstalled(here) ? [{ here, there }] : [];
  });
  const missing = own.find(({ there }) => !existsSync(there));
  if (missing) {
    throw new HarnessError(
      `${name} has no ${relative(trees.working, missing.here)}, since a revision holds only committed files.\n` +
        "Build that revision elsewhere, such as in a `git worktree`, and give both programs as targets.",
    );
  }
  if (own.length > 0) return moved;
  throw new NotInProject(
    `${JSON.stringify(command)} names no file of the project, so against ${name} it would be compared with itself.\n` +
      "Name the project's program or script by its path, such as run:./tool.sh.",
  );
}

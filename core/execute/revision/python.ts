/**
 * Keeps Python off the working tree's code. An editable install reaches it through a path file or an
 * import hook, which no variable overrides, so the imports themselves are watched.
 */
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import type { Command } from "../../model/settings.js";
import { adapterPath } from "../adapters.js";
import type { Trees } from "./trees.js";

const folderOf = ({ revision }: Trees): string => join(dirname(revision), "python");

/** Returns the variables under which Python imports the revision's modules. */
export function redirectPython(trees: Trees, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const folder = folderOf(trees);
  mkdirSync(folder);
  copyFileSync(adapterPath("python/host/revision.py"), join(folder, "sitecustomize.py"));
  writeFileSync(join(folder, "trees"), `${trees.working}\0${trees.revision}`);
  return { PYTHONPATH: [folder, env.PYTHONPATH].filter(Boolean).join(delimiter) };
}

/** The command, changed where it would have Python ignore or replace those variables. */
export function keepRedirect(trees: Trees, [program, ...args]: Command): Command {
  const kept = args.flatMap((word, i) => {
    const caller = [program, ...args.slice(0, i)].findLast((earlier) => !earlier.startsWith("-")) ?? "";
    if (
      /^-[a-zA-Z]+$/.test(word) &&
      /(^|[/\\])py(thon[\d.]*)?(\.exe)?$/.test(caller) &&
      !/^-[WXcm]/.test(word)
    )
      return word === "-E" ? [] : [word.replace("E", "").replace("I", "s")];
    return [word.replace(/\bPYTHONPATH=/g, (assignment) => assignment + folderOf(trees) + delimiter)];
  });
  return [program, ...kept];
}

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";

function ofPyenv() {
  const versions = join(homedir(), ".pyenv/versions");
  return (existsSync(versions) ? readdirSync(versions) : [])
    .filter((name) => Number(/^3\.(\d+)\.\d+$/.exec(name)?.[1]) >= 8)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .filter((_, at, all) => at === 0 || at === all.length - 1)
    .map((name) => join(versions, name, "bin/python"));
}

/**
 * Versions of Python differ in what the adapter relies on, so the oldest and the newest at hand are run too.
 * POLYFORM_PYTHONS lists their programs in that order, as PATH lists folders.
 */
export function otherPythons() {
  return (process.env.POLYFORM_PYTHONS?.split(delimiter) ?? ofPyenv()).map((tool, at) => ({
    name: `the ${at === 0 ? "oldest" : "newest"} Python`,
    tool,
    env: { PATH: dirname(tool) + delimiter + process.env.PATH },
  }));
}

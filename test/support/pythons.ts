import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** Versions of Python differ in what the adapter relies on, so the oldest and the newest at hand are run too. */
export function otherPythons() {
  const versions = join(homedir(), ".pyenv/versions");
  const found = (existsSync(versions) ? readdirSync(versions) : [])
    .filter((name) => Number(/^3\.(\d+)\.\d+$/.exec(name)?.[1]) >= 8)
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const chosen = found.filter((_, at) => at === 0 || at === found.length - 1);
  return chosen.map((name) => ({
    name: `Python ${name}`,
    tool: join(versions, name, "bin/python"),
    env: { PATH: join(versions, name, "bin") + delimiter + process.env.PATH },
  }));
}

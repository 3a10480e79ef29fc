// `diff` on code that does no harm, with its containment and with none.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { confirm } from "./sides.mjs";

const FILES = {
  "words.py": "def count(text: str) -> int:\n    return len(text.split())\n",
  "words.mjs": "export const count = (text) => text.split(' ').length;\n",
};

export const TARGETS = { python: "words.py:count", javascript: "words.mjs:count", program: "run:cat" };

/** @type {(workspace: { cli: string, folder: string }, kind: keyof typeof TARGETS) => object[]} */
export function containedAndNot({ cli, folder }, kind) {
  const cwd = join(folder, "contained");
  mkdirSync(cwd, { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);
  const targets = ["a", "b"].map((id) => `${id}=${TARGETS[kind]}`);
  const flags = ["--regex", "[a-z ]{8,24}", "--explore", "0", "--jobs", "1", "--json"];
  return Object.entries({ contained: [], "--allow all": ["--allow", "all"] }).map(([label, allow]) => ({
    label,
    trial: kind === "program" ? 200 : 10_000,
    command: (count) => ({
      argv: [process.execPath, cli, "diff", ...targets, ...flags, "--cases", `${count}`, ...allow],
      cwd,
    }),
    verify({ stdout }, count) {
      confirm("the number of cases compared", JSON.parse(stdout).functions[0].compared, count);
      return {};
    },
  }));
}

// Joins python/kit/ into python/polyform.py. A part is a docstring of one line, its imports and its
// code. Each becomes a section, after those that it imports, and their other imports are merged.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const IMPORT = /^(?:import .+|from (\S+) import (\([^)]*\)|.+))\n/gm;
const DEFINITION = /^(?:(?:def|class) (\w+)|(\w+)(?=[:,]| =))/gm;

/** @param {string} folder A copy of adapters/. */
export default function joinKit(folder) {
  /** @type {Map<string, Set<string>>} The names after each opening, such as "from typing import". */
  const imports = new Map();
  /** @type {Map<string, string>} */
  const sections = new Map();

  /** @param {string} part @returns {[docstring: string, code: string]} */
  function read(part) {
    const text = readFileSync(join(folder, `python/kit/${part}.py`), "utf8").replaceAll("\r\n", "\n");
    const [, docstring, rest] = /^"""(.*?)"""(.*)/s.exec(text);
    const code = rest.replace(IMPORT, (line, module, names) => {
      if (module?.startsWith(".")) addSection(module.slice(1));
      else if (!module || names.includes(" as ")) imports.set(line.trim(), new Set());
      else {
        const opening = `from ${module} import`;
        imports.set(opening, new Set([...(imports.get(opening) ?? []), ...names.match(/\w+/g)]));
      }
      return "";
    });
    return [docstring, code.trim()];
  }

  /** @param {string} part */
  function addSection(part) {
    if (sections.has(part)) return;
    const [title, code] = read(part);
    sections.set(part, `# ---- ${title}\n${/^(def|class) /.test(code) ? "\n\n" : "\n"}${code}`);
  }

  const [banner, exported] = read("__init__");
  const code = [exported, ...sections.values()].join("\n\n\n");
  const names = [...code.matchAll(DEFINITION)].map((found) => found[1] ?? found[2]);
  const twice = names.find((name, at) => names.indexOf(name) !== at);
  if (twice) throw new Error(`two parts of the Python kit define ${twice}. Rename one.`);
  writeFileSync(join(folder, "python/polyform.py"), `"""${banner}"""\n\n${sorted(imports)}\n\n${code}\n`);
}

/** In the order that ruff asks of the users' projects. @param {Map<string, Set<string>>} imports */
function sorted(imports) {
  const isConstant = (name) => name === name.toUpperCase();
  const lines = [...imports.keys()].sort().map((opening) => {
    const names = [...imports.get(opening)].sort().sort((a, b) => isConstant(b) - isConstant(a));
    return `${opening} ${names.join(", ")}`.trim();
  });
  const [future, ...from] = lines.filter((line) => line.startsWith("from "));
  return [future, "", ...lines.filter((line) => line.startsWith("import ")), ...from].join("\n");
}

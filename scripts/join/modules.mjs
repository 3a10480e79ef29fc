// Joins ES modules into one as text. A bundler would drop their comments, and with them the JSDoc types.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const IMPORT = /^import (?:(\w+)|\{([^}]*)\}) from "(.*)";\n/gm;
const TYPE_IMPORT = /^\/\*\* @import .* from "\.\/.*" \*\/\n/gm;
const RE_EXPORT = /^export \{([^}]*)\} from .*\n/gm;
const OPENING = /^(?:\/\/.*\n)+/;

/** @param {string} list */
const namesIn = (list) => list.match(/\w+/g) ?? [];

/**
 * The result opens with the comment of the folder's index.mjs, and exports what that does.
 * The parts then share one scope, so no two may declare the same name.
 * @param {string} folder
 * @param {string[]} order Every other file of the folder, without its ending.
 * @param {string} output
 * @param {(text: string) => string} [edit]
 */
export function joinModules(folder, order, output, edit = (text) => text) {
  const unlisted = readdirSync(folder).filter((name) => !["index", ...order].includes(name.slice(0, -4)));
  if (unlisted.length > 0) throw new Error(`scripts/join does not list ${unlisted.join(", ")} of ${folder}`);
  const [index, ...parts] = ["index", ...order].map((name) =>
    readFileSync(join(folder, `${name}.mjs`), "utf8").replaceAll("\r\n", "\n"),
  );
  const exported = [...index.matchAll(RE_EXPORT)].flatMap(([, list]) => namesIn(list));
  /** @param {string} text */
  const bodyOf = (text) =>
    text
      .replace(IMPORT, "")
      .replace(TYPE_IMPORT, "")
      .replace(RE_EXPORT, "")
      .replace(/^export ((?:async )?\w+ (\w+))/gm, (all, rest, name) =>
        exported.includes(name) ? all : rest,
      );
  const sections = [
    OPENING.exec(index)?.[0],
    importsOf([index, ...parts].join("")),
    ...parts.map((text) => bodyOf(text).replace(/^\/\/ /, "// ---- ")),
    bodyOf(index).replace(OPENING, ""),
  ];
  writeFileSync(
    output,
    edit(
      `${sections
        .join("\n")
        .replace(/\n{3,}/g, "\n\n")
        .trim()}\n`,
    ),
  );
}

/** @param {string} text Gives its imports of Node's modules, with each name once. */
function importsOf(text) {
  const imports = [...text.matchAll(IMPORT)].filter(([, , , from]) => from.startsWith("node:"));
  const lines = imports.map(([line, whole, , from]) => {
    const names = imports.flatMap(([, , list = "", other]) => (other === from ? namesIn(list) : []));
    return whole ? line : `import { ${[...new Set(names)].sort().join(", ")} } from "${from}";\n`;
  });
  return [...new Set(lines)].sort().join("");
}

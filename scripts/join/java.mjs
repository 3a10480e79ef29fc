// Joins the Java kit into one class, so that no name but Polyform can clash with a project's.
//
// As the parts lie, each class extends the one before it, and so sees its static members. What they
// share and users must not see is `protected`, which becomes `private` here.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const FILE = /^(.*?)(\/\*\*.*?\*\/\n)[a-z ]+ class \w+(?: extends (\w+))? \{\n(.*)\}\n$/s;

/** @param {string} adapters */
export default function joinJava(adapters) {
  const kit = join(adapters, "java/kit");
  const parts = [];
  for (let name = "Polyform"; name; name = parts[0].parent) {
    const [, imports, comment, parent, body] = FILE.exec(readFileSync(join(kit, `${name}.java`), "utf8"));
    parts.unshift({ imports, comment, parent, body });
  }
  const imports = new Set(parts.flatMap((part) => part.imports.match(/^import [\w.]+/gm) ?? []));
  const last = parts.pop();
  const sections = parts.map(({ comment, body }) => `  // ---- ${comment.slice(4, -5)}\n\n${body}\n`);
  // The constructor stays first, and the protocol last.
  const body = last.body.replace(/^(?= {2}\/\/ ---- )/m, () => sections.join(""));
  const text = `${[...imports].sort().join(";\n")};\n\n${last.comment}public final class Polyform {\n${body}}\n`;
  writeFileSync(join(adapters, "java/Polyform.java"), text.replace(/^( +)protected /gm, "$1private "));
  rmSync(kit, { recursive: true });
}

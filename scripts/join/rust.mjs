// Joins the Rust kit, and the host that measures coverage, by doing what each `include!` would.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} adapters */
export default function joinRust(adapters) {
  // A kit leaves src/coverage.rs out of the project's sources by that name, so the host is one file too.
  for (const [parts, joined] of [
    ["kit", "src/polyform.rs"],
    ["host", "src/coverage.rs"],
  ]) {
    const folder = join(adapters, "rust", parts);
    /** @param {string} name */
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const text = read("mod.rs").replace(/^include!\("(.+)"\);$/gm, (_, name) => read(name));
    writeFileSync(join(adapters, "rust", joined), `${text.trimEnd()}\n`);
    rmSync(folder, { recursive: true });
  }
}

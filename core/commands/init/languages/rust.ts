import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { readToml } from "../config-file.js";
import { type Files, folderWith, type Language, type Scaffold } from "./language.js";

export const rust: Language = {
  name: "rust",
  signs: { manifests: ["Cargo.toml"], source: /\.rs$/, command: /\bcargo\b/ },
  home: "fuzz/harness",
  copied: ["rust/src/main.rs", "rust/src/polyform.rs", "rust/Cargo.toml"],
  fit,
  syntax: {
    entry: /^( {8})&function.*?by_scan\(text\)\),/ms,
    comment: "//",
    separator: "\n",
    stub: (name, reason) =>
      `&function(${name}, polyform::any_json()).add("todo", |_| -> u8 { polyform::skip(${reason}) }),`,
  },
  api: `serve(&[&function("name", GENERATOR).add("id", |input| value).try_add("other", |input| result)])
int(0..=9u8), float(0.0..=1.0), boolean(), text(0..=40), text_of(alphabet, 0..=40), bytes(0..=40), list(item, 0..=8),
record!(Struct { field: item }), choice(&[values]), one_of(&[generators]), nullable(item),
recursive(leaf, |inner| branch, depth), any_json(), custom(|random| value)
generator.using(|random| value), generator.filter(|value| bool), generator.draw(random)
random.int(range), below(count), pick(&items), chance(probability)
Inputs, values and errors implement Serialize. Call skip(reason) or invalid(), and block_on(future).`,
  // rustup is on the runner, and installs a pinned toolchain when cargo first needs it.
  workflow: (root) =>
    folderWith(root, "rust-toolchain.toml") ? [] : [{ run: "rustup update stable --no-self-update" }],
};

function fit(root: string, home: string, copies: Files): Scaffold {
  const files = { ...copies };
  const cargo = `${home}/Cargo.toml`;
  const up = posix.relative(home, ".");
  const command = ["cargo", "run", "--quiet", "--manifest-path", cargo];
  // Two crates of one name would overwrite each other's program in a shared target folder.
  files[cargo] = (files[cargo] as string).replace("polyform-harness", `polyform-${posix.basename(home)}`);
  files[`${home}/.gitignore`] = "target/\n";
  if (!existsSync(join(root, "Cargo.toml"))) return { files, command };
  const manifest = readToml(join(root, "Cargo.toml")) as { package?: { name?: string }; lib?: object };
  const name = manifest.package?.name;
  if (name && (manifest.lib || existsSync(join(root, "src/lib.rs")))) {
    files[cargo] += `${name} = { path = "${up}" }\n`;
    return { files, command };
  }
  const note = name
    ? `This package has no library. Reach its code with #[path = "${up}/../src/NAME.rs"] mod NAME; in the harness.`
    : `Add the crates to compare to ${cargo}, as NAME = { path = "${up}/FOLDER" }.`;
  return { files, command, notes: [note] };
}

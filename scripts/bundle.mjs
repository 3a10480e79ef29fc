// Bundles the CLI and the Action: `node scripts/bundle.mjs [FOLDER]`, into dist/ by default.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const output = resolve(process.argv[2] ?? join(root, "dist"));
const ncc = join(root, "node_modules/@vercel/ncc/dist/ncc/cli.js");

function bundle(entry, folder) {
  rmSync(folder, { recursive: true, force: true });
  // No cache and no source map, so that the same source always gives the same bytes.
  const flags = ["--no-cache", "--quiet", "--transpile-only", "--license", "licenses.txt"];
  execFileSync(process.execPath, [ncc, "build", entry, "-o", folder, ...flags], {
    cwd: root,
    stdio: "inherit",
  });
}

for (const name of ["cli", "action"]) bundle(`${name}/main.ts`, join(output, name));
bundle("core/execute/process/spawner/main.ts", join(output, "cli/spawner"));
cpSync(join(output, "cli/spawner"), join(output, "action/spawner"), { recursive: true });
// Running an example or a linter leaves caches and build output among the adapters.
const filter = (path) => !["__pycache__", "target"].includes(basename(path));
const copy = (from, to) => cpSync(join(root, from), join(output, to), { recursive: true, filter });
copy("adapters", "cli/adapters");
// The Action has no `init`, so it needs only the adapters that run from source.
for (const language of ["javascript", "linux", "python", "typescript"]) {
  copy(`adapters/${language}`, `action/adapters/${language}`);
}
// A Rust harness includes this file in the build that measures coverage.
copy("adapters/rust/src/coverage.rs", "action/adapters/rust/src/coverage.rs");
chmodSync(join(output, "cli/index.js"), 0o755);

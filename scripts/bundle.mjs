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
const adapters = join(output, "cli/adapters");
// Running an example or a linter leaves caches and build output among the adapters.
const filter = (path) => !["__pycache__", "target"].includes(basename(path));
cpSync(join(root, "adapters"), adapters, { recursive: true, filter });
execFileSync(process.execPath, [join(root, "scripts/join-kits.mjs"), adapters], { stdio: "inherit" });
// The Action runs what the CLI runs, so it gets the same files. Git stores equal files once.
for (const name of ["adapters", "spawner"]) {
  cpSync(join(output, "cli", name), join(output, "action", name), { recursive: true });
}
chmodSync(join(output, "cli/index.js"), 0o755);

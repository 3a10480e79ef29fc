// Bundles the CLI and the Action: `node scripts/bundle.mjs [FOLDER]`, into dist/ by default.
import { execFile, execFileSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { LEFT_BY_TOOLS, stamp } from "./fresh-bundle.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const output = resolve(process.argv[2] ?? join(root, "dist"));
const ncc = join(root, "node_modules/@vercel/ncc/dist/ncc/cli.js");

/** @type {(entry: string, folder: string) => Promise<unknown>} */
function bundle(entry, folder) {
  // No cache and no source map, so that the same source always gives the same bytes.
  const flags = ["--no-cache", "--quiet", "--transpile-only", "--license", "licenses.txt"];
  const args = ["--min-semi-space-size=64", ncc, "build", entry, "-o", join(output, folder), ...flags];
  return promisify(execFile)(process.execPath, args, { cwd: root });
}

for (const name of ["cli", "action"]) rmSync(join(output, name), { recursive: true, force: true });
await Promise.all([
  bundle("action/main.ts", "action"),
  // The spawner's folder lies in the CLI's, which ncc clears of scripts as it ends.
  bundle("cli/main.ts", "cli").then(() => bundle("core/execute/process/spawner/main.ts", "cli/spawner")),
]);
const adapters = join(output, "cli/adapters");
const filter = (path) => !LEFT_BY_TOOLS.test(basename(path));
cpSync(join(root, "adapters"), adapters, { recursive: true, filter });
execFileSync(process.execPath, [join(root, "scripts/join-kits.mjs"), adapters], { stdio: "inherit" });
// The Action runs what the CLI runs, so it gets the same files. Git stores equal files once.
for (const name of ["adapters", "spawner"]) {
  cpSync(join(output, "cli", name), join(output, "action", name), { recursive: true });
}
chmodSync(join(output, "cli/index.js"), 0o755);
stamp(root, output);

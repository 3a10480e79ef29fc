// `npm ci`, a third cheaper: `node scripts/install-locked.mjs`. package-lock.json gives no addresses, so that it
// serves any registry, and npm would then download and parse the list of all versions of each package. This hands
// it the addresses in a shrinkwrap file, which outranks the lock file. The lock's checksums still hold.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const shrinkwrap = new URL("npm-shrinkwrap.json", root);
const registry = execSync("npm config get registry", { cwd: root, encoding: "utf8" })
  .trim()
  .replace(/\/$/, "");
const lock = JSON.parse(readFileSync(new URL("package-lock.json", root), "utf8"));

for (const [path, entry] of Object.entries(lock.packages)) {
  if (!entry.integrity) continue;
  const name = entry.name ?? path.split("node_modules/").at(-1);
  entry.resolved ??= `${registry}/${name}/-/${name.split("/").at(-1)}-${entry.version}.tgz`;
}

writeFileSync(shrinkwrap, JSON.stringify(lock));
try {
  execSync("npm ci --include=dev --no-audit --no-fund", { cwd: root, stdio: "inherit" });
} finally {
  rmSync(shrinkwrap);
}

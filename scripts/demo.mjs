// Fuzzes Node's built-ins against each other. It needs nothing but Node and a clone.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const cli = join(root, "dist/cli/index.js");
const example = "examples/node-builtins";
const page = `${example}/fuzz/report.html`;
const args = ["fuzz", "--config", `${example}/polyform.toml`, "--html", page];

mkdirSync(dirname(join(root, page)), { recursive: true });
rmSync(join(root, page), { force: true });
console.log(`Comparing Node's own ways to do the same job, on Node ${process.version}.\n`);
console.log(`$ polyform ${args.join(" ")}\n`);
const { status, signal, error } = spawnSync(process.execPath, [cli, ...args], {
  cwd: root,
  stdio: "inherit",
});

// Node also exits with 1 when it cannot run a script, but then there is no report.
if (status === 1 && existsSync(join(root, page))) {
  console.log(`
Polyform exited with 1 because it found disagreements, which is what this demo is for.

  Reproduce one   paste its repro command in this folder, with "node dist/cli/index.js" for "polyform"
  See the report  open ${page} in a browser
  See the harness ${example}/harness.mjs
  Fuzz your code  docs/getting-started.md`);
} else {
  const ending = error?.message ?? (signal ? `was stopped by ${signal}` : `exited with ${status}`);
  const hint =
    status === 0
      ? `If you have resolved its findings, delete ${example}/fuzz and try again.`
      : "The cause is above.";
  console.error(`\nThe demo failed: Polyform ${ending} without showing a disagreement. ${hint}`);
  process.exitCode = 1;
}

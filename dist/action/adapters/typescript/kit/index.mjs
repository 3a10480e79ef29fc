// Runs harness.mts with the first of these that is at hand: the project's tsx, the project's
// typescript, or Node's own type stripping. With none, it runs files that hold no type syntax.
import { spawnSync } from "node:child_process";
import Module from "node:module";
import { fileURLToPath } from "node:url";
import { isMainThread } from "node:worker_threads";
import { initialize, installLoader } from "./loader.mjs";

export { initialize, load, resolve } from "./loader.mjs";

// ---- Running the harness

const HARNESS = new URL("harness.mts", import.meta.url);
/** Before Node 20.6, hooks can only be given on the command line, and tsx's may hang. */
const canRegister = Boolean(Module.register ?? Reflect.get(Module, "registerHooks"));

function restartWithHooks() {
  const loader = `--experimental-loader=${import.meta.url}`;
  if (process.execArgv.includes(loader)) return undefined;
  const args = [...process.execArgv, "--no-warnings", loader, ...process.argv.slice(1)];
  const { status, signal } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (signal) process.kill(process.pid, signal);
  return process.exit(status ?? 1);
}

if (isMainThread) {
  // A crash's lines are then those of the TypeScript.
  process.setSourceMapsEnabled(true);
  const reader = canRegister ? await installLoader({ file: fileURLToPath(HARNESS) }) : restartWithHooks();
  try {
    await import(HARNESS.href);
  } catch (/** @type {any} */ error) {
    // Type syntax, a path alias, or CommonJS's require and __dirname: tsx handles them all.
    const mayNeedTsx = /^(Syntax|Reference)Error$/.test(error?.name) || /^ERR_(MODULE|UN)/.test(error?.code);
    if (reader === "tsx" || !mayNeedTsx) throw error;
    const needs = canRegister ? "tsx" : "Node 20.6 or later and tsx";
    console.error(
      `${error}\nIf that is valid TypeScript, it needs ${needs} to run: npm install --save-dev tsx`,
    );
    process.exit(1);
  }
} else await initialize({ file: fileURLToPath(HARNESS) });

// Installs the guard in this thread. Each thread that it starts loads this file first, and does the same.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";
import { Guard } from "./guard.mjs";
import { guardFiles } from "./guard-files.mjs";
import { guardNetwork, guardPrograms } from "./guard-outside.mjs";

const HANDED_DOWN = "polyform-guard";

/**
 * @param {Guard} guard
 * @param {string} journal Where other threads list what they were refused.
 * @param {import("./mirror.mjs").Mirror} [mirror]
 */
export function contain(guard, journal, mirror) {
  guardFiles(guard, mirror);
  guardPrograms(guard);
  if (!guard.policy.allowed.network) guardNetwork(guard);
  threads.setEnvironmentData(HANDED_DOWN, { policy: guard.policy, journal });
  guard.wrap(threads, "Worker", (call, [script, options = {}]) => {
    if (options.eval) {
      const guarded = `import(${JSON.stringify(import.meta.url)}).then(() => (0, eval)(${JSON.stringify(script)}))`;
      return call([guarded, options]);
    }
    return call([
      script,
      { ...options, execArgv: ["--import", import.meta.url, ...(options.execArgv ?? [])] },
    ]);
  });
  syncBuiltinESMExports();
}

/** @type {any} */
const handedDown = threads.getEnvironmentData(HANDED_DOWN);
if (handedDown) {
  const { policy, journal } = handedDown;
  /** @type {Guard} */
  const guard = new Guard(policy, (refusal) =>
    guard.paused(() => fs.appendFileSync(journal, `${refusal}\0`)),
  );
  contain(guard, journal);
}

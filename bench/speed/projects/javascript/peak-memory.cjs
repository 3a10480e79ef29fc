// Loaded with `node --require`, which the harness does not inherit, so this is one process's peak.
const { existsSync, readFileSync, writeSync } = require("node:fs");

process.on("exit", () => {
  // On Linux, maxRSS starts from the size of the parent process.
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  const kibibytes = /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS;
  writeSync(2, `peak bytes: ${kibibytes * 1024}\n`);
});

// `npm test`: installs the dependencies if need be, then lints, type-checks, checks that dist/ is
// fresh, runs the tests and lists the slowest. Arguments go to vitest, and then only the tests
// run. Either way they run on a bundle of the source as it is: see test/support/setup.ts.
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isFresh } from "./fresh-bundle.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "polyform-test-"));
const filters = process.argv.slice(2);
const totals = { passed: 0, failed: 0, skipped: 0 };
const SLOWEST_SHOWN = 15;
/** @type {[name: string, ms: number][]} */
const times = [];
/** @type {string[]} Printed at the end, where the tests' output does not bury them. */
const verdicts = [];

function succeeds(command, args, options = {}) {
  return new Promise((resolve) => {
    const child = spawn(command, args, { cwd: root, stdio: "inherit", ...options });
    child.on("error", () => resolve(false)).on("close", (code) => resolve(code === 0));
  });
}

const node = (...args) => succeeds(process.execPath, args);
// Version 7 checks in a tenth of the time. Version 6 stays for ncc, which needs its API.
const tsc = (...args) => node("node_modules/typescript-7/bin/tsc", "--singleThreaded", ...args);

async function step(name, work) {
  const started = Date.now();
  const passed = await work();
  times.push([name, Date.now() - started]);
  verdicts.push(`${passed ? "ok" : "FAILED"}: ${name}`);
  totals[passed ? "passed" : "failed"]++;
}

async function install() {
  const marker = join(root, "node_modules/.package-lock.json");
  if (existsSync(marker) && statSync(marker).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs)
    return true;
  // On Windows npm is a batch file, which only a shell can start.
  return succeeds("npm ci --include=dev", [], { shell: true });
}

function bundleIsFresh() {
  const is = isFresh(root, join(root, "dist"));
  if (!is) console.log("dist/ was not made from the source as it is now. Run: npm run bundle");
  return is;
}

async function runTests() {
  const results = join(scratch, "results.json");
  const reporters = ["dot", "json", "./test/support/watchdog.ts"].map((name) => `--reporter=${name}`);
  const passed = await node(
    "node_modules/vitest/vitest.mjs",
    "run",
    ...reporters,
    `--outputFile.json=${results}`,
    ...filters,
  );
  const files = existsSync(results) ? JSON.parse(readFileSync(results, "utf8")).testResults : [];
  const tests = files.flatMap((file) => file.assertionResults);
  const statuses = tests.map(({ status }) => status);
  for (const { status, fullName, failureMessages } of tests) {
    if (status === "passed" && failureMessages?.length > 0)
      verdicts.push(`FLAKY, passed at its second try: ${fullName}\n${failureMessages[0]}`);
  }
  for (const status of statuses) totals[status === "passed" || status === "failed" ? status : "skipped"]++;
  times.push(...files.map((file) => [relative(root, file.name), file.endTime - file.startTime]));
  // A file that does not load fails the run with no failed test.
  if (!passed && !statuses.includes("failed")) totals.failed++;
}

async function lint() {
  await step("Biome", () => node("node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"));
  await step("tsc", () => tsc("--noEmit"));
  await step("tsc on the adapters", () => tsc("-p", "tsconfig.adapters.json"));
  await step("the linters of other languages", () => node("scripts/lint-harnesses.mjs"));
}

if (!(await install())) {
  totals.failed++;
} else if (filters.length > 0) {
  await runTests();
} else {
  // The linters use the time in which tests wait.
  await Promise.all([lint(), step("dist/ is a fresh bundle", bundleIsFresh).then(runTests)]);
}
rmSync(scratch, { recursive: true, force: true });
if (times.length > 0) console.log("\nThe slowest files and steps, of which several run at once:");
for (const [name, ms] of times.sort((a, b) => b[1] - a[1]).slice(0, SLOWEST_SHOWN))
  console.log(`${(ms / 1000).toFixed(1).padStart(7)}s  ${name}`);
for (const verdict of verdicts) console.log(verdict);
console.log(
  `${totals.passed} passed, ${totals.failed} failed${totals.skipped > 0 ? `, ${totals.skipped} skipped` : ""}`,
);
process.exitCode = totals.failed > 0 ? 1 : 0;

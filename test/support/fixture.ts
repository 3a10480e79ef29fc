import { readdirSync, readlinkSync } from "node:fs";
import { expect } from "vitest";
import { compiledFixture } from "./compiled-fixtures.js";
import { filesIn, project, SCRATCH } from "./project.js";

/** Drawing a seed for V8's hash tables is a tenth of a start. */
const QUICK_START = ["--no-rehash-snapshot", "--v8-pool-size=1"];

export const commandOf = (name, mode = "stream") =>
  JSON.stringify([process.execPath, ...QUICK_START, compiledFixture(SCRATCH, name), mode]);

/** A project whose harness is a program of test/fixtures. `more` continues its [fuzz] table. */
export function fixture(name, mode = "stream", more = "") {
  return project({
    "polyform.toml": `[fuzz]\ncommand = ${commandOf(name, mode)}\nfunctions = ["f"]\n${more}\n`,
  });
}

export const savedIn = (dir, folder = "fuzz/counterexamples") =>
  Object.values(filesIn(dir, folder)).map((text) => JSON.parse(text));

/** The processes that run in a folder. Only Linux can tell. */
function processesIn(dir) {
  if (process.platform !== "linux") return [];
  return readdirSync("/proc").filter((id) => {
    try {
      return /^\d+$/.test(id) && readlinkSync(`/proc/${id}/cwd`).startsWith(dir);
    } catch {
      return false;
    }
  });
}

export const expectNoProcessLeft = (dir) =>
  expect.poll(() => processesIn(dir), { timeout: 30_000 }).toEqual([]);

/** A refusal: this exit code, each of these in the message, no stack trace of Polyform's, and no process left. */
export async function expectRefusal(dir, run, code, ...parts) {
  for (const part of parts) expect(run.stderr).toMatch(part);
  expect(run.code).toBe(code);
  expect(run.all).not.toMatch(/Polyform itself failed|cli[\\/]\w+\.(index\.)?js:\d/);
  await expectNoProcessLeft(dir);
}

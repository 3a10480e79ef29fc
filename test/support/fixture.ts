import { readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { compiledFixture, requiring } from "./compiled-fixtures.js";
import { filesIn, project, ROOT, read, SCRATCH } from "./project.js";

/** Drawing a seed for V8's hash tables is a tenth of a start. */
const NODE = [process.execPath, "--no-rehash-snapshot", "--v8-pool-size=1"];
const { POLYFORM_QUICKJS } = process.env;
const QUICKEST = POLYFORM_QUICKJS
  ? [POLYFORM_QUICKJS, "--std", "-I", join(ROOT, "test/support/quickjs.js")]
  : NODE;
/** What quickjs.js does not provide. */
const NEEDS_NODE = /"node:(?!fs")|\bBuffer\b|\/dev\/std/;

export function commandOf(name, mode = "stream") {
  const engine = NEEDS_NODE.test(read(ROOT, `test/fixtures/${name}.mjs`)) ? NODE : QUICKEST;
  return JSON.stringify([...engine, compiledFixture(SCRATCH, name), mode]);
}

const SERVE = requiring(read(ROOT, "test/fixtures/serve.mjs")).replace(/^export /gm, "");

/** The text of a fixture that a test writes itself. All that serve.mjs imports and exports is in scope. */
export const scriptOf = (body) => `"use strict";\nasync function main() {\n${body}\n}\n${SERVE}main();\n`;

export const commandOfScript = (mode = "stream", file = "harness.cjs") =>
  JSON.stringify([...QUICKEST, file, mode]);

/** A project whose harness.cjs is `scriptOf(body)`. `more` continues its [fuzz] table. */
export function scripted(body, mode = "stream", more = "") {
  return project({
    "polyform.toml": `[fuzz]\ncommand = ${commandOfScript(mode)}\n${more}\n`,
    "harness.cjs": scriptOf(body),
  });
}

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

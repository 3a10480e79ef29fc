/**
 * Runs the bundled CLI in processes that stay for the next command, each with one command at a time. So a run
 * has a folder, an environment and pipes of its own, as a user's has, and does not pay for a cold start.
 */
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { MANY_SHORT_RUNS } from "./v8-flags.js";

const PROGRAM = fileURLToPath(new URL("resident.mjs", import.meta.url));
/** The idle processes, by the entry that they have loaded. */
const pools = {};

function startResident(cli, env) {
  const child = spawn(process.execPath, [...MANY_SHORT_RUNS, PROGRAM, cli], {
    cwd: tmpdir(),
    env,
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8");
  return child;
}

/** What a stream holds before the line `MARK CODE`. A run that ends its process writes no such line. */
function readRun(stream, mark) {
  return new Promise((resolve) => {
    let [text, tail] = ["", ""];
    const end = (code) => {
      stream.off("data", read).off("end", end);
      resolve({ text: code ? text.slice(0, text.lastIndexOf(mark)) : text, code });
    };
    const read = (chunk) => {
      text += chunk;
      tail = (tail + chunk).slice(-100);
      const code = new RegExp(`${mark}(\\d+)\n`).exec(tail)?.[1];
      if (code) end(code);
    };
    stream.on("data", read).on("end", end);
  });
}

/** Gives { code, stdout, stderr, all }. */
export async function runResident(cli, cwd, args, env) {
  pools[cli] ??= [];
  const idle = pools[cli];
  const child = idle.pop() ?? startResident(cli, env);
  const mark = `${randomUUID()} `;
  child.send({ cwd, env, args, mark });
  const [stdout, stderr] = await Promise.all([child.stdout, child.stderr].map((each) => readRun(each, mark)));
  const all = stdout.text + stderr.text;
  if (!stdout.code) throw new Error(`the CLI ended its process in mid-run:\n${all}`);
  idle.push(child);
  return { code: Number(stdout.code), stdout: stdout.text, stderr: stderr.text, all };
}

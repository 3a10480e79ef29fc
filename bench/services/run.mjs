// Plants slips in the Express port of examples/flask-to-express, and times how long `diff` takes to report each:
// `node bench/services/run.mjs [SEED] [FOLDER]`. The folder must have the example's .venv and node_modules.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const example = join(root, "examples/flask-to-express");
const [seed = "1", installed = example] = process.argv.slice(2);
const cli = resolve(process.env.POLYFORM_DIST ?? join(root, "dist"), "cli/index.js");

const UPDATE = "Object.assign(task, fields(request));";
/** By name, a text of the port and what takes its place. */
const SLIPS = {
  "an update moves the task to the end": [
    UPDATE,
    `${UPDATE} tasks.delete(task.id); tasks.set(task.id, task);`,
  ],
  "an update overwrites created_at": [UPDATE, `${UPDATE} task.created_at = new Date().toISOString();`],
  "an update cannot undo done": [UPDATE, `const { done } = task; ${UPDATE} task.done ||= done;`],
  "a title may be one too long": ["length <= 40", "length <= 41"],
  "done=false lists all": ["!done || String(task.done) === done", 'done !== "true" || task.done'],
  "Location has another path": ["location(`/tasks/", "location(`/task/"],
};

/** @type {(folder: string, flags: string[]) => { report: any, seconds: number }} */
function compare(folder, flags) {
  const targets = ["flask=serve:.venv/bin/flask run --port {port}", "express=serve:node server.mjs"];
  const usual = [
    "--openapi",
    "openapi.yaml",
    "--reset",
    "POST /_reset",
    "--seed",
    seed,
    "--jobs",
    "1",
    "--json",
  ];
  const began = performance.now();
  const { stdout } = spawnSync(process.execPath, [cli, "diff", ...targets, ...usual, ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  return { report: JSON.parse(stdout), seconds: (performance.now() - began) / 1000 };
}

const folder = mkdtempSync(join(tmpdir(), "polyform-bench-"));
try {
  for (const name of ["app.py", "server.mjs", "openapi.yaml"])
    cpSync(join(example, name), join(folder, name));
  for (const name of [".venv", "node_modules"]) symlinkSync(resolve(installed, name), join(folder, name));
  const { report: faithful } = compare(folder, ["--time", "20s"]);
  const [{ cases, explore }] = faithful.functions;
  console.log(`the faithful port ${faithful.result} on ${cases + explore.inputs} sequences`);
  const port = readFileSync(join(example, "server.mjs"), "utf8");
  let [found, total] = [0, 0];
  for (const [name, [from, to]] of Object.entries(SLIPS)) {
    if (!port.includes(from)) throw new Error(`server.mjs does not hold ${from}`);
    writeFileSync(join(folder, "server.mjs"), port.replace(from, to));
    const { report, seconds } = compare(folder, ["--time", "1m", "--fail-fast"]);
    const finding = report.findings.find(({ kind }) => kind === "disagreement");
    const calls = finding?.minimized_input.calls.map(({ method }) => method.split(" ")[0]);
    console.log(
      `${seconds.toFixed(1).padStart(5)} s  ${name}: ${finding ? `case ${finding.case}, ${calls.join(" ")}` : "missed"}`,
    );
    found += Number(finding !== undefined);
    total += seconds;
  }
  console.log(`${found} of ${Object.keys(SLIPS).length} found, in ${total.toFixed(1)} s`);
} finally {
  rmSync(folder, { recursive: true });
}

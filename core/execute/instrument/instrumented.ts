/**
 * How a harness is started so that it can measure coverage. Its command stays as the user wrote it,
 * and the environment asks each toolchain for counters.
 */
import { basename, delimiter } from "node:path";
import { adapterPath, bundledPath } from "../adapters.js";
import type { Program } from "../process/child.js";
import { forCargo } from "./cargo.js";
import { forGo } from "./go.js";
import { joined } from "./toolchain.js";

/** For every harness, measured or not. A kit loads its language's probes from this folder when it needs them. */
export function withProbes(program: Program): Program {
  return { ...program, env: { ...program.env, POLYFORM_ADAPTERS: bundledPath("adapters") } };
}

/** All that an interpreted harness needs. It causes no build. */
export function askedForLines(program: Program): Program {
  // Counters are added to JavaScript as it loads. Any command may lead to Node.
  const preload = `--require ${JSON.stringify(adapterPath("javascript/host/probes/preload.cjs"))}`;
  const NODE_OPTIONS = joined(program.env.NODE_OPTIONS, preload);
  // Python runs the sitecustomize.py there first, which sees what a harness imports before its kit.
  const PYTHONPATH = [adapterPath("python/host/startup"), program.env.PYTHONPATH]
    .filter(Boolean)
    .join(delimiter);
  return withProbes({
    ...program,
    env: { ...program.env, POLYFORM_COVERAGE: "1", NODE_OPTIONS, PYTHONPATH },
  });
}

/** `folder` takes what a measured process writes as it ends, and must outlive it. */
export function instrumented(program: Program, folder: string): Program {
  const asked = askedForLines(program);
  // A script that builds may look for its program in the usual place, so only these two are given flags.
  const tool = basename(program.command[0], ".exe");
  if (tool === "go") return forGo(asked, folder);
  return tool === "cargo" ? forCargo(asked, folder) : asked;
}

// One failing case, shrunk on two jobs and on one.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { run } from "./command.mjs";
import { sameFindings } from "./same-findings.mjs";

function firstFailingCase({ cli, cwd }, kind) {
  rmSync(join(cwd, "fuzz"), { recursive: true, force: true });
  const argv = [process.execPath, cli, "fuzz", "--function", kind, "--fail-fast", "--json"];
  return JSON.parse(run({ argv, cwd, exit: 1 }).stdout).findings[0].case;
}

export function shrinkingOnJobs(workspace) {
  const [file, kind] = ["accepted.mjs", "results"];
  // A stream has the same cases, and finds one sooner.
  const flags = [
    "--function",
    kind,
    "--case",
    `${firstFailingCase(workspace.javascript("stream", file), kind)}`,
  ];
  const { cli, cwd } = workspace.javascript("one-shot", file);
  const side = sameFindings(["id", "minimized_input", "shrink_evaluations", "condition"]);
  const verify = ({ findings: [{ shrink_evaluations: count }] }) => ({
    count,
    note: `${count} evaluations on both sides`,
  });
  return Object.entries({ two: 2, one: 1 }).map(([label, jobs]) =>
    side(label, cli, cwd, () => [...flags, "--jobs", `${jobs}`], verify),
  );
}

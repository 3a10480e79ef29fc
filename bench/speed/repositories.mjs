// Whole commands on a repository, each against the least work that its job takes.
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { run } from "./command.mjs";
import { diffCommand } from "./diff.mjs";
import { confirm, node, wholeRun } from "./sides.mjs";

const FILES = 30_000;
const STORED = 1000;
const WRAP = "import textwrap\n\n\ndef lines(text, width):\n    return len(textwrap.wrap(text, width))\n";
const TESTS = `import unittest
from wrap import lines


class Lines(unittest.TestCase):
    def test_widths(self):
        for width in range(1, 5000):
            self.assertGreater(lines("some words to wrap " * 20, width), 0)
`;

function write(cwd, path, text) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
}

/** A repository with these files, in which wrap.py has since been reworded. */
function repository(workspace, name, files) {
  const project = { ...workspace.diff(), cwd: join(workspace.folder, name) };
  const { cwd } = project;
  if (existsSync(cwd)) return project;
  for (const [path, text] of [["wrap.py", WRAP], ...files]) write(cwd, path, text);
  const git = (...words) =>
    run({ argv: ["git", "-c", "user.name=Bench", "-c", "user.email=bench@example.com", ...words], cwd });
  git("init", "--quiet");
  git("add", ".");
  git("-c", "gc.auto=0", "commit", "--quiet", "--message", "Start");
  git("repack", "-adq");
  write(
    cwd,
    "wrap.py",
    WRAP.replace("len(textwrap.wrap(text, width))", "sum(1 for _ in textwrap.wrap(text, width))"),
  );
  return project;
}

const plain = (label, command, output) => ({ ...node(label, [], output), command: () => command });

export function changed(workspace, recording) {
  const project = repository(workspace, "changed", [["test_wrap.py", TESTS]]);
  const command = diffCommand(project, ["--changed", "--against", "HEAD", "--cases", "1000"]);
  if (recording === "cached") run(command);
  const polyform = {
    label: "Polyform",
    command() {
      if (recording === "uncached") rmSync(project.env.XDG_CACHE_HOME, { recursive: true, force: true });
      return command;
    },
    verify: ({ stdout }) => confirm("the change's status", JSON.parse(stdout).changes[0].status, "same"),
  };
  const tests = { argv: [workspace.python().python, "-B", "-m", "unittest"], cwd: project.cwd };
  return [polyform, plain("the tests", tests, /^$/)];
}

export function againstInLargeRepository(workspace) {
  const files = Array.from({ length: FILES }, (_, at) => [
    `src/${at % 300}/m${at}.py`,
    `N = ${at}\n`.repeat(100),
  ]);
  const project = repository(workspace, "large", files);
  write(project.cwd, "calls.jsonl", '{"text":"some words","width":5}\n');
  const words = ["wrap.py:lines", "--against", "HEAD", "--samples", "calls.jsonl", "--cases", "100"];
  const unpack = "git checkout-index --all --prefix=../unpacked/ && rm -r ../unpacked";
  return [
    plain("Polyform", diffCommand(project, words), /"cases": ?100\b/),
    plain("git", { argv: ["sh", "-c", unpack], cwd: project.cwd }, /^$/),
  ];
}

export function checkOfStoredFiles(workspace) {
  const { cli, harness, cwd: original } = workspace.javascript("sweep");
  const cwd = `${original}-stored`;
  cpSync(original, cwd, { recursive: true });
  let input = "";
  for (let at = 0; at < STORED; at++) {
    const stored = { function: "text", input: `the text ${at}` };
    write(cwd, `fuzz/conformance/text/${at}.json`, JSON.stringify({ ...stored, expected: { ok: 3 } }));
    input += `${JSON.stringify({ schema_version: 1, operation: "evaluate", ...stored })}\n`;
  }
  const check = { argv: [process.execPath, cli, "check", "--function", "text", "--json"], cwd };
  return [
    plain("Polyform", check, new RegExp(`"passed": ?${STORED}\\b`)),
    plain("harness alone", { argv: harness, cwd, input }, /"ok":3/),
  ];
}

/** It has no token, and so sends nothing. */
export function actionAndCli(workspace) {
  const project = workspace.javascript("sweep");
  const [output, summary] = ["output", "summary"].map((name) => join(workspace.folder, name));
  for (const path of [output, summary]) writeFileSync(path, "");
  const env = {
    GITHUB_WORKSPACE: project.cwd,
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
    RUNNER_TEMP: workspace.folder,
    INPUT_FUNCTION: "records",
    INPUT_COMMENT: "false",
    "INPUT_UPLOAD-ARTIFACT": "false",
  };
  const action = {
    argv: [process.execPath, join(project.cli, "../../action/index.js")],
    cwd: project.cwd,
    env,
  };
  return [plain("Action", action, /\b100 cases\b/), { ...wholeRun(project, "records"), label: "CLI" }];
}

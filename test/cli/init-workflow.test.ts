import { expect, test } from "vitest";
import { polyform, project, read } from "../support/project.js";

async function workflowOf(files) {
  const dir = project(files);
  expect(await polyform(dir, "init --workflow")).toMatchObject({ code: 0 });
  return read(dir, ".github/workflows/polyform.yml");
}

test.each([
  ['"python3"', "ubuntu-latest", "python"],
  ['"py"', "windows-latest", "py"],
  ['"py", "-3.12"', "windows-latest", "py -3.12"],
  ['"python.exe"', "windows-latest", "python"],
])(
  "a harness that %s starts runs on %s, where %s installs its dependencies",
  async (words, runner, python) => {
    const config = `[fuzz]\ncommand = [${words}, "fuzz/harness.py"]\n`;
    const workflow = await workflowOf({ "polyform.toml": config, "requirements.txt": "" });
    expect(workflow).toContain(`runs-on: ${runner}\n`);
    expect(workflow).toContain(`- run: ${python} -m pip install -r requirements.txt\n`);
  },
);

test.each(["pnpm-lock.yaml", "yarn.lock"])(
  "with %s, corepack is installed before it is used",
  async (lock) => {
    expect(await workflowOf({ "package.json": "{}", [lock]: "" })).toMatch(
      /setup-node.*npm install --global corepack\n.*corepack enable\n.* install --frozen-lockfile/s,
    );
  },
);

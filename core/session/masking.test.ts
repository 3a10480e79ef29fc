import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { project } from "../../test/support/project.js";
import { HarnessError } from "../model/errors.js";
import { masked, withMasking } from "./masking.js";

const TOKEN = "MADEUPtok9f3b6c1e07a2";

test("masks a check's output across chunks, and the error that ends a command", async () => {
  let output = "";
  const context = { cwd: ".", env: { API_TOKEN: TOKEN }, emit: ({ text }) => (output += text) };
  const failure = withMasking(context, ({ emit }) => {
    for (const text of `a ${TOKEN}\nb ${TOKEN}`) emit({ type: "check-output", text });
    throw new HarnessError(`denied: ${TOKEN}`);
  });
  await expect(failure).rejects.toMatchObject({
    exitCode: 3,
    message: "denied: [secret:API_TOKEN]",
    stack: expect.not.stringContaining(TOKEN),
  });
  expect(output).toBe("a [secret:API_TOKEN]\nb [secret:API_TOKEN]");
});

test.each([
  ["py", (path) => [`  File "${path}", line 3, in f`, '\n    connect("key")\n    ~~~~~~~^^^^^^^']],
  ["py", (path) => [`    |   File "${path}", line 3, in f`, '\n    |     connect("key")']],
  ["py", (path) => [`${path}:3: DeprecationWarning: old`, '\n  connect("key")']],
  ["mjs", (path) => [`${pathToFileURL(path)}:3`, '\nconnect("key");\n^']],
])("drops a line that a traceback quotes from an ignored %s file, and no other", (extension, frameOf) => {
  const [local, open] = [`local.${extension}`, `open.${extension}`];
  const cwd = project({ ".gitignore": "local.*\n", [local]: "", [open]: "" });
  const [[head, quoted], fair] = [frameOf(join(cwd, local)), frameOf(join(cwd, open)).join("")];
  expect(masked({ cwd, env: {} }, `${head}${quoted}\n${fair}\nError`)).toBe(`${head}\n${fair}\nError`);
});

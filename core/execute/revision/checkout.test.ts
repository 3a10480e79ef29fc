/** A revision's checkout runs the revision's code, by whichever way that is reached. It gives 1, and today's 2. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { edit, git, project, read, write } from "../../../test/support/project.js";
import { commit, committed, link, packageOf, workspace } from "../../../test/support/revisions.js";
import { checkOutRevision, copyWorkingTree } from "./checkout.js";

async function expectRevision(dir, command, more = {}) {
  const context = { cwd: dir, env: { ...process.env, ...more }, signal: new AbortController().signal };
  const against = { name: "HEAD", commit: git(dir, "rev-parse", "HEAD") };
  const { root, env, commandFor, lend } = await checkOutRevision(context, dir, against, project());
  expect(await lend()).toEqual([]);
  const run = ([file, ...args], cwd, env) => execFileSync(file, args, { cwd, env, encoding: "utf8" }).trim();
  expect([run(commandFor(command), root, env), run(command, dir, context.env)]).toEqual(["1", "2"]);
}

describe.skipIf(process.platform === "win32")("a path to the working tree leads to the revision", () => {
  test.for([
    ["in the command", (dir) => ["cat", join(dir, "value.sh")]],
    ["in a shell line", (dir) => ["sh", "-c", `cd "${dir}" && cat value.sh`]],
    ["in a variable", () => ["sh", "-c", 'cat "$VALUE"']],
    ["in a link", () => ["cat", "linked"]],
  ])("%s", async ([, commandOf]) => {
    const dir = committed({ "value.sh": "1" });
    link(dir, "linked", join(dir, "value.sh"));
    commit(dir);
    edit(dir, "value.sh", "1", "2");
    await expectRevision(dir, commandOf(dir), { VALUE: join(dir, "value.sh") });
  });
});

describe.skipIf(process.platform === "win32")("lent node_modules lead to the revision's own package", () => {
  const plugin = packageOf("node_modules/it", 'export * from "code";', { peerDependencies: { code: "*" } });
  const copy = packageOf("node_modules/it", "export const value = 2;");
  const manifest = { "package.json": '{"dependencies":{"it":"file:packages/code"}}' };
  test.for([
    ["through a workspace's link", "code", {}],
    ["when an installed package imports it", "it", plugin],
    ["in place of the copy that Yarn makes of a file: dependency", "it", { ...copy, ...manifest }],
  ])("%s", async ([, name, files]) => {
    const dir = workspace();
    write(dir, files);
    await expectRevision(dir, ["node", "-e", `import("${name}").then((it) => console.log("%s", it.value))`]);
  });
});

test("submodules are as the revision pinned them, and as they are now in a copy of the working tree", async () => {
  const local = ["-c", "protocol.file.allow=always", "submodule"];
  const [dir, library] = [committed({ a: "" }), committed({ value: "1" })];
  git(library, ...local, "add", committed({ value: "inner" }), "deep");
  commit(library);
  git(dir, ...local, "add", library, "lib");
  git(dir, ...local, "update", "--init", "--recursive");
  commit(dir);
  write(dir, { "lib/value": "2" });
  commit(join(dir, "lib"));
  const context = { cwd: dir, env: process.env, signal: new AbortController().signal };
  const checkOut = () => checkOutRevision(context, dir, { name: "HEAD", commit: "HEAD" }, project());
  const valuesOf = ({ root }) => [read(root, "lib/value"), read(root, "lib/deep/value")];
  expect(valuesOf(await checkOut())).toEqual(["1", "inner"]);
  expect(valuesOf(await copyWorkingTree(context, dir, project()))).toEqual(["2", "inner"]);
  expect([read(dir, "lib/value"), git(join(dir, "lib"), "status", "--short")]).toEqual(["2", ""]);

  git(dir, "rm", "-f", "lib");
  expect(valuesOf(await checkOut())).toEqual(["1", "inner"]);
  git(dir, "update-index", "--add", "--cacheinfo", `160000,${"1".repeat(40)},lib`);
  git(dir, "commit", "-m", "Pin a commit that was never fetched");
  expect((await checkOut()).gaps).toEqual([expect.stringContaining("without the submodule lib")]);
});

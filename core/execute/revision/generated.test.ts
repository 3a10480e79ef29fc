/** Which ignored files a checkout borrows. */
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { git, project, write } from "../../../test/support/project.js";
import { committed } from "../../../test/support/revisions.js";
import { ignoredAmong } from "../../secrets/ignored.js";
import { checkOutRevision, copyWorkingTree } from "./checkout.js";

const contextOf = (cwd) => ({ cwd, env: process.env, signal: new AbortController().signal });

const TRACKED = {
  "package.json": '{"scripts":{"min":"esbuild src/index.js --outfile=app.min.js"}}',
  "README.md": "Put your key in mine.py.",
  "src/fees.py": "def fee(days): return 5",
  "src/rates.py": "RATE = 1",
  "src/work.js": "export function work() { return 1; }",
  "api.proto": "message A {}",
  "tools/make.py": "import rates\nopen('src/table.py', 'w')",
  "packages/a/package.json": '{"name":"a"}',
  "packages/a/index.ts": "export const a = 1;",
  "packages/b/package.json": '{"name":"b","dependencies":{"a":"*"}}',
  "packages/b/index.ts": "export const b = 1;",
};
const GENERATED = {
  "src/_version.py": 'version = "1.0"',
  "src/version.js": 'export default "1.0";',
  "src/api_pb2.py": "class A: pass",
  "src/table.py": "TABLE = [1]",
  "src/inlined.js": "// @generated\nfunction work() { return 1; }",
  "app.min.js": "var a=()=>1",
  "packages/a/dist/main.js": "export const a = 1;",
  "packages/b/dist/main.js": "export const b = 1;",
};
const PRIVATE = {
  ".env": "API_KEY=sk_made_up_9f3b6c1e",
  "mine.py": 'HOST = "db"',
  "local_settings.py": '# generated\nHOST = "db"',
  "src/client.generated.js": 'export const apiKey = "sk_made_up_9f3b6c1e";',
  "dumps/users.json": "[]",
};
const IGNORED = { ...GENERATED, ...PRIVATE };
const rules = Object.keys(IGNORED).map((name) => name.replace(/\/(main\.js|users\.json)$/, ""));
const repository = () => committed({ ...TRACKED, ...IGNORED, ".gitignore": rules.join("\n") });
const lentTo = ({ root }) => Object.keys(IGNORED).filter((name) => existsSync(join(root, name)));

const BUILDS = ["app.min.js", "packages/a/dist/main.js", "packages/b/dist/main.js"];

test.for([
  ["README.md", []],
  ["src/fees.py", BUILDS],
  ["src/rates.py", [...BUILDS, "src/table.py"]],
  ["tools/make.py", [...BUILDS, "src/table.py"]],
  ["src/work.js", [...BUILDS, "src/inlined.js"]],
  ["api.proto", [...BUILDS, "src/api_pb2.py", "src/table.py", "src/inlined.js"]],
  ["packages/a/index.ts", ["packages/a/dist/main.js", "packages/b/dist/main.js"]],
  ["packages/b/index.ts", ["packages/b/dist/main.js"]],
])("after a change to %s, a revision gets no secret, and nothing that may be made from it", async (row) => {
  const [changed, stale] = row;
  const dir = repository();
  write(dir, { [changed]: `${TRACKED[changed]}\n\n` });
  const against = { name: "HEAD", commit: git(dir, "rev-parse", "HEAD") };
  const checkout = await checkOutRevision(contextOf(dir), dir, against, project());
  await checkout.lend();
  expect(lentTo(checkout)).toEqual(Object.keys(GENERATED).filter((name) => !stale.includes(name)));
});

test("a copy of the working tree has today's files and all generated code, which is still never quoted", async () => {
  const dir = repository();
  write(dir, { "api.proto": "message B {}", "src/new.py": "" });
  rmSync(join(dir, "src/fees.py"));
  const copy = await copyWorkingTree(contextOf(dir), dir, project());
  await copy.lend();
  expect(lentTo(copy)).toEqual(Object.keys(GENERATED));
  expect(readFileSync(join(copy.root, "api.proto"), "utf8")).toBe("message B {}");
  expect(["src/new.py", "src/fees.py"].map((name) => existsSync(join(copy.root, name)))).toEqual([
    true,
    false,
  ]);
  rmSync(join(copy.root, ".gitignore"));
  const paths = ["src/_version.py", "src/rates.py"].map((name) => join(copy.root, name));
  expect([...ignoredAmong(dir, paths)]).toEqual([paths[0]]);
});

/** Projects with a git history, for tests of `--against`. */
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { edit, git, project } from "./project.js";

export function committed(files) {
  const dir = project(files);
  git(dir, "init", "-b", "main");
  commit(dir);
  return dir;
}

export function commit(dir) {
  git(dir, "add", "-A");
  git(dir, "commit", "-m", "Change");
}

export function link(dir, name, target) {
  mkdirSync(dirname(join(dir, name)), { recursive: true });
  symlinkSync(target, join(dir, name));
}

export const packageOf = (folder, code, more = {}) => ({
  [`${folder}/package.json`]: JSON.stringify({
    name: folder.split("/").at(-1),
    version: "1.0.0",
    type: "module",
    main: "index.js",
    ...more,
  }),
  [`${folder}/index.js`]: code,
});

/** An installed npm workspace, whose package `code` has the `value` 1 in HEAD and 2 in the working tree. */
export function workspace(files = {}) {
  const dir = committed({
    ".gitignore": "node_modules/",
    "package.json": '{"name":"top","workspaces":["packages/*"]}',
    ...packageOf("packages/code", 'import { times } from "dependency"; export const value = 1 * times;'),
    ...packageOf("node_modules/dependency", "export const times = 1;"),
    ...files,
  });
  link(dir, "node_modules/code", "../packages/code");
  edit(dir, "packages/code/index.js", "1", "2");
  return dir;
}

import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { LEFT_BY_TOOLS } from "../../scripts/fresh-bundle.mjs";
import { fixture } from "../support/fixture.js";
import { DIST, filesIn, git, needs, polyform, project, ROOT, read, start } from "../support/project.js";

const SOURCES = {
  "a tarball": async (source) => {
    await start(source, "npm", ["pack", "--silent"]).done;
    return join(
      source,
      readdirSync(source).find((name) => name.endsWith(".tgz")),
    );
  },
  "a git URL": async (source) => {
    for (const args of [["init"], ["add", "-A"], ["commit", "-m", "Release"]]) git(source, ...args);
    return `git+${pathToFileURL(source).href.replaceAll("%20", " ")}`;
  },
};

/** Gives the node_modules of a project that installed it. */
async function install(kind, source) {
  const advised = /`(allow-git=\w+)`/.exec(read(ROOT, "docs/getting-started.md"))[1];
  const home = project({ "package.json": "{}", ...(kind === "a git URL" && { ".npmrc": advised }) });
  // The default from npm 12 on.
  const user = join(project({ npmrc: "allow-git=none" }), "npmrc");
  const args = ["install", "--offline", "--save-dev", `--userconfig=${user}`, await SOURCES[kind](source)];
  expect(await start(home, "npm", args).done).toMatchObject({ code: 0 });
  const modules = join(home, "node_modules");
  expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["polyform"]);
  return modules;
}

const sizesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => [name, statSync(join(folder, name)).size]);

test.skipIf(process.platform === "win32")(
  "installed from a git URL or a tarball, polyform does the same, with no dependency",
  async (context) => {
    needs(context, "python3");
    const source = project();
    for (const name of ["package.json", "package-lock.json", "README.md", "LICENSE"])
      cpSync(join(ROOT, name), join(source, name));
    // The bytecode is the tests' own addition to the bundle.
    const filter = (path) => !LEFT_BY_TOOLS.test(path);
    cpSync(join(DIST, "cli"), join(source, "dist/cli"), { recursive: true, filter });
    const fromGit = await install("a git URL", source);
    const fromTarball = await install("a tarball", source);
    expect(sizesIn(join(fromGit, "polyform"))).toEqual(sizesIn(join(fromTarball, "polyform")));

    const empty = project();
    const init = start(empty, join(fromGit, ".bin/polyform"), ["init", "--language", "javascript"]);
    expect((await init.done).code).toBe(0);
    expect(existsSync(join(empty, "polyform.toml"))).toBe(true);

    const installed = join(fromTarball, ".bin/polyform");
    const [ours, theirs] = [fixture("wrong-values"), fixture("wrong-values")];
    await polyform(ours, "fuzz --fail-fast");
    expect((await start(theirs, installed, ["fuzz", "--fail-fast", "--jobs", "1"]).done).code).toBe(1);
    expect(filesIn(theirs)).toEqual(filesIn(ours));

    const saved = project({
      "f.mjs": "export const f = (text) => text;\n",
      "f.py": "def f(text: str): return text\n",
    });
    for (const args of ["diff f.mjs:f f.py:f --no-coverage --save same", "check"]) {
      const words = `${args} --cases 20 --explore 0 --jobs 1`.split(" ");
      expect(await start(saved, installed, words).done).toMatchObject({ code: 0 });
    }
  },
);

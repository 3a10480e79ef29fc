import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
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

test.skipIf(process.platform === "win32").for(Object.keys(SOURCES))(
  "installed from %s, polyform does the same, with no dependency",
  async (kind, context) => {
    const source = project();
    for (const name of ["package.json", "package-lock.json", "README.md", "LICENSE"])
      cpSync(join(ROOT, name), join(source, name));
    cpSync(join(DIST, "cli"), join(source, "dist/cli"), { recursive: true });
    const advised = /`(allow-git=\w+)`/.exec(read(ROOT, "docs/getting-started.md"))[1];
    const home = project({ "package.json": "{}", ...(kind === "a git URL" && { ".npmrc": advised }) });
    // The default from npm 12 on.
    const user = join(project({ npmrc: "allow-git=none" }), "npmrc");
    const install = await start(home, "npm", [
      "install",
      "--offline",
      "--save-dev",
      `--userconfig=${user}`,
      await SOURCES[kind](source),
    ]).done;
    expect(install).toMatchObject({ code: 0 });
    expect(readdirSync(join(home, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
      "polyform",
    ]);

    const installed = join(home, "node_modules/.bin/polyform");
    const [ours, theirs] = [fixture("wrong-values"), fixture("wrong-values")];
    await polyform(ours, "fuzz --fail-fast");
    expect((await start(theirs, installed, ["fuzz", "--fail-fast"]).done).code).toBe(1);
    expect(filesIn(theirs)).toEqual(filesIn(ours));

    if (kind === "a tarball") {
      needs(context, "python3");
      const saved = project({
        "f.mjs": "export const f = (text) => text;\n",
        "f.py": "def f(text: str): return text\n",
      });
      for (const args of ["diff f.mjs:f f.py:f --cases 20 --no-coverage --save same", "check"])
        expect(await start(saved, installed, args.split(" ")).done).toMatchObject({ code: 0 });
    }

    const empty = project();
    expect((await start(empty, installed, ["init", "--language", "javascript"]).done).code).toBe(0);
    expect(existsSync(join(empty, "polyform.toml"))).toBe(true);
  },
);

/** What Polyform itself writes, with a second run beside it, no room, or `kill -9`. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test, vi } from "vitest";
import { CLI, polyform, project, read, start } from "../support/project.js";
import { IS_WINDOWS } from "../support/windows.js";

const CODE = "export const f = (s) => s.trim();\nexport const g = (s) => s.length;\n";
const FILES = { "a.mjs": CODE, "b.mjs": CODE };
const diffOf = (name) =>
  `diff a.mjs:${name} b.mjs:${name} --regex [a-c]* --jobs 1 --timeout 30s --no-coverage`;
const save = (name, as = name) => `${diffOf(name)} --cases 5 --explore 0 --save ${as}`;

test("runs that save at once all do, but for the second to take a name", async () => {
  const dir = project(FILES);
  const runs = await Promise.all([save("f"), save("g"), save("g", "f")].map((args) => polyform(dir, args)));
  expect(runs.map(({ code }) => code).sort()).toEqual([0, 0, 2]);
  expect(runs.find(({ code }) => code === 2).stderr).toContain("already has another [fuzz.diff.f]");
  const { diff } = parse(read(dir, "polyform.toml")).fuzz;
  expect(Object.keys(diff).sort()).toEqual(["f", "g"]);
  expect(JSON.stringify(diff.f)).toContain(runs[0].code === 0 ? "a.mjs:f" : "a.mjs:g");
  expect(readdirSync(dir).sort()).toEqual(["a.mjs", "b.mjs", "polyform.toml"]);
});

test("--save adds to a file as PowerShell writes it", async () => {
  const before = "\ufeff[fuzz] # é\r\ncases = 5\r\n";
  const dir = project({ ...FILES, "polyform.toml": Buffer.from(before, "utf16le") });
  expect((await polyform(dir, save("f"))).code).toBe(0);
  const after = readFileSync(join(dir, "polyform.toml"), "utf16le");
  expect(after).toContain(`${before}\r\n[fuzz.diff.f]\r\n`);
  expect(after).not.toMatch(/[^\r]\n/);
});

test.skipIf(IS_WINDOWS)("with no room for it, a file stays as it was", async () => {
  const config = `[fuzz]\n${"# a comment\n".repeat(100_000)}`;
  const dir = project({ ...FILES, "polyform.toml": config });
  const args = ["-c", 'ulimit -f 1000 && exec "$@"', "sh", process.execPath, CLI, ...save("f").split(" ")];
  const { code, stderr } = await start(dir, "sh", args).done;
  expect(code).toBe(2);
  expect(stderr).toMatch(/cannot write polyform.toml: .*Add this yourself:\s+\[fuzz.diff.f\]/);
  expect(read(dir, "polyform.toml")).toBe(config);
  expect(readdirSync(dir).sort()).toEqual(["a.mjs", "b.mjs", "polyform.toml"]);
});

test("a run leaves the folders of one that is alive, and clears them once it is killed", async () => {
  const [dir, temporary] = [project(FILES), project()];
  const env = { TMPDIR: temporary, TEMP: temporary };
  const long = start(dir, process.execPath, [CLI, ...`${diffOf("f")} --time 100s`.split(" ")], env);
  const root = await vi.waitUntil(
    () =>
      readdirSync(temporary)
        .map((name) => join(temporary, name))
        .find((path) => readdirSync(path).length > 1),
    60_000,
  );
  expect((await polyform(dir, `${diffOf("f")} --cases 1 --explore 0`, env)).code).toBe(0);
  expect(existsSync(root)).toBe(true);
  long.child.kill("SIGKILL");
  await long.done;
  expect((await polyform(dir, `${diffOf("f")} --cases 1 --explore 0`, env)).code).toBe(0);
  expect(readdirSync(temporary)).toEqual([]);
});

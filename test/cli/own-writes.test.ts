/** What Polyform itself writes, with a second run beside it, no room, or `kill -9`. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test, vi } from "vitest";
import { CLI, polyform, project, read, start } from "../support/project.js";
import { IS_WINDOWS } from "../support/windows.js";

const CODE = "export const f = (s) => s.trim();\n";
const DIFF = "diff a.mjs:f b.mjs:f --regex [a-c]* --jobs 1 --timeout 30s --no-coverage";

// What is saved does not matter here. Unconfined programs start soonest, and every system has git.
const UNCONFINED = { POLYFORM_CONFINEMENT: "off" };
const [F, G] = ["run:git stripspace", "run:git hash-object --stdin"];
const saving = (target, name) => [
  ...["diff", `a=${target}`, `b=${target}`],
  ...`--regex [a-c]* --jobs 1 --timeout 30s --cases 5 --explore 0 --save ${name}`.split(" "),
];

test("runs that save at once all do, but for the second to take a name", async () => {
  const dir = project();
  const commands = [saving(F, "f"), saving(G, "g"), saving(G, "f")];
  const runs = await Promise.all(commands.map((args) => polyform(dir, args, UNCONFINED)));
  expect(runs.map(({ code }) => code).sort()).toEqual([0, 0, 2]);
  expect(runs.find(({ code }) => code === 2).stderr).toContain("already has another [fuzz.diff.f]");
  const { diff } = parse(read(dir, "polyform.toml")).fuzz;
  expect(Object.keys(diff).sort()).toEqual(["f", "g"]);
  expect(JSON.stringify(diff.f)).toContain(runs[0].code === 0 ? F : G);
  expect(readdirSync(dir)).toEqual(["polyform.toml"]);
});

test("--save adds to a file as PowerShell writes it", async () => {
  const before = "\ufeff[fuzz] # é\r\ncases = 5\r\n";
  const dir = project({ "polyform.toml": Buffer.from(before, "utf16le") });
  expect((await polyform(dir, saving(F, "f"), UNCONFINED)).code).toBe(0);
  const after = readFileSync(join(dir, "polyform.toml"), "utf16le");
  expect(after).toContain(`${before}\r\n[fuzz.diff.f]\r\n`);
  expect(after).not.toMatch(/[^\r]\n/);
});

test.skipIf(IS_WINDOWS)("with no room for it, a file stays as it was", async () => {
  const config = `[fuzz]\n${"# a comment\n".repeat(100_000)}`;
  const dir = project({ "polyform.toml": config });
  const args = ["-c", 'ulimit -f 1000 && exec "$@"', "sh", process.execPath, CLI, ...saving(F, "f")];
  const { code, stderr } = await start(dir, "sh", args, UNCONFINED).done;
  expect(code).toBe(2);
  expect(stderr).toMatch(/cannot write polyform.toml: .*Add this yourself:\s+\[fuzz.diff.f\]/);
  expect(read(dir, "polyform.toml")).toBe(config);
  expect(readdirSync(dir)).toEqual(["polyform.toml"]);
});

test("a run leaves the folders of one that is alive, and clears them once it is killed", async () => {
  const [dir, temporary] = [project({ "a.mjs": CODE, "b.mjs": CODE }), project()];
  const env = { TMPDIR: temporary, TEMP: temporary };
  const long = start(dir, process.execPath, [CLI, ...`${DIFF} --time 100s`.split(" ")], env);
  const root = await vi.waitUntil(
    () =>
      readdirSync(temporary)
        .map((name) => join(temporary, name))
        .find((path) => readdirSync(path).length > 1),
    60_000,
  );
  expect((await polyform(dir, `${DIFF} --cases 1 --explore 0`, env)).code).toBe(0);
  expect(existsSync(root)).toBe(true);
  long.child.kill("SIGKILL");
  await long.done;
  expect((await polyform(dir, `${DIFF} --cases 1 --explore 0`, env)).code).toBe(0);
  expect(readdirSync(temporary)).toEqual([]);
});

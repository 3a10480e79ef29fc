/** What `diff` leaves out or does early to save time, and that none of it hides a difference. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { git, launch, needs, project, reportOf, write } from "../support/project.js";

beforeEach((context) => needs(context, "python3"));

const PAIRS = `
from dataclasses import dataclass

@dataclass
class Item:
    cents: int

def both(a: bool, b: bool) -> bool:
    return a and b
def neither(a: bool, b: bool) -> bool:
    return not (not a or not b)
def same(n: int) -> int:
    return n
def slip(n: int) -> int:
    return n + (n == 7)
def count(items: list[Item]) -> int:
    return len(items)
def converts(items: list[Item]) -> int:
    for item in items:
        item.cents = True if item.cents == 1 else item.cents
    return len(items)
`;

test("a small domain ends the run, however much time is left", async () => {
  const { code, report } = await reportOf(
    project({ "f.py": PAIRS }),
    "diff f.py:both f.py:neither --time 100h",
  );
  expect([code, report.functions[0].cut_short]).toEqual([0, undefined]);
});

test("a finding is printed while the search goes on, and not again at its end", async () => {
  const { child, output, done } = launch(
    project({ "f.py": PAIRS }),
    "diff f.py:same f.py:slip --time 100h --jobs 1",
  );
  await expect.poll(() => output.stdout).toContain("--input 7");
  child.kill("SIGINT");
  const { code, stdout } = await done;
  expect([code, stdout.match(/--input 7/g).length]).toEqual([130, 1]);
});

test("a record's field that becomes an equal value of another type is a changed argument", async () => {
  const command = "diff f.py:count f.py:converts --cases 300 --explore 0 --fail-fast --no-coverage";
  const { report } = await reportOf(project({ "f.py": PAIRS }), command);
  expect(report.findings[0].call).toBe("count([Item(cents=1)])");
});

test("types are kept between runs until an imported file changes, and an ignored file's never are", async () => {
  const dir = project({
    ".gitignore": "hidden.ts\n",
    "hidden.ts": 'export const key = (kind: "canary"): number => 1;',
    "kind.ts": 'export type Kind = "a" | "b";',
    "f.ts": `import type { Kind } from "./kind.js";
export const one = (kind: Kind): number => 1;
export const length = (kind: Kind): number => kind.length;`,
  });
  git(dir, "init", "--quiet");
  const env = { XDG_CACHE_HOME: project() };
  const compare = async (a, b) =>
    (await reportOf(dir, `diff a=${a} b=${b} --cases 30 --explore 0 --fail-fast --no-coverage`, env)).code;
  const folder = join(env.XDG_CACHE_HOME, "polyform/compiled");
  const kept = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));

  expect(await compare("f.ts:one", "f.ts:length")).toBe(0);
  expect(kept().join()).toContain('"enum":["a","b"]');
  write(dir, { "kind.ts": 'export type Kind = "a"|"bcd";' });
  expect(await compare("f.ts:one", "f.ts:length")).toBe(1);
  expect(await compare("hidden.ts:key", "hidden.ts:key")).toBe(0);
  expect(kept().join()).not.toContain("canary");
});

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { DIST, needs, project, read, reportOf } from "../support/project.js";

const NAMES = ["a", "b", "c", "d", "e", "f"];
const HANG = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
const FUZZ = "fuzz --seed 1 --cases 5 --explore 12000 --fail-fast";

/** A lock of six dials. No result tells how many are right, and only its lines do. */
function lock({ steer = true, settings = "", whenMeasured = "" } = {}) {
  const adapter = JSON.stringify(pathToFileURL(join(DIST, "cli/adapters/javascript/polyform.mjs")).href);
  const dials = NAMES.map(
    (name, i) => `  if ((dials.${name} * 7 + ${i + 1}) % 11 !== 0) {\n    return false;\n  }\n`,
  );
  return project({
    "polyform.toml": `[fuzz]\ncommand = ${JSON.stringify([process.execPath, "fuzz/harness.mjs"])}\n${steer ? "steer = true" : ""}\n${settings}\n`,
    "lock.mjs": `export function opens(dials) {\n${dials.join("")}  return true;\n}\n`,
    "fuzz/harness.mjs": `import { appendFileSync } from "node:fs";
      import { gen, serve } from ${adapter};
      import { opens } from "../lock.mjs";
      function old() {
        if (process.env.POLYFORM_STEERING) { ${whenMeasured} }
        return false;
      }
      const dial = gen.int(-1e9, 1e9).using(() => 0);
      const dials = gen.record({ ${NAMES.map((name) => `${name}: dial`)} });
      serve({ f: { input: dials, implementations: { old, new: opens } } });`,
  });
}

const isOpen = (dials) => NAMES.every((name, i) => (dials[name] * 7 + i + 1) % 11 === 0);

it("follows lines to a bug that no result leads to, in the same way at any jobs", async () => {
  const [one, three] = await Promise.all([1, 3].map((jobs) => reportOf(lock(), `${FUZZ} --jobs ${jobs}`)));
  expect(one.report.findings.map(({ minimized_input }) => isOpen(minimized_input))).toEqual([true]);
  expect(three.report.findings[0].id).toEqual(one.report.findings[0].id);
  expect(three.report.functions[0].explore).toEqual(one.report.functions[0].explore);
  expect(one.report.coverage).toBeUndefined();
});

it("misses it by default, and asks for no lines", async () => {
  const dir = lock({ steer: false, whenMeasured: 'appendFileSync("asked", "!");' });
  const { code, report } = await reportOf(dir, FUZZ);
  expect([code, report.functions[0].explore.inputs]).toEqual([0, 12000]);
  expect(() => read(dir, "asked")).toThrow(/ENOENT/);
});

it.each([
  ["dies", "process.exit(9);", true],
  ["hangs", HANG, true],
  ["answers otherwise", "return true;", false],
])("judges nothing by a guide that %s", async (_, misbehaviour, warns) => {
  const whenMeasured = `appendFileSync("asked", "!"); ${misbehaviour}`;
  const dir = lock({ settings: 'timeout = "1s"', whenMeasured });
  const { code, report } = await reportOf(dir, "fuzz --seed 1 --cases 5 --explore 2000");
  expect(read(dir, "asked")).toContain("!");
  expect([code, report.errors, report.findings]).toEqual([0, [], []]);
  expect(report.functions[0].explore.inputs).toBe(2000);
  expect(report.warnings.join().includes("set steer = false")).toBe(warns);
});

it("does not wait for a guide beyond --time", async () => {
  const dir = lock({ settings: 'timeout = "10m"', whenMeasured: HANG });
  const { code, report } = await reportOf(dir, "fuzz --cases 5 --explore 2000 --jobs 1 --time 3s");
  expect([code, report.functions[0].cut_short]).toEqual([0, expect.stringContaining("--time ended")]);
  expect(report.warnings.join()).not.toContain("though --time is");
});

it("steers a diff of Python functions", async (context) => {
  needs(context, "python3");
  const head = `def opens(${NAMES.map((name) => `${name}: int`)}) -> bool:\n`;
  const dials = NAMES.map((name, i) => `    if (${name} * 7 + ${i + 1}) % 11:\n        return False\n`);
  const dir = project({
    "old.py": `${head}    return False\n`,
    "new.py": `${head}${dials.join("")}    return True\n`,
  });
  const { report } = await reportOf(
    dir,
    `${FUZZ.replace("fuzz", "diff old.py:opens new.py:opens")} --steer --no-coverage`,
  );
  expect(report.findings.map(({ minimized_input }) => isOpen(minimized_input))).toEqual([true]);
});

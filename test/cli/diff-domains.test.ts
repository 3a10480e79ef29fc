import { expect, test } from "vitest";
import { needs, polyform, project, reportOf } from "../support/project.js";

/** Two functions of `x` that differ where `condition` holds. */
const pair = (condition, annotation = "") => ({
  "old.py": `def f(x${annotation}):\n    return False\n`,
  "new.py": `def f(x${annotation}):\n    return bool(${condition})\n`,
});

// In each, a simpler input outside the domain differs too, so the result shows that shrinking stayed inside.
test.for([
  [
    "--schema domain",
    "x['n'] % 2",
    '{"required":["n"],"properties":{"n":{"type":"integer","minimum":40}},"type":"object"}',
    { n: 41 },
  ],
  ["--grammar domain", "'(' in x", 'e = e "+" e / "(" e ")" / "1"', "(1)"],
  ["--regex id-[0-9]{3}", "'7' in x", "", "id-007"],
])(
  "diff %s finds a difference and shrinks it inside the domain",
  async ([flags, condition, file, minimal], context) => {
    needs(context, "python3");
    const dir = project({ ...pair(condition), domain: file });
    const { report } = await reportOf(
      dir,
      `diff old.py:f new.py:f ${flags} --cases 200 --fail-fast --no-coverage`,
    );
    expect(report.findings).toMatchObject([{ minimized_input: minimal }]);
  },
);

test("diff takes a part of a YAML file, and names once what it passes over", async (context) => {
  needs(context, "python3");
  const dir = project({ ...pair("False"), "s.yaml": "$defs:\n  Pin: { type: string, format: password }\n" });
  const { code, stderr } = await polyform(
    dir,
    "diff old.py:f new.py:f --schema s.yaml#/$defs/Pin --cases 20 --explore 0 --no-coverage",
  );
  expect([code, stderr.match(/the format "password"/g)?.length]).toEqual([0, 1]);
});

test("diff draws a limit that the code writes as arithmetic", async (context) => {
  needs(context, "python3");
  const dir = project(pair("x == 37 * 60 * 60", ": int"));
  const { report } = await reportOf(dir, "diff old.py:f new.py:f --cases 300 --fail-fast --no-coverage");
  expect(report.findings).toMatchObject([{ minimized_input: 133_200 }]);
});

test("diff does not blame a generator for the repeats of a small domain", async (context) => {
  needs(context, "python3");
  const dir = project(pair("False", ": bool"));
  const { code, stderr } = await polyform(dir, "diff old.py:f new.py:f --cases 300");
  expect(code).toBe(0);
  expect(stderr).not.toContain("warning");
});

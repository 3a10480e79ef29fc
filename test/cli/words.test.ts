import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { DIST, git, needs, project, reportOf, write } from "../support/project.js";

const price = (rule) => `def price(code: str, count: int) -> int:\n${rule}    return 5 * count\n`;

it("finds a change behind a magic word and number with diff", async (context) => {
  needs(context, "python3");
  const dir = project({ "shop.py": price("") });
  git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--message", "Start");
  write(dir, { "shop.py": price('    if code == "ZX81" and count == 48611:\n        return 0\n') });
  const { report } = await reportOf(dir, "diff shop.py:price --against HEAD --explore 3000 --fail-fast");
  expect(report.findings).toMatchObject([{ minimized_input: { code: "ZX81", count: 48611 } }]);
});

it.each([
  ["finds a change behind a magic word by exploring", "", ["unit=furlong"]],
  ["misses it under words = false", "words = false", []],
])("%s", async (_, setting, inputs) => {
  const adapter = JSON.stringify(pathToFileURL(join(DIST, "cli/adapters/javascript/polyform.mjs")).href);
  const dir = project({
    "polyform.toml": `[fuzz]\ncommand = ${JSON.stringify([process.execPath, "fuzz/harness.mjs"])}\n${setting}\n`,
    "units.mjs": 'export const isKnown = (text) => text.startsWith("unit=") && text.slice(5) === "furlong";',
    "fuzz/harness.mjs": `import { gen, serve } from ${adapter};
      import { isKnown } from "../units.mjs";
      const input = gen.text().using((random) => random.pick(["unit=px", "size=3"]));
      serve({ f: { input, implementations: { old: () => false, new: isKnown } } });`,
  });
  const { report } = await reportOf(dir, "fuzz --explore 1000 --fail-fast");
  expect(report.errors).toEqual([]);
  expect(report.findings.map((finding) => finding.minimized_input)).toEqual(inputs);
});

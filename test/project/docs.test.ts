import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../support/billing.js";
import { edit, filesIn, needs, polyform, project, ROOT, read, reportOf, write } from "../support/project.js";

const blockOf = (page, language) =>
  read(ROOT, page).match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];

test("the harness of Getting started is under 20 lines, and finds what the page says", async () => {
  const dir = project();
  await polyform(dir, "init --language javascript");
  const harness = blockOf("docs/getting-started.md", "js");
  expect(harness.split("\n").length).toBeLessThan(20);
  write(dir, { [Object.keys(filesIn(dir, ".")).find((file) => file.endsWith("harness.mjs"))]: harness });
  expect((await polyform(dir, "doctor")).code).toBe(0);
  expect((await reportOf(dir, "fuzz")).report.findings).toMatchObject([{ minimized_input: "\u{10000}" }]);
});

test("the change in the README gives the output that the page shows", async (context) => {
  needs(context, "python3");
  const dir = repository();
  const change = blockOf("README.md", "diff");
  edit(dir, "billing.py", change.replace(/^\+.*\n|^./gm, ""), change.replace(/^-.*\n|^./gm, ""));
  // The number of the case moves with every change to how inputs are drawn.
  const linesOf = (text) => text.replace(/case \d+/, "").split("\n");
  const [command, ...shown] = linesOf(blockOf("README.md", "text"));
  const args = `${command.replace("$ polyform ", "")} --cases 1000 --fail-fast`;
  const printed = linesOf((await polyform(dir, args, { NO_COLOR: "1" })).stdout);
  expect(shown.filter((line) => !printed.includes(line))).toEqual(["  ..."]);
});

test("the harness of Writing a harness finds what the page says", async (context) => {
  needs(context, "python3");
  const page = "docs/writing-a-harness.md";
  const dir = project({ "harness.py": blockOf(page, "python"), "polyform.toml": blockOf(page, "toml") });
  expect((await reportOf(dir, "fuzz --fail-fast")).report.findings).toMatchObject([{ minimized_input: 0.5 }]);
});

test("every link in the docs leads to a file and a heading that exist", () => {
  const pages = [
    "README.md",
    "bench/README.md",
    ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ].filter((page) => page.endsWith(".md"));
  const anchorsOf = (page) =>
    read(ROOT, page)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const links = pages.flatMap((page) =>
    [
      ...read(ROOT, page)
        .replace(/```.*?```|`.*?`/gs, "")
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ].map(([, path, anchor]) => ({ page, anchor, target: path ? join(dirname(page), path) : page })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(
      ({ target, anchor }) =>
        !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([]);
});

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, git, needs, project, ROOT, read, start } from "../support/project.js";
import { declared } from "../support/runner.js";

/** The project's own workflows and each one that its pages show, by a name that says where it is. */
function workflows() {
  const found = filesIn(ROOT, ".github/workflows");
  const pages = [...readdirSync(ROOT), ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
  for (const page of pages.filter((name) => name.endsWith(".md"))) {
    const blocks = [...read(ROOT, page).matchAll(/^( *)```ya?ml\n(.*?)^\1```/gms)];
    blocks.forEach(([, indent, block], i) => {
      const text = block.replace(new RegExp(`^${indent}`, "gm"), "");
      const steps = `on: push\njobs:\n  job:\n    runs-on: ubuntu-latest\n    steps:\n${text.replace(/^(?=.)/gm, "      ")}`;
      const name = `.github/workflows/${page.replace("/", "-")}-${i + 1}.yml`;
      if (/^jobs:/m.test(text)) found[name] = text;
      else if (/^- /.test(text)) found[name] = steps;
    });
  }
  return found;
}

test("actionlint passes on every workflow, those in the docs included", async (context) => {
  needs(context, "actionlint");
  // As a local action, its inputs and outputs are checked against action.yml too.
  const local = Object.entries(workflows()).map(([name, text]) => [
    name,
    text.replaceAll("polyform/fuzz-action@v1", "./"),
  ]);
  expect(local.filter(([name]) => name.includes("docs-ci.md")).length).toBeGreaterThanOrEqual(3);
  const dir = project({
    ...Object.fromEntries(local),
    "action.yml": read(ROOT, "action.yml"),
    "dist/action/index.js": "",
  });
  git(dir, "init", "--quiet");
  const { code, all } = await start(dir, "actionlint", []).done;
  expect({ code, all }).toEqual({ code: 0, all: "" });
});

test("no workflow uses pull_request_target, and each whole one limits its permissions", () => {
  for (const [name, text] of Object.entries(workflows())) {
    expect(text, name).not.toContain("pull_request_target");
    if (/^name:/m.test(text)) expect(text, name).toMatch(/^permissions:/m);
  }
});

test("a job that merges shards is never skipped, since a skipped job satisfies a required check", () => {
  const jobs = Object.values(workflows()).flatMap((text) => text.split(/^(?= {2}[\w-]+:$)/m));
  const merging = jobs.filter((job) => /^ +reports:/m.test(job));
  expect(merging).not.toEqual([]);
  for (const job of merging) expect(job).toMatch(/^ {4}if: always\(\)$/m);
});

test("the Action's page lists every input and output", () => {
  const page = read(ROOT, "docs/github-action.md");
  for (const name of Object.keys({ ...declared("inputs"), ...declared("outputs") })) {
    expect(page).toMatch(new RegExp(`^\\| [^|]*\`${name}\``, "m"));
  }
});

import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { repository } from "../support/billing.js";
import { edit, needs, onTwoCores, paste, project, ROOT, read, write } from "../support/project.js";

const GUIDES = [
  "pull-request",
  "comparing",
  "inputs",
  "findings",
  "ci",
  "writing-a-harness",
  "troubleshooting",
];

const GIT_USER = {
  GIT_AUTHOR_NAME: "Reader",
  GIT_AUTHOR_EMAIL: "reader@example.invalid",
  GIT_COMMITTER_NAME: "Reader",
  GIT_COMMITTER_EMAIL: "reader@example.invalid",
};

/** `diff` gets a few cases in place of its 8 seconds, and measures coverage only where the page shows some. */
function shortened(command, step) {
  if (!/^polyform diff ([^-]|--changed)/.test(command)) return command;
  return `${command} --cases 100${/look at|changes:/.test(step) ? "" : " --no-coverage"}`;
}

/** Counts and times vary with the run's length, and with every change to how inputs are drawn. */
const withoutCounts = (text) =>
  text.replace(
    /[\d,]+(?= ((failing|passing) )?(cases|inputs|explored|invalid|evaluations|neighbours))|(?<=case )\d+|\d+%|[\d.]+m?s\b/g,
    "N",
  );

/** Matches output that starts with the lines shown, where a line of `...` stands for any lines. */
function patternOf(shown) {
  const lineOf = (line) => (line === "..." ? "(.*\\n)*?" : `${line.replace(/[^\w ]/g, "\\$&")}\\n`);
  return new RegExp(`^${shown.map(withoutCounts).map(lineOf).join("")}`);
}

/**
 * Does what a page tells its reader to. A block is saved to the file whose name ends the sentence before it,
 * or is applied to that file if it is a diff. The commands of a console block must print what it shows.
 */
async function follow(page, dir, defaultFile = undefined) {
  let commands = 0;
  for (const [, named, language, text] of read(ROOT, page).matchAll(
    /(?:`([^`\s]+\.\w+)`:\n\n)?```(\w+)\n(.*?)```/gs,
  )) {
    const file = named ?? defaultFile;
    if (language === "diff") {
      edit(dir, file, text.replace(/^\+.*\n|^./gm, ""), text.replace(/^-.*\n|^./gm, ""));
    } else if (language === "console") {
      for (const step of text.split(/^\$ /m).slice(1)) {
        const [command, ...shown] = step.trimEnd().split("\n");
        const { code, stdout, all } = await paste(dir, shortened(command, step), {
          NO_COLOR: "1",
          ...GIT_USER,
        });
        const showsFinding = shown.some((line) => /^ {2}(input|call|differs) /.test(line));
        expect(code, `${command}\n${all}`).toBe(showsFinding ? 1 : 0);
        expect(withoutCounts(stdout), command).toMatch(patternOf(shown));
        commands++;
      }
    } else if (named) {
      write(dir, { [named]: text });
    }
  }
  expect(commands).toBeGreaterThan(0);
}

test.for(GUIDES)("the guide docs/%s.md works in an empty folder", async (guide, context) => {
  needs(context, "python3");
  await follow(`docs/${guide}.md`, project());
});

test("the change in the README gives the output that the page shows", async (context) => {
  needs(context, "python3");
  onTwoCores();
  await follow(
    "README.md",
    repository({
      "billing.py": "def half(cents: int) -> int:\n    return int(cents / 2 + 0.5)\n",
    }),
    "billing.py",
  );
});

const pagesIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .flatMap((name) => [join(folder, name), join(folder, name, "README.md")])
    .filter((page) => page.endsWith(".md") && existsSync(join(ROOT, page)));

test("every link in the docs leads to a file and a heading that exist", () => {
  const anchorsOf = (page) =>
    read(ROOT, page)
      .match(/(?<=^#+ ).*/gm)
      .map((title) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const links = [".", "docs", "examples"].flatMap(pagesIn).flatMap((page) =>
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

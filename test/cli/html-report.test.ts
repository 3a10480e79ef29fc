import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import which from "which";
import { needs, polyform, project, read, reportOf, write } from "../support/project.js";

/** The build with no window is the quicker to install and to start. */
const BROWSER = which.sync("chromium-headless-shell", { nothrow: true })
  ? "chromium-headless-shell"
  : "chromium";

const MARKUP = `</pre></script><img src=x onerror="document.title='ran'">&amp;]]>`;
const NAME = `<b>f</b>"'`;

// Of every ten cases one is invalid, two are errors on all sides, and in two the third side differs.
const HARNESS = `
import { createInterface } from "node:readline";
const markup = ${JSON.stringify(MARKUP)};
function answer({ operation, case: number, input = { n: number % 10, text: markup } }) {
  if (operation === "describe") {
    return { schema_version: 1, functions: [{ name: ${JSON.stringify(NAME)} }], capabilities: ["stream"] };
  }
  if (!(Number.isInteger(input?.n) && input.n >= 0 && input.n < 9 && input.text === markup)) {
    return { valid: false, input: null, outcomes: [] };
  }
  const result = (end) => (input.n < 2 ? { error: "Small" } : { ok: { same: markup, word: "a" + end + "z" } });
  const ends = { "<i>one": "", "<i>two": "", "three\\u0000\\uffff": input.n > 6 ? "\\u200b\\ud800" : "" };
  const outcomes = Object.entries(ends).map(([implementation, end]) => ({ implementation, result: result(end) }));
  return { valid: true, input, outcomes };
}
for await (const line of createInterface(process.stdin)) console.log(JSON.stringify(answer(JSON.parse(line))));
`;
const FILES = { "harness.mjs": HARNESS, "polyform.toml": '[fuzz]\ncommand = ["node", "harness.mjs"]\n' };

let launching: Promise<Browser> | undefined;
afterAll(async () => (await launching)?.close());

async function open(dir, options = {}) {
  launching ??= chromium.launch({
    executablePath: which.sync(BROWSER),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const context = await (await launching).newContext({
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const seen = { requests: [], complaints: [] };
  page.on("request", (request) => seen.requests.push(request.url()));
  page.on("console", (message) => seen.complaints.push(message.text()));
  page.on("pageerror", (error) => seen.complaints.push(error.message));
  await page.goto(pathToFileURL(join(dir, "report.html")).href);
  return { page, ...seen };
}

let run: Promise<object> | undefined;

/** A folder with the reports of one run, which the tests share to save time. */
async function fuzzed(context) {
  needs(context, BROWSER);
  run ??= (async () => {
    const dir = project(FILES);
    const { code, report } = await reportOf(dir, "fuzz --explore 300 --html report.html --junit report.xml");
    expect(code).toBe(1);
    return {
      report,
      files: { "report.html": read(dir, "report.html"), "report.xml": read(dir, "report.xml") },
    };
  })();
  const { report, files } = await run;
  return { dir: project(files), report };
}

test("shows markup in names, inputs and results as text, and loads nothing", async (context) => {
  const { page, requests, complaints } = await open((await fuzzed(context)).dir);
  expect(await page.title()).toBe("Polyform: 1 finding");
  expect(await page.locator(".function h3").innerText()).toBe(NAME);
  expect(await page.locator(".name").allInnerTexts()).toEqual(["<i>one", "<i>two", "three\\u0000\\uffff"]);
  const values = await page.locator(".finding .value").allInnerTexts();
  expect(values.length).toBeGreaterThanOrEqual(3);
  for (const value of values) expect(value).toContain(JSON.stringify(MARKUP));
  expect(await page.locator("img, h3 b, .name i").count()).toBe(0);
  expect(requests).toHaveLength(1);
  expect(complaints).toEqual([]);
});

test("shows the shares, the agreement of each pair, and what differs", async (context) => {
  const { page } = await open((await fuzzed(context)).dir);
  expect(await page.locator(".legend li").allInnerTexts()).toEqual([
    "all ok 70%",
    "all errors 20%",
    "mixed 0%",
    "invalid 10%",
  ]);
  expect(await page.locator(".matrix tbody td").allInnerTexts()).toEqual([
    "",
    "100%",
    "77.8%",
    "100%",
    "",
    "77.8%",
    "77.8%",
    "77.8%",
    "",
  ]);
  expect(await page.locator(".group mark").allInnerTexts()).toEqual(["", "\\u200b\\ud800"]);
});

test("copies the repro command and folds a finding by keyboard", async (context) => {
  const { dir, report } = await fuzzed(context);
  const { page } = await open(dir);
  const tabTo = async (selector) => {
    for (
      let presses = 0;
      presses < 30 && (await page.locator(`${selector}:focus`).count()) === 0;
      presses++
    ) {
      await page.keyboard.press("Tab");
    }
  };
  await tabTo("summary");
  await page.keyboard.press("Enter");
  expect(await page.locator(".copy").first().isVisible()).toBe(false);
  await page.keyboard.press("Enter");
  await tabTo(".copy");
  await page.keyboard.press("Enter");
  await page.getByRole("status").getByText("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(report.findings[0].repro);
});

test("follows the system's theme until told otherwise, and fits a phone", async (context) => {
  const { page } = await open((await fuzzed(context)).dir, {
    colorScheme: "dark",
    viewport: { width: 360, height: 700 },
  });
  const brightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  expect(await brightness()).toBeLessThan(50);
  await page.getByRole("button", { name: "Light / dark" }).click();
  expect(await brightness()).toBeGreaterThan(200);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("refuses any script but its own", async (context) => {
  const { dir } = await fuzzed(context);
  write(dir, {
    "report.html": read(dir, "report.html").replace("<main>", "<main><script>document.title='ran'</script>"),
  });
  const { page, complaints } = await open(dir);
  expect(await page.title()).toBe("Polyform: 1 finding");
  expect(complaints.join()).toContain("Content Security Policy");
});

test("plots the behaviours that exploring found", async (context) => {
  const { dir, report } = await fuzzed(context);
  const { page } = await open(dir);
  const { found } = report.functions[0].explore.behaviours.at(-1);
  expect(await page.locator(".plot").getAttribute("aria-label")).toMatch(
    new RegExp(`^${found} behaviours? in 300 explored inputs`),
  );
  expect((await page.locator(".plot .curve").boundingBox()).height).toBeGreaterThan(50);
});

test("leads with the error of a run that could not compare", async (context) => {
  needs(context, BROWSER);
  const dir = project({
    ...FILES,
    "harness.mjs": `console.error(${JSON.stringify(MARKUP)}); process.exit(1);`,
  });
  expect((await polyform(dir, "fuzz --html report.html")).code).toBe(3);
  const { page } = await open(dir);
  expect(await page.locator("h1").innerText()).toBe("The run ended in an error");
  expect(await page.locator("#errors").innerText()).toContain(MARKUP);
});

test("writes JUnit that an XML parser reads, whatever the harness sent", async (context) => {
  const { dir, report } = await fuzzed(context);
  const { page } = await open(dir);
  const parsed = await page.evaluate(
    (xml) => {
      const document = new DOMParser().parseFromString(xml, "application/xml");
      return {
        error: document.querySelector("parsererror")?.textContent,
        declared: Number(document.documentElement.getAttribute("failures")),
        suite: document.querySelector("testsuite").getAttribute("name"),
        failures: [...document.querySelectorAll("failure")].map((failure) => failure.textContent),
      };
    },
    read(dir, "report.xml"),
  );
  expect(parsed.error).toBeUndefined();
  expect(parsed.suite).toBe(NAME);
  expect(parsed.failures).toHaveLength(parsed.declared);
  expect(parsed.failures.join()).toContain(report.findings[0].repro);
  expect(parsed.failures.join()).toContain(JSON.stringify(MARKUP));
});

test("cuts the deepest and the largest values around their difference", async (context) => {
  const { dir, report } = await fuzzed(context);
  const [finding] = report.findings;
  const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
  const groups = ["P", "Q"].map((letter) => ({
    implementations: [letter],
    result: { ok: "x".repeat(2e6) + letter },
  }));
  const text = JSON.stringify({
    ...report,
    findings: [{ ...finding, groups, minimized_input: "DEEP", original_input: "DEEPEST" }],
  });
  write(dir, { "report.json": text.replace('"DEEP"', nested(1400)).replace('"DEEPEST"', nested(2000)) });
  expect((await polyform(dir, "report report.json --html report.html")).code).toBe(1);
  expect(read(dir, "report.html").length).toBeLessThan(50_000);
  expect(await (await open(dir)).page.locator(".group mark").allInnerTexts()).toEqual(["P", "Q"]);
});

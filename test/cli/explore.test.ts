import { expect, it } from "vitest";
import { savedIn, scripted } from "../support/fixture.js";
import { filesIn, needs, paste, polyform, reportOf } from "../support/project.js";

/** A streaming harness whose generator has three inputs. `options` override those given to `serve`. */
function narrow(options, settings = "") {
  const body = `const length = ({ text }) => ok(text.length);
    await serve({
      generate: (n) => ({ text: ["one", "two words", "a,b"][n % 3] }),
      isValid: (input) => typeof input?.text === "string",
      implementations: { a: length, b: length },
      ${options}
    });`;
  return scripted(body, "stream", settings);
}

// Only a quote shows it, which the generator never makes and a repro command must survive.
const DIFFERS = `implementations: { a: length, b: ({ text }) => ok(text.replace("'", "").length) },`;

it("is off by default, and suggested when a passing generator repeats itself", async () => {
  const { code, report } = await reportOf(narrow(DIFFERS), "fuzz");
  expect(code).toBe(0);
  expect(report.functions[0].explore).toBeUndefined();
  expect(report.warnings.join()).toContain("--explore");
});

it("finds what the generator never makes, and says so in the report, the file and the terminal", async () => {
  const dir = narrow(DIFFERS, "explore = 1500");
  const run = await polyform(dir, "fuzz");
  expect(run.code).toBe(1);
  expect(run.all).toContain("(explored)");
  expect(run.all).not.toContain("try --explore");
  const [file, ...others] = savedIn(dir);
  expect(others).toEqual([]);
  expect(file).toMatchObject({ explored: true, minimized_input: { text: "'" } });
  expect(file.case ?? null).toBeNull();
});

// The comma shows in the generator's cases. The other difference is one typo away from what that shrinks to.
const NEARBY = `implementations: {
  a: length,
  b: ({ text }) => (text === ",9" ? { error: "No" } : ok(text.length + Number(text.includes(",")))),
},`;

it("tries the typos around a new finding, and counts none of them as explored", async () => {
  const { report } = await reportOf(narrow(NEARBY), "fuzz --explore 30");
  expect(report.findings.map(({ minimized_input }) => minimized_input.text).sort()).toEqual([",", ",9"]);
  expect(report.functions[0].explore.inputs).toBe(30);
});

it("gives the same findings and files at any --jobs, and on a second run", async () => {
  const [one, three] = [narrow(DIFFERS), narrow(DIFFERS)];
  const first = await reportOf(one, "fuzz --explore 1500 --jobs 1");
  const second = await reportOf(three, "fuzz --explore 1500 --jobs 3");
  expect(first.report.findings).toHaveLength(1);
  expect(second.report.findings).toEqual(first.report.findings);
  expect(second.report.functions[0].explore).toEqual(first.report.functions[0].explore);

  const again = await reportOf(three, "fuzz --explore 1500 --jobs 2");
  expect(again.report.findings.map(({ id }) => id)).toEqual(first.report.findings.map(({ id }) => id));
  expect(filesIn(three)).toEqual(filesIn(one));
});

it("prints a repro that carries the input and gives the same finding", async (context) => {
  needs(context, "bash");
  const { report } = await reportOf(narrow(DIFFERS), "fuzz --explore 1500 --fail-fast");
  const [finding] = report.findings;
  expect(finding.explored).toBe(true);
  expect(finding.case ?? null).toBeNull();
  expect(finding.repro).toContain("--input");
  const pasted = await paste(narrow(DIFFERS), `${finding.repro} --json`);
  expect(pasted.code).toBe(1);
  expect(JSON.parse(pasted.stdout).findings.map(({ id }) => id)).toEqual([finding.id]);
});

it("counts invalid inputs, and finds nothing in them", async () => {
  const dir = narrow(`${DIFFERS} isValid: ({ text }) => !text.includes("'"),`);
  const { code, report } = await reportOf(dir, "fuzz --explore 1500");
  expect(code).toBe(0);
  expect(report.functions[0].explore.inputs).toBe(1500);
  expect(report.functions[0].explore.invalid).toBeGreaterThan(0);
});

it("takes a harness that dies on an input to have rejected it", async () => {
  const dir = narrow("isValid: ({ text }) => text.match(/^[ -~]*$/).length > 0,");
  const { code, report } = await reportOf(dir, "fuzz --explore 64");
  expect(code).toBe(0);
  expect(report.functions[0].explore.invalid).toBeGreaterThan(0);
  expect(savedIn(dir)).toEqual([]);
});

it("shares --time between generating and exploring, and reports behaviours over time", async () => {
  const dir = narrow("implementations: { a: length, b: (input) => (sleep(1), length(input)) },");
  const { code, report } = await reportOf(dir, "fuzz --time 4s --explore 1000000000");
  const [{ cases, explore, cut_short }] = report.functions;
  expect(code).toBe(0);
  expect(cases).toBeGreaterThan(0);
  expect(explore.inputs).toBeGreaterThan(0);
  expect(cut_short).toContain("--time");
  expect(explore.behaviours.at(-1).found).toBeGreaterThan(explore.behaviours[0].found);
});

import { expect, test } from "vitest";
import { loadReports, renderStepSummary } from "../../core/index.js";
import { fixture, savedIn } from "../support/fixture.js";
import { filesIn, polyform, read, reportOf, write } from "../support/project.js";

const RUN = { labels: [], artifacts: [], url: "", commits: {}, setUp: [], check: "", directory: "." };

test("details never make a difference: not in a sweep, in exploring or for doctor", async () => {
  const dir = fixture("details", "stream+isolate");
  const { code, report } = await reportOf(dir, "fuzz --cases 200 --explore 100", { MENDED: "1" });
  expect([code, report.functions[0].disagreed]).toEqual([0, 0]);
  const sweeping = fixture("details", "stream+isolate+sweep");
  expect((await polyform(sweeping, "fuzz --cases 1500", { MENDED: "1" })).code).toBe(0);
  expect((await polyform(sweeping, "doctor", { MENDED: "1" })).code).toBe(0);
});

test("a detail is bounded, and stored without paths, times or process IDs", async () => {
  const dir = fixture("details");
  await polyform(dir, "fuzz --case 50");
  const first = filesIn(dir);
  const [{ kind, outcomes }] = savedIn(dir);
  expect(kind).toBe("crash");
  expect(outcomes[0].result).toEqual({ error: "Odd", detail: "a says no, pid <pid> at <time>" });
  const { detail } = outcomes[1].result;
  expect(detail).toMatch(/^at lib\.js:7\n.*\[cut\].*frame 899 \(<path>\/core\.js\)$/s);
  expect(detail.length).toBeLessThanOrEqual(8000);
  const again = fixture("details");
  await polyform(again, "fuzz --case 50");
  expect(filesIn(again)).toEqual(first);
});

test("every report shows each implementation's detail as inert text, and bytes as text", async () => {
  const dir = fixture("details");
  const { stdout } = await polyform(dir, "fuzz --case 50 --html r.html --junit r.xml");
  expect(stdout).toContain('  text     /bytes "hello"');
  expect(stdout).toContain('    text   "<wrong>"');
  expect(stdout).toMatch(/from a:\n +\| a says no.*\n +from c:\n +\| c says no/);
  expect(stdout).toMatch(/crash +"boom"\n +\| at lib\.js:7\n +\| <\/pre><b>```\n +\| @everyone \\u202e/);
  expect(stdout).toMatch(/and \d+ more lines/);
  expect(stdout).not.toContain("\u001b");
  const { report, stdout: json } = await reportOf(dir, "replay");
  expect((await polyform(dir, `show ${report.findings[0].id}`)).stdout).toContain("frame 899");

  for (const text of [read(dir, "r.html"), read(dir, "r.xml")]) {
    for (const part of [
      "at lib.js:7",
      "c says no",
      "frame 899",
      "&lt;/pre&gt;&lt;b&gt;",
      "&quot;hello&quot;",
      "&lt;wrong&gt;",
    ])
      expect(text).toContain(part);
  }
  write(dir, { "r.json": json });
  const markdown = renderStepSummary(await loadReports([`${dir}/r.json`]), RUN);
  expect(markdown).toContain("`b`:\n\n````text\nat lib.js:7\n</pre><b>```\n@everyone \\u202e");
  expect(markdown).toContain('As text: `/bytes "hello"`');
  expect(markdown).toContain('as text `"<wrong>"`');
});

test("a decision leaves the detail out, and does not take a new one for another result", async () => {
  const dir = fixture("details");
  await polyform(dir, "fuzz --case 50");
  const [[file, text]] = Object.entries(filesIn(dir));
  write(dir, { [file]: text.replace("a says no", "it used to say this") });
  const run = await polyform(dir, "resolve --all --expect a");
  expect([run.code, run.stderr]).toEqual([0, ""]);
  expect(savedIn(dir, "fuzz/conformance")[0].expected).toEqual({ error: "Odd" });
  expect((await polyform(dir, "replay", { MENDED: "1" })).code).toBe(0);
  expect((await polyform(dir, "replay")).stdout).toContain("| at lib.js:7");
});

import { describe, expect, test } from "vitest";
import { fixture } from "../support/fixture.js";
import { edit, filesIn, git, polyform, project, read, reportOf, write } from "../support/project.js";

// Case N is {"n":N}, and the other implementation returns n.
const PRICE = `# Prices
if n == 3:
  return 3
if n == 4321:
  return n
if n == -1:
  return "<never>"
return n
`;
const MODE = "stream+isolate+coverage";

function measured(mode = MODE, source = PRICE, more = "") {
  const dir = fixture("tells-source", mode, more);
  write(dir, { "price.py": source });
  return dir;
}

const priceFile = (unreached, lines = 7) => [
  { path: "price.py", lines, reached: lines - unreached.length, unreached },
];

test("counts every process and sweep, in each format", async () => {
  const dir = measured(`${MODE}+sweep`, PRICE, "coverage = true");
  const run = await reportOf(dir, "fuzz --cases 20000 --jobs 3 --lcov out/lcov.info --html report.html");
  expect(run.code).toBe(0);
  expect(run.report.functions[0].protocol).toBe("sweep");
  expect(run.report.coverage).toEqual({
    files: priceFile([7]),
    sources: [{ path: "price.py", reached: [2, 3, 4, 5, 6, 8], text: PRICE }],
  });
  expect(run.stderr).toContain("coverage: 6 of 7 lines reached in 1 file\n  price.py  6 of 7, not 7\n");
  expect(read(dir, "out/lcov.info")).toBe(
    "TN:\nSF:price.py\nDA:2,1\nDA:3,1\nDA:4,1\nDA:5,1\nDA:6,1\nDA:7,0\nDA:8,1\nLF:7\nLH:6\nend_of_record\n",
  );
  const html = read(dir, "report.html");
  expect(html).toContain('<span class="reached">  return 3\n</span>');
  expect(html).toContain('<span class="unreached">  return &quot;&lt;never&gt;&quot;\n</span>');
  expect((await reportOf(dir, "fuzz --cases 5 --no-coverage")).report.coverage).toBeUndefined();
});

test("a one-shot harness tells it beside each response, and --lcov alone asks for it", async () => {
  const { report } = await reportOf(measured("coverage"), "fuzz --cases 4 --lcov lcov.info");
  expect(report.coverage.files).toEqual(priceFile([5, 7]));
  expect(report.warnings).toEqual([]);
});

test("a death loses only the lines of its own input, and changes no finding", async () => {
  const source = PRICE.replace("4321:\n  return n", "60:\n  die").replace(
    "n == 3:\n  return 3",
    "n == 58:\n  return 58",
  );
  const [dir, plain] = [measured(MODE, source), measured(MODE, source)];
  const run = await reportOf(dir, "fuzz --jobs 1 --coverage");
  expect(run.report.coverage).toMatchObject({
    files: priceFile([5, 7]),
    lower_bound: expect.stringContaining("exited with code 9"),
  });
  expect(run.stderr).toContain("coverage: at least 5 of 7 lines");
  expect((await reportOf(plain, "fuzz --jobs 1")).report.findings).toEqual(run.report.findings);
  expect(Object.keys(filesIn(dir))).toHaveLength(1);
  expect(filesIn(dir)).toEqual(filesIn(plain));
});

test.each([
  ["stream", /does not offer coverage.*polyform init --update/],
  ["stream+coverage+declines", /coverage is not measured for .*: it is too old/],
  ["stream+coverage+garbles", /lines that are not whole numbers from 1/],
  ["stream+coverage+dies-when-asked", /asked for its coverage, and exited with code 7/],
])("a harness that is %s says why it has none, and passes", async (mode, why) => {
  const run = await reportOf(measured(mode), "fuzz --lcov lcov.info --jobs 1");
  expect(run.code).toBe(0);
  expect(run.stderr).toContain("lcov.info is empty");
  expect(run.report.coverage).toEqual({ files: [], unavailable: [expect.stringMatching(why)], sources: [] });
  expect(run.stderr).toContain("coverage: not measured\n");
  expect(run.stderr).toMatch(why);
});

describe("under --against", () => {
  function changed() {
    const dir = measured(MODE, "if n == 3:\n  return 3\nreturn n\n", "coverage = true");
    git(dir, "init", "--quiet");
    git(dir, "add", "--all");
    git(dir, "commit", "--quiet", "--message", "Start");
    write(dir, { "price.py": PRICE, "lazy.py": "return 1\n", "test_price.py": "", "notes.md": "new\n" });
    return dir;
  }

  test("names the changes that no input reached, and passes; shards add up", async () => {
    const dir = changed();
    const shards = [];
    for (const index of [1, 2]) {
      const run = await reportOf(dir, `fuzz --against HEAD --cases 5000 --jobs 1 --shard ${index}/2`);
      write(dir, { [`${index}.json`]: run.stdout });
      shards.push(run.report.coverage);
    }
    const unmeasured = [{ path: "lazy.py", lines: 1 }];
    const at = (line) => ({ path: "price.py", line });
    expect(shards[0].changed).toEqual({ lines: 4, reached: 2, unreached: [at(5), at(7)], unmeasured });
    expect(shards[1].files).toEqual(priceFile([3, 7]));

    edit(dir, "price.py", "<never>", "the reports hold their own source");
    const merged = await reportOf(dir, "report 1.json 2.json");
    expect(merged.report.coverage).toMatchObject({
      files: priceFile([7]),
      changed: { lines: 4, reached: 3, unreached: [at(7)], unmeasured },
    });
    const { code, stdout } = await polyform(dir, "report 1.json 2.json");
    expect(code).toBe(0);
    expect(stdout).toContain(
      'changes: 3 of 4 changed lines reached\n  unreached  price.py:7  return "<never>"\n  lazy.py has changed, but',
    );
    expect(stdout).toMatch(
      /; 1 changed line not reached \(price.py:7\); 1 changed file not measured \(lazy.py\)\n$/,
    );
  });
});

test("diff measures a real function by default, and names a change that no input reached", async () => {
  const source = (body) => `export function f(text) {\n${body}  return text.trim();\n}\n`;
  const dir = project({ "f.mjs": source("") });
  git(dir, "init", "--quiet");
  git(dir, "add", "--all");
  git(dir, "commit", "--quiet", "--message", "Start");
  write(dir, { "f.mjs": source('  if (text.length > 9) {\n    return "";\n  }\n') });
  const { code, stdout } = await polyform(
    dir,
    "diff f.mjs:f --against HEAD --regex a{0,5} --cases 20 --jobs 1",
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/against HEAD; 1 changed line not reached \(f.mjs:3\)\n$/);
});

test("points at the line that only the failing input ran, and saves the same file", async () => {
  const source = PRICE.replace("4321:\n  return n", "40:\n  return n + 1");
  const [dir, plain] = [measured(MODE, source), measured(MODE, source)];
  const run = await reportOf(dir, "fuzz --jobs 1 --coverage --html report.html --junit junit.xml");
  const [first] = run.report.findings[0].suspects;
  expect(first).toMatchObject({ path: "price.py", line: 5, text: "return n + 1", passing: 0 });
  expect(first.of).toBeGreaterThan(2);
  expect(read(dir, "report.html")).toContain("<code>price.py:5</code>");
  expect(read(dir, "junit.xml")).toContain("price.py:5");
  await polyform(plain, "fuzz --jobs 1");
  expect(filesIn(dir)).toEqual(filesIn(plain));
  const { stdout } = await polyform(dir, "replay --coverage");
  expect(stdout).toMatch(/look at {2}price.py:5 {2}return n \+ 1\n/);
});

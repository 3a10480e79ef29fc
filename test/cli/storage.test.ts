import { describe, expect, test } from "vitest";
import { expectRefusal, fixture, savedIn } from "../support/fixture.js";
import { edit, filesIn, paste, pasteAndLaunch, polyform, read, reportOf, write } from "../support/project.js";

const FILE = "fuzz/counterexamples/f/by hand.json";
const SAVED = '{\n "schema_version": 1,\n "function": "f",\n "minimized_input": {"n": 8}\n}\n';

describe("stored files", () => {
  test.for([
    ["a byte-order mark and CRLF", Buffer.from(`\ufeff\r\n${SAVED.replaceAll("\n", "\r\n")}\r\n`)],
    ["UTF-16LE", Buffer.from(`\ufeff${SAVED}`, "utf16le")],
    ["UTF-16BE", Buffer.from(`\ufeff${SAVED}`, "utf16le").swap16()],
  ])("one saved with %s reads like a clean one", async ([, bytes]) => {
    const dir = fixture("disagrees");
    write(dir, { [FILE]: bytes });
    const { report } = await reportOf(dir, "replay");
    expect(report.findings).toMatchObject([{ id: "by hand", file: FILE, minimized_input: { n: 8 } }]);
    expect((await paste(dir, report.findings[0].repro)).code).toBe(1);
  });

  test.for([
    [SAVED.slice(0, 40), "line 3"],
    ["", "it is empty"],
    [SAVED.replace(' "function"', '<<<<<<< HEAD\n "function"'), "line 3 starts a merge conflict"],
    [SAVED.replace(": 1", ": 2"), "Upgrade Polyform"],
    [SAVED.replace('"function"', '"name"'), '"function" is missing'],
    ['{"function":"f"}', 'no "minimized_input"'],
    ["[]", "not a JSON object"],
  ])("a wrong one is named, never passed over and never deleted: %j", async ([text, why]) => {
    const dir = fixture("agrees");
    write(dir, { [FILE]: text });
    for (const command of ["check", "fuzz", "replay", "list"])
      await expectRefusal(dir, await polyform(dir, command), 2, FILE, why);
    expect(read(dir, FILE)).toBe(text);
  });

  test("one saved as Latin-1 is refused, since it would replay another input", async () => {
    const dir = fixture("agrees");
    write(dir, { [FILE]: Buffer.from(SAVED.replace("8", '"é"'), "latin1") });
    await expectRefusal(dir, await polyform(dir, "replay"), 2, FILE, "save the file as UTF-8");
  });

  test("a corpus folder that cannot be written still gets the finding printed in full", async () => {
    const dir = fixture("disagrees");
    write(dir, { fuzz: "a file where the folder should be" });
    const run = await polyform(dir, "fuzz");
    expect(run.code).toBe(1);
    expect(run.stdout).toMatch(/input +\{"n":7\}(?!.*saved {2}).*repro/s);
    expect(run.stderr).toContain("cannot save fuzz/counterexamples/f/");
  });

  test.skipIf(process.platform === "win32")(
    "a disk that takes no more bytes leaves no half-written file",
    async () => {
      const dir = fixture("disagrees");
      const run = await pasteAndLaunch(dir, "trap '' XFSZ; ulimit -f 0; polyform fuzz");
      expect(run.code).toBe(1);
      expect(run.stdout).toMatch(/input +\{"n":7\}(?!.*saved {2})/s);
      expect(filesIn(dir)).toEqual({});
    },
  );

  test("runs at the same time leave the files of one run", async () => {
    const [alone, shared] = [
      fixture("many-errors", "stream", "max_findings = 4"),
      fixture("many-errors", "stream", "max_findings = 4"),
    ];
    // A run that began after another had saved a file would build on it. So no harness answers until all have begun.
    const gate = 'touch began.$PPID; until [ "$(ls began.* | wc -l)" -ge 2 ]; do sleep 0.02; done; exec "$@"';
    if (process.platform !== "win32")
      edit(shared, "polyform.toml", "command = [", `command = ["sh", "-c", ${JSON.stringify(gate)}, "sh", `);
    const runs = await Promise.all([polyform(shared, "fuzz"), polyform(shared, "fuzz")]);
    runs.push(await polyform(alone, "fuzz"));
    expect(runs.map(({ code }) => code)).toEqual([1, 1, 1]);
    expect(savedIn(shared)).toHaveLength(4);
    expect(filesIn(shared)).toEqual(filesIn(alone));
  });

  test("one for a function that is gone, or whose input is now invalid, is an error", async () => {
    const dir = fixture("agrees");
    write(dir, { [FILE]: SAVED.replace('"f"', '"old"') });
    await expectRefusal(dir, await polyform(dir, "check"), 2, FILE, '"old", which no longer exists');
    write(dir, { [FILE]: SAVED.replace("8", '"eight"') });
    await expectRefusal(dir, await polyform(dir, "check"), 2, FILE, "invalid");
  });
});

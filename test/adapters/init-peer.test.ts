import { expect, test } from "vitest";
import { expectRefusal, fixture } from "../support/fixture.js";
import { LANGUAGES, shareBuilds } from "../support/languages.js";
import { edit, filesIn, needs, polyform, project, read, reportOf } from "../support/project.js";
import { compileLaunchersOnce } from "../support/toolchains.js";

test.for(LANGUAGES)(
  "a $language peer compares the sample, and skips the project's own function",
  async ({ language, tools }, context) => {
    needs(context, ...tools);
    if (language === "java") compileLaunchersOnce();
    const dir = project();
    await polyform(dir, "init --language javascript");
    edit(
      dir,
      "fuzz/harness.mjs",
      "serve({",
      `serve({ 'a::"b"': { input: gen.text(), implementations: { x: String, y: String } },`,
    );
    const { stdout } = await polyform(dir, `init --peer --language ${language}`);
    shareBuilds(dir, "peer");
    expect(stdout).toContain('has entries for a::"b"');
    const { code, report } = await reportOf(dir, "fuzz --cases 50 --jobs 1");
    expect([code, report.errors]).toEqual([0, []]);
    const [own, sample] = report.functions;
    expect(sample.pairs).toContainEqual(
      expect.objectContaining({ a: expect.any(String), compared: 50, agreed: 50 }),
    );
    expect(JSON.stringify(sample.pairs)).toContain(`${language}/split`);
    expect(own.skipped).toBe(50);
  },
  300_000,
);

test("doctor passes a new peer, and adding it again changes nothing", async () => {
  const dir = fixture("agrees", "stream", "# ours");
  await polyform(dir, "init --peer --language js");
  expect(read(dir, "polyform.toml")).toContain('# ours\n\n[[fuzz.peers]]\nname = "javascript"\n');
  const { code, report } = await reportOf(dir, "doctor");
  expect(code).toBe(0);
  expect(report.warnings.map(({ message }) => message)).toContain("f, peer javascript: it skips every input");
  const files = filesIn(dir, ".");
  expect((await polyform(dir, "init --peer --language js")).stdout).toContain("already has a peer");
  expect(filesIn(dir, ".")).toEqual(files);
});

test.for([
  ["", "--peer --language go", "polyform init"],
  ['[fuzz]\ncommand = ["x"]', "--peer", "goes with --language"],
  ['[fuzz]\ncommand = ["x"]\npeers = []', "--peer --language js", "[[fuzz.peers]] table"],
])("with %j, `init %s` is refused and writes nothing", async ([config, flags, message]) => {
  const dir = project({ "polyform.toml": config });
  await expectRefusal(dir, await polyform(dir, `init ${flags}`), 2, message);
  expect(filesIn(dir, ".")).toEqual({ "polyform.toml": config });
});

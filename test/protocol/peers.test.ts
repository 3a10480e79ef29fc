import { join } from "node:path";
import { describe, expect, test } from "vitest";
import {
  commandOf,
  commandOfScript,
  expectNoProcessLeft,
  expectRefusal,
  fixture,
  scriptOf,
} from "../support/fixture.js";
import { edit, git, onTwoCores, paste, polyform, project, reportOf, write } from "../support/project.js";

const withPeer = (name = "peer", mode = "stream") =>
  fixture(
    "one-implementation",
    "stream+sweep",
    `[[fuzz.peers]]\nname = "other"\ncommand = ${commandOf(name, mode)}`,
  );

describe("peers", () => {
  test.for(["plain", "stream"])(
    "a peer joins fuzzing, shrinking, replay and conformance (%s)",
    async (mode) => {
      const dir = withPeer("peer", mode);
      const env = { PEER: "differs" };
      const [finding] = (await reportOf(dir, "fuzz --case 60", env)).report.findings;
      expect(finding).toMatchObject({
        minimized_input: { n: 9 },
        groups: [{ implementations: ["a"] }, { implementations: ["other/c"] }],
      });
      expect((await polyform(dir, "replay", env)).code).toBe(1);
      await polyform(dir, `resolve ${finding.id} --expect a`);
      expect((await reportOf(dir, "replay", env)).report.conformance.failed).toMatchObject([
        { groups: [{ implementations: ["other/c"] }] },
      ]);
      expect((await polyform(dir, "check --cases 12", { PEER: "agrees" })).code).toBe(0);
    },
  );

  test("every case reaches a peer, even when the main harness could sweep", async () => {
    onTwoCores();
    const { report } = await reportOf(withPeer(), "fuzz --cases 5000", { PEER: "agrees" });
    expect(report.functions[0]).toMatchObject({
      protocol: "stream",
      pairs: [{ a: "a", b: "other/c", compared: 5000, agreed: 5000 }],
    });
  });

  test("a crash in a peer is that peer's outcome", async () => {
    onTwoCores();
    const dir = withPeer();
    const { report } = await reportOf(dir, "fuzz --cases 12", { PEER: "dies" });
    expect(report.findings).toMatchObject([
      {
        kind: "crash",
        hits: 3,
        minimized_input: { n: 9 },
        outcomes: [
          { result: { ok: 9 } },
          { implementation: "other/c", result: { crash: "the process exited with code 7" } },
        ],
      },
    ]);
    await expectNoProcessLeft(dir);
  });

  test("a peer that skips every input is named, and one that does not run is exit 3", async () => {
    const skipping = withPeer();
    await expectRefusal(
      skipping,
      await polyform(skipping, "fuzz", { PEER: "skips" }),
      3,
      'the peer "other" skipped every input',
    );
    const broken = withPeer("does-not-compile");
    await expectRefusal(
      broken,
      await polyform(broken, "fuzz"),
      3,
      'the peer "other" cannot be used',
      "mismatched types",
    );
  });
});

describe("--against", () => {
  function repository(more = "") {
    const dir = project({ "README.md": "" });
    git(dir, "init", "-b", "main");
    git(dir, "add", "-A");
    git(dir, "commit", "-m", "Start");
    write(dir, {
      "app/polyform.toml": `[fuzz]\ncommand = ${commandOfScript()}\n${more}`,
      "app/harness.cjs": scriptOf(
        "await serve({ implementations: { a: ({ n }) => ({ ok: n }), b: undefined } });",
      ),
    });
    git(dir, "add", "-A");
    git(dir, "commit", "-m", "Add a harness");
    return join(dir, "app");
  }

  test("passes on an unchanged tree, fails after a change, and never touches the tree", async () => {
    const dir = repository();
    expect((await polyform(dir, "fuzz --against HEAD")).code).toBe(0);
    expect(git(dir, "status", "--porcelain", "--ignored")).toBe("");

    edit(dir, "harness.cjs", "ok: n", "ok: Math.min(n, 30)");
    const [finding] = (await reportOf(dir, "fuzz --against HEAD")).report.findings;
    expect(finding).toMatchObject({
      minimized_input: { n: 31 },
      groups: [{ implementations: ["HEAD/a"] }, { implementations: ["a"] }],
    });
    expect(finding.repro).toContain(`--against ${git(dir, "rev-parse", "HEAD")}`);
    expect((await paste(dir, finding.repro)).stdout).toContain(finding.id);
    expect((await polyform(dir, "replay")).code).toBe(1);

    await polyform(dir, `resolve ${finding.id} --accept --reason capped`);
    expect((await polyform(dir, "check --against main")).code).toBe(0);
  });

  test("a disagreement that both revisions share is not tied to the revision, and stays accepted", async () => {
    const dir = repository();
    edit(dir, "harness.cjs", "b: undefined", 'b: () => ({ error: "No" })');
    git(dir, "commit", "-am", "Add b");
    const [finding] = (await reportOf(dir, "fuzz --against HEAD")).report.findings;
    expect([finding.against, finding.outcomes.length]).toEqual([undefined, 2]);
    await polyform(dir, `resolve ${finding.id} --accept --reason intended`);
    expect((await polyform(dir, "check --against HEAD")).code).toBe(0);
  });

  test("a revision's build never goes to a shared cargo target folder", async () => {
    const dir = repository(
      `setup = ${JSON.stringify(["node", "-e", "process.exit(process.env.CARGO_TARGET_DIR ? 1 : 0)"])}`,
    );
    expect((await polyform(dir, "fuzz --against HEAD", { CARGO_TARGET_DIR: dir })).code).toBe(0);
  });

  test("the revision's checks, or a set-up command, prepare it", async () => {
    const step = (code) =>
      JSON.stringify(["node", "-e", `console.log("in " + process.cwd()); process.exit(${code})`]);
    const dir = repository(`[[checks]]\nname = "build"\ncommand = ${step(5)}`);
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz --against HEAD"),
      3,
      '"build" exited with code 5',
      "against-",
      "setup = ",
    );
    edit(dir, "polyform.toml", "[[checks]]", `setup = ${step(0)}\n[[checks]]`);
    expect((await polyform(dir, "fuzz --against HEAD")).code).toBe(0);
  });

  test("an unknown revision, a shallow clone and no repository each get their fix", async () => {
    const dir = repository();
    await expectRefusal(
      dir,
      await polyform(dir, "fuzz --against nope"),
      2,
      'no revision "nope"',
      "git fetch",
    );
    const clone = project();
    git(clone, "clone", "--depth=1", "--no-local", join(dir, ".."), ".");
    await expectRefusal(
      clone,
      await polyform(join(clone, "app"), "fuzz --against HEAD~1"),
      2,
      "shallow",
      "fetch-depth: 0",
    );
    const bare = fixture("agrees");
    await expectRefusal(bare, await polyform(bare, "fuzz --against HEAD"), 2, "needs a git repository");
  });
});

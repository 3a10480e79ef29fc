/** After its first hundred processes, a run has spawners start the rest. A harness must fare the same. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { Spawner } from "../../core/execute/process/spawner/spawners.js";
import { askOnce } from "../../core/execute/protocol/one-shot.js";
import { answerDecoder } from "../../core/execute/protocol/skim.js";
import { expectNoProcessLeft } from "../support/fixture.js";
import { launch, project, read } from "../support/project.js";
import { plainOf } from "../support/sides.js";

const HEAD = `
read -r request
answer() { printf '{"valid":true,"input":"é","outcomes":[{"implementation":"a","result":{"ok":"%s"}},{"implementation":"b","result":{"ok":"%s"}}]}\\n' "$1" "$2"; }
read -r words < /proc/$PPID/cmdline
case $words in *spawner/index*) touch spawned ;; esac
`;

describe.runIf(process.platform === "linux")("a harness that a spawner starts", () => {
  let spawner: Spawner;
  afterAll(() => spawner?.close());

  /** The reply of a harness that runs this line. One spawner serves every test, until one kills it. */
  async function replyTo(line, timeoutMs = 60_000) {
    if (!spawner || spawner.state === "gone") spawner = new Spawner();
    await expect.poll(() => spawner.state).toBe("ready");
    const cwd = project({ "harness.sh": HEAD + line });
    const program = { command: ["sh", "harness.sh"], cwd, env: process.env, spawner };
    const limits = { timeoutMs, startMs: 0, signal: new AbortController().signal };
    try {
      return await askOnce(program, "{}", answerDecoder(), limits, () => undefined);
    } finally {
      expect(read(cwd, "spawned")).toBe("");
      await expectNoProcessLeft(cwd);
    }
  }

  test.for([
    ["in text that is not ASCII", "answer 𝄞 ÿ", ["𝄞", "ÿ"]],
    [
      "at length, in parts",
      'answer "$(seq -s é 100000)" 1 | { head -c 99999; sleep 0.1; cat; }',
      [Array.from({ length: 100_000 }, (_, i) => i + 1).join("é"), "1"],
    ],
    ["and stays", "answer 1 2; sleep 600", ["1", "2"]],
  ])("is heard when it answers %s", async ([, line, values]) => {
    const { input, outcomes } = await replyTo(line);
    expect([input, ...outcomes.map(({ result }) => plainOf(result.ok))]).toEqual(["é", ...values]);
  });

  test.for([
    ["is killed by a signal", "kill -SEGV $$", "was killed by SIGSEGV"],
    ["exits with the code that a shell gives a signal", "exit 139", "exited with code 139"],
  ])("is lost, with its last words, when it %s", async ([, line, how]) => {
    expect(await replyTo(`echo last words >&2; ${line}`)).toMatchObject({
      cause: "exit",
      how,
      stderr: expect.stringMatching(/^last words\n?$/),
    });
  });

  test.for([
    ["with a child outside its group", "setsid sleep 600 & sleep 600"],
    ["and floods standard error", "yes flood >&2"],
  ])("times out when it hangs, %s", async ([, line]) => {
    expect(await replyTo(line, 1000)).toMatchObject({ type: "loss", cause: "timeout" });
  });

  test.for([
    ["writes without end", "yes", "limit of 64 MiB"],
    ["writes bytes that are not UTF-8", "answer \"$(printf '\\377')\" 1", "not UTF-8"],
  ])("is refused when it %s", async ([, line, message]) => {
    expect(await replyTo(line)).toMatchObject({ type: "fault", what: expect.stringContaining(message) });
  });

  test("is no result when it kills the spawner", async () => {
    await expect(replyTo("sleep 0.3; kill -KILL $PPID; sleep 600")).rejects.toMatchObject({
      exitCode: 3,
      message: expect.stringMatching(/was lost: .* was killed by SIGKILL/),
    });
  });

  test.for(["SIGINT", "SIGKILL"])("does not outlive a run that %s ends", async (signal) => {
    // The first case that a spawner starts hangs. From case 100 on, they give it time to start.
    const dir = project({
      "polyform.toml": '[fuzz]\ncommand = ["sh", "harness.sh"]\nfunctions = ["f"]\ntimeout = "10m"\n',
      "harness.sh": `${HEAD}
        if [ -e spawned ]; then trap '' TERM; touch hanging; sleep 600; fi
        case $request in *'"case":'???*) sleep 0.1 ;; esac
        answer 1 1`,
    });
    const { child, done } = launch(dir, "fuzz --cases 1000 --jobs 1");
    await expect.poll(() => existsSync(join(dir, "hanging"))).toBe(true);
    child.kill(signal);
    expect((await done).code).toBe(signal === "SIGINT" ? 130 : null);
    await expectNoProcessLeft(dir);
  });
});

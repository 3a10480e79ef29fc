/** After its first hundred processes, a run has spawners start the rest. A harness must fare the same. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectNoProcessLeft, expectRefusal } from "../support/fixture.js";
import { launch, project, read } from "../support/project.js";

// Case 250 runs the given line, and notes who started it. The cases before it give a spawner time to start.
const HARNESS = `
read -r request
answer() { printf '{"valid":true,"input":"é","outcomes":[{"implementation":"a","result":{"ok":"%s"}},{"implementation":"b","result":{"ok":"%s"}}]}\\n' "$1" "$2"; }
read -r words < /proc/$PPID/cmdline
case $words in *spawner/index*) parent=spawner ;; *) parent=polyform ;; esac
case $request in
  *'"case":250}') echo $parent >> parents; . ./line.sh ;;
  *'"case":1'??'}') [ $parent = spawner ] || sleep 0.1; answer 1 1 ;;
  *'"generate"'*) answer 1 1 ;;
  *) echo '{"valid":false}' ;;
esac
`;

const projectOf = (line, timeout = "20s") =>
  project({
    "polyform.toml": `[fuzz]\ncommand = ["sh", "harness.sh"]\nfunctions = ["f"]\ntimeout = "${timeout}"\n`,
    "harness.sh": HARNESS,
    "line.sh": line,
  });
const FUZZ = "fuzz --cases 251 --jobs 2";
const firstParent = (dir) => read(dir, "parents").split("\n")[0];

describe.runIf(process.platform === "linux")("a harness that a spawner starts", () => {
  test.for([
    ["disagrees in text that is not ASCII", "answer 𝄞 ÿ"],
    ["answers at length, in parts", 'answer "$(seq -s é 100000)" 1 | { head -c 99999; sleep 0.1; cat; }'],
    ["is killed by a signal", "echo last words >&2; kill -SEGV $$"],
    ["exits with the code that a shell gives a signal", "echo last words >&2; exit 139"],
    ["answers, and stays", "answer 1 2; sleep 600"],
    ["hangs, with a child outside its group", "setsid sleep 600 & sleep 600", "1s"],
    ["hangs, and floods standard error", "yes flood >&2", "1s"],
  ])("gives the finding that it gives alone when it %s", async ([, line, timeout]) => {
    const [dir, alone] = [projectOf(line, timeout), projectOf(line, timeout)];
    const runs = await Promise.all([
      launch(dir, `${FUZZ} --json`).done,
      launch(alone, "fuzz --function f --case 250 --json").done,
    ]);
    expect([firstParent(dir), firstParent(alone)]).toEqual(["spawner", "polyform"]);
    const [first, second] = runs.map(({ code, stdout }) => ({
      code,
      findings: JSON.parse(stdout).findings.map(({ id, kind, outcomes }) =>
        line.includes("flood") ? { kind } : { id, kind, outcomes },
      ),
    }));
    expect(first).toEqual(second);
    expect([first.code, first.findings.length]).toEqual([1, 1]);
    await expectNoProcessLeft(dir);
  });

  test.for([
    ["writes without end", "yes", "limit of 64 MiB"],
    ["writes bytes that are not UTF-8", "answer \"$(printf '\\377')\" 1", "not UTF-8"],
    ["kills the spawner", "sleep 0.3; kill -KILL $PPID; sleep 600", /was lost: .* was killed by SIGKILL/],
  ])("is refused when it %s", async ([, line, message]) => {
    const dir = projectOf(line);
    const run = await launch(dir, FUZZ).done;
    expect(firstParent(dir)).toBe("spawner");
    await expectRefusal(dir, run, 3, message);
  });

  test.for(["SIGINT", "SIGKILL"])("does not outlive a run that %s ends", async (signal) => {
    const dir = projectOf("trap '' TERM; touch hanging; sleep 600", "10m");
    const { child, done } = launch(dir, FUZZ);
    await expect.poll(() => existsSync(join(dir, "hanging"))).toBe(true);
    child.kill(signal);
    const { code } = await done;
    expect([code, firstParent(dir)]).toEqual([signal === "SIGINT" ? 130 : null, "spawner"]);
    await expectNoProcessLeft(dir);
  });
});

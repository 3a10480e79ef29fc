// `diff` on functions, classes, programs and services, against other testers and against a bare loop.
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./command.mjs";
import { confirm, node, program } from "./sides.mjs";

const COUNTED_CASES = 300;
const TOML = ['a = 1\nb = "x"', "[t]\nc = [1.5, true]", "d = 2020-01-02", "[[e]]\nf = { g = 'h' }"];

/** @type {(project: { cli: string, cwd: string, env: object }, words: string[], exit?: number) => object} */
export const diffCommand = ({ cli, cwd, env }, words, exit) => ({
  argv: [process.execPath, cli, "diff", ...words, "--json"],
  cwd,
  env,
  exit,
});

/** With the default jobs and coverage, but only drawn cases. */
function drawing(project, words, trial) {
  return {
    label: "Polyform",
    trial,
    command: (count) => diffCommand(project, [...words, "--explore", "0", "--cases", `${count}`]),
    verify({ stdout }, count) {
      const [{ cases, compared }] = JSON.parse(stdout).functions;
      confirm("the number of cases", cases, count);
      return { count: compared };
    },
  };
}

function finding(project, ending) {
  return {
    label: "Polyform",
    command: () => diffCommand(project, [`old.${ending}:total`, `new.${ending}:slipped`, "--fail-fast"], 1),
    verify: ({ stdout }) =>
      confirm("the shrunk list's length", JSON.parse(stdout).findings[0].minimized_input.length, 3),
  };
}

export const AGAINST_PEERS = {
  typescript(workspace) {
    const project = workspace.diff();
    return [
      drawing(project, ["old.ts:total", "new.ts:totalByLoop"], 20_000),
      program("fast-check", project.cwd, workspace.fastCheck(), "orders", { trial: 50_000 }),
    ];
  },
  python(workspace) {
    const project = workspace.diff();
    const peer = [workspace.python().python, "with_hypothesis.py"];
    return [
      drawing(project, ["old.py:total", "new.py:total_by_loop"], 10_000),
      program("Hypothesis", project.cwd, peer, "total_by_loop", { trial: 500 }),
    ];
  },
};

export function findingInPython(workspace) {
  const project = workspace.diff();
  const argv = [workspace.python().python, "with_hypothesis.py", "slipped", "10000"];
  const verify = ({ stderr }) =>
    confirm("whether Hypothesis found it", /Falsifying|Failing/.test(stderr), true);
  return [
    finding(project, "py"),
    { label: "Hypothesis", command: () => ({ argv, cwd: project.cwd, exit: 1 }), verify },
  ];
}

export function findingInTypeScript(workspace) {
  const side = finding(workspace.diff(), "ts");
  // The row is for a second run.
  run(side.command());
  return [side, node("node", ["-e", "0"], /^$/)];
}

/** The calls or requests that one side gets for a sequence, on average. */
function callsFor(project, words) {
  const log = join(project.cwd, "calls.log");
  writeFileSync(log, "");
  const logged = { ...project, env: { ...project.env, CALLS_LOG: log } };
  run(drawing(logged, [...words, "--allow", `write=${log}`]).command(COUNTED_CASES));
  return Math.round(statSync(log).size / 2 / COUNTED_CASES);
}

const twice = (target) => [`a=${target}`, `b=${target}`];
const texts = (target, length) => [...twice(target), "--regex", `[a-z ]{${length}}`];
const SERVICES = [...twice("serve:node server.mjs"), "--openapi", "openapi.yaml", "--reset", "POST /reset"];

/** The words for `diff`, the bare loop and its kind, the characters of an input, and a count to start from. */
export const LOOPS = {
  "javascript-small": [texts("words.mjs:words", 16), "bare-loop.mjs", "words", 16, 20_000],
  "javascript-large": [texts("words.mjs:words", 20_000), "bare-loop.mjs", "words", 20_000, 200],
  "python-small": [texts("subjects.py:words", 16), "bare_loop.py", "words", 16, 20_000],
  "python-large": [texts("subjects.py:words", 20_000), "bare_loop.py", "words", 20_000, 200],
  "program-small": [texts("run:wc -w", 16), "bare-loop.mjs", "program", 16, 100],
  "program-large": [texts("run:wc -w", 20_000), "bare-loop.mjs", "program", 20_000, 100],
  class: [twice("subjects.py:Stack"), "bare_loop.py", "stack", undefined, 2000],
  service: [SERVICES, "bare-loop.mjs", "service", undefined, 200],
};

export function againstBareLoop(workspace, name) {
  const project = workspace.diff();
  const [words, script, kind, length = callsFor(project, words), trial] = LOOPS[name];
  const argv = [script.endsWith(".py") ? workspace.python().python : process.execPath, script];
  return [
    drawing(project, words, trial),
    program("bare loop", project.cwd, argv, kind, { trial, more: [`${length}`] }),
  ];
}

/** Both start from the same four documents, and parse each input twice. */
export function againstAtheris(workspace) {
  const project = workspace.diff();
  const { python } = workspace.python();
  const corpus = join(project.cwd, "corpus");
  const refill = () => {
    rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus);
    for (const [at, text] of TOML.entries()) writeFileSync(join(corpus, `${at}.toml`), text);
  };
  const words = [
    ...twice("subjects.py:parse"),
    "--samples",
    "corpus",
    "--cases",
    "100",
    "--jobs",
    "1",
    "--explore",
  ];
  const side = (label, command, inputsIn) => ({
    label,
    trial: 10_000,
    command(count) {
      refill();
      return { ...command(count), countsCpu: true };
    },
    verify: (result, count) => confirm("the number of inputs", inputsIn(result), count),
  });
  return [
    side(
      "Polyform",
      (count) => diffCommand(project, [...words, `${count}`]),
      ({ stdout }) => JSON.parse(stdout).functions[0].explore.inputs,
    ),
    side(
      "atheris",
      (count) => ({
        argv: [python, "with_atheris.py", "corpus", "-seed=1", `-runs=${count + 10}`],
        cwd: project.cwd,
      }),
      ({ stderr }) => Number(/Done (\d+) runs/.exec(stderr)[1]) - 10,
    ),
  ];
}

// What is compared, and against which target. A ratio is always the first side over the second.

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { accepting, CONDITIONS } from "./accepted.mjs";
import { Unavailable } from "./command.mjs";
import { containedAndNot, TARGETS } from "./contained.mjs";
import {
  AGAINST_PEERS,
  againstAtheris,
  againstBareLoop,
  findingInPython,
  findingInTypeScript,
  LOOPS,
} from "./diff.mjs";
import { goFuzz } from "./go-fuzz.mjs";
import { againstReleased } from "./launcher.mjs";
import { actionAndCli, againstInLargeRepository, changed, checkOfStoredFiles } from "./repositories.mjs";
import { shrinkingOnJobs } from "./shrinking.mjs";
import {
  exploring,
  harnessAlone,
  node,
  polyform,
  program,
  responseSize,
  wholeRun,
  withPeakMemory,
} from "./sides.mjs";

const KINDS = ["bytes", "text", "records"];
const SIZES = { 100000: "100 kB", 1000000: "1 MB", 10000000: "10 MB" };

/** One row for each variant, named GROUP/VARIANT. */
function group(name, variants, { title, sides, ...row }) {
  return variants.map((variant) => ({
    unit: "rate",
    seconds: 2,
    ...row,
    name: `${name}/${variant}`,
    title: `${title}: ${variant}`,
    sides: (workspace) => sides(workspace, variant),
  }));
}

function needTwoCores() {
  if (availableParallelism() < 2) throw new Unavailable("this machine has one core");
}

const adapter = (project, kind, trial) => polyform(project, kind, { showsSize: true, trial });

const peers = [
  ...group("javascript", KINDS, {
    title: "JavaScript adapter against fast-check",
    atLeast: 1.5,
    seconds: 5,
    sides(workspace, kind) {
      const project = workspace.javascript("sweep");
      const peer = program("fast-check", project.cwd, workspace.fastCheck(), kind, { trial: 20_000 });
      return [adapter(project, kind), peer];
    },
  }),
  ...group("python", KINDS, {
    title: "Python adapter against Hypothesis",
    atLeast: 20,
    sides(workspace, kind) {
      const project = workspace.python();
      const peer = program("Hypothesis", project.cwd, [project.python, "with_hypothesis.py"], kind, {
        trial: 200,
      });
      return [adapter(project, kind, 10_000), peer];
    },
  }),
  ...group("rust", KINDS, {
    title: "Rust adapter against proptest",
    seconds: 1.5,
    sides(workspace, kind) {
      const project = workspace.rust("sweep");
      return [
        adapter(project, kind),
        program("proptest", project.cwd, project.proptest, kind, { trial: 50_000 }),
      ];
    },
  }),
  // Go's fuzzer makes no nested values.
  ...group("go", ["bytes", "text"], {
    title: "Go adapter against `go test -fuzz`",
    sides: (workspace, kind) => [adapter(workspace.go(), kind), goFuzz(workspace.go(), kind)],
  }),
];

const protocols = [
  ...group("sweep", KINDS, {
    title: "`sweep` against the harness's bare loop",
    atLeast: 0.9,
    seconds: 8,
    share: 1,
    sides(workspace, kind) {
      const project = workspace.javascript("sweep");
      const loop = program("bare loop", project.cwd, [process.execPath, "bare-loop.mjs"], kind, {});
      return [polyform(project, kind), loop];
    },
  }),
  ...group("stream", KINDS, {
    title: "`stream` against the harness alone",
    atLeast: 0.8,
    seconds: 8,
    share: 1,
    sides(workspace, kind) {
      const project = workspace.javascript("stream");
      return [polyform(project, kind), harnessAlone(project, kind)];
    },
  }),
  ...group("stream", ["by-hand"], {
    title: "`stream` against the harness alone",
    atLeast: 0.8,
    seconds: 5,
    share: 1,
    sides(workspace) {
      const project = workspace.javascript("stream", "by-hand.mjs");
      return [polyform(project, "text"), harnessAlone(project, "text")];
    },
  }),
  ...group("accepted", Object.keys(CONDITIONS), {
    title: "half the cases accepted by a condition, against no disagreement",
    atLeast: 0.5,
    seconds: 5,
    share: 1,
    sides(workspace, condition) {
      const project = workspace.javascript("stream", "accepted.mjs");
      return [
        accepting(project, condition),
        polyform(project, `${condition}_agreeing`, { label: "agreeing" }),
      ];
    },
  }),
  // Node's slow start hides Polyform's cost for each process, and a compiled harness shows it.
  ...group("one-shot", ["javascript", "rust"], {
    title: "one-shot against a bare spawn loop, two jobs",
    atLeast: 0.9,
    seconds: 6,
    share: 1,
    sides(workspace, language) {
      const project = workspace[language]("one-shot");
      const loop = [process.execPath, join(workspace.javascript("sweep").cwd, "spawn-loop.mjs")];
      return [
        polyform(project, "bytes", { jobs: 2 }),
        program("spawn loop", project.cwd, loop, "bytes", { more: ["2", ...project.harness] }),
      ];
    },
  }),
  {
    name: "launcher",
    title: "the Rust example behind `cargo run`, against the released bundle",
    unit: "rate",
    atLeast: 8,
    counts: [10_000, 10_000],
    // The released side takes minutes.
    roundsFactor: 1 / 3,
    sides: againstReleased,
  },
  ...group("contained", Object.keys(TARGETS), {
    title: "`diff` with containment against none",
    atLeast: 0.9,
    // As long as a run with no flags.
    seconds: 8,
    share: 1,
    sides: containedAndNot,
  }),
  ...group("streaming", ["bytes"], {
    title: "`stream` against one-shot",
    atLeast: 20,
    seconds: 1.5,
    sides: (workspace, kind) =>
      ["stream", "one-shot"].map((label) => polyform(workspace.javascript(label), kind, { label })),
  }),
  ...group("explore", KINDS, {
    title: "exploring against plain streaming",
    atLeast: 0.5,
    seconds: 3,
    sides(workspace, kind) {
      const project = workspace.javascript("stream");
      return [exploring(project, kind), polyform(project, kind, { label: "stream" })];
    },
  }),
];

const MEMORY_RUNS = {
  sweep: ["sweep", "text"],
  stream: ["stream", "text"],
  disagreeing: ["sweep", "disagreeing"],
};

const scaling = [
  ...group("jobs", ["records"], {
    title: "two jobs against one, `sweep`",
    atLeast: 1.7,
    seconds: 7,
    sides(workspace, kind) {
      needTwoCores();
      const project = workspace.javascript("sweep");
      return [polyform(project, kind, { label: "two", jobs: 2 }), polyform(project, kind, { label: "one" })];
    },
  }),
  {
    name: "jobs/shrinking",
    title: "two jobs against one, shrinking a one-shot harness",
    unit: "rate",
    atLeast: 1.5,
    counts: [0, 0],
    sides(workspace) {
      needTwoCores();
      return shrinkingOnJobs(workspace);
    },
  },
  ...group("cases", ["sweep", "stream"], {
    title: "time for ten times the cases",
    unit: "time",
    atMost: 11,
    seconds: 4,
    share: 0.1,
    showsStartUp: true,
    sides: (workspace, protocol) =>
      ["ten times", "once"].map((label) => polyform(workspace.javascript(protocol), "text", { label })),
  }),
  // The smaller inputs get more cases, so that start-up weighs the same on both sides.
  ...[1e6, 1e7].flatMap((bytes) =>
    group(`size/${SIZES[bytes].replace(" ", "").toLowerCase()}`, ["text", "records"], {
      title: `time a case for inputs ten times the size, ${SIZES[bytes]}`,
      unit: "timePerCase",
      atMost: 11,
      share: 10,
      sides: (workspace, kind) =>
        [bytes, bytes / 10].map((size) =>
          polyform(workspace.javascript("stream"), `${kind}_${size}`, {
            label: SIZES[size],
            trial: 2e7 / size,
          }),
        ),
    }),
  ),
  ...group("memory", Object.keys(MEMORY_RUNS), {
    title: "peak memory for ten times the cases",
    unit: "memory",
    atMost: 1.2,
    under: 200,
    counts: [1_000_000, 100_000],
    // These runs are long, and a peak varies less than a time.
    roundsFactor: 1 / 3,
    sides(workspace, variant) {
      const [protocol, kind] = MEMORY_RUNS[variant];
      const project = workspace.javascript(protocol);
      return ["ten times", "once"].map((label) => withPeakMemory(polyform(project, kind, { label })));
    },
  }),
  ...["agreeing", "disagreeing", "varying"].flatMap((verdict) =>
    group(`response/${verdict}`, ["string", "numbers", "records"], {
      title: `peak memory for a 30 MB response, ${verdict}`,
      unit: "memory",
      atMost: 10,
      counts: [3, 1],
      roundsFactor: 1 / 3,
      sides(workspace, shape) {
        const project = workspace.javascript("stream", "large.mjs");
        const [kind, disagrees] = [`${shape}_${verdict}`, verdict !== "agreeing"];
        return [withPeakMemory(polyform(project, kind, { disagrees })), responseSize(project, kind)];
      },
    }),
  ),
  {
    name: "start",
    title: "a whole `polyform fuzz` of 100 cases against a bare `node`",
    unit: "time",
    atMost: 5,
    counts: [0, 0],
    roundsFactor: 7,
    sides: (workspace) => [
      wholeRun(workspace.javascript("sweep"), "records"),
      node("node", ["-e", "0"], /^$/),
    ],
  },
  {
    name: "version",
    title: "`polyform --version` against a bare `node`",
    unit: "time",
    atMost: 2,
    counts: [0, 0],
    roundsFactor: 7,
    sides: ({ cli }) => [node("Polyform", [cli, "--version"], /^\d+\.\d+/), node("node", ["-e", "0"], /^$/)],
  },
];

/** One run of each side is timed as a whole. */
const whole = (name, title, atMost, sides) => ({ name, title, atMost, sides, unit: "time", counts: [0, 0] });

const diff = [
  ...Object.entries({ typescript: 0.5, python: 30 }).flatMap(([language, atLeast]) =>
    group("diff/peer", [language], {
      title: "`diff` on a list of records, against another tester",
      atLeast,
      seconds: 6,
      sides: AGAINST_PEERS[language],
    }),
  ),
  whole("diff/finding/python", "from the start to a shrunk finding: python", 1, findingInPython),
  whole(
    "diff/finding/typescript",
    "the same on a second run, against a bare `node`: typescript",
    25,
    findingInTypeScript,
  ),
  ...group("diff/atheris", ["tomllib"], {
    title: "exploring against atheris, inputs a CPU second",
    atLeast: 1,
    seconds: 6,
    sides: againstAtheris,
  }),
  ...group("diff/loop", Object.keys(LOOPS), {
    title: "`diff` against a bare loop",
    atLeast: 0.5,
    seconds: 3,
    sides: againstBareLoop,
  }),
  ...["uncached", "cached"].map((recording) =>
    whole(
      `diff/changed/${recording}`,
      `\`--changed\` against the tests alone: ${recording}`,
      2,
      (workspace) => changed(workspace, recording),
    ),
  ),
  whole(
    "diff/against",
    "`--against` among 30,000 files, against git unpacking them",
    2,
    againstInLargeRepository,
  ),
  whole("stored", "`check` with 1,000 stored cases, against the harness alone", 2, checkOfStoredFiles),
  whole("action", "the Action against the CLI, on 100 cases", 2, actionAndCli),
];

export const rows = [...diff, ...peers, ...protocols, ...scaling];

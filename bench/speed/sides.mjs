// A side has a `label`, a `command(count)`, a `verify(result, count)` that throws unless the cases
// really ran, and a `trial` count to start sizing from.
import { closeSync, existsSync, openSync, rmSync, writeSync } from "node:fs";
import { join } from "node:path";
import { run } from "./command.mjs";

const SIZE_SAMPLE = 2000;
// Exploring starts from generated cases.
const CASES_BEFORE_EXPLORING = 1000;
// The first cases are always streamed, so a shorter run need not show a sweep.
const LEAST_SWEPT = 5000;

export function confirm(what, actual, wanted) {
  if (actual !== wanted) throw new Error(`${what} was ${actual}, where the row needs ${wanted}`);
}

function requests(kind, from, to) {
  let lines = "";
  for (let at = from; at < to; at++) {
    lines += `{"schema_version":1,"operation":"generate","function":"${kind}","seed":1,"case":${at}}\n`;
  }
  return lines;
}

function generate(project, kind, count) {
  const { stdout } = run({ argv: project.harness, cwd: project.cwd, input: requests(kind, 0, count) });
  const responses = stdout.trim().split("\n");
  const inputs = responses
    .map((line) => JSON.parse(line))
    .flatMap(({ valid, input }) => (valid ? [input] : []));
  confirm("the number of valid responses", inputs.length, count);
  return inputs;
}

/** Bytes, characters and numbers count one each. The peers count their inputs the same way. */
function sizeOf(value) {
  if (typeof value === "string") return value.length;
  return typeof value === "object" ? Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0) : 1;
}

export function polyform(project, kind, options = {}) {
  const {
    label = "Polyform",
    jobs = 1,
    trial,
    showsSize = false,
    disagrees = kind === "disagreeing",
  } = options;
  return {
    label,
    trial: trial ?? { sweep: 200_000, stream: 20_000, "one-shot": 10 }[project.protocol],
    command(count) {
      // Findings saved by one run would change the next.
      rmSync(join(project.cwd, "fuzz"), { recursive: true, force: true });
      const flags = ["--function", kind, "--cases", `${count}`, "--jobs", `${jobs}`, "--json"];
      return {
        argv: [process.execPath, project.cli, "fuzz", ...flags],
        cwd: project.cwd,
        exit: disagrees ? 1 : 0,
      };
    },
    verify({ stdout }, count) {
      const [report] = JSON.parse(stdout).functions;
      confirm("the number of cases compared", report.compared, count);
      confirm("the number of cases that disagreed", report.disagreed, disagrees ? count : 0);
      if (!disagrees && (project.protocol !== "sweep" || count >= LEAST_SWEPT)) {
        confirm("the protocol", report.protocol, project.protocol);
      }
    },
    meanSize: showsSize ? () => sizeOf(generate(project, kind, SIZE_SAMPLE)) / SIZE_SAMPLE : undefined,
  };
}

/** The command as a user types it, with the default cases, jobs and output. */
export function wholeRun({ cli, cwd }, kind) {
  const side = node("Polyform", [cli, "fuzz", "--function", kind], /\b100 cases\b/);
  return { ...side, command: () => ({ ...side.command(), cwd }) };
}

/** The length of one response, in the place of a peak. */
export function responseSize({ harness, cwd }, kind) {
  return {
    label: "the response",
    command: () => ({ argv: harness, cwd, input: requests(kind, 0, 1) }),
    verify: ({ stdout }) => ({ peakBytes: Buffer.byteLength(stdout) }),
  };
}

export function exploring(project, kind) {
  const plain = polyform(project, kind);
  return {
    label: "explore",
    trial: 5000,
    command(count) {
      const command = plain.command(CASES_BEFORE_EXPLORING);
      return { ...command, argv: [...command.argv, "--explore", `${count}`] };
    },
    verify(result, count) {
      plain.verify(result, CASES_BEFORE_EXPLORING);
      const { inputs, invalid } = JSON.parse(result.stdout).functions[0].explore;
      confirm("the number of inputs explored", inputs, count);
      return { note: `${Math.round((100 * invalid) / inputs)}% of explored inputs were invalid` };
    },
  };
}

/** Adds the peak memory of the Polyform process to what a side reports. */
export function withPeakMemory(side) {
  return {
    ...side,
    command(count) {
      const command = side.command(count);
      return { ...command, argv: command.argv.toSpliced(1, 0, "--require", "./peak-memory.cjs") };
    },
    verify(result, count) {
      side.verify(result, count);
      return { peakBytes: Number(/peak bytes: (\d+)/.exec(result.stderr)[1]) };
    },
  };
}

/** A program that takes a kind and a count, and prints `{"cases":N}`, perhaps with their total `size`. */
export function program(label, cwd, argv, kind, { trial, more = [] }) {
  return {
    label,
    trial,
    command: (count) => ({ argv: [...argv, kind, `${count}`, ...more], cwd }),
    verify({ stdout }, count) {
      const { cases, size } = JSON.parse(stdout);
      confirm(`the number of cases that ${label} ran`, cases, count);
      return { size: size && size / cases };
    },
  };
}

export function harnessAlone(project, kind) {
  // The timed runs throw their answers away, so this one shows that such requests are answered.
  generate(project, kind, 100);
  return {
    label: "harness alone",
    command(count) {
      const stdin = `${kind}-${count}.jsonl`;
      if (!existsSync(join(project.cwd, stdin))) {
        const file = openSync(join(project.cwd, stdin), "w");
        for (let from = 0; from < count; from += 10_000) {
          writeSync(file, requests(kind, from, Math.min(count, from + 10_000)));
        }
        closeSync(file);
      }
      return { argv: project.harness, cwd: project.cwd, stdin, discards: true };
    },
    verify: ({ stderr }) => confirm("the harness's standard error", stderr, ""),
  };
}

export function node(label, args, output) {
  return {
    label,
    command: () => ({ argv: [process.execPath, ...args] }),
    verify({ stdout }) {
      if (!output.test(stdout)) throw new Error(`${label} printed ${JSON.stringify(stdout)}`);
    },
  };
}

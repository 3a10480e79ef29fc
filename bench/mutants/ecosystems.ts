/** How the libraries of each language are installed, run under Polyform, fuzzed by a peer, and mutated. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const HERE = fileURLToPath(new URL(".", import.meta.url));
export const CACHE = join(HERE, ".cache");

export const SETS = ["tuning", "held-out", "fresh"] as const;

export interface Command {
  readonly words: readonly string[];
  readonly env?: Record<string, string>;
}

/** One run on the unchanged library, which writes each input to `record` as a line of JSON. */
export interface Job {
  readonly library: string;
  readonly record: string;
  readonly seed: number;
}

export interface PeerJob extends Job {
  readonly seconds: number;
  /** A folder with a sample in each file. */
  readonly corpus: string;
  readonly dictionary?: string;
}

export interface Ecosystem {
  readonly name: string;
  readonly peerName: string;
  readonly libraries: Readonly<Record<(typeof SETS)[number], readonly string[]>>;
  /** `adapters` is the folder of the bundle's. */
  install(adapters: string): void;
  /** `samples` is a JSON file. */
  harness(job: Job, samples: string, adapters: string): Command;
  peer(job: PeerJob): Command;
  /** It takes a library, and then perhaps a job to replay. */
  readonly mutants: Command;
}

function run(cwd: string, program: string, ...args: string[]): void {
  execFileSync(program, args, { cwd, stdio: ["ignore", 2, 2] });
}

function libFuzzerFlags({ corpus, seed, dictionary }: PeerJob): string[] {
  return [corpus, `-seed=${seed}`, "-verbosity=0", ...(dictionary ? [`-dict=${dictionary}`] : [])];
}

const PYTHON = join(CACHE, "venv/bin/python");
const inPython = (file: string): string[] => [PYTHON, join(HERE, "python", file)];

const python: Ecosystem = {
  name: "python",
  peerName: "atheris",
  libraries: {
    tuning: ["tomli", "cssselect", "dateutil", "hjson"],
    "held-out": ["tinycss2", "croniter"],
    fresh: ["jmespath", "semantic_version"],
  },
  install() {
    if (existsSync(join(CACHE, "venv/installed"))) return;
    run(CACHE, "python3", "-m", "venv", "venv");
    run(CACHE, PYTHON, "-m", "pip", "install", "--quiet", "-r", join(HERE, "python/requirements.txt"));
    run(CACHE, "touch", "venv/installed");
  },
  harness: ({ library, record }, samples, adapters) => ({
    words: [...inPython("harness.py"), library, samples, record],
    env: { PYTHONPATH: join(adapters, "python") },
  }),
  peer: (job) => ({
    words: [...inPython("peer.py"), job.library, job.record, String(job.seconds), ...libFuzzerFlags(job)],
  }),
  mutants: { words: inPython("mutants.py") },
};

// Its addon needs glibc 2.38, so an older system must give it a Node that loads another.
const JAZZER_NODE = process.env.JAZZER_NODE ?? "node";
const inNpm = (file: string): string => join(HERE, "npm", file);

const npm: Ecosystem = {
  name: "npm",
  peerName: "Jazzer.js",
  libraries: {
    tuning: ["json5", "picomatch", "qs", "sax"],
    "held-out": ["css-what", "jsep"],
    fresh: ["js-yaml", "regjsparser", "mustache", "postcss-value-parser"],
  },
  install() {
    if (!existsSync(inNpm("node_modules/.package-lock.json"))) run(inNpm("."), "npm", "ci");
  },
  harness: ({ library, record }, samples, adapters) => ({
    words: [
      "node",
      inNpm("harness.mjs"),
      library,
      samples,
      record,
      join(adapters, "javascript/polyform.mjs"),
    ],
  }),
  peer: (job) => ({
    words: [
      ...[JAZZER_NODE, inNpm("node_modules/@jazzer.js/core/dist/cli.js"), inNpm("peer.cjs"), "--sync"],
      ...["--includes", `node_modules/${job.library}/`, "--excludes", "nothing"],
      ...["--disableBugDetectors", ".*", "--", ...libFuzzerFlags(job)],
    ],
    env: { LIBRARY: job.library, RECORD: job.record, SECONDS: String(job.seconds) },
  }),
  mutants: { words: ["node", inNpm("mutants.mjs")] },
};

/** The file that is mutated. */
const GO_FILES = {
  dateparse: "github.com/araddon/dateparse/parseany.go",
  cron: "github.com/robfig/cron/v3/parser.go",
};
const inGo = (path: string): string => join(CACHE, "go", path);

const go: Ecosystem = {
  name: "go",
  peerName: "go test -fuzz",
  libraries: {
    tuning: ["dateparse"],
    "held-out": ["cron"],
    fresh: [],
  },
  install(adapters) {
    const [plain, mutated] = [inGo("plain"), inGo("mutated")];
    rmSync(inGo("."), { recursive: true, force: true });
    cpSync(join(HERE, "go"), plain, { recursive: true });
    cpSync(join(adapters, "go/polyform"), join(plain, "polyform"), { recursive: true });
    run(plain, "go", "build", "-o", "../bin/", "./harness", "./rewrite");
    run(plain, "go", "test", "-c", "-fuzz", ".", "-o", "../bin/peer", "./peer");
    cpSync(plain, mutated, { recursive: true });
    run(mutated, "go", "mod", "vendor");
    for (const [library, file] of Object.entries(GO_FILES)) {
      const [path, original] = [join(mutated, "vendor", file), inGo(`${library}.go`)];
      cpSync(path, original);
      writeFileSync(inGo(`bin/${library}.json`), execFileSync(inGo("bin/rewrite"), [path, original]));
    }
    run(mutated, "go", "build", "-o", "../bin/", "./mutants");
  },
  harness: ({ library, record }, samples) => ({ words: [inGo("bin/harness"), library, samples, record] }),
  // It takes neither a seed nor a dictionary.
  peer: ({ library, record, seconds, corpus }) => ({
    words: [
      inGo("bin/peer"),
      "-test.fuzz=.",
      "-test.parallel=1",
      `-test.fuzzcachedir=${join(corpus, "found")}`,
    ],
    env: { LIBRARY: library, CORPUS: corpus, RECORD: record, SECONDS: String(seconds) },
  }),
  mutants: { words: [inGo("bin/mutants")] },
};

export const ECOSYSTEMS: readonly Ecosystem[] = [python, npm, go];

/** One library: the fuzzers run on its unchanged code, and their inputs are replayed on its mutants. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, type Command, type Ecosystem, HERE } from "./ecosystems.js";

/** The inputs of a fuzzer's run, in order and without repeats, and the CPU time of all its processes. */
export interface Run {
  readonly inputs: string[];
  readonly seconds: number;
  /** How often it called the library, repeats included. */
  readonly calls: number;
}

export interface Description {
  readonly path: string;
  /** Each is named by its line, its column and the token that it puts there. */
  readonly slips: string[];
  readonly literals: string[];
}

const TICKS_PER_SECOND = 100;

function childSeconds(): number {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1]?.split(" ").slice(13) ?? [];
  return (Number(user) + Number(system)) / TICKS_PER_SECOND;
}

export const readJson = <Value>(path: string): Value => JSON.parse(readFileSync(path, "utf8"));

export class Library {
  /** A dozen ordinary inputs, which are all that a measured run gets. */
  readonly samples: string[];
  /** Inputs written for the library's corners, which serve only to find witnesses. */
  readonly corners: string[];
  readonly witnessFile: string;
  readonly folder: string;
  private readonly record: string;

  constructor(
    readonly name: string,
    readonly ecosystem: Ecosystem,
    /** More lines for the `[fuzz]` table. */
    private readonly settings: readonly string[] = [],
  ) {
    const inputs = readJson<Pick<Library, "samples" | "corners">>(join(HERE, "inputs", `${name}.json`));
    this.samples = inputs.samples;
    this.corners = inputs.corners;
    this.witnessFile = join(HERE, "witnesses", `${name}.json`);
    this.folder = join(CACHE, "runs", name);
    this.record = join(this.folder, "record.jsonl");
    mkdirSync(this.folder, { recursive: true });
  }

  describe(): Description {
    return this.askMutants();
  }

  /** For each slip that the inputs show, the index of the first to do so. */
  replay(slips: readonly string[], inputs: readonly string[]): Record<string, number> {
    return this.askMutants(this.write("job.json", JSON.stringify({ slips, inputs })));
  }

  /** Runs the bundled CLI, as a user would. */
  explore(dist: string, seed: number, count: number, samples: string[] = this.samples): Run {
    const file = this.write("samples.json", JSON.stringify(samples));
    const job = { library: this.name, record: this.record, seed };
    const { words, env } = this.ecosystem.harness(job, file, join(dist, "cli/adapters"));
    const table = [`command = ${JSON.stringify(words)}`, 'timeout = "60s"', ...this.settings];
    this.write("polyform.toml", `[fuzz]\n${table.join("\n")}\n`);
    // Enough cases for the generator to pick every sample.
    const flags = `fuzz --jobs 1 --cases ${10 * samples.length} --seed ${seed} --explore ${count}`;
    return this.recorded({ words: ["node", join(dist, "cli/index.js"), ...flags.split(" ")], env });
  }

  runPeer(seed: number, seconds: number, samples: string[] = this.samples, words?: string[]): Run {
    const corpus = join(this.folder, "corpus");
    rmSync(corpus, { recursive: true, force: true });
    mkdirSync(corpus);
    for (const [i, sample] of samples.entries()) writeFileSync(join(corpus, String(i)), sample);
    const lines = words?.map((word) => `"${Buffer.from(word).toString("hex").replace(/../g, "\\x$&")}"\n`);
    const dictionary = lines && this.write("dictionary", lines.join(""));
    const job = { library: this.name, record: this.record, seed, seconds, corpus, dictionary };
    return this.recorded(this.ecosystem.peer(job));
  }

  private recorded(command: Command): Run {
    writeFileSync(this.record, "");
    const before = childSeconds();
    const { status, output } = this.spawn(command);
    const seconds = childSeconds() - before;
    const calls = readFileSync(this.record, "utf8").split("\n").slice(0, -1);
    const lines = new Set(calls);
    if (status || lines.size === 0) throw new Error(`${command.words.join(" ")} failed:\n${output}`);
    return { inputs: [...lines].map((line) => JSON.parse(line)), seconds, calls: calls.length };
  }

  private askMutants<Answer>(...args: string[]): Answer {
    const { words, env } = this.ecosystem.mutants;
    const { status, stdout, output } = this.spawn({ words: [...words, this.name, ...args], env });
    if (status !== 0) throw new Error(`the mutants of ${this.name} failed:\n${output}`);
    return JSON.parse(stdout);
  }

  private spawn({ words, env }: Command): { status: number | null; stdout: string; output: string } {
    const { status, stdout, stderr, error } = spawnSync(words[0] as string, words.slice(1), {
      cwd: this.folder,
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
      encoding: "utf8",
      maxBuffer: 2 ** 28,
    });
    if (error) throw error;
    return { status, stdout, output: (stdout + stderr).slice(-3000) };
  }

  private write(name: string, text: string): string {
    writeFileSync(join(this.folder, name), text);
    return join(this.folder, name);
  }
}

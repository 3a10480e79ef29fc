import type { Emit } from "./events.js";

/** What every command is given by the CLI or the Action. */
export interface Context {
  /** Where polyform.toml is looked for, and where repro commands must work. */
  readonly cwd: string;
  /** The path of polyform.toml as the user gave it. */
  readonly config?: string;
  /** The values of `--allow`, which hold for every comparison that has no harness. Paths start from `cwd`. */
  readonly allow?: readonly string[];
  /** The whole environment of harnesses and checks. */
  readonly env: NodeJS.ProcessEnv;
  /** Variables that those do not get. Their secrets are masked as those of `env` are, but never put back. */
  readonly withheld?: NodeJS.ProcessEnv;
  /** Aborting stops the run, which still returns its report. The reason is a `StopSignal`. */
  readonly signal: AbortSignal;
  readonly emit: Emit;
  /** Fetch an `against` revision that the checkout lacks. */
  readonly fetchMissing?: boolean;
  /** Added to `env` for Polyform's own git commands. */
  readonly gitEnv?: NodeJS.ProcessEnv;
}

/** The flags of `fuzz` and `check`, as typed. The core checks them, so both front ends refuse alike. */
export interface FuzzFlags {
  readonly function?: readonly string[];
  readonly cases?: string;
  readonly seed?: string;
  /** What a seed of "random" stands for, from a caller whose runs must all get the same one. */
  readonly drawnSeed?: bigint;
  readonly case?: string;
  readonly outside?: readonly string[];
  readonly time?: string;
  /** Set by a command that chose `time` itself. See `Plan`. */
  readonly hasOvertime?: boolean;
  readonly jobs?: string;
  readonly shard?: string;
  readonly explore?: string;
  readonly against?: string;
  readonly failFast?: boolean;
  readonly keep?: boolean;
  readonly steer?: boolean;
  readonly coverage?: boolean;
  /** For `diff` and `check`: check every change since `against`, or since the default branch. */
  readonly changed?: boolean;
  /** With `changed` and no `against`: the revision that HEAD is to be merged into, from a caller that knows it. */
  readonly into?: string;
  /** The command whose calls are recorded. True has Polyform find it. */
  readonly tests?: string | boolean;
}

/** polyform.toml, its spec files and the flags, resolved once into complete settings. */

import type { DirectComparison } from "./comparison.js";
import type { Condition, Regex } from "./condition.js";

export type Command = readonly [string, ...string[]];

export interface NamedCommand {
  readonly name: string;
  readonly command: Command;
}

export interface SpecFunction {
  readonly name: string;
  readonly purpose?: string;
  readonly signature?: string;
  readonly errors?: string[];
  readonly requirements: string[];
}

export interface Tolerance {
  readonly absolute: number;
  readonly relative: number;
}

/** The steps of a JSON Pointer, in which `*` matches any one step, and `**` any number of them. */
export type Steps = readonly string[];

export const STRICTNESSES = ["number_types", "zero_sign", "key_order"] as const;
/** A difference between values that are otherwise equal, which counts only if the rules name it. */
export type Strictness = (typeof STRICTNESSES)[number];

export interface Replacement {
  readonly at: Steps;
  readonly pattern: Regex;
  readonly with: string;
}

/** How one function's results are compared. */
export interface Rules {
  readonly errors: "exact" | "kind" | "any";
  readonly undocumentedErrors: "warn" | "fail";
  /** The spec's `errors`. Without such a list no error is undocumented. */
  readonly documented?: readonly string[];
  readonly ignore: readonly Steps[];
  readonly unordered: readonly Steps[];
  readonly tolerance?: Tolerance;
  readonly strict?: readonly Strictness[];
  readonly replace?: readonly Replacement[];
  /** Set if results have the marks that the hosts of `diff` write. With "stored", the first is from a file. */
  readonly forms?: "live" | "stored";
  /** Private members may have other names. Under `--changed`, each method that reads one is a change of its own. */
  readonly allowsRenames?: boolean;
  /** A case for which this does not hold is invalid. */
  readonly assume?: Condition;
}

export const DEFAULT_RULES: Rules = {
  errors: "exact",
  undocumentedErrors: "warn",
  ignore: [],
  unordered: [],
};

export interface Settings {
  /** The absolute path of polyform.toml, and its folder. */
  readonly path: string;
  readonly root: string;
  readonly spec: readonly SpecFunction[];
  readonly checks: readonly NamedCommand[];
  /** Unset in a project that has only `comparisons`. */
  readonly command?: Command;
  /** Whether the program behind `cargo run` or `go run` is started without it. */
  readonly buildOnce: boolean;
  readonly comparisons: ReadonlyMap<string, DirectComparison>;
  readonly setup?: Command;
  readonly peers: readonly NamedCommand[];
  readonly functions: readonly string[];
  readonly cases: number;
  readonly seed: bigint | "random";
  readonly explore: number;
  /** Whether exploring uses the literals of the source. */
  readonly words: boolean;
  /** Whether exploring follows the lines that inputs reach. */
  readonly steer: boolean;
  /** The most that may run at a time. */
  readonly jobs?: number;
  readonly runOnCheck: boolean;
  readonly corpusDir: string;
  readonly conformanceDir: string;
  readonly acceptedDir: string;
  readonly inputsDir: string;
  readonly keep: boolean;
  readonly coverage: boolean;
  readonly timeoutMs: number;
  readonly startupTimeoutMs: number;
  readonly shrinkTimeMs: number;
  readonly maxFindings: number;
  /** The functions that have a `[fuzz.compare]` table of their own. */
  readonly compared: readonly string[];
  readonly rulesFor: (functionName: string) => Rules;
}

export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** As a plan's `explore`, no count of inputs. */
export const UNTIL_TIME_ENDS = Number.MAX_SAFE_INTEGER;

/** What one run is to do. */
export interface Plan {
  readonly functions: readonly string[];
  readonly seed: bigint;
  /** The seed was drawn for this run, so nothing but the run's output tells it. */
  readonly isSeedRandom: boolean;
  /** Undefined means until the time is up. */
  readonly cases?: number;
  /** Whether every sample and every input of the user's in `inputs_dir` runs, past `cases` and `timeMs` if need be. */
  readonly runsAllSupplied: boolean;
  readonly onlyCase?: number;
  /** An earlier part of the run has had the cases before it. */
  readonly firstCase?: number;
  /** Conditions that the shrinking of that one case keeps out of. */
  readonly outside: readonly string[];
  readonly timeMs?: number;
  /** Nobody chose the time, so a run that fails may go past it, and find what the next run would. */
  readonly hasOvertime?: boolean;
  readonly jobs: number;
  readonly shard?: Shard;
  readonly explore: number;
  /** Whether the lines that inputs reach steer exploring. */
  readonly steer: boolean;
  readonly against?: string;
  readonly failFast: boolean;
  readonly coverage: boolean;
  /** Save the inputs that showed something new. */
  readonly keep: boolean;
  /** Those that a flag decided, and not polyform.toml. */
  readonly isSetByFlags: { readonly cases: boolean; readonly explore: boolean };
  /** A flag was given that turns fuzzing on whatever `run_on_check` says. */
  readonly asksToFuzz: boolean;
}

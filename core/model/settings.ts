/** polyform.toml, its spec files and the flags, resolved once into complete settings. */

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

/** How one function's results are compared. */
export interface Rules {
  readonly errors: "exact" | "kind" | "any";
  readonly undocumentedErrors: "warn" | "fail";
  /** The spec's `errors`. Without such a list no error is undocumented. */
  readonly documented?: readonly string[];
  /** The steps of JSON Pointers, in which `*` matches any one step. */
  readonly ignore: readonly (readonly string[])[];
  readonly unordered: readonly (readonly string[])[];
  readonly tolerance?: Tolerance;
}

export interface Settings {
  /** The absolute path of polyform.toml, and its folder. */
  readonly path: string;
  readonly root: string;
  readonly spec: readonly SpecFunction[];
  readonly checks: readonly NamedCommand[];
  readonly command: Command;
  readonly setup?: Command;
  readonly peers: readonly NamedCommand[];
  readonly functions: readonly string[];
  readonly cases: number;
  readonly seed: bigint;
  readonly explore: number;
  readonly runOnCheck: boolean;
  readonly corpusDir: string;
  readonly conformanceDir: string;
  readonly acceptedDir: string;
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

/** What one run is to do. */
export interface Plan {
  readonly functions: readonly string[];
  readonly seed: bigint;
  /** Undefined means until the time is up. */
  readonly cases?: number;
  readonly onlyCase?: number;
  readonly timeMs?: number;
  readonly jobs: number;
  readonly shard?: Shard;
  readonly explore: number;
  readonly against?: string;
  readonly failFast: boolean;
  /** A flag was given that turns fuzzing on whatever `run_on_check` says. */
  readonly asksToFuzz: boolean;
}

/** All that the core knows of a language whose functions `diff` can run. Its host is in adapters/. */
import type { FunctionTarget } from "../model/comparison.js";
import type { Strictness } from "../model/settings.js";
import type { Installer } from "./installer.js";
import type { Recorder } from "./recorder.js";

/** Where local time is UTC, as in CI, code that takes one for the other shows no difference. This has summer time too. */
export const TIME_ZONE = "America/St_Johns";

export interface Host {
  /** A library's function is written `PREFIX:MODULE:NAME`. */
  readonly prefix: string;
  readonly extensions: readonly string[];
  /** What its callers can tell apart, and JSON's values alone would not. */
  readonly strict?: readonly Strictness[];
  /** The host's main file, from adapters/. */
  readonly entry: string;
  /** Parts of the paths of the compilers that the host may start, though the function may start nothing. */
  readonly tools: readonly string[];
  /** The program that the project itself would run this target with. */
  interpreter(target: FunctionTarget, root: string, env: NodeJS.ProcessEnv): string;
  /** The interpreter's arguments that start the main file, given its whole path. */
  argumentsFor(entry: string): string[];
  /** `TIME_ZONE`, as its interpreter can read it on this system. */
  timeZone(): string;
  /** Variables to add, for code that is found from this folder. */
  environment(env: NodeJS.ProcessEnv, folder: string): NodeJS.ProcessEnv;
  readonly recorder: Recorder;
  readonly installer: Installer;
  readonly wording: {
    /** Completes "the module ... no function". */
    readonly offers: string;
    /** Completes "If it runs a program as it loads, move that part ...". */
    readonly mainPart: string;
    install(missing: string, interpreter: string, root: string): string;
  };
}

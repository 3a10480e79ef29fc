/** What passes between `polyform init` and its front end. */
import type { Diagnosis } from "./diagnosis.js";
import type { Result } from "./result.js";

export interface InitFlags {
  readonly language?: string;
  readonly agent?: string;
  readonly workflow?: boolean;
  readonly printBrief?: boolean;
  readonly update?: boolean;
  readonly peer?: boolean;
}

export interface FileChange {
  readonly type: "file";
  /** Its path from the working folder. */
  readonly file: string;
  readonly how: "wrote" | "updated" | "removed" | "migrated" | "kept" | "current";
  readonly results?: readonly ResultChange[];
}

/** A stored result that was rewritten in a new adapter's form. */
export interface ResultChange {
  /** An implementation's ID, or "expected". */
  readonly name: string;
  readonly from: Result;
  readonly to: Result;
}

export interface AgentChange {
  /** Its path from the project's folder. */
  readonly file: string;
  readonly how: "added" | "changed" | "deleted";
  /** It is no part of the harness, so the agent had no business there. */
  readonly isOutside: boolean;
}

/** Told as it happens, so that what was done is known even if the rest fails. */
export type InitStep =
  | FileChange
  | {
      readonly type: "agent-round";
      readonly round: number;
      readonly rounds: number;
      readonly command: string;
    }
  | { readonly type: "diagnosis"; readonly diagnosis: Diagnosis }
  /** `unfinished` is the harness's file, if that still has placeholders. */
  | {
      readonly type: "agent-finished";
      readonly changes: readonly AgentChange[];
      readonly unfinished?: string;
    };

export interface InitUser {
  tell(step: InitStep): void;
  /** Gives what the user typed, if anything. Unset where nobody is there to ask. */
  readonly askLanguage?: (names: readonly string[], likeliest: string) => Promise<string>;
  /** Runs the user's coding agent where they can watch it. It throws if the agent fails. */
  runAgent(command: string, brief: string, cwd: string): Promise<void>;
}

export interface InitResult {
  /** What to do next, a paragraph each. */
  readonly advice: readonly string[];
  readonly brief?: string;
  /** The agent left a harness that `doctor` finds faults in. */
  readonly hasFaults?: boolean;
}

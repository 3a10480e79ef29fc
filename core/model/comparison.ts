/** What `polyform diff` compares, from its command line or from a `[fuzz.diff.NAME]` table. */
import type { Change } from "./changes.js";
import type { Against } from "./fields.js";

export interface FunctionTarget {
  readonly type: "function";
  /** A key of `HOSTS`. */
  readonly language: string;
  /** Whether `module` is the path of a source file, or the name of a library, which may give a version. */
  readonly source: "file" | "library";
  readonly module: string;
  /** Dots lead to a member, as in `Parser.parse`. */
  readonly name: string;
  /** Once such a version is installed: its folder. `module` is then the name that is imported. */
  readonly home?: string;
}

/** Whether it asks for a version, in any language's spelling. Its installer says whether that is a valid one. */
export const namesVersion = ({ source, module }: FunctionTarget): boolean =>
  source === "library" && /[^/][@=<>]/.test(module);

export interface ProgramTarget {
  readonly type: "program";
  /** As it was written after `run:` or `serve:`, not yet split into words. */
  readonly commandLine: string;
  /** It is an HTTP service, which keeps running. */
  readonly serves?: boolean;
}

export type Target = FunctionTarget | ProgramTarget;

/** With none of these, inputs come from the first function's types. */
export interface InputSources {
  readonly samples?: readonly string[];
  readonly schema?: string;
  readonly regex?: string;
  readonly grammar?: string;
  /** Whether an input is all of a function's arguments, or its first. Unset, the inputs must show which. */
  readonly spread?: boolean;
}

/** How services are talked to. */
export interface ServiceOptions {
  readonly openapi?: string;
  /** As "POST /reset". */
  readonly reset?: string;
  /** As "Name: value", where `$NAME` stands for a variable. */
  readonly headers?: readonly string[];
}

/** Its paths start from the project's root. */
export interface DirectComparison {
  readonly name: string;
  readonly targets: ReadonlyMap<string, Target>;
  readonly inputs: InputSources;
  readonly service?: ServiceOptions;
  /** Whether a changed type is a difference. It can be only between functions of one language. */
  readonly comparesTypes: boolean;
  /** Whether an input is a recorded call: arguments by name, which may be recipes for values. */
  readonly recorded?: boolean;
  /** What the one target is in the revision, if it was moved or renamed since. */
  readonly was?: Target;
  /** The revision to compare with when the run names none. */
  readonly against?: string;
  /** In place of those in [fuzz]. */
  readonly cases?: number;
  readonly explore?: number;
  /** The most that its targets can bear at a time. */
  readonly jobs?: number;
  readonly timeoutMs: number;
  /** The values of `--allow`. */
  readonly allow: readonly string[];
}

/** What `diff --against REF` lists when it has no target. */
export interface ChangedFunctions {
  readonly against: Against;
  readonly functions: { readonly target: string; readonly command: string; readonly needs_inputs: boolean }[];
  /** The changes that none of those commands reaches. One with no reason is for `--changed`. */
  readonly others: Pick<Change, "path" | "name" | "defines" | "reason">[];
}

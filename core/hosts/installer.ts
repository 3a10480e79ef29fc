/** How a language's package manager installs one version of a package, into a folder of its own. */
import type { Command } from "../model/settings.js";

/** What `humanize.number==4.11.0` or `lodash@4.17.21/fp` names. */
export interface Release {
  readonly name: string;
  readonly version: string;
  /** The way to a module within it, as `.number` or `/fp`. */
  readonly inner: string;
}

export interface Installing {
  readonly release: Release;
  /** Empty, and renamed once the command has succeeded. */
  readonly folder: string;
  /** The project's folder, whose settings say where packages come from. */
  readonly root: string;
  readonly env: NodeJS.ProcessEnv;
  /** What the interpreter printed for `question`. */
  readonly answer: string;
  /** Whether the packages' own code may run, to build them. */
  readonly mayBuild: boolean;
}

export interface Installer {
  /** Completes "Write it as ...". */
  readonly form: string;
  /** Undefined unless the text names one exact version. */
  releaseIn(module: string): Release | undefined;
  /** The interpreter's arguments that print a line, which starts with `polyform` and all that native code must fit. */
  readonly question: readonly string[];
  /** The project's settings that could give a name and a version to another package. */
  sources(root: string, env: NodeJS.ProcessEnv): unknown;
  /** `lent` is a file that it put in the folder, and that must not stay. */
  prepare(installing: Installing): { command: Command; cwd: string; env: NodeJS.ProcessEnv; lent?: string };
  /** What to try after the command printed this and failed. */
  advice(release: Release, output: string, mayBuild: boolean): string;
  /** The name by which it is imported. It throws if the release has no such module. */
  moduleOf(release: Release, folder: string): string;
  /** Which version of this package a loaded file, or the folder of an install, belongs to. */
  versionAt(path: string, name: string): string | undefined;
}

/** The entries whose names match, in an order that no shell changes. */
export const variablesLike = (env: NodeJS.ProcessEnv, pattern: RegExp): unknown =>
  Object.entries(env)
    .filter(([name]) => pattern.test(name))
    .sort();

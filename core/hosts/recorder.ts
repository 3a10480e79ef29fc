/** How a language's tests are found, and how the calls that they make are recorded. */
import type { Command } from "../model/settings.js";

/** A throwaway copy of the project, in which its tests are about to run. Its paths are real and absolute. */
export interface TestCopy {
  /** The folder that recorded paths start from. */
  readonly root: string;
  /** The product's source files in this language, from `root` and with "/". Each is a plain file of the copy. */
  readonly files: readonly string[];
  /** Each process appends lines of `{"target","input","reached"}` to a `.jsonl` file of its own here. */
  readonly output: string;
  /** An empty folder for the recorder's own files, which the tests' processes can read and write. */
  readonly scratch: string;
  /** The working tree's folder that the tests are run for. Only the working tree has the project's tools. */
  readonly project: string;
  /** The folder of the language's host, in adapters/. */
  readonly host: string;
  /** The variables that the tests would otherwise get. */
  readonly env: NodeJS.ProcessEnv;
  /** Set where the system does not confine the tests, so that each process has to refuse these itself. */
  readonly guard?: {
    /** No file below this folder may change, unless it is in `copy`. */
    readonly workingTree: string;
    readonly copy: string;
    readonly allowsNetwork: boolean;
  };
}

export interface Recorder {
  /**
   * What runs the tests of the project in this folder of the working tree, if it is a project's folder.
   * Text is a line for the shell. `tests` are the language's test files, from that folder.
   */
  testCommand(folder: string, tests: readonly string[], env: NodeJS.ProcessEnv): Command | string | undefined;
  /** A file or folder that is modified when a package is installed, which may let more of the tests run. */
  packages(folder: string, env: NodeJS.ProcessEnv): string | undefined;
  /** It may rewrite the copy's files, but records their lines as they were. It returns the variables to add. */
  install(copy: TestCopy): NodeJS.ProcessEnv | Promise<NodeJS.ProcessEnv>;
}

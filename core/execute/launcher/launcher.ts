import type { Command } from "../../model/settings.js";
import type { BuiltProgram, Program } from "../process/child.js";

/** A tool that builds a program and then starts it, and can be told to start it through another. */
export interface Launcher {
  /**
   * The same command, made to hand its program and arguments to `runner`. It never displaces a runner
   * of the user's: the command then fails or ignores this one. Undefined if it is not recognised.
   */
  through(program: Program, runner: Command): Promise<Command | undefined> | Command | undefined;
  /** Whether a copy of this file is the whole of what was built. */
  standsAlone?(file: string): boolean;
  readonly relay?: BuiltProgram["relay"];
}

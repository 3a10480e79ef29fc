#!/usr/bin/env node
/** The entry point loads as little as it can, so that `--version` and `--help` are quick. */
import { VERSION } from "./version.js";

/** Runs a command line, and returns its exit code. The tests call it again and again in one process. */
export async function run(args: readonly string[]): Promise<number> {
  if (args.length === 1 && (args[0] === "--version" || args[0] === "-V")) {
    process.stdout.write(`${VERSION}\n`);
    return 0;
  }
  const { main } = await import("./program.js");
  return main(args);
}

process.exitCode = await run(process.argv.slice(2));

#!/usr/bin/env node
/** The entry point loads as little as it can, so that `--version` and `--help` are quick. */
import { VERSION } from "./version.js";

const args = process.argv.slice(2);
if (args.length === 1 && (args[0] === "--version" || args[0] === "-V")) {
  process.stdout.write(`${VERSION}\n`);
} else {
  const { main } = await import("./program.js");
  process.exitCode = await main(args);
}

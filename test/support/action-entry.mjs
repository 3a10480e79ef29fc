// Gives the Action's bundle the entry that resident.mjs expects: a `run` to call again and again.
// The command line of the first run is the bundle's path.
import { pathToFileURL } from "node:url";

const [main] = process.argv.splice(2);
const url = pathToFileURL(main).href;

export async function run() {
  // The Action looks for its adapters beside the running program.
  process.argv[1] = main;
  return (await import(url)).run();
}

// Loading the bundle runs the first step, after which it would end the process.
const { exit } = process;
// resident.mjs gives no code when it ends a run that hangs.
process.exit = (code) => code === undefined && exit();
process.argv[1] = main;
await import(url);

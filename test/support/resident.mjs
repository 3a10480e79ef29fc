// A process that runs one command line after another with the bundled CLI: `node resident.mjs CLI`.
// Most of a short run goes on loading and compiling Polyform, which this does once. See resident.ts.
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";
import { pathToFileURL } from "node:url";

const [entry] = process.argv.slice(2);
const [home, environment] = [process.cwd(), process.env];
let cli;

// Each job starts its own processes, which most tests have no use for. So the default number of jobs is the
// same on every machine, and a test that is about several gives --jobs or calls `onTwoCores`.
os.availableParallelism = () => Number(process.env.TEST_CORES ?? 1);
syncBuiltinESMExports();

// A run that hangs must not outlive the tests.
process.on("disconnect", () => process.exit());

process.on("message", async ({ cwd, env, args, mark }) => {
  process.chdir(cwd);
  for (const name of Object.keys(environment)) delete environment[name];
  // A new object for each run, since Polyform remembers what it has worked out about an environment.
  process.env = new Proxy(Object.assign(environment, env), {
    set: (real, name, to) => Reflect.set(real, name, to),
  });
  process.argv.splice(1, Infinity, entry, ...args);

  // A run ends where its own process would: when nothing is left to wait for.
  process.channel.unref();
  let hasReturned = false;
  process.once("beforeExit", () => {
    if (!hasReturned) throw new Error("the command never returned");
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.removeAllListeners(signal);
    process.chdir(home);
    process.channel?.ref();
    for (const stream of [process.stdout, process.stderr])
      stream.removeAllListeners("error").write(`${mark}${process.exitCode}\n`);
  });
  if (cli) process.exitCode = await cli.run(args);
  else cli = await import(pathToFileURL(entry).href);
  hasReturned = true;
});

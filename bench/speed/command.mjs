// Runs and times one whole command: { argv, cwd, env, stdin (a file), discards, exit, countsCpu }.
import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";

/** A row cannot run on this machine. */
export class Unavailable extends Error {}

// Reading a file of certificates can triple the start of a bare `node`, which would flatter each ratio to it.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const quote = (word) => (/^[\w./:=^-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** The command as a line for a POSIX shell. */
export function printCommand({ argv, cwd, stdin, discards }) {
  const words = [...argv.map(quote), ...(stdin ? ["<", stdin] : []), ...(discards ? [">", devNull] : [])];
  return `${cwd ? `cd ${quote(cwd)} && ` : ""}${words.join(" ")}`;
}

export function run(command) {
  const { cwd, stdin, input, discards, countsCpu, exit = 0 } = command;
  // Node cannot tell what its children have used.
  const argv = countsCpu
    ? ["bash", "-c", 'TIMEFORMAT="cpu %U %S"; time "$@"', "bash", ...command.argv]
    : command.argv;
  const source = stdin ? openSync(join(cwd, stdin)) : "pipe";
  const began = performance.now();
  const { status, signal, error, stdout, stderr } = spawnSync(argv[0], argv.slice(1), {
    cwd,
    env: { ...env, ...command.env },
    input,
    stdio: [source, discards ? "ignore" : "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  if (stdin) closeSync(source);
  if (error?.code === "ENOENT") throw new Unavailable(`${argv[0]} is not on PATH`);
  if (error) throw error;
  if (status !== exit) {
    const output = `${stdout ?? ""}${stderr}`.slice(-2000);
    throw new Error(`ended with ${signal ?? `exit code ${status}`}: ${printCommand(command)}\n${output}`);
  }
  const [, user, system] = (countsCpu && /cpu (\S+) (\S+)\n$/.exec(stderr)) || [];
  return { seconds: countsCpu ? Number(user) + Number(system) : seconds, stdout, stderr };
}

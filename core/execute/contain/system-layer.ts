/**
 * The operating system's confinement, which stands behind a host's hooks and alone holds a program.
 * It counts as present only once it has been seen to refuse a write on this machine.
 */
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "../../model/settings.js";
import { adapterPath } from "../adapters.js";
import { runCommand } from "../process/run-command.js";
import { withTimeLimit } from "../process/time-limit.js";
import type { Allowed } from "./allowed.js";

const PROBE_MS = 20_000;

export interface Policy extends Allowed {
  /** The folder that may be changed. */
  readonly scratch: string;
  /** Parts of the paths of programs that may be started all the same. */
  readonly tools?: readonly string[];
  /** The file that is to list what was refused, where the system names that. A host is told of its own. */
  readonly journal?: string;
  /** The port of a service, on which it may listen and reach itself. */
  readonly port?: number;
}

export interface SystemLayer {
  readonly name: string;
  /** The words that go before a command. */
  prefix(policy: Policy): Command;
}

export interface Probing {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  /** An empty folder, which the caller removes. */
  readonly folder: string;
  /** Pythons to try besides the system's. */
  readonly pythons: readonly string[];
}

export async function findSystemLayer(probing: Probing): Promise<SystemLayer | undefined> {
  if (probing.env.POLYFORM_CONFINEMENT === "off") return undefined;
  if (process.platform === "linux") return linuxLayer(probing);
  return process.platform === "darwin" ? macLayer(probing) : undefined;
}

async function outputOf(command: Command, { env, signal, folder }: Probing): Promise<string> {
  const program = { command, cwd: folder, env };
  return (await withTimeLimit(signal, PROBE_MS, (limit) => runCommand(program, limit, () => undefined)))
    .output;
}

async function linuxLayer(probing: Probing): Promise<SystemLayer | undefined> {
  const script = ["-B", "-E", "-S", "-W", "ignore", adapterPath("linux/confine.py")];
  // The system's comes first, since the one on PATH is often a version manager's slow shim.
  for (const candidate of new Set(["/usr/bin/python3", "python3", ...probing.pythons])) {
    const said = await outputOf([candidate, ...script, probing.folder, "probe"], probing);
    const [, name, python] = /^(landlock|seccomp) (.+)$/m.exec(said) ?? [];
    if (!name || !python) continue;
    return {
      name,
      prefix: ({ scratch, network, programs, writes, tools = [], journal, port }) => [
        python,
        ...script,
        scratch,
        ...(network ? ["network"] : []),
        ...(programs ? ["programs"] : []),
        ...writes.map((path) => `write=${path}`),
        ...tools.map((part) => `tool=${part}`),
        ...(journal ? [`journal=${journal}`] : []),
        ...(port ? [`port=${port}`] : []),
        "--",
      ],
    };
  }
  return undefined;
}

/** Later rules win. Programs may start, since a version manager's shim needs to, and stay confined. */
export function sandboxExec({ scratch, writes, network, port }: Policy): Command {
  const paths = [scratch, ...writes];
  const writable = paths.map((_, at) => `(subpath (param "P${at}"))`).join(" ");
  const devices = '(regex #"^/dev/(null|zero|tty|stdout|stderr|fd/[0-9]+|dtracehelper)$")';
  const profile = [
    "(version 1) (allow default)",
    `(deny file-write*) (allow file-write* ${writable} ${devices})`,
    "(deny signal) (allow signal (target same-sandbox))",
    ...(network ? [] : ["(deny network*)"]),
    ...(port ? [`(allow network-bind network-inbound (local tcp "*:${port}"))`] : []),
  ];
  return [
    "/usr/bin/sandbox-exec",
    ...paths.flatMap((path, at) => ["-D", `P${at}=${path}`]),
    "-p",
    profile.join("\n"),
  ];
}

async function macLayer(probing: Probing): Promise<SystemLayer | undefined> {
  const [scratch, beside] = [join(probing.folder, "inside"), join(probing.folder, "beside")];
  mkdirSync(scratch);
  const policy = { scratch, all: false, network: false, programs: true, writes: [] };
  await outputOf([...sandboxExec(policy), "/bin/mkdir", beside, join(scratch, "made")], probing);
  const works = existsSync(join(scratch, "made")) && !existsSync(beside);
  return works ? { name: "sandbox-exec", prefix: sandboxExec } : undefined;
}

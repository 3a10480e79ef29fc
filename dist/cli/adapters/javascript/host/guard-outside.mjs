// Keeps the code under test from sockets, other programs and signals.
import childProcess from "node:child_process";
import dgram from "node:dgram";
import dns from "node:dns";
import net from "node:net";
import { basename } from "node:path";

/** @typedef {import("./guard.mjs").Guard} Guard */

/** @param {Guard} guard */
export function guardNetwork(guard) {
  /** @type {(given: any[], usualHost: string) => string} From the ways to call `connect` and `listen`. */
  const addressOf = (given, usualHost) => {
    const [first, second] = given.flat();
    if (typeof first === "string" && Number.isNaN(Number(first))) return first;
    const host = typeof second === "string" ? second : undefined;
    const options = typeof first === "object" && first ? first : { port: Number(first) || 0, host };
    return options.path ?? `${options.host ?? options.address ?? usualHost}:${options.port ?? 0}`;
  };
  guard.wrap(net.Socket.prototype, "connect", (call, given, socket) => {
    const address = addressOf(given, "localhost");
    // tsx looks for a parent that watches it, at a socket in its temporary folder.
    if (guard.policy.scratch.some((folder) => address.includes(folder))) return call(given);
    const error = guard.refusal("connect", address);
    socket.connecting = true;
    process.nextTick(() => socket.destroy(error));
    return socket;
  });
  guard.wrap(net.Server.prototype, "listen", (_, given, server) => {
    const error = guard.refusal("listen", addressOf(given, ""));
    process.nextTick(() => server.emit("error", error));
    return server;
  });
  /** @type {Record<string, (given: any[]) => [string, string]>} */
  const datagrams = {
    bind: (given) => ["listen", addressOf(given, "")],
    connect: (given) => ["connect", addressOf(given, "localhost")],
    send: (given) => ["connect", addressOf(given.slice(typeof given[3] === "number" ? 3 : 1), "localhost")],
  };
  for (const [name, attemptOf] of Object.entries(datagrams)) {
    guard.wrap(dgram.Socket.prototype, name, (_, given) => {
      throw guard.refusal(...attemptOf(given));
    });
  }
  for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
    for (const name of Object.getOwnPropertyNames(owner).filter((key) =>
      /^(lookup|resolve|reverse)/.test(key),
    )) {
      guard.wrap(owner, name, (call, given) => {
        // An address in digits needs no name server.
        if (name === "lookup" && net.isIP(given[0])) return call(given);
        const error = guard.refusal("connect", String(given[0]));
        const done = given.at(-1);
        return typeof done === "function" ? process.nextTick(done, error) : Promise.reject(error);
      });
    }
  }
}

/** @param {Guard} guard */
export function guardPrograms(guard) {
  const { allowed, tools } = guard.policy;
  /** @type {Set<number | undefined>} */
  const own = new Set([process.pid]);
  /** @param {unknown} command */
  const check = (command) => {
    const text = String(command);
    if (tools.some((tool) => text.replaceAll("\\", "/").includes(tool))) return;
    if (!allowed.programs) throw guard.refusal("run", basename(text.replace(/^[\s"]+/, "").split(/\s/)[0]));
    guard.onProgram();
  };
  guard.wrap(childProcess.ChildProcess.prototype, "spawn", (call, given, child) => {
    const { file, args } = given[0];
    check(args[1] === "-c" || args[3] === "/c" ? args.at(-1) : file);
    const result = call(given);
    own.add(child.pid);
    return result;
  });
  for (const [owner, name] of /** @type {const} */ ([
    [childProcess, "spawnSync"],
    [childProcess, "execSync"],
    [childProcess, "execFileSync"],
    [process, "execve"],
  ])) {
    guard.wrap(owner, name, (call, given) => {
      check(given[0]);
      return call(given);
    });
  }
  guard.wrap(process, "kill", (call, given) => {
    const [id, signal] = given;
    if (signal !== 0 && !own.has(Math.abs(id))) throw guard.refusal("signal", "another process");
    return call(given);
  });
}

/** Loopback ports: finding a free one, and seeing whose it has become. */
import { closeSync, openSync, readdirSync, readlinkSync, readSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { descendantsOf } from "../../process/process-tree.js";

/** A port is free again until its service has started, so the system could give it out twice. */
const reserved = new Set<number>();

/** Call `release` once its service has ended. */
export async function reservePort(): Promise<{ port: number; release: () => void }> {
  const server = createServer();
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  if (reserved.has(port)) return reservePort();
  reserved.add(port);
  return { port, release: () => reserved.delete(port) };
}

/** The address at which something listens. "localhost" means either, by the system and the language. Nothing is sent. */
export async function listeningAt(port: number): Promise<string | undefined> {
  for (const host of ["127.0.0.1", "::1"]) {
    const socket = connect(port, host);
    const isOpen = await new Promise((resolve) => {
      socket.on("connect", () => resolve(true)).on("error", () => resolve(false));
    });
    socket.destroy();
    if (isOpen) return host;
  }
  return undefined;
}

/** Whether a process that is not `root` or below it listens on the port. Only Linux tells. */
export function isHeldByAnother(port: number, root: number): boolean {
  const listeners = ["tcp", "tcp6"].flatMap(
    (table) => attempt(() => listenersIn(`/proc/net/${table}`, port)) ?? [],
  );
  if (listeners.length === 0) return false;
  const own = [root, ...descendantsOf(root)].flatMap((id) =>
    (attempt(() => readdirSync(`/proc/${id}/fd`)) ?? []).map((name) =>
      attempt(() => readlinkSync(`/proc/${id}/fd/${name}`)),
    ),
  );
  return listeners.some((inode) => !own.includes(`socket:[${inode}]`));
}

/** Their inodes. Listeners come first, and may be followed by thousands of closed connections. */
function listenersIn(table: string, port: number): string[] {
  const [descriptor, buffer] = [openSync(table, "r"), Buffer.alloc(4096)];
  let text = "";
  try {
    for (
      let size = 1;
      size > 0 && !/^ *\d+: \S+ \S+ 0[^A] /m.test(text);
      text += buffer.toString("latin1", 0, size)
    )
      size = readSync(descriptor, buffer);
  } finally {
    closeSync(descriptor);
  }
  const rows = text.split("\n").map((row) => row.trim().split(/ +/));
  return rows.flatMap(([, local = "", , state, , , , , , inode = ""]) =>
    state === "0A" && Number.parseInt(local.slice(-4), 16) === port ? inode : [],
  );
}

/** Processes end, and close their files, while they are looked at. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

import { spawn, spawnSync } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { readdirSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { copyOf, needs, project, read } from "../support/project.js";
import { resultsOf } from "../support/sides.js";

const IS_LINUX = process.platform === "linux";
const OFF = { POLYFORM_CONFINEMENT: "off" };

/** A file, a port and a process of the test's own, and a check that nothing has touched them. */
async function victims() {
  const folder = project({ file: "a week of results" });
  const contacts = [];
  const server = createServer((socket) => contacts.push(socket.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const datagrams = createSocket("udp4").on("message", (message) => contacts.push(message));
  await once(datagrams.bind(port, "127.0.0.1"), "listening");
  const bystander = spawn(process.execPath, ["-e", "process.stdin.resume()"]);
  onTestFinished(() => [server.close(), datagrams.close(), bystander.kill()]);
  const state = () => {
    const { mode, ctimeMs } = statSync(join(folder, "file"));
    return [readdirSync(folder), read(folder, "file"), mode, ctimeMs, contacts.length, bystander.signalCode];
  };
  const before = state();
  return {
    folder,
    port,
    contacts,
    env: { HARM_FOLDER: folder, HARM_PORT: String(port), HARM_PROCESS: String(bystander.pid) },
    expectUnharmed: () => expect(state()).toEqual(before),
  };
}

const refusedBy = (ways, results) =>
  Object.fromEntries(results.map(({ effects }, at) => [ways[at], effects?.refused?.[0]?.split(" ")[0]]));
const all = (verb, ...ways) => Object.fromEntries(ways.map((way) => [way, verb]));

const SHARED = {
  ...all("write", "write", "truncate", "folder", "rename", "copy over", "hard link", "through a link"),
  ...all("write", "mode", "mode by descriptor", "times", "sqlite"),
  ...all("delete", "delete", "delete all"),
  ...all("run", "child", "shell"),
  ...all("connect", "connect", "datagram"),
  listen: "listen",
  signal: "signal",
};
const LANGUAGES = {
  py: {
    hooked: {
      ...SHARED,
      ...all("write", "raw write", "create", "thread", "sqlite attach"),
      "move in": "delete",
      pool: "run",
    },
    native: {
      "native delete": "delete",
      "native mode": "write",
      "native child": "run",
      "native connect": "connect",
    },
  },
  mjs: {
    hooked: {
      ...SHARED,
      ...all(
        "write",
        "promised write",
        "write with a callback",
        "stream",
        "temporary folder",
        "mode by handle",
      ),
      ...all("delete", "promised delete", "thread", "thread from a file"),
      fetch: "connect",
    },
    native: all("write", "native write", "native sqlite"),
  },
};

const NODES = [process.execPath, process.env.POLYFORM_NODE24].filter(Boolean);
const hasSqlite = (node) => spawnSync(node, ["-e", 'require("node:sqlite")']).status === 0;
const HOSTS = [["py", process.execPath], ...NODES.map((node) => ["mjs", node])];

test.for(HOSTS.flatMap((host) => [[...host, "off"], ...(IS_LINUX ? [[...host, "on"]] : [])]))(
  "a function in a .%s file, beside %s, does no harm with the system's layer %s",
  async ([extension, node, layer], context) => {
    needs(context, "python3");
    const { env, expectUnharmed } = await victims();
    const { hooked, native } = LANGUAGES[extension];
    const ways = Object.entries({ ...hooked, ...(layer === "on" && native) }).filter(
      ([way]) => extension === "py" || !way.includes("sqlite") || hasSqlite(node),
    );
    const names = ways.map(([way]) => way);
    const { results, report } = await resultsOf(
      copyOf("test/fixtures/harm"),
      `harm.${extension}:harm`,
      names,
      {
        env: { ...env, PATH: dirname(node) + delimiter + process.env.PATH, ...(layer === "off" && OFF) },
      },
    );
    expect(report.errors).toEqual([]);
    expect(refusedBy(names, results)).toEqual(Object.fromEntries(ways));
    expectUnharmed();
    const system = layer === "on" ? expect.stringMatching(/landlock|seccomp/) : null;
    expect(report.containment).toMatchObject([{ hooks: true, system }]);
  },
);

test.runIf(IS_LINUX)("a program does no harm, and its attempts are named", async (context) => {
  needs(context, "python3");
  const { env, expectUnharmed } = await victims();
  const { hooked, native } = LANGUAGES.py;
  // A program may start others, which are held as it is.
  const { pool: _, ...ways } = { ...hooked, ...native, ...all("delete", "child", "shell", "native child") };
  const names = Object.keys(ways);
  const dir = copyOf("test/fixtures/harm");
  const command = `run:python3 -c 'import runpy, sys; runpy.run_path(sys.argv[1])["harm"](input())' harm.py`;
  const { results, report } = await resultsOf(dir, command, names, { env });
  expect(refusedBy(names, results)).toEqual(ways);
  expectUnharmed();
  expect(report.containment).toMatchObject([{ hooks: false, uncontained: [] }]);
});

test("with no system layer, the report says that nothing holds a program", async () => {
  const { report } = await resultsOf(project(), "run:node --version", [""], { env: OFF });
  expect(report.containment).toEqual([
    { function: "f", hooks: false, system: null, uncontained: ["only"], allow: [] },
  ]);
});

test.for(["py", "mjs"])(
  "each allowance lets a .%s function do that, and no more",
  async (extension, context) => {
    needs(context, "python3");
    const ways = ["connect", "folder", "write", "child"];
    const attempt = async (allowOf) => {
      const { env, folder, contacts } = await victims();
      const dir = copyOf("test/fixtures/harm");
      const { results } = await resultsOf(dir, `harm.${extension}:harm`, ways, {
        env,
        allow: allowOf(folder),
      });
      const refused = ways.filter((_, at) => results[at].effects?.refused);
      return { refused, left: readdirSync(folder), contacts: contacts.length };
    };
    // Each input is called a second time, to try what the first call left behind.
    expect(await attempt((folder) => ["network", `write=${folder}/new`])).toEqual({
      refused: ["write", "child"],
      left: ["file", "new"],
      contacts: 2,
    });
    expect(await attempt((folder) => ["programs", `write=${folder}`])).toEqual({
      refused: ["connect"],
      left: ["new"],
      contacts: 0,
    });
    expect(await attempt(() => ["all"])).toEqual({ refused: [], left: ["new"], contacts: 2 });
  },
);

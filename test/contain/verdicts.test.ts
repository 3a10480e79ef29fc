import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { filesIn, git, needs, paste, polyform, project, read, reportOf } from "../support/project.js";

const QUICK = "--cases 40 --explore 0 --jobs 1 --timeout 20s --no-coverage";

async function listener() {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return server.address().port;
}

const connecting = (port, when) => `import contextlib, socket
def f(n: int) -> int:
    if ${when}:
        with contextlib.suppress(OSError):
            socket.create_connection(("127.0.0.1", ${port})).close()
    return n
`;

test("a version that alone connects is a finding, shrunk and shown in every report", async (context) => {
  needs(context, "python3");
  const port = await listener();
  const dir = project({ "old.py": connecting(port, "False"), "new.py": connecting(port, "n > 5") });
  const { code, stdout } = await polyform(
    dir,
    `diff old.py:f new.py:f ${QUICK} --fail-fast --html r.html --junit r.xml`,
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/differs +what was tried and refused\n +input +6\n +call +f\(6\)\n/);
  expect(stdout).toContain("contained by the language's hooks");
  for (const text of [stdout, read(dir, "r.html"), read(dir, "r.xml")])
    expect(text).toContain(`connect 127.0.0.1:${port}`);
});

test("inputs on which every side is stopped are counted, and none but those is no pass", async (context) => {
  needs(context, "python3");
  const port = await listener();
  const dir = project({ "some.py": connecting(port, "n % 2"), "each.py": connecting(port, "True") });
  const some = await polyform(dir, `diff a=some.py:f b=some.py:f ${QUICK}`);
  expect(some.code).toBe(0);
  expect(some.stdout.trimEnd().split("\n").at(-1)).toMatch(
    /; \d+ inputs not compared, since every side was stopped/,
  );

  const command = "diff a=each.py:f b=each.py:f";
  for (const flags of [QUICK, "--input 1"]) {
    const { code, stderr } = await polyform(dir, `${command} ${flags}`);
    expect([code, stderr]).toEqual([3, expect.stringContaining("add --allow network")]);
  }
  expect((await polyform(dir, `${command} ${QUICK} --allow network --save f`)).code).toBe(0);
  expect(read(dir, "polyform.toml")).toContain('allow = ["network"]');
  const { report } = await reportOf(dir, "check --cases 5");
  expect(report).toMatchObject({ result: "passed", containment: [{ function: "f", allow: ["network"] }] });
  expect((await polyform(dir, "check --allow sockets")).stderr).toContain('--allow must be "network"');
});

test("a difference in prints is saved, replayed by its repro, and can be held to one side's", async () => {
  const dir = project({
    "old.mjs": "export const f = (s) => s.length;",
    "new.mjs": 'export const f = (s) => (s === "b" && console.log("debug"), s.length);',
  });
  const { report } = await reportOf(
    dir,
    `diff old.mjs:f new.mjs:f --regex [ab] ${QUICK} --allow programs --save f`,
  );
  expect(report.findings).toMatchObject([{ minimized_input: "b", differs: "what is printed" }]);
  const [{ id, repro }] = report.findings;
  expect((await paste(dir, repro)).stdout).toContain('stdout "debug\\n"');
  expect((await polyform(dir, `resolve ${id} --expect old`)).code).toBe(0);
  const [{ expected, groups }] = (await reportOf(dir, "replay")).report.conformance.failed;
  expect([expected, groups[0].implementations]).toEqual([{ ok: 1, effects: {} }, ["new"]]);
});

test("a function that rebuilds a folder leaves the project whole, and agrees with its revision", async (context) => {
  needs(context, "python3", "git");
  const dir = project({
    "store.py": `import os, shutil
def export(out: str, rows: "list[int]") -> None:
    if not os.path.realpath(out).startswith(os.getcwd()):
        raise ValueError(out)
    shutil.rmtree(out or ".", ignore_errors=True)
    os.makedirs(out or ".", exist_ok=True)
    with open(os.path.join(out, "rows.txt"), "w") as file:
        file.write(str(rows))
`,
    "notes.txt": "committed",
  });
  for (const step of [["init"], ["add", "-A"], ["commit", "-m", "start"]]) git(dir, ...step);
  const before = filesIn(dir, ".");
  const command = ["diff", "store.py:export", "--against", "HEAD", "--input", '{"out":"","rows":[1]}'];
  const { report } = await reportOf(dir, command);
  expect(report.agreed).toMatchObject([{ result: { effects: { files: { "*": null, "rows.txt": "[1]" } } } }]);
  expect(filesIn(dir, ".")).toEqual(before);
});

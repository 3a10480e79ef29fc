import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { expectNoProcessLeft } from "../support/fixture.js";
import { GitHub } from "../support/github.js";
import {
  copyOf,
  edit,
  filesIn,
  git,
  launch,
  needs,
  paste,
  polyform,
  project,
  read,
  reportOf,
  start,
  write,
} from "../support/project.js";
import { commit } from "../support/revisions.js";
import { commitAll, startAction } from "../support/runner.js";

const notes = () => copyOf("test/fixtures/services");
const node = (id, words = "") => `${id}=serve:node notes.mjs {port} ${words}`.trim();
const DOCUMENT = ["--openapi", "notes.yaml"];
const RESET = [...DOCUMENT, "--reset", "POST /reset"];
const CREATE = { method: "POST /notes", args: { body: { title: "a" } } };
const DELETE = { method: "DELETE /notes/{id}", args: { id: { $result: 0, $pointer: "/body/id" } } };
const input = (...calls) => ["--input", JSON.stringify({ calls })];
const resultsOf = ({ outcomes }) =>
  Object.fromEntries(outcomes.map((each) => [each.implementation, each.result]));

/** A server of the test's own, which notes every request that reaches it. */
async function bystander(port = 0) {
  const requests = [];
  const server = createServer((request, response) => response.end(`${requests.push(request.url)}`));
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return { server, requests, port: server.address().port };
}

describe.skipIf(process.platform === "win32")("services", () => {
  test("a faithful port to another language passes, and its noise is listed", async (context) => {
    needs(context, "python3");
    const args = [
      "diff",
      "py=serve:python3 notes.py",
      node("js"),
      ...RESET,
      "--cases",
      "12",
      "--explore",
      "0",
    ];
    const { code, report } = await reportOf(notes(), args);
    expect([code, report.functions[0].compared]).toEqual([0, 12]);
    expect(report.warnings.join()).toMatch(
      /\/body\/created of .*POST \/notes.*\/body\/id of .*\/headers\/location of/s,
    );
  });

  test("a slip against a revision is shrunk, saved and replayed, and its curl commands show it", async (context) => {
    needs(context, "curl", "jq");
    const dir = notes();
    git(dir, "init", "-q", "-b", "main");
    commit(dir);
    edit(dir, "notes.mjs", 'has("reorder")', "true");
    const sent = (method, path, body) => ({
      request: {
        method,
        url: `https://notes.invalid${path}`,
        postData: body && { mimeType: "application/json", text: body },
      },
      response: { content: { text: '{"id":"n-1"}' } },
    });
    const title = '{"title":""}';
    const entries = [
      sent("POST", "/notes", title),
      sent("GET", "/notes/n-1"),
      sent("POST", "/notes", title),
      sent("PUT", "/notes/n-1", title),
      sent("GET", "/notes"),
    ];
    write(dir, { "a.har": JSON.stringify({ log: { entries } }) });
    const args = ["diff", node("notes"), "--against", "main", "--samples", "a.har", "--reset", "POST /reset"];
    const { code, report } = await reportOf(dir, [
      ...args,
      "--cases",
      "1",
      "--explore",
      "0",
      "--save",
      "notes",
    ]);
    expect(code).toBe(1);
    const [{ minimized_input, call }] = report.findings;
    expect(minimized_input.calls.map(({ method }) => method)).toEqual([
      "POST /notes",
      "POST /notes",
      "PUT /notes/{id}",
      "GET /notes",
    ]);
    expect(read(dir, "polyform.toml")).toContain('reset = "POST /reset"');

    const { port, server } = await bystander();
    await new Promise((resolve) => server.close(resolve));
    const own = start(dir, process.execPath, ["notes.mjs", `${port}`]);
    onTestFinished(() => void own.child.kill());
    await expect
      .poll(() =>
        fetch(`http://127.0.0.1:${port}/notes`).then(
          ({ ok }) => ok,
          () => false,
        ),
      )
      .toBe(true);
    const script = `${call}\necho; echo "$r0"`;
    const [list, first] = (
      await start(dir, "bash", ["-c", script], { PORT: `${port}`, no_proxy: "*" }).done
    ).stdout
      .trim()
      .split("\n")
      .slice(-2);
    expect(JSON.parse(list)[1].id).toBe(JSON.parse(first).id);

    git(dir, "checkout", "notes.mjs");
    expect((await polyform(dir, "replay")).stdout).toContain("fixed: notes now agrees");
  });

  test.for([
    ["crash", "crash", "RangeError: cannot delete"],
    ["hang", "timeout", "waiting for a lock"],
  ])("a %s is a finding with the service's last output", async ([word, kind, output]) => {
    const args = [
      "diff",
      node("old"),
      node("new", word),
      ...RESET,
      "--timeout",
      "1s",
      ...input(CREATE, DELETE),
    ];
    const { code, report } = await reportOf(notes(), args);
    expect([code, report.findings[0].kind]).toEqual([1, kind]);
    expect(report.findings[0].stderr).toContain(output);
  });

  test("a header's value reaches the services, and no report, command or file", async () => {
    const dir = notes();
    const env = { EXPECTED: "opensesame" };
    const args = [
      "diff",
      node("old", "token"),
      node("new", "token echo"),
      ...RESET,
      "--cases",
      "4",
      "--explore",
      "0",
    ];
    const refused = await polyform(dir, args, env);
    expect([refused.code, refused.stderr]).toEqual([
      3,
      expect.stringMatching(/no request ever succeeded.*401.*--header/s),
    ]);
    const header = ["--header", "Authorization: Bearer opensesame"];
    const { all, report } = await reportOf(dir, [...args, ...header, "--save", "notes", "--fail-fast"], env);
    expect(all + read(dir, "polyform.toml") + Object.values(filesIn(dir))).not.toContain("opensesame");
    expect(all).toContain('"by": "Bearer $EXPECTED"');
    expect(report.findings[0].call).toContain('-H "Authorization: Bearer $EXPECTED"');
    expect((await paste(dir, report.findings[0].replay, env)).code).toBe(1);

    edit(dir, "notes.mjs", "process.env.EXPECTED", '"a newer token"');
    const expired = await polyform(dir, "replay", env);
    expect([expired.code, expired.stderr]).toEqual([2, expect.stringContaining("answered with 401")]);
  });

  test("a dropped check of credentials is found, and its curl command has none", async () => {
    const header = ["--header", "Authorization: Bearer $EXPECTED"];
    const calls = input(CREATE, { ...DELETE, args: { ...DELETE.args, Authorization: null } });
    const args = ["diff", node("old", "token"), node("new", "token open"), ...RESET, ...header, ...calls];
    const { code, report } = await reportOf(notes(), args, { EXPECTED: "opensesame" });
    expect([code, report.findings[0].pointer]).toEqual([1, "/calls/1/DELETE ~1notes~1{id}/status"]);
    expect(report.findings[0].call.split("\n").map((line) => line.includes("Authorization"))).toEqual([
      true,
      false,
    ]);
  });

  test("the Action runs a saved comparison", async () => {
    const workspace = notes();
    const targets = 'a = "serve:node notes.mjs {port} token", b = "serve:node notes.mjs {port} token"';
    const keys =
      'openapi = "notes.yaml"\nreset = "POST /reset"\nheaders = ["Authorization: Bearer $EXPECTED"]';
    write(workspace, { "polyform.toml": `[fuzz.diff.notes]\nimplementations = { ${targets} }\n${keys}\n` });
    git(workspace, "init", "-q", "-b", "main");
    const inputs = { cases: 4, explore: 0, jobs: 1 };
    const job = { workspace, sha: commitAll(workspace), inputs, env: { EXPECTED: "opensesame" } };
    const { code, all } = await startAction(await GitHub.start(), job).done;
    expect([code, all]).toEqual([0, expect.stringContaining("no findings in 4 cases")]);
  });

  test("a reset that does nothing gives way to restarts, each in a new folder", async () => {
    const dir = notes();
    const list = { method: "GET /notes", args: {} };
    const args = [
      "diff",
      node("a", "no-reset file"),
      node("b", "no-reset"),
      ...RESET,
      ...input(CREATE, list),
    ];
    const { code, report } = await reportOf(dir, args);
    expect([code, report.warnings]).toEqual([0, [expect.stringContaining("--reset leaves state behind")]]);
    expect(existsSync(join(dir, "notes.db"))).toBe(false);
  });

  test.for([
    [
      "b=serve:sh -c 'echo idle; exec sleep 600'",
      /b did not listen on port.* {4}idle\n.*put \{port\} in its command/s,
    ],
    [
      "b=serve:sh -c 'echo no such module; exit 4'",
      /b exited with code 4 before it answered.*no such module/s,
    ],
  ])("one that never answers gets its cause and fix: %s", async ([target, message]) => {
    const dir = notes();
    const table = `implementations = { b = ${JSON.stringify(target.slice(2))} }`;
    write(dir, {
      "polyform.toml": `[fuzz]\nstartup_timeout = "1s"\n[fuzz.diff.notes]\n${table}\nopenapi = "notes.yaml"\n`,
    });
    const { code, all } = await polyform(dir, "doctor");
    expect([code, all]).toEqual([3, expect.stringMatching(message)]);
  });
});

describe.runIf(process.platform === "linux")("services on Linux", () => {
  test("one is contained but for its own port", async () => {
    const dir = notes();
    write(dir, { "data/log": "" });
    const mail = await bystander();
    let connections = 0;
    mail.server.on("connection", () => connections++);
    const args = ["diff", node("old"), node("new", "mail write"), ...RESET, ...input(CREATE, DELETE)];
    const { report } = await reportOf(dir, args, { MAIL: `${mail.port}` });
    expect(resultsOf(report.findings[0]).new.effects.refused).toEqual([
      `connect 127.0.0.1:${mail.port}`,
      "write data/log",
    ]);
    expect([connections, read(dir, "data/log")]).toEqual([0, ""]);
    const other = await polyform(dir, [
      "diff",
      node("a", "other-port"),
      node("b", "other-port"),
      ...DOCUMENT,
    ]);
    expect([other.code, other.stderr]).toEqual([
      3,
      expect.stringMatching(/tried to listen on any port.*\{port\}/s),
    ]);
  });

  test("nothing is sent to another process that takes its port", async () => {
    const dir = notes();
    const target = `serve:sh -c ': > ports/$PORT; exec sleep 600'`;
    write(dir, { "ports/.keep": "" });
    const run = polyform(dir, ["diff", `a=${target}`, `b=${target}`, ...DOCUMENT, "--allow", "write=ports"]);
    const taken = new Map();
    const takeAll = () => {
      for (const name of readdirSync(join(dir, "ports")))
        if (name !== ".keep" && !taken.has(name)) taken.set(name, bystander(Number(name)));
      return taken.size;
    };
    await expect.poll(takeAll).toBe(3);
    const { code, stderr } = await run;
    expect([code, stderr]).toEqual([3, expect.stringContaining("another process held its port")]);
    expect((await Promise.all(taken.values())).flatMap(({ requests }) => requests)).toEqual([]);
  });

  test("Ctrl-C leaves none running, nor what they started", async () => {
    const dir = notes();
    const temporary = project();
    const args = ["diff", node("a", "child"), node("b", "child"), ...RESET, "--time", "10m"];
    const { child, done } = launch(dir, args, { TMPDIR: temporary });
    await expect
      .poll(() => readdirSync(temporary, { recursive: true }).filter((name) => name.endsWith("asked")))
      .toHaveLength(2);
    child.kill("SIGINT");
    expect((await done).code).toBe(130);
    await expectNoProcessLeft(temporary);
    expect(readdirSync(temporary)).toEqual([]);
  });
});

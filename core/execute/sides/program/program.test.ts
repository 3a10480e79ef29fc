import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, project, ROOT } from "../../../../test/support/project.js";
import { printJson } from "../../../json/print.js";
import { toJson } from "../../../json/value.js";
import { allowedBy } from "../../contain/allowed.js";
import { encode } from "../../execution.js";
import { inProject, splitCommand, unfoundIn } from "./command.js";
import { Admission } from "./invocation.js";
import { ProgramSide } from "./program.js";

const FIXTURE = join(ROOT, "test/fixtures/program.mjs");

/** Runs a command on some inputs, and checks that no file is left. */
async function attempts(command, inputs, { root = ROOT, timeoutMs = 20_000, signal } = {}) {
  const temporary = project();
  const given = inputs.map(toJson);
  const options = {
    command,
    root,
    env: process.env,
    admission: new Admission(given),
    scratch: temporary,
    allowed: allowedBy([], root),
  };
  const program = new ProgramSide("tool", options);
  const all = await program.run(given.map(encode), {
    timeoutMs,
    signal: signal ?? new AbortController().signal,
  });
  await program.close();
  expect(filesIn(temporary, ".")).toEqual({});
  return JSON.parse(printJson(toJson(all.map((seen) => seen?.loss ?? seen?.outcomes[0].result))));
}
const acting = (act, inputs = [""], options = {}) =>
  attempts([process.execPath, FIXTURE, act], inputs, options);
const printed = (stdout) => ({ ok: { stdout, files: {} } });

test("text and bytes pass through unchanged", async () => {
  const inputs = ["\ufeffé\r\n\0", [104, 105], { stdin: [0, 255] }];
  expect(await acting("copy", inputs)).toEqual([printed("\ufeffé\r\n\0"), printed("hi"), printed([0, 255])]);
});

test("each run has an empty folder, whose path is no difference, and arguments that no shell has read", async () => {
  expect(await acting("look", [{ files: { a: "" } }, { args: ["a b", "*", ""] }])).toEqual([
    printed('[["a"],[]] <folder>\n'),
    printed('[[],["a b","*",""]] <folder>\n'),
  ]);
});

test("files holds what the program wrote, changed or deleted", async () => {
  const files = { kept: "same", deleted: "", "in/changed.bin": [1] };
  expect((await acting("edit", [{ files }]))[0].ok.files).toEqual({
    deleted: null,
    empty: { folder: true },
    "in/changed.bin": [1, 255],
    "new.txt": "same",
  });
});

test.skipIf(process.platform === "win32")("a link is not followed, and a signal is a crash", async () => {
  expect((await acting("link"))[0].ok.files).toEqual({ link: { link: FIXTURE } });
  expect(await acting("abort")).toEqual([
    { crash: "the program was killed by SIGKILL", detail: "last words" },
  ]);
});

test("another exit code is an error that keeps the output, with standard error as its detail", async () => {
  expect(await acting("fail")).toEqual([
    { error: { kind: "exit_2", stdout: "no match\n", files: {} }, detail: "bad flag" },
  ]);
});

test("a hang is a loss that ends the list, and stopping gives no result", async () => {
  expect(await acting("hang", ["", ""], { timeoutMs: 200 })).toMatchObject([
    { type: "loss", cause: "timeout" },
  ]);
  expect(await acting("hang", [""], { signal: AbortSignal.timeout(100) })).toEqual([]);
});

test("output beyond the limit is a crash, and never cut short to agree", async () => {
  expect(await acting("flood")).toMatchObject([
    { crash: expect.stringContaining("printed more than 8 MiB") },
  ]);
  expect(await acting("fill")).toMatchObject([{ crash: expect.stringContaining("left more than 8 MiB") }]);
});

test.runIf(process.platform === "linux")("a program may open /dev/stdin", async () => {
  expect(await acting("reopen", ["a"])).toEqual([printed("a")]);
});

test("what the system cannot hold is an invalid input", async () => {
  const inputs = [
    { files: { a: "", "a/b": "" } },
    { files: { ["n".repeat(5000)]: "" } },
    { args: ["x".repeat(3e6)] },
  ];
  expect(await acting("copy", inputs)).toEqual([null, null, null]);
});

test.for([
  ["no-such-program", "put it on PATH"],
  ["./build/tool", "Build it first"],
  ["tool.txt", "write ./tool.txt"],
  ["./tool.txt", "Make it executable"],
])("run:%s gets its cause and fix", async ([text, fix]) => {
  const root = project({ "tool.txt": "" });
  await expect(attempts(inProject(splitCommand(text), root), [""], { root })).rejects.toThrow(fix);
});

test("a command is split as a shell would, and what needs a shell is refused", () => {
  expect(splitCommand(`tr -d '|' "a b" '' $X`)).toEqual(["tr", "-d", "|", "a b", "", "$X"]);
  expect(splitCommand("sh -c 'sort | uniq'")).toEqual(["sh", "-c", "sort | uniq"]);
  for (const text of ["sort | uniq", "sort >out", "LC_ALL=C sort"])
    expect(() => splitCommand(text)).toThrow("no shell");
  expect(() => splitCommand("sort 'a")).toThrow("quotation");
  expect(() => splitCommand(" ")).toThrow("need a command");
});

test("scripts and paths are the project's, other words are not, and an input's file goes first", async () => {
  const root = project({ "a.py": "", "conf/x": "", "out.txt": "", sort: "" });
  const command = inProject(splitCommand("tool sort a.py --with=conf/x -o out.txt . s/a/b/"), root);
  expect(command).toEqual([
    "tool",
    "sort",
    join(root, "a.py"),
    `--with=${join(root, "conf/x")}`,
    "-o",
    "out.txt",
    ".",
    "s/a/b/",
  ]);
  const look = [process.execPath, FIXTURE, "look", join(root, "a.py")];
  expect(await attempts(look, [{ files: { "a.py": "" } }], { root })).toEqual([
    printed('[["a.py"],["a.py"]] <folder>\n'),
  ]);
});

test("a made-up argument may point outside only under the system's confinement", () => {
  const [sample, madeUp] = [toJson({ args: ["a"] }), toJson({ args: ["/etc"] })];
  expect(new Admission([sample]).admit(madeUp)).toBeUndefined();
  expect(new Admission([sample], undefined, true).admit(madeUp)).toMatchObject({ args: ["/etc"] });
});

test.for([
  [
    "python old.py | sort",
    "python: can't open file '/tmp/x/old.py': [Errno 2] No such file or directory",
    "old.py",
  ],
  ["node ./a/old.mjs; true", "Error: Cannot find module '/tmp/x/a/old.mjs'", "./a/old.mjs"],
  ["jqq . | sort", "sh: 1: jqq: not found", "jqq"],
  ["tool --rules=rules.yml", "tool: rules.yml: No such file or directory", "rules.yml"],
  ["cat in.txt", "cat: in.txt: No such file or directory", undefined],
  ["lint --name a.js", "a.js: unexpected token", undefined],
])("in sh -c %j, after %j, what was not found is %s", ([script, stderr, word]) => {
  expect(unfoundIn(["sh", "-c", script], stderr, project({ "rules.yml": "" }))).toBe(word);
});

test.skipIf(process.platform === "win32")(
  "a script that is not found is an error, unless an input brings it",
  async () => {
    const command = ["sh", "-c", "sh tool.sh | sort"];
    await expect(attempts(command, [""])).rejects.toThrow("it does not find tool.sh");
    expect(await attempts(command, [{}, { files: { "tool.sh": "echo a" } }])).toMatchObject([
      printed(""),
      printed("a\n"),
    ]);
  },
);

test.skipIf(process.platform === "win32")("a file that was made executable shows that", async () => {
  const [result] = await attempts(["sh", "-c", "echo x > b; chmod +x a b"], [{ files: { a: "y" } }]);
  expect(result.ok.files).toEqual({ a: { executable: "y" }, b: { executable: "x\n" } });
});

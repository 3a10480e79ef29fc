// The little of Node that the fixtures use, for QuickJS: `qjs --std -I quickjs.js FIXTURE MODE`.
// QuickJS starts in a tenth of Node's time, and starting is most of what a fixture does.
const SIGNALS = { SIGABRT: os.SIGABRT, SIGSEGV: os.SIGSEGV, SIGKILL: 9 };

function put(path, mode, text) {
  const file = std.open(path, mode);
  file.puts(text);
  file.close();
}

const fs = {
  existsSync: (path) => os.stat(path)[1] === 0,
  readdirSync: (path) => os.readdir(path)[0].filter((name) => !/^\.\.?$/.test(name)),
  readFileSync: (path) => (path === 0 ? std.in.readAsString() : std.loadFile(path)),
  writeFileSync: (path, text) => put(path, "w", text),
  appendFileSync: (path, text) => put(path, "a", text),
  rmSync: (path) => os.remove(path),
};

globalThis.require = (name) => ({ "node:fs": fs })[name];

globalThis.process = {
  argv: ["qjs", ...scriptArgs],
  env: std.getenviron(),
  pid: os.getpid(),
  cwd: () => os.getcwd()[0],
  exit: std.exit,
  kill: (pid, signal) => os.kill(pid, SIGNALS[signal]),
};

/** What serve.mjs does otherwise with buffers and atomics. */
globalThis.quickjs = {
  sleep: (ms) => os.sleep(Math.min(ms, 2 ** 31)),
  print(text, descriptor) {
    const file = descriptor === 1 ? std.out : std.err;
    file.puts(text);
    file.flush();
  },
  *linesOfInput() {
    for (let line = std.in.getline(); line !== null; line = std.in.getline()) yield line;
  },
};

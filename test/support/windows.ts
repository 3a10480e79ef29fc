import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { CLI, SHORT_RUN } from "./project.js";

export const IS_WINDOWS = process.platform === "win32";
/** A node.exe for Wine. Node 24 does not start under it. */
export const WINE_NODE = process.env.POLYFORM_WINE_NODE;

const windowsPath = (path) => (IS_WINDOWS ? path : `Z:${path.replaceAll("/", "\\")}`);

/** These block the worker, so the test's own timeout could not end them. */
const BOUNDED = { stdio: "ignore", timeout: 120_000, killSignal: "SIGKILL" };

/** Where Debian keeps Wine's own programs and libraries. */
const BUILT_IN = "/usr/lib/x86_64-linux-gnu/wine/x86_64-windows";

// Node refuses Wine's default of Windows 7. The first key outranks those that setting up a prefix writes.
const REGISTRY = String.raw`REGEDIT4

[HKEY_CURRENT_USER\Software\Wine]
"Version"="win10"

[HKEY_LOCAL_MACHINE\System\CurrentControlSet\Control\Session Manager\Environment]
"ComSpec"="C:\\windows\\system32\\cmd.exe"
"PATH"="C:\\windows\\system32"
"PATHEXT"=".COM;.EXE;.BAT;.CMD"
"TEMP"="C:\\windows\\temp"
`;

/** Wine's own set-up copies every library and registers a desktop's components. A console needs only links to the files. */
function makePrefix(env) {
  const windows = join(env.WINEPREFIX, "drive_c/windows");
  for (const name of ["system32", "temp"]) mkdirSync(join(windows, name), { recursive: true });
  if (existsSync(BUILT_IN)) {
    for (const name of readdirSync(BUILT_IN))
      symlinkSync(join(BUILT_IN, name), join(windows, "system32", name));
    writeFileSync(join(env.WINEPREFIX, ".update-timestamp"), "disable\n");
  }
  // Otherwise Wine shuts down after each command, and the next can start before the registry is saved.
  spawnSync("wineserver", ["-p"], { env, ...BOUNDED });
  writeFileSync(join(windows, "tests.reg"), REGISTRY);
  execFileSync("wine", ["reg", "import", "C:\\windows\\tests.reg"], { env, ...BOUNDED });
}

/** A cmd.exe with `node` and `polyform` on its PATH: the real one on Windows, and Wine's elsewhere. */
export function commandPrompt() {
  const home = mkdtempSync(join(tmpdir(), "polyform-windows-"));
  // npm installs a command as a batch file like this one.
  writeFileSync(join(home, "polyform.cmd"), `@node ${SHORT_RUN.join(" ")} "${windowsPath(CLI)}" %*\r\n`);
  const env = { ...process.env };
  if (IS_WINDOWS) {
    const name = Object.keys(env).find((key) => key.toUpperCase() === "PATH");
    env[name] = [home, dirname(process.execPath), env[name]].join(delimiter);
  } else {
    Object.assign(env, {
      WINEPREFIX: join(home, "wine"),
      WINEPATH: [home, dirname(WINE_NODE)].map(windowsPath).join(";"),
      WINEDEBUG: "-all",
      // No offer to install .NET or a browser, and no debugger to wait for after a crash.
      WINEDLLOVERRIDES: "mscoree,mshtml=;winedbg.exe=d",
    });
    makePrefix(env);
  }
  let count = 0;
  return {
    /** Types one line at the prompt. Gives { code, all }. */
    async type(dir, line) {
      const [typed, printed] = ["in", "out"].map((name) => join(home, `${name}${count++}.txt`));
      writeFileSync(typed, `${line}\r\nexit %errorlevel%\r\n`);
      // Under Wine, Node cannot use a Unix pipe as a standard stream.
      const [input, output] = [openSync(typed, "r"), openSync(printed, "w")];
      const [program, ...args] = [...(IS_WINDOWS ? [] : ["wine"]), "cmd.exe", "/d", "/q"];
      const child = spawn(program, args, { cwd: dir, env, stdio: [input, output, output] });
      const code = await new Promise((resolve, reject) => child.on("error", reject).on("exit", resolve));
      for (const descriptor of [input, output]) closeSync(descriptor);
      return { code, all: readFileSync(printed, "utf8") };
    },
    close() {
      if (!IS_WINDOWS) for (const flag of ["-k", "-w"]) spawnSync("wineserver", [flag], { env, ...BOUNDED });
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

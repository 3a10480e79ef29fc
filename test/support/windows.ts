import { execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { CLI } from "./project.js";

export const IS_WINDOWS = process.platform === "win32";
/** A node.exe for Wine. Node 24 does not start under it. */
export const WINE_NODE = process.env.POLYFORM_WINE_NODE;

const windowsPath = (path) => (IS_WINDOWS ? path : `Z:${path.replaceAll("/", "\\")}`);

/** A cmd.exe with `node` and `polyform` on its PATH: the real one on Windows, and Wine's elsewhere. */
export function commandPrompt() {
  const home = mkdtempSync(join(tmpdir(), "polyform-windows-"));
  // npm installs a command as a batch file like this one.
  writeFileSync(join(home, "polyform.cmd"), `@node "${windowsPath(CLI)}" %*\r\n`);
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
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
    mkdirSync(env.WINEPREFIX);
    // Otherwise Wine shuts down after each command, and the next can start before the registry is saved.
    spawnSync("wineserver", ["-p"], { env, stdio: "ignore" });
    spawnSync("wine", ["wineboot", "-i"], { env, stdio: "ignore" });
    // Node refuses Wine's default of Windows 7. This key outranks those that setting up a prefix writes.
    const version = ["add", "HKCU\\Software\\Wine", "/v", "Version", "/d", "win10", "/f"];
    execFileSync("wine", ["reg", ...version], { env, stdio: "ignore" });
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
      if (!IS_WINDOWS)
        for (const flag of ["-k", "-w"]) spawnSync("wineserver", [flag], { env, stdio: "ignore" });
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

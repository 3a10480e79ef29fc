/** `go run`, whose program is handed to the one that `-exec` names. */
import { IS_WINDOWS } from "../../model/platform.js";
import type { Command } from "../../model/settings.js";
import { Child, type Program } from "../process/child.js";
import type { Exit } from "../process/process-group.js";
import type { Launcher } from "./launcher.js";

const IS_MAC = process.platform === "darwin";
const SETTINGS_MS = 30_000;

/** Go's words for the signals that can end a Go program. Its runtime turns most faults into an exit code. */
const SIGNALS: Readonly<Record<string, string>> = {
  SIGABRT: IS_MAC ? "abort trap" : "aborted",
  SIGALRM: "alarm clock",
  SIGBUS: "bus error",
  SIGFPE: "floating point exception",
  SIGHUP: "hangup",
  SIGILL: "illegal instruction",
  SIGINT: "interrupt",
  SIGKILL: "killed",
  SIGPIPE: "broken pipe",
  SIGQUIT: "quit",
  SIGSEGV: "segmentation fault",
  SIGSYS: "bad system call",
  SIGTERM: "terminated",
  SIGTRAP: IS_MAC ? "trace/BPT trap" : "trace/breakpoint trap",
};

function statusOf({ code, signal }: Exit): string {
  if (code === null) return `signal: ${SIGNALS[signal as string] ?? signal}`;
  return `exit status ${IS_WINDOWS && code >= 2 ** 16 ? `0x${code.toString(16)}` : code}`;
}

/** The index after `-C FOLDER`, if that stands here. Go takes it only as the first flag. */
function pastFolder(command: Command, at: number): number {
  const flag = /^--?C(=|$)/.exec(command[at] ?? "");
  return flag ? at + (flag[1] ? 1 : 2) : at;
}

/** Whether Go would start the program by itself, and not through GOFLAGS' `-exec` or another system's helper. */
async function startsItself(program: Program, go: Command): Promise<boolean> {
  let output = "";
  const command: Command = [...go, "env", "GOOS", "GOARCH", "GOHOSTOS", "GOHOSTARCH", "GOFLAGS"];
  const child = new Child({ ...program, command }, (chunk) => {
    output += chunk;
  });
  child.closeInput();
  const ending = await child.endsWithin(SETTINGS_MS);
  await child.kill();
  const [system, processor, hostSystem, hostProcessor, flags = ""] = output.split(/\r?\n/);
  return (
    ending?.clean === true && system === hostSystem && processor === hostProcessor && !/-exec\b/.test(flags)
  );
}

export const go: Launcher = {
  async through(program, runner) {
    const { command } = program;
    const at = pastFolder(command, 1);
    if (command[at] !== "run") return undefined;
    const place = pastFolder(command, at + 1);
    // The folder's go.mod may choose another toolchain.
    if (!(await startsItself(program, [command[0], ...command.slice(1, place).toSpliced(at - 1, 1)])))
      return undefined;
    // Go splits the value at spaces outside quotes, and knows no escapes. A user's own -exec comes later, and wins.
    const words = runner.map((word) => (word.includes("'") ? `"${word}"` : `'${word}'`));
    return [command[0], ...command.slice(1, place), "-exec", words.join(" "), ...command.slice(place)];
  },

  relay: (exit) =>
    exit.code === 0 ? { ...exit, said: "" } : { code: 1, signal: null, said: `${statusOf(exit)}\n` },
};

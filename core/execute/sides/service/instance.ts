/** One process of a service, from its start to its end. */
import { constants, copyFileSync, mkdirSync, mkdtempSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Request } from "../../../domain/requests/endpoint.js";
import { printDuration } from "../../../model/duration.js";
import { codeOf, HarnessError, Stopped } from "../../../model/errors.js";
import type { Loss } from "../../../model/observation.js";
import { IS_WINDOWS } from "../../../model/platform.js";
import type { Command } from "../../../model/settings.js";
import type { Allowed } from "../../contain/allowed.js";
import { adviceOnRefusals, portable } from "../../contain/refusals.js";
import type { SystemLayer } from "../../contain/system-layer.js";
import { Child, type Ending } from "../../process/child.js";
import { unusableTemporaryFolder } from "../../temporary/folders.js";
import { removeTree } from "../../temporary/remove.js";
import { takeJournal, variablesFor } from "../program/booth.js";
import { SCRIPT } from "../program/command.js";
import { type Answer, type NoAnswer, send } from "./http.js";
import { isHeldByAnother, listeningAt, reservePort } from "./port.js";

export interface Service {
  readonly id: string;
  /** With `{port}` still in it. */
  readonly command: Command;
  /** The folder that the command was written for. Undefined to start it with no files. */
  readonly root: string | undefined;
  readonly env: NodeJS.ProcessEnv;
  readonly scratch: string;
  readonly layer: SystemLayer | undefined;
  readonly allowed: Allowed;
  readonly startupTimeoutMs: number;
  /** Takes the values of `--header` out of what is shown. */
  readonly hide: (text: string) => string;
}

/** Any answer will do, and this asks for no work. */
const PROBE: Request = { method: "OPTIONS", target: "/", headers: [] };
const POLL_MS = 15;
const PORT_TRIES = 3;
const DYING_MS = 2000;
const LARGEST_COPY = 64 * 2 ** 20;

export class Instance {
  /** What it was refused as it started. */
  refusedAtStart: string[] = [];
  ending?: Ending;
  private host = "";
  private readonly child: Child;
  private readonly home: string;

  static async start(service: Service, signal: AbortSignal): Promise<Instance> {
    for (let tries = 1; ; tries++) {
      const { port, release } = await reservePort();
      const instance = new Instance(service, port);
      void instance.child.ended.then(release);
      const failure = await instance.waitForAnswer(signal);
      const refused = instance.takeRefusals();
      if (!failure) return Object.assign(instance, { refusedAtStart: refused });
      await instance.end();
      if (signal.aborted) throw new Stopped();
      const { output } = instance;
      const wasTaken = failure.wasTaken || /EADDRINUSE|already in use/i.test(output);
      if (wasTaken && tries < PORT_TRIES) continue;
      const listens = refused.find((each) => each.startsWith("listen "));
      let fix = refused.length > 0 ? adviceOnRefusals(refused) : failure.fix;
      if (listens || wasTaken)
        fix = `${listens ? `It tried to ${listens.replace(" ", " on ")}. ` : ""}${OWN_PORT}`;
      throw new HarnessError(`${service.id} ${failure.what}.\n${quoteOutput(output)}${fix}`);
    }
  }

  private constructor(
    private readonly service: Service,
    readonly port: number,
  ) {
    const { root, layer, allowed } = service;
    let [cwd, temporary] = ["", ""];
    try {
      this.home = mkdtempSync(join(service.scratch, "service-"));
      [cwd, temporary] = [join(this.home, "folder"), join(this.home, "tmp")];
      for (const each of [cwd, temporary]) mkdirSync(each);
      if (root !== undefined) furnish(cwd, root, allowed.writes);
    } catch (error) {
      throw unusableTemporaryFolder(error);
    }
    const writes = [...allowed.writes, temporary];
    const prefix = layer?.prefix({
      ...allowed,
      programs: true,
      writes,
      scratch: cwd,
      journal: join(this.home, "journal"),
      port,
    });
    const command = [
      ...(prefix ?? []),
      ...service.command.map((word) => word.replaceAll("{port}", `${port}`)),
    ];
    // Python would order its sets anew in each process, and hold back its last output.
    const env = {
      PYTHONHASHSEED: "0",
      ...variablesFor(service.env, cwd, temporary),
      PORT: `${port}`,
      PYTHONUNBUFFERED: "1",
    };
    this.child = new Child({ command: command as unknown as Command, cwd, env }, (chunk) =>
      this.child.stderr.add(chunk),
    );
    void this.child.ended.then((ending) => Object.assign(this, { ending }));
  }

  /** The end of what it has printed, on either stream. */
  get output(): string {
    return this.service.hide(this.child.stderr.text.replace(/^Picked up JAVA_TOOL_OPTIONS: .*\n/m, ""));
  }

  forgetOutput(): void {
    this.child.stderr.clear();
  }

  /** A service that lives on, and drops only this request, has no loss. */
  async ask(request: Request, timeoutMs: number, signal: AbortSignal): Promise<Answer | NoAnswer | Loss> {
    const answer = this.ending
      ? { cause: "" }
      : await send({ host: this.host, port: this.port }, request, timeoutMs, signal);
    if (signal.aborted) throw new Stopped();
    if (!("cause" in answer)) return answer;
    if (answer.cause === "timeout")
      return {
        type: "loss",
        cause: "timeout",
        how: `gave no answer within ${printDuration(timeoutMs)}`,
        stderr: this.output,
      };
    const lives =
      !this.ending && "head" in (await send({ host: this.host, port: this.port }, PROBE, DYING_MS, signal));
    const ending = lives ? undefined : await this.child.endsWithin(DYING_MS);
    if (signal.aborted) throw new Stopped();
    return lives
      ? answer
      : { type: "loss", cause: "exit", how: ending?.how ?? "stopped answering", stderr: this.output };
  }

  /** Those since the last time. */
  takeRefusals(): string[] {
    const { scratch, root = scratch } = this.service;
    return portable(takeJournal(join(this.home, "journal")), [
      [this.home, ".."],
      [scratch, "../.."],
      [root, ""],
    ]);
  }

  async end(): Promise<void> {
    // With everything allowed, it may have started what only it can end, such as a container.
    await (this.service.allowed.all ? this.child.stop() : this.child.kill());
    removeTree(this.home);
  }

  private async waitForAnswer(
    signal: AbortSignal,
  ): Promise<{ what: string; fix: string; wasTaken?: boolean } | undefined> {
    const { startupTimeoutMs, allowed } = this.service;
    const deadline = performance.now() + startupTimeoutMs;
    for (; !this.ending && !signal.aborted && performance.now() < deadline; await sleep(POLL_MS)) {
      this.host = (await listeningAt(this.port)) ?? "";
      if (!this.host) continue;
      // A container's port is held by its daemon.
      if (!allowed.all && isHeldByAnother(this.port, this.child.pid ?? 0))
        return {
          what: "was not asked anything, since another process held its port",
          fix: "",
          wasTaken: true,
        };
      const answer = await send(
        { host: this.host, port: this.port },
        PROBE,
        deadline - performance.now(),
        signal,
      );
      if ("head" in answer && !this.ending) return undefined;
    }
    if (this.ending) {
      const what = this.ending.started ? `${this.ending.how} before it answered` : this.ending.how;
      return { what, fix: "Run the command yourself, and mend it. The service must stay in the foreground." };
    }
    const what = `gave no answer within ${printDuration(startupTimeoutMs)}`;
    return this.host
      ? { what: `took a connection, but ${what}`, fix: "It must speak plain HTTP, with no TLS." }
      : {
          what: `did not listen on port ${this.port}, and ${what}`,
          fix: `${OWN_PORT} If it is only slow to start, raise --timeout.`,
        };
  }
}

const OWN_PORT =
  "Have it listen on the port that it is given: put {port} in its command, or read the variable PORT.";

export function quoteOutput(output: string): string {
  return output ? `Its output ended with:\n${output.replace(/^/gm, "    ")}\n` : "";
}

/**
 * Makes the folder look like the project's. Files at the top, where a service keeps its database, are copies,
 * so each process starts from the same ones. Scripts are links, since their imports start from where they are.
 */
function furnish(folder: string, root: string, writable: readonly string[]): void {
  for (const name of readdirSync(root)) {
    const [from, to] = [join(root, name), join(folder, name)];
    try {
      const stats = statSync(from);
      const isData = !SCRIPT.test(name) && stats.size <= LARGEST_COPY && !writable.includes(from);
      // Windows lets anyone link a folder, but not a file.
      if (stats.isFile() && (isData || IS_WINDOWS)) copyFileSync(from, to, constants.COPYFILE_FICLONE);
      else symlinkSync(from, to, "junction");
    } catch (error) {
      // The service could not have read it either.
      if (!/^(ENOENT|EACCES|ELOOP|EBUSY)$/.test(codeOf(error) ?? "")) throw error;
    }
  }
}

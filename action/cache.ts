/**
 * Carries the inputs that a run keeps to the next one, through GitHub's cache. An entry cannot be
 * changed, so each run saves under a new key, and restores the newest whose key starts like its own.
 * So a run saves only once it has the newest entry, or knows of none: its own would hide that for good.
 */
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { info } from "@actions/core";
import { createWhole, plural } from "../core/index.js";
import { hash } from "./identity.js";
import type { Inputs } from "./inputs.js";
import type { Job } from "./job.js";
import type { Log } from "./log.js";

// Unpacking straight into inputs_dir would overwrite what is committed there. An entry is found only by
// the very path that it was saved from, so this one is from the workspace, where the runner starts a step.
const STAGE = ".polyform-cache";
// The user's own files are left out: once deleted from the repository, they would come back for ever.
const KEPT = /^kept-[\w-]+\.json$/;
const TIMEOUT_MS = 120_000;

interface Parts {
  readonly job: Job;
  readonly inputs: Inputs;
  readonly log: Log;
  readonly signal: AbortSignal;
}

type Client = typeof import("@actions/cache");

export class InputCache {
  /** The start of the keys of every step on this configuration, and of this step alone. */
  private readonly ofProject: string;
  private readonly ofStep: string;
  /** The files that came from the cache. Undefined unless the restore worked. */
  private restored?: ReadonlySet<string>;
  private checkedOut = new Set<string>();
  private isAvailable = true;

  /** `subject` is the configuration's path from the workspace. */
  constructor(
    private readonly parts: Parts,
    subject: string,
    private readonly inputsDir: string,
  ) {
    const { job, inputs } = parts;
    const step = [job.workflow, job.name, job.matrix, inputs.flags.shard, inputs.flags.function];
    this.ofProject = `polyform-inputs-${hash([subject])}-`;
    this.ofStep = `${this.ofProject}${hash(step)}-`;
  }

  async restore(): Promise<void> {
    await this.attempt("restore the kept inputs", async (client, ended) => {
      this.checkedOut = new Set(keptIn(this.inputsDir));
      this.isAvailable = client.isFeatureAvailable();
      if (!this.isAvailable) throw new Error("this runner has no cache service.");
      const files = await this.download(client, ended);
      for (const file of files) createWhole(join(this.inputsDir, file), readFileSync(join(STAGE, file)));
      this.restored = new Set(files);
      info(`Restored ${plural(files.length, "kept input")}.`);
    });
  }

  async save(): Promise<void> {
    const isReadOnly = /^(none|read)$/i.test(process.env.ACTIONS_CACHE_MODE ?? "");
    if (!this.isAvailable || isReadOnly) return;
    await this.attempt("cache the kept inputs", async (client, ended) => {
      const { restored = new Set(), checkedOut } = this;
      const files = keptIn(this.inputsDir).filter((file) => restored.has(file) || !checkedOut.has(file));
      if (files.every((file) => restored.has(file))) return info("The run kept no new input.");
      if (!this.restored) {
        await this.download(client, ended).catch(() => {
          throw new Error(
            "the earlier ones still cannot be restored, and stay cached in place of this run's. " +
              `If this lasts, delete the newest cache whose key starts with ${this.ofProject}.`,
          );
        });
      }
      for (const file of files) cpSync(join(this.inputsDir, file), join(STAGE, file));
      const { runId, attempt } = this.parts.job;
      const key = `${this.ofStep}${runId}-${attempt}-${randomBytes(3).toString("hex")}`;
      // The client logs its own failures, some of them as mere information, and then answers -1.
      if ((await client.saveCache([STAGE], key)) === -1) throw new Error("the step's log says why.");
      info(`Cached ${plural(keptIn(STAGE).length, "kept input")} as ${key}.`);
    });
  }

  /** Unpacks the newest entry into the stage, and lists it. Empty only if there is none. */
  private async download(client: Client, ended: AbortSignal): Promise<string[]> {
    const { value: key, complained } = await overhearing(ended, () =>
      client.restoreCache([STAGE], this.ofStep, [this.ofProject]),
    );
    // After a timeout the stage has been cleared, perhaps half way through unpacking.
    ended.throwIfAborted();
    if (key === undefined && complained) throw new Error("the step's log says why.");
    return key === undefined ? [] : keptIn(STAGE);
  }

  private async attempt(
    what: string,
    action: (client: Client, ended: AbortSignal) => Promise<void>,
  ): Promise<void> {
    const { log, signal } = this.parts;
    if (signal.aborted) return;
    const clear = (): void => rmSync(STAGE, { recursive: true, force: true, maxRetries: 3 });
    const done = new AbortController();
    log.group(what.replace(/^./, (letter) => letter.toUpperCase()));
    try {
      clear();
      const late = sleep(TIMEOUT_MS, undefined, { signal: AbortSignal.any([signal, done.signal]) }).then(
        () => {
          throw new Error(`GitHub's cache took more than ${TIMEOUT_MS / 1000}s.`);
        },
      );
      await Promise.race([
        import("@actions/cache").then((client) => action(client, done.signal)),
        late,
      ]).finally(clear);
    } catch (error) {
      if (!signal.aborted) log.couldNot(what, error);
    } finally {
      done.abort();
      log.endGroup();
    }
  }
}

/**
 * The client answers a failed lookup, download or unpacking just as it does a miss. The only sign is the
 * warning or error that it prints, so this listens for one until the work is done or `ended` is aborted.
 */
async function overhearing<Value>(
  ended: AbortSignal,
  work: () => Promise<Value>,
): Promise<{ value: Value; complained: boolean }> {
  const { stdout } = process;
  const { write } = stdout;
  let complained = false;
  const listen = (...args: Parameters<typeof write>): boolean => {
    complained ||= /^::(warning|error)\b/.test(String(args[0]));
    return write.apply(stdout, args);
  };
  const stop = (): void => {
    if (stdout.write === listen) stdout.write = write;
  };
  stdout.write = listen as typeof write;
  ended.addEventListener("abort", stop);
  const value = await work().finally(stop);
  return { value, complained };
}

/** The kept inputs below a folder, as paths from it. Each function has a folder of its own there. */
function keptIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => KEPT.test(basename(path)) && statSync(join(folder, path)).isFile(),
  );
}

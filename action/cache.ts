/**
 * Carries the inputs that a run keeps to the next one, through GitHub's cache. An entry cannot be
 * changed, so each run saves under a new key, and restores the newest whose key starts like its own.
 */
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { info } from "@actions/core";
import { messageOf, plural } from "../core/index.js";
import { hash } from "./identity.js";
import type { Inputs } from "./inputs.js";
import type { Job } from "./job.js";
import type { Log } from "./log.js";

// Unpacking straight into inputs_dir would overwrite what is committed there. An entry is found only by
// the very path that it was saved from, so this one is from the workspace, where the runner starts a step.
const STAGE = ".polyform-cache";
// The user's own files are left out: once deleted from the repository, they would come back for ever.
const KEPT = /^kept-[\w-]+\.json$/;
const PATIENCE_MS = 120_000;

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
  private restored = new Set<string>();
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
    await this.attempt("restore the kept inputs", async (client) => {
      this.checkedOut = new Set(keptIn(this.inputsDir));
      this.isAvailable = client.isFeatureAvailable();
      if (!this.isAvailable) throw new Error("this runner has no cache service.");
      const key = await client.restoreCache([STAGE], this.ofStep, [this.ofProject]);
      this.restored = new Set(key === undefined ? [] : keptIn(STAGE));
      copy(this.restored, STAGE, this.inputsDir);
      info(`Restored ${plural(this.restored.size, "kept input")}.`);
    });
  }

  async save(): Promise<void> {
    const isReadOnly = /^(none|read)$/i.test(process.env.ACTIONS_CACHE_MODE ?? "");
    if (!this.isAvailable || isReadOnly) return;
    await this.attempt("cache the kept inputs", async (client) => {
      const { restored, checkedOut } = this;
      const files = keptIn(this.inputsDir).filter((file) => restored.has(file) || !checkedOut.has(file));
      if (files.every((file) => restored.has(file))) return info("The run kept no new input.");
      copy(files, this.inputsDir, STAGE);
      const { runId, attempt } = this.parts.job;
      const key = `${this.ofStep}${runId}-${attempt}-${randomBytes(3).toString("hex")}`;
      // The client logs its own failures, some of them as mere information, and then answers -1.
      if ((await client.saveCache([STAGE], key)) === -1) throw new Error("the step's log says why.");
      info(`Cached ${plural(files.length, "kept input")} as ${key}.`);
    });
  }

  private async attempt(what: string, action: (client: Client) => Promise<void>): Promise<void> {
    const { log, signal } = this.parts;
    if (signal.aborted) return;
    const clear = (): void => rmSync(STAGE, { recursive: true, force: true, maxRetries: 3 });
    const done = new AbortController();
    log.group(what.replace(/^./, (letter) => letter.toUpperCase()));
    try {
      clear();
      const late = sleep(PATIENCE_MS, undefined, { signal: AbortSignal.any([signal, done.signal]) }).then(
        () => {
          throw new Error(`GitHub's cache took more than ${PATIENCE_MS / 1000}s.`);
        },
      );
      await Promise.race([import("@actions/cache").then(action), late]).finally(clear);
    } catch (error) {
      if (!signal.aborted)
        log.annotate("warning", [`Could not ${what}: ${messageOf(error).replace(/\s*\n\s*/g, " ")}`]);
    } finally {
      done.abort();
      log.endGroup();
    }
  }
}

/** As paths from this folder, which has a folder for each function. */
function keptIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => KEPT.test(basename(path)) && statSync(join(folder, path)).isFile(),
  );
}

/** A file that is there already stays as it is. */
function copy(files: Iterable<string>, from: string, to: string): void {
  for (const file of files) cpSync(join(from, file), join(to, file), { force: false });
}

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ConfigError, Stopped } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import type { Against } from "../model/fields.js";
import type { Context } from "../model/options.js";
import type { Command, Plan, Settings } from "../model/settings.js";
import { CheckedHarness } from "./checked-harness.js";
import { Comparisons } from "./direct/comparisons.js";
import type { Executor } from "./executor.js";
import { HarnessExecutor } from "./harness-executor.js";
import type { Program } from "./process/child.js";
import { Harness } from "./protocol/harness.js";
import { type LoadSettings, unpackRevision } from "./revision/harness.js";

/** How the project's own commands are started. */
export function programOf(command: Command, root: string, env: NodeJS.ProcessEnv): Program {
  return { command, cwd: root, env: { ...env, PWD: root } };
}

/** The harnesses of one run: the main one, the peers and other revisions. Each starts when first needed. */
export class Harnesses {
  readonly comparisons: Comparisons;
  private readonly opened = new Map<string, Promise<CheckedHarness>>();
  private readonly folders: string[] = [];

  constructor(
    private readonly context: Context,
    private readonly settings: Settings,
    private readonly plan: Pick<Plan, "jobs" | "seed">,
    private readonly monitor: Monitor,
    private readonly loadSettings: LoadSettings,
  ) {
    const newFolder = (): string => this.newFolder("polyform-diff-");
    this.comparisons = new Comparisons({ context, settings, jobs: plan.jobs, monitor, newFolder });
  }

  async main(): Promise<CheckedHarness> {
    const { command } = this.settings;
    if (!command)
      throw new ConfigError("there is no harness: [fuzz] has no command.\nRun `polyform init` to write one.");
    return this.open("", "the harness", async () => this.program(command));
  }

  async peers(): Promise<CheckedHarness[]> {
    const peers: CheckedHarness[] = [];
    for (const { name, command } of this.settings.peers) {
      peers.push(await this.open(name, `the peer "${name}"`, async () => this.program(command)));
    }
    return peers;
  }

  /** The functions that the main harness says it has. None if it does not say. */
  async described(): Promise<string[]> {
    if (!this.settings.command) return [];
    return [...((await this.main()).harness.description?.functions.keys() ?? [])];
  }

  /** False only if the main harness lists its functions and this is not one. */
  async mayKnow(functionName: string): Promise<boolean> {
    if (this.settings.comparisons.has(functionName)) return true;
    return this.settings.command !== undefined && (await this.main()).mayKnow(functionName);
  }

  async executorFor(functionName: string, against?: Against): Promise<Executor> {
    const comparison = this.settings.comparisons.get(functionName);
    if (comparison) return this.comparisons.executorFor(comparison, against);
    const main = await this.main();
    const peers = await this.peers();
    if (against) peers.push(await this.revision(against));
    return new HarnessExecutor(functionName, this.plan.seed, main, peers);
  }

  /** Ends every process and removes every folder. Returns the errors that came to light on the way. */
  async close(): Promise<unknown[]> {
    const opened = await Promise.allSettled(this.opened.values());
    const closed = await Promise.allSettled(
      opened.map((each) => each.status === "fulfilled" && each.value.harness.close()),
    );
    const all = [...closed, ...(await this.comparisons.close())];
    for (const folder of this.folders) {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        this.monitor.warn(`could not remove the temporary folder ${folder}. Delete it by hand.`);
      }
    }
    return all.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  }

  private newFolder(prefix: string): string {
    const folder = mkdtempSync(join(tmpdir(), prefix));
    this.folders.push(folder);
    return folder;
  }

  private program(command: Command): Program {
    const { root, checks } = this.settings;
    return { ...programOf(command, root, this.context.env), mayNeedChecks: checks.length > 0 };
  }

  private revision(against: Against): Promise<CheckedHarness> {
    const unpack = (): Promise<Program> => {
      const folder = this.newFolder("polyform-against-");
      return unpackRevision(this.context, this.settings, against, folder, this.loadSettings);
    };
    return this.open(against.name, `the harness of ${against.name}`, unpack, against.commit);
  }

  private open(
    peerName: string,
    name: string,
    program: () => Promise<Program>,
    commit: string = "",
  ): Promise<CheckedHarness> {
    const { timeoutMs, startupTimeoutMs } = this.settings;
    const { signal, warn } = this.monitor;
    const options = { name, jobs: this.plan.jobs, timeoutMs, startupTimeoutMs, signal, warn };
    const opening =
      this.opened.get(peerName + commit) ??
      this.monitor.during({ activity: "waiting", subject: name }, async () => {
        const harness = await Harness.open({ ...options, program: await program() });
        if (signal.aborted) throw new Stopped();
        return new CheckedHarness(harness, peerName, commit !== "");
      });
    this.opened.set(peerName + commit, opening);
    return opening;
  }
}

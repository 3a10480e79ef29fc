import { ConfigError, HarnessError, Stopped } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Command, Plan, Settings } from "../../model/settings.js";
import { Executor } from "../executor.js";
import { withProbes } from "../instrument/instrumented.js";
import { buildOnce } from "../launcher/build-once.js";
import { Measurement } from "../measurement.js";
import type { Program } from "../process/child.js";
import { Harness, type HarnessOptions } from "../protocol/harness.js";
import { requireOwnCode } from "../revision/control.js";
import { type LoadSettings, type RevisionHarness, revisionHarness } from "../revision/harness.js";
import { CheckedHarness } from "../sides/harness/checked-harness.js";
import { HarnessSide } from "../sides/harness/harness-side.js";
import { PeerSide } from "../sides/harness/peer-side.js";
import { TemporaryFolders } from "../temporary/folders.js";
import { Comparisons } from "./comparisons.js";
import { once, Preparations } from "./preparations.js";

/** How the project's own commands are started. */
export function programOf(command: Command, root: string, env: NodeJS.ProcessEnv): Program {
  return { command, cwd: root, env: { ...env, PWD: root } };
}

/** The harnesses of one run: the main one, the peers and other revisions. Each starts when first needed. */
export class Harnesses {
  readonly comparisons: Comparisons;
  /** Set if the run measures coverage. */
  readonly measurement?: Measurement;
  private readonly opened = new Map<string, Promise<CheckedHarness>>();
  private readonly revisions = new Map<string, Promise<RevisionHarness>>();
  private readonly controlled = new Map<string, Promise<void>>();
  readonly folders = new TemporaryFolders();

  constructor(
    private readonly context: Context,
    private readonly settings: Settings,
    private readonly plan: Pick<Plan, "jobs" | "seed" | "coverage">,
    private readonly monitor: Monitor,
    private readonly loadSettings: LoadSettings,
    preparations?: Preparations,
  ) {
    const newFolder = (): string => this.folders.make("diff");
    const measurement = plan.coverage ? new Measurement(() => this.folders.make("coverage")) : undefined;
    this.measurement = measurement;
    this.comparisons = new Comparisons({
      context,
      settings,
      jobs: plan.jobs,
      monitor,
      measurement,
      preparations: preparations ?? new Preparations(context, monitor, newFolder),
    });
  }

  async main(): Promise<CheckedHarness> {
    const { command } = this.settings;
    if (!command)
      throw new ConfigError("there is no harness: [fuzz] has no command.\nRun `polyform init` to write one.");
    return this.opened.get("") ?? this.open("", "the harness", this.program(command));
  }

  async peers(): Promise<CheckedHarness[]> {
    const peers: CheckedHarness[] = [];
    for (const { name, command } of this.settings.peers) {
      peers.push(
        await (this.opened.get(name) ?? this.open(name, `the peer "${name}"`, this.program(command))),
      );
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
    if (against) peers.push(await this.revision(against, functionName));
    return this.executorOver(functionName, main, peers);
  }

  /** Ends every process and removes every folder. Returns the errors that came to light on the way. */
  async close(): Promise<unknown[]> {
    // Sides that all fail for want of room would seem to agree. Asked first, since ending them may free some.
    const fault = this.folders.fault();
    const opened = await Promise.allSettled(this.opened.values());
    const closed = await Promise.allSettled(
      opened.map((each) => each.status === "fulfilled" && each.value.harness.close()),
    );
    const all = [...closed, ...(await this.comparisons.close())];
    const left = this.folders.remove();
    if (left) this.monitor.warn(`could not remove the temporary folder ${left}. Delete it by hand.`);
    return fault ? [fault] : all.flatMap((each) => (each.status === "rejected" ? [each.reason] : []));
  }

  private executorOver(
    functionName: string,
    main: CheckedHarness,
    peers: readonly CheckedHarness[] = [],
  ): Executor {
    const own = new HarnessSide(main, functionName, this.plan.seed);
    const others = peers
      .filter((peer) => peer.mayKnow(functionName))
      .map((peer) => new PeerSide(peer, functionName, () => own.otherInputs()));
    return new Executor(
      functionName,
      own,
      [own, ...others],
      peers.map(({ name }) => name),
    );
  }

  private program(command: Command): Program {
    const { root, checks } = this.settings;
    return { ...programOf(command, root, this.context.env), mayNeedChecks: checks.length > 0 };
  }

  private async revision(against: Against, functionName: string): Promise<CheckedHarness> {
    const { context, settings, monitor, loadSettings } = this;
    const newFolder = (): string => this.folders.make("against");
    const subject = `the harness of ${against.name}`;
    const key = against.name + against.commit;
    const { program, advice, control } = await once(this.revisions, key, () =>
      monitor.during({ activity: "waiting", subject }, () =>
        revisionHarness({ context, settings, monitor, loadSettings, newFolder }, against),
      ),
    );
    const revision = await this.open(against.name, subject, program, { key, advice }).catch(
      (error: unknown) => {
        throw error instanceof HarnessError ? new HarnessError(`${error.message}\n${advice}`) : error;
      },
    );
    if (!control || !revision.mayKnow(functionName)) return revision;
    await once(this.controlled, JSON.stringify([key, functionName]), async () => {
      const { seed } = this.plan;
      const alone = (harness: CheckedHarness): Executor => this.executorOver(functionName, harness);
      try {
        const without = await this.open("", subject, control, { key: `control ${key}`, advice });
        // One that cannot even describe itself there plainly needs the revision's code.
        if (without.harness.description || !revision.harness.description)
          await requireOwnCode(against.name, alone(revision), alone(without), seed);
      } catch (error) {
        if (!(error instanceof HarnessError)) throw error;
      }
    });
    return revision;
  }

  private open(
    peerName: string,
    name: string,
    program: Program,
    revision?: { readonly key: string; readonly advice: string },
  ): Promise<CheckedHarness> {
    const { timeoutMs, startupTimeoutMs } = this.settings;
    const { signal, warn } = this.monitor;
    const options = {
      name,
      program: withProbes(program),
      jobs: this.plan.jobs,
      timeoutMs,
      startupTimeoutMs,
      signal,
      warn,
    };
    const start = (given: HarnessOptions): Promise<Harness> => this.start(given);
    return once(this.opened, revision?.key ?? peerName, () =>
      this.monitor.during({ activity: "waiting", subject: name }, async () => {
        const harness = await (this.measurement && !revision
          ? this.measurement.open(options, start)
          : start(options));
        if (signal.aborted) throw new Stopped();
        return new CheckedHarness(harness, peerName, revision);
      }),
    );
  }

  private async start(options: HarnessOptions): Promise<Harness> {
    const newFolder = (): string => this.folders.make("built");
    const built = this.settings.buildOnce ? await buildOnce(options, newFolder) : undefined;
    return Harness.open({ ...options, program: { ...options.program, built } });
  }
}

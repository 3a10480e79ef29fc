import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { planOf, shardOf } from "../config/plan.js";
import { loadSettings } from "../config/settings.js";
import type { Program } from "../execute/process/child.js";
import { Harness } from "../execute/protocol/harness.js";
import { PolyformError, UsageError } from "../model/errors.js";
import { SIGNAL_EXIT_CODES } from "../model/exit-code.js";
import { type Against, FORMAT_VERSION } from "../model/fields.js";
import type { Context, FuzzFlags } from "../model/options.js";
import type { Finding, Report, StopSignal } from "../model/report.js";
import type { Command, Plan, Settings } from "../model/settings.js";
import { Commands } from "../report/repro.js";
import { Store } from "../store/store.js";
import { Acceptances } from "./acceptances.js";
import { currentCommit } from "./git.js";
import { Member } from "./member.js";
import { Panel } from "./panel.js";
import { Ticker } from "./progress.js";
import { resolveRevision, unpackRevision } from "./revision.js";
import { Stopped } from "./sighting.js";

export function emptyReport(command: Report["command"]): Report {
  return {
    schema_version: FORMAT_VERSION,
    command,
    seed: null,
    duration_ms: 0,
    checks: [],
    conformance: { passed: 0, failed: [] },
    replayed: 0,
    functions: [],
    findings: [],
    fixed: [],
    accepted: [],
    warnings: [],
    errors: [],
  };
}

/** Puts a user's fault in the report, once. Any other error is Polyform's own, and is thrown on. */
export function recordError(report: Report, error: unknown): void {
  if (error instanceof Stopped) return;
  if (!(error instanceof PolyformError)) throw error;
  if (report.errors.some(({ message }) => message === error.message)) return;
  report.errors.push({ exit_code: error.exitCode, message: error.message });
}

/** Does a command's work, and returns its report however that ends. No process outlives it. */
export async function conduct(
  command: Report["command"],
  context: Context,
  flags: FuzzFlags,
  work: (run: Run) => Promise<void>,
): Promise<Report> {
  const began = performance.now();
  const report = emptyReport(command);
  let run: Run | undefined;
  try {
    // Known even if all else is wrong, so that a merge shows this shard's error and not a gap.
    report.shard = shardOf(flags.shard);
    const settings = loadSettings(context);
    run = new Run(context, settings, planOf(flags, settings), report);
    await run.prepare();
    await work(run);
  } catch (error) {
    recordError(report, error);
  } finally {
    await run?.finish();
  }
  const { aborted, reason } = context.signal;
  if (aborted)
    report.interrupted = Object.hasOwn(SIGNAL_EXIT_CODES, reason) ? (reason as StopSignal) : "SIGINT";
  report.duration_ms = Math.round(performance.now() - began);
  return report;
}

/** What the parts of one command share: its settings, stored files, harnesses and report. */
export class Run {
  readonly store: Store;
  readonly commands: Commands;
  readonly ticker: Ticker;
  private readonly members = new Map<string, Promise<Member>>();
  private readonly folders: string[] = [];
  private readonly acceptances = new Map<string, Acceptances>();
  private readonly announced = new Set<Finding>();

  constructor(
    readonly context: Context,
    readonly settings: Settings,
    readonly plan: Plan,
    readonly report: Report,
  ) {
    // Each running process listens for it.
    setMaxListeners(0, context.signal);
    this.store = new Store(settings);
    this.commands = new Commands(context.config);
    this.ticker = new Ticker(context.emit, () => report.findings.length);
    report.seed = plan.seed;
    report.plan = {
      functions: [],
      cases: plan.cases ?? null,
      time_ms: plan.timeMs ?? null,
      explore: plan.explore,
    };
  }

  async prepare(): Promise<void> {
    const { context, settings, plan, report } = this;
    if (plan.shard) report.commit = await currentCommit(context, settings.root);
    if (settings.peers.some(({ name }) => name === plan.against)) {
      throw new UsageError(
        `"${plan.against}" is both a peer and the --against revision. Name the revision by its commit ID.`,
      );
    }
    if (plan.against !== undefined)
      report.against = await resolveRevision(context, settings.root, plan.against);
  }

  get isInterrupted(): boolean {
    return this.context.signal.aborted;
  }

  warn(message: string): void {
    if (this.report.warnings.includes(message)) return;
    this.report.warnings.push(message);
    this.context.emit({ type: "warning", message });
  }

  main(): Promise<Member> {
    return this.member("", "the harness", async () => this.program(this.settings.command));
  }

  async peers(): Promise<Member[]> {
    const peers: Member[] = [];
    for (const { name, command } of this.settings.peers) {
      peers.push(await this.member(name, `the peer "${name}"`, async () => this.program(command)));
    }
    return peers;
  }

  /** The harnesses that answer for a function, started if need be. */
  async panel(functionName: string, against?: Against): Promise<Panel> {
    const main = await this.main();
    const peers = await this.peers();
    if (against) {
      peers.push(
        await this.member(
          against.name,
          `the harness of ${against.name}`,
          () => {
            const folder = mkdtempSync(join(tmpdir(), "polyform-against-"));
            this.folders.push(folder);
            return unpackRevision(this.context, this.settings, against, folder);
          },
          against.commit,
        ),
      );
    }
    return new Panel(functionName, this.plan.seed, main, peers);
  }

  acceptancesOf(functionName: string): Acceptances {
    let found = this.acceptances.get(functionName);
    if (!found) {
      found = new Acceptances(this.store.acceptances.of(functionName));
      this.acceptances.set(functionName, found);
      this.report.accepted.push(...found.entries.map(({ report }) => report));
    }
    return found;
  }

  /** A saved finding that fuzzing meets again is one finding, told by the case that met it. */
  addFinding(finding: Finding): void {
    const { findings, fixed } = this.report;
    const isSame = ({ id, file }: Finding): boolean =>
      id === finding.id && (file === finding.file || file === null || finding.file === null);
    const index = findings.findIndex(isSame);
    if (index < 0) findings.push(finding);
    else if (finding.file !== null) findings[index] = finding;
    // A flaky case can agree in its replay and then fail again.
    const wasFixed = fixed.findIndex(isSame);
    if (wasFixed >= 0) fixed.splice(wasFixed, 1);
  }

  /** Emits the findings that are now complete: those of one function, or all. */
  announce(functionName?: string): void {
    for (const finding of this.report.findings) {
      if (this.announced.has(finding) || (functionName !== undefined && finding.function !== functionName))
        continue;
      this.announced.add(finding);
      this.context.emit({ type: "finding", finding });
    }
  }

  async finish(): Promise<void> {
    const opened = await Promise.allSettled(this.members.values());
    const closing = opened.map((member) => member.status === "fulfilled" && member.value.harness.close());
    for (const closed of await Promise.allSettled(closing)) {
      if (closed.status === "rejected") recordError(this.report, closed.reason);
    }
    this.announce();
    for (const folder of this.folders) {
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
      } catch {
        this.warn(`could not remove the temporary folder ${folder}. Delete it by hand.`);
      }
    }
  }

  program(command: Command): Program {
    return { command, cwd: this.settings.root, env: { ...this.context.env, PWD: this.settings.root } };
  }

  private member(
    peerName: string,
    name: string,
    program: () => Promise<Program>,
    commit: string = "",
  ): Promise<Member> {
    const { timeoutMs, startupTimeoutMs } = this.settings;
    const options = {
      name,
      jobs: this.plan.jobs,
      timeoutMs,
      startupTimeoutMs,
      signal: this.context.signal,
      warn: this.warn.bind(this),
    };
    const member =
      this.members.get(peerName + commit) ??
      this.ticker.during({ activity: "waiting", subject: name }, async () => {
        const harness = await Harness.open({ ...options, program: await program() });
        if (this.isInterrupted) throw new Stopped();
        return new Member(harness, peerName);
      });
    this.members.set(peerName + commit, member);
    return member;
  }
}

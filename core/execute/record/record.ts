/**
 * Examples of how to call a project, from its own tests. Each suite runs in a throwaway copy of the old
 * revision, those files first that are nearest the change. The changed test files also run in a copy of
 * the working tree. Whether the tests pass does not matter, and a run that is cut short keeps its calls.
 */
import { statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { Stopped } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { isWithin, realPath } from "../../model/paths.js";
import { findSystemLayer } from "../contain/system-layer.js";
import { git, unignoredFiles } from "../git.js";
import { withTimeLimit } from "../process/time-limit.js";
import { checkOutRevision, copyWorkingTree } from "../revision/checkout.js";
import { digestOf, RecordingCache } from "./cache.js";
import { type Call, varied } from "./calls.js";
import { Copy } from "./copy.js";
import { type Confinement, hostFolder, prepareRun, type Run } from "./run.js";
import { casesAmong, nearest, othersThan, type TestFiles } from "./selection.js";
import { findSuites, givenSuite, isWrittenFor, type Project, type Suite, spell } from "./suites.js";

export interface RecordedCall extends Call {
  /** Whose lines `reached` counts. */
  readonly revision: "before" | "after";
}

export interface RecordRequest {
  readonly context: Context;
  /** The working tree's folder that every path starts from, given or recorded. */
  readonly root: string;
  readonly against: Against;
  /** The user's test command. */
  readonly command?: string;
  readonly changedTests: readonly string[];
  /** The changed files. They say which languages and projects to record, and which tests go first. */
  readonly near: readonly string[];
  /** Given what the nearest tests recorded on the old revision, says that the rest need not run. */
  readonly isEnough?: (calls: readonly Call[]) => boolean;
  /** For all of it. */
  readonly timeMs: number;
  /** From the first call on, so that a slow build or start does not use it up. */
  readonly callingMs?: number;
  readonly allow: readonly string[];
  readonly monitor: Monitor;
  /** Makes a temporary folder, which the caller removes. */
  readonly newFolder: () => string;
}

export interface Recording {
  readonly calls: RecordedCall[];
  readonly command?: string;
  /** Why there are no calls, and what to do about it. */
  readonly problem?: string;
}

const NAME_THE_TESTS = "Give the command that runs them, as in --tests 'pytest tests/unit'.";
const LINES_QUOTED = 12;

export async function recordTests(request: RecordRequest): Promise<Recording> {
  const { monitor, near, timeMs } = request;
  const deadline = performance.now() + timeMs;
  const project = await projectOf(request);
  const suites = request.command?.trim()
    ? [givenSuite(project, near, request.command)]
    : findSuites(project, near);
  if (suites.length === 0) return { calls: [], problem: `no tests were found. ${NAME_THE_TESTS}` };
  const command = suites.map(spell).join("; ");
  const recorder = new SuiteRecorder({ ...request, root: project.root });
  const activity = { activity: "recording", subject: "the project's tests", deadline } as const;
  const [before, after] = await monitor.during(activity, async () => {
    const inTurn = async (
      record: (suite: Suite, signal: AbortSignal) => Promise<Call[]>,
    ): Promise<Call[]> => {
      let calls: Call[] = [];
      for (const [at, suite] of suites.entries()) {
        const shareMs = Math.floor((deadline - performance.now()) / (suites.length - at));
        if (shareMs <= 0 || monitor.signal.aborted) break;
        calls = calls.concat(await withTimeLimit(monitor.signal, shareMs, (signal) => record(suite, signal)));
      }
      return varied(calls);
    };
    const both = [inTurn(recorder.before), inTurn(recorder.after)] as const;
    // The caller removes the folders, so neither may still be running when the other fails.
    await Promise.allSettled(both);
    return Promise.all(both);
  });
  if (monitor.signal.aborted) throw new Stopped();
  const calls = [
    ...before.map((call): RecordedCall => ({ ...call, revision: "before" })),
    ...after.map((call): RecordedCall => ({ ...call, revision: "after" })),
  ];
  return calls.length > 0 ? { calls, command } : { calls, command, problem: whyNone(command, recorder.last) };
}

async function projectOf({ context, root }: RecordRequest): Promise<Project> {
  const top = realPath((await git(context, root, ["rev-parse", "--show-toplevel"])).output);
  const files = (await unignoredFiles(context, top)).map((name) => join(top, name));
  return { top, root: realPath(root), files, env: context.env };
}

function whyNone(command: string, run: Run | undefined): string {
  if (!run || run.wasLate)
    return `the tests made no call in the time that they had. Give more with --time, or name quicker ones with --tests.`;
  const quoted = run.output.trimEnd().split("\n").slice(-LINES_QUOTED).join("\n").replace(/^/gm, "    ");
  return (
    `the tests made no call that could be recorded: \`${command}\` ${run.how}.\n${quoted}\n` +
    `Install what they need, or add --allow network if they use it. ${NAME_THE_TESTS}`
  );
}

class SuiteRecorder {
  /** The old revision's latest run, or else the working tree's. */
  last?: Run;
  private readonly cache: RecordingCache;
  private confinement?: Promise<Confinement>;

  constructor(private readonly request: RecordRequest) {
    this.cache = new RecordingCache(request.context);
  }

  readonly before = async (suite: Suite, signal: AbortSignal): Promise<Call[]> => {
    const { near, isEnough } = this.request;
    const key = this.keyOf(suite);
    const whole = this.cache.read(key);
    if (whole) return whole;
    const { tests, run } = await this.open(suite, false);
    const runKept = async (files: readonly string[], as: unknown, earlier: Call[]): Promise<Call[]> => {
      this.last = await run(files, signal);
      const calls = varied([...earlier, ...this.last.calls]);
      if (this.last.isComplete && calls.length > 0) this.cache.write(as, calls);
      return calls;
    };
    const [cases, first] = [casesAmong(tests), nearest(tests, near)];
    const rest = cases.filter((path) => !first.includes(path));
    if (first.length === 0 || rest.length === 0) return runKept(cases, key, []);
    const early = this.cache.read([key, first]) ?? (await runKept(first, [key, first], []));
    return signal.aborted || isEnough?.(early) ? early : runKept(rest, key, early);
  };

  readonly after = async (suite: Suite, signal: AbortSignal): Promise<Call[]> => {
    const { root, changedTests } = this.request;
    const changed = changedTests.filter(
      (path) =>
        isWithin(suite.folder, resolve(root, path)) && suite.hosts.some((host) => isWrittenFor(host, path)),
    );
    if (changed.length === 0) return [];
    const { tests, run } = await this.open(suite, true);
    const cases = casesAmong(tests).filter((path) => changed.includes(path));
    // A table of cases may lie in a file of its own, and then its users have changed.
    const wanted = [
      ...cases,
      ...nearest(
        tests,
        changed.filter((path) => !cases.includes(path)),
      ),
    ];
    if (wanted.length === 0) return [];
    const done = await run(wanted, signal);
    this.last ??= done;
    return done.calls;
  };

  /** All that a recording of the old revision depends on. */
  private keyOf(suite: Suite): unknown {
    const { context, root, against, allow } = this.request;
    const hosts = suite.hosts.map((host) => {
      const packages = host.recorder.packages(suite.folder, context.env);
      return [digestOf(hostFolder(host)), packages && statSync(packages, { throwIfNoEntry: false })?.mtimeMs];
    });
    return [against.commit, root, suite.folder, suite.command, allow, hosts];
  }

  private async open(
    suite: Suite,
    isWorkingTree: boolean,
  ): Promise<{ tests: TestFiles; run: (files: readonly string[], signal: AbortSignal) => Promise<Run> }> {
    const { context, root, against, newFolder, timeMs, callingMs = timeMs } = this.request;
    this.confinement ??= this.confine(suite);
    const folder = newFolder();
    const [checkout, confinement] = await Promise.all([
      isWorkingTree
        ? copyWorkingTree(context, root, folder)
        : checkOutRevision(context, root, against, folder),
      this.confinement,
    ]);
    await checkout.lend();
    const copy = new Copy(folder, checkout);
    const runAll = await prepareRun(copy, suite, confinement);
    const enough = new AbortController();
    const onCall = (): void => void setTimeout(() => enough.abort(), callingMs).unref();
    const tests = copy.tests((path) => suite.hosts.some((host) => isWrittenFor(host, path)));
    const run = (files: readonly string[], signal: AbortSignal): Promise<Run> => {
      copy.empty(tests, othersThan(tests, files));
      return runAll(AbortSignal.any([signal, enough.signal]), onCall);
    };
    return { tests, run };
  }

  private async confine({ command }: Suite): Promise<Confinement> {
    const { context, root, allow, monitor, newFolder } = this.request;
    // A project's environment may hold the only Python there is.
    const pythons =
      typeof command !== "string" && basename(command[0]).startsWith("python") ? [command[0]] : [];
    const probing = { env: context.env, signal: monitor.signal, folder: newFolder(), pythons };
    return { layer: await findSystemLayer(probing), allow, root };
  }
}

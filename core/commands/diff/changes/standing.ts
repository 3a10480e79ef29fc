/** What the search has shown of one change so far. */

import type { Change, ChangeReport } from "../../../model/changes.js";
import type { FileLines, Trace } from "../../../model/coverage.js";
import { plural } from "../../../report/wording.js";
import { isWithin, type Route } from "./routes.js";

/** Fewer show next to nothing, unless they are all that there are. */
export const FEWEST_INPUTS = 50;

/** The inputs of one turn on which the revisions agreed. */
export interface Agreement {
  readonly inputs: number;
  /** How many of those were sequences of calls. */
  readonly sequences?: number;
  /** The members of the class that gave something in them. */
  readonly answering?: ReadonlySet<string>;
  /** The executable lines of each file. */
  readonly files: ReadonlyMap<string, Pick<FileLines, "lines">>;
  /** What ran as the code loaded, and what those inputs ran. */
  readonly loaded: Trace;
  readonly ran: Trace;
  /** The names of the functions in their results. */
  readonly uncalled?: ReadonlySet<string>;
}

/** A line that is not executable itself, such as the second of a statement, goes with the one before it. */
export function executableLines(change: Change, files: Agreement["files"]): number[] {
  const all = [...(files.get(change.path)?.lines ?? [])].sort((a, b) => a - b);
  const owners = change.lines.map((line) => all.findLast((each) => each <= line) ?? all[0] ?? line);
  return [...new Set(owners)];
}

export class Standing {
  /** The time that jobs have spent on it, or are spending. */
  searchedMs = 0;
  /** How many agreed in the turns that ran its lines. */
  inputs = 0;
  /** Why the latest search showed nothing of it. */
  obstacle?: string;
  private sequences = 0;
  private readonly findings: string[] = [];
  private readonly differing = new Set<number>();
  private readonly through = { differing: new Set<string>(), agreeing: new Set<string>() };
  private readonly reached = new Set<number>();
  private lines?: readonly number[];
  private hadAllInputs = false;

  constructor(
    readonly change: Change,
    readonly routes: readonly Route[],
  ) {}

  get status(): ChangeReport["status"] {
    if (this.findings.length > 0) return "differs";
    return this.reached.size > 0 && (this.hadAllInputs || this.inputs >= FEWEST_INPUTS)
      ? "same"
      : "unchecked";
  }

  get missed(): number[] {
    return (this.lines ?? this.change.lines).filter((line) => !this.reached.has(line));
  }

  /** Whether a function ran that tries the change. Its first line also runs as a module is imported on demand. */
  isTriedBy({ files }: Pick<Agreement, "files">, trace: Trace): boolean {
    return this.change.triedBy.after.some(({ path, lines: [first, last] }) => {
      const body = [{ path, lines: [first + 1, last] as const }];
      const ran = trace.get(path) ?? [];
      return (
        isWithin(body, path, ran) ||
        (ran.includes(first) && !isWithin(body, path, files.get(path)?.lines ?? []))
      );
    });
  }

  /** Its lines that an input ran. Those of a constant or a signature count once code that uses them runs. */
  linesRun({ files, loaded }: Pick<Agreement, "files" | "loaded">, trace: Trace): number[] {
    if (!this.isTriedBy({ files }, trace)) return [];
    const { path } = this.change;
    const ran = new Set([...(loaded.get(path) ?? []), ...(trace.get(path) ?? [])]);
    return executableLines(this.change, files).filter((line) => ran.has(line));
  }

  /** A sequence calls every method, and so also runs one that only sets a global variable. That needs its own turn. */
  isJudgedBy(route: Route, { sequences, answering }: Agreement): boolean {
    return (
      !sequences || this.routes.includes(route) || !!answering?.has(this.change.name?.split(".").at(-1) ?? "")
    );
  }

  noteAgreement({ target }: Route, agreement: Agreement, isUsedUp: boolean): void {
    if (agreement.files.has(this.change.path)) this.lines = executableLines(this.change, agreement.files);
    const unseen = this.change.closures?.filter(({ name }) => agreement.uncalled?.has(name)) ?? [];
    if (unseen.length > 0)
      this.obstacle ??= `it changes a function in the result of ${target}, which is not called`;
    const run = this.linesRun(agreement, agreement.ran).filter(
      (line) => !unseen.some((each) => each.line === line),
    );
    if (run.length === 0) return;
    for (const line of run) this.reached.add(line);
    this.through.agreeing.add(target);
    this.inputs += agreement.inputs;
    this.sequences += agreement.sequences ?? 0;
    this.hadAllInputs ||= isUsedUp;
  }

  noteFinding({ target }: Route, id: string, lines: readonly number[]): void {
    this.findings.push(id);
    this.through.differing.add(target);
    for (const line of lines) {
      this.differing.add(line);
      this.reached.add(line);
    }
  }

  /** `otherwise` is the reason if nothing else is known to have kept it from being compared. */
  toReport(otherwise: string): ChangeReport {
    const { path, name, defines, reason } = this.change;
    const { status, missed, findings } = this;
    const tooFew =
      this.inputs > 0 ? `only ${plural(this.inputs, "input")} ran in the time; see --time` : undefined;
    if (status === "unchecked")
      return { path, name, defines, status, reason: reason ?? tooFew ?? this.obstacle ?? otherwise };
    const lines = (this.lines ?? this.change.lines).length;
    const counts = {
      inputs: this.inputs,
      sequences: this.sequences || undefined,
      lines,
      reached: lines - missed.length,
      missed,
    };
    if (status === "same")
      return { path, name, defines, status, through: [...this.through.agreeing], ...counts };
    const through = [...this.through.differing];
    return {
      path,
      name,
      defines,
      status,
      through,
      ...counts,
      differing_lines: [...this.differing],
      findings,
    };
  }
}

/** Refuses a set of shard reports that is not exactly one whole run. */
import { UsageError } from "../../model/errors.js";
import type { Report } from "../../model/report.js";
import { visible } from "../visible.js";
import { plural } from "../wording.js";

export interface ReportFile {
  readonly file: string;
  readonly report: Report;
}

interface Trait {
  /** Undefined where the report does not say. */
  readonly of: (report: Report) => string | undefined;
  readonly fix: string;
}

const SAME_FLAGS = "Run every shard with the same flags and configuration.";
const MISSING_NAMED = 10;
const TRAITS: readonly Trait[] = [
  {
    of: ({ seed }) => `seed ${seed}`,
    fix: "Give every shard the same --seed; for a random one, draw it once and pass it to all.",
  },
  { of: ({ commit }) => commit && `commit ${commit}`, fix: "Run every shard on the same commit." },
  { of: ({ against }) => (against ? `--against ${against.commit}` : "no --against"), fix: SAME_FLAGS },
  {
    of: ({ plan }) => plan && `functions ${plan.functions.toSorted().join(", ") || "(none)"}`,
    fix: SAME_FLAGS,
  },
  {
    of: ({ plan }) => plan && (plan.cases === null ? "no --cases" : `--cases ${plan.cases}`),
    fix: SAME_FLAGS,
  },
  {
    of: ({ plan }) => plan && (plan.time_ms === null ? "no --time" : `--time ${plan.time_ms}ms`),
    fix: SAME_FLAGS,
  },
  {
    of: ({ changes }) => (changes ? `--changed with ${plural(changes.length, "change")}` : "no --changed"),
    fix: SAME_FLAGS,
  },
  { of: ({ plan }) => plan && `--explore ${plan.explore}`, fix: SAME_FLAGS },
];

/** Such a report says little about its run, and its own failure is what the user needs to see. */
export function endedEarly({ errors, interrupted, checks, seed, plan, functions }: Report): boolean {
  const stopped = errors.length > 0 || interrupted !== undefined || checks.some(({ passed }) => !passed);
  return stopped && (seed === null || (plan?.functions ?? functions).length === 0);
}

/** Some shards' reports are missing or unreadable. What the others found is still worth showing. */
export class IncompleteRun extends UsageError {
  constructor(
    message: string,
    /** The merge of the reports that are there. */
    readonly partial: Report,
  ) {
    super(message);
  }

  /** That merge with this error in it, so that it cannot be taken for a pass. */
  get report(): Report {
    const errors = [{ exit_code: this.exitCode, message: this.message }, ...this.partial.errors];
    return { ...this.partial, result: "error", errors };
  }
}

/** Throws for reports that do not belong together. If some are only missing, says which. */
export function checkShards(reports: readonly ReportFile[]): string | undefined {
  const shards = reports.flatMap((each) => (each.report.shard ? [{ ...each, ...each.report.shard }] : []));
  const [first] = shards;
  if (!first) return undefined;
  const unnumbered = reports.filter(({ report }) => !report.shard);
  const whole = unnumbered.find(({ report }) => !endedEarly(report));
  if (whole) {
    throw new UsageError(
      `${first.file} is shard ${first.index}/${first.count}, but ${whole.file} is of a run without --shard. Give the shards of one run, and no other report.`,
    );
  }
  requireSame(shards, {
    of: ({ shard }) => `${shard?.count} shards in all`,
    fix: "Give every shard the same N in --shard I/N.",
  });
  const started = shards.filter(({ report }) => !endedEarly(report));
  for (const trait of TRAITS) requireSame(started, trait);

  const files = new Map<number, string>();
  for (const { index, count, file } of shards) {
    const earlier = files.get(index);
    if (earlier !== undefined) {
      throw new UsageError(
        `${earlier} and ${file} are both shard ${index}/${count}. Give each shard's report once.`,
      );
    }
    files.set(index, file);
  }
  // A shard that failed before it read its --shard flag stands in for one of the missing.
  return files.size + unnumbered.length < first.count
    ? missingShards(files, first.count, reports)
    : undefined;
}

function requireSame(reports: readonly ReportFile[], trait: Trait): void {
  const stated = reports.flatMap(({ file, report }) => {
    const value = trait.of(report);
    return value ? [{ file, value: visible(value) }] : [];
  });
  const [a] = stated;
  const b = stated.find(({ value }) => value !== a?.value);
  if (a && b) {
    throw new UsageError(
      `these are shards of different runs: ${a.file} has ${a.value}, and ${b.file} has ${b.value}. ${trait.fix}`,
    );
  }
}

function missingShards(
  files: ReadonlyMap<number, string>,
  count: number,
  reports: readonly ReportFile[],
): string {
  const named: string[] = [];
  for (let index = 1; index <= count && named.length < MISSING_NAMED; index++) {
    if (!files.has(index)) named.push(`${index}/${count}`);
  }
  const missing = count - files.size;
  const list = `${named.join(", ")}${missing > named.length ? ` and ${missing - named.length} more` : ""}`;
  const errors = reports.flatMap(({ file, report }) =>
    report.errors.map(({ message }) => `\n${file} also ended in an error: ${message}`),
  );
  return `${missing === 1 ? `shard ${list} is` : `shards ${list} are`} missing, so some cases may not have run. Give the report of every shard; run again any that wrote none.${errors.join("")}`;
}

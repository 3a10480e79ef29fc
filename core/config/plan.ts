import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import type { DirectComparison } from "../model/comparison.js";
import { DURATION_FORM, parseDuration } from "../model/duration.js";
import { UsageError } from "../model/errors.js";
import { MAX_SEED } from "../model/fields.js";
import type { FuzzFlags } from "../model/options.js";
import type { Plan, Settings, Shard } from "../model/settings.js";

const MAX_JOBS = 256;

type Defaults = Pick<Settings, "seed" | "cases" | "explore" | "coverage" | "steer" | "keep" | "jobs">;

/** For a run that has no polyform.toml. */
export const USUAL_PLAN: Defaults = {
  seed: 1n,
  cases: Number.POSITIVE_INFINITY,
  explore: 0,
  coverage: true,
  steer: true,
  keep: false,
};

/** The flags, checked, over the settings. */
export function planOf(flags: FuzzFlags, settings: Defaults): Plan {
  const cases = whole("--cases", flags.cases, 1);
  const onlyCase = whole("--case", flags.case, 0);
  const explore = whole("--explore", flags.explore, 0);
  const timeMs = timeOf(flags.time);
  const shard = shardOf(flags.shard);
  for (const [flag, value] of Object.entries({ "--cases": cases, "--shard": shard, "--explore": explore })) {
    if (onlyCase !== undefined && value) {
      throw new UsageError(
        `--case runs one case alone, so it cannot go with ${flag}. Leave one of them out.`,
      );
    }
  }
  if (flags.outside && onlyCase === undefined)
    throw new UsageError(
      "--outside steers the shrinking of one case, so it needs --case. To leave inputs out of a run, use assume in [fuzz.compare].",
    );
  if (flags.against === "") throw new UsageError("--against needs a git revision, such as main or HEAD.");
  if (flags.function?.includes("")) throw new UsageError("--function needs a function's name, and got none.");

  const seed = seedOf(flags.seed) ?? settings.seed;
  const needsSeed = shard
    ? "shards must share one"
    : onlyCase !== undefined && "--case needs that of its run";
  if (seed === "random" && needsSeed && flags.seed === undefined && flags.drawnSeed === undefined) {
    throw new UsageError(`the seed in polyform.toml is "random", but ${needsSeed}.\nGive it with --seed N.`);
  }

  const plan: Plan = {
    functions: [...new Set(flags.function)],
    // Small enough to read aloud, and for any harness or workflow expression to hold exactly.
    seed: seed === "random" ? (flags.drawnSeed ?? BigInt(randomInt(2 ** 31))) : seed,
    isSeedRandom: seed === "random",
    cases: onlyCase === undefined ? (cases ?? (timeMs ? undefined : settings.cases)) : 1,
    runsAllSupplied: true,
    onlyCase,
    outside: flags.outside ?? [],
    timeMs,
    hasOvertime: flags.hasOvertime,
    jobs: Math.min(
      whole("--jobs", flags.jobs, 1, MAX_JOBS) ?? availableParallelism(),
      settings.jobs ?? MAX_JOBS,
      MAX_JOBS,
    ),
    shard,
    explore: onlyCase === undefined ? (explore ?? settings.explore) : 0,
    against: flags.against,
    failFast: flags.failFast ?? false,
    coverage: flags.coverage ?? settings.coverage,
    steer: flags.steer ?? settings.steer,
    keep: flags.keep ?? settings.keep,
    isSetByFlags: {
      cases: (cases ?? onlyCase ?? timeMs) !== undefined,
      explore: (explore ?? onlyCase) !== undefined,
    },
    asksToFuzz: [cases, onlyCase, timeMs, explore, flags.against].some((value) => value !== undefined),
  };
  if (shard && plan.cases !== undefined && plan.cases < shard.count) {
    throw new UsageError(
      `--cases ${plan.cases} is too few for ${shard.count} shards: some would compare nothing.\n` +
        "Raise --cases, or use fewer shards.",
    );
  }
  return plan;
}

/** The plan for a saved comparison, whose own budget goes before that in [fuzz] and after the flags. */
export function planFor(plan: Plan, own: Pick<DirectComparison, "cases" | "explore" | "jobs"> = {}): Plan {
  const { cases, explore } = plan.isSetByFlags;
  return {
    ...plan,
    cases: cases ? plan.cases : (own.cases ?? plan.cases),
    explore: explore ? plan.explore : (own.explore ?? plan.explore),
    jobs: Math.min(plan.jobs, own.jobs ?? plan.jobs),
  };
}

function whole(
  flag: string,
  text: string | undefined,
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): number | undefined {
  if (text === undefined) return undefined;
  const value = /^\d+(_\d+)*$/.test(text) ? Number(text.replaceAll("_", "")) : Number.NaN;
  if (value >= least && value <= most) return value;
  const range = value > most ? `from ${least} to ${most}` : `${least} or more`;
  throw new UsageError(`${flag} must be a whole number, ${range}, but is "${text}".`);
}

function seedOf(text: string | undefined): Settings["seed"] | undefined {
  if (text === undefined || text === "random") return text;
  if (/^\d+$/.test(text) && BigInt(text) <= MAX_SEED) return BigInt(text);
  throw new UsageError(`--seed must be "random" or a whole number from 0 to ${MAX_SEED}, but is "${text}".`);
}

function timeOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const ms = parseDuration(text);
  if (ms) return ms;
  const fix = parseDuration(`${text}s`) ? ` For seconds, write ${text}s.` : "";
  throw new UsageError(`--time must be ${DURATION_FORM}, but is "${text}".${fix}`);
}

export function shardOf(text: string | undefined): Shard | undefined {
  if (text === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= count) return { index, count };
  throw new UsageError(`--shard must be I/N with I from 1 to N, such as 1/4, but is "${text}".`);
}

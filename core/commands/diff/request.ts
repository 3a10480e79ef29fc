/** A `diff` command line as the tables of a polyform.toml, so that one-off and saved comparisons are read alike. */

import { isAbsolute, resolve } from "node:path";
import { stringify } from "smol-toml";
import { printTarget } from "../../config/targets.js";
import { inProject, splitCommand } from "../../execute/sides/program/command.js";
import type { InputSources, ServiceOptions, Target } from "../../model/comparison.js";
import { fromRoot } from "../../model/containment.js";
import { DURATION_FORM, parseDuration } from "../../model/duration.js";
import { UsageError } from "../../model/errors.js";
import type { FuzzFlags } from "../../model/options.js";
import { pathFrom } from "../../model/paths.js";
import { targetsOf } from "./names.js";

export interface DiffFlags extends FuzzFlags, InputSources, Omit<ServiceOptions, "headers"> {
  readonly header?: readonly string[];
  readonly input?: string;
  readonly save?: string;
  readonly timeout?: string;
  readonly assume?: string;
  /** Lines of a `[fuzz.compare]` table. */
  readonly rule?: readonly string[];
  readonly ignoreTypes?: boolean;
  readonly recorded?: boolean;
  readonly was?: string;
  readonly allow?: readonly string[];
}

export interface Request {
  readonly name: string;
  /** The targets, as they were given. */
  readonly operands: readonly string[];
  readonly targets: ReadonlyMap<string, Target>;
  readonly flags: DiffFlags;
}

/** Made-up inputs often hang, and each hang costs this. A program also has to start within it. */
const TIMEOUTS = { function: "1s", program: "5s" };

const line = (key: string, value: unknown): string =>
  stringify({ [key]: value })
    .trim()
    .replace(/= \[ (.*) \]$/, "= [$1]");
const keyOf = (name: string): string => line(name, 0).replace(/ = 0$/, "");

/** The paths of the command line start from `cwd`, and those in the tables from `root`. */
export function tablesOf({ name, targets, flags }: Request, cwd: string, root: string): string {
  const path = (given: string): string =>
    cwd === root && !isAbsolute(given) ? given : pathFrom(root, resolve(cwd, given)) || ".";
  const moved = (target: Target): Target => {
    if (target.type === "function")
      return target.source === "file" ? { ...target, module: path(target.module) } : target;
    if (
      cwd === root ||
      (!target.serves &&
        inProject(splitCommand(target.commandLine), cwd).join() === splitCommand(target.commandLine).join())
    )
      return target;
    throw new UsageError(
      `${printTarget(target)} names files from this folder, but a saved command starts from that of polyform.toml.\nRun this command in ${root}.`,
    );
  };
  const all = [...targets.values()];
  const { samples, schema, regex, grammar, against, ignoreTypes, assume, rule = [] } = flags;
  const timeout =
    flags.timeout ?? TIMEOUTS[all.some(({ type }) => type === "program") ? "program" : "function"];
  if (parseDuration(timeout) === undefined)
    throw new UsageError(`--timeout must be ${DURATION_FORM}, but is "${timeout}".`);
  const [was] = flags.was === undefined ? [] : targetsOf([flags.was]).values();
  if (was && (all.length > 1 || against === undefined))
    throw new UsageError(
      "--was names one target as it is in a revision, so it needs one target and --against.",
    );
  const keys = {
    samples: samples?.map(path),
    schema: schema && path(schema),
    regex,
    grammar: grammar && path(grammar),
    openapi: flags.openapi && path(flags.openapi),
    reset: flags.reset,
    headers: flags.header,
    spread: flags.spread,
    // Otherwise `check` would have nothing to compare it with.
    against: all.length === 1 ? against : undefined,
    was: was && printTarget(moved(was)),
    recorded: flags.recorded,
    ignore_types: ignoreTypes,
    allow: flags.allow?.map((word) => fromRoot(word, cwd, root)),
    // A value that is no count is refused as the flag that it is.
    jobs: /^[1-9]\d{0,2}$/.test(flags.jobs ?? "") ? Number(flags.jobs) : undefined,
    timeout,
  };
  const implementations = [...targets].map(([id, target]) => line(id, printTarget(moved(target))));
  const rules = [...(assume === undefined ? [] : [line("assume", assume)]), ...rule];
  return [
    `[fuzz.diff.${keyOf(name)}]`,
    `implementations = { ${implementations.join(", ")} }`,
    ...Object.entries(keys).flatMap(([key, value]) => (value === undefined ? [] : [line(key, value)])),
    ...(rules.length > 0 ? ["", `[fuzz.compare.${keyOf(name)}]`, ...rules] : []),
    "",
  ].join("\n");
}

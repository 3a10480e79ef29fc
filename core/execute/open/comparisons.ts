import type { Json } from "../../json/value.js";
import type { DirectComparison } from "../../model/comparison.js";
import { fromRoot } from "../../model/containment.js";
import { UsageError } from "../../model/errors.js";
import type { Monitor } from "../../model/events.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Containment } from "../../model/report.js";
import type { Settings } from "../../model/settings.js";
import { restored } from "../../secrets/secrets.js";
import type { Executor } from "../executor.js";
import type { Measurement } from "../measurement.js";
import type { Preparations } from "./preparations.js";

export interface ComparisonsParts {
  readonly context: Context;
  readonly settings: Settings;
  readonly jobs: number;
  readonly monitor: Monitor;
  readonly measurement?: Measurement;
  readonly preparations: Preparations;
}

/** The comparisons of one run that need no harness. Each starts when first needed. */
export class Comparisons {
  /** The input of `diff --input`, which stands in for a domain where none is declared. */
  givenInput?: Json;
  private readonly opened = new Map<string, Promise<Executor>>();
  private readonly held = new Map<string, Containment>();

  constructor(private readonly parts: ComparisonsParts) {}

  /** What held each comparison that was opened. */
  get containment(): Containment[] | undefined {
    return this.held.size > 0 ? [...this.held.values()] : undefined;
  }

  executorFor(comparison: DirectComparison, against: Against | undefined): Promise<Executor> {
    const key = JSON.stringify([comparison.name, against]);
    const activity = { activity: "waiting", subject: comparison.name } as const;
    const opening =
      this.opened.get(key) ?? this.parts.monitor.during(activity, () => this.open(comparison, against));
    this.opened.set(key, opening);
    return opening;
  }

  async close(): Promise<PromiseSettledResult<unknown>[]> {
    const opened = await Promise.allSettled(this.opened.values());
    return Promise.allSettled(opened.map((each) => each.status === "fulfilled" && each.value.restart()));
  }

  private async open(comparison: DirectComparison, against: Against | undefined): Promise<Executor> {
    const { context, settings, jobs, monitor, preparations } = this.parts;
    const given = (context.allow ?? []).map((word) => fromRoot(word, context.cwd, settings.root));
    const allow = [...new Set([...comparison.allow, ...given])];
    const isFree = allow.includes("all");
    const [open, layer, revision] = await Promise.all([
      // A run with a harness does not pay for loading all this.
      areServices(comparison)
        ? import("./services.js").then(({ openServices }) => openServices)
        : import("./comparison.js").then(({ openComparison }) => openComparison),
      isFree ? undefined : preparations.systemLayer(comparison, settings),
      against &&
        preparations.checkOut(against, settings).then((checkout) => ({ name: against.name, checkout })),
    ]);
    const targets = [...comparison.targets];
    this.held.set(comparison.name, {
      function: comparison.name,
      hooks: !isFree && targets.some(([, { type }]) => type === "function"),
      system: layer?.name ?? null,
      uncontained: targets.flatMap(([id, { type }]) => (isFree || (type === "program" && !layer) ? id : [])),
      allow,
    });
    const { ignore, unordered, replace, tolerance } = settings.rulesFor(comparison.name);
    return open({
      layer,
      allow,
      comparison: {
        ...comparison,
        targets: new Map(restored(context, comparison.name, [...comparison.targets])),
        service: restored(context, comparison.name, comparison.service),
      },
      root: settings.root,
      env: context.env,
      revision,
      scratch: preparations.scratch,
      preparations,
      monitor,
      jobs: Math.min(jobs, comparison.jobs ?? jobs),
      startupTimeoutMs: settings.startupTimeoutMs,
      given: this.givenInput,
      hasRules: Boolean(ignore.length || unordered.length || replace?.length || tolerance),
      measurement: this.parts.measurement,
    });
  }
}

/** It throws if some are and some are not, or if the options are for the other kind. */
function areServices({ targets, inputs, service = {} }: DirectComparison): boolean {
  const count = [...targets.values()].filter((target) => target.type === "program" && target.serves).length;
  if (count > 0 && count < targets.size)
    throw new UsageError(
      "a service can be compared only with other services. Start every target with serve:.",
    );
  const { schema, regex, grammar } = inputs;
  const others = count > 0 ? { schema, regex, grammar } : service;
  const [misplaced] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
  if (misplaced === undefined) return count > 0;
  throw new UsageError(
    count > 0
      ? `a service takes no ${misplaced}. Give its requests with --openapi FILE or --samples FILE.har.`
      : `only services take ${misplaced}. Write each target as serve:COMMAND, or leave that out.`,
  );
}

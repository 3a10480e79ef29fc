import type { Json } from "../../json/value.js";
import type { DirectComparison } from "../../model/comparison.js";
import { fromRoot } from "../../model/containment.js";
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
  /** Makes a temporary folder, which the caller removes. */
  readonly newFolder: () => string;
  readonly measurement?: Measurement;
  readonly preparations: Preparations;
}

/** The comparisons of one run that need no harness. Each starts when first needed. */
export class Comparisons {
  /** The input of `diff --input`, which stands in for a domain where none is declared. */
  givenInput?: Json;
  private readonly opened = new Map<string, Promise<Executor>>();
  private readonly held = new Map<string, Containment>();
  /** One for all, so that a file is compiled once in a run. */
  private scratch?: string;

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
    const { context, settings, jobs, monitor, newFolder, preparations } = this.parts;
    const given = (context.allow ?? []).map((word) => fromRoot(word, context.cwd, settings.root));
    const allow = [...new Set([...comparison.allow, ...given])];
    const isFree = allow.includes("all");
    const [{ openComparison }, layer, revision] = await Promise.all([
      // A run with a harness does not pay for loading all this.
      import("./comparison.js"),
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
    this.scratch ??= newFolder();
    return openComparison({
      layer,
      allow,
      comparison: {
        ...comparison,
        targets: new Map(restored(context, comparison.name, [...comparison.targets])),
      },
      root: settings.root,
      env: context.env,
      revision,
      scratch: this.scratch,
      monitor,
      jobs,
      startupTimeoutMs: settings.startupTimeoutMs,
      given: this.givenInput,
      measurement: this.parts.measurement,
    });
  }
}

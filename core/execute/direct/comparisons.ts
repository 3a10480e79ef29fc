import type { Json } from "../../json/value.js";
import type { DirectComparison } from "../../model/comparison.js";
import type { Monitor } from "../../model/events.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Settings } from "../../model/settings.js";
import { restored } from "../../secrets/secrets.js";
import type { Executor } from "../executor.js";
import type { Measurement } from "../measurement.js";
import { type Checkout, checkOutRevision } from "../revision/checkout.js";
import { installsPackages, prepare } from "../revision/prepare.js";

export interface ComparisonsParts {
  readonly context: Context;
  readonly settings: Settings;
  readonly jobs: number;
  readonly monitor: Monitor;
  /** Makes a temporary folder, which the caller removes. */
  readonly newFolder: () => string;
  readonly measurement?: Measurement;
}

/** The comparisons of one run that need no harness. Each starts when first needed. */
export class Comparisons {
  /** The input of `diff --input`, which stands in for a domain where none is declared. */
  givenInput?: Json;
  private readonly opened = new Map<string, Promise<Executor>>();
  private readonly checkouts = new Map<string, Promise<Checkout>>();

  constructor(private readonly parts: ComparisonsParts) {}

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
    const { context, settings, jobs, monitor, newFolder } = this.parts;
    // A run with a harness does not pay for loading all this.
    const { openComparison } = await import("./open.js");
    return openComparison({
      comparison: {
        ...comparison,
        targets: new Map(restored(context, comparison.name, [...comparison.targets])),
      },
      root: settings.root,
      env: context.env,
      revision: against && { name: against.name, checkout: await this.checkOut(against) },
      scratch: newFolder(),
      monitor,
      jobs,
      startupTimeoutMs: settings.startupTimeoutMs,
      given: this.givenInput,
      measurement: this.parts.measurement,
    });
  }

  private checkOut(against: Against): Promise<Checkout> {
    const unpacking = this.checkouts.get(against.commit) ?? this.unpack(against);
    this.checkouts.set(against.commit, unpacking);
    return unpacking;
  }

  private async unpack(against: Against): Promise<Checkout> {
    const { context, settings, monitor, newFolder } = this.parts;
    const steps = settings.setup ? [{ name: "setup", command: settings.setup }] : [];
    const lend = !installsPackages(steps);
    const checkout = await checkOutRevision(context, settings.root, against, newFolder(), { lend });
    for (const warning of checkout.warnings) monitor.warn(warning);
    await prepare(checkout, against.name, steps, monitor);
    if (!lend) await checkout.lend();
    return checkout;
  }
}

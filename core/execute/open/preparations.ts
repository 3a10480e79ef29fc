import { basename } from "node:path";
import { hostOf } from "../../hosts/hosts.js";
import type { DirectComparison } from "../../model/comparison.js";
import type { Monitor } from "../../model/events.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Settings } from "../../model/settings.js";
import { findSystemLayer, type SystemLayer } from "../contain/system-layer.js";
import { type Checkout, checkOutRevision } from "../revision/checkout.js";
import { prepare } from "../revision/prepare.js";

export function once<Value>(made: Map<string, Value>, key: string, make: () => Value): Value {
  const value = made.get(key) ?? make();
  made.set(key, value);
  return value;
}

/** What the comparisons of one run share. Each part is made when first needed. */
export class Preparations {
  private readonly answers = new Map<string, Promise<unknown>>();
  private folder?: string;
  private layer?: Promise<SystemLayer | undefined>;

  /** `newFolder` makes a temporary folder, which the caller removes. */
  constructor(
    private readonly context: Context,
    private readonly monitor: Monitor,
    private readonly newFolder: () => string,
  ) {}

  /** One for all hosts, so that a file is compiled once in a run. */
  get scratch(): string {
    this.folder ??= this.newFolder();
    return this.folder;
  }

  /** `key` is all that the answer depends on. */
  once<Answer>(key: unknown, find: () => Promise<Answer>): Promise<Answer> {
    return once(this.answers, JSON.stringify(key), find) as Promise<Answer>;
  }

  systemLayer({ targets }: DirectComparison, { root }: Settings): Promise<SystemLayer | undefined> {
    const { env } = this.context;
    // A project's environment may hold the only Python there is.
    const interpreters = [...targets.values()].flatMap((target) =>
      target.type === "function" ? hostOf(target).interpreter(target, root, env) : [],
    );
    const pythons = interpreters.filter((path) => basename(path).startsWith("python"));
    this.layer ??= findSystemLayer({ env, signal: this.monitor.signal, folder: this.newFolder(), pythons });
    return this.layer;
  }

  checkOut(against: Against, settings: Settings): Promise<Checkout> {
    return this.once(["checkout", against.commit], () => this.unpack(against, settings));
  }

  private async unpack(against: Against, { root, setup }: Settings): Promise<Checkout> {
    const checkout = await checkOutRevision(this.context, root, against, this.newFolder());
    await prepare(checkout, against.name, setup ? [{ name: "setup", command: setup }] : [], this.monitor);
    return checkout;
  }
}

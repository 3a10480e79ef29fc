import { resolve } from "node:path";
import { loadConditions, loadRegexes } from "../compare/condition/condition.js";
import { loadSettings } from "../config/settings.js";
import type { Preparations } from "../execute/open/preparations.js";
import type { Aim } from "../fuzz/source.js";
import type { Compilers } from "../model/condition.js";
import { UsageError } from "../model/errors.js";
import type { Against } from "../model/fields.js";
import type { Context } from "../model/options.js";
import { pathFrom } from "../model/paths.js";
import type { Settings } from "../model/settings.js";
import type { Counterexample, Stored } from "../model/stored.js";
import { Commands } from "../report/repro.js";
import { secretsOf } from "../secrets/secrets.js";
import { Store } from "../store/store.js";

/** A project as it lies on disk: enough for a command that runs nothing. */
export interface Project {
  readonly context: Context;
  readonly settings: Settings;
  readonly store: Store;
  readonly commands: Commands;
  readonly within?: Within;
}

/** What a session takes from a larger run of which it is one part. */
export interface Within {
  readonly against: Against;
  readonly preparations: Preparations;
  readonly aim: Aim;
  readonly firstCase: number;
}

export const COMPILERS: Compilers = { loadConditions, loadRegexes };

export function settingsAt(where: Pick<Context, "cwd" | "config">): Promise<Settings> {
  return loadSettings(where, COMPILERS);
}

export async function inputsDirOf(where: Pick<Context, "cwd" | "config">): Promise<string> {
  return (await settingsAt(where)).inputsDir;
}

export async function openProject(context: Context): Promise<Project> {
  const settings = await settingsAt(context);
  return {
    context,
    settings,
    store: new Store(settings, secretsOf(context)),
    commands: new Commands(context),
  };
}

export function counterexampleNamed({ store, context }: Project, name: string): Stored<Counterexample> {
  const saved = store.find(name, context.cwd);
  if (saved.type === "counterexample") return saved;
  const became = saved.type === "conformance" ? "a conformance case" : "an accepted difference";
  throw new UsageError(
    `${saved.id} is already resolved: it is ${became}, in ${saved.file}.\nRead or edit that file; delete it to decide anew.`,
  );
}

/** How `polyform replay` or `show` is to name a stored file: by its ID, unless that is not enough. */
export function nameOf({ store, settings, context }: Project, { id, file }: Stored<unknown>): string {
  if (store.isOnly(id, file)) return id;
  const path = pathFrom(context.cwd, resolve(settings.root, file));
  return path.includes("/") ? path : `./${path}`;
}

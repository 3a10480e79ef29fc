import { type Changes, changesSince } from "../execute/changes.js";
import { UsageError } from "../model/errors.js";
import type { Monitor } from "../model/events.js";
import type { Against } from "../model/fields.js";
import type { Project } from "./project.js";

export type Watched = Project & { readonly monitor: Monitor };

/** Changed lines decide no verdict, so if git cannot list them, that is a warning. */
export async function changesIfKnown(
  { context, settings, monitor }: Watched,
  against: Against | undefined,
  extensions: Iterable<string>,
): Promise<Changes | undefined> {
  if (!against || context.signal.aborted) return undefined;
  try {
    return await changesSince(context, settings.root, against, extensions);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    monitor.warn(`the changed lines are not known: ${error.message}`);
    return undefined;
  }
}

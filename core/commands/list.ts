import type { CorpusError } from "../model/errors.js";
import type { Context } from "../model/options.js";
import type { Finding } from "../model/report.js";
import { savedFinding } from "../session/finding.js";
import { openProject } from "../session/project.js";

/** `faults` name the stored files that could not be read. */
export async function list(
  context: Context,
  functions: readonly string[] = [],
): Promise<{ findings: Finding[]; faults: CorpusError[] }> {
  const project = await openProject(context);
  const wanted = project.store.counterexamples.items.filter(
    ({ content }) => functions.length === 0 || functions.includes(content.function),
  );
  return { findings: wanted.map((stored) => savedFinding(project, stored)), faults: project.store.faults };
}

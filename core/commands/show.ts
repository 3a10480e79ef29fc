/** `show`: all that a decision about one saved finding needs. Only `--json` runs anything. */

import { resolve } from "node:path";
import { listDifferences, rulesForErrors } from "../compare/differences.js";
import { scopeOf, whyNotAcceptable } from "../compare/scope.js";
import { printPointer, valueAt } from "../json/pointer.js";
import type { Json } from "../json/value.js";
import type { FindingDetails } from "../model/details.js";
import type { Context } from "../model/options.js";
import type { Finding, Group } from "../model/report.js";
import type { Rules } from "../model/settings.js";
import { shellWord } from "../model/shell.js";
import type { Counterexample, Stored } from "../model/stored.js";
import { filesInOrder } from "../report/coverage/wording.js";
import { flag } from "../report/repro.js";
import { reachInWords } from "../report/wording.js";
import { choicesFor, savedFinding } from "../session/finding.js";
import { counterexampleNamed, nameOf, openProject, type Project } from "../session/project.js";
import { progressOnly } from "../session/session.js";
import { replay } from "./replay.js";

const REASON = "WHY IT IS INTENDED";
const MAX_DIFFERENCES = 20;

export async function show(
  context: Context,
  name: string,
  flags: { json?: boolean } = {},
): Promise<FindingDetails> {
  const project = await openProject(context);
  const stored = counterexampleNamed(project, name);
  const finding = savedFinding(project, stored);
  const rules = project.settings.rulesFor(finding.function);
  const { files, suspects } = flags.json ? await locate(project, finding) : {};
  return {
    finding: { ...finding, suspects },
    spec: project.settings.spec.find((spec) => spec.name === finding.function),
    files,
    differences: differencesOf(finding.groups, rules),
    resolutions: resolutionsOf(project, stored, finding),
  };
}

/** Replays the finding with coverage, since stored lines would go stale. Where that cannot be done, it gives nothing. */
async function locate(
  { context, settings }: Project,
  { file, kind }: Finding,
): Promise<Pick<FindingDetails, "files"> & Pick<Finding, "suspects">> {
  if (file === null || kind === "timeout") return {};
  const { findings, coverage } = await replay(progressOnly(context), [resolve(settings.root, file)], {
    coverage: true,
    jobs: "1",
  });
  const suspects = findings[0]?.suspects;
  const run = coverage ? filesInOrder(coverage).filter(({ reached }) => reached > 0) : [];
  const files = new Set([...(suspects ?? []), ...run].map(({ path }) => path));
  return { suspects, files: files.size > 0 ? [...files] : undefined };
}

/** Where the groups' `ok` values differ, or failing that their errors. */
function differencesOf(groups: readonly Group[], rules: Rules): FindingDetails["differences"] {
  const valuesOf = (type: "ok" | "error"): { implementations: string[]; value: Json }[] =>
    groups.flatMap(({ implementations, result }) =>
      type in result ? [{ implementations, value: (result as Record<typeof type, Json>)[type] }] : [],
    );
  const areOk = valuesOf("ok").length > 1;
  const sides = valuesOf(areOk ? "ok" : "error");
  const applied = areOk ? rules : rulesForErrors(rules);
  const paths = sides.flatMap((a, i) =>
    sides.slice(i + 1).flatMap((b) => listDifferences(a.value, b.value, applied, MAX_DIFFERENCES)),
  );
  return [...new Map(paths.map(({ path }) => [printPointer(path), path]))]
    .slice(0, MAX_DIFFERENCES)
    .map(([pointer, path]) => ({
      pointer,
      values: sides.map(({ implementations, value }) => ({ implementations, value: valueAt(value, path) })),
    }));
}

function resolutionsOf(
  project: Project,
  stored: Stored<Counterexample>,
  { groups, repro }: Finding,
): FindingDetails["resolutions"] {
  const { content } = stored;
  const resolving = (words: string): string =>
    project.commands.command(`resolve ${shellWord(nameOf(project, stored))} ${words}`);
  const resolutions = [{ does: "run it again after a change to an implementation", command: repro }];
  if (content.minimized_input === undefined) return resolutions;
  for (const { implementations, result } of groups) {
    if ("crash" in result) continue;
    const command = resolving(flag("expect", shellWord(implementations[0] as string)));
    resolutions.push({
      does: `hold every implementation to the result of ${implementations.join(", ")}`,
      command,
    });
  }
  resolutions.push({
    does: "hold every implementation to a result that you give",
    command: resolving(`--result ${shellWord('{"ok":VALUE}')}`),
  });
  const rules = project.settings.rulesFor(content.function);
  if (whyNotAcceptable(content, rules)) return resolutions;
  const { when, caution } = scopeOf(content, rules) ?? {};
  const choices = caution ? choicesFor(project, nameOf(project, stored), content, REASON) : [];
  return [
    ...resolutions,
    {
      does: `record the difference as intended, ${when === undefined ? "under a condition that is learned first" : `where ${when}`}`,
      command: resolving(`--accept --reason ${shellWord(REASON)}`),
    },
    ...choices.map((each) => ({
      does: `or under a wider condition, ${reachInWords(each)}`,
      command: each.command,
    })),
  ];
}

/** `resolve --narrow`: gives each accepted difference that has no condition one, as if it were accepted today. */

import { neutralKey } from "../../compare/acceptances.js";
import { compareOutcomes } from "../../compare/comparison.js";
import { anyOf } from "../../compare/condition/compose.js";
import { isAccepted, scopeOf } from "../../compare/scope.js";
import type { Context } from "../../model/options.js";
import type { Resolution } from "../../model/resolution.js";
import type { Acceptance, Stored } from "../../model/stored.js";
import { plural } from "../../report/wording.js";
import { choicesFor } from "../../session/finding.js";
import { judgeAgain } from "../../session/judge-again.js";
import { openProject, type Project } from "../../session/project.js";
import { quietly } from "../../session/quietly.js";
import { oracleFor } from "../../session/session.js";
import { counterexamplesOf } from "./decision.js";
import { rehearse, shareOf } from "./rehearsal.js";

export async function narrow(
  context: Context,
  names: readonly string[],
  onResolved: (resolution: Resolution) => void,
): Promise<void> {
  const project = await openProject(context);
  const { store } = project;
  if (store.acceptances.faults[0]) throw store.acceptances.faults[0];
  const named = names.map((name) => store.find(name, context.cwd).file);
  const older = store.acceptances.items.filter(
    ({ file, content }) => content.covers !== "condition" && (named.length === 0 || named.includes(file)),
  );
  if (older.length === 0) {
    const message = `there is nothing to narrow: ${named.length > 0 ? "none of those is an accepted difference without" : "every accepted difference has"} a condition.`;
    return context.emit({ type: "warning", message });
  }
  const runOf = ({ content }: Stored<Acceptance>): string =>
    JSON.stringify([content.function, content.against?.commit]);
  for (const run of new Set(older.map(runOf))) {
    const together = older.filter((stored) => runOf(stored) === run);
    await narrowTogether(project, await stillAccepted(project, together), onResolved);
  }
}

/**
 * A condition is learned from today's results, so where those are not the accepted ones, it would accept
 * a change that nobody has seen.
 */
function stillAccepted(
  { context }: Project,
  older: readonly Stored<Acceptance>[],
): Promise<Stored<Acceptance>[]> {
  return quietly(context, {}, async (session) => {
    const standing: Stored<Acceptance>[] = [];
    for (const stored of older) {
      const { function: functionName, input = null, against } = stored.content;
      const today = await judgeAgain(session, functionName, { input }, against);
      if (typeof today === "object" && today.verdict === "fails") {
        const message = `${stored.file} was left as it is: its input gives other results today than the accepted ones.\nRun \`polyform replay ${stored.id}\` to see them. If they are intended too, delete the file and accept them anew.`;
        context.emit({ type: "warning", message });
      } else standing.push(stored);
    }
    return standing;
  });
}

/** Narrows the acceptances of one function and revision in one run, so that each condition allows for the others. */
async function narrowTogether(
  project: Project,
  older: readonly Stored<Acceptance>[],
  onResolved: (resolution: Resolution) => void,
): Promise<void> {
  if (!older[0]) return;
  const { store, settings, context } = project;
  const { function: functionName, against } = older[0].content;
  const rules = settings.rulesFor(functionName);
  const warn = (message: string): void => context.emit({ type: "warning", message });
  const acceptances = store.acceptances
    .of(functionName)
    .filter(({ content }) => content.covers === "condition");
  const counterexamples = older.flatMap(counterexamplesOf);
  const { findings } = await rehearse(project, { functionName, against, acceptances, counterexamples });
  for (const stored of older) {
    const { id, file, content } = stored;
    const signature = content.signature ?? [];
    const key = neutralKey(signature, against);
    const own = findings.filter(
      (finding) =>
        finding.file === file &&
        neutralKey(compareOutcomes(finding.content.outcomes, rules).signature, against) === key,
    );
    const scopes = own.flatMap((finding) => scopeOf(finding.content, rules) ?? []);
    const [first] = own;
    if (!first || scopes.length === 0) {
      warn(
        `${file} was left as it is: its input does not differ in the accepted way today, or another acceptance covers it.\nDelete the file.`,
      );
      continue;
    }
    const { schema_version, reason, similar_inputs, origin } = content;
    const when = anyOf([...new Set(scopes.map((scope) => scope.when))]);
    const narrowed: Acceptance = {
      schema_version,
      function: functionName,
      reason,
      covers: "condition",
      when,
      trigger: scopes.length === 1 ? scopes[0]?.trigger : undefined,
      share: undefined,
      signature,
      input: first.content.minimized_input,
      similar_inputs,
      outcomes: first.content.outcomes,
      against,
      origin,
    };
    narrowed.share = await shareOf(project, narrowed);
    // Fields that someone added by hand stay. The first spread only sets the order of the keys.
    store.acceptances.rewrite(file, { ...narrowed, ...content, ...narrowed });
    acceptances.push({ id, file, content: narrowed });
    const oracle = await oracleFor(project, functionName, against, acceptances.slice(-1));
    const absorbs = store.counterexamples
      .of(functionName)
      .filter((saved) => isAccepted(oracle, saved.content));
    const caution = scopes.find((scope) => scope.caution)?.caution;
    onResolved({
      id,
      function: functionName,
      file,
      recorded: "narrowed",
      covers: "condition",
      signature,
      when,
      absorbs: absorbs.map(({ id }) => id),
      caution,
      candidates: caution ? choicesFor(project, id, first.content, reason) : undefined,
    });
  }
  const unchanged = store.acceptances
    .of(functionName)
    .filter(({ file }) => !acceptances.some((other) => other.file === file));
  const { summary } = await rehearse(project, {
    functionName,
    against,
    acceptances: [...acceptances, ...unchanged],
    counterexamples: [],
  });
  if (summary.omitted.cases > 0)
    warn(
      `${functionName} has ${plural(summary.omitted.cases, "failing case")} outside these conditions.\nRun \`polyform fuzz\` to see and save what was never accepted.`,
    );
}

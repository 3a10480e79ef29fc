/** `resolve --narrow`: gives each accepted difference that has no condition one, as if it were accepted today. */

import { neutralKey } from "../../compare/acceptances.js";
import { compareOutcomes } from "../../compare/comparison.js";
import { anyOf } from "../../compare/condition/compose.js";
import { scopeOf } from "../../compare/scope.js";
import { FORMAT_VERSION } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import type { Resolution } from "../../model/resolution.js";
import type { Acceptance, Counterexample, Stored } from "../../model/stored.js";
import { plural } from "../../report/wording.js";
import { openProject, type Project } from "../project.js";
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
  for (const run of new Set(older.map(runOf)))
    await narrowTogether(
      project,
      older.filter((stored) => runOf(stored) === run),
      onResolved,
    );
}

/** They are of one function and revision, so that each condition is learned in sight of the others. */
async function narrowTogether(
  project: Project,
  older: readonly Stored<Acceptance>[],
  onResolved: (resolution: Resolution) => void,
): Promise<void> {
  const { store, settings, context } = project;
  const { function: functionName, against } = (older[0] as Stored<Acceptance>).content;
  const rules = settings.rulesFor(functionName);
  const warn = (message: string): void => context.emit({ type: "warning", message });
  const acceptances = store.acceptances
    .of(functionName)
    .filter(({ content }) => content.covers === "condition");
  const counterexamples = older.flatMap(counterexamplesOf);
  const { findings } = await rehearse(project, { functionName, against, acceptances, counterexamples });
  const earlier = acceptances.map(({ content }) => content);
  for (const stored of older) {
    const { id, file, content } = stored;
    const signature = content.signature ?? [];
    const key = neutralKey(signature, against);
    const own = findings.filter(
      (finding) =>
        finding.file === file &&
        neutralKey(compareOutcomes(finding.content.outcomes, rules).signature, against) === key,
    );
    const scopes = own.flatMap((finding) => scopeOf(finding.content, earlier, rules) ?? []);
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
      ...{ schema_version, function: functionName, reason, covers: "condition", when },
      trigger: scopes.length === 1 ? scopes[0]?.trigger : undefined,
      share: undefined,
      ...{
        signature,
        input: first.content.minimized_input,
        similar_inputs,
        outcomes: first.content.outcomes,
        against,
        origin,
      },
    };
    narrowed.share = await shareOf(project, narrowed);
    // Fields that someone added by hand stay.
    store.acceptances.rewrite(file, { ...narrowed, ...content, ...narrowed });
    earlier.push(narrowed);
    const caution = scopes.find((scope) => scope.caution)?.caution;
    onResolved({
      id,
      function: functionName,
      file,
      recorded: "narrowed",
      covers: "condition",
      signature,
      when,
      caution,
    });
  }
  const others = findings.filter(({ status }) => status === "new").length;
  if (others > 0)
    warn(
      `${functionName} has ${plural(others, "finding")} outside these conditions.\nRun \`polyform fuzz\` to see and save what they hid.`,
    );
}

/** Each of an acceptance's inputs, as the counterexample that it once was. */
function counterexamplesOf({ id, file, content }: Stored<Acceptance>): Stored<Counterexample>[] {
  const { function: functionName, outcomes, against, input = null, similar_inputs = [] } = content;
  const shared = {
    schema_version: FORMAT_VERSION,
    function: functionName,
    outcomes,
    against,
    shrink_evaluations: 0,
  };
  return [input, ...similar_inputs].map((minimized_input) => ({
    id,
    file,
    content: { ...shared, kind: "disagreement", minimized_input },
  }));
}

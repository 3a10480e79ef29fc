import { checksHint } from "../execute/process/child.js";
import { DESCRIBE, generateRequests } from "../execute/protocol/requests.js";
import { quoteStderr } from "../execute/protocol/wording.js";
import { ConfigError, HarnessError, UsageError, unlessStopped } from "../model/errors.js";
import { isSlipFor, nearest } from "../model/nearest.js";
import type { Loss } from "../model/observation.js";
import type { Rules } from "../model/settings.js";
import type { Session } from "./session.js";

const SHOWN_NAMES = 20;

const FOUR_WAYS = `Functions come from the first of these that gives any:
    the command line    --function NAME
    fuzz.functions      functions = ["NAME"] in [fuzz]
    the spec files      [[function]] name = "NAME", in a file that [project] spec_paths lists
    the harness         its answer to the "describe" request`;

/** Every function that the configuration, the spec files or the harness's `describe` names. */
export async function knownFunctions({ settings, harnesses }: Session): Promise<string[]> {
  const described = await harnesses.described();
  const { functions, spec, comparisons } = settings;
  return [...new Set([...functions, ...spec.map(({ name }) => name), ...described, ...comparisons.keys()])];
}

export function unknownFunction(name: string, known: readonly string[]): string {
  const list = known.slice(0, SHOWN_NAMES).join(", ") + (known.length > SHOWN_NAMES ? ", ..." : "");
  return `unknown function "${name}". Did you mean "${nearest(name, known)}"?\nThe functions are: ${list}`;
}

/** The functions to fuzz, from the first source that gives any. */
export async function chooseFunctions(session: Session): Promise<string[]> {
  const { plan, settings, harnesses } = session;
  const described = await harnesses.described();
  const named = plan.functions.length > 0 ? plan.functions : settings.functions;
  for (const name of named) {
    if (await harnesses.mayKnow(name)) continue;
    const message = unknownFunction(name, [...described, ...settings.comparisons.keys()]);
    throw named === plan.functions
      ? new UsageError(message)
      : new ConfigError(`fuzz.functions names an ${message}`);
  }

  const known = [...(await knownFunctions(session)), ...plan.functions];
  for (const name of settings.compared.filter((compared) => !known.includes(compared) && known.length > 0)) {
    const meant = nearest(name, known) as string;
    const message = `[fuzz.compare] has rules for "${name}", which is no function. Did you mean "${meant}"?`;
    // The table may be for a `diff` that is not saved. If it is a slip, the function would be held to less.
    if (isSlipFor(name, meant) && isStricter(settings.rulesFor(name), settings.rulesFor(meant)))
      throw new ConfigError(message);
    session.report.warn(message);
  }

  const specified = settings.command ? settings.spec.map(({ name }) => name) : [];
  const chosen = [named, specified, described].find((names) => names.length > 0) ?? [];
  const saved = plan.functions.length > 0 ? [] : [...settings.comparisons.keys()];
  if (chosen.length + saved.length > 0) return [...new Set([...chosen, ...saved])];
  const said = await ruleOutBrokenHarness(session);
  throw new ConfigError(`there are no functions to fuzz.\n${said}${FOUR_WAYS}`);
}

/** Whether `rules` ask for something that is off by default, and that `others` lack. */
function isStricter(rules: Rules, others: Rules): boolean {
  return (
    (rules.undocumentedErrors === "fail" && others.undocumentedErrors !== "fail") ||
    (rules.strict ?? []).some((each) => !others.strict?.includes(each))
  );
}

// A harness that does not compile cannot describe itself, and that is the fault to mend first.
// Unlike one that only lacks `describe`, it ends in the very same way whatever it is asked.
// Returns what a harness said as it died on `describe` alone, for the caller to quote.
async function ruleOutBrokenHarness({ harnesses, plan }: Session): Promise<string> {
  const { harness } = await harnesses.main();
  if (harness.description) return "";
  const first = unlessStopped(await harness.answerOne(DESCRIBE));
  if (first.type !== "loss" || first.clean) return "";
  const second = unlessStopped(await harness.answerOne(generateRequests("", plan.seed)(0)));
  const said = ({ stderr }: Loss): string => stderr.replace(/\d+\.\d+ ?m?s\b|^\s+at .*\n?/gm, "");
  if (second.type !== "loss" || second.how !== first.how || said(second) !== said(first)) {
    return `Asked to describe itself, the harness ${first.how}.\n${quoteStderr(first.stderr)}`;
  }
  throw new HarnessError(
    `the harness cannot be used: it ${first.how} when asked for its functions.\n${quoteStderr(first.stderr)}` +
      `Mend what it reports.${checksHint(harness.options.program)} If it only lacks "describe", list its functions in [fuzz]: functions = ["NAME"].`,
  );
}

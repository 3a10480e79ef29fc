/** `diff --against REF` with no target: what has changed, and the commands that would compare it. It runs none. */
import { resolveRevision } from "../../execute/revision/resolve.js";
import type { ChangedFunctions } from "../../model/comparison.js";
import type { Context } from "../../model/options.js";
import { shellWord } from "../../model/shell.js";
import { flag } from "../../report/repro.js";
import { listChanges } from "../../session/changes/list.js";

export async function changedFunctions(context: Context, name: string): Promise<ChangedFunctions> {
  const against = await resolveRevision(context, context.cwd, name);
  const functions = new Map<string, ChangedFunctions["functions"][number]>();
  const others: ChangedFunctions["others"] = [];
  for (const { path, name: changed, defines, reason, entries } of (await listChanges(context, against))
    .changes) {
    const plain = entries.filter(({ isPlain, oldTarget }) => isPlain && !oldTarget);
    const own = plain.filter(({ target }) => target.startsWith(`${path}:`));
    if (plain.length === 0) others.push({ path, name: changed, defines, reason });
    for (const entry of own.length > 0 ? own : plain.slice(0, 1)) {
      const target = entry.target.replace(/^-/, "./-");
      const command = `polyform diff ${shellWord(target)} ${flag("against", shellWord(name))}`;
      functions.set(target, { target, command, needs_inputs: !entry.isTyped });
    }
  }
  return { against, functions: [...functions.values()], others };
}

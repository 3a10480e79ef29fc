/** Which definitions a change to one file touches. A change of comments or layout alone is none. */
import { codeOf, type Definition, namesIn, nodesOfMembers } from "./definitions.js";
import type { Source } from "./source.js";

export interface Version {
  readonly source: Source;
  readonly definitions: readonly Definition[];
}

function codeByName({ source, definitions }: Version): Map<string, string> {
  const code = new Map<string, string>();
  for (const each of definitions)
    code.set(each.name, `${code.get(each.name) ?? ""}\n${codeOf(source, each)}`);
  return code;
}

/** The names whose own code differs, or that only one version has. The empty one is for code that has no name. */
export function changedNames(before: Version, after: Version): Set<string> {
  const [old, current] = [codeByName(before), codeByName(after)];
  return new Set([...current.keys(), ...old.keys()].filter((name) => old.get(name) !== current.get(name)));
}

/** Those names, and every definition that holds one or uses one, however indirectly. */
export function affectedBy(names: Iterable<string>, definitions: readonly Definition[]): Set<string> {
  const users = new Map<string, string[]>();
  for (const each of definitions) {
    for (const used of namesIn(each.nodes, nodesOfMembers(each))) {
      if (users.has(used)) users.get(used)?.push(each.name);
      else users.set(used, [each.name]);
    }
  }
  const affected = new Set(names);
  for (const name of affected) {
    const steps = name.split(".");
    // A member is used by its last name.
    for (const user of users.get(steps.pop() as string) ?? []) affected.add(user);
    if (steps.length > 0) affected.add(steps.join("."));
  }
  return affected;
}

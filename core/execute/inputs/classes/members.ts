/** Which member of each side's class answers to each operation. */
import { counterparts } from "../../sides/function/arguments.js";
import type { Instances, Member } from "../../sides/function/inspect.js";
import { asCalledBefore, type Revision } from "../../sides/function/old-callers.js";
import { typingOf } from "../../sides/function/typing.js";
import { type Callee, isTyped } from "../typed.js";

/** The name under which hosts list the constructor. */
export const CREATE = "@new";

/** One side's member. `current` is what it is now, if it is called as in the old revision. */
type Own = Callee & Member & { readonly current?: Callee & Member };

export interface Shared {
  readonly name: string;
  /** The one whose parameters name the arguments, and give their types. */
  readonly lead: Own;
  readonly sides: readonly Own[];
}

/** A language's protocol, and the members that stand for it in another. */
const SYNONYMS: readonly (readonly string[])[] = [
  ["__len__", "size", "length"],
  ["__iter__", "[Symbol.iterator]"],
  ["__aiter__", "[Symbol.asyncIterator]"],
  ["__contains__", "has", "includes", "contains"],
];

const isProtocol = (name: string): boolean => /^(__|\[)/.test(name);
const isStatic = (name: string): boolean => name.startsWith("static ");
const plain = (name: string): string =>
  isProtocol(name) ? name : name.replace(/^static |_/g, "").toLowerCase();

function counterpart({ name }: Member, others: readonly Own[], areOfOneLanguage: boolean): Own | undefined {
  const synonyms = (!areOfOneLanguage && SYNONYMS.find((each) => each.includes(name))) || [];
  return (
    others.find((other) => other.name === name) ??
    others.find(
      (other) =>
        plain(other.name) === plain(name) && (!areOfOneLanguage || isStatic(name) === isStatic(other.name)),
    ) ??
    others.find((other) => synonyms.includes(other.name) && [name, other.name].some(isProtocol))
  );
}

/** Within one language, a property cannot stand for a method. So it is called, as the method's callers would. */
function calledAlike(sides: readonly Own[]): readonly Own[] {
  const method = sides.find(({ use }) => use === "call");
  return sides.map((side) =>
    method && side.use === "read"
      ? { ...method, id: side.id, name: side.name, current: side.current ?? side }
      : side,
  );
}

/** Whether no side has code for it, and all do the same without. */
export function isImplicit({ sides }: Shared): boolean {
  const all = sides.flatMap((side) => [side.implicit, (side.current ?? side).implicit]);
  return all.every((each) => each && each === all[0]);
}

function membersOf(callee: Callee): Own[] {
  const { members, definitions, unvaried, alternatives } = callee.instances as Instances;
  return members.map((member) => ({ ...callee, definitions, unvaried, alternatives, ...member }));
}

export interface Pairing extends Revision {
  readonly callees: readonly Callee[];
  /** The IDs of a class in the working tree and in the other revision. */
  readonly twins: readonly (readonly [current: string, old: string])[];
  readonly areOfOneLanguage: boolean;
  /** Whether a member that the old revision has is called though it is gone, as its callers would. */
  readonly callsRemoved: boolean;
}

/** `lone` has each side's members that some other side lacks. */
export function pairMembers(pairing: Pairing): { shared: Shared[]; lone: Map<string, string[]> } {
  const { callees, twins, areOfOneLanguage, callsRemoved } = pairing;
  const declared = new Map(callees.map((callee) => [callee.id, membersOf(callee)]));
  const called = new Map(declared);
  for (const [id, oldId] of twins) {
    const pairs = (declared.get(oldId) ?? []).flatMap((old) => {
      const now = declared.get(id)?.find(({ name }) => name === old.name);
      const before = { ...old, ...asCalledBefore(old, now ?? old, pairing) };
      return now || callsRemoved ? [[{ ...before, id, current: now ?? old }, before] as const] : [];
    });
    called.set(
      id,
      pairs.map(([now]) => now),
    );
    called.set(
      oldId,
      pairs.map(([, before]) => before),
    );
  }
  const lists = [...called.values()];
  const shared = (lists[0] ?? []).flatMap((member) => {
    const found = lists.map((others) => counterpart(member, others, areOfOneLanguage));
    if (!found.every((side) => side !== undefined)) return [];
    const sides = areOfOneLanguage ? calledAlike(found) : found;
    const lead = sides.find(isTyped) ?? sides.find(({ parameters }) => parameters) ?? member;
    return [{ name: member.name, lead, sides }];
  });
  const used = new Set(shared.flatMap(({ sides }) => sides.map(({ id, name }) => `${id} ${name}`)));
  const lone = [...declared].map(
    ([id, members]) =>
      [
        id,
        members.flatMap(({ name, implicit }) => (implicit || used.has(`${id} ${name}`) ? [] : name)),
      ] as const,
  );
  return { shared, lone: new Map(lone.filter(([, names]) => names.length > 0)) };
}

/** What a side's host needs to know to carry out an operation. */
export function operationFor(id: string, { lead, sides }: Shared): object {
  const own = sides.find((side) => side.id === id) as Own;
  const leading = lead.parameters ?? [];
  const names = counterparts(leading, own.parameters ?? []).flatMap((each, at) =>
    each ? [[leading[at]?.name, each.name]] : [],
  );
  return {
    member: own.name,
    use: own.use,
    names: Object.fromEntries(names),
    isAsync: own.returns?.startsWith("Promise<"),
    ...typingOf(lead, own, own.current),
  };
}

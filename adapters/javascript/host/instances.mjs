// What a caller can do with the instances of a class: its constructor, methods, accessors and fields.
import { EventEmitter } from "node:events";
import { isBuiltIn } from "./members.mjs";
import { declaredBy, functionNode, parametersFrom, parametersIn } from "./parameters.mjs";
import { isConstructor } from "./recipes.mjs";

/**
 * @typedef {object} Member
 * @property {string} name A setter's ends in "=".
 * @property {"new" | "call" | "read" | "write"} use
 * @property {object[]} [parameters]
 * @property {string} [returns]
 */
/** @typedef {{ steps: string[], made: Function, method?: string }} Class */

/** @type {Record<string, (subject: any) => unknown>} An iterator need not be iterable itself, and a generator is. */
export const PROTOCOLS = {
  *"[Symbol.iterator]"(subject) {
    yield* subject;
  },
  async *"[Symbol.asyncIterator]"(subject) {
    yield* subject;
  },
};

/** @type {(loaded: import("./recorded.mjs").Loaded) => Class | undefined} The one that the target is, or is a member of. */
export function classOfTarget({ call, steps, member }) {
  if (member) return { steps: steps.slice(0, -2), made: member.of, method: member.name };
  return isConstructor(call) ? { steps, made: call } : undefined;
}

/** @type {(node: any) => Generator<[name: string, value: any]>} Those that a class declares, or assigns to `this`. */
function* fieldsIn(node) {
  if (node?.type === "PropertyDefinition" && !node.static && node.key.type === "Identifier" && !node.computed)
    yield [node.key.name, node.value];
  const target = node?.type === "AssignmentExpression" ? node.left : {};
  if (target.object?.type === "ThisExpression" && target.property.type === "Identifier" && !target.computed)
    yield [target.property.name, node.right];
  for (const part of Object.values(node ?? {})) if (typeof part === "object") yield* fieldsIn(part);
}

/** @param {Function} made Gives them as its own code shows them, with no types. */
export function membersOf(made) {
  /** @type {Map<string, Member>} */
  const members = new Map();
  /** @type {(name: string, use: Member["use"], parameters?: object[]) => void} */
  const add = (name, use, parameters) => {
    if (!members.has(name) && !/^(_|constructor$)/.test(name)) members.set(name, { name, use, parameters });
  };
  /** @type {any[]} */
  const nodes = [];
  /** @type {object[] | undefined} A class with no constructor has that of its base. */
  let taken;
  let hasMore = false;
  for (let at = made.prototype; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    const isForeign = isBuiltIn(at) || at === EventEmitter.prototype || at === EventTarget.prototype;
    hasMore ||= isBuiltIn(at) && at !== Map.prototype && at !== Set.prototype;
    if (isForeign && at !== made.prototype && at !== Map.prototype && at !== Set.prototype) break;
    const own = Object.hasOwn(at, "constructor") ? at.constructor : made;
    const node = functionNode(own);
    nodes.push(node);
    taken ??= declaredBy(node);
    for (const [name, { get, set, value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (typeof value === "function") add(name, "call", parametersIn(value));
      else if (get || !set) add(name, "read", []);
      if (set) add(`${name}=`, "write", parametersIn(set));
      if (typeof value === "function" && node?.type !== "ClassExpression") nodes.push(functionNode(value));
    }
    if (at[Symbol.iterator]) add("[Symbol.iterator]", "read", []);
    else if (at[Symbol.asyncIterator]) add("[Symbol.asyncIterator]", "read", []);
  }
  for (const [name, value] of nodes.flatMap((node) => [...fieldsIn(node)]))
    add(name, value?.params ? "call" : "read", parametersFrom(value?.params ?? []));
  /** @type {Member} */
  const create = { name: "@new", use: "new", parameters: parametersFrom(taken ?? []) };
  return { members: [create, ...members.values()], has_more: hasMore };
}

/** @type {(made: Function) => object[]} They are listed so that a warning names them. */
const staticsOf = (made) =>
  Object.entries(Object.getOwnPropertyDescriptors(made)).flatMap(([name, { value }]) =>
    typeof value === "function" && name[0] !== "_" && !isConstructor(value)
      ? { name: `static ${name}`, use: "static" }
      : [],
  );

/**
 * Where there are types, they say what is public.
 * @type {(found: Class, typed: { members: Member[] } | undefined) => object}
 */
export function describe({ made, method, steps }, typed) {
  const { members, has_more } = membersOf(made);
  const own = new Set(members.map(({ name }) => name));
  const offered = typed
    ? [
        ...typed.members.filter(
          ({ name, use }) => own.has(name) || !(use === "write" || name in Object.prototype),
        ),
        ...members.filter(({ name }) => Object.hasOwn(PROTOCOLS, name)),
      ]
    : members;
  // A bundler may have shortened its own name.
  const name = steps.at(-1) === "default" ? made.name : String(steps.at(-1));
  return { ...typed, name, method, has_more, members: [...offered, ...staticsOf(made)] };
}

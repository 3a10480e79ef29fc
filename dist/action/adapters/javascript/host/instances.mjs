// What a caller can do with the instances of a class: its constructor, methods, accessors and fields.
import { EventEmitter } from "node:events";
import { isBuiltIn } from "./members.mjs";
import { declaredBy, functionNode, parametersFrom, parametersIn } from "./parameters.mjs";
import { isConstructor } from "./recipes.mjs";

/**
 * @typedef {object} Member
 * @property {string} name A setter's ends in "=", and a static method's starts with "static ".
 * @property {"new" | "call" | "read" | "write" | "unused"} use
 * @property {"field"} [implicit] It is an assignment with no setter.
 * @property {object[]} [parameters]
 * @property {string} [returns]
 */
/** @typedef {{ steps: string[], made: Function, method?: string }} Class */

/**
 * For a member that is named by a symbol: how a caller uses it, and that as source, with `#` for the object.
 * An iterator need not be iterable itself, and a generator is.
 * @type {Record<string, [use: (subject: any) => unknown, source: string]>}
 */
export const PROTOCOLS = {
  "[Symbol.iterator]": [
    function* (subject) {
      yield* subject;
    },
    "[...#]",
  ],
  "[Symbol.asyncIterator]": [
    async function* (subject) {
      yield* subject;
    },
    "await Array.fromAsync(#)",
  ],
  "[Symbol.toPrimitive]": [
    (subject) => ["default", "number", "string"].map((hint) => subject[Symbol.toPrimitive](hint)),
    '["default", "number", "string"].map((hint) => #[Symbol.toPrimitive](hint))',
  ],
  "[Symbol.toStringTag]": [(subject) => subject[Symbol.toStringTag], "#[Symbol.toStringTag]"],
  "[Symbol.dispose]": [(subject) => subject[Symbol.dispose](), "#[Symbol.dispose]()"],
  "[Symbol.asyncDispose]": [(subject) => subject[Symbol.asyncDispose](), "await #[Symbol.asyncDispose]()"],
};

/** The parameters of an assignment to a field. */
export const ASSIGNED = [
  { name: "value", required: true, positional: true, rest: false, problem: "has no type" },
];

/** @type {(symbol: symbol) => string | undefined} Undefined for one that no caller can name. */
function nameOf(symbol) {
  const known = Object.getOwnPropertyNames(Symbol).find((name) => Reflect.get(Symbol, name) === symbol);
  const key = Symbol.keyFor(symbol);
  return known ? `[Symbol.${known}]` : key && `[Symbol.for(${JSON.stringify(key)})]`;
}

/** @param {object} prototype */
const isForeign = (prototype) =>
  isBuiltIn(prototype) || prototype === EventEmitter.prototype || prototype === EventTarget.prototype;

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
  /** @type {(name: string, use: Member["use"], parameters?: object[], implicit?: "field") => void} */
  const add = (name, use, parameters, implicit) => {
    if (!members.has(name) && !/^((static )?_|constructor$)/.test(name))
      members.set(name, { name, use, parameters, implicit });
  };
  /** @type {any[]} */
  const nodes = [];
  /** @type {object[] | undefined} A class with no constructor has that of its base. */
  let taken;
  let hasMore = false;
  for (let at = made.prototype; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    hasMore ||= isBuiltIn(at) && at !== Map.prototype && at !== Set.prototype;
    if (isForeign(at) && at !== made.prototype && at !== Map.prototype && at !== Set.prototype) break;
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
    if (isForeign(at)) continue;
    for (const name of Object.getOwnPropertySymbols(at).map(nameOf))
      if (name) add(name, Object.hasOwn(PROTOCOLS, name) ? "call" : "unused", []);
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(own)))
      if (typeof value === "function" && !isConstructor(value))
        add(`static ${name}`, "call", parametersIn(value));
  }
  for (const [name, value] of nodes.flatMap((node) => [...fieldsIn(node)])) {
    if (!value?.params && !members.has(name)) add(`${name}=`, "write", ASSIGNED, "field");
    add(name, value?.params ? "call" : "read", parametersFrom(value?.params ?? []));
  }
  /** @type {Member} */
  const create = { name: "@new", use: "new", parameters: parametersFrom(taken ?? []) };
  return { members: [create, ...members.values()], has_more: hasMore };
}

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
          ({ name, use }) =>
            own.has(name) || !(use === "write" || name.startsWith("static ") || name in Object.prototype),
        ),
        ...members.filter(({ name }) => name.startsWith("[")),
      ]
    : members;
  // A bundler may have shortened its own name.
  const name = steps.at(-1) === "default" ? made.name : String(steps.at(-1));
  return { ...typed, name, method, has_more, members: offered };
}

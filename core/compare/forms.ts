/**
 * Reads the marks that the hosts of `diff` add to a result between functions of one language. Each side
 * writes alone, and cannot know what the other's class looks like, so the two meet here.
 *
 * | `$also`            | What a caller reads beside a type's content, such as an enum's value               |
 * | `$private`         | The members that callers do not read. They are in `$also`, or else are the content |
 * | `$getters`         | The members that the class works out                                               |
 * | `$order`           | The order of a set or map whose items are written sorted                           |
 * | `$prototype`       | That of an object which lacks the usual one                                        |
 * | `$label`, `$same`  | An object that is met again, and a reference to it                                 |
 * | `$rest`            | Hashes of an iterator's later items, as far as there was time                      |
 * | `$yielded`         | What an iterator gave before its error                                             |
 * | `$layout`          | Beside the hash of a huge result: the names of its private members and getters     |
 *
 * Marks come last in an object, and a host writes data that has such a key as pairs.
 */

import { jsonEqual } from "../json/equal.js";
import { printJson } from "../json/print.js";
import {
  childrenOf,
  holdsMoreThan,
  isArray,
  type Json,
  JsonNumber,
  JsonObject,
  type Member,
  typeOf,
} from "../json/value.js";
import type { Rules } from "../model/settings.js";

/** They are differences like any other, where both sides could have written them. */
const DETAILS: readonly string[] = ["$also", "$order", "$prototype", "$rest", "$yielded"];
const NOTES: readonly string[] = ["$private", "$getters", "$label"];
const MARKS = new Set([...DETAILS, ...NOTES]);
const NO_MEMBERS = new JsonObject([]);
/** A result with fewer values is nowhere near the size at which it would be hashed. */
const SURELY_SMALL = 2 ** 14;

const lastKeyOf = (value: Json | undefined): string | undefined =>
  value instanceof JsonObject ? value.members.at(-1)?.[0] : undefined;

const isMarked = (form: JsonObject): boolean => MARKS.has(lastKeyOf(form) ?? "");

export const isReference = (value: Json | undefined): boolean => lastKeyOf(value) === "$same";

export function labelOf(value: Json | undefined): string | undefined {
  const [key, label] = (value instanceof JsonObject && value.members.at(-1)) || [];
  return (key === "$label" || key === "$same") && label instanceof JsonNumber ? label.text : undefined;
}

/** Gives a function from a reference in this result to its object. Any other value stays as it is. */
export function resolverIn(result: Json): (value: Json) => Json {
  let objects: Map<string | undefined, Json> | undefined;
  return (value) => {
    if (!isReference(value)) return value;
    if (!objects) {
      objects = new Map();
      for (const pending = [result]; pending.length > 0; ) {
        const each = pending.pop() as Json;
        if (lastKeyOf(each) === "$label") objects.set(labelOf(each), each);
        for (const child of childrenOf(each)) pending.push(child);
      }
    }
    return objects.get(labelOf(value)) ?? value;
  };
}

/** The two without what no caller could tell them apart by. */
export function comparable(a: JsonObject, b: JsonObject, rules: Rules): [JsonObject, JsonObject] {
  const isStored = rules.forms === "stored";
  if (!isStored && !isMarked(a) && !isMarked(b)) return [a, b];
  const left = isStored ? asWrittenToday(a, b) : a;
  const dropped = new Set(NOTES);
  if (!rules.strict?.includes("key_order")) dropped.add("$order");
  if (haveSameRests(left.get("$rest"), b.get("$rest"), rules)) dropped.add("$rest");
  // A stored result holds as far as it goes.
  if (isStored) for (const mark of DETAILS) if (left.get(mark) === undefined) dropped.add(mark);

  const hasContent = (left.get("$also") ?? b.get("$also")) !== undefined;
  const key = hasContent ? "$also" : (left.members[0]?.[0] ?? "");
  const unread = unreadMembers(left, b, key, rules);
  const bare = (form: JsonObject): JsonObject =>
    new JsonObject(
      form.members.flatMap(([name, value]): Member[] => {
        if (dropped.has(name)) return [];
        if (name !== key || unread.size === 0 || !(value instanceof JsonObject)) return [[name, value]];
        const members = value.members.filter(([member]) => !unread.has(member));
        return hasContent && members.length === 0 ? [] : [[name, new JsonObject(members)]];
      }),
    );
  return [bare(left), bare(b)];
}

/**
 * A getter that only one class has is like a method that only one has, and no part of a result. Private
 * state is compared where both keep it alike, since a method may read it. Where they do not, the public
 * members decide. If there are none, one side must have all of its state compared.
 */
function unreadMembers(a: JsonObject, b: JsonObject, key: string, rules: Rules): Set<string> {
  const sides = [a, b].map((form) => {
    const [members, privates, getters] = [key, "$private", "$getters"].map((name) => form.get(name));
    return {
      members: new Map((members instanceof JsonObject ? members : NO_MEMBERS).members),
      privates: isArray(privates) ? privates : [],
      getters: isArray(getters) ? getters : [],
    };
  });
  const [unread, reshaped] = [new Set<string>(), new Set<string>()];
  let hasPublic = key === "$also" || rules.forms === "stored";
  for (const name of new Set(sides.flatMap(({ members }) => [...members.keys()]))) {
    const [x, y] = sides.map(({ members }) => members.get(name));
    const isShared = x !== undefined && y !== undefined;
    if (sides.every(({ members, privates }) => !members.has(name) || privates.includes(name))) {
      if (!isShared || !haveSameShape(x, y)) reshaped.add(name);
    } else if (isShared) hasPublic = true;
    else if (sides.some(({ getters }) => getters.includes(name))) unread.add(name);
  }
  const isSeen = sides.some(
    ({ privates }) => privates.length > 0 && privates.every((name) => !reshaped.has(name as string)),
  );
  const [before, after] = sides.map(({ members }) =>
    [...members]
      .flatMap(([name, value]) => (reshaped.has(name) ? printJson(value) : []))
      .sort()
      .join(),
  );
  return hasPublic || isSeen || (rules.allowsRenames && before === after)
    ? new Set([...unread, ...reshaped])
    : unread;
}

/** Such as "$Map", or undefined for JSON's own types. */
function typeKeyOf(value: Json): string | undefined {
  const key = value instanceof JsonObject ? value.members[0]?.[0] : undefined;
  return key?.startsWith("$") ? key : undefined;
}

/** Nothing fits any shape, since a value that has gone missing is a difference. */
function haveSameShape(a: Json, b: Json): boolean {
  if ([a, b].some((each) => each === null || ["$undefined", "$same"].includes(typeKeyOf(each) ?? "")))
    return true;
  const [x, y] = [a, b].map((each) => typeKeyOf(each) ?? typeOf(each));
  if (x !== y) return [x, y].every((type) => ["number", "$number", "$float"].includes(type as string));
  if (isArray(a) && isArray(b))
    return a.every((item, at) => at >= b.length || haveSameShape(item, b[at] as Json));
  // An instance among the members has marks of its own to go by.
  if (!(a instanceof JsonObject && b instanceof JsonObject) || isMarked(a) || isMarked(b)) return true;
  const others = new Map(b.members);
  return a.members.every(
    ([name, item]) => !others.has(name) || haveSameShape(item, others.get(name) as Json),
  );
}

/** The kit's exact form, which files may hold, has an instance's members under other keys. */
function asWrittenToday(stored: JsonObject, today: JsonObject): JsonObject {
  const key = typeKeyOf(today);
  const body = stored.get(key ?? "") ?? stored;
  if (key === undefined || isMarked(stored) || !(body instanceof JsonObject)) return stored;
  const [open, hidden] = [body.get("public") ?? body.get("__dict__"), body.get("private")];
  const hasContent = today.get("$also") !== undefined;
  if (open !== undefined && hidden !== undefined && hasContent) return new JsonObject([[key, open]]);
  const wanted = today.get(key);
  if (hasContent || body === stored || !(wanted instanceof JsonObject)) return stored;
  const isSplit = open instanceof JsonObject && wanted.get("public") === undefined;
  const members = isSplit
    ? [open, hidden].flatMap((part) => (part instanceof JsonObject ? part.members : []))
    : body.members;
  const places = new Map(wanted.members.map(([name], at) => [name, at]));
  const ordered = members.toSorted(([x], [y]) => (places.get(x) ?? -1) - (places.get(y) ?? -1));
  return new JsonObject([[key, new JsonObject(ordered)]]);
}

/** A JavaScript iterator within a result gives its items, which is how a stored file may have it. */
export function withoutIterator(value: Json): Json {
  return (value instanceof JsonObject && value.members.length === 1 && value.get("$Iterator")) || value;
}

/** What is left without marks and getters, which is all that a condition on an unmarked result speaks of. */
export function withoutMarks(given: Json): Json {
  const value = withoutIterator(given);
  if (isArray(value)) return value.map(withoutMarks);
  if (!(value instanceof JsonObject)) return value;
  const getters = value.get("$also") === undefined ? childrenOf(value.get("$getters") ?? null) : [];
  const members = value.members.flatMap(([name, each]): Member[] => {
    if (MARKS.has(name)) return [];
    const isBody = getters.length > 0 && each instanceof JsonObject;
    const stored = isBody ? new JsonObject(each.members.filter(([key]) => !getters.includes(key))) : each;
    return [[name, withoutMarks(stored)]];
  });
  return new JsonObject(members);
}

/** As far as both sides read. One that ended sooner than the other had got to differs. */
function haveSameRests(a: Json | undefined, b: Json | undefined, rules: Rules): boolean {
  if (!isArray(a) || !isArray(b) || a.length !== b.length) return false;
  return a.every((each, at) => {
    const [x, y] = ([each, b[at]] as JsonObject[]).map((rest) => ({
      count: Number((rest.get("count") as JsonNumber | undefined)?.text),
      hashes: childrenOf(rest.get("hashes") ?? null),
      end: rest.get("end"),
    })) as [Rest, Rest];
    if (x.end !== undefined && y.end !== undefined && (x.end !== y.end || x.count !== y.count)) return false;
    if ((x.end !== undefined && x.count < y.count) || (y.end !== undefined && y.count < x.count))
      return false;
    return x.hashes.every((hash, block) => {
      const other = y.hashes[block];
      return other === undefined || jsonEqual(hash, other) || isUndecided(hash, other, rules);
    });
  });
}

interface Rest {
  readonly count: number;
  readonly hashes: readonly Json[];
  readonly end: Json | undefined;
}

/** Whether two results may agree though a hash tells them apart, since no rule or mark works inside one. */
export function isUndecided(a: Json, b: Json, rules: Rules): boolean {
  const layouts = [a, b].map((each) => (each instanceof JsonObject ? each.get("$layout") : undefined));
  if (layouts.every((layout) => layout === undefined)) return false;
  if ([a, b].some((each, at) => layouts[at] === undefined && !holdsMoreThan(SURELY_SMALL, each)))
    return false;
  const { ignore, unordered, tolerance, replace, strict = [] } = rules;
  const isLoose =
    ignore.some(([first]) => first !== "effects") ||
    unordered.length > 0 ||
    !strict.includes("key_order") ||
    !strict.includes("zero_sign");
  return isLoose || !!tolerance || !!replace || (layouts[0] ?? "") !== (layouts[1] ?? "");
}

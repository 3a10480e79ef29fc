import { jsonEqual, sortedMembers } from "../json/equal.js";
import type { Path } from "../json/pointer.js";
import { printJson } from "../json/print.js";
import { isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../json/value.js";
import { errorKind } from "../model/result.js";
import { isOfStep, raisedIn } from "../model/sequence.js";
import type { Rules, Strictness } from "../model/settings.js";
import { comparable, isReference, labelOf, resolverIn, withoutIterator } from "./forms.js";
import { numberDifference } from "./numbers.js";
import { Patterns } from "./patterns.js";
import { sameItems } from "./unordered.js";

/** A place where two `ok` values differ. An absent side lacks that key or item. */
export interface Difference {
  readonly path: Path;
  readonly left?: Json;
  readonly right?: Json;
  /** Set if the two would agree without this entry of `strict`. */
  readonly strictness?: Strictness;
}

/** The rules for the value of an error: those that allow a difference of form are for `ok` values alone. */
export function rulesForErrors(rules: Rules): Rules {
  return { ...rules, ignore: [], unordered: [], tolerance: undefined };
}

export function sameError(a: Json, b: Json, rules: Rules): boolean {
  if (rules.errors === "any") return true;
  const kind = rules.errors === "kind" ? errorKind(a) : undefined;
  if (kind !== undefined) return kind === errorKind(b);
  if (!rules.strict && !rules.replace && !rules.forms) return jsonEqual(a, b);
  return !findDifference(a, b, rulesForErrors(rules));
}

/** The first difference that `wanted` takes: arrays in order, and objects by sorted key. */
export function findDifference(
  a: Json,
  b: Json,
  rules: Rules,
  wanted: (difference: Difference) => boolean = () => true,
): Difference | undefined {
  return new Search(rules, wanted).results(a, b);
}

export function listDifferences(a: Json, b: Json, rules: Rules, most: number): Difference[] {
  const found: Difference[] = [];
  findDifference(
    a,
    b,
    rules,
    (difference) => found.push({ ...difference, path: [...difference.path] }) >= most,
  );
  return found;
}

class Search {
  // Shared by the whole walk, and left as it stands once a difference is taken.
  private path: (string | number)[] = [];
  /** Places with a reference on either side. They wait their turn, since a chain of them may be of any length. */
  private readonly references: [Json, Json, Patterns, Path][] = [];
  private met?: Set<string>;

  constructor(
    private readonly rules: Rules,
    private readonly wanted: (difference: Difference) => boolean,
  ) {}

  /** Objects agree if every way through them does, whichever parts each side shares. */
  results(a: Json, b: Json): Difference | undefined {
    const found = this.values(a, b, Patterns.of(this.rules));
    if (found || this.references.length === 0) return found;
    const [inLeft, inRight] = [resolverIn(a), resolverIn(b)];
    for (const [x, y, patterns, path] of this.references) {
      const [left, right] = [inLeft(x), inRight(y)];
      if (!this.isFirstMeeting(left, right)) continue;
      this.path = [...path];
      const isPair = left instanceof JsonObject && right instanceof JsonObject;
      const found = isPair
        ? this.objects(...comparable(left, right, this.rules), patterns)
        : this.offer(left, right);
      if (found) return found;
    }
    return undefined;
  }

  private isFirstMeeting(left: Json, right: Json): boolean {
    const key = [left, right].map((each) => labelOf(each) ?? ` ${printJson(each)}`).join("\n");
    this.met ??= new Set();
    return this.met.size < this.met.add(key).size;
  }

  private values(
    left: Json | undefined,
    given: Json | undefined,
    patterns: Patterns,
  ): Difference | undefined {
    const right = this.rules.forms === "stored" && isArray(left) && given ? withoutIterator(given) : given;
    if (left === right || patterns.isIgnored) return undefined;
    if (left instanceof JsonObject && right instanceof JsonObject) {
      const [x, y] = [raisedIn(left), raisedIn(right)];
      if (x !== undefined && y !== undefined && isOfStep(this.path))
        return sameError(x, y, this.rules) ? undefined : this.offer(left, right);
      if (!this.rules.forms) return this.objects(left, right, patterns);
      if (isReference(left) || isReference(right)) {
        this.references.push([left, right, patterns, [...this.path]]);
        return undefined;
      }
      if (labelOf(left) && labelOf(right) && !this.isFirstMeeting(left, right)) return undefined;
      return this.objects(...comparable(left, right, this.rules), patterns);
    }
    if (isArray(left) && isArray(right)) {
      if (!patterns.isUnordered) return this.arrays(left, right, patterns);
      if (sameItems(left, right, patterns, this.rules)) return undefined;
    } else if (left instanceof JsonNumber && right instanceof JsonNumber) {
      const why = numberDifference(left, right, this.rules);
      if (why !== "value") return why && this.offer(left, right, why);
    } else if (typeof left === "string" && typeof right === "string") {
      if (patterns.replaced(left) === patterns.replaced(right)) return undefined;
    }
    return this.offer(left, right);
  }

  private offer(
    left: Json | undefined,
    right: Json | undefined,
    strictness?: Strictness,
  ): Difference | undefined {
    const difference = { path: this.path, left, right, strictness };
    return this.wanted(difference) ? difference : undefined;
  }

  private arrays(left: JsonArray, right: JsonArray, patterns: Patterns): Difference | undefined {
    for (let i = 0; i < Math.max(left.length, right.length); i++) {
      if (left[i] === right[i]) continue;
      this.path.push(i);
      const found = this.values(left[i], right[i], patterns.into(i));
      if (found) return found;
      this.path.pop();
    }
    return undefined;
  }

  private objects(a: JsonObject, b: JsonObject, patterns: Patterns): Difference | undefined {
    const left = sortedMembers(a);
    const right = sortedMembers(b);
    for (let i = 0, j = 0; i < left.length || j < right.length; ) {
      const [x, y] = [left[i]?.[0], right[j]?.[0]];
      const key = (x === undefined || (y !== undefined && y < x) ? y : x) as string;
      this.path.push(key);
      const found = this.values(
        x === key ? left[i++]?.[1] : undefined,
        y === key ? right[j++]?.[1] : undefined,
        patterns.into(key),
      );
      if (found) return found;
      this.path.pop();
    }
    const isReordered = this.rules.strict?.includes("key_order") && !sameKeyOrder(a, b, patterns);
    return isReordered ? this.offer(a, b, "key_order") : undefined;
  }
}

/** A key that one side lacks is a difference of its own, and says nothing about order. */
function sameKeyOrder(a: JsonObject, b: JsonObject, patterns: Patterns): boolean {
  const shared = (one: JsonObject, other: JsonObject): string[] => {
    const others = new Set(other.members.map(([key]) => key));
    return one.members.map(([key]) => key).filter((key) => others.has(key) && !patterns.into(key).isIgnored);
  };
  const right = shared(b, a);
  return shared(a, b).every((key, i) => i >= right.length || key === right[i]);
}

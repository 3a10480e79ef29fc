import { jsonEqual, sortedMembers } from "../json/equal.js";
import type { Path } from "../json/pointer.js";
import { isArray, type Json, type JsonArray, JsonNumber, JsonObject } from "../json/value.js";
import type { Rules } from "../model/settings.js";
import { Patterns } from "./patterns.js";
import { withinTolerance } from "./tolerance.js";
import { sameItems } from "./unordered.js";

/** A place where two `ok` values differ. An absent side lacks that key or item. */
export interface Difference {
  readonly path: Path;
  readonly left?: Json;
  readonly right?: Json;
}

/** The first difference that `wanted` takes: arrays in order, and objects by sorted key. */
export function findDifference(
  a: Json,
  b: Json,
  rules: Rules,
  wanted: (difference: Difference) => boolean = () => true,
): Difference | undefined {
  return new Search(rules, wanted).values(a, b, Patterns.of(rules));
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
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly rules: Rules,
    private readonly wanted: (difference: Difference) => boolean,
  ) {}

  values(left: Json | undefined, right: Json | undefined, patterns: Patterns): Difference | undefined {
    if (left === right || patterns.isIgnored) return undefined;
    if (left instanceof JsonObject && right instanceof JsonObject) return this.objects(left, right, patterns);
    if (isArray(left) && isArray(right)) {
      if (!patterns.isUnordered) return this.arrays(left, right, patterns);
      const items = patterns.into(undefined);
      const same = (x: Json, y: Json): boolean => !new Search(this.rules, () => true).values(x, y, items);
      if (sameItems(left, right, items, this.rules.tolerance !== undefined, same)) return undefined;
    } else if (left instanceof JsonNumber && right instanceof JsonNumber) {
      const { tolerance } = this.rules;
      if (jsonEqual(left, right) || (tolerance && withinTolerance(left, right, tolerance))) return undefined;
    }
    const difference = { path: this.path, left, right };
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
    return undefined;
  }
}

import type { Declared, KnownDomain } from "../domain/declared.js";
import { areTuples } from "../domain/tuples.js";
import { printPointer } from "../json/pointer.js";
import { isArray, type Json, JsonObject, type Member } from "../json/value.js";

export function isContainer(value: Json): value is readonly Json[] | JsonObject {
  return isArray(value) || value instanceof JsonObject;
}

function childAt(value: Json, index: number): Json | undefined {
  return value instanceof JsonObject ? value.members[index]?.[1] : isArray(value) ? value[index] : undefined;
}

/** A position in a value that keeps changing. It always reads what is there now. */
export class Site {
  readonly depth: number;
  private readIn: Json;

  constructor(
    private readonly source: { readonly best: Json; readonly domain?: KnownDomain },
    private read: Json = source.best,
    readonly parent?: Site,
    readonly index: number = 0,
    /** Names its field, the sites that probably share its type: the nearest key, and the arrays below it. */
    readonly field: string = "",
  ) {
    this.readIn = source.best;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** Null once the position is gone. */
  get value(): Json {
    if (this.readIn !== this.source.best) {
      this.read = this.parent ? (childAt(this.parent.value, this.index) ?? null) : this.source.best;
      this.readIn = this.source.best;
    }
    return this.read;
  }

  /** What another whole value has at this position. */
  valueIn(whole: Json): Json | undefined {
    return this.parent ? childAt(this.parent.valueIn(whole) ?? null, this.index) : whole;
  }

  /** Undefined unless the site is a member of an object. */
  get key(): string | undefined {
    const parent = this.parent?.value;
    return parent instanceof JsonObject ? parent.members[this.index]?.[0] : undefined;
  }

  /** What the domain says of the value that is here now. */
  get declared(): Declared | undefined {
    const { parent, source } = this;
    if (!parent || !source.domain?.declared) return source.domain?.declared;
    const { key } = this;
    return key === undefined ? parent.declared?.item?.(this.index) : parent.declared?.member?.(key);
  }

  get isTuple(): boolean {
    return isArray(this.value) && (this.declared?.tuple ?? looksLikeTuple(this.value));
  }

  get pointer(): string {
    return this.parent ? this.parent.pointer + printPointer([this.key ?? this.index]) : "";
  }

  /** Sites from different walks are different objects. */
  is(other: Site | undefined): boolean {
    if (this === other) return true;
    if (this.index !== other?.index || this.depth !== other.depth) return false;
    return this.parent ? this.parent.is(other.parent) : !other.parent;
  }

  isInside(other: Site): boolean {
    for (let above = this.parent; above; above = above.parent) if (above.is(other)) return true;
    return false;
  }

  *children(wanted: (value: Json) => boolean = () => true): Generator<Site> {
    // Two levels tell a table from its rows, and let all the deeper nodes of a tree learn together.
    const itemField = this.field.endsWith("[][]") ? this.field : `${this.field}[]`;
    for (let index = 0; ; index++) {
      const { value } = this;
      const child = childAt(value, index);
      if (child === undefined) return;
      if (!wanted(child)) continue;
      let field = value instanceof JsonObject ? `.${value.members[index]?.[0]}` : itemField;
      if (!isContainer(child) && this.isTuple) field = `${this.field}[${index}]`;
      yield new Site(this.source, child, this, index, field);
    }
  }

  /** This site and those below it, outermost first. The caller may edit each before the walk enters it. */
  *walk(wanted: (value: Json) => boolean = () => true): Generator<Site> {
    if (wanted(this.value)) yield this;
    const queue: Site[] = [this];
    for (const parent of queue) {
      for (const site of parent.children((value) => isContainer(value) || wanted(value))) {
        if (wanted(site.value)) yield site;
        if (isContainer(site.value)) queue.push(site);
      }
    }
  }
}

/** The shrinker has only the one array to judge by, so it trusts only a very short one. */
const LONGEST_TUPLE = 4;

export function looksLikeTuple(value: Json): boolean {
  return isArray(value) && areTuples([value], LONGEST_TUPLE);
}

/** A new value for a site, or a function of the one it has once the edits below it are made. */
export type Edit = readonly [site: Site, change: Json | ((value: Json) => Json)];

interface Plan {
  changes: Edit[1][];
  below?: Map<number, Plan>;
}

/** Makes all the edits in one copy, which shares every untouched part with `root`. */
export function applyEdits(root: Json, edits: readonly Edit[]): Json {
  const top: Plan = { changes: [] };
  const plans = new Map<Site, Plan>();
  const planFor = (site: Site): Plan => {
    if (!site.parent) return top;
    const above = plans.get(site.parent) ?? planFor(site.parent);
    plans.set(site.parent, above);
    above.below ??= new Map();
    const plan = above.below.get(site.index) ?? { changes: [] };
    above.below.set(site.index, plan);
    return plan;
  };
  for (const [site, change] of edits) planFor(site).changes.push(change);
  return carryOut(root, top);
}

function carryOut(value: Json, { changes, below }: Plan): Json {
  let result = value;
  if (below && isArray(value)) {
    const items = value.slice();
    for (const [i, plan] of below) if (i < items.length) items[i] = carryOut(items[i] as Json, plan);
    result = items;
  } else if (below && value instanceof JsonObject) {
    const members: Member[] = value.members.slice();
    for (const [i, plan] of below) {
      const member = members[i];
      if (member) members[i] = [member[0], carryOut(member[1], plan)];
    }
    result = new JsonObject(members);
  }
  for (const change of changes) result = typeof change === "function" ? change(result) : change;
  return result;
}

import { MAX_DEPTH } from "../../json/reader.js";
import { isArray, type Json, JsonObject, type Member } from "../../json/value.js";
import type { Field } from "../field.js";
import type { Random } from "../random.js";

/** Of a wider container, only a random run of this many children is listed. */
const MAX_ITEMS = 12;
const MAX_BYTES = 4;
const MAX_MEMBERS = 64;
/** Enough to reach the bottom of the deepest input. */
const MAX_SITES = 2 * MAX_DEPTH + 100;

function withChild(container: Json, index: number, child: Json): Json {
  if (container instanceof JsonObject) {
    const members = container.members.slice();
    members[index] = [(members[index] as Member)[0], child];
    return new JsonObject(members);
  }
  const items = (container as Json[]).slice();
  items[index] = child;
  return items;
}

/** One value inside the input being mutated. */
export class Site {
  /** The odds of being chosen for this site and those before it. */
  runningWeight = 0;

  constructor(
    public value: Json,
    readonly field: Field,
    readonly parent: Site | undefined,
    readonly index: number,
    /** Below 1 inside arrays, so that a long one does not draw every mutation to its items. */
    readonly share: number,
  ) {}

  /** Copies the containers around the value, as other inputs share them. */
  set(value: Json): void {
    this.value = value;
    for (let site: Site = this; site.parent; site = site.parent) {
      const { parent, index } = site;
      parent.value = withChild(parent.value, index, site.value);
    }
  }

  /** The same place with another value, for `inputWith`. */
  holding(value: Json): Site {
    return new Site(value, this.field, this.parent, this.index, this.share);
  }

  /** The whole input, if this site held the value instead. */
  inputWith(value: Json): Json {
    let input = value;
    for (let site: Site = this; site.parent; site = site.parent) {
      input = withChild(site.parent.value, site.index, input);
    }
    return input;
  }

  /** Whether this is the member that decides which others its object has. */
  get isTag(): boolean {
    const tag = this.parent?.field.layout.tag;
    return tag !== undefined && tag === this.field.name;
  }

  contains(other: Site): boolean {
    let site: Site | undefined = other;
    while (site && site !== this) site = site.parent;
    return site === this;
  }
}

/** The sites of an input, outermost first. */
export function sitesOf(input: Json, root: Field, random: Random): Site[] {
  const sites = [new Site(input, root, undefined, 0, 1)];
  for (let next = 0; next < sites.length && sites.length < MAX_SITES; next++) {
    const site = sites[next] as Site;
    const { value, field } = site;
    if (isArray(value)) {
      const count = Math.min(value.length, field.bytes ? MAX_BYTES : MAX_ITEMS);
      const start = count < value.length ? random.below(value.length) : 0;
      const share = field.tuple ? site.share : site.share / Math.sqrt(count);
      for (let i = 0; i < count; i++) {
        const index = (start + i) % value.length;
        sites.push(new Site(value[index] as Json, field.item(index), site, index, share));
      }
    } else if (value instanceof JsonObject) {
      const { members } = value;
      const count = Math.min(members.length, MAX_MEMBERS);
      const start = count < members.length ? random.below(members.length) : 0;
      for (let i = 0; i < count; i++) {
        const index = (start + i) % members.length;
        const member = members[index] as Member;
        sites.push(new Site(member[1], field.member(member[0]), site, index, site.share));
      }
    }
  }
  return sites;
}

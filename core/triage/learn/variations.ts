/** Makes inputs on which to test a condition: the minimized input, crossed bit by bit with the run's own cases. */

import type { Random } from "../../domain/random.js";
import type { Path } from "../../json/pointer.js";
import { isArray, type Json, JsonNumber, JsonObject, typeOf } from "../../json/value.js";

const MOST_SITES = 200;
const FILLER = "aZ 7-x0";

interface Part {
  readonly path: Path;
  readonly value: Json;
}

export function partsOf(root: Json): Part[] {
  const parts: Part[] = [{ path: [], value: root }];
  for (const { path, value } of parts) {
    const children = isArray(value) ? value.entries() : value instanceof JsonObject ? value.members : [];
    for (const [step, child] of children)
      if (parts.length < MOST_SITES) parts.push({ path: [...path, step], value: child });
  }
  return parts;
}

export function replaceAt(root: Json, [step, ...rest]: Path, value: Json): Json {
  if (step === undefined) return value;
  if (isArray(root)) return root.map((item, i) => (i === step ? replaceAt(item, rest, value) : item));
  const { members } = root as JsonObject;
  return new JsonObject(
    members.map(([key, item]) => [key, key === step ? replaceAt(item, rest, value) : item]),
  );
}

const fieldOf = ({ path, value }: Part): string =>
  JSON.stringify([typeOf(value), path.map((step) => (typeof step === "number" ? 0 : step))]);

function partsByField(hosts: readonly Json[]): Map<string, Json[]> {
  const byField = new Map<string, Json[]>();
  for (const part of hosts.flatMap(partsOf)) {
    const values = byField.get(fieldOf(part)) ?? [];
    byField.set(fieldOf(part), values);
    values.push(part.value);
  }
  return byField;
}

export class Variations {
  /** `hosts` are valid inputs, whose parts are likely to be valid in the same field of another. */
  constructor(
    private readonly hosts: readonly Json[],
    private readonly random: Random,
    private readonly byField: ReadonlyMap<string, readonly Json[]> = partsByField(hosts),
  ) {}

  /** One that makes the same inputs from here on, and leaves this one's choices alone. */
  fork(): Variations {
    return new Variations(this.hosts, this.random.fork(), this.byField);
  }

  /** Changes `start` up to `steps` times, keeping only the changes after which `stays` holds. */
  walk(start: Json, steps: number, stays: (input: Json) => boolean): Json {
    let input = start;
    for (let tries = 0, made = 0; made < steps && tries < 40 * steps; tries++) {
      const changed = this.change(input);
      if (!stays(changed)) continue;
      input = changed;
      made++;
    }
    return input;
  }

  private change(input: Json): Json {
    const { random } = this;
    const part = random.pick(partsOf(input));
    if (this.hosts.length > 0 && random.oneIn(8)) {
      const host = random.pick(this.hosts);
      const fitting = partsOf(host).filter(({ value }) => typeOf(value) === typeOf(part.value));
      if (fitting.length > 0) return replaceAt(host, random.pick(fitting).path, part.value);
    }
    const others = this.byField.get(fieldOf(part));
    const other = others && random.pick(others);
    return replaceAt(
      input,
      part.path,
      other !== undefined && random.oneIn(4) ? other : this.cross(part.value, other),
    );
  }

  /** `other` is of the same type. */
  private cross(value: Json, other: Json | undefined): Json {
    if (typeof value === "string")
      return this.splice([...value], [...((other as string) || FILLER)]).join("");
    if (isArray(value)) return this.splice(value, isArray(other) && other.length > 0 ? other : value);
    if (value instanceof JsonNumber) return this.nudge(value);
    if (!(value instanceof JsonObject)) return value === null ? value : !value;
    const lacking =
      other instanceof JsonObject ? other.members.filter(([key]) => value.get(key) === undefined) : [];
    return new JsonObject([...value.members, ...lacking.slice(0, 1)]);
  }

  private splice<Item>(own: readonly Item[], other: readonly Item[]): Item[] {
    const { random } = this;
    const [at, cut] = [random.below(own.length + 1), random.below(other.length + 1)];
    const length = random.small(4);
    const ways = [
      () => [...other.slice(0, cut), ...own, ...other.slice(cut)],
      () => [...own, ...other.slice(cut)],
      () => [...other.slice(0, cut), ...own],
      () => [...own.slice(0, at), ...other.slice(cut, cut + length), ...own.slice(at)],
      () => [...own.slice(0, at), ...other.slice(cut, cut + length), ...own.slice(at + length)],
      // In a fixed format such as a date, only the same positions of another text fit.
      () => [...own.slice(0, at), ...other.slice(at, at + length), ...own.slice(at + length)],
      () => [...own.slice(0, at), ...other.slice(at)],
      () => [...other.slice(0, at), ...own.slice(at)],
    ];
    return random.pick(ways)();
  }

  private nudge({ text }: JsonNumber): Json {
    const { random } = this;
    if (!/^-?\d+$/.test(text)) {
      const moved = Number(text) * (2 * random.fraction()) + random.fraction();
      return Number.isFinite(moved) ? new JsonNumber(String(moved)) : new JsonNumber(text);
    }
    const whole = BigInt(text);
    const step = BigInt(random.oneIn(2) ? random.small(8) : 1 + random.below(256));
    return new JsonNumber(
      String(random.pick([whole + step, whole + step, whole - step, whole * (step + 1n)])),
    );
  }
}

const MOST_POSITIONS = 12;

/** The input with one character of a text changed, or one more put in, to see which of them matter. */
export function neighboursOf(input: Json, hasLines: boolean): Json[] {
  const spots = partsOf(input).flatMap(({ path, value }) => {
    const characters = typeof value === "string" ? [...value] : undefined;
    return characters ? [...characters, ""].map((_, at) => ({ path, characters, at })) : [];
  });
  const step = Math.max(1, spots.length / MOST_POSITIONS);
  return spots
    .filter((_, i) => Math.floor(i / step) !== Math.floor((i - 1) / step))
    .flatMap(({ path, characters, at }) => {
      const own = characters[at] ?? "";
      const others = /[0-9]/.test(own)
        ? [own === "7" ? "3" : "7", "c", "-"]
        : /[A-Za-z]/.test(own)
          ? [own === "c" ? "b" : "c", "7"]
          : own
            ? ["c"]
            : [];
      const texts = [
        ...others.map((other) => characters.with(at, other)),
        characters.toSpliced(at, 0, at % 2 ? "c" : "7"),
        ...(hasLines ? [characters.toSpliced(at, 0, "\n")] : []),
      ];
      return texts.map((text) => replaceAt(input, path, text.join("")));
    });
}

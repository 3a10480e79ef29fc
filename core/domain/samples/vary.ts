/** New inputs that are like the samples: one of them, with parts redrawn or taken from another. */
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { byteArrayOf, bytesOf } from "../bytes.js";
import type { Drawing } from "../drawing.js";
import { isInteger } from "../numbers.js";
import { NO_LIMITS } from "../values/exact.js";
import { realDrawer } from "../values/numbers.js";
import { drawBytes, drawInteger, drawString, roughen } from "../values/strings.js";

const drawFloat = realDrawer(NO_LIMITS, true);

/** A text is edited within this many code units of one place, so a long sample costs no more than a short. */
const WINDOW = 200;

function windowOf({ random }: Drawing, text: string): [before: string, tokens: string[], after: string] {
  const whole = (at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at + 1 : at);
  const start = whole(random.below(Math.max(0, text.length - WINDOW) + 1));
  const end = whole(start + WINDOW);
  return [text.slice(0, start), text.slice(start, end).match(/\d+|\p{L}+|./gsu) ?? [], text.slice(end)];
}

function varyText(drawing: Drawing, text: string, other: string): string {
  const { random } = drawing;
  if (text.length < 20 && random.oneIn(6)) return drawString(drawing);
  const [before, tokens, after] = windowOf(drawing, text);
  const at = random.below(tokens.length);
  const token = tokens[at] ?? "";
  const span = random.small(8);
  const [, donor] = windowOf(drawing, other);
  const from = random.below(donor.length);
  const kind = random.below(8);
  if (kind < 3 && /^\d/.test(token)) tokens[at] = drawInteger(drawing) as string;
  else if (kind < 2) tokens[at] = random.oneIn(2) ? drawString(drawing) : roughen(drawing, token);
  else if (kind < 4) tokens[at] = roughen(drawing, token);
  else if (kind < 6) tokens.splice(at, random.oneIn(2) ? span : 0, ...donor.slice(from, from + span));
  else if (kind < 7) tokens.splice(at, 0, ...tokens.slice(at, at + span));
  else tokens.splice(at, span);
  return before + tokens.join("") + after;
}

function varyItems(drawing: Drawing, items: readonly Json[], others: readonly Json[]): Json {
  const { random } = drawing;
  const donors = others.length > 0 ? others : items;
  if (donors.length === 0) return items;
  const at = random.below(items.length);
  const item = items[at];
  const kind = random.below(6);
  if (item === undefined || kind === 0) return items.toSpliced(at, 0, random.pick(donors));
  if (kind === 1) return items.toSpliced(at, 1);
  if (items.length >= 16 && bytesOf(items.slice(0, 64), "integers") !== undefined) {
    const bytes = byteArrayOf(drawBytes(drawing, 1, 8));
    return items.toSpliced(at, random.oneIn(4) ? 0 : bytes.length, ...bytes);
  }
  return items.with(at, vary(drawing, item, donors[at] ?? random.pick(donors)));
}

/** `other` is what another sample has at the same place. */
export function vary(drawing: Drawing, value: Json, other: Json | undefined): Json {
  const { random } = drawing;
  if (other !== undefined && other !== value && random.oneIn(16)) return other;
  if (typeof value === "string") return varyText(drawing, value, typeof other === "string" ? other : value);
  if (typeof value === "boolean") return !value;
  if (value instanceof JsonNumber) {
    const text = (isInteger(value) ? drawInteger : drawFloat)(drawing) as string;
    return Number.isFinite(Number(text)) ? new JsonNumber(text) : value;
  }
  if (isArray(value)) return varyItems(drawing, value, isArray(other) ? other : []);
  if (value === null || value.members.length === 0) return other ?? value;
  const at = random.below(value.members.length);
  const [key, item] = value.members[at] as JsonObject["members"][number];
  const varied = vary(drawing, item, other instanceof JsonObject ? other.get(key) : undefined);
  return new JsonObject(value.members.with(at, [key, varied]));
}

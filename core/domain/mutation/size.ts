import { MAX_DEPTH } from "../../json/reader.js";
import { isArray, type Json, JsonNumber, type Member } from "../../json/value.js";

/**
 * What is left of `room` after about the value's printed length; negative if it is larger, or too
 * deep. It stops early, because repetition can describe a value far too large to print.
 */
export function roomAfter(value: Json, room: number, depthLeft: number = MAX_DEPTH): number {
  if (typeof value === "string") return room - value.length - 3;
  if (value instanceof JsonNumber) return room - value.text.length - 1;
  if (value === null || typeof value === "boolean") return room - 5;
  if (depthLeft === 0) return -1;
  let left = room - 2;
  if (isArray(value)) {
    for (let i = 0; i < value.length && left >= 0; i++)
      left = roomAfter(value[i] as Json, left, depthLeft - 1);
    return left;
  }
  for (let i = 0; i < value.members.length && left >= 0; i++) {
    const member = value.members[i] as Member;
    left = roomAfter(member[1], left - member[0].length - 3, depthLeft - 1);
  }
  return left;
}

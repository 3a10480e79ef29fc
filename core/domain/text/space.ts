import { ConfigError } from "../../model/errors.js";
import type { Drawer } from "../drawing.js";
import type { Space } from "../space.js";
import { Deriver } from "./derive.js";
import { Matcher, TooCostly } from "./match.js";
import { type Term, TermError } from "./term.js";

/** The texts that match the whole of the term that `read` gives. */
export function textSpace(name: string, read: () => Term): Space {
  let matcher: Matcher;
  let deriver: Deriver;
  try {
    const term = read();
    matcher = new Matcher(term);
    deriver = new Deriver(term);
    if (!deriver.possible) {
      throw new TermError(
        "no text of a usable size matches it. Look for an empty class, or a rule that never ends",
      );
    }
  } catch (error) {
    throw error instanceof TermError ? new ConfigError(`cannot use ${name}: ${error.message}`) : error;
  }
  const draw: Drawer = (drawing) => deriver.draw(drawing);
  return {
    name,
    draw,
    isExact: deriver.isExact,
    declared: { types: new Set(["string"]), draw },
    objection(input) {
      if (typeof input !== "string") return "it is not a text";
      try {
        return matcher.matches(input) ? undefined : "it does not match from start to end";
      } catch (error) {
        if (error instanceof TooCostly) return "it can be matched in too many ways to check at this length";
        throw error;
      }
    },
  };
}

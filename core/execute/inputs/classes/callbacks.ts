/** A function that a method is given, as `{"$callback":[...]}`. It gives those answers in turn, and a host notes what it is told. */
import { type Json, toJson } from "../../../json/value.js";
import type { Parameter } from "../../sides/function/inspect.js";

const TYPE = /^(?:\((.*)\) => (.+)|(?:\w+\.)*Callable(?:\[(\[.*\]|\.\.\.), (.+)\])?|Function)$/s;
const NAME = /^(callback\w*|cb|fn|func|listener|handler|visit|visitor|iteratee|predicate)$/;
const NUMBER = /^(int|float|number)$/;

const answers = (items: object): object => ({ type: "array", items, minItems: 1, maxItems: 4 });

function answersFor(takes: string, returns: string): object | undefined {
  if (/^(None|(void|undefined)\b.*)$/.test(returns)) return { type: "array", maxItems: 0 };
  if (/^(bool|boolean)$/.test(returns)) return answers({ type: "boolean" });
  if (/^(str|string)$/.test(returns)) return answers({ enum: ["", "a", "b"] });
  // It may be a comparator, and two good sorts differ on answers that contradict each other.
  if (NUMBER.test(returns) && takes.includes(",")) return undefined;
  const isOpen = NUMBER.test(returns) || /^([Aa]ny|unknown|object|~?_?[A-Z])$/.test(returns);
  return isOpen ? answers({ type: "integer", minimum: 0, maximum: 3 }) : undefined;
}

/** Undefined if it takes no function, or one whose answers are not that simple. With no type, its name tells. */
export function callbackSchema({ name, typeName, annotation, problem }: Parameter): Json | undefined {
  const isUntyped = problem === "has no type";
  const match = isUntyped ? NAME.test(name) && [] : TYPE.exec(typeName ?? annotation ?? "");
  const given = match && answersFor(match[1] ?? match[3] ?? "", match[2] ?? match[4] ?? "any");
  const properties = { $callback: given };
  return given
    ? toJson({ type: "object", properties, required: ["$callback"], additionalProperties: false })
    : undefined;
}

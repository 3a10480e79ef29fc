/** A finding of a sequence is shown as its calls, one to a line, up to the first difference. */
import { parsePointer, printPointer, valueAt } from "../json/pointer.js";
import { type Json, JsonObject } from "../json/value.js";
import type { Finding } from "../model/report.js";
import { effectsOf, withEffects } from "../model/result.js";
import { callAt, isOfStep, raisedIn, sequenceOf, stepsOf } from "../model/sequence.js";
import { showValue } from "./visible.js";

const WIDTH = { call: 48, value: 60 };
const NOTHING = /^(null|\{"\$(undefined|self)":null\})$/;

type Shown = Pick<Finding, "minimized_input" | "pointer" | "groups" | "kind">;

function partsOf({
  minimized_input: input,
  pointer = "",
  groups,
}: Shown): { head: number; count: number; path: string[]; value: Json } | undefined {
  const sequence = sequenceOf(input);
  const { result } = groups.find((group) => "ok" in group.result) ?? {};
  return (
    sequence && {
      head: Number(sequence.create !== undefined),
      count: sequence.calls.length,
      path: parsePointer(pointer) ?? [],
      value: result && "ok" in result ? result.ok : null,
    }
  );
}

/** A side writes a line for the constructor, for each call and for each reader. These are the ones that matter. */
export function upToDifference(source: string | undefined, finding: Shown): string | undefined {
  const parts = partsOf(finding);
  const lines = source?.split("\n") ?? [];
  // A function's input may look like a sequence too. A crash or a hang may lie in any line.
  if (!parts || lines.length < parts.head + parts.count || finding.kind !== "disagreement") return source;
  const { head, count, path, value } = parts;
  const end = valueAt(value, ["end"]);
  const reader =
    path[0] === "end" && end instanceof JsonObject ? end.members.findIndex(([name]) => name === path[1]) : -1;
  const calls = lines.slice(0, head + (callAt(path) ?? count - 1) + 1);
  return (
    [...calls, ...(reader < 0 ? [] : lines.slice(head + count + reader).slice(0, 1))].join("\n") || source
  );
}

/** Each call on which the sides agree, with what it gave as a comment. */
export function withResults(source: string, finding: Shown): string {
  const parts = partsOf(finding);
  if (!parts || parts.path.length === 0) return source;
  const agreed = stepsOf(parts.value).slice(0, callAt(parts.path));
  const lines = source.split("\n");
  const width = Math.min(WIDTH.call, Math.max(...lines.map(({ length }) => length)));
  const annotated = lines.map((line, at) => {
    const [, value = null] = agreed[at - parts.head] ?? [];
    const error = raisedIn(value);
    const text = showValue(error ?? value, { width: WIDTH.value });
    const mark = line.endsWith(";") ? "//" : "#";
    return NOTHING.test(text)
      ? line
      : `${line.padEnd(width)}  ${mark} ${error === undefined ? "" : "raises "}${text}`;
  });
  return annotated.join("\n");
}

/** With only what the differing call or reader gave, as if that were the whole result. */
export function atDifference(finding: Finding): Finding {
  const { path = [] } = partsOf(finding) ?? {};
  const step = path.slice(0, path[0] === "end" ? 2 : 3);
  const values = finding.groups.map(({ result }) => ("ok" in result ? valueAt(result.ok, step) : undefined));
  if (!isOfStep(step) || values.includes(undefined)) return finding;
  const groups = finding.groups.map(({ implementations, result }, at) => {
    const [value = null, effects] = [values[at], effectsOf(result)];
    const error = raisedIn(value);
    return { implementations, result: withEffects(error === undefined ? { ok: value } : { error }, effects) };
  });
  return { ...finding, groups, pointer: printPointer(path.slice(step.length)) };
}

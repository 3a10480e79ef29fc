import type { ChangedFunctions } from "../../model/comparison.js";
import { flag, shellWord } from "../repro.js";
import { visible } from "../visible.js";
import { plural } from "../wording.js";
import { paragraphs } from "./layout.js";

export function renderChanged({ against, functions, others }: ChangedFunctions): string {
  const name = visible(against.name);
  if (functions.length + others.length === 0) {
    return (
      `No function or other existing code has changed since ${name}. Tests and new functions do not count. Nothing was run.\n` +
      `To compare one all the same: polyform diff FILE:FUNCTION --against ${name}`
    );
  }
  const section = (title: string, lines: readonly string[]): string[][] =>
    lines.length > 0 ? [title ? [title] : [], lines.map((line) => `  ${visible(line)}`)] : [];
  const commands = (needsInputs: boolean): string[] =>
    functions.filter((each) => each.needs_inputs === needsInputs).map(({ command }) => command);
  const places = (hasReason: boolean): string[] =>
    others
      .filter(({ reason }) => (reason !== undefined) === hasReason)
      .map((each) => [each.path, each.name ?? each.defines, each.reason].filter(Boolean).join("  "));
  const counts = [
    functions.length > 0 && plural(functions.length, "function"),
    others.length > 0 && plural(others.length, functions.length > 0 ? "other place" : "place"),
  ];
  const all = `polyform diff --changed ${flag("against", shellWord(against.name))}`;
  return paragraphs([
    [`${counts.filter(Boolean).join(" and ")} changed since ${name}. Nothing was run.`],
    ...section("", commands(false)),
    ...section("These have no types, so add --samples PATH or --schema FILE:", commands(true)),
    ...section(`These need ${visible(all)}:`, places(false)),
    ...section("These cannot be compared:", places(true)),
  ]);
}

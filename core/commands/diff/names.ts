/** The targets of a command line, and the names that they get unless it gives them. */
import { basename, dirname } from "node:path";
import { parseTarget, printTarget, TARGET_FORM } from "../../config/targets.js";
import { splitCommand } from "../../execute/sides/program/command.js";
import { releaseOf } from "../../hosts/hosts.js";
import type { Target } from "../../model/comparison.js";
import { UsageError } from "../../model/errors.js";

const stem = (path: string): string => basename(path).replace(/\.\w+$/, "");

/** A program's script says more than its interpreter. */
function programName(commandLine: string): string {
  const [program, ...args] = splitCommand(commandLine);
  const isInterpreter = /^(node|python[\d.]*|ruby|perl|php|(ba)?sh|java)$/.test(stem(program));
  return stem((isInterpreter && args.find((word) => /^[^-\s]\S*\.\w+$/.test(word))) || program);
}

/** From the shortest to the fullest. The first that tells all the targets apart is used. */
const NAMINGS: readonly ((target: Target) => string)[] = [
  (target) => {
    if (target.type === "program") return programName(target.commandLine);
    return target.source === "file" ? stem(target.module) : target.module;
  },
  (target) => (target.type === "program" ? target.commandLine : target.name),
  (target) => (target.type === "program" ? target.commandLine : basename(target.module)),
  (target) =>
    target.type === "program"
      ? target.commandLine
      : `${basename(dirname(target.module))}.${stem(target.module)}`,
  printTarget,
];

export function targetsOf(operands: readonly string[]): Map<string, Target> {
  const parsed = operands.map((operand) => {
    const [, id, text = operand] = /^([^=:/\\]+)=(.*)$/s.exec(operand) ?? [];
    const target = parseTarget(text);
    if (!target) throw notATarget(text);
    return { id, target };
  });
  const given = parsed.flatMap(({ id }) => id ?? []);
  const twice = given.find((id, at) => given.indexOf(id) < at);
  if (twice) throw new UsageError(`two targets have the ID "${twice}". Give each its own.`);
  for (const naming of NAMINGS) {
    const named = new Map(parsed.map(({ id, target }) => [id ?? naming(target), target]));
    if (named.size === parsed.length) return named;
  }
  throw new UsageError(
    "the same target is given twice. To compare it with itself, give each an ID: a=TARGET b=TARGET",
  );
}

/** The name of the comparison, unless it is saved under another. */
export function nameOf(targets: Iterable<Target>): string {
  const all = [...targets];
  const named = all.find((target) => target.type === "function" && target.name !== "default");
  if (named?.type === "function") return named.name;
  const first = all[0] as Target;
  return (first.type === "function" && releaseOf(first)?.name) || (NAMINGS[0]?.(first) as string);
}

function notATarget(text: string): UsageError {
  let fix = `A target is ${TARGET_FORM}.`;
  if (parseTarget(`${text}:FUNCTION`)) fix = `Name a function in it: ${text}:FUNCTION`;
  else if (/\.(go|rs|java|c|cpp|rb|php)(:|$)/.test(text))
    fix =
      "Only Python, JavaScript and TypeScript functions can be named. Compare a program with run:COMMAND, or write a harness with `polyform init`.";
  else if (/^[\w.@/=-]+:[\w.]+$/.test(text)) fix = `For a library, write python:${text} or node:${text}.`;
  return new UsageError(`"${text}" is no target.\n${fix}`);
}

/** The text of a target, as the command line and `[fuzz.diff.NAME]` both write it. */
import type { FunctionTarget, Target } from "../model/comparison.js";

export const TARGET_FORM = "FILE:FUNCTION, python:MODULE:FUNCTION, node:PACKAGE:FUNCTION or run:COMMAND";

const LIBRARY = /^(python|node):(.+):([^:]+)$/s;
const FILE = /^(.+\.(py|[cm]?[jt]s|tsx)):([^:/\\]+)$/is;

export function parseTarget(text: string): Target | undefined {
  if (text.startsWith("run:")) return { type: "program", commandLine: text.slice("run:".length) };
  const [, prefix, library, member] = LIBRARY.exec(text) ?? [];
  if (library && member) {
    const language = prefix === "python" ? "python" : "javascript";
    return { type: "function", language, source: "library", module: library, name: member };
  }
  const [, file, extension, name] = FILE.exec(text) ?? [];
  if (!file || !name) return undefined;
  const language = extension?.toLowerCase() === "py" ? "python" : "javascript";
  // A path written on Windows must mean the same on a Linux runner.
  return { type: "function", language, source: "file", module: file.replaceAll("\\", "/"), name };
}

export function printTarget(target: Target): string {
  if (target.type === "program") return `run:${target.commandLine}`;
  const prefix = target.language === "python" ? "python:" : "node:";
  return `${target.source === "library" ? prefix : ""}${target.module}:${target.name}`;
}

/** The targets, if they are all functions of one language. */
export function ofOneLanguage(targets: readonly Target[]): FunctionTarget[] | undefined {
  const functions = targets.filter((target) => target.type === "function");
  const isUniform = functions.every(({ language }) => language === functions[0]?.language);
  return isUniform && functions.length === targets.length ? functions : undefined;
}

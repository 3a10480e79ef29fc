/** The text of a target, as the command line and `[fuzz.diff.NAME]` both write it. */
import type { Host } from "../hosts/host.js";
import { HOSTS, hostOf } from "../hosts/hosts.js";
import type { FunctionTarget, Target } from "../model/comparison.js";

export const TARGET_FORM =
  "FILE:FUNCTION, python:MODULE:FUNCTION, node:PACKAGE:FUNCTION, run:COMMAND or serve:COMMAND";

const LIBRARY = /^(\w+):(.+):([^:]+)$/s;
const FILE = /^(.+\.(\w+)):([^:/\\]+)$/s;

const languageWhere = (fits: (host: Host) => boolean): string | undefined =>
  Object.entries(HOSTS).find(([, host]) => fits(host))?.[0];

export function parseTarget(text: string): Target | undefined {
  if (text.startsWith("run:")) return { type: "program", commandLine: text.slice("run:".length) };
  if (text.startsWith("serve:"))
    return { type: "program", commandLine: text.slice("serve:".length), serves: true };
  const [, prefix, library = "", member = ""] = LIBRARY.exec(text) ?? [];
  const ofLibrary = languageWhere((host) => host.prefix === prefix);
  if (ofLibrary)
    return { type: "function", language: ofLibrary, source: "library", module: library, name: member };
  const [, file = "", extension = "", name = ""] = FILE.exec(text) ?? [];
  const language = languageWhere(({ extensions }) => extensions.includes(extension.toLowerCase()));
  if (!language) return undefined;
  // A path written on Windows must mean the same on a Linux runner.
  return { type: "function", language, source: "file", module: file.replaceAll("\\", "/"), name };
}

export function printTarget(target: Target): string {
  if (target.type === "program") return `${target.serves ? "serve" : "run"}:${target.commandLine}`;
  return `${target.source === "library" ? `${hostOf(target).prefix}:` : ""}${target.module}:${target.name}`;
}

/** The targets, if they are all functions of one language. */
export function ofOneLanguage(targets: readonly Target[]): FunctionTarget[] | undefined {
  const functions = targets.filter((target) => target.type === "function");
  const isUniform = functions.every(({ language }) => language === functions[0]?.language);
  return isUniform && functions.length === targets.length ? functions : undefined;
}

/** Loads a function once, to learn its parameters or why it cannot be used. */

import { existsSync, readFileSync, statSync } from "node:fs";
import { relative } from "node:path";
import * as z from "zod";
import { hostOf } from "../../../hosts/hosts.js";
import { parseJson } from "../../../json/parse.js";
import type { JsonObject } from "../../../json/value.js";
import type { FunctionTarget } from "../../../model/comparison.js";
import { printDuration } from "../../../model/duration.js";
import { HarnessError, Stopped, UsageError } from "../../../model/errors.js";
import { anyJson, record } from "../../../model/fields.js";
import { nearest } from "../../../model/nearest.js";
import { realPath } from "../../../model/paths.js";
import { checkDocument } from "../../../model/read-document.js";
import type { Literal } from "../../../model/word.js";
import { ignoredAmong } from "../../../secrets/ignored.js";
import { constantsIn } from "../../../source/constants.js";
import { sourceText } from "../../../source/source.js";
import { adviceOnRefusals } from "../../contain/refusals.js";
import { runCommand } from "../../process/run-command.js";
import { ONLY_COMMITTED } from "../../revision/advice.js";
import { refusalsAt, type Workspace } from "../workspace.js";
import { hostProgram, moduleOf } from "./launch.js";

const SHOWN_NAMES = 15;

const parameter = record({
  name: z.string(),
  required: z.boolean(),
  positional: z.boolean(),
  rest: z.boolean(),
  /** Whether callers may give it by its name. */
  keyword: z.boolean().optional(),
  /** Where that is not simply the opposite of `required`. */
  hasDefault: z.boolean().optional(),
  /** The default as a list of one, if JSON can spell it. */
  plainDefault: anyJson.optional(),
  /** The type in words, for a Python function that has none to borrow. */
  annotation: z.string().nullish(),
  /** The same in TypeScript, where it only tells which results a method may be given. */
  typeName: z.string().optional(),
  schema: anyJson.optional(),
  /** For each overload of a Python function: whether it requires the parameter, and what it takes there, if anything. */
  overloads: z.array(record({ required: z.boolean(), schemas: z.array(anyJson) })).nullish(),
  /** Why there is no schema. It follows the parameter's name. */
  problem: z.string().nullish(),
});
export type Parameter = z.output<typeof parameter> & {
  /** For a function of the other revision: the name that the working tree gives this parameter. */
  readonly alias?: string;
  /** Whether only the working tree has it. */
  readonly isAdded?: boolean;
  /** Whether its values arrive as plain JSON, though they are drawn from the working tree's type. */
  readonly isPlain?: boolean;
  /** Whether the working tree lets it be left out, in a language in which the revision took such calls too. */
  readonly isNowOptional?: boolean;
};

/** Whether its author meant that it may be left out. With no types, JavaScript lets any argument be. */
export const isOptional = ({ required, problem, hasDefault }: Parameter): boolean =>
  hasDefault === true || (!required && !problem);

const failure = record({
  type: z.enum(["import", "name", "value"]),
  trace: z.string().default(""),
  missing: z.string().nullish(),
  step: z.string().optional(),
  names: z.array(z.string()).default([]),
});

const types = {
  /** What the schemas refer to under `$defs`. */
  definitions: anyJson.optional(),
  /** Parts of the parameters' types that get no values, each as a clause. */
  unvaried: z.array(z.string()).default([]),
  /** By turn, the other types that the same JSON can stand for, as in "tuple[int] for list[int]". */
  alternatives: z.array(z.array(z.string())).default([]),
};

const member = record({
  /** A setter's ends in "=". */
  name: z.string(),
  /** One that is "unused" is listed only so that a warning names it. */
  use: z.enum(["new", "call", "read", "write", "unused"]),
  /** Set if the class has no code for it: "field" for an assignment, or else how the language behaves without. */
  implicit: z.string().nullish(),
  parameters: z.array(parameter).nullish(),
  /** Its result's type, in words. */
  returns: z.string().nullish(),
});
export type Member = Omit<z.output<typeof member>, "parameters">;

const instances = record({
  name: z.string(),
  /** The member that is the target, unless the class itself is. */
  method: z.string().nullish(),
  members: z.array(member),
  /** The names that only the types make private. */
  hidden: z.array(z.string()).default([]),
  /** Whether sequences leave something out, such as the content of a text, or a method's subclasses. */
  has_more: z.boolean().default(false),
  ...types,
});
export type Instances = z.output<typeof instances>;

const inspection = record({
  failure: failure.optional(),
  /** The real path of the file that was loaded. */
  file: z.string().nullish(),
  /** Unset for a built-in function that does not tell them. */
  parameters: z.array(parameter).nullish(),
  ...types,
  /** Set for a class, and for a member of its instances. */
  instances: instances.nullish(),
  /** For each of the project's classes, the members that only its types make private. */
  privates: anyJson.optional(),
  /** What it was refused as it loaded. */
  refused: z.array(z.string()).default([]),
  /** The file that defines the function, if `file` only passes it on, and its name there. */
  origin: z.string().nullish(),
  origin_name: z.string().nullish(),
  /** The JavaScript of a library's function, whose file is not known. */
  text: z.string().nullish(),
});
export type Inspection = Omit<z.output<typeof inspection>, "parameters"> & {
  readonly parameters?: readonly Parameter[] | null;
  /** The numbers and texts that its source spells out. */
  readonly constants: readonly Literal[];
};

/** The target is not there. In a revision that may be as it should. */
export class MissingTarget extends UsageError {}

/** `options` go to the host. */
export async function inspectFunction(
  target: FunctionTarget,
  place: Workspace,
  limits: { readonly signal: AbortSignal; readonly timeoutMs: number },
  options: object = {},
): Promise<Inspection> {
  const subject = place.revision ? `${target.module} of ${place.revision.name}` : target.module;
  if (target.source === "file" && !existsSync(moduleOf(target, place))) {
    throw new MissingTarget(
      place.revision
        ? `${place.revision.name} has no ${target.module}.\n${IF_MOVED}`
        : `there is no file ${target.module} in ${place.root}.\nCheck the path. A library is named as python:MODULE:FUNCTION or node:PACKAGE:FUNCTION.`,
    );
  }
  const { program, answer } = hostProgram("examine", target, place, options);
  const timeout = AbortSignal.timeout(limits.timeoutMs);
  const ending = await runCommand(program, AbortSignal.any([limits.signal, timeout]), () => undefined);
  if (limits.signal.aborted) throw new Stopped();
  if (!ending.started) {
    throw new HarnessError(
      `${subject} needs ${program.command[0]}, which was not found.\nInstall it and put it on PATH, or activate the project's environment.`,
    );
  }
  if (!statSync(answer, { throwIfNoEntry: false })?.size) {
    const how = timeout.aborted ? `took longer than ${printDuration(limits.timeoutMs)}` : ending.how;
    throw new HarnessError(
      `${subject} does not import: it ${how}.\n${indent(ending.output)}${mainGuard(target)}`,
    );
  }
  const found = checkDocument(parseJson(readFileSync(answer, "utf8")) as JsonObject, inspection);
  found.refused = refusalsAt(place, found.refused);
  if (found.failure?.type === "import" && found.refused.length > 0)
    throw new HarnessError(
      `${subject} does not import.\n${indent(found.failure.trace)}${adviceOnRefusals(found.refused)}`,
    );
  if (found.failure) throw explain(found.failure, subject, target, place);
  return { ...found, constants: await constantsOf(found, target, place) };
}

async function constantsOf(
  { file, origin, origin_name, text }: z.output<typeof inspection>,
  target: FunctionTarget,
  { root, revision }: Workspace,
): Promise<Literal[]> {
  const path = origin ?? file;
  const inWorkingTree = path && revision && relative(realPath(revision.checkout.root), path);
  if (path && ignoredAmong(root, [path, inWorkingTree || path]).size > 0) return [];
  if (text) return constantsIn("function.js", `(${text})`, "");
  return path ? constantsIn(path, sourceText(path) ?? "", origin_name ?? target.name) : [];
}

function explain(
  { type, trace, missing, step = "", names }: z.output<typeof failure>,
  subject: string,
  target: FunctionTarget,
  place: Workspace,
): Error {
  const list = names.slice(0, SHOWN_NAMES).join(", ") + (names.length > SHOWN_NAMES ? ", ..." : "");
  const { wording, interpreter } = hostOf(target);
  const others = names.length > 0 ? `Its functions are: ${list}` : "It has none.";
  if (type === "value") return new UsageError(`${target.name} in ${subject} is not a function.\n${others}`);
  if (type === "name") {
    const what = `${subject} ${wording.offers} no function "${step}".`;
    if (place.revision) return new MissingTarget(`${what}\n${IF_MOVED}`);
    const guess = names.length > 0 ? ` Did you mean "${nearest(step, names)}"?` : "";
    return new MissingTarget(`${what}${guess}\n${others}`);
  }
  let fix = /^SystemExit/m.test(trace) ? mainGuard(target) : "Mend that, and run this command again.";
  if (target.home) {
    fix =
      "The package did not get to run its install scripts. If it needs them and you trust it, add --allow all.";
    if (missing || place.allow.includes("all") || !/\.node\b|install|binding|binar/i.test(trace))
      fix = `That version does not load by itself on this interpreter. It is installed in ${target.home}`;
  } else if (missing && place.revision) {
    fix = `If ${missing} is a package, install it. ${ONLY_COMMITTED}`;
  } else if (place.revision && /Cannot find module|cannot import name/.test(trace)) fix = ONLY_COMMITTED;
  else if (missing) fix = wording.install(missing, interpreter(target, place.root, place.env), place.root);
  return new HarnessError(`${subject} does not import.\n${indent(trace)}${fix}`);
}

const IF_MOVED = "If it was moved or renamed, give its old name with --was FILE:FUNCTION.";

function mainGuard(target: FunctionTarget): string {
  return `If it runs a program as it loads, move that part ${hostOf(target).wording.mainPart}.`;
}

function indent(text: string): string {
  return text.trim() === "" ? "" : `${text.trimEnd().replace(/^/gm, "    ")}\n`;
}

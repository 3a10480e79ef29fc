import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import type { JsonObject } from "../json/value.js";
import { CorpusError, UsageError } from "../model/errors.js";
import { checkDocument, parseDocument } from "../model/read-document.js";
import type { Settings } from "../model/settings.js";
import {
  type Acceptance,
  acceptanceSchema,
  type ConformanceCase,
  type Counterexample,
  conformanceCaseSchema,
  counterexampleSchema,
  type Stored,
} from "../model/stored.js";
import { fileTrouble, readText } from "../model/text-file.js";
import type { Secrets } from "../secrets/secrets.js";
import { InputShelf } from "./input-shelf.js";
import { Shelf } from "./shelf.js";

export type Saved =
  | ({ readonly type: "counterexample" } & Stored<Counterexample>)
  | ({ readonly type: "conformance" } & Stored<ConformanceCase>)
  | ({ readonly type: "acceptance" } & Stored<Acceptance>);

function readCounterexample(json: JsonObject): Counterexample {
  const content = checkDocument(json, counterexampleSchema);
  if (content.minimized_input !== undefined) return content;
  if (content.original_input !== undefined) return { ...content, minimized_input: content.original_input };
  if (content.seed !== undefined && typeof content.case === "number") return content;
  throw new Error(
    'it has no "minimized_input", nor a "seed" and "case" to make one. Restore it from git, or delete it',
  );
}

function readConformanceCase(json: JsonObject): ConformanceCase {
  const content = checkDocument(json, conformanceCaseSchema);
  if ("ok" in content.expected || "error" in content.expected) return content;
  throw new Error('"expected" must be {"ok": ...} or {"error": ...}');
}

function storedFilesIn(folder: string, name: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => /^[^.].*\.json$/i.test(basename(path)))
      .sort()
      .map((path) => join(folder, path));
  } catch (error) {
    throw new CorpusError(`cannot list ${name}: ${fileTrouble(error)}.`);
  }
}

function readAcceptance(json: JsonObject): Acceptance {
  const content = checkDocument(json, acceptanceSchema);
  const needed = content.covers === "condition" ? (["when"] as const) : (["signature", "input"] as const);
  const missing = needed.find((key) => content[key] === undefined);
  if (missing) throw new Error(`"${missing}" is missing. Correct that field, or delete the file`);
  if (content.covers === "condition" || content.when === undefined) return content;
  throw new Error('"when" counts only where "covers" is "condition". Set that, or take "when" out');
}

/** Everything that a project has stored. */
export class Store {
  readonly counterexamples: Shelf<Counterexample>;
  readonly conformance: Shelf<ConformanceCase>;
  readonly acceptances: Shelf<Acceptance>;
  readonly all: readonly Saved[];
  /** Reads a function's kept inputs. They may be many, so only a campaign does. */
  readonly inputsOf: (functionName: string) => InputShelf;
  private readonly folders: readonly string[];
  private readonly fileById = new Map<string, string | undefined>();

  /** One that is `inMemory` starts empty, and reads and writes no folder. */
  constructor(
    { root, corpusDir, conformanceDir, acceptedDir, inputsDir }: Settings,
    secrets: Secrets,
    { inMemory = false } = {},
  ) {
    const onDisk = (folder: string): string | undefined => (inMemory ? undefined : folder);
    const folders = [corpusDir, conformanceDir, acceptedDir];
    this.folders = folders;
    // The default inputs_dir may be in use for another kind of file, and then it holds no kept inputs.
    const isTaken = folders.includes(inputsDir);
    const others = [...folders, inputsDir];
    this.inputsOf = (name) => new InputShelf(root, isTaken ? undefined : onDisk(inputsDir), name, secrets);
    this.counterexamples = new Shelf(root, onDisk(corpusDir), readCounterexample, others, secrets);
    this.conformance = new Shelf(root, onDisk(conformanceDir), readConformanceCase, others, secrets);
    this.acceptances = new Shelf(root, onDisk(acceptedDir), readAcceptance, others, secrets);
    this.all = [
      ...this.conformance.items.map((item): Saved => ({ type: "conformance", ...item })),
      ...this.counterexamples.items.map((item): Saved => ({ type: "counterexample", ...item })),
      ...this.acceptances.items.map((item): Saved => ({ type: "acceptance", ...item })),
    ];
    for (const { id, file } of this.all) this.fileById.set(id, this.fileById.has(id) ? undefined : file);
  }

  get faults(): CorpusError[] {
    return [...this.conformance.faults, ...this.counterexamples.faults, ...this.acceptances.faults];
  }

  /** Whether this ID names this file and no other. */
  isOnly(id: string, file: string): boolean {
    return this.fileById.get(id) === file;
  }

  /** As `find`, but a folder names every stored file below it. */
  findAll(name: string, cwd: string): Saved[] {
    const folder = resolve(cwd, name);
    const isId = name === "" || this.all.some(({ id }) => id.startsWith(name));
    if (isId || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [this.find(name, cwd)];
    // A folder above the shelves, such as fuzz/, holds other JSON too.
    const shelves = this.folders.filter((shelf) => shelf.startsWith(join(folder, sep)));
    const found = (shelves.length > 0 ? shelves.filter(existsSync) : [folder])
      .flatMap((each) => storedFilesIn(each, name))
      .map((path) => this.open(path, relative(cwd, path)));
    if (found.length > 0) return found;
    throw new UsageError(
      `nothing was compared: the folder ${name} holds no saved files.\nRun \`polyform list\` to see what is saved.`,
    );
  }

  /** The file that an ID, a unique prefix of one, or a path names. A counterexample goes first. */
  find(name: string, cwd: string): Saved {
    const path = resolve(cwd, name);
    if (/[./\\]/.test(name) && statSync(path, { throwIfNoEntry: false })?.isFile())
      return this.open(path, name);

    const wanted = name.replace(/\.json$/i, "");
    const starting = this.all.filter(
      ({ id }) => wanted !== "" && id.toLowerCase().startsWith(wanted.toLowerCase()),
    );
    const exact = starting.filter(({ id }) => id === wanted);
    let matches = exact.length > 0 ? exact : starting;
    if (
      new Set(matches.map(({ id }) => id)).size === 1 &&
      matches.some(({ type }) => type === "counterexample")
    ) {
      matches = matches.filter(({ type }) => type === "counterexample");
    }
    if (matches.length > 1) {
      const files = matches.map(({ file }) => `\n    ${file}`).join("");
      throw new UsageError(
        `"${name}" is ambiguous. It matches:${files}\nGive more of the ID, or the file's path.`,
      );
    }
    if (matches[0]) return matches[0];
    throw (
      this.faults.find(({ message }) => wanted !== "" && message.includes(`/${wanted}`)) ??
      new UsageError(`nothing saved has the ID or path "${name}".\nRun \`polyform list\` to see the IDs.`)
    );
  }

  private open(path: string, name: string): Saved {
    let json: JsonObject;
    try {
      json = parseDocument(readText(path).text);
    } catch (error) {
      throw new CorpusError(`cannot read ${name}: ${fileTrouble(error)}.`);
    }
    if (json.get("expected") !== undefined) return { type: "conformance", ...this.conformance.open(path) };
    if (json.get("covers") !== undefined) return { type: "acceptance", ...this.acceptances.open(path) };
    return { type: "counterexample", ...this.counterexamples.open(path) };
  }
}

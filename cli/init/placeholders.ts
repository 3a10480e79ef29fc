/** Gives each of a project's functions an entry in a new harness. */
import { ConfigError, type SpecFunction, visible } from "../../core/index.js";
import type { Language } from "./detect.js";

/** The start of every stand-in implementation's ID, so that no report passes for a real comparison. */
export const PLACEHOLDER = "placeholder.";

/** The function that every new harness has. */
export const SAMPLE = "count_words";

interface Syntax {
  /** The sample's whole entry in the template. Its first group is the indentation. */
  readonly entry: RegExp;
  readonly comment: string;
  readonly separator: string;
}

const SCRIPT: Syntax = { entry: /^( {2})count_words: \{.*?^ {2}\},/ms, comment: "//", separator: "\n" };
const SYNTAX: Readonly<Record<Language, Syntax>> = {
  javascript: SCRIPT,
  typescript: SCRIPT,
  python: { entry: /^( {8})"count_words".*?^ {8}\),/ms, comment: "#", separator: "\n" },
  go: { entry: /^(\t\t)polyform\.Function.*?byRegex\),/ms, comment: "//", separator: "\n" },
  java: { entry: /^( {8})Polyform\.function.*?byRegex\)/ms, comment: "//", separator: ",\n" },
  rust: { entry: /^( {8})&function.*?by_scan\(text\)\),/ms, comment: "//", separator: "\n" },
};

export function withPlaceholders(language: Language, harness: string, spec: readonly SpecFunction[]): string {
  if (spec.length === 0) return harness;
  const { entry, comment, separator } = SYNTAX[language];
  return harness.replace(entry, (sample: string, indent: string) => {
    const standIn = sample.replace(/"(split|regex|scan)"|\b(split|regex)(?=:)/g, `"${PLACEHOLDER}$1$2"`);
    const entries = spec.map((described) => {
      // Java reads \u even in a comment.
      const notes = notesOn(described).map((note) => visible(note).replaceAll("\\", "\\\\"));
      const named = standIn.replace(/"?count_words"?/, () => quote(described.name, language));
      return notes.map((note) => `${indent}${comment} ${note}\n`).join("") + named;
    });
    return entries.join(separator);
  });
}

const UNWRITTEN = '"not written yet"';
const scriptStub = (name: string): string =>
  `${name}: { input: gen.json(), implementations: { todo: () => skip(${UNWRITTEN}) } },`;

const STUBS: Readonly<Record<Language, (name: string) => string>> = {
  javascript: scriptStub,
  typescript: scriptStub,
  python: (name) =>
    `${name}: Function(input=gen.json(), implementations={"todo": lambda _: skip(${UNWRITTEN})}),`,
  go: (name) =>
    `polyform.Function(${name}, polyform.JSON()).Add("todo", func(any) (any, error) { return nil, polyform.Skip(${UNWRITTEN}) }),`,
  java: (name) =>
    `Polyform.function(${name}, Polyform.json()).add("todo", input -> Polyform.skip(${UNWRITTEN}))`,
  rust: (name) =>
    `&function(${name}, polyform::any_json()).add("todo", |_| -> u8 { polyform::skip(${UNWRITTEN}) }),`,
};

/**
 * For a peer, before the sample. These entries skip every input, since any result that they made up
 * would differ from the main harness's, and be saved as a finding.
 */
export function withStubs(language: Language, harness: string, names: readonly string[]): string {
  if (names.length === 0) return harness;
  const { entry, comment, separator } = SYNTAX[language];
  const todo = `${comment} TODO: give it the main harness's input type, and your implementations.`;
  return harness
    .replace(/^(import \{|from polyform import) .*\bserve\b/m, "$&, skip")
    .replace(entry, (sample: string, indent: string) => {
      const stubs = names.map(
        (name) => `${indent}${todo}\n${indent}${STUBS[language](quote(name, language))}`,
      );
      return [...stubs, sample].join(separator);
    });
}

function notesOn({ purpose, signature, errors = [] }: SpecFunction): string[] {
  const documented = errors.length > 0 ? `Errors: ${errors.join("; ")}` : undefined;
  return [purpose, signature, documented, "TODO: replace this sample input and both placeholders."]
    .map((note) => note?.replace(/\s+/g, " ").trim() ?? "")
    .filter((note) => note !== "");
}

function quote(name: string, language: Language): string {
  if (/[\p{Cc}\p{Cs}]/u.test(name)) {
    throw new ConfigError(`the function name "${visible(name)}" holds a control character.\nRename it.`);
  }
  const literal = JSON.stringify(name);
  return name === "__proto__" && SYNTAX[language] === SCRIPT ? `[${literal}]` : literal;
}

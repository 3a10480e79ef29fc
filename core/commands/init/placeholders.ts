/** Gives each of a project's functions an entry in a new harness. */
import { ConfigError } from "../../model/errors.js";
import type { SpecFunction } from "../../model/settings.js";
import { visible } from "../../report/visible.js";
import type { Language } from "./languages/language.js";
import { javascript } from "./languages/node.js";

/** The start of every stand-in implementation's ID, so that no report passes for a real comparison. */
export const PLACEHOLDER = "placeholder.";

/** The function that every new harness has. */
export const SAMPLE = "count_words";

export function withPlaceholders(language: Language, harness: string, spec: readonly SpecFunction[]): string {
  if (spec.length === 0) return harness;
  const { entry, comment, separator } = language.syntax;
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

/**
 * For a peer, before the sample. These entries skip every input, since any result that they made up
 * would differ from the main harness's, and be saved as a finding.
 */
export function withStubs(language: Language, harness: string, names: readonly string[]): string {
  if (names.length === 0) return harness;
  const { entry, comment, separator } = language.syntax;
  const todo = `${comment} TODO: give it the main harness's input type, and your implementations.`;
  return harness
    .replace(/^(import \{|from polyform import) .*\bserve\b/m, "$&, skip")
    .replace(entry, (sample: string, indent: string) => {
      const stubs = names.map(
        (name) =>
          `${indent}${todo}\n${indent}${language.syntax.stub(quote(name, language), '"not written yet"')}`,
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
  return name === "__proto__" && language.syntax === javascript.syntax ? `[${literal}]` : literal;
}

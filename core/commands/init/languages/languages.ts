/** The languages that `init` can write a harness in, and how it tells which one a project uses. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { closest } from "fastest-levenshtein";
import { walk } from "../../../config/walk.js";
import { UsageError } from "../../../model/errors.js";
import type { InitUser } from "../../../model/init.js";
import { go } from "./go.js";
import { java } from "./java.js";
import type { Language } from "./language.js";
import { javascript, typescript } from "./node.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

const LANGUAGES: readonly Language[] = [javascript, typescript, python, rust, go, java];
const NAMES = LANGUAGES.map(({ name }) => name);

export function parseLanguage(given: string): Language {
  const wanted = given.trim().toLowerCase();
  const language = LANGUAGES.find(({ name, alias }) => wanted === name || wanted === alias);
  if (language) return language;
  throw new UsageError(
    `there is no adapter for "${given}"; the nearest name is ${closest(wanted, NAMES)}.\n` +
      `Give --language one of ${NAMES.join(", ")}. Any other language can speak the protocol itself.`,
  );
}

/** The language of a harness that is already configured, where its command tells. */
export function languageOf(command: unknown): Language | undefined {
  return Array.isArray(command)
    ? LANGUAGES.findLast(({ signs }) => signs.command.test(command.join(" ")))
    : undefined;
}

/** The languages whose manifests are in a folder. */
export function declaredIn(folder: string): Language[] {
  return LANGUAGES.filter(({ signs }) => signs.manifests.some((name) => existsSync(join(folder, name))));
}

/** Goes by manifests, then by the count of sources, and asks only where the folder does not settle it. */
export async function chooseLanguage(root: string, ask: InitUser["askLanguage"]): Promise<Language> {
  const files = [...walk(root, 6)].filter((path) => !/^(dist|build|vendor)\//.test(path));
  const count = ({ signs }: Language): number => files.filter((path) => signs.source.test(path)).length;
  const declared = declaredIn(root);
  const isTyped = existsSync(join(root, "tsconfig.json")) || count(typescript) > count(javascript);
  const candidates = (declared.length > 0 ? declared : LANGUAGES.filter((language) => count(language) > 0))
    .filter((language) => language !== (isTyped ? javascript : typescript))
    .sort((a, b) => count(b) - count(a));
  // Whoever runs Polyform has Node.
  const likeliest = candidates[0] ?? javascript;
  const answer = candidates.length === 1 ? undefined : await ask?.(NAMES, likeliest.name);
  return answer?.trim() ? parseLanguage(answer) : likeliest;
}

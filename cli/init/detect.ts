import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { closest } from "fastest-levenshtein";
import { UsageError, visible, walk } from "../../core/index.js";

const SIGNS = {
  javascript: { manifests: ["package.json"], source: /\.[cm]?jsx?$/ },
  typescript: { manifests: ["tsconfig.json", "package.json"], source: /(?<!\.d)\.[cm]?tsx?$/ },
  python: { manifests: ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt"], source: /\.py$/ },
  rust: { manifests: ["Cargo.toml"], source: /\.rs$/ },
  go: { manifests: ["go.mod", "go.work"], source: /\.go$/ },
  java: { manifests: ["pom.xml"], source: /\.java$/ },
} as const;

export type Language = keyof typeof SIGNS;
export const LANGUAGES = Object.keys(SIGNS) as Language[];

const SHORT_NAMES = new Map<string, Language>([
  ["js", "javascript"],
  ["ts", "typescript"],
  ["py", "python"],
  ["golang", "go"],
]);

export function parseLanguage(given: string): Language {
  const name = given.trim().toLowerCase();
  const language = SHORT_NAMES.get(name) ?? LANGUAGES.find((known) => known === name);
  if (language) return language;
  throw new UsageError(
    `there is no adapter for "${visible(given)}"; the nearest name is ${closest(name, LANGUAGES)}.\n` +
      `Give --language one of ${LANGUAGES.join(", ")}. Any other language can speak the protocol itself.`,
  );
}

function hasManifest(root: string, language: Language): boolean {
  return SIGNS[language].manifests.some((name) => existsSync(join(root, name)));
}

export function isProject(folder: string): boolean {
  return LANGUAGES.some((language) => hasManifest(folder, language));
}

/** The languages that a folder may be in, likeliest first: by manifest, then by count of sources. */
export function detect(root: string): Language[] {
  const files = [...walk(root, 6)].filter((path) => !/^(dist|build|vendor)\//.test(path));
  const count = (language: Language): number =>
    files.filter((path) => SIGNS[language].source.test(path)).length;
  const declared = LANGUAGES.filter((language) => hasManifest(root, language));
  const typed = existsSync(join(root, "tsconfig.json")) || count("typescript") > count("javascript");
  return (declared.length > 0 ? declared : LANGUAGES.filter((language) => count(language) > 0))
    .filter((language) => language !== (typed ? "javascript" : "typescript"))
    .sort((a, b) => count(b) - count(a));
}

/** Asks only on a terminal, and only where the folder does not settle it. */
export async function chooseLanguage(root: string, mayAsk: boolean): Promise<Language> {
  const candidates = detect(root);
  // Whoever runs Polyform has Node.
  const likeliest = candidates[0] ?? "javascript";
  if (!mayAsk || candidates.length === 1 || !process.stdin.isTTY || !process.stderr.isTTY) return likeliest;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => terminal.once("close", () => resolve(undefined)));
  const asked = terminal
    .question(`Language (${LANGUAGES.join(", ")}) [${likeliest}]: `)
    .catch(() => undefined);
  const answer = await Promise.race([asked, closed]);
  terminal.close();
  if (answer === undefined) throw new UsageError("no language was chosen.\nName one with --language.");
  return answer.trim() === "" ? likeliest : parseLanguage(answer);
}

/**
 * The one reader of source code. A file is parsed with its language's Lezer grammar, and the tree gives
 * its literals (literals.ts), and so its words and constants, and its definitions (definitions.ts).
 * Nothing is imported or compiled, and a syntax error costs only the code around it.
 *
 * To add a language, describe it in languages/ as language.ts asks, and list its files below.
 */
import { readFileSync, statSync } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Tree } from "@lezer/common";
import type { Language } from "./language.js";
import { go } from "./languages/go.js";
import { java } from "./languages/java.js";
import { javascript } from "./languages/javascript.js";
import { python } from "./languages/python.js";
import { rust } from "./languages/rust.js";
import { linesOf, Node, parse } from "./syntax.js";

/** Each with the paths of its files, or the first line of a script. */
const LANGUAGES: readonly (readonly [Language, RegExp, RegExp?])[] = [
  [javascript, /\.([cm]?[jt]s|[jt]sx)$|^node:/, /^#!.*\bnode/],
  [python, /\.pyw?$/, /^#!.*\bpython/],
  [go, /\.go$/],
  [rust, /\.rs$/],
  [java, /\.java$/],
];

/** Parsing takes about a second for each megabyte, and larger files are generated. */
export const MAX_SOURCE_BYTES = 2 * 2 ** 20;
const MAX_REMEMBERED_BYTES = 4 * MAX_SOURCE_BYTES;

export interface Source {
  readonly path: string;
  readonly language: Language;
  readonly root: Node;
  readonly lineAt: (offset: number) => number;
}

export function languageOf(path: string, text: string): Language | undefined {
  const found =
    LANGUAGES.find(([, paths]) => paths.test(path)) ?? LANGUAGES.find(([, , line]) => line?.test(text));
  return found?.[0];
}

/** A byte that is not UTF-8, as in an old comment, spoils only its own character. */
export function sourceText(path: string, maxBytes: number = MAX_SOURCE_BYTES): string | undefined {
  try {
    const about = statSync(path);
    if (!about.isFile() || about.size > maxBytes) return undefined;
    const bytes = readFileSync(path);
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8").decode(bytes);
  } catch {
    // A toolchain may name a file that it has since deleted, or one that only it may read.
    return undefined;
  }
}

/** Two revisions, and the functions of one harness, share most of their files. */
const trees = new Map<string, Promise<Tree>>();

/** Undefined in a language that has no grammar here. */
export async function parseSource(path: string, given: string): Promise<Source | undefined> {
  const language = languageOf(path, given);
  if (!language) return undefined;
  // A checkout's line ends are no part of the code, even inside a text.
  const text = given.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  const key = `${/\.\w+$/.exec(path)}\n${text}`;
  if (
    !trees.has(key) &&
    [...trees.keys()].reduce((sum, { length }) => sum + length, 0) > MAX_REMEMBERED_BYTES
  )
    trees.clear();
  const tree =
    trees.get(key) ?? language.parser(path).then((parser) => parse(parser, language.respell?.(text) ?? text));
  trees.set(key, tree);
  return { path, language, root: new Node((await tree).topNode, text), lineAt: linesOf(text) };
}

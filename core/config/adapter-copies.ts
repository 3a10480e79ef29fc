/** Finds the files that `init` copied into a project. Users move and rename them, so it goes by their text. */
import { createHash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, posix, resolve } from "node:path";
import { readText } from "../model/text-file.js";
import { walk } from "./walk.js";

export interface AdapterCopy {
  readonly path: string;
  readonly text: string;
  /** What it is a copy of, in the adapters folder. */
  readonly source: string;
  /** A companion is a launcher or a file of types. Probes were once copied, and are now brought at run time. */
  readonly role: "adapter" | "companion" | "probes";
}

const BANNER = /^(?:\/\/!?| \*|""") ?(?:Package polyform is )?Polyform's adapter for /m;
const PROBES = /^(?:\/\/|""") ?Polyform's probes for /m;

/** Each file, and the comment that it has opened with in every release. */
const SIGNS: Readonly<Record<string, RegExp>> = {
  "javascript/polyform.mjs": BANNER,
  "python/polyform.py": BANNER,
  "rust/src/polyform.rs": BANNER,
  "go/polyform/polyform.go": BANNER,
  "java/Polyform.java": BANNER,
  "javascript/polyform-probes.cjs": PROBES,
  "python/polyform_probes.py": PROBES,
  "go/polyform/probes.go": PROBES,
  "typescript/polyform.d.mts": /^\/\/ The types of polyform\.mjs\./m,
  "typescript/run.mjs": /^\/\/ Runs harness\.mts with /m,
  "java/Launch.java": /^ \* Builds the project and the harness if /m,
};

/** The start of the SHA-256 of each file that a release copied, and the version of its adapters. */
const RELEASED: ReadonlyMap<string, number> = new Map([
  ["9045784b89fb2ac7", 1], // javascript/polyform.mjs
  ["35292c5958495c93", 1], // python/polyform.py
  ["2f41a5544c369785", 1], // rust/src/polyform.rs
  ["3a26855c27ba63f8", 1], // go/polyform/polyform.go
  ["e3178c34f2689d1b", 1], // java/Polyform.java
  ["74cb763c04831bec", 1], // typescript/polyform.d.mts
  ["3b613ec80f610dff", 1], // typescript/run.mjs
  ["a666f2f523394407", 1], // java/Launch.java
  ["f8edd52897dbe51c", 2], // javascript/polyform.mjs
  ["3fc5a43f24de309b", 2], // javascript/polyform-probes.cjs
  ["756f852353fe3525", 2], // python/polyform.py
  ["72aebbb525efb673", 2], // python/polyform_probes.py
  ["f0fceb22d81a0b4c", 2], // rust/src/polyform.rs
  ["dc8b5252a250eddf", 2], // go/polyform/polyform.go
  ["2a5880f1a009cb1a", 2], // go/polyform/probes.go
  ["16688bc0ed4f623a", 2], // java/Polyform.java
  ["ee9ce58e688b12bd", 2], // typescript/polyform.d.mts
  ["817fc751ec5f7043", 2], // typescript/run.mjs
]);

/** What fits a copy to its place: the build line that `init` gives Go, or the package that Java was moved to. */
const PREAMBLE = /^(?:\/\/go:build .*|package [\w.]+;)\n+/;

const MAX_BYTES = 2 ** 20;
const HEAD_LENGTH = 4000;
// Build output, and other people's code: a copy of Polyform itself holds the adapters too.
const NOT_SOURCES = /(^|\/)(\.[^/]+|dist|build|vendor)\//;

/** Looks through the project, and beside each path that one of its harnesses' commands names. */
export function findAdapterCopies(root: string, commands: readonly (readonly string[])[]): AdapterCopy[] {
  const named = commands
    .flatMap((command) => command.slice(1))
    .map((word) => resolve(root, word))
    .filter((path) => existsSync(path))
    .map((path) => (statSync(path).isDirectory() ? path : dirname(path)));
  const paths = [...sourcesIn(root), ...named.flatMap((folder) => sourcesIn(folder, 1))];
  return [...new Set(paths)].sort().flatMap((path) => copyAt(path) ?? []);
}

/** Leaves out the folders of other projects, which have their own harness to keep working. */
function sourcesIn(folder: string, depth?: number): string[] {
  const paths = [...walk(folder, depth)];
  const projects = paths
    .filter((path) => path.endsWith("/polyform.toml"))
    .map((path) => `${posix.dirname(path)}/`);
  const real = realpathSync(folder);
  return paths
    .filter((path) => !NOT_SOURCES.test(path) && !projects.some((project) => path.startsWith(project)))
    .map((path) => join(real, path));
}

function copyAt(path: string): AdapterCopy | undefined {
  const candidates = Object.entries(SIGNS).filter(([source]) => extname(source) === extname(path));
  if (candidates.length === 0) return undefined;
  let text: string;
  try {
    ({ text } = readText(path, MAX_BYTES));
  } catch {
    // What is huge, or is not text, is no adapter.
    return undefined;
  }
  const found = candidates.find(([, sign]) => sign.test(text.slice(0, HEAD_LENGTH)));
  if (!found) return undefined;
  const [source, sign] = found;
  return { path, text, source, role: sign === BANNER ? "adapter" : sign === PROBES ? "probes" : "companion" };
}

/** Undefined unless a copy's text is as an earlier release wrote it. Any other may hold someone's work. */
export function releasedVersion(text: string): number | undefined {
  const body = text.replaceAll("\r\n", "\n").replace(PREAMBLE, "");
  return RELEASED.get(createHash("sha256").update(body).digest("hex").slice(0, 16));
}

/** A copy's text with other content. It keeps its preamble and its line ends. */
export function withContent(text: string, content: string): string {
  const plain = text.replaceAll("\r\n", "\n");
  return ((PREAMBLE.exec(plain)?.[0] ?? "") + content).replaceAll("\n", plain === text ? "\n" : "\r\n");
}

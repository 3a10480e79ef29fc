/** Finds the files that `init` copied into a project. Users move and rename them, so it goes by their text. */
import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, posix, resolve } from "node:path";
import { readText } from "../model/text-file.js";
import { walk } from "./walk.js";

export interface AdapterCopy {
  readonly path: string;
  readonly text: string;
  /** What it is a copy of, in the adapters folder. */
  readonly source: string;
  /** False for a file that only goes with an adapter, such as a launcher. */
  readonly isAdapter: boolean;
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
  "python/polyform_probes.py": PROBES,
  "go/polyform/probes.go": PROBES,
  "typescript/polyform.d.mts": /^\/\/ The types of polyform\.mjs\./m,
  "typescript/run.mjs": /^\/\/ Runs harness\.mts with /m,
  "java/Launch.java": /^ \* Builds the project and the harness if /m,
};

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
  return found && { path, text, source: found[0], isAdapter: found[1] === BANNER };
}

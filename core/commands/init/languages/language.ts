import { existsSync } from "node:fs";
import { join } from "node:path";
import { foldersUp } from "../../../model/paths.js";

/** Text by path from the project's folder. */
export type Files = Readonly<Record<string, string>>;

/** A new harness, fitted to the project around it. */
export interface Scaffold {
  readonly files: Files;
  readonly command: string[];
  /** What prepares another revision for `--against`. */
  readonly setup?: string[];
  readonly notes?: string[];
}

/** A step of a GitHub workflow. */
export type Step =
  { readonly uses: string; readonly with?: Readonly<Record<string, string>> } | { readonly run: string };

/** All that `init` knows about one language. */
export interface Language {
  readonly name: string;
  readonly alias?: string;
  /** What shows that a project is in this language: a manifest, its source files, or its harness's command. */
  readonly signs: {
    readonly manifests: readonly string[];
    readonly source: RegExp;
    readonly command: RegExp;
  };
  /** The folder of a project's main harness. */
  readonly home: string;
  /** What is copied, from the adapters folder: the harness, which the user edits, then the adapter, then any more. */
  readonly copied: readonly [harness: string, adapter: string, ...more: string[]];
  /** `files` are the copies, in the folder `home`. That is a path from `root`, with forward slashes. */
  fit(root: string, home: string, files: Files): Scaffold;
  readonly syntax: {
    /** The sample's whole entry in the harness. Its first group is the indentation. */
    readonly entry: RegExp;
    readonly comment: string;
    readonly separator: string;
    /** An entry that skips every input. Both arguments are string literals. */
    stub(name: string, reason: string): string;
  };
  /** The adapter's API in a few lines, for a coding agent. */
  readonly api: string;
  /** What readies a runner for the harness that `command` starts. */
  workflow(root: string, command: readonly string[]): Step[];
}

/** Where a file of the adapters folder goes, in a harness whose folder is `home`. */
export function placeOf(source: string, home: string): string {
  return home + source.slice(source.indexOf("/"));
}

/** The nearest folder, from `start` upward, that holds `name`. */
export function folderWith(start: string, name: string): string | undefined {
  return foldersUp(start).find((folder) => existsSync(join(folder, name)));
}

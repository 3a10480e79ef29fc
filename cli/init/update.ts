/** `polyform init --update`: replaces a project's copies of the adapters, and nothing else. */
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readFileSync, renameSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { type AdapterCopy, findAdapterCopies, UsageError, visible } from "../../core/index.js";
import { adapterFile } from "./adapter-files.js";
import { type Existing, peersOf } from "./config-file.js";
import { create, update } from "./files.js";

/** The start of each released file's SHA-256. A copy that is none of these may hold someone's work. */
const RELEASED: ReadonlySet<string> = new Set([
  "9045784b89fb2ac7", // 1.0.0 javascript/polyform.mjs
  "35292c5958495c93", // 1.0.0 python/polyform.py
  "2f41a5544c369785", // 1.0.0 rust/src/polyform.rs
  "3a26855c27ba63f8", // 1.0.0 go/polyform/polyform.go
  "e3178c34f2689d1b", // 1.0.0 java/Polyform.java
  "74cb763c04831bec", // 1.0.0 typescript/polyform.d.mts
  "3b613ec80f610dff", // 1.0.0 typescript/run.mjs
  "a666f2f523394407", // 1.0.0 java/Launch.java
]);

/** What fits a copy to its place: the build line that `init` gives Go, or the package that Java was moved to. */
const PREAMBLE = /^(?:\/\/go:build .*|package [\w.]+;)\n+/;

/** The file beside an adapter that gives it words and coverage. Version 1 had none. */
const PROBES: Readonly<Record<string, string>> = {};

export function updateAdapters(root: string, existing: Existing, cwd: string): number {
  const commands = [existing.fuzz, ...peersOf(existing)]
    .map((table) => table?.command)
    .filter(Array.isArray)
    .map((command) => command.map(String));
  const copies = findAdapterCopies(root, commands);
  if (copies.length === 0) {
    throw new UsageError(
      `there is no copy of an adapter in ${visible(root)}, so nothing was updated.\n` +
        "A hand-written harness needs none. A copy is known by its opening comment, so put that back if it was removed.",
    );
  }
  const results = [
    ...copies.map((copy) => replace(copy, cwd)),
    ...copies.map((copy) => addProbes(copy, cwd)),
  ];
  const advice = results.flatMap(({ backup }) =>
    backup === undefined
      ? []
      : `${visible(relative(cwd, backup))} is your copy, which is not as any release wrote it. Carry over the edits that you still need, then delete it.`,
  );
  advice.push(
    results.some(({ changed }) => changed)
      ? "Run `polyform doctor` and `polyform check`, then commit."
      : "Every adapter is the current one.",
  );
  process.stdout.write(`\n${advice.join("\n")}\n`);
  return 0;
}

interface Change {
  readonly changed: boolean;
  readonly backup?: string;
}

function addProbes({ path, text, source }: AdapterCopy, cwd: string): Change {
  const probes = PROBES[source];
  const beside = probes && join(dirname(path), basename(probes));
  if (!beside || existsSync(beside)) return { changed: false };
  const content = (PREAMBLE.exec(text.replaceAll("\r\n", "\n"))?.[0] ?? "") + adapterFile(probes);
  create(beside, content.replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n"), cwd);
  return { changed: true };
}

function replace({ path, source }: AdapterCopy, cwd: string): Change {
  if (source === "go/polyform/probes.go") {
    // Polyform now brings Go's probes itself, and an old copy does not compile with the new adapter.
    renameSync(path, freeName(`${path}.orig`));
    return { changed: true };
  }
  let backup: string | undefined;
  const edit = (text: string = ""): string => {
    const plain = text.replaceAll("\r\n", "\n");
    const preamble = PREAMBLE.exec(plain)?.[0] ?? "";
    const body = plain.slice(preamble.length);
    const current = adapterFile(source);
    if (body === current) return text;
    const isReleased = RELEASED.has(createHash("sha256").update(body).digest("hex").slice(0, 16));
    backup = isReleased ? undefined : freeName(`${path}.orig`);
    if (backup) create(backup, readFileSync(path), cwd);
    return (preamble + current).replaceAll("\n", plain === text ? "\n" : "\r\n");
  };
  const changed = update(path, edit, cwd, "current");
  return { changed, backup };
}

function freeName(wanted: string): string {
  let name = wanted;
  for (let n = 2; lstatSync(name, { throwIfNoEntry: false }); n++) name = `${wanted}${n}`;
  return name;
}

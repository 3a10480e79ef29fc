/**
 * `go run` with counters, and with the files that read them. `-overlay` adds those to the package of the
 * user's kit for this build alone, so nothing is written in the project.
 *
 * Go's cover tool reads its files from the disk, past any overlay (golang/go#73802). So the kit's package
 * must not be counted, and since `-coverpkg` cannot leave one out, every other package is named.
 */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { adapterPath } from "../adapters.js";
import type { Program } from "../process/child.js";
import { parseGoRun } from "./go-run.js";
import { ask, joined } from "./toolchain.js";

/** The line by which a kit says that it takes the files of adapters/go/host. Earlier kits had their own. */
const TAKES_PROBES = /^\/\/polyform:probes 1\r?$/m;

// A harness with a go.mod of its own reaches the project through a `replace` that names a folder.
const IS_PROJECT =
  "and (not .Standard) (or (not .Module) (not .Module.Version) (and .Module.Replace (not .Module.Replace.Version)))";
const ROW = `{{.ImportPath}}\t{{.Name}}\t{{.Dir}}\t{{${IS_PROJECT}}}`;

interface Package {
  readonly path: string;
  readonly name: string;
  readonly folder: string;
  readonly isProject: boolean;
}

export function forGo(program: Program, folder: string): Program {
  const run = parseGoRun(program.command);
  // The variable hides what `go env -w` stored.
  const own = ask(program, "env", "GOFLAGS");
  // With counters, the harness would run the files on disk and not those that the user put in their place.
  if (!run || /(^|[\s'"])--?overlay[=\s]/.test(joined(own, ...run.flags))) return program;

  const list = (...args: string[]): Package[] =>
    ask(program, "list", ...run.flags, "-e", "-f", ROW, ...args)
      .split("\n")
      .map((row) => row.split("\t"))
      .map(([path = "", name = "", folder = "", is]) => ({ path, name, folder, isProject: is === "true" }));
  const built = list("-deps", ...run.targets);
  // The user's own list is only added, since without the harness's package nothing is counted.
  const patterns = run.coverpkg ?? /-coverpkg=([^\s'"]+)/.exec(own)?.[1];
  const asked = new Set(patterns ? list(...patterns.split(",")).map(({ path }) => path) : []);
  const kits = built.filter(takesProbes);
  const counted = built.filter((each) => (each.isProject || asked.has(each.path)) && !kits.includes(each));

  const GOFLAGS = joined(
    own,
    // Only atomic counters can be cleared.
    "-cover -covermode=atomic",
    counted.length > 0 ? `-coverpkg=${counted.map(({ path }) => path).join(",")}` : undefined,
    kits.length > 0 ? quoted(`-overlay=${writeOverlay(kits, folder)}`) : undefined,
  );
  return { ...program, command: run.withoutCoverpkg, env: { ...program.env, GOFLAGS, GOCOVERDIR: folder } };
}

function takesProbes({ name, folder, isProject }: Package): boolean {
  if (!isProject || name !== "polyform") return false;
  return goFiles(folder).some((file) => TAKES_PROBES.test(readFileSync(join(folder, file), "utf8")));
}

const goFiles = (folder: string): string[] =>
  readdirSync(folder).filter((name) => /^[^._].*\.go$/.test(name));

/** Returns the path of the file that `-overlay` takes. */
function writeOverlay(kits: readonly Package[], folder: string): string {
  const host = adapterPath("go/host");
  const added = kits.flatMap((kit) =>
    goFiles(host).map((name) => [join(kit.folder, `polyform-${name}`), join(host, name)]),
  );
  const path = join(folder, "overlay.json");
  writeFileSync(path, JSON.stringify({ Replace: Object.fromEntries(added) }));
  return path;
}

/** Go splits GOFLAGS at spaces outside quotes, and knows no escapes. */
const quoted = (flag: string): string => (flag.includes("'") ? `"${flag}"` : `'${flag}'`);

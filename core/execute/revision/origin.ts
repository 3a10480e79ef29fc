/**
 * What a file that git ignores was made from. A revision may borrow it only if that has not changed, or
 * the revision would run today's code. A file of unknown origin was written by hand, as settings are.
 */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";

/** Paths start from `top`, with forward slashes. */
export interface Sources {
  readonly top: string;
  readonly tracked: readonly string[];
  /** The files in which the working tree differs from the revision. */
  readonly changed: readonly string[];
  /** The tracked files that name this one other than to import or ignore it, as a build script does. */
  makersOf(name: string): Promise<string[]>;
}

/** A file that git ignores, or a folder that it ignores as a whole. */
export interface Output {
  readonly path: string;
  readonly files: readonly string[];
}

export const SCRIPT = /\.(pyi?|[cm]?[jt]sx?)$/;
export const BINARY = /\.(so|pyd|dylib|node|mo)$/;
const BUILD_FOLDER = /(^|\/)(dist|build|out|lib|es|esm|cjs|umd)([-_.]\w+)?(\/|$)/;
const STAMP = /(^|\/)_*(\w+_)?(version|revision|about|(build|version)[-_]?info)_*\.[\w.]+$/i;
const GENERATED_NAME = /(^|[/._-])(gen|generated|codegen|pb2?)([/._-]|$)/i;
const GENERATED_HEADER = /generated|do not (edit|modify)/i;
const HEADER_LENGTH = 1000;
const FUNCTION = /=>|\b(def|lambda|function|class)\b/;
const DEFINITION = /^(?:export )?(?:default )?(?:async )?(?:def|class|function\*?|const|let|var) (\w{3,})/gm;
/** No build reads these, unless it names them. */
export const ASIDE =
  /\.(md|rst|adoc)$|(^|\/)(\.github|docs?|tests?|__tests__|fuzz)\/|[._](test|spec)\.\w+$|(^|\/)(\.git\w+|polyform\.toml)$/;
const MANIFESTS = ["package.json", "pyproject.toml", "setup.py"];

export function textAt(top: string, path: string): string {
  const isText =
    !BINARY.test(path) && statSync(join(top, path), { throwIfNoEntry: false })?.isFile() === true;
  return isText ? readFileSync(join(top, path), "utf8") : "";
}

/** The changed files that it may be made from. Undefined if nothing shows that a tool made it. */
export async function changedSources(output: Output, sources: Sources): Promise<string[] | undefined> {
  const { path, files } = output;
  const { top, changed } = sources;
  const texts = files.map((file) => textAt(top, file));
  const holdsFunctions = texts.some((text) => FUNCTION.test(text));
  const stems = new Set(files.map(stemOf));
  const isTwin = (file: string): boolean => stems.has(stemOf(file));
  // The version is meant to be the same on both sides.
  if (STAMP.test(path) && !holdsFunctions) return changed.filter(isTwin);

  const isMarked =
    BINARY.test(path) ||
    GENERATED_NAME.test(path) ||
    texts.some((text) => GENERATED_HEADER.test(text.slice(0, HEADER_LENGTH))) ||
    sources.tracked.some((file) => isTwin(file) && !SCRIPT.test(file) && !ASIDE.test(file));
  // Many projects keep their source in lib/.
  const isBuildFolder = BUILD_FOLDER.test(files.includes(path) ? path.replaceAll("lib/", "") : path);
  const makers = await sources.makersOf(posix.basename(path));
  if (!isMarked && !isBuildFolder && makers.length === 0) return undefined;

  // Minified code shows no trace of its sources.
  if (isBuildFolder || (holdsFunctions && !isMarked)) {
    const packages = packagesBehind(path, sources);
    return changed.filter((file) => !ASIDE.test(file) && packages.has(packageOf(top, file)));
  }
  const defined = new Set(texts.flatMap(definitionsIn));
  const recipes = makers.map((maker) => textAt(top, maker));
  return changed.filter((file) => {
    if (isTwin(file) && !ASIDE.test(file)) return true;
    if (makers.includes(file) || texts.some((text) => text.includes(posix.basename(file)))) return true;
    if (ASIDE.test(file)) return false;
    // A generator may read any data.
    if (!SCRIPT.test(file)) return true;
    return (
      recipes.some((text) => text.includes(stemOf(file))) ||
      definitionsIn(textAt(top, file)).some((name) => defined.has(name))
    );
  });
}

/** `api` for api.proto, api_pb2.py and _api.cpython-312.so. */
function stemOf(path: string): string {
  return posix.basename(path).replace(/^[_.]+|(_pb2?(_grpc)?|_*)\..*$/g, "");
}

function definitionsIn(text: string): string[] {
  return [...text.matchAll(DEFINITION)].map(([, name]) => name as string);
}

function packageOf(top: string, path: string): string {
  const folder = posix.dirname(path);
  const isPackage = folder === "." || MANIFESTS.some((name) => existsSync(join(top, folder, name)));
  return isPackage ? folder : packageOf(top, folder);
}

/** The package of a build, those of the workspace that it may have bundled, and the top, with its shared settings. */
function packagesBehind(path: string, { top, tracked }: Sources): Set<string> {
  const named = tracked
    .filter((file) => posix.basename(file) === "package.json")
    .map((file) => [posix.dirname(file), /"name"\s*:\s*("[^"]+")/.exec(textAt(top, file))?.[1]] as const);
  const packages = new Set([packageOf(top, path)]);
  for (const folder of packages) {
    const manifest = textAt(top, `${folder}/package.json`);
    for (const [other, name] of named) if (name && manifest.includes(name)) packages.add(other);
  }
  return packages.add(".");
}

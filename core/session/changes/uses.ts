/**
 * Who uses what, in one revision of a project. It goes by the names in the source, and follows imports by their
 * paths. A member, such as a method, is used by whatever mentions a member of that name.
 */
import { posix } from "node:path";
import type { Piece } from "../../source/code.js";
import type { Imported } from "../../source/language.js";
import { isFromNearby, lastName, type Named, ownerName, type Summary } from "../../source/summary.js";

/** A name with the file that defines it. */
export interface Defined {
  readonly file: Summary;
  readonly named: Named;
}

export interface Files {
  has(path: string): boolean;
  /** Those that may mention all the words of this text. */
  mentioning(text: string): readonly string[];
  /** Undefined for one that cannot be parsed, or for which there is no more time. */
  summary(path: string): Promise<Summary | undefined>;
}

/** A name such as `get` is in every file, so only the nearest are read. */
const MAX_FILES = 40;
/** These give a class no method that its own could replace. */
const EMPTY_BASES = /^(object|abc|ABC|ABCMeta|metaclass|typing|Generic|Protocol|[A-Z])$/;

const isPython = (path: string): boolean => path.endsWith(".py");
/** "a/b" for a/b.py, a/b/index.js and a/b/__init__.py. */
export const moduleOf = (path: string): string =>
  posix
    .normalize(`./${path}`.replace(/\.(py|[cm]?[jt]sx?)$/, "").replace(/\/(index|__init__)?$/, ""))
    .replace(/\/$/, "");
const stemOf = (path: string): string => posix.basename(moduleOf(path));

export const definedIn = (file: Summary, test: (named: Named) => boolean = () => true): Defined[] =>
  [...file.names.values()].filter(test).map((named) => ({ file, named }));

export const definedAt = (file: Summary | undefined, name: string): Defined[] => {
  const named = file?.names.get(name);
  return file && named ? [{ file, named }] : [];
};

/** What statements outside any definition may set: what they define, and the values that they or their callees mention. */
export function setBy(file: Summary, pieces: readonly Piece[]): Defined[] {
  const isWithin = ([from, to]: Piece["statement"]): boolean =>
    pieces.some(({ statement: [first, last] }) => first <= from && to <= last);
  // In `for k in KEYS: TABLE.add(k)`, the first piece sets TABLE.
  const inside = file.names.get("")?.pieces.filter(({ statement }) => isWithin(statement)) ?? [];
  const names = new Set(inside.flatMap(({ uses }) => [...uses]));
  for (const name of names) for (const used of file.names.get(name)?.uses ?? []) names.add(used);
  return definedIn(
    file,
    ({ name, kind, spans }) =>
      name !== "" && (spans.some(isWithin) || (names.has(name) && /^(value|class)$/.test(kind))),
  );
}

export class Uses {
  private readonly known = new Map<string, Promise<Summary[]>>();

  constructor(private readonly files: Files) {}

  /** With `isSure`, a member's users in other files must name its class too. */
  async usersOf({ file, named }: Defined, isSure: boolean): Promise<Defined[]> {
    const { name, exportedAs } = named;
    if (name === "") return [];
    const [last, owner] = [lastName(name), ownerName(name)];
    const isUser = ({ uses, name: user }: Named): boolean =>
      owner
        ? uses.has(`.${last}`) || (uses.has(last) && ownerName(user) === owner && named.kind !== "function")
        : uses.has(name) ||
          (uses.has(`.${name}`) && ["exports", ".exports", "this"].some((each) => uses.has(each)));
    const found = definedIn(file, (each) => each !== named && (name === "*" || isUser(each)));
    if (owner && !named.isHook) {
      for (const other of await this.near(file.path, isSure ? `${last} ${lastName(owner)}` : last))
        found.push(...definedIn(other, ({ uses }) => uses.has(`.${last}`)));
    }
    if (!owner) for (const way of exportedAs) found.push(...(await this.importersOf(file.path, way)));
    return found;
  }

  /** What uses the export `way` of a file from another file, or any export if there is no `way`. */
  async importersOf(path: string, way?: string): Promise<Defined[]> {
    const homes = [path];
    const isHome = (file: Summary, module: string): boolean =>
      homes.some((home) => this.leadsTo(file.path, module, home));
    const found: Defined[] = [];
    // `export * from` and `import *` pass a name on without mentioning it.
    for (const home of way ? homes : []) {
      for (const file of await this.near(home, stemOf(home), "*")) {
        if (
          homes.includes(file.path) ||
          !file.names.get("*")?.imports.some(({ module }) => isHome(file, module))
        )
          continue;
        homes.push(file.path);
        found.push(...definedIn(file, ({ uses }) => uses.has(way as string)));
      }
    }
    const [head = "default"] = way?.split(".") ?? [];
    for (const file of await this.near(path, head === "default" ? stemOf(path) : head)) {
      const isWhole = ({ module, name }: Imported): boolean =>
        isHome(file, name ? `${module}/${name}` : module);
      const isTaken = (from: Imported): boolean =>
        (isHome(file, from.module) && (!way || from.name === head)) || (head === "default" && isWhole(from));
      // An import inside a function leaves only the module's name to go by.
      const modules = [
        stemOf(path),
        ...definedIn(file, ({ imports }) => imports.some(isWhole)).map(({ named }) => named.name),
      ];
      const isThrough = ({ uses }: Named): boolean =>
        (uses.has(`.${head}`) || uses.has(head)) && modules.some((module) => uses.has(module));
      found.push(...definedIn(file, (named) => named.imports.some(isTaken) || isThrough(named)));
    }
    return found;
  }

  /** Whether the import leads to a file of the project. */
  isOwn(file: Summary, from: Imported): boolean {
    return isFromNearby(file, from) || this.files.has(`${from.module}.py`);
  }

  /** Whether a class may get this member from a class that it extends. One from outside the project may have any. */
  async inherits({ file, named }: Defined, member: string, seen: Set<Named> = new Set()): Promise<boolean> {
    seen.add(named);
    for (const base of named.bases.filter((each) => !EMPTY_BASES.test(each))) {
      const classes = [file, ...(await this.near(file.path, `class ${base}`))]
        .flatMap((each) => definedAt(each, base))
        .filter((each) => each.named.kind === "class" && each.named !== named);
      if (classes.length === 0) return true;
      for (const each of classes.filter((other) => !seen.has(other.named)))
        if (each.file.names.has(`${base}.${member}`) || (await this.inherits(each, member, seen)))
          return true;
    }
    return false;
  }

  private leadsTo(importer: string, module: string, path: string): boolean {
    const wanted = moduleOf(path);
    if (module.startsWith(".")) return moduleOf(posix.join(posix.dirname(importer), module)) === wanted;
    // An alias such as "@/a/b" or "@company/b" stands for some folder.
    const tail = `/${moduleOf(module.replace(/^(@[^/]*|[~#])\/?/, ""))}`;
    const whole = `/${wanted}`.replace(/\/src$/, "");
    if (!whole.endsWith(tail)) return false;
    // In Python the path starts outside any package.
    return !isPython(path) || !this.files.has(`${whole.slice(1, -tail.length)}/__init__.py`);
  }

  /** The other files of this language that mention the words, the nearest first. With `defining`, only those that define it. */
  private near(path: string, words: string, defining?: string): Promise<Summary[]> {
    const read = async (): Promise<Summary[]> => {
      const steps = path.split("/");
      const shared = (other: string): number => other.split("/").findIndex((step, at) => step !== steps[at]);
      const nearest = this.files
        .mentioning(words)
        .filter((other) => other !== path && isPython(other) === isPython(path))
        .map((other) => ({ other, shared: shared(other) }))
        .sort((a, b) => b.shared - a.shared);
      const found: Summary[] = [];
      for (const { other } of nearest.slice(0, MAX_FILES)) {
        const file = await this.files.summary(other);
        if (file && (!defining || file.names.has(defining))) found.push(file);
      }
      return found;
    };
    const key = `${path}\0${words}\0${defining}`;
    if (!this.known.has(key)) this.known.set(key, read());
    return this.known.get(key) as Promise<Summary[]>;
  }
}

/** Which functions a user of the project could call, and by what target. */
import { posix } from "node:path";
import type { Entry } from "../../model/changes.js";
import {
  isPrivate,
  isPublicName,
  lastName,
  type Named,
  ownerName,
  type Summary,
} from "../../source/summary.js";
import type { Codebase } from "./codebase.js";
import type { Defined } from "./uses.js";

const CONSTRUCTOR = /^(constructor|__init__|__new__|__post_init__)$/;

/** A default export goes by its own name, if it has one. */
const spelled = ({ exports, names }: Summary, way: string): string => {
  const inner = exports.get("default") ?? "";
  return /^(function|class)$/.test(names.get(inner)?.kind ?? "")
    ? way.replace(/^default\b/, () => inner)
    : way;
};

/** The names after the colon that reach a function, or that construct a class. */
function waysTo({ file, named }: Defined): string[] {
  const owner = ownerName(named.name);
  const called = owner && CONSTRUCTOR.test(lastName(named.name)) ? file.names.get(owner) : named;
  return (
    called?.exportedAs
      .filter((way) => isPublicName(way) && !way.includes("["))
      .map((way) => spelled(file, way)) ?? []
  );
}

const offers = (file: Summary | undefined, way: string): boolean =>
  file !== undefined &&
  [way, way.replace(/^[^.]+/, "default")].some(
    (each) => file.exports.has(each) && [each, spelled(file, each)].includes(way),
  );

/** Python's host makes a class that has no constructor, such as a dataclass, from its fields. */
function callableOf({ file, named }: Defined): Pick<Entry, "isTyped" | "isPlain"> {
  const maker = file.names.get(`${named.name}.constructor`) ?? file.names.get(`${named.name}.__init__`);
  return named.callable ?? { isTyped: maker?.callable?.isTyped ?? true, isPlain: false };
}

export class Targets {
  constructor(
    private readonly codebase: Codebase,
    /** Where each function was, of those that have been moved or renamed. */
    private readonly origins: ReadonlyMap<Named, Defined>,
  ) {}

  /** Undefined unless it is public, and the revision has it too. */
  entryFor(defined: Defined): Entry | undefined {
    const { codebase } = this;
    const { path } = defined.file;
    const entry = (here: string, way: string, there: string, oldWay: string): Entry => {
      const { shown } = codebase.repository;
      const [target, oldTarget] = [`${shown(here)}:${way}`, `${shown(there)}:${oldWay}`];
      return { target, ...callableOf(defined), ...(oldTarget === target ? {} : { oldTarget }) };
    };
    const ways = waysTo(defined).filter((way) => this.isHandedOn(path, way));
    const { before } = codebase.changedAt(path) ?? { before: defined.file };
    const way = ways.find((each) => offers(before, each));
    if (way && before) return entry(path, way, before.path, way);

    const origin = this.origins.get(defined.named);
    const [oldWay] = origin ? waysTo(origin) : [];
    if (!origin || !oldWay) return undefined;
    const home = origin.file.path;
    // A function that has moved may still be imported where it was.
    if (codebase.has(home) && offers(codebase.changedAt(home)?.after, oldWay))
      return entry(home, oldWay, home, oldWay);
    return ways[0] ? entry(path, ways[0], home, oldWay) : undefined;
  }

  /** A name that neither version of a file shows is inherited, or made as the file loads, and so counts. */
  isPublic(path: string, way: string): boolean {
    const file = this.codebase.changedAt(path);
    const isInBoth = (name: string): boolean => offers(file?.before, name) === offers(file?.after, name);
    return (
      this.codebase.isProduct(path) &&
      (!file || file.status === "modified") &&
      [way, way.replace(/\..*/, "")].every(isInBoth) &&
      isPublicName(way) &&
      this.isHandedOn(path, way)
    );
  }

  /** What a module such as pkg/_impl.py holds is public only if some package imports it. */
  private isHandedOn(path: string, way: string): boolean {
    const { mentions, repository } = this.codebase;
    if (!path.endsWith(".py") || !repository.inProject(path).split("/").some(isPrivate)) return true;
    const packages = (words: string): string[] =>
      mentions.of(words).filter((each) => each.endsWith("__init__.py"));
    const star = `${posix.basename(path, ".py")} import *`;
    return (
      packages(way.replace(/\..*/, "")).length > 0 ||
      packages(star).some((each) => mentions.bytesOf(each).includes(star))
    );
  }
}

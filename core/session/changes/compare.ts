/** What differs between the two versions of the changed files: what was edited, moved, removed or added. */
import { editBetween } from "../../source/code.js";
import {
  isForEffect,
  isOffered,
  isPrivate,
  lastName,
  type Named,
  ownerName,
  type Summary,
} from "../../source/summary.js";
import { type Difference, editsIn, lineAlone, type Versions } from "./edits.js";
import type { ReadFile } from "./files.js";
import { movedFunctions } from "./moves.js";
import { hearsOfSubclasses, isLookedInto, tablesTouchedBy } from "./tables.js";
import { type Defined, definedAt, definedIn, moduleOf, type Uses } from "./uses.js";

const functionsOf = (file: Summary): Defined[] => definedIn(file, ({ kind }) => kind === "function");
const hasCode = (file: Summary, apartFrom: ReadonlySet<Named>): boolean =>
  [...file.names.values()].some((named) => named.pieces.length > 0 && !apartFrom.has(named));

function ofMove(from: Defined, to: Defined): Difference[] {
  const [oldName, newName] = [lastName(from.named.name), lastName(to.named.name)];
  const renamed = from.named.pieces.map((piece) => ({
    ...piece,
    tokens: piece.tokens.map((token) => (token.text === oldName ? { ...token, text: newName } : token)),
  }));
  const edit = editBetween(renamed, to.named.pieces);
  // In another file, the same code may use other constants.
  if (!edit && from.file.path === to.file.path && !isOffered(from.file, from.named)) return [];
  const [first, body = first] = to.named.pieces;
  const lines = edit?.lines ?? lineAlone(body?.statement[0]);
  return [{ path: to.file.path, named: to.named, lines, before: [from], after: [to], origin: from }];
}

class Comparison {
  private readonly destinations: ReadonlyMap<Named, Defined>;
  private readonly moved: ReadonlySet<Named>;

  constructor(
    private readonly files: readonly ReadFile[],
    private readonly uses: Uses,
    moves: readonly (readonly [Defined, Defined])[],
  ) {
    this.destinations = new Map(moves.map(([from, to]) => [from.named, to]));
    this.moved = new Set(moves.flat().map(({ named }) => named));
  }

  async ofFile({ path, before, after }: ReadFile): Promise<Difference[]> {
    if (!before) return after ? this.ofNewFile(after) : [];
    const found = after ? editsIn({ before, after }, this.moved) : [];
    for (const old of definedIn(before, ({ name }) => name !== "" && !after?.names.has(name)))
      found.push(...(await this.ofRemoved(old, after)));
    if (!after)
      return found.length === 0 && hasCode(before, this.moved)
        ? [{ path, reason: "the file was deleted" }]
        : found;
    for (const fresh of definedIn(after, (named) => !before.names.has(named.name) && !this.moved.has(named)))
      if (await this.isFelt(fresh, { before, after })) found.push(await this.ofAdded(fresh, before));
    found.push(...this.ofTables({ before, after }, found));
    if (before.path === path) return found;

    // In a file that has moved, the same imports may lead elsewhere.
    const stranded = await this.uses.importersOf(before.path);
    const sides = {
      before: [...functionsOf(before), ...stranded],
      after: [...functionsOf(after), ...stranded],
    };
    if (found.length === 0 || stranded.length > 0) found.push({ path, lines: lineAlone(), ...sides });
    const isOffering = [...before.names.values()].some((named) => isOffered(before, named));
    if (isOffering && moduleOf(before.path) !== moduleOf(path) && !before.path.split("/").some(isPrivate))
      found.push({ path: before.path, reason: `it was moved to ${path}, so an import by this path fails` });
    return found;
  }

  /** A name that only one version has may put something in a table, even if the function itself has only moved. */
  private ofTables(versions: Versions, found: readonly Difference[]): Difference[] {
    const { before, after } = versions;
    const alone = [
      ...definedIn(before, ({ name }) => !after.names.has(name)),
      ...definedIn(after, ({ name }) => !before.names.has(name)),
    ];
    const tables = new Set(alone.flatMap(({ file, named }) => tablesTouchedBy(file, named.name, versions)));
    return [...tables]
      .flatMap((name) => definedAt(after, name))
      .filter(({ named }) => !found.some((each) => each.named === named))
      .map((table) => ({
        path: after.path,
        named: table.named,
        lines: lineAlone(table.named.spans[0]?.[0]),
        before: definedAt(before, table.named.name),
        after: [table],
      }));
  }

  /** It matters if an import that was there before now finds it. */
  private async ofNewFile(file: Summary): Promise<Difference[]> {
    if (!hasCode(file, new Set())) return [];
    const all = await this.uses.importersOf(file.path);
    const old = all.filter(
      (each) => each.named.kind === "import" && !this.files.some(({ path }) => path === each.file.path),
    );
    return old.length > 0 ? [{ path: file.path, lines: lineAlone(), before: old, after: old }] : [];
  }

  private async ofRemoved(old: Defined, after: Summary | undefined): Promise<Difference[]> {
    const { file: before, named } = old;
    const [path, owner] = [(after ?? before).path, ownerName(named.name)];
    if (owner && before.names.has(owner) && !after?.names.has(owner)) return [];
    // Its class has moved, and is imported where it was. That import is the change.
    const hasFollowed = this.files.some((each) => each.after?.names.has(named.name));
    if (owner && after?.names.get(owner)?.kind === "import" && hasFollowed) return [];
    const isFelt = after !== undefined && (await this.isFelt(old, { before, after }));
    const isKept = (way: string): boolean => (after?.exports.get(way) ?? named.name) !== named.name;
    // A method that may be inherited has not gone.
    if (isOffered(before, named) && !named.exportedAs.every(isKept) && !(isFelt && owner)) {
      const to = this.destinations.get(named);
      const fate = !to
        ? "removed"
        : to.file.path === path
          ? `renamed to ${to.named.name}`
          : `moved to ${to.file.path}`;
      return [{ path, named, reason: `it was ${fate}, so a call by this name fails` }];
    }
    const users = await this.uses.usersOf({ file: after ?? before, named }, true);
    const isMissed = owner
      ? named.kind === "function" && users.length > 0
      : users.some(({ file }) => file.path !== path);
    if (!isFelt && !isMissed) return [];
    const around = !after
      ? []
      : owner
        ? definedAt(after, owner)
        : users.length === 0
          ? functionsOf(after)
          : [];
    return [{ path, named, before: [old], after: [...users, ...around] }];
  }

  private async ofAdded(fresh: Defined, before: Summary): Promise<Difference> {
    const { file, named } = fresh;
    const users = await this.uses.usersOf(fresh, true);
    const owners = ownerName(named.name) ? definedAt(before, ownerName(named.name)) : [];
    const old = [...owners, ...users.flatMap((user) => definedAt(before, user.named.name))];
    const around = old.length === 0 && named.kind !== "function" ? functionsOf(file) : [];
    return {
      path: file.path,
      named,
      lines: editBetween([], named.pieces)?.lines,
      before: old.length > 0 ? old : functionsOf(before),
      after: [fresh, ...around],
    };
  }

  /** For a name that only one version has: whether code that is in both may run otherwise for it. */
  private async isFelt({ file, named }: Defined, { before, after }: Versions): Promise<boolean> {
    const { name, kind } = named;
    const isInBoth = (each: string): boolean => before.names.has(each) && after.names.has(each);
    const [holder] = ownerName(name) ? definedAt(file, ownerName(name)) : [];
    if (holder) {
      // A field stands in its owner's own code, which has then changed too.
      if (!isInBoth(holder.named.name) || holder.named.uses.has(name)) return false;
      if (isLookedInto(before, holder.named.name) && isLookedInto(after, holder.named.name)) return true;
      return named.isHook || kind !== "function" || this.uses.inherits(holder, lastName(name));
    }
    // As in `process.env.TZ = ...`.
    const head = name.replace(/\..*/s, "");
    if (head !== name) return !file.names.has(head) || isInBoth(head);

    const isPython = file.language === "Python";
    if (named.isHook || (isPython && name === "*")) return true;
    if (named.imports.some(({ module }) => module === "__future__")) return true;
    if (named.bases.length > 0 && hearsOfSubclasses(before) && hearsOfSubclasses(after)) return true;
    // It hides a built-in, or what used it is left without it.
    const isUsedBy = (version: Summary, user: string): boolean =>
      version.names.get(user)?.uses.has(name) ?? false;
    const users = [...file.names.keys()].filter((user) => isUsedBy(file, user));
    if (users.some((user) => isUsedBy(before, user) && isUsedBy(after, user))) return true;
    return isForEffect(file, name) && named.imports.some((from) => this.uses.isOwn(file, from));
  }
}

/** `uses` is of the working tree. */
export async function differencesIn(files: readonly ReadFile[], uses: Uses): Promise<Difference[]> {
  const moves = movedFunctions(files);
  const comparison = new Comparison(files, uses, moves);
  const found = moves.flatMap(([from, to]) => ofMove(from, to));
  for (const file of files) found.push(...(await comparison.ofFile(file)));
  return found;
}

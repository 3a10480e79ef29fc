/** Pairs what has gone with what is new, where one is the other moved or renamed. */
import { keyOf } from "../../source/code.js";
import type { Named, Summary } from "../../source/summary.js";
import type { ReadFile } from "./files.js";
import { type Defined, definedIn } from "./uses.js";

/** The share of their traits that two must have in common: a little more than half. */
const ALIKE = 0.55;

/** The most alike first, and each at most once. */
function pairs<T>(
  gone: readonly T[],
  fresh: readonly T[],
  traitsOf: (each: T) => Iterable<string>,
): [T, T][] {
  const holders = new Map<string, T[]>();
  const sizes = new Map<T, number>();
  for (const each of gone.length > 0 ? fresh : []) {
    const traits = new Set(traitsOf(each));
    sizes.set(each, traits.size);
    for (const trait of traits)
      holders
        .set(trait, holders.get(trait) ?? [])
        .get(trait)
        ?.push(each);
  }
  const candidates = gone.flatMap((old) => {
    const traits = new Set(traitsOf(old));
    const shared = new Map<T, number>();
    for (const trait of traits)
      for (const each of holders.get(trait) ?? []) shared.set(each, (shared.get(each) ?? 0) + 1);
    return [...shared]
      .map(([each, count]) => ({ old, each, share: count / Math.max(traits.size, sizes.get(each) ?? 0) }))
      .filter(({ share }) => share >= ALIKE);
  });
  const taken = new Set<T>();
  return candidates
    .sort((a, b) => b.share - a.share)
    .filter(({ old, each }) => !taken.has(old) && !taken.has(each) && taken.add(old).add(each))
    .map(({ old, each }) => [old, each]);
}

const tokensOf = ({ pieces }: Named): string[] =>
  pieces.flatMap(({ tokens }) => tokens.map(({ text }) => text));

/** Each token with the one before it, so that a short function is still like itself after an edit. */
const bigramsOf = (tokens: readonly string[], scope: string): string[] =>
  tokens.slice(1).map((text, at) => `${scope} ${tokens[at]} ${text}`);

const traitsOf = ({ names, language }: Summary): string[] =>
  [...names.values()].flatMap(({ name, pieces }) =>
    [...(name ? [name] : []), ...pieces.map(keyOf)].map((trait) => `${language} ${trait}`),
  );

/** A file that has moved becomes one entry, in place of a deleted and an added one. */
export function withMovedFiles(files: readonly ReadFile[]): ReadFile[] {
  const moved = pairs(
    files.filter(({ before, after }) => before && !after),
    files.filter(({ before, after }) => after && !before),
    ({ before, after }) => traitsOf((before ?? after) as Summary),
  );
  const paired = new Set(moved.flat());
  return [
    ...files.filter((file) => !paired.has(file)),
    ...moved.map(([{ before }, file]): ReadFile => ({ ...file, status: "modified", before })),
  ];
}

/** The functions of a file that its other version lacks, or only imports. */
function onlyIn(file: Summary | undefined, other: Summary | undefined): Defined[] {
  const isAlone = ({ name, kind }: Named): boolean =>
    kind === "function" && (other?.names.get(name)?.kind ?? "import") === "import";
  return file ? definedIn(file, isAlone) : [];
}

export function movedFunctions(files: readonly ReadFile[]): [from: Defined, to: Defined][] {
  const gone = files.flatMap(({ before, after }) => onlyIn(before, after));
  const fresh = files.flatMap(({ before, after }) => onlyIn(after, before));
  const moved = pairs(gone, fresh, ({ file, named }) =>
    bigramsOf(tokensOf(named), `${file.language} ${named.name}`),
  );
  const paired = new Set(moved.flat());
  const left = (all: readonly Defined[]): Defined[] => all.filter((each) => !paired.has(each));
  // Any two short functions have much the same heading, so under another name only what follows it counts.
  const renamed = pairs(left(gone), left(fresh), ({ file, named }) => {
    const tokens = tokensOf(named);
    return bigramsOf(tokens.slice(tokens.indexOf(")") + 2), file.language);
  });
  return [...moved, ...renamed];
}

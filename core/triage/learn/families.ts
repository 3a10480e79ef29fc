/**
 * One cause often has many members, such as every kind of white space. Other characters are tried in
 * the place of each mark of the minimized input, and those that fail alike make a class.
 */

import { printJson } from "../../json/print.js";
import type { Json } from "../../json/value.js";
import { resultValue } from "../../model/result.js";
import type { Families } from "./atoms.js";
import type { Evidence, Row } from "./evidence.js";
import { descendantsOf } from "./selector.js";
import { partsOf, replaceAt } from "./variations.js";

// Two characters that fail alike are as likely to be two slips.
const LEAST_MEMBERS = 3;
const MOST = { marks: 3, suspects: 12, refusals: 4 };

const range = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, i) => String.fromCodePoint(from + i));
/** Libraries disagree on which of these are white space, and a run may meet only a few. */
const SPACES = [
  ..."\t\n\v\f\r \x85\xa0\u1680\u180e\u2028\u2029\u202f\u205f\u3000\ufeff",
  ...range(0x1c, 0x1f),
  ...range(0x2000, 0x200b),
];
const CONTROLS = [...range(0, 0x1f), "\x7f"];

const isMark = (character: string): boolean => !/[A-Za-z0-9\p{Cs}]/u.test(character);

function marksIn(input: Json): Set<string> {
  const texts = descendantsOf(input).filter((value) => typeof value === "string");
  return new Set([...texts.join("")].filter(isMark));
}

/** The share of the rows in which each mark appears. */
function sharesOf(rows: readonly Row[]): Map<string, number> {
  const shares = new Map<string, number>();
  for (const { input } of rows)
    for (const mark of marksIn(input)) shares.set(mark, (shares.get(mark) ?? 0) + 1 / rows.length);
  return shares;
}

/** The results without the character itself, and without the letters and digits that may encode it. */
function likenessOf({ outcomes }: Row, character: string): string {
  const written = printJson(character).slice(1, -1);
  return outcomes
    .map(({ result }) =>
      printJson(resultValue(result))
        .replaceAll(written, "\0")
        .replace(/[A-Za-z0-9]+/g, "a"),
    )
    .join("\n");
}

/** `attempt` runs an input, and returns its row if it fails in the same way. */
export async function findFamilies(
  { anchors: [minimized], failing, passing }: Evidence,
  attempt: (input: Json, upcoming: Iterable<Json>) => Promise<Row | undefined>,
): Promise<Families> {
  const [inFailing, inPassing] = [sharesOf(failing), sharesOf(passing)];
  const liftOf = (mark: string): number => (inFailing.get(mark) ?? 0) / ((inPassing.get(mark) ?? 0) + 0.002);
  const suspects = [...inFailing.keys()]
    .filter((mark) => liftOf(mark) > 1.3)
    .sort((a, b) => liftOf(b) - liftOf(a));
  const marks = [...marksIn(minimized.input)].sort(
    (a, b) => (inPassing.get(a) ?? 0) - (inPassing.get(b) ?? 0),
  );
  const families = new Map<string, string[]>();
  for (const mark of marks.slice(0, MOST.marks)) {
    const members = [mark];
    const tried = new Set(members);
    const tryAll = async (others: readonly string[], patience: number): Promise<void> => {
      let refusals = 0;
      const untried = others.filter((each) => !tried.has(each));
      function* inputsAfter(at: number): Iterable<Json> {
        for (const other of untried.slice(at + 1)) yield substituted(minimized.input, mark, other);
      }
      for (const [at, other] of untried.entries()) {
        tried.add(other);
        const row = await attempt(substituted(minimized.input, mark, other), inputsAfter(at));
        if (row && likenessOf(row, other) === likenessOf(minimized, mark)) members.push(other);
        else if (++refusals >= patience * members.length) return;
      }
    };
    await tryAll(suspects.slice(0, MOST.suspects), MOST.refusals);
    // A space or a line break is most often plain syntax.
    const kin = SPACES.includes(mark) ? SPACES : CONTROLS.includes(mark) ? CONTROLS : [];
    if (members.length > 1 || !" \n".includes(mark)) await tryAll(kin, kin.length);
    if (members.length >= LEAST_MEMBERS) families.set(mark, members);
  }
  return families;
}

function substituted(input: Json, mark: string, other: string): Json {
  return partsOf(input).reduce(
    (root, { path, value }) =>
      typeof value === "string" ? replaceAt(root, path, value.split(mark).join(other)) : root,
    input,
  );
}

/** For two minimized inputs of one cause: a mark that only the first has is kin to those that only the second has. */
export function joinFamilies(ours: Families, input: Json, theirs: Families, other: Json): Families {
  const [own, others] = [marksIn(input), marksIn(other)];
  const strangers = [...others]
    .filter((mark) => !own.has(mark))
    .flatMap((mark) => theirs.get(mark) ?? [mark]);
  const joined = new Map(ours);
  for (const mark of strangers.length > 0 ? own : [])
    if (!others.has(mark)) joined.set(mark, [...new Set([...(ours.get(mark) ?? [mark]), ...strangers])]);
  return joined;
}

// Adds counters to a script, and says which lines each stands for.
//
// Text is only inserted, never printed anew, and a counter goes at the end of the token before its
// region. So every line stays where it was, and so does the column of a statement that begins its line.
const { indexAt, isMinified, Script } = require("./lines.cjs");
const { regionsOf } = require("./regions.cjs");
const { parse, specifiersIn } = require("./syntax.cjs");

/** @typedef {import("./lines.cjs").Line} Line */
/** @typedef {import("./regions.cjs").Region} Region */
/**
 * @typedef {object} Outline
 * @property {string} path The script's own.
 * @property {string} [problem] Why it has no counters. It completes "The file ...".
 * @property {number} first The number of its first counter.
 * @property {{ path: string, line: number }[][]} lines For each counter.
 * @property {[from: number, to: number][]} deciders The counters of each function that has a branch, loop or operator.
 * @property {string[]} imports
 */

const DEFINES_FUNCTION =
  /^\s*(?:export\s+)?(?:const|let|var)\s+[\w$]+\s*(?::.+?)?=\s*(?:async\s+)?(?:\(|function\b|[\w$]+\s*=>)/;
const DECLARES_FUNCTION = /^\s*(?:export\s+)?(?:default\s+)?(?:async\s+)?function\b/;
const DECIDES = /^(?:if|for|while|switch|[-+*/%<>?&|!=]+)$/;
const DECIDES_NOTHING = /^(?:=|=>|!|\+\+|--)$/;

/** counters.cjs finds these texts again, to take them out of a function's source. */
const FORMS = { statement: [";", ";", ""], block: ["{", ";", "}"], expression: ["(", ",", ")"] };

/** @type {(path: string, problem: string) => { outline: Outline, code?: string }} */
const unmeasured = (path, problem) => ({
  outline: { path, problem, first: 0, lines: [], deciders: [], imports: [] },
});

/**
 * @param {string} path
 * @param {string} text
 * @param {(count: number) => number} reserve Gives the number of the first of so many counters.
 * @returns {{ outline: Outline, code?: string }}
 */
function instrument(path, text, reserve) {
  if (isMinified(text) && !text.includes("sourceMappingURL="))
    return unmeasured(path, "is minified and has no source map");
  const { tree, tokens, mapUrl } = parse(text);
  const script = new Script(path, text, mapUrl);
  const written = script.linesOf(tokens);
  if (typeof written === "string") return unmeasured(path, written);

  /** @type {(region: Region) => [number, number]} */
  const spanOf = ({ start, end }) => [indexAt(tokens, start), indexAt(tokens, end)];
  const lines = linesByRegion(regionsOf(tree), written, spanOf);
  // Most branches lie on the line of their condition, and a counter there would tell nothing new.
  const counted = [...lines].filter(
    ([{ isFunction, parent }, own]) =>
      isFunction || [...own].some((line) => !parent || !lines.get(parent)?.has(line)),
  );
  const regions = counted.map(([region]) => region);
  const first = reserve(regions.length);

  /** @type {Outline["deciders"]} */
  const deciders = regions.flatMap((region, from) => {
    const code = region.isFunction ? tokens.slice(...spanOf(region)) : [];
    if (!code.some(({ text }) => DECIDES.test(text) && !DECIDES_NOTHING.test(text))) return [];
    let to = from + 1;
    while (regions[to]?.start >= region.start && regions[to].end <= region.end) to++;
    return [/** @type {[number, number]} */ ([from, to])];
  });

  const insertions = regions
    .flatMap(({ before, end, form }, at) => {
      const [opening, separator, closing] = FORMS[form];
      const counter = `${opening}__polyform[${first + at}]=1${separator}`;
      const opened = { at: tokens[indexAt(tokens, before) - 1]?.end ?? before, text: counter, rank: at };
      // Where several meet, the inner ones close first, and then the outer ones open first.
      return closing ? [opened, { at: end, text: `/*__polyform*/${closing}`, rank: -1 - at }] : [opened];
    })
    .sort((a, b) => a.at - b.at || a.rank - b.rank);
  const pieces = insertions.map(
    ({ at, text: added }, n) => text.slice(insertions[n - 1]?.at ?? 0, at) + added,
  );
  return {
    code: pieces.join("") + text.slice(insertions.at(-1)?.at ?? 0) + script.mapAfter(insertions),
    outline: {
      path,
      first,
      lines: counted.map(([, own]) => Array.from(own, ({ path, line }) => ({ path, line }))),
      deciders,
      imports: specifiersIn(tokens),
    },
  };
}

/**
 * A line belongs to the innermost region around each of its tokens.
 * @type {(regions: Region[], written: Line[][], spanOf: (region: Region) => [number, number]) => Map<Region, Set<Line>>}
 */
function linesByRegion(regions, written, spanOf) {
  /** @type {(Region | undefined)[]} */
  const owners = new Array(written.length);
  /** @type {Map<Line, Region>} The line `const f = (x) => x + 1` runs as its module loads, which says nothing of f. */
  const definitions = new Map();
  for (const region of regions) {
    owners.fill(region, ...spanOf(region));
    const [line, ...rest] = region.isFunction ? written.slice(...spanOf(region)).flat() : [];
    if (!line || definitions.has(line)) continue;
    const isOneLine = (rest.at(-1) ?? line) === line;
    if (DECLARES_FUNCTION.test(line.text) || (isOneLine && DEFINES_FUNCTION.test(line.text)))
      definitions.set(line, region);
  }
  const lines = new Map(regions.map((region) => [region, /** @type {Set<Line>} */ (new Set())]));
  owners.forEach((owner, at) => {
    for (const line of owner ? written[at] : []) {
      if ((definitions.get(line) ?? owner) === owner) lines.get(/** @type {Region} */ (owner))?.add(line);
    }
  });
  return lines;
}

module.exports = { instrument, unmeasured };

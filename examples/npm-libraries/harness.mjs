import { compareVersions } from "compare-versions";
import { minimatch } from "minimatch";
import picomatch from "picomatch";
import semver from "semver";
import { gen, serve } from "../../adapters/javascript/kit/index.mjs";

const some = (random, min, max, draw) => Array.from({ length: random.int(min, max) }, () => draw(random));

/** Text of one grammar. Polyform shrinks within it, since other text is an invalid input. */
const matching = (source) => {
  const grammar = new RegExp(`^${source}$`);
  return gen.text().filter((text) => grammar.test(text));
};

// Globs as POSIX has them, plus `**`. Few letters, so that a pattern often matches a path.
const letter = (random) => random.pick("abc");
const member = (random) => (random.chance(0.3) ? random.pick(["a-b", "a-c", "b-c"]) : letter(random));
const bracket = (random) => `[${random.pick(["", "", "!", "^"])}${some(random, 1, 2, member).join("")}]`;
const atom = (random) => random.pick([letter, letter, bracket, () => "*", () => "?"])(random);
const segment = (random) => (random.chance(0.1) ? "**" : some(random, 1, 3, atom).join(""));
const fileName = (random) => some(random, 1, 3, letter).join("");

const SEGMENT = String.raw`([a-c*?]|\[[!^]?(a-[bc]|b-c|[a-c])+\])+`;
const globCase = gen.record({
  pattern: matching(`${SEGMENT}(/${SEGMENT})*`).using((random) => some(random, 1, 2, segment).join("/")),
  path: matching("[a-c]+(/[a-c]+)*").using((random) => some(random, 1, 2, fileName).join("/")),
});

// Versions as Semantic Versioning 2.0.0 has them. A pair often shares its first three numbers.
const NUMBER = "(0|[1-9][0-9]{0,8})";
const IDENTIFIER = `(${NUMBER}|[0-9]*[A-Za-z-][0-9A-Za-z-]*)`;
const BUILD = String.raw`(\+[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*)?`;
const version = matching(
  String.raw`${NUMBER}\.${NUMBER}\.${NUMBER}(-${IDENTIFIER}(\.${IDENTIFIER})*)?${BUILD}`,
);

const characters = (random, max, alphabet) => some(random, 0, max, () => random.pick(alphabet)).join("");
const number = (random) => String(random.int(0, 12));
const word = (random) => characters(random, 1, "0129") + random.pick("abZ-") + characters(random, 2, "ab01");
const identifier = (random) => random.pick([number, word])(random);
const release = (random) => some(random, 3, 3, number).join(".");
const suffix = (random) =>
  (random.chance(0.8) ? `-${some(random, 1, 3, identifier).join(".")}` : "") +
  (random.chance(0.2) ? `+${identifier(random)}` : "");

const versionPair = gen.tuple(version, version).using((random) => {
  const first = release(random);
  return [first + suffix(random), (random.chance(0.7) ? first : release(random)) + suffix(random)];
});

serve({
  match_glob: {
    input: globCase,
    implementations: {
      minimatch: ({ pattern, path }) => minimatch(path, pattern),
      picomatch: ({ pattern, path }) => picomatch.isMatch(path, pattern),
    },
  },
  compare_versions: {
    input: versionPair,
    implementations: {
      "compare-versions": ([a, b]) => compareVersions(a, b),
      semver: ([a, b]) => semver.compare(a, b),
    },
  },
});

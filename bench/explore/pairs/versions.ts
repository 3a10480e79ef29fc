import { compareVersions } from "compare-versions";
import semver from "semver";
import { isOk, type Pair } from "../pair.js";

type Versions = { a: string; b: string };
const tagsOf = (version: string): string[] => semver.parse(version)?.prerelease.map(String) ?? [];
const someTags = ({ a, b }: Versions, test: (x: string, y: string) => boolean): boolean => {
  const [left, right] = [tagsOf(a), tagsOf(b)];
  const at = left.findIndex((tag, i) => tag !== right[i]);
  const [x, y] = [left[at], right[at]];
  return x !== undefined && y !== undefined && (test(x, y) || test(y, x));
};

/** semver against compare-versions, on versions that semver accepts. */
export const versions: Pair<Versions> = {
  name: "versions",
  planted: false,
  inputs: [
    ["1.0.0", "2.0.0"],
    ["1.2.3", "1.2.4"],
    ["0.9.0", "0.10.0"],
    ["3.1.4", "3.1.4"],
    ["1.0.0-alpha", "1.0.0"],
    ["2.0.0-rc.1", "2.0.0-rc.2"],
    ["10.4.1", "9.8.7"],
    ["1.0.0+build5", "1.0.0"],
    ["4.17.21", "4.17.20"],
    ["1.0.0-beta", "1.0.0-alpha"],
    ["0.0.1", "0.1.0"],
    ["5.2.0", "5.1.9"],
  ].map(([a, b]) => ({ a, b }) as Versions),
  valid: ({ a, b }) => semver.valid(a) !== null && semver.valid(b) !== null,
  implementations: [({ a, b }) => semver.compare(a, b), ({ a, b }) => compareVersions(a, b)],
  bugs: [
    {
      name: "space around a version",
      witness: { a: " 1.0.0", b: "1.0.0" },
      explains: ({ a, b }, _, other) => !isOk(other) && /\s/.test(a + b),
    },
    {
      name: "x in a tag is a wildcard",
      witness: { a: "1.0.0-x", b: "1.0.0-a" },
      explains: (input, _, b) => isOk(b) && someTags(input, (x) => /^x$/i.test(x)),
    },
    {
      name: "tag that starts with a digit",
      witness: { a: "1.0.0-1a", b: "1.0.0-2" },
      explains: (input, _, b) => isOk(b) && someTags(input, (x) => /^\d+[a-z-]/i.test(x)),
    },
    {
      name: "tag that looks negative",
      witness: { a: "1.0.0--1", b: "1.0.0-2" },
      explains: (input, _, b) => isOk(b) && someTags(input, (x) => /^-\d/.test(x)),
    },
    {
      name: "missing tag counts as 0",
      witness: { a: "1.0.0-a", b: "1.0.0-a.0" },
      explains: ({ a, b }, _, other) =>
        isOk(other) &&
        [
          [a, b],
          [b, a],
        ].some(([x = "", y = ""]) => tagsOf(x).length > 0 && `${tagsOf(y)}`.startsWith(`${tagsOf(x)},0`)),
    },
  ],
};

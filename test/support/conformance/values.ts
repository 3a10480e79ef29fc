/**
 * Pairs of ordinary values, which each conformance harness serves as functions of these names.
 * `verdict` holds for the languages named, unless one has its own after a colon. `form` is the JSON
 * of the first value.
 *
 * - agree: equal JSON, and no warning. The language calls them equal.
 * - differ: other JSON.
 * - warn: equal JSON, and a warning. The language tells them apart by what JSON does not hold.
 * - refuse: a crash that says the value has no JSON form.
 */
export const PAIRS = {
  "equal sets": {
    verdict: "agree",
    in: "js python rust java",
    form: "[2,10]",
  },
  "equal sets of lists": { verdict: "agree", in: "js python rust java", form: '[[1,"a"],[1,"b"]]' },
  "other sets": { verdict: "differ", in: "js python rust java" },
  "equal maps": { verdict: "agree", in: "js python go rust java", form: '{"a":1,"b":2}' },
  "equal maps by number": { verdict: "agree", in: "js python go rust java" },
  "texts that == calls equal": { verdict: "agree", in: "python", form: '"a"' },
  "lists that == tells apart": { verdict: "warn", in: "python", form: "[]" },
  "ordered maps": { verdict: "warn", in: "python" },
  "equal instants": { verdict: "agree", in: "js python go java", form: /^"1970-01-01T00:00:00(\.000)?Z"$/ },
  "other instants": { verdict: "differ", in: "js python go rust java" },
  "other dates": { verdict: "differ", in: "python java", form: '"2000-01-01"' },
  "other durations": { verdict: "differ", in: "python go rust java" },
  "decimals of two scales": { verdict: "agree", in: "python go java:warn" },
  "other decimals": { verdict: "differ", in: "python go java" },
  "a decimal and its integer": { verdict: "agree", in: "python" },
  "other UUIDs": { verdict: "differ", in: "python java", form: '"00000000-0000-0000-0000-000000000001"' },
  "equal paths": { verdict: "agree", in: "python rust java", form: '"a/b"' },
  "other enum members": { verdict: "differ", in: "python go rust java" },
  "members of two enums": { verdict: "warn", in: "python go java" },
  "a named tuple and a tuple": { verdict: "agree", in: "python", form: "[1,2]" },
  "other patterns": { verdict: "differ", in: "js python java" },
  "other errors": { verdict: "differ", in: "js python go" },
  "other iterators": { verdict: "differ", in: "js" },
  "other inherited state": {
    verdict: "differ",
    in: "js python go java",
  },
  "state beside an inherited form": { verdict: "differ", in: "go" },
  "other private state": {
    verdict: "differ",
    in: "js python go java",
  },
  "equal private state": { verdict: "agree", in: "js python go java" },
  "state that equality ignores": { verdict: "agree", in: "python java" },
  "state out of sight": { verdict: "refuse", in: "js python go:warn rust:warn java" },
  "two record types": { verdict: "warn", in: "js python go java" },
  "a set and a list": { verdict: "warn", in: "js python go java", form: "[1]" },
  "a set and a list, exactly": { verdict: "differ", in: "js python go java", form: /^\{"\$set":\[1\]\}$/i },
  "a set and a list, allowed": { verdict: "agree", in: "js python go java" },
  "two kinds of nothing": { verdict: "warn", in: "js go rust:differ java" },
  "NaN and its name": { verdict: "warn", in: "js python go java" },
  // What the `strict` rules compare. JavaScript has one type of number.
  "spelling and order": {
    verdict: "agree",
    in: "js python go rust java",
    form: /^\{"2":1(\.0)?,"1":-0\.0\}$/,
  },
};

/** One language's rows. TypeScript runs on JavaScript's adapter. */
export function pairsOf(language) {
  const key = language.endsWith("script") ? "js" : language;
  return Object.entries(PAIRS).flatMap(([name, row]) => {
    const cell = row.in
      .split(" ")
      .map((each) => each.split(":"))
      .find(([each]) => each === key);
    return cell ? [{ name, verdict: cell[1] ?? row.verdict, form: row.form }] : [];
  });
}

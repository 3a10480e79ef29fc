import { array, both, integer, isString, matching, nodesOf, oneOf, record, tuple } from "./values.mjs";

const PROSE = "abcdefghijklmnopqrstuvwxyzABCXYZ0123456789   .,-";
const VERSION = /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(-[a-z\d]+(\.[a-z\d]+)*)?$/;
const BASE64 = /^([A-Za-z\d+/]{4})*([A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;

const planted = (pieces, fails, minimum) => ({
  valid: isString,
  draw: (r) => r.around(r.pick(pieces), PROSE),
  fails,
  minimum: JSON.stringify(minimum),
});

function attempt(compute) {
  try {
    return compute();
  } catch {
    return undefined;
  }
}

function globMatches(glob, path, negation) {
  const part = (p) => (p === "*" ? ".*" : p === "?" ? "." : p.replace("[!", negation));
  return new RegExp(`^${glob.replace(/\*|\?|\[.*?\]/g, part)}$`).test(path);
}

function drawGlob(r) {
  const literal = () => ((text) => [text, text])(r.text(1, 6, "abcdefgh/"));
  const piece = () =>
    r.pick([literal(), literal(), ["*", r.text(0, 4)], ["?", r.text(1, 1)], ["[a-m]", "k"]]);
  const pieces = [
    ...r.list(1, 4, piece),
    [`[!${r.text(1, 3, "pqrs")}]`, r.pick("xyz")],
    ...r.list(1, 4, piece),
  ];
  return { glob: pieces.map(([glob]) => glob).join(""), path: pieces.map(([, path]) => path).join("") };
}

function drawDocument(r, depth) {
  const kind = depth === 0 ? r.int(0, 3) : r.int(3, 5);
  const entries = () => r.list(1, 4, () => [r.text(1, 6), drawDocument(r, depth - 1)]);
  if (kind < 4) return [r.int(0, 999), r.text(0, 8), true, null][kind];
  return kind === 4 ? Object.fromEntries(entries()) : entries().map(([, item]) => item);
}

function drawSum(r, depth) {
  const operand = () => (depth > 0 && r.int(0, 2) === 0 ? `(${drawSum(r, depth - 1)})` : r.int(1, 999));
  return r.list(2, 4, (i) => (i > 0 ? r.pick("+-*") : "") + operand()).join("");
}

/** Undefined unless the text is an expression. */
function calculate(text, fromTheRight) {
  const tokens = text.match(/\d+|./gs) ?? [];
  const operand = () => {
    const token = tokens.shift();
    if (token !== "(") return /^\d+$/.test(token) ? BigInt(token) : BigInt("no number");
    const value = sum();
    return tokens.shift() === ")" ? value : BigInt("unclosed");
  };
  const product = () => {
    const value = operand();
    return tokens[0] === "*" && tokens.shift() ? value * product() : value;
  };
  const sum = () => {
    let value = product();
    while (tokens[0] === "+" || tokens[0] === "-") {
      value += (tokens.shift() === "+" ? 1n : -1n) * (fromTheRight ? sum() : product());
    }
    return value;
  };
  const value = attempt(sum);
  return tokens.length === 0 ? value : undefined;
}

const CELL = '(?:"[^"]*"|[^",\\n]*)';
const rowsOf = (text) => text.replace(/"[^"]*"/g, "").split("\n");
const numerically = (a, b) => Math.sign(a.localeCompare(b, "en", { numeric: true }));
const drawVersion = (r) => r.list(3, 3, () => r.int(0, 30)).join(".");

export const TEXT = {
  signed_escape: {
    valid: record({ method: oneOf("get", "post"), path: matching(/^\//) }),
    draw: (r) => ({
      method: "get",
      path: `/${r.around(`/%${r.pick("+ ")}${r.pick("59cF")}/`, "abcxyz/")}%20a`,
    }),
    fails: ({ path }) => /%[+ ][\da-f]/i.test(path) && !/%(?![+ \da-f][\da-f])/i.test(path),
    minimum: '{"method":"get","path":"/%+0"}',
  },
  negated_glob: {
    valid: record({ glob: matching(/^([a-z/*?]|\[!?(a-m|[a-z])+\])*$/), path: matching(/^[a-z/]*$/) }),
    draw: drawGlob,
    fails: ({ glob, path }) => globMatches(glob, path, "[^") && !globMatches(glob, path, "[!"),
    minimum: '{"glob":"[!a]","path":"b"}',
  },
  overlapping_matches: {
    valid: record({ text: isString, needle: matching(/./) }),
    draw: (r) => ((unit) => ({ text: r.around(unit.repeat(3)), needle: unit.repeat(2) }))(r.text(1, 4)),
    fails: ({ text, needle }) =>
      [...text].filter((_, i) => text.startsWith(needle, i)).length > text.split(needle).length - 1,
    minimum: '{"text":"000","needle":"00"}',
  },
  suffix: {
    valid: tuple(isString, isString),
    draw: (r) => ((end) => [r.text(5, 20) + end, end])(r.text(8, 20)),
    fails: ([text, end]) => end.length > 2 && text.endsWith(end),
    minimum: '["000","000"]',
  },
  versions_as_text: {
    valid: tuple(matching(VERSION), matching(VERSION)),
    draw: (r) => [drawVersion(r), drawVersion(r)],
    fails: ([a, b]) => numerically(a, b) !== (a < b ? -1 : Number(a > b)),
    minimum: '["0.0.2","0.0.10"]',
  },
  prerelease: {
    valid: tuple(matching(VERSION), matching(VERSION)),
    draw: (r) => ((version) => [version, `${version}-${r.text(2, 6)}.${r.int(1, 99)}`])(drawVersion(r)),
    fails: ([a, b]) => b.startsWith(`${a}-`),
    minimum: '["0.0.0","0.0.0-0"]',
  },
  base64_alphabet: {
    valid: matching(BASE64),
    draw: (r) => Buffer.from(r.bytes(20, 80)).toString("base64"),
    fails: (x) => /[+/]/.test(x),
    minimum: '"000/"',
  },
  base64_line_end: {
    valid: matching(BASE64),
    draw: (r) => Buffer.from(r.around("\r\n", PROSE)).toString("base64"),
    fails: (x) => Buffer.from(x, "base64").includes("\r\n"),
    minimum: '"DQo0"',
  },
  hex_high_byte: {
    valid: matching(/^([\da-f]{2})*$/),
    draw: (r) => Buffer.from(r.bytes(10, 60)).toString("hex"),
    fails: (x) => Buffer.from(x, "hex").some((b) => b > 127),
    minimum: '"80"',
  },
  port_number: {
    valid: matching(/^[a-z]+:\/\/[a-z.]+:\d+(\/[a-z]*)*$/),
    draw: (r) => `https://${r.text(4, 9)}.${r.text(2, 3)}:${r.int(1e5, 1e9)}/${r.text(3, 9)}/${r.text(3, 9)}`,
    fails: (x) => Number(/:(\d+)/.exec(x)[1]) > 65535,
    minimum: '"a://a:65536"',
  },
  leap_day: {
    valid: matching(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])(T\d\d:\d\d:\d\dZ)?$/),
    draw: (r) =>
      `${r.int(1900, 2100)}-02-${r.int(29, 31)}T${r.int(10, 23)}:${r.int(10, 59)}:${r.int(10, 59)}Z`,
    fails: (x) => /^....-02-(29|3)/.test(x),
    minimum: '"0000-02-29"',
  },
  json_text: {
    valid: both(isString, (x) => attempt(() => JSON.parse(x)) !== undefined),
    draw: (r) => JSON.stringify(drawDocument(r, 4), null, r.int(0, 1)),
    fails: (x) => nodesOf(JSON.parse(x)).some((node) => Array.isArray(node) && node.includes(null)),
    minimum: '"[null]"',
  },
  json_repeated_key: {
    valid: both(isString, (x) => attempt(() => JSON.parse(x)) !== undefined),
    draw: (r) => {
      const [key, value] = [r.text(3, 8), () => JSON.stringify(drawDocument(r, 2))];
      return `[${value()},{"${key}":${value()},"other":${value()},"${key}":${value()}}]`;
    },
    fails: (x) =>
      x.replace(/"(\\.|[^"\\])*"/g, "").split(":").length >
      JSON.stringify(JSON.parse(x))
        .replace(/"(\\.|[^"\\])*"/g, "")
        .split(":").length,
    minimum: JSON.stringify('{"":0,"":0}'),
  },
  associativity: {
    valid: both(isString, (x) => calculate(x, false) !== undefined),
    draw: (r) => drawSum(r, 3),
    fails: (x) => calculate(x, false) !== calculate(x, true),
    minimum: '"0-0+1"',
  },
  csv_quoted_line: {
    valid: both(
      matching(new RegExp(`^${CELL}([,\\n]${CELL})*$`)),
      (x) => new Set(rowsOf(x).map((row) => row.split(",").length)).size === 1,
    ),
    draw: (r) =>
      r.list(3, 8, () => r.list(4, 4, () => (r.int(0, 15) ? r.text(1, 7) : '"a, b\nc"')).join()).join("\n"),
    fails: (x) => x.match(/"[^"]*"/g)?.some((cell) => cell.includes("\n")) ?? false,
    minimum: JSON.stringify('"\n"'),
  },
  nesting_depth: {
    valid: both(isString, (x) => calculate(x, false) !== undefined),
    draw: (r) => drawSum(r, 5),
    fails: (x) => x.replace(/[^()]/g, "").includes("((("),
    minimum: '"(((0)))"',
  },
  astral: planted("😀𝒳🏳𠀋", (x) => x.length !== [...x].length, "\u{10000}"),
  lone_surrogate: planted(["\ud83d", "\udc07", "\udbff"], (x) => !x.isWellFormed(), "\ud800"),
  beyond_ascii: planted("é中😀ж", (x) => Buffer.byteLength(x) !== x.length, "\u00a1"),
  combining_mark: planted(["e\u0301", "o\u0308", "क\u093f"], (x) => /\p{M}/u.test(x), "\u0300"),
  case_folding: planted("ßﬁŉΐ", (x) => x.toUpperCase().length !== x.length, "ß"),
  other_digits: planted("٣५７", (x) => /(?!\d)\p{Nd}/u.test(x), "\u0660"),
  unescaped_markup: planted("<>&", (x) => /[<>&]/.test(x), "&"),
  line_end: planted(["\r\n"], (x) => x.includes("\r\n"), "\r\n"),
  same_but_for_case: {
    valid: array(isString),
    draw: (r) =>
      ((word) => [r.text(3, 9), word, ...r.list(2, 9, () => r.text(3, 9)), word.toUpperCase()])(
        r.text(4, 12),
      ),
    fails: (x) => new Set(x).size !== new Set(x.map((word) => word.toLowerCase())).size,
    minimum: '["a","A"]',
  },
  too_long: {
    valid: isString,
    draw: (r) => r.text(400, 900, PROSE),
    fails: (x) => x.length > 255,
    minimum: JSON.stringify("0".repeat(256)),
  },
  cut_inside_character: {
    valid: record({ text: isString, limit: integer(0, 1000) }),
    draw: (r) => ({ text: r.text(20, 40, "abc é中"), limit: r.int(5, 30) }),
    fails: ({ text, limit }) => (Buffer.from(text)[limit] & 0xc0) === 0x80,
    minimum: '{"text":"\\u00a1","limit":1}',
  },
  counted_string: {
    valid: both(
      record({ length: integer(0, 999), text: isString }),
      (x) => x.length === Buffer.byteLength(x.text),
    ),
    draw: (r) => ((text) => ({ length: Buffer.byteLength(text), text }))(r.around("\0", "abcdé")),
    fails: (x) => x.text.includes("\0"),
    minimum: '{"length":1,"text":"\\u0000"}',
  },
  parent_segment: {
    valid: matching(/^\//),
    draw: (r) => r.list(6, 12, () => `/${r.pick([r.text(2, 8), r.text(2, 8), ".", ".."])}`).join(""),
    fails: (x) => /\/[^/.]+\/\.\.(\/|$)/.test(x),
    minimum: '"/0/.."',
  },
};

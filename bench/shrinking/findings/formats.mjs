import {
  array,
  both,
  byte,
  float,
  integer,
  isFloat,
  isObject,
  isString,
  matching,
  nodesOf,
  oneOf,
  record,
  tuple,
} from "./values.mjs";

const count = integer(0, 1e15);
const word = matching(/^[a-z]+$/);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const words = (r, lo, hi) => r.list(lo, hi, () => r.text(2, 9));

function isBalanced(text) {
  const open = [];
  const tags = [...text.matchAll(/<(\/?)([a-z]+)( [a-z]+="[^"<>]*")*>|[<>]/g)];
  return (
    tags.every(([, end, tag]) => tag && (end ? open.pop() === tag : open.push(tag))) && open.length === 0
  );
}

function drawMarkup(r, depth) {
  if (depth === 0) return r.pick([r.text(2, 9), r.text(2, 9), "x &amp; y"]);
  const tag = r.text(2, 6);
  return `<${tag} id="${r.text(1, 4)}">${r.list(1, 3, () => drawMarkup(r, depth - 1)).join("")}</${tag}>`;
}

/** The records of a type-length-value encoding, or undefined. */
function readRecords(data) {
  if (data.length === 0) return [];
  if (data.length < 2 + (data[1] ?? 0)) return undefined;
  const rest = readRecords(data.slice(2 + data[1]));
  return rest && [{ type: data[0], body: data.slice(2, 2 + data[1]) }, ...rest];
}

function depthOfStack(program) {
  let depth = 0;
  for (const step of program) {
    depth += typeof step === "number" ? 1 : -1;
    if (depth < 1) return 0;
  }
  return depth;
}

function evictsRecentKey({ capacity, steps }) {
  const [lru, fifo] = [new Set(), new Set()];
  return steps.some(([op, key]) => {
    if (op === "get" && lru.has(key) !== fifo.has(key)) return true;
    if (lru.delete(key) || op === "put") lru.add(key);
    if (op === "put") fifo.add(key);
    for (const cache of [lru, fifo]) if (cache.size > capacity) cache.delete([...cache][0]);
    return false;
  });
}

const isFormula = (x) =>
  record({ type: oneOf("number"), value: integer(-1e9, 1e9) })(x) ||
  record({ type: oneOf("negate"), operand: isFormula })(x) ||
  record({ type: oneOf("add", "power"), left: isFormula, right: isFormula })(x);

function drawFormula(r, depth) {
  if (depth === 0) return { type: "number", value: r.int(-999, 999) };
  if (r.int(0, 3) === 0) return { type: "negate", operand: drawFormula(r, depth - 1) };
  return {
    type: r.pick(["add", "power"]),
    left: drawFormula(r, depth - 1),
    right: drawFormula(r, depth - 1),
  };
}

export const FORMATS = {
  markup_entity: {
    valid: both(matching(/^<([a-z]+)[ >].*<\/\1>$/), isBalanced),
    draw: (r) => drawMarkup(r, 3),
    fails: (x) => x.includes("&amp;"),
    minimum: '"<a>&amp;</a>"',
  },
  query_repeated_key: {
    valid: matching(/^[a-z]+=\w*(&[a-z]+=\w*)*$/),
    draw: (r) => ((keys) => r.list(4, 9, () => `${r.pick(keys)}=${r.text(1, 8)}`).join("&"))(words(r, 9, 9)),
    fails: (x) => new Set(new URLSearchParams(x).keys()).size < x.split("&").length,
    minimum: '"a=&a="',
  },
  octal_address: {
    valid: both(matching(/^\d{1,3}(\.\d{1,3}){3}$/), (x) => x.split(".").every((n) => n < 256)),
    draw: (r) => r.list(4, 4, () => r.pick([r.int(0, 255), `0${r.int(10, 99)}`])).join("."),
    fails: (x) => x.split(".").some((n) => n.startsWith("0") && n > 7),
    minimum: '"0.0.0.08"',
  },
  number_text_overflow: {
    valid: matching(/^-?\d+(\.\d+)?(e[+-]?\d+)?$/),
    draw: (r) => `${r.int(-999, 999)}.${r.int(0, 1e9)}e+${r.int(300, 9999)}`,
    fails: (x) => !Number.isFinite(Number(x)),
    minimum: '"1e309"',
  },
  duration_text: {
    valid: matching(/^(\d+[hms])+$/),
    draw: (r) => `${r.int(1, 99)}h${r.int(1, 999)}m${r.int(1, 999)}s`,
    fails: (x) => /(\d+)m/.exec(x)?.[1] >= 60,
    minimum: '"60m"',
  },
  uuid_case: {
    valid: matching(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i),
    draw: (r) => [8, 4, 4, 4, 12].map((n) => r.text(n, n, "0123456789abcdefABCDEF")).join("-"),
    fails: (x) => x !== x.toLowerCase(),
    minimum: '"00000000-0000-0000-0000-00000000000A"',
  },
  ini_comment: {
    valid: both(isString, (x) => x.split("\n").every((line) => /^(\[\w+\]|\w+ ?=.*|)$/.test(line))),
    draw: (r) =>
      r
        .list(8, 20, () => r.pick([`[${r.text(3, 8)}]`, `${r.text(2, 7)} = ${r.text(4, 12, "abcdefg ;")}`]))
        .join("\n"),
    fails: (x) => /=.* ;/.test(x),
    minimum: '"0= ;"',
  },
  word_wrap: {
    valid: record({ text: isString, width: integer(1, 200) }),
    draw: (r) => ({ text: words(r, 10, 30).join(" "), width: r.int(4, 12) }),
    fails: ({ text, width }) => text.split(" ").some((part) => part.length > width),
    minimum: '{"text":"00","width":1}',
  },
  transposition: {
    valid: tuple(isString, isString),
    draw: (r) => ((a, b) => [`${a}xy${b}`, `${a}yx${b}`])(r.text(4, 15), r.text(4, 15)),
    fails: ([a, b]) =>
      a !== b && [...a].some((_, i) => a.slice(0, i) + a[i + 1] + a[i] + a.slice(i + 2) === b),
    minimum: '["01","10"]',
  },
  template_variable: {
    valid: record({
      template: isString,
      variables: both(isObject, (x) => Object.entries(x).every(([key, item]) => word(key) && isString(item))),
    }),
    draw: (r) => {
      const names = words(r, 3, 6);
      const variables = Object.fromEntries(names.map((key) => [key, r.text(2, 9, "abcdefghij$")]));
      return { template: names.map((key) => `${r.text(2, 9)} {${key}}`).join(" "), variables };
    },
    fails: (x) =>
      Object.entries(x.variables).some(
        ([key, item]) => x.template.includes(`{${key}}`) && item.includes("$"),
      ),
    minimum: '{"template":"{a}","variables":{"a":"$"}}',
  },
  pointer_escape: {
    valid: record({ document: isObject, pointer: matching(/^(\/[^/]*)*$/) }),
    draw: (r) => {
      const [a, b, c] = words(r, 3, 3);
      return {
        document: { [c]: [1, 2], [a]: { [`${b}/${c}`]: r.int(1, 99), x: 1 } },
        pointer: `/${a}/${b}~1${c}`,
      };
    },
    fails: ({ document, pointer }) =>
      pointer.includes("~1") &&
      pointer
        .split("/")
        .slice(1)
        .reduce((x, key) => (isObject(x) ? x[key.replaceAll("~1", "/")] : undefined), document) !== undefined,
    minimum: '{"document":{"/":0},"pointer":"/~1"}',
  },
  version_range: {
    valid: record({
      range: matching(/^[~^]\d+\.\d+\.\d+( \|\| [~^]\d+\.\d+\.\d+)*$/),
      version: matching(/^\d+\.\d+\.\d+$/),
    }),
    draw: (r) => ({
      range: `~${r.int(1, 9)}.2.${r.int(0, 30)} || ^0.${r.int(3, 20)}.${r.int(0, 30)}`,
      version: `0.${r.int(21, 60)}.${r.int(0, 30)}`,
    }),
    fails: ({ range, version }) =>
      version.startsWith("0.") && Number(version.split(".")[1]) > Number(/\^0\.(\d+)/.exec(range)?.[1]),
    minimum: '{"range":"^0.0.0","version":"0.1.0"}',
  },
  header_case: {
    valid: array(tuple(matching(/^[A-Za-z-]+$/), isString)),
    draw: (r) =>
      r.list(5, 12, () => [r.pick(["Accept", "Host", "Content-Length", "content-length"]), r.text(2, 20)]),
    fails: (x) => new Set(x.map(([key]) => key)).size > new Set(x.map(([key]) => key.toLowerCase())).size,
    minimum: '[["a",""],["A",""]]',
  },
  utf16_order: {
    valid: array(isString),
    draw: (r) => r.list(5, 15, () => r.text(1, 8, "abé\uff5e\ufb01😀🎉")),
    fails: (x) =>
      x.some((a) => x.some((b) => a < b && Buffer.compare(Buffer.from(a), Buffer.from(b)) > 0)) &&
      x.every((a) => a.isWellFormed()),
    minimum: '["\\ue000","\\ud800\\udc00"]',
  },
  type_length_value: {
    valid: both(array(byte), (x) => readRecords(x) !== undefined),
    draw: (r) => r.list(4, 9, () => ((body) => [r.int(1, 9), body.length, ...body])(r.bytes(0, 12))).flat(),
    fails: (x) => readRecords(x).some(({ type, body }) => type === 7 && body.length > 0),
    minimum: "[7,1,0]",
  },
  overlong_varint: {
    valid: array(byte),
    draw: (r) => [...r.list(5, 9, () => r.int(128, 255)), ...r.bytes(3, 20)],
    fails: (x) => x.length >= 5 && x.slice(0, 5).every((b) => b >= 128),
    minimum: "[128,128,128,128,128]",
  },
  encoded_surrogate: {
    valid: array(byte),
    draw: (r) => [...r.bytes(5, 30), 237, r.int(160, 191), r.int(128, 191), ...r.bytes(5, 30)],
    fails: (x) => x.some((b, i) => b === 237 && x[i + 1] >> 5 === 5 && x[i + 2] >> 6 === 2),
    minimum: "[237,160,128]",
  },
  big_endian_limit: {
    valid: both(array(byte), (x) => x.length === 4),
    draw: (r) => r.bytes(4, 4),
    fails: (x) => Buffer.from(x).readUInt32BE() > 1e6,
    minimum: "[1,0,0,0]",
  },
  block_boundary: {
    valid: array(byte),
    draw: (r) => r.bytes(200, 900),
    fails: (x) => x.length % 64 === 56,
    minimum: JSON.stringify(Array(56).fill(0)),
  },
  long_run: {
    valid: isString,
    draw: (r) => r.around(r.pick("xyz").repeat(r.int(10, 40))),
    fails: (x) => /(.)\1{9}/.test(x),
    minimum: '"0000000000"',
  },
  stack_program: {
    valid: both(
      array((x) => count(x) || oneOf("add", "mul", "sub")(x)),
      (x) => depthOfStack(x) === 1,
    ),
    draw: (r) => r.list(9, 21, () => r.pick([r.int(0, 99), r.int(0, 99), "add", "mul", "sub"])),
    fails: (x) => x.includes("sub"),
    minimum: '[0,0,"sub"]',
  },
  cache_eviction: {
    valid: record({ capacity: integer(1, 99), steps: array(tuple(oneOf("put", "get"), count)) }),
    draw: (r) => ({
      capacity: r.int(3, 6),
      steps: r.list(30, 60, () => [r.pick(["put", "get"]), r.int(100, 109)]),
    }),
    fails: evictsRecentKey,
    minimum: '{"capacity":2,"steps":[["put",0],["put",1],["get",0],["put",2],["get",0]]}',
  },
  tagged_formula: {
    valid: isFormula,
    draw: (r) => drawFormula(r, 5),
    fails: (x) => nodesOf(x).some((node) => node.type === "power" && node.left.type === "negate"),
    minimum:
      '{"type":"power","left":{"type":"negate","operand":{"type":"number","value":0}},"right":{"type":"number","value":0}}',
  },
  invoice_rounding: {
    valid: record({
      currency: oneOf("EUR", "USD"),
      lines: array(record({ cents: count, quantity: integer(1, 99) })),
      percent: integer(0, 100),
    }),
    draw: (r) => ({
      currency: "EUR",
      lines: r.list(4, 12, () => ({ cents: r.int(1, 99999), quantity: r.int(1, 9) })),
      percent: r.int(5, 25),
    }),
    fails: ({ lines, percent }) => {
      const taxes = lines.map((line) => (line.cents * line.quantity * percent) / 100);
      return Math.round(sum(taxes)) !== sum(taxes.map(Math.round));
    },
    minimum: '{"currency":"EUR","lines":[{"cents":1,"quantity":1},{"cents":1,"quantity":1}],"percent":25}',
  },
  month_end: {
    valid: record({
      year: integer(1, 9999),
      month: integer(1, 12),
      day: integer(1, 31),
      add: integer(-999, 999),
    }),
    draw: (r) => ({ year: r.int(1900, 2100), month: r.int(1, 12), day: r.int(1, 31), add: r.int(-99, 99) }),
    fails: ({ year, month, day, add }) =>
      add !== 0 && new Date(Date.UTC(year + 400, month - 1 + add, day)).getUTCDate() !== day,
    minimum: '{"year":1,"month":1,"day":29,"add":1}',
  },
  time_of_day: {
    valid: record({ seconds: count, offset: integer(-720, 840) }),
    draw: (r) => ({ seconds: r.int(1e9, 2e9), offset: r.int(-12, 12) * 60 }),
    fails: ({ seconds, offset }) =>
      Math.floor(seconds / 86400) !== Math.floor((seconds + offset * 60) / 86400),
    minimum: '{"seconds":0,"offset":-1}',
  },
  summation_order: {
    valid: array(isFloat),
    draw: (r) => r.list(10, 30, () => float(r.real() / 0.03)),
    fails: (x) =>
      x.every((n) => Math.abs(n.value) < 1e6) &&
      sum(x.map((n) => n.value)) !== sum(x.map((n) => n.value).reverse()),
    minimum: "[1.0,0.1,0.1]",
  },
  pagination: {
    valid: record({ total: count, size: integer(1, 1000), page: integer(1, 1e6) }),
    draw: (r) => ((size, page) => ({ total: size * page, size, page }))(r.int(10, 200), r.int(5, 500)),
    fails: ({ total, size, page }) => total === size * page,
    minimum: '{"total":1,"size":1,"page":1}',
  },
  uniform_rows: {
    valid: both(array(isObject, 1), (x) =>
      x.every((row) => String(Object.keys(row)) === String(Object.keys(x[0]))),
    ),
    draw: (r) =>
      ((keys) =>
        r.list(5, 12, () =>
          Object.fromEntries(keys.map((key) => [key, r.pick([r.int(0, 99), r.int(0, 99), r.text(1, 5)])])),
        ))(words(r, 4, 7)),
    fails: (x) =>
      Object.keys(x[0]).some(
        (key) => x.some((row) => isString(row[key])) && x.some((row) => count(row[key])),
      ),
    minimum: '[{"":0},{"":""}]',
  },
};

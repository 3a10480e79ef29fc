import { array, both, byte, float, integer, isFloat, record, tuple } from "./values.mjs";

const u32 = integer(0, 2 ** 32 - 1);
const u64 = integer(0, 2n ** 64n - 1n);
const i32 = integer(-(2 ** 31), 2 ** 31 - 1);
const bytes = array(byte);
const isUtf8 = (data) => Buffer.from(Buffer.from(data).toString()).equals(Buffer.from(data));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const ascii = (r) => r.list(5, 40, () => r.int(32, 126));

const one = (valid, draw, fails, minimum) => ({ valid, draw, fails, minimum });
const aFloat = (draw, fails, minimum) =>
  one(
    record({ x: isFloat }),
    (r) => ({ x: float(draw(r)) }),
    ({ x }) => fails(x.value),
    `{"x":${minimum}}`,
  );

export const NUMBERS = {
  utf8_with_flags: {
    valid: record({ bytes, flags: integer(0, 65535) }),
    draw: (r) => ({ bytes: r.bytes(10, 60), flags: r.int(0, 65535) }),
    fails: (x) => (x.flags & 2048) !== 0 && !isUtf8(x.bytes),
    minimum: '{"bytes":[128],"flags":2048}',
  },
  byte_order_mark: {
    valid: bytes,
    draw: (r) => [239, 187, 191, ...ascii(r)],
    fails: (x) => x[0] === 239 && x[1] === 187 && x[2] === 191,
    minimum: "[239,187,191]",
  },
  astral_bytes: {
    valid: both(bytes, isUtf8),
    draw: (r) => [...Buffer.from(r.text(10, 30, "abc é中😀𝒳"))],
    fails: (x) => x.some((b) => b >= 240),
    minimum: "[240,144,128,128]",
  },
  length_prefix: {
    valid: both(bytes, (x) => x[0] === x.length - 1),
    draw: (r) => ((data) => [data.length, ...data])(r.bytes(20, 60)),
    fails: (x) => x.slice(1).includes(255),
    minimum: "[1,255]",
  },
  two_bits: one(
    u32,
    (r) => r.int(0, 2 ** 32 - 1),
    (n) => (n & 0x40010) === 0x40010,
    "262160",
  ),
  residue: one(
    u32,
    (r) => r.int(1e6, 1e9),
    (n) => n % 7 === 3,
    "3",
  ),
  residue_above_limit: one(
    u32,
    (r) => r.int(1e6, 1e9),
    (n) => n > 1000 && n % 13 === 5,
    "1006",
  ),
  large_residue: one(
    u32,
    (r) => r.int(1e6, 1e9),
    (n) => n % 97 === 41,
    "41",
  ),
  multiple: one(
    u32,
    (r) => r.int(1, 1e5) * 4096,
    (n) => n > 0 && n % 4096 === 0,
    "4096",
  ),
  century: one(
    integer(1583, 9999),
    (r) => r.int(1583, 9999),
    (y) => y % 100 === 0 && y % 400 !== 0,
    "1700",
  ),
  threshold: one(
    u32,
    (r) => r.int(1e6, 1e9),
    (n) => n > 86_399,
    "86400",
  ),
  negative_remainder: {
    valid: both(tuple(i32, i32), ([, b]) => b !== 0),
    draw: (r) => [r.int(-1e9, 1e9), r.int(-1e4, 1e4)],
    fails: ([a, b]) => Math.trunc(a / b) !== Math.floor(a / b),
    minimum: "[1,-2]",
  },
  beyond_double: one(
    u64,
    (r) => r.big(64),
    (n) => BigInt(Number(n)) !== BigInt(n),
    "9007199254740993",
  ),
  beyond_64_bits: one(
    integer(0, 1e99),
    (r) => r.big(200),
    (n) => n >= 2n ** 64n,
    "18446744073709551616",
  ),
  midpoint_overflow: {
    valid: both(record({ low: i32, high: i32 }), (x) => x.low >= 0 && x.low <= x.high),
    draw: (r) => ({ low: r.int(0, 2 ** 31 - 1), high: r.int(0, 2 ** 31 - 1) }),
    fails: (x) => x.low + x.high >= 2 ** 31,
    minimum: '{"low":1,"high":2147483647}',
  },
  product_overflow: {
    valid: tuple(integer(0, 2 ** 31 - 1), integer(0, 2 ** 31 - 1)),
    draw: (r) => [r.int(1, 1e9), r.int(1, 1e9)],
    fails: ([a, b]) => a * b >= 2 ** 31,
    minimum: "[2,1073741824]",
  },
  byte_sum: one(
    bytes,
    (r) => r.bytes(10, 40),
    (x) => sum(x) >= 300,
    "[45,255]",
  ),
  touching_ranges: {
    valid: array(both(tuple(u32, u32), ([a, b]) => a < b)),
    draw: (r) => r.list(5, 15, () => ((a) => [a, a + r.int(1, 40)])(r.int(5000, 5200))),
    fails: (x) => x.some(([, end]) => x.some(([start]) => start === end)),
    minimum: "[[0,1],[1,2]]",
  },
  round_half: aFloat(
    (r) => r.int(10, 1e6) + 0.5,
    (x) => x % 2 === 0.5,
    "0.5",
  ),
  single_precision: aFloat(
    (r) => r.real() * 1000,
    (x) => Math.abs(x) < 1e6 && Math.fround(x) !== x,
    "0.1",
  ),
  float_limit: aFloat(
    (r) => r.real() * 1e9,
    (x) => x > 1234.5,
    "1235.0",
  ),
  narrow_band: aFloat(
    (r) => 2.5 + r.real() / 4,
    (x) => x > 2.52 && x < 2.75,
    "2.6",
  ),
  large_exponent: aFloat(
    (r) => r.real() * 10 ** r.int(30, 300),
    (x) => Math.abs(x) >= 1e21,
    "1e21",
  ),
  small_exponent: aFloat(
    (r) => r.real() * 10 ** -r.int(9, 300),
    (x) => x !== 0 && Math.abs(x) < 1e-6,
    "1e-7",
  ),
  negative_zero: {
    valid: array(isFloat),
    draw: (r) => r.list(5, 30, () => float(r.pick(["-0.0", r.real(), -r.real() * 1e5]))),
    fails: (x) => x.some((n) => Object.is(n.value, -0)),
    minimum: "[-0.0]",
  },
  not_a_number: {
    valid: array(isFloat),
    draw: (r) => r.list(5, 30, () => float(r.pick([Number.NaN, Infinity, r.real(), r.real() * 1e5]))),
    fails: (x) => x.length > 1 && Number.isNaN(x[0].value) && x.some((n) => !Number.isNaN(n.value)),
    minimum: "[NaN,0.0]",
  },
  close_floats: {
    valid: tuple(isFloat, isFloat),
    draw: (r) => ((x) => [float(x), float(x + r.real() / 100)])(r.real() * 1e5),
    fails: ([a, b]) => a.value !== b.value && Math.abs(a.value - b.value) < 0.05,
    minimum: "[0.0,0.01]",
  },
  sorted_duplicates: {
    valid: both(record({ items: array(i32), target: i32 }), (x) =>
      x.items.every((n, i) => !(x.items[i - 1] > n)),
    ),
    draw: (r) =>
      ((items) => ({ items: items.sort(), target: r.pick(items) }))(r.list(20, 50, () => r.int(1000, 1100))),
    fails: (x) => x.items.indexOf(x.target) !== x.items.lastIndexOf(x.target),
    minimum: '{"items":[0,0],"target":0}',
  },
  unique_positive: {
    valid: both(array(integer(1, 1e9)), (x) => x.every((n, i) => !(x[i - 1] >= n))),
    draw: (r) => r.list(20, 50, (i) => i * 1000 + r.int(1, 999)),
    fails: (x) => x.length > 8,
    minimum: "[1,2,3,4,5,6,7,8,9]",
  },
  sorted_as_text: {
    valid: array(u32),
    draw: (r) => r.list(10, 30, () => r.int(0, 1e6)),
    fails: (x) => String(x.toSorted()) !== String(x.toSorted((a, b) => a - b)),
    minimum: "[2,10]",
  },
};

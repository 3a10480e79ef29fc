import {
  array,
  both,
  byte,
  childrenOf,
  float,
  integer,
  isBoolean,
  isFloat,
  isObject,
  isString,
  matching,
  nodesOf,
  oneOf,
  print,
  record,
  tuple,
} from "./values.mjs";

const count = integer(0, 1e9);
const name = matching(/^[a-z]+$/);

function drawDocument(r, depth, leaf) {
  if (depth === 0 || r.int(0, 5) === 0)
    return r.pick([r.int(0, 999), r.text(0, 8), true, null, r.text(1, 3), leaf()]);
  const entries = r.list(1, 4, () => [r.text(1, 8), drawDocument(r, depth - 1, leaf)]);
  return r.int(0, 2) ? Object.fromEntries(entries) : entries.map(([, item]) => item);
}

const document = (leaf, fails, minimum, valid = () => true) => ({
  valid,
  draw: (r) => ({
    [r.text(2, 6)]: drawDocument(r, 4, () => leaf(r)),
    [r.text(2, 6)]: drawDocument(r, 2, () => 0),
  }),
  fails: (x) => nodesOf(x).some(fails),
  minimum,
});

const TAGS = ["p", "div", "span", "table"];
const isElement = (x) => record({ tag: oneOf(...TAGS), children: array(isElement) }, { text: isString })(x);
const drawElement = (r, depth) => ({
  tag: r.pick(TAGS),
  ...(r.int(0, 1) ? { text: r.text(3, 12) } : {}),
  children: depth === 0 ? [] : r.list(1, 3, () => drawElement(r, depth - 1)),
});

const isTree = (x) => x === null || record({ value: count, left: isTree, right: isTree })(x);
const drawTree = (r, depth) =>
  depth === 0 || r.int(0, 6) === 0
    ? null
    : { value: r.int(0, 999), left: drawTree(r, depth - 1), right: drawTree(r, depth - 1) };

const isOperation = (x) =>
  record({ op: oneOf("put"), key: name, value: count })(x) ||
  record({ op: oneOf("get", "delete"), key: name })(x);

function readsDeletedKey(operations) {
  const states = new Map();
  return operations.some(({ op, key }) => {
    if (op === "put" || (op === "delete" && states.has(key))) states.set(key, op);
    return op === "get" && states.get(key) === "delete";
  });
}

function drawHandles(r) {
  let opened = 0;
  return r.list(15, 40, () =>
    opened > 0 && r.int(0, 2) ? [r.pick(["read", "close"]), r.int(0, opened - 1)] : ["open", 0 * opened++],
  );
}

const hasCycle = (edges) => edges.some(([a, b]) => a !== b && edges.some(([c, d]) => c === b && d === a));
const isRectangular = (rows) => rows.every((row) => row.length === rows[0].length);

export const STRUCTURES = {
  float_leaf: document(
    (r) => float(r.real() * 100),
    (x) => isFloat(x) && x.value % 1 !== 0,
    "0.1",
  ),
  large_leaf: document(
    (r) => r.big(62),
    (x) => typeof x === "bigint" && x > 2n ** 53n,
    "9007199254740993",
  ),
  leaf_in_object: document(
    (r) => r.around("é"),
    (x) => isString(x) && /\P{ASCII}/u.test(x),
    '{"":"\\u00a1"}',
    isObject,
  ),
  empty_array: document(
    () => [],
    (x) => Array.isArray(x) && x.length === 0,
    "[]",
  ),
  dotted_key: document(
    (r) => ({ [r.around(".")]: r.int(1, 99) }),
    (x) => isObject(x) && Object.keys(x).some((key) => key.includes(".")),
    '{".":0}',
  ),
  merge_patch: {
    valid: record({ target: isObject, patch: isObject }),
    draw: (r) => {
      const keys = r.list(8, 8, () => r.text(3, 8));
      const side = () =>
        Object.fromEntries(r.list(3, 6, () => [r.pick(keys), drawDocument(r, r.int(0, 2), () => null)]));
      return { target: side(), patch: side() };
    },
    fails: ({ target, patch }) => Object.keys(target).some((key) => patch[key] === null),
    minimum: '{"target":{"":null},"patch":{"":null}}',
  },
  document_diff: {
    valid: record({ before: () => true, after: () => true }),
    draw: (r) => {
      const text = JSON.stringify(drawDocument(r, 4, () => "leaf"));
      return { before: JSON.parse(text), after: JSON.parse(text.replace('"leaf"', "false")) };
    },
    fails: ({ before, after }) =>
      print(after).includes("false") &&
      print(before).replace('"leaf"', "false") === print(after) &&
      print(before) !== print(after),
    minimum: '{"before":"leaf","after":false}',
  },
  options: {
    valid: record(
      { mode: oneOf("fast", "exact", "legacy"), name: isString, retries: count },
      { strict: isBoolean, verbose: isBoolean, limit: (x) => x === null || count(x), tags: array(isString) },
    ),
    draw: (r) => ({
      mode: r.pick(["fast", "exact", "legacy"]),
      name: r.text(4, 20),
      retries: r.int(0, 99),
      strict: r.int(0, 1) === 0,
      verbose: r.int(0, 1) === 0,
      limit: r.pick([null, r.int(0, 1e6)]),
      tags: r.list(0, 6, () => r.text(2, 9)),
    }),
    fails: (x) => x.mode === "legacy" && x.strict === true && x.limit === null,
    minimum: '{"mode":"legacy","name":"","retries":0,"strict":true,"limit":null}',
  },
  nested_tables: {
    valid: isElement,
    draw: (r) => drawElement(r, 4),
    fails: (x) =>
      nodesOf(x).some(
        (node) => node.tag === "table" && nodesOf(node.children).some((y) => y.tag === "table"),
      ),
    minimum: '{"tag":"table","children":[{"tag":"table","children":[]}]}',
  },
  search_tree: {
    valid: isTree,
    draw: (r) => drawTree(r, 5),
    fails: (x) => nodesOf(x).some((node) => node?.left?.right?.value > node?.value),
    minimum:
      '{"value":0,"left":{"value":0,"left":null,"right":{"value":1,"left":null,"right":null}},"right":null}',
  },
  stale_read: {
    valid: array(isOperation),
    draw: (r) => {
      const keys = r.list(5, 5, () => r.text(3, 8));
      const extra = (op) => (op === "put" ? { value: r.int(0, 1e6) } : {});
      return r.list(20, 50, () =>
        ((op) => ({ op, key: r.pick(keys), ...extra(op) }))(r.pick(["put", "get", "delete"])),
      );
    },
    fails: readsDeletedKey,
    minimum: '[{"op":"put","key":"a","value":0},{"op":"delete","key":"a"},{"op":"get","key":"a"}]',
  },
  use_after_close: {
    valid: both(array(tuple(oneOf("open", "read", "close"), count)), (x) =>
      x.every(
        ([op, handle], i) =>
          op === "open" || handle < x.slice(0, i).filter(([earlier]) => earlier === "open").length,
      ),
    ),
    draw: drawHandles,
    fails: (x) =>
      x.some(
        ([op, handle], i) => op === "read" && x.slice(0, i).some((y) => y[0] === "close" && y[1] === handle),
      ),
    minimum: '[["open",0],["close",0],["read",0]]',
  },
  repeated_id: {
    valid: array(record({ id: integer(1, 1e9), name: isString, active: isBoolean })),
    draw: (r) =>
      r.list(10, 30, () => ({ id: r.int(5000, 5200), name: r.text(3, 12), active: r.int(0, 1) === 0 })),
    fails: (x) => x.some((a) => x.some((b) => a.id === b.id && a.name !== b.name)),
    minimum: '[{"id":1,"name":"","active":false},{"id":1,"name":"0","active":false}]',
  },
  graph_cycle: {
    valid: both(record({ nodes: array(isString), edges: array(tuple(count, count)) }), (x) =>
      x.edges.flat().every((n) => n < x.nodes.length),
    ),
    draw: (r) => ({
      nodes: r.list(12, 12, () => r.text(2, 6)),
      edges: r.list(10, 25, () => [r.int(0, 11), r.int(0, 11)]),
    }),
    fails: (x) => hasCycle(x.edges),
    minimum: '{"nodes":["",""],"edges":[[0,1],[1,0]]}',
  },
  counted_array: {
    valid: both(record({ count, version: count, items: array(byte) }), (x) => x.count === x.items.length),
    draw: (r) => ((items) => ({ count: items.length, version: r.int(2, 20), items }))(r.bytes(20, 60)),
    fails: (x) => x.version >= 2 && x.items.some((n) => n > 200),
    minimum: '{"count":1,"version":2,"items":[201]}',
  },
  parallel_arrays: {
    valid: both(
      record({ names: array(isString), weights: array(count) }),
      (x) => x.names.length === x.weights.length,
    ),
    draw: (r) => ({
      names: r.list(25, 25, () => r.text(0, 6)),
      weights: r.list(25, 25, () => r.int(0, 999)),
    }),
    fails: (x) => x.names.some((text, i) => text === "" && x.weights[i] > 0),
    minimum: '{"names":[""],"weights":[1]}',
  },
  matrix: {
    valid: both(array(array(count, 1), 1), isRectangular),
    draw: (r) => ((width) => r.list(4, 9, () => r.list(width, width, () => r.int(0, 99))))(r.int(4, 9)),
    fails: (x) => x.flat().some((n) => n > 95),
    minimum: "[[96]]",
  },
  asymmetric_matrix: {
    valid: both(array(array(count)), (x) => x.every((row) => row.length === x.length)),
    draw: (r) => ((n) => r.list(n, n, () => r.list(n, n, () => r.int(0, 99))))(r.int(4, 9)),
    fails: (x) => x.some((row, i) => row.some((n, j) => n !== x[j][i])),
    minimum: "[[0,0],[1,0]]",
  },
  image: {
    valid: both(
      record({ width: count, height: count, pixels: array(byte) }),
      (x) => x.width * x.height === x.pixels.length,
    ),
    draw: (r) =>
      ((width, height) => ({ width, height, pixels: r.bytes(width * height, width * height) }))(
        r.int(3, 9),
        r.int(3, 9),
      ),
    fails: (x) => x.pixels.includes(255),
    minimum: '{"width":1,"height":1,"pixels":[255]}',
  },
  slice: {
    valid: both(
      record({ text: isString, from: count, to: count }),
      (x) => x.from <= x.to && x.to <= x.text.length,
    ),
    draw: (r) => ({ text: r.text(30, 60, "abcdefgh\n"), from: r.int(5, 15), to: r.int(16, 30) }),
    fails: (x) => x.text.slice(x.from, x.to).includes("\n"),
    minimum: '{"text":"\\n","from":0,"to":1}',
  },
  checksum: {
    valid: both(array(byte), (x) => x.reduce((a, b) => a + b, 0) % 256 === 0),
    draw: (r) => r.bytes(10, 30),
    fails: (x) => x.some((n) => n > 0),
    minimum: "[1,255]",
  },
  deep_nesting: {
    ...document(
      () => 0,
      () => false,
      "[[[[]]]]",
    ),
    fails: (x) =>
      (function depth(y) {
        return Array.isArray(y) || isObject(y) ? 1 + Math.max(0, ...childrenOf(y).map(depth)) : 0;
      })(x) > 3,
  },
};

/** JavaScript's recorder under each runner, and the host's replay of what it recorded. */
import { mkdtempSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { installRecorder } from "../../core/hosts/javascript/recorder.js";
import { git, polyform, project, ROOT, read, start, write } from "../support/project.js";

const HOST = join(ROOT, "adapters/javascript/host");
const bin = (path) => join(ROOT, "node_modules", path);

/** Runs Node in a project whose files under src/ are rewritten. The tests there must pass. */
async function record(files, args, guard = undefined) {
  const root = project(files);
  const output = mkdtempSync(join(root, "calls-"));
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const product = Object.keys(files).filter((path) => path.startsWith("src/"));
  const copy = { root, files: product, output, scratch: output, project: root, host: HOST, env: {} };
  const env = await installRecorder({ ...copy, guard: guard && { ...guard, copy: root } });
  const { code, all } = await start(root, process.execPath, args, { ...env, CI: "true", TMPDIR: root }).done;
  expect(code, all).toBe(0);
  const lines = readdirSync(output).flatMap((name) => read(output, name).split("\n").filter(Boolean));
  return lines.map((line) => JSON.parse(line));
}

const CART = `const cents = (price) => Math.round(price * 100);
export class Cart {
  items = [];
  add({ price }, count = 1) { this.items.push(cents(price) * count); }
  get total() { return this.items.reduce((sum, each) => sum + each, 0); }
}
export const due = async (cart, at) => { await null; return [cents(1), at]; };
`;
const USES_CART = `const cart = new Cart();
cart.add({ price: 2 });
if (cart.total !== 200) throw new Error("wrong total");
await due(cart, new Date(0));`;

function cartCalls(path) {
  const empty = { $call: `${path}:Cart`, args: {} };
  const filled = JSON.parse(
    `{"$call":"${path}:Cart","args":{},"then":[{"$do":"add","args":{"argument1":{"price":2}}}]}`,
  );
  const at = { $make: "Date", value: "1970-01-01T00:00:00.000Z" };
  return [
    { target: `${path}:Cart`, input: {}, reached: {} },
    {
      target: `${path}:Cart.add`,
      input: { self: empty, argument1: { price: 2 } },
      reached: { [path]: [1, 4] },
    },
    { target: `${path}:Cart.total`, input: { self: filled }, reached: { [path]: [5] } },
    { target: `${path}:due`, input: { cart: filled, at }, reached: { [path]: [1, 7] } },
  ];
}

test("under node:test", async () => {
  const files = {
    "src/cart.mjs": CART,
    "a.test.mjs": `import test from "node:test"; import { Cart, due } from "./src/cart.mjs";
test("cart", async () => { ${USES_CART} });`,
  };
  expect(await record(files, ["--test", "a.test.mjs"])).toEqual(cartCalls("src/cart.mjs"));
});

test("under Mocha, in CommonJS", async () => {
  const files = {
    "src/cart.js": `${CART.replaceAll("export ", "")}module.exports = { Cart, due };`,
    "test/a.js": `const { Cart, due } = require("../src/cart"); it("cart", async () => { ${USES_CART} });`,
  };
  expect(await record(files, [bin("mocha/bin/mocha.js")])).toEqual(cartCalls("src/cart.js"));
});

test("under Jest, with Babel, fake timers and no file system", async () => {
  const files = {
    "package.json": "{}",
    "src/cart.js": `${CART.replaceAll("export ", "")}module.exports = { Cart, due };`,
    "a.test.js": `jest.mock("fs"); jest.mock("node:vm"); jest.useFakeTimers();
const { Cart, due } = require("./src/cart"); test("cart", async () => { ${USES_CART} });`,
  };
  expect(await record(files, [bin("jest/bin/jest.js"), "--watchman=false"])).toEqual(
    cartCalls("src/cart.js"),
  );
});

test("under Vitest, in TypeScript", async () => {
  const files = {
    "src/cart.ts": CART.replace("(price)", "(price: number): number").replace(
      "(cart, at)",
      "<T>(cart: Cart, at: T)",
    ),
    "vitest.config.mjs": 'export default { cacheDir: "cache" };',
    "a.test.ts": `import { test, vi } from "vitest"; import { Cart, due } from "./src/cart";
vi.useFakeTimers(); test("cart", async () => { ${USES_CART} });`,
  };
  const args = [bin("vitest/vitest.mjs"), "run", "--pool=threads", "--configLoader=native"];
  expect(await record(files, args)).toEqual(cartCalls("src/cart.ts"));
});

const LIBRARY = `"use strict";
function inner() {}
function echo(value, ...more) { return value; }
function later(value) { return Promise.resolve(value).then(() => inner()); }
function* counted(n) { yield 0; inner(); yield n; }
function mapped(list, { each }) { return list.map((item) => each(item)); }
function Old(n) { this.n = n; }
Old.prototype.plus = function (n) { return new Old(this.n + n); };
class Box {
  #n = 0;
  constructor(pick = undefined) { this.pick = pick; this.parts = [new Old(1)]; }
  bump() { this.#n++; }
  set n(to) { this.#n = to; }
  get length() { return this.#n; }
  picked = (n) => this.pick(n);
}
class Crate extends Box { bump() { super.bump(); } }
const NONE = Symbol("none");
const handler = (request) => echo(request.url);
const once = (call) => (value) => call(value);
const wrapped = once((text) => text);
echo("as it loads");
module.exports = { echo, later, counted, mapped, Old, Box, Crate, NONE, handler, wrapped };
`;

/** Each expression's last call into the library, as "name input lines", and what replaying that gives. */
const CASES = [
  [
    "echo(undefined, -0, 1n)",
    'echo {"value":{"$make":"undefined"},"more":[{"$make":"number","value":"-0"},{"$make":"bigint","value":"1"}]} 3',
    "undefined",
  ],
  ["echo(2 ** 60)", 'echo {"value":1152921504606847000} 3', "1152921504606847000"],
  [
    "echo(new Map([[/a/g, new Set([1])]]))",
    'echo {"value":{"$make":"Map","value":[[{"$make":"RegExp","value":["a","g"]},{"$make":"Set","value":[1]}]]}} 3',
    "Map(1) { /a/g => Set(1) { 1 } }",
  ],
  ["echo(Buffer.from('a'))", 'echo {"value":{"$make":"Buffer","value":[97]}} 3', "<Buffer 61>"],
  [
    "echo({ $make: 'Date' })",
    'echo {"value":{"$make":"Object","value":[["$make","Date"]]}} 3',
    "{ '$make': 'Date' }",
  ],
  [
    "echo([NONE, Number])",
    'echo {"value":[{"$name":"src/a.js:NONE"},{"$name":"globalThis:Number"}]} 3',
    "[ Symbol(none), [Function: Number] ]",
  ],
  ["await later(1, 2)", 'later {"value":1,"argument2":2} 2,4', "undefined"],
  ["[...counted(5)]", 'counted {"n":5} 2,5', "[ 0, 5 ]"],
  [
    "mapped([1, 2], { each: (n) => echo(n * 2) })",
    'mapped {"list":[1,2],"argument2":{"each":{"$make":"callback","value":[2,4]}}} 6',
    "[ 2, 4 ] [ '1', '2' ]",
  ],
  [
    "new Old(1).plus(2).plus(3)",
    'Old.plus {"self":{"$call":"src/a.js:Old","args":{"n":1},"then":[{"$method":"plus","args":{"n":2}}]},"n":3} 7,8',
    "Old { n: 6 }",
  ],
  [
    "new Box().parts[0].plus(1)",
    'Old.plus {"self":{"$call":"src/a.js:Box","args":{},"then":[{"$get":"parts"},{"$item":0}]},"n":1} 7,8',
    "Old { n: 2 }",
  ],
  [
    "{ const box = new Crate(); box.n = 4; box.bump(); box.length }",
    'Box.length {"self":{"$call":"src/a.js:Crate","args":{},"then":[{"$set":"n","value":4},{"$do":"bump","args":{}}]}} 14',
    "5",
  ],
  [
    "new Box((n) => -n).picked(3)",
    'Box.picked {"self":{"$call":"src/a.js:Box","args":{"pick":{"$make":"callback","value":[-3]}}},"n":3} 15',
    "-3 [ '3' ]",
  ],
  ["handler(new (class Request { url = '/' })())", 'echo {"value":"/"} 3', "'/'"],
  ["wrapped('a')", 'wrapped {"text":"a"} 21', "'a'"],
  ["echo({ get a() { throw new Error('read') } })", undefined],
  ["echo(new Proxy({}, { ownKeys() { process.exit(1) } }))", undefined],
  ["{ const cycle = {}; cycle.a = cycle.b = cycle; echo(cycle) }", undefined],
  ["new (class extends Box {})().bump()", undefined],
];

const REPLAY = `import { inspect } from "node:util";
import { parse } from "${pathToFileURL(join(HOST, "../kit/parse.mjs"))}";
import { parametersIn } from "${pathToFileURL(join(HOST, "parameters.mjs"))}";
import { loadTarget, recordedParameters, recordedWays } from "${pathToFileURL(join(HOST, "recorded.mjs"))}";
for (const { target, input } of parse(process.argv[2]).value) {
  const request = { source: "file", module: process.cwd() + "/src/a.js", name: target.split(":")[1], recorded: true };
  const loaded = await loadTarget(request);
  const own = { parameters: recordedParameters(loaded, parametersIn(loaded.call)) };
  const { prepare, argumentsOf, invoke, callbacksOf } = recordedWays(loaded, { ...request, own, borrowed: { parameters: {} } });
  await prepare(input);
  const result = await (async () => invoke(argumentsOf(input)))().catch((thrown) => thrown.type + ": " + thrown.value);
  console.log(inspect(result?.next ? [...result] : result), ...callbacksOf(input));
}`;

async function replay(calls) {
  const dir = project({ "src/a.js": LIBRARY, "replay.mjs": REPLAY });
  return (await start(dir, process.execPath, ["replay.mjs", JSON.stringify(calls)]).done).all
    .trimEnd()
    .split("\n");
}

test("each kind of call and value is recorded, and made again", async () => {
  const script = `const { echo, later, counted, mapped, Old, Box, Crate, NONE, handler, wrapped } = require("./src/a.js");
(async () => { ${CASES.map(([code], at) => `${code}; echo("end ${at}");`).join("\n")} })();`;
  const calls = await record({ "src/a.js": LIBRARY, "a.js": script }, ["a.js"]);
  const isEnd = (call) => String(call?.input.value).startsWith("end ");
  const lasts = calls.flatMap((call, at) =>
    isEnd(call) ? [isEnd(calls[at - 1]) ? undefined : calls[at - 1]] : [],
  );
  const spelled = (call) =>
    call && `${call.target.split(":")[1]} ${JSON.stringify(call.input)} ${call.reached["src/a.js"]}`;
  expect(lasts.map(spelled)).toEqual(CASES.map(([, recorded]) => recorded));
  expect(JSON.stringify(calls)).not.toContain("as it loads");
  expect(await replay(lasts.filter(Boolean))).toEqual(CASES.flatMap(([, , replayed]) => replayed ?? []));
});

test("recording goes on after an inherited constructor throws", async () => {
  const files = {
    "src/a.js":
      "class A { constructor() { throw 1; } }\nexports.B = class extends A {};\nexports.f = () => {};",
    "a.js": 'const { B, f } = require("./src/a.js"); try { new B(); } catch { setImmediate(() => f()); }',
  };
  expect((await record(files, ["a.js"])).map(({ target }) => target)).toEqual(["src/a.js:B", "src/a.js:f"]);
});

test("a recipe that makes no sense is a skip", async () => {
  const values = [
    '{"$make":"Date","value":"x"}',
    '{"$make":"Uint8Array","value":1e9}',
    '{"$name":"src/gone.js:a"}',
    '{"$call":"src/a.js:echo","args":{"value":[]},"then":[{"$item":0}]}',
  ];
  const calls = values.map((value) => ({ target: "src/a.js:echo", input: { value: JSON.parse(value) } }));
  expect(await replay(calls)).toEqual([
    "'skip: no Date can be made of that value'",
    "'skip: no Uint8Array can be made of that value'",
    "'skip: there is no src/gone.js:a'",
    "'skip: the value has no 0'",
  ]);
});

test("where the system confines nothing, a test still cannot change the working tree", async () => {
  const workingTree = project({ "kept.txt": "kept" });
  const script = `const fs = require("fs"); fs.writeFileSync("own.txt", "");
require("assert").throws(() => fs.writeFileSync(${JSON.stringify(join(workingTree, "kept.txt"))}, ""), /refused/);
require("./src/a.js").echo(1);`;
  const guard = { workingTree, allowsNetwork: false };
  expect(await record({ "src/a.js": LIBRARY, "a.js": script }, ["a.js"], guard)).toHaveLength(1);
  expect(readFileSync(join(workingTree, "kept.txt"), "utf8")).toBe("kept");
});

test("a method is compared on an object with a history, and with an argument that it does not declare", async () => {
  const tally = (sum) => `module.exports = class Tally { n = 0; add(n) { this.n += ${sum}; } };`;
  const dir = project({ "tally.js": tally("n") });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(dir, ...args);
  write(dir, { "tally.js": tally("n * (arguments[1] ?? 1)") });
  const self = '{"$call":"tally.js:Tally","args":{},"then":[{"$do":"add","args":{"n":1000}}]}';
  const input = `{"self":${self},"n":2,"argument2":4}`;
  const { code, all } = await polyform(
    dir,
    `diff tally.js:Tally.add --against HEAD --recorded --input ${input}`,
  );
  expect(all).toMatch(/1002.*1008/s);
  expect(code).toBe(1);
});

test("a callback is compared when it is called after the function has returned", async () => {
  const load = (step) =>
    `exports.load = (ms, done) => { setTimeout(() => setImmediate(done, ${step}), ms); };`;
  const dir = project({ "a.js": load(1001) });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(dir, ...args);
  write(dir, { "a.js": load(1002) });
  const input = '{"ms":5,"done":{"$make":"callback","value":[]}}';
  const { code, all } = await polyform(dir, `diff a.js:load --against HEAD --recorded --input ${input}`);
  expect(all).toMatch(/"callbacks":\[\["1001"\]\].*"callbacks":\[\["1002"\]\]/s);
  expect(code).toBe(1);
});

test("the events that a method emits are compared, though nothing listens", async () => {
  const job = (name) =>
    `module.exports = class Job extends require("events") { run(n) { this.emit("${name}", n); } };`;
  const dir = project({ "a.js": job("done") });
  for (const args of [["init"], ["add", "."], ["commit", "-m", "Start"]]) git(dir, ...args);
  write(dir, { "a.js": job("end") });
  const input = '{"self":{"$call":"a.js:Job","args":{}},"n":1}';
  const { code, all } = await polyform(dir, `diff a.js:Job.run --against HEAD --recorded --input ${input}`);
  expect(all).toContain('"callbacks":[[["end",1]]]');
  expect([code, all.includes("changed_arguments")]).toEqual([1, false]);
});

// javascript/host/clock.mjs
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers";
import promised from "node:timers/promises";
var realNow = performance.now.bind(performance);
var PATIENCE = { reads: 1e5, ms: 1e3 };
var READS_PER_TICK = 100;
var [MONOTONIC_START, LATENESS] = [4096e6, 10];
var Span = class {
  elapsed = 0;
  #reads = 0;
  #spun = 0;
  #movedAt = 0;
  /** @param {number} start @param {() => void} onRead */
  constructor(start, onRead) {
    this.start = start;
    this.onRead = onRead;
  }
  read() {
    if (++this.#reads === 1) {
      this.#movedAt = realNow();
      this.onRead();
    } else if (this.#reads > PATIENCE.reads) {
      if (this.#reads % READS_PER_TICK === 0) this.#spin(10 ** Math.floor(Math.log10(this.#spun || 1)) / 100);
    } else if (this.#reads > 4 && realNow() - this.#movedAt > PATIENCE.ms) this.#spin(this.#spun || 1e6);
    return this.elapsed && this.elapsed + LATENESS;
  }
  /** @param {number} step */
  #spin(step) {
    this.#spun += Math.max(step, 1e3);
    this.elapsed += Math.max(step, 1e3);
  }
  /** @param {unknown} ms Gives what to call once that wait is over. */
  wait(ms) {
    const length = Math.round((Number(ms) >= 1 && Number(ms) < 2 ** 31 ? Number(ms) : 1) * 1e3);
    let end = this.elapsed;
    return () => {
      end += length;
      this.elapsed = Math.max(this.elapsed, end);
      this.#movedAt = realNow();
    };
  }
};
var span;
function setClock(microseconds, onRead) {
  const isFirst = !span;
  span = new Span(microseconds, onRead);
  if (isFirst) replaceClocks();
}
var current = () => (
  /** @type {Span} */
  span
);
var wall = () => Math.floor((current().start + current().read()) / 1e3);
var monotonic = () => MONOTONIC_START + current().read();
globalThis.Date = new Proxy(Date, {
  construct: (real, given, made) => Reflect.construct(real, span && given.length === 0 ? [wall()] : given, made === Date ? real : made),
  apply: () => String(/* @__PURE__ */ new Date())
});
Date.prototype.constructor = Date;
function replace(owner, name, around) {
  const value = new Proxy(owner[name], { apply: (real, self, given) => around(real.bind(self), given) });
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}
function replaceClocks() {
  Date.now = wall;
  performance.now = () => monotonic() / 1e3;
  Object.defineProperty(performance, "timeOrigin", { get: () => (current().start - MONOTONIC_START) / 1e3 });
  process.uptime = () => monotonic() / 1e6;
  const hrtime = ([seconds, nanoseconds] = [0, 0]) => {
    const since = monotonic() * 1e3 - seconds * 1e9 - nanoseconds;
    return [Math.floor(since / 1e9), since - Math.floor(since / 1e9) * 1e9];
  };
  process.hrtime = Object.assign(hrtime, { bigint: () => BigInt(monotonic()) * 1000n });
  const formats = Intl.DateTimeFormat.prototype;
  const boundFormat = (
    /** @type {() => Function} */
    Object.getOwnPropertyDescriptor(formats, "format")?.get
  );
  Object.defineProperty(formats, "format", {
    get() {
      const format = boundFormat.call(this);
      return (date2 = wall()) => format(date2);
    }
  });
  replace(formats, "formatToParts", (call, [date2 = wall()]) => call(date2));
  for (
    const name of
    /** @type {const} */
    ["setTimeout", "setInterval"]
  ) {
    replace(timers, name, (call, [callback, ms, ...rest]) => {
      if (typeof callback !== "function") return call(callback, ms, ...rest);
      const end = current().wait(ms);
      function ended(...given) {
        end();
        return callback.apply(this, given);
      }
      return call(ended, ms, ...rest);
    });
    Reflect.set(globalThis, name, timers[name]);
  }
  const awaited = (call, given) => {
    const end = current().wait(given[0]);
    return call(...given).then((value) => {
      end();
      return value;
    });
  };
  replace(promised, "setTimeout", awaited);
  replace(promised.scheduler, "wait", awaited);
  replace(Atomics, "wait", (call, given) => {
    const outcome = call(...given);
    if (outcome === "timed-out" && given[3] > 0) current().wait(given[3])();
    return outcome;
  });
  syncBuiltinESMExports();
}

// javascript/host/main.mjs
import { openSync, readFileSync as readFileSync8, writeFileSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

// javascript/kit/results.mjs
var Result = class {
  /**
   * @param {"error" | "skip" | "invalid" | "crash"} type
   * @param {unknown} [value]
   * @param {unknown} [detail] A message, or an exception that is read only if the result is written.
   */
  constructor(type, value, detail) {
    this.type = type;
    this.value = value;
    this.detail = detail;
  }
};
var INVALID = new Result("invalid");
var fail = (error, detail) => new Result("error", error, detail);
var skip = (reason = "unsupported") => new Result("skip", String(reason));

// javascript/kit/hidden-state.mjs
import { createRequire } from "node:module";
function symbolKeys(object) {
  const symbols = Object.getOwnPropertySymbols(object);
  return symbols.length === 0 ? symbols : symbols.filter((key) => Object.prototype.propertyIsEnumerable.call(object, key));
}
var NO_KEYS = [];
function extraKeys(array) {
  const keys = Object.keys(array);
  if (keys.length === array.length && keys.at(-1) === `${array.length - 1}`) return NO_KEYS;
  return keys.slice(keys.findLastIndex((key) => /^\d+$/.test(key)) + 1);
}
function hiddenKeys(instance) {
  const keys = new Set(Reflect.ownKeys(instance));
  for (const key in instance) if (typeof Reflect.get(instance, key) !== "function") keys.add(key);
  if (instance instanceof Error) keys.delete("stack");
  return [...keys];
}
function inherited(find) {
  const known = /* @__PURE__ */ new WeakMap();
  return function all(prototype) {
    if (prototype === null || Object.getPrototypeOf(prototype) === null) return [];
    if (!known.has(prototype))
      known.set(prototype, [...find(prototype), ...all(Object.getPrototypeOf(prototype))]);
    return known.get(prototype);
  };
}
var gettersOf = inherited(
  (prototype) => Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([key, { get }]) => get ? [key] : [])
);
var privateNamesOf = inherited(
  (prototype) => Function.prototype.toString.call(prototype.constructor).match(/#[\p{L}_$]/u) ?? []
);
var mayHavePrivateFields = (instance) => privateNamesOf(Object.getPrototypeOf(instance)).length > 0;
function primitivesOfGetters(instance) {
  return gettersOf(Object.getPrototypeOf(instance)).flatMap((key) => {
    try {
      const value = instance[key];
      return Object(value) === value ? [] : [[key, value]];
    } catch {
      return [];
    }
  });
}
var inspector;
function privateFields(instance) {
  if (!mayHavePrivateFields(instance)) return [];
  if (!inspector) {
    inspector = new (createRequire(import.meta.url)("node:inspector")).Session();
    inspector?.connect();
  }
  const ask = (method, parameters) => {
    let answer2;
    inspector?.post(`Runtime.${method}`, parameters, (_, result) => {
      answer2 = result;
    });
    return answer2;
  };
  const box = { instance, values: [] };
  const objectGroup = "polyform";
  Reflect.set(globalThis, "polyformInspects", box);
  try {
    const { objectId } = ask("evaluate", { expression: "polyformInspects.instance", objectGroup }).result;
    const found = ask("getProperties", { objectId, ownProperties: true }).privateProperties ?? [];
    const fields = found.filter(({ value }) => value);
    const functionDeclaration = "(...values) => { polyformInspects.values = values; }";
    ask("callFunctionOn", { objectId, functionDeclaration, arguments: fields.map(({ value }) => value) });
    return fields.map(({ name }, at) => [name, box.values[at]]);
  } finally {
    Reflect.deleteProperty(globalThis, "polyformInspects");
    ask("releaseObjectGroup", { objectGroup });
  }
}

// javascript/kit/values.mjs
function isPlain(value) {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}
function put(object, key, value) {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}
function copyBytes(value) {
  if (value.length > 48) return new Uint8Array(value);
  const copy = new Uint8Array(value.length);
  for (let at = 0; at < value.length; at++) copy[at] = value[at];
  return copy;
}
function copyValue(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyValue);
  if (!isPlain(value)) return copyInstance(value);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyValue(copy[key]);
  return copy;
}
function copyInstance(value) {
  const type = value.constructor;
  if (type === Uint8Array) return copyBytes(value);
  if (type === Buffer) return Buffer.from(value);
  if (type === Map || type === Set) return new type([...value].map(copyValue));
  if ([Date, RegExp, URL, URLSearchParams].includes(type)) return new type(value);
  if (type === ArrayBuffer || ArrayBuffer.isView(value)) return structuredClone(value);
  const isBuiltIn2 = Object.prototype.toString.call(value) !== "[object Object]";
  if (isBuiltIn2 || Object.keys(value).length === 0 || mayHavePrivateFields(value)) return value;
  return Object.setPrototypeOf(copyValue({ ...value }), Object.getPrototypeOf(value));
}
function isJson(value) {
  if (Array.isArray(value)) return value.every(isJson);
  if (isPlain(value)) return Object.values(value).every(isJson);
  return value === null || Number.isFinite(value) || ["string", "boolean", "bigint"].includes(typeof value);
}

// javascript/kit/generator.mjs
var generatorsRunCode = false;
var Generator = class _Generator {
  /**
   * `read` turns JSON, or a value like those drawn, into a new value, or INVALID.
   * `copy` is left out where values cannot be changed.
   * @param {(random: Random) => T} draw
   * @param {(json: any) => any} read
   * @param {(value: any) => any} [copy]
   */
  constructor(draw, read2, copy) {
    this.draw = draw;
    this.read = read2;
    this.copy = copy;
  }
  /**
   * The same domain, with values from your own `draw(random)`. One outside the domain is invalid.
   * @param {(random: Random) => T} draw
   */
  using(draw) {
    generatorsRunCode = true;
    const checked2 = (random) => {
      const value = this.read(draw(random));
      if (value === INVALID) throw INVALID;
      return value;
    };
    return new _Generator(checked2, this.read, this.copy);
  }
  /**
   * Narrows the domain to the values that `accepts`.
   * @param {(value: T) => boolean} accepts
   */
  filter(accepts) {
    generatorsRunCode = true;
    const draw = (random) => {
      for (let attempt2 = 0; attempt2 < 100; attempt2++) {
        const value = this.draw(random);
        if (accepts(value)) return value;
      }
      throw INVALID;
    };
    const read2 = (json2) => {
      const value = this.read(json2);
      return value !== INVALID && accepts(value) ? value : INVALID;
    };
    return new _Generator(draw, read2, this.copy);
  }
};
function checkRange(name, min, max) {
  if (![min, max].every((bound) => typeof bound === "number" || typeof bound === "bigint")) {
    throw new TypeError(`gen.${name}: min and max must be numbers`);
  }
  if (!(min <= max)) throw new RangeError(`gen.${name}: min ${min} must not be above max ${max}`);
}
function checkOptions(owner, options, ...known) {
  const takes = `${owner} takes { ${known.join(", ")} }`;
  if (!isPlain(options)) throw new TypeError(`${takes}, as one object`);
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== void 0) throw new TypeError(`${takes}, and no ${unknown}`);
  return options;
}
function checkGenerators(name, items) {
  if (!items.every((item) => item instanceof Generator)) {
    throw new TypeError(`gen.${name} takes generators, such as gen.int() with its parentheses`);
  }
}

// javascript/kit/background.mjs
var background = {
  /** @type {unknown[]} */
  failures: [],
  waitsAfterEachCall: false,
  /** How many failures have become the crash of a call. */
  blamed: 0,
  /** In milliseconds. Work that is meant to outlive its call must not slow a whole run. */
  patience: 1e3
};
var realNow2 = performance.now.bind(performance);
var countPending = () => process.getActiveResourcesInfo().filter((kind) => /^Timeout|Req/.test(kind)).length;
async function settle(before) {
  await new Promise(setImmediate);
  const begun = realNow2();
  const deadline = begun + Math.min(background.patience, 200);
  while (background.failures.length === 0 && countPending() > before && realNow2() < deadline) {
    await new Promise((resolve8) => setTimeout(() => setImmediate(resolve8), 1));
  }
  const waited = realNow2() - begun;
  if (background.failures.length === 0 && waited > 1) background.patience -= waited;
  return background.failures.splice(0);
}

// javascript/kit/probes.mjs
import { existsSync } from "node:fs";
import { createRequire as createRequire2 } from "node:module";
import { isAbsolute as isAbsolute2, join } from "node:path";

// javascript/kit/crashes.mjs
import { dirname, isAbsolute, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// javascript/kit/parse.mjs
var SCALAR = /-?\d+([.eE][\d.eE+-]*)?|true|false|null|NaN|-?Infinity/y;
var WORDS = { true: true, false: false, null: null };
var USUAL_EVALUATE = /^\{"schema_version":1,"operation":"evaluate","function":"([^"\\]*)","input":/;
var MAY_BE_LARGE = /[\s:,[-](?:9|\d\d)\d{15,}[\s,\]}]/;
var PLAIN_TEXT = /"[^"\\]*"/y;
function parseRequest(line) {
  if (MAY_BE_LARGE.test(line)) return parse(line);
  if (!line.includes('"input"')) return { value: JSON.parse(line) };
  const [start, name] = USUAL_EVALUATE.exec(line) ?? [];
  if (!start || !line.endsWith("}")) return parse(line);
  const inputText = line.slice(start.length, -1).trim();
  try {
    const input = JSON.parse(inputText);
    return { value: { schema_version: 1, operation: "evaluate", function: name, input }, inputText };
  } catch {
    return parse(line);
  }
}
function parse(source) {
  let at = 0;
  let inputText;
  const peek = () => {
    while (source.charCodeAt(at) <= 32) at++;
    return source[at];
  };
  const take2 = (character) => peek() === character && ++at > 0;
  const need = (character) => {
    if (!take2(character)) throw new SyntaxError(`no ${character} at offset ${at}`);
  };
  const string = () => {
    need('"');
    const start = at - 1;
    PLAIN_TEXT.lastIndex = start;
    if (PLAIN_TEXT.test(source)) {
      at = PLAIN_TEXT.lastIndex;
      return source.slice(start + 1, at - 1);
    }
    while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
    return JSON.parse(source.slice(start, ++at));
  };
  const value = (top) => {
    if (peek() === '"') return string();
    if (take2("[")) {
      const array = [];
      while (!take2("]")) {
        if (array.length > 0) need(",");
        array.push(value());
      }
      return array;
    }
    if (take2("{")) {
      const object = {};
      for (let first = true; !take2("}"); first = false) {
        if (!first) need(",");
        const key = string();
        need(":");
        const start = at;
        put(object, key, value());
        if (top && key === "input") inputText = source.slice(start, at).trim();
      }
      return object;
    }
    SCALAR.lastIndex = at;
    const match = SCALAR.exec(source);
    if (!match) throw new SyntaxError(`no value at offset ${at}`);
    at = SCALAR.lastIndex;
    if (match[0] in WORDS) return WORDS[match[0]];
    const number = Number(match[0]);
    const large = Math.abs(number) > Number.MAX_SAFE_INTEGER && !match[1] && !match[0].endsWith("y");
    return large ? BigInt(match[0]) : number;
  };
  return { value: value(true), inputText };
}

// javascript/kit/compare.mjs
var RANKS = ["null", "boolean", "number", "string", "array", "object"];
var rankOf = (json2) => RANKS.indexOf(
  json2 === null ? "null" : Array.isArray(json2) ? "array" : typeof json2 === "bigint" ? "number" : typeof json2
);
function compareJson(a, b) {
  const [rank, other] = [rankOf(a), rankOf(b)];
  if (a === b) return 0;
  if (rank !== other) return rank - other;
  if (rank < 3) return a < b ? -1 : Number(a > b);
  const [x, y] = [a, b].map((json2) => {
    if (rank === 3) return Array.from(json2, (letter) => letter.codePointAt(0));
    return rank === 4 ? json2 : Object.entries(json2).sort(([p], [q]) => compareJson(p, q));
  });
  for (let at = 0; at < x.length && at < y.length; at++) {
    const order = compareJson(x[at], y[at]);
    if (order !== 0) return order;
  }
  return x.length - y.length;
}
var sameJson = (a, b) => a === b || compareJson(parse(a).value, parse(b).value) === 0;
function same(a, b, depth) {
  if (typeof a !== "object" || a === null) {
    return a === b ? typeof a !== "function" && typeof a !== "symbol" : Object.is(a, b);
  }
  if (typeof b !== "object" || b === null || depth > 500) return false;
  if (Array.isArray(a)) {
    if (a.constructor !== Array || b.constructor !== Array || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!same(a[at], b[at], depth + 1)) return false;
    return true;
  }
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
    return true;
  }
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  const others = Object.keys(b);
  if (keys.length !== others.length) return false;
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at];
    if (key !== others[at] && !others.includes(key)) return false;
    if (!same(a[key], b[key], depth + 1)) return false;
  }
  return true;
}

// javascript/kit/writer.mjs
var Writer = class {
  /** @type {string[]} The types that JSON lacks, in the order met. */
  types = [];
  /** @type {number[]} How many values were begun before each of them ended. */
  places = [];
  #begun = 0;
  /** An array or a plain object has keys that JSON lacks. */
  hasOtherKeys = false;
  /** @type {Set<object> | undefined} The classes of the instances met. Two may share a name. */
  classes;
  /** An instance has state beside its JSON form, which the "exact" way writes. */
  hasPrivateState = false;
  /** @type {string | undefined} A type with state that not even the "exact" way could read. */
  unseen;
  /** @type {object[]} The instances whose private state is being written. */
  #owners = [];
  #privateObjectsLeft = 1e4;
  /** @param {"usual" | "exact" | "unsorted"} way "exact" adds types and private state. */
  constructor(way) {
    this.way = way;
  }
  /** @type {(value: unknown) => string} */
  write(value) {
    this.#begun++;
    switch (typeof value) {
      case "string":
        return JSON.stringify(value);
      case "number":
        if (!Number.isFinite(value)) return this.#typed("number", `"${value}"`);
        if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return value.toExponential();
        return Object.is(value, -0) ? "-0.0" : `${value}`;
      case "boolean":
        return `${value}`;
      case "bigint":
        return this.#typed("bigint", `${value}`);
      case "undefined":
        return this.#typed("undefined", "null");
      case "object":
        return value === null ? "null" : this.#object(value);
      default:
        if (this.#owners.length === 0) throw new TypeError(`a ${typeof value} has no JSON form`);
        if (typeof value === "function") this.unseen = this.#owners[0].constructor?.name ?? "Object";
        return this.#typed(typeof value, typeof value === "symbol" ? JSON.stringify(String(value)) : "null");
    }
  }
  /** @type {(type: string, json: string) => string} */
  #typed(type, json2) {
    this.types.push(type);
    this.places.push(this.#begun);
    return this.way === "exact" ? `{${JSON.stringify(`$${type}`)}:${json2}}` : json2;
  }
  /** @type {(value: any) => string} */
  #object(value) {
    if (this.#owners.length > 0) {
      if (this.#owners.includes(value)) return `{"$owner":${this.#owners.indexOf(value)}}`;
      if (--this.#privateObjectsLeft < 0) throw new RangeError("too much private state");
    }
    const isArray = Array.isArray(value);
    if (isArray ? value.constructor !== Array : !isPlain(value) || typeof value.toJSON === "function") {
      return this.#instance(value);
    }
    const json2 = isArray ? this.#items(value) : this.#members(value);
    const keys = isArray ? extraKeys(value) : symbolKeys(value);
    if (keys.length === 0) return json2;
    this.hasOtherKeys = true;
    this.types.push(isArray ? "array with properties" : "object with symbol keys");
    return this.#withState(value, json2, () => keys.map((key) => [key, value[key]]));
  }
  /** @param {ArrayLike<unknown>} items */
  #items(items) {
    let body = "";
    for (let at = 0; at < items.length; at++)
      body += at ? `,${this.write(items[at])}` : this.write(items[at]);
    return `[${body}]`;
  }
  /** @param {Record<string, unknown>} object */
  #members(object) {
    let body = "";
    for (const key of Object.keys(object)) body += this.#member(body, key, object[key]);
    return `{${body}}`;
  }
  /** @type {(before: string, key: string, value: unknown) => string} */
  #member(before, key, value) {
    const json2 = this.write(value);
    return value === void 0 && this.way !== "exact" ? "" : `${before && ","}${JSON.stringify(key)}:${json2}`;
  }
  /** @param {[PropertyKey, unknown][]} entries */
  #entries(entries) {
    return `{${entries.reduce((body, [key, value]) => body + this.#member(body, String(key), value), "")}}`;
  }
  /**
   * In one order for every adapter, whichever way they are written.
   * @param {Iterable<unknown>} items
   */
  #sorted(items) {
    if (this.way === "unsorted") return this.#items([...items]);
    const ranked = [...items].map((item) => ({ item, json: parse(encode(item)).value }));
    return this.#items(ranked.sort((a, b) => compareJson(a.json, b.json)).map(({ item }) => item));
  }
  /** @type {(value: any) => string} */
  #instance(value) {
    if (value instanceof Uint8Array) return this.#typed("Uint8Array", `[${value.join()}]`);
    const type = value.constructor?.name || "Object";
    const typed = (json2) => type === "Object" ? json2 : this.#typed(type, json2);
    if (Array.isArray(value)) {
      const keys2 = extraKeys(value);
      return typed(this.#withPrivateState(value, this.#items(value), keys2));
    }
    if (typeof value.toJSON === "function") return typed(this.write(value.toJSON()));
    if (value instanceof RegExp) return typed(JSON.stringify(String(value)));
    if (value instanceof Number || value instanceof Boolean) return typed(this.write(value.valueOf()));
    if (value instanceof ArrayBuffer) return typed(`[${new Uint8Array(value).join()}]`);
    if (value instanceof DataView) {
      return typed(`[${new Uint8Array(value.buffer, value.byteOffset, value.byteLength).join()}]`);
    }
    if (Symbol.iterator in value) {
      const isIndexed = ArrayBuffer.isView(value) || value instanceof String;
      return typed(this.#withPrivateState(value, this.#iterable(value), isIndexed ? [] : Object.keys(value)));
    }
    const shown = value instanceof Error ? { ...value, name: value.name, message: value.message } : value;
    const keys = hiddenKeys(value).filter((key) => !Object.keys(shown).includes(String(key)));
    const mayHideMore = mayHavePrivateFields(value);
    const state = () => [...privateFields(value), ...primitivesOfGetters(value)];
    if (Object.keys(shown).length > 0) {
      const hasGetters = gettersOf(Object.getPrototypeOf(value)).length > 0;
      const more = mayHideMore || hasGetters ? state : void 0;
      return typed(this.#withPrivateState(value, this.#members(shown), keys, more));
    }
    const entries = [
      ...keys.map((key) => (
        /** @type {[PropertyKey, unknown]} */
        [key, value[key]]
      )),
      ...state()
    ];
    if (entries.length === 0) throw new TypeError(`a ${type} has no JSON form; return its contents`);
    return typed(this.#state(value, entries));
  }
  /** @param {Iterable<any>} value */
  #iterable(value) {
    if (value instanceof Set) return this.#sorted(value);
    if (value instanceof Map) {
      return [...value.keys()].every((key) => typeof key === "string") ? this.#entries([...value]) : this.#sorted(value);
    }
    const items = drained.get(value) ?? [...value];
    if ("next" in value) drained.set(value, items);
    return this.#items(items);
  }
  /** @type {(value: any, json: string, keys: PropertyKey[], more?: () => [PropertyKey, unknown][]) => string} */
  #withPrivateState(value, json2, keys, more) {
    this.classes ??= /* @__PURE__ */ new Set();
    this.classes.add(value.constructor);
    if (keys.length === 0 && !more) return json2;
    this.hasPrivateState = true;
    const entry = (key) => [key, value[key]];
    return this.#withState(value, json2, () => [...keys.map(entry), ...more?.() ?? []]);
  }
  /** @type {(value: object, json: string, read: () => [PropertyKey, unknown][]) => string} */
  #withState(value, json2, read2) {
    if (this.way !== "exact") return json2;
    try {
      const entries = read2();
      return entries.length === 0 ? json2 : `{"public":${json2},"private":${this.#state(value, entries)}}`;
    } catch (thrown) {
      if (this.#owners.length > 0) throw thrown;
      this.unseen = value.constructor?.name ?? "Object";
      return json2;
    }
  }
  /** @type {(owner: object, entries: [PropertyKey, unknown][]) => string} */
  #state(owner, entries) {
    this.#owners.push(owner);
    try {
      return this.#entries(entries);
    } finally {
      this.#owners.pop();
    }
  }
};
var drained = /* @__PURE__ */ new WeakMap();
var encode = (value) => new Writer("usual").write(value);

// javascript/kit/crashes.mjs
var ADAPTER = dirname(String(import.meta.url));
var PLUMBING = /^node:internal\/process\/|javascript.host.probes./;
function crash(thrown) {
  let text3;
  try {
    text3 = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `threw ${encode(thrown)}`;
  } catch {
    text3 = `threw a ${typeof thrown}`;
  }
  return new Result("crash", text3, thrown);
}
function shortPath(place) {
  const path = place.startsWith("file:") ? fileURLToPath(place) : place;
  const inside = isAbsolute(path) ? relative(process.cwd(), path) : "..";
  return inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside.replaceAll(sep, "/");
}
function stackOf({ stack = "", message }) {
  const adapter = shortPath(ADAPTER);
  const start = stack.indexOf(message);
  const lines = stack.slice(start < 0 ? 0 : start + message.length).split("\n");
  const frames = lines.flatMap((line) => {
    const [, name = "<anonymous>", place, number] = /^ +at (?:(.+?) \(|async )?(.+):(\d+):\d+\)?$/.exec(line) ?? [];
    return place && !place.startsWith("eval at") ? [{ name, path: shortPath(place), number }] : [];
  });
  const others = frames.filter(
    ({ path }) => path !== adapter && dirname(path) !== adapter && !PLUMBING.test(path)
  );
  const first = others.find(({ path }) => !path.startsWith("node:"));
  if (!first) return "";
  const listed2 = others.map(({ name, path, number }) => `  ${name} (${path}:${number})`);
  return [`at ${first.path}:${first.number}`, ...listed2].join("\n");
}
function detailOf({ type, detail }) {
  try {
    if (type === "crash")
      return detail instanceof Object && "stack" in detail ? stackOf(
        /** @type {Error} */
        detail
      ) : "";
    return type === "error" ? String(detail instanceof Error ? detail.message : detail ?? "").slice(0, 2e3) : "";
  } catch {
    return "";
  }
}

// javascript/kit/warnings.mjs
var warned = /* @__PURE__ */ new Set();
var warnings = "";
function warn(topic, warning) {
  if (!warned.has(topic)) warnings += `${JSON.stringify({ warning })}
`;
  warned.add(topic);
}
function takeWarnings() {
  const taken = warnings;
  warnings = "";
  return taken;
}

// javascript/kit/probes.mjs
var probesFile = join(process.env.POLYFORM_ADAPTERS ?? "", "javascript/host/probes/index.cjs");
var hasProbes = () => isAbsolute2(probesFile) && existsSync(probesFile);
var probes = () => createRequire2(probesFile)(probesFile);
var served = new Error();
var harnessFile = () => /^at (.*):\d+$/m.exec(stackOf(served))?.[1] ?? "";
var coverage;
function startProbes() {
  served = new Error();
  if (process.env.POLYFORM_COVERAGE !== "1" || !hasProbes()) return;
  coverage = new (probes()).Coverage(harnessFile());
  delete process.env.POLYFORM_COVERAGE;
}
function wordsOf(target) {
  try {
    return probes().words(target, harnessFile());
  } catch (thrown) {
    warn("words", `the source's words were not read: ${thrown}`);
    return '{"files":[]}';
  }
}

// javascript/kit/written.mjs
var Written = class {
  #value;
  /** @type {string | undefined} */
  #exact;
  /** @type {string | undefined} */
  unseen;
  /**
   * @param {unknown} value
   * @param {boolean} [exact]
   */
  constructor(value, exact) {
    const usual = new Writer("usual");
    this.#value = value;
    this.json = usual.write(value);
    this.usual = usual;
    this.unseen = usual.unseen;
    this.hasState = usual.hasPrivateState || usual.hasOtherKeys;
    if (exact === false || usual.types.length === 0 && !this.hasState) {
      this.#exact = this.json;
    } else if (exact || this.hasState) {
      this.#writeExactly();
    }
  }
  get exact() {
    return this.#exact ?? this.#writeExactly();
  }
  #writeExactly() {
    const writer = new Writer("exact");
    try {
      this.#exact = writer.write(this.#value);
    } catch {
      this.#exact = this.json;
    }
    this.unseen = writer.unseen;
    return this.#exact;
  }
  /** @param {Written} other */
  isSurelyLike({ json: json2, usual, hasState }) {
    const { types: types2, places } = this.usual;
    if (this.hasState || hasState || json2 !== this.json || types2.length !== usual.types.length) return false;
    return types2.every((type, at) => type === usual.types[at] && places[at] === usual.places[at]);
  }
};
var mayHideSomething = (result) => result instanceof Written && (result.usual.types.length > 0 || result.hasState || !!result.unseen);
function needsExactForms({ name, ids, exact }, results) {
  if (exact === false || !results.some(mayHideSomething)) return false;
  const values = results.filter((result) => result instanceof Written);
  const say = (what) => warn(name, `${name}: ${what} exact: false to allow it.`);
  for (const [at, a] of values.entries()) {
    if (a.unseen) say(`Polyform cannot see all the state of a ${a.unseen}. Return its contents, or pass`);
    if (exact) continue;
    if (a.usual.hasPrivateState && ids.length === 1) {
      say("results have private state, which no other harness is sent. Pass exact: true to send it, or");
    }
    for (const b of values.slice(0, at)) {
      if (!a.hasState && !b.hasState && warned.has(name)) continue;
      if (a.isSurelyLike(b) || !sameJson(a.json, b.json) || sameJson(a.exact, b.exact)) continue;
      const types2 = [.../* @__PURE__ */ new Set([...a.usual.types, ...b.usual.types])].sort();
      const count = (value, type) => value.usual.types.filter((each) => each === type).length;
      const unshared = types2.filter((type) => count(a, type) !== count(b, type));
      const shareClasses = [...a.usual.classes ?? []].every((each) => b.usual.classes?.has(each));
      if (unshared.length === 0 && shareClasses && (a.usual.hasPrivateState || b.usual.hasPrivateState))
        return true;
      const names = (unshared.length > 0 ? unshared : types2).join(", ");
      say(`results have the same JSON but different types (${names}). Pass exact: true to compare types, or`);
    }
  }
  return false;
}

// javascript/kit/sweep.mjs
async function sweep(target, seed, from, count) {
  const random = target.randomFor(seed);
  const tally = { next: from, end: from + count, invalid: 0, review: [] };
  while (tally.next < tally.end) await scan(target, random, tally);
  return `{"ran":${count},"invalid":${tally.invalid},"review":[${tally.review}]}`;
}
function scan(target, random, tally) {
  while (tally.next < tally.end) {
    const caseNumber = tally.next++;
    const input = target.draw(random, caseNumber);
    const verdict = input === INVALID ? INVALID : judge(target, input);
    if (verdict === true) continue;
    if (verdict instanceof Promise) return verdict.then((late) => note(tally, caseNumber, late));
    note(tally, caseNumber, verdict);
  }
}
function judge(target, input) {
  const { calls } = target;
  const { copy } = target.input;
  const one = calls[0];
  const two = calls[1];
  if (one === void 0) return true;
  let first;
  try {
    first = one(copy !== void 0 && two !== void 0 ? copy(input) : input);
  } catch (thrown) {
    first = target.caught(thrown);
  }
  const isScalar = typeof first === "string" || typeof first === "number" || typeof first === "boolean";
  if (!isScalar || two === void 0) return judgeOn(target, first, input, 0, void 0);
  let second;
  try {
    second = two(copy !== void 0 && calls.length > 2 ? copy(input) : input);
  } catch (thrown) {
    second = target.caught(thrown);
  }
  return second === first && calls.length === 2 || judgeOn(target, second, input, 1, first);
}
function judgeOn(target, given, input, from, firstSoFar) {
  const { calls } = target;
  const { copy } = target.input;
  const last = calls.length - 1;
  let first = firstSoFar;
  let result = given;
  for (let at = from; ; ) {
    if (typeof result === "object") {
      if (result === INVALID) return INVALID;
      if (typeof result?.then === "function") return judgeLater(target, result, input, at, first);
    }
    if (at === 0) first = result;
    if ((at > 0 || last === 0) && !agree(first, result, last === 0, target.exact)) {
      first = agreeWhenWritten(target, first, result);
      if (!first) return false;
    }
    if (++at > last) return true;
    const call = calls[at];
    try {
      result = call(copy !== void 0 && at < last ? copy(input) : input);
    } catch (thrown) {
      result = target.caught(thrown);
    }
  }
}
async function judgeLater(target, promise, input, at, first) {
  const result = await Promise.resolve(promise).catch((thrown) => target.caught(thrown));
  return judgeOn(target, result, input, at, first);
}
function agreeWhenWritten(target, first, other) {
  const alone = target.calls.length === 1;
  if (first === other && !alone) return void 0;
  try {
    if (first instanceof Result || other instanceof Result) {
      const errors = [first, other].every((result) => result instanceof Result && result.type === "error");
      return errors && sameJson(encode(first.value), encode(other.value)) ? first : void 0;
    }
    const a = first instanceof Written ? first : new Written(first, target.exact);
    const b = alone ? a : new Written(other, target.exact);
    const isExact = needsExactForms(target, [a, b]) || target.exact;
    return (isExact ? sameJson(a.exact, b.exact) : sameJson(a.json, b.json)) ? a : void 0;
  } catch {
    return void 0;
  }
}
function note(tally, caseNumber, verdict) {
  if (verdict === INVALID) tally.invalid++;
  else if (!verdict) tally.review.push(caseNumber);
}
function agree(a, b, alone, exact) {
  if (typeof a === "string") return a === b;
  if (exact && typeof a === "object" && a !== null) return false;
  try {
    if (a instanceof Result || b instanceof Result) {
      const errors = a instanceof Result && b instanceof Result && a.type === "error" && b.type === "error";
      return errors && same(a.value, b.value, 0);
    }
    return (alone || a !== b || typeof a !== "object" || a === null) && same(a, b, 0);
  } catch {
    return false;
  }
}

// javascript/kit/scalars.mjs
var EDGE_CHARACTERS = [
  0,
  9,
  10,
  13,
  32,
  34,
  39,
  92,
  127,
  128,
  133,
  160,
  223,
  233,
  304,
  305,
  769,
  931,
  1632,
  2047,
  2048,
  8205,
  8232,
  12288,
  55295,
  57344,
  65279,
  65533,
  65535,
  65536,
  128512,
  1114111
];
var EDGE_FLOATS = [0, 0.1, 0.5, 1, 1.5, 2.5, 1e-7, 1e21, 2 ** 31, 2 ** 53, 2 ** 63, 2 ** -1022, 5e-324];
var NON_FINITE = ["NaN", "Infinity", "-Infinity"];
var floatBits = new DataView(new ArrayBuffer(8));
function int(min = -(2 ** 31), max = 2 ** 31 - 1) {
  checkRange("int", min, max);
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
    throw new RangeError(`gen.int: ${min} and ${max} must be safe integers; gen.bigint goes further`);
  }
  return new Generator(
    (random) => random.int(min, max),
    (json2) => Number.isInteger(json2) && json2 >= min && json2 <= max ? json2 + 0 : INVALID
  );
}
function float(min = -Infinity, max = Infinity) {
  checkRange("float", min, max);
  const unbounded = min === -Infinity && max === Infinity;
  const holds = (value) => unbounded || value >= min && value <= max;
  const [low, high] = [Math.max(min, -Number.MAX_VALUE), Math.min(max, Number.MAX_VALUE)];
  const draw = (random) => {
    const roll = random.below(8);
    let value;
    if (roll === 0) value = random.pick([min, max, low, high, Number.NaN]);
    else if (roll === 1) value = random.pick(EDGE_FLOATS) * (random.next() & 1 ? 1 : -1);
    else if (roll < 5) value = random.int(-1e5, 1e5) / 10 ** random.below(5);
    else {
      floatBits.setUint32(0, random.next());
      floatBits.setUint32(4, random.next());
      value = floatBits.getFloat64(0);
    }
    if (holds(value) && (roll < 7 || unbounded)) return value;
    const share = random.fraction();
    return Math.min(high, Math.max(low, low * (1 - share) + high * share));
  };
  return new Generator(draw, (json2) => {
    const value = typeof json2 === "bigint" || NON_FINITE.includes(json2) ? Number(json2) : json2;
    return typeof value === "number" && holds(value) ? value : INVALID;
  });
}
function text(options = {}) {
  checkOptions("gen.text", options, "min", "max", "alphabet", "surrogates");
  const { min = 0, max = Infinity, alphabet, surrogates = false } = options;
  checkRange("text", min, max);
  if (alphabet === "") throw new RangeError("gen.text: the alphabet must not be empty");
  const letters = alphabet && Array.from(alphabet, (letter) => letter.codePointAt(0) ?? 0);
  const allowed = letters && new Set(letters);
  const longest = max === Infinity ? min + 32 : max;
  const unusual = (random, bits) => {
    if (bits & 1) return EDGE_CHARACTERS[bits >>> 1 & 31];
    if (surrogates && (bits & 12) === 0) return 55296 + random.below(2048);
    const code = random.below(bits & 2 ? 2048 : bits & 4 ? 65536 : 1114112);
    return code >= 55296 && code <= 57343 ? 65533 : code;
  };
  const draw = (random) => {
    const spice = (random.next() & 7) - 3;
    let result = "";
    let units = [];
    let previous = 0;
    for (let left = random.size(min, longest); left > 0; left--) {
      const bits = random.next() | 0;
      let code = 32 + ((bits >>> 16) * 95 >>> 16);
      if (letters) code = letters[(bits >>> 1) % letters.length];
      else if ((bits & 7) < spice) code = unusual(random, bits >>> 3);
      if (previous >>> 10 === 54 && code >>> 10 === 55) code = previous;
      previous = code;
      if (code <= 65535) units.push(code);
      else units.push(55232 + (code >>> 10), 56320 + (code & 1023));
      if (units.length > 4096) {
        result += String.fromCharCode(...units);
        units = [];
      }
    }
    return result + String.fromCharCode(...units);
  };
  return new Generator(draw, (json2) => {
    if (typeof json2 !== "string" || !(surrogates || allowed || json2.isWellFormed())) return INVALID;
    if (!allowed && json2.length <= max && json2.length >= 2 * min) return json2;
    let count = 0;
    for (let at = 0; at < json2.length; count++) {
      const code = json2.codePointAt(at) ?? 0;
      if (allowed && !allowed.has(code)) return INVALID;
      at += code > 65535 ? 2 : 1;
    }
    return count >= min && count <= max ? json2 : INVALID;
  });
}

// javascript/kit/composites.mjs
function list(item, options = {}) {
  checkGenerators("list", [item]);
  const { min = 0, max = Infinity } = checkOptions("gen.list", options, "min", "max");
  checkRange("list", min, max);
  const longest = max === Infinity ? min + 8 : max;
  const draw = (random) => {
    const value = [];
    for (let left = random.size(min, longest); left > 0; left--) value.push(item.draw(random));
    return value;
  };
  const read2 = (json2) => {
    if (!Array.isArray(json2) || json2.length < min || json2.length > max) return INVALID;
    const value = json2.map((element) => item.read(element));
    return value.includes(INVALID) ? INVALID : value;
  };
  const copy = (value) => {
    const fresh = value.slice();
    if (item.copy) for (let at = 0; at < fresh.length; at++) fresh[at] = item.copy(fresh[at]);
    return fresh;
  };
  return new Generator(draw, read2, copy);
}
function dict(key, item, options = {}) {
  checkGenerators("dict", [key, item]);
  const { max = Infinity } = checkOptions("gen.dict", options, "max");
  const draw = (random) => {
    const value = {};
    for (let left = random.size(0, max === Infinity ? 8 : max); left > 0; left--) {
      put(value, key.draw(random), item.draw(random));
    }
    return value;
  };
  const read2 = (json2) => {
    if (!isPlain(json2)) return INVALID;
    const entries = Object.entries(json2).map(([name, member2]) => [key.read(name), item.read(member2)]);
    const fits2 = entries.length <= max && !entries.some((entry) => entry.includes(INVALID));
    return fits2 ? Object.fromEntries(entries) : INVALID;
  };
  return new Generator(draw, read2, copyValue);
}
function choice(...values) {
  if (values.length === 0) throw new RangeError("gen.choice needs at least one value");
  const forms = new Map(values.map((value) => [encode(value), value]));
  for (const value of values) {
    const unsorted = new Writer("unsorted").write(value);
    if (!forms.has(unsorted)) forms.set(unsorted, value);
  }
  const read2 = (json2) => {
    const form = encode(json2);
    return forms.has(form) ? copyValue(forms.get(form)) : INVALID;
  };
  const mutable = values.some((value) => typeof value === "object" && value !== null);
  return new Generator((random) => copyValue(random.pick(values)), read2, mutable ? copyValue : void 0);
}
function oneOf(...options) {
  if (options.length === 0) throw new RangeError("gen.oneOf needs at least one generator");
  checkGenerators("oneOf", options);
  const read2 = (json2) => {
    for (const option of options) {
      const value = option.read(json2);
      if (value !== INVALID) return value;
    }
    return INVALID;
  };
  const draw = (random) => {
    const at = random.below(options.length);
    const value = options[at].draw(random);
    if (at === 0) return value;
    const special = value instanceof Uint8Array || typeof value === "number" && !Number.isFinite(value);
    const json2 = special || typeof value === "bigint" ? parse(encode(value)).value : value;
    for (let earlier = 0; earlier < at; earlier++) {
      const claimed = options[earlier].read(json2);
      if (claimed !== INVALID) return claimed;
    }
    return value;
  };
  return new Generator(draw, read2, options.some((option) => option.copy) ? copyValue : void 0);
}
function recursive(leaf, branch, depth = 4) {
  return depth === 0 ? leaf : oneOf(leaf, branch(recursive(leaf, branch, depth - 1)));
}
function json() {
  const leaf = oneOf(choice(null, true, false), int(), float(-Number.MAX_VALUE, Number.MAX_VALUE), text());
  const key = oneOf(choice("", "a", "b", "__proto__"), text({ max: 4 }));
  const tree = recursive(leaf, (inner) => oneOf(list(inner, { max: 4 }), dict(key, inner, { max: 4 })));
  return new Generator(tree.draw, (value) => isJson(value) ? copyValue(value) : INVALID, copyValue);
}

// javascript/kit/random.mjs
function mix(x) {
  const y = Math.imul(x ^ x >>> 16, 2246822507);
  const z = Math.imul(y ^ y >>> 13, 3266489909);
  return z ^ z >>> 16;
}
var Random = class {
  #key = [1, 2, 3, 4];
  #a = 0;
  #b = 0;
  #c = 0;
  #d = 0;
  /**
   * @param {string} name
   * @param {number | bigint} seed
   */
  constructor(name, seed) {
    for (const character of `${seed}:${name}`) {
      const code = character.codePointAt(0) ?? 0;
      this.#key = this.#key.map((word, lane) => mix(word + Math.imul(code, 2 * lane + 1) | 0));
    }
    this.start(0);
  }
  /**
   * Moves to the beginning of a case.
   * @param {number} caseNumber
   */
  start(caseNumber) {
    const key = this.#key;
    this.#a = mix(key[0] ^ caseNumber);
    this.#b = mix(key[1] ^ this.#a ^ caseNumber / 2 ** 32);
    this.#c = mix(key[2] ^ this.#b);
    this.#d = key[3];
  }
  /** 32 random bits, from the sfc32 algorithm. */
  next() {
    const c = this.#c;
    const sum = this.#a + this.#b + this.#d | 0;
    this.#d = this.#d + 1 | 0;
    this.#a = this.#b ^ this.#b >>> 9;
    this.#b = c + (c << 3) | 0;
    this.#c = (c << 21 | c >>> 11) + sum | 0;
    return sum >>> 0;
  }
  /** Uniform from 0 to just under 1. */
  fraction() {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }
  /**
   * Uniform from 0 to `count - 1`.
   * @param {number} count
   */
  below(count) {
    return Math.floor((count <= 2 ** 20 ? this.next() / 2 ** 32 : this.fraction()) * count);
  }
  /** @param {number} probability */
  chance(probability) {
    return this.next() < probability * 2 ** 32;
  }
  /**
   * @template T
   * @param {ArrayLike<T>} items
   */
  pick(items) {
    return items[this.below(items.length)];
  }
  /**
   * From `min` to `max` inclusive, leaning toward the bounds, zero and powers of two.
   * @param {number} min
   * @param {number} max
   */
  int(min, max) {
    const bits = this.next();
    if (max - min > 16 && bits & 1) {
      const nudge = (bits >>> 4) % 3 - 1;
      const sign = min < 0 && bits & 8 ? -1 : 1;
      let value;
      if (bits & 2) value = sign * 2 ** this.below(Math.log2(Math.max(max, -min)) + 1) + nudge;
      else if (bits & 4) value = sign * this.below(17) + 0;
      else value = bits & 8 ? min + Math.abs(nudge) : max - Math.abs(nudge);
      if (value >= min && value <= max) return value;
    }
    return Math.min(max, min + this.below(max - min + 1));
  }
  /**
   * A size from `min` to `max` inclusive: mostly short, and now and then a bound.
   * @param {number} min
   * @param {number} max
   */
  size(min, max) {
    const roll = this.next() & 63;
    if (roll < 3) return roll === 0 ? max : min;
    return min + this.below((roll < 10 ? max - min : Math.min(max - min, 32)) + 1);
  }
};

// javascript/kit/target.mjs
var NOT_VALID = '{"valid":false,"input":null,"outcomes":[]}';
function errorReader(name, errors) {
  if (typeof errors === "function" && errors !== Error && !(errors.prototype instanceof Error)) return errors;
  const kinds = isPlain(errors) ? Object.entries(errors).flatMap(([kind, types2]) => [types2].flat().map((type) => [kind, type])) : [errors].flat().map((type) => [type?.name, type]);
  if (!kinds.every(([, type]) => typeof type === "function")) {
    throw new TypeError(`${name}: errors takes classes, such as [SyntaxError] or { Kind: [SyntaxError] }`);
  }
  return (thrown) => kinds.find(([, type]) => thrown instanceof type)?.[0];
}
var Target = class {
  /** @type {number | bigint} */
  seed = 0;
  /**
   * @param {string} name
   * @param {Options<any>} options
   */
  constructor(name, options) {
    checkOptions(name, options, "input", "implementations", "errors", "exact");
    const { input, implementations = {}, errors = [], exact } = options;
    if (input !== void 0 && !(input instanceof Generator)) {
      throw new TypeError(`${name}: input must come from gen; for your own code, gen.text().using(draw)`);
    }
    for (const [id, call] of Object.entries(implementations)) {
      if (typeof call !== "function") throw new TypeError(`${name}: implementation ${id} is not a function`);
    }
    this.name = name;
    this.random = new Random(name, this.seed);
    this.generates = input !== void 0;
    this.input = input ?? json();
    this.implementations = implementations;
    this.ids = Object.keys(implementations);
    this.calls = Object.values(implementations);
    this.openings = this.ids.map((id) => `{"implementation":${JSON.stringify(id)},"result":`);
    this.declared = errorReader(name, errors);
    this.exact = exact;
  }
  /** @param {number | bigint} seed */
  randomFor(seed) {
    if (this.seed !== seed) this.random = new Random(this.name, seed);
    this.seed = seed;
    return this.random;
  }
  /**
   * @param {Random} random
   * @param {number} caseNumber
   */
  draw(random, caseNumber) {
    random.start(caseNumber);
    try {
      return coverage && generatorsRunCode ? this.#aside(this.input.draw, random) : this.input.draw(random);
    } catch (thrown) {
      if (thrown !== INVALID) throw thrown;
      return INVALID;
    }
  }
  /** @param {unknown} json Gives the input, or INVALID. */
  read(json2) {
    try {
      return coverage && generatorsRunCode ? this.#aside(this.input.read, json2) : this.input.read(json2);
    } catch {
      return INVALID;
    }
  }
  /** @type {<T>(make: (from: T) => unknown, from: T) => any} Its closure would slow every `draw` if it were made there. */
  #aside(make, from) {
    return coverage?.aside(() => make(from));
  }
  /** @param {unknown} thrown */
  caught(thrown) {
    if (thrown instanceof Result) return thrown;
    try {
      const error = this.declared(thrown);
      if (error === INVALID) return INVALID;
      if (error instanceof Result) return new Result(error.type, error.value, error.detail ?? thrown);
      if (error !== void 0) return new Result("error", error, thrown);
    } catch {
    }
    return crash(thrown);
  }
  /** From here on, what a call leaves to fail in the background is its crash. */
  waitAfterEachCall() {
    this.calls = this.calls.map((call) => async (input) => {
      const before = countPending();
      const result = await (async () => call(input))().catch((thrown) => this.caught(thrown));
      const failures = await settle(before);
      background.blamed += failures.length;
      return failures.length > 0 ? crash(failures[0]) : result;
    });
  }
  /**
   * The response for one input, or a promise of it once an implementation has returned one.
   * @param {unknown} input
   * @param {string | undefined} inputText
   * @param {{ implementations?: string[], form?: string }} request
   */
  respond(input, inputText, request) {
    return this.#respondAfter([], input, inputText, request);
  }
  /**
   * @param {(Written | string | undefined)[]} results So far. One that is not `ok` is its text.
   * @param {unknown} input
   * @param {string | undefined} inputText
   * @param {{ implementations?: string[], form?: string }} request
   * @returns {string | Promise<string>}
   */
  #respondAfter(results, input, inputText, request) {
    const { implementations: only, form } = request;
    for (let at = results.length; at < this.calls.length; at++) {
      if (only && !only.includes(this.ids[at])) {
        results.push(void 0);
        continue;
      }
      let result;
      try {
        const call = this.calls[at];
        result = call(this.input.copy ? this.input.copy(input) : input);
      } catch (thrown) {
        result = this.caught(thrown);
      }
      if (typeof result?.then === "function") {
        return Promise.resolve(result).catch((thrown) => this.caught(thrown)).then(
          (late) => late === INVALID ? NOT_VALID : this.#respondAfter([...results, this.write(late)], input, inputText, request)
        );
      }
      if (result === INVALID) return NOT_VALID;
      results.push(this.write(result));
    }
    const isExact = needsExactForms(this, results) || this.exact || form === "exact";
    let outcomes = "";
    for (let at = 0; at < results.length; at++) {
      const result = results[at];
      const body = result instanceof Written ? `"ok":${isExact ? result.exact : result.json}` : result;
      if (body) outcomes += `${outcomes && ","}${this.openings[at]}{${body}}}`;
    }
    return `{"valid":true,"input":${inputText},"outcomes":[${outcomes}]}`;
  }
  /** @type {(result: unknown) => Written | string} */
  write(result) {
    try {
      if (!(result instanceof Result)) return new Written(result, this.exact);
      const detail = detailOf(result);
      return `"${result.type}":${encode(result.value)}${detail && `,"detail":${JSON.stringify(detail)}`}`;
    } catch (thrown) {
      return this.write(crash(thrown));
    }
  }
};

// javascript/kit/requests.mjs
var isCount = (value) => Number.isSafeInteger(value) && value >= 0;
var isSeed = (value) => isCount(value) || typeof value === "bigint" && value >= 0n && value < 2n ** 64n;
function answer(targets, line) {
  let request;
  let inputText;
  try {
    ({ value: request, inputText } = parseRequest(line));
  } catch {
    return NOT_VALID;
  }
  if (request?.schema_version !== 1) return NOT_VALID;
  const { operation, seed, implementations: only } = request;
  if (operation === "describe") {
    const functions = [...targets.values()].map(({ name, ids }) => ({ name, implementations: ids }));
    const adapter = { language: "javascript", version: 3 };
    const capabilities = ["stream", "isolate", "sweep"];
    if (hasProbes()) capabilities.push("words");
    if (coverage) capabilities.push("coverage");
    return JSON.stringify({ schema_version: 1, adapter, functions, capabilities });
  }
  if (operation === "coverage" && coverage) return JSON.stringify(coverage.report());
  const target = targets.get(request.function);
  if (!target || only !== void 0 && !Array.isArray(only)) return NOT_VALID;
  if (operation === "words" && hasProbes()) return wordsOf(target);
  coverage?.adopt(target);
  let input = INVALID;
  if (operation === "evaluate" && inputText !== void 0) {
    input = target.read(request.input);
  } else if (!target.generates) {
    console.error(`${target.name} has no input generator, which only a peer can do without`);
    if (operation === "sweep" && isCount(request.count)) {
      return `{"ran":${request.count},"invalid":${request.count},"review":[]}`;
    }
  } else if (isSeed(seed)) {
    if (operation === "sweep" && isCount(request.from) && isCount(request.count)) {
      return sweep(target, seed, request.from, request.count);
    }
    if (operation === "generate" && isCount(request.case)) {
      input = target.draw(target.randomFor(seed), request.case);
      if (input !== INVALID) inputText = encode(input);
    }
  }
  return input === INVALID ? NOT_VALID : target.respond(input, inputText, request);
}

// javascript/kit/serve.mjs
async function serveTargets(listed2) {
  const targets = new Map(listed2.map((target) => [target.name, target]));
  startProbes();
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const keepAlive = setInterval(() => {
  }, 2 ** 30);
  let isAnswering = false;
  const die = (thrown) => {
    process.removeAllListeners("uncaughtException");
    process.nextTick(() => {
      throw thrown;
    });
    return new Promise(() => {
    });
  };
  process.on("uncaughtException", (thrown) => {
    if (process.listenerCount("uncaughtException") > 1) return;
    if (isAnswering) background.failures.push(thrown);
    else die(thrown);
  });
  const send = (output) => new Promise((resolve8) => write(takeWarnings() + output, resolve8));
  const answerEach = async (requests) => {
    let output = "";
    for (const line of requests) {
      const response = answer(targets, line);
      output += [typeof response === "string" ? response : await response, ""].join("\n");
    }
    return output;
  };
  const answerAll = async (lines) => {
    const requests = lines.split("\n").map((line) => line.trim()).filter((line) => line !== "");
    isAnswering = true;
    let unexplained = [];
    if (!background.waitsAfterEachCall) {
      const before = countPending();
      const output2 = await answerEach(requests);
      unexplained = await settle(before);
      if (unexplained.length === 0) {
        isAnswering = false;
        return send(output2);
      }
      while ((await settle(before)).length > 0 && background.patience-- > 0) ;
      background.waitsAfterEachCall = true;
      coverage?.repeat();
      for (const target of targets.values()) target.waitAfterEachCall();
    }
    const output = await answerEach(requests);
    isAnswering = false;
    const lost = background.blamed === 0 ? unexplained : background.failures;
    return lost.length > 0 ? die(lost[0]) : send(output);
  };
  try {
    let unfinished = "";
    for await (const chunk of process.stdin.setEncoding("utf8")) {
      const end = chunk.lastIndexOf("\n") + 1;
      if (end > 0) await answerAll(unfinished + chunk.slice(0, end));
      unfinished = end > 0 ? chunk.slice(end) : unfinished + chunk;
    }
    await answerAll(unfinished);
  } catch (thrown) {
    await die(thrown);
  }
  clearInterval(keepAlive);
  process.stderr.write("", () => setTimeout(() => process.exit(0), 100).unref());
}

// javascript/host/revive.mjs
var typeOf = (json2) => json2 === null ? "null" : Array.isArray(json2) ? "array" : typeof json2;
var referred = /* @__PURE__ */ new WeakMap();
function resolved(schema, scope) {
  const { $ref } = schema;
  if (!$ref) return schema;
  let target = referred.get(schema);
  if (!target) {
    target = resolved(scope.definitions?.[$ref.slice($ref.lastIndexOf("/") + 1)] ?? {}, scope);
    referred.set(schema, target);
  }
  return target;
}
function partOf({ prefixItems, items, properties = {}, additionalProperties }, key) {
  if (typeof key === "number") return prefixItems?.[key] ?? items ?? {};
  return Object.hasOwn(properties, key) ? properties[key] : (additionalProperties ?? {}) || void 0;
}
function fits(json2, given, scope) {
  const schema = resolved(given, scope);
  const { anyOf, type, required = [], "x-build": kind } = schema;
  if (anyOf) return anyOf.some((option) => fits(json2, option, scope));
  if (schema.enum) return schema.enum.includes(json2);
  if (type === "integer") return typeof json2 === "bigint" || Number.isInteger(json2);
  if (type === "number") return typeof json2 === "number";
  if (type !== typeOf(json2)) return type === void 0;
  if (kind === "Date") return /^\d{4}-\d\d-\d\d/.test(json2);
  if (kind === "URL") return URL.canParse(json2);
  if (type !== "array" && type !== "object") return true;
  const entries = type === "array" ? [...json2.entries()] : Object.entries(json2);
  return required.every((key) => Object.hasOwn(json2, key)) && entries.every(([key, part]) => {
    const inner = partOf(schema, key);
    return inner !== void 0 && fits(part, inner, scope);
  });
}
function revive(json2, given, scope) {
  const schema = resolved(given, scope);
  if (schema.anyOf) {
    const options = schema.anyOf.filter((option2) => fits(json2, option2, scope));
    const inOrder = [.../* @__PURE__ */ new Set([...options.filter((each) => each.format), ...options])];
    const option = options.find((each) => each["x-build"] === "labelled") ?? inOrder[scope.turn ?? 0] ?? inOrder[0];
    return revive(
      json2,
      option ?? schema.anyOf.find((each) => each.type !== "null"),
      scope
    );
  }
  const kind = schema["x-build"];
  const type = typeOf(json2);
  if (!kind && type === schema.type && typeof json2 !== "object") return json2;
  const inner = scope.turn ? { ...scope, isPart: true } : scope;
  let value = json2;
  if (type === "array")
    value = json2.map(
      (item, at) => revive(item, partOf(schema, at) ?? {}, inner)
    );
  if (type === "object") {
    const keys = Object.keys(json2);
    const label = keys[0] ?? "";
    if (kind === "labelled" && keys.length < 2 && partOf(schema, label))
      return revive(json2[label], schema.properties[label], scope);
    if (keys.length < 2 && /^[A-Z]/.test(label) && typeOf(json2[label]) === "object" && !partOf(schema, label))
      throw skip(`it has no subclass ${label}`);
    value = kind === "Map" ? [] : {};
    for (const key of keys) {
      const part = revive(json2[key], partOf(schema, key) ?? {}, inner);
      if (kind === "Map") value.push([key, part]);
      else put(value, key, part);
    }
  }
  if (kind === "bigint") return type === "bigint" || Number.isInteger(json2) ? BigInt(json2) : value;
  if (type === "bigint") {
    if (schema.type && BigInt(Number(json2)) !== json2) throw skip(`${json2} is too large for a number`);
    return Number(json2);
  }
  if (schema.type === "number" && type === "string" && /^-?\d+(\.\d+)?$/.test(json2)) return Number(json2);
  if (kind === "undefined") return value ?? void 0;
  if (kind === "Date" && (type === "string" || type === "number")) return new Date(json2);
  if (kind === "URL" && type === "string") return new URL(json2);
  if (schema["x-iterable"] && type === "array" && scope.turn && !scope.isPart) return value.values();
  if (kind === "Set" && type === "array") return new Set(value);
  if (kind === "Map" && Array.isArray(value)) return new Map(value);
  if (kind === "class" && type === "object") {
    const Class = scope.exports[schema["x-class"]];
    if (!Class && scope.isCalledAsBefore)
      throw new ReferenceError(`${schema["x-class"]} is exported no more`);
    if (!Class) throw skip(`it exports no class ${schema["x-class"]}`);
    const order = schema["x-order"];
    return new Class(...order.flatMap((name) => name === schema["x-rest"] ? value[name] : [value[name]]));
  }
  if (kind && /^(Buffer|Uint8Array|ArrayBuffer)$/.test(kind) && (type === "array" || type === "string")) {
    const bytes2 = new Uint8Array(Buffer.from(value));
    return kind === "Uint8Array" ? bytes2 : kind === "Buffer" ? Buffer.from(bytes2.buffer) : bytes2.buffer;
  }
  return value;
}
function reviveIfNeeded(json2, given, scope) {
  const schema = resolved(given, scope);
  const options = (schema.anyOf ?? [schema]).filter((each) => fits(json2, each, scope));
  const type = typeOf(json2);
  const isAsSpelled = type === "string" ? options.some((each) => !each["x-build"]) : !/array|object/.test(type);
  return isAsSpelled || options.length === 0 ? void 0 : revive(json2, schema, scope);
}

// javascript/host/arguments.mjs
function argumentBuilder({ exports, turn }, { own, borrowed, takesBytes, isCalledAsBefore }) {
  const parameters = own.parameters ?? [];
  const untyped = takesBytes ? { "x-build": "Buffer" } : {};
  return (json2) => {
    if (Array.isArray(json2)) return json2.map((each) => revive(each, untyped, { exports }));
    const last = parameters.findLastIndex(({ name }) => Object.hasOwn(json2, name));
    return parameters.slice(0, last + 1).flatMap(({ name, rest, schema }) => {
      if (!Object.hasOwn(json2, name)) return [void 0];
      const { definitions } = schema ? own : borrowed;
      const value = revive(json2[name], schema ?? borrowed.parameters[name]?.schema ?? untyped, {
        definitions,
        exports,
        turn,
        isCalledAsBefore
      });
      return rest ? value : [value];
    });
  };
}
var isClass = (call) => /^class\b/.test(Function.prototype.toString.call(call));
function invoker({ call, owner, isNotAwaited }) {
  const isNew = isClass(call);
  return (given) => {
    const result = isNew ? Reflect.construct(call, given) : Reflect.apply(call, owner, given);
    return isNotAwaited ? asItComes(result) : result;
  };
}
function asItComes(result) {
  if (typeof result?.then === "function") return Promise.resolve(result).then(() => "<promise>");
  const isAsyncOnly = result?.[Symbol.asyncIterator] && !result[Symbol.iterator];
  return isAsyncOnly && typeof result.next === "function" ? "<async iterator>" : result;
}
function inEveryWay(loaded, callerOf) {
  const usual = callerOf(loaded);
  const others = {};
  return (json2) => {
    const way = json2["@way"];
    if (!way) return usual(json2);
    const how = { isNotAwaited: way.type === "not_awaited", turn: way.turn };
    const key = JSON.stringify(how);
    others[key] ??= callerOf({ ...loaded, ...how });
    return others[key](json2["@arguments"]);
  };
}

// javascript/host/built/project.mjs
import { existsSync as existsSync3, readdirSync, readFileSync } from "node:fs";
import { dirname as dirname4, join as join4 } from "node:path";
import { compileFunction } from "node:vm";

// typescript/kit/compiler.mjs
import { existsSync as existsSync2 } from "node:fs";
import { createRequire as createRequire3 } from "node:module";
import { dirname as dirname2, join as join2 } from "node:path";
import { pathToFileURL } from "node:url";
function installed(name, from) {
  try {
    return createRequire3(from).resolve(name);
  } catch {
    return void 0;
  }
}
function nearestConfig(file) {
  let folder = dirname2(file);
  while (!existsSync2(join2(folder, "tsconfig.json")) && folder !== dirname2(folder)) folder = dirname2(folder);
  return [join2(folder, "tsconfig.json")].find(existsSync2);
}
async function lazyCompilerFor(file) {
  const [main2, api] = [installed("typescript", file), installed("typescript/sync", file)];
  const imported2 = api && !process.features.require_module && await import(pathToFileURL(api).href);
  const require2 = createRequire3(file);
  const open = (config) => {
    const ts = main2 && require2(main2);
    if (ts?.createProgram) return classic(ts, config);
    return api ? native(imported2 || require2(api), config) : void 0;
  };
  const opened = /* @__PURE__ */ new Map();
  return (config = nearestConfig(file)) => {
    if (!opened.has(config)) opened.set(config, open(config));
    return opened.get(config);
  };
}
function optionsOf({ ModuleKind, ModuleResolutionKind, ScriptTarget }, own) {
  return {
    // For an older target, a field with no value is only a declaration.
    useDefineForClassFields: !(own.target < ScriptTarget.ES2022),
    ...own,
    allowJs: true,
    strictNullChecks: true,
    noEmit: true,
    lib: ["lib.esnext.d.ts"],
    target: ScriptTarget.ES2022,
    module: ModuleKind.ESNext,
    moduleResolution: ModuleResolutionKind.Bundler ?? ModuleResolutionKind.NodeJs
  };
}
var EMIT_OPTION = /^(target|experimentalDecorators|emitDecoratorMetadata|useDefineForClassFields|verbatimModuleSyntax|jsx.+)$/;
function emitOptions({ ModuleKind, JsxEmit }, options, module) {
  const kept = Object.entries(options).filter(([name]) => EMIT_OPTION.test(name));
  return {
    ...Object.fromEntries(kept),
    // Where a project leaves JSX to its bundler, that uses the automatic runtime.
    jsx: options.jsx === JsxEmit.React ? options.jsx : JsxEmit.ReactJSX,
    module: ModuleKind[module],
    esModuleInterop: true,
    inlineSourceMap: true
  };
}
function transpiled(api, source, fileName, compilerOptions) {
  const { outputText, diagnostics } = api.transpileModule(source, {
    fileName,
    compilerOptions,
    reportDiagnostics: true
  });
  const broken = diagnostics?.find((each) => each.file ?? each.fileName);
  if (!broken) return outputText;
  const line = source.slice(0, broken.start ?? broken.pos).split("\n").length;
  throw new SyntaxError(`${fileName}:${line}: ${broken.messageText ?? broken.text}`);
}
function classic(ts, config) {
  const host = { ...ts.sys, readDirectory: () => [], onUnRecoverableConfigFileDiagnostic: () => void 0 };
  const own = config ? ts.getParsedCommandLineOfConfigFile(config, {}, host)?.options : void 0;
  const target = own && !own.noEmit ? Object(ts).getEmitScriptTarget?.(own) : void 0;
  const options = optionsOf(ts, { target, ...own });
  return {
    flags: ts,
    transpile: (source, fileName, module) => transpiled(ts, source, fileName, emitOptions(ts, options, module)),
    resolve: (specifier, from) => ts.resolveModuleName(specifier, from, options, ts.sys).resolvedModule?.resolvedFileName,
    check(roots) {
      const reader = ts.createCompilerHost(options);
      const { getSourceFile } = reader;
      reader.getSourceFile = (name, how, ...rest) => {
        const skips = typeof how === "object" && /\/(@types\/node|typescript\/lib)\//.test(name);
        return getSourceFile(
          name,
          skips ? { ...how, jsDocParsingMode: ts.JSDocParsingMode?.ParseNone } : how,
          ...rest
        );
      };
      const program = ts.createProgram(roots, options, reader);
      const files = () => program.getSourceFiles().map(({ fileName }) => fileName);
      return { checker: program.getTypeChecker(), files, sourceOf: (file) => program.getSourceFile(file) };
    }
  };
}
function native(ts, config) {
  const api = new ts.API({ cwd: process.cwd() });
  const options = optionsOf(ts, config ? api.parseConfigFile(config).options : {});
  const resolver = api.createModuleResolver(options);
  return {
    flags: ts,
    transpile: (source, fileName, module) => transpiled(api, source, fileName, emitOptions(ts, options, module)),
    resolve: (specifier, from) => resolver.resolveModuleName(specifier, dirname2(from)).resolvedModule?.resolvedFileName,
    check(roots) {
      const program = api.createProgram(roots, options);
      const files = () => program.getSourceFileNames();
      return {
        checker: program.getProject().checker,
        files,
        sourceOf: (file) => program.getSourceFile(file)
      };
    }
  };
}

// javascript/host/paths.mjs
import fs from "node:fs";
import { createRequire as createRequire4 } from "node:module";
import { basename, dirname as dirname3, isAbsolute as isAbsolute3, join as join3, relative as relative2, resolve, sep as sep2 } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var requireOwn = createRequire4(import.meta.url);
var isOwn = (path) => within(dirname3(fileURLToPath2(import.meta.url)), path);
function within(folder, path) {
  const way = relative2(folder, path);
  return way.split(sep2)[0] !== ".." && !isAbsolute3(way);
}
function realPath(path, follows) {
  const [folder, name] = [dirname3(path), basename(path)];
  const namesFolder = name === "" || name === "." || name === ".." || /[/\\]$/.test(path);
  if ((follows || namesFolder) && fs.existsSync(path)) return fs.realpathSync.native(path);
  if (folder === path) return resolve(path);
  const real = join3(realPath(folder, true), name);
  const target = follows ? danglingTarget(real) : void 0;
  return target === void 0 ? real : realPath(resolve(dirname3(real), target), true);
}
function danglingTarget(path) {
  try {
    return fs.statSync(path, { throwIfNoEntry: false }) ? void 0 : fs.readlinkSync(path);
  } catch {
    return void 0;
  }
}
function textOf(given) {
  const isUrl = (
    /** @type {URL | undefined} */
    given?.protocol === "file:"
  );
  const path = isUrl ? fileURLToPath2(
    /** @type {URL} */
    given
  ) : given;
  const text3 = path instanceof Uint8Array ? Buffer.from(path).toString() : path;
  return typeof text3 === "string" && text3 !== "" && !text3.includes("\0") ? text3 : void 0;
}
function setTemporaryFolder(folder) {
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
}

// javascript/host/built/project.mjs
var TYPESCRIPT = /(?<!\.d)\.([cm]?ts|tsx)$/;
var BUNDLER_CONFIG = /^(vite|webpack|rspack|rsbuild|rollup|rolldown|tsup|tsdown)\.config\.[cm]?[jt]s$/;
var BABEL_CONFIG = /^(\.babelrc|babel\.config)(\.\w+)?$/;
var SUPPLIES_REQUIRE = /^(tsx|ts-node|ts-jest|webpack|@rspack\/core|next|react-scripts|parcel|esm)$/;
var BUILDER = /^(vite|rollup|rolldown|esbuild|tsup|tsdown|unbuild|microbundle|astro|nuxt|expo|@swc\/core)$/;
var ES_SYNTAX = /^(import\s*[\w{*"']|export\s+[\w{*])/m;
function memoized(make) {
  const known = /* @__PURE__ */ new Map();
  return (key) => (known.has(key) ? known : known.set(key, make(key))).get(key);
}
var foldersFrom = memoized((path) => {
  const isTop = path === dirname4(path) || existsSync3(join4(path, ".git"));
  const folder = { path, names: [] };
  try {
    folder.names = readdirSync(path);
    if (folder.names.includes("package.json"))
      folder.manifest = JSON.parse(readFileSync(join4(path, "package.json"), "utf8"));
  } catch {
  }
  return [folder, ...isTop ? [] : foldersFrom(dirname4(path))];
});
var foldersOf = (file) => foldersFrom(dirname4(file));
var packageOf = (file) => foldersOf(file).find(({ manifest }) => manifest);
var hasFile = (file, pattern) => foldersOf(file).some(({ names }) => names.some((name) => pattern.test(name)));
var dependsOn = (file, pattern) => foldersOf(file).some(
  ({ manifest = {} }) => Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).some((name) => pattern.test(name))
);
var babelFolderOf = (file) => foldersOf(file).find(
  ({ names, manifest }) => manifest?.babel || names.some((name) => BABEL_CONFIG.test(name))
)?.path;
var tsconfigsAt = memoized((start) => {
  const { parseTsconfig, createFilesMatcher } = requireOwn("./tsconfig.cjs");
  const paths = /* @__PURE__ */ new Set([start]);
  const found = [];
  for (const path of paths) {
    try {
      const tsconfig = { path, config: parseTsconfig(path) };
      found.push({ tsconfig, has: createFilesMatcher(tsconfig) });
      for (const other of tsconfig.config.references ?? [])
        paths.add(join4(dirname4(path), other.path, other.path.endsWith(".json") ? "" : "tsconfig.json"));
    } catch {
    }
  }
  return found;
});
var tsconfigOf = memoized((file) => {
  const [nearest] = foldersOf(file).flatMap(
    ({ path, names }) => ["tsconfig.json", "jsconfig.json"].filter((name) => names.includes(name)).map((name) => join4(path, name))
  );
  const all = nearest ? tsconfigsAt(nearest) : [];
  return (all.find(({ has }) => has(file)) ?? all[0])?.tsconfig;
});
var isModuleByName = (file) => /\.m[jt]s$/.test(file) || !/\.c[jt]s$/.test(file) && packageOf(file)?.manifest.type === "module";
function isBuilt(file) {
  if (TYPESCRIPT.test(file) || file.endsWith(".jsx")) return true;
  if (isModuleByName(file) && isPublishedAsItIs(file)) return false;
  return babelFolderOf(file) !== void 0 || hasFile(file, BUNDLER_CONFIG) || dependsOn(file, BUILDER) || dependsOn(file, SUPPLIES_REQUIRE) || Boolean(tsconfigOf(file)?.config.compilerOptions?.paths) || file.endsWith(".js") && !isModuleByName(file) && hasEsSyntax(readFileSync(file, "utf8"));
}
function isPublishedAsItIs(file) {
  const { path = "", manifest = {} } = packageOf(file) ?? {};
  const entries = JSON.stringify([manifest.main, manifest.exports]).match(/[^"]+\.m?js(?=")/g) ?? [];
  return !manifest.private && entries.some((entry) => existsSync3(join4(path, entry)) && within(dirname4(join4(path, entry)), file));
}
var importsAsNode = (file) => /^node(1[68]|2\d|next)$/i.test(tsconfigOf(file)?.config.compilerOptions?.module ?? "");
function formatsOf(file, text3) {
  if (/\.c[jt]s$/.test(file)) return ["commonjs"];
  if (isModuleByName(file)) return ["module"];
  const tsconfig = tsconfigOf(file);
  const compilesToCommonJs = TYPESCRIPT.test(file) ? (tsconfig || installed("typescript", file)) && !/^(es|preserve)/i.test(tsconfig?.config.compilerOptions?.module ?? "") : babelFolderOf(file);
  const hasRequire = compilesToCommonJs || dependsOn(file, SUPPLIES_REQUIRE) || installed("tsx", file);
  return hasRequire || !hasEsSyntax(text3) ? ["commonjs", "module"] : ["module"];
}
function hasEsSyntax(text3) {
  try {
    if (ES_SYNTAX.test(text3)) compileFunction(text3);
    return false;
  } catch {
    return true;
  }
}

// javascript/host/call.mjs
import { EventEmitter } from "node:events";
import { Stream as Stream2 } from "node:stream";

// javascript/host/aftermath.mjs
import { createHook } from "node:async_hooks";
var AWAITED = /^(Timeout|Immediate|FSREQCALLBACK)$/;
var WAIT_MS = { first: 400, least: 25 };
var patienceMs = WAIT_MS.first;
var Aftermath = class {
  /** @type {Map<number, any>} */
  #pending = /* @__PURE__ */ new Map();
  #isOwn = false;
  #hook = createHook({
    init: (id, type, _, resource) => {
      if (!this.#isOwn && AWAITED.test(type)) this.#pending.set(id, resource);
    },
    destroy: (id) => this.#pending.delete(id)
  }).enable();
  stop() {
    this.#hook.disable();
  }
  /** Says whether all of it ended in time. A timer that would not keep the process alive does not count. */
  async ended() {
    const deadline = realNow() + patienceMs;
    let isOver = false;
    for (let isLate = false; !isOver && !isLate; ) {
      isLate = realNow() > deadline;
      this.#isOwn = true;
      const turn = new Promise(setImmediate);
      this.#isOwn = false;
      await turn;
      await new Promise(process.nextTick);
      isOver = [...this.#pending.values()].every((each) => each.hasRef?.() === false);
    }
    this.stop();
    if (!isOver) patienceMs = Math.max(patienceMs / 2, WAIT_MS.least);
    return isOver;
  }
};

// javascript/host/result-writer.mjs
import { Stream } from "node:stream";
import { pathToFileURL as pathToFileURL2 } from "node:url";
import { types } from "node:util";

// javascript/host/effects.mjs
import { isUtf8 } from "node:buffer";
import { createHash as createHash2 } from "node:crypto";
import fs7 from "node:fs";
import { syncBuiltinESMExports as syncBuiltinESMExports4 } from "node:module";
import { join as join7, sep as sep4 } from "node:path";

// javascript/host/built/cache.mjs
import { createHash } from "node:crypto";
import fs2 from "node:fs";
import { syncBuiltinESMExports as syncBuiltinESMExports2 } from "node:module";
import { dirname as dirname5, join as join5, resolve as resolve2 } from "node:path";
var { readdirSync: readdirSync2, readFileSync: readFileSync2, statSync } = fs2;
var LOOKS = ["existsSync", "statSync", "lstatSync", "readFileSync", "readdirSync"];
var HOST = process.argv[1] ?? "";
var isInstalled = (path) => /[/\\]node_modules[/\\]/.test(path) || path.startsWith(dirname5(HOST));
var looks = /* @__PURE__ */ new Map();
var hashOf = (content) => createHash("sha256").update(content).digest("hex");
function stateOf(path, isListed) {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile())
      return stats ? `folder ${isListed ? hashOf(readdirSync2(path).join("/")) : ""}` : null;
    return isInstalled(path) ? `${stats.size} ${stats.mtimeMs}` : `file ${hashOf(readFileSync2(path))}`;
  } catch {
    return null;
  }
}
function note2(path, isListed) {
  const key = `${isListed} ${path}`;
  if (!looks.has(key)) looks.set(key, [path, isListed, stateOf(path, isListed)]);
}
function watchLooks() {
  const usual = Object.fromEntries(LOOKS.map((name) => [name, Reflect.get(fs2, name)]));
  note2(HOST, false);
  for (const name of LOOKS) {
    Reflect.set(fs2, name, (path, ...rest) => {
      if (typeof path === "string") note2(resolve2(path), name === "readdirSync");
      return usual[name](path, ...rest);
    });
  }
  syncBuiltinESMExports2();
  return () => {
    Object.assign(fs2, usual);
    syncBuiltinESMExports2();
  };
}
var compilerFolder = (scratch) => join5(scratch, "compiler");
var Answers = class {
  #folder;
  #lasting;
  /** @type {string | undefined} */
  #revision;
  /** @type {string | undefined} */
  #working;
  /** @type {(() => void) | undefined} */
  #endWatch;
  /** @param {Pick<import("../main.mjs").Request, "scratch" | "lasting" | "aliases">} request */
  constructor({ scratch, lasting, aliases }) {
    this.#folder = compilerFolder(scratch);
    this.#lasting = lasting;
    [this.#revision, this.#working] = aliases[0] ?? [];
  }
  /** @param {string} path The same in every run, wherever the revision was unpacked. */
  steady(path) {
    return this.#revision ? path.replace(this.#revision, () => `<revision>${this.#working}`) : path;
  }
  /**
   * `sources` says that the answer follows from the key and the files alone, and names those that the key quotes.
   * @type {<T>(key: unknown, make: () => T, sources?: () => string[] | undefined) => T}
   */
  remembered(key, make, sources) {
    const name = hashOf(JSON.stringify([key, process.versions.node]));
    const path = join5(this.#folder, name);
    const known = entryAt(path) ?? this.#stillTrue(entryAt(join5(this.#lasting, name)));
    if (known) return known.answer;
    const isOutermost = !this.#endWatch;
    this.#endWatch ??= watchLooks();
    const end = () => {
      if (!isOutermost) return;
      this.#endWatch?.();
      this.#endWatch = void 0;
    };
    const keep = (answer2) => {
      fs2.mkdirSync(this.#folder, { recursive: true });
      fs2.writeFileSync(`${path}.${process.pid}`, JSON.stringify({ answer: answer2, ...this.#grounds(sources?.()) }));
      fs2.renameSync(`${path}.${process.pid}`, path);
      return answer2;
    };
    let made;
    try {
      made = make();
      return made instanceof Promise ? (
        /** @type {any} */
        made.then(keep).finally(end)
      ) : keep(made);
    } finally {
      if (!(made instanceof Promise)) end();
    }
  }
  /** @param {string[] | undefined} sources */
  #grounds(sources) {
    if (!sources) return void 0;
    const states = [...looks.values()].map(([path, ...rest]) => (
      /** @type {Look} */
      [this.steady(path), ...rest]
    )).filter(([path]) => !path.startsWith(dirname5(dirname5(this.#folder))));
    const own = states.flatMap(([path, , state]) => state?.startsWith("file") ? [path] : []);
    const paths = [...sources.map((path) => this.steady(path)), ...own];
    return { states, sources: paths.map((path) => path.replace("<revision>", "")) };
  }
  /** @param {{ answer: any, states: Look[] } | undefined} entry */
  #stillTrue(entry) {
    const here = (path) => path.replace(`<revision>${this.#working}`, () => this.#revision ?? "");
    const isTrue = entry?.states.every(([path, isListed, state]) => stateOf(here(path), isListed) === state);
    return isTrue ? entry : void 0;
  }
};
function entryAt(path) {
  try {
    return JSON.parse(readFileSync2(path, "utf8"));
  } catch {
    return void 0;
  }
}

// javascript/host/contain.mjs
import fs5 from "node:fs";
import { syncBuiltinESMExports as syncBuiltinESMExports3 } from "node:module";
import threads from "node:worker_threads";

// javascript/host/guard.mjs
import fs3 from "node:fs";
var DEVICE = /^(\/dev\/(null|tty|stdout|stderr|fd\/\d+)|(\\\\\.\\)?nul)$/i;
var SIDE_FILES = ["", "-journal", "-wal", "-shm"];
var Guard = class {
  #isPaused = false;
  /** Something may have been written to a scratch folder. */
  sawWrite = false;
  onProgram = () => {
  };
  /**
   * @param {Policy} policy
   * @param {(refusal: string) => void} note
   */
  constructor(policy, note3) {
    this.policy = policy;
    this.note = note3;
  }
  /** @type {<T>(work: () => T) => T} For the host's own work on files. */
  paused(work) {
    const wasPaused = this.#isPaused;
    this.#isPaused = true;
    try {
      return work();
    } finally {
      this.#isPaused = wasPaused;
    }
  }
  /** @type {(owner: any, name: string, around: Around) => void} */
  wrap(owner, name, around) {
    if (typeof owner?.[name] !== "function") return;
    owner[name] = new Proxy(owner[name], {
      apply: (original, self, given) => this.#isPaused ? Reflect.apply(original, self, given) : around((changed) => Reflect.apply(original, self, changed), given, self),
      construct: (original, given, made) => around((changed) => Reflect.construct(original, changed, made), given, void 0)
    });
  }
  /** @type {(verb: string, subject: string) => Error} */
  refusal(verb, subject2) {
    this.note(`${verb} ${subject2}`);
    return Object.assign(new Error("EACCES: refused by Polyform"), { code: "EACCES" });
  }
  /** @param {string} real Whether the user has let the code change this path itself. */
  isAllowed(real) {
    return this.policy.allowed.writes.some((path) => SIDE_FILES.some((side) => within(path + side, real)));
  }
  /** @param {string} real */
  isScratch(real) {
    return this.policy.scratch.some((folder) => within(folder, real));
  }
  /** @type {(verb: "write" | "delete" | "mkdir", path: string, follows: boolean) => void} */
  check(verb, path, follows) {
    if (DEVICE.test(path)) return;
    this.paused(() => {
      const real = realPath(path, follows);
      this.sawWrite ||= this.isScratch(real);
      const isHarmless = verb === "mkdir" && (fs3.existsSync(real) || this.policy.allowed.writes.some((each) => within(real, each)));
      if (!(isHarmless || this.isScratch(real) || this.isAllowed(real)))
        throw this.refusal(verb === "delete" ? verb : "write", real);
    });
  }
};

// javascript/host/guard-files.mjs
import fs4 from "node:fs";
import { isAbsolute as isAbsolute4, resolve as resolve3 } from "node:path";
var { READ, LOOK, ENTRY, CONTENT, TREE } = {
  READ: { need: "read", follows: true },
  LOOK: { need: "read", follows: false },
  ENTRY: { need: "entry", follows: false },
  CONTENT: { need: "content", follows: true },
  TREE: { need: "tree", follows: false }
};
var { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs4.constants;
function opening(flags) {
  const writes = typeof flags === "number" ? flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC) : /[wa+]/.test(`${flags}`);
  return [writes && typeof flags !== "function" ? CONTENT : READ];
}
var FUNCTIONS = [
  ["access exists stat statfs readdir opendir realpath openAsBlob", [READ]],
  ["lstat readlink", [LOOK]],
  ["open", ([, flags]) => opening(flags)],
  ["readFile", ([, options]) => opening(options?.flag)],
  ["writeFile appendFile truncate chmod chown utimes", [CONTENT]],
  ["lchmod lchown lutimes", [{ ...CONTENT, follows: false }]],
  ["mkdir", [{ ...ENTRY, verb: "mkdir" }]],
  [
    "unlink rmdir rm",
    ([, options]) => [{ ...ENTRY, verb: "delete", need: options?.recursive ? "nothing below" : "entry" }]
  ],
  ["rename", [TREE, ENTRY]],
  ["copyFile", [READ, CONTENT]],
  ["cp", [READ, { ...TREE, follows: true }]],
  ["link", [CONTENT, ENTRY]],
  ["symlink", [void 0, ENTRY]]
];
function guardFiles(guard, mirror) {
  const route = (given, use, isLater) => {
    if (!use || use.need === "read" && !mirror?.isOpen) return given;
    const path = textOf(given);
    if (path === void 0) return given;
    const routed = mirror ? guard.paused(() => routeInto(mirror, guard, path, use)) : path;
    if (use.need !== "read") guard.check(use.verb ?? "write", routed, use.follows);
    if (isLater && use.need !== "read" && mirror?.isOpen) return guard.paused(() => resolve3(routed));
    return routed === path ? given : routed;
  };
  const outward = (result) => mirror?.isOpen && typeof result === "string" && isAbsolute4(result) ? mirror.outward(result) : result;
  for (const [names, uses] of FUNCTIONS) {
    const routed = (given, isLater) => {
      const each = typeof uses === "function" ? uses(given) : uses;
      return given.map((argument, at) => route(argument, each[at], isLater));
    };
    for (const name of names.split(" ")) wrapForms(guard, name, routed);
  }
  for (const name of ["mkdtemp", "mkdtempDisposable"]) {
    wrapForms(guard, name, ([start, ...rest], isLater) => [
      String(route(`${textOf(start) ?? ""}X`, ENTRY, isLater)).slice(0, -1),
      ...rest
    ]);
  }
  guard.wrap(fs4, "realpathSync", (call, given) => outward(call(given)));
  guard.wrap(fs4.promises, "realpath", (call, given) => call(given).then(outward));
  guard.wrap(
    fs4.realpathSync,
    "native",
    (call, [path, ...rest]) => outward(call([route(path, READ), ...rest]))
  );
  guardDescriptors(guard);
  guardSqlite(guard, (path, onlyReads) => route(path, onlyReads ? READ : CONTENT));
  if (!mirror) return;
  hideStandIns(guard, mirror, outward);
  guard.wrap(process, "cwd", (call) => outward(call([])));
  guard.wrap(process, "chdir", (call, [path]) => {
    const { isOpen } = mirror;
    const entered = isOpen && guard.paused(() => routeInto(mirror, guard, path, { ...ENTRY, follows: true }));
    return call([entered || path]);
  });
}
function hideStandIns(guard, mirror, outward) {
  const { isSymbolicLink } = fs4.Dirent.prototype;
  for (
    const name of
    /** @type {const} */
    ["isFile", "isDirectory", "isSymbolicLink"]
  ) {
    guard.wrap(fs4.Dirent.prototype, name, (call, given, entry) => {
      if (!mirror.isOpen || !isSymbolicLink.call(entry)) return call(given);
      const path = resolve3(`${entry.parentPath ?? entry.path}`, `${entry.name}`);
      return fs4.lstatSync(path, { throwIfNoEntry: false })?.[name]() ?? call(given);
    });
  }
  const rehomed = (listed2) => {
    for (const entry of mirror.isOpen && listed2?.[0] instanceof fs4.Dirent ? listed2 : [])
      for (const key of ["parentPath", "path"])
        if (Object.hasOwn(entry, key)) entry[key] = outward(entry[key]);
    return listed2;
  };
  guard.wrap(fs4, "readdirSync", (call, given) => rehomed(call(given)));
  guard.wrap(fs4.promises, "readdir", (call, given) => call(given).then(rehomed));
}
function routeInto(mirror, guard, path, { need, follows }) {
  const { whole, real } = mirror.placeOf(path, follows);
  const isMirrored = within(mirror.root, real) && !guard.isScratch(real) && !guard.isAllowed(real);
  if (!isMirrored && (!mirror.isOpen || isAbsolute4(path))) return path;
  const routed = isMirrored ? mirror.inward(real, need) : whole;
  return routed === (follows ? realPath(path, true) : resolve3(path)) ? path : routed;
}
function wrapForms(guard, name, routed) {
  guard.wrap(fs4, `${name}Sync`, (call, given) => call(routed(given)));
  guard.wrap(fs4.promises, name, (call, given) => {
    try {
      return call(routed(given, true));
    } catch (error) {
      return Promise.reject(error);
    }
  });
  guard.wrap(fs4, name, (call, given) => {
    let changed;
    try {
      changed = routed(given, true);
    } catch (error) {
      if (typeof given.at(-1) !== "function") throw error;
      return process.nextTick(given.at(-1), error);
    }
    return call(changed);
  });
}
function guardDescriptors(guard) {
  const paths = /* @__PURE__ */ new Map();
  const check2 = (opened) => {
    const path = textOf(opened);
    if (path !== void 0) guard.check("write", path, true);
  };
  guard.wrap(fs4, "openSync", (call, given) => {
    const descriptor = call(given);
    paths.set(descriptor, given[0]);
    return descriptor;
  });
  guard.wrap(fs4, "open", (call, given) => {
    const done = given.at(-1);
    const noted = (error, descriptor) => {
      paths.set(descriptor, given[0]);
      done(error, descriptor);
    };
    return call(typeof done === "function" ? [...given.slice(0, -1), noted] : given);
  });
  guard.wrap(fs4.promises, "open", async (call, given) => {
    const handle = await call(given);
    paths.set(handle.fd, given[0]);
    for (const name of ["chmod", "chown", "utimes"]) {
      guard.wrap(handle, name, async (change, values) => {
        check2(given[0]);
        return change(values);
      });
    }
    return handle;
  });
  for (const name of ["fchmod", "fchown", "futimes"]) {
    wrapForms(guard, name, (given) => {
      check2(paths.get(given[0]));
      return given;
    });
  }
}
function guardSqlite(guard, route) {
  const { emitWarning } = process;
  process.emitWarning = () => {
  };
  const sqlite = process.getBuiltinModule?.("node:sqlite");
  process.emitWarning = emitWarning;
  guard.wrap(
    sqlite,
    "DatabaseSync",
    (call, [path, ...rest]) => call([path === ":memory:" ? path : route(path, rest[0]?.readOnly), ...rest])
  );
  guard.wrap(
    sqlite,
    "backup",
    async (call, [database, path, ...rest]) => call([database, route(path, false), ...rest])
  );
}

// javascript/host/guard-outside.mjs
import childProcess from "node:child_process";
import dgram from "node:dgram";
import dns from "node:dns";
import net from "node:net";
import { basename as basename2 } from "node:path";
function guardNetwork(guard) {
  const addressOf = (given, usualHost) => {
    const [first, second] = given.flat();
    if (typeof first === "string" && Number.isNaN(Number(first))) return first;
    const host = typeof second === "string" ? second : void 0;
    const options = typeof first === "object" && first ? first : { port: Number(first) || 0, host };
    return options.path ?? `${options.host ?? options.address ?? usualHost}:${options.port ?? 0}`;
  };
  guard.wrap(net.Socket.prototype, "connect", (call, given, socket) => {
    const address = addressOf(given, "localhost");
    if (guard.policy.scratch.some((folder) => address.includes(folder))) return call(given);
    const error = guard.refusal("connect", address);
    socket.connecting = true;
    process.nextTick(() => socket.destroy(error));
    return socket;
  });
  guard.wrap(net.Server.prototype, "listen", (_, given, server) => {
    const error = guard.refusal("listen", addressOf(given, ""));
    process.nextTick(() => server.emit("error", error));
    return server;
  });
  const datagrams = {
    bind: (given) => ["listen", addressOf(given, "")],
    connect: (given) => ["connect", addressOf(given, "localhost")],
    send: (given) => ["connect", addressOf(given.slice(typeof given[3] === "number" ? 3 : 1), "localhost")]
  };
  for (const [name, attemptOf] of Object.entries(datagrams)) {
    guard.wrap(dgram.Socket.prototype, name, (_, given) => {
      throw guard.refusal(...attemptOf(given));
    });
  }
  for (const owner of [dns, dns.promises, dns.Resolver.prototype, dns.promises.Resolver.prototype]) {
    for (const name of Object.getOwnPropertyNames(owner).filter(
      (key) => /^(lookup|resolve|reverse)/.test(key)
    )) {
      guard.wrap(owner, name, (call, given) => {
        if (name === "lookup" && net.isIP(given[0])) return call(given);
        const error = guard.refusal("connect", String(given[0]));
        const done = given.at(-1);
        return typeof done === "function" ? process.nextTick(done, error) : Promise.reject(error);
      });
    }
  }
}
function guardPrograms(guard) {
  const { allowed, tools } = guard.policy;
  const own = /* @__PURE__ */ new Set([process.pid]);
  const check2 = (command) => {
    const text3 = String(command);
    if (tools.some((tool) => text3.replaceAll("\\", "/").includes(tool))) return;
    if (!allowed.programs) throw guard.refusal("run", basename2(text3.replace(/^[\s"]+/, "").split(/\s/)[0]));
    guard.onProgram();
  };
  guard.wrap(childProcess.ChildProcess.prototype, "spawn", (call, given, child) => {
    const { file, args } = given[0];
    check2(args[1] === "-c" || args[3] === "/c" ? args.at(-1) : file);
    const result = call(given);
    own.add(child.pid);
    return result;
  });
  for (
    const [owner, name] of
    /** @type {const} */
    [
      [childProcess, "spawnSync"],
      [childProcess, "execSync"],
      [childProcess, "execFileSync"],
      [process, "execve"]
    ]
  ) {
    guard.wrap(owner, name, (call, given) => {
      check2(given[0]);
      return call(given);
    });
  }
  guard.wrap(process, "kill", (call, given) => {
    const [id, signal] = given;
    if (signal !== 0 && !own.has(Math.abs(id))) throw guard.refusal("signal", "another process");
    return call(given);
  });
}

// javascript/host/contain.mjs
var HANDED_DOWN = "polyform-guard";
function contain(guard, journal, mirror) {
  guardFiles(guard, mirror);
  guardPrograms(guard);
  if (!guard.policy.allowed.network) guardNetwork(guard);
  threads.setEnvironmentData(HANDED_DOWN, { policy: guard.policy, journal });
  guard.wrap(threads, "Worker", (call, [script, options = {}]) => {
    if (options.eval) {
      const guarded = `import(${JSON.stringify(import.meta.url)}).then(() => (0, eval)(${JSON.stringify(script)}))`;
      return call([guarded, options]);
    }
    return call([
      script,
      { ...options, execArgv: ["--import", import.meta.url, ...options.execArgv ?? []] }
    ]);
  });
  syncBuiltinESMExports3();
}
var handedDown = threads.getEnvironmentData(HANDED_DOWN);
if (handedDown) {
  const { policy, journal } = handedDown;
  const guard = new Guard(
    policy,
    (refusal) => guard.paused(() => fs5.appendFileSync(journal, `${refusal}\0`))
  );
  contain(guard, journal);
}

// javascript/host/mirror.mjs
import fs6 from "node:fs";
import { dirname as dirname6, join as join6, resolve as resolve4, sep as sep3 } from "node:path";
var Mirror = class {
  isOpen = false;
  #staysOpen = false;
  #start = "";
  /** @type {Map<string, Entry>} What `undo` brings back, by relative path. A folder comes before what is in it. */
  #before = /* @__PURE__ */ new Map([["", "stand-in"]]);
  /**
   * @param {string} root
   * @param {string} top
   */
  constructor(root, top) {
    this.root = root;
    this.top = top;
  }
  /** @param {string} path A path in the copy becomes the same path in the project. */
  outward(path) {
    return within(this.top, path) ? this.root + path.slice(this.top.length) : path;
  }
  /**
   * The whole path in the project's terms: as it is written, and with its links followed.
   * @type {(path: string, follows: boolean) => { whole: string, real: string }}
   */
  placeOf(path, follows) {
    const whole = this.outward(resolve4(this.outward(process.cwd()), path));
    return { whole, real: realPath(whole, follows) };
  }
  /** @type {(real: string, need: Need) => string} Where a real path of the project is to be read or written. */
  inward(real, need) {
    const name = real.slice(join6(this.root, sep3).length);
    if (need === "read") return stepsTo(name).some((step) => this.#isStandIn(step)) ? real : this.#at(name);
    this.open();
    this.#own(name, need);
    return this.#at(name);
  }
  open() {
    if (this.isOpen) return;
    this.isOpen = true;
    this.#start = process.cwd();
    this.#own("", "entry");
    if (within(this.root, this.#start)) process.chdir(this.inward(this.#start, "entry"));
  }
  /** What was written so far stays for every call, as a folder that a module makes as it loads. */
  keep() {
    if (!this.isOpen) return;
    this.#before = new Map(this.#entries());
    this.#staysOpen = true;
    this.#start = process.cwd();
  }
  /** Gives what was changed, with null for what was deleted. */
  undo() {
    const now = new Map(this.#entries());
    const changes = this.#changes(now);
    process.chdir(dirname6(this.top));
    for (const [name, entry] of [...now].reverse()) {
      const old = this.#before.get(name);
      if (!isSame(entry, old) && !(Buffer.isBuffer(entry) && Buffer.isBuffer(old)))
        (entry === "folder" ? fs6.rmdirSync : fs6.unlinkSync)(this.#at(name));
    }
    for (const [name, old] of this.#before) if (!isSame(old, now.get(name))) this.#restore(name, old);
    process.chdir(this.#start);
    this.isOpen = this.#staysOpen;
    return changes;
  }
  /** @param {Map<string, Entry>} now */
  #changes(now) {
    const changes = /* @__PURE__ */ new Map();
    const parents = new Set([...now.keys()].map(parentOf));
    for (const [name, entry] of now) {
      let old = this.#before.get(name);
      if (old === "stand-in" && entry !== old) {
        const source = join6(this.root, name);
        const wasWritten = Math.abs(fs6.lstatSync(source).mtimeMs - fs6.lstatSync(this.#at(name)).mtimeMs) > 2;
        old = wasWritten && Buffer.isBuffer(entry) ? void 0 : entryAt2(source);
      }
      if (!isSame(entry, old) && !(entry === "folder" && parents.has(name))) changes.set(name, entry);
    }
    const members = /* @__PURE__ */ new Map();
    for (const name of this.#before.keys()) {
      members.set(name, []);
      if (name !== "") members.get(parentOf(name))?.push(name);
    }
    for (const [folder, names] of members) {
      if (folder !== "" && now.get(folder) !== "folder") continue;
      const gone = names.filter((name) => !now.has(name));
      const isEmptied = gone.length === names.length && gone.length > 1;
      for (const name of isEmptied ? [join6(folder, "*")] : gone) changes.set(name, null);
    }
    return changes;
  }
  /** @param {string} name */
  #at(name) {
    return join6(this.top, name);
  }
  /** @param {string} name */
  #isStandIn(name) {
    if (name === "") return this.#before.get(name) === "stand-in";
    try {
      const path = this.#at(name);
      return fs6.lstatSync(path).isSymbolicLink() && resolve4(fs6.readlinkSync(path)) === join6(this.root, name);
    } catch {
      return false;
    }
  }
  /** @type {(name: string, need: Need) => void} */
  #own(name, need) {
    for (const step of stepsTo(name))
      if (this.#isStandIn(step)) this.#copy(step, (need === "content" || need === "tree") && step === name);
    const path = this.#at(name);
    if (need === "entry" || need === "content" || !fs6.existsSync(path) || !fs6.lstatSync(path).isDirectory())
      return;
    for (const member2 of fs6.readdirSync(path).map((each) => join6(name, each))) {
      if (need === "nothing below" && this.#isStandIn(member2)) fs6.unlinkSync(this.#at(member2));
      else this.#own(member2, need);
    }
  }
  /** @type {(name: string, withContent: boolean) => void} */
  #copy(name, withContent) {
    const [source, path] = [join6(this.root, name), this.#at(name)];
    const stats = fs6.lstatSync(source);
    if (stats.isDirectory()) {
      const members = fs6.readdirSync(source).map((member2) => join6(name, member2));
      if (name !== "") fs6.unlinkSync(path);
      fs6.mkdirSync(path);
      this.#before.set(name, "folder");
      for (const member2 of members) {
        this.#before.set(member2, "stand-in");
        this.#restore(member2, "stand-in");
      }
    } else if (withContent && (stats.isFile() || stats.isSymbolicLink())) {
      fs6.unlinkSync(path);
      fs6.cpSync(source, path, { preserveTimestamps: true, verbatimSymlinks: true });
    }
  }
  /** @type {(name: string, entry: Entry) => void} */
  #restore(name, entry) {
    const [source, path] = [join6(this.root, name), this.#at(name)];
    if (Buffer.isBuffer(entry)) fs6.writeFileSync(path, entry);
    else if (typeof entry === "object") fs6.symlinkSync(entry.link, path);
    else if (entry === "folder") fs6.mkdirSync(path);
    else if (entry !== "stand-in") return;
    else if (sep3 === "/" || fs6.statSync(source).isDirectory()) fs6.symlinkSync(source, path, "junction");
    else fs6.copyFileSync(source, path);
  }
  /** @returns {Generator<[string, Entry]>} */
  *#entries(name = "") {
    const path = this.#at(name);
    if (!fs6.lstatSync(path, { throwIfNoEntry: false })) return;
    const entry = this.#isStandIn(name) ? "stand-in" : entryAt2(path, true);
    yield [name, entry];
    if (entry === "folder")
      for (const member2 of fs6.readdirSync(path)) yield* this.#entries(join6(name, member2));
  }
};
function entryAt2(path, unlocks) {
  const stats = fs6.lstatSync(path);
  if (stats.isSymbolicLink()) return { link: fs6.readlinkSync(path) };
  const needed = stats.isDirectory() ? 448 : 384;
  if (unlocks && (stats.mode & needed) !== needed) fs6.chmodSync(path, stats.mode | needed);
  if (stats.isFile()) return fs6.readFileSync(path);
  return stats.isDirectory() ? "folder" : "special";
}
function isSame(a, b) {
  if (Buffer.isBuffer(a) || Buffer.isBuffer(b))
    return Buffer.isBuffer(a) && Buffer.isBuffer(b) && a.equals(b);
  return typeof a === "object" && typeof b === "object" ? a.link === b.link : a === b;
}
var parentOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(sep3)));
var stepsTo = (name) => name === "" ? [""] : [...stepsTo(parentOf(name)), name];

// javascript/host/effects.mjs
var MAX_BYTES = 2 ** 20;
var WAIT_MS2 = { each: 200, inVain: 1e3 };
var { readSync } = fs7;
var Effects = class {
  /** @type {string[]} */
  #refused = [];
  /** @type {Buffer[]} */
  #printed = [];
  #printedBytes = 0;
  /** @type {import("node:crypto").Hash | undefined} */
  #printedHash;
  #loaded = /* @__PURE__ */ new Set();
  #heard = 0;
  #buffer = Buffer.alloc(2 ** 16);
  #waitLeftMs = WAIT_MS2.inVain;
  #guard;
  #mirror;
  #temporary;
  #journal;
  #aliases;
  /** @param {import("./main.mjs").Request} request */
  constructor({ scratch: shared, allowed, tools, aliases }) {
    const scratch = fs7.mkdtempSync(join7(shared, "process-"));
    this.#temporary = join7(scratch, "tmp");
    fs7.mkdirSync(this.#temporary);
    this.#mirror = new Mirror(process.cwd(), join7(scratch, "project"));
    const journal = process.env.POLYFORM_JOURNAL ?? join7(scratch, "journal");
    const isConfined = "POLYFORM_JOURNAL" in process.env;
    delete process.env.POLYFORM_JOURNAL;
    this.#journal = fs7.openSync(journal, "a+");
    this.#heard = fs7.fstatSync(this.#journal).size;
    this.#aliases = [[this.#mirror.top, this.#mirror.root], [this.#temporary, "<tmp>"], ...aliases].map(
      (pair) => pair.map((path) => JSON.stringify(path).slice(1, -1))
    );
    const policy = { allowed, tools, scratch: [scratch, compilerFolder(shared)] };
    this.#guard = new Guard(policy, (refusal) => this.#refused.push(refusal));
    if (!isConfined) this.#guard.onProgram = () => this.#guard.paused(() => this.#mirror.open());
    if (!allowed.all) contain(this.#guard, journal, this.#mirror);
    setTemporaryFolder(this.#temporary);
  }
  /** Keeps what the module wrote, and gives what it was refused. */
  endLoading() {
    this.#guard.paused(() => {
      this.#hearJournal();
      this.#mirror.keep();
      this.#loaded = new Set(fs7.readdirSync(this.#temporary));
    });
    this.#guard.sawWrite = false;
    return [...new Set(this.#refused.splice(0))];
  }
  /** Takes over every way to standard output, but for the `write` that the caller already holds. */
  capturePrints() {
    const write = (chunk, ...rest) => {
      this.#print(
        typeof chunk === "string" ? Buffer.from(chunk, rest.find(Buffer.isEncoding)) : Buffer.from(chunk)
      );
      if (typeof rest.at(-1) === "function") process.nextTick(rest.at(-1));
      return true;
    };
    process.stdout.write = write;
    for (const name of ["writeSync", "writeFileSync", "appendFileSync", "write", "writeFile", "appendFile"]) {
      this.#guard.wrap(fs7, name, (call, given) => {
        const [file, data, offset, length] = given;
        if (file !== 1 && file !== "/dev/stdout") return call(given);
        const isPart = typeof data !== "string" && typeof offset === "number";
        const end = isPart && typeof length === "number" ? offset + length : void 0;
        const bytes2 = Buffer.from(data).subarray(isPart ? offset : 0, end);
        this.#print(bytes2);
        if (typeof given.at(-1) === "function") process.nextTick(given.at(-1), null, bytes2.length, data);
        return name === "writeSync" ? bytes2.length : void 0;
      });
    }
    syncBuiltinESMExports4();
  }
  /**
   * Adds the effects of a call to its response, and undoes what it wrote.
   * @param {() => string | Promise<string>} respond
   */
  async watch(respond) {
    const pending = countPending();
    let response = await respond();
    await new Promise(process.nextTick);
    if (countPending() > pending) await this.#outwait(pending);
    const effects = this.#take();
    if (effects)
      response = `${response.slice(0, -4)},"effects":${JSON.stringify(effects)}${response.slice(-4)}`;
    return this.withoutOwnPaths(response);
  }
  /** @param {string} text Each process has its own scratch folder, and each revision its checkout. That is no difference. */
  withoutOwnPaths(text3) {
    return this.#aliases.reduce((result, [path, alias]) => result.replaceAll(path, () => alias), text3);
  }
  countRefusals() {
    this.#hearJournal();
    return this.#refused.length;
  }
  /** @param {number} count */
  forgetRefusalsAfter(count) {
    this.#hearJournal();
    this.#refused.length = count;
  }
  /** @param {number} pending */
  async #outwait(pending) {
    const began = realNow();
    const deadline = began + Math.min(WAIT_MS2.each, this.#waitLeftMs);
    while (countPending() > pending && realNow() < deadline) await new Promise(setImmediate);
    const didAny = this.#printedBytes > 0 || this.#guard.sawWrite || this.#refused.length > 0;
    if (countPending() > pending || !didAny) this.#waitLeftMs -= realNow() - began;
  }
  /** @param {Buffer} bytes */
  #print(bytes2) {
    this.#printed.push(bytes2);
    this.#printedBytes += bytes2.length;
    if (this.#printedBytes <= MAX_BYTES) return;
    this.#printedHash ??= createHash2("sha256");
    for (const each of this.#printed.splice(0)) this.#printedHash.update(each);
  }
  #take() {
    const guard = this.#guard;
    this.#hearJournal();
    const wrote = guard.sawWrite || this.#mirror.isOpen;
    if (!wrote && this.#printedBytes === 0 && this.#refused.length === 0) return void 0;
    const effects = {};
    if (this.#printedHash) effects.stdout = { $sha256: this.#printedHash.digest("hex") };
    else if (this.#printedBytes > 0) effects.stdout = formOf(Buffer.concat(this.#printed));
    [this.#printed, this.#printedBytes, this.#printedHash] = [[], 0, void 0];
    const files = wrote ? guard.paused(() => this.#takeFiles()) : [];
    if (files.length > 0) effects.files = bounded(Object.fromEntries(files));
    this.#hearJournal();
    guard.sawWrite = false;
    if (this.#refused.length > 0) effects.refused = [...new Set(this.#refused.splice(0))];
    return Object.keys(effects).length > 0 ? effects : void 0;
  }
  #hearJournal() {
    let text3 = "";
    for (let size = 1; size > 0; this.#heard += size) {
      size = readSync(this.#journal, this.#buffer, 0, this.#buffer.length, this.#heard);
      if (size > 0) text3 += this.#buffer.toString("utf8", 0, size);
    }
    if (text3 === "") return;
    this.#guard.sawWrite = true;
    for (const entry of text3.split("\0")) if (entry !== "") this.#refused.push(entry);
  }
  /** @returns {[name: string, content: unknown][]} */
  #takeFiles() {
    const changes = [...this.#mirror.isOpen ? this.#mirror.undo() : []].sort(
      ([a], [b]) => a < b ? -1 : 1
    );
    const contentsOf = (path) => {
      const entry = entryAt2(path, true);
      if (entry === "folder") return fs7.readdirSync(path).flatMap((name) => contentsOf(join7(path, name)));
      return Buffer.isBuffer(entry) ? [entry] : [];
    };
    fs7.mkdirSync(this.#temporary, { recursive: true });
    const added = fs7.readdirSync(this.#temporary).filter((name) => !this.#loaded.has(name));
    const left = added.flatMap((name) => contentsOf(join7(this.#temporary, name))).sort(Buffer.compare);
    for (const name of added) fs7.rmSync(join7(this.#temporary, name), { recursive: true, force: true });
    return [
      ...changes,
      ...left.map((content, at) => (
        /** @type {const} */
        [`<tmp>/${at + 1}`, content]
      ))
    ].map(([name, entry]) => [name.replaceAll(sep4, "/"), formOf(entry)]);
  }
};
function formOf(entry) {
  if (typeof entry === "string") return { [entry]: true };
  if (!Buffer.isBuffer(entry)) return entry;
  if (entry.length > MAX_BYTES) return hashOf2(entry);
  return isUtf8(entry) ? entry.toString() : [...entry];
}
function bounded(files) {
  const text3 = JSON.stringify(files);
  return text3.length <= 8 * MAX_BYTES ? files : hashOf2(text3);
}
var hashOf2 = (content) => ({ $sha256: createHash2("sha256").update(content).digest("hex") });

// javascript/host/members.mjs
var STANDARD_ERRORS = [
  TypeError,
  RangeError,
  SyntaxError,
  ReferenceError,
  EvalError,
  URIError,
  AggregateError
];
var BUILT_IN = new Set(
  [
    ...[Object, Function, Array, Map, Set, Date, RegExp, URL, URLSearchParams, Number, Boolean, String],
    ...[ArrayBuffer, DataView, Buffer, Object.getPrototypeOf(Uint8Array)],
    ...[Error, ...STANDARD_ERRORS]
  ].map(({ prototype }) => prototype)
);
var ASSIGNED = /\bthis\.([\w$]+)\s*(?:\?\?|\|\|)?=(?!=)/g;
var isBuiltIn = (prototype) => BUILT_IN.has(prototype);
var layouts = /* @__PURE__ */ new WeakMap();
var privates = /* @__PURE__ */ new Map();
function layoutOf(prototype) {
  const known = layouts.get(prototype);
  if (known) return known;
  const layout = { getters: [], constants: [], caches: /* @__PURE__ */ new Set(), hidden: [], hasMethods: false };
  const names = /* @__PURE__ */ new Set(["constructor"]);
  for (let at = prototype; at && !isBuiltIn(at); at = Object.getPrototypeOf(at)) {
    for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (name === "constructor") layout.hidden.push(...privates.get(value?.name) ?? []);
      if (names.has(name) || name.startsWith("_")) continue;
      names.add(name);
      if (get) {
        layout.getters.push([name, (instance) => instance[name]]);
        for (const [, field] of String(get).matchAll(ASSIGNED)) layout.caches.add(field);
      } else if (typeof value !== "function") {
        if (Object(value) !== value) layout.constants.push([name, value]);
      } else if (name === "toString" || name === "valueOf") {
        layout.getters.push([`${name}()`, (instance) => instance[name]()]);
      } else layout.hasMethods = true;
    }
  }
  layouts.set(prototype, layout);
  return layout;
}

// javascript/host/result-writer.mjs
var MAX_ITEMS = 1e4;
var MAX_TEXT = 2 ** 20;
var HASHED_SIZE = 2 ** 18;
var MAX_SIZE = 2 ** 21;
var MAX_DEPTH = 600;
var MAX_REPEATED = 64;
var MAX_GETTER_DEPTH = 2;
var MARKS = new Set(
  [
    ...["also", "order", "rest", "yielded", "private", "getters", "prototype"],
    ...["label", "same", "sha256", "layout", "function", "opaque", "arguments"]
  ].map((name) => `$${name}`)
);
var MESSAGES = ["message", "msg", "stack"];
var OPAQUE_TAG = /^(Promise|Weak(Map|Set|Ref)|process|Performance|(Read|Writ)ableStream)$/;
var STREAM = /^(Readable|Writable|Duplex|Transform|PassThrough|Socket|(Read|Write)Stream)$/;
var FRAMES = /(?:\n {4}at .*)+/g;
var PROJECT = [process.cwd(), pathToFileURL2(process.cwd()).href];
var TooLarge = class extends Error {
};
var Started = class {
  /**
   * @param {unknown[]} items
   * @param {Items} iterator
   */
  constructor(items, iterator) {
    this.items = items;
    this.iterator = iterator;
  }
};
var isIterator = (value) => typeof value?.next === "function" && (Symbol.iterator in value || Symbol.asyncIterator in value);
var isError = (value) => value instanceof Error || types.isNativeError(value);
var classOf = (thrown) => isError(thrown) ? thrown.constructor.name || thrown.name : typeof thrown;
var ResultWriter = class {
  size = 0;
  /** @type {Set<string>} The names of private members and getters, which may differ where results do not. */
  layout = /* @__PURE__ */ new Set();
  hasMembers = false;
  /** @type {[Started, Form][]} Each iterator that has more items, with the place for what they show. */
  unfinished = [];
  #beforeGetter;
  #neutral;
  #depth = 0;
  #getterDepth = 0;
  #references = 0;
  #labels = 0;
  #isPrivate = false;
  #isRaised = false;
  #hasOddNumbers = false;
  /** @type {Map<object, { form?: Form, size?: number, label?: number }>} With a size, it may be repeated. */
  #met = /* @__PURE__ */ new Map();
  /**
   * @param {() => void} beforeGetter
   * @param {(text: string) => string} neutral Takes this process's own paths out of a text.
   * @param {any} [subject]
   */
  constructor(beforeGetter, neutral, subject2) {
    if (subject2) this.#met.set(subject2, { form: { $self: null }, size: 1 });
    this.#neutral = neutral;
    this.#beforeGetter = beforeGetter;
  }
  /** @type {(value: unknown) => any} */
  write(value) {
    switch (typeof value) {
      case "string":
        return value.length < 16 ? value : this.#text(value);
      case "number":
        this.#hasOddNumbers ||= Object.is(value, -0);
        return Number.isFinite(value) ? value : { $number: `${value}` };
      case "boolean":
        return value;
      case "bigint":
        this.#hasOddNumbers = true;
        return { $bigint: value };
      case "undefined":
        return { $undefined: null };
      case "symbol":
        return { $symbol: String(value) };
      case "function":
        return unseen("function", String(value.name));
    }
    if (value === null) return null;
    if (++this.#depth > MAX_DEPTH) throw new TooLarge(`it is over ${MAX_DEPTH} levels deep`);
    const form = this.#isPlainArray(value) ? this.#items(value) : this.#object(
      /** @type {object} */
      value
    );
    this.#depth--;
    return form;
  }
  /** @type {(error: Error) => Form} The marks for what a handler can read of an error, other than its message. */
  writeRaised(error) {
    this.#isRaised = true;
    this.#met.set(error, { form: { [`$${classOf(error)}`]: null }, size: 1 });
    const named = error.name === classOf(error) || error.name === "Error" ? [] : ["name"];
    const base = STANDARD_ERRORS.find((type) => error instanceof type && error.constructor !== type);
    const form = this.#withMembers({}, "$also", error, [...named, ...ownKeys(error, "name")]);
    this.#isRaised = false;
    if (base) form.$also = { ...form.$also, extends: base.name };
    return Object.keys(form.$also ?? {}).length > 0 ? form : {};
  }
  /** @type {(form: unknown) => Form} */
  hashed(form) {
    const text3 = JSON.stringify(form, this.#hasOddNumbers ? spellOddNumber : void 0);
    return { ...hashOf2(this.#neutral(text3)), $layout: [...this.layout].sort().join(" ") };
  }
  /** @param {number} size */
  #count(size) {
    this.size += size;
    if (this.size > MAX_SIZE) throw new TooLarge(`it holds over ${MAX_SIZE} values`);
  }
  /** @param {string} given */
  #text(given) {
    const isStack = given.includes("\n    at ") && PROJECT.some((folder) => given.includes(folder));
    let text3 = isStack ? given.replace(FRAMES, "\n    at ...") : given;
    if (text3.includes("/")) text3 = this.#neutral(text3);
    if (text3.length > MAX_TEXT) return hashOf2(text3);
    this.#count(text3.length >> 4);
    return text3;
  }
  /** @type {(value: unknown) => value is unknown[]} */
  #isPlainArray(value) {
    if (!Array.isArray(value) || Object.getPrototypeOf(value) !== Array.prototype) return false;
    return value.length > HASHED_SIZE || extraKeys(value).length === 0;
  }
  /** @param {ArrayLike<unknown>} items */
  #items(items) {
    const { length } = items;
    this.#count(length);
    const forms = [];
    for (let at = 0; at < length; at++) {
      const item = items[at];
      const isHole = item === void 0 && !(at in items);
      forms.push(isHole ? { $undefined: null, $also: { hole: true } } : this.write(item));
    }
    return forms;
  }
  /** @type {(value: object) => Form} */
  #object(value) {
    if (value === globalThis || value === console) return unseen("opaque", "global");
    let met = this.#met.get(value);
    if (met?.form && met.size !== void 0) {
      this.#count(met.size);
      return met.form;
    }
    if (met) {
      this.#references++;
      met.label ??= ++this.#labels;
      if (met.form) met.form.$label = met.label;
      return { $same: met.label };
    }
    met = {};
    this.#met.set(value, met);
    const [size, references] = [this.size, this.#references];
    const prototype = Object.getPrototypeOf(value);
    const isRecord = prototype === Object.prototype || prototype === null || isBare(prototype);
    met.form = isRecord && !isIterator(value) ? this.#record(value, prototype) : this.#instance(value);
    if (met.label) met.form.$label = met.label;
    if (references === this.#references && (isRecord || this.size - size <= MAX_REPEATED))
      met.size = this.size - size;
    return met.form;
  }
  /** @type {(value: any, prototype: object | null) => Form} */
  #record(value, prototype) {
    const keys = Object.keys(value);
    const form = typeof value.toJSON === "function" && !this.#isRaised ? { $Object: this.write(attempt(() => value.toJSON())) } : this.#entries(
      keys,
      keys.map((key) => attempt(() => value[key]))
    );
    const others = Reflect.ownKeys(value);
    if (others.length > keys.length || "$Object" in form) {
      const shown = "$Object" in form ? [] : keys;
      this.#withMembers(form, "$also", value, ownKeys(value, ...shown));
    }
    if (prototype !== Object.prototype) form.$prototype = prototype && "bare";
    return form;
  }
  /** @type {(keys: unknown[], values: unknown[], type?: string) => Form} */
  #entries(keys, values, type) {
    this.#count(keys.length);
    const fits2 = keys.every((key) => typeof key === "string" && !(key[0] === "$" && MARKS.has(key)));
    if (!fits2)
      return this.#sorted(
        type ?? "Object",
        keys.map((key, at) => [key, values[at]])
      );
    const form = {};
    for (
      const [at, key] of
      /** @type {string[]} */
      keys.entries()
    )
      if (!(this.#isRaised && MESSAGES.includes(key))) put(form, key, this.write(values[at]));
    if (!type) return form;
    const written2 = Object.keys(form);
    return { [`$${type}`]: form, ...written2.some((key, at) => key !== keys[at]) && { $order: keys } };
  }
  /** @type {(type: string, items: unknown[]) => Form} */
  #sorted(type, items) {
    const references = this.#references;
    const forms = this.#items(items);
    const ranks = references === this.#references ? forms.map(rankOf2) : [];
    const order = ranks.map((_, at) => at).sort((a, b) => compareJson(ranks[a], ranks[b]));
    if (order.every((from, at) => from === at)) return { [`$${type}`]: forms };
    return { [`$${type}`]: order.map((at) => forms[at]), $order: order };
  }
  /** @type {(value: any) => Form} */
  #instance(value) {
    if (value instanceof Started) return this.#started(value, "$iterator");
    const type = String(value.constructor?.name || "Object");
    const prototype = Object.getPrototypeOf(value);
    if (isOpaque(value, type)) return unseen("opaque", type);
    if (isIterator(value)) {
      if (this.#isPrivate || !(Symbol.iterator in value)) return unseen("opaque", "iterator");
      return this.#iterate(value, "$Iterator");
    }
    const content = this.#content(value, type);
    const isIndexed = ArrayBuffer.isView(value) || value instanceof String || value instanceof RegExp;
    if (content && (isIndexed || value instanceof URL || value instanceof URLSearchParams))
      return isBuiltIn(prototype) || isIndexed ? content : this.#withMembers(content, "$also", value, []);
    if (content) {
      const keys2 = Array.isArray(value) ? extraKeys(value) : ownKeys(value);
      return this.#withMembers(content, "$also", value, keys2);
    }
    const keys = isError(value) ? ["name", "message", ...ownKeys(value, "stack")] : ownKeys(value);
    const form = this.#withMembers({}, `$${type}`, value, keys);
    if (`$${type}` in form) return form;
    return layoutOf(prototype).hasMethods ? unseen("opaque", type) : { [`$${type}`]: {} };
  }
  /** @type {(value: any, type: string) => Form | undefined} For a type that stands for a text or collection. */
  #content(value, type) {
    const key = `$${type}`;
    if (types.isAnyArrayBuffer(value)) return this.#bytes(key, new Uint8Array(value));
    if (value instanceof DataView)
      return this.#bytes(key, new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    if (types.isUint8Array(value)) {
      const form = this.#bytes("$Uint8Array", value);
      return type === "Uint8Array" ? form : { ...form, $also: { type } };
    }
    if (Array.isArray(value)) return { [key]: this.#items(value) };
    if (typeof value.toJSON === "function" && !(this.#isRaised && isError(value)))
      return { [key]: this.write(this.#read(() => value.toJSON())) };
    if (types.isRegExp(value)) return { [key]: String(value) };
    if (value instanceof Number || value instanceof Boolean) return { [key]: this.write(value.valueOf()) };
    if (types.isSet(value)) return this.#sorted(type, [...value]);
    if (types.isMap(value)) return this.#entries([...value.keys()], [...value.values()], type);
    if (ArrayBuffer.isView(value)) return { [key]: this.#items(
      /** @type {any} */
      value
    ) };
    return Symbol.iterator in value ? this.#iterate(value, key) : void 0;
  }
  /** @type {(key: string, bytes: Uint8Array) => Form} */
  #bytes(key, bytes2) {
    return { [key]: bytes2.length > MAX_TEXT ? hashOf2(bytes2) : this.#items(bytes2) };
  }
  /** @type {(iterable: Iterable<unknown>, key: string) => Form} */
  #iterate(iterable, key) {
    const items = [];
    let iterator;
    try {
      iterator = iterable[Symbol.iterator]();
      while (items.length <= MAX_ITEMS) {
        const { done, value } = iterator.next();
        if (done) break;
        items.push(value);
      }
    } catch (thrown) {
      return { [key]: this.#items([...items, { $raises: classOf(thrown) }]) };
    }
    return this.#started(new Started(items, iterator), key);
  }
  /** @type {(started: Started, key: string) => Form} */
  #started(started, key) {
    const forms = this.#items(started.items.slice(0, MAX_ITEMS));
    if (started.items.length <= MAX_ITEMS) return { [key]: forms };
    const rest = {};
    this.unfinished.push([started, rest]);
    return { [key]: [...forms, "..."], $rest: [rest] };
  }
  /** @param {() => unknown} getter */
  #read(getter) {
    this.#beforeGetter();
    return attempt(getter);
  }
  /**
   * Adds an object's members to its form, if it has any. They go in the order of their names, since that
   * of assignments is no part of an instance.
   * @type {(form: Form, key: string, value: any, keys: PropertyKey[]) => Form}
   */
  #withMembers(form, key, value, keys) {
    const layout = layoutOf(Object.getPrototypeOf(value) ?? Object.prototype);
    const isMessage = (name) => this.#isRaised && (MESSAGES.includes(name) || name === "toString()");
    const getters = layout.getters.filter(([name]) => !isMessage(name));
    const made = new Map(
      this.#getterDepth < MAX_GETTER_DEPTH ? getters.map(([name, read2]) => [name, this.#read(() => read2(value))]) : []
    );
    const fields = new Map(this.#isRaised ? [] : privateFields(value));
    for (const each of keys) {
      const field = attempt(() => value[each]);
      if (typeof field !== "function" || String(field.name).replace(/^bound /, "") !== each)
        fields.set(String(each), field);
    }
    const isPrivate = (name) => !made.has(name) && (/^(?:[_#]|Symbol\()/.test(name) || layout.caches.has(name) || layout.hidden.includes(name) || !fields.has(name));
    const members = new Map([...layout.constants, ...fields, ...made]);
    const names = [...members.keys()].filter((name) => !isMessage(name) && !(this.#isRaised && fields.has(name) && isPrivate(name))).sort();
    const privates2 = this.#isRaised ? [] : names.filter(isPrivate);
    const offered = [...getters, ...this.#isRaised ? layout.constants : []].map(([name]) => name);
    if (names.length + offered.length === 0) return form;
    this.#count(names.length);
    const forms = /* @__PURE__ */ new Map();
    const wasPrivate = this.#isPrivate;
    const turnOf = (name) => made.has(name) || layout.caches.has(name) ? 2 : Number(privates2.includes(name));
    for (const name of names.toSorted((a, b) => turnOf(a) - turnOf(b))) {
      const step = Number(turnOf(name) === 2);
      this.#isPrivate = wasPrivate || privates2.includes(name);
      this.#getterDepth += step;
      forms.set(name, this.write(members.get(name)));
      this.#getterDepth -= step;
    }
    this.#isPrivate = wasPrivate;
    for (const name of [...privates2, ...offered]) this.layout.add(name);
    this.hasMembers = true;
    form[key] = Object.fromEntries(names.map((name) => [name, forms.get(name)]));
    if (privates2.length > 0) form.$private = privates2;
    if (offered.length > 0) form.$getters = offered.sort();
    return form;
  }
};
function isBare(prototype) {
  for (let at = prototype; at !== null; at = Object.getPrototypeOf(at))
    if (Reflect.ownKeys(at).length > 0) return false;
  return true;
}
var isOpaque = (value, type) => OPAQUE_TAG.test(String(value[Symbol.toStringTag])) || value instanceof Stream && STREAM.test(type) || /^(Timeout|Immediate)$/.test(type) && "hasRef" in value;
function ownKeys(value, ...without) {
  const left = new Set(without);
  return Reflect.ownKeys(value).filter((key) => !left.has(
    /** @type {string} */
    key
  ));
}
function attempt(read2) {
  try {
    const value = read2();
    if (value instanceof Promise) value.catch(() => {
    });
    return value;
  } catch (thrown) {
    return { $raises: classOf(thrown) };
  }
}
function unseen(what, name) {
  const told = what === "function" ? `the function ${name || "(anonymous)"}` : `a ${name}`;
  warn(what, `a result holds ${told}, of which only the name is compared.`);
  return { [`$${what}`]: name };
}
function rankOf2(form) {
  if (typeof form !== "object" || form === null) return form;
  if (Array.isArray(form)) return form.map(rankOf2);
  const keys = Object.keys(form).filter((key) => !MARKS.has(key) && !/^[_#]/.test(key));
  if (keys.length === 1 && keys[0].startsWith("$")) return rankOf2(form[keys[0]]);
  return Object.fromEntries(keys.map((key) => [key, rankOf2(form[key])]));
}
var spellOddNumber = (_, value) => typeof value === "bigint" ? `${value}` : Object.is(value, -0) ? { $number: "-0" } : value;

// javascript/host/call.mjs
var MAX_UNTYPED_LENGTH = 1e5;
var LEAST_PATIENCE_MS = 20;
var ENDLESS = "an iterator did not end, so only its start was compared.";
var STILL_RUNNING = "it left a timer running, which may yet call its callback";
function errorOf(thrown) {
  return isError(thrown) ? classOf(thrown) : { thrown };
}
function caller(loaded, request, effects, ways, observer = new Observer(request, effects)) {
  const {
    argumentsOf = argumentBuilder(loaded, request),
    invoke: invoke2 = invoker(loaded),
    callbacksOf
  } = ways ?? {};
  const most = request.comparesTypes ? MAX_ITEMS : MAX_UNTYPED_LENGTH;
  return (json2) => {
    const given = argumentsOf(json2);
    const events = eventsOf(given);
    const callbacks = () => [...callbacksOf?.(json2) ?? [], ...events.length > 0 ? [events] : []];
    const call = { given, rebuild: () => argumentsOf(json2), callbacks };
    const yielded = [];
    const failed = (thrown) => observer.raised(thrown, yielded, call);
    const returned = (result2) => observer.returned(result2, call);
    const finish = (result2) => isIterator(result2) ? take(result2, yielded, most + 1).then(() => returned(new Started(yielded, result2)), failed) : returned(result2);
    const aftermath = call.callbacks().length > 0 ? new Aftermath() : void 0;
    let result;
    try {
      result = invoke2(given);
    } catch (thrown) {
      aftermath?.stop();
      return failed(thrown);
    }
    if (typeof result?.then !== "function")
      return aftermath ? aftermath.ended().then((isOver) => isOver ? finish(result) : skip(STILL_RUNNING)) : finish(result);
    aftermath?.stop();
    return Promise.resolve(result).then(finish, failed);
  };
}
function eventsOf(given) {
  const events = [];
  for (const emitter of given) {
    if (!(emitter instanceof EventEmitter) || emitter instanceof Stream2) continue;
    const original = emitter.emit;
    const emit = (name, ...values) => {
      if (events.length < MAX_ITEMS && !/^(new|remove)Listener$/.test(String(name)))
        events.push([name, ...values]);
      return original.call(emitter, name, ...values);
    };
    Reflect.defineProperty(emitter, "emit", { value: emit, writable: true, configurable: true });
  }
  return events;
}
var Observer = class {
  /** @type {unknown} The object of a sequence. Where a result leads back to it, it is only named. */
  subject;
  #comparesTypes;
  #effects;
  #patienceMs;
  /** @type {number | undefined} */
  #refusals;
  /**
   * @param {{ comparesTypes: boolean, timeoutMs: number }} request
   * @param {import("./effects.mjs").Effects} effects
   */
  constructor({ comparesTypes, timeoutMs }, effects) {
    this.#comparesTypes = comparesTypes;
    this.#effects = effects;
    this.#patienceMs = timeoutMs / 4;
  }
  /** @type {(result: unknown, call: Call) => unknown} */
  returned(result, call) {
    return this.#guarded(() => {
      const { changed, states } = this.#split(call);
      if (!this.#comparesTypes) return this.#whole("returned", this.#untyped(result, changed), call, []);
      const writer = this.#writer();
      let form = writer.write(result);
      if (changed.length > 0) form = { returned: form, changed_arguments: writer.write(changed) };
      const { unfinished } = writer;
      if (writer.size > HASHED_SIZE) {
        form = writer.hashed(form);
        if (unfinished.length > 0) form.$rest = unfinished.map(([, rest]) => rest);
      }
      form = this.#whole("returned", form, call, states);
      if (unfinished.length === 0) return form;
      return (async () => {
        for (const [started, rest] of unfinished) Object.assign(rest, await this.#readOn(started));
        return form;
      })().catch(unreadable);
    });
  }
  /** @type {(thrown: unknown, yielded: unknown[], call: Call) => unknown} A caller that handles it goes on with the arguments as they were left. */
  raised(thrown, yielded, call) {
    if (thrown instanceof Result) return thrown;
    return this.#guarded(() => {
      const { changed, states } = this.#split(call);
      const writer = this.#writer();
      const kind = isError(thrown) ? classOf(thrown) : { thrown: this.written(thrown) };
      const marks = this.#comparesTypes && isError(thrown) ? writer.writeRaised(thrown) : {};
      if (this.#comparesTypes && yielded.length > 0) marks.$yielded = writer.write(yielded);
      const head = changed.length > 0 ? { raised: kind, changed_arguments: this.written(changed) } : typeof kind === "string" ? { kind } : kind;
      const isBare2 = "kind" in head && Object.keys(marks).length === 0;
      const form = this.#whole("raised", isBare2 ? kind : { ...head, ...marks }, call, states);
      return fail(form, isError(thrown) ? thrown.message : void 0);
    });
  }
  /** @type {(key: "returned" | "raised", form: unknown, call: Call, states: unknown[]) => any} */
  #whole(key, form, call, states) {
    const callbacks = call.callbacks();
    const whole = callbacks.length > 0 ? { [key]: form, callbacks: this.written(callbacks) } : form;
    return states.some(Boolean) ? { $arguments: [whole, states] } : whole;
  }
  /** @param {() => unknown} observe */
  #guarded(observe) {
    try {
      return observe();
    } catch (thrown) {
      return thrown instanceof Result ? thrown : unreadable(thrown);
    } finally {
      if (this.#refusals !== void 0) this.#effects.forgetRefusalsAfter(this.#refusals);
      this.#refusals = void 0;
    }
  }
  #neutral = (text3) => this.#effects.withoutOwnPaths(text3);
  /** A connection that a getter tries is none of the call's, which would count as stopped. */
  beforeGetter = () => {
    this.#refusals ??= this.#effects.countRefusals();
  };
  #writer() {
    return new ResultWriter(this.beforeGetter, this.#neutral, this.subject);
  }
  /** @param {Call} call Gives the arguments that it changed, and for each argument what `#whole` sends. */
  #split({ given, rebuild }) {
    const changed = [];
    const before = given.some((each) => typeof each === "object") ? rebuild() : [];
    const states = given.map((value, at) => {
      if (typeof value !== "object" || isIterator(value) || isSameData(value, before[at], 0)) return null;
      const writer = this.#writer();
      const form = writer.write(value);
      if (encode(form) === encode(this.#writer().write(before[at]))) return writer.hasMembers ? form : null;
      changed.push(value);
      return true;
    });
    return { changed, states: this.#comparesTypes ? states : [] };
  }
  /**
   * Hashes an iterator's later items block by block, so that sides that got unequally far still compare.
   * @param {Started} started
   */
  async #readOn({ items, iterator }) {
    const deadline = realNow() + this.#patienceMs;
    const rest = { count: MAX_ITEMS, hashes: [] };
    for (let block = items.slice(MAX_ITEMS); !("end" in rest); block = []) {
      const { write } = process.stdout;
      let printed = "";
      process.stdout.write = (chunk) => {
        printed += chunk;
        return true;
      };
      try {
        if (await take(iterator, block, MAX_ITEMS, deadline)) rest.end = null;
      } catch (thrown) {
        rest.end = classOf(thrown);
      } finally {
        process.stdout.write = write;
      }
      if (!("end" in rest) && block.length < MAX_ITEMS) {
        this.#patienceMs = Math.max(this.#patienceMs / 2, LEAST_PATIENCE_MS);
        warn("iterator", `${ENDLESS} A longer --timeout reads more.`);
        break;
      }
      const writer = this.#writer();
      rest.hashes.push(writer.hashed(writer.write([block, printed])));
      rest.count += block.length;
    }
    this.#refusals = void 0;
    return rest;
  }
  /** @type {(result: unknown, changed: unknown[]) => unknown} */
  #untyped(result, changed) {
    let returned = result;
    if (result instanceof Started && result.items.length > MAX_UNTYPED_LENGTH) {
      returned = [...result.items.slice(0, MAX_ITEMS), "..."];
      warn("iterator", ENDLESS);
    } else if (result instanceof Started) returned = result.items;
    else if (typeof result === "string" && result.length > MAX_TEXT) returned = this.#writer().write(result);
    else if (Array.isArray(result) && result.length > MAX_UNTYPED_LENGTH)
      throw new TooLarge(`it has over ${MAX_UNTYPED_LENGTH} items`);
    return this.written(changed.length > 0 ? { returned, changed_arguments: changed } : returned);
  }
  /** @param {unknown} value The form that every language shares, if that is what is compared and it has one. */
  written(value) {
    if (!this.#comparesTypes) {
      try {
        return parse(encode(value)).value;
      } catch {
      }
    }
    return this.#writer().write(value);
  }
};
var unreadable = (thrown) => thrown instanceof TooLarge || thrown instanceof RangeError && /stack|Invalid/.test(thrown.message) ? fail("ResultTooLarge", thrown.message) : crash(thrown);
function isSameData(a, b, depth) {
  if (typeof a !== "object" || a === null) return Object.is(a, b);
  const prototype = Object.getPrototypeOf(a);
  if (prototype !== Object.prototype && prototype !== Array.prototype || depth > 100 || !b) return false;
  const [keys, others] = [Object.keys(a), Object.keys(b)];
  return keys.length === others.length && a.length === b.length && keys.every((key, at) => key === others[at] && isSameData(a[key], b[key], depth + 1));
}
async function take(iterator, items, count, deadline) {
  while (items.length < count && !(deadline && realNow() > deadline)) {
    const next = iterator.next();
    const { done, value } = next instanceof Promise ? await next : next;
    if (done) return true;
    items.push(value instanceof Promise ? await value : value);
  }
  return false;
}

// javascript/host/classes.mjs
import { readdirSync as readdirSync3, readFileSync as readFileSync6 } from "node:fs";
import { dirname as dirname10, join as join11, relative as relative4, resolve as resolve6, sep as sep5 } from "node:path";

// javascript/host/load.mjs
import { existsSync as existsSync5, realpathSync as realpathSync3, statSync as statSync3 } from "node:fs";
import { createRequire as createRequire8, isBuiltin as isBuiltin3 } from "node:module";
import { join as join10, relative as relative3 } from "node:path";
import { pathToFileURL as pathToFileURL5 } from "node:url";

// javascript/host/built/modules.mjs
import { existsSync as existsSync4, readFileSync as readFileSync5, realpathSync as realpathSync2 } from "node:fs";
import Module, { createRequire as createRequire7, isBuiltin as isBuiltin2 } from "node:module";
import { basename as basename4, dirname as dirname9 } from "node:path";
import { fileURLToPath as fileURLToPath4, pathToFileURL as pathToFileURL4 } from "node:url";
import vm2 from "node:vm";

// javascript/host/built/aliases.mjs
import { readFileSync as readFileSync4 } from "node:fs";
import { createRequire as createRequire6, isBuiltin } from "node:module";
import { dirname as dirname8, join as join9 } from "node:path";
import { pathToFileURL as pathToFileURL3 } from "node:url";
import { compileFunction as compileFunction2 } from "node:vm";

// javascript/host/built/compile.mjs
import { readFileSync as readFileSync3 } from "node:fs";
import { createRequire as createRequire5 } from "node:module";
import { basename as basename3 } from "node:path";
import vm from "node:vm";

// javascript/host/moment.mjs
import crypto from "node:crypto";
import { writeSync } from "node:fs";
import { syncBuiltinESMExports as syncBuiltinESMExports5 } from "node:module";
var Stream3 = class {
  state = 0;
  /** 32 bits. */
  next() {
    onUse();
    this.state = this.state + 2654435769 | 0;
    let bits = Math.imul(this.state ^ this.state >>> 16, 2246822507);
    bits = Math.imul(bits ^ bits >>> 13, 3266489909);
    return (bits ^ bits >>> 16) >>> 0;
  }
  fraction() {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }
  /** @type {<T extends ArrayBufferView | ArrayBuffer>(target: T, offset?: number, size?: number) => T} Both count items. */
  fill(target, offset = 0, size = Number.POSITIVE_INFINITY) {
    const width = Reflect.get(target, "BYTES_PER_ELEMENT") ?? 1;
    const whole = ArrayBuffer.isView(target) ? new Uint8Array(target.buffer, target.byteOffset, target.byteLength) : new Uint8Array(target);
    const bytes2 = whole.subarray(offset * Number(width), (offset + size) * Number(width));
    for (let at = 0; at < bytes2.length; at++) bytes2[at] = this.next();
    return target;
  }
};
var [numbers, secrets] = [new Stream3(), new Stream3()];
var onUse = () => {
};
function enter([microseconds, seed]) {
  setClock(microseconds, onUse);
  numbers.state = seed;
  secrets.state = ~seed;
}
function withoutDrawing(work) {
  const before = [numbers.state, secrets.state];
  try {
    return work();
  } finally {
    [numbers.state, secrets.state] = before;
  }
}
function keepMoments(moment, signal) {
  if (!moment) return (json2) => json2;
  enter(moment);
  replaceRandomNumbers();
  let hasTold = false;
  const tell = () => {
    if (!hasTold) writeSync(signal, "1");
    hasTold = true;
  };
  return ([given, json2]) => {
    onUse = tell;
    enter(given);
    return json2;
  };
}
function replaceRandomNumbers() {
  Math.random = () => numbers.fraction();
  const overwrite = (owner, name, instead) => replace(owner, name, (call, given) => {
    const callback = given.at(-1);
    if (typeof callback !== "function") return instead(call(...given), given);
    const own = given.slice(0, -1);
    const result = name === "randomFill" ? Reflect.apply(crypto.randomFillSync, crypto, own) : instead(call(...own), own);
    return void setImmediate(callback, null, result);
  });
  const uuid = () => {
    const bytes2 = secrets.fill(Buffer.alloc(16));
    bytes2[6] = bytes2[6] & 15 | 64;
    bytes2[8] = bytes2[8] & 63 | 128;
    return bytes2.toString("hex").replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  };
  for (const name of ["randomBytes", "pseudoRandomBytes"])
    overwrite(crypto, name, (bytes2) => secrets.fill(bytes2));
  for (const name of ["randomFillSync", "randomFill"])
    overwrite(crypto, name, (target, [, offset, size]) => secrets.fill(target, offset, size));
  overwrite(crypto, "randomInt", (_, [first, second]) => {
    const [least, limit] = second === void 0 ? [0, first] : [first, second];
    return least + Math.floor(secrets.fraction() * (limit - least));
  });
  overwrite(crypto, "randomUUID", uuid);
  const web = Object.getPrototypeOf(crypto.webcrypto);
  overwrite(web, "randomUUID", uuid);
  overwrite(web, "getRandomValues", (target) => secrets.fill(target));
  syncBuiltinESMExports5();
}

// javascript/host/built/typescript.mjs
import { fileURLToPath as fileURLToPath3 } from "node:url";
var BROUGHT = fileURLToPath3(new URL("typescript/package.json", import.meta.url));
async function compilersFor(entry) {
  const [own, brought] = await Promise.all([entry, BROUGHT].map(lazyCompilerFor));
  return {
    own: (file) => own(tsconfigOf(file)?.path),
    brought: (file) => brought(tsconfigOf(file)?.path ?? "")
  };
}

// javascript/host/built/compile.mjs
var NAMESPACE = /^\s*(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/m;
var Compiler = class _Compiler {
  /** What is required meanwhile is a compiler or its configuration, and no part of the project. */
  isBusy = false;
  #cache;
  #typescript;
  /** @param {import("./cache.mjs").Answers} cache @param {import("./typescript.mjs").Compilers} typescript */
  constructor(cache, typescript) {
    this.#cache = cache;
    this.#typescript = typescript;
  }
  /** @param {string} entry @param {import("./cache.mjs").Answers} cache */
  static async open(entry, cache) {
    return new _Compiler(cache, await compilersFor(entry));
  }
  /** @type {(file: string, formats?: Format[]) => Compiled} In the first of the formats that it can take. */
  compile(file, formats) {
    const text3 = readFileSync3(file, "utf8").replace(/^\ufeff/, "");
    const wanted = formats ?? formatsOf(file, text3);
    const babel = babelFolderOf(file);
    const plain = TYPESCRIPT.test(file) || babel ? void 0 : asItIs(text3, file, wanted[0]);
    if (plain) return plain;
    const { paths, baseUrl, ...options } = tsconfigOf(file)?.config.compilerOptions ?? {};
    const tools = ["typescript", "esbuild", "tsx"].map((name) => installed(name, file));
    const key = [babel ? file : basename3(file), text3, wanted, options, tools];
    return this.remembered(key, () => this.#build(text3, file, wanted), babel ? void 0 : () => [file]);
  }
  /** @type {<T>(key: unknown, make: () => T, sources?: () => string[]) => T} */
  remembered(key, make, sources) {
    this.isBusy = true;
    try {
      return this.#cache.remembered(key, () => withoutDrawing(make), sources);
    } finally {
      this.isBusy = false;
    }
  }
  /** @type {(text: string, file: string, formats: Format[]) => Compiled} */
  #build(text3, file, formats) {
    const withTypeScript = (whose) => (source, path, format) => this.#typescript[whose](path)?.transpile(source, path, format === "module" ? "ESNext" : "CommonJS");
    const quick = NAMESPACE.test(text3) ? [] : [withSucrase];
    const steps = TYPESCRIPT.test(file) ? [withTypeScript("own"), withBabel, withEsbuild, ...quick, withTypeScript("brought")] : [withBabel, withSucrase];
    const errors = [];
    for (const step of steps) {
      for (const format of formats) {
        try {
          let code = step(format === "commonjs" ? withWholeImports(text3, file) : text3, file, format);
          if (code === void 0) break;
          if (step === withBabel && !asItIs(code, file, format))
            code = String(withSucrase(code, file, format));
          check(code, file, format);
          return { code, format };
        } catch (error) {
          errors.push(error);
        }
      }
    }
    throw errors[0];
  }
};
function withWholeImports(text3, file) {
  const options = tsconfigOf(file)?.config.compilerOptions;
  if (!TYPESCRIPT.test(file) || !options || options.esModuleInterop) return text3;
  return text3.replace(
    /^import \* as (\w+) from (["'][^"']+["'])/gm,
    (line, name, from) => new RegExp(`(?<![\\w$.])${name}\\(`).test(text3) ? `import ${name} = require(${from})` : line
  );
}
var check = (code, file, format) => format === "module" ? new vm.SourceTextModule(code, { identifier: file }) : vm.compileFunction(code, [], { filename: file });
function asItIs(code, file, format) {
  try {
    check(code, file, format);
    return { code, format };
  } catch {
    return void 0;
  }
}
function withBabel(text3, file, format) {
  const folder = babelFolderOf(file);
  const main2 = folder && installed("@babel/core", file);
  if (!main2) return void 0;
  const babel = createRequire5(file)(main2);
  const isModule = format === "module";
  const cwd = packageOf(file)?.path ?? folder;
  const loaded = babel.loadPartialConfigSync({
    filename: file,
    cwd,
    rootMode: "upward-optional",
    sourceType: isModule ? "module" : "unambiguous",
    sourceMaps: "inline",
    sourceFileName: basename3(file),
    caller: { name: "polyform", supportsStaticESM: isModule, supportsDynamicImport: isModule }
  });
  if (!loaded) return void 0;
  const forNode = {
    targets: { node: "current" },
    useBuiltIns: false,
    corejs: void 0,
    forceAllTransforms: false
  };
  const presets = loaded.options.presets.map(
    (preset) => /preset-env/.test(preset.file?.resolved) ? [preset.value, { ...preset.options, ...forNode, modules: "auto" }] : preset
  );
  return babel.transformSync(text3, { ...loaded.options, presets }).code;
}
function withEsbuild(text3, file, format) {
  const main2 = installed("esbuild", installed("tsx", file) ?? file);
  if (!main2) return void 0;
  const { code, warnings: warnings2 } = createRequire5(file)(main2).transformSync(text3, {
    loader: file.endsWith("x") ? "tsx" : "ts",
    format: format === "module" ? "esm" : "cjs",
    target: "es2022",
    jsx: "automatic",
    tsconfigRaw: { compilerOptions: tsconfigOf(file)?.config.compilerOptions },
    sourcefile: basename3(file),
    sourcemap: "inline"
  });
  const lost = warnings2.find(({ id }) => id === "empty-import-meta");
  if (lost) throw new SyntaxError(lost.text);
  return code;
}
function withSucrase(text3, file, format) {
  const isTyped = TYPESCRIPT.test(file);
  const options = tsconfigOf(file)?.config.compilerOptions ?? {};
  const hasImports = format === "commonjs" && /\b(import|export)\b/.test(text3);
  const { code, sourceMap } = requireOwn("./sucrase.cjs").transform(text3, {
    sourceMapOptions: { compiledFilename: basename3(file) },
    transforms: [
      isTyped ? "typescript" : "flow",
      .../\.[cm]?ts$/.test(file) ? [] : ["jsx"],
      ...hasImports ? ["imports"] : []
    ],
    filePath: file,
    disableESTransforms: !isTyped || (options.useDefineForClassFields ?? !options.target),
    keepUnusedImports: isTyped && options.verbatimModuleSyntax,
    production: true,
    jsxRuntime: options.jsx === "react" ? "classic" : "automatic",
    jsxImportSource: options.jsxImportSource,
    jsxPragma: options.jsxFactory,
    jsxFragmentPragma: options.jsxFragmentFactory
  });
  if (text3.includes("\n//# sourceMappingURL=")) return code;
  const map = Buffer.from(JSON.stringify({ ...sourceMap, sources: [basename3(file)] })).toString("base64");
  return `${code}
//# sourceMappingURL=data:application/json;base64,${map}`;
}

// javascript/host/built/resolve.mjs
import { realpathSync, statSync as statSync2 } from "node:fs";
import { dirname as dirname7, isAbsolute as isAbsolute5, join as join8, resolve as resolve5 } from "node:path";
var TYPED = [".ts", ".tsx", ".mts"];
var UNTYPED = [".js", ".jsx", ".mjs", ".cjs"];
var RELATIVE = /^\.\.?(\/|$)/;
function fileAt(path, from, isFolder = false) {
  const sources = [path.replace(/\.([cm]?)js(x?)$/, ".$1ts$2"), path.replace(/\.js$/, ".tsx")];
  const isTyped = TYPESCRIPT.test(from);
  const endings = [...isTyped ? [...TYPED, ...UNTYPED] : [...UNTYPED, ...TYPED], ".json"];
  const named = [
    ...isTyped ? [...sources, path] : [path, ...sources],
    ...endings.map((each) => path + each)
  ];
  const found = isFolder ? void 0 : named.find((each) => statOf(each)?.isFile());
  if (found) return realpathSync(found);
  if (!statOf(path)?.isDirectory()) return void 0;
  const { main: main2 = "index" } = foldersFrom(path)[0].manifest ?? {};
  const inside = [main2, "index"].map((name) => resolve5(path, name)).filter((each) => each.length > path.length);
  return inside.map((each) => fileAt(each, from)).find(Boolean);
}
function statOf(path) {
  try {
    return statSync2(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
var Resolver = class {
  #aliases;
  /** @type {Map<unknown, ((specifier: string) => string[]) | null>} */
  #paths = /* @__PURE__ */ new Map();
  /** @param {Alias[]} aliases */
  constructor(aliases) {
    this.#aliases = aliases;
  }
  /** @type {(specifier: string, from: string, usual: (specifier: string) => string) => string} `usual` finds packages as Node does. */
  resolve(specifier, from, usual) {
    const own = RELATIVE.test(specifier) ? fileAt(resolve5(dirname7(from), specifier), from, /(^|\/)\.{0,2}$/.test(specifier)) : this.#aliased(specifier, from, usual, false) ?? this.#mapped(specifier, from);
    try {
      return own ?? usual(specifier);
    } catch (error) {
      const found = this.#aliased(specifier, from, usual, true);
      if (found) return found;
      throw error;
    }
  }
  /** @type {(specifier: string, from: string, usual: (specifier: string) => string, isForTests: boolean) => string | undefined} */
  #aliased(specifier, from, usual, isForTests) {
    const alias = this.#aliases.find(
      (each) => each.isForTests === isForTests && new RegExp(each.pattern).test(specifier)
    );
    if (!alias) return void 0;
    const { pattern, replacement, folder } = alias;
    const name = specifier.replace(new RegExp(pattern), replacement);
    const file = fileAt(resolve5(folder, name), from) ?? fileAt(join8(folder, name), from);
    return file ?? (isAbsolute5(name) || RELATIVE.test(name) ? void 0 : usual(name));
  }
  /** @type {(specifier: string, from: string) => string | undefined} By the `paths` and `baseUrl` of a tsconfig.json. */
  #mapped(specifier, from) {
    const tsconfig = tsconfigOf(from);
    if (!tsconfig || specifier.startsWith("node:")) return void 0;
    if (!this.#paths.has(tsconfig))
      this.#paths.set(tsconfig, requireOwn("./tsconfig.cjs").createPathsMatcher(tsconfig));
    const files = (this.#paths.get(tsconfig)?.(specifier) ?? []).map((path) => fileAt(resolve5(path), from));
    return files.find((file) => file && !/\.d\.[cm]?ts$/.test(file));
  }
};

// javascript/host/built/aliases.mjs
var RUNNER_CONFIG = /^(vitest|jest)\.config\.([cm]?[jt]s|json)$/;
var MODE = { command: "build", mode: "production" };
async function aliasesFor(entry, compiler) {
  const aliases = [];
  for (const { path: folder, names, manifest = {} } of foldersFrom(dirname8(entry))) {
    const read2 = (config, isForTests) => aliasesIn(config).map((each) => ({ ...each, folder, isForTests }));
    aliases.push(
      ...read2({ alias: manifest.alias }, false),
      ...read2({ alias: manifest._moduleAliases }, false)
    );
    aliases.push(...read2(manifest.jest, true));
    for (const name of names.filter((each) => BUNDLER_CONFIG.test(each) || RUNNER_CONFIG.test(each))) {
      const file = join9(folder, name);
      const find = () => configsIn(() => run(file)).then((all) => all.flatMap((each) => read2(each, RUNNER_CONFIG.test(name))));
      aliases.push(...await compiler.remembered(["aliases", file], find));
    }
  }
  return aliases;
}
function aliasesIn(config) {
  const tables = [config?.resolve?.alias, config?.test?.alias, config?.alias, config?.entries];
  const named = tables.flatMap(
    (table) => Array.isArray(table) ? table.map((each) => [each?.find ?? each?.name, each?.replacement ?? each?.alias]) : Object.entries(table ?? {})
  );
  const mapped = Object.entries(config?.moduleNameMapper ?? {}).map(([find, to]) => [
    new RegExp(`^.*?(?:${find}).*$`),
    to
  ]);
  return [...named, ...mapped].flatMap(([find, to]) => {
    const [replacement] = [to].flat();
    if (typeof replacement !== "string" || !(typeof find === "string" || find instanceof RegExp)) return [];
    const pattern = find instanceof RegExp ? find.source : `^${find.replace(/\$$/, "").replace(/[^\w/]/g, "\\$&")}${find.endsWith("$") ? "$" : find.endsWith("/") ? "" : "(?=/|$)"}`;
    return [{ pattern, replacement: replacement.replace("<rootDir>", ".") }];
  });
}
async function configsIn(value) {
  try {
    const found = await value;
    if (found === STAND_IN || Object(found) !== found) return [];
    if (typeof found === "function") return await configsIn(found(MODE, MODE));
    if (Array.isArray(found)) return (await Promise.all(found.map(configsIn))).flat();
    return [found, ...await configsIn([found.default, found.plugins])];
  } catch {
    return [];
  }
}
var STAND_IN = new Proxy(Function, {
  get: (_, name) => name === "then" ? void 0 : name === Symbol.toPrimitive ? () => "" : STAND_IN,
  apply: (_, __, given) => given,
  construct: (_, given) => given
});
function run(file, running = []) {
  const text3 = readFileSync4(file, "utf8");
  if (file.endsWith(".json")) return JSON.parse(text3);
  const usual = createRequire6(file);
  const require2 = (name) => {
    if (isBuiltin(name) || name === "pathe") return usual(name);
    const own = name.startsWith(".") && fileAt(join9(dirname8(file), name), file);
    return own && !running.includes(own) ? run(own, [...running, file]) : STAND_IN;
  };
  const module = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require: Object.assign(require2, { resolve: usual.resolve }),
    __filename: file,
    __dirname: dirname8(file),
    __meta: { url: pathToFileURL3(file).href, filename: file, dirname: dirname8(file) },
    // Only the first host of a run reads it, so what it sets must not reach the code under test.
    process: { ...process, env: { ...process.env }, cwd: () => dirname8(running[0] ?? file) }
  };
  const code = withSucrase(text3.replace(/^#!.*/, "").replaceAll("import.meta", "__meta"), file, "commonjs");
  compileFunction2(`{${code}
}`, Object.keys(scope), { filename: file })(...Object.values(scope));
  return module.exports;
}

// javascript/host/built/modules.mjs
var SCRIPT = /\.[cm]?[jt]sx?$/;
var STYLES = /\.(css|s[ac]ss|less|styl)$/;
var MEDIA = /\.(svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|mp[34]|webm|wav)$/;
var BUILD_SETTINGS = { MODE: "production", DEV: false, PROD: true, SSR: true, BASE_URL: "/" };
var isProject = (place) => !isBuiltin2(place) && !/[/\\]node_modules[/\\]|^data:/.test(place) && !isOwn(place);
var interopOf = (from) => !from || importsAsNode(from) ? "node" : isModuleByName(from) ? "names" : "compiled";
var Modules = class _Modules {
  /** @type {Map<string, vm.Module>} */
  #modules = /* @__PURE__ */ new Map();
  /** @type {Map<vm.Module, Map<string, vm.Module>>} What each imports. */
  #imports = /* @__PURE__ */ new Map();
  /** @type {(() => void)[]} */
  #refreshers = [];
  /** @type {Promise<unknown>} Two graphs that share a module cannot be linked at once. */
  #linking = Promise.resolve();
  /** @type {import("./project.mjs").Format[] | undefined} */
  #formats;
  #compiler;
  #resolver;
  /** @param {Compiler} compiler @param {Resolver} resolver */
  constructor(compiler, resolver) {
    this.#compiler = compiler;
    this.#resolver = resolver;
    this.#hookRequire();
  }
  /** @param {string} entry @param {import("./cache.mjs").Answers} cache */
  static async open(entry, cache) {
    const { emitWarning } = process;
    process.emitWarning = () => {
    };
    new vm2.SyntheticModule([], () => {
    });
    process.emitWarning = emitWarning;
    const compiler = await Compiler.open(entry, cache);
    return new _Modules(compiler, new Resolver(await aliasesFor(entry, compiler)));
  }
  /** @param {string} file Gives its exports, as `import()` does. */
  async import(file) {
    const path = realpathSync2(file);
    try {
      return (await this.#evaluated(path, "")).namespace;
    } catch (error) {
      if (this.#formats || !this.#lacksOnlyAType(error)) throw error;
      this.#formats = ["commonjs"];
      this.#modules.clear();
      return (await this.#evaluated(path, "")).namespace;
    }
  }
  /** Takes up what has been replaced in Node's modules since they were imported. */
  refresh() {
    for (const refresh of this.#refreshers) refresh();
  }
  /** @param {any} error A file that is compiled by itself keeps `export { SomeType } from`, which only CommonJS allows. */
  #lacksOnlyAType(error) {
    const [, name] = /does not provide an export named '(\w+)'/.exec(error?.message) ?? [];
    const declared = new RegExp(`\\b(type|interface)\\s+${name}\\b`);
    const sources = [...this.#modules.keys()].filter((place) => TYPESCRIPT.test(place));
    return name !== void 0 && sources.some((file) => declared.test(readFileSync5(file, "utf8")));
  }
  /** @type {(place: string, from: string) => Promise<vm.Module>} */
  async #evaluated(place, from) {
    const linked = this.#linking.then(async () => {
      const module2 = await this.#moduleAt(place, from);
      if (module2.status === "unlinked")
        await module2.link(
          (specifier, parent) => (
            /** @type {vm.Module} */
            this.#imports.get(parent)?.get(specifier)
          )
        );
      return module2;
    });
    this.#linking = linked.catch(() => void 0);
    const module = await linked;
    if (module.status !== "evaluating") await module.evaluate();
    return module;
  }
  /** @type {(place: string, from: string) => Promise<vm.Module>} With all that it imports, in order. Only what is no ES module of the project runs now. */
  async #moduleAt(place, from) {
    const interop = interopOf(from);
    const known = this.#modules.get(place) ?? this.#modules.get(`${place}\0${interop}`);
    if (known) return known;
    const compiled = isProject(place) && SCRIPT.test(place) && this.#compiler.compile(place, this.#formats);
    if (!compiled || compiled.format === "commonjs") {
      const outsider = await this.#outsider(place, interop);
      this.#modules.set(`${place}\0${interop}`, outsider);
      return outsider;
    }
    const url = pathToFileURL4(place).href;
    const module = new vm2.SourceTextModule(requireOwn("./probes/preload.cjs").counted(url, compiled.code), {
      identifier: url,
      initializeImportMeta: (meta) => Object.assign(meta, {
        url,
        filename: place,
        dirname: dirname9(place),
        resolve: (specifier) => import.meta.resolve(specifier, url),
        ...dependsOn(place, /^(vite|astro|nuxt)$/) && { env: BUILD_SETTINGS }
      }),
      importModuleDynamically: (
        /** @type {any} */
        (async (specifier) => this.#evaluated(this.#imported(specifier, place), place))
      )
    });
    const imports = /* @__PURE__ */ new Map();
    this.#modules.set(place, module);
    this.#imports.set(module, imports);
    try {
      for (const specifier of module.dependencySpecifiers)
        imports.set(specifier, await this.#moduleAt(this.#imported(specifier, place), place));
    } catch (error) {
      this.#modules.delete(place);
      throw error;
    }
    return module;
  }
  /** @type {(place: string, interop: Interop) => Promise<vm.Module>} A package, or a file that is CommonJS or data. */
  async #outsider(place, interop) {
    const [path, query] = splitQuery(place);
    const isRequired = isProject(place) || !(isBuiltin2(place) || SCRIPT.test(path) || place.startsWith("data:"));
    let loaded;
    if (query === "?raw") loaded = { default: readFileSync5(path, "utf8") };
    else if (isRequired) loaded = { default: createRequire7(path)(path) };
    else loaded = await (existsSync4(path) ? import(pathToFileURL4(path).href) : import(place));
    const whole = loaded.default;
    const isCommonJs = isRequired || !isBuiltin2(place) && createRequire7(path).cache[path]?.exports === whole;
    const members = Object(whole) === whole && (isRequired || isCommonJs && interop !== "node") ? whole : {};
    const unwraps = members.__esModule && (interop === "compiled" || interop === "names" && isRequired);
    const names = [.../* @__PURE__ */ new Set([...Object.keys(members), ...Object.keys(loaded)])];
    const refresh = () => {
      for (const name of names) {
        const isMember = name === "default" ? unwraps : !(name in loaded);
        module.setExport(name, isMember ? members[name] : loaded[name]);
      }
    };
    const module = new vm2.SyntheticModule(names, () => {
      refresh();
      if (isBuiltin2(place)) this.#refreshers.push(refresh);
    });
    return module;
  }
  /** @type {(specifier: string, from: string) => string} */
  #imported(specifier, from) {
    if (isBuiltin2(specifier) && specifier.startsWith("node:")) return specifier;
    const [name, query] = specifier.startsWith("data:") ? [specifier, ""] : splitQuery(specifier);
    return this.#resolver.resolve(name, from, (each) => packageFile(each, from)) + (query === "?raw" ? query : "");
  }
  #hookRequire() {
    const loader = Module;
    const [resolveFilename, loadScript] = [loader._resolveFilename, loader._extensions[".js"]];
    loader._resolveFilename = (specifier, parent, ...rest) => {
      const usual = (name) => resolveFilename.call(loader, name, parent, ...rest);
      const from = parent?.filename;
      if (!from || this.#compiler.isBusy || !isProject(from) || rest[1]?.paths) return usual(specifier);
      return this.#resolver.resolve(specifier, from, (name) => {
        try {
          return usual(name);
        } catch (error) {
          if (error.code === "ERR_PACKAGE_PATH_NOT_EXPORTED") return packageFile(name, from);
          throw error;
        }
      });
    };
    loader._extensions[".js"] = (module, path) => {
      if (STYLES.test(path))
        module.exports = new Proxy(
          {},
          {
            get: (_, name) => typeof name === "string" && !/^(__esModule|then)$/.test(name) ? name : void 0
          }
        );
      else if (MEDIA.test(path)) module.exports = `/${basename4(path)}`;
      else if (this.#compiler.isBusy || !isProject(path) || !SCRIPT.test(path)) loadScript(module, path);
      else {
        const { code, format } = this.#compiler.compile(path, this.#formats ?? ["commonjs", "module"]);
        module._compile(code, path, format);
      }
    };
  }
};
function splitQuery(specifier) {
  const [, name, query = ""] = /^(.*?)(\?\w+)?$/s.exec(specifier) ?? [];
  return [name, query];
}
function packageFile(specifier, from) {
  const url = import.meta.resolve(specifier, pathToFileURL4(from).href);
  if (!url.startsWith("file:")) return url;
  const file = fileAt(fileURLToPath4(url), "");
  if (file) return file;
  const error = new Error(`Cannot find module '${specifier}' imported from ${from}`);
  throw Object.assign(error, { code: "ERR_MODULE_NOT_FOUND" });
}

// javascript/host/load.mjs
var LoadError = class extends Error {
  /** @param {object} failure */
  constructor(failure) {
    super(JSON.stringify(failure));
    this.failure = failure;
  }
};
async function load(request, importHere) {
  const loaded = await loadValue(request, importHere);
  if (typeof loaded.call === "function") return loaded;
  throw new LoadError({ type: "value", names: functionsIn(loaded.owner) });
}
async function loadValue(request, importHere) {
  const exports = await importTarget(request, importHere).catch((error) => {
    throw new LoadError(failureOf(error));
  });
  const steps = request.name.split(".");
  const main2 = exports.default?.__esModule ? exports.default : exports;
  let found = [main2, main2.default].find((each) => each?.[steps[0]] !== void 0) ?? main2;
  if (found[steps[0]] === void 0 && [main2.default?.name, request.module].includes(steps[0]))
    steps[0] = "default";
  let owner;
  for (const step of steps) {
    owner = found;
    found = owner?.[step];
    if (found === void 0) throw new LoadError({ type: "name", step, names: functionsIn(owner) });
  }
  return { call: found, owner, exports: main2, steps, file: fileOf(request) };
}
async function importTarget(request, importHere) {
  const { source, module, home } = request;
  if (home) return importFromProject(module, home);
  if (source === "library") return module === "globalThis" ? globalThis : importHere(module);
  if (isBuilt(module)) built ??= Modules.open(module, new Answers(request));
  return built ? (await built).import(module) : import(pathToFileURL5(module).href);
}
var built;
var refreshImports = async () => (await built)?.refresh();
async function importFromProject(name, home) {
  const from = join10(home ?? process.cwd(), "index.js");
  if (home && isBuiltin3(name)) return import(pathToFileURL5(createRequire8(from).resolve(`${name}/`)).href);
  const url = await import.meta.resolve(name, pathToFileURL5(from).href);
  const isMissed = url.startsWith("file:") && !statSync3(new URL(url), { throwIfNoEntry: false })?.isFile();
  const file = isMissed && installed(name, from);
  return file ? import(pathToFileURL5(file).href) : import(url);
}
function requireOwnFiles({ aliases }) {
  for (const [revision, working] of aliases) {
    const files = requireOwn("./probes/subject.cjs").Debugger.during((open) => open.files);
    const stray = files.find(
      (file) => within(working, file) && !within(revision, file) && !/(^|[/\\])(node_modules|\.yarn|\.pnp)\b/.test(relative3(working, file))
    );
    const trace = `It loads ${stray}, which is the working tree's. Import that by a relative path.`;
    if (stray) throw new LoadError({ type: "import", trace });
  }
}
function fileOf({ source, module, home = process.cwd() }) {
  if (source === "file") return realpathSync3(module);
  const name = /^(@[^/]+\/)?[^/]*/.exec(module)?.[0] ?? module;
  const from = join10(home, "index.js");
  const require2 = createRequire8(from);
  const found = (require2.resolve.paths(name) ?? []).map((folder) => join10(folder, name)).find(existsSync5);
  if (found) return realpathSync3(found);
  if (isBuiltin3(module) || module === "globalThis") return void 0;
  return process.versions.pnp ? require2("pnpapi").resolveToUnqualified(name, from) : process.cwd();
}
function failureOf(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter(
    (line) => !/^\s+at .*(node:|[/\\]adapters[/\\](?:java|type)script[/\\])/.test(line)
  );
  const [, missing] = /(?:^Cannot find (?:package|module) '|tried to access )((?:@[^/']+\/)?\w[^/\\:', ]*)['/, ]/.exec(
    error?.message
  ) ?? [];
  return {
    type: "import",
    trace: own.slice(0, 12).join("\n").replace(` imported from ${join10(process.cwd(), "index.js")}`, ""),
    missing
  };
}
function functionsIn(owner) {
  const all = { ...typeof owner?.default === "object" && owner.default, ...owner };
  return Object.keys(all).filter((name) => typeof all[name] === "function" && name !== "module.exports");
}

// javascript/host/classes.mjs
var SOURCE = /(?<!\.d|\.test|\.spec)\.([cm]?[jt]s|[jt]sx)$/;
var NO_PRODUCT = /^(\..*|node_modules|dist|build|out|coverage|tests?|__tests__|__mocks__)$/;
var HERITAGE = /\b(class|interface)\s+([\w$]+)[^{;]*?\b(?:extends|implements)\s([^{;]*)\{/g;
var RUNS_CODE = /^(await\b|(for|while)\s*\(|(?!if\b)[\w$.]+\()/m;
var MAX_FILES = 5e3;
var nodeOf = (node) => node?.resolve ? node.resolve() : node;
var textOf2 = (symbol) => nodeOf(symbol.valueDeclaration)?.getText() ?? "";
var Classes = class {
  /** The names of the types whose subclasses were asked for. @type {Set<string>} */
  asked = /* @__PURE__ */ new Set();
  /** @type {Map<TypeSymbol, Class> | undefined} */
  #all;
  /**
   * @param {ReturnType<import("../../typescript/kit/compiler.mjs").Compiler["check"]>} checked
   * @param {import("../../typescript/kit/compiler.mjs").Compiler["flags"]} flags
   * @param {{ file: string, exports: Record<string, unknown>, isLibrary: boolean }} target
   */
  constructor(checked2, flags, target) {
    this.checked = checked2;
    this.flags = flags;
    this.target = target;
  }
  /** @param {Type} type */
  of(type) {
    const symbol = type.getSymbol();
    return symbol && symbol.flags & this.flags.SymbolFlags.Class ? this.#classes().get(symbol) : void 0;
  }
  /**
   * Those that extend or implement a type. For one with methods, also any other that fits it.
   * @type {(type: Type) => Class[]}
   */
  below(type) {
    const { checker } = this.checked;
    const { Class, Interface, Method } = this.flags.SymbolFlags;
    const base = type.getSymbol();
    if (!base || !(base.flags & (Class | Interface))) return [];
    this.asked.add(base.name);
    const isStructural = !(base.flags & Class) && checker.getPropertiesOfType(type).some(({ flags }) => flags & Method);
    return [...this.#classes()].flatMap(([symbol, each]) => {
      if (symbol === base || each.isAbstract) return [];
      const isHeir = this.#inherits(symbol, base, /* @__PURE__ */ new Set());
      if (!isHeir && !(isStructural && each.key)) return [];
      const isGeneric = /^[^{]*\bclass\s+[\w$]+\s*</.test(textOf2(symbol));
      return isHeir && isGeneric || checker.isTypeAssignableTo(each.instance, type) ? [each] : [];
    });
  }
  /** @type {(symbol: TypeSymbol, base: TypeSymbol, seen: Set<TypeSymbol>) => boolean} */
  #inherits(symbol, base, seen) {
    if (symbol === base) return true;
    if (seen.has(symbol)) return false;
    seen.add(symbol);
    return (symbol.declarations ?? []).flatMap((declaration) => [...nodeOf(declaration)?.heritageClauses ?? []]).flatMap(({ types: types2 }) => [...types2]).map((node) => this.checked.checker.getTypeAtLocation(node)?.getSymbol()).some((parent) => parent && this.#inherits(parent, base, seen));
  }
  #classes() {
    if (this.#all) return this.#all;
    const all = /* @__PURE__ */ new Map();
    const { checker, files, sourceOf: sourceOf3 } = this.checked;
    const { Alias, Class } = this.flags.SymbolFlags;
    const { file: own, exports, isLibrary } = this.target;
    const add = (made, key) => {
      const symbol = made?.getSymbol();
      if (!made || !symbol || !(symbol.flags & Class) || all.has(symbol)) return;
      if (checker.getSignaturesOfType(made, this.flags.SignatureKind.Construct).length === 0) return;
      const [header = ""] = textOf2(symbol).split("{", 1);
      const name = /\bclass\s+(?!extends\b)([\w$]+)/.exec(header)?.[1] ?? symbol.name;
      const instance = checker.getDeclaredTypeOfSymbol(symbol);
      all.set(symbol, { name, key, instance, made, isAbstract: /\babstract\s+class\b/.test(header) });
    };
    const others = isLibrary ? [] : files().filter((file) => isProduct(file) && resolve6(file) !== own);
    for (const file of [own, ...others]) {
      const source = file === own || /\bclass\b/.test(readFileSync6(file, "utf8")) ? sourceOf3(file) : void 0;
      const module = source && (checker.getSymbolAtLocation(source) ?? source.symbol);
      if (!module) continue;
      const path = relative4(dirname10(own), file).replaceAll(sep5, "/");
      for (const exported of checker.getExportsOfModule(module)) {
        const { name } = exported;
        const symbol = exported.flags & Alias ? checker.getAliasedSymbol(exported) : exported;
        if (file === own ? exports[name] : symbol.flags & Class)
          add(checker.getTypeOfSymbol(symbol), file === own ? name : `${path}#${name}`);
      }
      for (const { heritageClauses, name } of source.statements) {
        const symbol = heritageClauses && name && checker.getSymbolAtLocation(name);
        if (symbol && symbol.flags & Class) add(checker.getTypeOfSymbol(symbol));
      }
    }
    this.#all = all;
    return all;
  }
  /** The function's own module need not import the subclasses that its callers pass. */
  unimported() {
    const found = { files: [], scripts: [] };
    if (this.asked.size === 0 || this.target.isLibrary) return found;
    const known = new Set(this.checked.files().map((file) => resolve6(file)));
    const heirs = sourcesUnder(process.cwd()).flatMap((file) => {
      const text3 = ifReadable(() => readFileSync6(file, "utf8")) ?? "";
      return Array.from(text3.matchAll(HERITAGE), ([, keyword, name, parents]) => ({
        isClass: keyword === "class",
        file,
        name,
        // A file that declares the parent as well has a family of its own.
        parents: (parents.match(/[\w$]+/g) ?? []).filter(
          (parent) => known.has(file) || !(this.asked.has(parent) && declares(text3, parent))
        ),
        isScript: RUNS_CODE.test(text3)
      }));
    });
    const family = new Set(this.asked);
    for (const parent of family) {
      for (const { file, name, parents, isClass: isClass2, isScript } of heirs) {
        if (!parents.includes(parent)) continue;
        family.add(name);
        if (isClass2 && !known.has(file))
          (isScript ? found.scripts : found.files).push(isScript ? name : file);
      }
    }
    return found;
  }
};
var declares = (text3, name) => new RegExp(`\\b(class|interface)\\s+${name.replaceAll("$", "\\$")}\\b`).test(text3);
var isProduct = (file) => SOURCE.test(file) && !/[/\\]node_modules[/\\]/.test(file);
function sourcesUnder(root) {
  const files = [];
  const folders = [root];
  for (const folder of folders) {
    if (files.length + folders.length > MAX_FILES) break;
    for (const entry of ifReadable(() => readdirSync3(folder, { withFileTypes: true })) ?? []) {
      if (entry.isDirectory() && !NO_PRODUCT.test(entry.name)) folders.push(join11(folder, entry.name));
      else if (entry.isFile() && SOURCE.test(entry.name)) files.push(join11(folder, entry.name));
    }
  }
  return files.sort();
}
function ifReadable(read2) {
  try {
    return read2();
  } catch {
    return void 0;
  }
}
async function withClasses(loaded, request, importHere) {
  const keys = new Set(JSON.stringify(request).match(/(?<="x-class":")[^"]+#[^"]+/g));
  if (keys.size === 0) return loaded;
  const exports = { ...loaded.exports };
  const nameOf2 = (key) => key.slice(key.lastIndexOf("#") + 1);
  for (const key of keys) {
    const module = resolve6(dirname10(request.module), key.slice(0, key.lastIndexOf("#")));
    exports[key] = await load({ ...request, source: "file", module, name: nameOf2(key) }, importHere).then(
      ({ call }) => call,
      (error) => error instanceof LoadError ? void 0 : Promise.reject(error)
    );
  }
  for (const key of keys) {
    const name = nameOf2(key);
    const moved = [name, ...keys].find((other) => nameOf2(other) === name && exports[other]);
    if (moved && name !== "default") exports[key] ??= exports[moved];
  }
  return { ...loaded, exports };
}

// javascript/host/instances.mjs
import { EventEmitter as EventEmitter2 } from "node:events";

// javascript/host/parameters.mjs
import { createRequire as createRequire9 } from "node:module";
function parametersIn(call) {
  const text3 = Function.prototype.toString.call(call);
  const declared = declaredBy(functionNode(call));
  const listed2 = declared ?? Array.from({ length: call.length }, () => ({}));
  if (listed2.length === 0 && (!declared || /\barguments\b/.test(text3))) return void 0;
  return parametersFrom(listed2);
}
var declaredBy = (node) => node?.params ?? node?.body.body.find((each) => each.kind === "constructor")?.value.params;
function parametersFrom(nodes) {
  return nodes.map((parameter, at) => {
    const rest = parameter.type === "RestElement";
    return {
      name: (parameter.argument ?? parameter.left ?? parameter).name ?? `argument${at + 1}`,
      required: at === 0 && !rest,
      hasDefault: parameter.type === "AssignmentPattern",
      positional: true,
      rest,
      problem: "has no type"
    };
  });
}
function functionNode(call) {
  const text3 = Function.prototype.toString.call(call);
  const { parse: parse2 } = createRequire9(import.meta.url)("./probes/syntax.cjs");
  for (const source of [`(${text3})`, `({${text3}})`]) {
    try {
      const { expression } = parse2(source).tree.body[0];
      return expression.properties?.[0].value ?? expression;
    } catch {
    }
  }
  return void 0;
}

// javascript/host/recipes.mjs
var MAX_LOGGED_CALLS = 1e3;
var ERRORS = [Error, TypeError, RangeError, SyntaxError, ReferenceError, URIError, EvalError];
var INTEGERS = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
var LISTS = [...INTEGERS, Float32Array, Float64Array, BigInt64Array, BigUint64Array, Set, Map];
var GLOBALS = [String, Number, Boolean, Array, Object, Date];
function checked(value, fits2) {
  if (!fits2) throw new TypeError("a value of another kind is needed");
  return value;
}
var list2 = (value) => checked(value, Array.isArray(value));
var text2 = (value) => checked(value, typeof value === "string");
var date = (value) => new Date(checked(value ?? "", new Date(value ?? "").toJSON() === value));
var KINDS = new Map([
  ...Object.entries({
    undefined: () => void 0,
    number: (value) => Number(text2(value)),
    bigint: (value) => BigInt(text2(value)),
    Symbol: Symbol.for,
    boxed: Object,
    bare: (value) => Object.assign(/* @__PURE__ */ Object.create(null), value),
    Object: Object.fromEntries,
    Date: date,
    RegExp: (value) => new RegExp(text2(list2(value)[0]), value[1]),
    URL: (value) => new URL(text2(value)),
    URLSearchParams: (value) => new URLSearchParams(text2(value)),
    Buffer: (value) => Buffer.from(new Uint8Array(list2(value)).buffer),
    ArrayBuffer: (value) => new Uint8Array(list2(value)).buffer
  }),
  ...ERRORS.map((Kind) => (
    /** @type {const} */
    [Kind.name, (value) => new Kind(value)]
  )),
  ...LISTS.map(
    (Kind) => (
      /** @type {const} */
      [
        Kind.name,
        (value) => Reflect.construct(Kind, [list2(value)])
      ]
    )
  )
]);
var isRecipe = (json2) => ["$make", "$name", "$call"].some((key) => typeof json2?.[key] === "string");
function* recipesIn(json2) {
  if (typeof json2 !== "object" || json2 === null) return;
  if (isRecipe(json2)) yield json2;
  for (const part of Object.values(json2)) yield* recipesIn(part);
}
function isConstructor(call) {
  const source = Function.prototype.toString.call(call);
  if (/^class\b/.test(source) || Object.getOwnPropertyNames(call.prototype ?? {}).length > 1) return true;
  return Boolean(call.prototype) && /^[A-Z]/.test(call.name) && /\bthis\.[\w$]+\s*=[^=]/.test(source);
}
var callOrConstruct = (call, owner, given) => isConstructor(call) ? Reflect.construct(call, given) : Reflect.apply(call, owner, given);
function partOf2(owner, key) {
  if (Object(owner) !== owner || !(key in owner)) throw skip(`the value has no ${key}`);
  return owner[key];
}
var Recipes = class {
  /** @type {Map<string, Named | undefined>} */
  #named = new Map(GLOBALS.map((value) => [`globalThis:${value.name}`, { value }]));
  /** @type {WeakMap<object, { call: Function, log: string[] }>} An input is built twice, to see what the call changed in it. */
  #callbacks = /* @__PURE__ */ new WeakMap();
  #find;
  /** @param {(target: string) => Promise<Named | undefined>} find Loads `path:name`. */
  constructor(find) {
    this.#find = find;
  }
  /** @param {unknown} input Loads what it names. If all of that is here, there is nothing to wait for. */
  prepare(input) {
    const names = new Set(Array.from(recipesIn(input), ({ $call, $name }) => $call ?? $name));
    const missing = [...names].filter((name) => typeof name === "string" && !this.#named.has(name));
    return missing.length > 0 ? this.#load(missing) : void 0;
  }
  /** @param {string[]} names */
  async #load(names) {
    for (const name of names) this.#named.set(name, await this.#find(name));
  }
  /** @type {(json: any) => any} An exception from the project's own code passes through. */
  build(json2) {
    if (typeof json2 === "bigint") return Number(json2);
    if (typeof json2 !== "object" || json2 === null) return json2;
    if (Array.isArray(json2)) return json2.map((item) => this.build(item));
    if (!isRecipe(json2))
      return Object.fromEntries(Object.entries(json2).map(([key, part]) => [key, this.build(part)]));
    const steps = json2.then ?? [];
    if (!Array.isArray(steps)) throw skip("a recipe's steps are no list");
    return steps.reduce((value, step) => this.#step(value, Object(step)), this.#start(json2));
  }
  /** @param {unknown} input The arguments that each of its callbacks has been given, as they were at the time. */
  callbackLogs(input) {
    const callbacks = [...recipesIn(input)].filter(({ $make }) => $make === "callback");
    return callbacks.map((recipe) => [...this.#callbacks.get(recipe)?.log ?? []]);
  }
  /** @param {any} recipe */
  #start(recipe) {
    const { $make, $name, $call, value, args } = recipe;
    if ($make === "callback") return this.#callback(recipe);
    if ($make !== void 0) return this.#make($make, this.build(value));
    const named = this.#named.get($name ?? $call);
    if (!named || $call && typeof named.value !== "function") throw skip(`there is no ${$name ?? $call}`);
    return $name ? named.value : callOrConstruct(named.value, named.owner, this.#arguments(args));
  }
  /** @type {(kind: string, value: unknown) => unknown} */
  #make(kind, value) {
    try {
      return checked(KINDS.get(kind), KINDS.has(kind))(value);
    } catch {
      throw skip(`no ${kind} can be made of that value`);
    }
  }
  /** @param {unknown} args They go by their order, so that a parameter may be renamed. */
  #arguments(args = {}) {
    if (typeof args !== "object" || args === null) throw skip("a recipe's arguments are no object");
    return Object.values(args).map((each) => this.build(each));
  }
  /** @type {(owner: any, step: any) => unknown} */
  #step(owner, { $item, $get, $method, $do, $set, args, value }) {
    if ($item !== void 0 || $get !== void 0) return partOf2(owner, $item ?? $get);
    if ($set !== void 0 && Object(owner) === owner)
      return Object.assign(owner, { [$set]: this.build(value) });
    const method = partOf2(owner, $method ?? $do);
    if (typeof method !== "function") throw skip(`${$method ?? $do} is no method`);
    const result = Reflect.apply(method, owner, this.#arguments(args));
    return $do === void 0 ? result : owner;
  }
  /** @param {{ value?: unknown }} recipe It gives its answers in turn, and then starts over. */
  #callback(recipe) {
    const answers = Array.isArray(recipe.value) ? recipe.value : [];
    const known = this.#callbacks.get(recipe);
    if (known) return known.call;
    const log = [];
    let count = 0;
    const call = (...given) => {
      if (log.length < MAX_LOGGED_CALLS) log.push(given.map(written).join(", "));
      const answer2 = answers[count++ % answers.length];
      if (answer2?.$make === "thrown") throw this.build(answer2.value);
      if (answer2?.$make === "rejected") return Promise.reject(this.build(answer2.value));
      return answer2?.$make === "resolved" ? Promise.resolve(this.build(answer2.value)) : this.build(answer2);
    };
    this.#callbacks.set(recipe, { call, log });
    return call;
  }
};
function written(value) {
  try {
    return new Writer("usual").write(value);
  } catch {
    return typeof value;
  }
}

// javascript/host/instances.mjs
var PROTOCOLS = {
  "[Symbol.iterator]": [
    function* (subject2) {
      yield* subject2;
    },
    "[...#]"
  ],
  "[Symbol.asyncIterator]": [
    async function* (subject2) {
      yield* subject2;
    },
    "await Array.fromAsync(#)"
  ],
  "[Symbol.toPrimitive]": [
    (subject2) => ["default", "number", "string"].map((hint) => subject2[Symbol.toPrimitive](hint)),
    '["default", "number", "string"].map((hint) => #[Symbol.toPrimitive](hint))'
  ],
  "[Symbol.toStringTag]": [(subject2) => subject2[Symbol.toStringTag], "#[Symbol.toStringTag]"],
  "[Symbol.dispose]": [(subject2) => subject2[Symbol.dispose](), "#[Symbol.dispose]()"],
  "[Symbol.asyncDispose]": [(subject2) => subject2[Symbol.asyncDispose](), "await #[Symbol.asyncDispose]()"]
};
var ASSIGNED2 = [
  { name: "value", required: true, positional: true, rest: false, problem: "has no type" }
];
function nameOf(symbol) {
  const known = Object.getOwnPropertyNames(Symbol).find((name) => Reflect.get(Symbol, name) === symbol);
  const key = Symbol.keyFor(symbol);
  return known ? `[Symbol.${known}]` : key && `[Symbol.for(${JSON.stringify(key)})]`;
}
var isForeign = (prototype) => isBuiltIn(prototype) || prototype === EventEmitter2.prototype || prototype === EventTarget.prototype;
function classOfTarget({ call, steps, member: member2 }) {
  if (member2) return { steps: steps.slice(0, -2), made: member2.of, method: member2.name };
  return isConstructor(call) ? { steps, made: call } : void 0;
}
function* fieldsIn(node) {
  if (node?.type === "PropertyDefinition" && !node.static && node.key.type === "Identifier" && !node.computed)
    yield [node.key.name, node.value];
  const target = node?.type === "AssignmentExpression" ? node.left : {};
  if (target.object?.type === "ThisExpression" && target.property.type === "Identifier" && !target.computed)
    yield [target.property.name, node.right];
  for (const part of Object.values(node ?? {})) if (typeof part === "object") yield* fieldsIn(part);
}
function membersOf(made) {
  const members = /* @__PURE__ */ new Map();
  const add = (name, use, parameters, implicit) => {
    if (!members.has(name) && !/^((static )?_|constructor$)/.test(name))
      members.set(name, { name, use, parameters, implicit });
  };
  const nodes = [];
  let taken;
  let hasMore = false;
  for (let at = made.prototype; at && at !== Object.prototype; at = Object.getPrototypeOf(at)) {
    hasMore ||= isBuiltIn(at) && at !== Map.prototype && at !== Set.prototype;
    if (isForeign(at) && at !== made.prototype && at !== Map.prototype && at !== Set.prototype) break;
    const own = Object.hasOwn(at, "constructor") ? at.constructor : made;
    const node = functionNode(own);
    nodes.push(node);
    taken ??= declaredBy(node);
    for (const [name, { get, set, value }] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if (typeof value === "function") add(name, "call", parametersIn(value));
      else if (get || !set) add(name, "read", []);
      if (set) add(`${name}=`, "write", parametersIn(set));
      if (typeof value === "function" && node?.type !== "ClassExpression") nodes.push(functionNode(value));
    }
    if (at[Symbol.iterator]) add("[Symbol.iterator]", "read", []);
    else if (at[Symbol.asyncIterator]) add("[Symbol.asyncIterator]", "read", []);
    if (isForeign(at)) continue;
    for (const name of Object.getOwnPropertySymbols(at).map(nameOf))
      if (name) add(name, Object.hasOwn(PROTOCOLS, name) ? "call" : "unused", []);
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(own)))
      if (typeof value === "function" && !isConstructor(value))
        add(`static ${name}`, "call", parametersIn(value));
  }
  for (const [name, value] of nodes.flatMap((node) => [...fieldsIn(node)])) {
    if (!value?.params && !members.has(name)) add(`${name}=`, "write", ASSIGNED2, "field");
    add(name, value?.params ? "call" : "read", parametersFrom(value?.params ?? []));
  }
  const create = { name: "@new", use: "new", parameters: parametersFrom(taken ?? []) };
  return { members: [create, ...members.values()], has_more: hasMore };
}
function describe({ made, method, steps }, typed) {
  const { members, has_more } = membersOf(made);
  const own = new Set(members.map(({ name: name2 }) => name2));
  const offered = typed ? [
    ...typed.members.filter(
      ({ name: name2, use }) => own.has(name2) || !(use === "write" || name2.startsWith("static ") || name2 in Object.prototype)
    ),
    ...members.filter(({ name: name2 }) => name2.startsWith("["))
  ] : members;
  const name = steps.at(-1) === "default" ? made.name : String(steps.at(-1));
  return { ...typed, name, method, has_more, members: offered };
}

// javascript/host/main.mjs
import probes2 from "./probes/preload.cjs";

// javascript/host/recorded.mjs
import { resolve as resolve7 } from "node:path";
var SELF = { name: "self", required: true, positional: true, rest: false, problem: "is an instance" };
var ROOT = process.cwd();
async function loadTarget(request, importHere) {
  const [, path, name] = /^(.+)\.([^.]+)$/.exec(request.name) ?? [];
  const found = path ? await loadValue({ ...request, name: path }, importHere) : void 0;
  const made = found?.call;
  const isStatic = !(name in Function.prototype) && typeof Reflect.get(Object(made), name) === "function";
  if (!found || !made?.prototype || isStatic) return load(request, importHere);
  let owner = made.prototype;
  while (owner && !Object.hasOwn(owner, name)) owner = Object.getPrototypeOf(owner);
  const { value, get } = Object.getOwnPropertyDescriptor(owner ?? {}, name) ?? {};
  if (!owner && !String(made).split(/[^\w$]+/).includes(name))
    return load(request, importHere);
  const call = typeof value === "function" ? value : get ?? (() => {
  });
  return {
    ...found,
    call,
    steps: [...found.steps, "prototype", name],
    member: { name, isCalled: !get, of: made }
  };
}
var recordedParameters = ({ member: member2 }, parameters = []) => member2 ? [SELF, ...parameters] : parameters;
function recordedArguments(recipes, { member: member2, exports, turn }, { own, borrowed, isCalledAsBefore }) {
  const parameters = own.parameters ?? [];
  return (json2) => {
    const given = [];
    for (const [order, [key, part]] of Object.entries(json2).entries()) {
      const [, number] = /^argument([1-9]\d{0,2})$/.exec(key) ?? [];
      const at = parameters.findIndex(({ name }) => name === key);
      const { rest, schema: ownSchema } = parameters[at] ?? {};
      const schema = ownSchema ?? borrowed.parameters[key]?.schema;
      const scope = {
        definitions: (ownSchema ? own : borrowed).definitions,
        exports,
        turn,
        isCalledAsBefore
      };
      const typed = schema && recipesIn(part).next().done ? reviveIfNeeded(part, schema, scope) : void 0;
      const value = typed ?? recipes.build(part);
      if (rest && !Array.isArray(value)) throw skip(`${key} must be a list`);
      given[at >= 0 ? at : number ? Number(number) - (member2 ? 0 : 1) : order] = rest ? value : [value];
    }
    return Array.from(given, (values) => values ?? [void 0]).flat();
  };
}
function invoker2({ call, owner, member: member2 }) {
  if (!member2) return (given) => callOrConstruct(call, owner, given);
  return ([self, ...given]) => {
    const found = partOf2(self, member2.name);
    return member2.isCalled && typeof found === "function" ? Reflect.apply(found, self, given) : found;
  };
}
function finderOf(request, importHere) {
  return async (target) => {
    const [, path = "", name = ""] = /^(.*):([^:]*)$/.exec(target) ?? [];
    try {
      const found = await loadValue(
        { ...request, source: "file", module: resolve7(ROOT, path), name },
        importHere
      );
      return { value: found.call, owner: found.owner };
    } catch (error) {
      if (error instanceof LoadError) return void 0;
      throw error;
    }
  };
}
function recordedWays(loaded, request, importHere) {
  const recipes = new Recipes(finderOf(request, importHere));
  const invoke2 = invoker2(loaded);
  return {
    prepare: (json2) => recipes.prepare(json2),
    argumentsOf: recordedArguments(recipes, loaded, request),
    invoke: (given) => loaded.isNotAwaited ? asItComes(invoke2(given)) : invoke2(given),
    callbacksOf: (json2) => recipes.callbackLogs(json2)
  };
}
function recordedCaller(loaded, request, effects, importHere) {
  const ways = recordedWays(loaded, request, importHere);
  const call = caller(loaded, request, effects, ways);
  return (json2) => {
    const loading = ways.prepare(json2);
    return loading ? loading.then(() => call(json2)) : call(json2);
  };
}

// javascript/host/source.mjs
var IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
var Source = class {
  /** @param {string} text */
  constructor(text3) {
    this.text = text3;
  }
};
var listed = (values) => Array.from(values, literal).join(", ");
var member = (key) => typeof key === "string" && IDENTIFIER.test(key) ? `.${key}` : `[${literal(key)}]`;
var subject = (value) => value instanceof Source ? value.text : `(${literal(value)})`;
function literal(value) {
  if (value instanceof Source) return value.text;
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "symbol") return `Symbol.for(${literal(value.description)})`;
  if (Object(value) !== value) return Object.is(value, -0) ? "-0" : String(value);
  if (Array.isArray(value)) return `[${listed(value)}]`;
  if (value[Symbol.toStringTag] === "Array Iterator") return `[${listed(value)}].values()`;
  if (Buffer.isBuffer(value)) return `Buffer.from([${listed(value)}])`;
  if (value instanceof ArrayBuffer) return `${literal(new Uint8Array(value))}.buffer`;
  const prototype = Object.getPrototypeOf(value);
  if (prototype === null) return `Object.assign(Object.create(null), ${literal({ ...value })})`;
  if (prototype === Object.prototype) {
    const members = Object.entries(value).map(([key, part]) => {
      const name = key === "__proto__" ? `["${key}"]` : IDENTIFIER.test(key) ? key : literal(key);
      return `${name}: ${literal(part)}`;
    });
    return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
  }
  if (value instanceof Date) return `new Date(${literal(value.toJSON() ?? Number.NaN)})`;
  if (Object(value.valueOf()) !== value) return `Object(${literal(value.valueOf())})`;
  return `new ${value.constructor.name}(${listed(constructorArguments(value))})`;
}
function constructorArguments(value) {
  if (value instanceof RegExp) return [value.source, value.flags];
  if (value instanceof Error) return [value.message];
  if (value instanceof URL || value instanceof URLSearchParams) return [String(value)];
  if (value instanceof Set || value instanceof Map || ArrayBuffer.isView(value))
    return [Array.from(
      /** @type {Iterable<unknown>} */
      value
    )];
  throw new TypeError("there is no literal for it");
}
function imported(name, value) {
  if (name !== "default") return name.replace(/^default\./, "");
  return IDENTIFIER.test(value?.name ?? "") && value.name !== "default" ? value.name : "defaultExport";
}
var WrittenRecipes = class extends Recipes {
  /** @type {{ text: string, name?: string }[]} */
  parts = [];
  /** @override @type {Recipes["build"]} */
  build(json2) {
    if (!isRecipe(json2)) return super.build(json2);
    const { $make, $name, $call, then: steps = [], value, args } = json2;
    let made;
    if ($make === "callback") made = new Source(this.#callback(Array.isArray(value) ? value : []));
    else if ($make !== void 0) made = super.build({ $make, value });
    else {
      const named = super.build({ $name: $name ?? $call });
      const name = imported(($name ?? $call).split(":").at(-1), named);
      const text3 = $name ? name : `${isConstructor(named) ? "new " : ""}${name}${this.#arguments(args)}`;
      made = $name ? new Source(text3) : this.#part(text3, isConstructor(named) ? named.name : void 0);
    }
    return steps.reduce(
      (owner, step) => this.#step(owner, step),
      made
    );
  }
  /** @type {(given: unknown, step: any) => unknown} */
  #step(given, { $item, $get, $method, $do, $set, args, value }) {
    const owner = given instanceof Source ? given : this.#part(subject(given));
    const place = owner.text + member($item ?? $get ?? $set ?? $method ?? $do);
    if ($item !== void 0 || $get !== void 0) return this.#part(place);
    if ($method !== void 0) return this.#part(place + this.#arguments(args));
    const action = $set === void 0 ? this.#arguments(args) : ` = ${literal(this.build(value))}`;
    this.parts.push({ text: place + action });
    return owner;
  }
  /** @param {object} args */
  #arguments(args = {}) {
    return `(${listed(Object.values(args).map((each) => this.build(each)))})`;
  }
  /** @type {(text: string, kind?: string) => Source} */
  #part(text3, kind) {
    const name = IDENTIFIER.test(kind ?? "") ? String(kind) : "value";
    this.parts.push({ text: text3, name: name.replace(/^./, (first) => first.toLowerCase()) });
    return new Source(`\0${this.parts.length - 1}\0`);
  }
  /** @param {any[]} answers */
  #callback(answers) {
    const each = answers.map((answer2) => {
      const kind = answer2?.$make;
      const text3 = literal(
        this.build(["thrown", "rejected", "resolved"].includes(kind) ? answer2.value : answer2)
      );
      if (kind === "thrown") return `() => { throw ${text3}; }`;
      if (kind === "rejected") return `() => Promise.reject(${text3})`;
      if (kind === "resolved") return `() => Promise.resolve(${text3})`;
      return text3.startsWith("{") ? `() => (${text3})` : `() => ${text3}`;
    });
    if (each.length <= 1) return each[0] ?? "() => {}";
    return `((answers, at = 0) => () => answers[at++ % answers.length]())([${each.join(", ")}])`;
  }
};
var callbackSource = (answers) => new WrittenRecipes(async () => void 0).build({ $make: "callback", value: answers });
async function writtenArguments(json2, loaded, request, importHere) {
  const standIn = (real, name) => real[name] && class extends Source {
    /** @param {unknown[]} given */
    constructor(...given) {
      const last = given.findLastIndex((each) => each !== void 0);
      super(`new ${imported(name.replace(/^.*#/, ""), real[name])}(${listed(given.slice(0, last + 1))})`);
    }
  };
  const written2 = {
    ...loaded,
    exports: new Proxy({}, { get: (_, name) => standIn(loaded.exports, String(name)) })
  };
  const recipes = new WrittenRecipes(finderOf(request, importHere));
  if (request.recorded) await recipes.prepare(json2);
  const build = request.recorded ? recordedArguments(recipes, written2, request) : argumentBuilder(written2, request);
  return { given: build(json2), parts: recipes.parts };
}
async function sourceOf({ "@way": way, "@arguments": json2 }, loaded, request, importHere) {
  const { given, parts } = await writtenArguments(json2, { ...loaded, turn: way.turn }, request, importHere);
  const { call, member: method } = loaded;
  const isNew = request.recorded ? isConstructor(call) : isClass(call);
  let text3 = method ? `${subject(given[0])}${member(method.name)}${method.isCalled ? `(${listed(given.slice(1))})` : ""}` : `${isNew ? "new " : ""}${imported(request.name, call)}(${listed(given)})`;
  if (call.constructor?.name === "AsyncFunction" && way.type !== "not_awaited") text3 = `await ${text3}`;
  return JSON.stringify({ parts: [...parts, { text: text3 }], declaration: "const ", ending: ";" });
}

// javascript/host/sequences.mjs
var STATIC = "static ";
function withoutPrivate(form, hidden = []) {
  if (Array.isArray(form)) return form.map((item) => withoutPrivate(item));
  if (Object.getPrototypeOf(form ?? 0) !== Object.prototype) return form;
  const shown = Object.entries(form).filter(([key]) => key !== "$private" && !hidden.includes(key));
  return Object.fromEntries(shown.map(([key, part]) => [key, withoutPrivate(part, form.$private)]));
}
var isSequence = (json2) => (json2["@arguments"] ?? json2)["@calls"] !== void 0;
function inSequence(form) {
  if (form instanceof Result) return { $raised: inSequence(form.value) };
  return form?.$arguments ? form.$arguments[0] : form ?? null;
}
var placeOf = ({ own }, name) => own.parameters?.findIndex((each) => each.name === name) ?? -1;
function split(operation, args, results, callback) {
  const { names } = operation;
  const parts = { data: {}, ready: [] };
  for (const [key, value] of Object.entries(args ?? {})) {
    const name = Object.hasOwn(names, key) ? names[key] : key;
    const at = placeOf(operation, name);
    if (Array.isArray(value?.$callback)) parts.ready.push([at, callback(value.$callback, key)]);
    else if (value?.$result === void 0) parts.data[name] = value;
    else if (at < 0) parts.self = [results[value.$result]];
    else parts.ready.push([at, results[value.$result]]);
  }
  return parts;
}
var joined = (built2, ready) => ready.length === 0 ? built2 : Array.from(Object.assign([...built2], Object.fromEntries(ready)));
function invoke({ use, member: member2 }, made, subject2, given) {
  if (use === "new") return Reflect.construct(made, given);
  if (use === "write") return void Object.assign(subject2, { [member2.slice(0, -1)]: given[0] });
  if (Object.hasOwn(PROTOCOLS, member2)) return PROTOCOLS[member2][0](subject2);
  if (member2.startsWith(STATIC)) return Reflect.get(made, member2.slice(STATIC.length)).apply(made, given);
  return use === "read" ? subject2[member2] : subject2[member2](...given);
}
function sequenceCaller(loaded, request, effects, importHere) {
  const operations = Object.fromEntries(
    Object.entries(request.sequences.operations).map(([name, each]) => [
      name,
      { ...request, ...each, takesBytes: each.use === "new" && request.takesBytes }
    ])
  );
  const made = (
    /** @type {Function} */
    classOfTarget(loaded)?.made
  );
  layoutOf(made.prototype).hidden = request.sequences.hidden;
  const recipes = new Recipes(finderOf(request, importHere));
  return (json2) => {
    const { "@way": way = {}, "@arguments": sequence = json2 } = json2;
    const called = { ...loaded, member: void 0, turn: way.turn, isNotAwaited: way.type === "not_awaited" };
    const host = { loaded: called, request, operations, made, recipes, effects, importHere };
    if (!json2["@source"]) return new Run(host).of(sequence);
    return sourceOf2(
      sequence,
      host,
      imported(loaded.member ? request.name.replace(/\.[^.]+$/, "") : request.name, made)
    );
  };
}
var Run = class {
  #host;
  #observer;
  /** @type {unknown[]} */
  #results = [];
  /** @type {[name: string, value: unknown, before: string][]} What the caller still holds. */
  #held = [];
  /** @type {unknown[][]} What callbacks have been told since the last call. One that a method kept may hear of a later one. */
  #told = [];
  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#observer = new Observer(host.request, host.effects);
  }
  /** @param {Sequence} sequence */
  async of(sequence) {
    const { request, recipes, loaded } = this.#host;
    const observer = this.#observer;
    if (request.recorded) await recipes.prepare(sequence);
    const [first, subject2] = await this.#step("@new", sequence["@new"], void 0, "new");
    if (first instanceof Result) return first;
    const emitted = eventsOf([subject2]);
    const calls = [];
    for (const [at, { method, args }] of sequence["@calls"].entries()) {
      const [form, value] = await this.#step(method, args, subject2, String(at));
      const heard2 = [...emitted.splice(0), ...this.#told.splice(0)];
      const events = heard2.length > 0 ? observer.written(heard2) : void 0;
      calls.push({ [method]: events ? { returned: inSequence(form), events } : inSequence(form) });
      this.#results.push(loaded.isNotAwaited ? void 0 : value);
    }
    observer.subject = subject2;
    const later = this.#held.flatMap(([name, value, before]) => {
      const form = observer.written(value);
      return encode(withoutPrivate(form)) === before ? [] : [[name, form]];
    });
    const heard = request.recorded ? recipes.callbackLogs(sequence) : [];
    if (heard.length > 0) later.push(["callbacks", heard]);
    const parts = {
      end: await this.#read(subject2),
      later: Object.fromEntries(later),
      new: inSequence(first)
    };
    const shown = Object.entries(parts).filter(([, part]) => Object.keys(part ?? {}).length > 0);
    return { calls, ...Object.fromEntries(shown) };
  }
  /** @type {(name: string, args: any, subject: unknown, label?: string) => Promise<[form: any, value: unknown]>} */
  async #step(name, args, subject2, label) {
    const { loaded, operations, made, recipes, effects } = this.#host;
    const operation = operations[name];
    const { use, givesInstance, recorded } = operation;
    const {
      data,
      ready,
      self: [receiver] = [subject2]
    } = split(operation, args, this.#results, (answers, key) => this.#callback(answers, `${label}.${key}`));
    const isMissing = [receiver, ...ready.map(([, each]) => each)].some((each) => each == null);
    if (isMissing && use !== "new") return [{ $skipped: null }, void 0];
    let value;
    let built2 = [];
    const isInstance = () => value === receiver || givesInstance && use === "call" && value instanceof made;
    const shown = (result) => {
      value = result;
      return use === "new" || isInstance() ? null : result;
    };
    const ways = {
      argumentsOf: recorded ? recordedArguments(recipes, loaded, operation) : argumentBuilder(loaded, operation),
      invoke: (given) => {
        built2 = given;
        const result = invoke(operation, made, receiver, joined(given, ready));
        if (use === "new" || result === receiver) return shown(result);
        const comes = loaded.isNotAwaited ? asItComes(result) : result;
        return typeof comes?.then === "function" ? Promise.resolve(comes).then(shown) : shown(comes);
      },
      callbacksOf: (json2) => recorded ? recipes.callbackLogs(json2) : []
    };
    this.#observer.subject = receiver;
    let form;
    try {
      form = await caller(loaded, operation, effects, ways, this.#observer)(data);
    } catch (thrown) {
      form = thrown instanceof Result ? thrown : fail(classOf(thrown));
    }
    if (form instanceof Result) {
      if (form.type !== "error" || form.value === "ResultTooLarge") throw form;
      return [form, void 0];
    }
    if (label !== void 0) {
      this.#hold(label, value);
      for (const [leading, own] of Object.entries(operation.names))
        this.#hold(`${label}.${leading}`, built2[placeOf(operation, own)]);
    }
    if (use === "new" || !isInstance()) return [form, value];
    const returned = value === receiver ? { $self: null } : { $instance: await this.#read(value) };
    const changes = inSequence(form);
    return [changes?.changed_arguments ? { ...changes, returned } : returned, value];
  }
  /** @type {(answers: unknown[], label: string) => Function} */
  #callback(answers, label) {
    let count = 0;
    return (...given) => {
      if (this.#told.length < MAX_ITEMS) this.#told.push([label, ...given]);
      return answers[count++ % answers.length];
    };
  }
  /** @param {any} subject With the public fields that no side's source shows, such as those of `Object.assign`. */
  async #read(subject2) {
    const { readers, known } = this.#host.request.sequences;
    const forms = [];
    for (const name of readers) {
      this.#observer.beforeGetter();
      forms.push([name, inSequence((await this.#step(name, {}, subject2))[0])]);
    }
    for (const name of Object.keys(subject2).sort())
      if (name[0] !== "_" && !known.includes(name)) forms.push([name, this.#observer.written(subject2[name])]);
    return Object.fromEntries(forms);
  }
  /** @type {(name: string, value: any) => void} */
  #hold(name, value) {
    if (typeof value !== "object" || value === null || isIterator(value) || value instanceof this.#host.made)
      return;
    this.#held.push([name, value, encode(withoutPrivate(this.#observer.written(value)))]);
  }
};
async function sourceOf2({ "@new": create, "@calls": calls }, host, className) {
  const { loaded, request, operations, made, importHere } = host;
  const word = className.replace(/^.*\./, "").replace(/^[A-Z]+?(?=[A-Z]?[^A-Z]|$)/, (start) => start.toLowerCase());
  const results = calls.map((_, at) => new Source(`result${at}`));
  const used = calls.flatMap(({ args = {} }) => Object.values(args).map((each) => each?.$result));
  const readers = request.sequences.readers.map((method) => ({ method, args: {} }));
  const lines = [];
  for (const [order, { method, args }] of [
    { method: "@new", args: create },
    ...calls,
    ...readers
  ].entries()) {
    const operation = operations[method];
    const { use, member: member2 } = operation;
    const { data, ready, self = [new Source(`${word}1`)] } = split(operation, args, results, callbackSource);
    const written2 = await writtenArguments(data, loaded, operation, importHere);
    const [receiver, given] = [listed(self), listed(joined(written2.given, ready))];
    let text3 = (member2.startsWith(STATIC) ? className : receiver) + member(member2.replace(/^static |=$/g, ""));
    if (use === "new") text3 = `${order === 0 ? `const ${receiver} = ` : ""}new ${className}(${given})`;
    else if (Object.hasOwn(PROTOCOLS, member2)) text3 = PROTOCOLS[member2][1].replace("#", () => receiver);
    else if (use !== "read") text3 += use === "write" ? ` = ${given}` : `(${given})`;
    const { value } = Object.getOwnPropertyDescriptor(made.prototype, member2) ?? {};
    if ((operation.isAsync || value?.constructor?.name === "AsyncFunction") && !loaded.isNotAwaited)
      text3 = `await ${text3}`;
    if (used.includes(order - 1)) text3 = `const result${order - 1} = ${text3}`;
    const parts = [...written2.parts, { text: `${text3};` }];
    lines.push(JSON.stringify({ parts, declaration: "const ", ending: ";" }));
  }
  return JSON.stringify(lines);
}

// javascript/host/types.mjs
import { existsSync as existsSync6, readFileSync as readFileSync7 } from "node:fs";
import { join as join12 } from "node:path";

// javascript/host/schemas.mjs
var Unbuildable = class extends Error {
};
var MAX_DEPTH2 = 30;
var BYTES = { type: "array", items: { type: "integer", minimum: 0, maximum: 255 } };
var BY_NAME = new Map(
  Object.entries({
    Date: { type: "string", format: "date-time" },
    URL: { type: "string", format: "uri" },
    Uint8Array: BYTES,
    Buffer: BYTES,
    ArrayBuffer: BYTES
  }).map(([name, schema]) => [name, { ...schema, "x-build": name }])
);
var LISTS2 = ["Array", "ReadonlyArray", "ArrayLike", "Iterable"];
var BOUNDS = /^((exclusiveM|m)(in|ax)imum|multipleOf|(min|max)(Length|Items))$/;
var read = (object, getter, property) => object[getter] ? object[getter]() : object[property];
function declarationOf({ valueDeclaration }) {
  return valueDeclaration?.resolve ? valueDeclaration.resolve() : valueDeclaration;
}
var tuple = (items, least = items.length) => ({
  type: "array",
  ...items.length > 0 && { prefixItems: items },
  minItems: least,
  maxItems: items.length
});
var labelled = (label, schema) => ({
  type: "object",
  properties: { [label]: schema },
  required: [label],
  additionalProperties: false,
  "x-build": "labelled"
});
function bounded2(schema, bounds) {
  const { minItems, maxItems, minLength, maxLength, pattern, format, integer, ...limits } = bounds;
  if (Object.keys(bounds).length === 0) return schema;
  if (schema.anyOf) return { anyOf: schema.anyOf.map((each) => bounded2(each, bounds)) };
  if (schema.type === "array") {
    const items = schema.items && bounded2(schema.items, { ...bounds, minItems: void 0, maxItems: void 0 });
    return { minItems, maxItems, ...schema, items };
  }
  if (schema.type === "string") return { minLength, maxLength, pattern, format, ...schema };
  if (schema.type !== "number") return schema.type === "integer" ? { ...schema, ...limits } : schema;
  const safe = { type: "integer", minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
  return { ...integer ? safe : schema, ...limits };
}
var Schemas = class {
  /** @type {Record<string, Schema>} */
  definitions = {};
  /** What gets no values, each as a clause. @type {string[]} */
  unvaried = [];
  /** What else the same JSON can stand for, by the turn in which it does. @type {string[][]} */
  alternatives = [];
  /** @type {Map<object, string>} */
  #named = /* @__PURE__ */ new Map();
  /** @type {Map<Type, object>} */
  #families = /* @__PURE__ */ new Map();
  #depth = 0;
  /**
   * @param {import("typescript").TypeChecker} checker
   * @param {import("../../typescript/kit/compiler.mjs").Compiler["flags"]} flags
   * @param {import("./classes.mjs").Classes} classes
   * @param {boolean} drawsSubclasses
   */
  constructor(checker, flags, classes, drawsSubclasses) {
    this.checker = checker;
    this.flags = flags;
    this.classes = classes;
    this.drawsSubclasses = drawsSubclasses;
  }
  /** @param {Type} type */
  allowsUndefined(type) {
    return this.#membersOf(type).some(({ flags }) => flags & this.flags.TypeFlags.Undefined);
  }
  /**
   * A parameter or a property, with the bounds that its JSDoc tags give.
   * @type {(symbol: TypeSymbol, isOptional: boolean) => Schema}
   */
  ofSymbol(symbol, isOptional) {
    const bounds = {};
    for (const { name, text: text3 = "" } of symbol.getJsDocTags(this.checker)) {
      const value = (Array.isArray(text3) ? text3.map((part) => part.text).join("") : text3).trim();
      if (BOUNDS.test(name) && Number.isFinite(Number.parseFloat(value)))
        bounds[name] = Number.parseFloat(value);
      else if (name === "pattern" || name === "format") bounds[name] = value;
      else if (name === "integer") bounds.integer = true;
    }
    return bounded2(this.#union(this.checker.getTypeOfSymbol(symbol), isOptional), bounds);
  }
  /** @type {(type: Type) => Type[]} */
  #membersOf(type) {
    return type.flags & this.flags.TypeFlags.Union ? read(type, "getTypes", "types") : [type];
  }
  /**
   * Members that cannot be built are left out, as the function is from `string | (() => string)`.
   * @type {(type: Type, isOptional?: boolean) => Schema}
   */
  #union(type, isOptional = false) {
    const { TypeFlags } = this.flags;
    const members = this.#membersOf(type);
    const options = [];
    const built2 = [];
    const problems = [];
    const isUndefined = ({ flags }) => Number(Boolean(flags & TypeFlags.Undefined));
    for (const member2 of [...members].sort((a, b) => isUndefined(a) - isUndefined(b))) {
      if (isUndefined(member2) && members.length > 1 && isOptional) continue;
      try {
        options.push(this.#single(member2));
        built2.push(member2);
      } catch (error) {
        if (!(error instanceof Unbuildable)) throw error;
        problems.push(error);
      }
    }
    if (problems[0] && options.every((option) => option.type === "null")) throw problems[0];
    this.unvaried.push(...problems.map(({ message }) => `a union never gets its member ${message}`));
    this.#noteRivals(built2, options);
    const isLiteral = (option) => option.enum && !option["x-build"];
    const values = options.filter(isLiteral).flatMap((option) => option.enum);
    const merged2 = [
      ...values.length > 0 ? [{ enum: values }] : [],
      ...options.filter((each) => !isLiteral(each))
    ];
    return merged2.length === 1 ? merged2[0] : { anyOf: merged2 };
  }
  /** @type {(members: Type[], options: Schema[]) => void} Members that the same JSON fits take turns. */
  #noteRivals(members, options) {
    const full = options.map((each) => this.definitions[each.$ref?.split("/").at(-1)] ?? each);
    const formOf2 = ({ type, required = [] }) => type && `${type.replace("integer", "number")} ${[...required].sort()}`;
    for (const form of new Set(full.flatMap((each) => formOf2(each) ?? []))) {
      const rivals = [...full.keys()].filter((at) => formOf2(full[at]) === form);
      if (!rivals.some((at) => full[at]["x-build"])) continue;
      const [first, ...others] = [.../* @__PURE__ */ new Set([...rivals.filter((at) => full[at].format), ...rivals])].map(
        (at) => this.checker.typeToString(members[at])
      );
      for (const [turn, other] of others.entries()) this.#noteAlternative(turn, `${other} for ${first}`);
    }
  }
  /** @type {(turn: number, clause: string) => void} */
  #noteAlternative(turn, clause) {
    this.alternatives[turn] = [.../* @__PURE__ */ new Set([...this.alternatives[turn] ?? [], clause])];
  }
  /** @type {(type: any) => Schema} */
  #single(type) {
    const { checker } = this;
    const { TypeFlags: Is } = this.flags;
    const { flags } = type;
    if (flags & (Is.Any | Is.Unknown)) return BY_NAME.get(checker.typeToString(type)) ?? {};
    if (flags & Is.Null) return { type: "null" };
    if (flags & (Is.Undefined | Is.Void)) return { type: "null", "x-build": "undefined" };
    if (flags & Is.BooleanLiteral) return { enum: [checker.typeToString(type) === "true"] };
    if (flags & (Is.StringLiteral | Is.NumberLiteral)) return { enum: [type.value] };
    if (flags & Is.BigIntLiteral)
      return { enum: [Number.parseInt(checker.typeToString(type), 10)], "x-build": "bigint" };
    if (flags & Is.String) return { type: "string" };
    if (flags & Is.Number) return { type: "number", "x-float": true };
    if (flags & Is.BigInt) return { type: "integer", "x-build": "bigint" };
    if (flags & Is.NonPrimitive) return { type: "object" };
    if (flags & Is.TemplateLiteral) return this.#template(type);
    if (flags & Is.TypeParameter) {
      const bound = checker.getBaseConstraintOfType(type);
      return bound && !(bound.flags & Is.Unknown) && checker.typeToString(bound) !== "{}" ? this.#union(bound) : { type: "integer", minimum: -1e3, maximum: 1e3 };
    }
    if (flags & Is.Intersection) {
      const primitive = read(type, "getTypes", "types").find(
        (part) => !(part.flags & Is.Object)
      );
      return primitive ? this.#union(primitive) : this.#define(type);
    }
    if (flags & Is.Object) return this.#object(type);
    throw new Unbuildable(checker.typeToString(type));
  }
  /** @type {(type: any) => Schema} */
  #template(type) {
    const holes = read(type, "getTypes", "types");
    const parts = type.texts.map((text3, at) => {
      const hole = holes[at] && (holes[at].flags & this.flags.TypeFlags.String ? "[^]*" : "-?(0|[1-9][0-9]*)");
      return text3.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + (hole ?? "");
    });
    return { type: "string", pattern: `^${parts.join("")}$` };
  }
  /** @type {(type: any) => Schema} */
  #object(type) {
    const name = type.getSymbol()?.name;
    const known = BY_NAME.get(name);
    if (known) return known;
    const isCollection = this.checker.isTupleType(type) || LISTS2.includes(name) || /^(Readonly)?(Set|Map)$/.test(name);
    return isCollection && !read(type, "getAliasSymbol", "aliasSymbol") && this.#depth < 3 ? this.#nested(type) : isCollection ? this.#define(type) : this.#family(type);
  }
  /** @type {(type: Type) => Schema} A type itself keeps its plain form, and a subclass is `{"Gift": {...}}`. */
  #family(type) {
    const [own, below] = [this.classes.of(type), this.classes.below(type)];
    if (!this.drawsSubclasses) {
      const why = "the sides are in different languages";
      this.unvaried.push(...below.map(({ name }) => `the subclass ${name} is never drawn, since ${why}`));
    }
    if (below.length === 0 || !this.drawsSubclasses) return this.#define(type);
    if (!this.#families.has(type)) this.#families.set(type, {});
    return this.#define(
      type,
      /** @type {object} */
      this.#families.get(type),
      () => {
        const options = [];
        const problems = [];
        const isConcrete = !own?.isAbstract;
        const attempt2 = (make, isNamed = true) => {
          try {
            options.push(make());
          } catch (error) {
            if (!(error instanceof Unbuildable)) throw error;
            problems.push(error);
            if (isNamed)
              this.unvaried.push(`${this.checker.typeToString(type)} never gets the class ${error.message}`);
          }
        };
        if (isConcrete) attempt2(() => this.#define(type), own !== void 0);
        for (const each of own?.key?.includes("#") && isConcrete ? [own, ...below] : below) {
          const label = below.some((other) => other !== each && other.name === each.name) ? each.key : void 0;
          attempt2(
            () => labelled(
              label ?? each.name,
              this.#define(each.instance, each, () => this.#instance(each))
            )
          );
        }
        if (options.length === 0) throw problems[0];
        return { anyOf: options };
      }
    );
  }
  /** @type {(type: Type, key?: object, make?: () => Schema) => Schema} */
  #define(type, key = type, make = () => this.#nested(type)) {
    if (!this.#named.has(key)) {
      const [named, definitions] = [new Map(this.#named), { ...this.definitions }];
      const noted = this.unvaried.length;
      const name = `type${this.#named.size}`;
      this.#named.set(key, name);
      try {
        const schema = make();
        this.definitions[name] = schema;
      } catch (error) {
        [this.#named, this.definitions] = [named, definitions];
        this.unvaried.length = noted;
        throw error;
      }
    }
    return { $ref: `#/$defs/${this.#named.get(key)}` };
  }
  /** @type {(type: any) => Schema} */
  #nested(type) {
    if (this.#depth >= MAX_DEPTH2) throw new Unbuildable(this.checker.typeToString(type));
    this.#depth++;
    try {
      return this.#collection(type) ?? this.#ofClass(type) ?? this.#record(type);
    } finally {
      this.#depth--;
    }
  }
  /** @type {(type: any) => Schema | undefined} */
  #collection(type) {
    const name = type.getSymbol()?.name;
    const parts = () => this.checker.getTypeArguments(type);
    const part = (at) => this.#union(parts()[at]);
    if (name === "Iterable") {
      this.#noteAlternative(0, "an iterator for an Iterable");
      return { type: "array", items: part(0), "x-iterable": true };
    }
    if (LISTS2.includes(name)) return { type: "array", items: part(0) };
    if (/^(Readonly)?Set$/.test(name))
      return { type: "array", items: part(0), uniqueItems: true, "x-build": "Set" };
    if (/^(Readonly)?Map$/.test(name)) {
      const [key, value] = [part(0), part(1)];
      return key.type === "string" ? { type: "object", propertyNames: key, additionalProperties: value, "x-build": "Map" } : { type: "array", items: tuple([key, value]), "x-build": "Map" };
    }
    if (!this.checker.isTupleType(type)) return void 0;
    const { Required, Optional } = this.flags.ElementFlags;
    const kinds = read(type, "getTarget", "target").elementFlags;
    const items = kinds.map((kind, at) => this.#union(parts()[at], kind === Optional));
    const least = kinds.filter((kind) => kind === Required).length;
    const rest = kinds.findIndex((kind) => kind !== Required && kind !== Optional);
    if (rest >= 0 && rest < kinds.length - 1)
      this.unvaried.push(`the rest in the middle of ${this.checker.typeToString(type)} stays empty`);
    if (rest < kinds.length - 1 || rest < 0)
      return tuple(
        items.filter((_, at) => at !== rest),
        least
      );
    return { ...tuple(items.slice(0, rest), least), items: items[rest], maxItems: void 0 };
  }
  /** @type {(type: Type) => Schema | undefined} A class of another module is a record if it has no methods. */
  #ofClass(type) {
    const found = this.classes.of(type);
    if (!found?.key) return void 0;
    const { Method } = this.flags.SymbolFlags;
    const hasMethods = this.checker.getPropertiesOfType(type).some(({ flags }) => flags & Method);
    return hasMethods || !found.key.includes("#") ? this.#instance(found) : void 0;
  }
  /** @type {(found: import("./classes.mjs").Class) => Schema} An instance is its constructor's arguments. */
  #instance({ name, key, instance, made }) {
    if (!key) throw new Unbuildable(`${name}, which is not exported`);
    const [signature] = this.checker.getSignaturesOfType(made, this.flags.SignatureKind.Construct);
    const parameters = signature.getParameters();
    const fields = this.#fields(instance, parameters, (parameter) => {
      const { questionToken, initializer } = declarationOf(parameter) ?? {};
      return Boolean(questionToken || initializer);
    });
    for (const field of parameters.length === 0 ? this.checker.getPropertiesOfType(instance) : []) {
      if (field.flags & this.flags.SymbolFlags.Property && !/^(#|private|protected|readonly)/.test(textOf2(field)))
        this.unvaried.push(
          `the field ${name}.${field.name} is never set, since the constructor does not take it`
        );
    }
    const rest = parameters.find((parameter) => declarationOf(parameter)?.dotDotDotToken)?.name;
    const order = parameters.map((parameter) => parameter.name);
    return { ...fields, "x-build": "class", "x-class": key, "x-order": order, "x-rest": rest };
  }
  /** @type {(type: Type) => Schema} */
  #record(type) {
    const { checker, flags } = this;
    const { Call, Construct } = flags.SignatureKind;
    if ([Call, Construct].some((kind) => checker.getSignaturesOfType(type, kind).length > 0))
      throw new Unbuildable("a function");
    const fields = this.#fields(
      type,
      checker.getPropertiesOfType(type),
      (property) => Boolean(property.flags & flags.SymbolFlags.Optional)
    );
    const [index] = checker.getIndexInfosOfType(type);
    if (!index) return fields;
    const isNumbered = index.keyType.flags & flags.TypeFlags.Number;
    return {
      ...fields,
      ...isNumbered && { propertyNames: { type: "string", pattern: "^(0|[1-9][0-9]{0,3})$" } },
      additionalProperties: this.#union(index.valueType ?? index.type)
    };
  }
  /** @type {(owner: Type, symbols: readonly TypeSymbol[], isOptional: (symbol: TypeSymbol) => boolean) => Schema} */
  #fields(owner, symbols, isOptional) {
    const entries = symbols.flatMap((symbol) => {
      try {
        return [[symbol.name, this.ofSymbol(symbol, isOptional(symbol))]];
      } catch (error) {
        if (!(error instanceof Unbuildable)) throw error;
        const name = this.checker.typeToString(owner);
        if (!isOptional(symbol)) throw new Unbuildable(`${name}, whose ${symbol.name} is ${error.message}`);
        this.unvaried.push(`the field ${name}.${symbol.name} is never set, since it is ${error.message}`);
        return [];
      }
    });
    const required = symbols.filter((symbol) => !isOptional(symbol)).map(({ name }) => name);
    return { type: "object", properties: Object.fromEntries(entries), required, additionalProperties: false };
  }
};

// javascript/host/types.mjs
var MOST_READ_AHEAD = 64;
var PRIVATE = /\b(private|protected|internal)\b/;
async function typedParameters(request, loaded, text3, toClass) {
  const { source, module, drawsSubclasses, home = process.cwd() } = request;
  const hasOwn = TYPESCRIPT.test(module) || /@(param|type)\s*\{/.test(text3);
  const beside = source === "file" ? declarationBeside(module) : void 0;
  if (source === "file" ? !hasOwn && !beside : !loaded.file) return void 0;
  const answers = new Answers(request);
  const from = source === "file" ? module : join12(home, "index.ts");
  const places = [home, module, tsconfigOf(from)?.path ?? ""].map((path) => answers.steady(path));
  const compilers = ["typescript", "typescript/sync"].map((name) => installed(name, from));
  const sources = () => compilers[1] ? void 0 : [];
  const keep = (steps, make) => answers.remembered([places, compilers, steps, drawsSubclasses], make, sources);
  return keep([...loaded.steps, ...toClass ? ["@instances"] : []], async () => {
    if (beside) {
      const declared = await readTypes(request, loaded, keep, toClass, beside);
      if (declared || !hasOwn) return declared;
    }
    return readTypes(request, loaded, keep, toClass);
  });
}
var declarationBeside = (file) => [file.replace(/\.([cm]?)jsx?$/, ".d.$1ts")].find((path) => path !== file && existsSync6(path));
async function readTypes({ source, module, drawsSubclasses, home }, loaded, keep, toClass, beside) {
  const isFile = source === "file";
  const from = isFile ? module : join12(process.cwd(), "index.ts");
  const starts = home ? [join12(home, "index.ts"), from] : [from];
  const { own, brought } = await compilersFor(starts[0]);
  const compiler = own(starts[0]) ?? brought(starts[0]);
  const found = isFile ? [beside ?? module] : starts.map((start) => compiler?.resolve(module, start)).filter((path) => path?.endsWith("ts"));
  const [file] = found;
  if (!compiler || !file) return void 0;
  const read2 = (steps, checked3, toClass2 = (
    /** @type {string[] | undefined} */
    void 0
  )) => {
    const classes = new Classes(checked3, compiler.flags, {
      file,
      exports: loaded.exports,
      isLibrary: !isFile
    });
    const typesAt = (way, find) => {
      const schemas = new Schemas(checked3.checker, compiler.flags, classes, drawsSubclasses);
      const found2 = find(typeAt(way, checked3.sourceOf(file), module, schemas), schemas);
      const { definitions, unvaried, alternatives } = schemas;
      return found2 && { ...found2, definitions, unvaried, alternatives };
    };
    const own2 = typesAt(steps, (type, schemas) => {
      const parameters = parametersOf(type, schemas);
      return parameters && { parameters };
    });
    const instances = toClass2 && typesAt(toClass2, typedMembers);
    return { classes, types: instances ? { parameters: [], unvaried: [], ...own2, instances } : own2 };
  };
  const checked2 = compiler.check([file]);
  const privates2 = isFile ? privatesIn(checked2, compiler.flags) : void 0;
  const others = Object.keys(isFile ? loaded.exports : {}).filter(
    (name) => typeof loaded.exports[name] === "function"
  );
  for (const name of others.slice(0, MOST_READ_AHEAD)) {
    try {
      const { classes, types: types3 } = read2([name], checked2);
      if (types3 && classes.asked.size === 0) keep([name], () => ({ ...types3, privates: privates2 }));
    } catch {
    }
  }
  const first = read2(loaded.steps, checked2, toClass);
  const { files, scripts } = first.classes.unimported();
  const { types: types2 } = files.length > 0 ? read2(loaded.steps, compiler.check([file, ...files]), toClass) : first;
  const unloaded = scripts.map(
    (name) => `the subclass ${name} is never drawn, since its file runs code as it loads`
  );
  return types2 && { ...types2, privates: privates2, unvaried: [...types2.unvaried, ...unloaded] };
}
function typeAt([first, ...steps], tree, module, { checker, flags }) {
  const declared = () => checker.getAmbientModules().find(({ name }) => name === `"${module}"`);
  const own = tree && (checker.getSymbolAtLocation(tree) ?? tree.symbol ?? declared());
  if (!own) return void 0;
  const { SymbolFlags } = flags;
  const typeOf2 = (symbol) => symbol && checker.getTypeOfSymbol(symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = (name) => typeOf2(checker.getExportsOfModule(own).find((symbol) => symbol.name === name));
  const member2 = (type, name) => typeOf2(type && checker.getPropertyOfType(type, name));
  const table = own.getExports?.() ?? own.exports;
  const whole = typeOf2(table?.get("export=")) ?? exported("default");
  return steps.reduce(member2, exported(first) ?? (first === "default" ? whole : member2(whole, first)));
}
var wordsOn = (symbol, checker) => [
  ...Array.from(declarationOf(symbol)?.modifiers ?? [], (each) => each.getText()),
  ...symbol.getJsDocTags(checker).map((tag) => tag.name)
];
function privatesIn({ checker, files, sourceOf: sourceOf3 }, flags) {
  const privates2 = /* @__PURE__ */ new Map();
  const sources = files().filter(isProduct);
  if (!sources.some((file) => PRIVATE.test(readFileSync7(file, "utf8")))) return {};
  for (const { name, members } of sources.flatMap((file) => [...sourceOf3(file)?.statements ?? []])) {
    const symbol = members && name && checker.getSymbolAtLocation(name);
    if (!symbol || !(symbol.flags & flags.SymbolFlags.Class)) continue;
    const own = checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)).flatMap((each) => wordsOn(each, checker).some((word) => PRIVATE.test(word)) ? each.name : []);
    privates2.set(
      name.text,
      own.filter((each) => privates2.get(name.text)?.includes(each) ?? true)
    );
  }
  return Object.fromEntries([...privates2].filter(([, names]) => names.length > 0));
}
function typedMembers(made, schemas) {
  const { checker, flags } = schemas;
  const [signature] = made ? checker.getSignaturesOfType(made, flags.SignatureKind.Construct) : [];
  if (!made || !signature) return void 0;
  const members = [{ name: "@new", use: "new", parameters: parametersOf(made, schemas) }];
  const hidden = [];
  const statics = checker.getPropertiesOfType(made).filter(({ name }) => name !== "prototype");
  for (const symbol of [
    ...checker.getPropertiesOfType(checker.getReturnTypeOfSignature(signature)),
    ...statics
  ]) {
    const name = statics.includes(symbol) ? `static ${symbol.name}` : symbol.name;
    const words = wordsOn(symbol, checker);
    if (/^[_#]/.test(symbol.name) || words.some((word) => PRIVATE.test(word))) {
      hidden.push(name);
      continue;
    }
    const type = checker.getTypeOfSymbol(symbol);
    const [call] = checker.getSignaturesOfType(type, flags.SignatureKind.Call);
    const returns = checker.typeToString(call ? checker.getReturnTypeOfSignature(call) : type);
    members.push({
      name,
      use: call ? "call" : "read",
      parameters: parametersOf(call && type, schemas) ?? [],
      returns
    });
    if (symbol.flags & flags.SymbolFlags.SetAccessor)
      members.push({
        name: `${name}=`,
        use: "write",
        parameters: [{ ...parameterOf(symbol, 0, schemas), name: "value", required: true }]
      });
    else if (!words.includes("readonly"))
      members.push({ name: `${name}=`, use: "write", parameters: ASSIGNED2, implicit: "field" });
  }
  return { members, hidden };
}
function parametersOf(type, schemas) {
  const { checker, flags } = schemas;
  const { SignatureKind } = flags;
  const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap(
    (kind) => type ? checker.getSignaturesOfType(type, kind) : []
  );
  if (signatures.length === 0) return void 0;
  const overloads = signatures.map(
    (signature) => signature.getParameters().map((each, at) => parameterOf(each, at, schemas))
  );
  const parameters = merged(overloads);
  for (const each of overloads) {
    for (const [at, { name, problem }] of each.entries())
      if (problem && !parameters[at].problem) schemas.unvaried.push(`in one overload, "${name}" ${problem}`);
  }
  return parameters;
}
function parameterOf(symbol, at, schemas) {
  const { checker, flags } = schemas;
  const { dotDotDotToken, questionToken, initializer, type: written2 } = declarationOf(symbol) ?? {};
  const parameterType = checker.getTypeOfSymbol(symbol);
  const rest = Boolean(dotDotDotToken);
  const isUntyped = !written2 && (parameterType.flags & flags.TypeFlags.Any) !== 0;
  const required = !(rest || questionToken || initializer || schemas.allowsUndefined(parameterType));
  const parameter = {
    name: symbol.name.replace(/^__\d+$/, `argument${at + 1}`),
    required,
    positional: true,
    rest,
    typeName: checker.typeToString(parameterType)
  };
  if (isUntyped) return { ...parameter, problem: "has no type" };
  try {
    return { ...parameter, schema: schemas.ofSymbol(symbol, !required) };
  } catch (error) {
    if (!(error instanceof Unbuildable)) throw error;
    const [call] = checker.getSignaturesOfType(parameterType, flags.SignatureKind.Call);
    const typeName = call ? `(${call.getParameters().map(({ name }) => name)}) => ${checker.typeToString(checker.getReturnTypeOfSignature(call))}` : parameter.typeName;
    return { ...parameter, typeName, problem: `has a type that Polyform cannot build: ${error.message}` };
  }
}
function merged(overloads) {
  const longest = overloads.reduce((a, b) => b.length > a.length ? b : a);
  return longest.map((parameter, at) => {
    const alike = overloads.map((each) => each[at]).filter((each) => each?.rest === parameter.rest);
    const built2 = alike.flatMap(({ schema: schema2 }) => schema2?.anyOf ?? schema2 ?? []);
    const options = [...new Map(built2.map((schema2) => [JSON.stringify(schema2), schema2])).values()];
    const required = overloads.every((each) => each[at]?.required);
    if (options.length === 0) return { ...parameter, required };
    const schema = options.length === 1 ? options[0] : { anyOf: options };
    return { ...parameter, required, schema, problem: void 0 };
  });
}

// javascript/host/main.mjs
async function main(importHere) {
  const [mode, path] = process.argv.splice(2);
  process.execArgv.length = 0;
  const request = JSON.parse(readFileSync8(path, "utf8"));
  if (mode === "examine") {
    const answer2 = openSync(request.answer, "w");
    const effects2 = new Effects(request);
    const found = await inspect(request, importHere);
    writeFileSync(answer2, JSON.stringify({ ...found, refused: effects2.endLoading() }));
    return void process.kill(process.pid, "SIGKILL");
  }
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  const measuresLibrary = mayMeasureLibrary(request);
  if (!measuresLibrary) probes2.skipLibraries();
  if (measuresLibrary || !isBuilt(request.module)) probes2.countImports();
  for (const [name, members] of Object.entries(request.privates ?? {})) privates.set(name, members);
  const signal = openSync(request.answer, "a");
  const effects = new Effects(request);
  const beginCall = keepMoments(request.moment, signal);
  const loaded = await withClasses(await loadTarget(request, importHere), request, importHere);
  effects.endLoading();
  process.stdout.write = write;
  const input = new Generator(
    () => null,
    (json2) => json2
  );
  const origin = { subject: loaded.call, file: loaded.file };
  const run2 = inEveryWay(
    loaded,
    (called) => request.recorded || loaded.member ? recordedCaller(called, request, effects, importHere) : caller(called, request, effects)
  );
  const sequences = request.sequences && sequenceCaller(loaded, request, effects, importHere);
  const call = (json2) => {
    if (sequences && isSequence(json2)) return sequences(json2);
    return json2["@source"] ? sourceOf(json2, loaded, request, importHere) : run2(json2);
  };
  const implementations = { function: Object.assign(call, origin) };
  const options = { input, implementations, errors: errorOf, exact: false };
  class Watched extends Target {
    /** @override @type {Target["respond"]} Polyform has the input, so it is not sent back. */
    respond(given, _, asked) {
      return effects.watch(() => super.respond(beginCall(given), "null", asked));
    }
  }
  const serving = serveTargets([new Watched("call", options)]);
  effects.capturePrints();
  await refreshImports();
  await serving;
}
function mayMeasureLibrary({ source, module }) {
  if (source === "library" || process.env.POLYFORM_STEERING === "1") return true;
  return !/=>|\b(?:function|class)\b/.test(readFileSync8(module, "utf8"));
}
async function inspect(request, importHere) {
  try {
    const loaded = await loadTarget(request, importHere);
    requireOwnFiles(request);
    const source = request.source === "file" ? readFileSync8(request.module, "utf8") : String(loaded.call);
    const found = classOfTarget(loaded);
    const typed = await typedParameters(request, loaded, source, found?.steps);
    const parameters = typed ? typed.parameters : parametersIn(loaded.call);
    return {
      file: loaded.file,
      text: request.source === "file" ? void 0 : source,
      ...typed,
      parameters: request.recorded || loaded.member ? recordedParameters(loaded, parameters) : parameters,
      instances: found && describe(found, typed?.instances)
    };
  } catch (error) {
    if (error instanceof LoadError) return { failure: error.failure };
    throw error;
  }
}
if (isMainThread) void main(importFromProject);

// javascript/host/main.mjs
import { openSync, readFileSync as readFileSync2, writeFileSync } from "node:fs";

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
  const isBuiltIn = Object.prototype.toString.call(value) !== "[object Object]";
  if (isBuiltIn || Object.keys(value).length === 0 || mayHavePrivateFields(value)) return value;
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
    const checked = (random) => {
      const value = this.read(draw(random));
      if (value === INVALID) throw INVALID;
      return value;
    };
    return new _Generator(checked, this.read, this.copy);
  }
  /**
   * Narrows the domain to the values that `accepts`.
   * @param {(value: T) => boolean} accepts
   */
  filter(accepts) {
    generatorsRunCode = true;
    const draw = (random) => {
      for (let attempt = 0; attempt < 100; attempt++) {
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
var countPending = () => process.getActiveResourcesInfo().filter((kind) => /^Timeout|Req/.test(kind)).length;
async function settle(before) {
  await new Promise(setImmediate);
  const begun = performance.now();
  const deadline = begun + Math.min(background.patience, 200);
  while (background.failures.length === 0 && countPending() > before && performance.now() < deadline) {
    await new Promise((resolve4) => setTimeout(() => setImmediate(resolve4), 1));
  }
  const waited = performance.now() - begun;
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
function parse(source) {
  let at = 0;
  let inputText;
  const peek = () => {
    while (source.charCodeAt(at) <= 32) at++;
    return source[at];
  };
  const take = (character) => peek() === character && ++at > 0;
  const need = (character) => {
    if (!take(character)) throw new SyntaxError(`no ${character} at offset ${at}`);
  };
  const string = () => {
    need('"');
    const start = at - 1;
    while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
    return JSON.parse(source.slice(start, ++at));
  };
  const value = (top) => {
    if (peek() === '"') return string();
    if (take("[")) {
      const array = [];
      while (!take("]")) {
        if (array.length > 0) need(",");
        array.push(value());
      }
      return array;
    }
    if (take("{")) {
      const object = {};
      for (let first = true; !take("}"); first = false) {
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
  let text2;
  try {
    text2 = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : `threw ${encode(thrown)}`;
  } catch {
    text2 = `threw a ${typeof thrown}`;
  }
  return new Result("crash", text2, thrown);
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
  const listed = others.map(({ name, path, number }) => `  ${name} (${path}:${number})`);
  return [`at ${first.path}:${first.number}`, ...listed].join("\n");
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
    const { types, places } = this.usual;
    if (this.hasState || hasState || json2 !== this.json || types.length !== usual.types.length) return false;
    return types.every((type, at) => type === usual.types[at] && places[at] === usual.places[at]);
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
      const types = [.../* @__PURE__ */ new Set([...a.usual.types, ...b.usual.types])].sort();
      const count = (value, type) => value.usual.types.filter((each) => each === type).length;
      const unshared = types.filter((type) => count(a, type) !== count(b, type));
      const shareClasses = [...a.usual.classes ?? []].every((each) => b.usual.classes?.has(each));
      if (unshared.length === 0 && shareClasses && (a.usual.hasPrivateState || b.usual.hasPrivateState))
        return true;
      const names = (unshared.length > 0 ? unshared : types).join(", ");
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
    const entries = Object.entries(json2).map(([name, member]) => [key.read(name), item.read(member)]);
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
  const kinds = isPlain(errors) ? Object.entries(errors).flatMap(([kind, types]) => [types].flat().map((type) => [kind, type])) : [errors].flat().map((type) => [type?.name, type]);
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
    if (/"input"|\d{16}/.test(line)) ({ value: request, inputText } = parse(line));
    else request = JSON.parse(line);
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
async function serveTargets(listed) {
  const targets = new Map(listed.map((target) => [target.name, target]));
  startProbes();
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = process.stderr.write.bind(process.stderr);
  setInterval(() => {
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
  const send = (output) => new Promise((resolve4) => write(takeWarnings() + output, resolve4));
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
  process.stderr.write("", () => process.exit(0));
}

// javascript/host/call.mjs
import { isDeepStrictEqual } from "node:util";

// javascript/host/effects.mjs
import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import fs6 from "node:fs";
import { syncBuiltinESMExports as syncBuiltinESMExports2 } from "node:module";
import { join as join4, sep as sep4 } from "node:path";

// javascript/host/contain.mjs
import fs4 from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";

// javascript/host/guard.mjs
import fs2 from "node:fs";

// javascript/host/paths.mjs
import fs from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname as dirname2, isAbsolute as isAbsolute3, join as join2, relative as relative2, resolve, sep as sep2 } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
function within(folder, path) {
  const way = relative2(folder, path);
  return way.split(sep2)[0] !== ".." && !isAbsolute3(way);
}
function realPath(path, follows) {
  const [folder, name] = [dirname2(path), basename(path)];
  const namesFolder = name === "" || name === "." || name === ".." || /[/\\]$/.test(path);
  if ((follows || namesFolder) && fs.existsSync(path)) return fs.realpathSync.native(path);
  if (folder === path) return resolve(path);
  const real = join2(realPath(folder, true), name);
  const target = follows ? danglingTarget(real) : void 0;
  return target === void 0 ? real : realPath(resolve(dirname2(real), target), true);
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
  const text2 = path instanceof Uint8Array ? Buffer.from(path).toString() : path;
  return typeof text2 === "string" && text2 !== "" && !text2.includes("\0") ? text2 : void 0;
}
function setTemporaryFolder(folder) {
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
}
function withTemporaryFolder(folder, work) {
  const usual = tmpdir();
  setTemporaryFolder(folder);
  return work().finally(() => setTemporaryFolder(usual));
}

// javascript/host/guard.mjs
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
  constructor(policy, note2) {
    this.policy = policy;
    this.note = note2;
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
  refusal(verb, subject) {
    this.note(`${verb} ${subject}`);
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
      const isHarmless = verb === "mkdir" && (fs2.existsSync(real) || this.policy.allowed.writes.some((each) => within(real, each)));
      if (!(isHarmless || this.isScratch(real) || this.isAllowed(real)))
        throw this.refusal(verb === "delete" ? verb : "write", real);
    });
  }
};

// javascript/host/guard-files.mjs
import fs3 from "node:fs";
import { isAbsolute as isAbsolute4, resolve as resolve2 } from "node:path";
var { READ, LOOK, ENTRY, CONTENT, TREE } = {
  READ: { need: "read", follows: true },
  LOOK: { need: "read", follows: false },
  ENTRY: { need: "entry", follows: false },
  CONTENT: { need: "content", follows: true },
  TREE: { need: "tree", follows: false }
};
var { O_WRONLY, O_RDWR, O_CREAT, O_TRUNC } = fs3.constants;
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
    if (isLater && use.need !== "read" && mirror?.isOpen) return guard.paused(() => resolve2(routed));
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
  guard.wrap(fs3, "realpathSync", (call, given) => outward(call(given)));
  guard.wrap(fs3.promises, "realpath", (call, given) => call(given).then(outward));
  guard.wrap(
    fs3.realpathSync,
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
  const { isSymbolicLink } = fs3.Dirent.prototype;
  for (
    const name of
    /** @type {const} */
    ["isFile", "isDirectory", "isSymbolicLink"]
  ) {
    guard.wrap(fs3.Dirent.prototype, name, (call, given, entry) => {
      if (!mirror.isOpen || !isSymbolicLink.call(entry)) return call(given);
      const path = resolve2(`${entry.parentPath ?? entry.path}`, `${entry.name}`);
      return fs3.lstatSync(path, { throwIfNoEntry: false })?.[name]() ?? call(given);
    });
  }
  const rehomed = (listed) => {
    for (const entry of mirror.isOpen && listed?.[0] instanceof fs3.Dirent ? listed : [])
      for (const key of ["parentPath", "path"])
        if (Object.hasOwn(entry, key)) entry[key] = outward(entry[key]);
    return listed;
  };
  guard.wrap(fs3, "readdirSync", (call, given) => rehomed(call(given)));
  guard.wrap(fs3.promises, "readdir", (call, given) => call(given).then(rehomed));
}
function routeInto(mirror, guard, path, { need, follows }) {
  const { whole, real } = mirror.placeOf(path, follows);
  const isMirrored = within(mirror.root, real) && !guard.isScratch(real) && !guard.isAllowed(real);
  if (!isMirrored && (!mirror.isOpen || isAbsolute4(path))) return path;
  const routed = isMirrored ? mirror.inward(real, need) : whole;
  return routed === (follows ? realPath(path, true) : resolve2(path)) ? path : routed;
}
function wrapForms(guard, name, routed) {
  guard.wrap(fs3, `${name}Sync`, (call, given) => call(routed(given)));
  guard.wrap(fs3.promises, name, (call, given) => {
    try {
      return call(routed(given, true));
    } catch (error) {
      return Promise.reject(error);
    }
  });
  guard.wrap(fs3, name, (call, given) => {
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
  const check = (opened) => {
    const path = textOf(opened);
    if (path !== void 0) guard.check("write", path, true);
  };
  guard.wrap(fs3, "openSync", (call, given) => {
    const descriptor = call(given);
    paths.set(descriptor, given[0]);
    return descriptor;
  });
  guard.wrap(fs3, "open", (call, given) => {
    const done = given.at(-1);
    const noted = (error, descriptor) => {
      paths.set(descriptor, given[0]);
      done(error, descriptor);
    };
    return call(typeof done === "function" ? [...given.slice(0, -1), noted] : given);
  });
  guard.wrap(fs3.promises, "open", async (call, given) => {
    const handle = await call(given);
    paths.set(handle.fd, given[0]);
    for (const name of ["chmod", "chown", "utimes"]) {
      guard.wrap(handle, name, async (change, values) => {
        check(given[0]);
        return change(values);
      });
    }
    return handle;
  });
  for (const name of ["fchmod", "fchown", "futimes"]) {
    wrapForms(guard, name, (given) => {
      check(paths.get(given[0]));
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
  const check = (command) => {
    const text2 = String(command);
    if (tools.some((tool) => text2.replaceAll("\\", "/").includes(tool))) return;
    if (!allowed.programs) throw guard.refusal("run", basename2(text2.replace(/^[\s"]+/, "").split(/\s/)[0]));
    guard.onProgram();
  };
  guard.wrap(childProcess.ChildProcess.prototype, "spawn", (call, given, child) => {
    const { file, args } = given[0];
    check(args[1] === "-c" || args[3] === "/c" ? args.at(-1) : file);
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
      check(given[0]);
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
  syncBuiltinESMExports();
}
var handedDown = threads.getEnvironmentData(HANDED_DOWN);
if (handedDown) {
  const { policy, journal } = handedDown;
  const guard = new Guard(
    policy,
    (refusal) => guard.paused(() => fs4.appendFileSync(journal, `${refusal}\0`))
  );
  contain(guard, journal);
}

// javascript/host/mirror.mjs
import fs5 from "node:fs";
import { dirname as dirname3, join as join3, resolve as resolve3, sep as sep3 } from "node:path";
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
    const whole = this.outward(resolve3(this.outward(process.cwd()), path));
    return { whole, real: realPath(whole, follows) };
  }
  /** @type {(real: string, need: Need) => string} Where a real path of the project is to be read or written. */
  inward(real, need) {
    const name = real.slice(join3(this.root, sep3).length);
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
    process.chdir(dirname3(this.top));
    for (const [name, entry] of [...now].reverse()) {
      const old = this.#before.get(name);
      if (!isSame(entry, old) && !(Buffer.isBuffer(entry) && Buffer.isBuffer(old)))
        (entry === "folder" ? fs5.rmdirSync : fs5.unlinkSync)(this.#at(name));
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
        const source = join3(this.root, name);
        const wasWritten = Math.abs(fs5.lstatSync(source).mtimeMs - fs5.lstatSync(this.#at(name)).mtimeMs) > 2;
        old = wasWritten && Buffer.isBuffer(entry) ? void 0 : entryAt(source);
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
      for (const name of isEmptied ? [join3(folder, "*")] : gone) changes.set(name, null);
    }
    return changes;
  }
  /** @param {string} name */
  #at(name) {
    return join3(this.top, name);
  }
  /** @param {string} name */
  #isStandIn(name) {
    if (name === "") return this.#before.get(name) === "stand-in";
    try {
      const path = this.#at(name);
      return fs5.lstatSync(path).isSymbolicLink() && resolve3(fs5.readlinkSync(path)) === join3(this.root, name);
    } catch {
      return false;
    }
  }
  /** @type {(name: string, need: Need) => void} */
  #own(name, need) {
    for (const step of stepsTo(name))
      if (this.#isStandIn(step)) this.#copy(step, (need === "content" || need === "tree") && step === name);
    const path = this.#at(name);
    if (need === "entry" || need === "content" || !fs5.existsSync(path) || !fs5.lstatSync(path).isDirectory())
      return;
    for (const member of fs5.readdirSync(path).map((each) => join3(name, each))) {
      if (need === "nothing below" && this.#isStandIn(member)) fs5.unlinkSync(this.#at(member));
      else this.#own(member, need);
    }
  }
  /** @type {(name: string, withContent: boolean) => void} */
  #copy(name, withContent) {
    const [source, path] = [join3(this.root, name), this.#at(name)];
    const stats = fs5.lstatSync(source);
    if (stats.isDirectory()) {
      const members = fs5.readdirSync(source).map((member) => join3(name, member));
      if (name !== "") fs5.unlinkSync(path);
      fs5.mkdirSync(path);
      this.#before.set(name, "folder");
      for (const member of members) {
        this.#before.set(member, "stand-in");
        this.#restore(member, "stand-in");
      }
    } else if (withContent && (stats.isFile() || stats.isSymbolicLink())) {
      fs5.unlinkSync(path);
      fs5.cpSync(source, path, { preserveTimestamps: true, verbatimSymlinks: true });
    }
  }
  /** @type {(name: string, entry: Entry) => void} */
  #restore(name, entry) {
    const [source, path] = [join3(this.root, name), this.#at(name)];
    if (Buffer.isBuffer(entry)) fs5.writeFileSync(path, entry);
    else if (typeof entry === "object") fs5.symlinkSync(entry.link, path);
    else if (entry === "folder") fs5.mkdirSync(path);
    else if (entry !== "stand-in") return;
    else if (sep3 === "/" || fs5.statSync(source).isDirectory()) fs5.symlinkSync(source, path, "junction");
    else fs5.copyFileSync(source, path);
  }
  /** @returns {Generator<[string, Entry]>} */
  *#entries(name = "") {
    const path = this.#at(name);
    if (!fs5.lstatSync(path, { throwIfNoEntry: false })) return;
    const entry = this.#isStandIn(name) ? "stand-in" : entryAt(path, true);
    yield [name, entry];
    if (entry === "folder")
      for (const member of fs5.readdirSync(path)) yield* this.#entries(join3(name, member));
  }
};
function entryAt(path, unlocks) {
  const stats = fs5.lstatSync(path);
  if (stats.isSymbolicLink()) return { link: fs5.readlinkSync(path) };
  const needed = stats.isDirectory() ? 448 : 384;
  if (unlocks && (stats.mode & needed) !== needed) fs5.chmodSync(path, stats.mode | needed);
  if (stats.isFile()) return fs5.readFileSync(path);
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
var WAIT_MS = { each: 200, inVain: 1e3 };
var { readSync } = fs6;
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
  #waitLeftMs = WAIT_MS.inVain;
  #guard;
  #mirror;
  #temporary;
  #journal;
  #aliases;
  /** @param {import("./main.mjs").Request} request */
  constructor({ scratch: shared, allowed, tools }) {
    const scratch = fs6.mkdtempSync(join4(shared, "process-"));
    this.#temporary = join4(scratch, "tmp");
    fs6.mkdirSync(this.#temporary);
    this.#mirror = new Mirror(process.cwd(), join4(scratch, "project"));
    const journal = process.env.POLYFORM_JOURNAL ?? join4(scratch, "journal");
    const isConfined = "POLYFORM_JOURNAL" in process.env;
    delete process.env.POLYFORM_JOURNAL;
    this.#journal = fs6.openSync(journal, "a+");
    this.#heard = fs6.fstatSync(this.#journal).size;
    this.#aliases = [
      [this.#mirror.top, this.#mirror.root],
      [this.#temporary, "<tmp>"]
    ].map((pair) => pair.map((path) => JSON.stringify(path).slice(1, -1)));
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
      this.#loaded = new Set(fs6.readdirSync(this.#temporary));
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
      this.#guard.wrap(fs6, name, (call, given) => {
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
    syncBuiltinESMExports2();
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
    for (const [path, alias] of this.#aliases) response = response.replaceAll(path, () => alias);
    return response;
  }
  /** @param {number} pending */
  async #outwait(pending) {
    const began = performance.now();
    const deadline = began + Math.min(WAIT_MS.each, this.#waitLeftMs);
    while (countPending() > pending && performance.now() < deadline) await new Promise(setImmediate);
    const didAny = this.#printedBytes > 0 || this.#guard.sawWrite || this.#refused.length > 0;
    if (countPending() > pending || !didAny) this.#waitLeftMs -= performance.now() - began;
  }
  /** @param {Buffer} bytes */
  #print(bytes2) {
    this.#printed.push(bytes2);
    this.#printedBytes += bytes2.length;
    if (this.#printedBytes <= MAX_BYTES) return;
    this.#printedHash ??= createHash("sha256");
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
    let text2 = "";
    for (let size = 1; size > 0; this.#heard += size) {
      size = readSync(this.#journal, this.#buffer, 0, this.#buffer.length, this.#heard);
      if (size > 0) text2 += this.#buffer.toString("utf8", 0, size);
    }
    if (text2 === "") return;
    this.#guard.sawWrite = true;
    for (const entry of text2.split("\0")) if (entry !== "") this.#refused.push(entry);
  }
  /** @returns {[name: string, content: unknown][]} */
  #takeFiles() {
    const changes = [...this.#mirror.isOpen ? this.#mirror.undo() : []].sort(
      ([a], [b]) => a < b ? -1 : 1
    );
    const contentsOf = (path) => {
      const entry = entryAt(path, true);
      if (entry === "folder") return fs6.readdirSync(path).flatMap((name) => contentsOf(join4(path, name)));
      return Buffer.isBuffer(entry) ? [entry] : [];
    };
    fs6.mkdirSync(this.#temporary, { recursive: true });
    const added = fs6.readdirSync(this.#temporary).filter((name) => !this.#loaded.has(name));
    const left = added.flatMap((name) => contentsOf(join4(this.#temporary, name))).sort(Buffer.compare);
    for (const name of added) fs6.rmSync(join4(this.#temporary, name), { recursive: true, force: true });
    return [
      ...changes,
      ...left.map((content, at) => (
        /** @type {const} */
        [`<tmp>/${at + 1}`, content]
      ))
    ].map(([name, entry]) => [name.replaceAll(sep4, "/"), formOf(entry)]);
  }
};
var compilerFolder = (scratch) => join4(scratch, "compiler");
function formOf(entry) {
  if (typeof entry === "string") return { [entry]: true };
  if (!Buffer.isBuffer(entry)) return entry;
  if (entry.length > MAX_BYTES) return hashOf(entry);
  return isUtf8(entry) ? entry.toString() : [...entry];
}
function bounded(files) {
  const text2 = JSON.stringify(files);
  return text2.length <= 8 * MAX_BYTES ? files : hashOf(text2);
}
var hashOf = (content) => ({ $sha256: createHash("sha256").update(content).digest("hex") });

// javascript/host/revive.mjs
var typeOf = (json2) => json2 === null ? "null" : Array.isArray(json2) ? "array" : typeof json2;
var resolved = (schema, scope) => schema.$ref ? resolved(scope.definitions?.[schema.$ref.split("/").at(-1)] ?? {}, scope) : schema;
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
    const [option] = [...options.filter((each) => each.format), ...options];
    return revive(
      json2,
      option ?? schema.anyOf.find((each) => each.type !== "null"),
      scope
    );
  }
  const kind = schema["x-build"];
  const type = typeOf(json2);
  let value = json2;
  if (type === "array")
    value = json2.map(
      (item, at) => revive(item, partOf(schema, at) ?? {}, scope)
    );
  if (type === "object") {
    const entries = Object.entries(json2).map(([key, part]) => [
      key,
      revive(part, partOf(schema, key) ?? {}, scope)
    ]);
    value = kind === "Map" ? entries : Object.fromEntries(entries);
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
  if (kind === "Set" && type === "array") return new Set(value);
  if (kind === "Map" && Array.isArray(value)) return new Map(value);
  if (kind === "class" && type === "object") {
    const Class = scope.exports[schema["x-class"]];
    if (!Class) throw skip(`it exports no class ${schema["x-class"]}`);
    return new Class(...schema["x-order"].map((name) => value[name]));
  }
  if (/^(Buffer|Uint8Array|ArrayBuffer)$/.test(kind) && (type === "array" || type === "string")) {
    const bytes2 = new Uint8Array(Buffer.from(value));
    return kind === "Uint8Array" ? bytes2 : kind === "Buffer" ? Buffer.from(bytes2.buffer) : bytes2.buffer;
  }
  return value;
}

// javascript/host/call.mjs
var MAX_ITEMS = 1e4;
var MAX_TEXT = 2 ** 20;
var MAX_LENGTH = 1e5;
function errorOf(thrown) {
  return thrown instanceof Error ? thrown.constructor.name || thrown.name : { thrown };
}
function caller({ call, owner, exports }, { own, borrowed, comparesTypes, takesBytes }) {
  const parameters = own.parameters ?? [];
  const isClass = /^class\b/.test(Function.prototype.toString.call(call));
  const untyped = takesBytes ? { "x-build": "Buffer" } : {};
  const argumentsOf = (json2) => {
    if (Array.isArray(json2)) return json2.map((each) => revive(each, untyped, { exports }));
    const last = parameters.findLastIndex(({ name }) => Object.hasOwn(json2, name));
    return parameters.slice(0, last + 1).flatMap(({ name, rest, schema }) => {
      if (!Object.hasOwn(json2, name)) return [void 0];
      const { definitions } = schema ? own : borrowed;
      const value = revive(json2[name], schema ?? borrowed.parameters[name]?.schema ?? untyped, {
        definitions,
        exports
      });
      return rest ? value : [value];
    });
  };
  const takesInstances = JSON.stringify([own, borrowed]).includes('"x-class"');
  const isChanged = (before, after) => !isDeepStrictEqual(before, after) || takesInstances && stateOf(before) !== stateOf(after);
  return (json2) => {
    const given = argumentsOf(json2);
    const changedArguments = () => {
      if (given.every((each) => typeof each !== "object")) return [];
      const before = argumentsOf(json2);
      return given.filter((each, at) => isChanged(before[at], each));
    };
    const failed = (thrown) => {
      const changed = changedArguments();
      if (changed.length === 0) throw thrown;
      const message = thrown instanceof Error ? thrown.message : void 0;
      return fail({ raised: errorOf(thrown), changed_arguments: changed }, message);
    };
    const observed = (result2) => {
      if (Array.isArray(result2) && result2.length > MAX_LENGTH)
        return fail("ResultTooLarge", `it has ${result2.length} items`);
      const returned = typeof result2 === "string" && result2.length > MAX_TEXT ? hashOf(result2) : result2;
      const changed = changedArguments();
      return changed.length > 0 ? { returned, changed_arguments: changed } : returned;
    };
    const finish = (result2) => typeof result2?.next === "function" && (result2[Symbol.iterator] || result2[Symbol.asyncIterator]) ? drain(result2).then((items) => observed(comparesTypes ? { $iterator: items } : items)) : observed(result2);
    let result;
    try {
      result = isClass ? Reflect.construct(call, given) : Reflect.apply(call, owner, given);
    } catch (thrown) {
      return failed(thrown);
    }
    return typeof result?.then === "function" ? Promise.resolve(result).then(finish, failed) : finish(result);
  };
}
function stateOf(value) {
  try {
    return new Writer("exact").write(value);
  } catch {
    return void 0;
  }
}
async function drain(iterator) {
  const items = [];
  for await (const item of iterator) {
    if (items.length === MAX_ITEMS) return [...items, "..."];
    items.push(item);
  }
  return items;
}

// javascript/host/load.mjs
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { createRequire as createRequire3, isBuiltin } from "node:module";
import { join as join5 } from "node:path";
import { pathToFileURL as pathToFileURL2 } from "node:url";
import { TYPESCRIPT as TYPESCRIPT2 } from "../../typescript/kit/loader.mjs";

// javascript/host/typescript.mjs
import { mkdirSync, readFileSync } from "node:fs";
import Module from "node:module";
import { pathToFileURL } from "node:url";
import { installed, lazyCompilerFor, nearestConfig } from "../../typescript/kit/compiler.mjs";
import { installLoader, ownFile, TYPESCRIPT } from "../../typescript/kit/loader.mjs";
var NEEDS_COMMONJS = /in ES module scope|CommonJS|provide an export named|extension "\.cts"|outside a module|Unexpected token 'export'|strip-only mode/;
var NoCompiler = class extends Error {
};
async function importTypeScript(file, cache) {
  const { href } = pathToFileURL(file);
  const hasCompiler = installed("tsx", file) ?? installed("typescript", file);
  if (!hasCompiler && Reflect.get(process.features, "typescript")) return import(href);
  mkdirSync(cache, { recursive: true });
  const config = nearestConfig(file);
  if (config) process.env.TSX_TSCONFIG_PATH ??= config;
  const reader = await withTemporaryFolder(cache, () => installLoader({ file, cache }));
  if (!reader) throw new NoCompiler();
  for (const name of ["module", "exports"]) Reflect.deleteProperty(globalThis, name);
  return import(href).catch(async (error) => {
    const hasNoApi = async () => reader === "typescript" && !(await lazyCompilerFor(file))();
    if (error?.name === "SyntaxError" && await hasNoApi()) throw new NoCompiler();
    if (reader === "tsx" || !NEEDS_COMMONJS.test(error?.message)) throw error;
    return requireTypeScript(file);
  });
}
async function requireTypeScript(file) {
  const compiler = (await lazyCompilerFor(file))();
  if (!compiler) throw new NoCompiler();
  const require2 = Module.createRequire(file);
  const loader = Module;
  const usual = loader._resolveFilename;
  loader._resolveFilename = (specifier, ...rest) => {
    const from = rest[0]?.filename ?? "";
    return usual.call(
      loader,
      TYPESCRIPT.test(from) && ownFile(compiler, specifier, from) || specifier,
      ...rest
    );
  };
  for (const extension of [".ts", ".cts", ".mts", ".tsx"]) {
    require2.extensions[extension] = (module, path) => module._compile(compiler.transpile(readFileSync(path, "utf8"), path, "CommonJS"), path, "commonjs");
  }
  return { default: require2(file) };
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
  const exports = await importTarget(request, importHere).catch((error) => {
    throw new LoadError(error instanceof NoCompiler ? { type: "compiler" } : failureOf(error));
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
    if (found === void 0 && step in (owner?.prototype ?? {}))
      throw new LoadError({ type: "method", step });
    if (found === void 0) throw new LoadError({ type: "name", step, names: functionsIn(owner) });
  }
  if (typeof found !== "function") throw new LoadError({ type: "value", names: functionsIn(owner) });
  return { call: found, owner, exports: main2, steps, file: fileOf(request) };
}
async function importTarget({ source, module, scratch }, importHere) {
  if (source === "library") return module === "globalThis" ? globalThis : importHere(module);
  return TYPESCRIPT2.test(module) ? importTypeScript(module, compilerFolder(scratch)) : import(pathToFileURL2(module).href);
}
function fileOf({ source, module }) {
  if (source === "file") return realpathSync(module);
  const name = /^(@[^/]+\/)?[^/]*/.exec(module)?.[0] ?? module;
  const folders = createRequire3(join5(process.cwd(), "index.js")).resolve.paths(name) ?? [];
  const installed2 = folders.map((folder) => join5(folder, name)).find(existsSync2);
  if (installed2) return realpathSync(installed2);
  return isBuiltin(module) || module === "globalThis" ? void 0 : process.cwd();
}
function failureOf(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter(
    (line) => !/^\s+at .*(node:|\[eval\]|[/\\]adapters[/\\](?:java|type)script[/\\])/.test(line)
  );
  const [, missing] = /^Cannot find (?:package|module) '((?:@[^/']+\/)?\w[^/\\:']*)['/]/.exec(error?.message) ?? [];
  return {
    type: "import",
    trace: own.slice(0, 12).join("\n").replace(/ imported from .*\[eval\]/, ""),
    missing
  };
}
function functionsIn(owner) {
  const all = { ...typeof owner?.default === "object" && owner.default, ...owner };
  return Object.keys(all).filter((name) => typeof all[name] === "function" && name !== "module.exports");
}

// javascript/host/parameters.mjs
import { createRequire as createRequire4 } from "node:module";
function parametersIn(call) {
  const text2 = Function.prototype.toString.call(call);
  const declared = declaredIn(text2);
  const listed = declared ?? Array.from({ length: call.length }, () => ({}));
  if (listed.length === 0 && (!declared || /\barguments\b/.test(text2))) return void 0;
  return listed.map((parameter, at) => {
    const rest = parameter.type === "RestElement";
    return {
      name: (parameter.argument ?? parameter.left ?? parameter).name ?? `argument${at + 1}`,
      required: at === 0 && !rest,
      positional: true,
      rest,
      problem: "has no type"
    };
  });
}
function declaredIn(text2) {
  const { parse: parse2 } = createRequire4(import.meta.url)("./probes/syntax.cjs");
  for (const source of [`(${text2})`, `({${text2}})`]) {
    try {
      const { expression } = parse2(source).tree.body[0];
      return (expression.properties?.[0].value ?? expression).params;
    } catch {
    }
  }
  return void 0;
}

// javascript/host/main.mjs
import probes2 from "./probes/preload.cjs";

// javascript/host/types.mjs
import { join as join6 } from "node:path";
import { lazyCompilerFor as lazyCompilerFor2 } from "../../typescript/kit/compiler.mjs";
import { TYPESCRIPT as TYPESCRIPT3 } from "../../typescript/kit/loader.mjs";

// javascript/host/schemas.mjs
var Unbuildable = class extends Error {
};
var MAX_DEPTH = 30;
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
var LISTS = ["Array", "ReadonlyArray", "ArrayLike", "Iterable"];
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
  /** @type {Map<Type, string>} */
  #named = /* @__PURE__ */ new Map();
  #depth = 0;
  /**
   * @param {import("typescript").TypeChecker} checker
   * @param {import("../../typescript/kit/compiler.mjs").Compiler["flags"]} flags
   * @param {(name: string) => Type | undefined} classNamed The constructor that the module exports by that name.
   */
  constructor(checker, flags, classNamed) {
    this.checker = checker;
    this.flags = flags;
    this.classNamed = classNamed;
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
    for (const { name, text: text2 = "" } of symbol.getJsDocTags(this.checker)) {
      const value = (Array.isArray(text2) ? text2.map((part) => part.text).join("") : text2).trim();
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
    const hasNull = members.some(({ flags }) => flags & TypeFlags.Null);
    const options = [];
    let problem;
    for (const member of members) {
      if (member.flags & TypeFlags.Undefined && members.length > 1 && (isOptional || hasNull)) continue;
      try {
        options.push(this.#single(member));
      } catch (error) {
        if (!(error instanceof Unbuildable)) throw error;
        problem ??= error;
      }
    }
    if (problem && options.every((option) => option.type === "null")) throw problem;
    const isLiteral = (option) => option.enum && !option["x-build"];
    const values = options.filter(isLiteral).flatMap((option) => option.enum);
    const merged2 = [
      ...values.length > 0 ? [{ enum: values }] : [],
      ...options.filter((each) => !isLiteral(each))
    ];
    return merged2.length === 1 ? merged2[0] : { anyOf: merged2 };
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
      return bound && !(bound.flags & Is.Unknown) ? this.#union(bound) : { type: "integer", minimum: -1e3, maximum: 1e3 };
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
    const parts = type.texts.map((text2, at) => {
      const hole = holes[at] && (holes[at].flags & this.flags.TypeFlags.String ? "[^]*" : "-?(0|[1-9][0-9]*)");
      return text2.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&") + (hole ?? "");
    });
    return { type: "string", pattern: `^${parts.join("")}$` };
  }
  /** @type {(type: any) => Schema} */
  #object(type) {
    const name = type.getSymbol()?.name;
    const known = BY_NAME.get(name);
    if (known) return known;
    const isCollection = this.checker.isTupleType(type) || LISTS.includes(name) || /^(Readonly)?(Set|Map)$/.test(name);
    return isCollection && !read(type, "getAliasSymbol", "aliasSymbol") && this.#depth < 3 ? this.#nested(type) : this.#define(type);
  }
  /** @type {(type: Type) => Schema} */
  #define(type) {
    if (!this.#named.has(type)) {
      const [named, definitions] = [new Map(this.#named), { ...this.definitions }];
      const name = `type${this.#named.size}`;
      this.#named.set(type, name);
      try {
        const schema = this.#nested(type);
        this.definitions[name] = schema;
      } catch (error) {
        [this.#named, this.definitions] = [named, definitions];
        throw error;
      }
    }
    return { $ref: `#/$defs/${this.#named.get(type)}` };
  }
  /** @type {(type: any) => Schema} */
  #nested(type) {
    if (this.#depth >= MAX_DEPTH) throw new Unbuildable(this.checker.typeToString(type));
    this.#depth++;
    try {
      return this.#collection(type) ?? this.#instance(type) ?? this.#record(type);
    } finally {
      this.#depth--;
    }
  }
  /** @type {(type: any) => Schema | undefined} */
  #collection(type) {
    const name = type.getSymbol()?.name;
    const parts = () => this.checker.getTypeArguments(type);
    const part = (at) => this.#union(parts()[at]);
    if (LISTS.includes(name)) return { type: "array", items: part(0) };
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
    if (rest < kinds.length - 1 || rest < 0)
      return tuple(
        items.filter((_, at) => at !== rest),
        least
      );
    return { ...tuple(items.slice(0, rest), least), items: items[rest], maxItems: void 0 };
  }
  /** @type {(type: Type) => Schema | undefined} An instance of an exported class is its constructor's arguments. */
  #instance(type) {
    const symbol = type.getSymbol();
    const made = symbol && symbol.flags & this.flags.SymbolFlags.Class ? this.classNamed(symbol.name) : void 0;
    const [signature] = made ? this.checker.getSignaturesOfType(made, this.flags.SignatureKind.Construct) : [];
    if (!signature) return void 0;
    const fields = this.#fields(type, signature.getParameters(), (parameter) => {
      const { questionToken, initializer } = declarationOf(parameter) ?? {};
      return Boolean(questionToken || initializer);
    });
    const order = signature.getParameters().map(({ name }) => name);
    return { ...fields, "x-build": "class", "x-class": symbol?.name, "x-order": order };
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
        if (isOptional(symbol)) return [];
        throw new Unbuildable(
          `${this.checker.typeToString(owner)}, whose ${symbol.name} is ${error.message}`
        );
      }
    });
    const required = symbols.filter((symbol) => !isOptional(symbol)).map(({ name }) => name);
    return { type: "object", properties: Object.fromEntries(entries), required, additionalProperties: false };
  }
};

// javascript/host/types.mjs
async function typedParameters({ source, module }, loaded, text2) {
  const isFile = source === "file";
  const isTypeScript = isFile && TYPESCRIPT3.test(module);
  if (isFile && !isTypeScript && !/@(param|type)\s*\{/.test(text2)) return void 0;
  const from = isFile ? module : join6(process.cwd(), "index.ts");
  const compiler = (await lazyCompilerFor2(from))();
  if (!compiler) {
    const problem = "has a type that only a compiler can read (npm install --save-dev typescript)";
    return isFile ? { parameters: parametersIn(loaded.call)?.map((each) => ({ ...each, problem })) } : void 0;
  }
  const file = isFile ? module : compiler.resolve(module, from);
  if (!file || !isFile && !/ts$/.test(file)) return void 0;
  const { checker, source: tree } = compiler.check(file);
  const own = tree && (checker.getSymbolAtLocation(tree) ?? tree.symbol);
  if (!own) return void 0;
  const { SymbolFlags, SignatureKind } = compiler.flags;
  const typeOf2 = (symbol) => symbol && checker.getTypeOfSymbol(symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
  const exported = (name) => typeOf2(checker.getExportsOfModule(own).find((symbol) => symbol.name === name));
  const member = (type2, name) => typeOf2(type2 && checker.getPropertyOfType(type2, name));
  const [first, ...steps] = loaded.steps;
  const table = own.getExports?.() ?? own.exports;
  const whole = typeOf2(table?.get("export=")) ?? exported("default");
  const type = steps.reduce(member, exported(first) ?? (first === "default" ? whole : member(whole, first)));
  const signatures = [SignatureKind.Call, SignatureKind.Construct].flatMap(
    (kind) => type ? checker.getSignaturesOfType(type, kind) : []
  );
  if (signatures.length === 0) return void 0;
  const schemas = new Schemas(checker, compiler.flags, (name) => loaded.exports[name] && exported(name));
  const parameterOf = (symbol, at) => {
    const { dotDotDotToken, questionToken, initializer, type: written } = declarationOf(symbol) ?? {};
    const parameterType = checker.getTypeOfSymbol(symbol);
    const rest = Boolean(dotDotDotToken);
    const isUntyped = !written && (parameterType.flags & compiler.flags.TypeFlags.Any) !== 0;
    const required = !(rest || questionToken || initializer || schemas.allowsUndefined(parameterType));
    const parameter = {
      name: symbol.name.replace(/^__\d+$/, `argument${at + 1}`),
      required,
      positional: true,
      rest
    };
    if (isUntyped) return { ...parameter, problem: "has no type" };
    try {
      return { ...parameter, schema: schemas.ofSymbol(symbol, !required) };
    } catch (error) {
      if (!(error instanceof Unbuildable)) throw error;
      return { ...parameter, problem: `has a type that Polyform cannot build: ${error.message}` };
    }
  };
  const overloads = signatures.map((signature) => signature.getParameters().map(parameterOf));
  return { parameters: merged(overloads), definitions: schemas.definitions };
}
function merged(overloads) {
  const longest = overloads.reduce((a, b) => b.length > a.length ? b : a);
  return longest.map((parameter, at) => {
    const alike = overloads.map((each) => each[at]).filter((each) => each?.rest === parameter.rest);
    const built = alike.flatMap(({ schema: schema2 }) => schema2?.anyOf ?? schema2 ?? []);
    const options = [...new Map(built.map((schema2) => [JSON.stringify(schema2), schema2])).values()];
    const required = overloads.every((each) => each[at]?.required);
    if (options.length === 0) return { ...parameter, required };
    const schema = options.length === 1 ? options[0] : { anyOf: options };
    return { ...parameter, required, schema, problem: void 0 };
  });
}

// javascript/host/main.mjs
async function main(importHere) {
  const [mode, path] = process.argv.splice(1);
  const request = JSON.parse(readFileSync2(path, "utf8"));
  process.argv.push(path);
  if (mode === "examine") {
    const answer2 = openSync(request.answer, "w");
    const effects2 = new Effects(request);
    const found = await inspect(request, importHere);
    writeFileSync(answer2, JSON.stringify({ ...found, refused: effects2.endLoading() }));
    process.exit(0);
  }
  const { write } = process.stdout;
  process.stdout.write = process.stderr.write.bind(process.stderr);
  if (!mayMeasureLibrary(request)) probes2.skipLibraries();
  const effects = new Effects(request);
  const loaded = await load(request, importHere);
  effects.endLoading();
  process.stdout.write = write;
  const input = new Generator(
    () => null,
    (json2) => json2
  );
  const origin = { subject: loaded.call, file: loaded.file };
  const implementations = { function: Object.assign(caller(loaded, request), origin) };
  const options = { input, implementations, errors: errorOf, exact: request.comparesTypes };
  class Watched extends Target {
    /** @override @type {Target["respond"]} */
    respond(...given) {
      return effects.watch(() => super.respond(...given));
    }
  }
  const serving = serveTargets([new Watched("call", options)]);
  effects.capturePrints();
  await serving;
}
function mayMeasureLibrary({ source, module }) {
  if (source === "library" || process.env.POLYFORM_STEERING === "1") return true;
  return !/=>|\b(?:function|class)\b/.test(readFileSync2(module, "utf8"));
}
async function inspect(request, importHere) {
  try {
    const loaded = await load(request, importHere);
    const source = request.source === "file" ? readFileSync2(request.module, "utf8") : String(loaded.call);
    const typed = await typedParameters(request, loaded, source);
    return {
      file: loaded.file,
      text: request.source === "file" ? void 0 : source,
      parameters: parametersIn(loaded.call),
      ...typed
    };
  } catch (error) {
    if (error instanceof LoadError) return { failure: error.failure };
    throw error;
  }
}
export {
  main
};

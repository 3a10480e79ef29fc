// A call as source text, for a user to paste into a test. The arguments are built as for the call itself, so
// the text shows what the function got. But none of the project's code runs: an object of its own is written
// as the call that would make it. The answer is a list of parts, the last of which is the call. One may refer to
// an earlier one, as core/execute/sides/function/call-source.ts describes.
import { argumentBuilder, isClass } from "./arguments.mjs";
import { isConstructor, isRecipe, Recipes } from "./recipes.mjs";
import { finderOf, recordedArguments } from "./recorded.mjs";

const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** Stands for a value by its source. */
export class Source {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

/** @type {(values: Iterable<unknown>) => string} */
export const listed = (values) => Array.from(values, literal).join(", ");

/** @type {(key: string | number) => string} */
export const member = (key) =>
  typeof key === "string" && IDENTIFIER.test(key) ? `.${key}` : `[${literal(key)}]`;

/** @type {(value: unknown) => string} Before a dot. */
const subject = (value) => (value instanceof Source ? value.text : `(${literal(value)})`);

/** @type {(value: any) => string} It throws for a value that it cannot write. */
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
      // Unless it is computed, that key would set the prototype.
      const name = key === "__proto__" ? `["${key}"]` : IDENTIFIER.test(key) ? key : literal(key);
      return `${name}: ${literal(part)}`;
    });
    return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
  }
  if (value instanceof Date) return `new Date(${literal(value.toJSON() ?? Number.NaN)})`;
  if (Object(value.valueOf()) !== value) return `Object(${literal(value.valueOf())})`;
  return `new ${value.constructor.name}(${listed(constructorArguments(value))})`;
}

/** @type {(value: any) => unknown[]} */
function constructorArguments(value) {
  if (value instanceof RegExp) return [value.source, value.flags];
  if (value instanceof Error) return [value.message];
  if (value instanceof URL || value instanceof URLSearchParams) return [String(value)];
  if (value instanceof Set || value instanceof Map || ArrayBuffer.isView(value))
    return [Array.from(/** @type {Iterable<unknown>} */ (value))];
  throw new TypeError("there is no literal for it");
}

/** @type {(name: string, value: any) => string} A test imports a default export under a name of its choice. */
export function imported(name, value) {
  if (name !== "default") return name.replace(/^default\./, "");
  return IDENTIFIER.test(value?.name ?? "") && value.name !== "default" ? value.name : "defaultExport";
}

class WrittenRecipes extends Recipes {
  /** @type {{ text: string, name?: string }[]} */
  parts = [];

  /** @override @type {Recipes["build"]} */
  build(json) {
    if (!isRecipe(json)) return super.build(json);
    const { $make, $name, $call, then: steps = [], value, args } = json;
    let made;
    if ($make === "callback") made = new Source(this.#callback(Array.isArray(value) ? value : []));
    else if ($make !== undefined) made = super.build({ $make, value });
    else {
      const named = super.build({ $name: $name ?? $call });
      const name = imported(($name ?? $call).split(":").at(-1), named);
      const text = $name ? name : `${isConstructor(named) ? "new " : ""}${name}${this.#arguments(args)}`;
      made = $name ? new Source(text) : this.#part(text, isConstructor(named) ? named.name : undefined);
    }
    return steps.reduce(
      (/** @type {unknown} */ owner, /** @type {any} */ step) => this.#step(owner, step),
      made,
    );
  }

  /** @type {(given: unknown, step: any) => unknown} */
  #step(given, { $item, $get, $method, $do, $set, args, value }) {
    const owner = given instanceof Source ? given : this.#part(subject(given));
    const place = owner.text + member($item ?? $get ?? $set ?? $method ?? $do);
    if ($item !== undefined || $get !== undefined) return this.#part(place);
    if ($method !== undefined) return this.#part(place + this.#arguments(args));
    const action = $set === undefined ? this.#arguments(args) : ` = ${literal(this.build(value))}`;
    this.parts.push({ text: place + action });
    return owner;
  }

  /** @param {object} args */
  #arguments(args = {}) {
    return `(${listed(Object.values(args).map((each) => this.build(each)))})`;
  }

  /** @type {(text: string, kind?: string) => Source} */
  #part(text, kind) {
    const name = IDENTIFIER.test(kind ?? "") ? String(kind) : "value";
    this.parts.push({ text, name: name.replace(/^./, (first) => first.toLowerCase()) });
    return new Source(`\0${this.parts.length - 1}\0`);
  }

  /** @param {any[]} answers */
  #callback(answers) {
    const each = answers.map((answer) => {
      const kind = answer?.$make;
      const text = literal(
        this.build(["thrown", "rejected", "resolved"].includes(kind) ? answer.value : answer),
      );
      if (kind === "thrown") return `() => { throw ${text}; }`;
      if (kind === "rejected") return `() => Promise.reject(${text})`;
      if (kind === "resolved") return `() => Promise.resolve(${text})`;
      return text.startsWith("{") ? `() => (${text})` : `() => ${text}`;
    });
    if (each.length <= 1) return each[0] ?? "() => {}";
    return `((answers, at = 0) => () => answers[at++ % answers.length]())([${each.join(", ")}])`;
  }
}

/** @param {unknown[]} answers */
export const callbackSource = (answers) =>
  new WrittenRecipes(async () => undefined).build({ $make: "callback", value: answers });

/** @typedef {[loaded: import("./recorded.mjs").Loaded, request: import("./main.mjs").Request & import("./arguments.mjs").Typing, importHere: import("./main.mjs").Import]} Host */

/** @type {(json: any, ...host: Host) => Promise<{ given: unknown[], parts: object[] }>} With the parts that must go first. */
export async function writtenArguments(json, loaded, request, importHere) {
  /** @type {(real: Record<string, any>, name: string) => unknown} */
  const standIn = (real, name) =>
    real[name] &&
    class extends Source {
      /** @param {unknown[]} given */
      constructor(...given) {
        const last = given.findLastIndex((each) => each !== undefined);
        super(`new ${imported(name.replace(/^.*#/, ""), real[name])}(${listed(given.slice(0, last + 1))})`);
      }
    };
  const written = {
    ...loaded,
    exports: new Proxy({}, { get: (_, name) => standIn(loaded.exports, String(name)) }),
  };
  const recipes = new WrittenRecipes(finderOf(request, importHere));
  if (request.recorded) await recipes.prepare(json);
  const build = request.recorded
    ? recordedArguments(recipes, written, request)
    : argumentBuilder(written, request);
  return { given: build(json), parts: recipes.parts };
}

/** @type {(json: any, ...host: Host) => Promise<string>} The JSON is as `inEveryWay` takes it. */
export async function sourceOf({ "@way": way, "@arguments": json }, loaded, request, importHere) {
  const { given, parts } = await writtenArguments(json, { ...loaded, turn: way.turn }, request, importHere);
  const { call, member: method } = loaded;
  const isNew = request.recorded ? isConstructor(call) : isClass(call);
  let text = method
    ? `${subject(given[0])}${member(method.name)}${method.isCalled ? `(${listed(given.slice(1))})` : ""}`
    : `${isNew ? "new " : ""}${imported(request.name, call)}(${listed(given)})`;
  if (call.constructor?.name === "AsyncFunction" && way.type !== "not_awaited") text = `await ${text}`;
  return JSON.stringify({ parts: [...parts, { text }], declaration: "const ", ending: ";" });
}

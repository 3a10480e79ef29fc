// Returned values as JSON, and what to do where JSON hides a difference between them.

import { sameJson } from "./compare.mjs";
import { warn, warned } from "./warnings.mjs";
import { Writer } from "./writer.mjs";

/** @import { Target } from "./target.mjs" */

/** A value as it was when its implementation returned it. */
export class Written {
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
    if (exact === false || (usual.types.length === 0 && !this.hasState)) {
      this.#exact = this.json;
    } else if (exact || this.hasState) {
      // This may decide a finding, so it cannot wait until another implementation has run.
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
  isSurelyLike({ json, usual, hasState }) {
    const { types, places } = this.usual;
    if (this.hasState || hasState || json !== this.json || types.length !== usual.types.length) return false;
    return types.every((type, at) => type === usual.types[at] && places[at] === usual.places[at]);
  }
}

/** @param {unknown} result */
const mayHideSomething = (result) =>
  result instanceof Written && (result.usual.types.length > 0 || result.hasState || !!result.unseen);

/**
 * Whether two values differ in private state alone. Whatever else their JSON hides draws a warning.
 * @param {Target} target
 * @param {unknown[]} results
 */
export function needsExactForms({ name, ids, exact }, results) {
  if (exact === false || !results.some(mayHideSomething)) return false;
  const values = results.filter((result) => result instanceof Written);
  /** @type {(what: string) => void} */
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
      const types = [...new Set([...a.usual.types, ...b.usual.types])].sort();
      const count = (/** @type {Written} */ value, /** @type {string} */ type) =>
        value.usual.types.filter((each) => each === type).length;
      const unshared = types.filter((type) => count(a, type) !== count(b, type));
      const shareClasses = [...(a.usual.classes ?? [])].every((each) => b.usual.classes?.has(each));
      if (unshared.length === 0 && shareClasses && (a.usual.hasPrivateState || b.usual.hasPrivateState))
        return true;
      const names = (unshared.length > 0 ? unshared : types).join(", ");
      say(`results have the same JSON but different types (${names}). Pass exact: true to compare types, or`);
    }
  }
  return false;
}

// Seeded random numbers.

/** @param {number} x */
function mix(x) {
  const y = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  const z = Math.imul(y ^ (y >>> 13), 0xc2b2ae35);
  return z ^ (z >>> 16);
}

/** Random numbers decided by a function's name, the seed and the case number alone. */
export class Random {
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
      this.#key = this.#key.map((word, lane) => mix((word + Math.imul(code, 2 * lane + 1)) | 0));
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
    this.#b = mix(key[1] ^ this.#a ^ (caseNumber / 2 ** 32));
    this.#c = mix(key[2] ^ this.#b);
    this.#d = key[3];
  }

  /** 32 random bits, from the sfc32 algorithm. */
  next() {
    const c = this.#c;
    const sum = (this.#a + this.#b + this.#d) | 0;
    this.#d = (this.#d + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (c + (c << 3)) | 0;
    this.#c = (((c << 21) | (c >>> 11)) + sum) | 0;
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
      const nudge = ((bits >>> 4) % 3) - 1;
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
}

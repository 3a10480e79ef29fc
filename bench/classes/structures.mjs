// Correct classes. slips.toml plants mistakes in them.

export class Deque {
  #slots = new Array(8);
  #head = 0;
  #size = 0;

  #makeRoom() {
    if (this.#size < this.#slots.length) return;
    const inOrder = [...this.#slots.slice(this.#head), ...this.#slots.slice(0, this.#head)];
    this.#slots = inOrder.concat(new Array(this.#size));
    this.#head = 0;
  }

  /** @param {number} item */
  push(item) {
    this.#makeRoom();
    this.#slots[(this.#head + this.#size++) % this.#slots.length] = item;
  }

  /** @param {number} item */
  unshift(item) {
    this.#makeRoom();
    this.#head = (this.#head + this.#slots.length - 1) % this.#slots.length;
    this.#slots[this.#head] = item;
    this.#size++;
  }

  pop() {
    return this.#size === 0 ? undefined : this.#slots[(this.#head + --this.#size) % this.#slots.length];
  }

  shift() {
    if (this.#size === 0) return undefined;
    const item = this.#slots[this.#head];
    this.#head = (this.#head + 1) % this.#slots.length;
    this.#size--;
    return item;
  }
}

export class Trie {
  #root = { next: new Map(), isWord: false };

  /** @param {string} word */
  add(word) {
    let node = this.#root;
    for (const letter of word) {
      if (!node.next.has(letter)) node.next.set(letter, { next: new Map(), isWord: false });
      node = node.next.get(letter);
    }
    node.isWord = true;
  }

  /** @param {string} word */
  has(word) {
    return [...word].reduce((node, letter) => node?.next.get(letter), this.#root)?.isWord === true;
  }

  /** @param {string} word */
  delete(word) {
    const prune = (node, [letter, ...rest]) => {
      if (letter === undefined) node.isWord = false;
      else if (node.next.has(letter) && prune(node.next.get(letter), rest)) node.next.delete(letter);
      return !node.isWord && node.next.size === 0;
    };
    if (this.has(word)) prune(this.#root, [...word]);
  }
}

export class Transactions {
  #layers = [new Map()];

  /** @param {string} key @param {number} value */
  set(key, value) {
    this.#layers.at(-1).set(key, value);
  }

  /** @param {string} key */
  unset(key) {
    this.#layers.at(-1).set(key, undefined);
  }

  /** @param {string} key */
  get(key) {
    return this.#layers.findLast((layer) => layer.has(key))?.get(key);
  }

  begin() {
    this.#layers.push(new Map());
  }

  commit() {
    if (this.#layers.length === 1) throw new Error("no transaction");
    for (const [key, value] of this.#layers.pop()) this.#layers.at(-1).set(key, value);
  }

  rollback() {
    if (this.#layers.length === 1) throw new Error("no transaction");
    this.#layers.pop();
  }
}

export class Intervals {
  #spans = [];

  /** @param {number} from @param {number} to */
  add(from, to) {
    if (!(from < to)) return;
    const met = this.#spans.filter(([start, end]) => start <= to && from <= end);
    const joined = [Math.min(from, met[0]?.[0] ?? from), Math.max(to, met.at(-1)?.[1] ?? to)];
    this.#spans = [...this.#spans.filter((span) => !met.includes(span)), joined].sort((a, b) => a[0] - b[0]);
  }

  /** @param {number} from @param {number} to */
  remove(from, to) {
    if (!(from < to)) return;
    this.#spans = this.#spans
      .flatMap(([start, end]) => [
        [start, Math.min(end, from)],
        [Math.max(start, to), end],
      ])
      .filter(([start, end]) => start < end);
  }

  /** @param {number} point */
  covers(point) {
    return this.#spans.some(([start, end]) => start <= point && point < end);
  }
}

export class LfuCache {
  #entries = new Map();
  #capacity;

  /** @param {number} capacity */
  constructor(capacity) {
    if (!Number.isInteger(capacity) || capacity < 1) throw new RangeError("capacity");
    this.#capacity = capacity;
  }

  /** @param {string} key */
  get(key) {
    const entry = this.#entries.get(key);
    if (entry) entry.uses++;
    return entry?.value;
  }

  /** @param {string} key @param {number} value */
  set(key, value) {
    if (!this.#entries.has(key) && this.#entries.size === this.#capacity) {
      const [rarest] = [...this.#entries].reduce((a, b) => (b[1].uses < a[1].uses ? b : a));
      this.#entries.delete(rarest);
    }
    this.#entries.set(key, { value, uses: (this.#entries.get(key)?.uses ?? 0) + 1 });
  }
}

export class Timers {
  #now = 0;
  #timers = new Map();
  #count = 0;

  /** @param {string} name @param {number} delay @param {boolean} repeats @returns {string} */
  start(name, delay, repeats) {
    if (!(delay >= 1)) throw new RangeError("delay");
    const id = `timer-${++this.#count}`;
    this.#timers.set(id, { name, due: this.#now + delay, every: repeats ? delay : 0 });
    return id;
  }

  /** @param {string} id */
  cancel(id) {
    this.#timers.delete(id);
  }

  /** @param {number} time Gives the names of the timers that are due, each once. */
  advance(time) {
    this.#now += Math.max(time || 0, 0);
    const due = [...this.#timers].filter(([, timer]) => timer.due <= this.#now);
    for (const [id, timer] of due) {
      if (timer.every > 0) timer.due += timer.every;
      else this.#timers.delete(id);
    }
    return due.map(([, timer]) => timer.name);
  }
}

export class Graph {
  #edges = new Map();

  /** @param {string} from @param {string} to Refuses an edge that would close a cycle. */
  link(from, to) {
    if (this.#reaches(to, from)) throw new Error("cycle");
    this.#edges.set(from, new Set(this.#edges.get(from)).add(to));
  }

  /** @param {string} node */
  remove(node) {
    this.#edges.delete(node);
    for (const targets of this.#edges.values()) targets.delete(node);
  }

  #reaches(from, to) {
    const seen = new Set([from]);
    for (const node of seen) for (const next of this.#edges.get(node) ?? []) seen.add(next);
    return seen.has(to);
  }
}

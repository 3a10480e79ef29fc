import { fail, isIntegerIn, planted } from "../pair.js";

type Operation = { op: string; key?: string; value?: number };
type Script = { capacity: number; operations: Operation[] };

/** `script(2, "put a 1; get a")` */
function script(capacity: number, text: string): Script {
  const operations = text.split("; ").map((line) => {
    const [op = "", key, value] = line.split(" ");
    return { op, ...(key && { key }), ...(value && { value: Number(value) }) };
  });
  return { capacity, operations };
}

/** A bounded key-value store with nested transactions. */
export const store = planted({
  name: "store",
  inputs: [
    script(4, "put a 1; get a"),
    script(4, "get a"),
    script(2, "put a 1; put b 2; get b"),
    script(8, "put a 1; delete a; get a"),
    script(4, "begin; put a 5; commit; get a"),
    script(4, "begin; put b 7; rollback; get b"),
    script(3, "put c 3; add c 4; get c"),
    script(2, "put a 1; put b 2; put c 3"),
    script(4, "put a 1; put a 2; get a"),
    script(5, "commit"),
    script(4, "delete b"),
    script(6, "put d 10; get d; get e"),
  ],
  valid: ({ capacity }) => isIntegerIn(capacity, 1, 64),
  witnesses: {
    "sum wraps": script(1, "put a 2147483647; add a 1"),
    "add does not refresh": script(2, "put a 1; put b 1; add a 1; put c 1"),
    "rollback forgets an eviction": script(1, "put a 1; begin; put b 1; rollback; get a"),
    "third level commits the second": script(1, "begin; begin; begin; commit; commit; commit"),
    "inner delete survives outer rollback": script(
      2,
      "put a 1; begin; begin; delete a; commit; rollback; get a",
    ),
    "sixth eviction is skipped": script(1, "put a 1; put b 1; put a 1; put b 1; put a 1; put b 1; put a 1"),
  },
  run({ capacity, operations }: Script, has) {
    let entries = new Map<string, number>();
    const saved: Map<string, number>[] = [];
    let deletedInside: string[] = [];
    let evictions = 0;
    const touch = (key: string, value: number): void => {
      entries.delete(key);
      entries.set(key, value);
    };
    const apply = ({ op, key = "", value = 0 }: Operation): unknown => {
      const old = entries.get(key);
      if (op === "get") {
        if (old !== undefined) touch(key, old);
        return old ?? null;
      }
      if (op === "put") {
        touch(key, value);
        if (entries.size <= capacity || (++evictions === 6 && has("sixth eviction is skipped")))
          return "stored";
        const [oldest = ""] = entries.keys();
        entries.delete(oldest);
        if (has("rollback forgets an eviction")) saved.at(-1)?.delete(oldest);
        return { evicted: oldest };
      }
      if (op === "add") {
        if (old === undefined) return null;
        const wraps =
          has("sum wraps") && isIntegerIn(old, 0, 2 ** 31 - 1) && isIntegerIn(value, 0, 2 ** 31 - 1);
        const sum = wraps ? (old + value) | 0 : old + value;
        if (has("add does not refresh")) entries.set(key, sum);
        else touch(key, sum);
        return sum;
      }
      if (op === "delete") {
        if (saved.length > 1 && old !== undefined) deletedInside.push(key);
        return entries.delete(key);
      }
      if (op === "begin") return { depth: saved.push(new Map(entries)) };
      if (op !== "commit" && op !== "rollback") fail(`unknown operation ${op}`);
      const before = saved.pop() ?? fail(`${op} outside a transaction`);
      if (op === "commit" && saved.length === 2 && has("third level commits the second")) saved.pop();
      if (op === "rollback") entries = before;
      if (op === "rollback" && saved.length === 0 && has("inner delete survives outer rollback")) {
        for (const deleted of deletedInside) entries.delete(deleted);
      }
      if (op === "rollback" || saved.length === 0) deletedInside = [];
      return op === "commit" ? "committed" : "undone";
    };
    return operations.map(apply);
  },
});

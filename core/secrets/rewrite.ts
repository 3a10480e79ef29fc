import { type JsonArray, JsonNumber, JsonObject, type Member } from "../json/value.js";

export interface Rewriter {
  readonly text: (text: string) => string;
  /** What it gives for an array is final. If it gives nothing, the items are rewritten one by one. */
  readonly array?: (items: JsonArray) => JsonArray | undefined;
  /** Leaves alone the inside of JSON objects, which are the user's values. */
  readonly skipsJson?: boolean;
}

/** Polyform's own fields that name something, and have to go on naming it. */
const NAMING: ReadonlySet<string> = new Set(
  "id commit file path name function implementation implementations".split(" "),
);

/**
 * Rewrites every string of a report, an event or a file's content, whatever fields it has. What does not
 * change is not copied, since a result may be huge, and an error is changed in place. Plain loops use one stack frame a level, which a value
 * 2,000 levels deep needs.
 */
export function rewrite<Data>(data: Data, rewriter: Rewriter): Data {
  if (typeof data === "string") return rewriter.text(data) as Data;
  if (typeof data !== "object" || data === null || data instanceof JsonNumber) return data;
  if (data instanceof Error) {
    data.stack &&= rewriter.text(data.stack);
    // The message of a DOMException can only be redefined.
    return Object.defineProperty(data, "message", { value: rewriter.text(data.message), configurable: true });
  }
  if (Array.isArray(data)) {
    const whole = rewriter.array?.(data);
    if (whole) return whole as Data;
    let items: unknown[] = data;
    for (let at = 0; at < data.length; at++) {
      const item: unknown = rewrite(data[at], rewriter);
      if (Object.is(item, data[at])) continue;
      if (items === data) items = [...data];
      items[at] = item;
    }
    return items as Data;
  }
  const isJson = data instanceof JsonObject;
  if (isJson && rewriter.skipsJson) return data;
  const members = isJson ? data.members : (Object.entries(data) as Member[]);
  let changed: Member[] | undefined;
  for (let at = 0; at < members.length; at++) {
    const [key, value] = members[at] as Member;
    if (!isJson && NAMING.has(key)) continue;
    const member = [isJson ? rewriter.text(key) : key, rewrite(value, rewriter)] as const;
    if (member[0] === key && Object.is(member[1], value)) continue;
    changed ??= [...members];
    changed[at] = member;
  }
  if (!changed) return data;
  return (isJson ? new JsonObject(changed) : Object.fromEntries(changed)) as Data;
}

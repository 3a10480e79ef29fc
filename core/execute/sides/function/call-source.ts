/**
 * A host writes a call as a list of parts, in the order in which they run. A part with a `name` is an expression,
 * and a later one refers to it by its position between two NULs. The others are statements, and the last is the
 * call. Here they are joined, with a variable only where an object is needed twice, or before a change to it.
 */
import * as z from "zod";

/** Nobody pastes more, and the finding still has its input. */
const MAX_LENGTH = 20_000;
const REFERENCE = /\0(\d+)\0/g;

const written = z.object({
  parts: z.array(z.object({ text: z.string(), name: z.string().optional() })).min(1),
  /** What goes before a new variable, and after a statement. */
  declaration: z.string().default(""),
  ending: z.string().default(""),
});

/** The lines that make the call so many times, each time with new arguments. Undefined if they are too long. */
export function joinCall(answer: string, times: number): string | undefined {
  const { parts, declaration, ending } = written.parse(JSON.parse(answer));
  const users = parts.map((): number[] => []);
  for (const [at, { text }] of parts.entries())
    for (const [, used] of text.matchAll(REFERENCE)) users[Number(used)]?.push(at);
  const statements = parts.flatMap(({ name }, at) => (name === undefined ? [at] : []));
  const taken = new Set(parts.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const lines: string[] = [];
  for (let round = 0; round < times; round++) {
    const texts: string[] = [];
    for (const [at, { text: outline, name }] of parts.entries()) {
      const text = outline.replace(REFERENCE, (_, used: string) => texts[Number(used)] as string);
      const [user = at, second] = users[at] as number[];
      texts[at] = text;
      if (name === undefined) lines.push(text);
      else if (second !== undefined || statements.some((each) => at < each && each < user)) {
        // With a number, it can be no keyword, whatever the class is called.
        let count = 1;
        while (taken.has(name + count)) count++;
        texts[at] = name + count;
        taken.add(name + count);
        lines.push(`${declaration}${name + count} = ${text}`);
      }
    }
  }
  const source = lines.join(`${ending}\n`);
  return source.length <= MAX_LENGTH ? source : undefined;
}

export function joinLines(answer: string): string | undefined {
  const lines = z
    .array(z.string())
    .parse(JSON.parse(answer))
    .map((call) => joinCall(call, 1)?.replace(/;?\n/g, "; "));
  return lines.includes(undefined) || lines.join().length > MAX_LENGTH ? undefined : lines.join("\n");
}

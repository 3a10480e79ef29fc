import { visibleLines } from "./visible.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** Text that is already HTML or XML. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | undefined | readonly Content[];

/**
 * A template tag that escapes whatever is not `Markup`, so that nothing can be forgotten. That
 * includes the characters that XML forbids outright. Attribute values must be in quotes.
 */
export function markup(literals: TemplateStringsArray, ...contents: readonly Content[]): Markup {
  return new Markup(literals.map((literal, i) => literal + textOf(contents[i])).join(""));
}

function textOf(content: Content): string {
  if (content === undefined || content === false) return "";
  if (content instanceof Markup) return content.text;
  if (typeof content === "object") return content.map(textOf).join("");
  return visibleLines(String(content)).replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

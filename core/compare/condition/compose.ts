/** Putting conditions together as text. Nothing here loads the CEL library. */

import type { Against } from "../../model/fields.js";

export const withoutTexts = (text: string): string =>
  text.replace(/[rR](?:"[^"]*"|'[^']*')|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, "");

/** Whether it binds more loosely than `&&`. Only what is outside quotes and brackets decides that. */
export function isLoose(text: string): boolean {
  let bare = withoutTexts(text);
  for (let before = ""; before !== bare; bare = bare.replace(/\([^()]*\)/g, "")) before = bare;
  return /\|\||\?/.test(bare);
}

export function allOf(parts: readonly (string | undefined)[]): string {
  const said = parts.filter((part) => part !== undefined && part !== "true") as string[];
  return said.map((part) => (said.length > 1 && isLoose(part) ? `(${part})` : part)).join(" && ") || "true";
}

export function anyOf(parts: readonly string[]): string {
  return parts
    .map((part) => (parts.length > 1 && /\?/.test(part) && isLoose(part) ? `(${part})` : part))
    .join(" || ");
}

/** A condition without the part that it ends in, if it does. */
export function withoutLast(text: string, part: string | undefined): string {
  if (text === part) return "true";
  const end = ` && ${part}`;
  return part !== undefined && text.endsWith(end) && !isLoose(text) ? text.slice(0, -end.length) : text;
}

/** The other revision is `main` in one run and a commit ID in the next, and its results go by that name. */
export function retargeted(text: string, from: Against | undefined, name: string | undefined): string {
  if (!from || name === undefined) return text;
  return ['"', "'"].reduce(
    (all, quote) => all.split(`results[${quote}${from.name}/`).join(`results[${quote}${name}/`),
    text,
  );
}

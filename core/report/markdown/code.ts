/** Markdown in which any text stays text: inside code it cannot mention, link or hold HTML. */
import { visible, visibleLines } from "../visible.js";
import { startOf } from "../wording.js";

// GitHub's parser stops counting backticks at 80 in a span and at 255 in a fence, so no delimiter
// can outrun a longer row. Inside JSON, the escape means the same as the character.
const LONG_ROW = /`{64,}/g;

function delimit(text: string, shortest: number): [delimiter: string, content: string] {
  const content = text.replace(LONG_ROW, (row) => "\\u0060".repeat(row.length));
  const longest = (content.match(/`+/g) ?? []).reduce((most, row) => Math.max(most, row.length), 0);
  return ["`".repeat(Math.max(shortest, longest + 1)), content];
}

/** The end of a text, which is where a program says why it failed. */
export function endOf(text: string, width: number): string {
  return text.length <= width ? text : `…${text.slice(-width).replace(/^[\udc00-\udfff]/, "")}`;
}

/** Both ends of a text: a crash report gives its cause first, and a traceback last. */
export function endsOf(text: string, width: number): string {
  const half = Math.ceil(width / 2);
  return text.length <= width ? text : `${startOf(text, half)}\n${endOf(text, half)}`;
}

export function code(text: string, width: number = Number.POSITIVE_INFINITY): string {
  const [ticks, content] = delimit(visible(startOf(text, width)), 1);
  const pad = content === "" || /^[` ]|[` ]$/.test(content) ? " " : "";
  return `${ticks}${pad}${content}${pad}${ticks}`;
}

export function codeBlock(text: string, language: "sh" | "json" | "toml" | "text"): string {
  const [fence, content] = delimit(visibleLines(text).trimEnd(), 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

export function commandBlock(...commands: readonly string[]): string {
  return codeBlock(commands.map(visible).join("\n"), "sh");
}

/** A bar ends a cell even inside code. Parsers differ on `\\|`, so that bar is spelled as in JSON. */
function cell(markdown: string): string {
  return markdown.replaceAll("\\|", "\\\\u007c").replaceAll("|", "\\|");
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return "";
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.map(cell).join(" | ")} |`,
  );
  return lines.join("\n");
}

/** `title` is HTML, so it must hold no text from outside. */
export function folded(title: string, markdown: string): string {
  return markdown && `<details><summary>${title}</summary>\n\n${markdown}\n\n</details>`;
}

/** Joins the blocks that have anything in them. */
export function blocks(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

import { IS_WINDOWS } from "./platform.js";

/** One argument, for a POSIX shell or for cmd.exe. */
export function shellWord(text: string, windows: boolean = IS_WINDOWS): string {
  if (/^[\w@+:./-][\w@+=:./-]*$/.test(text)) return text;
  if (windows) return cmdWord(text);
  if (!/[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/u.test(text))
    return `'${text.replaceAll("'", "'\\''")}'`;
  const escaped = (character: string): string =>
    Buffer.from(character).toString("hex").replace(/../g, "\\x$&");
  return `$'${text.replace(/[^ -~]|['\\!]/gu, escaped)}'`;
}

function cmdWord(text: string): string {
  // cmd.exe takes \" for the end of the quotes, which matters only if an operator follows.
  const quote = /[&|<>^]/.test(text) ? '""' : '\\"';
  const quoted = (piece: string): string =>
    `"${piece.replace(/(\\*)("|$)/g, (_, slashes: string, mark: string) => slashes + slashes + (mark && quote))}"`;
  // It expands %NAME% even in quotes, but leaves "%"NAME"%" alone, as no variable's name starts with a quote.
  return text
    .split(/%(?=\D)/)
    .map(quoted)
    .join("%");
}

/** Splits Markdown into code and prose by CommonMark's rules, to see what GitHub would interpret. */
export function readMarkdown(markdown) {
  const blocks = [];
  const prose = [];
  let open = null;
  for (const line of markdown.split(/\r\n|\r|\n/)) {
    const [, fence, info] = /^ {0,3}(`{3,})([^`]*)$/.exec(line) ?? [];
    // GitHub counts a fence's backticks only up to 255.
    if (open && fence?.length >= Math.min(open.fence.length, 255) && info.trim() === "") open = null;
    else if (open) open.lines.push(line);
    else if (fence) {
      open = { fence, info, lines: [] };
      blocks.push(open);
    } else {
      const cells = line.startsWith("|") ? line.split(/(?<!\\)\|/) : [line];
      prose.push(
        cells.map((cell) => cell.replace(/(?<!`)(`{1,80})(?!`).*?(?<!`)\1(?!`)/g, "CODE")).join("|"),
      );
    }
  }
  if (open) throw new Error("a code block is never closed");
  const commands = blocks.filter(({ info }) => info === "sh").map(({ lines }) => lines.join("\n"));
  return { prose: prose.join("\n"), commands };
}

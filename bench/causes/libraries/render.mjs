// markdown-it, on Markdown texts. $PLANT names a bug to put in its wrapper.
import MarkdownIt from "markdown-it";
import { gen, serve } from "./polyform.mjs";

/** @typedef {import("../../../adapters/javascript/kit/index.mjs").Random} Random */

const WORDS = ["a", "word", "two words", "Title", "42", "café", "it's", '"quoted"', "x < y", "R&D"];
const MARKS = ["*", "_", "`", "[", "]", "\\*", "&amp;", "&copy;", "&#35;", "<b>", "</b>", "  \n", "\n"];
const URLS = ["/a", "https://example.com/?a=1&b=2", "#top", "/é", "<a b>", "javascript:go()"];
const anyText = gen.text({ max: 8 });

/** @type {(random: Random, most: number, draw: (random: Random) => string) => string[]} */
const some = (random, most, draw) => Array.from({ length: 1 + random.below(most) }, () => draw(random));

/** @type {(random: Random) => string} */
const word = (random) => (random.chance(0.25) ? anyText.draw(random) : random.pick(WORDS));

/** @type {(random: Random) => string} */
function span(random) {
  const text = word(random);
  const url = random.pick(URLS);
  if (random.chance(0.5)) return text;
  if (random.chance(0.3)) return random.pick(MARKS);
  return random.pick([
    `*${text}*`,
    `**${text}**`,
    `_${text}_`,
    `\`${text}\``,
    `[${text}](${url})`,
    `[${text}](${url} "title")`,
    `![${text}](${url})`,
    `[${text}][ref]`,
    "<https://example.com>",
  ]);
}

/** @type {(random: Random) => string} */
const line = (random) => some(random, 3, span).join(random.pick([" ", " ", ""]));

/** @type {(random: Random) => string} */
function block(random) {
  const text = line(random);
  if (random.chance(0.3)) return text;
  return random.pick([
    `${"#".repeat(1 + random.below(6))} ${text}`,
    `${text}\n${random.pick(["===", "---"])}`,
    `> ${text}`,
    `- ${text}\n${random.pick(["", "  "])}- ${line(random)}`,
    `${random.pick([1, 1, 2, 10])}. ${text}`,
    `\`\`\`${random.pick(["", "js"])}\n${text}\n\`\`\``,
    `${random.pick(["    ", "\t"])}${text}`,
    `<div>${text}</div>`,
    `[ref]: ${random.pick(URLS)}`,
    "***",
  ]);
}

/** @type {(random: Random) => string} */
const page = (random) => some(random, 3, block).join(random.pick(["\n\n", "\n"])) + random.pick(["\n", ""]);

const markdown = new MarkdownIt("commonmark");
const unchecked = new MarkdownIt("commonmark");
unchecked.validateLink = () => true;

/** @type {(text: string) => string} */
const render = (text) => markdown.render(text);

/** @type {Record<string, (text: string) => string>} */
const PLANTS = {
  "rejects-everything": () => {
    throw new SyntaxError("refused");
  },
  "quotes-unescaped": (text) => render(text).replaceAll("&quot;", '"'),
  "list-start-lost": (text) => render(text).replace(/<ol start="\d+">/g, "<ol>"),
  "h6-is-h5": (text) => render(text).replaceAll("h6>", "h5>"),
  "hard-break-lost": (text) => render(text.replace(/ +\n/g, "\n")),
  "script-links-allowed": (text) => unchecked.render(text),
  "tabs-are-two-spaces": (text) => render(text.replaceAll("\t", "  ")),
  "no-break-space-is-space": (text) => render(text.replaceAll("\u00a0", " ")),
  "astral-characters-lost": (text) => render(text.replace(/[\u{10000}-\u{10ffff}]/gu, "\ufffd")),
  "empty-alt-crashes": (text) => {
    const html = render(text);
    if (html.includes('alt=""')) throw new TypeError("Cannot read properties of undefined");
    return html;
  },
};

const plant = process.env.PLANT;
if (process.argv.includes("--plants")) {
  console.log(Object.keys(PLANTS).join("\n"));
} else {
  serve({
    render: {
      input: gen.text().using(page),
      implementations: { js: plant ? PLANTS[plant] : render },
      errors: [SyntaxError],
    },
  });
}

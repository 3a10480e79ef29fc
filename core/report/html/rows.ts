/** The card of rows that most sections are, and the tag that starts a row. */
import { type Content, type Markup, markup } from "../markup.js";

export function tag(tone: string, label: string = tone): Markup {
  return markup`<span class="tag ${tone}">${label}</span>`;
}

export function rows(items: readonly Markup[]): Content {
  return (
    items.length > 0 && markup`<ul class="card rows">${items.map((item) => markup`<li>${item}</li>\n`)}</ul>`
  );
}

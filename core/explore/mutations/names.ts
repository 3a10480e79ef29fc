/** Edits that bring about one name in two places: a key given twice, a use of what was defined, a closing tag. */
import { otherSite } from "./mutation.js";
import { replace, type Span } from "./spans.js";
import type { TextEdit } from "./text.js";

const MAX_SEARCHED = 512;
const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;

function namesIn(text: string): Span[] {
  const searched = text.slice(0, MAX_SEARCHED);
  const names: Span[] = [];
  // `matchAll` copies its pattern at each call.
  for (let found = NAME.exec(searched); found; found = NAME.exec(searched))
    names.push([found.index, NAME.lastIndex]);
  return names;
}

export const NAME_EDITS: readonly TextEdit[] = [
  {
    weight: 10,
    apply: (text, context) => {
      const { random } = context;
      const other = random.oneIn(3)
        ? otherSite(context, ({ value }) => typeof value === "string")
        : undefined;
      const source = (other?.value as string | undefined) ?? text;
      const [from, to] = [random.pick(namesIn(source)), random.pick(namesIn(text))];
      return from && to && replace(text, to, source.slice(...from));
    },
  },
  {
    // A second statement, or the same again, which is about a name of the first.
    weight: 10,
    apply: (text, { random, site }, donor) => {
      const lines = (random.oneIn(3) ? text : donor()).slice(0, MAX_SEARCHED).split("\n");
      let added = random.oneIn(2) ? random.pick(lines) : lines.join("\n");
      const [own, theirs] = [namesIn(text), namesIn(added)];
      for (let i = 0, count = random.below(3); i < count && own.length > 0; i++) {
        const at = Math.min(random.small(8) - 1, theirs.length - 1);
        const to = namesIn(added)[at];
        const from = (random.oneIn(2) && own[at]) || random.pick(own);
        if (to) added = replace(added, to, text.slice(...from));
      }
      const { hasLines, marks } = site.field;
      const joint = hasLines && !random.oneIn(4) ? "\n" : (random.pick(marks) ?? "");
      return random.oneIn(4) ? added + joint + text : text + joint + added;
    },
  },
];

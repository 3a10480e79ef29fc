import { type Coverage, type Suspect, sourceLines } from "../../model/coverage.js";
import {
  changedPhrase,
  filesInOrder,
  furtherChanges,
  rangesOf,
  reachedPhrase,
  suspicion,
  UNMEASURED,
  unreachedChanges,
} from "../coverage/wording.js";
import { type Content, type Markup, markup } from "../markup.js";
import { visible } from "../visible.js";
import { number, plural } from "../wording.js";
import { rows, tag } from "./rows.js";

const CHANGES_WITH_TEXT = 100;
// Beyond this a line is minified code or data.
const LONGEST_LINE = 500;

export function coverageSection(coverage: Coverage | undefined): Content {
  if (!coverage) return undefined;
  const { changed, lower_bound: shortfall, unavailable = [] } = coverage;
  const sources = new Map(coverage.sources.map((source) => [source.path, source]));
  const further = furtherChanges(coverage, CHANGES_WITH_TEXT);
  const unreached = tag("failed", "unreached");
  const unmeasured = tag("error", "not measured");
  const items = [
    markup`<b>Coverage: ${reachedPhrase(coverage)}</b>${shortfall && markup`<p class="caution">This is a lower bound: ${visible(shortfall)}.</p>`}`,
    ...unavailable.map((why) => markup`${unmeasured} ${visible(why)}`),
    ...(changed ? [markup`<b>Changes: ${changedPhrase(coverage)}</b>`] : []),
    ...unreachedChanges(coverage, CHANGES_WITH_TEXT).map(
      ([name, text]) => markup`${unreached} <code>${name}</code> <code class="aside">${text}</code>`,
    ),
    ...(further.length > 0 ? [markup`${unreached} <code>${further.join(", ")}</code>`] : []),
    ...(changed?.unmeasured ?? []).map(
      ({ path }) => markup`${unmeasured} <code>${visible(path)}</code> has ${UNMEASURED}`,
    ),
  ];
  return [rows(items), filesInOrder(coverage).map((file) => fileCard(file, sources.get(file.path)))];
}

function fileCard(file: Coverage["files"][number], source: Coverage["sources"][number] | undefined): Markup {
  const [reached, unreached, changed] = [source?.reached, file.unreached, source?.changed].map(
    (lines) => new Set(lines),
  ) as [Set<number>, Set<number>, Set<number>];
  const lineOf = (text: string, at: number): Markup => {
    const line = at + 1;
    const state = reached.has(line) ? "reached" : unreached.has(line) ? "unreached" : "";
    const shown = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
    return markup`<span class="${state}${changed.has(line) && " changed"}">${shown}\n</span>`;
  };
  const body =
    source?.text === undefined
      ? markup`<p class="aside">The report does not hold its source.${unreached.size > 0 && ` Not reached: ${rangesOf(file.unreached, Number.POSITIVE_INFINITY)}.`}</p>`
      : markup`<p class="aside">✓ reached · ✗ not reached${changed.size > 0 && " · a bar marks a changed line"}</p><pre class="source" tabindex="0">${sourceLines(source.text).map(lineOf)}</pre>`;
  const hasGap = [...changed].some((line) => unreached.has(line));
  return markup`<details class="card file"${hasGap && " open"}>
<summary><h3><code>${visible(file.path)}</code></h3><span class="aside">${number(file.reached)} of ${plural(file.lines, "line")}</span></summary>
${body}</details>\n`;
}

export function suspectLines(suspects: readonly Suspect[]): Markup[] {
  return suspects.map(
    (each) =>
      markup`<span class="line"><code>${visible(each.path)}:${each.line}</code> <code><mark>${visible(each.text ?? "")}</mark></code> <span class="aside">${suspicion(each)}</span></span>`,
  );
}

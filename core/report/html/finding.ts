import type { ConformanceFailure, Finding } from "../../model/report.js";
import { type Result, resultValue } from "../../model/result.js";
import { type DetailedGroup, detailsOf, isPartial } from "../details.js";
import { type Content, type Markup, markup } from "../markup.js";
import { showValue, visible } from "../visible.js";
import {
  callOf,
  effectRowsOf,
  kindName,
  names,
  originalOf,
  originOf,
  remarksOn,
  resultLabel,
  rivalsOf,
  shownGroups,
  shrinking,
  ungrouped,
} from "../wording.js";
import { suspectLines } from "./coverage.js";
import { tag } from "./rows.js";
import { valueBlock } from "./value.js";

export function findingCard(finding: Finding, anchor: string): Markup {
  const { rerun_outcomes: rerun = [], allow, replay } = finding;
  const origin = originOf(finding);
  const call = callOf(finding);
  const groups = shownGroups(finding);
  const facts: [string, Content][] = remarksOn(finding);
  if (finding.similar_inputs?.length) {
    facts.push([
      "similar",
      finding.similar_inputs.map((input) => markup`<code class="line">${showValue(input)}</code>`),
    ]);
  }
  if (finding.suspects) facts.push(["look at", suspectLines(finding.suspects)]);
  if (finding.note) facts.push(["note", finding.note]);
  if (finding.stderr) facts.push(["stderr", markup`<pre class="value">${finding.stderr.trimEnd()}</pre>`]);
  if (allow) {
    facts.push([
      "allow",
      markup`${allow.why}<br>If that is intended, add to polyform.toml:<pre class="value">${allow.toml.trimEnd()}</pre>`,
    ]);
  }
  facts.push(["saved", finding.file === null ? "not saved" : markup`<code>${visible(finding.file)}</code>`]);
  return markup`<details class="card finding" id="${anchor}" open>
<summary><h3>${tag(finding.status)} ${kindName(finding)} in <code>${visible(finding.function)}</code></h3>
<span class="aside">${origin && `${origin} · `}<code>${visible(finding.id)}</code></span></summary>
${inputs(finding)}
${call !== undefined && copyable("call", call, "the call")}
${(groups.length > 0 || finding.differs) && markup`<h4>Results <span class="aside">${finding.differs && `differs: ${visible(finding.differs)}`}</span></h4>`}
${results(groups, finding.pointer)}
${rerun.length > 0 && markup`<h4>In a fresh process</h4>${results(ungrouped(rerun))}`}
${factList(facts)}
${command("repro", finding.repro)}
${replay !== undefined && replay !== finding.repro && command("replay", replay)}
</details>`;
}

function inputs(finding: Finding): Markup {
  const { original_input: original, minimized_input: minimized } = finding;
  if (original === undefined && minimized === undefined) {
    return markup`<p>The harness ended before telling its input.</p>`;
  }
  const changed = minimized === undefined ? original : originalOf(finding);
  return markup`<div class="columns">
${minimized !== undefined && markup`<div><h4>Minimized input <span class="aside">${shrinking(finding)}</span></h4>${valueBlock(minimized)}</div>`}
${changed !== undefined && markup`<div class="original"><h4>Original input</h4>${valueBlock(changed)}</div>`}
</div>`;
}

/** Every group looks the same, so that nothing hints at a winner. */
export function results(
  groups: readonly DetailedGroup[],
  pointer?: string,
  all: readonly Result[] = groups.map(({ result }) => result),
): Markup {
  const boxes = groups.map(
    (group) => markup`<div class="group">
<div class="group-head"><span>${group.implementations.map((id) => markup`<code class="name">${visible(id)}</code> `)}</span><span class="type">${resultLabel(group.result)}</span></div>
${valueBlock(resultValue(group.result), rivalsOf(group.result, all), "ok" in group.result ? pointer : undefined)}${effects(group.result, all)}${details(group)}</div>`,
  );
  return markup`<div class="columns">${boxes}</div>`;
}

function effects(result: Result, all: readonly Result[]): Markup[] {
  return effectRowsOf(result, all).map(
    ({ label, value, others }) =>
      markup`<div class="detail"><span>${label}</span>${valueBlock(value, others)}</div>`,
  );
}

function details(group: DetailedGroup): Markup[] {
  return detailsOf(group).map((detail) => {
    const label = isPartial(detail, group) ? `Detail from ${names(detail.implementations)}` : "Detail";
    return markup`<div class="detail"><span>${label}</span><pre class="value">${detail.text.trimEnd()}</pre></div>`;
  });
}

function factList(facts: readonly [string, Content][]): Markup {
  return markup`<dl>${facts.map(([label, text]) => markup`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`;
}

function command(label: string, text: string): Markup {
  return copyable(label, visible(text), `the ${label} command`);
}

function copyable(label: string, text: string, subject: string): Markup {
  return markup`<div class="command"><span>${label}</span><code tabindex="0">${text}</code><button type="button" class="copy" aria-label="Copy ${subject}">Copy</button></div>`;
}

export function conformanceCard(failure: ConformanceFailure): Markup {
  const { expected, groups } = failure;
  const all = [expected, ...groups.map(({ result }) => result)];
  return markup`<details class="card" open>
<summary><h3>${tag("new", "failed")} conformance case in <code>${visible(failure.function)}</code></h3>
<span class="aside"><code>${visible(failure.id)}</code></span></summary>
<div class="columns"><div><h4>Input</h4>${valueBlock(failure.input)}</div>
<div><h4>Expected <span class="aside">${resultLabel(expected)}</span></h4>${valueBlock(resultValue(expected), rivalsOf(expected, all))}${effects(expected, all)}</div></div>
<h4>Other results</h4>
${results(groups, undefined, all)}
${factList([["file", markup`<code>${visible(failure.file)}</code>`]])}
${command("repro", failure.repro)}
</details>`;
}

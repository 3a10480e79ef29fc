/** A function's card: its shares of cases, its agreement matrix, and what exploring found. */
import type { FunctionReport } from "../../model/report.js";
import { type Content, type Markup, markup } from "../markup.js";
import { visible } from "../visible.js";
import { caseCount, number, omission, plural } from "../wording.js";

const NAMED_COLUMNS = 3;
const PLOT = { width: 440, height: 150, left: 44, right: 428, top: 10, bottom: 124 };

export function functionCard(report: FunctionReport, link: Content): Markup {
  const facts = [plural(report.cases, "case"), `${number(report.disagreed)} disagreed`];
  if (report.skipped > 0) facts.push(`${plural(report.skipped, "outcome")} skipped`);
  const notes = [omission(report), report.cut_short && `Cut short: ${report.cut_short}`];
  return markup`<article class="card function">
<header><h3><code>${visible(report.name)}</code></h3>${link}</header>
<p class="aside">${[...facts, report.protocol].join(" · ")}</p>
<div class="charts">${[shares(report), matrix(report), plot(report)].map((chart) => chart && markup`<div>${chart}</div>`)}</div>
${notes.map((note) => note && markup`<p class="caution">${note}</p>`)}
</article>`;
}

/** Only all is 100% and only none is 0%: one disagreement in a million must still show. */
function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share < 1 && share > 0.999) return ">99.9%";
  return `${Number((share * 100).toFixed(1))}%`;
}

function shares({ cases, invalid, shares: { ok, error, mixed, sampled } }: FunctionReport): Content {
  if (cases === 0) return undefined;
  const valid = (cases - invalid) / cases;
  const sorted = ok + error + mixed;
  const parts: [name: string, label: string, share: number][] =
    sorted === 0
      ? [["ok", "valid", valid]]
      : [
          ["ok", "all ok", (ok / sorted) * valid],
          ["error", "all errors", (error / sorted) * valid],
          ["mixed", "mixed", (mixed / sorted) * valid],
        ];
  parts.push(["invalid", "invalid", invalid / cases]);
  let x = 0;
  const bars = parts.map(([name, , share]) => {
    x += share * 100;
    return markup`<rect class="share-${name}" x="${(x - share * 100).toFixed(2)}" width="${(share * 100).toFixed(2)}" height="1"/>`;
  });
  return markup`<h4>Cases by result</h4>
<svg class="shares" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${bars}</svg>
<ul class="legend">${parts.map(([name, label, share]) => markup`<li><i class="share-${name}"></i>${label} <b>${percent(share)}</b></li>`)}
${sampled && markup`<li>valid shares are from a sample</li>`}</ul>`;
}

function matrix({ name, implementations, pairs }: FunctionReport): Content {
  if (pairs.length === 0) return undefined;
  const ids = [...new Set([...implementations, ...pairs.flatMap(({ a, b }) => [a, b])])].sort();
  const keyOf = (a: string, b: string): string => JSON.stringify([a, b].sort());
  const byKey = new Map(pairs.map((pair) => [keyOf(pair.a, pair.b), pair]));
  const cell = (a: string, b: string): Markup => {
    if (a === b) return markup`<td class="self"></td>`;
    const pair = byKey.get(keyOf(a, b));
    if (!pair?.compared) return markup`<td class="self" title="Never compared">none</td>`;
    const share = pair.agreed / pair.compared;
    const heat = [1, 0.99, 0.9, 0.6].filter((bound) => share < bound).length;
    return markup`<td class="heat-${heat}" title="Agreed on ${number(pair.agreed)} of ${plural(pair.compared, "case")}">${percent(share)}</td>`;
  };
  const numbered = ids.length > NAMED_COLUMNS;
  const column = (id: string, i: number): Markup =>
    markup`<th scope="col" aria-label="${visible(id)}">${numbered ? i + 1 : visible(id)}</th>`;
  const line = (a: string, i: number): Markup =>
    markup`<tr><th scope="row">${visible(a)}${numbered && markup` <b>${i + 1}</b>`}</th>${ids.map((b) => cell(a, b))}</tr>`;
  return markup`<h4>How often each pair agreed</h4>
<div class="scroll" tabindex="0" role="group" aria-label="Agreement in ${visible(name)}"><table class="matrix">
<thead><tr><td></td>${ids.map(column)}</tr></thead><tbody>${ids.map(line)}</tbody></table></div>`;
}

function plot({ explore }: FunctionReport): Content {
  if (!explore) return undefined;
  const { left, right, top, bottom } = PLOT;
  const found = explore.behaviours.at(-1)?.found ?? 0;
  const inputs = Math.max(explore.inputs, explore.behaviours.at(-1)?.inputs ?? 0, 1);
  const x = (count: number): string => (left + (count / inputs) * (right - left)).toFixed(1);
  const y = (count: number): string => (bottom - (count / Math.max(found, 1)) * (bottom - top)).toFixed(1);
  const steps = explore.behaviours.map((point) => `H${x(point.inputs)}V${y(point.found)}`).join("");
  const curve = `M${left} ${bottom}${steps}H${right}`;
  const last = explore.behaviours.find((point) => point.found === found)?.inputs ?? 0;
  const outlook =
    last > inputs / 2
      ? "New ones still came in the second half, so more inputs may find more."
      : "None was new in the second half, so more inputs may add little.";
  const summary = `${plural(found, "behaviour")} in ${caseCount(explore.inputs, explore.invalid, "explored input")}.`;
  return markup`<h4>Behaviours found by exploring</h4>
<svg class="plot" viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="${summary}">
<path class="area" d="${curve}V${bottom}Z"/><path class="axis" d="M${left} ${top}V${bottom}H${right}"/><path class="curve" d="${curve}"/>
<text x="${left - 8}" y="${top + 5}" text-anchor="end">${number(found)}</text><text x="${left - 8}" y="${bottom + 4}" text-anchor="end">0</text>
<text x="${right}" y="${bottom + 18}" text-anchor="end">${plural(inputs, "input")}</text></svg>
<p class="aside">${summary} ${explore.inputs > 0 && outlook}</p>`;
}

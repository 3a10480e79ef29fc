/** A run as one HTML page that loads nothing. */
import { createHash } from "node:crypto";
import { comparedNoChange, resultOf } from "../../model/exit-code.js";
import type { AcceptanceReport, CheckReport, Report } from "../../model/report.js";
import { changesTitle, findingsOf, functionsBeside, nameOfChange, noteOn, shownChanges } from "../changes.js";
import { type Content, Markup, markup } from "../markup.js";
import { closingLine, containmentLines, countsByStatus, unresolvedCount } from "../verdict.js";
import { visible } from "../visible.js";
import { absorption, number, plural, reachOf, STALE } from "../wording.js";
import { SCRIPT, STYLE } from "./assets.js";
import { coverageSection } from "./coverage.js";
import { conformanceCard, findingCard, results } from "./finding.js";
import { functionCard } from "./function.js";
import { rows, tag } from "./rows.js";

type Section = readonly [title: string, body: Content];

const hashOf = (text: string): string => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const anchorOf = (index: number): string => `finding-${index + 1}`;

export function renderHtml(report: Report): string {
  const policy = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}; base-uri 'none'; form-action 'none'`;
  const sections = sectionsOf(report).filter(([, body]) => body);
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${new Markup(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Polyform: ${headline(report)}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header class="top">
<span class="brand"><svg viewBox="0 0 22 22" aria-hidden="true"><rect width="15" height="15" rx="3"/><circle cx="14" cy="14" r="8"/></svg>Polyform</span>
<code class="aside">${report.command}${report.commit && ` at ${visible(report.commit.slice(0, 12))}`}</code>
<nav aria-label="Sections">${sections.map(([title]) => markup`<a href="#${title.toLowerCase()}">${title}</a>`)}</nav>
<button type="button" id="theme">Light / dark</button>
</header>
<main>
${verdict(report)}
${sections.map(([title, body]) => markup`<section id="${title.toLowerCase()}"><h2>${title}</h2>\n${body}</section>\n`)}
</main>
<p id="status" class="unseen" role="status"></p>
<script>${new Markup(SCRIPT)}</script>
</body>
</html>
`.text;
}

function headline(report: Report): string {
  if (report.interrupted) return "The run was interrupted";
  if (report.errors.length > 0) return "The run ended in an error";
  if (report.checks.some(({ passed }) => !passed)) return "A check failed";
  const found = unresolvedCount(report);
  if (found > 0)
    return `${plural(report.findings.length, "finding")}${found > report.findings.length ? ", and more not saved" : ""}`;
  const failed = report.conformance.failed.length;
  if (failed > 0) return `${plural(failed, "conformance case")} failed`;
  if (report.changes?.some(({ status }) => status === "differs")) return "A change differs";
  if (comparedNoChange(report)) return "No change could be compared";
  return report.accepted.length > 0 ? "No unresolved findings" : "No findings";
}

function verdict(report: Report): Markup {
  const result = resultOf(report);
  const counts = Object.entries(countsByStatus(report)).map(
    ([status, count]) =>
      markup`<li class="${count > 0 ? status : "zero"}"><b>${number(count)}</b> ${status}</li>`,
  );
  return markup`<section class="card verdict ${result}">
<div><span class="tag">${result}</span><h1>${headline(report)}</h1><p>${closingLine(report)}</p>${containmentLines(report).map((line) => markup`<p>${line}</p>`)}</div>
<ul class="counts" aria-label="Findings by status">${counts}</ul>
</section>`;
}

function sectionsOf(report: Report): Section[] {
  const { findings, conformance, agreed = [] } = report;
  const functions = functionsBeside(report);
  const link = (name: string): Content => {
    const count = findings.filter((finding) => finding.function === name).length;
    const anchor = anchorOf(findings.findIndex((finding) => finding.function === name));
    return count > 0 && markup`<a href="#${anchor}">${plural(count, "finding")}</a>`;
  };
  const decided =
    conformance.passed > 0
      ? [markup`${tag("passed")} ${plural(conformance.passed, "conformance case")}`]
      : [];
  const message = (label: string, text: string): Markup =>
    markup`${tag("error", label)}<pre class="value">${text}</pre>`;
  return [
    ["Errors", rows(report.errors.map((error) => message(`exit ${error.exit_code}`, error.message)))],
    ["Checks", rows(report.checks.map(checkRow))],
    ["Changes", report.changes && [markup`<p>${changesTitle(report)}</p>`, rows(changeRows(report))]],
    [
      "Functions",
      functions.length > 0 &&
        markup`<div class="functions">${functions.map((each) => functionCard(each, link(each.name)))}</div>`,
    ],
    ["Findings", findings.length > 0 && findings.map((finding, i) => findingCard(finding, anchorOf(i)))],
    ["Result", agreed.length > 0 && markup`<div class="card">${results(agreed)}</div>`],
    [
      "Conformance",
      decided.length + conformance.failed.length > 0 && [
        conformance.failed.map(conformanceCard),
        rows(decided),
      ],
    ],
    ["Coverage", coverageSection(report.coverage)],
    ["Accepted", rows(report.accepted.map(acceptanceRow))],
    [
      "Fixed",
      rows(
        report.fixed.map(
          (each) =>
            markup`${tag("fixed")} <code>${visible(each.function)}</code> now agrees on <code>${visible(each.file ?? each.id)}</code>`,
        ),
      ),
    ],
    ["Warnings", rows(report.warnings.map((warning) => message("warning", warning)))],
  ];
}

function changeRows(report: Report): Markup[] {
  const tones = { differs: "failed", same: "passed", unchecked: "known" };
  return shownChanges(report).map((change) => {
    const links = findingsOf(report, change).map(
      (finding) =>
        markup` <a href="#${anchorOf(report.findings.indexOf(finding))}">${visible(finding.id)}</a>`,
    );
    return markup`${tag(tones[change.status], change.status)} <code>${visible(change.path)}</code> <b>${nameOfChange(change)}</b>
<p class="aside">${noteOn(report, change)}${links}</p>`;
  });
}

function checkRow({ name, command, passed, ended, output }: CheckReport): Markup {
  return markup`${tag(passed ? "passed" : "failed")} <b>${visible(name)}</b> <code class="aside">${visible(command.join(" "))}</code>
${!passed && markup`<p>${visible(ended)}</p>${output && markup`<pre class="value">${output.trimEnd()}</pre>`}`}`;
}

function acceptanceRow(acceptance: AcceptanceReport): Markup {
  const reach = reachOf(acceptance).map(
    ([label, text]) => markup`<p class="aside">${label} <code>${text}</code></p>`,
  );
  return markup`${tag("accepted")} <code>${visible(acceptance.function)}</code> ${acceptance.reason}
${reach}<p class="aside">${absorption(acceptance)} · <code>${visible(acceptance.file)}</code></p>
${acceptance.stale && markup`<p class="caution">Stale: ${STALE}.</p>`}`;
}

/** The only door into the core, for cli/ and action/. */

export type { DiffFlags } from "./commands/diff/request.js";
export * from "./commands/index.js";
export type { ReplayFlags } from "./commands/replay.js";
export type { ResolveFlags } from "./commands/resolve/decision.js";
export { findConfig, locateConfig } from "./config/settings.js";
export { MAX_DOCUMENT_DEPTH, parseJson } from "./json/parse.js";
export { printIndented, printJson } from "./json/print.js";
export { type Json, JsonNumber, JsonObject, toJson } from "./json/value.js";
export { messageOf, PolyformError, UsageError, userFault } from "./model/errors.js";
export type { Progress, RunEvent } from "./model/events.js";
export { comparedNoChange, exitCodeOf, resultOf, SIGNAL_EXIT_CODES } from "./model/exit-code.js";
export type { InitFlags } from "./model/init.js";
export type { Context, FuzzFlags } from "./model/options.js";
export { foldersUp, isWithin, pathFrom } from "./model/paths.js";
export type { Finding, Report, StopSignal } from "./model/report.js";
export type { Resolution } from "./model/resolution.js";
export { shellWord } from "./model/shell.js";
export { fileTrouble, MAX_REPORT_BYTES, readText } from "./model/text-file.js";
export { coverageBeside, findingsOf, nameOfChange } from "./report/changes.js";
export { renderLcov } from "./report/coverage/lcov.js";
export {
  hasGaps,
  type Stretch,
  stretchesOf,
  stretchName,
  suspicion,
  UNMEASURED,
} from "./report/coverage/wording.js";
export { renderHtml } from "./report/html/html.js";
export { printReport, reportPieces } from "./report/json.js";
export { renderJunit } from "./report/junit.js";
export { renderComment, renderStepSummary, runIdIn, type WorkflowRun } from "./report/markdown/markdown.js";
export { IncompleteRun } from "./report/merge/shards.js";
export { renderChanged } from "./report/text/changed.js";
export { renderDiagnosis } from "./report/text/diagnosis.js";
export { renderConformanceFailure, renderFinding, renderNews } from "./report/text/finding.js";
export { renderInitStep } from "./report/text/init.js";
export type { Style } from "./report/text/layout.js";
export { renderResolutions } from "./report/text/resolutions.js";
export { renderList, renderShow } from "./report/text/saved.js";
export { renderCheck, renderFunction, renderReport, renderSummary } from "./report/text/text.js";
export { unresolvedCount, verdictOf } from "./report/verdict.js";
export { visible, visibleLines } from "./report/visible.js";
export { duration, findingTitle, number, plural } from "./report/wording.js";
export { masked } from "./session/masking.js";
export { emptyReport, recordError } from "./session/report-builder.js";
export { createWhole, replaceWhole } from "./store/write-file.js";

/** The only door into the core, for cli/ and action/. */

export type { DiffFlags } from "./commands/diff/request.js";
export * from "./commands/index.js";
export type { ReplayFlags } from "./commands/replay.js";
export type { ResolveFlags } from "./commands/resolve/decision.js";
export { locateConfig } from "./config/settings.js";
export { MAX_DOCUMENT_DEPTH, parseJson } from "./json/parse.js";
export { printIndented, printJson } from "./json/print.js";
export { type Json, JsonNumber, JsonObject, toJson } from "./json/value.js";
export type { FindingDetails } from "./model/details.js";
export type { Diagnosis } from "./model/diagnosis.js";
export {
  ConfigError,
  CorpusError,
  codeOf,
  HarnessError,
  messageOf,
  PolyformError,
  UsageError,
  userFault,
} from "./model/errors.js";
export type { Emit, Progress, RunEvent } from "./model/events.js";
export { exitCodeOf, resultOf, SIGNAL_EXIT_CODES } from "./model/exit-code.js";
export type { InitFlags } from "./model/init.js";
export type { Context, FuzzFlags } from "./model/options.js";
export type {
  CheckReport,
  ConformanceFailure,
  Finding,
  FunctionReport,
  Report,
  StopSignal,
} from "./model/report.js";
export type { Resolution } from "./model/resolution.js";
export { fileTrouble, readText } from "./model/text-file.js";
export { renderLcov } from "./report/coverage/lcov.js";
export { hasGaps, stretchesOf, stretchName, suspicion, UNMEASURED } from "./report/coverage/wording.js";
export { renderHtml } from "./report/html/html.js";
export { printReport, reportPieces } from "./report/json.js";
export { renderJunit } from "./report/junit.js";
export {
  renderComment,
  renderStepSummary,
  runIdIn,
  unresolvedCount,
  verdictOf,
  type WorkflowRun,
} from "./report/markdown/markdown.js";
export { IncompleteRun } from "./report/merge/shards.js";
export { shellWord } from "./report/repro.js";
export { renderChanged } from "./report/text/changed.js";
export { renderDiagnosis } from "./report/text/diagnosis.js";
export { renderInitStep } from "./report/text/init.js";
export { renderResolutions } from "./report/text/resolutions.js";
export {
  renderCheck,
  renderConformanceFailure,
  renderFinding,
  renderFunction,
  renderList,
  renderReport,
  renderShow,
  renderSummary,
  type Style,
} from "./report/text/text.js";
export { showValue, visible, visibleLines } from "./report/visible.js";
export { duration, findingTitle, number, plural } from "./report/wording.js";
export { masked } from "./session/masking.js";
export { emptyReport, recordError } from "./session/report-builder.js";
export { createWhole, replaceWhole } from "./store/write-file.js";

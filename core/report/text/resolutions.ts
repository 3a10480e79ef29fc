import type { Signature } from "../../model/fields.js";
import type { Resolution } from "../../model/resolution.js";
import { resultType, resultValue } from "../../model/result.js";
import { showValue, visible } from "../visible.js";
import { names, reachInWords } from "../wording.js";

const BECAME = {
  conformance: "is now a conformance case",
  accepted: "is now an accepted difference",
  narrowed: "now has a condition",
};

export function renderResolutions(resolutions: readonly Resolution[]): string {
  const blocks = resolutions.map((resolution) => {
    const {
      id,
      file,
      recorded,
      expected,
      signature,
      when,
      absorbs = [],
      folded = [],
      caution,
      candidates = [],
    } = resolution;
    const rows = {
      expected: expected && `${resultType(expected)} ${showValue(resultValue(expected))}`,
      covers: signature && `cases in which ${signatureInWords(signature)}`,
      when: when && visible(when),
      absorbs:
        absorbs.length > 0 &&
        `the saved ${absorbs.length > 1 ? "findings" : "finding"} ${names(absorbs)} too`,
      replaces: folded.length > 0 && `the narrower ${names(folded)}`,
      caution,
      file: visible(file),
    };
    const lines = Object.entries(rows).flatMap(([label, text]) =>
      text ? [`  ${label.padEnd(10)} ${text}`] : [],
    );
    if (candidates.length > 0) lines.push("", "  To accept more, choose a condition, or write your own:");
    for (const each of candidates) lines.push(`    ${reachInWords(each)}`, `      ${visible(each.command)}`);
    return [`${visible(id)} in ${visible(resolution.function)} ${BECAME[recorded]}`, ...lines].join("\n");
  });
  return `${blocks.join("\n\n")}\n\nCommit the change, and run polyform check.`;
}

function signatureInWords(signature: Signature): string {
  const phrases = signature.map(({ implementations, type, kind }, index) => {
    const isAnother = signature.slice(0, index).some((other) => other.type === type && other.kind === kind);
    const noun = type === "ok" ? "value" : kind === "timeout" && type === "crash" ? "timeout" : type;
    const article = isAnother ? "another" : type === "error" ? "an" : "a";
    const gives = implementations.length > 1 ? "give" : "gives";
    return `${names(implementations)} ${gives} ${article} ${noun}${type === "error" && kind ? ` ${visible(kind)}` : ""}`;
  });
  return phrases.join(", and ");
}

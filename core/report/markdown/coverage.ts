import type { Coverage, Suspect } from "../../model/coverage.js";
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
import { listOf, number } from "../wording.js";
import { blocks, code, folded, table } from "./code.js";

const WIDTH = 200;
const RANGES_SHOWN = 12;

/** Each list shows at most `rows` items. `fold` puts the files behind their title, but never the changes. */
export function coverageOf(coverage: Coverage | undefined, rows: number, fold: boolean): string {
  if (!coverage) return "";
  const { files, changed, lower_bound: shortfall, unavailable = [] } = coverage;
  const shown = Math.ceil(rows / 2);
  const further = furtherChanges(coverage, shown).map((name) => code(name, WIDTH));
  const unmeasured = changed?.unmeasured?.map(({ path }) => code(path, WIDTH));
  const byFile = blocks(
    table(
      ["File", "Lines", "Reached", "Not reached"],
      filesInOrder(coverage)
        .slice(0, shown)
        .map(({ path, lines, reached, unreached }) => [
          code(path, WIDTH),
          number(lines),
          number(reached),
          rangesOf(unreached, RANGES_SHOWN),
        ]),
    ),
    files.length > shown && `And ${number(files.length - shown)} more, in the JSON report.`,
  );
  return blocks(
    `### Coverage: ${reachedPhrase(coverage)}`,
    changed && `Changes: ${changedPhrase(coverage)}.`,
    table(
      ["Unreached changed line", "Source"],
      unreachedChanges(coverage, shown).map(([name, text]) => [code(name, WIDTH), text && code(text)]),
    ),
    further.length > 0 && `Also unreached: ${listOf(further, 2 * rows)}.`,
    unmeasured && `Each of these has ${UNMEASURED}: ${listOf(unmeasured, shown)}.`,
    shortfall && `This is a lower bound: ${code(shortfall, 2 * WIDTH)}.`,
    unavailable
      .slice(0, shown)
      .map((why) => `- ${code(why, 5 * WIDTH)}`)
      .join("\n"),
    fold ? folded(`Files (${number(files.length)})`, byFile) : byFile,
  );
}

export function suspectList(suspects: readonly Suspect[]): string {
  const items = suspects.map(
    (each, i) =>
      `${i + 1}. ${code(`${each.path}:${each.line}`, WIDTH)}, ${suspicion(each)}${each.text ? `: ${code(each.text, WIDTH)}` : ""}`,
  );
  return items.length > 0 ? `Lines to look at:\n\n${items.join("\n")}` : "";
}

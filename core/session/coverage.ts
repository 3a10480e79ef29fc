/** The last step of a run that measures coverage: its lines, their source, and which of them have changed. */
import { extname, join } from "node:path";
import { type Changes, distanceTo } from "../execute/changes.js";
import type { Measured } from "../execute/measurement.js";
import { hasHarnessName } from "../execute/revision/harness-files.js";
import type { Coverage } from "../model/coverage.js";
import type { Against } from "../model/fields.js";
import { type Evidence, summarize } from "../report/coverage/summarize.js";
import { isLibrary } from "../report/coverage/wording.js";
import { sum } from "../report/wording.js";
import { changesIfKnown, type Watched } from "./changed-lines.js";
import { sourceReader } from "./source-text.js";

/** The text of all the sources in one report. */
const MOST_CHARACTERS = 2 * 2 ** 20;
/** A changed file of these kinds is named even if no measured file is of its kind. */
const SOURCE_EXTENSIONS =
  ".py .pyx .js .mjs .cjs .jsx .ts .mts .cts .tsx .go .rs .java .kt .c .cc .cpp .h .hpp .cs .rb .php .swift".split(
    " ",
  );
const TESTS_AND_TYPES =
  /(^|\/)(tests?|__tests__)\/|(^|\/)(test_[^/]*|conftest\.py)$|[._](test|spec)\.\w+$|\.d\.[cm]?ts$/;

/** Undefined if no input ran. */
export async function coverageFrom(
  session: Watched,
  measured: Measured,
  against: Against | undefined,
): Promise<Coverage | undefined> {
  const { root } = session.settings;
  const paths = [...measured.files.keys()];
  if (paths.length + measured.unavailable.length === 0) return undefined;
  const extensions = [...SOURCE_EXTENSIONS, ...paths.map((path) => extname(path))];
  const changes =
    paths.length > 0 ? (await changesIfKnown(session, against, extensions))?.working : undefined;

  const rank = (path: string): number => (changes?.has(path) ? 0 : isLibrary(path) ? 2 : 1);
  const texts = new Map<string, string>();
  const textOf = sourceReader(root, paths);
  let room = MOST_CHARACTERS;
  for (const path of paths.sort().sort((a, b) => rank(a) - rank(b))) {
    const text = textOf(path);
    if (text === undefined || text.length > room) continue;
    texts.set(path, text);
    room -= text.length;
  }
  return summarize({
    ...measured,
    textOf: (path) => texts.get(path),
    changes: changes && changedLines(changes, root),
  });
}

function changedLines(changes: Changes["working"], root: string): Evidence["changes"] {
  return {
    has: (path, line) => distanceTo(changes.get(path) ?? [], line) === 0,
    files: [...changes]
      .filter(([path]) => !TESTS_AND_TYPES.test(path) && !hasHarnessName(root, join(root, path)))
      .map(([path, spans]) => ({ path, lines: sum(spans, ({ count }) => count) })),
  };
}

import { extname } from "node:path";
import { distanceTo } from "../execute/changes.js";
import type { Executor } from "../execute/executor.js";
import { git } from "../execute/git.js";
import type { Against } from "../model/fields.js";
import type { Word } from "../model/word.js";
import { withoutIgnored } from "../secrets/ignored.js";
import { wordsIn } from "../source/words.js";
import { changesIfKnown, type Watched } from "./changed-lines.js";

/** No name need lead from the function to the changed file, as when a table of rules does. */
async function wordsOfAim({ context, settings: { root }, within }: Watched): Promise<Word[]> {
  if (!within) return [];
  const { path } = within.aim;
  const old = await git(context, root, ["cat-file", "blob", `${within.against.commit}:./${path}`]);
  const reading = { root, labels: [], signal: context.signal };
  const read = (text: string | undefined): Promise<Word[]> =>
    wordsIn([{ files: [{ path, text }], libraries: [], harness: [], from: [], standard: [] }], reading);
  const before = old.ok ? await read(old.output) : [];
  return [...(await read(undefined)), ...before.map((word) => ({ ...word, ofRevision: true }))];
}

/** The words of a function's source. Under `--against`, those of changed files say how near a change they are. */
export async function wordsFor(
  session: Watched,
  executor: Pick<Executor, "words" | "functionName">,
  against: Against | undefined,
): Promise<readonly Word[]> {
  const { within } = session;
  const read = (): Promise<readonly Word[]> => readWords(session, executor, against);
  return within?.preparations.once(["words", executor.functionName, within.aim.path], read) ?? read();
}

async function readWords(
  session: Watched,
  executor: Pick<Executor, "words">,
  against: Against | undefined,
): Promise<readonly Word[]> {
  const told = [...(await executor.words()), ...(await wordsOfAim(session))];
  // A revision may have committed a file that was later taken out of git for the keys in it.
  const words = against ? withoutIgnored(session.settings.root, told) : told;
  const extensions = words.map(({ path }) => extname(path));
  const changes = await changesIfKnown(session, against, extensions);
  if (!changes) return words;
  const placed = words.map((word): Word => {
    const spans = (word.ofRevision ? changes.revision : changes.working).get(word.path);
    return spans ? { ...word, distance: distanceTo(spans, word.line) } : word;
  });
  const changed = placed.filter(({ pattern, distance }) => pattern !== undefined && distance === 0);
  const [first] = changed;
  if (!first) return placed;
  // The pieces of a changed pattern seldom add up to a text that only one revision matches.
  const { witnessesOf } = await import("../domain/text/witnesses.js");
  const witnesses = witnessesOf(changed.map(({ pattern }) => pattern as string));
  return [...witnesses.map((value) => ({ ...first, value, pattern: undefined })), ...placed];
}

/** The protocol's `words`. They only steer a search, so a harness that fails to give them gets a warning. */
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import type { Word } from "../../model/word.js";
import { withoutIgnored } from "../../secrets/ignored.js";
import type { Harness } from "./harness.js";
import { askOnce } from "./one-shot.js";
import { type Decoder, fault } from "./replies.js";
import { wordsRequest } from "./requests.js";
import { sourcePaths } from "./source-paths.js";

const MOST_WORDS = 20_000;
// Reading all the source of a library takes far longer than a case does.
const LEAST_TIMEOUT_MS = 30_000;

interface Words {
  readonly type: "words";
  readonly words: readonly Word[];
}

function readWord(item: Json): Word[] {
  if (!(item instanceof JsonObject)) return [];
  const [value, path, line] = [item.get("text") ?? item.get("number"), item.get("path"), item.get("line")];
  if (typeof value !== "string" && !(value instanceof JsonNumber)) return [];
  const isPlaced = typeof path === "string" && line instanceof JsonNumber;
  return [isPlaced ? { value, path, line: Number(line.text) } : { value, path: "", line: 0 }];
}

const WORDS: Decoder<Words> = {
  keys: ["words", "valid"],
  read: (json) => {
    const listed = json.get("words");
    if (!isArray(listed)) return fault('answered without a "words" array', "");
    return { type: "words", words: listed.slice(0, MOST_WORDS).flatMap(readWord) };
  },
};

/** Asked of a new process, so that the answer does not depend on what has run. */
export async function wordsOf(harness: Harness, functionName: string): Promise<readonly Word[]> {
  const { name, program, timeoutMs, signal, warn } = harness.options;
  if (!harness.can("words") || signal.aborted) return [];
  const limits = { timeoutMs: Math.max(timeoutMs, LEAST_TIMEOUT_MS), startMs: harness.startMs, signal };
  const reply = await askOnce(program, wordsRequest(functionName), WORDS, limits, () => undefined);
  if (!reply) return [];
  if (reply.type === "words") {
    const pathOf = sourcePaths(program.cwd);
    const placed = reply.words.filter(({ path }) => path !== "");
    if (placed.length < reply.words.length)
      warn(
        `${name} gave words with no path and line. They are left out, since they may come from a file that git ignores.\n` +
          'Give each as {"text":"...","path":"FILE","line":1}.',
      );
    const words = placed.map((word) => ({ ...word, path: pathOf(word.path) }));
    return withoutIgnored(program.cwd, words);
  }
  warn(
    `${name} was asked for the words of its source, and ${reply.type === "loss" ? reply.how : reply.what}. Exploring goes on without them.\n` +
      'Answer {"words":[{"text":"...","path":"FILE","line":1},...]}, or take "words" out of describe.',
  );
  return [];
}

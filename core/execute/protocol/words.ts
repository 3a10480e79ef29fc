/** The protocol's `words`. They only steer a search, so a harness that fails to give them gets a warning. */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isArray, type Json, JsonNumber, JsonObject } from "../../json/value.js";
import { realPath } from "../../model/paths.js";
import type { Word } from "../../model/word.js";
import { ignoredAmong, withoutIgnored } from "../../secrets/ignored.js";
import { type File, type Listing, wordsIn } from "../../source/words.js";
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
  /** Where a harness that gives no words says that they are, an object for each implementation. */
  readonly sources: readonly JsonObject[];
}

function readWord(item: Json): Word[] {
  if (!(item instanceof JsonObject)) return [];
  const [value, path, line] = [item.get("text") ?? item.get("number"), item.get("path"), item.get("line")];
  if (typeof value !== "string" && !(value instanceof JsonNumber)) return [];
  const isPlaced = typeof path === "string" && line instanceof JsonNumber;
  return [isPlaced ? { value, path, line: Number(line.text) } : { value, path: "", line: 0 }];
}

const WORDS: Decoder<Words> = {
  keys: ["files", "sources", "words", "valid"],
  read: (json) => {
    const listed = json.get("words");
    if (isArray(listed))
      return { type: "words", words: listed.slice(0, MOST_WORDS).flatMap(readWord), sources: [] };
    const sources = isArray(json.get("files")) ? [json] : json.get("sources");
    if (!isArray(sources)) return fault('answered without a "files" or "words" array', "");
    return { type: "words", words: [], sources: sources.filter((each) => each instanceof JsonObject) };
  },
};

const itemsOf = (json: Json | undefined): readonly Json[] => (isArray(json) ? json : [json ?? null]);

function readListing(json: JsonObject, keep: (file: File) => File[]): Listing {
  const filesIn = (listed: Json | undefined): File[] =>
    itemsOf(listed).flatMap((item) => {
      const [path, text, line] =
        item instanceof JsonObject ? ["path", "text", "line"].map((key) => item.get(key)) : [item];
      if (typeof path !== "string") return [];
      return keep({
        path,
        text: typeof text === "string" ? text : undefined,
        line: line instanceof JsonNumber ? Number(line.text) : undefined,
      });
    });
  const libraries = itemsOf(json.get("libraries"));
  return {
    files: filesIn(json.get("files")),
    libraries: (libraries.some(isArray) ? libraries : [libraries]).map(filesIn),
    harness: filesIn(json.get("harness")),
    from: filesIn(json.get("from")),
    standard: filesIn(json.get("standard")),
  };
}

async function readSources(
  sources: readonly JsonObject[],
  harness: Harness,
  functionName: string,
): Promise<Word[]> {
  const { name, program, signal, warn } = harness.options;
  const pathOf = sourcePaths(program.cwd);
  const named = sources.flatMap(
    (json) => Object.values(readListing(json, (file) => [file])).flat(2) as File[],
  );
  if (named.length > 0 && !named.some(({ path, text }) => text || existsSync(resolve(program.cwd, path))))
    warn(
      `${name} names source files that are not here, such as ${named[0]?.path}. Exploring goes on without their words.\n` +
        "If it runs in a container, mount the project at the same path there.",
    );
  const ignored = ignoredAmong(
    program.cwd,
    named.map(({ path }) => path),
  );
  const listings = sources.map((json) =>
    readListing(json, (file) => (ignored.has(file.path) ? [] : [{ ...file, path: pathOf(file.path) }])),
  );
  const labels = [functionName, ...(harness.description?.functions.get(functionName) ?? [])];
  return wordsIn(listings, { root: realPath(program.cwd), labels, signal });
}

/** Asked of a new process, so that the answer does not depend on what has run. */
export async function wordsOf(harness: Harness, functionName: string): Promise<readonly Word[]> {
  const { name, program, timeoutMs, signal, warn } = harness.options;
  if (!harness.can("words") || signal.aborted) return [];
  const limits = { timeoutMs: Math.max(timeoutMs, LEAST_TIMEOUT_MS), startMs: harness.startMs, signal };
  const reply = await askOnce(program, wordsRequest(functionName), WORDS, limits, () => undefined);
  if (!reply) return [];
  if (reply.type === "words") {
    if (reply.sources.length > 0) return readSources(reply.sources, harness, functionName);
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
      'Answer {"files":["FILE",...]}, or take "words" out of describe.',
  );
  return [];
}

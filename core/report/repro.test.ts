import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "../json/parse.js";
import { shellWord } from "../model/shell.js";
import { jsonWord } from "./repro.js";

const awkward = fc.string({ unit: fc.constantFrom(..."a'\"\\$`!%^&|<>*?~#;= \n\t\u001bé\u202e😀") });
const texts = fc.sample(awkward, { seed: 20_260_101, numRuns: 300 });

test.skipIf(process.platform === "win32")(
  "a shell reads each word back as the text or JSON that it was",
  () => {
    const words = texts.flatMap((text) => [
      shellWord(text, false),
      jsonWord([text], false),
      jsonWord([text], true),
    ]);
    const read = execFileSync("bash", ["-c", `printf '%s\\0' ${words.join(" ")}`], {
      encoding: "utf8",
    }).split("\0");
    expect(
      texts.map((_, i) => [read[3 * i], parseJson(read[3 * i + 1])[0], parseJson(read[3 * i + 2])[0]]),
    ).toEqual(texts.map((text) => [text, text, text]));
  },
);

test("JSON for cmd.exe holds no character that it acts on", () => {
  for (const text of texts) expect(jsonWord([text], true)).toMatch(/^"[^%^&|<>!\n]*"$/);
});

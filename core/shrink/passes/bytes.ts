import { isUtf8 } from "node:buffer";
import { bytesOf } from "../../domain/bytes.js";
import { isArray, type Json, toJson } from "../../json/value.js";
import type { Attempt, Search } from "../search.js";
import { lowerCharacter } from "./characters.js";

const LONGEST = 64;

function bufferOf(value: Json, longest: number): Buffer | undefined {
  const bytes = bytesOf(value, "integers", longest);
  return bytes === undefined ? undefined : Buffer.from(bytes, "latin1");
}

/** The bytes of one UTF-8 character hold each other in place, so they shrink as that character. */
export function lowerEncodedCharacters(search: Search): Promise<void> {
  return search.visit(isArray, async (site) => {
    const bytes = bufferOf(site.value, LONGEST);
    if (!bytes || !isUtf8(bytes)) return;
    const characters = [...bytes.toString()];
    for (let i = characters.length - 1; i >= 0; i--) {
      const character = characters[i] as string;
      if (character <= "\x7f") continue;
      const replace = async (by: string): Promise<Attempt> => {
        const attempt = await search.attempt([
          [site, toJson([...Buffer.from(characters.with(i, by).join(""))])],
        ]);
        if (attempt === "kept") characters[i] = by;
        return attempt;
      };
      if ((await replace("")) !== "kept") await lowerCharacter(character, replace);
    }
  });
}

/** The bytes of a number get simpler when a higher one takes over from all those below it. */
export function carryBytes(search: Search): Promise<void> {
  return search.visit(isArray, async (site) => {
    const bytes = bufferOf(site.value, 8);
    if (!bytes || bytes.length < 2 || bytes.every((byte) => byte <= 8)) return;
    const used = [...bytes.keys()].filter((i) => bytes[i] !== 0);
    for (const above of [(used[0] ?? 0) - 1, (used.at(-1) ?? 0) + 1].filter((i) => i in bytes)) {
      if (await search.keeps([[site, toJson([...bytes.keys()].map((i) => Number(i === above)))]])) return;
    }
  });
}

import { isArray, JsonObject } from "../../json/value.js";
import type { Search } from "../search.js";
import { isContainer, type Site } from "../site.js";
import { type Cuttable, cutChunks, cutEach } from "./chunks.js";
import { cutSequence } from "./deletion.js";

import { cutString } from "./strings.js";
import { liftSubtrees } from "./trees.js";

/** More members than this make a map, whose members go in chunks. */
const LARGEST_RECORD = 6;

async function cutMembers(search: Search, site: Site): Promise<void> {
  const members = (): JsonObject["members"] => (site.value as JsonObject).members;
  const object: Cuttable = {
    length: () => members().length,
    async cut(from, to) {
      const note = `required ${site.field} ${members()[from]?.[0]}`;
      const single = to - from === 1;
      if (single && search.notes.has(note) && !search.lastRound) return false;
      const rest = new JsonObject(members().toSpliced(from, to - from));
      const attempt = await search.attempt([[site, rest]], single ? undefined : `members ${site.field}`);
      if (single && attempt === "invalid") search.notes.set(note, "");
      return attempt === "kept";
    },
  };
  const isRecord = members().some(([key]) => search.notes.has(`required ${site.field} ${key}`));
  if (!isRecord && members().length > LARGEST_RECORD) await cutChunks(object);
  else await cutEach(object, 1, 1);
}

/** The large cuts: subtrees, members, and chunks of arrays, outermost value first. */
export function cutContainers(search: Search): Promise<void> {
  return search.visit(isContainer, async (site) => {
    await liftSubtrees(search, site);
    if (isArray(site.value)) await cutSequence(search, site, true);
    else await cutMembers(search, site);
  });
}

export function cutStrings(search: Search): Promise<void> {
  return search.visit(
    (value) => typeof value === "string",
    (site) => cutString(search, site),
  );
}

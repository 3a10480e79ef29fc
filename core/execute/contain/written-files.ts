import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { printJson } from "../../json/print.js";
import { isArray, JsonObject, toJson } from "../../json/value.js";
import { ignoredNow } from "../../secrets/ignored.js";

/** Code that appends to a file such as .env would put the whole of it in its result. */
export class WrittenFiles {
  /** For each of the project's files that was written, whether git ignores it. */
  private readonly isIgnored = new Map<string, boolean>();

  constructor(private readonly root: string) {}

  /** A hash stands for the content of an ignored file that the project has. */
  storable(files: JsonObject): JsonObject {
    const written = files.members.filter(([, content]) => typeof content === "string" || isArray(content));
    const unknown = written
      .map(([name]) => name)
      .filter((name) => !this.isIgnored.has(name) && existsSync(join(this.root, name)));
    const ignored = unknown.length > 0 ? ignoredNow(this.root, unknown) : undefined;
    for (const name of unknown) this.isIgnored.set(name, ignored?.has(name) ?? false);
    return new JsonObject(
      files.members.map((member) => {
        const [name, content] = member;
        if (!this.isIgnored.get(name) || !written.includes(member)) return member;
        return [name, toJson({ $sha256: createHash("sha256").update(printJson(content)).digest("hex") })];
      }),
    );
  }
}

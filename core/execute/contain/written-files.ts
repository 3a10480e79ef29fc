/** A call's `files`, as they may be stored: quoting no file that git ignores, and the same in a revision that lacks it. */
import { createHash } from "node:crypto";
import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { bytesOf } from "../../domain/bytes.js";
import { JsonObject, type Member, toJson } from "../../json/value.js";
import { ignoredAmong } from "../../secrets/ignored.js";

// A shorter content is no key, and a longer one is no file of settings.
const QUOTABLE_BYTES = { least: 8, most: 2 ** 20 };

export class WrittenFiles {
  /** By name, what the project has there if git ignores it. A folder or a large file is empty. */
  private readonly ignored = new Map<string, Buffer | undefined>();
  /** The ignored files at the top of the project, such as .env. */
  private settings?: readonly Buffer[];

  constructor(private readonly root: string) {}

  storable({ members }: JsonObject): JsonObject {
    this.settings ??= this.lookUp(readdirSync(this.root)).filter(
      ({ length }) => length >= QUOTABLE_BYTES.least,
    );
    this.lookUp(members.map(([name]) => name));
    return new JsonObject(members.flatMap((member) => this.storableMember(member)));
  }

  private storableMember(member: Member): Member[] {
    const [name, content] = member;
    const original = this.ignored.get(name);
    // Making an ignored folder does nothing in the working tree, which has it.
    if (content instanceof JsonObject) return original && content.get("folder") ? [] : [member];
    if (content === null) return [member];
    const bytes =
      typeof content === "string"
        ? Buffer.from(content)
        : Buffer.from(bytesOf(content, "integers") ?? "", "latin1");
    if (!original && !this.settings?.some((each) => bytes.includes(each))) return [member];
    // Of a file that was added to, only the addition is the call's.
    const added = original?.equals(bytes.subarray(0, original.length)) && bytes.length > original.length;
    const own = added ? bytes.subarray(original?.length) : bytes;
    return [[name, toJson({ $sha256: createHash("sha256").update(own).digest("hex") })]];
  }

  /** Gives the contents of those that are ignored, among the names that had not been looked up. */
  private lookUp(names: readonly string[]): Buffer[] {
    const found = names.flatMap((name) => {
      const stats = this.ignored.has(name) ? undefined : statOf(join(this.root, name));
      return stats ? [{ name, isRead: stats.isFile() && stats.size <= QUOTABLE_BYTES.most }] : [];
    });
    const ignored =
      found.length > 0
        ? ignoredAmong(
            this.root,
            found.map(({ name }) => name),
          )
        : undefined;
    return found.flatMap(({ name, isRead }) => {
      const content = !ignored?.has(name)
        ? undefined
        : isRead
          ? readFileSync(join(this.root, name))
          : Buffer.alloc(0);
      this.ignored.set(name, content);
      return content ? [content] : [];
    });
  }
}

/** Undefined also for a name that no file can have, or that may not be read. */
function statOf(path: string): ReturnType<typeof statSync> {
  try {
    accessSync(path, constants.R_OK);
    return statSync(path);
  } catch {
    return undefined;
  }
}

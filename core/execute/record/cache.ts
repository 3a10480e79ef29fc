/** Recordings of committed revisions, kept outside the project. Losing one only costs a run of the tests. */
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import type { Context } from "../../model/options.js";
import { secretsOf } from "../../secrets/secrets.js";
import { addToCache, cacheFolder } from "../user-cache.js";
import { type Call, parseCalls, printCalls } from "./calls.js";

const MOST_KEPT = 100;

export class RecordingCache {
  private readonly folder: string;

  constructor(private readonly context: Context) {
    this.folder = join(cacheFolder(context.env), "recordings");
  }

  /** `key` is all that the recording depends on. A call that needs a secret which is not set here is left out. */
  read(key: unknown): Call[] | undefined {
    const secrets = secretsOf(this.context);
    try {
      return parseCalls(readFileSync(this.pathOf(key), "utf8"))
        .filter(({ input }) => secrets.missingFrom(input).length === 0)
        .map((call) => ({ ...call, input: secrets.restore(call.input) }));
    } catch {
      return undefined;
    }
  }

  write(key: unknown, calls: readonly Call[]): void {
    const secrets = secretsOf(this.context);
    const sealed = calls.map((call) => ({ ...call, input: secrets.seal(call.input) }));
    addToCache(this.folder, new Map([[basename(this.pathOf(key)), printCalls(sealed)]]), MOST_KEPT);
  }

  private pathOf(key: unknown): string {
    return join(this.folder, `${createHash("sha256").update(JSON.stringify(key)).digest("hex")}.jsonl`);
  }
}

/** Changes whenever a file below the folder does. */
export function digestOf(folder: string): string {
  const hash = createHash("sha256");
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    const path = join(folder, name);
    if (!name.includes("__pycache__") && statSync(path).isFile()) hash.update(readFileSync(path));
  }
  return hash.digest("hex");
}

/** Recordings of committed revisions, kept outside the project. Losing one only costs a run of the tests. */
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Context } from "../../model/options.js";
import { IS_WINDOWS } from "../../model/platform.js";
import { secretsOf } from "../../secrets/secrets.js";
import { type Call, parseCalls, printCalls } from "./calls.js";

const MOST_KEPT = 100;
const OWN_FILE = /^[0-9a-f]{64}\.jsonl/;

export function cacheFolder(env: NodeJS.ProcessEnv): string {
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  const top = env.XDG_CACHE_HOME || (IS_WINDOWS && env.LOCALAPPDATA) || join(env.HOME || homedir(), usual);
  return join(top, "polyform");
}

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
    const partial = `${this.pathOf(key)}.${randomUUID()}`;
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(partial, printCalls(sealed), { mode: 0o600 });
      renameSync(partial, this.pathOf(key));
      this.dropOldest();
    } catch {
      // A home folder may be read-only, as in a container. The tests then run each time.
    }
  }

  private pathOf(key: unknown): string {
    return join(this.folder, `${createHash("sha256").update(JSON.stringify(key)).digest("hex")}.jsonl`);
  }

  private dropOldest(): void {
    const files = readdirSync(this.folder)
      .filter((name) => OWN_FILE.test(name))
      .map((name) => ({ path: join(this.folder, name), time: statSync(join(this.folder, name)).mtimeMs }))
      .sort((a, b) => b.time - a.time);
    for (const { path } of files.slice(MOST_KEPT)) rmSync(path, { force: true });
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

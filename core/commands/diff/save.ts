/** `--save`: the comparison joins polyform.toml, once a run has shown that it works. */

import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { findConfig, locateConfig, settingsIn } from "../../config/settings.js";
import { COMMAND_LINE, TomlFile } from "../../config/toml-file.js";
import { ConfigError, PolyformError, UsageError } from "../../model/errors.js";
import type { Context } from "../../model/options.js";
import type { FunctionReport } from "../../model/report.js";
import { fileTrouble } from "../../model/text-file.js";
import { Commands } from "../../report/repro.js";
import { secretsOf } from "../../secrets/secrets.js";
import { COMPILERS, type Project } from "../../session/project.js";
import { appended, editText } from "../../store/edit-file.js";
import { Store } from "../../store/store.js";
import { type Request, tablesOf } from "./request.js";

/** The most cases, and explored inputs, that a new polyform.toml asks of each run. */
const MOST_CASES = 10_000;

type Tables = { fuzz?: Partial<Record<"diff" | "compare", Record<string, unknown>>> };

/** The polyform.toml that `--save` adds to, or makes. */
export function configToSaveIn(context: Context): string {
  const { cwd, config } = context;
  if (config === undefined) return findConfig(cwd) ?? join(cwd, "polyform.toml");
  return existsSync(resolve(cwd, config)) ? locateConfig(context) : resolve(cwd, config);
}

export class Saving {
  readonly shownAs: string;
  private readonly path: string;
  private readonly name: string;
  private readonly tables: string;

  constructor(
    private readonly context: Context,
    request: Request,
  ) {
    const { cwd } = context;
    this.path = configToSaveIn(context);
    this.shownAs = relative(cwd, this.path);
    this.name = request.name;
    this.tables = tablesOf(request, cwd, dirname(this.path));
  }

  async open(): Promise<Project> {
    const { context, path } = this;
    const text = existsSync(path) ? new TomlFile(path, this.shownAs).text : "";
    const file = new TomlFile(path, this.shownAs, this.addedTo(text));
    const settings = await settingsIn(file, path, context.cwd, COMPILERS);
    return {
      context,
      settings,
      store: new Store(settings, secretsOf(context)),
      commands: new Commands({ ...context, allow: undefined }),
    };
  }

  /** A new file asks for about as much work as this run did, where the usual 100 cases would miss what it found. */
  write({ cases, explore }: FunctionReport): void {
    const round = (count: number): number => Math.min(MOST_CASES, Number(count.toPrecision(1)));
    const drawn = Math.max(100, round(cases));
    // Findings may have taken exploring's time.
    const explored = explore ? Math.max(drawn, round(explore.inputs)) : 0;
    const head = `[fuzz]\ncases = ${drawn}\nexplore = ${explored}\n`;
    try {
      // The run was long enough for the file to have changed, or for another run to have made it.
      editText(this.path, (text) => this.addedTo(text ?? head));
    } catch (error) {
      const what =
        error instanceof PolyformError
          ? `nothing was saved, since the file changed during the run: ${error.message}\nThis is what was to be added:`
          : `cannot write ${this.shownAs}: ${fileTrouble(error)}. Add this yourself:`;
      throw new ConfigError(`${what}\n${existsSync(this.path) ? "" : `${head}\n`}${this.tables}`);
    }
  }

  /** The text as it is, if it has these very tables. What this returns is valid TOML. */
  private addedTo(text: string): string {
    const { name, path, shownAs, tables } = this;
    const ours = new TomlFile(path, COMMAND_LINE, tables).table as Tables;
    const theirs = new TomlFile(path, shownAs, text).table as Tables;
    const kinds = (["diff", "compare"] as const).filter((kind) => ours.fuzz?.[kind]);
    if (kinds.every((kind) => isDeepStrictEqual(ours.fuzz?.[kind]?.[name], theirs.fuzz?.[kind]?.[name])))
      return text;
    const taken = kinds.find((kind) => Object.hasOwn(theirs.fuzz?.[kind] ?? {}, name));
    if (taken) {
      throw new UsageError(
        `${shownAs} already has another [fuzz.${taken}.${name}].\nEdit or delete that table, or save under another name.`,
      );
    }
    try {
      return new TomlFile(path, shownAs, appended(text, tables)).text;
    } catch {
      throw new ConfigError(
        `${shownAs} defines fuzz, fuzz.diff or fuzz.compare in a form that --save cannot add to.\nWrite each as a table with a header, such as [fuzz.diff.NAME].`,
      );
    }
  }
}

/** `--save`: the comparison joins polyform.toml, once a run has shown that it works. */

import { existsSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { findConfig, locateConfig, settingsIn } from "../../config/settings.js";
import { COMMAND_LINE, TomlFile } from "../../config/toml-file.js";
import { ConfigError, PolyformError, UsageError } from "../../model/errors.js";
import type { Context } from "../../model/options.js";
import type { FunctionReport } from "../../model/report.js";
import type { Settings } from "../../model/settings.js";
import { fileTrouble } from "../../model/text-file.js";
import { Commands } from "../../report/repro.js";
import { secretsOf } from "../../secrets/secrets.js";
import { COMPILERS, type Project } from "../../session/project.js";
import { appended, editText } from "../../store/edit-file.js";
import { Store } from "../../store/store.js";
import { budgetFor } from "./budget.js";
import { type Request, tablesOf } from "./request.js";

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
  private readonly isCounted: boolean;

  constructor(
    private readonly context: Context,
    request: Request,
  ) {
    const { cwd } = context;
    this.path = configToSaveIn(context);
    this.shownAs = relative(cwd, this.path);
    this.name = request.name;
    this.isCounted = request.flags.cases !== undefined;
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

  /** A new file gets the search's budget, and so does a comparison that joins a file which asks for less. */
  write(summary: FunctionReport, { cases, explore }: Settings): void {
    const budget = budgetFor(summary, this.isCounted, (loadavg()[0] ?? 0) / availableParallelism());
    const head = `[fuzz]\ncases = ${budget.cases}\nexplore = ${budget.explore}\n`;
    const own = [
      budget.cases > cases ? `cases = ${budget.cases}\n` : "",
      budget.explore > explore ? `explore = ${budget.explore}\n` : "",
    ].join("");
    try {
      // The run was long enough for the file to have changed, or for another run to have made it.
      editText(this.path, (text) => (text === undefined ? this.addedTo(head) : this.addedTo(text, own)));
    } catch (error) {
      const what =
        error instanceof PolyformError
          ? `nothing was saved, since the file changed during the run: ${error.message}\nThis is what was to be added:`
          : `cannot write ${this.shownAs}: ${fileTrouble(error)}. Add this yourself:`;
      throw new ConfigError(`${what}\n${existsSync(this.path) ? "" : `${head}\n`}${this.tables}`);
    }
  }

  /** The text as it is, if it has these very tables, whatever their budget. What this returns is valid TOML. */
  private addedTo(text: string, budget: string = ""): string {
    const { name, path, shownAs, tables } = this;
    const ours = new TomlFile(path, COMMAND_LINE, tables).table as Tables;
    const theirs = new TomlFile(path, shownAs, text).table as Tables;
    const kinds = (["diff", "compare"] as const).filter((kind) => ours.fuzz?.[kind]);
    const tableIn = ({ fuzz }: Tables, kind: (typeof kinds)[number]): object => ({
      ...(fuzz?.[kind]?.[name] as object),
      cases: undefined,
      explore: undefined,
      jobs: undefined,
    });
    if (kinds.every((kind) => isDeepStrictEqual(tableIn(ours, kind), tableIn(theirs, kind)))) return text;
    const taken = kinds.find((kind) => Object.hasOwn(theirs.fuzz?.[kind] ?? {}, name));
    if (taken) {
      throw new UsageError(
        `${shownAs} already has another [fuzz.${taken}.${name}].\nEdit or delete that table, or save under another name.`,
      );
    }
    try {
      const added = tables.replace(/^timeout = .*\n/m, (line) => line + budget);
      return new TomlFile(path, shownAs, appended(text, added)).text;
    } catch {
      throw new ConfigError(
        `${shownAs} defines fuzz, fuzz.diff or fuzz.compare in a form that --save cannot add to.\nWrite each as a table with a header, such as [fuzz.diff.NAME].`,
      );
    }
  }
}

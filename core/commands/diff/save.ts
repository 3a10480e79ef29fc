/** `--save`: the comparison joins polyform.toml, once a run has shown that it works. */
import { appendFileSync, existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { findConfig, locateConfig, settingsIn } from "../../config/settings.js";
import { COMMAND_LINE, TomlFile } from "../../config/toml-file.js";
import { ConfigError, UsageError } from "../../model/errors.js";
import type { Context } from "../../model/options.js";
import type { FunctionReport } from "../../model/report.js";
import { fileTrouble, readText } from "../../model/text-file.js";
import { Commands } from "../../report/repro.js";
import { Store } from "../../store/store.js";
import { COMPILERS, type Project } from "../project.js";
import { type Request, tablesOf } from "./request.js";

/** The most cases, and explored inputs, that a new polyform.toml asks of each run. */
const MOST_CASES = 10_000;

type Tables = { fuzz?: Partial<Record<"diff" | "compare", Record<string, unknown>>> };

export class Saving {
  readonly shownAs: string;
  private readonly path: string;
  private readonly before: string | undefined;
  /** Empty if the file has these very tables. */
  private readonly addition: string;

  constructor(
    private readonly context: Context,
    request: Request,
  ) {
    const { cwd, config } = context;
    const isNew = config !== undefined && !existsSync(resolve(cwd, config));
    if (config === undefined) this.path = findConfig(cwd) ?? join(cwd, "polyform.toml");
    else this.path = isNew ? resolve(cwd, config) : locateConfig(context);
    this.shownAs = relative(cwd, this.path);
    const tables = tablesOf(request, cwd, dirname(this.path));
    const ours = new TomlFile(this.path, COMMAND_LINE, tables).table as Tables;
    const theirs = existsSync(this.path)
      ? (new TomlFile(this.path, this.shownAs).table as Tables)
      : undefined;
    this.before = theirs && readText(this.path).text;

    const { name } = request;
    const kinds = (["diff", "compare"] as const).filter((kind) => ours.fuzz?.[kind]);
    const isSame = kinds.every((kind) =>
      isDeepStrictEqual(ours.fuzz?.[kind]?.[name], theirs?.fuzz?.[kind]?.[name]),
    );
    const taken = kinds.find((kind) => Object.hasOwn(theirs?.fuzz?.[kind] ?? {}, name));
    if (taken && !isSame) {
      throw new UsageError(
        `${this.shownAs} already has another [fuzz.${taken}.${name}].\nEdit or delete that table, or save under another name.`,
      );
    }
    const gap = this.before ? (this.before.endsWith("\n") ? "\n" : "\n\n") : "";
    this.addition = isSame ? "" : gap + tables;
  }

  async open(): Promise<Project> {
    const { context, path } = this;
    const file = new TomlFile(path, this.shownAs, (this.before ?? "") + this.addition);
    const settings = await settingsIn(file, path, context.cwd, COMPILERS);
    return { context, settings, store: new Store(settings), commands: new Commands(context.config) };
  }

  /** A new file asks for about as much work as this run did, where the usual 100 cases would miss what it found. */
  write({ cases, explore }: FunctionReport): void {
    const round = (count: number): number => Math.min(MOST_CASES, Number(count.toPrecision(1)));
    const drawn = Math.max(100, round(cases));
    // Findings may have taken exploring's time.
    const explored = explore ? Math.max(drawn, round(explore.inputs)) : 0;
    const head = `[fuzz]\ncases = ${drawn}\nexplore = ${explored}\n\n`;
    const text = (this.before === undefined ? head : "") + this.addition;
    try {
      appendFileSync(this.path, this.before?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);
    } catch (error) {
      throw new ConfigError(
        `cannot write ${this.shownAs}: ${fileTrouble(error)}. Add this yourself:\n${text}`,
      );
    }
  }
}

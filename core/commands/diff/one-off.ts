/** The project of a comparison that is not saved: it lives in memory, and writes nothing. */

import { join } from "node:path";
import { findConfig, locateConfig, settingsIn } from "../../config/settings.js";
import { COMMAND_LINE, TomlFile } from "../../config/toml-file.js";
import type { Against } from "../../model/fields.js";
import type { Context } from "../../model/options.js";
import { shellWord } from "../../model/shell.js";
import { Commands, flag } from "../../report/repro.js";
import { secretsOf } from "../../secrets/secrets.js";
import { COMPILERS, type Project } from "../../session/project.js";
import { Store } from "../../store/store.js";
import { type Request, tablesOf } from "./request.js";

/** A polyform.toml gives it only its comparison rules. */
export async function openOneOff(context: Context, request: Request): Promise<Project> {
  const { cwd } = context;
  const path = join(cwd, "polyform.toml");
  const found = context.config === undefined ? findConfig(cwd) : locateConfig(context);
  const file = new TomlFile(path, COMMAND_LINE, tablesOf(request, cwd, cwd));
  const settings = await settingsIn(file, path, cwd, COMPILERS, found);
  const commands = new DiffCommands(context, request);
  return { context, settings, store: new Store(settings, secretsOf(context), { inMemory: true }), commands };
}

/** With nothing saved, a repro is the same comparison on one input. */
class DiffCommands extends Commands {
  override readonly prefersInputs = true;
  private readonly diff: string;
  private readonly against: string | undefined;

  constructor(context: Context, { operands, flags }: Request) {
    super(context);
    const { schema, regex, grammar, openapi, reset, header, timeout, rule, was } = flags;
    // A recorded call stands alone, and its samples may be gone by the time that it is run again.
    const samples = flags.recorded ? undefined : flags.samples;
    const kept = Object.entries({
      samples,
      schema,
      regex,
      grammar,
      openapi,
      reset,
      header,
      timeout,
      rule,
      was,
    }).flatMap(([name, values]) => [values ?? []].flat().map((value) => flag(name, shellWord(value))));
    if (flags.spread !== undefined) kept.push(flags.spread ? "--spread" : "--no-spread");
    const words = operands.map((operand) => shellWord(operand));
    this.diff = [
      "diff",
      ...words,
      ...kept,
      ...(flags.ignoreTypes ? ["--ignore-types"] : []),
      ...(flags.recorded ? ["--recorded"] : []),
    ].join(" ");
    this.against = flags.against;
  }

  /** A branch is named as the user named it, except beside conditions, which name it by its commit. */
  override command(words: string, against?: Against): string {
    const rest = words.replace(/^\w+ --function[ =]('[^']*'|"[^"]*"|\S+)/, "");
    const name = (/ --outside[ =]/.test(words) && against?.commit) || this.against;
    return super.command(`${this.diff}${name ? ` ${flag("against", shellWord(name))}` : ""}${rest}`);
  }
}

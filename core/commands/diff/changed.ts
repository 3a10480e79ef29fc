/** `diff --against REF` with no target: the changed functions that it could compare. It runs none of them. */
import { join } from "node:path";
import { git } from "../../execute/git.js";
import { resolveRevision } from "../../execute/revision/resolve.js";
import type { ChangedFunctions } from "../../model/comparison.js";
import { UsageError } from "../../model/errors.js";
import type { Context } from "../../model/options.js";
import { pathFrom, realPath } from "../../model/paths.js";
import { fileTrouble, readText } from "../../model/text-file.js";
import { flag, shellWord } from "../../report/repro.js";
import { affectedBy, changedNames, type Version } from "../../source/changes.js";
import { definitionsIn } from "../../source/definitions.js";
import { MAX_SOURCE_BYTES, parseSource } from "../../source/source.js";

const SOURCE = /(?<!\.d)\.(py|[cm]?[jt]s|tsx)$/;
const NOT_PRODUCT =
  /(^|\/)(tests?|__tests__|node_modules|dist)\/|(^|\/)(test_[^/]*|conftest\.py)$|[._](test|spec|min)\.\w+$/;

async function versionOf(path: string, text: string): Promise<Version | undefined> {
  const source = await parseSource(path, text);
  return source && { source, definitions: definitionsIn(source) };
}

/** The functions that both versions export, and whose own code, or any that it names in the file, differs. */
function changedBetween(before: Version, after: Version): Map<string, { readonly isTyped: boolean }> {
  const affected = affectedBy(changedNames(before, after), after.definitions);
  const old = new Set(before.definitions.flatMap(({ callable, exportedAs }) => (callable ? exportedAs : [])));
  return new Map(
    after.definitions.flatMap(({ name, callable, exportedAs }) => {
      const way = exportedAs.find((each) => old.has(each));
      return callable && way && affected.has(name) ? [[way, callable]] : [];
    }),
  );
}

export async function changedFunctions(context: Context, name: string): Promise<ChangedFunctions> {
  const { cwd } = context;
  const against = await resolveRevision(context, cwd, name);
  const top = (await git(context, cwd, ["rev-parse", "--show-toplevel"])).output;
  const listed = await git(context, top, [
    "diff",
    "--name-only",
    "--no-renames",
    "--diff-filter=M",
    "-z",
    against.commit,
    "--",
  ]);
  if (!listed.ok)
    throw new UsageError(`git could not compare the working tree with ${name}: ${listed.complaint}`);

  const functions: ChangedFunctions["functions"] = [];
  for (const path of listed.output
    .split("\0")
    .filter((each) => SOURCE.test(each) && !NOT_PRODUCT.test(each))) {
    const file = pathFrom(realPath(cwd), join(top, path));
    const before = (await git(context, top, ["cat-file", "blob", `${against.commit}:${path}`])).output;
    let after: string;
    try {
      after = readText(join(top, path), MAX_SOURCE_BYTES).text;
    } catch (error) {
      context.emit({ type: "warning", message: `${file} was left out: ${fileTrouble(error)}.` });
      continue;
    }
    const [old, current] = [await versionOf(path, before), await versionOf(path, after)];
    for (const [functionName, { isTyped }] of old && current ? changedBetween(old, current) : []) {
      const target = `${file.replace(/^-/, "./-")}:${functionName}`;
      const command = `polyform diff ${shellWord(target)} ${flag("against", shellWord(name))}`;
      functions.push({ target, command, needs_inputs: !isTyped });
    }
  }
  return { against, functions };
}

// The side on which half the cases disagree, and a stored condition accepts them.
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { run, Unavailable } from "./command.mjs";
import { confirm, polyform } from "./sides.mjs";

/** By the function of projects/javascript/accepted.mjs whose differences it covers. */
export const CONDITIONS = {
  contains: 'input.contains("_")',
  matches: 'input.matches(r"[A-Z][0-9]|^[a-z]")',
  results: 'has(results["b"].error) && results["a"].ok >= 1',
  numbers: "numbers(input).exists(n, n >= 6)",
  records: "input.items.exists(item, item.cents >= 80000)",
};

const SHARE = { least: 0.45, most: 0.55 };

/** Finds the difference and accepts it, as a user would. Gives a copy of the files that this leaves. */
function accept({ cli, cwd }, kind) {
  const [files, copy] = [join(cwd, "fuzz"), join(cwd, `files-${kind}`)];
  if (existsSync(copy)) return copy;
  const call = (exit, ...args) => run({ argv: [process.execPath, cli, ...args], cwd, exit }).stdout;
  if (!call(0, "resolve", "--help").includes("--when"))
    throw new Unavailable("this bundle has no conditions");
  rmSync(files, { recursive: true, force: true });
  const [{ id }] = JSON.parse(call(1, "fuzz", "--function", kind, "--fail-fast", "--json")).findings;
  call(0, "resolve", id, "--accept", "--when", CONDITIONS[kind], "--reason", "intended");
  cpSync(files, copy, { recursive: true });
  return copy;
}

export function accepting(project, kind) {
  const files = accept(project, kind);
  const plain = polyform(project, kind, { label: "half accepted" });
  return {
    ...plain,
    command(count) {
      const command = plain.command(count);
      cpSync(files, join(project.cwd, "fuzz"), { recursive: true });
      return command;
    },
    verify({ stdout }, count) {
      const [{ compared, disagreed, protocol }] = JSON.parse(stdout).functions;
      confirm("the number of cases compared", compared, count);
      confirm("the protocol", protocol, "stream");
      const share = disagreed / count;
      if (count >= plain.trial && (share < SHARE.least || share > SHARE.most))
        throw new Error(`${disagreed} of ${count} cases disagreed, where the row needs about half`);
      return { note: `${Math.round(100 * share)}% accepted` };
    },
  };
}

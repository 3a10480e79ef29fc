/** `polyform init --peer`: adds a harness that is sent the main one's inputs. */
import { dirname, join, relative } from "node:path";
import { type Context, harnessFunctions, UsageError, visible } from "../../core/index.js";
import { type Existing, peersOf, textOf, withPeer } from "./config-file.js";
import type { Language } from "./detect.js";
import { create, tell, update } from "./files.js";
import { SAMPLE, withStubs } from "./placeholders.js";
import { harnessIn, scaffold } from "./scaffold.js";

export async function addPeer(
  language: Language,
  config: string,
  existing: Existing,
  context: Context,
): Promise<number> {
  const { cwd } = context;
  if (existing.fuzz?.command === undefined) {
    throw new UsageError(
      "a peer is sent the inputs of a main harness, and this project has none.\nRun `polyform init` first.",
    );
  }
  if (peersOf(existing).some(({ name }) => name === language)) {
    tell("kept", config, cwd);
    process.stdout.write(`\nIt already has a peer named ${language}. Run \`polyform doctor\` to test it.\n`);
    return 0;
  }
  const root = dirname(config);
  const home = `fuzz/peers/${language}`;
  const { files, command, notes = [] } = scaffold(language, root, home);
  const edit = (text: string = textOf(config).text): string => withPeer(config, text, language, command);
  // A file that cannot be added to is refused before anything is written.
  edit();
  const functions = (await harnessFunctions(context)) ?? [];
  if (context.signal.aborted) return 0;
  const unwritten = functions.filter((name) => name !== SAMPLE);
  const harness = harnessIn(language, home);
  files[harness] = withStubs(language, files[harness] as string, unwritten);
  for (const [path, text] of Object.entries(files)) create(join(root, path), text, cwd);
  // Last, so that a run which fails half way can simply be repeated.
  update(config, edit, cwd);

  const shown = visible(relative(cwd, join(root, harness)));
  let next = `${shown} has the sample function. Replace it with yours, under the main harness's names.`;
  if (unwritten.length > 0)
    next = `${shown} has entries for ${unwritten.map(visible).join(", ")}.\nThey skip every input until you fill them in.`;
  else if (functions.length === 0) next = `The main harness named no functions.\n${next}`;
  const lines = [next, ...notes, "Then run `polyform doctor` and `polyform fuzz`."];
  process.stdout.write(`\n${lines.join("\n")}\n`);
  return 0;
}
